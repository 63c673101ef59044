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
    <message numerus="yes">
        <source>%n defeat(s)</source>
        <translation>
            <numerusform>%n defeat</numerusform>
            <numerusform>%n defeats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stored replay(s) cannot be played because of damage. Import a whole copy, or delete the entry.</source>
        <translation>
            <numerusform>%n stored replay cannot be played because of damage. Import a whole copy, or delete the entry.</numerusform>
            <numerusform>%n stored replays cannot be played because of damage. Import a whole copy, or delete the entry.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored %n damaged replay(s) from a backup.</source>
        <translation>
            <numerusform>Restored %n damaged replay from a backup.</numerusform>
            <numerusform>Restored %n damaged replays from a backup.</numerusform>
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
<context>
    <name>Tetris</name>
    <message numerus="yes">
        <source>%n row(s) left</source>
        <translation>
            <numerusform>%n row left</numerusform>
            <numerusform>%n rows left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 / %n line(s)</source>
        <translation>
            <numerusform>%1 / %n line</numerusform>
            <numerusform>%1 / %n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This cannot be won: the piece limit allows at most %n line(s).</source>
        <translation>
            <numerusform>This cannot be won: the piece limit allows at most %n line.</numerusform>
            <numerusform>This cannot be won: the piece limit allows at most %n lines.</numerusform>
        </translation>
    </message>
</context>
</TS>
