import QtQuick
import QtQuick.Layouts

HelpSheet {
    HelpStep {
        heading: qsTr("Press a piece")
        text: qsTr("It turns over with its neighbours above, below, left and right. Nothing wraps round the edges.")

        MiniBoard {
            sides: "010111010"
            circled: "010111010"
        }
    }

    HelpStep {
        heading: qsTr("Mind the corner")
        text: qsTr("A piece with an arrow also turns the one that it points to. " //
        + "That changes the solution, not your chances: every 10 × 10 board can be won with or without it.")

        MiniBoard {
            sides: "110110000"
            circled: "110110000"
            corner: true
        }
    }

    HelpStep {
        heading: qsTr("Make them all match")
        text: qsTr("All plain or all ringed: either side wins. Par is the fewest presses that do it. " //
        + "Reach it for three stars, or stay within twice par for two.")

        MiniBoard {
            sides: "111111111"
        }
    }

    HelpStep {
        heading: qsTr("Ask for help")
        text: qsTr("Hint marks one press of a shortest solution. " //
        + "The Coach teaches a method that wins any board: press under each wrong piece, row by row.")

        MiniBoard {
            sides: "010000000"
            marked: "000010000"
        }
    }

    Caption {
        Layout.fillWidth: true
        text: qsTr("Hover over a piece, or hold it, to see what will turn; slide off to change your mind.")
    }
}
