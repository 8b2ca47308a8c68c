import QtQuick
import Tercet.Shell

// An empty ring, a half-filled one, a tick or a cross: how today's daily stands.
Picture {
    required property Game game
    property bool finished: game.progress.dailyFinished
    property bool won: game.progress.dailyWon
    property color color: Theme.text

    size: Theme.iconSize - Theme.tight
    name: {
        if (finished)
            return won ? "won" : "lost";
        return (game.progress.dailyBegun ? "begun/" : "circle/") + color.toString().slice(1);
    }
}
