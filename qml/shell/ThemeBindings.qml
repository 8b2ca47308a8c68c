import QtQuick
import Tercet.Shell

// Makes the Theme follow the player's settings and the system.
QtObject {
    id: bindings

    required property Settings settings
    readonly property SystemTheme system: SystemTheme {
        appearance: bindings.settings.appearance
    }
    readonly property bool dark: {
        if (settings.appearance === Settings.System)
            return system.dark;
        return settings.appearance === Settings.Dark;
    }
    readonly property list<Binding> list: [
        Binding {
            target: Theme
            property: "dark"
            value: bindings.dark
        },
        Binding {
            target: Theme
            property: "highContrast"
            value: bindings.settings.highContrast
        },
        Binding {
            target: Theme
            property: "reduceMotion"
            value: bindings.settings.reduceMotion
        },
        Binding {
            target: Theme
            property: "textScale"
            value: bindings.settings.textSize / 100
        }
    ]
}
