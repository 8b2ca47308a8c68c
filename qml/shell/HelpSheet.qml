import QtQuick

// A game's how-to: a few HelpSteps.
Sheet {
    id: sheet

    title: qsTr("How to play")
    spacing: Theme.pad

    footer: [
        PillButton {
            text: qsTr("Shortcuts")
            onClicked: {
                sheet.close();
                const navigator = sheet.parent as Navigator;
                navigator.open(navigator.places().shortcuts);
            }
        },
        PillButton {
            text: qsTr("Got it")
            primary: true
            onClicked: sheet.close()
        }
    ]
}
