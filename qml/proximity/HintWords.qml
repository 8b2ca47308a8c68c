import QtQml
import Tercet.Proximity

// A hint in words: where to look, why, and what to do.
QtObject {
    required property PuzzleModel game
    readonly property int reason: game.hint.reason
    readonly property bool presses: game.hint.wanted === PieceModel.Pressed
    readonly property bool inRow: game.hint.line < game.rows
    readonly property int lineNumber: game.hint.line + 1 - (inRow ? 0 : game.rows)

    readonly property string where: {
        switch (reason) {
        case PuzzleModel.One:
            return qsTr("Look at the outlined piece. How many open presses can still turn it?");
        case PuzzleModel.Pair:
            return qsTr("Look at the two outlined pieces. Which open presses turn both?");
        case PuzzleModel.Trio:
            return qsTr("Look at the three outlined pieces. How many of them does each open press turn?");
        case PuzzleModel.Count:
            return (inRow ? qsTr("Look at row %1 and its number.") //
                : qsTr("Look at column %1 and its number.")).arg(lineNumber);
        case PuzzleModel.Mistake:
            return qsTr("First, one of your decisions in row %1 is wrong.").arg(lineNumber);
        default:
            return qsTr("Look at the outlined pieces. What shape do they make?");
        }
    }

    readonly property string why: {
        switch (reason) {
        case PuzzleModel.One:
            if (presses)
                return qsTr("The outlined piece must turn, and only one open press still reaches it.");
            return qsTr("The outlined piece is plain already. The only open press that reaches it would spoil it.");
        case PuzzleModel.Pair:
            if (presses)
                return qsTr("These two differ. Each open press here turns both, except one: " //
                + "only it can make them match.");
            return qsTr("These two match. Each open press here turns both, except one: it would part them for good.");
        case PuzzleModel.Trio:
            if (presses)
                return qsTr("An odd number of the three are ringed. Each open press here turns two, except one: " //
                + "only it can make that number even.");
            return qsTr("None or two of the three are ringed. Each open press here turns two, except one: " //
            + "it would leave an odd number for good.");
        case PuzzleModel.Count:
            if (presses)
                return qsTr("This line lacks %n press(es), and has just that many open.", "", game.hint.openPresses);
            return qsTr("This line has all the presses that its number allows, so its open pieces are left.");
        case PuzzleModel.Mistake:
            if (presses)
                return qsTr("You left the outlined piece, but no solution does without pressing it.");
            return qsTr("You pressed the outlined piece, but no solution has that press.");
        default:
            return qsTr("One press turns exactly these pieces, and the solution needs it.");
        }
    }

    readonly property string what: {
        if (game.hint.wanted === PieceModel.Open)
            return qsTr("So take that press back: press the circled piece again.");
        return presses ? qsTr("So press the circled piece.") : qsTr("So mark the circled piece with Leave.");
    }

    readonly property string text: ["", where, why, what][game.hintStage]
    // With the places that the board shows by eye.
    readonly property string spoken: {
        const isAboutThePiece = game.hintStage === PuzzleModel.What //
        || (game.hintStage === PuzzleModel.Why && reason === PuzzleModel.Mistake);
        const pieces = isAboutThePiece ? [game.hint.piece] : game.hint.line < 0 ? Array.from(game.hint.clues) : [];
        return [...pieces.map(placeOf), text].join(". ");
    }

    function placeOf(piece: int): string {
        return qsTr("Row %1, column %2").arg(Math.floor(piece / game.columns) + 1).arg(piece % game.columns + 1);
    }
}
