import QtQuick
import QtQuick.Templates as T
import Tercet.Shell

PageMenu {
    id: menu

    readonly property Browser browser: Browser {}

    firstActions: [
        T.Action {
            text: qsTr("Calendar of dailies")

            onTriggered: menu.navigator.openFor(menu.places.calendar, menu.navigator.games[0])
        },
        T.Action {
            text: qsTr("Statistics")

            onTriggered: menu.navigator.openFor(menu.places.statistics, menu.navigator.games[0])
        },
        T.Action {
            text: qsTr("Backup")

            onTriggered: menu.navigator.show(menu.places.backup)
        }
    ]
    lastActions: [
        T.Action {
            text: qsTr("Install")
            enabled: menu.browser.present

            onTriggered: menu.navigator.show(menu.places.install)
        },
        T.Action {
            text: qsTr("Keyboard shortcuts")

            onTriggered: menu.navigator.open(menu.places.shortcuts)
        },
        T.Action {
            text: qsTr("About")

            onTriggered: menu.navigator.open(menu.places.about)
        }
    ]
}
