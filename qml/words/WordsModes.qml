import QtQuick
import Tercet.Words

ModeSheet {
    id: sheet

    signal customWanted
    signal listsWanted
    signal challengeWanted

    ModeButton {
        ground: sheet.info.ground
        iconName: "grid"
        text: qsTr("Classic")
        detail: qsTr("4 to 6 letters, ten tries")
        onClicked: sheet.info.game.open(WordsMode.Classic)
    }

    ModeButton {
        ground: sheet.info.ground
        iconName: "sliders"
        text: qsTr("Custom round")
        detail: qsTr("Your length, tries, language and rules")
        onClicked: sheet.customWanted()
    }

    ModeButton {
        ground: sheet.info.ground
        iconName: "list"
        text: qsTr("Your word lists")
        detail: qsTr("Play the words of a file of your own")
        onClicked: sheet.listsWanted()
    }

    ModeButton {
        ground: sheet.info.ground
        iconName: "send"
        text: qsTr("Challenge a friend")
        detail: qsTr("Turn your word into a game code")
        onClicked: sheet.challengeWanted()
    }
}
