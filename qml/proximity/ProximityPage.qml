pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Tercet.Models

GamePage {
    id: page

    required property GridModel game

    title: qsTr("Proximity")
    subtitle: qsTr("Classic · %1 × %2").arg(game.columns).arg(game.rows)
    help: "ProximityHelp"
    finished: game.won
    boardAspect: game.columns / game.rows
    tip: game.won ? qsTr("Every piece matches.") : game.moves === 0 ? qsTr("Press a piece to turn it and its neighbours. Make them all match.") : qsTr("Either side wins. Try finishing one row at a time.")

    actions: [
        Action {
            text: qsTr("New game")
            onTriggered: page.game.newGame()
        }
    ]

    board: PieceBoard {
        game: page.game
    }

    status: RowLayout {
        Stat {
            value: page.game.moves
            label: qsTr("move(s)", "follows the number", page.game.moves)
        }

        Stat {
            value: `${page.game.matching} / ${page.game.columns * page.game.rows}`
            label: qsTr("matching")
        }
    }

    guide: ColumnLayout {
        spacing: Theme.pad

        HelpStep {
            text: qsTr("A press turns a cross of five.")

            MiniBoard {
                sides: "010111010"
                tinted: "010111010"
            }
        }

        HelpStep {
            text: qsTr("The corner also turns its diagonal.")

            MiniBoard {
                sides: "110110000"
                tinted: "110110000"
                corner: true
            }
        }
    }

    controls: GridLayout {
        columns: page.wide ? 2 : 3
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        PillButton {
            Layout.fillWidth: true
            text: qsTr("Undo")
            enabled: page.game.canUndo
            visible: !page.game.won
            onClicked: page.game.undo()
        }

        PillButton {
            Layout.fillWidth: true
            text: qsTr("Redo")
            enabled: page.game.canRedo
            visible: !page.game.won
            onClicked: page.game.redo()
        }

        PillButton {
            Layout.fillWidth: true
            Layout.columnSpan: page.wide ? 2 : 1
            text: qsTr("Restart")
            enabled: page.game.moves > 0
            onClicked: page.game.restart()
        }

        PillButton {
            Layout.fillWidth: true
            Layout.columnSpan: 2
            text: qsTr("Play again")
            primary: true
            visible: page.game.won
            onClicked: page.game.newGame()
        }
    }

    result: ResultSheet {
        heading: qsTr("You won in %n move(s)", "", page.game.moves)
        detail: qsTr("Every piece matches.")
        onPlayAgain: page.game.newGame()
    }

    Shortcut {
        sequences: [StandardKey.Undo]
        enabled: page.visible
        onActivated: page.game.undo()
    }

    Shortcut {
        sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]
        enabled: page.visible
        onActivated: page.game.redo()
    }
}
