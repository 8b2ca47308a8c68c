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

    Choice {
        readonly property var layouts: ["azerty", "qwerty", "qwertz", "bepo"]

        label: qsTr("Keyboard in Words")
        names: ["AZERTY", "QWERTY", "QWERTZ", "BÉPO"]
        current: layouts.includes(sheet.settings.keyboard) ? layouts.indexOf(sheet.settings.keyboard) : sheet.app.language.current === "fr" ? 0 : 1
        onPicked: index => sheet.settings.keyboard = layouts[index]
    }

    SwitchRow {
        text: qsTr("Reduce motion")
        active: sheet.settings.reduceMotion
        onClicked: sheet.settings.reduceMotion = !active
    }
}
