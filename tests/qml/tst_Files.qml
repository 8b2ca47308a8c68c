import QtQuick
import QtQuick.Templates as T
import Tercet
import Tercet.Testing

// The sheet that picks a file where the system has no dialog.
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

    function listed() {
        return Array.from(item("Folders and files").model);
    }

    function retype(text) {
        keyClick(Qt.Key_A, Qt.ControlModifier);
        type(text);
    }

    function type(text) {
        for (const letter of text)
            Harness.sendKey(window, Qt.Key_unknown, letter);
    }

    function verifySavedAs(path) {
        item("The backup is saved.");
        gone("Parent folder");
        compare(`file://${app.backups.exportedPath}`, `${app.documents}/${path}`);
    }

    function verifyTextStandsOut() {
        settle();
        const texts = dialogParts().filter(each => (each instanceof Text || each instanceof TextInput) && each.text);
        verify(texts.length >= 8);
        for (const text of texts) {
            // No letter reaches this edge.
            const ground = Pictures.pixel(text, Qt.point(text.width / 2, text instanceof Text ? 1 : 4));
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
        item("notes.json");
        verify(/^tercet-[-\d]+$/.test(nameField().selectedText));
        type("50% é#1.2?");
        use("Save");
        verifySavedAs("50% é#1.2?.json");
        use("Import…");
        pickFile("50% é#1.2?.json");
        item("This device already has all");
    }

    function test_theSuggestedNameNeedsNoTyping() {
        begin("mouse");
        openExport();
        const suggested = nameField().text;
        use("Save");
        verifySavedAs(suggested);
    }

    function test_enterSavesAndTheSuffixIsAdded() {
        begin("keyboard");
        openExport();
        keyClick(Qt.Key_A, Qt.ControlModifier);
        keyClick(Qt.Key_Delete);
        verify(!item("Save").enabled);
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
        item("c.json");
        use("Parent folder");
        item("b.json");
        compare(nameField().text, "mine.json");
        tabTo(nameField());
        use("Save");
        verifySavedAs("zoo/mine.json");
    }

    function test_aFolderMayHaveAnyName() {
        const folder = "été #1.2 %41?";
        begin("mouse");
        Harness.addDocuments([`${folder}/`, `${folder}/a.txt`]);
        openExport();
        pickFile(folder);
        compare(listed(), ["a.txt"]);
        tabTo(nameField());
        retype(":là %20");
        use("Save");
        verifySavedAs(`${folder}/:là %20.json`);
        use("Export…");
        compare(listed(), [":là %20.json", "a.txt"]);
    }

    function test_theWayUpEndsAtTheRoot() {
        begin("keyboard");
        openExport();
        retype("/");
        keyClick(Qt.Key_Return);
        use("Parent folder");
        use("Parent folder");
        verify(dialogParts().some(each => each.text === "/"));
    }

    function test_foldersComeFirstThenFilesOfTheKindWanted() {
        begin("mouse");
        Harness.addDocuments(["a.txt", "c.JSON", "b.json", "zoo/", ".hidden"]);
        openExport();
        compare(listed(), ["zoo", "b.json", "c.JSON", "a.txt"]);
        pickFile("zoo");
        item("Nothing to show in this folder.");
    }

    function test_theFieldShowsWhatSaveWillWrite() {
        begin("mouse");
        Harness.addDocuments(["a.json", "b.json"], "notes");
        openExport();
        type("mine");
        pickFile("b.json");
        compare(nameField().text, "b.json");
        use("Save");
        item("Another file has that name");
        use("Export…");
        retype("x/y");
        use("Save");
        item("The backup cannot be written there.");
    }

    function test_itAsksBeforeItReplacesAFile_data() {
        return devices();
    }

    function test_itAsksBeforeItReplacesAFile(data) {
        const question = "“mine.json” already exists. Replace it?";
        begin(data.tag);
        Harness.addDocuments(["art/", "mine.json"]);
        const sheet = Qt.createComponent("qrc:/qt/qml/Tercet/FileSheet.qml").createObject(window.navigator, {
            title: "Tercet",
            folder: app.documents,
            suggestedName: "new.json",
            suffix: "json"
        });
        const chosen = [];
        sheet.chosen.connect(file => chosen.push(`${file}`));
        window.navigator.present(sheet);
        item("Parent folder");
        tabTo(nameField());
        retype("mine");
        // The answer holds for one name in one folder.
        for (const change of [() => retype("mine"), () => pickFile("art")]) {
            use("Save");
            item(question);
            change();
            gone(question);
        }
        ["Parent folder", "Save", "Replace"].forEach(use);
        compare(chosen, [`${app.documents}/mine.json`]);
    }

    function test_exportReplacesItsOwnBackupUnasked() {
        begin("mouse");
        useMenu("Backup");
        for (let time = 0; time < 2; ++time) {
            use("Export…");
            retype("mine");
            use("Save");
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
            retype("full.json");
            use("Save");
            item("That backup holds something");
            compare(Harness.read(file), before);
            use(choice);
            gone(choice);
        };
        useMenu("Backup");
        answer("Keep that backup");
        gone("That backup holds something");
        compare(Harness.read(file), before);
        answer("Replace it");
        verifySavedAs("full.json");
        verify(Harness.read(file).length < before.length / 2);
        keyClick(Qt.Key_Escape);
        gone("Export…");
    }

    function test_aWholePathIsTyped() {
        const typePath = path => {
            tabTo(nameField());
            keyClick(Qt.Key_A, Qt.ControlModifier);
            enterWord(`${app.documents}/${path}`.replace("file://", ""));
        };
        begin("keyboard");
        Harness.addDocuments(["art/"]);
        openExport();
        typePath("art/mine");
        verifySavedAs("art/mine.json");
        use("Import…");
        typePath("art/yours.json");
        item("No file has that name.");
        typePath("art/mine.json");
        item("This device already has all");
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
        const round = [item("Cancel"), nameField(), item("Parent folder"), item("Folders and files")];
        round.forEach(tabTo);
        keyClick(Qt.Key_Down);
        round.forEach(tabTo);
        keyClick(Qt.Key_Escape);
        tryVerify(() => item(button.tag).activeFocus);
    }

    function test_cancellingClosesOnlyTheDialog() {
        begin("mouse");
        const ways = [() => use("Cancel"), () => keyClick(Qt.Key_Escape)];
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
        item("a.json");
        verify(contrast(nameField().selectedTextColor, nameField().selectionColor) >= 4.5);
        keyClick(Qt.Key_End);
        verifyTextStandsOut();
        keyClick(Qt.Key_Escape);
        use("Import…");
        tabTo(nameField());
        enterWord("none");
        item("No file has that name.");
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
        verify(nameField().width >= 300);
        for (const part of [nameField(), item("Enregistrer"), item("Annuler"), item("Dossier parent")]) {
            const bounds = boundsOf(part);
            verify(bounds.left >= 0 && bounds.right <= 360 && bounds.top >= 0 && bounds.bottom <= 640);
        }
        use("Annuler");
        use("Importer…");
        item("Ouvrir");
    }
}
