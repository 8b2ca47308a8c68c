import QtQuick
import QtQuick.Templates as T
import Tercet.Shell

// A game whose play is saved and counted: the clock, Restore, sharing, and the menu they need.
GamePage {
    id: page

    required property GameInfo info
    readonly property Session session: info.game.session
    readonly property string modeName: info.modeName(session.mode, session.level)
    // What follows the mode in the subtitle, such as the board's size.
    property string puzzleSummary
    // How the game went, without giving the puzzle away.
    property string resultSummary
    // Says where it leads, from a game that is one of a series.
    property string newGameText: qsTr("New game")
    property list<T.Action> gameActions
    readonly property Phrases phrases: navigator.phrases

    signal giveUp

    function offerRestore(): void {
        toast.show(qsTr("Your last game was put aside."), qsTr("Restore"));
    }

    function share(): void {
        const datedMode = session.date ? `${modeName} ${session.date}` : modeName;
        const lines = [["Tercet", title, datedMode, puzzleSummary].join(" · ")];
        if (finished)
            lines.push(resultSummary);
        if (finished && session.hinted)
            lines.push(qsTr("With a hint"));
        copy([...lines, session.code].join("\n"));
    }

    title: info.title
    subtitle: [modeName, session.date ? phrases.shortDate(session.date) : "", puzzleSummary].filter(Boolean).join(" · ")
    finished: session.finished
    actions: {
        const last = [giveUpAction, shareAction, calendarAction, statisticsAction];
        return [newGameAction, restoreAction, modesAction, ...Array.from(gameActions), ...last];
    }

    toast.onTriggered: session.restore()
    onInViewChanged: session.inView = inView
    // Opening a code replaces a game before this page exists.
    Component.onCompleted: {
        if (session.justReplaced)
            offerRestore();
    }

    T.Action {
        id: newGameAction

        text: page.newGameText
        shortcut: page.inView ? StandardKey.New : ""
        onTriggered: page.info.game.playAgain()
    }

    T.Action {
        id: restoreAction

        text: qsTr("Restore previous game")
        enabled: page.session.canRestore
        onTriggered: page.session.restore()
    }

    T.Action {
        id: modesAction

        text: qsTr("Other modes")
        onTriggered: page.navigator.showModes(page.info)
    }

    T.Action {
        id: giveUpAction

        text: qsTr("Give up")
        enabled: !page.finished
        onTriggered: page.giveUp()
    }

    T.Action {
        id: shareAction

        text: qsTr("Share")
        onTriggered: page.share()
    }

    T.Action {
        id: calendarAction

        text: qsTr("Calendar of dailies")
        onTriggered: page.navigator.openFor(page.navigator.places().calendar, page.info)
    }

    T.Action {
        id: statisticsAction

        text: qsTr("Statistics")
        onTriggered: page.navigator.openFor(page.navigator.places().statistics, page.info)
    }

    Connections {
        function onReplaced(): void {
            page.offerRestore();
        }

        function onSwitched(): void {
            page.dropHeldPresses();
            page.toast.hide();
        }

        function onPlayed(): void {
            page.toast.hide();
        }

        target: page.session
    }
}
