#include "PuzzleModel.h"

#include "Levels.h"

namespace tercet {

static_assert(PuzzleModel::Sight == static_cast<int>(proximity::Hint::Sight));

PuzzleModel::PuzzleModel(Session &session) : m_session(session)
{
    connect(&session, &Session::switched, this, &PuzzleModel::load);
    connect(this, &PuzzleModel::toolChanged, this, [this] { preview(-1); });
    load();
}

PuzzleModel::Novelty PuzzleModel::novelty() const
{
    const QHash<int, Novelty> novelties{
        {1, FirstPress},   {2, Edges},        {3, Crosses},    {4, Overlaps},   {5, Overlaps},
        {6, Squares},      {11, OneWay},      {12, Settled},   {21, Leaving},   {22, LeavingPlain},
        {23, WaysToLeave}, {31, Holes},       {41, Twins},     {42, TwinsRule}, {43, TwinsRule},
        {51, Bars},        {52, UprightBars}, {54, Diagonals}, {61, Tallies},   {71, Trios}};
    return novelties.value(m_session.level(), NothingNew);
}

PuzzleModel::Skill PuzzleModel::skill() const
{
    const int level = m_session.level();
    if (level == 0 || level > 2 * proximity::chapterLength)
        return PlainPieces;
    return level > proximity::chapterLength ? RingedPieces : RingedSquares;
}

bool PuzzleModel::endsChapter() const
{
    return m_session.level() > 0 && m_session.level() % proximity::chapterLength == 0;
}

bool PuzzleModel::offersTools() const
{
    return skill() == PlainPieces
           || std::ranges::count(m_game.log(), proximity::Decision::Left,
                                 &proximity::PuzzleGame::Move::decision)
                  > 0;
}

bool PuzzleModel::isStuck() const
{
    for (int piece = 0; piece < m_game.start().size(); ++piece) {
        if (m_game.start().canPress(piece) && m_game.decision(piece) == proximity::Decision::Open)
            return false;
    }
    return !m_game.isOver();
}

void PuzzleModel::press(int piece)
{
    if (m_stage == What && piece == m_hint.piece)
        advanceHint();
    else
        toggle(piece, m_leaves ? proximity::Decision::Left : proximity::Decision::Pressed);
}

void PuzzleModel::restart()
{
    if (m_game.isOver())
        m_session.retry();
    else
        afterMove(m_game.play({proximity::PuzzleGame::Move::restart}));
}

void PuzzleModel::advanceHint()
{
    if (m_game.isOver())
        return;
    if (m_stage == What) {
        afterDecision(m_hint.piece, m_game.play({m_hint.piece, m_hint.wanted}));
        return;
    }
    if (!m_teaches)
        m_session.markHinted();
    m_hint = hintFor(m_game);
    showHint(static_cast<HintStage>(m_stage + 1));
}

std::vector<int> PuzzleModel::reachOf(int piece) const
{
    // A hint's outlines must not be lost among others.
    if (m_game.isOver() || !m_game.start().canPress(piece)
        || (m_stage != NoHint && !isMarked(piece)))
        return {};
    const bool marks = isMarked(piece) ? m_hint.wanted == proximity::Decision::Left : m_leaves;
    return marks ? std::vector{piece} : m_game.start().reach(piece);
}

void PuzzleModel::load()
{
    if (!m_session.hasGame())
        return;
    preview(-1);
    m_game = proximity::replayPuzzle(m_session.current());
    m_leaves = false;
    emit toolChanged();
    show(m_game);
    resetHint();
    emit progressed();
    emit dealt();
}

void PuzzleModel::toggle(int piece, proximity::Decision made)
{
    if (!m_game.isOver() && kindOf(piece) != Hole)
        afterDecision(piece, m_game.toggle(piece, made));
}

void PuzzleModel::afterDecision(int piece, bool wasMade)
{
    afterMove(wasMade);
    if (wasMade)
        emit decided(piece, decisionOf(piece));
    else
        emit refused(piece);
}

void PuzzleModel::afterMove(bool wasMade)
{
    if (!wasMade)
        return;
    show(m_game);
    resetHint();
    if (m_game.isOver()) {
        preview(-1);
        m_session.recordEnd(recordOf(m_game), {.outcome = isWon() ? Outcome::Won : Outcome::Lost,
                                               .moves = m_game.moves(),
                                               .par = static_cast<int>(m_game.solution().count()),
                                               .stars = starsOf(m_game, m_session.isHinted())});
    } else {
        m_session.recordPlay(recordOf(m_game), m_game.moves());
    }
    emit progressed();
}

void PuzzleModel::resetHint()
{
    const std::optional<proximity::Hint> lesson = lessonFor(m_session.level(), m_game);
    m_teaches = lesson.has_value();
    m_hint = lesson.value_or(m_hint);
    showHint(m_teaches ? Why : NoHint);
}

void PuzzleModel::showHint(HintStage stage)
{
    m_stage = stage;
    if (stage != NoHint)
        preview(-1);
    const bool isMistake = m_hint.reason == proximity::Hint::Mistake;
    const bool isLine = m_hint.line >= 0;
    std::vector<int> outlined = stage == NoHint || isLine ? std::vector<int>() : m_hint.clues;
    std::vector<int> lit;
    if (stage == Where && isLine) {
        lit = m_hint.clues;
    } else if (stage >= Why) {
        lit = isLine && !isMistake ? m_hint.clues : m_hint.presses;
        lit.push_back(m_hint.piece);
        if (isMistake && stage == Why)
            outlined = lit;
    }
    emphasise(outlined, lit);
    mark(stage == What ? std::vector{m_hint.piece} : std::vector<int>());
    emit hinted();
}

} // namespace tercet
