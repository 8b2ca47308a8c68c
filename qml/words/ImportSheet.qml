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
    readonly property list<string> reasons: {
        const [repeated, tooShort, tooLong, notLetters, notEntries] = Array.from(found.skipped);
        const phrases = [qsTr("%Ln repeated", "", repeated), qsTr("%Ln too short", "", tooShort) //
            , qsTr("%Ln too long", "", tooLong), qsTr("%Ln with a digit or another sign", "", notLetters) //
            , qsTr("%Ln titles, comments or phrases", "", notEntries)];
        const named = (phrase, reason) => [phrase, found.skippedNames[reason]].filter(Boolean).join(" — ");
        return phrases.map(named).filter((line, reason) => found.skipped[reason] > 0);
    }

    function keep(): void {
        found.addTo(lists, name.entered.trim() || qsTr("My list"), words.language);
        close();
    }

    title: qsTr("Add a list")

    Component.onCompleted: {
        if (isFile)
            found.readFile(file);
        else
            found.readText(pastedText);
    }

    footer: [
        PillButton {
            text: qsTr("Cancel")
            onClicked: sheet.close()
        },
        PillButton {
            text: qsTr("Add")
            primary: true
            enabled: found.taken > 0 && !found.reading
            onClicked: sheet.keep()
        }
    ]

    Caption {
        Layout.fillWidth: true
        text: qsTr("Reading… %1%").arg(Math.round(100 * found.progress))
        visible: found.reading
    }

    Meter {
        share: found.progress
        visible: found.reading
    }

    Message {
        text: {
            switch (found.problem) {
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
                return qsTr("No word can be played. A word has 3 to 12 letters from A to Z, with or without accents.");
            case ListImport.TooWide:
                return qsTr("That table is past the limit of 1,000 columns. Save only the columns that you need.");
            case ListImport.BrokenJson:
                return qsTr("That file begins as JSON, but is cut short or has a mistake in it.");
            case ListImport.LongJson:
                return qsTr("That file is past the limit of 16 MiB for JSON. Save it as CSV.");
            case ListImport.TooManyWords:
                return qsTr("That list is past the limit of 1,000,000 words. Split it into smaller ones.");
            default:
                return "";
            }
        }
    }

    TextStack {
        visible: found.taken > 0

        Heading {
            text: qsTr("%Ln word(s) taken", "", found.taken)
        }

        BodyText {
            text: found.sample.join(", ") + (found.taken > found.sample.length ? "…" : "")
        }
    }

    TablePreview {
        reader: found
        visible: found.header.length > 1
    }

    Caption {
        Layout.fillWidth: true
        text: [qsTr("Skipped:"), ...Array.from(sheet.reasons)].join("\n")
        visible: sheet.reasons.length > 0
    }

    Caption {
        Layout.fillWidth: true
        text: qsTr("Kept for packs only, since other rounds take 4 to 8 letters and ignore accents: %1") //
        .arg(found.packOnly.join(" · "))
        visible: found.packOnly.length > 0
    }

    LineField {
        id: name

        label: qsTr("Name")
        text: found.suggestedName || qsTr("My list")
        maximumLength: 60
        visible: found.taken > 0
        onAccepted: sheet.keep()
    }

    WordLanguageChoice {
        id: words

        label: qsTr("Also accept guesses in")
        language: sheet.language
        visible: found.taken > 0
    }

    ListImport {
        id: found
    }
}
