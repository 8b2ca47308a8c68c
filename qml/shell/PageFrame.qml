import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

// The frame of every page but home: back, title, help and menu.
Page {
    id: page

    required property Navigator navigator
    property string subtitle
    // The name of the how-to sheet, if the page has one.
    property string help
    property list<Action> actions
    // Buttons of the page's own, before Help.
    property alias tools: toolRow.data

    function showHelp(): void {
        navigator.show(help, {});
    }

    background: null
    focus: true

    Accessible.role: Accessible.Pane
    Accessible.name: title
    Keys.onPressed: event => {
        if (help && (event.key === Qt.Key_F1 || event.text === "?")) {
            showHelp();
            event.accepted = true;
        }
    }

    header: Control {
        padding: Theme.tight

        contentItem: RowLayout {
            spacing: 0

            IconButton {
                iconName: "back"
                text: qsTr("Back")
                onClicked: page.navigator.back()
            }

            TextStack {
                Layout.leftMargin: Theme.gap
                spacing: -Theme.focusWidth

                Heading {
                    text: page.title
                    wrapMode: Text.NoWrap
                    fontSizeMode: Text.HorizontalFit
                }

                Caption {
                    text: page.subtitle
                    visible: text !== ""
                    font.pixelSize: page.width < 400 ? Theme.captionSize - 1 : Theme.captionSize
                }
            }

            Row {
                id: toolRow
            }

            IconButton {
                iconName: "help"
                text: qsTr("How to play")
                visible: page.help !== ""
                onClicked: page.showHelp()
            }

            MenuButton {
                navigator: page.navigator
                actions: page.actions
                visible: page.actions.length > 0
            }
        }
    }
}
