import QtQuick
import QtQuick.Layouts
import Tercet.Shell

// Tells of trouble with the player's data, above the page and without stopping play.
Box {
    id: bar

    required property Notices notices
    readonly property string message: {
        switch (notices.kind) {
        case Trouble.Recovered:
            return qsTr("Your saved data was damaged. It was set aside, and the last good copy is in use.");
        case Trouble.Lost:
            return qsTr("Your saved data was damaged and had no good copy. What could be read is in use, " //
            + "and the damaged file is kept in the data folder.");
        case Trouble.Locked:
            return qsTr("Another program is holding your saved data. Play on; saving resumes when it lets go.");
        case Trouble.NewerVersion:
            return qsTr("Your saved data is from a newer version and is left as it is. " //
            + "Update Tercet to use it and to save again.");
        case Trouble.Unreadable:
            if (Qt.platform.os === "wasm")
                return qsTr("The browser will not open your saved data. Nothing is saved until you reload the page.");
            return qsTr("Your saved data cannot be read and is left as it is. " //
            + "Check its permissions, then start Tercet again.");
        case Trouble.CannotSave:
            return qsTr("Tercet cannot save: the disk is full or read-only. Play on; saving resumes when it can.");
        case Trouble.SecondCopy:
            return qsTr("Another copy of Tercet is running but does not answer. What you play here is not saved.");
        default:
            return "";
        }
    }

    leftPadding: Theme.pad
    rightPadding: Theme.tight
    verticalPadding: Theme.tight

    background: Rectangle {
        color: Theme.elsewhere
    }

    contentItem: RowLayout {
        spacing: 0

        Alert {
            Layout.fillWidth: true
            text: bar.message
            color: Theme.ink
            font.weight: Font.Bold
            font.pixelSize: Theme.captionSize
        }

        IconButton {
            iconName: "close"
            text: qsTr("Dismiss")
            labelColor: Theme.ink
            onClicked: bar.notices.dismiss()
        }
    }
}
