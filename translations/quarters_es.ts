<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Asteroids</name>
    <message>
        <source>Asteroids</source>
        <translation>Asteroids</translation>
    </message>
    <message>
        <source>Break the rocks before they break you.</source>
        <translation>Destruye las rocas antes de que te destruyan.</translation>
    </message>
    <message>
        <source>Turn, thrust and fire. Rocks split when hit, and the smaller they are, the more they score. Beware of the small saucer: it aims. Hyperspace gets you out of trouble, but not always in one piece.</source>
        <translation>Gira, acelera y dispara. Las rocas se parten al recibir un impacto y, cuanto más pequeñas, más puntos dan. Cuidado con el ovni pequeño: sabe apuntar. El hiperespacio te saca de apuros, pero no siempre de una pieza.</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Girar a la izquierda</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Impulso</translation>
    </message>
    <message>
        <source>Hyperspace</source>
        <translation>Hiperespacio</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>px/s</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Oleadas</translation>
    </message>
    <message>
        <source>One row a wave. The last row repeats.</source>
        <translation>Una fila por oleada. La última se repite.</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>Rocas</translation>
    </message>
    <message>
        <source>How many rocks arrive. With 0, only saucers come.</source>
        <translation>Cuántas rocas llegan. Con 0, solo vienen ovnis.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>How fast the rocks fly when they arrive.</source>
        <translation>La velocidad de las rocas al llegar.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>1 is small, 2 medium and 3 large.</source>
        <translation>1 es pequeño, 2 mediano y 3 grande.</translation>
    </message>
    <message>
        <source>Free ship every</source>
        <translation>Nave extra cada</translation>
    </message>
    <message>
        <source>The points that earn another ship. With 0, none do.</source>
        <translation>Los puntos que dan otra nave. Con 0, no hay naves extra.</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>The width of the field. A large rock is 96 across.</source>
        <translation>El ancho del campo. Una roca grande mide 96.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>The height of the field.</source>
        <translation>El alto del campo.</translation>
    </message>
    <message>
        <source>Speed-up per split</source>
        <translation>Acelerar al partirse</translation>
    </message>
    <message>
        <source>How much faster the halves of a rock fly, on average.</source>
        <translation>Cuánto más rápido vuelan, en promedio, las mitades de una roca.</translation>
    </message>
    <message>
        <source>Small saucers from</source>
        <translation>Ovni pequeño desde</translation>
    </message>
    <message>
        <source>From this score on, saucers are small and take aim.</source>
        <translation>A partir de esta puntuación, los ovnis son pequeños y apuntan.</translation>
    </message>
    <message>
        <source>Ramming scores</source>
        <translation>Chocar puntúa</translation>
    </message>
    <message>
        <source>What the ship crashes into scores as if it had been shot.</source>
        <translation>Aquello con lo que choca la nave puntúa como si le hubiera disparado.</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Nave</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>Velocidad de giro</translation>
    </message>
    <message>
        <source>How fast the ship turns.</source>
        <translation>Lo rápido que gira la nave.</translation>
    </message>
    <message>
        <source>How much speed a second of thrust adds.</source>
        <translation>Cuánta velocidad añade un segundo de impulso.</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Fricción</translation>
    </message>
    <message>
        <source>How quickly the ship loses speed. With 0, it coasts for ever.</source>
        <translation>Lo rápido que la nave pierde velocidad. Con 0, nunca frena.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Velocidad máxima</translation>
    </message>
    <message>
        <source>The ship goes no faster than this.</source>
        <translation>La nave no supera esta velocidad.</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Misiles</translation>
    </message>
    <message>
        <source>Missiles aloft</source>
        <translation>Misiles a la vez</translation>
    </message>
    <message>
        <source>How many of the ship&apos;s missiles can fly at once.</source>
        <translation>Cuántos misiles de la nave pueden volar a la vez.</translation>
    </message>
    <message>
        <source>Missile speed</source>
        <translation>Velocidad del misil</translation>
    </message>
    <message>
        <source>The ship&apos;s own speed is added to this.</source>
        <translation>A esta se suma la velocidad de la nave.</translation>
    </message>
    <message>
        <source>Missile life</source>
        <translation>Duración del misil</translation>
    </message>
    <message>
        <source>How long a missile flies if it hits nothing.</source>
        <translation>Cuánto tiempo vuela un misil si no choca con nada.</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>The ship can jump to a random place.</source>
        <translation>La nave puede saltar a un lugar al azar.</translation>
    </message>
    <message>
        <source>Recharge time</source>
        <translation>Recarga</translation>
    </message>
    <message>
        <source>The wait between two jumps.</source>
        <translation>La espera entre dos saltos.</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Riesgo</translation>
    </message>
    <message>
        <source>The chance that a jump destroys the ship. Each rock lowers it, to nothing at 18 rocks.</source>
        <translation>La probabilidad de que un salto destruya la nave. Cada roca la reduce, hasta anularla con 18 rocas.</translation>
    </message>
    <message>
        <source>Starts charged</source>
        <translation>Empieza cargado</translation>
    </message>
    <message>
        <source>A new ship can jump at once.</source>
        <translation>Una nave nueva puede saltar de inmediato.</translation>
    </message>
    <message>
        <source>Next ship within</source>
        <translation>Siguiente nave antes de</translation>
    </message>
    <message>
        <source>The longest wait after a ship is lost. The next one comes shielded if need be. With 0, it waits longer for a safe moment.</source>
        <translation>La espera máxima tras perder una nave. La siguiente llega con escudo si hace falta. Con 0, espera más a un momento seguro.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>No effect: no wave has moving rocks that split.</source>
        <translation>Sin efecto: ninguna oleada tiene rocas en movimiento que se partan.</translation>
    </message>
    <message>
        <source>No effect: no wave has saucers.</source>
        <translation>Sin efecto: ninguna oleada tiene ovnis.</translation>
    </message>
    <message>
        <source>No effect without thrust.</source>
        <translation>Sin efecto si no hay impulso.</translation>
    </message>
    <message>
        <source>No effect without hyperspace.</source>
        <translation>Sin efecto si no hay hiperespacio.</translation>
    </message>
    <message>
        <source>No effect without a recharge time.</source>
        <translation>Sin efecto si no hay tiempo de recarga.</translation>
    </message>
    <message>
        <source>Large rock</source>
        <translation>Roca grande</translation>
    </message>
    <message>
        <source>Medium rock</source>
        <translation>Roca mediana</translation>
    </message>
    <message>
        <source>Small rock</source>
        <translation>Roca pequeña</translation>
    </message>
    <message>
        <source>Rock speed</source>
        <translation>Velocidad de rocas</translation>
    </message>
    <message>
        <source>How fast all rocks fly, against the speed of their wave. With 0, they stand still.</source>
        <translation>La velocidad de todas las rocas, respecto a la de su oleada. Con 0, no se mueven.</translation>
    </message>
    <message>
        <source>The cell in which each new ship appears, and which way it faces. Left out, it appears in the centre and faces up.</source>
        <translation>La casilla donde aparece cada nave nueva y hacia dónde mira. Si se omite, aparece en el centro mirando arriba.</translation>
    </message>
    <message>
        <source>No effect: no wave has moving rocks.</source>
        <translation>Sin efecto: ninguna oleada tiene rocas que se muevan.</translation>
    </message>
</context>
<context>
    <name>Blockade</name>
    <message>
        <source>The board must show player %1 once, not %2 times.</source>
        <translation>El tablero debe mostrar al jugador %1 una vez, no %2 veces.</translation>
    </message>
    <message>
        <source>The board ends after %1 of its %2 rows.</source>
        <translation>El tablero termina tras %1 de sus %2 filas.</translation>
    </message>
    <message>
        <source>A board starts with its width and height, each from 1 to %1, not with &quot;%2&quot;.</source>
        <translation>Un tablero empieza con su ancho y su alto, cada uno de 1 a %1, no con «%2».</translation>
    </message>
    <message>
        <source>Row %1 of the board may hold only #, 1, 2 and spaces, but is &quot;%2&quot;.</source>
        <translation>La fila %1 del tablero solo admite #, 1, 2 y espacios, pero es «%2».</translation>
    </message>
    <message>
        <source>Row %1 of the board must be %2 cells wide, not %3.</source>
        <translation>La fila %1 del tablero debe tener %2 casillas de ancho, no %3.</translation>
    </message>
    <message>
        <source>The board has more than its %1 rows.</source>
        <translation>El tablero tiene más filas que las %1 indicadas.</translation>
    </message>
    <message>
        <source>Blockade</source>
        <translation>Blockade</translation>
    </message>
    <message>
        <source>Wall in your rival before your rival walls in you.</source>
        <translation>Encierra a tu rival antes de que te encierre.</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Ronda empatada</translation>
    </message>
    <message>
        <source>Player %1 wins the round</source>
        <translation>El jugador %1 gana la ronda</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>casillas</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>How many cells the arena has from left to right.</source>
        <translation>Cuántas casillas tiene la arena de izquierda a derecha.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>How many cells the arena has from top to bottom.</source>
        <translation>Cuántas casillas tiene la arena de arriba abajo.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Grow every</source>
        <translation>Crecer cada</translation>
    </message>
    <message>
        <source>How many moves a snake takes to grow by one cell. Above 1, its tail follows it.</source>
        <translation>Cuántos pasos tarda una serpiente en crecer una casilla. Con más de 1, la cola la sigue.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Rondas para ganar</translation>
    </message>
    <message>
        <source>Winning this many rounds wins the match. As many drawn rounds end it as it stands.</source>
        <translation>Quien gana estas rondas gana la partida. Con otros tantos empates, termina tal como esté.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Salidas</translation>
    </message>
    <message>
        <source>Both players would start at [%1, %2].</source>
        <translation>Ambos jugadores empezarían en [%1, %2].</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <translation>
            <numerusform>paso</numerusform>
            <numerusform>pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move(s)/s</source>
        <translation>
            <numerusform>paso/s</numerusform>
            <numerusform>pasos/s</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 gana la ronda</translation>
    </message>
    <message>
        <source>Walls that the snakes must not hit, and portals.</source>
        <translation>Muros que las serpientes no deben tocar, y portales.</translation>
    </message>
    <message numerus="yes">
        <source>Win %n round(s)</source>
        <translation>
            <numerusform>Gana %n ronda</numerusform>
            <numerusform>Gana %n rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>The snakes grow and never stop. Whoever hits a wall or a snake is out, and the last one moving wins the round. Cut your rivals off, then make your own room last.</source>
        <translation>Las serpientes crecen y nunca se detienen. Quien choca con un muro o una serpiente queda fuera, y la última en moverse gana la ronda. Corta el paso a tus rivales y haz durar tu espacio.</translation>
    </message>
    <message>
        <source>How fast the snakes go.</source>
        <translation>La velocidad de las serpientes.</translation>
    </message>
    <message>
        <source>Where the players start, and which way they face. Those left out get a fair place: in a duel the corner opposite, and otherwise one on a ring.</source>
        <translation>Dónde empiezan los jugadores y hacia dónde miran. Los demás reciben un lugar justo: en un duelo la esquina opuesta, y si no, uno en un anillo.</translation>
    </message>
    <message>
        <source>It said &quot;%1&quot;, where one number from 1 to 4 answers a board.</source>
        <translation>Dijo «%1», cuando a un tablero se responde con un número del 1 al 4.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Most moves</source>
        <translation>Máx. movimientos</translation>
    </message>
    <message>
        <source>A bot cannot play this level: its protocol knows no edges that wrap.</source>
        <translation>Un bot no puede jugar este nivel: su protocolo no conoce los bordes que se atraviesan.</translation>
    </message>
    <message>
        <source>A bot cannot play this level: its protocol knows no things or logic.</source>
        <translation>Un bot no puede jugar este nivel: su protocolo no conoce cosas ni lógica.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>How many snakes there are. The last one moving wins the round. One snake races alone, which needs a sentence that wins.</source>
        <translation>Cuántas serpientes hay. La última en moverse gana la ronda. Una sola serpiente corre en solitario y necesita una frase que gane.</translation>
    </message>
    <message>
        <source>Gap every</source>
        <translation>Hueco cada</translation>
    </message>
    <message>
        <source>After this many moves a snake leaves a hole in its trail, through which any snake can pass.</source>
        <translation>Tras tantos movimientos, la serpiente deja en su rastro un hueco por el que puede pasar cualquier serpiente.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>No effect: without things or logic, nothing in Blockade is left to chance.</source>
        <translation>Sin efecto: sin cosas ni lógica, en Blockade nada depende del azar.</translation>
    </message>
    <message>
        <source>No effect: a race alone has a single round.</source>
        <translation>Sin efecto: una carrera en solitario tiene una sola ronda.</translation>
    </message>
    <message>
        <source>One snake alone needs a goal. Add a sentence that wins, or let 2 or more play.</source>
        <translation>Una serpiente sola necesita un objetivo. Añade una frase que gane o deja que jueguen 2 o más.</translation>
    </message>
    <message>
        <source>%1 win the round</source>
        <translation>%1 ganan la ronda</translation>
    </message>
</context>
<context>
    <name>Bots</name>
    <message>
        <source>&quot;%1&quot; could not be started.</source>
        <translation>No se pudo iniciar «%1».</translation>
    </message>
    <message>
        <source>No program has been named for it.</source>
        <translation>No se ha indicado ningún programa.</translation>
    </message>
    <message>
        <source>It says far too much.</source>
        <translation>Habla demasiado.</translation>
    </message>
    <message>
        <source>It has ended.</source>
        <translation>Ha terminado.</translation>
    </message>
    <message>
        <source>It did not answer in time.</source>
        <translation>No respondió a tiempo.</translation>
    </message>
    <message>
        <source>The bot in seat %1 loses. %2</source>
        <translation>El bot del puesto %1 pierde. %2</translation>
    </message>
    <message>
        <source>The bot in seat %1 did not start. %2</source>
        <translation>El bot del puesto %1 no ha arrancado. %2</translation>
    </message>
</context>
<context>
    <name>ButtonHints</name>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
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
        <translation>capa 1</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Left out: the things that this level cannot have.</source>
        <translation>Se omiten los objetos que este nivel no puede tener.</translation>
    </message>
</context>
<context>
    <name>Codes</name>
    <message>
        <source>There are several codes here. Give one at a time.</source>
        <translation>Aquí hay varios códigos. Indica uno cada vez.</translation>
    </message>
    <message>
        <source>The code is cut short. Copy all of it.</source>
        <translation>El código está cortado. Cópialo entero.</translation>
    </message>
    <message>
        <source>The code was altered or has lost a part: its checksum does not match.</source>
        <translation>El código se ha alterado o le falta una parte: su suma de comprobación no coincide.</translation>
    </message>
    <message>
        <source>The code was altered, or needs a newer version of Quarters.</source>
        <translation>El código se ha alterado o necesita una versión más reciente de Quarters.</translation>
    </message>
    <message>
        <source>The code does not unpack to the size that it states.</source>
        <translation>Al descomprimirlo, el código no tiene el tamaño que indica.</translation>
    </message>
    <message>
        <source>Quarters opens at most %1 codes at a time, with %2 MB in all. Paste fewer.</source>
        <translation>Quarters abre como mucho %1 códigos a la vez, con %2 MB en total. Pega menos.</translation>
    </message>
    <message>
        <source>Code %1 of %2: %3</source>
        <translation>Código %1 de %2: %3</translation>
    </message>
</context>
<context>
    <name>Cups</name>
    <message>
        <source>The cup is damaged: &quot;%1&quot; is missing or wrong.</source>
        <translation>La copa está dañada: «%1» falta o es incorrecto.</translation>
    </message>
    <message>
        <source>%1: finished</source>
        <translation>%1: terminada</translation>
    </message>
    <message>
        <source>%1: round %2 of a knock-out</source>
        <translation>%1: ronda %2 de la eliminatoria</translation>
    </message>
    <message>
        <source>%1: level %2 of %3</source>
        <translation>%1: nivel %2 de %3</translation>
    </message>
</context>
<context>
    <name>DraftOffer</name>
    <message>
        <source>A draft of unsaved changes could not be read.</source>
        <translation>No se pudo leer un borrador con cambios sin guardar.</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>«%1» no es un número.</translation>
    </message>
    <message>
        <source>The text is too long to be a table.</source>
        <translation>El texto es demasiado largo para ser una tabla.</translation>
    </message>
    <message>
        <source>There is no table to paste.</source>
        <translation>No hay ninguna tabla que pegar.</translation>
    </message>
    <message>
        <source>Row %1 has more columns than fit here.</source>
        <translation>La fila %1 tiene más columnas de las que caben aquí.</translation>
    </message>
    <message>
        <source>The computer never lost.</source>
        <translation>La CPU no perdió nunca.</translation>
    </message>
    <message>
        <source>About as hard as the default.</source>
        <translation>Más o menos igual de difícil que el estándar.</translation>
    </message>
    <message>
        <source>About twice as hard as the default.</source>
        <translation>Más o menos el doble de difícil que el estándar.</translation>
    </message>
    <message>
        <source>About half as hard as the default.</source>
        <translation>Más o menos la mitad de difícil que el estándar.</translation>
    </message>
    <message>
        <source>Much harder than the default.</source>
        <translation>Mucho más difícil que el estándar.</translation>
    </message>
    <message>
        <source>Much easier than the default.</source>
        <translation>Mucho más fácil que el estándar.</translation>
    </message>
    <message>
        <source>About %1 times as hard as the default.</source>
        <translation>Unas %1 veces más difícil que el estándar.</translation>
    </message>
    <message>
        <source>About %1 times as easy as the default.</source>
        <translation>Unas %1 veces más fácil que el estándar.</translation>
    </message>
    <message>
        <source>The two seats are about even.</source>
        <translation>Los dos jugadores están bastante igualados.</translation>
    </message>
    <message>
        <source>Seat %1 has the advantage.</source>
        <translation>El jugador %1 tiene ventaja.</translation>
    </message>
    <message>
        <source>%1 was rounded to %2.</source>
        <translation>%1 se ha redondeado a %2.</translation>
    </message>
    <message>
        <source>Column &quot;%1&quot; was taken for &quot;%2&quot;.</source>
        <translation>La columna «%1» se ha leído como «%2».</translation>
    </message>
    <message>
        <source>Column &quot;%1&quot; was left out.</source>
        <translation>La columna «%1» se ha omitido.</translation>
    </message>
    <message>
        <source>Test play: left after %1.</source>
        <translation>Prueba: abandonada tras %1.</translation>
    </message>
    <message>
        <source>Test play: won after %1.</source>
        <translation>Prueba: ganada tras %1.</translation>
    </message>
    <message>
        <source>Test play: lost after %1.</source>
        <translation>Prueba: perdida tras %1.</translation>
    </message>
    <message>
        <source>Test play: drawn after %1.</source>
        <translation>Prueba: empate tras %1.</translation>
    </message>
    <message>
        <source>Most games are too long to judge.</source>
        <translation>Casi todas las partidas son demasiado largas para juzgar.</translation>
    </message>
    <message>
        <source>Easy for the computer.</source>
        <translation>Fácil para la CPU.</translation>
    </message>
    <message>
        <source>Moderate for the computer.</source>
        <translation>Intermedio para la CPU.</translation>
    </message>
    <message>
        <source>Hard for the computer.</source>
        <translation>Difícil para la CPU.</translation>
    </message>
    <message>
        <source>Very hard for the computer.</source>
        <translation>Muy difícil para la CPU.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The line &quot;%1&quot; was left out.</source>
        <translation>Se ha omitido la línea «%1».</translation>
    </message>
    <message>
        <source>Seat 1 wins about its share.</source>
        <translation>El jugador 1 gana más o menos lo que le corresponde.</translation>
    </message>
    <message>
        <source>Seat 1 is at a disadvantage.</source>
        <translation>El jugador 1 está en desventaja.</translation>
    </message>
    <message>
        <source>This is the path of the computer&apos;s win.</source>
        <translation>Este es el camino con el que ganó la CPU.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>No se puede leer %1: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>No se puede escribir %1: %2</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>No se puede crear la carpeta %1.</translation>
    </message>
    <message>
        <source>The file is too large: the limit is %1 MB.</source>
        <translation>El archivo es demasiado grande: el límite es de %1 MB.</translation>
    </message>
    <message>
        <source>This key is repeated. Keep only one.</source>
        <translation>Esta clave está repetida. Deja solo una.</translation>
    </message>
    <message>
        <source>An object has more than %1 keys.</source>
        <translation>Un objeto tiene más de %1 claves.</translation>
    </message>
    <message>
        <source>Broken syntax in line %1: the text ends too early. Is a bracket or a quote missing?</source>
        <translation>Error de sintaxis en la línea %1: el texto termina antes de tiempo. ¿Falta una llave, un corchete o unas comillas?</translation>
    </message>
    <message>
        <source>Broken syntax in line %1, at or just before: %2</source>
        <translation>Error de sintaxis en la línea %1, aquí o justo antes: %2</translation>
    </message>
    <message>
        <source>The file is nested more than %1 levels deep.</source>
        <translation>El archivo tiene más de %1 niveles de anidación.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>Unknown key. %1</source>
        <translation>Clave desconocida. %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a version number.</source>
        <translation>«%1» no es un número de versión.</translation>
    </message>
    <message>
        <source>The file has the newer format %1, and this version of Quarters reads up to format %2.</source>
        <translation>El archivo tiene el formato %1, más reciente, y esta versión de Quarters lee hasta el formato %2.</translation>
    </message>
    <message>
        <source>The file does not say which game it is for.</source>
        <translation>El archivo no indica para qué juego es.</translation>
    </message>
    <message>
        <source>Expected a text in quotes.</source>
        <translation>Se esperaba un texto entre comillas.</translation>
    </message>
    <message>
        <source>This is not a preset: it does not start with {.</source>
        <translation>No es una variante: no empieza por {.</translation>
    </message>
    <message>
        <source>This preset is for %1, not %2.</source>
        <translation>Esta variante es para %1, no para %2.</translation>
    </message>
    <message>
        <source>There is no preset or file &quot;%1&quot;. %2</source>
        <translation>No hay ninguna variante ni archivo «%1». %2</translation>
    </message>
    <message>
        <source>The draft holds no rules.</source>
        <translation>El borrador no contiene reglas.</translation>
    </message>
    <message>
        <source>Cannot keep a draft in %1.</source>
        <translation>No se puede guardar un borrador en %1.</translation>
    </message>
    <message>
        <source>Cannot move %1: %2</source>
        <translation>No se puede mover %1: %2</translation>
    </message>
    <message>
        <source>A preset needs a name.</source>
        <translation>La variante necesita un nombre.</translation>
    </message>
    <message>
        <source>There is already a preset called &quot;%1&quot;.</source>
        <translation>Ya hay una variante llamada «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is read-only. Save a copy instead.</source>
        <translation>«%1» es de solo lectura. Guarda una copia.</translation>
    </message>
    <message>
        <source>This is neither a preset nor a replay.</source>
        <translation>No es una variante ni una repetición.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not valid UTF-8, so Quarters cannot use it.</source>
        <translation>«%1» no es UTF-8 válido, así que Quarters no puede usarlo.</translation>
    </message>
    <message>
        <source>it is not a plain file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>a link leads nowhere</source>
        <translation>un enlace no lleva a ninguna parte</translation>
    </message>
    <message>
        <source>Your presets</source>
        <translation>Tus variantes</translation>
    </message>
    <message>
        <source>The name of the file is not UTF-8. Rename it.</source>
        <translation>El nombre del archivo no es UTF-8. Cámbiale el nombre.</translation>
    </message>
    <message>
        <source>Cannot copy %1: %2</source>
        <translation>No se puede copiar %1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has been changed elsewhere.</source>
        <translation>«%1» se ha modificado en otro lugar.</translation>
    </message>
    <message>
        <source>The picture is over %1 pixels wide or high.</source>
        <translation>La imagen supera los %1 píxeles de ancho o de alto.</translation>
    </message>
    <message>
        <source>The picture is cut short or damaged: %1</source>
        <translation>La imagen está incompleta o dañada: %1</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se ha guardado %1.</translation>
    </message>
    <message>
        <source>a preset</source>
        <translation>una variante</translation>
    </message>
    <message>
        <source>a replay</source>
        <translation>una repetición</translation>
    </message>
    <message>
        <source>a pack</source>
        <translation>un paquete</translation>
    </message>
    <message>
        <source>a file of results</source>
        <translation>un archivo de resultados</translation>
    </message>
    <message>
        <source>This is not a Quarters pack.</source>
        <translation>Esto no es un paquete de Quarters.</translation>
    </message>
    <message>
        <source>This is not a file of results.</source>
        <translation>Esto no es un archivo de resultados.</translation>
    </message>
    <message>
        <source>This is %1, not %2.</source>
        <translation>Esto es %1, no %2.</translation>
    </message>
    <message>
        <source>The list has %1, and these rules have room for %2.</source>
        <translation>La lista tiene %1, y estas reglas admiten %2.</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation>No se puede quitar %1: %2</translation>
    </message>
    <message>
        <source>This is no preset, pack, replay, code or picture, and none of these: %1.</source>
        <translation>No es una variante, un paquete, una repetición, un código ni una imagen, ni nada de esto: %1.</translation>
    </message>
    <message>
        <source>Converted %1 to UTF-8. The original is kept beside it.</source>
        <translation>%1 se ha convertido a UTF-8. El original queda a su lado.</translation>
    </message>
    <message>
        <source>The file is not valid UTF-8 text. Save it as UTF-8, and try again.</source>
        <translation>El archivo no es texto UTF-8 válido. Guárdalo como UTF-8 y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>%1 (unfinished)</source>
        <translation>%1 (sin terminar)</translation>
    </message>
    <message>
        <source>%1 (broken)</source>
        <translation>%1 (con errores)</translation>
    </message>
    <message>
        <source>This preset is unfinished and cannot be played yet.</source>
        <translation>Esta variante está sin terminar y aún no se puede jugar.</translation>
    </message>
    <message>
        <source>There is no picture of that name.</source>
        <translation>No hay ninguna imagen con ese nombre.</translation>
    </message>
    <message>
        <source>This is a collection of %1 levels. Open it in the window to choose one, or use quarters-cli import with --page.</source>
        <translation>Es una colección de %1 niveles. Ábrela en la ventana para elegir uno, o usa quarters-cli import con --page.</translation>
    </message>
    <message>
        <source>This is page 1 of %1. Import the code to choose another.</source>
        <translation>Es la página 1 de %1. Importa el código para elegir otra.</translation>
    </message>
    <message>
        <source>The picture is cut short.</source>
        <translation>La imagen está incompleta.</translation>
    </message>
    <message>
        <source>Quarters cannot read this kind of picture. Save it as PNG or JPEG.</source>
        <translation>Quarters no puede leer este tipo de imagen. Guárdala como PNG o JPEG.</translation>
    </message>
</context>
<context>
    <name>Flyers</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Attract screen</source>
        <translation>Demostración</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>How many lives each player starts with.</source>
        <translation>Con cuántas vidas empieza cada jugador.</translation>
    </message>
    <message>
        <source>First wave</source>
        <translation>Primera oleada</translation>
    </message>
    <message>
        <source>The wave that the game starts with.</source>
        <translation>La oleada con la que empieza la partida.</translation>
    </message>
    <message>
        <source>Saucer every</source>
        <translation>Ovni cada</translation>
    </message>
    <message>
        <source>The wait for the next saucer. With 0, none comes.</source>
        <translation>La espera hasta el siguiente ovni. Con 0, no viene ninguno.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Oleada</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Disparar</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>Waves to win</source>
        <translation>Oleadas para ganar</translation>
    </message>
    <message>
        <source>Clearing this many waves wins. With 0, play is endless.</source>
        <translation>Ganas al superar tantas oleadas. Con 0, la partida no tiene fin.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n wave(s)</source>
        <translation>
            <numerusform>Supera %n oleada</numerusform>
            <numerusform>Supera %n oleadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Two players are always ranked by score.</source>
        <translation>Con dos jugadores siempre se clasifica por puntos.</translation>
    </message>
    <message>
        <source>Waves cleared</source>
        <translation>Superadas</translation>
    </message>
    <message numerus="yes">
        <source>%1 / %n wave(s)</source>
        <translation>
            <numerusform>%1 / %n oleada</numerusform>
            <numerusform>%1 / %n oleadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Two players take turns, and up to four can play together. With 0, the game shows its attract screen.</source>
        <translation>Dos jugadores se turnan, y hasta cuatro pueden jugar juntos. Con 0, el juego muestra su demostración.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Juntos</translation>
    </message>
    <message>
        <source>The players play at the same time, on the same side. One who is out of lives comes back with the next wave.</source>
        <translation>Los jugadores juegan a la vez, en el mismo bando. Quien se queda sin vidas vuelve con la siguiente oleada.</translation>
    </message>
    <message>
        <source>Only two players can take turns. For more, switch on &quot;together&quot;.</source>
        <translation>Solo dos jugadores pueden turnarse. Para más, activa «together».</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Hold to fire</source>
        <translation>Disparo continuo</translation>
    </message>
    <message>
        <source>Holding Fire counts as five presses a second. Tapping can be quicker.</source>
        <translation>Mantener Disparar cuenta como cinco pulsaciones por segundo. Pulsar seguido puede ser más rápido.</translation>
    </message>
    <message>
        <source>Shots per press</source>
        <translation>Disparos por pulsación</translation>
    </message>
    <message>
        <source>How many shots fan out each time that the player fires.</source>
        <translation>Cuántos disparos salen en abanico cada vez que el jugador dispara.</translation>
    </message>
    <message>
        <source>Shielded</source>
        <translation>Con escudo</translation>
    </message>
    <message>
        <source>Nothing hurts the player. A level&apos;s logic can set it for a while.</source>
        <translation>Nada daña al jugador. La lógica de un nivel puede activarlo por un tiempo.</translation>
    </message>
    <message>
        <source>No effect on the attract screen.</source>
        <translation>Sin efecto en la demostración.</translation>
    </message>
    <message>
        <source>No effect when players take turns.</source>
        <translation>Sin efecto cuando se juega por turnos.</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Oleada %1</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Salidas</translation>
    </message>
    <message>
        <source>Saucer</source>
        <translation>Ovni</translation>
    </message>
</context>
<context>
    <name>Goals</name>
    <message>
        <source>How is it won?</source>
        <translation>¿Cómo se gana?</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Límite de tiempo</translation>
    </message>
    <message>
        <source>The game ends after this time. Without a goal, lasting so long wins.</source>
        <translation>La partida termina tras este tiempo. Sin objetivo, gana quien aguante hasta entonces.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>Clasificar por</translation>
    </message>
    <message>
        <source>What the leaderboard compares: the score, the time to reach the goal, or wins above losses and then the score.</source>
        <translation>Lo que compara la clasificación: los puntos, el tiempo hasta el objetivo, o las victorias antes que las derrotas y luego los puntos.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Wins first</source>
        <translation>Victorias primero</translation>
    </message>
    <message>
        <source>Fixed seed</source>
        <translation>Semilla fija</translation>
    </message>
    <message>
        <source>Any seed</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Last for %1</source>
        <translation>Aguanta %1</translation>
    </message>
    <message>
        <source>%1 within %2</source>
        <translation>%1 en menos de %2</translation>
    </message>
    <message>
        <source>This cannot be won in time: the goal takes at least %1.</source>
        <translation>No se puede ganar a tiempo: el objetivo requiere al menos %1.</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Tiempo rest.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>There is no goal to race for, so results are ranked by score.</source>
        <translation>No hay meta por la que correr, así que se clasifica por puntos.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>Reach the level&apos;s goal</source>
        <translation>Alcanza el objetivo del nivel</translation>
    </message>
    <message>
        <source>What the leaderboard compares: the score, the time to reach the goal, wins above losses and then the score, or the moves to reach the goal.</source>
        <translation>Lo que compara la clasificación: la puntuación, el tiempo hasta el objetivo, las victorias antes que las derrotas y luego la puntuación, o los movimientos hasta el objetivo.</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>Quedan</translation>
    </message>
    <message>
        <source>Clear every %1</source>
        <translation>Elimina cada %1</translation>
    </message>
    <message>
        <source>Collect every %1</source>
        <translation>Recoge cada %1</translation>
    </message>
    <message>
        <source>Destroy every %1</source>
        <translation>Destruye cada %1</translation>
    </message>
    <message>
        <source>Get to the %1</source>
        <translation>Llega a: %1</translation>
    </message>
    <message>
        <source>Cover every %1</source>
        <translation>Cubre cada %1</translation>
    </message>
    <message>
        <source>Bring %1 to %2</source>
        <translation>Lleva %1 a %2</translation>
    </message>
    <message>
        <source>Destroy the %1</source>
        <translation>Destruye: %1</translation>
    </message>
    <message>
        <source>With any number but 0, chance deals everyone the same in every game, and your computer rivals play alike.</source>
        <translation>Con cualquier número salvo 0, el azar reparte lo mismo a todos en cada partida, y tus rivales del ordenador juegan igual.</translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>The start at [%1, %2] is inside a wall.</source>
        <translation>La salida en [%1, %2] está dentro de un muro.</translation>
    </message>
    <message>
        <source>The start at [%1, %2] faces a wall.</source>
        <translation>La salida en [%1, %2] da contra un muro.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>One-way exit</source>
        <translation>Destino de un solo sentido</translation>
    </message>
    <message>
        <source>Portal %1 has a second exit &quot;%2&quot; at [%3, %4].</source>
        <translation>El portal %1 tiene un segundo destino «%2» en [%3, %4].</translation>
    </message>
    <message>
        <source>No portal %1 leads to the exit &quot;%2&quot; at [%3, %4].</source>
        <translation>Ningún portal %1 lleva al destino «%2» en [%3, %4].</translation>
    </message>
    <message>
        <source>Portal %1 at [%3, %4] leads nowhere. Add a second %1, or an exit &quot;%2&quot;.</source>
        <translation>El portal %1 en [%3, %4] no lleva a ninguna parte. Añade otro %1 o un destino «%2».</translation>
    </message>
    <message>
        <source>Portal %1 has a third cell at [%3, %4]. Keep two, or add an exit &quot;%2&quot;.</source>
        <translation>El portal %1 tiene una tercera casilla en [%3, %4]. Deja dos o añade un destino «%2».</translation>
    </message>
    <message>
        <source>The start at [%1, %2] must be on an empty cell.</source>
        <translation>La salida en [%1, %2] debe estar en una casilla vacía.</translation>
    </message>
    <message>
        <source>Two players would start at [%1, %2].</source>
        <translation>Dos jugadores empezarían en [%1, %2].</translation>
    </message>
    <message numerus="yes">
        <source>The arena has no room for %n player(s) to start.</source>
        <translation>
            <numerusform>La arena no tiene sitio de salida para %n jugador.</numerusform>
            <numerusform>La arena no tiene sitio de salida para %n jugadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Control</translation>
    </message>
    <message>
        <source>Four keys that point the way, or two that turn the snake to its own left and right.</source>
        <translation>Cuatro teclas que marcan la dirección, o dos que giran la serpiente a su izquierda y a su derecha.</translation>
    </message>
    <message>
        <source>Four keys</source>
        <translation>Cuatro teclas</translation>
    </message>
    <message>
        <source>Two keys</source>
        <translation>Dos teclas</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Dirigir</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Girar a la izquierda</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Wrap at the edges</source>
        <translation>Atravesar bordes</translation>
    </message>
    <message>
        <source>The snake leaves at one edge and comes back at the other. Otherwise the edges are solid.</source>
        <translation>La serpiente sale por un borde y vuelve por el opuesto. Si no, los bordes son sólidos.</translation>
    </message>
</context>
<context>
    <name>Inputs</name>
    <message>
        <source>Expected %1.</source>
        <translation>Se esperaba %1.</translation>
    </message>
    <message>
        <source>There is no seat &quot;%1&quot;: seats count from 1, and this match has %2.</source>
        <translation>No hay jugador «%1»: se numeran desde 1 y esta partida tiene %2.</translation>
    </message>
    <message>
        <source>There is no button &quot;%1&quot;. %2</source>
        <translation>No hay ningún botón «%1». %2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>The tick &quot;%1&quot; is not a whole number from 0 to %2.</source>
        <translation>El tic «%1» no es un número entero de 0 a %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a spreadsheet&apos;s error. For a comment, put a space after the #.</source>
        <translation>«%1» es un error de hoja de cálculo. Para un comentario, pon un espacio tras el #.</translation>
    </message>
    <message>
        <source>The column that holds &quot;%1&quot; needs the heading &quot;%2&quot;.</source>
        <translation>La columna que contiene «%1» necesita el encabezado «%2».</translation>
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
        <translation>Resiste. Cada vez son más rápidos.</translation>
    </message>
    <message>
        <source>Slide the cannon and shoot every invader before one lands. Only one shot flies at a time, so aim. The shields wear away, and the saucer is worth up to 300 points.</source>
        <translation>Mueve el cañón y derriba a todos los invasores antes de que aterrice alguno. Solo vuela un disparo a la vez, así que apunta bien. Los escudos se desgastan y el ovni vale hasta 300 puntos.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>They have landed!</source>
        <translation>¡Han aterrizado!</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Oleadas</translation>
    </message>
    <message>
        <source>One row a wave. After the last, they repeat from the second.</source>
        <translation>Una fila por oleada. Tras la última, se repiten desde la segunda.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Descenso</translation>
    </message>
    <message>
        <source>How many steps lower the invaders start. At 11 they would have landed.</source>
        <translation>Cuántos pasos más abajo empiezan los invasores. Con 11 ya habrían aterrizado.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>How many pixels an invader moves in one step.</source>
        <translation>Cuántos píxeles avanza un invasor en cada paso.</translation>
    </message>
    <message>
        <source>Fire rate</source>
        <translation>Cadencia</translation>
    </message>
    <message>
        <source>How often the invaders fire. With 0, they never do.</source>
        <translation>Con qué frecuencia disparan los invasores. Con 0, nunca.</translation>
    </message>
    <message>
        <source>Bonus life at</source>
        <translation>Vida extra a los</translation>
    </message>
    <message>
        <source>The score that earns the one bonus life. With 0, none does.</source>
        <translation>Los puntos que dan la única vida extra. Con 0, no la hay.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Defensa</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>Escudos</translation>
    </message>
    <message>
        <source>How many shields there are to hide under.</source>
        <translation>Cuántos escudos hay para cubrirse.</translation>
    </message>
    <message>
        <source>Renew shields</source>
        <translation>Renovar escudos</translation>
    </message>
    <message>
        <source>Each wave starts with whole shields.</source>
        <translation>Cada oleada empieza con los escudos intactos.</translation>
    </message>
    <message>
        <source>Cannon speed</source>
        <translation>Velocidad del cañón</translation>
    </message>
    <message>
        <source>How many pixels the cannon moves in a sixtieth of a second.</source>
        <translation>Cuántos píxeles se mueve el cañón en 1/60 de segundo.</translation>
    </message>
    <message>
        <source>Shots aloft</source>
        <translation>Disparos a la vez</translation>
    </message>
    <message>
        <source>How many of the cannon&apos;s shots can fly at once.</source>
        <translation>Cuántos disparos del cañón pueden volar a la vez.</translation>
    </message>
    <message>
        <source>Invaders</source>
        <translation>Invasores</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formación</translation>
    </message>
    <message>
        <source>As its row</source>
        <translation>Según su fila</translation>
    </message>
    <message>
        <source>Gnasher, 10 points</source>
        <translation>Mordedor, 10 puntos</translation>
    </message>
    <message>
        <source>Cyclops, 20 points</source>
        <translation>Cíclope, 20 puntos</translation>
    </message>
    <message>
        <source>Moth, 30 points</source>
        <translation>Polilla, 30 puntos</translation>
    </message>
    <message>
        <source>Where the invaders stand. Unless you choose its kind, a higher one scores more.</source>
        <translation>Dónde están los invasores. Si no eliges su tipo, los más altos dan más puntos.</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>pasos</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>píxeles</translation>
    </message>
    <message>
        <source>No effect without shields.</source>
        <translation>Sin efecto si no hay escudos.</translation>
    </message>
    <message>
        <source>No effect: there is only one wave.</source>
        <translation>Sin efecto: solo hay una oleada.</translation>
    </message>
    <message>
        <source>The formation is empty. It needs at least one invader, unless the level has a goal of its own.</source>
        <translation>La formación está vacía. Necesita al menos un invasor, salvo que el nivel tenga su propio objetivo.</translation>
    </message>
    <message>
        <source>Piece of a shield</source>
        <translation>Trozo de escudo</translation>
    </message>
    <message>
        <source>Marching speed</source>
        <translation>Ritmo de marcha</translation>
    </message>
    <message>
        <source>How fast the invaders march, against the speed of their wave. With 0, they stand still.</source>
        <translation>La velocidad de los invasores, respecto a la de su oleada. Con 0, no se mueven.</translation>
    </message>
    <message>
        <source>Each new cannon appears below this cell. Left out, a single cannon appears on the left.</source>
        <translation>Cada cañón nuevo aparece bajo esta casilla. Si se omite, un cañón solo aparece a la izquierda.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Ctrl</source>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Keypad %1</source>
        <translation>Num %1</translation>
    </message>
    <message>
        <source>Left %1</source>
        <translation>%1 izq.</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>%1 der.</translation>
    </message>
</context>
<context>
    <name>Kinds</name>
    <message>
        <source>cells/move</source>
        <translation>casillas/paso</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>Draw a picture</source>
        <translation>Dibujar una imagen</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Use this picture</source>
        <translation>Usar esta imagen</translation>
    </message>
    <message>
        <source>Drag to draw, and erase with the right button. Or move with the arrow keys, and press Space.</source>
        <translation>Arrastra para dibujar y borra con el botón derecho. O muévete con las flechas y pulsa Espacio.</translation>
    </message>
</context>
<context>
    <name>Lan</name>
    <message>
        <source>The other computer sent rules that cannot be played. %1</source>
        <translation>El otro equipo envió reglas con las que no se puede jugar. %1</translation>
    </message>
    <message>
        <source>The program at that address is not Quarters.</source>
        <translation>El programa en esa dirección no es Quarters.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a port: it must be from 1 to 65535.</source>
        <translation>«%1» no es un puerto: debe ser de 1 a 65535.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name or address of a computer.</source>
        <translation>«%1» no es el nombre ni la dirección de un equipo.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an IP address.</source>
        <translation>«%1» no es una dirección IP.</translation>
    </message>
    <message>
        <source>%1 is out of reach, because LAN play is confined to %2.</source>
        <translation>%1 está fuera de alcance, porque el juego en LAN se limita a %2.</translation>
    </message>
    <message>
        <source>Port %1 is already in use on this computer.</source>
        <translation>El puerto %1 ya está en uso en este equipo.</translation>
    </message>
    <message>
        <source>The network cannot be used at %1: %2</source>
        <translation>No se puede usar la red en %1: %2</translation>
    </message>
    <message>
        <source>The other computer pressed a button that is not its own.</source>
        <translation>El otro equipo pulsó un botón que no le corresponde.</translation>
    </message>
    <message>
        <source>The other player has left.</source>
        <translation>El otro jugador se ha ido.</translation>
    </message>
    <message>
        <source>The other computer has a different version of Quarters. Install the same on both.</source>
        <translation>El otro equipo tiene otra versión de Quarters. Instala la misma en ambos.</translation>
    </message>
    <message>
        <source>The two computers no longer show the same game, so the match was stopped.</source>
        <translation>Los dos equipos ya no muestran la misma partida, así que se ha detenido.</translation>
    </message>
    <message>
        <source>The connection was closed because a message could not be understood.</source>
        <translation>Se cerró la conexión porque no se pudo interpretar un mensaje.</translation>
    </message>
    <message>
        <source>The other computer sent a message out of turn.</source>
        <translation>El otro equipo envió un mensaje a destiempo.</translation>
    </message>
    <message>
        <source>The other computer sent too much.</source>
        <translation>El otro equipo envió demasiados datos.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Waiting for another player…</source>
        <translation>Esperando a otro jugador…</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Esperando a %1…</translation>
    </message>
    <message>
        <source>Ready to play: %1</source>
        <translation>Listos para jugar: %1</translation>
    </message>
    <message>
        <source>The other computer has stopped answering.</source>
        <translation>El otro ordenador ha dejado de responder.</translation>
    </message>
    <message>
        <source>That game is full.</source>
        <translation>Esa partida está llena.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>El anfitrión te ha sacado de la sala.</translation>
    </message>
    <message>
        <source>The other computer has revision %1 of %2, and this one has revision %3. Install the same version of Quarters on both.</source>
        <translation>El otro equipo tiene la revisión %1 de %2, y este tiene la revisión %3. Instala la misma versión de Quarters en los dos.</translation>
    </message>
    <message>
        <source>The other computer has a different version of Quarters: it speaks LAN protocol %1, and this one speaks protocol %2. Install the same version on both.</source>
        <translation>El otro equipo tiene otra versión de Quarters: usa el protocolo de red local %1, y este usa el protocolo %2. Instala la misma versión en los dos.</translation>
    </message>
    <message>
        <source>This computer was silent for too long, so the connection was closed.</source>
        <translation>Este equipo ha estado en silencio demasiado tiempo y se ha cerrado la conexión.</translation>
    </message>
    <message>
        <source>The host has locked the room.</source>
        <translation>El anfitrión ha bloqueado la sala.</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>El anfitrión no te ha dejado entrar.</translation>
    </message>
    <message>
        <source>It has reached the greatest length that a LAN match can have.</source>
        <translation>Se ha alcanzado la duración máxima de una partida LAN.</translation>
    </message>
    <message>
        <source>Nobody here has yet to play this level. The host can skip the rest of it.</source>
        <translation>Todos los presentes ya han jugado este nivel. El anfitrión puede saltarse el resto.</translation>
    </message>
    <message>
        <source>It has no seat for a player.</source>
        <translation>No tiene ningún puesto para un jugador.</translation>
    </message>
    <message>
        <source>The link to the host was down, and the room no longer has a place for you.</source>
        <translation>La conexión con el anfitrión se cortó y la sala ya no te guarda el sitio.</translation>
    </message>
    <message>
        <source>Up next: %1</source>
        <translation>Les toca a: %1</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Imported level</source>
        <translation>Nivel importado</translation>
    </message>
    <message>
        <source>%1 has no drawing.</source>
        <translation>%1 no tiene dibujo.</translation>
    </message>
    <message>
        <source>Only the first %1 starts are kept.</source>
        <translation>Solo se conservan las primeras %1 salidas.</translation>
    </message>
    <message>
        <source>The drawing is %1×%2, and no arena is larger than %3×%3.</source>
        <translation>El dibujo mide %1×%2, y ninguna arena supera %3×%3.</translation>
    </message>
    <message>
        <source>Left out: the placed fruit.</source>
        <translation>Se omiten las frutas colocadas.</translation>
    </message>
    <message>
        <source>This game has no %1, so those cells are plain.</source>
        <translation>Este juego no tiene %1, así que esas casillas son normales.</translation>
    </message>
    <message>
        <source>Left out: the starts.</source>
        <translation>Se omiten las salidas.</translation>
    </message>
    <message>
        <source>Left out: the rule &quot;%1&quot;.</source>
        <translation>Se omite la regla «%1».</translation>
    </message>
    <message numerus="yes">
        <source>There is no such page: this has %n page(s).</source>
        <translation>
            <numerusform>Esa página no existe: hay %n página.</numerusform>
            <numerusform>Esa página no existe: hay %n páginas.</numerusform>
        </translation>
    </message>
    <message>
        <source>rows of text</source>
        <translation>filas de texto</translation>
    </message>
    <message>
        <source>contest map</source>
        <translation>mapa de concurso</translation>
    </message>
    <message>
        <source>The drawing lacks a start, so one is put where there is room.</source>
        <translation>Al dibujo le falta una salida, así que se pone donde haya sitio.</translation>
    </message>
    <message>
        <source>This is a level of %1, and you are editing %2. Paste it in the lobby to add it to %1.</source>
        <translation>Es un nivel de %1 y estás editando %2. Pégalo en el inicio para añadirlo a %1.</translation>
    </message>
    <message>
        <source>Left out: the text from line %1, &quot;%2&quot;.</source>
        <translation>Se omite el texto desde la línea %1, «%2».</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n blank line(s).</source>
        <translation>
            <numerusform>Se omite %n línea en blanco.</numerusform>
            <numerusform>Se omiten %n líneas en blanco.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first character that does not fit in a drawing is &quot;%1&quot;, in line %2.</source>
        <translation>El primer carácter que no encaja en un dibujo es «%1», en la línea %2.</translation>
    </message>
    <message>
        <source>A start would face a wall, so it is turned to where there is room.</source>
        <translation>Una salida miraría a un muro, así que se gira hacia donde hay sitio.</translation>
    </message>
    <message>
        <source>Left out: the space after each cell.</source>
        <translation>Se omite el espacio tras cada casilla.</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) cannot be played, and stayed out.</source>
        <translation>
            <numerusform>%n nivel no se puede jugar y se ha omitido.</numerusform>
            <numerusform>%n niveles no se pueden jugar y se han omitido.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n level(s) to your presets.</source>
        <translation>
            <numerusform>Se ha añadido %n nivel a tus variantes.</numerusform>
            <numerusform>Se han añadido %n niveles a tus variantes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You had %n level(s) already.</source>
        <translation>
            <numerusform>Ya tenías %n nivel.</numerusform>
            <numerusform>Ya tenías %n niveles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Logic</name>
    <message>
        <source>There is no layer &quot;%1&quot;. %2</source>
        <translation>No existe la capa «%1». %2</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is already in use.</source>
        <translation>El nombre «%1» ya está en uso.</translation>
    </message>
    <message>
        <source>A symbol is a plain letter, a digit or a punctuation mark other than a dot.</source>
        <translation>Un símbolo es una letra sin tilde, una cifra o un signo que no sea el punto.</translation>
    </message>
    <message>
        <source>The symbol &quot;%1&quot; already stands for &quot;%2&quot;.</source>
        <translation>El símbolo «%1» ya representa «%2».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; means nothing in this game.</source>
        <translation>«%1» no significa nada en este juego.</translation>
    </message>
    <message>
        <source>Row %1, column %2: no kind has the symbol &quot;%3&quot;.</source>
        <translation>Fila %1, columna %2: ningún tipo tiene el símbolo «%3».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the game&apos;s own counter, which cannot be hidden or shared.</source>
        <translation>«%1» es un contador del juego y no se puede ocultar ni compartir.</translation>
    </message>
    <message>
        <source>The level starts with %1 things, but only the first %2 appear.</source>
        <translation>El nivel empieza con %1 objetos, pero solo aparecen los primeros %2.</translation>
    </message>
    <message>
        <source>There is no kind &quot;%1&quot;. %2</source>
        <translation>No existe el tipo «%1». %2</translation>
    </message>
    <message>
        <source>A level can have only %1 counters of its own.</source>
        <translation>Un nivel solo puede tener %1 contadores propios.</translation>
    </message>
    <message>
        <source>One of our pictures, or rows of pixels. Left out, it suits the touch.</source>
        <translation>Una de nuestras imágenes, o filas de píxeles. Si se omite, se ajusta al contacto.</translation>
    </message>
    <message>
        <source>There is no thing of that kind.</source>
        <translation>No hay ningún objeto de ese tipo.</translation>
    </message>
    <message>
        <source>There is a thing of that kind.</source>
        <translation>Hay un objeto de ese tipo.</translation>
    </message>
    <message>
        <source>The player is on a thing of that kind.</source>
        <translation>El jugador está sobre un objeto de ese tipo.</translation>
    </message>
    <message>
        <source>There are things of that kind, and each is covered.</source>
        <translation>Hay objetos de ese tipo y todos están cubiertos.</translation>
    </message>
    <message>
        <source>The kind that covers them.</source>
        <translation>El tipo que los cubre.</translation>
    </message>
    <message>
        <source>That counter is within the bounds.</source>
        <translation>Ese contador está dentro de los límites.</translation>
    </message>
    <message>
        <source>It has reached this number.</source>
        <translation>Ha alcanzado este número.</translation>
    </message>
    <message>
        <source>It has not reached this number.</source>
        <translation>No ha alcanzado este número.</translation>
    </message>
    <message>
        <source>Once, this long after the start.</source>
        <translation>Una vez, este tiempo después del inicio.</translation>
    </message>
    <message>
        <source>Each time that this long has passed.</source>
        <translation>Cada vez que pasa este tiempo.</translation>
    </message>
    <message>
        <source>A player comes onto, collects or pushes a thing of that kind.</source>
        <translation>Un jugador pisa, recoge o empuja un objeto de ese tipo.</translation>
    </message>
    <message>
        <source>A thing of that kind takes its last hit.</source>
        <translation>Un objeto de ese tipo recibe su último impacto.</translation>
    </message>
    <message>
        <source>That counter rises.</source>
        <translation>Ese contador sube.</translation>
    </message>
    <message>
        <source>It fires at each multiple of this number.</source>
        <translation>Se activa en cada múltiplo de este número.</translation>
    </message>
    <message>
        <source>The new value.</source>
        <translation>El nuevo valor.</translation>
    </message>
    <message>
        <source>Changes one of the game&apos;s rules.</source>
        <translation>Cambia una regla del juego.</translation>
    </message>
    <message>
        <source>How long the change lasts. With 0, it stays.</source>
        <translation>Cuánto dura el cambio. Con 0, permanece.</translation>
    </message>
    <message>
        <source>Only this many, chosen at random.</source>
        <translation>Solo estos, elegidos al azar.</translation>
    </message>
    <message>
        <source>Only the one of the trigger.</source>
        <translation>Solo el del disparador.</translation>
    </message>
    <message>
        <source>Where the trigger happened, a free cell at random, or on a thing of that kind. Left out, it is at random.</source>
        <translation>Donde ocurrió el disparador, en una casilla libre al azar o sobre un objeto de ese tipo. Si se omite, al azar.</translation>
    </message>
    <message>
        <source>Ends the game for that player.</source>
        <translation>Termina la partida para ese jugador.</translation>
    </message>
    <message>
        <source>Adds to that counter.</source>
        <translation>Suma a ese contador.</translation>
    </message>
    <message>
        <source>How much to add. It may be negative.</source>
        <translation>Cuánto se suma. Puede ser negativo.</translation>
    </message>
    <message>
        <source>Adds the things of that layer.</source>
        <translation>Añade los objetos de esa capa.</translation>
    </message>
    <message>
        <source>Removes the things of that kind.</source>
        <translation>Quita los objetos de ese tipo.</translation>
    </message>
    <message>
        <source>Changes the things of that kind.</source>
        <translation>Transforma los objetos de ese tipo.</translation>
    </message>
    <message>
        <source>The kind that they become.</source>
        <translation>El tipo en que se convierten.</translation>
    </message>
    <message>
        <source>Makes a thing of that kind.</source>
        <translation>Crea un objeto de ese tipo.</translation>
    </message>
    <message>
        <source>How many to make.</source>
        <translation>Cuántos se crean.</translation>
    </message>
    <message>
        <source>Clears the things, puts the players back at their starts, and places that layer.</source>
        <translation>Quita los objetos, devuelve a los jugadores a su salida y coloca esa capa.</translation>
    </message>
    <message>
        <source>Shows a line of text.</source>
        <translation>Muestra una línea de texto.</translation>
    </message>
    <message>
        <source>Things and logic</source>
        <translation>Objetos y lógica</translation>
    </message>
    <message>
        <source>The character that stands for it in a layer. Without one, it can only be spawned.</source>
        <translation>El carácter que lo representa en una capa. Sin él, solo se puede crear.</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Tipos</translation>
    </message>
    <message>
        <source>The things that this level has, such as a key, a door or a boss.</source>
        <translation>Los objetos de este nivel, como una llave, una puerta o un jefe.</translation>
    </message>
    <message>
        <source>Kind %1</source>
        <translation>Tipo %1</translation>
    </message>
    <message>
        <source>What sentences call it.</source>
        <translation>Su nombre en las frases.</translation>
    </message>
    <message>
        <source>Left out, it suits the look.</source>
        <translation>Si se omite, se ajusta a la imagen.</translation>
    </message>
    <message>
        <source>How many cells it has on a side.</source>
        <translation>Cuántas casillas mide de lado.</translation>
    </message>
    <message>
        <source>What happens when a player comes onto it.</source>
        <translation>Qué ocurre cuando un jugador lo toca.</translation>
    </message>
    <message>
        <source>How many shots or line clears destroy it. With 0, none do.</source>
        <translation>Cuántos disparos o líneas lo destruyen. Con 0, es indestructible.</translation>
    </message>
    <message>
        <source>What it scores when it is collected or destroyed.</source>
        <translation>Lo que puntúa al recogerlo o destruirlo.</translation>
    </message>
    <message>
        <source>How it moves.</source>
        <translation>Cómo se mueve.</translation>
    </message>
    <message>
        <source>The kind whose cells are its track.</source>
        <translation>El tipo cuyas casillas son su vía.</translation>
    </message>
    <message>
        <source>The way that it sets off.</source>
        <translation>La dirección en que parte.</translation>
    </message>
    <message>
        <source>How many cells it moves in a second.</source>
        <translation>Cuántas casillas avanza por segundo.</translation>
    </message>
    <message>
        <source>How it attracts ships and shots from 200 pixels away, in pixels a second squared. Negative repels.</source>
        <translation>Cómo atrae naves y disparos a 200 píxeles, en píxeles por segundo al cuadrado. Un valor negativo repele.</translation>
    </message>
    <message>
        <source>The time between its shots at the nearest player. With 0, it never fires.</source>
        <translation>El tiempo entre sus disparos al jugador más cercano. Con 0, nunca dispara.</translation>
    </message>
    <message>
        <source>The kind that appears where it was collected or destroyed.</source>
        <translation>El tipo que aparece donde se recogió o destruyó.</translation>
    </message>
    <message>
        <source>It disappears after this long. With 0, it stays.</source>
        <translation>Desaparece tras este tiempo. Con 0, permanece.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Drawings that say where things are.</source>
        <translation>Dibujos que indican dónde están los objetos.</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Capa %1</translation>
    </message>
    <message>
        <source>A kind&apos;s symbol for each thing, and a dot for an empty cell.</source>
        <translation>El símbolo de un tipo por cada objeto y un punto por cada casilla vacía.</translation>
    </message>
    <message>
        <source>It is not there at the start, but waits to be placed.</source>
        <translation>No está al principio, sino que espera a ser colocada.</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Contadores</translation>
    </message>
    <message>
        <source>A counter needs an entry here only to be hidden or shared.</source>
        <translation>Un contador solo necesita figurar aquí para ocultarlo o compartirlo.</translation>
    </message>
    <message>
        <source>Counter %1</source>
        <translation>Contador %1</translation>
    </message>
    <message>
        <source>The players do not see it.</source>
        <translation>Los jugadores no lo ven.</translation>
    </message>
    <message>
        <source>Players on the same side have one between them.</source>
        <translation>Los jugadores del mismo bando comparten uno.</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Lógica</translation>
    </message>
    <message>
        <source>Sentences that say: when this happens, and if that holds, do these things.</source>
        <translation>Frases que dicen: cuando pase esto, y si se cumple aquello, haz estas cosas.</translation>
    </message>
    <message>
        <source>Sentence %1</source>
        <translation>Frase %1</translation>
    </message>
    <message>
        <source>The trigger. A condition fires each time that it becomes true.</source>
        <translation>El disparador. Una condición se activa cada vez que pasa a cumplirse.</translation>
    </message>
    <message>
        <source>The conditions that must all hold.</source>
        <translation>Las condiciones que deben cumplirse todas.</translation>
    </message>
    <message>
        <source>The actions, in order.</source>
        <translation>Las acciones, en orden.</translation>
    </message>
    <message>
        <source>It happens only once for each player.</source>
        <translation>Ocurre solo una vez por jugador.</translation>
    </message>
    <message>
        <source>It is switched off.</source>
        <translation>Está desactivada.</translation>
    </message>
    <message>
        <source>&quot;counter&quot; needs &quot;atLeast&quot; or &quot;below&quot;.</source>
        <translation>«counter» necesita «atLeast» o «below».</translation>
    </message>
    <message>
        <source>No sentence adds to the counter &quot;%1&quot;, so it stays at 0.</source>
        <translation>Ninguna frase suma al contador «%1», así que se queda en 0.</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>Desactivada</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Contador</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>wave</source>
        <translation>oleada</translation>
    </message>
    <message>
        <source>lives</source>
        <translation>vidas</translation>
    </message>
    <message>
        <source>shots</source>
        <translation>disparos</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>roca</translation>
    </message>
    <message>
        <source>saucer</source>
        <translation>ovni</translation>
    </message>
    <message>
        <source>length</source>
        <translation>longitud</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>movimientos</translation>
    </message>
    <message>
        <source>invader</source>
        <translation>invasor</translation>
    </message>
    <message>
        <source>shield</source>
        <translation>escudo</translation>
    </message>
    <message>
        <source>fruit</source>
        <translation>fruta</translation>
    </message>
    <message>
        <source>fruit eaten</source>
        <translation>frutas comidas</translation>
    </message>
    <message>
        <source>block</source>
        <translation>bloque</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>líneas</translation>
    </message>
    <message>
        <source>pieces</source>
        <translation>piezas</translation>
    </message>
    <message>
        <source>spins</source>
        <translation>spins</translation>
    </message>
    <message>
        <source>tetrises</source>
        <translation>tetris</translation>
    </message>
    <message>
        <source>perfect clears</source>
        <translation>limpiezas totales</translation>
    </message>
    <message>
        <source>garbage rows</source>
        <translation>filas de basura</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>muro</translation>
    </message>
    <message>
        <source>A thing on a track needs a kind whose cells are that track.</source>
        <translation>Un objeto sobre una vía necesita un tipo cuyas casillas sean esa vía.</translation>
    </message>
    <message>
        <source>A level can have no more than these %1 kinds.</source>
        <translation>Un nivel no puede tener más que estos %1 tipos.</translation>
    </message>
    <message>
        <source>A level can have no more than these %1 layers.</source>
        <translation>Un nivel no puede tener más que estas %1 capas.</translation>
    </message>
    <message>
        <source>A level can have no more than these %1 sentences.</source>
        <translation>Un nivel no puede tener más que estas %1 frases.</translation>
    </message>
    <message>
        <source>A level can have no more than these %1 counters.</source>
        <translation>Un nivel no puede tener más que estos %1 contadores.</translation>
    </message>
    <message>
        <source>None is left</source>
        <translation>No queda ninguno</translation>
    </message>
    <message>
        <source>One is there</source>
        <translation>Hay alguno</translation>
    </message>
    <message>
        <source>Standing on</source>
        <translation>Está sobre</translation>
    </message>
    <message>
        <source>All are covered</source>
        <translation>Todos cubiertos</translation>
    </message>
    <message>
        <source>Covered by</source>
        <translation>Cubiertos por</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Al menos</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Menos de</translation>
    </message>
    <message>
        <source>After a time</source>
        <translation>Tras un tiempo</translation>
    </message>
    <message>
        <source>Again and again</source>
        <translation>Una y otra vez</translation>
    </message>
    <message>
        <source>Touched</source>
        <translation>Tocado</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Destruido</translation>
    </message>
    <message>
        <source>Counter rises</source>
        <translation>Sube un contador</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Change a rule</source>
        <translation>Cambiar una regla</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cuántos</translation>
    </message>
    <message>
        <source>here</source>
        <translation>aquí</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>on a free cell</source>
        <translation>en una casilla libre</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Terminar la partida</translation>
    </message>
    <message>
        <source>win</source>
        <translation>ganar</translation>
    </message>
    <message>
        <source>lose</source>
        <translation>perder</translation>
    </message>
    <message>
        <source>Add to a counter</source>
        <translation>Sumar a un contador</translation>
    </message>
    <message>
        <source>How much</source>
        <translation>Cuánto</translation>
    </message>
    <message>
        <source>Place a layer</source>
        <translation>Colocar una capa</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformar</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Se convierte en</translation>
    </message>
    <message>
        <source>Make appear</source>
        <translation>Hacer aparecer</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>Siguiente fase</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Decir</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>Comes later</source>
        <translation>Llega después</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculto</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Compartido</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuando</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Si</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Entonces</translation>
    </message>
    <message>
        <source>Only once</source>
        <translation>Solo una vez</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Tinta</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Wall colour</source>
        <translation>Color del muro</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Cian</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>When touched</source>
        <translation>Al tocarlo</translation>
    </message>
    <message>
        <source>Is passed over</source>
        <translation>Se atraviesa</translation>
    </message>
    <message>
        <source>Is collected</source>
        <translation>Se recoge</translation>
    </message>
    <message>
        <source>Is solid</source>
        <translation>Es sólido</translation>
    </message>
    <message>
        <source>Is deadly</source>
        <translation>Es mortal</translation>
    </message>
    <message>
        <source>Is pushed</source>
        <translation>Se empuja</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Stands still</source>
        <translation>Está quieto</translation>
    </message>
    <message>
        <source>Goes straight on</source>
        <translation>Va recto</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Rebota</translation>
    </message>
    <message>
        <source>Follows a track</source>
        <translation>Sigue una vía</translation>
    </message>
    <message>
        <source>Chases a player</source>
        <translation>Persigue a un jugador</translation>
    </message>
    <message>
        <source>Marches with the rack</source>
        <translation>Va con la formación</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Up and right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Down and right</source>
        <translation>Abajo a la derecha</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Down and left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Up and left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message numerus="yes">
        <source>cell(s)</source>
        <translation>
            <numerusform>casilla</numerusform>
            <numerusform>casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Hits to destroy</source>
        <translation>Impactos que aguanta</translation>
    </message>
    <message>
        <source>Unbreakable</source>
        <translation>Irrompible</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Vía</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>cells/s</source>
        <translation>casillas/s</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Atracción</translation>
    </message>
    <message>
        <source>Fires every</source>
        <translation>Dispara cada</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Leaves behind</source>
        <translation>Deja</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dura</translation>
    </message>
    <message>
        <source>For ever</source>
        <translation>Para siempre</translation>
    </message>
    <message>
        <source>The editor notes here which ready-made part brought this kind.</source>
        <translation>El editor anota aquí de qué elemento viene este tipo.</translation>
    </message>
    <message>
        <source>With this the level can come to %1 things, but only the first %2 appear.</source>
        <translation>Con esto el nivel puede llegar a %1 objetos, pero solo aparecen los primeros %2.</translation>
    </message>
    <message>
        <source>This keeps making things. Once there are %1, no more appear.</source>
        <translation>Esto crea objetos sin parar. Cuando haya %1, no aparecerán más.</translation>
    </message>
    <message>
        <source>Sentences can fire %1 times at once here, but only the first %2 count.</source>
        <translation>Aquí las frases pueden activarse %1 veces a la vez, pero solo cuentan las primeras %2.</translation>
    </message>
    <message>
        <source>This can change %1 cells at once, but only the first %2 do.</source>
        <translation>Esto puede cambiar %1 casillas a la vez, pero solo cambian las primeras %2.</translation>
    </message>
    <message>
        <source>The layers fill %1 cells at the start, but only the first %2 appear.</source>
        <translation>Las capas llenan %1 casillas al empezar, pero solo aparecen las primeras %2.</translation>
    </message>
    <message>
        <source>The level takes about %1 kB, and cannot be saved beyond %2 kB. Use fewer or smaller layers.</source>
        <translation>El nivel ocupa unos %1 kB y no se puede guardar con más de %2 kB. Usa menos capas o capas más pequeñas.</translation>
    </message>
    <message>
        <source>Its conditions contradict each other.</source>
        <translation>Sus condiciones se contradicen.</translation>
    </message>
    <message>
        <source>No player can get onto &quot;%1&quot;.</source>
        <translation>Ningún jugador puede pisar «%1».</translation>
    </message>
    <message>
        <source>Nothing can destroy &quot;%1&quot;.</source>
        <translation>Nada puede destruir «%1».</translation>
    </message>
    <message>
        <source>Nothing ever takes &quot;%1&quot; away.</source>
        <translation>Nada quita nunca «%1».</translation>
    </message>
    <message>
        <source>In this game no thing lies under another.</source>
        <translation>En este juego ningún objeto queda debajo de otro.</translation>
    </message>
    <message>
        <source>The counter &quot;%1&quot; never falls below %2.</source>
        <translation>El contador «%1» nunca baja de %2.</translation>
    </message>
    <message>
        <source>There is never any &quot;%1&quot;. Paint one, or let a sentence make one appear.</source>
        <translation>Nunca hay «%1». Pinta ese objeto o haz que una frase lo cree.</translation>
    </message>
    <message>
        <source>The time limit ends the game before then.</source>
        <translation>El límite de tiempo termina antes la partida.</translation>
    </message>
    <message>
        <source>Nothing raises the counter &quot;%1&quot;.</source>
        <translation>Nada hace subir el contador «%1».</translation>
    </message>
    <message>
        <source>The counter &quot;%1&quot; can reach only %2.</source>
        <translation>El contador «%1» solo puede llegar a %2.</translation>
    </message>
    <message>
        <source>This happens at no place, so &quot;here&quot; is just where the first player is.</source>
        <translation>Esto no pasa en ningún lugar, así que «aquí» es donde esté el primer jugador.</translation>
    </message>
    <message>
        <source>A sentence can have no more than these %1 conditions.</source>
        <translation>Una frase no puede tener más que estas %1 condiciones.</translation>
    </message>
    <message>
        <source>A sentence can have no more than these %1 actions.</source>
        <translation>Una frase no puede tener más que estas %1 acciones.</translation>
    </message>
    <message>
        <source>Only the game can change its counter &quot;%1&quot;.</source>
        <translation>Solo el juego puede cambiar su contador «%1».</translation>
    </message>
    <message>
        <source>score</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>segundos</translation>
    </message>
    <message>
        <source>deaths</source>
        <translation>muertes</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; comes later, but nothing places it.</source>
        <translation>La capa «%1» llega después, pero nada la coloca.</translation>
    </message>
    <message>
        <source>This can never happen. %1</source>
        <translation>Esto no puede pasar nunca. %1</translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message>
        <source>Any win</source>
        <translation>Cualquier victoria</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1 perd.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>No medal</source>
        <translation>Sin medalla</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>Medalla de bronce</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>Medalla de plata</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation>Medalla de oro</translation>
    </message>
    <message>
        <source>Author&apos;s medal</source>
        <translation>Medalla del autor</translation>
    </message>
    <message>
        <source>%1, %2 lost</source>
        <translation>%1, %2 perd.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n ronda</numerusform>
            <numerusform>%n rondas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n movimiento</numerusform>
            <numerusform>%n movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Computer&apos;s medal</source>
        <translation>Medalla de la CPU</translation>
    </message>
    <message>
        <source>%1, with hints</source>
        <translation>%1, con pistas</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Row %1 of &quot;%2&quot; loses it.</source>
        <translation>Se quita de la fila %1 de «%2».</translation>
    </message>
    <message numerus="yes">
        <source>The layer &quot;%1&quot; loses %n thing(s).</source>
        <translation>
            <numerusform>La capa «%1» pierde %n objeto.</numerusform>
            <numerusform>La capa «%1» pierde %n objetos.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; no longer uses it.</source>
        <translation>«%1» deja de usarlo.</translation>
    </message>
    <message>
        <source>This sentence is deleted: %1</source>
        <translation>Se elimina esta frase: %1</translation>
    </message>
    <message>
        <source>It is taken out of this sentence: %1</source>
        <translation>Se quita de esta frase: %1</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;?</source>
        <translation>¿Eliminar «%1»?</translation>
    </message>
    <message numerus="yes">
        <source>It is used in %n more place(s).</source>
        <translation>
            <numerusform>Se usa en %n sitio más.</numerusform>
            <numerusform>Se usa en %n sitios más.</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs a name.</source>
        <translation>Necesita un nombre.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Un nombre puede tener como mucho %1 caracteres.</translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message>
        <source>&quot;%1&quot; cannot be won. Give it a goal first.</source>
        <translation>«%1» no se puede ganar. Dale antes un objetivo.</translation>
    </message>
    <message>
        <source>Export the pack</source>
        <translation>Exportar el paquete</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Racha: %n día</numerusform>
            <numerusform>Racha: %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diario</translation>
    </message>
    <message>
        <source>The proof was played under other rules.</source>
        <translation>La prueba se jugó con otras reglas.</translation>
    </message>
    <message>
        <source>The proof was played against other opponents.</source>
        <translation>La prueba se jugó contra otros rivales.</translation>
    </message>
    <message>
        <source>A game that is not ranked is no proof.</source>
        <translation>Una partida que no puntúa no es una prueba.</translation>
    </message>
    <message>
        <source>The replay is not a win for player 1.</source>
        <translation>La repetición no es una victoria del jugador 1.</translation>
    </message>
    <message>
        <source>The replay is not a win.</source>
        <translation>La repetición no es una victoria.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Level %1, &quot;%2&quot;</source>
        <translation>Nivel %1, «%2»</translation>
    </message>
    <message>
        <source>The file has no such list.</source>
        <translation>El archivo no tiene esa lista.</translation>
    </message>
    <message>
        <source>It has no preset.</source>
        <translation>No tiene variante.</translation>
    </message>
    <message>
        <source>A pack can hold at most %1 levels.</source>
        <translation>Un paquete admite como mucho %1 niveles.</translation>
    </message>
    <message>
        <source>The file is too much work: checking it takes over %1 seconds.</source>
        <translation>El archivo exige demasiado: comprobarlo lleva más de %1 segundos.</translation>
    </message>
    <message>
        <source>The pack has no title.</source>
        <translation>El paquete no tiene título.</translation>
    </message>
    <message>
        <source>The pack has no levels.</source>
        <translation>El paquete no tiene niveles.</translation>
    </message>
    <message>
        <source>It has no proof.</source>
        <translation>No tiene prueba.</translation>
    </message>
    <message>
        <source>The results do not say whose they are.</source>
        <translation>Los resultados no dicen de quién son.</translation>
    </message>
    <message>
        <source>The results hold no run.</source>
        <translation>Los resultados no contienen ninguna partida.</translation>
    </message>
    <message>
        <source>A computer player made this run.</source>
        <translation>Esta partida la jugó la CPU.</translation>
    </message>
    <message>
        <source>The author</source>
        <translation>El autor</translation>
    </message>
    <message>
        <source>There is no pack or file &quot;%1&quot;. %2</source>
        <translation>No hay ningún paquete ni archivo «%1». %2</translation>
    </message>
    <message>
        <source>%1 has not won a level of this pack at this computer yet. The leaderboard can rename an entry.</source>
        <translation>%1 aún no ha ganado ningún nivel de este paquete en este equipo. En la clasificación se puede renombrar una entrada.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>A win against an outside program is no proof, since others cannot play against it.</source>
        <translation>Una victoria contra un programa externo no es una prueba, porque los demás no pueden jugar contra él.</translation>
    </message>
    <message>
        <source>Expected a date in seconds since 1970.</source>
        <translation>Se esperaba una fecha en segundos desde 1970.</translation>
    </message>
    <message>
        <source>The pack &quot;%1&quot;</source>
        <translation>El paquete «%1»</translation>
    </message>
    <message>
        <source>The results of %1</source>
        <translation>Los resultados de %1</translation>
    </message>
    <message>
        <source>Not opened: %1. %2</source>
        <translation>Sin abrir: %1. %2</translation>
    </message>
    <message>
        <source>The results of %1 are kept, but the pack &quot;%2&quot; is not installed. Open it to see the standings.</source>
        <translation>Los resultados de %1 se han guardado, pero el paquete «%2» no está instalado. Ábrelo para ver la tabla.</translation>
    </message>
    <message>
        <source>Runs of %1 that fit no level of your edition of &quot;%2&quot;: %3 of %4. They are kept, and count in an edition that has their levels.</source>
        <translation>Partidas de %1 que no corresponden a ningún nivel de tu edición de «%2»: %3 de %4. Se guardan y contarán en una edición que tenga sus niveles.</translation>
    </message>
    <message>
        <source>A code</source>
        <translation>Un código</translation>
    </message>
    <message>
        <source>There are %1 packs called &quot;%2&quot;. Name one by its file: %3</source>
        <translation>Hay %1 paquetes llamados «%2». Indica uno por su archivo: %3</translation>
    </message>
    <message>
        <source>A win with hints is no proof.</source>
        <translation>Una victoria con pistas no es una prueba.</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>La CPU</translation>
    </message>
    <message>
        <source>Puzzles %1: %2</source>
        <translation>Puzles %1: %2</translation>
    </message>
    <message>
        <source>World %1: %2</source>
        <translation>Mundo %1: %2</translation>
    </message>
</context>
<context>
    <name>PadButton</name>
    <message>
        <source>Cross left</source>
        <translation>Cruceta a la izquierda</translation>
    </message>
    <message>
        <source>Cross right</source>
        <translation>Cruceta a la derecha</translation>
    </message>
    <message>
        <source>Cross up</source>
        <translation>Cruceta arriba</translation>
    </message>
    <message>
        <source>Cross down</source>
        <translation>Cruceta abajo</translation>
    </message>
    <message>
        <source>Left shoulder button</source>
        <translation>Botón superior izquierdo</translation>
    </message>
    <message>
        <source>Right shoulder button</source>
        <translation>Botón superior derecho</translation>
    </message>
    <message>
        <source>Click of the left stick</source>
        <translation>Clic del stick izquierdo</translation>
    </message>
    <message>
        <source>Click of the right stick</source>
        <translation>Clic del stick derecho</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <translation>Gatillo izquierdo</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <translation>Gatillo derecho</translation>
    </message>
    <message>
        <source>Left stick left</source>
        <translation>Stick izquierdo a la izquierda</translation>
    </message>
    <message>
        <source>Left stick right</source>
        <translation>Stick izquierdo a la derecha</translation>
    </message>
    <message>
        <source>Left stick up</source>
        <translation>Stick izquierdo arriba</translation>
    </message>
    <message>
        <source>Left stick down</source>
        <translation>Stick izquierdo abajo</translation>
    </message>
    <message>
        <source>Right stick left</source>
        <translation>Stick derecho a la izquierda</translation>
    </message>
    <message>
        <source>Right stick right</source>
        <translation>Stick derecho a la derecha</translation>
    </message>
    <message>
        <source>Right stick up</source>
        <translation>Stick derecho arriba</translation>
    </message>
    <message>
        <source>Right stick down</source>
        <translation>Stick derecho abajo</translation>
    </message>
</context>
<context>
    <name>Parts</name>
    <message>
        <source>There is no room for this part. %1</source>
        <translation>No hay sitio para este elemento. %1</translation>
    </message>
    <message>
        <source>A level can have at most %1 kinds of thing.</source>
        <translation>Un nivel puede tener como mucho %1 tipos de objeto.</translation>
    </message>
    <message>
        <source>A level can have at most %1 layers.</source>
        <translation>Un nivel puede tener como mucho %1 capas.</translation>
    </message>
    <message>
        <source>A level can have at most %1 sentences.</source>
        <translation>Un nivel puede tener como mucho %1 frases.</translation>
    </message>
    <message>
        <source>A sentence can have at most %1 conditions, and as many actions.</source>
        <translation>Una frase puede tener como mucho %1 condiciones y otras tantas acciones.</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>Key</source>
        <translation>Llave</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Puerta</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Reja</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Gema</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Cristal</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Diana</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bandera</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Interruptor</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>Placa</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Corona</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Piedra</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mina</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Pinchos</translation>
    </message>
    <message>
        <source>Flames</source>
        <translation>Llamas</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Calavera</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Torreta</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Guardia</translation>
    </message>
    <message>
        <source>Phantom</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Diver</source>
        <translation>Halcón</translation>
    </message>
    <message>
        <source>Drone</source>
        <translation>Dron</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Jefe</translation>
    </message>
    <message>
        <source>Gravity well</source>
        <translation>Pozo de gravedad</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>Rayo</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>Spread shot</source>
        <translation>Tiro en abanico</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Potion</source>
        <translation>Poción</translation>
    </message>
    <message>
        <source>Hostage</source>
        <translation>Rehén</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Armadura</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Casual</source>
        <translation>Aficionado</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatorio</translation>
    </message>
    <message>
        <source>Cautious</source>
        <translation>Prudente</translation>
    </message>
    <message>
        <source>Smart</source>
        <translation>Astuto</translation>
    </message>
    <message>
        <source>Own bot</source>
        <translation>Bot propio</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Hábil</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solucionador</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Aprendiz</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Constante</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>Aplicado</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>Veterano</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Campeón</translation>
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
        <translation>Clásico</translation>
    </message>
    <message>
        <source>A wide open board that wraps at the edges.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Un tablero despejado cuyos bordes se atraviesan.</translation>
    </message>
    <message>
        <source>Arcade 1979</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Arcade 1979</translation>
    </message>
    <message>
        <source>Three ships, short-lived missiles, and hyperspace as often as you dare.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Tres naves, misiles de corto alcance y tanto hiperespacio como te atrevas a usar.</translation>
    </message>
    <message>
        <source>Attract screen</source>
        <extracomment>The name of a preset for asteroids.
----------
The name of a preset for invaders.</extracomment>
        <translation>Demostración</translation>
    </message>
    <message>
        <source>Nobody plays: rocks drift, and a saucer comes by.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Nadie juega: las rocas van a la deriva y pasa un ovni.</translation>
    </message>
    <message>
        <source>Four ships against ever larger waves.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Cuatro naves contra oleadas cada vez mayores.</translation>
    </message>
    <message>
        <source>Jeffries</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Jeffries</translation>
    </message>
    <message>
        <source>Ron Jeffries&apos; figures: a slow ship, slow missiles and no drag.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Los valores de Ron Jeffries: nave lenta, misiles lentos y sin fricción.</translation>
    </message>
    <message>
        <source>Saucer practice</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Tiro al ovni</translation>
    </message>
    <message>
        <source>No rocks, only saucers.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Sin rocas, solo ovnis.</translation>
    </message>
    <message>
        <source>Swarm</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Enjambre</translation>
    </message>
    <message>
        <source>Hundreds of slow rocks, and missiles to match.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Cientos de rocas lentas, y misiles para todas.</translation>
    </message>
    <message>
        <source>Two players</source>
        <extracomment>The name of a preset for asteroids.
----------
The name of a preset for invaders.</extracomment>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>Take turns on one field. The higher score wins.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Por turnos en un mismo campo. Gana quien sume más puntos.</translation>
    </message>
    <message>
        <source>An open arena, trails that stay, and first to three rounds.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Arena despejada y estelas que permanecen. Gana quien se lleve tres rondas.</translation>
    </message>
    <message>
        <source>Four rooms</source>
        <extracomment>The name of a preset for blockade.
----------
The name of a preset for snake.</extracomment>
        <translation>Cuatro salas</translation>
    </message>
    <message>
        <source>Four rooms round a crossing. Take two of them and lock a third.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Cuatro salas en torno a un cruce. Toma dos y cierra una tercera.</translation>
    </message>
    <message>
        <source>Pillars</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Pilares</translation>
    </message>
    <message>
        <source>Every gap between two pillars is a door that you can shut.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Cada hueco entre dos pilares es una puerta que puedes cerrar.</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Molinete</translation>
    </message>
    <message>
        <source>Four hooked walls make pockets that are easy to enter and hard to leave.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Cuatro muros en gancho forman rincones donde es fácil entrar y difícil salir.</translation>
    </message>
    <message>
        <source>Slow duel</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Duelo lento</translation>
    </message>
    <message>
        <source>A tiny board at a walking pace, where every cell counts.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Un tablero diminuto a paso lento, donde cada casilla cuenta.</translation>
    </message>
    <message>
        <source>Speedway</source>
        <extracomment>The name of a preset for blockade.
----------
The name of a preset for snake.</extracomment>
        <translation>Circuito</translation>
    </message>
    <message>
        <source>Long lanes at high speed, with few places to change them.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Carriles largos a gran velocidad, con pocos sitios para cambiar.</translation>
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
        <translation>Una arena pequeña y rápida. Las rondas duran segundos, así que hay que ganar cinco.</translation>
    </message>
    <message>
        <source>Tail chase</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Persecución</translation>
    </message>
    <message>
        <source>The snakes grow slowly and their tails follow, so no wall lasts.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Las serpientes crecen despacio y sus colas las siguen, así que ningún muro dura.</translation>
    </message>
    <message>
        <source>Arrowhead</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Punta de flecha</translation>
    </message>
    <message>
        <source>Few invaders, so they are fast from the first step.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Pocos invasores, así que son rápidos desde el primer paso.</translation>
    </message>
    <message>
        <source>Nobody plays: a robot works the cannon.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Nadie juega: un robot maneja el cañón.</translation>
    </message>
    <message>
        <source>The figures of 1978.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Los valores de 1978.</translation>
    </message>
    <message>
        <source>Last stand</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Último bastión</translation>
    </message>
    <message>
        <source>One life, and seven shields that are never repaired.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Una vida y siete escudos que nunca se reparan.</translation>
    </message>
    <message>
        <source>No cover</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Al descubierto</translation>
    </message>
    <message>
        <source>No shields and heavy fire: keep moving.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Sin escudos y bajo fuego intenso: no te detengas.</translation>
    </message>
    <message>
        <source>Rapid fire</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Fuego rápido</translation>
    </message>
    <message>
        <source>A quick cannon and three shots aloft, against six fast rows.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Un cañón ágil y tres disparos a la vez contra seis filas veloces.</translation>
    </message>
    <message>
        <source>Take turns, each against your own invaders.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Por turnos, cada cual contra sus propios invasores.</translation>
    </message>
    <message>
        <source>Four rooms around a hall, with doors that lead out at one edge and in at the other.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Cuatro salas en torno a un vestíbulo, con puertas que llevan de un borde al opuesto.</translation>
    </message>
    <message>
        <source>Glutton</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Glotón</translation>
    </message>
    <message>
        <source>Every fruit adds forty cells, so your own body soon becomes the maze.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Cada fruta añade cuarenta casillas, así que tu cuerpo pronto será el laberinto.</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Find your way through three rings of walls to twenty fruit.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Ábrete camino por tres anillos de muros hasta comer veinte frutas.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Huerto</translation>
    </message>
    <message>
        <source>Fruit lies everywhere between the trees. Gather a hundred to win.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Hay fruta por todas partes entre los árboles. Recoge cien para ganar.</translation>
    </message>
    <message>
        <source>Pocket</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>De bolsillo</translation>
    </message>
    <message>
        <source>A small, slow board with solid edges. Can you fill it?</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Un tablero pequeño y lento con bordes sólidos. ¿Podrás llenarlo?</translation>
    </message>
    <message>
        <source>An oval track where every fruit makes you faster.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Una pista ovalada donde cada fruta te acelera.</translation>
    </message>
    <message>
        <source>The plain game: 100 points a line, until a piece rests in the top row.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>El juego básico: 100 puntos por línea, hasta que una pieza quede en la fila superior.</translation>
    </message>
    <message>
        <source>Dig</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Excavación</translation>
    </message>
    <message>
        <source>Dig through ten rows of garbage against the clock.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Excava diez filas de basura contra el reloj.</translation>
    </message>
    <message>
        <source>Marathon</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Maratón</translation>
    </message>
    <message>
        <source>Clear 150 lines as the pieces fall faster and faster.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Completa 150 líneas mientras las piezas caen cada vez más rápido.</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Limpieza total</translation>
    </message>
    <message>
        <source>A puzzle: empty the well with five pieces.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Un reto: vacía el pozo con cinco piezas.</translation>
    </message>
    <message>
        <source>Retro</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Retro</translation>
    </message>
    <message>
        <source>NES speeds and scoring, with no kicks, hold or lock delay.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Velocidades y puntuación de NES, sin wall kicks, reserva ni retardo de fijado.</translation>
    </message>
    <message>
        <source>Clear 40 lines against the clock.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Completa 40 líneas contra el reloj.</translation>
    </message>
    <message>
        <source>T-spin drill</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Práctica de T-spin</translation>
    </message>
    <message>
        <source>A puzzle: lower each T with Down, then turn it under the overhang.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Un reto: baja cada T con Abajo y gírala bajo el saliente.</translation>
    </message>
    <message>
        <source>Ultra</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Ultra</translation>
    </message>
    <message>
        <source>Score all you can in three minutes.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Suma todos los puntos que puedas en tres minutos.</translation>
    </message>
    <message>
        <source>Quick return</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Regreso rápido</translation>
    </message>
    <message>
        <source>As Classic, but a lost ship is back within two seconds.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Las reglas clásicas, pero una nave perdida vuelve en dos segundos como mucho.</translation>
    </message>
    <message>
        <source>Rocky road</source>
        <extracomment>The title of a pack for asteroids.</extracomment>
        <translation>Camino de rocas</translation>
    </message>
    <message>
        <source>Turf wars</source>
        <extracomment>The title of a pack for blockade.</extracomment>
        <translation>Guerra territorial</translation>
    </message>
    <message>
        <source>Shapes in the sky</source>
        <extracomment>The title of a pack for invaders.</extracomment>
        <translation>Figuras en el cielo</translation>
    </message>
    <message>
        <source>Garden path</source>
        <extracomment>The title of a pack for snake.</extracomment>
        <translation>Senda del jardín</translation>
    </message>
    <message>
        <source>Picture book</source>
        <extracomment>The title of a pack for tetris.</extracomment>
        <translation>Libro ilustrado</translation>
    </message>
    <message>
        <source>Flying lesson</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Clase de vuelo</translation>
    </message>
    <message>
        <source>Turn and shoot from where you are. Big rocks break into two smaller ones.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Gira y dispara desde donde estás. Las rocas grandes se parten en dos más pequeñas.</translation>
    </message>
    <message>
        <source>Confetti</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Confeti</translation>
    </message>
    <message>
        <source>These specks go with one hit, and you have missiles to spare. Keep firing.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Estas motas caen de un impacto y te sobran misiles. No dejes de disparar.</translation>
    </message>
    <message>
        <source>Sleeping giants</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Gigantes dormidos</translation>
    </message>
    <message>
        <source>The rocks barely move and your range is short. Fly to them with gentle bursts of thrust.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Las rocas apenas se mueven y tu alcance es corto. Acércate con impulsos suaves.</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <extracomment>The name of a preset for asteroids.
----------
The name of a preset for tetris.</extracomment>
        <translation>Faro</translation>
    </message>
    <message>
        <source>You have no engine, but you turn quickly. Shoot whatever will reach you first.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>No tienes motor, pero giras rápido. Dispara a lo que vaya a alcanzarte primero.</translation>
    </message>
    <message>
        <source>Uninvited guests</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Intrusos</translation>
    </message>
    <message>
        <source>Large saucers fire wildly, but small ones take aim. Their missiles can be shot down.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Los ovnis grandes disparan al azar y los pequeños apuntan. Puedes derribar sus misiles.</translation>
    </message>
    <message>
        <source>Letterbox</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Buzón</translation>
    </message>
    <message>
        <source>What leaves at the top is back at once from below. Shoot along the field.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Lo que sale por arriba vuelve enseguida por abajo. Dispara a lo largo del campo.</translation>
    </message>
    <message>
        <source>Single shot</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Tiro a tiro</translation>
    </message>
    <message>
        <source>Only one missile flies at a time. A miss leaves you unarmed, so aim first.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Solo vuela un misil a la vez. Si fallas, te quedas sin arma, así que apunta primero.</translation>
    </message>
    <message>
        <source>Black ice</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Pista helada</translation>
    </message>
    <message>
        <source>Nothing slows you down. To brake, turn round and thrust the other way.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Nada te frena. Para parar, date la vuelta e impúlsate en sentido contrario.</translation>
    </message>
    <message>
        <source>Vanishing act</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Truco de magia</translation>
    </message>
    <message>
        <source>Hyperspace never fails here and recharges in a second. Jump when you are cornered.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Aquí el hiperespacio nunca falla y se recarga en un segundo. Salta si te acorralan.</translation>
    </message>
    <message>
        <source>Soap bubbles</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Pompas de jabón</translation>
    </message>
    <message>
        <source>Your missiles are slow but last long. Lay them where the rocks are going.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Tus misiles son lentos, pero duran mucho. Ponlos en el camino de las rocas.</translation>
    </message>
    <message>
        <source>Shrapnel</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Metralla</translation>
    </message>
    <message>
        <source>The pieces fly much faster than the rock. Finish one off before you break the next.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Los trozos vuelan mucho más rápido que la roca. Acaba con una antes de romper la siguiente.</translation>
    </message>
    <message>
        <source>Perfect storm</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Tormenta perfecta</translation>
    </message>
    <message>
        <source>The rocks get bigger with each wave, and saucers join in. Shoot the saucers first.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Las rocas crecen con cada oleada y se suman ovnis. Dispara primero a los ovnis.</translation>
    </message>
    <message>
        <source>Goldfish</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Pez de colores</translation>
    </message>
    <message>
        <source>Keep clear of the walls and both snakes. Your clumsy rival will crash soon enough.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Evita los muros y las dos serpientes. Tu rival es torpe y no tardará en chocar.</translation>
    </message>
    <message>
        <source>Lobster pots</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Nasas</translation>
    </message>
    <message>
        <source>The pots are easy to enter and hard to leave. Let your rival explore them.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>En las nasas es fácil entrar y difícil salir. Deja que las explore tu rival.</translation>
    </message>
    <message>
        <source>Looking glass</source>
        <extracomment>The name of a preset for blockade.
----------
The name of a preset for snake.</extracomment>
        <translation>El espejo</translation>
    </message>
    <message>
        <source>A portal takes you to its matching letter, still heading the same way.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Un portal te lleva a la misma letra, sin cambiar tu dirección.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Reloj de arena</translation>
    </message>
    <message>
        <source>Your trail stays put now. Lay it across the neck and keep the larger half.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Ahora tu estela permanece. Cierra el cuello con ella y quédate con la mitad mayor.</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Rompecabezas</translation>
    </message>
    <message>
        <source>Your piece is the bigger one. Shut the gap at the top, then hug the walls to save room.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Tu pieza es la más grande. Cierra el hueco de arriba y pégate a los muros para ahorrar sitio.</translation>
    </message>
    <message>
        <source>Ring road</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Circunvalación</translation>
    </message>
    <message>
        <source>Cut across the road ahead of your rival. The middle is spare room for whoever gets in first.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Córtale el paso a tu rival. El centro es sitio de reserva para quien entre primero.</translation>
    </message>
    <message>
        <source>Trapdoors</source>
        <extracomment>The name of a preset for invaders.
----------
The name of a preset for blockade.</extracomment>
        <translation>Trampillas</translation>
    </message>
    <message>
        <source>All four portals lead to the centre. Once a trail covers that exit, they are deadly.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Los cuatro portales llevan al centro. Si una estela cubre ese destino, son mortales.</translation>
    </message>
    <message>
        <source>Over the edge</source>
        <extracomment>The name of a preset for asteroids.
----------
The name of a preset for blockade.</extracomment>
        <translation>Más allá del borde</translation>
    </message>
    <message>
        <source>Leave by one side and you return by the other. Check the far side before you cross.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Si sales por un lado, vuelves por el otro. Mira el lado opuesto antes de cruzar.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Relámpagos</translation>
    </message>
    <message>
        <source>Turn early, and keep off the jagged edges. Tails move here, so a blocked lane may open again.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Gira pronto y evita los picos. Aquí las colas se mueven, así que un paso cerrado puede abrirse.</translation>
    </message>
    <message>
        <source>Genie in a bottle</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Genio embotellado</translation>
    </message>
    <message>
        <source>Get out before your rival corks the bottle, then turn away and claim some room.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Sal antes de que tu rival tape la botella. Luego gira y gana terreno.</translation>
    </message>
    <message>
        <source>Hold the gate</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Defiende la puerta</translation>
    </message>
    <message>
        <source>This rival plans ahead. Block the gate from inside, then make the courtyard last.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Este rival piensa por adelantado. Bloquea la puerta desde dentro y aprovecha bien el patio.</translation>
    </message>
    <message>
        <source>Last laugh</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Quien ríe el último</translation>
    </message>
    <message>
        <source>Shut the mouth as you pass. That leaves your rival one way out, through the cheek.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Cierra la boca al pasar. A tu rival solo le quedará una salida, por la mejilla.</translation>
    </message>
    <message>
        <source>Say hello</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Di hola</translation>
    </message>
    <message>
        <source>Fire through the gaps between the shields, and slip under one when a bomb comes.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Dispara entre los escudos y métete debajo de uno cuando caiga una bomba.</translation>
    </message>
    <message>
        <source>Clipped wings</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Alas recortadas</translation>
    </message>
    <message>
        <source>The invaders drop each time they reach a side. Shoot the wing tips first to buy time.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Los invasores bajan al llegar a un lado. Dispara primero a las puntas de las alas para ganar tiempo.</translation>
    </message>
    <message>
        <source>Sitting duck</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Pato de feria</translation>
    </message>
    <message>
        <source>The duck stays still, but fires back. You have one shot aloft at a time, so line it up.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>El pato no se mueve, pero dispara. Solo tienes un disparo a la vez, así que apunta bien.</translation>
    </message>
    <message>
        <source>Saucer season</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Temporada de ovnis</translation>
    </message>
    <message>
        <source>Saucers pay well, but only come while eight or more invaders are left.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Los ovnis dan muchos puntos, pero solo vienen mientras queden al menos ocho invasores.</translation>
    </message>
    <message>
        <source>Icicles</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Carámbanos</translation>
    </message>
    <message>
        <source>One landing ends the game. Snap off the longest icicle first.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Un solo aterrizaje acaba la partida. Rompe primero el carámbano más largo.</translation>
    </message>
    <message>
        <source>Heartbreaker</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Rompecorazones</translation>
    </message>
    <message>
        <source>You have no shields, but six shots can fly at once. They stop bombs too.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>No tienes escudos, pero sí seis disparos a la vez. También detienen las bombas.</translation>
    </message>
    <message>
        <source>Three dragonflies</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Tres libélulas</translation>
    </message>
    <message>
        <source>The fewer they are, the faster they fly. Aim where they will be, not where they are.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Cuantas menos quedan, más rápido vuelan. Apunta adonde van a estar, no adonde están.</translation>
    </message>
    <message>
        <source>Cloudburst</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Chaparrón</translation>
    </message>
    <message>
        <source>These shields are never repaired. Move along before the roof over you wears through.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Estos escudos nunca se reparan. Cambia de refugio antes de que el techo ceda.</translation>
    </message>
    <message>
        <source>Low bridge</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Puente bajo</translation>
    </message>
    <message>
        <source>This close, bombs give little warning. Take out the three piers, and never linger beneath one.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Tan cerca, las bombas apenas avisan. Derriba los tres pilares y no te quedes debajo.</translation>
    </message>
    <message>
        <source>Sands of time</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>El tiempo vuela</translation>
    </message>
    <message>
        <source>Every miss costs time while the shot flies on. Fire into the thick of them.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Cada disparo fallado cuesta tiempo mientras vuela. Dispara adonde haya más invasores.</translation>
    </message>
    <message>
        <source>Glass cannon</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Cañón de cristal</translation>
    </message>
    <message>
        <source>You have just one life. The red bomb falls from right above you, so fire and step aside.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Solo tienes una vida. La bomba roja cae justo sobre ti, así que dispara y apártate.</translation>
    </message>
    <message>
        <source>The crown</source>
        <extracomment>The name of a preset for snake.
----------
The name of a preset for invaders.</extracomment>
        <translation>La corona</translation>
    </message>
    <message>
        <source>Each wave is faster and lower. Trim the sides, and spare your shields: they must last.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Cada oleada va más rápida y más baja. Recorta los lados y cuida los escudos: tienen que durar.</translation>
    </message>
    <message>
        <source>Picnic</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Pícnic</translation>
    </message>
    <message>
        <source>Leave by one edge and you come back at the other. Keep clear of the corners.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Si sales por un borde, vuelves por el otro. Evita las esquinas.</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>No new fruit grows here. Plan a route that leaves none behind.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Aquí no crece fruta nueva. Planea una ruta que no deje ninguna atrás.</translation>
    </message>
    <message>
        <source>Duck pond</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Estanque de patos</translation>
    </message>
    <message>
        <source>The bank is solid. Run alongside it to a fruit, rather than straight at it.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>La orilla es un muro. Bordéala hasta la fruta en vez de ir de frente.</translation>
    </message>
    <message>
        <source>A portal takes you to its twin, still heading the same way.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Un portal te lleva a su gemelo sin cambiar tu dirección.</translation>
    </message>
    <message>
        <source>Woolly scarf</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Bufanda de lana</translation>
    </message>
    <message>
        <source>You keep unrolling until you are very long. Make wide loops and leave a way out.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Te desenrollas hasta alargarte mucho. Traza curvas amplias y deja una salida.</translation>
    </message>
    <message>
        <source>Dripstone cave</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Estalactitas</translation>
    </message>
    <message>
        <source>Every fruit makes you faster. Line up early for the gaps between the spikes.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Cada fruta te acelera. Alinéate pronto con los huecos entre los picos.</translation>
    </message>
    <message>
        <source>Fountain</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>All four portals lead to the middle. Do not dive in while your tail is still there.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Los cuatro portales llevan al centro. No entres mientras tu cola siga allí.</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Ladrillos</translation>
    </message>
    <message>
        <source>Follow the mortar. The joints are staggered, so look one turn ahead.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Sigue el cemento. Las juntas se alternan, así que anticipa el próximo giro.</translation>
    </message>
    <message>
        <source>Jam jar</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Tarro de mermelada</translation>
    </message>
    <message>
        <source>Room runs out quickly. Fold yourself in neat rows and follow your tail.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>El espacio se acaba pronto. Pliégate en filas ordenadas y sigue tu cola.</translation>
    </message>
    <message>
        <source>Island hopping</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>De isla en isla</translation>
    </message>
    <message>
        <source>Only portals join the islands. Look at where you will land before you jump.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Solo los portales unen las islas. Mira dónde vas a caer antes de saltar.</translation>
    </message>
    <message>
        <source>Snail shell</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>Turning back is tight. The portal at the heart returns you to the entrance.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Hay poco sitio para dar la vuelta. El portal del centro te devuelve a la entrada.</translation>
    </message>
    <message>
        <source>Old bones</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Huesos viejos</translation>
    </message>
    <message>
        <source>You start fast and get faster. The portal is a short cut between brow and jaw.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Empiezas rápido y aceleras más. El portal es un atajo entre la frente y la mandíbula.</translation>
    </message>
    <message>
        <source>Green valley</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Valle verde</translation>
    </message>
    <message>
        <source>Fill a row from wall to wall and it vanishes. The outline shows where a piece will land.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Llena una fila de pared a pared y desaparecerá. El contorno muestra dónde caerá la pieza.</translation>
    </message>
    <message>
        <source>Rainbow’s end</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Arcoíris</translation>
    </message>
    <message>
        <source>Keep the right edge open and hold a long piece for it. Four rows at once score far more.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Deja libre el borde derecho y reserva una pieza larga. Cuatro filas a la vez puntúan mucho más.</translation>
    </message>
    <message>
        <source>Bricklayer</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Albañil</translation>
    </message>
    <message>
        <source>The wall is wide, but the bricks are easy shapes. Lay them flat, from one side to the other.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>El muro es ancho, pero los ladrillos son sencillos. Colócalos tumbados, de un lado al otro.</translation>
    </message>
    <message>
        <source>Carrot patch</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Huerto de zanahorias</translation>
    </message>
    <message>
        <source>Each layer of soil has a gap. Try not to stack over the one that you need next.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Cada capa de tierra tiene un hueco. Procura no apilar sobre el próximo que necesites.</translation>
    </message>
    <message>
        <source>Beanstalk</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Mata de judías</translation>
    </message>
    <message>
        <source>There is little room to spare. Check which pieces come next, and leave a place for each.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Hay poco espacio. Mira qué piezas vienen y deja un sitio para cada una.</translation>
    </message>
    <message>
        <source>Locksmith</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Cerrajero</translation>
    </message>
    <message>
        <source>Fill any side gap, lower the T upright and turn it under the grey block. Lay long pieces flat.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Llena el hueco lateral, baja la T de pie y gírala bajo el bloque gris. Tumba las piezas largas.</translation>
    </message>
    <message>
        <source>Launch pad</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Rampa de despegue</translation>
    </message>
    <message>
        <source>Nothing falls until you drop it, but pieces are few. Build up both sides without holes.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Nada cae hasta que lo sueltas, pero hay pocas piezas. Levanta ambos lados sin huecos.</translation>
    </message>
    <message>
        <source>Dragon’s back</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Lomo de dragón</translation>
    </message>
    <message>
        <source>Most pieces are zigzags. Keep a step for each kind, as flat ground is no use to them.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>La mayoría de las piezas son zigzags. Deja un escalón para cada tipo: el suelo llano no les sirve.</translation>
    </message>
    <message>
        <source>In this fog you see neither the next piece nor where one lands. Leave room for any shape.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Con esta niebla no ves la pieza siguiente ni dónde caerá la actual. Deja sitio para cualquier forma.</translation>
    </message>
    <message>
        <source>Crawl space</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Techo bajo</translation>
    </message>
    <message>
        <source>The ceiling is very low. Take every row that you can, and keep the middle clear.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>El techo es muy bajo. Completa todas las filas que puedas y deja libre el centro.</translation>
    </message>
    <message>
        <source>Roller coaster</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Montaña rusa</translation>
    </message>
    <message>
        <source>Every few rows comes a fast plunge. Use the slow climbs to tidy up the stack.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Cada pocas filas llega una bajada veloz. Aprovecha las subidas lentas para ordenar la pila.</translation>
    </message>
    <message>
        <source>Volcano</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Volcán</translation>
    </message>
    <message>
        <source>Every few rows raise the speed, so waste none. Fill in the slopes and keep the crater open.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>La velocidad sube cada pocas filas: no malgastes ninguna. Rellena las laderas sin tapar el cráter.</translation>
    </message>
    <message>
        <source>A garden of hedges.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Un jardín de setos.</translation>
    </message>
    <message>
        <source>Take the fruit that lies on your way first.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Come primero la fruta que te quede de camino.</translation>
    </message>
    <message>
        <source>A harvest.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Una cosecha.</translation>
    </message>
    <message>
        <source>Every fruit is in sight. Plan one round that passes them all.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Toda la fruta está a la vista. Planea una vuelta que pase por toda.</translation>
    </message>
    <message>
        <source>Faster with each bite.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Más rápido con cada bocado.</translation>
    </message>
    <message>
        <source>The last bites are the hard ones. Keep to the open lanes.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Los últimos bocados son los difíciles. Ve por las calles despejadas.</translation>
    </message>
    <message>
        <source>A duel among hedges.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Un duelo entre setos.</translation>
    </message>
    <message>
        <source>Claim the larger half, then fill it tidily.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Quédate con la mitad más grande y llénala con orden.</translation>
    </message>
    <message>
        <source>A duel in a narrow hall.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Un duelo en una sala estrecha.</translation>
    </message>
    <message>
        <source>Whoever reaches the middle first can shut the door.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Quien llegue antes al centro puede cerrar la puerta.</translation>
    </message>
    <message>
        <source>A duel with moving tails.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Un duelo con colas que avanzan.</translation>
    </message>
    <message>
        <source>Tails move on, so a closed room may open again.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Las colas avanzan, así que una sala cerrada puede volver a abrirse.</translation>
    </message>
    <message>
        <source>A dig.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Una excavación.</translation>
    </message>
    <message>
        <source>Keep the gaps of the rows below open.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Deja abiertos los huecos de las filas de abajo.</translation>
    </message>
    <message>
        <source>A sprint in an odd well.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Un esprint en un pozo raro.</translation>
    </message>
    <message>
        <source>The well has an unusual width. Keep the stack flat.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>El pozo tiene un ancho poco habitual. Mantén la pila plana.</translation>
    </message>
    <message>
        <source>Points against the clock.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Puntos contra el reloj.</translation>
    </message>
    <message>
        <source>Several lines at once score far more than one at a time.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Varias líneas de golpe valen mucho más que de una en una.</translation>
    </message>
    <message>
        <source>Two waves of rocks.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Dos oleadas de rocas.</translation>
    </message>
    <message>
        <source>Finish one rock before you break the next.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Acaba con una roca antes de romper la siguiente.</translation>
    </message>
    <message>
        <source>A hail of pebbles.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Una granizada de guijarros.</translation>
    </message>
    <message>
        <source>Small rocks do not split, but they are hard to hit.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Las rocas pequeñas no se dividen, pero cuesta acertarles.</translation>
    </message>
    <message>
        <source>Hold out.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Aguanta.</translation>
    </message>
    <message>
        <source>Staying alive wins. The points decide who is best.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Sobrevivir es ganar. Los puntos deciden quién es mejor.</translation>
    </message>
    <message>
        <source>A new formation.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Una formación nueva.</translation>
    </message>
    <message>
        <source>Shoot the outer columns first, and they come down more slowly.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Dispara primero a las columnas de fuera y bajarán más despacio.</translation>
    </message>
    <message>
        <source>Two waves under fire.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Dos oleadas bajo fuego.</translation>
    </message>
    <message>
        <source>You have more than one shot in the air, and they fire more too.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Tienes más de un disparo en el aire, y ellos también disparan más.</translation>
    </message>
    <message>
        <source>Saucer season.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Temporada de platillos.</translation>
    </message>
    <message>
        <source>Clearing the wave wins. The saucers decide who is best.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Superar la oleada es ganar. Los platillos deciden quién es mejor.</translation>
    </message>
    <message>
        <source>Squadron</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Escuadrón</translation>
    </message>
    <message>
        <source>Up to four ships clear five heavy waves together.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Hasta cuatro naves despejan juntas cinco oleadas densas.</translation>
    </message>
    <message>
        <source>Full house</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Lleno total</translation>
    </message>
    <message>
        <source>Eight snakes, and not enough floor for all of them.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Ocho serpientes, y no hay suelo para todas.</translation>
    </message>
    <message>
        <source>Party</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Fiesta</translation>
    </message>
    <message>
        <source>Four snakes on an open floor. The last one moving wins the round.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Cuatro serpientes en campo abierto. La última en moverse gana la ronda.</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Rotonda</translation>
    </message>
    <message>
        <source>Six snakes circle an island, and four posts break the lanes.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Seis serpientes rodean una isla, y cuatro postes cortan los carriles.</translation>
    </message>
    <message>
        <source>Three corners</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Tres esquinas</translation>
    </message>
    <message>
        <source>Three snakes and a small floor: whoever stays out of the first fight wins it.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Tres serpientes y poco sitio: quien evita la primera pelea la gana.</translation>
    </message>
    <message>
        <source>Battery</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Batería</translation>
    </message>
    <message>
        <source>Up to four cannons hold the line together for five waves.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Hasta cuatro cañones defienden juntos la línea durante cinco oleadas.</translation>
    </message>
    <message>
        <source>Feeding time</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Hora de comer</translation>
    </message>
    <message>
        <source>Eight snakes have two minutes to eat all they can.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Ocho serpientes tienen dos minutos para comer cuanto puedan.</translation>
    </message>
    <message>
        <source>Fruit race</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Carrera de frutas</translation>
    </message>
    <message>
        <source>Four snakes race to fifteen fruit. A crash only costs time.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Cuatro serpientes compiten por quince frutas. Un choque solo cuesta tiempo.</translation>
    </message>
    <message>
        <source>One life</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Una vida</translation>
    </message>
    <message>
        <source>Three snakes between solid walls, and no second chance.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Tres serpientes entre muros sólidos, sin segunda oportunidad.</translation>
    </message>
    <message>
        <source>Cheese race</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Carrera de queso</translation>
    </message>
    <message>
        <source>Dig through forty rows of garbage, nine at a time.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Excava cuarenta filas de basura, de nueve en nueve.</translation>
    </message>
    <message>
        <source>Finesse drill</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Ejercicio de finesse</translation>
    </message>
    <message>
        <source>Clear twenty lines with the fewest presses. Hold a direction to reach the wall; ten faults lose.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Haz veinte líneas con las mínimas pulsaciones. Mantén una dirección para llegar a la pared; con diez faltas pierdes.</translation>
    </message>
    <message>
        <source>Last well standing</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>El último pozo</translation>
    </message>
    <message>
        <source>Four wells, and attacks go round whoever is left.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Cuatro pozos, y los ataques se turnan entre los que quedan.</translation>
    </message>
    <message>
        <source>NES</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>NES</translation>
    </message>
    <message>
        <source>Retro with the cartridge’s own dealing, and clears scored at the level that they reach.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Retro con el reparto del cartucho, y líneas puntuadas al nivel que alcanzan.</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>No gravity, with undo, redo and the expert’s hints. It is not ranked.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Sin gravedad, con deshacer, rehacer y pistas del experto. No puntúa en la clasificación.</translation>
    </message>
    <message>
        <source>Versus</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Two wells and the same pieces. Clears send garbage, and the last one left wins the round.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Dos pozos y las mismas piezas. Las líneas envían basura, y el último en pie gana la ronda.</translation>
    </message>
    <message>
        <source>Meadow</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Pradera</translation>
    </message>
    <message>
        <source>A small board with fruit always in reach. Each one makes you a little faster.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Un tablero pequeño con fruta siempre a mano. Cada una te hace un poco más rápido.</translation>
    </message>
    <message>
        <source>Carousel</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Carrusel</translation>
    </message>
    <message>
        <source>Targets ride round you, and missiles are scarce.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Las dianas giran a tu alrededor y los misiles escasean.</translation>
    </message>
    <message>
        <source>Aim ahead of a target. Each hit gives you a missile back.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Apunta por delante de la diana. Cada acierto te devuelve un misil.</translation>
    </message>
    <message>
        <source>Hit six targets before your missiles run out</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Acierta seis dianas antes de quedarte sin misiles</translation>
    </message>
    <message>
        <source>Crystal run</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Caza de cristales</translation>
    </message>
    <message>
        <source>Collect crystals, then reach the gate.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Recoge cristales y luego llega al portal.</translation>
    </message>
    <message>
        <source>Walls do no harm, so use them to brake.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Los muros no hacen daño: úsalos para frenar.</translation>
    </message>
    <message>
        <source>Collect five crystals and fly to the gate</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Recoge cinco cristales y vuela al portal</translation>
    </message>
    <message>
        <source>The way to the gate is open</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>El camino al portal está abierto</translation>
    </message>
    <message>
        <source>Gravity well</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Pozo de gravedad</translation>
    </message>
    <message>
        <source>A black hole pulls at your ship and bends your shots.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Un agujero negro atrae tu nave y curva tus disparos.</translation>
    </message>
    <message>
        <source>The pull is weak far away. Thrust before it gets strong.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>De lejos atrae poco. Acelera antes de que sea fuerte.</translation>
    </message>
    <message>
        <source>Clear the rocks and stay out of the well</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Destruye las rocas y evita el pozo</translation>
    </message>
    <message>
        <source>Hello</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Hola</translation>
    </message>
    <message>
        <source>Rocks spell a word.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Las rocas forman una palabra.</translation>
    </message>
    <message>
        <source>The letters stand still, so line up with a stroke and keep firing.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Las letras no se mueven: alinéate con un trazo y sigue disparando.</translation>
    </message>
    <message>
        <source>Rub out every letter</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Borra todas las letras</translation>
    </message>
    <message>
        <source>Mothership</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Nave nodriza</translation>
    </message>
    <message>
        <source>A boss fires at you and sends out drones.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Un jefe te dispara y lanza drones.</translation>
    </message>
    <message>
        <source>Its shots are aimed at where you are, so keep moving.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Apunta a donde estás, así que no dejes de moverte.</translation>
    </message>
    <message>
        <source>Destroy the mothership</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Destruye la nave nodriza</translation>
    </message>
    <message>
        <source>Triple shot</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Disparo triple</translation>
    </message>
    <message>
        <source>A power-up fires three missiles at a time.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Una mejora dispara tres misiles a la vez.</translation>
    </message>
    <message>
        <source>Fly into the green sign. It lasts for twelve seconds.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Vuela hasta el símbolo verde. Dura doce segundos.</translation>
    </message>
    <message>
        <source>Clear two waves</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Supera dos oleadas</translation>
    </message>
    <message>
        <source>Divers</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>En picado</translation>
    </message>
    <message>
        <source>Invaders leave the rack and dive at you.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Los invasores dejan la formación y se lanzan sobre ti.</translation>
    </message>
    <message>
        <source>A diver comes straight at you. Wait until it is overhead.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Viene directo hacia ti. Espera a tenerlo encima.</translation>
    </message>
    <message>
        <source>Shoot every invader and every diver</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Derriba a todos, también a los que bajan en picado</translation>
    </message>
    <message>
        <source>Gold rush</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Fiebre del oro</translation>
    </message>
    <message>
        <source>There are no invaders. Coins and fire rain down.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>No hay invasores. Llueven monedas y fuego.</translation>
    </message>
    <message>
        <source>Fire that you shoot turns into a coin.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>El fuego al que disparas se convierte en moneda.</translation>
    </message>
    <message>
        <source>Catch twelve coins</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Atrapa doce monedas</translation>
    </message>
    <message>
        <source>The invaders form a heart, above drawn bunkers.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Los invasores forman un corazón sobre búnkeres dibujados.</translation>
    </message>
    <message>
        <source>Its tip lands first.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>La punta aterriza primero.</translation>
    </message>
    <message>
        <source>Break the heart</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Rompe el corazón</translation>
    </message>
    <message>
        <source>The hostage</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>El rehén</translation>
    </message>
    <message>
        <source>A hostage marches among armoured invaders.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Un rehén marcha entre invasores blindados.</translation>
    </message>
    <message>
        <source>Each guard takes two hits. Do not fire twice at one that is nearly gone.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Cada guardia aguanta dos impactos. No dispares de más.</translation>
    </message>
    <message>
        <source>Shoot the guards and spare the hostage</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Derriba a los guardias sin herir al rehén</translation>
    </message>
    <message>
        <source>Supply drop</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Suministros</translation>
    </message>
    <message>
        <source>The saucer drops rapid fire.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>El platillo suelta fuego rápido.</translation>
    </message>
    <message>
        <source>Shoot the saucer, and catch what falls.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Derriba el platillo y atrapa lo que cae.</translation>
    </message>
    <message>
        <source>Clear the wave</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Supera la oleada</translation>
    </message>
    <message>
        <source>Rapid fire!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>¡Fuego rápido!</translation>
    </message>
    <message>
        <source>The third wave</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>La tercera oleada</translation>
    </message>
    <message>
        <source>After two short waves comes a boss.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Tras dos oleadas cortas llega un jefe.</translation>
    </message>
    <message>
        <source>The boss aims at you, so fire and move on.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>El jefe te apunta: dispara y muévete.</translation>
    </message>
    <message>
        <source>Beat the boss in wave 3</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Derrota al jefe de la oleada 3</translation>
    </message>
    <message>
        <source>Here comes the boss</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Aquí llega el jefe</translation>
    </message>
    <message>
        <source>Closing time</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Hora de cierre</translation>
    </message>
    <message>
        <source>A switch opens a gate, but not for long.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Un interruptor abre una reja, pero por poco tiempo.</translation>
    </message>
    <message>
        <source>The gate stays open for as long as the clock shows.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>La reja sigue abierta mientras se vea el reloj.</translation>
    </message>
    <message>
        <source>Press the switch, and reach the flag in time</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Pulsa el interruptor y llega a tiempo a la bandera</translation>
    </message>
    <message>
        <source>Night watch</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Ronda de noche</translation>
    </message>
    <message>
        <source>Guards walk their rounds.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Los guardias hacen su ronda.</translation>
    </message>
    <message>
        <source>The guards keep to their paths, and catch only your head.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Los guardias siguen su camino y solo atrapan la cabeza.</translation>
    </message>
    <message>
        <source>Take the four gems and slip away</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Toma las cuatro gemas y escapa</translation>
    </message>
    <message>
        <source>Now get out!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>¡Ahora sal!</translation>
    </message>
    <message>
        <source>Four doors down</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Cuatro puertas más allá</translation>
    </message>
    <message>
        <source>A maze of portals with an exit.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Un laberinto de portales con una salida.</translation>
    </message>
    <message>
        <source>Each portal leads to the other of its letter.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Cada portal lleva al otro de su letra.</translation>
    </message>
    <message>
        <source>Find the way to the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Encuentra el camino a la bandera</translation>
    </message>
    <message>
        <source>Stone orchard</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Huerto de piedra</translation>
    </message>
    <message>
        <source>Each apple leaves a wall behind.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Cada manzana deja un muro.</translation>
    </message>
    <message>
        <source>Eat along the edges first, and keep the middle open.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Come primero por los bordes y deja libre el centro.</translation>
    </message>
    <message>
        <source>Eat 20 apples</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Come 20 manzanas</translation>
    </message>
    <message>
        <source>The vault</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>La cámara</translation>
    </message>
    <message>
        <source>A key opens a door.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Una llave abre una puerta.</translation>
    </message>
    <message>
        <source>The door opens once you hold the key.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>La puerta se abre cuando tienes la llave.</translation>
    </message>
    <message>
        <source>Fetch the key and get out</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Consigue la llave y sal</translation>
    </message>
    <message>
        <source>The door is open</source>
        <extracomment>What a level for snake says during play.
----------
What a level for tetris says during play.</extracomment>
        <translation>La puerta está abierta</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Almacén</translation>
    </message>
    <message>
        <source>Push each crate onto a target, one move at a time.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Empuja cada caja hasta una marca, paso a paso.</translation>
    </message>
    <message>
        <source>A crate in a corner is stuck. Undo takes a move back.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Una caja en una esquina se atasca. Deshacer anula un movimiento.</translation>
    </message>
    <message>
        <source>Cover every target with a crate</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Cubre cada marca con una caja</translation>
    </message>
    <message>
        <source>Bomb squad</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Artificieros</translation>
    </message>
    <message>
        <source>Bombs appear on the stack, and go off if you are slow.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Aparecen bombas en la pila y estallan si tardas.</translation>
    </message>
    <message>
        <source>Clear the row of a bomb within 20 seconds, or it throws up garbage.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Completa la fila de una bomba en 20 segundos o levantará basura.</translation>
    </message>
    <message>
        <source>Defuse five bombs</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Desactiva cinco bombas</translation>
    </message>
    <message>
        <source>Boom!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>¡Bum!</translation>
    </message>
    <message>
        <source>Clean sweep</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Borrón total</translation>
    </message>
    <message>
        <source>A perfect clear from a fixed queue.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Una limpieza perfecta con piezas fijas.</translation>
    </message>
    <message>
        <source>Every piece is needed. Undo takes one back.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Hacen falta todas las piezas. Deshacer retira una.</translation>
    </message>
    <message>
        <source>Empty the well with six pieces</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Vacía el pozo con seis piezas</translation>
    </message>
    <message>
        <source>Lights out</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Luces fuera</translation>
    </message>
    <message>
        <source>The stack turns invisible after ten lines.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>La pila se vuelve invisible tras diez líneas.</translation>
    </message>
    <message>
        <source>Keep the stack low and flat while you can still see it.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Mantén la pila baja y plana mientras la veas.</translation>
    </message>
    <message>
        <source>Clear 15 lines, the last five in the dark</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Completa 15 líneas, las cinco últimas a oscuras</translation>
    </message>
    <message>
        <source>Lights out!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>¡Luces fuera!</translation>
    </message>
    <message>
        <source>Rising tide</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Marea alta</translation>
    </message>
    <message>
        <source>Garbage rises by the clock.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>La basura sube con el reloj.</translation>
    </message>
    <message>
        <source>The water rises twice as fast in the last half minute.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>El agua sube el doble de rápido en el último medio minuto.</translation>
    </message>
    <message>
        <source>Stay afloat for 90 seconds</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Mantente a flote 90 segundos</translation>
    </message>
    <message>
        <source>Here comes the flood!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>¡Llega la crecida!</translation>
    </message>
    <message>
        <source>Three gems</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Tres gemas</translation>
    </message>
    <message>
        <source>Dig down to what glitters.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Cava hasta lo que brilla.</translation>
    </message>
    <message>
        <source>The deepest gem takes two clears.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>La gema más honda necesita dos líneas.</translation>
    </message>
    <message>
        <source>Dig out the three gems</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Desentierra las tres gemas</translation>
    </message>
    <message>
        <source>Three locks</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Tres cerraduras</translation>
    </message>
    <message>
        <source>A puzzle in three stages.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Un puzle en tres etapas.</translation>
    </message>
    <message>
        <source>Each room deals its own pieces. The fewer you use, the better.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Cada sala reparte sus piezas. Cuantas menos uses, mejor.</translation>
    </message>
    <message>
        <source>Clear the row of the key in each of three rooms</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Completa la fila de la llave en las tres salas</translation>
    </message>
    <message>
        <source>The second room</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>La segunda sala</translation>
    </message>
    <message>
        <source>The last room</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>La última sala</translation>
    </message>
    <message>
        <source>Missiles</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Misiles</translation>
    </message>
    <message>
        <source>Crystals</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Cristales</translation>
    </message>
    <message>
        <source>Boost pads</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Aceleradores</translation>
    </message>
    <message>
        <source>A pad doubles your speed for a moment.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Un acelerador duplica tu velocidad por un momento.</translation>
    </message>
    <message>
        <source>Use the burst of speed to cut across in front of your rival.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Aprovecha el acelerón para cortarle el paso a tu rival.</translation>
    </message>
    <message>
        <source>Outlast your rival in two rounds</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Sobrevive a tu rival en dos rondas</translation>
    </message>
    <message>
        <source>Checkpoint run</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Carrera de controles</translation>
    </message>
    <message>
        <source>A race alone through four checkpoints.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Una carrera en solitario por cuatro controles.</translation>
    </message>
    <message>
        <source>Each flag shows you the next. Do not wall off the way that you still need.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Cada bandera te muestra la siguiente. No cierres el camino que aún necesitas.</translation>
    </message>
    <message>
        <source>Take the flags in order, then reach the exit</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Recoge las banderas en orden y llega a la salida</translation>
    </message>
    <message>
        <source>flags</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>banderas</translation>
    </message>
    <message>
        <source>King of the hill</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Rey de la colina</translation>
    </message>
    <message>
        <source>Whoever holds the hill wins.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Gana quien domina la colina.</translation>
    </message>
    <message>
        <source>You earn four crowns a second on the hill. Circle on it, but be ready: it moves every five seconds.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>En la colina ganas cuatro coronas por segundo. Da vueltas en ella, pero atención: cambia de sitio cada cinco segundos.</translation>
    </message>
    <message>
        <source>Stay on the hill until you have 30 crowns</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Quédate en la colina hasta tener 30 coronas</translation>
    </message>
    <message>
        <source>crowns</source>
        <extracomment>A counter in a level for blockade.
----------
A counter in a level for snake.
----------
A counter in a level for asteroids.</extracomment>
        <translation>coronas</translation>
    </message>
    <message>
        <source>Lawn mower</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Cortacésped</translation>
    </message>
    <message>
        <source>Three lawns, each to be mown in one stroke.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Tres céspedes, cada uno para segar de un solo trazo.</translation>
    </message>
    <message>
        <source>You cannot cross your own track, so plan where you will end.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>No puedes cruzar tu propio rastro, así que planea dónde acabar.</translation>
    </message>
    <message>
        <source>Mow all three lawns</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Siega los tres céspedes</translation>
    </message>
    <message>
        <source>lawns</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>céspedes</translation>
    </message>
    <message>
        <source>One against three</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Uno contra tres</translation>
    </message>
    <message>
        <source>Three rivals, open edges, and gaps in every trail.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Tres rivales, bordes abiertos y huecos en cada rastro.</translation>
    </message>
    <message>
        <source>Slip through the gaps. A potion stops your trail for two seconds.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Cuélate por los huecos. Una poción corta tu rastro durante dos segundos.</translation>
    </message>
    <message>
        <source>Be the last snake moving in two rounds</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Sé la última serpiente en moverse en dos rondas</translation>
    </message>
    <message>
        <source>Ring of fire</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Anillo de fuego</translation>
    </message>
    <message>
        <source>The arena closes in.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>La arena se va cerrando.</translation>
    </message>
    <message>
        <source>Every four seconds the outermost lane catches fire. Claim the middle early.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Cada cuatro segundos arde el carril exterior. Ocupa pronto el centro.</translation>
    </message>
    <message>
        <source>Coins</source>
        <extracomment>A counter in a level for invaders.
----------
A counter in a level for snake.</extracomment>
        <translation>Monedas</translation>
    </message>
    <message>
        <source>gems</source>
        <extracomment>A counter in a level for snake.
----------
A counter in a level for tetris.</extracomment>
        <translation>gemas</translation>
    </message>
    <message>
        <source>defused</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>desactivadas</translation>
    </message>
    <message>
        <source>armed</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>armada</translation>
    </message>
    <message>
        <source>stone</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>piedra</translation>
    </message>
    <message>
        <source>exit</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>meta</translation>
    </message>
    <message>
        <source>Things</source>
        <extracomment>One of the layers that a part or a template brings.</extracomment>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>boss</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>jefe</translation>
    </message>
    <message>
        <source>crate</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>caja</translation>
    </message>
    <message>
        <source>target</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>diana</translation>
    </message>
    <message>
        <source>gem</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>gema</translation>
    </message>
    <message>
        <source>Empty space</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Espacio vacío</translation>
    </message>
    <message>
        <source>A small field without waves of rocks.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Un campo pequeño sin oleadas de rocas.</translation>
    </message>
    <message>
        <source>Rock field</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Campo de rocas</translation>
    </message>
    <message>
        <source>Clear two small waves to win.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Supera dos oleadas pequeñas para ganar.</translation>
    </message>
    <message>
        <source>Cave</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Cueva</translation>
    </message>
    <message>
        <source>Fly between the stones to the exit.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Vuela entre las piedras hasta la meta.</translation>
    </message>
    <message>
        <source>Empty board</source>
        <extracomment>The name of a preset for blockade.
----------
The name of a preset for snake.</extracomment>
        <translation>Tablero vacío</translation>
    </message>
    <message>
        <source>A small board with nothing on it.</source>
        <extracomment>The description of a preset for blockade.
----------
The description of a preset for snake.</extracomment>
        <translation>Un tablero pequeño sin nada.</translation>
    </message>
    <message>
        <source>Race alone</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Carrera a solas</translation>
    </message>
    <message>
        <source>One snake finds its way to the exit.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Una serpiente busca el camino a la meta.</translation>
    </message>
    <message>
        <source>Four players</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Cuatro jugadores</translation>
    </message>
    <message>
        <source>Four snakes round a block in the middle.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Cuatro serpientes en torno a un bloque central.</translation>
    </message>
    <message>
        <source>Almost empty</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Casi vacío</translation>
    </message>
    <message>
        <source>One slow row of invaders, and no shields.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Una fila lenta de invasores, sin escudos.</translation>
    </message>
    <message>
        <source>Small rack</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Formación pequeña</translation>
    </message>
    <message>
        <source>Clear one wave to win.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Supera una oleada para ganar.</translation>
    </message>
    <message>
        <source>Boss fight</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Contra el jefe</translation>
    </message>
    <message>
        <source>A boss, and no invaders.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Un jefe, sin invasores.</translation>
    </message>
    <message>
        <source>Two rooms</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Dos salas</translation>
    </message>
    <message>
        <source>An exit behind a wall, with a gap for a door.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Una meta tras un muro, con un hueco para una puerta.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <extracomment>The name of a preset for snake.
----------
The name of a preset for tetris.</extracomment>
        <translation>Puzle</translation>
    </message>
    <message>
        <source>The snake moves only when you press a key.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>La serpiente solo se mueve cuando pulsas una tecla.</translation>
    </message>
    <message>
        <source>Fruit garden</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Jardín de frutas</translation>
    </message>
    <message>
        <source>Eat ten fruits to win.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Come diez frutas para ganar.</translation>
    </message>
    <message>
        <source>Empty well</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Pozo vacío</translation>
    </message>
    <message>
        <source>Pieces fall slowly, and there is no goal yet.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Las piezas caen despacio y aún no hay objetivo.</translation>
    </message>
    <message>
        <source>The pieces come in a fixed order, and wait for you.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Las piezas llegan en un orden fijo y te esperan.</translation>
    </message>
    <message>
        <source>Dig for gems</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Busca gemas</translation>
    </message>
    <message>
        <source>Clear the row of every gem to win.</source>
        <extracomment>The description of a preset for tetris.
----------
The description of the part gems.</extracomment>
        <translation>Completa la fila de cada gema para ganar.</translation>
    </message>
    <message>
        <source>Exit</source>
        <extracomment>The name of the part exit.</extracomment>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Reach it to win. It waits until the level&apos;s other goals are done.</source>
        <extracomment>The description of the part exit.</extracomment>
        <translation>Llega a ella para ganar. Espera a que se cumplan los demás objetivos.</translation>
    </message>
    <message>
        <source>Click where the exit goes.</source>
        <extracomment>What the part exit asks the designer to do.</extracomment>
        <translation>Haz clic donde va la meta.</translation>
    </message>
    <message>
        <source>Key and door</source>
        <extracomment>The name of the part key-and-door.</extracomment>
        <translation>Llave y puerta</translation>
    </message>
    <message>
        <source>Taking the key opens the door.</source>
        <extracomment>The description of the part key-and-door.</extracomment>
        <translation>Recoger la llave abre la puerta.</translation>
    </message>
    <message>
        <source>Another key and door</source>
        <extracomment>The another of the part key-and-door.</extracomment>
        <translation>Otra llave y puerta</translation>
    </message>
    <message>
        <source>Click where the key goes.</source>
        <extracomment>What the part key-and-door asks the designer to do.</extracomment>
        <translation>Haz clic donde va la llave.</translation>
    </message>
    <message>
        <source>Now click or drag where the door goes.</source>
        <extracomment>What the part key-and-door asks the designer to do.</extracomment>
        <translation>Ahora haz clic o arrastra donde va la puerta.</translation>
    </message>
    <message>
        <source>key</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>llave</translation>
    </message>
    <message>
        <source>door</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>puerta</translation>
    </message>
    <message>
        <source>Clearing the key&apos;s row opens the door.</source>
        <extracomment>The description of the part key-and-door.</extracomment>
        <translation>Completar la fila de la llave abre la puerta.</translation>
    </message>
    <message>
        <source>Gems to collect</source>
        <extracomment>The name of the part gems.</extracomment>
        <translation>Gemas</translation>
    </message>
    <message>
        <source>Collect them all to win.</source>
        <extracomment>The description of the part gems.</extracomment>
        <translation>Recógelas todas para ganar.</translation>
    </message>
    <message>
        <source>Click wherever a gem goes.</source>
        <extracomment>What the part gems asks the designer to do.</extracomment>
        <translation>Haz clic donde va cada gema.</translation>
    </message>
    <message>
        <source>Shoot them all down to win.</source>
        <extracomment>The description of the part gems.</extracomment>
        <translation>Derríbalas todas para ganar.</translation>
    </message>
    <message>
        <source>Switch</source>
        <extracomment>The name of the part switch.</extracomment>
        <translation>Interruptor</translation>
    </message>
    <message>
        <source>Each touch opens the closed gates and closes the open ones.</source>
        <extracomment>The description of the part switch.</extracomment>
        <translation>Cada toque abre las rejas cerradas y cierra las abiertas.</translation>
    </message>
    <message>
        <source>Another switch</source>
        <extracomment>The another of the part switch.</extracomment>
        <translation>Otro interruptor</translation>
    </message>
    <message>
        <source>Click where the switch goes.</source>
        <extracomment>What the part switch asks the designer to do.</extracomment>
        <translation>Haz clic donde va el interruptor.</translation>
    </message>
    <message>
        <source>Now click or drag where the gate goes.</source>
        <extracomment>What the part switch asks the designer to do.</extracomment>
        <translation>Ahora haz clic o arrastra donde va la reja.</translation>
    </message>
    <message>
        <source>switch</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>interruptor</translation>
    </message>
    <message>
        <source>gate</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>reja</translation>
    </message>
    <message>
        <source>open gate</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>reja abierta</translation>
    </message>
    <message>
        <source>moving gate</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>reja móvil</translation>
    </message>
    <message>
        <source>Crate and target</source>
        <extracomment>The name of the part crate-and-target.</extracomment>
        <translation>Caja y diana</translation>
    </message>
    <message>
        <source>Push a crate onto every target to win.</source>
        <extracomment>The description of the part crate-and-target.</extracomment>
        <translation>Empuja una caja a cada diana para ganar.</translation>
    </message>
    <message>
        <source>Click where the crate goes.</source>
        <extracomment>What the part crate-and-target asks the designer to do.</extracomment>
        <translation>Haz clic donde va la caja.</translation>
    </message>
    <message>
        <source>Now click where it must be pushed to.</source>
        <extracomment>What the part crate-and-target asks the designer to do.</extracomment>
        <translation>Ahora haz clic adonde hay que empujarla.</translation>
    </message>
    <message>
        <source>Guard</source>
        <extracomment>The name of the part guard.</extracomment>
        <translation>Guardia</translation>
    </message>
    <message>
        <source>It goes back and forth, and is deadly.</source>
        <extracomment>The description of the part guard.</extracomment>
        <translation>Va y viene, y es mortal.</translation>
    </message>
    <message>
        <source>Click wherever a guard starts.</source>
        <extracomment>What the part guard asks the designer to do.</extracomment>
        <translation>Haz clic donde empieza cada guardia.</translation>
    </message>
    <message>
        <source>guard</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>guardia</translation>
    </message>
    <message>
        <source>It is deadly, and turns back at whatever is solid.</source>
        <extracomment>The description of the part guard.</extracomment>
        <translation>Es mortal y da la vuelta ante todo lo sólido.</translation>
    </message>
    <message>
        <source>It goes back and forth, and stops your shots.</source>
        <extracomment>The description of the part guard.</extracomment>
        <translation>Va y viene, y detiene tus disparos.</translation>
    </message>
    <message>
        <source>Turret</source>
        <extracomment>The name of the part turret.</extracomment>
        <translation>Torreta</translation>
    </message>
    <message>
        <source>It fires at the player until it has been hit three times.</source>
        <extracomment>The description of the part turret.</extracomment>
        <translation>Dispara al jugador hasta recibir tres impactos.</translation>
    </message>
    <message>
        <source>Click wherever a turret goes.</source>
        <extracomment>What the part turret asks the designer to do.</extracomment>
        <translation>Haz clic donde va cada torreta.</translation>
    </message>
    <message>
        <source>turret</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>torreta</translation>
    </message>
    <message>
        <source>Boss</source>
        <extracomment>The name of the part boss.</extracomment>
        <translation>Jefe</translation>
    </message>
    <message>
        <source>It moves, fires and takes six hits. Destroy it to win.</source>
        <extracomment>The description of the part boss.</extracomment>
        <translation>Se mueve, dispara y aguanta seis impactos. Destrúyelo para ganar.</translation>
    </message>
    <message>
        <source>Click where the boss starts.</source>
        <extracomment>What the part boss asks the designer to do.</extracomment>
        <translation>Haz clic donde empieza el jefe.</translation>
    </message>
    <message>
        <source>Power-up</source>
        <extracomment>The name of the part power-up.</extracomment>
        <translation>Mejora</translation>
    </message>
    <message>
        <source>It slows the snake down for a while.</source>
        <extracomment>The description of the part power-up.</extracomment>
        <translation>Frena a la serpiente un rato.</translation>
    </message>
    <message>
        <source>Click wherever a power-up goes.</source>
        <extracomment>What the part power-up asks the designer to do.</extracomment>
        <translation>Haz clic donde va cada mejora.</translation>
    </message>
    <message>
        <source>power-up</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>mejora</translation>
    </message>
    <message>
        <source>Slow motion!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>¡Cámara lenta!</translation>
    </message>
    <message>
        <source>It makes the snake faster for a while.</source>
        <extracomment>The description of the part power-up.</extracomment>
        <translation>Acelera a la serpiente un rato.</translation>
    </message>
    <message>
        <source>Full speed!</source>
        <extracomment>What a level for blockade says during play.</extracomment>
        <translation>¡A toda velocidad!</translation>
    </message>
    <message>
        <source>Clearing its row removes all the blocks.</source>
        <extracomment>The description of the part power-up.</extracomment>
        <translation>Completar su fila quita todos los bloques.</translation>
    </message>
    <message>
        <source>It gives three shots at once for a while. A boss drops it.</source>
        <extracomment>The description of the part power-up.</extracomment>
        <translation>Da tres disparos a la vez durante un rato. La suelta un jefe.</translation>
    </message>
    <message>
        <source>Triple shot!</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>¡Disparo triple!</translation>
    </message>
    <message>
        <source>It falls, and gives rapid fire for a while. A boss drops it.</source>
        <extracomment>The description of the part power-up.</extracomment>
        <translation>Cae y da fuego rápido durante un rato. La suelta un jefe.</translation>
    </message>
    <message>
        <source>The boss now drops a power-up every few seconds.</source>
        <extracomment>The note of the part power-up.</extracomment>
        <translation>Ahora el jefe suelta una mejora cada pocos segundos.</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <extracomment>The name of the part checkpoints.</extracomment>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Pass all three in order to win.</source>
        <extracomment>The description of the part checkpoints.</extracomment>
        <translation>Pasa por los tres en orden para ganar.</translation>
    </message>
    <message>
        <source>Click where the first checkpoint goes.</source>
        <extracomment>What the part checkpoints asks the designer to do.</extracomment>
        <translation>Haz clic donde va el primer control.</translation>
    </message>
    <message>
        <source>Now click where the second one goes.</source>
        <extracomment>What the part checkpoints asks the designer to do.</extracomment>
        <translation>Ahora haz clic donde va el segundo.</translation>
    </message>
    <message>
        <source>Now click where the last one goes.</source>
        <extracomment>What the part checkpoints asks the designer to do.</extracomment>
        <translation>Ahora haz clic donde va el último.</translation>
    </message>
    <message>
        <source>first checkpoint</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>primer control</translation>
    </message>
    <message>
        <source>second checkpoint</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>segundo control</translation>
    </message>
    <message>
        <source>last checkpoint</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>último control</translation>
    </message>
    <message>
        <source>checkpoints</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>controles</translation>
    </message>
    <message>
        <source>Hill</source>
        <extracomment>The name of the part hill.</extracomment>
        <translation>Colina</translation>
    </message>
    <message>
        <source>Staying on it earns crowns. The first to have 20 wins.</source>
        <extracomment>The description of the part hill.</extracomment>
        <translation>Quedarse en ella da coronas. Gana el primero en tener 20.</translation>
    </message>
    <message>
        <source>Click where the hill goes.</source>
        <extracomment>What the part hill asks the designer to do.</extracomment>
        <translation>Haz clic donde va la colina.</translation>
    </message>
    <message>
        <source>hill</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>colina</translation>
    </message>
    <message>
        <source>Closing wall</source>
        <extracomment>The name of the part closing-wall.</extracomment>
        <translation>Muro que avanza</translation>
    </message>
    <message>
        <source>The edge closes in, ring by ring. Red dots warn of the next ring.</source>
        <extracomment>The description of the part closing-wall.</extracomment>
        <translation>El borde se cierra anillo a anillo. Unos puntos rojos avisan del siguiente.</translation>
    </message>
    <message>
        <source>The wall now closes in every eight seconds. If you resize the arena, choose this part again.</source>
        <extracomment>The note of the part closing-wall.</extracomment>
        <translation>Ahora el muro avanza cada ocho segundos. Si cambias el tamaño de la arena, vuelve a elegir este elemento.</translation>
    </message>
    <message>
        <source>warning</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>aviso</translation>
    </message>
    <message>
        <source>ring</source>
        <extracomment>One of the layers that a part or a template brings.</extracomment>
        <translation>anillo</translation>
    </message>
    <message>
        <source>fire</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>fuego</translation>
    </message>
    <message>
        <source>Next stage</source>
        <extracomment>The name of the part next-stage.</extracomment>
        <translation>Siguiente fase</translation>
    </message>
    <message>
        <source>Winning leads on to one more stage.</source>
        <extracomment>The description of the part next-stage.</extracomment>
        <translation>Ganar lleva a una fase más.</translation>
    </message>
    <message>
        <source>The new stage starts as a copy of the one before. Change it as you like.</source>
        <extracomment>The note of the part next-stage.</extracomment>
        <translation>La nueva fase empieza como copia de la anterior. Cámbiala a tu gusto.</translation>
    </message>
    <message>
        <source>A stage needs a goal. Place an Exit or Gems to collect first.</source>
        <extracomment>The withoutGoal of the part next-stage.</extracomment>
        <translation>Una fase necesita un objetivo. Coloca antes una Meta o Gemas.</translation>
    </message>
    <message>
        <source>Stage</source>
        <extracomment>One of the layers that a part or a template brings.</extracomment>
        <translation>Fase</translation>
    </message>
    <message>
        <source>stages cleared</source>
        <extracomment>One of the counters that a part or a template brings.</extracomment>
        <translation>fases superadas</translation>
    </message>
    <message>
        <source>A stage needs a goal. Place Gems to collect first.</source>
        <extracomment>The withoutGoal of the part next-stage.</extracomment>
        <translation>Una fase necesita un objetivo. Coloca antes Gemas.</translation>
    </message>
    <message>
        <source>A stage needs a goal. Place a Boss or Gems to collect first.</source>
        <extracomment>The withoutGoal of the part next-stage.</extracomment>
        <translation>Una fase necesita un objetivo. Coloca antes un Jefe o Gemas.</translation>
    </message>
    <message>
        <source>The Long Way Out</source>
        <extracomment>The title of a pack for asteroids.</extracomment>
        <translation>El largo viaje</translation>
    </message>
    <message>
        <source>No Way Back</source>
        <extracomment>The title of a pack for blockade.</extracomment>
        <translation>Sin vuelta atrás</translation>
    </message>
    <message>
        <source>The Long Night</source>
        <extracomment>The title of a pack for invaders.</extracomment>
        <translation>La larga noche</translation>
    </message>
    <message>
        <source>From Hedge to Throne</source>
        <extracomment>The title of a pack for snake.</extracomment>
        <translation>Del seto al trono</translation>
    </message>
    <message>
        <source>Garden, Mine and Keep</source>
        <extracomment>The title of a pack for tetris.</extracomment>
        <translation>Jardín, mina y castillo</translation>
    </message>
    <message>
        <source>Standard modes</source>
        <extracomment>The title of a pack for tetris.</extracomment>
        <translation>Modos estándar</translation>
    </message>
    <message>
        <source>Head and tail</source>
        <extracomment>The title of a pack for snake.</extracomment>
        <translation>Cabeza y cola</translation>
    </message>
    <message>
        <source>Twists and turns</source>
        <extracomment>The title of a pack for tetris.</extracomment>
        <translation>Vueltas y revueltas</translation>
    </message>
    <message>
        <source>Jailbreak</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>La fuga</translation>
    </message>
    <message>
        <source>One shot at a bomb blows a whole bulkhead open.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Un disparo a una bomba vuela todo un mamparo.</translation>
    </message>
    <message>
        <source>Shoot the bombs, collect the stars</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Dispara a las bombas y recoge las estrellas</translation>
    </message>
    <message>
        <source>The station blocks every way, except off the edge of the screen.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>La estación cierra todos los caminos, salvo el borde de la pantalla.</translation>
    </message>
    <message>
        <source>Fly through nine rings</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Atraviesa nueve anillos</translation>
    </message>
    <message>
        <source>Rings</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Anillos</translation>
    </message>
    <message>
        <source>Pay dirt</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Buena veta</translation>
    </message>
    <message>
        <source>Every rock you crack drops a gem, but gems soon fade.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Cada roca que rompes suelta una gema, pero dura poco.</translation>
    </message>
    <message>
        <source>Mine twelve gems, then dock</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Extrae doce gemas y atraca</translation>
    </message>
    <message>
        <source>Gems</source>
        <extracomment>A counter in a level for asteroids.
----------
A counter in a level for invaders.
----------
A counter in a level for tetris.</extracomment>
        <translation>Gemas</translation>
    </message>
    <message>
        <source>The dock is open</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>El muelle está abierto</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Ojo de cerradura</translation>
    </message>
    <message>
        <source>Shoot the locks, take the crown</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Dispara a las cerraduras y toma la corona</translation>
    </message>
    <message>
        <source>Train robbery</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Asalto al tren</translation>
    </message>
    <message>
        <source>Pick the gold wagons out of an armed train, and scoop up what falls.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Revienta los vagones de oro de un tren armado y recoge lo que caiga.</translation>
    </message>
    <message>
        <source>Rob all five wagons</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Roba los cinco vagones</translation>
    </message>
    <message>
        <source>Gold</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Oro</translation>
    </message>
    <message>
        <source>The Warden</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>El Carcelero</translation>
    </message>
    <message>
        <source>Cut the power to the Warden’s cage, then face what comes out.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Corta la corriente de la jaula del Carcelero y enfréntate a él.</translation>
    </message>
    <message>
        <source>Shoot the generators, then the Warden</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Destruye los generadores y luego al Carcelero</translation>
    </message>
    <message>
        <source>Generators</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Generadores</translation>
    </message>
    <message>
        <source>The Warden is loose!</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>¡El Carcelero anda suelto!</translation>
    </message>
    <message>
        <source>Heads</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Cabezas</translation>
    </message>
    <message>
        <source>Take every flag</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Recoge todas las banderas</translation>
    </message>
    <message>
        <source>Icebreaker</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Rompehielos</translation>
    </message>
    <message>
        <source>Curling</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Curling</translation>
    </message>
    <message>
        <source>Stones</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Piedras</translation>
    </message>
    <message>
        <source>Cold snap</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Ola de frío</translation>
    </message>
    <message>
        <source>Catch all eight snowflakes</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Atrapa los ocho copos</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Avalancha</translation>
    </message>
    <message>
        <source>Shoot through four plugs of ice with the avalanche on your tail.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Rompe cuatro tapones de hielo con la avalancha a tu espalda.</translation>
    </message>
    <message>
        <source>Reach the exit</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Llega a la salida</translation>
    </message>
    <message>
        <source>Frost worm</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Gusano de escarcha</translation>
    </message>
    <message>
        <source>Only its hearts can be hurt, and it comes back angrier twice.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Solo sus corazones son vulnerables, y vuelve dos veces más furioso.</translation>
    </message>
    <message>
        <source>Shoot the hearts and the head, take its crown</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Dispara a los corazones y a la cabeza, toma su corona</translation>
    </message>
    <message>
        <source>Hearts</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Corazones</translation>
    </message>
    <message>
        <source>Now the head!</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>¡Ahora la cabeza!</translation>
    </message>
    <message>
        <source>Figure of eight</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>El ocho</translation>
    </message>
    <message>
        <source>Let two black holes swing you round a loop of stars.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Deja que dos agujeros negros te lancen por un lazo de estrellas.</translation>
    </message>
    <message>
        <source>Collect every star</source>
        <extracomment>The goal of a preset for asteroids.
----------
The goal of a preset for blockade.</extracomment>
        <translation>Recoge todas las estrellas</translation>
    </message>
    <message>
        <source>Trigger doors</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Puertas de gatillo</translation>
    </message>
    <message>
        <source>Swap</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Live bait</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Cebo vivo</translation>
    </message>
    <message>
        <source>Ghosts cannot be shot: switch on a trap and lead its ghost across it.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Los disparos no sirven: activa una trampa y atrae a su fantasma.</translation>
    </message>
    <message>
        <source>Lure each ghost into the trap of its colour</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Atrae a cada fantasma a la trampa de su color</translation>
    </message>
    <message>
        <source>Ghosts</source>
        <extracomment>A counter in a level for asteroids.
----------
A counter in a level for invaders.</extracomment>
        <translation>Fantasmas</translation>
    </message>
    <message>
        <source>Pulsar</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Púlsar</translation>
    </message>
    <message>
        <source>The star breathes in and out: ride each breath, and mind the thorns.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>La estrella inspira y espira: aprovecha su aliento y evita las espinas.</translation>
    </message>
    <message>
        <source>Throw six switches, then take the star</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Acciona seis palancas y toma la estrella</translation>
    </message>
    <message>
        <source>Pulse</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Pulso</translation>
    </message>
    <message>
        <source>Echoes</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Ecos</translation>
    </message>
    <message>
        <source>Every shot leaves a ghost where you fired it, so shoot on the move.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Cada disparo deja un fantasma donde estabas: dispara en marcha.</translation>
    </message>
    <message>
        <source>Get moving before you fire.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Ponte en marcha antes de disparar.</translation>
    </message>
    <message>
        <source>Shatter all eight crystals</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Rompe los ocho cristales</translation>
    </message>
    <message>
        <source>The Devourer</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>El Devorador</translation>
    </message>
    <message>
        <source>Starve the black hole, beat what lives in it, and outrun its collapse.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Deja sin energía al agujero negro, vence a su monstruo y huye del colapso.</translation>
    </message>
    <message>
        <source>Take the bolts, beat the Devourer, escape</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Toma los rayos, vence al Devorador y huye</translation>
    </message>
    <message>
        <source>There and back</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Ida y vuelta</translation>
    </message>
    <message>
        <source>Your trail plugs every gap that you use, so come home by another way.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Tu rastro tapa cada hueco que usas: vuelve a casa por otro camino.</translation>
    </message>
    <message>
        <source>Fetch the key and come home</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Busca la llave y vuelve a casa</translation>
    </message>
    <message>
        <source>Good fences</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Buenas cercas</translation>
    </message>
    <message>
        <source>Fence your neighbour out of the orchard, then pick in peace.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Deja a tu vecino fuera del huerto y recoge en paz.</translation>
    </message>
    <message>
        <source>apples</source>
        <extracomment>A counter in a level for blockade.
----------
A counter in a level for snake.
----------
A counter in a level for tetris.</extracomment>
        <translation>manzanas</translation>
    </message>
    <message>
        <source>Sheepdog</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Perro pastor</translation>
    </message>
    <message>
        <source>Sheep turn back at your trail. Draw it behind them while they are in their pens.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Las ovejas dan la vuelta ante tu rastro. Ciérrales el paso cuando estén en el redil.</translation>
    </message>
    <message>
        <source>Musical chairs</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>El juego de las sillas</translation>
    </message>
    <message>
        <source>The notes turn into chairs, and there is always one too few.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Las notas se vuelven sillas, y siempre falta una.</translation>
    </message>
    <message>
        <source>Whoever has no chair when the last one is taken is out.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Quien no tenga silla cuando se ocupe la última queda fuera.</translation>
    </message>
    <message>
        <source>seated</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>sentado</translation>
    </message>
    <message>
        <source>dance</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>baile</translation>
    </message>
    <message>
        <source>Harvest home</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Fin de la cosecha</translation>
    </message>
    <message>
        <source>Bring in the wheat, pen the sheep, and get the keys out of the bull’s field.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Siega el trigo, encierra las ovejas y saca las llaves del prado del toro.</translation>
    </message>
    <message>
        <source>Mow, herd, then take the keys home</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Siega, pastorea y lleva las llaves a casa</translation>
    </message>
    <message>
        <source>stage</source>
        <extracomment>A counter in a level for blockade.
----------
A counter in a level for tetris.</extracomment>
        <translation>fase</translation>
    </message>
    <message>
        <source>Postal round</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>La ronda del cartero</translation>
    </message>
    <message>
        <source>You leave no trail on a zebra crossing, so you can use it twice.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>En un paso de cebra no dejas rastro, así que puedes usarlo dos veces.</translation>
    </message>
    <message>
        <source>Pick up every letter</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Recoge todas las cartas</translation>
    </message>
    <message>
        <source>Stop, thief!</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>¡Al ladrón!</translation>
    </message>
    <message>
        <source>badge</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>placa</translation>
    </message>
    <message>
        <source>Cover your tracks</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Borra tus huellas</translation>
    </message>
    <message>
        <source>Take the gem from every yard</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Llévate la gema de cada patio</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Cuello de botella</translation>
    </message>
    <message>
        <source>Hot property</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Mercancía caliente</translation>
    </message>
    <message>
        <source>Whoever took the last crown earns coins, but is slow. The subway is a short cut.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Quien tomó la última corona gana monedas, pero va lento. El metro es un atajo.</translation>
    </message>
    <message>
        <source>holder</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>portador</translation>
    </message>
    <message>
        <source>coins</source>
        <extracomment>A counter in a level for blockade.
----------
A counter in a level for tetris.</extracomment>
        <translation>monedas</translation>
    </message>
    <message>
        <source>The big job</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>El gran golpe</translation>
    </message>
    <message>
        <source>Find the keys in the streets, rob the vaults, and outrun the drones.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Busca las llaves en las calles, roba las cámaras y escapa de los drones.</translation>
    </message>
    <message>
        <source>Keys, then gems, then the exit</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Llaves, luego gemas, luego la salida</translation>
    </message>
    <message>
        <source>Rockfall</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Desprendimiento</translation>
    </message>
    <message>
        <source>Boulders are rolling at the huts, and only your trail can stop them.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Las rocas ruedan hacia las cabañas y solo tu rastro puede pararlas.</translation>
    </message>
    <message>
        <source>The last crystal opens the gate, and sends every loose boulder flying.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>El último cristal abre la reja y lanza todas las rocas sueltas.</translation>
    </message>
    <message>
        <source>Save the huts, take the crystals, get out</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Salva las cabañas, toma los cristales y sal</translation>
    </message>
    <message>
        <source>Short fuse</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Mecha corta</translation>
    </message>
    <message>
        <source>Your trail is a fuse, and the spark runs faster than you do.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Tu rastro es una mecha, y la chispa corre más que tú.</translation>
    </message>
    <message>
        <source>Link all the bombs, then get out</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Une todas las bombas y sal</translation>
    </message>
    <message>
        <source>Fire spirit</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Espíritu de fuego</translation>
    </message>
    <message>
        <source>The forge</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>La fragua</translation>
    </message>
    <message>
        <source>Hammers bounce off your trail. The shorter their run, the faster they strike.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Los martillos rebotan en tu rastro. Cuanto más corto el recorrido, más rápido golpean.</translation>
    </message>
    <message>
        <source>blows</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>golpes</translation>
    </message>
    <message>
        <source>Each lever sets the floor of its colour on fire. Pull it while a rival is there.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Cada palanca incendia el suelo de su color. Acciónala cuando haya un rival encima.</translation>
    </message>
    <message>
        <source>levers</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>palancas</translation>
    </message>
    <message>
        <source>Heart of the mountain</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Corazón de la montaña</translation>
    </message>
    <message>
        <source>Save the village, hammer the gate open, and lay a fuse round the fire king.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Salva la aldea, abre la reja a martillazos y rodea al rey del fuego con una mecha.</translation>
    </message>
    <message>
        <source>Crystals, 18 blows, then the bombs</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Cristales, 18 golpes y luego las bombas</translation>
    </message>
    <message>
        <source>Ringleaders</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Cabecillas</translation>
    </message>
    <message>
        <source>Shoot the one with the crown, and its whole squad runs away.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Dispara al de la corona y toda su tropa huirá.</translation>
    </message>
    <message>
        <source>Shoot every crowned chief</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Derriba a todos los jefes con corona</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Mind the roofs</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Ojo con los tejados</translation>
    </message>
    <message>
        <source>Break off your attack to shoot down the bombs that fall on the houses.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Interrumpe tu ataque para derribar las bombas que caen sobre las casas.</translation>
    </message>
    <message>
        <source>Clear the sky. A lost house costs a life</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Despeja el cielo. Perder una casa cuesta una vida</translation>
    </message>
    <message>
        <source>Soft landing</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Aterrizaje suave</translation>
    </message>
    <message>
        <source>Shoot the kidnappers, then hold your fire and catch whoever falls.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Derriba a los secuestradores, deja de disparar y atrapa a quien caiga.</translation>
    </message>
    <message>
        <source>Catch 9 people</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Atrapa a 9 personas</translation>
    </message>
    <message>
        <source>Saved</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>A salvo</translation>
    </message>
    <message>
        <source>Hold your fire!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>¡Alto el fuego!</translation>
    </message>
    <message>
        <source>Five bullets</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Cinco balas</translation>
    </message>
    <message>
        <source>A hit gives you your bullet back, so aim ahead and never waste one.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Cada acierto te devuelve la bala, así que apunta por delante y no malgastes ninguna.</translation>
    </message>
    <message>
        <source>Clear every floor with 5 bullets</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Despeja todos los pisos con 5 balas</translation>
    </message>
    <message>
        <source>Bullets</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Balas</translation>
    </message>
    <message>
        <source>Return to sender</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Devolver al remitente</translation>
    </message>
    <message>
        <source>Only bombs hurt the airships: shoot one, and it flies straight back up.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Solo las bombas dañan a los dirigibles: dispara a una y volverá recta hacia arriba.</translation>
    </message>
    <message>
        <source>Hit each airship twice with a bomb</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Dale a cada dirigible dos veces con una bomba</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Impactos</translation>
    </message>
    <message>
        <source>The flagship</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>La nave insignia</translation>
    </message>
    <message>
        <source>Scatter its escort, send back its bombs, and catch the mayor.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Dispersa su escolta, devuélvele sus bombas y atrapa al alcalde.</translation>
    </message>
    <message>
        <source>Beat the flagship and catch the mayor</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Vence a la nave insignia y atrapa al alcalde</translation>
    </message>
    <message>
        <source>Send its bombs back!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>¡Devuélvele sus bombas!</translation>
    </message>
    <message>
        <source>The captain has the mayor!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>¡El capitán tiene al alcalde!</translation>
    </message>
    <message>
        <source>Elbow room</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Hazte sitio</translation>
    </message>
    <message>
        <source>Quality control</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Control de calidad</translation>
    </message>
    <message>
        <source>Pick the invaders off the belt, and leave the fuel that rides between them.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Derriba a los invasores de la cinta sin tocar el combustible que va entre ellos.</translation>
    </message>
    <message>
        <source>Clear the belt. Shooting fuel costs a life</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Despeja la cinta. Darle al combustible cuesta una vida</translation>
    </message>
    <message>
        <source>Not the fuel!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>¡Al combustible no!</translation>
    </message>
    <message>
        <source>Rush order!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>¡Pedido urgente!</translation>
    </message>
    <message>
        <source>Under the presses</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Bajo las prensas</translation>
    </message>
    <message>
        <source>Battering ram</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Ariete</translation>
    </message>
    <message>
        <source>The scrap tank</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>El tanque de chatarra</translation>
    </message>
    <message>
        <source>Drop weights on the tank until its driver has to come out.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Deja caer pesas sobre el tanque hasta que su conductor tenga que salir.</translation>
    </message>
    <message>
        <source>The pedals hang new weights.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Los pedales cuelgan pesas nuevas.</translation>
    </message>
    <message>
        <source>Crush the tank and shoot its driver</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Aplasta el tanque y derriba a su conductor</translation>
    </message>
    <message>
        <source>Dents</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Abolladuras</translation>
    </message>
    <message>
        <source>Now it is angry!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>¡Ahora está furioso!</translation>
    </message>
    <message>
        <source>There goes the driver!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>¡Ahí va el conductor!</translation>
    </message>
    <message>
        <source>The far side</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>La cara oculta</translation>
    </message>
    <message>
        <source>They hide behind a planet. Let its pull bend your shots round it.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Se esconden tras un planeta. Deja que su atracción curve tus disparos.</translation>
    </message>
    <message>
        <source>Shoot everyone behind the planets</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Derriba a todos tras los planetas</translation>
    </message>
    <message>
        <source>Solar wind</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Viento solar</translation>
    </message>
    <message>
        <source>Shoot every invader</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Derriba a todos los invasores</translation>
    </message>
    <message>
        <source>Beat</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Compás</translation>
    </message>
    <message>
        <source>The watcher</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>El vigía</translation>
    </message>
    <message>
        <source>Fire all you like while the eye is shut, and only dodge while it is open.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Dispara cuanto quieras con el ojo cerrado y limítate a esquivar cuando esté abierto.</translation>
    </message>
    <message>
        <source>Clear the sky. Being seen firing costs a life</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Despeja el cielo. Que te vea disparar cuesta una vida</translation>
    </message>
    <message>
        <source>Blink</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Parpadeo</translation>
    </message>
    <message>
        <source>It saw that!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>¡Te ha visto!</translation>
    </message>
    <message>
        <source>Tail first</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Primero la cola</translation>
    </message>
    <message>
        <source>Only the last link of the serpent is bare. Chase it, and work your way to the head.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Solo el último anillo de la serpiente está al descubierto. Persíguelo y avanza hasta la cabeza.</translation>
    </message>
    <message>
        <source>Destroy the serpent from its tail</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Destruye la serpiente desde la cola</translation>
    </message>
    <message>
        <source>Links</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Anillos</translation>
    </message>
    <message>
        <source>Lift-off</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Despegue</translation>
    </message>
    <message>
        <source>Each hit lifts the capsule one deck. Time it to pass the gaps in the lightning.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Cada impacto sube la cápsula un piso. Elige el momento para pasar entre los rayos.</translation>
    </message>
    <message>
        <source>Lift 2 capsules to the stars</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Sube 2 cápsulas hasta las estrellas</translation>
    </message>
    <message>
        <source>Deck</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Piso</translation>
    </message>
    <message>
        <source>The queen</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>La reina</translation>
    </message>
    <message>
        <source>She hides behind a planet, then rides the wind, and at last wakes the eye.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Se esconde tras un planeta, luego cabalga el viento y al final despierta al ojo.</translation>
    </message>
    <message>
        <source>Beat the queen three times</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Vence a la reina tres veces</translation>
    </message>
    <message>
        <source>Here comes the wind!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>¡Llega el viento!</translation>
    </message>
    <message>
        <source>Do not let the eye see you fire!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>¡Que el ojo no te vea disparar!</translation>
    </message>
    <message>
        <source>Ants are carrying off the cakes, and the pie is next.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Las hormigas se llevan los pasteles, y luego irán por la tarta.</translation>
    </message>
    <message>
        <source>Eat the fruit and the cakes, then the pie</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Come la fruta y los pasteles, y luego la tarta</translation>
    </message>
    <message>
        <source>treats</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>dulces</translation>
    </message>
    <message>
        <source>There goes the pie!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>¡Se escapa la tarta!</translation>
    </message>
    <message>
        <source>Daisy chain</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Cadena de margaritas</translation>
    </message>
    <message>
        <source>daisies</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>margaritas</translation>
    </message>
    <message>
        <source>Busy bees</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Abejas atareadas</translation>
    </message>
    <message>
        <source>A bee sleeps in every flower that you pick.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>En cada flor que recoges duerme una abeja.</translation>
    </message>
    <message>
        <source>Pick the flowers and leave by the gate</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Recoge las flores y sal por la verja</translation>
    </message>
    <message>
        <source>flowers</source>
        <extracomment>A counter in a level for snake.
----------
A counter in a level for tetris.</extracomment>
        <translation>flores</translation>
    </message>
    <message>
        <source>Molehills</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Toperas</translation>
    </message>
    <message>
        <source>moles</source>
        <extracomment>A counter in a level for snake.
----------
A counter in a level for tetris.</extracomment>
        <translation>topos</translation>
    </message>
    <message>
        <source>turn</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>turno</translation>
    </message>
    <message>
        <source>Ducklings</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Patitos</translation>
    </message>
    <message>
        <source>They follow the first thing they see, but hedges baffle them.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Siguen a lo primero que ven, pero los setos los despistan.</translation>
    </message>
    <message>
        <source>Lead four ducklings to the pond</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Guía a cuatro patitos al estanque</translation>
    </message>
    <message>
        <source>ducklings</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>patitos</translation>
    </message>
    <message>
        <source>The hive</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>La colmena</translation>
    </message>
    <message>
        <source>Slip past the sentries, rob the honey line and outrun the queen.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Esquiva a las centinelas, roba la miel y escapa de la reina.</translation>
    </message>
    <message>
        <source>Clear all three parts of the hive</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Vacía las tres partes de la colmena</translation>
    </message>
    <message>
        <source>The queen!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>¡La reina!</translation>
    </message>
    <message>
        <source>Seven bridges</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Siete puentes</translation>
    </message>
    <message>
        <source>Every bridge holds a gem, and sinks once you have crossed it.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Cada puente guarda una gema y se hunde cuando lo cruzas.</translation>
    </message>
    <message>
        <source>Take all seven gems</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Recoge las siete gemas</translation>
    </message>
    <message>
        <source>Ore carts</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Vagonetas</translation>
    </message>
    <message>
        <source>Shove each cart to its shaft, and swing round it at the bends.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Empuja cada vagoneta a su pozo y rodéala en las curvas.</translation>
    </message>
    <message>
        <source>Push six carts into the shafts</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Empuja seis vagonetas a los pozos</translation>
    </message>
    <message>
        <source>carts</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>vagonetas</translation>
    </message>
    <message>
        <source>Fire in the hole</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>¡Barreno!</translation>
    </message>
    <message>
        <source>Heavy load</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Carga pesada</translation>
    </message>
    <message>
        <source>Gold makes you long and slow until you drop it in the cart.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>El oro te alarga y te frena hasta que lo dejas en la vagoneta.</translation>
    </message>
    <message>
        <source>Bring all the gold to the cart</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Lleva todo el oro a la vagoneta</translation>
    </message>
    <message>
        <source>load</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>carga</translation>
    </message>
    <message>
        <source>Rolling stone</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Canto rodado</translation>
    </message>
    <message>
        <source>The boulder is faster than you, unless you hit the boosts.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>La roca es más rápida que tú, salvo que pises los impulsores.</translation>
    </message>
    <message>
        <source>Reach the flags before the boulder</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Llega a las banderas antes que la roca</translation>
    </message>
    <message>
        <source>The troll</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>El trol</translation>
    </message>
    <message>
        <source>Cross his lake, blast his doors, and bring the roof down on him.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Cruza su lago, vuela sus puertas y derrúmbale el techo encima.</translation>
    </message>
    <message>
        <source>Take the gems and keys, then push the kegs home</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Recoge gemas y llaves, y empuja los barriles a su sitio</translation>
    </message>
    <message>
        <source>Who woke me?</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>¿Quién me ha despertado?</translation>
    </message>
    <message>
        <source>kegs</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>barriles</translation>
    </message>
    <message>
        <source>Red gate, blue gate</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Reja roja, reja azul</translation>
    </message>
    <message>
        <source>side</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>lado</translation>
    </message>
    <message>
        <source>Dead weight</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Peso muerto</translation>
    </message>
    <message>
        <source>A gate stays up only while some of you lies on its plate.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Una reja solo sigue abierta mientras estés sobre su placa.</translation>
    </message>
    <message>
        <source>Eat first. The dots show how far you must stretch.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Come primero. Los puntos indican cuánto debes estirarte.</translation>
    </message>
    <message>
        <source>Grow long enough to reach the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Crece lo bastante para llegar a la bandera</translation>
    </message>
    <message>
        <source>Hall of statues</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Sala de las estatuas</translation>
    </message>
    <message>
        <source>At the clink of a coin the statues stir, then freeze where they stand.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Al sonar una moneda, las estatuas despiertan y luego se paran en seco.</translation>
    </message>
    <message>
        <source>Steal every coin</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Roba todas las monedas</translation>
    </message>
    <message>
        <source>Four seals</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Cuatro sellos</translation>
    </message>
    <message>
        <source>Coil round the tomb until you lie on all four seals at once.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Enróscate en la tumba hasta pisar los cuatro sellos a la vez.</translation>
    </message>
    <message>
        <source>plates</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>placas</translation>
    </message>
    <message>
        <source>Bodyguard</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Guardaespaldas</translation>
    </message>
    <message>
        <source>Barrels roll at the prince, and only your body turns them back.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Ruedan barriles hacia el príncipe, y solo tu cuerpo los devuelve.</translation>
    </message>
    <message>
        <source>Gather twelve keys, and let no barrel hit the prince</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Reúne doce llaves sin que un barril golpee al príncipe</translation>
    </message>
    <message>
        <source>keys</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>llaves</translation>
    </message>
    <message>
        <source>Work the gates, shield the prince, break the seals and rob the king.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Abre las rejas, protege al príncipe, rompe los sellos y roba al rey.</translation>
    </message>
    <message>
        <source>Clear four halls and take the crown</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Supera cuatro salas y toma la corona</translation>
    </message>
    <message>
        <source>Shield the prince!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>¡Protege al príncipe!</translation>
    </message>
    <message>
        <source>Guards!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>¡Guardias!</translation>
    </message>
    <message>
        <source>Mole patrol</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Patrulla antitopos</translation>
    </message>
    <message>
        <source>Moles pop up on your stack. Drop a piece on their heads.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Los topos asoman en tu pila. Suéltales una pieza en la cabeza.</translation>
    </message>
    <message>
        <source>Land on 24 moles</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Cae sobre 24 topos</translation>
    </message>
    <message>
        <source>Low-hanging fruit</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Al alcance de la mano</translation>
    </message>
    <message>
        <source>The apples are out of reach, but every line brings the trees down.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Las manzanas están muy altas, pero cada línea baja los árboles.</translation>
    </message>
    <message>
        <source>Clear every apple&apos;s row</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Completa la fila de cada manzana</translation>
    </message>
    <message>
        <source>In bloom</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>En flor</translation>
    </message>
    <message>
        <source>Land on a bud to open it. Then clear its row.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Cae sobre un capullo para abrirlo. Luego completa su fila.</translation>
    </message>
    <message>
        <source>Eggshells</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Pisando huevos</translation>
    </message>
    <message>
        <source>Build around the eggs: they break if anything lands on them.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Construye alrededor de los huevos: se rompen si algo les cae encima.</translation>
    </message>
    <message>
        <source>Clear an egg&apos;s row without landing on it.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Completa la fila de un huevo sin caer sobre él.</translation>
    </message>
    <message>
        <source>Collect 11 eggs, and do not break 3</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Recoge 11 huevos antes de romper 3</translation>
    </message>
    <message>
        <source>broken</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>rotos</translation>
    </message>
    <message>
        <source>Crack!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>¡Crac!</translation>
    </message>
    <message>
        <source>eggs</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>huevos</translation>
    </message>
    <message>
        <source>Bindweed</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Enredadera</translation>
    </message>
    <message>
        <source>Dig out the three roots</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Desentierra las tres raíces</translation>
    </message>
    <message>
        <source>roots</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>raíces</translation>
    </message>
    <message>
        <source>The Mole King</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>El Rey Topo</translation>
    </message>
    <message>
        <source>Defeat the Mole King</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Derrota al Rey Topo</translation>
    </message>
    <message>
        <source>hits</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>golpes</translation>
    </message>
    <message>
        <source>Three charges</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Tres cargas</translation>
    </message>
    <message>
        <source>Blast down to the gems</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Ábrete paso hasta las gemas</translation>
    </message>
    <message>
        <source>Drill rig</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Perforadora</translation>
    </message>
    <message>
        <source>Power the drills, and keep their shafts open for a long piece.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Da energía a los taladros y deja sus pozos libres para una pieza larga.</translation>
    </message>
    <message>
        <source>Land on the bolts to drill. Keep the shaft open.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Cae sobre los rayos para perforar. Deja libre el pozo.</translation>
    </message>
    <message>
        <source>Drill down to the gems</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Perfora hasta las gemas</translation>
    </message>
    <message>
        <source>power</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>energía</translation>
    </message>
    <message>
        <source>Ore train</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Tren minero</translation>
    </message>
    <message>
        <source>step</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>paso</translation>
    </message>
    <message>
        <source>Firedamp</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Grisú</translation>
    </message>
    <message>
        <source>Fill the rows with gems, and leave a gap in every row with a skull.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Llena las filas con gema y deja un hueco en cada fila con calavera.</translation>
    </message>
    <message>
        <source>Clear the gems, but never a skull</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Elimina las gemas, pero nunca una calavera</translation>
    </message>
    <message>
        <source>Tight squeeze</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Estrechez</translation>
    </message>
    <message>
        <source>The walls close in as you build, until only four columns are left.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Las paredes se cierran mientras construyes, hasta dejar solo cuatro columnas.</translation>
    </message>
    <message>
        <source>Clear 24 lines</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Completa 24 líneas</translation>
    </message>
    <message>
        <source>The walls are moving!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>¡Las paredes se mueven!</translation>
    </message>
    <message>
        <source>The mother lode</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>La veta madre</translation>
    </message>
    <message>
        <source>Blast in, pick your way past the firedamp, and drill out the great crystal.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Entra con dinamita, esquiva el grisú y perfora hasta el gran cristal.</translation>
    </message>
    <message>
        <source>Bring out the great crystal</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Saca el gran cristal</translation>
    </message>
    <message>
        <source>Firedamp! Never clear a skull.</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>¡Grisú! Nunca elimines una calavera.</translation>
    </message>
    <message>
        <source>Power the drill!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>¡Da energía al taladro!</translation>
    </message>
    <message>
        <source>Six seals</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Seis sellos</translation>
    </message>
    <message>
        <source>Break the seals in order, even when the next one lies above another.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Rompe los sellos en orden, aunque el siguiente esté encima de otro.</translation>
    </message>
    <message>
        <source>Clear the seals from 1 to 6</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Elimina los sellos del 1 al 6</translation>
    </message>
    <message>
        <source>Wrong order!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>¡Orden incorrecto!</translation>
    </message>
    <message>
        <source>Crooked curse</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Maldición torcida</translation>
    </message>
    <message>
        <source>A witch deals little but S and Z. Each potion buys three kinder pieces.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Una bruja reparte casi solo S y Z. Cada poción te da tres piezas más amables.</translation>
    </message>
    <message>
        <source>Drink 8 potions</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Bebe 8 pociones</translation>
    </message>
    <message>
        <source>potions</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>pociones</translation>
    </message>
    <message>
        <source>Gorgon&apos;s gaze</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Mirada de gorgona</translation>
    </message>
    <message>
        <source>When her eyes open, whatever you have left standing turns to stone.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Cuando abre los ojos, todo lo que has dejado en pie se vuelve piedra.</translation>
    </message>
    <message>
        <source>gaze in</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>mirada en</translation>
    </message>
    <message>
        <source>Turn the key</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Gira la llave</translation>
    </message>
    <message>
        <source>The T is your key. Finish each keyhole, then twist the T into it.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>La T es tu llave. Termina cada cerradura y gira la T dentro.</translation>
    </message>
    <message>
        <source>Lower the T beside the overhang, then turn it in.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Baja la T junto al saliente y gírala hacia dentro.</translation>
    </message>
    <message>
        <source>Open six locks with T-spins</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Abre seis cerraduras con T-spins</translation>
    </message>
    <message>
        <source>locks</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>cerraduras</translation>
    </message>
    <message>
        <source>Turn the T into the keyhole.</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Gira la T dentro de la cerradura.</translation>
    </message>
    <message>
        <source>The joust</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>La justa</translation>
    </message>
    <message>
        <source>shields</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>escudos</translation>
    </message>
    <message>
        <source>Dragon&apos;s hoard</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Tesoro del dragón</translation>
    </message>
    <message>
        <source>Break the seals, lift the curse, and fight a dragon that burns through your stack.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Rompe los sellos, deshaz la maldición y lucha contra un dragón que quema tu pila.</translation>
    </message>
    <message>
        <source>Slay the dragon</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Mata al dragón</translation>
    </message>
    <message>
        <source>A curse! Drink four potions.</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>¡Una maldición! Bebe cuatro pociones.</translation>
    </message>
    <message>
        <source>Twelve swords will slay the dragon.</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Doce espadas matarán al dragón.</translation>
    </message>
    <message>
        <source>swords</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>espadas</translation>
    </message>
    <message>
        <source>Fly fares from roof to roof, in a cab that is heavier with one aboard.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Lleva pasajeros de azotea en azotea: con uno a bordo, el taxi pesa más.</translation>
    </message>
    <message>
        <source>Take three fares to their flags</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Lleva a tres pasajeros a sus banderas</translation>
    </message>
    <message>
        <source>Fares</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Pasajeros</translation>
    </message>
    <message>
        <source>The numbers break only in order, so plan where each shot leaves you.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Los números solo se rompen en orden: planea tu recorrido.</translation>
    </message>
    <message>
        <source>Shoot 1 to 7, then take the crown</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Dispara del 1 al 7 y toma la corona</translation>
    </message>
    <message>
        <source>One pearl for each breath: get it back to the submarine before your air runs out.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Una perla por inmersión: llévala al submarino antes de quedarte sin aire.</translation>
    </message>
    <message>
        <source>Shoot the clams, bring back four pearls</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Dispara a las ostras y trae cuatro perlas</translation>
    </message>
    <message>
        <source>Air</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Aire</translation>
    </message>
    <message>
        <source>Your air is running out!</source>
        <extracomment>What a level for asteroids says during play.
----------
What a level for tetris says during play.</extracomment>
        <translation>¡Te quedas sin aire!</translation>
    </message>
    <message>
        <source>Pearls</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Perlas</translation>
    </message>
    <message>
        <source>Soft sand bogs you down, so the shortest line is not the quickest.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>La arena blanda te frena: el camino más corto no es el más rápido.</translation>
    </message>
    <message>
        <source>Follow the green flag for two laps</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Sigue la bandera verde durante dos vueltas</translation>
    </message>
    <message>
        <source>Flags</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Banderas</translation>
    </message>
    <message>
        <source>Every pot you steal sets one more bee on your tail.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Cada tarro que robas suelta otra abeja tras de ti.</translation>
    </message>
    <message>
        <source>Steal all the honey, then get out</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Roba toda la miel y huye</translation>
    </message>
    <message>
        <source>Each gun hides behind a shield until you pull the lever of its colour.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Cada cañón tiene un escudo hasta que accionas la palanca de su color.</translation>
    </message>
    <message>
        <source>Pull the levers, destroy the three guns</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Acciona las palancas y destruye los tres cañones</translation>
    </message>
    <message>
        <source>Guns</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Cañones</translation>
    </message>
    <message>
        <source>Light the next brazier before your flame dies, or they all go out.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Enciende otro brasero antes de que muera tu llama, o se apagan todos.</translation>
    </message>
    <message>
        <source>Light every brazier, five seconds for each</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Enciende cada brasero, cinco segundos para cada uno</translation>
    </message>
    <message>
        <source>The fires have gone out</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>Los fuegos se han apagado</translation>
    </message>
    <message>
        <source>One tank of water puts out two fires, and the lake is a long way back.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Un depósito de agua apaga dos fuegos, y el lago queda lejos.</translation>
    </message>
    <message>
        <source>Fill up at the lake, shoot out the fires</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Carga agua en el lago y dispara a los fuegos</translation>
    </message>
    <message>
        <source>Water</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Fires</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Fuegos</translation>
    </message>
    <message>
        <source>Back to the lake!</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>¡Vuelve al lago!</translation>
    </message>
    <message>
        <source>Shots are no use: take a charge, and ram the crates before it fades.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Disparar no sirve: cárgate y embiste las cajas antes de que se pase.</translation>
    </message>
    <message>
        <source>Touch a bolt, ram the crates, get out</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Toca un rayo, embiste las cajas y sal</translation>
    </message>
    <message>
        <source>Barricades</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Barricadas</translation>
    </message>
    <message>
        <source>Only a zebra crossing can be used twice. Find the shortest round.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Solo los pasos de cebra sirven dos veces. Busca la ronda más corta.</translation>
    </message>
    <message>
        <source>Every move costs air. Take only the bubbles that you need.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Cada movimiento gasta aire. Toma solo las burbujas que necesites.</translation>
    </message>
    <message>
        <source>Gather the pearls before your air runs out</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Recoge las perlas antes de quedarte sin aire</translation>
    </message>
    <message>
        <source>air</source>
        <extracomment>A counter in a level for blockade.
----------
A counter in a level for snake.
----------
A counter in a level for tetris.</extracomment>
        <translation>aire</translation>
    </message>
    <message>
        <source>Low on air!</source>
        <extracomment>What a level for blockade says during play.</extracomment>
        <translation>¡Queda poco aire!</translation>
    </message>
    <message>
        <source>Push each crate home without laying your trail in its way.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Empuja cada caja a su sitio sin cerrarle el paso con tu rastro.</translation>
    </message>
    <message>
        <source>Push a crate onto every target</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Empuja una caja a cada diana</translation>
    </message>
    <message>
        <source>A spark runs along your trail, and it is catching up.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Una chispa recorre tu rastro y te va alcanzando.</translation>
    </message>
    <message>
        <source>Four sealed rooms are joined by portals. Plan your tour before you jump.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Unos portales unen cuatro salas selladas. Planea la ruta antes de saltar.</translation>
    </message>
    <message>
        <source>Mow each lawn in one go, and mind the flowers.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Corta cada césped de una pasada y cuidado con las flores.</translation>
    </message>
    <message>
        <source>Mow all the grass</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Corta toda la hierba</translation>
    </message>
    <message>
        <source>Leave each hall by a second door, or sweep your trail away. One hall must come last.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Sal de cada sala por otra puerta o barre tu rastro. Una sala debe ser la última.</translation>
    </message>
    <message>
        <source>Take all five keys</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Consigue las cinco llaves</translation>
    </message>
    <message>
        <source>Ice is quick and deep snow is slow, so the shortest way is not the best.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>El hielo es rápido y la nieve, lenta: el camino más corto no es el mejor.</translation>
    </message>
    <message>
        <source>Every mine that you break becomes two smaller ones.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Cada mina que rompes se convierte en dos más pequeñas.</translation>
    </message>
    <message>
        <source>Break every mine</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Rompe todas las minas</translation>
    </message>
    <message>
        <source>The ghost flits from window to window. Be there before it fades.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>El fantasma salta de ventana en ventana. Llega antes de que se desvanezca.</translation>
    </message>
    <message>
        <source>Hit the ghost 18 times</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Dale al fantasma 18 veces</translation>
    </message>
    <message>
        <source>Choose the softest way up to each gem, and catch it as it drops.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Elige el camino más blando hasta cada gema y atrápala cuando caiga.</translation>
    </message>
    <message>
        <source>Catch 5 gems</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Atrapa 5 gemas</translation>
    </message>
    <message>
        <source>Pop the numbers in order while they drift across each other.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Revienta los números en orden mientras se cruzan.</translation>
    </message>
    <message>
        <source>Shoot 1 to 9, then 9 to 1. A slip costs a life</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Dispara del 1 al 9 y luego del 9 al 1. Un error cuesta una vida</translation>
    </message>
    <message>
        <source>Wrong number!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>¡Número equivocado!</translation>
    </message>
    <message>
        <source>Next number</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Siguiente número</translation>
    </message>
    <message>
        <source>Now back down!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>¡Ahora hacia atrás!</translation>
    </message>
    <message>
        <source>Dip your gun in a pot: it then hurts only invaders of that colour.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Moja tu cañón en un bote: solo dañará a los invasores de ese color.</translation>
    </message>
    <message>
        <source>Burst the clouds upwind, and let the rain clear your way to the flag.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Revienta las nubes antes de que lleguen al fuego y la lluvia te abrirá paso hasta la bandera.</translation>
    </message>
    <message>
        <source>Put out the fires and reach the flag</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Apaga los fuegos y llega a la bandera</translation>
    </message>
    <message>
        <source>Fires out</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Apagados</translation>
    </message>
    <message>
        <source>A shot switches a lamp and both of its neighbours.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Un disparo cambia un farol y sus dos vecinos.</translation>
    </message>
    <message>
        <source>Light all the lamps, four times over</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Enciende todos los faroles cuatro veces</translation>
    </message>
    <message>
        <source>Rows lit</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Filas encendidas</translation>
    </message>
    <message>
        <source>Shoot the ball to bounce it. Early hits are quicker, and harder.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Dispara al balón para que rebote. Darle pronto es más rápido, y más difícil.</translation>
    </message>
    <message>
        <source>Bounce the ball 16 times</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Haz rebotar el balón 16 veces</translation>
    </message>
    <message>
        <source>Bounces</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Rebotes</translation>
    </message>
    <message>
        <source>Dropped!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>¡Se ha caído!</translation>
    </message>
    <message>
        <source>Shoot coins that add up to the bill, and not a penny more.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Dispara a monedas que sumen la cuenta, y ni un céntimo más.</translation>
    </message>
    <message>
        <source>Pay 6 bills exactly. Paying too much costs a life</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Paga 6 cuentas exactas. Pagar de más cuesta una vida</translation>
    </message>
    <message>
        <source>To pay</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Por pagar</translation>
    </message>
    <message>
        <source>Too much!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>¡Demasiado!</translation>
    </message>
    <message>
        <source>Paid</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Pagadas</translation>
    </message>
    <message>
        <source>Paid! Next bill</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>¡Pagada! Siguiente cuenta</translation>
    </message>
    <message>
        <source>Every parcel is for a door across the road, and only your head minds the traffic.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Cada paquete va a una puerta de enfrente, y solo tu cabeza teme al tráfico.</translation>
    </message>
    <message>
        <source>Deliver four parcels</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Entrega cuatro paquetes</translation>
    </message>
    <message>
        <source>parcels</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>paquetes</translation>
    </message>
    <message>
        <source>The ice breaks behind you, so leave a way to the next shoal.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>El hielo se rompe a tu paso, así que deja un camino al próximo banco.</translation>
    </message>
    <message>
        <source>Catch the orange fish, then pink, then green</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Atrapa los peces naranjas, luego rosas y luego verdes</translation>
    </message>
    <message>
        <source>Take a sun, then a moon. Whichever has to wait is hard as rock.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Toma un sol y luego una luna. Lo que espera es duro como la roca.</translation>
    </message>
    <message>
        <source>Take suns and moons in turn, never a grey one</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Alterna soles y lunas, sin tocar los grises</translation>
    </message>
    <message>
        <source>nights</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>noches</translation>
    </message>
    <message>
        <source>One breath will not reach every pearl, so plan your dives.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Con un solo respiro no llegas a todas las perlas: planea tus inmersiones.</translation>
    </message>
    <message>
        <source>Bring up every pearl, and breathe in the waves</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Saca todas las perlas y respira en las olas</translation>
    </message>
    <message>
        <source>Air!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>¡Aire!</translation>
    </message>
    <message>
        <source>carried</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>encima</translation>
    </message>
    <message>
        <source>pearls</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>perlas</translation>
    </message>
    <message>
        <source>The parts ride the belt out of order, and a wrong one jams you.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Las piezas van desordenadas por la cinta, y una equivocada te frena.</translation>
    </message>
    <message>
        <source>Take the parts from 1 to 9</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Recoge las piezas del 1 al 9</translation>
    </message>
    <message>
        <source>The vents erupt by turns, and all the crystals lie on them.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Las grietas arden por turnos, y todos los cristales están encima.</translation>
    </message>
    <message>
        <source>Take twenty crystals between eruptions</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Recoge veinte cristales entre erupciones</translation>
    </message>
    <message>
        <source>beat</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>compás</translation>
    </message>
    <message>
        <source>crystals</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>cristales</translation>
    </message>
    <message>
        <source>Comets split into shards, and shards scatter stars across the sky.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Los cometas se parten en esquirlas, que siembran el cielo de estrellas.</translation>
    </message>
    <message>
        <source>Break the comets and catch sixteen stars</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Rompe los cometas y atrapa dieciséis estrellas</translation>
    </message>
    <message>
        <source>stars</source>
        <extracomment>A counter in a level for snake.
----------
A counter in a level for tetris.</extracomment>
        <translation>estrellas</translation>
    </message>
    <message>
        <source>A dip in the pond puts out two fires, but come dry and you burn.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Un chapuzón apaga dos fuegos, pero si llegas en seco te quemas.</translation>
    </message>
    <message>
        <source>Fetch water and put out every fire</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Ve por agua y apaga todos los fuegos</translation>
    </message>
    <message>
        <source>water</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>agua</translation>
    </message>
    <message>
        <source>fires</source>
        <extracomment>A counter in a level for blockade.
----------
A counter in a level for snake.</extracomment>
        <translation>fuegos</translation>
    </message>
    <message>
        <source>Each tile flips when you cross it, and flips back if you cross it again.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Cada baldosa gira cuando la cruzas, y vuelve a girar si repites.</translation>
    </message>
    <message>
        <source>Turn every tile to gold</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Vuelve doradas todas las baldosas</translation>
    </message>
    <message>
        <source>tiles</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>baldosas</translation>
    </message>
    <message>
        <source>Break the ice with a line, then land on the fish before it slips away.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Rompe el hielo con una línea y cae sobre el pez antes de que escape.</translation>
    </message>
    <message>
        <source>Clear the ice&apos;s row. Then land on the fish.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Completa la fila del hielo. Luego cae sobre el pez.</translation>
    </message>
    <message>
        <source>Catch 12 fish</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Pesca 12 peces</translation>
    </message>
    <message>
        <source>fish</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>peces</translation>
    </message>
    <message>
        <source>Fill the alleys to put out every lit window in four streets.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Llena los callejones para apagar todas las ventanas de cuatro calles.</translation>
    </message>
    <message>
        <source>Clear all the lit windows</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Elimina todas las ventanas iluminadas</translation>
    </message>
    <message>
        <source>streets</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>calles</translation>
    </message>
    <message>
        <source>Dive for the key and the crown before your air runs out.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Bucea hasta la llave y la corona antes de quedarte sin aire.</translation>
    </message>
    <message>
        <source>Clear a bubble&apos;s row for more air.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Completa la fila de una burbuja para ganar aire.</translation>
    </message>
    <message>
        <source>Reach the sunken crown</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Alcanza la corona hundida</translation>
    </message>
    <message>
        <source>Clear a coin&apos;s row together with another, or lose it all.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Completa la fila de una moneda junto con otra, o lo pierdes todo.</translation>
    </message>
    <message>
        <source>Clear a coin&apos;s row with at least one other row.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Completa la fila de una moneda con al menos otra fila.</translation>
    </message>
    <message>
        <source>Win 7 coins, never with a single line</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Gana 7 monedas, nunca con una sola línea</translation>
    </message>
    <message>
        <source>rows at once</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>filas a la vez</translation>
    </message>
    <message>
        <source>Too few rows!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>¡Faltan filas!</translation>
    </message>
    <message>
        <source>Stars hang in your way. Build around them, and each line draws them down.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Las estrellas te estorban. Construye a su alrededor: cada línea las hace bajar.</translation>
    </message>
    <message>
        <source>Clear every star&apos;s row</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Completa la fila de cada estrella</translation>
    </message>
    <message>
        <source>Ship the crates from two floors, but never close a live circuit.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Despacha las cajas de dos plantas, pero nunca cierres un circuito.</translation>
    </message>
    <message>
        <source>Leave a gap in every row with a bolt.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Deja un hueco en cada fila con un rayo.</translation>
    </message>
    <message>
        <source>Clear the crates, but never a bolt</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Elimina las cajas, pero nunca un rayo</translation>
    </message>
    <message>
        <source>Zap!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>¡Zas!</translation>
    </message>
    <message>
        <source>Stamp out each ember, or it cools into a rock that takes two clears.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Apaga cada brasa o se volverá una roca que exige dos líneas.</translation>
    </message>
    <message>
        <source>Land on an ember within four seconds.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Cae sobre cada brasa en menos de cuatro segundos.</translation>
    </message>
    <message>
        <source>Clear 18 lines</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Completa 18 líneas</translation>
    </message>
    <message>
        <source>Termites gnaw holes in your pieces until you dig out their nests.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Las termitas agujerean tus piezas hasta que desentierras sus nidos.</translation>
    </message>
    <message>
        <source>Dig out the three nests</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Desentierra los tres nidos</translation>
    </message>
    <message>
        <source>nests</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>nidos</translation>
    </message>
    <message>
        <source>Only four rows at once will break a gate. Smaller clears bring down rubble.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Solo cuatro filas a la vez rompen una puerta. Con menos caen escombros.</translation>
    </message>
    <message>
        <source>Break four gates with four-line clears</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Rompe cuatro puertas con cuatro líneas a la vez</translation>
    </message>
    <message>
        <source>gates</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>puertas</translation>
    </message>
    <message>
        <source>Windfall</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Fruta caída</translation>
    </message>
    <message>
        <source>Three apples, and a snake that cannot back up.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Tres manzanas y una serpiente que no puede retroceder.</translation>
    </message>
    <message>
        <source>The snake moves only when you do. Undo takes a move back.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>La serpiente solo se mueve cuando tú lo haces. Deshacer anula un movimiento.</translation>
    </message>
    <message>
        <source>Eat every apple</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Cómete todas las manzanas</translation>
    </message>
    <message>
        <source>Warm spots</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Rincones cálidos</translation>
    </message>
    <message>
        <source>Four warm spots, and one short snake.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Cuatro rincones cálidos y una serpiente corta.</translation>
    </message>
    <message>
        <source>Lie on all four spots at once</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Túmbate en los cuatro sitios a la vez</translation>
    </message>
    <message>
        <source>The garden gate</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>La verja del jardín</translation>
    </message>
    <message>
        <source>The plate is a long way from its gate.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>La placa queda lejos de su verja.</translation>
    </message>
    <message>
        <source>A gate is open while something lies on its plate.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Una verja está abierta mientras haya algo sobre su placa.</translation>
    </message>
    <message>
        <source>Reach the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Llega a la bandera</translation>
    </message>
    <message>
        <source>Cul-de-sac</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Callejón sin salida</translation>
    </message>
    <message>
        <source>The key lies at the very end of a blind alley.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>La llave está al fondo de un callejón sin salida.</translation>
    </message>
    <message>
        <source>A potion makes you shorter.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Una poción te acorta.</translation>
    </message>
    <message>
        <source>Gaps in the hedge</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Huecos en el seto</translation>
    </message>
    <message>
        <source>What leaves on one side comes back on the other.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Lo que sale por un lado vuelve por el otro.</translation>
    </message>
    <message>
        <source>Second helpings</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Doble ración</translation>
    </message>
    <message>
        <source>Each apple is a big meal, and the garden is small.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Cada manzana es un banquete, y el jardín es pequeño.</translation>
    </message>
    <message>
        <source>Two keyholes</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Dos cerraduras</translation>
    </message>
    <message>
        <source>Two keys, two doors and a lot of snake.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Dos llaves, dos puertas y mucha serpiente.</translation>
    </message>
    <message>
        <source>Turning circle</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Radio de giro</translation>
    </message>
    <message>
        <source>Two orchards are joined by one narrow lane.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Un camino estrecho une dos huertos.</translation>
    </message>
    <message>
        <source>Eat every apple, then reach the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Cómete todas las manzanas y llega a la bandera</translation>
    </message>
    <message>
        <source>The long way home</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>El largo camino a casa</translation>
    </message>
    <message>
        <source>A door stands between the plate and the gate.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Hay una puerta entre la placa y la verja.</translation>
    </message>
    <message>
        <source>Little and large</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Pequeña y grande</translation>
    </message>
    <message>
        <source>A potion, a key, a plate and two apples guard the way out.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Una poción, una llave, una placa y dos manzanas guardan la salida.</translation>
    </message>
    <message>
        <source>Heavy goods</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Carga pesada</translation>
    </message>
    <message>
        <source>One crate and one target. How hard can it be?</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Una caja y una diana. ¿Tan difícil puede ser?</translation>
    </message>
    <message>
        <source>Push the crate onto the target</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Empuja la caja hasta la diana</translation>
    </message>
    <message>
        <source>Doorstop</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Tope de puerta</translation>
    </message>
    <message>
        <source>This time there is nothing to eat.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Esta vez no hay nada que comer.</translation>
    </message>
    <message>
        <source>Take the gem, then reach the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Recoge la gema y llega a la bandera</translation>
    </message>
    <message>
        <source>Mirage</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Espejismo</translation>
    </message>
    <message>
        <source>Two oases share one portal.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Dos oasis comparten un portal.</translation>
    </message>
    <message>
        <source>Here and there</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Aquí y allá</translation>
    </message>
    <message>
        <source>A wall runs between the warm spots.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Un muro separa los rincones cálidos.</translation>
    </message>
    <message>
        <source>Red or blue</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Rojo o azul</translation>
    </message>
    <message>
        <source>The switch opens one gate and shuts the other.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>El interruptor abre una verja y cierra la otra.</translation>
    </message>
    <message>
        <source>Take every gem, then reach the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Recoge todas las gemas y llega a la bandera</translation>
    </message>
    <message>
        <source>Running sand</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>La arena corre</translation>
    </message>
    <message>
        <source>Each clock holds the gate open for five moves.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Cada reloj mantiene la verja abierta cinco movimientos.</translation>
    </message>
    <message>
        <source>Eat the apple, then reach the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Cómete la manzana y llega a la bandera</translation>
    </message>
    <message>
        <source>Open for</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>Abierta durante</translation>
    </message>
    <message>
        <source>Double lock</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Doble cerrojo</translation>
    </message>
    <message>
        <source>Two plates, two gates, and nothing to weigh them down.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Dos placas, dos verjas y nada que ponerles encima.</translation>
    </message>
    <message>
        <source>Tradesman&apos;s entrance</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Entrada de servicio</translation>
    </message>
    <message>
        <source>A snake fits through a portal, but a crate does not.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Una serpiente cabe por un portal, pero una caja no.</translation>
    </message>
    <message>
        <source>Working lunch</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Comida de trabajo</translation>
    </message>
    <message>
        <source>There are crates to shift and apples to eat.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Hay cajas que mover y manzanas que comer.</translation>
    </message>
    <message>
        <source>Cover both targets and eat both apples</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Cubre las dos dianas y cómete las dos manzanas</translation>
    </message>
    <message>
        <source>The sealed tomb</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>La tumba sellada</translation>
    </message>
    <message>
        <source>Three gates, a crate and a portal keep one gem safe.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Tres verjas, una caja y un portal protegen una gema.</translation>
    </message>
    <message>
        <source>Hairline cracks</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Grietas finas</translation>
    </message>
    <message>
        <source>Thin ice bears you only once.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>El hielo fino solo te aguanta una vez.</translation>
    </message>
    <message>
        <source>New friend</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Un nuevo amigo</translation>
    </message>
    <message>
        <source>The penguin takes a step towards your head with each move.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Con cada movimiento, el pingüino da un paso hacia tu cabeza.</translation>
    </message>
    <message>
        <source>Lead the penguin to the target</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Lleva al pingüino hasta la diana</translation>
    </message>
    <message>
        <source>Loose change</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Monedas sueltas</translation>
    </message>
    <message>
        <source>Three coins slide to and fro, a cell for each move.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Tres monedas van y vienen, una casilla por movimiento.</translation>
    </message>
    <message>
        <source>Catch every coin</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Atrapa todas las monedas</translation>
    </message>
    <message>
        <source>Sentry duty</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>De guardia</translation>
    </message>
    <message>
        <source>The guards march in step with you.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Los guardias marchan a tu paso.</translation>
    </message>
    <message>
        <source>Guards harm only your head.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Los guardias solo te dañan la cabeza.</translation>
    </message>
    <message>
        <source>Out of step</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>A destiempo</translation>
    </message>
    <message>
        <source>The snowball rolls over the plate, but never at the right time.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>La bola de nieve pasa por la placa, pero nunca en el momento justo.</translation>
    </message>
    <message>
        <source>Spring thaw</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Deshielo</translation>
    </message>
    <message>
        <source>The last of the ice clings to the corners of the pond.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>El último hielo se aferra a los rincones del estanque.</translation>
    </message>
    <message>
        <source>Break all the ice, then reach the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Rompe todo el hielo y llega a la bandera</translation>
    </message>
    <message>
        <source>Roadblock</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Barricada</translation>
    </message>
    <message>
        <source>Two guards watch the gem, and somebody has left a crate about.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Dos guardias vigilan la gema, y alguien se ha dejado una caja.</translation>
    </message>
    <message>
        <source>Perfect timing</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>En el momento justo</translation>
    </message>
    <message>
        <source>Two snowballs keep missing their moment.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Dos bolas de nieve nunca aciertan con su momento.</translation>
    </message>
    <message>
        <source>Get a snowball on both targets at once</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Pon una bola de nieve en cada diana a la vez</translation>
    </message>
    <message>
        <source>Cold breath</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Aliento helado</translation>
    </message>
    <message>
        <source>The ghost is as fast as you are, but not as clever.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>El fantasma es tan rápido como tú, pero no tan listo.</translation>
    </message>
    <message>
        <source>The doorman</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>El portero</translation>
    </message>
    <message>
        <source>The penguin would rather come along.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>El pingüino preferiría acompañarte.</translation>
    </message>
    <message>
        <source>Twins</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Gemelos</translation>
    </message>
    <message>
        <source>Both penguins follow you, and each needs a place.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Los dos pingüinos te siguen, y cada uno necesita su sitio.</translation>
    </message>
    <message>
        <source>Get a penguin on both targets at once</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Pon un pingüino en cada diana a la vez</translation>
    </message>
    <message>
        <source>The winter palace</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>El palacio de invierno</translation>
    </message>
    <message>
        <source>One last gate, one last door, and an old friend.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Una última verja, una última puerta y un viejo amigo.</translation>
    </message>
    <message>
        <source>Under the hedge</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Bajo el seto</translation>
    </message>
    <message>
        <source>A piece that has landed can still move.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Una pieza que ya ha aterrizado aún puede moverse.</translation>
    </message>
    <message>
        <source>Lower a piece with Down, then slide it. The fewer pieces you use, the better.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Baja una pieza con Abajo y luego deslízala. Cuantas menos piezas uses, mejor.</translation>
    </message>
    <message>
        <source>Clear every row with a gem</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Completa cada fila que tenga una gema</translation>
    </message>
    <message>
        <source>Turn of the key</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Vuelta de llave</translation>
    </message>
    <message>
        <source>The T will neither drop in nor slide in.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>La T no entra ni cayendo ni deslizándose.</translation>
    </message>
    <message>
        <source>A piece can still turn after it has landed.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Una pieza aún puede girar después de aterrizar.</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>La que sobra</translation>
    </message>
    <message>
        <source>Three gaps and four pieces, and one of them has to go somewhere.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Tres huecos y cuatro piezas, y la que sobra tiene que ir a algún sitio.</translation>
    </message>
    <message>
        <source>Halfway down</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>A medio camino</translation>
    </message>
    <message>
        <source>There is nothing for you at the bottom of the pit.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>En el fondo del foso no hay nada para ti.</translation>
    </message>
    <message>
        <source>Clear the row with the gem</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Completa la fila de la gema</translation>
    </message>
    <message>
        <source>Footbridge</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>La pasarela</translation>
    </message>
    <message>
        <source>Two planks would span the stream, if they stayed up.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Dos tablones cruzarían el arroyo, si se sostuvieran.</translation>
    </message>
    <message>
        <source>Clear the row with the gems</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Completa la fila de las gemas</translation>
    </message>
    <message>
        <source>Too early</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Demasiado pronto</translation>
    </message>
    <message>
        <source>The right pieces come at the wrong times.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Las piezas adecuadas llegan a destiempo.</translation>
    </message>
    <message>
        <source>Hold puts a piece aside for later.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Reservar aparta una pieza para más tarde.</translation>
    </message>
    <message>
        <source>No crumbs</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Sin migas</translation>
    </message>
    <message>
        <source>Each piece clears a row and leaves something behind.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Cada pieza completa una fila y deja algo atrás.</translation>
    </message>
    <message>
        <source>The cellar door</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>La puerta del sótano</translation>
    </message>
    <message>
        <source>An open door is no use with something left lying on it.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>De nada sirve abrir la puerta si queda algo encima.</translation>
    </message>
    <message>
        <source>Clearing the row of the key opens the doors.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Completar la fila de la llave abre las puertas.</translation>
    </message>
    <message>
        <source>A foot in the boot</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>El pie en la bota</translation>
    </message>
    <message>
        <source>The T is not the only piece that gets round corners.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>La T no es la única pieza que dobla esquinas.</translation>
    </message>
    <message>
        <source>Where to dig the well</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Dónde cavar el pozo</translation>
    </message>
    <message>
        <source>Two columns go all the way down, and only one should stay open.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Dos columnas llegan hasta el fondo, y solo una debe quedar libre.</translation>
    </message>
    <message>
        <source>Clear four lines at once</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Completa cuatro líneas a la vez</translation>
    </message>
    <message>
        <source>The old orchard</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>El viejo huerto</translation>
    </message>
    <message>
        <source>Each row that you prune opens a way to the roots.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Cada fila que podas abre un camino hacia las raíces.</translation>
    </message>
    <message>
        <source>Raise the roof</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Bajo techo</translation>
    </message>
    <message>
        <source>A T that simply drops in has not spun.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Una T que solo cae en su sitio no ha girado.</translation>
    </message>
    <message>
        <source>In a T-spin, the T turns into its place, and three of the four cells diagonal to its centre are filled.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>En un T-spin, la T entra girando, y tres de las cuatro casillas en diagonal a su centro están llenas.</translation>
    </message>
    <message>
        <source>Clear a line with a T-spin</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Completa una línea con un T-spin</translation>
    </message>
    <message>
        <source>A wall to lean on</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Un muro donde apoyarse</translation>
    </message>
    <message>
        <source>This would be easy if the gap lay at the edge.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Sería fácil si el hueco estuviera en el borde.</translation>
    </message>
    <message>
        <source>A piece with no room to turn is shifted to where it fits.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Una pieza sin sitio para girar se desplaza adonde quepa.</translation>
    </message>
    <message>
        <source>Two trapdoors</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Dos trampillas</translation>
    </message>
    <message>
        <source>Either gap could take the T, but only one can get a roof.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>La T cabe en ambos huecos, pero solo uno puede tener techo.</translation>
    </message>
    <message>
        <source>Clear two lines with one T-spin</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Completa dos líneas con un T-spin</translation>
    </message>
    <message>
        <source>lines at once</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>líneas a la vez</translation>
    </message>
    <message>
        <source>Spiral stairs</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Escaleras de caracol</translation>
    </message>
    <message>
        <source>One stair winds to the left, and the other to the right.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Una escalera gira a la izquierda y la otra a la derecha.</translation>
    </message>
    <message>
        <source>Arrow slit</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>La aspillera</translation>
    </message>
    <message>
        <source>What goes in standing up need not stay that way.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Lo que entra de pie no tiene por qué quedarse así.</translation>
    </message>
    <message>
        <source>Offcuts</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Recortes</translation>
    </message>
    <message>
        <source>The slot lies under a lid, and there is no piece to spare for a roof.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>El hueco está bajo una tapa, y no sobra ninguna pieza para el techo.</translation>
    </message>
    <message>
        <source>The dungeon</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>La mazmorra</translation>
    </message>
    <message>
        <source>A T that bumps its head can fall a long way.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Una T que se golpea la cabeza puede caer muy hondo.</translation>
    </message>
    <message>
        <source>Clear three lines with one T-spin</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Completa tres líneas con un T-spin</translation>
    </message>
    <message>
        <source>The mounting block</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>El escalón</translation>
    </message>
    <message>
        <source>The S needs something to push against.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>La S necesita algo contra lo que empujar.</translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>El puente levadizo</translation>
    </message>
    <message>
        <source>It is safe to cover the moat with something that will not stay.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Puedes tapar el foso con algo que no vaya a quedarse.</translation>
    </message>
    <message>
        <source>Make a T-spin double and clear four lines at once</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Haz un T-spin doble y completa cuatro líneas a la vez</translation>
    </message>
    <message>
        <source>Doubles</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>Dobles</translation>
    </message>
    <message>
        <source>The long game</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>A largo plazo</translation>
    </message>
    <message>
        <source>The top row is easy to clear, but the L still has a use for it.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>La fila de arriba es fácil de completar, pero la L aún la necesita.</translation>
    </message>
    <message>
        <source>The keep</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>La torre del homenaje</translation>
    </message>
    <message>
        <source>Whatever you build upstairs ends up downstairs.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Lo que construyas arriba acabará abajo.</translation>
    </message>
    <message>
        <source>Make two T-spin doubles</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Haz dos T-spins dobles</translation>
    </message>
    <message>
        <source>Empty sky</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Cielo despejado</translation>
    </message>
    <message>
        <source>Twelve cells and three pieces, and the last one is the keystone.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Doce casillas y tres piezas, y la última es la clave del arco.</translation>
    </message>
    <message>
        <source>Empty the well</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Vacía el pozo</translation>
    </message>
    <message>
        <source>Headroom</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Espacio de sobra</translation>
    </message>
    <message>
        <source>Count the empty cells: two rows will never come out even.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Cuenta las casillas vacías: con dos filas nunca saldrá justo.</translation>
    </message>
    <message>
        <source>Cut in two</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Partida en dos</translation>
    </message>
    <message>
        <source>The last gap need not look like a piece until a row has gone.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>El último hueco no tiene que parecer una pieza hasta que desaparezca una fila.</translation>
    </message>
    <message>
        <source>Southern Cross</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>La Cruz del Sur</translation>
    </message>
    <message>
        <source>Both arms must be filled, and each in its own way.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Hay que llenar los dos brazos, cada uno a su manera.</translation>
    </message>
    <message>
        <source>Cargo bay</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>La bodega</translation>
    </message>
    <message>
        <source>Six pieces make a box. Of the next five, one must stay behind.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Seis piezas forman una caja. De las cinco siguientes, una debe quedarse fuera.</translation>
    </message>
    <message>
        <source>You can use Hold here.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Aquí puedes reservar piezas.</translation>
    </message>
    <message>
        <source>The TKI opener</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>La apertura TKI</translation>
    </message>
    <message>
        <source>The I and the O are down already, and the slot belongs at the far end.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>La I y la O ya están puestas, y el hueco va en el otro extremo.</translation>
    </message>
    <message>
        <source>The perfect opener</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>La apertura perfecta</translation>
    </message>
    <message>
        <source>In this famous shape, the I can wait until it has somewhere to lie.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>En esta famosa figura, la I puede esperar hasta tener dónde tumbarse.</translation>
    </message>
    <message>
        <source>Launch tube</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>El tubo de lanzamiento</translation>
    </message>
    <message>
        <source>Three cells are always left over, and their shape must suit the next piece.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Siempre sobran tres casillas, y su forma debe convenir a la siguiente pieza.</translation>
    </message>
    <message>
        <source>Clear lines with five pieces in a row</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Completa líneas con cinco piezas seguidas</translation>
    </message>
    <message>
        <source>In a row</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>Seguidas</translation>
    </message>
    <message>
        <source>The DT cannon</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>El cañón DT</translation>
    </message>
    <message>
        <source>Build a way in so crooked that only a T can take it, twice.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Construye una entrada tan torcida que solo pase una T, dos veces.</translation>
    </message>
    <message>
        <source>Make a T-spin double and a T-spin triple</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Haz un T-spin doble y un T-spin triple</translation>
    </message>
    <message>
        <source>Triples</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>Triples</translation>
    </message>
    <message>
        <source>Second stage</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Segunda etapa</translation>
    </message>
    <message>
        <source>One roof will serve both spins, if a wall helps the T under it.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Un techo sirve para ambos giros, si un muro ayuda a la T a meterse debajo.</translation>
    </message>
    <message>
        <source>Supernova</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Supernova</translation>
    </message>
    <message>
        <source>The core goes first, and the rest falls in on itself.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Primero desaparece el núcleo, y el resto se derrumba sobre sí mismo.</translation>
    </message>
    <message>
        <source>Two against two</source>
        <extracomment>The name of a preset for blockade.
----------
The name of a preset for snake.
----------
The name of a preset for tetris.</extracomment>
        <translation>Dos contra dos</translation>
    </message>
    <message>
        <source>You and a partner wall in another team. One survivor wins the round for both.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Encierra a otro equipo junto con un compañero. Un superviviente gana la ronda para los dos.</translation>
    </message>
    <message>
        <source>You and a partner race another team to thirty fruit.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Tú y un compañero competís con otro equipo por llegar a treinta frutas.</translation>
    </message>
    <message>
        <source>You and a partner bury another team. One survivor wins the round for both.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Entierra a otro equipo junto con un compañero. Un superviviente gana la ronda para los dos.</translation>
    </message>
    <message>
        <source>Playing with fire</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Jugar con fuego</translation>
    </message>
    <message>
        <source>Grey treasures are still stone. Leave yourself a way back to them.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Los tesoros grises aún son piedra. Deja un camino para volver a ellos.</translation>
    </message>
    <message>
        <source>Gems, crystals, coins, then the crown</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Gemas, cristales, monedas y luego la corona</translation>
    </message>
    <message>
        <source>One lock slides, one faces the edge, and one snaps shut again.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Una cerradura se desliza, otra mira al borde y otra vuelve a cerrarse.</translation>
    </message>
    <message>
        <source>Four seconds!</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>¡Cuatro segundos!</translation>
    </message>
    <message>
        <source>You only get a grip on snow: aim, push off, and slide to the next patch.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Solo hay agarre en la nieve: apunta, toma impulso y deslízate a la siguiente.</translation>
    </message>
    <message>
        <source>Slide from snow to snow, take every flag</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Deslízate de nieve en nieve y toma las banderas</translation>
    </message>
    <message>
        <source>One shot shatters a whole vein of ice, and wakes whatever froze in it.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Un disparo rompe toda una veta de hielo y despierta lo que duerme en ella.</translation>
    </message>
    <message>
        <source>Rescue three explorers, then get out</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Rescata a tres exploradores y sal</translation>
    </message>
    <message>
        <source>Touch a stone and it slides for ever, until a shot stops it dead.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Toca una piedra y se deslizará hasta que un disparo la frene.</translation>
    </message>
    <message>
        <source>Touch each stone, shoot it on its rings</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Toca cada piedra y dispárale sobre su diana</translation>
    </message>
    <message>
        <source>Each snowflake freezes the hailstorm, but only for a moment.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Cada copo congela el granizo, pero solo un instante.</translation>
    </message>
    <message>
        <source>Every shot swaps which doors are open, even in the middle of a fight.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Cada disparo cambia qué puertas están abiertas, incluso en pleno combate.</translation>
    </message>
    <message>
        <source>Every shot swaps the pink and blue doors.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Cada disparo alterna las puertas rosas y azules.</translation>
    </message>
    <message>
        <source>Destroy the gun, take every crystal</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Destruye el cañón y toma todos los cristales</translation>
    </message>
    <message>
        <source>It is collapsing! Get out!</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>¡Se derrumba! ¡Sal de aquí!</translation>
    </message>
    <message>
        <source>Hares in the hay</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Liebres en el heno</translation>
    </message>
    <message>
        <source>A hare bolts as soon as you cut into its patch. Head it off as you mow.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Cada liebre huye en cuanto siegas su parcela. Córtale el paso mientras siegas.</translation>
    </message>
    <message>
        <source>Mow the wheat and catch three hares</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Siega el trigo y atrapa tres liebres</translation>
    </message>
    <message>
        <source>Be first to pick 9 apples</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Recoge 9 manzanas primero</translation>
    </message>
    <message>
        <source>Keep all five sheep penned for 2 seconds</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Mantén las cinco ovejas en el redil 2 segundos</translation>
    </message>
    <message>
        <source>calm</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>calma</translation>
    </message>
    <message>
        <source>Grab a chair three times</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Consigue silla tres veces</translation>
    </message>
    <message>
        <source>The thief runs for the nearest open exit. Get there first, or cut across his path.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>El ladrón corre a la salida abierta más cercana. Llega antes o córtale el paso.</translation>
    </message>
    <message>
        <source>Shut all five exits before he gets out</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Cierra las cinco salidas antes de que escape</translation>
    </message>
    <message>
        <source>A broom sweeps your trail away, and frees the guards that it held back.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Una escoba barre tu rastro y libera a los guardias que este retenía.</translation>
    </message>
    <message>
        <source>You start last, and each gap takes one racer. The blue boosts are yours: cut in.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Sales el último y por cada hueco solo pasa uno. Los turbos azules son tuyos.</translation>
    </message>
    <message>
        <source>Cross the line first</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Cruza la meta primero</translation>
    </message>
    <message>
        <source>Hold the crown until you have 25 coins</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Conserva la corona hasta tener 25 monedas</translation>
    </message>
    <message>
        <source>Only the spirit can light a brazier. Be the bait, but the fires make it faster.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Solo el espíritu enciende los braseros. Haz de cebo, pero el fuego lo acelera.</translation>
    </message>
    <message>
        <source>Lure it over five braziers, then get out</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Atráelo sobre cinco braseros y sal</translation>
    </message>
    <message>
        <source>Land 12 blows on the anvils, then get out</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Logra 12 golpes en los yunques y sal</translation>
    </message>
    <message>
        <source>Be first to pull 7 levers</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Acciona 7 palancas primero</translation>
    </message>
    <message>
        <source>Step on a pedal to open its trapdoor, then shoot whoever drops out.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Pisa un pedal para abrir su trampilla y dispara a quien caiga.</translation>
    </message>
    <message>
        <source>Shoot the whole shift. A landing costs a life</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Derriba a todo el turno. Un aterrizaje cuesta una vida</translation>
    </message>
    <message>
        <source>Two saws close in. Each lock that you hit drives the saw of its colour back.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Dos sierras se acercan. Cada candado que aciertas hace retroceder la sierra de su color.</translation>
    </message>
    <message>
        <source>Drive both saws back to their doors</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Haz retroceder las dos sierras hasta sus puertas</translation>
    </message>
    <message>
        <source>Saws</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Sierras</translation>
    </message>
    <message>
        <source>Fetch a charge, and fire it from a pad: it pierces every raider in line.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Recoge una carga y dispárala desde una flecha: atraviesa a todos los asaltantes en línea.</translation>
    </message>
    <message>
        <source>Shoot every raider with charges</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Derriba a todos los asaltantes con cargas</translation>
    </message>
    <message>
        <source>Ram crawlers up into the turrets. Each one that you ram renews your shield.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Embiste a los reptadores para lanzarlos contra las torretas. Cada uno renueva tu escudo.</translation>
    </message>
    <message>
        <source>Smash every turret</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Destroza todas las torretas</translation>
    </message>
    <message>
        <source>Only the wind can blow a shot round the ledges. Change sides when the suns do.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Solo el viento lleva un disparo más allá de las cornisas. Cambia de lado cuando cambien los soles.</translation>
    </message>
    <message>
        <source>Pick each chain in one go, for a broken one grows back.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Recoge cada cadena de una vez, porque si se rompe vuelve a crecer.</translation>
    </message>
    <message>
        <source>Pick four chains, each without a break</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Recoge cuatro cadenas, cada una sin pausa</translation>
    </message>
    <message>
        <source>chains</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>cadenas</translation>
    </message>
    <message>
        <source>Moles soon duck, so watch which hills tremble and take the tunnels.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Los topos se esconden pronto: mira qué toperas tiemblan y usa los túneles.</translation>
    </message>
    <message>
        <source>Catch ten moles, then the golden one three times</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Atrapa diez topos y luego tres veces el dorado</translation>
    </message>
    <message>
        <source>golden</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>dorados</translation>
    </message>
    <message>
        <source>The golden mole!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>¡El topo dorado!</translation>
    </message>
    <message>
        <source>Light a bomb and get off its powder. The last one fills the cave.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Enciende una bomba y sal de su pólvora. La última llena la cueva.</translation>
    </message>
    <message>
        <source>Blast out six gems, then the crown</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Saca seis gemas a bombazos, y luego la corona</translation>
    </message>
    <message>
        <source>lit</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>encendida</translation>
    </message>
    <message>
        <source>Take cover!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>¡A cubierto!</translation>
    </message>
    <message>
        <source>Every lever swaps the gates, for the guards as well as for you.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Cada palanca cambia las rejas, para los guardias y para ti.</translation>
    </message>
    <message>
        <source>Take four keys, then reach the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Recoge cuatro llaves y llega a la bandera</translation>
    </message>
    <message>
        <source>Statues can hurt only your head.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Las estatuas solo pueden dañarte la cabeza.</translation>
    </message>
    <message>
        <source>Eat five apples, cover all four plates, take the gem</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Come cinco manzanas, cubre las cuatro placas y toma la gema</translation>
    </message>
    <message>
        <source>Eat four apples, then cover all three plates</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>Come cuatro manzanas y cubre las tres placas</translation>
    </message>
    <message>
        <source>Open the buds on each trellis. Flowers picked in one clear count double.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Abre los capullos de cada celosía. Las flores recogidas a la vez valen el doble.</translation>
    </message>
    <message>
        <source>Open and pick 20 flowers</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Abre y recoge 20 flores</translation>
    </message>
    <message>
        <source>Three stalks climb as you build. Pull a root, and its whole stalk withers.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Tres tallos trepan mientras construyes. Arranca una raíz y todo su tallo se marchita.</translation>
    </message>
    <message>
        <source>Beat his guards, then dig the king out of three burrows as he heaves up the lawn.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Vence a sus guardias y saca al rey de tres madrigueras mientras levanta el césped.</translation>
    </message>
    <message>
        <source>Dig down and land on his crown!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>¡Cava y cae sobre su corona!</translation>
    </message>
    <message>
        <source>Ouch! He digs deeper.</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>¡Ay! Cava más hondo.</translation>
    </message>
    <message>
        <source>Each charge blasts away the rock around it and opens the next cave.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Cada carga vuela la roca que la rodea y abre la siguiente cueva.</translation>
    </message>
    <message>
        <source>Turn each piece to fit its wagon. A train leaves only when it is packed exactly.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Gira cada pieza para que encaje en su vagón. El tren solo sale si todo encaja.</translation>
    </message>
    <message>
        <source>Load six trains</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Carga seis trenes</translation>
    </message>
    <message>
        <source>It does not fit. Load it again!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>No encaja. ¡Vuelve a cargarlo!</translation>
    </message>
    <message>
        <source>trains</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>trenes</translation>
    </message>
    <message>
        <source>Careful! Once more and you are out.</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>¡Cuidado! Una vez más y pierdes.</translation>
    </message>
    <message>
        <source>Stone never clears, so its rows need fewer blocks each time.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>La piedra nunca desaparece, así que sus filas piden cada vez menos bloques.</translation>
    </message>
    <message>
        <source>Ride three passes against a knight, and break each wall of shields before he does.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Corre tres lances contra un caballero y rompe cada muro de escudos antes que él.</translation>
    </message>
    <message>
        <source>Finish three passes first, or bury the knight</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Termina primero tres lances o entierra al caballero</translation>
    </message>
    <message>
        <source>passes</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>lances</translation>
    </message>
    <message>
        <source>Treasure cup</source>
        <extracomment>The name of a cup.</extracomment>
        <translation>Copa del tesoro</translation>
    </message>
    <message>
        <source>Daredevil cup</source>
        <extracomment>The name of a cup.</extracomment>
        <translation>Copa temeraria</translation>
    </message>
    <message>
        <source>Crown jewels</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Joyas de la corona</translation>
    </message>
    <message>
        <source>Gems lie everywhere, and now and then a crown is worth five of them.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Hay gemas por todas partes y, de vez en cuando, una corona que vale por cinco.</translation>
    </message>
    <message>
        <source>Score the most with gems and crowns</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Consigue más puntos que nadie con gemas y coronas</translation>
    </message>
    <message>
        <source>A crown has appeared!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>¡Ha aparecido una corona!</translation>
    </message>
    <message>
        <source>Salvage</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Rescate</translation>
    </message>
    <message>
        <source>Every rock that breaks leaves a crystal, and anyone may take it.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Cada roca que se rompe deja un cristal, y cualquiera puede llevárselo.</translation>
    </message>
    <message>
        <source>Score the most by snatching crystals</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Consigue más puntos que nadie atrapando cristales</translation>
    </message>
    <message>
        <source>Gem drop</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Lluvia de gemas</translation>
    </message>
    <message>
        <source>Gems land on your stack. Clear their rows before anyone else does.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Caen gemas en tu pila. Completa sus filas antes que los demás.</translation>
    </message>
    <message>
        <source>Clear eight gems, or be the last one left</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Elimina ocho gemas o sé el último en pie</translation>
    </message>
    <message>
        <source>Shooting gallery</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Galería de tiro</translation>
    </message>
    <message>
        <source>Targets and stars pass by. A hostage costs you points.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Pasan dianas y estrellas. Un rehén te cuesta puntos.</translation>
    </message>
    <message>
        <source>Score the most, and spare the hostages</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Consigue más puntos que nadie y respeta a los rehenes</translation>
    </message>
    <message>
        <source>Star chase</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Caza de estrellas</translation>
    </message>
    <message>
        <source>Each star makes your trail longer. A team collects them together.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Cada estrella alarga tu rastro. Un equipo las recoge en común.</translation>
    </message>
    <message>
        <source>Collect twelve stars, or be the last one moving</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Recoge doce estrellas o sé el último en moverse</translation>
    </message>
    <message>
        <source>Stars</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>The trails stay from now on!</source>
        <extracomment>What a level for blockade says during play.</extracomment>
        <translation>¡A partir de ahora los rastros se quedan!</translation>
    </message>
    <message>
        <source>Ghost hour</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>La hora de los fantasmas</translation>
    </message>
    <message>
        <source>Ever more ghosts join the chase. A potion drives one away.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Cada vez más fantasmas se unen a la caza. Una poción ahuyenta a uno.</translation>
    </message>
    <message>
        <source>Outlast the others among the ghosts</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Aguanta más que los demás entre los fantasmas</translation>
    </message>
    <message>
        <source>Power grab</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Lucha por el poder</translation>
    </message>
    <message>
        <source>One triple shot falls at a time, and the quickest cannon gets it.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Cae un disparo triple cada vez, y se lo lleva el cañón más rápido.</translation>
    </message>
    <message>
        <source>Score the most, with the help of triple shots</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Consigue más puntos que nadie con ayuda de los disparos triples</translation>
    </message>
    <message>
        <source>Sandbags</source>
        <extracomment>The name of a preset for tetris.
----------
A counter in a level for tetris.</extracomment>
        <translation>Sacos de arena</translation>
    </message>
    <message>
        <source>The flood rises every four seconds. Each crate that you clear holds it back twice.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>La riada sube cada cuatro segundos. Cada caja que eliminas la frena dos veces.</translation>
    </message>
    <message>
        <source>Be the last one above the flood</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Sé el último por encima de la riada</translation>
    </message>
    <message>
        <source>Last hit</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>El último golpe</translation>
    </message>
    <message>
        <source>A treasure crate takes ten hits, and only the last one pays.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Una caja del tesoro aguanta diez impactos, y solo puntúa el último.</translation>
    </message>
    <message>
        <source>Score the most by breaking crates</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Consigue más puntos que nadie rompiendo cajas</translation>
    </message>
    <message>
        <source>Bank run</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Carrera al banco</translation>
    </message>
    <message>
        <source>Coins count only once they are in a bank. Bigger loads pay more, but a crash loses them.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Las monedas solo cuentan cuando están en un banco. Las cargas grandes valen más, pero un choque las pierde.</translation>
    </message>
    <message>
        <source>Collect coins and bring them to a bank</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Recoge monedas y llévalas a un banco</translation>
    </message>
    <message>
        <source>The banks close in ten seconds!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>¡Los bancos cierran en diez segundos!</translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>¿Quisiste decir «%1»?</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Elige entre: %1.</translation>
    </message>
    <message>
        <source>%1 has no computer player &quot;%2&quot;. %3</source>
        <translation>%1 no tiene ningún jugador CPU «%2». %3</translation>
    </message>
    <message>
        <source>There is no game &quot;%1&quot;. %2</source>
        <translation>No hay ningún juego «%1». %2</translation>
    </message>
    <message>
        <source>Only the built-in computer players can be opponents.</source>
        <translation>Solo los jugadores integrados pueden ser rivales.</translation>
    </message>
</context>
<context>
    <name>Profiles</name>
    <message>
        <source>It lists no profiles.</source>
        <translation>No contiene ningún perfil.</translation>
    </message>
    <message>
        <source>Each profile needs an id of its own.</source>
        <translation>Cada perfil necesita un identificador propio.</translation>
    </message>
    <message>
        <source>There is no profile &quot;%1&quot;. There are: %2. F2 in the lobby adds a person.</source>
        <translation>No existe el perfil «%1». Existen: %2. F2 en el inicio añade a una persona.</translation>
    </message>
    <message>
        <source>A profile needs a name.</source>
        <translation>Un perfil necesita un nombre.</translation>
    </message>
    <message>
        <source>There is already a profile called %1.</source>
        <translation>Ya hay un perfil llamado %1.</translation>
    </message>
    <message>
        <source>The only profile cannot be removed.</source>
        <translation>No se puede quitar el único perfil.</translation>
    </message>
</context>
<context>
    <name>Replays</name>
    <message>
        <source>The recorded inputs are damaged.</source>
        <translation>Las pulsaciones grabadas están dañadas.</translation>
    </message>
    <message>
        <source>This part of the replay is missing or damaged.</source>
        <translation>Esta parte de la repetición falta o está dañada.</translation>
    </message>
    <message>
        <source>The match is longer than the %1 hours that a replay can hold.</source>
        <translation>La partida supera las %1 horas que caben en una repetición.</translation>
    </message>
    <message>
        <source>The replay needs revision %1 of %2, and this version of Quarters has revision %3.</source>
        <translation>La repetición necesita la revisión %1 de %2, y esta versión de Quarters tiene la revisión %3.</translation>
    </message>
    <message>
        <source>This is not a Quarters replay.</source>
        <translation>No es una repetición de Quarters.</translation>
    </message>
    <message>
        <source>The replay was altered or damaged: its checksum does not match.</source>
        <translation>La repetición está alterada o dañada: su suma de verificación no coincide.</translation>
    </message>
    <message>
        <source>The replay does not check: by %1 the game differs from the one that was recorded.</source>
        <translation>La repetición no es válida: al llegar a %1, la partida ya difiere de la grabada.</translation>
    </message>
    <message>
        <source>A replay can hold at most %1 button events in one tick.</source>
        <translation>Una repetición admite como máximo %1 eventos de botón por tic.</translation>
    </message>
    <message>
        <source>The replay is cut short or damaged.</source>
        <translation>La repetición está incompleta o dañada.</translation>
    </message>
    <message>
        <source>The replay is too much work: checking it would take over %1 seconds.</source>
        <translation>La repetición es demasiado pesada: comprobarla llevaría más de %1 segundos.</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Has perdido</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>¡Victoria!</translation>
    </message>
    <message>
        <source>Time played: %1</source>
        <translation>Tiempo de juego: %1</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Puesto %1 de %2</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>left</source>
        <translation>se fue</translation>
    </message>
    <message>
        <source>Played with hints</source>
        <translation>Jugada con pistas</translation>
    </message>
    <message>
        <source>Your team wins!</source>
        <translation>¡Tu equipo gana!</translation>
    </message>
    <message>
        <source>Your team loses</source>
        <translation>Tu equipo pierde</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Victoria de %1</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>Se esperaba %1, pero se encontró %2.</translation>
    </message>
    <message>
        <source>a number from %1</source>
        <translation>un número de %1</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un número entero</translation>
    </message>
    <message numerus="yes">
        <source>at most %n decimal(s)</source>
        <translation>
            <numerusform>un máximo de %n decimal</numerusform>
            <numerusform>un máximo de %n decimales</numerusform>
        </translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>un texto entre comillas</translation>
    </message>
    <message>
        <source>a row such as %1</source>
        <translation>una fila como %1</translation>
    </message>
    <message>
        <source>Row %1 has the unknown column &quot;%2&quot;. %3</source>
        <translation>La fila %1 tiene la columna desconocida «%2». %3</translation>
    </message>
    <message>
        <source>a list of rows</source>
        <translation>una lista de filas</translation>
    </message>
    <message>
        <source>a list of rows such as %1</source>
        <translation>una lista de filas como %1</translation>
    </message>
    <message>
        <source>The drawing is over %1 cells wide or high, which fits no arena.</source>
        <translation>El dibujo supera las %1 casillas de ancho o de alto y no cabe en ninguna arena.</translation>
    </message>
    <message>
        <source>Expected keys and values between { and }.</source>
        <translation>Se esperaban claves y valores entre { y }.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>«%1» no está entre las opciones: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may hold only the letters %2.</source>
        <translation>«%1» solo admite las letras %2.</translation>
    </message>
    <message>
        <source>The number of letters must be from %1, not %2.</source>
        <translation>El número de letras debe ser de %1, no %2.</translation>
    </message>
    <message>
        <source>The table is empty. It needs at least one row.</source>
        <translation>La tabla está vacía. Necesita al menos una fila.</translation>
    </message>
    <message>
        <source>The number of rows must be from %1, not %2.</source>
        <translation>El número de filas debe ser de %1, no %2.</translation>
    </message>
    <message>
        <source>The number of cells must be from %1, not %2.</source>
        <translation>El número de casillas debe ser de %1, no %2.</translation>
    </message>
    <message>
        <source>The drawing is %1×%2, which does not fit in %3×%4.</source>
        <translation>El dibujo mide %1×%2 y no cabe en %3×%4.</translation>
    </message>
    <message>
        <source>Cell [%1, %2] is outside the %3×%4 arena.</source>
        <translation>La casilla [%1, %2] queda fuera de la arena de %3×%4.</translation>
    </message>
    <message>
        <source>%1 is out of order: it must be greater than the %2 above it.</source>
        <translation>%1 no está en orden: debe ser mayor que el %2 de arriba.</translation>
    </message>
    <message>
        <source>%1 is out of range: it must be from %2.</source>
        <translation>%1 está fuera de rango: debe ser de %2.</translation>
    </message>
    <message>
        <source>Row %1, %2: %3</source>
        <translation>Fila %1, %2: %3</translation>
    </message>
    <message>
        <source>a list of cells such as %1</source>
        <translation>una lista de casillas como %1</translation>
    </message>
    <message>
        <source>&quot;.&quot; (empty)</source>
        <translation>«.» (vacía)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; to &quot;%2&quot;</source>
        <translation>«%1» a «%2»</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Llena</translation>
    </message>
    <message>
        <source>Row %1, column %2: a cell is one of %3.</source>
        <translation>Fila %1, columna %2: una casilla es uno de estos signos: %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning here. %2</source>
        <translation>«%1» no tiene sentido aquí. %2</translation>
    </message>
    <message>
        <source>keys and values between { and }</source>
        <translation>claves y valores entre { y }</translation>
    </message>
    <message>
        <source>Row %1 may hold only plain letters, digits and punctuation.</source>
        <translation>La fila %1 solo admite letras sin tilde, cifras y signos.</translation>
    </message>
    <message>
        <source>No effect with one player.</source>
        <translation>Sin efecto con un solo jugador.</translation>
    </message>
    <message>
        <source>No effect with several players.</source>
        <translation>Sin efecto con varios jugadores.</translation>
    </message>
    <message>
        <source>The layer that arrives with this wave, and not at the start.</source>
        <translation>La capa que llega con esta oleada y no al principio.</translation>
    </message>
    <message>
        <source>The number of characters must be from %1, not %2.</source>
        <translation>El número de caracteres debe ser de %1, no %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>Falta «%1».</translation>
    </message>
    <message>
        <source>The number of entries must be from %1, not %2.</source>
        <translation>El número de entradas debe ser de %1, no %2.</translation>
    </message>
    <message>
        <source>It needs one of these words: %1.</source>
        <translation>Necesita una de estas palabras: %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a pair of { and } to itself.</source>
        <translation>«%1» necesita su propio par de { y }.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>off</source>
        <translation>no</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>a medida</translation>
    </message>
    <message>
        <source>a list of numbers such as %1</source>
        <translation>una lista de números como %1</translation>
    </message>
</context>
<context>
    <name>Sceneries</name>
    <message>
        <source>Meadow</source>
        <translation>Pradera</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardín</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Desierto</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mar</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Cueva</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>Volcán</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Castillo</translation>
    </message>
    <message>
        <source>Factory</source>
        <translation>Fábrica</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>Outer space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Nebula</source>
        <translation>Nebulosa</translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message>
        <source>Custom rules</source>
        <translation>Reglas personalizadas</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>A score of 0 is not entered.</source>
        <translation>Una puntuación de 0 no se registra.</translation>
    </message>
    <message>
        <source>Only a finished race is entered.</source>
        <translation>Solo se registran las carreras terminadas.</translation>
    </message>
    <message>
        <source>Only a finished match is entered.</source>
        <translation>Solo se registran las partidas terminadas.</translation>
    </message>
    <message>
        <source>the folder is read-only or the disk is full</source>
        <translation>la carpeta es de solo lectura o el disco está lleno</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Quarters, so it is left untouched.</source>
        <translation>%1 es de una versión más reciente de Quarters, así que no se modifica.</translation>
    </message>
    <message>
        <source>another program is using it</source>
        <translation>otro programa lo está usando</translation>
    </message>
    <message>
        <source>The scores database was damaged and is set aside as %1. There was no good backup, so the leaderboard starts afresh.</source>
        <translation>La base de datos de puntuaciones estaba dañada y se ha apartado como %1. No había copia de seguridad válida, así que la clasificación empieza de cero.</translation>
    </message>
    <message>
        <source>The scores database was damaged and is set aside as %1. The backup of %2 is restored.</source>
        <translation>La base de datos de puntuaciones estaba dañada y se ha apartado como %1. Se ha restaurado la copia de seguridad del %2.</translation>
    </message>
    <message>
        <source>That entry has been deleted.</source>
        <translation>Ese resultado se ha eliminado.</translation>
    </message>
    <message>
        <source>That game was too long for a replay.</source>
        <translation>Esa partida fue demasiado larga para una repetición.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Récord</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 won, %2 drawn, %3 lost</source>
        <translation>%1&#xa0;gan., %2&#xa0;emp., %3&#xa0;perd.</translation>
    </message>
    <message>
        <source>Ordinary games</source>
        <translation>Partidas normales</translation>
    </message>
    <message>
        <source>Chosen seed</source>
        <translation>Semilla elegida</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>Jugadores CPU</translation>
    </message>
    <message>
        <source>Test plays</source>
        <translation>Partidas de prueba</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>Las reglas estándar.</translation>
    </message>
    <message>
        <source>Score %1  ·  %2</source>
        <translation>Puntos %1  ·  %2</translation>
    </message>
    <message>
        <source>the step to version %1 of its format failed: %2</source>
        <translation>falló el paso a la versión %1 del formato: %2</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>imported %1</source>
        <translation>importada el %1</translation>
    </message>
    <message numerus="yes">
        <source>%n defeat(s)</source>
        <translation>
            <numerusform>%n derrota</numerusform>
            <numerusform>%n derrotas</numerusform>
        </translation>
    </message>
    <message>
        <source>A kept game was damaged and is set aside as %1.</source>
        <translation>Una partida guardada estaba dañada y se ha apartado como %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n stored replay(s) cannot be played because of damage. Import a whole copy, or delete the entry.</source>
        <translation>
            <numerusform>%n repetición guardada está dañada y no se puede reproducir. Importa una copia íntegra o elimina la entrada.</numerusform>
            <numerusform>%n repeticiones guardadas están dañadas y no se pueden reproducir. Importa copias íntegras o elimina las entradas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored %n damaged replay(s) from a backup.</source>
        <translation>
            <numerusform>Se ha restaurado %n repetición dañada desde una copia de seguridad.</numerusform>
            <numerusform>Se han restaurado %n repeticiones dañadas desde una copia de seguridad.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stored replay is damaged. Importing a whole copy mends it.</source>
        <translation>La repetición guardada está dañada. Importar una copia íntegra la repara.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be saved.</source>
        <translation>
            <numerusform>No se ha podido guardar %n partida.</numerusform>
            <numerusform>No se han podido guardar %n partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End %n kept game(s) for good?</source>
        <translation>
            <numerusform>¿Terminar definitivamente %n partida guardada?</numerusform>
            <numerusform>¿Terminar definitivamente %n partidas guardadas?</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, won</source>
        <translation>%1, ganada</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>No puntúa</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>A game that was taken over is not ranked.</source>
        <translation>Una partida retomada no puntúa.</translation>
    </message>
    <message>
        <source>Practice is not ranked.</source>
        <translation>La práctica no se clasifica.</translation>
    </message>
    <message>
        <source>Old best</source>
        <translation>Récord anterior</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Broken off</source>
        <translation>Interrumpida</translation>
    </message>
    <message>
        <source>Only a solved puzzle is entered.</source>
        <translation>Solo se anota un puzle resuelto.</translation>
    </message>
    <message>
        <source>Broken off at %1.</source>
        <translation>Interrumpida con %1.</translation>
    </message>
    <message>
        <source>Broken off at %1. The connection to %2 was lost.</source>
        <translation>Interrumpida con %1. Se perdió la conexión con %2.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message numerus="yes">
        <source>%n stored result(s) may be wrong because of damage. Import the replay again, continue the game, or delete the entry.</source>
        <translation>
            <numerusform>%n resultado guardado puede estar mal por un daño. Vuelve a importar la repetición, continúa la partida o elimina la entrada.</numerusform>
            <numerusform>%n resultados guardados pueden estar mal por un daño. Vuelve a importar la repetición, continúa la partida o elimina la entrada.</numerusform>
        </translation>
    </message>
    <message>
        <source>A test play that skips the beginning is not ranked.</source>
        <translation>Una partida de prueba que se salta el principio no puntúa.</translation>
    </message>
    <message numerus="yes">
        <source>Restored %n damaged result(s) from a backup.</source>
        <translation>
            <numerusform>Se ha restaurado %n resultado dañado desde una copia de seguridad.</numerusform>
            <numerusform>Se han restaurado %n resultados dañados desde una copia de seguridad.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>P%1</source>
        <translation>J%1</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Equipo %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>A team&apos;s number for each player, such as 1, 1, 2, 2. Players with the same number win or lose together. Left empty, everyone plays for themselves.</source>
        <translation>Un número de equipo para cada jugador, como 1, 1, 2, 2. Los jugadores con el mismo número ganan o pierden juntos. Si se deja vacío, cada uno juega por su cuenta.</translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>Sin equipos</translation>
    </message>
    <message>
        <source>One player alone has no teams. Empty the list, or let more play.</source>
        <translation>Un jugador solo no tiene equipos. Vacía la lista o deja que jueguen más.</translation>
    </message>
    <message>
        <source>Each of the %1 players needs one number, but the list has %2.</source>
        <translation>Cada uno de los %1 jugadores necesita un número, pero la lista tiene %2.</translation>
    </message>
    <message>
        <source>Everyone is on one team, so there is nobody to play against.</source>
        <translation>Todos están en el mismo equipo, así que no hay contra quién jugar.</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>At the start</source>
        <translation>Al empezar</translation>
    </message>
    <message>
        <source>Once, as the game begins.</source>
        <translation>Una vez, al empezar la partida.</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Ganar</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Perder</translation>
    </message>
    <message>
        <source>When does it happen?</source>
        <translation>¿Cuándo pasa?</translation>
    </message>
    <message>
        <source>Only if what is true?</source>
        <translation>¿Con qué condición?</translation>
    </message>
    <message>
        <source>What happens then?</source>
        <translation>¿Qué pasa entonces?</translation>
    </message>
    <message>
        <source>Which thing?</source>
        <translation>¿Qué objeto?</translation>
    </message>
    <message>
        <source>Which layer?</source>
        <translation>¿Qué capa?</translation>
    </message>
    <message>
        <source>Which counter?</source>
        <translation>¿Qué contador?</translation>
    </message>
    <message>
        <source>In which way?</source>
        <translation>¿De qué manera?</translation>
    </message>
    <message>
        <source>New layer…</source>
        <translation>Nueva capa…</translation>
    </message>
    <message>
        <source>New counter…</source>
        <translation>Nuevo contador…</translation>
    </message>
    <message>
        <source>Choose another word</source>
        <translation>Elegir otra palabra</translation>
    </message>
    <message>
        <source>Move, duplicate or delete</source>
        <translation>Mover, duplicar o eliminar</translation>
    </message>
    <message>
        <source>if %1</source>
        <extracomment>%1 is a condition, such as &quot;there is no key&quot;.</extracomment>
        <translation>si %1</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Add an action</source>
        <translation>Añadir una acción</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condición</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Añadir una condición</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more action(s)</source>
        <translation>
            <numerusform>… y %n acción más</numerusform>
            <numerusform>… y %n acciones más</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Name of the new layer</source>
        <translation>Nombre de la nueva capa</translation>
    </message>
    <message>
        <source>Name of the new counter</source>
        <translation>Nombre del nuevo contador</translation>
    </message>
    <message>
        <source>next stage</source>
        <translation>siguiente fase</translation>
    </message>
    <message>
        <source>tally</source>
        <translation>cuenta</translation>
    </message>
    <message>
        <source>Delete it from every sentence</source>
        <translation>Eliminar de todas las frases</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1 (switched off)</source>
        <translation>%1 (desactivada)</translation>
    </message>
    <message numerus="yes">
        <source>a table of %n row(s)</source>
        <translation>
            <numerusform>una tabla de %n fila</numerusform>
            <numerusform>una tabla de %n filas</numerusform>
        </translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Tras %1</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>Cada %1</translation>
    </message>
    <message>
        <source>When a player touches %1</source>
        <translation>Cuando un jugador toca %1</translation>
    </message>
    <message>
        <source>When %1 is destroyed</source>
        <translation>Cuando se destruye %1</translation>
    </message>
    <message>
        <source>Each time that %1 goes up by %2</source>
        <translation>Cada vez que el contador %1 sube %2</translation>
    </message>
    <message>
        <source>When %1</source>
        <extracomment>%1 is a condition, such as &quot;there is no key&quot;.</extracomment>
        <translation>Cuando %1</translation>
    </message>
    <message>
        <source>there is no %1</source>
        <translation>no hay %1</translation>
    </message>
    <message>
        <source>there is some %1</source>
        <translation>hay %1</translation>
    </message>
    <message>
        <source>the player is on %1</source>
        <translation>el jugador está sobre %1</translation>
    </message>
    <message>
        <source>every %1 lies under some %2</source>
        <translation>cada %1 está bajo %2</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>al menos</translation>
    </message>
    <message>
        <source>below</source>
        <translation>menos de</translation>
    </message>
    <message>
        <source>%1 is %2 %3 and below %4</source>
        <extracomment>%2 is &quot;at least&quot;.</extracomment>
        <translation>el contador %1 vale %2 %3 y menos de %4</translation>
    </message>
    <message>
        <source>%1 is %2 %3</source>
        <extracomment>%1 is a counter, %2 is &quot;at least&quot; or &quot;below&quot;, and %3 is a number.</extracomment>
        <translation>el contador %1 vale %2 %3</translation>
    </message>
    <message>
        <source>let the player %1</source>
        <extracomment>%1 is &quot;win&quot; or &quot;lose&quot;.</extracomment>
        <translation>haz %1 al jugador</translation>
    </message>
    <message>
        <source>add %1 to %2</source>
        <translation>suma %1 a %2</translation>
    </message>
    <message>
        <source>place the layer %1</source>
        <translation>coloca la capa %1</translation>
    </message>
    <message>
        <source>go on to the stage %1</source>
        <translation>pasa a la fase %1</translation>
    </message>
    <message>
        <source>say “%1”</source>
        <translation>di «%1»</translation>
    </message>
    <message>
        <source>at random</source>
        <translation>al azar</translation>
    </message>
    <message>
        <source>every</source>
        <translation>cada</translation>
    </message>
    <message>
        <source>remove %1 × %2 %3</source>
        <extracomment>%1 is a number, %2 is a kind, and %3 is &quot;at random&quot; or &quot;here&quot;.</extracomment>
        <translation>quita %1 × %2 %3</translation>
    </message>
    <message>
        <source>remove the %1 %2</source>
        <extracomment>%1 is a kind, and %2 is &quot;here&quot;.</extracomment>
        <translation>quita %1 %2</translation>
    </message>
    <message>
        <source>remove %1 %2</source>
        <extracomment>%1 is &quot;every&quot;, and %2 is a kind.</extracomment>
        <translation>quita %1 %2</translation>
    </message>
    <message>
        <source>turn %1 × %2 %3 into %4</source>
        <extracomment>%1 is a number, %2 and %4 are kinds, and %3 is &quot;at random&quot; or &quot;here&quot;.</extracomment>
        <translation>convierte %1 × %2 %3 en %4</translation>
    </message>
    <message>
        <source>turn the %1 %2 into %3</source>
        <extracomment>%1 and %3 are kinds, and %2 is &quot;here&quot;.</extracomment>
        <translation>convierte %1 %2 en %3</translation>
    </message>
    <message>
        <source>turn %1 %2 into %3</source>
        <extracomment>%1 is &quot;every&quot;, and %2 and %3 are kinds.</extracomment>
        <translation>convierte %1 %2 en %3</translation>
    </message>
    <message>
        <source>make %1 × %2 appear %3</source>
        <extracomment>%1 is a number, %2 is a kind, and %3 is &quot;here&quot; or &quot;on a free cell&quot;.</extracomment>
        <translation>haz aparecer %1 × %2 %3</translation>
    </message>
    <message>
        <source>make %1 × %2 appear %3 %4</source>
        <extracomment>%1 is a number, %2 and %4 are kinds, and %3 is &quot;on top of&quot;.</extracomment>
        <translation>haz aparecer %1 × %2 %3 %4</translation>
    </message>
    <message>
        <source>on top of</source>
        <translation>sobre</translation>
    </message>
    <message>
        <source>set %1 to %2 %3 %4</source>
        <extracomment>%1 is a rule, %2 is its value, %3 is &quot;for&quot;, and %4 is a duration.</extracomment>
        <translation>cambia %1 a %2 %3 %4</translation>
    </message>
    <message>
        <source>for</source>
        <translation>durante</translation>
    </message>
    <message>
        <source>set %1 to %2 %3</source>
        <extracomment>%1 is a rule, %2 is its value, and %3 is &quot;from now on&quot;.</extracomment>
        <translation>cambia %1 a %2 %3</translation>
    </message>
    <message>
        <source>from now on</source>
        <translation>desde ahora</translation>
    </message>
    <message>
        <source>%1, if %2, %3</source>
        <extracomment>A trigger, its conditions and its actions.</extracomment>
        <translation>%1, si %2, %3</translation>
    </message>
    <message>
        <source>do nothing</source>
        <translation>no hagas nada</translation>
    </message>
    <message>
        <source>%1 (only once)</source>
        <translation>%1 (solo una vez)</translation>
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
        <translation>&amp;Clasificación</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>Cómo &amp;jugar</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>Aj&amp;ustes</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sa&amp;lir</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;About Quarters</source>
        <translation>&amp;Acerca de Quarters</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Watch the &amp;author&apos;s run</source>
        <translation>Ver la partida del &amp;autor</translation>
    </message>
    <message>
        <source>Watch your &amp;best run</source>
        <translation>Ver tu &amp;mejor partida</translation>
    </message>
    <message>
        <source>E&amp;dit a copy</source>
        <translation>E&amp;ditar una copia</translation>
    </message>
    <message>
        <source>Copy the &amp;pack as a code</source>
        <translation>Copiar el &amp;paquete como código</translation>
    </message>
    <message>
        <source>&amp;Export the pack…</source>
        <translation>&amp;Exportar el paquete…</translation>
    </message>
    <message>
        <source>&amp;Remove the pack…</source>
        <translation>&amp;Quitar el paquete…</translation>
    </message>
    <message>
        <source>Open a pack…</source>
        <translation>Abrir paquete…</translation>
    </message>
    <message>
        <source>&amp;Make a pack</source>
        <translation>Crear &amp;paquete</translation>
    </message>
    <message>
        <source>Add to a pack</source>
        <translation>Añadir a un paquete</translation>
    </message>
    <message>
        <source>&amp;Open a level, pack or replay…</source>
        <translation>&amp;Abrir un nivel, paquete o repetición…</translation>
    </message>
    <message>
        <source>&amp;Paste a level or code</source>
        <translation>&amp;Pegar un nivel o código</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Fiesta</translation>
    </message>
    <message>
        <source>Re&amp;store a pack…</source>
        <translation>Res&amp;taurar un paquete…</translation>
    </message>
    <message>
        <source>W&amp;atch the computer&apos;s run</source>
        <translation>Ver la p&amp;artida de la CPU</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Mundos</translation>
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
        <translation>Come, crece y no tropieces con tu cola.</translation>
    </message>
    <message>
        <source>Steer the snake to the fruit. Each one makes it longer, and hitting a wall or your own body ends the game. Two quick turns make a U-turn. The faster you go, the more a fruit scores.</source>
        <translation>Guía la serpiente hasta la fruta. Cada una la alarga, y chocar con un muro o con tu propio cuerpo termina la partida. Con dos giros rápidos das media vuelta. Cuanto más rápido vayas, más puntos da la fruta.</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Acelerar</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Frenar</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>How many cells the arena has from left to right.</source>
        <translation>Cuántas casillas tiene la arena de izquierda a derecha.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>How many cells the arena has from top to bottom.</source>
        <translation>Cuántas casillas tiene la arena de arriba abajo.</translation>
    </message>
    <message>
        <source>Growth wait</source>
        <translation>Crecimiento</translation>
    </message>
    <message>
        <source>How many moves the tail waits after each fruit, which is how much the snake grows.</source>
        <translation>Cuántos pasos espera la cola tras cada fruta, es decir, cuánto crece la serpiente.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>The speed at the start. A fruit scores the average speed on the way to it.</source>
        <translation>La velocidad inicial. Una fruta da tantos puntos como la velocidad media hasta alcanzarla.</translation>
    </message>
    <message>
        <source>Start length</source>
        <translation>Longitud inicial</translation>
    </message>
    <message>
        <source>The length at the start. What does not fit behind the head grows on the first moves.</source>
        <translation>La longitud al empezar. Lo que no cabe tras la cabeza crece en los primeros pasos.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Frutas</translation>
    </message>
    <message>
        <source>Fruit at a time</source>
        <translation>Frutas a la vez</translation>
    </message>
    <message>
        <source>How many fruit lie on the board at once.</source>
        <translation>Cuántas frutas hay a la vez en el tablero.</translation>
    </message>
    <message>
        <source>Speed-up per fruit</source>
        <translation>Acelerar por fruta</translation>
    </message>
    <message>
        <source>How much faster each fruit makes the snake.</source>
        <translation>Cuánto acelera la serpiente con cada fruta.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Fruit goal</source>
        <translation>Objetivo de frutas</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>There is no room for fruit: the snake starts %1 cells long and can reach only %2.</source>
        <translation>No hay sitio para la fruta: la serpiente empieza con %1 casillas de largo y solo puede llegar a %2.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message numerus="yes">
        <source>cell(s)</source>
        <translation>
            <numerusform>casilla</numerusform>
            <numerusform>casillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <translation>
            <numerusform>paso</numerusform>
            <numerusform>pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move(s)/s</source>
        <translation>
            <numerusform>paso/s</numerusform>
            <numerusform>pasos/s</numerusform>
        </translation>
    </message>
    <message>
        <source>A Nibbles level has %1 lines, but this one has %2.</source>
        <translation>Un nivel de Nibbles tiene %1 líneas, pero este tiene %2.</translation>
    </message>
    <message>
        <source>Line %1 of the Nibbles level must be %2 characters long, not %3.</source>
        <translation>La línea %1 del nivel de Nibbles debe tener %2 caracteres, no %3.</translation>
    </message>
    <message>
        <source>Line %1, column %2: a Nibbles level cannot have &quot;%3&quot; there.</source>
        <translation>Línea %1, columna %2: un nivel de Nibbles no puede tener «%3» ahí.</translation>
    </message>
    <message>
        <source>Warp %1 is one cell at each end here, not four.</source>
        <translation>El túnel %1 ocupa aquí una casilla en cada extremo, no cuatro.</translation>
    </message>
    <message>
        <source>Warp %1 leads to no one place, so it is left out.</source>
        <translation>El túnel %1 no lleva a un lugar fijo, así que se omite.</translation>
    </message>
    <message>
        <source>This cannot be won: the snake cannot reach the fruit at [%1, %2].</source>
        <translation>No se puede ganar: la serpiente no llega a la fruta en [%1, %2].</translation>
    </message>
    <message>
        <source>This cannot be won: the fruit at [%1, %2] is in a dead end, and only the last one can be.</source>
        <translation>No se puede ganar: la fruta en [%1, %2] está en un callejón sin salida, y solo puede estarlo la última.</translation>
    </message>
    <message numerus="yes">
        <source>This goal is never reached: the level has only %n placed fruit(s).</source>
        <translation>
            <numerusform>Este objetivo nunca se alcanza: el nivel solo tiene %n fruta colocada.</numerusform>
            <numerusform>Este objetivo nunca se alcanza: el nivel solo tiene %n frutas colocadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This goal is out of reach: the snake fills the board after about %n fruit(s).</source>
        <translation>
            <numerusform>Este objetivo es inalcanzable: la serpiente llena el tablero tras cerca de %n fruta.</numerusform>
            <numerusform>Este objetivo es inalcanzable: la serpiente llena el tablero tras unas %n frutas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Speed keys</source>
        <translation>Teclas de velocidad</translation>
    </message>
    <message>
        <source>The player can go faster and slower. Switch it off for a fair race.</source>
        <translation>El jugador puede ir más rápido o más lento. Desactívalas para una carrera justa.</translation>
    </message>
    <message>
        <source>Placed fruit</source>
        <translation>Fruta colocada</translation>
    </message>
    <message>
        <source>Walls, portals and placed fruit. A level with placed fruit gets no others, and eating them all wins.</source>
        <translation>Muros, portales y frutas colocadas. Un nivel con frutas colocadas no recibe otras, y ganas al comerlas todas.</translation>
    </message>
    <message>
        <source>Eating this many wins. With 0, only a full board does, or all the placed fruit.</source>
        <translation>Ganas al comer tantas. Con 0, solo al llenar el tablero o comer todas las frutas colocadas.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %n fruit(s)</source>
        <translation>
            <numerusform>Come %n fruta</numerusform>
            <numerusform>Come %n frutas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 / %n fruit(s)</source>
        <translation>
            <numerusform>%1 / %n fruta</numerusform>
            <numerusform>%1 / %n frutas</numerusform>
        </translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Fiesta</translation>
    </message>
    <message>
        <source>How many snakes race for the fruit, all on one board.</source>
        <translation>Cuántas serpientes compiten por la fruta, todas en un tablero.</translation>
    </message>
    <message>
        <source>Come back after</source>
        <translation>Volver tras</translation>
    </message>
    <message>
        <source>In a party with a goal or a time limit, a snake that crashed starts again after this long.</source>
        <translation>En grupo, con un objetivo o un límite de tiempo, una serpiente que choca vuelve a empezar tras este tiempo.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Where each head starts, and which way it faces. Left out, one snake starts in the centre, heading right, and several get fair places on a ring.</source>
        <translation>Dónde empieza cada cabeza y hacia dónde mira. Si se omite, una serpiente empieza en el centro hacia la derecha, y varias reciben lugares justos en un anillo.</translation>
    </message>
    <message>
        <source>Score the most</source>
        <translation>Consigue más puntos</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>This cannot be won: the level has no fruit.</source>
        <translation>No se puede ganar: el nivel no tiene fruta.</translation>
    </message>
    <message>
        <source>No effect without a goal or a time limit.</source>
        <translation>Sin efecto si no hay objetivo ni límite de tiempo.</translation>
    </message>
    <message>
        <source>No effect in a level with placed fruit.</source>
        <translation>Sin efecto en un nivel con frutas colocadas.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Puzle</translation>
    </message>
    <message>
        <source>Each press makes one move, which can be taken back. Things move with the snake, and every duration counts moves in place of seconds.</source>
        <translation>Cada pulsación hace un movimiento, que se puede deshacer. Los objetos se mueven con la serpiente y toda duración cuenta movimientos en vez de segundos.</translation>
    </message>
    <message>
        <source>A puzzle is for one player.</source>
        <translation>Un puzle es para un jugador.</translation>
    </message>
    <message>
        <source>Line %1 has a tab, whose width is not clear.</source>
        <translation>La línea %1 tiene un tabulador, cuyo ancho no está claro.</translation>
    </message>
    <message>
        <source>Line %1 has &quot;%2&quot;, which means nothing in Sokoban.</source>
        <translation>La línea %1 tiene «%2», que no significa nada en Sokoban.</translation>
    </message>
    <message>
        <source>It must have one player, but has %1.</source>
        <translation>Debe tener un jugador, pero tiene %1.</translation>
    </message>
    <message>
        <source>It has no crate.</source>
        <translation>No tiene ninguna caja.</translation>
    </message>
    <message>
        <source>It must have as many crates as targets, but has %1 and %2.</source>
        <translation>Debe tener tantas cajas como marcas, pero tiene %1 y %2.</translation>
    </message>
    <message>
        <source>It has %1×%2 cells, and a side can have at most %3.</source>
        <translation>Tiene %1×%2 casillas, y un lado puede tener como máximo %3.</translation>
    </message>
    <message>
        <source>It has more than %1 crates.</source>
        <translation>Tiene más de %1 cajas.</translation>
    </message>
    <message>
        <source>Cover every target with a crate</source>
        <translation>Cubre cada marca con una caja</translation>
    </message>
    <message>
        <source>The walls have a gap. Check that no row is missing.</source>
        <translation>Los muros tienen un hueco. Puede que falte una fila.</translation>
    </message>
    <message>
        <source>Every target is covered already, so the level is won at once.</source>
        <translation>Todas las marcas ya están cubiertas, así que el nivel se gana al instante.</translation>
    </message>
    <message>
        <source>Sokoban level %1 of %2, from line %3, cannot be played. %4</source>
        <translation>El nivel de Sokoban %1 de %2, desde la línea %3, no se puede jugar. %4</translation>
    </message>
    <message>
        <source>Sokoban level %1 of %2, &quot;%5&quot;, from line %3, cannot be played. %4</source>
        <translation>El nivel de Sokoban %1 de %2, «%5», desde la línea %3, no se puede jugar. %4</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Line %1 has a number. Write out each cell of the row.</source>
        <translation>La línea %1 tiene un número. Escribe cada casilla de la fila.</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>It can be won by holding %1.</source>
        <translation>Se puede ganar manteniendo %1.</translation>
    </message>
    <message>
        <source>It can be won by holding %1 and %2.</source>
        <translation>Se puede ganar manteniendo %1 y %2.</translation>
    </message>
    <message>
        <source>It can be won by holding %1, %2 and %3.</source>
        <translation>Se puede ganar manteniendo %1, %2 y %3.</translation>
    </message>
    <message>
        <source>It can be won by doing nothing.</source>
        <translation>Se puede ganar sin hacer nada.</translation>
    </message>
    <message>
        <source>This level has no goal, so there is no win to search for.</source>
        <translation>Este nivel no tiene objetivo, así que no hay victoria que buscar.</translation>
    </message>
    <message>
        <source>It can be won without the %1.</source>
        <translation>Se puede ganar sin «%1».</translation>
    </message>
    <message>
        <source>It can be won without destroying the %1.</source>
        <translation>Se puede ganar sin destruir «%1».</translation>
    </message>
    <message>
        <source>It can be won without clearing every %1.</source>
        <translation>Se puede ganar sin quitar cada «%1».</translation>
    </message>
    <message>
        <source>It can be won without covering every %1.</source>
        <translation>Se puede ganar sin cubrir cada «%1».</translation>
    </message>
    <message>
        <source>It can be won without sentence %1.</source>
        <translation>Se puede ganar sin la frase %1.</translation>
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
        <translation>Gira, suelta y no dejes huecos.</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces to fill whole rows, which then vanish. The game ends when the stack reaches the top. The four arrows are all you need. Four rows at once, T-spins and clears in a row score the most.</source>
        <translation>Mueve y gira las piezas que caen para completar filas y hacerlas desaparecer. La partida termina cuando la pila llega arriba. Te bastan las cuatro flechas. Cuatro filas a la vez, los T-spins y los combos dan más puntos.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Giro horario</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Turn anticlockwise</source>
        <translation>Giro antihorario</translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation>Giro inverso</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Caída instantánea</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Al instante</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Control</translation>
    </message>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Retardo inicial (DAS)</translation>
    </message>
    <message>
        <source>How long Left or Right is held before the piece starts to slide.</source>
        <translation>Cuánto hay que mantener Izquierda o Derecha para que la pieza empiece a deslizarse.</translation>
    </message>
    <message>
        <source>Repeat rate (ARR)</source>
        <translation>Autorrepetición (ARR)</translation>
    </message>
    <message>
        <source>The time for each column while the piece slides.</source>
        <translation>El tiempo por columna mientras la pieza se desliza.</translation>
    </message>
    <message>
        <source>Soft-drop delay</source>
        <translation>Retardo de caída suave</translation>
    </message>
    <message>
        <source>How long Down is held before it moves more than one row.</source>
        <translation>Cuánto hay que mantener Abajo para bajar más de una fila.</translation>
    </message>
    <message>
        <source>Soft-drop speed</source>
        <translation>Ritmo de caída suave</translation>
    </message>
    <message>
        <source>The time for each row while Down is held.</source>
        <translation>El tiempo por fila mientras mantienes Abajo.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation>Mini T-spin</translation>
    </message>
    <message>
        <source>Mini T-spin single</source>
        <translation>Mini T-spin simple</translation>
    </message>
    <message>
        <source>Mini T-spin double</source>
        <translation>Mini T-spin doble</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin simple</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin doble</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin triple</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doble</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Triple</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Combo %1</source>
        <translation>Combo %1</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Limpieza total</translation>
    </message>
    <message>
        <source>Rows to dig</source>
        <translation>Por excavar</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Tiempo rest.</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>Piezas rest.</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Piezas/s</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Well and speed</source>
        <translation>Pozo y velocidad</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>How many columns the well has.</source>
        <translation>Cuántas columnas tiene el pozo.</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>casillas</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>How many rows the well has.</source>
        <translation>Cuántas filas tiene el pozo.</translation>
    </message>
    <message>
        <source>Speed levels</source>
        <translation>Niveles de velocidad</translation>
    </message>
    <message>
        <source>One row for each level: when it begins, and how fast pieces fall.</source>
        <translation>Una fila por nivel: cuándo empieza y a qué velocidad caen las piezas.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>The lines or the score at which the level begins.</source>
        <translation>Las líneas o los puntos con los que empieza el nivel.</translation>
    </message>
    <message>
        <source>Time per row</source>
        <translation>Tiempo por fila</translation>
    </message>
    <message>
        <source>How long a piece takes to fall one row. With 0, it does not fall.</source>
        <translation>Cuánto tarda una pieza en caer una fila. Con 0, no cae.</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>Sin gravedad</translation>
    </message>
    <message>
        <source>Levels go by</source>
        <translation>Niveles según</translation>
    </message>
    <message>
        <source>What the speed levels count.</source>
        <translation>Lo que cuenta para los niveles de velocidad.</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Nivel inicial</translation>
    </message>
    <message>
        <source>Play stays at this level until a later one begins.</source>
        <translation>Se juega en este nivel hasta que empiece uno posterior.</translation>
    </message>
    <message>
        <source>Lines to win</source>
        <translation>Líneas para ganar</translation>
    </message>
    <message>
        <source>Clearing this many lines wins. With 0, play is endless.</source>
        <translation>Ganas al completar estas líneas. Con 0, la partida no tiene fin.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>Dig to win</source>
        <translation>Excavar para ganar</translation>
    </message>
    <message>
        <source>Clearing every row that was there at the start wins.</source>
        <translation>Ganas al eliminar todas las filas que había al empezar.</translation>
    </message>
    <message>
        <source>Piece limit</source>
        <translation>Límite de piezas</translation>
    </message>
    <message>
        <source>The game ends after this many pieces. Without a goal, lasting so long wins.</source>
        <translation>La partida termina tras estas piezas. Si no hay objetivo, ganas si aguantas hasta entonces.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>How high the stack may grow.</source>
        <translation>Hasta dónde puede crecer la pila.</translation>
    </message>
    <message>
        <source>No room for a piece</source>
        <translation>No cabe otra pieza</translation>
    </message>
    <message>
        <source>Piece in the top row</source>
        <translation>Pieza en la fila superior</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Modern rewards spins and chains, NES rewards four lines at once, and flat gives 100 a line.</source>
        <translation>La moderna premia giros y combos, la de NES premia cuatro líneas a la vez y la fija da 100 por línea.</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Moderna</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Fija</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Dealing</source>
        <translation>Reparto</translation>
    </message>
    <message>
        <source>Bag of seven</source>
        <translation>Bolsa de siete</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatorio</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>Piezas a la vista</translation>
    </message>
    <message>
        <source>How many of the next pieces are shown.</source>
        <translation>Cuántas de las piezas siguientes se muestran.</translation>
    </message>
    <message>
        <source>A piece can be put aside for later.</source>
        <translation>Se puede reservar una pieza para más tarde.</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Pieza fantasma</translation>
    </message>
    <message>
        <source>An outline shows where the piece will land.</source>
        <translation>Una silueta muestra dónde caerá la pieza.</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Wall kicks</translation>
    </message>
    <message>
        <source>A piece with no room to turn shifts to where it fits.</source>
        <translation>Una pieza sin sitio para girar se desplaza adonde quepa.</translation>
    </message>
    <message>
        <source>Pieces lock</source>
        <translation>Fijar piezas</translation>
    </message>
    <message>
        <source>When a piece that has landed becomes part of the stack.</source>
        <translation>Cuándo pasa a formar parte de la pila una pieza que se ha posado.</translation>
    </message>
    <message>
        <source>After the lock delay</source>
        <translation>Tras el retardo</translation>
    </message>
    <message>
        <source>At the next fall</source>
        <translation>En la siguiente caída</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>Retardo de fijado</translation>
    </message>
    <message>
        <source>How long a piece that has landed can still be moved.</source>
        <translation>Cuánto tiempo se puede mover aún una pieza que se ha posado.</translation>
    </message>
    <message>
        <source>Lock resets</source>
        <translation>Reinicios de fijado</translation>
    </message>
    <message>
        <source>How often a move or a turn restarts the lock delay on one row.</source>
        <translation>Cuántas veces un movimiento o un giro reinicia el retardo de fijado en una misma fila.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Start board</source>
        <translation>Tablero inicial</translation>
    </message>
    <message>
        <source>Cells that are filled at the start. The drawing rests on the floor.</source>
        <translation>Casillas que están llenas al empezar. El dibujo se apoya en el fondo.</translation>
    </message>
    <message>
        <source>Garbage rows</source>
        <translation>Filas de basura</translation>
    </message>
    <message>
        <source>Rows with one random gap each, laid under the start board.</source>
        <translation>Filas con un hueco al azar cada una, bajo el tablero inicial.</translation>
    </message>
    <message>
        <source>Start pieces</source>
        <translation>Piezas iniciales</translation>
    </message>
    <message>
        <source>The first pieces, as letters such as TIO. Random ones follow.</source>
        <translation>Las primeras piezas, en letras como TIO. Las siguientes salen al azar.</translation>
    </message>
    <message>
        <source>The first level must begin at 0.</source>
        <translation>El primer nivel debe empezar en 0.</translation>
    </message>
    <message>
        <source>There is no level %1: the speed levels end at %2.</source>
        <translation>No hay nivel %1: los niveles de velocidad terminan en el %2.</translation>
    </message>
    <message>
        <source>Row %1 from the floor is full. Leave a gap in it.</source>
        <translation>La fila %1 desde el fondo está llena. Deja un hueco.</translation>
    </message>
    <message>
        <source>The well has room for at most %1.</source>
        <translation>El pozo admite como máximo %1.</translation>
    </message>
    <message>
        <source>Skip the repeat delay</source>
        <translation>Omitir el retardo inicial</translation>
    </message>
    <message>
        <source>Soft drop stops at each piece</source>
        <translation>La caída suave para en cada pieza</translation>
    </message>
    <message>
        <source>The next piece needs a new press of Down.</source>
        <translation>La siguiente pieza necesita otra pulsación de Abajo.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) left</source>
        <translation>
            <numerusform>Queda %n fila</numerusform>
            <numerusform>Quedan %n filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 / %n line(s)</source>
        <translation>
            <numerusform>%1 / %n línea</numerusform>
            <numerusform>%1 / %n líneas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This cannot be won: the piece limit allows at most %n line(s).</source>
        <translation>
            <numerusform>No se puede ganar: el límite de piezas permite %n línea como mucho.</numerusform>
            <numerusform>No se puede ganar: el límite de piezas permite %n líneas como mucho.</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be won: the rows to dig have %1 empty cells, and the pieces fill only %2.</source>
        <translation>No se puede ganar: las filas por excavar tienen %1 casillas vacías y las piezas solo llenan %2.</translation>
    </message>
    <message>
        <source>There is nothing to dig. Add garbage rows or a start board.</source>
        <translation>No hay nada que excavar. Añade filas de basura o un tablero inicial.</translation>
    </message>
    <message>
        <source>Hold lets a random piece into this puzzle. Switch it off, or add one more start piece.</source>
        <translation>La reserva mete una pieza al azar en este puzle. Desactívala o añade otra pieza inicial.</translation>
    </message>
    <message>
        <source>The gaps are random, so this puzzle differs from game to game. Paint a start board instead.</source>
        <translation>Los huecos son aleatorios, así que este puzle cambia en cada partida. Pinta un tablero inicial en su lugar.</translation>
    </message>
    <message>
        <source>The fumen code is damaged: it describes no board.</source>
        <translation>El código fumen está dañado: no describe ningún tablero.</translation>
    </message>
    <message>
        <source>Only the first %1 pieces are kept.</source>
        <translation>Solo se conservan las primeras %1 piezas.</translation>
    </message>
    <message>
        <source>Left out: the garbage row under the floor.</source>
        <translation>Se omite la fila de basura bajo el fondo.</translation>
    </message>
    <message>
        <source>Left out: the piece that this page places.</source>
        <translation>Se omite la pieza que coloca esta página.</translation>
    </message>
    <message>
        <source>Left out: the comment.</source>
        <translation>Se omite el comentario.</translation>
    </message>
    <message>
        <source>A fumen board is %1 columns wide and at most %2 rows high.</source>
        <translation>Un tablero fumen tiene %1 columnas y como máximo %2 filas.</translation>
    </message>
    <message>
        <source>This fumen code has version %1. Only 115 and 110 can be read.</source>
        <translation>Este código fumen es de la versión %1. Solo se pueden leer la 115 y la 110.</translation>
    </message>
    <message>
        <source>The fumen code is damaged at &quot;%1&quot;.</source>
        <translation>El código fumen está dañado en «%1».</translation>
    </message>
    <message>
        <source>The fumen code is cut short.</source>
        <translation>El código fumen está incompleto.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n full row(s).</source>
        <translation>
            <numerusform>Se omite %n fila llena.</numerusform>
            <numerusform>Se omiten %n filas llenas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The well is %1 rows high, to hold the board.</source>
        <translation>El pozo tiene %1 filas de alto, para que quepa el tablero.</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spins</translation>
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
            <numerusform>No se puede ganar: las piezas permiten como máximo %n T-spin.</numerusform>
            <numerusform>No se puede ganar: las piezas permiten como máximo %n T-spins.</numerusform>
        </translation>
    </message>
    <message>
        <source>T-spins to win</source>
        <translation>T-spins para ganar</translation>
    </message>
    <message>
        <source>This many T-spins that clear a line win.</source>
        <translation>Ganas con tantos T-spins que completen una línea.</translation>
    </message>
    <message>
        <source>End and score</source>
        <translation>Final y puntos</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Basura</translation>
    </message>
    <message>
        <source>%1 piece</source>
        <translation>Pieza %1</translation>
    </message>
    <message numerus="yes">
        <source>%n T-spin(s)</source>
        <translation>
            <numerusform>%n T-spin</numerusform>
            <numerusform>%n T-spins</numerusform>
        </translation>
    </message>
    <message>
        <source>the rows at the start</source>
        <translation>las filas iniciales</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n línea</numerusform>
            <numerusform>%n líneas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place %n piece(s)</source>
        <translation>
            <numerusform>Coloca %n pieza</numerusform>
            <numerusform>Coloca %n piezas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, or last for %2</source>
        <translation>%1, o aguanta %2</translation>
    </message>
    <message numerus="yes">
        <source>Clear %1 with %n piece(s)</source>
        <translation>
            <numerusform>Completa %1 con %n pieza</numerusform>
            <numerusform>Completa %1 con %n piezas</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>Completa %1</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Media vuelta</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Initial rotation (IRS)</source>
        <translation>Giro inicial (IRS)</translation>
    </message>
    <message>
        <source>A turn key that is down as a piece enters turns it at once.</source>
        <translation>Una tecla de giro pulsada al entrar una pieza la gira al instante.</translation>
    </message>
    <message>
        <source>Initial hold (IHS)</source>
        <translation>Reserva inicial (IHS)</translation>
    </message>
    <message>
        <source>If Hold is down as a piece enters, it is held at once.</source>
        <translation>Si Reserva está pulsada al entrar una pieza, se reserva al instante.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Each has a well and the same pieces, and clears send garbage. The last one left, or the first at the goal, wins the round.</source>
        <translation>Cada uno tiene un pozo y las mismas piezas, y las líneas envían basura. El último en pie, o el primero en lograr el objetivo, gana la ronda.</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Rondas para ganar</translation>
    </message>
    <message>
        <source>Winning this many rounds wins the match. As many drawn rounds end it as it stands.</source>
        <translation>Ganar tantas rondas gana la partida. Otros tantos empates la terminan tal como está.</translation>
    </message>
    <message>
        <source>The lines that a clear sends. The four rows are for clearing one to four lines.</source>
        <translation>Las líneas que se envían. Las cuatro filas valen para una a cuatro líneas hechas.</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Without a spin.</source>
        <translation>Sin spin.</translation>
    </message>
    <message>
        <source>Combo attacks</source>
        <translation>Ataques de combo</translation>
    </message>
    <message>
        <source>The lines that clearing with several pieces in a row adds.</source>
        <translation>Las líneas que añade hacer líneas con varias piezas seguidas.</translation>
    </message>
    <message>
        <source>The number of pieces in a row.</source>
        <translation>El número de piezas seguidas.</translation>
    </message>
    <message>
        <source>What each of those clears adds.</source>
        <translation>Lo que añade cada una.</translation>
    </message>
    <message>
        <source>Back-to-back attack</source>
        <translation>Ataque back-to-back</translation>
    </message>
    <message>
        <source>The lines that a back-to-back clear adds.</source>
        <translation>Las líneas que añade un back-to-back.</translation>
    </message>
    <message>
        <source>Perfect-clear attack</source>
        <translation>Ataque de limpieza total</translation>
    </message>
    <message>
        <source>The lines that emptying the well sends, in place of all the rest.</source>
        <translation>Las líneas que envía vaciar el pozo, en lugar de todo lo demás.</translation>
    </message>
    <message>
        <source>Garbage delay</source>
        <translation>Retardo de la basura</translation>
    </message>
    <message>
        <source>How long garbage waits before it can enter.</source>
        <translation>Cuánto espera la basura antes de poder entrar.</translation>
    </message>
    <message>
        <source>Garbage at once</source>
        <translation>Basura a la vez</translation>
    </message>
    <message>
        <source>The most lines that enter after one piece.</source>
        <translation>El máximo de líneas que entran tras una pieza.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Undo and hints</source>
        <translation>Deshacer y pistas</translation>
    </message>
    <message>
        <source>Pieces can be taken back, and the expert gives hints. Such a game is not ranked.</source>
        <translation>Las piezas se pueden deshacer, y el experto da pistas. Una partida así no se clasifica.</translation>
    </message>
    <message>
        <source>Faults to lose</source>
        <translation>Faltas para perder</translation>
    </message>
    <message>
        <source>This many finesse faults lose. A fault is a press more than the piece needed.</source>
        <translation>Con tantas faltas de finesse se pierde. Una falta es una pulsación más de las necesarias.</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>Ataque %1</translation>
    </message>
    <message>
        <source>Undo to play on</source>
        <translation>Deshaz para seguir</translation>
    </message>
    <message>
        <source>It sent a message without a type.</source>
        <translation>Envió un mensaje sin tipo.</translation>
    </message>
    <message>
        <source>It does not play by these rules.</source>
        <translation>No juega con estas reglas.</translation>
    </message>
    <message>
        <source>It suggested no move that can be played.</source>
        <translation>No propuso ninguna jugada posible.</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Ataque/min</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Faltas</translation>
    </message>
    <message>
        <source>Score at the new level</source>
        <translation>Puntuar al nuevo nivel</translation>
    </message>
    <message>
        <source>A clear is multiplied by the level that its lines reach, as on the NES.</source>
        <translation>Las líneas se multiplican por el nivel que alcanzan, como en la NES.</translation>
    </message>
    <message>
        <source>A bag deals all seven shapes before any comes again. The NES is random, but seldom repeats a shape.</source>
        <translation>Una bolsa reparte las siete formas antes de repetir. La NES es aleatoria, pero rara vez repite una forma.</translation>
    </message>
    <message>
        <source>Half turns</source>
        <translation>Medias vueltas</translation>
    </message>
    <message>
        <source>One key turns a piece right round.</source>
        <translation>Una tecla da media vuelta a una pieza.</translation>
    </message>
    <message>
        <source>Further garbage</source>
        <translation>Más basura</translation>
    </message>
    <message>
        <source>This many more rows rise in the place of garbage rows that were cleared.</source>
        <translation>Suben tantas filas más en lugar de las de basura eliminadas.</translation>
    </message>
    <message>
        <source>Further garbage needs garbage rows to take the place of.</source>
        <translation>Para más basura hacen falta filas de basura que reemplazar.</translation>
    </message>
    <message>
        <source>Practice is for one player.</source>
        <translation>La práctica es para un jugador.</translation>
    </message>
    <message numerus="yes">
        <source>Win %n round(s)</source>
        <translation>
            <numerusform>Gana %n ronda</numerusform>
            <numerusform>Gana %n rondas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) of garbage</source>
        <translation>
            <numerusform>%n fila de basura</numerusform>
            <numerusform>%n filas de basura</numerusform>
        </translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Fuera</translation>
    </message>
    <message>
        <source>Attacks for 1 to 4 lines</source>
        <translation>Ataques de 1 a 4 líneas</translation>
    </message>
    <message numerus="yes">
        <source>%1 before %n finesse fault(s)</source>
        <translation>
            <numerusform>%1 antes de %n falta de finesse</numerusform>
            <numerusform>%1 antes de %n faltas de finesse</numerusform>
        </translation>
    </message>
    <message>
        <source>Sudden death</source>
        <translation>Muerte súbita</translation>
    </message>
    <message>
        <source>From this time in a round, ever more garbage comes to everyone.</source>
        <translation>A partir de este momento de la ronda, todos reciben cada vez más basura.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Left out: the cells that the code has beyond the end of the board.</source>
        <translation>Se omiten las casillas que el código tiene más allá del final del tablero.</translation>
    </message>
    <message>
        <source>Left out: another code in this text. %1</source>
        <translation>Se omite otro código de este texto. %1</translation>
    </message>
    <message>
        <source>lines sent</source>
        <translation>líneas enviadas</translation>
    </message>
    <message>
        <source>With a mini T-spin, which clears at most two lines.</source>
        <translation>Con un mini T-spin, que hace como mucho dos líneas.</translation>
    </message>
    <message>
        <source>With a full T-spin, which clears at most three lines.</source>
        <translation>Con un T-spin completo, que hace como mucho tres líneas.</translation>
    </message>
    <message>
        <source>pieces in a row</source>
        <translation>piezas seguidas</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Puzle</translation>
    </message>
    <message>
        <source>Pieces wait for you and can be taken back, and the game stays ranked. Every time counts pieces.</source>
        <translation>Las piezas esperan y se pueden deshacer, y la partida puntúa. Toda duración cuenta piezas.</translation>
    </message>
    <message>
        <source>Its protocol needs hold, wall kicks, and a well 10 wide and at most 32 high.</source>
        <translation>Su protocolo necesita reserva, wall kicks y un pozo de 10 de ancho y como mucho 32 de alto.</translation>
    </message>
    <message>
        <source>Stack fades after</source>
        <translation>La pila se borra tras</translation>
    </message>
    <message>
        <source>Locked cells turn invisible after this long.</source>
        <translation>Las casillas fijadas se vuelven invisibles tras este tiempo.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>No effect: practice is not ranked.</source>
        <translation>Sin efecto: la práctica no se clasifica.</translation>
    </message>
    <message>
        <source>No effect with only one speed level.</source>
        <translation>Sin efecto con un solo nivel de velocidad.</translation>
    </message>
    <message>
        <source>No effect with flat scoring.</source>
        <translation>Sin efecto con la puntuación fija.</translation>
    </message>
    <message>
        <source>No effect while pieces lock at the next fall.</source>
        <translation>Sin efecto si las piezas se fijan en la siguiente caída.</translation>
    </message>
    <message>
        <source>No effect without a lock delay.</source>
        <translation>Sin efecto si no hay retardo de fijado.</translation>
    </message>
    <message>
        <source>No effect without garbage rows.</source>
        <translation>Sin efecto si no hay filas de basura.</translation>
    </message>
    <message>
        <source>No effect: the start pieces last for the whole game.</source>
        <translation>Sin efecto: las piezas iniciales bastan para toda la partida.</translation>
    </message>
    <message>
        <source>A puzzle is for one player.</source>
        <translation>Un puzle es para un jugador.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message numerus="yes">
        <source>piece(s)</source>
        <translation>
            <numerusform>pieza</numerusform>
            <numerusform>piezas</numerusform>
        </translation>
    </message>
    <message>
        <source>In the stage &quot;%1&quot;, row %2 from the floor is full, so it vanishes at once. Leave a gap in it.</source>
        <translation>En la fase «%1», la fila %2 desde el suelo está llena y desaparece al instante. Deja un hueco en ella.</translation>
    </message>
    <message>
        <source>No effect in a puzzle, where a piece waits until you drop it.</source>
        <translation>Sin efecto en un puzle, donde la pieza espera a que la sueltes.</translation>
    </message>
</context>
<context>
    <name>quarters::AnswerWords</name>
    <message>
        <source>%L1 seconds</source>
        <translation>%L1 segundos</translation>
    </message>
    <message>
        <source>This level uses chance, so another game of it may go differently.</source>
        <translation>Este nivel usa el azar, así que otra partida puede ser distinta.</translation>
    </message>
    <message>
        <source>Won in %1</source>
        <translation>Ganado en %1</translation>
    </message>
    <message>
        <source>The computer has won it in %1.</source>
        <translation>La CPU lo ha ganado en %1.</translation>
    </message>
    <message>
        <source>The computer pressed the keys faster than a person can, and found no slower win.</source>
        <translation>La CPU pulsó las teclas más rápido de lo que puede una persona y no encontró una victoria más lenta.</translation>
    </message>
    <message>
        <source>No win takes fewer moves.</source>
        <translation>No se puede ganar en menos movimientos.</translation>
    </message>
    <message>
        <source>The computer pressed the keys as a practised person could. A better win may exist.</source>
        <translation>La CPU pulsó las teclas como una persona con práctica. Puede haber una victoria mejor.</translation>
    </message>
    <message>
        <source>A win in fewer moves may exist.</source>
        <translation>Quizá se pueda ganar en menos movimientos.</translation>
    </message>
    <message>
        <source>The computer has tried every move, and none leads to a win.</source>
        <translation>La CPU ha probado todos los movimientos y ninguno lleva a ganar.</translation>
    </message>
    <message>
        <source>The computer found no win before it had filled its %1 of memory. There may still be one.</source>
        <translation>La CPU llenó sus %1 de memoria sin encontrar una victoria. Aun así, puede haberla.</translation>
    </message>
    <message>
        <source>The computer found no win in the time that it had. There may still be one.</source>
        <translation>La CPU no encontró una victoria en el tiempo que tenía. Aun así, puede haberla.</translation>
    </message>
</context>
<context>
    <name>quarters::BindingTable</name>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>%1 (player %2)</source>
        <translation>%1 (jugador %2)</translation>
    </message>
    <message>
        <source>%1 does more than one thing: %2.</source>
        <translation>%1 tiene más de una función: %2.</translation>
    </message>
</context>
<context>
    <name>quarters::BrowserCards</name>
    <message>
        <source>Free play</source>
        <translation>Juego libre</translation>
    </message>
    <message>
        <source>Win today&apos;s level to start a streak</source>
        <translation>Gana hoy para empezar una racha</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, de %2</translation>
    </message>
</context>
<context>
    <name>quarters::BrowserTabs</name>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Paquetes</translation>
    </message>
</context>
<context>
    <name>quarters::BrushList</name>
    <message>
        <source>Pair them for me</source>
        <translation>Emparejar por mí</translation>
    </message>
    <message>
        <source>Letter of the portal</source>
        <translation>Letra del portal</translation>
    </message>
    <message>
        <source>Portals pair up as you place them. Choose a letter to give one exit many ways in.</source>
        <translation>Los portales se emparejan al colocarlos. Elige una letra para dar varias entradas a un destino.</translation>
    </message>
    <message>
        <source>Heading of the start</source>
        <translation>Dirección de la salida</translation>
    </message>
    <message>
        <source>Any heading</source>
        <translation>Cualquier dirección</translation>
    </message>
    <message>
        <source>Facing up</source>
        <translation>Hacia arriba</translation>
    </message>
    <message>
        <source>Facing right</source>
        <translation>A la derecha</translation>
    </message>
    <message>
        <source>Facing down</source>
        <translation>Hacia abajo</translation>
    </message>
    <message>
        <source>Facing left</source>
        <translation>A la izquierda</translation>
    </message>
    <message>
        <source>What to paint</source>
        <translation>Qué pintar</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Starting place</source>
        <translation>Salida</translation>
    </message>
</context>
<context>
    <name>quarters::CampaignFeature</name>
    <message>
        <source>Some installed packs cannot be read.</source>
        <translation>Algunos paquetes instalados no se pueden leer.</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Tu récord</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Proved!</source>
        <translation>¡Probado!</translation>
    </message>
    <message>
        <source>All packs</source>
        <translation>Todos los paquetes</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>No pack has been replaced or removed.</source>
        <translation>No se ha reemplazado ni quitado ningún paquete.</translation>
    </message>
    <message>
        <source>Restore a pack</source>
        <translation>Restaurar un paquete</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Remove the pack &quot;%1&quot;? Your scores stay, and the Game menu can restore it.</source>
        <translation>¿Quitar el paquete «%1»? Tus puntuaciones se quedan y podrás restaurarlo desde el menú Juego.</translation>
    </message>
</context>
<context>
    <name>quarters::CardPicker</name>
    <message>
        <source>Type to filter</source>
        <translation>Escribe para filtrar</translation>
    </message>
</context>
<context>
    <name>quarters::ChoicePane</name>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Race your best</source>
        <translation>Retar a tu récord</translation>
    </message>
    <message>
        <source>Race the author</source>
        <translation>Retar al autor</translation>
    </message>
    <message>
        <source>No ghost</source>
        <translation>Sin fantasma</translation>
    </message>
    <message>
        <source>&amp;Copy this level as a code</source>
        <translation>&amp;Copiar este nivel como código</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Contra %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Race the computer</source>
        <translation>Retar a la CPU</translation>
    </message>
    <message>
        <source>LAN</source>
        <translation>LAN</translation>
    </message>
    <message>
        <source>Play with people at other computers on your network.</source>
        <translation>Juega con gente en otros ordenadores de tu red.</translation>
    </message>
</context>
<context>
    <name>quarters::ChoicePicker</name>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Preset or level</source>
        <translation>Variante o nivel</translation>
    </message>
    <message>
        <source>The file of &quot;%1&quot; is no longer there.</source>
        <translation>El archivo de «%1» ya no está.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be played.</source>
        <translation>«%1» no se puede jugar.</translation>
    </message>
    <message>
        <source>%1: show its levels</source>
        <translation>%1: mostrar sus niveles</translation>
    </message>
</context>
<context>
    <name>quarters::ChosenKind</name>
    <message>
        <source>track</source>
        <translation>vía</translation>
    </message>
</context>
<context>
    <name>quarters::ContinueButton</name>
    <message>
        <source>All kept games</source>
        <translation>Todas las partidas guardadas</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>&amp;End them all, and enter their scores</source>
        <translation>&amp;Terminarlas todas y anotar sus puntuaciones</translation>
    </message>
    <message>
        <source>End for good</source>
        <translation>Terminar definitivamente</translation>
    </message>
    <message>
        <source>Kept games: %L1</source>
        <translation>Guardadas: %L1</translation>
    </message>
</context>
<context>
    <name>quarters::CupButton</name>
    <message>
        <source>The cup…</source>
        <translation>La copa…</translation>
    </message>
    <message>
        <source>Hold a cup…</source>
        <translation>Jugar una copa…</translation>
    </message>
    <message>
        <source>The cup&apos;s table</source>
        <translation>Tabla de la copa</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Podio</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Hold another…</source>
        <translation>Otra copa…</translation>
    </message>
    <message>
        <source>Skip the rest of this level</source>
        <translation>Saltarse el resto de este nivel</translation>
    </message>
    <message>
        <source>Stop for now</source>
        <translation>Dejarlo por ahora</translation>
    </message>
    <message>
        <source>The cup cannot be saved, so it would not survive a restart.</source>
        <translation>No se puede guardar la copa, así que se perdería al reiniciar.</translation>
    </message>
</context>
<context>
    <name>quarters::CupDialog</name>
    <message>
        <source>Hold a cup</source>
        <translation>Organizar una copa</translation>
    </message>
    <message>
        <source>Which cup</source>
        <translation>Qué copa</translation>
    </message>
    <message>
        <source>Its levels</source>
        <translation>Sus niveles</translation>
    </message>
    <message>
        <source>How it is decided</source>
        <translation>Cómo se decide</translation>
    </message>
    <message>
        <source>Everyone plays every level, and places earn points</source>
        <translation>Todos juegan cada nivel y los puestos dan puntos</translation>
    </message>
    <message>
        <source>Knock-out: the better half goes on</source>
        <translation>Eliminatoria: pasa la mejor mitad</translation>
    </message>
    <message>
        <source>Let Quarters pick</source>
        <translation>Que elija Quarters</translation>
    </message>
    <message>
        <source>My own list</source>
        <translation>Mi propia lista</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>Copa</translation>
    </message>
    <message>
        <source>The pack %1</source>
        <translation>El paquete %1</translation>
    </message>
    <message>
        <source>Show the podium</source>
        <translation>Ver el podio</translation>
    </message>
    <message>
        <source>Go on with the cup</source>
        <translation>Seguir con la copa</translation>
    </message>
    <message>
        <source>Start the cup</source>
        <translation>Empezar la copa</translation>
    </message>
    <message>
        <source>A cup has at most %1 levels.</source>
        <translation>Una copa tiene como máximo %1 niveles.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>quarters::CupPage</name>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>The cup&apos;s table</source>
        <translation>Tabla de la copa</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>%1 (out)</source>
        <translation>%1 (fuera)</translation>
    </message>
    <message>
        <source>Export the cup&apos;s table</source>
        <translation>Exportar la tabla de la copa</translation>
    </message>
    <message>
        <source>The table is in %1.</source>
        <translation>La tabla está en %1.</translation>
    </message>
</context>
<context>
    <name>quarters::DailyCard</name>
    <message>
        <source>Copy the result</source>
        <translation>Copiar el resultado</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
</context>
<context>
    <name>quarters::DeathMap</name>
    <message>
        <source>Where the computer died</source>
        <translation>Dónde perdió la CPU</translation>
    </message>
</context>
<context>
    <name>quarters::DraftGuard</name>
    <message>
        <source>The pack is not saved.</source>
        <translation>El paquete no se ha guardado.</translation>
    </message>
    <message>
        <source>The pack that you are making is not saved. Its last changes are lost if you quit.</source>
        <translation>El paquete que estás creando no está guardado. Si sales, se perderán sus últimos cambios.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir de todos modos</translation>
    </message>
    <message>
        <source>This pack has been changed elsewhere since you opened it.</source>
        <translation>Este paquete se ha modificado en otro lugar desde que lo abriste.</translation>
    </message>
    <message>
        <source>You can restore the version that you do not keep, under Your packs.</source>
        <translation>Podrás restaurar en Tus paquetes la versión que no conserves.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Conservar ambas</translation>
    </message>
</context>
<context>
    <name>quarters::DrawingEditor</name>
    <message>
        <source>That needs one more layer, but a level can have only %1.</source>
        <translation>Hace falta una capa más, pero un nivel solo puede tener %1.</translation>
    </message>
    <message>
        <source>Copied %1×%2 cells.</source>
        <translation>%1×%2 casillas copiadas.</translation>
    </message>
</context>
<context>
    <name>quarters::EditingFeature</name>
    <message>
        <source>Your changes to &quot;%1&quot; are not saved yet. They wait in the editor.</source>
        <translation>Los cambios de «%1» aún no se han guardado. Te esperan en el editor.</translation>
    </message>
</context>
<context>
    <name>quarters::EditorTabs</name>
    <message>
        <source>Views of the rules</source>
        <translation>Vistas de las reglas</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Simulación</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Elementos</translation>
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
        <translation>Una prueba no puede empezar ahí. %1</translation>
    </message>
</context>
<context>
    <name>quarters::FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>quarters::FoldButton</name>
    <message>
        <source>changed</source>
        <translation>con cambios</translation>
    </message>
    <message>
        <source>has a warning</source>
        <translation>tiene un aviso</translation>
    </message>
    <message>
        <source>has a problem</source>
        <translation>tiene un problema</translation>
    </message>
</context>
<context>
    <name>quarters::GameSection</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Options apply from the next game.</source>
        <translation>Las opciones se aplican desde la próxima partida.</translation>
    </message>
    <message>
        <source>People who share the keyboard each get the keys on the side where they start.</source>
        <translation>Quienes comparten el teclado reciben las teclas del lado en el que empiezan.</translation>
    </message>
    <message>
        <source>A command, to offer it for the seats in free play</source>
        <translation>Un comando, para ofrecerlo en los puestos del juego libre</translation>
    </message>
    <message>
        <source>A gamepad has the buttons that its person chose as player 1 of their own profile.</source>
        <translation>Un mando tiene los botones que su persona eligió como jugador 1 de su propio perfil.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Mando</translation>
    </message>
</context>
<context>
    <name>quarters::Gamepads</name>
    <message>
        <source>Gamepad</source>
        <translation>Mando</translation>
    </message>
</context>
<context>
    <name>quarters::GeneralSection</name>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Reduce flashing and shaking</source>
        <translation>Reducir destellos y sacudidas</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Gamepads</source>
        <translation>Mandos</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Igual que el sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>No conectado</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Next field</source>
        <translation>Campo siguiente</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>My name and colour…</source>
        <translation>Mi nombre y color…</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
</context>
<context>
    <name>quarters::GridCanvas</name>
    <message>
        <source>That cannot be erased here. It comes from the rules or from another tab.</source>
        <translation>Eso no se puede borrar aquí. Viene de las reglas o de otra pestaña.</translation>
    </message>
</context>
<context>
    <name>quarters::GridPainter</name>
    <message>
        <source>The right button erases. Keys: arrows move, Space draws, Delete erases.</source>
        <translation>El botón derecho borra. Teclas: las flechas mueven, Espacio dibuja y Supr borra.</translation>
    </message>
    <message>
        <source>Hide the test play&apos;s path</source>
        <translation>Ocultar el recorrido de la prueba</translation>
    </message>
    <message>
        <source>%1×%2 selected. Drag it or press Alt and the arrows to move it; Esc lets go.</source>
        <translation>%1×%2 seleccionado. Muévelo arrastrando o con Alt y las flechas; Esc lo suelta.</translation>
    </message>
    <message>
        <source>Select or copy something to stamp.</source>
        <translation>Selecciona o copia algo para estamparlo.</translation>
    </message>
    <message>
        <source>Click or press Space to stamp. H and V flip the stamp, and T turns it.</source>
        <translation>Haz clic o pulsa Espacio para estampar. H y V voltean el sello, y T lo gira.</translation>
    </message>
    <message>
        <source>Drag a thing to move it. Drag elsewhere, or press Shift and the arrows, to select.</source>
        <translation>Arrastra un objeto para moverlo. Para seleccionar, arrastra en otro sitio o pulsa Mayús y las flechas.</translation>
    </message>
</context>
<context>
    <name>quarters::GroupPage</name>
    <message>
        <source>Standings</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Send your results to your friends. Drop theirs on this window, or paste their codes with Ctrl+V.</source>
        <translation>Envía tus resultados a tus amigos. Suelta los suyos en esta ventana o pega sus códigos con Ctrl+V.</translation>
    </message>
    <message>
        <source>Copy my results</source>
        <translation>Copiar mis resultados</translation>
    </message>
    <message>
        <source>Save my results…</source>
        <translation>Guardar mis resultados…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Save my results</source>
        <translation>Guardar mis resultados</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Checking the runs…</source>
        <translation>Comprobando las partidas…</translation>
    </message>
    <message>
        <source>Remove the results that %1 has sent?</source>
        <translation>¿Quitar los resultados que ha enviado %1?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Give your name first, so that the others know whose results they are.</source>
        <translation>Pon antes tu nombre, para que los demás sepan de quién son los resultados.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
</context>
<context>
    <name>quarters::HelpPage</name>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>En todos los juegos</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Mando</translation>
    </message>
</context>
<context>
    <name>quarters::Hints</name>
    <message>
        <source>The computer is thinking…</source>
        <translation>La CPU está pensando…</translation>
    </message>
    <message>
        <source>This position is lost.</source>
        <translation>Esta posición está perdida.</translation>
    </message>
    <message>
        <source>The computer does not know a way to win from here.</source>
        <translation>La CPU no sabe cómo ganar desde aquí.</translation>
    </message>
    <message>
        <source>Next move: %1</source>
        <translation>Siguiente movimiento: %1</translation>
    </message>
    <message numerus="yes">
        <source>This position is lost. Undo %n move(s).</source>
        <translation>
            <numerusform>Esta posición está perdida. Deshaz %n movimiento.</numerusform>
            <numerusform>Esta posición está perdida. Deshaz %n movimientos.</numerusform>
        </translation>
    </message>
    <message>
        <source>This position is lost. Undo some moves, or restart.</source>
        <translation>Esta posición está perdida. Deshaz movimientos o reinicia.</translation>
    </message>
    <message>
        <source>This level cannot be won, even from the start.</source>
        <translation>Este nivel no se puede ganar, ni siquiera desde el principio.</translation>
    </message>
</context>
<context>
    <name>quarters::JoinedPlayers</name>
    <message>
        <source>Gamepad %1</source>
        <translation>Mando %1</translation>
    </message>
</context>
<context>
    <name>quarters::JoinedPlayersPanel</name>
    <message>
        <source>a gamepad&apos;s button</source>
        <translation>un botón del mando</translation>
    </message>
    <message>
        <source>%1 on a gamepad</source>
        <translation>%1 en un mando</translation>
    </message>
    <message>
        <source>To join, press: %1</source>
        <translation>Para unirte, pulsa: %1</translation>
    </message>
    <message>
        <source>Name of the player at %1</source>
        <translation>Nombre del jugador en %1</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Steer with two keys each</source>
        <translation>Girar con dos teclas cada uno</translation>
    </message>
    <message>
        <source>Others at this computer join by holding: %1</source>
        <translation>Otros en este ordenador mantienen pulsado: %1</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
</context>
<context>
    <name>quarters::KeySlot</name>
    <message>
        <source>Press a key</source>
        <translation>Pulsa una tecla</translation>
    </message>
</context>
<context>
    <name>quarters::KeyTable</name>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Second key</source>
        <translation>Segunda tecla</translation>
    </message>
    <message>
        <source>Choose a key to change it. Delete removes a second key.</source>
        <translation>Elige una tecla para cambiarla. Supr quita la segunda tecla.</translation>
    </message>
    <message>
        <source>Reset keys</source>
        <translation>Restablecer teclas</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>In this game, %1 no longer works as “%2”.</source>
        <translation>En este juego, %1 ya no funciona como «%2».</translation>
    </message>
</context>
<context>
    <name>quarters::KindCard</name>
    <message>
        <source>Picture…</source>
        <translation>Imagen…</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>Dibujar…</translation>
    </message>
</context>
<context>
    <name>quarters::KindForm</name>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
</context>
<context>
    <name>quarters::LanFeature</name>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>You are in a LAN match. Starting another game resigns it.</source>
        <translation>Estás en una partida en red. Si empiezas otro juego, te rindes.</translation>
    </message>
</context>
<context>
    <name>quarters::LayerList</name>
    <message>
        <source>Add a layer</source>
        <translation>Añadir una capa</translation>
    </message>
    <message>
        <source>Rename, move or delete the layer</source>
        <translation>Renombrar, mover o eliminar la capa</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Whole level</source>
        <translation>Todo el nivel</translation>
    </message>
    <message>
        <source>Shows all that is there at the start. What you paint finds a layer by itself.</source>
        <translation>Muestra todo lo que hay al empezar. Lo que pintas encuentra solo su capa.</translation>
    </message>
    <message>
        <source>It arrives later.</source>
        <translation>Llega después.</translation>
    </message>
    <message>
        <source>It is there at the start.</source>
        <translation>Está desde el principio.</translation>
    </message>
    <message>
        <source>Untick it to hide it while you paint.</source>
        <translation>Desmárcala para ocultarla mientras pintas.</translation>
    </message>
    <message>
        <source>Arrives later</source>
        <translation>Llega después</translation>
    </message>
    <message>
        <source>With wave %1</source>
        <translation>Con la oleada %1</translation>
    </message>
    <message>
        <source>Such a layer waits until a sentence places it, or its wave comes.</source>
        <translation>Una capa así espera a que una frase la coloque o llegue su oleada.</translation>
    </message>
</context>
<context>
    <name>quarters::LeaderboardFeature</name>
    <message>
        <source>Export a replay</source>
        <translation>Exportar una repetición</translation>
    </message>
    <message>
        <source>Export all scores</source>
        <translation>Exportar todas las puntuaciones</translation>
    </message>
    <message>
        <source>Import a replay</source>
        <translation>Importar una repetición</translation>
    </message>
    <message>
        <source>That game is already on the leaderboard.</source>
        <translation>Esa partida ya está en la clasificación.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se ha guardado %1.</translation>
    </message>
    <message>
        <source>Replays (%1)</source>
        <translation>Repeticiones (%1)</translation>
    </message>
    <message>
        <source>Cannot play the replay &quot;%1&quot;.</source>
        <translation>No se puede reproducir la repetición «%1».</translation>
    </message>
    <message>
        <source>The stored replay was damaged, and this copy has replaced it.</source>
        <translation>La repetición guardada estaba dañada y esta copia la ha sustituido.</translation>
    </message>
    <message>
        <source>The stored result or its rules were damaged, and this copy has mended them.</source>
        <translation>El resultado guardado o sus reglas estaban dañados, y esta copia los ha reparado.</translation>
    </message>
    <message>
        <source>A shared run</source>
        <translation>Una partida compartida</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
</context>
<context>
    <name>quarters::LeaderboardPage</name>
    <message>
        <source>The scores cannot be read</source>
        <translation>No se pueden leer las puntuaciones</translation>
    </message>
    <message>
        <source>This version of Quarters cannot play these rules.</source>
        <translation>Esta versión de Quarters no admite estas reglas.</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Todos los jugadores</translation>
    </message>
    <message>
        <source>No scores here yet</source>
        <translation>Aún no hay puntuaciones</translation>
    </message>
    <message>
        <source>The first place is free. Press Enter to play these rules.</source>
        <translation>El primer puesto está libre. Pulsa Enter para jugar con estas reglas.</translation>
    </message>
    <message>
        <source>Delete this match of %1 against %2, with its replay?</source>
        <translation>¿Eliminar esta partida de %1 contra %2 y su repetición?</translation>
    </message>
    <message>
        <source>Delete the result %1 of %2, with its replay?</source>
        <translation>¿Eliminar el resultado %1 de %2 y su repetición?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Play these rules</source>
        <translation>Jugar con estas reglas</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Import a replay…</source>
        <translation>Importar una repetición…</translation>
    </message>
    <message>
        <source>Export this replay…</source>
        <translation>Exportar esta repetición…</translation>
    </message>
    <message>
        <source>Export all scores as CSV…</source>
        <translation>Exportar todas las puntuaciones a CSV…</translation>
    </message>
    <message>
        <source>Import and export</source>
        <translation>Importar y exportar</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Retar</translation>
    </message>
    <message>
        <source>Copy this replay as a code</source>
        <translation>Copiar esta repetición como código</translation>
    </message>
</context>
<context>
    <name>quarters::LegendDialog</name>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>What do the characters mean?</source>
        <translation>¿Qué significan los caracteres?</translation>
    </message>
    <message>
        <source>The level</source>
        <translation>El nivel</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>El texto</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Empty cell</source>
        <translation>Casilla vacía</translation>
    </message>
    <message>
        <source>Start cell</source>
        <translation>Casilla de salida</translation>
    </message>
    <message>
        <source>Placed fruit</source>
        <translation>Fruta colocada</translation>
    </message>
    <message>
        <source>Portal or piece</source>
        <translation>Portal o pieza</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n cell(s)</source>
        <translation>
            <numerusform>%1 en %n casilla</numerusform>
            <numerusform>%1 en %n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«%1»</translation>
    </message>
    <message numerus="yes">
        <source>Choose a meaning for %n more character(s).</source>
        <translation>
            <numerusform>Falta el significado de %n carácter.</numerusform>
            <numerusform>Falta el significado de %n caracteres.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quarters::LevelBrowser</name>
    <message>
        <source>Type to filter</source>
        <translation>Escribe para filtrar</translation>
    </message>
    <message>
        <source>Levels and presets</source>
        <translation>Niveles y variantes</translation>
    </message>
    <message>
        <source>Left and Right choose a game, Up and Down a level. Enter plays.</source>
        <translation>Izquierda y Derecha eligen un juego; Arriba y Abajo, un nivel. Intro empieza.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Juego libre</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>All %L1 packs</source>
        <translation>Los %L1 paquetes</translation>
    </message>
</context>
<context>
    <name>quarters::LevelCard</name>
    <message>
        <source>%1, by %2</source>
        <translation>%1, de %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It is kept with your presets.</source>
        <translation>Se guarda con tus variantes.</translation>
    </message>
</context>
<context>
    <name>quarters::LevelPicker</name>
    <message>
        <source>Add a level</source>
        <translation>Añadir un nivel</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Your presets</source>
        <translation>Tus variantes</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Incluida</translation>
    </message>
</context>
<context>
    <name>quarters::LevelRun</name>
    <message>
        <source>Your best</source>
        <translation>Tu récord</translation>
    </message>
    <message>
        <source>Watch the author</source>
        <translation>Ver al autor</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Watch the computer</source>
        <translation>Ver a la CPU</translation>
    </message>
    <message>
        <source>The ending</source>
        <translation>El final</translation>
    </message>
</context>
<context>
    <name>quarters::LivePicture</name>
    <message>
        <source>How it looks and moves</source>
        <translation>Cómo se ve y se mueve</translation>
    </message>
</context>
<context>
    <name>quarters::Lobby</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Nothing here has those words. Left and Right look in the other games.</source>
        <translation>Aquí nada contiene esas palabras. Izquierda y Derecha buscan en los otros juegos.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
</context>
<context>
    <name>quarters::LobbyFeature</name>
    <message>
        <source>Another window has taken up that game.</source>
        <translation>Otra ventana ha retomado esa partida.</translation>
    </message>
    <message>
        <source>That game cannot be continued, so its score so far is entered.</source>
        <translation>Esa partida no se puede continuar, así que se registra la puntuación que llevaba.</translation>
    </message>
</context>
<context>
    <name>quarters::LocalDriver</name>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar de nuevo</translation>
    </message>
    <message>
        <source>Restart?</source>
        <translation>¿Reiniciar?</translation>
    </message>
    <message>
        <source>Press R again to give up this game.</source>
        <translation>Pulsa R otra vez para abandonar esta partida.</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>No hay partida</translation>
    </message>
</context>
<context>
    <name>quarters::LogicPane</name>
    <message>
        <source>New sentence</source>
        <translation>Nueva frase</translation>
    </message>
    <message>
        <source>Sentences make things happen, such as: when a player touches the key, remove every door.

Choose New sentence, and pick its words by their pictures.</source>
        <translation>Las frases hacen que pasen cosas, como: cuando un jugador toca la llave, quita cada puerta.

Pulsa «Nueva frase» y elige sus palabras por sus imágenes.</translation>
    </message>
</context>
<context>
    <name>quarters::MatchPage</name>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Gamepad %1</source>
        <translation>Mando %1</translation>
    </message>
    <message>
        <source>Steer to start</source>
        <translation>Gira para empezar</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Volver al editor</translation>
    </message>
</context>
<context>
    <name>quarters::MedalCard</name>
    <message>
        <source>A run with hints earns only bronze.</source>
        <translation>Una partida con pistas solo da bronce.</translation>
    </message>
    <message>
        <source>%1 from the next medal</source>
        <translation>A %1 de la siguiente medalla</translation>
    </message>
</context>
<context>
    <name>quarters::NewLevelDialog</name>
    <message>
        <source>New level</source>
        <translation>Nuevo nivel</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Plantillas</translation>
    </message>
    <message>
        <source>What do you want to start from?</source>
        <translation>¿Con qué quieres empezar?</translation>
    </message>
</context>
<context>
    <name>quarters::OpponentRow</name>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>The player&apos;s choice</source>
        <translation>Lo elige el jugador</translation>
    </message>
    <message>
        <source>No effect without rivals.</source>
        <translation>Sin efecto si no hay rivales.</translation>
    </message>
</context>
<context>
    <name>quarters::PackEditor</name>
    <message>
        <source>not proved yet</source>
        <translation>aún sin probar</translation>
    </message>
    <message>
        <source>%L1 of %L2 proved</source>
        <translation>Probados: %L1 de %L2</translation>
    </message>
    <message>
        <source>Add levels of any games. A level is a preset with a goal.</source>
        <translation>Añade niveles de cualquier juego. Un nivel es una variante con un objetivo.</translation>
    </message>
    <message>
        <source>Win this level to prove that it can be won. A test play in the editor counts too.</source>
        <translation>Gana este nivel para demostrar que se puede. También vale una partida de prueba en el editor.</translation>
    </message>
    <message>
        <source>Only a level from your own presets can be edited here. Save a copy of it in the editor, and add that.</source>
        <translation>Aquí solo se puede editar un nivel de tus propias variantes. Guarda una copia en el editor y añádela.</translation>
    </message>
    <message>
        <source>Checking the proofs…</source>
        <translation>Comprobando las pruebas…</translation>
    </message>
    <message>
        <source>The pack is not ready.</source>
        <translation>El paquete no está listo.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Your packs</source>
        <translation>Tus paquetes</translation>
    </message>
    <message>
        <source>Make a pack</source>
        <translation>Crear un paquete</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>&amp;New pack</source>
        <translation>&amp;Nuevo paquete</translation>
    </message>
    <message>
        <source>&amp;Delete this pack…</source>
        <translation>&amp;Eliminar este paquete…</translation>
    </message>
    <message>
        <source>Delete this pack? Its presets, its scores and any exported copies stay.</source>
        <translation>¿Eliminar este paquete? Sus variantes, sus puntuaciones y las copias exportadas se quedan.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Add a level…</source>
        <translation>Añadir un nivel…</translation>
    </message>
    <message>
        <source>Play to prove</source>
        <translation>Jugar para probarlo</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Copy as a code</source>
        <translation>Copiar como código</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Not saved. Quarters keeps trying.</source>
        <translation>Sin guardar. Quarters lo sigue intentando.</translation>
    </message>
    <message>
        <source>Restore a pack</source>
        <translation>Restaurar un paquete</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Your best win is the proof, and sets the medals. It stays the proof after an edit, if its presses still win.</source>
        <translation>Tu mejor victoria es la prueba y fija las medallas. Tras un cambio sigue siéndolo, si sus pulsaciones aún ganan.</translation>
    </message>
    <message>
        <source>&amp;Restore a pack…</source>
        <translation>&amp;Restaurar un paquete…</translation>
    </message>
    <message>
        <source>proved by the computer</source>
        <translation>probado por la CPU</translation>
    </message>
    <message>
        <source>Stop the search</source>
        <translation>Detener la búsqueda</translation>
    </message>
    <message>
        <source>Let the computer prove it</source>
        <translation>Que lo pruebe la CPU</translation>
    </message>
    <message>
        <source>The computer&apos;s win is the proof, and sets the medals. The pack says so. Any win of your own replaces it.</source>
        <translation>La victoria de la CPU es la prueba y fija las medallas. El paquete lo indica. Cualquier victoria tuya la reemplaza.</translation>
    </message>
</context>
<context>
    <name>quarters::PackInstaller</name>
    <message>
        <source>You already have the pack &quot;%1&quot;.</source>
        <translation>Ya tienes el paquete «%1».</translation>
    </message>
    <message>
        <source>This is an older edition of the pack &quot;%1&quot; than the one that you have.</source>
        <translation>Esta edición del paquete «%1» es anterior a la que tienes.</translation>
    </message>
    <message>
        <source>This is another edition of the pack &quot;%1&quot;, which you have.</source>
        <translation>Esta es otra edición del paquete «%1», que ya tienes.</translation>
    </message>
    <message>
        <source>Levels of yours that it lacks or has changed: %L1 of %L2.</source>
        <translation>Niveles de la tuya que faltan o han cambiado: %L1 de %L2.</translation>
    </message>
    <message>
        <source>If you replace yours, the Game menu can restore it.</source>
        <translation>Si reemplazas la tuya, podrás restaurarla desde el menú Juego.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Conservar ambas</translation>
    </message>
    <message>
        <source>Do not install</source>
        <translation>No instalar</translation>
    </message>
    <message>
        <source>The pack &quot;%1&quot; stays as it was.</source>
        <translation>El paquete «%1» queda como estaba.</translation>
    </message>
    <message>
        <source>Updated the pack &quot;%1&quot;. Levels that did not change keep their medals.</source>
        <translation>Se ha actualizado el paquete «%1». Los niveles sin cambios conservan sus medallas.</translation>
    </message>
    <message>
        <source>Installed the pack &quot;%1&quot;. It is under Packs in the lobby.</source>
        <translation>Se ha instalado el paquete «%1». Está en la pestaña Paquetes.</translation>
    </message>
    <message>
        <source>The pack &quot;%1&quot; is not installed.</source>
        <translation>No se ha instalado el paquete «%1».</translation>
    </message>
</context>
<context>
    <name>quarters::PackReceiver</name>
    <message>
        <source>Checking the runs…</source>
        <translation>Comprobando las partidas…</translation>
    </message>
    <message>
        <source>The results of %1 are in the standings.</source>
        <translation>Los resultados de %1 están en la tabla.</translation>
    </message>
    <message>
        <source>%L1 sets of results are in the standings.</source>
        <translation>Hay %L1 listas de resultados en la tabla.</translation>
    </message>
    <message>
        <source>Cancelled. Results that had been checked are kept, and nothing else was opened.</source>
        <translation>Cancelado. Los resultados ya comprobados se guardan y no se ha abierto nada más.</translation>
    </message>
    <message>
        <source>The details list all %L1.</source>
        <translation>Los detalles muestran los %L1.</translation>
    </message>
</context>
<context>
    <name>quarters::PadSlot</name>
    <message>
        <source>Press a button</source>
        <translation>Pulsa un botón</translation>
    </message>
</context>
<context>
    <name>quarters::PadTable</name>
    <message>
        <source>Button</source>
        <translation>Botón</translation>
    </message>
    <message>
        <source>Second button</source>
        <translation>Segundo botón</translation>
    </message>
    <message>
        <source>Choose a button to change it. Start keeps the old one. Y or Delete removes a second one.</source>
        <translation>Elige un botón para cambiarlo. Start conserva el anterior. Y o Supr quita un segundo botón.</translation>
    </message>
    <message>
        <source>Reset buttons</source>
        <translation>Restablecer botones</translation>
    </message>
    <message>
        <source>The left stick works like the cross, and a trigger like its shoulder button, unless you give them a job of their own. Start always pauses, and Back always goes back.</source>
        <translation>El stick izquierdo funciona como la cruceta, y un gatillo como su botón superior, salvo que les des una función propia. Start siempre pausa y Back siempre vuelve atrás.</translation>
    </message>
    <message>
        <source>Plug in a gamepad to change its buttons.</source>
        <translation>Conecta un mando para cambiar sus botones.</translation>
    </message>
</context>
<context>
    <name>quarters::PageChooser</name>
    <message>
        <source>Choose a page</source>
        <translation>Elegir una página</translation>
    </message>
    <message>
        <source>This has %1 pages. Which one do you want?</source>
        <translation>Hay %1 páginas. ¿Cuál quieres?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Elegir un nivel</translation>
    </message>
    <message>
        <source>This has %1 levels. Which one do you want?</source>
        <translation>Hay %1 niveles. ¿Cuál quieres?</translation>
    </message>
    <message>
        <source>Import &amp;all</source>
        <translation>Importar &amp;todo</translation>
    </message>
</context>
<context>
    <name>quarters::PagePictures</name>
    <message>
        <source>Cannot be played</source>
        <translation>No se puede jugar</translation>
    </message>
</context>
<context>
    <name>quarters::PainterCommands</name>
    <message>
        <source>Flip left and right</source>
        <translation>Voltear de izquierda a derecha</translation>
    </message>
    <message>
        <source>Flip top and bottom</source>
        <translation>Voltear de arriba abajo</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Giro horario</translation>
    </message>
    <message>
        <source>Resize the arena…</source>
        <translation>Cambiar el tamaño de la arena…</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Rectangle; solid with Shift</source>
        <translation>Rectángulo; relleno con Mayús</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Pick up what a cell holds</source>
        <translation>Tomar lo que hay en una casilla</translation>
    </message>
    <message>
        <source>Stamp what is selected or copied</source>
        <translation>Estampar lo seleccionado o copiado</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>Seleccionar y mover</translation>
    </message>
    <message>
        <source>Mirror left and right</source>
        <translation>Espejo izquierda-derecha</translation>
    </message>
    <message>
        <source>Mirror top and bottom</source>
        <translation>Espejo arriba-abajo</translation>
    </message>
    <message>
        <source>Point symmetry</source>
        <translation>Simetría central</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar todo</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy as %1</source>
        <translation>Copiar como %1</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Turn anticlockwise</source>
        <translation>Giro antihorario</translation>
    </message>
    <message>
        <source>Crop to the selection</source>
        <translation>Recortar a la selección</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Mend the problems first.</source>
        <translation>Corrige primero los problemas.</translation>
    </message>
    <message>
        <source>Copied as %1.</source>
        <translation>Copiado como %1.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Pipeta</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Sello</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Organizar</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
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
        <translation>Haz clic para colocar: %1</translation>
    </message>
</context>
<context>
    <name>quarters::PartsPalette</name>
    <message>
        <source>Ready-made parts</source>
        <translation>Elementos ya hechos</translation>
    </message>
</context>
<context>
    <name>quarters::Party</name>
    <message>
        <source>Those who have yet to play this level are not here. Let them join, or skip the level.</source>
        <translation>Faltan quienes aún deben jugar este nivel. Deja que se unan o sáltate el nivel.</translation>
    </message>
    <message>
        <source>Next: %1, %2</source>
        <translation>A continuación: %1, %2</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Siguiente partida</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Podio</translation>
    </message>
    <message>
        <source>Yet to join: %1</source>
        <translation>Faltan: %1</translation>
    </message>
</context>
<context>
    <name>quarters::PartyPage</name>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>Ordenadores</translation>
    </message>
    <message>
        <source>Their skill</source>
        <translation>Su nivel</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message numerus="yes">
        <source>This has room for %n player(s), so the last to join will watch.</source>
        <translation>
            <numerusform>Hay sitio para %n jugador, así que los últimos mirarán.</numerusform>
            <numerusform>Hay sitio para %n jugadores, así que los últimos mirarán.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Moves them to the next team.</source>
        <translation>Pasa al siguiente equipo.</translation>
    </message>
    <message>
        <source>%1: team %2</source>
        <translation>%1: equipo %2</translation>
    </message>
</context>
<context>
    <name>quarters::PathView</name>
    <message>
        <source>The path of the chosen win</source>
        <translation>El camino de la victoria elegida</translation>
    </message>
</context>
<context>
    <name>quarters::PictureDialog</name>
    <message>
        <source>A picture as walls</source>
        <translation>Una imagen como muros</translation>
    </message>
    <message>
        <source>&amp;Width in cells</source>
        <translation>&amp;Ancho en casillas</translation>
    </message>
    <message>
        <source>&amp;Threshold</source>
        <translation>&amp;Umbral</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>The &amp;light parts are the walls</source>
        <translation>Las partes &amp;claras son los muros</translation>
    </message>
</context>
<context>
    <name>quarters::PixelGrid</name>
    <message>
        <source>Pixels</source>
        <translation>Píxeles</translation>
    </message>
    <message>
        <source>Row %1, column %2: lit</source>
        <translation>Fila %1, columna %2: encendido</translation>
    </message>
    <message>
        <source>Row %1, column %2: dark</source>
        <translation>Fila %1, columna %2: apagado</translation>
    </message>
</context>
<context>
    <name>quarters::PlacingForm</name>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Place %L1 of %L2</source>
        <translation>Puesto %L1 de %L2</translation>
    </message>
    <message>
        <source>A new best! Place 1 of %L1</source>
        <translation>¡Nuevo récord! Puesto 1 de %L1</translation>
    </message>
    <message>
        <source>Matches against %1</source>
        <translation>Partidas contra %1</translation>
    </message>
    <message>
        <source>%1 from the next place</source>
        <translation>A %1 del siguiente puesto</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>Nombre…</translation>
    </message>
    <message>
        <source>Not %1?</source>
        <translation>¿No es %1?</translation>
    </message>
    <message>
        <source>Add your name (F2)</source>
        <translation>Pon tu nombre (F2)</translation>
    </message>
    <message>
        <source>Not %1? (F2)</source>
        <translation>¿No eres %1? (F2)</translation>
    </message>
</context>
<context>
    <name>quarters::Playfield</name>
    <message>
        <source>Playfield</source>
        <translation>Área de juego</translation>
    </message>
</context>
<context>
    <name>quarters::PreferencesFeature</name>
    <message>
        <source>Sound is off.</source>
        <translation>Sonido desactivado.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Sonido activado.</translation>
    </message>
    <message>
        <source>Player %1 has a gamepad: %2</source>
        <translation>El jugador %1 tiene un mando: %2</translation>
    </message>
    <message>
        <source>Player %1&apos;s gamepad is unplugged.</source>
        <translation>El mando del jugador %1 está desconectado.</translation>
    </message>
    <message>
        <source>Some of your settings cannot be read. Their file must be saved as UTF-8. A copy of it is kept as %1.</source>
        <translation>Algunos de tus ajustes no se pueden leer. Su archivo debe guardarse como UTF-8. Hay una copia en %1.</translation>
    </message>
</context>
<context>
    <name>quarters::PresetBar</name>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Preset menu</source>
        <translation>Menú de variantes</translation>
    </message>
    <message>
        <source>Close the editor</source>
        <translation>Cerrar el editor</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nueva…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renombrar…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Res&amp;tore a deleted preset</source>
        <translation>Res&amp;taurar una variante eliminada</translation>
    </message>
    <message>
        <source>Unsaved copy</source>
        <translation>Copia sin guardar</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Incluida</translation>
    </message>
    <message>
        <source>Unsaved</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardada</translation>
    </message>
    <message>
        <source>&amp;Copy as a code</source>
        <translation>&amp;Copiar como código</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Nueva…</translation>
    </message>
    <message>
        <source>From a pack</source>
        <translation>De un paquete</translation>
    </message>
</context>
<context>
    <name>quarters::PresetCommands</name>
    <message>
        <source>Cannot open %1.</source>
        <translation>No se puede abrir %1.</translation>
    </message>
    <message>
        <source>My level</source>
        <translation>Mi nivel</translation>
    </message>
    <message>
        <source>The preset was not deleted.</source>
        <translation>No se ha eliminado la variante.</translation>
    </message>
    <message>
        <source>Deleted &quot;%1&quot;. The preset menu can restore it.</source>
        <translation>Se ha eliminado «%1». Puedes restaurarla desde el menú de variantes.</translation>
    </message>
    <message>
        <source>The preset was not restored.</source>
        <translation>No se ha restaurado la variante.</translation>
    </message>
    <message>
        <source>Import a level</source>
        <translation>Importar un nivel</translation>
    </message>
    <message>
        <source>Levels (%1)</source>
        <translation>Niveles (%1)</translation>
    </message>
</context>
<context>
    <name>quarters::PresetExporter</name>
    <message>
        <source>Export the preset</source>
        <translation>Exportar la variante</translation>
    </message>
    <message>
        <source>Exported to %1. To open it, drop it on the window.</source>
        <translation>Exportada a %1. Para abrirla, arrástrala a la ventana.</translation>
    </message>
</context>
<context>
    <name>quarters::PresetSaver</name>
    <message>
        <source>Reloaded &quot;%1&quot;. Undo brings your version back.</source>
        <translation>Se ha recargado «%1». «Deshacer» recupera tu versión.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Added &quot;%1&quot; to your presets.</source>
        <translation>Se ha añadido «%1» a tus variantes.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>A built-in preset has that name. Choose another:</source>
        <translation>Una variante incluida ya tiene ese nombre. Elige otro:</translation>
    </message>
    <message>
        <source>Based on %1.</source>
        <translation>A partir de «%1».</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>Copia de %1</translation>
    </message>
</context>
<context>
    <name>quarters::Preview</name>
    <message>
        <source>Let the computer play</source>
        <translation>Que juegue la CPU</translation>
    </message>
    <message>
        <source>The preview waits until the problems are mended.</source>
        <translation>La vista previa espera a que se corrijan los errores.</translation>
    </message>
</context>
<context>
    <name>quarters::ProfileButton</name>
    <message>
        <source>%1 is playing. Change the person</source>
        <translation>Juega %1. Cambiar de persona</translation>
    </message>
</context>
<context>
    <name>quarters::ProfileChooser</name>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Somebody new</source>
        <translation>Alguien nuevo</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>My name and colour…</source>
        <translation>Mi nombre y color…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>On a gamepad, press Y again to add somebody.</source>
        <translation>En un mando, pulsa Y otra vez para añadir a alguien.</translation>
    </message>
</context>
<context>
    <name>quarters::ProfileEditor</name>
    <message>
        <source>My name and colour</source>
        <translation>Mi nombre y color</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Your medals and scores stay with you under a new name.</source>
        <translation>Conservas tus medallas y puntuaciones con un nombre nuevo.</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Cian</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Remove the profile of %1? Their scores stay on the leaderboard, but their medals, keys and options go.</source>
        <translation>¿Quitar el perfil de %1? Sus puntuaciones siguen en la clasificación, pero se pierden sus medallas, teclas y opciones.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>quarters::ProfileField</name>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
</context>
<context>
    <name>quarters::ProfilesFeature</name>
    <message>
        <source>The profiles cannot be read, so the person cannot be changed.</source>
        <translation>No se pueden leer los perfiles, así que no se puede cambiar de persona.</translation>
    </message>
</context>
<context>
    <name>quarters::ProofSearch</name>
    <message>
        <source>Looking for a better win…</source>
        <translation>Buscando una victoria mejor…</translation>
    </message>
    <message>
        <source>The computer is searching…</source>
        <translation>La CPU está buscando…</translation>
    </message>
</context>
<context>
    <name>quarters::Questions</name>
    <message>
        <source>Save your changes to &quot;%1&quot;?</source>
        <translation>¿Guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>You already have a preset called &quot;%1&quot;.</source>
        <translation>Ya tienes una variante llamada «%1».</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Conservar ambas</translation>
    </message>
    <message>
        <source>Quarters ended with unsaved changes to the %1 preset &quot;%2&quot;.</source>
        <translation>Quarters se cerró con cambios sin guardar en la variante «%2» de %1.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Cannot open %1.</source>
        <translation>No se puede abrir %1.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has been changed elsewhere since you opened it.</source>
        <translation>«%1» se ha modificado en otro lugar desde que la abriste.</translation>
    </message>
    <message>
        <source>If you replace it, the preset menu can restore the other version.</source>
        <translation>Si la reemplazas, el menú de variantes puede restaurar la otra versión.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>The preset was not saved.</source>
        <translation>No se ha guardado la variante.</translation>
    </message>
</context>
<context>
    <name>quarters::QuitGuard</name>
    <message>
        <source>What is not saved is lost if you quit. You can save the replays in another folder, and add them to the leaderboard later.</source>
        <translation>Lo que no esté guardado se perderá al salir. Puedes guardar las repeticiones en otra carpeta y añadirlas a la clasificación más tarde.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Save replays…</source>
        <translation>Guardar repeticiones…</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir de todos modos</translation>
    </message>
    <message>
        <source>Choose a folder for the replays</source>
        <translation>Elegir una carpeta para las repeticiones</translation>
    </message>
</context>
<context>
    <name>quarters::ReplayCommands</name>
    <message>
        <source>Play these rules against this run&apos;s ghost.</source>
        <translation>Juega con estas reglas contra el fantasma de esta partida.</translation>
    </message>
    <message>
        <source>Play on from this moment. Such a game is not ranked.</source>
        <translation>Sigue jugando desde este momento. Esa partida no puntúa.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Retar</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Copy as a code</source>
        <translation>Copiar como código</translation>
    </message>
</context>
<context>
    <name>quarters::ReplayDriver</name>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir/pausa</translation>
    </message>
    <message>
        <source>Seek</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>One frame</source>
        <translation>Un fotograma</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Retar</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Retomar</translation>
    </message>
</context>
<context>
    <name>quarters::ReplayHeader</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>Nombre del jugador %1</translation>
    </message>
    <message>
        <source>Checking the replay…</source>
        <translation>Comprobando la repetición…</translation>
    </message>
    <message>
        <source>Add to leaderboard</source>
        <translation>Añadir a la clasificación</translation>
    </message>
</context>
<context>
    <name>quarters::ReplayTransport</name>
    <message>
        <source>One frame back</source>
        <translation>Fotograma anterior</translation>
    </message>
    <message>
        <source>One frame on</source>
        <translation>Fotograma siguiente</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
</context>
<context>
    <name>quarters::ResizeDialog</name>
    <message>
        <source>Resize the arena</source>
        <translation>Cambiar el tamaño de la arena</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Ancho</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>A&amp;lto</translation>
    </message>
    <message>
        <source>The drawing stays at</source>
        <translation>El dibujo se queda</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Cambiar tamaño</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>En el centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abajo a la derecha</translation>
    </message>
</context>
<context>
    <name>quarters::ResultPlot</name>
    <message>
        <source>%1: wins less losses</source>
        <translation>%1: balance</translation>
    </message>
    <message>
        <source>%1 over time</source>
        <translation>Evolución de %1</translation>
    </message>
</context>
<context>
    <name>quarters::RuleRow</name>
    <message>
        <source>Reset %1</source>
        <translation>Restablecer %1</translation>
    </message>
    <message>
        <source>Keep equal to %1</source>
        <translation>Mantener igual que %1</translation>
    </message>
    <message>
        <source>Open in its tab</source>
        <translation>Abrir en su pestaña</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Aviso: %1</translation>
    </message>
</context>
<context>
    <name>quarters::RulesDocument</name>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Colocar</translation>
    </message>
</context>
<context>
    <name>quarters::RulesForm</name>
    <message>
        <source>It has no goal yet.</source>
        <translation>Aún no hay objetivo.</translation>
    </message>
    <message>
        <source>Mend the problems first.</source>
        <translation>Corrige primero los problemas.</translation>
    </message>
    <message>
        <source>Main rules</source>
        <translation>Reglas principales</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>No scenery</source>
        <translation>Sin escenario</translation>
    </message>
    <message>
        <source>About this level</source>
        <translation>Sobre este nivel</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>In your own words</source>
        <translation>Con tus palabras</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Shown during play</source>
        <translation>Se muestra al jugar</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Shown in the lobby</source>
        <translation>Se muestra en el inicio</translation>
    </message>
</context>
<context>
    <name>quarters::RulesPane</name>
    <message>
        <source>Point at a rule to see what it does.</source>
        <translation>Señala una regla para ver qué hace.</translation>
    </message>
    <message>
        <source>%1 resets it.</source>
        <translation>%1 restablece el valor.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Search all rules</source>
        <translation>Buscar en las reglas</translation>
    </message>
    <message>
        <source>No rule has these words.</source>
        <translation>Ninguna regla tiene estas palabras.</translation>
    </message>
</context>
<context>
    <name>quarters::ScoreService</name>
    <message>
        <source>The game is not saved yet. Quarters tries again while it runs.</source>
        <translation>La partida aún no se ha guardado. Quarters lo reintentará mientras siga abierto.</translation>
    </message>
</context>
<context>
    <name>quarters::ScreenSaver</name>
    <message>
        <source>A game is running</source>
        <translation>Hay una partida en curso</translation>
    </message>
</context>
<context>
    <name>quarters::SeatChooser</name>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Person: %1</source>
        <translation>Persona: %1</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>CPU: %1</translation>
    </message>
</context>
<context>
    <name>quarters::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>quarters::Shell</name>
    <message>
        <source>Quarters %1 is free software under the MIT licence. It is built with Qt %2.</source>
        <translation>Quarters %1 es software libre con licencia MIT. Está hecho con Qt %2.</translation>
    </message>
    <message>
        <source>Cannot open %1.</source>
        <translation>No se puede abrir %1.</translation>
    </message>
    <message>
        <source>Your settings cannot be saved in %1. They last until you quit.</source>
        <translation>No se pueden guardar los ajustes en %1. Valdrán hasta que se cierre el programa.</translation>
    </message>
    <message>
        <source>Cannot open that.</source>
        <translation>No se puede abrir eso.</translation>
    </message>
    <message>
        <source>Open a level, pack or replay</source>
        <translation>Abrir un nivel, paquete o repetición</translation>
    </message>
    <message>
        <source>Levels, packs and replays (%1)</source>
        <translation>Niveles, paquetes y repeticiones (%1)</translation>
    </message>
    <message>
        <source>Copied a code of %L1 characters. Ctrl+V in Quarters opens it.</source>
        <translation>Se ha copiado un código de %L1 caracteres. Ctrl+V en Quarters lo abre.</translation>
    </message>
    <message>
        <source>The value of %1 in the settings file cannot be used, so its default counts.</source>
        <translation>El valor de %1 en el archivo de ajustes no sirve, así que se usa el estándar.</translation>
    </message>
</context>
<context>
    <name>quarters::SidePane</name>
    <message>
        <source>Parts of the level</source>
        <translation>Partes del nivel</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Lógica</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Show the problem</source>
        <translation>Ver el problema</translation>
    </message>
    <message>
        <source>Mend this to play: %1</source>
        <translation>Arregla esto para jugar: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Aviso: %1</translation>
    </message>
</context>
<context>
    <name>quarters::SolveView</name>
    <message>
        <source>Time used</source>
        <translation>Tiempo usado</translation>
    </message>
    <message>
        <source>How long to search</source>
        <translation>Tiempo de búsqueda</translation>
    </message>
    <message>
        <source>30 seconds</source>
        <translation>30 segundos</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minuto</numerusform>
            <numerusform>%n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>The best win and the cheap ways</source>
        <translation>La mejor victoria y los atajos</translation>
    </message>
    <message>
        <source>While you watch, you can take over or race.</source>
        <translation>Mientras miras, puedes retomar la partida o retarla.</translation>
    </message>
    <message>
        <source>This level has no goal</source>
        <translation>Este nivel no tiene objetivo</translation>
    </message>
    <message>
        <source>The computer is searching…</source>
        <translation>La CPU está buscando…</translation>
    </message>
    <message>
        <source>Can this level be won?</source>
        <translation>¿Se puede ganar este nivel?</translation>
    </message>
    <message>
        <source>This game of it cannot be won</source>
        <translation>Esta partida no se puede ganar</translation>
    </message>
    <message>
        <source>It cannot be won</source>
        <translation>No se puede ganar</translation>
    </message>
    <message>
        <source>The computer does not know</source>
        <translation>La CPU no lo sabe</translation>
    </message>
    <message>
        <source>Mend the problems in the rules first.</source>
        <translation>Arregla antes los problemas de las reglas.</translation>
    </message>
    <message>
        <source>Choose a goal in the rules, or add a sentence that wins. Then the computer can search for a win.</source>
        <translation>Elige un objetivo en las reglas o añade una frase que gane. Así la CPU podrá buscar una victoria.</translation>
    </message>
    <message>
        <source>The computer searches for a win, and then for cheap ways to win.</source>
        <translation>La CPU busca una victoria y luego atajos para ganar.</translation>
    </message>
    <message numerus="yes">
        <source>It found %n cheap way(s) to win.</source>
        <translation>
            <numerusform>Encontró %n atajo para ganar.</numerusform>
            <numerusform>Encontró %n atajos para ganar.</numerusform>
        </translation>
    </message>
    <message>
        <source>It found no cheap way to win.</source>
        <translation>No encontró ningún atajo para ganar.</translation>
    </message>
    <message>
        <source>It did not finish looking for cheap ways.</source>
        <translation>No terminó de buscar atajos.</translation>
    </message>
    <message>
        <source>Looking for cheap ways…</source>
        <translation>Buscando atajos…</translation>
    </message>
    <message>
        <source>Looking for a better win…</source>
        <translation>Buscando una victoria mejor…</translation>
    </message>
    <message>
        <source>Positions tried: %L1</source>
        <translation>Posiciones probadas: %L1</translation>
    </message>
    <message>
        <source>Memory: at most %1</source>
        <translation>Memoria: %1 como mucho</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>The best win</source>
        <translation>La mejor victoria</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>La CPU</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>%1, but it can be cheated</source>
        <translation>%1, pero admite trampas</translation>
    </message>
</context>
<context>
    <name>quarters::SpreadChart</name>
    <message>
        <source>%1: median %2</source>
        <translation>%1: mediana %2</translation>
    </message>
    <message>
        <source>These rules</source>
        <translation>Estas reglas</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Estándar</translation>
    </message>
</context>
<context>
    <name>quarters::StandingsView</name>
    <message>
        <source>Records</source>
        <translation>Balances</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Resultados</translation>
    </message>
</context>
<context>
    <name>quarters::TableChooser</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Tipo de partida</translation>
    </message>
</context>
<context>
    <name>quarters::TableEditor</name>
    <message>
        <source>Add a row</source>
        <translation>Añadir una fila</translation>
    </message>
    <message>
        <source>Duplicate the row</source>
        <translation>Duplicar la fila</translation>
    </message>
    <message>
        <source>Remove the rows</source>
        <translation>Quitar las filas</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Copy for a spreadsheet</source>
        <translation>Copiar para una hoja de cálculo</translation>
    </message>
    <message>
        <source>Paste from a spreadsheet</source>
        <translation>Pegar desde una hoja de cálculo</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>No se ha pegado nada. %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in more than one way. Which numbers are meant?</source>
        <translation>«%1» se puede leer de varias maneras. ¿Qué números son?</translation>
    </message>
</context>
<context>
    <name>quarters::TableModel</name>
    <message>
        <source>No layer</source>
        <translation>Sin capa</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
</context>
<context>
    <name>quarters::TablePlot</name>
    <message>
        <source>Plot of %1</source>
        <translation>Gráfico de %1</translation>
    </message>
</context>
<context>
    <name>quarters::TeamCountBox</name>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>Sin equipos</translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n equipo</numerusform>
            <numerusform>%n equipos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quarters::TestPlayBar</name>
    <message>
        <source>Test play (%1)</source>
        <translation>Probar (%1)</translation>
    </message>
    <message>
        <source>Where a test play starts</source>
        <translation>Dónde empieza la prueba</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Desde el principio</translation>
    </message>
    <message>
        <source>From the cursor</source>
        <translation>Desde el cursor</translation>
    </message>
    <message>
        <source>Stage: %1</source>
        <translation>Fase: %1</translation>
    </message>
</context>
<context>
    <name>quarters::ThingsPane</name>
    <message>
        <source>The things of this level</source>
        <translation>Los objetos de este nivel</translation>
    </message>
    <message>
        <source>New thing</source>
        <translation>Nuevo objeto</translation>
    </message>
    <message>
        <source>Paint it</source>
        <translation>Pintarlo</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>This level has no things yet. Choose a part beside the level, or make a new thing.</source>
        <translation>Este nivel aún no tiene objetos. Elige un elemento junto al nivel o crea un objeto nuevo.</translation>
    </message>
    <message>
        <source>Choose a thing to see and change what it does.</source>
        <translation>Elige un objeto para ver y cambiar lo que hace.</translation>
    </message>
    <message>
        <source>A level can have at most %1 kinds of thing.</source>
        <translation>Un nivel puede tener como mucho %1 tipos de objeto.</translation>
    </message>
    <message>
        <source>thing</source>
        <translation>objeto</translation>
    </message>
</context>
<context>
    <name>quarters::TimelinePane</name>
    <message>
        <source>Previous firing</source>
        <translation>Activación anterior</translation>
    </message>
    <message>
        <source>Next firing</source>
        <translation>Activación siguiente</translation>
    </message>
    <message>
        <source>Close the timeline</source>
        <translation>Cerrar la cronología</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>Desactivada</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitida</translation>
    </message>
    <message>
        <source>Never fired</source>
        <translation>Nunca se activó</translation>
    </message>
    <message>
        <source>The level has changed since this test play.</source>
        <translation>El nivel ha cambiado desde esta prueba.</translation>
    </message>
    <message numerus="yes">
        <source>%n sentence(s) never fired.</source>
        <translation>
            <numerusform>%n frase nunca se activó.</numerusform>
            <numerusform>%n frases nunca se activaron.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a mark to see that moment.</source>
        <translation>Elige una marca para ver ese momento.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Movimiento %1</translation>
    </message>
    <message>
        <source>This is a moment of your test play. Click the level to go on editing.</source>
        <translation>Este es un momento de tu partida de prueba. Haz clic en el nivel para seguir editando.</translation>
    </message>
</context>
<context>
    <name>quarters::TrackList</name>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Sentence or counter</source>
        <translation>Frase o contador</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>Left and Right go from firing to firing, and with Shift by a second or a move. Escape shows the level again.</source>
        <translation>Izquierda y Derecha van de una activación a otra; con Mayús, un segundo o un movimiento. Esc vuelve a mostrar el nivel.</translation>
    </message>
</context>
<context>
    <name>quarters::TrialReport</name>
    <message>
        <source>No game was won: there is no goal.</source>
        <translation>No se ganó ninguna partida: no hay objetivo.</translation>
    </message>
    <message>
        <source>Seat 1 wins %1%</source>
        <translation>El jugador 1 gana el %1 %</translation>
    </message>
    <message>
        <source>Won %1%</source>
        <translation>%1 % de victorias</translation>
    </message>
    <message>
        <source>%1, in about %2</source>
        <translation>%1, en cerca de %2</translation>
    </message>
    <message>
        <source>Won by seat 1: %1 · Won by seat 2: %2 · Undecided: %3</source>
        <translation>Gana el jugador 1: %1 · Gana el jugador 2: %2 · Sin decidir: %3</translation>
    </message>
    <message>
        <source>Won: %1 · Lost: %2 · Still going at the limit: %3</source>
        <translation>Ganadas: %1 · Perdidas: %2 · Aún en juego al llegar al límite: %3</translation>
    </message>
    <message numerus="yes">
        <source>The share may be off by %n point(s).</source>
        <translation>
            <numerusform>La proporción puede desviarse %n punto.</numerusform>
            <numerusform>La proporción puede desviarse %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenida</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>No game was decided</source>
        <translation>No se decidió ninguna partida</translation>
    </message>
    <message>
        <source>A dot marks where it died. Double-click one to watch.</source>
        <translation>Un punto marca dónde perdió. Haz doble clic en uno para verlo.</translation>
    </message>
    <message>
        <source>It never died, but ran into a limit, such as that on time.</source>
        <translation>Nunca murió, pero llegó a un límite, como el de tiempo.</translation>
    </message>
    <message>
        <source>It never died.</source>
        <translation>Nunca murió.</translation>
    </message>
    <message>
        <source>Won by seat 1: %1 · Won by another seat: %2 · Undecided: %3</source>
        <translation>Gana el jugador 1: %1 · Gana otro: %2 · Sin decidir: %3</translation>
    </message>
    <message>
        <source>A puzzle is as hard as the thinking that it takes, which the trial cannot measure.</source>
        <translation>Un puzle es difícil según lo que haya que pensar, y la simulación no puede medirlo.</translation>
    </message>
    <message>
        <source>The usual computer player may not understand this level.</source>
        <translation>Puede que el jugador CPU habitual no entienda este nivel.</translation>
    </message>
    <message>
        <source>The solver wins it, but cannot tell how a person&apos;s slips would end.</source>
        <translation>El solucionador lo gana, pero no sabe cómo acabarían los fallos de una persona.</translation>
    </message>
    <message>
        <source>These games follow the solver&apos;s plan, with a person&apos;s slips.</source>
        <translation>Estas partidas siguen el plan del solucionador, con los fallos de una persona.</translation>
    </message>
</context>
<context>
    <name>quarters::TrialView</name>
    <message>
        <source>Survival time</source>
        <translation>Supervivencia</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Simulación</translation>
    </message>
    <message>
        <source>The computer is playing…</source>
        <translation>La CPU está jugando…</translation>
    </message>
    <message>
        <source>These rules have no player to try.</source>
        <translation>Estas reglas no tienen ningún jugador que simular.</translation>
    </message>
    <message>
        <source>How do these rules play?</source>
        <translation>¿Qué tal se juega con estas reglas?</translation>
    </message>
    <message>
        <source>The rules have changed since this trial.</source>
        <translation>Las reglas han cambiado desde esta simulación.</translation>
    </message>
    <message>
        <source>Run the trial</source>
        <translation>Iniciar simulación</translation>
    </message>
    <message>
        <source>Games played: %1 of %2</source>
        <translation>Partidas jugadas: %1 de %2</translation>
    </message>
    <message>
        <source>Time left: about %1</source>
        <translation>Tiempo restante: aprox. %1</translation>
    </message>
    <message>
        <source>Computer player</source>
        <translation>Jugador CPU</translation>
    </message>
    <message>
        <source>Games of the trial</source>
        <translation>Partidas de la simulación</translation>
    </message>
    <message>
        <source>The computer plays %1 games, each for at most %2 minutes.</source>
        <translation>La CPU juega %1 partidas, cada una de %2 minutos como máximo.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Time to win</source>
        <translation>Tiempo para ganar</translation>
    </message>
    <message>
        <source>Game %1 of the trial</source>
        <translation>Partida %1 de la simulación</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>The first game has reached %1.</source>
        <translation>La primera partida va por %1.</translation>
    </message>
    <message numerus="yes">
        <source>The trial may take up to %n minute(s).</source>
        <translation>
            <numerusform>La simulación puede durar hasta %n minuto.</numerusform>
            <numerusform>La simulación puede durar hasta %n minutos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The trial cannot judge this level</source>
        <translation>La simulación no puede juzgar este nivel</translation>
    </message>
    <message>
        <source>The solver is searching for a win.</source>
        <translation>El solucionador busca una victoria.</translation>
    </message>
</context>
<context>
    <name>quarters::WholeImport</name>
    <message>
        <source>Importing the levels…</source>
        <translation>Importando los niveles…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
</context>
<context>
    <name>quarters::WorldsPage</name>
    <message>
        <source>Standings</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>World %1: %2</source>
        <translation>Mundo %1: %2</translation>
    </message>
    <message>
        <source>Levels won: %1 of %2</source>
        <translation>Niveles ganados: %1 de %2</translation>
    </message>
    <message>
        <source>You have the best medal on every level. There is nothing left to win here.</source>
        <translation>Tienes la mejor medalla en todos los niveles. Aquí no queda nada por ganar.</translation>
    </message>
    <message numerus="yes">
        <source>Every level is won. Do better on %n level(s), and this trophy gets better too.</source>
        <translation>
            <numerusform>Has ganado todos los niveles. Mejora en %n nivel y este trofeo también mejorará.</numerusform>
            <numerusform>Has ganado todos los niveles. Mejora en %n niveles y este trofeo también mejorará.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzles</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>You have finished &quot;%1&quot;!</source>
        <translation>¡Has terminado «%1»!</translation>
    </message>
</context>
<context>
    <name>quarters::lan::CannotHostPage</name>
    <message>
        <source>Host a LAN game</source>
        <translation>Crear una partida en red</translation>
    </message>
    <message>
        <source>Use another port</source>
        <translation>Usar otro puerto</translation>
    </message>
    <message>
        <source>Cannot host</source>
        <translation>No se puede crear</translation>
    </message>
</context>
<context>
    <name>quarters::lan::ConnectPage</name>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>quarters::lan::Connection</name>
    <message>
        <source>The connection to the other player was lost.</source>
        <translation>Se perdió la conexión con el otro jugador.</translation>
    </message>
    <message>
        <source>The other computer has stopped answering.</source>
        <translation>El otro equipo ha dejado de responder.</translation>
    </message>
    <message>
        <source>The connection to the host was lost.</source>
        <translation>Se perdió la conexión con el anfitrión.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>El anfitrión ha cerrado la sala.</translation>
    </message>
    <message>
        <source>The host has stopped answering.</source>
        <translation>El anfitrión ha dejado de responder.</translation>
    </message>
</context>
<context>
    <name>quarters::lan::HostButtons</name>
    <message>
        <source>Those who are not ready will watch.</source>
        <translation>Quienes no estén listos mirarán.</translation>
    </message>
    <message>
        <source>Only those who are selected above play the next match. Hold Ctrl to select several.</source>
        <translation>Solo los seleccionados arriba juegan la siguiente partida. Mantén Ctrl para seleccionar varios.</translation>
    </message>
    <message>
        <source>Somebody on the bench gets no seat until you bring them back.</source>
        <translation>Quien está en el banquillo no juega hasta que lo recuperes.</translation>
    </message>
    <message>
        <source>Moves those who are selected above to the next team.</source>
        <translation>Pasa a los seleccionados arriba al siguiente equipo.</translation>
    </message>
    <message>
        <source>Removes the guest or computer player that is selected above.</source>
        <translation>Quita al invitado o al ordenador seleccionado arriba.</translation>
    </message>
    <message>
        <source>Add computer</source>
        <translation>+ Ordenador</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Terminar partida</translation>
    </message>
    <message>
        <source>Start now</source>
        <translation>Empezar ya</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Banquillo</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>Les toca</translation>
    </message>
    <message>
        <source>Other team</source>
        <translation>Otro equipo</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>quarters::lan::HostQuestion</name>
    <message>
        <source>Let in</source>
        <translation>Dejar entrar</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Play it next</source>
        <translation>Jugarlo ahora</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>No, gracias</translation>
    </message>
    <message>
        <source>%1 offers the %2 level &quot;%3&quot;.</source>
        <translation>%1 ofrece el nivel «%3» de %2.</translation>
    </message>
    <message>
        <source>%1 asks to join from %2, the address of a guest whom you removed.</source>
        <translation>%1 pide unirse desde %2, la dirección de un invitado al que has quitado.</translation>
    </message>
    <message>
        <source>%1 asks to join from %2, which is outside your network.</source>
        <translation>%1 pide unirse desde %2, que está fuera de tu red.</translation>
    </message>
</context>
<context>
    <name>quarters::lan::JoinAttempt</name>
    <message>
        <source>No computer called %1 was found.</source>
        <translation>No se encontró ningún equipo llamado %1.</translation>
    </message>
    <message>
        <source>Nobody is hosting at %1. Ask the other player to choose Host, then try again.</source>
        <translation>No hay ninguna partida en %1. Pide al otro jugador que elija «Crear» y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The program at %1 does not answer.</source>
        <translation>El programa en %1 no responde.</translation>
    </message>
</context>
<context>
    <name>quarters::lan::JoinPage</name>
    <message>
        <source>Join a LAN game</source>
        <translation>Unirse a una partida LAN</translation>
    </message>
    <message>
        <source>Games on this network</source>
        <translation>Partidas en esta red</translation>
    </message>
    <message>
        <source>Or type the host&apos;s name or address</source>
        <translation>O escribe el nombre o la dirección del anfitrión</translation>
    </message>
    <message>
        <source>Joined before</source>
        <translation>Conexión anterior</translation>
    </message>
    <message>
        <source>Different version</source>
        <translation>Otra versión</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Elige una partida</translation>
    </message>
    <message>
        <source>Press Enter to join it.</source>
        <translation>Pulsa Enter para unirte.</translation>
    </message>
    <message>
        <source>Looking for games…</source>
        <translation>Buscando partidas…</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Cannot join</source>
        <translation>No puedes unirte</translation>
    </message>
    <message>
        <source>On the other computer, choose Host. If its game is not listed, type the address that it shows: this computer&apos;s firewall may be blocking the search.</source>
        <translation>En el otro ordenador, elige «Crear». Si su partida no aparece, escribe la dirección que muestra: puede que el cortafuegos de este ordenador bloquee la búsqueda.</translation>
    </message>
    <message>
        <source>Full or locked</source>
        <translation>Llena o bloqueada</translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation>Esperando al anfitrión…</translation>
    </message>
    <message>
        <source>The host is being asked whether to let you in.</source>
        <translation>Se está preguntando al anfitrión si te deja entrar.</translation>
    </message>
    <message numerus="yes">
        <source>%1  ·  %n player(s), playing</source>
        <translation>
            <numerusform>%1  ·  %n persona, jugando</numerusform>
            <numerusform>%1  ·  %n personas, jugando</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1  ·  %n player(s), between matches</source>
        <translation>
            <numerusform>%1  ·  %n persona, entre partidas</numerusform>
            <numerusform>%1  ·  %n personas, entre partidas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quarters::lan::LevelsButton</name>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Offer a level…</source>
        <translation>Ofrecer un nivel…</translation>
    </message>
    <message>
        <source>Keep %1: %2</source>
        <translation>Guardar %1: %2</translation>
    </message>
    <message>
        <source>Offer a level</source>
        <translation>Ofrecer un nivel</translation>
    </message>
    <message>
        <source>The host sees only its name. The level is sent if the host accepts it.</source>
        <translation>El anfitrión solo ve su nombre. El nivel se envía si lo acepta.</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>Ofrecer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is now among your presets.</source>
        <translation>«%1» ya está entre tus variantes.</translation>
    </message>
    <message>
        <source>You have &quot;%1&quot; already.</source>
        <translation>Ya tienes «%1».</translation>
    </message>
</context>
<context>
    <name>quarters::lan::RoomController</name>
    <message>
        <source>Somebody could not join. %1</source>
        <translation>Alguien no ha podido unirse. %1</translation>
    </message>
    <message>
        <source>You can answer on the room&apos;s page.</source>
        <translation>Puedes responder en la página de la sala.</translation>
    </message>
    <message>
        <source>%1 has joined the room.</source>
        <translation>%1 se ha unido a la sala.</translation>
    </message>
    <message>
        <source>A match is under way. If you close the room, the match is broken off, and each player keeps the score so far.</source>
        <translation>Hay una partida en curso. Si cierras la sala, la partida se interrumpe y cada jugador conserva la puntuación que lleva.</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>Cerrar la sala</translation>
    </message>
    <message>
        <source>If you leave the match, you resign it.</source>
        <translation>Si sales de la partida, te rindes.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
</context>
<context>
    <name>quarters::lan::RoomDriver</name>
    <message>
        <source>%1 has left.</source>
        <translation>%1 se ha ido.</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Estás mirando.</translation>
    </message>
    <message>
        <source>Waiting for the network…</source>
        <translation>Esperando a la red…</translation>
    </message>
    <message>
        <source>Round trip: %L1 ms</source>
        <translation>Latencia: %L1 ms</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Terminar partida</translation>
    </message>
    <message>
        <source>The match was broken off</source>
        <translation>La partida se interrumpió</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 se ha rendido.</translation>
    </message>
    <message>
        <source>Play next</source>
        <translation>Jugar la siguiente</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Next: %1, %2</source>
        <translation>A continuación: %1, %2</translation>
    </message>
    <message>
        <source>You have no pauses left in this match.</source>
        <translation>No te quedan pausas en esta partida.</translation>
    </message>
    <message>
        <source>You paused.</source>
        <translation>Has pausado la partida.</translation>
    </message>
    <message>
        <source>%1 paused.</source>
        <translation>%1 ha pausado la partida.</translation>
    </message>
    <message>
        <source>Pauses that you have left: %L1</source>
        <translation>Pausas que te quedan: %L1</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>The match did not start</source>
        <translation>La partida no ha empezado</translation>
    </message>
    <message>
        <source>Result kept</source>
        <translation>Resultado guardado</translation>
    </message>
    <message>
        <source>Keep the result</source>
        <translation>Guardar el resultado</translation>
    </message>
    <message>
        <source>Calling the host again…</source>
        <translation>Llamando de nuevo al anfitrión…</translation>
    </message>
    <message>
        <source>Link down: %1</source>
        <translation>Sin conexión: %1</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Esperando a %1…</translation>
    </message>
    <message>
        <source>A link has dropped. Its seats are kept for 30 seconds.</source>
        <translation>Se ha cortado una conexión. Sus puestos se guardan 30 segundos.</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Podio</translation>
    </message>
</context>
<context>
    <name>quarters::lan::RoomPage</name>
    <message>
        <source>Your room</source>
        <translation>Tu sala</translation>
    </message>
    <message>
        <source>In a room</source>
        <translation>En una sala</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Desconectado</translation>
    </message>
    <message>
        <source>A match is under way</source>
        <translation>Hay una partida en curso</translation>
    </message>
    <message>
        <source>Press Ready to play in the next one.</source>
        <translation>Pulsa Listo para jugar la siguiente.</translation>
    </message>
    <message>
        <source>Waiting for players…</source>
        <translation>Esperando jugadores…</translation>
    </message>
    <message>
        <source>On the other computers, choose Join. If this room is not listed there, type the address.</source>
        <translation>En los otros ordenadores, elige Unirse. Si esta sala no aparece, escribe la dirección.</translation>
    </message>
    <message>
        <source>You are ready</source>
        <translation>Estás listo</translation>
    </message>
    <message>
        <source>Press Ready to play</source>
        <translation>Pulsa Listo para jugar</translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation>La partida empieza cuando todos están listos.</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>No listo</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Find a game</source>
        <translation>Buscar partida</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>Solo mirar</translation>
    </message>
    <message>
        <source>See the match</source>
        <translation>Ver la partida</translation>
    </message>
    <message>
        <source>Lock the room</source>
        <translation>Bloquear la sala</translation>
    </message>
    <message>
        <source>Nobody new can join. Those who were here before can come back.</source>
        <translation>No puede unirse nadie nuevo. Quien ya ha estado aquí puede volver.</translation>
    </message>
    <message>
        <source>Always wait for a lost link</source>
        <translation>Esperar siempre si hay un corte</translation>
    </message>
    <message>
        <source>A duel always waits. Otherwise a larger match goes on while somebody&apos;s link is down.</source>
        <translation>Un duelo siempre espera. Si no, una partida mayor sigue mientras alguien está sin conexión.</translation>
    </message>
    <message>
        <source>The host has yet to answer your offer.</source>
        <translation>El anfitrión aún no ha respondido a tu oferta.</translation>
    </message>
    <message>
        <source>The host has declined your level.</source>
        <translation>El anfitrión ha rechazado tu nivel.</translation>
    </message>
    <message>
        <source>Calling the host again…</source>
        <translation>Llamando de nuevo al anfitrión…</translation>
    </message>
    <message>
        <source>The link has dropped. Your place is kept for 30 seconds.</source>
        <translation>Se ha cortado la conexión. Tu sitio se guarda 30 segundos.</translation>
    </message>
</context>
<context>
    <name>quarters::lan::RosterView</name>
    <message>
        <source>Who is in the room</source>
        <translation>Quién está en la sala</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>Latencia</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Mirando</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Anfitrión</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>No listo</translation>
    </message>
    <message>
        <source>Next time</source>
        <translation>La próxima</translation>
    </message>
    <message>
        <source>No seat</source>
        <translation>Sin sitio</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordenador</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jugando</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Link down</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Benched</source>
        <translation>En el banquillo</translation>
    </message>
</context>
</TS>
