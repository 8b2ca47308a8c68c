pragma ComponentBehavior: Bound

import QtQuick
import Tercet.Words

GamePages {
    id: pages

    required property Navigator navigator
    required property GameInfo info
    readonly property WordsGame game: info.game as WordsGame
    readonly property Component notebook: NotebookPage {
        navigator: pages.navigator
        game: pages.game
    }

    play: WordsPage {
        navigator: pages.navigator
        info: pages.info
        game: pages.game.guesses
        onNotebookWanted: navigator.open(pages.notebook)
    }
}
