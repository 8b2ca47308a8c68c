pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tercet.Lasso

ResultSheet {
    id: sheet

    required property OutpostsModel match
    required property string scoreLine
    // A map that was not won is still the one to play.
    readonly property bool retries: saved.session.level > 0 && !won

    won: match.winner === UnitModel.Blue
    detail: {
        switch (match.ending) {
        case OutpostsModel.AllTaken:
            return qsTr("You took every orange outpost.");
        case OutpostsModel.AllLost:
            return qsTr("Your last outpost fell.");
        case OutpostsModel.GaveUp:
            return qsTr("You gave up on this match.");
        default:
            return scoreLine;
        }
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
                sheet.host.navigator.openLevels(sheet.saved.info, sheet.saved.session.mode);
            else
                sheet.saved.session.retry();
        }
    }

    Deferred {
        Layout.fillWidth: true
        active: sheet.won && sheet.host.textHeight >= 340

        component: StarReward {
            host: sheet.host
            count: sheet.match.stars
            reasons: [qsTr("Won"), qsTr("Every outpost"), qsTr("In 2 minutes")]
        }
    }

    ForcesChart {
        id: chart

        visible: samples.count > 2 && sheet.host.textHeight >= (sheet.won ? 720 : 340)
        Layout.fillWidth: true
        implicitHeight: Theme.target
        samples: sheet.match.forces
    }

    Caption {
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Units over time: yours above, the rival’s below")
        visible: sheet.roomy && chart.visible
        Accessible.ignored: true
    }
}
