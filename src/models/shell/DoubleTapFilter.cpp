#include "DoubleTapFilter.h"

#include <QEvent>

namespace tercet {

bool DoubleTapFilter::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::MouseButtonDblClick || !watched->inherits("QQuickMouseArea"))
        return false;
    watched->event(event);
    event->accept();
    return true;
}

} // namespace tercet
