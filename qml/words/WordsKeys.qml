import QtQuick

Section {
    KeyRow {
        text: qsTr("Type a letter")
        keys: qsTr("A to Z")
    }

    KeyRow {
        text: qsTr("Pick a cell")
        keys: "←  →"
    }

    KeyRow {
        text: qsTr("Erase")
        keys: qsTr("Backspace")
    }

    KeyRow {
        text: qsTr("Play the word")
        keys: qsTr("Enter")
    }
}
