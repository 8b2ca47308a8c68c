import QtQuick

BodyText {
    color: Theme.mutedText
    font.pixelSize: Theme.captionSize
}
