#pragma once

#include <QCoreApplication>
#include <QQuickItem>

/// Counts the presses, by mouse or finger, that get through a window to any of its items.
class PressCounter : public QObject
{
    Q_OBJECT

public:
    PressCounter() { QCoreApplication::instance()->installEventFilter(this); }

    Q_INVOKABLE int count() const { return m_count; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        const bool isPress = event->type() == QEvent::MouseButtonPress
                             || event->type() == QEvent::MouseButtonDblClick
                             || event->type() == QEvent::TouchBegin;
        m_count += isPress && watched->isQuickItemType() ? 1 : 0;
        return false;
    }

private:
    int m_count = 0;
};
