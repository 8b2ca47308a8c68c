pragma ComponentBehavior: Bound

import QtQuick
import Tercet.Proximity

GameInfo {
    function chapterNames(mode: int): var {
        if (mode !== ProximityMode.Puzzles)
            return [];
        return [qsTr("Crosses"), qsTr("Only one way"), qsTr("Leave it"), qsTr("Islands"), qsTr("Twins") //
            , qsTr("Bars and diagonals"), qsTr("Tallies"), qsTr("Mastery")];
    }

    // -1 for level 0.
    function chapterIndexOf(level: int): int {
        return Math.floor((level - 1) / 10);
    }

    function chapterOf(level: int): string {
        return chapterNames(ProximityMode.Puzzles)[chapterIndexOf(level)] ?? "";
    }

    function gradeName(grade: string): string {
        switch (grade) {
        case "sight":
            return qsTr("By sight", "a grade");
        case "one":
            return qsTr("One way", "a grade");
        case "pair":
            return qsTr("Twins", "a grade");
        case "trio":
            return qsTr("Trios", "a grade");
        case "counts":
            return qsTr("Tallies", "a grade");
        default:
            return qsTr("Trial and error", "a grade");
        }
    }

    function modeName(mode: int, level: int): string {
        switch (mode) {
        case ProximityMode.Classic:
            return qsTr("Classic");
        case ProximityMode.Daily:
            return qsTr("Daily", "a mode");
        case ProximityMode.Journey:
            return level > 0 ? qsTr("Journey · level %1").arg(level) : qsTr("Journey");
        case ProximityMode.Custom:
            return qsTr("Custom");
        case ProximityMode.Lesson:
            return qsTr("Lesson");
        case ProximityMode.Replay:
            return qsTr("Played again");
        case ProximityMode.Shared:
            return qsTr("Shared");
        case ProximityMode.Puzzles:
            return level > 0 ? qsTr("Puzzles · level %1").arg(level) : qsTr("Puzzles");
        case ProximityMode.Endless:
            return qsTr("Endless");
        case ProximityMode.Own:
            return qsTr("Your board");
        default:
            return "";
        }
    }

    function categoryName(category: var): string {
        const size = `${category.width ?? 0} × ${category.height ?? 0}`;
        return category.difficulty ? `${size} · ${gradeName(category.difficulty)}` : size;
    }

    function recapText(recap: var, time: string): string {
        if (!recap.won)
            return qsTr("Not solved");
        return qsTr("%n move(s), par %1, in %2", "", recap.score).arg(recap.against).arg(time);
    }

    title: qsTr("Proximity")
    tagline: qsTr("Make every piece match")
    pagesSource: Qt.resolvedUrl("ProximityPages.qml")
    progressText: {
        const [next, count] = [game.progress.nextOnPath, game.progress.pathStars.length];
        if (next > count)
            return qsTr("Every level won");
        return qsTr("%1 · %2 of 10").arg(chapterOf(next)).arg((next - 1) % 10 + 1);
    }
    featuredMode: ProximityMode.Classic
    previewColors: [Theme.plainSide, Theme.ringedSide]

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
