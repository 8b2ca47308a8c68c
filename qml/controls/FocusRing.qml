import QtQuick

Rectangle {
    property real innerRadius: height / 2

    anchors.fill: parent
    anchors.margins: -Theme.focusWidth - 1
    radius: innerRadius + Theme.focusWidth + 1
    color: Theme.clear
    border.color: Theme.text
    border.width: Theme.ringWidth
}
