import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Tercet.Testing

// Walks every screen at each size and language. No text may be cut off, and every control must
// have a name and lie in the window or in something that scrolls.
AppCase {
    name: "Layout"

    function scrolls(target) {
        return target !== null && ((target instanceof Flickable && target.interactive) || scrolls(target.parent));
    }

    function check(screen) {
        settle();
        for (const each of descendants(window.contentItem.parent)) {
            const isText = each instanceof Text && each.text !== "";
            if (!isText && !(each instanceof T.AbstractButton))
                continue;
            const where = `${screen}: "${each.text}"`;
            const bounds = boundsOf(each);
            if (isText)
                verify(!each.truncated && each.contentWidth <= each.width + 1 && each.contentHeight <= each.height + 1, `${where} is cut off`);
            else
                verify(Harness.nameOf(each) !== "", `${where} has no name`);
            for (let inner = each; inner.parent instanceof ColumnLayout || inner.parent instanceof RowLayout || inner.parent instanceof GridLayout; inner = inner.parent)
                tryVerify(() => inner.y + inner.height <= inner.parent.height + 1, 500, `${where} overflows its layout`);
            verify(bounds.left >= 0 && bounds.right <= window.width + 0.5, `${where} is off the side`);
            verify(scrolls(each) || (bounds.top >= 0 && bounds.bottom <= window.height + 0.5), `${where} is off the top or bottom`);
        }
    }

    function checkSheet(name, properties) {
        window.navigator.show(name, properties ?? {});
        check(name);
        keyClick(Qt.Key_Escape);
    }

    function checkPage(name, properties) {
        window.navigator.open(name, properties ?? {});
        check(name);
        window.navigator.back();
    }

    function checkGame(name, play) {
        window.navigator.openGame(name, "");
        check(name);
        checkSheet(window.navigator.currentItem.help);
        play();
        check(`${name}, played`);
        keyClick(Qt.Key_Escape);
        check(`${name}, result closed`);
        window.navigator.back();
    }

    function test_everyScreenFits_data() {
        const rows = [];
        for (const [width, height] of [[320, 568], [360, 640], [740, 360], [568, 320], [700, 700], [1280, 800]]) {
            for (const language of ["en", "fr"])
                rows.push({
                    tag: `${width}x${height} ${language}`,
                    width,
                    height,
                    language
                });
        }
        return rows;
    }

    function test_everyScreenFits(data) {
        app.settings.reduceMotion = true;
        app.language.choose(data.language);
        // Coming from another size shows layouts that do not follow their text.
        resize(320, 568);
        resize(data.width, data.height);
        check("home");
        checkSheet("SettingsSheet", {
            app
        });
        checkPage("AboutPage");
        checkGame("proximity", () => {
            Harness.dealBoard([0]);
            app.proximity.press(0);
        });
        checkGame("words", () => {
            Harness.dealWord("maison", "fr");
            enterWord("wwwwww");
            check("words, refused");
            for (let letter = 0; letter < 6; ++letter)
                keyClick(Qt.Key_Backspace);
            for (let attempt = 0; attempt < 10; ++attempt)
                enterWord("pommes");
        });
        checkGame("lasso", () => app.lasso.match.giveUp());
        for (const mode of ["sandbox", "drill", "daily"]) {
            window.navigator.openGame("lasso", mode);
            app.lasso.selectAll();
            check(mode);
            checkSheet(window.navigator.currentItem.help);
        }
        window.navigator.back();
        for (const sheet of ["ProximityModes", "CustomBoardSheet", "WordsModes", "LassoModes", "CustomRoundSheet", "ChallengeSheet"])
            checkSheet(sheet, {
                navigator: window.navigator
            });
        window.navigator.show("ImportSheet", {
            lists: app.wordLists,
            language: "fr",
            file: Qt.resolvedUrl("../samples/word-files/untidy.txt")
        });
        item("maison, école");
        check("ImportSheet");
        click(data.language === "fr" ? "Ajouter" : "Add");
        checkPage("ListsPage", {
            lists: app.wordLists
        });
        app.words.dealer.playCustom(8, "fr", {
            tries: 12,
            hard: true
        });
        checkGame("words", () => {
            checkSheet("CoachSheet", {
                game: app.words,
                showsBest: true
            });
            enterWord(Harness.secret());
        });
        window.navigator.open("ReviewPage", {
            game: app.words
        });
        tryVerify(() => window.navigator.currentItem.tries.length > 0, 60000);
        check("ReviewPage");
        checkPage("LevelsPage", {
            session: app.session("proximity")
        });
        app.editor.paste("0110/0x");
        checkPage("EditorPage", {
            editor: app.editor
        });
        window.navigator.openGame("proximity", "lesson");
        while (app.proximity.firstMarked >= 0) {
            check("lesson");
            if (app.proximity.moves === 5)
                checkSheet("TableSheet", {
                    game: app.proximity
                });
            app.proximity.press(app.proximity.firstMarked);
        }
        check("lesson, won");
        for (const level of [1, 4, 11, 25]) {
            app.proximity.playLevel(level);
            check(`level ${level}`);
        }
        app.proximity.playLevel(1);
        app.proximity.press(4);
        check("level won");
        window.navigator.pop(null);
        checkSheet("CodeSheet", {
            app,
            problem: 4
        });
        checkSheet("BackupSheet", {
            backups: app.backups
        });
        for (const game of ["proximity", "words", "lasso"]) {
            const session = app.session(game);
            tryVerify(() => session.records.played > 0);
            for (const page of ["StatisticsPage", "CalendarPage"])
                checkPage(page, {
                    session
                });
            session.openDaily();
            (game === "lasso" ? app.lasso.match : app[game]).giveUp();
            checkGame(game, () => {
                session.openDaily();
            });
        }
        app.proximity.press(3);
        check("home, with games under way");
    }
}
