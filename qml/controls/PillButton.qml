import QtQuick
import QtQuick.Layouts

BaseButton {
    id: button

    property bool primary: false
    // A small sign after the label.
    property string iconName

    Layout.fillWidth: true
    horizontalPadding: Theme.snug
    rightPadding: horizontalPadding + (iconName ? sign.width + Theme.tight : 0)
    fill: primary ? Theme.accent : Theme.surface
    outline: primary ? Theme.clear : Theme.line
    labelColor: primary ? Theme.accentText : Theme.text

    Icon {
        id: sign

        x: button.leftPadding + (button.availableWidth + Math.min(button.implicitContentWidth, button.availableWidth)) / 2 + Theme.tight
        anchors.verticalCenter: parent.verticalCenter
        name: button.iconName
        size: Theme.snug
        color: button.labelColor
    }
}
