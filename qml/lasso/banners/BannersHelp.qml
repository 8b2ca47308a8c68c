import QtQuick
import QtQuick.Layouts

HelpSheet {
    HelpStep {
        heading: qsTr("Frame, then send")
        text: qsTr("Drag a frame over some units, then right-click or tap where they should go. " //
        + "A double click or tap selects one kind nearby.")

        Picture {
            name: "lasso-frame"
        }
    }

    BannersSteps {}

    HelpStep {
        heading: qsTr("Outscore the rival")
        text: qsTr("A match lasts four minutes. Points count double in its second third, and triple in its last. " //
        + "The fallen return at home, which burns intruders.")

        Picture {
            name: "lasso-send"
        }
    }

    Caption {
        Layout.fillWidth: true
        text: qsTr("You can give orders in pause, and time slows while your finger is down. " //
        + "For two seconds after an order, units ignore enemies: that is how to retreat.")
    }
}
