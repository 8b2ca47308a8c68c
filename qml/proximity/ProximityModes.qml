import QtQuick

ModeSheet {
    id: sheet

    game: "proximity"

    ListButton {
        text: qsTr("Journey")
        detail: qsTr("60 levels, from one press to a Classic board")
        onClicked: sheet.openPage("LevelsPage", {
            title: text,
            session: sheet.session
        })
    }

    ListButton {
        text: qsTr("Classic")
        detail: qsTr("10 × 10, dealt at random")
        onClicked: sheet.play("classic")
    }

    ListButton {
        text: qsTr("Custom board")
        detail: qsTr("Your size, rule and difficulty")
        onClicked: sheet.openSheet("CustomBoardSheet")
    }

    ListButton {
        text: qsTr("Lesson")
        detail: qsTr("Learn the method that wins any board")
        onClicked: sheet.play("lesson")
    }

    ListButton {
        text: qsTr("Editor")
        detail: qsTr("Paint or paste a board, then solve it")
        onClicked: sheet.openPage("EditorPage", {
            editor: sheet.navigator.app.editor
        })
    }
}
