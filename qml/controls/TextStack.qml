import QtQuick
import QtQuick.Layouts

// Texts one above another, to stand in a row. On Qt 6.4, a ColumnLayout there keeps a stale height
// when its text wraps anew.
Column {
    id: stack

    Layout.fillWidth: true
    Layout.preferredWidth: Theme.target

    Component.onCompleted: Array.from(children).forEach(text => text.width = Qt.binding(() => stack.width))
}
