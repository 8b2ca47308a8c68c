import QtQml

// The kinds of unit, in words.
QtObject {
    function count(arm: int, number: int): string {
        return [qsTr("%n shield(s)", "", number), qsTr("%n bow(s)", "", number), qsTr("%n dart(s)", "", number)][arm];
    }

    function banner(seat: int): string {
        return [qsTr("Banner for shields"), qsTr("Banner for bows"), qsTr("Banner for darts")][seat];
    }
}
