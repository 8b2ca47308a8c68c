import QtQuick
import QtQuick.Layouts

HelpSheet {
    LassoSteps {}

    Caption {
        Layout.fillWidth: true
        text: qsTr("With a keyboard, the arrows move a cursor, Space starts and ends a frame, Enter sends, and Ctrl+A selects all.")
    }
}
