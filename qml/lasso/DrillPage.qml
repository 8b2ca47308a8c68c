pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Tercet.Models

GamePage {
    id: page

    required property UnitModel game
    readonly property DrillModel drill: game.drill
    property bool missed: false

    title: qsTr("Lasso")
    subtitle: qsTr("Drill")
    help: "DrillHelp"
    finished: drill.secondsLeft === 0
    realTime: true
    tip: missed ? qsTr("No blue units: only the stars count.") : ground.cursorShown ? qsTr("Frame the gold stars: Space, arrows, Space.") : qsTr("Select the gold stars, and nothing else.")
    tipIsWarning: missed

    actions: [
        T.Action {
            text: qsTr("Retry")
            onTriggered: page.game.open("drill")
        },
        T.Action {
            text: qsTr("Other modes")
            onTriggered: page.navigator.showModes("lasso")
        }
    ]

    board: PageField {
        id: ground

        game: page.game
        host: page
    }

    status: ColumnLayout {
        spacing: Theme.tight

        RowLayout {
            Stat {
                value: page.drill.score
                label: qsTr("points")
            }

            Stat {
                value: page.navigator.phrases.duration(page.drill.secondsLeft)
                label: qsTr("left", "time")
            }
        }

        SelectionCount {
            game: page.game
            font.pixelSize: Theme.captionSize
        }
    }

    guide: HelpStep {
        heading: qsTr("Catch the gold stars")
        text: qsTr("100 points a catch, and up to 100 more for speed. A blue unit costs 25.")

        Picture {
            name: "lasso-stars"
            size: Theme.pictureSize - Theme.roomy
        }
    }

    controls: FieldControls {
        field: ground
        stacked: page.wide
    }

    result: ResultSheet {
        host: page
        heading: qsTr("%Ln point(s)", "", page.drill.score)
        detail: qsTr("%n catch(es) · precision %1%", "", page.drill.catches).arg(Math.round(100 * page.drill.catches / Math.max(1, page.drill.catches + page.drill.misses)))
        onPlayAgain: page.game.open("drill")

        BodyText {
            readonly property int best: Array.from(page.game.session.records.bests).find(each => each.kind === "drill")?.score ?? 0

            Layout.alignment: Qt.AlignHCenter
            text: page.drill.score >= best ? qsTr("Your best so far") : qsTr("Your best: %Ln point(s)", "", best)
            visible: best > 0
            font.weight: Font.Bold
            wrapMode: Text.NoWrap
        }
    }

    Connections {
        function onJudged(caught: bool): void {
            page.missed = !caught;
        }

        target: page.drill
    }
}
