import QtQuick
import Tercet.Words

// How large the tiles are, and where each board goes. One board keeps its tiles and scrolls. Several
// must all stay in view, so their rows get lower as the tries are used.
QtObject {
    required property GuessModel game
    required property size room
    // Empty rows give way before tiles get smaller than this.
    required property int comfortablePitch
    readonly property bool several: game.boardCount > 1
    readonly property int columns: {
        const abreast = game.boardCount === 4 && acrossIn(4) > room.height / 2 / game.tries;
        return abreast && acrossIn(4) >= Theme.roomy ? 4 : Math.min(game.boardCount, 2);
    }
    readonly property int between: room.width > Theme.columnWidth ? Theme.roomy + Theme.gap : Theme.snug
    readonly property int betweenBands: room.height > Theme.columnWidth ? Theme.roomy + Theme.gap : Theme.gap
    readonly property int bands: game.boardCount / columns
    readonly property int bandRoom: (room.height - (bands - 1) * betweenBands) / bands
    readonly property int widestPitch: Math.max(Theme.gap, Math.min(acrossIn(columns), Theme.pictureSize))
    // Once the round is over, only the tries that were played are left.
    readonly property int rowCount: {
        if (game.over)
            return Math.max(game.played, 1);
        const fitting = Math.floor(bandRoom / (Theme.roomy + Theme.gap));
        return several ? Math.min(game.tries, Math.max(game.played + 1, fitting)) : game.tries;
    }
    readonly property int rowsInView: {
        const usual = Math.min(game.over ? Theme.smallestPiece + Theme.tight : comfortablePitch, widestPitch);
        return several ? rowCount : Math.max(1, Math.min(rowCount, Math.floor(room.height / usual)));
    }
    readonly property int rowPitch: {
        return Math.max(several ? Theme.snug + 1 : Theme.gap, Math.min(widestPitch, bandRoom / rowsInView));
    }
    readonly property int pitch: {
        return several ? Math.min(widestPitch, Math.max(rowPitch, Theme.target - Theme.snug)) : rowPitch;
    }
    readonly property int allWidth: columns * (pitch * game.length + between) - between
    readonly property int allHeight: bands * (rowPitch * rowCount + betweenBands) - betweenBands
    readonly property size wantedSize: {
        const height = several ? Math.min(allHeight, room.height) : rowPitch * rowsInView;
        return Qt.size(Math.min(room.width, allWidth + Theme.roomy), height);
    }

    function acrossIn(count: int): int {
        return (room.width - (count > 1 ? (count - 1) * between : Theme.gap)) / count / game.length;
    }

    function xOf(board: int): int {
        return Math.round((wantedSize.width - allWidth) / 2) + board % columns * (pitch * game.length + between);
    }

    function yOf(board: int): int {
        return Math.floor(board / columns) * (rowPitch * rowCount + betweenBands);
    }
}
