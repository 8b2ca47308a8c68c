import QtQuick
import QtQuick.Dialogs

// Asks for a file: through the system's dialog, or through a FileSheet where there is none.
FileDialog {
    id: chooser

    required property Navigator navigator
    // With one, the file is to be written.
    property string suggestedName
    // What files with the default suffix are.
    property string kindName

    signal chosen(url file)

    function ask(): void {
        const browser = navigator.app.fileBrowser;
        if (!browser.systemHasDialog) {
            navigator.show("FileSheet", {
                chooser,
                browser
            });
            return;
        }
        if (suggestedName)
            selectedFile = browser.urlOf(suggestedName);
        else if (selectedFile.toString() === "")
            currentFolder = browser.folder;
        open();
    }

    fileMode: suggestedName ? FileDialog.SaveFile : FileDialog.OpenFile
    nameFilters: defaultSuffix ? [`${kindName} (*.${defaultSuffix})`, qsTr("All files (*)")] : []

    onAccepted: chosen(selectedFile)
}
