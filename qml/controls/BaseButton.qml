import QtQuick
import QtQuick.Controls.Basic

// What all buttons share: states, focus, Enter, and what a screen reader needs.
AbstractButton {
    id: control

    property color fill: Theme.clear
    property color outline: Theme.clear
    property color labelColor: Theme.text
    property real radius: height / 2
    property bool showsText: true

    function activate(): void {
        if (enabled)
            clicked();
    }

    // The label shrinks to fit, so its own width cannot set the button's.
    implicitWidth: Math.max(Theme.target, Math.ceil(metrics.advanceWidth) + leftPadding + rightPadding)
    implicitHeight: Theme.target
    // A click leaves the keyboard with the board.
    focusPolicy: Qt.TabFocus
    // After a tap, a phone would leave the button looking hovered.
    hoverEnabled: Qt.platform.os !== "android"
    opacity: enabled ? 1 : Theme.disabledOpacity

    // Focus must not stay with a button that can no longer be pressed.
    onEnabledChanged: focus = false
    onVisibleChanged: focus = false
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: activate()
    Keys.onReturnPressed: activate()
    Keys.onEnterPressed: activate()

    contentItem: FittedText {
        text: control.showsText ? control.text : ""
        color: control.labelColor
        // Two lines read better than one that has shrunk too far.
        wrapMode: control.availableWidth < 0.75 * metrics.advanceWidth ? Text.WordWrap : Text.NoWrap
        fontSizeMode: Text.Fit
    }

    background: Rectangle {
        readonly property real emphasis: control.down ? 0.18 : control.hovered && control.enabled ? 0.07 : 0

        radius: control.radius
        color: Qt.tint(control.fill, Qt.alpha(control.labelColor, emphasis))
        border.color: control.outline
        border.width: control.outline.a > 0 ? 1 : 0

        FocusRing {
            innerRadius: control.radius
            visible: control.visualFocus
        }
    }

    TextMetrics {
        id: metrics

        text: control.text
        font.family: Theme.typeface
        font.pixelSize: Theme.bodySize
        font.weight: Font.Bold
    }
}
