pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tercet.Words

GameExtras {
    id: extras

    required property Navigator navigator
    required property GameInfo info
    readonly property WordsGame game: info.game as WordsGame
    readonly property Component customRound: CustomRoundSheet {
        game: extras.game
    }
    readonly property Component challenge: ChallengeSheet {
        game: extras.game
        language: extras.navigator.app.language.current
    }
    readonly property Component notebook: NotebookPage {
        navigator: extras.navigator
        game: extras.game
    }
    readonly property Component lists: ListsPage {
        navigator: extras.navigator
        game: extras.game
    }

    modes: WordsModes {
        navigator: extras.navigator
        info: extras.info
        onNotebookWanted: openPage(extras.notebook)
        onCustomWanted: openSheet(extras.customRound)
        onListsWanted: openPage(extras.lists)
        onChallengeWanted: openSheet(extras.challenge)
    }

    chart: ChartSection {
        id: section

        title: qsTr("Tries taken to win")

        TriesChart {
            Layout.fillWidth: true
            results: section.totals ?? extras.game.results
        }
    }

    keys: WordsKeys {
        title: extras.info.title
    }
}
