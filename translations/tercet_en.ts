<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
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
        <source>%n tries left</source>
        <translation>
            <numerusform>%n try left</numerusform>
            <numerusform>%n tries left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Classic · %n letter(s)</source>
        <translation>
            <numerusform>Classic · %n letter</numerusform>
            <numerusform>Classic · %n letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won in %n tries</source>
        <translation>
            <numerusform>You won in %n try</numerusform>
            <numerusform>You won in %n tries</numerusform>
        </translation>
    </message>
</context>
</TS>
