pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tercet.Words

// The letters of a word that has been found. A press gives one its next accent.
ColumnLayout {
    id: choice

    required property PackModel pack
    // A letter that takes no accent is no button, and can be narrow.
    readonly property int plainWidth: Theme.scaled(14)
    readonly property int plainCount: Array.from(pack.forms).filter(forms => forms.length === 1).length
    readonly property int spare: width - plainCount * plainWidth
    readonly property int buttonCount: Math.max(1, pack.forms.length - plainCount)
    readonly property int pitch: Math.max(Theme.target - Theme.snug, Math.min(Theme.target, spare / buttonCount))

    spacing: Theme.gap

    Flow {
        Layout.fillWidth: true
        Layout.preferredWidth: Theme.target
        leftPadding: Math.max(0, Math.floor((choice.spare - choice.pitch * choice.buttonCount) / 2))

        Repeater {
            id: letters

            model: choice.pack.forms

            BaseButton {
                required property int index
                required property string modelData
                property int form: 0

                width: enabled ? choice.pitch : choice.plainWidth
                focusPolicy: enabled ? tabFocus : 0
                leftInset: 1
                rightInset: 1
                radius: Theme.smallRadius
                repeats: true
                text: modelData[form]
                enabled: modelData.length > 1
                opacity: 1
                fill: enabled ? Theme.surface : Theme.clear
                outline: enabled ? Theme.text : Theme.clear
                Accessible.name: qsTr("Letter %1: %2").arg(index + 1).arg(text)
                onClicked: form = (form + 1) % modelData.length
            }
        }
    }

    PillButton {
        text: qsTr("Check the accents")
        primary: true
        onClicked: {
            const spelt = Array.from(choice.pack.forms, (forms, index) => (letters.itemAt(index) as BaseButton).text);
            choice.pack.spell(spelt.join(""));
        }
    }
}
