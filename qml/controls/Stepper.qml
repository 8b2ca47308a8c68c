import QtQuick
import QtQuick.Layouts

// A number between two buttons. It asks for a change, and its owner makes it.
RowLayout {
    id: stepper

    required property string label
    required property int value
    required property int from
    required property int to

    signal picked(int wanted)

    Layout.fillWidth: true
    spacing: 0

    FittedText {
        Layout.fillWidth: true
        text: stepper.label
        horizontalAlignment: Text.AlignLeft
    }

    IconButton {
        iconName: "minus"
        text: qsTr("%1: decrease").arg(stepper.label)
        fill: Theme.faint
        outline: Theme.line
        autoRepeat: true
        enabled: stepper.value > stepper.from
        onClicked: stepper.picked(stepper.value - 1)
    }

    FittedText {
        Layout.preferredWidth: Theme.target
        text: stepper.value
        font.pixelSize: Theme.titleSize
        Accessible.ignored: false
        Accessible.name: qsTr("%1: %2").arg(stepper.label).arg(stepper.value)
    }

    IconButton {
        iconName: "plus"
        text: qsTr("%1: increase").arg(stepper.label)
        fill: Theme.faint
        outline: Theme.line
        autoRepeat: true
        enabled: stepper.value < stepper.to
        onClicked: stepper.picked(stepper.value + 1)
    }
}
