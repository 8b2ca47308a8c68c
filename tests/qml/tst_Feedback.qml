import QtQuick
import Tercet.Lasso
import Tercet.Proximity
import Tercet.Testing

// What each deed sounds like, and that nothing moves for a player who asked for that.
TourCase {
    name: "Feedback"

    property var heard: []

    function listen() {
        heard = [];
        app.feedback.sounded.connect(sound => heard.push(sound.replace(/\d/, "")));
    }

    function hear(...sounds) {
        tryVerify(() => heard.length >= sounds.length, 10000, `${sounds} and not ${heard}`);
        compare(heard.splice(0), sounds);
    }

    function test_aBoardClicksAndAWinRingsOncePerStar() {
        listen();
        tap("Play Proximity");
        tap("Row 2, column 2");
        hear("pressed", "won", "firststar", "secondstar", "thirdstar");
        // A result that is only looked at again is silent.
        ["Other modes", "Statistics"].forEach(choose);
        click("Level 1");
        item("You won");
        wait(1200);
        hear();
    }

    function test_lettersTickAndMarksHaveThreePitches() {
        listen();
        click("Play Words");
        Harness.dealWord("bless", "en");
        tap("B");
        tap("Enter");
        hear("typed", "refused");
        enterWord("leed");
        hear("typed", "typed", "typed", "typed", "right", "right", "right", "near", "far");
        choose("Give up");
        hear("lost");
    }

    function test_framesOrdersAndCapturesSound() {
        listen();
        openOutposts(click);
        const [home, field] = [outpost(0), item("Field")];
        swipe(field, Qt.point(home.x + 70, home.y - 70), Qt.point(home.x - 50, home.y + 70));
        mouseClick(field, 9, 9, Qt.RightButton);
        const target = outpost(cheapestOutpost());
        mouseClick(field, target.x, target.y, Qt.RightButton);
        for (let step = 0; step < 100 && lasso.outposts.sites.held === 1; ++step)
            unitsShown().advance(0.25);
        hear("framed", "refused", "ordered", "gained");
    }

    function test_theSwitchAndTheVolumeWork() {
        const volumes = [];
        app.feedback.sounded.connect((sound, volume) => volumes.push(volume));
        resize(600, 900);
        choose("Settings");
        verify(AccessTree.isChecked(item("Sound")));
        const slider = item("Volume");
        mouseClick(slider, slider.width - 2, slider.height / 2);
        slider.forceActiveFocus();
        keyClick(Qt.Key_Left);
        touch("press", slider, slider.leftPadding + slider.availableWidth / 2);
        touch("release", slider, slider.leftPadding + slider.availableWidth / 2);
        compare(volumes.splice(0).map(volume => volume.toFixed(2)), ["1.00", "0.81", "0.25"]);
        click("Sound");
        click("Close");
        click("Play Proximity");
        click("Row 1, column 1");
        compare(volumes, []);
    }

    function test_reduceMotionStopsEveryMotion() {
        app.settings.reduceMotion = true;
        const deeds = {
            "the first level": () => proximity.openLevel(ProximityMode.Puzzles, 1),
            "a win": () => proximity.puzzle.press(4),
            "a sheet": () => window.navigator.currentItem.showHelp(),
            "a letter": () => {
                words.openDaily();
                words.guesses.type("a");
            },
            "a refusal": () => words.guesses.guess(),
            "a winning try": () => winOrGiveUp("words"),
            "the first map": () => lasso.openLevel(LassoMode.Campaign, 1),
            "an order": () => {
                unitsShown().selectAll();
                unitsShown().sendTo(outpost(2));
                unitsShown().paused = true;
            },
            "the first mission": () => lasso.openLevel(LassoMode.Missions, 1),
            "the day's end": () => {
                window.navigator.open(window.navigator.places().today);
                window.navigator.currentItem.celebrate();
            }
        };
        for (const name in deeds) {
            deeds[name]();
            settle();
            const frames = Harness.activityOver(window, 300).frames;
            verify(frames <= 2, `${name} takes ${frames} frames`);
        }
    }
}
