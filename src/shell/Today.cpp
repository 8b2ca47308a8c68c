#include "Today.h"

#include <QCoreApplication>
#include <QTimeZone>

namespace tercet {

Today::Today(Now now) : m_now(std::move(now)), m_lastSeen(m_now())
{
    m_midnight.setSingleShot(true);
    m_midnight.setTimerType(Qt::PreciseTimer);
    connect(&m_midnight, &QTimer::timeout, this, &Today::refresh);
    QCoreApplication::instance()->installEventFilter(this);
    refresh();
}

// No timer notices that the clock was set, and polling would keep an idle app awake.
bool Today::eventFilter(QObject *watched, QEvent *event)
{
    if (!watched->isWindowType() || !event->isInputEvent())
        return false;
    const QDateTime moment = now();
    if (moment.date() != m_lastSeen.date() || std::abs(moment.secsTo(m_lastSeen)) >= 60)
        refresh();
    return false;
}

void Today::refresh()
{
    const QDateTime moment = now();
    m_midnight.start(std::chrono::milliseconds(std::max<qint64>(msecsToMidnight(moment), 100)));
    if (std::exchange(m_lastSeen, moment).date() != moment.date())
        emit changed();
    emit refreshed();
}

qint64 Today::msecsToMidnight(const QDateTime &now)
{
    // Asking for the system's zone by name would cost milliseconds at every start.
    const QDate tomorrow = now.date().addDays(1);
#if QT_CONFIG(timezone)
    if (now.timeSpec() != Qt::LocalTime)
        return now.msecsTo(tomorrow.startOfDay(now.timeZone()));
#endif
    return now.msecsTo(tomorrow.startOfDay());
}

} // namespace tercet
