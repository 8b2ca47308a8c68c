import QtQuick
import Tercet.Words

// The colour, shape and name of a mark, for tiles and keys alike.
QtObject {
    required property int mark
    // An absent letter is dimmed, so that the letters still in play stand out.
    property bool quiet: false
    readonly property bool marked: mark !== GuessModel.Unmarked
    readonly property color fill: {
        switch (mark) {
        case GuessModel.Absent:
            return quiet ? Theme.absentKey : Theme.absent;
        case GuessModel.Elsewhere:
            return Theme.elsewhere;
        case GuessModel.Correct:
            return Theme.correct;
        default:
            return Theme.surface;
        }
    }
    readonly property color edge: Qt.darker(fill, quiet && mark === GuessModel.Absent ? 1.12 : 1.35)
    readonly property color ink: {
        switch (mark) {
        case GuessModel.Absent:
            return quiet ? Theme.absentKeyText : Theme.paper;
        case GuessModel.Correct:
            return Theme.paper;
        case GuessModel.Elsewhere:
            return Theme.ink;
        default:
            return Theme.text;
        }
    }
    readonly property string icon: {
        switch (mark) {
        case GuessModel.Absent:
            return "absent";
        case GuessModel.Elsewhere:
            return "elsewhere";
        case GuessModel.Correct:
            return "correct";
        default:
            return "";
        }
    }

    function describe(letter: string, given: int): string {
        switch (given) {
        case GuessModel.Absent:
            return qsTr("%1 absent").arg(letter);
        case GuessModel.Elsewhere:
            return qsTr("%1 elsewhere").arg(letter);
        case GuessModel.Correct:
            return qsTr("%1 correct").arg(letter);
        default:
            return letter;
        }
    }
}
