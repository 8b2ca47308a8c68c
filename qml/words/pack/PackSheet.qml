import QtQuick
import QtQuick.Layouts
import Tercet.Words

// The rules of a pack that is about to be made from a list.
Sheet {
    id: sheet

    required property WordLists lists
    required property string listId
    property int tries: 10
    readonly property string obstacle: {
        if (entries.count > 200)
            return qsTr("A pack has at most 200 words, and this list has %L1.").arg(entries.count);
        return entries.overlongClue ? qsTr("The clue of “%1” is past 200 characters.").arg(entries.overlongClue) : "";
    }

    signal made(string packId)

    title: qsTr("Send to a class")
    spacing: Theme.gap

    Component.onCompleted: entries.open(lists, listId)

    footer: PillButton {
        text: qsTr("Make the pack")
        primary: true
        enabled: entries.count > 0 && sheet.obstacle === ""
        onClicked: {
            const packId = entries.makePack(sheet.tries, counted.active, !realWords.active, accents.active);
            sheet.close();
            sheet.made(packId);
        }
    }

    Caption {
        Layout.fillWidth: true
        text: qsTr("A pack is this list as it is now: %Ln word(s), played in order.", "", entries.count)
    }

    Message {
        text: sheet.obstacle
    }

    Stepper {
        label: qsTr("Tries")
        value: sheet.tries
        from: 1
        to: 12
        onPicked: wanted => sheet.tries = wanted
    }

    SwitchRow {
        id: accents

        text: qsTr("Ask for the accents")
        detail: qsTr("Once the letters are found")
        onClicked: active = !active
    }

    SwitchRow {
        id: realWords

        text: qsTr("Real words only")
        detail: qsTr("For guesses of 4 to 8 letters")
        onClicked: active = !active
    }

    SwitchRow {
        id: counted

        text: qsTr("Counted marks")
        detail: qsTr("A letter turns yellow only as often as the word has it to spare.")
        onClicked: active = !active
    }

    ListEditor {
        id: entries
    }
}
