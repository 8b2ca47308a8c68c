#pragma once

#include <QClipboard>
#include <QGuiApplication>
#include <QtQml/qqmlregistration.h>

namespace tercet {

/// The clipboard, which QML cannot reach by itself.
class Clipboard : public QObject
{
    Q_OBJECT
    QML_ELEMENT

public:
    Q_INVOKABLE void copy(const QString &text) { QGuiApplication::clipboard()->setText(text); }
    Q_INVOKABLE QString paste() const { return QGuiApplication::clipboard()->text(); }
};

} // namespace tercet
