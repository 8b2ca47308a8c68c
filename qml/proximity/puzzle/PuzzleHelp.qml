import QtQuick
import QtQuick.Layouts

HelpSheet {
    HelpStep {
        heading: qsTr("Make every piece plain")
        text: qsTr("A round piece turns itself and its four neighbours. " //
        + "A square one is fixed: only neighbours turn it. There is one solution. " //
        + "In the levels and dailies, you never need to guess.")

        MiniBoard {
            sides: "010111010"
            kinds: "010000001"
            circled: "010111010"
        }
    }

    HelpStep {
        heading: qsTr("Press or leave")
        text: qsTr("A press is open until you make it (a dot) or mark it with Leave (a cross). " //
        + "A long press or a right click marks too, and a drag marks all that it crosses.")

        MiniBoard {
            sides: "000000110"
            decisions: "120200000"
        }
    }

    HelpStep {
        heading: qsTr("Only one way")
        text: qsTr("If only one open press reaches a piece, press it if the piece is ringed, and leave it if not.")

        MiniBoard {
            sides: "110100000"
            kinds: "100100000"
            outlined: "100000000"
            marked: "010000000"
        }
    }

    HelpStep {
        heading: qsTr("Twins and trios")
        text: qsTr("If two pieces share all their open presses but one, press it if they differ. " //
        + "If the open presses of three pair off but for one, press it if an odd number are ringed.")

        MiniBoard {
            sides: "100100000"
            kinds: "000010000"
            outlined: "110000000"
            decisions: "002000000"
            marked: "000100000"
        }
    }

    HelpStep {
        heading: qsTr("Bars, diagonals and tallies")
        text: qsTr("A piece with arms turns itself and the pieces that they point to. " //
        + "A tally counts the presses in its row or column. Once it is met, a tap on it leaves the rest.")

        MiniBoard {
            sides: "101010101"
            kinds: "030450403"
        }
    }

    HelpStep {
        heading: qsTr("Try and Check")
        text: qsTr("After Try, your moves are hatched, and you keep or drop them together. " //
        + "Check counts your wrong decisions, and can go back to just before the first.")

        Icon {
            name: "undo"
            size: Theme.pictureSize / 2
        }
    }

    Caption {
        Layout.fillWidth: true
        text: qsTr("One star is for solving, one for no help, and one for a clean solve: no press taken back, " //
        + "unless at once or in a try. Marks are free.")
    }
}
