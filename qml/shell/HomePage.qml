pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

FocusScope {
    id: page

    required property Navigator navigator
    readonly property bool wide: width >= 700 * Theme.textScale && width > height
    readonly property bool spacious: Math.min(width, height) >= Theme.readingWidth
    // The smallest phones, upright or on their side, still show all three cards.
    readonly property bool cramped: height < (wide ? 400 : 600)
    // In a card of a row of three, clear of its Modes button.
    readonly property int roomForPicture: {
        const cardWidth = (width - 2 * Theme.target - 2 * Theme.roomy) / 3;
        return cardWidth - 2 * (Theme.target + Theme.pad);
    }
    readonly property int pictureSize: {
        if (wide && spacious)
            return Math.min(2 * Theme.pictureSize - Theme.gap, roomForPicture);
        if (height < 600)
            return Theme.pictureSize - 2 * Theme.pad;
        return Theme.pictureSize - (height < 700 ? Theme.pad : 0);
    }
    property BaseButton lastFocused

    function restoreFocus(): void {
        // The button may have gone meanwhile, and would still take keys.
        if (lastFocused?.visible && navigator.uncovered)
            lastFocused.forceActiveFocus();
    }

    width: navigator.width
    height: navigator.height

    // Someone at the keyboard comes back to the button that they left by.
    Window.onActiveFocusItemChanged: {
        if (page.navigator?.depth === 1 && page.navigator.uncovered)
            lastFocused = Window.activeFocusItem as BaseButton ?? lastFocused;
    }
    T.StackView.onActivated: Qt.callLater(restoreFocus)

    ScrollArea {
        objectName: "panel"
        anchors.verticalCenter: parent.verticalCenter
        anchors.verticalCenterOffset: -Math.round((page.height - height) / 6)
        width: page.width
        height: Math.min(page.height, implicitHeight)
        maximumWidth: page.wide ? 2 * Theme.readingWidth - Theme.pictureSize : Theme.readingWidth
        sideMargin: page.spacious && (!page.wide || page.width >= 800) ? Theme.target : Theme.pad
        endMargin: Theme.snug
        spacing: page.spacious ? Theme.roomy : Theme.gap

        RowLayout {
            Layout.topMargin: Theme.tight
            Layout.bottomMargin: Theme.tight
            spacing: 0

            TextStack {
                Layout.leftMargin: Theme.tight
                spacing: -Theme.tight

                Heading {
                    text: "Tercet"
                    font.pixelSize: page.spacious ? Theme.displaySize + Theme.snug : Theme.displaySize
                }

                BodyText {
                    text: qsTr("Three small games")
                    color: Theme.mutedText
                    visible: !(page.cramped && page.wide)
                }
            }

            LanguageSwitch {
                language: page.navigator.app.language
                brief: true
            }

            MenuButton {
                Layout.rightMargin: -Theme.gap
                navigator: page.navigator
                atHome: true
            }
        }

        GridLayout {
            columns: page.wide ? page.navigator.games.length : 1
            columnSpacing: page.spacious ? Theme.roomy : Theme.snug
            rowSpacing: Theme.snug

            Repeater {
                model: page.navigator.games.length

                GameCard {
                    required property int index

                    navigator: page.navigator
                    info: page.navigator.games[index]
                    upright: page.wide
                    compact: page.cramped
                    pictureSize: page.pictureSize
                }
            }
        }
    }
}
