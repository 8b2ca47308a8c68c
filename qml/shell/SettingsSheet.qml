import QtQuick
import QtQuick.Layouts
import Tercet.Models

Sheet {
    id: sheet

    required property App app
    readonly property Settings settings: app.settings

    title: qsTr("Settings")
    spacing: Theme.gap

    FieldLabel {
        Layout.bottomMargin: -Theme.tight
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
        readonly property var sizes: [100, 125, 150]

        label: qsTr("Text size")
        names: sizes.map(percent => qsTr("%1%").arg(percent))
        current: sizes.indexOf(sheet.settings.textSize)
        onPicked: index => sheet.settings.textSize = sizes[index]
    }

    SwitchRow {
        text: qsTr("High contrast")
        active: sheet.settings.highContrast
        onClicked: sheet.settings.highContrast = !active
    }

    SwitchRow {
        text: qsTr("Reduce motion")
        active: sheet.settings.reduceMotion
        onClicked: sheet.settings.reduceMotion = !active
    }

    Choice {
        readonly property var layouts: ["azerty", "qwerty", "qwertz", "bepo"]

        label: qsTr("Keyboard in Words")
        names: ["AZERTY", "QWERTY", "QWERTZ", "BÉPO"]
        current: layouts.includes(sheet.settings.keyboard) ? layouts.indexOf(sheet.settings.keyboard) : sheet.app.language.current === "fr" ? 0 : 1
        onPicked: index => sheet.settings.keyboard = layouts[index]
    }
}
