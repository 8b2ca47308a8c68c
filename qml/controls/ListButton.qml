import QtQuick
import QtQuick.Layouts

// A row that leads somewhere.
BaseButton {
    id: control

    property string detail

    Layout.fillWidth: true
    implicitHeight: Math.max(Theme.target, implicitContentHeight + topPadding + bottomPadding)
    horizontalPadding: Theme.pad
    verticalPadding: Theme.snug
    radius: Theme.pad
    fill: Theme.faint
    outline: Theme.highContrast ? Theme.line : Theme.clear

    Accessible.description: detail

    contentItem: RowLayout {
        spacing: Theme.gap

        ControlLabel {
            text: control.text
            detail: control.detail
        }

        Icon {
            name: "forward"
            size: Theme.pad
            color: Theme.mutedText
        }
    }
}
