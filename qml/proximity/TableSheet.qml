pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tercet.Proximity

// The coach's table for the board in play.
Sheet {
    id: sheet

    required property GridModel game

    signal lessonWanted

    title: qsTr("Table for %1 × %2").arg(game.columns).arg(game.rows)
    spacing: Theme.tight

    footer: [
        PillButton {
            text: qsTr("Lesson")
            visible: sheet.game.session.mode !== ProximityMode.Lesson
            onClicked: sheet.lessonWanted()
        },
        PillButton {
            text: qsTr("Got it")
            primary: true
            onClicked: sheet.close()
        }
    ]

    BodyText {
        Layout.fillWidth: true
        text: {
            if (lines.count === 0)
                return qsTr("This size needs no table: one chase wins every board that can be won.");
            return qsTr("After a chase, look up each wrong piece of the last row, " //
            + "and press the top-row columns on its line. A column named twice is not pressed.");
        }
    }

    Caption {
        Layout.fillWidth: true
        text: qsTr("Columns without a line take care of themselves.")
        visible: lines.count > 0 && lines.count < sheet.game.columns
    }

    Rows {
        id: lines

        model: sheet.game.guide.table
        spacing: Theme.tight

        Box {
            id: line

            required property int column
            required property list<int> topColumns
            required property bool applies
            readonly property string presses: Array.from(topColumns).join(", ")

            padding: Theme.gap

            background: Rectangle {
                radius: Theme.snug
                color: line.applies ? Theme.wash : Theme.faint
                border.color: Theme.accent
                border.width: line.applies ? Theme.focusWidth : 0
            }

            contentItem: BodyText {
                text: qsTr("Column %1 is wrong: press %2").arg(line.column).arg(line.presses)
                font.weight: line.applies ? Font.ExtraBold : Font.Medium
            }
        }
    }
}
