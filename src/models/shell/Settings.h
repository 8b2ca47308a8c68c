#pragma once

#include <QJsonObject>
#include <QObject>
#include <QSize>
#include <QtQml/qqmlregistration.h>

namespace tercet {

class Store;

/// The player's choices, kept in settings.json.
class Settings : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Settings)
    QML_UNCREATABLE("Owned by App")
    Q_PROPERTY(Appearance appearance READ appearance WRITE setAppearance NOTIFY changed FINAL)
    Q_PROPERTY(bool reduceMotion READ reduceMotion WRITE setReduceMotion NOTIFY changed FINAL)
    Q_PROPERTY(bool highContrast READ highContrast WRITE setHighContrast NOTIFY changed FINAL)
    /// In percent, from 100 to 150.
    Q_PROPERTY(int textSize READ textSize WRITE setTextSize NOTIFY changed FINAL)
    /// "azerty", "qwerty", "qwertz" or "bepo"; empty to follow the language.
    Q_PROPERTY(QString keyboard READ keyboard WRITE setKeyboard NOTIFY changed FINAL)
    Q_PROPERTY(QSize windowSize READ windowSize WRITE setWindowSize NOTIFY changed FINAL)
    Q_PROPERTY(bool maximized READ isMaximized WRITE setMaximized NOTIFY changed FINAL)

public:
    enum Appearance { System, Light, Dark };
    Q_ENUM(Appearance)

    explicit Settings(Store &store);

    /// Empty until the player chooses one.
    QString language() const;
    void setLanguage(const QString &language);
    Appearance appearance() const;
    void setAppearance(Appearance appearance);
    bool reduceMotion() const;
    void setReduceMotion(bool reduce);
    bool highContrast() const;
    void setHighContrast(bool high);
    int textSize() const;
    void setTextSize(int percent);
    QString keyboard() const;
    void setKeyboard(const QString &keyboard);
    QSize windowSize() const;
    void setWindowSize(QSize size);
    bool isMaximized() const;
    void setMaximized(bool maximized);

    /// What a form was last set to, under a name of its own.
    Q_INVOKABLE QVariantMap recall(const QString &form) const;
    Q_INVOKABLE void remember(const QString &form, const QVariantMap &values);

    /// The choices that make sense on another device.
    QJsonObject portable() const;
    /// Takes those of another device's choices that have not been made on this one.
    void adopt(const QJsonObject &choices);

signals:
    void changed();

private:
    void set(QStringView key, const QJsonValue &value);

    Store &m_store;
    QJsonObject m_values;
};

} // namespace tercet
