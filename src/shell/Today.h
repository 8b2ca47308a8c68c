#pragma once

#include <QDateTime>
#include <QTimer>

#include <functional>

namespace tercet {

/// The local date, and a signal when it changes.
class Today : public QObject
{
    Q_OBJECT

public:
    using Now = std::function<QDateTime()>;

    explicit Today(Now now);

    QDateTime now() const { return m_now(); }
    QDate date() const { return m_now().date(); }
    /// Call on waking: timers stand still while a device sleeps.
    void refresh();
    /// Stops waiting for midnight until the next refresh().
    void sleep() { m_midnight.stop(); }

    /// Not always a whole day's remainder: the clocks may change before then.
    static qint64 msecsToMidnight(const QDateTime &now);

signals:
    void changed();
    /// The clock was looked at, as it is after any input in a new minute.
    void refreshed();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Now m_now;
    QDateTime m_lastSeen;
    QTimer m_midnight;
};

} // namespace tercet
