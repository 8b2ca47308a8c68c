pragma ComponentBehavior: Bound

import QtQuick
import Tercet.Shell

Sheet {
    id: sheet

    required property App app
    property int problem: App.Opened
    // The codes of a message that holds several, as a whole day's does.
    property list<string> choices

    function openCode(message: string): void {
        const found = app.codesIn(message);
        choices = found.length > 1 ? found : [];
        if (found.length <= 1)
            problem = app.openCode(found[0] ?? message);
    }

    function infoOf(code: string): GameInfo {
        const game = Array.from(app.codePrefixes).findIndex(prefix => code.startsWith(prefix.slice(0, -1)));
        return (parent as Navigator)?.games[game] ?? null;
    }

    title: qsTr("Open a code")

    onOpened: box.takeFocus()

    footer: [
        PillButton {
            text: qsTr("Paste and open")
            onClicked: {
                const message = clipboard.paste();
                box.text = message.slice(0, 2000);
                sheet.openCode(message);
            }
        },
        PillButton {
            text: qsTr("Open")
            primary: true
            visible: box.visible
            onClicked: sheet.openCode(box.text)
        }
    ]

    FieldLabel {
        text: box.label
        visible: box.visible
    }

    TextBox {
        id: box

        label: qsTr("A game code, or the whole message")
        visible: sheet.choices.length === 0
        onTextChanged: sheet.problem = App.Opened
        onAccepted: sheet.openCode(text)
    }

    Message {
        text: {
            switch (sheet.problem) {
            case App.NotFound:
                const firsts = sheet.app.codePrefixes.slice(0, -1).join(", ");
                const last = sheet.app.codePrefixes[sheet.app.codePrefixes.length - 1];
                return qsTr("No game code found. A code begins with %1 or %2.").arg(firsts).arg(last);
            case App.TooLong:
                return qsTr("This text is past the limit of 64 KiB. Paste only the part with the code.");
            case App.NewerVersion:
                return qsTr("This code is from a newer version of Tercet, or is mistyped.");
            case App.CutShort:
                return qsTr("This code is cut short or mistyped. Check that all of it was copied.");
            case App.Mistyped:
                return qsTr("This code is mistyped. Check each character.");
            case App.Unplayable:
                return qsTr("This code holds no puzzle that this version of Tercet can play.");
            default:
                return "";
            }
        }
    }

    Message {
        problem: false
        text: box.visible ? "" : qsTr("This message holds %n codes. Choose one.", "", sheet.choices.length)
    }

    Rows {
        model: sheet.choices
        spacing: Theme.gap

        ListButton {
            required property string modelData

            text: sheet.infoOf(modelData)?.title ?? ""
            detail: modelData.length > 28 ? `${modelData.slice(0, 27)}…` : modelData
            onClicked: sheet.app.openCode(modelData)
        }
    }

    Clipboard {
        id: clipboard
    }
}
