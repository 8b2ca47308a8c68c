pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tercet.Proximity

ResultSheet {
    id: sheet

    required property GridModel game
    required property bool ofLesson

    won: game.won
    heading: won ? qsTr("You won in %n move(s)", "", game.moves) : qsTr("You lost")
    detail: {
        if (!won)
            return host.tip;
        if (ofLesson)
            return qsTr("Those three steps win every board that can be won.");
        const time = saved.phrases.duration(saved.session.seconds);
        if (game.givenAway)
            return qsTr("Par %1. Help showed you that many presses, so this win earns one star.").arg(game.par);
        if (game.wasCoached)
            return qsTr("Par %1 · time %2 · with the coach").arg(game.par).arg(time);
        const sentence = saved.session.hinted ? qsTr("Par %1 · time %2 · with a hint") : qsTr("Par %1 · time %2");
        return sentence.arg(game.par).arg(time);
    }

    onPlayAgain: host.info.game.playAgain()

    buttons: PillButton {
        text: qsTr("Same board")
        onClicked: sheet.game.restart()
    }

    Deferred {
        Layout.fillWidth: true
        active: sheet.won && !sheet.ofLesson

        component: StarReward {
            host: sheet.host
            count: sheet.game.stars
            reasons: [qsTr("Solved"), qsTr("Within %1").arg(2 * sheet.game.par), qsTr("At par")]
        }
    }
}
