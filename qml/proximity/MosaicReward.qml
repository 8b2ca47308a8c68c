import QtQuick
import Tercet.Proximity

// The picture that a solved board turns into.
Item {
    id: reward

    required property GridModel game
    // It opens tile by tile, after the ripple.
    required property bool arrives
    readonly property bool whole: view.reveal >= 1

    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("The mosaic of this board")

    MosaicView {
        id: view

        anchors.fill: parent
        game: reward.game
        colors: ["#252F6B", "#3B4A9E", "#F2B13C", "#FFF6E2", Theme.coral.toString()]
        cornerRadius: Theme.pad
        reveal: reward.arrives ? 0 : 1

        SequentialAnimation on reveal {
            running: reward.arrives

            PauseAnimation {
                duration: Theme.steady
            }

            NumberAnimation {
                from: 0
                to: 1
                duration: 4 * Theme.steady
            }
        }
    }
}
