import QtQuick

// A still piece in its square, for illustrations. Side 0 is plain and side 1 is ringed.
Item {
    id: piece

    required property bool side
    property bool circled: false
    property bool corner: false
    property bool marked: false

    Rectangle {
        id: edge

        readonly property int thickness: Math.max(1, Math.round(piece.width * 0.06))

        x: Math.round((piece.width - width) / 2)
        y: x + Math.floor(thickness / 2)
        width: Math.round(piece.width * (piece.marked || piece.circled ? 0.31 : 0.43)) * 2
        height: width
        radius: width / 2
        color: piece.side ? Theme.ringedEdge : Theme.plainEdge

        Rectangle {
            y: -edge.thickness
            width: edge.width
            height: width
            radius: width / 2
            color: piece.side ? Theme.ringedSide : Theme.plainSide

            Icon {
                name: piece.side ? "ring" : ""
                size: edge.width
                color: Theme.sideRing
                // On the corner piece, the ring widens to make room for the arrow.
                scale: piece.corner ? 1.9 : 1.1
            }

            Icon {
                anchors.centerIn: parent
                name: piece.corner ? "corner" : ""
                size: edge.width * 0.55
                color: piece.side ? Theme.sideRing : Theme.ink
            }
        }
    }

    Icon {
        name: piece.marked ? "mark" : piece.circled ? "circle" : ""
        size: piece.width
    }
}
