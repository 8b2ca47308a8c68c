import QtQuick
import QtQuick.Layouts
import Tercet.Lasso

ResultSheet {
    id: sheet

    required property MatchModel match
    required property string scoreLine
    readonly property bool won: match.winner === MatchModel.Blue
    // A map that was not won is still the one to play.
    readonly property bool retries: saved.session.level > 0 && !won

    detail: {
        if (match.secondsLeft === 0)
            return scoreLine;
        if (won)
            return qsTr("You took every orange outpost.");
        return match.outposts.held > 0 ? qsTr("You gave up on this match.") : qsTr("Your last outpost fell.");
    }
    againText: {
        if (retries)
            return qsTr("Retry");
        return saved.session.mode === LassoMode.Quick ? qsTr("New match") : saved.newGameText;
    }

    onPlayAgain: retries ? saved.session.retry() : saved.info.game.playAgain()

    buttons: PillButton {
        text: sheet.retries ? qsTr("Maps") : qsTr("Retry")

        onClicked: {
            if (sheet.retries)
                sheet.host.navigator.openFor(sheet.host.navigator.places().levels, sheet.saved.info);
            else
                sheet.saved.session.retry();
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

            visible: samples.count > 2
            Layout.fillWidth: true
            implicitHeight: Theme.target
            samples: sheet.match.forces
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
