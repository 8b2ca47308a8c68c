import QtQml

// What a game puts on screen. Each game fills one in.
QtObject {
    // The page on which it is played.
    required property Component play
    // A ModeSheet.
    required property Component modes
    // Its sections of the statistics and of the keyboard shortcuts.
    required property Component chart
    required property Component keys

    function pageFor(mode: int): Component {
        return play;
    }
}
