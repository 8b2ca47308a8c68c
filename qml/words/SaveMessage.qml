import QtQuick

// Says whether a file was written.
Message {
    function report(isSaved: bool): void {
        problem = !isSaved;
        text = isSaved ? qsTr("The file is saved.") : qsTr("The file cannot be written there. Try another folder.");
    }
}
