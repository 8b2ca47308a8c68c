import QtQuick

// A still piece in its square, for illustrations. Side 0 is plain and side 1 is ringed.
Rectangle {
    id: piece

    required property bool side
    property bool tinted: false
    property bool corner: false
    property bool marked: false

    radius: width / 4
    color: tinted ? Theme.wash : Theme.clear

    Icon {
        id: disc

        anchors.centerIn: parent
        name: "disc"
        size: piece.width - 2 * Math.round(piece.width * (piece.marked ? 0.15 : 0.06))
        color: piece.side ? Theme.ringedSide : Theme.plainSide

        Icon {
            name: piece.side ? "ring" : ""
            size: disc.size
            color: Theme.sideRing
            // On the corner piece, the ring widens to make room for the arrow.
            scale: piece.corner ? 1.9 : 1
        }

        Icon {
            anchors.centerIn: parent
            name: piece.corner ? "corner" : ""
            size: disc.size * 0.55
            color: piece.side ? Theme.sideRing : Theme.ink
        }
    }

    Icon {
        name: piece.marked ? "mark" : ""
        size: piece.width
    }
}
