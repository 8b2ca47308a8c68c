import QtQuick

// A game's ways to play: a list of ListButtons. It closes when a game opens.
Sheet {
    id: sheet

    required property Navigator navigator
    required property GameInfo info
    property int unfinishedCount: info.game.unfinishedCount()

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

    ModeButton {
        ground: sheet.info.ground
        iconName: "begun"
        text: qsTr("Unfinished")
        detail: qsTr("%Ln game(s) to take up again", "", sheet.unfinishedCount)
        visible: sheet.unfinishedCount > 0
        onClicked: {
            sheet.close();
            sheet.navigator.openFor(sheet.navigator.places().unfinished, sheet.info);
        }
    }
}
