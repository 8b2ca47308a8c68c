pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tercet.Words

// The player's own word lists, and the three ways to add one.
PageFrame {
    id: page

    required property WordsGame game
    readonly property WordLists lists: game.lists

    // Of a file, or else of a text.
    function preview(file: url, pastedText: string): void {
        navigator.present(importSheet.createObject(navigator, {
            file,
            pastedText
        }) as Sheet);
    }

    function showRules(listId: string, listCounts: list<int>): void {
        navigator.present(rulesSheet.createObject(navigator, {
            listId,
            listCounts
        }) as Sheet);
    }

    function paste(): void {
        preview("", clipboard.paste());
    }

    title: qsTr("Your word lists")
    ground: navigator.infoFor(game).ground
    offersGames: true

    ScrollArea {
        anchors.fill: parent

        Section {
            title: qsTr("Add a list")
            highlighted: drop.containsDrag

            BodyText {
                Layout.fillWidth: true
                text: qsTr("One word a line, of 4 to 8 letters. A table saved as CSV works too. " //
                + "Open a file, drop it here, or paste its words.")
                color: Theme.mutedText
            }

            ButtonRow {
                PillButton {
                    text: qsTr("Paste")
                    onClicked: page.paste()
                }

                PillButton {
                    text: qsTr("Open a file…")
                    primary: rows.count === 0
                    onClicked: chooser.ask()
                }
            }
        }

        RowLayout {
            visible: page.lists.removedName !== ""

            Caption {
                Layout.fillWidth: true
                text: qsTr("“%1” was removed.").arg(page.lists.removedName)
            }

            PillButton {
                Layout.fillWidth: false
                text: qsTr("Undo")
                onClicked: page.lists.restore()
            }
        }

        Rows {
            id: rows

            model: page.lists

            Section {
                id: entry

                required property string listId
                required property string name
                required property string language
                required property list<int> counts
                readonly property int total: Array.from(counts).reduce((sum, count) => sum + count, 0)
                readonly property string languageName: page.navigator.phrases.languageName(language)

                title: name

                Caption {
                    Layout.fillWidth: true
                    Layout.topMargin: -Theme.snug
                    text: qsTr("%Ln word(s)", "", entry.total) + ` · ${entry.languageName}`
                }

                ButtonRow {
                    PillButton {
                        text: qsTr("Remove")
                        Accessible.name: qsTr("Remove %1").arg(entry.name)
                        onClicked: page.lists.remove(entry.listId)
                    }

                    PillButton {
                        text: qsTr("Rules")
                        Accessible.name: qsTr("Rules for %1").arg(entry.name)
                        onClicked: page.showRules(entry.listId, entry.counts)
                    }

                    PillButton {
                        text: qsTr("Play")
                        primary: true
                        Accessible.name: qsTr("Play %1").arg(entry.name)
                        onClicked: page.game.playList(entry.listId)
                    }
                }
            }
        }
    }

    DropArea {
        id: drop

        anchors.fill: parent
        onDropped: event => {
            page.preview(event.hasUrls ? event.urls[0] : "", event.text);
            event.accept(Qt.CopyAction);
        }
    }

    FileChooser {
        id: chooser

        folder: page.navigator.app.documents
        title: qsTr("Open a word list")

        onChosen: file => page.preview(file, "")
    }

    Clipboard {
        id: clipboard
    }

    Shortcut {
        sequences: [StandardKey.Paste]
        enabled: page.visible
        onActivated: page.paste()
    }

    Component {
        id: importSheet

        ImportSheet {
            lists: page.lists
            language: page.navigator.app.language.current
        }
    }

    Component {
        id: rulesSheet

        CustomRoundSheet {
            game: page.game
        }
    }
}
