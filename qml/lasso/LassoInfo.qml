pragma ComponentBehavior: Bound

import QtQuick
import Tercet.Lasso

GameInfo {
    function modeName(mode: int, level: int): string {
        switch (mode) {
        case LassoMode.Quick:
            return qsTr("Quick match");
        case LassoMode.Daily:
            return qsTr("Daily", "a mode");
        case LassoMode.Campaign:
            return qsTr("Campaign · map %1").arg(level);
        case LassoMode.Replay:
            return qsTr("Daily, again");
        case LassoMode.Shared:
            return qsTr("Shared");
        case LassoMode.Drill:
            return qsTr("Drill");
        default:
            return "";
        }
    }

    function kindName(kind: string): string {
        switch (kind) {
        case "idle":
            return qsTr("Practice");
        case "easy":
            return qsTr("Easy");
        case "normal":
            return qsTr("Normal");
        case "hard":
            return qsTr("Hard");
        case "drill":
            return qsTr("Drill");
        default:
            return "";
        }
    }

    function movesText(count: int): string {
        return qsTr("%n order(s)", "", count);
    }

    function featText(count: int): string {
        return qsTr("%Ln point(s)", "", count);
    }

    title: qsTr("Lasso")
    tagline: qsTr("Select, send, conquer")
    pagesSource: Qt.resolvedUrl("LassoPages.qml")
    levelsTitle: qsTr("Campaign")
    nextLevelName: qsTr("Map %1").arg(game.progress.nextLevel)
    progressText: {
        const [next, count] = [game.progress.nextLevel, game.progress.levelStars.length];
        return next <= count ? qsTr("Map %1 of %2").arg(next).arg(count) : qsTr("Campaign complete");
    }

    picture: Picture {
        name: "lasso-outposts"
    }
}
