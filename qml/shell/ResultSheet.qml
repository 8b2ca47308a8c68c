pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tercet.Shell

// How a game ended. GamePage puts it beside the final board.
FocusScope {
    id: sheet

    required property GamePage host
    // Null for a game that has no code to share, such as a drill.
    readonly property SessionPage saved: host as SessionPage
    required property string heading
    property string detail
    property string spokenDetail: detail
    property string againText: qsTr("Play again")
    default property alias content: extras.data
    // More buttons, before Share.
    property alias buttons: moreButtons.data
    // Where there is room, the statistics join the result.
    readonly property bool roomy: host.wide && host.spacious

    // Where Enter makes a move, it may still be on its way from one move too many.
    property bool enterPlaysAgain: true
    readonly property bool showsFocus: host.navigator.keyboard.inUse && Window.activeFocusItem === sheet

    signal playAgain

    implicitHeight: column.implicitHeight

    Keys.onPressed: event => {
        const isEnter = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        if (isEnter && !event.isAutoRepeat && enterPlaysAgain && !pause.active)
            playAgain();
    }
    Keys.onTabPressed: event => {
        event.accepted = Window.activeFocusItem === sheet;
        if (event.accepted)
            host.navigator.keyboard.leadInto(sheet);
    }
    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("Result")
    Accessible.description: `${heading}. ${spokenDetail}`

    // A real-time game ends while keys are still being pressed.
    Countdown {
        id: pause

        interval: 700

        Component.onCompleted: {
            if (sheet.host.realTime)
                start();
        }
    }

    NumberAnimation on opacity {
        from: 0
        to: 1
        duration: Theme.slow
    }

    ColumnLayout {
        id: column

        anchors.fill: parent
        spacing: sheet.roomy ? Theme.snug : Theme.tight

        Item {
            Layout.fillHeight: true
            visible: sheet.host.wide
        }

        Heading {
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignHCenter
            leftPadding: sheet.roomy ? 0 : Theme.roomy
            rightPadding: leftPadding
            text: sheet.heading
            font.pixelSize: sheet.host.spacious ? Theme.headingSize : Theme.titleSize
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
            spacing: column.spacing
            visible: children.length > 0
        }

        Deferred {
            Layout.fillWidth: true
            active: sheet.roomy && sheet.saved !== null

            component: Totals {
                game: sheet.saved.info.game
                showsStreaks: sheet.saved.session.date !== ""
            }
        }

        Item {
            Layout.fillHeight: true
            visible: sheet.host.wide
        }

        GridLayout {
            Layout.topMargin: Theme.tight
            columns: sheet.host.wide || !sheet.saved || sheet.host.textWidth < 340 ? 1 : 2
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap

            ButtonRow {
                visible: sheet.saved !== null

                ButtonRow {
                    id: moreButtons

                    visible: children.length > 0
                }

                PillButton {
                    text: qsTr("Share")
                    onClicked: sheet.saved.share()
                }
            }

            PillButton {
                text: sheet.againText
                primary: true
                onClicked: sheet.playAgain()
            }
        }
    }

    IconButton {
        x: sheet.width - width + Theme.snug
        y: -Theme.snug
        iconName: "close"
        text: qsTr("Close")
        labelColor: Theme.mutedText
        onClicked: sheet.host.resultDismissed = true
    }
}
