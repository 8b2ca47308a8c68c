import QtQuick
import QtQuick.Layouts

BaseButton {
    property bool primary: false

    Layout.fillWidth: true
    horizontalPadding: Theme.snug
    fill: primary ? Theme.accent : Theme.surface
    outline: primary ? Theme.clear : Theme.line
    labelColor: primary ? Theme.accentText : Theme.text
}
