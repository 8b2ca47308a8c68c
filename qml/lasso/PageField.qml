import QtQuick
import Tercet.Shell

// The Field of a game's page: it runs while the page is in view, and speaks and sounds through it.
Field {
    required property GamePage host

    inView: host.inView
    keyboardInUse: host.navigator.keyboard.inUse
    usedFinger: host.navigator.keyboard.usedFinger

    onReported: sentence => host.say(sentence)
    onFramed: host.feedback.cue(Feedback.Framed)
    onOrdered: taken => host.feedback.cue(taken ? Feedback.Ordered : Feedback.Refused)
}
