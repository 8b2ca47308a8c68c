import QtQuick
import QtQuick.Layouts
import Tercet.Models

// Tells of trouble with the player's files, above the page and without stopping play.
Box {
    id: bar

    required property Notices notices
    required property Phrases phrases
    readonly property string subject: {
        const [game, part] = notices.document.split("-");
        if (!phrases.game(game))
            return game === "settings" ? qsTr("Settings") : qsTr("Word lists");
        return (part ? qsTr("%1 results") : qsTr("%1 saved games")).arg(phrases.game(game));
    }
    readonly property string message: {
        switch (notices.kind) {
        case Notices.Recovered:
            return qsTr("%1: the file was damaged. It was set aside, and the last good copy is in use.").arg(subject);
        case Notices.Lost:
            return qsTr("%1: the file was damaged and had no good copy. It was set aside in the data folder.").arg(subject);
        case Notices.NewerVersion:
            return qsTr("%1: the file is from a newer version and is left as it is. Update Tercet to use it and to save again.").arg(subject);
        case Notices.Unreadable:
            return qsTr("%1: the file cannot be read and is left as it is. Check its permissions, then start Tercet again.").arg(subject);
        case Notices.CannotSave:
            return qsTr("Tercet cannot save: the disk is full or read-only. Play on; saving resumes when it can.");
        case Notices.SecondCopy:
            return qsTr("Tercet is already open in another window. What you play in this one is not saved.");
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
