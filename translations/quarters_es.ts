<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Asteroids</name>
    <message>
        <source>Asteroids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break the rocks before they break you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn, thrust and fire. Rocks split when hit, and the smaller they are, the more they score. Beware of the small saucer: it aims. Hyperspace gets you out of trouble, but not always in one piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hyperspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>px/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One row a wave. The last row repeats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many rocks arrive. With 0, only saucers come.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast the rocks fly when they arrive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 is small, 2 medium and 3 large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free ship every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points that earn another ship. With 0, none do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>px</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of the field. A large rock is 96 across.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height of the field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed-up per split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much faster the halves of a rock fly, on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small saucers from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From this score on, saucers are small and take aim.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ramming scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the ship crashes into scores as if it had been shot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast the ship turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much speed a second of thrust adds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How quickly the ship loses speed. With 0, it coasts for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ship goes no faster than this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missiles aloft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of the ship&apos;s missiles can fly at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missile speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ship&apos;s own speed is added to this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missile life</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a missile flies if it hits nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ship can jump to a random place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recharge time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wait between two jumps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance that a jump destroys the ship. Each rock lowers it, to nothing at 18 rocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts charged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new ship can jump at once.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Blockade</name>
    <message>
        <source>The board must show player %1 once, not %2 times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board ends after %1 of its %2 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board starts with its width and height, each from 1 to %1, not with &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 of the board may hold only #, 1, 2 and spaces, but is &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 of the board must be %2 cells wide, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has more than its %1 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blockade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall in your rival before your rival walls in you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two snakes grow and never stop. Whoever hits a wall or a snake loses the round, and crashing together is a draw. Cut your rival off, then make your own room last.</source>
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
        <source>Turn left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %1 wins the round</source>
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
        <source>Match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grow every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many moves a snake takes to grow by one cell. Above 1, its tail follows it.</source>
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
        <source>How fast both snakes go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moves/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning this many rounds wins the match. As many drawn rounds end it as it stands.</source>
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
        <source>Cells that the snakes must not hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where players 1 and 2 start. With one cell, player 2 starts opposite it. With none, they start in opposite quarters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both players would start at [%1, %2].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four keys that point the way, or two that turn the snake to its own left and right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has too many decimals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is too long to be a table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no table to paste.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 has more columns than fit here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer never lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About as hard as the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About twice as hard as the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About half as hard as the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Much harder than the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Much easier than the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1 times as hard as the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1 times as easy as the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two seats are about even.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1 has the advantage.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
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
    <message>
        <source>The draft holds no rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot keep a draft in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot move %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A preset needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a preset called &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is read-only. Save a copy instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is neither a preset nor a replay.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Flyers</name>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players take turns. With 0, the game shows its attract screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attract screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many lives each player starts with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wave that the game starts with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saucer every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wait for the next saucer. With 0, none comes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game over</source>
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
    <name>Invaders</name>
    <message>
        <source>Space Invaders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the line. They only get faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide the cannon and shoot every invader before one lands. Only one shot flies at a time, so aim. The shields wear away, and the saucer is worth up to 300 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They have landed!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One row a wave. After the last, they repeat from the second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many steps lower the invaders start. At 11 they would have landed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many pixels an invader moves in one step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the invaders fire. With 0, they never do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus life at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score that earns the one bonus life. With 0, none does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many shields there are to hide under.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renew shields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each wave starts with whole shields.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannon speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many pixels the cannon moves in a sixtieth of a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shots aloft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of the cannon&apos;s shots can fly at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invaders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the invaders stand. The higher rows score more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formation is empty. It needs at least one invader.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lan</name>
    <message>
        <source>The other computer sent rules that cannot be played. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program at that address is not Quarters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a port: it must be from 1 to 65535.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name or address of a computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be played over the LAN with these rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an IP address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of reach, because LAN play is confined to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port %1 is already in use on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network cannot be used at %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other computer pressed a button that is not its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other player has left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That game is full: it already has two players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other computer has a different version of Quarters. Install the same on both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two computers no longer show the same game, so the match was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection was closed because a message could not be understood.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other computer sent a message out of turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other computer sent too much.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Casual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cautious</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smart</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>Classic</source>
        <extracomment>The name of a preset for asteroids.
----------
The name of a preset for blockade.
----------
The name of a preset for invaders.
----------
The name of a preset for snake.
----------
The name of a preset for tetris.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wide open board that wraps at the edges.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arcade 1979</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three ships, short-lived missiles, and hyperspace as often as you dare.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attract screen</source>
        <extracomment>The name of a preset for asteroids.
----------
The name of a preset for invaders.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody plays: rocks drift, and a saucer comes by.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four ships against ever larger waves.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jeffries</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ron Jeffries&apos; figures: a slow ship, slow missiles and no drag.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saucer practice</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rocks, only saucers.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swarm</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hundreds of slow rocks, and missiles to match.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players</source>
        <extracomment>The name of a preset for asteroids.
----------
The name of a preset for invaders.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take turns on one field. The higher score wins.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An open arena, trails that stay, and first to three rounds.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four rooms</source>
        <extracomment>The name of a preset for blockade.
----------
The name of a preset for snake.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four rooms round a crossing. Take two of them and lock a third.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pillars</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every gap between two pillars is a door that you can shut.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four hooked walls make pockets that are easy to enter and hard to leave.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow duel</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tiny board at a walking pace, where every cell counts.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speedway</source>
        <extracomment>The name of a preset for blockade.
----------
The name of a preset for snake.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long lanes at high speed, with few places to change them.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sprint</source>
        <extracomment>The name of a preset for blockade.
----------
The name of a preset for tetris.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small, fast arena. Rounds last seconds, so it is first to five.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tail chase</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snakes grow slowly and their tails follow, so no wall lasts.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrowhead</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Few invaders, so they are fast from the first step.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody plays: a robot works the cannon.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figures of 1978.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last stand</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One life, and seven shields that are never repaired.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cover</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No shields and heavy fire: keep moving.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rapid fire</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quick cannon and three shots aloft, against six fast rows.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take turns, each against your own invaders.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four rooms around a hall, with doors that lead out at one edge and in at the other.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glutton</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every fruit adds forty cells, so your own body soon becomes the maze.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find your way through three rings of walls to twenty fruit.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orchard</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fruit lies everywhere between the trees. Gather a hundred to win.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pocket</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small, slow board with solid edges. Can you fill it?</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An oval track where every fruit makes you faster.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plain game: 100 points a line, until a piece rests in the top row.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dig</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dig through ten rows of garbage against the clock.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marathon</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear 150 lines as the pieces fall faster and faster.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A puzzle: empty the well with five pieces.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retro</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NES speeds and scoring, with no kicks, hold or lock delay.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear 40 lines against the clock.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T-spin drill</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A puzzle: lower each T with Down, then turn it under the overhang.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ultra</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score all you can in three minutes.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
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
    <message>
        <source>A replay can hold at most %1 button events in one tick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replay is cut short or damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replay is too much work: checking it would take over %1 seconds.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %1 wins!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You lose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time played: %1</source>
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
    <name>Scores</name>
    <message>
        <source>Custom rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A score of 0 is not entered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a finished race is entered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a finished match is entered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder is read-only or the disk is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is from a newer version of Quarters, so it is left untouched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program is using it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scores database was damaged and is set aside as %1. There was no good backup, so the leaderboard starts afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scores database was damaged and is set aside as %1. The backup of %2 is restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That entry has been deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That game was too long for a replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 won, %2 drawn, %3 lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ordinary games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard rules.</source>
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
    <name>Tetris</name>
    <message>
        <source>Tetris</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn, drop, and leave no gaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move and turn the falling pieces to fill whole rows, which then vanish. The game ends when the stack reaches the top. The four arrows are all you need. Four rows at once, T-spins and clears in a row score the most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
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
        <source>Turn clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn anticlockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long Left or Right is held before the piece starts to slide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat rate (ARR)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time for each column while the piece slides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft-drop delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long Down is held before it moves more than one row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft-drop speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time for each row while Down is held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mini T-spin single</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mini T-spin double</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows to dig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well and speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many columns the well has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many rows the well has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One row for each level: when it begins, and how fast pieces fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lines or the score at which the level begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time per row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a piece takes to fall one row. With 0, it does not fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels go by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the speed levels count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play stays at this level until a later one begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clearing this many lines wins. With 0, play is endless.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dig to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clearing every row that was there at the start wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ends after this time. Without a goal, lasting so long wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ends after this many pieces. Without a goal, lasting so long wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How high the stack may grow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No room for a piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece in the top row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modern rewards spins and chains, NES rewards four lines at once, and flat gives 100 a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the leaderboard compares. Time counts only where there is a goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dealing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bag deals all seven shapes before any comes again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bag of seven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previews</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of the next pieces are shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece can be put aside for later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An outline shows where the piece will land.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece with no room to turn shifts to where it fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a piece that has landed becomes part of the stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the lock delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the next fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a piece that has landed can still be moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock resets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often a move or a turn restarts the lock delay on one row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells that are filled at the start. The drawing rests on the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Garbage rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows with one random gap each, laid under the start board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first pieces, as letters such as TIO. Random ones follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first level must begin at 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no level %1: the speed levels end at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 from the floor is full. Leave a gap in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The well has room for at most %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::Arcade</name>
    <message>
        <source>The language will change when Quarters next starts.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::Controls</name>
    <message>
        <source>Player %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::EditingFeature</name>
    <message>
        <source>&amp;Editor</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::EditorStage</name>
    <message>
        <source>Views of the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trial</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::GameCards</name>
    <message>
        <source>Left and Right choose a game, Up and Down a preset. Enter plays.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::GameSection</name>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options apply from the next game.</source>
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
<context>
    <name>quarters::GeneralSection</name>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduce flashing and shaking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gamepads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the leaderboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::GridPainter</name>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangle; solid with Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror left and right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror top and bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point symmetry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right button erases. Keys: arrows move, Space draws, Delete erases.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::HelpPage</name>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In every game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::KeyButton</name>
    <message>
        <source>Press a key</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::KeyTable</name>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a key to change it. Delete removes a second key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (player %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does more than one thing: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this game, %1 no longer works as “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::LanFeature</name>
    <message>
        <source>Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::LeaderboardFeature</name>
    <message>
        <source>&amp;Leaderboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export all scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That game is already on the leaderboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::LeaderboardPage</name>
    <message>
        <source>The scores cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This version of Quarters cannot play these rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scores here yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first place is free. Press Enter to play these rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this match of %1 against %2, with its replay?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the result %1 of %2, with its replay?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play these rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a replay…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export this replay…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export all scores as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import and export</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::Lobby</name>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (broken)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::LobbyScores</name>
    <message>
        <source>Another window has taken up that game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That game cannot be continued, so its score so far is entered.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::PlacingForm</name>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new best! Place 1 of %L1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::PlayPage</name>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::Playfield</name>
    <message>
        <source>Playfield</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::PreferencesFeature</name>
    <message>
        <source>&amp;Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %1 has a gamepad: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %1&apos;s gamepad is unplugged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::PresetBar</name>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Res&amp;tore a deleted preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (broken)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::PresetCommands</name>
    <message>
        <source>Cannot open %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preset was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preset was not deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted &quot;%1&quot;. The preset menu can restore it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preset was not restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added &quot;%1&quot; to your presets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1. To open it, drop it on the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draft of unsaved changes could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A built-in preset has that name. Choose another:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::Preview</name>
    <message>
        <source>Let the computer play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preview waits until the problems are mended.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::Questions</name>
    <message>
        <source>Save your changes to &quot;%1&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your changes to &quot;%1&quot; cannot be saved until their problems are mended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You already have a preset called &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quarters ended with unsaved changes to the %1 preset &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presets (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the preset</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::ReplayPage</name>
    <message>
        <source>Add to leaderboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One frame back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One frame on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the replay…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot play the replay &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::ResultPlot</name>
    <message>
        <source>%1: wins less losses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 over time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::RuleRow</name>
    <message>
        <source>Reset %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep equal to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::RulesDocument</name>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::RulesPane</name>
    <message>
        <source>Test play (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the computer play these rules many times, to see how hard they are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, for test plays only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend this to play or save: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at a rule to see what it does.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::Scorekeeper</name>
    <message>
        <source>The game is not saved yet. Quarters tries again while it runs.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::SeatChooser</name>
    <message>
        <source>Player %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Person: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::Shell</name>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a preset or replay…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Quarters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quarters %1 is free software under the MIT licence. It is built with Qt %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a preset or replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presets and replays (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::SpreadChart</name>
    <message>
        <source>%1: median %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::StandingsView</name>
    <message>
        <source>Records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::TableChooser</name>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::TableEditor</name>
    <message>
        <source>Add a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate the row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy for a spreadsheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste from a spreadsheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::TablePlot</name>
    <message>
        <source>Plot of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::TrialView</name>
    <message>
        <source>Survival time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An estimate: the computer plays %1 games at a person&apos;s pace, each for at most %2 minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer is playing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rules have no player to try.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How do these rules play?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules have changed since this trial.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won by seat 1: %1 · Won by seat 2: %2 · Undecided: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won: %1 · Lost: %2 · Still going at the limit: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the trial</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::Workbench</name>
    <message>
        <source>Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your changes to &quot;%1&quot; are not saved yet. They wait in the editor.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::lan::Connection</name>
    <message>
        <source>The connection to the other player was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other computer has stopped answering.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::lan::DoorPage</name>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::lan::Guest</name>
    <message>
        <source>No computer called %1 was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is hosting at %1. Ask the other player to choose Host, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program at %1 does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::lan::HostPage</name>
    <message>
        <source>Host a LAN game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for a player…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the other computer, choose Join. If this game is not listed there, type the address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use another port</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::lan::JoinPage</name>
    <message>
        <source>Join a LAN game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games on this network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or type the host&apos;s name or address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joined before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Different version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Enter to join it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for games…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the other computer, choose Host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot join</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>quarters::lan::MatchPage</name>
    <message>
        <source>Disconnected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either player can resume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ready to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are playing against %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for a player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the network…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round trip: %L1 ms</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
