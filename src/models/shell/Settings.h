#pragma once

#include <QJsonObject>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace tercet {

/// The player's choices, kept in settings.json.
class Settings : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by App")
    Q_PROPERTY(Appearance appearance READ appearance WRITE setAppearance NOTIFY changed FINAL)
    Q_PROPERTY(bool reduceMotion READ reduceMotion WRITE setReduceMotion NOTIFY changed FINAL)

public:
    enum Appearance { System, Light, Dark };
    Q_ENUM(Appearance)

    explicit Settings(const QString &dataDir, QObject *parent = nullptr);

    /// Empty until the player chooses one.
    QString language() const;
    void setLanguage(const QString &language);
    Appearance appearance() const;
    void setAppearance(Appearance appearance);
    bool reduceMotion() const;
    void setReduceMotion(bool reduce);

signals:
    void changed();

private:
    void set(QStringView key, const QJsonValue &value);

    QString m_path;
    QJsonObject m_values;
};

} // namespace tercet
