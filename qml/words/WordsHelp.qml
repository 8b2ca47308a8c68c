import QtQuick
import QtQuick.Layouts
import Tercet.Words

HelpSheet {
    BodyText {
        Layout.fillWidth: true
        text: qsTr("Find the secret word in ten tries. " //
        + "Each try must be a real word of the same length. If the secret is BLESS:")
    }

    GuessRow {
        Layout.alignment: Qt.AlignHCenter
        index: 0
        letters: legend.example
        marks: [GuessModel.Correct, GuessModel.Correct, GuessModel.Correct, GuessModel.Elsewhere, GuessModel.Absent]
        pitch: Theme.target + Theme.tight
    }

    MarkLegend {
        id: legend
    }

    Caption {
        Layout.fillWidth: true
        text: qsTr("Yellow does not count letters: the second E is yellow although BLESS has only one. " //
        + "Accents never matter, and Œ is typed as O and E.")
    }

    Caption {
        Layout.fillWidth: true
        text: qsTr("Tap a cell of your row to place a letter there. The light bulb calls the coach. " //
        + "Custom rounds, under Other modes, can change these rules.")
    }
}
