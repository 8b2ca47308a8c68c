pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Tercet.Models

GamePage {
    id: page

    required property EditorModel editor
    readonly property bool isPuzzle: !editor.winnable || editor.par > 0
    readonly property string problem: {
        const error = editor.problem;
        switch (error.kind) {
        case EditorModel.Empty:
        case EditorModel.NotText:
            return qsTr("The clipboard holds no board. Copy rows of “0” and “1”, or of “.” and “#”.");
        case EditorModel.TooLong:
            return qsTr("That text is past the limit of 64 KiB.");
        case EditorModel.StrayCharacter:
            return qsTr("Line %1, column %2: “%3” is not a piece. " //
            + "Use “0” and “1”, or “.” and “#”.").arg(error.line).arg(error.column).arg(error.character);
        case EditorModel.RaggedRow:
            return qsTr("Line %1, column %2: this row is %3 wide, " //
            + "but the first is %4.").arg(error.line).arg(error.column).arg(error.found).arg(error.expected);
        case EditorModel.BadSize:
            return qsTr("That board is %1 × %2, but a side must be 3 to 30.").arg(error.found).arg(error.expected);
        case EditorModel.BadCode:
            return qsTr("That code is mistyped, or is not a Proximity board.");
        default:
            return "";
        }
    }

    title: qsTr("Editor")
    subtitle: qsTr("Proximity · %1 × %2").arg(editor.columns).arg(editor.rows)
    boardAspect: pieceBoard.aspect
    tip: {
        if (problem)
            return problem;
        if (!editor.winnable)
            return qsTr("At this size, only some patterns can be won. Turn other pieces.");
        if (editor.showsSolution && editor.par > 0)
            return qsTr("The marked presses win it, in any order.");
        return qsTr("Tap or drag to paint pieces, or paste a board.");
    }
    tipIsWarning: problem !== ""

    actions: [
        T.Action {
            text: qsTr("Clear the board")
            onTriggered: page.editor.clear()
        },
        T.Action {
            text: qsTr("Share")
            enabled: page.isPuzzle
            onTriggered: page.copy(`Tercet · ${page.subtitle}\n${page.editor.code}`)
        }
    ]

    board: PieceBoard {
        id: pieceBoard

        pieces: page.editor
        keyboardInUse: page.navigator.keyboard.inUse
        paints: true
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
                enabled: page.editor.canUndo
                onClicked: page.editor.undo()
            }

            PillButton {
                text: qsTr("Size")
                onClicked: page.navigator.show("ShapeSheet", {
                    editor: page.editor
                })
            }

            PillButton {
                text: qsTr("Paste")
                onClicked: page.editor.paste(page.clipboard.paste())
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
                onClicked: {
                    const seenSolution = page.editor.solutionSeen;
                    page.navigator.app.openCode(page.editor.code);
                    if (seenSolution)
                        page.navigator.app.session("proximity").markHinted();
                }
            }
        }
    }

    Shortcut {
        sequences: [StandardKey.Undo]
        enabled: page.inView
        onActivated: page.editor.undo()
    }

    Shortcut {
        sequences: [StandardKey.Paste]
        enabled: page.inView
        onActivated: page.editor.paste(page.clipboard.paste())
    }
}
