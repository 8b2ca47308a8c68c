#pragma once

#include "Browser.h"

#include <QAccessible>
#include <QQuickItem>

namespace tercet {

/// Has a screen reader speak a message now, wherever the focus is.
class Announcer : public QObject
{
    Q_OBJECT
    QML_ELEMENT

public:
    /// Before Qt 6.8 a message cannot be sent, so Orca reads the item instead: its role must be
    /// Notification, and its name or description the message.
    Q_INVOKABLE void announce(QQuickItem *item, const QString &message)
    {
        // Qt for WebAssembly drops announcements, so they go to a live region of the page.
        if (item->isVisible())
            m_browser.call(QStringLiteral("announce"), {message});
        if (!QAccessible::isActive() || !item->isVisible() || message.isEmpty())
            return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        QAccessibleAnnouncementEvent event(item, message);
#else
        QAccessibleEvent event(item, QAccessible::ObjectShow);
#endif
        QAccessible::updateAccessibility(&event);
    }

private:
    Browser m_browser;
};

} // namespace tercet
