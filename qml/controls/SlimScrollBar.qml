import QtQuick
import QtQuick.Controls.Basic

ScrollBar {
    id: bar

    visible: size < 1
    padding: Theme.tight
    minimumSize: 0.08

    Accessible.role: Accessible.ScrollBar
    Accessible.name: qsTr("Scroll bar")

    contentItem: Rectangle {
        implicitWidth: Theme.tight
        radius: width / 2
        color: Theme.mutedText
        opacity: bar.active ? 1 : Theme.disabledOpacity
    }
}
