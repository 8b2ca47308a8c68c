import QtQuick
import QtQuick.Layouts

// A choice of one among a few Segments.
Box {
    default property alias segments: row.data

    Accessible.role: Accessible.Grouping

    contentItem: RowLayout {
        id: row

        spacing: 0
    }

    background: Card {
        radius: height / 2
    }
}
