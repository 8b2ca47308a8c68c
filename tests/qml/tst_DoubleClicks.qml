import QtQuick
import QtQuick.Templates as T
import Tercet
import Tercet.Testing

// A double click is one click, on every screen of the tour. On a board, every press counts.
TourCase {
    name: "DoubleClicks"

    function devices() {
        return ["mouse", "finger"].map(tag => ({
                    tag
                }));
    }

    function buttonsInReach() {
        const overlay = window.navigator.T.Overlay.overlay;
        const isWhole = each => shownBoundsOf(each).height > each.height - 1 && centreOf(each).y < window.height;
        const shown = descendants(overlay.children[overlay.children.length - 1] ?? window.contentItem);
        return shown.filter(each => each instanceof T.AbstractButton && each.enabled && !each.repeats && isWhole(each));
    }

    // What stays of a button's name from one game or day to the next.
    function kindOf(button) {
        return AccessTree.nameOf(button).replace(/^\w+day, |\d+/g, "");
    }

    // Goes along a leg in a fresh app, until `visitScreen` returns true. It is told the screen's name, and
    // how many screens have had that name before. Returns whether the walk was stopped.
    function walk(leg, visitScreen) {
        cleanup();
        init();
        app.settings.reduceMotion = true;
        resize(480, 900);
        const passed = [];
        let stopped = false;
        const arrived = new Error("arrived");
        visitor = screen => {
            stopped = visitScreen(screen, passed.filter(each => each === screen).length);
            if (stopped)
                throw arrived;
            passed.push(screen);
        };
        try {
            legs()[leg]();
        } catch (error) {
            if (error !== arrived)
                throw error;
        }
        // The tour's pages belong to this test, so they must not outlive what they show.
        window.navigator.goHome();
        wait(0);
        return stopped;
    }

    function test_everyScreen_data() {
        const rows = legs().map((leg, index) => ({
                    tag: leg.name,
                    leg: index
                }));
        return Harness.environment("TERCET_BRIEF") ? rows.slice(0, 3) : rows;
    }

    // Each button once in a leg, and the last of each screen in any case.
    function targetsOf(leg) {
        const tried = new Set();
        const targets = [];
        destination = "";
        walk(leg, (screen, visits) => {
            const kinds = buttonsInReach().map(kindOf);
            verify(kinds.length > 0, screen);
            kinds.forEach((kind, place) => {
                if (!tried.has(kind) || place === kinds.length - 1) {
                    targets.push({
                        screen,
                        visits,
                        kind,
                        twins: kinds.slice(0, place).filter(each => each === kind).length
                    });
                }
                tried.add(kind);
            });
        });
        return targets;
    }

    function checkDoublePress(target, device) {
        const button = buttonsInReach().filter(each => kindOf(each) === target.kind)[target.twins];
        verify(button, `${target.screen}: "${target.kind}" is there on every walk`);
        const where = `${target.screen}: "${AccessTree.nameOf(button)}"`;
        const state = () => [presses.count(), window.navigator.T.Overlay.overlay.children.length];
        const before = presses.count();
        let afterOne;
        doublePress(device, centreOf(button), () => afterOne = state());
        verify(afterOne[0] > before, `${where} takes the first click`);
        compare(state(), afterOne, `${where} lets the second click through`);
    }

    // Mouse and finger take turns.
    function test_everyScreen(data) {
        targetsOf(data.leg).forEach((target, turn) => {
            const pressOnArrival = (screen, visits) => {
                if (screen !== target.screen || visits !== target.visits)
                    return false;
                checkDoublePress(target, devices()[turn % 2].tag);
                return true;
            };
            destination = target.screen;
            verify(walk(data.leg, pressOnArrival), `Every walk reaches ${target.screen}`);
        });
    }

    function test_whatOpensAGameMakesNoMoveInIt_data() {
        return devices();
    }

    function test_whatOpensAGameMakesNoMoveInIt(data) {
        resize(360, 640);
        for (const name of ["Daily Proximity", "Play Words", "Daily Words", "Play Proximity"]) {
            doublePress(data.tag, centreOf(item(name)));
            verify(window.navigator.currentItem.session.untouched, name);
            keyClick(Qt.Key_Escape);
            settle();
        }
        click("Play Proximity");
        click("Row 2, column 2");
        doublePress(data.tag, centreOf(item("Next level")));
        compare([proximity.session.level, proximity.session.untouched, proximity.session.hinted], [2, true, false]);
    }

    function test_theLastTryLeavesItsResult_data() {
        return devices();
    }

    function test_theLastTryLeavesItsResult(data) {
        resize(360, 640);
        click("Play Words");
        Harness.dealWord("bless", "en");
        ["about", "crane", "might", "sound", "plant", "river", "house", "table", "green"].forEach(enterWord);
        words.guesses.type("water");
        doublePress(data.tag, centreOf(item("Enter")));
        item("You lost");
        item("bless, verb");
    }

    function test_fastPressesOnABoardOrAKeyAllCount_data() {
        return devices();
    }

    function test_fastPressesOnABoardOrAKeyAllCount(data) {
        click("Classic: Proximity");
        for (const piece of ["Row 2, column 2", "Row 2, column 3"])
            doublePress(data.tag, centreOf(item(piece)));
        compare(proximity.grid.moves, 4);
        doublePress(data.tag, centreOf(item("Undo")));
        compare(proximity.grid.moves, 2);
        Harness.launch("words", "classic");
        settle();
        doublePress(data.tag, centreOf(item("L")));
        compare(words.guesses.draft, "LL");
    }

    function test_aPressElsewhereIsNotASecondHalf() {
        tap("Classic: Proximity");
        const point = centreOf(item("Row 1, column 1"));
        pressWithInterval(60000, point);
        touch("release", window.contentItem, point.x, point.y);
        compare(proximity.grid.moves, 1);
    }

    PressCounter {
        id: presses
    }

    ToastHolder {}
}
