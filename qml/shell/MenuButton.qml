import QtQuick
import QtQuick.Templates as T

IconButton {
    id: button

    required property Navigator navigator
    property list<T.Action> actions
    property list<T.Action> lastActions

    iconName: "menu"
    text: qsTr("Menu")

    onClicked: navigator.show("PageMenu", {
        button,
        corner: mapToItem(navigator, width, height)
    })

    Shortcut {
        sequences: ["F10", "Menu"]
        enabled: button.visible
        onActivated: button.activate()
    }
}
