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
        // A pack may well be opened here.
        const codes = navigator.app.codesIn(file.toString() ? navigator.app.messageIn(file) : pastedText);
        if (codes.length > 0) {
            navigator.app.openCode(codes[0]);
            return;
        }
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

    function edit(listId: string): void {
        navigator.openWith(listPage, {
            listId
        });
    }

    function send(listId: string): void {
        navigator.present(packSheet.createObject(navigator, {
            listId
        }) as Sheet);
    }

    function showPack(packId: string): void {
        navigator.openWith(packPage, {
            packId
        });
    }

    function paste(): void {
        clipboard.paste();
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
                text: qsTr("One word a line, or a table saved as CSV, with or without clues. " //
                + "Play it, or send it to a class as a pack.")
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

        UndoRow {
            name: page.lists.removedName
            onUndone: page.lists.restore()
        }

        Rows {
            model: page.lists.packs
            spacing: Theme.gap

            ListButton {
                required property string packId
                required property string name
                required property int wordCount
                required property int replyCount

                fill: Theme.surface
                text: qsTr("Pack: %1").arg(name)
                detail: qsTr("%Ln word(s)", "", wordCount) + " · " + qsTr("%Ln result(s)", "", replyCount)
                onClicked: page.showPack(packId)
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
                required property int total
                required property bool tooLong
                readonly property bool hasRounds: !tooLong && Array.from(counts).some(count => count > 0)
                readonly property string languageName: page.navigator.phrases.languageName(language)

                title: name

                Caption {
                    Layout.fillWidth: true
                    Layout.topMargin: -Theme.snug
                    text: qsTr("%Ln word(s)", "", entry.total) + ` · ${entry.languageName}`
                }

                Message {
                    text: entry.tooLong ? qsTr("This list is past the limit of 1,000,000 words, and cannot be " //
                    + "played or edited. Add it again in smaller parts.") : ""
                }

                ButtonRow {
                    PillButton {
                        text: qsTr("Edit")
                        enabled: !entry.tooLong
                        Accessible.name: qsTr("Edit %1").arg(entry.name)
                        onClicked: page.edit(entry.listId)
                    }

                    PillButton {
                        text: qsTr("Send to a class")
                        enabled: entry.total > 0 && !entry.tooLong
                        Accessible.name: qsTr("Send %1 to a class").arg(entry.name)
                        onClicked: page.send(entry.listId)
                    }
                }

                ButtonRow {
                    PillButton {
                        text: qsTr("Remove")
                        Accessible.name: qsTr("Remove %1").arg(entry.name)
                        onClicked: page.lists.remove(entry.listId)
                    }

                    PillButton {
                        text: qsTr("Rules")
                        enabled: entry.hasRounds
                        Accessible.name: qsTr("Rules for %1").arg(entry.name)
                        onClicked: page.showRules(entry.listId, entry.counts)
                    }

                    PillButton {
                        text: qsTr("Play")
                        primary: true
                        enabled: entry.hasRounds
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
            if (event.hasUrls)
                chooser.takeDrop(event.urls[0]);
            else
                page.preview("", event.text);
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

        onPasted: text => page.preview("", text)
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
        id: listPage

        ListPage {
            navigator: page.navigator
            game: page.game
            onSendWanted: page.send(listId)
        }
    }

    Component {
        id: packSheet

        PackSheet {
            lists: page.lists
            onMade: packId => page.showPack(packId)
        }
    }

    Component {
        id: packPage

        PackPage {
            navigator: page.navigator
            game: page.game
        }
    }

    Component {
        id: rulesSheet

        CustomRoundSheet {
            game: page.game
        }
    }
}
