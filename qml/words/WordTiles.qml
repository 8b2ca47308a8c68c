pragma ComponentBehavior: Bound

import QtQuick

// A word on tiles, as large as there is room for.
Row {
    id: row

    required property string word
    required property real room
    property int largest: Theme.target

    spacing: Theme.tight

    Accessible.role: Accessible.StaticText

    Repeater {
        model: row.word.split("")

        Tile {
            required property string modelData

            letter: modelData
            size: Math.max(Theme.gap, Math.min(row.largest, row.room / Math.max(row.word.length, 1) - row.spacing))
            outline: Theme.text
        }
    }
}
