pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Tercet.Models

SessionPage {
    id: page

    required property UnitModel game
    readonly property MatchModel match: game.match
    readonly property bool won: finished && match.winner === MatchModel.Blue
    readonly property list<var> own: Array.from(match.outposts).filter(outpost => outpost.owner === MatchModel.Blue)
    readonly property string outcome: [qsTr("You won"), qsTr("You lost"), qsTr("A draw")][match.winner]
    readonly property string scoreLine: qsTr("%1 to %2 outpost-seconds").arg(match.scores[0]).arg(match.scores[1])

    session: game.session
    puzzleSummary: phrases.kind("lasso", ["idle", "easy", "normal", "hard"][match.opponent]) + (game.speed === 1 ? "" : ` · ${game.speed.toLocaleString(Qt.locale(phrases.locale), "g", 3)}×`)
    resultSummary: `${outcome} · ${scoreLine}`
    newGameText: session.level === 0 ? qsTr("New game") : session.leadsToNextLevel ? qsTr("Next map") : qsTr("Quick match")
    help: "LassoHelp"
    realTime: true
    tipIsAdvice: session.level === 1
    tip: {
        if (finished)
            return outcome;
        if (game.paused && !session.untouched)
            return qsTr("Paused. You can still give orders.");
        if (session.level === 1 && own.length === 1 && Array.from(match.outposts).some(outpost => outpost.incoming > 0))
            return qsTr("It is yours once its number reaches zero.");
        if (game.selectedCount > 0 && (session.untouched || (session.level === 1 && own.length === 1)))
            return ground.cursorShown ? qsTr("Move to a grey outpost, then press Enter.") : ground.usedFinger ? qsTr("Now tap a grey outpost.") : qsTr("Now right-click a grey outpost.");
        if (session.untouched)
            return ground.cursorShown ? qsTr("On a blue outpost, Space selects its guards.") : qsTr("Drag a frame over some blue units.");
        if (own.some(outpost => outpost.slowed))
            return qsTr("Hollow outposts are slow: keep five guards.");
        return qsTr("Take every orange outpost to win.");
    }

    onNewGame: match.newGame()
    onGiveUp: match.giveUp()

    gameActions: [
        T.Action {
            text: qsTr("Retry")
            enabled: !page.session.untouched
            onTriggered: page.match.retry()
        },
        T.Action {
            text: qsTr("Speed")
            onTriggered: page.navigator.show("SpeedSheet", {
                game: page.game
            })
        }
    ]

    board: PageField {
        id: ground

        game: page.game
        host: page

        scenery: Repeater {
            model: page.match.outposts.length

            OutpostMark {
                required property int index

                camera: page.game.camera
                outpost: page.match.outposts[index]
                onUsed: ground.useOutpost(index)
                onTaken: {
                    if (page.game.running)
                        page.say(Accessible.name);
                }
            }
        }
    }

    status: ColumnLayout {
        spacing: page.spacious ? Theme.gap : 0

        ScoreBar {
            match: page.match
            phrases: page.phrases
        }

        SelectionCount {
            game: page.game
            font.pixelSize: page.wide ? Theme.bodySize : Theme.captionSize
        }
    }

    guide: LassoSteps {
        brief: true
    }

    controls: ColumnLayout {
        FieldControls {
            field: ground
            stacked: page.wide
            visible: !page.finished
        }

        PillButton {
            text: qsTr("Retry")
            primary: true
            visible: page.finished
            onClicked: page.match.retry()
        }
    }

    result: ResultSheet {
        id: sheet

        // A map that was not won is still the one to play.
        readonly property bool retries: page.session.level > 0 && !page.won

        host: page
        heading: page.outcome
        detail: page.match.secondsLeft === 0 ? page.scoreLine : page.won ? qsTr("You took every orange outpost.") : page.own.length === 0 ? qsTr("Your last outpost fell.") : qsTr("You gave up on this match.")
        againText: retries ? qsTr("Retry") : page.session.level > 0 ? page.newGameText : qsTr("New match")

        onPlayAgain: retries ? page.match.retry() : page.match.newGame()

        buttons: PillButton {
            text: sheet.retries ? qsTr("Maps") : qsTr("Retry")

            onClicked: {
                if (sheet.retries)
                    page.navigator.open("LevelsPage", {
                        title: qsTr("Campaign"),
                        session: page.session
                    });
                else
                    page.match.retry();
            }
        }

        GridLayout {
            visible: page.textHeight >= 340
            columns: sheet.roomy ? 1 : 2
            columnSpacing: Theme.snug
            rowSpacing: Theme.snug

            Stars {
                Layout.alignment: Qt.AlignHCenter
                count: page.match.stars
                size: sheet.roomy ? Theme.target : Theme.iconSize
                visible: page.won
            }

            ForcesChart {
                id: chart

                visible: samples.length > 2
                Layout.fillWidth: true
                implicitHeight: Theme.target
                samples: page.match.history
            }
        }

        Caption {
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("Units over time: yours above, the rival’s below")
            visible: sheet.roomy && chart.visible
            Accessible.ignored: true
        }
    }
}
