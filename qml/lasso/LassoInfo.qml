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
            return level > 0 ? qsTr("Campaign · map %1").arg(level) : qsTr("Campaign");
        case LassoMode.Replay:
            return qsTr("Played again");
        case LassoMode.Shared:
            return qsTr("Shared");
        case LassoMode.Drill:
            return qsTr("Drill");
        default:
            return "";
        }
    }

    function levelName(level: int): string {
        return qsTr("Map %1").arg(level);
    }

    function dailyText(moves: int): string {
        return qsTr("Won");
    }

    function recapText(recap: var, time: string): string {
        if (!recap.won && recap.feat > recap.against)
            return qsTr("Gave up after %1").arg(time);
        const sentence = recap.won ? qsTr("Won %1 to %2, in %3") : qsTr("Lost %1 to %2, in %3");
        return (recap.drawn ? qsTr("Drawn %1 to %2, in %3") : sentence).arg(recap.feat).arg(recap.against).arg(time);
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
    progressText: {
        const [next, count] = [game.progress.nextLevel, game.progress.levelStars.length];
        return next <= count ? qsTr("Map %1 of %2").arg(next).arg(count) : qsTr("Campaign complete");
    }

    featuredMode: LassoMode.Quick
    trendLabel: qsTr("Points")

    ground: Ground {
        alwaysDark: true
        dark: "#0F1522"
        darkSurface: "#1B2438"
        lightTint: "#3B4A9E"
        darkTint: "#4DA3F5"
    }

    picture: Picture {
        name: "lasso"
    }
}
