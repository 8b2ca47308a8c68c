import QtQuick
import QtQuick.Layouts

// A picture and the sentences that it illustrates.
GridLayout {
    id: step

    required property string text
    property string heading
    default property alias picture: pictureSlot.data

    Layout.fillWidth: true
    // Large text beside a large picture would be a word or two wide.
    columns: Window.width - pictureSlot.implicitWidth < 200 * Theme.textScale ? 1 : 2
    columnSpacing: Theme.pad
    rowSpacing: Theme.gap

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
