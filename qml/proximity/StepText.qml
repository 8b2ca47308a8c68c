import QtQuick

// Which step of the method this is, and why it works.
TextStack {
    id: step

    required property BoardTips tips
    property bool brief: false

    BodyText {
        text: step.tips.stepTitle
        font.weight: Font.ExtraBold
        horizontalAlignment: Text.AlignHCenter
    }

    Caption {
        text: step.tips.reason
        visible: !step.brief
        horizontalAlignment: Text.AlignHCenter
    }
}
