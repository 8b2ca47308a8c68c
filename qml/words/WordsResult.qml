import QtQuick
import QtQuick.Layouts
import Tercet.Words

ResultSheet {
    id: result

    required property GuessModel game

    signal reviewWanted

    heading: game.won ? qsTr("You won in %n tries", "", game.played) : qsTr("You lost")
    won: game.won
    wantsTotals: !ofToday || host.textHeight >= 720
    verdictDelay: game.played > 0 ? (game.length + 1) * Theme.beat : 0
    detail: game.won ? "" : qsTr("The word was")
    spokenDetail: qsTr("The word was %1.").arg(game.answer)
    enterPlaysAgain: false

    onPlayAgain: saved.info.game.playAgain()

    buttons: PillButton {
        text: qsTr("Review")
        enabled: result.game.played > 0
        onClicked: result.reviewWanted()
    }

    // The winning row is on the board already, but without its accents.
    FittedText {
        Layout.fillWidth: true
        text: result.game.answer.toLowerCase()
        visible: result.game.won
        color: Theme.tint
        font.pixelSize: Theme.headingSize
        font.weight: Font.ExtraBold
        Accessible.ignored: false
        Accessible.name: qsTr("The word was %1.").arg(result.game.answer)
    }

    WordTiles {
        Layout.alignment: Qt.AlignHCenter
        word: result.game.answer
        room: result.width
        largest: result.host.spacious ? Theme.target : Theme.target - Theme.gap
        visible: !result.game.won
        Accessible.name: qsTr("The word was %1.").arg(word)
    }

    TriesChart {
        Layout.fillWidth: true
        results: result.saved.info.game.results
        highlighted: result.game.won ? result.game.played : -1
        barHeight: Theme.bodySize + 3
        visible: results.won > 0 && result.roomy && result.host.textHeight >= (result.ofToday ? 860 : 760)
    }
}
