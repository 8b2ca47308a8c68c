import QtQuick
import QtQuick.Templates as T

// A Control as large as its content. Like the other controls of the home page and the games, it
// stands on a template: loading a style would slow the start, and all its looks would be replaced.
T.Control {
    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
}
