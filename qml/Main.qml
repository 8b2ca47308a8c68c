import QtQuick
import QtQuick.Controls.Basic
import Tercet.Models

ApplicationWindow {
    id: window

    required property App app
    property string startGame
    readonly property alias navigator: pages

    width: 1000
    height: 720
    minimumWidth: 320
    minimumHeight: 320
    visible: true
    title: "Tercet"
    color: Theme.background
    font.family: Theme.typeface

    Component.onCompleted: {
        navigator.open("HomePage", {});
        if (startGame)
            navigator.openGame(startGame);
    }

    SystemTheme {
        id: system
    }

    Binding {
        target: Theme
        property: "dark"
        value: window.app.settings.appearance === Settings.System ? system.dark : window.app.settings.appearance === Settings.Dark
    }

    Binding {
        target: Theme
        property: "reduceMotion"
        value: window.app.settings.reduceMotion
    }

    Navigator {
        id: pages

        anchors.fill: parent
        app: window.app
    }
}
