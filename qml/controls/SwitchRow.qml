import QtQuick
import QtQuick.Layouts

BaseButton {
    id: control

    property bool active: false

    Layout.fillWidth: true
    radius: Theme.smallRadius
    leftInset: -Theme.gap
    rightInset: -Theme.gap

    Accessible.role: Accessible.CheckBox
    Accessible.checkable: true
    Accessible.checked: active
    Accessible.onToggleAction: activate()

    contentItem: RowLayout {
        spacing: Theme.pad

        BodyText {
            Layout.fillWidth: true
            text: control.text
            font.weight: Font.Bold
            Accessible.ignored: true
        }

        Rectangle {
            implicitWidth: Theme.target
            implicitHeight: Theme.roomy + Theme.tight
            radius: height / 2
            color: control.active ? Theme.accent : Theme.clear
            border.color: control.active ? Theme.accent : Theme.mutedText
            border.width: Theme.focusWidth

            Rectangle {
                x: control.active ? parent.width - width - y : y
                y: Theme.tight + 1
                width: parent.height - 2 * y
                height: width
                radius: width / 2
                color: control.active ? Theme.accentText : Theme.mutedText

                Behavior on x {
                    NumberAnimation {
                        duration: Theme.quick
                    }
                }
            }
        }
    }
}
