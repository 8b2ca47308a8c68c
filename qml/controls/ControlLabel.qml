import QtQuick

// What a row of a list is, and a word more. Its control speaks for it to a screen reader.
TextStack {
    id: label

    required property string text
    required property string detail

    BodyText {
        text: label.text
        font.weight: Font.Bold
        Accessible.ignored: true
    }

    Caption {
        text: label.detail
        visible: text !== ""
        Accessible.ignored: true
    }
}
