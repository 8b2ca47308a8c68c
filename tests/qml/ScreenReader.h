#pragma once

#include <QAccessible>
#include <QWindow>

/// The app as a screen reader knows it: a tree of names, states and actions, and announcements.
class ScreenReader : public QObject
{
    Q_OBJECT

public:
    /// In reading order, each with its `name`, and whether it is `checked` and `pressable`.
    Q_INVOKABLE QVariantList read(QWindow *window) const;
    /// By its place in that list.
    Q_INVOKABLE void press(QWindow *window, int place) const;
    /// The latest announcements. That they are sent is for atspi.py to check.
    Q_INVOKABLE QString notifications(QWindow *window) const;
};
