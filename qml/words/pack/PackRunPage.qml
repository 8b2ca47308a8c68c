pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Tercet.Shell
import Tercet.Words

// A pack's words, one after another.
WordsPage {
    id: page

    required property PackModel pack
    readonly property string verdict: {
        if (pack.awaitsAccents)
            return qsTr("Found. Any accents? Below, each press on a letter changes it.") + `\n${pack.clue}`;
        if (pack.wrongAccents)
            return qsTr("Not quite: it is spelt “%1”.").arg(pack.spelling);
        const sentence = pack.won ? qsTr("Well done: “%1”.") : qsTr("The word was “%1”.");
        return [sentence.arg(pack.spelling), pack.clue].filter(Boolean).join(" ");
    }

    function startNewGame(): void {
        words.restartPack();
    }

    game: pack
    clue: pack.over ? "" : [pack.clue, pack.shape].filter(Boolean).join("\n")
    advice: pack.over ? verdict : tips.advice
    isFirstWord: words.isFirstRound && pack.number === 1
    puzzleSummary: pack.name
    title: qsTr("Word %1 of %2").arg(pack.number).arg(pack.total)
    subtitle: {
        if (session.mode === WordsMode.SecondGo)
            return modeName;
        return pack.name.length > 16 && textWidth < 600 ? `${pack.name.slice(0, 15)}…` : pack.name;
    }
    newGameText: qsTr("Start the pack again")
    wantsGuide: words.teachesMarks && !pack.over && pack.nearStart
    tipIsAdvice: !tips.refusal && (clue !== "" || pack.over)
    tipLines: pack.longestClue > 90 ? 5 : 3

    onEnterAfterEnd: pack.nextWord()

    gameActions: T.Action {
        text: qsTr("See my earlier result")
        enabled: !page.finished && page.words.hasPackResult
        onTriggered: page.words.showPackResult()
    }

    sequel: PackPanel {
        pack: page.pack
        onResultWanted: page.resultDismissed = false
    }

    result: PackResult {
        host: page
        game: page.words
        onReplyWanted: page.navigator.show(reply)
    }

    Component {
        id: reply

        ReplySheet {
            game: page.words
        }
    }

    Connections {
        // What follows a word stands where Enter was, and the next word must take the keys.
        function onProgressed(): void {
            page.ClickGuard.arm();
            if (!page.pack.over)
                Qt.callLater(page.takeFocus);
        }

        target: page.pack
    }
}
