import QtQuick
import QtQuick.Templates as T
import Tercet.Models

// Opens pages and sheets by name, so that none is loaded before it is wanted. Pages change at
// once, because StackView ignores input during a transition.
T.StackView {
    id: navigator

    required property App app
    readonly property Phrases phrases: Phrases {
        locale: navigator.app.language.locale
    }
    readonly property FocusGuide keyboard: FocusGuide {}
    // Whether the player can see the current page.
    readonly property bool uncovered: T.Overlay.overlay?.children.length === 0 && !app.suspended && Window.visibility !== Window.Minimized && Window.visibility !== Window.Hidden

    function open(page: string, properties: var): void {
        push(Qt.resolvedUrl(`${page}.qml`), Object.assign({
            navigator
        }, properties));
    }

    // Modes are those of Session::open().
    function openGame(name: string, mode: string): void {
        app[name].open(mode);
        showGame(name);
    }

    function showGame(name: string): void {
        pop(null);
        open(name === "lasso" ? ["SandboxPage", "MatchPage", "DrillPage"][app.lasso.activity] : fileOf(name, "Page"), {
            game: app[name]
        });
    }

    function showModes(name: string): void {
        show(fileOf(name, "Modes"), {
            navigator
        });
    }

    function fileOf(game: string, part: string): string {
        return game[0].toUpperCase() + game.slice(1) + part;
    }

    function show(sheet: string, properties: var): void {
        const component = Qt.createComponent(Qt.resolvedUrl(`${sheet}.qml`));
        if (component.status === Component.Error)
            throw new Error(component.errorString());
        const popup = component.createObject(navigator, properties) as T.Popup;
        if (!(popup instanceof T.Menu))
            popup.openedChanged.connect(() => popup.opened && keyboard.leadInto(popup.contentItem));
        popup.open();
    }

    function back(): void {
        pop();
    }

    focus: true
    // Until some transition is set, even to none, StackView never deletes a page.
    popExit: null

    Keys.onEscapePressed: back()
    // Android leaves the app when Back goes unanswered.
    Keys.onBackPressed: event => {
        event.accepted = depth > 1;
        back();
    }

    Connections {
        function onCodeOpened(game: string): void {
            navigator.showGame(game);
        }

        target: navigator.app
    }
}
