import QtQml
import Tercet.Proximity

// What a level teaches, or else what a puzzle of this grade asks for.
QtObject {
    required property PuzzleModel game
    required property bool piecesAreSmall
    readonly property int level: game.session.level
    readonly property string grade: game.session.category.difficulty ?? ""

    readonly property string teaching: {
        switch (game.novelty) {
        case PuzzleModel.FirstPress:
            if (game.wrongCount > 0)
                return qsTr("Not that one. Press a dotted piece again to take its press back.");
            return qsTr("Press the middle piece. It turns, and so do its neighbours.");
        case PuzzleModel.Edges:
            return qsTr("Turn every blue, ringed piece plain. At the edge, a press turns fewer pieces.");
        case PuzzleModel.Crosses:
            return qsTr("Look for crosses. Pressing a piece again takes the press back, and here that is free.");
        case PuzzleModel.Overlaps:
            return qsTr("Where two crosses overlap, a piece turns twice, and is back as it was.");
        case PuzzleModel.Squares:
            return qsTr("New: square pieces are fixed. Only a round neighbour can turn them.");
        case PuzzleModel.DeadEnds:
            return qsTr("Find a ringed piece that only one open press can reach. One that none can reach gets a flag.");
        case PuzzleModel.OneWay:
            return qsTr("You never need to guess. Find a ringed piece that only one press can reach.");
        case PuzzleModel.Settled:
            return qsTr("A dotted piece is settled. The other round pieces are the open presses.");
        case PuzzleModel.Leaving:
            return qsTr("New: Leave marks a piece that must not be pressed. Start as before: you will need it soon.");
        case PuzzleModel.LeavingPlain:
            return qsTr("If only one open press reaches a plain piece, leave that press. It is then settled too.");
        case PuzzleModel.WaysToLeave:
            return qsTr("A long press, a right click or the X key also leaves a piece. Drag on to leave several.");
        case PuzzleModel.Checking:
            return qsTr("New: if you are ever lost, Check finds your first slip. It counts as help.");
        case PuzzleModel.Trying:
            return qsTr("New: Try lets you test an idea. Keep or drop all that follows, and it costs no star.");
        case PuzzleModel.TallyTap:
            return qsTr("Once a line has all its presses, tap its tally to leave the rest. Try it on a zero.");
        case PuzzleModel.TriosRule:
            return qsTr("A trio: every open press but one turns two of three pieces. Count the ringed. " //
            + "Odd: press that one. Even: leave it.");
        case PuzzleModel.Holes:
            return qsTr("New: holes. A piece on a shore has fewer neighbours, so start there.");
        case PuzzleModel.Twins:
            return qsTr("New: twins. Go as far as you can, and you will meet them.");
        case PuzzleModel.TwinsRule:
            return qsTr("Twins share all their open presses but one. Press it if they differ; leave it if they match.");
        case PuzzleModel.Bars:
            return qsTr("New: a bar turns itself and the two pieces that it points to, and no others.");
        case PuzzleModel.UprightBars:
            return qsTr("An upright bar turns the pieces above and below it.");
        case PuzzleModel.Diagonals:
            return qsTr("New: a piece with four arms turns itself and its four diagonal neighbours.");
        case PuzzleModel.Tallies:
            return qsTr("New: each tally counts the presses in its row or column. Start with the zeros.");
        case PuzzleModel.Trios:
            return qsTr("New: trios. Go as far as you can, and you will meet one.");
        default:
            return "";
        }
    }

    readonly property string reminder: {
        switch (grade) {
        case "sight":
            return qsTr("Look for crosses. Pressing a piece again takes the press back, and here that is free.");
        case "one":
            return qsTr("Find a piece that only one open press reaches. Ringed: press. Plain: leave.");
        case "pair":
            return qsTr("When no piece has just one way left, look for two that share all their open presses but one.");
        case "trio":
            return qsTr("No twins? Find three pieces where every open press but one turns two. " //
            + "An odd number ringed: press that one.");
        case "counts":
            return qsTr("Does a line have all its presses? Leave the rest. Just enough open pieces? Press them all.");
        default:
            return qsTr("This puzzle has one solution, but may take some trial and error.");
        }
    }

    readonly property string tip: {
        if (game.hasDeadEnd)
            return qsTr("Dead end: no open press can turn a flagged piece. At least one decision is wrong.");
        if (game.brokenLines.length > 0)
            return qsTr("Dead end: a boxed tally can no longer be met. At least one decision is wrong.");
        if (game.trying)
            return qsTr("You are trying an idea. Keep the hatched moves, or drop them all at no cost.");
        if (teaching)
            return teaching;
        if (piecesAreSmall && game.session.untouched)
            return qsTr("Pinch or scroll to zoom, then drag to move the board.");
        if (level === 0 && game.session.untouched && game.hasArms)
            return qsTr("A piece with arms turns itself and those that it points to. Squares cannot be pressed.");
        if (level === 0 && game.session.untouched && grade === "counts")
            return qsTr("Each tally counts the presses in its row or column. Start with the zeros.");
        if (level === 0 && game.session.untouched && grade !== "sight")
            return qsTr("A press turns a round piece and its neighbours. Squares cannot be pressed. " //
            + "Start where only one press can reach.");
        return reminder;
    }
}
