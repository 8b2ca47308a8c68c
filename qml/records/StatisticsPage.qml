pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tercet.Shell

PageFrame {
    id: page

    required property GameInfo info
    readonly property Results results: info.game.results
    readonly property Phrases phrases: navigator.phrases

    function showGame(other: GameInfo): void {
        info = other;
        chart.component = other.pagesIn(navigator).chart;
    }

    title: qsTr("Statistics")

    Component.onCompleted: showGame(info)

    ScrollArea {
        anchors.fill: parent

        GameChoice {
            navigator: page.navigator
            current: page.info
            onPicked: other => page.showGame(other)
        }

        Section {
            Totals {
                game: page.info.game
            }

            Caption {
                Layout.fillWidth: true
                horizontalAlignment: Text.AlignHCenter
                text: {
                    if (page.results.played === 0)
                        return qsTr("Finish a game, and it shows here.");
                    const rule = qsTr("A streak counts the dailies won on their day, one after another.");
                    const hints = qsTr("%Ln played with a hint.", "", page.results.hinted);
                    return page.results.hinted > 0 ? `${hints} ${rule}` : rule;
                }
            }
        }

        Deferred {
            id: chart

            Layout.fillWidth: true
            active: page.results.chart.count > 0
        }

        Section {
            title: qsTr("Bests, without hints")
            visible: page.results.bests.count > 0

            Rows {
                model: page.results.bests

                FactRow {
                    required property string kind
                    required property int feat
                    required property int seconds

                    label: page.info.kindName(kind)
                    value: `${page.info.featText(feat)} · ${page.phrases.duration(seconds)}`
                }
            }
        }

        Section {
            title: qsTr("Latest games")
            visible: page.results.latest.count > 0

            Rows {
                model: page.results.latest

                FactRow {
                    required property string kind
                    required property int feat
                    required property int seconds
                    required property int mode
                    required property int level
                    required property string date
                    required property bool lost
                    required property bool drawn
                    required property bool hinted
                    readonly property string kindName: page.info.kindName(kind)
                    readonly property string duration: page.phrases.duration(seconds)

                    label: page.info.modeName(mode, level)
                    note: page.phrases.shortDate(date) + (kindName && kindName !== label ? ` · ${kindName}` : "")
                    value: {
                        if (drawn)
                            return qsTr("Drawn");
                        return lost ? qsTr("Lost") : page.info.featText(feat);
                    }
                    valueNote: hinted ? qsTr("with a hint") + ` · ${duration}` : duration
                }
            }
        }
    }
}
