pragma ComponentBehavior: Bound

import QtQuick

// How many of each kind a frame has caught.
Row {
    id: tally

    required property list<int> counts

    objectName: "tally"
    spacing: Theme.gap

    Repeater {
        model: 3

        Row {
            id: kind

            required property int index

            visible: tally.counts[index] > 0
            spacing: Theme.focusWidth

            ArmIcon {
                anchors.verticalCenter: parent.verticalCenter
                arm: kind.index
                size: Theme.captionSize
                color: Theme.ink
            }

            FittedText {
                text: tally.counts[kind.index]
                color: Theme.ink
                fontSizeMode: Text.FixedSize
                font.pixelSize: Theme.bodySize
            }
        }
    }

    FittedText {
        visible: !Array.from(tally.counts).some(Boolean)
        text: "0"
        color: Theme.ink
        fontSizeMode: Text.FixedSize
        font.pixelSize: Theme.bodySize
    }
}
