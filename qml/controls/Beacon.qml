import QtQuick

// A ring round the thing to press first. It pulses a few times and then rests, as idle pages do.
Rectangle {
    id: beacon

    radius: width / 2
    color: Theme.clear
    border.color: Theme.text
    border.width: Math.max(Theme.tight - 1, width / 30)

    Rectangle {
        id: echo

        property real spread: 1

        anchors.fill: parent
        anchors.margins: -spread * Math.max(Theme.snug, beacon.width / 8)
        radius: width / 2
        color: Theme.clear
        border.color: beacon.border.color
        border.width: beacon.border.width
        opacity: 1 - spread

        NumberAnimation on spread {
            running: beacon.visible && !Theme.reduceMotion
            loops: 3
            from: 0
            to: 1
            duration: 800
            easing.type: Easing.OutQuad
            onStopped: echo.spread = 1
        }
    }
}
