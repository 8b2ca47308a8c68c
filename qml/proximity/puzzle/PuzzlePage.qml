pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Tercet.Proximity

SessionPage {
    id: page

    required property PuzzleModel game
    readonly property ProximityInfo proximity: info as ProximityInfo
    readonly property int level: session.level
    readonly property bool stacked: wide || textHeight >= 630
    readonly property bool hinting: game.hintStage !== PuzzleModel.NoHint
    readonly property string againText: {
        if (session.leadsToNextLevel)
            return qsTr("Next level");
        return session.mode === ProximityMode.Endless ? qsTr("Another puzzle") : qsTr("Play Endless");
    }
    // A level that was given up is tried again.
    readonly property bool leadsToRetry: level > 0 && finished && !game.won

    // A level that is over is dealt afresh, as from the gallery, so that it can earn every star.
    function restart(): void {
        if (level > 0 && finished)
            info.game.openLevel(session.mode, level);
        else
            game.restart();
    }

    function goOn(): void {
        if (leadsToRetry)
            restart();
        else
            info.game.playAgain();
    }

    session: game.session
    title: level > 0 ? proximity.chapterOf(level) : modeName
    subtitle: [info.title, day, level > 0 ? qsTr("level %1").arg(level) : puzzleSummary].filter(Boolean).join(" · ")
    puzzleSummary: info.categoryName(session.category)
    newGameText: againText
    boardSize: fitted(pieceBoard.aspect)
    tip: {
        if (finished)
            return game.won ? qsTr("Every piece is plain.") : qsTr("You gave up on this puzzle.");
        return hinting ? hintWords.text : tips.tip;
    }
    spokenTip: hinting ? hintWords.spoken : tip
    tipIsAdvice: hinting
    tipIsWarning: game.stuck && !hinting
    tipLines: wide && textHeight >= 480 ? 5 : wide || textHeight < 700 ? 3 : 4
    wantsGuide: level === 0 && (info.game as ProximityGame).teachesPuzzles
    statusHeight: Math.ceil(1.6 * Theme.titleSize)
    controlsHeight: stacked ? 2 * Theme.target + Theme.gap : Theme.target

    onGiveUp: game.giveUp()

    help: PuzzleHelp {}

    gameActions: [
        T.Action {
            text: qsTr("Restart")
            enabled: page.game.canUndo || page.finished
            onTriggered: page.restart()
        },
        T.Action {
            text: qsTr("Chapters and mosaics")
            onTriggered: page.navigator.openLevels(page.info, ProximityMode.Puzzles)
        }
    ]

    board: PieceBoard {
        id: pieceBoard

        pieces: page.game
        keyboardInUse: page.navigator.keyboard.inUse
        offersLeave: !page.finished
        advice: page.game.hint.wanted === PieceModel.Left ? qsTr("leave this one") : qsTr("press here")
        litLine: page.hinting && hintWords.reason === PuzzleModel.Count ? page.game.hint.line : -1
        beckoning: page.game.novelty === PuzzleModel.FirstPress && page.game.lastDecided < 0 && !page.finished ? 4 : -1
        covered: page.game.won
        showsPieces: !((coverItem as MosaicReward)?.whole ?? false)
        onLeaveWanted: piece => page.game.leave(piece)

        cover: MosaicReward {
            code: page.session.code
            chapter: page.proximity.chapterIndexOf(page.level)
            origin: page.game.lastDecided
            arrives: page.justFinished && !Theme.reduceMotion
        }
    }

    status: PuzzleGoal {
        time: page.level === 0 ? page.phrases.duration(page.session.seconds) : ""
    }

    guide: TextStack {
        spacing: Theme.pad

        HelpStep {
            text: qsTr("Only one press reaches this corner. It is ringed, so press.")

            MiniBoard {
                sides: "110100000"
                kinds: "100100000"
                outlined: "100000000"
                marked: "010000000"
                size: Theme.pictureSize - Theme.pad
            }
        }

        HelpStep {
            text: qsTr("Here it is plain, so leave that press.")

            MiniBoard {
                sides: "000100110"
                kinds: "100100000"
                outlined: "100000000"
                decisions: "020000000"
                size: Theme.pictureSize - Theme.pad
            }
        }
    }

    controls: PuzzleControls {
        game: page.game
        stacked: page.stacked
        againText: page.leadsToRetry ? qsTr("Try again") : page.againText
        offersAny: page.game.novelty !== PuzzleModel.FirstPress || !page.session.untouched || page.session.hinted
        offersTools: page.game.offersTools
        onRestartWanted: page.restart()
        onAgainWanted: page.goOn()
    }

    result: PuzzleResult {
        host: page
        game: page.game
        againText: page.leadsToRetry ? qsTr("Try again") : page.againText
        onPlayAgain: page.goOn()
    }

    PuzzleTips {
        id: tips

        game: page.game
        piecesAreSmall: pieceBoard.camera.scale < Theme.smallestPiece && !pieceBoard.camera.zoomed
    }

    HintWords {
        id: hintWords

        game: page.game
    }

    Connections {
        function onDecided(piece: int, decision: int): void {
            page.feedback.cue(decision === PieceModel.Left ? Feedback.Typed : Feedback.Pressed);
            if (page.game.won && !Theme.reduceMotion)
                pieceBoard.celebrate(piece);
            const done = [qsTr("Open again."), qsTr("Pressed."), qsTr("Left alone.")][decision];
            if (!page.finished)
                page.say(`${done} ` + qsTr("%n ringed piece(s) to go.", "", page.game.ringedCount));
        }

        function onRefused(piece: int): void {
            page.feedback.cue(Feedback.Refused);
            if (page.game.kindOf(piece) === PieceModel.Fixed)
                page.toast.show(qsTr("A square piece is fixed. Press a round neighbour to turn it."), "", null);
            else
                page.toast.show(qsTr("This piece is pressed. Press it again to take that back."), "", null);
        }

        function onHinted(): void {
            if (!page.hinting)
                return;
            page.toast.hide();
            pieceBoard.reveal(page.game.hint.piece);
        }

        target: page.game
    }

    Shortcut {
        sequences: [StandardKey.Undo]
        enabled: page.inView
        onActivated: page.game.undo()
    }

    Shortcut {
        sequences: ["H"]
        enabled: page.inView
        autoRepeat: false
        onActivated: page.game.advanceHint()
    }
}
