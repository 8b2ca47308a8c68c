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

    contentItem: FittedText {
        text: link.text
        color: link.labelColor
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
