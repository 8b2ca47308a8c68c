pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts

// A game's levels, with their stars. All of them are open.
PageFrame {
    id: page

    required property GameInfo info
    readonly property list<int> stars: info.game.progress.levelStars

    title: info.levelsTitle
    subtitle: qsTr("%1 of %2 stars").arg(Array.from(stars).reduce((sum, count) => sum + count, 0)).arg(3 * stars.length)
    ground: info.ground
    offersGames: true

    ScrollArea {
        anchors.fill: parent

        Meter {
            share: page.info.progressShare
        }

        GridLayout {
            columns: page.stars.length % 5 === 0 ? (page.width >= Theme.columnWidth ? 6 : 5) : 4
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap

            Repeater {
                model: page.stars.length

                BaseButton {
                    id: level

                    required property int index
                    readonly property bool next: index + 1 === page.info.game.progress.nextLevel

                    Layout.fillWidth: true
                    Layout.preferredWidth: Theme.target
                    implicitHeight: Theme.target + Theme.pad
                    bottomPadding: Theme.pad
                    radius: Theme.pad
                    fill: next ? Theme.accent : earned.count > 0 ? Theme.surface : Theme.faint
                    outline: Theme.highContrast ? Theme.line : Theme.clear
                    labelColor: next ? Theme.accentText : Theme.text
                    text: index + 1

                    Accessible.name: qsTr("Level %1, %2").arg(index + 1).arg(earned.Accessible.name)
                    onClicked: page.info.game.openLevel(index + 1)

                    Stars {
                        id: earned

                        anchors.horizontalCenter: parent.horizontalCenter
                        y: level.height - height - Theme.snug
                        count: page.stars[level.index]
                        size: Theme.snug + Theme.focusWidth
                        lit: level.next ? level.labelColor : Theme.star
                        unlit: level.next ? level.labelColor : Theme.mutedText
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
