import QtQuick

BaseButton {
    property bool primary: false

    horizontalPadding: Theme.snug
    fill: primary ? Theme.accent : Theme.surface
    outline: primary ? Theme.clear : Theme.line
    labelColor: primary ? Theme.accentText : Theme.text
}
