pragma ComponentBehavior: Bound

import QtQuick

Row {
    id: stars

    required property int count
    property int size: Theme.iconSize
    property color lit: Theme.star
    property color unlit: Theme.mutedText

    spacing: Math.round(size / 8)

    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("%n star(s) out of 3", "", count)

    Repeater {
        model: 3

        Icon {
            required property int index

            name: index < stars.count ? "star" : "star-empty"
            size: stars.size
            color: index < stars.count ? stars.lit : stars.unlit
        }
    }
}
