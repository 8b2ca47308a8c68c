import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

// A few lines to type or paste into. Enter accepts.
ScrollView {
    id: box

    property alias text: area.text
    required property string label

    signal accepted

    function takeFocus(): void {
        area.forceActiveFocus();
    }

    Layout.fillWidth: true
    Layout.preferredHeight: 2 * Theme.target
    contentWidth: availableWidth
    clip: true

    background: InputFrame {
        focused: area.activeFocus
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
        Keys.onReturnPressed: box.accepted()
        Keys.onEnterPressed: box.accepted()
        Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
    }
}
