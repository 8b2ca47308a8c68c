import QtQuick

// A finished game in the statistics. It opens that game.
BaseButton {
    id: row

    required property GameInfo info
    required property Phrases phrases
    required property var result
    required property int mode
    required property string date
    required property bool lost
    required property bool opens
    readonly property bool drawn: result.outcome === "drawn"
    readonly property string time: phrases.duration(result.seconds ?? 0)
    readonly property string category: info.categoryName(result)

    implicitHeight: Math.max(Theme.target, implicitContentHeight + Theme.gap)
    verticalPadding: Theme.tight
    leftPadding: Theme.iconSize + Theme.tight
    rightPadding: Theme.pad + Theme.tight
    leftInset: -Theme.gap
    rightInset: -Theme.gap
    radius: Theme.snug
    text: [facts.label, facts.note, facts.value].join(" · ")
    enabled: opens
    opacity: 1

    Accessible.description: facts.valueNote

    contentItem: FactRow {
        id: facts

        speaks: false
        label: row.info.modeName(row.mode, row.result.level ?? 0)
        note: row.phrases.shortDate(row.date) + (row.category && row.category !== label ? ` · ${row.category}` : "")
        value: {
            if (row.drawn)
                return qsTr("Drawn");
            if (row.lost)
                return qsTr("Lost");
            return row.result.timed ? row.time : row.info.resultText(row.result);
        }
        valueNote: {
            const help = row.result.hinted ? qsTr("with help") : "";
            return [help, value === row.time ? "" : row.time].filter(Boolean).join(" · ");
        }
    }

    Picture {
        y: Math.round((row.height - height) / 2)
        name: row.drawn ? `begun/${Theme.mutedText.toString().slice(1)}` : row.lost ? "lost" : "won"
        size: Theme.iconSize - Theme.tight
    }

    Icon {
        x: row.width - width
        y: Math.round((row.height - height) / 2)
        name: row.opens ? "forward" : ""
        size: Theme.pad
        color: Theme.mutedText
    }
}
