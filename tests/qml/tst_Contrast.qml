import QtQuick
import Tercet
import Tercet.Testing

// Text stands out, and states differ by more than their colour.
AppCase {
    name: "Contrast"

    function looks() {
        const rows = [["light", 1, false], ["dark", 2, false], ["light, high", 1, true], ["dark, high", 2, true]];
        return rows.map(([tag, appearance, high]) => ({
                    tag,
                    appearance,
                    high
                }));
    }

    function wear(look) {
        app.settings.reduceMotion = true;
        app.settings.appearance = look.appearance;
        app.settings.highContrast = look.high;
        resize(360, 640);
    }

    // As WCAG defines it.
    function contrast(first, second) {
        const linear = value => value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
        const luminance = color => 0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b);
        const [a, b] = [first, second].map(color => luminance(color) + 0.05);
        return Math.max(a, b) / Math.min(a, b);
    }

    function grey(target, area) {
        settle();
        return Pictures.greyPicture(target, area ?? Qt.rect(0, 0, target.width, target.height));
    }

    function verifyDistinct(pictures) {
        for (const first in pictures) {
            for (const second in pictures) {
                const distinct = first === second || Pictures.greyDifference(pictures[first], pictures[second]) >= 12;
                verify(distinct, `${first} looks like ${second} in grey`);
            }
        }
    }

    function test_textStandsOut_data() {
        return looks();
    }

    function test_textStandsOut(look) {
        wear(look);
        const onMarks = [["paper", "correct"], ["paper", "absent"], ["ink", "elsewhere"]];
        const onButtons = [["accentText", "accent"], ["absentKeyText", "absentKey"]];
        const onField = [["field", "player"], ["field", "opponent"], ["selection", "field"], ["gold", "field"]];
        const pairs = [...onMarks, ...onButtons, ...onField];
        for (const text of ["text", "mutedText", "warning", "accent"])
            pairs.push([text, "background"], [text, "surface"]);
        for (const [text, ground] of pairs)
            verify(contrast(Theme[text], Theme[ground]) >= (look.high ? 7 : 4.5), `${text} on ${ground}`);
        for (const shape of look.high ? ["line", "plainSide", "ringedSide"] : [])
            verify(contrast(Theme[shape], Theme.surface) >= 3, shape);
    }

    function test_statesDifferInGrey_data() {
        return looks();
    }

    function test_statesDifferInGrey(look) {
        wear(look);
        Harness.dealBoard([44]);
        window.navigator.showGame("proximity");
        const pieces = {
            plain: grey(item("Row 8, column 8")),
            ringed: grey(item("Row 5, column 5")),
            corner: grey(item("Row 1, column 1"))
        };
        app.proximity.preview(77);
        pieces.previewed = grey(item("Row 8, column 8"));
        const coach = {
            off: grey(item("Coach"))
        };
        AccessTree.pressAction(item("Hint"));
        pieces.hinted = grey(item("Row 5, column 5"));
        AccessTree.pressAction(item("Coach"));
        coach.on = grey(item("Coach"));
        verifyDistinct(pieces);
        verifyDistinct(coach);

        const keys = {};
        const tiles = {};
        window.navigator.showGame("words");
        for (const [mark, secret] of [["correct", "bless"], ["elsewhere", "about"], ["absent", "crane"]]) {
            Harness.dealWord(secret, "en");
            keys.unmarked = grey(item("B"));
            enterWord("bring");
            settle();
            const row = item("Try 1");
            keys[mark] = grey(item(`B ${mark}`));
            tiles[mark] = grey(row, Qt.rect(0, 0, row.height, row.height));
        }
        verifyDistinct(keys);
        verifyDistinct(tiles);

        window.navigator.openGame("lasso", "");
        settle();
        const around = Qt.rect(-30, -30, 85, 85);
        const guards = {
            waiting: grey(item("Your outpost"), around)
        };
        app.lasso.selectAll();
        guards.selected = grey(item("Your outpost"), around);
        verifyDistinct(guards);

        // One outpost, with the same number, changes hands.
        const mark = item("Neutral outpost");
        const centre = mark.outpost.centre;
        const outposts = {};
        const cases = [["own", 0, false], ["enemy", 1, false], ["neutral", 2, false], ["slowed", 0, true]];
        for (const [state, owner, slowed] of cases) {
            mark.outpost = {
                centre,
                owner,
                slowed,
                count: 8,
                incoming: 0
            };
            outposts[state] = grey(mark, around);
        }
        verifyDistinct(outposts);

        window.navigator.show("SettingsSheet", {
            app
        });
        const aSwitch = ["Reduce motion", "reduceMotion", [false, true]];
        const aChoice = ["QWERTZ", "keyboard", ["qwerty", "qwertz"]];
        for (const [name, setting, values] of [aSwitch, aChoice]) {
            verifyDistinct(values.map(value => {
                app.settings[setting] = value;
                tryVerify(() => Harness.activityOver(window, 50).frames === 0);
                return grey(item(name));
            }));
        }
    }
}
