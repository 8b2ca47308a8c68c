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
        property int level: 0
        property string date

        code: date ? pages.game.dailyCode(date) : pages.game.levelCode(level)
        colors: pages.game.levelColors(level)
        cornerRadius: width / 8
    }
    readonly property Component customBoard: CustomBoardSheet {
        game: pages.game
    }
    readonly property Component endless: EndlessSheet {
        info: pages.info as ProximityInfo
        onEditorWanted: pages.navigator.open(pages.editor)
    }
    readonly property Component classic: ClassicSheet {
        navigator: pages.navigator
        info: pages.info
        onCustomWanted: openSheet(pages.customBoard)
    }
    readonly property Component editor: EditorPage {
        navigator: pages.navigator
        info: pages.info
        game: pages.game
    }

    function trophyFor(mode: int): Component {
        return mode === ProximityMode.Puzzles ? mosaic : null;
    }

    dailyTrophy: mosaic

    hub: HubPage {
        navigator: pages.navigator
        info: pages.info

        ModeButton {
            ground: pages.info.ground
            iconName: "endless"
            text: qsTr("Endless")
            detail: qsTr("Any size, any kind, or your own")
            fill: Theme.surface
            onClicked: pages.navigator.show(pages.endless)
        }

        ModeButton {
            ground: pages.info.ground
            iconName: "grid"
            text: qsTr("Classic")
            detail: qsTr("The 10 × 10, and open boards")
            fill: Theme.surface
            onClicked: pages.navigator.show(pages.classic)
        }
    }

    chart: PuzzleStatistics {
        info: pages.info
        phrases: pages.navigator.phrases
    }

    keys: ProximityKeys {
        title: pages.info.title
    }
}
