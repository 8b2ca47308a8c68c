pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Tercet.Models

GamePage {
    id: page

    required property UnitModel game

    title: qsTr("Lasso")
    subtitle: qsTr("Sandbox · %Ln unit(s)", "", game.unitCount)
    help: "LassoHelp"
    realTime: true
    tip: {
        if (game.selectedCount === 0 && game.camera.zoomable && !game.camera.zoomed)
            return qsTr("Pinch or scroll to zoom.");
        if (game.selectedCount === 0 && ground.cursorShown)
            return qsTr("Space starts and ends a frame.");
        if (game.selectedCount === 0)
            return qsTr("Drag a frame around some units.");
        if (ground.cursorShown)
            return qsTr("Enter sends them to the cursor.");
        return ground.usedFinger ? qsTr("Tap where they should go.") : qsTr("Right-click where they should go.");
    }

    actions: [
        T.Action {
            text: qsTr("%Ln unit(s)", "", 200)
            onTriggered: page.game.newSandbox(200)
        },
        T.Action {
            text: qsTr("%Ln unit(s)", "", 2000)
            onTriggered: page.game.newSandbox(2000)
        },
        T.Action {
            text: qsTr("%Ln unit(s)", "", 20000)
            onTriggered: page.game.newSandbox(20000)
        },
        T.Action {
            text: qsTr("%Ln unit(s)", "", 100000)
            onTriggered: page.game.newSandbox(100000)
        },
        T.Action {
            text: qsTr("Other modes")
            onTriggered: page.navigator.showModes("lasso")
        }
    ]

    board: PageField {
        id: ground

        game: page.game
        host: page
    }

    status: SelectionCount {
        game: page.game
        font.pixelSize: page.wide ? Theme.titleSize : Theme.bodySize
    }

    guide: LassoSteps {
        brief: true
    }

    controls: FieldControls {
        field: ground
        stacked: page.wide
    }
}
