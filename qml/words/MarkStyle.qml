import QtQuick
import Tercet.Models

// The colour, shape and name of a mark, for tiles and keys alike.
QtObject {
    required property int mark
    readonly property bool marked: mark !== GuessModel.Unmarked
    readonly property color fill: [Theme.surface, Theme.absent, Theme.elsewhere, Theme.correct][mark]
    readonly property color ink: [Theme.text, Theme.paper, Theme.ink, Theme.paper][mark]
    readonly property string icon: ["", "absent", "elsewhere", "correct"][mark]

    function describe(letter: string, given: int): string {
        return ["%1", qsTr("%1 absent"), qsTr("%1 elsewhere"), qsTr("%1 correct")][given].arg(letter);
    }
}
