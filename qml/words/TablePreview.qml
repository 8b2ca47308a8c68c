pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tercet.Words

// The top of a table that is being read, and the choice of its columns.
ColumnLayout {
    id: preview

    required property ListImport reader
    readonly property list<string> names: Array.from(reader.header, (name, index) => {
        return name.length > 14 ? `${name.slice(0, 13)}…` : name || qsTr("Column %1").arg(index + 1);
    })

    spacing: Theme.tight

    Flickable {
        Layout.fillWidth: true
        implicitHeight: columns.height
        contentWidth: columns.width
        interactive: contentWidth > width
        boundsBehavior: Flickable.StopAtBounds
        clip: true

        Row {
            id: columns

            spacing: Theme.tight

            Repeater {
                model: preview.names.length

                Box {
                    id: column

                    required property int index
                    readonly property bool holdsWords: [index, -1].includes(preview.reader.column)
                    readonly property bool holdsClues: index === preview.reader.clueColumn
                    readonly property var cells: {
                        const all = Array.from(preview.reader.cells);
                        return all.filter((cell, at) => at % preview.names.length === index);
                    }

                    padding: Theme.gap
                    Accessible.role: Accessible.StaticText
                    Accessible.name: `${preview.names[index]}: ${cells.join(", ")}`

                    background: Rectangle {
                        radius: Theme.smallRadius
                        color: column.holdsWords || column.holdsClues ? Theme.faint : Theme.clear
                        border.color: column.holdsWords ? Theme.tint : Theme.line
                        border.width: column.holdsWords ? Theme.ringWidth : 1
                    }

                    contentItem: Column {
                        Caption {
                            text: preview.names[column.index] ?? ""
                            color: Theme.text
                            font.weight: Font.ExtraBold
                            Accessible.ignored: true
                        }

                        Caption {
                            text: column.cells.map(cell => cell || " ").join("\n")
                            Accessible.ignored: true
                        }
                    }
                }
            }
        }
    }

    Message {
        problem: false
        text: preview.reader.ambiguous ? qsTr("Several columns hold words. Check the one taken, or choose all.") : ""
    }

    FieldLabel {
        text: wordsChoice.Accessible.name
    }

    Chips {
        id: wordsChoice

        names: [...Array.from(preview.names), qsTr("All columns")]
        current: preview.reader.column < 0 ? preview.names.length : preview.reader.column
        Accessible.name: qsTr("Words from")
        onPicked: index => preview.reader.chooseColumn(index < preview.names.length ? index : -1)
    }

    FieldLabel {
        text: cluesChoice.Accessible.name
    }

    Chips {
        id: cluesChoice

        names: [...Array.from(preview.names), qsTr("No clues")]
        current: preview.reader.clueColumn < 0 ? preview.names.length : preview.reader.clueColumn
        Accessible.name: qsTr("Clues from")
        onPicked: index => preview.reader.chooseClueColumn(index < preview.names.length ? index : -1)
    }

    SwitchRow {
        text: qsTr("The table has a header")
        active: preview.reader.hasHeader
        onClicked: preview.reader.chooseHeader(!active)
    }
}
