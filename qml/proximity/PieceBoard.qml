pragma ComponentBehavior: Bound

import QtQuick
import Tercet.Models

// The board in play. It turns pointers and keys into presses.
FocusScope {
    id: board

    required property GridModel game
    readonly property int inset: Math.max(Theme.gap, Math.round(width / 64))
    readonly property int cell: Math.max(1, Math.min((width - 2 * inset) / game.columns, (height - 2 * inset) / game.rows))
    property int cursor: 0
    property bool cursorShown: false
    readonly property int aimed: cursorShown && activeFocus ? cursor : pointer.aimed
    // The radius of the wave that runs over a won board, in pieces.
    property real ripple: -1

    function moveCursor(across: int, down: int): void {
        const column = Math.max(0, Math.min(cursor % game.columns + across, game.columns - 1));
        const row = Math.max(0, Math.min(Math.floor(cursor / game.columns) + down, game.rows - 1));
        cursor = row * game.columns + column;
        cursorShown = true;
    }

    function pressCursor(event: KeyEvent): void {
        cursorShown = true;
        if (!event.isAutoRepeat)
            game.press(cursor);
    }

    activeFocusOnTab: true

    onAimedChanged: game.preview(aimed)
    Component.onCompleted: game.preview(aimed)
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Board")
    Keys.onLeftPressed: moveCursor(-1, 0)
    Keys.onRightPressed: moveCursor(1, 0)
    Keys.onUpPressed: moveCursor(0, -1)
    Keys.onDownPressed: moveCursor(0, 1)
    Keys.onSpacePressed: event => pressCursor(event)
    Keys.onReturnPressed: event => pressCursor(event)
    Keys.onEnterPressed: event => pressCursor(event)
    Keys.onReleased: event => {
        if (event.key === Qt.Key_Tab || event.key === Qt.Key_Backtab)
            cursorShown = true;
    }

    Card {
        anchors.fill: parent
    }

    Item {
        anchors.centerIn: parent
        width: board.cell * board.game.columns
        height: board.cell * board.game.rows

        Repeater {
            model: board.game

            Piece {
                id: piece

                required property int index
                readonly property int row: index / board.game.columns
                readonly property int column: index % board.game.columns

                x: column * board.cell
                y: row * board.cell
                width: board.cell
                height: board.cell
                corner: index === 0 && board.game.cornerRule
                focus: index === board.cursor
                scale: board.ripple < 0 ? 1 : 1 - 0.3 * Math.max(0, 1 - Math.abs(wave.distanceTo(row, column) - board.ripple) / 2)

                Accessible.role: Accessible.CheckBox
                Accessible.name: (corner ? qsTr("Row %1, column %2, also turns its diagonal neighbour") : qsTr("Row %1, column %2")).arg(row + 1).arg(column + 1)
                Accessible.checkable: true
                Accessible.checked: side
                Accessible.focusable: true
                Accessible.onPressAction: board.game.press(index)
                Accessible.onToggleAction: board.game.press(index)
            }
        }

        Item {
            x: board.cursor % board.game.columns * board.cell
            y: Math.floor(board.cursor / board.game.columns) * board.cell
            width: board.cell
            height: board.cell
            visible: board.cursorShown && board.activeFocus

            FocusRing {
                anchors.margins: -1
                innerRadius: board.cell / 4
            }
        }

        MouseArea {
            id: pointer

            property int held: -1
            readonly property int under: containsMouse ? pieceAt(mouseX, mouseY) : -1
            // Sliding off a held piece calls the press off.
            readonly property int aimed: !pressed || under === held ? under : -1

            function pieceAt(x: real, y: real): int {
                return contains(Qt.point(x, y)) ? Math.floor(y / board.cell) * board.game.columns + Math.floor(x / board.cell) : -1;
            }

            anchors.fill: parent
            hoverEnabled: true
            cursorShape: board.game.session.finished ? Qt.ArrowCursor : Qt.PointingHandCursor

            onPositionChanged: board.cursorShown = false
            onPressed: mouse => {
                held = pieceAt(mouse.x, mouse.y);
                board.cursor = Math.max(held, 0);
                board.cursorShown = false;
                board.forceActiveFocus();
            }
            onReleased: mouse => {
                if (pieceAt(mouse.x, mouse.y) === held)
                    board.game.press(held);
            }
        }
    }

    Connections {
        function onProgressed(): void {
            if (board.game.won && !Theme.reduceMotion)
                wave.restart();
        }

        target: board.game
    }

    SequentialAnimation {
        id: wave

        function distanceTo(row: int, column: int): real {
            const origin = board.game.lastPressed;
            return Math.hypot(row - Math.floor(origin / board.game.columns), column - origin % board.game.columns);
        }

        NumberAnimation {
            target: board
            property: "ripple"
            from: 0
            to: Math.hypot(board.game.columns, board.game.rows) + 2
            duration: 3 * Theme.slow
        }

        PropertyAction {
            target: board
            property: "ripple"
            value: -1
        }
    }
}
