pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic

// Made for one showing. Its rows are Actions.
Menu {
    id: menu

    // Where its top right corner belongs. It stays within its parent, clear of any system bar.
    required property point corner
    readonly property real room: (parent?.height ?? 0) - 2 * Theme.gap

    x: Math.min(corner.x, (parent?.width ?? 0) - Theme.gap) - width
    y: Math.min(corner.y, room + Theme.gap - height)
    width: Math.min(Theme.panelWidth, parent?.width ?? 0) - Theme.roomy
    // Where it must scroll, half a row shows that there is more.
    height: Math.min(count, Math.floor((room - 2 * padding) / Theme.target - 0.5) + 0.5) * Theme.target + 2 * padding
    padding: Theme.gap
    modal: true
    dim: false

    onClosed: destroy()
    onCurrentIndexChanged: {
        if (!(itemAt(currentIndex) as MenuItem)?.hovered)
            rows.positionViewAtIndex(currentIndex, ListView.Contain);
    }

    // The style's own list scrolls only when it is taller than the window.
    contentItem: ListView {
        id: rows

        model: menu.contentModel
        currentIndex: -1
        // Filling a buffer starts a timer, which can upset Qt's animation driver.
        cacheBuffer: 0
        interactive: contentHeight > height
        keyNavigationEnabled: false
        boundsBehavior: Flickable.StopAtBounds
        clip: true

        ScrollBar.vertical: SlimScrollBar {}
    }

    background: Card {
        radius: Theme.pad
        border.color: Qt.alpha(Theme.mutedText, Theme.highContrast ? 1 : 0.5)
    }

    delegate: MenuItem {
        id: entry

        implicitHeight: Theme.target
        horizontalPadding: Theme.snug
        opacity: enabled ? 1 : Theme.disabledOpacity

        Accessible.role: Accessible.MenuItem
        Accessible.name: text
        Accessible.onPressAction: action.trigger()

        contentItem: FittedText {
            text: entry.text
            horizontalAlignment: Text.AlignLeft
        }

        background: Rectangle {
            radius: Theme.smallRadius
            color: entry.highlighted || entry.down ? Theme.wash : Theme.clear
            border.color: Theme.text
            border.width: entry.highlighted && !entry.hovered ? Theme.ringWidth : 0
        }
    }

    Shortcut {
        sequences: ["Back"]
        enabled: menu.visible
        onActivated: menu.close()
    }
}
