import QtQuick
import QtQuick.Templates as T
import Tercet
import Tercet.Testing

// Text stands out, and states differ by more than their colour.
TourCase {
    name: "Contrast"

    function looks() {
        const rows = [["light", 1, false], ["dark", 2, false], ["light, high", 1, true], ["dark, high", 2, true]];
        return rows.map(([tag, appearance, high]) => ({
                    tag,
                    appearance,
                    high
                }));
    }

    function apply(look) {
        app.settings.reduceMotion = true;
        app.settings.appearance = look.appearance;
        app.settings.highContrast = look.high;
        resize(360, 640);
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
        apply(look);
        const onMarks = [["paper", "correct"], ["paper", "absent"], ["ink", "elsewhere"]];
        const onButtons = [["accentText", "accent"], ["absentKeyText", "absentKey"]];
        const onField = [["field", "player"], ["field", "opponent"], ["selection", "field"], ["gold", "field"]];
        const pairs = [...onMarks, ...onButtons, ...onField];
        for (const text of ["text", "mutedText", "warning"])
            pairs.push([text, "background"], [text, "surface"]);
        const cues = ["tint", "star", ...(look.high ? ["line", "plainEdge", "ringedEdge"] : [])];
        for (const place of [window.navigator.homeGround, ...Array.from(window.navigator.games, info => info.ground)]) {
            place.apply();
            for (const [text, ground] of pairs)
                verify(contrast(Theme[text], Theme[ground]) >= (look.high ? 7 : 4.5), `${text} on ${Theme[ground]}`);
            for (const ground of [Theme.background, Theme.surface])
                cues.forEach(cue => verify(contrast(Qt.tint(ground, Theme[cue]), ground) >= 3, `${cue} on ${ground}`));
        }
    }

    function test_noticesCardsAndQuestionsStandOutAsDrawn_data() {
        return looks();
    }

    function test_noticesCardsAndQuestionsStandOutAsDrawn(look) {
        apply(look);
        visitor = screen => {
            const overlay = window.navigator.T.Overlay.overlay;
            const shown = descendants(overlay.children.length > 0 ? overlay : window.contentItem);
            const isNews = each => !screen.includes("notice") || each instanceof Alert;
            const texts = shown.filter(each => each instanceof Text && each.text.length > 1 && isNews(each));
            verify(texts.length > 0, screen);
            for (const text of texts) {
                // Just above the first line, where no letter reaches.
                const top = text.verticalAlignment === Text.AlignVCenter ? (text.height - text.contentHeight) / 2 : 0;
                const ground = Pictures.pixel(text, Qt.point(text.width / 2, top + 1));
                const where = `${screen}: "${text.text}" is ${text.color} on ${ground}`;
                verify(contrast(text.color, ground) >= (look.high ? 7 : 4.5), where);
            }
        };
        tourExportQuestion();
        tourCardsUnderWay();
        tourNotices();
    }

    function test_statesDifferInGrey_data() {
        return looks();
    }

    function test_statesDifferInGrey(look) {
        apply(look);
        Harness.dealBoard([44]);
        const pieces = {
            plain: grey(item("Row 8, column 8")),
            ringed: grey(item("Row 5, column 5")),
            corner: grey(item("Row 1, column 1"))
        };
        proximity.grid.preview(77);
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
        Harness.launch("words", "classic");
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

        Harness.launch("lasso", "campaign");
        settle();
        const around = Qt.rect(-30, -30, 85, 85);
        const guards = {
            waiting: grey(item("Your outpost"), around)
        };
        unitsShown().selectAll();
        guards.selected = grey(item("Your outpost"), around);
        verifyDistinct(guards);

        // One outpost, with the same number, changes hands.
        const mark = item("Neutral outpost");
        const outposts = {};
        const cases = [["own", 0, false], ["enemy", 1, false], ["neutral", 2, false], ["slowed", 0, true]];
        for (const [state, owner, slowed] of cases) {
            mark.owner = owner;
            mark.slowed = slowed;
            mark.count = 8;
            outposts[state] = grey(mark, around);
        }
        verifyDistinct(outposts);

        window.navigator.show(window.navigator.places().settings);
        const aSwitch = ["Reduce motion", "reduceMotion", [false, true]];
        const aChoice = ["QWERTZ", "keyboard", ["qwerty", "qwertz"]];
        for (const [name, setting, values] of [aSwitch, aChoice]) {
            verifyDistinct(values.map(value => {
                app.settings[setting] = value;
                waitUntil(() => Harness.activityOver(window, 50).frames === 0, 1000, "The sheet comes to rest");
                return grey(item(name));
            }));
        }
    }
}
