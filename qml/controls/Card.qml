import QtQuick

Rectangle {
    color: Theme.surface
    radius: Theme.radius
    border.color: Theme.line
    border.width: Theme.highContrast ? 1 : 0
}
