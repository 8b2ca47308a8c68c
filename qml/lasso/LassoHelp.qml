import QtQuick
import QtQuick.Layouts

HelpSheet {
    LassoSteps {}

    HelpStep {
        heading: qsTr("Win the outposts")
        text: qsTr("Outposts make units, at a third of the rate with fewer than five guards. A grey one costs its number, and opposing units cancel one for one. Take every orange outpost, or hold more for longer within three minutes. Taking them all earns a second star, and a third within two minutes.")

        Picture {
            name: "lasso-outposts"
        }
    }

    Caption {
        Layout.fillWidth: true
        text: qsTr("Shift, or the Add button, adds to the selection, and Ctrl removes. A double click takes an outpost’s guards.")
    }
}
