#pragma once

#include <QCoreApplication>
#include <QTimer>

/// While one exists, no toast goes away by itself, so a screen is the same however long a machine
/// takes to reach it.
class ToastHolder : public QObject
{
    Q_OBJECT

public:
    ToastHolder() { QCoreApplication::instance()->installEventFilter(this); }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        auto *timer = event->type() == QEvent::Timer ? qobject_cast<QTimer *>(watched) : nullptr;
        // Qt names the class of a QML file after the file.
        if (timer == nullptr || timer->parent() == nullptr
            || !QByteArrayView(timer->parent()->metaObject()->className()).startsWith("Toast_"))
            return false;
        timer->stop();
        return true;
    }
};
