pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts

// Picks whose statistics or calendar to show.
Segmented {
    id: choice

    required property Navigator navigator
    required property GameInfo current

    signal picked(GameInfo other)

    Layout.fillWidth: true
    fill: Theme.surface

    Accessible.name: qsTr("Game")

    Repeater {
        model: choice.navigator.games.length

        Segment {
            required property int index
            readonly property GameInfo info: choice.navigator.games[index]

            text: info.title
            chosen: choice.current === info
            onClicked: choice.picked(info)
        }
    }
}
