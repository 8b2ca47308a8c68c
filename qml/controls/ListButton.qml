import QtQuick
import QtQuick.Layouts

// A row that leads somewhere.
BaseButton {
    id: control

    property string detail

    Layout.fillWidth: true
    horizontalPadding: Theme.pad
    verticalPadding: Theme.snug
    radius: Theme.snug
    fill: Theme.surface
    outline: Theme.line

    Accessible.description: detail

    contentItem: RowLayout {
        spacing: Theme.gap

        TextStack {
            BodyText {
                text: control.text
                font.weight: Font.Bold
                Accessible.ignored: true
            }

            Caption {
                text: control.detail
                visible: text !== ""
                Accessible.ignored: true
            }
        }

        Icon {
            name: "forward"
            size: Theme.pad
            color: Theme.mutedText
        }
    }
}
