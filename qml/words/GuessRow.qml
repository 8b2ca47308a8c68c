pragma ComponentBehavior: Bound

import QtQuick
import Tercet.Models

// One try. Its tiles turn over in order as their marks arrive.
Row {
    id: row

    required property int index
    required property string letters
    required property list<int> marks
    required property int pitch
    property bool current: false
    property bool refused: false
    property int cursor: -1
    readonly property bool played: marks[0] !== GuessModel.Unmarked
    readonly property string spelledOut: letters.split("").map((letter, place) => look.describe(letter.trim() || qsTr("empty"), marks[place] ?? GuessModel.Unmarked)).join(", ")
    // How many tiles have turned over.
    property real revealed: played ? marks.length + 1 : 0

    signal cellPicked(int cell)

    function shake(): void {
        shaking.restart();
    }

    spacing: Math.max(Theme.tight - 1, Math.round(pitch / 11))

    Accessible.role: Accessible.StaticText
    Accessible.name: played ? qsTr("Try %1: %2").arg(index + 1).arg(spelledOut) : qsTr("Your guess: %1").arg(spelledOut || qsTr("empty"))
    Accessible.ignored: !played && !current

    transform: Translate {
        id: offset
    }

    Behavior on revealed {
        NumberAnimation {
            duration: 2 * Theme.steady
        }
    }

    MarkStyle {
        id: look

        mark: GuessModel.Unmarked
    }

    Repeater {
        model: row.marks.length

        Tile {
            id: tile

            required property int index
            readonly property real turn: Math.max(0, Math.min((row.revealed - index) / 2, 1))

            size: row.pitch - row.spacing
            letter: row.letters.charAt(index).trim()
            mark: turn > 0.5 ? row.marks[index] ?? GuessModel.Unmarked : GuessModel.Unmarked
            outline: row.refused ? Theme.warning : letter ? Theme.text : row.current ? Theme.mutedText : Theme.line

            transform: Scale {
                origin.y: tile.height / 2
                yScale: Math.abs(1 - 2 * tile.turn)
            }

            TapHandler {
                enabled: row.current
                onTapped: row.cellPicked(tile.index)
            }

            Rectangle {
                anchors.horizontalCenter: parent.horizontalCenter
                y: Math.round(tile.height * 0.86) - height
                width: Math.round(tile.width * 0.4)
                height: Math.max(Theme.focusWidth, Math.round(tile.height / 20))
                radius: height / 2
                color: Theme.accent
                visible: row.current && row.cursor === tile.index
            }
        }
    }

    NumberAnimation {
        id: shaking

        target: offset
        property: "x"
        from: Theme.pad
        to: 0
        duration: Theme.slow
        easing.type: Easing.OutElastic
        easing.period: 0.35
    }
}
