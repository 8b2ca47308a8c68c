import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

// A centred column that scrolls by touch, wheel and keys, and follows the keyboard's focus.
Flickable {
    id: area

    default property alias content: column.data
    property alias spacing: column.spacing
    property int maximumWidth: Theme.readingWidth
    property int sideMargin: Theme.pad
    property int startMargin: Theme.tight
    property int endMargin: Theme.pad
    // With room to spare, the column takes it all.
    property bool stretches: false
    readonly property bool movable: height > 0 && contentHeight > height
    readonly property Item focusedItem: Window.activeFocusItem

    function scrollTo(top: real): void {
        contentY = Math.max(0, Math.min(top, contentHeight - height));
    }

    function reveal(item: Item): void {
        let ancestor = item;
        while (ancestor && ancestor !== column)
            ancestor = ancestor.parent;
        if (!ancestor)
            return;
        const top = item.mapToItem(contentItem, 0, 0).y;
        scrollTo(Math.min(top - Theme.pad, Math.max(contentY, top + item.height + Theme.pad - height)));
    }

    // Its page or sheet calls this too, so that the keys scroll wherever the focus is.
    function handleKey(event: KeyEvent): void {
        const distance = {
            [Qt.Key_Up]: -Theme.target,
            [Qt.Key_Down]: Theme.target,
            [Qt.Key_PageUp]: Theme.target - height,
            [Qt.Key_PageDown]: height - Theme.target,
            [Qt.Key_Home]: -contentHeight,
            [Qt.Key_End]: contentHeight
        }[event.key];
        if (distance && movable) {
            scrollTo(contentY + distance);
            event.accepted = true;
        }
    }

    implicitHeight: contentHeight
    contentHeight: column.implicitHeight + startMargin + endMargin
    boundsBehavior: Flickable.StopAtBounds
    interactive: contentHeight > height
    clip: true
    focus: true

    // Most pages fit, and open sooner without a bar.
    onMovableChanged: T.ScrollBar.vertical = T.ScrollBar.vertical ?? Qt.createComponent("SlimScrollBar.qml").createObject(area)
    onFocusedItemChanged: reveal(focusedItem)
    Keys.onPressed: event => handleKey(event)

    ColumnLayout {
        id: column

        x: Math.round((area.width - width) / 2)
        y: area.startMargin
        width: Math.min(area.width - 2 * area.sideMargin, area.maximumWidth)
        height: area.stretches ? Math.max(implicitHeight, area.height - y - area.endMargin) : implicitHeight
        spacing: Theme.snug
    }
}
