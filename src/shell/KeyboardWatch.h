#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace tercet {

/// Whether the player is finding their way by keyboard: from a key that moves or presses, until
/// the next click or touch.
class KeyboardWatch : public QObject
{
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(bool inUse READ isInUse NOTIFY inUseChanged FINAL)

public:
    explicit KeyboardWatch(QObject *parent = nullptr);

    bool isInUse() const { return m_inUse; }

signals:
    void inUseChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void setInUse(bool inUse);

    bool m_inUse = false;
};

} // namespace tercet
