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
    <message numerus="yes">
        <source>Win %n round(s)</source>
        <translation>
            <numerusform>Win %n round</numerusform>
            <numerusform>Win %n rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Flyers</name>
    <message numerus="yes">
        <source>Clear %n wave(s)</source>
        <translation>
            <numerusform>Clear %n wave</numerusform>
            <numerusform>Clear %n waves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 / %n wave(s)</source>
        <translation>
            <numerusform>%1 / %n wave</numerusform>
            <numerusform>%1 / %n waves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message numerus="yes">
        <source>The arena has no room for %n player(s) to start.</source>
        <translation>
            <numerusform>The arena has no room for %n player to start.</numerusform>
            <numerusform>The arena has no room for %n players to start.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message numerus="yes">
        <source>There is no such page: this has %n page(s).</source>
        <translation>
            <numerusform>There is no such page: this has %n page.</numerusform>
            <numerusform>There is no such page: this has %n pages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n blank line(s).</source>
        <translation>
            <numerusform>Left out: %n blank line.</numerusform>
            <numerusform>Left out: %n blank lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) cannot be played, and stayed out.</source>
        <translation>
            <numerusform>%n level cannot be played, and stayed out.</numerusform>
            <numerusform>%n levels cannot be played, and stayed out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n level(s) to your presets.</source>
        <translation>
            <numerusform>Added %n level to your presets.</numerusform>
            <numerusform>Added %n levels to your presets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You had %n level(s) already.</source>
        <translation>
            <numerusform>You had %n level already.</numerusform>
            <numerusform>You had %n levels already.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Logic</name>
    <message numerus="yes">
        <source>cell(s)</source>
        <translation>
            <numerusform>cell</numerusform>
            <numerusform>cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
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
    <name>Names</name>
    <message numerus="yes">
        <source>The layer &quot;%1&quot; loses %n thing(s).</source>
        <translation>
            <numerusform>The layer &quot;%1&quot; loses %n thing.</numerusform>
            <numerusform>The layer &quot;%1&quot; loses %n things.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is used in %n more place(s).</source>
        <translation>
            <numerusform>It is used in %n more place.</numerusform>
            <numerusform>It is used in %n more places.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Streak: %n day</numerusform>
            <numerusform>Streak: %n days</numerusform>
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
    <message numerus="yes">
        <source>%n game(s) could not be saved.</source>
        <translation>
            <numerusform>%n game could not be saved.</numerusform>
            <numerusform>%n games could not be saved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End %n kept game(s) for good?</source>
        <translation>
            <numerusform>End %n kept game for good?</numerusform>
            <numerusform>End %n kept games for good?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stored result(s) may be wrong because of damage. Import the replay again, continue the game, or delete the entry.</source>
        <translation>
            <numerusform>%n stored result may be wrong because of damage. Import the replay again, continue the game, or delete the entry.</numerusform>
            <numerusform>%n stored results may be wrong because of damage. Import the replay again, continue the game, or delete the entry.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored %n damaged result(s) from a backup.</source>
        <translation>
            <numerusform>Restored %n damaged result from a backup.</numerusform>
            <numerusform>Restored %n damaged results from a backup.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message numerus="yes">
        <source>… and %n more action(s)</source>
        <translation>
            <numerusform>… and %n more action</numerusform>
            <numerusform>… and %n more actions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a table of %n row(s)</source>
        <translation>
            <numerusform>a table of %n row</numerusform>
            <numerusform>a table of %n rows</numerusform>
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
    <message numerus="yes">
        <source>This goal is never reached: the level has only %n placed fruit(s).</source>
        <translation>
            <numerusform>This goal is never reached: the level has only %n placed fruit.</numerusform>
            <numerusform>This goal is never reached: the level has only %n placed fruits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This goal is out of reach: the snake fills the board after about %n fruit(s).</source>
        <translation>
            <numerusform>This goal is out of reach: the snake fills the board after about %n fruit.</numerusform>
            <numerusform>This goal is out of reach: the snake fills the board after about %n fruits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat %n fruit(s)</source>
        <translation>
            <numerusform>Eat %n fruit</numerusform>
            <numerusform>Eat %n fruits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 / %n fruit(s)</source>
        <translation>
            <numerusform>%1 / %n fruit</numerusform>
            <numerusform>%1 / %n fruits</numerusform>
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
    <message numerus="yes">
        <source>Left out: %n full row(s).</source>
        <translation>
            <numerusform>Left out: %n full row.</numerusform>
            <numerusform>Left out: %n full rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 / %n T-spin(s)</source>
        <translation>
            <numerusform>%1 / %n T-spin</numerusform>
            <numerusform>%1 / %n T-spins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This cannot be won: the pieces allow at most %n T-spin(s).</source>
        <translation>
            <numerusform>This cannot be won: the pieces allow at most %n T-spin.</numerusform>
            <numerusform>This cannot be won: the pieces allow at most %n T-spins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n T-spin(s)</source>
        <translation>
            <numerusform>%n T-spin</numerusform>
            <numerusform>%n T-spins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place %n piece(s)</source>
        <translation>
            <numerusform>Place %n piece</numerusform>
            <numerusform>Place %n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %1 with %n piece(s)</source>
        <translation>
            <numerusform>Clear %1 with %n piece</numerusform>
            <numerusform>Clear %1 with %n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n round(s)</source>
        <translation>
            <numerusform>Win %n round</numerusform>
            <numerusform>Win %n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) of garbage</source>
        <translation>
            <numerusform>%n row of garbage</numerusform>
            <numerusform>%n rows of garbage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 before %n finesse fault(s)</source>
        <translation>
            <numerusform>%1 before %n finesse fault</numerusform>
            <numerusform>%1 before %n finesse faults</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>piece(s)</source>
        <translation>
            <numerusform>piece</numerusform>
            <numerusform>pieces</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quarters::CupPage</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quarters::Hints</name>
    <message numerus="yes">
        <source>This position is lost. Undo %n move(s).</source>
        <translation>
            <numerusform>This position is lost. Undo %n move.</numerusform>
            <numerusform>This position is lost. Undo %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quarters::LegendDialog</name>
    <message numerus="yes">
        <source>%1 in %n cell(s)</source>
        <translation>
            <numerusform>%1 in %n cell</numerusform>
            <numerusform>%1 in %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose a meaning for %n more character(s).</source>
        <translation>
            <numerusform>Choose a meaning for %n more character.</numerusform>
            <numerusform>Choose a meaning for %n more characters.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quarters::PartyPage</name>
    <message numerus="yes">
        <source>This has room for %n player(s), so the last to join will watch.</source>
        <translation>
            <numerusform>This has room for %n player, so the last to join will watch.</numerusform>
            <numerusform>This has room for %n players, so the last to join will watch.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quarters::SolveView</name>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It found %n cheap way(s) to win.</source>
        <translation>
            <numerusform>It found %n cheap way to win.</numerusform>
            <numerusform>It found %n cheap ways to win.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quarters::TeamCountBox</name>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n team</numerusform>
            <numerusform>%n teams</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quarters::TimelinePane</name>
    <message numerus="yes">
        <source>%n sentence(s) never fired.</source>
        <translation>
            <numerusform>%n sentence never fired.</numerusform>
            <numerusform>%n sentences never fired.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quarters::TrialReport</name>
    <message numerus="yes">
        <source>The share may be off by %n point(s).</source>
        <translation>
            <numerusform>The share may be off by %n point.</numerusform>
            <numerusform>The share may be off by %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quarters::TrialView</name>
    <message numerus="yes">
        <source>The trial may take up to %n minute(s).</source>
        <translation>
            <numerusform>The trial may take up to %n minute.</numerusform>
            <numerusform>The trial may take up to %n minutes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quarters::WorldsPage</name>
    <message numerus="yes">
        <source>Every level is won. Do better on %n level(s), and this trophy gets better too.</source>
        <translation>
            <numerusform>Every level is won. Do better on %n level, and this trophy gets better too.</numerusform>
            <numerusform>Every level is won. Do better on %n levels, and this trophy gets better too.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quarters::lan::JoinPage</name>
    <message numerus="yes">
        <source>%1  ·  %n player(s), playing</source>
        <translation>
            <numerusform>%1  ·  %n player, playing</numerusform>
            <numerusform>%1  ·  %n players, playing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1  ·  %n player(s), between matches</source>
        <translation>
            <numerusform>%1  ·  %n player, between matches</numerusform>
            <numerusform>%1  ·  %n players, between matches</numerusform>
        </translation>
    </message>
</context>
</TS>
