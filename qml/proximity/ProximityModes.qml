import QtQuick
import Tercet.Proximity

ModeSheet {
    id: sheet

    signal customWanted
    signal editorWanted

    ModeButton {
        ground: sheet.info.ground
        iconName: "flag"
        text: qsTr("Journey")
        detail: qsTr("60 levels, from one press to a Classic board")
        onClicked: sheet.openLevels()
    }

    ModeButton {
        ground: sheet.info.ground
        iconName: "grid"
        text: qsTr("Classic")
        detail: qsTr("10 × 10, dealt at random")
        onClicked: sheet.info.game.open(ProximityMode.Classic)
    }

    ModeButton {
        ground: sheet.info.ground
        iconName: "sliders"
        text: qsTr("Custom board")
        detail: qsTr("Your size, rule and difficulty")
        onClicked: sheet.customWanted()
    }

    ModeButton {
        ground: sheet.info.ground
        iconName: "bulb"
        text: qsTr("Lesson")
        detail: qsTr("Learn the method that wins any board")
        onClicked: sheet.info.game.open(ProximityMode.Lesson)
    }

    ModeButton {
        ground: sheet.info.ground
        iconName: "pencil"
        text: qsTr("Editor")
        detail: qsTr("Paint or paste a board, then solve it")
        onClicked: sheet.editorWanted()
    }
}
