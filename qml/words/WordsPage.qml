pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Tercet.Models

GamePage {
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
            return game.language === "fr" ? qsTr("This round’s word is French.") : qsTr("This round’s word is English.");
        if (game.played === 0)
            return qsTr("Type any word of %n letter(s).", "", game.length);
        return qsTr("%n tries left", "", game.tries - game.played);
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
        else if (!game.type(event.text))
            return;
        event.accepted = true;
        if (!game.over)
            board.forceActiveFocus();
    }

    title: qsTr("Words")
    subtitle: qsTr("Classic · %n letter(s)", "", game.length)
    help: "WordsHelp"
    finished: game.over
    boardAspect: wide && spacious ? game.length / game.tries : 0
    panelWidth: Theme.columnWidth - Theme.pictureSize
    statusInTall: false
    tip: refusal || advice
    tipIsWarning: refusal !== ""
    tipLines: 1

    Keys.onPressed: event => handleKey(event)

    actions: [
        Action {
            text: qsTr("New game")
            onTriggered: page.game.newGame()
        }
    ]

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
            Layout.fillWidth: true
            text: qsTr("Play again")
            primary: true
            visible: page.game.over
            onClicked: page.game.newGame()
        }
    }

    result: ResultSheet {
        heading: page.game.won ? qsTr("You won in %n tries", "", page.game.played) : qsTr("You lost")
        detail: page.game.won ? "" : qsTr("The word was")
        onPlayAgain: page.game.newGame()

        Row {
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
    }
}
