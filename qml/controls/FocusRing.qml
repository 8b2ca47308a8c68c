import QtQuick

Rectangle {
    property real innerRadius: height / 2
    property color stroke: Theme.text

    anchors.fill: parent
    anchors.margins: -Theme.focusWidth - 1
    radius: innerRadius + Theme.focusWidth + 1
    color: Theme.clear
    border.color: stroke
    border.width: Theme.ringWidth
}
