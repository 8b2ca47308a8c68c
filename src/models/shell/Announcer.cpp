#include "Announcer.h"

#include <QAccessible>

namespace tercet {

void Announcer::announce(QQuickItem *item, const QString &message) const
{
    if (!QAccessible::isActive() || !item->isVisible() || message.isEmpty())
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(item, message);
#else
    QAccessibleEvent event(item, QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);
}

} // namespace tercet
