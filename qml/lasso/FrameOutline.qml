import QtQuick

Rectangle {
    required property rect area

    x: area.x
    y: area.y
    width: Math.max(area.width, 1)
    height: Math.max(area.height, 1)
    color: Theme.frameFill
    border.color: Theme.frameBorder
}
