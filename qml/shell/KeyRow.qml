import QtQuick
import QtQuick.Layouts

// What a key does, and the key.
Item {
    id: row

    required property string text
    required property string keys

    Layout.fillWidth: true
    implicitHeight: Math.max(meaning.height, key.height)

    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("%1: %2").arg(text).arg(keys)

    BodyText {
        id: meaning

        width: Math.round(row.width * 0.54)
        text: row.text
        Accessible.ignored: true
    }

    BodyText {
        id: key

        x: meaning.width + Theme.gap
        width: row.width - x
        text: row.keys
        font.weight: Font.ExtraBold
        horizontalAlignment: Text.AlignRight
        Accessible.ignored: true
    }
}
