import QtQuick
import QtQuick.Layouts

PageFrame {
    id: page

    required property string text

    ScrollArea {
        anchors.fill: parent

        Caption {
            Layout.fillWidth: true
            // Licences are wrapped for a terminal; joining their lines lets them fit a phone.
            text: page.text.replace(/([^\n]{54,}[^\n-])\n *(?=[A-Za-z("])/g, "$1 ")
            color: Theme.text
        }
    }
}
