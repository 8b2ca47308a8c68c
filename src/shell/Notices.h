#pragma once

#include "Trouble.h"

namespace tercet {

/// Trouble with the player's data, shown one at a time until each is dismissed.
class Notices : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by App")
    Q_PROPERTY(tercet::trouble::Kind kind READ kind NOTIFY changed FINAL)

public:
    trouble::Kind kind() const { return m_queue.value(0, trouble::None); }
    Q_INVOKABLE void dismiss() { withdraw(kind()); }

    void post(trouble::Kind notice)
    {
        if (notice != trouble::None && !m_queue.contains(notice))
            m_queue.append(notice);
        emit changed();
    }

    void withdraw(trouble::Kind notice)
    {
        m_queue.removeOne(notice);
        emit changed();
    }

signals:
    void changed();

private:
    QList<trouble::Kind> m_queue;
};

} // namespace tercet
