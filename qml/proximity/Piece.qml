import QtQuick

// One piece in its square. Side 0 is plain and side 1 is ringed.
Item {
    id: piece

    required property bool side
    required property bool previewed
    property bool corner: false
    property real turn: side ? 1 : 0
    readonly property bool showsRing: turn > 0.5

    Behavior on turn {
        NumberAnimation {
            duration: Theme.steady
            easing.type: Easing.InOutSine
        }
    }

    Rectangle {
        anchors.fill: parent
        radius: width / 4
        color: Theme.wash
        visible: piece.previewed
    }

    Icon {
        id: disc

        anchors.centerIn: parent
        name: "disc"
        size: piece.width - 2 * Math.max(1, Math.round(piece.width * 0.06))
        color: piece.showsRing ? Theme.ringedSide : Theme.plainSide

        transform: Scale {
            origin.x: disc.width / 2
            xScale: Math.abs(1 - 2 * piece.turn)
        }

        Icon {
            name: "ring"
            size: disc.size
            color: Theme.sideRing
            visible: piece.showsRing
            // On the corner piece, the ring widens to make room for the arrow.
            scale: piece.corner ? 1.9 : 1
        }

        Icon {
            anchors.centerIn: parent
            name: piece.corner ? "corner" : ""
            size: disc.size * 0.55
            color: piece.showsRing ? Theme.paper : Theme.ink
        }
    }
}
