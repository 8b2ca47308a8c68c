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
            return qsTr("Journey · level %1").arg(level);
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

    title: qsTr("Proximity")
    tagline: qsTr("Make every piece match")
    pagesSource: Qt.resolvedUrl("ProximityPages.qml")
    levelsTitle: qsTr("Journey")
    nextLevelName: qsTr("Level %1").arg(game.progress.nextLevel)
    progressText: {
        const [next, count] = [game.progress.nextLevel, game.progress.levelStars.length];
        return next <= count ? qsTr("Level %1 of %2").arg(next).arg(count) : qsTr("Journey complete");
    }
    featuredMode: ProximityMode.Classic

    picture: Picture {
        name: "proximity"
    }
}
