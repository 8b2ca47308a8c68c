import QtQuick
import QtQuick.Layouts

// A card with a heading, in a page's column.
Box {
    id: section

    property string title
    property bool highlighted: false
    default property alias content: column.data

    Layout.fillWidth: true
    padding: Theme.pad

    background: Card {
        border.color: section.highlighted ? Theme.accent : Theme.line
        border.width: section.highlighted ? Theme.ringWidth : Theme.highContrast ? 1 : 0
    }

    contentItem: ColumnLayout {
        id: column

        spacing: Theme.snug

        Heading {
            Layout.fillWidth: true
            text: section.title
            visible: text !== ""
            font.pixelSize: Theme.bodySize
        }
    }
}
