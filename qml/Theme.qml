pragma Singleton

import QtQuick

QtObject {
    property bool dark: false
    property bool reduceMotion: false

    readonly property color background: dark ? "#12141C" : "#F6F3EC"
    readonly property color surface: dark ? "#1E2232" : "#FFFFFF"
    readonly property color text: dark ? "#F1EFE8" : "#1C2030"
    readonly property color mutedText: dark ? "#A3A9BD" : "#5C6275"
    readonly property color line: dark ? "#343A50" : "#DDD8CC"
    readonly property color accent: dark ? "#A9B6FF" : "#3B4A9E"
    readonly property color accentText: dark ? "#12141C" : "#FFFFFF"
    readonly property color warning: dark ? "#FF9C94" : "#A92F2F"
    readonly property color wash: Qt.alpha(accent, dark ? 0.24 : 0.17)
    readonly property color scrim: Qt.alpha("#080A12", dark ? 0.65 : 0.45)
    readonly property color clear: "transparent"
    // For letters and marks on fills that are the same in both themes.
    readonly property color ink: "#1C2030"
    readonly property color paper: "#FFFFFF"

    readonly property color plainSide: "#F2B13C"
    readonly property color ringedSide: dark ? "#4A59B8" : "#3B4A9E"
    readonly property color star: dark ? "#F2B13C" : "#C98200"
    readonly property color sideRing: "#B9C3FF"

    readonly property color correct: "#1E7F4F"
    readonly property color elsewhere: "#F2C230"
    readonly property color absent: "#B93A3A"
    readonly property color absentKey: dark ? "#3A2229" : "#EDD5D1"
    readonly property color absentKeyText: dark ? "#F0A19B" : "#932626"

    readonly property color field: "#0F1522"
    readonly property color player: "#4DA3F5"
    readonly property color opponent: "#F58549"
    readonly property color neutral: "#8A93AB"
    readonly property color selection: "#E6F2FF"
    readonly property color frameFill: Qt.alpha(player, 0.22)
    readonly property color frameBorder: "#BFE0FF"

    readonly property string typeface: "Manrope"
    readonly property int smallestSize: 10
    readonly property int captionSize: 13
    readonly property int bodySize: 15
    readonly property int titleSize: 19
    readonly property int headingSize: 23
    readonly property int displaySize: 32

    readonly property int tight: 4
    readonly property int gap: 8
    readonly property int snug: 12
    readonly property int pad: 16
    readonly property int roomy: 24
    readonly property int target: 48
    readonly property int smallestPiece: 28
    readonly property int iconSize: 24
    readonly property int smallRadius: 8
    readonly property int radius: 20
    readonly property int focusWidth: 2
    readonly property int columnWidth: 560
    readonly property int panelWidth: 280
    readonly property int pictureSize: 88
    readonly property real disabledOpacity: 0.4

    readonly property int quick: reduceMotion ? 0 : 120
    readonly property int steady: reduceMotion ? 0 : 200
    readonly property int slow: reduceMotion ? 0 : 250
}
