import QtQuick
import Tercet.Shell

// Asks for a file. Its dialog is made on first use, because Qt's dialogs are slow to load.
Item {
    id: chooser

    // Where the first search starts.
    required property url folder
    // With one, the file is to be written.
    property string suggestedName
    // Off for an owner that checks for itself what the file holds.
    property bool confirmsOverwrite: true
    // What files with the default suffix are.
    property string kindName
    property string title
    property string defaultSuffix
    readonly property list<string> nameFilters: {
        // On Android Qt drops "All files", and a file of another MIME type could not be picked.
        const filters = defaultSuffix && (suggestedName || Qt.platform.os !== "android");
        const ownKind = filters ? [`${kindName} (*.${defaultSuffix})`] : [];
        return ownKind.concat(qsTr("All files (*)"));
    }
    property QtObject prompt

    signal asked
    signal chosen(url file)

    function ask(): void {
        if (browser.present) {
            // The page makes a download of any file that is written to the place that it gives.
            browser.call(suggestedName ? "placeDownload" : "pickFile", [suggestedName]);
            return;
        }
        if (!prompt) {
            prompt = Qt.createComponent("FilePrompt.qml").createObject(chooser, {
                chooser
            });
        }
        asked();
    }

    // A file that was dropped on the window.
    function takeDrop(file: url): void {
        if (browser.present)
            browser.call("takeDrop");
        else
            chosen(file);
    }

    visible: false

    Browser {
        id: browser

        onTold: (what, file) => chooser.chosen(file)
    }
}
