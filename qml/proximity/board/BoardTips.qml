import QtQml
import Tercet.Proximity

// What to say beside the board: the coach's step, a hint, or what a level teaches.
QtObject {
    required property GridModel game
    required property bool piecesAreSmall
    readonly property Guide guide: game.guide
    readonly property bool inLesson: game.session.mode === ProximityMode.Lesson

    readonly property string stepTitle: {
        switch (guide.step) {
        case Guide.FirstChase:
            return qsTr("Step 1 of 3: chase down");
        case Guide.TopRow:
            return qsTr("Step 2 of 3: read the last row");
        default:
            return qsTr("Step 3 of 3: chase to the win");
        }
    }

    readonly property string reason: {
        switch (guide.step) {
        case Guide.FirstChase:
            return qsTr("Aim for all plain or all ringed. " //
            + "A press under a wrong piece mends it, and leaves the rows above alone.");
        case Guide.TopRow:
            return qsTr("Nothing lies under the last row. " //
            + "Instead, the table turns its pattern into presses in the top row.");
        default:
            return qsTr("The top row is now as it must be, so this chase leaves the last row right.");
        }
    }

    readonly property string coachSentence: {
        switch (guide.step) {
        case Guide.FirstChase:
            return firstChaseSentence();
        case Guide.TopRow:
            return topRowSentence();
        default:
            return lastChaseSentence();
        }
    }

    readonly property string tableSentence: {
        if (guide.table.count === 0)
            return qsTr("This size needs no table: one chase wins every board that can be won.");
        if (guide.step === Guide.TopRow)
            return qsTr("Each wrong last-row piece names top-row columns. Press those named an odd number of times.");
        const note = guide.step === Guide.FirstChase ? qsTr("The table is for after this chase.") : "";
        return `${note} ${coachSentence}`.trim();
    }

    readonly property string teaching: {
        switch (game.novelty) {
        case GridModel.FirstPress:
            if (game.moves > 0)
                return qsTr("Not that one. Undo, then press the middle piece.");
            return qsTr("Press the middle piece. It turns, and so do its neighbours.");
        case GridModel.Edges:
            return qsTr("At the edge, a press turns fewer pieces. Make them all match.");
        case GridModel.Overlaps:
            return qsTr("A piece turned twice is back as it was. The order never matters.");
        case GridModel.Corner:
            return qsTr("New: the piece with the arrow also turns its diagonal neighbour.");
        case GridModel.OtherSide:
            return qsTr("Either side wins. Here, all ringed is nearer.");
        case GridModel.Coaching:
            return qsTr("Boards grow from here. The Coach teaches a method that wins them all.");
        default:
            return "";
        }
    }

    readonly property string tip: {
        if (game.par === 0)
            return qsTr("This board cannot be won: no presses make it match.");
        if (guide.aid === Guide.Coach)
            return coachSentence;
        if (guide.takesBack)
            return qsTr("Your press on the marked piece led away from the win. Take it back: press it again.");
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

    function topRowSentence(): string {
        const count = guide.topColumns.length;
        if (count > 6)
            return qsTr("The last row calls for the %n marked top-row piece(s): press them.", "", count);
        const columns = Array.from(guide.topColumns).join(", ");
        return qsTr("The last row calls for top-row column(s) %1: press there.", "", count).arg(columns);
    }

    function lastChaseSentence(): string {
        if (guide.targetIsRinged)
            return qsTr("Last chase: press under each plain piece of row %1.").arg(guide.row);
        return qsTr("Last chase: press under each ringed piece of row %1.").arg(guide.row);
    }

    function firstChaseSentence(): string {
        if (guide.targetIsRinged)
            return qsTr("Press under each plain piece of row %1.").arg(guide.row);
        return qsTr("Press under each ringed piece of row %1.").arg(guide.row);
    }
}
