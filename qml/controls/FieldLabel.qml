import QtQuick
import QtQuick.Layouts

// The line above a control, which speaks for it to a screen reader.
FittedText {
    Layout.fillWidth: true
    color: Theme.mutedText
    font.pixelSize: Theme.captionSize
    font.weight: Font.Medium
    horizontalAlignment: Text.AlignLeft
}
