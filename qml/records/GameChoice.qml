pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tercet.Models

// Picks whose statistics or calendar to show.
Segmented {
    id: choice

    required property Navigator navigator
    required property Session session

    signal picked(Session other)

    Layout.fillWidth: true

    Accessible.name: qsTr("Game")

    Repeater {
        model: ["proximity", "words", "lasso"]

        Segment {
            required property string modelData

            text: choice.navigator.phrases.game(modelData)
            chosen: choice.session.name === modelData
            onClicked: choice.picked(choice.navigator.app.session(modelData))
        }
    }
}
