import QtQuick

Picture {
    property color color: Theme.text

    size: Theme.iconSize
    source: name ? `image://icon/${name}/${color.toString().slice(1)}` : ""
}
