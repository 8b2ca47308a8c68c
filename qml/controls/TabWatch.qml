import QtQuick

// Tells that Tab has led to an item, which sees the key's release but never its press.
QtObject {
    id: watch

    required property Item item
    readonly property Connections releases: Connections {
        function onReleased(event: KeyEvent): void {
            if (event.key === Qt.Key_Tab || event.key === Qt.Key_Backtab)
                watch.tabbed();
        }

        target: watch.item.Keys
    }

    signal tabbed
}
