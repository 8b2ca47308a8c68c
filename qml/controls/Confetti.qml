pragma ComponentBehavior: Bound

import QtQuick

// A burst of paper from the middle of its area.
Item {
    id: burst

    property real flight: 0
    readonly property list<color> colors: [Theme.gold, Theme.coral, Theme.player, Theme.correct, Theme.sideRing]
    readonly property real reach: Math.min(Math.max(width, height), Theme.columnWidth) * 0.55

    function start(): void {
        if (!Theme.reduceMotion)
            flying.restart();
    }

    function stop(): void {
        flying.stop();
    }

    NumberAnimation on flight {
        id: flying

        running: false
        from: 0
        to: 1
        duration: 1300
    }

    Repeater {
        model: flying.running ? 32 : 0

        Rectangle {
            required property int index
            // Steps of the golden angle spread the pieces evenly, with no two in line.
            readonly property real angle: index * 2.39996
            readonly property real distance: burst.reach * Math.sqrt((index + 3) / 35) * (1 - (1 - burst.flight) ** 4)

            x: burst.width / 2 + Math.cos(angle) * distance
            y: burst.height / 2 + Math.sin(angle) * distance + burst.flight ** 2 * burst.reach * 0.4
            width: Theme.gap + index % 3 * Theme.focusWidth
            height: index % 2 === 0 ? width : Theme.tight
            radius: index % 4 === 0 ? width / 2 : 0
            rotation: radius > 0 ? 0 : index * 47 + burst.flight * 420
            antialiasing: true
            color: burst.colors[index % burst.colors.length]
            opacity: Math.min(1, 4 * (1 - burst.flight))
        }
    }
}
