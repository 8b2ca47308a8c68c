import QtQuick
import QtQuick.Layouts
import Tercet.Shell

// Whether the latest games went better than those before, and those games as columns.
Section {
    id: section

    required property History history
    required property GameInfo info
    required property Phrases phrases

    function figure(mean: real): string {
        if (history.trendSample.timed)
            return phrases.duration(Math.round(mean));
        return mean.toLocaleString(Qt.locale(phrases.locale), "f", mean < 100 ? 1 : 0);
    }

    title: qsTr("Trend")

    HelpStep {
        readonly property History history: section.history

        heading: {
            if (history.trendGames === 0)
                return qsTr("Too early to tell");
            return [qsTr("Harder lately"), qsTr("Holding steady"), qsTr("Getting better")][history.direction + 1];
        }
        headingSize: Theme.titleSize
        text: {
            if (history.trendGames === 0)
                return qsTr("A trend shows after a few more games of the same kind.");
            const sentence = qsTr("%1: %2 on average over the last %3, against %4 before.");
            const [lately, before] = [history.lately, history.before].map(section.figure);
            const subject = new Set([section.info.modeName(history.trendMode, 0) //
                , section.info.categoryName(history.trendSample)]);
            const label = history.trendSample.timed ? qsTr("Time") : section.info.trendLabel;
            const figures = sentence.arg(label).arg(lately).arg(history.trendGames).arg(before);
            return `${[...subject].filter(Boolean).join(" · ")}\n${figures}`;
        }

        Rectangle {
            implicitWidth: Theme.target
            implicitHeight: Theme.target
            radius: width / 2
            color: Theme.wash

            Icon {
                anchors.centerIn: parent
                name: ["fall", "minus", "rise"][section.history.direction + 1]
            }
        }
    }

    ColumnChart {
        Layout.fillWidth: true
        visible: columns.count >= 3
        columns: section.history.chart
        labelOf: section.history.chartsTimes ? section.phrases.duration : String
    }

    Caption {
        Layout.fillWidth: true
        visible: section.history.chart.count >= 3
        text: {
            if (section.history.chartsTimes)
                return qsTr("The times of your latest puzzles, oldest first. A hollow column was not solved.");
            return section.info.chartNote;
        }
    }
}
