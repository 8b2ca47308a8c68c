#pragma once

class QQmlEngine;

namespace tercet {

class App;

/// Gives an engine the imports, icons and typeface that the views use. Call once for each engine.
void prepareEngine(QQmlEngine &engine);
/// Makes the engine's text follow the app's language.
void followLanguage(QQmlEngine &engine, App &app);

} // namespace tercet
