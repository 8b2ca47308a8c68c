import QtQuick
import Tercet.Shell

// A day in the calendar.
BaseButton {
    id: day

    required property int status
    required property int daysAhead
    required property string longDate

    enabled: daysAhead <= 0
    leftInset: Theme.focusWidth
    rightInset: Theme.focusWidth
    topInset: Theme.focusWidth
    bottomInset: Theme.focusWidth
    radius: Theme.snug
    outline: status >= MonthModel.WonLate ? Theme.tint : Theme.clear
    fill: status === MonthModel.Won ? Theme.wash : Theme.clear

    Accessible.name: {
        switch (status) {
        case MonthModel.Lost:
            return qsTr("%1, lost").arg(longDate);
        case MonthModel.WonLate:
            return qsTr("%1, won later").arg(longDate);
        case MonthModel.Won:
            return qsTr("%1, won on its day").arg(longDate);
        default:
            return longDate;
        }
    }

    Icon {
        x: Math.min(day.width, (day.width + Theme.target * Theme.textScale) / 2) - width - y
        y: Theme.tight + Theme.focusWidth
        name: {
            switch (day.status) {
            case MonthModel.Lost:
                return "absent";
            case MonthModel.WonLate:
                return "elsewhere";
            case MonthModel.Won:
                return "correct";
            default:
                return "";
            }
        }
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
        color: Theme.accent
        visible: day.daysAhead === 0
    }
}
