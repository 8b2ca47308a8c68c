pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tercet.Proximity

// The coach's table: for each wrong piece of the last row, the top-row columns that it names, as dots.
Rectangle {
    id: table

    required property GridModel game
    required property int lineHeight
    readonly property bool reads: game.guide.step === Guide.TopRow
    readonly property int textSize: Math.floor(0.7 * lineHeight)
    readonly property int labelWidth: 2 * lineHeight
    readonly property real step: Math.min((width - labelWidth - Theme.pad) / game.columns, 2 * lineHeight)

    component Dots: Item {
        id: dots

        required property string label
        required property list<int> named
        required property bool strong

        width: table.labelWidth + table.game.columns * table.step
        height: table.lineHeight

        Accessible.role: Accessible.StaticText

        Rectangle {
            anchors.fill: parent
            anchors.topMargin: 1
            radius: Theme.tight
            color: dots.strong ? Theme.wash : Theme.clear
        }

        Text {
            width: table.labelWidth
            height: dots.height
            text: dots.label
            color: dots.strong ? Theme.text : Theme.mutedText
            font.pixelSize: table.textSize
            font.weight: dots.strong ? Font.ExtraBold : Font.Medium
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
        }

        Repeater {
            model: table.game.columns

            Rectangle {
                required property int index
                readonly property bool isNamed: Array.from(dots.named).includes(index + 1)

                x: table.labelWidth + (index + 0.5) * table.step - width / 2
                y: (dots.height - height) / 2
                width: isNamed ? Math.min(table.step, dots.height) * (dots.strong ? 0.7 : 0.45) : Theme.focusWidth
                height: width
                radius: width / 2
                color: dots.strong && isNamed ? Theme.text : Theme.mutedText
            }
        }
    }

    Layout.fillWidth: true
    implicitHeight: lines.height + Theme.gap
    radius: Theme.pad
    color: Theme.surface

    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Table for %1 × %2").arg(game.columns).arg(game.rows)

    Column {
        id: lines

        anchors.centerIn: parent

        Row {
            x: table.labelWidth

            Repeater {
                model: table.game.columns

                Text {
                    required property int index

                    width: table.step
                    height: table.lineHeight
                    text: table.step >= table.lineHeight || index % 5 === 4 ? index + 1 : ""
                    color: Theme.mutedText
                    font.pixelSize: table.textSize
                    horizontalAlignment: Text.AlignHCenter
                    Accessible.ignored: true
                }
            }
        }

        Repeater {
            model: table.game.guide.table

            Dots {
                required property int column
                required property list<int> topColumns
                required property bool applies

                label: column
                named: topColumns
                strong: applies
                Accessible.name: qsTr("Column %1 is wrong: press %2").arg(column).arg(Array.from(topColumns).join(", "))
            }
        }

        Dots {
            label: "="
            named: table.game.guide.topColumns
            strong: table.reads
            Accessible.name: qsTr("Named an odd number of times: %1").arg(Array.from(named).join(", "))
        }

        FittedText {
            width: table.labelWidth + table.game.columns * table.step
            height: table.lineHeight
            visible: table.game.guide.table.count < table.game.columns
            text: qsTr("Other columns name none.")
            color: Theme.mutedText
            font.pixelSize: table.textSize
            font.weight: Font.Medium
        }
    }
}
