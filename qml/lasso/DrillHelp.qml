import QtQuick

HelpSheet {
    HelpStep {
        heading: qsTr("Catch the gold stars")
        text: qsTr("Select all of them and nothing else: 100 points, and up to 100 more for speed. " //
        + "A blue unit in the selection costs 25. Shift or Add adds to a selection, and Ctrl removes from it.")

        Picture {
            name: "lasso-stars"
        }
    }
}
