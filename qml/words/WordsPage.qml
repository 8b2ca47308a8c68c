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
    readonly property PackModel pack: game.pack
    readonly property RoundTips tips: RoundTips {
        game: page.game
        language: page.language
        aided: page.aided
        forNewcomer: page.info.game.results.played < 10
    }

    signal notebookWanted

    puzzleSummary: {
        if (pack.active)
            return pack.name;
        const parts = [qsTr("%n letter(s)", "", game.length)];
        if (game.modeLike !== WordsMode.Classic && [WordsMode.Replay, WordsMode.Shared].includes(session.mode))
            parts.unshift(info.modeName(game.modeLike, 0));
        if (game.hard)
            parts.push(qsTr("hard", "hard mode"));
        return parts.join(" · ");
    }
    title: pack.active ? qsTr("Word %1 of %2").arg(pack.number).arg(pack.total) : modeName
    subtitle: {
        const name = pack.name.length > 16 && textWidth < 600 ? `${pack.name.slice(0, 15)}…` : pack.name;
        const ofPack = session.mode === WordsMode.SecondGo ? modeName : name;
        const used = game.played > 0 && !game.over ? `${game.played}/${game.tries}` : "";
        const parts = day ? [day, used, puzzleSummary] : [puzzleSummary, used];
        return pack.active ? ofPack : [info.title, ...parts].filter(Boolean).join(" · ");
    }
    newGameText: {
        if (pack.active)
            return qsTr("Start the pack again");
        return leadsToClassic ? againText : qsTr("New game");
    }
    boardSize: geometry.wantedSize
    wantsGuide: info.game.results.played < 3 && !game.over && pack.number <= 3
    showsTipPicture: {
        const isFirstRound = info.game.results.played === 0 && pack.number <= 1 && game.played > 0 && !game.over;
        return isFirstRound && !hasRoomForGuide && !tips.refusal && !tips.clue && !tips.lesson;
    }
    panelWidth: showsResult ? Theme.panelWidth + 2 * Theme.target : Theme.readingWidth - Theme.pictureSize
    statusInTall: false
    controlsReach: wide ? Theme.gap : margin
    tip: tips.refusal || tips.clue || tips.doubt || tips.lesson || tips.advice
    tipIsWarning: tips.refusal !== ""
    tipIsAdvice: !tips.refusal && (tips.clue !== "" || (pack.active && game.over))
    tipLines: pack.longestClue > 90 ? 5 : tips.clue || pack.active ? 3 : 1

    Keys.onPressed: event => typist.handleKey(event)

    onGiveUp: game.giveUp()

    help: WordsHelp {
        game: page.game
    }

    gameActions: [
        T.Action {
            id: reviewAction

            text: qsTr("Review")
            enabled: page.finished && page.game.played > 0 && !page.pack.active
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
        visible: !page.pack.active
        onClicked: page.navigator.show(coach)
    }

    board: GuessBoards {
        id: tries

        game: page.game
        sizes: geometry
        aided: page.aided
        onGuessed: (spoken, marks) => {
            typist.soundOut(marks);
            const more = page.game.over ? [] : [page.tips.lesson, page.tips.advice];
            page.say([`${spoken}.`, ...more].filter(Boolean).join(" "));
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

    tipPicture: MarkStrip {
        counted: page.game.counted
    }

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
            onTyped: letter => typist.type(letter)
            onErased: typist.erase()
        }

        PillButton {
            text: page.againText
            primary: true
            visible: page.game.over && !page.pack.active
            Layout.margins: page.controlsReach
            Layout.topMargin: 0
            onClicked: page.info.game.playAgain()
        }

        Deferred {
            Layout.fillWidth: true
            Layout.margins: page.controlsReach
            Layout.topMargin: 0
            active: page.game.over && page.pack.active
            component: PackPanel {
                game: page.game
                onResultWanted: page.resultDismissed = false
            }
        }
    }

    result: pack.active ? packResult : roundResult

    Component {
        id: roundResult

        RoundResult {
            host: page
            game: page.game
            againText: page.againText
            spokenAnswer: page.tips.answerText
            onReviewWanted: reviewAction.trigger()
        }
    }

    Component {
        id: packResult

        PackResult {
            host: page
            game: page.info.game as WordsGame
            onReplyWanted: page.navigator.show(reply)
        }
    }

    Component {
        id: reply

        ReplySheet {
            game: page.info.game as WordsGame
        }
    }

    Typist {
        id: typist

        host: page
        game: page.game
        boards: tries
    }

    BoardsLayout {
        id: geometry

        game: page.game
        room: page.boardRoom
        comfortablePitch: page.keyHeight + Theme.tight
    }

    Connections {
        // What follows a pack's word stands where Enter was, and the next word must take the keys.
        function onProgressed(): void {
            if (!page.pack.active)
                return;
            page.ClickGuard.arm();
            if (!page.game.over)
                Qt.callLater(page.takeFocus);
        }

        target: page.game
    }

    Component {
        id: review

        ReviewPage {
            subtitle: page.tips.answerText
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
