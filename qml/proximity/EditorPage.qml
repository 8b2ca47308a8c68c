pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Tercet.Proximity

GamePage {
    id: page

    required property ProximityGame game
    readonly property EditorModel editor: game.editor
    readonly property bool playable: editor.verdict === EditorModel.Playable
    // An open board that cannot be won has a code all the same.
    readonly property bool hasCode: playable || (!editor.puzzle && editor.verdict === EditorModel.NoSolution)
    // A phone on its side has room for one row of buttons. The others are in the menu.
    readonly property bool cramped: wide && textHeight < 360
    property string brushName
    readonly property string problem: {
        const quoting = sentence => editor.problemFacts.reduce((text, fact) => text.arg(fact), sentence);
        switch (editor.problem) {
        case EditorModel.Empty:
        case EditorModel.NotText:
            return qsTr("The clipboard holds no board. Copy rows of “0” and “1”, or of “.” and “#”.");
        case EditorModel.TooLong:
            return qsTr("That text is past the limit of 64 KiB.");
        case EditorModel.StrayCharacter:
            return quoting(qsTr("Line %1, column %2: “%3” is not a piece. " //
            + "Use “0” and “1”, or “.” and “#”."));
        case EditorModel.RaggedRow:
            return quoting(qsTr("Line %1, column %2: this row is %3 wide, " //
            + "but the first is %4."));
        case EditorModel.BadSize:
            return quoting(qsTr("That board is %1 × %2, but a side must be 3 to 30."));
        case EditorModel.BadCode:
            return codeProblems.sentence(editor.codeProblem);
        case EditorModel.OtherGame:
            return qsTr("That code is not one of Proximity’s. “Open a code”, on the home page, opens any game.");
        case EditorModel.TooLargeForAPuzzle:
            return qsTr("A puzzle has at most 12 pieces a side. Make the board smaller first.");
        default:
            return "";
        }
    }

    title: qsTr("Editor")
    subtitle: qsTr("Proximity · %1 × %2").arg(editor.columns).arg(editor.rows)
    boardSize: pieceBoard.aspect > 0 ? fitted(pieceBoard.aspect) : boardRoom
    tip: {
        if (problem)
            return problem;
        if (editor.verdict === EditorModel.SeveralSolutions)
            return qsTr("Some presses cancel each other out. Make more pieces square.");
        if (editor.verdict === EditorModel.NoSolution)
            return qsTr("Only some patterns can be won. Turn other pieces, or Scramble.");
        if (editor.showsSolution && editor.par > 0)
            return qsTr("The marked presses win it, in any order.");
        if (editor.brush === EditorModel.SideBrush && !editor.puzzle)
            return qsTr("Tap or drag to paint pieces. Add fixed ones to make a puzzle.");
        return qsTr("%1: tap or drag on the board.").arg(brushName);
    }
    statusHeight: 1.5 * Theme.titleSize
    tipIsWarning: problem !== ""
    offersGames: true

    actions: [
        T.Action {
            text: qsTr("Size")
            enabled: page.cramped
            onTriggered: page.navigator.show(shape)
        },
        T.Action {
            text: page.editor.hasCounts ? qsTr("Remove the tallies") : qsTr("Add tallies")
            enabled: page.cramped
            onTriggered: page.editor.hasCounts = !page.editor.hasCounts
        },
        T.Action {
            text: qsTr("Paste")
            enabled: page.cramped
            onTriggered: clipboard.paste()
        },
        T.Action {
            text: qsTr("Clear the board")
            onTriggered: page.editor.clear()
        },
        T.Action {
            text: qsTr("Scramble")
            onTriggered: page.editor.scramble()
        },
        T.Action {
            text: qsTr("Share")
            enabled: page.hasCode
            onTriggered: page.sharing.send(() => `Tercet · ${page.subtitle}\n${page.editor.code}`, false)
        }
    ]

    board: PieceBoard {
        id: pieceBoard

        pieces: page.editor
        keyboardInUse: page.navigator.keyboard.inUse
        paints: true
        onPressedPiece: page.feedback.cue(Feedback.Pressed)
        onStrokeBegun: piece => press(piece)
        onStrokeReached: piece => page.editor.paint(piece)
    }

    status: FittedText {
        text: {
            switch (page.editor.verdict) {
            case EditorModel.Solved:
                return qsTr("Every piece matches");
            case EditorModel.NoSolution:
                return page.editor.puzzle ? qsTr("No solution") : qsTr("This board cannot be won");
            case EditorModel.SeveralSolutions:
                return qsTr("More than one solution");
            default:
                if (page.editor.puzzle)
                    return qsTr("One solution · grade: %1") //
                    .arg((page.info as ProximityInfo).gradeName(page.editor.grade));
                return qsTr("Can be won in %n press(es)", "", page.editor.par);
            }
        }
        color: page.editor.verdict <= EditorModel.Solved ? Theme.text : Theme.warning
        font.pixelSize: Theme.titleSize
        Accessible.ignored: false
    }

    controls: ColumnLayout {
        spacing: page.spacious ? Theme.gap : Theme.tight

        Brushes {
            editor: page.editor
            columns: !page.wide && page.boardRoom.width >= 8 * Theme.target ? 8 : 4
            Component.onCompleted: page.brushName = Qt.binding(() => names[editor.brush])
        }

        ButtonRow {
            visible: !page.cramped

            PillButton {
                text: qsTr("Size")
                onClicked: page.navigator.show(shape)
            }

            TogglePill {
                text: qsTr("Tallies")
                active: page.editor.hasCounts
                onClicked: page.editor.hasCounts = !active
            }

            PillButton {
                text: qsTr("Paste")
                onClicked: clipboard.paste()
            }
        }

        ButtonRow {
            ToolPill {
                text: qsTr("Undo")
                glyph: "undo"
                compact: true
                repeats: true
                enabled: page.editor.canUndo
                onClicked: page.editor.undo()
            }

            PillButton {
                text: !page.playable ? qsTr("Scramble") : page.editor.showsSolution ? qsTr("Hide") : qsTr("Solve")
                onClicked: {
                    if (page.playable)
                        page.editor.showsSolution = !page.editor.showsSolution;
                    else
                        page.editor.scramble();
                }
            }

            PillButton {
                text: qsTr("Play")
                primary: true
                enabled: page.playable
                onClicked: page.game.playEdited()
            }
        }
    }

    Shortcut {
        sequences: [StandardKey.Undo]
        enabled: page.inView
        onActivated: {
            page.dropHeldPresses();
            page.editor.undo();
        }
    }

    Shortcut {
        sequences: [StandardKey.Paste]
        enabled: page.inView
        onActivated: {
            page.dropHeldPresses();
            clipboard.paste();
        }
    }

    CodeProblems {
        id: codeProblems

        app: page.navigator.app
    }

    Component {
        id: shape

        ShapeSheet {
            editor: page.editor
        }
    }

    Clipboard {
        id: clipboard

        onPasted: text => page.editor.paste(text)
    }
}
