import QtQuick
import Tercet
import Tercet.Testing

AppCase {
    name: "ProximityModes"

    function marked() {
        const pieces = descendants(item("Board")).filter(each => each instanceof PieceSpot);
        return pieces.filter(each => AccessTree.nameOf(each).endsWith("press here"));
    }

    function openMode(name) {
        click("All modes of Proximity");
        for (const step of name === "Editor" ? ["Endless", name] : ["Classic", name]) {
            item(step).forceActiveFocus();
            click(step);
        }
    }

    function openLargestBoard() {
        proximity.playCustom(30, 30, true, 3);
        settle();
        return item("Board");
    }

    function test_theJourneyGoesOnFromALevelWon() {
        openMode("Journey");
        click("Level 1");
        item("Journey · level 1");
        tap("Row 2, column 2");
        item("3 stars out of 3");
        click("Next level");
        item("Journey · level 2");
        ["Back", "Back", "Back"].forEach(click);
        item("Journey · level 2");
        openMode("Journey");
        item("Level 1, 3 stars");
        click("Level 11, 0 stars");
        item("New: the piece with the arrow");
    }

    function test_aHintLastsOneMoveAndTheSolutionStays() {
        click("Classic: Proximity");
        Harness.dealBoard([12, 57, 88]);
        click("Hint");
        compare(marked().map(each => each.index), [12]);
        mouseClick(marked()[0]);
        compare(marked(), []);
        choose("Show solution, for one star");
        click("Row 10, column 1");
        compare(marked().map(each => each.index), [57, 88, 90]);
        marked().forEach(each => mouseClick(each));
        item("You won in 5 moves");
        item("1 star out of 3");
        item("Par 3. Help showed you");
    }

    function test_theLessonLeadsThroughItsThreeSteps() {
        openMode("Lesson");
        const steps = new Set();
        while (!shows("You won")) {
            steps.add(AccessTree.nameOf(item("Step")));
            if (shows("Step 2")) {
                item("The last row calls for top-row");
                click("Table");
                item("Column");
                click("Hide table");
            }
            mouseClick(marked()[0]);
            settle();
        }
        compare(steps.size, 3);
    }

    function test_aCustomBoardIsDealtAsAskedAndRemembered() {
        openMode("Custom board");
        click("Width: increase");
        tap("Height: decrease");
        click("Corner rule");
        click("Easy");
        click("Play");
        item("Custom · 7 × 5");
        verify(!proximity.grid.cornerRule && proximity.grid.par <= 6);
        choose("New game");
        item("Custom · 7 × 5");
        choose("Other modes");
        ["Classic", "Custom board"].forEach(click);
        item("Width: 7");
    }

    function test_aPinchZoomsAndTurnsNothing() {
        const board = openLargestBoard();
        const before = board.camera.scale;
        touch("press", board, 300, 300, 0);
        fingers.stationary(0).press(1, board, 340, 340).commit();
        settle();
        for (const apart of [20, 40, 60]) {
            fingers.stationary(0).move(1, board, 340 + apart, 340 + apart).commit();
            settle();
        }
        fingers.stationary(0).release(1, board, 400, 400).commit();
        touch("release", board, 300, 300, 0);
        verify(board.camera.scale > 2 * before);
        compare(proximity.grid.moves, 0);
        tap("Row 15, column 15");
        compare(proximity.grid.lastPressed, 14 * 30 + 14);
    }

    function test_theWheelZoomsWhereItPointsAndADragPans() {
        const board = openLargestBoard();
        const piece = item("Row 10, column 10");
        const before = centreOf(piece);
        const size = piece.width;
        mouseWheel(window.contentItem, before.x, before.y, 0, 480);
        fuzzyCompare(piece.width, size * 1.25 ** 4, 0.1);
        fuzzyCompare(centreOf(piece).x, before.x, 2);
        mousePress(board, 300, 300);
        mouseMove(board, 250, 300);
        mouseRelease(board, 250, 300);
        fuzzyCompare(centreOf(piece).x, before.x - 50, 2);
        compare(proximity.grid.moves, 0);
    }

    function test_theKeyboardZoomsAndTheViewFollowsIt() {
        const board = openLargestBoard();
        for (let step = 0; step < 4; ++step)
            keyClick("+");
        verify(!overlap(item("Row 1, column 2"), board));
        keyClick(Qt.Key_Right);
        verify(overlap(item("Row 1, column 2"), board));
    }

    function test_theEditorPaintsSolvesAndPlays() {
        openMode("Editor");
        const [from, to] = [centreOf(item("Row 3, column 2")), centreOf(item("Row 3, column 4"))];
        mousePress(window.contentItem, from.x, from.y);
        mouseMove(window.contentItem, to.x, to.y);
        mouseRelease(window.contentItem, to.x, to.y);
        tap("Row 2, column 3");
        item("This board cannot be won");
        verify(!item("Play").enabled);
        click("Row 4, column 3");
        item("Can be won in 1 press");
        click("Solve");
        compare(marked().map(each => each.index), [12]);
        choose("Share");
        click("Undo");
        keyClick(Qt.Key_V, Qt.ControlModifier);
        click("Play");
        click("Row 3, column 3");
        item("You won in 1 move");
    }
}
