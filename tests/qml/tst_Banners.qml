import QtQuick
import Tercet
import Tercet.Lasso
import Tercet.Testing

PlayerCase {
    name: "Banners"

    readonly property BannersModel battle: lasso?.banners ?? null

    function rank(index) {
        return Harness.rowsOf(battle.ranks)[index].area;
    }

    function banner(index) {
        return Harness.rowsOf(battle.banners)[index].place;
    }

    function frameRank(index) {
        const area = rank(index);
        frame(Qt.point(area.left - 20, area.top), Qt.point(area.right + 20, area.bottom));
    }

    function unitPoint(unit) {
        return item("Field").mapToItem(window.contentItem, Harness.unitPosition(battle.units, unit));
    }

    function openMatch(means) {
        device = means;
        resize(360, 640);
        ["All modes of Lasso", "Banners: Easy"].forEach(use);
    }

    function test_theFirstTipFitsTheWayIn_data() {
        return [["mouse", "Frame one kind, then right-click"], ["touch", "Frame one kind, and send it"] //
            , ["keyboard", "N selects a rank"]].map(([tag, tip]) => ({
                    tag,
                    tip
                }));
    }

    function test_theFirstTipFitsTheWayIn(data) {
        openMatch(data.tag);
        item(data.tip);
    }

    function test_aFirstMatchThatIsTheDailyOffersTheFirstMission() {
        device = "touch";
        ["Daily Lasso", "Mission 1"].forEach(use);
        compare(battle.mission, 1);
    }

    function test_theFirstMissionTeachesByPlay_data() {
        return ["mouse", "touch", "keyboard"].map(tag => ({
                    tag
                }));
    }

    function test_theFirstMissionTeachesByPlay(data) {
        device = data.tag;
        resize(360, 640);
        use("Play Lasso");
        for (const place of [0, 1]) {
            if (byKeyboard) {
                item("Press N");
                keyClick("n");
                item("Press B");
                keyClick("b");
            } else {
                item(`Drag a frame over the three ${["squares", "arrowheads"][place]}`);
                frameRank(place);
                item(device === "touch" ? "Now tap the banner" : "Now right-click the banner");
            }
            item("3 units selected");
            send(banner(place));
        }
        item("Four seconds in its ring");
        playLasso(15);
        item("3 stars out of 3");
        use("Next mission");
        item("Sorting Yard");
    }

    function test_aFrameTalliesByKindAndAFingersOrderClearsTheSelection() {
        openMatch("touch");
        const field = item("Field");
        touch("press", field, rank(0).left - 20, rank(0).top);
        touch("move", field, rank(1).left + rank(1).width / 2 - 6, rank(1).bottom);
        compare(Array.from(battle.tally), [4, 4, 0]);
        verify(findChild(field, "tally").visible);
        touch("release", field, rank(1).left + rank(1).width / 2 - 6, rank(1).bottom);
        send(banner(4));
        item("0 units selected");
        tap("Again");
        item("8 units selected");
    }

    function test_aDoubleClickSelectsAKindAndGivesNoOrder_data() {
        return ["mouse", "finger"].map(tag => ({
                    tag
                }));
    }

    function test_aDoubleClickSelectsAKindAndGivesNoOrder(data) {
        openMatch("mouse");
        frameRank(0);
        // However slow the machine, the first tap must still be waiting for the second.
        const interval = Application.styleHints.mouseDoubleClickInterval;
        Harness.setDoubleClickInterval(data.tag === "finger" ? 5000 : interval);
        doublePress(data.tag, unitPoint(40));
        Harness.setDoubleClickInterval(interval);
        compare(Array.from(battle.tally), [0, 0, 8]);
        verify(lasso.session.untouched);
    }

    function test_ordersWorkInPauseAndTheFieldZooms() {
        openMatch("keyboard");
        ["n", "t", "b", Qt.Key_Return, "p"].forEach(key => keyClick(key));
        const left = battle.secondsLeft;
        ["n", "b", Qt.Key_Return].forEach(key => keyClick(key));
        item("Paused");
        compare([lasso.progress.movesToContinue, battle.secondsLeft], [2, left]);
        verify(!battle.units.camera.zoomed);
        mouseWheel(item("Field"), 100, 100, 0, 240);
        verify(battle.units.camera.zoomed);
    }

    function test_aScreenReaderChoosesASquadAndABanner() {
        openMatch("mouse");
        AccessTree.pressAction(item("8 bows, bottom"));
        item("3 units selected");
        AccessTree.pressAction(item("Banner for bows, free"));
        playLasso(1);
        item("3 bows, Banner for bows");
        [1, 2].forEach(() => AccessTree.pressAction(item("5 bows")));
        item("5 units selected");
    }

    function test_theRivalCanBeHuntedWithoutSight_data() {
        return ["screen reader", "keyboard"].map(tag => ({
                    tag
                }));
    }

    function test_theRivalCanBeHuntedWithoutSight(data) {
        openMatch("keyboard");
        const [own, rival] = [item("8 shields, bottom"), item("Rival: 8 shields, top")];
        const [before, aim] = [own.centre.y, rival.centre.y];
        if (data.tag === "keyboard")
            [Qt.Key_N, Qt.Key_R, Qt.Key_Return].forEach(key => keyClick(key));
        else
            [own, own, rival].forEach(each => AccessTree.pressAction(each));
        playLasso(4);
        const sent = item("8 shields");
        verify(sent.centre.y < before - 20 && sent.centre.y > aim);
    }

    function test_shortcutsOpenAtTheKeysOfTheGameInPlay() {
        openMatch("mouse");
        ["How to play", "Shortcuts"].forEach(use);
        settle();
        const titles = descendants(window.navigator.currentItem).filter(each => each instanceof Section);
        compare(titles.map(each => each.title), ["Lasso", "General", "In a game", "Proximity", "Words"]);
    }

    function test_aLossSaysWhyAndCanBeWatched() {
        device = "mouse";
        lasso.openLevel(LassoMode.Missions, 14);
        frameRank(0);
        send(banner(0));
        playLasso(81);
        settle();
        verify(item("Result").detail.includes("They stood at more banners"));
        const scores = Array.from(battle.scores);
        click("Watch");
        click("Pause");
        const scrubber = item("Time in the replay");
        mouseClick(scrubber, scrubber.width - 1, 10);
        compare(Array.from(lasso.replay.scores), scores);
        mouseClick(scrubber, 1, 10);
        compare(lasso.replay.second, 0);
        let rivalFramed = false;
        for (let step = 0; step < 8; ++step) {
            playLasso(0.25);
            rivalFramed = rivalFramed || lasso.replay.orangeFrame.width > 0;
        }
        verify(rivalFramed);
        keyClick(Qt.Key_Escape);
        item("You lost");
    }
}
