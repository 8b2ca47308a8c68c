import QtQuick

// A square drawing from resources/icons, in its own colours.
Image {
    required property string name
    property int size: Theme.pictureSize

    source: `image://icon/${name}`
    sourceSize: Qt.size(Math.max(size, 1), Math.max(size, 1))
}
