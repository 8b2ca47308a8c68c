pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tercet.Models

// The coach's table for the board in play.
Sheet {
    id: sheet

    required property GridModel game

    title: qsTr("Table for %1 × %2").arg(game.columns).arg(game.rows)
    spacing: Theme.tight

    footer: [
        PillButton {
            text: qsTr("Lesson")
            visible: sheet.game.session.mode !== "lesson"
            onClicked: {
                sheet.close();
                sheet.game.open("lesson");
            }
        },
        PillButton {
            text: qsTr("Got it")
            primary: true
            onClicked: sheet.close()
        }
    ]

    BodyText {
        Layout.fillWidth: true
        text: lines.count === 0 ? qsTr("This size needs no table: one chase wins every board that can be won.") : qsTr("After a chase, look up each wrong piece of the last row, and press the top-row columns on its line. A column named twice is not pressed.")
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

            required property var modelData

            padding: Theme.gap

            background: Rectangle {
                radius: Theme.smallRadius
                color: line.modelData.applies ? Theme.wash : Theme.background
                border.color: Theme.accent
                border.width: line.modelData.applies ? Theme.focusWidth : 0
            }

            contentItem: BodyText {
                text: qsTr("Column %1 is wrong: press %2").arg(line.modelData.column).arg(Array.from(line.modelData.top).join(", "))
                font.weight: line.modelData.applies ? Font.ExtraBold : Font.Medium
            }
        }
    }
}
