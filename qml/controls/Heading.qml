import QtQuick

BodyText {
    font.pixelSize: Theme.titleSize
    font.weight: Font.ExtraBold

    Accessible.role: Accessible.Heading
}
