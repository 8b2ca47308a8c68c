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
        detail: qsTr("80 levels in 8 chapters, with no guessing")
        onClicked: sheet.openLevels(ProximityMode.Puzzles)
    }

    ModeButton {
        ground: sheet.info.ground
        iconName: "endless"
        text: qsTr("Endless")
        detail: qsTr("New puzzles, of your size and grade")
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
        detail: qsTr("60 levels, from one press to a Classic board")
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
        detail: qsTr("Learn the method that wins Classic")
        onClicked: sheet.info.game.open(ProximityMode.Lesson)
    }

    ModeButton {
        ground: sheet.info.ground
        iconName: "pencil"
        text: qsTr("Editor")
        detail: qsTr("Paint a puzzle, or paste a board")
        onClicked: sheet.editorWanted()
    }
}
