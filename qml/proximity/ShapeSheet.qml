import QtQuick
import Tercet.Proximity

Sheet {
    id: sheet

    required property EditorModel editor

    title: qsTr("Size and rule")

    ShapeFields {
        columns: sheet.editor.columns
        rows: sheet.editor.rows
        cornerRule: sheet.editor.cornerRule
        forPuzzle: sheet.editor.puzzle
        onReshaped: (width, height, corner) => sheet.editor.reshape(width, height, corner)
    }
}
