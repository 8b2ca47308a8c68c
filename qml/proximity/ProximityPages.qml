pragma ComponentBehavior: Bound

import QtQuick
import Tercet.Proximity

GamePages {
    id: pages

    required property Navigator navigator
    required property GameInfo info
    readonly property ProximityGame game: info.game as ProximityGame
    readonly property Component customBoard: CustomBoardSheet {
        game: pages.game
    }
    readonly property Component editor: EditorPage {
        navigator: pages.navigator
        info: pages.info
        game: pages.game
    }

    play: ProximityPage {
        navigator: pages.navigator
        info: pages.info
        game: pages.game.grid
    }

    modes: ProximityModes {
        navigator: pages.navigator
        info: pages.info
        onCustomWanted: openSheet(pages.customBoard)
        onEditorWanted: openPage(pages.editor)
    }

    keys: ProximityKeys {
        title: pages.info.title
    }
}
