import QtQuick

Rectangle {
    required property bool focused

    radius: Theme.snug
    color: Theme.background
    border.color: focused ? Theme.accent : Theme.mutedText
    border.width: focused ? Theme.focusWidth : 1
}
