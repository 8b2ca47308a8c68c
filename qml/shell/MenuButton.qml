pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Templates as T

// Those of the page's actions that apply now, then those of the whole app.
IconButton {
    id: button

    required property Navigator navigator
    property list<Action> actions
    property list<Action> lastActions

    iconName: "menu"
    text: qsTr("Menu")

    onClicked: (menuComponent.createObject(navigator) as T.Popup).open()

    Shortcut {
        sequences: ["F10", "Menu"]
        enabled: button.visible
        onActivated: button.activate()
    }

    Component {
        id: menuComponent

        PopupMenu {
            corner: button.mapToItem(button.navigator, button.width, button.height)

            Component.onCompleted: {
                for (let index = button.actions.length - 1; index >= 0; --index) {
                    if (button.actions[index].enabled)
                        insertAction(0, button.actions[index]);
                }
                Array.from(button.lastActions).forEach(action => addAction(action));
            }

            Action {
                text: qsTr("Open a code")
                onTriggered: button.navigator.show("CodeSheet", {
                    app: button.navigator.app
                })
            }

            Action {
                text: qsTr("Settings")
                onTriggered: button.navigator.show("SettingsSheet", {
                    app: button.navigator.app
                })
            }
        }
    }
}
