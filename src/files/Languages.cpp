#include "Languages.h"

#include "Puzzle.h"

#include <QLocale>

namespace tercet::files {

QStringList languages()
{
    QStringList codes;
    for (const std::string_view code : words::languages)
        codes.append(QString::fromStdString(std::string(code)));
    return codes;
}

QString languageOf(const QString &localeName)
{
    return QLocale::languageToCode(QLocale(localeName).language());
}

QString preferredLanguage(const QStringList &localeNames)
{
    for (const QString &name : localeNames) {
        if (languages().contains(languageOf(name)))
            return languageOf(name);
    }
    return languages().constFirst();
}

} // namespace tercet::files
