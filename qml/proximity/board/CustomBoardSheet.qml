import QtQuick
import Tercet.Proximity

Sheet {
    id: sheet

    required property ProximityGame game
    property int columns: game.customSize.width
    property int rows: game.customSize.height
    property bool cornerRule: game.customCorner
    property int difficulty: game.customDifficulty

    title: qsTr("Custom board")

    footer: PillButton {
        text: qsTr("Play")
        primary: true
        onClicked: sheet.game.playCustom(sheet.columns, sheet.rows, sheet.cornerRule, sheet.difficulty)
    }

    ShapeFields {
        columns: sheet.columns
        rows: sheet.rows
        cornerRule: sheet.cornerRule
        onReshaped: (width, height, corner) => {
            sheet.columns = width;
            sheet.rows = height;
            sheet.cornerRule = corner;
        }
    }

    Choice {
        label: qsTr("Difficulty")
        names: [qsTr("Easy"), qsTr("Medium"), qsTr("Hard"), qsTr("Random")]
        current: sheet.difficulty
        onPicked: index => sheet.difficulty = index
    }
}
