import QtQuick
import QtQuick.Layouts

BaseButton {
    property bool chosen: false

    function chooseNeighbour(forward: bool): void {
        const neighbour = nextItemInFocusChain(forward) as BaseButton;
        if (neighbour?.parent === parent) {
            neighbour.forceActiveFocus(Qt.TabFocusReason);
            neighbour.activate();
        }
    }

    Layout.fillWidth: true
    horizontalPadding: Theme.gap + Theme.focusWidth
    // The whole height takes a touch, though the fill is drawn smaller.
    topInset: Theme.tight
    bottomInset: Theme.tight
    leftInset: Theme.tight
    rightInset: Theme.tight
    fill: chosen ? Theme.accent : Theme.clear
    labelColor: chosen ? Theme.accentText : Theme.mutedText

    Accessible.role: Accessible.RadioButton
    Accessible.checkable: true
    Accessible.checked: chosen
    Accessible.onToggleAction: activate()
    Keys.onLeftPressed: chooseNeighbour(false)
    Keys.onRightPressed: chooseNeighbour(true)
}
