import QtQuick
import QtQuick.Layouts

// The line that teaches beside a board.
BodyText {
    id: tip

    required property bool large
    required property bool warning
    // It is something that the player asked for.
    required property bool advice
    // Room is kept for this many lines, so that the board holds still as tips change.
    required property int lines

    Layout.fillWidth: true
    Layout.preferredHeight: Math.max(implicitHeight, lines * Math.ceil(metrics.lineSpacing))
    color: {
        if (warning)
            return Theme.warning;
        return advice ? Theme.text : Theme.mutedText;
    }
    font.weight: warning || advice ? Font.Bold : Font.Medium
    font.pixelSize: metrics.font.pixelSize
    horizontalAlignment: Text.AlignHCenter
    verticalAlignment: Text.AlignVCenter

    FontMetrics {
        id: metrics

        font.pixelSize: tip.large ? Theme.bodySize : Theme.captionSize
    }
}
