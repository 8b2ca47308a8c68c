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

    SwitchRow {
        text: qsTr("Counts for rows and columns")
        enabled: Math.max(sheet.editor.columns, sheet.editor.rows) <= 12
        active: sheet.editor.hasCounts
        onClicked: sheet.editor.hasCounts = !active
    }
}
