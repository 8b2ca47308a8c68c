pragma ComponentBehavior: Bound

import QtQuick
import Tercet.Shell

// One player's tries at a puzzle, in small.
Column {
    id: path

    required property string title
    required property RowModel tries
    required property bool won
    readonly property string outcome: won ? qsTr("%n tries", "", tries.count) : qsTr("Not found")

    spacing: Theme.tight - 1

    Accessible.role: Accessible.Grouping
    Accessible.name: `${title}, ${outcome}`

    FittedText {
        width: path.width
        text: `${path.title} · ${path.outcome}`
        font.pixelSize: Theme.captionSize
    }

    Repeater {
        model: path.tries

        GuessRow {
            x: Math.round((path.width - width) / 2)
            pitch: Math.max(Theme.gap, Math.min(Theme.target - Theme.gap, path.width / Math.max(length, 1)))
            played: true
        }
    }
}
