pragma ComponentBehavior: Bound

import QtQuick
import Tercet.Lasso

ModeSheet {
    id: sheet

    required property LassoGame game

    ModeButton {
        ground: sheet.info.ground
        iconName: "flag"
        text: qsTr("Campaign")
        detail: qsTr("12 maps; the first teaches you")
        onClicked: sheet.openLevels(LassoMode.Campaign)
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

    ModeButton {
        ground: sheet.info.ground
        iconName: "target"
        text: qsTr("Drill")
        detail: qsTr("One minute to catch the marked units")
        onClicked: sheet.game.open(LassoMode.Drill)
    }

    ModeButton {
        ground: sheet.info.ground
        iconName: "dots"
        text: qsTr("Sandbox")
        detail: qsTr("Select and send up to 100,000 units")
        onClicked: sheet.game.open(LassoMode.Sandbox)
    }
}
