import QtQuick
import QtQuick.Layouts
import Tercet.Shell

// A game's latest results as columns.
Section {
    id: section

    required property Results results
    required property string note

    ColumnChart {
        Layout.fillWidth: true
        columns: section.results.chart
    }

    Caption {
        Layout.fillWidth: true
        text: section.note
    }
}
