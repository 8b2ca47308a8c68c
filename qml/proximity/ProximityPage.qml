pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tercet.Models

SessionPage {
    id: page

    required property GridModel game

    session: game.session
    puzzleSummary: `${game.columns} × ${game.rows}`
    resultSummary: game.won ? qsTr("Won in %n move(s), %1", "", game.moves).arg(phrases.duration(session.seconds)) : qsTr("Not solved")
    help: "ProximityHelp"
    boardAspect: game.columns / game.rows
    tip: finished ? resultSummary : game.moves === 0 ? qsTr("Press a piece to turn it and its neighbours. Make them all match.") : qsTr("Either side wins. Try one row at a time.")

    onNewGame: game.newGame()
    onGiveUp: game.giveUp()

    board: PieceBoard {
        game: page.game
    }

    status: RowLayout {
        Stat {
            value: page.game.moves
            label: qsTr("move(s)", "follows the number", page.game.moves)
        }

        Stat {
            value: page.game.matching
            label: qsTr("matching")
        }

        Stat {
            value: page.phrases.duration(page.session.seconds)
            label: qsTr("time")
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
            text: qsTr("The corner also turns its diagonal neighbour.")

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
            text: qsTr("Undo")
            enabled: page.game.canUndo
            visible: !page.finished
            onClicked: page.game.undo()
        }

        PillButton {
            text: qsTr("Redo")
            enabled: page.game.canRedo
            visible: !page.finished
            onClicked: page.game.redo()
        }

        PillButton {
            Layout.columnSpan: page.wide ? 2 : 1
            text: qsTr("Restart")
            enabled: page.game.moves > 0 || page.finished
            onClicked: page.game.restart()
        }

        PillButton {
            Layout.columnSpan: 2
            text: qsTr("Play again")
            primary: true
            visible: page.finished
            onClicked: page.game.newGame()
        }
    }

    result: ResultSheet {
        host: page
        heading: page.game.won ? qsTr("You won in %n move(s)", "", page.game.moves) : qsTr("You lost")
        detail: page.game.won ? qsTr("Time: %1").arg(page.phrases.duration(page.session.seconds)) : qsTr("You gave up on this board.")
        onPlayAgain: page.game.newGame()
    }

    Shortcut {
        sequences: [StandardKey.Undo]
        enabled: page.inView
        onActivated: page.game.undo()
    }

    Shortcut {
        sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]
        enabled: page.inView
        onActivated: page.game.redo()
    }
}
