import QtQuick
import QtQuick.Templates as T

IconButton {
    id: button

    required property Navigator navigator
    property list<T.Action> actions
    // The name of a PageMenu.
    property string menu: "PageMenu"

    function openMenu(byKeyboard: bool): void {
        navigator.show(menu, {
            button,
            byKeyboard,
            corner: mapToItem(navigator, width, height)
        });
    }

    iconName: "menu"
    text: qsTr("Menu")

    onClicked: openMenu(activeFocus)

    Shortcut {
        sequences: ["F10", "Menu"]
        enabled: button.visible
        onActivated: button.openMenu(true)
    }
}
