import QtQuick
import Tercet.Proximity

ModeSheet {
    id: sheet

    signal endlessWanted
    signal customWanted
    signal editorWanted

    ModeButton {
        ground: sheet.info.ground
        iconName: "mosaic"
        text: qsTr("Puzzles")
        detail: qsTr("80 levels, with no guessing")
        onClicked: sheet.openLevels(ProximityMode.Puzzles)
    }

    ModeButton {
        ground: sheet.info.ground
        iconName: "endless"
        text: qsTr("Endless")
        detail: qsTr("Your size and grade")
        onClicked: sheet.endlessWanted()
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
        iconName: "flag"
        text: qsTr("Journey")
        detail: qsTr("60 levels on open boards")
        onClicked: sheet.openLevels(ProximityMode.Journey)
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
        detail: qsTr("The method that wins Classic")
        onClicked: sheet.info.game.open(ProximityMode.Lesson)
    }

    ModeButton {
        ground: sheet.info.ground
        iconName: "pencil"
        text: qsTr("Editor")
        detail: qsTr("Make a puzzle or a board")
        onClicked: sheet.editorWanted()
    }
}
