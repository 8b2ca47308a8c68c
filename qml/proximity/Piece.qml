import QtQuick
import Tercet.Proximity

// A still piece in its square, for illustrations. Side 0 is plain and side 1 is ringed.
Item {
    id: piece

    required property bool side
    property int kind: PieceModel.Cross
    property int decision: PieceModel.Open
    property bool circled: false
    property bool corner: false
    property bool marked: false
    property bool outlined: false

    implicitWidth: Theme.iconSize
    implicitHeight: implicitWidth

    PieceImage {
        anchors.fill: parent
        anchors.margins: piece.marked || piece.circled || piece.outlined ? Math.round(0.11 * piece.width) : 0
        visible: piece.kind !== PieceModel.Hole
        ringed: piece.side
        corner: piece.corner
        kind: piece.kind
        decision: piece.decision
        face: piece.side ? Theme.ringedSide : Theme.plainSide
        edge: piece.side ? Theme.ringedEdge : Theme.plainEdge
        ink: piece.side ? Theme.sideRing : Theme.plainInk
    }

    Icon {
        name: piece.marked ? "mark" : piece.circled ? "circle" : ""
        size: piece.width
    }

    Rectangle {
        anchors.fill: parent
        visible: piece.outlined
        radius: width / 5
        color: Theme.clear
        border.color: Theme.text
        border.width: Theme.focusWidth
    }
}
