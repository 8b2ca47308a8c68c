import QtQuick

// A PillButton that may show a small sign after its label.
PillButton {
    id: button

    required property string iconName

    rightPadding: horizontalPadding + (iconName ? sign.width + Theme.tight : 0)

    Icon {
        id: sign

        readonly property real labelWidth: Math.min(button.implicitContentWidth, button.availableWidth)

        x: button.leftPadding + (button.availableWidth + labelWidth) / 2 + Theme.tight
        y: button.topPadding + (button.availableHeight - height) / 2
        name: button.iconName
        size: Theme.snug
        color: button.labelColor
    }
}
