pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tercet.Words

GamePages {
    id: pages

    required property Navigator navigator
    required property GameInfo info
    readonly property WordsGame game: info.game as WordsGame
    readonly property Component classic: RoundPage {
        navigator: pages.navigator
        info: pages.info
        game: pages.game.guesses
        onNotebookWanted: navigator.open(pages.notebook)
    }
    readonly property Component pack: PackRunPage {
        navigator: pages.navigator
        info: pages.info
        pack: pages.game.pack
    }
    readonly property Component customRound: CustomRoundSheet {
        game: pages.game
    }
    readonly property Component challenge: ChallengeSheet {
        game: pages.game
        language: pages.navigator.app.language.current
    }
    readonly property Component notebook: NotebookPage {
        navigator: pages.navigator
        game: pages.game
    }
    readonly property Component lists: ListsPage {
        navigator: pages.navigator
        game: pages.game
    }

    modes: WordsModes {
        navigator: pages.navigator
        info: pages.info
        onNotebookWanted: openPage(pages.notebook)
        onCustomWanted: openSheet(pages.customRound)
        onListsWanted: openPage(pages.lists)
        onChallengeWanted: openSheet(pages.challenge)
    }

    chart: ChartSection {
        id: section

        title: qsTr("Tries taken to win")

        TriesChart {
            Layout.fillWidth: true
            results: section.totals ?? pages.game.results
        }
    }

    keys: WordsKeys {
        title: pages.info.title
    }
}
