#pragma once

#include <QEvent>
#include <QObject>

/// Counts the mouse, touch, key and resize events that reach a window.
class InputCounter : public QObject
{
    Q_OBJECT

public:
    Q_INVOKABLE void watch(QObject *window) { window->installEventFilter(this); }
    Q_INVOKABLE int count() const { return m_count; }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        const bool isInput = event->isInputEvent() && event->type() != QEvent::ShortcutOverride;
        m_count += isInput || event->type() == QEvent::Resize ? 1 : 0;
        return false;
    }

private:
    int m_count = 0;
};
