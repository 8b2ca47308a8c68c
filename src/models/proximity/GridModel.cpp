#include "GridModel.h"

#include "BoardCode.h"
#include "Journey.h"
#include "Replay.h"

using namespace Qt::StringLiterals;

namespace tercet {

using proximity::Board;

namespace {

static_assert(GridModel::AnyBoard == static_cast<int>(proximity::Difficulty::Random));

constexpr int levelThatSuggestsTheCoach = 25;

QStringList difficultyNames()
{
    return {u"easy"_s, u"medium"_s, u"hard"_s, u"random"_s};
}

QString codeFor(const Board &board)
{
    return QString::fromStdString(proximity::codeOf(board));
}

} // namespace

GridModel::GridModel(Session &session, std::uint64_t seed) : m_session(session), m_random(seed)
{
    connect(&session, &Session::switched, this, &GridModel::load);
    connect(&m_guide, &Guide::changed, this, [this] {
        mark(m_guide.marks());
        if (m_guide.aid() != Guide::NoAid)
            m_session.markHinted();
    });
    if (session.hasGame())
        load();
    else
        playClassic();
}

GridModel::Novelty GridModel::novelty() const
{
    const QHash<int, Novelty> novelties{{1, FirstPress},
                                        {2, Edges},
                                        {4, Overlaps},
                                        {proximity::firstLevelWithCorner, Corner},
                                        {proximity::firstLevelWonOnRings, OtherSide},
                                        {levelThatSuggestsTheCoach, Coaching}};
    return novelties.value(m_session.level(), NothingNew);
}

int GridModel::lastPressed() const
{
    return moves() > 0 ? m_game.history()[moves() - 1] : -1;
}

void GridModel::open(const QString &mode)
{
    const bool leavesItToUs = mode.isEmpty() && !m_session.canContinue();
    const bool choseOtherwise = m_session.mode() == u"custom" || m_session.mode() == u"shared"
                                || (m_session.mode() == u"classic" && m_session.isFinished());
    const bool journeyGoesOn =
        leavesItToUs && !choseOtherwise && m_session.nextLevel() <= proximity::journeyLength;
    if (!journeyGoesOn && m_session.open(mode))
        return;
    if (journeyGoesOn || mode == u"journey")
        playLevel(m_session.nextLevel());
    else if (mode == u"lesson")
        play(proximity::lessonBoard(), mode);
    else if (mode.isEmpty())
        newGame();
    else
        playClassic();
}

void GridModel::play(const Board &start, const QString &mode, int level)
{
    m_session.start({.mode = mode, .code = codeFor(start), .level = level});
}

void GridModel::playLevel(int level)
{
    level = std::clamp(level, 1, proximity::journeyLength);
    if (!m_session.resumeLevel(level))
        play(proximity::journeyLevel(level), u"journey"_s, level);
}

void GridModel::playCustom(int width, int height, bool withCorner, Difficulty difficulty)
{
    const proximity::Shape shape{width, height, withCorner};
    if (!shape.isValid())
        return;
    const Board start =
        proximity::deal(shape, static_cast<proximity::Difficulty>(difficulty), m_random);
    m_session.start({.mode = u"custom"_s,
                     .code = codeFor(start),
                     .variant = difficultyNames().value(difficulty)});
}

void GridModel::newGame()
{
    const qsizetype difficulty = difficultyNames().indexOf(m_session.current().variant);
    if (m_session.mode() == u"custom" && difficulty >= 0)
        playCustom(columns(), rows(), cornerRule(), static_cast<Difficulty>(difficulty));
    else if (m_session.leadsToNextLevel())
        playLevel(m_session.level() + 1);
    else if (!m_session.returnToFreeGame())
        playClassic();
}

void GridModel::press(int piece)
{
    move([&] { return m_game.press(piece); });
}

void GridModel::undo()
{
    move([this] { return m_game.undo(); });
}

void GridModel::redo()
{
    move([this] { return m_game.redo(); });
}

void GridModel::restart()
{
    if (m_game.isOver())
        m_session.replay();
    else
        move([this] { return m_game.rewind(); });
}

void GridModel::giveUp()
{
    move([this] { return m_game.giveUp(); });
}

std::vector<int> GridModel::reachOf(int piece) const
{
    return m_game.isOver() ? std::vector<int>() : board().shape().reach(piece);
}

void GridModel::playClassic()
{
    play(proximity::dealRandom(proximity::classicShape, m_random), u"classic"_s);
}

void GridModel::load()
{
    if (!m_session.hasGame())
        return;
    preview(-1);
    m_game = files::replayBoard(m_session.current());
    m_par = proximity::solve(m_game.start()).value_or(proximity::Solution()).par();
    show(m_game.board());
    m_guide.begin(m_game.board());
    if (m_session.mode() == u"lesson" && !m_game.isOver())
        m_guide.setAid(Guide::Coach);
    emit progressed();
    emit dealt();
}

void GridModel::move(const std::function<bool()> &change)
{
    if (!change())
        return;
    show(m_game.board());
    m_guide.follow(m_game.board());
    const QJsonObject record = files::recordOf(m_game);
    if (m_game.isOver()) {
        preview(-1);
        m_guide.setAid(Guide::NoAid);
        m_session.recordEnd(record, {.kind = u"%1x%2"_s.arg(columns()).arg(rows()).toStdString(),
                                     .outcome = isWon() ? Outcome::Won : Outcome::Lost,
                                     .moves = moves(),
                                     .par = par(),
                                     .stars = stars()});
    } else {
        m_session.recordPlay(record, moves());
    }
    emit progressed();
}

} // namespace tercet
