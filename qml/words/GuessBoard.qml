pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Tercet.Words

// The tries. Where they do not all fit, they scroll, with the current one in view.
Flickable {
    id: board

    required property GuessModel game
    readonly property int smallestPitch: 30
    readonly property int scrollingPitch: 44
    readonly property int largestPitch: 96
    readonly property int fittingPitch: height / game.tries
    readonly property int pitch: {
        const across = (width - Theme.pad) / game.length;
        const down = fittingPitch >= smallestPitch ? fittingPitch : scrollingPitch;
        return Math.max(Theme.gap, Math.min(across, down, largestPitch));
    }

    // With the try as a screen reader should hear it.
    signal guessed(string marks)
    signal refused

    function showCurrentRow(): void {
        const bottom = (game.played + (game.over ? 0 : 1.5)) * pitch;
        contentY = Math.max(0, Math.min(bottom, contentHeight) - height);
    }

    contentHeight: Math.max(height, pitch * game.tries)
    interactive: contentHeight > height
    boundsBehavior: Flickable.StopAtBounds
    clip: interactive
    activeFocusOnTab: true

    onHeightChanged: Qt.callLater(showCurrentRow)
    onPitchChanged: Qt.callLater(showCurrentRow)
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
            y: Math.round((board.contentHeight - board.pitch * board.game.tries + spacing) / 2) + index * pitch
            pitch: board.pitch
            current: index === board.game.played && !board.game.over
            refused: current && board.game.refusal !== GuessModel.NotRefused
        }
    }

    // Lies over the row being typed, to pick a cell and underline it.
    MouseArea {
        x: Math.round((board.width - width) / 2)
        y: Math.round((board.contentHeight - board.pitch * board.game.tries) / 2) + board.game.played * board.pitch
        width: board.pitch * board.game.length
        height: board.pitch
        visible: !board.game.over
        onClicked: mouse => board.game.moveCursor(Math.floor(mouse.x / board.pitch))

        Rectangle {
            x: Math.round((board.game.cursor + 0.5) * board.pitch - width / 2)
            y: Math.round(board.pitch * 0.83) - height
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

        x: Math.min(rowEnd - Theme.tight, board.clip ? board.width - width : board.width)
        y: (board.contentHeight + board.pitch * (2 * board.game.played + 1 - board.game.tries) - height) / 2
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
            board.guessed(rows.itemAt(row).Accessible.name);
        }

        function onRefused(): void {
            (rows.itemAt(board.game.played) as GuessRow).shake();
            board.refused();
        }

        target: board.game
    }
}
