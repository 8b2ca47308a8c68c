pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Tercet.Proximity

GamePage {
    id: page

    required property ProximityGame game
    readonly property EditorModel editor: game.editor
    readonly property bool isPuzzle: !editor.winnable || editor.par > 0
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
            return qsTr("That code is mistyped, or is not a Proximity board.");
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
        if (!editor.winnable)
            return qsTr("At this size, only some patterns can be won. Turn other pieces.");
        if (editor.showsSolution && editor.par > 0)
            return qsTr("The marked presses win it, in any order.");
        return qsTr("Tap or drag to paint pieces, or paste a board.");
    }
    statusHeight: 1.5 * Theme.titleSize
    tipIsWarning: problem !== ""
    offersGames: true

    actions: [
        T.Action {
            text: qsTr("Clear the board")
            onTriggered: page.editor.clear()
        },
        T.Action {
            text: qsTr("Share")
            enabled: page.isPuzzle
            onTriggered: page.sharing.send(() => `Tercet · ${page.subtitle}\n${page.editor.code}`, false)
        }
    ]

    board: PieceBoard {
        id: pieceBoard

        pieces: page.editor
        keyboardInUse: page.navigator.keyboard.inUse
        paints: true
        onPressedPiece: page.feedback.cue(Feedback.Pressed)
        onPainted: piece => page.editor.paint(piece)
    }

    status: FittedText {
        text: {
            if (!page.editor.winnable)
                return qsTr("This board cannot be won");
            if (page.isPuzzle)
                return qsTr("Can be won in %n press(es)", "", page.editor.par);
            return qsTr("Every piece matches");
        }
        color: page.editor.winnable ? Theme.text : Theme.warning
        font.pixelSize: Theme.titleSize
        Accessible.ignored: false
    }

    controls: ColumnLayout {
        spacing: Theme.gap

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
                text: qsTr("Size")
                onClicked: page.navigator.show(shape)
            }

            PillButton {
                text: qsTr("Paste")
                onClicked: page.editor.paste(page.sharing.clipboard.paste())
            }
        }

        ButtonRow {
            PillButton {
                text: page.editor.showsSolution ? qsTr("Hide") : qsTr("Solve")
                enabled: page.editor.par > 0
                onClicked: page.editor.showsSolution = !page.editor.showsSolution
            }

            PillButton {
                text: qsTr("Play")
                primary: true
                enabled: page.editor.par > 0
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
            page.editor.paste(page.sharing.clipboard.paste());
        }
    }

    Component {
        id: shape

        ShapeSheet {
            editor: page.editor
        }
    }
}
