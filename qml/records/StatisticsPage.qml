pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tercet.Models

PageFrame {
    id: page

    required property Session session
    readonly property Records records: session.records
    readonly property Phrases phrases: navigator.phrases
    readonly property bool isWords: session.name === "words"
    readonly property bool isLasso: session.name === "lasso"
    // A drill's points are on another scale.
    readonly property list<var> contests: Array.from(records.recent).filter(result => result.mode !== "drill")

    title: qsTr("Statistics")

    onRecordsChanged: records.load()

    ScrollArea {
        anchors.fill: parent

        GameChoice {
            navigator: page.navigator
            session: page.session
            onPicked: other => page.session = other
        }

        Section {
            Totals {
                records: page.records
            }

            Caption {
                Layout.fillWidth: true
                horizontalAlignment: Text.AlignHCenter
                text: page.records.loaded && page.records.played === 0 ? qsTr("Finish a game, and it shows here.") : [page.records.hinted > 0 ? qsTr("%Ln played with a hint.", "", page.records.hinted) : "", qsTr("A streak counts the dailies won on their day, one after another.")].join(" ").trim()
            }
        }

        Section {
            title: qsTr("Tries taken to win")
            visible: page.isWords && page.records.won > 0

            TriesChart {
                Layout.fillWidth: true
                records: page.records
            }
        }

        Section {
            title: page.isLasso ? qsTr("Points") : qsTr("Moves against par")
            visible: !page.isWords && page.contests.length > 0

            ColumnChart {
                Layout.fillWidth: true
                columns: Array.from(page.contests, result => ({
                            value: page.isLasso ? result.score : result.moves,
                            label: page.isLasso ? result.score : result.moves,
                            filled: result.won,
                            line: result.par
                        })).reverse()
            }

            Caption {
                Layout.fillWidth: true
                text: page.isLasso ? qsTr("Your latest games, oldest first. A hollow column was not won.") : qsTr("Your latest games, oldest first. A line marks par, and a hollow column a loss.")
            }
        }

        Section {
            title: qsTr("Bests, without hints")
            visible: bests.count > 0

            Rows {
                id: bests

                model: Array.from(page.records.bests).sort((a, b) => parseInt(a.kind) - parseInt(b.kind))

                FactRow {
                    required property var modelData

                    label: page.phrases.kind(page.session.name, modelData.kind)
                    value: `${page.phrases.feat(page.session.name, modelData)} · ${page.phrases.duration(modelData.seconds)}`
                }
            }
        }

        Section {
            title: qsTr("Latest games")
            visible: page.records.played > 0

            Rows {
                model: page.records.recent

                FactRow {
                    required property var modelData
                    readonly property bool isDrill: modelData.mode === "drill"

                    label: page.phrases.mode(modelData.mode, modelData.level)
                    note: [page.phrases.shortDate(modelData.date), isDrill ? "" : page.phrases.kind(page.session.name, modelData.kind)].filter(Boolean).join(" · ")
                    value: modelData.won || isDrill ? page.phrases.feat(page.session.name, modelData) : modelData.drawn ? qsTr("Drawn") : qsTr("Lost")
                    valueNote: [modelData.hinted ? qsTr("with a hint") : "", page.phrases.duration(modelData.seconds)].filter(Boolean).join(" · ")
                }
            }
        }
    }
}
