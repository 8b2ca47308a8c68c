pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Tercet.Words

// Players by words. The words stand upright, so that twenty fit a phone; more scroll sideways.
Flickable {
    id: table

    required property PackDesk desk
    readonly property int pitch: {
        const share = Math.floor(width / Math.max(desk.words.length, 1));
        return Math.max(Theme.scaled(14), Math.min(share, Theme.target - Theme.gap));
    }
    readonly property int textSize: Math.min(Theme.captionSize, pitch - 3)
    readonly property var hardest: Array.from(desk.hardest)

    contentWidth: Math.max(width, pitch * desk.words.length)
    interactive: contentWidth > width
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    visible: desk.count > 0

    Keys.onLeftPressed: contentX = Math.max(0, contentX - 4 * pitch)
    Keys.onRightPressed: contentX = Math.min(contentWidth - width, contentX + 4 * pitch)

    T.ScrollBar.horizontal: SlimScrollBar {}

    Row {
        id: head

        Repeater {
            model: table.desk.words

            Rectangle {
                id: heading

                required property int index
                required property string modelData
                readonly property bool isHard: table.hardest.includes(index)

                width: table.pitch
                height: 0.56 * table.textSize * Math.max(...Array.from(table.desk.words, word => word.length + 3))
                radius: Theme.tight
                color: isHard ? Theme.absentKey : Theme.clear

                Text {
                    x: Math.round((heading.width - height) / 2)
                    y: heading.height - Theme.tight
                    rotation: -90
                    transformOrigin: Item.TopLeft
                    text: heading.isHard ? `! ${heading.modelData}` : heading.modelData
                    textFormat: Text.PlainText
                    color: heading.isHard ? Theme.absentKeyText : Theme.text
                    font.pixelSize: table.textSize
                    font.weight: heading.isHard ? Font.ExtraBold : Font.Medium
                }
            }
        }
    }

    ScrollList {
        y: head.height + Theme.tight
        width: table.contentWidth
        height: table.height - y
        model: table.desk
        Accessible.name: qsTr("Players")

        delegate: Column {
            id: row

            required property string player
            required property int rightCount
            required property list<string> cells
            required property string missed
            readonly property string score: qsTr("%1 of %2").arg(rightCount).arg(cells.length)
            readonly property string misses: missed ? qsTr("Missed: %1").arg(missed) : ""

            spacing: Theme.focusWidth
            Accessible.role: Accessible.ListItem
            Accessible.name: [player, score, misses].filter(Boolean).join(", ")

            BodyText {
                x: table.contentX
                width: table.width
                text: `${row.player} · ${row.score}`
                font.weight: Font.Bold
                Accessible.ignored: true
            }

            Row {
                spacing: 1

                Repeater {
                    model: row.cells.length

                    Rectangle {
                        id: cell

                        required property int index
                        readonly property string text: row.cells[index] ?? ""

                        width: table.pitch - 1
                        height: Math.max(Theme.scaled(22), table.pitch * 0.7)
                        radius: Theme.tight
                        color: look.fill

                        MarkStyle {
                            id: look

                            mark: {
                                if (cell.text === "X")
                                    return GuessModel.Absent;
                                return cell.text.endsWith("*") ? GuessModel.Elsewhere : GuessModel.Unmarked;
                            }
                        }

                        Text {
                            anchors.centerIn: parent
                            text: cell.text
                            color: look.ink
                            font.pixelSize: cell.text.length > 2 ? table.textSize - 3 : table.textSize
                            font.weight: Font.Bold
                        }
                    }
                }
            }

            Caption {
                x: table.contentX
                width: table.width
                text: row.misses
                visible: text !== ""
                Accessible.ignored: true
            }
        }
    }
}
