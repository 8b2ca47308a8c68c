import QtQuick

Section {
    KeyRow {
        text: qsTr("Move the cursor")
        keys: qsTr("Arrows")
    }

    KeyRow {
        text: qsTr("Press the piece")
        keys: qsTr("Space, Enter")
    }

    KeyRow {
        text: qsTr("Leave the piece, in a puzzle")
        keys: "X"
    }

    KeyRow {
        text: qsTr("Leave several")
        keys: qsTr("Shift+arrows")
    }

    KeyRow {
        text: qsTr("Try or keep, and drop")
        keys: "T, D"
    }

    KeyRow {
        text: qsTr("Check")
        keys: "C"
    }

    KeyRow {
        text: qsTr("Hint")
        keys: "H"
    }

    KeyRow {
        text: qsTr("Undo")
        keys: "Ctrl+Z"
    }

    KeyRow {
        text: qsTr("Redo")
        keys: qsTr("Ctrl+Shift+Z")
    }
}
