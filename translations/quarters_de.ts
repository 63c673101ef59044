<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Asteroids</name>
    <message>
        <source>Asteroids</source>
        <translation>Asteroids</translation>
    </message>
    <message>
        <source>Break the rocks before they break you.</source>
        <translation>Zerlege die Brocken, bevor sie dich zerlegen.</translation>
    </message>
    <message>
        <source>Turn, thrust and fire. Rocks split when hit, and the smaller they are, the more they score. Beware of the small saucer: it aims. Hyperspace gets you out of trouble, but not always in one piece.</source>
        <translation>Drehen, Schub geben, feuern. Getroffene Brocken zerbrechen, und je kleiner sie sind, desto mehr Punkte bringen sie. Vorsicht vor dem kleinen Ufo: Es zielt. Der Hyperraum holt dich aus der Klemme, aber nicht immer in einem Stück.</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Links drehen</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Rechts drehen</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>Hyperspace</source>
        <translation>Hyperraum</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>px/s</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>One row a wave. The last row repeats.</source>
        <translation>Eine Zeile pro Welle. Die letzte wiederholt sich.</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>Brocken</translation>
    </message>
    <message>
        <source>How many rocks arrive. With 0, only saucers come.</source>
        <translation>Wie viele Brocken erscheinen. Bei 0 kommen nur Ufos.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast the rocks fly when they arrive.</source>
        <translation>Wie schnell die Brocken anfangs fliegen.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>1 is small, 2 medium and 3 large.</source>
        <translation>1 ist klein, 2 mittel und 3 groß.</translation>
    </message>
    <message>
        <source>Free ship every</source>
        <translation>Extraschiff alle</translation>
    </message>
    <message>
        <source>The points that earn another ship. With 0, none do.</source>
        <translation>Die Punkte, für die es ein weiteres Schiff gibt. Bei 0 gibt es keins.</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>The width of the field. A large rock is 96 across.</source>
        <translation>Die Breite des Spielfelds. Ein großer Brocken misst 96.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The height of the field.</source>
        <translation>Die Höhe des Spielfelds.</translation>
    </message>
    <message>
        <source>Speed-up per split</source>
        <translation>Tempo je Teilung</translation>
    </message>
    <message>
        <source>How much faster the halves of a rock fly, on average.</source>
        <translation>Wie viel schneller die Hälften eines Brockens im Schnitt fliegen.</translation>
    </message>
    <message>
        <source>Small saucers from</source>
        <translation>Kleine Ufos ab</translation>
    </message>
    <message>
        <source>From this score on, saucers are small and take aim.</source>
        <translation>Ab dieser Punktzahl sind Ufos klein und zielen.</translation>
    </message>
    <message>
        <source>Ramming scores</source>
        <translation>Rammen punktet</translation>
    </message>
    <message>
        <source>What the ship crashes into scores as if it had been shot.</source>
        <translation>Was das Schiff rammt, zählt wie abgeschossen.</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>Drehtempo</translation>
    </message>
    <message>
        <source>How fast the ship turns.</source>
        <translation>Wie schnell sich das Schiff dreht.</translation>
    </message>
    <message>
        <source>How much speed a second of thrust adds.</source>
        <translation>Wie viel Tempo eine Sekunde Schub bringt.</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>How quickly the ship loses speed. With 0, it coasts for ever.</source>
        <translation>Wie schnell das Schiff an Tempo verliert. Bei 0 gleitet es ewig.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Höchsttempo</translation>
    </message>
    <message>
        <source>The ship goes no faster than this.</source>
        <translation>Schneller fliegt das Schiff nicht.</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>Missiles aloft</source>
        <translation>Schüsse zugleich</translation>
    </message>
    <message>
        <source>How many of the ship&apos;s missiles can fly at once.</source>
        <translation>Wie viele Schüsse des Schiffs gleichzeitig fliegen können.</translation>
    </message>
    <message>
        <source>Missile speed</source>
        <translation>Schusstempo</translation>
    </message>
    <message>
        <source>The ship&apos;s own speed is added to this.</source>
        <translation>Das Tempo des Schiffs kommt hinzu.</translation>
    </message>
    <message>
        <source>Missile life</source>
        <translation>Flugdauer</translation>
    </message>
    <message>
        <source>How long a missile flies if it hits nothing.</source>
        <translation>Wie lange ein Schuss fliegt, wenn er nichts trifft.</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>The ship can jump to a random place.</source>
        <translation>Das Schiff kann an einen zufälligen Ort springen.</translation>
    </message>
    <message>
        <source>Recharge time</source>
        <translation>Ladezeit</translation>
    </message>
    <message>
        <source>The wait between two jumps.</source>
        <translation>Die Wartezeit zwischen zwei Sprüngen.</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risiko</translation>
    </message>
    <message>
        <source>The chance that a jump destroys the ship. Each rock lowers it, to nothing at 18 rocks.</source>
        <translation>Die Wahrscheinlichkeit, dass ein Sprung das Schiff zerstört. Jeder Brocken senkt sie, bei 18 Brocken auf null.</translation>
    </message>
    <message>
        <source>Starts charged</source>
        <translation>Startet geladen</translation>
    </message>
    <message>
        <source>A new ship can jump at once.</source>
        <translation>Ein neues Schiff kann sofort springen.</translation>
    </message>
    <message>
        <source>Next ship within</source>
        <translation>Neues Schiff nach höchstens</translation>
    </message>
    <message>
        <source>The longest wait after a ship is lost. The next one comes shielded if need be. With 0, it waits longer for a safe moment.</source>
        <translation>Die längste Wartezeit nach dem Verlust eines Schiffs. Das nächste kommt notfalls mit Schild. Bei 0 wartet es länger auf einen sicheren Moment.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>No effect: no wave has moving rocks that split.</source>
        <translation>Ohne Wirkung: Keine Welle hat bewegte Brocken, die zerbrechen.</translation>
    </message>
    <message>
        <source>No effect: no wave has saucers.</source>
        <translation>Ohne Wirkung: Keine Welle hat Ufos.</translation>
    </message>
    <message>
        <source>No effect without thrust.</source>
        <translation>Ohne Wirkung, solange es keinen Schub gibt.</translation>
    </message>
    <message>
        <source>No effect without hyperspace.</source>
        <translation>Ohne Wirkung, solange der Hyperraum aus ist.</translation>
    </message>
    <message>
        <source>No effect without a recharge time.</source>
        <translation>Ohne Wirkung, solange es keine Ladezeit gibt.</translation>
    </message>
    <message>
        <source>Large rock</source>
        <translation>Großer Brocken</translation>
    </message>
    <message>
        <source>Medium rock</source>
        <translation>Mittlerer Brocken</translation>
    </message>
    <message>
        <source>Small rock</source>
        <translation>Kleiner Brocken</translation>
    </message>
    <message>
        <source>Rock speed</source>
        <translation>Brockentempo</translation>
    </message>
    <message>
        <source>How fast all rocks fly, against the speed of their wave. With 0, they stand still.</source>
        <translation>Wie schnell alle Brocken fliegen, gemessen am Tempo ihrer Welle. Bei 0 stehen sie still.</translation>
    </message>
    <message>
        <source>The cell in which each new ship appears, and which way it faces. Left out, it appears in the centre and faces up.</source>
        <translation>Das Feld, auf dem jedes neue Schiff erscheint, und seine Richtung. Ohne Angabe erscheint es in der Mitte und zeigt nach oben.</translation>
    </message>
    <message>
        <source>No effect: no wave has moving rocks.</source>
        <translation>Ohne Wirkung: Keine Welle hat bewegte Brocken.</translation>
    </message>
</context>
<context>
    <name>Blockade</name>
    <message>
        <source>The board must show player %1 once, not %2 times.</source>
        <translation>Das Spielfeld muss Spieler %1 einmal zeigen, nicht %2-mal.</translation>
    </message>
    <message>
        <source>The board ends after %1 of its %2 rows.</source>
        <translation>Das Spielfeld endet nach %1 von %2 Zeilen.</translation>
    </message>
    <message>
        <source>A board starts with its width and height, each from 1 to %1, not with &quot;%2&quot;.</source>
        <translation>Ein Spielfeld beginnt mit Breite und Höhe, jeweils von 1 bis %1, nicht mit „%2“.</translation>
    </message>
    <message>
        <source>Row %1 of the board may hold only #, 1, 2 and spaces, but is &quot;%2&quot;.</source>
        <translation>Zeile %1 des Spielfelds darf nur #, 1, 2 und Leerzeichen enthalten, lautet aber „%2“.</translation>
    </message>
    <message>
        <source>Row %1 of the board must be %2 cells wide, not %3.</source>
        <translation>Zeile %1 des Spielfelds muss %2 Felder breit sein, nicht %3.</translation>
    </message>
    <message>
        <source>The board has more than its %1 rows.</source>
        <translation>Das Spielfeld hat mehr als die angegebenen %1 Zeilen.</translation>
    </message>
    <message>
        <source>Blockade</source>
        <translation>Blockade</translation>
    </message>
    <message>
        <source>Wall in your rival before your rival walls in you.</source>
        <translation>Mauere deinen Gegner ein, bevor er dich einmauert.</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Die Runde endet remis</translation>
    </message>
    <message>
        <source>Player %1 wins the round</source>
        <translation>Spieler %1 gewinnt die Runde</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>How many cells the arena has from left to right.</source>
        <translation>Wie viele Felder die Arena von links nach rechts hat.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>How many cells the arena has from top to bottom.</source>
        <translation>Wie viele Felder die Arena von oben nach unten hat.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Grow every</source>
        <translation>Wachsen alle</translation>
    </message>
    <message>
        <source>How many moves a snake takes to grow by one cell. Above 1, its tail follows it.</source>
        <translation>Wie viele Züge eine Schlange braucht, um ein Feld zu wachsen. Über 1 zieht ihr Schwanz nach.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Runden zum Sieg</translation>
    </message>
    <message>
        <source>Winning this many rounds wins the match. As many drawn rounds end it as it stands.</source>
        <translation>Wer so viele Runden gewinnt, gewinnt die Partie. Ebenso viele Remis beenden sie beim aktuellen Stand.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Startfelder</translation>
    </message>
    <message>
        <source>Both players would start at [%1, %2].</source>
        <translation>Beide Spieler würden bei [%1, %2] starten.</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <translation>
            <numerusform>Zug</numerusform>
            <numerusform>Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move(s)/s</source>
        <translation>
            <numerusform>Zug/s</numerusform>
            <numerusform>Züge/s</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 gewinnt die Runde</translation>
    </message>
    <message>
        <source>Walls that the snakes must not hit, and portals.</source>
        <translation>Wände, die die Schlangen nicht berühren dürfen, und Portale.</translation>
    </message>
    <message numerus="yes">
        <source>Win %n round(s)</source>
        <translation>
            <numerusform>Gewinne %n Runde</numerusform>
            <numerusform>Gewinne %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>The snakes grow and never stop. Whoever hits a wall or a snake is out, and the last one moving wins the round. Cut your rivals off, then make your own room last.</source>
        <translation>Die Schlangen wachsen und halten nie an. Wer eine Wand oder eine Schlange trifft, ist raus, und wer sich zuletzt bewegt, gewinnt die Runde. Schneide den Gegnern den Weg ab und teile dir deinen Platz ein.</translation>
    </message>
    <message>
        <source>How fast the snakes go.</source>
        <translation>Wie schnell die Schlangen sind.</translation>
    </message>
    <message>
        <source>Where the players start, and which way they face. Those left out get a fair place: in a duel the corner opposite, and otherwise one on a ring.</source>
        <translation>Wo die Spieler starten und wohin sie blicken. Wer fehlt, bekommt einen fairen Platz: im Duell die Ecke gegenüber, sonst einen auf einem Ring.</translation>
    </message>
    <message>
        <source>It said &quot;%1&quot;, where one number from 1 to 4 answers a board.</source>
        <translation>Er sagte „%1“, doch auf ein Feld antwortet eine Zahl von 1 bis 4.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Most moves</source>
        <translation>Meiste Züge</translation>
    </message>
    <message>
        <source>A bot cannot play this level: its protocol knows no edges that wrap.</source>
        <translation>Ein Bot kann dieses Level nicht spielen: Sein Protokoll kennt keine offenen Ränder.</translation>
    </message>
    <message>
        <source>A bot cannot play this level: its protocol knows no things or logic.</source>
        <translation>Ein Bot kann dieses Level nicht spielen: Sein Protokoll kennt weder Dinge noch Logik.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>How many snakes there are. The last one moving wins the round. One snake races alone, which needs a sentence that wins.</source>
        <translation>Wie viele Schlangen es gibt. Wer sich zuletzt bewegt, gewinnt die Runde. Eine einzelne Schlange fährt ein Rennen und braucht einen Satz, der gewinnt.</translation>
    </message>
    <message>
        <source>Gap every</source>
        <translation>Lücke alle</translation>
    </message>
    <message>
        <source>After this many moves a snake leaves a hole in its trail, through which any snake can pass.</source>
        <translation>Nach so vielen Zügen lässt eine Schlange eine Lücke in ihrer Spur, durch die jede Schlange passt.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>No effect: without things or logic, nothing in Blockade is left to chance.</source>
        <translation>Ohne Wirkung: Ohne Dinge und Logik gibt es in Blockade keinen Zufall.</translation>
    </message>
    <message>
        <source>No effect: a race alone has a single round.</source>
        <translation>Ohne Wirkung: Ein Rennen allein hat nur eine Runde.</translation>
    </message>
    <message>
        <source>One snake alone needs a goal. Add a sentence that wins, or let 2 or more play.</source>
        <translation>Eine Schlange allein braucht ein Ziel. Füge einen Satz hinzu, der gewinnt, oder lass 2 oder mehr spielen.</translation>
    </message>
    <message>
        <source>%1 win the round</source>
        <translation>%1 gewinnen die Runde</translation>
    </message>
</context>
<context>
    <name>Bots</name>
    <message>
        <source>&quot;%1&quot; could not be started.</source>
        <translation>„%1“ konnte nicht gestartet werden.</translation>
    </message>
    <message>
        <source>No program has been named for it.</source>
        <translation>Für ihn ist kein Programm angegeben.</translation>
    </message>
    <message>
        <source>It says far too much.</source>
        <translation>Er sagt viel zu viel.</translation>
    </message>
    <message>
        <source>It has ended.</source>
        <translation>Er hat sich beendet.</translation>
    </message>
    <message>
        <source>It did not answer in time.</source>
        <translation>Er hat nicht rechtzeitig geantwortet.</translation>
    </message>
    <message>
        <source>The bot in seat %1 loses. %2</source>
        <translation>Der Bot auf Platz %1 verliert. %2</translation>
    </message>
    <message>
        <source>The bot in seat %1 did not start. %2</source>
        <translation>Der Bot auf Platz %1 ist nicht gestartet. %2</translation>
    </message>
</context>
<context>
    <name>ButtonHints</name>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>layer 1</source>
        <translation>Ebene 1</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Left out: the things that this level cannot have.</source>
        <translation>Weggelassen: die Dinge, die dieses Level nicht haben kann.</translation>
    </message>
</context>
<context>
    <name>Codes</name>
    <message>
        <source>There are several codes here. Give one at a time.</source>
        <translation>Hier stehen mehrere Codes. Gib nur einen auf einmal an.</translation>
    </message>
    <message>
        <source>The code is cut short. Copy all of it.</source>
        <translation>Der Code ist abgeschnitten. Kopiere ihn ganz.</translation>
    </message>
    <message>
        <source>The code was altered or has lost a part: its checksum does not match.</source>
        <translation>Der Code wurde verändert oder hat einen Teil verloren: Seine Prüfsumme stimmt nicht.</translation>
    </message>
    <message>
        <source>The code was altered, or needs a newer version of Quarters.</source>
        <translation>Der Code wurde verändert oder braucht eine neuere Version von Quarters.</translation>
    </message>
    <message>
        <source>The code does not unpack to the size that it states.</source>
        <translation>Der Code ergibt entpackt nicht die Größe, die er angibt.</translation>
    </message>
    <message>
        <source>Quarters opens at most %1 codes at a time, with %2 MB in all. Paste fewer.</source>
        <translation>Quarters öffnet höchstens %1 Codes auf einmal, mit zusammen %2 MB. Füge weniger ein.</translation>
    </message>
    <message>
        <source>Code %1 of %2: %3</source>
        <translation>Code %1 von %2: %3</translation>
    </message>
</context>
<context>
    <name>Cups</name>
    <message>
        <source>The cup is damaged: &quot;%1&quot; is missing or wrong.</source>
        <translation>Das Turnier ist beschädigt: „%1“ fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>%1: finished</source>
        <translation>%1: beendet</translation>
    </message>
    <message>
        <source>%1: round %2 of a knock-out</source>
        <translation>%1: K.-o.-Runde %2</translation>
    </message>
    <message>
        <source>%1: level %2 of %3</source>
        <translation>%1: Level %2 von %3</translation>
    </message>
</context>
<context>
    <name>DraftOffer</name>
    <message>
        <source>A draft of unsaved changes could not be read.</source>
        <translation>Ein Entwurf mit ungespeicherten Änderungen war nicht lesbar.</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>The text is too long to be a table.</source>
        <translation>Der Text ist zu lang für eine Tabelle.</translation>
    </message>
    <message>
        <source>There is no table to paste.</source>
        <translation>Es gibt keine Tabelle zum Einfügen.</translation>
    </message>
    <message>
        <source>Row %1 has more columns than fit here.</source>
        <translation>Zeile %1 hat mehr Spalten, als hier Platz haben.</translation>
    </message>
    <message>
        <source>The computer never lost.</source>
        <translation>Der Computer hat nie verloren.</translation>
    </message>
    <message>
        <source>About as hard as the default.</source>
        <translation>Etwa so schwer wie der Standard.</translation>
    </message>
    <message>
        <source>About twice as hard as the default.</source>
        <translation>Etwa doppelt so schwer wie der Standard.</translation>
    </message>
    <message>
        <source>About half as hard as the default.</source>
        <translation>Etwa halb so schwer wie der Standard.</translation>
    </message>
    <message>
        <source>Much harder than the default.</source>
        <translation>Viel schwerer als der Standard.</translation>
    </message>
    <message>
        <source>Much easier than the default.</source>
        <translation>Viel leichter als der Standard.</translation>
    </message>
    <message>
        <source>About %1 times as hard as the default.</source>
        <translation>Etwa %1-mal so schwer wie der Standard.</translation>
    </message>
    <message>
        <source>About %1 times as easy as the default.</source>
        <translation>Etwa %1-mal so leicht wie der Standard.</translation>
    </message>
    <message>
        <source>The two seats are about even.</source>
        <translation>Beide Spieler haben etwa gleiche Chancen.</translation>
    </message>
    <message>
        <source>Seat %1 has the advantage.</source>
        <translation>Spieler %1 ist im Vorteil.</translation>
    </message>
    <message>
        <source>%1 was rounded to %2.</source>
        <translation>%1 wurde auf %2 gerundet.</translation>
    </message>
    <message>
        <source>Column &quot;%1&quot; was taken for &quot;%2&quot;.</source>
        <translation>Die Spalte „%1“ wurde als „%2“ gelesen.</translation>
    </message>
    <message>
        <source>Column &quot;%1&quot; was left out.</source>
        <translation>Die Spalte „%1“ wurde weggelassen.</translation>
    </message>
    <message>
        <source>Test play: left after %1.</source>
        <translation>Testspiel: nach %1 verlassen.</translation>
    </message>
    <message>
        <source>Test play: won after %1.</source>
        <translation>Testspiel: nach %1 gewonnen.</translation>
    </message>
    <message>
        <source>Test play: lost after %1.</source>
        <translation>Testspiel: nach %1 verloren.</translation>
    </message>
    <message>
        <source>Test play: drawn after %1.</source>
        <translation>Testspiel: remis nach %1.</translation>
    </message>
    <message>
        <source>Most games are too long to judge.</source>
        <translation>Die meisten Spiele sind zu lang für ein Urteil.</translation>
    </message>
    <message>
        <source>Easy for the computer.</source>
        <translation>Leicht für den Computer.</translation>
    </message>
    <message>
        <source>Moderate for the computer.</source>
        <translation>Mittelschwer für den Computer.</translation>
    </message>
    <message>
        <source>Hard for the computer.</source>
        <translation>Schwer für den Computer.</translation>
    </message>
    <message>
        <source>Very hard for the computer.</source>
        <translation>Sehr schwer für den Computer.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The line &quot;%1&quot; was left out.</source>
        <translation>Die Zeile „%1“ wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Seat 1 wins about its share.</source>
        <translation>Spieler 1 gewinnt etwa so oft wie erwartet.</translation>
    </message>
    <message>
        <source>Seat 1 is at a disadvantage.</source>
        <translation>Spieler 1 ist im Nachteil.</translation>
    </message>
    <message>
        <source>This is the path of the computer&apos;s win.</source>
        <translation>Auf diesem Weg hat der Computer gewonnen.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>The file is too large: the limit is %1 MB.</source>
        <translation>Die Datei ist zu groß: Die Grenze liegt bei %1 MB.</translation>
    </message>
    <message>
        <source>This key is repeated. Keep only one.</source>
        <translation>Dieser Schlüssel kommt mehrfach vor. Behalte nur einen.</translation>
    </message>
    <message>
        <source>An object has more than %1 keys.</source>
        <translation>Ein Objekt hat mehr als %1 Schlüssel.</translation>
    </message>
    <message>
        <source>Broken syntax in line %1: the text ends too early. Is a bracket or a quote missing?</source>
        <translation>Syntaxfehler in Zeile %1: Der Text endet zu früh. Fehlt eine Klammer oder ein Anführungszeichen?</translation>
    </message>
    <message>
        <source>Broken syntax in line %1, at or just before: %2</source>
        <translation>Syntaxfehler in Zeile %1, bei oder kurz vor: %2</translation>
    </message>
    <message>
        <source>The file is nested more than %1 levels deep.</source>
        <translation>Die Datei ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Unknown key. %1</source>
        <translation>Unbekannter Schlüssel. %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a version number.</source>
        <translation>„%1“ ist keine Versionsnummer.</translation>
    </message>
    <message>
        <source>The file has the newer format %1, and this version of Quarters reads up to format %2.</source>
        <translation>Die Datei hat das neuere Format %1, diese Version von Quarters liest nur bis Format %2.</translation>
    </message>
    <message>
        <source>The file does not say which game it is for.</source>
        <translation>Die Datei gibt nicht an, für welches Spiel sie ist.</translation>
    </message>
    <message>
        <source>Expected a text in quotes.</source>
        <translation>Erwartet wird ein Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This is not a preset: it does not start with {.</source>
        <translation>Das ist keine Variante: Der Text beginnt nicht mit {.</translation>
    </message>
    <message>
        <source>This preset is for %1, not %2.</source>
        <translation>Diese Variante ist für %1, nicht für %2.</translation>
    </message>
    <message>
        <source>There is no preset or file &quot;%1&quot;. %2</source>
        <translation>Es gibt keine Variante oder Datei „%1“. %2</translation>
    </message>
    <message>
        <source>The draft holds no rules.</source>
        <translation>Der Entwurf enthält keine Regeln.</translation>
    </message>
    <message>
        <source>Cannot keep a draft in %1.</source>
        <translation>In %1 lässt sich kein Entwurf ablegen.</translation>
    </message>
    <message>
        <source>Cannot move %1: %2</source>
        <translation>%1 lässt sich nicht verschieben: %2</translation>
    </message>
    <message>
        <source>A preset needs a name.</source>
        <translation>Eine Variante braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is already a preset called &quot;%1&quot;.</source>
        <translation>Es gibt schon eine Variante namens „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is read-only. Save a copy instead.</source>
        <translation>„%1“ ist schreibgeschützt. Speichere stattdessen eine Kopie.</translation>
    </message>
    <message>
        <source>This is neither a preset nor a replay.</source>
        <translation>Das ist weder eine Variante noch ein Replay.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not valid UTF-8, so Quarters cannot use it.</source>
        <translation>„%1“ ist kein gültiges UTF-8, daher kann Quarters es nicht verwenden.</translation>
    </message>
    <message>
        <source>it is not a plain file</source>
        <translation>es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>a link leads nowhere</source>
        <translation>ein Link führt ins Leere</translation>
    </message>
    <message>
        <source>Your presets</source>
        <translation>Deine Varianten</translation>
    </message>
    <message>
        <source>The name of the file is not UTF-8. Rename it.</source>
        <translation>Der Name der Datei ist kein UTF-8. Benenne sie um.</translation>
    </message>
    <message>
        <source>Cannot copy %1: %2</source>
        <translation>%1 lässt sich nicht kopieren: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has been changed elsewhere.</source>
        <translation>„%1“ wurde anderswo geändert.</translation>
    </message>
    <message>
        <source>The picture is over %1 pixels wide or high.</source>
        <translation>Das Bild ist über %1 Pixel breit oder hoch.</translation>
    </message>
    <message>
        <source>The picture is cut short or damaged: %1</source>
        <translation>Das Bild ist unvollständig oder beschädigt: %1</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>a preset</source>
        <translation>eine Variante</translation>
    </message>
    <message>
        <source>a replay</source>
        <translation>ein Replay</translation>
    </message>
    <message>
        <source>a pack</source>
        <translation>ein Paket</translation>
    </message>
    <message>
        <source>a file of results</source>
        <translation>eine Ergebnisdatei</translation>
    </message>
    <message>
        <source>This is not a Quarters pack.</source>
        <translation>Das ist kein Quarters-Paket.</translation>
    </message>
    <message>
        <source>This is not a file of results.</source>
        <translation>Das ist keine Ergebnisdatei.</translation>
    </message>
    <message>
        <source>This is %1, not %2.</source>
        <translation>Das ist %1 und nicht %2.</translation>
    </message>
    <message>
        <source>The list has %1, and these rules have room for %2.</source>
        <translation>Die Liste nennt %1, und diese Regeln haben Platz für %2.</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation>%1 lässt sich nicht entfernen: %2</translation>
    </message>
    <message>
        <source>This is no preset, pack, replay, code or picture, and none of these: %1.</source>
        <translation>Das ist keine Variante, kein Paket, Replay, Code oder Bild und auch nichts hiervon: %1.</translation>
    </message>
    <message>
        <source>Converted %1 to UTF-8. The original is kept beside it.</source>
        <translation>%1 wurde in UTF-8 umgewandelt. Das Original liegt daneben.</translation>
    </message>
    <message>
        <source>The file is not valid UTF-8 text. Save it as UTF-8, and try again.</source>
        <translation>Die Datei ist kein gültiger UTF-8-Text. Speichere sie als UTF-8 und versuche es erneut.</translation>
    </message>
    <message>
        <source>%1 (unfinished)</source>
        <translation>%1 (unfertig)</translation>
    </message>
    <message>
        <source>%1 (broken)</source>
        <translation>%1 (defekt)</translation>
    </message>
    <message>
        <source>This preset is unfinished and cannot be played yet.</source>
        <translation>Diese Variante ist unfertig und noch nicht spielbar.</translation>
    </message>
    <message>
        <source>There is no picture of that name.</source>
        <translation>Es gibt kein Bild mit diesem Namen.</translation>
    </message>
    <message>
        <source>This is a collection of %1 levels. Open it in the window to choose one, or use quarters-cli import with --page.</source>
        <translation>Das ist eine Sammlung von %1 Leveln. Öffne sie im Fenster, um eines zu wählen, oder nutze quarters-cli import mit --page.</translation>
    </message>
    <message>
        <source>This is page 1 of %1. Import the code to choose another.</source>
        <translation>Das ist Seite 1 von %1. Importiere den Code, um eine andere zu wählen.</translation>
    </message>
    <message>
        <source>The picture is cut short.</source>
        <translation>Das Bild ist unvollständig.</translation>
    </message>
    <message>
        <source>Quarters cannot read this kind of picture. Save it as PNG or JPEG.</source>
        <translation>Quarters kann dieses Bildformat nicht lesen. Speichere das Bild als PNG oder JPEG.</translation>
    </message>
</context>
<context>
    <name>Flyers</name>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Attract screen</source>
        <translation>Demomodus</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>How many lives each player starts with.</source>
        <translation>Mit wie vielen Leben jeder Spieler startet.</translation>
    </message>
    <message>
        <source>First wave</source>
        <translation>Erste Welle</translation>
    </message>
    <message>
        <source>The wave that the game starts with.</source>
        <translation>Die Welle, mit der das Spiel beginnt.</translation>
    </message>
    <message>
        <source>Saucer every</source>
        <translation>Ufo alle</translation>
    </message>
    <message>
        <source>The wait for the next saucer. With 0, none comes.</source>
        <translation>Die Wartezeit bis zum nächsten Ufo. Bei 0 kommt keins.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Game over</translation>
    </message>
    <message>
        <source>Waves to win</source>
        <translation>Wellen zum Sieg</translation>
    </message>
    <message>
        <source>Clearing this many waves wins. With 0, play is endless.</source>
        <translation>Wer so viele Wellen schafft, gewinnt. Bei 0 geht es endlos weiter.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Endlos</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n wave(s)</source>
        <translation>
            <numerusform>Schaffe %n Welle</numerusform>
            <numerusform>Schaffe %n Wellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Two players are always ranked by score.</source>
        <translation>Zwei Spieler werden immer nach Punkten gewertet.</translation>
    </message>
    <message>
        <source>Waves cleared</source>
        <translation>Geschafft</translation>
    </message>
    <message numerus="yes">
        <source>%1 / %n wave(s)</source>
        <translation>
            <numerusform>%1 / %n Welle</numerusform>
            <numerusform>%1 / %n Wellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Two players take turns, and up to four can play together. With 0, the game shows its attract screen.</source>
        <translation>Zwei Spieler wechseln sich ab, und bis zu vier können gemeinsam spielen. Bei 0 zeigt das Spiel seine Demo.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Gemeinsam</translation>
    </message>
    <message>
        <source>The players play at the same time, on the same side. One who is out of lives comes back with the next wave.</source>
        <translation>Die Spieler spielen gleichzeitig auf derselben Seite. Wer keine Leben mehr hat, kommt mit der nächsten Welle zurück.</translation>
    </message>
    <message>
        <source>Only two players can take turns. For more, switch on &quot;together&quot;.</source>
        <translation>Nur zwei Spieler können sich abwechseln. Schalte für mehr „together“ ein.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Hold to fire</source>
        <translation>Dauerfeuer</translation>
    </message>
    <message>
        <source>Holding Fire counts as five presses a second. Tapping can be quicker.</source>
        <translation>Feuer zu halten zählt als fünf Tastendrücke pro Sekunde. Tippen kann schneller sein.</translation>
    </message>
    <message>
        <source>Shots per press</source>
        <translation>Schüsse pro Druck</translation>
    </message>
    <message>
        <source>How many shots fan out each time that the player fires.</source>
        <translation>Wie viele Schüsse sich bei jedem Feuern auffächern.</translation>
    </message>
    <message>
        <source>Shielded</source>
        <translation>Geschützt</translation>
    </message>
    <message>
        <source>Nothing hurts the player. A level&apos;s logic can set it for a while.</source>
        <translation>Nichts schadet dem Spieler. Die Logik eines Levels kann das für eine Weile einschalten.</translation>
    </message>
    <message>
        <source>No effect on the attract screen.</source>
        <translation>Ohne Wirkung im Demomodus.</translation>
    </message>
    <message>
        <source>No effect when players take turns.</source>
        <translation>Ohne Wirkung, wenn sich die Spieler abwechseln.</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Welle %1</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Startfelder</translation>
    </message>
    <message>
        <source>Saucer</source>
        <translation>Ufo</translation>
    </message>
</context>
<context>
    <name>Goals</name>
    <message>
        <source>How is it won?</source>
        <translation>Wie gewinnt man?</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>The game ends after this time. Without a goal, lasting so long wins.</source>
        <translation>Nach dieser Zeit endet das Spiel. Ohne Ziel gewinnt, wer so lange durchhält.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>Wertung nach</translation>
    </message>
    <message>
        <source>What the leaderboard compares: the score, the time to reach the goal, or wins above losses and then the score.</source>
        <translation>Was die Bestenliste vergleicht: die Punkte, die Zeit bis zum Ziel, oder Siege vor Niederlagen und dann die Punkte.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Wins first</source>
        <translation>Siege zuerst</translation>
    </message>
    <message>
        <source>Fixed seed</source>
        <translation>Fester Seed</translation>
    </message>
    <message>
        <source>Any seed</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Last for %1</source>
        <translation>Halte %1 durch</translation>
    </message>
    <message>
        <source>%1 within %2</source>
        <translation>%1 in höchstens %2</translation>
    </message>
    <message>
        <source>This cannot be won in time: the goal takes at least %1.</source>
        <translation>Das ist in der Zeit nicht zu schaffen: Das Ziel braucht mindestens %1.</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>There is no goal to race for, so results are ranked by score.</source>
        <translation>Es gibt kein Ziel für ein Rennen, daher wird nach Punkten gewertet.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Reach the level&apos;s goal</source>
        <translation>Erreiche das Ziel des Levels</translation>
    </message>
    <message>
        <source>What the leaderboard compares: the score, the time to reach the goal, wins above losses and then the score, or the moves to reach the goal.</source>
        <translation>Was die Bestenliste vergleicht: die Punkte, die Zeit bis zum Ziel, Siege vor Niederlagen und dann die Punkte, oder die Züge bis zum Ziel.</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>Züge übrig</translation>
    </message>
    <message>
        <source>Clear every %1</source>
        <translation>Räume alles ab: %1</translation>
    </message>
    <message>
        <source>Collect every %1</source>
        <translation>Sammle alles ein: %1</translation>
    </message>
    <message>
        <source>Destroy every %1</source>
        <translation>Zerstöre alles: %1</translation>
    </message>
    <message>
        <source>Get to the %1</source>
        <translation>Erreiche: %1</translation>
    </message>
    <message>
        <source>Cover every %1</source>
        <translation>Bedecke alles: %1</translation>
    </message>
    <message>
        <source>Bring %1 to %2</source>
        <translation>Bringe %1 auf %2</translation>
    </message>
    <message>
        <source>Destroy the %1</source>
        <translation>Zerstöre: %1</translation>
    </message>
    <message>
        <source>With any number but 0, chance deals everyone the same in every game, and your computer rivals play alike.</source>
        <translation>Bei jeder Zahl außer 0 teilt der Zufall allen in jedem Spiel dasselbe aus, und deine Computergegner spielen gleich.</translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>The start at [%1, %2] is inside a wall.</source>
        <translation>Der Start bei [%1, %2] liegt in einer Wand.</translation>
    </message>
    <message>
        <source>The start at [%1, %2] faces a wall.</source>
        <translation>Der Start bei [%1, %2] zeigt auf eine Wand.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>One-way exit</source>
        <translation>Einweg-Ausgang</translation>
    </message>
    <message>
        <source>Portal %1 has a second exit &quot;%2&quot; at [%3, %4].</source>
        <translation>Portal %1 hat einen zweiten Ausgang „%2“ bei [%3, %4].</translation>
    </message>
    <message>
        <source>No portal %1 leads to the exit &quot;%2&quot; at [%3, %4].</source>
        <translation>Kein Portal %1 führt zum Ausgang „%2“ bei [%3, %4].</translation>
    </message>
    <message>
        <source>Portal %1 at [%3, %4] leads nowhere. Add a second %1, or an exit &quot;%2&quot;.</source>
        <translation>Portal %1 bei [%3, %4] führt nirgendwohin. Setze ein zweites %1 oder einen Ausgang „%2“.</translation>
    </message>
    <message>
        <source>Portal %1 has a third cell at [%3, %4]. Keep two, or add an exit &quot;%2&quot;.</source>
        <translation>Portal %1 hat ein drittes Feld bei [%3, %4]. Behalte zwei, oder setze einen Ausgang „%2“.</translation>
    </message>
    <message>
        <source>The start at [%1, %2] must be on an empty cell.</source>
        <translation>Der Start bei [%1, %2] muss auf einem leeren Feld liegen.</translation>
    </message>
    <message>
        <source>Two players would start at [%1, %2].</source>
        <translation>Zwei Spieler würden bei [%1, %2] starten.</translation>
    </message>
    <message numerus="yes">
        <source>The arena has no room for %n player(s) to start.</source>
        <translation>
            <numerusform>Die Arena hat keinen Startplatz für %n Spieler.</numerusform>
            <numerusform>Die Arena hat keine Startplätze für %n Spieler.</numerusform>
        </translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Four keys that point the way, or two that turn the snake to its own left and right.</source>
        <translation>Vier Tasten, die die Richtung zeigen, oder zwei, die die Schlange nach links und rechts drehen.</translation>
    </message>
    <message>
        <source>Four keys</source>
        <translation>Vier Tasten</translation>
    </message>
    <message>
        <source>Two keys</source>
        <translation>Zwei Tasten</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Lenken</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Links drehen</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Rechts drehen</translation>
    </message>
    <message>
        <source>Wrap at the edges</source>
        <translation>Offene Ränder</translation>
    </message>
    <message>
        <source>The snake leaves at one edge and comes back at the other. Otherwise the edges are solid.</source>
        <translation>Die Schlange verschwindet an einem Rand und kommt am anderen zurück. Sonst sind die Ränder fest.</translation>
    </message>
</context>
<context>
    <name>Inputs</name>
    <message>
        <source>Expected %1.</source>
        <translation>Erwartet: %1.</translation>
    </message>
    <message>
        <source>There is no seat &quot;%1&quot;: seats count from 1, and this match has %2.</source>
        <translation>Es gibt keinen Spieler „%1“: Gezählt wird ab 1, und diese Partie hat %2.</translation>
    </message>
    <message>
        <source>There is no button &quot;%1&quot;. %2</source>
        <translation>Es gibt keine Taste „%1“. %2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>The tick &quot;%1&quot; is not a whole number from 0 to %2.</source>
        <translation>Der Tick „%1“ ist keine ganze Zahl von 0 bis %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a spreadsheet&apos;s error. For a comment, put a space after the #.</source>
        <translation>„%1“ ist ein Fehlerwert einer Tabellenkalkulation. Setze für einen Kommentar ein Leerzeichen hinter das #.</translation>
    </message>
    <message>
        <source>The column that holds &quot;%1&quot; needs the heading &quot;%2&quot;.</source>
        <translation>Die Spalte mit „%1“ braucht die Überschrift „%2“.</translation>
    </message>
</context>
<context>
    <name>Invaders</name>
    <message>
        <source>Space Invaders</source>
        <translation>Space Invaders</translation>
    </message>
    <message>
        <source>Hold the line. They only get faster.</source>
        <translation>Halte die Stellung. Sie werden nur noch schneller.</translation>
    </message>
    <message>
        <source>Slide the cannon and shoot every invader before one lands. Only one shot flies at a time, so aim. The shields wear away, and the saucer is worth up to 300 points.</source>
        <translation>Bewege die Kanone und schieße alle Aliens ab, bevor eins landet. Es fliegt immer nur ein Schuss, also ziele gut. Die Bunker bröckeln, und das Ufo bringt bis zu 300 Punkte.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>They have landed!</source>
        <translation>Sie sind gelandet!</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>One row a wave. After the last, they repeat from the second.</source>
        <translation>Eine Zeile pro Welle. Nach der letzten geht es mit der zweiten weiter.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>How many steps lower the invaders start. At 11 they would have landed.</source>
        <translation>Wie viele Stufen tiefer die Aliens starten. Bei 11 wären sie gelandet.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How many pixels an invader moves in one step.</source>
        <translation>Wie viele Pixel sich ein Alien pro Schritt bewegt.</translation>
    </message>
    <message>
        <source>Fire rate</source>
        <translation>Feuerrate</translation>
    </message>
    <message>
        <source>How often the invaders fire. With 0, they never do.</source>
        <translation>Wie oft die Aliens feuern. Bei 0 feuern sie nie.</translation>
    </message>
    <message>
        <source>Bonus life at</source>
        <translation>Extraleben bei</translation>
    </message>
    <message>
        <source>The score that earns the one bonus life. With 0, none does.</source>
        <translation>Die Punktzahl, für die es das einzige Extraleben gibt. Bei 0 gibt es keins.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Abwehr</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>Bunker</translation>
    </message>
    <message>
        <source>How many shields there are to hide under.</source>
        <translation>Wie viele Bunker Deckung bieten.</translation>
    </message>
    <message>
        <source>Renew shields</source>
        <translation>Bunker erneuern</translation>
    </message>
    <message>
        <source>Each wave starts with whole shields.</source>
        <translation>Jede Welle beginnt mit heilen Bunkern.</translation>
    </message>
    <message>
        <source>Cannon speed</source>
        <translation>Kanonentempo</translation>
    </message>
    <message>
        <source>How many pixels the cannon moves in a sixtieth of a second.</source>
        <translation>Wie viele Pixel sich die Kanone in einer Sechzigstelsekunde bewegt.</translation>
    </message>
    <message>
        <source>Shots aloft</source>
        <translation>Schüsse zugleich</translation>
    </message>
    <message>
        <source>How many of the cannon&apos;s shots can fly at once.</source>
        <translation>Wie viele Schüsse der Kanone gleichzeitig fliegen können.</translation>
    </message>
    <message>
        <source>Invaders</source>
        <translation>Aliens</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>As its row</source>
        <translation>Wie seine Reihe</translation>
    </message>
    <message>
        <source>Gnasher, 10 points</source>
        <translation>Beißer, 10 Punkte</translation>
    </message>
    <message>
        <source>Cyclops, 20 points</source>
        <translation>Zyklop, 20 Punkte</translation>
    </message>
    <message>
        <source>Moth, 30 points</source>
        <translation>Motte, 30 Punkte</translation>
    </message>
    <message>
        <source>Where the invaders stand. Unless you choose its kind, a higher one scores more.</source>
        <translation>Wo die Aliens stehen. Wenn du die Art nicht wählst, bringen höhere mehr Punkte.</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>No effect without shields.</source>
        <translation>Ohne Wirkung, solange es keine Bunker gibt.</translation>
    </message>
    <message>
        <source>No effect: there is only one wave.</source>
        <translation>Ohne Wirkung: Es gibt nur eine Welle.</translation>
    </message>
    <message>
        <source>The formation is empty. It needs at least one invader, unless the level has a goal of its own.</source>
        <translation>Die Formation ist leer. Sie braucht mindestens ein Alien, außer das Level hat ein eigenes Ziel.</translation>
    </message>
    <message>
        <source>Piece of a shield</source>
        <translation>Bunkerstück</translation>
    </message>
    <message>
        <source>Marching speed</source>
        <translation>Marschtempo</translation>
    </message>
    <message>
        <source>How fast the invaders march, against the speed of their wave. With 0, they stand still.</source>
        <translation>Wie schnell die Aliens marschieren, gemessen am Tempo ihrer Welle. Bei 0 stehen sie still.</translation>
    </message>
    <message>
        <source>Each new cannon appears below this cell. Left out, a single cannon appears on the left.</source>
        <translation>Jede neue Kanone erscheint unter diesem Feld. Ohne Angabe erscheint eine einzelne Kanone links.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Ctrl</source>
        <translation>Strg</translation>
    </message>
    <message>
        <source>Keypad %1</source>
        <translation>Num %1</translation>
    </message>
    <message>
        <source>Left %1</source>
        <translation>%1 links</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>%1 rechts</translation>
    </message>
</context>
<context>
    <name>Kinds</name>
    <message>
        <source>cells/move</source>
        <translation>Felder/Zug</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Draw a picture</source>
        <translation>Bild zeichnen</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu anfangen</translation>
    </message>
    <message>
        <source>Use this picture</source>
        <translation>Bild verwenden</translation>
    </message>
    <message>
        <source>Drag to draw, and erase with the right button. Or move with the arrow keys, and press Space.</source>
        <translation>Ziehe zum Zeichnen, radiere mit der rechten Taste. Oder bewege dich mit den Pfeiltasten und drücke die Leertaste.</translation>
    </message>
</context>
<context>
    <name>Lan</name>
    <message>
        <source>The other computer sent rules that cannot be played. %1</source>
        <translation>Der andere Computer hat unspielbare Regeln gesendet. %1</translation>
    </message>
    <message>
        <source>The program at that address is not Quarters.</source>
        <translation>Das Programm unter dieser Adresse ist nicht Quarters.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a port: it must be from 1 to 65535.</source>
        <translation>„%1“ ist kein Port: Er muss zwischen 1 und 65535 liegen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name or address of a computer.</source>
        <translation>„%1“ ist weder Name noch Adresse eines Computers.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an IP address.</source>
        <translation>„%1“ ist keine IP-Adresse.</translation>
    </message>
    <message>
        <source>%1 is out of reach, because LAN play is confined to %2.</source>
        <translation>%1 ist nicht erreichbar, weil LAN-Spiele auf %2 beschränkt sind.</translation>
    </message>
    <message>
        <source>Port %1 is already in use on this computer.</source>
        <translation>Port %1 ist auf diesem Computer schon belegt.</translation>
    </message>
    <message>
        <source>The network cannot be used at %1: %2</source>
        <translation>Das Netzwerk ist unter %1 nicht nutzbar: %2</translation>
    </message>
    <message>
        <source>The other computer pressed a button that is not its own.</source>
        <translation>Der andere Computer hat eine Taste gedrückt, die ihm nicht gehört.</translation>
    </message>
    <message>
        <source>The other player has left.</source>
        <translation>Der andere Spieler ist gegangen.</translation>
    </message>
    <message>
        <source>The other computer has a different version of Quarters. Install the same on both.</source>
        <translation>Der andere Computer hat eine andere Version von Quarters. Installiere auf beiden dieselbe.</translation>
    </message>
    <message>
        <source>The two computers no longer show the same game, so the match was stopped.</source>
        <translation>Die beiden Computer zeigen nicht mehr dasselbe Spiel, daher wurde die Partie abgebrochen.</translation>
    </message>
    <message>
        <source>The connection was closed because a message could not be understood.</source>
        <translation>Die Verbindung wurde wegen einer unverständlichen Nachricht getrennt.</translation>
    </message>
    <message>
        <source>The other computer sent a message out of turn.</source>
        <translation>Der andere Computer hat eine unerwartete Nachricht gesendet.</translation>
    </message>
    <message>
        <source>The other computer sent too much.</source>
        <translation>Der andere Computer hat zu viele Daten gesendet.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Hosten</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Waiting for another player…</source>
        <translation>Warten auf einen weiteren Spieler…</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Warten auf %1…</translation>
    </message>
    <message>
        <source>Ready to play: %1</source>
        <translation>Bereit: %1</translation>
    </message>
    <message>
        <source>The other computer has stopped answering.</source>
        <translation>Der andere Computer antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>That game is full.</source>
        <translation>Dieses Spiel ist voll.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>Der Host hat dich aus dem Raum entfernt.</translation>
    </message>
    <message>
        <source>The other computer has revision %1 of %2, and this one has revision %3. Install the same version of Quarters on both.</source>
        <translation>Der andere Computer hat Revision %1 von %2, dieser hat Revision %3. Installiere auf beiden dieselbe Version von Quarters.</translation>
    </message>
    <message>
        <source>The other computer has a different version of Quarters: it speaks LAN protocol %1, and this one speaks protocol %2. Install the same version on both.</source>
        <translation>Der andere Computer hat eine andere Version von Quarters: Er spricht LAN-Protokoll %1, dieser Protokoll %2. Installiere auf beiden dieselbe Version.</translation>
    </message>
    <message>
        <source>This computer was silent for too long, so the connection was closed.</source>
        <translation>Dieser Computer war zu lange still, daher wurde die Verbindung getrennt.</translation>
    </message>
    <message>
        <source>The host has locked the room.</source>
        <translation>Der Host hat den Raum abgeschlossen.</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>Der Host hat dich nicht hereingelassen.</translation>
    </message>
    <message>
        <source>It has reached the greatest length that a LAN match can have.</source>
        <translation>Die Höchstdauer einer LAN-Partie ist erreicht.</translation>
    </message>
    <message>
        <source>Nobody here has yet to play this level. The host can skip the rest of it.</source>
        <translation>Alle hier haben dieses Level schon gespielt. Der Host kann den Rest überspringen.</translation>
    </message>
    <message>
        <source>It has no seat for a player.</source>
        <translation>Es hat keinen Platz für einen Spieler.</translation>
    </message>
    <message>
        <source>The link to the host was down, and the room no longer has a place for you.</source>
        <translation>Die Verbindung zum Host war unterbrochen, und dein Platz im Raum ist nicht mehr frei.</translation>
    </message>
    <message>
        <source>Up next: %1</source>
        <translation>Jetzt dran: %1</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Imported level</source>
        <translation>Importiertes Level</translation>
    </message>
    <message>
        <source>%1 has no drawing.</source>
        <translation>%1 hat keine Zeichnung.</translation>
    </message>
    <message>
        <source>Only the first %1 starts are kept.</source>
        <translation>Nur die ersten %1 Startfelder bleiben erhalten.</translation>
    </message>
    <message>
        <source>The drawing is %1×%2, and no arena is larger than %3×%3.</source>
        <translation>Die Zeichnung misst %1×%2, aber keine Arena ist größer als %3×%3.</translation>
    </message>
    <message>
        <source>Left out: the placed fruit.</source>
        <translation>Weggelassen: die gesetzten Früchte.</translation>
    </message>
    <message>
        <source>This game has no %1, so those cells are plain.</source>
        <translation>Dieses Spiel kennt kein %1, daher sind diese Felder einfach gefüllt.</translation>
    </message>
    <message>
        <source>Left out: the starts.</source>
        <translation>Weggelassen: die Startfelder.</translation>
    </message>
    <message>
        <source>Left out: the rule &quot;%1&quot;.</source>
        <translation>Weggelassen: die Regel „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>There is no such page: this has %n page(s).</source>
        <translation>
            <numerusform>Diese Seite gibt es nicht: Es gibt nur %n Seite.</numerusform>
            <numerusform>Diese Seite gibt es nicht: Es gibt nur %n Seiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>rows of text</source>
        <translation>Textzeilen</translation>
    </message>
    <message>
        <source>contest map</source>
        <translation>Wettbewerbskarte</translation>
    </message>
    <message>
        <source>The drawing lacks a start, so one is put where there is room.</source>
        <translation>Der Zeichnung fehlt ein Start, daher wird einer gesetzt, wo Platz ist.</translation>
    </message>
    <message>
        <source>This is a level of %1, and you are editing %2. Paste it in the lobby to add it to %1.</source>
        <translation>Das ist ein Level für %1, und du bearbeitest %2. Füge es in der Lobby ein, um es zu %1 hinzuzufügen.</translation>
    </message>
    <message>
        <source>Left out: the text from line %1, &quot;%2&quot;.</source>
        <translation>Weggelassen: der Text ab Zeile %1, „%2“.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n blank line(s).</source>
        <translation>
            <numerusform>Weggelassen: %n Leerzeile.</numerusform>
            <numerusform>Weggelassen: %n Leerzeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first character that does not fit in a drawing is &quot;%1&quot;, in line %2.</source>
        <translation>Das erste Zeichen, das in keine Zeichnung passt, ist „%1“ in Zeile %2.</translation>
    </message>
    <message>
        <source>A start would face a wall, so it is turned to where there is room.</source>
        <translation>Ein Start würde auf eine Wand zeigen, daher wird er dorthin gedreht, wo Platz ist.</translation>
    </message>
    <message>
        <source>Left out: the space after each cell.</source>
        <translation>Weggelassen: das Leerzeichen nach jedem Feld.</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) cannot be played, and stayed out.</source>
        <translation>
            <numerusform>%n Level ist nicht spielbar und wurde weggelassen.</numerusform>
            <numerusform>%n Level sind nicht spielbar und wurden weggelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n level(s) to your presets.</source>
        <translation>
            <numerusform>%n Level zu deinen Varianten hinzugefügt.</numerusform>
            <numerusform>%n Level zu deinen Varianten hinzugefügt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You had %n level(s) already.</source>
        <translation>
            <numerusform>%n Level war schon vorhanden.</numerusform>
            <numerusform>%n Level waren schon vorhanden.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Logic</name>
    <message>
        <source>There is no layer &quot;%1&quot;. %2</source>
        <translation>Es gibt keine Ebene „%1“. %2</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is already in use.</source>
        <translation>Der Name „%1“ ist schon vergeben.</translation>
    </message>
    <message>
        <source>A symbol is a plain letter, a digit or a punctuation mark other than a dot.</source>
        <translation>Ein Symbol ist ein einfacher Buchstabe, eine Ziffer oder ein Satzzeichen außer dem Punkt.</translation>
    </message>
    <message>
        <source>The symbol &quot;%1&quot; already stands for &quot;%2&quot;.</source>
        <translation>Das Symbol „%1“ steht schon für „%2“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; means nothing in this game.</source>
        <translation>„%1“ hat in diesem Spiel keine Bedeutung.</translation>
    </message>
    <message>
        <source>Row %1, column %2: no kind has the symbol &quot;%3&quot;.</source>
        <translation>Zeile %1, Spalte %2: Keine Art hat das Symbol „%3“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the game&apos;s own counter, which cannot be hidden or shared.</source>
        <translation>„%1“ ist ein Zähler des Spiels und lässt sich weder verbergen noch teilen.</translation>
    </message>
    <message>
        <source>The level starts with %1 things, but only the first %2 appear.</source>
        <translation>Das Level beginnt mit %1 Dingen, aber nur die ersten %2 erscheinen.</translation>
    </message>
    <message>
        <source>There is no kind &quot;%1&quot;. %2</source>
        <translation>Es gibt keine Art „%1“. %2</translation>
    </message>
    <message>
        <source>A level can have only %1 counters of its own.</source>
        <translation>Ein Level kann nur %1 eigene Zähler haben.</translation>
    </message>
    <message>
        <source>One of our pictures, or rows of pixels. Left out, it suits the touch.</source>
        <translation>Eines unserer Bilder oder Zeilen aus Pixeln. Ohne Angabe passt es zur Berührung.</translation>
    </message>
    <message>
        <source>There is no thing of that kind.</source>
        <translation>Es gibt kein Ding dieser Art.</translation>
    </message>
    <message>
        <source>There is a thing of that kind.</source>
        <translation>Es gibt ein Ding dieser Art.</translation>
    </message>
    <message>
        <source>The player is on a thing of that kind.</source>
        <translation>Der Spieler steht auf einem Ding dieser Art.</translation>
    </message>
    <message>
        <source>There are things of that kind, and each is covered.</source>
        <translation>Es gibt Dinge dieser Art, und jedes ist bedeckt.</translation>
    </message>
    <message>
        <source>The kind that covers them.</source>
        <translation>Die Art, die sie bedeckt.</translation>
    </message>
    <message>
        <source>That counter is within the bounds.</source>
        <translation>Dieser Zähler liegt innerhalb der Grenzen.</translation>
    </message>
    <message>
        <source>It has reached this number.</source>
        <translation>Er hat diese Zahl erreicht.</translation>
    </message>
    <message>
        <source>It has not reached this number.</source>
        <translation>Er hat diese Zahl nicht erreicht.</translation>
    </message>
    <message>
        <source>Once, this long after the start.</source>
        <translation>Einmal, so lange nach dem Start.</translation>
    </message>
    <message>
        <source>Each time that this long has passed.</source>
        <translation>Jedes Mal, wenn so viel Zeit vergangen ist.</translation>
    </message>
    <message>
        <source>A player comes onto, collects or pushes a thing of that kind.</source>
        <translation>Ein Spieler betritt, sammelt oder schiebt ein Ding dieser Art.</translation>
    </message>
    <message>
        <source>A thing of that kind takes its last hit.</source>
        <translation>Ein Ding dieser Art bekommt seinen letzten Treffer.</translation>
    </message>
    <message>
        <source>That counter rises.</source>
        <translation>Dieser Zähler steigt.</translation>
    </message>
    <message>
        <source>It fires at each multiple of this number.</source>
        <translation>Es löst bei jedem Vielfachen dieser Zahl aus.</translation>
    </message>
    <message>
        <source>The new value.</source>
        <translation>Der neue Wert.</translation>
    </message>
    <message>
        <source>Changes one of the game&apos;s rules.</source>
        <translation>Ändert eine Regel des Spiels.</translation>
    </message>
    <message>
        <source>How long the change lasts. With 0, it stays.</source>
        <translation>Wie lange die Änderung gilt. Bei 0 bleibt sie.</translation>
    </message>
    <message>
        <source>Only this many, chosen at random.</source>
        <translation>Nur so viele, zufällig gewählt.</translation>
    </message>
    <message>
        <source>Only the one of the trigger.</source>
        <translation>Nur das des Auslösers.</translation>
    </message>
    <message>
        <source>Where the trigger happened, a free cell at random, or on a thing of that kind. Left out, it is at random.</source>
        <translation>Am Ort des Auslösers, auf einem zufälligen freien Feld oder auf einem Ding dieser Art. Ohne Angabe zufällig.</translation>
    </message>
    <message>
        <source>Ends the game for that player.</source>
        <translation>Beendet das Spiel für diesen Spieler.</translation>
    </message>
    <message>
        <source>Adds to that counter.</source>
        <translation>Erhöht diesen Zähler.</translation>
    </message>
    <message>
        <source>How much to add. It may be negative.</source>
        <translation>Wie viel dazukommt. Es darf negativ sein.</translation>
    </message>
    <message>
        <source>Adds the things of that layer.</source>
        <translation>Fügt die Dinge dieser Ebene hinzu.</translation>
    </message>
    <message>
        <source>Removes the things of that kind.</source>
        <translation>Entfernt die Dinge dieser Art.</translation>
    </message>
    <message>
        <source>Changes the things of that kind.</source>
        <translation>Verwandelt die Dinge dieser Art.</translation>
    </message>
    <message>
        <source>The kind that they become.</source>
        <translation>Die Art, zu der sie werden.</translation>
    </message>
    <message>
        <source>Makes a thing of that kind.</source>
        <translation>Erzeugt ein Ding dieser Art.</translation>
    </message>
    <message>
        <source>How many to make.</source>
        <translation>Wie viele entstehen.</translation>
    </message>
    <message>
        <source>Clears the things, puts the players back at their starts, and places that layer.</source>
        <translation>Räumt die Dinge ab, setzt die Spieler an ihren Start zurück und legt diese Ebene aus.</translation>
    </message>
    <message>
        <source>Shows a line of text.</source>
        <translation>Zeigt eine Zeile Text.</translation>
    </message>
    <message>
        <source>Things and logic</source>
        <translation>Dinge und Logik</translation>
    </message>
    <message>
        <source>The character that stands for it in a layer. Without one, it can only be spawned.</source>
        <translation>Das Zeichen, das in einer Ebene dafür steht. Ohne eines kann es nur erzeugt werden.</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>The things that this level has, such as a key, a door or a boss.</source>
        <translation>Die Dinge dieses Levels, etwa ein Schlüssel, eine Tür oder ein Endgegner.</translation>
    </message>
    <message>
        <source>Kind %1</source>
        <translation>Art %1</translation>
    </message>
    <message>
        <source>What sentences call it.</source>
        <translation>Der Name in den Sätzen.</translation>
    </message>
    <message>
        <source>Left out, it suits the look.</source>
        <translation>Ohne Angabe passt sie zum Bild.</translation>
    </message>
    <message>
        <source>How many cells it has on a side.</source>
        <translation>Wie viele Felder eine Seite misst.</translation>
    </message>
    <message>
        <source>What happens when a player comes onto it.</source>
        <translation>Was geschieht, wenn ein Spieler es berührt.</translation>
    </message>
    <message>
        <source>How many shots or line clears destroy it. With 0, none do.</source>
        <translation>Wie viele Schüsse oder volle Reihen es zerstören. Bei 0 ist es unzerstörbar.</translation>
    </message>
    <message>
        <source>What it scores when it is collected or destroyed.</source>
        <translation>Die Punkte, wenn es gesammelt oder zerstört wird.</translation>
    </message>
    <message>
        <source>How it moves.</source>
        <translation>Wie es sich bewegt.</translation>
    </message>
    <message>
        <source>The kind whose cells are its track.</source>
        <translation>Die Art, deren Felder seine Bahn sind.</translation>
    </message>
    <message>
        <source>The way that it sets off.</source>
        <translation>Die Richtung, in die es startet.</translation>
    </message>
    <message>
        <source>How many cells it moves in a second.</source>
        <translation>Wie viele Felder es pro Sekunde zurücklegt.</translation>
    </message>
    <message>
        <source>How it attracts ships and shots from 200 pixels away, in pixels a second squared. Negative repels.</source>
        <translation>Wie es Schiffe und Schüsse aus 200 Pixeln Entfernung anzieht, in Pixeln pro Sekunde zum Quadrat. Negativ stößt ab.</translation>
    </message>
    <message>
        <source>The time between its shots at the nearest player. With 0, it never fires.</source>
        <translation>Die Zeit zwischen seinen Schüssen auf den nächsten Spieler. Bei 0 schießt es nie.</translation>
    </message>
    <message>
        <source>The kind that appears where it was collected or destroyed.</source>
        <translation>Die Art, die erscheint, wo es gesammelt oder zerstört wurde.</translation>
    </message>
    <message>
        <source>It disappears after this long. With 0, it stays.</source>
        <translation>Es verschwindet nach dieser Zeit. Bei 0 bleibt es.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Drawings that say where things are.</source>
        <translation>Zeichnungen, die zeigen, wo die Dinge liegen.</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Ebene %1</translation>
    </message>
    <message>
        <source>A kind&apos;s symbol for each thing, and a dot for an empty cell.</source>
        <translation>Das Symbol einer Art für jedes Ding und ein Punkt für ein leeres Feld.</translation>
    </message>
    <message>
        <source>It is not there at the start, but waits to be placed.</source>
        <translation>Sie ist am Anfang nicht da, sondern wird später ausgelegt.</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>A counter needs an entry here only to be hidden or shared.</source>
        <translation>Ein Zähler muss hier nur stehen, wenn er verborgen oder geteilt sein soll.</translation>
    </message>
    <message>
        <source>Counter %1</source>
        <translation>Zähler %1</translation>
    </message>
    <message>
        <source>The players do not see it.</source>
        <translation>Die Spieler sehen ihn nicht.</translation>
    </message>
    <message>
        <source>Players on the same side have one between them.</source>
        <translation>Spieler derselben Seite haben einen gemeinsamen.</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logik</translation>
    </message>
    <message>
        <source>Sentences that say: when this happens, and if that holds, do these things.</source>
        <translation>Sätze der Form: Wenn dies geschieht und jenes gilt, tu Folgendes.</translation>
    </message>
    <message>
        <source>Sentence %1</source>
        <translation>Satz %1</translation>
    </message>
    <message>
        <source>The trigger. A condition fires each time that it becomes true.</source>
        <translation>Der Auslöser. Eine Bedingung löst jedes Mal aus, wenn sie wahr wird.</translation>
    </message>
    <message>
        <source>The conditions that must all hold.</source>
        <translation>Die Bedingungen, die alle gelten müssen.</translation>
    </message>
    <message>
        <source>The actions, in order.</source>
        <translation>Die Aktionen, der Reihe nach.</translation>
    </message>
    <message>
        <source>It happens only once for each player.</source>
        <translation>Es geschieht für jeden Spieler nur einmal.</translation>
    </message>
    <message>
        <source>It is switched off.</source>
        <translation>Er ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>&quot;counter&quot; needs &quot;atLeast&quot; or &quot;below&quot;.</source>
        <translation>„counter“ braucht „atLeast“ oder „below“.</translation>
    </message>
    <message>
        <source>No sentence adds to the counter &quot;%1&quot;, so it stays at 0.</source>
        <translation>Kein Satz erhöht den Zähler „%1“, also bleibt er bei 0.</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>Ausgeschaltet</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>lives</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>Brocken</translation>
    </message>
    <message>
        <source>saucer</source>
        <translation>Ufo</translation>
    </message>
    <message>
        <source>length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>invader</source>
        <translation>Alien</translation>
    </message>
    <message>
        <source>shield</source>
        <translation>Bunker</translation>
    </message>
    <message>
        <source>fruit</source>
        <translation>Frucht</translation>
    </message>
    <message>
        <source>fruit eaten</source>
        <translation>gefressene Früchte</translation>
    </message>
    <message>
        <source>block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>pieces</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>spins</source>
        <translation>Spins</translation>
    </message>
    <message>
        <source>tetrises</source>
        <translation>Tetrisse</translation>
    </message>
    <message>
        <source>perfect clears</source>
        <translation>Perfect Clears</translation>
    </message>
    <message>
        <source>garbage rows</source>
        <translation>Müllreihen</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>A thing on a track needs a kind whose cells are that track.</source>
        <translation>Ein Ding auf einer Bahn braucht eine Art, deren Felder diese Bahn sind.</translation>
    </message>
    <message>
        <source>A level can have no more than these %1 kinds.</source>
        <translation>Ein Level kann nicht mehr als diese %1 Arten haben.</translation>
    </message>
    <message>
        <source>A level can have no more than these %1 layers.</source>
        <translation>Ein Level kann nicht mehr als diese %1 Ebenen haben.</translation>
    </message>
    <message>
        <source>A level can have no more than these %1 sentences.</source>
        <translation>Ein Level kann nicht mehr als diese %1 Sätze haben.</translation>
    </message>
    <message>
        <source>A level can have no more than these %1 counters.</source>
        <translation>Ein Level kann nicht mehr als diese %1 Zähler haben.</translation>
    </message>
    <message>
        <source>None is left</source>
        <translation>Keins mehr da</translation>
    </message>
    <message>
        <source>One is there</source>
        <translation>Eins ist da</translation>
    </message>
    <message>
        <source>Standing on</source>
        <translation>Steht auf</translation>
    </message>
    <message>
        <source>All are covered</source>
        <translation>Alle sind bedeckt</translation>
    </message>
    <message>
        <source>Covered by</source>
        <translation>Bedeckt von</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Unter</translation>
    </message>
    <message>
        <source>After a time</source>
        <translation>Nach einer Zeit</translation>
    </message>
    <message>
        <source>Again and again</source>
        <translation>Immer wieder</translation>
    </message>
    <message>
        <source>Touched</source>
        <translation>Berührt</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Zerstört</translation>
    </message>
    <message>
        <source>Counter rises</source>
        <translation>Zähler steigt</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Change a rule</source>
        <translation>Regel ändern</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>here</source>
        <translation>hier</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>on a free cell</source>
        <translation>auf einem freien Feld</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Spiel beenden</translation>
    </message>
    <message>
        <source>win</source>
        <translation>gewinnen</translation>
    </message>
    <message>
        <source>lose</source>
        <translation>verlieren</translation>
    </message>
    <message>
        <source>Add to a counter</source>
        <translation>Zähler erhöhen</translation>
    </message>
    <message>
        <source>How much</source>
        <translation>Wie viel</translation>
    </message>
    <message>
        <source>Place a layer</source>
        <translation>Ebene auslegen</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Verwandeln</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>Make appear</source>
        <translation>Erscheinen lassen</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>Nächste Etappe</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Sagen</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Zeichnung</translation>
    </message>
    <message>
        <source>Comes later</source>
        <translation>Kommt später</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Geteilt</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Falls</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Dann</translation>
    </message>
    <message>
        <source>Only once</source>
        <translation>Nur einmal</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Wall colour</source>
        <translation>Wandfarbe</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>When touched</source>
        <translation>Bei Berührung</translation>
    </message>
    <message>
        <source>Is passed over</source>
        <translation>Wird überquert</translation>
    </message>
    <message>
        <source>Is collected</source>
        <translation>Wird gesammelt</translation>
    </message>
    <message>
        <source>Is solid</source>
        <translation>Ist fest</translation>
    </message>
    <message>
        <source>Is deadly</source>
        <translation>Ist tödlich</translation>
    </message>
    <message>
        <source>Is pushed</source>
        <translation>Wird geschoben</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Stands still</source>
        <translation>Steht still</translation>
    </message>
    <message>
        <source>Goes straight on</source>
        <translation>Geht geradeaus</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Prallt ab</translation>
    </message>
    <message>
        <source>Follows a track</source>
        <translation>Folgt einer Bahn</translation>
    </message>
    <message>
        <source>Chases a player</source>
        <translation>Jagt einen Spieler</translation>
    </message>
    <message>
        <source>Marches with the rack</source>
        <translation>Folgt der Formation</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Up and right</source>
        <translation>Rechts hoch</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Down and right</source>
        <translation>Rechts runter</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Down and left</source>
        <translation>Links runter</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Up and left</source>
        <translation>Links hoch</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message numerus="yes">
        <source>cell(s)</source>
        <translation>
            <numerusform>Feld</numerusform>
            <numerusform>Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>Hits to destroy</source>
        <translation>Nötige Treffer</translation>
    </message>
    <message>
        <source>Unbreakable</source>
        <translation>Unzerstörbar</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>cells/s</source>
        <translation>Felder/s</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Anziehung</translation>
    </message>
    <message>
        <source>Fires every</source>
        <translation>Feuert alle</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Leaves behind</source>
        <translation>Hinterlässt</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Bleibt</translation>
    </message>
    <message>
        <source>For ever</source>
        <translation>Für immer</translation>
    </message>
    <message>
        <source>The editor notes here which ready-made part brought this kind.</source>
        <translation>Hier merkt sich der Editor, von welchem Baustein diese Art stammt.</translation>
    </message>
    <message>
        <source>With this the level can come to %1 things, but only the first %2 appear.</source>
        <translation>Damit kann das Level auf %1 Dinge kommen, aber nur die ersten %2 erscheinen.</translation>
    </message>
    <message>
        <source>This keeps making things. Once there are %1, no more appear.</source>
        <translation>Das erzeugt immer neue Dinge. Sobald es %1 sind, erscheinen keine mehr.</translation>
    </message>
    <message>
        <source>Sentences can fire %1 times at once here, but only the first %2 count.</source>
        <translation>Hier können Sätze %1-mal zugleich auslösen, aber nur die ersten %2 zählen.</translation>
    </message>
    <message>
        <source>This can change %1 cells at once, but only the first %2 do.</source>
        <translation>Das kann %1 Felder zugleich ändern, aber nur die ersten %2 ändern sich.</translation>
    </message>
    <message>
        <source>The layers fill %1 cells at the start, but only the first %2 appear.</source>
        <translation>Die Ebenen füllen am Anfang %1 Felder, aber nur die ersten %2 erscheinen.</translation>
    </message>
    <message>
        <source>The level takes about %1 kB, and cannot be saved beyond %2 kB. Use fewer or smaller layers.</source>
        <translation>Das Level braucht etwa %1 kB und lässt sich über %2 kB nicht speichern. Nimm weniger oder kleinere Ebenen.</translation>
    </message>
    <message>
        <source>Its conditions contradict each other.</source>
        <translation>Die Bedingungen widersprechen sich.</translation>
    </message>
    <message>
        <source>No player can get onto &quot;%1&quot;.</source>
        <translation>Kein Spieler kann auf „%1“ gelangen.</translation>
    </message>
    <message>
        <source>Nothing can destroy &quot;%1&quot;.</source>
        <translation>Nichts kann „%1“ zerstören.</translation>
    </message>
    <message>
        <source>Nothing ever takes &quot;%1&quot; away.</source>
        <translation>Nichts entfernt jemals „%1“.</translation>
    </message>
    <message>
        <source>In this game no thing lies under another.</source>
        <translation>In diesem Spiel liegt kein Ding unter einem anderen.</translation>
    </message>
    <message>
        <source>The counter &quot;%1&quot; never falls below %2.</source>
        <translation>Der Zähler „%1“ fällt nie unter %2.</translation>
    </message>
    <message>
        <source>There is never any &quot;%1&quot;. Paint one, or let a sentence make one appear.</source>
        <translation>„%1“ kommt nie vor. Zeichne so ein Ding, oder lass es durch einen Satz erscheinen.</translation>
    </message>
    <message>
        <source>The time limit ends the game before then.</source>
        <translation>Das Zeitlimit beendet das Spiel vorher.</translation>
    </message>
    <message>
        <source>Nothing raises the counter &quot;%1&quot;.</source>
        <translation>Nichts erhöht den Zähler „%1“.</translation>
    </message>
    <message>
        <source>The counter &quot;%1&quot; can reach only %2.</source>
        <translation>Der Zähler „%1“ kommt nur bis %2.</translation>
    </message>
    <message>
        <source>This happens at no place, so &quot;here&quot; is just where the first player is.</source>
        <translation>Das geschieht an keinem Ort, also ist „hier“ einfach dort, wo der erste Spieler ist.</translation>
    </message>
    <message>
        <source>A sentence can have no more than these %1 conditions.</source>
        <translation>Ein Satz kann nicht mehr als diese %1 Bedingungen haben.</translation>
    </message>
    <message>
        <source>A sentence can have no more than these %1 actions.</source>
        <translation>Ein Satz kann nicht mehr als diese %1 Aktionen haben.</translation>
    </message>
    <message>
        <source>Only the game can change its counter &quot;%1&quot;.</source>
        <translation>Nur das Spiel kann seinen Zähler „%1“ ändern.</translation>
    </message>
    <message>
        <source>score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>deaths</source>
        <translation>Tode</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; comes later, but nothing places it.</source>
        <translation>Die Ebene „%1“ kommt später, aber nichts legt sie aus.</translation>
    </message>
    <message>
        <source>This can never happen. %1</source>
        <translation>Das kann nie geschehen. %1</translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message>
        <source>Any win</source>
        <translation>Jeder Sieg</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1 verl.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>No medal</source>
        <translation>Keine Medaille</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>Bronzemedaille</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>Silbermedaille</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation>Goldmedaille</translation>
    </message>
    <message>
        <source>Author&apos;s medal</source>
        <translation>Autorenmedaille</translation>
    </message>
    <message>
        <source>%1, %2 lost</source>
        <translation>%1, %2 verl.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Computer&apos;s medal</source>
        <translation>Computermedaille</translation>
    </message>
    <message>
        <source>%1, with hints</source>
        <translation>%1, mit Tipps</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Row %1 of &quot;%2&quot; loses it.</source>
        <translation>Es verschwindet aus Zeile %1 von „%2“.</translation>
    </message>
    <message numerus="yes">
        <source>The layer &quot;%1&quot; loses %n thing(s).</source>
        <translation>
            <numerusform>Die Ebene „%1“ verliert %n Ding.</numerusform>
            <numerusform>Die Ebene „%1“ verliert %n Dinge.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; no longer uses it.</source>
        <translation>„%1“ verwendet es nicht mehr.</translation>
    </message>
    <message>
        <source>This sentence is deleted: %1</source>
        <translation>Dieser Satz wird gelöscht: %1</translation>
    </message>
    <message>
        <source>It is taken out of this sentence: %1</source>
        <translation>Es wird aus diesem Satz entfernt: %1</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;?</source>
        <translation>„%1“ löschen?</translation>
    </message>
    <message numerus="yes">
        <source>It is used in %n more place(s).</source>
        <translation>
            <numerusform>Es wird an %n weiteren Stelle verwendet.</numerusform>
            <numerusform>Es wird an %n weiteren Stellen verwendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs a name.</source>
        <translation>Ein Name ist nötig.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Ein Name kann höchstens %1 Zeichen haben.</translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message>
        <source>&quot;%1&quot; cannot be won. Give it a goal first.</source>
        <translation>„%1“ lässt sich nicht gewinnen. Gib ihm erst ein Ziel.</translation>
    </message>
    <message>
        <source>Export the pack</source>
        <translation>Paket exportieren</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Serie: %n Tag</numerusform>
            <numerusform>Serie: %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Täglich</translation>
    </message>
    <message>
        <source>The proof was played under other rules.</source>
        <translation>Der Beweis wurde nach anderen Regeln gespielt.</translation>
    </message>
    <message>
        <source>The proof was played against other opponents.</source>
        <translation>Der Beweis wurde gegen andere Gegner gespielt.</translation>
    </message>
    <message>
        <source>A game that is not ranked is no proof.</source>
        <translation>Ein Spiel ohne Wertung ist kein Beweis.</translation>
    </message>
    <message>
        <source>The replay is not a win for player 1.</source>
        <translation>Das Replay ist kein Sieg von Spieler 1.</translation>
    </message>
    <message>
        <source>The replay is not a win.</source>
        <translation>Das Replay ist kein Sieg.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Level %1, &quot;%2&quot;</source>
        <translation>Level %1, „%2“</translation>
    </message>
    <message>
        <source>The file has no such list.</source>
        <translation>Diese Liste fehlt in der Datei.</translation>
    </message>
    <message>
        <source>It has no preset.</source>
        <translation>Es hat keine Variante.</translation>
    </message>
    <message>
        <source>A pack can hold at most %1 levels.</source>
        <translation>Ein Paket fasst höchstens %1 Level.</translation>
    </message>
    <message>
        <source>The file is too much work: checking it takes over %1 seconds.</source>
        <translation>Die Datei ist zu aufwendig: Die Prüfung dauert über %1 Sekunden.</translation>
    </message>
    <message>
        <source>The pack has no title.</source>
        <translation>Das Paket hat keinen Titel.</translation>
    </message>
    <message>
        <source>The pack has no levels.</source>
        <translation>Das Paket hat keine Level.</translation>
    </message>
    <message>
        <source>It has no proof.</source>
        <translation>Es hat keinen Beweis.</translation>
    </message>
    <message>
        <source>The results do not say whose they are.</source>
        <translation>Die Ergebnisse sagen nicht, von wem sie sind.</translation>
    </message>
    <message>
        <source>The results hold no run.</source>
        <translation>Die Ergebnisse enthalten keinen Lauf.</translation>
    </message>
    <message>
        <source>A computer player made this run.</source>
        <translation>Dieser Lauf stammt von einem Computerspieler.</translation>
    </message>
    <message>
        <source>The author</source>
        <translation>Der Autor</translation>
    </message>
    <message>
        <source>There is no pack or file &quot;%1&quot;. %2</source>
        <translation>Es gibt kein Paket und keine Datei „%1“. %2</translation>
    </message>
    <message>
        <source>%1 has not won a level of this pack at this computer yet. The leaderboard can rename an entry.</source>
        <translation>%1 hat an diesem Computer noch kein Level dieses Pakets gewonnen. In der Bestenliste lässt sich ein Eintrag umbenennen.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Ohne Titel</translation>
    </message>
    <message>
        <source>A win against an outside program is no proof, since others cannot play against it.</source>
        <translation>Ein Sieg gegen ein fremdes Programm ist kein Beweis, denn andere können nicht dagegen spielen.</translation>
    </message>
    <message>
        <source>Expected a date in seconds since 1970.</source>
        <translation>Erwartet wird ein Datum in Sekunden seit 1970.</translation>
    </message>
    <message>
        <source>The pack &quot;%1&quot;</source>
        <translation>Das Paket „%1“</translation>
    </message>
    <message>
        <source>The results of %1</source>
        <translation>Die Ergebnisse von %1</translation>
    </message>
    <message>
        <source>Not opened: %1. %2</source>
        <translation>Nicht geöffnet: %1. %2</translation>
    </message>
    <message>
        <source>The results of %1 are kept, but the pack &quot;%2&quot; is not installed. Open it to see the standings.</source>
        <translation>Die Ergebnisse von %1 sind gespeichert, aber das Paket „%2“ ist nicht installiert. Öffne es, um die Tabelle zu sehen.</translation>
    </message>
    <message>
        <source>Runs of %1 that fit no level of your edition of &quot;%2&quot;: %3 of %4. They are kept, and count in an edition that has their levels.</source>
        <translation>Läufe von %1, die zu keinem Level deiner Ausgabe von „%2“ passen: %3 von %4. Sie bleiben gespeichert und zählen in einer Ausgabe, die ihre Level hat.</translation>
    </message>
    <message>
        <source>A code</source>
        <translation>Ein Code</translation>
    </message>
    <message>
        <source>There are %1 packs called &quot;%2&quot;. Name one by its file: %3</source>
        <translation>Es gibt %1 Pakete namens „%2“. Gib eines mit seiner Datei an: %3</translation>
    </message>
    <message>
        <source>A win with hints is no proof.</source>
        <translation>Ein Sieg mit Tipps ist kein Beweis.</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Der Computer</translation>
    </message>
    <message>
        <source>Puzzles %1: %2</source>
        <translation>Rätsel %1: %2</translation>
    </message>
    <message>
        <source>World %1: %2</source>
        <translation>Welt %1: %2</translation>
    </message>
</context>
<context>
    <name>PadButton</name>
    <message>
        <source>Cross left</source>
        <translation>Steuerkreuz links</translation>
    </message>
    <message>
        <source>Cross right</source>
        <translation>Steuerkreuz rechts</translation>
    </message>
    <message>
        <source>Cross up</source>
        <translation>Steuerkreuz oben</translation>
    </message>
    <message>
        <source>Cross down</source>
        <translation>Steuerkreuz unten</translation>
    </message>
    <message>
        <source>Left shoulder button</source>
        <translation>Linke Schultertaste</translation>
    </message>
    <message>
        <source>Right shoulder button</source>
        <translation>Rechte Schultertaste</translation>
    </message>
    <message>
        <source>Click of the left stick</source>
        <translation>Klick auf den linken Stick</translation>
    </message>
    <message>
        <source>Click of the right stick</source>
        <translation>Klick auf den rechten Stick</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <translation>Linker Trigger</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <translation>Rechter Trigger</translation>
    </message>
    <message>
        <source>Left stick left</source>
        <translation>Linker Stick nach links</translation>
    </message>
    <message>
        <source>Left stick right</source>
        <translation>Linker Stick nach rechts</translation>
    </message>
    <message>
        <source>Left stick up</source>
        <translation>Linker Stick nach oben</translation>
    </message>
    <message>
        <source>Left stick down</source>
        <translation>Linker Stick nach unten</translation>
    </message>
    <message>
        <source>Right stick left</source>
        <translation>Rechter Stick nach links</translation>
    </message>
    <message>
        <source>Right stick right</source>
        <translation>Rechter Stick nach rechts</translation>
    </message>
    <message>
        <source>Right stick up</source>
        <translation>Rechter Stick nach oben</translation>
    </message>
    <message>
        <source>Right stick down</source>
        <translation>Rechter Stick nach unten</translation>
    </message>
</context>
<context>
    <name>Parts</name>
    <message>
        <source>There is no room for this part. %1</source>
        <translation>Für diesen Baustein ist kein Platz. %1</translation>
    </message>
    <message>
        <source>A level can have at most %1 kinds of thing.</source>
        <translation>Ein Level kann höchstens %1 Arten von Dingen haben.</translation>
    </message>
    <message>
        <source>A level can have at most %1 layers.</source>
        <translation>Ein Level kann höchstens %1 Ebenen haben.</translation>
    </message>
    <message>
        <source>A level can have at most %1 sentences.</source>
        <translation>Ein Level kann höchstens %1 Sätze haben.</translation>
    </message>
    <message>
        <source>A sentence can have at most %1 conditions, and as many actions.</source>
        <translation>Ein Satz kann höchstens %1 Bedingungen und ebenso viele Aktionen haben.</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Edelstein</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Kristall</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Münze</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Zielfeld</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Fahne</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>Platte</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Stacheln</translation>
    </message>
    <message>
        <source>Flames</source>
        <translation>Flammen</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bombe</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Totenkopf</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Geschütz</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Wächter</translation>
    </message>
    <message>
        <source>Phantom</source>
        <translation>Phantom</translation>
    </message>
    <message>
        <source>Diver</source>
        <translation>Sturzflieger</translation>
    </message>
    <message>
        <source>Drone</source>
        <translation>Drohne</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Endgegner</translation>
    </message>
    <message>
        <source>Gravity well</source>
        <translation>Schwerkraftfalle</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Spread shot</source>
        <translation>Streuschuss</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Potion</source>
        <translation>Trank</translation>
    </message>
    <message>
        <source>Hostage</source>
        <translation>Geisel</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Panzerung</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Casual</source>
        <translation>Locker</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Profi</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Cautious</source>
        <translation>Vorsichtig</translation>
    </message>
    <message>
        <source>Smart</source>
        <translation>Schlau</translation>
    </message>
    <message>
        <source>Own bot</source>
        <translation>Eigener Bot</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Geübt</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Meister</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Löser</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Lehrling</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Solide</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>Eifrig</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>Veteran</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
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
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>A wide open board that wraps at the edges.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Ein weites, freies Spielfeld mit offenen Rändern.</translation>
    </message>
    <message>
        <source>Arcade 1979</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Arcade 1979</translation>
    </message>
    <message>
        <source>Three ships, short-lived missiles, and hyperspace as often as you dare.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Drei Schiffe, kurzlebige Schüsse und Hyperraum, sooft du dich traust.</translation>
    </message>
    <message>
        <source>Attract screen</source>
        <extracomment>The name of a preset for asteroids.
----------
The name of a preset for invaders.</extracomment>
        <translation>Demomodus</translation>
    </message>
    <message>
        <source>Nobody plays: rocks drift, and a saucer comes by.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Niemand spielt: Brocken treiben umher, und ein Ufo schaut vorbei.</translation>
    </message>
    <message>
        <source>Four ships against ever larger waves.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Vier Schiffe gegen immer größere Wellen.</translation>
    </message>
    <message>
        <source>Jeffries</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Jeffries</translation>
    </message>
    <message>
        <source>Ron Jeffries&apos; figures: a slow ship, slow missiles and no drag.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Die Werte von Ron Jeffries: langsames Schiff, langsame Schüsse, keine Reibung.</translation>
    </message>
    <message>
        <source>Saucer practice</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Ufo-Training</translation>
    </message>
    <message>
        <source>No rocks, only saucers.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Keine Brocken, nur Ufos.</translation>
    </message>
    <message>
        <source>Swarm</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Schwarm</translation>
    </message>
    <message>
        <source>Hundreds of slow rocks, and missiles to match.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Hunderte langsame Brocken und genug Schüsse dafür.</translation>
    </message>
    <message>
        <source>Two players</source>
        <extracomment>The name of a preset for asteroids.
----------
The name of a preset for invaders.</extracomment>
        <translation>Zwei Spieler</translation>
    </message>
    <message>
        <source>Take turns on one field. The higher score wins.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Abwechselnd auf einem Spielfeld. Wer mehr Punkte hat, gewinnt.</translation>
    </message>
    <message>
        <source>An open arena, trails that stay, and first to three rounds.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Eine freie Arena, bleibende Spuren und drei Runden zum Sieg.</translation>
    </message>
    <message>
        <source>Four rooms</source>
        <extracomment>The name of a preset for blockade.
----------
The name of a preset for snake.</extracomment>
        <translation>Vier Räume</translation>
    </message>
    <message>
        <source>Four rooms round a crossing. Take two of them and lock a third.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Vier Räume um eine Kreuzung. Nimm dir zwei und sperre einen dritten ab.</translation>
    </message>
    <message>
        <source>Pillars</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Säulen</translation>
    </message>
    <message>
        <source>Every gap between two pillars is a door that you can shut.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Jede Lücke zwischen zwei Säulen ist eine Tür, die du schließen kannst.</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Windrad</translation>
    </message>
    <message>
        <source>Four hooked walls make pockets that are easy to enter and hard to leave.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Vier hakenförmige Wände bilden Nischen: leicht hinein, schwer hinaus.</translation>
    </message>
    <message>
        <source>Slow duel</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Zeitlupenduell</translation>
    </message>
    <message>
        <source>A tiny board at a walking pace, where every cell counts.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Ein winziges Spielfeld im Schritttempo, auf dem jedes Feld zählt.</translation>
    </message>
    <message>
        <source>Speedway</source>
        <extracomment>The name of a preset for blockade.
----------
The name of a preset for snake.</extracomment>
        <translation>Rennbahn</translation>
    </message>
    <message>
        <source>Long lanes at high speed, with few places to change them.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Lange Bahnen, hohes Tempo und wenige Stellen zum Wechseln.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <extracomment>The name of a preset for blockade.
----------
The name of a preset for tetris.</extracomment>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>A small, fast arena. Rounds last seconds, so it is first to five.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Eine kleine, schnelle Arena. Runden dauern Sekunden, darum braucht es fünf zum Sieg.</translation>
    </message>
    <message>
        <source>Tail chase</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Verfolgungsjagd</translation>
    </message>
    <message>
        <source>The snakes grow slowly and their tails follow, so no wall lasts.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Die Schlangen wachsen langsam und ziehen den Schwanz nach, also hält keine Sperre lange.</translation>
    </message>
    <message>
        <source>Arrowhead</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Pfeilspitze</translation>
    </message>
    <message>
        <source>Few invaders, so they are fast from the first step.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Wenige Aliens, darum sind sie vom ersten Schritt an schnell.</translation>
    </message>
    <message>
        <source>Nobody plays: a robot works the cannon.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Niemand spielt: Ein Roboter bedient die Kanone.</translation>
    </message>
    <message>
        <source>The figures of 1978.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Die Werte von 1978.</translation>
    </message>
    <message>
        <source>Last stand</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Letztes Gefecht</translation>
    </message>
    <message>
        <source>One life, and seven shields that are never repaired.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Ein Leben und sieben Bunker, die nie repariert werden.</translation>
    </message>
    <message>
        <source>No cover</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Ohne Deckung</translation>
    </message>
    <message>
        <source>No shields and heavy fire: keep moving.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Keine Bunker und schwerer Beschuss: Bleib in Bewegung.</translation>
    </message>
    <message>
        <source>Rapid fire</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Schnellfeuer</translation>
    </message>
    <message>
        <source>A quick cannon and three shots aloft, against six fast rows.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Eine flinke Kanone und drei Schüsse zugleich gegen sechs schnelle Reihen.</translation>
    </message>
    <message>
        <source>Take turns, each against your own invaders.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Abwechselnd, jeder gegen die eigenen Aliens.</translation>
    </message>
    <message>
        <source>Four rooms around a hall, with doors that lead out at one edge and in at the other.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Vier Räume um eine Halle, mit Türen, die an einem Rand hinaus- und am anderen hereinführen.</translation>
    </message>
    <message>
        <source>Glutton</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Vielfraß</translation>
    </message>
    <message>
        <source>Every fruit adds forty cells, so your own body soon becomes the maze.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Jede Frucht bringt vierzig Felder, bald ist dein eigener Körper das Labyrinth.</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Find your way through three rings of walls to twenty fruit.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Finde durch drei Mauerringe den Weg zu zwanzig Früchten.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Obstgarten</translation>
    </message>
    <message>
        <source>Fruit lies everywhere between the trees. Gather a hundred to win.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Überall zwischen den Bäumen liegen Früchte. Sammle hundert, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Pocket</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Westentasche</translation>
    </message>
    <message>
        <source>A small, slow board with solid edges. Can you fill it?</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Ein kleines, langsames Spielfeld mit festen Rändern. Kannst du es füllen?</translation>
    </message>
    <message>
        <source>An oval track where every fruit makes you faster.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Ein Oval, auf dem dich jede Frucht schneller macht.</translation>
    </message>
    <message>
        <source>The plain game: 100 points a line, until a piece rests in the top row.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Das schlichte Spiel: 100 Punkte pro Reihe, bis ein Stein in der obersten Reihe liegt.</translation>
    </message>
    <message>
        <source>Dig</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Graben</translation>
    </message>
    <message>
        <source>Dig through ten rows of garbage against the clock.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Grab dich auf Zeit durch zehn Müllreihen.</translation>
    </message>
    <message>
        <source>Marathon</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Marathon</translation>
    </message>
    <message>
        <source>Clear 150 lines as the pieces fall faster and faster.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Baue 150 Reihen ab, während die Steine immer schneller fallen.</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>A puzzle: empty the well with five pieces.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Ein Rätsel: Leere den Schacht mit fünf Steinen.</translation>
    </message>
    <message>
        <source>Retro</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Retro</translation>
    </message>
    <message>
        <source>NES speeds and scoring, with no kicks, hold or lock delay.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Tempo und Wertung wie auf dem NES, ohne Wall Kicks, Halten und Einrastzeit.</translation>
    </message>
    <message>
        <source>Clear 40 lines against the clock.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Baue auf Zeit 40 Reihen ab.</translation>
    </message>
    <message>
        <source>T-spin drill</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>T-Spin-Training</translation>
    </message>
    <message>
        <source>A puzzle: lower each T with Down, then turn it under the overhang.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Ein Rätsel: Senke jedes T mit „Runter“ ab und drehe es dann unter den Überhang.</translation>
    </message>
    <message>
        <source>Ultra</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Ultra</translation>
    </message>
    <message>
        <source>Score all you can in three minutes.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Hol in drei Minuten so viele Punkte wie möglich.</translation>
    </message>
    <message>
        <source>Quick return</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Schnell zurück</translation>
    </message>
    <message>
        <source>As Classic, but a lost ship is back within two seconds.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Wie die klassischen Regeln, aber ein verlorenes Schiff ist binnen zwei Sekunden zurück.</translation>
    </message>
    <message>
        <source>Rocky road</source>
        <extracomment>The title of a pack for asteroids.</extracomment>
        <translation>Steiniger Weg</translation>
    </message>
    <message>
        <source>Turf wars</source>
        <extracomment>The title of a pack for blockade.</extracomment>
        <translation>Revierkämpfe</translation>
    </message>
    <message>
        <source>Shapes in the sky</source>
        <extracomment>The title of a pack for invaders.</extracomment>
        <translation>Bilder am Himmel</translation>
    </message>
    <message>
        <source>Garden path</source>
        <extracomment>The title of a pack for snake.</extracomment>
        <translation>Gartenweg</translation>
    </message>
    <message>
        <source>Picture book</source>
        <extracomment>The title of a pack for tetris.</extracomment>
        <translation>Bilderbuch</translation>
    </message>
    <message>
        <source>Flying lesson</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Flugstunde</translation>
    </message>
    <message>
        <source>Turn and shoot from where you are. Big rocks break into two smaller ones.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Dreh dich und schieß von dort, wo du bist. Große Brocken zerfallen in zwei kleinere.</translation>
    </message>
    <message>
        <source>Confetti</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Konfetti</translation>
    </message>
    <message>
        <source>These specks go with one hit, and you have missiles to spare. Keep firing.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Für diese Krümel reicht ein Treffer, und du hast Schüsse genug. Feuere weiter.</translation>
    </message>
    <message>
        <source>Sleeping giants</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Schlafende Riesen</translation>
    </message>
    <message>
        <source>The rocks barely move and your range is short. Fly to them with gentle bursts of thrust.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Die Brocken bewegen sich kaum, und du schießt nicht weit. Flieg mit kurzen Schüben hin.</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <extracomment>The name of a preset for asteroids.
----------
The name of a preset for tetris.</extracomment>
        <translation>Leuchtturm</translation>
    </message>
    <message>
        <source>You have no engine, but you turn quickly. Shoot whatever will reach you first.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Du hast keinen Antrieb, drehst dich aber schnell. Schieß auf das, was dich zuerst erreicht.</translation>
    </message>
    <message>
        <source>Uninvited guests</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Ungebetene Gäste</translation>
    </message>
    <message>
        <source>Large saucers fire wildly, but small ones take aim. Their missiles can be shot down.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Große Ufos feuern wild, kleine zielen. Ihre Schüsse kannst du abschießen.</translation>
    </message>
    <message>
        <source>Letterbox</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Briefschlitz</translation>
    </message>
    <message>
        <source>What leaves at the top is back at once from below. Shoot along the field.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Was oben verschwindet, ist sofort von unten zurück. Schieß längs durchs Feld.</translation>
    </message>
    <message>
        <source>Single shot</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Einzelschuss</translation>
    </message>
    <message>
        <source>Only one missile flies at a time. A miss leaves you unarmed, so aim first.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Es fliegt immer nur ein Schuss. Geht er daneben, bist du wehrlos, also ziele erst.</translation>
    </message>
    <message>
        <source>Black ice</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Glatteis</translation>
    </message>
    <message>
        <source>Nothing slows you down. To brake, turn round and thrust the other way.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Nichts hält dich auf. Zum Bremsen drehst du dich um und gibst Gegenschub.</translation>
    </message>
    <message>
        <source>Vanishing act</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Verschwindetrick</translation>
    </message>
    <message>
        <source>Hyperspace never fails here and recharges in a second. Jump when you are cornered.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Der Hyperraum versagt hier nie und lädt in einer Sekunde. Spring, wenn es eng wird.</translation>
    </message>
    <message>
        <source>Soap bubbles</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Seifenblasen</translation>
    </message>
    <message>
        <source>Your missiles are slow but last long. Lay them where the rocks are going.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Deine Schüsse sind langsam, halten aber lange. Setze sie dorthin, wohin die Brocken fliegen.</translation>
    </message>
    <message>
        <source>Shrapnel</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Splitter</translation>
    </message>
    <message>
        <source>The pieces fly much faster than the rock. Finish one off before you break the next.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Die Stücke fliegen viel schneller als der Brocken. Erledige einen ganz, bevor der nächste dran ist.</translation>
    </message>
    <message>
        <source>Perfect storm</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Jahrhundertsturm</translation>
    </message>
    <message>
        <source>The rocks get bigger with each wave, and saucers join in. Shoot the saucers first.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Die Brocken werden mit jeder Welle größer, und Ufos kommen dazu. Schieß zuerst auf die Ufos.</translation>
    </message>
    <message>
        <source>Goldfish</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Goldfisch</translation>
    </message>
    <message>
        <source>Keep clear of the walls and both snakes. Your clumsy rival will crash soon enough.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Weich den Wänden und beiden Schlangen aus. Dein tapsiger Gegner kracht schon bald irgendwo hinein.</translation>
    </message>
    <message>
        <source>Lobster pots</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Hummerfallen</translation>
    </message>
    <message>
        <source>The pots are easy to enter and hard to leave. Let your rival explore them.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>In die Fallen kommst du leicht hinein und schwer heraus. Überlass sie deinem Gegner.</translation>
    </message>
    <message>
        <source>Looking glass</source>
        <extracomment>The name of a preset for blockade.
----------
The name of a preset for snake.</extracomment>
        <translation>Hinter dem Spiegel</translation>
    </message>
    <message>
        <source>A portal takes you to its matching letter, still heading the same way.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Ein Portal bringt dich zum gleichen Buchstaben. Deine Richtung bleibt dabei erhalten.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Your trail stays put now. Lay it across the neck and keep the larger half.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Deine Spur bleibt jetzt liegen. Zieh sie quer über die Engstelle und behalte die größere Hälfte.</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Puzzle</translation>
    </message>
    <message>
        <source>Your piece is the bigger one. Shut the gap at the top, then hug the walls to save room.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Dein Teil ist das größere. Schließ die Lücke oben und bleib dann dicht an den Wänden.</translation>
    </message>
    <message>
        <source>Ring road</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Ringstraße</translation>
    </message>
    <message>
        <source>Cut across the road ahead of your rival. The middle is spare room for whoever gets in first.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Schneide deinem Gegner den Weg ab. Die Mitte bietet Platz für den, der zuerst drin ist.</translation>
    </message>
    <message>
        <source>Trapdoors</source>
        <extracomment>The name of a preset for invaders.
----------
The name of a preset for blockade.</extracomment>
        <translation>Falltüren</translation>
    </message>
    <message>
        <source>All four portals lead to the centre. Once a trail covers that exit, they are deadly.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Alle vier Portale führen in die Mitte. Liegt eine Spur auf diesem Ausgang, sind sie tödlich.</translation>
    </message>
    <message>
        <source>Over the edge</source>
        <extracomment>The name of a preset for asteroids.
----------
The name of a preset for blockade.</extracomment>
        <translation>Über den Rand</translation>
    </message>
    <message>
        <source>Leave by one side and you return by the other. Check the far side before you cross.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Verlässt du eine Seite, kommst du auf der anderen zurück. Schau vorher, ob dort frei ist.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Blitzschlag</translation>
    </message>
    <message>
        <source>Turn early, and keep off the jagged edges. Tails move here, so a blocked lane may open again.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Bieg früh ab und meide die Zacken. Die Schwänze ziehen nach, also kann ein Weg wieder frei werden.</translation>
    </message>
    <message>
        <source>Genie in a bottle</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Flaschengeist</translation>
    </message>
    <message>
        <source>Get out before your rival corks the bottle, then turn away and claim some room.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Flieh, bevor dein Gegner die Flasche verkorkt. Bieg dann ab und sichere dir Platz.</translation>
    </message>
    <message>
        <source>Hold the gate</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Halte das Tor</translation>
    </message>
    <message>
        <source>This rival plans ahead. Block the gate from inside, then make the courtyard last.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Dieser Gegner plant voraus. Versperr das Tor von innen und teil dir dann den Hof gut ein.</translation>
    </message>
    <message>
        <source>Last laugh</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Wer zuletzt lacht</translation>
    </message>
    <message>
        <source>Shut the mouth as you pass. That leaves your rival one way out, through the cheek.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Verschließ im Vorbeiziehen den Mund. Dann bleibt deinem Gegner nur der Weg durch die Wange.</translation>
    </message>
    <message>
        <source>Say hello</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Sag hallo</translation>
    </message>
    <message>
        <source>Fire through the gaps between the shields, and slip under one when a bomb comes.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Schieß durch die Lücken zwischen den Bunkern und geh in Deckung, wenn eine Bombe kommt.</translation>
    </message>
    <message>
        <source>Clipped wings</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Gestutzte Flügel</translation>
    </message>
    <message>
        <source>The invaders drop each time they reach a side. Shoot the wing tips first to buy time.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Die Aliens sinken, sobald sie den Rand erreichen. Triff zuerst die Flügelspitzen, das bringt Zeit.</translation>
    </message>
    <message>
        <source>Sitting duck</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Lahme Ente</translation>
    </message>
    <message>
        <source>The duck stays still, but fires back. You have one shot aloft at a time, so line it up.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Die Ente hält still, schießt aber zurück. Du hast nur einen Schuss zugleich, also ziel genau.</translation>
    </message>
    <message>
        <source>Saucer season</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Ufo-Saison</translation>
    </message>
    <message>
        <source>Saucers pay well, but only come while eight or more invaders are left.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Ufos bringen viele Punkte, kommen aber nur, solange mindestens acht Aliens übrig sind.</translation>
    </message>
    <message>
        <source>Icicles</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Eiszapfen</translation>
    </message>
    <message>
        <source>One landing ends the game. Snap off the longest icicle first.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Eine einzige Landung beendet das Spiel. Brich zuerst den längsten Zapfen ab.</translation>
    </message>
    <message>
        <source>Heartbreaker</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Herzensbrecher</translation>
    </message>
    <message>
        <source>You have no shields, but six shots can fly at once. They stop bombs too.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Du hast keine Bunker, aber sechs Schüsse zugleich. Sie halten auch Bomben auf.</translation>
    </message>
    <message>
        <source>Three dragonflies</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Drei Libellen</translation>
    </message>
    <message>
        <source>The fewer they are, the faster they fly. Aim where they will be, not where they are.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Je weniger es sind, desto schneller fliegen sie. Ziel dorthin, wo sie gleich sein werden.</translation>
    </message>
    <message>
        <source>Cloudburst</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Wolkenbruch</translation>
    </message>
    <message>
        <source>These shields are never repaired. Move along before the roof over you wears through.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Diese Bunker werden nie repariert. Zieh weiter, bevor das Dach über dir durchlöchert ist.</translation>
    </message>
    <message>
        <source>Low bridge</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Niedrige Brücke</translation>
    </message>
    <message>
        <source>This close, bombs give little warning. Take out the three piers, and never linger beneath one.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>So nah kommen Bomben fast ohne Warnung. Triff die drei Pfeiler und bleib nie unter einem stehen.</translation>
    </message>
    <message>
        <source>Sands of time</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Die Zeit verrinnt</translation>
    </message>
    <message>
        <source>Every miss costs time while the shot flies on. Fire into the thick of them.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Jeder Fehlschuss kostet Zeit, solange er fliegt. Schieß ins dichteste Gedränge.</translation>
    </message>
    <message>
        <source>Glass cannon</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Glaskanone</translation>
    </message>
    <message>
        <source>You have just one life. The red bomb falls from right above you, so fire and step aside.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Du hast nur ein Leben. Die rote Bombe fällt direkt über dir, also schieß und weich aus.</translation>
    </message>
    <message>
        <source>The crown</source>
        <extracomment>The name of a preset for snake.
----------
The name of a preset for invaders.</extracomment>
        <translation>Die Krone</translation>
    </message>
    <message>
        <source>Each wave is faster and lower. Trim the sides, and spare your shields: they must last.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Jede Welle ist schneller und tiefer. Stutz die Seiten und schone die Bunker: Sie müssen halten.</translation>
    </message>
    <message>
        <source>Picnic</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Picknick</translation>
    </message>
    <message>
        <source>Leave by one edge and you come back at the other. Keep clear of the corners.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Kriechst du über einen Rand, kommst du am anderen zurück. Meide die Ecken.</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>No new fruit grows here. Plan a route that leaves none behind.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Hier wachsen keine Früchte nach. Plane einen Weg, der keine auslässt.</translation>
    </message>
    <message>
        <source>Duck pond</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Ententeich</translation>
    </message>
    <message>
        <source>The bank is solid. Run alongside it to a fruit, rather than straight at it.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Das Ufer ist eine Wand. Krieche daran entlang zur Frucht, statt darauf zu.</translation>
    </message>
    <message>
        <source>A portal takes you to its twin, still heading the same way.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Ein Portal bringt dich zu seinem Zwilling. Deine Richtung bleibt gleich.</translation>
    </message>
    <message>
        <source>Woolly scarf</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Wollschal</translation>
    </message>
    <message>
        <source>You keep unrolling until you are very long. Make wide loops and leave a way out.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Du rollst dich ab, bis du sehr lang bist. Zieh weite Bögen und lass dir einen Ausweg.</translation>
    </message>
    <message>
        <source>Dripstone cave</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Tropfsteinhöhle</translation>
    </message>
    <message>
        <source>Every fruit makes you faster. Line up early for the gaps between the spikes.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Jede Frucht macht dich schneller. Ziele früh auf die Lücken zwischen den Zacken.</translation>
    </message>
    <message>
        <source>Fountain</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Springbrunnen</translation>
    </message>
    <message>
        <source>All four portals lead to the middle. Do not dive in while your tail is still there.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Alle vier Portale führen zur Mitte. Tauche nicht ein, solange dein Schwanz noch dort ist.</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Mauerwerk</translation>
    </message>
    <message>
        <source>Follow the mortar. The joints are staggered, so look one turn ahead.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Folge dem Mörtel. Die Fugen sind versetzt, also denk eine Kurve voraus.</translation>
    </message>
    <message>
        <source>Jam jar</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Marmeladenglas</translation>
    </message>
    <message>
        <source>Room runs out quickly. Fold yourself in neat rows and follow your tail.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Der Platz wird schnell knapp. Leg dich in saubere Reihen und folge deinem Schwanz.</translation>
    </message>
    <message>
        <source>Island hopping</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Inselhüpfen</translation>
    </message>
    <message>
        <source>Only portals join the islands. Look at where you will land before you jump.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Nur Portale verbinden die Inseln. Schau vor dem Sprung, wo du landest.</translation>
    </message>
    <message>
        <source>Snail shell</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Schneckenhaus</translation>
    </message>
    <message>
        <source>Turning back is tight. The portal at the heart returns you to the entrance.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Zum Wenden ist es eng. Das Portal im Innersten bringt dich zum Eingang zurück.</translation>
    </message>
    <message>
        <source>Old bones</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Alte Knochen</translation>
    </message>
    <message>
        <source>You start fast and get faster. The portal is a short cut between brow and jaw.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Du startest schnell und wirst schneller. Das Portal kürzt zwischen Stirn und Kiefer ab.</translation>
    </message>
    <message>
        <source>Green valley</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Grünes Tal</translation>
    </message>
    <message>
        <source>Fill a row from wall to wall and it vanishes. The outline shows where a piece will land.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Fülle eine Reihe von Wand zu Wand, und sie verschwindet. Der Umriss zeigt, wo der Stein landet.</translation>
    </message>
    <message>
        <source>Rainbow’s end</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>Keep the right edge open and hold a long piece for it. Four rows at once score far more.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Lass den rechten Rand frei und halte dafür einen langen Stein. Vier Reihen zugleich zählen mehr.</translation>
    </message>
    <message>
        <source>Bricklayer</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Maurer</translation>
    </message>
    <message>
        <source>The wall is wide, but the bricks are easy shapes. Lay them flat, from one side to the other.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Die Mauer ist breit, doch die Steine sind einfach. Lege sie flach, von einer Seite zur anderen.</translation>
    </message>
    <message>
        <source>Carrot patch</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Möhrenbeet</translation>
    </message>
    <message>
        <source>Each layer of soil has a gap. Try not to stack over the one that you need next.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Jede Erdschicht hat eine Lücke. Staple möglichst nicht über der, die du als Nächstes brauchst.</translation>
    </message>
    <message>
        <source>Beanstalk</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Bohnenranke</translation>
    </message>
    <message>
        <source>There is little room to spare. Check which pieces come next, and leave a place for each.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Der Platz ist knapp. Sieh nach, welche Steine als Nächstes kommen, und lass jedem eine Stelle frei.</translation>
    </message>
    <message>
        <source>Locksmith</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Schlosser</translation>
    </message>
    <message>
        <source>Fill any side gap, lower the T upright and turn it under the grey block. Lay long pieces flat.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Fülle Seitenlücken, senke das T hochkant und dreh es unter den grauen Block. Lege jedes I flach.</translation>
    </message>
    <message>
        <source>Launch pad</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Startrampe</translation>
    </message>
    <message>
        <source>Nothing falls until you drop it, but pieces are few. Build up both sides without holes.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Nichts fällt von selbst, aber die Steine sind knapp. Baue beide Seiten ohne Löcher auf.</translation>
    </message>
    <message>
        <source>Dragon’s back</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Drachenrücken</translation>
    </message>
    <message>
        <source>Most pieces are zigzags. Keep a step for each kind, as flat ground is no use to them.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Die meisten Steine sind Zickzacks. Lass jeder Sorte eine Stufe, denn flacher Boden hilft nicht.</translation>
    </message>
    <message>
        <source>In this fog you see neither the next piece nor where one lands. Leave room for any shape.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Im Nebel siehst du weder den nächsten Stein noch, wo einer landet. Lass Platz für jede Form.</translation>
    </message>
    <message>
        <source>Crawl space</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Kriechkeller</translation>
    </message>
    <message>
        <source>The ceiling is very low. Take every row that you can, and keep the middle clear.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Die Decke ist sehr niedrig. Baue jede Reihe ab, die du kannst, und lass die Mitte frei.</translation>
    </message>
    <message>
        <source>Roller coaster</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Achterbahn</translation>
    </message>
    <message>
        <source>Every few rows comes a fast plunge. Use the slow climbs to tidy up the stack.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Alle paar Reihen geht es rasant bergab. Nutze die langsamen Anstiege, um den Stapel aufzuräumen.</translation>
    </message>
    <message>
        <source>Volcano</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Vulkan</translation>
    </message>
    <message>
        <source>Every few rows raise the speed, so waste none. Fill in the slopes and keep the crater open.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Alle paar Reihen steigt das Tempo, also vergeude keine. Fülle die Hänge auf, lass den Krater offen.</translation>
    </message>
    <message>
        <source>A garden of hedges.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Ein Garten voller Hecken.</translation>
    </message>
    <message>
        <source>Take the fruit that lies on your way first.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Nimm zuerst die Früchte, die auf deinem Weg liegen.</translation>
    </message>
    <message>
        <source>A harvest.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Eine Ernte.</translation>
    </message>
    <message>
        <source>Every fruit is in sight. Plan one round that passes them all.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Alle Früchte sind zu sehen. Plane eine Runde, die an allen vorbeiführt.</translation>
    </message>
    <message>
        <source>Faster with each bite.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Mit jedem Bissen schneller.</translation>
    </message>
    <message>
        <source>The last bites are the hard ones. Keep to the open lanes.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Die letzten Bissen sind die schweren. Bleib auf den freien Wegen.</translation>
    </message>
    <message>
        <source>A duel among hedges.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Ein Duell zwischen Hecken.</translation>
    </message>
    <message>
        <source>Claim the larger half, then fill it tidily.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Sichere dir die größere Hälfte und fülle sie dann ordentlich.</translation>
    </message>
    <message>
        <source>A duel in a narrow hall.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Ein Duell in einer schmalen Halle.</translation>
    </message>
    <message>
        <source>Whoever reaches the middle first can shut the door.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Wer zuerst die Mitte erreicht, kann die Tür schließen.</translation>
    </message>
    <message>
        <source>A duel with moving tails.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Ein Duell mit wandernden Schwänzen.</translation>
    </message>
    <message>
        <source>Tails move on, so a closed room may open again.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Die Schwänze ziehen weiter, also kann sich ein Raum wieder öffnen.</translation>
    </message>
    <message>
        <source>A dig.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Eine Grabung.</translation>
    </message>
    <message>
        <source>Keep the gaps of the rows below open.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Halte die Lücken der unteren Reihen offen.</translation>
    </message>
    <message>
        <source>A sprint in an odd well.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Ein Sprint in einem ungewohnten Schacht.</translation>
    </message>
    <message>
        <source>The well has an unusual width. Keep the stack flat.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Der Schacht hat eine ungewohnte Breite. Halte den Stapel flach.</translation>
    </message>
    <message>
        <source>Points against the clock.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Punkte gegen die Uhr.</translation>
    </message>
    <message>
        <source>Several lines at once score far more than one at a time.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Mehrere Reihen auf einmal bringen weit mehr als einzelne.</translation>
    </message>
    <message>
        <source>Two waves of rocks.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Zwei Wellen Felsen.</translation>
    </message>
    <message>
        <source>Finish one rock before you break the next.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Erledige einen Felsen, bevor du den nächsten zerbrichst.</translation>
    </message>
    <message>
        <source>A hail of pebbles.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Ein Kieselhagel.</translation>
    </message>
    <message>
        <source>Small rocks do not split, but they are hard to hit.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Kleine Felsen zerfallen nicht, sind aber schwer zu treffen.</translation>
    </message>
    <message>
        <source>Hold out.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Halte durch.</translation>
    </message>
    <message>
        <source>Staying alive wins. The points decide who is best.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Wer überlebt, gewinnt. Die Punkte entscheiden, wer vorn liegt.</translation>
    </message>
    <message>
        <source>A new formation.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Eine neue Formation.</translation>
    </message>
    <message>
        <source>Shoot the outer columns first, and they come down more slowly.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Schieß zuerst die äußeren Spalten ab, dann kommen sie langsamer herunter.</translation>
    </message>
    <message>
        <source>Two waves under fire.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Zwei Wellen unter Beschuss.</translation>
    </message>
    <message>
        <source>You have more than one shot in the air, and they fire more too.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Du hast mehr als einen Schuss in der Luft, und auch sie feuern mehr.</translation>
    </message>
    <message>
        <source>Saucer season.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Ufo-Saison.</translation>
    </message>
    <message>
        <source>Clearing the wave wins. The saucers decide who is best.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Wer die Welle schafft, gewinnt. Die Ufos entscheiden, wer vorn liegt.</translation>
    </message>
    <message>
        <source>Squadron</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Staffel</translation>
    </message>
    <message>
        <source>Up to four ships clear five heavy waves together.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Bis zu vier Schiffe räumen gemeinsam fünf schwere Wellen.</translation>
    </message>
    <message>
        <source>Full house</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Volles Haus</translation>
    </message>
    <message>
        <source>Eight snakes, and not enough floor for all of them.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Acht Schlangen und nicht genug Platz für alle.</translation>
    </message>
    <message>
        <source>Party</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Party</translation>
    </message>
    <message>
        <source>Four snakes on an open floor. The last one moving wins the round.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Vier Schlangen auf freier Fläche. Wer sich zuletzt bewegt, gewinnt die Runde.</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Kreisverkehr</translation>
    </message>
    <message>
        <source>Six snakes circle an island, and four posts break the lanes.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Sechs Schlangen umkreisen eine Insel, und vier Pfosten teilen die Spuren.</translation>
    </message>
    <message>
        <source>Three corners</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Drei Ecken</translation>
    </message>
    <message>
        <source>Three snakes and a small floor: whoever stays out of the first fight wins it.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Drei Schlangen und wenig Platz: Wer sich aus dem ersten Kampf heraushält, gewinnt ihn.</translation>
    </message>
    <message>
        <source>Battery</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Batterie</translation>
    </message>
    <message>
        <source>Up to four cannons hold the line together for five waves.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Bis zu vier Kanonen halten gemeinsam fünf Wellen lang die Stellung.</translation>
    </message>
    <message>
        <source>Feeding time</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Fütterung</translation>
    </message>
    <message>
        <source>Eight snakes have two minutes to eat all they can.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Acht Schlangen haben zwei Minuten, um zu fressen, was sie können.</translation>
    </message>
    <message>
        <source>Fruit race</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Obstrennen</translation>
    </message>
    <message>
        <source>Four snakes race to fifteen fruit. A crash only costs time.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Vier Schlangen rennen um fünfzehn Früchte. Ein Unfall kostet nur Zeit.</translation>
    </message>
    <message>
        <source>One life</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Ein Leben</translation>
    </message>
    <message>
        <source>Three snakes between solid walls, and no second chance.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Drei Schlangen zwischen festen Wänden, ohne zweite Chance.</translation>
    </message>
    <message>
        <source>Cheese race</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Käserennen</translation>
    </message>
    <message>
        <source>Dig through forty rows of garbage, nine at a time.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Grabe dich durch vierzig Müllreihen, je neun auf einmal.</translation>
    </message>
    <message>
        <source>Finesse drill</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Finesse-Training</translation>
    </message>
    <message>
        <source>Clear twenty lines with the fewest presses. Hold a direction to reach the wall; ten faults lose.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Räume zwanzig Reihen mit möglichst wenigen Tasten. Halte eine Richtung bis zur Wand; zehn Fehler verlieren.</translation>
    </message>
    <message>
        <source>Last well standing</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Der letzte Schacht</translation>
    </message>
    <message>
        <source>Four wells, and attacks go round whoever is left.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Vier Schächte, und Angriffe gehen reihum an alle, die noch da sind.</translation>
    </message>
    <message>
        <source>NES</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>NES</translation>
    </message>
    <message>
        <source>Retro with the cartridge’s own dealing, and clears scored at the level that they reach.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Retro mit der Steinfolge des Moduls; Reihen zählen mit dem Level, das sie erreichen.</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Übung</translation>
    </message>
    <message>
        <source>No gravity, with undo, redo and the expert’s hints. It is not ranked.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Keine Schwerkraft, mit Rückgängig, Wiederholen und Tipps des Profis. Ohne Wertung.</translation>
    </message>
    <message>
        <source>Versus</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Two wells and the same pieces. Clears send garbage, and the last one left wins the round.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Zwei Schächte und dieselben Steine. Geräumte Reihen schicken Müll, und wer übrig bleibt, gewinnt die Runde.</translation>
    </message>
    <message>
        <source>Meadow</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Wiese</translation>
    </message>
    <message>
        <source>A small board with fruit always in reach. Each one makes you a little faster.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Ein kleines Feld, auf dem immer Obst in Reichweite liegt. Jede Frucht macht dich etwas schneller.</translation>
    </message>
    <message>
        <source>Carousel</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Karussell</translation>
    </message>
    <message>
        <source>Targets ride round you, and missiles are scarce.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Ziele fahren um dich herum, und Raketen sind knapp.</translation>
    </message>
    <message>
        <source>Aim ahead of a target. Each hit gives you a missile back.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Ziele vor ein Ziel. Jeder Treffer gibt dir eine Rakete zurück.</translation>
    </message>
    <message>
        <source>Hit six targets before your missiles run out</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Triff sechs Ziele, bevor dir die Raketen ausgehen</translation>
    </message>
    <message>
        <source>Crystal run</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Kristalljagd</translation>
    </message>
    <message>
        <source>Collect crystals, then reach the gate.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Sammle Kristalle und erreiche dann das Tor.</translation>
    </message>
    <message>
        <source>Walls do no harm, so use them to brake.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Wände schaden nicht, also bremse an ihnen.</translation>
    </message>
    <message>
        <source>Collect five crystals and fly to the gate</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Sammle fünf Kristalle und flieg zum Tor</translation>
    </message>
    <message>
        <source>The way to the gate is open</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>Der Weg zum Tor ist frei</translation>
    </message>
    <message>
        <source>Gravity well</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Schwerkraftfalle</translation>
    </message>
    <message>
        <source>A black hole pulls at your ship and bends your shots.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Ein Schwarzes Loch zieht an deinem Schiff und krümmt deine Schüsse.</translation>
    </message>
    <message>
        <source>The pull is weak far away. Thrust before it gets strong.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>In der Ferne ist der Sog schwach. Gib Schub, bevor er stark wird.</translation>
    </message>
    <message>
        <source>Clear the rocks and stay out of the well</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Zerstöre die Felsen und meide das Loch</translation>
    </message>
    <message>
        <source>Hello</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Hallo</translation>
    </message>
    <message>
        <source>Rocks spell a word.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Felsen bilden ein Wort.</translation>
    </message>
    <message>
        <source>The letters stand still, so line up with a stroke and keep firing.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Die Buchstaben stehen still: Ziele einen Strich entlang und feuere weiter.</translation>
    </message>
    <message>
        <source>Rub out every letter</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Radiere alle Buchstaben aus</translation>
    </message>
    <message>
        <source>Mothership</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Mutterschiff</translation>
    </message>
    <message>
        <source>A boss fires at you and sends out drones.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Ein Boss schießt auf dich und schickt Drohnen aus.</translation>
    </message>
    <message>
        <source>Its shots are aimed at where you are, so keep moving.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Es zielt dorthin, wo du gerade bist, also bleib in Bewegung.</translation>
    </message>
    <message>
        <source>Destroy the mothership</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Zerstöre das Mutterschiff</translation>
    </message>
    <message>
        <source>Triple shot</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Dreifachschuss</translation>
    </message>
    <message>
        <source>A power-up fires three missiles at a time.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Ein Extra feuert drei Raketen auf einmal.</translation>
    </message>
    <message>
        <source>Fly into the green sign. It lasts for twelve seconds.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Flieg in das grüne Zeichen. Es wirkt zwölf Sekunden lang.</translation>
    </message>
    <message>
        <source>Clear two waves</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Schaffe zwei Wellen</translation>
    </message>
    <message>
        <source>Divers</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Sturzflieger</translation>
    </message>
    <message>
        <source>Invaders leave the rack and dive at you.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Aliens verlassen die Formation und stürzen sich auf dich.</translation>
    </message>
    <message>
        <source>A diver comes straight at you. Wait until it is overhead.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Ein Sturzflieger kommt direkt auf dich zu. Warte, bis er über dir ist.</translation>
    </message>
    <message>
        <source>Shoot every invader and every diver</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Triff alle Aliens und Sturzflieger</translation>
    </message>
    <message>
        <source>Gold rush</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Goldrausch</translation>
    </message>
    <message>
        <source>There are no invaders. Coins and fire rain down.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Es gibt keine Aliens. Es regnet Münzen und Feuer.</translation>
    </message>
    <message>
        <source>Fire that you shoot turns into a coin.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Feuer, das du triffst, wird zu einer Münze.</translation>
    </message>
    <message>
        <source>Catch twelve coins</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Fang zwölf Münzen</translation>
    </message>
    <message>
        <source>The invaders form a heart, above drawn bunkers.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Die Aliens bilden ein Herz über gezeichneten Bunkern.</translation>
    </message>
    <message>
        <source>Its tip lands first.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Die Spitze landet zuerst.</translation>
    </message>
    <message>
        <source>Break the heart</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Brich das Herz</translation>
    </message>
    <message>
        <source>The hostage</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Die Geisel</translation>
    </message>
    <message>
        <source>A hostage marches among armoured invaders.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Eine Geisel marschiert zwischen gepanzerten Aliens.</translation>
    </message>
    <message>
        <source>Each guard takes two hits. Do not fire twice at one that is nearly gone.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Jede Wache braucht zwei Treffer. Schieß nicht blind hinterher.</translation>
    </message>
    <message>
        <source>Shoot the guards and spare the hostage</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Triff die Wachen und verschone die Geisel</translation>
    </message>
    <message>
        <source>Supply drop</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Nachschub</translation>
    </message>
    <message>
        <source>The saucer drops rapid fire.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Das Ufo lässt Schnellfeuer fallen.</translation>
    </message>
    <message>
        <source>Shoot the saucer, and catch what falls.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Triff das Ufo und fang, was herunterfällt.</translation>
    </message>
    <message>
        <source>Clear the wave</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Schaffe die Welle</translation>
    </message>
    <message>
        <source>Rapid fire!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Schnellfeuer!</translation>
    </message>
    <message>
        <source>The third wave</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Die dritte Welle</translation>
    </message>
    <message>
        <source>After two short waves comes a boss.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Nach zwei kurzen Wellen kommt ein Boss.</translation>
    </message>
    <message>
        <source>The boss aims at you, so fire and move on.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Der Boss zielt auf dich, also schieß und fahr weiter.</translation>
    </message>
    <message>
        <source>Beat the boss in wave 3</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Besiege den Boss in Welle 3</translation>
    </message>
    <message>
        <source>Here comes the boss</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Da kommt der Boss</translation>
    </message>
    <message>
        <source>Closing time</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Torschluss</translation>
    </message>
    <message>
        <source>A switch opens a gate, but not for long.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Ein Schalter öffnet ein Tor, aber nicht lange.</translation>
    </message>
    <message>
        <source>The gate stays open for as long as the clock shows.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Das Tor bleibt offen, solange die Uhr zu sehen ist.</translation>
    </message>
    <message>
        <source>Press the switch, and reach the flag in time</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Drücke den Schalter und erreiche rechtzeitig die Fahne</translation>
    </message>
    <message>
        <source>Night watch</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Nachtwache</translation>
    </message>
    <message>
        <source>Guards walk their rounds.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Wachen gehen ihre Runden.</translation>
    </message>
    <message>
        <source>The guards keep to their paths, and catch only your head.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Die Wachen bleiben auf ihren Wegen und fangen nur den Kopf.</translation>
    </message>
    <message>
        <source>Take the four gems and slip away</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Nimm die vier Edelsteine und verschwinde</translation>
    </message>
    <message>
        <source>Now get out!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>Jetzt raus hier!</translation>
    </message>
    <message>
        <source>Four doors down</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Vier Türen weiter</translation>
    </message>
    <message>
        <source>A maze of portals with an exit.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Ein Labyrinth aus Portalen mit einem Ausgang.</translation>
    </message>
    <message>
        <source>Each portal leads to the other of its letter.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Jedes Portal führt zum anderen mit seinem Buchstaben.</translation>
    </message>
    <message>
        <source>Find the way to the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Finde den Weg zur Fahne</translation>
    </message>
    <message>
        <source>Stone orchard</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Steingarten</translation>
    </message>
    <message>
        <source>Each apple leaves a wall behind.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Jeder Apfel hinterlässt eine Wand.</translation>
    </message>
    <message>
        <source>Eat along the edges first, and keep the middle open.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Friss zuerst am Rand und halte die Mitte frei.</translation>
    </message>
    <message>
        <source>Eat 20 apples</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Friss 20 Äpfel</translation>
    </message>
    <message>
        <source>The vault</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Der Tresor</translation>
    </message>
    <message>
        <source>A key opens a door.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Ein Schlüssel öffnet eine Tür.</translation>
    </message>
    <message>
        <source>The door opens once you hold the key.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Die Tür öffnet sich, sobald du den Schlüssel hast.</translation>
    </message>
    <message>
        <source>Fetch the key and get out</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Hol den Schlüssel und entkomme</translation>
    </message>
    <message>
        <source>The door is open</source>
        <extracomment>What a level for snake says during play.
----------
What a level for tetris says during play.</extracomment>
        <translation>Die Tür ist offen</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Lagerhaus</translation>
    </message>
    <message>
        <source>Push each crate onto a target, one move at a time.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Schiebe jede Kiste auf ein Ziel, Zug um Zug.</translation>
    </message>
    <message>
        <source>A crate in a corner is stuck. Undo takes a move back.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Eine Kiste in der Ecke steckt fest. Rückgängig nimmt einen Zug zurück.</translation>
    </message>
    <message>
        <source>Cover every target with a crate</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Stelle auf jedes Ziel eine Kiste</translation>
    </message>
    <message>
        <source>Bomb squad</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Bombenräumer</translation>
    </message>
    <message>
        <source>Bombs appear on the stack, and go off if you are slow.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Bomben erscheinen auf dem Stapel und gehen hoch, wenn du zu langsam bist.</translation>
    </message>
    <message>
        <source>Clear the row of a bomb within 20 seconds, or it throws up garbage.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Räume die Reihe einer Bombe in 20 Sekunden ab, sonst wirft sie Müll auf.</translation>
    </message>
    <message>
        <source>Defuse five bombs</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Entschärfe fünf Bomben</translation>
    </message>
    <message>
        <source>Boom!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Bumm!</translation>
    </message>
    <message>
        <source>Clean sweep</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Reiner Tisch</translation>
    </message>
    <message>
        <source>A perfect clear from a fixed queue.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Ein leerer Schacht mit festen Steinen.</translation>
    </message>
    <message>
        <source>Every piece is needed. Undo takes one back.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Jeder Stein wird gebraucht. Rückgängig nimmt einen zurück.</translation>
    </message>
    <message>
        <source>Empty the well with six pieces</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Leere den Schacht mit sechs Steinen</translation>
    </message>
    <message>
        <source>Lights out</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Licht aus</translation>
    </message>
    <message>
        <source>The stack turns invisible after ten lines.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Nach zehn Reihen wird der Stapel unsichtbar.</translation>
    </message>
    <message>
        <source>Keep the stack low and flat while you can still see it.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Halte den Stapel niedrig und flach, solange du ihn siehst.</translation>
    </message>
    <message>
        <source>Clear 15 lines, the last five in the dark</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Räume 15 Reihen ab, die letzten fünf im Dunkeln</translation>
    </message>
    <message>
        <source>Lights out!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Licht aus!</translation>
    </message>
    <message>
        <source>Rising tide</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Steigende Flut</translation>
    </message>
    <message>
        <source>Garbage rises by the clock.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Der Müll steigt nach der Uhr.</translation>
    </message>
    <message>
        <source>The water rises twice as fast in the last half minute.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>In der letzten halben Minute steigt das Wasser doppelt so schnell.</translation>
    </message>
    <message>
        <source>Stay afloat for 90 seconds</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Halte dich 90 Sekunden über Wasser</translation>
    </message>
    <message>
        <source>Here comes the flood!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Die Flut kommt!</translation>
    </message>
    <message>
        <source>Three gems</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Drei Edelsteine</translation>
    </message>
    <message>
        <source>Dig down to what glitters.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Grabe dich zu dem, was glitzert.</translation>
    </message>
    <message>
        <source>The deepest gem takes two clears.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Der tiefste Edelstein braucht zwei volle Reihen.</translation>
    </message>
    <message>
        <source>Dig out the three gems</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Grabe die drei Edelsteine aus</translation>
    </message>
    <message>
        <source>Three locks</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Drei Schlösser</translation>
    </message>
    <message>
        <source>A puzzle in three stages.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Ein Rätsel in drei Stufen.</translation>
    </message>
    <message>
        <source>Each room deals its own pieces. The fewer you use, the better.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Jeder Raum hat eigene Steine. Je weniger du brauchst, desto besser.</translation>
    </message>
    <message>
        <source>Clear the row of the key in each of three rooms</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Räume in drei Räumen die Reihe des Schlüssels ab</translation>
    </message>
    <message>
        <source>The second room</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Der zweite Raum</translation>
    </message>
    <message>
        <source>The last room</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Der letzte Raum</translation>
    </message>
    <message>
        <source>Missiles</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>Crystals</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Kristalle</translation>
    </message>
    <message>
        <source>Boost pads</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Turbofelder</translation>
    </message>
    <message>
        <source>A pad doubles your speed for a moment.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Ein Turbofeld verdoppelt kurz dein Tempo.</translation>
    </message>
    <message>
        <source>Use the burst of speed to cut across in front of your rival.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Nutze den Schub, um deinem Gegner den Weg abzuschneiden.</translation>
    </message>
    <message>
        <source>Outlast your rival in two rounds</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Überlebe deinen Gegner in zwei Runden</translation>
    </message>
    <message>
        <source>Checkpoint run</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Etappenrennen</translation>
    </message>
    <message>
        <source>A race alone through four checkpoints.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Ein Rennen allein über vier Kontrollpunkte.</translation>
    </message>
    <message>
        <source>Each flag shows you the next. Do not wall off the way that you still need.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Jede Fahne zeigt dir die nächste. Verbau dir nicht den Weg, den du noch brauchst.</translation>
    </message>
    <message>
        <source>Take the flags in order, then reach the exit</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Hol die Fahnen der Reihe nach und erreiche dann den Ausgang</translation>
    </message>
    <message>
        <source>flags</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>Fahnen</translation>
    </message>
    <message>
        <source>King of the hill</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>König des Hügels</translation>
    </message>
    <message>
        <source>Whoever holds the hill wins.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Wer den Hügel hält, gewinnt.</translation>
    </message>
    <message>
        <source>You earn four crowns a second on the hill. Circle on it, but be ready: it moves every five seconds.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Auf dem Hügel bekommst du vier Kronen pro Sekunde. Kreise darauf, aber pass auf: Er wandert alle fünf Sekunden.</translation>
    </message>
    <message>
        <source>Stay on the hill until you have 30 crowns</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Bleib auf dem Hügel, bis du 30 Kronen hast</translation>
    </message>
    <message>
        <source>crowns</source>
        <extracomment>A counter in a level for blockade.
----------
A counter in a level for snake.
----------
A counter in a level for asteroids.</extracomment>
        <translation>Kronen</translation>
    </message>
    <message>
        <source>Lawn mower</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Rasenmäher</translation>
    </message>
    <message>
        <source>Three lawns, each to be mown in one stroke.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Drei Rasenflächen, jede in einem Zug zu mähen.</translation>
    </message>
    <message>
        <source>You cannot cross your own track, so plan where you will end.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Du kannst deine eigene Spur nicht kreuzen. Plane also, wo du endest.</translation>
    </message>
    <message>
        <source>Mow all three lawns</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Mähe alle drei Rasenflächen</translation>
    </message>
    <message>
        <source>lawns</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>Rasen</translation>
    </message>
    <message>
        <source>One against three</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Einer gegen drei</translation>
    </message>
    <message>
        <source>Three rivals, open edges, and gaps in every trail.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Drei Gegner, offene Ränder und Lücken in jeder Spur.</translation>
    </message>
    <message>
        <source>Slip through the gaps. A potion stops your trail for two seconds.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Schlüpf durch die Lücken. Ein Trank unterbricht deine Spur für zwei Sekunden.</translation>
    </message>
    <message>
        <source>Be the last snake moving in two rounds</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Sei in zwei Runden die letzte Schlange, die sich bewegt</translation>
    </message>
    <message>
        <source>Ring of fire</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Feuerring</translation>
    </message>
    <message>
        <source>The arena closes in.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Die Arena wird enger.</translation>
    </message>
    <message>
        <source>Every four seconds the outermost lane catches fire. Claim the middle early.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Alle vier Sekunden fängt die äußerste Bahn Feuer. Sichere dir früh die Mitte.</translation>
    </message>
    <message>
        <source>Coins</source>
        <extracomment>A counter in a level for invaders.
----------
A counter in a level for snake.</extracomment>
        <translation>Münzen</translation>
    </message>
    <message>
        <source>gems</source>
        <extracomment>A counter in a level for snake.
----------
A counter in a level for tetris.</extracomment>
        <translation>Edelsteine</translation>
    </message>
    <message>
        <source>defused</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>entschärft</translation>
    </message>
    <message>
        <source>armed</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>scharf</translation>
    </message>
    <message>
        <source>stone</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>Stein</translation>
    </message>
    <message>
        <source>exit</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Things</source>
        <extracomment>One of the layers that a part or a template brings.</extracomment>
        <translation>Dinge</translation>
    </message>
    <message>
        <source>boss</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>Endgegner</translation>
    </message>
    <message>
        <source>crate</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>target</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>Zielfeld</translation>
    </message>
    <message>
        <source>gem</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>Edelstein</translation>
    </message>
    <message>
        <source>Empty space</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Leerer Weltraum</translation>
    </message>
    <message>
        <source>A small field without waves of rocks.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Ein kleines Spielfeld ohne Wellen von Brocken.</translation>
    </message>
    <message>
        <source>Rock field</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Brockenfeld</translation>
    </message>
    <message>
        <source>Clear two small waves to win.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Schaffe zwei kleine Wellen, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Cave</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Höhle</translation>
    </message>
    <message>
        <source>Fly between the stones to the exit.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Flieg zwischen den Steinen zum Ausgang.</translation>
    </message>
    <message>
        <source>Empty board</source>
        <extracomment>The name of a preset for blockade.
----------
The name of a preset for snake.</extracomment>
        <translation>Leeres Spielfeld</translation>
    </message>
    <message>
        <source>A small board with nothing on it.</source>
        <extracomment>The description of a preset for blockade.
----------
The description of a preset for snake.</extracomment>
        <translation>Ein kleines Spielfeld, auf dem nichts ist.</translation>
    </message>
    <message>
        <source>Race alone</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Solorennen</translation>
    </message>
    <message>
        <source>One snake finds its way to the exit.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Eine Schlange sucht den Weg zum Ausgang.</translation>
    </message>
    <message>
        <source>Four players</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Vier Spieler</translation>
    </message>
    <message>
        <source>Four snakes round a block in the middle.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Vier Schlangen um einen Block in der Mitte.</translation>
    </message>
    <message>
        <source>Almost empty</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Fast leer</translation>
    </message>
    <message>
        <source>One slow row of invaders, and no shields.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Eine langsame Reihe Aliens und keine Bunker.</translation>
    </message>
    <message>
        <source>Small rack</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Kleine Formation</translation>
    </message>
    <message>
        <source>Clear one wave to win.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Schaffe eine Welle, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Boss fight</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Bosskampf</translation>
    </message>
    <message>
        <source>A boss, and no invaders.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Ein Endgegner und keine Aliens.</translation>
    </message>
    <message>
        <source>Two rooms</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Zwei Räume</translation>
    </message>
    <message>
        <source>An exit behind a wall, with a gap for a door.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Ein Ausgang hinter einer Wand, mit einer Lücke für eine Tür.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <extracomment>The name of a preset for snake.
----------
The name of a preset for tetris.</extracomment>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>The snake moves only when you press a key.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Die Schlange bewegt sich nur, wenn du eine Taste drückst.</translation>
    </message>
    <message>
        <source>Fruit garden</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Früchtegarten</translation>
    </message>
    <message>
        <source>Eat ten fruits to win.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Friss zehn Früchte, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Empty well</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Leerer Schacht</translation>
    </message>
    <message>
        <source>Pieces fall slowly, and there is no goal yet.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Die Steine fallen langsam, und es gibt noch kein Ziel.</translation>
    </message>
    <message>
        <source>The pieces come in a fixed order, and wait for you.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Die Steine kommen in fester Folge und warten auf dich.</translation>
    </message>
    <message>
        <source>Dig for gems</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Edelsteinsuche</translation>
    </message>
    <message>
        <source>Clear the row of every gem to win.</source>
        <extracomment>The description of a preset for tetris.
----------
The description of the part gems.</extracomment>
        <translation>Räume alle Reihen mit Edelsteinen ab, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Exit</source>
        <extracomment>The name of the part exit.</extracomment>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Reach it to win. It waits until the level&apos;s other goals are done.</source>
        <extracomment>The description of the part exit.</extracomment>
        <translation>Erreiche ihn, um zu gewinnen. Er wartet, bis die anderen Ziele geschafft sind.</translation>
    </message>
    <message>
        <source>Click where the exit goes.</source>
        <extracomment>What the part exit asks the designer to do.</extracomment>
        <translation>Klicke, wo der Ausgang hinsoll.</translation>
    </message>
    <message>
        <source>Key and door</source>
        <extracomment>The name of the part key-and-door.</extracomment>
        <translation>Schlüssel und Tür</translation>
    </message>
    <message>
        <source>Taking the key opens the door.</source>
        <extracomment>The description of the part key-and-door.</extracomment>
        <translation>Wer den Schlüssel nimmt, öffnet die Tür.</translation>
    </message>
    <message>
        <source>Another key and door</source>
        <extracomment>The another of the part key-and-door.</extracomment>
        <translation>Noch ein Schlüssel mit Tür</translation>
    </message>
    <message>
        <source>Click where the key goes.</source>
        <extracomment>What the part key-and-door asks the designer to do.</extracomment>
        <translation>Klicke, wo der Schlüssel hinsoll.</translation>
    </message>
    <message>
        <source>Now click or drag where the door goes.</source>
        <extracomment>What the part key-and-door asks the designer to do.</extracomment>
        <translation>Klicke oder ziehe jetzt, wo die Tür hinsoll.</translation>
    </message>
    <message>
        <source>key</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>door</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Clearing the key&apos;s row opens the door.</source>
        <extracomment>The description of the part key-and-door.</extracomment>
        <translation>Wer die Reihe des Schlüssels abräumt, öffnet die Tür.</translation>
    </message>
    <message>
        <source>Gems to collect</source>
        <extracomment>The name of the part gems.</extracomment>
        <translation>Edelsteine</translation>
    </message>
    <message>
        <source>Collect them all to win.</source>
        <extracomment>The description of the part gems.</extracomment>
        <translation>Sammle alle, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Click wherever a gem goes.</source>
        <extracomment>What the part gems asks the designer to do.</extracomment>
        <translation>Klicke überall, wo ein Edelstein hinsoll.</translation>
    </message>
    <message>
        <source>Shoot them all down to win.</source>
        <extracomment>The description of the part gems.</extracomment>
        <translation>Schieß alle ab, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Switch</source>
        <extracomment>The name of the part switch.</extracomment>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Each touch opens the closed gates and closes the open ones.</source>
        <extracomment>The description of the part switch.</extracomment>
        <translation>Jede Berührung öffnet die geschlossenen Tore und schließt die offenen.</translation>
    </message>
    <message>
        <source>Another switch</source>
        <extracomment>The another of the part switch.</extracomment>
        <translation>Noch ein Schalter</translation>
    </message>
    <message>
        <source>Click where the switch goes.</source>
        <extracomment>What the part switch asks the designer to do.</extracomment>
        <translation>Klicke, wo der Schalter hinsoll.</translation>
    </message>
    <message>
        <source>Now click or drag where the gate goes.</source>
        <extracomment>What the part switch asks the designer to do.</extracomment>
        <translation>Klicke oder ziehe jetzt, wo das Tor hinsoll.</translation>
    </message>
    <message>
        <source>switch</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>gate</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>Tor</translation>
    </message>
    <message>
        <source>open gate</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>offenes Tor</translation>
    </message>
    <message>
        <source>moving gate</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>bewegtes Tor</translation>
    </message>
    <message>
        <source>Crate and target</source>
        <extracomment>The name of the part crate-and-target.</extracomment>
        <translation>Kiste und Zielfeld</translation>
    </message>
    <message>
        <source>Push a crate onto every target to win.</source>
        <extracomment>The description of the part crate-and-target.</extracomment>
        <translation>Schiebe auf jedes Zielfeld eine Kiste, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Click where the crate goes.</source>
        <extracomment>What the part crate-and-target asks the designer to do.</extracomment>
        <translation>Klicke, wo die Kiste hinsoll.</translation>
    </message>
    <message>
        <source>Now click where it must be pushed to.</source>
        <extracomment>What the part crate-and-target asks the designer to do.</extracomment>
        <translation>Klicke jetzt, wohin man sie schieben muss.</translation>
    </message>
    <message>
        <source>Guard</source>
        <extracomment>The name of the part guard.</extracomment>
        <translation>Wächter</translation>
    </message>
    <message>
        <source>It goes back and forth, and is deadly.</source>
        <extracomment>The description of the part guard.</extracomment>
        <translation>Er geht hin und her und ist tödlich.</translation>
    </message>
    <message>
        <source>Click wherever a guard starts.</source>
        <extracomment>What the part guard asks the designer to do.</extracomment>
        <translation>Klicke überall, wo ein Wächter startet.</translation>
    </message>
    <message>
        <source>guard</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>Wächter</translation>
    </message>
    <message>
        <source>It is deadly, and turns back at whatever is solid.</source>
        <extracomment>The description of the part guard.</extracomment>
        <translation>Er ist tödlich und kehrt an allem Festen um.</translation>
    </message>
    <message>
        <source>It goes back and forth, and stops your shots.</source>
        <extracomment>The description of the part guard.</extracomment>
        <translation>Er geht hin und her und hält deine Schüsse auf.</translation>
    </message>
    <message>
        <source>Turret</source>
        <extracomment>The name of the part turret.</extracomment>
        <translation>Geschütz</translation>
    </message>
    <message>
        <source>It fires at the player until it has been hit three times.</source>
        <extracomment>The description of the part turret.</extracomment>
        <translation>Es feuert auf den Spieler, bis es dreimal getroffen wurde.</translation>
    </message>
    <message>
        <source>Click wherever a turret goes.</source>
        <extracomment>What the part turret asks the designer to do.</extracomment>
        <translation>Klicke überall, wo ein Geschütz hinsoll.</translation>
    </message>
    <message>
        <source>turret</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>Geschütz</translation>
    </message>
    <message>
        <source>Boss</source>
        <extracomment>The name of the part boss.</extracomment>
        <translation>Endgegner</translation>
    </message>
    <message>
        <source>It moves, fires and takes six hits. Destroy it to win.</source>
        <extracomment>The description of the part boss.</extracomment>
        <translation>Er bewegt sich, feuert und braucht sechs Treffer. Zerstöre ihn, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Click where the boss starts.</source>
        <extracomment>What the part boss asks the designer to do.</extracomment>
        <translation>Klicke, wo der Endgegner startet.</translation>
    </message>
    <message>
        <source>Power-up</source>
        <extracomment>The name of the part power-up.</extracomment>
        <translation>Power-up</translation>
    </message>
    <message>
        <source>It slows the snake down for a while.</source>
        <extracomment>The description of the part power-up.</extracomment>
        <translation>Es macht die Schlange eine Weile langsamer.</translation>
    </message>
    <message>
        <source>Click wherever a power-up goes.</source>
        <extracomment>What the part power-up asks the designer to do.</extracomment>
        <translation>Klicke überall, wo ein Power-up hinsoll.</translation>
    </message>
    <message>
        <source>power-up</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>Power-up</translation>
    </message>
    <message>
        <source>Slow motion!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>Zeitlupe!</translation>
    </message>
    <message>
        <source>It makes the snake faster for a while.</source>
        <extracomment>The description of the part power-up.</extracomment>
        <translation>Es macht die Schlange eine Weile schneller.</translation>
    </message>
    <message>
        <source>Full speed!</source>
        <extracomment>What a level for blockade says during play.</extracomment>
        <translation>Vollgas!</translation>
    </message>
    <message>
        <source>Clearing its row removes all the blocks.</source>
        <extracomment>The description of the part power-up.</extracomment>
        <translation>Wer seine Reihe abräumt, entfernt alle Blöcke.</translation>
    </message>
    <message>
        <source>It gives three shots at once for a while. A boss drops it.</source>
        <extracomment>The description of the part power-up.</extracomment>
        <translation>Es gibt eine Weile drei Schüsse zugleich. Ein Endgegner lässt es fallen.</translation>
    </message>
    <message>
        <source>Triple shot!</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>Dreifachschuss!</translation>
    </message>
    <message>
        <source>It falls, and gives rapid fire for a while. A boss drops it.</source>
        <extracomment>The description of the part power-up.</extracomment>
        <translation>Es fällt und gibt eine Weile Schnellfeuer. Ein Endgegner wirft es ab.</translation>
    </message>
    <message>
        <source>The boss now drops a power-up every few seconds.</source>
        <extracomment>The note of the part power-up.</extracomment>
        <translation>Der Endgegner lässt jetzt alle paar Sekunden ein Power-up fallen.</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <extracomment>The name of the part checkpoints.</extracomment>
        <translation>Checkpoints</translation>
    </message>
    <message>
        <source>Pass all three in order to win.</source>
        <extracomment>The description of the part checkpoints.</extracomment>
        <translation>Passiere alle drei der Reihe nach, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Click where the first checkpoint goes.</source>
        <extracomment>What the part checkpoints asks the designer to do.</extracomment>
        <translation>Klicke, wo der erste Checkpoint hinsoll.</translation>
    </message>
    <message>
        <source>Now click where the second one goes.</source>
        <extracomment>What the part checkpoints asks the designer to do.</extracomment>
        <translation>Klicke jetzt, wo der zweite hinsoll.</translation>
    </message>
    <message>
        <source>Now click where the last one goes.</source>
        <extracomment>What the part checkpoints asks the designer to do.</extracomment>
        <translation>Klicke jetzt, wo der letzte hinsoll.</translation>
    </message>
    <message>
        <source>first checkpoint</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>Checkpoint eins</translation>
    </message>
    <message>
        <source>second checkpoint</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>Checkpoint zwei</translation>
    </message>
    <message>
        <source>last checkpoint</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>Checkpoint drei</translation>
    </message>
    <message>
        <source>checkpoints</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>Checkpoints</translation>
    </message>
    <message>
        <source>Hill</source>
        <extracomment>The name of the part hill.</extracomment>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Staying on it earns crowns. The first to have 20 wins.</source>
        <extracomment>The description of the part hill.</extracomment>
        <translation>Wer darauf bleibt, bekommt Kronen. Wer zuerst 20 hat, gewinnt.</translation>
    </message>
    <message>
        <source>Click where the hill goes.</source>
        <extracomment>What the part hill asks the designer to do.</extracomment>
        <translation>Klicke, wo der Hügel hinsoll.</translation>
    </message>
    <message>
        <source>hill</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Closing wall</source>
        <extracomment>The name of the part closing-wall.</extracomment>
        <translation>Schrumpfende Arena</translation>
    </message>
    <message>
        <source>The edge closes in, ring by ring. Red dots warn of the next ring.</source>
        <extracomment>The description of the part closing-wall.</extracomment>
        <translation>Der Rand rückt Ring für Ring näher. Rote Punkte warnen vor dem nächsten Ring.</translation>
    </message>
    <message>
        <source>The wall now closes in every eight seconds. If you resize the arena, choose this part again.</source>
        <extracomment>The note of the part closing-wall.</extracomment>
        <translation>Die Wand rückt jetzt alle acht Sekunden näher. Wenn du die Größe der Arena änderst, wähle diesen Baustein noch mal.</translation>
    </message>
    <message>
        <source>warning</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>ring</source>
        <extracomment>One of the layers that a part or a template brings.</extracomment>
        <translation>Ring</translation>
    </message>
    <message>
        <source>fire</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Next stage</source>
        <extracomment>The name of the part next-stage.</extracomment>
        <translation>Nächste Etappe</translation>
    </message>
    <message>
        <source>Winning leads on to one more stage.</source>
        <extracomment>The description of the part next-stage.</extracomment>
        <translation>Nach dem Sieg folgt eine weitere Etappe.</translation>
    </message>
    <message>
        <source>The new stage starts as a copy of the one before. Change it as you like.</source>
        <extracomment>The note of the part next-stage.</extracomment>
        <translation>Die neue Etappe ist zuerst eine Kopie der vorigen. Ändere sie, wie du magst.</translation>
    </message>
    <message>
        <source>A stage needs a goal. Place an Exit or Gems to collect first.</source>
        <extracomment>The withoutGoal of the part next-stage.</extracomment>
        <translation>Eine Etappe braucht ein Ziel. Setze zuerst einen Ausgang oder Edelsteine.</translation>
    </message>
    <message>
        <source>Stage</source>
        <extracomment>One of the layers that a part or a template brings.</extracomment>
        <translation>Etappe</translation>
    </message>
    <message>
        <source>stages cleared</source>
        <extracomment>One of the counters that a part or a template brings.</extracomment>
        <translation>Etappen</translation>
    </message>
    <message>
        <source>A stage needs a goal. Place Gems to collect first.</source>
        <extracomment>The withoutGoal of the part next-stage.</extracomment>
        <translation>Eine Etappe braucht ein Ziel. Setze zuerst Edelsteine.</translation>
    </message>
    <message>
        <source>A stage needs a goal. Place a Boss or Gems to collect first.</source>
        <extracomment>The withoutGoal of the part next-stage.</extracomment>
        <translation>Eine Etappe braucht ein Ziel. Setze zuerst einen Endgegner oder Edelsteine.</translation>
    </message>
    <message>
        <source>The Long Way Out</source>
        <extracomment>The title of a pack for asteroids.</extracomment>
        <translation>Der lange Weg hinaus</translation>
    </message>
    <message>
        <source>No Way Back</source>
        <extracomment>The title of a pack for blockade.</extracomment>
        <translation>Kein Weg zurück</translation>
    </message>
    <message>
        <source>The Long Night</source>
        <extracomment>The title of a pack for invaders.</extracomment>
        <translation>Die lange Nacht</translation>
    </message>
    <message>
        <source>From Hedge to Throne</source>
        <extracomment>The title of a pack for snake.</extracomment>
        <translation>Von der Hecke zum Thron</translation>
    </message>
    <message>
        <source>Garden, Mine and Keep</source>
        <extracomment>The title of a pack for tetris.</extracomment>
        <translation>Garten, Mine und Burg</translation>
    </message>
    <message>
        <source>Standard modes</source>
        <extracomment>The title of a pack for tetris.</extracomment>
        <translation>Standardmodi</translation>
    </message>
    <message>
        <source>Head and tail</source>
        <extracomment>The title of a pack for snake.</extracomment>
        <translation>Kopf und Schwanz</translation>
    </message>
    <message>
        <source>Twists and turns</source>
        <extracomment>The title of a pack for tetris.</extracomment>
        <translation>Drehen und Wenden</translation>
    </message>
    <message>
        <source>Jailbreak</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Ausbruch</translation>
    </message>
    <message>
        <source>One shot at a bomb blows a whole bulkhead open.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Ein Schuss auf eine Bombe sprengt ein ganzes Schott.</translation>
    </message>
    <message>
        <source>Shoot the bombs, collect the stars</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Triff die Bomben, sammle die Sterne</translation>
    </message>
    <message>
        <source>The station blocks every way, except off the edge of the screen.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Die Station versperrt jeden Weg, außer den über den Bildrand.</translation>
    </message>
    <message>
        <source>Fly through nine rings</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Flieg durch neun Ringe</translation>
    </message>
    <message>
        <source>Rings</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Ringe</translation>
    </message>
    <message>
        <source>Pay dirt</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Fündig</translation>
    </message>
    <message>
        <source>Every rock you crack drops a gem, but gems soon fade.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Jeder Treffer schlägt ein Juwel aus dem Fels, doch es verblasst bald.</translation>
    </message>
    <message>
        <source>Mine twelve gems, then dock</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Schürfe zwölf Juwelen, dann dock an</translation>
    </message>
    <message>
        <source>Gems</source>
        <extracomment>A counter in a level for asteroids.
----------
A counter in a level for invaders.
----------
A counter in a level for tetris.</extracomment>
        <translation>Edelsteine</translation>
    </message>
    <message>
        <source>The dock is open</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>Das Dock ist offen</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Schlüsselloch</translation>
    </message>
    <message>
        <source>Shoot the locks, take the crown</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Triff die Schlösser, hol die Krone</translation>
    </message>
    <message>
        <source>Train robbery</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Zugraub</translation>
    </message>
    <message>
        <source>Pick the gold wagons out of an armed train, and scoop up what falls.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Schieß die Goldwagen aus einem bewaffneten Zug und hol dir die Beute.</translation>
    </message>
    <message>
        <source>Rob all five wagons</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Raube alle fünf Wagen aus</translation>
    </message>
    <message>
        <source>Gold</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Gold</translation>
    </message>
    <message>
        <source>The Warden</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Der Wärter</translation>
    </message>
    <message>
        <source>Cut the power to the Warden’s cage, then face what comes out.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Kapp den Strom zum Käfig des Wärters und stell dich ihm.</translation>
    </message>
    <message>
        <source>Shoot the generators, then the Warden</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Triff die Generatoren, dann den Wärter</translation>
    </message>
    <message>
        <source>Generators</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Generatoren</translation>
    </message>
    <message>
        <source>The Warden is loose!</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>Der Wärter ist los!</translation>
    </message>
    <message>
        <source>Heads</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Köpfe</translation>
    </message>
    <message>
        <source>Take every flag</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Hol alle Fahnen</translation>
    </message>
    <message>
        <source>Icebreaker</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Eisbrecher</translation>
    </message>
    <message>
        <source>Curling</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Curling</translation>
    </message>
    <message>
        <source>Stones</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Cold snap</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Kälteschock</translation>
    </message>
    <message>
        <source>Catch all eight snowflakes</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Fang alle acht Flocken</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Lawine</translation>
    </message>
    <message>
        <source>Shoot through four plugs of ice with the avalanche on your tail.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Schieß dich durch vier Eispfropfen, die Lawine im Nacken.</translation>
    </message>
    <message>
        <source>Reach the exit</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Erreiche den Ausgang</translation>
    </message>
    <message>
        <source>Frost worm</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Frostwurm</translation>
    </message>
    <message>
        <source>Only its hearts can be hurt, and it comes back angrier twice.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Nur seine Herzen sind verwundbar, und er kehrt zweimal wütender zurück.</translation>
    </message>
    <message>
        <source>Shoot the hearts and the head, take its crown</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Triff Herzen und Kopf, hol seine Krone</translation>
    </message>
    <message>
        <source>Hearts</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Herzen</translation>
    </message>
    <message>
        <source>Now the head!</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>Jetzt der Kopf!</translation>
    </message>
    <message>
        <source>Figure of eight</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Die Acht</translation>
    </message>
    <message>
        <source>Let two black holes swing you round a loop of stars.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Lass dich von zwei Schwarzen Löchern um eine Sternenschleife schleudern.</translation>
    </message>
    <message>
        <source>Collect every star</source>
        <extracomment>The goal of a preset for asteroids.
----------
The goal of a preset for blockade.</extracomment>
        <translation>Sammle alle Sterne</translation>
    </message>
    <message>
        <source>Trigger doors</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Schusstüren</translation>
    </message>
    <message>
        <source>Swap</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Wechsel</translation>
    </message>
    <message>
        <source>Live bait</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Lebendköder</translation>
    </message>
    <message>
        <source>Ghosts cannot be shot: switch on a trap and lead its ghost across it.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Schüsse helfen nicht: Schalte eine Falle ein und lock ihren Geist hinein.</translation>
    </message>
    <message>
        <source>Lure each ghost into the trap of its colour</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Lock jeden Geist in die Falle seiner Farbe</translation>
    </message>
    <message>
        <source>Ghosts</source>
        <extracomment>A counter in a level for asteroids.
----------
A counter in a level for invaders.</extracomment>
        <translation>Geister</translation>
    </message>
    <message>
        <source>Pulsar</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Pulsar</translation>
    </message>
    <message>
        <source>The star breathes in and out: ride each breath, and mind the thorns.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Der Stern atmet ein und aus: Nutze jeden Atemzug und meide die Dornen.</translation>
    </message>
    <message>
        <source>Throw six switches, then take the star</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Leg sechs Schalter um, dann hol den Stern</translation>
    </message>
    <message>
        <source>Pulse</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Puls</translation>
    </message>
    <message>
        <source>Echoes</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Echos</translation>
    </message>
    <message>
        <source>Every shot leaves a ghost where you fired it, so shoot on the move.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Jeder Schuss lässt einen Geist zurück, also schieß im Flug.</translation>
    </message>
    <message>
        <source>Get moving before you fire.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Flieg los, bevor du schießt.</translation>
    </message>
    <message>
        <source>Shatter all eight crystals</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Zerschieß alle acht Kristalle</translation>
    </message>
    <message>
        <source>The Devourer</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Der Verschlinger</translation>
    </message>
    <message>
        <source>Starve the black hole, beat what lives in it, and outrun its collapse.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Hungere das Schwarze Loch aus, besiege sein Monster und entkomm dem Kollaps.</translation>
    </message>
    <message>
        <source>Take the bolts, beat the Devourer, escape</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Hol die Blitze, besiege den Verschlinger, flieh</translation>
    </message>
    <message>
        <source>There and back</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Hin und zurück</translation>
    </message>
    <message>
        <source>Your trail plugs every gap that you use, so come home by another way.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Deine Spur verstopft jede Lücke, die du nutzt. Komm also anders heim.</translation>
    </message>
    <message>
        <source>Fetch the key and come home</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Hol den Schlüssel und komm heim</translation>
    </message>
    <message>
        <source>Good fences</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Gute Zäune</translation>
    </message>
    <message>
        <source>Fence your neighbour out of the orchard, then pick in peace.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Sperr deinen Nachbarn aus dem Obstgarten aus und pflück in Ruhe.</translation>
    </message>
    <message>
        <source>apples</source>
        <extracomment>A counter in a level for blockade.
----------
A counter in a level for snake.
----------
A counter in a level for tetris.</extracomment>
        <translation>Äpfel</translation>
    </message>
    <message>
        <source>Sheepdog</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Hütehund</translation>
    </message>
    <message>
        <source>Sheep turn back at your trail. Draw it behind them while they are in their pens.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Schafe kehren an deiner Spur um. Zieh sie hinter ihnen, wenn sie im Pferch sind.</translation>
    </message>
    <message>
        <source>Musical chairs</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Reise nach Jerusalem</translation>
    </message>
    <message>
        <source>The notes turn into chairs, and there is always one too few.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Die Noten werden zu Stühlen, und immer fehlt einer.</translation>
    </message>
    <message>
        <source>Whoever has no chair when the last one is taken is out.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Wer keinen Stuhl hat, wenn der letzte weg ist, scheidet aus.</translation>
    </message>
    <message>
        <source>seated</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>sitzt</translation>
    </message>
    <message>
        <source>dance</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>Tanz</translation>
    </message>
    <message>
        <source>Harvest home</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Erntefest</translation>
    </message>
    <message>
        <source>Bring in the wheat, pen the sheep, and get the keys out of the bull’s field.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Bring den Weizen ein, pferch die Schafe ein und hol die Schlüssel von der Stierweide.</translation>
    </message>
    <message>
        <source>Mow, herd, then take the keys home</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Mähen, hüten, dann die Schlüssel heimbringen</translation>
    </message>
    <message>
        <source>stage</source>
        <extracomment>A counter in a level for blockade.
----------
A counter in a level for tetris.</extracomment>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>Postal round</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Postrunde</translation>
    </message>
    <message>
        <source>You leave no trail on a zebra crossing, so you can use it twice.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Auf Zebrastreifen bleibt keine Spur, du kannst sie also zweimal nutzen.</translation>
    </message>
    <message>
        <source>Pick up every letter</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Sammle alle Briefe ein</translation>
    </message>
    <message>
        <source>Stop, thief!</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Haltet den Dieb!</translation>
    </message>
    <message>
        <source>badge</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>Dienstmarke</translation>
    </message>
    <message>
        <source>Cover your tracks</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Spuren verwischen</translation>
    </message>
    <message>
        <source>Take the gem from every yard</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Hol den Edelstein aus jedem Hof</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Nadelöhr</translation>
    </message>
    <message>
        <source>Hot property</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Heiße Ware</translation>
    </message>
    <message>
        <source>Whoever took the last crown earns coins, but is slow. The subway is a short cut.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Wer die letzte Krone nahm, verdient Münzen, ist aber langsam. Die U-Bahn kürzt ab.</translation>
    </message>
    <message>
        <source>holder</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>Träger</translation>
    </message>
    <message>
        <source>coins</source>
        <extracomment>A counter in a level for blockade.
----------
A counter in a level for tetris.</extracomment>
        <translation>Münzen</translation>
    </message>
    <message>
        <source>The big job</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Der große Coup</translation>
    </message>
    <message>
        <source>Find the keys in the streets, rob the vaults, and outrun the drones.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Finde die Schlüssel in den Straßen, raub die Tresore aus und entkomm den Drohnen.</translation>
    </message>
    <message>
        <source>Keys, then gems, then the exit</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Schlüssel, dann Edelsteine, dann der Ausgang</translation>
    </message>
    <message>
        <source>Rockfall</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Steinschlag</translation>
    </message>
    <message>
        <source>Boulders are rolling at the huts, and only your trail can stop them.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Felsen rollen auf die Hütten zu, und nur deine Spur hält sie auf.</translation>
    </message>
    <message>
        <source>The last crystal opens the gate, and sends every loose boulder flying.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Der letzte Kristall öffnet das Tor und lässt jeden freien Felsen lossausen.</translation>
    </message>
    <message>
        <source>Save the huts, take the crystals, get out</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Rette die Hütten, hol die Kristalle, flieh</translation>
    </message>
    <message>
        <source>Short fuse</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Kurze Lunte</translation>
    </message>
    <message>
        <source>Your trail is a fuse, and the spark runs faster than you do.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Deine Spur ist eine Lunte, und der Funke ist schneller als du.</translation>
    </message>
    <message>
        <source>Link all the bombs, then get out</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Verbinde alle Bomben und flieh</translation>
    </message>
    <message>
        <source>Fire spirit</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Feuergeist</translation>
    </message>
    <message>
        <source>The forge</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Die Schmiede</translation>
    </message>
    <message>
        <source>Hammers bounce off your trail. The shorter their run, the faster they strike.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Hämmer prallen an deiner Spur ab. Je kürzer ihr Weg, desto schneller schlagen sie.</translation>
    </message>
    <message>
        <source>blows</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>Schläge</translation>
    </message>
    <message>
        <source>Each lever sets the floor of its colour on fire. Pull it while a rival is there.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Jeder Hebel entzündet den Boden seiner Farbe. Zieh ihn, wenn ein Rivale dort ist.</translation>
    </message>
    <message>
        <source>levers</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>Hebel</translation>
    </message>
    <message>
        <source>Heart of the mountain</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Herz des Berges</translation>
    </message>
    <message>
        <source>Save the village, hammer the gate open, and lay a fuse round the fire king.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Rette das Dorf, hämmere das Tor auf und leg eine Lunte um den Feuerkönig.</translation>
    </message>
    <message>
        <source>Crystals, 18 blows, then the bombs</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Kristalle, 18 Schläge, dann die Bomben</translation>
    </message>
    <message>
        <source>Ringleaders</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Rädelsführer</translation>
    </message>
    <message>
        <source>Shoot the one with the crown, and its whole squad runs away.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Triff den mit der Krone, und sein ganzer Trupp läuft davon.</translation>
    </message>
    <message>
        <source>Shoot every crowned chief</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Triff alle gekrönten Anführer</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Mind the roofs</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Achte auf die Dächer</translation>
    </message>
    <message>
        <source>Break off your attack to shoot down the bombs that fall on the houses.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Unterbrich deinen Angriff und schieß die Bomben ab, die auf die Häuser fallen.</translation>
    </message>
    <message>
        <source>Clear the sky. A lost house costs a life</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Räume den Himmel. Ein verlorenes Haus kostet ein Leben</translation>
    </message>
    <message>
        <source>Soft landing</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Weiche Landung</translation>
    </message>
    <message>
        <source>Shoot the kidnappers, then hold your fire and catch whoever falls.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Triff die Entführer, stell dann das Feuer ein und fang auf, wer fällt.</translation>
    </message>
    <message>
        <source>Catch 9 people</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Fang 9 Leute auf</translation>
    </message>
    <message>
        <source>Saved</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Gerettet</translation>
    </message>
    <message>
        <source>Hold your fire!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Nicht schießen!</translation>
    </message>
    <message>
        <source>Five bullets</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Fünf Kugeln</translation>
    </message>
    <message>
        <source>A hit gives you your bullet back, so aim ahead and never waste one.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Ein Treffer gibt dir die Kugel zurück, also halte vor und verschwende keine.</translation>
    </message>
    <message>
        <source>Clear every floor with 5 bullets</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Räume alle Etagen mit 5 Kugeln</translation>
    </message>
    <message>
        <source>Bullets</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Kugeln</translation>
    </message>
    <message>
        <source>Return to sender</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Zurück an den Absender</translation>
    </message>
    <message>
        <source>Only bombs hurt the airships: shoot one, and it flies straight back up.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Nur Bomben schaden den Luftschiffen: Triff eine, und sie fliegt senkrecht zurück.</translation>
    </message>
    <message>
        <source>Hit each airship twice with a bomb</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Triff jedes Luftschiff zweimal mit einer Bombe</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>The flagship</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Das Flaggschiff</translation>
    </message>
    <message>
        <source>Scatter its escort, send back its bombs, and catch the mayor.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Verjage die Eskorte, schick die Bomben zurück und fang den Bürgermeister auf.</translation>
    </message>
    <message>
        <source>Beat the flagship and catch the mayor</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Besiege das Flaggschiff und fang den Bürgermeister auf</translation>
    </message>
    <message>
        <source>Send its bombs back!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Schick die Bomben zurück!</translation>
    </message>
    <message>
        <source>The captain has the mayor!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Der Kapitän hat den Bürgermeister!</translation>
    </message>
    <message>
        <source>Elbow room</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Ellbogenfreiheit</translation>
    </message>
    <message>
        <source>Quality control</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Qualitätskontrolle</translation>
    </message>
    <message>
        <source>Pick the invaders off the belt, and leave the fuel that rides between them.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Schieß die Invasoren vom Band und verschone den Treibstoff dazwischen.</translation>
    </message>
    <message>
        <source>Clear the belt. Shooting fuel costs a life</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Räume das Band. Ein Schuss auf Treibstoff kostet ein Leben</translation>
    </message>
    <message>
        <source>Not the fuel!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Nicht den Treibstoff!</translation>
    </message>
    <message>
        <source>Rush order!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Eilauftrag!</translation>
    </message>
    <message>
        <source>Under the presses</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Unter den Pressen</translation>
    </message>
    <message>
        <source>Battering ram</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Rammbock</translation>
    </message>
    <message>
        <source>The scrap tank</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Der Schrottpanzer</translation>
    </message>
    <message>
        <source>Drop weights on the tank until its driver has to come out.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Lass Gewichte auf den Panzer fallen, bis sein Fahrer herauskommen muss.</translation>
    </message>
    <message>
        <source>The pedals hang new weights.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Die Pedale hängen neue Gewichte auf.</translation>
    </message>
    <message>
        <source>Crush the tank and shoot its driver</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Zerquetsche den Panzer und triff seinen Fahrer</translation>
    </message>
    <message>
        <source>Dents</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Beulen</translation>
    </message>
    <message>
        <source>Now it is angry!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Jetzt ist er wütend!</translation>
    </message>
    <message>
        <source>There goes the driver!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Da flieht der Fahrer!</translation>
    </message>
    <message>
        <source>The far side</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Die Rückseite</translation>
    </message>
    <message>
        <source>They hide behind a planet. Let its pull bend your shots round it.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Sie verstecken sich hinter einem Planeten. Lass seine Anziehung deine Schüsse herumlenken.</translation>
    </message>
    <message>
        <source>Shoot everyone behind the planets</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Triff alle hinter den Planeten</translation>
    </message>
    <message>
        <source>Solar wind</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Sonnenwind</translation>
    </message>
    <message>
        <source>Shoot every invader</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Triff alle Invasoren</translation>
    </message>
    <message>
        <source>Beat</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Takt</translation>
    </message>
    <message>
        <source>The watcher</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Der Wächter</translation>
    </message>
    <message>
        <source>Fire all you like while the eye is shut, and only dodge while it is open.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Schieß nach Belieben, solange das Auge zu ist, und weich nur aus, solange es offen ist.</translation>
    </message>
    <message>
        <source>Clear the sky. Being seen firing costs a life</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Räume den Himmel. Beim Schießen gesehen zu werden kostet ein Leben</translation>
    </message>
    <message>
        <source>Blink</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Blinzeln</translation>
    </message>
    <message>
        <source>It saw that!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Das hat es gesehen!</translation>
    </message>
    <message>
        <source>Tail first</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Schwanz zuerst</translation>
    </message>
    <message>
        <source>Only the last link of the serpent is bare. Chase it, and work your way to the head.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Nur das letzte Glied der Schlange ist ungeschützt. Jage es und arbeite dich zum Kopf vor.</translation>
    </message>
    <message>
        <source>Destroy the serpent from its tail</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Zerstöre die Schlange vom Schwanz her</translation>
    </message>
    <message>
        <source>Links</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Glieder</translation>
    </message>
    <message>
        <source>Lift-off</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Abheben</translation>
    </message>
    <message>
        <source>Each hit lifts the capsule one deck. Time it to pass the gaps in the lightning.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Jeder Treffer hebt die Kapsel ein Deck höher. Pass die Lücken zwischen den Blitzen ab.</translation>
    </message>
    <message>
        <source>Lift 2 capsules to the stars</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Heb 2 Kapseln zu den Sternen</translation>
    </message>
    <message>
        <source>Deck</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Deck</translation>
    </message>
    <message>
        <source>The queen</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Die Königin</translation>
    </message>
    <message>
        <source>She hides behind a planet, then rides the wind, and at last wakes the eye.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Sie versteckt sich hinter einem Planeten, reitet dann den Wind und weckt zuletzt das Auge.</translation>
    </message>
    <message>
        <source>Beat the queen three times</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Besiege die Königin dreimal</translation>
    </message>
    <message>
        <source>Here comes the wind!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Da kommt der Wind!</translation>
    </message>
    <message>
        <source>Do not let the eye see you fire!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Lass das Auge dich nicht schießen sehen!</translation>
    </message>
    <message>
        <source>Ants are carrying off the cakes, and the pie is next.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Ameisen tragen die Törtchen davon, und der Kuchen ist als Nächstes dran.</translation>
    </message>
    <message>
        <source>Eat the fruit and the cakes, then the pie</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Friss Obst und Törtchen, dann den Kuchen</translation>
    </message>
    <message>
        <source>treats</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>Leckereien</translation>
    </message>
    <message>
        <source>There goes the pie!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>Da läuft der Kuchen!</translation>
    </message>
    <message>
        <source>Daisy chain</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Blumenkette</translation>
    </message>
    <message>
        <source>daisies</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>Blumen</translation>
    </message>
    <message>
        <source>Busy bees</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Fleißige Bienen</translation>
    </message>
    <message>
        <source>A bee sleeps in every flower that you pick.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>In jeder Blume, die du pflückst, schläft eine Biene.</translation>
    </message>
    <message>
        <source>Pick the flowers and leave by the gate</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Pflücke die Blumen und geh durchs Tor</translation>
    </message>
    <message>
        <source>flowers</source>
        <extracomment>A counter in a level for snake.
----------
A counter in a level for tetris.</extracomment>
        <translation>Blumen</translation>
    </message>
    <message>
        <source>Molehills</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Maulwurfshügel</translation>
    </message>
    <message>
        <source>moles</source>
        <extracomment>A counter in a level for snake.
----------
A counter in a level for tetris.</extracomment>
        <translation>Maulwürfe</translation>
    </message>
    <message>
        <source>turn</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Ducklings</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Entenküken</translation>
    </message>
    <message>
        <source>They follow the first thing they see, but hedges baffle them.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Sie folgen dem Ersten, den sie sehen, doch Hecken verwirren sie.</translation>
    </message>
    <message>
        <source>Lead four ducklings to the pond</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Führe vier Küken zum Teich</translation>
    </message>
    <message>
        <source>ducklings</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>Küken</translation>
    </message>
    <message>
        <source>The hive</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Der Bienenstock</translation>
    </message>
    <message>
        <source>Slip past the sentries, rob the honey line and outrun the queen.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Schlüpf an den Wachen vorbei, stiehl den Honig und entkomm der Königin.</translation>
    </message>
    <message>
        <source>Clear all three parts of the hive</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Leere alle drei Teile des Stocks</translation>
    </message>
    <message>
        <source>The queen!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>Die Königin!</translation>
    </message>
    <message>
        <source>Seven bridges</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Sieben Brücken</translation>
    </message>
    <message>
        <source>Every bridge holds a gem, and sinks once you have crossed it.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Auf jeder Brücke liegt ein Juwel, und sie versinkt hinter dir.</translation>
    </message>
    <message>
        <source>Take all seven gems</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Hol alle sieben Juwelen</translation>
    </message>
    <message>
        <source>Ore carts</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Erzloren</translation>
    </message>
    <message>
        <source>Shove each cart to its shaft, and swing round it at the bends.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Schieb jede Lore zu ihrem Schacht und umrunde sie in den Kurven.</translation>
    </message>
    <message>
        <source>Push six carts into the shafts</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Schieb sechs Loren in die Schächte</translation>
    </message>
    <message>
        <source>carts</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>Loren</translation>
    </message>
    <message>
        <source>Fire in the hole</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Achtung, Sprengung</translation>
    </message>
    <message>
        <source>Heavy load</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Schwere Last</translation>
    </message>
    <message>
        <source>Gold makes you long and slow until you drop it in the cart.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Gold macht dich lang und langsam, bis du es in die Lore wirfst.</translation>
    </message>
    <message>
        <source>Bring all the gold to the cart</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Bring alles Gold zur Lore</translation>
    </message>
    <message>
        <source>load</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>Last</translation>
    </message>
    <message>
        <source>Rolling stone</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Rollender Fels</translation>
    </message>
    <message>
        <source>The boulder is faster than you, unless you hit the boosts.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Der Fels ist schneller als du, außer du triffst die Beschleuniger.</translation>
    </message>
    <message>
        <source>Reach the flags before the boulder</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Erreiche die Flaggen vor dem Fels</translation>
    </message>
    <message>
        <source>The troll</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Der Troll</translation>
    </message>
    <message>
        <source>Cross his lake, blast his doors, and bring the roof down on him.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Überquere seinen See, spreng seine Türen und lass die Decke auf ihn stürzen.</translation>
    </message>
    <message>
        <source>Take the gems and keys, then push the kegs home</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Hol Juwelen und Schlüssel, dann schieb die Fässer ans Ziel</translation>
    </message>
    <message>
        <source>Who woke me?</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>Wer hat mich geweckt?</translation>
    </message>
    <message>
        <source>kegs</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>Fässer</translation>
    </message>
    <message>
        <source>Red gate, blue gate</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Rotes Tor, blaues Tor</translation>
    </message>
    <message>
        <source>side</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Dead weight</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Ballast</translation>
    </message>
    <message>
        <source>A gate stays up only while some of you lies on its plate.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Ein Tor bleibt nur offen, solange du auf seiner Platte liegst.</translation>
    </message>
    <message>
        <source>Eat first. The dots show how far you must stretch.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Friss zuerst. Die Punkte zeigen, wie weit du reichen musst.</translation>
    </message>
    <message>
        <source>Grow long enough to reach the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Werde lang genug, um die Flagge zu erreichen</translation>
    </message>
    <message>
        <source>Hall of statues</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Saal der Statuen</translation>
    </message>
    <message>
        <source>At the clink of a coin the statues stir, then freeze where they stand.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Klimpert eine Münze, erwachen die Statuen und erstarren dann wieder.</translation>
    </message>
    <message>
        <source>Steal every coin</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Stiehl alle Münzen</translation>
    </message>
    <message>
        <source>Four seals</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Vier Siegel</translation>
    </message>
    <message>
        <source>Coil round the tomb until you lie on all four seals at once.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Winde dich ums Grab, bis du auf allen vier Siegeln zugleich liegst.</translation>
    </message>
    <message>
        <source>plates</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>Platten</translation>
    </message>
    <message>
        <source>Bodyguard</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Leibwache</translation>
    </message>
    <message>
        <source>Barrels roll at the prince, and only your body turns them back.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Fässer rollen auf den Prinzen zu, und nur dein Körper wirft sie zurück.</translation>
    </message>
    <message>
        <source>Gather twelve keys, and let no barrel hit the prince</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Sammle zwölf Schlüssel und schütze den Prinzen vor den Fässern</translation>
    </message>
    <message>
        <source>keys</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Work the gates, shield the prince, break the seals and rob the king.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Öffne die Tore, schütze den Prinzen, brich die Siegel und beraube den König.</translation>
    </message>
    <message>
        <source>Clear four halls and take the crown</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Meistere vier Säle und hol die Krone</translation>
    </message>
    <message>
        <source>Shield the prince!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>Schütze den Prinzen!</translation>
    </message>
    <message>
        <source>Guards!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>Wachen!</translation>
    </message>
    <message>
        <source>Mole patrol</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Maulwurfstreife</translation>
    </message>
    <message>
        <source>Moles pop up on your stack. Drop a piece on their heads.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Maulwürfe tauchen auf deinem Stapel auf. Wirf ihnen ein Teil auf den Kopf.</translation>
    </message>
    <message>
        <source>Land on 24 moles</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Lande auf 24 Maulwürfen</translation>
    </message>
    <message>
        <source>Low-hanging fruit</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Zum Greifen nah</translation>
    </message>
    <message>
        <source>The apples are out of reach, but every line brings the trees down.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Die Äpfel hängen zu hoch, doch jede Reihe senkt die Bäume.</translation>
    </message>
    <message>
        <source>Clear every apple&apos;s row</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Räume die Reihe jedes Apfels ab</translation>
    </message>
    <message>
        <source>In bloom</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>In voller Blüte</translation>
    </message>
    <message>
        <source>Land on a bud to open it. Then clear its row.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Lande auf einer Knospe, um sie zu öffnen. Räume dann ihre Reihe ab.</translation>
    </message>
    <message>
        <source>Eggshells</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Eiertanz</translation>
    </message>
    <message>
        <source>Build around the eggs: they break if anything lands on them.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Baue um die Eier herum: Sie zerbrechen, wenn etwas auf ihnen landet.</translation>
    </message>
    <message>
        <source>Clear an egg&apos;s row without landing on it.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Räume die Reihe eines Eis ab, ohne darauf zu landen.</translation>
    </message>
    <message>
        <source>Collect 11 eggs, and do not break 3</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Sammle 11 Eier, bevor 3 zerbrechen</translation>
    </message>
    <message>
        <source>broken</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>zerbrochen</translation>
    </message>
    <message>
        <source>Crack!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Knacks!</translation>
    </message>
    <message>
        <source>eggs</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>Eier</translation>
    </message>
    <message>
        <source>Bindweed</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Ackerwinde</translation>
    </message>
    <message>
        <source>Dig out the three roots</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Grabe die drei Wurzeln aus</translation>
    </message>
    <message>
        <source>roots</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>Wurzeln</translation>
    </message>
    <message>
        <source>The Mole King</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Der Maulwurfkönig</translation>
    </message>
    <message>
        <source>Defeat the Mole King</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Besiege den Maulwurfkönig</translation>
    </message>
    <message>
        <source>hits</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Three charges</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Drei Ladungen</translation>
    </message>
    <message>
        <source>Blast down to the gems</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Sprenge dich zu den Edelsteinen durch</translation>
    </message>
    <message>
        <source>Drill rig</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Bohrturm</translation>
    </message>
    <message>
        <source>Power the drills, and keep their shafts open for a long piece.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Gib den Bohrern Strom und halte ihre Schächte für ein langes Teil frei.</translation>
    </message>
    <message>
        <source>Land on the bolts to drill. Keep the shaft open.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Lande auf den Blitzen, um zu bohren. Halte den Schacht frei.</translation>
    </message>
    <message>
        <source>Drill down to the gems</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Bohre bis zu den Edelsteinen</translation>
    </message>
    <message>
        <source>power</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Ore train</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Erzzug</translation>
    </message>
    <message>
        <source>step</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Firedamp</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Grubengas</translation>
    </message>
    <message>
        <source>Fill the rows with gems, and leave a gap in every row with a skull.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Fülle die Reihen mit Edelstein und lass in jeder Reihe mit Totenkopf eine Lücke.</translation>
    </message>
    <message>
        <source>Clear the gems, but never a skull</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Räume die Edelsteine ab, aber nie einen Totenkopf</translation>
    </message>
    <message>
        <source>Tight squeeze</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Engpass</translation>
    </message>
    <message>
        <source>The walls close in as you build, until only four columns are left.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Während du baust, rücken die Wände näher, bis nur vier Spalten bleiben.</translation>
    </message>
    <message>
        <source>Clear 24 lines</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Räume 24 Reihen ab</translation>
    </message>
    <message>
        <source>The walls are moving!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Die Wände bewegen sich!</translation>
    </message>
    <message>
        <source>The mother lode</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Die Hauptader</translation>
    </message>
    <message>
        <source>Blast in, pick your way past the firedamp, and drill out the great crystal.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Sprenge dich hinein, umgehe das Grubengas und bohre den großen Kristall frei.</translation>
    </message>
    <message>
        <source>Bring out the great crystal</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Birg den großen Kristall</translation>
    </message>
    <message>
        <source>Firedamp! Never clear a skull.</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Grubengas! Räume nie einen Totenkopf ab.</translation>
    </message>
    <message>
        <source>Power the drill!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Gib dem Bohrer Strom!</translation>
    </message>
    <message>
        <source>Six seals</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Sechs Siegel</translation>
    </message>
    <message>
        <source>Break the seals in order, even when the next one lies above another.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Brich die Siegel der Reihe nach, auch wenn das nächste über einem anderen liegt.</translation>
    </message>
    <message>
        <source>Clear the seals from 1 to 6</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Räume die Siegel von 1 bis 6 ab</translation>
    </message>
    <message>
        <source>Wrong order!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Falsche Reihenfolge!</translation>
    </message>
    <message>
        <source>Crooked curse</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Krummer Fluch</translation>
    </message>
    <message>
        <source>A witch deals little but S and Z. Each potion buys three kinder pieces.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Eine Hexe teilt fast nur S und Z aus. Jeder Trank bringt drei freundlichere Teile.</translation>
    </message>
    <message>
        <source>Drink 8 potions</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Trinke 8 Tränke</translation>
    </message>
    <message>
        <source>potions</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>Tränke</translation>
    </message>
    <message>
        <source>Gorgon&apos;s gaze</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Blick der Gorgone</translation>
    </message>
    <message>
        <source>When her eyes open, whatever you have left standing turns to stone.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Öffnet sie die Augen, wird alles zu Stein, was du stehen gelassen hast.</translation>
    </message>
    <message>
        <source>gaze in</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>Blick in</translation>
    </message>
    <message>
        <source>Turn the key</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Schlüsseldreh</translation>
    </message>
    <message>
        <source>The T is your key. Finish each keyhole, then twist the T into it.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Das T ist dein Schlüssel. Baue jedes Schlüsselloch fertig und drehe das T hinein.</translation>
    </message>
    <message>
        <source>Lower the T beside the overhang, then turn it in.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Senke das T neben dem Überhang ab und drehe es dann hinein.</translation>
    </message>
    <message>
        <source>Open six locks with T-spins</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Öffne sechs Schlösser mit T-Spins</translation>
    </message>
    <message>
        <source>locks</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>Schlösser</translation>
    </message>
    <message>
        <source>Turn the T into the keyhole.</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Drehe das T ins Schlüsselloch.</translation>
    </message>
    <message>
        <source>The joust</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Das Turnier</translation>
    </message>
    <message>
        <source>shields</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>Schilde</translation>
    </message>
    <message>
        <source>Dragon&apos;s hoard</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Drachenhort</translation>
    </message>
    <message>
        <source>Break the seals, lift the curse, and fight a dragon that burns through your stack.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Brich die Siegel, löse den Fluch und bekämpfe einen Drachen, der sich durch deinen Stapel brennt.</translation>
    </message>
    <message>
        <source>Slay the dragon</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Erschlage den Drachen</translation>
    </message>
    <message>
        <source>A curse! Drink four potions.</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Ein Fluch! Trinke vier Tränke.</translation>
    </message>
    <message>
        <source>Twelve swords will slay the dragon.</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Zwölf Schwerter erschlagen den Drachen.</translation>
    </message>
    <message>
        <source>swords</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>Schwerter</translation>
    </message>
    <message>
        <source>Fly fares from roof to roof, in a cab that is heavier with one aboard.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Flieg Gäste von Dach zu Dach, doch besetzt ist dein Taxi träger.</translation>
    </message>
    <message>
        <source>Take three fares to their flags</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Bring drei Gäste zu ihren Flaggen</translation>
    </message>
    <message>
        <source>Fares</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Fahrgäste</translation>
    </message>
    <message>
        <source>The numbers break only in order, so plan where each shot leaves you.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Die Zahlen brechen nur der Reihe nach, also plane deinen Weg.</translation>
    </message>
    <message>
        <source>Shoot 1 to 7, then take the crown</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Triff 1 bis 7, dann hol die Krone</translation>
    </message>
    <message>
        <source>One pearl for each breath: get it back to the submarine before your air runs out.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Eine Perle pro Atemzug: Bring sie zum U-Boot, ehe die Luft ausgeht.</translation>
    </message>
    <message>
        <source>Shoot the clams, bring back four pearls</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Triff die Muscheln, bring vier Perlen zurück</translation>
    </message>
    <message>
        <source>Air</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Your air is running out!</source>
        <extracomment>What a level for asteroids says during play.
----------
What a level for tetris says during play.</extracomment>
        <translation>Dir geht die Luft aus!</translation>
    </message>
    <message>
        <source>Pearls</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Perlen</translation>
    </message>
    <message>
        <source>Soft sand bogs you down, so the shortest line is not the quickest.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Weicher Sand bremst dich, der kürzeste Weg ist also nicht der schnellste.</translation>
    </message>
    <message>
        <source>Follow the green flag for two laps</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Folge der grünen Flagge zwei Runden lang</translation>
    </message>
    <message>
        <source>Flags</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Flaggen</translation>
    </message>
    <message>
        <source>Every pot you steal sets one more bee on your tail.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Mit jedem geklauten Topf ist dir eine Biene mehr auf den Fersen.</translation>
    </message>
    <message>
        <source>Steal all the honey, then get out</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Klau allen Honig, dann flieh</translation>
    </message>
    <message>
        <source>Each gun hides behind a shield until you pull the lever of its colour.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Jede Kanone hat einen Schild, bis du den Hebel ihrer Farbe ziehst.</translation>
    </message>
    <message>
        <source>Pull the levers, destroy the three guns</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Zieh die Hebel, zerstöre die drei Kanonen</translation>
    </message>
    <message>
        <source>Guns</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Kanonen</translation>
    </message>
    <message>
        <source>Light the next brazier before your flame dies, or they all go out.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Entzünde die nächste Schale, ehe deine Flamme erlischt, sonst gehen alle aus.</translation>
    </message>
    <message>
        <source>Light every brazier, five seconds for each</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Entzünde alle Schalen, fünf Sekunden für jede</translation>
    </message>
    <message>
        <source>The fires have gone out</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>Die Feuer sind erloschen</translation>
    </message>
    <message>
        <source>One tank of water puts out two fires, and the lake is a long way back.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Ein Tank Wasser löscht zwei Feuer, und der Weg zum See ist weit.</translation>
    </message>
    <message>
        <source>Fill up at the lake, shoot out the fires</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Tanke am See, schieß die Feuer aus</translation>
    </message>
    <message>
        <source>Water</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Fires</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Back to the lake!</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>Zurück zum See!</translation>
    </message>
    <message>
        <source>Shots are no use: take a charge, and ram the crates before it fades.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Schüsse nützen nichts: Lade dich auf und ramm die Kisten, solange es wirkt.</translation>
    </message>
    <message>
        <source>Touch a bolt, ram the crates, get out</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Berühr einen Blitz, ramm die Kisten, flieh</translation>
    </message>
    <message>
        <source>Barricades</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Barrikaden</translation>
    </message>
    <message>
        <source>Only a zebra crossing can be used twice. Find the shortest round.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Nur Zebrastreifen kannst du zweimal nutzen. Finde die kürzeste Runde.</translation>
    </message>
    <message>
        <source>Every move costs air. Take only the bubbles that you need.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Jeder Zug kostet Luft. Nimm nur die Blasen, die du brauchst.</translation>
    </message>
    <message>
        <source>Gather the pearls before your air runs out</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Sammle die Perlen, bevor die Luft ausgeht</translation>
    </message>
    <message>
        <source>air</source>
        <extracomment>A counter in a level for blockade.
----------
A counter in a level for snake.
----------
A counter in a level for tetris.</extracomment>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Low on air!</source>
        <extracomment>What a level for blockade says during play.</extracomment>
        <translation>Die Luft wird knapp!</translation>
    </message>
    <message>
        <source>Push each crate home without laying your trail in its way.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Schieb jede Kiste ans Ziel, ohne ihr deine Spur in den Weg zu legen.</translation>
    </message>
    <message>
        <source>Push a crate onto every target</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Schieb auf jedes Ziel eine Kiste</translation>
    </message>
    <message>
        <source>A spark runs along your trail, and it is catching up.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Ein Funke läuft deine Spur entlang, und er holt auf.</translation>
    </message>
    <message>
        <source>Four sealed rooms are joined by portals. Plan your tour before you jump.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Portale verbinden vier verschlossene Räume. Plane deine Tour, bevor du springst.</translation>
    </message>
    <message>
        <source>Mow each lawn in one go, and mind the flowers.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Mähe jeden Rasen in einem Zug und schone die Blumen.</translation>
    </message>
    <message>
        <source>Mow all the grass</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Mähe alles Gras</translation>
    </message>
    <message>
        <source>Leave each hall by a second door, or sweep your trail away. One hall must come last.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Verlass jeden Saal durch eine zweite Tür oder feg deine Spur weg. Ein Saal kommt zuletzt.</translation>
    </message>
    <message>
        <source>Take all five keys</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Hol alle fünf Schlüssel</translation>
    </message>
    <message>
        <source>Ice is quick and deep snow is slow, so the shortest way is not the best.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Eis ist schnell und Tiefschnee langsam. Der kürzeste Weg ist nicht der beste.</translation>
    </message>
    <message>
        <source>Every mine that you break becomes two smaller ones.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Aus jeder Mine, die du zerschießt, werden zwei kleinere.</translation>
    </message>
    <message>
        <source>Break every mine</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Zerschieß alle Minen</translation>
    </message>
    <message>
        <source>The ghost flits from window to window. Be there before it fades.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Der Geist huscht von Fenster zu Fenster. Sei da, bevor er verblasst.</translation>
    </message>
    <message>
        <source>Hit the ghost 18 times</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Triff den Geist 18-mal</translation>
    </message>
    <message>
        <source>Choose the softest way up to each gem, and catch it as it drops.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Wähle den weichsten Weg zu jedem Edelstein und fang ihn, wenn er fällt.</translation>
    </message>
    <message>
        <source>Catch 5 gems</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Fang 5 Edelsteine</translation>
    </message>
    <message>
        <source>Pop the numbers in order while they drift across each other.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Triff die Zahlen der Reihe nach, während sie aneinander vorbeitreiben.</translation>
    </message>
    <message>
        <source>Shoot 1 to 9, then 9 to 1. A slip costs a life</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Triff 1 bis 9, dann 9 bis 1. Ein Fehler kostet ein Leben</translation>
    </message>
    <message>
        <source>Wrong number!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Falsche Zahl!</translation>
    </message>
    <message>
        <source>Next number</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Nächste Zahl</translation>
    </message>
    <message>
        <source>Now back down!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Jetzt rückwärts!</translation>
    </message>
    <message>
        <source>Dip your gun in a pot: it then hurts only invaders of that colour.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Tauch deine Kanone in einen Topf: Dann trifft sie nur Invasoren dieser Farbe.</translation>
    </message>
    <message>
        <source>Burst the clouds upwind, and let the rain clear your way to the flag.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Triff die Wolken, bevor sie über dem Feuer sind, und der Regen bahnt dir den Weg zur Flagge.</translation>
    </message>
    <message>
        <source>Put out the fires and reach the flag</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Lösche die Feuer und erreiche die Flagge</translation>
    </message>
    <message>
        <source>Fires out</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>A shot switches a lamp and both of its neighbours.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Ein Schuss schaltet eine Lampe und ihre beiden Nachbarn um.</translation>
    </message>
    <message>
        <source>Light all the lamps, four times over</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Bring viermal alle Lampen zum Leuchten</translation>
    </message>
    <message>
        <source>Rows lit</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Helle Reihen</translation>
    </message>
    <message>
        <source>Shoot the ball to bounce it. Early hits are quicker, and harder.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Triff den Ball, damit er hochspringt. Frühe Treffer sind schneller, aber schwerer.</translation>
    </message>
    <message>
        <source>Bounce the ball 16 times</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Lass den Ball 16-mal hochspringen</translation>
    </message>
    <message>
        <source>Bounces</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Sprünge</translation>
    </message>
    <message>
        <source>Dropped!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Runtergefallen!</translation>
    </message>
    <message>
        <source>Shoot coins that add up to the bill, and not a penny more.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Triff Münzen, die genau die Rechnung ergeben, und keinen Cent mehr.</translation>
    </message>
    <message>
        <source>Pay 6 bills exactly. Paying too much costs a life</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Zahle 6 Rechnungen passend. Zu viel kostet ein Leben</translation>
    </message>
    <message>
        <source>To pay</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Zu zahlen</translation>
    </message>
    <message>
        <source>Too much!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Zu viel!</translation>
    </message>
    <message>
        <source>Paid</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Bezahlt</translation>
    </message>
    <message>
        <source>Paid! Next bill</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Bezahlt! Nächste Rechnung</translation>
    </message>
    <message>
        <source>Every parcel is for a door across the road, and only your head minds the traffic.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Jedes Paket muss über die Straße, und nur dein Kopf muss auf die Autos achten.</translation>
    </message>
    <message>
        <source>Deliver four parcels</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Liefere vier Pakete aus</translation>
    </message>
    <message>
        <source>parcels</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>The ice breaks behind you, so leave a way to the next shoal.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Das Eis bricht hinter dir, also lass einen Weg zum nächsten Schwarm.</translation>
    </message>
    <message>
        <source>Catch the orange fish, then pink, then green</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Fang die orangen Fische, dann die rosa, dann die grünen</translation>
    </message>
    <message>
        <source>Take a sun, then a moon. Whichever has to wait is hard as rock.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Nimm eine Sonne, dann einen Mond. Was warten muss, ist hart wie Stein.</translation>
    </message>
    <message>
        <source>Take suns and moons in turn, never a grey one</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Nimm Sonnen und Monde im Wechsel, nie graue</translation>
    </message>
    <message>
        <source>nights</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>Nächte</translation>
    </message>
    <message>
        <source>One breath will not reach every pearl, so plan your dives.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Ein Atemzug reicht nicht für alle Perlen, also plane deine Tauchgänge.</translation>
    </message>
    <message>
        <source>Bring up every pearl, and breathe in the waves</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Hol alle Perlen herauf und atme in den Wellen</translation>
    </message>
    <message>
        <source>Air!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>Luft!</translation>
    </message>
    <message>
        <source>carried</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>dabei</translation>
    </message>
    <message>
        <source>pearls</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>Perlen</translation>
    </message>
    <message>
        <source>The parts ride the belt out of order, and a wrong one jams you.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Die Teile fahren durcheinander auf dem Band, und ein falsches bremst dich.</translation>
    </message>
    <message>
        <source>Take the parts from 1 to 9</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Nimm die Teile von 1 bis 9</translation>
    </message>
    <message>
        <source>The vents erupt by turns, and all the crystals lie on them.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Die Schlote speien abwechselnd Feuer, und alle Kristalle liegen darauf.</translation>
    </message>
    <message>
        <source>Take twenty crystals between eruptions</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Hol zwanzig Kristalle zwischen den Ausbrüchen</translation>
    </message>
    <message>
        <source>beat</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>Takt</translation>
    </message>
    <message>
        <source>crystals</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>Kristalle</translation>
    </message>
    <message>
        <source>Comets split into shards, and shards scatter stars across the sky.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Kometen zerfallen in Splitter, und Splitter streuen Sterne über den Himmel.</translation>
    </message>
    <message>
        <source>Break the comets and catch sixteen stars</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Zerbrich die Kometen und fang sechzehn Sterne</translation>
    </message>
    <message>
        <source>stars</source>
        <extracomment>A counter in a level for snake.
----------
A counter in a level for tetris.</extracomment>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>A dip in the pond puts out two fires, but come dry and you burn.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Ein Bad im Teich löscht zwei Feuer, doch wer trocken kommt, verbrennt.</translation>
    </message>
    <message>
        <source>Fetch water and put out every fire</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Hol Wasser und lösche alle Feuer</translation>
    </message>
    <message>
        <source>water</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>fires</source>
        <extracomment>A counter in a level for blockade.
----------
A counter in a level for snake.</extracomment>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Each tile flips when you cross it, and flips back if you cross it again.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Jede Fliese dreht sich, wenn du sie querst, und beim nächsten Mal zurück.</translation>
    </message>
    <message>
        <source>Turn every tile to gold</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Dreh alle Fliesen auf Gold</translation>
    </message>
    <message>
        <source>tiles</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>Fliesen</translation>
    </message>
    <message>
        <source>Break the ice with a line, then land on the fish before it slips away.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Brich das Eis mit einer Reihe und lande auf dem Fisch, bevor er entwischt.</translation>
    </message>
    <message>
        <source>Clear the ice&apos;s row. Then land on the fish.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Räume die Reihe mit dem Eis ab. Lande dann auf dem Fisch.</translation>
    </message>
    <message>
        <source>Catch 12 fish</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Fange 12 Fische</translation>
    </message>
    <message>
        <source>fish</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>Fische</translation>
    </message>
    <message>
        <source>Fill the alleys to put out every lit window in four streets.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Fülle die Gassen, um in vier Straßen jedes helle Fenster zu löschen.</translation>
    </message>
    <message>
        <source>Clear all the lit windows</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Räume alle hellen Fenster ab</translation>
    </message>
    <message>
        <source>streets</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>Straßen</translation>
    </message>
    <message>
        <source>Dive for the key and the crown before your air runs out.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Tauche nach Schlüssel und Krone, bevor dir die Luft ausgeht.</translation>
    </message>
    <message>
        <source>Clear a bubble&apos;s row for more air.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Die Reihe einer Blase bringt dir mehr Luft.</translation>
    </message>
    <message>
        <source>Reach the sunken crown</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Erreiche die versunkene Krone</translation>
    </message>
    <message>
        <source>Clear a coin&apos;s row together with another, or lose it all.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Räume die Reihe einer Münze zusammen mit einer anderen ab, sonst ist alles verloren.</translation>
    </message>
    <message>
        <source>Clear a coin&apos;s row with at least one other row.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Räume die Reihe einer Münze mit mindestens einer weiteren ab.</translation>
    </message>
    <message>
        <source>Win 7 coins, never with a single line</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Gewinne 7 Münzen, nie mit nur einer Reihe</translation>
    </message>
    <message>
        <source>rows at once</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>Reihen auf einmal</translation>
    </message>
    <message>
        <source>Too few rows!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Zu wenige Reihen!</translation>
    </message>
    <message>
        <source>Stars hang in your way. Build around them, and each line draws them down.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Sterne hängen dir im Weg. Baue um sie herum, und jede Reihe zieht sie herab.</translation>
    </message>
    <message>
        <source>Clear every star&apos;s row</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Räume die Reihe jedes Sterns ab</translation>
    </message>
    <message>
        <source>Ship the crates from two floors, but never close a live circuit.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Verschicke die Kisten aus zwei Etagen, aber schließe nie einen Stromkreis.</translation>
    </message>
    <message>
        <source>Leave a gap in every row with a bolt.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Lass in jeder Reihe mit Blitz eine Lücke.</translation>
    </message>
    <message>
        <source>Clear the crates, but never a bolt</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Räume die Kisten ab, aber nie einen Blitz</translation>
    </message>
    <message>
        <source>Zap!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Zisch!</translation>
    </message>
    <message>
        <source>Stamp out each ember, or it cools into a rock that takes two clears.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Tritt jede Glut aus, sonst erkaltet sie zu einem Fels, der zwei Reihen braucht.</translation>
    </message>
    <message>
        <source>Land on an ember within four seconds.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Lande binnen vier Sekunden auf einer Glut.</translation>
    </message>
    <message>
        <source>Clear 18 lines</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Räume 18 Reihen ab</translation>
    </message>
    <message>
        <source>Termites gnaw holes in your pieces until you dig out their nests.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Termiten nagen Löcher in deine Teile, bis du ihre Nester ausgräbst.</translation>
    </message>
    <message>
        <source>Dig out the three nests</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Grabe die drei Nester aus</translation>
    </message>
    <message>
        <source>nests</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>Nester</translation>
    </message>
    <message>
        <source>Only four rows at once will break a gate. Smaller clears bring down rubble.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Nur vier Reihen auf einmal brechen ein Tor. Weniger lassen Schutt herabfallen.</translation>
    </message>
    <message>
        <source>Break four gates with four-line clears</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Brich vier Tore mit je vier Reihen auf einmal</translation>
    </message>
    <message>
        <source>gates</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>Tore</translation>
    </message>
    <message>
        <source>Windfall</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Fallobst</translation>
    </message>
    <message>
        <source>Three apples, and a snake that cannot back up.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Drei Äpfel und eine Schlange ohne Rückwärtsgang.</translation>
    </message>
    <message>
        <source>The snake moves only when you do. Undo takes a move back.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Die Schlange bewegt sich nur, wenn du ziehst. „Rückgängig“ nimmt einen Zug zurück.</translation>
    </message>
    <message>
        <source>Eat every apple</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Friss alle Äpfel</translation>
    </message>
    <message>
        <source>Warm spots</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Warme Plätzchen</translation>
    </message>
    <message>
        <source>Four warm spots, and one short snake.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Vier warme Plätzchen und eine kurze Schlange.</translation>
    </message>
    <message>
        <source>Lie on all four spots at once</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Liege auf allen vier Plätzen zugleich</translation>
    </message>
    <message>
        <source>The garden gate</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Das Gartentor</translation>
    </message>
    <message>
        <source>The plate is a long way from its gate.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Die Platte liegt weit weg von ihrem Tor.</translation>
    </message>
    <message>
        <source>A gate is open while something lies on its plate.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Ein Tor ist offen, solange etwas auf seiner Platte liegt.</translation>
    </message>
    <message>
        <source>Reach the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Erreiche die Flagge</translation>
    </message>
    <message>
        <source>Cul-de-sac</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Sackgasse</translation>
    </message>
    <message>
        <source>The key lies at the very end of a blind alley.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Der Schlüssel liegt ganz am Ende einer Sackgasse.</translation>
    </message>
    <message>
        <source>A potion makes you shorter.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Ein Trank macht dich kürzer.</translation>
    </message>
    <message>
        <source>Gaps in the hedge</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Lücken in der Hecke</translation>
    </message>
    <message>
        <source>What leaves on one side comes back on the other.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Was auf einer Seite hinausgeht, kommt auf der anderen zurück.</translation>
    </message>
    <message>
        <source>Second helpings</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Nachschlag</translation>
    </message>
    <message>
        <source>Each apple is a big meal, and the garden is small.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Jeder Apfel ist ein Festmahl, und der Garten ist klein.</translation>
    </message>
    <message>
        <source>Two keyholes</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Zwei Schlüssellöcher</translation>
    </message>
    <message>
        <source>Two keys, two doors and a lot of snake.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Zwei Schlüssel, zwei Türen und jede Menge Schlange.</translation>
    </message>
    <message>
        <source>Turning circle</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Wendekreis</translation>
    </message>
    <message>
        <source>Two orchards are joined by one narrow lane.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Ein schmaler Weg verbindet zwei Obstgärten.</translation>
    </message>
    <message>
        <source>Eat every apple, then reach the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Friss alle Äpfel und erreiche dann die Flagge</translation>
    </message>
    <message>
        <source>The long way home</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Der lange Heimweg</translation>
    </message>
    <message>
        <source>A door stands between the plate and the gate.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Zwischen Platte und Tor steht eine Tür.</translation>
    </message>
    <message>
        <source>Little and large</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Klein und groß</translation>
    </message>
    <message>
        <source>A potion, a key, a plate and two apples guard the way out.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Ein Trank, ein Schlüssel, eine Platte und zwei Äpfel bewachen den Ausgang.</translation>
    </message>
    <message>
        <source>Heavy goods</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Schwertransport</translation>
    </message>
    <message>
        <source>One crate and one target. How hard can it be?</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Eine Kiste und ein Zielfeld. Wie schwer kann das sein?</translation>
    </message>
    <message>
        <source>Push the crate onto the target</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Schiebe die Kiste auf das Zielfeld</translation>
    </message>
    <message>
        <source>Doorstop</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Türstopper</translation>
    </message>
    <message>
        <source>This time there is nothing to eat.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Diesmal gibt es nichts zu fressen.</translation>
    </message>
    <message>
        <source>Take the gem, then reach the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Hol den Edelstein und erreiche dann die Flagge</translation>
    </message>
    <message>
        <source>Mirage</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Fata Morgana</translation>
    </message>
    <message>
        <source>Two oases share one portal.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Zwei Oasen teilen sich ein Portal.</translation>
    </message>
    <message>
        <source>Here and there</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Hier und dort</translation>
    </message>
    <message>
        <source>A wall runs between the warm spots.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Zwischen den warmen Plätzchen verläuft eine Mauer.</translation>
    </message>
    <message>
        <source>Red or blue</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Rot oder Blau</translation>
    </message>
    <message>
        <source>The switch opens one gate and shuts the other.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Der Schalter öffnet ein Tor und schließt das andere.</translation>
    </message>
    <message>
        <source>Take every gem, then reach the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Hol alle Edelsteine und erreiche dann die Flagge</translation>
    </message>
    <message>
        <source>Running sand</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Rinnender Sand</translation>
    </message>
    <message>
        <source>Each clock holds the gate open for five moves.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Jede Uhr hält das Tor fünf Züge lang offen.</translation>
    </message>
    <message>
        <source>Eat the apple, then reach the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Friss den Apfel und erreiche dann die Flagge</translation>
    </message>
    <message>
        <source>Open for</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>Double lock</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Doppelt verriegelt</translation>
    </message>
    <message>
        <source>Two plates, two gates, and nothing to weigh them down.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Zwei Platten, zwei Tore und nichts zum Beschweren.</translation>
    </message>
    <message>
        <source>Tradesman&apos;s entrance</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Lieferanteneingang</translation>
    </message>
    <message>
        <source>A snake fits through a portal, but a crate does not.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Eine Schlange passt durch ein Portal, eine Kiste nicht.</translation>
    </message>
    <message>
        <source>Working lunch</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Arbeitsessen</translation>
    </message>
    <message>
        <source>There are crates to shift and apples to eat.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Es gibt Kisten zu schieben und Äpfel zu fressen.</translation>
    </message>
    <message>
        <source>Cover both targets and eat both apples</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Besetze beide Zielfelder und friss beide Äpfel</translation>
    </message>
    <message>
        <source>The sealed tomb</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Das versiegelte Grab</translation>
    </message>
    <message>
        <source>Three gates, a crate and a portal keep one gem safe.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Drei Tore, eine Kiste und ein Portal hüten einen Edelstein.</translation>
    </message>
    <message>
        <source>Hairline cracks</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Haarrisse</translation>
    </message>
    <message>
        <source>Thin ice bears you only once.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Dünnes Eis trägt dich nur einmal.</translation>
    </message>
    <message>
        <source>New friend</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Ein neuer Freund</translation>
    </message>
    <message>
        <source>The penguin takes a step towards your head with each move.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Mit jedem Zug macht der Pinguin einen Schritt auf deinen Kopf zu.</translation>
    </message>
    <message>
        <source>Lead the penguin to the target</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Führe den Pinguin zum Zielfeld</translation>
    </message>
    <message>
        <source>Loose change</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Kleingeld</translation>
    </message>
    <message>
        <source>Three coins slide to and fro, a cell for each move.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Drei Münzen gleiten hin und her, ein Feld pro Zug.</translation>
    </message>
    <message>
        <source>Catch every coin</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Fang alle Münzen</translation>
    </message>
    <message>
        <source>Sentry duty</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Wachdienst</translation>
    </message>
    <message>
        <source>The guards march in step with you.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Die Wachen marschieren im Gleichschritt mit dir.</translation>
    </message>
    <message>
        <source>Guards harm only your head.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Wachen sind nur für deinen Kopf gefährlich.</translation>
    </message>
    <message>
        <source>Out of step</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Aus dem Takt</translation>
    </message>
    <message>
        <source>The snowball rolls over the plate, but never at the right time.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Der Schneeball rollt über die Platte, aber nie zur rechten Zeit.</translation>
    </message>
    <message>
        <source>Spring thaw</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Tauwetter</translation>
    </message>
    <message>
        <source>The last of the ice clings to the corners of the pond.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Das letzte Eis hält sich in den Ecken des Teichs.</translation>
    </message>
    <message>
        <source>Break all the ice, then reach the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Brich alles Eis und erreiche dann die Flagge</translation>
    </message>
    <message>
        <source>Roadblock</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Straßensperre</translation>
    </message>
    <message>
        <source>Two guards watch the gem, and somebody has left a crate about.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Zwei Wachen hüten den Edelstein, und jemand hat eine Kiste stehen lassen.</translation>
    </message>
    <message>
        <source>Perfect timing</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Auf den Punkt</translation>
    </message>
    <message>
        <source>Two snowballs keep missing their moment.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Zwei Schneebälle verpassen immer wieder ihren Moment.</translation>
    </message>
    <message>
        <source>Get a snowball on both targets at once</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Bring auf beide Zielfelder zugleich einen Schneeball</translation>
    </message>
    <message>
        <source>Cold breath</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Kalter Atem</translation>
    </message>
    <message>
        <source>The ghost is as fast as you are, but not as clever.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Der Geist ist so schnell wie du, aber nicht so schlau.</translation>
    </message>
    <message>
        <source>The doorman</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Der Portier</translation>
    </message>
    <message>
        <source>The penguin would rather come along.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Der Pinguin käme lieber mit.</translation>
    </message>
    <message>
        <source>Twins</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Zwillinge</translation>
    </message>
    <message>
        <source>Both penguins follow you, and each needs a place.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Beide Pinguine folgen dir, und jeder braucht einen Platz.</translation>
    </message>
    <message>
        <source>Get a penguin on both targets at once</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Bring auf beide Zielfelder zugleich einen Pinguin</translation>
    </message>
    <message>
        <source>The winter palace</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Der Winterpalast</translation>
    </message>
    <message>
        <source>One last gate, one last door, and an old friend.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Ein letztes Tor, eine letzte Tür und ein alter Freund.</translation>
    </message>
    <message>
        <source>Under the hedge</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Unter der Hecke</translation>
    </message>
    <message>
        <source>A piece that has landed can still move.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Ein Stein, der gelandet ist, kann sich noch bewegen.</translation>
    </message>
    <message>
        <source>Lower a piece with Down, then slide it. The fewer pieces you use, the better.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Senke einen Stein mit „Runter“ und schiebe ihn dann. Je weniger Steine du brauchst, desto besser.</translation>
    </message>
    <message>
        <source>Clear every row with a gem</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Räume jede Reihe mit einem Edelstein ab</translation>
    </message>
    <message>
        <source>Turn of the key</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Den Schlüssel drehen</translation>
    </message>
    <message>
        <source>The T will neither drop in nor slide in.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Das T lässt sich weder hineinwerfen noch hineinschieben.</translation>
    </message>
    <message>
        <source>A piece can still turn after it has landed.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Ein Stein kann sich auch nach der Landung noch drehen.</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Einer zu viel</translation>
    </message>
    <message>
        <source>Three gaps and four pieces, and one of them has to go somewhere.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Drei Lücken, vier Steine, und einer muss irgendwo bleiben.</translation>
    </message>
    <message>
        <source>Halfway down</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Auf halbem Weg</translation>
    </message>
    <message>
        <source>There is nothing for you at the bottom of the pit.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Am Grund der Grube gibt es nichts für dich.</translation>
    </message>
    <message>
        <source>Clear the row with the gem</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Räume die Reihe mit dem Edelstein ab</translation>
    </message>
    <message>
        <source>Footbridge</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Der Steg</translation>
    </message>
    <message>
        <source>Two planks would span the stream, if they stayed up.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Zwei Bretter reichen über den Bach, wenn sie nur oben blieben.</translation>
    </message>
    <message>
        <source>Clear the row with the gems</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Räume die Reihe mit den Edelsteinen ab</translation>
    </message>
    <message>
        <source>Too early</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Zu früh</translation>
    </message>
    <message>
        <source>The right pieces come at the wrong times.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Die richtigen Steine kommen zur falschen Zeit.</translation>
    </message>
    <message>
        <source>Hold puts a piece aside for later.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Mit „Halten“ legst du einen Stein für später beiseite.</translation>
    </message>
    <message>
        <source>No crumbs</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Keine Krümel</translation>
    </message>
    <message>
        <source>Each piece clears a row and leaves something behind.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Jeder Stein räumt eine Reihe ab und lässt etwas zurück.</translation>
    </message>
    <message>
        <source>The cellar door</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Die Kellertür</translation>
    </message>
    <message>
        <source>An open door is no use with something left lying on it.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Eine offene Tür nützt nichts, wenn etwas darauf liegen bleibt.</translation>
    </message>
    <message>
        <source>Clearing the row of the key opens the doors.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Räumst du die Reihe mit dem Schlüssel ab, öffnen sich die Türen.</translation>
    </message>
    <message>
        <source>A foot in the boot</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Rein in den Stiefel</translation>
    </message>
    <message>
        <source>The T is not the only piece that gets round corners.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Nicht nur das T kommt um die Ecke.</translation>
    </message>
    <message>
        <source>Where to dig the well</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Wohin mit dem Brunnen?</translation>
    </message>
    <message>
        <source>Two columns go all the way down, and only one should stay open.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Zwei Spalten reichen bis ganz unten, und nur eine sollte offen bleiben.</translation>
    </message>
    <message>
        <source>Clear four lines at once</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Räume vier Reihen auf einmal ab</translation>
    </message>
    <message>
        <source>The old orchard</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Der alte Obstgarten</translation>
    </message>
    <message>
        <source>Each row that you prune opens a way to the roots.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Jede Reihe, die du stutzt, öffnet einen Weg zu den Wurzeln.</translation>
    </message>
    <message>
        <source>Raise the roof</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Richtfest</translation>
    </message>
    <message>
        <source>A T that simply drops in has not spun.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Ein T, das einfach hineinfällt, hat keinen Spin gemacht.</translation>
    </message>
    <message>
        <source>In a T-spin, the T turns into its place, and three of the four cells diagonal to its centre are filled.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Beim T-Spin dreht sich das T an seinen Platz, und drei der vier Felder schräg neben seiner Mitte sind gefüllt.</translation>
    </message>
    <message>
        <source>Clear a line with a T-spin</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Räume eine Reihe mit einem T-Spin ab</translation>
    </message>
    <message>
        <source>A wall to lean on</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Eine Wand zum Anlehnen</translation>
    </message>
    <message>
        <source>This would be easy if the gap lay at the edge.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Läge die Lücke am Rand, wäre es leicht.</translation>
    </message>
    <message>
        <source>A piece with no room to turn is shifted to where it fits.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Hat ein Stein keinen Platz zum Drehen, rückt er dorthin, wo er passt.</translation>
    </message>
    <message>
        <source>Two trapdoors</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Zwei Falltüren</translation>
    </message>
    <message>
        <source>Either gap could take the T, but only one can get a roof.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Das T passt in beide Lücken, doch nur eine kann ein Dach bekommen.</translation>
    </message>
    <message>
        <source>Clear two lines with one T-spin</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Räume zwei Reihen mit einem T-Spin ab</translation>
    </message>
    <message>
        <source>lines at once</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>Reihen auf einmal</translation>
    </message>
    <message>
        <source>Spiral stairs</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Wendeltreppen</translation>
    </message>
    <message>
        <source>One stair winds to the left, and the other to the right.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Eine Treppe windet sich nach links, die andere nach rechts.</translation>
    </message>
    <message>
        <source>Arrow slit</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Die Schießscharte</translation>
    </message>
    <message>
        <source>What goes in standing up need not stay that way.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Was aufrecht hineingeht, muss nicht so bleiben.</translation>
    </message>
    <message>
        <source>Offcuts</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Verschnitt</translation>
    </message>
    <message>
        <source>The slot lies under a lid, and there is no piece to spare for a roof.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Die Nische liegt unter einem Deckel, und für ein Dach ist kein Stein übrig.</translation>
    </message>
    <message>
        <source>The dungeon</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Das Verlies</translation>
    </message>
    <message>
        <source>A T that bumps its head can fall a long way.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Ein T, das sich den Kopf stößt, kann tief fallen.</translation>
    </message>
    <message>
        <source>Clear three lines with one T-spin</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Räume drei Reihen mit einem T-Spin ab</translation>
    </message>
    <message>
        <source>The mounting block</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Der Trittstein</translation>
    </message>
    <message>
        <source>The S needs something to push against.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Das S braucht etwas, um sich abzustoßen.</translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Die Zugbrücke</translation>
    </message>
    <message>
        <source>It is safe to cover the moat with something that will not stay.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Den Graben darfst du mit etwas abdecken, das nicht bleibt.</translation>
    </message>
    <message>
        <source>Make a T-spin double and clear four lines at once</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Schaffe ein T-Spin-Double und vier Reihen auf einmal</translation>
    </message>
    <message>
        <source>Doubles</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>Doubles</translation>
    </message>
    <message>
        <source>The long game</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Der lange Atem</translation>
    </message>
    <message>
        <source>The top row is easy to clear, but the L still has a use for it.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Die oberste Reihe ist leicht abzuräumen, doch das L braucht sie noch.</translation>
    </message>
    <message>
        <source>The keep</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Der Bergfried</translation>
    </message>
    <message>
        <source>Whatever you build upstairs ends up downstairs.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Was du oben baust, landet später unten.</translation>
    </message>
    <message>
        <source>Make two T-spin doubles</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Schaffe zwei T-Spin-Doubles</translation>
    </message>
    <message>
        <source>Empty sky</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Leerer Himmel</translation>
    </message>
    <message>
        <source>Twelve cells and three pieces, and the last one is the keystone.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Zwölf Felder, drei Steine, und der letzte ist der Schlussstein.</translation>
    </message>
    <message>
        <source>Empty the well</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Leere den Schacht</translation>
    </message>
    <message>
        <source>Headroom</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Luft nach oben</translation>
    </message>
    <message>
        <source>Count the empty cells: two rows will never come out even.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Zähl die leeren Felder: Mit zwei Reihen geht es nie auf.</translation>
    </message>
    <message>
        <source>Cut in two</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Entzweigeschnitten</translation>
    </message>
    <message>
        <source>The last gap need not look like a piece until a row has gone.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Die letzte Lücke muss erst wie ein Stein aussehen, wenn eine Reihe weg ist.</translation>
    </message>
    <message>
        <source>Southern Cross</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Kreuz des Südens</translation>
    </message>
    <message>
        <source>Both arms must be filled, and each in its own way.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Beide Arme wollen gefüllt sein, jeder auf seine Weise.</translation>
    </message>
    <message>
        <source>Cargo bay</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Der Frachtraum</translation>
    </message>
    <message>
        <source>Six pieces make a box. Of the next five, one must stay behind.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Sechs Steine bilden eine Kiste. Von den nächsten fünf muss einer zurückbleiben.</translation>
    </message>
    <message>
        <source>You can use Hold here.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Hier kannst du Steine halten.</translation>
    </message>
    <message>
        <source>The TKI opener</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Die TKI-Eröffnung</translation>
    </message>
    <message>
        <source>The I and the O are down already, and the slot belongs at the far end.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Das I und das O liegen schon, und die Nische gehört ans andere Ende.</translation>
    </message>
    <message>
        <source>The perfect opener</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Die perfekte Eröffnung</translation>
    </message>
    <message>
        <source>In this famous shape, the I can wait until it has somewhere to lie.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>In dieser berühmten Form kann das I warten, bis es einen Platz zum Liegen hat.</translation>
    </message>
    <message>
        <source>Launch tube</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Der Startschacht</translation>
    </message>
    <message>
        <source>Three cells are always left over, and their shape must suit the next piece.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Drei Felder bleiben immer übrig, und ihre Form muss zum nächsten Stein passen.</translation>
    </message>
    <message>
        <source>Clear lines with five pieces in a row</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Räume mit fünf Steinen nacheinander Reihen ab</translation>
    </message>
    <message>
        <source>In a row</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>In Folge</translation>
    </message>
    <message>
        <source>The DT cannon</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Die DT-Kanone</translation>
    </message>
    <message>
        <source>Build a way in so crooked that only a T can take it, twice.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Bau einen Eingang, der so krumm ist, dass nur ein T hindurchkommt, und das zweimal.</translation>
    </message>
    <message>
        <source>Make a T-spin double and a T-spin triple</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Schaffe ein T-Spin-Double und ein T-Spin-Triple</translation>
    </message>
    <message>
        <source>Triples</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>Triples</translation>
    </message>
    <message>
        <source>Second stage</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Die zweite Stufe</translation>
    </message>
    <message>
        <source>One roof will serve both spins, if a wall helps the T under it.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Ein Dach reicht für beide Spins, wenn eine Wand dem T darunter hilft.</translation>
    </message>
    <message>
        <source>Supernova</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Supernova</translation>
    </message>
    <message>
        <source>The core goes first, and the rest falls in on itself.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Zuerst geht der Kern, dann stürzt der Rest in sich zusammen.</translation>
    </message>
    <message>
        <source>Two against two</source>
        <extracomment>The name of a preset for blockade.
----------
The name of a preset for snake.
----------
The name of a preset for tetris.</extracomment>
        <translation>Zwei gegen zwei</translation>
    </message>
    <message>
        <source>You and a partner wall in another team. One survivor wins the round for both.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Du und ein Partner mauert ein anderes Team ein. Ein Überlebender gewinnt die Runde für beide.</translation>
    </message>
    <message>
        <source>You and a partner race another team to thirty fruit.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Du und ein Partner wetteifert mit einem anderen Team um dreißig Früchte.</translation>
    </message>
    <message>
        <source>You and a partner bury another team. One survivor wins the round for both.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Du und ein Partner schüttet ein anderes Team zu. Ein Überlebender gewinnt die Runde für beide.</translation>
    </message>
    <message>
        <source>Playing with fire</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Spiel mit dem Feuer</translation>
    </message>
    <message>
        <source>Grey treasures are still stone. Leave yourself a way back to them.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Graue Schätze sind noch Stein. Lass dir einen Weg zu ihnen frei.</translation>
    </message>
    <message>
        <source>Gems, crystals, coins, then the crown</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Edelsteine, Kristalle, Münzen, dann die Krone</translation>
    </message>
    <message>
        <source>One lock slides, one faces the edge, and one snaps shut again.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Ein Schloss gleitet, eins zeigt zum Rand, und eins schnappt wieder zu.</translation>
    </message>
    <message>
        <source>Four seconds!</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>Vier Sekunden!</translation>
    </message>
    <message>
        <source>You only get a grip on snow: aim, push off, and slide to the next patch.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Halt hast du nur auf Schnee: Ziele, stoß dich ab und rutsch zum nächsten Fleck.</translation>
    </message>
    <message>
        <source>Slide from snow to snow, take every flag</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Rutsch von Schnee zu Schnee, hol jede Flagge</translation>
    </message>
    <message>
        <source>One shot shatters a whole vein of ice, and wakes whatever froze in it.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Ein Schuss sprengt eine ganze Eisader und weckt, was darin eingefroren ist.</translation>
    </message>
    <message>
        <source>Rescue three explorers, then get out</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Rette drei Forscher, dann flieh</translation>
    </message>
    <message>
        <source>Touch a stone and it slides for ever, until a shot stops it dead.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Berühr einen Stein, und er gleitet, bis ein Schuss ihn stoppt.</translation>
    </message>
    <message>
        <source>Touch each stone, shoot it on its rings</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Stoß jeden Stein an, triff ihn auf seinen Ringen</translation>
    </message>
    <message>
        <source>Each snowflake freezes the hailstorm, but only for a moment.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Jede Flocke friert den Hagel ein, aber nur für einen Moment.</translation>
    </message>
    <message>
        <source>Every shot swaps which doors are open, even in the middle of a fight.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Jeder Schuss vertauscht die offenen Türen, auch mitten im Kampf.</translation>
    </message>
    <message>
        <source>Every shot swaps the pink and blue doors.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Jeder Schuss vertauscht die rosa und blauen Türen.</translation>
    </message>
    <message>
        <source>Destroy the gun, take every crystal</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Zerstöre die Kanone, hol alle Kristalle</translation>
    </message>
    <message>
        <source>It is collapsing! Get out!</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>Es stürzt ein! Raus hier!</translation>
    </message>
    <message>
        <source>Hares in the hay</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Hasen im Heu</translation>
    </message>
    <message>
        <source>A hare bolts as soon as you cut into its patch. Head it off as you mow.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Ein Hase flieht, sobald du sein Feld anschneidest. Fang ihn beim Mähen ab.</translation>
    </message>
    <message>
        <source>Mow the wheat and catch three hares</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Mäh den Weizen und fang drei Hasen</translation>
    </message>
    <message>
        <source>Be first to pick 9 apples</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Pflück zuerst 9 Äpfel</translation>
    </message>
    <message>
        <source>Keep all five sheep penned for 2 seconds</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Halte alle fünf Schafe 2 Sekunden im Pferch</translation>
    </message>
    <message>
        <source>calm</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>Ruhe</translation>
    </message>
    <message>
        <source>Grab a chair three times</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Schnapp dir dreimal einen Stuhl</translation>
    </message>
    <message>
        <source>The thief runs for the nearest open exit. Get there first, or cut across his path.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Der Dieb rennt zum nächsten offenen Ausgang. Sei zuerst dort oder schneide ihm den Weg ab.</translation>
    </message>
    <message>
        <source>Shut all five exits before he gets out</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Schließ alle fünf Ausgänge, bevor er entkommt</translation>
    </message>
    <message>
        <source>A broom sweeps your trail away, and frees the guards that it held back.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Ein Besen fegt deine Spur weg und befreit die Wachen, die sie aufhielt.</translation>
    </message>
    <message>
        <source>You start last, and each gap takes one racer. The blue boosts are yours: cut in.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Du startest als Letzter, und durch jede Lücke passt nur einer. Die blauen Turbos sind deine.</translation>
    </message>
    <message>
        <source>Cross the line first</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Fahr zuerst über die Linie</translation>
    </message>
    <message>
        <source>Hold the crown until you have 25 coins</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Halte die Krone, bis du 25 Münzen hast</translation>
    </message>
    <message>
        <source>Only the spirit can light a brazier. Be the bait, but the fires make it faster.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Nur der Geist kann eine Feuerschale entzünden. Sei der Köder, doch die Feuer machen ihn schneller.</translation>
    </message>
    <message>
        <source>Lure it over five braziers, then get out</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Lock ihn über fünf Feuerschalen und flieh</translation>
    </message>
    <message>
        <source>Land 12 blows on the anvils, then get out</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Lande 12 Schläge auf den Ambossen und flieh</translation>
    </message>
    <message>
        <source>Be first to pull 7 levers</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Zieh zuerst 7 Hebel</translation>
    </message>
    <message>
        <source>Step on a pedal to open its trapdoor, then shoot whoever drops out.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Tritt auf ein Pedal, um seine Falltür zu öffnen, und triff dann, wer herausfällt.</translation>
    </message>
    <message>
        <source>Shoot the whole shift. A landing costs a life</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Triff die ganze Schicht. Eine Landung kostet ein Leben</translation>
    </message>
    <message>
        <source>Two saws close in. Each lock that you hit drives the saw of its colour back.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Zwei Sägen rücken näher. Jedes getroffene Schloss treibt die Säge seiner Farbe zurück.</translation>
    </message>
    <message>
        <source>Drive both saws back to their doors</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Treib beide Sägen zu ihren Türen zurück</translation>
    </message>
    <message>
        <source>Saws</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Sägen</translation>
    </message>
    <message>
        <source>Fetch a charge, and fire it from a pad: it pierces every raider in line.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Hol eine Ladung und feuere sie von einem Pfeil ab: Sie durchschlägt alle Räuber in ihrer Bahn.</translation>
    </message>
    <message>
        <source>Shoot every raider with charges</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Triff alle Räuber mit Ladungen</translation>
    </message>
    <message>
        <source>Ram crawlers up into the turrets. Each one that you ram renews your shield.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Ramme Kriecher hinauf in die Geschütze. Jeder gerammte erneuert deinen Schild.</translation>
    </message>
    <message>
        <source>Smash every turret</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Zertrümmere alle Geschütze</translation>
    </message>
    <message>
        <source>Only the wind can blow a shot round the ledges. Change sides when the suns do.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Nur der Wind weht einen Schuss um die Simse herum. Wechsle die Seite, wenn die Sonnen wechseln.</translation>
    </message>
    <message>
        <source>Pick each chain in one go, for a broken one grows back.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Pflücke jede Kette in einem Zug, denn eine gerissene wächst nach.</translation>
    </message>
    <message>
        <source>Pick four chains, each without a break</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Pflücke vier Ketten, jede ohne Pause</translation>
    </message>
    <message>
        <source>chains</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>Moles soon duck, so watch which hills tremble and take the tunnels.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Maulwürfe tauchen schnell ab: Achte auf bebende Hügel und nimm die Tunnel.</translation>
    </message>
    <message>
        <source>Catch ten moles, then the golden one three times</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Fang zehn Maulwürfe, dann dreimal den goldenen</translation>
    </message>
    <message>
        <source>golden</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>goldene</translation>
    </message>
    <message>
        <source>The golden mole!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>Der goldene Maulwurf!</translation>
    </message>
    <message>
        <source>Light a bomb and get off its powder. The last one fills the cave.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Zünde eine Bombe und verlass ihr Pulver. Die letzte füllt die Höhle.</translation>
    </message>
    <message>
        <source>Blast out six gems, then the crown</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Spreng sechs Juwelen frei, dann die Krone</translation>
    </message>
    <message>
        <source>lit</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>gezündet</translation>
    </message>
    <message>
        <source>Take cover!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>In Deckung!</translation>
    </message>
    <message>
        <source>Every lever swaps the gates, for the guards as well as for you.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Jeder Hebel schaltet die Tore um, für die Wachen wie für dich.</translation>
    </message>
    <message>
        <source>Take four keys, then reach the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Hol vier Schlüssel, dann erreiche die Flagge</translation>
    </message>
    <message>
        <source>Statues can hurt only your head.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Statuen können nur deinem Kopf schaden.</translation>
    </message>
    <message>
        <source>Eat five apples, cover all four plates, take the gem</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Friss fünf Äpfel, bedecke alle vier Platten, hol das Juwel</translation>
    </message>
    <message>
        <source>Eat four apples, then cover all three plates</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>Friss vier Äpfel, dann bedecke alle drei Platten</translation>
    </message>
    <message>
        <source>Open the buds on each trellis. Flowers picked in one clear count double.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Öffne die Knospen an jedem Spalier. Zusammen gepflückte Blumen zählen doppelt.</translation>
    </message>
    <message>
        <source>Open and pick 20 flowers</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Öffne und pflücke 20 Blumen</translation>
    </message>
    <message>
        <source>Three stalks climb as you build. Pull a root, and its whole stalk withers.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Drei Ranken wachsen, während du baust. Zieh eine Wurzel, und ihre ganze Ranke welkt.</translation>
    </message>
    <message>
        <source>Beat his guards, then dig the king out of three burrows as he heaves up the lawn.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Schlage seine Wachen und grabe den König aus drei Bauen, während er den Rasen hochstemmt.</translation>
    </message>
    <message>
        <source>Dig down and land on his crown!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Grabe dich hinab und lande auf seiner Krone!</translation>
    </message>
    <message>
        <source>Ouch! He digs deeper.</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Autsch! Er gräbt sich tiefer ein.</translation>
    </message>
    <message>
        <source>Each charge blasts away the rock around it and opens the next cave.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Jede Ladung sprengt den Fels ringsum und öffnet die nächste Höhle.</translation>
    </message>
    <message>
        <source>Turn each piece to fit its wagon. A train leaves only when it is packed exactly.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Drehe jedes Teil passend für seinen Waggon. Ein Zug fährt erst ab, wenn alles genau passt.</translation>
    </message>
    <message>
        <source>Load six trains</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Belade sechs Züge</translation>
    </message>
    <message>
        <source>It does not fit. Load it again!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Das passt nicht. Belade ihn neu!</translation>
    </message>
    <message>
        <source>trains</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Careful! Once more and you are out.</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Vorsicht! Noch einmal, und du bist raus.</translation>
    </message>
    <message>
        <source>Stone never clears, so its rows need fewer blocks each time.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Stein verschwindet nie, also brauchen seine Reihen jedes Mal weniger Blöcke.</translation>
    </message>
    <message>
        <source>Ride three passes against a knight, and break each wall of shields before he does.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Reite drei Gänge gegen einen Ritter und brich jeden Schildwall vor ihm.</translation>
    </message>
    <message>
        <source>Finish three passes first, or bury the knight</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Beende zuerst drei Gänge oder begrabe den Ritter</translation>
    </message>
    <message>
        <source>passes</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>Gänge</translation>
    </message>
    <message>
        <source>Treasure cup</source>
        <extracomment>The name of a cup.</extracomment>
        <translation>Schatzpokal</translation>
    </message>
    <message>
        <source>Daredevil cup</source>
        <extracomment>The name of a cup.</extracomment>
        <translation>Draufgängerpokal</translation>
    </message>
    <message>
        <source>Crown jewels</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Kronjuwelen</translation>
    </message>
    <message>
        <source>Gems lie everywhere, and now and then a crown is worth five of them.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Überall liegen Edelsteine, und ab und zu eine Krone, die fünf davon wert ist.</translation>
    </message>
    <message>
        <source>Score the most with gems and crowns</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Hol mit Edelsteinen und Kronen die meisten Punkte</translation>
    </message>
    <message>
        <source>A crown has appeared!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>Eine Krone ist aufgetaucht!</translation>
    </message>
    <message>
        <source>Salvage</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Bergung</translation>
    </message>
    <message>
        <source>Every rock that breaks leaves a crystal, and anyone may take it.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Jeder zerbrochene Fels hinterlässt einen Kristall, den sich alle schnappen dürfen.</translation>
    </message>
    <message>
        <source>Score the most by snatching crystals</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Schnapp dir Kristalle und hol die meisten Punkte</translation>
    </message>
    <message>
        <source>Gem drop</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Edelsteinregen</translation>
    </message>
    <message>
        <source>Gems land on your stack. Clear their rows before anyone else does.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Edelsteine landen auf deinem Stapel. Räume ihre Reihen schneller ab als die anderen.</translation>
    </message>
    <message>
        <source>Clear eight gems, or be the last one left</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Räume acht Edelsteine ab, oder bleib als Letzter übrig</translation>
    </message>
    <message>
        <source>Shooting gallery</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Schießbude</translation>
    </message>
    <message>
        <source>Targets and stars pass by. A hostage costs you points.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Zielscheiben und Sterne ziehen vorbei. Eine Geisel kostet dich Punkte.</translation>
    </message>
    <message>
        <source>Score the most, and spare the hostages</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Hol die meisten Punkte, und verschone die Geiseln</translation>
    </message>
    <message>
        <source>Star chase</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Sternenjagd</translation>
    </message>
    <message>
        <source>Each star makes your trail longer. A team collects them together.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Jeder Stern verlängert deine Spur. Ein Team sammelt sie gemeinsam.</translation>
    </message>
    <message>
        <source>Collect twelve stars, or be the last one moving</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Sammle zwölf Sterne, oder bleib am längsten in Bewegung</translation>
    </message>
    <message>
        <source>Stars</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>The trails stay from now on!</source>
        <extracomment>What a level for blockade says during play.</extracomment>
        <translation>Ab jetzt bleiben die Spuren liegen!</translation>
    </message>
    <message>
        <source>Ghost hour</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Geisterstunde</translation>
    </message>
    <message>
        <source>Ever more ghosts join the chase. A potion drives one away.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Immer mehr Geister machen Jagd. Ein Trank vertreibt einen davon.</translation>
    </message>
    <message>
        <source>Outlast the others among the ghosts</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Halte zwischen den Geistern am längsten durch</translation>
    </message>
    <message>
        <source>Power grab</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Griff nach der Macht</translation>
    </message>
    <message>
        <source>One triple shot falls at a time, and the quickest cannon gets it.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Es fällt immer nur ein Dreifachschuss, und die schnellste Kanone bekommt ihn.</translation>
    </message>
    <message>
        <source>Score the most, with the help of triple shots</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Hol mit Dreifachschüssen die meisten Punkte</translation>
    </message>
    <message>
        <source>Sandbags</source>
        <extracomment>The name of a preset for tetris.
----------
A counter in a level for tetris.</extracomment>
        <translation>Sandsäcke</translation>
    </message>
    <message>
        <source>The flood rises every four seconds. Each crate that you clear holds it back twice.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Die Flut steigt alle vier Sekunden. Jede Kiste, die du abräumst, hält sie zweimal auf.</translation>
    </message>
    <message>
        <source>Be the last one above the flood</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Halte dich am längsten über der Flut</translation>
    </message>
    <message>
        <source>Last hit</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Der letzte Treffer</translation>
    </message>
    <message>
        <source>A treasure crate takes ten hits, and only the last one pays.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Eine Schatzkiste hält zehn Treffer aus, und nur der letzte bringt Punkte.</translation>
    </message>
    <message>
        <source>Score the most by breaking crates</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Knacke Kisten und hol die meisten Punkte</translation>
    </message>
    <message>
        <source>Bank run</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Bankensturm</translation>
    </message>
    <message>
        <source>Coins count only once they are in a bank. Bigger loads pay more, but a crash loses them.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Münzen zählen erst in einer Bank. Größere Ladungen bringen mehr, aber bei einem Unfall sind sie weg.</translation>
    </message>
    <message>
        <source>Collect coins and bring them to a bank</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Sammle Münzen und bring sie zu einer Bank</translation>
    </message>
    <message>
        <source>The banks close in ten seconds!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>Die Banken schließen in zehn Sekunden!</translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Meintest du „%1“?</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>%1 has no computer player &quot;%2&quot;. %3</source>
        <translation>%1 hat keinen Computerspieler „%2“. %3</translation>
    </message>
    <message>
        <source>There is no game &quot;%1&quot;. %2</source>
        <translation>Es gibt kein Spiel „%1“. %2</translation>
    </message>
    <message>
        <source>Only the built-in computer players can be opponents.</source>
        <translation>Nur die eingebauten Computerspieler können Gegner sein.</translation>
    </message>
</context>
<context>
    <name>Profiles</name>
    <message>
        <source>It lists no profiles.</source>
        <translation>Sie enthält keine Profile.</translation>
    </message>
    <message>
        <source>Each profile needs an id of its own.</source>
        <translation>Jedes Profil braucht eine eigene Kennung.</translation>
    </message>
    <message>
        <source>There is no profile &quot;%1&quot;. There are: %2. F2 in the lobby adds a person.</source>
        <translation>Es gibt kein Profil „%1“. Es gibt: %2. F2 in der Lobby fügt eine Person hinzu.</translation>
    </message>
    <message>
        <source>A profile needs a name.</source>
        <translation>Ein Profil braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is already a profile called %1.</source>
        <translation>Es gibt schon ein Profil namens %1.</translation>
    </message>
    <message>
        <source>The only profile cannot be removed.</source>
        <translation>Das einzige Profil kann nicht entfernt werden.</translation>
    </message>
</context>
<context>
    <name>Replays</name>
    <message>
        <source>The recorded inputs are damaged.</source>
        <translation>Die aufgezeichneten Eingaben sind beschädigt.</translation>
    </message>
    <message>
        <source>This part of the replay is missing or damaged.</source>
        <translation>Dieser Teil des Replays fehlt oder ist beschädigt.</translation>
    </message>
    <message>
        <source>The match is longer than the %1 hours that a replay can hold.</source>
        <translation>Die Partie ist länger als die %1 Stunden, die ein Replay fassen kann.</translation>
    </message>
    <message>
        <source>The replay needs revision %1 of %2, and this version of Quarters has revision %3.</source>
        <translation>Das Replay braucht Revision %1 von %2, diese Version von Quarters hat aber Revision %3.</translation>
    </message>
    <message>
        <source>This is not a Quarters replay.</source>
        <translation>Das ist kein Quarters-Replay.</translation>
    </message>
    <message>
        <source>The replay was altered or damaged: its checksum does not match.</source>
        <translation>Das Replay wurde verändert oder beschädigt: Die Prüfsumme stimmt nicht.</translation>
    </message>
    <message>
        <source>The replay does not check: by %1 the game differs from the one that was recorded.</source>
        <translation>Das Replay besteht die Prüfung nicht: Spätestens bei %1 weicht das Spiel von der Aufzeichnung ab.</translation>
    </message>
    <message>
        <source>A replay can hold at most %1 button events in one tick.</source>
        <translation>Ein Replay fasst höchstens %1 Tastenereignisse pro Tick.</translation>
    </message>
    <message>
        <source>The replay is cut short or damaged.</source>
        <translation>Das Replay ist unvollständig oder beschädigt.</translation>
    </message>
    <message>
        <source>The replay is too much work: checking it would take over %1 seconds.</source>
        <translation>Das Replay ist zu aufwendig: Die Prüfung würde über %1 Sekunden dauern.</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>Draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Du verlierst</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Game over</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>Sieg!</translation>
    </message>
    <message>
        <source>Time played: %1</source>
        <translation>Spielzeit: %1</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Platz %1 von %2</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>left</source>
        <translation>gegangen</translation>
    </message>
    <message>
        <source>Played with hints</source>
        <translation>Mit Tipps gespielt</translation>
    </message>
    <message>
        <source>Your team wins!</source>
        <translation>Dein Team gewinnt!</translation>
    </message>
    <message>
        <source>Your team loses</source>
        <translation>Dein Team verliert</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Gewonnen von %1</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>Erwartet: %1. Gefunden: %2.</translation>
    </message>
    <message>
        <source>a number from %1</source>
        <translation>eine Zahl von %1</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message numerus="yes">
        <source>at most %n decimal(s)</source>
        <translation>
            <numerusform>höchstens %n Nachkommastelle</numerusform>
            <numerusform>höchstens %n Nachkommastellen</numerusform>
        </translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>ein Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a row such as %1</source>
        <translation>eine Zeile wie %1</translation>
    </message>
    <message>
        <source>Row %1 has the unknown column &quot;%2&quot;. %3</source>
        <translation>Zeile %1 hat die unbekannte Spalte „%2“. %3</translation>
    </message>
    <message>
        <source>a list of rows</source>
        <translation>eine Liste von Zeilen</translation>
    </message>
    <message>
        <source>a list of rows such as %1</source>
        <translation>eine Liste von Zeilen wie %1</translation>
    </message>
    <message>
        <source>The drawing is over %1 cells wide or high, which fits no arena.</source>
        <translation>Die Zeichnung ist über %1 Felder breit oder hoch und passt damit in keine Arena.</translation>
    </message>
    <message>
        <source>Expected keys and values between { and }.</source>
        <translation>Erwartet werden Schlüssel und Werte zwischen { und }.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>„%1“ ist keiner dieser Werte: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may hold only the letters %2.</source>
        <translation>„%1“ darf nur die Buchstaben %2 enthalten.</translation>
    </message>
    <message>
        <source>The number of letters must be from %1, not %2.</source>
        <translation>Die Zahl der Buchstaben muss %1 betragen, nicht %2.</translation>
    </message>
    <message>
        <source>The table is empty. It needs at least one row.</source>
        <translation>Die Tabelle ist leer. Sie braucht mindestens eine Zeile.</translation>
    </message>
    <message>
        <source>The number of rows must be from %1, not %2.</source>
        <translation>Die Zahl der Zeilen muss %1 betragen, nicht %2.</translation>
    </message>
    <message>
        <source>The number of cells must be from %1, not %2.</source>
        <translation>Die Zahl der Felder muss %1 betragen, nicht %2.</translation>
    </message>
    <message>
        <source>The drawing is %1×%2, which does not fit in %3×%4.</source>
        <translation>Die Zeichnung misst %1×%2 und passt nicht in %3×%4.</translation>
    </message>
    <message>
        <source>Cell [%1, %2] is outside the %3×%4 arena.</source>
        <translation>Feld [%1, %2] liegt außerhalb der %3×%4-Arena.</translation>
    </message>
    <message>
        <source>%1 is out of order: it must be greater than the %2 above it.</source>
        <translation>%1 passt nicht in die Reihenfolge: Der Wert muss größer sein als die %2 darüber.</translation>
    </message>
    <message>
        <source>%1 is out of range: it must be from %2.</source>
        <translation>%1 ist nicht zulässig: Erlaubt sind Werte von %2.</translation>
    </message>
    <message>
        <source>Row %1, %2: %3</source>
        <translation>Zeile %1, %2: %3</translation>
    </message>
    <message>
        <source>a list of cells such as %1</source>
        <translation>eine Liste von Feldern wie %1</translation>
    </message>
    <message>
        <source>&quot;.&quot; (empty)</source>
        <translation>„.“ (leer)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; to &quot;%2&quot;</source>
        <translation>„%1“ bis „%2“</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Gefüllt</translation>
    </message>
    <message>
        <source>Row %1, column %2: a cell is one of %3.</source>
        <translation>Zeile %1, Spalte %2: Ein Feld ist eines von %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning here. %2</source>
        <translation>„%1“ hat hier keine Bedeutung. %2</translation>
    </message>
    <message>
        <source>keys and values between { and }</source>
        <translation>Schlüssel und Werte zwischen { und }</translation>
    </message>
    <message>
        <source>Row %1 may hold only plain letters, digits and punctuation.</source>
        <translation>Zeile %1 darf nur einfache Buchstaben, Ziffern und Satzzeichen enthalten.</translation>
    </message>
    <message>
        <source>No effect with one player.</source>
        <translation>Ohne Wirkung bei einem Spieler.</translation>
    </message>
    <message>
        <source>No effect with several players.</source>
        <translation>Ohne Wirkung bei mehreren Spielern.</translation>
    </message>
    <message>
        <source>The layer that arrives with this wave, and not at the start.</source>
        <translation>Die Ebene, die mit dieser Welle kommt und nicht am Anfang.</translation>
    </message>
    <message>
        <source>The number of characters must be from %1, not %2.</source>
        <translation>Die Zahl der Zeichen muss im Bereich %1 liegen, nicht bei %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>The number of entries must be from %1, not %2.</source>
        <translation>Die Zahl der Einträge muss im Bereich %1 liegen, nicht bei %2.</translation>
    </message>
    <message>
        <source>It needs one of these words: %1.</source>
        <translation>Es braucht eines dieser Wörter: %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a pair of { and } to itself.</source>
        <translation>„%1“ braucht ein eigenes Paar aus { und }.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>angepasst</translation>
    </message>
    <message>
        <source>a list of numbers such as %1</source>
        <translation>eine Liste von Zahlen wie %1</translation>
    </message>
</context>
<context>
    <name>Sceneries</name>
    <message>
        <source>Meadow</source>
        <translation>Wiese</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Garten</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Wüste</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Meer</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Höhle</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>Vulkan</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Burg</translation>
    </message>
    <message>
        <source>Factory</source>
        <translation>Fabrik</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Outer space</source>
        <translation>Weltraum</translation>
    </message>
    <message>
        <source>Nebula</source>
        <translation>Sternennebel</translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message>
        <source>Custom rules</source>
        <translation>Eigene Regeln</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>A score of 0 is not entered.</source>
        <translation>0 Punkte werden nicht eingetragen.</translation>
    </message>
    <message>
        <source>Only a finished race is entered.</source>
        <translation>Nur ein beendetes Rennen wird eingetragen.</translation>
    </message>
    <message>
        <source>Only a finished match is entered.</source>
        <translation>Nur eine beendete Partie wird eingetragen.</translation>
    </message>
    <message>
        <source>the folder is read-only or the disk is full</source>
        <translation>der Ordner ist schreibgeschützt oder der Datenträger voll</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Quarters, so it is left untouched.</source>
        <translation>%1 stammt von einer neueren Version von Quarters und bleibt daher unverändert.</translation>
    </message>
    <message>
        <source>another program is using it</source>
        <translation>ein anderes Programm greift darauf zu</translation>
    </message>
    <message>
        <source>The scores database was damaged and is set aside as %1. There was no good backup, so the leaderboard starts afresh.</source>
        <translation>Die Ergebnisdatenbank war beschädigt und wurde als %1 beiseitegelegt. Es gab keine brauchbare Sicherung, daher beginnt die Bestenliste neu.</translation>
    </message>
    <message>
        <source>The scores database was damaged and is set aside as %1. The backup of %2 is restored.</source>
        <translation>Die Ergebnisdatenbank war beschädigt und wurde als %1 beiseitegelegt. Die Sicherung vom %2 wurde wiederhergestellt.</translation>
    </message>
    <message>
        <source>That entry has been deleted.</source>
        <translation>Dieser Eintrag wurde gelöscht.</translation>
    </message>
    <message>
        <source>That game was too long for a replay.</source>
        <translation>Dieses Spiel war zu lang für ein Replay.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Niederlagen</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Rekord</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 won, %2 drawn, %3 lost</source>
        <translation>%1&#xa0;gewonnen, %2&#xa0;remis, %3&#xa0;verloren</translation>
    </message>
    <message>
        <source>Ordinary games</source>
        <translation>Normale Spiele</translation>
    </message>
    <message>
        <source>Chosen seed</source>
        <translation>Gewählter Seed</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>Computerspieler</translation>
    </message>
    <message>
        <source>Test plays</source>
        <translation>Testspiele</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>Die Standardregeln.</translation>
    </message>
    <message>
        <source>Score %1  ·  %2</source>
        <translation>Punkte %1  ·  %2</translation>
    </message>
    <message>
        <source>the step to version %1 of its format failed: %2</source>
        <translation>der Schritt auf Version %1 des Formats ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>imported %1</source>
        <translation>importiert am %1</translation>
    </message>
    <message numerus="yes">
        <source>%n defeat(s)</source>
        <translation>
            <numerusform>%n Niederlage</numerusform>
            <numerusform>%n Niederlagen</numerusform>
        </translation>
    </message>
    <message>
        <source>A kept game was damaged and is set aside as %1.</source>
        <translation>Ein aufbewahrtes Spiel war beschädigt und wurde als %1 beiseitegelegt.</translation>
    </message>
    <message numerus="yes">
        <source>%n stored replay(s) cannot be played because of damage. Import a whole copy, or delete the entry.</source>
        <translation>
            <numerusform>%n gespeichertes Replay ist beschädigt und lässt sich nicht abspielen. Importiere eine heile Kopie oder lösche den Eintrag.</numerusform>
            <numerusform>%n gespeicherte Replays sind beschädigt und lassen sich nicht abspielen. Importiere heile Kopien oder lösche die Einträge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored %n damaged replay(s) from a backup.</source>
        <translation>
            <numerusform>%n beschädigtes Replay wurde aus einer Sicherung wiederhergestellt.</numerusform>
            <numerusform>%n beschädigte Replays wurden aus einer Sicherung wiederhergestellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stored replay is damaged. Importing a whole copy mends it.</source>
        <translation>Das gespeicherte Replay ist beschädigt. Der Import einer heilen Kopie repariert es.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be saved.</source>
        <translation>
            <numerusform>%n Spiel konnte nicht gespeichert werden.</numerusform>
            <numerusform>%n Spiele konnten nicht gespeichert werden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End %n kept game(s) for good?</source>
        <translation>
            <numerusform>%n aufbewahrtes Spiel endgültig beenden?</numerusform>
            <numerusform>%n aufbewahrte Spiele endgültig beenden?</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, won</source>
        <translation>%1, gewonnen</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>Ohne Wertung</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>A game that was taken over is not ranked.</source>
        <translation>Ein übernommenes Spiel wird nicht gewertet.</translation>
    </message>
    <message>
        <source>Practice is not ranked.</source>
        <translation>Übungen werden nicht gewertet.</translation>
    </message>
    <message>
        <source>Old best</source>
        <translation>Alter Rekord</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Broken off</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Only a solved puzzle is entered.</source>
        <translation>Nur ein gelöstes Rätsel wird eingetragen.</translation>
    </message>
    <message>
        <source>Broken off at %1.</source>
        <translation>Abgebrochen beim Stand von %1.</translation>
    </message>
    <message>
        <source>Broken off at %1. The connection to %2 was lost.</source>
        <translation>Abgebrochen beim Stand von %1. Die Verbindung zu %2 ging verloren.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message numerus="yes">
        <source>%n stored result(s) may be wrong because of damage. Import the replay again, continue the game, or delete the entry.</source>
        <translation>
            <numerusform>%n gespeichertes Ergebnis kann durch einen Schaden falsch sein. Importiere das Replay erneut, setze das Spiel fort oder lösche den Eintrag.</numerusform>
            <numerusform>%n gespeicherte Ergebnisse können durch einen Schaden falsch sein. Importiere das Replay erneut, setze das Spiel fort oder lösche den Eintrag.</numerusform>
        </translation>
    </message>
    <message>
        <source>A test play that skips the beginning is not ranked.</source>
        <translation>Ein Testspiel, das den Anfang überspringt, wird nicht gewertet.</translation>
    </message>
    <message numerus="yes">
        <source>Restored %n damaged result(s) from a backup.</source>
        <translation>
            <numerusform>%n beschädigtes Ergebnis wurde aus einer Sicherung wiederhergestellt.</numerusform>
            <numerusform>%n beschädigte Ergebnisse wurden aus einer Sicherung wiederhergestellt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>P%1</source>
        <translation>S%1</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Team %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>A team&apos;s number for each player, such as 1, 1, 2, 2. Players with the same number win or lose together. Left empty, everyone plays for themselves.</source>
        <translation>Eine Teamnummer für jeden Spieler, etwa 1, 1, 2, 2. Spieler mit derselben Nummer gewinnen oder verlieren gemeinsam. Bleibt das Feld leer, spielen alle für sich.</translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>Keine Teams</translation>
    </message>
    <message>
        <source>One player alone has no teams. Empty the list, or let more play.</source>
        <translation>Ein Spieler allein hat keine Teams. Leere die Liste, oder lass mehrere spielen.</translation>
    </message>
    <message>
        <source>Each of the %1 players needs one number, but the list has %2.</source>
        <translation>Jeder der %1 Spieler braucht eine Nummer, aber die Liste hat %2.</translation>
    </message>
    <message>
        <source>Everyone is on one team, so there is nobody to play against.</source>
        <translation>Alle sind im selben Team, also gibt es keine Gegner.</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>At the start</source>
        <translation>Am Anfang</translation>
    </message>
    <message>
        <source>Once, as the game begins.</source>
        <translation>Einmal, wenn das Spiel beginnt.</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Gewinnen</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Verlieren</translation>
    </message>
    <message>
        <source>When does it happen?</source>
        <translation>Wann geschieht es?</translation>
    </message>
    <message>
        <source>Only if what is true?</source>
        <translation>Nur falls was gilt?</translation>
    </message>
    <message>
        <source>What happens then?</source>
        <translation>Was geschieht dann?</translation>
    </message>
    <message>
        <source>Which thing?</source>
        <translation>Welches Ding?</translation>
    </message>
    <message>
        <source>Which layer?</source>
        <translation>Welche Ebene?</translation>
    </message>
    <message>
        <source>Which counter?</source>
        <translation>Welcher Zähler?</translation>
    </message>
    <message>
        <source>In which way?</source>
        <translation>Auf welche Weise?</translation>
    </message>
    <message>
        <source>New layer…</source>
        <translation>Neue Ebene…</translation>
    </message>
    <message>
        <source>New counter…</source>
        <translation>Neuer Zähler…</translation>
    </message>
    <message>
        <source>Choose another word</source>
        <translation>Anderes Wort wählen</translation>
    </message>
    <message>
        <source>Move, duplicate or delete</source>
        <translation>Verschieben, duplizieren oder löschen</translation>
    </message>
    <message>
        <source>if %1</source>
        <extracomment>%1 is a condition, such as &quot;there is no key&quot;.</extracomment>
        <translation>falls %1</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Add an action</source>
        <translation>Aktion hinzufügen</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more action(s)</source>
        <translation>
            <numerusform>… und %n weitere Aktion</numerusform>
            <numerusform>… und %n weitere Aktionen</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Name of the new layer</source>
        <translation>Name der neuen Ebene</translation>
    </message>
    <message>
        <source>Name of the new counter</source>
        <translation>Name des neuen Zählers</translation>
    </message>
    <message>
        <source>next stage</source>
        <translation>nächste Etappe</translation>
    </message>
    <message>
        <source>tally</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Delete it from every sentence</source>
        <translation>Aus allen Sätzen löschen</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 (switched off)</source>
        <translation>%1 (ausgeschaltet)</translation>
    </message>
    <message numerus="yes">
        <source>a table of %n row(s)</source>
        <translation>
            <numerusform>eine Tabelle mit %n Zeile</numerusform>
            <numerusform>eine Tabelle mit %n Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>%1 nach dem Start</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>Alle %1</translation>
    </message>
    <message>
        <source>When a player touches %1</source>
        <translation>Wenn ein Spieler %1 berührt</translation>
    </message>
    <message>
        <source>When %1 is destroyed</source>
        <translation>Wenn %1 zerstört wird</translation>
    </message>
    <message>
        <source>Each time that %1 goes up by %2</source>
        <translation>Immer wenn der Zähler %1 um %2 steigt</translation>
    </message>
    <message>
        <source>When %1</source>
        <extracomment>%1 is a condition, such as &quot;there is no key&quot;.</extracomment>
        <translation>Wenn %1</translation>
    </message>
    <message>
        <source>there is no %1</source>
        <translation>%1 nirgends vorkommt</translation>
    </message>
    <message>
        <source>there is some %1</source>
        <translation>%1 vorkommt</translation>
    </message>
    <message>
        <source>the player is on %1</source>
        <translation>der Spieler auf %1 steht</translation>
    </message>
    <message>
        <source>every %1 lies under some %2</source>
        <translation>%1 überall unter %2 liegt</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>below</source>
        <translation>unter</translation>
    </message>
    <message>
        <source>%1 is %2 %3 and below %4</source>
        <extracomment>%2 is &quot;at least&quot;.</extracomment>
        <translation>der Zähler %1 %2 %3 und unter %4 ist</translation>
    </message>
    <message>
        <source>%1 is %2 %3</source>
        <extracomment>%1 is a counter, %2 is &quot;at least&quot; or &quot;below&quot;, and %3 is a number.</extracomment>
        <translation>der Zähler %1 %2 %3 ist</translation>
    </message>
    <message>
        <source>let the player %1</source>
        <extracomment>%1 is &quot;win&quot; or &quot;lose&quot;.</extracomment>
        <translation>lass den Spieler %1</translation>
    </message>
    <message>
        <source>add %1 to %2</source>
        <translation>erhöhe %2 um %1</translation>
    </message>
    <message>
        <source>place the layer %1</source>
        <translation>lege die Ebene %1 aus</translation>
    </message>
    <message>
        <source>go on to the stage %1</source>
        <translation>geh weiter zur Etappe %1</translation>
    </message>
    <message>
        <source>say “%1”</source>
        <translation>sag „%1“</translation>
    </message>
    <message>
        <source>at random</source>
        <translation>zufällig</translation>
    </message>
    <message>
        <source>every</source>
        <translation>überall</translation>
    </message>
    <message>
        <source>remove %1 × %2 %3</source>
        <extracomment>%1 is a number, %2 is a kind, and %3 is &quot;at random&quot; or &quot;here&quot;.</extracomment>
        <translation>entferne %3 %1 × %2</translation>
    </message>
    <message>
        <source>remove the %1 %2</source>
        <extracomment>%1 is a kind, and %2 is &quot;here&quot;.</extracomment>
        <translation>entferne %1 %2</translation>
    </message>
    <message>
        <source>remove %1 %2</source>
        <extracomment>%1 is &quot;every&quot;, and %2 is a kind.</extracomment>
        <translation>entferne %2 %1</translation>
    </message>
    <message>
        <source>turn %1 × %2 %3 into %4</source>
        <extracomment>%1 is a number, %2 and %4 are kinds, and %3 is &quot;at random&quot; or &quot;here&quot;.</extracomment>
        <translation>verwandle %3 %1 × %2 in %4</translation>
    </message>
    <message>
        <source>turn the %1 %2 into %3</source>
        <extracomment>%1 and %3 are kinds, and %2 is &quot;here&quot;.</extracomment>
        <translation>verwandle %1 %2 in %3</translation>
    </message>
    <message>
        <source>turn %1 %2 into %3</source>
        <extracomment>%1 is &quot;every&quot;, and %2 and %3 are kinds.</extracomment>
        <translation>verwandle %2 %1 in %3</translation>
    </message>
    <message>
        <source>make %1 × %2 appear %3</source>
        <extracomment>%1 is a number, %2 is a kind, and %3 is &quot;here&quot; or &quot;on a free cell&quot;.</extracomment>
        <translation>lass %1 × %2 %3 erscheinen</translation>
    </message>
    <message>
        <source>make %1 × %2 appear %3 %4</source>
        <extracomment>%1 is a number, %2 and %4 are kinds, and %3 is &quot;on top of&quot;.</extracomment>
        <translation>lass %1 × %2 %3 %4 erscheinen</translation>
    </message>
    <message>
        <source>on top of</source>
        <translation>auf</translation>
    </message>
    <message>
        <source>set %1 to %2 %3 %4</source>
        <extracomment>%1 is a rule, %2 is its value, %3 is &quot;for&quot;, and %4 is a duration.</extracomment>
        <translation>setze %1 %3 %4 auf %2</translation>
    </message>
    <message>
        <source>for</source>
        <translation>für</translation>
    </message>
    <message>
        <source>set %1 to %2 %3</source>
        <extracomment>%1 is a rule, %2 is its value, and %3 is &quot;from now on&quot;.</extracomment>
        <translation>setze %1 %3 auf %2</translation>
    </message>
    <message>
        <source>from now on</source>
        <translation>ab jetzt</translation>
    </message>
    <message>
        <source>%1, if %2, %3</source>
        <extracomment>A trigger, its conditions and its actions.</extracomment>
        <translation>%1, falls %2, %3</translation>
    </message>
    <message>
        <source>do nothing</source>
        <translation>tu nichts</translation>
    </message>
    <message>
        <source>%1 (only once)</source>
        <translation>%1 (nur einmal)</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>&amp;Editor</source>
        <translation>&amp;Editor</translation>
    </message>
    <message>
        <source>&amp;Leaderboard</source>
        <translation>&amp;Bestenliste</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Anleitung</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Stumm</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>E&amp;instellungen</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Bee&amp;nden</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;About Quarters</source>
        <translation>Über &amp;Quarters</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Watch the &amp;author&apos;s run</source>
        <translation>Lauf des &amp;Autors ansehen</translation>
    </message>
    <message>
        <source>Watch your &amp;best run</source>
        <translation>Deinen &amp;besten Lauf ansehen</translation>
    </message>
    <message>
        <source>E&amp;dit a copy</source>
        <translation>Eine K&amp;opie bearbeiten</translation>
    </message>
    <message>
        <source>Copy the &amp;pack as a code</source>
        <translation>&amp;Paket als Code kopieren</translation>
    </message>
    <message>
        <source>&amp;Export the pack…</source>
        <translation>Paket &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Remove the pack…</source>
        <translation>Paket ent&amp;fernen…</translation>
    </message>
    <message>
        <source>Open a pack…</source>
        <translation>Paket öffnen…</translation>
    </message>
    <message>
        <source>&amp;Make a pack</source>
        <translation>&amp;Paket bauen</translation>
    </message>
    <message>
        <source>Add to a pack</source>
        <translation>Ins Paket</translation>
    </message>
    <message>
        <source>&amp;Open a level, pack or replay…</source>
        <translation>Level, Paket oder Replay ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Paste a level or code</source>
        <translation>Level oder Code e&amp;infügen</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Party</translation>
    </message>
    <message>
        <source>Re&amp;store a pack…</source>
        <translation>Paket &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>W&amp;atch the computer&apos;s run</source>
        <translation>Lauf des Computers &amp;ansehen</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Welten</translation>
    </message>
</context>
<context>
    <name>Snake</name>
    <message>
        <source>Snake</source>
        <translation>Snake</translation>
    </message>
    <message>
        <source>Eat, grow, and keep out of your own way.</source>
        <translation>Friss, wachse und komm dir nicht in die Quere.</translation>
    </message>
    <message>
        <source>Steer the snake to the fruit. Each one makes it longer, and hitting a wall or your own body ends the game. Two quick turns make a U-turn. The faster you go, the more a fruit scores.</source>
        <translation>Lenke die Schlange zu den Früchten. Jede macht sie länger, und triffst du eine Wand oder dich selbst, ist das Spiel aus. Zweimal schnell abbiegen ergibt eine Kehrtwende. Je schneller du bist, desto mehr Punkte bringt eine Frucht.</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>How many cells the arena has from left to right.</source>
        <translation>Wie viele Felder die Arena von links nach rechts hat.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>How many cells the arena has from top to bottom.</source>
        <translation>Wie viele Felder die Arena von oben nach unten hat.</translation>
    </message>
    <message>
        <source>Growth wait</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>How many moves the tail waits after each fruit, which is how much the snake grows.</source>
        <translation>Wie viele Züge der Schwanz nach jeder Frucht wartet, also um wie viel die Schlange wächst.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>The speed at the start. A fruit scores the average speed on the way to it.</source>
        <translation>Das Tempo am Start. Eine Frucht bringt das Durchschnittstempo auf dem Weg zu ihr als Punkte.</translation>
    </message>
    <message>
        <source>Start length</source>
        <translation>Startlänge</translation>
    </message>
    <message>
        <source>The length at the start. What does not fit behind the head grows on the first moves.</source>
        <translation>Die Länge am Start. Was nicht hinter den Kopf passt, wächst in den ersten Zügen nach.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Früchte</translation>
    </message>
    <message>
        <source>Fruit at a time</source>
        <translation>Früchte zugleich</translation>
    </message>
    <message>
        <source>How many fruit lie on the board at once.</source>
        <translation>Wie viele Früchte gleichzeitig auf dem Spielfeld liegen.</translation>
    </message>
    <message>
        <source>Speed-up per fruit</source>
        <translation>Tempo je Frucht</translation>
    </message>
    <message>
        <source>How much faster each fruit makes the snake.</source>
        <translation>Wie viel schneller jede Frucht die Schlange macht.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Fruit goal</source>
        <translation>Früchte zum Sieg</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>There is no room for fruit: the snake starts %1 cells long and can reach only %2.</source>
        <translation>Kein Platz für Früchte: Die Schlange startet mit %1 Feldern Länge und kann nur %2 erreichen.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message numerus="yes">
        <source>cell(s)</source>
        <translation>
            <numerusform>Feld</numerusform>
            <numerusform>Felder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <translation>
            <numerusform>Zug</numerusform>
            <numerusform>Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move(s)/s</source>
        <translation>
            <numerusform>Zug/s</numerusform>
            <numerusform>Züge/s</numerusform>
        </translation>
    </message>
    <message>
        <source>A Nibbles level has %1 lines, but this one has %2.</source>
        <translation>Ein Nibbles-Level hat %1 Zeilen, dieses aber %2.</translation>
    </message>
    <message>
        <source>Line %1 of the Nibbles level must be %2 characters long, not %3.</source>
        <translation>Zeile %1 des Nibbles-Levels muss %2 Zeichen lang sein, nicht %3.</translation>
    </message>
    <message>
        <source>Line %1, column %2: a Nibbles level cannot have &quot;%3&quot; there.</source>
        <translation>Zeile %1, Spalte %2: In einem Nibbles-Level kann dort kein „%3“ stehen.</translation>
    </message>
    <message>
        <source>Warp %1 is one cell at each end here, not four.</source>
        <translation>Warp %1 hat hier an jedem Ende ein Feld, nicht vier.</translation>
    </message>
    <message>
        <source>Warp %1 leads to no one place, so it is left out.</source>
        <translation>Warp %1 hat kein festes Ziel und wird daher weggelassen.</translation>
    </message>
    <message>
        <source>This cannot be won: the snake cannot reach the fruit at [%1, %2].</source>
        <translation>Das ist nicht zu gewinnen: Die Schlange erreicht die Frucht bei [%1, %2] nicht.</translation>
    </message>
    <message>
        <source>This cannot be won: the fruit at [%1, %2] is in a dead end, and only the last one can be.</source>
        <translation>Das ist nicht zu gewinnen: Die Frucht bei [%1, %2] liegt in einer Sackgasse, und das darf nur die letzte.</translation>
    </message>
    <message numerus="yes">
        <source>This goal is never reached: the level has only %n placed fruit(s).</source>
        <translation>
            <numerusform>Dieses Ziel wird nie erreicht: Das Level hat nur %n gesetzte Frucht.</numerusform>
            <numerusform>Dieses Ziel wird nie erreicht: Das Level hat nur %n gesetzte Früchte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This goal is out of reach: the snake fills the board after about %n fruit(s).</source>
        <translation>
            <numerusform>Dieses Ziel ist unerreichbar: Nach etwa %n Frucht füllt die Schlange das Spielfeld.</numerusform>
            <numerusform>Dieses Ziel ist unerreichbar: Nach etwa %n Früchten füllt die Schlange das Spielfeld.</numerusform>
        </translation>
    </message>
    <message>
        <source>Speed keys</source>
        <translation>Tempotasten</translation>
    </message>
    <message>
        <source>The player can go faster and slower. Switch it off for a fair race.</source>
        <translation>Der Spieler kann schneller und langsamer werden. Schalte das für ein faires Rennen aus.</translation>
    </message>
    <message>
        <source>Placed fruit</source>
        <translation>Gesetzte Frucht</translation>
    </message>
    <message>
        <source>Walls, portals and placed fruit. A level with placed fruit gets no others, and eating them all wins.</source>
        <translation>Wände, Portale und gesetzte Früchte. Ein Level mit gesetzten Früchten bekommt keine weiteren, und wer alle frisst, gewinnt.</translation>
    </message>
    <message>
        <source>Eating this many wins. With 0, only a full board does, or all the placed fruit.</source>
        <translation>Wer so viele frisst, gewinnt. Bei 0 zählt nur ein volles Spielfeld, oder alle gesetzten Früchte.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %n fruit(s)</source>
        <translation>
            <numerusform>Friss %n Frucht</numerusform>
            <numerusform>Friss %n Früchte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 / %n fruit(s)</source>
        <translation>
            <numerusform>%1 / %n Frucht</numerusform>
            <numerusform>%1 / %n Früchte</numerusform>
        </translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Party</translation>
    </message>
    <message>
        <source>How many snakes race for the fruit, all on one board.</source>
        <translation>Wie viele Schlangen auf einem Feld um die Früchte rennen.</translation>
    </message>
    <message>
        <source>Come back after</source>
        <translation>Rückkehr nach</translation>
    </message>
    <message>
        <source>In a party with a goal or a time limit, a snake that crashed starts again after this long.</source>
        <translation>In einer Party mit Ziel oder Zeitlimit startet eine verunglückte Schlange nach dieser Zeit neu.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Where each head starts, and which way it faces. Left out, one snake starts in the centre, heading right, and several get fair places on a ring.</source>
        <translation>Wo jeder Kopf startet und wohin er blickt. Ohne Angabe startet eine Schlange in der Mitte nach rechts, und mehrere bekommen faire Plätze auf einem Ring.</translation>
    </message>
    <message>
        <source>Score the most</source>
        <translation>Hole die meisten Punkte</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>This cannot be won: the level has no fruit.</source>
        <translation>Das lässt sich nicht gewinnen: Das Level hat keine Früchte.</translation>
    </message>
    <message>
        <source>No effect without a goal or a time limit.</source>
        <translation>Ohne Wirkung, solange es kein Ziel und kein Zeitlimit gibt.</translation>
    </message>
    <message>
        <source>No effect in a level with placed fruit.</source>
        <translation>Ohne Wirkung in einem Level mit gesetzten Früchten.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Each press makes one move, which can be taken back. Things move with the snake, and every duration counts moves in place of seconds.</source>
        <translation>Jeder Druck macht einen Zug, der sich zurücknehmen lässt. Dinge bewegen sich mit der Schlange, und jede Dauer zählt Züge statt Sekunden.</translation>
    </message>
    <message>
        <source>A puzzle is for one player.</source>
        <translation>Ein Rätsel ist für einen Spieler.</translation>
    </message>
    <message>
        <source>Line %1 has a tab, whose width is not clear.</source>
        <translation>Zeile %1 enthält einen Tabulator, dessen Breite unklar ist.</translation>
    </message>
    <message>
        <source>Line %1 has &quot;%2&quot;, which means nothing in Sokoban.</source>
        <translation>Zeile %1 enthält „%2“, was in Sokoban nichts bedeutet.</translation>
    </message>
    <message>
        <source>It must have one player, but has %1.</source>
        <translation>Es muss genau einen Spieler haben, hat aber %1.</translation>
    </message>
    <message>
        <source>It has no crate.</source>
        <translation>Es hat keine Kiste.</translation>
    </message>
    <message>
        <source>It must have as many crates as targets, but has %1 and %2.</source>
        <translation>Es muss so viele Kisten wie Ziele haben, hat aber %1 und %2.</translation>
    </message>
    <message>
        <source>It has %1×%2 cells, and a side can have at most %3.</source>
        <translation>Es hat %1×%2 Felder, und eine Seite darf höchstens %3 haben.</translation>
    </message>
    <message>
        <source>It has more than %1 crates.</source>
        <translation>Es hat mehr als %1 Kisten.</translation>
    </message>
    <message>
        <source>Cover every target with a crate</source>
        <translation>Stelle auf jedes Ziel eine Kiste</translation>
    </message>
    <message>
        <source>The walls have a gap. Check that no row is missing.</source>
        <translation>Die Wände haben eine Lücke. Vielleicht fehlt eine Zeile.</translation>
    </message>
    <message>
        <source>Every target is covered already, so the level is won at once.</source>
        <translation>Alle Ziele sind schon besetzt, also ist das Level sofort gewonnen.</translation>
    </message>
    <message>
        <source>Sokoban level %1 of %2, from line %3, cannot be played. %4</source>
        <translation>Sokoban-Level %1 von %2, ab Zeile %3, ist nicht spielbar. %4</translation>
    </message>
    <message>
        <source>Sokoban level %1 of %2, &quot;%5&quot;, from line %3, cannot be played. %4</source>
        <translation>Sokoban-Level %1 von %2, „%5“, ab Zeile %3, ist nicht spielbar. %4</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Line %1 has a number. Write out each cell of the row.</source>
        <translation>Zeile %1 enthält eine Zahl. Schreibe jedes Feld der Reihe aus.</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>It can be won by holding %1.</source>
        <translation>Man kann gewinnen, indem man %1 gedrückt hält.</translation>
    </message>
    <message>
        <source>It can be won by holding %1 and %2.</source>
        <translation>Man kann gewinnen, indem man %1 und %2 gedrückt hält.</translation>
    </message>
    <message>
        <source>It can be won by holding %1, %2 and %3.</source>
        <translation>Man kann gewinnen, indem man %1, %2 und %3 gedrückt hält.</translation>
    </message>
    <message>
        <source>It can be won by doing nothing.</source>
        <translation>Man kann gewinnen, ohne etwas zu tun.</translation>
    </message>
    <message>
        <source>This level has no goal, so there is no win to search for.</source>
        <translation>Dieses Level hat kein Ziel, also gibt es keinen Sieg zu suchen.</translation>
    </message>
    <message>
        <source>It can be won without the %1.</source>
        <translation>Man kann ohne „%1“ gewinnen.</translation>
    </message>
    <message>
        <source>It can be won without destroying the %1.</source>
        <translation>Man kann gewinnen, ohne „%1“ zu zerstören.</translation>
    </message>
    <message>
        <source>It can be won without clearing every %1.</source>
        <translation>Man kann gewinnen, ohne „%1“ überall abzuräumen.</translation>
    </message>
    <message>
        <source>It can be won without covering every %1.</source>
        <translation>Man kann gewinnen, ohne „%1“ überall zu bedecken.</translation>
    </message>
    <message>
        <source>It can be won without sentence %1.</source>
        <translation>Man kann ohne Satz %1 gewinnen.</translation>
    </message>
</context>
<context>
    <name>Tetris</name>
    <message>
        <source>Tetris</source>
        <translation>Tetris</translation>
    </message>
    <message>
        <source>Turn, drop, and leave no gaps.</source>
        <translation>Drehen, fallen lassen, keine Lücken lassen.</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces to fill whole rows, which then vanish. The game ends when the stack reaches the top. The four arrows are all you need. Four rows at once, T-spins and clears in a row score the most.</source>
        <translation>Bewege und drehe die fallenden Steine, um ganze Reihen zu füllen, die dann verschwinden. Das Spiel endet, wenn der Stapel oben ankommt. Die vier Pfeiltasten genügen. Vier Reihen auf einmal, T-Spins und Combos bringen die meisten Punkte.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Rechts drehen</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Turn anticlockwise</source>
        <translation>Links drehen</translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation>Zurückdrehen</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Hard Drop</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Drop</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Verzögerung (DAS)</translation>
    </message>
    <message>
        <source>How long Left or Right is held before the piece starts to slide.</source>
        <translation>Wie lange „Links“ oder „Rechts“ gedrückt sein muss, bis der Stein gleitet.</translation>
    </message>
    <message>
        <source>Repeat rate (ARR)</source>
        <translation>Wiederholrate (ARR)</translation>
    </message>
    <message>
        <source>The time for each column while the piece slides.</source>
        <translation>Die Zeit pro Spalte, während der Stein gleitet.</translation>
    </message>
    <message>
        <source>Soft-drop delay</source>
        <translation>Soft-Drop-Wartezeit</translation>
    </message>
    <message>
        <source>How long Down is held before it moves more than one row.</source>
        <translation>Wie lange „Runter“ gedrückt sein muss, bis der Stein mehr als eine Reihe fällt.</translation>
    </message>
    <message>
        <source>Soft-drop speed</source>
        <translation>Soft-Drop-Tempo</translation>
    </message>
    <message>
        <source>The time for each row while Down is held.</source>
        <translation>Die Zeit pro Reihe, solange „Runter“ gedrückt ist.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nächster</translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation>Mini-T-Spin</translation>
    </message>
    <message>
        <source>Mini T-spin single</source>
        <translation>Mini-T-Spin Single</translation>
    </message>
    <message>
        <source>Mini T-spin double</source>
        <translation>Mini-T-Spin Double</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-Spin</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-Spin Single</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-Spin Double</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-Spin Triple</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Single</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Double</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Triple</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-Back</translation>
    </message>
    <message>
        <source>Combo %1</source>
        <translation>Combo %1</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Rows to dig</source>
        <translation>Restreihen</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>Reststeine</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Steine/s</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Well and speed</source>
        <translation>Schacht und Tempo</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>How many columns the well has.</source>
        <translation>Wie viele Spalten der Schacht hat.</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>How many rows the well has.</source>
        <translation>Wie viele Reihen der Schacht hat.</translation>
    </message>
    <message>
        <source>Speed levels</source>
        <translation>Tempo-Level</translation>
    </message>
    <message>
        <source>One row for each level: when it begins, and how fast pieces fall.</source>
        <translation>Eine Zeile pro Level: wann es beginnt und wie schnell die Steine fallen.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>The lines or the score at which the level begins.</source>
        <translation>Die Reihen oder Punkte, ab denen das Level beginnt.</translation>
    </message>
    <message>
        <source>Time per row</source>
        <translation>Zeit pro Reihe</translation>
    </message>
    <message>
        <source>How long a piece takes to fall one row. With 0, it does not fall.</source>
        <translation>Wie lange ein Stein braucht, um eine Reihe zu fallen. Bei 0 fällt er nicht.</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>Schwerelos</translation>
    </message>
    <message>
        <source>Levels go by</source>
        <translation>Level nach</translation>
    </message>
    <message>
        <source>What the speed levels count.</source>
        <translation>Wonach sich die Tempo-Level richten.</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Startlevel</translation>
    </message>
    <message>
        <source>Play stays at this level until a later one begins.</source>
        <translation>Das Spiel bleibt auf diesem Level, bis ein späteres beginnt.</translation>
    </message>
    <message>
        <source>Lines to win</source>
        <translation>Reihen zum Sieg</translation>
    </message>
    <message>
        <source>Clearing this many lines wins. With 0, play is endless.</source>
        <translation>Wer so viele Reihen abbaut, gewinnt. Bei 0 ist das Spiel endlos.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Endlos</translation>
    </message>
    <message>
        <source>Dig to win</source>
        <translation>Sieg durch Graben</translation>
    </message>
    <message>
        <source>Clearing every row that was there at the start wins.</source>
        <translation>Wer alle anfangs vorhandenen Reihen abbaut, gewinnt.</translation>
    </message>
    <message>
        <source>Piece limit</source>
        <translation>Steinlimit</translation>
    </message>
    <message>
        <source>The game ends after this many pieces. Without a goal, lasting so long wins.</source>
        <translation>Das Spiel endet nach so vielen Steinen. Ohne Ziel gewinnt, wer so lange durchhält.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Game over</translation>
    </message>
    <message>
        <source>How high the stack may grow.</source>
        <translation>Wie hoch der Stapel wachsen darf.</translation>
    </message>
    <message>
        <source>No room for a piece</source>
        <translation>Kein Platz für Stein</translation>
    </message>
    <message>
        <source>Piece in the top row</source>
        <translation>Stein ganz oben</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Modern rewards spins and chains, NES rewards four lines at once, and flat gives 100 a line.</source>
        <translation>„Modern“ belohnt Spins und Combos, „NES“ vier Reihen auf einmal, und „Pauschal“ gibt 100 pro Reihe.</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Modern</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Pauschal</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Dealing</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Bag of seven</source>
        <translation>7er-Beutel</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>How many of the next pieces are shown.</source>
        <translation>Wie viele der nächsten Steine zu sehen sind.</translation>
    </message>
    <message>
        <source>A piece can be put aside for later.</source>
        <translation>Ein Stein lässt sich für später beiseitelegen.</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Schattenstein</translation>
    </message>
    <message>
        <source>An outline shows where the piece will land.</source>
        <translation>Ein Umriss zeigt, wo der Stein landen wird.</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Wall Kicks</translation>
    </message>
    <message>
        <source>A piece with no room to turn shifts to where it fits.</source>
        <translation>Ein Stein ohne Platz zum Drehen rückt dorthin, wo er passt.</translation>
    </message>
    <message>
        <source>Pieces lock</source>
        <translation>Einrasten</translation>
    </message>
    <message>
        <source>When a piece that has landed becomes part of the stack.</source>
        <translation>Wann ein gelandeter Stein Teil des Stapels wird.</translation>
    </message>
    <message>
        <source>After the lock delay</source>
        <translation>Nach Einrastzeit</translation>
    </message>
    <message>
        <source>At the next fall</source>
        <translation>Beim nächsten Fall</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>Einrastzeit</translation>
    </message>
    <message>
        <source>How long a piece that has landed can still be moved.</source>
        <translation>Wie lange sich ein gelandeter Stein noch bewegen lässt.</translation>
    </message>
    <message>
        <source>Lock resets</source>
        <translation>Einrast-Resets</translation>
    </message>
    <message>
        <source>How often a move or a turn restarts the lock delay on one row.</source>
        <translation>Wie oft Bewegen oder Drehen die Einrastzeit in einer Reihe neu startet.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Start board</source>
        <translation>Startstapel</translation>
    </message>
    <message>
        <source>Cells that are filled at the start. The drawing rests on the floor.</source>
        <translation>Felder, die zu Beginn gefüllt sind. Die Zeichnung liegt auf dem Boden auf.</translation>
    </message>
    <message>
        <source>Garbage rows</source>
        <translation>Müllreihen</translation>
    </message>
    <message>
        <source>Rows with one random gap each, laid under the start board.</source>
        <translation>Reihen mit je einer zufälligen Lücke, die unter dem Startstapel liegen.</translation>
    </message>
    <message>
        <source>Start pieces</source>
        <translation>Startsteine</translation>
    </message>
    <message>
        <source>The first pieces, as letters such as TIO. Random ones follow.</source>
        <translation>Die ersten Steine als Buchstaben, etwa TIO. Danach folgen zufällige.</translation>
    </message>
    <message>
        <source>The first level must begin at 0.</source>
        <translation>Das erste Level muss bei 0 beginnen.</translation>
    </message>
    <message>
        <source>There is no level %1: the speed levels end at %2.</source>
        <translation>Es gibt kein Level %1: Die Tempo-Level enden bei %2.</translation>
    </message>
    <message>
        <source>Row %1 from the floor is full. Leave a gap in it.</source>
        <translation>Reihe %1 von unten ist voll. Lass darin eine Lücke.</translation>
    </message>
    <message>
        <source>The well has room for at most %1.</source>
        <translation>Der Schacht hat Platz für höchstens %1.</translation>
    </message>
    <message>
        <source>Skip the repeat delay</source>
        <translation>Verzögerung überspringen</translation>
    </message>
    <message>
        <source>Soft drop stops at each piece</source>
        <translation>Soft Drop endet mit jedem Stein</translation>
    </message>
    <message>
        <source>The next piece needs a new press of Down.</source>
        <translation>Der nächste Stein braucht einen neuen Druck nach unten.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) left</source>
        <translation>
            <numerusform>Noch %n Reihe</numerusform>
            <numerusform>Noch %n Reihen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 / %n line(s)</source>
        <translation>
            <numerusform>%1 / %n Reihe</numerusform>
            <numerusform>%1 / %n Reihen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This cannot be won: the piece limit allows at most %n line(s).</source>
        <translation>
            <numerusform>Das ist nicht zu gewinnen: Das Steinlimit erlaubt höchstens %n Reihe.</numerusform>
            <numerusform>Das ist nicht zu gewinnen: Das Steinlimit erlaubt höchstens %n Reihen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be won: the rows to dig have %1 empty cells, and the pieces fill only %2.</source>
        <translation>Das ist nicht zu gewinnen: Die abzugrabenden Reihen haben %1 leere Felder, und die Steine füllen nur %2.</translation>
    </message>
    <message>
        <source>There is nothing to dig. Add garbage rows or a start board.</source>
        <translation>Es gibt nichts zu graben. Füge Müllreihen oder einen Startstapel hinzu.</translation>
    </message>
    <message>
        <source>Hold lets a random piece into this puzzle. Switch it off, or add one more start piece.</source>
        <translation>Halten bringt einen zufälligen Stein in dieses Rätsel. Schalte es ab oder füge einen weiteren Startstein hinzu.</translation>
    </message>
    <message>
        <source>The gaps are random, so this puzzle differs from game to game. Paint a start board instead.</source>
        <translation>Die Lücken sind zufällig, daher ist dieses Rätsel in jedem Spiel anders. Male stattdessen einen Startstapel.</translation>
    </message>
    <message>
        <source>The fumen code is damaged: it describes no board.</source>
        <translation>Der Fumen-Code ist beschädigt: Er beschreibt kein Spielfeld.</translation>
    </message>
    <message>
        <source>Only the first %1 pieces are kept.</source>
        <translation>Nur die ersten %1 Steine bleiben erhalten.</translation>
    </message>
    <message>
        <source>Left out: the garbage row under the floor.</source>
        <translation>Weggelassen: die Müllreihe unter dem Boden.</translation>
    </message>
    <message>
        <source>Left out: the piece that this page places.</source>
        <translation>Weggelassen: der Stein, den diese Seite setzt.</translation>
    </message>
    <message>
        <source>Left out: the comment.</source>
        <translation>Weggelassen: der Kommentar.</translation>
    </message>
    <message>
        <source>A fumen board is %1 columns wide and at most %2 rows high.</source>
        <translation>Ein Fumen-Spielfeld ist %1 Spalten breit und höchstens %2 Reihen hoch.</translation>
    </message>
    <message>
        <source>This fumen code has version %1. Only 115 and 110 can be read.</source>
        <translation>Dieser Fumen-Code hat die Version %1. Nur 115 und 110 sind lesbar.</translation>
    </message>
    <message>
        <source>The fumen code is damaged at &quot;%1&quot;.</source>
        <translation>Der Fumen-Code ist bei „%1“ beschädigt.</translation>
    </message>
    <message>
        <source>The fumen code is cut short.</source>
        <translation>Der Fumen-Code ist unvollständig.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n full row(s).</source>
        <translation>
            <numerusform>Weggelassen: %n volle Reihe.</numerusform>
            <numerusform>Weggelassen: %n volle Reihen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The well is %1 rows high, to hold the board.</source>
        <translation>Der Schacht ist %1 Reihen hoch, damit der Stapel hineinpasst.</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-Spins</translation>
    </message>
    <message numerus="yes">
        <source>%1 / %n T-spin(s)</source>
        <translation>
            <numerusform>%1 / %n T-Spin</numerusform>
            <numerusform>%1 / %n T-Spins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This cannot be won: the pieces allow at most %n T-spin(s).</source>
        <translation>
            <numerusform>Das ist nicht zu gewinnen: Die Steine erlauben höchstens %n T-Spin.</numerusform>
            <numerusform>Das ist nicht zu gewinnen: Die Steine erlauben höchstens %n T-Spins.</numerusform>
        </translation>
    </message>
    <message>
        <source>T-spins to win</source>
        <translation>T-Spins zum Sieg</translation>
    </message>
    <message>
        <source>This many T-spins that clear a line win.</source>
        <translation>So viele T-Spins, die eine Reihe abbauen, gewinnen.</translation>
    </message>
    <message>
        <source>End and score</source>
        <translation>Ende und Punkte</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Müll</translation>
    </message>
    <message>
        <source>%1 piece</source>
        <translation>%1-Stein</translation>
    </message>
    <message numerus="yes">
        <source>%n T-spin(s)</source>
        <translation>
            <numerusform>%n T-Spin</numerusform>
            <numerusform>%n T-Spins</numerusform>
        </translation>
    </message>
    <message>
        <source>the rows at the start</source>
        <translation>die anfänglichen Reihen</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n Reihe</numerusform>
            <numerusform>%n Reihen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place %n piece(s)</source>
        <translation>
            <numerusform>Setze %n Stein</numerusform>
            <numerusform>Setze %n Steine</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, or last for %2</source>
        <translation>%1, oder halte %2 durch</translation>
    </message>
    <message numerus="yes">
        <source>Clear %1 with %n piece(s)</source>
        <translation>
            <numerusform>Schaffe %1 mit %n Stein</numerusform>
            <numerusform>Schaffe %1 mit %n Steinen</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>Schaffe %1</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Halbe Drehung</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Initial rotation (IRS)</source>
        <translation>Anfangsdrehung (IRS)</translation>
    </message>
    <message>
        <source>A turn key that is down as a piece enters turns it at once.</source>
        <translation>Eine Drehtaste, die beim Erscheinen eines Steins gedrückt ist, dreht ihn sofort.</translation>
    </message>
    <message>
        <source>Initial hold (IHS)</source>
        <translation>Anfangshalten (IHS)</translation>
    </message>
    <message>
        <source>If Hold is down as a piece enters, it is held at once.</source>
        <translation>Ist Halten beim Erscheinen eines Steins gedrückt, wird er sofort gehalten.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Each has a well and the same pieces, and clears send garbage. The last one left, or the first at the goal, wins the round.</source>
        <translation>Jeder hat einen Schacht und dieselben Steine, und geräumte Reihen schicken Müll. Wer übrig bleibt oder zuerst am Ziel ist, gewinnt die Runde.</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Runden zum Sieg</translation>
    </message>
    <message>
        <source>Winning this many rounds wins the match. As many drawn rounds end it as it stands.</source>
        <translation>So viele gewonnene Runden gewinnen die Partie. Ebenso viele Unentschieden beenden sie, wie sie steht.</translation>
    </message>
    <message>
        <source>The lines that a clear sends. The four rows are for clearing one to four lines.</source>
        <translation>Die Reihen, die ein Räumen schickt. Die vier Zeilen gelten für eine bis vier geräumte Reihen.</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>Without a spin.</source>
        <translation>Ohne Spin.</translation>
    </message>
    <message>
        <source>Combo attacks</source>
        <translation>Combo-Angriffe</translation>
    </message>
    <message>
        <source>The lines that clearing with several pieces in a row adds.</source>
        <translation>Die Reihen, die das Räumen mit mehreren Steinen in Folge hinzufügt.</translation>
    </message>
    <message>
        <source>The number of pieces in a row.</source>
        <translation>Die Zahl der Steine in Folge.</translation>
    </message>
    <message>
        <source>What each of those clears adds.</source>
        <translation>Was jedes solche Räumen hinzufügt.</translation>
    </message>
    <message>
        <source>Back-to-back attack</source>
        <translation>Back-to-Back-Angriff</translation>
    </message>
    <message>
        <source>The lines that a back-to-back clear adds.</source>
        <translation>Die Reihen, die ein Back-to-Back hinzufügt.</translation>
    </message>
    <message>
        <source>Perfect-clear attack</source>
        <translation>Perfect-Clear-Angriff</translation>
    </message>
    <message>
        <source>The lines that emptying the well sends, in place of all the rest.</source>
        <translation>Die Reihen, die ein geleerter Schacht statt aller anderen schickt.</translation>
    </message>
    <message>
        <source>Garbage delay</source>
        <translation>Müllverzögerung</translation>
    </message>
    <message>
        <source>How long garbage waits before it can enter.</source>
        <translation>Wie lange Müll wartet, bevor er hereinkommen kann.</translation>
    </message>
    <message>
        <source>Garbage at once</source>
        <translation>Müll auf einmal</translation>
    </message>
    <message>
        <source>The most lines that enter after one piece.</source>
        <translation>Die meisten Reihen, die nach einem Stein hereinkommen.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Undo and hints</source>
        <translation>Rückgängig und Tipps</translation>
    </message>
    <message>
        <source>Pieces can be taken back, and the expert gives hints. Such a game is not ranked.</source>
        <translation>Steine lassen sich zurücknehmen, und der Profi gibt Tipps. So ein Spiel wird nicht gewertet.</translation>
    </message>
    <message>
        <source>Faults to lose</source>
        <translation>Fehler bis zum Aus</translation>
    </message>
    <message>
        <source>This many finesse faults lose. A fault is a press more than the piece needed.</source>
        <translation>So viele Finesse-Fehler verlieren. Ein Fehler ist ein Tastendruck mehr, als der Stein brauchte.</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>Angriff %1</translation>
    </message>
    <message>
        <source>Undo to play on</source>
        <translation>Rückgängig zum Weiterspielen</translation>
    </message>
    <message>
        <source>It sent a message without a type.</source>
        <translation>Er hat eine Nachricht ohne Typ geschickt.</translation>
    </message>
    <message>
        <source>It does not play by these rules.</source>
        <translation>Er spielt nicht nach diesen Regeln.</translation>
    </message>
    <message>
        <source>It suggested no move that can be played.</source>
        <translation>Er hat keinen spielbaren Zug vorgeschlagen.</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Angriff/min</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Score at the new level</source>
        <translation>Punkte mit neuem Level</translation>
    </message>
    <message>
        <source>A clear is multiplied by the level that its lines reach, as on the NES.</source>
        <translation>Geräumte Reihen zählen mal das Level, das sie erreichen, wie auf dem NES.</translation>
    </message>
    <message>
        <source>A bag deals all seven shapes before any comes again. The NES is random, but seldom repeats a shape.</source>
        <translation>Ein Beutel gibt alle sieben Formen aus, bevor eine wiederkommt. Das NES ist zufällig, wiederholt aber selten eine Form.</translation>
    </message>
    <message>
        <source>Half turns</source>
        <translation>Halbe Drehungen</translation>
    </message>
    <message>
        <source>One key turns a piece right round.</source>
        <translation>Eine Taste dreht einen Stein um 180 Grad.</translation>
    </message>
    <message>
        <source>Further garbage</source>
        <translation>Weiterer Müll</translation>
    </message>
    <message>
        <source>This many more rows rise in the place of garbage rows that were cleared.</source>
        <translation>So viele weitere Reihen steigen für geräumte Müllreihen nach.</translation>
    </message>
    <message>
        <source>Further garbage needs garbage rows to take the place of.</source>
        <translation>Weiterer Müll braucht Müllreihen, deren Platz er einnimmt.</translation>
    </message>
    <message>
        <source>Practice is for one player.</source>
        <translation>Die Übung ist für einen Spieler.</translation>
    </message>
    <message numerus="yes">
        <source>Win %n round(s)</source>
        <translation>
            <numerusform>Gewinne %n Runde</numerusform>
            <numerusform>Gewinne %n Runden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) of garbage</source>
        <translation>
            <numerusform>%n Müllreihe</numerusform>
            <numerusform>%n Müllreihen</numerusform>
        </translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Raus</translation>
    </message>
    <message>
        <source>Attacks for 1 to 4 lines</source>
        <translation>Angriffe für 1 bis 4 Reihen</translation>
    </message>
    <message numerus="yes">
        <source>%1 before %n finesse fault(s)</source>
        <translation>
            <numerusform>%1 vor %n Finesse-Fehler</numerusform>
            <numerusform>%1 vor %n Finesse-Fehlern</numerusform>
        </translation>
    </message>
    <message>
        <source>Sudden death</source>
        <translation>Sudden Death</translation>
    </message>
    <message>
        <source>From this time in a round, ever more garbage comes to everyone.</source>
        <translation>Ab dieser Zeit einer Runde bekommen alle immer mehr Müll.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Left out: the cells that the code has beyond the end of the board.</source>
        <translation>Weggelassen: die Felder, die der Code hinter dem Ende des Spielfelds hat.</translation>
    </message>
    <message>
        <source>Left out: another code in this text. %1</source>
        <translation>Weggelassen: ein weiterer Code in diesem Text. %1</translation>
    </message>
    <message>
        <source>lines sent</source>
        <translation>Reihen gesendet</translation>
    </message>
    <message>
        <source>With a mini T-spin, which clears at most two lines.</source>
        <translation>Mit einem Mini-T-Spin, der höchstens zwei Reihen räumt.</translation>
    </message>
    <message>
        <source>With a full T-spin, which clears at most three lines.</source>
        <translation>Mit einem vollen T-Spin, der höchstens drei Reihen räumt.</translation>
    </message>
    <message>
        <source>pieces in a row</source>
        <translation>Steine in Folge</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Pieces wait for you and can be taken back, and the game stays ranked. Every time counts pieces.</source>
        <translation>Steine warten und lassen sich zurücknehmen, und das Spiel wird gewertet. Jede Dauer zählt Steine.</translation>
    </message>
    <message>
        <source>Its protocol needs hold, wall kicks, and a well 10 wide and at most 32 high.</source>
        <translation>Sein Protokoll braucht Halten, Wall Kicks und einen Schacht, der 10 breit und höchstens 32 hoch ist.</translation>
    </message>
    <message>
        <source>Stack fades after</source>
        <translation>Stapel verblasst nach</translation>
    </message>
    <message>
        <source>Locked cells turn invisible after this long.</source>
        <translation>Liegende Felder werden nach dieser Zeit unsichtbar.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>No effect: practice is not ranked.</source>
        <translation>Ohne Wirkung: Übungen werden nicht gewertet.</translation>
    </message>
    <message>
        <source>No effect with only one speed level.</source>
        <translation>Ohne Wirkung bei nur einem Tempo-Level.</translation>
    </message>
    <message>
        <source>No effect with flat scoring.</source>
        <translation>Ohne Wirkung bei pauschaler Wertung.</translation>
    </message>
    <message>
        <source>No effect while pieces lock at the next fall.</source>
        <translation>Ohne Wirkung, solange Steine beim nächsten Fall einrasten.</translation>
    </message>
    <message>
        <source>No effect without a lock delay.</source>
        <translation>Ohne Wirkung, solange es keine Einrastzeit gibt.</translation>
    </message>
    <message>
        <source>No effect without garbage rows.</source>
        <translation>Ohne Wirkung, solange es keine Müllreihen gibt.</translation>
    </message>
    <message>
        <source>No effect: the start pieces last for the whole game.</source>
        <translation>Ohne Wirkung: Die Startsteine reichen für das ganze Spiel.</translation>
    </message>
    <message>
        <source>A puzzle is for one player.</source>
        <translation>Ein Rätsel ist für einen Spieler.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message numerus="yes">
        <source>piece(s)</source>
        <translation>
            <numerusform>Stein</numerusform>
            <numerusform>Steine</numerusform>
        </translation>
    </message>
    <message>
        <source>In the stage &quot;%1&quot;, row %2 from the floor is full, so it vanishes at once. Leave a gap in it.</source>
        <translation>Im Abschnitt „%1“ ist Reihe %2 von unten voll und verschwindet sofort. Lass eine Lücke darin.</translation>
    </message>
    <message>
        <source>No effect in a puzzle, where a piece waits until you drop it.</source>
        <translation>Ohne Wirkung in einem Rätsel: Dort wartet ein Stein, bis du ihn fallen lässt.</translation>
    </message>
</context>
<context>
    <name>quarters::AnswerWords</name>
    <message>
        <source>%L1 seconds</source>
        <translation>%L1 Sekunden</translation>
    </message>
    <message>
        <source>This level uses chance, so another game of it may go differently.</source>
        <translation>Dieses Level nutzt den Zufall, also kann ein anderes Spiel anders laufen.</translation>
    </message>
    <message>
        <source>Won in %1</source>
        <translation>Gewonnen: %1</translation>
    </message>
    <message>
        <source>The computer has won it in %1.</source>
        <translation>Der Computer hat gewonnen und dafür %1 gebraucht.</translation>
    </message>
    <message>
        <source>The computer pressed the keys faster than a person can, and found no slower win.</source>
        <translation>Der Computer hat die Tasten schneller gedrückt, als ein Mensch es kann, und keinen langsameren Sieg gefunden.</translation>
    </message>
    <message>
        <source>No win takes fewer moves.</source>
        <translation>Kein Sieg braucht weniger Züge.</translation>
    </message>
    <message>
        <source>The computer pressed the keys as a practised person could. A better win may exist.</source>
        <translation>Der Computer hat die Tasten wie ein geübter Mensch gedrückt. Vielleicht geht es noch besser.</translation>
    </message>
    <message>
        <source>A win in fewer moves may exist.</source>
        <translation>Vielleicht geht es mit weniger Zügen.</translation>
    </message>
    <message>
        <source>The computer has tried every move, and none leads to a win.</source>
        <translation>Der Computer hat jeden Zug probiert, und keiner führt zum Sieg.</translation>
    </message>
    <message>
        <source>The computer found no win before it had filled its %1 of memory. There may still be one.</source>
        <translation>Der Computer fand keinen Sieg, bevor seine %1 Speicher voll waren. Es kann trotzdem einen geben.</translation>
    </message>
    <message>
        <source>The computer found no win in the time that it had. There may still be one.</source>
        <translation>Der Computer fand in seiner Zeit keinen Sieg. Es kann trotzdem einen geben.</translation>
    </message>
</context>
<context>
    <name>quarters::BindingTable</name>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>%1 (player %2)</source>
        <translation>%1 (Spieler %2)</translation>
    </message>
    <message>
        <source>%1 does more than one thing: %2.</source>
        <translation>%1 ist mehrfach belegt: %2.</translation>
    </message>
</context>
<context>
    <name>quarters::BrowserCards</name>
    <message>
        <source>Free play</source>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>Win today&apos;s level to start a streak</source>
        <translation>Gewinne heute, um eine Serie zu starten</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, von %2</translation>
    </message>
</context>
<context>
    <name>quarters::BrowserTabs</name>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pakete</translation>
    </message>
</context>
<context>
    <name>quarters::BrushList</name>
    <message>
        <source>Pair them for me</source>
        <translation>Automatisch paaren</translation>
    </message>
    <message>
        <source>Letter of the portal</source>
        <translation>Buchstabe des Portals</translation>
    </message>
    <message>
        <source>Portals pair up as you place them. Choose a letter to give one exit many ways in.</source>
        <translation>Portale bilden beim Setzen Paare. Wähle einen Buchstaben, um einem Ausgang viele Eingänge zu geben.</translation>
    </message>
    <message>
        <source>Heading of the start</source>
        <translation>Richtung des Starts</translation>
    </message>
    <message>
        <source>Any heading</source>
        <translation>Jede Richtung</translation>
    </message>
    <message>
        <source>Facing up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Facing right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Facing down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Facing left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>What to paint</source>
        <translation>Was du zeichnest</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Starting place</source>
        <translation>Startplatz</translation>
    </message>
</context>
<context>
    <name>quarters::CampaignFeature</name>
    <message>
        <source>Some installed packs cannot be read.</source>
        <translation>Einige installierte Pakete lassen sich nicht lesen.</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Dein Rekord</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Proved!</source>
        <translation>Bewiesen!</translation>
    </message>
    <message>
        <source>All packs</source>
        <translation>Alle Pakete</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>No pack has been replaced or removed.</source>
        <translation>Kein Paket wurde ersetzt oder entfernt.</translation>
    </message>
    <message>
        <source>Restore a pack</source>
        <translation>Paket wiederherstellen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Remove the pack &quot;%1&quot;? Your scores stay, and the Game menu can restore it.</source>
        <translation>Das Paket „%1“ entfernen? Deine Ergebnisse bleiben, und im Menü Spiel kannst du es wiederherstellen.</translation>
    </message>
</context>
<context>
    <name>quarters::CardPicker</name>
    <message>
        <source>Type to filter</source>
        <translation>Tippen filtert</translation>
    </message>
</context>
<context>
    <name>quarters::ChoicePane</name>
    <message>
        <source>Ghost</source>
        <translation>Geist</translation>
    </message>
    <message>
        <source>Race your best</source>
        <translation>Gegen deinen Rekord</translation>
    </message>
    <message>
        <source>Race the author</source>
        <translation>Gegen den Autor</translation>
    </message>
    <message>
        <source>No ghost</source>
        <translation>Kein Geist</translation>
    </message>
    <message>
        <source>&amp;Copy this level as a code</source>
        <translation>Dieses Level als &amp;Code kopieren</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegen %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Race the computer</source>
        <translation>Gegen den Computer</translation>
    </message>
    <message>
        <source>LAN</source>
        <translation>LAN</translation>
    </message>
    <message>
        <source>Play with people at other computers on your network.</source>
        <translation>Spiele mit Leuten an anderen Computern in deinem Netzwerk.</translation>
    </message>
</context>
<context>
    <name>quarters::ChoicePicker</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Preset or level</source>
        <translation>Variante oder Level</translation>
    </message>
    <message>
        <source>The file of &quot;%1&quot; is no longer there.</source>
        <translation>Die Datei von „%1“ ist nicht mehr da.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be played.</source>
        <translation>„%1“ ist nicht spielbar.</translation>
    </message>
    <message>
        <source>%1: show its levels</source>
        <translation>%1: Level zeigen</translation>
    </message>
</context>
<context>
    <name>quarters::ChosenKind</name>
    <message>
        <source>track</source>
        <translation>Bahn</translation>
    </message>
</context>
<context>
    <name>quarters::ContinueButton</name>
    <message>
        <source>All kept games</source>
        <translation>Alle aufbewahrten Spiele</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;End them all, and enter their scores</source>
        <translation>Alle &amp;beenden und ihre Punkte eintragen</translation>
    </message>
    <message>
        <source>End for good</source>
        <translation>Endgültig beenden</translation>
    </message>
    <message>
        <source>Kept games: %L1</source>
        <translation>Aufbewahrt: %L1</translation>
    </message>
</context>
<context>
    <name>quarters::CupButton</name>
    <message>
        <source>The cup…</source>
        <translation>Turnier…</translation>
    </message>
    <message>
        <source>Hold a cup…</source>
        <translation>Turnier spielen…</translation>
    </message>
    <message>
        <source>The cup&apos;s table</source>
        <translation>Turniertabelle</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Podest</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Hold another…</source>
        <translation>Noch ein Turnier…</translation>
    </message>
    <message>
        <source>Skip the rest of this level</source>
        <translation>Den Rest dieses Levels überspringen</translation>
    </message>
    <message>
        <source>Stop for now</source>
        <translation>Vorerst aufhören</translation>
    </message>
    <message>
        <source>The cup cannot be saved, so it would not survive a restart.</source>
        <translation>Das Turnier lässt sich nicht speichern und ginge bei einem Neustart verloren.</translation>
    </message>
</context>
<context>
    <name>quarters::CupDialog</name>
    <message>
        <source>Hold a cup</source>
        <translation>Ein Turnier ausrichten</translation>
    </message>
    <message>
        <source>Which cup</source>
        <translation>Welches Turnier</translation>
    </message>
    <message>
        <source>Its levels</source>
        <translation>Seine Level</translation>
    </message>
    <message>
        <source>How it is decided</source>
        <translation>Wie es entschieden wird</translation>
    </message>
    <message>
        <source>Everyone plays every level, and places earn points</source>
        <translation>Alle spielen jedes Level, und Plätze bringen Punkte</translation>
    </message>
    <message>
        <source>Knock-out: the better half goes on</source>
        <translation>K.-o.-System: Die bessere Hälfte kommt weiter</translation>
    </message>
    <message>
        <source>Let Quarters pick</source>
        <translation>Quarters wählen lassen</translation>
    </message>
    <message>
        <source>My own list</source>
        <translation>Meine eigene Liste</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>The pack %1</source>
        <translation>Das Paket %1</translation>
    </message>
    <message>
        <source>Show the podium</source>
        <translation>Das Podest zeigen</translation>
    </message>
    <message>
        <source>Go on with the cup</source>
        <translation>Das Turnier fortsetzen</translation>
    </message>
    <message>
        <source>Start the cup</source>
        <translation>Das Turnier beginnen</translation>
    </message>
    <message>
        <source>A cup has at most %1 levels.</source>
        <translation>Ein Turnier hat höchstens %1 Level.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>quarters::CupPage</name>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>The cup&apos;s table</source>
        <translation>Turniertabelle</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>%1 (out)</source>
        <translation>%1 (ausgeschieden)</translation>
    </message>
    <message>
        <source>Export the cup&apos;s table</source>
        <translation>Die Turniertabelle exportieren</translation>
    </message>
    <message>
        <source>The table is in %1.</source>
        <translation>Die Tabelle steht in %1.</translation>
    </message>
</context>
<context>
    <name>quarters::DailyCard</name>
    <message>
        <source>Copy the result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
</context>
<context>
    <name>quarters::DeathMap</name>
    <message>
        <source>Where the computer died</source>
        <translation>Wo der Computer gescheitert ist</translation>
    </message>
</context>
<context>
    <name>quarters::DraftGuard</name>
    <message>
        <source>The pack is not saved.</source>
        <translation>Das Paket ist nicht gespeichert.</translation>
    </message>
    <message>
        <source>The pack that you are making is not saved. Its last changes are lost if you quit.</source>
        <translation>Das Paket, an dem du arbeitest, ist nicht gespeichert. Wenn du beendest, gehen die letzten Änderungen verloren.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>This pack has been changed elsewhere since you opened it.</source>
        <translation>Dieses Paket wurde seit dem Öffnen anderswo geändert.</translation>
    </message>
    <message>
        <source>You can restore the version that you do not keep, under Your packs.</source>
        <translation>Die Fassung, die du nicht behältst, kannst du unter Deine Pakete wiederherstellen.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Beide behalten</translation>
    </message>
</context>
<context>
    <name>quarters::DrawingEditor</name>
    <message>
        <source>That needs one more layer, but a level can have only %1.</source>
        <translation>Das braucht eine weitere Ebene, aber ein Level kann nur %1 haben.</translation>
    </message>
    <message>
        <source>Copied %1×%2 cells.</source>
        <translation>%1×%2 Felder kopiert.</translation>
    </message>
</context>
<context>
    <name>quarters::EditingFeature</name>
    <message>
        <source>Your changes to &quot;%1&quot; are not saved yet. They wait in the editor.</source>
        <translation>Deine Änderungen an „%1“ sind noch nicht gespeichert. Sie warten im Editor.</translation>
    </message>
</context>
<context>
    <name>quarters::EditorTabs</name>
    <message>
        <source>Views of the rules</source>
        <translation>Ansichten der Regeln</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Bausteine</translation>
    </message>
</context>
<context>
    <name>quarters::EditorViews</name>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>A test play cannot start there. %1</source>
        <translation>Dort kann kein Testspiel beginnen. %1</translation>
    </message>
</context>
<context>
    <name>quarters::FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>quarters::FoldButton</name>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>has a warning</source>
        <translation>hat eine Warnung</translation>
    </message>
    <message>
        <source>has a problem</source>
        <translation>hat ein Problem</translation>
    </message>
</context>
<context>
    <name>quarters::GameSection</name>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Options apply from the next game.</source>
        <translation>Optionen gelten ab dem nächsten Spiel.</translation>
    </message>
    <message>
        <source>People who share the keyboard each get the keys on the side where they start.</source>
        <translation>Wer sich die Tastatur teilt, bekommt die Tasten auf der Seite, auf der er startet.</translation>
    </message>
    <message>
        <source>A command, to offer it for the seats in free play</source>
        <translation>Ein Befehl, um ihn im freien Spiel für die Plätze anzubieten</translation>
    </message>
    <message>
        <source>A gamepad has the buttons that its person chose as player 1 of their own profile.</source>
        <translation>Ein Gamepad hat die Tasten, die seine Person im eigenen Profil als Spieler 1 gewählt hat.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
</context>
<context>
    <name>quarters::Gamepads</name>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
</context>
<context>
    <name>quarters::GeneralSection</name>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Reduce flashing and shaking</source>
        <translation>Weniger Blitzen und Wackeln</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Gamepads</source>
        <translation>Gamepads</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next field</source>
        <translation>Nächstes Feld</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>My name and colour…</source>
        <translation>Mein Name, meine Farbe…</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
</context>
<context>
    <name>quarters::GridCanvas</name>
    <message>
        <source>That cannot be erased here. It comes from the rules or from another tab.</source>
        <translation>Das lässt sich hier nicht radieren. Es kommt aus den Regeln oder einem anderen Reiter.</translation>
    </message>
</context>
<context>
    <name>quarters::GridPainter</name>
    <message>
        <source>The right button erases. Keys: arrows move, Space draws, Delete erases.</source>
        <translation>Die rechte Maustaste radiert. Tasten: Pfeile bewegen, Leertaste zeichnet, Entf radiert.</translation>
    </message>
    <message>
        <source>Hide the test play&apos;s path</source>
        <translation>Weg des Testspiels ausblenden</translation>
    </message>
    <message>
        <source>%1×%2 selected. Drag it or press Alt and the arrows to move it; Esc lets go.</source>
        <translation>%1×%2 ausgewählt. Ziehen oder Alt und Pfeile verschieben; Esc hebt die Auswahl auf.</translation>
    </message>
    <message>
        <source>Select or copy something to stamp.</source>
        <translation>Wähle oder kopiere etwas zum Stempeln.</translation>
    </message>
    <message>
        <source>Click or press Space to stamp. H and V flip the stamp, and T turns it.</source>
        <translation>Klick oder Leertaste stempelt. H und V spiegeln den Stempel, T dreht ihn.</translation>
    </message>
    <message>
        <source>Drag a thing to move it. Drag elsewhere, or press Shift and the arrows, to select.</source>
        <translation>Ziehe ein Ding, um es zu verschieben. Zum Auswählen woanders ziehen, oder Umschalt und Pfeile drücken.</translation>
    </message>
</context>
<context>
    <name>quarters::GroupPage</name>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Send your results to your friends. Drop theirs on this window, or paste their codes with Ctrl+V.</source>
        <translation>Schick deine Ergebnisse an deine Freunde. Zieh ihre auf dieses Fenster oder füge ihre Codes mit Strg+V ein.</translation>
    </message>
    <message>
        <source>Copy my results</source>
        <translation>Ergebnisse kopieren</translation>
    </message>
    <message>
        <source>Save my results…</source>
        <translation>Ergebnisse speichern…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Save my results</source>
        <translation>Meine Ergebnisse speichern</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Checking the runs…</source>
        <translation>Die Läufe werden geprüft…</translation>
    </message>
    <message>
        <source>Remove the results that %1 has sent?</source>
        <translation>Die Ergebnisse entfernen, die %1 geschickt hat?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Give your name first, so that the others know whose results they are.</source>
        <translation>Gib erst deinen Namen an, damit die anderen wissen, von wem die Ergebnisse sind.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
</context>
<context>
    <name>quarters::HelpPage</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>In jedem Spiel</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
</context>
<context>
    <name>quarters::Hints</name>
    <message>
        <source>The computer is thinking…</source>
        <translation>Der Computer denkt nach…</translation>
    </message>
    <message>
        <source>This position is lost.</source>
        <translation>Diese Stellung ist verloren.</translation>
    </message>
    <message>
        <source>The computer does not know a way to win from here.</source>
        <translation>Der Computer kennt von hier keinen Weg zum Sieg.</translation>
    </message>
    <message>
        <source>Next move: %1</source>
        <translation>Nächster Zug: %1</translation>
    </message>
    <message numerus="yes">
        <source>This position is lost. Undo %n move(s).</source>
        <translation>
            <numerusform>Diese Stellung ist verloren. Nimm %n Zug zurück.</numerusform>
            <numerusform>Diese Stellung ist verloren. Nimm %n Züge zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>This position is lost. Undo some moves, or restart.</source>
        <translation>Diese Stellung ist verloren. Nimm Züge zurück oder starte neu.</translation>
    </message>
    <message>
        <source>This level cannot be won, even from the start.</source>
        <translation>Dieses Level lässt sich auch von Anfang an nicht gewinnen.</translation>
    </message>
</context>
<context>
    <name>quarters::JoinedPlayers</name>
    <message>
        <source>Gamepad %1</source>
        <translation>Gamepad %1</translation>
    </message>
</context>
<context>
    <name>quarters::JoinedPlayersPanel</name>
    <message>
        <source>a gamepad&apos;s button</source>
        <translation>eine Gamepad-Taste</translation>
    </message>
    <message>
        <source>%1 on a gamepad</source>
        <translation>%1 am Gamepad</translation>
    </message>
    <message>
        <source>To join, press: %1</source>
        <translation>Zum Mitspielen drücken: %1</translation>
    </message>
    <message>
        <source>Name of the player at %1</source>
        <translation>Name des Spielers an %1</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Steer with two keys each</source>
        <translation>Mit je zwei Tasten steuern</translation>
    </message>
    <message>
        <source>Others at this computer join by holding: %1</source>
        <translation>Weitere an diesem Computer halten gedrückt: %1</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
</context>
<context>
    <name>quarters::KeySlot</name>
    <message>
        <source>Press a key</source>
        <translation>Taste drücken</translation>
    </message>
</context>
<context>
    <name>quarters::KeyTable</name>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Second key</source>
        <translation>Zweite Taste</translation>
    </message>
    <message>
        <source>Choose a key to change it. Delete removes a second key.</source>
        <translation>Wähle eine Taste, um sie zu ändern. Entf entfernt eine zweite Taste.</translation>
    </message>
    <message>
        <source>Reset keys</source>
        <translation>Tasten zurücksetzen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>In this game, %1 no longer works as “%2”.</source>
        <translation>In diesem Spiel wirkt %1 nicht mehr als „%2“.</translation>
    </message>
</context>
<context>
    <name>quarters::KindCard</name>
    <message>
        <source>Picture…</source>
        <translation>Bild…</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>Zeichnen…</translation>
    </message>
</context>
<context>
    <name>quarters::KindForm</name>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
</context>
<context>
    <name>quarters::LanFeature</name>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>You are in a LAN match. Starting another game resigns it.</source>
        <translation>Du bist in einer LAN-Partie. Mit einem neuen Spiel gibst du sie auf.</translation>
    </message>
</context>
<context>
    <name>quarters::LayerList</name>
    <message>
        <source>Add a layer</source>
        <translation>Ebene hinzufügen</translation>
    </message>
    <message>
        <source>Rename, move or delete the layer</source>
        <translation>Ebene umbenennen, verschieben oder löschen</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Whole level</source>
        <translation>Ganzes Level</translation>
    </message>
    <message>
        <source>Shows all that is there at the start. What you paint finds a layer by itself.</source>
        <translation>Zeigt alles, was am Anfang da ist. Was du zeichnest, findet seine Ebene von selbst.</translation>
    </message>
    <message>
        <source>It arrives later.</source>
        <translation>Sie kommt später.</translation>
    </message>
    <message>
        <source>It is there at the start.</source>
        <translation>Sie ist am Anfang da.</translation>
    </message>
    <message>
        <source>Untick it to hide it while you paint.</source>
        <translation>Entferne den Haken, um sie beim Zeichnen auszublenden.</translation>
    </message>
    <message>
        <source>Arrives later</source>
        <translation>Kommt später</translation>
    </message>
    <message>
        <source>With wave %1</source>
        <translation>Mit Welle %1</translation>
    </message>
    <message>
        <source>Such a layer waits until a sentence places it, or its wave comes.</source>
        <translation>So eine Ebene wartet, bis ein Satz sie auslegt oder ihre Welle kommt.</translation>
    </message>
</context>
<context>
    <name>quarters::LeaderboardFeature</name>
    <message>
        <source>Export a replay</source>
        <translation>Replay exportieren</translation>
    </message>
    <message>
        <source>Export all scores</source>
        <translation>Alle Ergebnisse exportieren</translation>
    </message>
    <message>
        <source>Import a replay</source>
        <translation>Replay importieren</translation>
    </message>
    <message>
        <source>That game is already on the leaderboard.</source>
        <translation>Dieses Spiel steht schon in der Bestenliste.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Replays (%1)</source>
        <translation>Replays (%1)</translation>
    </message>
    <message>
        <source>Cannot play the replay &quot;%1&quot;.</source>
        <translation>Das Replay „%1“ lässt sich nicht abspielen.</translation>
    </message>
    <message>
        <source>The stored replay was damaged, and this copy has replaced it.</source>
        <translation>Das gespeicherte Replay war beschädigt und wurde durch diese Kopie ersetzt.</translation>
    </message>
    <message>
        <source>The stored result or its rules were damaged, and this copy has mended them.</source>
        <translation>Das gespeicherte Ergebnis oder seine Regeln waren beschädigt, und diese Kopie hat sie repariert.</translation>
    </message>
    <message>
        <source>A shared run</source>
        <translation>Ein geteilter Lauf</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Geist</translation>
    </message>
</context>
<context>
    <name>quarters::LeaderboardPage</name>
    <message>
        <source>The scores cannot be read</source>
        <translation>Die Ergebnisse sind nicht lesbar</translation>
    </message>
    <message>
        <source>This version of Quarters cannot play these rules.</source>
        <translation>Diese Version von Quarters kann diese Regeln nicht spielen.</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Alle Spieler</translation>
    </message>
    <message>
        <source>No scores here yet</source>
        <translation>Noch keine Ergebnisse</translation>
    </message>
    <message>
        <source>The first place is free. Press Enter to play these rules.</source>
        <translation>Platz 1 ist frei. Drücke Enter, um mit diesen Regeln zu spielen.</translation>
    </message>
    <message>
        <source>Delete this match of %1 against %2, with its replay?</source>
        <translation>Diese Partie von %1 gegen %2 samt Replay löschen?</translation>
    </message>
    <message>
        <source>Delete the result %1 of %2, with its replay?</source>
        <translation>Das Ergebnis %1 von %2 samt Replay löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Play these rules</source>
        <translation>Regeln spielen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sortieren</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Import a replay…</source>
        <translation>Replay importieren…</translation>
    </message>
    <message>
        <source>Export this replay…</source>
        <translation>Dieses Replay exportieren…</translation>
    </message>
    <message>
        <source>Export all scores as CSV…</source>
        <translation>Alle Ergebnisse als CSV exportieren…</translation>
    </message>
    <message>
        <source>Import and export</source>
        <translation>Import und Export</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Antreten</translation>
    </message>
    <message>
        <source>Copy this replay as a code</source>
        <translation>Dieses Replay als Code kopieren</translation>
    </message>
</context>
<context>
    <name>quarters::LegendDialog</name>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>What do the characters mean?</source>
        <translation>Was bedeuten die Zeichen?</translation>
    </message>
    <message>
        <source>The level</source>
        <translation>Das Level</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>Der Text</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Empty cell</source>
        <translation>Leeres Feld</translation>
    </message>
    <message>
        <source>Start cell</source>
        <translation>Startfeld</translation>
    </message>
    <message>
        <source>Placed fruit</source>
        <translation>Gesetzte Frucht</translation>
    </message>
    <message>
        <source>Portal or piece</source>
        <translation>Portal oder Stein</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n cell(s)</source>
        <translation>
            <numerusform>%1 in %n Feld</numerusform>
            <numerusform>%1 in %n Feldern</numerusform>
        </translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>„%1“</translation>
    </message>
    <message numerus="yes">
        <source>Choose a meaning for %n more character(s).</source>
        <translation>
            <numerusform>Für %n Zeichen fehlt noch die Bedeutung.</numerusform>
            <numerusform>Für %n Zeichen fehlt noch die Bedeutung.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quarters::LevelBrowser</name>
    <message>
        <source>Type to filter</source>
        <translation>Tippen filtert</translation>
    </message>
    <message>
        <source>Levels and presets</source>
        <translation>Level und Varianten</translation>
    </message>
    <message>
        <source>Left and Right choose a game, Up and Down a level. Enter plays.</source>
        <translation>Links und Rechts wählen ein Spiel, Oben und Unten ein Level. Eingabe startet.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>All %L1 packs</source>
        <translation>Alle %L1 Pakete</translation>
    </message>
</context>
<context>
    <name>quarters::LevelCard</name>
    <message>
        <source>%1, by %2</source>
        <translation>%1, von %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It is kept with your presets.</source>
        <translation>Es liegt bei deinen Varianten.</translation>
    </message>
</context>
<context>
    <name>quarters::LevelPicker</name>
    <message>
        <source>Add a level</source>
        <translation>Level hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Your presets</source>
        <translation>Deine Varianten</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Mitgeliefert</translation>
    </message>
</context>
<context>
    <name>quarters::LevelRun</name>
    <message>
        <source>Your best</source>
        <translation>Dein Rekord</translation>
    </message>
    <message>
        <source>Watch the author</source>
        <translation>Dem Autor zusehen</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Watch the computer</source>
        <translation>Dem Computer zusehen</translation>
    </message>
    <message>
        <source>The ending</source>
        <translation>Das Ende</translation>
    </message>
</context>
<context>
    <name>quarters::LivePicture</name>
    <message>
        <source>How it looks and moves</source>
        <translation>Wie es aussieht und sich bewegt</translation>
    </message>
</context>
<context>
    <name>quarters::Lobby</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Nothing here has those words. Left and Right look in the other games.</source>
        <translation>Hier enthält nichts diese Wörter. Links und Rechts suchen in den anderen Spielen.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
</context>
<context>
    <name>quarters::LobbyFeature</name>
    <message>
        <source>Another window has taken up that game.</source>
        <translation>Dieses Spiel wird schon in einem anderen Fenster fortgesetzt.</translation>
    </message>
    <message>
        <source>That game cannot be continued, so its score so far is entered.</source>
        <translation>Dieses Spiel lässt sich nicht fortsetzen, daher wird der bisherige Punktestand eingetragen.</translation>
    </message>
</context>
<context>
    <name>quarters::LocalDriver</name>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Restart?</source>
        <translation>Neu starten?</translation>
    </message>
    <message>
        <source>Press R again to give up this game.</source>
        <translation>Drücke noch einmal R, um dieses Spiel aufzugeben.</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Keine Partie</translation>
    </message>
</context>
<context>
    <name>quarters::LogicPane</name>
    <message>
        <source>New sentence</source>
        <translation>Neuer Satz</translation>
    </message>
    <message>
        <source>Sentences make things happen, such as: when a player touches the key, remove every door.

Choose New sentence, and pick its words by their pictures.</source>
        <translation>Sätze lassen etwas geschehen, etwa: Wenn ein Spieler den Schlüssel berührt, entferne jede Tür.

Wähle „Neuer Satz“ und such die Wörter nach ihren Bildern aus.</translation>
    </message>
</context>
<context>
    <name>quarters::MatchPage</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Gamepad %1</source>
        <translation>Gamepad %1</translation>
    </message>
    <message>
        <source>Steer to start</source>
        <translation>Lenken zum Starten</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Zurück zum Editor</translation>
    </message>
</context>
<context>
    <name>quarters::MedalCard</name>
    <message>
        <source>A run with hints earns only bronze.</source>
        <translation>Ein Lauf mit Tipps bringt nur Bronze.</translation>
    </message>
    <message>
        <source>%1 from the next medal</source>
        <translation>Noch %1 bis zur nächsten Medaille</translation>
    </message>
</context>
<context>
    <name>quarters::NewLevelDialog</name>
    <message>
        <source>New level</source>
        <translation>Neues Level</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>What do you want to start from?</source>
        <translation>Womit willst du anfangen?</translation>
    </message>
</context>
<context>
    <name>quarters::OpponentRow</name>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>The player&apos;s choice</source>
        <translation>Wahl des Spielers</translation>
    </message>
    <message>
        <source>No effect without rivals.</source>
        <translation>Ohne Wirkung, solange es keine Gegner gibt.</translation>
    </message>
</context>
<context>
    <name>quarters::PackEditor</name>
    <message>
        <source>not proved yet</source>
        <translation>noch nicht bewiesen</translation>
    </message>
    <message>
        <source>%L1 of %L2 proved</source>
        <translation>%L1 von %L2 bewiesen</translation>
    </message>
    <message>
        <source>Add levels of any games. A level is a preset with a goal.</source>
        <translation>Füge Level aus beliebigen Spielen hinzu. Ein Level ist eine Variante mit einem Ziel.</translation>
    </message>
    <message>
        <source>Win this level to prove that it can be won. A test play in the editor counts too.</source>
        <translation>Gewinne dieses Level, um zu beweisen, dass es zu schaffen ist. Ein Testspiel im Editor zählt auch.</translation>
    </message>
    <message>
        <source>Only a level from your own presets can be edited here. Save a copy of it in the editor, and add that.</source>
        <translation>Hier lässt sich nur ein Level aus deinen eigenen Varianten bearbeiten. Speichere im Editor eine Kopie und füge diese hinzu.</translation>
    </message>
    <message>
        <source>Checking the proofs…</source>
        <translation>Die Beweise werden geprüft…</translation>
    </message>
    <message>
        <source>The pack is not ready.</source>
        <translation>Das Paket ist noch nicht fertig.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Your packs</source>
        <translation>Deine Pakete</translation>
    </message>
    <message>
        <source>Make a pack</source>
        <translation>Paket bauen</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Ohne Titel</translation>
    </message>
    <message>
        <source>&amp;New pack</source>
        <translation>&amp;Neues Paket</translation>
    </message>
    <message>
        <source>&amp;Delete this pack…</source>
        <translation>Dieses Paket &amp;löschen…</translation>
    </message>
    <message>
        <source>Delete this pack? Its presets, its scores and any exported copies stay.</source>
        <translation>Dieses Paket löschen? Seine Varianten, Ergebnisse und exportierten Kopien bleiben.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Add a level…</source>
        <translation>Level hinzufügen…</translation>
    </message>
    <message>
        <source>Play to prove</source>
        <translation>Spielen und beweisen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Copy as a code</source>
        <translation>Als Code kopieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Not saved. Quarters keeps trying.</source>
        <translation>Nicht gespeichert. Quarters versucht es weiter.</translation>
    </message>
    <message>
        <source>Restore a pack</source>
        <translation>Paket wiederherstellen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Your best win is the proof, and sets the medals. It stays the proof after an edit, if its presses still win.</source>
        <translation>Dein bester Sieg ist der Beweis und legt die Medaillen fest. Nach einer Änderung bleibt er es, wenn seine Eingaben noch gewinnen.</translation>
    </message>
    <message>
        <source>&amp;Restore a pack…</source>
        <translation>Paket &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>proved by the computer</source>
        <translation>vom Computer bewiesen</translation>
    </message>
    <message>
        <source>Stop the search</source>
        <translation>Suche anhalten</translation>
    </message>
    <message>
        <source>Let the computer prove it</source>
        <translation>Computer beweisen lassen</translation>
    </message>
    <message>
        <source>The computer&apos;s win is the proof, and sets the medals. The pack says so. Any win of your own replaces it.</source>
        <translation>Der Sieg des Computers ist der Beweis und legt die Medaillen fest. Das steht im Paket. Jeder eigene Sieg ersetzt ihn.</translation>
    </message>
</context>
<context>
    <name>quarters::PackInstaller</name>
    <message>
        <source>You already have the pack &quot;%1&quot;.</source>
        <translation>Du hast das Paket „%1“ schon.</translation>
    </message>
    <message>
        <source>This is an older edition of the pack &quot;%1&quot; than the one that you have.</source>
        <translation>Das ist eine ältere Ausgabe des Pakets „%1“ als deine.</translation>
    </message>
    <message>
        <source>This is another edition of the pack &quot;%1&quot;, which you have.</source>
        <translation>Das ist eine andere Ausgabe des Pakets „%1“, das du schon hast.</translation>
    </message>
    <message>
        <source>Levels of yours that it lacks or has changed: %L1 of %L2.</source>
        <translation>Level deiner Ausgabe, die darin fehlen oder geändert sind: %L1 von %L2.</translation>
    </message>
    <message>
        <source>If you replace yours, the Game menu can restore it.</source>
        <translation>Wenn du deine ersetzt, kannst du sie im Menü Spiel wiederherstellen.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>Do not install</source>
        <translation>Nicht installieren</translation>
    </message>
    <message>
        <source>The pack &quot;%1&quot; stays as it was.</source>
        <translation>Das Paket „%1“ bleibt, wie es war.</translation>
    </message>
    <message>
        <source>Updated the pack &quot;%1&quot;. Levels that did not change keep their medals.</source>
        <translation>Das Paket „%1“ wurde ersetzt. Unveränderte Level behalten ihre Medaillen.</translation>
    </message>
    <message>
        <source>Installed the pack &quot;%1&quot;. It is under Packs in the lobby.</source>
        <translation>Das Paket „%1“ ist installiert. Es steht in der Lobby unter Pakete.</translation>
    </message>
    <message>
        <source>The pack &quot;%1&quot; is not installed.</source>
        <translation>Das Paket „%1“ wurde nicht installiert.</translation>
    </message>
</context>
<context>
    <name>quarters::PackReceiver</name>
    <message>
        <source>Checking the runs…</source>
        <translation>Die Läufe werden geprüft…</translation>
    </message>
    <message>
        <source>The results of %1 are in the standings.</source>
        <translation>Die Ergebnisse von %1 stehen in der Tabelle.</translation>
    </message>
    <message>
        <source>%L1 sets of results are in the standings.</source>
        <translation>%L1 Ergebnislisten stehen in der Tabelle.</translation>
    </message>
    <message>
        <source>Cancelled. Results that had been checked are kept, and nothing else was opened.</source>
        <translation>Abgebrochen. Schon geprüfte Ergebnisse bleiben gespeichert, sonst wurde nichts geöffnet.</translation>
    </message>
    <message>
        <source>The details list all %L1.</source>
        <translation>Die Details nennen alle %L1.</translation>
    </message>
</context>
<context>
    <name>quarters::PadSlot</name>
    <message>
        <source>Press a button</source>
        <translation>Taste drücken</translation>
    </message>
</context>
<context>
    <name>quarters::PadTable</name>
    <message>
        <source>Button</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Second button</source>
        <translation>Zweite Taste</translation>
    </message>
    <message>
        <source>Choose a button to change it. Start keeps the old one. Y or Delete removes a second one.</source>
        <translation>Wähle eine Taste, um sie zu ändern. Start behält die alte. Y oder Entf entfernt eine zweite.</translation>
    </message>
    <message>
        <source>Reset buttons</source>
        <translation>Tasten zurücksetzen</translation>
    </message>
    <message>
        <source>The left stick works like the cross, and a trigger like its shoulder button, unless you give them a job of their own. Start always pauses, and Back always goes back.</source>
        <translation>Der linke Stick wirkt wie das Steuerkreuz und ein Trigger wie seine Schultertaste, solange du ihnen keine eigene Aufgabe gibst. Start pausiert immer, und Back geht immer zurück.</translation>
    </message>
    <message>
        <source>Plug in a gamepad to change its buttons.</source>
        <translation>Schließe ein Gamepad an, um seine Tasten zu ändern.</translation>
    </message>
</context>
<context>
    <name>quarters::PageChooser</name>
    <message>
        <source>Choose a page</source>
        <translation>Seite wählen</translation>
    </message>
    <message>
        <source>This has %1 pages. Which one do you want?</source>
        <translation>Es gibt %1 Seiten. Welche möchtest du?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Level wählen</translation>
    </message>
    <message>
        <source>This has %1 levels. Which one do you want?</source>
        <translation>Es gibt %1 Level. Welches möchtest du?</translation>
    </message>
    <message>
        <source>Import &amp;all</source>
        <translation>&amp;Alle importieren</translation>
    </message>
</context>
<context>
    <name>quarters::PagePictures</name>
    <message>
        <source>Cannot be played</source>
        <translation>Nicht spielbar</translation>
    </message>
</context>
<context>
    <name>quarters::PainterCommands</name>
    <message>
        <source>Flip left and right</source>
        <translation>Links und rechts vertauschen</translation>
    </message>
    <message>
        <source>Flip top and bottom</source>
        <translation>Oben und unten vertauschen</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Rechts drehen</translation>
    </message>
    <message>
        <source>Resize the arena…</source>
        <translation>Größe der Arena ändern…</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Rectangle; solid with Shift</source>
        <translation>Rechteck; mit Umschalt gefüllt</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Pick up what a cell holds</source>
        <translation>Inhalt eines Felds aufnehmen</translation>
    </message>
    <message>
        <source>Stamp what is selected or copied</source>
        <translation>Auswahl oder Kopie stempeln</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>Auswählen und verschieben</translation>
    </message>
    <message>
        <source>Mirror left and right</source>
        <translation>Links und rechts spiegeln</translation>
    </message>
    <message>
        <source>Mirror top and bottom</source>
        <translation>Oben und unten spiegeln</translation>
    </message>
    <message>
        <source>Point symmetry</source>
        <translation>Punktsymmetrie</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy as %1</source>
        <translation>Als %1 kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Turn anticlockwise</source>
        <translation>Links drehen</translation>
    </message>
    <message>
        <source>Crop to the selection</source>
        <translation>Auf die Auswahl zuschneiden</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Mend the problems first.</source>
        <translation>Behebe zuerst die Probleme.</translation>
    </message>
    <message>
        <source>Copied as %1.</source>
        <translation>Als %1 kopiert.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
</context>
<context>
    <name>quarters::PaintingGuide</name>
    <message>
        <source>Click to place: %1</source>
        <translation>Klicke zum Setzen: %1</translation>
    </message>
</context>
<context>
    <name>quarters::PartsPalette</name>
    <message>
        <source>Ready-made parts</source>
        <translation>Fertige Bausteine</translation>
    </message>
</context>
<context>
    <name>quarters::Party</name>
    <message>
        <source>Those who have yet to play this level are not here. Let them join, or skip the level.</source>
        <translation>Wer dieses Level noch spielen muss, ist nicht da. Lass sie mitmachen oder überspringe das Level.</translation>
    </message>
    <message>
        <source>Next: %1, %2</source>
        <translation>Als Nächstes: %1, %2</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächste Partie</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Podest</translation>
    </message>
    <message>
        <source>Yet to join: %1</source>
        <translation>Es fehlen noch: %1</translation>
    </message>
</context>
<context>
    <name>quarters::PartyPage</name>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>Computerspieler</translation>
    </message>
    <message>
        <source>Their skill</source>
        <translation>Ihre Stärke</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message numerus="yes">
        <source>This has room for %n player(s), so the last to join will watch.</source>
        <translation>
            <numerusform>Hier ist Platz für %n Spieler, also schauen die Letzten zu.</numerusform>
            <numerusform>Hier ist Platz für %n Spieler, also schauen die Letzten zu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Moves them to the next team.</source>
        <translation>Wechselt ins nächste Team.</translation>
    </message>
    <message>
        <source>%1: team %2</source>
        <translation>%1: Team %2</translation>
    </message>
</context>
<context>
    <name>quarters::PathView</name>
    <message>
        <source>The path of the chosen win</source>
        <translation>Der Weg des gewählten Siegs</translation>
    </message>
</context>
<context>
    <name>quarters::PictureDialog</name>
    <message>
        <source>A picture as walls</source>
        <translation>Ein Bild als Wände</translation>
    </message>
    <message>
        <source>&amp;Width in cells</source>
        <translation>&amp;Breite in Feldern</translation>
    </message>
    <message>
        <source>&amp;Threshold</source>
        <translation>&amp;Schwelle</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>The &amp;light parts are the walls</source>
        <translation>Die &amp;hellen Teile sind die Wände</translation>
    </message>
</context>
<context>
    <name>quarters::PixelGrid</name>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Row %1, column %2: lit</source>
        <translation>Zeile %1, Spalte %2: hell</translation>
    </message>
    <message>
        <source>Row %1, column %2: dark</source>
        <translation>Zeile %1, Spalte %2: dunkel</translation>
    </message>
</context>
<context>
    <name>quarters::PlacingForm</name>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Place %L1 of %L2</source>
        <translation>Platz %L1 von %L2</translation>
    </message>
    <message>
        <source>A new best! Place 1 of %L1</source>
        <translation>Neuer Rekord! Platz 1 von %L1</translation>
    </message>
    <message>
        <source>Matches against %1</source>
        <translation>Partien gegen %1</translation>
    </message>
    <message>
        <source>%1 from the next place</source>
        <translation>Noch %1 bis zum nächsten Platz</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>Name…</translation>
    </message>
    <message>
        <source>Not %1?</source>
        <translation>Nicht %1?</translation>
    </message>
    <message>
        <source>Add your name (F2)</source>
        <translation>Namen eintragen (F2)</translation>
    </message>
    <message>
        <source>Not %1? (F2)</source>
        <translation>Nicht %1? (F2)</translation>
    </message>
</context>
<context>
    <name>quarters::Playfield</name>
    <message>
        <source>Playfield</source>
        <translation>Spielfeld</translation>
    </message>
</context>
<context>
    <name>quarters::PreferencesFeature</name>
    <message>
        <source>Sound is off.</source>
        <translation>Der Ton ist aus.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Der Ton ist an.</translation>
    </message>
    <message>
        <source>Player %1 has a gamepad: %2</source>
        <translation>Spieler %1 hat ein Gamepad: %2</translation>
    </message>
    <message>
        <source>Player %1&apos;s gamepad is unplugged.</source>
        <translation>Das Gamepad von Spieler %1 wurde getrennt.</translation>
    </message>
    <message>
        <source>Some of your settings cannot be read. Their file must be saved as UTF-8. A copy of it is kept as %1.</source>
        <translation>Einige deiner Einstellungen sind nicht lesbar. Ihre Datei muss als UTF-8 gespeichert sein. Eine Kopie liegt unter %1.</translation>
    </message>
</context>
<context>
    <name>quarters::PresetBar</name>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Preset menu</source>
        <translation>Variantenmenü</translation>
    </message>
    <message>
        <source>Close the editor</source>
        <translation>Editor schließen</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;als…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Res&amp;tore a deleted preset</source>
        <translation>Gelöschte Variante &amp;wiederherstellen</translation>
    </message>
    <message>
        <source>Unsaved copy</source>
        <translation>Ungespeicherte Kopie</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>Unsaved</source>
        <translation>Ungespeichert</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>&amp;Copy as a code</source>
        <translation>Als &amp;Code kopieren</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>From a pack</source>
        <translation>Aus einem Paket</translation>
    </message>
</context>
<context>
    <name>quarters::PresetCommands</name>
    <message>
        <source>Cannot open %1.</source>
        <translation>%1 lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>My level</source>
        <translation>Mein Level</translation>
    </message>
    <message>
        <source>The preset was not deleted.</source>
        <translation>Die Variante wurde nicht gelöscht.</translation>
    </message>
    <message>
        <source>Deleted &quot;%1&quot;. The preset menu can restore it.</source>
        <translation>„%1“ gelöscht. Im Variantenmenü kannst du die Variante wiederherstellen.</translation>
    </message>
    <message>
        <source>The preset was not restored.</source>
        <translation>Die Variante wurde nicht wiederhergestellt.</translation>
    </message>
    <message>
        <source>Import a level</source>
        <translation>Level importieren</translation>
    </message>
    <message>
        <source>Levels (%1)</source>
        <translation>Level (%1)</translation>
    </message>
</context>
<context>
    <name>quarters::PresetExporter</name>
    <message>
        <source>Export the preset</source>
        <translation>Variante exportieren</translation>
    </message>
    <message>
        <source>Exported to %1. To open it, drop it on the window.</source>
        <translation>Nach %1 exportiert. Zieh die Datei zum Öffnen auf das Fenster.</translation>
    </message>
</context>
<context>
    <name>quarters::PresetSaver</name>
    <message>
        <source>Reloaded &quot;%1&quot;. Undo brings your version back.</source>
        <translation>„%1“ wurde neu geladen. „Rückgängig“ holt deine Fassung zurück.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern als</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Added &quot;%1&quot; to your presets.</source>
        <translation>„%1“ zu deinen Varianten hinzugefügt.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>A built-in preset has that name. Choose another:</source>
        <translation>So heißt eine mitgelieferte Variante. Wähle einen anderen Namen:</translation>
    </message>
    <message>
        <source>Based on %1.</source>
        <translation>Nach „%1“.</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
</context>
<context>
    <name>quarters::Preview</name>
    <message>
        <source>Let the computer play</source>
        <translation>Computer spielen lassen</translation>
    </message>
    <message>
        <source>The preview waits until the problems are mended.</source>
        <translation>Die Vorschau wartet, bis die Probleme behoben sind.</translation>
    </message>
</context>
<context>
    <name>quarters::ProfileButton</name>
    <message>
        <source>%1 is playing. Change the person</source>
        <translation>%1 spielt. Person wechseln</translation>
    </message>
</context>
<context>
    <name>quarters::ProfileChooser</name>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>Somebody new</source>
        <translation>Jemand Neues</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>My name and colour…</source>
        <translation>Mein Name, meine Farbe…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>On a gamepad, press Y again to add somebody.</source>
        <translation>Drücke am Gamepad noch mal Y, um jemanden hinzuzufügen.</translation>
    </message>
</context>
<context>
    <name>quarters::ProfileEditor</name>
    <message>
        <source>My name and colour</source>
        <translation>Mein Name, meine Farbe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Your medals and scores stay with you under a new name.</source>
        <translation>Deine Medaillen und Ergebnisse bleiben dir auch unter einem neuen Namen.</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Remove the profile of %1? Their scores stay on the leaderboard, but their medals, keys and options go.</source>
        <translation>Das Profil von %1 entfernen? Die Ergebnisse bleiben in der Bestenliste, aber Medaillen, Tasten und Optionen gehen verloren.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>quarters::ProfileField</name>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
</context>
<context>
    <name>quarters::ProfilesFeature</name>
    <message>
        <source>The profiles cannot be read, so the person cannot be changed.</source>
        <translation>Die Profile sind nicht lesbar, daher lässt sich die Person nicht wechseln.</translation>
    </message>
</context>
<context>
    <name>quarters::ProofSearch</name>
    <message>
        <source>Looking for a better win…</source>
        <translation>Suche nach einem besseren Sieg…</translation>
    </message>
    <message>
        <source>The computer is searching…</source>
        <translation>Der Computer sucht…</translation>
    </message>
</context>
<context>
    <name>quarters::Questions</name>
    <message>
        <source>Save your changes to &quot;%1&quot;?</source>
        <translation>Deine Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>You already have a preset called &quot;%1&quot;.</source>
        <translation>Du hast schon eine Variante namens „%1“.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>Quarters ended with unsaved changes to the %1 preset &quot;%2&quot;.</source>
        <translation>Quarters wurde mit ungespeicherten Änderungen an der Variante „%2“ für %1 beendet.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Cannot open %1.</source>
        <translation>%1 lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has been changed elsewhere since you opened it.</source>
        <translation>„%1“ wurde seit dem Öffnen anderswo geändert.</translation>
    </message>
    <message>
        <source>If you replace it, the preset menu can restore the other version.</source>
        <translation>Wenn du sie ersetzt, lässt sich die andere Fassung im Variantenmenü wiederherstellen.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>The preset was not saved.</source>
        <translation>Die Variante wurde nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>quarters::QuitGuard</name>
    <message>
        <source>What is not saved is lost if you quit. You can save the replays in another folder, and add them to the leaderboard later.</source>
        <translation>Was nicht gespeichert ist, geht beim Beenden verloren. Du kannst die Replays in einem anderen Ordner speichern und später in die Bestenliste aufnehmen.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Save replays…</source>
        <translation>Replays speichern…</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>Choose a folder for the replays</source>
        <translation>Ordner für die Replays wählen</translation>
    </message>
</context>
<context>
    <name>quarters::ReplayCommands</name>
    <message>
        <source>Play these rules against this run&apos;s ghost.</source>
        <translation>Spiele diese Regeln gegen den Geist dieses Laufs.</translation>
    </message>
    <message>
        <source>Play on from this moment. Such a game is not ranked.</source>
        <translation>Spiele ab diesem Moment weiter. So ein Spiel wird nicht gewertet.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Antreten</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Copy as a code</source>
        <translation>Als Code kopieren</translation>
    </message>
</context>
<context>
    <name>quarters::ReplayDriver</name>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen/Pause</translation>
    </message>
    <message>
        <source>Seek</source>
        <translation>Spulen</translation>
    </message>
    <message>
        <source>One frame</source>
        <translation>Einzelbild</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Antreten</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Übernehmen</translation>
    </message>
</context>
<context>
    <name>quarters::ReplayHeader</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>Name von Spieler %1</translation>
    </message>
    <message>
        <source>Checking the replay…</source>
        <translation>Replay wird geprüft…</translation>
    </message>
    <message>
        <source>Add to leaderboard</source>
        <translation>In die Bestenliste</translation>
    </message>
</context>
<context>
    <name>quarters::ReplayTransport</name>
    <message>
        <source>One frame back</source>
        <translation>Ein Bild zurück</translation>
    </message>
    <message>
        <source>One frame on</source>
        <translation>Ein Bild vor</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
</context>
<context>
    <name>quarters::ResizeDialog</name>
    <message>
        <source>Resize the arena</source>
        <translation>Größe der Arena ändern</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>The drawing stays at</source>
        <translation>Die Zeichnung bleibt</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
</context>
<context>
    <name>quarters::ResultPlot</name>
    <message>
        <source>%1: wins less losses</source>
        <translation>%1: Siegbilanz</translation>
    </message>
    <message>
        <source>%1 over time</source>
        <translation>%1 im Zeitverlauf</translation>
    </message>
</context>
<context>
    <name>quarters::RuleRow</name>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Keep equal to %1</source>
        <translation>An %1 koppeln</translation>
    </message>
    <message>
        <source>Open in its tab</source>
        <translation>Im eigenen Reiter öffnen</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
</context>
<context>
    <name>quarters::RulesDocument</name>
    <message>
        <source>Paint</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Setzen</translation>
    </message>
</context>
<context>
    <name>quarters::RulesForm</name>
    <message>
        <source>It has no goal yet.</source>
        <translation>Es gibt noch kein Ziel.</translation>
    </message>
    <message>
        <source>Mend the problems first.</source>
        <translation>Behebe zuerst die Probleme.</translation>
    </message>
    <message>
        <source>Main rules</source>
        <translation>Hauptregeln</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Kulisse</translation>
    </message>
    <message>
        <source>No scenery</source>
        <translation>Keine Kulisse</translation>
    </message>
    <message>
        <source>About this level</source>
        <translation>Über dieses Level</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>In your own words</source>
        <translation>In eigenen Worten</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Shown during play</source>
        <translation>Beim Spielen sichtbar</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Shown in the lobby</source>
        <translation>In der Spielauswahl sichtbar</translation>
    </message>
</context>
<context>
    <name>quarters::RulesPane</name>
    <message>
        <source>Point at a rule to see what it does.</source>
        <translation>Zeige auf eine Regel, um zu sehen, was sie bewirkt.</translation>
    </message>
    <message>
        <source>%1 resets it.</source>
        <translation>%1 setzt den Wert zurück.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Search all rules</source>
        <translation>Alle Regeln durchsuchen</translation>
    </message>
    <message>
        <source>No rule has these words.</source>
        <translation>Keine Regel enthält diese Wörter.</translation>
    </message>
</context>
<context>
    <name>quarters::ScoreService</name>
    <message>
        <source>The game is not saved yet. Quarters tries again while it runs.</source>
        <translation>Das Spiel ist noch nicht gespeichert. Quarters versucht es weiter, solange es läuft.</translation>
    </message>
</context>
<context>
    <name>quarters::ScreenSaver</name>
    <message>
        <source>A game is running</source>
        <translation>Ein Spiel läuft</translation>
    </message>
</context>
<context>
    <name>quarters::SeatChooser</name>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Person: %1</source>
        <translation>Mensch: %1</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Computer: %1</translation>
    </message>
</context>
<context>
    <name>quarters::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>quarters::Shell</name>
    <message>
        <source>Quarters %1 is free software under the MIT licence. It is built with Qt %2.</source>
        <translation>Quarters %1 ist freie Software unter der MIT-Lizenz. Es wurde mit Qt %2 erstellt.</translation>
    </message>
    <message>
        <source>Cannot open %1.</source>
        <translation>%1 lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Your settings cannot be saved in %1. They last until you quit.</source>
        <translation>Die Einstellungen lassen sich nicht in %1 speichern. Sie gelten bis zum Beenden.</translation>
    </message>
    <message>
        <source>Cannot open that.</source>
        <translation>Das lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Open a level, pack or replay</source>
        <translation>Level, Paket oder Replay öffnen</translation>
    </message>
    <message>
        <source>Levels, packs and replays (%1)</source>
        <translation>Level, Pakete und Replays (%1)</translation>
    </message>
    <message>
        <source>Copied a code of %L1 characters. Ctrl+V in Quarters opens it.</source>
        <translation>Ein Code mit %L1 Zeichen wurde kopiert. Strg+V in Quarters öffnet ihn.</translation>
    </message>
    <message>
        <source>The value of %1 in the settings file cannot be used, so its default counts.</source>
        <translation>Der Wert von %1 in der Einstellungsdatei ist unbrauchbar, daher gilt der Standard.</translation>
    </message>
</context>
<context>
    <name>quarters::SidePane</name>
    <message>
        <source>Parts of the level</source>
        <translation>Bereiche des Levels</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Dinge</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logik</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Show the problem</source>
        <translation>Problem zeigen</translation>
    </message>
    <message>
        <source>Mend this to play: %1</source>
        <translation>Behebe das, um zu spielen: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
</context>
<context>
    <name>quarters::SolveView</name>
    <message>
        <source>Time used</source>
        <translation>Verbrauchte Zeit</translation>
    </message>
    <message>
        <source>How long to search</source>
        <translation>Dauer der Suche</translation>
    </message>
    <message>
        <source>30 seconds</source>
        <translation>30 Sekunden</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>The best win and the cheap ways</source>
        <translation>Der beste Sieg und die Abkürzungen</translation>
    </message>
    <message>
        <source>While you watch, you can take over or race.</source>
        <translation>Beim Zusehen kannst du übernehmen oder dagegen antreten.</translation>
    </message>
    <message>
        <source>This level has no goal</source>
        <translation>Dieses Level hat kein Ziel</translation>
    </message>
    <message>
        <source>The computer is searching…</source>
        <translation>Der Computer sucht…</translation>
    </message>
    <message>
        <source>Can this level be won?</source>
        <translation>Ist dieses Level zu schaffen?</translation>
    </message>
    <message>
        <source>This game of it cannot be won</source>
        <translation>Diese Partie ist nicht zu schaffen</translation>
    </message>
    <message>
        <source>It cannot be won</source>
        <translation>Es ist nicht zu schaffen</translation>
    </message>
    <message>
        <source>The computer does not know</source>
        <translation>Der Computer weiß es nicht</translation>
    </message>
    <message>
        <source>Mend the problems in the rules first.</source>
        <translation>Behebe zuerst die Probleme in den Regeln.</translation>
    </message>
    <message>
        <source>Choose a goal in the rules, or add a sentence that wins. Then the computer can search for a win.</source>
        <translation>Wähle in den Regeln ein Ziel, oder füge einen Satz hinzu, der gewinnt. Dann kann der Computer einen Sieg suchen.</translation>
    </message>
    <message>
        <source>The computer searches for a win, and then for cheap ways to win.</source>
        <translation>Der Computer sucht einen Sieg und danach Abkürzungen zum Sieg.</translation>
    </message>
    <message numerus="yes">
        <source>It found %n cheap way(s) to win.</source>
        <translation>
            <numerusform>Er hat %n Abkürzung zum Sieg gefunden.</numerusform>
            <numerusform>Er hat %n Abkürzungen zum Sieg gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>It found no cheap way to win.</source>
        <translation>Er hat keine Abkürzung zum Sieg gefunden.</translation>
    </message>
    <message>
        <source>It did not finish looking for cheap ways.</source>
        <translation>Er hat die Suche nach Abkürzungen nicht beendet.</translation>
    </message>
    <message>
        <source>Looking for cheap ways…</source>
        <translation>Suche nach Abkürzungen…</translation>
    </message>
    <message>
        <source>Looking for a better win…</source>
        <translation>Suche nach einem besseren Sieg…</translation>
    </message>
    <message>
        <source>Positions tried: %L1</source>
        <translation>Geprüfte Stellungen: %L1</translation>
    </message>
    <message>
        <source>Memory: at most %1</source>
        <translation>Speicher: höchstens %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>The best win</source>
        <translation>Der beste Sieg</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Der Computer</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>%1, but it can be cheated</source>
        <translation>%1, aber mit einem Trick</translation>
    </message>
</context>
<context>
    <name>quarters::SpreadChart</name>
    <message>
        <source>%1: median %2</source>
        <translation>%1: Median %2</translation>
    </message>
    <message>
        <source>These rules</source>
        <translation>Diese Regeln</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
</context>
<context>
    <name>quarters::StandingsView</name>
    <message>
        <source>Records</source>
        <translation>Bilanzen</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
</context>
<context>
    <name>quarters::TableChooser</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Spielart</translation>
    </message>
</context>
<context>
    <name>quarters::TableEditor</name>
    <message>
        <source>Add a row</source>
        <translation>Zeile hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate the row</source>
        <translation>Zeile duplizieren</translation>
    </message>
    <message>
        <source>Remove the rows</source>
        <translation>Zeilen entfernen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Copy for a spreadsheet</source>
        <translation>Für Tabellenkalkulation kopieren</translation>
    </message>
    <message>
        <source>Paste from a spreadsheet</source>
        <translation>Aus Tabellenkalkulation einfügen</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>Nichts wurde eingefügt. %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in more than one way. Which numbers are meant?</source>
        <translation>„%1“ lässt sich verschieden lesen. Welche Zahlen sind gemeint?</translation>
    </message>
</context>
<context>
    <name>quarters::TableModel</name>
    <message>
        <source>No layer</source>
        <translation>Keine Ebene</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
</context>
<context>
    <name>quarters::TablePlot</name>
    <message>
        <source>Plot of %1</source>
        <translation>Diagramm: %1</translation>
    </message>
</context>
<context>
    <name>quarters::TeamCountBox</name>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>Keine Teams</translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n Team</numerusform>
            <numerusform>%n Teams</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quarters::TestPlayBar</name>
    <message>
        <source>Test play (%1)</source>
        <translation>Testspiel (%1)</translation>
    </message>
    <message>
        <source>Where a test play starts</source>
        <translation>Wo ein Testspiel beginnt</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Von Anfang an</translation>
    </message>
    <message>
        <source>From the cursor</source>
        <translation>Ab dem Cursor</translation>
    </message>
    <message>
        <source>Stage: %1</source>
        <translation>Etappe: %1</translation>
    </message>
</context>
<context>
    <name>quarters::ThingsPane</name>
    <message>
        <source>The things of this level</source>
        <translation>Die Dinge dieses Levels</translation>
    </message>
    <message>
        <source>New thing</source>
        <translation>Neues Ding</translation>
    </message>
    <message>
        <source>Paint it</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>This level has no things yet. Choose a part beside the level, or make a new thing.</source>
        <translation>Dieses Level hat noch keine Dinge. Wähle neben dem Level einen Baustein, oder mach ein neues Ding.</translation>
    </message>
    <message>
        <source>Choose a thing to see and change what it does.</source>
        <translation>Wähle ein Ding, um zu sehen und zu ändern, was es tut.</translation>
    </message>
    <message>
        <source>A level can have at most %1 kinds of thing.</source>
        <translation>Ein Level kann höchstens %1 Arten von Dingen haben.</translation>
    </message>
    <message>
        <source>thing</source>
        <translation>Ding</translation>
    </message>
</context>
<context>
    <name>quarters::TimelinePane</name>
    <message>
        <source>Previous firing</source>
        <translation>Vorige Auslösung</translation>
    </message>
    <message>
        <source>Next firing</source>
        <translation>Nächste Auslösung</translation>
    </message>
    <message>
        <source>Close the timeline</source>
        <translation>Zeitleiste schließen</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>Ausgeschaltet</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Never fired</source>
        <translation>Nie ausgelöst</translation>
    </message>
    <message>
        <source>The level has changed since this test play.</source>
        <translation>Das Level wurde seit diesem Testspiel geändert.</translation>
    </message>
    <message numerus="yes">
        <source>%n sentence(s) never fired.</source>
        <translation>
            <numerusform>%n Satz wurde nie ausgelöst.</numerusform>
            <numerusform>%n Sätze wurden nie ausgelöst.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a mark to see that moment.</source>
        <translation>Wähle eine Marke, um diesen Moment zu sehen.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>This is a moment of your test play. Click the level to go on editing.</source>
        <translation>Das ist ein Moment aus deinem Testspiel. Klicke auf das Level, um weiterzubauen.</translation>
    </message>
</context>
<context>
    <name>quarters::TrackList</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Sentence or counter</source>
        <translation>Satz oder Zähler</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Left and Right go from firing to firing, and with Shift by a second or a move. Escape shows the level again.</source>
        <translation>Links und Rechts springen von Auslösung zu Auslösung, mit Umschalt um eine Sekunde oder einen Zug. Esc zeigt wieder das Level.</translation>
    </message>
</context>
<context>
    <name>quarters::TrialReport</name>
    <message>
        <source>No game was won: there is no goal.</source>
        <translation>Kein Spiel wurde gewonnen: Es gibt kein Ziel.</translation>
    </message>
    <message>
        <source>Seat 1 wins %1%</source>
        <translation>Spieler 1 gewinnt %1 %</translation>
    </message>
    <message>
        <source>Won %1%</source>
        <translation>%1 % gewonnen</translation>
    </message>
    <message>
        <source>%1, in about %2</source>
        <translation>%1, in etwa %2</translation>
    </message>
    <message>
        <source>Won by seat 1: %1 · Won by seat 2: %2 · Undecided: %3</source>
        <translation>Siege Spieler 1: %1 · Siege Spieler 2: %2 · Unentschieden: %3</translation>
    </message>
    <message>
        <source>Won: %1 · Lost: %2 · Still going at the limit: %3</source>
        <translation>Gewonnen: %1 · Verloren: %2 · Am Limit noch im Spiel: %3</translation>
    </message>
    <message numerus="yes">
        <source>The share may be off by %n point(s).</source>
        <translation>
            <numerusform>Der Anteil kann um %n Punkt abweichen.</numerusform>
            <numerusform>Der Anteil kann um %n Punkte abweichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>No game was decided</source>
        <translation>Kein Spiel wurde entschieden</translation>
    </message>
    <message>
        <source>A dot marks where it died. Double-click one to watch.</source>
        <translation>Ein Punkt zeigt, wo er gescheitert ist. Doppelklicke einen, um zuzusehen.</translation>
    </message>
    <message>
        <source>It never died, but ran into a limit, such as that on time.</source>
        <translation>Er ist nie gestorben, stieß aber an ein Limit, etwa das der Zeit.</translation>
    </message>
    <message>
        <source>It never died.</source>
        <translation>Er ist nie gestorben.</translation>
    </message>
    <message>
        <source>Won by seat 1: %1 · Won by another seat: %2 · Undecided: %3</source>
        <translation>Siege Spieler 1: %1 · Siege anderer: %2 · Unentschieden: %3</translation>
    </message>
    <message>
        <source>A puzzle is as hard as the thinking that it takes, which the trial cannot measure.</source>
        <translation>Ein Rätsel ist so schwer wie das Nachdenken dafür, und das kann die Simulation nicht messen.</translation>
    </message>
    <message>
        <source>The usual computer player may not understand this level.</source>
        <translation>Der übliche Computerspieler versteht dieses Level vielleicht nicht.</translation>
    </message>
    <message>
        <source>The solver wins it, but cannot tell how a person&apos;s slips would end.</source>
        <translation>Der Löser gewinnt, kann aber nicht sagen, wie die Patzer eines Menschen ausgingen.</translation>
    </message>
    <message>
        <source>These games follow the solver&apos;s plan, with a person&apos;s slips.</source>
        <translation>Diese Spiele folgen dem Plan des Lösers, mit den Patzern eines Menschen.</translation>
    </message>
</context>
<context>
    <name>quarters::TrialView</name>
    <message>
        <source>Survival time</source>
        <translation>Überlebenszeit</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>The computer is playing…</source>
        <translation>Der Computer spielt…</translation>
    </message>
    <message>
        <source>These rules have no player to try.</source>
        <translation>Bei diesen Regeln gibt es keinen Spieler zu simulieren.</translation>
    </message>
    <message>
        <source>How do these rules play?</source>
        <translation>Wie spielen sich diese Regeln?</translation>
    </message>
    <message>
        <source>The rules have changed since this trial.</source>
        <translation>Die Regeln wurden seit dieser Simulation geändert.</translation>
    </message>
    <message>
        <source>Run the trial</source>
        <translation>Simulation starten</translation>
    </message>
    <message>
        <source>Games played: %1 of %2</source>
        <translation>Gespielt: %1 von %2</translation>
    </message>
    <message>
        <source>Time left: about %1</source>
        <translation>Restzeit: etwa %1</translation>
    </message>
    <message>
        <source>Computer player</source>
        <translation>Computerspieler</translation>
    </message>
    <message>
        <source>Games of the trial</source>
        <translation>Spiele der Simulation</translation>
    </message>
    <message>
        <source>The computer plays %1 games, each for at most %2 minutes.</source>
        <translation>Der Computer spielt %1 Spiele, jedes höchstens %2 Minuten lang.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Time to win</source>
        <translation>Zeit bis zum Sieg</translation>
    </message>
    <message>
        <source>Game %1 of the trial</source>
        <translation>Spiel %1 der Simulation</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>The first game has reached %1.</source>
        <translation>Das erste Spiel ist bei %1.</translation>
    </message>
    <message numerus="yes">
        <source>The trial may take up to %n minute(s).</source>
        <translation>
            <numerusform>Die Simulation kann bis zu %n Minute dauern.</numerusform>
            <numerusform>Die Simulation kann bis zu %n Minuten dauern.</numerusform>
        </translation>
    </message>
    <message>
        <source>The trial cannot judge this level</source>
        <translation>Die Simulation kann dieses Level nicht beurteilen</translation>
    </message>
    <message>
        <source>The solver is searching for a win.</source>
        <translation>Der Löser sucht einen Sieg.</translation>
    </message>
</context>
<context>
    <name>quarters::WholeImport</name>
    <message>
        <source>Importing the levels…</source>
        <translation>Die Level werden importiert …</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
</context>
<context>
    <name>quarters::WorldsPage</name>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>World %1: %2</source>
        <translation>Welt %1: %2</translation>
    </message>
    <message>
        <source>Levels won: %1 of %2</source>
        <translation>Gewonnene Level: %1 von %2</translation>
    </message>
    <message>
        <source>You have the best medal on every level. There is nothing left to win here.</source>
        <translation>Du hast in jedem Level die beste Medaille. Hier gibt es nichts mehr zu gewinnen.</translation>
    </message>
    <message numerus="yes">
        <source>Every level is won. Do better on %n level(s), and this trophy gets better too.</source>
        <translation>
            <numerusform>Alle Level sind gewonnen. Verbessere dich in %n Level, dann wird auch diese Trophäe besser.</numerusform>
            <numerusform>Alle Level sind gewonnen. Verbessere dich in %n Leveln, dann wird auch diese Trophäe besser.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>You have finished &quot;%1&quot;!</source>
        <translation>Du hast „%1“ geschafft!</translation>
    </message>
</context>
<context>
    <name>quarters::lan::CannotHostPage</name>
    <message>
        <source>Host a LAN game</source>
        <translation>LAN-Spiel hosten</translation>
    </message>
    <message>
        <source>Use another port</source>
        <translation>Anderen Port nutzen</translation>
    </message>
    <message>
        <source>Cannot host</source>
        <translation>Hosten nicht möglich</translation>
    </message>
</context>
<context>
    <name>quarters::lan::ConnectPage</name>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>quarters::lan::Connection</name>
    <message>
        <source>The connection to the other player was lost.</source>
        <translation>Die Verbindung zum anderen Spieler ist abgebrochen.</translation>
    </message>
    <message>
        <source>The other computer has stopped answering.</source>
        <translation>Der andere Computer antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>The connection to the host was lost.</source>
        <translation>Die Verbindung zum Host ist abgebrochen.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>Der Host hat den Raum geschlossen.</translation>
    </message>
    <message>
        <source>The host has stopped answering.</source>
        <translation>Der Host antwortet nicht mehr.</translation>
    </message>
</context>
<context>
    <name>quarters::lan::HostButtons</name>
    <message>
        <source>Those who are not ready will watch.</source>
        <translation>Wer nicht bereit ist, schaut zu.</translation>
    </message>
    <message>
        <source>Only those who are selected above play the next match. Hold Ctrl to select several.</source>
        <translation>Nur die oben Ausgewählten spielen die nächste Partie. Mit Strg wählst du mehrere aus.</translation>
    </message>
    <message>
        <source>Somebody on the bench gets no seat until you bring them back.</source>
        <translation>Wer auf der Bank sitzt, bekommt keinen Platz, bis du ihn zurückholst.</translation>
    </message>
    <message>
        <source>Moves those who are selected above to the next team.</source>
        <translation>Schickt die oben Ausgewählten ins nächste Team.</translation>
    </message>
    <message>
        <source>Removes the guest or computer player that is selected above.</source>
        <translation>Entfernt den oben gewählten Gast oder Computerspieler.</translation>
    </message>
    <message>
        <source>Add computer</source>
        <translation>+ Computer</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Partie beenden</translation>
    </message>
    <message>
        <source>Start now</source>
        <translation>Jetzt starten</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>Jetzt dran</translation>
    </message>
    <message>
        <source>Other team</source>
        <translation>Teamwechsel</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>quarters::lan::HostQuestion</name>
    <message>
        <source>Let in</source>
        <translation>Hereinlassen</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>Abweisen</translation>
    </message>
    <message>
        <source>Play it next</source>
        <translation>Als Nächstes spielen</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nein, danke</translation>
    </message>
    <message>
        <source>%1 offers the %2 level &quot;%3&quot;.</source>
        <translation>%1 bietet das Level „%3“ für %2 an.</translation>
    </message>
    <message>
        <source>%1 asks to join from %2, the address of a guest whom you removed.</source>
        <translation>%1 möchte von %2 aus beitreten, der Adresse eines Gastes, den du entfernt hast.</translation>
    </message>
    <message>
        <source>%1 asks to join from %2, which is outside your network.</source>
        <translation>%1 möchte von %2 aus beitreten, also von außerhalb deines Netzwerks.</translation>
    </message>
</context>
<context>
    <name>quarters::lan::JoinAttempt</name>
    <message>
        <source>No computer called %1 was found.</source>
        <translation>Kein Computer namens %1 gefunden.</translation>
    </message>
    <message>
        <source>Nobody is hosting at %1. Ask the other player to choose Host, then try again.</source>
        <translation>Unter %1 hostet niemand. Bitte den anderen Spieler, „Hosten“ zu wählen, und versuche es erneut.</translation>
    </message>
    <message>
        <source>The program at %1 does not answer.</source>
        <translation>Das Programm unter %1 antwortet nicht.</translation>
    </message>
</context>
<context>
    <name>quarters::lan::JoinPage</name>
    <message>
        <source>Join a LAN game</source>
        <translation>LAN-Spiel beitreten</translation>
    </message>
    <message>
        <source>Games on this network</source>
        <translation>Spiele in diesem Netzwerk</translation>
    </message>
    <message>
        <source>Or type the host&apos;s name or address</source>
        <translation>Oder Name oder Adresse des Hosts eingeben</translation>
    </message>
    <message>
        <source>Joined before</source>
        <translation>Früher beigetreten</translation>
    </message>
    <message>
        <source>Different version</source>
        <translation>Andere Version</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Wähle ein Spiel</translation>
    </message>
    <message>
        <source>Press Enter to join it.</source>
        <translation>Drücke Enter zum Beitreten.</translation>
    </message>
    <message>
        <source>Looking for games…</source>
        <translation>Suche Spiele…</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Verbinde…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Cannot join</source>
        <translation>Beitritt nicht möglich</translation>
    </message>
    <message>
        <source>On the other computer, choose Host. If its game is not listed, type the address that it shows: this computer&apos;s firewall may be blocking the search.</source>
        <translation>Wähle am anderen Computer „Hosten“. Wenn sein Spiel hier fehlt, tippe die Adresse ein, die er zeigt: Vielleicht blockiert die Firewall dieses Computers die Suche.</translation>
    </message>
    <message>
        <source>Full or locked</source>
        <translation>Voll oder abgeschlossen</translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation>Warten auf den Host…</translation>
    </message>
    <message>
        <source>The host is being asked whether to let you in.</source>
        <translation>Der Host wird gefragt, ob er dich hereinlässt.</translation>
    </message>
    <message numerus="yes">
        <source>%1  ·  %n player(s), playing</source>
        <translation>
            <numerusform>%1  ·  %n Person, Partie läuft</numerusform>
            <numerusform>%1  ·  %n Personen, Partie läuft</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1  ·  %n player(s), between matches</source>
        <translation>
            <numerusform>%1  ·  %n Person, zwischen den Partien</numerusform>
            <numerusform>%1  ·  %n Personen, zwischen den Partien</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quarters::lan::LevelsButton</name>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>Offer a level…</source>
        <translation>Ein Level anbieten…</translation>
    </message>
    <message>
        <source>Keep %1: %2</source>
        <translation>Behalten: %1, %2</translation>
    </message>
    <message>
        <source>Offer a level</source>
        <translation>Ein Level anbieten</translation>
    </message>
    <message>
        <source>The host sees only its name. The level is sent if the host accepts it.</source>
        <translation>Der Host sieht nur den Namen. Das Level wird gesendet, wenn er es annimmt.</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>Anbieten</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is now among your presets.</source>
        <translation>„%1“ ist jetzt unter deinen Varianten.</translation>
    </message>
    <message>
        <source>You have &quot;%1&quot; already.</source>
        <translation>Du hast „%1“ schon.</translation>
    </message>
</context>
<context>
    <name>quarters::lan::RoomController</name>
    <message>
        <source>Somebody could not join. %1</source>
        <translation>Jemand konnte nicht beitreten. %1</translation>
    </message>
    <message>
        <source>You can answer on the room&apos;s page.</source>
        <translation>Du kannst auf der Seite des Raums antworten.</translation>
    </message>
    <message>
        <source>%1 has joined the room.</source>
        <translation>%1 ist dem Raum beigetreten.</translation>
    </message>
    <message>
        <source>A match is under way. If you close the room, the match is broken off, and each player keeps the score so far.</source>
        <translation>Eine Partie läuft. Wenn du den Raum schließt, wird sie abgebrochen, und alle Spielenden behalten den bisherigen Stand.</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>Raum schließen</translation>
    </message>
    <message>
        <source>If you leave the match, you resign it.</source>
        <translation>Wenn du die Partie verlässt, gibst du sie auf.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
</context>
<context>
    <name>quarters::lan::RoomDriver</name>
    <message>
        <source>%1 has left.</source>
        <translation>%1 ist gegangen.</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Du schaust zu.</translation>
    </message>
    <message>
        <source>Waiting for the network…</source>
        <translation>Warten auf das Netzwerk…</translation>
    </message>
    <message>
        <source>Round trip: %L1 ms</source>
        <translation>Ping: %L1 ms</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Partie beenden</translation>
    </message>
    <message>
        <source>The match was broken off</source>
        <translation>Die Partie wurde abgebrochen</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 hat aufgegeben.</translation>
    </message>
    <message>
        <source>Play next</source>
        <translation>Nächste mitspielen</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Next: %1, %2</source>
        <translation>Als Nächstes: %1, %2</translation>
    </message>
    <message>
        <source>You have no pauses left in this match.</source>
        <translation>Du hast in dieser Partie keine Pause mehr übrig.</translation>
    </message>
    <message>
        <source>You paused.</source>
        <translation>Du hast pausiert.</translation>
    </message>
    <message>
        <source>%1 paused.</source>
        <translation>%1 hat pausiert.</translation>
    </message>
    <message>
        <source>Pauses that you have left: %L1</source>
        <translation>Deine übrigen Pausen: %L1</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>The match did not start</source>
        <translation>Die Partie hat nicht begonnen</translation>
    </message>
    <message>
        <source>Result kept</source>
        <translation>Ergebnis gespeichert</translation>
    </message>
    <message>
        <source>Keep the result</source>
        <translation>Ergebnis behalten</translation>
    </message>
    <message>
        <source>Calling the host again…</source>
        <translation>Verbinde erneut mit dem Host…</translation>
    </message>
    <message>
        <source>Link down: %1</source>
        <translation>Ohne Verbindung: %1</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Warten auf %1…</translation>
    </message>
    <message>
        <source>A link has dropped. Its seats are kept for 30 seconds.</source>
        <translation>Eine Verbindung ist abgerissen. Ihre Plätze bleiben 30 Sekunden frei.</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Podest</translation>
    </message>
</context>
<context>
    <name>quarters::lan::RoomPage</name>
    <message>
        <source>Your room</source>
        <translation>Dein Raum</translation>
    </message>
    <message>
        <source>In a room</source>
        <translation>In einem Raum</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Getrennt</translation>
    </message>
    <message>
        <source>A match is under way</source>
        <translation>Eine Partie läuft</translation>
    </message>
    <message>
        <source>Press Ready to play in the next one.</source>
        <translation>Drücke Bereit, um bei der nächsten mitzuspielen.</translation>
    </message>
    <message>
        <source>Waiting for players…</source>
        <translation>Warten auf Spieler…</translation>
    </message>
    <message>
        <source>On the other computers, choose Join. If this room is not listed there, type the address.</source>
        <translation>Wähle an den anderen Computern Beitreten. Fehlt dieser Raum dort, gib die Adresse ein.</translation>
    </message>
    <message>
        <source>You are ready</source>
        <translation>Du bist bereit</translation>
    </message>
    <message>
        <source>Press Ready to play</source>
        <translation>Drücke Bereit zum Spielen</translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation>Die Partie beginnt, wenn alle Spieler bereit sind.</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Nicht bereit</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Find a game</source>
        <translation>Spiel suchen</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>Nur zuschauen</translation>
    </message>
    <message>
        <source>See the match</source>
        <translation>Partie ansehen</translation>
    </message>
    <message>
        <source>Lock the room</source>
        <translation>Raum abschließen</translation>
    </message>
    <message>
        <source>Nobody new can join. Those who were here before can come back.</source>
        <translation>Niemand Neues kann beitreten. Wer schon hier war, kann zurückkommen.</translation>
    </message>
    <message>
        <source>Always wait for a lost link</source>
        <translation>Bei Abriss immer warten</translation>
    </message>
    <message>
        <source>A duel always waits. Otherwise a larger match goes on while somebody&apos;s link is down.</source>
        <translation>Ein Duell wartet immer. Eine größere Partie läuft sonst weiter, während jemand ohne Verbindung ist.</translation>
    </message>
    <message>
        <source>The host has yet to answer your offer.</source>
        <translation>Der Host hat auf dein Angebot noch nicht geantwortet.</translation>
    </message>
    <message>
        <source>The host has declined your level.</source>
        <translation>Der Host hat dein Level abgelehnt.</translation>
    </message>
    <message>
        <source>Calling the host again…</source>
        <translation>Verbinde erneut mit dem Host…</translation>
    </message>
    <message>
        <source>The link has dropped. Your place is kept for 30 seconds.</source>
        <translation>Die Verbindung ist abgerissen. Dein Platz bleibt 30 Sekunden frei.</translation>
    </message>
</context>
<context>
    <name>quarters::lan::RosterView</name>
    <message>
        <source>Who is in the room</source>
        <translation>Wer im Raum ist</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>Ping</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Schaut zu</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Nicht bereit</translation>
    </message>
    <message>
        <source>Next time</source>
        <translation>Nächstes Mal</translation>
    </message>
    <message>
        <source>No seat</source>
        <translation>Kein Platz</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielt</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Link down</source>
        <translation>Getrennt</translation>
    </message>
    <message>
        <source>Benched</source>
        <translation>Auf der Bank</translation>
    </message>
</context>
</TS>
