pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tercet.Models

// The coach's verdict on each try of a finished round.
PageFrame {
    id: page

    required property GuessModel game
    readonly property list<var> tries: coach.review

    title: qsTr("Review")
    subtitle: qsTr("The word was %1.").arg(game.answer)

    CoachModel {
        id: coach

        game: page.game
    }

    ScrollArea {
        anchors.fill: parent

        Section {
            title: coach.ready ? qsTr("Words left before each try") : qsTr("Thinking…")

            ColumnChart {
                Layout.fillWidth: true
                implicitHeight: 2 * Theme.target
                // Counts fall a hundredfold in a try, so heights follow their logarithm.
                columns: Array.from(page.tries, verdict => ({
                            value: Math.log(verdict.before + 1),
                            label: verdict.before,
                            filled: true
                        }))
            }

            Caption {
                Layout.fillWidth: true
                text: qsTr("Skill is 100 for a try as good as the coach’s, and 0 for one that wastes a whole try. Luck is 50 when the marks tell as much as usual.")
            }
        }

        Rows {
            model: page.tries

            Section {
                id: entry

                required property int index
                required property var modelData

                GuessRow {
                    index: entry.index
                    letters: entry.modelData.letters
                    marks: entry.modelData.marks
                    pitch: Math.min(Theme.target - Theme.gap, (page.width - 4 * Theme.pad) / letters.length)
                }

                BodyText {
                    Layout.fillWidth: true
                    font.weight: Font.Bold
                    text: {
                        if (entry.modelData.before === 0)
                            return qsTr("No word that the coach knows fitted any more.");
                        if (page.game.won && entry.index === page.tries.length - 1)
                            return qsTr("Found, among %Ln word(s)", "", entry.modelData.before);
                        return qsTr("From %Ln word(s) to %L1", "", entry.modelData.before).arg(entry.modelData.after);
                    }
                }

                GridLayout {
                    columns: 2
                    columnSpacing: Theme.snug
                    rowSpacing: Theme.tight
                    visible: entry.modelData.before > 0

                    Caption {
                        text: qsTr("Skill %1").arg(entry.modelData.skill)
                        wrapMode: Text.NoWrap
                    }

                    Meter {
                        share: entry.modelData.skill / 100
                    }

                    Caption {
                        text: qsTr("Luck %1").arg(entry.modelData.luck)
                        wrapMode: Text.NoWrap
                    }

                    Meter {
                        share: entry.modelData.luck / 100
                        fill: Theme.star
                    }
                }

                Caption {
                    Layout.fillWidth: true
                    text: qsTr("The coach’s choice: %1").arg(entry.modelData.coachsGuess)
                    visible: entry.modelData.before > 0
                }
            }
        }
    }
}
