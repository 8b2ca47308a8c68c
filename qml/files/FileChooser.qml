import QtQuick

// Asks for a file: through the system's dialog, or through a FileSheet where there is none.
QtObject {
    id: chooser

    required property Navigator navigator
    required property string title
    // With one, the file is to be written.
    property string suggestedName
    property string suffix
    // What files with that suffix are.
    property string kindName

    signal chosen(url file)

    function open(): void {
        const browser = navigator.app.fileBrowser;
        const properties = {
            chooser,
            browser
        };
        if (browser.systemHasDialog)
            (Qt.createComponent("SystemFileDialog.qml").createObject(navigator, properties) as SystemFileDialog).open();
        else
            navigator.show("FileSheet", properties);
    }
}
