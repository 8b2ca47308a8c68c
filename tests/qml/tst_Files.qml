import QtQuick
import QtQuick.Templates as T
import Tercet
import Tercet.Testing

// The file dialog that Qt draws where the system has none.
PlayerCase {
    name: "Files"

    function devices() {
        return ["mouse", "touch", "keyboard"].map(tag => ({
                    tag
                }));
    }

    function begin(means) {
        device = means;
        app.settings.reduceMotion = true;
        if (device === "touch")
            resize(360, 640);
    }

    function openExport() {
        useMenu("Backup");
        use("Export…");
    }

    function nameField() {
        return dialogParts().find(each => each instanceof T.TextField);
    }

    function dialogParts() {
        let dialog = item(app.language.current === "fr" ? "Dossier parent" : "Parent folder");
        while (dialog.parent !== window.navigator.T.Overlay.overlay)
            dialog = dialog.parent;
        return descendants(dialog);
    }

    function type(text) {
        for (const letter of text)
            keyClick(letter);
    }

    function verifySavedAs(path) {
        item("The backup is saved.");
        gone("Parent folder");
        compare(`file://${app.backups.exportedPath}`, `${app.documents}/${path}`);
    }

    function verifyTextStandsOut() {
        settle();
        const texts = dialogParts().filter(each => (each instanceof Text || each instanceof TextInput) && each.text);
        const shown = texts.filter(each => boundsOf(each).x >= 0);
        verify(shown.length >= 10);
        for (const text of shown) {
            // No letter reaches this corner.
            const ground = Pictures.pixel(text, Qt.point(text.width - 3, text instanceof Text ? 1 : 4));
            verify(contrast(text.color, ground) >= 4.5, `"${text.text}" is ${text.color} on ${ground}`);
        }
    }

    function test_aBackupIsExportedUnderATypedNameThenImported_data() {
        return devices();
    }

    function test_aBackupIsExportedUnderATypedNameThenImported(data) {
        begin(data.tag);
        Harness.addDocuments(["art/", "notes.json"]);
        openExport();
        dialogPart("notes.json");
        verify(/^tercet-[-\d]+$/.test(nameField().selectedText));
        type("50% #1.2?");
        useInDialog("Save");
        verifySavedAs("50% #1.2?.json");
        use("Import…");
        pickFile("50% #1.2?.json");
        item("Imported, with 0 new results.");
    }

    function test_theSuggestedNameNeedsNoTyping() {
        begin("mouse");
        openExport();
        const suggested = nameField().text;
        useInDialog("Save");
        verifySavedAs(suggested);
    }

    function test_enterSavesAndTheSuffixIsAdded() {
        begin("keyboard");
        openExport();
        keyClick(Qt.Key_A, Qt.ControlModifier);
        keyClick(Qt.Key_Delete);
        verify(!dialogPart("Save").enabled);
        keyClick(Qt.Key_Return);
        enterWord("v1.2");
        verifySavedAs("v1.2.json");
    }

    function test_aTypedNameOutlivesAChangeOfFolder_data() {
        return devices();
    }

    function test_aTypedNameOutlivesAChangeOfFolder(data) {
        begin(data.tag);
        Harness.addDocuments(["art/", "zoo/", "zoo/a.json", "zoo/b.json", "zoo/pen/", "zoo/pen/c.json"]);
        openExport();
        type("mine");
        pickFile("zoo");
        pickFile("pen");
        dialogPart("c.json");
        use("Parent folder");
        dialogPart("b.json");
        compare(nameField().text, "mine.json");
        tabTo(nameField());
        useInDialog("Save");
        verifySavedAs("zoo/mine.json");
    }

    function test_theFieldShowsWhatSaveWillWrite() {
        begin("mouse");
        Harness.addDocuments(["a.json", "b.json"], "notes");
        openExport();
        type("mine");
        point(window.contentItem, centreOf(dialogPart("b.json")));
        useInDialog("Replace");
        item("Another file has that name");
        use("Export…");
        point(window.contentItem, centreOf(dialogPart("a.json")));
        compare(nameField().text, "a.json");
        point(window.contentItem, centreOf(nameField()));
        keyClick(Qt.Key_A, Qt.ControlModifier);
        type("x/y");
        compare(nameField().text, "xy");
        useInDialog("Save");
        verifySavedAs("xy.json");
    }

    function test_theButtonSaysWhenABackupWillBeReplaced() {
        begin("mouse");
        useMenu("Backup");
        for (const button of ["Save", "Replace"]) {
            use("Export…");
            type("mine");
            keyClick(Qt.Key_End, Qt.ShiftModifier);
            keyClick(Qt.Key_Delete);
            useInDialog(button);
            verifySavedAs("mine.json");
        }
    }

    function test_exportAsksBeforeItLosesResults_data() {
        return devices();
    }

    function test_exportAsksBeforeItLosesResults(data) {
        begin(data.tag);
        const file = addFullBackup("full.json");
        const before = Harness.read(file);
        const answer = choice => {
            use("Export…");
            keyClick(Qt.Key_A, Qt.ControlModifier);
            type("full.json");
            useInDialog("Replace");
            item("That backup holds results");
            compare(Harness.read(file), before);
            use(choice);
            gone(choice);
        };
        useMenu("Backup");
        answer("Keep that backup");
        gone("That backup holds results");
        compare(Harness.read(file), before);
        answer("Replace it");
        verifySavedAs("full.json");
        verify(Harness.read(file).length < before.length / 2);
        keyClick(Qt.Key_Escape);
        gone("Export…");
    }

    function test_aTypedNameOutlivesAChangeOfFilter() {
        begin("keyboard");
        Harness.addDocuments(["a.txt", "b.json"]);
        openExport();
        type("mine");
        tabTo(item("Kind of file"));
        keyClick(Qt.Key_Down);
        dialogPart("a.txt");
        useInDialog("Save");
        verifySavedAs("mine.json");
    }

    function test_aWholePathIsTyped() {
        const typePath = path => {
            keyClick(Qt.Key_L, Qt.ControlModifier);
            enterWord(`${app.documents}/${path}`.replace("file://", ""));
        };
        begin("keyboard");
        Harness.addDocuments(["art/"]);
        openExport();
        typePath("art/mine");
        verifySavedAs("art/mine.json");
        use("Import…");
        typePath("art/mine.json");
        item("Imported, with 0 new results.");
    }

    function test_aWordListIsPicked_data() {
        return devices();
    }

    function test_aWordListIsPicked(data) {
        begin(data.tag);
        Harness.addDocuments(["art/", "school/", "school/a.txt", "school/b.txt"], "lapin\ncheval");
        ["All modes of Words", "Your word lists", "Open a file…"].forEach(use);
        pickFile("school");
        pickFile("b.txt");
        item("2 words taken");
        compare(item("Name").text, "b");
    }

    function test_tabGoesRoundTheDialog_data() {
        return ["Export…", "Import…"].map(tag => ({
                    tag
                }));
    }

    function test_tabGoesRoundTheDialog(button) {
        begin("keyboard");
        Harness.addDocuments(["a.json"]);
        useMenu("Backup");
        use(button.tag);
        const list = dialogPart("a.json").ListView.view;
        const round = [item("Kind of file"), dialogPart("Cancel"), item("Parent folder"), list];
        round.forEach(tabTo);
        keyClick(Qt.Key_Down);
        round.forEach(tabTo);
    }

    function test_cancellingClosesOnlyTheDialog() {
        begin("mouse");
        const ways = [() => useInDialog("Cancel"), () => keyClick(Qt.Key_Escape)];
        ways.push(() => verify(Harness.sendKey(window, Qt.Key_Back, "")));
        const tryEach = button => ways.forEach(cancel => {
                use(button);
                item("Parent folder");
                cancel();
                gone("Parent folder");
                item(button);
            });
        useMenu("Backup");
        ["Export…", "Import…"].forEach(tryEach);
        compare(app.backups.status, 0);
        keyClick(Qt.Key_Escape);
        gone("Export…");
        ["All modes of Words", "Your word lists"].forEach(use);
        tryEach("Open a file…");
    }

    function test_textStandsOut_data() {
        return ["light", "dark", "light, high", "dark, high"].map(tag => ({
                    tag
                }));
    }

    function test_textStandsOut(look) {
        begin("mouse");
        app.settings.appearance = look.tag.startsWith("dark") ? 2 : 1;
        app.settings.highContrast = look.tag.endsWith("high");
        Harness.addDocuments(["art/", "a.json"]);
        openExport();
        dialogPart("a.json");
        verify(contrast(nameField().selectedTextColor, nameField().selectionColor) >= 4.5);
        keyClick(Qt.Key_End);
        verifyTextStandsOut();
        point(window.contentItem, centreOf(dialogPart("a.json")));
        use("Kind of file");
        verifyTextStandsOut();
    }

    function test_itSpeaksFrenchAndFitsAPhone() {
        begin("touch");
        app.language.choose("fr");
        app.settings.textSize = 150;
        useMenu("Sauvegarde");
        use("Exporter…");
        const texts = dialogParts().map(each => each.text);
        for (const text of ["Enregistrer", "Annuler", "Nom du fichier"])
            verify(texts.includes(text), text);
        verify(!texts.includes("Filter"));
        verify(nameField().width >= 300);
        for (const part of [nameField(), dialogPart("Enregistrer"), dialogPart("Annuler"), item("Dossier parent")]) {
            const bounds = boundsOf(part);
            verify(bounds.left >= 0 && bounds.right <= 360 && bounds.top >= 0 && bounds.bottom <= 640);
        }
        useInDialog("Annuler");
        use("Importer…");
        dialogPart("Ouvrir");
    }
}
