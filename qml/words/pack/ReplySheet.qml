import QtQuick
import QtQuick.Layouts
import Tercet.Words

// Turns a finished pack into a message for whoever sent it.
Sheet {
    id: sheet

    required property WordsGame game
    readonly property PackModel pack: game.pack
    property string code
    property bool asked: false

    function copy(): void {
        code = pack.reply(player.entered);
        asked = true;
        if (!code)
            return;
        game.setPlayerName(player.entered);
        const score = `${pack.total - pack.missedWords.length}/${pack.total}`;
        const message = `${player.entered.trim()} · ${pack.name} · ${score}\n${code}\n`;
        (parent as Navigator).app.platform.share(message);
    }

    title: qsTr("Send my result")

    onOpened: player.takeFocus()

    footer: PillButton {
        text: qsTr("Copy my result")
        primary: true
        onClicked: sheet.copy()
    }

    LineField {
        id: player

        label: qsTr("Your name")
        text: sheet.game.playerName()
        maximumLength: 40
        onTextChanged: sheet.asked = false
        onAccepted: sheet.copy()
    }

    Caption {
        Layout.fillWidth: true
        text: qsTr("The code holds your name, and how your first go at each word went.")
    }

    Message {
        problem: sheet.code === ""
        text: {
            if (!sheet.asked)
                return "";
            if (!sheet.code)
                return qsTr("Type your name first.");
            return qsTr("Copied. Paste it into a message: %1").arg(sheet.code);
        }
    }
}
