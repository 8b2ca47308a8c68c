import QtQuick
import Tercet.Proximity
import Tercet.Testing

PlayerCase {
    name: "Puzzles"
    device: "mouse"

    readonly property PuzzleModel game: proximity?.puzzle ?? null

    function openLevel(level) {
        proximity.openLevel(ProximityMode.Puzzles, level);
        settle();
    }

    function test_marksByEveryMeans() {
        openLevel(48);
        const spot = item("Row 1, column 2");
        const point = centreOf(spot);
        const rightClick = () => mouseClick(window.contentItem, point.x, point.y, Qt.RightButton);
        const hold = () => {
            touch("press", spot);
            tryVerify(() => shows("Row 1, column 2, left alone"));
            touch("release", spot);
        };
        const ways = [rightClick, () => keyClick(Qt.Key_X), hold, () => ["Leave", "Row 1, column 2"].forEach(tap)];
        for (const way of ways) {
            way();
            item("Row 1, column 2, left alone");
            click("Undo");
            verify(!game.canUndo);
        }
        ["Press", "Row 1, column 2"].forEach(tap);
        item("Row 1, column 2, pressed");
        verify(game.clean);
    }

    function spotOf(piece) {
        return item(`Row ${Math.floor(piece / game.columns) + 1}, column ${piece % game.columns + 1}`);
    }

    function decisions() {
        return Array.from(Harness.rowsOf(game), row => row.decision).join("");
    }

    function devices() {
        return ["mouse", "touch", "keyboard"].map(tag => ({
                    tag
                }));
    }

    function test_aStrokeMarksAllThatItCrossesAsOneMove() {
        openLevel(30);
        pressPiece(2);
        const [from, to] = [0, 4].map(piece => centreOf(spotOf(piece)));
        const byRightButton = () => {
            mousePress(window.contentItem, from.x, from.y, Qt.RightButton);
            mouseMove(window.contentItem, to.x, to.y, -1, Qt.RightButton);
            mouseRelease(window.contentItem, to.x, to.y, Qt.RightButton);
        };
        const byKeys = () => {
            step(-5, 0);
            [1, 2, 3, 4].forEach(() => Harness.sendKey(window, Qt.Key_Right, "", Qt.ShiftModifier));
            keyRelease(Qt.Key_Shift);
        };
        const byFinger = () => {
            tap("Leave");
            swipe(window.contentItem, from, to);
        };
        for (const way of [byRightButton, byKeys, byFinger]) {
            way();
            compare(decisions().slice(0, 6), "221220");
            click("Undo");
            compare(decisions().slice(0, 6), "001000");
        }
        click("Redo");
        byFinger();
        compare(decisions().slice(0, 6), "001000");
    }

    function test_aMetTallyLeavesTheRestOfItsLine_data() {
        return devices();
    }

    function test_aMetTallyLeavesTheRestOfItsLine(data) {
        device = data.tag;
        openLevel(30);
        const pick = row => {
            if (!byKeyboard)
                return use(`Presses in row ${row + 1}`);
            step(-7, -7);
            step(0, row);
            step(6, 0);
            keyClick(Qt.Key_Space);
        };
        const row = Array.from(game.counts).findIndex(count => count === 1);
        pick(row);
        item(`Row ${row + 1} still lacks 1 press.`);
        use("Press");
        game.press(6 * row + 1);
        pick(row);
        compare(decisions().slice(6 * row, 6 * row + 6), "212222");
    }

    function test_aTryIsKeptOrDroppedWhole_data() {
        return devices();
    }

    function test_aTryIsKeptOrDroppedWhole(data) {
        device = data.tag;
        resize(360, 640);
        openLevel(30);
        pressPiece(0);
        for (const [end, after] of [["Drop", "1000"], ["Keep", "1011"]]) {
            use("Try");
            [2, 3].forEach(pressPiece);
            item("Row 1, column 3, pressed, on trial");
            use(end);
            compare(decisions().slice(0, 4), after);
            verify(!shows("Row 1, column 3, pressed, on trial") && game.clean);
        }
    }

    function test_aDeadEndShowsItselfAndCheckLeadsBack_data() {
        return devices();
    }

    function test_aDeadEndShowsItselfAndCheckLeadsBack(data) {
        device = data.tag;
        resize(360, 640);
        openLevel(13);
        const board = boundsOf(item("Board"));
        const open = Harness.rowsOf(game).map((row, piece) => row.kind === PieceModel.Cross ? piece : -1);
        let before = "";
        for (const piece of open.filter(each => each >= 0)) {
            before = game.wrongCount === 0 ? decisions() : before;
            pressPiece(piece);
        }
        item("Dead end: no open press");
        verify(!game.session.hinted && descendants(item("Board")).some(each => each.deadEnd));
        use("Check");
        verify(game.wrongCount > 5 && game.session.hinted);
        item(`${game.wrongCount} decisions are wrong.`);
        compare(boundsOf(item("Board")), board);
        use("Go back");
        compare(decisions(), before);
    }

    function test_toolsArriveWithTheirLevels() {
        const offered = () => ["Undo", "Hint", "Redo", "Leave", "Check", "Try"].filter(shows).length;
        const counts = [1, 2, 8, 9, 13, 27].map(level => {
            openLevel(level);
            return offered();
        });
        compare(counts, [0, 2, 2, 4, 5, 6]);
    }

    function test_givingUpOffersTheSolutionStepByStep_data() {
        return devices();
    }

    function test_givingUpOffersTheSolutionStepByStep(data) {
        device = data.tag;
        openLevel(15);
        keyClick(Qt.Key_F10);
        item("Share");
        verify(!shows("Give up"));
        keyClick(Qt.Key_Escape);
        pressPiece(0);
        useMenu("Give up");
        const given = decisions();
        verify(!shows("Restart"));
        use("Solution");
        ["Next step", "Step back"].forEach(use);
        while (item("Next step").enabled)
            use("Next step");
        item("That is the solution");
        compare([game.ringedCount, game.won, proximity.results.won], [0, false, 0]);
        keyClick(Qt.Key_Escape);
        item("You lost");
        compare(decisions(), given);
    }

    function test_escapeClosesHelpBeforeItLeaves() {
        openLevel(15);
        keyClick(Qt.Key_H);
        item("Look at A");
        keyClick(Qt.Key_Escape);
        gone("Look at A");
        proximity.open(ProximityMode.Lesson);
        click("Table");
        keyClick(Qt.Key_Escape);
        item("Table");
        keyClick(Qt.Key_Escape);
        item("Today’s dailies");
    }

    function test_theClockRunsFromTheFirstLookAndCanBeHidden() {
        click("Daily Proximity");
        Harness.passSeconds(20);
        choose("Settings");
        Harness.passSeconds(5);
        item("0:25");
        item("Clock").forceActiveFocus();
        ["Clock", "Close"].forEach(click);
        gone("0:25");
        while (!game.won)
            game.advanceHint();
        item("Solved in 0:25");
        click("Pieces");
        gone("The mosaic of this board");
        const code = game.session.code;
        choose("Other modes");
        const today = item("Thursday, December 10, 2026, won");
        const mosaics = descendants(today).filter(each => each instanceof MosaicView);
        compare(mosaics.map(each => each.code), [code]);
        choose("Statistics");
        item("Clean solves");
    }

    function test_theLevelsOpenAtTheOneUnderWay() {
        resize(360, 640);
        openLevel(80);
        pressPiece(0);
        choose("Other modes");
        click("Levels");
        tryVerify(() => shownBoundsOf(item("Level 80")).height === item("Level 80").height);
    }

    function test_theFirstLevelTellsOfASlipAndCanBeWonAgainForEveryStar() {
        ["Play Proximity", "Row 1, column 2"].forEach(click);
        item("Not that one.");
        ["Hint", "Go back"].forEach(click);
        item("Press the middle piece.");
        click("Row 2, column 2");
        item("2 stars out of 3");
        choose("Restart");
        click("Row 2, column 2");
        item("3 stars out of 3");
    }

    function test_aFixedPieceSaysWhyItStays() {
        openLevel(5);
        click("Row 3, column 1, fixed");
        item("A square piece is fixed.");
        verify(game.session.untouched);
    }

    function test_aHintSaysWhereThenWhy_data() {
        return devices();
    }

    function test_aHintSaysWhereThenWhy(data) {
        device = data.tag;
        resize(360, 640);
        openLevel(10);
        pressPiece(15);
        use("Hint");
        item("One decision is wrong");
        item("Row 4, column 4, pressed, outlined");
        use("Go back");
        while (!game.won) {
            use("Hint");
            item("Look at A.");
            use("Show me");
            item(game.hint.presses ? "A is ringed" : "A is plain");
            pressPiece(game.firstMarked);
        }
        item("2 stars out of 3");
        use("Next level");
        compare(game.session.level, 11);
    }

    function test_countsTellWhatALineHas() {
        openLevel(21);
        keyClick(Qt.Key_Escape);
        const wanted = game.counts[0];
        item(`Presses in row 1: 0 of ${wanted}`);
        click("Row 1, column 4");
        item(`Presses in row 1: 1 of ${wanted}`);
    }

    function test_theGalleryKeepsEachMosaic() {
        const mosaics = () => descendants(window.navigator.currentItem).filter(each => each instanceof MosaicView);
        click("Play Proximity");
        click("Row 2, column 2");
        item("The mosaic of this board");
        click("Gallery");
        compare(mosaics().map(each => each.code), [proximity.session.code]);
        click("Level 2");
        keyClick(Qt.Key_Escape);
        item("1. Crosses");
    }

    function test_unfinishedLeadsFromAPuzzleBackToABoard() {
        click("Classic: Proximity");
        click("Row 1, column 1");
        app.openCode(proximity.levelCode(40));
        choose("Other modes");
        ["Unfinished", "Classic"].forEach(click);
        item("Row 10, column 10");
        compare(proximity.grid.moves, 1);
    }

    function test_theEditorPaintsAPuzzle_data() {
        return devices();
    }

    function test_theEditorPaintsAPuzzle(data) {
        device = data.tag;
        ["All modes of Proximity", "Endless", "Editor", "Fixed piece"].forEach(use);
        [0, 1, 2, 3, 4].forEach(pressPiece);
        use("Turn as a press does");
        [6, 18].forEach(pressPiece);
        item("One solution · grade: One way");
        use("Turn one piece");
        pressPiece(0);
        item("No solution");
        ["Undo", "Play"].forEach(use);
        item("Your board");
        [6, 18].forEach(pressPiece);
        compare(item("3 stars out of 3").Accessible.description, "Solved: yes. No help: yes. Clean: yes");
        use("Editor");
        item("Brush");
    }

    function test_theTableStandsBesideTheBoard() {
        click("Classic: Proximity");
        resize(360, 640);
        ["Coach", "Table"].forEach(click);
        const grid = proximity.grid;
        while (grid.guide.step === Guide.FirstChase)
            grid.press(grid.firstMarked);
        settle();
        verify(!overlap(item("Table for 10 × 10"), item("Board")));
        const lines = Harness.rowsOf(grid.guide.table).filter(line => line.applies);
        const timesNamed = column => lines.filter(line => Array.from(line.topColumns).includes(column)).length;
        const odd = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].filter(column => timesNamed(column) % 2 === 1);
        item(`Named an odd number of times: ${odd.join(", ")}`);
        while (!grid.won)
            grid.press(grid.firstMarked);
        verify(item("Result").detail.endsWith("earns one star."));
    }
}
