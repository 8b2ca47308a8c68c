import QtQuick
import QtQuick.Layouts

// A game's daily on the Today page: how it went, or that it waits.
BaseButton {
    id: row

    required property GameInfo info
    required property Phrases phrases
    readonly property string standing: {
        if (!info.game.progress.dailyFinished)
            return info.game.progress.dailyBegun ? qsTr("Begun") : qsTr("Not played yet");
        const recap = info.game.dailyRecap();
        return info.recapText(recap, phrases.duration(recap.seconds));
    }

    Layout.fillWidth: true
    implicitHeight: Math.max(Theme.target + Theme.roomy, words.height + Theme.pad)
    radius: Theme.pad + Theme.tight
    text: info.title
    fill: info.ground.color
    outline: Theme.highContrast || Theme.dark ? Theme.line : Theme.clear
    labelColor: info.ground.text
    showsText: false

    Accessible.description: standing
    onClicked: info.game.openDaily()
    Component.onCompleted: info.picture.createObject(pictureSlot, {
        size: Qt.binding(() => Theme.target)
    })

    Item {
        id: pictureSlot

        x: Theme.snug
        y: Math.round((row.height - Theme.target) / 2)
    }

    ControlLabel {
        id: words

        x: Theme.target + 2 * Theme.snug
        y: Math.round((row.height - height) / 2)
        width: sign.x - x - Theme.gap
        text: row.text
        detail: row.standing
        color: row.labelColor
        detailColor: row.info.ground.mutedText
    }

    DailySign {
        id: sign

        x: row.width - width - Theme.pad
        y: Math.round((row.height - height) / 2)
        size: Theme.iconSize
        game: row.info.game
        color: row.labelColor
    }
}
