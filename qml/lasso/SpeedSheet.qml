import QtQuick
import Tercet.Lasso

Sheet {
    id: sheet

    required property UnitModel game
    readonly property list<real> speeds: [0.5, 0.75, 1, 1.5, 2]

    title: qsTr("Speed")

    Choice {
        label: qsTr("How fast matches run")
        names: ["½×", "¾×", "1×", "1½×", "2×"]
        current: Array.from(sheet.speeds).indexOf(sheet.game.speed)
        onPicked: index => sheet.game.speed = sheet.speeds[index]
    }
}
