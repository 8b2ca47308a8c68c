#pragma once

#include "Hint.h"

#include <QList>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace tercet {

/// The facts that a hint's sentences are made of. Its clues are named A, B and C.
struct PuzzleHint
{
    Q_GADGET
    QML_VALUE_TYPE(puzzleHint)
    Q_PROPERTY(int reason READ reason FINAL)
    Q_PROPERTY(int piece READ piece FINAL)
    /// It asks for a press, and not for a mark.
    Q_PROPERTY(bool presses READ presses FINAL)
    Q_PROPERTY(QList<int> clues READ clues FINAL)
    /// The names of the clues that are ringed, and of those that its piece turns.
    Q_PROPERTY(QString ringed MEMBER ringed FINAL)
    Q_PROPERTY(QString turned READ turned FINAL)
    /// Rows come first, then columns. -1 for none.
    Q_PROPERTY(int line READ line FINAL)
    Q_PROPERTY(int openPresses READ openPresses FINAL)

public:
    int reason() const { return hint.reason; }
    int piece() const { return hint.piece; }
    bool presses() const { return hint.wanted == proximity::Decision::Pressed; }
    QList<int> clues() const { return {hint.clues.begin(), hint.clues.end()}; }
    int line() const { return hint.line; }
    int openPresses() const { return static_cast<int>(hint.reaches.size()); }

    QString turned() const
    {
        const auto own =
            std::ranges::find(hint.reaches, hint.piece, &proximity::Hint::Reach::press);
        return own == hint.reaches.end() ? QString() : namesOf(own->clues);
    }

    QString namesOf(const std::vector<int> &pieces) const
    {
        QString names;
        for (char16_t name = u'A'; const int clue : hint.clues) {
            if (std::ranges::count(pieces, clue) > 0)
                names += name;
            ++name;
        }
        return names;
    }

    proximity::Hint hint;
    QString ringed = {};
};

} // namespace tercet
