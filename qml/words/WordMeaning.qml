import QtQuick

// A word, its part of speech and its meaning. A screen reader hears them as one.
Column {
    id: entry

    required property string word
    required property string kind
    required property string meaning
    property bool centred: false
    property bool showsWord: true
    property color wordColor: Theme.tint
    property int wordSize: Theme.titleSize
    property int meaningSize: Theme.bodySize - 1

    Accessible.role: Accessible.StaticText
    Accessible.name: [word, kind, meaning].filter(Boolean).join(", ")

    Row {
        x: entry.centred ? Math.round((entry.width - width) / 2) : 0
        spacing: Theme.gap
        visible: entry.showsWord

        FittedText {
            id: head

            text: entry.word
            color: entry.wordColor
            fontSizeMode: Text.FixedSize
            font.pixelSize: entry.wordSize
            font.weight: Font.ExtraBold
        }

        FittedText {
            y: head.baselineOffset - baselineOffset
            width: Math.min(implicitWidth, entry.width - x)
            text: entry.kind
            visible: text !== ""
            color: Theme.mutedText
            font.pixelSize: Theme.captionSize
            font.weight: Font.Medium
        }
    }

    BodyText {
        width: entry.width
        text: entry.showsWord || !entry.meaning ? entry.meaning : `(${entry.kind}) ${entry.meaning}`
        visible: text !== ""
        font.pixelSize: entry.meaningSize
        horizontalAlignment: entry.centred ? Text.AlignHCenter : Text.AlignLeft
        Accessible.ignored: true
    }
}
