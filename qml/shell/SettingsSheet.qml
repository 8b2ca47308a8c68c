import QtQuick
import QtQuick.Layouts
import Tercet.Models

Sheet {
    id: sheet

    required property App app
    readonly property Settings settings: app.settings

    title: qsTr("Settings")

    Caption {
        Layout.bottomMargin: -Theme.gap
        text: qsTr("Language")
    }

    LanguageSwitch {
        Layout.fillWidth: true
        language: sheet.app.language
    }

    Choice {
        label: qsTr("Theme")
        names: [qsTr("System"), qsTr("Light"), qsTr("Dark")]
        current: sheet.settings.appearance
        onPicked: index => sheet.settings.appearance = index
    }

    SwitchRow {
        text: qsTr("Reduce motion")
        active: sheet.settings.reduceMotion
        onClicked: sheet.settings.reduceMotion = !active
    }
}
