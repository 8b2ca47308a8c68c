import QtQuick
import Tercet.Lasso

// A ring that closes on the point where units were sent.
Icon {
    id: mark

    required property UnitModel game

    name: "ring"
    size: 2 * Theme.target
    color: Theme.selection
    visible: closing.running

    Connections {
        function onSent(target: point): void {
            mark.x = target.x - mark.width / 2;
            mark.y = target.y - mark.height / 2;
            closing.restart();
        }

        target: mark.game
    }

    NumberAnimation on scale {
        id: closing

        running: false
        from: 1.2
        to: 0.2
        duration: Theme.slow
    }
}
