#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace tercet {

/// The clipboard, which QML cannot reach by itself.
class Clipboard : public QObject
{
    Q_OBJECT
    QML_ELEMENT

public:
    using QObject::QObject;

    Q_INVOKABLE void copy(const QString &text) const;
    Q_INVOKABLE QString paste() const;
};

} // namespace tercet
