pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Tercet.Proximity

SessionPage {
    id: page

    required property GridModel game
    readonly property bool coached: game.guide.aid === Guide.Coach
    readonly property bool leadsToClassic: ![ProximityMode.Classic, ProximityMode.Custom].includes(session.mode)
    readonly property string againText: {
        if (session.leadsToNextLevel)
            return qsTr("Next level");
        return leadsToClassic ? qsTr("Play Classic") : qsTr("Play again");
    }

    function hint(): void {
        game.guide.aid = Guide.Hint;
        repeatTip();
    }

    function sayCounts(): void {
        const plainCount = game.rows * game.columns - game.ringedCount;
        say(qsTr("%n move(s): %1 ringed, %2 plain.", "", game.moves).arg(game.ringedCount).arg(plainCount));
    }

    puzzleSummary: `${game.columns} × ${game.rows}`
    resultSummary: {
        if (!game.won)
            return qsTr("Not solved");
        const stars = "★".repeat(game.stars).padEnd(3, "☆");
        const time = phrases.duration(session.seconds);
        return qsTr("%1 in %n move(s), par %2, time %3", "", game.moves).arg(stars).arg(game.par).arg(time);
    }
    newGameText: leadsToClassic ? againText : qsTr("New game")
    boardAspect: pieceBoard.aspect
    tip: {
        if (!finished)
            return boardTips.tip;
        return game.won ? qsTr("Every piece matches.") : qsTr("You gave up on this board.");
    }
    boardMaxHeight: Math.max(Theme.columnWidth, game.rows * 2 * Theme.target)
    tipIsAdvice: game.guide.aid !== Guide.NoAid
    tipIsWarning: game.par === 0
    spokenTip: {
        if (game.firstMarked < 0)
            return tip;
        const row = Math.floor(game.firstMarked / game.columns) + 1;
        const column = game.firstMarked % game.columns + 1;
        return qsTr("Press row %1, column %2.").arg(row).arg(column) + ` ${tip}`;
    }

    onGiveUp: game.giveUp()

    help: ProximityHelp {}

    gameActions: T.Action {
        text: page.game.guide.aid === Guide.Solution ? qsTr("Hide solution") : qsTr("Show solution")
        enabled: !page.finished && page.game.par > 0
        onTriggered: page.game.guide.aid = page.game.guide.aid === Guide.Solution ? Guide.NoAid : Guide.Solution
    }

    board: PieceBoard {
        id: pieceBoard

        pieces: page.game
        keyboardInUse: page.navigator.keyboard.inUse
        followsMarks: page.game.guide.aid !== Guide.Solution
    }

    status: Item {
        implicitHeight: figures.visible ? figures.implicitHeight : lesson.implicitHeight

        RowLayout {
            id: figures

            width: parent.width
            visible: !lesson.visible

            Stat {
                value: page.game.moves
                label: qsTr("move(s)", "follows the number", page.game.moves)
            }

            Stat {
                value: page.game.par || "–"
                label: qsTr("par")
            }

            Stat {
                value: page.phrases.duration(page.session.seconds)
                label: qsTr("time")
            }
        }

        StepText {
            id: lesson

            width: parent.width
            tips: boardTips
            brief: page.textHeight < 360
            visible: tips.inLesson && page.coached && !page.hasRoomForGuide
        }
    }

    guide: TextStack {
        spacing: Theme.pad

        StepText {
            tips: boardTips
            visible: page.coached
        }

        HelpStep {
            text: qsTr("A press turns a cross of five.")
            visible: !page.coached

            MiniBoard {
                sides: "010111010"
                tinted: "010111010"
                size: Theme.pictureSize - Theme.pad
            }
        }

        HelpStep {
            text: qsTr("The corner also turns its diagonal neighbour.")
            visible: !page.coached && page.game.cornerRule && page.textHeight >= 640

            MiniBoard {
                sides: "110110000"
                tinted: "110110000"
                corner: true
                size: Theme.pictureSize - Theme.pad
            }
        }
    }

    controls: BoardControls {
        game: page.game
        stacked: page.wide
        labelled: page.wide && page.spacious
        againText: page.againText
        onHintWanted: page.hint()
        onTableWanted: page.navigator.show(table)
        onAgainWanted: page.info.game.playAgain()
    }

    result: ResultSheet {
        host: page
        heading: page.game.won ? qsTr("You won in %n move(s)", "", page.game.moves) : qsTr("You lost")
        detail: {
            if (!page.game.won)
                return page.tip;
            if (boardTips.inLesson)
                return qsTr("Those three steps win every board that can be won.");
            if (page.game.givenAway)
                return qsTr("Par %1 · with the solution shown").arg(page.game.par);
            const sentence = page.session.hinted ? qsTr("Par %1 · time %2 · with a hint") : qsTr("Par %1 · time %2");
            return sentence.arg(page.game.par).arg(page.phrases.duration(page.session.seconds));
        }
        againText: page.againText
        onPlayAgain: page.info.game.playAgain()

        buttons: PillButton {
            text: qsTr("Same board")
            onClicked: page.game.restart()
        }

        Stars {
            Layout.alignment: Qt.AlignHCenter
            count: page.game.stars
            size: page.spacious ? Theme.target : Theme.iconSize
            visible: page.game.won && !boardTips.inLesson
        }
    }

    Component {
        id: table

        TableSheet {
            game: page.game
            onLessonWanted: page.info.game.open(ProximityMode.Lesson)
        }
    }

    BoardTips {
        id: boardTips

        game: page.game
        piecesAreSmall: {
            const pieceSize = Math.min(page.usualRoom.width / game.columns, page.usualRoom.height / game.rows);
            return pieceSize < Theme.smallestPiece + 1 && !pieceBoard.camera.zoomed;
        }
    }

    Connections {
        function onPlayed(): void {
            if (page.game.won && !Theme.reduceMotion)
                pieceBoard.celebrate(page.game.lastPressed);
            if (!page.session.finished)
                page.sayCounts();
        }

        target: page.session
    }

    Shortcut {
        sequences: [StandardKey.Undo]
        enabled: page.inView
        onActivated: page.game.undo()
    }

    Shortcut {
        sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]
        enabled: page.inView
        onActivated: page.game.redo()
    }

    Shortcut {
        sequences: ["H"]
        enabled: page.inView && !page.finished && !page.coached
        onActivated: page.hint()
    }
}
