pragma ComponentBehavior: Bound

import QtQuick
import Tercet.Words

// One try. Its tiles turn over in order as their marks arrive.
Row {
    id: row

    required property int index
    required property string letters
    required property list<int> marks
    required property int pitch
    property bool current: false
    property bool refused: false
    readonly property bool played: marks[0] !== GuessModel.Unmarked
    readonly property bool reached: played || current
    readonly property string spelledOut: letters.split("").map((letter, place) => describe(letter, place)).join(", ")
    // How many tiles have turned over.
    property real revealed: played ? marks.length + 1 : 0
    property real leap: 0

    function describe(letter: string, place: int): string {
        return look.describe(letter.trim() || qsTr("empty"), marks[place] ?? GuessModel.Unmarked);
    }

    function celebrate(): void {
        leaping.restart();
    }

    function shake(): void {
        shaking.restart();
    }

    spacing: Math.max(Theme.tight - 1, Math.round(pitch / 11))

    Accessible.role: Accessible.StaticText
    Accessible.name: {
        if (played)
            return qsTr("Try %1: %2").arg(index + 1).arg(spelledOut);
        return qsTr("Your guess: %1").arg(spelledOut || qsTr("empty"));
    }
    Accessible.ignored: !reached

    transform: Translate {
        id: offset
    }

    Behavior on revealed {
        NumberAnimation {
            duration: Theme.reduceMotion ? 0 : (row.marks.length + 1) * Theme.beat
        }
    }

    MarkStyle {
        id: look

        mark: GuessModel.Unmarked
    }

    // Rows still to come are most of a board, and bare squares are far quicker to make.
    Repeater {
        model: row.reached ? 0 : row.marks.length

        Card {
            width: row.pitch - row.spacing
            height: width
            radius: Math.round(width * Theme.tileRounding)
            color: Qt.alpha(Theme.surface, 0.55)
        }
    }

    Repeater {
        model: row.reached ? row.marks.length : 0

        Tile {
            id: tile

            required property int index
            readonly property real turn: Math.max(0, Math.min((row.revealed - index) / 2, 1))

            size: row.pitch - row.spacing
            letter: row.letters.charAt(index).trim()
            mark: turn > 0.5 ? row.marks[index] ?? GuessModel.Unmarked : GuessModel.Unmarked
            outline: {
                if (row.refused)
                    return Theme.warning;
                return letter ? Theme.text : Qt.tint(Theme.background, Qt.alpha(Theme.text, 0.5));
            }
            // A winning row leaps, tile after tile.
            y: -Math.sin(Math.PI * Math.max(0, Math.min((row.leap - index) / 3, 1))) * size / 5

            onLetterChanged: {
                if (letter && row.current && !Theme.reduceMotion)
                    pop.restart();
            }

            transform: Scale {
                origin.y: tile.height / 2
                yScale: Math.abs(1 - 2 * tile.turn)
            }

            NumberAnimation on scale {
                id: pop

                running: false
                from: 1.14
                to: 1
                duration: Theme.quick
            }
        }
    }

    NumberAnimation {
        id: leaping

        target: row
        property: "leap"
        from: -row.marks.length
        to: row.marks.length + 3
        duration: Theme.reduceMotion ? 0 : (2 * row.marks.length + 3) * Theme.beat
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
