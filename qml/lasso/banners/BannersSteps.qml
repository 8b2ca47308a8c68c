import QtQuick
import Tercet.Lasso

// Seats and counters, for the how-to and for the side panel.
TextStack {
    id: steps

    property bool brief: false
    readonly property int pictureSize: brief ? Theme.pictureSize - Theme.roomy : Theme.pictureSize

    spacing: brief ? Theme.snug : Theme.pad

    HelpStep {
        heading: qsTr("Fill the seats")
        text: {
            if (steps.brief)
                return qsTr("Each pays a point a second.");
            return qsTr("Four seconds alone in its ring takes a banner. " //
            + "While you stand there it pays a point a second, " //
            + "and one more for each seat that a unit of its shape fills.");
        }

        Row {
            ArmIcon {
                arm: BannersView.Shield
                size: steps.pictureSize / 3
            }

            ArmIcon {
                arm: BannersView.Shield
                size: steps.pictureSize / 3
            }

            ArmIcon {
                arm: BannersView.Shield
                hollow: true
                size: steps.pictureSize / 3
                color: Theme.text
            }
        }
    }

    HelpStep {
        heading: qsTr("Send the right kind")
        text: {
            if (steps.brief)
                return qsTr("Each beats the next.");
            return qsTr("Shields (squares) beat darts (arrowheads), darts beat bows (discs), and bows beat shields: " //
            + "they hit four times as hard.");
        }

        CounterRing {
            size: steps.pictureSize / 7
            spacing: 0
        }
    }
}
