import QtQuick
import Tercet.Models

// Shows the units and the frame, and forwards gestures. The model decides what they select.
Item {
    id: field

    required property UnitModel game
    readonly property rect ground: game.camera.contentRect
    // Where the keyboard points, as a share of the ground's width and height.
    property point aim: Qt.point(0.5, 0.5)
    readonly property point cursor: Qt.point(ground.x + aim.x * ground.width, ground.y + aim.y * ground.height)
    property bool cursorShown: false
    property bool usedFinger: Qt.platform.os === "android"

    function moveCursor(across: int, down: int): void {
        const within = share => Math.max(0, Math.min(share, 1));
        aim = Qt.point(within(aim.x + across * Theme.roomy / ground.width), within(aim.y + down * Theme.roomy / ground.height));
        cursorShown = true;
        game.dragTo(cursor);
    }

    function sendToCursor(): void {
        game.release();
        game.sendTo(cursor);
        cursorShown = true;
    }

    activeFocusOnTab: true

    // A sheet that opens, or another window, takes the focus and with it the release.
    onActiveFocusChanged: {
        if (!activeFocus)
            game.abandon();
    }
    Keys.onEscapePressed: event => {
        event.accepted = game.pressed;
        game.abandon();
    }
    Accessible.role: Accessible.Canvas
    Accessible.name: qsTr("Field")
    Keys.onLeftPressed: moveCursor(-1, 0)
    Keys.onRightPressed: moveCursor(1, 0)
    Keys.onUpPressed: moveCursor(0, -1)
    Keys.onDownPressed: moveCursor(0, 1)
    Keys.onReturnPressed: sendToCursor()
    Keys.onEnterPressed: sendToCursor()
    Keys.onSpacePressed: event => {
        cursorShown = true;
        if (event.isAutoRepeat)
            return;
        if (game.pressed)
            game.release();
        else
            game.press(cursor, UnitModel.Mouse);
    }
    Keys.onReleased: event => {
        if (event.key === Qt.Key_Tab || event.key === Qt.Key_Backtab)
            cursorShown = true;
    }

    Binding {
        target: field.game.camera
        property: "viewSize"
        value: Qt.size(field.width, field.height)
        restoreMode: Binding.RestoreNone
    }

    FrameAnimation {
        running: field.game.running && field.visible
        onTriggered: field.game.advance(frameTime)
    }

    Card {
        x: Math.round(field.ground.x)
        y: Math.round(field.ground.y)
        width: Math.round(field.ground.width)
        height: Math.round(field.ground.height)
        radius: Theme.snug
        color: Theme.field
        border.width: Theme.dark ? 1 : 0
    }

    Rectangle {
        objectName: "frame"
        x: field.game.frame.x
        y: field.game.frame.y
        width: Math.max(field.game.frame.width, 1)
        height: Math.max(field.game.frame.height, 1)
        visible: field.game.dragging
        color: Theme.frameFill
        border.color: Theme.frameBorder
    }

    UnitLayer {
        anchors.fill: parent
        game: field.game
        camera: field.game.camera
        unitColor: Theme.player
        selectionColor: Theme.selection
    }

    OrderMark {
        game: field.game
    }

    Icon {
        x: field.cursor.x - width / 2
        y: field.cursor.y - height / 2
        name: "cursor"
        size: Theme.displaySize
        color: Theme.plainSide
        visible: field.cursorShown && field.activeFocus
    }

    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        preventStealing: true

        onPressed: mouse => {
            const point = Qt.point(mouse.x, mouse.y);
            field.forceActiveFocus();
            field.cursorShown = false;
            field.usedFinger = mouse.source !== Qt.MouseEventNotSynthesized;
            if (mouse.button === Qt.RightButton)
                field.game.sendTo(point);
            else
                field.game.press(point, field.usedFinger ? UnitModel.Finger : UnitModel.Mouse);
        }
        onPositionChanged: mouse => field.game.dragTo(Qt.point(mouse.x, mouse.y))
        onReleased: mouse => {
            if (mouse.button === Qt.LeftButton)
                field.game.release();
        }
        onCanceled: field.game.abandon()
    }
}
