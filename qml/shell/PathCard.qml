pragma ComponentBehavior: Bound

import QtQuick

// A game's path of levels on its page: how far it has come, the way to all of them, and the next.
Item {
    id: card

    required property Navigator navigator
    required property GameInfo info
    readonly property int mode: info.game.progress.path
    readonly property int next: info.game.progress.nextOnPath
    readonly property list<int> stars: info.game.progress.pathStars
    readonly property list<int> latestWon: {
        const won = Array.from(stars, (each, place) => each > 0 ? place + 1 : 0).filter(Boolean);
        const earlier = won.filter(level => level < next);
        return (earlier.length > 0 ? earlier : won).slice(-5);
    }

    implicitHeight: all.implicitHeight

    BaseButton {
        id: all

        width: card.width
        implicitHeight: implicitContentHeight + topPadding + bottomPadding
        padding: Theme.pad
        rightPadding: (play.visible ? play.width + Theme.gap : 0) + Theme.pad
        radius: Theme.radius
        fill: Theme.surface
        outline: Theme.highContrast ? Theme.line : Theme.clear
        text: card.info.modeName(card.mode, 0)
        Accessible.description: card.info.progressText
        onClicked: card.navigator.openLevels(card.info, card.mode)

        contentItem: TextStack {
            Row {
                spacing: Theme.tight

                Heading {
                    id: name

                    text: all.text
                    Accessible.ignored: true
                }

                Icon {
                    y: Math.round((name.height - height) / 2) + 1
                    name: "forward"
                    size: Theme.pad
                    color: Theme.mutedText
                }
            }

            Caption {
                text: card.info.progressText
                Accessible.ignored: true
            }

            Row {
                id: trophies

                topPadding: Theme.gap
                spacing: Theme.tight
                visible: card.latestWon.length > 0

                Repeater {
                    model: card.latestWon.length

                    Trophy {
                        required property int index

                        width: Math.min(Theme.target, Math.floor(trophies.width / 5) - trophies.spacing)
                        height: width
                        component: card.info.loadedPages.trophyFor(card.mode)
                        level: card.latestWon[index] ?? 1
                    }
                }
            }
        }
    }

    PillButton {
        id: play

        x: card.width - width - Theme.pad
        y: Math.round((card.height - height) / 2)
        width: Math.min(Math.max(implicitWidth, 2 * Theme.target), 0.4 * card.width)
        visible: card.next <= card.stars.length
        text: card.next > 1 ? qsTr("Continue") : qsTr("Play")
        primary: true
        Accessible.description: card.info.levelName(card.mode, card.next)
        onClicked: card.info.game.openLevel(card.mode, card.next)
    }
}
