import QtQuick
import QtQuick.Layouts

// A Repeater for rows that come and go in a layout. Were they the layout's own children, Qt 6.4
// would crash on a resize between a row's deletion and the next frame.
Column {
    id: rows

    property alias model: repeater.model
    default property alias delegate: repeater.delegate
    readonly property alias count: repeater.count

    Layout.fillWidth: true
    Layout.preferredWidth: Theme.target
    spacing: Theme.snug
    visible: count > 0

    data: Repeater {
        id: repeater

        onItemAdded: (index, row) => row.width = Qt.binding(() => rows.width)
    }
}
