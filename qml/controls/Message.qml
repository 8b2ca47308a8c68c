import QtQuick
import QtQuick.Layouts

// The outcome of something that the player asked for. Hidden while there is none.
Alert {
    property bool problem: true

    Layout.fillWidth: true
    visible: text !== ""
    color: problem ? Theme.warning : Theme.text
    font.weight: Font.Bold
}
