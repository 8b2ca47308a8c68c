import QtQuick

// A quiet button: a few words and an arrow.
BaseButton {
    id: link

    leftPadding: Theme.gap
    rightPadding: Theme.gap + Theme.snug
    topInset: Theme.gap + topPadding
    bottomInset: Theme.gap
    radius: Theme.smallRadius
    ringColor: labelColor
    implicitWidth: Math.max(Theme.target, Math.ceil(labelWidth * (Theme.bodySize - 1) / Theme.bodySize) + leftPadding + rightPadding)

    contentItem: FittedText {
        text: link.text
        color: link.labelColor
        font.pixelSize: Theme.bodySize - 1
        fontSizeMode: link.width > 0 && link.width < link.implicitWidth ? Text.HorizontalFit : Text.FixedSize
        horizontalAlignment: Text.AlignRight
    }

    Icon {
        x: link.width - link.rightPadding + Theme.focusWidth
        y: link.topPadding + Math.round((link.availableHeight - height) / 2) + 1
        name: "forward"
        size: Theme.snug
        color: link.labelColor
    }
}
