import QtQuick
import Tercet.Shell

// Each language keeps its own name, so that anyone can find theirs.
Segmented {
    id: control

    required property Language language
    property bool brief: false

    Accessible.name: qsTr("Language")

    Segment {
        text: control.brief ? "FR" : "Français"
        chosen: control.language.current === "fr"
        Accessible.name: "Français"
        onClicked: control.language.choose("fr")
    }

    Segment {
        text: control.brief ? "EN" : "English"
        chosen: control.language.current === "en"
        Accessible.name: "English"
        onClicked: control.language.choose("en")
    }
}
