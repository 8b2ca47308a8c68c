import QtQuick

// The focus ring of an item that is not a Control. It shows once Tab has led there, not after a click.
FocusRing {
    id: ring

    required property Item target
    property bool tabbedTo: false

    innerRadius: Theme.snug
    visible: tabbedTo && target.activeFocus

    Connections {
        function onReleased(event: KeyEvent): void {
            ring.tabbedTo = ring.tabbedTo || event.key === Qt.Key_Tab || event.key === Qt.Key_Backtab;
        }

        target: ring.target.Keys
    }

    Connections {
        function onActiveFocusChanged(): void {
            ring.tabbedTo = false;
        }

        target: ring.target
    }
}
