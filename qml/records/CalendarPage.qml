import QtQuick
import QtQuick.Layouts

PageFrame {
    id: page

    required property GameInfo info

    title: qsTr("Dailies")
    subtitle: navigator.phrases.streak(info.game.progress.streak)
    ground: info.ground
    offersGames: true

    ScrollArea {
        anchors.fill: parent

        GameChoice {
            navigator: page.navigator
            current: page.info
            onPicked: other => page.info = other
        }

        MonthCard {
            navigator: page.navigator
            info: page.info
        }

        Caption {
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("A tick is a win on its day, a ring a later win, and a cross a loss. " //
            + "You can play any past day, but only a daily won on its day counts for the streak.")
        }
    }
}
