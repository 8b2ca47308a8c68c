#pragma once

#include <QObject>
#include <QOperatingSystemVersion>
#include <QtQml/qqmlregistration.h>

namespace tercet {

/// Whether the player is finding their way by keyboard: from a key that moves or presses, until
/// the next click or touch. And which of those two they last used.
class KeyboardWatch : public QObject
{
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(bool inUse READ isInUse NOTIFY inUseChanged FINAL)
    Q_PROPERTY(bool usedFinger MEMBER m_usedFinger NOTIFY usedFingerChanged FINAL)

public:
    explicit KeyboardWatch(QObject *parent = nullptr);

    bool isInUse() const { return m_inUse; }

signals:
    void inUseChanged();
    void usedFingerChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void setInUse(bool inUse);
    void notePress(bool byFinger);

    bool m_inUse = false;
    bool m_usedFinger = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Android;
};

} // namespace tercet
