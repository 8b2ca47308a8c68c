#pragma once

#include <QQuickItem>

namespace tercet {

/// Has a screen reader speak a message now, wherever the focus is.
class Announcer : public QObject
{
    Q_OBJECT
    QML_ELEMENT

public:
    using QObject::QObject;

    /// Before Qt 6.8 a message cannot be sent, so Orca reads the item instead: its role must be
    /// Notification, and its name or description the message.
    Q_INVOKABLE void announce(QQuickItem *item, const QString &message) const;
};

} // namespace tercet
