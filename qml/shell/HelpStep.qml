import QtQuick
import QtQuick.Layouts

// A picture and the sentences that it illustrates.
RowLayout {
    id: step

    required property string text
    property string heading
    default property alias picture: pictureSlot.data

    Layout.fillWidth: true
    spacing: Theme.pad

    RowLayout {
        id: pictureSlot

        Layout.fillWidth: false
    }

    TextStack {
        BodyText {
            text: step.heading
            visible: text !== ""
            font.weight: Font.Bold
        }

        BodyText {
            text: step.text
            color: Theme.mutedText
        }
    }
}
