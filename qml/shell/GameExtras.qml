import QtQml

// What a game shows away from its board, and so need not load to open one. Each game fills one in.
QtObject {
    // A ModeSheet.
    required property Component modes
    // Its section of the keyboard shortcuts.
    required property Component keys
    // A section of its own in the statistics, if any: a ChartSection.
    property Component chart
}
