#include "SaveSlots.h"

#include "Store.h"
#include "Tables.h"

#include <ranges>

namespace tercet {

void SaveSlots::load(QDate today)
{
    m_saves.clear();
    m_written.clear();
    m_unreadable.clear();
    std::tie(m_firstTurn, m_lastTurn) =
        m_store.read([this](Database &database) { return tables::turns(database, m_game.id); });
    // The date goes back when a player travels west.
    loadDailies(today.addDays(-1), today.addDays(1));
}

void SaveSlots::reload(QDate today)
{
    auto held = std::exchange(m_saves, {});
    load(today);
    loadDailies(QDate(1, 1, 1), QDate(9999, 12, 31));
    for (auto &[turn, game] : held) {
        const auto isSame = [&id = game.id](const SavedGame &other) { return other.id == id; };
        for (const SavedGame *same = find(isSame); same != nullptr; same = find(isSame)) {
            game.counted = same->counted;
            remove(*same);
        }
    }
    for (const auto &[turn, game] : std::views::reverse(held))
        show(game);
}

void SaveSlots::loadDailies(QDate from, QDate to)
{
    const QList<tables::SaveRow> rows = m_store.read(
        [&](Database &database) { return tables::saves(database, m_game.id, from, to); });
    for (const tables::SaveRow &row : rows) {
        if (m_written.contains(row.turn))
            continue;
        if (std::optional<SavedGame> saved = readSavedGame(row.json, m_game)) {
            saved->counted = row.counted;
            m_written[row.turn] = m_saves[row.turn] = *saved;
        } else {
            m_unreadable.insert(row.turn);
        }
    }
}

const SavedGame *SaveSlots::find(const Test &test) const
{
    for (const auto &[turn, saved] : m_saves) {
        if (test(saved))
            return &saved;
    }
    return nullptr;
}

const SavedGame *SaveSlots::inSlotOf(const SavedGame &game) const
{
    return find([&](const SavedGame &other) { return shareASlot(game, other); });
}

const SavedGame *SaveSlots::asideIn(const SavedGame &game) const
{
    const SavedGame *first = inSlotOf(game);
    return find([&](const SavedGame &other) { return &other != first && shareASlot(game, other); });
}

const SavedGame *SaveSlots::toContinue(QDate today) const
{
    const auto firstOwn = [this](const Test &test) {
        return find([&](const SavedGame &game) { return test(game) && inSlotOf(game) == &game; });
    };
    const SavedGame *found =
        firstOwn([](const SavedGame &game) { return game.isInProgress() && !game.date.isValid(); });
    if (!found)
        found = firstOwn(
            [&](const SavedGame &game) { return game.isInProgress() && game.date <= today; });
    if (!found)
        found = firstOwn(
            [](const SavedGame &game) { return game.isUntouched() && !game.date.isValid(); });
    return found;
}

void SaveSlots::show(const SavedGame &game)
{
    if (!isEmpty() && &game == &current())
        return;
    m_saves[++m_lastTurn] = game;
    remove(game);
}

void SaveSlots::remove(const SavedGame &game)
{
    std::erase_if(m_saves, [&](const auto &entry) { return &entry.second == &game; });
}

void SaveSlots::tidy(QDate today)
{
    const auto isSpent = [&](const SavedGame &game) {
        const SavedGame &own = *inSlotOf(game);
        if (&game == &own) {
            // Yesterday's finished daily stays too, for the player who travels west.
            return &game != &current() && game.date.isValid()
                   && (game.isAsNew() || (game.isFinished() && game.date < today.addDays(-1)));
        }
        // An untouched level or daily can simply be opened again, and a daily is played once.
        if (game.isFinished() || (game.date.isValid() && own.isFinished())
            || (game.isUntouched() && (game.level > 0 || game.date.isValid())))
            return true;
        // A second slip onto New game must not push out the game that the first one put aside.
        const SavedGame *underWay = find([&](const SavedGame &other) {
            return &other != &own && other.isInProgress() && shareASlot(game, other);
        });
        return &game != (underWay ? underWay : asideIn(game));
    };
    // From the oldest, so that a slot's own game is the last to go.
    while (true) {
        const auto spent = std::ranges::find_if(
            std::views::reverse(m_saves), [&](const auto &entry) { return isSpent(entry.second); });
        if (spent == m_saves.rend())
            return;
        m_saves.erase(spent->first);
    }
}

int SaveSlots::merge(const QList<SavedGame> &offered)
{
    int leftOut = 0;
    for (const SavedGame &theirs : offered) {
        const SavedGame *ours = inSlotOf(theirs);
        const SavedGame *aside = asideIn(theirs);
        if (theirs.isUntouched() || (theirs.counted && !theirs.isFinished())
            || (aside && leadsTo(theirs, *aside)))
            continue;
        if (ours && supersedes(theirs, *ours))
            m_saves[turnOf(*ours)] = theirs;
        else if (ours && (theirs.isFinished() || ours->isFinished() || leadsTo(theirs, *ours)))
            continue;
        else if (aside && (aside->isUntouched() || leadsTo(*aside, theirs)))
            m_saves[turnOf(*aside)] = theirs;
        else if (!aside)
            m_saves[--m_firstTurn] = theirs;
        else
            ++leftOut;
    }
    return leftOut;
}

void SaveSlots::commit(const std::optional<Result> &result)
{
    QList<qint64> gone;
    for (const auto &[turn, saved] : m_written) {
        if (!m_saves.contains(turn))
            gone.append(turn);
    }
    std::map<qint64, QJsonObject> changed;
    for (auto &[turn, saved] : m_saves) {
        saved.counted = saved.counted || (result && result->id == saved.id.toStdString());
        if (!m_written.contains(turn) || m_written[turn] != saved)
            changed[turn] = toJson(m_written[turn] = saved, m_game);
    }
    for (const qint64 turn : std::as_const(gone))
        m_written.erase(turn);
    if (gone.isEmpty() && changed.empty() && !result)
        return;
    m_store.write([game = m_game.id, gone, changed, result](Database &database) {
        for (const qint64 turn : gone)
            tables::removeSave(database, game, turn);
        for (const auto &[turn, json] : changed)
            tables::putSave(database, game, turn, json);
        if (result)
            tables::addResults(database, game, {&*result, 1});
    });
}

bool SaveSlots::shareASlot(const SavedGame &one, const SavedGame &other) const
{
    return one.date == other.date && one.language == other.language
           && m_game.modes[one.mode].slot == m_game.modes[other.mode].slot
           && (!m_game.modes[one.mode].slotForEachCode || one.code == other.code);
}

bool SaveSlots::leadsTo(const SavedGame &earlier, const SavedGame &later) const
{
    return earlier.id == later.id && m_game.leadsTo(earlier, later);
}

bool SaveSlots::supersedes(const SavedGame &theirs, const SavedGame &ours) const
{
    // A finished daily stays, so that it is not played twice on its day.
    if (ours.date.isValid() && (ours.isFinished() || theirs.isFinished()))
        return !ours.isFinished();
    if (theirs.id == ours.id)
        return !ours.isFinished() && leadsTo(ours, theirs);
    return ours.isUntouched() || (ours.isFinished() && !theirs.isFinished());
}

qint64 SaveSlots::turnOf(const SavedGame &game) const
{
    return std::ranges::find(m_saves, &game, [](const auto &entry) { return &entry.second; })
        ->first;
}

} // namespace tercet
