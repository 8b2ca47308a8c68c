import QtQuick

// Inside a button, says before it is pressed that it will mark the game as helped.
FittedText {
    id: note

    required property BaseButton button
    required property bool applies

    x: Theme.gap
    y: button.height - height - Theme.tight - 1
    width: button.width - 2 * x
    text: qsTr("counts as help")
    visible: applies
    color: button.labelColor
    font.pixelSize: Theme.scaled(Theme.smallestSize + 1)
    font.weight: Font.Medium

    Component.onCompleted: {
        button.bottomPadding = Qt.binding(() => applies ? Theme.snug : 0);
        button.Accessible.description = Qt.binding(() => applies ? text : "");
    }
}
