pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Tercet.Lasso

SessionPage {
    id: page

    required property BannersModel battle
    readonly property UnitModel game: battle.units
    readonly property LassoInfo lasso: info as LassoInfo
    readonly property string outcome: {
        if (battle.ending === BannersModel.Drawn)
            return qsTr("A draw");
        return battle.ending === BannersModel.Won ? qsTr("You won") : qsTr("You lost");
    }
    // The rank that a screen reader pressed last, while it is still the selection.
    property int pressedRank: -1

    signal replayWanted

    function useRank(spot: RankSpot): void {
        const takesAll = pressedRank === spot.index && game.selectedCount > 0 && game.selectedCount < spot.count;
        battle.selectRank(spot.index);
        if (!takesAll)
            battle.keepThree();
        pressedRank = spot.index;
        arena.reportSelection();
    }

    // The dailies lead here whether or not the player has ever seen the game.
    function offerFirstMission(): void {
        if (session.date && session.untouched && (info.game as LassoGame).isFirstGame)
            toast.show(qsTr("New to Lasso? Learn it in a minute."), info.levelName(LassoMode.Missions, 1) //
            , () => info.game.openLevel(LassoMode.Missions, 1));
    }

    session: battle.session
    title: session.level > 0 ? lasso.missionName(session.level) : modeName
    subtitle: [info.title, day, session.level > 0 ? info.levelName(session.mode, session.level) : puzzleSummary] //
    .filter(Boolean).join(" · ")
    puzzleSummary: {
        if (battle.mission > 0)
            return lasso.missionName(battle.mission);
        if (session.mode === LassoMode.Banners)
            return lasso.opponentName(session.category.difficulty ?? "");
        return info.categoryName(session.category);
    }
    newGameText: {
        if (session.mode === LassoMode.Banners)
            return qsTr("New match");
        return session.leadsToNextLevel ? qsTr("Next mission") : qsTr("Play a match");
    }
    realTime: true
    tipIsAdvice: battle.mission > 0 && !finished && (session.untouched || tips.taught >= 0)
    tip: finished ? outcome : tips.tip
    tipLines: wide && textHeight >= 400 ? 4 : 2
    wantsGuide: !battle.isTutorial && (info.game as LassoGame).teachesBanners

    onGiveUp: battle.giveUp()
    Component.onCompleted: Qt.callLater(offerFirstMission)

    help: BannersHelp {}

    gameActions: [
        T.Action {
            text: qsTr("Retry")
            enabled: !page.session.untouched
            onTriggered: page.session.retry()
        },
        T.Action {
            text: qsTr("Speed")
            onTriggered: page.navigator.show(speedSheet)
        }
    ]

    board: BannersField {
        id: arena

        host: page
        battle: page.battle
        beckoning: tips.awaitsTarget ? tips.kindSelected : -1
        onBannerUsed: place => arena.dispatch(place)
        onBannerTaken: (mark, from) => {
            if (!game.running)
                return;
            page.say(mark.Accessible.name);
            if (mark.owner === UnitModel.Blue || from === UnitModel.Blue)
                page.feedback.cue(mark.owner === UnitModel.Blue ? Feedback.Gained : Feedback.Ceded);
        }

        tally: ArmTally {
            counts: page.battle.tally
        }

        scenery: Item {
            Repeater {
                id: ranks

                model: page.battle.ranks

                RankSpot {
                    id: spot

                    field: arena
                    words: armWords
                    onUsed: page.useRank(spot)

                    Deferred {
                        anchors.fill: parent
                        anchors.margins: -Theme.snug
                        active: spot.visible && spot.arm === tips.taught && !tips.awaitsTarget && !page.game.pressed //
                        && !arena.cursorShown

                        component: GhostFrame {}
                    }
                }
            }

            Repeater {
                id: rivals

                model: page.battle.rivalRanks

                RankSpot {
                    field: arena
                    words: armWords
                    ofRival: true
                    onUsed: arena.dispatch(centre)
                }
            }
        }
    }

    status: ColumnLayout {
        spacing: page.spacious ? Theme.gap : Theme.tight

        ScoreBar {
            scores: page.battle.scores
            scored: page.battle.scored
            timeLeft: page.phrases.duration(page.battle.secondsLeft)
            note: {
                if (page.battle.ordersLeft >= 0)
                    return qsTr("%n order(s) left", "", page.battle.ordersLeft);
                return page.battle.scored && page.battle.act > 1 ? qsTr("points ×%1").arg(page.battle.act) : "";
            }
        }

        RowLayout {
            Layout.leftMargin: Theme.tight
            Layout.rightMargin: Theme.tight

            SelectionCount {
                game: page.game
                font.pixelSize: Theme.captionSize
                horizontalAlignment: Text.AlignLeft
            }

            CounterRing {
                size: Theme.snug
                spacing: 0
                visible: page.battle.showsCounters
            }
        }
    }

    guide: BannersSteps {
        brief: true
    }

    controls: ColumnLayout {
        FieldControls {
            field: arena
            stacked: page.wide
            begun: !page.session.untouched
            offersAgain: true
            visible: !page.finished
        }

        ButtonRow {
            visible: page.finished

            PillButton {
                text: qsTr("Watch replay")
                onClicked: page.replayWanted()
            }

            PillButton {
                text: qsTr("Retry")
                primary: true
                onClicked: page.session.retry()
            }
        }
    }

    result: BannersResult {
        host: page
        battle: page.battle
        heading: page.outcome
        onReplayWanted: page.replayWanted()
    }

    Component {
        id: speedSheet

        SpeedSheet {
            game: page.game
        }
    }

    ArmWords {
        id: armWords
    }

    BannersTips {
        id: tips

        battle: page.battle
        field: arena
        untouched: page.session.untouched
    }

    BannersShortcuts {
        battle: page.battle
        field: arena
        ranks: ranks
        rivals: rivals
        active: page.inView && !page.finished
    }

    Connections {
        function onActBegan(): void {
            page.say(qsTr("points ×%1").arg(page.battle.act));
            page.feedback.cue(Feedback.Right);
        }

        function onUnitsFell(): void {
            page.feedback.cue(Feedback.Typed);
        }

        target: page.battle
    }
}
