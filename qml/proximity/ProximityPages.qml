pragma ComponentBehavior: Bound

import QtQuick
import Tercet.Proximity

GamePages {
    id: pages

    required property Navigator navigator
    required property GameInfo info
    readonly property ProximityGame game: info.game as ProximityGame
    readonly property Component puzzle: PuzzlePage {
        navigator: pages.navigator
        info: pages.info
        game: pages.game.puzzle
    }
    readonly property Component mosaic: MosaicView {
        required property int level

        code: pages.game.levelCode(level)
        chapter: (pages.info as ProximityInfo).chapterIndexOf(level)
        cornerRadius: width / 8
    }

    function pageFor(mode: int): Component {
        return game.session.version === 2 ? puzzle : play;
    }

    function trophyFor(mode: int): Component {
        return mode === ProximityMode.Puzzles ? mosaic : null;
    }

    play: BoardPage {
        navigator: pages.navigator
        info: pages.info
        game: pages.game.grid
    }
}
