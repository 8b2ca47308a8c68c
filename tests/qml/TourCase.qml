import QtQuick
import Tercet.Testing

// Walks through every page and sheet, in the states that strain a layout.
AppCase {
    // Called with a name for each screen, while it shows.
    property var visitor

    function prepare(data) {
        app.settings.reduceMotion = true;
        app.settings.textSize = data.textSize ?? 100;
        app.settings.highContrast = data.highContrast ?? false;
        app.settings.appearance = data.dark ? 2 : 1;
        app.language.choose(data.language);
        // Coming from another size shows layouts that do not follow their text.
        resize(320, 568);
        resize(data.width, data.height);
    }

    function visit(screen) {
        settle();
        visitor(screen);
    }

    function visitSheet(name, properties, variant) {
        window.navigator.show(name, properties ?? {});
        visit(name + (variant ?? ""));
        keyClick(Qt.Key_Escape);
    }

    function visitPage(name, properties, variant) {
        window.navigator.open(name, properties ?? {});
        visit(name + (variant ?? ""));
        window.navigator.back();
    }

    function visitMenu(screen) {
        keyClick(Qt.Key_F10);
        visit(`${screen}-menu`);
        keyClick(Qt.Key_Escape);
    }

    function visitResult(screen) {
        visit(`${screen}-result`);
        keyClick(Qt.Key_Escape);
        visit(`${screen}-result-closed`);
    }

    function tourShell() {
        visit("HomePage");
        visitMenu("HomePage");
        visitSheet("SettingsSheet", {
            app
        });
        visitSheet("CodeSheet", {
            app,
            problem: 4
        });
        visitSheet("BackupSheet", {
            backups: app.backups
        });
        visitPage("ShortcutsPage");
        visitPage("AboutPage");
        visitPage("LicencePage", {
            title: "Manrope",
            text: app.licence("manrope")
        });
        for (const sheet of ["ProximityModes", "CustomBoardSheet", "WordsModes", "CustomRoundSheet", "ChallengeSheet", "LassoModes"])
            visitSheet(sheet, {
                navigator: window.navigator
            });
    }

    function tourProximity() {
        const game = app.proximity;
        window.navigator.openGame("proximity", "classic");
        game.press(44);
        game.guide.aid = 1;
        visit("ProximityPage");
        visitMenu("ProximityPage");
        visitSheet("ProximityHelp");
        Harness.dealBoard([0]);
        visit("ProximityPage-restore");
        game.press(0);
        visitResult("ProximityPage");
        game.open("lesson");
        for (let step = -1; game.firstMarked >= 0; game.press(game.firstMarked)) {
            if (step === game.guide.step)
                continue;
            step = game.guide.step;
            visit(`ProximityPage-lesson-${step + 1}`);
            if (step === 1)
                visitSheet("TableSheet", {
                    game
                });
        }
        visit("ProximityPage-lesson-won");
        for (const level of [25, 11, 1]) {
            game.playLevel(level);
            visit(`ProximityPage-level-${level}`);
        }
        game.press(4);
        visit("ProximityPage-level-won");
        window.navigator.back();
        visitPage("LevelsPage", {
            title: window.navigator.phrases.game("proximity"),
            session: game.session
        });
        app.editor.paste("0110/0x");
        window.navigator.open("EditorPage", {
            editor: app.editor
        });
        visit("EditorPage");
        visitSheet("ShapeSheet", {
            editor: app.editor
        });
        window.navigator.back();
    }

    function tourWords() {
        const game = app.words;
        Harness.dealWord("maison", "fr");
        window.navigator.showGame("words");
        for (const word of ["pommes", "marins", "wwwwww"])
            enterWord(word);
        visit("WordsPage");
        visitSheet("WordsHelp");
        window.navigator.show("CoachSheet", {
            game,
            showsBest: true,
            showsWords: true
        });
        tryVerify(() => shows("Best guess") || shows("Meilleur essai"), 60000);
        visit("CoachSheet");
        keyClick(Qt.Key_Escape);
        game.suggest("maison");
        game.guess();
        visitResult("WordsPage");
        window.navigator.open("ReviewPage", {
            game
        });
        tryVerify(() => window.navigator.currentItem.tries.length > 0, 60000);
        visit("ReviewPage");
        window.navigator.back();
        game.dealer.playCustom(8, "fr", {
            tries: 12,
            hard: true
        });
        visit("WordsPage-longest");
        game.giveUp();
        visit("WordsPage-lost");
        window.navigator.back();
        window.navigator.show("ImportSheet", {
            lists: app.wordLists,
            language: "fr",
            file: Qt.resolvedUrl("../samples/word-files/untidy.txt")
        });
        item("maison, école");
        visit("ImportSheet");
        AccessTree.pressAction(item(app.language.current === "fr" ? "Ajouter" : "Add"));
        visitPage("ListsPage", {
            lists: app.wordLists
        });
    }

    function tourLasso() {
        const game = app.lasso;
        // Words was played by keyboard, and Lasso's tips follow the means of input.
        mouseClick(window.contentItem, 1, 1);
        window.navigator.openGame("lasso", "");
        visit("MatchPage-first");
        visitSheet("LassoHelp");
        visitSheet("SpeedSheet", {
            game
        });
        game.playLevel(3);
        game.selectGuards(outpost(0), 5, 0);
        game.sendTo(outpost(2));
        playLasso(12);
        visit("MatchPage");
        game.selectAll();
        game.sendTo(Qt.point(1, 1));
        visit("MatchPage-misdirected");
        playLasso(170);
        visitResult("MatchPage");
        window.navigator.openGame("lasso", "sandbox");
        game.selectAll();
        visit("SandboxPage");
        window.navigator.openGame("lasso", "drill");
        visit("DrillPage");
        visitSheet("DrillHelp");
        playLasso(61);
        visit("DrillPage-result");
        window.navigator.back();
    }

    function tourRecords() {
        for (const game of ["proximity", "words", "lasso"]) {
            const session = app.session(game);
            window.navigator.openGame(game, "daily");
            (game === "lasso" ? app.lasso.match : app[game]).giveUp();
            visit(`daily-${game}`);
            window.navigator.back();
            tryVerify(() => session.records.played > 1);
            visitPage("StatisticsPage", {
                session
            }, `-${game}`);
        }
        visitPage("CalendarPage", {
            session: app.session("words")
        });
        app.proximity.open("classic");
        app.proximity.press(3);
        Harness.reportLost("words-results");
        visit("HomePage-notice");
        app.notices.dismiss();
        visit("HomePage-under-way");
    }

    function tour(onEachScreen) {
        visitor = onEachScreen;
        tourShell();
        tourProximity();
        tourWords();
        tourLasso();
        tourRecords();
    }
}
