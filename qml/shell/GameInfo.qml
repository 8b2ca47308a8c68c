import QtQuick
import Tercet.Shell

// How the shell speaks of a game, and finds its pages. Each game fills one in.
QtObject {
    id: info

    required property Game game
    required property string title
    required property string tagline
    required property Ground ground
    // An item with a `size`.
    required property Component picture
    // The game's GamePages and GameExtras. Each is loaded when first wanted.
    required property url pagesSource
    required property url extrasSource
    // In a game with levels: how far the player has come.
    property string progressText
    // What the card's bar is filled to.
    property real progressShare: {
        const stars = Array.from(game.progress.levelStars);
        return stars.filter(Boolean).length / Math.max(stars.length, 1);
    }
    // The mode that has a button of its own on the card, if any.
    property int featuredMode: -1
    // It has one even on a small card.
    property bool promotesFeatured: false
    // In the statistics: what the trend's figure is a mean of, and how to read its chart.
    property string trendLabel
    property string chartNote: qsTr("Your latest games, oldest first. A hollow column was not won.")
    property GamePages loadedPages
    property GameExtras loadedExtras
    readonly property Connections relay: Connections {
        function onOpened(mode: int): void {
            info.opened(mode);
        }

        target: info.game
    }

    signal opened(int mode)
    // The player has gone to another page, of any game or none.
    signal pageChanged

    function load(source: url, navigator: Item): QtObject {
        return Qt.createComponent(source).createObject(info, {
            info,
            navigator
        });
    }

    function pagesIn(navigator: Item): GamePages {
        loadedPages = loadedPages ?? load(pagesSource, navigator) as GamePages;
        return loadedPages;
    }

    function extrasIn(navigator: Item): GameExtras {
        loadedExtras = loadedExtras ?? load(extrasSource, navigator) as GameExtras;
        return loadedExtras;
    }

    // With level 0, the name that all its levels share.
    function modeName(mode: int, level: int): string {
        return "";
    }

    // For a mode whose levels come in chapters of equal length.
    function chapterNames(mode: int): var {
        return [];
    }

    function levelName(mode: int, level: int): string {
        return qsTr("Level %1").arg(level);
    }

    // For a level that has a name besides its number.
    function levelTitle(mode: int, level: int): string {
        return "";
    }

    // What results of one kind have in common.
    function kindName(kind: string): string {
        return kind;
    }

    function movesText(count: int): string {
        return qsTr("%n move(s)", "", count);
    }

    // Of today's daily, once won, in a word or two.
    function dailyText(moves: int): string {
        return movesText(moves);
    }

    // A finished game in a line, from Game::recap().
    function recapText(recap: var, time: string): string {
        return "";
    }

    // The figure that a result is judged by.
    function featText(count: int): string {
        return movesText(count);
    }
}
