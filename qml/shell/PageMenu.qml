import QtQuick
import QtQuick.Templates as T
import Tercet.Shell

// Those of the page's actions that apply now, then those of the whole app.
PopupMenu {
    id: menu

    required property MenuButton button
    required property bool byKeyboard
    property list<T.Action> firstActions: button?.actions ?? []
    property list<T.Action> lastActions
    readonly property Navigator navigator: parent as Navigator
    readonly property Places places: navigator?.loadedPlaces ?? null
    readonly property Browser browser: Browser {}
    readonly property T.Action installAction: T.Action {
        text: qsTr("Install")
        onTriggered: menu.navigator.show(menu.places.install)
    }

    onOpened: currentIndex = byKeyboard ? 0 : -1
    Component.onCompleted: {
        const applying = Array.from(firstActions).filter(action => action.enabled);
        applying.forEach((action, place) => insertAction(place, action));
        Array.from(lastActions).forEach(action => addAction(action));
        if (browser.present)
            addAction(installAction);
    }

    T.Action {
        text: qsTr("Open a code")
        onTriggered: menu.navigator.show(menu.places.code)
    }

    T.Action {
        text: qsTr("Settings")
        onTriggered: menu.navigator.show(menu.places.settings)
    }
}
