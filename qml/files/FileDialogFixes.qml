import QtQuick
import QtQuick.Dialogs.quickimpl as Impl
import QtQuick.Layouts
import QtQuick.Templates as T

// Fits the file dialog that Qt draws to the theme, the language and a narrow window. FileDialog has
// no API for this, so the parts come from the attached properties through which Qt's styles name them.
QtObject {
    id: fixes

    required property string suffix
    property Impl.FileDialogImpl dialog
    // The name to save under, which outlives a change of folder.
    property string name
    property bool saving
    // The dialog ignores a palette colour's transparency.
    readonly property color shaded: Qt.tint(Theme.surface, Theme.track)
    readonly property T.TextField field: dialog?.Impl.FileDialogImpl.fileNameTextField ?? null
    readonly property ListView list: dialog?.Impl.FileDialogImpl.fileDialogListView ?? null
    readonly property RegularExpressionValidator withoutFolders: RegularExpressionValidator {
        regularExpression: /[^\/]*/
    }

    function urlOf(folder: url, file: string): string {
        return folder.toString().replace(/\/?$/, "/") + encodeURIComponent(file);
    }

    // Qt adds none if there is a dot anywhere in the path.
    function withSuffix(file: url): url {
        return !saving || file.toString().toLowerCase().endsWith(`.${suffix}`) ? file : `${file}.${suffix}`;
    }

    // Its breadcrumb bar and its rows know it.
    function dialogIn(item: var): Impl.FileDialogImpl {
        return item.dialog as Impl.FileDialogImpl ?? Array.from(item.children, dialogIn).find(Boolean) ?? null;
    }

    // False if the dialog that has just opened is the system's.
    function applyIn(overlay: Item, suggestedName: string): bool {
        const found = dialogIn(overlay);
        if (!found)
            return false;
        name = suggestedName;
        saving = name !== "";
        if (found !== dialog) {
            dialog = found;
            arrange(overlay);
            field.validator = withoutFolders;
            // What the field shows is always what Save will write.
            field.text = Qt.binding(() => dialog?.fileName ?? "");
        }
        paint();
        label();
        if (saving) {
            selectName();
            field.forceActiveFocus();
            field.select(0, name.lastIndexOf("."));
        }
        return true;
    }

    function paint(): void {
        const roles = {
            window: Theme.surface,
            base: Theme.surface,
            light: Theme.background,
            button: shaded,
            midlight: shaded,
            mid: Theme.mutedText,
            dark: Theme.mutedText,
            highlight: Theme.accent,
            windowText: Theme.text,
            text: Theme.text,
            buttonText: Theme.text,
            highlightedText: Theme.text
        };
        const parts = dialog.Impl.FileDialogImpl;
        const filter = parts.nameFiltersComboBox;
        // Qt 6.4 does not hand a palette down to all of them.
        for (const part of [dialog, parts.fileNameLabel, field, filter, filter.popup, parts.breadcrumbBar.textField])
            Object.assign(part.palette, roles);
        // The grounds of the current row and of the open filter.
        list.palette.light = shaded;
        filter.palette.mid = shaded;
        parts.breadcrumbBar.textField.selectedTextColor = Theme.accentText;
        (parts.breadcrumbBar.background as Rectangle).color = Theme.surface;
        field.selectedTextColor = Theme.accentText;
        dialog.font.pixelSize = Theme.bodySize;
    }

    // Qt's French catalogue has none of the dialog's own words.
    function label(): void {
        const parts = dialog.Impl.FileDialogImpl;
        dialog.locale = Qt.locale();
        parts.buttonBox.standardButton(T.Dialog.Open).text = Qt.binding(acceptLabel);
        parts.buttonBox.standardButton(T.Dialog.Cancel).text = qsTr("Cancel");
        parts.fileNameLabel.text = qsTr("File name");
        field.Accessible.name = parts.fileNameLabel.text;
        parts.nameFiltersComboBox.Accessible.name = qsTr("Kind of file");
        parts.breadcrumbBar.upButton.Accessible.name = qsTr("Parent folder");
    }

    function acceptLabel(): string {
        const rowOf = file => list?.count ? list.model.indexOf(file) : -1;
        if (!saving || !dialog || list.model.isFolder(rowOf(dialog.selectedFile)))
            return qsTr("Open");
        return rowOf(withSuffix(dialog.selectedFile)) < 0 ? qsTr("Save") : qsTr("Replace");
    }

    // One part a row, where Qt has three columns.
    function arrange(room: Item): void {
        const parts = dialog.Impl.FileDialogImpl;
        const rows = [parts.fileNameLabel, field, parts.nameFiltersComboBox, parts.buttonBox];
        for (const part of Array.from(field.parent.children)) {
            if (!rows.includes(part))
                part.visible = false;
            part.Layout.row = rows.includes(part) ? rows.indexOf(part) : rows.length;
            part.Layout.column = 0;
            part.Layout.leftMargin = dialog.leftPadding;
            part.Layout.rightMargin = dialog.rightPadding;
        }
        parts.buttonBox.Layout.fillWidth = true;
        // A recent Qt's side bar would take half of a phone's width, and is partly in English.
        if ("sideBar" in parts)
            parts["sideBar"].visible = false;
        // Tab would never come back to the list.
        parts.breadcrumbBar.upButton.KeyNavigation.tab = list;
        list.KeyNavigation.tab = saving ? field : parts.nameFiltersComboBox;
        dialog.width = Qt.binding(() => Math.min(room.width, Theme.readingWidth));
        dialog.height = Qt.binding(() => Math.min(room.height, Theme.readingWidth));
        dialog.modal = true;
    }

    function selectName(): void {
        dialog.selectedFile = name ? urlOf(dialog.currentFolder, name) : "";
    }

    readonly property list<Connections> connections: [
        Connections {
            // Qt would wait for the end of the edit, and then misread a # or a %.
            function onTextEdited(): void {
                fixes.name = fixes.field.text;
                fixes.selectName();
            }

            function onAccepted(): void {
                fixes.dialog.Impl.FileDialogImpl.buttonBox.standardButton(T.Dialog.Open).clicked();
            }

            target: fixes.field
        },
        Connections {
            function onCurrentFolderChanged(): void {
                if (fixes.saving)
                    fixes.selectName();
            }

            target: fixes.dialog
        },
        Connections {
            function onCurrentItemChanged(): void {
                const row = fixes.list.currentItem;
                if (row)
                    row.Accessible.name = fixes.list.model.get(fixes.list.currentIndex, "fileName") ?? "";
                if (row && fixes.saving)
                    row.KeyNavigation.tab = fixes.field;
            }

            target: fixes.list
        },
        Connections {
            function onBackPressed(): void {
                fixes.dialog.reject();
            }

            target: fixes.dialog?.contentItem.parent.Keys ?? null
        }
    ]
}
