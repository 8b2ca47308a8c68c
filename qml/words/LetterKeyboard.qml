pragma ComponentBehavior: Bound

import QtQuick
import Tercet.Words

// The on-screen keyboard, which shows what is known of each letter.
Column {
    id: keyboard

    required property GuessModel game
    // Any other name than those below leaves it to the language.
    required property string layout
    required property string language
    readonly property list<string> rows: {
        const azerty = ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"];
        const qwerty = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];
        switch (layout) {
        case "azerty":
            return azerty;
        case "qwerty":
            return qwerty;
        case "qwertz":
            return ["QWERTZUIOP", "ASDFGHJKL", "YXCVBNM"];
        case "bepo":
            return ["BPOVDLJZW", "AUIECTSRNM", "YXKQGHF"];
        default:
            return language === "fr" ? azerty : qwerty;
        }
    }
    property int keyHeight: Theme.target
    readonly property int keyWidth: Math.max(1, width / 10)

    Component {
        id: letterKey

        LetterKey {
            required property string modelData

            width: keyboard.keyWidth
            height: keyboard.keyHeight
            text: modelData
            mark: keyboard.game.letterMarks[modelData.charCodeAt(0) - "A".charCodeAt(0)]
            onClicked: keyboard.game.type(text)
        }
    }

    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Keyboard")

    Row {
        anchors.horizontalCenter: parent.horizontalCenter

        Repeater {
            model: keyboard.rows[0].split("")
            delegate: letterKey
        }
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter

        Repeater {
            model: keyboard.rows[1].split("")
            delegate: letterKey
        }
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter

        LetterKey {
            id: eraseKey

            width: Math.floor((10 - keyboard.rows[2].length) * keyboard.keyWidth / 2)
            height: keyboard.keyHeight
            text: qsTr("Erase")
            iconName: "erase"
            autoRepeat: true
            onClicked: keyboard.game.erase()
        }

        Repeater {
            model: keyboard.rows[2].split("")
            delegate: letterKey
        }

        LetterKey {
            width: eraseKey.width
            height: keyboard.keyHeight
            text: qsTr("Enter")
            primary: true
            onClicked: keyboard.game.guess()
        }
    }
}
