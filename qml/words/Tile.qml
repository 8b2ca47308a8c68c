import QtQuick
import Tercet.Words

// A letter and its mark, on a face that stands above a darker edge.
Rectangle {
    id: tile

    property string letter
    property int mark: GuessModel.Unmarked
    property int size: Theme.target
    property color outline: Theme.line

    implicitWidth: size
    implicitHeight: size
    radius: Math.round(size * Theme.tileRounding)
    color: look.marked ? look.edge : outline

    MarkStyle {
        id: look

        mark: tile.mark
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: look.marked ? 0 : Theme.scaled(tile.letter ? 2 : 1)
        anchors.bottomMargin: Math.max(Theme.focusWidth, Math.round(tile.size / 15))
        radius: tile.radius - anchors.margins
        color: look.fill

        FittedText {
            anchors.fill: parent
            anchors.topMargin: look.marked ? Math.round(tile.size / 14) : 0
            text: tile.letter
            color: look.ink
            fontSizeMode: Text.FixedSize
            // Each new size loads a font, and an empty tile passes through several as its page is laid out.
            font.pixelSize: tile.letter ? Math.max(1, Math.round(tile.size * 0.48)) : Theme.headingSize
            font.weight: Font.ExtraBold
        }
    }

    Icon {
        x: tile.size - width - y
        y: Math.round(tile.size / 14)
        name: look.icon
        size: Math.round(tile.size * 0.21)
        color: look.ink
    }
}
