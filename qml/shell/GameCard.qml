import QtQuick
import QtQuick.Layouts
import Tercet.Models

// A game on the home page.
Box {
    id: card

    required property Navigator navigator
    required property string game
    required property string tagline
    // The picture stands above the title, not beside it.
    required property bool upright
    required property int pictureSize
    // A mode that gets a button of its own.
    property string shortcutMode
    property string shortcutText
    property string progress
    default property alias picture: pictureSlot.data

    readonly property Session session: navigator.app.session(game)
    // The main button has a row to itself.
    readonly property bool stacked: upright || (shortcutMode !== "" && navigator.width < 320 * Theme.textScale)
    readonly property string title: navigator.phrases.game(game)

    function play(): void {
        navigator.openGame(game, "");
    }

    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: Theme.panelWidth
    padding: pictureSize > Theme.pictureSize ? Theme.roomy : Theme.pad

    background: Card {
        MouseArea {
            anchors.fill: parent
            onClicked: card.play()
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

        TextStack {
            Layout.fillHeight: card.upright

            Heading {
                text: card.title
                rightPadding: card.upright ? 0 : modes.width - Theme.tight
                font.pixelSize: Theme.headingSize
                wrapMode: Text.NoWrap
                fontSizeMode: width > rightPadding ? Text.HorizontalFit : Text.FixedSize
                horizontalAlignment: card.upright ? Text.AlignHCenter : Text.AlignLeft
            }

            BodyText {
                text: card.tagline
                color: Theme.mutedText
                horizontalAlignment: card.upright ? Text.AlignHCenter : Text.AlignLeft
            }

            Caption {
                text: [card.session.canContinue ? card.navigator.phrases.mode(card.session.modeToContinue, card.session.nextLevel) : card.progress, card.session.streak > 0 ? qsTr("%n-day streak", "", card.session.streak) : ""].filter(Boolean).join(" · ")
                visible: text !== ""
                horizontalAlignment: card.upright ? Text.AlignHCenter : Text.AlignLeft
            }
        }

        GridLayout {
            Layout.columnSpan: card.upright ? 1 : 2
            Layout.fillHeight: false
            columns: card.stacked ? 2 : 3
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap

            PillButton {
                readonly property bool counted: card.session.movesToContinue > 0 && (card.stacked || !card.shortcutMode || card.navigator.width >= 5 * Theme.pictureSize * Theme.textScale)

                Layout.columnSpan: card.stacked ? 2 : 1
                Layout.preferredWidth: card.shortcutMode ? 2 * Theme.target : 3 * Theme.target
                text: !card.session.canContinue ? qsTr("Play") : counted ? qsTr("Continue · %1").arg(card.navigator.phrases.moves(card.game, card.session.movesToContinue)) : qsTr("Continue")
                primary: true
                Accessible.name: (card.session.canContinue ? qsTr("Continue %1") : qsTr("Play %1")).arg(card.title)
                onClicked: card.play()
            }

            PillButton {
                Layout.columnSpan: card.upright && !card.shortcutMode ? 2 : 1
                horizontalPadding: Theme.gap
                text: qsTr("Daily", "a button")
                iconName: ["", "begun", "correct", "absent"][card.session.daily]
                Accessible.name: [qsTr("Daily %1"), qsTr("Daily %1, begun"), qsTr("Daily %1, won"), qsTr("Daily %1, lost")][card.session.daily].arg(card.title)
                onClicked: card.navigator.openGame(card.game, "daily")
            }

            PillButton {
                text: card.shortcutText
                visible: card.shortcutMode !== ""
                horizontalPadding: Theme.gap
                Accessible.name: qsTr("%1: %2").arg(text).arg(card.title)
                onClicked: card.navigator.openGame(card.game, card.shortcutMode)
            }
        }
    }

    BaseButton {
        id: modes

        x: card.width - width - Theme.gap
        y: Theme.tight
        implicitWidth: Theme.target + Theme.tight
        radius: Theme.pad
        topPadding: Theme.tight + Theme.focusWidth
        text: qsTr("Modes")
        labelColor: Theme.mutedText
        Accessible.name: qsTr("Modes of %1").arg(card.title)
        onClicked: card.navigator.showModes(card.game)

        contentItem: Column {
            Icon {
                anchors.horizontalCenter: parent.horizontalCenter
                name: "modes"
                size: Theme.radius
                color: modes.labelColor
            }

            FittedText {
                width: modes.width
                text: modes.text
                color: modes.labelColor
                font.pixelSize: Theme.captionSize
                font.weight: Font.Medium
            }
        }
    }
}
