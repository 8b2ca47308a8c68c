import QtQuick
import QtQuick.Layouts
import Tercet.Shell

// A game on the home page.
Box {
    id: card

    required property Navigator navigator
    required property GameInfo info
    // The picture stands above the title, not beside it.
    required property bool upright
    required property bool compact
    required property int pictureSize

    readonly property Game game: info.game
    readonly property string title: info.title
    // While the main button leads elsewhere, the next level is still one tap away.
    readonly property bool offersLevel: {
        const progress = game.progress;
        return !progress.playsLevel && progress.nextLevel <= progress.levelStars.length;
    }
    readonly property bool hasShortcut: offersLevel || info.featuredMode >= 0
    // The main button has a row to itself.
    readonly property bool stacked: upright || (hasShortcut && navigator.width < 320 * Theme.textScale)
    readonly property string caption: {
        const progress = game.progress;
        const mode = info.modeName(progress.modeToPlay, progress.nextLevel);
        const streak = progress.streak > 0 ? qsTr("%n-day streak", "", progress.streak) : "";
        return [progress.canContinue || offersLevel ? mode : info.progressText, streak].filter(Boolean).join(" · ");
    }
    readonly property string playText: {
        if (!game.progress.canContinue)
            return qsTr("Play");
        const hasRoom = stacked || !hasShortcut || navigator.width >= 5 * Theme.pictureSize * Theme.textScale;
        const moves = game.progress.movesToContinue;
        return hasRoom && moves > 0 ? qsTr("Continue · %1").arg(info.movesText(moves)) : qsTr("Continue");
    }

    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: Theme.panelWidth
    padding: pictureSize > Theme.pictureSize ? Theme.roomy : compact ? Theme.snug : Theme.pad

    background: Card {
        MouseArea {
            anchors.fill: parent
            onClicked: card.game.play()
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

                Component.onCompleted: card.info.picture.createObject(pictureSlot, {
                    size: Qt.binding(() => card.pictureSize)
                })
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
                text: card.info.tagline
                topPadding: card.compact && !card.upright ? Theme.tight : 0
                font.pixelSize: card.compact ? Theme.captionSize : Theme.bodySize
                color: Theme.mutedText
                horizontalAlignment: card.upright ? Text.AlignHCenter : Text.AlignLeft
            }

            Caption {
                text: card.caption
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
                Layout.columnSpan: card.stacked ? 2 : 1
                Layout.preferredWidth: card.hasShortcut ? 2 * Theme.target : 3 * Theme.target
                text: card.playText
                primary: true
                Accessible.name: {
                    const phrase = card.game.progress.canContinue ? qsTr("Continue %1") : qsTr("Play %1");
                    return phrase.arg(card.title);
                }
                onClicked: card.game.play()
            }

            SignedPill {
                Layout.columnSpan: card.upright && !card.hasShortcut ? 2 : 1
                horizontalPadding: Theme.gap
                text: qsTr("Daily", "a button")
                iconName: {
                    if (card.game.progress.dailyWon)
                        return "correct";
                    if (card.game.progress.dailyLost)
                        return "absent";
                    return card.game.progress.dailyBegun ? "begun" : "";
                }
                Accessible.name: {
                    if (card.game.progress.dailyWon)
                        return qsTr("Daily %1, won").arg(card.title);
                    if (card.game.progress.dailyLost)
                        return qsTr("Daily %1, lost").arg(card.title);
                    return (card.game.progress.dailyBegun ? qsTr("Daily %1, begun") : qsTr("Daily %1")).arg(card.title);
                }
                onClicked: card.game.openDaily()
            }

            PillButton {
                visible: card.hasShortcut
                horizontalPadding: Theme.gap
                text: card.offersLevel ? card.info.nextLevelName : card.info.modeName(card.info.featuredMode, 0)
                Accessible.name: qsTr("%1: %2").arg(text).arg(card.title)
                onClicked: {
                    if (card.offersLevel)
                        card.game.openLevel(card.game.progress.nextLevel);
                    else
                        card.game.open(card.info.featuredMode);
                }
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
        onClicked: card.navigator.showModes(card.info)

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
