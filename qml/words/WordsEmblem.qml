import QtQuick
import Tercet.Words

// The picture on the home card.
Grid {
    id: emblem

    required property int size
    readonly property int tileSize: (size - spacing) / 2
    //: Exactly four capitals, shown on the game's card.
    readonly property string word: qsTr("WORD")

    columns: 2
    spacing: Theme.tight

    Tile {
        size: emblem.tileSize
        letter: emblem.word[0]
        mark: GuessModel.Correct
    }

    Tile {
        size: emblem.tileSize
        letter: emblem.word[1]
        mark: GuessModel.Elsewhere
    }

    Tile {
        size: emblem.tileSize
        letter: emblem.word[2]
        mark: GuessModel.Absent
    }

    Tile {
        size: emblem.tileSize
        letter: emblem.word[3]
        mark: GuessModel.Correct
    }
}
