#pragma once

#include "Settings.h"

#include <QLocale>
#include <QTranslator>

namespace tercet {

/// The interface's language: the player's choice, else the system's, else English.
class Language : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by App")
    Q_PROPERTY(QString current READ current NOTIFY currentChanged FINAL)
    /// The name of the locale for dates and numbers, such as "fr_CA".
    Q_PROPERTY(QString locale READ locale NOTIFY currentChanged FINAL)

public:
    Language(Settings &settings, const QStringList &systemLanguages);

    QString current() const { return m_current; }
    QString locale() const { return QLocale().name(); }
    /// Empty until the player chooses one.
    QString chosen() const { return m_settings.value(u"language").toString(); }
    /// Switches, and remembers the choice.
    Q_INVOKABLE void choose(const QString &language);
    /// Switches for this run only.
    void use(const QString &language);
    /// The system's languages may have changed. A choice stays as it is.
    void followSystem(const QStringList &systemLanguages);

signals:
    void currentChanged();

private:
    Settings &m_settings;
    QStringList m_systemLanguages;
    QString m_current;
    QTranslator m_translator;
    /// Some of the systems' file dialogs take their buttons' words from Qt.
    QTranslator m_qtTranslator;
};

} // namespace tercet
