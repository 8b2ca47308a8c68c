import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Templates as T
import Tercet.Models

// Opens pages and sheets by name, so that none is loaded before it is wanted.
StackView {
    id: navigator

    required property App app

    function open(page: string, properties: var): void {
        push(Qt.resolvedUrl(`${page}.qml`), Object.assign({
            navigator
        }, properties));
    }

    function openGame(name: string): void {
        const page = `${name[0].toUpperCase()}${name.slice(1)}Page`;
        open(page, {
            game: app[name]
        });
    }

    function show(sheet: string, properties: var): void {
        const component = Qt.createComponent(Qt.resolvedUrl(`${sheet}.qml`));
        if (component.status === Component.Error)
            throw new Error(component.errorString());
        present(component.createObject(navigator, properties) as T.Popup);
    }

    function present(popup: T.Popup): void {
        popup.closed.connect(() => popup.destroy());
        popup.open();
    }

    function back(): void {
        pop();
    }

    focus: true

    // StackView ignores input during a transition, so pages change at once.
    pushEnter: null
    pushExit: null
    popEnter: null
    popExit: null

    Keys.onEscapePressed: back()
    // Android leaves the app when Back goes unanswered.
    Keys.onBackPressed: event => {
        event.accepted = depth > 1;
        back();
    }
}
