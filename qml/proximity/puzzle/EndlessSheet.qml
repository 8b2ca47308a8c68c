import QtQuick
import QtQuick.Layouts
import Tercet.Proximity

Sheet {
    id: sheet

    required property ProximityInfo info
    readonly property ProximityGame game: info.game as ProximityGame
    property int columns: game.endlessSize.width
    property int rows: game.endlessSize.height
    property int grade: game.endlessGrade

    title: qsTr("Endless")

    footer: PillButton {
        text: qsTr("Play")
        primary: true
        onClicked: sheet.game.playEndless(sheet.columns, sheet.rows, sheet.grade)
    }

    ShapeFields {
        columns: sheet.columns
        rows: sheet.rows
        cornerRule: false
        forPuzzle: true
        onReshaped: (width, height) => {
            sheet.columns = width;
            sheet.rows = height;
        }
    }

    Choice {
        label: qsTr("Grade")
        names: ["one", "pair", "trio"].map(sheet.info.gradeName)
        current: sheet.grade
        onPicked: index => sheet.grade = index
    }

    Caption {
        Layout.fillWidth: true
        text: [qsTr("Easy: each step follows from one piece."), qsTr("Harder: some steps take two pieces.") //
            , qsTr("Hardest: some steps take three pieces.")][sheet.grade]
    }
}
