<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>BackupSheet</name>
    <message numerus="yes">
        <source>Imported, with %Ln new result(s).</source>
        <translation>
            <numerusform>Imported, with %Ln new result.</numerusform>
            <numerusform>Imported, with %Ln new results.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardTips</name>
    <message numerus="yes">
        <source>The last row calls for the %n marked top-row piece(s): press them.</source>
        <translation>
            <numerusform>The last row calls for the marked top-row piece: press it.</numerusform>
            <numerusform>The last row calls for the %n marked top-row pieces: press them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last row calls for top-row column(s) %1: press there.</source>
        <translation>
            <numerusform>The last row calls for top-row column %1: press there.</numerusform>
            <numerusform>The last row calls for top-row columns %1: press there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Press the marked piece. A win is %n press(es) away.</source>
        <translation>
            <numerusform>Press the marked piece. A win is %n press away.</numerusform>
            <numerusform>Press the marked piece. A win is %n presses away.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Press the %n marked piece(s), in any order.</source>
        <translation>
            <numerusform>Press the marked piece.</numerusform>
            <numerusform>Press the %n marked pieces, in any order.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CalendarPage</name>
    <message numerus="yes">
        <source>%n-day streak</source>
        <translation>
            <numerusform>%n-day streak</numerusform>
            <numerusform>%n-day streak</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message numerus="yes">
        <source>Can be won in %n press(es)</source>
        <translation>
            <numerusform>Can be won in %n press</numerusform>
            <numerusform>Can be won in %n presses</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message numerus="yes">
        <source>%n-day streak</source>
        <translation>
            <numerusform>%n-day streak</numerusform>
            <numerusform>%n-day streak</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LassoPage</name>
    <message numerus="yes">
        <source>Sandbox · %Ln unit(s)</source>
        <translation>
            <numerusform>Sandbox · %Ln unit</numerusform>
            <numerusform>Sandbox · %Ln units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unit(s) selected</source>
        <translation>
            <numerusform>%Ln unit selected</numerusform>
            <numerusform>%Ln units selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letter</numerusform>
            <numerusform>%n letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tries</source>
        <translation>
            <numerusform>%n try</numerusform>
            <numerusform>%n tries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProximityPage</name>
    <message numerus="yes">
        <source>move(s)</source>
        <comment>follows the number</comment>
        <translation>
            <numerusform>move</numerusform>
            <numerusform>moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won in %n move(s)</source>
        <translation>
            <numerusform>You won in %n move</numerusform>
            <numerusform>You won in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n move(s), par %2, %3</source>
        <translation>
            <numerusform>%1 in %n move, par %2, %3</numerusform>
            <numerusform>%1 in %n moves, par %2, %3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) out of 3</source>
        <translation>
            <numerusform>%n star out of 3</numerusform>
            <numerusform>%n stars out of 3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Totals</name>
    <message numerus="yes">
        <source>played</source>
        <comment>follows a number of games</comment>
        <translation>
            <numerusform>played</numerusform>
            <numerusform>played</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WordsPage</name>
    <message numerus="yes">
        <source>Too short: the word has %n letter(s).</source>
        <translation>
            <numerusform>Too short: the word has %n letter.</numerusform>
            <numerusform>Too short: the word has %n letters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too long: the word has %n letter(s).</source>
        <translation>
            <numerusform>Too long: the word has %n letter.</numerusform>
            <numerusform>Too long: the word has %n letters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Type any word of %n letter(s).</source>
        <translation>
            <numerusform>Type any word of %n letter.</numerusform>
            <numerusform>Type any word of %n letters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won in %n tries</source>
        <translation>
            <numerusform>You won in %n try</numerusform>
            <numerusform>You won in %n tries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A French word: %n tries left.</source>
        <translation>
            <numerusform>A French word: %n try left.</numerusform>
            <numerusform>A French word: %n tries left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An English word: %n tries left.</source>
        <translation>
            <numerusform>An English word: %n try left.</numerusform>
            <numerusform>An English word: %n tries left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tries left.</source>
        <translation>
            <numerusform>%n try left.</numerusform>
            <numerusform>%n tries left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letter</numerusform>
            <numerusform>%n letters</numerusform>
        </translation>
    </message>
</context>
</TS>
