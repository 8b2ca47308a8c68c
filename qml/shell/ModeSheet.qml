import QtQuick

// A game's ways to play: a list of ListButtons. It closes when a game opens.
Sheet {
    required property Navigator navigator
    required property GameInfo info

    function openLevels(mode: int): void {
        close();
        navigator.openLevels(info, mode);
    }

    function openPage(page: Component): void {
        close();
        navigator.open(page);
    }

    function openSheet(sheet: Component): void {
        close();
        navigator.show(sheet);
    }

    title: info.title
    spacing: Theme.gap
}
