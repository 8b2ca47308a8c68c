#pragma once

#include <QVariantMap>

#include <memory>

class QQmlEngine;

namespace tercet {

class App;

/// Call before the first engine is made.
void prepareQml();
/// Gives an engine the imports, icons and typeface that the views use. Call once for each engine.
void prepareEngine(QQmlEngine &engine);
/// Makes the engine's text follow the app's language.
void followLanguage(QQmlEngine &engine, App &app);
/// Makes Main.qml, with these of its properties set. Null, after a warning, if that fails.
std::unique_ptr<QObject> openWindow(QQmlEngine &engine, App &app, QVariantMap properties);

} // namespace tercet
