#pragma once

#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace tercet {

/// A line to the web page that the app runs in, whose end is resources/web/services.js. Outside a
/// browser, a call does nothing.
class Browser : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool present READ isPresent CONSTANT FINAL)

public:
    using QObject::QObject;

    static bool isPresent();
    /// Arguments and answers are what JSON can hold.
    Q_INVOKABLE QVariant call(const QString &service, const QVariantList &arguments = {});

signals:
    /// From a service that this object has called, later and as often as it has news.
    void told(const QString &what, const QVariant &value);
};

} // namespace tercet
