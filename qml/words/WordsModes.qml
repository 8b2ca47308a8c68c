import QtQuick
import Tercet.Words

ModeSheet {
    id: sheet

    signal customWanted
    signal listsWanted
    signal challengeWanted

    ListButton {
        text: qsTr("Classic")
        detail: qsTr("4 to 6 letters, ten tries")
        onClicked: sheet.info.game.open(WordsMode.Classic)
    }

    ListButton {
        text: qsTr("Custom round")
        detail: qsTr("Your length, tries, language and rules")
        onClicked: sheet.customWanted()
    }

    ListButton {
        text: qsTr("Your word lists")
        detail: qsTr("Play the words of a file of your own")
        onClicked: sheet.listsWanted()
    }

    ListButton {
        text: qsTr("Challenge a friend")
        detail: qsTr("Turn your word into a game code")
        onClicked: sheet.challengeWanted()
    }
}
