import QtQml

// The pages on which a game is played. Each game fills one in.
QtObject {
    required property Component play

    function pageFor(mode: int): Component {
        return play;
    }

    // What a won level of this mode leaves behind, if anything: an item with a `level`.
    function trophyFor(mode: int): Component {
        return null;
    }
}
