pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tercet.Proximity

// The share of clean solves, and the usual time for each kind of puzzle.
ChartSection {
    id: section

    required property GameInfo info
    required property Phrases phrases

    component TimeRow: FactRow {
        required property int seconds
        required property int games
        required property Phrases phrases

        value: phrases.duration(seconds)
        valueNote: qsTr("%Ln solved", "", games)
    }

    title: qsTr("Your latest puzzles")
    visible: record.solved > 0

    PuzzleRecord {
        id: record

        results: section.totals
    }

    FactRow {
        Layout.fillWidth: true
        label: qsTr("Clean solves")
        note: qsTr("No press taken back late")
        value: qsTr("%1%").arg(Math.round(100 * record.clean / Math.max(record.solved, 1)))
        valueNote: qsTr("%L1 of %L2").arg(record.clean).arg(record.solved)
    }

    Rows {
        model: record.weekdays

        TimeRow {
            required property int weekday

            phrases: section.phrases
            label: qsTr("%1’s daily").arg(Qt.locale(phrases.locale).dayName(weekday % 7))
        }
    }

    Rows {
        model: record.kinds

        TimeRow {
            required property var category

            phrases: section.phrases
            label: section.info.categoryName(category)
        }
    }

    Caption {
        Layout.fillWidth: true
        visible: record.weekdays.count + record.kinds.count > 0
        text: qsTr("Each time is the median of the puzzles that you solved without help.")
    }
}
