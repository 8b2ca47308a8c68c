import QtQuick

// The language of the words, which need not be the interface's.
Choice {
    required property string language

    function codeOf(index: int): string {
        return index === 0 ? "fr" : "en";
    }

    label: qsTr("Language of the words")
    names: ["Français", "English"]
    current: language === "fr" ? 0 : 1

    onPicked: index => language = codeOf(index)
}
