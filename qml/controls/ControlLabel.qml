import QtQuick

// What a row of a list is, and a word more. Its control speaks for it to a screen reader.
TextStack {
    id: label

    required property string text
    required property string detail
    property color color: Theme.text
    property color detailColor: Theme.mutedText

    BodyText {
        text: label.text
        color: label.color
        font.weight: Font.Bold
        Accessible.ignored: true
    }

    Caption {
        text: label.detail
        color: label.detailColor
        visible: text !== ""
        Accessible.ignored: true
    }
}
