import QtQuick
import Tercet.Shell

// Text that a screen reader speaks when it appears or changes.
BodyText {
    id: alert

    function speak(): void {
        announcer.announce(alert, text);
    }

    onTextChanged: Qt.callLater(speak)
    onVisibleChanged: Qt.callLater(speak)
    Accessible.role: Accessible.Notification

    Announcer {
        id: announcer
    }
}
