pragma ComponentBehavior: Bound

import QtQuick
import Tercet.Models

// The picture on the home card.
Grid {
    id: emblem

    required property int size

    columns: 2
    spacing: Theme.tight

    Repeater {
        model: [GuessModel.Correct, GuessModel.Elsewhere, GuessModel.Absent, GuessModel.Correct]

        Tile {
            required property int index
            required property int modelData

            size: (emblem.size - emblem.spacing) / 2
            //: Exactly four capitals, shown on the game's card.
            letter: qsTr("WORD")[index]
            mark: modelData
        }
    }
}
