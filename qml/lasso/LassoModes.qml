pragma ComponentBehavior: Bound

import QtQuick

ModeSheet {
    id: sheet

    game: "lasso"

    ListButton {
        text: qsTr("Campaign")
        detail: qsTr("12 maps; the first teaches you")
        onClicked: sheet.openPage("LevelsPage", {
            title: text,
            session: sheet.session
        })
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

                text: sheet.navigator.phrases.kind("lasso", modelData)
                Accessible.name: qsTr("%1: %2").arg(qsTr("Quick match")).arg(text)
                onClicked: {
                    sheet.close();
                    sheet.navigator.app.lasso.match.playQuick(index + 1);
                    sheet.navigator.showGame("lasso");
                }
            }
        }
    }

    ListButton {
        text: qsTr("Drill")
        detail: qsTr("One minute to catch the marked units")
        onClicked: sheet.play("drill")
    }

    ListButton {
        text: qsTr("Sandbox")
        detail: qsTr("Select and send up to 100,000 units")
        onClicked: sheet.play("sandbox")
    }
}
