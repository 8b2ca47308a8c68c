import QtQuick
import Tercet.Proximity
import Tercet.Testing

PlayerCase {
    name: "Puzzles"

    readonly property PuzzleModel game: proximity?.puzzle ?? null

    function openLevel(level) {
        proximity.openLevel(ProximityMode.Puzzles, level);
        settle();
    }

    function test_marksByEveryMeans() {
        openLevel(24);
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
        compare(game.takeBacks, 0);
    }

    function test_theFirstLevelTellsOfASlipAndCanBeWonAgainForEveryStar() {
        ["Play Proximity", "Row 1, column 2"].forEach(click);
        item("Not that one.");
        ["Hint", "Undo"].forEach(click);
        item("Press the middle piece.");
        click("Row 2, column 2");
        item("1 star out of 3");
        choose("Restart");
        click("Row 2, column 2");
        item("3 stars out of 3");
    }

    function test_aFixedPieceSaysWhyItStays() {
        openLevel(6);
        click("Row 3, column 1, fixed");
        item("A square piece is fixed.");
        verify(game.session.untouched);
    }

    function test_aHintSaysWhereThenWhyThenWhat_data() {
        return ["mouse", "touch", "keyboard"].map(tag => ({
                    tag
                }));
    }

    function test_aHintSaysWhereThenWhyThenWhat(data) {
        device = data.tag;
        resize(360, 640);
        openLevel(22);
        const board = boundsOf(item("Board"));
        pressPiece(15);
        const steps = {
            "Hint": "First, one of your decisions in row 4",
            "Why?": "You pressed the outlined",
            "Show me": "So take that press back"
        };
        for (const [button, text] of Object.entries(steps)) {
            use(button);
            item(text);
            compare(boundsOf(item("Board")), board);
        }
        item("Row 4, column 4, pressed, press here");
        use("Do it");
        while (!game.won) {
            ["Hint", "Why?", "Show me"].forEach(use);
            pressPiece(game.firstMarked);
        }
        item("1 star out of 3");
        use("Next level");
        compare(game.session.level, 23);
    }

    function test_countsTellWhatALineHas() {
        openLevel(61);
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
        choose("Unfinished games");
        click("Classic");
        item("Row 10, column 10");
        compare(proximity.grid.moves, 1);
    }

    function test_theEditorPaintsAPuzzle_data() {
        return test_aHintSaysWhereThenWhyThenWhat_data();
    }

    function test_theEditorPaintsAPuzzle(data) {
        device = data.tag;
        ["All modes of Proximity", "Editor", "Fixed piece"].forEach(use);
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
        compare(item("3 stars out of 3").Accessible.description, "Solved: yes. No hint: yes. No take-back: yes");
        use("Editor");
        item("Brush");
    }

    function test_theTableStandsBesideTheBoard() {
        resize(360, 640);
        ["All modes of Proximity", "Classic", "Coach", "Table"].forEach(click);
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
        verify(item("Result").detail.endsWith("with the coach"));
    }
}
