import QtQuick
import QtQuick.Layouts

// A bar filled to a share between 0 and 1.
Rectangle {
    id: meter

    required property real share
    property color fill: Theme.tint

    Layout.fillWidth: true
    implicitHeight: Theme.gap
    radius: height / 2
    color: Theme.track

    Rectangle {
        width: meter.share > 0 ? Math.max(meter.height, meter.width * meter.share) : 0
        height: meter.height
        radius: meter.radius
        color: meter.fill
    }
}
