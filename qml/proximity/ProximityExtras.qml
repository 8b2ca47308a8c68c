pragma ComponentBehavior: Bound

import QtQuick
import Tercet.Proximity

GameExtras {
    id: extras

    required property Navigator navigator
    required property GameInfo info
    readonly property ProximityGame game: info.game as ProximityGame
    readonly property Component customBoard: CustomBoardSheet {
        game: extras.game
    }
    readonly property Component endless: EndlessSheet {
        info: extras.info as ProximityInfo
    }
    readonly property Component editor: EditorPage {
        navigator: extras.navigator
        info: extras.info
        game: extras.game
    }

    modes: ProximityModes {
        navigator: extras.navigator
        info: extras.info
        onEndlessWanted: openSheet(extras.endless)
        onCustomWanted: openSheet(extras.customBoard)
        onEditorWanted: openPage(extras.editor)
    }

    keys: ProximityKeys {
        title: extras.info.title
    }
}
