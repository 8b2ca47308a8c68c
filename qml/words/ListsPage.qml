pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tercet.Models

// The player's own word lists, and the three ways to add one.
PageFrame {
    id: page

    required property WordLists lists
    readonly property RoundDealer dealer: navigator.app.words.dealer

    function preview(source: var): void {
        navigator.show("ImportSheet", Object.assign({
            lists,
            language: navigator.app.language.current
        }, source));
    }

    function paste(): void {
        preview({
            pastedText: clipboard.paste()
        });
    }

    title: qsTr("Your word lists")

    ScrollArea {
        anchors.fill: parent

        Section {
            title: qsTr("Add a list")
            outline: drop.containsDrag ? Theme.accent : Theme.line

            BodyText {
                Layout.fillWidth: true
                text: qsTr("One word a line, of 4 to 8 letters. A table saved as CSV works too. Open a file, drop it here, or paste its words.")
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

                title: name

                Caption {
                    Layout.fillWidth: true
                    Layout.topMargin: -Theme.snug
                    text: [qsTr("%Ln word(s)", "", Array.from(entry.counts).reduce((sum, count) => sum + count, 0)), entry.language === "fr" ? "Français" : "English"].join(" · ")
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
                        onClicked: page.navigator.show("CustomRoundSheet", {
                            navigator: page.navigator,
                            listId: entry.listId,
                            listLanguage: entry.language,
                            listCounts: Array.from(entry.counts)
                        })
                    }

                    PillButton {
                        text: qsTr("Play")
                        primary: true
                        Accessible.name: qsTr("Play %1").arg(entry.name)
                        onClicked: page.dealer.playCustom(0, entry.language, {}, entry.listId)
                    }
                }
            }
        }
    }

    DropArea {
        id: drop

        anchors.fill: parent
        onDropped: event => {
            page.preview(event.hasUrls ? {
                file: event.urls[0]
            } : {
                pastedText: event.text
            });
            event.accept(Qt.CopyAction);
        }
    }

    FileChooser {
        id: chooser

        folder: page.navigator.app.backups.documents
        title: qsTr("Open a word list")

        onChosen: file => page.preview({
                file
            })
    }

    Clipboard {
        id: clipboard
    }

    Shortcut {
        sequences: [StandardKey.Paste]
        enabled: page.visible
        onActivated: page.paste()
    }

    Connections {
        function onStarted(): void {
            page.navigator.showGame("words");
        }

        target: page.dealer
        enabled: page.visible
    }
}
