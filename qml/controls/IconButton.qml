import QtQuick

BaseButton {
    id: control

    required property string iconName

    implicitWidth: Theme.target

    contentItem: Icon {
        name: control.iconName
        color: control.labelColor
        fillMode: Image.Pad
    }
}
