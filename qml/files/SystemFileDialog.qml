import QtQuick
import QtQuick.Dialogs
import Tercet.Models

// Made for one showing.
FileDialog {
    required property FileChooser chooser
    required property FileBrowser browser

    title: chooser.title
    fileMode: chooser.suggestedName ? FileDialog.SaveFile : FileDialog.OpenFile
    currentFolder: browser.folder
    nameFilters: chooser.suffix ? [`${chooser.kindName} (*.${chooser.suffix})`, qsTr("All files (*)")] : []
    defaultSuffix: chooser.suffix

    onAccepted: {
        chooser.chosen(selectedFile);
        destroy();
    }
    onRejected: destroy()
    Component.onCompleted: {
        if (chooser.suggestedName)
            selectedFile = browser.urlOf(chooser.suggestedName);
    }
}
