#include "PlayClock.h"

#include <QDeadlineTimer>

namespace tercet {

PlayClock::PlayClock(Uptime uptime) : m_uptime(std::move(uptime))
{
    m_tick.setTimerType(Qt::PreciseTimer);
    connect(&m_tick, &QTimer::timeout, this, [this] {
        scheduleTick();
        emit ticked();
    });
}

qint64 PlayClock::systemUptime()
{
    return QDeadlineTimer::current().deadline();
}

qint64 PlayClock::elapsedMs() const
{
    return m_bankedMs + (isRunning() ? m_uptime() - m_startedAt : 0);
}

void PlayClock::setRunning(bool running)
{
    if (running == isRunning())
        return;
    reset(elapsedMs());
    m_startedAt = m_uptime();
    if (running)
        scheduleTick();
}

void PlayClock::reset(qint64 elapsedMs)
{
    m_tick.stop();
    m_bankedMs = elapsedMs;
    emit ticked();
}

void PlayClock::scheduleTick()
{
    m_tick.start(static_cast<int>(1000 - elapsedMs() % 1000));
}

} // namespace tercet
