import QtQuick

// The side to end on, and the clock where there is one.
Item {
    id: goal

    required property string time

    Row {
        x: goal.time ? Theme.gap : Math.round((goal.width - width) / 2)
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.gap

        Accessible.role: Accessible.StaticText
        Accessible.name: qsTr("Make every piece plain")

        BodyText {
            anchors.verticalCenter: parent.verticalCenter
            text: qsTr("Make them all", "a plain piece follows")
            font.weight: Font.Bold
            Accessible.ignored: true
        }

        Piece {
            side: false
            implicitWidth: Math.min(goal.height, 1.4 * Theme.titleSize)
        }
    }

    BodyText {
        x: goal.width - width - Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        text: goal.time
        visible: text !== ""
        color: Theme.mutedText
        font.weight: Font.Bold
    }
}
