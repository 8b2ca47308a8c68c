pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Tercet.Words

// The words that the player has met, to search, and to play again if they were missed.
PageFrame {
    id: page

    required property WordsGame game
    readonly property Notebook notebook: game.notebook
    // A low window has room for the list only beside the controls.
    readonly property bool wide: width > height && textHeight < 560

    function filter(): void {
        notebook.filter(search.text, missedOnly.active);
    }

    title: qsTr("Notebook")
    subtitle: notebook.ready ? qsTr("%Ln word(s)", "", notebook.metCount) : ""
    ground: navigator.infoFor(game).ground
    offersGames: true

    Component.onCompleted: filter()
    T.StackView.onActivating: notebook.refresh()

    ColumnLayout {
        id: controls

        x: page.wide ? Theme.pad : Math.round((parent.width - width) / 2)
        width: page.wide ? parent.width * 0.4 : Math.min(parent.width - 2 * Theme.pad, Theme.readingWidth)
        spacing: Theme.gap
        visible: page.notebook.metCount > 0

        LineField {
            id: search

            label: qsTr("Search words and meanings")
            maximumLength: 100
            onTextChanged: page.filter()
        }

        ButtonRow {
            visible: page.notebook.missedCount > 0 || missedOnly.active

            TogglePill {
                id: missedOnly

                Layout.preferredWidth: Theme.target
                horizontalPadding: Theme.gap
                text: qsTr("%Ln missed", "", page.notebook.missedCount)
                active: false
                onClicked: active = !active
                onActiveChanged: page.filter()
            }

            PillButton {
                Layout.preferredWidth: Theme.target
                horizontalPadding: Theme.gap
                text: qsTr("Play them")
                primary: true
                enabled: page.notebook.missedCount > 0
                onClicked: page.game.open(WordsMode.Missed)
            }
        }
    }

    ListView {
        id: list

        function scrollBy(distance: real): void {
            contentY = originY + Math.max(0, Math.min(contentY - originY + distance, contentHeight - height));
        }

        x: controls.x + (page.wide ? controls.width + Theme.pad : 0)
        y: page.wide ? 0 : controls.height + Theme.snug
        width: page.wide ? parent.width - x - Theme.pad : controls.width
        height: parent.height - y - Theme.gap
        spacing: Theme.gap
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        keyNavigationEnabled: false
        activeFocusOnTab: true
        visible: page.notebook.count > 0
        model: page.notebook

        Accessible.role: Accessible.List
        Accessible.name: qsTr("Words")
        Keys.onUpPressed: scrollBy(-Theme.target)
        Keys.onDownPressed: scrollBy(Theme.target)
        Keys.onPressed: event => {
            if (event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown)
                scrollBy(event.key === Qt.Key_PageUp ? -height : height);
        }

        T.ScrollBar.vertical: SlimScrollBar {}

        delegate: Card {
            id: entry

            required property string word
            required property string kind
            required property string meaning
            required property bool missed

            width: list.width
            height: text.height + 2 * Theme.snug
            radius: Theme.pad

            WordMeaning {
                id: text

                x: Theme.pad
                y: Theme.snug
                width: entry.width - 2 * x
                word: entry.word
                kind: [entry.kind, entry.missed ? qsTr("missed") : ""].filter(Boolean).join(" · ")
                meaning: entry.meaning
                wordColor: entry.missed ? Theme.warning : Theme.tint
            }
        }

        TabRing {
            parent: list
            anchors.margins: 0
            target: list
        }
    }

    Caption {
        x: page.notebook.metCount > 0 ? list.x : Math.round((parent.width - width) / 2)
        y: list.y + Theme.pad
        width: list.width
        horizontalAlignment: Text.AlignHCenter
        visible: page.notebook.ready && !list.visible
        font.pixelSize: Theme.bodySize
        text: page.notebook.metCount > 0 ? qsTr("No word matches.") //
        : qsTr("Each word that you play comes here, with its meaning.")
    }
}
