import QtQuick
import QtQuick.Dialogs
import QtQuick.Templates as T

// A FileChooser's dialog: the system's, or Qt's own where there is none.
Item {
    id: prompt

    required property FileChooser chooser
    // A game opened from outside may cover the page that asked.
    readonly property bool wanted: chooser.parent?.visible ?? false

    function open(): void {
        // In a window of its own, Qt's dialog would be out of the fixes' reach.
        if ("popupType" in dialog)
            dialog["popupType"] = T.Popup.Item;
        if (chooser.suggestedName)
            dialog.selectedFile = fixes.urlOf(dialog.currentFolder, chooser.suggestedName);
        dialog.open();
        // Qt's question before it replaces a file is in English in every language.
        if (fixes.applyIn(T.Overlay.overlay, chooser.suggestedName))
            dialog.options = FileDialog.DontConfirmOverwrite;
    }

    onWantedChanged: dialog.close()
    Component.onDestruction: dialog.close()

    FileDialog {
        id: dialog

        title: prompt.chooser.title
        defaultSuffix: prompt.chooser.defaultSuffix
        currentFolder: prompt.chooser.folder
        fileMode: prompt.chooser.suggestedName ? FileDialog.SaveFile : FileDialog.OpenFile
        nameFilters: prompt.chooser.nameFilters

        onAccepted: prompt.chooser.chosen(fixes.withSuffix(selectedFile))
    }

    FileDialogFixes {
        id: fixes

        suffix: prompt.chooser.defaultSuffix
    }

    Connections {
        function onAsked(): void {
            prompt.open();
        }

        target: prompt.chooser
    }
}
