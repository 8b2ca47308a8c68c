import QtQuick
import QtQuick.Layouts

// A PillButton that shows only its icon where room is short.
PillButton {
    id: button

    required property string glyph
    required property bool compact

    Layout.fillWidth: !compact
    Layout.minimumWidth: compact ? Theme.target : 0
    Layout.preferredWidth: compact ? Theme.target : -1

    showsText: !compact

    Icon {
        anchors.centerIn: parent
        name: button.compact ? button.glyph : ""
        color: button.labelColor
    }
}
