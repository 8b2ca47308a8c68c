import QtQuick
import Tercet.Proximity

// A piece as the keyboard's focus and a screen reader know it. PieceLayer draws it.
Item {
    required property PieceModel pieces
    required property int index
    required property bool side
    required property bool previewed
    required property bool marked
    readonly property int row: index / pieces.columns
    readonly property int column: index % pieces.columns
    readonly property string place: {
        if (index === 0 && pieces.cornerRule)
            return qsTr("Row %1, column %2, also turns its diagonal neighbour").arg(row + 1).arg(column + 1);
        return qsTr("Row %1, column %2").arg(row + 1).arg(column + 1);
    }

    signal pressed

    x: column * width
    y: row * width
    height: width

    Accessible.role: Accessible.CheckBox
    Accessible.name: marked ? qsTr("%1, press here").arg(place) : place
    Accessible.description: side ? qsTr("ringed") : qsTr("plain")
    Accessible.checkable: true
    Accessible.checked: side
    Accessible.focusable: true
    Accessible.onPressAction: pressed()
    Accessible.onToggleAction: pressed()
}
