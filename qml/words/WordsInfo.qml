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
            return qsTr("Daily, again");
        case WordsMode.Shared:
            return qsTr("Shared");
        default:
            return "";
        }
    }

    function kindName(kind: string): string {
        return qsTr("%n letter(s)", "", Number(kind) || 0);
    }

    function movesText(count: int): string {
        return qsTr("%n tries", "", count);
    }

    title: qsTr("Words")
    tagline: qsTr("Find the word in ten tries")
    pagesSource: Qt.resolvedUrl("WordsPages.qml")

    picture: WordsEmblem {}
}
