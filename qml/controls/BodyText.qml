import QtQuick

Text {
    color: Theme.text
    font.pixelSize: Theme.bodySize
    font.weight: Font.Medium
    textFormat: Text.PlainText
    wrapMode: Text.Wrap

    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
