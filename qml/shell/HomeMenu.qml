import QtQuick
import QtQuick.Templates as T

PageMenu {
    id: menu

    function openRecords(name: string): void {
        navigator.open(name, {
            session: navigator.app.session("proximity")
        });
    }

    firstActions: [
        T.Action {
            text: qsTr("Calendar of dailies")

            onTriggered: menu.openRecords("CalendarPage")
        },
        T.Action {
            text: qsTr("Statistics")

            onTriggered: menu.openRecords("StatisticsPage")
        },
        T.Action {
            text: qsTr("Backup")

            onTriggered: menu.navigator.show("BackupSheet", {
                backups: menu.navigator.app.backups
            })
        }
    ]
    lastActions: [
        T.Action {
            text: qsTr("Keyboard shortcuts")

            onTriggered: menu.navigator.open("ShortcutsPage", {})
        },
        T.Action {
            text: qsTr("About")

            onTriggered: menu.navigator.open("AboutPage", {})
        }
    ]
}
