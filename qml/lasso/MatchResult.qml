import QtQuick
import QtQuick.Layouts
import Tercet.Models

ResultSheet {
    id: sheet

    required property MatchModel match
    required property string scoreLine
    required property bool holdsOutposts
    readonly property bool won: match.winner === MatchModel.Blue
    // A map that was not won is still the one to play.
    readonly property bool retries: saved.session.level > 0 && !won

    detail: match.secondsLeft === 0 ? scoreLine : won ? qsTr("You took every orange outpost.") : !holdsOutposts ? qsTr("Your last outpost fell.") : qsTr("You gave up on this match.")
    againText: retries ? qsTr("Retry") : saved.session.level > 0 ? saved.newGameText : qsTr("New match")

    onPlayAgain: retries ? match.retry() : match.newGame()

    buttons: PillButton {
        text: sheet.retries ? qsTr("Maps") : qsTr("Retry")

        onClicked: {
            if (sheet.retries)
                sheet.host.navigator.open("LevelsPage", {
                    title: qsTr("Campaign"),
                    session: sheet.saved.session
                });
            else
                sheet.match.retry();
        }
    }

    GridLayout {
        visible: sheet.host.textHeight >= 340
        columns: sheet.roomy ? 1 : 2
        columnSpacing: Theme.snug
        rowSpacing: Theme.snug

        Stars {
            Layout.alignment: Qt.AlignHCenter
            count: sheet.match.stars
            size: sheet.roomy ? Theme.target : Theme.iconSize
            visible: sheet.won
        }

        ForcesChart {
            id: chart

            visible: samples.length > 2
            Layout.fillWidth: true
            implicitHeight: Theme.target
            samples: sheet.match.history
        }
    }

    Caption {
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Units over time: yours above, the rival’s below")
        visible: sheet.roomy && chart.visible
        Accessible.ignored: true
    }
}
