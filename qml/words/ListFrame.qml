import QtQuick
import Tercet.Words

// A page of a few controls and a long list: below them, or beside them in a low window.
PageFrame {
    id: page

    required property WordsGame game
    property alias controls: column.content
    property alias list: slot.contentItem
    readonly property bool wide: width > height && textHeight < 560
    property int listWidth: Theme.readingWidth
    readonly property int room: height - implicitHeaderHeight - Theme.gap

    ground: navigator.infoFor(game).ground

    ScrollArea {
        id: column

        width: page.wide ? Math.round(page.width * 0.45) : page.width
        height: Math.min(contentHeight, page.wide ? page.room : page.room * 0.6)
        spacing: Theme.gap
        endMargin: Theme.gap
    }

    Box {
        id: slot

        x: page.wide ? column.width : Math.round((page.width - width) / 2)
        y: page.wide ? 0 : column.height
        width: page.wide ? page.width - column.width - Theme.pad : Math.min(page.width - 2 * Theme.pad, page.listWidth)
        height: page.room - y
    }
}
