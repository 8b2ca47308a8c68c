#pragma once

#include "PieceModel.h"
#include "ProximityFormat.h"
#include "PuzzleHint.h"
#include "PuzzleRules.h"
#include "Session.h"

namespace tercet {

/// The pieces of the puzzle in play.
class PuzzleModel : public PieceModel
{
    Q_OBJECT
    QML_NAMED_ELEMENT(PuzzleModel)
    QML_UNCREATABLE("Owned by ProximityGame")
    Q_PROPERTY(tercet::Session *session READ session CONSTANT FINAL)
    Q_PROPERTY(Novelty novelty READ novelty NOTIFY dealt FINAL)
    Q_PROPERTY(Skill skill READ skill NOTIFY dealt FINAL)
    /// It is the last level of its chapter.
    Q_PROPERTY(bool endsChapter READ endsChapter NOTIFY dealt FINAL)
    /// A press marks a piece as left alone.
    Q_PROPERTY(bool leaves MEMBER m_leaves NOTIFY toolChanged FINAL)
    /// The choice of Press or Leave, which waits for the level that teaches it, or for a mark.
    Q_PROPERTY(bool offersTools READ offersTools NOTIFY progressed FINAL)
    Q_PROPERTY(int lastDecided READ lastDecided NOTIFY progressed FINAL)
    Q_PROPERTY(int takeBacks READ takeBacks NOTIFY progressed FINAL)
    /// Every piece is decided, and the board is not won.
    Q_PROPERTY(bool stuck READ isStuck NOTIFY progressed FINAL)
    /// A press is in force that the solution lacks. Only the first level tells the player.
    Q_PROPERTY(bool astray READ isAstray NOTIFY progressed FINAL)
    Q_PROPERTY(bool won READ isWon NOTIFY progressed FINAL)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY progressed FINAL)
    Q_PROPERTY(HintStage hintStage READ hintStage NOTIFY hinted FINAL)
    /// The level gives this hint for free.
    Q_PROPERTY(bool teaches MEMBER m_teaches NOTIFY hinted FINAL)
    Q_PROPERTY(tercet::PuzzleHint hint READ hint NOTIFY hinted FINAL)

public:
    /// What a level is there to teach.
    enum Novelty {
        NothingNew,
        FirstPress,
        Edges,
        Crosses,
        Overlaps,
        Squares,
        OneWay,
        Settled,
        Leaving,
        LeavingPlain,
        WaysToLeave,
        Holes,
        Twins,
        TwinsRule,
        Bars,
        UprightBars,
        Diagonals,
        Tallies,
        Trios
    };
    Q_ENUM(Novelty)
    /// How much of "one way" the levels have taught by now.
    enum Skill { RingedSquares, RingedPieces, PlainPieces };
    Q_ENUM(Skill)
    enum HintStage { NoHint, Where, Why, What };
    Q_ENUM(HintStage)
    enum Reason { One, Count, Pair, Trio, Mistake, Sight };
    Q_ENUM(Reason)

    explicit PuzzleModel(Session &session);

    Session *session() const { return &m_session; }
    const proximity::PuzzleGame &game() const { return m_game; }
    Novelty novelty() const;
    Skill skill() const;
    bool endsChapter() const;
    bool offersTools() const;
    int lastDecided() const
    {
        return m_game.history().empty() ? -1 : m_game.history().back().piece;
    }
    int takeBacks() const { return m_game.takeBacks(); }
    bool isStuck() const;
    bool isAstray() const { return (m_game.pressed() & ~m_game.solution()).any(); }
    bool isWon() const { return m_game.isWon(); }
    bool canUndo() const { return m_game.canUndo(); }
    HintStage hintStage() const { return m_stage; }
    PuzzleHint hint() const { return {m_hint}; }

    /// With the tool that is chosen; but on the piece that a hint has marked, as the hint says.
    void press(int piece) override;
    Q_INVOKABLE void leave(int piece) { toggle(piece, proximity::Decision::Left); }
    Q_INVOKABLE void undo() { afterMove(m_game.play({proximity::PuzzleGame::Move::undo})); }
    Q_INVOKABLE void restart();
    Q_INVOKABLE void giveUp() { afterMove(m_game.giveUp()); }
    /// The next stage. After the last, it makes the move.
    Q_INVOKABLE void advanceHint();

signals:
    void dealt();
    void progressed();
    void toolChanged();
    void hinted();
    void decided(int piece, tercet::PieceModel::Decision decision);
    void refused(int piece);

protected:
    std::vector<int> reachOf(int piece) const override;

private:
    void load();
    void toggle(int piece, proximity::Decision made);
    void afterDecision(int piece, bool wasMade);
    void afterMove(bool wasMade);
    void resetHint();
    void showHint(HintStage stage);

    Session &m_session;
    proximity::PuzzleGame m_game{proximity::Puzzle(3, 3)};
    bool m_leaves = false;
    bool m_teaches = false;
    HintStage m_stage = NoHint;
    proximity::Hint m_hint;
};

} // namespace tercet
