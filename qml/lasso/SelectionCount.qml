import QtQuick
import QtQuick.Layouts
import Tercet.Lasso

FittedText {
    required property UnitModel game

    Layout.fillWidth: true
    text: qsTr("%Ln unit(s) selected", "", game.selectedCount)
    font.weight: Font.ExtraBold

    Accessible.ignored: false
}
