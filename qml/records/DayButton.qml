import QtQuick
import Tercet.Models

// A day in the calendar.
BaseButton {
    id: day

    required property int status
    required property int daysAhead
    required property string longDate
    readonly property bool won: status === MonthModel.Won

    enabled: daysAhead <= 0
    leftInset: Theme.focusWidth
    rightInset: Theme.focusWidth
    topInset: Theme.focusWidth
    bottomInset: Theme.focusWidth
    radius: Theme.snug
    fill: won ? Theme.accent : status === MonthModel.WonLate ? Theme.wash : Theme.clear
    labelColor: won ? Theme.accentText : Theme.text

    Accessible.name: ["%1", qsTr("%1, lost"), qsTr("%1, won later"), qsTr("%1, won on its day")][status].arg(longDate)

    Icon {
        x: Math.min(day.width, (day.width + Theme.target * Theme.textScale) / 2) - width - y
        y: Theme.tight + Theme.focusWidth
        name: ["", "absent", "elsewhere", "correct"][day.status]
        size: Theme.gap + 1
        color: day.status === MonthModel.Lost ? Theme.warning : day.labelColor
    }

    // Today is underlined.
    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        y: day.height - Theme.snug
        width: Theme.pad
        height: Theme.tight - 1
        radius: height / 2
        color: day.won ? Theme.accentText : Theme.accent
        visible: day.daysAhead === 0
    }
}
