import QtQuick
import Tercet
import Tercet.Testing

// A teacher's whole job, by finger and in French. Only text fields take keys.
PlayerCase {
    readonly property var answers: ("maison ecole ete pate pate arcenciel aujourdhui jardin coeur bibliotheque " //
        + "foret garcon nid cheval pomme chateau lundi hiver noel zorglub").split(" ")

    name: "Packs"
    device: "touch"

    function moveTo(folder) {
        closeWindow();
        app = Harness.restartOn(folder);
        app.language.choose("fr");
        app.settings.reduceMotion = true;
        openWindow();
        resize(360, 640);
    }

    function fill(field, text) {
        use(field);
        keySequence(StandardKey.SelectAll);
        text.split("").forEach(letter => Harness.sendKey(window, letter.toUpperCase().charCodeAt(0), letter));
    }

    function scrollTo(name) {
        for (let count = 0; !shows(name) || shownBoundsOf(item(name)).height < item(name).height - 1; ++count) {
            verify(count < 30, `"${name}" never comes into view`);
            const moving = () => descendants(window.contentItem.parent).some(each => each.moving);
            touch("press", window.contentItem, 180, 480);
            for (let y = 470; y >= 380; y -= 10) {
                touch("move", window.contentItem, 180, y);
                settle();
            }
            wait(120);
            touch("release", window.contentItem, 180, 380);
            tryVerify(() => !moving());
        }
    }

    function tapWord(word) {
        const keys = descendants(item("Clavier")).filter(each => each instanceof LetterKey);
        for (const text of [...word.toUpperCase(), "Valider"])
            point(window.contentItem, centreOf(keys.find(key => key.text === text)));
    }

    function playAs(player, invitation, missed) {
        moveTo(player);
        Harness.setClipboard(invitation);
        useMenu("Ouvrir un code");
        use("Coller et ouvrir");
        item("La ___ a un toit rouge.");
        answers.forEach((word, place) => {
            compare(window.navigator.currentItem.title, `Mot ${place + 1} sur 20`);
            if (missed.includes(word))
                useMenu("Abandonner");
            else
                tapWord(word);
            if (word === "arcenciel")
                item("arc-en-ciel");
            if (place < 19)
                use("Mot suivant");
            if (place === 9) {
                moveTo(player);
                use("Continuer la partie de Mots");
            }
        });
        item(`${20 - missed.length} réussis sur 20`);
        use("Envoyer mon résultat");
        fill("Votre nom", player);
        use("Copier mon résultat");
        return Harness.clipboard();
    }

    function test_aListGoesToAClassAndBack() {
        moveTo("teacher");
        Harness.copyToDocuments(Qt.resolvedUrl("../samples/tables/semaine-3.csv"));
        ["Tous les modes de Mots", "Vos listes de mots", "Ouvrir un fichier…"].forEach(use);
        pickFile("semaine-3.csv");
        item("20 mots retenus");
        item("À apprendre: maison, école, été");
        use("Ajouter");
        use("Modifier semaine-3");
        scrollTo("8. jardain");
        use("8. jardain");
        fill("Mot", "jardin");
        ["Enregistrer", "Envoyer", "Créer le paquet", "Copier le code"].forEach(use);
        const invitation = Harness.clipboard();

        const fromLea = playAs("Léa", invitation, ["chateau"]);
        const fromTom = playAs("Tom", invitation, ["jardin", "chateau"]);

        moveTo("teacher");
        Harness.setClipboard(`Bonjour madame,\n${fromLea}\nDe : Tom\n> ${fromTom}\n${fromLea}`);
        ["Tous les modes de Mots", "Vos listes de mots", "Paquet", "Résultats de la classe", "Coller"].forEach(use);
        item("2 nouveaux résultats. 1 déjà compté.");
        item("Les plus durs\u00A0: château (2), jardin (1)");
        item("Léa, 19 sur 20, Manqués\u00A0: château");
        item("Tom, 18 sur 20, Manqués\u00A0: jardin, château");
    }

    function test_backFromAPackThatWasTriedLeadsThroughPagesThatWork() {
        moveTo("teacher");
        Harness.setClipboard("maison\njardin\nécole");
        ["Tous les modes de Mots", "Vos listes de mots", "Coller", "Ajouter", "Envoyer" //
            , "Créer le paquet", "Le jouer", "Retour", "Résultats de la classe", "Retour", "Retour"].forEach(use);
        compare(window.navigator.currentItem.title, "Vos listes de mots");
        use("Retour");
        compare(window.navigator.depth, 1);
    }

    function test_accentsAreChosenByKeyboardAndTwelveLettersFit() {
        device = "keyboard";
        resize(320, 568);
        app.openCode(Harness.packCode("bibliothèque\nété", true));
        enterWord("bibliotheque");
        settle();
        const row = boundsOf(item("Try 1"));
        verify(row.left >= 0 && row.right <= 320);
        use("Letter 9: e");
        use("Letter 9: é");
        use("Check the accents");
        item("Well done: “bibliothèque”.");
        keyClick(Qt.Key_Return);
        enterWord("ete");
        use("Check the accents");
        item("1 of 2 right");
        use("A second go at 1 word");
        compare(window.navigator.currentItem.title, "Word 1 of 1");
        device = "touch";
    }
}
