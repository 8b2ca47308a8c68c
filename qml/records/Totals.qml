import QtQuick
import QtQuick.Layouts
import Tercet.Models

// The four figures that sum up a game's results.
RowLayout {
    id: totals

    required property Records records
    property bool showsStreaks: true

    Layout.fillWidth: true
    spacing: Theme.tight

    Component.onCompleted: records.load()

    Stat {
        value: totals.records.played
        label: qsTr("played", "follows a number of games", totals.records.played)
    }

    Stat {
        value: qsTr("%1%").arg(totals.records.percentWon)
        label: qsTr("won", "follows a percentage of games")
    }

    Stat {
        value: totals.records.streak
        label: qsTr("day streak")
        visible: totals.showsStreaks
    }

    Stat {
        value: totals.records.bestStreak
        label: qsTr("best", "the longest streak")
        visible: totals.showsStreaks
    }
}
