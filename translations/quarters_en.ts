<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Blockade</name>
    <message numerus="yes">
        <source>move(s)</source>
        <translation>
            <numerusform>move</numerusform>
            <numerusform>moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move(s)/s</source>
        <translation>
            <numerusform>move/s</numerusform>
            <numerusform>moves/s</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message numerus="yes">
        <source>at most %n decimal(s)</source>
        <translation>
            <numerusform>at most %n decimal</numerusform>
            <numerusform>at most %n decimals</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Snake</name>
    <message numerus="yes">
        <source>cell(s)</source>
        <translation>
            <numerusform>cell</numerusform>
            <numerusform>cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <translation>
            <numerusform>move</numerusform>
            <numerusform>moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move(s)/s</source>
        <translation>
            <numerusform>move/s</numerusform>
            <numerusform>moves/s</numerusform>
        </translation>
    </message>
</context>
</TS>
