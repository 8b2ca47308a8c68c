import QtQuick

// A PillButton that is on or off. It asks for a change, and its owner makes it.
SignedPill {
    required property bool active

    fill: active ? Theme.wash : Qt.alpha(ink, overDark ? 0.07 : 0)
    iconName: active ? "correct" : ""

    Accessible.role: Accessible.CheckBox
    Accessible.checkable: true
    Accessible.checked: active
    Accessible.onCheckableChanged: restate(() => active)
    Accessible.onToggleAction: activate()
}
