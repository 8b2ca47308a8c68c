import QtQuick
import Tercet.Models

// Makes the Theme follow the player's settings and the system.
QtObject {
    id: bindings

    required property Settings settings
    readonly property SystemTheme system: SystemTheme {
        appearance: bindings.settings.appearance
    }
    readonly property list<Binding> list: [
        Binding {
            target: Theme
            property: "dark"
            value: bindings.settings.appearance === Settings.System ? bindings.system.dark : bindings.settings.appearance === Settings.Dark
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
