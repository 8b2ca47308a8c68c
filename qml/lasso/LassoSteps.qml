import QtQuick

// The three gestures, for the how-to and for the side panel.
TextStack {
    id: steps

    property bool brief: false
    property bool toOutposts: false
    readonly property int pictureSize: brief ? Theme.pictureSize - Theme.roomy : Theme.pictureSize

    spacing: brief ? Theme.snug : Theme.pad

    HelpStep {
        heading: qsTr("Drag a frame")
        text: {
            if (steps.brief)
                return qsTr("It selects all it touches.");
            return qsTr("Every unit that it touches is selected. Shrink it to let some go.");
        }

        Picture {
            name: "lasso-frame"
            size: steps.pictureSize
        }
    }

    HelpStep {
        heading: qsTr("Pick one unit")
        text: steps.brief ? qsTr("Click or tap it.") : qsTr("Click it, or tap it when nothing is selected.")

        Picture {
            name: "lasso-pick"
            size: steps.pictureSize
        }
    }

    HelpStep {
        heading: qsTr("Send them")
        text: {
            if (!steps.brief)
                return qsTr("Right-click or tap where they should go: " //
                + "an outpost in a match, or any spot in the Sandbox.");
            return steps.toOutposts ? qsTr("Right-click or tap an outpost.") : qsTr("Right-click or tap a spot.");
        }

        Picture {
            name: "lasso-send"
            size: steps.pictureSize
        }
    }
}
