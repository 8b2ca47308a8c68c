pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tercet.Words

// The boards, the keyboard and the tips that a round and a pack's word share.
SessionPage {
    id: page

    required property GuessModel game
    // What takes the keyboard's place once the word is over.
    required property Component sequel
    readonly property WordsGame words: info.game as WordsGame
    readonly property string language: navigator.app.language.current
    readonly property int keyHeight: Theme.target + (height >= 700 ? Theme.gap : 0)
    readonly property bool aided: navigator.app.settings.typingAids
    readonly property RoundTips tips: RoundTips {
        game: page.game
        language: page.language
        aided: page.aided
        forNewcomer: page.words.teachesRepeats
    }
    property string clue: tips.clue
    property string advice: tips.advice
    property bool isFirstWord: words.isFirstRound

    // Enter was pressed after the word was over.
    signal enterAfterEnd

    session: game.session
    boardSize: geometry.wantedSize
    wantsGuide: words.teachesMarks && !game.over
    showsTipPicture: {
        const hasFirstMarks = isFirstWord && game.played > 0 && !game.over;
        return hasFirstMarks && !hasRoomForGuide && !tips.refusal && !clue && !tips.lesson;
    }
    panelWidth: showsResult ? Theme.panelWidth + 2 * Theme.target : Theme.readingWidth - Theme.pictureSize
    statusInTall: false
    controlsReach: wide ? Theme.gap : margin
    tip: tips.refusal || clue || tips.doubt || tips.lesson || advice
    tipIsWarning: tips.refusal !== ""
    tipIsAdvice: !tips.refusal && clue !== ""
    tipLines: clue ? 3 : 1

    Keys.onPressed: event => typist.handleKey(event)

    onGiveUp: game.giveUp()

    help: WordsHelp {
        game: page.game
    }

    board: GuessBoards {
        id: tries

        game: page.game
        sizes: geometry
        aided: page.aided
        onGuessed: (spoken, marks) => {
            typist.soundOut(marks);
            const more = page.game.over ? [] : [page.tips.lesson, page.advice];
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

        Deferred {
            Layout.fillWidth: true
            Layout.margins: page.controlsReach
            Layout.topMargin: 0
            active: page.game.over
            component: page.sequel
        }
    }

    Typist {
        id: typist

        host: page
        game: page.game
        boards: tries
        onEnterAfterEnd: page.enterAfterEnd()
    }

    BoardsLayout {
        id: geometry

        game: page.game
        room: page.boardRoom
        comfortablePitch: page.keyHeight + Theme.tight
    }
}
