import QtQuick
import QtQuick.Layouts
import Tercet.Models

Sheet {
    id: sheet

    required property Backups backups

    // The buttons stay enabled meanwhile, or the keyboard would lose its place.
    function ask(chooser: FileChooser): void {
        if (backups.status !== Backups.Busy)
            chooser.ask();
    }

    title: qsTr("Backup")

    onAboutToShow: backups.clearStatus()

    footer: [
        PillButton {
            text: qsTr("Import…")
            onClicked: sheet.ask(source)
        },
        PillButton {
            text: qsTr("Export…")
            primary: true
            onClicked: sheet.ask(target)
        }
    ]

    BodyText {
        Layout.fillWidth: true
        text: qsTr("Export puts everything in one file. Import adds that file’s games and results to those on this device, and counts none twice. It also brings your word lists, and the settings that you have not chosen here.")
    }

    Message {
        problem: sheet.backups.status > Backups.Imported
        text: ({
                [Backups.Busy]: qsTr("One moment…"),
                [Backups.Exported]: qsTr("The backup is saved."),
                [Backups.Imported]: qsTr("Imported, with %Ln new result(s).", "", sheet.backups.added),
                [Backups.ExportedInPart]: qsTr("The backup is saved, but it lacks the files that this version could not read. Keep this device’s data."),
                [Backups.ImportedUnsaved]: qsTr("Imported, but not all of it could be saved on this device. Keep the backup."),
                [Backups.Unreadable]: qsTr("That file cannot be read. Nothing was changed."),
                [Backups.TooLarge]: qsTr("A backup cannot be larger than 64 MiB. Nothing was changed."),
                [Backups.Damaged]: qsTr("That file is damaged, or is not a Tercet backup. Nothing was changed."),
                [Backups.WrongKind]: qsTr("That file is not a Tercet backup. Nothing was changed."),
                [Backups.NewerVersion]: qsTr("That backup is from a newer version. Update Tercet to import it."),
                [Backups.Occupied]: qsTr("Another file has that name, and was left as it is. Choose another name."),
                [Backups.Unwritable]: qsTr("The backup cannot be written there. Try another folder.")
            })[sheet.backups.status] ?? ""
    }

    Caption {
        Layout.fillWidth: true
        text: sheet.backups.exportedPath
        visible: sheet.backups.status === Backups.Exported && text !== ""
    }

    Caption {
        Layout.fillWidth: true
        text: qsTr("%n unfinished game(s) stayed in the backup, so as not to replace those under way here.", "", sheet.backups.leftOut)
        visible: sheet.backups.status === Backups.Imported && sheet.backups.leftOut > 0
    }

    FileChooser {
        id: source

        folder: sheet.backups.documents
        title: qsTr("Import a backup")
        defaultSuffix: "json"
        kindName: qsTr("Tercet backups")

        onChosen: file => sheet.backups.importFrom(file)
    }

    FileChooser {
        id: target

        folder: source.folder
        title: qsTr("Export a backup")
        suggestedName: sheet.backups.suggestedName
        defaultSuffix: source.defaultSuffix
        kindName: source.kindName

        onChosen: file => sheet.backups.exportTo(file)
    }
}
