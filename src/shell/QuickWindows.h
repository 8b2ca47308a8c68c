#pragma once

#include <QGuiApplication>
#include <QQuickWindow>
#include <QtQml/qqml.h>

#include <algorithm>

namespace tercet {

/// The windows that Qt Quick draws, which a system's dialog never is.
class QuickWindows : public QObject
{
    Q_OBJECT
    QML_ELEMENT

public:
    Q_INVOKABLE int countVisible() const
    {
        const auto isCounted = [](const QWindow *window) {
            return window->isVisible() && qobject_cast<const QQuickWindow *>(window) != nullptr;
        };
        return static_cast<int>(std::ranges::count_if(QGuiApplication::allWindows(), isCounted));
    }
};

} // namespace tercet
