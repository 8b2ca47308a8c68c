pragma ComponentBehavior: Bound

import QtQuick
import Tercet.Lasso

// Both sides' units over a match: the player's above the line, the opponent's below it.
Item {
    id: chart

    required property RowModel samples
    readonly property real slot: width / Math.max(samples.count, 1)

    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("Units over time: yours above, the rival’s below")

    Repeater {
        model: chart.samples

        Item {
            id: column

            required property int index
            required property real blue
            required property real orange

            x: Math.round(index * chart.slot)
            y: Math.round(chart.height / 2)
            width: Math.max(1, Math.round((index + 1) * chart.slot) - x - 1)

            Rectangle {
                y: -height - 1
                width: column.width
                height: Math.round((chart.height / 2 - 1) * column.blue)
                color: Theme.player
            }

            Rectangle {
                y: 1
                width: column.width
                height: Math.round((chart.height / 2 - 1) * column.orange)
                color: Theme.opponent
            }
        }
    }
}
