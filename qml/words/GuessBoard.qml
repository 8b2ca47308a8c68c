pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Tercet.Words

// The tries. Where they do not all fit, they scroll, with the current one in view.
Flickable {
    id: board

    required property GuessModel game
    required property size room
    // Empty rows give way before tiles get smaller than this.
    required property int comfortablePitch
    // Once the round is over, only the tries that were played are left.
    readonly property int rowCount: game.over ? Math.max(game.played, 1) : game.tries
    readonly property int across: (room.width - Theme.gap) / game.length
    readonly property int widestPitch: Math.max(Theme.gap, Math.min(across, Theme.pictureSize))
    readonly property int rowsInView: {
        const smallest = Math.min(game.over ? Theme.smallestPiece + Theme.tight : comfortablePitch, widestPitch);
        return Math.max(1, Math.min(rowCount, Math.floor(room.height / smallest)));
    }
    readonly property int pitch: Math.max(Theme.gap, Math.min(widestPitch, room.height / rowsInView))
    readonly property size wantedSize: {
        return Qt.size(Math.min(room.width, pitch * game.length + Theme.roomy), pitch * rowsInView);
    }

    // With the try as a screen reader should hear it.
    signal guessed(string spoken, var marks)
    signal refused

    function showCurrentRow(): void {
        const bottom = (game.played + (game.over ? 0 : 1)) * pitch;
        contentY = Math.max(0, Math.min(bottom, contentHeight) - height);
    }

    contentHeight: pitch * rowCount
    interactive: contentHeight > height
    boundsBehavior: Flickable.StopAtBounds
    clip: interactive
    activeFocusOnTab: true

    onHeightChanged: Qt.callLater(showCurrentRow)
    onContentHeightChanged: Qt.callLater(showCurrentRow)
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Tries")
    Keys.onUpPressed: contentY = Math.max(0, contentY - pitch)
    Keys.onDownPressed: contentY = Math.min(contentHeight - height, contentY + pitch)

    T.ScrollBar.vertical: SlimScrollBar {}

    Repeater {
        id: rows

        model: board.game

        GuessRow {
            x: Math.round((board.width - width) / 2)
            y: Math.round(spacing / 2) + index * pitch
            visible: index < board.rowCount
            pitch: board.pitch
            current: index === board.game.played && !board.game.over
            refused: current && board.game.refusal !== GuessModel.NotRefused
        }
    }

    // Lies over the row being typed, to pick a cell and underline it.
    MouseArea {
        x: Math.round((board.width - width) / 2)
        y: board.game.played * board.pitch
        width: board.pitch * board.game.length
        height: board.pitch
        visible: !board.game.over
        onClicked: mouse => board.game.moveCursor(Math.floor(mouse.x / board.pitch))

        Rectangle {
            x: Math.round((board.game.cursor + 0.5) * board.pitch - width / 2)
            y: Math.round(board.pitch * 0.8) - height
            width: Math.round(board.pitch * 0.36)
            height: Math.max(Theme.focusWidth, Math.round(board.pitch / 22))
            radius: height / 2
            color: Theme.accent
            visible: board.game.cursor < board.game.length
        }
    }

    TabRing {
        parent: board
        anchors.margins: 0
        target: board
    }

    // A letter that has no cell hangs off the end of the row.
    Tile {
        readonly property real rowEnd: (board.width + board.pitch * board.game.length) / 2

        x: Math.min(rowEnd - Theme.tight, board.width - width)
        y: board.pitch * (board.game.played + 0.5) - height / 2
        size: Math.min(board.pitch * 0.7, Theme.roomy)
        letter: board.game.surplus
        outline: Theme.warning
        visible: letter !== ""
    }

    Connections {
        function onDraftChanged(): void {
            board.showCurrentRow();
        }

        function onMarked(row: int): void {
            const played = rows.itemAt(row) as GuessRow;
            if (board.game.won)
                played.celebrate();
            board.guessed(played.Accessible.name, played.marks);
        }

        function onRefused(): void {
            (rows.itemAt(board.game.played) as GuessRow).shake();
            board.refused();
        }

        target: board.game
    }
}
