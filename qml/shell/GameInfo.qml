import QtQuick
import Tercet.Shell

// How the shell speaks of a game, and finds its pages. Each game fills one in.
QtObject {
    id: info

    required property Game game
    required property string title
    required property string tagline
    // An item with a `size`.
    required property Component picture
    // The game's GamePages.
    required property url pagesSource
    // In a game with levels: what they are called, the next one, and how far the player has come.
    property string levelsTitle
    property string nextLevelName
    property string progressText
    // The mode that has a button of its own on the card, if any.
    property int featuredMode: -1
    property GamePages loadedPages
    readonly property Connections relay: Connections {
        function onOpened(mode: int): void {
            info.opened(mode);
        }

        target: info.game
    }

    signal opened(int mode)

    // Loaded when first wanted, so that the start does not pay for them.
    function pagesIn(navigator: Item): GamePages {
        if (!loadedPages) {
            loadedPages = Qt.createComponent(pagesSource).createObject(info, {
                info,
                navigator
            }) as GamePages;
        }
        return loadedPages;
    }

    function modeName(mode: int, level: int): string {
        return "";
    }

    // What results of one kind have in common.
    function kindName(kind: string): string {
        return kind;
    }

    function movesText(count: int): string {
        return qsTr("%n move(s)", "", count);
    }

    // The figure that a result is judged by.
    function featText(count: int): string {
        return movesText(count);
    }
}
