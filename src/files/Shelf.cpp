#include "Shelf.h"

#include "Dates.h"
#include "Fields.h"
#include "ResultFile.h"

#include <QSet>

using namespace Qt::StringLiterals;

namespace tercet::files {

namespace {

qsizetype indexOf(const QList<SavedGame> &games, const QString &slot)
{
    const auto found = std::ranges::find(games, slot, &SavedGame::slot);
    return found == games.end() ? -1 : found - games.begin();
}

// Whether one state of a game leads on to another. A match has no list of moves, only its tick.
bool leadsTo(const SavedGame &earlier, const SavedGame &later)
{
    if (earlier.play.contains(u"outposts"))
        return earlier.id == later.id
               && earlier.play[u"tick"].toInt() <= later.play[u"tick"].toInt();
    const QStringView key = earlier.play.contains(u"presses") ? u"presses" : u"guesses";
    const QVariantList moves = earlier.play[key].toArray().toVariantList();
    const QVariantList more = later.play[key].toArray().toVariantList();
    return earlier.id == later.id && more.mid(0, moves.size()) == moves
           && (more.size() > moves.size() || later.finished
               || later.elapsedMs >= earlier.elapsedMs);
}

bool supersedes(const SavedGame &theirs, const SavedGame &ours)
{
    // A finished daily stays, so that it is not played twice on its day.
    if (ours.date.isValid() && (ours.finished || theirs.finished))
        return !ours.finished;
    if (theirs.id == ours.id)
        return !ours.finished && leadsTo(ours, theirs);
    return ours.isUntouched() || (ours.finished && !theirs.finished);
}

QJsonObject toJson(const Digest &digest)
{
    QJsonArray stars;
    for (const auto &[level, count] : digest.starsByLevel)
        stars.append(QJsonArray{level, count});
    const bool hasStreak = digest.streak.length > 0;
    return withoutEmptyValues(
        {{u"streak"_s, digest.streak.length},
         {u"streakEnd"_s, hasStreak ? dateOf(digest.streak.lastDay).toString(Qt::ISODate) : u""_s},
         {u"stars"_s, stars}});
}

Digest readDigest(const Fields &fields)
{
    Digest digest{{fields.number(u"streak"), dayOf(fields.date(u"streakEnd"))}, {}};
    for (const auto entry : fields.array(u"stars")) {
        const QJsonArray pair = entry.toArray();
        digest.starsByLevel[toInt(pair.at(0), 1, maxLevel)] = toInt(pair.at(1), 0, maxStars);
    }
    return digest;
}

} // namespace

const SavedGame *Shelf::find(const QString &slot) const
{
    const qsizetype index = indexOf(games, slot);
    return index < 0 ? nullptr : &games[index];
}

const SavedGame *Shelf::toContinue() const
{
    const auto rank = [](const SavedGame &game) {
        if (game.date.isValid())
            return game.isInProgress() ? 2 : 0;
        if (game.finished)
            return 0;
        return game.isUntouched() ? 1 : 3;
    };
    const auto best = std::ranges::max_element(games, {}, rank);
    return best != games.end() && rank(*best) > 0 ? &*best : nullptr;
}

QList<int> Shelf::levelStars(int levelCount) const
{
    QList<int> stars(levelCount);
    for (const auto &[level, count] : digest.starsByLevel) {
        if (level <= levelCount)
            stars[level - 1] = count;
    }
    return stars;
}

int Shelf::nextLevel(int levelCount) const
{
    const SavedGame *last = find(SavedGame{.level = 1}.slot());
    if (last != nullptr && !last->finished)
        return last->level;
    // A player who skipped ahead goes on from there, and comes back for the rest afterwards.
    const QList<int> stars = levelStars(levelCount);
    qsizetype index = stars.indexOf(0, last != nullptr ? last->level - 1 : 0);
    if (index < 0)
        index = stars.indexOf(0);
    return static_cast<int>(index < 0 ? stars.size() : index) + 1;
}

bool Shelf::bringForward(const QString &slot)
{
    const qsizetype index = indexOf(games, slot);
    if (index > 0)
        games.move(index, 0);
    return index >= 0;
}

bool Shelf::put(const SavedGame &game)
{
    const bool wasShown = indexOf(games, game.slot()) == 0;
    if (!bringForward(game.slot())) {
        games.prepend(game);
        return false;
    }
    const SavedGame replaced = std::exchange(games.first(), game);
    // A second slip onto New game must not push out the game that the first one replaced.
    const bool kept =
        replaced.isInProgress()
        || (!replaced.finished && replaced.level == 0 && (!previous || previous->isUntouched()));
    if (kept)
        previous = replaced;
    return kept && (replaced.isInProgress() || (wasShown && replaced.mode == game.mode));
}

void Shelf::restore()
{
    if (previous)
        put(*std::exchange(previous, std::nullopt));
}

void Shelf::tidy(QDate today)
{
    if (games.isEmpty())
        return;
    const auto holdsNothing = [today](const SavedGame &game) {
        // Yesterday's stays too: the date goes back when a player travels west.
        return game.date.isValid()
               && (game.isUntouched() || (game.finished && game.date < today.addDays(-1)));
    };
    games.erase(std::remove_if(games.begin() + 1, games.end(), holdsNothing), games.end());
}

int Shelf::adopt(const Shelf &other, const std::vector<Result> &results)
{
    QList<SavedGame> offered = other.games;
    if (other.previous)
        offered.append(*other.previous);
    int leftOut = 0;
    for (const SavedGame &theirs : std::as_const(offered)) {
        const bool countedSince =
            !theirs.finished
            && std::ranges::count(results, theirs.id.toStdString(), &Result::id) > 0;
        if (theirs.isUntouched() || countedSince || (previous && leadsTo(theirs, *previous)))
            continue;
        const qsizetype index = indexOf(games, theirs.slot());
        if (index < 0)
            games.append(theirs);
        else if (supersedes(theirs, games[index]))
            games[index] = theirs;
        else if (theirs.finished || games[index].finished || leadsTo(theirs, games[index]))
            continue;
        else if (!theirs.date.isValid() && (!previous || previous->isUntouched()))
            previous = theirs;
        else
            ++leftOut;
    }
    return leftOut;
}

QJsonObject toJson(const Shelf &shelf)
{
    QJsonArray games;
    for (const SavedGame &game : shelf.games)
        games.append(toJson(game));
    QJsonObject json = withoutEmptyValues(
        {{u"previous"_s, shelf.previous ? toJson(*shelf.previous) : QJsonObject()},
         {u"pending"_s, toJson(shelf.pending)},
         {u"digest"_s, toJson(shelf.digest)}});
    json[u"games"] = games;
    return json;
}

Shelf readShelf(Game game, const QJsonObject &json)
{
    const Fields fields(json);
    require(fields.has(u"games"));
    Shelf shelf;
    QSet<QString> taken;
    for (const auto entry : fields.array(u"games")) {
        shelf.games.append(readSavedGame(game, entry));
        taken.insert(shelf.games.last().slot());
    }
    require(taken.size() == shelf.games.size());
    if (fields.has(u"previous"))
        shelf.previous = readSavedGame(game, fields.object(u"previous"));
    shelf.pending = readResults(fields.array(u"pending"));
    shelf.digest = readDigest(Fields(fields.object(u"digest")));
    return shelf;
}

} // namespace tercet::files
