#pragma once

#include "BoardText.h"
#include "PieceModel.h"
#include "Settings.h"
#include "Solver.h"

namespace tercet {

/// A board that the player paints or pastes. It is kept with the settings.
class EditorModel : public PieceModel
{
    Q_OBJECT
    QML_NAMED_ELEMENT(EditorModel)
    QML_UNCREATABLE("Owned by ProximityGame")
    Q_PROPERTY(bool winnable READ isWinnable NOTIFY edited FINAL)
    /// 0 if the board is won already, or cannot be.
    Q_PROPERTY(int par READ par NOTIFY edited FINAL)
    Q_PROPERTY(QString code READ code NOTIFY edited FINAL)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY edited FINAL)
    Q_PROPERTY(bool showsSolution READ showsSolution WRITE setShowsSolution NOTIFY edited FINAL)
    /// Why the last paste was refused, until the next edit.
    Q_PROPERTY(Problem problem READ problem NOTIFY edited FINAL)
    /// What a message about it quotes: line, column and character or widths; or the board's size.
    Q_PROPERTY(QStringList problemFacts READ problemFacts NOTIFY edited FINAL)

public:
    enum Problem {
        Empty,
        TooLong,
        NotText,
        StrayCharacter,
        RaggedRow,
        BadSize,
        BadCode,
        NoProblem
    };
    Q_ENUM(Problem)

    explicit EditorModel(Settings &settings);

    bool isWinnable() const { return m_solution.has_value(); }
    int par() const { return m_solution ? m_solution->par() : 0; }
    QString code() const;
    bool canUndo() const { return !m_history.empty(); }
    bool showsSolution() const { return m_showsSolution; }
    void setShowsSolution(bool shows);
    /// For this very board, now or before.
    bool wasSolutionSeen() const { return m_lastSolved == board(); }
    Problem problem() const { return m_problem; }
    QStringList problemFacts() const { return m_error.facts(); }

    /// Turns this piece alone, and begins a stroke of its new side.
    void press(int piece) override;
    /// Goes on with the stroke.
    Q_INVOKABLE void paint(int piece);
    /// Pieces keep their rows and columns.
    Q_INVOKABLE void reshape(int width, int height, bool withCorner);
    /// Takes a board in text, or a message with a game code.
    Q_INVOKABLE void paste(const QString &text);
    Q_INVOKABLE void clear() { change(proximity::Board(board().shape())); }
    Q_INVOKABLE void undo();

signals:
    void edited();

protected:
    std::vector<int> reachOf(int piece) const override { return {piece}; }

private:
    void change(const proximity::Board &changed);
    void apply(const proximity::Board &changed);

    Settings &m_settings;
    std::vector<proximity::Board> m_history;
    std::optional<proximity::Solution> m_solution;
    std::optional<proximity::Board> m_lastSolved;
    bool m_strokeSide = true;
    bool m_showsSolution = false;
    Problem m_problem = NoProblem;
    proximity::BoardError m_error;
};

} // namespace tercet
