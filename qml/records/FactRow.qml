import QtQuick
import QtQuick.Layouts

// A line of a table: what it is about on the left, and its figures on the right.
RowLayout {
    id: row

    required property string label
    required property string value
    property string note
    property string valueNote

    Layout.fillWidth: true
    spacing: Theme.gap

    TextStack {
        BodyText {
            text: row.label
        }

        Caption {
            text: row.note
            visible: text !== ""
        }
    }

    ColumnLayout {
        Layout.fillWidth: false
        spacing: 0

        BodyText {
            Layout.alignment: Qt.AlignRight
            text: row.value
            wrapMode: Text.NoWrap
            font.weight: Font.Bold
        }

        Caption {
            Layout.alignment: Qt.AlignRight
            text: row.valueNote
            wrapMode: Text.NoWrap
            visible: text !== ""
        }
    }
}
