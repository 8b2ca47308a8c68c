import QtQuick
import QtQuick.Layouts
import Tercet.Words

// The three marks in one line, for a first round where there is no room for the legend.
RowLayout {
    id: strip

    required property bool counted

    component Meaning: RowLayout {
        property alias mark: tile.mark
        property alias text: label.text

        Layout.preferredWidth: Theme.target
        spacing: Theme.tight

        Rectangle {
            implicitWidth: Theme.iconSize
            implicitHeight: Theme.iconSize
            radius: Theme.tight + 1
            color: tile.fill

            MarkStyle {
                id: tile

                mark: GuessModel.Unmarked
            }

            Icon {
                anchors.centerIn: parent
                name: tile.icon
                size: Theme.snug
                color: tile.ink
            }
        }

        Caption {
            id: label

            Layout.fillWidth: true
            Layout.preferredHeight: Theme.target
            color: Theme.text
            wrapMode: Text.WordWrap
            fontSizeMode: width > 0 ? Text.Fit : Text.FixedSize
            minimumPixelSize: Theme.smallestSize
            verticalAlignment: Text.AlignVCenter
        }
    }

    spacing: Theme.gap

    Meaning {
        mark: GuessModel.Correct
        text: qsTr("Right place")
    }

    Meaning {
        mark: GuessModel.Elsewhere
        text: qsTr("Elsewhere")
    }

    Meaning {
        mark: GuessModel.Absent
        text: strip.counted ? qsTr("No more of it") : qsTr("Not in it")
    }
}
