import QtQuick

PageFrame {
    id: page

    title: qsTr("Keyboard shortcuts")

    ScrollArea {
        anchors.fill: parent

        Section {
            title: qsTr("General")

            KeyRow {
                text: qsTr("Go to the next or previous control")
                keys: qsTr("Tab, Shift+Tab")
            }

            KeyRow {
                text: qsTr("Press it")
                keys: qsTr("Space, Enter")
            }

            KeyRow {
                text: qsTr("Step back")
                keys: qsTr("Esc")
            }

            KeyRow {
                text: qsTr("Paste a board or a word list")
                keys: "Ctrl+V"
            }
        }

        Section {
            title: qsTr("In a game")

            KeyRow {
                text: qsTr("Open the menu")
                keys: "F10"
            }

            KeyRow {
                text: qsTr("How to play")
                keys: "F1"
            }

            KeyRow {
                text: qsTr("New game")
                keys: "Ctrl+N"
            }

            KeyRow {
                text: qsTr("Zoom a large board or field")
                keys: "+  −"
            }
        }

        Section {
            title: page.navigator.phrases.game("proximity")

            KeyRow {
                text: qsTr("Move the cursor")
                keys: qsTr("Arrows")
            }

            KeyRow {
                text: qsTr("Press the piece")
                keys: qsTr("Space, Enter")
            }

            KeyRow {
                text: qsTr("Hint")
                keys: "H"
            }

            KeyRow {
                text: qsTr("Undo")
                keys: "Ctrl+Z"
            }

            KeyRow {
                text: qsTr("Redo")
                keys: qsTr("Ctrl+Shift+Z")
            }
        }

        Section {
            title: page.navigator.phrases.game("words")

            KeyRow {
                text: qsTr("Type a letter")
                keys: qsTr("A to Z")
            }

            KeyRow {
                text: qsTr("Pick a cell")
                keys: "←  →"
            }

            KeyRow {
                text: qsTr("Erase")
                keys: qsTr("Backspace")
            }

            KeyRow {
                text: qsTr("Play the word")
                keys: qsTr("Enter")
            }
        }

        Section {
            title: page.navigator.phrases.game("lasso")

            KeyRow {
                text: qsTr("Move the cursor")
                keys: qsTr("Arrows")
            }

            KeyRow {
                text: qsTr("Select guards, or start and end a frame")
                keys: qsTr("Space")
            }

            KeyRow {
                text: qsTr("Add to the selection")
                keys: qsTr("Shift+Space")
            }

            KeyRow {
                text: qsTr("Remove from it")
                keys: qsTr("Ctrl+Space")
            }

            KeyRow {
                text: qsTr("Select all")
                keys: "Ctrl+A"
            }

            KeyRow {
                text: qsTr("Send the selection")
                keys: qsTr("Enter")
            }

            KeyRow {
                text: qsTr("Store a group")
                keys: qsTr("Ctrl+1 to 9")
            }

            KeyRow {
                text: qsTr("Recall it")
                keys: qsTr("1 to 9")
            }

            KeyRow {
                text: qsTr("Pause")
                keys: "P"
            }
        }
    }
}
