pragma ComponentBehavior: Bound

import QtQuick
import Tercet.Lasso

ModeSheet {
    id: sheet

    required property LassoGame game

    ListButton {
        text: qsTr("Campaign")
        detail: qsTr("12 maps; the first teaches you")
        onClicked: sheet.openLevels()
    }

    FieldLabel {
        text: qsTr("Quick match")
    }

    ButtonRow {
        Repeater {
            model: ["easy", "normal", "hard"]

            PillButton {
                required property int index
                required property string modelData

                text: sheet.info.kindName(modelData)
                Accessible.name: qsTr("%1: %2").arg(qsTr("Quick match")).arg(text)
                onClicked: sheet.game.playQuick(MatchModel.Easy + index)
            }
        }
    }

    ListButton {
        text: qsTr("Drill")
        detail: qsTr("One minute to catch the marked units")
        onClicked: sheet.game.open(LassoMode.Drill)
    }

    ListButton {
        text: qsTr("Sandbox")
        detail: qsTr("Select and send up to 100,000 units")
        onClicked: sheet.game.open(LassoMode.Sandbox)
    }
}
