import QtQuick
import Tercet.Words

// A key of the on-screen keyboard. Its touch area includes the gap around it.
BaseButton {
    id: key

    property int mark: GuessModel.Unmarked
    property bool primary: false
    property string iconName
    // Absent letters are dimmed, so that the letters still in play stand out.
    readonly property bool absent: mark === GuessModel.Absent

    // The physical keyboard does what these keys do, so Tab passes them by.
    focusPolicy: Qt.NoFocus
    leftInset: Theme.focusWidth
    rightInset: Theme.focusWidth
    topInset: Theme.focusWidth
    bottomInset: Theme.focusWidth
    horizontalPadding: Theme.tight + 1
    radius: Theme.smallRadius
    fill: {
        if (primary)
            return Theme.accent;
        return absent ? Theme.absentKey : look.fill;
    }
    outline: primary || look.marked ? Theme.clear : Theme.line
    labelColor: {
        if (primary)
            return Theme.accentText;
        return absent ? Theme.absentKeyText : look.ink;
    }

    Accessible.name: look.describe(text, mark)

    contentItem: FittedText {
        text: key.iconName ? "" : key.text
        color: key.labelColor
        font.pixelSize: key.primary ? Theme.captionSize : Theme.bodySize + 1
    }

    MarkStyle {
        id: look

        mark: key.mark
    }

    // What the key does, in the middle, or else the letter's mark, in a corner.
    Icon {
        x: key.iconName ? Math.round((key.width - width) / 2) : key.width - width - y
        y: key.iconName ? Math.round((key.height - height) / 2) : Theme.tight + 1
        name: key.iconName || look.icon
        size: key.iconName ? Theme.iconSize : Theme.gap
        color: key.labelColor
    }
}
