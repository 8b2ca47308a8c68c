pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic

// Made for one showing. Its rows are Actions.
Menu {
    id: menu

    width: Theme.panelWidth - Theme.roomy
    // Where it must scroll, half a row shows that there is more.
    height: Math.min(implicitHeight, (Math.floor((parent?.Window.height ?? 0) / Theme.target) - 0.5) * Theme.target)
    margins: Theme.gap
    padding: Theme.gap
    modal: true
    dim: false

    onClosed: destroy()

    background: Card {
        radius: Theme.pad
        border.color: Qt.alpha(Theme.mutedText, 0.5)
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
        }
    }

    Shortcut {
        sequences: ["Back"]
        enabled: menu.visible
        onActivated: menu.close()
    }
}
