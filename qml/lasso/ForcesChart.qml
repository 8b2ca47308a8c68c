pragma ComponentBehavior: Bound

import QtQuick

// Both sides' units over a match: the player's above the line, the opponent's below it.
Item {
    id: chart

    required property list<var> samples
    readonly property real most: Math.max(1, ...Array.from(samples, sample => Math.max(sample.x, sample.y)))
    readonly property real slot: width / Math.max(samples.length, 1)

    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("Units over time: yours above, the rival’s below")

    Repeater {
        model: chart.samples.length

        Item {
            id: column

            required property int index
            readonly property point sample: chart.samples[index] ?? Qt.point(0, 0)

            x: Math.round(index * chart.slot)
            y: Math.round(chart.height / 2)
            width: Math.max(1, Math.round((index + 1) * chart.slot) - x - 1)

            Rectangle {
                y: -height - 1
                width: column.width
                height: Math.round((chart.height / 2 - 1) * column.sample.x / chart.most)
                color: Theme.player
            }

            Rectangle {
                y: 1
                width: column.width
                height: Math.round((chart.height / 2 - 1) * column.sample.y / chart.most)
                color: Theme.opponent
            }
        }
    }
}
