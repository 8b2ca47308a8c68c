#pragma once

#include <QStringList>

namespace tercet {

/// The codes of the languages that have a translation and word lists.
QStringList languages();
/// "fr" for "fr-CA".
QString languageOf(const QString &localeName);
/// The first of these locales whose language is available, else English.
QString preferredLanguage(const QStringList &localeNames);

} // namespace tercet
