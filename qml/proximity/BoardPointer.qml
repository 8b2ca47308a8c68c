import QtQuick
import Tercet.Proximity

// The mouse, or one finger, over a board: it aims, presses, marks, paints, or drags a zoomed board.
MouseArea {
    required property Camera camera
    required property PieceModel pieces
    required property bool paints
    required property bool offersLeave
    // The piece that a release would press.
    property int held: -1
    property bool abandoned: false
    property bool dragging: false
    property point last
    readonly property int under: containsMouse ? pieceAt(mouseX, mouseY) : -1
    // Sliding off a held piece calls the press off.
    readonly property int aimed: !pressed || under === held ? under : -1

    signal picked(int piece)
    signal pickedToLeave(int piece)
    signal draggedOver(int piece)

    function pieceAt(x: real, y: real): int {
        const column = Math.floor((x - camera.contentRect.x) / camera.scale);
        const row = Math.floor((y - camera.contentRect.y) / camera.scale);
        const onBoard = column >= 0 && column < pieces.columns && row >= 0 && row < pieces.rows;
        return onBoard && contains(Qt.point(x, y)) ? row * pieces.columns + column : -1;
    }

    function abandon(): void {
        abandoned = true;
        held = -1;
    }

    // In short steps, so that a fast stroke skips no piece.
    function paintTo(x: real, y: real): void {
        if (held >= 0)
            picked(held);
        const steps = Math.ceil(2 * Math.hypot(x - last.x, y - last.y) / camera.scale);
        for (let step = 1; step <= steps; ++step)
            draggedOver(pieceAt(last.x + (x - last.x) * step / steps, last.y + (y - last.y) * step / steps));
    }

    function leaveHeld(): void {
        const piece = held;
        abandon();
        if (piece >= 0)
            pickedToLeave(piece);
    }

    hoverEnabled: true
    acceptedButtons: offersLeave ? Qt.LeftButton | Qt.RightButton : Qt.LeftButton
    pressAndHoldInterval: 450

    onPressed: mouse => {
        held = pieceAt(mouse.x, mouse.y);
        last = Qt.point(mouse.x, mouse.y);
        abandoned = paints && held < 0;
        dragging = false;
        if (mouse.button === Qt.RightButton)
            leaveHeld();
    }
    onPressAndHold: mouse => {
        mouse.accepted = offersLeave && aimed >= 0;
        if (mouse.accepted)
            leaveHeld();
    }
    onPositionChanged: mouse => {
        if (!pressed || abandoned || !(paints || camera.zoomed))
            return;
        const distance = Math.hypot(mouse.x - last.x, mouse.y - last.y);
        dragging = dragging || distance > Application.styleHints.startDragDistance;
        if (!dragging)
            return;
        if (paints)
            paintTo(mouse.x, mouse.y);
        else
            camera.panBy(Qt.point(mouse.x - last.x, mouse.y - last.y));
        held = -1;
        last = Qt.point(mouse.x, mouse.y);
    }
    onReleased: mouse => {
        if (held >= 0 && pieceAt(mouse.x, mouse.y) === held)
            picked(held);
    }
}
