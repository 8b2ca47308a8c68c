import QtQuick
import QtQuick.Layouts

// A figure above its label.
ColumnLayout {
    id: stat

    required property string value
    required property string label

    Layout.fillWidth: true
    Layout.preferredWidth: Theme.target
    spacing: -Theme.focusWidth

    Accessible.role: Accessible.StaticText
    Accessible.name: `${value} ${label}`

    FittedText {
        Layout.fillWidth: true
        text: stat.value
        font.pixelSize: Theme.headingSize
        font.weight: Font.ExtraBold
    }

    FittedText {
        Layout.fillWidth: true
        text: stat.label
        color: Theme.mutedText
        font.pixelSize: Theme.captionSize
        font.weight: Font.Medium
    }
}
