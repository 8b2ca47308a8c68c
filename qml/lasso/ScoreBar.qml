import QtQuick
import QtQuick.Layouts
import Tercet.Lasso

// The outpost-seconds of both sides, and the time left.
ColumnLayout {
    id: score

    required property MatchModel match
    required property Phrases phrases
    readonly property int blue: match.scores[0]
    readonly property int orange: match.scores[1]

    spacing: Theme.focusWidth

    RowLayout {
        Caption {
            wrapMode: Text.NoWrap
            Layout.fillWidth: true
            Layout.preferredWidth: Theme.target
            text: qsTr("You %1").arg(score.blue)
        }

        BodyText {
            text: score.phrases.duration(score.match.secondsLeft)
            font.weight: Font.ExtraBold
            wrapMode: Text.NoWrap
            Accessible.name: qsTr("Time left: %1").arg(text)
        }

        Caption {
            wrapMode: Text.NoWrap
            Layout.fillWidth: true
            Layout.preferredWidth: Theme.target
            text: qsTr("Rival %1").arg(score.orange)
            horizontalAlignment: Text.AlignRight
        }
    }

    Meter {
        id: meter

        share: (score.blue + 1) / (score.blue + score.orange + 2)
        fill: Theme.player
        color: Theme.opponent

        // In grey the two colours look alike, so a pointer marks where they meet.
        Rectangle {
            x: Math.round(meter.width * meter.share - width / 2)
            y: -Theme.focusWidth
            width: Theme.tight
            height: meter.height - 2 * y
            radius: width / 2
            color: Theme.text
        }
    }
}
