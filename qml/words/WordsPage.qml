pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tercet.Models

SessionPage {
    id: page

    required property GuessModel game
    readonly property string language: navigator.app.language.current
    readonly property string refusal: {
        switch (game.refusal) {
        case GuessModel.TooShort:
            return qsTr("Too short: the word has %n letter(s).", "", game.length);
        case GuessModel.TooLong:
            return qsTr("Too long: the word has %n letter(s).", "", game.length);
        case GuessModel.NotAWord:
            return qsTr("%1 is not in the word list.").arg(game.draft);
        default:
            return "";
        }
    }
    readonly property string advice: {
        if (game.over)
            return qsTr("The word was %1.").arg(game.answer);
        if (game.language !== language)
            return game.language === "fr" ? qsTr("A French word: %n tries left.", "", game.tries - game.played) : qsTr("An English word: %n tries left.", "", game.tries - game.played);
        if (game.played === 0)
            return qsTr("Type any word of %n letter(s).", "", game.length);
        return qsTr("%n tries left.", "", game.tries - game.played);
    }

    function handleKey(event: KeyEvent): void {
        // Windows reports AltGr, which types letters, as Ctrl+Alt.
        const held = event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier);
        if (game.over || (held && held !== (Qt.ControlModifier | Qt.AltModifier)))
            return;
        if (event.key === Qt.Key_Backspace)
            game.erase();
        else if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter)
            game.guess();
        else if (event.key === Qt.Key_Left || event.key === Qt.Key_Right)
            game.moveCursor(game.cursor + (event.key === Qt.Key_Left ? -1 : 1));
        else if (!game.type(event.text))
            return;
        event.accepted = true;
        if (!game.over)
            board.forceActiveFocus();
    }

    session: game.session
    puzzleSummary: qsTr("%n letter(s)", "", game.length)
    resultSummary: `${game.won ? game.played : "X"}/${game.tries}\n${game.markGrid}`.trim()
    help: "WordsHelp"
    boardAspect: wide && spacious ? game.length / game.tries : 0
    panelWidth: Theme.columnWidth - Theme.pictureSize
    statusInTall: false
    tip: refusal || advice
    tipIsWarning: refusal !== ""
    tipLines: 1

    Keys.onPressed: event => handleKey(event)

    onNewGame: game.newGame()
    onGiveUp: game.giveUp()

    board: GuessBoard {
        game: page.game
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

    guide: MarkLegend {}

    controls: ColumnLayout {
        LetterKeyboard {
            Layout.fillWidth: true
            Layout.preferredWidth: 0
            game: page.game
            rows: page.language === "fr" ? ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"] : ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"]
            keyHeight: page.height >= 700 ? Theme.target + Theme.gap : Theme.target
            visible: !page.game.over
        }

        PillButton {
            text: qsTr("Play again")
            primary: true
            visible: page.game.over
            onClicked: page.game.newGame()
        }
    }

    result: ResultSheet {
        id: result

        host: page
        heading: page.game.won ? qsTr("You won in %n tries", "", page.game.played) : qsTr("You lost")
        detail: page.game.won ? "" : qsTr("The word was")
        onPlayAgain: page.game.newGame()

        Row {
            Layout.alignment: Qt.AlignHCenter
            spacing: Theme.tight

            Accessible.role: Accessible.StaticText
            Accessible.name: qsTr("The word was %1.").arg(page.game.answer)

            Repeater {
                model: page.game.answer.split("")

                Tile {
                    required property string modelData

                    letter: modelData
                    size: page.spacious ? Theme.target : Theme.target - Theme.gap
                    mark: page.game.won ? GuessModel.Correct : GuessModel.Unmarked
                    outline: Theme.text
                }
            }
        }

        TriesChart {
            Layout.fillWidth: true
            records: page.session.records
            highlighted: page.game.won ? page.game.played : -1
            barHeight: Theme.pad + Theme.focusWidth
            visible: result.roomy && page.height >= 700
        }
    }
}
