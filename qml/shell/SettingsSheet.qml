import QtQuick
import QtQuick.Layouts
import Tercet.Models

Sheet {
    id: sheet

    required property App app
    readonly property Settings settings: app.settings

    title: qsTr("Settings")

    Caption {
        text: qsTr("Language")
    }

    LanguageSwitch {
        Layout.fillWidth: true
        language: sheet.app.language
    }

    Caption {
        text: qsTr("Theme")
    }

    Segmented {
        Layout.fillWidth: true
        Accessible.name: qsTr("Theme")

        Segment {
            text: qsTr("System")
            chosen: sheet.settings.appearance === Settings.System
            onClicked: sheet.settings.appearance = Settings.System
        }

        Segment {
            text: qsTr("Light")
            chosen: sheet.settings.appearance === Settings.Light
            onClicked: sheet.settings.appearance = Settings.Light
        }

        Segment {
            text: qsTr("Dark")
            chosen: sheet.settings.appearance === Settings.Dark
            onClicked: sheet.settings.appearance = Settings.Dark
        }
    }

    SwitchRow {
        text: qsTr("Reduce motion")
        active: sheet.settings.reduceMotion
        onClicked: sheet.settings.reduceMotion = !active
    }
}
