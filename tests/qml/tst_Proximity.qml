import QtQuick
import Tercet
import Tercet.Testing

AppCase {
    name: "Proximity"
    startGame: "proximity"
    startMode: "classic"

    function piece(row, column) {
        return item(`Row ${row}, column ${column}`);
    }

    function piecesWhere(test) {
        const pieces = descendants(item("Board")).filter(each => each instanceof PieceSpot);
        return pieces.filter(each => test(each)).map(each => each.index);
    }

    function ringed() {
        return piecesWhere(each => AccessTree.isChecked(each));
    }

    function previewed() {
        return piecesWhere(each => each.previewed);
    }

    function test_mouseTouchAndScreenReaderAllPress() {
        Harness.dealBoard([99]);
        click("Row 1, column 1");
        compare(ringed(), [0, 1, 10, 11, 89, 98, 99]);
        tap("Row 3, column 10");
        compare(ringed(), [0, 1, 10, 11, 19, 28, 29, 39, 89, 98, 99]);
        AccessTree.pressAction(piece(1, 1));
        compare(ringed(), [19, 28, 29, 39, 89, 98, 99]);
        item("3 moves");
    }

    function test_arrowsAndSpace() {
        Harness.dealBoard([99]);
        for (const key of [Qt.Key_Left, Qt.Key_Up, Qt.Key_Right, Qt.Key_Right, Qt.Key_Down])
            keyClick(key);
        verify(piece(2, 3).activeFocus);
        compare(previewed(), [2, 11, 12, 13, 22]);
        keyClick(Qt.Key_Space);
        compare(ringed(), [2, 11, 12, 13, 22, 89, 98, 99]);
    }

    function test_hoverPreviews() {
        mouseMove(piece(5, 5));
        tryVerify(() => previewed().join() === "34,43,44,45,54");
        mouseMove(item("Undo"));
        tryVerify(() => previewed().length === 0);
        compare(proximity.grid.moves, 0);
    }

    function test_holdingPreviewsAndSlidingOffCallsItOff() {
        touch("press", piece(1, 1));
        compare(previewed(), [0, 1, 10, 11]);
        touch("move", piece(4, 4));
        compare(previewed(), []);
        touch("release", piece(4, 4));
        compare(proximity.grid.moves, 0);
    }

    function test_aTapLeavesNoPreviewBehind() {
        tap("Row 6, column 6");
        compare(previewed(), []);
    }

    function test_everyFastPressCountsOnce() {
        const before = ringed();
        for (let pair = 0; pair < 5; ++pair)
            mouseDoubleClickSequence(piece(4, 4));
        compare(proximity.grid.moves, 10);
        compare(ringed(), before);
    }

    function test_undoRedoAndRestart() {
        const dealt = ringed();
        click("Row 2, column 2");
        click("Row 7, column 7");
        keyClick(Qt.Key_Z, Qt.ControlModifier);
        item("1 move");
        keyClick(Qt.Key_Z, Qt.ControlModifier | Qt.ShiftModifier);
        item("2 moves");
        tap("Undo");
        tap("Redo");
        item("2 moves");
        click("Restart");
        compare(ringed(), dealt);
        verify(!item("Undo").enabled);
    }

    function test_aWinLocksTheBoardAndLeavesItInView() {
        resize(320, 568);
        Harness.dealBoard([44]);
        click("Row 5, column 5");
        verify(!overlap(item("You won in 1 move").parent, item("Board")));
        click("Row 2, column 2");
        compare(ringed(), []);
        keyClick(Qt.Key_Z, Qt.ControlModifier);
        compare(ringed(), []);
        click("Play again");
        gone("You won");
        verify(!proximity.grid.won);
        verify(item("Board").activeFocus);
    }

    function test_escapeClosesOnlyTheResult() {
        Harness.dealBoard([44]);
        click("Row 5, column 5");
        keyClick(Qt.Key_Escape);
        gone("You won");
        item("Board");
        item("Play again");
    }

    function test_theBoardTakesOverFromAButtonThatGoesAway() {
        keyClick(Qt.Key_Space);
        item("Undo").forceActiveFocus();
        keyClick(Qt.Key_Space);
        tryVerify(() => item("Board").activeFocus);

        Harness.dealBoard([44]);
        click("Row 5, column 5");
        keyClick(Qt.Key_Escape);
        settle();
        item("Play again").forceActiveFocus();
        keyClick(Qt.Key_Return);
        tryVerify(() => item("Board").activeFocus);
    }

    function test_aSheetKeepsKeysFromTheBoard() {
        click("Row 2, column 2");
        click("How to play");
        keyClick(Qt.Key_Space);
        compare(proximity.grid.moves, 1);
        keyClick(Qt.Key_Z, Qt.ControlModifier);
        compare(proximity.grid.moves, 1);
        click("Got it");
        keyClick(Qt.Key_Space);
        compare(proximity.grid.moves, 2);
    }
}
