#pragma once

#include "Hint.h"

#include <QList>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace tercet {

/// The facts that a hint's sentences are made of.
struct PuzzleHint
{
    Q_GADGET
    QML_VALUE_TYPE(puzzleHint)
    Q_PROPERTY(int reason READ reason FINAL)
    Q_PROPERTY(int piece READ piece FINAL)
    /// A PieceModel::Decision.
    Q_PROPERTY(int wanted READ wanted FINAL)
    Q_PROPERTY(QList<int> clues READ clues FINAL)
    /// Rows come first, then columns. -1 for none.
    Q_PROPERTY(int line READ line FINAL)
    Q_PROPERTY(int openPresses READ openPresses FINAL)

public:
    int reason() const { return hint.reason; }
    int piece() const { return hint.piece; }
    int wanted() const { return static_cast<int>(hint.wanted); }
    QList<int> clues() const { return {hint.clues.begin(), hint.clues.end()}; }
    int line() const { return hint.line; }
    int openPresses() const { return static_cast<int>(hint.presses.size()); }

    proximity::Hint hint;
};

} // namespace tercet
