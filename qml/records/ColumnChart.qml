pragma ComponentBehavior: Bound

import QtQuick

// Each column has a `value`, a `label`, whether it is `filled`, and maybe a `line` to mark.
Item {
    id: chart

    required property list<var> columns
    readonly property real tallest: Math.max(1, ...Array.from(columns, column => Math.max(column.value, column.line ?? 0)))
    readonly property int slot: Math.min(Theme.target, width / Math.max(columns.length, 1))
    readonly property real unit: (height - 1.5 * Theme.captionSize) / tallest

    implicitHeight: 3 * Theme.target

    Rectangle {
        y: chart.height - 1
        width: chart.width
        height: 1
        color: Theme.line
    }

    Repeater {
        model: chart.columns

        Item {
            id: column

            required property int index
            required property var modelData

            x: index * chart.slot
            width: chart.slot
            height: chart.height

            Rectangle {
                id: bar

                anchors.bottom: parent.bottom
                anchors.horizontalCenter: parent.horizontalCenter
                width: Math.round(parent.width * 0.64)
                height: Math.max(Theme.tight, Math.round(chart.unit * column.modelData.value))
                radius: Theme.tight - 1
                color: column.modelData.filled ? Theme.accent : Theme.clear
                border.color: column.modelData.filled ? Theme.accent : Theme.mutedText
            }

            Rectangle {
                id: mark

                x: 1
                y: chart.height - Math.round(chart.unit * (column.modelData.line ?? 0))
                width: parent.width - 2
                height: Theme.tight - 1
                color: Theme.plainSide
                visible: y < chart.height
            }

            FittedText {
                y: Math.min(bar.y, mark.y) - height
                width: parent.width
                visible: chart.slot >= Theme.gap * Theme.textScale * text.length
                text: column.modelData.label
                color: Theme.mutedText
                font.pixelSize: Theme.captionSize
            }
        }
    }
}
