pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Tercet.Words

// How a class did on a pack, from the messages that its players sent back.
ListFrame {
    id: page

    required property PackDesk desk
    readonly property string hardest: {
        const named = place => desk.words[place] + (desk.misses[place] > 0 ? ` (${desk.misses[place]})` : "");
        return Array.from(desk.hardest, named).join(", ");
    }

    function report(isRead: bool): void {
        const parts = [qsTr("%Ln new result(s).", "", desk.added)];
        if (desk.repeats > 0)
            parts.push(qsTr("%Ln already counted.", "", desk.repeats));
        if (desk.overflow > 0)
            parts.push(qsTr("%Ln left out, past the limit of 1,000 players.", "", desk.overflow));
        outcome.problem = !isRead || desk.added + desk.repeats === 0;
        if (!isRead)
            outcome.text = qsTr("That file cannot be read as text of at most 64 MiB.");
        else if (desk.added + desk.repeats + desk.overflow + desk.strays.count === 0)
            outcome.text = qsTr("No result found. Each player’s message has a code that begins RSLT1.");
        else
            outcome.text = parts.join(" ");
    }

    function paste(): void {
        clipboard.paste();
    }

    title: qsTr("Results of the class")
    subtitle: qsTr("%Ln player(s)", "", desk.count)
    listWidth: Math.max(Theme.readingWidth, desk.words.length * Theme.roomy)

    controls: [
        ButtonRow {
            PillButton {
                Layout.preferredWidth: Theme.target
                horizontalPadding: Theme.gap
                text: qsTr("Paste")
                primary: true
                onClicked: page.paste()
            }

            PillButton {
                Layout.preferredWidth: Theme.target
                horizontalPadding: Theme.gap
                text: qsTr("Open…")
                Accessible.description: qsTr("A file of messages")
                onClicked: source.ask()
            }

            PillButton {
                Layout.preferredWidth: Theme.target
                horizontalPadding: Theme.gap
                text: qsTr("CSV…")
                enabled: page.desk.count > 0
                Accessible.description: qsTr("Save the table")
                onClicked: target.ask()
            }
        },
        SaveMessage {
            id: outcome
        },
        Rows {
            model: page.desk.strays
            spacing: 0

            Caption {
                required property int line
                required property string player
                required property string after

                color: Theme.warning
                text: {
                    if (player)
                        return qsTr("Line %1: the result of %2 is from another pack.").arg(line).arg(player);
                    const where = after ? qsTr("It follows “%1”.").arg(after) : "";
                    return qsTr("Line %1: a code is damaged or cut short.").arg(line) + ` ${where}`;
                }
            }
        },
        BodyText {
            Layout.fillWidth: true
            text: {
                if (page.desk.count === 0)
                    return qsTr("Copy the messages that the players sent back, then choose Paste.");
                return page.hardest ? qsTr("Hardest: %1").arg(page.hardest) : "";
            }
            visible: text !== ""
        },
        Caption {
            Layout.fillWidth: true
            text: qsTr("A cell gives the tries; X is missed, and * wrong accents. " //
            + "Results are not proof against cheating.")
        }
    ]

    list: ClassTable {
        desk: page.desk
    }

    Clipboard {
        id: clipboard

        onPasted: messages => {
            page.desk.collect(messages);
            page.report(true);
        }
    }

    Shortcut {
        sequences: [StandardKey.Paste]
        enabled: page.visible
        onActivated: page.paste()
    }

    FileChooser {
        id: source

        folder: page.navigator.app.documents
        title: qsTr("A file of messages")
        onChosen: file => page.report(page.desk.collectFrom(file))
    }

    FileChooser {
        id: target

        folder: source.folder
        title: qsTr("Save the table")
        suggestedName: `${page.desk.fileName}.csv`
        defaultSuffix: "csv"
        kindName: qsTr("Spreadsheets")
        onChosen: file => outcome.report(page.desk.saveTable(file, page.navigator.app.language.current))
    }
}
