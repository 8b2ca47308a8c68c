#include "Language.h"

#include "Settings.h"

#include <QCoreApplication>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace tercet {

namespace {

QString languageOf(const QString &localeName)
{
    return QLocale::languageToCode(QLocale(localeName).language());
}

QString firstAvailable(const QStringList &localeNames)
{
    for (const QString &name : localeNames) {
        if (Language::available().contains(languageOf(name)))
            return languageOf(name);
    }
    return u"en"_s;
}

// Keeps the system's region, so that dates in Canada or Britain look as they do there.
QLocale localeFor(const QString &language, const QStringList &localeNames)
{
    for (const QString &name : localeNames) {
        if (languageOf(name) == language)
            return QLocale(name);
    }
    return QLocale(language);
}

} // namespace

Language::Language(Settings &settings, const QStringList &systemLanguages, QObject *parent)
    : QObject(parent), m_settings(settings), m_systemLanguages(systemLanguages)
{
    use(available().contains(settings.language()) ? settings.language()
                                                  : firstAvailable(systemLanguages));
}

QStringList Language::available()
{
    return {u"en"_s, u"fr"_s};
}

void Language::choose(const QString &language)
{
    if (!available().contains(language))
        return;
    m_settings.setLanguage(language);
    use(language);
}

void Language::use(const QString &language)
{
    if (language == m_current || !available().contains(language))
        return;
    m_current = language;
    QLocale::setDefault(localeFor(language, m_systemLanguages));
    QCoreApplication::removeTranslator(&m_translator);
    // English has a catalogue too, for its plurals.
    if (m_translator.load(u":/translations/tercet_%1.qm"_s.arg(language)))
        QCoreApplication::installTranslator(&m_translator);
    emit currentChanged();
}

} // namespace tercet
