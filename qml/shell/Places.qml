import QtQml

// The pages, sheets and menus that belong to no game. ShellPlaces fills them in.
QtObject {
    property Component today
    property Component calendar
    property Component statistics
    property Component levels
    property Component unfinished
    property Component shortcuts
    property Component about
    property Component backup
    property Component install
    property Component code
    property Component settings
    property Component pageMenu
    property Component homeMenu
}
