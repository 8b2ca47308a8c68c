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
            return qsTr("Look at the outlined piece. Which round pieces, with no dot or cross, can turn it?");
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
                return qsTr("The outlined piece must turn, and only one press is left that can turn it.");
            return qsTr("The outlined piece must stay plain. Only one press is left that turns it: " //
            + "nothing could turn it back.");
        case PuzzleModel.Pair:
            if (presses)
                return qsTr("These two differ, and a press that turns both cannot mend that. " //
                + "Only one press is left that turns just one.");
            return qsTr("These two match, and must end so. Only one press is left that turns just one: " //
            + "nothing could make up for it.");
        case PuzzleModel.Trio:
            if (presses)
                return qsTr("One or three are ringed, so turning them two at a time can never clear them. " //
                + "Only one press here does otherwise.");
            return qsTr("None or two are ringed. Every press here turns two, but one: " //
            + "it would leave an odd one out for good.");
        case PuzzleModel.Count:
            if (presses)
                return qsTr("This line lacks %n press(es), and has just that many open.", "", game.hint.openPresses);
            return qsTr("This line needs no more presses. Its open pieces can all be marked Leave.");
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
