import QtQuick
import Tercet.Proximity

ModeSheet {
    id: sheet

    signal customWanted
    signal editorWanted

    ListButton {
        text: qsTr("Journey")
        detail: qsTr("60 levels, from one press to a Classic board")
        onClicked: sheet.openLevels()
    }

    ListButton {
        text: qsTr("Classic")
        detail: qsTr("10 × 10, dealt at random")
        onClicked: sheet.info.game.open(ProximityMode.Classic)
    }

    ListButton {
        text: qsTr("Custom board")
        detail: qsTr("Your size, rule and difficulty")
        onClicked: sheet.customWanted()
    }

    ListButton {
        text: qsTr("Lesson")
        detail: qsTr("Learn the method that wins any board")
        onClicked: sheet.info.game.open(ProximityMode.Lesson)
    }

    ListButton {
        text: qsTr("Editor")
        detail: qsTr("Paint or paste a board, then solve it")
        onClicked: sheet.editorWanted()
    }
}
