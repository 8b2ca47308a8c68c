import QtQuick
import QtQuick.Layouts

BaseButton {
    id: control

    property bool active: false
    property string detail

    Layout.fillWidth: true
    implicitHeight: Math.max(Theme.target, implicitContentHeight + topPadding + bottomPadding)
    radius: Theme.smallRadius
    leftInset: -Theme.gap
    rightInset: -Theme.gap

    Accessible.role: Accessible.CheckBox
    Accessible.description: detail
    Accessible.checkable: true
    Accessible.checked: active
    Accessible.onCheckableChanged: restate(() => active)
    Accessible.onToggleAction: activate()

    contentItem: RowLayout {
        spacing: Theme.pad

        ControlLabel {
            text: control.text
            detail: control.detail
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
