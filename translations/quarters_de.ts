<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Files</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file ends in the middle of a character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is too large: the limit is %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This key is repeated. Keep only one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An object has more than %1 keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken syntax in line %1: the text ends too early. Is a bracket or a quote missing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken syntax in line %1, at or just before: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is nested more than %1 levels deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown key. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a version number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has the newer format %1, and this version of Quarters reads up to format %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file does not say which game it is for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a text in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a preset: it does not start with {.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a replay, not a preset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This preset is for %1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no preset or file &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>The start at [%1, %2] is inside a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start at [%1, %2] faces a wall.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Inputs</name>
    <message>
        <source>Expected %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tick &quot;%1&quot; is not a whole number from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no seat &quot;%1&quot;: seats count from 1, and this match has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no button &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Casual</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>Classic</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wide open board that wraps at the edges.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no computer player &quot;%2&quot;. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no game &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Replays</name>
    <message>
        <source>The recorded inputs are damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This part of the replay is missing or damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is longer than the %1 hours that a replay can hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replay needs revision %1 of %2, and this version of Quarters has revision %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Quarters replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replay was altered or damaged: its checksum does not match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replay does not check: by %1 the game differs from the one that was recorded.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>at most %n decimal(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a row such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 has the unknown column &quot;%2&quot;. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of rows such as &quot;#..#&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drawing is over %1 cells wide or high, which fits no arena.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1, column %2: a cell is &quot;#&quot; (filled) or &quot;.&quot; (empty).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of cells such as [[3, 4]]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected keys and values between { and }.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; may hold only the letters %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of letters must be from %1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is empty. It needs at least one row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of rows must be from %1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of cells must be from %1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drawing is %1×%2, which does not fit in %3×%4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell [%1, %2] is outside the %3×%4 arena.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of order: it must be greater than the %2 above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of range: it must be from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1, %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Snake</name>
    <message>
        <source>Snake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eat, grow, and keep out of your own way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steer the snake to the fruit. Each one makes it longer, and hitting a wall or your own body ends the game. Two quick turns make a U-turn. The faster you go, the more a fruit scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many cells the arena has from left to right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many cells the arena has from top to bottom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrap at the edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snake leaves at one edge and comes back at the other. Otherwise the edges are solid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growth wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many moves the tail waits after each fruit, which is how much the snake grows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed at the start. A fruit scores the average speed on the way to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moves/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length at the start. What does not fit behind the head grows on the first moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells that the snake must not hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the head starts, heading right. With none, it starts in the centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fruit at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many fruit lie on the board at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed-up per fruit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much faster each fruit makes the snake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fruit goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eating this many wins. With 0, only a full board does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no room for fruit: the snake starts %1 cells long and can reach only %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::Gamepads</name>
    <message>
        <source>Gamepad</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
