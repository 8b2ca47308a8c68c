#pragma once

#include <QEvent>
#include <QObject>

namespace tercet {

/// On Qt 6.4, a MouseArea ignores the double click that a second tap makes, and then hears no more
/// of that finger: neither its drag nor its release. This filter accepts the double click for it.
class DoubleTapFilter : public QObject
{
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() != QEvent::MouseButtonDblClick || !watched->inherits("QQuickMouseArea"))
            return false;
        watched->event(event);
        event->accept();
        return true;
    }
};

} // namespace tercet
