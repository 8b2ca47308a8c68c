import QtQuick
import Tercet.Models

Sheet {
    id: sheet

    required property Navigator navigator
    readonly property var last: navigator.app.settings.recall("customBoard")
    property int columns: Math.max(3, Math.min(Number(last.width) || 6, 30))
    property int rows: Math.max(3, Math.min(Number(last.height) || 6, 30))
    property bool cornerRule: last.corner ?? true
    property int difficulty: [0, 1, 2, 3].includes(last.difficulty) ? last.difficulty : GridModel.Medium

    title: qsTr("Custom board")

    footer: PillButton {
        text: qsTr("Play")
        primary: true
        onClicked: {
            sheet.navigator.app.settings.remember("customBoard", {
                width: sheet.columns,
                height: sheet.rows,
                corner: sheet.cornerRule,
                difficulty: sheet.difficulty
            });
            sheet.close();
            sheet.navigator.app.proximity.playCustom(sheet.columns, sheet.rows, sheet.cornerRule, sheet.difficulty);
            sheet.navigator.showGame("proximity");
        }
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
