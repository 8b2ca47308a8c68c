import QtQuick

// A row of a ModeSheet, with a badge in its game's colours.
ListButton {
    id: button

    required property Ground ground
    required property string iconName

    leftPadding: badge.x + badge.width + Theme.snug

    Rectangle {
        id: badge

        x: Theme.snug
        y: Math.round((button.height - height) / 2)
        width: Theme.target - Theme.tight
        height: width
        radius: Theme.snug
        color: button.ground.color

        Icon {
            anchors.centerIn: parent
            name: button.iconName
            color: button.ground.tint
        }
    }
}
