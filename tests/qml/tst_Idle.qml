import QtQuick
import Tercet.Testing

// An idle app costs nothing, and a busy one answers at once.
AppCase {
    name: "Idle"

    function verifyRests(screen, hasClock) {
        const isQuiet = activity => activity.frames === 0 && activity.timers.length <= (hasClock ? 3 : 0);
        // Animations need a moment to end, and after that nothing may stir, but for Qt
        // tidying a cache once.
        waitUntil(() => isQuiet(Harness.activityOver(window, 600)), 400, `${screen} comes to rest`);
        const activity = Harness.activityOver(window, 2500);
        const rests = isQuiet(activity) || isQuiet(Harness.activityOver(window, 2500));
        verify(rests, `${screen}: ${JSON.stringify(activity)}`);
    }

    function test_stillScreensRest() {
        verifyRests("home");
        choose("Open a code");
        verifyRests("a text field");
        keyClick(Qt.Key_Escape);
        click("Play Lasso");
        verifyRests("a match that waits");
    }

    function test_aFirstLevelAndItsRewardComeToRest() {
        click("Play Proximity");
        verifyRests("a piece that pulsed", true);
        click("Row 2, column 2");
        verifyRests("a reward");
    }

    function test_aGameRestsOutOfSight() {
        click("Classic: Proximity");
        click("Row 2, column 2");
        verify(Harness.activityOver(window, 1500).timers.length > 0);
        window.hide();
        verifyRests("a hidden clock");
    }

    function test_unitsRestWhileSuspended() {
        Harness.launch("lasso", "sandbox");
        unitsShown().selectAll();
        unitsShown().sendTo(Qt.point(10, 10));
        Harness.setSuspended(true);
        verifyRests("units on their way");
        verify(unitsShown().running);
        Harness.setSuspended(false);
    }

    function test_aPressAndAKeyShowInTheNextFrame() {
        const changes = (target, act) => {
            const area = Qt.rect(0, 0, target.width, target.height);
            const before = Pictures.greyPicture(target, area);
            act();
            return Pictures.greyDifference(before, Pictures.greyPicture(target, area)) > 0;
        };
        click("Classic: Proximity");
        verify(changes(item("Row 5, column 5"), () => proximity.grid.press(44)));
        click("Back");
        click("Play Words");
        verify(changes(item("Your guess"), () => Harness.sendKey(window, Qt.Key_W, "w")));
    }
}
