pragma ComponentBehavior: Bound

import QtQuick

// The latest games as columns, oldest first. A lost game is hollow, and a line marks par.
Item {
    id: chart

    // Newest first, as Records gives them.
    required property list<var> results
    // The field that sets a column's height.
    property string measure: "moves"
    readonly property real tallest: Math.max(1, ...Array.from(results, result => Math.max(result[measure], result.par)))
    readonly property int slot: Math.min(Theme.target, width / Math.max(results.length, 1))
    readonly property int plotHeight: height - Theme.radius

    implicitHeight: 3 * Theme.target

    Rectangle {
        y: chart.height - 1
        width: chart.width
        height: 1
        color: Theme.line
    }

    Repeater {
        model: chart.results

        Item {
            id: column

            required property int index
            required property var modelData

            x: (chart.results.length - 1 - index) * chart.slot
            width: chart.slot
            height: chart.height

            Rectangle {
                id: bar

                anchors.bottom: parent.bottom
                anchors.horizontalCenter: parent.horizontalCenter
                width: Math.round(parent.width * 0.64)
                height: Math.max(Theme.tight, Math.round(chart.plotHeight * column.modelData[chart.measure] / chart.tallest))
                radius: Theme.tight - 1
                color: column.modelData.won ? Theme.accent : Theme.clear
                border.color: column.modelData.won ? Theme.accent : Theme.mutedText
            }

            Rectangle {
                id: parLine

                x: 1
                y: chart.height - Math.round(chart.plotHeight * column.modelData.par / chart.tallest)
                width: parent.width - 2
                height: Theme.tight - 1
                color: Theme.plainSide
                visible: column.modelData.par > 0
            }

            FittedText {
                y: Math.min(bar.y, parLine.y) - height
                width: parent.width
                visible: chart.slot >= Theme.roomy
                text: column.modelData[chart.measure]
                color: Theme.mutedText
                font.pixelSize: Theme.captionSize
            }
        }
    }
}
