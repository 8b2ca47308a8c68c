#include "Languages.h"

#include <QLocale>

namespace tercet {

QStringList languages()
{
    return {QStringLiteral("en"), QStringLiteral("fr")};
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

} // namespace tercet
