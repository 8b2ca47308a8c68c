import QtQuick

Rectangle {
    required property bool focused

    radius: Theme.pad
    color: Theme.faint
    border.color: focused ? Theme.accent : Theme.mutedText
    border.width: focused ? Theme.focusWidth : 1
}
