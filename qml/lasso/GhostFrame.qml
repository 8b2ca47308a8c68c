import QtQuick

// Shows a newcomer the first drag: a frame that draws itself a few times, and then rests.
Item {
    id: ghost

    property real drawn: 1

    Rectangle {
        id: frame

        width: ghost.width * Math.min(ghost.drawn, 1)
        height: ghost.height * Math.min(ghost.drawn, 1)
        color: Qt.alpha(Theme.player, 0.1)
        border.color: Theme.frameBorder
    }

    Icon {
        x: frame.width - Theme.tight
        y: frame.height - Theme.tight
        name: "pointer"
        color: Theme.selection
    }

    NumberAnimation on drawn {
        running: ghost.visible && !Theme.reduceMotion
        loops: 2
        from: 0
        to: 1.5
        duration: 1300
        onStopped: ghost.drawn = 1
    }
}
