pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Tercet.Words

SessionPage {
    id: page

    required property GuessModel game
    readonly property string language: navigator.app.language.current
    readonly property int keyHeight: Theme.target + (height >= 700 ? Theme.gap : 0)
    readonly property bool leadsToClassic: {
        const isOneOff = [WordsMode.Daily, WordsMode.Replay, WordsMode.Shared].includes(session.mode);
        return isOneOff && game.modeLike === WordsMode.Classic;
    }
    readonly property bool aided: navigator.app.settings.typingAids
    //: Starts a round on a new word.
    readonly property string againText: {
        if (session.mode === WordsMode.Missed)
            return qsTr("Next word");
        return leadsToClassic ? qsTr("Play Classic") : qsTr("Play again");
    }
    readonly property string refusal: {
        switch (game.refusal || (aided ? game.foreseen : GuessModel.NotRefused)) {
        case GuessModel.TooShort:
            return qsTr("Too short: the word has %n letter(s).", "", game.length);
        case GuessModel.Repeated:
            return qsTr("You have already tried %1.").arg(game.word);
        case GuessModel.NotAWord:
            return qsTr("%1 is not in the word list.").arg(game.word);
        case GuessModel.BreaksHardMode:
            if (game.unmetPlace > 0)
                return qsTr("Hard mode: letter %1 must be %2.").arg(game.unmetPlace).arg(game.unmetLetter);
            return qsTr("Hard mode: use %1 %n times.", "", game.unmetCount).arg(game.unmetLetter);
        default:
            return "";
        }
    }
    readonly property string doubt: {
        const cells = aided ? Array.from(game.ruledOut) : [];
        return cells.length > 0 ? qsTr("The marks rule out %1 there.").arg(game.draft[cells[cells.length - 1]]) : "";
    }
    readonly property string clue: {
        return game.clue && game.boardCount > 1 ? qsTr("Board %1: %2").arg(game.clueBoard).arg(game.clue) : game.clue;
    }
    readonly property string answerText: {
        return (game.boardCount > 1 ? qsTr("The words were %1.") : qsTr("The word was %1.")).arg(game.answer);
    }
    readonly property string advice: {
        if (game.over)
            return answerText;
        const triesLeft = game.tries - game.played;
        if (game.language !== language && game.language === "fr")
            return qsTr("A French word: %n tries left.", "", triesLeft);
        if (game.language !== language)
            return qsTr("An English word: %n tries left.", "", triesLeft);
        if (game.played === 0 && game.listName)
            return qsTr("The word is from “%1”.").arg(game.listName.slice(0, 24));
        if (game.played === 0 && game.givesFirstLetter)
            return qsTr("Type a word of %n letter(s) that begins with %1.", "", game.length).arg(game.given[0]);
        if (game.played === 0 && game.boardCount > 1)
            return qsTr("Each word that you type plays on every board.");
        if (game.played === 0 && game.dodges)
            return qsTr("The secret dodges every guess that it can. Corner it.");
        if (game.played === 0)
            return qsTr("Type any word of %n letter(s).", "", game.length);
        return qsTr("%n tries left.", "", triesLeft);
    }

    signal notebookWanted

    function type(text: string): bool {
        const hasRoom = game.cursor < game.length;
        const isLetter = game.type(text);
        if (isLetter && hasRoom)
            feedback.cue(Feedback.Typed);
        return isLetter;
    }

    function erase(): void {
        if (game.draft !== "")
            feedback.cue(Feedback.Typed);
        game.erase();
    }

    function refuse(): void {
        tries.shake();
        feedback.cue(Feedback.Refused);
    }

    // A note for each tile, as it turns.
    function soundOut(marks: var): void {
        Array.from(marks).forEach((mark, place) => {
            feedback.cue(Feedback.Far + mark - GuessModel.Absent, (place + 0.5) * Theme.beat);
        });
    }

    function handleKey(event: KeyEvent): void {
        // Windows reports AltGr, which types letters, as Ctrl+Alt.
        const held = event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier);
        if (game.over || (held && held !== (Qt.ControlModifier | Qt.AltModifier)))
            return;
        if (event.key === Qt.Key_Backspace)
            erase();
        else if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter)
            game.guess();
        else if (event.key === Qt.Key_Left || event.key === Qt.Key_Right)
            game.moveCursor(game.cursor + (event.key === Qt.Key_Left ? -1 : 1));
        else if (!type(event.text))
            return;
        event.accepted = true;
        if (!game.over)
            board.forceActiveFocus();
    }

    puzzleSummary: {
        const parts = [qsTr("%n letter(s)", "", game.length)];
        if (game.modeLike !== WordsMode.Classic && [WordsMode.Replay, WordsMode.Shared].includes(session.mode))
            parts.unshift(info.modeName(game.modeLike, 0));
        if (game.hard)
            parts.push(qsTr("hard", "hard mode"));
        return parts.join(" · ");
    }
    newGameText: leadsToClassic ? againText : qsTr("New game")
    boardSize: geometry.wantedSize
    wantsGuide: info.game.results.played < 3
    showsTipPicture: info.game.results.played === 0 && game.played > 0 && !hasRoomForGuide && !refusal && !clue && !finished
    panelWidth: showsResult ? Theme.panelWidth + 2 * Theme.target : Theme.readingWidth - Theme.pictureSize
    statusInTall: false
    controlsReach: wide ? Theme.gap : margin
    tip: refusal || clue || doubt || advice
    tipIsWarning: refusal !== ""
    tipIsAdvice: !refusal && clue !== ""
    tipLines: clue ? 3 : 1

    Keys.onPressed: event => handleKey(event)

    onGiveUp: game.giveUp()

    help: WordsHelp {
        game: page.game
    }

    gameActions: [
        T.Action {
            id: reviewAction

            text: qsTr("Review")
            enabled: page.finished && page.game.played > 0
            onTriggered: page.navigator.open(review)
        },
        T.Action {
            text: qsTr("Notebook")
            onTriggered: page.notebookWanted()
        }
    ]

    tools: IconButton {
        iconName: "bulb"
        text: qsTr("Coach")
        enabled: !page.finished
        onClicked: page.navigator.show(coach)
    }

    board: GuessBoards {
        id: tries

        game: page.game
        sizes: geometry
        aided: page.aided
        onGuessed: (spoken, marks) => {
            page.soundOut(marks);
            page.say(page.game.over ? `${spoken}.` : `${spoken}. ${page.advice}`);
        }
    }

    status: RowLayout {
        Stat {
            value: page.game.length
            label: qsTr("letters")
        }

        Stat {
            value: `${page.game.played} / ${page.game.tries}`
            label: qsTr("tries used")
        }
    }

    tipPicture: MarkStrip {}

    guide: MarkLegend {
        counted: page.game.counted
    }

    controls: ColumnLayout {
        LetterKeyboard {
            Layout.fillWidth: true
            Layout.preferredWidth: 0
            game: page.game
            layout: page.navigator.app.settings.keyboard
            language: page.language
            keyHeight: page.keyHeight
            boardColumns: geometry.columns
            margin: page.controlsReach
            visible: !page.game.over
            onTyped: letter => page.type(letter)
            onErased: page.erase()
        }

        PillButton {
            text: page.againText
            primary: true
            visible: page.game.over
            Layout.margins: page.controlsReach
            Layout.topMargin: 0
            onClicked: page.info.game.playAgain()
        }
    }

    result: WordsResult {
        host: page
        game: page.game
        againText: page.againText
        spokenAnswer: page.answerText
        onReviewWanted: reviewAction.trigger()
    }

    BoardsLayout {
        id: geometry

        game: page.game
        room: page.boardRoom
        comfortablePitch: page.keyHeight + Theme.tight
    }

    Connections {
        function onRefused(): void {
            page.refuse();
            page.repeatTip();
        }

        function onOverflowed(): void {
            page.refuse();
            page.say(qsTr("Too long: the word has %n letter(s).", "", page.game.length));
        }

        target: page.game
    }

    Component {
        id: review

        ReviewPage {
            subtitle: page.answerText
            ground: page.ground
            navigator: page.navigator
            game: page.game
        }
    }

    Component {
        id: coach

        CoachSheet {
            game: page.game
        }
    }
}
