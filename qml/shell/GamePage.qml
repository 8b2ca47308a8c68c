import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Tercet.Models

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
    property bool tipIsWarning: false
    // The tip is something that the player asked for.
    property bool tipIsAdvice: false
    // Room is kept for this many lines, so that the board holds still as tips change.
    property int tipLines: 2
    property bool finished: false
    // The board's width over its height, or 0 if it takes any shape.
    property real boardAspect: 0
    property real boardMaxHeight: Infinity
    property int panelWidth: Theme.panelWidth
    property bool statusInTall: true

    readonly property bool wide: width >= Theme.columnWidth && width > height * 1.1
    readonly property bool spacious: Math.min(width, height) >= Theme.columnWidth
    readonly property int margin: spacious ? Theme.roomy : Theme.gap
    readonly property bool showsResult: finished && !resultDismissed
    property bool resultDismissed: false

    readonly property bool inView: StackView.status === StackView.Active && navigator.uncovered
    readonly property alias toast: message
    readonly property Clipboard clipboard: Clipboard {}

    function copy(textWithCode: string): void {
        clipboard.copy(textWithCode);
        message.show(qsTr("Copied, with the game code. Paste it into a message."), "");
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
        Qt.callLater(area.focusPlay);
    }
    onResultDismissedChanged: Qt.callLater(area.focusPlay)
    Window.onActiveFocusItemChanged: Qt.callLater(area.rescueFocus)
    StackView.onActivated: area.focusPlay()
    Keys.onEscapePressed: event => dismissResult(event)
    Keys.onBackPressed: event => dismissResult(event)

    Item {
        id: area

        readonly property real panelWidth: page.wide ? Math.min(page.panelWidth, width * 0.56) : Math.min(width, Theme.columnWidth)
        readonly property real statusHeight: statusSlot.visible ? statusSlot.implicitHeight + Theme.gap : 0
        readonly property real roomWidth: page.wide ? width - panelWidth - page.margin : width
        readonly property real roomHeight: page.wide ? height : height - statusHeight - panel.implicitHeight - Theme.gap
        readonly property int boardWidth: page.boardAspect > 0 ? Math.min(roomWidth, Math.min(roomHeight, page.boardMaxHeight) * page.boardAspect) : roomWidth
        readonly property int boardHeight: page.boardAspect > 0 ? Math.min(roomHeight, page.boardMaxHeight, roomWidth / page.boardAspect) : roomHeight

        function focusPlay(): void {
            if (page.StackView.status === StackView.Active)
                (resultSlot.contentItem ?? page.board).forceActiveFocus();
        }

        function rescueFocus(): void {
            const focused = Window.activeFocusItem;
            if (page.activeFocus && !focused.activeFocusOnTab && !page.board.activeFocus && !resultSlot.contentItem?.activeFocus)
                focusPlay();
        }

        anchors.fill: parent

        Control {
            id: boardSlot

            x: Math.round((area.roomWidth - width) / 2)
            y: Math.round((area.roomHeight - height) / 2) + (page.wide ? 0 : area.statusHeight)
            width: area.boardWidth
            height: area.boardHeight
        }

        Control {
            id: panel

            x: page.wide ? boardSlot.x + boardSlot.width + page.margin : Math.round((area.width - width) / 2)
            y: Math.round((area.height - height) / (page.wide ? 2 : 1))
            width: Math.round(area.panelWidth)
            height: page.wide ? Math.min(area.height, Math.max(implicitHeight, boardSlot.height)) : implicitHeight
            padding: background.visible ? (page.spacious ? Theme.radius : Theme.snug) : 0

            background: Card {
                visible: page.wide || page.showsResult
            }

            contentItem: ColumnLayout {
                spacing: page.spacious ? Theme.pad : Theme.gap

                Item {
                    Layout.fillWidth: true
                    Layout.preferredHeight: statusSlot.implicitHeight
                    visible: page.wide && statusSlot.visible
                }

                Rectangle {
                    Layout.fillWidth: true
                    implicitHeight: 1
                    color: Theme.line
                    visible: guideSlot.visible
                }

                Deferred {
                    id: guideSlot

                    Layout.fillWidth: true
                    active: page.wide && page.spacious && page.height >= 620 && !page.showsResult
                }

                BodyText {
                    Layout.fillWidth: true
                    Layout.fillHeight: page.wide
                    Layout.preferredHeight: Math.max(implicitHeight, page.tipLines * Math.ceil(metrics.lineSpacing))
                    text: page.tip
                    visible: !page.showsResult
                    color: page.tipIsWarning ? Theme.warning : page.tipIsAdvice ? Theme.text : Theme.mutedText
                    font.weight: page.tipIsWarning || page.tipIsAdvice ? Font.Bold : Font.Medium
                    font.pixelSize: metrics.font.pixelSize
                    horizontalAlignment: Text.AlignHCenter
                    verticalAlignment: guideSlot.visible ? Text.AlignBottom : Text.AlignVCenter

                    FontMetrics {
                        id: metrics

                        font.family: Theme.typeface
                        font.pixelSize: page.spacious ? Theme.bodySize : Theme.captionSize
                    }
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

        Control {
            id: statusSlot

            x: panel.x + (page.wide ? panel.padding : 0)
            y: page.wide ? panel.y + panel.padding : boardSlot.y - area.statusHeight
            width: page.wide ? panel.availableWidth : panel.width
            visible: !page.showsResult && (page.wide || page.statusInTall)
        }

        // Just above the controls or the result.
        Toast {
            id: message

            readonly property real above: !page.showsResult ? panel.padding + controlsSlot.y : page.wide ? panel.padding + 2 * Theme.target : 0

            x: statusSlot.x
            y: panel.y + above - Theme.gap - height
            width: statusSlot.width
        }
    }
}
