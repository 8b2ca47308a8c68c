import QtQuick
import QtQuick.Layouts

Sheet {
    id: sheet

    required property Navigator navigator
    // Set for a round on one of the player's lists.
    property string listId
    property string listLanguage
    property list<int> listCounts
    readonly property var last: navigator.app.settings.recall("customRound")
    property bool anyLength: listId !== ""
    property int length: Math.max(4, Math.min(Number(last.length) || 5, 8))
    property int tries: Math.max(1, Math.min(Number(last.tries) || 10, 12))
    property bool counted: last.counted ?? false
    property bool hard: last.hard ?? false
    property bool anyLetters: last.anyLetters ?? false
    readonly property bool hasWords: !listId || anyLength || listCounts[length - 4] > 0

    title: qsTr("Custom round")
    spacing: Theme.gap

    footer: PillButton {
        text: qsTr("Play")
        primary: true
        enabled: sheet.hasWords
        onClicked: {
            const choices = {
                length: sheet.length,
                tries: sheet.tries,
                language: words.language,
                counted: sheet.counted,
                hard: sheet.hard,
                anyLetters: sheet.anyLetters
            };
            sheet.navigator.app.settings.remember("customRound", choices);
            sheet.close();
            sheet.navigator.app.words.dealer.playCustom(sheet.anyLength ? 0 : sheet.length, words.language, choices, sheet.listId);
            // A list takes a moment to read, and its page shows the round once it has begun.
            if (!sheet.listId)
                sheet.navigator.showGame("words");
        }
    }

    SwitchRow {
        text: qsTr("Any length")
        visible: sheet.listId !== ""
        active: sheet.anyLength
        onClicked: sheet.anyLength = !active
    }

    Stepper {
        label: qsTr("Letters")
        visible: !sheet.anyLength
        value: sheet.length
        from: 4
        to: 8
        onPicked: wanted => sheet.length = wanted
    }

    Message {
        text: sheet.hasWords ? "" : qsTr("This list has no word of %n letter(s).", "", sheet.length)
    }

    Stepper {
        label: qsTr("Tries")
        value: sheet.tries
        from: 1
        to: 12
        onPicked: wanted => sheet.tries = wanted
    }

    WordLanguageChoice {
        id: words

        visible: sheet.listId === ""
        language: sheet.listLanguage || (["en", "fr"].includes(sheet.last.language) ? sheet.last.language : sheet.navigator.app.language.current)
    }

    Choice {
        label: qsTr("Marking")
        names: [qsTr("Classic"), qsTr("Counted")]
        current: sheet.counted ? 1 : 0
        onPicked: index => sheet.counted = index === 1
    }

    Caption {
        Layout.fillWidth: true
        text: sheet.counted ? qsTr("A letter turns yellow only as often as the word has it to spare.") : qsTr("A misplaced letter turns yellow whenever the word has it.")
    }

    SwitchRow {
        text: qsTr("Hard mode")
        detail: qsTr("Greens stay, and known letters are reused")
        active: sheet.hard
        onClicked: sheet.hard = !active
    }

    SwitchRow {
        text: qsTr("Any letters")
        detail: qsTr("A guess need not be a word")
        active: sheet.anyLetters
        onClicked: sheet.anyLetters = !active
    }
}
