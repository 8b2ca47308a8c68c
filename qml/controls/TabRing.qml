import QtQuick

// The focus ring of an item that is not a Control. It shows once Tab has led there, not after a click.
FocusRing {
    id: ring

    required property Item target
    property bool tabbedTo: false

    innerRadius: Theme.snug
    visible: tabbedTo && target.activeFocus

    TabWatch {
        item: ring.target

        onTabbed: ring.tabbedTo = true
    }

    Connections {
        function onActiveFocusChanged(): void {
            ring.tabbedTo = false;
        }

        target: ring.target
    }
}
