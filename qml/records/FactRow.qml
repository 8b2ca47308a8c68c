import QtQuick

// A line of a table: what it is about on the left, and its figures on the right.
Item {
    id: row

    required property string label
    required property string value
    property string note
    property string valueNote

    implicitHeight: Math.max(subject.height, figures.height)

    TextStack {
        id: subject

        width: figures.x - Theme.gap

        BodyText {
            text: row.label
        }

        Caption {
            text: row.note
            visible: text !== ""
        }
    }

    TextStack {
        id: figures

        x: row.width - width
        width: Math.min(Math.ceil(Math.max(figure.implicitWidth, figureNote.implicitWidth)), 0.6 * row.width)

        BodyText {
            id: figure

            text: row.value
            font.weight: Font.Bold
            horizontalAlignment: Text.AlignRight
        }

        Caption {
            id: figureNote

            text: row.valueNote
            visible: text !== ""
            horizontalAlignment: Text.AlignRight
        }
    }
}
