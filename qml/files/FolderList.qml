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
    required property string emptyText

    // A click selects a file; Enter or a second click confirms it.
    signal picked(string name, bool confirmed)

    function goTo(row: int): void {
        currentIndex = Math.max(0, Math.min(row, count - 1));
    }

    function seek(start: string): void {
        const row = browser.find(start);
        if (row >= 0)
            goTo(row);
    }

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

    Keys.onPressed: event => {
        const page = Math.floor(height / Theme.target);
        const rows = {
            [Qt.Key_PageUp]: -page,
            [Qt.Key_PageDown]: page,
            [Qt.Key_Home]: -count,
            [Qt.Key_End]: count
        }[event.key];
        if (rows)
            goTo(currentIndex + rows);
        else if (event.key === Qt.Key_Backspace)
            browser.enter("..");
        else if (event.text > " ")
            seek(event.text);
        else
            return;
        event.accepted = true;
    }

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
        text: list.emptyText
        visible: list.count === 0 && list.browser.listed
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
    }
}
