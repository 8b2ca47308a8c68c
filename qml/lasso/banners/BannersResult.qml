pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tercet.Lasso

ResultSheet {
    id: sheet

    required property BannersModel battle
    // A mission that was not won is still the one to play.
    readonly property bool retries: battle.mission > 0 && !won
    // Of the points that were missing, whether more were for seats or for standing at banners.
    readonly property string cause: {
        const seats = battle.seatPoints[1] - battle.seatPoints[0];
        const standing = battle.scores[1] - battle.scores[0] - seats;
        if (battle.fallen[0] > 1.2 * battle.fallen[1] + 5)
            return qsTr("You lost %1 units to their %2: send the kind that beats theirs.") //
            .arg(battle.fallen[0]).arg(battle.fallen[1]);
        if (seats > 3 * standing)
            return qsTr("Their seats paid %1 more: match each banner’s shape.").arg(seats);
        return qsTr("They stood at more banners: spread out, and send out those that return.");
    }

    signal replayWanted

    function goalText(measure: int, limit: int): string {
        switch (measure) {
        case BannersModel.Seconds:
            return qsTr("Within %1 s").arg(limit);
        case BannersModel.Orders:
            return qsTr("%1 orders at most").arg(limit);
        case BannersModel.Fallen:
            return limit === 0 ? qsTr("No loss") : qsTr("%1 lost at most").arg(limit);
        default:
            return qsTr("By %1 or more").arg(limit);
        }
    }

    won: battle.ending === BannersModel.Won
    detail: {
        const score = battle.scored ? qsTr("%1 to %2.").arg(battle.scores[0]).arg(battle.scores[1]) : "";
        switch (battle.ending) {
        case BannersModel.GaveUp:
            return qsTr("You gave up on this match.");
        case BannersModel.Outscored:
            return `${score} ${cause}`;
        case BannersModel.OutOfTime:
            return qsTr("Time ran out.");
        case BannersModel.BannerLost:
            return qsTr("The rival took a banner.");
        case BannersModel.TooFewLeft:
            return qsTr("Too few of your units are left to do it.");
        default:
            return score || qsTr("Done in %1.").arg(saved.phrases.duration(battle.secondsPlayed));
        }
    }
    againText: retries ? qsTr("Retry") : saved.newGameText

    onPlayAgain: retries ? saved.session.retry() : saved.info.game.playAgain()

    buttons: PillButton {
        text: qsTr("Watch", "the replay of a match")
        onClicked: sheet.replayWanted()
    }

    Deferred {
        Layout.fillWidth: true
        active: sheet.won && sheet.host.textHeight >= 340

        component: StarReward {
            readonly property list<int> goals: sheet.battle.starGoals

            host: sheet.host
            earned: sheet.battle.stars
            reasons: [qsTr("Won"), sheet.goalText(goals[0], goals[1]), sheet.goalText(goals[2], goals[3])]
        }
    }
}
