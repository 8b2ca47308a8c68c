import QtQuick
import QtQuick.Layouts

// One option of a choice. The choice is one stop for Tab, and the arrows move within it.
BaseButton {
    id: segment

    property bool chosen: false
    property bool tabStop: chosen

    function chooseNeighbour(step: int): void {
        const options = Array.from(parent.children).filter(each => each.chosen !== undefined);
        const neighbour = options[(options.indexOf(segment) + step + options.length) % options.length];
        neighbour.forceActiveFocus(Qt.TabFocusReason);
        neighbour.activate();
    }

    Layout.fillWidth: true
    focusPolicy: tabStop || activeFocus ? tabFocus : 0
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
    Accessible.onCheckableChanged: restate(() => chosen)
    Accessible.onToggleAction: activate()
    Keys.onLeftPressed: chooseNeighbour(-1)
    Keys.onRightPressed: chooseNeighbour(1)
}
