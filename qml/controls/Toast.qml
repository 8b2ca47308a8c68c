import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

// A passing message, which may offer one action.
Control {
    id: toast

    property string text
    property string actionText

    signal triggered

    function show(message: string, action: string): void {
        text = message;
        actionText = action;
        lifetime.restart();
    }

    function hide(): void {
        lifetime.stop();
    }

    implicitHeight: Math.max(Theme.target, implicitContentHeight)
    leftPadding: Theme.pad
    rightPadding: actionText ? 0 : Theme.pad
    visible: lifetime.running

    background: Rectangle {
        radius: Theme.snug
        color: Theme.text
    }

    contentItem: RowLayout {
        Alert {
            Layout.fillWidth: true
            text: toast.text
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

    Timer {
        id: lifetime

        interval: toast.actionText ? 8000 : 3000
    }
}
