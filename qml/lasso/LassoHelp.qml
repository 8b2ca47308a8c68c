import QtQuick
import QtQuick.Layouts

HelpSheet {
    LassoSteps {}

    HelpStep {
        heading: qsTr("Take outposts")
        text: qsTr("They make units, three times slower with fewer than five guards. " //
        + "A grey one costs its number, opposing units cancel one for one, and a guard stops two.")

        Picture {
            name: "lasso-outposts"
        }
    }

    HelpStep {
        heading: qsTr("Win within three minutes")
        text: qsTr("Each outpost scores a point a second. Lead at the end for one star, " //
        + "take every orange one for two, and do so within two minutes for three.")

        Item {
            implicitWidth: Theme.pictureSize
            implicitHeight: Theme.target

            Stars {
                anchors.centerIn: parent
                count: 3

                Accessible.ignored: true
            }
        }
    }

    Caption {
        Layout.fillWidth: true
        text: qsTr("Shift, or the Add button, adds to the selection, and Ctrl removes. " //
        + "A click on an outpost of yours takes its guards.")
    }
}
