pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Tercet.Models

// What a folder holds. Tab stops here once, and the arrows move among the rows.
ListView {
    id: list

    required property FileBrowser browser
    required property string selected

    // A click selects a file; Enter or a second click confirms it.
    signal picked(string name, bool confirmed)

    model: browser.entries
    // Filling a buffer starts a timer, which can upset Qt's animation driver.
    cacheBuffer: 0
    highlightMoveDuration: 0
    highlightResizeDuration: 0
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    activeFocusOnTab: true

    Accessible.role: Accessible.List
    Accessible.name: qsTr("Files")

    T.ScrollBar.vertical: SlimScrollBar {}

    delegate: BaseButton {
        id: row

        required property string modelData
        readonly property bool isFolder: modelData.endsWith("/")
        readonly property bool isSelected: modelData === list.selected

        width: list.width
        horizontalPadding: Theme.snug
        topInset: Theme.tight
        bottomInset: Theme.tight
        leftInset: Theme.tight
        rightInset: Theme.tight
        radius: Theme.smallRadius
        fill: isSelected ? Theme.wash : Theme.clear
        outline: isSelected ? Theme.accent : Theme.clear
        focusPolicy: Qt.NoFocus
        text: isFolder ? modelData.slice(0, -1) : modelData

        onClicked: list.picked(modelData, isSelected || (activeFocus && !hovered))
        // The first click may have opened a folder, and put another row under the pointer.
        onDoubleClicked: {
            if (isSelected)
                list.picked(modelData, true);
        }

        Accessible.name: isFolder ? qsTr("%1, folder").arg(text) : text

        contentItem: RowLayout {
            spacing: Theme.snug

            Icon {
                name: row.isFolder ? "folder" : "file"
                color: row.isFolder ? Theme.accent : Theme.mutedText
            }

            BodyText {
                Layout.fillWidth: true
                text: row.text
                wrapMode: Text.NoWrap
                elide: Text.ElideMiddle

                Accessible.ignored: true
            }
        }
    }

    InputFrame {
        parent: list
        anchors.fill: parent
        z: -1
        focused: list.activeFocus
    }

    Caption {
        parent: list
        anchors.fill: parent
        text: qsTr("Nothing to pick here.")
        visible: list.count === 0 && list.browser.listed
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
    }
}
