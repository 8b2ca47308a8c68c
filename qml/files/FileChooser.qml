import QtQuick
import QtQuick.Dialogs
import QtQuick.Templates as T

// Asks for a file: through the system's dialog, or through Qt's own where there is none.
Item {
    id: chooser

    // Where the first search starts.
    required property url folder
    // With one, the file is to be written.
    property string suggestedName
    // What files with the default suffix are.
    property string kindName
    property alias title: dialog.title
    property alias defaultSuffix: dialog.defaultSuffix

    signal chosen(url file)

    function ask(): void {
        // In a window of its own, Qt's dialog would be out of the fixes' reach.
        if ("popupType" in dialog)
            dialog["popupType"] = T.Popup.Item;
        if (suggestedName)
            dialog.selectedFile = fixes.urlOf(dialog.currentFolder, suggestedName);
        dialog.open();
        // Qt's question before it replaces a file is in English in every language.
        if (fixes.applyIn(T.Overlay.overlay, suggestedName))
            dialog.options = FileDialog.DontConfirmOverwrite;
    }

    visible: false

    Component.onDestruction: dialog.close()

    FileDialog {
        id: dialog

        currentFolder: chooser.folder
        fileMode: chooser.suggestedName ? FileDialog.SaveFile : FileDialog.OpenFile
        nameFilters: (defaultSuffix ? [`${chooser.kindName} (*.${defaultSuffix})`] : []).concat(qsTr("All files (*)"))

        onAccepted: chooser.chosen(fixes.withSuffix(selectedFile))
    }

    FileDialogFixes {
        id: fixes

        suffix: chooser.defaultSuffix
    }
}
