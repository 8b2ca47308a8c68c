import QtQuick
import QtQuick.Layouts
import Tercet.Shell

// A passing message, which may offer one action.
Box {
    id: toast

    property string text
    property string actionText

    signal triggered

    function show(message: string, action: string): void {
        text = message;
        actionText = action;
        visible = true;
        lifetime.start();
        Qt.callLater(alert.speak);
    }

    function hide(): void {
        visible = false;
        lifetime.stop();
    }

    implicitHeight: Math.max(Theme.target, implicitContentHeight)
    leftPadding: Theme.pad
    rightPadding: actionText ? 0 : Theme.pad
    visible: false

    background: Rectangle {
        radius: Theme.snug
        color: Theme.text
    }

    contentItem: RowLayout {
        Alert {
            id: alert

            Layout.fillWidth: true
            text: toast.text
            topPadding: Theme.tight
            bottomPadding: Theme.tight
            color: Theme.background
            font.pixelSize: Theme.captionSize
        }

        BaseButton {
            text: toast.actionText
            visible: text !== ""
            horizontalPadding: Theme.pad
            radius: Theme.snug
            labelColor: Theme.background
            onClicked: {
                toast.hide();
                toast.triggered();
            }
        }
    }

    Countdown {
        id: lifetime

        interval: toast.actionText ? 8000 : 3000
        onTimeout: toast.hide()
    }
}
