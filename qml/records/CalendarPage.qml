pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tercet.Shell

PageFrame {
    id: page

    required property GameInfo info
    readonly property Phrases phrases: navigator.phrases
    readonly property int firstWeekday: Qt.locale(phrases.locale).firstDayOfWeek
    readonly property int blanks: (phrases.noonOf(month.firstDate).getDay() - firstWeekday + 7) % 7

    title: qsTr("Dailies")
    subtitle: phrases.streak(info.game.progress.streak)
    ground: info.ground
    offersGames: true

    MonthModel {
        id: month

        results: page.info.game.results
    }

    ScrollArea {
        anchors.fill: parent

        GameChoice {
            navigator: page.navigator
            current: page.info
            onPicked: other => page.info = other
        }

        Section {
            padding: Theme.gap

            RowLayout {
                IconButton {
                    iconName: "back"
                    text: qsTr("Previous month")
                    repeats: true
                    onClicked: ++month.monthsBack
                }

                Heading {
                    Layout.fillWidth: true
                    text: page.phrases.formatDate(month.firstDate, "MMMM yyyy")
                    font.capitalization: Font.Capitalize
                    horizontalAlignment: Text.AlignHCenter
                }

                IconButton {
                    iconName: "forward"
                    text: qsTr("Next month")
                    repeats: true
                    enabled: month.monthsBack > 0
                    onClicked: --month.monthsBack
                }
            }

            Item {
                id: grid

                readonly property real cellWidth: width / 7
                readonly property bool narrow: cellWidth < 36 * Theme.textScale
                readonly property int dayFormat: narrow ? Locale.NarrowFormat : Locale.ShortFormat

                Layout.fillWidth: true
                implicitHeight: Theme.headingSize + Math.ceil((page.blanks + days.count) / 7) * Theme.target

                Repeater {
                    model: 7

                    FittedText {
                        required property int index

                        x: index * grid.cellWidth
                        width: grid.cellWidth
                        text: Qt.locale(page.phrases.locale).dayName((page.firstWeekday + index) % 7, grid.dayFormat)
                        color: Theme.mutedText
                        font.pixelSize: Theme.captionSize
                    }
                }

                Repeater {
                    id: days

                    model: month

                    DayButton {
                        required property int index
                        required property string date

                        x: Math.round((page.blanks + index) % 7 * grid.cellWidth)
                        y: Theme.headingSize + Math.floor((page.blanks + index) / 7) * Theme.target
                        width: Math.floor(grid.cellWidth)
                        text: index + 1
                        longDate: page.phrases.longDate(date)
                        onClicked: page.info.game.openDaily(date)
                    }
                }
            }
        }

        Caption {
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("A tick is a win on its day, a ring a later win, and a cross a loss. " //
            + "You can play any past day, but only a daily won on its day counts for the streak.")
        }
    }
}
