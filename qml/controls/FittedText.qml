import QtQuick

// A control's label: one line, which shrinks rather than be cut off.
BodyText {
    font.weight: Font.Bold
    fontSizeMode: Text.HorizontalFit
    minimumPixelSize: Theme.smallestSize
    wrapMode: Text.NoWrap
    horizontalAlignment: Text.AlignHCenter
    verticalAlignment: Text.AlignVCenter

    Accessible.ignored: true
}
