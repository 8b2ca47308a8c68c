import QtQml

// What a game puts on screen. Each game fills one in.
QtObject {
    // The page on which it is played.
    required property Component play
    // A ModeSheet.
    required property Component modes
    // Its section of the keyboard shortcuts.
    required property Component keys
    // A section of its own in the statistics, if any: a ChartSection.
    property Component chart

    function pageFor(mode: int): Component {
        return play;
    }

    // What a won level of this mode leaves behind, if anything: an item with a `level`.
    function trophyFor(mode: int): Component {
        return null;
    }
}
