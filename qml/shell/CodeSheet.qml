import QtQuick
import Tercet.Models

Sheet {
    id: sheet

    required property App app
    property int problem: App.Opened

    function openCode(message: string): void {
        problem = app.openCode(message);
        if (problem === App.Opened)
            close();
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
            onClicked: sheet.openCode(box.text)
        }
    ]

    FieldLabel {
        text: box.label
    }

    TextBox {
        id: box

        label: qsTr("A game code, or the whole message")
        onTextChanged: sheet.problem = App.Opened
        onAccepted: sheet.openCode(text)
    }

    Message {
        text: ({
                [App.NotFound]: qsTr("No game code found. A code begins with PROX1, WORD1 or LASSO1."),
                [App.TooLong]: qsTr("This text is past the limit of 64 KiB. Paste only the part with the code."),
                [App.NewerVersion]: qsTr("This code is from a newer version of Tercet, or is mistyped."),
                [App.CutShort]: qsTr("This code is cut short or mistyped. Check that all of it was copied."),
                [App.Mistyped]: qsTr("This code is mistyped. Check each character."),
                [App.Unplayable]: qsTr("This code holds no puzzle that this version of Tercet can play.")
            })[sheet.problem] ?? ""
    }

    Clipboard {
        id: clipboard
    }
}
