import QtQuick
import QtQuick.Layouts
import Tercet.Proximity

// The buttons under or beside a puzzle in play.
GridLayout {
    id: controls

    required property PuzzleModel game
    // The tools have a row of their own.
    required property bool stacked
    required property string againText
    // A newcomer meets the buttons as they come to mean something. Their room is kept meanwhile.
    required property bool offersAny
    required property bool offersTools
    readonly property bool finished: game.session.finished
    readonly property bool showsTools: offersTools && !finished

    signal restartWanted
    signal againWanted

    columnSpacing: stacked ? Theme.gap : Theme.tight
    rowSpacing: Theme.gap

    Item {
        Layout.columnSpan: 3
        Layout.fillHeight: true
        visible: controls.stacked && !controls.showsTools
    }

    Segmented {
        Layout.row: 0
        Layout.column: controls.stacked ? 0 : 1
        Layout.columnSpan: controls.stacked ? 3 : 1
        Layout.fillWidth: true
        Layout.preferredWidth: 3 * Theme.target
        visible: controls.showsTools
        fill: Theme.surface
        Accessible.name: qsTr("Tool")

        Segment {
            Layout.preferredWidth: Theme.target
            text: (controls.stacked ? "•  " : "") + Accessible.name
            chosen: !controls.game.leaves
            Accessible.name: qsTr("Press", "a tool")
            onClicked: controls.game.leaves = false
        }

        Segment {
            Layout.preferredWidth: Theme.target
            text: (controls.stacked ? "×  " : "") + Accessible.name
            chosen: controls.game.leaves
            Accessible.name: qsTr("Leave", "a tool")
            onClicked: controls.game.leaves = true
        }
    }

    ToolPill {
        Layout.row: controls.stacked ? 1 : 0
        Layout.column: 0
        Layout.preferredWidth: Theme.target
        visible: controls.offersAny
        text: controls.finished ? qsTr("Restart") : qsTr("Undo")
        glyph: controls.finished ? "restart" : "undo"
        compact: !controls.stacked && controls.showsTools
        enabled: controls.game.canUndo || controls.finished
        repeats: !controls.finished
        onClicked: controls.finished ? controls.restartWanted() : controls.game.undo()
    }

    PillButton {
        id: hint

        Layout.row: controls.stacked ? 1 : 0
        Layout.column: controls.stacked ? 1 : 2
        Layout.columnSpan: controls.stacked ? 2 : 1
        Layout.preferredWidth: (controls.stacked || !controls.showsTools ? 1 : 1.9) * Theme.target
        visible: controls.offersAny
        text: {
            if (controls.finished)
                return controls.againText;
            return [qsTr("Hint"), qsTr("Why?"), qsTr("Show me"), qsTr("Do it")][controls.game.hintStage];
        }
        primary: controls.finished
        horizontalPadding: Theme.gap
        onClicked: controls.finished ? controls.againWanted() : controls.game.advanceHint()

        HelpNote {
            button: hint
            applies: !controls.game.session.hinted && !controls.game.teaches && !controls.finished
        }
    }
}
