import QtQuick

// Which step of the method this is, and why it works. The words shrink to the room that it is given.
Item {
    id: step

    required property BoardTips tips
    property bool brief: false

    FittedText {
        id: title

        width: step.width
        height: Math.ceil(1.4 * Theme.bodySize)
        text: step.tips.stepTitle
        font.weight: Font.ExtraBold
        Accessible.ignored: false
    }

    Caption {
        y: title.height
        width: step.width
        height: step.height - y
        text: step.tips.reason
        visible: !step.brief
        fontSizeMode: step.visible && width > 0 ? Text.Fit : Text.FixedSize
        minimumPixelSize: Theme.smallestSize
        horizontalAlignment: Text.AlignHCenter
    }
}
