pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Tercet.Models

SessionPage {
    id: page

    required property UnitModel game
    readonly property MatchModel match: game.match
    property bool wasMisdirected: false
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
    tipIsWarning: wasMisdirected && game.selectedCount > 0 && !finished
    tip: {
        if (finished)
            return outcome;
        if (tipIsWarning)
            return qsTr("Units go to outposts: aim at one.");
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
        spacing: page.spacious ? Theme.gap : Theme.tight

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
        toOutposts: true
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

    result: MatchResult {
        host: page
        match: page.match
        heading: page.outcome
        scoreLine: page.scoreLine
        holdsOutposts: page.own.length > 0
    }

    Connections {
        function onMisdirected(): void {
            page.wasMisdirected = true;
            page.repeatTip();
        }

        function onSent(): void {
            page.wasMisdirected = false;
        }

        function onGestureChanged(): void {
            page.wasMisdirected = false;
        }

        target: page.game
    }
}
