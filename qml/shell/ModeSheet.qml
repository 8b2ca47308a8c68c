import QtQuick
import Tercet.Models

// A game's ways to play: a list of ListButtons.
Sheet {
    required property Navigator navigator
    required property string game
    readonly property Session session: navigator.app.session(game)

    function play(mode: string): void {
        close();
        navigator.openGame(game, mode);
    }

    function openPage(name: string, properties: var): void {
        close();
        navigator.open(name, properties);
    }

    function openSheet(name: string): void {
        close();
        navigator.show(name, {
            navigator
        });
    }

    title: navigator.phrases.game(game)
    spacing: Theme.gap
}
