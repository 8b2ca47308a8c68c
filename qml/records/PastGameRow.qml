import QtQuick

// A finished game in the statistics. It opens that game.
BaseButton {
    id: row

    required property GameInfo info
    required property Phrases phrases
    required property string kind
    required property int feat
    required property int seconds
    required property int mode
    required property int level
    required property string date
    required property bool lost
    required property bool drawn
    required property bool hinted
    required property bool opens
    readonly property string kindName: info.kindName(kind)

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
        label: row.info.modeName(row.mode, row.level)
        note: row.phrases.shortDate(row.date) + (row.kindName && row.kindName !== label ? ` · ${row.kindName}` : "")
        value: {
            if (row.drawn)
                return qsTr("Drawn");
            return row.lost ? qsTr("Lost") : row.info.featText(row.feat);
        }
        valueNote: (row.hinted ? qsTr("with help") + " · " : "") + row.phrases.duration(row.seconds)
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
