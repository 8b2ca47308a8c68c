import QtQuick
import QtQuick.Layouts
import Tercet.Shell

// The four figures that sum up a game's results.
RowLayout {
    id: totals

    required property Results results
    required property Game game
    property bool showsStreaks: true

    Layout.fillWidth: true
    spacing: Theme.tight

    Stat {
        value: totals.results.played
        label: qsTr("played", "follows a number of games", totals.results.played)
    }

    Stat {
        value: qsTr("%1%").arg(totals.results.percentWon)
        label: qsTr("won", "follows a percentage of games")
    }

    Stat {
        value: totals.game.progress.streak
        label: qsTr("day streak")
        visible: totals.showsStreaks
    }

    Stat {
        value: totals.game.progress.bestStreak
        label: qsTr("best", "the longest streak")
        visible: totals.showsStreaks
    }
}
