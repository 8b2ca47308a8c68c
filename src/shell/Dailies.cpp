#include "Dailies.h"

#include "Dates.h"

namespace tercet {

Dailies::Dailies(const QList<Game *> &games, const Today &today, const Language &language)
    : m_games(games), m_today(today)
{
    for (Game *game : games) {
        connect(game, &Game::progressChanged, this, &Dailies::refresh);
    }
    connect(&language, &Language::currentChanged, this, &Dailies::refresh);
    connect(&today, &Today::refreshed, this, &Dailies::minutesLeftChanged);
    refresh();
}

int Dailies::streak() const
{
    if (std::ranges::all_of(m_games, [](Game *game) { return game->progress().dailiesAllLost; }))
        return 0;
    const auto isKept = [this](Day day) {
        return std::ranges::any_of(m_games, [day](Game *game) {
            return game->results()->statistics().dailyOn(day) == DailyStatus::Won;
        });
    };
    const Day today = dayOf(m_today.date());
    const Day last = isKept(today) ? today : today - 1;
    int length = 0;
    while (isKept(last - length))
        ++length;
    return length;
}

int Dailies::next() const
{
    const auto open = std::ranges::find_if(m_games, [](Game *game) { return !game->isDayDone(); });
    return open == m_games.end() ? -1 : static_cast<int>(open - m_games.begin());
}

int Dailies::minutesLeft() const
{
    return static_cast<int>((Today::msecsToMidnight(m_today.now()) + 59'999) / 60'000);
}

QList<int> Dailies::statusesOn(QDate day) const
{
    QList<int> statuses;
    for (Game *game : m_games) {
        const DailyStatus status = game->results()->statistics().dailyOn(dayOf(day));
        statuses.append(static_cast<int>(day > m_today.date() ? DailyStatus::Unplayed : status));
    }
    return statuses;
}

void Dailies::refresh()
{
    const QDate today = m_today.date();
    const int first = -wrapped(today.dayOfWeek() - QLocale().firstDayOfWeek(), 7);
    RowModel::Rows days;
    for (int ahead = first; ahead < first + 7; ++ahead) {
        const QDate day = today.addDays(ahead);
        days.append(
            QVariantList{day.toString(Qt::ISODate), QVariant::fromValue(statusesOn(day)), ahead});
    }
    m_week.setRows(days);
    emit changed();
}

} // namespace tercet
