import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

// A few lines to type or paste into. Enter accepts, unless the text is meant to have lines.
ScrollView {
    id: box

    property alias text: area.text
    required property string label
    property bool multiline: false

    signal accepted

    function takeFocus(): void {
        area.forceActiveFocus();
    }

    function handleEnter(event: KeyEvent): void {
        event.accepted = !multiline;
        if (!multiline)
            accepted();
    }

    Layout.fillWidth: true
    Layout.preferredHeight: 2 * Theme.target
    contentWidth: availableWidth
    clip: true

    background: Rectangle {
        radius: Theme.snug
        color: Theme.background
        border.color: area.activeFocus ? Theme.accent : Theme.mutedText
        border.width: area.activeFocus ? Theme.focusWidth : 1
    }

    TextArea {
        id: area

        padding: Theme.snug
        color: Theme.text
        selectionColor: Theme.accent
        selectedTextColor: Theme.accentText
        font.pixelSize: Theme.bodySize
        font.weight: Font.Medium
        textFormat: TextEdit.PlainText
        wrapMode: TextEdit.Wrap
        selectByMouse: true
        inputMethodHints: Qt.ImhNoPredictiveText

        Accessible.role: Accessible.EditableText
        Accessible.name: box.label
        Keys.onReturnPressed: event => box.handleEnter(event)
        Keys.onEnterPressed: event => box.handleEnter(event)
        Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
    }
}
