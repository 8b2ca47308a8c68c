#pragma once

#include <QQuickItem>
#include <QQuickWindow>

/// Finds and uses items as a screen reader does.
class AccessTree : public QObject
{
    Q_OBJECT

public:
    /// The topmost visible item whose accessible name is, or else begins with, this text.
    Q_INVOKABLE QQuickItem *find(QQuickWindow *window, const QString &name) const;
    /// All the visible items under this one, each before its children.
    Q_INVOKABLE QVariantList descendants(QQuickItem *parent) const;
    Q_INVOKABLE QString nameOf(QQuickItem *item) const;
    Q_INVOKABLE bool isChecked(QQuickItem *item) const;
    Q_INVOKABLE void pressAction(QQuickItem *item) const;
};
