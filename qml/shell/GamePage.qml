import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Tercet.Shell

// Lays out a game. Tall: status, board, tip, controls. Wide: the board, and the rest in a panel.
// The result takes the place of the controls, so nothing ever covers the board.
PageFrame {
    id: page

    property alias board: boardSlot.contentItem
    property alias status: statusSlot.contentItem
    property alias controls: controlsSlot.component
    property alias result: resultSlot.component
    // More teaching, for a panel with room to spare.
    property alias guide: guideSlot.component
    property string tip
    property string spokenTip: tip
    property bool tipIsWarning: false
    property bool tipIsAdvice: false
    // A real-time game gives its field all the room it can.
    property bool realTime: false
    property int tipLines: realTime && textWidth >= 400 ? 1 : 2
    property bool finished: false
    // The board's width over its height, or 0 if it takes any shape.
    property real boardAspect: 0
    property real boardMaxHeight: Infinity
    property int panelWidth: Theme.panelWidth - (realTime && !spacious ? Theme.target : 0)
    // If not, the status shows only in a side panel with room for it.
    property bool statusInTall: true

    readonly property bool wide: width >= Theme.columnWidth && width > height * 1.1
    readonly property bool spacious: Math.min(textWidth, textHeight) >= Theme.columnWidth
    readonly property bool hasRoomForGuide: wide && spacious && textHeight >= 620
    readonly property int margin: spacious ? Theme.roomy : Theme.gap
    // About what the board gets. A tip may follow this, but never the board's own size, which follows the tip.
    readonly property size usualRoom: {
        if (wide)
            return Qt.size(area.roomWidth, area.height);
        const usualPanelHeight = 2 * (Theme.target + Theme.gap) * Theme.textScale;
        return Qt.size(area.roomWidth, area.height - area.statusHeight - usualPanelHeight);
    }
    readonly property bool showsResult: finished && !resultDismissed
    property bool resultDismissed: false

    readonly property bool inView: T.StackView.status === T.StackView.Active && navigator.uncovered
    readonly property alias toast: message
    readonly property Clipboard clipboard: Clipboard {}

    function copy(textWithCode: string): void {
        clipboard.copy(textWithCode);
        message.show(qsTr("Copied, with the game code. Paste it into a message."), "");
    }

    function say(sentence: string): void {
        narrator.say(sentence);
    }

    // For a player who asks again, and gets the same answer.
    function repeatTip(): void {
        narrator.sayOutcome();
    }

    // A press that began on one puzzle must not land on the next.
    function dropHeldPresses(): void {
        enabled = false;
        enabled = true;
    }

    function takeFocus(): void {
        playFocus.take();
    }

    function dismissResult(event: KeyEvent): void {
        event.accepted = showsResult;
        resultDismissed = finished;
    }

    leftPadding: margin
    rightPadding: margin
    bottomPadding: margin
    topPadding: spacious ? Theme.gap : 0

    onFinishedChanged: {
        resultDismissed = false;
        Qt.callLater(playFocus.take);
    }
    onResultDismissedChanged: Qt.callLater(playFocus.take)
    Window.onActiveFocusItemChanged: Qt.callLater(playFocus.rescue)
    Keys.onPressed: event => playFocus.handleKey(event)
    Keys.onEscapePressed: event => dismissResult(event)
    Keys.onBackPressed: event => dismissResult(event)

    PlayFocus {
        id: playFocus

        host: page
        board: page.board
        result: resultSlot.contentItem
        sequel: page.finished && page.resultDismissed ? controlsSlot : null
    }

    Item {
        id: area

        readonly property real panelWidth: {
            if (page.wide)
                return Math.min(page.panelWidth, width * 0.56);
            return Math.min(width, Theme.readingWidth);
        }
        readonly property real statusHeight: statusSlot.visible ? statusSlot.implicitHeight + Theme.gap : 0
        readonly property real roomWidth: page.wide ? width - panelWidth - page.margin : width
        readonly property real roomHeight: page.wide ? height : height - statusHeight - panel.tallHeight - Theme.gap
        readonly property int boardWidth: {
            if (page.boardAspect > 0)
                return Math.min(roomWidth, Math.min(roomHeight, page.boardMaxHeight) * page.boardAspect);
            return roomWidth;
        }
        readonly property int boardHeight: {
            if (page.boardAspect > 0)
                return Math.min(roomHeight, page.boardMaxHeight, roomWidth / page.boardAspect);
            return roomHeight;
        }

        anchors.fill: parent

        Box {
            id: boardSlot

            x: Math.round((area.roomWidth - width) / 2)
            y: Math.round((area.roomHeight - height) / 2) + (page.wide ? 0 : area.statusHeight)
            width: area.boardWidth
            height: area.boardHeight
        }

        Card {
            readonly property bool hasFocus: (resultSlot.contentItem as ResultSheet)?.showsFocus ?? false

            x: panel.x
            y: panel.y
            width: panel.width
            height: panel.height
            visible: panel.padding > 0
            border.color: hasFocus ? Theme.accent : Theme.line
            border.width: hasFocus ? Theme.ringWidth : 1
        }

        Box {
            id: statusSlot

            x: panel.x + (page.wide ? panel.padding : 0)
            y: page.wide ? panel.y + panel.padding : boardSlot.y - area.statusHeight
            width: panel.width - (page.wide ? 2 * panel.padding : 0)
            visible: !page.showsResult && (page.statusInTall || (page.wide && page.textHeight >= 300))
        }

        Item {
            id: panel

            readonly property int padding: {
                if (!page.wide && !page.showsResult)
                    return 0;
                return page.spacious ? Theme.radius : Theme.snug;
            }
            readonly property real statusRoom: page.wide && statusSlot.visible ? padding + statusSlot.height : 0
            readonly property real tallHeight: Math.min(implicitHeight, Math.round(area.height * 0.62))

            x: page.wide ? boardSlot.x + boardSlot.width + page.margin : Math.round((area.width - width) / 2)
            y: Math.round((area.height - height) / (page.wide ? 2 : 1))
            width: Math.round(area.panelWidth)
            implicitHeight: statusRoom + column.implicitHeight
            height: page.wide ? Math.min(area.height, Math.max(implicitHeight, boardSlot.height)) : tallHeight

            // It scrolls only where large text leaves no other way.
            ScrollArea {
                id: column

                objectName: "panel"
                anchors.fill: parent
                anchors.topMargin: panel.statusRoom
                maximumWidth: width
                sideMargin: panel.padding
                startMargin: panel.statusRoom > 0 ? spacing : panel.padding
                endMargin: panel.padding
                spacing: page.spacious ? Theme.pad : Theme.gap
                stretches: true
                clip: interactive
                focus: false

                Rectangle {
                    Layout.fillWidth: true
                    implicitHeight: 1
                    color: Theme.line
                    visible: guideSlot.visible
                }

                Deferred {
                    id: guideSlot

                    Layout.fillWidth: true
                    active: page.hasRoomForGuide && !page.showsResult
                }

                TipText {
                    Layout.fillHeight: page.wide
                    text: page.tip
                    visible: !page.showsResult
                    // A toast would hide half of it.
                    opacity: message.visible ? 0 : 1
                    large: page.spacious
                    warning: page.tipIsWarning
                    advice: page.tipIsAdvice
                    lines: page.tipLines
                    verticalAlignment: guideSlot.visible ? Text.AlignBottom : Text.AlignVCenter
                }

                Deferred {
                    id: controlsSlot

                    Layout.fillWidth: true
                    active: !page.showsResult
                }

                Deferred {
                    id: resultSlot

                    Layout.fillWidth: true
                    Layout.fillHeight: page.wide
                    active: page.showsResult
                }
            }
        }

        // Just above the controls or the result.
        Toast {
            id: message

            readonly property real below: {
                if (!page.showsResult)
                    return controlsSlot.height + panel.padding;
                return page.wide ? panel.height - panel.padding - 2 * Theme.target : panel.height;
            }

            x: statusSlot.x
            y: Math.max(0, panel.y + panel.height - below - Theme.gap - height)
            width: statusSlot.width
        }

        Narrator {
            id: narrator

            outcome: {
                const tipIsSpoken = page.tipIsAdvice || page.tipIsWarning;
                return resultSlot.contentItem?.Accessible.description ?? (tipIsSpoken ? page.spokenTip : "");
            }
        }
    }
}
