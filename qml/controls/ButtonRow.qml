import QtQuick
import QtQuick.Layouts

// Buttons that share a row's width. Each one sets Layout.fillWidth.
RowLayout {
    Layout.fillWidth: true
    spacing: Theme.gap
}
