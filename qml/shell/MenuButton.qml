pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Templates as T

// The page's own actions, then those of the whole app.
IconButton {
    id: button

    required property Navigator navigator
    property list<Action> actions

    iconName: "menu"
    text: qsTr("Menu")

    onClicked: navigator.present(menuComponent.createObject(button) as T.Popup)

    Component {
        id: menuComponent

        PopupMenu {
            x: button.width - width
            y: button.height

            Component.onCompleted: {
                for (let index = 0; index < button.actions.length; ++index)
                    insertAction(index, button.actions[index]);
            }

            Action {
                text: qsTr("Settings")
                onTriggered: button.navigator.show("SettingsSheet", {
                    app: button.navigator.app
                })
            }

            Action {
                text: qsTr("About")
                onTriggered: button.navigator.open("AboutPage", {})
            }
        }
    }
}
