#include "ScreenReader.h"

using namespace Qt::StringLiterals;

namespace {

void collect(QAccessibleInterface *parent, QList<QAccessibleInterface *> &nodes)
{
    for (int index = 0; index < parent->childCount(); ++index) {
        QAccessibleInterface *child = parent->child(index);
        if (child != nullptr && child->object()->property("visible").toBool()) {
            nodes.append(child);
            collect(child, nodes);
        }
    }
}

QList<QAccessibleInterface *> nodesOf(QWindow *window)
{
    QList<QAccessibleInterface *> nodes;
    collect(QAccessible::queryAccessibleInterface(window), nodes);
    return nodes;
}

} // namespace

QVariantList ScreenReader::read(QWindow *window) const
{
    QVariantList list;
    for (QAccessibleInterface *node : nodesOf(window)) {
        const QAccessibleActionInterface *actions = node->actionInterface();
        list.append(QVariantMap{
            {u"name"_s, node->text(QAccessible::Name)},
            {u"checked"_s, node->state().checked != 0},
            {u"pressable"_s,
             actions != nullptr
                 && actions->actionNames().contains(QAccessibleActionInterface::pressAction())}});
    }
    return list;
}

void ScreenReader::press(QWindow *window, int place) const
{
    nodesOf(window).at(place)->actionInterface()->doAction(
        QAccessibleActionInterface::pressAction());
}

QString ScreenReader::notifications(QWindow *window) const
{
    QStringList texts;
    for (const QAccessibleInterface *node : nodesOf(window)) {
        if (node->role() == QAccessible::Notification)
            texts << node->text(QAccessible::Name) << node->text(QAccessible::Description);
    }
    return texts.join(u' ');
}
