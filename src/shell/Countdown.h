#pragma once

#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace tercet {

/// A single-shot QTimer for QML. QML's own Timer is an animation, and stopping one among others
/// can upset Qt's animation driver.
class Countdown : public QTimer
{
    Q_OBJECT
    QML_ELEMENT

public:
    explicit Countdown(QObject *parent = nullptr) : QTimer(parent) { setSingleShot(true); }
};

} // namespace tercet
