#pragma once

#include "BoardGame.h"
#include "Deal.h"
#include "Guide.h"
#include "PieceModel.h"
#include "Session.h"

namespace tercet {

/// Proximity in play.
class GridModel : public PieceModel
{
    Q_OBJECT
    QML_NAMED_ELEMENT(GridModel)
    QML_UNCREATABLE("Owned by App")
    Q_PROPERTY(tercet::Session *session READ session CONSTANT FINAL)
    Q_PROPERTY(tercet::Guide *guide READ guide CONSTANT FINAL)
    /// The fewest presses that win the board as dealt, or 0 if none do.
    Q_PROPERTY(int par READ par NOTIFY dealt FINAL)
    Q_PROPERTY(Novelty novelty READ novelty NOTIFY dealt FINAL)
    Q_PROPERTY(int moves READ moves NOTIFY progressed FINAL)
    Q_PROPERTY(int lastPressed READ lastPressed NOTIFY progressed FINAL)
    Q_PROPERTY(bool won READ isWon NOTIFY progressed FINAL)
    Q_PROPERTY(int stars READ stars NOTIFY progressed FINAL)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY progressed FINAL)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY progressed FINAL)

public:
    enum Difficulty { Easy, Medium, Hard, AnyBoard };
    Q_ENUM(Difficulty)
    /// What a Journey level is the first to bring in.
    enum Novelty { NothingNew, FirstPress, Edges, Overlaps, Corner, OtherSide, Coaching };
    Q_ENUM(Novelty)

    GridModel(Session &session, std::uint64_t seed);

    Session *session() const { return &m_session; }
    Guide *guide() { return &m_guide; }
    const proximity::BoardGame &game() const { return m_game; }
    int par() const { return m_par; }
    Novelty novelty() const;
    int moves() const { return m_game.moves(); }
    int lastPressed() const;
    bool isWon() const { return m_game.isWon(); }
    int stars() const { return isWon() ? proximity::starsFor(moves(), par()) : 0; }
    bool canUndo() const { return m_game.canUndo(); }
    bool canRedo() const { return m_game.canRedo(); }

    /// See Session::open(). With nothing to continue, a player on the Journey goes on with it.
    Q_INVOKABLE void open(const QString &mode);
    void play(const proximity::Board &start, const QString &mode = QStringLiteral("shared"),
              int level = 0);
    Q_INVOKABLE void playLevel(int level);
    Q_INVOKABLE void playCustom(int width, int height, bool withCorner,
                                tercet::GridModel::Difficulty difficulty);
    /// Another custom board after a custom one, the next level after a level, else Classic.
    Q_INVOKABLE void newGame();

    void press(int piece) override;
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    Q_INVOKABLE void restart();
    Q_INVOKABLE void giveUp();

signals:
    void dealt();
    void progressed();

protected:
    std::vector<int> reachOf(int piece) const override;

private:
    void playClassic();
    void load();
    void move(const std::function<bool()> &change);

    Session &m_session;
    Random m_random;
    proximity::BoardGame m_game{proximity::Board()};
    int m_par = 0;
    Guide m_guide;
};

} // namespace tercet
