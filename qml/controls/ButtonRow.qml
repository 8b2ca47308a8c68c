import QtQuick
import QtQuick.Layouts

// Buttons that share a row's width.
RowLayout {
    Layout.fillWidth: true
    spacing: Theme.gap
}
