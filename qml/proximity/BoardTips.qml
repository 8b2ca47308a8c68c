import QtQml
import Tercet.Models

// What to say beside the board: the coach's step, a hint, or what a level teaches.
QtObject {
    required property GridModel game
    required property bool piecesAreSmall
    readonly property Guide guide: game.guide
    readonly property bool inLesson: game.session.mode === "lesson"

    readonly property string stepTitle: [qsTr("Step 1 of 3: chase down"), qsTr("Step 2 of 3: read the last row"), qsTr("Step 3 of 3: chase to the win")][guide.step]
    readonly property string reason: [qsTr("Aim for all plain or all ringed. A press under a wrong piece mends it, and leaves the rows above alone."), qsTr("Nothing lies under the last row. Instead, the table turns its pattern into presses in the top row."), qsTr("The top row is now as it must be, so this chase leaves the last row right.")][guide.step]

    readonly property string coachSentence: {
        if (guide.step === Guide.TopRow)
            return guide.topColumns.length > 6 ? qsTr("The last row calls for the %n marked top-row piece(s): press them.", "", guide.topColumns.length) : qsTr("The last row calls for top-row column(s) %1: press there.", "", guide.topColumns.length).arg(Array.from(guide.topColumns).join(", "));
        if (guide.step === Guide.LastChase)
            return (guide.targetIsRinged ? qsTr("Last chase: press under each plain piece of row %1.") : qsTr("Last chase: press under each ringed piece of row %1.")).arg(guide.row);
        return (guide.targetIsRinged ? qsTr("Press under each plain piece of row %1.") : qsTr("Press under each ringed piece of row %1.")).arg(guide.row);
    }

    readonly property string teaching: ({
            [GridModel.FirstPress]: qsTr("A press turns a piece and its neighbours. Try the one in the middle."),
            [GridModel.Edges]: qsTr("At the edge, a press turns fewer pieces. Make them all match."),
            [GridModel.Overlaps]: qsTr("A piece turned twice is back as it was. The order never matters."),
            [GridModel.Corner]: qsTr("New: the piece with the arrow also turns its diagonal neighbour."),
            [GridModel.OtherSide]: qsTr("Either side wins. Here, all ringed is nearer."),
            [GridModel.Coaching]: qsTr("Boards grow from here. The Coach teaches a method that wins them all.")
        })[game.novelty] ?? ""

    readonly property string tip: {
        if (game.par === 0)
            return qsTr("This board cannot be won: no presses make it match.");
        if (guide.aid === Guide.Coach)
            return coachSentence;
        if (guide.aid === Guide.Hint)
            return qsTr("Press the marked piece. A win is %n press(es) away.", "", guide.pressesLeft);
        if (guide.aid === Guide.Solution)
            return qsTr("Press the %n marked piece(s), in any order.", "", guide.pressesLeft);
        if (teaching)
            return teaching;
        if (piecesAreSmall)
            return qsTr("Pinch or scroll to zoom, then drag to move the board.");
        if (game.moves === 0)
            return qsTr("Press a piece to turn it and its neighbours. Make them all match.");
        return qsTr("Either side wins. Par is the fewest presses that do it.");
    }
}
