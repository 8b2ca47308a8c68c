pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts

FocusScope {
    id: page

    required property Navigator navigator
    readonly property bool wide: width >= 700 && width > height
    readonly property bool spacious: Math.min(width, height) >= Theme.columnWidth
    readonly property int pictureSize: wide && spacious ? 2 * Theme.pictureSize - Theme.gap : Theme.pictureSize - (height < 700 ? Theme.pad : 0)

    ScrollArea {
        anchors.verticalCenter: parent.verticalCenter
        anchors.verticalCenterOffset: -Math.round((page.height - height) / 6)
        width: page.width
        height: Math.min(page.height, implicitHeight)
        maximumWidth: page.wide ? 2 * Theme.columnWidth - Theme.pictureSize : Theme.columnWidth
        sideMargin: page.spacious ? Theme.target : Theme.pad
        endMargin: Theme.snug
        spacing: page.spacious ? Theme.roomy : Theme.gap

        RowLayout {
            Layout.topMargin: Theme.tight
            Layout.bottomMargin: Theme.tight
            spacing: 0

            ColumnLayout {
                Layout.leftMargin: Theme.tight
                spacing: -Theme.tight

                Heading {
                    Layout.fillWidth: true
                    text: "Tercet"
                    font.pixelSize: page.spacious ? Theme.displaySize + Theme.snug : Theme.displaySize
                }

                BodyText {
                    Layout.fillWidth: true
                    text: qsTr("Three small games")
                    color: Theme.mutedText
                }
            }

            LanguageSwitch {
                language: page.navigator.app.language
                brief: true
            }

            MenuButton {
                Layout.rightMargin: -Theme.gap
                navigator: page.navigator
            }
        }

        GridLayout {
            columns: page.wide ? 3 : 1
            columnSpacing: page.spacious ? Theme.roomy : Theme.snug
            rowSpacing: Theme.snug

            GameCard {
                title: qsTr("Proximity")
                tagline: qsTr("Make every piece match")
                upright: page.wide
                pictureSize: page.pictureSize
                onPlay: page.navigator.openGame("proximity")

                MiniBoard {
                    size: page.pictureSize
                    sides: "101000101"
                }
            }

            GameCard {
                title: qsTr("Words")
                tagline: qsTr("Find the word in ten tries")
                upright: page.wide
                pictureSize: page.pictureSize
                onPlay: page.navigator.openGame("words")

                WordsEmblem {
                    size: page.pictureSize
                }
            }

            GameCard {
                title: qsTr("Lasso")
                tagline: qsTr("Frame your units and send them")
                upright: page.wide
                pictureSize: page.pictureSize
                onPlay: page.navigator.openGame("lasso")

                Picture {
                    name: "lasso-frame"
                    size: page.pictureSize
                }
            }
        }
    }
}
