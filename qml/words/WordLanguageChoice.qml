import QtQuick

// The language of the words, which need not be the interface's.
Choice {
    required property string language

    label: qsTr("Language of the words")
    names: ["Français", "English"]
    current: language === "fr" ? 0 : 1

    onPicked: index => language = index === 0 ? "fr" : "en"
}
