#include "AccessTree.h"

#include <QAccessible>

namespace {

void collectVisible(QAccessibleInterface *parent, QList<QQuickItem *> &items)
{
    for (int index = 0; index < parent->childCount(); ++index) {
        QAccessibleInterface *child = parent->child(index);
        auto *item = child ? qobject_cast<QQuickItem *>(child->object()) : nullptr;
        if (item && item->isVisible()) {
            items.prepend(item);
            collectVisible(child, items);
        }
    }
}

} // namespace

QQuickItem *AccessTree::find(QQuickWindow *window, const QString &name) const
{
    QList<QQuickItem *> items;
    collectVisible(QAccessible::queryAccessibleInterface(window), items);
    QQuickItem *nearMatch = nullptr;
    for (QQuickItem *item : std::as_const(items)) {
        const QString itemName = nameOf(item);
        if (itemName == name)
            return item;
        if (nearMatch == nullptr && itemName.startsWith(name)
            && !itemName[name.size()].isLetterOrNumber() && itemName[name.size()] != u'(')
            nearMatch = item;
    }
    return nearMatch;
}

QVariantList AccessTree::descendants(QQuickItem *parent) const
{
    QVariantList items;
    for (QQuickItem *child : parent->childItems()) {
        if (child->isVisible())
            items << QVariant::fromValue(child) << descendants(child);
    }
    return items;
}

QString AccessTree::nameOf(QQuickItem *item) const
{
    const QAccessibleInterface *accessible = QAccessible::queryAccessibleInterface(item);
    return accessible ? accessible->text(QAccessible::Name) : QString();
}

bool AccessTree::isChecked(QQuickItem *item) const
{
    return QAccessible::queryAccessibleInterface(item)->state().checked != 0;
}

void AccessTree::pressAction(QQuickItem *item) const
{
    QAccessible::queryAccessibleInterface(item)->actionInterface()->doAction(
        QAccessibleActionInterface::pressAction());
}
