import QtQuick
import QtQuick.Layouts

// How a game ended. GamePage puts it beside the final board.
FocusScope {
    id: sheet

    required property string heading
    required property string detail
    default property alias content: extras.data

    signal playAgain

    implicitHeight: column.implicitHeight
    focus: true

    Accessible.role: Accessible.Pane
    Accessible.name: heading
    Keys.onPressed: event => {
        // Space is left out: it may still be on its way from the winning press.
        if ([Qt.Key_Return, Qt.Key_Enter].includes(event.key) && !event.isAutoRepeat)
            playAgain();
    }

    NumberAnimation on opacity {
        from: 0
        to: 1
        duration: Theme.slow
    }

    ColumnLayout {
        id: column

        anchors.fill: parent
        spacing: Theme.tight

        Item {
            Layout.fillHeight: true
        }

        Heading {
            Layout.fillWidth: true
            text: sheet.heading
            font.pixelSize: Theme.headingSize
            horizontalAlignment: Text.AlignHCenter
        }

        BodyText {
            Layout.fillWidth: true
            text: sheet.detail
            visible: text !== ""
            color: Theme.mutedText
            horizontalAlignment: Text.AlignHCenter
        }

        ColumnLayout {
            id: extras

            Layout.alignment: Qt.AlignHCenter
            Layout.fillHeight: false
            Layout.bottomMargin: Theme.tight
            visible: children.length > 0
        }

        Item {
            Layout.fillHeight: true
        }

        PillButton {
            Layout.fillWidth: true
            text: qsTr("Play again")
            primary: true
            onClicked: sheet.playAgain()
        }
    }
}
