pragma ComponentBehavior: Bound

import QtQuick
import Tercet.Lasso

// The field of Banners, in play or in a replay.
PageField {
    id: field

    required property BannersView battle
    // The banners that a first mission points to: those with seats of this kind.
    property int beckoning: -1
    readonly property alias banners: marks
    readonly property Regions regions: Regions {
        camera: field.game.camera
    }

    signal bannerUsed(point place)
    signal bannerTaken(BannerMark mark, int from)

    game: battle.units
    fills: true
    rivalsFrame: battle.orangeFrame
    cursorStep: Theme.gap

    painter: BannersLayer {
        battle: field.battle
        camera: field.game.camera
        unitColor: Theme.player
        enemyColor: Theme.opponent
        groundColor: Theme.field
        selectionColor: Theme.selection
    }

    underlay: [
        // The homes run off the field.
        Item {
            width: field.width
            height: field.height
            clip: true

            Repeater {
                model: 2

                Rectangle {
                    required property int index
                    readonly property color tint: index === 0 ? Theme.player : Theme.opponent

                    x: field.battle.landmarks[index].x - radius
                    y: field.battle.landmarks[index].y - radius
                    width: 2 * Math.round(field.battle.homeRadius)
                    height: width
                    radius: width / 2
                    color: Qt.tint(Theme.field, Qt.alpha(tint, 0.14))
                }
            }
        },
        Repeater {
            // The cart's road.
            model: field.battle.landmarks.length > 2 ? 12 : 0

            Rectangle {
                required property int index
                readonly property point from: (marks.itemAt(marks.count > 0 ? 0 : -1) as BannerMark)?.place ?? to
                readonly property point to: field.battle.landmarks[2] ?? Qt.point(0, 0)

                x: from.x + (to.x - from.x) * index / 12 - radius
                y: from.y + (to.y - from.y) * index / 12 - radius
                width: Theme.tight
                height: width
                radius: width / 2
                color: Theme.gold
            }
        },
        Icon {
            readonly property point place: field.battle.landmarks[2] ?? Qt.point(0, 0)

            x: place.x - width / 2
            y: place.y - width / 2
            visible: field.battle.landmarks.length > 2
            name: "mark"
            size: 2.3 * field.battle.bannerRadius
            color: Theme.gold
        },
        Item {
            Repeater {
                id: marks

                model: field.battle.banners

                BannerMark {
                    id: mark

                    battle: field.battle
                    overlay: field.overlay
                    region: field.regions.nameOf(place)
                    beckons: seat === field.beckoning
                    onUsed: field.bannerUsed(place)
                    onTaken: from => field.bannerTaken(mark, from)
                }
            }
        },
        FrameOutline {
            area: field.battle.blueFrame
            visible: area.width > 0
        }
    ]
}
