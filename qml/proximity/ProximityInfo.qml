pragma ComponentBehavior: Bound

import QtQuick
import Tercet.Proximity

GameInfo {
    function modeName(mode: int, level: int): string {
        switch (mode) {
        case ProximityMode.Classic:
            return qsTr("Classic");
        case ProximityMode.Daily:
            return qsTr("Daily", "a mode");
        case ProximityMode.Journey:
            return level > 0 ? qsTr("Journey · level %1").arg(level) : levelsTitle;
        case ProximityMode.Custom:
            return qsTr("Custom");
        case ProximityMode.Lesson:
            return qsTr("Lesson");
        case ProximityMode.Replay:
            return qsTr("Daily, again");
        case ProximityMode.Shared:
            return qsTr("Shared");
        default:
            return "";
        }
    }

    function kindName(kind: string): string {
        return kind.replace("x", " × ");
    }

    function recapText(recap: var, time: string): string {
        if (!recap.won)
            return qsTr("Not solved");
        return qsTr("%n move(s), par %1, in %2", "", recap.feat).arg(recap.against).arg(time);
    }

    title: qsTr("Proximity")
    tagline: qsTr("Make every piece match")
    pagesSource: Qt.resolvedUrl("ProximityPages.qml")
    levelsTitle: qsTr("Journey")
    progressText: {
        const [next, count] = [game.progress.nextLevel, game.progress.levelStars.length];
        return next <= count ? qsTr("Level %1 of %2").arg(next).arg(count) : qsTr("Journey complete");
    }
    featuredMode: ProximityMode.Classic

    trendLabel: qsTr("Moves over par")
    chartNote: qsTr("Your latest games, oldest first. A line marks par, and a hollow column a loss.")

    ground: Ground {
        light: "#FCEBC4"
        dark: "#241E14"
        darkSurface: "#362D1E"
        lightTint: "#C46F00"
        darkTint: "#F2B13C"
    }

    picture: Picture {
        name: "proximity"
    }
}
