pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Tercet.Models

GamePage {
    id: page

    required property UnitModel game

    title: qsTr("Lasso")
    subtitle: qsTr("Sandbox · %Ln unit(s)", "", game.unitCount)
    help: "LassoHelp"
    panelWidth: spacious ? Theme.panelWidth : Theme.panelWidth - Theme.pictureSize
    tipLines: 1
    tip: {
        if (game.selectedCount === 0)
            return field.cursorShown ? qsTr("Space starts and ends a frame.") : qsTr("Drag a frame around some units.");
        if (field.cursorShown)
            return qsTr("Enter sends them to the cursor.");
        return field.usedFinger ? qsTr("Tap where they should go.") : qsTr("Right-click where they should go.");
    }

    actions: [
        Action {
            text: qsTr("New field")
            onTriggered: page.game.newSandbox()
        }
    ]

    board: Field {
        id: field

        game: page.game
    }

    status: FittedText {
        text: qsTr("%Ln unit(s) selected", "", page.game.selectedCount)
        font.pixelSize: page.wide ? Theme.titleSize : Theme.bodySize
        font.weight: Font.ExtraBold
        Accessible.ignored: false
    }

    guide: LassoSteps {
        brief: true
    }

    controls: ButtonRow {
        PillButton {
            Layout.preferredWidth: Theme.target
            text: qsTr("All")
            onClicked: page.game.selectAll()
        }

        PillButton {
            Layout.preferredWidth: Theme.target
            text: qsTr("Clear")
            enabled: page.game.selectedCount > 0
            onClicked: page.game.clearSelection()
        }
    }

    Shortcut {
        sequences: [StandardKey.SelectAll]
        enabled: page.visible
        onActivated: page.game.selectAll()
    }
}
