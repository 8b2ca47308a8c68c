pragma ComponentBehavior: Bound

import QtQuick
import Tercet.Proximity

GamePages {
    id: pages

    required property Navigator navigator
    required property GameInfo info
    readonly property ProximityGame game: info.game as ProximityGame
    readonly property Component board: BoardPage {
        navigator: pages.navigator
        info: pages.info
        game: pages.game.grid
    }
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
    readonly property Component customBoard: CustomBoardSheet {
        game: pages.game
    }
    readonly property Component endless: EndlessSheet {
        info: pages.info as ProximityInfo
    }
    readonly property Component editor: EditorPage {
        navigator: pages.navigator
        info: pages.info
        game: pages.game
    }

    function trophyFor(mode: int): Component {
        return mode === ProximityMode.Puzzles ? mosaic : null;
    }

    modes: ProximityModes {
        navigator: pages.navigator
        info: pages.info
        onEndlessWanted: openSheet(pages.endless)
        onCustomWanted: openSheet(pages.customBoard)
        onEditorWanted: openPage(pages.editor)
    }

    keys: ProximityKeys {
        title: pages.info.title
    }
}
