pragma ComponentBehavior: Bound

import QtQuick
import Tercet.Words

// A letter's mark on each board, laid out as the boards are: a block, a ring or a dash.
Item {
    id: pips

    required property list<int> marks
    required property int columns
    readonly property int pitch: marks.length > columns ? Theme.gap + 1 : Theme.snug

    height: pitch * Math.ceil(marks.length / columns)

    Repeater {
        model: pips.marks.length

        Rectangle {
            id: pip

            required property int index
            readonly property int mark: pips.marks[index] ?? GuessModel.Unmarked
            readonly property bool found: mark > GuessModel.Absent

            x: Math.round((index % pips.columns + 0.5) * pips.width / pips.columns - width / 2)
            y: Math.round((Math.floor(index / pips.columns) + 0.5) * pips.pitch - height / 2)
            width: Math.min(Theme.pad, Math.floor(pips.width / pips.columns) - (found ? 1 : Theme.tight + 1))
            height: found ? pips.pitch - 1 : Theme.focusWidth
            radius: mark === GuessModel.Elsewhere ? height / 2 : 1
            color: found ? look.fill : Theme.mutedText
            visible: mark !== GuessModel.Unmarked

            MarkStyle {
                id: look

                mark: pip.mark
            }

            Rectangle {
                anchors.centerIn: parent
                width: Theme.tight - 1
                height: width
                radius: width / 2
                color: look.ink
                visible: pip.mark === GuessModel.Elsewhere
            }
        }
    }
}
