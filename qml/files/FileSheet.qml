import QtQuick
import QtQuick.Layouts
import Tercet.Models

// Picks a file to read, or a name to write under.
Sheet {
    id: sheet

    required property FileChooser chooser
    required property FileBrowser browser
    readonly property bool saving: chooser.suggestedName !== ""
    readonly property int kind: kindOf(field.text.trim(), browser.folder)
    // The kind of what could not be used.
    property int refused: -1

    // Taking the folder as an argument makes a binding follow it.
    function kindOf(name: string, folder: url): int {
        return browser.kindOf(name);
    }

    function use(name: string): void {
        const found = browser.kindOf(name);
        refused = -1;
        if (found === FileBrowser.Folder) {
            browser.enter(name);
        } else if (found === FileBrowser.File || (found === FileBrowser.NewFile && saving)) {
            close();
            chooser.chosen(browser.urlOf(name));
        } else {
            refused = found;
        }
    }

    // Typing replaces the name, and leaves its suffix.
    function editName(): void {
        field.takeFocus();
        field.select(0, field.text.lastIndexOf("."));
    }

    function useTyped(): void {
        const name = field.text.trim();
        if (kind === FileBrowser.Folder)
            field.text = chooser.suggestedName;
        if (name)
            use(name);
    }

    title: chooser.title
    spacing: Theme.gap

    onAboutToShow: browser.browse(chooser.defaultSuffix)
    onOpened: editName()

    footer: [
        PillButton {
            text: qsTr("Cancel")

            onClicked: sheet.close()
        },
        PillButton {
            text: !sheet.saving || (sheet.kind === FileBrowser.Folder && enabled) ? qsTr("Open") : sheet.kind === FileBrowser.File ? qsTr("Replace") : qsTr("Save")
            primary: true
            enabled: field.text.trim() !== ""

            onClicked: sheet.useTyped()
        }
    ]

    LineField {
        id: field

        label: qsTr("File name or path")
        text: sheet.chooser.suggestedName

        onTextChanged: {
            sheet.refused = -1;
            list.seek(text);
        }
        onAccepted: sheet.useTyped()

        Keys.onDownPressed: list.forceActiveFocus()
    }

    Message {
        problem: sheet.refused >= 0
        text: !problem && sheet.saving && sheet.kind === FileBrowser.File ? qsTr("That name is taken. Only an earlier backup can be replaced.") : ({
                [FileBrowser.NewFile]: qsTr("File not found. Check its name, or pick from the list."),
                [FileBrowser.LockedFolder]: qsTr("You may not open that folder. Choose another."),
                [FileBrowser.Nowhere]: qsTr("That folder does not exist. Check the path.")
            })[sheet.refused] ?? ""
    }

    RowLayout {
        spacing: Theme.snug

        IconButton {
            iconName: "up"
            text: qsTr("Parent folder")
            outline: Theme.line
            enabled: !sheet.browser.atRoot

            onClicked: sheet.use("..")
        }

        TextStack {
            Alert {
                // A long path breaks after its slashes.
                text: sheet.browser.path.replace(/\//g, "/\u200B")
                font.pixelSize: Theme.captionSize
                font.weight: Font.Bold

                Accessible.name: sheet.browser.path
            }
        }
    }

    FolderList {
        id: list

        Layout.fillWidth: true
        // Half a row shows that there is more.
        implicitHeight: (Math.max(2, Math.min(Math.floor(sheet.room.height / Theme.target - 7.5 * Theme.textScale), 6)) + 0.5) * Theme.target
        browser: sheet.browser
        selected: field.text
        emptyText: sheet.chooser.defaultSuffix ? qsTr("No backup in this folder.") : qsTr("This folder is empty.")

        onPicked: (name, confirmed) => {
            // The list alone never replaces a file.
            if (name.endsWith("/") || (confirmed && !sheet.saving)) {
                sheet.use(name);
                return;
            }
            field.text = name;
            if (confirmed)
                sheet.editName();
        }
    }
}
