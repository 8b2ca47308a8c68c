import QtQuick
import QtQuick.Layouts

HelpSheet {
    HelpStep {
        heading: qsTr("Press a piece")
        text: qsTr("It turns over with its neighbours above, below, left and right. Nothing wraps round the edges.")

        MiniBoard {
            sides: "010111010"
            tinted: "010111010"
        }
    }

    HelpStep {
        heading: qsTr("Mind the corner")
        text: qsTr("The piece with the arrow also turns the one that it points to.")

        MiniBoard {
            sides: "110110000"
            tinted: "110110000"
            corner: true
        }
    }

    HelpStep {
        heading: qsTr("Make them all match")
        text: qsTr("All plain or all ringed: either side wins.")

        MiniBoard {
            sides: "111111111"
        }
    }

    Caption {
        Layout.fillWidth: true
        text: qsTr("Hover over a piece, or hold it, to see what will turn; slide off to change your mind. With a keyboard, the arrows move, Space presses, Ctrl+Z undoes and Ctrl+Shift+Z redoes.")
    }
}
