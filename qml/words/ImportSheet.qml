import QtQuick
import QtQuick.Layouts
import Tercet.Words

// Shows what was found in a file or a pasted text, before it is kept.
Sheet {
    id: sheet

    required property WordLists lists
    required property string language
    property url file
    property string pastedText
    readonly property bool isFile: file.toString() !== ""
    readonly property int skippedCount: Array.from(reader.skipped).reduce((sum, count) => sum + count, 0)
    readonly property list<string> reasons: {
        const [repeated, tooShort, tooLong, notLetters, notEntries] = Array.from(reader.skipped);
        const phrases = [];
        if (repeated > 0)
            phrases.push(qsTr("%Ln repeated", "", repeated));
        if (tooShort > 0)
            phrases.push(qsTr("%Ln too short", "", tooShort));
        if (tooLong > 0)
            phrases.push(qsTr("%Ln too long", "", tooLong));
        if (notLetters > 0)
            phrases.push(qsTr("%Ln with a hyphen, digit or other sign", "", notLetters));
        if (notEntries > 0)
            phrases.push(qsTr("%Ln titles, headers or comments", "", notEntries));
        return phrases;
    }

    function keep(): void {
        reader.addTo(lists, name.text.trim() || qsTr("My list"), words.language);
        close();
    }

    title: qsTr("Add a list")

    Component.onCompleted: {
        if (isFile)
            reader.readFile(file);
        else
            reader.readText(pastedText);
    }

    footer: [
        PillButton {
            text: qsTr("Cancel")
            onClicked: sheet.close()
        },
        PillButton {
            text: qsTr("Add")
            primary: true
            enabled: reader.taken > 0
            onClicked: sheet.keep()
        }
    ]

    Caption {
        Layout.fillWidth: true
        text: qsTr("Reading… %1%").arg(Math.round(100 * reader.progress))
        visible: reader.reading
    }

    Meter {
        share: reader.progress
        visible: reader.reading
    }

    Message {
        text: {
            switch (reader.problem) {
            case ListImport.Unreadable:
                return qsTr("That file cannot be read.");
            case ListImport.TooLarge:
                return qsTr("That list is past the limit of 64 MiB. Split it into smaller ones.");
            case ListImport.Empty:
                if (sheet.isFile)
                    return qsTr("That file is empty. Choose another.");
                return qsTr("The clipboard holds no text. Copy some words first.");
            case ListImport.Workbook:
                return qsTr("That is a workbook or a document. " //
                + "Save it as plain text or CSV, or copy its words and paste them.");
            case ListImport.Binary:
                return qsTr("That is a binary file, not a list. Choose a file of plain text or CSV.");
            case ListImport.NoPlayableWord:
                return qsTr("No word can be played. A word has 4 to 8 letters from A to Z, with or without accents.");
            default:
                return "";
            }
        }
    }

    TextStack {
        visible: reader.taken > 0

        Heading {
            text: qsTr("%Ln word(s) taken", "", reader.taken)
        }

        BodyText {
            text: reader.sample.join(", ") + (reader.taken > reader.sample.length ? "…" : "")
        }
    }

    Caption {
        Layout.fillWidth: true
        text: qsTr("This is a table: the first column that holds words was read.")
        visible: reader.wasTable && reader.taken > 0
    }

    Caption {
        Layout.fillWidth: true
        text: qsTr("%Ln skipped: %1.", "", sheet.skippedCount).arg(Array.from(sheet.reasons).join(" · "))
        visible: sheet.reasons.length > 0
    }

    Caption {
        Layout.fillWidth: true
        text: qsTr("Among them: %1").arg(reader.skippedSample.join(" · "))
        visible: reader.skippedSample.length > 0
    }

    LineField {
        id: name

        label: qsTr("Name")
        text: reader.suggestedName || qsTr("My list")
        maximumLength: 60
        visible: reader.taken > 0
        onAccepted: sheet.keep()
    }

    WordLanguageChoice {
        id: words

        label: qsTr("Also accept guesses in")
        language: sheet.language
        visible: reader.taken > 0
    }

    ListImport {
        id: reader
    }
}
