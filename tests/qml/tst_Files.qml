import QtQuick
import Tercet.Testing

// The file sheet, which stands in where the system has no dialog.
PlayerCase {
    name: "Files"

    function openLists() {
        click("Modes of Words");
        click("Your word lists");
        click("Open a file…");
        awaitSheet();
    }

    function awaitSheet() {
        tryVerify(() => item("File name or path").activeFocus && app.fileBrowser.listed);
        settle();
    }

    function retype(text) {
        awaitSheet();
        item("File name or path").selectAll();
        for (const letter of text)
            keyClick(letter);
    }

    function follow(path) {
        retype(path);
        keyClick(Qt.Key_Return);
    }

    function test_aBackupIsExportedUnderATypedNameThenImported() {
        click("Play Words");
        choose("Give up");
        click("Back");
        choose("Backup");
        click("Export…");
        verify(/^tercet-[-\d]+\.json$/.test(item("File name or path").text));
        awaitSheet();
        verify(/^tercet-[-\d]+$/.test(item("File name or path").selectedText));
        retype("50% #1.2");
        click("Save");
        item("The backup is saved.");
        item(`${app.fileBrowser.path}/50% #1.2.json`);

        click("Export…");
        click("50% #1.2.json");
        item("Replace");
        item("That name is taken");
        click("Cancel");
        tap("Import…");
        tap("50% #1.2.json");
        tap("Open");
        item("Imported, with 0 new results.");
    }

    function test_foldersComeFirstAndOnlyBackupsAreOffered() {
        Harness.addDocuments(["b10.json", "B9.JSON", "zoo/", "notes.txt", ".hidden.json"]);
        choose("Backup");
        click("Import…");
        item("zoo, folder");
        compare(Array.from(app.fileBrowser.entries), ["zoo/", "B9.JSON", "b10.json"]);
        click("zoo, folder");
        item("No backup in this folder.");
        click("Parent folder");
        item("b10.json");
    }

    function test_aDoubleClickOpensOneThing() {
        Harness.addDocuments(["a/", "a/b/", "a/list.txt"], "lapin");
        openLists();
        const row = centreOf(item("a, folder"));
        mouseClick(window.contentItem, row.x, row.y);
        item("b, folder");
        settle();
        Harness.sendSecondClick(window, row);
        verify(app.fileBrowser.path.endsWith("a"));
        click("list.txt");
        compare(item("File name or path").text, "list.txt");
        Harness.sendSecondClick(window, centreOf(item("list.txt")));
        item("1 word taken");
    }

    // No platform here has a dialog, so this stands for its answer.
    function test_theSystemsDialogExportsToo() {
        choose("Backup");
        const dialog = findChild(window.navigator, "export");
        compare(dialog.nameFilters[0], "Tercet backups (*.json)");
        dialog.selectedFile = app.backups.suggestedFile;
        dialog.accepted();
        item("The backup is saved.");
        verify(app.backups.exportedPath.endsWith(".json"));
    }

    function test_theKeyboardAlonePicksAList() {
        Harness.addDocuments(["art/", "school/", "school/a.txt", "school/b.txt"], "lapin\ncheval");
        openLists();
        item("school, folder");
        tabTo(item("Files"));
        for (const row of ["school, folder", "b.txt"]) {
            item(row);
            settle();
            keyClick(Qt.Key_Down);
            verify(item(row).activeFocus, row);
            keyClick(Qt.Key_Return);
        }
        item("2 words taken");
        compare(item("Name").text, "b");
        tryVerify(() => item("Add").activeFocus);
    }

    function test_aLongListAnswersToTheUsualKeys() {
        Harness.addDocuments(["many/", ...Array.from(Array(60).keys(), number => `many/list${number}.txt`), "many/mots.txt", "many/zoo.txt"]);
        openLists();
        follow("many");
        retype("list3");
        keyClick(Qt.Key_Down);
        for (const [key, row] of [[Qt.Key_Down, "list4.txt"], [Qt.Key_PageDown, "list10.txt"], [Qt.Key_End, "zoo.txt"], [Qt.Key_M, "mots.txt"], [Qt.Key_Home, "list0.txt"], [Qt.Key_Backspace, "many, folder"]]) {
            keyClick(key);
            tryVerify(() => AccessTree.nameOf(window.activeFocusItem) === row, 5000, row);
        }
    }

    function test_aTypedPathLeadsThereOrSaysWhyNot() {
        Harness.addDocuments(["school/", "school/:a"], "lapin");
        openLists();
        follow("nowhere/a.txt");
        item("That folder does not exist");
        follow("missing.txt");
        item("File not found");
        follow(`${app.fileBrowser.folder}/school`);
        item(":a");
        enterWord(":a");
        item("1 word taken");
        click("Cancel");
        click("Open a file…");
        item(":a");
    }
}
