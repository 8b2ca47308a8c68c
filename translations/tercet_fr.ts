<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>AboutPage</name>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Tercet %1</source>
        <translation>Tercet %1</translation>
    </message>
    <message>
        <source>Three small games that work offline. No ads, no account, no tracking.</source>
        <translation>Trois petits jeux hors ligne. Sans publicité, sans compte, sans pistage.</translation>
    </message>
    <message>
        <source>Tercet is free software: you may share and change it under the GNU General Public License, version 3 or later. It comes with no warranty.</source>
        <translation>Tercet est un logiciel libre&#xa0;: vous pouvez le partager et le modifier selon la Licence publique générale GNU, version 3 ou ultérieure. Il est fourni sans aucune garantie.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>The toolkit · LGPL-3.0</source>
        <translation>La bibliothèque logicielle · LGPL-3.0</translation>
    </message>
    <message>
        <source>The typeface · OFL-1.1</source>
        <translation>La police de caractères · OFL-1.1</translation>
    </message>
    <message>
        <source>English words</source>
        <translation>Mots anglais</translation>
    </message>
    <message>
        <source>Base forms of English words</source>
        <translation>Formes de base des mots anglais</translation>
    </message>
    <message>
        <source>French words · MPL-2.0</source>
        <translation>Mots français · MPL-2.0</translation>
    </message>
    <message>
        <source>How often words are written · GPL-3.0-or-later</source>
        <translation>Fréquence des mots à l’écrit · GPL-3.0-or-later</translation>
    </message>
    <message>
        <source>How often French words are spoken · ODC-BY</source>
        <translation>Fréquence des mots français à l’oral · ODC-BY</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Field</source>
        <translation>Terrain</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Jouer à %1</translation>
    </message>
</context>
<context>
    <name>GuessBoard</name>
    <message>
        <source>Tries</source>
        <translation>Essais</translation>
    </message>
</context>
<context>
    <name>GuessRow</name>
    <message>
        <source>Try %1: %2</source>
        <translation>Essai %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>Your guess: %1</source>
        <translation>Votre proposition&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Compris</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Three small games</source>
        <translation>Trois petits jeux</translation>
    </message>
    <message>
        <source>Proximity</source>
        <translation>Proximité</translation>
    </message>
    <message>
        <source>Make every piece match</source>
        <translation>Mettez tous les pions d’accord</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Find the word in ten tries</source>
        <translation>Trouvez le mot en dix essais</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Frame your units and send them</source>
        <translation>Encadrez vos unités, envoyez-les</translation>
    </message>
</context>
<context>
    <name>LanguageSwitch</name>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
</context>
<context>
    <name>LassoHelp</name>
    <message>
        <source>With a keyboard, the arrows move a cursor, Space starts and ends a frame, Enter sends, and Ctrl+A selects all.</source>
        <translation>Au clavier, les flèches déplacent un curseur, Espace commence et termine un cadre, Entrée envoie et Ctrl+A sélectionne tout.</translation>
    </message>
</context>
<context>
    <name>LassoPage</name>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message numerus="yes">
        <source>Sandbox · %Ln unit(s)</source>
        <translation>
            <numerusform>Bac à sable · %Ln unité</numerusform>
            <numerusform>Bac à sable · %Ln unités</numerusform>
        </translation>
    </message>
    <message>
        <source>Space starts and ends a frame.</source>
        <translation>Espace commence et termine un cadre.</translation>
    </message>
    <message>
        <source>Drag a frame around some units.</source>
        <translation>Tracez un cadre autour des unités.</translation>
    </message>
    <message>
        <source>Enter sends them to the cursor.</source>
        <translation>Entrée les envoie vers le curseur.</translation>
    </message>
    <message>
        <source>Tap where they should go.</source>
        <translation>Touchez leur destination.</translation>
    </message>
    <message>
        <source>Right-click where they should go.</source>
        <translation>Faites un clic droit sur leur destination.</translation>
    </message>
    <message>
        <source>New field</source>
        <translation>Nouveau terrain</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unit(s) selected</source>
        <translation>
            <numerusform>%Ln unité sélectionnée</numerusform>
            <numerusform>%Ln unités sélectionnées</numerusform>
        </translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Aucune</translation>
    </message>
</context>
<context>
    <name>LassoSteps</name>
    <message>
        <source>Drag a frame</source>
        <translation>Tracez un cadre</translation>
    </message>
    <message>
        <source>It selects all it touches.</source>
        <translation>Il sélectionne tout ce qu’il touche.</translation>
    </message>
    <message>
        <source>Every unit that it touches is selected. Shrink it to let some go.</source>
        <translation>Chaque unité qu’il touche est sélectionnée. Réduisez-le pour en relâcher.</translation>
    </message>
    <message>
        <source>Pick one unit</source>
        <translation>Choisissez une unité</translation>
    </message>
    <message>
        <source>Click or tap it.</source>
        <translation>Cliquez dessus ou touchez-la.</translation>
    </message>
    <message>
        <source>Click it, or tap it when nothing is selected.</source>
        <translation>Cliquez dessus, ou touchez-la quand rien n’est sélectionné.</translation>
    </message>
    <message>
        <source>Send them</source>
        <translation>Envoyez-les</translation>
    </message>
    <message>
        <source>Right-click or tap a spot.</source>
        <translation>Faites un clic droit ou touchez un endroit.</translation>
    </message>
    <message>
        <source>Right-click or tap where they should go. They travel there, spread out and rest.</source>
        <translation>Faites un clic droit sur leur destination, ou touchez-la. Elles s’y rendent, s’écartent et s’arrêtent.</translation>
    </message>
</context>
<context>
    <name>LetterKeyboard</name>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Valider</translation>
    </message>
</context>
<context>
    <name>MarkLegend</name>
    <message>
        <source>BLEED</source>
        <extracomment>A five-letter guess whose first letter is correct, fourth elsewhere and fifth absent.</extracomment>
        <translation>MARRE</translation>
    </message>
    <message>
        <source>Green, with a tick</source>
        <translation>Vert, avec une coche</translation>
    </message>
    <message>
        <source>The letter is in the right place.</source>
        <translation>La lettre est à la bonne place.</translation>
    </message>
    <message>
        <source>Yellow, with a ring</source>
        <translation>Jaune, avec un rond</translation>
    </message>
    <message>
        <source>The letter is elsewhere in the word.</source>
        <translation>La lettre est ailleurs dans le mot.</translation>
    </message>
    <message>
        <source>Red, with a cross</source>
        <translation>Rouge, avec une croix</translation>
    </message>
    <message>
        <source>The letter is not in the word.</source>
        <translation>La lettre n’est pas dans le mot.</translation>
    </message>
</context>
<context>
    <name>MarkStyle</name>
    <message>
        <source>%1 absent</source>
        <translation>%1 absent</translation>
    </message>
    <message>
        <source>%1 elsewhere</source>
        <translation>%1 mal placé</translation>
    </message>
    <message>
        <source>%1 correct</source>
        <translation>%1 bien placé</translation>
    </message>
</context>
<context>
    <name>MenuButton</name>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
</context>
<context>
    <name>PageFrame</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
</context>
<context>
    <name>PieceBoard</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Row %1, column %2, also turns its diagonal neighbour</source>
        <translation>Ligne %1, colonne %2, retourne aussi son voisin en diagonale</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Ligne %1, colonne %2</translation>
    </message>
</context>
<context>
    <name>ProximityHelp</name>
    <message>
        <source>Press a piece</source>
        <translation>Appuyez sur un pion</translation>
    </message>
    <message>
        <source>It turns over with its neighbours above, below, left and right. Nothing wraps round the edges.</source>
        <translation>Il se retourne avec ses voisins du haut, du bas, de gauche et de droite. Rien ne passe d’un bord à l’autre.</translation>
    </message>
    <message>
        <source>Mind the corner</source>
        <translation>Attention au coin</translation>
    </message>
    <message>
        <source>The piece with the arrow also turns the one that it points to.</source>
        <translation>Le pion fléché retourne aussi celui qu’il désigne.</translation>
    </message>
    <message>
        <source>Make them all match</source>
        <translation>Rendez-les tous identiques</translation>
    </message>
    <message>
        <source>All plain or all ringed: either side wins.</source>
        <translation>Tous unis ou tous cerclés&#xa0;: les deux faces gagnent.</translation>
    </message>
    <message>
        <source>Hover over a piece, or hold it, to see what will turn; slide off to change your mind. With a keyboard, the arrows move, Space presses, Ctrl+Z undoes and Ctrl+Shift+Z redoes.</source>
        <translation>Survolez un pion ou gardez le doigt dessus pour voir ce qui va se retourner&#xa0;; glissez à côté pour renoncer. Au clavier, les flèches déplacent, Espace appuie, Ctrl+Z annule et Ctrl+Maj+Z rétablit.</translation>
    </message>
</context>
<context>
    <name>ProximityPage</name>
    <message>
        <source>Proximity</source>
        <translation>Proximité</translation>
    </message>
    <message>
        <source>Classic · %1 × %2</source>
        <translation>Classique · %1 × %2</translation>
    </message>
    <message>
        <source>Every piece matches.</source>
        <translation>Tous les pions sont identiques.</translation>
    </message>
    <message>
        <source>Press a piece to turn it and its neighbours. Make them all match.</source>
        <translation>Appuyez sur un pion pour le retourner avec ses voisins. Rendez-les tous identiques.</translation>
    </message>
    <message>
        <source>Either side wins. Try finishing one row at a time.</source>
        <translation>Les deux faces gagnent. Essayez de finir une ligne à la fois.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <comment>follows the number</comment>
        <translation>
            <numerusform>coup</numerusform>
            <numerusform>coups</numerusform>
        </translation>
    </message>
    <message>
        <source>matching</source>
        <translation>identiques</translation>
    </message>
    <message>
        <source>A press turns a cross of five.</source>
        <translation>Un appui retourne cinq pions en croix.</translation>
    </message>
    <message>
        <source>The corner also turns its diagonal.</source>
        <translation>Le coin retourne aussi sa diagonale.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message numerus="yes">
        <source>You won in %n move(s)</source>
        <translation>
            <numerusform>Vous avez gagné en %n coup</numerusform>
            <numerusform>Vous avez gagné en %n coups</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultSheet</name>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Réduire les animations</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>SlimScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Barre de défilement</translation>
    </message>
</context>
<context>
    <name>WordsEmblem</name>
    <message>
        <source>WORD</source>
        <extracomment>Exactly four capitals, shown on the game&apos;s card.</extracomment>
        <translation>MOTS</translation>
    </message>
</context>
<context>
    <name>WordsHelp</name>
    <message>
        <source>Find the secret word in ten tries. Each try must be a real word of the same length. If the secret is BLESS:</source>
        <translation>Trouvez le mot secret en dix essais. Chaque essai doit être un vrai mot de même longueur. Si le secret est MARIN&#xa0;:</translation>
    </message>
    <message>
        <source>Yellow does not count letters: the second E is yellow although BLESS has only one. Accents never matter, and Œ is typed as O and E.</source>
        <translation>Le jaune ne compte pas les lettres&#xa0;: le second R est jaune, bien que MARIN n’en ait qu’un. Les accents ne comptent jamais, et Œ se tape O puis E.</translation>
    </message>
</context>
<context>
    <name>WordsPage</name>
    <message numerus="yes">
        <source>Too short: the word has %n letter(s).</source>
        <translation>
            <numerusform>Trop court&#xa0;: le mot a %n lettre.</numerusform>
            <numerusform>Trop court&#xa0;: le mot a %n lettres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too long: the word has %n letter(s).</source>
        <translation>
            <numerusform>Trop long&#xa0;: le mot a %n lettre.</numerusform>
            <numerusform>Trop long&#xa0;: le mot a %n lettres.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not in the word list.</source>
        <translation>%1 n’est pas dans la liste de mots.</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>Le mot était %1.</translation>
    </message>
    <message>
        <source>This round’s word is French.</source>
        <translation>Le mot de cette partie est français.</translation>
    </message>
    <message>
        <source>This round’s word is English.</source>
        <translation>Le mot de cette partie est anglais.</translation>
    </message>
    <message numerus="yes">
        <source>Type any word of %n letter(s).</source>
        <translation>
            <numerusform>Tapez un mot de %n lettre.</numerusform>
            <numerusform>Tapez un mot de %n lettres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tries left</source>
        <translation>
            <numerusform>Il reste %n essai</numerusform>
            <numerusform>Il reste %n essais</numerusform>
        </translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message numerus="yes">
        <source>Classic · %n letter(s)</source>
        <translation>
            <numerusform>Classique · %n lettre</numerusform>
            <numerusform>Classique · %n lettres</numerusform>
        </translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>letters</source>
        <translation>lettres</translation>
    </message>
    <message>
        <source>tries used</source>
        <translation>essais joués</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message numerus="yes">
        <source>You won in %n tries</source>
        <translation>
            <numerusform>Vous avez gagné en %n essai</numerusform>
            <numerusform>Vous avez gagné en %n essais</numerusform>
        </translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Vous avez perdu</translation>
    </message>
    <message>
        <source>The word was</source>
        <translation>Le mot était</translation>
    </message>
</context>
</TS>
