pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tercet.Lasso

GamePage {
    id: page

    required property ReplayModel replay
    readonly property UnitModel game: replay.units

    function playOrPause(): void {
        if (replay.second < replay.length) {
            game.paused = !game.paused;
        } else {
            replay.second = 0;
            game.paused = false;
        }
    }

    title: qsTr("Replay", "watch the game again")
    subtitle: info.title
    realTime: true
    tip: qsTr("Each side’s selection shows before it moves. " //
    + "The chart is the score: your gains above, the rival’s below.")
    tipLines: wide && textHeight >= 400 ? 4 : 2

    board: BannersField {
        host: page
        battle: page.replay
    }

    status: ScoreBar {
        scores: page.replay.scores
        scored: page.replay.scored
        note: page.replay.scored && page.replay.act > 1 ? qsTr("points ×%1").arg(page.replay.act) : ""
        timeLeft: page.navigator.phrases.duration(page.replay.secondsLeft)
    }

    controls: ColumnLayout {
        spacing: Theme.gap

        Scrubber {
            replay: page.replay
        }

        ButtonRow {
            PillButton {
                Layout.preferredWidth: Theme.target
                text: qsTr("Speed %1×").arg(page.game.speed)
                onClicked: page.game.speed = page.game.speed >= 8 ? 1 : 2 * page.game.speed
            }

            PillButton {
                Layout.preferredWidth: Theme.target
                text: page.game.running ? qsTr("Pause") : qsTr("Play", "a replay")
                primary: true
                onClicked: page.playOrPause()
            }
        }
    }

    Shortcut {
        sequences: ["P", "Pause"]
        enabled: page.inView
        onActivated: page.playOrPause()
    }
}
