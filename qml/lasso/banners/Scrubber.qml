import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Tercet.Lasso

// The place in a replay, over a chart of the points that each side was earning.
T.Slider {
    id: slider

    required property ReplayModel replay

    Layout.fillWidth: true
    implicitWidth: Theme.panelWidth / 2
    implicitHeight: Theme.target + Theme.gap
    horizontalPadding: Theme.gap
    to: replay.length
    stepSize: 5
    value: replay.second

    onMoved: replay.second = Math.round(value)
    Accessible.role: Accessible.Slider
    Accessible.name: qsTr("Time in the replay")
    Accessible.onIncreaseAction: replay.second += stepSize
    Accessible.onDecreaseAction: replay.second -= stepSize

    background: Rectangle {
        radius: Theme.smallRadius
        color: Theme.faint

        ForcesChart {
            anchors.fill: parent
            anchors.margins: Theme.tight
            anchors.leftMargin: slider.leftPadding
            anchors.rightMargin: slider.rightPadding
            samples: slider.replay.earnings
            Accessible.name: qsTr("Points earned over time: yours above, the rival’s below")
        }
    }

    handle: Rectangle {
        x: slider.leftPadding + slider.position * (slider.availableWidth - width)
        width: Theme.tight
        height: slider.height
        radius: width / 2
        color: Theme.accent

        FocusRing {
            visible: slider.visualFocus
        }
    }
}
