#pragma once

#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace tercet {

/// What the system offers beyond Qt's own classes. PlatformAndroid.cpp and PlatformDesktop.cpp
/// each give the static functions.
class Platform : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by App")
    Q_PROPERTY(bool hasHaptics READ hasHaptics CONSTANT FINAL)

public:
    enum class Touch : std::uint8_t { Light, Firm };

    Platform();
    Q_DISABLE_COPY_MOVE(Platform)
    ~Platform() override;

    /// Puts a message on the clipboard, and offers it to other apps where the system can.
    Q_INVOKABLE void share(const QString &text) const;

    static bool hasHaptics();
    static void vibrate(Touch touch);
    /// The system's size of text, in percent. A desktop's is in its scale already.
    static int textSize();
    /// Whether timers stop, and the app may be killed, as soon as it is not the active one.
    static bool sleepsWhenInactive();

signals:
    /// A tercet: link, from a system that does not pass it as an argument.
    void linkOpened(const QUrl &link);
    void localeChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    static void showShareSheet(const QString &text);
    Q_INVOKABLE void openLink(const QUrl &link) { emit linkOpened(link); }
};

} // namespace tercet
