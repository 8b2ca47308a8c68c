pragma ComponentBehavior: Bound

import QtQuick
import Tercet.Words

GameInfo {
    function modeName(mode: int, level: int): string {
        switch (mode) {
        case WordsMode.Classic:
            return qsTr("Classic");
        case WordsMode.Daily:
            return qsTr("Daily", "a mode");
        case WordsMode.Custom:
            return qsTr("Custom");
        case WordsMode.List:
            return qsTr("Your list");
        case WordsMode.Replay:
            return qsTr("Played again");
        case WordsMode.Shared:
            return qsTr("Shared");
        case WordsMode.SixTries:
            return qsTr("Six tries");
        case WordsMode.FirstLetter:
            return qsTr("First letter");
        case WordsMode.TwoBoards:
            return qsTr("Two boards");
        case WordsMode.FourBoards:
            return qsTr("Four boards");
        case WordsMode.Dodge:
            return qsTr("Dodge");
        case WordsMode.Missed:
            return qsTr("Missed words");
        case WordsMode.InPack:
            return qsTr("Pack");
        case WordsMode.SecondGo:
            return qsTr("Second go");
        default:
            return "";
        }
    }

    function kindName(kind: string): string {
        const variant = ["six-tries", "first-letter", "two-boards", "four-boards", "dodge"].indexOf(kind);
        if (variant >= 0)
            return modeName(WordsMode.SixTries + variant, 0);
        return qsTr("%n letter(s)", "", Number(kind) || 0);
    }

    function movesText(count: int): string {
        return qsTr("%n tries", "", count);
    }

    function recapText(recap: var, time: string): string {
        if (recap.won)
            return qsTr("Found, %1/%2").arg(recap.feat).arg(recap.against);
        return qsTr("Not found");
    }

    title: qsTr("Words")
    tagline: qsTr("Find the word in ten tries")
    pagesSource: Qt.resolvedUrl("WordsPages.qml")
    extrasSource: Qt.resolvedUrl("WordsExtras.qml")

    progressShare: Math.min(game.progress.movesToContinue / 10, 1)
    trendLabel: qsTr("Tries to win")

    ground: Ground {
        light: "#DDEFE0"
        dark: "#12211A"
        darkSurface: "#1E3329"
        lightTint: "#1E7F4F"
        darkTint: "#4CC38A"
    }

    picture: WordsEmblem {}
}
