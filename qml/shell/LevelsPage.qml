pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tercet.Models

// The levels of the Journey or the campaign, with their stars. All of them are open.
PageFrame {
    id: page

    required property Session session
    readonly property list<int> stars: session.levelStars

    subtitle: qsTr("%1 of %2 stars").arg(Array.from(stars).reduce((sum, count) => sum + count, 0)).arg(3 * stars.length)

    ScrollArea {
        anchors.fill: parent

        GridLayout {
            columns: page.stars.length % 5 === 0 ? (page.width >= Theme.columnWidth ? 6 : 5) : 4
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap

            Repeater {
                model: page.stars.length

                BaseButton {
                    id: level

                    required property int index
                    readonly property bool next: index + 1 === page.session.nextLevel

                    Layout.fillWidth: true
                    Layout.preferredWidth: Theme.target
                    implicitHeight: Theme.target + Theme.pad
                    bottomPadding: Theme.pad
                    radius: Theme.snug
                    fill: next ? Theme.wash : Theme.surface
                    outline: next ? Theme.accent : Theme.line
                    text: index + 1

                    Accessible.name: qsTr("Level %1, %2").arg(index + 1).arg(earned.Accessible.name)
                    onClicked: {
                        page.navigator.app[page.session.name].playLevel(index + 1);
                        page.navigator.showGame(page.session.name);
                    }

                    Stars {
                        id: earned

                        anchors.horizontalCenter: parent.horizontalCenter
                        y: level.height - height - Theme.snug
                        count: page.stars[level.index]
                        size: Theme.snug
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
