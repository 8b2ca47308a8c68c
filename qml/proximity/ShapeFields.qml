import QtQuick
import QtQuick.Layouts

// A board's width, height and rule. It asks for a change, and its owner makes it.
ColumnLayout {
    id: fields

    required property int columns
    required property int rows
    required property bool cornerRule
    // A puzzle is smaller, and has no corner rule.
    property bool forPuzzle: false
    property int smallestSide: 3

    signal reshaped(int width, int height, bool corner)

    spacing: Theme.gap

    Stepper {
        label: qsTr("Width")
        value: fields.columns
        from: fields.smallestSide
        to: fields.forPuzzle ? 12 : 30
        onPicked: wanted => fields.reshaped(wanted, fields.rows, fields.cornerRule)
    }

    Stepper {
        label: qsTr("Height")
        value: fields.rows
        from: fields.smallestSide
        to: fields.forPuzzle ? 12 : 30
        onPicked: wanted => fields.reshaped(fields.columns, wanted, fields.cornerRule)
    }

    SwitchRow {
        text: qsTr("Corner rule")
        detail: qsTr("The top left corner also turns its diagonal neighbour.")
        visible: !fields.forPuzzle
        active: fields.cornerRule
        onClicked: fields.reshaped(fields.columns, fields.rows, !active)
    }
}
