pragma Singleton

import QtQuick

QtObject {
    property bool dark: false
    property bool highContrast: false
    property bool reduceMotion: false
    property real textScale: 1

    readonly property color background: shade("#F6F3EC", "#12141C", "#FFFFFF", "#000000")
    readonly property color surface: shade("#FFFFFF", "#1E2232", "#FFFFFF", "#000000")
    readonly property color text: shade("#1C2030", "#F1EFE8", "#000000", "#FFFFFF")
    readonly property color mutedText: shade("#5C6275", "#A3A9BD", "#272B38", "#DDE0EC")
    readonly property color line: shade("#DDD8CC", "#343A50", "#5C6275", "#9AA1B8")
    // The empty part of a bar.
    readonly property color track: dark ? "#343A50" : "#DDD8CC"
    readonly property color accent: shade("#3B4A9E", "#A9B6FF", "#17236E", "#C5CEFF")
    readonly property color accentText: dark ? "#12141C" : "#FFFFFF"
    readonly property color warning: shade("#A92F2F", "#FF9C94", "#8A1111", "#FF9C94")
    readonly property color wash: {
        const usualAlpha = dark ? 0.24 : 0.17;
        return Qt.alpha(accent, highContrast ? 0.3 : usualAlpha);
    }
    readonly property color scrim: Qt.alpha("#080A12", dark || highContrast ? 0.65 : 0.45)
    readonly property color clear: "transparent"
    // For letters and marks on fills that are the same in both themes.
    readonly property color ink: "#1C2030"
    readonly property color paper: "#FFFFFF"

    readonly property color gold: "#F2B13C"
    readonly property color plainSide: highContrast && !dark ? "#CC8400" : gold
    readonly property color ringedSide: shade("#3B4A9E", "#4A59B8", "#17236E", "#4553C4")
    readonly property color star: dark ? gold : "#C98200"
    readonly property color sideRing: highContrast ? paper : "#B9C3FF"

    readonly property color correct: highContrast ? "#0B6338" : "#1E7F4F"
    readonly property color elsewhere: "#F2C230"
    readonly property color absent: highContrast ? "#A31D1D" : "#B93A3A"
    readonly property color absentKey: dark ? "#3A2229" : "#EDD5D1"
    readonly property color absentKeyText: shade("#932626", "#F0A19B", "#741010", "#F0A19B")

    readonly property color field: highContrast ? "#000000" : "#0F1522"
    readonly property color player: "#4DA3F5"
    readonly property color opponent: "#F58549"
    readonly property color neutral: highContrast ? "#C3C9DA" : "#8A93AB"
    readonly property color selection: "#E6F2FF"
    readonly property color frameFill: Qt.alpha(player, 0.22)
    readonly property color frameBorder: "#BFE0FF"

    readonly property string typeface: Application.font.family
    readonly property int smallestSize: 10
    readonly property int captionSize: Math.round(13 * textScale)
    readonly property int bodySize: Math.round(15 * textScale)
    // Text that is large already grows by as many pixels as the body does.
    readonly property int titleSize: bodySize + 4
    readonly property int headingSize: bodySize + 8
    readonly property int displaySize: bodySize + 17
    readonly property font labelFont: Qt.font({
        family: typeface,
        pixelSize: bodySize,
        weight: Font.Bold
    })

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
    readonly property real tileRounding: 0.18
    readonly property int focusWidth: 2
    readonly property int ringWidth: highContrast ? 3 : 2
    readonly property int columnWidth: 560
    readonly property int readingWidth: columnWidth * textScale
    readonly property int panelWidth: 280 * textScale
    readonly property int pictureSize: 88
    readonly property real disabledOpacity: highContrast ? 0.5 : 0.4

    readonly property int quick: reduceMotion ? 0 : 120
    readonly property int steady: reduceMotion ? 0 : 200
    readonly property int slow: reduceMotion ? 0 : 250

    function shade(inLight: color, inDark: color, inLightContrast: color, inDarkContrast: color): color {
        if (highContrast)
            return dark ? inDarkContrast : inLightContrast;
        return dark ? inDark : inLight;
    }
}
