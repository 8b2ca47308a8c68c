import QtQuick
import Tercet.Words

// What each mark means, on the letters of the example guess.
TextStack {
    id: legend

    property bool counted: false
    //: A five-letter guess whose first letter is correct, fourth elsewhere and fifth absent.
    readonly property string example: qsTr("BLEED")

    spacing: Theme.snug

    HelpStep {
        heading: qsTr("Green, with a tick")
        text: qsTr("The letter is in the right place.")

        Tile {
            letter: legend.example[0]
            mark: GuessModel.Correct
        }
    }

    HelpStep {
        heading: qsTr("Yellow, with a ring")
        text: qsTr("The letter is elsewhere in the word.")

        Tile {
            letter: legend.example[3]
            mark: GuessModel.Elsewhere
        }
    }

    HelpStep {
        heading: qsTr("Red, with a cross")
        text: legend.counted ? qsTr("The word has no more of this letter.") : qsTr("The letter is not in the word.")

        Tile {
            letter: legend.example[4]
            mark: GuessModel.Absent
        }
    }
}
