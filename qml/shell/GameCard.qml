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
    required property bool compact
    required property int pictureSize
    // The button of a mode that has one of its own.
    property alias shortcut: buttons.data
    property string progress
    default property alias picture: pictureSlot.data

    readonly property Session session: navigator.app.session(game)
    readonly property bool hasShortcut: buttons.children.length > 2
    // The main button has a row to itself.
    readonly property bool stacked: upright || (hasShortcut && navigator.width < 320 * Theme.textScale)
    readonly property string title: navigator.phrases.game(game)

    function play(): void {
        navigator.openGame(game, "");
    }

    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: Theme.panelWidth
    padding: pictureSize > Theme.pictureSize ? Theme.roomy : compact ? Theme.snug : Theme.pad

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
            Layout.fillWidth: card.upright
            implicitWidth: card.pictureSize
            implicitHeight: card.pictureSize

            Item {
                id: pictureSlot

                x: Math.round((parent.width - card.pictureSize) / 2)
            }
        }

        TextStack {
            Layout.fillHeight: card.upright

            Heading {
                text: card.title
                rightPadding: card.upright ? 0 : modes.width + Theme.snug - card.padding
                font.pixelSize: Theme.headingSize
                wrapMode: Text.NoWrap
                fontSizeMode: width > rightPadding ? Text.HorizontalFit : Text.FixedSize
                horizontalAlignment: card.upright ? Text.AlignHCenter : Text.AlignLeft
            }

            BodyText {
                text: card.tagline
                topPadding: card.compact && !card.upright ? Theme.tight : 0
                font.pixelSize: card.compact ? Theme.captionSize : Theme.bodySize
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
            id: buttons

            Layout.columnSpan: card.upright ? 1 : 2
            Layout.fillHeight: false
            columns: card.stacked ? 2 : 3
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap

            PillButton {
                readonly property bool counted: card.session.movesToContinue > 0 && (card.stacked || !card.hasShortcut || card.navigator.width >= 5 * Theme.pictureSize * Theme.textScale)

                Layout.columnSpan: card.stacked ? 2 : 1
                Layout.preferredWidth: card.hasShortcut ? 2 * Theme.target : 3 * Theme.target
                text: !card.session.canContinue ? qsTr("Play") : counted ? qsTr("Continue · %1").arg(card.navigator.phrases.moves(card.game, card.session.movesToContinue)) : qsTr("Continue")
                primary: true
                Accessible.name: (card.session.canContinue ? qsTr("Continue %1") : qsTr("Play %1")).arg(card.title)
                onClicked: card.play()
            }

            SignedPill {
                Layout.columnSpan: card.upright && !card.hasShortcut ? 2 : 1
                horizontalPadding: Theme.gap
                text: qsTr("Daily", "a button")
                iconName: ["", "begun", "correct", "absent"][card.session.daily]
                Accessible.name: [qsTr("Daily %1"), qsTr("Daily %1, begun"), qsTr("Daily %1, won"), qsTr("Daily %1, lost")][card.session.daily].arg(card.title)
                onClicked: card.navigator.openGame(card.game, "daily")
            }
        }
    }

    BaseButton {
        id: modes

        x: card.width - width - Theme.gap
        y: card.compact ? 0 : Theme.tight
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
