pragma ComponentBehavior: Bound

import QtQuick
import Tercet.Lasso

// Which kind beats which.
Row {
    id: ring

    property int size: Theme.pad

    spacing: Theme.tight

    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("Shields beat darts, darts beat bows, and bows beat shields.")

    Repeater {
        model: [BannersView.Shield, BannersView.Dart, BannersView.Bow, BannersView.Shield]

        Row {
            id: link

            required property int index
            required property int modelData

            spacing: ring.spacing

            Icon {
                visible: link.index > 0
                name: "forward"
                size: ring.size
                color: Theme.text
            }

            ArmIcon {
                arm: link.modelData
                size: ring.size
                color: Theme.text
            }
        }
    }
}
