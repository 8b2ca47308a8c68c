import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

// A game on the home page.
Control {
    id: card

    required property string title
    required property string tagline
    // The picture stands above the title, not beside it.
    required property bool upright
    required property int pictureSize
    default property alias picture: pictureSlot.data

    signal play

    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: Theme.panelWidth
    padding: pictureSize > Theme.pictureSize ? Theme.roomy : Theme.pad

    background: Card {
        TapHandler {
            onTapped: card.play()
        }
    }

    contentItem: GridLayout {
        columns: card.upright ? 1 : 2
        columnSpacing: Theme.pad
        rowSpacing: card.padding - Theme.tight

        Item {
            id: pictureSlot

            Layout.alignment: Qt.AlignCenter
            implicitWidth: card.pictureSize
            implicitHeight: card.pictureSize
        }

        ColumnLayout {
            spacing: 0

            Heading {
                Layout.fillWidth: true
                text: card.title
                font.pixelSize: Theme.headingSize
                horizontalAlignment: card.upright ? Text.AlignHCenter : Text.AlignLeft
            }

            BodyText {
                Layout.fillWidth: true
                Layout.fillHeight: card.upright
                text: card.tagline
                color: Theme.mutedText
                horizontalAlignment: card.upright ? Text.AlignHCenter : Text.AlignLeft
            }
        }

        PillButton {
            Layout.columnSpan: card.upright ? 1 : 2
            Layout.fillWidth: true
            text: qsTr("Play")
            primary: true
            Accessible.name: qsTr("Play %1").arg(card.title)
            onClicked: card.play()
        }
    }
}
