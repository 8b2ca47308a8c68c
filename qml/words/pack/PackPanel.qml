pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tercet.Words

// In place of the keyboard once a pack's word is over: its accents, then its true spelling and the way on.
ColumnLayout {
    id: panel

    required property PackModel pack

    signal resultWanted

    spacing: Theme.gap

    Deferred {
        Layout.fillWidth: true
        active: panel.pack.awaitsAccents
        component: AccentChoice {
            pack: panel.pack
        }
    }

    FittedText {
        Layout.fillWidth: true
        text: panel.pack.spelling
        visible: panel.pack.settled
        color: panel.pack.won && !panel.pack.wrongAccents ? Theme.tint : Theme.text
        font.pixelSize: Theme.displaySize
        font.weight: Font.ExtraBold
        Accessible.ignored: false
    }

    PillButton {
        text: panel.pack.session.finished ? qsTr("See my result") : qsTr("Next word")
        primary: true
        visible: panel.pack.settled
        onClicked: panel.pack.session.finished ? panel.resultWanted() : panel.pack.nextWord()
    }
}
