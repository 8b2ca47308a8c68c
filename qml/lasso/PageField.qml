import QtQuick

// The Field of a game's page: it runs while the page is in view, and speaks through it.
Field {
    required property GamePage host

    inView: host.inView
    keyboardInUse: host.navigator.keyboard.inUse

    onReported: sentence => host.say(sentence)
}
