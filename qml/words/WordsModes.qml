import QtQuick

ModeSheet {
    id: sheet

    game: "words"

    ListButton {
        text: qsTr("Classic")
        detail: qsTr("4 to 6 letters, ten tries")
        onClicked: sheet.play("classic")
    }

    ListButton {
        text: qsTr("Custom round")
        detail: qsTr("Your length, tries, language and rules")
        onClicked: sheet.openSheet("CustomRoundSheet")
    }

    ListButton {
        text: qsTr("Your word lists")
        detail: qsTr("Play the words of a file of your own")
        onClicked: sheet.openPage("ListsPage", {
            lists: sheet.navigator.app.wordLists
        })
    }

    ListButton {
        text: qsTr("Challenge a friend")
        detail: qsTr("Turn your word into a game code")
        onClicked: sheet.openSheet("ChallengeSheet")
    }
}
