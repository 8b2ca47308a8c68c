import QtQuick
import QtQuick.Templates as T

T.ScrollBar {
    id: bar

    implicitWidth: implicitContentWidth + leftPadding + rightPadding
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
