import QtQuick
import Tercet.Testing

AppCase {
    name: "Words"
    startGame: "words"

    function test_aTryIsMarkedAndNamed() {
        Harness.dealWord("bless", "en");
        enterWord("bleed");
        item("Try 1: B correct, L correct, E correct, E elsewhere, D absent");
        enterWord("sable");
        for (const key of ["B correct", "S elsewhere", "D absent"])
            item(key);
    }

    function test_aNewcomerIsToldWhyARepeatedLetterIsMarkedTwice() {
        Harness.dealWord("bless", "en");
        enterWord("bleed");
        item("Every E that you type is marked");
        tryVerify(() => item("Game").Accessible.description.includes("Every E that you type"));
        enterWord("class");
        gone("Every ");
    }

    function test_theScreenKeyboardPlaysToAWin() {
        Harness.dealWord("bless", "en");
        tap("B");
        click("X");
        tap("Erase");
        click("L");
        AccessTree.pressAction(item("E"));
        mouseDoubleClickSequence(item("S"));
        tap("Enter");
        verify(!overlap(item("You won in 1 try").parent, item("Tries")));
    }

    function test_aRefusalSaysWhy() {
        Harness.dealWord("bless", "en");
        enterWord("zzz");
        item("Too short: the word has 5 letters.");
        enterWord("zz");
        item("ZZZZZ is not in the word list.");
        keyClick("a");
        compare(words.guesses.draft, "ZZZZZ");
        tryCompare(item("Game").Accessible, "description", "Too long: the word has 5 letters.");
        words.guesses.suggest("crane");
        enterWord("");
        enterWord("crane");
        item("You have already tried CRANE.");
        compare(words.guesses.played, 1);
    }

    function test_deadKeysAndAccentsAreOneLetter() {
        Harness.dealWord("fenêtre", "fr");
        Harness.sendKey(window, Qt.Key_Dead_Circumflex, "^");
        keyClick("e");
        Harness.sendKey(window, Qt.Key_Dead_Diaeresis, "");
        Harness.sendKey(window, Qt.Key_Idiaeresis, "ï");
        Harness.sendKey(window, Qt.Key_Egrave, "È", Qt.ShiftModifier);
        Harness.sendKey(window, 0x152, "œ", Qt.ControlModifier | Qt.AltModifier);
        keyClick(Qt.Key_C, Qt.ControlModifier);
        keyClick("4");
        compare(words.guesses.draft, "EIEOE");
    }

    function test_aLossRevealsTheWordWithItsAccents() {
        resize(740, 360);
        Harness.dealWord("école", "fr");
        for (const word of "poule table chien lundi vache rouge titre tigre nuage pomme".split(" ")) {
            settle();
            const row = boundsOf(item("Your guess"));
            const view = boundsOf(item("Tries"));
            verify(row.top >= view.top && row.bottom <= view.bottom, `${word} is in view`);
            enterWord(word);
        }
        item("You lost");
        item("école, nom féminin, Lieu");
        settle();
        enterWord("poule");
        item("You lost");
        click("Play again");
        gone("You lost");
        compare(words.guesses.played, 0);
    }

    function test_theKeyboardFollowsTheLanguage() {
        verify(boundsOf(item("Q")).y < boundsOf(item("A")).y);
        app.language.choose("fr");
        settle();
        verify(boundsOf(item("A")).y < boundsOf(item("Q")).y);
    }

    function test_tenRowsAndTheKeyboardFitATallPhone() {
        resize(412, 892);
        compare(item("Tries").contentHeight, item("Tries").height);
        verify(!overlap(item("Tries"), item("Keyboard")));
    }

    function test_typingGoesOnAfterASheet() {
        keyClick(Qt.Key_F1);
        item("Got it");
        keyClick("a");
        keyClick(Qt.Key_Escape);
        gone("Got it");
        keyClick("b");
        compare(words.guesses.draft, "B");
    }
}
