<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Asteroids</name>
    <message>
        <source>Asteroids</source>
        <translation>Asteroids</translation>
    </message>
    <message>
        <source>Break the rocks before they break you.</source>
        <translation>Brisez les rochers avant qu’ils ne vous brisent.</translation>
    </message>
    <message>
        <source>Turn, thrust and fire. Rocks split when hit, and the smaller they are, the more they score. Beware of the small saucer: it aims. Hyperspace gets you out of trouble, but not always in one piece.</source>
        <translation>Pivotez, accélérez, tirez. Les rochers touchés se divisent, et plus ils sont petits, plus ils rapportent. Gare à la petite soucoupe&#xa0;: elle vise. L’hyperespace vous tire d’affaire, mais pas toujours en un seul morceau.</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Pivoter à gauche</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Pivoter à droite</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Poussée</translation>
    </message>
    <message>
        <source>Hyperspace</source>
        <translation>Hyperespace</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>px/s</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Vagues</translation>
    </message>
    <message>
        <source>One row a wave. The last row repeats.</source>
        <translation>Une ligne par vague. La dernière se répète.</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>Rochers</translation>
    </message>
    <message>
        <source>How many rocks arrive. With 0, only saucers come.</source>
        <translation>Le nombre de rochers qui arrivent. À 0, il ne vient que des soucoupes.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>How fast the rocks fly when they arrive.</source>
        <translation>La vitesse des rochers à leur arrivée.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>1 is small, 2 medium and 3 large.</source>
        <translation>1&#xa0;: petit, 2&#xa0;: moyen, 3&#xa0;: gros.</translation>
    </message>
    <message>
        <source>Free ship every</source>
        <translation>Vie bonus tous les</translation>
    </message>
    <message>
        <source>The points that earn another ship. With 0, none do.</source>
        <translation>Les points qui donnent un vaisseau de plus. À 0, aucun bonus.</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>The width of the field. A large rock is 96 across.</source>
        <translation>La largeur du terrain. Un gros rocher mesure 96.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>The height of the field.</source>
        <translation>La hauteur du terrain.</translation>
    </message>
    <message>
        <source>Speed-up per split</source>
        <translation>Accél. par division</translation>
    </message>
    <message>
        <source>How much faster the halves of a rock fly, on average.</source>
        <translation>Le gain de vitesse moyen des deux moitiés d’un rocher.</translation>
    </message>
    <message>
        <source>Small saucers from</source>
        <translation>Petites soucoupes dès</translation>
    </message>
    <message>
        <source>From this score on, saucers are small and take aim.</source>
        <translation>À partir de ce score, les soucoupes sont petites et visent.</translation>
    </message>
    <message>
        <source>Ramming scores</source>
        <translation>Points par collision</translation>
    </message>
    <message>
        <source>What the ship crashes into scores as if it had been shot.</source>
        <translation>Ce que le vaisseau percute rapporte autant que s’il l’avait abattu.</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Vaisseau</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>How fast the ship turns.</source>
        <translation>La vitesse à laquelle le vaisseau pivote.</translation>
    </message>
    <message>
        <source>How much speed a second of thrust adds.</source>
        <translation>La vitesse gagnée en une seconde de poussée.</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Frottement</translation>
    </message>
    <message>
        <source>How quickly the ship loses speed. With 0, it coasts for ever.</source>
        <translation>La rapidité avec laquelle le vaisseau ralentit. À 0, il dérive sans fin.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Vitesse max.</translation>
    </message>
    <message>
        <source>The ship goes no faster than this.</source>
        <translation>Le vaisseau ne dépasse pas cette vitesse.</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Missiles</translation>
    </message>
    <message>
        <source>Missiles aloft</source>
        <translation>Missiles en vol</translation>
    </message>
    <message>
        <source>How many of the ship&apos;s missiles can fly at once.</source>
        <translation>Le nombre de missiles du vaisseau qui peuvent voler à la fois.</translation>
    </message>
    <message>
        <source>Missile speed</source>
        <translation>Vitesse des missiles</translation>
    </message>
    <message>
        <source>The ship&apos;s own speed is added to this.</source>
        <translation>La vitesse du vaisseau s’y ajoute.</translation>
    </message>
    <message>
        <source>Missile life</source>
        <translation>Durée de vol</translation>
    </message>
    <message>
        <source>How long a missile flies if it hits nothing.</source>
        <translation>Le temps de vol d’un missile qui ne touche rien.</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>The ship can jump to a random place.</source>
        <translation>Le vaisseau peut sauter vers un endroit aléatoire.</translation>
    </message>
    <message>
        <source>Recharge time</source>
        <translation>Recharge</translation>
    </message>
    <message>
        <source>The wait between two jumps.</source>
        <translation>L’attente entre deux sauts.</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risque</translation>
    </message>
    <message>
        <source>The chance that a jump destroys the ship. Each rock lowers it, to nothing at 18 rocks.</source>
        <translation>La probabilité qu’un saut détruise le vaisseau. Chaque rocher la réduit, jusqu’à zéro à 18 rochers.</translation>
    </message>
    <message>
        <source>Starts charged</source>
        <translation>Chargé au départ</translation>
    </message>
    <message>
        <source>A new ship can jump at once.</source>
        <translation>Un nouveau vaisseau peut sauter aussitôt.</translation>
    </message>
    <message>
        <source>Next ship within</source>
        <translation>Vaisseau suivant sous</translation>
    </message>
    <message>
        <source>The longest wait after a ship is lost. The next one comes shielded if need be. With 0, it waits longer for a safe moment.</source>
        <translation>L’attente maximale après la perte d’un vaisseau. Le suivant arrive avec un bouclier s’il le faut. À 0, il attend plus longtemps un moment sûr.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>No effect: no wave has moving rocks that split.</source>
        <translation>Sans effet&#xa0;: aucune vague n’a de rochers mobiles qui se divisent.</translation>
    </message>
    <message>
        <source>No effect: no wave has saucers.</source>
        <translation>Sans effet&#xa0;: aucune vague n’a de soucoupes.</translation>
    </message>
    <message>
        <source>No effect without thrust.</source>
        <translation>Sans effet en l’absence de poussée.</translation>
    </message>
    <message>
        <source>No effect without hyperspace.</source>
        <translation>Sans effet en l’absence d’hyperespace.</translation>
    </message>
    <message>
        <source>No effect without a recharge time.</source>
        <translation>Sans effet en l’absence de temps de recharge.</translation>
    </message>
    <message>
        <source>Large rock</source>
        <translation>Gros rocher</translation>
    </message>
    <message>
        <source>Medium rock</source>
        <translation>Rocher moyen</translation>
    </message>
    <message>
        <source>Small rock</source>
        <translation>Petit rocher</translation>
    </message>
    <message>
        <source>Rock speed</source>
        <translation>Vitesse des rochers</translation>
    </message>
    <message>
        <source>How fast all rocks fly, against the speed of their wave. With 0, they stand still.</source>
        <translation>La vitesse de tous les rochers, par rapport à celle de leur vague. À 0, ils sont immobiles.</translation>
    </message>
    <message>
        <source>The cell in which each new ship appears, and which way it faces. Left out, it appears in the centre and faces up.</source>
        <translation>La case où apparaît chaque nouveau vaisseau, et sa direction. Par défaut, il apparaît au centre, tourné vers le haut.</translation>
    </message>
    <message>
        <source>No effect: no wave has moving rocks.</source>
        <translation>Sans effet&#xa0;: aucune vague n’a de rochers mobiles.</translation>
    </message>
</context>
<context>
    <name>Blockade</name>
    <message>
        <source>The board must show player %1 once, not %2 times.</source>
        <translation>Le plateau doit contenir le joueur %1 une seule fois, et non %2 fois.</translation>
    </message>
    <message>
        <source>The board ends after %1 of its %2 rows.</source>
        <translation>Le plateau s’arrête après %1 de ses %2 lignes.</translation>
    </message>
    <message>
        <source>A board starts with its width and height, each from 1 to %1, not with &quot;%2&quot;.</source>
        <translation>Un plateau commence par sa largeur et sa hauteur, chacune de 1 à %1, et non par «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Row %1 of the board may hold only #, 1, 2 and spaces, but is &quot;%2&quot;.</source>
        <translation>La ligne %1 du plateau ne peut contenir que #, 1, 2 et des espaces, mais contient «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Row %1 of the board must be %2 cells wide, not %3.</source>
        <translation>La ligne %1 du plateau doit compter %2 cases, et non %3.</translation>
    </message>
    <message>
        <source>The board has more than its %1 rows.</source>
        <translation>Le plateau dépasse les %1 lignes annoncées.</translation>
    </message>
    <message>
        <source>Blockade</source>
        <translation>Blockade</translation>
    </message>
    <message>
        <source>Wall in your rival before your rival walls in you.</source>
        <translation>Enfermez votre rival avant qu’il ne vous enferme.</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Nuls</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Manche nulle</translation>
    </message>
    <message>
        <source>Player %1 wins the round</source>
        <translation>Le joueur %1 gagne la manche</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>cases</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arène</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>How many cells the arena has from left to right.</source>
        <translation>Le nombre de cases de l’arène, de gauche à droite.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>How many cells the arena has from top to bottom.</source>
        <translation>Le nombre de cases de l’arène, de haut en bas.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Grow every</source>
        <translation>Grandit tous les</translation>
    </message>
    <message>
        <source>How many moves a snake takes to grow by one cell. Above 1, its tail follows it.</source>
        <translation>Le nombre de pas qu’il faut à un serpent pour grandir d’une case. Au-delà de 1, sa queue le suit.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Manches gagnantes</translation>
    </message>
    <message>
        <source>Winning this many rounds wins the match. As many drawn rounds end it as it stands.</source>
        <translation>Le nombre de manches à gagner pour remporter le match. Autant de manches nulles y mettent fin sur le score acquis.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Murs</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Départs</translation>
    </message>
    <message>
        <source>Both players would start at [%1, %2].</source>
        <translation>Les deux joueurs partiraient de [%1, %2].</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <translation>
            <numerusform>pas</numerusform>
            <numerusform>pas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move(s)/s</source>
        <translation>
            <numerusform>pas/s</numerusform>
            <numerusform>pas/s</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 gagne la manche</translation>
    </message>
    <message>
        <source>Walls that the snakes must not hit, and portals.</source>
        <translation>Les murs que les serpents ne doivent pas heurter, et les portails.</translation>
    </message>
    <message numerus="yes">
        <source>Win %n round(s)</source>
        <translation>
            <numerusform>Gagnez %n manche</numerusform>
            <numerusform>Gagnez %n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>The snakes grow and never stop. Whoever hits a wall or a snake is out, and the last one moving wins the round. Cut your rivals off, then make your own room last.</source>
        <translation>Les serpents grandissent sans jamais s’arrêter. Qui touche un mur ou un serpent est éliminé, et le dernier en mouvement gagne la manche. Coupez la route à vos rivaux, puis faites durer votre espace.</translation>
    </message>
    <message>
        <source>How fast the snakes go.</source>
        <translation>La vitesse des serpents.</translation>
    </message>
    <message>
        <source>Where the players start, and which way they face. Those left out get a fair place: in a duel the corner opposite, and otherwise one on a ring.</source>
        <translation>Où les joueurs partent, et dans quel sens. Les autres reçoivent une place équitable&#xa0;: le coin opposé en duel, sinon une place sur un anneau.</translation>
    </message>
    <message>
        <source>It said &quot;%1&quot;, where one number from 1 to 4 answers a board.</source>
        <translation>Il a dit « %1&#xa0;», alors qu’un plateau attend un nombre de 1 à 4.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Most moves</source>
        <translation>Coups max.</translation>
    </message>
    <message>
        <source>A bot cannot play this level: its protocol knows no edges that wrap.</source>
        <translation>Un bot ne peut pas jouer ce niveau : son protocole ne connaît pas les bords ouverts.</translation>
    </message>
    <message>
        <source>A bot cannot play this level: its protocol knows no things or logic.</source>
        <translation>Un bot ne peut pas jouer ce niveau : son protocole ne connaît ni objets ni logique.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>How many snakes there are. The last one moving wins the round. One snake races alone, which needs a sentence that wins.</source>
        <translation>Le nombre de serpents. Le dernier en mouvement gagne la manche. Un serpent seul fait une course, ce qui demande une phrase qui fait gagner.</translation>
    </message>
    <message>
        <source>Gap every</source>
        <translation>Trou tous les</translation>
    </message>
    <message>
        <source>After this many moves a snake leaves a hole in its trail, through which any snake can pass.</source>
        <translation>Après ce nombre de pas, un serpent laisse dans sa trace un trou par lequel tout serpent peut passer.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>No effect: without things or logic, nothing in Blockade is left to chance.</source>
        <translation>Sans effet : sans objets ni logique, rien n’est laissé au hasard dans Blockade.</translation>
    </message>
    <message>
        <source>No effect: a race alone has a single round.</source>
        <translation>Sans effet : une course en solitaire n’a qu’une manche.</translation>
    </message>
    <message>
        <source>One snake alone needs a goal. Add a sentence that wins, or let 2 or more play.</source>
        <translation>Un serpent seul a besoin d’un objectif. Ajoutez une phrase qui fait gagner, ou jouez à 2 ou plus.</translation>
    </message>
    <message>
        <source>%1 win the round</source>
        <translation>%1 gagnent la manche</translation>
    </message>
</context>
<context>
    <name>Bots</name>
    <message>
        <source>&quot;%1&quot; could not be started.</source>
        <translation>« %1&#xa0;» n’a pas pu être lancé.</translation>
    </message>
    <message>
        <source>No program has been named for it.</source>
        <translation>Aucun programme n’a été indiqué pour lui.</translation>
    </message>
    <message>
        <source>It says far too much.</source>
        <translation>Il parle beaucoup trop.</translation>
    </message>
    <message>
        <source>It has ended.</source>
        <translation>Il s’est arrêté.</translation>
    </message>
    <message>
        <source>It did not answer in time.</source>
        <translation>Il n’a pas répondu à temps.</translation>
    </message>
    <message>
        <source>The bot in seat %1 loses. %2</source>
        <translation>Le bot de la place %1 perd. %2</translation>
    </message>
    <message>
        <source>The bot in seat %1 did not start. %2</source>
        <translation>Le bot de la place %1 n’a pas démarré. %2</translation>
    </message>
</context>
<context>
    <name>ButtonHints</name>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>layer 1</source>
        <translation>calque 1</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Left out: the things that this level cannot have.</source>
        <translation>Omis&#xa0;: les objets que ce niveau ne peut pas avoir.</translation>
    </message>
</context>
<context>
    <name>Codes</name>
    <message>
        <source>There are several codes here. Give one at a time.</source>
        <translation>Il y a plusieurs codes ici. Donnez-en un à la fois.</translation>
    </message>
    <message>
        <source>The code is cut short. Copy all of it.</source>
        <translation>Le code est tronqué. Copiez-le en entier.</translation>
    </message>
    <message>
        <source>The code was altered or has lost a part: its checksum does not match.</source>
        <translation>Le code a été modifié ou a perdu un morceau&#xa0;: sa somme de contrôle ne correspond pas.</translation>
    </message>
    <message>
        <source>The code was altered, or needs a newer version of Quarters.</source>
        <translation>Le code a été modifié, ou demande une version plus récente de Quarters.</translation>
    </message>
    <message>
        <source>The code does not unpack to the size that it states.</source>
        <translation>Une fois décompressé, le code n’a pas la taille qu’il annonce.</translation>
    </message>
    <message>
        <source>Quarters opens at most %1 codes at a time, with %2 MB in all. Paste fewer.</source>
        <translation>Quarters ouvre au plus %1 codes à la fois, pour %2 Mo en tout. Collez-en moins.</translation>
    </message>
    <message>
        <source>Code %1 of %2: %3</source>
        <translation>Code %1 sur %2&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>Cups</name>
    <message>
        <source>The cup is damaged: &quot;%1&quot; is missing or wrong.</source>
        <translation>La coupe est endommagée : « %1 » manque ou est incorrect.</translation>
    </message>
    <message>
        <source>%1: finished</source>
        <translation>%1 : terminée</translation>
    </message>
    <message>
        <source>%1: round %2 of a knock-out</source>
        <translation>%1 : tour %2 à élimination directe</translation>
    </message>
    <message>
        <source>%1: level %2 of %3</source>
        <translation>%1 : niveau %2 sur %3</translation>
    </message>
</context>
<context>
    <name>DraftOffer</name>
    <message>
        <source>A draft of unsaved changes could not be read.</source>
        <translation>Impossible de lire un brouillon de modifications non enregistrées.</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>The text is too long to be a table.</source>
        <translation>Le texte est trop long pour être un tableau.</translation>
    </message>
    <message>
        <source>There is no table to paste.</source>
        <translation>Il n’y a aucun tableau à coller.</translation>
    </message>
    <message>
        <source>Row %1 has more columns than fit here.</source>
        <translation>La ligne %1 a trop de colonnes pour tenir ici.</translation>
    </message>
    <message>
        <source>The computer never lost.</source>
        <translation>L’ordinateur n’a jamais perdu.</translation>
    </message>
    <message>
        <source>About as hard as the default.</source>
        <translation>À peu près aussi difficile que par défaut.</translation>
    </message>
    <message>
        <source>About twice as hard as the default.</source>
        <translation>Environ deux fois plus difficile que par défaut.</translation>
    </message>
    <message>
        <source>About half as hard as the default.</source>
        <translation>Environ deux fois plus facile que par défaut.</translation>
    </message>
    <message>
        <source>Much harder than the default.</source>
        <translation>Bien plus difficile que par défaut.</translation>
    </message>
    <message>
        <source>Much easier than the default.</source>
        <translation>Bien plus facile que par défaut.</translation>
    </message>
    <message>
        <source>About %1 times as hard as the default.</source>
        <translation>Environ %1 fois plus difficile que par défaut.</translation>
    </message>
    <message>
        <source>About %1 times as easy as the default.</source>
        <translation>Environ %1 fois plus facile que par défaut.</translation>
    </message>
    <message>
        <source>The two seats are about even.</source>
        <translation>Les deux joueurs ont à peu près les mêmes chances.</translation>
    </message>
    <message>
        <source>Seat %1 has the advantage.</source>
        <translation>Le joueur %1 a l’avantage.</translation>
    </message>
    <message>
        <source>%1 was rounded to %2.</source>
        <translation>%1 a été arrondi à %2.</translation>
    </message>
    <message>
        <source>Column &quot;%1&quot; was taken for &quot;%2&quot;.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» a été lue comme «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Column &quot;%1&quot; was left out.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» a été ignorée.</translation>
    </message>
    <message>
        <source>Test play: left after %1.</source>
        <translation>Test&#xa0;: quitté après %1.</translation>
    </message>
    <message>
        <source>Test play: won after %1.</source>
        <translation>Test&#xa0;: gagné après %1.</translation>
    </message>
    <message>
        <source>Test play: lost after %1.</source>
        <translation>Test&#xa0;: perdu après %1.</translation>
    </message>
    <message>
        <source>Test play: drawn after %1.</source>
        <translation>Test&#xa0;: match nul après %1.</translation>
    </message>
    <message>
        <source>Most games are too long to judge.</source>
        <translation>La plupart des parties sont trop longues pour en juger.</translation>
    </message>
    <message>
        <source>Easy for the computer.</source>
        <translation>Facile pour l’ordinateur.</translation>
    </message>
    <message>
        <source>Moderate for the computer.</source>
        <translation>Moyen pour l’ordinateur.</translation>
    </message>
    <message>
        <source>Hard for the computer.</source>
        <translation>Difficile pour l’ordinateur.</translation>
    </message>
    <message>
        <source>Very hard for the computer.</source>
        <translation>Très difficile pour l’ordinateur.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The line &quot;%1&quot; was left out.</source>
        <translation>La ligne «&#xa0;%1&#xa0;» a été ignorée.</translation>
    </message>
    <message>
        <source>Seat 1 wins about its share.</source>
        <translation>Le joueur 1 gagne à peu près sa part.</translation>
    </message>
    <message>
        <source>Seat 1 is at a disadvantage.</source>
        <translation>Le joueur 1 est désavantagé.</translation>
    </message>
    <message>
        <source>This is the path of the computer&apos;s win.</source>
        <translation>Voici le trajet gagnant de l’ordinateur.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Impossible de lire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Impossible d’écrire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>Impossible de créer le dossier %1.</translation>
    </message>
    <message>
        <source>The file is too large: the limit is %1 MB.</source>
        <translation>Le fichier est trop volumineux&#xa0;: la limite est de %1 Mo.</translation>
    </message>
    <message>
        <source>This key is repeated. Keep only one.</source>
        <translation>Cette clé est répétée. N’en gardez qu’une.</translation>
    </message>
    <message>
        <source>An object has more than %1 keys.</source>
        <translation>Un objet a plus de %1 clés.</translation>
    </message>
    <message>
        <source>Broken syntax in line %1: the text ends too early. Is a bracket or a quote missing?</source>
        <translation>Erreur de syntaxe à la ligne %1&#xa0;: le texte s’arrête trop tôt. Manque-t-il un crochet, une accolade ou un guillemet&#xa0;?</translation>
    </message>
    <message>
        <source>Broken syntax in line %1, at or just before: %2</source>
        <translation>Erreur de syntaxe à la ligne %1, ici ou juste avant&#xa0;: %2</translation>
    </message>
    <message>
        <source>The file is nested more than %1 levels deep.</source>
        <translation>Le fichier a plus de %1 niveaux d’imbrication.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>Unknown key. %1</source>
        <translation>Clé inconnue. %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a version number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un numéro de version.</translation>
    </message>
    <message>
        <source>The file has the newer format %1, and this version of Quarters reads up to format %2.</source>
        <translation>Le fichier est au format %1, trop récent&#xa0;: cette version de Quarters lit jusqu’au format %2.</translation>
    </message>
    <message>
        <source>The file does not say which game it is for.</source>
        <translation>Le fichier n’indique pas à quel jeu il est destiné.</translation>
    </message>
    <message>
        <source>Expected a text in quotes.</source>
        <translation>Un texte entre guillemets est attendu.</translation>
    </message>
    <message>
        <source>This is not a preset: it does not start with {.</source>
        <translation>Ce n’est pas une variante&#xa0;: le texte ne commence pas par {.</translation>
    </message>
    <message>
        <source>This preset is for %1, not %2.</source>
        <translation>Cette variante est pour %1, pas pour %2.</translation>
    </message>
    <message>
        <source>There is no preset or file &quot;%1&quot;. %2</source>
        <translation>Il n’y a ni variante ni fichier «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>The draft holds no rules.</source>
        <translation>Le brouillon ne contient aucune règle.</translation>
    </message>
    <message>
        <source>Cannot keep a draft in %1.</source>
        <translation>Impossible de conserver un brouillon dans %1.</translation>
    </message>
    <message>
        <source>Cannot move %1: %2</source>
        <translation>Impossible de déplacer %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>A preset needs a name.</source>
        <translation>Une variante doit avoir un nom.</translation>
    </message>
    <message>
        <source>There is already a preset called &quot;%1&quot;.</source>
        <translation>Une variante nommée «&#xa0;%1&#xa0;» existe déjà.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is read-only. Save a copy instead.</source>
        <translation>«&#xa0;%1&#xa0;» est en lecture seule. Enregistrez plutôt une copie.</translation>
    </message>
    <message>
        <source>This is neither a preset nor a replay.</source>
        <translation>Ce n’est ni une variante ni un replay.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not valid UTF-8, so Quarters cannot use it.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas de l’UTF-8 valide&#xa0;: Quarters ne peut pas l’utiliser.</translation>
    </message>
    <message>
        <source>it is not a plain file</source>
        <translation>ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>a link leads nowhere</source>
        <translation>un lien ne mène nulle part</translation>
    </message>
    <message>
        <source>Your presets</source>
        <translation>Vos variantes</translation>
    </message>
    <message>
        <source>The name of the file is not UTF-8. Rename it.</source>
        <translation>Le nom du fichier n’est pas en UTF-8. Renommez-le.</translation>
    </message>
    <message>
        <source>Cannot copy %1: %2</source>
        <translation>Impossible de copier %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has been changed elsewhere.</source>
        <translation>«&#xa0;%1&#xa0;» a été modifiée ailleurs.</translation>
    </message>
    <message>
        <source>The picture is over %1 pixels wide or high.</source>
        <translation>L’image dépasse %1 pixels de large ou de haut.</translation>
    </message>
    <message>
        <source>The picture is cut short or damaged: %1</source>
        <translation>L’image est tronquée ou endommagée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Fichier %1 enregistré.</translation>
    </message>
    <message>
        <source>a preset</source>
        <translation>une variante</translation>
    </message>
    <message>
        <source>a replay</source>
        <translation>un replay</translation>
    </message>
    <message>
        <source>a pack</source>
        <translation>un pack</translation>
    </message>
    <message>
        <source>a file of results</source>
        <translation>un fichier de résultats</translation>
    </message>
    <message>
        <source>This is not a Quarters pack.</source>
        <translation>Ce n’est pas un pack de Quarters.</translation>
    </message>
    <message>
        <source>This is not a file of results.</source>
        <translation>Ce n’est pas un fichier de résultats.</translation>
    </message>
    <message>
        <source>This is %1, not %2.</source>
        <translation>C’est %1, pas %2.</translation>
    </message>
    <message>
        <source>The list has %1, and these rules have room for %2.</source>
        <translation>La liste en compte %1, et ces règles ont de la place pour %2.</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation>Impossible de supprimer %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>This is no preset, pack, replay, code or picture, and none of these: %1.</source>
        <translation>Ce n’est ni une variante, ni un pack, ni un replay, ni un code, ni une image, ni l’un de ces formats&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Converted %1 to UTF-8. The original is kept beside it.</source>
        <translation>%1 a été converti en UTF-8. L’original est conservé à côté.</translation>
    </message>
    <message>
        <source>The file is not valid UTF-8 text. Save it as UTF-8, and try again.</source>
        <translation>Le fichier n’est pas un texte UTF-8 valide. Enregistrez-le en UTF-8, puis réessayez.</translation>
    </message>
    <message>
        <source>%1 (unfinished)</source>
        <translation>%1 (inachevé)</translation>
    </message>
    <message>
        <source>%1 (broken)</source>
        <translation>%1 (invalide)</translation>
    </message>
    <message>
        <source>This preset is unfinished and cannot be played yet.</source>
        <translation>Cette variante est inachevée et ne peut pas encore être jouée.</translation>
    </message>
    <message>
        <source>There is no picture of that name.</source>
        <translation>Il n’y a pas d’image de ce nom.</translation>
    </message>
    <message>
        <source>This is a collection of %1 levels. Open it in the window to choose one, or use quarters-cli import with --page.</source>
        <translation>C’est une collection de %1 niveaux. Ouvrez-la dans la fenêtre pour en choisir un, ou utilisez quarters-cli import avec --page.</translation>
    </message>
    <message>
        <source>This is page 1 of %1. Import the code to choose another.</source>
        <translation>C’est la page 1 sur %1. Importez le code pour en choisir une autre.</translation>
    </message>
    <message>
        <source>The picture is cut short.</source>
        <translation>L’image est incomplète.</translation>
    </message>
    <message>
        <source>Quarters cannot read this kind of picture. Save it as PNG or JPEG.</source>
        <translation>Quarters ne peut pas lire ce type d’image. Enregistrez-la en PNG ou en JPEG.</translation>
    </message>
</context>
<context>
    <name>Flyers</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Attract screen</source>
        <translation>Mode démo</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vies</translation>
    </message>
    <message>
        <source>How many lives each player starts with.</source>
        <translation>Le nombre de vies de chaque joueur au départ.</translation>
    </message>
    <message>
        <source>First wave</source>
        <translation>Première vague</translation>
    </message>
    <message>
        <source>The wave that the game starts with.</source>
        <translation>La vague par laquelle la partie commence.</translation>
    </message>
    <message>
        <source>Saucer every</source>
        <translation>Soucoupe toutes les</translation>
    </message>
    <message>
        <source>The wait for the next saucer. With 0, none comes.</source>
        <translation>L’attente avant la prochaine soucoupe. À 0, aucune ne vient.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Vague</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de partie</translation>
    </message>
    <message>
        <source>Waves to win</source>
        <translation>Vagues à vaincre</translation>
    </message>
    <message>
        <source>Clearing this many waves wins. With 0, play is endless.</source>
        <translation>Vaincre ce nombre de vagues donne la victoire. Avec 0, la partie est sans fin.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sans fin</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n wave(s)</source>
        <translation>
            <numerusform>Éliminez %n vague</numerusform>
            <numerusform>Éliminez %n vagues</numerusform>
        </translation>
    </message>
    <message>
        <source>Two players are always ranked by score.</source>
        <translation>À deux, le classement se fait toujours au score.</translation>
    </message>
    <message>
        <source>Waves cleared</source>
        <translation>Vagues vaincues</translation>
    </message>
    <message numerus="yes">
        <source>%1 / %n wave(s)</source>
        <translation>
            <numerusform>%1 / %n vague</numerusform>
            <numerusform>%1 / %n vagues</numerusform>
        </translation>
    </message>
    <message>
        <source>Two players take turns, and up to four can play together. With 0, the game shows its attract screen.</source>
        <translation>Deux joueurs jouent à tour de rôle, et jusqu’à quatre peuvent jouer ensemble. Avec 0, le jeu montre sa démo.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>The players play at the same time, on the same side. One who is out of lives comes back with the next wave.</source>
        <translation>Les joueurs jouent en même temps, dans le même camp. Qui n’a plus de vies revient à la vague suivante.</translation>
    </message>
    <message>
        <source>Only two players can take turns. For more, switch on &quot;together&quot;.</source>
        <translation>Seuls deux joueurs peuvent alterner. Pour davantage, activez « together&#xa0;».</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Touchés</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Hold to fire</source>
        <translation>Tir continu</translation>
    </message>
    <message>
        <source>Holding Fire counts as five presses a second. Tapping can be quicker.</source>
        <translation>Maintenir Tir compte pour cinq appuis par seconde. Des appuis répétés peuvent aller plus vite.</translation>
    </message>
    <message>
        <source>Shots per press</source>
        <translation>Tirs par appui</translation>
    </message>
    <message>
        <source>How many shots fan out each time that the player fires.</source>
        <translation>Combien de tirs partent en éventail chaque fois que le joueur tire.</translation>
    </message>
    <message>
        <source>Shielded</source>
        <translation>Protégé</translation>
    </message>
    <message>
        <source>Nothing hurts the player. A level&apos;s logic can set it for a while.</source>
        <translation>Rien ne blesse le joueur. La logique d’un niveau peut l’activer pour un temps.</translation>
    </message>
    <message>
        <source>No effect on the attract screen.</source>
        <translation>Sans effet en mode démo.</translation>
    </message>
    <message>
        <source>No effect when players take turns.</source>
        <translation>Sans effet quand on joue à tour de rôle.</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Vague %1</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Départs</translation>
    </message>
    <message>
        <source>Saucer</source>
        <translation>Soucoupe</translation>
    </message>
</context>
<context>
    <name>Goals</name>
    <message>
        <source>How is it won?</source>
        <translation>Comment gagne-t-on&#xa0;?</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Temps limite</translation>
    </message>
    <message>
        <source>The game ends after this time. Without a goal, lasting so long wins.</source>
        <translation>La partie s’arrête après ce temps. Sans objectif, tenir jusque-là donne la victoire.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>Classer par</translation>
    </message>
    <message>
        <source>What the leaderboard compares: the score, the time to reach the goal, or wins above losses and then the score.</source>
        <translation>Ce que compare le classement&#xa0;: le score, le temps pour atteindre l’objectif, ou les victoires avant les défaites puis le score.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Wins first</source>
        <translation>Victoires d’abord</translation>
    </message>
    <message>
        <source>Fixed seed</source>
        <translation>Graine fixe</translation>
    </message>
    <message>
        <source>Any seed</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Last for %1</source>
        <translation>Tenez %1</translation>
    </message>
    <message>
        <source>%1 within %2</source>
        <translation>%1 en moins de %2</translation>
    </message>
    <message>
        <source>This cannot be won in time: the goal takes at least %1.</source>
        <translation>Impossible de gagner à temps&#xa0;: l’objectif demande au moins %1.</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Temps rest.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>There is no goal to race for, so results are ranked by score.</source>
        <translation>Il n’y a pas d’objectif à atteindre&#xa0;: le classement se fait donc au score.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Reach the level&apos;s goal</source>
        <translation>Atteignez l’objectif du niveau</translation>
    </message>
    <message>
        <source>What the leaderboard compares: the score, the time to reach the goal, wins above losses and then the score, or the moves to reach the goal.</source>
        <translation>Ce que compare le classement : le score, le temps pour atteindre l’objectif, les victoires avant les défaites puis le score, ou les coups pour atteindre l’objectif.</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>Coups restants</translation>
    </message>
    <message>
        <source>Clear every %1</source>
        <translation>Éliminez chaque %1</translation>
    </message>
    <message>
        <source>Collect every %1</source>
        <translation>Ramassez chaque %1</translation>
    </message>
    <message>
        <source>Destroy every %1</source>
        <translation>Détruisez chaque %1</translation>
    </message>
    <message>
        <source>Get to the %1</source>
        <translation>Atteignez : %1</translation>
    </message>
    <message>
        <source>Cover every %1</source>
        <translation>Recouvrez chaque %1</translation>
    </message>
    <message>
        <source>Bring %1 to %2</source>
        <translation>Portez %1 à %2</translation>
    </message>
    <message>
        <source>Destroy the %1</source>
        <translation>Détruisez : %1</translation>
    </message>
    <message>
        <source>With any number but 0, chance deals everyone the same in every game, and your computer rivals play alike.</source>
        <translation>Avec tout nombre sauf 0, le hasard distribue la même chose à tous à chaque partie, et vos rivaux de l’ordinateur jouent pareil.</translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>The start at [%1, %2] is inside a wall.</source>
        <translation>Le départ en [%1, %2] est dans un mur.</translation>
    </message>
    <message>
        <source>The start at [%1, %2] faces a wall.</source>
        <translation>Le départ en [%1, %2] fait face à un mur.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portail</translation>
    </message>
    <message>
        <source>One-way exit</source>
        <translation>Sortie à sens unique</translation>
    </message>
    <message>
        <source>Portal %1 has a second exit &quot;%2&quot; at [%3, %4].</source>
        <translation>Le portail %1 a une seconde sortie «&#xa0;%2&#xa0;» en [%3, %4].</translation>
    </message>
    <message>
        <source>No portal %1 leads to the exit &quot;%2&quot; at [%3, %4].</source>
        <translation>Aucun portail %1 ne mène à la sortie «&#xa0;%2&#xa0;» en [%3, %4].</translation>
    </message>
    <message>
        <source>Portal %1 at [%3, %4] leads nowhere. Add a second %1, or an exit &quot;%2&quot;.</source>
        <translation>Le portail %1 en [%3, %4] ne mène nulle part. Ajoutez un second %1, ou une sortie «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Portal %1 has a third cell at [%3, %4]. Keep two, or add an exit &quot;%2&quot;.</source>
        <translation>Le portail %1 a une troisième case en [%3, %4]. Gardez-en deux, ou ajoutez une sortie «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The start at [%1, %2] must be on an empty cell.</source>
        <translation>Le départ en [%1, %2] doit être sur une case vide.</translation>
    </message>
    <message>
        <source>Two players would start at [%1, %2].</source>
        <translation>Deux joueurs partiraient de [%1, %2].</translation>
    </message>
    <message numerus="yes">
        <source>The arena has no room for %n player(s) to start.</source>
        <translation>
            <numerusform>L’arène n’a pas de place de départ pour %n joueur.</numerusform>
            <numerusform>L’arène n’a pas de places de départ pour %n joueurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Four keys that point the way, or two that turn the snake to its own left and right.</source>
        <translation>Quatre touches qui indiquent la direction, ou deux qui tournent le serpent sur sa gauche et sa droite.</translation>
    </message>
    <message>
        <source>Four keys</source>
        <translation>Quatre touches</translation>
    </message>
    <message>
        <source>Two keys</source>
        <translation>Deux touches</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Diriger</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Pivoter à gauche</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Pivoter à droite</translation>
    </message>
    <message>
        <source>Wrap at the edges</source>
        <translation>Bords ouverts</translation>
    </message>
    <message>
        <source>The snake leaves at one edge and comes back at the other. Otherwise the edges are solid.</source>
        <translation>Le serpent sort par un bord et revient par l’autre. Sinon, les bords sont fermés.</translation>
    </message>
</context>
<context>
    <name>Inputs</name>
    <message>
        <source>Expected %1.</source>
        <translation>Attendu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no seat &quot;%1&quot;: seats count from 1, and this match has %2.</source>
        <translation>Il n’y a pas de joueur «&#xa0;%1&#xa0;»&#xa0;: les joueurs sont numérotés à partir de 1, et ce match en compte %2.</translation>
    </message>
    <message>
        <source>There is no button &quot;%1&quot;. %2</source>
        <translation>Il n’y a pas de bouton «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The tick &quot;%1&quot; is not a whole number from 0 to %2.</source>
        <translation>Le tick «&#xa0;%1&#xa0;» n’est pas un entier de 0 à %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a spreadsheet&apos;s error. For a comment, put a space after the #.</source>
        <translation>«&#xa0;%1&#xa0;» est une erreur de tableur. Pour un commentaire, mettez une espace après le #.</translation>
    </message>
    <message>
        <source>The column that holds &quot;%1&quot; needs the heading &quot;%2&quot;.</source>
        <translation>La colonne qui contient «&#xa0;%1&#xa0;» doit avoir l’en-tête «&#xa0;%2&#xa0;».</translation>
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
        <translation>Tenez bon. Ils ne font qu’accélérer.</translation>
    </message>
    <message>
        <source>Slide the cannon and shoot every invader before one lands. Only one shot flies at a time, so aim. The shields wear away, and the saucer is worth up to 300 points.</source>
        <translation>Déplacez le canon et abattez tous les envahisseurs avant que l’un d’eux n’atterrisse. Un seul tir vole à la fois&#xa0;: visez bien. Les boucliers s’usent, et la soucoupe vaut jusqu’à 300 points.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>They have landed!</source>
        <translation>Ils ont atterri&#xa0;!</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Vagues</translation>
    </message>
    <message>
        <source>One row a wave. After the last, they repeat from the second.</source>
        <translation>Une ligne par vague. Après la dernière, elles reprennent à la deuxième.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Descente</translation>
    </message>
    <message>
        <source>How many steps lower the invaders start. At 11 they would have landed.</source>
        <translation>De combien de crans les envahisseurs partent plus bas. À 11, ils auraient atterri.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>How many pixels an invader moves in one step.</source>
        <translation>Le nombre de pixels qu’un envahisseur parcourt à chaque pas.</translation>
    </message>
    <message>
        <source>Fire rate</source>
        <translation>Cadence</translation>
    </message>
    <message>
        <source>How often the invaders fire. With 0, they never do.</source>
        <translation>La fréquence de tir des envahisseurs. À 0, ils ne tirent jamais.</translation>
    </message>
    <message>
        <source>Bonus life at</source>
        <translation>Vie bonus à</translation>
    </message>
    <message>
        <source>The score that earns the one bonus life. With 0, none does.</source>
        <translation>Le score qui donne l’unique vie bonus. À 0, aucun bonus.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>Boucliers</translation>
    </message>
    <message>
        <source>How many shields there are to hide under.</source>
        <translation>Le nombre de boucliers sous lesquels s’abriter.</translation>
    </message>
    <message>
        <source>Renew shields</source>
        <translation>Boucliers réparés</translation>
    </message>
    <message>
        <source>Each wave starts with whole shields.</source>
        <translation>Chaque vague commence avec des boucliers intacts.</translation>
    </message>
    <message>
        <source>Cannon speed</source>
        <translation>Vitesse du canon</translation>
    </message>
    <message>
        <source>How many pixels the cannon moves in a sixtieth of a second.</source>
        <translation>Le nombre de pixels que le canon parcourt en un soixantième de seconde.</translation>
    </message>
    <message>
        <source>Shots aloft</source>
        <translation>Tirs en vol</translation>
    </message>
    <message>
        <source>How many of the cannon&apos;s shots can fly at once.</source>
        <translation>Le nombre de tirs du canon qui peuvent voler à la fois.</translation>
    </message>
    <message>
        <source>Invaders</source>
        <translation>Envahisseurs</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>As its row</source>
        <translation>Selon sa rangée</translation>
    </message>
    <message>
        <source>Gnasher, 10 points</source>
        <translation>Croqueur, 10 points</translation>
    </message>
    <message>
        <source>Cyclops, 20 points</source>
        <translation>Cyclope, 20 points</translation>
    </message>
    <message>
        <source>Moth, 30 points</source>
        <translation>Phalène, 30 points</translation>
    </message>
    <message>
        <source>Where the invaders stand. Unless you choose its kind, a higher one scores more.</source>
        <translation>Où se tiennent les envahisseurs. Si vous ne choisissez pas leur espèce, les plus hauts rapportent plus.</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>pas</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>pixels</translation>
    </message>
    <message>
        <source>No effect without shields.</source>
        <translation>Sans effet en l’absence de boucliers.</translation>
    </message>
    <message>
        <source>No effect: there is only one wave.</source>
        <translation>Sans effet&#xa0;: il n’y a qu’une vague.</translation>
    </message>
    <message>
        <source>The formation is empty. It needs at least one invader, unless the level has a goal of its own.</source>
        <translation>La formation est vide. Il lui faut au moins un envahisseur, sauf si le niveau a son propre objectif.</translation>
    </message>
    <message>
        <source>Piece of a shield</source>
        <translation>Bout de bouclier</translation>
    </message>
    <message>
        <source>Marching speed</source>
        <translation>Vitesse de marche</translation>
    </message>
    <message>
        <source>How fast the invaders march, against the speed of their wave. With 0, they stand still.</source>
        <translation>La vitesse des envahisseurs, par rapport à celle de leur vague. À 0, ils sont immobiles.</translation>
    </message>
    <message>
        <source>Each new cannon appears below this cell. Left out, a single cannon appears on the left.</source>
        <translation>Chaque nouveau canon apparaît sous cette case. Par défaut, un canon seul apparaît à gauche.</translation>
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
        <translation>Pavé %1</translation>
    </message>
    <message>
        <source>Left %1</source>
        <translation>%1 gauche</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>%1 droite</translation>
    </message>
</context>
<context>
    <name>Kinds</name>
    <message>
        <source>cells/move</source>
        <translation>cases/pas</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>Draw a picture</source>
        <translation>Dessiner une image</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Use this picture</source>
        <translation>Utiliser l’image</translation>
    </message>
    <message>
        <source>Drag to draw, and erase with the right button. Or move with the arrow keys, and press Space.</source>
        <translation>Faites glisser pour dessiner, et effacez avec le bouton droit. Ou déplacez-vous avec les flèches et appuyez sur Espace.</translation>
    </message>
</context>
<context>
    <name>Lan</name>
    <message>
        <source>The other computer sent rules that cannot be played. %1</source>
        <translation>L’autre ordinateur a envoyé des règles injouables. %1</translation>
    </message>
    <message>
        <source>The program at that address is not Quarters.</source>
        <translation>Le programme à cette adresse n’est pas Quarters.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a port: it must be from 1 to 65535.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un port&#xa0;: il faut un nombre de 1 à 65535.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name or address of a computer.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni le nom ni l’adresse d’un ordinateur.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an IP address.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse IP.</translation>
    </message>
    <message>
        <source>%1 is out of reach, because LAN play is confined to %2.</source>
        <translation>%1 est hors de portée, car le jeu en réseau local est limité à %2.</translation>
    </message>
    <message>
        <source>Port %1 is already in use on this computer.</source>
        <translation>Le port %1 est déjà utilisé sur cet ordinateur.</translation>
    </message>
    <message>
        <source>The network cannot be used at %1: %2</source>
        <translation>Impossible d’utiliser le réseau sur %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The other computer pressed a button that is not its own.</source>
        <translation>L’autre ordinateur a appuyé sur un bouton qui n’est pas le sien.</translation>
    </message>
    <message>
        <source>The other player has left.</source>
        <translation>L’autre joueur est parti.</translation>
    </message>
    <message>
        <source>The other computer has a different version of Quarters. Install the same on both.</source>
        <translation>L’autre ordinateur a une version différente de Quarters. Installez la même sur les deux.</translation>
    </message>
    <message>
        <source>The two computers no longer show the same game, so the match was stopped.</source>
        <translation>Les deux ordinateurs n’affichent plus la même partie&#xa0;: le match a été arrêté.</translation>
    </message>
    <message>
        <source>The connection was closed because a message could not be understood.</source>
        <translation>La connexion a été fermée à cause d’un message incompréhensible.</translation>
    </message>
    <message>
        <source>The other computer sent a message out of turn.</source>
        <translation>L’autre ordinateur a envoyé un message au mauvais moment.</translation>
    </message>
    <message>
        <source>The other computer sent too much.</source>
        <translation>L’autre ordinateur a envoyé trop de données.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Héberger</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Waiting for another player…</source>
        <translation>En attente d’un autre joueur…</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>En attente de %1…</translation>
    </message>
    <message>
        <source>Ready to play: %1</source>
        <translation>Prêts à jouer&#xa0;: %1</translation>
    </message>
    <message>
        <source>The other computer has stopped answering.</source>
        <translation>L’autre ordinateur ne répond plus.</translation>
    </message>
    <message>
        <source>That game is full.</source>
        <translation>Cette partie est complète.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>L’hôte vous a retiré du salon.</translation>
    </message>
    <message>
        <source>The other computer has revision %1 of %2, and this one has revision %3. Install the same version of Quarters on both.</source>
        <translation>L’autre ordinateur a la révision %1 de %2, et celui-ci la révision %3. Installez la même version de Quarters sur les deux.</translation>
    </message>
    <message>
        <source>The other computer has a different version of Quarters: it speaks LAN protocol %1, and this one speaks protocol %2. Install the same version on both.</source>
        <translation>L’autre ordinateur a une autre version de Quarters : il utilise le protocole réseau %1, et celui-ci le protocole %2. Installez la même version sur les deux.</translation>
    </message>
    <message>
        <source>This computer was silent for too long, so the connection was closed.</source>
        <translation>Cet ordinateur est resté muet trop longtemps, la connexion a donc été fermée.</translation>
    </message>
    <message>
        <source>The host has locked the room.</source>
        <translation>L’hôte a verrouillé le salon.</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>L’hôte ne vous a pas laissé entrer.</translation>
    </message>
    <message>
        <source>It has reached the greatest length that a LAN match can have.</source>
        <translation>La durée maximale d’une partie en réseau est atteinte.</translation>
    </message>
    <message>
        <source>Nobody here has yet to play this level. The host can skip the rest of it.</source>
        <translation>Tous les présents ont déjà joué ce niveau. L’hôte peut passer le reste.</translation>
    </message>
    <message>
        <source>It has no seat for a player.</source>
        <translation>Il n’a aucune place pour un joueur.</translation>
    </message>
    <message>
        <source>The link to the host was down, and the room no longer has a place for you.</source>
        <translation>La liaison avec l’hôte a été coupée, et le salon ne vous garde plus de place.</translation>
    </message>
    <message>
        <source>Up next: %1</source>
        <translation>À suivre : %1</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Imported level</source>
        <translation>Niveau importé</translation>
    </message>
    <message>
        <source>%1 has no drawing.</source>
        <translation>%1 n’a pas de dessin.</translation>
    </message>
    <message>
        <source>Only the first %1 starts are kept.</source>
        <translation>Seuls les %1 premiers départs sont conservés.</translation>
    </message>
    <message>
        <source>The drawing is %1×%2, and no arena is larger than %3×%3.</source>
        <translation>Le dessin mesure %1×%2, et aucune arène ne dépasse %3×%3.</translation>
    </message>
    <message>
        <source>Left out: the placed fruit.</source>
        <translation>Omis&#xa0;: les fruits placés.</translation>
    </message>
    <message>
        <source>This game has no %1, so those cells are plain.</source>
        <translation>Ce jeu n’a pas de %1, ces cases sont donc ordinaires.</translation>
    </message>
    <message>
        <source>Left out: the starts.</source>
        <translation>Omis&#xa0;: les départs.</translation>
    </message>
    <message>
        <source>Left out: the rule &quot;%1&quot;.</source>
        <translation>Omis&#xa0;: la règle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>There is no such page: this has %n page(s).</source>
        <translation>
            <numerusform>Cette page n’existe pas&#xa0;: il y a %n page.</numerusform>
            <numerusform>Cette page n’existe pas&#xa0;: il y a %n pages.</numerusform>
        </translation>
    </message>
    <message>
        <source>rows of text</source>
        <translation>lignes de texte</translation>
    </message>
    <message>
        <source>contest map</source>
        <translation>carte de concours</translation>
    </message>
    <message>
        <source>The drawing lacks a start, so one is put where there is room.</source>
        <translation>Il manque un départ au dessin&#xa0;: il est placé là où il y a de la place.</translation>
    </message>
    <message>
        <source>This is a level of %1, and you are editing %2. Paste it in the lobby to add it to %1.</source>
        <translation>C’est un niveau de %1, et vous modifiez %2. Collez-le à l’accueil pour l’ajouter à %1.</translation>
    </message>
    <message>
        <source>Left out: the text from line %1, &quot;%2&quot;.</source>
        <translation>Omis&#xa0;: le texte à partir de la ligne %1, «&#xa0;%2&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n blank line(s).</source>
        <translation>
            <numerusform>Omis&#xa0;: %n ligne vide.</numerusform>
            <numerusform>Omis&#xa0;: %n lignes vides.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first character that does not fit in a drawing is &quot;%1&quot;, in line %2.</source>
        <translation>Le premier caractère étranger à un dessin est «&#xa0;%1&#xa0;», à la ligne %2.</translation>
    </message>
    <message>
        <source>A start would face a wall, so it is turned to where there is room.</source>
        <translation>Un départ ferait face à un mur&#xa0;: il est tourné vers l’espace libre.</translation>
    </message>
    <message>
        <source>Left out: the space after each cell.</source>
        <translation>Omis&#xa0;: l’espace après chaque case.</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) cannot be played, and stayed out.</source>
        <translation>
            <numerusform>%n niveau est injouable et a été omis.</numerusform>
            <numerusform>%n niveaux sont injouables et ont été omis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n level(s) to your presets.</source>
        <translation>
            <numerusform>%n niveau a été ajouté à vos variantes.</numerusform>
            <numerusform>%n niveaux ont été ajoutés à vos variantes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You had %n level(s) already.</source>
        <translation>
            <numerusform>%n niveau y était déjà.</numerusform>
            <numerusform>%n niveaux y étaient déjà.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Logic</name>
    <message>
        <source>There is no layer &quot;%1&quot;. %2</source>
        <translation>Il n’y a pas de calque « %1 ». %2</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is already in use.</source>
        <translation>Le nom « %1 » est déjà pris.</translation>
    </message>
    <message>
        <source>A symbol is a plain letter, a digit or a punctuation mark other than a dot.</source>
        <translation>Un symbole est une lettre sans accent, un chiffre ou un signe autre que le point.</translation>
    </message>
    <message>
        <source>The symbol &quot;%1&quot; already stands for &quot;%2&quot;.</source>
        <translation>Le symbole « %1 » désigne déjà « %2 ».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; means nothing in this game.</source>
        <translation>« %1 » n’a pas de sens dans ce jeu.</translation>
    </message>
    <message>
        <source>Row %1, column %2: no kind has the symbol &quot;%3&quot;.</source>
        <translation>Ligne %1, colonne %2 : aucun type n’a le symbole « %3 ».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the game&apos;s own counter, which cannot be hidden or shared.</source>
        <translation>« %1 » est un compteur du jeu, qui ne peut être ni caché ni partagé.</translation>
    </message>
    <message>
        <source>The level starts with %1 things, but only the first %2 appear.</source>
        <translation>Le niveau commence avec %1 objets, mais seuls les %2 premiers apparaissent.</translation>
    </message>
    <message>
        <source>There is no kind &quot;%1&quot;. %2</source>
        <translation>Il n’y a pas de type « %1 ». %2</translation>
    </message>
    <message>
        <source>A level can have only %1 counters of its own.</source>
        <translation>Un niveau ne peut avoir que %1 compteurs à lui.</translation>
    </message>
    <message>
        <source>One of our pictures, or rows of pixels. Left out, it suits the touch.</source>
        <translation>Une de nos images, ou des lignes de pixels. Par défaut, elle s’accorde au contact.</translation>
    </message>
    <message>
        <source>There is no thing of that kind.</source>
        <translation>Il n’y a aucun objet de ce type.</translation>
    </message>
    <message>
        <source>There is a thing of that kind.</source>
        <translation>Il y a un objet de ce type.</translation>
    </message>
    <message>
        <source>The player is on a thing of that kind.</source>
        <translation>Le joueur est sur un objet de ce type.</translation>
    </message>
    <message>
        <source>There are things of that kind, and each is covered.</source>
        <translation>Il y a des objets de ce type, et chacun est couvert.</translation>
    </message>
    <message>
        <source>The kind that covers them.</source>
        <translation>Le type qui les couvre.</translation>
    </message>
    <message>
        <source>That counter is within the bounds.</source>
        <translation>Ce compteur est dans les bornes.</translation>
    </message>
    <message>
        <source>It has reached this number.</source>
        <translation>Il a atteint ce nombre.</translation>
    </message>
    <message>
        <source>It has not reached this number.</source>
        <translation>Il n’a pas atteint ce nombre.</translation>
    </message>
    <message>
        <source>Once, this long after the start.</source>
        <translation>Une fois, ce temps après le départ.</translation>
    </message>
    <message>
        <source>Each time that this long has passed.</source>
        <translation>Chaque fois que ce temps s’est écoulé.</translation>
    </message>
    <message>
        <source>A player comes onto, collects or pushes a thing of that kind.</source>
        <translation>Un joueur atteint, ramasse ou pousse un objet de ce type.</translation>
    </message>
    <message>
        <source>A thing of that kind takes its last hit.</source>
        <translation>Un objet de ce type reçoit son dernier coup.</translation>
    </message>
    <message>
        <source>That counter rises.</source>
        <translation>Ce compteur augmente.</translation>
    </message>
    <message>
        <source>It fires at each multiple of this number.</source>
        <translation>Il se déclenche à chaque multiple de ce nombre.</translation>
    </message>
    <message>
        <source>The new value.</source>
        <translation>La nouvelle valeur.</translation>
    </message>
    <message>
        <source>Changes one of the game&apos;s rules.</source>
        <translation>Change une règle du jeu.</translation>
    </message>
    <message>
        <source>How long the change lasts. With 0, it stays.</source>
        <translation>La durée du changement. Avec 0, il reste.</translation>
    </message>
    <message>
        <source>Only this many, chosen at random.</source>
        <translation>Seulement ce nombre, choisis au hasard.</translation>
    </message>
    <message>
        <source>Only the one of the trigger.</source>
        <translation>Seulement celui du déclencheur.</translation>
    </message>
    <message>
        <source>Where the trigger happened, a free cell at random, or on a thing of that kind. Left out, it is at random.</source>
        <translation>À l’endroit du déclencheur, sur une case libre au hasard ou sur un objet de ce type. Par défaut, au hasard.</translation>
    </message>
    <message>
        <source>Ends the game for that player.</source>
        <translation>Termine la partie pour ce joueur.</translation>
    </message>
    <message>
        <source>Adds to that counter.</source>
        <translation>Ajoute à ce compteur.</translation>
    </message>
    <message>
        <source>How much to add. It may be negative.</source>
        <translation>Combien ajouter. Le nombre peut être négatif.</translation>
    </message>
    <message>
        <source>Adds the things of that layer.</source>
        <translation>Ajoute les objets de ce calque.</translation>
    </message>
    <message>
        <source>Removes the things of that kind.</source>
        <translation>Retire les objets de ce type.</translation>
    </message>
    <message>
        <source>Changes the things of that kind.</source>
        <translation>Transforme les objets de ce type.</translation>
    </message>
    <message>
        <source>The kind that they become.</source>
        <translation>Le type qu’ils deviennent.</translation>
    </message>
    <message>
        <source>Makes a thing of that kind.</source>
        <translation>Crée un objet de ce type.</translation>
    </message>
    <message>
        <source>How many to make.</source>
        <translation>Combien en créer.</translation>
    </message>
    <message>
        <source>Clears the things, puts the players back at their starts, and places that layer.</source>
        <translation>Retire les objets, ramène les joueurs à leur départ et pose ce calque.</translation>
    </message>
    <message>
        <source>Shows a line of text.</source>
        <translation>Affiche une ligne de texte.</translation>
    </message>
    <message>
        <source>Things and logic</source>
        <translation>Objets et logique</translation>
    </message>
    <message>
        <source>The character that stands for it in a layer. Without one, it can only be spawned.</source>
        <translation>Le caractère qui le représente dans un calque. Sans lui, il ne peut être que créé.</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Types</translation>
    </message>
    <message>
        <source>The things that this level has, such as a key, a door or a boss.</source>
        <translation>Les objets de ce niveau, comme une clé, une porte ou un boss.</translation>
    </message>
    <message>
        <source>Kind %1</source>
        <translation>Type %1</translation>
    </message>
    <message>
        <source>What sentences call it.</source>
        <translation>Son nom dans les phrases.</translation>
    </message>
    <message>
        <source>Left out, it suits the look.</source>
        <translation>Par défaut, elle s’accorde à l’image.</translation>
    </message>
    <message>
        <source>How many cells it has on a side.</source>
        <translation>Combien de cases il mesure de côté.</translation>
    </message>
    <message>
        <source>What happens when a player comes onto it.</source>
        <translation>Ce qui arrive quand un joueur le touche.</translation>
    </message>
    <message>
        <source>How many shots or line clears destroy it. With 0, none do.</source>
        <translation>Combien de tirs ou de lignes le détruisent. Avec 0, il est indestructible.</translation>
    </message>
    <message>
        <source>What it scores when it is collected or destroyed.</source>
        <translation>Ce qu’il rapporte quand il est ramassé ou détruit.</translation>
    </message>
    <message>
        <source>How it moves.</source>
        <translation>Comment il se déplace.</translation>
    </message>
    <message>
        <source>The kind whose cells are its track.</source>
        <translation>Le type dont les cases forment sa piste.</translation>
    </message>
    <message>
        <source>The way that it sets off.</source>
        <translation>La direction dans laquelle il part.</translation>
    </message>
    <message>
        <source>How many cells it moves in a second.</source>
        <translation>Combien de cases il parcourt par seconde.</translation>
    </message>
    <message>
        <source>How it attracts ships and shots from 200 pixels away, in pixels a second squared. Negative repels.</source>
        <translation>Comment il attire vaisseaux et tirs à 200 pixels, en pixels par seconde au carré. Une valeur négative repousse.</translation>
    </message>
    <message>
        <source>The time between its shots at the nearest player. With 0, it never fires.</source>
        <translation>Le temps entre ses tirs sur le joueur le plus proche. Avec 0, il ne tire jamais.</translation>
    </message>
    <message>
        <source>The kind that appears where it was collected or destroyed.</source>
        <translation>Le type qui apparaît là où il a été ramassé ou détruit.</translation>
    </message>
    <message>
        <source>It disappears after this long. With 0, it stays.</source>
        <translation>Il disparaît après ce temps. Avec 0, il reste.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Calques</translation>
    </message>
    <message>
        <source>Drawings that say where things are.</source>
        <translation>Des dessins qui indiquent où sont les objets.</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Calque %1</translation>
    </message>
    <message>
        <source>A kind&apos;s symbol for each thing, and a dot for an empty cell.</source>
        <translation>Le symbole d’un type pour chaque objet, et un point pour une case vide.</translation>
    </message>
    <message>
        <source>It is not there at the start, but waits to be placed.</source>
        <translation>Il n’est pas là au départ, et attend d’être posé.</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Compteurs</translation>
    </message>
    <message>
        <source>A counter needs an entry here only to be hidden or shared.</source>
        <translation>Un compteur ne doit figurer ici que pour être caché ou partagé.</translation>
    </message>
    <message>
        <source>Counter %1</source>
        <translation>Compteur %1</translation>
    </message>
    <message>
        <source>The players do not see it.</source>
        <translation>Les joueurs ne le voient pas.</translation>
    </message>
    <message>
        <source>Players on the same side have one between them.</source>
        <translation>Les joueurs du même camp en partagent un.</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logique</translation>
    </message>
    <message>
        <source>Sentences that say: when this happens, and if that holds, do these things.</source>
        <translation>Des phrases qui disent : quand ceci arrive, et si cela est vrai, faire ces actions.</translation>
    </message>
    <message>
        <source>Sentence %1</source>
        <translation>Phrase %1</translation>
    </message>
    <message>
        <source>The trigger. A condition fires each time that it becomes true.</source>
        <translation>Le déclencheur. Une condition se déclenche chaque fois qu’elle devient vraie.</translation>
    </message>
    <message>
        <source>The conditions that must all hold.</source>
        <translation>Les conditions qui doivent toutes être vraies.</translation>
    </message>
    <message>
        <source>The actions, in order.</source>
        <translation>Les actions, dans l’ordre.</translation>
    </message>
    <message>
        <source>It happens only once for each player.</source>
        <translation>Cela n’arrive qu’une fois par joueur.</translation>
    </message>
    <message>
        <source>It is switched off.</source>
        <translation>Elle est désactivée.</translation>
    </message>
    <message>
        <source>&quot;counter&quot; needs &quot;atLeast&quot; or &quot;below&quot;.</source>
        <translation>« counter » a besoin de « atLeast » ou de « below ».</translation>
    </message>
    <message>
        <source>No sentence adds to the counter &quot;%1&quot;, so it stays at 0.</source>
        <translation>Aucune phrase n’ajoute au compteur « %1 », qui reste donc à 0.</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>Désactivée</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Compteur</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>wave</source>
        <translation>vague</translation>
    </message>
    <message>
        <source>lives</source>
        <translation>vies</translation>
    </message>
    <message>
        <source>shots</source>
        <translation>tirs</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>rocher</translation>
    </message>
    <message>
        <source>saucer</source>
        <translation>soucoupe</translation>
    </message>
    <message>
        <source>length</source>
        <translation>longueur</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>coups</translation>
    </message>
    <message>
        <source>invader</source>
        <translation>envahisseur</translation>
    </message>
    <message>
        <source>shield</source>
        <translation>bouclier</translation>
    </message>
    <message>
        <source>fruit</source>
        <translation>fruit</translation>
    </message>
    <message>
        <source>fruit eaten</source>
        <translation>fruits mangés</translation>
    </message>
    <message>
        <source>block</source>
        <translation>bloc</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>lignes</translation>
    </message>
    <message>
        <source>pieces</source>
        <translation>pièces</translation>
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
        <translation>perfect clears</translation>
    </message>
    <message>
        <source>garbage rows</source>
        <translation>lignes de débris</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>mur</translation>
    </message>
    <message>
        <source>A thing on a track needs a kind whose cells are that track.</source>
        <translation>Un objet sur une piste a besoin d’un type dont les cases forment cette piste.</translation>
    </message>
    <message>
        <source>A level can have no more than these %1 kinds.</source>
        <translation>Un niveau ne peut pas avoir plus que ces %1 types.</translation>
    </message>
    <message>
        <source>A level can have no more than these %1 layers.</source>
        <translation>Un niveau ne peut pas avoir plus que ces %1 calques.</translation>
    </message>
    <message>
        <source>A level can have no more than these %1 sentences.</source>
        <translation>Un niveau ne peut pas avoir plus que ces %1 phrases.</translation>
    </message>
    <message>
        <source>A level can have no more than these %1 counters.</source>
        <translation>Un niveau ne peut pas avoir plus que ces %1 compteurs.</translation>
    </message>
    <message>
        <source>None is left</source>
        <translation>Il n’en reste aucun</translation>
    </message>
    <message>
        <source>One is there</source>
        <translation>Il y en a un</translation>
    </message>
    <message>
        <source>Standing on</source>
        <translation>Se trouve sur</translation>
    </message>
    <message>
        <source>All are covered</source>
        <translation>Tous sont couverts</translation>
    </message>
    <message>
        <source>Covered by</source>
        <translation>Couverts par</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Au moins</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Moins de</translation>
    </message>
    <message>
        <source>After a time</source>
        <translation>Après un temps</translation>
    </message>
    <message>
        <source>Again and again</source>
        <translation>Encore et encore</translation>
    </message>
    <message>
        <source>Touched</source>
        <translation>Touché</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Détruit</translation>
    </message>
    <message>
        <source>Counter rises</source>
        <translation>Un compteur monte</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Change a rule</source>
        <translation>Changer une règle</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Combien</translation>
    </message>
    <message>
        <source>here</source>
        <translation>ici</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Où</translation>
    </message>
    <message>
        <source>on a free cell</source>
        <translation>sur une case libre</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Finir la partie</translation>
    </message>
    <message>
        <source>win</source>
        <translation>gagner</translation>
    </message>
    <message>
        <source>lose</source>
        <translation>perdre</translation>
    </message>
    <message>
        <source>Add to a counter</source>
        <translation>Ajouter à un compteur</translation>
    </message>
    <message>
        <source>How much</source>
        <translation>Combien</translation>
    </message>
    <message>
        <source>Place a layer</source>
        <translation>Poser un calque</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformer</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Devient</translation>
    </message>
    <message>
        <source>Make appear</source>
        <translation>Faire apparaître</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Dire</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Dessin</translation>
    </message>
    <message>
        <source>Comes later</source>
        <translation>Arrive plus tard</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Caché</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Partagé</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Si</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Alors</translation>
    </message>
    <message>
        <source>Only once</source>
        <translation>Une seule fois</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Encre</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Wall colour</source>
        <translation>Couleur des murs</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Cyan</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>When touched</source>
        <translation>Au contact</translation>
    </message>
    <message>
        <source>Is passed over</source>
        <translation>Se traverse</translation>
    </message>
    <message>
        <source>Is collected</source>
        <translation>Se ramasse</translation>
    </message>
    <message>
        <source>Is solid</source>
        <translation>Est solide</translation>
    </message>
    <message>
        <source>Is deadly</source>
        <translation>Est mortel</translation>
    </message>
    <message>
        <source>Is pushed</source>
        <translation>Se pousse</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>Stands still</source>
        <translation>Reste immobile</translation>
    </message>
    <message>
        <source>Goes straight on</source>
        <translation>Va tout droit</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Rebondit</translation>
    </message>
    <message>
        <source>Follows a track</source>
        <translation>Suit une piste</translation>
    </message>
    <message>
        <source>Chases a player</source>
        <translation>Poursuit un joueur</translation>
    </message>
    <message>
        <source>Marches with the rack</source>
        <translation>Suit la formation</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Direction</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Up and right</source>
        <translation>En haut à droite</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Down and right</source>
        <translation>En bas à droite</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Down and left</source>
        <translation>En bas à gauche</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Up and left</source>
        <translation>En haut à gauche</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message numerus="yes">
        <source>cell(s)</source>
        <translation>
            <numerusform>case</numerusform>
            <numerusform>cases</numerusform>
        </translation>
    </message>
    <message>
        <source>Hits to destroy</source>
        <translation>Coups pour détruire</translation>
    </message>
    <message>
        <source>Unbreakable</source>
        <translation>Incassable</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Piste</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>cells/s</source>
        <translation>cases/s</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Attraction</translation>
    </message>
    <message>
        <source>Fires every</source>
        <translation>Tire toutes les</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Leaves behind</source>
        <translation>Laisse</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dure</translation>
    </message>
    <message>
        <source>For ever</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>The editor notes here which ready-made part brought this kind.</source>
        <translation>L’éditeur note ici de quel élément tout prêt vient ce type.</translation>
    </message>
    <message>
        <source>With this the level can come to %1 things, but only the first %2 appear.</source>
        <translation>Avec ceci, le niveau peut atteindre %1 objets, mais seuls les %2 premiers apparaissent.</translation>
    </message>
    <message>
        <source>This keeps making things. Once there are %1, no more appear.</source>
        <translation>Ceci crée des objets sans arrêt. À partir de %1, il n’en apparaît plus.</translation>
    </message>
    <message>
        <source>Sentences can fire %1 times at once here, but only the first %2 count.</source>
        <translation>Ici, des phrases peuvent se déclencher %1 fois d’un coup, mais seules les %2 premières comptent.</translation>
    </message>
    <message>
        <source>This can change %1 cells at once, but only the first %2 do.</source>
        <translation>Ceci peut changer %1 cases d’un coup, mais seules les %2 premières changent.</translation>
    </message>
    <message>
        <source>The layers fill %1 cells at the start, but only the first %2 appear.</source>
        <translation>Les calques remplissent %1 cases au départ, mais seules les %2 premières apparaissent.</translation>
    </message>
    <message>
        <source>The level takes about %1 kB, and cannot be saved beyond %2 kB. Use fewer or smaller layers.</source>
        <translation>Le niveau fait environ %1 ko et ne peut pas être enregistré au-delà de %2 ko. Réduisez le nombre ou la taille des calques.</translation>
    </message>
    <message>
        <source>Its conditions contradict each other.</source>
        <translation>Ses conditions se contredisent.</translation>
    </message>
    <message>
        <source>No player can get onto &quot;%1&quot;.</source>
        <translation>Aucun joueur ne peut aller sur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Nothing can destroy &quot;%1&quot;.</source>
        <translation>Rien ne peut détruire «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Nothing ever takes &quot;%1&quot; away.</source>
        <translation>Rien ne retire jamais «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>In this game no thing lies under another.</source>
        <translation>Dans ce jeu, aucun objet n’est sous un autre.</translation>
    </message>
    <message>
        <source>The counter &quot;%1&quot; never falls below %2.</source>
        <translation>Le compteur «&#xa0;%1&#xa0;» ne descend jamais sous %2.</translation>
    </message>
    <message>
        <source>There is never any &quot;%1&quot;. Paint one, or let a sentence make one appear.</source>
        <translation>«&#xa0;%1&#xa0;» n’est jamais en jeu. Dessinez cet objet, ou faites-le apparaître par une phrase.</translation>
    </message>
    <message>
        <source>The time limit ends the game before then.</source>
        <translation>Le temps limite arrête la partie avant.</translation>
    </message>
    <message>
        <source>Nothing raises the counter &quot;%1&quot;.</source>
        <translation>Rien n’augmente le compteur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The counter &quot;%1&quot; can reach only %2.</source>
        <translation>Le compteur «&#xa0;%1&#xa0;» ne peut atteindre que %2.</translation>
    </message>
    <message>
        <source>This happens at no place, so &quot;here&quot; is just where the first player is.</source>
        <translation>Ceci n’arrive à aucun endroit précis&#xa0;: «&#xa0;ici&#xa0;» est donc là où est le premier joueur.</translation>
    </message>
    <message>
        <source>A sentence can have no more than these %1 conditions.</source>
        <translation>Une phrase ne peut pas avoir plus que ces %1 conditions.</translation>
    </message>
    <message>
        <source>A sentence can have no more than these %1 actions.</source>
        <translation>Une phrase ne peut pas avoir plus que ces %1 actions.</translation>
    </message>
    <message>
        <source>Only the game can change its counter &quot;%1&quot;.</source>
        <translation>Seul le jeu peut changer son compteur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>score</source>
        <translation>score</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>secondes</translation>
    </message>
    <message>
        <source>deaths</source>
        <translation>morts</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; comes later, but nothing places it.</source>
        <translation>Le calque «&#xa0;%1&#xa0;» arrive plus tard, mais rien ne le pose.</translation>
    </message>
    <message>
        <source>This can never happen. %1</source>
        <translation>Ceci ne peut jamais arriver. %1</translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message>
        <source>Any win</source>
        <translation>Toute victoire</translation>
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
        <translation>Pas de médaille</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>Médaille de bronze</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>Médaille d’argent</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation>Médaille d’or</translation>
    </message>
    <message>
        <source>Author&apos;s medal</source>
        <translation>Médaille de l’auteur</translation>
    </message>
    <message>
        <source>%1, %2 lost</source>
        <translation>%1, %2 perd.</translation>
    </message>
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
            <numerusform>%n manche</numerusform>
            <numerusform>%n manches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>Computer&apos;s medal</source>
        <translation>Médaille de l’ordinateur</translation>
    </message>
    <message>
        <source>%1, with hints</source>
        <translation>%1, avec conseils</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Row %1 of &quot;%2&quot; loses it.</source>
        <translation>La ligne %1 de «&#xa0;%2&#xa0;» le perd.</translation>
    </message>
    <message numerus="yes">
        <source>The layer &quot;%1&quot; loses %n thing(s).</source>
        <translation>
            <numerusform>Le calque «&#xa0;%1&#xa0;» perd %n objet.</numerusform>
            <numerusform>Le calque «&#xa0;%1&#xa0;» perd %n objets.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; no longer uses it.</source>
        <translation>«&#xa0;%1&#xa0;» ne l’utilise plus.</translation>
    </message>
    <message>
        <source>This sentence is deleted: %1</source>
        <translation>Cette phrase est supprimée&#xa0;: %1</translation>
    </message>
    <message>
        <source>It is taken out of this sentence: %1</source>
        <translation>Il est retiré de cette phrase&#xa0;: %1</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;?</source>
        <translation>Supprimer «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>It is used in %n more place(s).</source>
        <translation>
            <numerusform>Il est utilisé à %n autre endroit.</numerusform>
            <numerusform>Il est utilisé à %n autres endroits.</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs a name.</source>
        <translation>Il faut un nom.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Un nom peut avoir au plus %1 caractères.</translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message>
        <source>&quot;%1&quot; cannot be won. Give it a goal first.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être gagné. Donnez-lui d’abord un objectif.</translation>
    </message>
    <message>
        <source>Export the pack</source>
        <translation>Exporter le pack</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Série&#xa0;: %n jour</numerusform>
            <numerusform>Série&#xa0;: %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Du jour</translation>
    </message>
    <message>
        <source>The proof was played under other rules.</source>
        <translation>La preuve a été jouée avec d’autres règles.</translation>
    </message>
    <message>
        <source>The proof was played against other opponents.</source>
        <translation>La preuve a été jouée contre d’autres adversaires.</translation>
    </message>
    <message>
        <source>A game that is not ranked is no proof.</source>
        <translation>Une partie non classée n’est pas une preuve.</translation>
    </message>
    <message>
        <source>The replay is not a win for player 1.</source>
        <translation>Le replay n’est pas une victoire du joueur 1.</translation>
    </message>
    <message>
        <source>The replay is not a win.</source>
        <translation>Le replay n’est pas une victoire.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Level %1, &quot;%2&quot;</source>
        <translation>Niveau %1, «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>The file has no such list.</source>
        <translation>Le fichier n’a pas cette liste.</translation>
    </message>
    <message>
        <source>It has no preset.</source>
        <translation>Il n’a pas de variante.</translation>
    </message>
    <message>
        <source>A pack can hold at most %1 levels.</source>
        <translation>Un pack contient au plus %1 niveaux.</translation>
    </message>
    <message>
        <source>The file is too much work: checking it takes over %1 seconds.</source>
        <translation>Le fichier demande trop de calcul&#xa0;: sa vérification dépasse %1 secondes.</translation>
    </message>
    <message>
        <source>The pack has no title.</source>
        <translation>Le pack n’a pas de titre.</translation>
    </message>
    <message>
        <source>The pack has no levels.</source>
        <translation>Le pack n’a aucun niveau.</translation>
    </message>
    <message>
        <source>It has no proof.</source>
        <translation>Il n’a pas de preuve.</translation>
    </message>
    <message>
        <source>The results do not say whose they are.</source>
        <translation>Les résultats ne disent pas à qui ils sont.</translation>
    </message>
    <message>
        <source>The results hold no run.</source>
        <translation>Les résultats ne contiennent aucune partie.</translation>
    </message>
    <message>
        <source>A computer player made this run.</source>
        <translation>Cette partie a été jouée par l’ordinateur.</translation>
    </message>
    <message>
        <source>The author</source>
        <translation>L’auteur</translation>
    </message>
    <message>
        <source>There is no pack or file &quot;%1&quot;. %2</source>
        <translation>Il n’y a ni pack ni fichier «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>%1 has not won a level of this pack at this computer yet. The leaderboard can rename an entry.</source>
        <translation>%1 n’a encore gagné aucun niveau de ce pack sur cet ordinateur. Le classement permet de renommer une entrée.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>A win against an outside program is no proof, since others cannot play against it.</source>
        <translation>Une victoire contre un programme externe n’est pas une preuve, car les autres ne peuvent pas l’affronter.</translation>
    </message>
    <message>
        <source>Expected a date in seconds since 1970.</source>
        <translation>Une date en secondes depuis 1970 est attendue.</translation>
    </message>
    <message>
        <source>The pack &quot;%1&quot;</source>
        <translation>Le pack «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The results of %1</source>
        <translation>Les résultats de %1</translation>
    </message>
    <message>
        <source>Not opened: %1. %2</source>
        <translation>Ouverture impossible&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>The results of %1 are kept, but the pack &quot;%2&quot; is not installed. Open it to see the standings.</source>
        <translation>Les résultats de %1 sont conservés, mais le pack «&#xa0;%2&#xa0;» n’est pas installé. Ouvrez-le pour voir le tableau.</translation>
    </message>
    <message>
        <source>Runs of %1 that fit no level of your edition of &quot;%2&quot;: %3 of %4. They are kept, and count in an edition that has their levels.</source>
        <translation>Parties de %1 qui ne correspondent à aucun niveau de votre édition de «&#xa0;%2&#xa0;»&#xa0;: %3 sur %4. Elles sont conservées, et compteront dans une édition qui a leurs niveaux.</translation>
    </message>
    <message>
        <source>A code</source>
        <translation>Un code</translation>
    </message>
    <message>
        <source>There are %1 packs called &quot;%2&quot;. Name one by its file: %3</source>
        <translation>Il y a %1 packs nommés «&#xa0;%2&#xa0;». Désignez-en un par son fichier&#xa0;: %3</translation>
    </message>
    <message>
        <source>A win with hints is no proof.</source>
        <translation>Une victoire avec conseils n’est pas une preuve.</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>L’ordinateur</translation>
    </message>
    <message>
        <source>Puzzles %1: %2</source>
        <translation>Casse-têtes %1 : %2</translation>
    </message>
    <message>
        <source>World %1: %2</source>
        <translation>Monde %1 : %2</translation>
    </message>
</context>
<context>
    <name>PadButton</name>
    <message>
        <source>Cross left</source>
        <translation>Croix vers la gauche</translation>
    </message>
    <message>
        <source>Cross right</source>
        <translation>Croix vers la droite</translation>
    </message>
    <message>
        <source>Cross up</source>
        <translation>Croix vers le haut</translation>
    </message>
    <message>
        <source>Cross down</source>
        <translation>Croix vers le bas</translation>
    </message>
    <message>
        <source>Left shoulder button</source>
        <translation>Bouton de tranche gauche</translation>
    </message>
    <message>
        <source>Right shoulder button</source>
        <translation>Bouton de tranche droit</translation>
    </message>
    <message>
        <source>Click of the left stick</source>
        <translation>Clic du stick gauche</translation>
    </message>
    <message>
        <source>Click of the right stick</source>
        <translation>Clic du stick droit</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <translation>Gâchette gauche</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <translation>Gâchette droite</translation>
    </message>
    <message>
        <source>Left stick left</source>
        <translation>Stick gauche vers la gauche</translation>
    </message>
    <message>
        <source>Left stick right</source>
        <translation>Stick gauche vers la droite</translation>
    </message>
    <message>
        <source>Left stick up</source>
        <translation>Stick gauche vers le haut</translation>
    </message>
    <message>
        <source>Left stick down</source>
        <translation>Stick gauche vers le bas</translation>
    </message>
    <message>
        <source>Right stick left</source>
        <translation>Stick droit vers la gauche</translation>
    </message>
    <message>
        <source>Right stick right</source>
        <translation>Stick droit vers la droite</translation>
    </message>
    <message>
        <source>Right stick up</source>
        <translation>Stick droit vers le haut</translation>
    </message>
    <message>
        <source>Right stick down</source>
        <translation>Stick droit vers le bas</translation>
    </message>
</context>
<context>
    <name>Parts</name>
    <message>
        <source>There is no room for this part. %1</source>
        <translation>Il n’y a pas de place pour cet élément. %1</translation>
    </message>
    <message>
        <source>A level can have at most %1 kinds of thing.</source>
        <translation>Un niveau peut avoir au plus %1 types d’objets.</translation>
    </message>
    <message>
        <source>A level can have at most %1 layers.</source>
        <translation>Un niveau peut avoir au plus %1 calques.</translation>
    </message>
    <message>
        <source>A level can have at most %1 sentences.</source>
        <translation>Un niveau peut avoir au plus %1 phrases.</translation>
    </message>
    <message>
        <source>A sentence can have at most %1 conditions, and as many actions.</source>
        <translation>Une phrase peut avoir au plus %1 conditions, et autant d’actions.</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Porte</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Gemme</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Cristal</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Pièce</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Étoile</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Cœur</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Caisse</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Drapeau</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Interrupteur</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>Dalle</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>Point</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Couronne</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Pierre</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Glace</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Piques</translation>
    </message>
    <message>
        <source>Flames</source>
        <translation>Flammes</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bombe</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Crâne</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Tourelle</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Garde</translation>
    </message>
    <message>
        <source>Phantom</source>
        <translation>Fantôme</translation>
    </message>
    <message>
        <source>Diver</source>
        <translation>Plongeur</translation>
    </message>
    <message>
        <source>Drone</source>
        <translation>Drone</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Boss</translation>
    </message>
    <message>
        <source>Gravity well</source>
        <translation>Puits de gravité</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>Éclair</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Bouclier</translation>
    </message>
    <message>
        <source>Spread shot</source>
        <translation>Tir en éventail</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Horloge</translation>
    </message>
    <message>
        <source>Potion</source>
        <translation>Potion</translation>
    </message>
    <message>
        <source>Hostage</source>
        <translation>Otage</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Armure</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Casual</source>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aléatoire</translation>
    </message>
    <message>
        <source>Cautious</source>
        <translation>Prudent</translation>
    </message>
    <message>
        <source>Smart</source>
        <translation>Malin</translation>
    </message>
    <message>
        <source>Own bot</source>
        <translation>Bot personnel</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Confirmé</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maître</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solveur</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Apprenti</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Régulier</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>Acharné</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>Vétéran</translation>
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
        <translation>Classique</translation>
    </message>
    <message>
        <source>A wide open board that wraps at the edges.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Un grand plateau dégagé dont les bords se rejoignent.</translation>
    </message>
    <message>
        <source>Arcade 1979</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Arcade 1979</translation>
    </message>
    <message>
        <source>Three ships, short-lived missiles, and hyperspace as often as you dare.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Trois vaisseaux, des missiles à courte portée, et l’hyperespace autant que vous l’oserez.</translation>
    </message>
    <message>
        <source>Attract screen</source>
        <extracomment>The name of a preset for asteroids.
----------
The name of a preset for invaders.</extracomment>
        <translation>Mode démo</translation>
    </message>
    <message>
        <source>Nobody plays: rocks drift, and a saucer comes by.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Personne ne joue&#xa0;: des rochers dérivent, une soucoupe passe.</translation>
    </message>
    <message>
        <source>Four ships against ever larger waves.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Quatre vaisseaux contre des vagues toujours plus grandes.</translation>
    </message>
    <message>
        <source>Jeffries</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Jeffries</translation>
    </message>
    <message>
        <source>Ron Jeffries&apos; figures: a slow ship, slow missiles and no drag.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Les valeurs de Ron Jeffries&#xa0;: vaisseau lent, missiles lents et aucun frottement.</translation>
    </message>
    <message>
        <source>Saucer practice</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Tir aux soucoupes</translation>
    </message>
    <message>
        <source>No rocks, only saucers.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Aucun rocher, rien que des soucoupes.</translation>
    </message>
    <message>
        <source>Swarm</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Essaim</translation>
    </message>
    <message>
        <source>Hundreds of slow rocks, and missiles to match.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Des centaines de rochers lents, et des missiles en conséquence.</translation>
    </message>
    <message>
        <source>Two players</source>
        <extracomment>The name of a preset for asteroids.
----------
The name of a preset for invaders.</extracomment>
        <translation>Deux joueurs</translation>
    </message>
    <message>
        <source>Take turns on one field. The higher score wins.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>À tour de rôle sur le même terrain. Le meilleur score l’emporte.</translation>
    </message>
    <message>
        <source>An open arena, trails that stay, and first to three rounds.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Une arène dégagée, des traces qui restent et trois manches gagnantes.</translation>
    </message>
    <message>
        <source>Four rooms</source>
        <extracomment>The name of a preset for blockade.
----------
The name of a preset for snake.</extracomment>
        <translation>Quatre salles</translation>
    </message>
    <message>
        <source>Four rooms round a crossing. Take two of them and lock a third.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Quatre salles autour d’un carrefour. Prenez-en deux et fermez-en une troisième.</translation>
    </message>
    <message>
        <source>Pillars</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Piliers</translation>
    </message>
    <message>
        <source>Every gap between two pillars is a door that you can shut.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Chaque passage entre deux piliers est une porte que vous pouvez fermer.</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Moulinet</translation>
    </message>
    <message>
        <source>Four hooked walls make pockets that are easy to enter and hard to leave.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Quatre murs en crochet forment des poches où il est facile d’entrer, mais dur de sortir.</translation>
    </message>
    <message>
        <source>Slow duel</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Duel lent</translation>
    </message>
    <message>
        <source>A tiny board at a walking pace, where every cell counts.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Un plateau minuscule, parcouru au pas, où chaque case compte.</translation>
    </message>
    <message>
        <source>Speedway</source>
        <extracomment>The name of a preset for blockade.
----------
The name of a preset for snake.</extracomment>
        <translation>Circuit</translation>
    </message>
    <message>
        <source>Long lanes at high speed, with few places to change them.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>De longs couloirs à toute vitesse, et peu d’endroits pour en changer.</translation>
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
        <translation>Une petite arène rapide. Les manches durent quelques secondes&#xa0;: il faut en gagner cinq.</translation>
    </message>
    <message>
        <source>Tail chase</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Poursuite</translation>
    </message>
    <message>
        <source>The snakes grow slowly and their tails follow, so no wall lasts.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Les serpents grandissent lentement et leur queue les suit&#xa0;: aucun mur ne dure.</translation>
    </message>
    <message>
        <source>Arrowhead</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Fer de lance</translation>
    </message>
    <message>
        <source>Few invaders, so they are fast from the first step.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Peu d’envahisseurs, donc rapides dès le premier pas.</translation>
    </message>
    <message>
        <source>Nobody plays: a robot works the cannon.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Personne ne joue&#xa0;: un robot manœuvre le canon.</translation>
    </message>
    <message>
        <source>The figures of 1978.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Les valeurs de 1978.</translation>
    </message>
    <message>
        <source>Last stand</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Dernier rempart</translation>
    </message>
    <message>
        <source>One life, and seven shields that are never repaired.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Une seule vie, et sept boucliers jamais réparés.</translation>
    </message>
    <message>
        <source>No cover</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>À découvert</translation>
    </message>
    <message>
        <source>No shields and heavy fire: keep moving.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Aucun bouclier et un feu nourri&#xa0;: bougez sans cesse.</translation>
    </message>
    <message>
        <source>Rapid fire</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Tir rapide</translation>
    </message>
    <message>
        <source>A quick cannon and three shots aloft, against six fast rows.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Un canon vif et trois tirs en vol, contre six lignes rapides.</translation>
    </message>
    <message>
        <source>Take turns, each against your own invaders.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>À tour de rôle, chacun contre ses propres envahisseurs.</translation>
    </message>
    <message>
        <source>Four rooms around a hall, with doors that lead out at one edge and in at the other.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Quatre salles autour d’un hall, avec des portes qui mènent d’un bord à l’autre.</translation>
    </message>
    <message>
        <source>Glutton</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Glouton</translation>
    </message>
    <message>
        <source>Every fruit adds forty cells, so your own body soon becomes the maze.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Chaque fruit ajoute quarante cases&#xa0;: votre corps devient vite un labyrinthe.</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>Find your way through three rings of walls to twenty fruit.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Trouvez votre chemin à travers trois enceintes pour manger vingt fruits.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Verger</translation>
    </message>
    <message>
        <source>Fruit lies everywhere between the trees. Gather a hundred to win.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Des fruits partout entre les arbres. Ramassez-en cent pour gagner.</translation>
    </message>
    <message>
        <source>Pocket</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Format poche</translation>
    </message>
    <message>
        <source>A small, slow board with solid edges. Can you fill it?</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Un petit plateau lent aux bords fermés. Saurez-vous le remplir&#xa0;?</translation>
    </message>
    <message>
        <source>An oval track where every fruit makes you faster.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Une piste ovale où chaque fruit vous fait accélérer.</translation>
    </message>
    <message>
        <source>The plain game: 100 points a line, until a piece rests in the top row.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Le jeu de base&#xa0;: 100 points par ligne, jusqu’à ce qu’une pièce se pose sur la ligne du haut.</translation>
    </message>
    <message>
        <source>Dig</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Forage</translation>
    </message>
    <message>
        <source>Dig through ten rows of garbage against the clock.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Creusez dix lignes de débris contre la montre.</translation>
    </message>
    <message>
        <source>Marathon</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Marathon</translation>
    </message>
    <message>
        <source>Clear 150 lines as the pieces fall faster and faster.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Effacez 150 lignes tandis que les pièces tombent de plus en plus vite.</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>A puzzle: empty the well with five pieces.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Un casse-tête&#xa0;: videz le puits avec cinq pièces.</translation>
    </message>
    <message>
        <source>Retro</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Rétro</translation>
    </message>
    <message>
        <source>NES speeds and scoring, with no kicks, hold or lock delay.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Vitesses et points de la NES, sans wall kicks, réserve ni délai de blocage.</translation>
    </message>
    <message>
        <source>Clear 40 lines against the clock.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Effacez 40 lignes contre la montre.</translation>
    </message>
    <message>
        <source>T-spin drill</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Exercice de T-spin</translation>
    </message>
    <message>
        <source>A puzzle: lower each T with Down, then turn it under the overhang.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Un casse-tête&#xa0;: descendez chaque T avec Bas, puis tournez-le sous le surplomb.</translation>
    </message>
    <message>
        <source>Ultra</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Ultra</translation>
    </message>
    <message>
        <source>Score all you can in three minutes.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Marquez un maximum de points en trois minutes.</translation>
    </message>
    <message>
        <source>Quick return</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Retour rapide</translation>
    </message>
    <message>
        <source>As Classic, but a lost ship is back within two seconds.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Les règles classiques, mais un vaisseau perdu revient en deux secondes au plus.</translation>
    </message>
    <message>
        <source>Rocky road</source>
        <extracomment>The title of a pack for asteroids.</extracomment>
        <translation>Route rocailleuse</translation>
    </message>
    <message>
        <source>Turf wars</source>
        <extracomment>The title of a pack for blockade.</extracomment>
        <translation>Guerre de territoire</translation>
    </message>
    <message>
        <source>Shapes in the sky</source>
        <extracomment>The title of a pack for invaders.</extracomment>
        <translation>Formes dans le ciel</translation>
    </message>
    <message>
        <source>Garden path</source>
        <extracomment>The title of a pack for snake.</extracomment>
        <translation>Allée du jardin</translation>
    </message>
    <message>
        <source>Picture book</source>
        <extracomment>The title of a pack for tetris.</extracomment>
        <translation>Livre d’images</translation>
    </message>
    <message>
        <source>Flying lesson</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Leçon de pilotage</translation>
    </message>
    <message>
        <source>Turn and shoot from where you are. Big rocks break into two smaller ones.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Pivotez et tirez sans vous déplacer. Les gros rochers se brisent en deux plus petits.</translation>
    </message>
    <message>
        <source>Confetti</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Confettis</translation>
    </message>
    <message>
        <source>These specks go with one hit, and you have missiles to spare. Keep firing.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Un coup suffit pour ces miettes, et les missiles ne manquent pas. Tirez sans cesse.</translation>
    </message>
    <message>
        <source>Sleeping giants</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Géants endormis</translation>
    </message>
    <message>
        <source>The rocks barely move and your range is short. Fly to them with gentle bursts of thrust.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Les rochers bougent à peine et votre portée est courte. Approchez par petites poussées.</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <extracomment>The name of a preset for asteroids.
----------
The name of a preset for tetris.</extracomment>
        <translation>Phare</translation>
    </message>
    <message>
        <source>You have no engine, but you turn quickly. Shoot whatever will reach you first.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Vous n’avez pas de moteur, mais pivotez vite. Tirez sur ce qui vous atteindra en premier.</translation>
    </message>
    <message>
        <source>Uninvited guests</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Les intrus</translation>
    </message>
    <message>
        <source>Large saucers fire wildly, but small ones take aim. Their missiles can be shot down.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Les grandes soucoupes tirent au hasard, les petites visent. Leurs missiles peuvent être abattus.</translation>
    </message>
    <message>
        <source>Letterbox</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Boîte aux lettres</translation>
    </message>
    <message>
        <source>What leaves at the top is back at once from below. Shoot along the field.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Ce qui sort par le haut revient aussitôt par le bas. Tirez dans la longueur du terrain.</translation>
    </message>
    <message>
        <source>Single shot</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Coup par coup</translation>
    </message>
    <message>
        <source>Only one missile flies at a time. A miss leaves you unarmed, so aim first.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Un seul missile vole à la fois. Un tir manqué vous désarme&#xa0;: visez d’abord.</translation>
    </message>
    <message>
        <source>Black ice</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Verglas</translation>
    </message>
    <message>
        <source>Nothing slows you down. To brake, turn round and thrust the other way.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Rien ne vous ralentit. Pour freiner, retournez-vous et poussez en sens inverse.</translation>
    </message>
    <message>
        <source>Vanishing act</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Escamotage</translation>
    </message>
    <message>
        <source>Hyperspace never fails here and recharges in a second. Jump when you are cornered.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Ici, l’hyperespace ne rate jamais et se recharge en une seconde. Sautez en cas de danger.</translation>
    </message>
    <message>
        <source>Soap bubbles</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Bulles de savon</translation>
    </message>
    <message>
        <source>Your missiles are slow but last long. Lay them where the rocks are going.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Vos missiles sont lents, mais durent longtemps. Placez-les sur la route des rochers.</translation>
    </message>
    <message>
        <source>Shrapnel</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Éclats</translation>
    </message>
    <message>
        <source>The pieces fly much faster than the rock. Finish one off before you break the next.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Les morceaux volent bien plus vite que le rocher. Achevez-en un avant de briser le suivant.</translation>
    </message>
    <message>
        <source>Perfect storm</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Tempête du siècle</translation>
    </message>
    <message>
        <source>The rocks get bigger with each wave, and saucers join in. Shoot the saucers first.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Les rochers grossissent à chaque vague et des soucoupes s’en mêlent. Abattez-les en premier.</translation>
    </message>
    <message>
        <source>Goldfish</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Poisson rouge</translation>
    </message>
    <message>
        <source>Keep clear of the walls and both snakes. Your clumsy rival will crash soon enough.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Évitez les murs et les deux serpents. Votre adversaire maladroit s’écrasera bien assez tôt.</translation>
    </message>
    <message>
        <source>Lobster pots</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Casiers à homards</translation>
    </message>
    <message>
        <source>The pots are easy to enter and hard to leave. Let your rival explore them.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Il est facile d’entrer dans un casier, moins d’en sortir. Laissez-les à votre adversaire.</translation>
    </message>
    <message>
        <source>Looking glass</source>
        <extracomment>The name of a preset for blockade.
----------
The name of a preset for snake.</extracomment>
        <translation>Le miroir</translation>
    </message>
    <message>
        <source>A portal takes you to its matching letter, still heading the same way.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Un portail vous mène à la même lettre, sans changer votre direction.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Sablier</translation>
    </message>
    <message>
        <source>Your trail stays put now. Lay it across the neck and keep the larger half.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Votre trace reste désormais en place. Barrez le goulet et gardez la plus grande moitié.</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Puzzle</translation>
    </message>
    <message>
        <source>Your piece is the bigger one. Shut the gap at the top, then hug the walls to save room.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Votre pièce est la plus grande. Fermez la brèche du haut, puis longez les murs.</translation>
    </message>
    <message>
        <source>Ring road</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Périphérique</translation>
    </message>
    <message>
        <source>Cut across the road ahead of your rival. The middle is spare room for whoever gets in first.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Coupez la route à votre adversaire. Le centre sert de réserve au premier qui y entre.</translation>
    </message>
    <message>
        <source>Trapdoors</source>
        <extracomment>The name of a preset for invaders.
----------
The name of a preset for blockade.</extracomment>
        <translation>Trappes</translation>
    </message>
    <message>
        <source>All four portals lead to the centre. Once a trail covers that exit, they are deadly.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Les quatre portails mènent au centre. Dès qu’une trace couvre cette sortie, ils sont mortels.</translation>
    </message>
    <message>
        <source>Over the edge</source>
        <extracomment>The name of a preset for asteroids.
----------
The name of a preset for blockade.</extracomment>
        <translation>Par-dessus bord</translation>
    </message>
    <message>
        <source>Leave by one side and you return by the other. Check the far side before you cross.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Sortez d’un côté et vous revenez de l’autre. Regardez en face avant de traverser.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Éclairs</translation>
    </message>
    <message>
        <source>Turn early, and keep off the jagged edges. Tails move here, so a blocked lane may open again.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Tournez tôt et évitez les pointes. Ici, les queues suivent&#xa0;: une voie barrée peut se rouvrir.</translation>
    </message>
    <message>
        <source>Genie in a bottle</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Le génie en flacon</translation>
    </message>
    <message>
        <source>Get out before your rival corks the bottle, then turn away and claim some room.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Sortez avant que votre adversaire ne bouche le flacon, puis virez et gagnez du terrain.</translation>
    </message>
    <message>
        <source>Hold the gate</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Tenez la porte</translation>
    </message>
    <message>
        <source>This rival plans ahead. Block the gate from inside, then make the courtyard last.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Cet adversaire anticipe. Barrez la porte de l’intérieur, puis économisez la cour.</translation>
    </message>
    <message>
        <source>Last laugh</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Rira bien…</translation>
    </message>
    <message>
        <source>Shut the mouth as you pass. That leaves your rival one way out, through the cheek.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Fermez la bouche au passage. Votre adversaire n’aura plus qu’une issue, par la joue.</translation>
    </message>
    <message>
        <source>Say hello</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Dites bonjour</translation>
    </message>
    <message>
        <source>Fire through the gaps between the shields, and slip under one when a bomb comes.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Tirez entre les boucliers, et glissez-vous sous l’un d’eux quand une bombe arrive.</translation>
    </message>
    <message>
        <source>Clipped wings</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Ailes rognées</translation>
    </message>
    <message>
        <source>The invaders drop each time they reach a side. Shoot the wing tips first to buy time.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Les envahisseurs descendent à chaque bord. Visez d’abord le bout des ailes pour gagner du temps.</translation>
    </message>
    <message>
        <source>Sitting duck</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Canard de foire</translation>
    </message>
    <message>
        <source>The duck stays still, but fires back. You have one shot aloft at a time, so line it up.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Le canard ne bouge pas, mais il riposte. Vous n’avez qu’un tir en vol à la fois&#xa0;: visez bien.</translation>
    </message>
    <message>
        <source>Saucer season</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Pluie de soucoupes</translation>
    </message>
    <message>
        <source>Saucers pay well, but only come while eight or more invaders are left.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Les soucoupes rapportent gros, mais ne viennent que s’il reste au moins huit envahisseurs.</translation>
    </message>
    <message>
        <source>Icicles</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Stalactites</translation>
    </message>
    <message>
        <source>One landing ends the game. Snap off the longest icicle first.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Un seul atterrissage met fin à la partie. Brisez d’abord la plus longue stalactite.</translation>
    </message>
    <message>
        <source>Heartbreaker</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Bourreau des cœurs</translation>
    </message>
    <message>
        <source>You have no shields, but six shots can fly at once. They stop bombs too.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Vous n’avez aucun bouclier, mais six tirs en vol à la fois. Ils arrêtent aussi les bombes.</translation>
    </message>
    <message>
        <source>Three dragonflies</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Trois libellules</translation>
    </message>
    <message>
        <source>The fewer they are, the faster they fly. Aim where they will be, not where they are.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Moins elles sont nombreuses, plus elles vont vite. Visez là où elles vont passer.</translation>
    </message>
    <message>
        <source>Cloudburst</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Déluge</translation>
    </message>
    <message>
        <source>These shields are never repaired. Move along before the roof over you wears through.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Ces boucliers ne sont jamais réparés. Changez d’abri avant que votre toit ne cède.</translation>
    </message>
    <message>
        <source>Low bridge</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Pont bas</translation>
    </message>
    <message>
        <source>This close, bombs give little warning. Take out the three piers, and never linger beneath one.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>De si près, les bombes surprennent. Abattez les trois piles sans vous attarder dessous.</translation>
    </message>
    <message>
        <source>Sands of time</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Le temps file</translation>
    </message>
    <message>
        <source>Every miss costs time while the shot flies on. Fire into the thick of them.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Chaque tir manqué coûte du temps tant qu’il vole. Tirez au cœur de la mêlée.</translation>
    </message>
    <message>
        <source>Glass cannon</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Canon de verre</translation>
    </message>
    <message>
        <source>You have just one life. The red bomb falls from right above you, so fire and step aside.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Vous n’avez qu’une vie. La bombe rouge tombe juste au-dessus de vous&#xa0;: tirez, puis écartez-vous.</translation>
    </message>
    <message>
        <source>The crown</source>
        <extracomment>The name of a preset for snake.
----------
The name of a preset for invaders.</extracomment>
        <translation>La couronne</translation>
    </message>
    <message>
        <source>Each wave is faster and lower. Trim the sides, and spare your shields: they must last.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Chaque vague est plus rapide et plus basse. Rognez les côtés et ménagez vos boucliers.</translation>
    </message>
    <message>
        <source>Picnic</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Pique-nique</translation>
    </message>
    <message>
        <source>Leave by one edge and you come back at the other. Keep clear of the corners.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Sortez par un bord et vous revenez par l’autre. Évitez les coins.</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Papillon</translation>
    </message>
    <message>
        <source>No new fruit grows here. Plan a route that leaves none behind.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Ici, aucun fruit ne repousse. Prévoyez un trajet qui n’en oublie aucun.</translation>
    </message>
    <message>
        <source>Duck pond</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Mare aux canards</translation>
    </message>
    <message>
        <source>The bank is solid. Run alongside it to a fruit, rather than straight at it.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>La berge est un mur. Longez-la jusqu’au fruit au lieu de foncer dessus.</translation>
    </message>
    <message>
        <source>A portal takes you to its twin, still heading the same way.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Un portail vous mène à son jumeau, sans changer votre direction.</translation>
    </message>
    <message>
        <source>Woolly scarf</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Écharpe en laine</translation>
    </message>
    <message>
        <source>You keep unrolling until you are very long. Make wide loops and leave a way out.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Vous vous déroulez sur une grande longueur. Faites de larges boucles et gardez une issue.</translation>
    </message>
    <message>
        <source>Dripstone cave</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Stalactites</translation>
    </message>
    <message>
        <source>Every fruit makes you faster. Line up early for the gaps between the spikes.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Chaque fruit vous accélère. Alignez-vous tôt sur les passages entre les pointes.</translation>
    </message>
    <message>
        <source>Fountain</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Fontaine</translation>
    </message>
    <message>
        <source>All four portals lead to the middle. Do not dive in while your tail is still there.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Les quatre portails mènent au centre. N’y plongez pas tant que votre queue s’y trouve.</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Mur de briques</translation>
    </message>
    <message>
        <source>Follow the mortar. The joints are staggered, so look one turn ahead.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Suivez le mortier. Les joints sont décalés&#xa0;: prévoyez un virage à l’avance.</translation>
    </message>
    <message>
        <source>Jam jar</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Pot de confiture</translation>
    </message>
    <message>
        <source>Room runs out quickly. Fold yourself in neat rows and follow your tail.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>La place manque vite. Repliez-vous en rangs serrés et suivez votre queue.</translation>
    </message>
    <message>
        <source>Island hopping</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>D’île en île</translation>
    </message>
    <message>
        <source>Only portals join the islands. Look at where you will land before you jump.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Seuls des portails relient les îles. Regardez où vous arriverez avant de sauter.</translation>
    </message>
    <message>
        <source>Snail shell</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Colimaçon</translation>
    </message>
    <message>
        <source>Turning back is tight. The portal at the heart returns you to the entrance.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Le demi-tour est serré. Le portail du centre vous ramène à l’entrée.</translation>
    </message>
    <message>
        <source>Old bones</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Vieux os</translation>
    </message>
    <message>
        <source>You start fast and get faster. The portal is a short cut between brow and jaw.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Vous partez vite et accélérez encore. Le portail est un raccourci entre front et mâchoire.</translation>
    </message>
    <message>
        <source>Green valley</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Vallée verte</translation>
    </message>
    <message>
        <source>Fill a row from wall to wall and it vanishes. The outline shows where a piece will land.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Remplissez une ligne d’un mur à l’autre&#xa0;: elle disparaît. Le contour montre où la pièce se posera.</translation>
    </message>
    <message>
        <source>Rainbow’s end</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Arc-en-ciel</translation>
    </message>
    <message>
        <source>Keep the right edge open and hold a long piece for it. Four rows at once score far more.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Laissez le bord droit libre et une barre en réserve. Quatre lignes d’un coup rapportent bien plus.</translation>
    </message>
    <message>
        <source>Bricklayer</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Maçon</translation>
    </message>
    <message>
        <source>The wall is wide, but the bricks are easy shapes. Lay them flat, from one side to the other.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Le mur est large, mais les briques sont simples. Posez-les à plat, d’un côté à l’autre.</translation>
    </message>
    <message>
        <source>Carrot patch</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Carré de carottes</translation>
    </message>
    <message>
        <source>Each layer of soil has a gap. Try not to stack over the one that you need next.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Chaque couche de terre a un trou. Évitez d’empiler au-dessus du prochain à combler.</translation>
    </message>
    <message>
        <source>Beanstalk</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Haricot magique</translation>
    </message>
    <message>
        <source>There is little room to spare. Check which pieces come next, and leave a place for each.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>L’espace est compté. Regardez les pièces à venir et gardez une place pour chacune.</translation>
    </message>
    <message>
        <source>Locksmith</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Serrurier</translation>
    </message>
    <message>
        <source>Fill any side gap, lower the T upright and turn it under the grey block. Lay long pieces flat.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Comblez le côté, descendez le T debout et tournez-le sous le bloc gris. Posez les barres à plat.</translation>
    </message>
    <message>
        <source>Launch pad</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Pas de tir</translation>
    </message>
    <message>
        <source>Nothing falls until you drop it, but pieces are few. Build up both sides without holes.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Rien ne tombe tout seul, mais les pièces sont comptées. Montez les deux côtés sans trous.</translation>
    </message>
    <message>
        <source>Dragon’s back</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Dos de dragon</translation>
    </message>
    <message>
        <source>Most pieces are zigzags. Keep a step for each kind, as flat ground is no use to them.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Les zigzags dominent. Gardez une marche pour chaque sorte, car un sol plat ne leur sert à rien.</translation>
    </message>
    <message>
        <source>In this fog you see neither the next piece nor where one lands. Leave room for any shape.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>La brume cache la pièce suivante et le point de chute. Gardez de la place pour toutes les formes.</translation>
    </message>
    <message>
        <source>Crawl space</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Sous les combles</translation>
    </message>
    <message>
        <source>The ceiling is very low. Take every row that you can, and keep the middle clear.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Le plafond est très bas. Effacez toutes les lignes possibles et gardez le centre dégagé.</translation>
    </message>
    <message>
        <source>Roller coaster</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Montagnes russes</translation>
    </message>
    <message>
        <source>Every few rows comes a fast plunge. Use the slow climbs to tidy up the stack.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Toutes les quelques lignes, tout s’emballe. Profitez des montées lentes pour ranger la pile.</translation>
    </message>
    <message>
        <source>Volcano</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Volcan</translation>
    </message>
    <message>
        <source>Every few rows raise the speed, so waste none. Fill in the slopes and keep the crater open.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>La vitesse monte avec les lignes&#xa0;: n’en gaspillez pas. Comblez les pentes sans boucher le cratère.</translation>
    </message>
    <message>
        <source>A garden of hedges.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Un jardin de haies.</translation>
    </message>
    <message>
        <source>Take the fruit that lies on your way first.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Prenez d’abord les fruits qui sont sur votre chemin.</translation>
    </message>
    <message>
        <source>A harvest.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Une récolte.</translation>
    </message>
    <message>
        <source>Every fruit is in sight. Plan one round that passes them all.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Tous les fruits sont en vue. Prévoyez un tour qui passe par chacun.</translation>
    </message>
    <message>
        <source>Faster with each bite.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Plus vite à chaque bouchée.</translation>
    </message>
    <message>
        <source>The last bites are the hard ones. Keep to the open lanes.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Les dernières bouchées sont les plus dures. Restez dans les allées dégagées.</translation>
    </message>
    <message>
        <source>A duel among hedges.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Un duel entre les haies.</translation>
    </message>
    <message>
        <source>Claim the larger half, then fill it tidily.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Prenez la plus grande moitié, puis remplissez-la avec soin.</translation>
    </message>
    <message>
        <source>A duel in a narrow hall.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Un duel dans une salle étroite.</translation>
    </message>
    <message>
        <source>Whoever reaches the middle first can shut the door.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Le premier au milieu peut fermer la porte.</translation>
    </message>
    <message>
        <source>A duel with moving tails.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Un duel où les queues avancent.</translation>
    </message>
    <message>
        <source>Tails move on, so a closed room may open again.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Les queues avancent, donc une pièce fermée peut se rouvrir.</translation>
    </message>
    <message>
        <source>A dig.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Une fouille.</translation>
    </message>
    <message>
        <source>Keep the gaps of the rows below open.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Laissez ouverts les trous des lignes du dessous.</translation>
    </message>
    <message>
        <source>A sprint in an odd well.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Un sprint dans un drôle de puits.</translation>
    </message>
    <message>
        <source>The well has an unusual width. Keep the stack flat.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Le puits a une largeur inhabituelle. Gardez la pile plate.</translation>
    </message>
    <message>
        <source>Points against the clock.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Des points contre la montre.</translation>
    </message>
    <message>
        <source>Several lines at once score far more than one at a time.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Plusieurs lignes d’un coup rapportent bien plus qu’une à la fois.</translation>
    </message>
    <message>
        <source>Two waves of rocks.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Deux vagues de rochers.</translation>
    </message>
    <message>
        <source>Finish one rock before you break the next.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Finissez un rocher avant de briser le suivant.</translation>
    </message>
    <message>
        <source>A hail of pebbles.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Une grêle de cailloux.</translation>
    </message>
    <message>
        <source>Small rocks do not split, but they are hard to hit.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Les petits rochers ne se divisent pas, mais sont durs à toucher.</translation>
    </message>
    <message>
        <source>Hold out.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Tenez bon.</translation>
    </message>
    <message>
        <source>Staying alive wins. The points decide who is best.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Survivre, c’est gagner. Les points départagent.</translation>
    </message>
    <message>
        <source>A new formation.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Une nouvelle formation.</translation>
    </message>
    <message>
        <source>Shoot the outer columns first, and they come down more slowly.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Tirez d’abord sur les colonnes du bord&#xa0;: ils descendront moins vite.</translation>
    </message>
    <message>
        <source>Two waves under fire.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Deux vagues sous le feu.</translation>
    </message>
    <message>
        <source>You have more than one shot in the air, and they fire more too.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Vous avez plus d’un tir en vol, et eux aussi tirent davantage.</translation>
    </message>
    <message>
        <source>Saucer season.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>La saison des soucoupes.</translation>
    </message>
    <message>
        <source>Clearing the wave wins. The saucers decide who is best.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Finir la vague, c’est gagner. Les soucoupes départagent.</translation>
    </message>
    <message>
        <source>Squadron</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Escadrille</translation>
    </message>
    <message>
        <source>Up to four ships clear five heavy waves together.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Jusqu’à quatre vaisseaux nettoient ensemble cinq vagues denses.</translation>
    </message>
    <message>
        <source>Full house</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Salle comble</translation>
    </message>
    <message>
        <source>Eight snakes, and not enough floor for all of them.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Huit serpents, et pas assez de place pour tous.</translation>
    </message>
    <message>
        <source>Party</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Fête</translation>
    </message>
    <message>
        <source>Four snakes on an open floor. The last one moving wins the round.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Quatre serpents en terrain dégagé. Le dernier en mouvement gagne la manche.</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Rond-point</translation>
    </message>
    <message>
        <source>Six snakes circle an island, and four posts break the lanes.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Six serpents tournent autour d’une île, et quatre poteaux coupent les voies.</translation>
    </message>
    <message>
        <source>Three corners</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Trois coins</translation>
    </message>
    <message>
        <source>Three snakes and a small floor: whoever stays out of the first fight wins it.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Trois serpents et peu de place&#xa0;: qui évite le premier combat le gagne.</translation>
    </message>
    <message>
        <source>Battery</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Batterie</translation>
    </message>
    <message>
        <source>Up to four cannons hold the line together for five waves.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Jusqu’à quatre canons tiennent ensemble la ligne pendant cinq vagues.</translation>
    </message>
    <message>
        <source>Feeding time</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>L’heure du repas</translation>
    </message>
    <message>
        <source>Eight snakes have two minutes to eat all they can.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Huit serpents ont deux minutes pour manger tout ce qu’ils peuvent.</translation>
    </message>
    <message>
        <source>Fruit race</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Course aux fruits</translation>
    </message>
    <message>
        <source>Four snakes race to fifteen fruit. A crash only costs time.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Quatre serpents font la course à quinze fruits. Un accident ne coûte que du temps.</translation>
    </message>
    <message>
        <source>One life</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Une seule vie</translation>
    </message>
    <message>
        <source>Three snakes between solid walls, and no second chance.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Trois serpents entre des murs pleins, sans seconde chance.</translation>
    </message>
    <message>
        <source>Cheese race</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Course au gruyère</translation>
    </message>
    <message>
        <source>Dig through forty rows of garbage, nine at a time.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Creusez quarante lignes de débris, neuf à la fois.</translation>
    </message>
    <message>
        <source>Finesse drill</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Exercice de finesse</translation>
    </message>
    <message>
        <source>Clear twenty lines with the fewest presses. Hold a direction to reach the wall; ten faults lose.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Faites vingt lignes avec le moins d’appuis possible. Maintenez une direction pour atteindre le mur&#xa0;; dix fautes font perdre.</translation>
    </message>
    <message>
        <source>Last well standing</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Le dernier puits</translation>
    </message>
    <message>
        <source>Four wells, and attacks go round whoever is left.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Quatre puits, et les attaques font le tour de ceux qui restent.</translation>
    </message>
    <message>
        <source>NES</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>NES</translation>
    </message>
    <message>
        <source>Retro with the cartridge’s own dealing, and clears scored at the level that they reach.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Rétro avec le tirage de la cartouche, et des lignes comptées au niveau qu’elles atteignent.</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>No gravity, with undo, redo and the expert’s hints. It is not ranked.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Sans gravité, avec annulation, rétablissement et conseils de l’expert. Hors classement.</translation>
    </message>
    <message>
        <source>Versus</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Two wells and the same pieces. Clears send garbage, and the last one left wins the round.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Deux puits et les mêmes pièces. Les lignes envoient des débris, et le dernier en jeu gagne la manche.</translation>
    </message>
    <message>
        <source>Meadow</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Prairie</translation>
    </message>
    <message>
        <source>A small board with fruit always in reach. Each one makes you a little faster.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Un petit terrain avec des fruits toujours à portée. Chacun vous accélère un peu.</translation>
    </message>
    <message>
        <source>Carousel</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Carrousel</translation>
    </message>
    <message>
        <source>Targets ride round you, and missiles are scarce.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Des cibles tournent autour de vous et les missiles sont rares.</translation>
    </message>
    <message>
        <source>Aim ahead of a target. Each hit gives you a missile back.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Visez devant la cible. Chaque coup au but vous rend un missile.</translation>
    </message>
    <message>
        <source>Hit six targets before your missiles run out</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Touchez six cibles avant d’être à court de missiles</translation>
    </message>
    <message>
        <source>Crystal run</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Chasse aux cristaux</translation>
    </message>
    <message>
        <source>Collect crystals, then reach the gate.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Ramassez des cristaux, puis atteignez le portail.</translation>
    </message>
    <message>
        <source>Walls do no harm, so use them to brake.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Les murs sont sans danger : servez-vous-en pour freiner.</translation>
    </message>
    <message>
        <source>Collect five crystals and fly to the gate</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Ramassez cinq cristaux et volez jusqu’au portail</translation>
    </message>
    <message>
        <source>The way to the gate is open</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>La voie du portail est libre</translation>
    </message>
    <message>
        <source>Gravity well</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Puits de gravité</translation>
    </message>
    <message>
        <source>A black hole pulls at your ship and bends your shots.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Un trou noir attire votre vaisseau et courbe vos tirs.</translation>
    </message>
    <message>
        <source>The pull is weak far away. Thrust before it gets strong.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>De loin, l’attraction est faible. Accélérez avant qu’elle ne soit forte.</translation>
    </message>
    <message>
        <source>Clear the rocks and stay out of the well</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Détruisez les rochers et évitez le puits</translation>
    </message>
    <message>
        <source>Hello</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Bonjour</translation>
    </message>
    <message>
        <source>Rocks spell a word.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Des rochers forment un mot.</translation>
    </message>
    <message>
        <source>The letters stand still, so line up with a stroke and keep firing.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Les lettres sont immobiles : alignez-vous sur un trait et tirez sans arrêt.</translation>
    </message>
    <message>
        <source>Rub out every letter</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Effacez toutes les lettres</translation>
    </message>
    <message>
        <source>Mothership</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Vaisseau mère</translation>
    </message>
    <message>
        <source>A boss fires at you and sends out drones.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Un boss vous tire dessus et lance des drones.</translation>
    </message>
    <message>
        <source>Its shots are aimed at where you are, so keep moving.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Il vise là où vous êtes : restez en mouvement.</translation>
    </message>
    <message>
        <source>Destroy the mothership</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Détruisez le vaisseau mère</translation>
    </message>
    <message>
        <source>Triple shot</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Tir triple</translation>
    </message>
    <message>
        <source>A power-up fires three missiles at a time.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Un bonus tire trois missiles à la fois.</translation>
    </message>
    <message>
        <source>Fly into the green sign. It lasts for twelve seconds.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Attrapez le symbole vert. Il agit pendant douze secondes.</translation>
    </message>
    <message>
        <source>Clear two waves</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Terminez deux vagues</translation>
    </message>
    <message>
        <source>Divers</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>En piqué</translation>
    </message>
    <message>
        <source>Invaders leave the rack and dive at you.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Des envahisseurs quittent la formation et fondent sur vous.</translation>
    </message>
    <message>
        <source>A diver comes straight at you. Wait until it is overhead.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Il vient droit sur vous. Attendez qu’il soit au-dessus.</translation>
    </message>
    <message>
        <source>Shoot every invader and every diver</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Abattez tous les envahisseurs, même en piqué</translation>
    </message>
    <message>
        <source>Gold rush</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Ruée vers l’or</translation>
    </message>
    <message>
        <source>There are no invaders. Coins and fire rain down.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Pas d’envahisseurs : il pleut des pièces et du feu.</translation>
    </message>
    <message>
        <source>Fire that you shoot turns into a coin.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Le feu que vous touchez se change en pièce.</translation>
    </message>
    <message>
        <source>Catch twelve coins</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Attrapez douze pièces</translation>
    </message>
    <message>
        <source>The invaders form a heart, above drawn bunkers.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Les envahisseurs forment un cœur au-dessus d’abris dessinés.</translation>
    </message>
    <message>
        <source>Its tip lands first.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Sa pointe atterrit en premier.</translation>
    </message>
    <message>
        <source>Break the heart</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Brisez le cœur</translation>
    </message>
    <message>
        <source>The hostage</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>L’otage</translation>
    </message>
    <message>
        <source>A hostage marches among armoured invaders.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Un otage marche parmi des envahisseurs blindés.</translation>
    </message>
    <message>
        <source>Each guard takes two hits. Do not fire twice at one that is nearly gone.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Chaque garde encaisse deux tirs. Ne tirez pas une fois de trop.</translation>
    </message>
    <message>
        <source>Shoot the guards and spare the hostage</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Abattez les gardes et épargnez l’otage</translation>
    </message>
    <message>
        <source>Supply drop</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Ravitaillement</translation>
    </message>
    <message>
        <source>The saucer drops rapid fire.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>La soucoupe lâche un tir rapide.</translation>
    </message>
    <message>
        <source>Shoot the saucer, and catch what falls.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Abattez la soucoupe et attrapez ce qui tombe.</translation>
    </message>
    <message>
        <source>Clear the wave</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Terminez la vague</translation>
    </message>
    <message>
        <source>Rapid fire!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Tir rapide !</translation>
    </message>
    <message>
        <source>The third wave</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>La troisième vague</translation>
    </message>
    <message>
        <source>After two short waves comes a boss.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Après deux courtes vagues arrive un boss.</translation>
    </message>
    <message>
        <source>The boss aims at you, so fire and move on.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Le boss vous vise : tirez, puis bougez.</translation>
    </message>
    <message>
        <source>Beat the boss in wave 3</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Battez le boss de la vague 3</translation>
    </message>
    <message>
        <source>Here comes the boss</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Voici le boss</translation>
    </message>
    <message>
        <source>Closing time</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Avant la fermeture</translation>
    </message>
    <message>
        <source>A switch opens a gate, but not for long.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Un levier ouvre une grille, mais pas pour longtemps.</translation>
    </message>
    <message>
        <source>The gate stays open for as long as the clock shows.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>La grille reste ouverte tant que l’horloge est visible.</translation>
    </message>
    <message>
        <source>Press the switch, and reach the flag in time</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Actionnez le levier et atteignez le drapeau à temps</translation>
    </message>
    <message>
        <source>Night watch</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Ronde de nuit</translation>
    </message>
    <message>
        <source>Guards walk their rounds.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Des gardes font leur ronde.</translation>
    </message>
    <message>
        <source>The guards keep to their paths, and catch only your head.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Les gardes suivent leur chemin et n’attrapent que la tête.</translation>
    </message>
    <message>
        <source>Take the four gems and slip away</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Prenez les quatre gemmes et filez</translation>
    </message>
    <message>
        <source>Now get out!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>Vite, dehors !</translation>
    </message>
    <message>
        <source>Four doors down</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Quatre portes plus loin</translation>
    </message>
    <message>
        <source>A maze of portals with an exit.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Un labyrinthe de portails avec une sortie.</translation>
    </message>
    <message>
        <source>Each portal leads to the other of its letter.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Chaque portail mène à l’autre de même lettre.</translation>
    </message>
    <message>
        <source>Find the way to the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Trouvez le chemin du drapeau</translation>
    </message>
    <message>
        <source>Stone orchard</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Verger de pierre</translation>
    </message>
    <message>
        <source>Each apple leaves a wall behind.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Chaque pomme laisse un mur.</translation>
    </message>
    <message>
        <source>Eat along the edges first, and keep the middle open.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Commencez par les bords, et gardez le centre libre.</translation>
    </message>
    <message>
        <source>Eat 20 apples</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Mangez 20 pommes</translation>
    </message>
    <message>
        <source>The vault</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>La chambre forte</translation>
    </message>
    <message>
        <source>A key opens a door.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Une clé ouvre une porte.</translation>
    </message>
    <message>
        <source>The door opens once you hold the key.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>La porte s’ouvre dès que vous avez la clé.</translation>
    </message>
    <message>
        <source>Fetch the key and get out</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Prenez la clé et sortez</translation>
    </message>
    <message>
        <source>The door is open</source>
        <extracomment>What a level for snake says during play.
----------
What a level for tetris says during play.</extracomment>
        <translation>La porte est ouverte</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Entrepôt</translation>
    </message>
    <message>
        <source>Push each crate onto a target, one move at a time.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Poussez chaque caisse sur une cible, coup par coup.</translation>
    </message>
    <message>
        <source>A crate in a corner is stuck. Undo takes a move back.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Une caisse dans un coin est bloquée. Annuler reprend un coup.</translation>
    </message>
    <message>
        <source>Cover every target with a crate</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Couvrez chaque cible d’une caisse</translation>
    </message>
    <message>
        <source>Bomb squad</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Déminage</translation>
    </message>
    <message>
        <source>Bombs appear on the stack, and go off if you are slow.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Des bombes apparaissent sur la pile et explosent si vous tardez.</translation>
    </message>
    <message>
        <source>Clear the row of a bomb within 20 seconds, or it throws up garbage.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Complétez la ligne d’une bombe en 20 secondes, ou elle soulève des débris.</translation>
    </message>
    <message>
        <source>Defuse five bombs</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Désamorcez cinq bombes</translation>
    </message>
    <message>
        <source>Boom!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Boum !</translation>
    </message>
    <message>
        <source>Clean sweep</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Table rase</translation>
    </message>
    <message>
        <source>A perfect clear from a fixed queue.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Un puits vidé avec des pièces imposées.</translation>
    </message>
    <message>
        <source>Every piece is needed. Undo takes one back.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Chaque pièce compte. Annuler en reprend une.</translation>
    </message>
    <message>
        <source>Empty the well with six pieces</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Videz le puits avec six pièces</translation>
    </message>
    <message>
        <source>Lights out</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Extinction des feux</translation>
    </message>
    <message>
        <source>The stack turns invisible after ten lines.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>La pile devient invisible après dix lignes.</translation>
    </message>
    <message>
        <source>Keep the stack low and flat while you can still see it.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Gardez la pile basse et plate tant que vous la voyez.</translation>
    </message>
    <message>
        <source>Clear 15 lines, the last five in the dark</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Faites 15 lignes, les cinq dernières dans le noir</translation>
    </message>
    <message>
        <source>Lights out!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Noir complet !</translation>
    </message>
    <message>
        <source>Rising tide</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Marée montante</translation>
    </message>
    <message>
        <source>Garbage rises by the clock.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Les débris montent avec le temps.</translation>
    </message>
    <message>
        <source>The water rises twice as fast in the last half minute.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>L’eau monte deux fois plus vite dans la dernière demi-minute.</translation>
    </message>
    <message>
        <source>Stay afloat for 90 seconds</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Restez à flot 90 secondes</translation>
    </message>
    <message>
        <source>Here comes the flood!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Voici la crue !</translation>
    </message>
    <message>
        <source>Three gems</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Trois gemmes</translation>
    </message>
    <message>
        <source>Dig down to what glitters.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Creusez jusqu’à ce qui brille.</translation>
    </message>
    <message>
        <source>The deepest gem takes two clears.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>La gemme la plus profonde demande deux lignes.</translation>
    </message>
    <message>
        <source>Dig out the three gems</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Déterrez les trois gemmes</translation>
    </message>
    <message>
        <source>Three locks</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Trois serrures</translation>
    </message>
    <message>
        <source>A puzzle in three stages.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Un casse-tête en trois étapes.</translation>
    </message>
    <message>
        <source>Each room deals its own pieces. The fewer you use, the better.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Chaque salle a ses pièces. Moins vous en utilisez, mieux c’est.</translation>
    </message>
    <message>
        <source>Clear the row of the key in each of three rooms</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Complétez la ligne de la clé dans les trois salles</translation>
    </message>
    <message>
        <source>The second room</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>La deuxième salle</translation>
    </message>
    <message>
        <source>The last room</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>La dernière salle</translation>
    </message>
    <message>
        <source>Missiles</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Missiles</translation>
    </message>
    <message>
        <source>Crystals</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Cristaux</translation>
    </message>
    <message>
        <source>Boost pads</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Accélérateurs</translation>
    </message>
    <message>
        <source>A pad doubles your speed for a moment.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Un accélérateur double un instant votre vitesse.</translation>
    </message>
    <message>
        <source>Use the burst of speed to cut across in front of your rival.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Profitez de l’élan pour couper la route à votre rival.</translation>
    </message>
    <message>
        <source>Outlast your rival in two rounds</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Survivez à votre rival dans deux manches</translation>
    </message>
    <message>
        <source>Checkpoint run</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Course à étapes</translation>
    </message>
    <message>
        <source>A race alone through four checkpoints.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Une course en solitaire par quatre points de passage.</translation>
    </message>
    <message>
        <source>Each flag shows you the next. Do not wall off the way that you still need.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Chaque drapeau révèle le suivant. Ne murez pas le chemin dont vous aurez besoin.</translation>
    </message>
    <message>
        <source>Take the flags in order, then reach the exit</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Prenez les drapeaux dans l’ordre, puis gagnez la sortie</translation>
    </message>
    <message>
        <source>flags</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>drapeaux</translation>
    </message>
    <message>
        <source>King of the hill</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Roi de la colline</translation>
    </message>
    <message>
        <source>Whoever holds the hill wins.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Qui tient la colline gagne.</translation>
    </message>
    <message>
        <source>You earn four crowns a second on the hill. Circle on it, but be ready: it moves every five seconds.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Sur la colline, vous gagnez quatre couronnes par seconde. Tournez-y, mais attention : elle se déplace toutes les cinq secondes.</translation>
    </message>
    <message>
        <source>Stay on the hill until you have 30 crowns</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Restez sur la colline jusqu’à avoir 30 couronnes</translation>
    </message>
    <message>
        <source>crowns</source>
        <extracomment>A counter in a level for blockade.
----------
A counter in a level for snake.
----------
A counter in a level for asteroids.</extracomment>
        <translation>couronnes</translation>
    </message>
    <message>
        <source>Lawn mower</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Tondeuse</translation>
    </message>
    <message>
        <source>Three lawns, each to be mown in one stroke.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Trois pelouses, chacune à tondre d’un seul trait.</translation>
    </message>
    <message>
        <source>You cannot cross your own track, so plan where you will end.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Vous ne pouvez pas croiser votre trace : prévoyez où vous finirez.</translation>
    </message>
    <message>
        <source>Mow all three lawns</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Tondez les trois pelouses</translation>
    </message>
    <message>
        <source>lawns</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>pelouses</translation>
    </message>
    <message>
        <source>One against three</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Un contre trois</translation>
    </message>
    <message>
        <source>Three rivals, open edges, and gaps in every trail.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Trois rivaux, des bords ouverts et des trous dans chaque trace.</translation>
    </message>
    <message>
        <source>Slip through the gaps. A potion stops your trail for two seconds.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Faufilez-vous par les trous. Une potion interrompt votre trace pendant deux secondes.</translation>
    </message>
    <message>
        <source>Be the last snake moving in two rounds</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Soyez le dernier serpent en mouvement dans deux manches</translation>
    </message>
    <message>
        <source>Ring of fire</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Cercle de feu</translation>
    </message>
    <message>
        <source>The arena closes in.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>L’arène se resserre.</translation>
    </message>
    <message>
        <source>Every four seconds the outermost lane catches fire. Claim the middle early.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Toutes les quatre secondes, le couloir extérieur prend feu. Occupez vite le centre.</translation>
    </message>
    <message>
        <source>Coins</source>
        <extracomment>A counter in a level for invaders.
----------
A counter in a level for snake.</extracomment>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>gems</source>
        <extracomment>A counter in a level for snake.
----------
A counter in a level for tetris.</extracomment>
        <translation>gemmes</translation>
    </message>
    <message>
        <source>defused</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>désamorcées</translation>
    </message>
    <message>
        <source>armed</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>amorcée</translation>
    </message>
    <message>
        <source>stone</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>pierre</translation>
    </message>
    <message>
        <source>exit</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>sortie</translation>
    </message>
    <message>
        <source>Things</source>
        <extracomment>One of the layers that a part or a template brings.</extracomment>
        <translation>Objets</translation>
    </message>
    <message>
        <source>boss</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>boss</translation>
    </message>
    <message>
        <source>crate</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>caisse</translation>
    </message>
    <message>
        <source>target</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>cible</translation>
    </message>
    <message>
        <source>gem</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>gemme</translation>
    </message>
    <message>
        <source>Empty space</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Espace vide</translation>
    </message>
    <message>
        <source>A small field without waves of rocks.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Un petit terrain sans vagues de rochers.</translation>
    </message>
    <message>
        <source>Rock field</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Champ de rochers</translation>
    </message>
    <message>
        <source>Clear two small waves to win.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Éliminez deux petites vagues pour gagner.</translation>
    </message>
    <message>
        <source>Cave</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Grotte</translation>
    </message>
    <message>
        <source>Fly between the stones to the exit.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Volez entre les pierres jusqu’à la sortie.</translation>
    </message>
    <message>
        <source>Empty board</source>
        <extracomment>The name of a preset for blockade.
----------
The name of a preset for snake.</extracomment>
        <translation>Plateau vide</translation>
    </message>
    <message>
        <source>A small board with nothing on it.</source>
        <extracomment>The description of a preset for blockade.
----------
The description of a preset for snake.</extracomment>
        <translation>Un petit plateau sans rien dessus.</translation>
    </message>
    <message>
        <source>Race alone</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Course en solo</translation>
    </message>
    <message>
        <source>One snake finds its way to the exit.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Un serpent cherche le chemin de la sortie.</translation>
    </message>
    <message>
        <source>Four players</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Quatre joueurs</translation>
    </message>
    <message>
        <source>Four snakes round a block in the middle.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Quatre serpents autour d’un bloc central.</translation>
    </message>
    <message>
        <source>Almost empty</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Presque vide</translation>
    </message>
    <message>
        <source>One slow row of invaders, and no shields.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Une rangée lente d’envahisseurs, sans boucliers.</translation>
    </message>
    <message>
        <source>Small rack</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Petite formation</translation>
    </message>
    <message>
        <source>Clear one wave to win.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Éliminez une vague pour gagner.</translation>
    </message>
    <message>
        <source>Boss fight</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Combat de boss</translation>
    </message>
    <message>
        <source>A boss, and no invaders.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Un boss, sans envahisseurs.</translation>
    </message>
    <message>
        <source>Two rooms</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Deux salles</translation>
    </message>
    <message>
        <source>An exit behind a wall, with a gap for a door.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Une sortie derrière un mur, avec un trou pour une porte.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <extracomment>The name of a preset for snake.
----------
The name of a preset for tetris.</extracomment>
        <translation>Casse-tête</translation>
    </message>
    <message>
        <source>The snake moves only when you press a key.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Le serpent n’avance que si vous appuyez sur une touche.</translation>
    </message>
    <message>
        <source>Fruit garden</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Jardin fruitier</translation>
    </message>
    <message>
        <source>Eat ten fruits to win.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Mangez dix fruits pour gagner.</translation>
    </message>
    <message>
        <source>Empty well</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Puits vide</translation>
    </message>
    <message>
        <source>Pieces fall slowly, and there is no goal yet.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Les pièces tombent lentement, et il n’y a pas encore d’objectif.</translation>
    </message>
    <message>
        <source>The pieces come in a fixed order, and wait for you.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Les pièces arrivent dans un ordre fixe, et vous attendent.</translation>
    </message>
    <message>
        <source>Dig for gems</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Mine de gemmes</translation>
    </message>
    <message>
        <source>Clear the row of every gem to win.</source>
        <extracomment>The description of a preset for tetris.
----------
The description of the part gems.</extracomment>
        <translation>Complétez la ligne de chaque gemme pour gagner.</translation>
    </message>
    <message>
        <source>Exit</source>
        <extracomment>The name of the part exit.</extracomment>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Reach it to win. It waits until the level&apos;s other goals are done.</source>
        <extracomment>The description of the part exit.</extracomment>
        <translation>Atteignez-la pour gagner. Elle attend que les autres objectifs soient remplis.</translation>
    </message>
    <message>
        <source>Click where the exit goes.</source>
        <extracomment>What the part exit asks the designer to do.</extracomment>
        <translation>Cliquez là où va la sortie.</translation>
    </message>
    <message>
        <source>Key and door</source>
        <extracomment>The name of the part key-and-door.</extracomment>
        <translation>Clé et porte</translation>
    </message>
    <message>
        <source>Taking the key opens the door.</source>
        <extracomment>The description of the part key-and-door.</extracomment>
        <translation>Prendre la clé ouvre la porte.</translation>
    </message>
    <message>
        <source>Another key and door</source>
        <extracomment>The another of the part key-and-door.</extracomment>
        <translation>Autre clé et porte</translation>
    </message>
    <message>
        <source>Click where the key goes.</source>
        <extracomment>What the part key-and-door asks the designer to do.</extracomment>
        <translation>Cliquez là où va la clé.</translation>
    </message>
    <message>
        <source>Now click or drag where the door goes.</source>
        <extracomment>What the part key-and-door asks the designer to do.</extracomment>
        <translation>Puis cliquez ou faites glisser là où va la porte.</translation>
    </message>
    <message>
        <source>key</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>clé</translation>
    </message>
    <message>
        <source>door</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>porte</translation>
    </message>
    <message>
        <source>Clearing the key&apos;s row opens the door.</source>
        <extracomment>The description of the part key-and-door.</extracomment>
        <translation>Compléter la ligne de la clé ouvre la porte.</translation>
    </message>
    <message>
        <source>Gems to collect</source>
        <extracomment>The name of the part gems.</extracomment>
        <translation>Gemmes</translation>
    </message>
    <message>
        <source>Collect them all to win.</source>
        <extracomment>The description of the part gems.</extracomment>
        <translation>Ramassez-les toutes pour gagner.</translation>
    </message>
    <message>
        <source>Click wherever a gem goes.</source>
        <extracomment>What the part gems asks the designer to do.</extracomment>
        <translation>Cliquez partout où va une gemme.</translation>
    </message>
    <message>
        <source>Shoot them all down to win.</source>
        <extracomment>The description of the part gems.</extracomment>
        <translation>Abattez-les toutes pour gagner.</translation>
    </message>
    <message>
        <source>Switch</source>
        <extracomment>The name of the part switch.</extracomment>
        <translation>Interrupteur</translation>
    </message>
    <message>
        <source>Each touch opens the closed gates and closes the open ones.</source>
        <extracomment>The description of the part switch.</extracomment>
        <translation>Chaque contact ouvre les grilles fermées et ferme les autres.</translation>
    </message>
    <message>
        <source>Another switch</source>
        <extracomment>The another of the part switch.</extracomment>
        <translation>Autre interrupteur</translation>
    </message>
    <message>
        <source>Click where the switch goes.</source>
        <extracomment>What the part switch asks the designer to do.</extracomment>
        <translation>Cliquez là où va l’interrupteur.</translation>
    </message>
    <message>
        <source>Now click or drag where the gate goes.</source>
        <extracomment>What the part switch asks the designer to do.</extracomment>
        <translation>Puis cliquez ou faites glisser là où va la grille.</translation>
    </message>
    <message>
        <source>switch</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>interrupteur</translation>
    </message>
    <message>
        <source>gate</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>grille</translation>
    </message>
    <message>
        <source>open gate</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>grille ouverte</translation>
    </message>
    <message>
        <source>moving gate</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>grille mobile</translation>
    </message>
    <message>
        <source>Crate and target</source>
        <extracomment>The name of the part crate-and-target.</extracomment>
        <translation>Caisse et cible</translation>
    </message>
    <message>
        <source>Push a crate onto every target to win.</source>
        <extracomment>The description of the part crate-and-target.</extracomment>
        <translation>Poussez une caisse sur chaque cible pour gagner.</translation>
    </message>
    <message>
        <source>Click where the crate goes.</source>
        <extracomment>What the part crate-and-target asks the designer to do.</extracomment>
        <translation>Cliquez là où va la caisse.</translation>
    </message>
    <message>
        <source>Now click where it must be pushed to.</source>
        <extracomment>What the part crate-and-target asks the designer to do.</extracomment>
        <translation>Puis cliquez là où il faut la pousser.</translation>
    </message>
    <message>
        <source>Guard</source>
        <extracomment>The name of the part guard.</extracomment>
        <translation>Garde</translation>
    </message>
    <message>
        <source>It goes back and forth, and is deadly.</source>
        <extracomment>The description of the part guard.</extracomment>
        <translation>Il va et vient, et il est mortel.</translation>
    </message>
    <message>
        <source>Click wherever a guard starts.</source>
        <extracomment>What the part guard asks the designer to do.</extracomment>
        <translation>Cliquez partout où un garde commence.</translation>
    </message>
    <message>
        <source>guard</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>garde</translation>
    </message>
    <message>
        <source>It is deadly, and turns back at whatever is solid.</source>
        <extracomment>The description of the part guard.</extracomment>
        <translation>Il est mortel, et fait demi-tour devant tout ce qui est solide.</translation>
    </message>
    <message>
        <source>It goes back and forth, and stops your shots.</source>
        <extracomment>The description of the part guard.</extracomment>
        <translation>Il va et vient, et arrête vos tirs.</translation>
    </message>
    <message>
        <source>Turret</source>
        <extracomment>The name of the part turret.</extracomment>
        <translation>Tourelle</translation>
    </message>
    <message>
        <source>It fires at the player until it has been hit three times.</source>
        <extracomment>The description of the part turret.</extracomment>
        <translation>Elle tire sur le joueur jusqu’à être touchée trois fois.</translation>
    </message>
    <message>
        <source>Click wherever a turret goes.</source>
        <extracomment>What the part turret asks the designer to do.</extracomment>
        <translation>Cliquez partout où va une tourelle.</translation>
    </message>
    <message>
        <source>turret</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>tourelle</translation>
    </message>
    <message>
        <source>Boss</source>
        <extracomment>The name of the part boss.</extracomment>
        <translation>Boss</translation>
    </message>
    <message>
        <source>It moves, fires and takes six hits. Destroy it to win.</source>
        <extracomment>The description of the part boss.</extracomment>
        <translation>Il bouge, tire et encaisse six coups. Détruisez-le pour gagner.</translation>
    </message>
    <message>
        <source>Click where the boss starts.</source>
        <extracomment>What the part boss asks the designer to do.</extracomment>
        <translation>Cliquez là où le boss commence.</translation>
    </message>
    <message>
        <source>Power-up</source>
        <extracomment>The name of the part power-up.</extracomment>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>It slows the snake down for a while.</source>
        <extracomment>The description of the part power-up.</extracomment>
        <translation>Il ralentit le serpent un moment.</translation>
    </message>
    <message>
        <source>Click wherever a power-up goes.</source>
        <extracomment>What the part power-up asks the designer to do.</extracomment>
        <translation>Cliquez partout où va un bonus.</translation>
    </message>
    <message>
        <source>power-up</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>bonus</translation>
    </message>
    <message>
        <source>Slow motion!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>Ralenti&#xa0;!</translation>
    </message>
    <message>
        <source>It makes the snake faster for a while.</source>
        <extracomment>The description of the part power-up.</extracomment>
        <translation>Il accélère le serpent un moment.</translation>
    </message>
    <message>
        <source>Full speed!</source>
        <extracomment>What a level for blockade says during play.</extracomment>
        <translation>À fond&#xa0;!</translation>
    </message>
    <message>
        <source>Clearing its row removes all the blocks.</source>
        <extracomment>The description of the part power-up.</extracomment>
        <translation>Compléter sa ligne retire tous les blocs.</translation>
    </message>
    <message>
        <source>It gives three shots at once for a while. A boss drops it.</source>
        <extracomment>The description of the part power-up.</extracomment>
        <translation>Il donne trois tirs à la fois pour un moment. Un boss le lâche.</translation>
    </message>
    <message>
        <source>Triple shot!</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>Tir triple&#xa0;!</translation>
    </message>
    <message>
        <source>It falls, and gives rapid fire for a while. A boss drops it.</source>
        <extracomment>The description of the part power-up.</extracomment>
        <translation>Il tombe, et donne le tir rapide pour un moment. Un boss le lâche.</translation>
    </message>
    <message>
        <source>The boss now drops a power-up every few seconds.</source>
        <extracomment>The note of the part power-up.</extracomment>
        <translation>Le boss lâche maintenant un bonus à quelques secondes d’intervalle.</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <extracomment>The name of the part checkpoints.</extracomment>
        <translation>Balises</translation>
    </message>
    <message>
        <source>Pass all three in order to win.</source>
        <extracomment>The description of the part checkpoints.</extracomment>
        <translation>Passez les trois dans l’ordre pour gagner.</translation>
    </message>
    <message>
        <source>Click where the first checkpoint goes.</source>
        <extracomment>What the part checkpoints asks the designer to do.</extracomment>
        <translation>Cliquez là où va la première balise.</translation>
    </message>
    <message>
        <source>Now click where the second one goes.</source>
        <extracomment>What the part checkpoints asks the designer to do.</extracomment>
        <translation>Puis cliquez là où va la deuxième.</translation>
    </message>
    <message>
        <source>Now click where the last one goes.</source>
        <extracomment>What the part checkpoints asks the designer to do.</extracomment>
        <translation>Puis cliquez là où va la dernière.</translation>
    </message>
    <message>
        <source>first checkpoint</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>première balise</translation>
    </message>
    <message>
        <source>second checkpoint</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>deuxième balise</translation>
    </message>
    <message>
        <source>last checkpoint</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>dernière balise</translation>
    </message>
    <message>
        <source>checkpoints</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>balises</translation>
    </message>
    <message>
        <source>Hill</source>
        <extracomment>The name of the part hill.</extracomment>
        <translation>Colline</translation>
    </message>
    <message>
        <source>Staying on it earns crowns. The first to have 20 wins.</source>
        <extracomment>The description of the part hill.</extracomment>
        <translation>Y rester rapporte des couronnes. Le premier à 20 gagne.</translation>
    </message>
    <message>
        <source>Click where the hill goes.</source>
        <extracomment>What the part hill asks the designer to do.</extracomment>
        <translation>Cliquez là où va la colline.</translation>
    </message>
    <message>
        <source>hill</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>colline</translation>
    </message>
    <message>
        <source>Closing wall</source>
        <extracomment>The name of the part closing-wall.</extracomment>
        <translation>Mur qui avance</translation>
    </message>
    <message>
        <source>The edge closes in, ring by ring. Red dots warn of the next ring.</source>
        <extracomment>The description of the part closing-wall.</extracomment>
        <translation>Le bord se resserre, anneau par anneau. Des points rouges annoncent le suivant.</translation>
    </message>
    <message>
        <source>The wall now closes in every eight seconds. If you resize the arena, choose this part again.</source>
        <extracomment>The note of the part closing-wall.</extracomment>
        <translation>Le mur avance maintenant toutes les huit secondes. Si vous redimensionnez l’arène, choisissez à nouveau cet élément.</translation>
    </message>
    <message>
        <source>warning</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>alerte</translation>
    </message>
    <message>
        <source>ring</source>
        <extracomment>One of the layers that a part or a template brings.</extracomment>
        <translation>anneau</translation>
    </message>
    <message>
        <source>fire</source>
        <extracomment>One of the kinds that a part or a template brings.</extracomment>
        <translation>feu</translation>
    </message>
    <message>
        <source>Next stage</source>
        <extracomment>The name of the part next-stage.</extracomment>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Winning leads on to one more stage.</source>
        <extracomment>The description of the part next-stage.</extracomment>
        <translation>Gagner mène à une étape de plus.</translation>
    </message>
    <message>
        <source>The new stage starts as a copy of the one before. Change it as you like.</source>
        <extracomment>The note of the part next-stage.</extracomment>
        <translation>La nouvelle étape est d’abord une copie de la précédente. Modifiez-la à votre goût.</translation>
    </message>
    <message>
        <source>A stage needs a goal. Place an Exit or Gems to collect first.</source>
        <extracomment>The withoutGoal of the part next-stage.</extracomment>
        <translation>Une étape a besoin d’un objectif. Placez d’abord une Sortie ou des Gemmes.</translation>
    </message>
    <message>
        <source>Stage</source>
        <extracomment>One of the layers that a part or a template brings.</extracomment>
        <translation>Étape</translation>
    </message>
    <message>
        <source>stages cleared</source>
        <extracomment>One of the counters that a part or a template brings.</extracomment>
        <translation>étapes réussies</translation>
    </message>
    <message>
        <source>A stage needs a goal. Place Gems to collect first.</source>
        <extracomment>The withoutGoal of the part next-stage.</extracomment>
        <translation>Une étape a besoin d’un objectif. Placez d’abord des Gemmes.</translation>
    </message>
    <message>
        <source>A stage needs a goal. Place a Boss or Gems to collect first.</source>
        <extracomment>The withoutGoal of the part next-stage.</extracomment>
        <translation>Une étape a besoin d’un objectif. Placez d’abord un Boss ou des Gemmes.</translation>
    </message>
    <message>
        <source>The Long Way Out</source>
        <extracomment>The title of a pack for asteroids.</extracomment>
        <translation>Le long voyage</translation>
    </message>
    <message>
        <source>No Way Back</source>
        <extracomment>The title of a pack for blockade.</extracomment>
        <translation>Sans retour</translation>
    </message>
    <message>
        <source>The Long Night</source>
        <extracomment>The title of a pack for invaders.</extracomment>
        <translation>La longue nuit</translation>
    </message>
    <message>
        <source>From Hedge to Throne</source>
        <extracomment>The title of a pack for snake.</extracomment>
        <translation>De la haie au trône</translation>
    </message>
    <message>
        <source>Garden, Mine and Keep</source>
        <extracomment>The title of a pack for tetris.</extracomment>
        <translation>Jardin, mine et donjon</translation>
    </message>
    <message>
        <source>Standard modes</source>
        <extracomment>The title of a pack for tetris.</extracomment>
        <translation>Modes classiques</translation>
    </message>
    <message>
        <source>Head and tail</source>
        <extracomment>The title of a pack for snake.</extracomment>
        <translation>Tête et queue</translation>
    </message>
    <message>
        <source>Twists and turns</source>
        <extracomment>The title of a pack for tetris.</extracomment>
        <translation>Tours et détours</translation>
    </message>
    <message>
        <source>Jailbreak</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Évasion</translation>
    </message>
    <message>
        <source>One shot at a bomb blows a whole bulkhead open.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Un tir sur une bombe fait sauter toute une cloison.</translation>
    </message>
    <message>
        <source>Shoot the bombs, collect the stars</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Tirez sur les bombes, prenez les étoiles</translation>
    </message>
    <message>
        <source>The station blocks every way, except off the edge of the screen.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>La station barre tous les chemins, sauf le bord de l’écran.</translation>
    </message>
    <message>
        <source>Fly through nine rings</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Traversez neuf anneaux</translation>
    </message>
    <message>
        <source>Rings</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Anneaux</translation>
    </message>
    <message>
        <source>Pay dirt</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Bon filon</translation>
    </message>
    <message>
        <source>Every rock you crack drops a gem, but gems soon fade.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Chaque rocher brisé lâche une gemme, qui s’efface vite.</translation>
    </message>
    <message>
        <source>Mine twelve gems, then dock</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Extrayez douze gemmes, puis accostez</translation>
    </message>
    <message>
        <source>Gems</source>
        <extracomment>A counter in a level for asteroids.
----------
A counter in a level for invaders.
----------
A counter in a level for tetris.</extracomment>
        <translation>Gemmes</translation>
    </message>
    <message>
        <source>The dock is open</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>Le quai est ouvert</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Trou de serrure</translation>
    </message>
    <message>
        <source>Shoot the locks, take the crown</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Tirez sur les serrures, prenez la couronne</translation>
    </message>
    <message>
        <source>Train robbery</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>L’attaque du train</translation>
    </message>
    <message>
        <source>Pick the gold wagons out of an armed train, and scoop up what falls.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Visez les wagons d’or d’un train armé et ramassez le butin.</translation>
    </message>
    <message>
        <source>Rob all five wagons</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Pillez les cinq wagons</translation>
    </message>
    <message>
        <source>Gold</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Or</translation>
    </message>
    <message>
        <source>The Warden</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Le Geôlier</translation>
    </message>
    <message>
        <source>Cut the power to the Warden’s cage, then face what comes out.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Coupez le courant de la cage du Geôlier, puis affrontez-le.</translation>
    </message>
    <message>
        <source>Shoot the generators, then the Warden</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Détruisez les générateurs, puis le Geôlier</translation>
    </message>
    <message>
        <source>Generators</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Générateurs</translation>
    </message>
    <message>
        <source>The Warden is loose!</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>Le Geôlier est lâché !</translation>
    </message>
    <message>
        <source>Heads</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Têtes</translation>
    </message>
    <message>
        <source>Take every flag</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Prenez tous les drapeaux</translation>
    </message>
    <message>
        <source>Icebreaker</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Brise-glace</translation>
    </message>
    <message>
        <source>Curling</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Curling</translation>
    </message>
    <message>
        <source>Stones</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Pierres</translation>
    </message>
    <message>
        <source>Cold snap</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Coup de froid</translation>
    </message>
    <message>
        <source>Catch all eight snowflakes</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Attrapez les huit flocons</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Avalanche</translation>
    </message>
    <message>
        <source>Shoot through four plugs of ice with the avalanche on your tail.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Percez quatre bouchons de glace, l’avalanche aux trousses.</translation>
    </message>
    <message>
        <source>Reach the exit</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Atteignez la sortie</translation>
    </message>
    <message>
        <source>Frost worm</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Ver de givre</translation>
    </message>
    <message>
        <source>Only its hearts can be hurt, and it comes back angrier twice.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Seuls ses cœurs sont vulnérables, et il revient deux fois, plus furieux.</translation>
    </message>
    <message>
        <source>Shoot the hearts and the head, take its crown</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Visez les cœurs et la tête, prenez sa couronne</translation>
    </message>
    <message>
        <source>Hearts</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Cœurs</translation>
    </message>
    <message>
        <source>Now the head!</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>Maintenant, la tête !</translation>
    </message>
    <message>
        <source>Figure of eight</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Le grand huit</translation>
    </message>
    <message>
        <source>Let two black holes swing you round a loop of stars.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Laissez deux trous noirs vous lancer sur une boucle d’étoiles.</translation>
    </message>
    <message>
        <source>Collect every star</source>
        <extracomment>The goal of a preset for asteroids.
----------
The goal of a preset for blockade.</extracomment>
        <translation>Ramassez toutes les étoiles</translation>
    </message>
    <message>
        <source>Trigger doors</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Portes à gâchette</translation>
    </message>
    <message>
        <source>Swap</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Bascule</translation>
    </message>
    <message>
        <source>Live bait</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Appât vivant</translation>
    </message>
    <message>
        <source>Ghosts cannot be shot: switch on a trap and lead its ghost across it.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Les tirs n’y font rien : allumez un piège et attirez-y son fantôme.</translation>
    </message>
    <message>
        <source>Lure each ghost into the trap of its colour</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Attirez chaque fantôme dans le piège de sa couleur</translation>
    </message>
    <message>
        <source>Ghosts</source>
        <extracomment>A counter in a level for asteroids.
----------
A counter in a level for invaders.</extracomment>
        <translation>Fantômes</translation>
    </message>
    <message>
        <source>Pulsar</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Pulsar</translation>
    </message>
    <message>
        <source>The star breathes in and out: ride each breath, and mind the thorns.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>L’étoile inspire et expire : suivez son souffle, gare aux épines.</translation>
    </message>
    <message>
        <source>Throw six switches, then take the star</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Actionnez six leviers, puis prenez l’étoile</translation>
    </message>
    <message>
        <source>Pulse</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Pulsation</translation>
    </message>
    <message>
        <source>Echoes</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Échos</translation>
    </message>
    <message>
        <source>Every shot leaves a ghost where you fired it, so shoot on the move.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Chaque tir laisse un fantôme sur place : tirez en mouvement.</translation>
    </message>
    <message>
        <source>Get moving before you fire.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Prenez de l’élan avant de tirer.</translation>
    </message>
    <message>
        <source>Shatter all eight crystals</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Brisez les huit cristaux</translation>
    </message>
    <message>
        <source>The Devourer</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Le Dévoreur</translation>
    </message>
    <message>
        <source>Starve the black hole, beat what lives in it, and outrun its collapse.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Affamez le trou noir, battez son monstre et fuyez l’effondrement.</translation>
    </message>
    <message>
        <source>Take the bolts, beat the Devourer, escape</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Prenez les éclairs, battez le Dévoreur, fuyez</translation>
    </message>
    <message>
        <source>There and back</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Aller-retour</translation>
    </message>
    <message>
        <source>Your trail plugs every gap that you use, so come home by another way.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Votre trace bouche chaque passage : rentrez par un autre chemin.</translation>
    </message>
    <message>
        <source>Fetch the key and come home</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Prenez la clé et rentrez</translation>
    </message>
    <message>
        <source>Good fences</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Chacun son verger</translation>
    </message>
    <message>
        <source>Fence your neighbour out of the orchard, then pick in peace.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Barrez le verger à votre voisin, puis cueillez en paix.</translation>
    </message>
    <message>
        <source>apples</source>
        <extracomment>A counter in a level for blockade.
----------
A counter in a level for snake.
----------
A counter in a level for tetris.</extracomment>
        <translation>pommes</translation>
    </message>
    <message>
        <source>Sheepdog</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Chien de berger</translation>
    </message>
    <message>
        <source>Sheep turn back at your trail. Draw it behind them while they are in their pens.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Les moutons reculent devant votre trace. Fermez l’enclos quand ils y sont.</translation>
    </message>
    <message>
        <source>Musical chairs</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Chaises musicales</translation>
    </message>
    <message>
        <source>The notes turn into chairs, and there is always one too few.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Les notes deviennent des chaises, et il en manque toujours une.</translation>
    </message>
    <message>
        <source>Whoever has no chair when the last one is taken is out.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Qui n’a pas de chaise quand la dernière est prise est éliminé.</translation>
    </message>
    <message>
        <source>seated</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>assis</translation>
    </message>
    <message>
        <source>dance</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>danse</translation>
    </message>
    <message>
        <source>Harvest home</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Fin des moissons</translation>
    </message>
    <message>
        <source>Bring in the wheat, pen the sheep, and get the keys out of the bull’s field.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Rentrez le blé, parquez les moutons et prenez les clés dans le pré du taureau.</translation>
    </message>
    <message>
        <source>Mow, herd, then take the keys home</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Fauchez, parquez, puis rapportez les clés</translation>
    </message>
    <message>
        <source>stage</source>
        <extracomment>A counter in a level for blockade.
----------
A counter in a level for tetris.</extracomment>
        <translation>étape</translation>
    </message>
    <message>
        <source>Postal round</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>La tournée du facteur</translation>
    </message>
    <message>
        <source>You leave no trail on a zebra crossing, so you can use it twice.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Vous ne laissez pas de trace sur un passage piéton : il sert deux fois.</translation>
    </message>
    <message>
        <source>Pick up every letter</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Ramassez toutes les lettres</translation>
    </message>
    <message>
        <source>Stop, thief!</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Au voleur !</translation>
    </message>
    <message>
        <source>badge</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>insigne</translation>
    </message>
    <message>
        <source>Cover your tracks</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Effacez vos traces</translation>
    </message>
    <message>
        <source>Take the gem from every yard</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Prenez la gemme de chaque cour</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Goulet</translation>
    </message>
    <message>
        <source>Hot property</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Butin brûlant</translation>
    </message>
    <message>
        <source>Whoever took the last crown earns coins, but is slow. The subway is a short cut.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Qui a pris la dernière couronne gagne des pièces, mais ralentit. Le métro est un raccourci.</translation>
    </message>
    <message>
        <source>holder</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>porteur</translation>
    </message>
    <message>
        <source>coins</source>
        <extracomment>A counter in a level for blockade.
----------
A counter in a level for tetris.</extracomment>
        <translation>pièces</translation>
    </message>
    <message>
        <source>The big job</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Le casse du siècle</translation>
    </message>
    <message>
        <source>Find the keys in the streets, rob the vaults, and outrun the drones.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Trouvez les clés dans les rues, videz les coffres et semez les drones.</translation>
    </message>
    <message>
        <source>Keys, then gems, then the exit</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Les clés, les gemmes, puis la sortie</translation>
    </message>
    <message>
        <source>Rockfall</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Éboulement</translation>
    </message>
    <message>
        <source>Boulders are rolling at the huts, and only your trail can stop them.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Des rochers roulent vers les huttes, et seule votre trace les arrête.</translation>
    </message>
    <message>
        <source>The last crystal opens the gate, and sends every loose boulder flying.</source>
        <extracomment>The hint of a preset for blockade.</extracomment>
        <translation>Le dernier cristal ouvre la grille et précipite tous les rochers libres.</translation>
    </message>
    <message>
        <source>Save the huts, take the crystals, get out</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Sauvez les huttes, prenez les cristaux, sortez</translation>
    </message>
    <message>
        <source>Short fuse</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Mèche courte</translation>
    </message>
    <message>
        <source>Your trail is a fuse, and the spark runs faster than you do.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Votre trace est une mèche, et l’étincelle va plus vite que vous.</translation>
    </message>
    <message>
        <source>Link all the bombs, then get out</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Reliez toutes les bombes, puis sortez</translation>
    </message>
    <message>
        <source>Fire spirit</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Esprit du feu</translation>
    </message>
    <message>
        <source>The forge</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>La forge</translation>
    </message>
    <message>
        <source>Hammers bounce off your trail. The shorter their run, the faster they strike.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Les marteaux rebondissent sur votre trace. Plus leur course est courte, plus ils frappent.</translation>
    </message>
    <message>
        <source>blows</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>coups</translation>
    </message>
    <message>
        <source>Each lever sets the floor of its colour on fire. Pull it while a rival is there.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Chaque levier embrase le sol de sa couleur. Tirez-le quand un rival s’y trouve.</translation>
    </message>
    <message>
        <source>levers</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>leviers</translation>
    </message>
    <message>
        <source>Heart of the mountain</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Cœur de la montagne</translation>
    </message>
    <message>
        <source>Save the village, hammer the gate open, and lay a fuse round the fire king.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Sauvez le village, forcez la grille au marteau et cernez le roi du feu d’une mèche.</translation>
    </message>
    <message>
        <source>Crystals, 18 blows, then the bombs</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Les cristaux, 18 coups, puis les bombes</translation>
    </message>
    <message>
        <source>Ringleaders</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Les meneurs</translation>
    </message>
    <message>
        <source>Shoot the one with the crown, and its whole squad runs away.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Abattez celui qui porte la couronne, et toute sa troupe s’enfuit.</translation>
    </message>
    <message>
        <source>Shoot every crowned chief</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Abattez tous les chefs couronnés</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Mind the roofs</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Gare aux toits</translation>
    </message>
    <message>
        <source>Break off your attack to shoot down the bombs that fall on the houses.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Interrompez votre attaque pour abattre les bombes qui tombent sur les maisons.</translation>
    </message>
    <message>
        <source>Clear the sky. A lost house costs a life</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Dégagez le ciel. Une maison perdue coûte une vie</translation>
    </message>
    <message>
        <source>Soft landing</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Atterrissage en douceur</translation>
    </message>
    <message>
        <source>Shoot the kidnappers, then hold your fire and catch whoever falls.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Abattez les ravisseurs, puis cessez le feu et rattrapez ceux qui tombent.</translation>
    </message>
    <message>
        <source>Catch 9 people</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Rattrapez 9 personnes</translation>
    </message>
    <message>
        <source>Saved</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Sauvés</translation>
    </message>
    <message>
        <source>Hold your fire!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Cessez le feu !</translation>
    </message>
    <message>
        <source>Five bullets</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Cinq balles</translation>
    </message>
    <message>
        <source>A hit gives you your bullet back, so aim ahead and never waste one.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Un tir réussi vous rend votre balle : visez devant et n’en gaspillez aucune.</translation>
    </message>
    <message>
        <source>Clear every floor with 5 bullets</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Videz tous les étages avec 5 balles</translation>
    </message>
    <message>
        <source>Bullets</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Balles</translation>
    </message>
    <message>
        <source>Return to sender</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Retour à l’envoyeur</translation>
    </message>
    <message>
        <source>Only bombs hurt the airships: shoot one, and it flies straight back up.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Seules les bombes abîment les dirigeables : touchez-en une, et elle remonte tout droit.</translation>
    </message>
    <message>
        <source>Hit each airship twice with a bomb</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Touchez chaque dirigeable deux fois avec une bombe</translation>
    </message>
    <message>
        <source>Hits</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Touches</translation>
    </message>
    <message>
        <source>The flagship</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Le vaisseau amiral</translation>
    </message>
    <message>
        <source>Scatter its escort, send back its bombs, and catch the mayor.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Dispersez son escorte, renvoyez ses bombes et rattrapez le maire.</translation>
    </message>
    <message>
        <source>Beat the flagship and catch the mayor</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Battez le vaisseau amiral et rattrapez le maire</translation>
    </message>
    <message>
        <source>Send its bombs back!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Renvoyez ses bombes !</translation>
    </message>
    <message>
        <source>The captain has the mayor!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Le capitaine tient le maire !</translation>
    </message>
    <message>
        <source>Elbow room</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Les coudées franches</translation>
    </message>
    <message>
        <source>Quality control</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Contrôle qualité</translation>
    </message>
    <message>
        <source>Pick the invaders off the belt, and leave the fuel that rides between them.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Abattez les envahisseurs du tapis sans toucher au carburant qui passe entre eux.</translation>
    </message>
    <message>
        <source>Clear the belt. Shooting fuel costs a life</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Videz le tapis. Toucher le carburant coûte une vie</translation>
    </message>
    <message>
        <source>Not the fuel!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Pas le carburant !</translation>
    </message>
    <message>
        <source>Rush order!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Commande urgente !</translation>
    </message>
    <message>
        <source>Under the presses</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Sous les presses</translation>
    </message>
    <message>
        <source>Battering ram</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Coup de bélier</translation>
    </message>
    <message>
        <source>The scrap tank</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Le char de ferraille</translation>
    </message>
    <message>
        <source>Drop weights on the tank until its driver has to come out.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Faites tomber des poids sur le char jusqu’à ce que son pilote en sorte.</translation>
    </message>
    <message>
        <source>The pedals hang new weights.</source>
        <extracomment>The hint of a preset for invaders.</extracomment>
        <translation>Les pédales accrochent de nouveaux poids.</translation>
    </message>
    <message>
        <source>Crush the tank and shoot its driver</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Écrasez le char et abattez son pilote</translation>
    </message>
    <message>
        <source>Dents</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Bosses</translation>
    </message>
    <message>
        <source>Now it is angry!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Le voilà furieux !</translation>
    </message>
    <message>
        <source>There goes the driver!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Le pilote s’échappe !</translation>
    </message>
    <message>
        <source>The far side</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>La face cachée</translation>
    </message>
    <message>
        <source>They hide behind a planet. Let its pull bend your shots round it.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Ils se cachent derrière une planète. Laissez son attraction courber vos tirs.</translation>
    </message>
    <message>
        <source>Shoot everyone behind the planets</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Abattez tous ceux qui sont derrière les planètes</translation>
    </message>
    <message>
        <source>Solar wind</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Vent solaire</translation>
    </message>
    <message>
        <source>Shoot every invader</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Abattez tous les envahisseurs</translation>
    </message>
    <message>
        <source>Beat</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Cadence</translation>
    </message>
    <message>
        <source>The watcher</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Le guetteur</translation>
    </message>
    <message>
        <source>Fire all you like while the eye is shut, and only dodge while it is open.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Tirez à volonté quand l’œil est fermé, et contentez-vous d’esquiver quand il est ouvert.</translation>
    </message>
    <message>
        <source>Clear the sky. Being seen firing costs a life</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Dégagez le ciel. Être vu en train de tirer coûte une vie</translation>
    </message>
    <message>
        <source>Blink</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Clignement</translation>
    </message>
    <message>
        <source>It saw that!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Il vous a vu !</translation>
    </message>
    <message>
        <source>Tail first</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>La queue d’abord</translation>
    </message>
    <message>
        <source>Only the last link of the serpent is bare. Chase it, and work your way to the head.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Seul le dernier anneau du serpent est à nu. Poursuivez-le et remontez jusqu’à la tête.</translation>
    </message>
    <message>
        <source>Destroy the serpent from its tail</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Détruisez le serpent en partant de la queue</translation>
    </message>
    <message>
        <source>Links</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Anneaux</translation>
    </message>
    <message>
        <source>Lift-off</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Décollage</translation>
    </message>
    <message>
        <source>Each hit lifts the capsule one deck. Time it to pass the gaps in the lightning.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Chaque tir fait monter la capsule d’un étage. Choisissez le moment pour passer entre les éclairs.</translation>
    </message>
    <message>
        <source>Lift 2 capsules to the stars</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Hissez 2 capsules jusqu’aux étoiles</translation>
    </message>
    <message>
        <source>Deck</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Étage</translation>
    </message>
    <message>
        <source>The queen</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>La reine</translation>
    </message>
    <message>
        <source>She hides behind a planet, then rides the wind, and at last wakes the eye.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Elle se cache derrière une planète, puis chevauche le vent, et enfin réveille l’œil.</translation>
    </message>
    <message>
        <source>Beat the queen three times</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Battez la reine trois fois</translation>
    </message>
    <message>
        <source>Here comes the wind!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Voilà le vent !</translation>
    </message>
    <message>
        <source>Do not let the eye see you fire!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Que l’œil ne vous voie pas tirer !</translation>
    </message>
    <message>
        <source>Ants are carrying off the cakes, and the pie is next.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Les fourmis emportent les gâteaux, et la tarte va suivre.</translation>
    </message>
    <message>
        <source>Eat the fruit and the cakes, then the pie</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Mangez les fruits et les gâteaux, puis la tarte</translation>
    </message>
    <message>
        <source>treats</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>douceurs</translation>
    </message>
    <message>
        <source>There goes the pie!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>La tarte s’enfuit !</translation>
    </message>
    <message>
        <source>Daisy chain</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Chaîne de pâquerettes</translation>
    </message>
    <message>
        <source>daisies</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>pâquerettes</translation>
    </message>
    <message>
        <source>Busy bees</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Abeilles affairées</translation>
    </message>
    <message>
        <source>A bee sleeps in every flower that you pick.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Une abeille dort dans chaque fleur que vous cueillez.</translation>
    </message>
    <message>
        <source>Pick the flowers and leave by the gate</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Cueillez les fleurs et sortez par le portail</translation>
    </message>
    <message>
        <source>flowers</source>
        <extracomment>A counter in a level for snake.
----------
A counter in a level for tetris.</extracomment>
        <translation>fleurs</translation>
    </message>
    <message>
        <source>Molehills</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Taupinières</translation>
    </message>
    <message>
        <source>moles</source>
        <extracomment>A counter in a level for snake.
----------
A counter in a level for tetris.</extracomment>
        <translation>taupes</translation>
    </message>
    <message>
        <source>turn</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>tour</translation>
    </message>
    <message>
        <source>Ducklings</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Canetons</translation>
    </message>
    <message>
        <source>They follow the first thing they see, but hedges baffle them.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Ils suivent le premier venu, mais les haies les déroutent.</translation>
    </message>
    <message>
        <source>Lead four ducklings to the pond</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Menez quatre canetons à la mare</translation>
    </message>
    <message>
        <source>ducklings</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>canetons</translation>
    </message>
    <message>
        <source>The hive</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>La ruche</translation>
    </message>
    <message>
        <source>Slip past the sentries, rob the honey line and outrun the queen.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Évitez les sentinelles, volez le miel et semez la reine.</translation>
    </message>
    <message>
        <source>Clear all three parts of the hive</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Videz les trois parties de la ruche</translation>
    </message>
    <message>
        <source>The queen!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>La reine !</translation>
    </message>
    <message>
        <source>Seven bridges</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Sept ponts</translation>
    </message>
    <message>
        <source>Every bridge holds a gem, and sinks once you have crossed it.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Chaque pont porte une gemme et coule après votre passage.</translation>
    </message>
    <message>
        <source>Take all seven gems</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Prenez les sept gemmes</translation>
    </message>
    <message>
        <source>Ore carts</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Wagonnets</translation>
    </message>
    <message>
        <source>Shove each cart to its shaft, and swing round it at the bends.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Poussez chaque wagonnet à son puits et contournez-le dans les virages.</translation>
    </message>
    <message>
        <source>Push six carts into the shafts</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Poussez six wagonnets dans les puits</translation>
    </message>
    <message>
        <source>carts</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>wagonnets</translation>
    </message>
    <message>
        <source>Fire in the hole</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Gare à la mine</translation>
    </message>
    <message>
        <source>Heavy load</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Lourde charge</translation>
    </message>
    <message>
        <source>Gold makes you long and slow until you drop it in the cart.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>L’or vous allonge et vous ralentit jusqu’au wagonnet.</translation>
    </message>
    <message>
        <source>Bring all the gold to the cart</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Apportez tout l’or au wagonnet</translation>
    </message>
    <message>
        <source>load</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>charge</translation>
    </message>
    <message>
        <source>Rolling stone</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Pierre qui roule</translation>
    </message>
    <message>
        <source>The boulder is faster than you, unless you hit the boosts.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Le rocher va plus vite que vous, sauf si vous prenez les accélérateurs.</translation>
    </message>
    <message>
        <source>Reach the flags before the boulder</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Atteignez les drapeaux avant le rocher</translation>
    </message>
    <message>
        <source>The troll</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Le troll</translation>
    </message>
    <message>
        <source>Cross his lake, blast his doors, and bring the roof down on him.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Traversez son lac, dynamitez ses portes et faites crouler sa voûte.</translation>
    </message>
    <message>
        <source>Take the gems and keys, then push the kegs home</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Prenez gemmes et clés, puis poussez les tonneaux au but</translation>
    </message>
    <message>
        <source>Who woke me?</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>Qui m’a réveillé ?</translation>
    </message>
    <message>
        <source>kegs</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>tonneaux</translation>
    </message>
    <message>
        <source>Red gate, blue gate</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Grille rouge, grille bleue</translation>
    </message>
    <message>
        <source>side</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>côté</translation>
    </message>
    <message>
        <source>Dead weight</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Poids mort</translation>
    </message>
    <message>
        <source>A gate stays up only while some of you lies on its plate.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Une grille ne reste levée que si vous pesez sur sa dalle.</translation>
    </message>
    <message>
        <source>Eat first. The dots show how far you must stretch.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Mangez d’abord. Les points montrent jusqu’où vous étirer.</translation>
    </message>
    <message>
        <source>Grow long enough to reach the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Grandissez assez pour atteindre le drapeau</translation>
    </message>
    <message>
        <source>Hall of statues</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Galerie des statues</translation>
    </message>
    <message>
        <source>At the clink of a coin the statues stir, then freeze where they stand.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Au tintement d’une pièce, les statues s’animent, puis se figent sur place.</translation>
    </message>
    <message>
        <source>Steal every coin</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Volez toutes les pièces</translation>
    </message>
    <message>
        <source>Four seals</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Quatre sceaux</translation>
    </message>
    <message>
        <source>Coil round the tomb until you lie on all four seals at once.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Enroulez-vous autour du tombeau pour couvrir les quatre sceaux à la fois.</translation>
    </message>
    <message>
        <source>plates</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>dalles</translation>
    </message>
    <message>
        <source>Bodyguard</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Garde du corps</translation>
    </message>
    <message>
        <source>Barrels roll at the prince, and only your body turns them back.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Des tonneaux roulent vers le prince, et seul votre corps les renvoie.</translation>
    </message>
    <message>
        <source>Gather twelve keys, and let no barrel hit the prince</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Ramassez douze clés sans qu’un tonneau touche le prince</translation>
    </message>
    <message>
        <source>keys</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>clés</translation>
    </message>
    <message>
        <source>Work the gates, shield the prince, break the seals and rob the king.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Ouvrez les grilles, protégez le prince, brisez les sceaux et volez le roi.</translation>
    </message>
    <message>
        <source>Clear four halls and take the crown</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Franchissez quatre salles et prenez la couronne</translation>
    </message>
    <message>
        <source>Shield the prince!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>Protégez le prince !</translation>
    </message>
    <message>
        <source>Guards!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>Gardes !</translation>
    </message>
    <message>
        <source>Mole patrol</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Chasse aux taupes</translation>
    </message>
    <message>
        <source>Moles pop up on your stack. Drop a piece on their heads.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Des taupes surgissent sur votre pile. Lâchez-leur une pièce sur la tête.</translation>
    </message>
    <message>
        <source>Land on 24 moles</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Atterrissez sur 24 taupes</translation>
    </message>
    <message>
        <source>Low-hanging fruit</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>À portée de main</translation>
    </message>
    <message>
        <source>The apples are out of reach, but every line brings the trees down.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Les pommes sont trop hautes, mais chaque ligne fait descendre les arbres.</translation>
    </message>
    <message>
        <source>Clear every apple&apos;s row</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Effacez la ligne de chaque pomme</translation>
    </message>
    <message>
        <source>In bloom</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>En fleurs</translation>
    </message>
    <message>
        <source>Land on a bud to open it. Then clear its row.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Atterrissez sur un bouton pour l’ouvrir. Puis effacez sa ligne.</translation>
    </message>
    <message>
        <source>Eggshells</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Sur des œufs</translation>
    </message>
    <message>
        <source>Build around the eggs: they break if anything lands on them.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Construisez autour des œufs : ils cassent si une pièce s’y pose.</translation>
    </message>
    <message>
        <source>Clear an egg&apos;s row without landing on it.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Effacez la ligne d’un œuf sans atterrir dessus.</translation>
    </message>
    <message>
        <source>Collect 11 eggs, and do not break 3</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Ramassez 11 œufs avant d’en casser 3</translation>
    </message>
    <message>
        <source>broken</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>cassés</translation>
    </message>
    <message>
        <source>Crack!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Crac !</translation>
    </message>
    <message>
        <source>eggs</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>œufs</translation>
    </message>
    <message>
        <source>Bindweed</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Liseron</translation>
    </message>
    <message>
        <source>Dig out the three roots</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Déterrez les trois racines</translation>
    </message>
    <message>
        <source>roots</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>racines</translation>
    </message>
    <message>
        <source>The Mole King</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Le Roi des taupes</translation>
    </message>
    <message>
        <source>Defeat the Mole King</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Battez le Roi des taupes</translation>
    </message>
    <message>
        <source>hits</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>coups</translation>
    </message>
    <message>
        <source>Three charges</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Trois charges</translation>
    </message>
    <message>
        <source>Blast down to the gems</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Dynamitez jusqu’aux gemmes</translation>
    </message>
    <message>
        <source>Drill rig</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Foreuse</translation>
    </message>
    <message>
        <source>Power the drills, and keep their shafts open for a long piece.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Alimentez les forets et gardez leurs puits ouverts pour une pièce longue.</translation>
    </message>
    <message>
        <source>Land on the bolts to drill. Keep the shaft open.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Atterrissez sur les éclairs pour forer. Gardez le puits ouvert.</translation>
    </message>
    <message>
        <source>Drill down to the gems</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Forez jusqu’aux gemmes</translation>
    </message>
    <message>
        <source>power</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>énergie</translation>
    </message>
    <message>
        <source>Ore train</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Train de minerai</translation>
    </message>
    <message>
        <source>step</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>pas</translation>
    </message>
    <message>
        <source>Firedamp</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Grisou</translation>
    </message>
    <message>
        <source>Fill the rows with gems, and leave a gap in every row with a skull.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Remplissez les lignes à gemme et laissez un trou dans chaque ligne à crâne.</translation>
    </message>
    <message>
        <source>Clear the gems, but never a skull</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Effacez les gemmes, mais jamais un crâne</translation>
    </message>
    <message>
        <source>Tight squeeze</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>À l’étroit</translation>
    </message>
    <message>
        <source>The walls close in as you build, until only four columns are left.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Les murs se resserrent pendant que vous construisez, jusqu’à ne laisser que quatre colonnes.</translation>
    </message>
    <message>
        <source>Clear 24 lines</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Effacez 24 lignes</translation>
    </message>
    <message>
        <source>The walls are moving!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Les murs bougent !</translation>
    </message>
    <message>
        <source>The mother lode</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Le grand filon</translation>
    </message>
    <message>
        <source>Blast in, pick your way past the firedamp, and drill out the great crystal.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Dynamitez l’entrée, évitez le grisou et forez jusqu’au grand cristal.</translation>
    </message>
    <message>
        <source>Bring out the great crystal</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Remontez le grand cristal</translation>
    </message>
    <message>
        <source>Firedamp! Never clear a skull.</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Du grisou ! N’effacez jamais un crâne.</translation>
    </message>
    <message>
        <source>Power the drill!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Alimentez le foret !</translation>
    </message>
    <message>
        <source>Six seals</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Six sceaux</translation>
    </message>
    <message>
        <source>Break the seals in order, even when the next one lies above another.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Brisez les sceaux dans l’ordre, même si le suivant est au-dessus d’un autre.</translation>
    </message>
    <message>
        <source>Clear the seals from 1 to 6</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Effacez les sceaux de 1 à 6</translation>
    </message>
    <message>
        <source>Wrong order!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Mauvais ordre !</translation>
    </message>
    <message>
        <source>Crooked curse</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Sort tordu</translation>
    </message>
    <message>
        <source>A witch deals little but S and Z. Each potion buys three kinder pieces.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Une sorcière ne donne guère que des S et des Z. Chaque potion offre trois pièces plus commodes.</translation>
    </message>
    <message>
        <source>Drink 8 potions</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Buvez 8 potions</translation>
    </message>
    <message>
        <source>potions</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>potions</translation>
    </message>
    <message>
        <source>Gorgon&apos;s gaze</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Regard de Gorgone</translation>
    </message>
    <message>
        <source>When her eyes open, whatever you have left standing turns to stone.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Quand ses yeux s’ouvrent, tout ce que vous avez laissé debout se change en pierre.</translation>
    </message>
    <message>
        <source>gaze in</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>regard dans</translation>
    </message>
    <message>
        <source>Turn the key</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Tour de clé</translation>
    </message>
    <message>
        <source>The T is your key. Finish each keyhole, then twist the T into it.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Le T est votre clé. Terminez chaque serrure, puis faites-y pivoter le T.</translation>
    </message>
    <message>
        <source>Lower the T beside the overhang, then turn it in.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Descendez le T à côté du surplomb, puis faites-le pivoter dessous.</translation>
    </message>
    <message>
        <source>Open six locks with T-spins</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Ouvrez six serrures avec des T-spins</translation>
    </message>
    <message>
        <source>locks</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>serrures</translation>
    </message>
    <message>
        <source>Turn the T into the keyhole.</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Faites pivoter le T dans la serrure.</translation>
    </message>
    <message>
        <source>The joust</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>La joute</translation>
    </message>
    <message>
        <source>shields</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>boucliers</translation>
    </message>
    <message>
        <source>Dragon&apos;s hoard</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Trésor du dragon</translation>
    </message>
    <message>
        <source>Break the seals, lift the curse, and fight a dragon that burns through your stack.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Brisez les sceaux, levez le sort et affrontez un dragon qui brûle votre pile.</translation>
    </message>
    <message>
        <source>Slay the dragon</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Terrassez le dragon</translation>
    </message>
    <message>
        <source>A curse! Drink four potions.</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Un sort ! Buvez quatre potions.</translation>
    </message>
    <message>
        <source>Twelve swords will slay the dragon.</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Douze épées terrasseront le dragon.</translation>
    </message>
    <message>
        <source>swords</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>épées</translation>
    </message>
    <message>
        <source>Fly fares from roof to roof, in a cab that is heavier with one aboard.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Menez vos clients de toit en toit : chargé, le taxi est plus lourd.</translation>
    </message>
    <message>
        <source>Take three fares to their flags</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Menez trois clients à leur drapeau</translation>
    </message>
    <message>
        <source>Fares</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Clients</translation>
    </message>
    <message>
        <source>The numbers break only in order, so plan where each shot leaves you.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Les chiffres ne cèdent que dans l’ordre : prévoyez votre trajet.</translation>
    </message>
    <message>
        <source>Shoot 1 to 7, then take the crown</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Tirez de 1 à 7, puis prenez la couronne</translation>
    </message>
    <message>
        <source>One pearl for each breath: get it back to the submarine before your air runs out.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Une perle par plongée : rapportez-la au sous-marin avant de manquer d’air.</translation>
    </message>
    <message>
        <source>Shoot the clams, bring back four pearls</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Tirez sur les huîtres, rapportez quatre perles</translation>
    </message>
    <message>
        <source>Air</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Air</translation>
    </message>
    <message>
        <source>Your air is running out!</source>
        <extracomment>What a level for asteroids says during play.
----------
What a level for tetris says during play.</extracomment>
        <translation>Vous manquez d’air !</translation>
    </message>
    <message>
        <source>Pearls</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Perles</translation>
    </message>
    <message>
        <source>Soft sand bogs you down, so the shortest line is not the quickest.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Le sable mou vous enlise : le plus court n’est pas le plus rapide.</translation>
    </message>
    <message>
        <source>Follow the green flag for two laps</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Suivez le drapeau vert pendant deux tours</translation>
    </message>
    <message>
        <source>Flags</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Drapeaux</translation>
    </message>
    <message>
        <source>Every pot you steal sets one more bee on your tail.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Chaque pot volé lance une abeille de plus à vos trousses.</translation>
    </message>
    <message>
        <source>Steal all the honey, then get out</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Volez tout le miel, puis fuyez</translation>
    </message>
    <message>
        <source>Each gun hides behind a shield until you pull the lever of its colour.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Chaque canon a un bouclier tant que le levier de sa couleur est levé.</translation>
    </message>
    <message>
        <source>Pull the levers, destroy the three guns</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Tirez les leviers, détruisez les trois canons</translation>
    </message>
    <message>
        <source>Guns</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Canons</translation>
    </message>
    <message>
        <source>Light the next brazier before your flame dies, or they all go out.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Allumez le brasero suivant avant que la flamme meure, ou tout s’éteint.</translation>
    </message>
    <message>
        <source>Light every brazier, five seconds for each</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Allumez chaque brasero, cinq secondes pour chacun</translation>
    </message>
    <message>
        <source>The fires have gone out</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>Les feux se sont éteints</translation>
    </message>
    <message>
        <source>One tank of water puts out two fires, and the lake is a long way back.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Un plein d’eau éteint deux feux, et le lac est loin.</translation>
    </message>
    <message>
        <source>Fill up at the lake, shoot out the fires</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Faites le plein au lac, tirez sur les feux</translation>
    </message>
    <message>
        <source>Water</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Eau</translation>
    </message>
    <message>
        <source>Fires</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Feux</translation>
    </message>
    <message>
        <source>Back to the lake!</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>Retournez au lac !</translation>
    </message>
    <message>
        <source>Shots are no use: take a charge, and ram the crates before it fades.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Tirer ne sert à rien : chargez-vous et enfoncez vite les caisses.</translation>
    </message>
    <message>
        <source>Touch a bolt, ram the crates, get out</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Touchez un éclair, enfoncez les caisses, sortez</translation>
    </message>
    <message>
        <source>Barricades</source>
        <extracomment>A counter in a level for asteroids.</extracomment>
        <translation>Barricades</translation>
    </message>
    <message>
        <source>Only a zebra crossing can be used twice. Find the shortest round.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Seuls les passages piétons servent deux fois. Trouvez la tournée la plus courte.</translation>
    </message>
    <message>
        <source>Every move costs air. Take only the bubbles that you need.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Chaque pas coûte de l’air. Ne prenez que les bulles nécessaires.</translation>
    </message>
    <message>
        <source>Gather the pearls before your air runs out</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Ramassez les perles avant de manquer d’air</translation>
    </message>
    <message>
        <source>air</source>
        <extracomment>A counter in a level for blockade.
----------
A counter in a level for snake.
----------
A counter in a level for tetris.</extracomment>
        <translation>air</translation>
    </message>
    <message>
        <source>Low on air!</source>
        <extracomment>What a level for blockade says during play.</extracomment>
        <translation>L’air manque !</translation>
    </message>
    <message>
        <source>Push each crate home without laying your trail in its way.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Poussez chaque caisse à sa place sans lui barrer la route.</translation>
    </message>
    <message>
        <source>Push a crate onto every target</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Poussez une caisse sur chaque cible</translation>
    </message>
    <message>
        <source>A spark runs along your trail, and it is catching up.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Une étincelle suit votre trace, et elle gagne du terrain.</translation>
    </message>
    <message>
        <source>Four sealed rooms are joined by portals. Plan your tour before you jump.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Des portails relient quatre salles closes. Prévoyez votre tour avant de sauter.</translation>
    </message>
    <message>
        <source>Mow each lawn in one go, and mind the flowers.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Tondez chaque pelouse d’un trait, et gare aux fleurs.</translation>
    </message>
    <message>
        <source>Mow all the grass</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Tondez toute l’herbe</translation>
    </message>
    <message>
        <source>Leave each hall by a second door, or sweep your trail away. One hall must come last.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Quittez chaque salle par une autre porte ou balayez votre trace. L’une doit venir en dernier.</translation>
    </message>
    <message>
        <source>Take all five keys</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Prenez les cinq clés</translation>
    </message>
    <message>
        <source>Ice is quick and deep snow is slow, so the shortest way is not the best.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>La glace va vite, la poudreuse freine : le plus court chemin n’est pas le meilleur.</translation>
    </message>
    <message>
        <source>Every mine that you break becomes two smaller ones.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Chaque mine brisée en donne deux plus petites.</translation>
    </message>
    <message>
        <source>Break every mine</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Brisez toutes les mines</translation>
    </message>
    <message>
        <source>The ghost flits from window to window. Be there before it fades.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Le fantôme file de fenêtre en fenêtre. Soyez là avant qu’il s’efface.</translation>
    </message>
    <message>
        <source>Hit the ghost 18 times</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Touchez le fantôme 18 fois</translation>
    </message>
    <message>
        <source>Choose the softest way up to each gem, and catch it as it drops.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Choisissez le chemin le plus tendre vers chaque gemme, et attrapez-la quand elle tombe.</translation>
    </message>
    <message>
        <source>Catch 5 gems</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Attrapez 5 gemmes</translation>
    </message>
    <message>
        <source>Pop the numbers in order while they drift across each other.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Éclatez les nombres dans l’ordre pendant qu’ils se croisent.</translation>
    </message>
    <message>
        <source>Shoot 1 to 9, then 9 to 1. A slip costs a life</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Tirez de 1 à 9, puis de 9 à 1. Une erreur coûte une vie</translation>
    </message>
    <message>
        <source>Wrong number!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Mauvais nombre !</translation>
    </message>
    <message>
        <source>Next number</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Nombre suivant</translation>
    </message>
    <message>
        <source>Now back down!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Maintenant, à rebours !</translation>
    </message>
    <message>
        <source>Dip your gun in a pot: it then hurts only invaders of that colour.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Trempez votre canon dans un pot : il ne blesse alors que les envahisseurs de cette couleur.</translation>
    </message>
    <message>
        <source>Burst the clouds upwind, and let the rain clear your way to the flag.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Crevez les nuages en amont du feu, et la pluie vous ouvrira la voie jusqu’au drapeau.</translation>
    </message>
    <message>
        <source>Put out the fires and reach the flag</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Éteignez les feux et atteignez le drapeau</translation>
    </message>
    <message>
        <source>Fires out</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Feux éteints</translation>
    </message>
    <message>
        <source>A shot switches a lamp and both of its neighbours.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Un tir inverse une lampe et ses deux voisines.</translation>
    </message>
    <message>
        <source>Light all the lamps, four times over</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Allumez toutes les lampes, quatre fois</translation>
    </message>
    <message>
        <source>Rows lit</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Rangées allumées</translation>
    </message>
    <message>
        <source>Shoot the ball to bounce it. Early hits are quicker, and harder.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Tirez sur le ballon pour le faire rebondir. Le toucher tôt est plus rapide, et plus dur.</translation>
    </message>
    <message>
        <source>Bounce the ball 16 times</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Faites rebondir le ballon 16 fois</translation>
    </message>
    <message>
        <source>Bounces</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Rebonds</translation>
    </message>
    <message>
        <source>Dropped!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Tombé !</translation>
    </message>
    <message>
        <source>Shoot coins that add up to the bill, and not a penny more.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Tirez sur des pièces dont la somme fait l’addition, sans un sou de plus.</translation>
    </message>
    <message>
        <source>Pay 6 bills exactly. Paying too much costs a life</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Payez 6 additions au plus juste. Trop payer coûte une vie</translation>
    </message>
    <message>
        <source>To pay</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>À payer</translation>
    </message>
    <message>
        <source>Too much!</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>C’est trop !</translation>
    </message>
    <message>
        <source>Paid</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Payées</translation>
    </message>
    <message>
        <source>Paid! Next bill</source>
        <extracomment>What a level for invaders says during play.</extracomment>
        <translation>Payé ! Addition suivante</translation>
    </message>
    <message>
        <source>Every parcel is for a door across the road, and only your head minds the traffic.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Chaque colis va à une porte d’en face, et seule votre tête craint les voitures.</translation>
    </message>
    <message>
        <source>Deliver four parcels</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Livrez quatre colis</translation>
    </message>
    <message>
        <source>parcels</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>colis</translation>
    </message>
    <message>
        <source>The ice breaks behind you, so leave a way to the next shoal.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>La glace cède derrière vous : gardez un chemin vers le prochain banc.</translation>
    </message>
    <message>
        <source>Catch the orange fish, then pink, then green</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Attrapez les poissons orange, puis roses, puis verts</translation>
    </message>
    <message>
        <source>Take a sun, then a moon. Whichever has to wait is hard as rock.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Prenez un soleil, puis une lune. Ce qui attend est dur comme pierre.</translation>
    </message>
    <message>
        <source>Take suns and moons in turn, never a grey one</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Alternez soleils et lunes, sans toucher les gris</translation>
    </message>
    <message>
        <source>nights</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>nuits</translation>
    </message>
    <message>
        <source>One breath will not reach every pearl, so plan your dives.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Un seul souffle ne suffit pas pour toutes les perles : planifiez vos plongées.</translation>
    </message>
    <message>
        <source>Bring up every pearl, and breathe in the waves</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Rapportez toutes les perles et respirez dans les vagues</translation>
    </message>
    <message>
        <source>Air!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>De l’air !</translation>
    </message>
    <message>
        <source>carried</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>portées</translation>
    </message>
    <message>
        <source>pearls</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>perles</translation>
    </message>
    <message>
        <source>The parts ride the belt out of order, and a wrong one jams you.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Les pièces défilent en désordre, et une mauvaise vous freine.</translation>
    </message>
    <message>
        <source>Take the parts from 1 to 9</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Prenez les pièces de 1 à 9</translation>
    </message>
    <message>
        <source>The vents erupt by turns, and all the crystals lie on them.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Les failles s’embrasent tour à tour, et tous les cristaux sont dessus.</translation>
    </message>
    <message>
        <source>Take twenty crystals between eruptions</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Prenez vingt cristaux entre les éruptions</translation>
    </message>
    <message>
        <source>beat</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>temps</translation>
    </message>
    <message>
        <source>crystals</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>cristaux</translation>
    </message>
    <message>
        <source>Comets split into shards, and shards scatter stars across the sky.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Les comètes se brisent en éclats, qui sèment des étoiles dans le ciel.</translation>
    </message>
    <message>
        <source>Break the comets and catch sixteen stars</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Brisez les comètes et attrapez seize étoiles</translation>
    </message>
    <message>
        <source>stars</source>
        <extracomment>A counter in a level for snake.
----------
A counter in a level for tetris.</extracomment>
        <translation>étoiles</translation>
    </message>
    <message>
        <source>A dip in the pond puts out two fires, but come dry and you burn.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Un bain dans la mare éteint deux feux, mais à sec vous brûlez.</translation>
    </message>
    <message>
        <source>Fetch water and put out every fire</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Puisez de l’eau et éteignez tous les feux</translation>
    </message>
    <message>
        <source>water</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>eau</translation>
    </message>
    <message>
        <source>fires</source>
        <extracomment>A counter in a level for blockade.
----------
A counter in a level for snake.</extracomment>
        <translation>feux</translation>
    </message>
    <message>
        <source>Each tile flips when you cross it, and flips back if you cross it again.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Chaque carreau se retourne à votre passage, et revient si vous repassez.</translation>
    </message>
    <message>
        <source>Turn every tile to gold</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Dorez tous les carreaux</translation>
    </message>
    <message>
        <source>tiles</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>carreaux</translation>
    </message>
    <message>
        <source>Break the ice with a line, then land on the fish before it slips away.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Brisez la glace avec une ligne, puis atterrissez sur le poisson avant qu’il ne file.</translation>
    </message>
    <message>
        <source>Clear the ice&apos;s row. Then land on the fish.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Effacez la ligne du glaçon. Puis atterrissez sur le poisson.</translation>
    </message>
    <message>
        <source>Catch 12 fish</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Attrapez 12 poissons</translation>
    </message>
    <message>
        <source>fish</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>poissons</translation>
    </message>
    <message>
        <source>Fill the alleys to put out every lit window in four streets.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Comblez les ruelles pour éteindre toutes les fenêtres de quatre rues.</translation>
    </message>
    <message>
        <source>Clear all the lit windows</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Effacez toutes les fenêtres allumées</translation>
    </message>
    <message>
        <source>streets</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>rues</translation>
    </message>
    <message>
        <source>Dive for the key and the crown before your air runs out.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Plongez vers la clé et la couronne avant de manquer d’air.</translation>
    </message>
    <message>
        <source>Clear a bubble&apos;s row for more air.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Effacez la ligne d’une bulle pour gagner de l’air.</translation>
    </message>
    <message>
        <source>Reach the sunken crown</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Atteignez la couronne engloutie</translation>
    </message>
    <message>
        <source>Clear a coin&apos;s row together with another, or lose it all.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Effacez la ligne d’une pièce d’or avec une autre, ou vous perdez tout.</translation>
    </message>
    <message>
        <source>Clear a coin&apos;s row with at least one other row.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Effacez la ligne d’une pièce d’or avec au moins une autre ligne.</translation>
    </message>
    <message>
        <source>Win 7 coins, never with a single line</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Gagnez 7 pièces d’or, jamais avec une seule ligne</translation>
    </message>
    <message>
        <source>rows at once</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>lignes à la fois</translation>
    </message>
    <message>
        <source>Too few rows!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Pas assez de lignes !</translation>
    </message>
    <message>
        <source>Stars hang in your way. Build around them, and each line draws them down.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Des étoiles vous barrent la route. Construisez autour : chaque ligne les fait descendre.</translation>
    </message>
    <message>
        <source>Clear every star&apos;s row</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Effacez la ligne de chaque étoile</translation>
    </message>
    <message>
        <source>Ship the crates from two floors, but never close a live circuit.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Expédiez les caisses de deux étages, sans jamais fermer un circuit.</translation>
    </message>
    <message>
        <source>Leave a gap in every row with a bolt.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Laissez un trou dans chaque ligne à éclair.</translation>
    </message>
    <message>
        <source>Clear the crates, but never a bolt</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Effacez les caisses, mais jamais un éclair</translation>
    </message>
    <message>
        <source>Zap!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Bzzt !</translation>
    </message>
    <message>
        <source>Stamp out each ember, or it cools into a rock that takes two clears.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Étouffez chaque braise, sinon elle devient une roche qui demande deux lignes.</translation>
    </message>
    <message>
        <source>Land on an ember within four seconds.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Atterrissez sur une braise en moins de quatre secondes.</translation>
    </message>
    <message>
        <source>Clear 18 lines</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Effacez 18 lignes</translation>
    </message>
    <message>
        <source>Termites gnaw holes in your pieces until you dig out their nests.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Les termites rongent vos pièces jusqu’à ce que vous déterriez leurs nids.</translation>
    </message>
    <message>
        <source>Dig out the three nests</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Déterrez les trois nids</translation>
    </message>
    <message>
        <source>nests</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>nids</translation>
    </message>
    <message>
        <source>Only four rows at once will break a gate. Smaller clears bring down rubble.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Seules quatre lignes à la fois brisent une porte. À moins, des gravats tombent.</translation>
    </message>
    <message>
        <source>Break four gates with four-line clears</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Brisez quatre portes avec quatre lignes à la fois</translation>
    </message>
    <message>
        <source>gates</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>portes</translation>
    </message>
    <message>
        <source>Windfall</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Fruits tombés</translation>
    </message>
    <message>
        <source>Three apples, and a snake that cannot back up.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Trois pommes, et un serpent qui ne peut pas reculer.</translation>
    </message>
    <message>
        <source>The snake moves only when you do. Undo takes a move back.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Le serpent ne bouge que si vous jouez. Annuler reprend un coup.</translation>
    </message>
    <message>
        <source>Eat every apple</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Mangez toutes les pommes</translation>
    </message>
    <message>
        <source>Warm spots</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Coins chauds</translation>
    </message>
    <message>
        <source>Four warm spots, and one short snake.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Quatre coins chauds, et un serpent trop court.</translation>
    </message>
    <message>
        <source>Lie on all four spots at once</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Couchez-vous sur les quatre places à la fois</translation>
    </message>
    <message>
        <source>The garden gate</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>La grille du jardin</translation>
    </message>
    <message>
        <source>The plate is a long way from its gate.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>La dalle est loin de sa grille.</translation>
    </message>
    <message>
        <source>A gate is open while something lies on its plate.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Une grille reste ouverte tant que quelque chose pèse sur sa dalle.</translation>
    </message>
    <message>
        <source>Reach the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Atteignez le drapeau</translation>
    </message>
    <message>
        <source>Cul-de-sac</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Cul-de-sac</translation>
    </message>
    <message>
        <source>The key lies at the very end of a blind alley.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>La clé est tout au fond d’une impasse.</translation>
    </message>
    <message>
        <source>A potion makes you shorter.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Une potion vous raccourcit.</translation>
    </message>
    <message>
        <source>Gaps in the hedge</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Des trous dans la haie</translation>
    </message>
    <message>
        <source>What leaves on one side comes back on the other.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Ce qui sort d’un côté revient de l’autre.</translation>
    </message>
    <message>
        <source>Second helpings</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Double portion</translation>
    </message>
    <message>
        <source>Each apple is a big meal, and the garden is small.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Chaque pomme est un festin, et le jardin est petit.</translation>
    </message>
    <message>
        <source>Two keyholes</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Deux serrures</translation>
    </message>
    <message>
        <source>Two keys, two doors and a lot of snake.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Deux clés, deux portes et beaucoup de serpent.</translation>
    </message>
    <message>
        <source>Turning circle</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>Two orchards are joined by one narrow lane.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Un chemin étroit relie deux vergers.</translation>
    </message>
    <message>
        <source>Eat every apple, then reach the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Mangez toutes les pommes, puis atteignez le drapeau</translation>
    </message>
    <message>
        <source>The long way home</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Le long chemin du retour</translation>
    </message>
    <message>
        <source>A door stands between the plate and the gate.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Une porte se dresse entre la dalle et la grille.</translation>
    </message>
    <message>
        <source>Little and large</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Petit et grand</translation>
    </message>
    <message>
        <source>A potion, a key, a plate and two apples guard the way out.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Une potion, une clé, une dalle et deux pommes gardent la sortie.</translation>
    </message>
    <message>
        <source>Heavy goods</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Poids lourd</translation>
    </message>
    <message>
        <source>One crate and one target. How hard can it be?</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Une caisse et une cible. Ça ne doit pas être bien difficile.</translation>
    </message>
    <message>
        <source>Push the crate onto the target</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Poussez la caisse sur la cible</translation>
    </message>
    <message>
        <source>Doorstop</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Cale-porte</translation>
    </message>
    <message>
        <source>This time there is nothing to eat.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Cette fois, il n’y a rien à manger.</translation>
    </message>
    <message>
        <source>Take the gem, then reach the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Prenez la gemme, puis atteignez le drapeau</translation>
    </message>
    <message>
        <source>Mirage</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Mirage</translation>
    </message>
    <message>
        <source>Two oases share one portal.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Deux oasis se partagent un portail.</translation>
    </message>
    <message>
        <source>Here and there</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Ici et là</translation>
    </message>
    <message>
        <source>A wall runs between the warm spots.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Un mur sépare les coins chauds.</translation>
    </message>
    <message>
        <source>Red or blue</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Rouge ou bleu</translation>
    </message>
    <message>
        <source>The switch opens one gate and shuts the other.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Le levier ouvre une grille et ferme l’autre.</translation>
    </message>
    <message>
        <source>Take every gem, then reach the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Prenez toutes les gemmes, puis atteignez le drapeau</translation>
    </message>
    <message>
        <source>Running sand</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Le sable s’écoule</translation>
    </message>
    <message>
        <source>Each clock holds the gate open for five moves.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Chaque horloge tient la grille ouverte pendant cinq coups.</translation>
    </message>
    <message>
        <source>Eat the apple, then reach the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Mangez la pomme, puis atteignez le drapeau</translation>
    </message>
    <message>
        <source>Open for</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>Ouverte pendant</translation>
    </message>
    <message>
        <source>Double lock</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>À double tour</translation>
    </message>
    <message>
        <source>Two plates, two gates, and nothing to weigh them down.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Deux dalles, deux grilles, et rien à poser dessus.</translation>
    </message>
    <message>
        <source>Tradesman&apos;s entrance</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Entrée de service</translation>
    </message>
    <message>
        <source>A snake fits through a portal, but a crate does not.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Un serpent passe par un portail, mais pas une caisse.</translation>
    </message>
    <message>
        <source>Working lunch</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Déjeuner de travail</translation>
    </message>
    <message>
        <source>There are crates to shift and apples to eat.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Il y a des caisses à pousser et des pommes à manger.</translation>
    </message>
    <message>
        <source>Cover both targets and eat both apples</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Couvrez les deux cibles et mangez les deux pommes</translation>
    </message>
    <message>
        <source>The sealed tomb</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Le tombeau scellé</translation>
    </message>
    <message>
        <source>Three gates, a crate and a portal keep one gem safe.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Trois grilles, une caisse et un portail protègent une gemme.</translation>
    </message>
    <message>
        <source>Hairline cracks</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Fines fissures</translation>
    </message>
    <message>
        <source>Thin ice bears you only once.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>La glace fine ne vous porte qu’une fois.</translation>
    </message>
    <message>
        <source>New friend</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Un nouvel ami</translation>
    </message>
    <message>
        <source>The penguin takes a step towards your head with each move.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>À chaque coup, le manchot fait un pas vers votre tête.</translation>
    </message>
    <message>
        <source>Lead the penguin to the target</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Menez le manchot à la cible</translation>
    </message>
    <message>
        <source>Loose change</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Petite monnaie</translation>
    </message>
    <message>
        <source>Three coins slide to and fro, a cell for each move.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Trois pièces vont et viennent, d’une case à chaque coup.</translation>
    </message>
    <message>
        <source>Catch every coin</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Attrapez toutes les pièces</translation>
    </message>
    <message>
        <source>Sentry duty</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Tour de garde</translation>
    </message>
    <message>
        <source>The guards march in step with you.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Les gardes marchent au même pas que vous.</translation>
    </message>
    <message>
        <source>Guards harm only your head.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Les gardes ne blessent que votre tête.</translation>
    </message>
    <message>
        <source>Out of step</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>À contretemps</translation>
    </message>
    <message>
        <source>The snowball rolls over the plate, but never at the right time.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>La boule de neige roule sur la dalle, mais jamais au bon moment.</translation>
    </message>
    <message>
        <source>Spring thaw</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Le dégel</translation>
    </message>
    <message>
        <source>The last of the ice clings to the corners of the pond.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>La dernière glace s’accroche aux coins de l’étang.</translation>
    </message>
    <message>
        <source>Break all the ice, then reach the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Brisez toute la glace, puis atteignez le drapeau</translation>
    </message>
    <message>
        <source>Roadblock</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Barrage</translation>
    </message>
    <message>
        <source>Two guards watch the gem, and somebody has left a crate about.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Deux gardes surveillent la gemme, et quelqu’un a laissé traîner une caisse.</translation>
    </message>
    <message>
        <source>Perfect timing</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Au bon moment</translation>
    </message>
    <message>
        <source>Two snowballs keep missing their moment.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Deux boules de neige ratent sans cesse leur moment.</translation>
    </message>
    <message>
        <source>Get a snowball on both targets at once</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Amenez une boule de neige sur chaque cible en même temps</translation>
    </message>
    <message>
        <source>Cold breath</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Souffle glacé</translation>
    </message>
    <message>
        <source>The ghost is as fast as you are, but not as clever.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Le fantôme est aussi rapide que vous, mais moins malin.</translation>
    </message>
    <message>
        <source>The doorman</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Le portier</translation>
    </message>
    <message>
        <source>The penguin would rather come along.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Le manchot préférerait vous suivre.</translation>
    </message>
    <message>
        <source>Twins</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Jumeaux</translation>
    </message>
    <message>
        <source>Both penguins follow you, and each needs a place.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Les deux manchots vous suivent, et il faut une place à chacun.</translation>
    </message>
    <message>
        <source>Get a penguin on both targets at once</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Amenez un manchot sur chaque cible en même temps</translation>
    </message>
    <message>
        <source>The winter palace</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Le palais d’hiver</translation>
    </message>
    <message>
        <source>One last gate, one last door, and an old friend.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Une dernière grille, une dernière porte et un vieil ami.</translation>
    </message>
    <message>
        <source>Under the hedge</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Sous la haie</translation>
    </message>
    <message>
        <source>A piece that has landed can still move.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Une pièce qui s’est posée peut encore bouger.</translation>
    </message>
    <message>
        <source>Lower a piece with Down, then slide it. The fewer pieces you use, the better.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Descendez une pièce avec Bas, puis faites-la glisser. Moins vous utilisez de pièces, mieux c’est.</translation>
    </message>
    <message>
        <source>Clear every row with a gem</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Effacez chaque rangée qui porte une gemme</translation>
    </message>
    <message>
        <source>Turn of the key</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Un tour de clé</translation>
    </message>
    <message>
        <source>The T will neither drop in nor slide in.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Le T n’entre ni en tombant ni en glissant.</translation>
    </message>
    <message>
        <source>A piece can still turn after it has landed.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Une pièce peut encore tourner après s’être posée.</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>L’intrus</translation>
    </message>
    <message>
        <source>Three gaps and four pieces, and one of them has to go somewhere.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Trois trous, quatre pièces, et celle qui reste doit bien aller quelque part.</translation>
    </message>
    <message>
        <source>Halfway down</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>À mi-hauteur</translation>
    </message>
    <message>
        <source>There is nothing for you at the bottom of the pit.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Il n’y a rien pour vous au fond de la fosse.</translation>
    </message>
    <message>
        <source>Clear the row with the gem</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Effacez la rangée de la gemme</translation>
    </message>
    <message>
        <source>Footbridge</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>La passerelle</translation>
    </message>
    <message>
        <source>Two planks would span the stream, if they stayed up.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Deux planches franchiraient le ruisseau, si elles tenaient en l’air.</translation>
    </message>
    <message>
        <source>Clear the row with the gems</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Effacez la rangée des gemmes</translation>
    </message>
    <message>
        <source>Too early</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Trop tôt</translation>
    </message>
    <message>
        <source>The right pieces come at the wrong times.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Les bonnes pièces arrivent au mauvais moment.</translation>
    </message>
    <message>
        <source>Hold puts a piece aside for later.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>La réserve met une pièce de côté pour plus tard.</translation>
    </message>
    <message>
        <source>No crumbs</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Pas de miettes</translation>
    </message>
    <message>
        <source>Each piece clears a row and leaves something behind.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Chaque pièce efface une rangée et laisse quelque chose derrière elle.</translation>
    </message>
    <message>
        <source>The cellar door</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>La porte de la cave</translation>
    </message>
    <message>
        <source>An open door is no use with something left lying on it.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Une porte ouverte ne sert à rien s’il reste quelque chose dessus.</translation>
    </message>
    <message>
        <source>Clearing the row of the key opens the doors.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Effacer la rangée de la clé ouvre les portes.</translation>
    </message>
    <message>
        <source>A foot in the boot</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Le pied dans la botte</translation>
    </message>
    <message>
        <source>The T is not the only piece that gets round corners.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Le T n’est pas la seule pièce à passer les coins.</translation>
    </message>
    <message>
        <source>Where to dig the well</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Où creuser le puits</translation>
    </message>
    <message>
        <source>Two columns go all the way down, and only one should stay open.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Deux colonnes vont jusqu’au fond, et une seule doit rester libre.</translation>
    </message>
    <message>
        <source>Clear four lines at once</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Effacez quatre lignes d’un coup</translation>
    </message>
    <message>
        <source>The old orchard</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Le vieux verger</translation>
    </message>
    <message>
        <source>Each row that you prune opens a way to the roots.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Chaque rangée que vous taillez ouvre un chemin vers les racines.</translation>
    </message>
    <message>
        <source>Raise the roof</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Un toit sur la tête</translation>
    </message>
    <message>
        <source>A T that simply drops in has not spun.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Un T qui ne fait que tomber n’a pas pivoté.</translation>
    </message>
    <message>
        <source>In a T-spin, the T turns into its place, and three of the four cells diagonal to its centre are filled.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Dans un T-spin, le T se place en tournant, et trois des quatre cases en diagonale de son centre sont pleines.</translation>
    </message>
    <message>
        <source>Clear a line with a T-spin</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Effacez une ligne avec un T-spin</translation>
    </message>
    <message>
        <source>A wall to lean on</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Un mur où s’adosser</translation>
    </message>
    <message>
        <source>This would be easy if the gap lay at the edge.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Ce serait facile si le trou était au bord.</translation>
    </message>
    <message>
        <source>A piece with no room to turn is shifted to where it fits.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Une pièce qui n’a pas la place de tourner est décalée là où elle tient.</translation>
    </message>
    <message>
        <source>Two trapdoors</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Deux trappes</translation>
    </message>
    <message>
        <source>Either gap could take the T, but only one can get a roof.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Le T irait dans les deux trous, mais un seul peut recevoir un toit.</translation>
    </message>
    <message>
        <source>Clear two lines with one T-spin</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Effacez deux lignes avec un T-spin</translation>
    </message>
    <message>
        <source>lines at once</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>lignes d’un coup</translation>
    </message>
    <message>
        <source>Spiral stairs</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Escaliers en colimaçon</translation>
    </message>
    <message>
        <source>One stair winds to the left, and the other to the right.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Un escalier tourne à gauche, et l’autre à droite.</translation>
    </message>
    <message>
        <source>Arrow slit</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>La meurtrière</translation>
    </message>
    <message>
        <source>What goes in standing up need not stay that way.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Ce qui entre debout n’est pas obligé de le rester.</translation>
    </message>
    <message>
        <source>Offcuts</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Les chutes</translation>
    </message>
    <message>
        <source>The slot lies under a lid, and there is no piece to spare for a roof.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>La niche est sous un couvercle, et il ne reste aucune pièce pour le toit.</translation>
    </message>
    <message>
        <source>The dungeon</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Le cachot</translation>
    </message>
    <message>
        <source>A T that bumps its head can fall a long way.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Un T qui se cogne la tête peut tomber très bas.</translation>
    </message>
    <message>
        <source>Clear three lines with one T-spin</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Effacez trois lignes avec un T-spin</translation>
    </message>
    <message>
        <source>The mounting block</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Le marchepied</translation>
    </message>
    <message>
        <source>The S needs something to push against.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Le S a besoin de prendre appui sur quelque chose.</translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Le pont-levis</translation>
    </message>
    <message>
        <source>It is safe to cover the moat with something that will not stay.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Vous pouvez couvrir les douves avec ce qui ne restera pas.</translation>
    </message>
    <message>
        <source>Make a T-spin double and clear four lines at once</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Faites un T-spin double et effacez quatre lignes d’un coup</translation>
    </message>
    <message>
        <source>Doubles</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>Doubles</translation>
    </message>
    <message>
        <source>The long game</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Voir plus loin</translation>
    </message>
    <message>
        <source>The top row is easy to clear, but the L still has a use for it.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>La rangée du haut est facile à effacer, mais le L en a encore besoin.</translation>
    </message>
    <message>
        <source>The keep</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Le donjon</translation>
    </message>
    <message>
        <source>Whatever you build upstairs ends up downstairs.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Ce que vous bâtissez à l’étage finit au rez-de-chaussée.</translation>
    </message>
    <message>
        <source>Make two T-spin doubles</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Faites deux T-spins doubles</translation>
    </message>
    <message>
        <source>Empty sky</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Ciel dégagé</translation>
    </message>
    <message>
        <source>Twelve cells and three pieces, and the last one is the keystone.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Douze cases, trois pièces, et la dernière est la clé de voûte.</translation>
    </message>
    <message>
        <source>Empty the well</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Videz le puits</translation>
    </message>
    <message>
        <source>Headroom</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>De la hauteur</translation>
    </message>
    <message>
        <source>Count the empty cells: two rows will never come out even.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Comptez les cases vides&#xa0;: avec deux rangées, le compte n’y sera jamais.</translation>
    </message>
    <message>
        <source>Cut in two</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Coupée en deux</translation>
    </message>
    <message>
        <source>The last gap need not look like a piece until a row has gone.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Le dernier trou n’a pas à ressembler à une pièce avant qu’une rangée ait disparu.</translation>
    </message>
    <message>
        <source>Southern Cross</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>La Croix du Sud</translation>
    </message>
    <message>
        <source>Both arms must be filled, and each in its own way.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Il faut remplir les deux bras, chacun à sa manière.</translation>
    </message>
    <message>
        <source>Cargo bay</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>La soute</translation>
    </message>
    <message>
        <source>Six pieces make a box. Of the next five, one must stay behind.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Six pièces forment une caisse. Des cinq suivantes, une doit rester à quai.</translation>
    </message>
    <message>
        <source>You can use Hold here.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>Ici, vous pouvez utiliser la réserve.</translation>
    </message>
    <message>
        <source>The TKI opener</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>L’ouverture TKI</translation>
    </message>
    <message>
        <source>The I and the O are down already, and the slot belongs at the far end.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Le I et le O sont déjà posés, et la niche va à l’autre bout.</translation>
    </message>
    <message>
        <source>The perfect opener</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>L’ouverture parfaite</translation>
    </message>
    <message>
        <source>In this famous shape, the I can wait until it has somewhere to lie.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Dans cette forme célèbre, le I peut attendre d’avoir où se coucher.</translation>
    </message>
    <message>
        <source>Launch tube</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Le tube de lancement</translation>
    </message>
    <message>
        <source>Three cells are always left over, and their shape must suit the next piece.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Il reste toujours trois cases, et leur forme doit convenir à la pièce suivante.</translation>
    </message>
    <message>
        <source>Clear lines with five pieces in a row</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Effacez des lignes avec cinq pièces de suite</translation>
    </message>
    <message>
        <source>In a row</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>De suite</translation>
    </message>
    <message>
        <source>The DT cannon</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Le canon DT</translation>
    </message>
    <message>
        <source>Build a way in so crooked that only a T can take it, twice.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Bâtissez une entrée si tordue que seul un T y passe, deux fois.</translation>
    </message>
    <message>
        <source>Make a T-spin double and a T-spin triple</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Faites un T-spin double et un T-spin triple</translation>
    </message>
    <message>
        <source>Triples</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>Triples</translation>
    </message>
    <message>
        <source>Second stage</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Deuxième étage</translation>
    </message>
    <message>
        <source>One roof will serve both spins, if a wall helps the T under it.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Un seul toit sert aux deux spins, si un mur aide le T à passer dessous.</translation>
    </message>
    <message>
        <source>Supernova</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Supernova</translation>
    </message>
    <message>
        <source>The core goes first, and the rest falls in on itself.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Le cœur part le premier, et le reste s’effondre sur lui-même.</translation>
    </message>
    <message>
        <source>Two against two</source>
        <extracomment>The name of a preset for blockade.
----------
The name of a preset for snake.
----------
The name of a preset for tetris.</extracomment>
        <translation>Deux contre deux</translation>
    </message>
    <message>
        <source>You and a partner wall in another team. One survivor wins the round for both.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Avec un partenaire, enfermez l’autre équipe. Un seul survivant gagne la manche pour les deux.</translation>
    </message>
    <message>
        <source>You and a partner race another team to thirty fruit.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Avec un partenaire, atteignez trente fruits avant l’autre équipe.</translation>
    </message>
    <message>
        <source>You and a partner bury another team. One survivor wins the round for both.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Avec un partenaire, ensevelissez l’autre équipe. Un seul survivant gagne la manche pour les deux.</translation>
    </message>
    <message>
        <source>Playing with fire</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Jouer avec le feu</translation>
    </message>
    <message>
        <source>Grey treasures are still stone. Leave yourself a way back to them.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Les trésors gris sont encore de pierre. Gardez un chemin pour y revenir.</translation>
    </message>
    <message>
        <source>Gems, crystals, coins, then the crown</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Gemmes, cristaux, pièces, puis la couronne</translation>
    </message>
    <message>
        <source>One lock slides, one faces the edge, and one snaps shut again.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Une serrure glisse, une autre fait face au bord, la dernière se referme.</translation>
    </message>
    <message>
        <source>Four seconds!</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>Quatre secondes !</translation>
    </message>
    <message>
        <source>You only get a grip on snow: aim, push off, and slide to the next patch.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Seule la neige accroche : visez, élancez-vous et glissez jusqu’à la suivante.</translation>
    </message>
    <message>
        <source>Slide from snow to snow, take every flag</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Glissez de neige en neige, prenez les drapeaux</translation>
    </message>
    <message>
        <source>One shot shatters a whole vein of ice, and wakes whatever froze in it.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Un tir brise toute une veine de glace et réveille ce qui y dort.</translation>
    </message>
    <message>
        <source>Rescue three explorers, then get out</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Sauvez trois explorateurs, puis sortez</translation>
    </message>
    <message>
        <source>Touch a stone and it slides for ever, until a shot stops it dead.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Touchez une pierre : elle glisse jusqu’à ce qu’un tir l’arrête net.</translation>
    </message>
    <message>
        <source>Touch each stone, shoot it on its rings</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Lancez chaque pierre, tirez dessus sur sa cible</translation>
    </message>
    <message>
        <source>Each snowflake freezes the hailstorm, but only for a moment.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Chaque flocon fige la grêle, mais un instant seulement.</translation>
    </message>
    <message>
        <source>Every shot swaps which doors are open, even in the middle of a fight.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Chaque tir inverse les portes, même en plein combat.</translation>
    </message>
    <message>
        <source>Every shot swaps the pink and blue doors.</source>
        <extracomment>The hint of a preset for asteroids.</extracomment>
        <translation>Chaque tir inverse les portes roses et bleues.</translation>
    </message>
    <message>
        <source>Destroy the gun, take every crystal</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Détruisez le canon, prenez tous les cristaux</translation>
    </message>
    <message>
        <source>It is collapsing! Get out!</source>
        <extracomment>What a level for asteroids says during play.</extracomment>
        <translation>Tout s’effondre ! Fuyez !</translation>
    </message>
    <message>
        <source>Hares in the hay</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Lièvres dans les foins</translation>
    </message>
    <message>
        <source>A hare bolts as soon as you cut into its patch. Head it off as you mow.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Un lièvre détale dès que vous entamez sa parcelle. Coupez-lui la route en fauchant.</translation>
    </message>
    <message>
        <source>Mow the wheat and catch three hares</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Fauchez le blé et attrapez trois lièvres</translation>
    </message>
    <message>
        <source>Be first to pick 9 apples</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Cueillez 9 pommes en premier</translation>
    </message>
    <message>
        <source>Keep all five sheep penned for 2 seconds</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Gardez les cinq moutons parqués 2 secondes</translation>
    </message>
    <message>
        <source>calm</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>calme</translation>
    </message>
    <message>
        <source>Grab a chair three times</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Prenez trois fois une chaise</translation>
    </message>
    <message>
        <source>The thief runs for the nearest open exit. Get there first, or cut across his path.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Le voleur court vers la sortie ouverte la plus proche. Devancez-le ou coupez-lui la route.</translation>
    </message>
    <message>
        <source>Shut all five exits before he gets out</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Fermez les cinq sorties avant qu’il ne file</translation>
    </message>
    <message>
        <source>A broom sweeps your trail away, and frees the guards that it held back.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Un balai efface votre trace et libère les gardes qu’elle retenait.</translation>
    </message>
    <message>
        <source>You start last, and each gap takes one racer. The blue boosts are yours: cut in.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Vous partez en dernier, et chaque passage ne sert qu’une fois. Les turbos bleus sont à vous.</translation>
    </message>
    <message>
        <source>Cross the line first</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Franchissez la ligne en tête</translation>
    </message>
    <message>
        <source>Hold the crown until you have 25 coins</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Gardez la couronne jusqu’à 25 pièces</translation>
    </message>
    <message>
        <source>Only the spirit can light a brazier. Be the bait, but the fires make it faster.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Seul l’esprit allume les braseros. Servez d’appât, mais le feu le rend plus rapide.</translation>
    </message>
    <message>
        <source>Lure it over five braziers, then get out</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Attirez-le sur cinq braseros, puis sortez</translation>
    </message>
    <message>
        <source>Land 12 blows on the anvils, then get out</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Frappez 12 coups sur les enclumes, puis sortez</translation>
    </message>
    <message>
        <source>Be first to pull 7 levers</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Tirez 7 leviers en premier</translation>
    </message>
    <message>
        <source>Step on a pedal to open its trapdoor, then shoot whoever drops out.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Appuyez sur une pédale pour ouvrir sa trappe, puis abattez ceux qui en tombent.</translation>
    </message>
    <message>
        <source>Shoot the whole shift. A landing costs a life</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Abattez toute l’équipe. Un atterrissage coûte une vie</translation>
    </message>
    <message>
        <source>Two saws close in. Each lock that you hit drives the saw of its colour back.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Deux scies se rapprochent. Chaque cadenas touché fait reculer la scie de sa couleur.</translation>
    </message>
    <message>
        <source>Drive both saws back to their doors</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Repoussez les deux scies jusqu’à leurs portes</translation>
    </message>
    <message>
        <source>Saws</source>
        <extracomment>A counter in a level for invaders.</extracomment>
        <translation>Scies</translation>
    </message>
    <message>
        <source>Fetch a charge, and fire it from a pad: it pierces every raider in line.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Prenez une charge et tirez-la depuis une flèche : elle transperce tous les pillards alignés.</translation>
    </message>
    <message>
        <source>Shoot every raider with charges</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Abattez tous les pillards avec des charges</translation>
    </message>
    <message>
        <source>Ram crawlers up into the turrets. Each one that you ram renews your shield.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Percutez les rampants pour les projeter sur les tourelles. Chacun renouvelle votre bouclier.</translation>
    </message>
    <message>
        <source>Smash every turret</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Fracassez toutes les tourelles</translation>
    </message>
    <message>
        <source>Only the wind can blow a shot round the ledges. Change sides when the suns do.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Seul le vent fait contourner les corniches à un tir. Changez de côté avec les soleils.</translation>
    </message>
    <message>
        <source>Pick each chain in one go, for a broken one grows back.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Cueillez chaque chaîne d’un trait, car une chaîne brisée repousse.</translation>
    </message>
    <message>
        <source>Pick four chains, each without a break</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Cueillez quatre chaînes, chacune d’un trait</translation>
    </message>
    <message>
        <source>chains</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>chaînes</translation>
    </message>
    <message>
        <source>Moles soon duck, so watch which hills tremble and take the tunnels.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Les taupes replongent vite : guettez les buttes qui tremblent et prenez les tunnels.</translation>
    </message>
    <message>
        <source>Catch ten moles, then the golden one three times</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Attrapez dix taupes, puis trois fois la dorée</translation>
    </message>
    <message>
        <source>golden</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>dorées</translation>
    </message>
    <message>
        <source>The golden mole!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>La taupe dorée !</translation>
    </message>
    <message>
        <source>Light a bomb and get off its powder. The last one fills the cave.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Allumez une bombe et quittez sa poudre. La dernière emplit la grotte.</translation>
    </message>
    <message>
        <source>Blast out six gems, then the crown</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Dégagez six gemmes à la bombe, puis la couronne</translation>
    </message>
    <message>
        <source>lit</source>
        <extracomment>A counter in a level for snake.</extracomment>
        <translation>allumée</translation>
    </message>
    <message>
        <source>Take cover!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>Aux abris !</translation>
    </message>
    <message>
        <source>Every lever swaps the gates, for the guards as well as for you.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Chaque levier inverse les grilles, pour les gardes comme pour vous.</translation>
    </message>
    <message>
        <source>Take four keys, then reach the flag</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Prenez quatre clés, puis gagnez le drapeau</translation>
    </message>
    <message>
        <source>Statues can hurt only your head.</source>
        <extracomment>The hint of a preset for snake.</extracomment>
        <translation>Les statues ne peuvent blesser que votre tête.</translation>
    </message>
    <message>
        <source>Eat five apples, cover all four plates, take the gem</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Mangez cinq pommes, couvrez les quatre dalles, prenez la gemme</translation>
    </message>
    <message>
        <source>Eat four apples, then cover all three plates</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>Mangez quatre pommes, puis couvrez les trois dalles</translation>
    </message>
    <message>
        <source>Open the buds on each trellis. Flowers picked in one clear count double.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Ouvrez les boutons de chaque treillis. Les fleurs cueillies ensemble comptent double.</translation>
    </message>
    <message>
        <source>Open and pick 20 flowers</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Ouvrez et cueillez 20 fleurs</translation>
    </message>
    <message>
        <source>Three stalks climb as you build. Pull a root, and its whole stalk withers.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Trois tiges grimpent pendant que vous construisez. Arrachez une racine, et toute sa tige se fane.</translation>
    </message>
    <message>
        <source>Beat his guards, then dig the king out of three burrows as he heaves up the lawn.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Battez ses gardes, puis délogez le roi de trois terriers tandis qu’il soulève la pelouse.</translation>
    </message>
    <message>
        <source>Dig down and land on his crown!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Creusez et atterrissez sur sa couronne !</translation>
    </message>
    <message>
        <source>Ouch! He digs deeper.</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Aïe ! Il creuse plus profond.</translation>
    </message>
    <message>
        <source>Each charge blasts away the rock around it and opens the next cave.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Chaque charge fait sauter la roche qui l’entoure et ouvre la grotte suivante.</translation>
    </message>
    <message>
        <source>Turn each piece to fit its wagon. A train leaves only when it is packed exactly.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Tournez chaque pièce pour la loger dans son wagon. Le train ne part que si tout s’emboîte.</translation>
    </message>
    <message>
        <source>Load six trains</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Chargez six trains</translation>
    </message>
    <message>
        <source>It does not fit. Load it again!</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Ça ne rentre pas. Rechargez-le !</translation>
    </message>
    <message>
        <source>trains</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>trains</translation>
    </message>
    <message>
        <source>Careful! Once more and you are out.</source>
        <extracomment>What a level for tetris says during play.</extracomment>
        <translation>Attention ! Encore une fois et c’est perdu.</translation>
    </message>
    <message>
        <source>Stone never clears, so its rows need fewer blocks each time.</source>
        <extracomment>The hint of a preset for tetris.</extracomment>
        <translation>La pierre ne s’efface jamais : ses lignes demandent donc de moins en moins de blocs.</translation>
    </message>
    <message>
        <source>Ride three passes against a knight, and break each wall of shields before he does.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Courez trois passes contre un chevalier et brisez chaque mur de boucliers avant lui.</translation>
    </message>
    <message>
        <source>Finish three passes first, or bury the knight</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Terminez trois passes en premier, ou enterrez le chevalier</translation>
    </message>
    <message>
        <source>passes</source>
        <extracomment>A counter in a level for tetris.</extracomment>
        <translation>passes</translation>
    </message>
    <message>
        <source>Treasure cup</source>
        <extracomment>The name of a cup.</extracomment>
        <translation>Coupe au trésor</translation>
    </message>
    <message>
        <source>Daredevil cup</source>
        <extracomment>The name of a cup.</extracomment>
        <translation>Coupe des casse-cou</translation>
    </message>
    <message>
        <source>Crown jewels</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Joyaux de la couronne</translation>
    </message>
    <message>
        <source>Gems lie everywhere, and now and then a crown is worth five of them.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Il y a des gemmes partout, et parfois une couronne qui en vaut cinq.</translation>
    </message>
    <message>
        <source>Score the most with gems and crowns</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Marquez le plus de points avec les gemmes et les couronnes</translation>
    </message>
    <message>
        <source>A crown has appeared!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>Une couronne est apparue !</translation>
    </message>
    <message>
        <source>Salvage</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Récupération</translation>
    </message>
    <message>
        <source>Every rock that breaks leaves a crystal, and anyone may take it.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Chaque rocher brisé laisse un cristal, que tout le monde peut prendre.</translation>
    </message>
    <message>
        <source>Score the most by snatching crystals</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Marquez le plus de points en raflant les cristaux</translation>
    </message>
    <message>
        <source>Gem drop</source>
        <extracomment>The name of a preset for tetris.</extracomment>
        <translation>Pluie de gemmes</translation>
    </message>
    <message>
        <source>Gems land on your stack. Clear their rows before anyone else does.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>Des gemmes tombent sur votre pile. Effacez leurs lignes avant les autres.</translation>
    </message>
    <message>
        <source>Clear eight gems, or be the last one left</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Effacez huit gemmes, ou soyez le dernier en jeu</translation>
    </message>
    <message>
        <source>Shooting gallery</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Stand de tir</translation>
    </message>
    <message>
        <source>Targets and stars pass by. A hostage costs you points.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Des cibles et des étoiles défilent. Un otage vous coûte des points.</translation>
    </message>
    <message>
        <source>Score the most, and spare the hostages</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Marquez le plus de points, et épargnez les otages</translation>
    </message>
    <message>
        <source>Star chase</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>Chasse aux étoiles</translation>
    </message>
    <message>
        <source>Each star makes your trail longer. A team collects them together.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Chaque étoile allonge votre trace. Une équipe les ramasse en commun.</translation>
    </message>
    <message>
        <source>Collect twelve stars, or be the last one moving</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Ramassez douze étoiles, ou soyez le dernier en mouvement</translation>
    </message>
    <message>
        <source>Stars</source>
        <extracomment>A counter in a level for blockade.</extracomment>
        <translation>Étoiles</translation>
    </message>
    <message>
        <source>The trails stay from now on!</source>
        <extracomment>What a level for blockade says during play.</extracomment>
        <translation>Désormais, les traces restent !</translation>
    </message>
    <message>
        <source>Ghost hour</source>
        <extracomment>The name of a preset for blockade.</extracomment>
        <translation>L’heure des fantômes</translation>
    </message>
    <message>
        <source>Ever more ghosts join the chase. A potion drives one away.</source>
        <extracomment>The description of a preset for blockade.</extracomment>
        <translation>Toujours plus de fantômes vous poursuivent. Une potion en chasse un.</translation>
    </message>
    <message>
        <source>Outlast the others among the ghosts</source>
        <extracomment>The goal of a preset for blockade.</extracomment>
        <translation>Survivez aux autres parmi les fantômes</translation>
    </message>
    <message>
        <source>Power grab</source>
        <extracomment>The name of a preset for invaders.</extracomment>
        <translation>Prise de pouvoir</translation>
    </message>
    <message>
        <source>One triple shot falls at a time, and the quickest cannon gets it.</source>
        <extracomment>The description of a preset for invaders.</extracomment>
        <translation>Un seul tir triple tombe à la fois, et le canon le plus rapide l’emporte.</translation>
    </message>
    <message>
        <source>Score the most, with the help of triple shots</source>
        <extracomment>The goal of a preset for invaders.</extracomment>
        <translation>Marquez le plus de points grâce aux tirs triples</translation>
    </message>
    <message>
        <source>Sandbags</source>
        <extracomment>The name of a preset for tetris.
----------
A counter in a level for tetris.</extracomment>
        <translation>Sacs de sable</translation>
    </message>
    <message>
        <source>The flood rises every four seconds. Each crate that you clear holds it back twice.</source>
        <extracomment>The description of a preset for tetris.</extracomment>
        <translation>La crue monte toutes les quatre secondes. Chaque caisse effacée la retient deux fois.</translation>
    </message>
    <message>
        <source>Be the last one above the flood</source>
        <extracomment>The goal of a preset for tetris.</extracomment>
        <translation>Soyez le dernier au-dessus de la crue</translation>
    </message>
    <message>
        <source>Last hit</source>
        <extracomment>The name of a preset for asteroids.</extracomment>
        <translation>Le dernier coup</translation>
    </message>
    <message>
        <source>A treasure crate takes ten hits, and only the last one pays.</source>
        <extracomment>The description of a preset for asteroids.</extracomment>
        <translation>Une caisse au trésor encaisse dix tirs, et seul le dernier rapporte.</translation>
    </message>
    <message>
        <source>Score the most by breaking crates</source>
        <extracomment>The goal of a preset for asteroids.</extracomment>
        <translation>Marquez le plus de points en brisant des caisses</translation>
    </message>
    <message>
        <source>Bank run</source>
        <extracomment>The name of a preset for snake.</extracomment>
        <translation>Ruée vers la banque</translation>
    </message>
    <message>
        <source>Coins count only once they are in a bank. Bigger loads pay more, but a crash loses them.</source>
        <extracomment>The description of a preset for snake.</extracomment>
        <translation>Les pièces ne comptent qu’une fois à la banque. Les gros dépôts rapportent plus, mais une collision les fait perdre.</translation>
    </message>
    <message>
        <source>Collect coins and bring them to a bank</source>
        <extracomment>The goal of a preset for snake.</extracomment>
        <translation>Ramassez des pièces et portez-les à une banque</translation>
    </message>
    <message>
        <source>The banks close in ten seconds!</source>
        <extracomment>What a level for snake says during play.</extracomment>
        <translation>Les banques ferment dans dix secondes !</translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Vouliez-vous dire «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Choix possibles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 has no computer player &quot;%2&quot;. %3</source>
        <translation>%1 n’a pas de joueur ordinateur «&#xa0;%2&#xa0;». %3</translation>
    </message>
    <message>
        <source>There is no game &quot;%1&quot;. %2</source>
        <translation>Il n’y a pas de jeu «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>Only the built-in computer players can be opponents.</source>
        <translation>Seuls les joueurs intégrés peuvent être des adversaires.</translation>
    </message>
</context>
<context>
    <name>Profiles</name>
    <message>
        <source>It lists no profiles.</source>
        <translation>Il ne contient aucun profil.</translation>
    </message>
    <message>
        <source>Each profile needs an id of its own.</source>
        <translation>Chaque profil doit avoir son propre identifiant.</translation>
    </message>
    <message>
        <source>There is no profile &quot;%1&quot;. There are: %2. F2 in the lobby adds a person.</source>
        <translation>Il n’y a pas de profil «&#xa0;%1&#xa0;». Il y a&#xa0;: %2. F2 à l’accueil ajoute une personne.</translation>
    </message>
    <message>
        <source>A profile needs a name.</source>
        <translation>Un profil doit avoir un nom.</translation>
    </message>
    <message>
        <source>There is already a profile called %1.</source>
        <translation>Il existe déjà un profil nommé %1.</translation>
    </message>
    <message>
        <source>The only profile cannot be removed.</source>
        <translation>Le seul profil ne peut pas être retiré.</translation>
    </message>
</context>
<context>
    <name>Replays</name>
    <message>
        <source>The recorded inputs are damaged.</source>
        <translation>Les commandes enregistrées sont endommagées.</translation>
    </message>
    <message>
        <source>This part of the replay is missing or damaged.</source>
        <translation>Cette portion du replay est manquante ou endommagée.</translation>
    </message>
    <message>
        <source>The match is longer than the %1 hours that a replay can hold.</source>
        <translation>Le match dépasse les %1 heures qu’un replay peut contenir.</translation>
    </message>
    <message>
        <source>The replay needs revision %1 of %2, and this version of Quarters has revision %3.</source>
        <translation>Le replay nécessite la révision %1 du jeu %2, et cette version de Quarters a la révision %3.</translation>
    </message>
    <message>
        <source>This is not a Quarters replay.</source>
        <translation>Ce n’est pas un replay de Quarters.</translation>
    </message>
    <message>
        <source>The replay was altered or damaged: its checksum does not match.</source>
        <translation>Le replay a été modifié ou endommagé&#xa0;: sa somme de contrôle ne correspond pas.</translation>
    </message>
    <message>
        <source>The replay does not check: by %1 the game differs from the one that was recorded.</source>
        <translation>Le replay n’est pas conforme&#xa0;: à %1, la partie diffère déjà de celle qui a été enregistrée.</translation>
    </message>
    <message>
        <source>A replay can hold at most %1 button events in one tick.</source>
        <translation>Un replay peut contenir au plus %1 événements de bouton par tick.</translation>
    </message>
    <message>
        <source>The replay is cut short or damaged.</source>
        <translation>Le replay est tronqué ou endommagé.</translation>
    </message>
    <message>
        <source>The replay is too much work: checking it would take over %1 seconds.</source>
        <translation>Le replay est trop lourd&#xa0;: sa vérification prendrait plus de %1 secondes.</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>Draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Vous avez gagné&#xa0;!</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Vous avez perdu</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de partie</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>Victoire&#xa0;!</translation>
    </message>
    <message>
        <source>Time played: %1</source>
        <translation>Temps de jeu&#xa0;: %1</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Rang %1 sur %2</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>left</source>
        <translation>parti</translation>
    </message>
    <message>
        <source>Played with hints</source>
        <translation>Jouée avec conseils</translation>
    </message>
    <message>
        <source>Your team wins!</source>
        <translation>Votre équipe gagne !</translation>
    </message>
    <message>
        <source>Your team loses</source>
        <translation>Votre équipe perd</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Victoire pour %1</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>Attendu&#xa0;: %1. Trouvé&#xa0;: %2.</translation>
    </message>
    <message>
        <source>a number from %1</source>
        <translation>un nombre de %1</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un nombre entier</translation>
    </message>
    <message numerus="yes">
        <source>at most %n decimal(s)</source>
        <translation>
            <numerusform>au plus %n décimale</numerusform>
            <numerusform>au plus %n décimales</numerusform>
        </translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>un texte entre guillemets</translation>
    </message>
    <message>
        <source>a row such as %1</source>
        <translation>une ligne telle que %1</translation>
    </message>
    <message>
        <source>Row %1 has the unknown column &quot;%2&quot;. %3</source>
        <translation>La ligne %1 contient la colonne inconnue «&#xa0;%2&#xa0;». %3</translation>
    </message>
    <message>
        <source>a list of rows</source>
        <translation>une liste de lignes</translation>
    </message>
    <message>
        <source>a list of rows such as %1</source>
        <translation>une liste de lignes telles que %1</translation>
    </message>
    <message>
        <source>The drawing is over %1 cells wide or high, which fits no arena.</source>
        <translation>Le dessin dépasse %1 cases en largeur ou en hauteur et ne tient dans aucune arène.</translation>
    </message>
    <message>
        <source>Expected keys and values between { and }.</source>
        <translation>Des clés et des valeurs entre { et } sont attendues.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne figure pas parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may hold only the letters %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut contenir que les lettres %2.</translation>
    </message>
    <message>
        <source>The number of letters must be from %1, not %2.</source>
        <translation>Le nombre de lettres doit être de %1, et non de %2.</translation>
    </message>
    <message>
        <source>The table is empty. It needs at least one row.</source>
        <translation>Le tableau est vide. Il lui faut au moins une ligne.</translation>
    </message>
    <message>
        <source>The number of rows must be from %1, not %2.</source>
        <translation>Le nombre de lignes doit être de %1, et non de %2.</translation>
    </message>
    <message>
        <source>The number of cells must be from %1, not %2.</source>
        <translation>Le nombre de cases doit être de %1, et non de %2.</translation>
    </message>
    <message>
        <source>The drawing is %1×%2, which does not fit in %3×%4.</source>
        <translation>Le dessin mesure %1×%2 et ne tient pas dans %3×%4.</translation>
    </message>
    <message>
        <source>Cell [%1, %2] is outside the %3×%4 arena.</source>
        <translation>La case [%1, %2] est hors de l’arène de %3×%4.</translation>
    </message>
    <message>
        <source>%1 is out of order: it must be greater than the %2 above it.</source>
        <translation>%1 n’est pas dans l’ordre&#xa0;: la valeur doit dépasser celle du dessus, %2.</translation>
    </message>
    <message>
        <source>%1 is out of range: it must be from %2.</source>
        <translation>%1 est hors limites&#xa0;: il faut une valeur de %2.</translation>
    </message>
    <message>
        <source>Row %1, %2: %3</source>
        <translation>Ligne %1, %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>a list of cells such as %1</source>
        <translation>une liste de cases telles que %1</translation>
    </message>
    <message>
        <source>&quot;.&quot; (empty)</source>
        <translation>«&#xa0;.&#xa0;» (vide)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; to &quot;%2&quot;</source>
        <translation>«&#xa0;%1&#xa0;» à «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Pleine</translation>
    </message>
    <message>
        <source>Row %1, column %2: a cell is one of %3.</source>
        <translation>Ligne %1, colonne %2&#xa0;: une case est l’un de ces signes&#xa0;: %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning here. %2</source>
        <translation>« %1 » n’a pas de sens ici. %2</translation>
    </message>
    <message>
        <source>keys and values between { and }</source>
        <translation>des clés et des valeurs entre { et }</translation>
    </message>
    <message>
        <source>Row %1 may hold only plain letters, digits and punctuation.</source>
        <translation>La ligne %1 n’admet que des lettres sans accent, des chiffres et des signes.</translation>
    </message>
    <message>
        <source>No effect with one player.</source>
        <translation>Sans effet avec un seul joueur.</translation>
    </message>
    <message>
        <source>No effect with several players.</source>
        <translation>Sans effet avec plusieurs joueurs.</translation>
    </message>
    <message>
        <source>The layer that arrives with this wave, and not at the start.</source>
        <translation>Le calque qui arrive avec cette vague, et non au début.</translation>
    </message>
    <message>
        <source>The number of characters must be from %1, not %2.</source>
        <translation>Le nombre de caractères doit être de %1, et non %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>Il manque « %1 ».</translation>
    </message>
    <message>
        <source>The number of entries must be from %1, not %2.</source>
        <translation>Le nombre d’entrées doit être de %1, et non %2.</translation>
    </message>
    <message>
        <source>It needs one of these words: %1.</source>
        <translation>Il faut l’un de ces mots : %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a pair of { and } to itself.</source>
        <translation>« %1 » a besoin de sa propre paire de { et }.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>off</source>
        <translation>non</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>sur mesure</translation>
    </message>
    <message>
        <source>a list of numbers such as %1</source>
        <translation>une liste de nombres comme %1</translation>
    </message>
</context>
<context>
    <name>Sceneries</name>
    <message>
        <source>Meadow</source>
        <translation>Prairie</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardin</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Désert</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Glace</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Grotte</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>Volcan</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Château</translation>
    </message>
    <message>
        <source>Factory</source>
        <translation>Usine</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Outer space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Nebula</source>
        <translation>Nébuleuse</translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message>
        <source>Custom rules</source>
        <translation>Règles personnalisées</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>A score of 0 is not entered.</source>
        <translation>Un score de 0 n’est pas classé.</translation>
    </message>
    <message>
        <source>Only a finished race is entered.</source>
        <translation>Seule une course terminée est classée.</translation>
    </message>
    <message>
        <source>Only a finished match is entered.</source>
        <translation>Seul un match terminé est classé.</translation>
    </message>
    <message>
        <source>the folder is read-only or the disk is full</source>
        <translation>le dossier est en lecture seule ou le disque est plein</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Quarters, so it is left untouched.</source>
        <translation>%1 provient d’une version plus récente de Quarters et n’est donc pas modifié.</translation>
    </message>
    <message>
        <source>another program is using it</source>
        <translation>un autre programme l’utilise</translation>
    </message>
    <message>
        <source>The scores database was damaged and is set aside as %1. There was no good backup, so the leaderboard starts afresh.</source>
        <translation>La base des scores, endommagée, a été mise de côté sous le nom %1. Faute de sauvegarde valide, le classement repart de zéro.</translation>
    </message>
    <message>
        <source>The scores database was damaged and is set aside as %1. The backup of %2 is restored.</source>
        <translation>La base des scores, endommagée, a été mise de côté sous le nom %1. La sauvegarde du %2 a été restaurée.</translation>
    </message>
    <message>
        <source>That entry has been deleted.</source>
        <translation>Ce résultat a été supprimé.</translation>
    </message>
    <message>
        <source>That game was too long for a replay.</source>
        <translation>Cette partie était trop longue pour un replay.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nul</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Nuls</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Défaites</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 won, %2 drawn, %3 lost</source>
        <translation>%1&#xa0;V, %2&#xa0;N, %3&#xa0;D</translation>
    </message>
    <message>
        <source>Ordinary games</source>
        <translation>Parties normales</translation>
    </message>
    <message>
        <source>Chosen seed</source>
        <translation>Graine choisie</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>Joueurs ordinateur</translation>
    </message>
    <message>
        <source>Test plays</source>
        <translation>Parties de test</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>Les règles standard.</translation>
    </message>
    <message>
        <source>Score %1  ·  %2</source>
        <translation>Score %1  ·  %2</translation>
    </message>
    <message>
        <source>the step to version %1 of its format failed: %2</source>
        <translation>le passage à la version %1 du format a échoué : %2</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>imported %1</source>
        <translation>importée le %1</translation>
    </message>
    <message numerus="yes">
        <source>%n defeat(s)</source>
        <translation>
            <numerusform>%n défaite</numerusform>
            <numerusform>%n défaites</numerusform>
        </translation>
    </message>
    <message>
        <source>A kept game was damaged and is set aside as %1.</source>
        <translation>Une partie conservée, endommagée, a été mise de côté sous le nom %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n stored replay(s) cannot be played because of damage. Import a whole copy, or delete the entry.</source>
        <translation>
            <numerusform>%n replay enregistré est endommagé et illisible. Importez une copie intacte ou supprimez l’entrée.</numerusform>
            <numerusform>%n replays enregistrés sont endommagés et illisibles. Importez des copies intactes ou supprimez les entrées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored %n damaged replay(s) from a backup.</source>
        <translation>
            <numerusform>%n replay endommagé a été restauré depuis une sauvegarde.</numerusform>
            <numerusform>%n replays endommagés ont été restaurés depuis une sauvegarde.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stored replay is damaged. Importing a whole copy mends it.</source>
        <translation>Le replay enregistré est endommagé. Importer une copie intacte le répare.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be saved.</source>
        <translation>
            <numerusform>%n partie n’a pas pu être enregistrée.</numerusform>
            <numerusform>%n parties n’ont pas pu être enregistrées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End %n kept game(s) for good?</source>
        <translation>
            <numerusform>Terminer définitivement %n partie conservée&#xa0;?</numerusform>
            <numerusform>Terminer définitivement %n parties conservées&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, won</source>
        <translation>%1, gagné</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>Non classé</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>A game that was taken over is not ranked.</source>
        <translation>Une partie reprise n’est pas classée.</translation>
    </message>
    <message>
        <source>Practice is not ranked.</source>
        <translation>L’entraînement n’est pas classé.</translation>
    </message>
    <message>
        <source>Old best</source>
        <translation>Ancien record</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>Nouveau record&#xa0;!</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Broken off</source>
        <translation>Interrompue</translation>
    </message>
    <message>
        <source>Only a solved puzzle is entered.</source>
        <translation>Seul un casse-tête résolu est inscrit.</translation>
    </message>
    <message>
        <source>Broken off at %1.</source>
        <translation>Interrompue sur le score de %1.</translation>
    </message>
    <message>
        <source>Broken off at %1. The connection to %2 was lost.</source>
        <translation>Interrompue sur le score de %1. La connexion avec %2 a été perdue.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message numerus="yes">
        <source>%n stored result(s) may be wrong because of damage. Import the replay again, continue the game, or delete the entry.</source>
        <translation>
            <numerusform>%n résultat enregistré est endommagé et peut être faux. Réimportez le replay, continuez la partie ou supprimez l’entrée.</numerusform>
            <numerusform>%n résultats enregistrés sont endommagés et peuvent être faux. Réimportez le replay, continuez la partie ou supprimez l’entrée.</numerusform>
        </translation>
    </message>
    <message>
        <source>A test play that skips the beginning is not ranked.</source>
        <translation>Une partie de test qui saute le début n’est pas classée.</translation>
    </message>
    <message numerus="yes">
        <source>Restored %n damaged result(s) from a backup.</source>
        <translation>
            <numerusform>%n résultat endommagé a été restauré depuis une sauvegarde.</numerusform>
            <numerusform>%n résultats endommagés ont été restaurés depuis une sauvegarde.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>P%1</source>
        <translation>J%1</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Équipe %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>A team&apos;s number for each player, such as 1, 1, 2, 2. Players with the same number win or lose together. Left empty, everyone plays for themselves.</source>
        <translation>Un numéro d’équipe pour chaque joueur, par exemple 1, 1, 2, 2. Les joueurs qui ont le même numéro gagnent ou perdent ensemble. Si la liste est vide, chacun joue pour soi.</translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>Pas d’équipes</translation>
    </message>
    <message>
        <source>One player alone has no teams. Empty the list, or let more play.</source>
        <translation>Un joueur seul n’a pas d’équipes. Videz la liste, ou ajoutez des joueurs.</translation>
    </message>
    <message>
        <source>Each of the %1 players needs one number, but the list has %2.</source>
        <translation>Chacun des %1 joueurs a besoin d’un numéro, mais la liste en contient %2.</translation>
    </message>
    <message>
        <source>Everyone is on one team, so there is nobody to play against.</source>
        <translation>Tout le monde est dans la même équipe : il n’y a donc pas d’adversaire.</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>At the start</source>
        <translation>Au départ</translation>
    </message>
    <message>
        <source>Once, as the game begins.</source>
        <translation>Une fois, quand la partie commence.</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Gagner</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Perdre</translation>
    </message>
    <message>
        <source>When does it happen?</source>
        <translation>Quand cela arrive-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>Only if what is true?</source>
        <translation>À quelle condition&#xa0;?</translation>
    </message>
    <message>
        <source>What happens then?</source>
        <translation>Que se passe-t-il alors&#xa0;?</translation>
    </message>
    <message>
        <source>Which thing?</source>
        <translation>Quel objet&#xa0;?</translation>
    </message>
    <message>
        <source>Which layer?</source>
        <translation>Quel calque&#xa0;?</translation>
    </message>
    <message>
        <source>Which counter?</source>
        <translation>Quel compteur&#xa0;?</translation>
    </message>
    <message>
        <source>In which way?</source>
        <translation>De quelle façon&#xa0;?</translation>
    </message>
    <message>
        <source>New layer…</source>
        <translation>Nouveau calque…</translation>
    </message>
    <message>
        <source>New counter…</source>
        <translation>Nouveau compteur…</translation>
    </message>
    <message>
        <source>Choose another word</source>
        <translation>Choisir un autre mot</translation>
    </message>
    <message>
        <source>Move, duplicate or delete</source>
        <translation>Déplacer, dupliquer ou supprimer</translation>
    </message>
    <message>
        <source>if %1</source>
        <extracomment>%1 is a condition, such as &quot;there is no key&quot;.</extracomment>
        <translation>si %1</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Add an action</source>
        <translation>Ajouter une action</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condition</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Ajouter une condition</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more action(s)</source>
        <translation>
            <numerusform>… et %n autre action</numerusform>
            <numerusform>… et %n autres actions</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Name of the new layer</source>
        <translation>Nom du nouveau calque</translation>
    </message>
    <message>
        <source>Name of the new counter</source>
        <translation>Nom du nouveau compteur</translation>
    </message>
    <message>
        <source>next stage</source>
        <translation>étape suivante</translation>
    </message>
    <message>
        <source>tally</source>
        <translation>total</translation>
    </message>
    <message>
        <source>Delete it from every sentence</source>
        <translation>Supprimer de toutes les phrases</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1 (switched off)</source>
        <translation>%1 (désactivée)</translation>
    </message>
    <message numerus="yes">
        <source>a table of %n row(s)</source>
        <translation>
            <numerusform>un tableau de %n ligne</numerusform>
            <numerusform>un tableau de %n lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Après %1</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>À intervalles de %1</translation>
    </message>
    <message>
        <source>When a player touches %1</source>
        <translation>Quand un joueur touche %1</translation>
    </message>
    <message>
        <source>When %1 is destroyed</source>
        <translation>Quand on détruit %1</translation>
    </message>
    <message>
        <source>Each time that %1 goes up by %2</source>
        <translation>Chaque fois que le compteur %1 monte de %2</translation>
    </message>
    <message>
        <source>When %1</source>
        <extracomment>%1 is a condition, such as &quot;there is no key&quot;.</extracomment>
        <translation>Quand %1</translation>
    </message>
    <message>
        <source>there is no %1</source>
        <translation>%1 n’est pas en jeu</translation>
    </message>
    <message>
        <source>there is some %1</source>
        <translation>%1 est en jeu</translation>
    </message>
    <message>
        <source>the player is on %1</source>
        <translation>le joueur est sur %1</translation>
    </message>
    <message>
        <source>every %1 lies under some %2</source>
        <translation>chaque %1 est sous %2</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>au moins</translation>
    </message>
    <message>
        <source>below</source>
        <translation>moins de</translation>
    </message>
    <message>
        <source>%1 is %2 %3 and below %4</source>
        <extracomment>%2 is &quot;at least&quot;.</extracomment>
        <translation>le compteur %1 vaut %2 %3 et moins de %4</translation>
    </message>
    <message>
        <source>%1 is %2 %3</source>
        <extracomment>%1 is a counter, %2 is &quot;at least&quot; or &quot;below&quot;, and %3 is a number.</extracomment>
        <translation>le compteur %1 vaut %2 %3</translation>
    </message>
    <message>
        <source>let the player %1</source>
        <extracomment>%1 is &quot;win&quot; or &quot;lose&quot;.</extracomment>
        <translation>faire %1 le joueur</translation>
    </message>
    <message>
        <source>add %1 to %2</source>
        <translation>ajouter %1 à %2</translation>
    </message>
    <message>
        <source>place the layer %1</source>
        <translation>poser le calque %1</translation>
    </message>
    <message>
        <source>go on to the stage %1</source>
        <translation>passer à l’étape %1</translation>
    </message>
    <message>
        <source>say “%1”</source>
        <translation>dire «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>at random</source>
        <translation>au hasard</translation>
    </message>
    <message>
        <source>every</source>
        <translation>chaque</translation>
    </message>
    <message>
        <source>remove %1 × %2 %3</source>
        <extracomment>%1 is a number, %2 is a kind, and %3 is &quot;at random&quot; or &quot;here&quot;.</extracomment>
        <translation>retirer %1 × %2 %3</translation>
    </message>
    <message>
        <source>remove the %1 %2</source>
        <extracomment>%1 is a kind, and %2 is &quot;here&quot;.</extracomment>
        <translation>retirer %1 %2</translation>
    </message>
    <message>
        <source>remove %1 %2</source>
        <extracomment>%1 is &quot;every&quot;, and %2 is a kind.</extracomment>
        <translation>retirer %1 %2</translation>
    </message>
    <message>
        <source>turn %1 × %2 %3 into %4</source>
        <extracomment>%1 is a number, %2 and %4 are kinds, and %3 is &quot;at random&quot; or &quot;here&quot;.</extracomment>
        <translation>changer %1 × %2 %3 en %4</translation>
    </message>
    <message>
        <source>turn the %1 %2 into %3</source>
        <extracomment>%1 and %3 are kinds, and %2 is &quot;here&quot;.</extracomment>
        <translation>changer %1 %2 en %3</translation>
    </message>
    <message>
        <source>turn %1 %2 into %3</source>
        <extracomment>%1 is &quot;every&quot;, and %2 and %3 are kinds.</extracomment>
        <translation>changer %1 %2 en %3</translation>
    </message>
    <message>
        <source>make %1 × %2 appear %3</source>
        <extracomment>%1 is a number, %2 is a kind, and %3 is &quot;here&quot; or &quot;on a free cell&quot;.</extracomment>
        <translation>faire apparaître %1 × %2 %3</translation>
    </message>
    <message>
        <source>make %1 × %2 appear %3 %4</source>
        <extracomment>%1 is a number, %2 and %4 are kinds, and %3 is &quot;on top of&quot;.</extracomment>
        <translation>faire apparaître %1 × %2 %3 %4</translation>
    </message>
    <message>
        <source>on top of</source>
        <translation>sur</translation>
    </message>
    <message>
        <source>set %1 to %2 %3 %4</source>
        <extracomment>%1 is a rule, %2 is its value, %3 is &quot;for&quot;, and %4 is a duration.</extracomment>
        <translation>régler %1 sur %2 %3 %4</translation>
    </message>
    <message>
        <source>for</source>
        <translation>pendant</translation>
    </message>
    <message>
        <source>set %1 to %2 %3</source>
        <extracomment>%1 is a rule, %2 is its value, and %3 is &quot;from now on&quot;.</extracomment>
        <translation>régler %1 sur %2 %3</translation>
    </message>
    <message>
        <source>from now on</source>
        <translation>désormais</translation>
    </message>
    <message>
        <source>%1, if %2, %3</source>
        <extracomment>A trigger, its conditions and its actions.</extracomment>
        <translation>%1, si %2, %3</translation>
    </message>
    <message>
        <source>do nothing</source>
        <translation>ne rien faire</translation>
    </message>
    <message>
        <source>%1 (only once)</source>
        <translation>%1 (une seule fois)</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>&amp;Editor</source>
        <translation>É&amp;diteur</translation>
    </message>
    <message>
        <source>&amp;Leaderboard</source>
        <translation>&amp;Classement</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>Comment &amp;jouer</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Couper le &amp;son</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Paramètres</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>P&amp;lein écran</translation>
    </message>
    <message>
        <source>&amp;About Quarters</source>
        <translation>À p&amp;ropos de Quarters</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Watch the &amp;author&apos;s run</source>
        <translation>Voir la partie de l’&amp;auteur</translation>
    </message>
    <message>
        <source>Watch your &amp;best run</source>
        <translation>Voir votre &amp;meilleure partie</translation>
    </message>
    <message>
        <source>E&amp;dit a copy</source>
        <translation>Mo&amp;difier une copie</translation>
    </message>
    <message>
        <source>Copy the &amp;pack as a code</source>
        <translation>Copier le &amp;pack en code</translation>
    </message>
    <message>
        <source>&amp;Export the pack…</source>
        <translation>&amp;Exporter le pack…</translation>
    </message>
    <message>
        <source>&amp;Remove the pack…</source>
        <translation>&amp;Retirer le pack…</translation>
    </message>
    <message>
        <source>Open a pack…</source>
        <translation>Ouvrir un pack…</translation>
    </message>
    <message>
        <source>&amp;Make a pack</source>
        <translation>Créer un &amp;pack</translation>
    </message>
    <message>
        <source>Add to a pack</source>
        <translation>Ajouter à un pack</translation>
    </message>
    <message>
        <source>&amp;Open a level, pack or replay…</source>
        <translation>&amp;Ouvrir un niveau, un pack ou un replay…</translation>
    </message>
    <message>
        <source>&amp;Paste a level or code</source>
        <translation>&amp;Coller un niveau ou un code</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Fête</translation>
    </message>
    <message>
        <source>Re&amp;store a pack…</source>
        <translation>Res&amp;taurer un pack…</translation>
    </message>
    <message>
        <source>W&amp;atch the computer&apos;s run</source>
        <translation>Voir la p&amp;artie de l’ordinateur</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Mondes</translation>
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
        <translation>Mangez, grandissez, et ne vous mordez pas la queue.</translation>
    </message>
    <message>
        <source>Steer the snake to the fruit. Each one makes it longer, and hitting a wall or your own body ends the game. Two quick turns make a U-turn. The faster you go, the more a fruit scores.</source>
        <translation>Guidez le serpent vers les fruits. Chacun l’allonge, et heurter un mur ou votre propre corps met fin à la partie. Deux virages rapides font un demi-tour. Plus vous allez vite, plus un fruit rapporte.</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Accélérer</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Ralentir</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arène</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>How many cells the arena has from left to right.</source>
        <translation>Le nombre de cases de l’arène, de gauche à droite.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>How many cells the arena has from top to bottom.</source>
        <translation>Le nombre de cases de l’arène, de haut en bas.</translation>
    </message>
    <message>
        <source>Growth wait</source>
        <translation>Croissance</translation>
    </message>
    <message>
        <source>How many moves the tail waits after each fruit, which is how much the snake grows.</source>
        <translation>Le nombre de pas que la queue attend après chaque fruit&#xa0;: le serpent grandit d’autant.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>The speed at the start. A fruit scores the average speed on the way to it.</source>
        <translation>La vitesse de départ. Un fruit rapporte la vitesse moyenne du trajet pour l’atteindre.</translation>
    </message>
    <message>
        <source>Start length</source>
        <translation>Longueur initiale</translation>
    </message>
    <message>
        <source>The length at the start. What does not fit behind the head grows on the first moves.</source>
        <translation>La longueur de départ. Ce qui ne tient pas derrière la tête pousse lors des premiers pas.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Murs</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Fruits</translation>
    </message>
    <message>
        <source>Fruit at a time</source>
        <translation>Fruits à la fois</translation>
    </message>
    <message>
        <source>How many fruit lie on the board at once.</source>
        <translation>Le nombre de fruits présents en même temps sur le plateau.</translation>
    </message>
    <message>
        <source>Speed-up per fruit</source>
        <translation>Accél. par fruit</translation>
    </message>
    <message>
        <source>How much faster each fruit makes the snake.</source>
        <translation>La vitesse que chaque fruit fait gagner au serpent.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Fruit goal</source>
        <translation>Objectif de fruits</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>There is no room for fruit: the snake starts %1 cells long and can reach only %2.</source>
        <translation>Pas de place pour les fruits&#xa0;: le serpent mesure %1 cases au départ et ne peut en atteindre que %2.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message numerus="yes">
        <source>cell(s)</source>
        <translation>
            <numerusform>case</numerusform>
            <numerusform>cases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <translation>
            <numerusform>pas</numerusform>
            <numerusform>pas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move(s)/s</source>
        <translation>
            <numerusform>pas/s</numerusform>
            <numerusform>pas/s</numerusform>
        </translation>
    </message>
    <message>
        <source>A Nibbles level has %1 lines, but this one has %2.</source>
        <translation>Un niveau Nibbles a %1 lignes, mais celui-ci en a %2.</translation>
    </message>
    <message>
        <source>Line %1 of the Nibbles level must be %2 characters long, not %3.</source>
        <translation>La ligne %1 du niveau Nibbles doit compter %2 caractères, et non %3.</translation>
    </message>
    <message>
        <source>Line %1, column %2: a Nibbles level cannot have &quot;%3&quot; there.</source>
        <translation>Ligne %1, colonne %2&#xa0;: un niveau Nibbles ne peut pas avoir «&#xa0;%3&#xa0;» à cet endroit.</translation>
    </message>
    <message>
        <source>Warp %1 is one cell at each end here, not four.</source>
        <translation>Le passage %1 occupe ici une case à chaque bout, et non quatre.</translation>
    </message>
    <message>
        <source>Warp %1 leads to no one place, so it is left out.</source>
        <translation>Le passage %1 ne mène à aucun endroit précis&#xa0;: il est omis.</translation>
    </message>
    <message>
        <source>This cannot be won: the snake cannot reach the fruit at [%1, %2].</source>
        <translation>Impossible de gagner&#xa0;: le serpent ne peut pas atteindre le fruit en [%1, %2].</translation>
    </message>
    <message>
        <source>This cannot be won: the fruit at [%1, %2] is in a dead end, and only the last one can be.</source>
        <translation>Impossible de gagner&#xa0;: le fruit en [%1, %2] est dans une impasse, ce qui n’est permis qu’au dernier.</translation>
    </message>
    <message numerus="yes">
        <source>This goal is never reached: the level has only %n placed fruit(s).</source>
        <translation>
            <numerusform>Cet objectif ne sera jamais atteint&#xa0;: le niveau n’a que %n fruit placé.</numerusform>
            <numerusform>Cet objectif ne sera jamais atteint&#xa0;: le niveau n’a que %n fruits placés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This goal is out of reach: the snake fills the board after about %n fruit(s).</source>
        <translation>
            <numerusform>Cet objectif est hors d’atteinte&#xa0;: le serpent remplit le plateau après environ %n fruit.</numerusform>
            <numerusform>Cet objectif est hors d’atteinte&#xa0;: le serpent remplit le plateau après environ %n fruits.</numerusform>
        </translation>
    </message>
    <message>
        <source>Speed keys</source>
        <translation>Touches de vitesse</translation>
    </message>
    <message>
        <source>The player can go faster and slower. Switch it off for a fair race.</source>
        <translation>Le joueur peut accélérer et ralentir. Désactivez-les pour une course équitable.</translation>
    </message>
    <message>
        <source>Placed fruit</source>
        <translation>Fruit placé</translation>
    </message>
    <message>
        <source>Walls, portals and placed fruit. A level with placed fruit gets no others, and eating them all wins.</source>
        <translation>Murs, portails et fruits placés. Un niveau avec des fruits placés n’en reçoit pas d’autres, et les manger tous donne la victoire.</translation>
    </message>
    <message>
        <source>Eating this many wins. With 0, only a full board does, or all the placed fruit.</source>
        <translation>En manger autant donne la victoire. Avec 0, il faut remplir le plateau, ou manger tous les fruits placés.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %n fruit(s)</source>
        <translation>
            <numerusform>Mangez %n fruit</numerusform>
            <numerusform>Mangez %n fruits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 / %n fruit(s)</source>
        <translation>
            <numerusform>%1 / %n fruit</numerusform>
            <numerusform>%1 / %n fruits</numerusform>
        </translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Fête</translation>
    </message>
    <message>
        <source>How many snakes race for the fruit, all on one board.</source>
        <translation>Le nombre de serpents qui se disputent les fruits, sur un même plateau.</translation>
    </message>
    <message>
        <source>Come back after</source>
        <translation>Retour après</translation>
    </message>
    <message>
        <source>In a party with a goal or a time limit, a snake that crashed starts again after this long.</source>
        <translation>À plusieurs, avec un objectif ou un temps limite, un serpent accidenté repart après ce délai.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Where each head starts, and which way it faces. Left out, one snake starts in the centre, heading right, and several get fair places on a ring.</source>
        <translation>Où part chaque tête, et dans quel sens. Par défaut, un serpent part du centre vers la droite, et plusieurs reçoivent des places équitables sur un anneau.</translation>
    </message>
    <message>
        <source>Score the most</source>
        <translation>Marquez le plus de points</translation>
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
        <source>This cannot be won: the level has no fruit.</source>
        <translation>Impossible de gagner : le niveau n’a pas de fruit.</translation>
    </message>
    <message>
        <source>No effect without a goal or a time limit.</source>
        <translation>Sans effet en l’absence d’objectif et de temps limite.</translation>
    </message>
    <message>
        <source>No effect in a level with placed fruit.</source>
        <translation>Sans effet dans un niveau avec des fruits placés.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Casse-tête</translation>
    </message>
    <message>
        <source>Each press makes one move, which can be taken back. Things move with the snake, and every duration counts moves in place of seconds.</source>
        <translation>Chaque appui joue un coup, qui peut être annulé. Les objets bougent avec le serpent, et toute durée compte des coups au lieu de secondes.</translation>
    </message>
    <message>
        <source>A puzzle is for one player.</source>
        <translation>Un casse-tête se joue seul.</translation>
    </message>
    <message>
        <source>Line %1 has a tab, whose width is not clear.</source>
        <translation>La ligne %1 contient une tabulation, dont la largeur n’est pas claire.</translation>
    </message>
    <message>
        <source>Line %1 has &quot;%2&quot;, which means nothing in Sokoban.</source>
        <translation>La ligne %1 contient «&#xa0;%2&#xa0;», qui ne signifie rien dans Sokoban.</translation>
    </message>
    <message>
        <source>It must have one player, but has %1.</source>
        <translation>Il doit avoir un seul joueur, mais en a %1.</translation>
    </message>
    <message>
        <source>It has no crate.</source>
        <translation>Il n’a aucune caisse.</translation>
    </message>
    <message>
        <source>It must have as many crates as targets, but has %1 and %2.</source>
        <translation>Il doit avoir autant de caisses que de cibles, mais en a %1 et %2.</translation>
    </message>
    <message>
        <source>It has %1×%2 cells, and a side can have at most %3.</source>
        <translation>Il a %1×%2 cases, et un côté peut en avoir au plus %3.</translation>
    </message>
    <message>
        <source>It has more than %1 crates.</source>
        <translation>Il a plus de %1 caisses.</translation>
    </message>
    <message>
        <source>Cover every target with a crate</source>
        <translation>Couvrez chaque cible d’une caisse</translation>
    </message>
    <message>
        <source>The walls have a gap. Check that no row is missing.</source>
        <translation>Les murs ont une brèche. Il manque peut-être une ligne.</translation>
    </message>
    <message>
        <source>Every target is covered already, so the level is won at once.</source>
        <translation>Toutes les cibles sont déjà couvertes, le niveau est donc gagné d’emblée.</translation>
    </message>
    <message>
        <source>Sokoban level %1 of %2, from line %3, cannot be played. %4</source>
        <translation>Le niveau de Sokoban %1 sur %2, à partir de la ligne %3, est injouable. %4</translation>
    </message>
    <message>
        <source>Sokoban level %1 of %2, &quot;%5&quot;, from line %3, cannot be played. %4</source>
        <translation>Le niveau de Sokoban %1 sur %2, «&#xa0;%5&#xa0;», à partir de la ligne %3, est injouable. %4</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Line %1 has a number. Write out each cell of the row.</source>
        <translation>La ligne %1 contient un nombre. Écrivez chaque case de la rangée.</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>It can be won by holding %1.</source>
        <translation>On peut gagner en maintenant %1.</translation>
    </message>
    <message>
        <source>It can be won by holding %1 and %2.</source>
        <translation>On peut gagner en maintenant %1 et %2.</translation>
    </message>
    <message>
        <source>It can be won by holding %1, %2 and %3.</source>
        <translation>On peut gagner en maintenant %1, %2 et %3.</translation>
    </message>
    <message>
        <source>It can be won by doing nothing.</source>
        <translation>On peut gagner sans rien faire.</translation>
    </message>
    <message>
        <source>This level has no goal, so there is no win to search for.</source>
        <translation>Ce niveau n’a pas d’objectif&#xa0;: il n’y a donc pas de victoire à chercher.</translation>
    </message>
    <message>
        <source>It can be won without the %1.</source>
        <translation>On peut gagner sans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It can be won without destroying the %1.</source>
        <translation>On peut gagner sans détruire «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It can be won without clearing every %1.</source>
        <translation>On peut gagner sans retirer chaque «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It can be won without covering every %1.</source>
        <translation>On peut gagner sans couvrir chaque «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It can be won without sentence %1.</source>
        <translation>On peut gagner sans la phrase %1.</translation>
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
        <translation>Tournez, lâchez, et ne laissez aucun trou.</translation>
    </message>
    <message>
        <source>Move and turn the falling pieces to fill whole rows, which then vanish. The game ends when the stack reaches the top. The four arrows are all you need. Four rows at once, T-spins and clears in a row score the most.</source>
        <translation>Déplacez et tournez les pièces qui tombent pour compléter des lignes, qui disparaissent alors. La partie s’arrête quand la pile atteint le haut. Les quatre flèches suffisent. Quatre lignes d’un coup, les T-spins et les enchaînements rapportent le plus.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Rotation horaire</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Turn anticlockwise</source>
        <translation>Rotation antihoraire</translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation>Sens inverse</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Chute instantanée</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Lâcher</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instantané</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Maniement</translation>
    </message>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Délai de répétition (DAS)</translation>
    </message>
    <message>
        <source>How long Left or Right is held before the piece starts to slide.</source>
        <translation>La durée d’appui sur Gauche ou Droite avant que la pièce ne glisse.</translation>
    </message>
    <message>
        <source>Repeat rate (ARR)</source>
        <translation>Répétition (ARR)</translation>
    </message>
    <message>
        <source>The time for each column while the piece slides.</source>
        <translation>Le temps par colonne quand la pièce glisse.</translation>
    </message>
    <message>
        <source>Soft-drop delay</source>
        <translation>Délai de chute rapide</translation>
    </message>
    <message>
        <source>How long Down is held before it moves more than one row.</source>
        <translation>La durée d’appui sur Bas avant que la pièce ne descende de plus d’une ligne.</translation>
    </message>
    <message>
        <source>Soft-drop speed</source>
        <translation>Chute rapide</translation>
    </message>
    <message>
        <source>The time for each row while Down is held.</source>
        <translation>Le temps par ligne tant que la touche Bas est enfoncée.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>À venir</translation>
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
        <translation>Mini T-spin double</translation>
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
        <translation>T-spin double</translation>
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
        <translation>Double</translation>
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
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>Rows to dig</source>
        <translation>À creuser</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Temps rest.</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>Pièces rest.</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Pièces/s</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Well and speed</source>
        <translation>Puits et vitesse</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>How many columns the well has.</source>
        <translation>Le nombre de colonnes du puits.</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>cases</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>How many rows the well has.</source>
        <translation>Le nombre de lignes du puits.</translation>
    </message>
    <message>
        <source>Speed levels</source>
        <translation>Niveaux de vitesse</translation>
    </message>
    <message>
        <source>One row for each level: when it begins, and how fast pieces fall.</source>
        <translation>Une ligne par niveau&#xa0;: son début et la vitesse de chute des pièces.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Dès</translation>
    </message>
    <message>
        <source>The lines or the score at which the level begins.</source>
        <translation>Le nombre de lignes ou le score auquel le niveau commence.</translation>
    </message>
    <message>
        <source>Time per row</source>
        <translation>Temps par ligne</translation>
    </message>
    <message>
        <source>How long a piece takes to fall one row. With 0, it does not fall.</source>
        <translation>Le temps que met une pièce à tomber d’une ligne. À 0, elle ne tombe pas.</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>Sans gravité</translation>
    </message>
    <message>
        <source>Levels go by</source>
        <translation>Niveaux selon</translation>
    </message>
    <message>
        <source>What the speed levels count.</source>
        <translation>Ce qui fait progresser les niveaux de vitesse.</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Niveau de départ</translation>
    </message>
    <message>
        <source>Play stays at this level until a later one begins.</source>
        <translation>La partie reste à ce niveau jusqu’au début d’un niveau supérieur.</translation>
    </message>
    <message>
        <source>Lines to win</source>
        <translation>Lignes à effacer</translation>
    </message>
    <message>
        <source>Clearing this many lines wins. With 0, play is endless.</source>
        <translation>Le nombre de lignes à effacer pour gagner. À 0, la partie est sans fin.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sans fin</translation>
    </message>
    <message>
        <source>Dig to win</source>
        <translation>Creuser pour gagner</translation>
    </message>
    <message>
        <source>Clearing every row that was there at the start wins.</source>
        <translation>Effacer toutes les lignes présentes au départ donne la victoire.</translation>
    </message>
    <message>
        <source>Piece limit</source>
        <translation>Limite de pièces</translation>
    </message>
    <message>
        <source>The game ends after this many pieces. Without a goal, lasting so long wins.</source>
        <translation>La partie s’arrête après ce nombre de pièces. Sans objectif, tenir jusque-là donne la victoire.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de partie</translation>
    </message>
    <message>
        <source>How high the stack may grow.</source>
        <translation>Jusqu’où la pile peut monter.</translation>
    </message>
    <message>
        <source>No room for a piece</source>
        <translation>Plus de place</translation>
    </message>
    <message>
        <source>Piece in the top row</source>
        <translation>Pièce tout en haut</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Barème</translation>
    </message>
    <message>
        <source>Modern rewards spins and chains, NES rewards four lines at once, and flat gives 100 a line.</source>
        <translation>Moderne récompense spins et enchaînements, NES les quatre lignes d’un coup, et Fixe donne 100 points par ligne.</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Moderne</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Fixe</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Dealing</source>
        <translation>Tirage</translation>
    </message>
    <message>
        <source>Bag of seven</source>
        <translation>Sac de sept</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aléatoire</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>Pièces à venir</translation>
    </message>
    <message>
        <source>How many of the next pieces are shown.</source>
        <translation>Le nombre de pièces affichées à l’avance.</translation>
    </message>
    <message>
        <source>A piece can be put aside for later.</source>
        <translation>Une pièce peut être mise de côté pour plus tard.</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Pièce fantôme</translation>
    </message>
    <message>
        <source>An outline shows where the piece will land.</source>
        <translation>Un contour montre où la pièce va se poser.</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Wall kicks</translation>
    </message>
    <message>
        <source>A piece with no room to turn shifts to where it fits.</source>
        <translation>Une pièce qui n’a pas la place de tourner se décale là où elle tient.</translation>
    </message>
    <message>
        <source>Pieces lock</source>
        <translation>Blocage</translation>
    </message>
    <message>
        <source>When a piece that has landed becomes part of the stack.</source>
        <translation>Le moment où une pièce posée s’intègre à la pile.</translation>
    </message>
    <message>
        <source>After the lock delay</source>
        <translation>Après le délai</translation>
    </message>
    <message>
        <source>At the next fall</source>
        <translation>À la chute suivante</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>Délai de blocage</translation>
    </message>
    <message>
        <source>How long a piece that has landed can still be moved.</source>
        <translation>Le temps pendant lequel une pièce posée peut encore bouger.</translation>
    </message>
    <message>
        <source>Lock resets</source>
        <translation>Relances du délai</translation>
    </message>
    <message>
        <source>How often a move or a turn restarts the lock delay on one row.</source>
        <translation>Combien de fois un déplacement ou une rotation relance le délai de blocage sur une même ligne.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Start board</source>
        <translation>Plateau de départ</translation>
    </message>
    <message>
        <source>Cells that are filled at the start. The drawing rests on the floor.</source>
        <translation>Les cases remplies au départ. Le dessin repose sur le fond.</translation>
    </message>
    <message>
        <source>Garbage rows</source>
        <translation>Lignes de débris</translation>
    </message>
    <message>
        <source>Rows with one random gap each, laid under the start board.</source>
        <translation>Des lignes percées chacune d’un trou aléatoire, placées sous le plateau de départ.</translation>
    </message>
    <message>
        <source>Start pieces</source>
        <translation>Pièces de départ</translation>
    </message>
    <message>
        <source>The first pieces, as letters such as TIO. Random ones follow.</source>
        <translation>Les premières pièces, en lettres, par exemple TIO. Les suivantes sont aléatoires.</translation>
    </message>
    <message>
        <source>The first level must begin at 0.</source>
        <translation>Le premier niveau doit commencer à 0.</translation>
    </message>
    <message>
        <source>There is no level %1: the speed levels end at %2.</source>
        <translation>Il n’y a pas de niveau %1&#xa0;: les niveaux de vitesse s’arrêtent à %2.</translation>
    </message>
    <message>
        <source>Row %1 from the floor is full. Leave a gap in it.</source>
        <translation>La ligne %1 en partant du fond est pleine. Laissez-y un trou.</translation>
    </message>
    <message>
        <source>The well has room for at most %1.</source>
        <translation>Le puits peut en contenir au plus %1.</translation>
    </message>
    <message>
        <source>Skip the repeat delay</source>
        <translation>Passer le délai de répétition</translation>
    </message>
    <message>
        <source>Soft drop stops at each piece</source>
        <translation>La chute rapide s’arrête à chaque pièce</translation>
    </message>
    <message>
        <source>The next piece needs a new press of Down.</source>
        <translation>La pièce suivante demande un nouvel appui sur Bas.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) left</source>
        <translation>
            <numerusform>%n ligne restante</numerusform>
            <numerusform>%n lignes restantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 / %n line(s)</source>
        <translation>
            <numerusform>%1 / %n ligne</numerusform>
            <numerusform>%1 / %n lignes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This cannot be won: the piece limit allows at most %n line(s).</source>
        <translation>
            <numerusform>Impossible de gagner&#xa0;: la limite de pièces permet au plus %n ligne.</numerusform>
            <numerusform>Impossible de gagner&#xa0;: la limite de pièces permet au plus %n lignes.</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be won: the rows to dig have %1 empty cells, and the pieces fill only %2.</source>
        <translation>Impossible de gagner&#xa0;: les lignes à creuser ont %1 cases vides, et les pièces n’en remplissent que %2.</translation>
    </message>
    <message>
        <source>There is nothing to dig. Add garbage rows or a start board.</source>
        <translation>Il n’y a rien à creuser. Ajoutez des lignes de débris ou un plateau de départ.</translation>
    </message>
    <message>
        <source>Hold lets a random piece into this puzzle. Switch it off, or add one more start piece.</source>
        <translation>La réserve fait entrer une pièce aléatoire dans ce casse-tête. Désactivez-la ou ajoutez une pièce de départ.</translation>
    </message>
    <message>
        <source>The gaps are random, so this puzzle differs from game to game. Paint a start board instead.</source>
        <translation>Les trous sont aléatoires&#xa0;: ce casse-tête change à chaque partie. Dessinez plutôt un plateau de départ.</translation>
    </message>
    <message>
        <source>The fumen code is damaged: it describes no board.</source>
        <translation>Le code fumen est endommagé&#xa0;: il ne décrit aucun plateau.</translation>
    </message>
    <message>
        <source>Only the first %1 pieces are kept.</source>
        <translation>Seules les %1 premières pièces sont conservées.</translation>
    </message>
    <message>
        <source>Left out: the garbage row under the floor.</source>
        <translation>Omis&#xa0;: la ligne de débris sous le fond.</translation>
    </message>
    <message>
        <source>Left out: the piece that this page places.</source>
        <translation>Omis&#xa0;: la pièce que pose cette page.</translation>
    </message>
    <message>
        <source>Left out: the comment.</source>
        <translation>Omis&#xa0;: le commentaire.</translation>
    </message>
    <message>
        <source>A fumen board is %1 columns wide and at most %2 rows high.</source>
        <translation>Un plateau fumen a %1 colonnes et au plus %2 lignes.</translation>
    </message>
    <message>
        <source>This fumen code has version %1. Only 115 and 110 can be read.</source>
        <translation>Ce code fumen est en version %1. Seules 115 et 110 sont lisibles.</translation>
    </message>
    <message>
        <source>The fumen code is damaged at &quot;%1&quot;.</source>
        <translation>Le code fumen est endommagé à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The fumen code is cut short.</source>
        <translation>Le code fumen est tronqué.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n full row(s).</source>
        <translation>
            <numerusform>Omis&#xa0;: %n ligne pleine.</numerusform>
            <numerusform>Omis&#xa0;: %n lignes pleines.</numerusform>
        </translation>
    </message>
    <message>
        <source>The well is %1 rows high, to hold the board.</source>
        <translation>Le puits fait %1 lignes de haut, pour contenir le plateau.</translation>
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
            <numerusform>Impossible de gagner&#xa0;: les pièces permettent au plus %n T-spin.</numerusform>
            <numerusform>Impossible de gagner&#xa0;: les pièces permettent au plus %n T-spins.</numerusform>
        </translation>
    </message>
    <message>
        <source>T-spins to win</source>
        <translation>T-spins à réussir</translation>
    </message>
    <message>
        <source>This many T-spins that clear a line win.</source>
        <translation>Ce nombre de T-spins qui effacent une ligne donne la victoire.</translation>
    </message>
    <message>
        <source>End and score</source>
        <translation>Fin et score</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Débris</translation>
    </message>
    <message>
        <source>%1 piece</source>
        <translation>Pièce %1</translation>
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
        <translation>les lignes du départ</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n ligne</numerusform>
            <numerusform>%n lignes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place %n piece(s)</source>
        <translation>
            <numerusform>Posez %n pièce</numerusform>
            <numerusform>Posez %n pièces</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, or last for %2</source>
        <translation>%1, ou tenez %2</translation>
    </message>
    <message numerus="yes">
        <source>Clear %1 with %n piece(s)</source>
        <translation>
            <numerusform>Réussissez %1 avec %n pièce</numerusform>
            <numerusform>Réussissez %1 avec %n pièces</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>Réussissez %1</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Demi-tour</translation>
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
        <source>Hints</source>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>Initial rotation (IRS)</source>
        <translation>Rotation initiale (IRS)</translation>
    </message>
    <message>
        <source>A turn key that is down as a piece enters turns it at once.</source>
        <translation>Une touche de rotation enfoncée à l’entrée d’une pièce la tourne aussitôt.</translation>
    </message>
    <message>
        <source>Initial hold (IHS)</source>
        <translation>Réserve initiale (IHS)</translation>
    </message>
    <message>
        <source>If Hold is down as a piece enters, it is held at once.</source>
        <translation>Si Réserve est enfoncée à l’entrée d’une pièce, elle y va aussitôt.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Each has a well and the same pieces, and clears send garbage. The last one left, or the first at the goal, wins the round.</source>
        <translation>Chacun a un puits et les mêmes pièces, et les lignes envoient des débris. Le dernier en jeu, ou le premier à l’objectif, gagne la manche.</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Manches à gagner</translation>
    </message>
    <message>
        <source>Winning this many rounds wins the match. As many drawn rounds end it as it stands.</source>
        <translation>Gagner autant de manches gagne la partie. Autant de manches nulles l’arrêtent en l’état.</translation>
    </message>
    <message>
        <source>The lines that a clear sends. The four rows are for clearing one to four lines.</source>
        <translation>Les lignes envoyées. Les quatre rangées valent pour une à quatre lignes faites.</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Without a spin.</source>
        <translation>Sans spin.</translation>
    </message>
    <message>
        <source>Combo attacks</source>
        <translation>Attaques de combo</translation>
    </message>
    <message>
        <source>The lines that clearing with several pieces in a row adds.</source>
        <translation>Les lignes ajoutées quand plusieurs pièces de suite font des lignes.</translation>
    </message>
    <message>
        <source>The number of pieces in a row.</source>
        <translation>Le nombre de pièces de suite.</translation>
    </message>
    <message>
        <source>What each of those clears adds.</source>
        <translation>Ce que chacune ajoute.</translation>
    </message>
    <message>
        <source>Back-to-back attack</source>
        <translation>Attaque back-to-back</translation>
    </message>
    <message>
        <source>The lines that a back-to-back clear adds.</source>
        <translation>Les lignes qu’ajoute un back-to-back.</translation>
    </message>
    <message>
        <source>Perfect-clear attack</source>
        <translation>Attaque de perfect clear</translation>
    </message>
    <message>
        <source>The lines that emptying the well sends, in place of all the rest.</source>
        <translation>Les lignes qu’envoie un puits vidé, à la place de tout le reste.</translation>
    </message>
    <message>
        <source>Garbage delay</source>
        <translation>Délai des débris</translation>
    </message>
    <message>
        <source>How long garbage waits before it can enter.</source>
        <translation>Le temps que les débris attendent avant d’entrer.</translation>
    </message>
    <message>
        <source>Garbage at once</source>
        <translation>Débris à la fois</translation>
    </message>
    <message>
        <source>The most lines that enter after one piece.</source>
        <translation>Le maximum de lignes qui entrent après une pièce.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Undo and hints</source>
        <translation>Annulation et conseils</translation>
    </message>
    <message>
        <source>Pieces can be taken back, and the expert gives hints. Such a game is not ranked.</source>
        <translation>Les pièces peuvent être reprises, et l’expert conseille. Une telle partie n’est pas classée.</translation>
    </message>
    <message>
        <source>Faults to lose</source>
        <translation>Fautes pour perdre</translation>
    </message>
    <message>
        <source>This many finesse faults lose. A fault is a press more than the piece needed.</source>
        <translation>Autant de fautes de finesse font perdre. Une faute est un appui de plus que nécessaire.</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>Attaque %1</translation>
    </message>
    <message>
        <source>Undo to play on</source>
        <translation>Annulez pour continuer</translation>
    </message>
    <message>
        <source>It sent a message without a type.</source>
        <translation>Il a envoyé un message sans type.</translation>
    </message>
    <message>
        <source>It does not play by these rules.</source>
        <translation>Il ne joue pas avec ces règles.</translation>
    </message>
    <message>
        <source>It suggested no move that can be played.</source>
        <translation>Il n’a proposé aucun coup jouable.</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Attaque/min</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Fautes</translation>
    </message>
    <message>
        <source>Score at the new level</source>
        <translation>Points au nouveau niveau</translation>
    </message>
    <message>
        <source>A clear is multiplied by the level that its lines reach, as on the NES.</source>
        <translation>Les lignes sont multipliées par le niveau qu’elles atteignent, comme sur NES.</translation>
    </message>
    <message>
        <source>A bag deals all seven shapes before any comes again. The NES is random, but seldom repeats a shape.</source>
        <translation>Un sac donne les sept formes avant d’en répéter une. La NES tire au hasard, mais répète rarement une forme.</translation>
    </message>
    <message>
        <source>Half turns</source>
        <translation>Demi-tours</translation>
    </message>
    <message>
        <source>One key turns a piece right round.</source>
        <translation>Une touche retourne une pièce.</translation>
    </message>
    <message>
        <source>Further garbage</source>
        <translation>Débris en plus</translation>
    </message>
    <message>
        <source>This many more rows rise in the place of garbage rows that were cleared.</source>
        <translation>Autant de lignes montent encore à la place des débris éliminés.</translation>
    </message>
    <message>
        <source>Further garbage needs garbage rows to take the place of.</source>
        <translation>Les débris en plus demandent des lignes de débris à remplacer.</translation>
    </message>
    <message>
        <source>Practice is for one player.</source>
        <translation>L’entraînement est pour un seul joueur.</translation>
    </message>
    <message numerus="yes">
        <source>Win %n round(s)</source>
        <translation>
            <numerusform>Gagnez %n manche</numerusform>
            <numerusform>Gagnez %n manches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) of garbage</source>
        <translation>
            <numerusform>%n ligne de débris</numerusform>
            <numerusform>%n lignes de débris</numerusform>
        </translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Éliminé</translation>
    </message>
    <message>
        <source>Attacks for 1 to 4 lines</source>
        <translation>Attaques pour 1 à 4 lignes</translation>
    </message>
    <message numerus="yes">
        <source>%1 before %n finesse fault(s)</source>
        <translation>
            <numerusform>%1 avant %n faute de finesse</numerusform>
            <numerusform>%1 avant %n fautes de finesse</numerusform>
        </translation>
    </message>
    <message>
        <source>Sudden death</source>
        <translation>Mort subite</translation>
    </message>
    <message>
        <source>From this time in a round, ever more garbage comes to everyone.</source>
        <translation>À partir de ce moment de la manche, tous reçoivent toujours plus de débris.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Left out: the cells that the code has beyond the end of the board.</source>
        <translation>Omis&#xa0;: les cases que le code place après la fin du plateau.</translation>
    </message>
    <message>
        <source>Left out: another code in this text. %1</source>
        <translation>Omis&#xa0;: un autre code de ce texte. %1</translation>
    </message>
    <message>
        <source>lines sent</source>
        <translation>lignes envoyées</translation>
    </message>
    <message>
        <source>With a mini T-spin, which clears at most two lines.</source>
        <translation>Avec un mini T-spin, qui fait au plus deux lignes.</translation>
    </message>
    <message>
        <source>With a full T-spin, which clears at most three lines.</source>
        <translation>Avec un T-spin complet, qui fait au plus trois lignes.</translation>
    </message>
    <message>
        <source>pieces in a row</source>
        <translation>pièces de suite</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Casse-tête</translation>
    </message>
    <message>
        <source>Pieces wait for you and can be taken back, and the game stays ranked. Every time counts pieces.</source>
        <translation>Les pièces attendent et peuvent être reprises, et la partie reste classée. Toute durée compte des pièces.</translation>
    </message>
    <message>
        <source>Its protocol needs hold, wall kicks, and a well 10 wide and at most 32 high.</source>
        <translation>Son protocole exige la réserve, les wall kicks, et un puits large de 10 et haut de 32 au plus.</translation>
    </message>
    <message>
        <source>Stack fades after</source>
        <translation>La pile s’efface après</translation>
    </message>
    <message>
        <source>Locked cells turn invisible after this long.</source>
        <translation>Les cases posées deviennent invisibles après ce temps.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>No effect: practice is not ranked.</source>
        <translation>Sans effet&#xa0;: l’entraînement n’est pas classé.</translation>
    </message>
    <message>
        <source>No effect with only one speed level.</source>
        <translation>Sans effet avec un seul niveau de vitesse.</translation>
    </message>
    <message>
        <source>No effect with flat scoring.</source>
        <translation>Sans effet avec le barème fixe.</translation>
    </message>
    <message>
        <source>No effect while pieces lock at the next fall.</source>
        <translation>Sans effet si les pièces se bloquent à la chute suivante.</translation>
    </message>
    <message>
        <source>No effect without a lock delay.</source>
        <translation>Sans effet en l’absence de délai de blocage.</translation>
    </message>
    <message>
        <source>No effect without garbage rows.</source>
        <translation>Sans effet en l’absence de lignes de débris.</translation>
    </message>
    <message>
        <source>No effect: the start pieces last for the whole game.</source>
        <translation>Sans effet&#xa0;: les pièces de départ suffisent pour toute la partie.</translation>
    </message>
    <message>
        <source>A puzzle is for one player.</source>
        <translation>Un casse-tête se joue seul.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message numerus="yes">
        <source>piece(s)</source>
        <translation>
            <numerusform>pièce</numerusform>
            <numerusform>pièces</numerusform>
        </translation>
    </message>
    <message>
        <source>In the stage &quot;%1&quot;, row %2 from the floor is full, so it vanishes at once. Leave a gap in it.</source>
        <translation>Dans l’étape « %1 », la ligne %2 en partant du fond est pleine et disparaît aussitôt. Laissez-y un trou.</translation>
    </message>
    <message>
        <source>No effect in a puzzle, where a piece waits until you drop it.</source>
        <translation>Sans effet dans un casse-tête, où la pièce attend que vous la lâchiez.</translation>
    </message>
</context>
<context>
    <name>quarters::AnswerWords</name>
    <message>
        <source>%L1 seconds</source>
        <translation>%L1 secondes</translation>
    </message>
    <message>
        <source>This level uses chance, so another game of it may go differently.</source>
        <translation>Ce niveau utilise le hasard&#xa0;: une autre partie peut se passer autrement.</translation>
    </message>
    <message>
        <source>Won in %1</source>
        <translation>Gagné en %1</translation>
    </message>
    <message>
        <source>The computer has won it in %1.</source>
        <translation>L’ordinateur l’a gagné en %1.</translation>
    </message>
    <message>
        <source>The computer pressed the keys faster than a person can, and found no slower win.</source>
        <translation>L’ordinateur a appuyé sur les touches plus vite qu’un humain, et n’a pas trouvé de victoire plus lente.</translation>
    </message>
    <message>
        <source>No win takes fewer moves.</source>
        <translation>On ne peut pas gagner en moins de coups.</translation>
    </message>
    <message>
        <source>The computer pressed the keys as a practised person could. A better win may exist.</source>
        <translation>L’ordinateur a appuyé sur les touches comme un humain entraîné. On peut peut-être faire mieux.</translation>
    </message>
    <message>
        <source>A win in fewer moves may exist.</source>
        <translation>On peut peut-être gagner en moins de coups.</translation>
    </message>
    <message>
        <source>The computer has tried every move, and none leads to a win.</source>
        <translation>L’ordinateur a essayé tous les coups, et aucun ne mène à la victoire.</translation>
    </message>
    <message>
        <source>The computer found no win before it had filled its %1 of memory. There may still be one.</source>
        <translation>L’ordinateur a rempli ses %1 de mémoire sans trouver de victoire. Il en existe peut-être une.</translation>
    </message>
    <message>
        <source>The computer found no win in the time that it had. There may still be one.</source>
        <translation>L’ordinateur n’a pas trouvé de victoire à temps. Il en existe peut-être une.</translation>
    </message>
</context>
<context>
    <name>quarters::BindingTable</name>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>%1 (player %2)</source>
        <translation>%1 (joueur %2)</translation>
    </message>
    <message>
        <source>%1 does more than one thing: %2.</source>
        <translation>%1 a plusieurs fonctions&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>quarters::BrowserCards</name>
    <message>
        <source>Free play</source>
        <translation>Jeu libre</translation>
    </message>
    <message>
        <source>Win today&apos;s level to start a streak</source>
        <translation>Gagnez aujourd’hui pour lancer une série</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, par %2</translation>
    </message>
</context>
<context>
    <name>quarters::BrowserTabs</name>
    <message>
        <source>Games</source>
        <translation>Jeux</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Packs</translation>
    </message>
</context>
<context>
    <name>quarters::BrushList</name>
    <message>
        <source>Pair them for me</source>
        <translation>Paires auto</translation>
    </message>
    <message>
        <source>Letter of the portal</source>
        <translation>Lettre du portail</translation>
    </message>
    <message>
        <source>Portals pair up as you place them. Choose a letter to give one exit many ways in.</source>
        <translation>Les portails se posent par paires. Choisissez une lettre pour donner plusieurs entrées à une sortie.</translation>
    </message>
    <message>
        <source>Heading of the start</source>
        <translation>Direction du départ</translation>
    </message>
    <message>
        <source>Any heading</source>
        <translation>Toute direction</translation>
    </message>
    <message>
        <source>Facing up</source>
        <translation>Vers le haut</translation>
    </message>
    <message>
        <source>Facing right</source>
        <translation>Vers la droite</translation>
    </message>
    <message>
        <source>Facing down</source>
        <translation>Vers le bas</translation>
    </message>
    <message>
        <source>Facing left</source>
        <translation>Vers la gauche</translation>
    </message>
    <message>
        <source>What to paint</source>
        <translation>Quoi dessiner</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Dessiner</translation>
    </message>
    <message>
        <source>Starting place</source>
        <translation>Point de départ</translation>
    </message>
</context>
<context>
    <name>quarters::CampaignFeature</name>
    <message>
        <source>Some installed packs cannot be read.</source>
        <translation>Certains packs installés sont illisibles.</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Votre record</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Proved!</source>
        <translation>Prouvé&#xa0;!</translation>
    </message>
    <message>
        <source>All packs</source>
        <translation>Tous les packs</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>No pack has been replaced or removed.</source>
        <translation>Aucun pack n’a été remplacé ni retiré.</translation>
    </message>
    <message>
        <source>Restore a pack</source>
        <translation>Restaurer un pack</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Remove the pack &quot;%1&quot;? Your scores stay, and the Game menu can restore it.</source>
        <translation>Retirer le pack «&#xa0;%1&#xa0;»&#xa0;? Vos scores restent, et le menu Jeu pourra le restaurer.</translation>
    </message>
</context>
<context>
    <name>quarters::CardPicker</name>
    <message>
        <source>Type to filter</source>
        <translation>Tapez pour filtrer</translation>
    </message>
</context>
<context>
    <name>quarters::ChoicePane</name>
    <message>
        <source>Ghost</source>
        <translation>Fantôme</translation>
    </message>
    <message>
        <source>Race your best</source>
        <translation>Défier votre record</translation>
    </message>
    <message>
        <source>Race the author</source>
        <translation>Défier l’auteur</translation>
    </message>
    <message>
        <source>No ghost</source>
        <translation>Pas de fantôme</translation>
    </message>
    <message>
        <source>&amp;Copy this level as a code</source>
        <translation>&amp;Copier ce niveau en code</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Contre %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Race the computer</source>
        <translation>Défier l’ordinateur</translation>
    </message>
    <message>
        <source>LAN</source>
        <translation>LAN</translation>
    </message>
    <message>
        <source>Play with people at other computers on your network.</source>
        <translation>Jouez avec des personnes sur d’autres ordinateurs de votre réseau.</translation>
    </message>
</context>
<context>
    <name>quarters::ChoicePicker</name>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Preset or level</source>
        <translation>Variante ou niveau</translation>
    </message>
    <message>
        <source>The file of &quot;%1&quot; is no longer there.</source>
        <translation>Le fichier de «&#xa0;%1&#xa0;» n’est plus là.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be played.</source>
        <translation>«&#xa0;%1&#xa0;» est injouable.</translation>
    </message>
    <message>
        <source>%1: show its levels</source>
        <translation>%1&#xa0;: afficher ses niveaux</translation>
    </message>
</context>
<context>
    <name>quarters::ChosenKind</name>
    <message>
        <source>track</source>
        <translation>piste</translation>
    </message>
</context>
<context>
    <name>quarters::ContinueButton</name>
    <message>
        <source>All kept games</source>
        <translation>Toutes les parties conservées</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>&amp;End them all, and enter their scores</source>
        <translation>Toutes les &amp;terminer et inscrire leurs scores</translation>
    </message>
    <message>
        <source>End for good</source>
        <translation>Terminer définitivement</translation>
    </message>
    <message>
        <source>Kept games: %L1</source>
        <translation>Conservées&#xa0;: %L1</translation>
    </message>
</context>
<context>
    <name>quarters::CupButton</name>
    <message>
        <source>The cup…</source>
        <translation>La coupe…</translation>
    </message>
    <message>
        <source>Hold a cup…</source>
        <translation>Jouer une coupe…</translation>
    </message>
    <message>
        <source>The cup&apos;s table</source>
        <translation>Classement de la coupe</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Podium</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Hold another…</source>
        <translation>Une autre coupe…</translation>
    </message>
    <message>
        <source>Skip the rest of this level</source>
        <translation>Passer le reste de ce niveau</translation>
    </message>
    <message>
        <source>Stop for now</source>
        <translation>Arrêter pour l’instant</translation>
    </message>
    <message>
        <source>The cup cannot be saved, so it would not survive a restart.</source>
        <translation>La coupe ne peut pas être enregistrée : elle serait perdue au redémarrage.</translation>
    </message>
</context>
<context>
    <name>quarters::CupDialog</name>
    <message>
        <source>Hold a cup</source>
        <translation>Organiser une coupe</translation>
    </message>
    <message>
        <source>Which cup</source>
        <translation>Quelle coupe</translation>
    </message>
    <message>
        <source>Its levels</source>
        <translation>Ses niveaux</translation>
    </message>
    <message>
        <source>How it is decided</source>
        <translation>Comment elle se décide</translation>
    </message>
    <message>
        <source>Everyone plays every level, and places earn points</source>
        <translation>Chacun joue chaque niveau, et les places donnent des points</translation>
    </message>
    <message>
        <source>Knock-out: the better half goes on</source>
        <translation>Élimination directe : la meilleure moitié continue</translation>
    </message>
    <message>
        <source>Let Quarters pick</source>
        <translation>Laisser Quarters choisir</translation>
    </message>
    <message>
        <source>My own list</source>
        <translation>Ma propre liste</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>Coupe</translation>
    </message>
    <message>
        <source>The pack %1</source>
        <translation>Le pack %1</translation>
    </message>
    <message>
        <source>Show the podium</source>
        <translation>Voir le podium</translation>
    </message>
    <message>
        <source>Go on with the cup</source>
        <translation>Reprendre la coupe</translation>
    </message>
    <message>
        <source>Start the cup</source>
        <translation>Commencer la coupe</translation>
    </message>
    <message>
        <source>A cup has at most %1 levels.</source>
        <translation>Une coupe compte au plus %1 niveaux.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>quarters::CupPage</name>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>The cup&apos;s table</source>
        <translation>Classement de la coupe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>%1 (out)</source>
        <translation>%1 (hors course)</translation>
    </message>
    <message>
        <source>Export the cup&apos;s table</source>
        <translation>Exporter le classement de la coupe</translation>
    </message>
    <message>
        <source>The table is in %1.</source>
        <translation>Le classement est dans %1.</translation>
    </message>
</context>
<context>
    <name>quarters::DailyCard</name>
    <message>
        <source>Copy the result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
</context>
<context>
    <name>quarters::DeathMap</name>
    <message>
        <source>Where the computer died</source>
        <translation>Où l’ordinateur a perdu</translation>
    </message>
</context>
<context>
    <name>quarters::DraftGuard</name>
    <message>
        <source>The pack is not saved.</source>
        <translation>Le pack n’est pas enregistré.</translation>
    </message>
    <message>
        <source>The pack that you are making is not saved. Its last changes are lost if you quit.</source>
        <translation>Le pack que vous créez n’est pas enregistré. Ses dernières modifications seront perdues si vous quittez.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>This pack has been changed elsewhere since you opened it.</source>
        <translation>Ce pack a été modifié ailleurs depuis son ouverture.</translation>
    </message>
    <message>
        <source>You can restore the version that you do not keep, under Your packs.</source>
        <translation>Vous pourrez restaurer sous Vos packs la version que vous ne gardez pas.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Garder les deux</translation>
    </message>
</context>
<context>
    <name>quarters::DrawingEditor</name>
    <message>
        <source>That needs one more layer, but a level can have only %1.</source>
        <translation>Il faut un calque de plus, mais un niveau ne peut en avoir que %1.</translation>
    </message>
    <message>
        <source>Copied %1×%2 cells.</source>
        <translation>%1×%2 cases copiées.</translation>
    </message>
</context>
<context>
    <name>quarters::EditingFeature</name>
    <message>
        <source>Your changes to &quot;%1&quot; are not saved yet. They wait in the editor.</source>
        <translation>Vos modifications de «&#xa0;%1&#xa0;» ne sont pas encore enregistrées. Elles vous attendent dans l’éditeur.</translation>
    </message>
</context>
<context>
    <name>quarters::EditorTabs</name>
    <message>
        <source>Views of the rules</source>
        <translation>Vues des règles</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Résoudre</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Éléments</translation>
    </message>
</context>
<context>
    <name>quarters::EditorViews</name>
    <message>
        <source>Editor</source>
        <translation>Éditeur</translation>
    </message>
    <message>
        <source>A test play cannot start there. %1</source>
        <translation>Un test ne peut pas commencer là. %1</translation>
    </message>
</context>
<context>
    <name>quarters::FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>quarters::FoldButton</name>
    <message>
        <source>changed</source>
        <translation>modifié</translation>
    </message>
    <message>
        <source>has a warning</source>
        <translation>a un avertissement</translation>
    </message>
    <message>
        <source>has a problem</source>
        <translation>a un problème</translation>
    </message>
</context>
<context>
    <name>quarters::GameSection</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Options apply from the next game.</source>
        <translation>Les options s’appliquent dès la prochaine partie.</translation>
    </message>
    <message>
        <source>People who share the keyboard each get the keys on the side where they start.</source>
        <translation>Ceux qui partagent le clavier reçoivent chacun les touches du côté où ils partent.</translation>
    </message>
    <message>
        <source>A command, to offer it for the seats in free play</source>
        <translation>Une commande, pour le proposer aux places du jeu libre</translation>
    </message>
    <message>
        <source>A gamepad has the buttons that its person chose as player 1 of their own profile.</source>
        <translation>Une manette a les boutons que sa personne a choisis comme joueur 1 de son propre profil.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Périphérique</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Manette</translation>
    </message>
</context>
<context>
    <name>quarters::Gamepads</name>
    <message>
        <source>Gamepad</source>
        <translation>Manette</translation>
    </message>
</context>
<context>
    <name>quarters::GeneralSection</name>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Reduce flashing and shaking</source>
        <translation>Réduire les flashs et les secousses</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Gamepads</source>
        <translation>Manettes</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Non connectée</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Next field</source>
        <translation>Champ suivant</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effets</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>My name and colour…</source>
        <translation>Mon nom et ma couleur…</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
</context>
<context>
    <name>quarters::GridCanvas</name>
    <message>
        <source>That cannot be erased here. It comes from the rules or from another tab.</source>
        <translation>Cela ne s’efface pas ici. Cela vient des règles ou d’un autre onglet.</translation>
    </message>
</context>
<context>
    <name>quarters::GridPainter</name>
    <message>
        <source>The right button erases. Keys: arrows move, Space draws, Delete erases.</source>
        <translation>Le clic droit efface. Clavier&#xa0;: les flèches déplacent, Espace dessine, Suppr efface.</translation>
    </message>
    <message>
        <source>Hide the test play&apos;s path</source>
        <translation>Masquer le trajet du test</translation>
    </message>
    <message>
        <source>%1×%2 selected. Drag it or press Alt and the arrows to move it; Esc lets go.</source>
        <translation>%1×%2 sélectionné. Déplacez à la souris ou avec Alt et les flèches&#xa0;; Échap désélectionne.</translation>
    </message>
    <message>
        <source>Select or copy something to stamp.</source>
        <translation>Sélectionnez ou copiez quelque chose à tamponner.</translation>
    </message>
    <message>
        <source>Click or press Space to stamp. H and V flip the stamp, and T turns it.</source>
        <translation>Cliquez ou appuyez sur Espace pour tamponner. H et V retournent le tampon, T le fait pivoter.</translation>
    </message>
    <message>
        <source>Drag a thing to move it. Drag elsewhere, or press Shift and the arrows, to select.</source>
        <translation>Faites glisser un objet pour le déplacer. Pour sélectionner, glissez ailleurs, ou utilisez Maj et les flèches.</translation>
    </message>
</context>
<context>
    <name>quarters::GroupPage</name>
    <message>
        <source>Standings</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Send your results to your friends. Drop theirs on this window, or paste their codes with Ctrl+V.</source>
        <translation>Envoyez vos résultats à vos amis. Déposez les leurs sur cette fenêtre, ou collez leurs codes avec Ctrl+V.</translation>
    </message>
    <message>
        <source>Copy my results</source>
        <translation>Copier mes résultats</translation>
    </message>
    <message>
        <source>Save my results…</source>
        <translation>Enregistrer mes résultats…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Save my results</source>
        <translation>Enregistrer mes résultats</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Checking the runs…</source>
        <translation>Vérification des parties…</translation>
    </message>
    <message>
        <source>Remove the results that %1 has sent?</source>
        <translation>Retirer les résultats envoyés par %1&#xa0;?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Give your name first, so that the others know whose results they are.</source>
        <translation>Donnez d’abord votre nom, pour que les autres sachent à qui sont ces résultats.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Revoir</translation>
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
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Éditeur</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>Dans tous les jeux</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Manette</translation>
    </message>
</context>
<context>
    <name>quarters::Hints</name>
    <message>
        <source>The computer is thinking…</source>
        <translation>L’ordinateur réfléchit…</translation>
    </message>
    <message>
        <source>This position is lost.</source>
        <translation>Cette position est perdue.</translation>
    </message>
    <message>
        <source>The computer does not know a way to win from here.</source>
        <translation>L’ordinateur ne sait pas comment gagner d’ici.</translation>
    </message>
    <message>
        <source>Next move: %1</source>
        <translation>Prochain coup&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>This position is lost. Undo %n move(s).</source>
        <translation>
            <numerusform>Cette position est perdue. Annulez %n coup.</numerusform>
            <numerusform>Cette position est perdue. Annulez %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>This position is lost. Undo some moves, or restart.</source>
        <translation>Cette position est perdue. Annulez des coups, ou recommencez.</translation>
    </message>
    <message>
        <source>This level cannot be won, even from the start.</source>
        <translation>Ce niveau ne peut pas être gagné, même depuis le début.</translation>
    </message>
</context>
<context>
    <name>quarters::JoinedPlayers</name>
    <message>
        <source>Gamepad %1</source>
        <translation>Manette %1</translation>
    </message>
</context>
<context>
    <name>quarters::JoinedPlayersPanel</name>
    <message>
        <source>a gamepad&apos;s button</source>
        <translation>un bouton de manette</translation>
    </message>
    <message>
        <source>%1 on a gamepad</source>
        <translation>%1 sur une manette</translation>
    </message>
    <message>
        <source>To join, press: %1</source>
        <translation>Pour participer, appuyez sur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Name of the player at %1</source>
        <translation>Nom du joueur sur %1</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Partir</translation>
    </message>
    <message>
        <source>Steer with two keys each</source>
        <translation>Diriger avec deux touches chacun</translation>
    </message>
    <message>
        <source>Others at this computer join by holding: %1</source>
        <translation>Les autres à cet ordinateur maintiennent&#xa0;: %1</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
</context>
<context>
    <name>quarters::KeySlot</name>
    <message>
        <source>Press a key</source>
        <translation>Touche&#xa0;?</translation>
    </message>
</context>
<context>
    <name>quarters::KeyTable</name>
    <message>
        <source>Key</source>
        <translation>Touche</translation>
    </message>
    <message>
        <source>Second key</source>
        <translation>2e touche</translation>
    </message>
    <message>
        <source>Choose a key to change it. Delete removes a second key.</source>
        <translation>Choisissez une touche pour la changer. Suppr retire une 2e touche.</translation>
    </message>
    <message>
        <source>Reset keys</source>
        <translation>Touches par défaut</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>In this game, %1 no longer works as “%2”.</source>
        <translation>Dans ce jeu, %1 n’a plus la fonction «&#xa0;%2&#xa0;».</translation>
    </message>
</context>
<context>
    <name>quarters::KindCard</name>
    <message>
        <source>Picture…</source>
        <translation>Image…</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>Dessiner…</translation>
    </message>
</context>
<context>
    <name>quarters::KindForm</name>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
</context>
<context>
    <name>quarters::LanFeature</name>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>You are in a LAN match. Starting another game resigns it.</source>
        <translation>Vous êtes dans une partie en réseau. Lancer un autre jeu l’abandonne.</translation>
    </message>
</context>
<context>
    <name>quarters::LayerList</name>
    <message>
        <source>Add a layer</source>
        <translation>Ajouter un calque</translation>
    </message>
    <message>
        <source>Rename, move or delete the layer</source>
        <translation>Renommer, déplacer ou supprimer le calque</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Calques</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Whole level</source>
        <translation>Tout le niveau</translation>
    </message>
    <message>
        <source>Shows all that is there at the start. What you paint finds a layer by itself.</source>
        <translation>Montre tout ce qui est là au départ. Ce que vous dessinez trouve son calque tout seul.</translation>
    </message>
    <message>
        <source>It arrives later.</source>
        <translation>Il arrive plus tard.</translation>
    </message>
    <message>
        <source>It is there at the start.</source>
        <translation>Il est là au départ.</translation>
    </message>
    <message>
        <source>Untick it to hide it while you paint.</source>
        <translation>Décochez-le pour le cacher pendant que vous dessinez.</translation>
    </message>
    <message>
        <source>Arrives later</source>
        <translation>Arrive plus tard</translation>
    </message>
    <message>
        <source>With wave %1</source>
        <translation>Avec la vague %1</translation>
    </message>
    <message>
        <source>Such a layer waits until a sentence places it, or its wave comes.</source>
        <translation>Un tel calque attend qu’une phrase le pose, ou que sa vague arrive.</translation>
    </message>
</context>
<context>
    <name>quarters::LeaderboardFeature</name>
    <message>
        <source>Export a replay</source>
        <translation>Exporter un replay</translation>
    </message>
    <message>
        <source>Export all scores</source>
        <translation>Exporter tous les scores</translation>
    </message>
    <message>
        <source>Import a replay</source>
        <translation>Importer un replay</translation>
    </message>
    <message>
        <source>That game is already on the leaderboard.</source>
        <translation>Cette partie figure déjà au classement.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Fichier %1 enregistré.</translation>
    </message>
    <message>
        <source>Replays (%1)</source>
        <translation>Replays (%1)</translation>
    </message>
    <message>
        <source>Cannot play the replay &quot;%1&quot;.</source>
        <translation>Impossible de lire le replay «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The stored replay was damaged, and this copy has replaced it.</source>
        <translation>Le replay enregistré était endommagé, et cette copie l’a remplacé.</translation>
    </message>
    <message>
        <source>The stored result or its rules were damaged, and this copy has mended them.</source>
        <translation>Le résultat enregistré ou ses règles étaient endommagés, et cette copie les a réparés.</translation>
    </message>
    <message>
        <source>A shared run</source>
        <translation>Une partie partagée</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantôme</translation>
    </message>
</context>
<context>
    <name>quarters::LeaderboardPage</name>
    <message>
        <source>The scores cannot be read</source>
        <translation>Impossible de lire les scores</translation>
    </message>
    <message>
        <source>This version of Quarters cannot play these rules.</source>
        <translation>Cette version de Quarters ne permet pas de jouer avec ces règles.</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Tous les joueurs</translation>
    </message>
    <message>
        <source>No scores here yet</source>
        <translation>Aucun score pour l’instant</translation>
    </message>
    <message>
        <source>The first place is free. Press Enter to play these rules.</source>
        <translation>La première place est libre. Appuyez sur Entrée pour jouer avec ces règles.</translation>
    </message>
    <message>
        <source>Delete this match of %1 against %2, with its replay?</source>
        <translation>Supprimer ce match entre %1 et %2, ainsi que son replay&#xa0;?</translation>
    </message>
    <message>
        <source>Delete the result %1 of %2, with its replay?</source>
        <translation>Supprimer le résultat %1 obtenu par %2, ainsi que son replay&#xa0;?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Play these rules</source>
        <translation>Jouer avec ces règles</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Trier</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Import a replay…</source>
        <translation>Importer un replay…</translation>
    </message>
    <message>
        <source>Export this replay…</source>
        <translation>Exporter ce replay…</translation>
    </message>
    <message>
        <source>Export all scores as CSV…</source>
        <translation>Exporter tous les scores en CSV…</translation>
    </message>
    <message>
        <source>Import and export</source>
        <translation>Importer et exporter</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Défier</translation>
    </message>
    <message>
        <source>Copy this replay as a code</source>
        <translation>Copier ce replay en code</translation>
    </message>
</context>
<context>
    <name>quarters::LegendDialog</name>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>What do the characters mean?</source>
        <translation>Que signifient les caractères&#xa0;?</translation>
    </message>
    <message>
        <source>The level</source>
        <translation>Le niveau</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>Le texte</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Empty cell</source>
        <translation>Case vide</translation>
    </message>
    <message>
        <source>Start cell</source>
        <translation>Case de départ</translation>
    </message>
    <message>
        <source>Placed fruit</source>
        <translation>Fruit placé</translation>
    </message>
    <message>
        <source>Portal or piece</source>
        <translation>Portail ou pièce</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n cell(s)</source>
        <translation>
            <numerusform>%1 dans %n case</numerusform>
            <numerusform>%1 dans %n cases</numerusform>
        </translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>Choose a meaning for %n more character(s).</source>
        <translation>
            <numerusform>Il manque le sens de %n caractère.</numerusform>
            <numerusform>Il manque le sens de %n caractères.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quarters::LevelBrowser</name>
    <message>
        <source>Type to filter</source>
        <translation>Tapez pour filtrer</translation>
    </message>
    <message>
        <source>Levels and presets</source>
        <translation>Niveaux et variantes</translation>
    </message>
    <message>
        <source>Left and Right choose a game, Up and Down a level. Enter plays.</source>
        <translation>Gauche et Droite choisissent un jeu, Haut et Bas un niveau. Entrée lance la partie.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Jeu libre</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>All %L1 packs</source>
        <translation>Les %L1 packs</translation>
    </message>
</context>
<context>
    <name>quarters::LevelCard</name>
    <message>
        <source>%1, by %2</source>
        <translation>%1, par %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>It is kept with your presets.</source>
        <translation>Il est rangé avec vos variantes.</translation>
    </message>
</context>
<context>
    <name>quarters::LevelPicker</name>
    <message>
        <source>Add a level</source>
        <translation>Ajouter un niveau</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Your presets</source>
        <translation>Vos variantes</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Intégrée</translation>
    </message>
</context>
<context>
    <name>quarters::LevelRun</name>
    <message>
        <source>Your best</source>
        <translation>Votre record</translation>
    </message>
    <message>
        <source>Watch the author</source>
        <translation>Voir l’auteur</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Watch the computer</source>
        <translation>Voir l’ordinateur</translation>
    </message>
    <message>
        <source>The ending</source>
        <translation>La fin</translation>
    </message>
</context>
<context>
    <name>quarters::LivePicture</name>
    <message>
        <source>How it looks and moves</source>
        <translation>Son aspect et son mouvement</translation>
    </message>
</context>
<context>
    <name>quarters::Lobby</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Nothing here has those words. Left and Right look in the other games.</source>
        <translation>Rien ici ne contient ces mots. Gauche et Droite cherchent dans les autres jeux.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
</context>
<context>
    <name>quarters::LobbyFeature</name>
    <message>
        <source>Another window has taken up that game.</source>
        <translation>Une autre fenêtre a repris cette partie.</translation>
    </message>
    <message>
        <source>That game cannot be continued, so its score so far is entered.</source>
        <translation>Cette partie ne peut pas être reprise&#xa0;: le score atteint est donc inscrit au classement.</translation>
    </message>
</context>
<context>
    <name>quarters::LocalDriver</name>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Restart?</source>
        <translation>Recommencer&#xa0;?</translation>
    </message>
    <message>
        <source>Press R again to give up this game.</source>
        <translation>Appuyez de nouveau sur R pour abandonner cette partie.</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Pas de partie</translation>
    </message>
</context>
<context>
    <name>quarters::LogicPane</name>
    <message>
        <source>New sentence</source>
        <translation>Nouvelle phrase</translation>
    </message>
    <message>
        <source>Sentences make things happen, such as: when a player touches the key, remove every door.

Choose New sentence, and pick its words by their pictures.</source>
        <translation>Les phrases déclenchent des actions, comme&#xa0;: quand un joueur touche la clé, retirer chaque porte.

Cliquez sur «&#xa0;Nouvelle phrase&#xa0;», et choisissez ses mots d’après leurs images.</translation>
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
        <translation>Retour</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Gamepad %1</source>
        <translation>Manette %1</translation>
    </message>
    <message>
        <source>Steer to start</source>
        <translation>Tournez pour commencer</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Retour à l’éditeur</translation>
    </message>
</context>
<context>
    <name>quarters::MedalCard</name>
    <message>
        <source>A run with hints earns only bronze.</source>
        <translation>Une partie avec conseils ne vaut que le bronze.</translation>
    </message>
    <message>
        <source>%1 from the next medal</source>
        <translation>À %1 de la médaille suivante</translation>
    </message>
</context>
<context>
    <name>quarters::NewLevelDialog</name>
    <message>
        <source>New level</source>
        <translation>Nouveau niveau</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>What do you want to start from?</source>
        <translation>De quoi voulez-vous partir&#xa0;?</translation>
    </message>
</context>
<context>
    <name>quarters::OpponentRow</name>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>The player&apos;s choice</source>
        <translation>Au choix du joueur</translation>
    </message>
    <message>
        <source>No effect without rivals.</source>
        <translation>Sans effet en l’absence de rivaux.</translation>
    </message>
</context>
<context>
    <name>quarters::PackEditor</name>
    <message>
        <source>not proved yet</source>
        <translation>pas encore prouvé</translation>
    </message>
    <message>
        <source>%L1 of %L2 proved</source>
        <translation>Prouvés&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Add levels of any games. A level is a preset with a goal.</source>
        <translation>Ajoutez des niveaux de n’importe quel jeu. Un niveau est une variante avec un objectif.</translation>
    </message>
    <message>
        <source>Win this level to prove that it can be won. A test play in the editor counts too.</source>
        <translation>Gagnez ce niveau pour prouver qu’il est faisable. Une partie d’essai dans l’éditeur compte aussi.</translation>
    </message>
    <message>
        <source>Only a level from your own presets can be edited here. Save a copy of it in the editor, and add that.</source>
        <translation>Seul un niveau de vos propres variantes peut être modifié ici. Enregistrez-en une copie dans l’éditeur, puis ajoutez-la.</translation>
    </message>
    <message>
        <source>Checking the proofs…</source>
        <translation>Vérification des preuves…</translation>
    </message>
    <message>
        <source>The pack is not ready.</source>
        <translation>Le pack n’est pas prêt.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>Your packs</source>
        <translation>Vos packs</translation>
    </message>
    <message>
        <source>Make a pack</source>
        <translation>Créer un pack</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>&amp;New pack</source>
        <translation>&amp;Nouveau pack</translation>
    </message>
    <message>
        <source>&amp;Delete this pack…</source>
        <translation>&amp;Supprimer ce pack…</translation>
    </message>
    <message>
        <source>Delete this pack? Its presets, its scores and any exported copies stay.</source>
        <translation>Supprimer ce pack&#xa0;? Ses variantes, ses scores et ses copies exportées restent.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Add a level…</source>
        <translation>Ajouter un niveau…</translation>
    </message>
    <message>
        <source>Play to prove</source>
        <translation>Jouer pour prouver</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Copy as a code</source>
        <translation>Copier en code</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Not saved. Quarters keeps trying.</source>
        <translation>Non enregistré. Quarters continue d’essayer.</translation>
    </message>
    <message>
        <source>Restore a pack</source>
        <translation>Restaurer un pack</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Your best win is the proof, and sets the medals. It stays the proof after an edit, if its presses still win.</source>
        <translation>Votre meilleure victoire sert de preuve et fixe les médailles. Elle le reste après une modification, si ses appuis gagnent encore.</translation>
    </message>
    <message>
        <source>&amp;Restore a pack…</source>
        <translation>&amp;Restaurer un pack…</translation>
    </message>
    <message>
        <source>proved by the computer</source>
        <translation>prouvé par l’ordinateur</translation>
    </message>
    <message>
        <source>Stop the search</source>
        <translation>Arrêter la recherche</translation>
    </message>
    <message>
        <source>Let the computer prove it</source>
        <translation>Prouver par ordinateur</translation>
    </message>
    <message>
        <source>The computer&apos;s win is the proof, and sets the medals. The pack says so. Any win of your own replaces it.</source>
        <translation>La victoire de l’ordinateur sert de preuve et fixe les médailles. Le pack l’indique. Toute victoire de votre part la remplace.</translation>
    </message>
</context>
<context>
    <name>quarters::PackInstaller</name>
    <message>
        <source>You already have the pack &quot;%1&quot;.</source>
        <translation>Vous avez déjà le pack «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This is an older edition of the pack &quot;%1&quot; than the one that you have.</source>
        <translation>Cette édition du pack «&#xa0;%1&#xa0;» est plus ancienne que la vôtre.</translation>
    </message>
    <message>
        <source>This is another edition of the pack &quot;%1&quot;, which you have.</source>
        <translation>Ceci est une autre édition du pack «&#xa0;%1&#xa0;», que vous avez déjà.</translation>
    </message>
    <message>
        <source>Levels of yours that it lacks or has changed: %L1 of %L2.</source>
        <translation>Niveaux de la vôtre qui y manquent ou ont changé&#xa0;: %L1 sur %L2.</translation>
    </message>
    <message>
        <source>If you replace yours, the Game menu can restore it.</source>
        <translation>Si vous remplacez la vôtre, le menu Jeu pourra la restaurer.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Garder les deux</translation>
    </message>
    <message>
        <source>Do not install</source>
        <translation>Ne pas installer</translation>
    </message>
    <message>
        <source>The pack &quot;%1&quot; stays as it was.</source>
        <translation>Le pack «&#xa0;%1&#xa0;» reste tel quel.</translation>
    </message>
    <message>
        <source>Updated the pack &quot;%1&quot;. Levels that did not change keep their medals.</source>
        <translation>Le pack «&#xa0;%1&#xa0;» est mis à jour. Les niveaux inchangés gardent leurs médailles.</translation>
    </message>
    <message>
        <source>Installed the pack &quot;%1&quot;. It is under Packs in the lobby.</source>
        <translation>Le pack «&#xa0;%1&#xa0;» est installé. Il est sous Packs à l’accueil.</translation>
    </message>
    <message>
        <source>The pack &quot;%1&quot; is not installed.</source>
        <translation>Le pack «&#xa0;%1&#xa0;» n’a pas été installé.</translation>
    </message>
</context>
<context>
    <name>quarters::PackReceiver</name>
    <message>
        <source>Checking the runs…</source>
        <translation>Vérification des parties…</translation>
    </message>
    <message>
        <source>The results of %1 are in the standings.</source>
        <translation>Les résultats de %1 sont dans le tableau.</translation>
    </message>
    <message>
        <source>%L1 sets of results are in the standings.</source>
        <translation>%L1 séries de résultats sont dans le tableau.</translation>
    </message>
    <message>
        <source>Cancelled. Results that had been checked are kept, and nothing else was opened.</source>
        <translation>Annulé. Les résultats déjà vérifiés sont conservés, et rien d’autre n’a été ouvert.</translation>
    </message>
    <message>
        <source>The details list all %L1.</source>
        <translation>Les détails donnent les %L1.</translation>
    </message>
</context>
<context>
    <name>quarters::PadSlot</name>
    <message>
        <source>Press a button</source>
        <translation>Bouton ?</translation>
    </message>
</context>
<context>
    <name>quarters::PadTable</name>
    <message>
        <source>Button</source>
        <translation>Bouton</translation>
    </message>
    <message>
        <source>Second button</source>
        <translation>2e bouton</translation>
    </message>
    <message>
        <source>Choose a button to change it. Start keeps the old one. Y or Delete removes a second one.</source>
        <translation>Choisissez un bouton pour le changer. Start garde l’ancien. Y ou Suppr retire un second bouton.</translation>
    </message>
    <message>
        <source>Reset buttons</source>
        <translation>Boutons par défaut</translation>
    </message>
    <message>
        <source>The left stick works like the cross, and a trigger like its shoulder button, unless you give them a job of their own. Start always pauses, and Back always goes back.</source>
        <translation>Le stick gauche agit comme la croix, et une gâchette comme son bouton de tranche, sauf si vous leur donnez un rôle propre. Start met toujours en pause, et Back revient toujours en arrière.</translation>
    </message>
    <message>
        <source>Plug in a gamepad to change its buttons.</source>
        <translation>Branchez une manette pour changer ses boutons.</translation>
    </message>
</context>
<context>
    <name>quarters::PageChooser</name>
    <message>
        <source>Choose a page</source>
        <translation>Choisir une page</translation>
    </message>
    <message>
        <source>This has %1 pages. Which one do you want?</source>
        <translation>Il y a %1 pages. Laquelle voulez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Choisir un niveau</translation>
    </message>
    <message>
        <source>This has %1 levels. Which one do you want?</source>
        <translation>Il y a %1 niveaux. Lequel voulez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Import &amp;all</source>
        <translation>&amp;Tout importer</translation>
    </message>
</context>
<context>
    <name>quarters::PagePictures</name>
    <message>
        <source>Cannot be played</source>
        <translation>Injouable</translation>
    </message>
</context>
<context>
    <name>quarters::PainterCommands</name>
    <message>
        <source>Flip left and right</source>
        <translation>Retourner de gauche à droite</translation>
    </message>
    <message>
        <source>Flip top and bottom</source>
        <translation>Retourner de haut en bas</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Rotation horaire</translation>
    </message>
    <message>
        <source>Resize the arena…</source>
        <translation>Redimensionner l’arène…</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Crayon</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Rectangle; solid with Shift</source>
        <translation>Rectangle&#xa0;; plein avec Maj</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Pick up what a cell holds</source>
        <translation>Prélever le contenu d’une case</translation>
    </message>
    <message>
        <source>Stamp what is selected or copied</source>
        <translation>Tamponner la sélection ou la copie</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>Sélectionner et déplacer</translation>
    </message>
    <message>
        <source>Mirror left and right</source>
        <translation>Miroir gauche-droite</translation>
    </message>
    <message>
        <source>Mirror top and bottom</source>
        <translation>Miroir haut-bas</translation>
    </message>
    <message>
        <source>Point symmetry</source>
        <translation>Symétrie centrale</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Tout afficher</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Tout sélectionner</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copy as %1</source>
        <translation>Copier au format %1</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Turn anticlockwise</source>
        <translation>Rotation antihoraire</translation>
    </message>
    <message>
        <source>Crop to the selection</source>
        <translation>Rogner à la sélection</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Mend the problems first.</source>
        <translation>Corrigez d’abord les problèmes.</translation>
    </message>
    <message>
        <source>Copied as %1.</source>
        <translation>Copié au format %1.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Tampon</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symétrie</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Disposer</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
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
        <translation>Cliquez pour placer&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>quarters::PartsPalette</name>
    <message>
        <source>Ready-made parts</source>
        <translation>Éléments tout prêts</translation>
    </message>
</context>
<context>
    <name>quarters::Party</name>
    <message>
        <source>Those who have yet to play this level are not here. Let them join, or skip the level.</source>
        <translation>Ceux qui doivent encore jouer ce niveau ne sont pas là. Laissez-les se joindre, ou passez le niveau.</translation>
    </message>
    <message>
        <source>Next: %1, %2</source>
        <translation>Ensuite&#xa0;: %1, %2</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Partie suivante</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Podium</translation>
    </message>
    <message>
        <source>Yet to join: %1</source>
        <translation>Il manque : %1</translation>
    </message>
</context>
<context>
    <name>quarters::PartyPage</name>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>Ordinateurs</translation>
    </message>
    <message>
        <source>Their skill</source>
        <translation>Leur niveau</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message numerus="yes">
        <source>This has room for %n player(s), so the last to join will watch.</source>
        <translation>
            <numerusform>Il y a de la place pour %n joueur&#xa0;: les derniers arrivés regarderont.</numerusform>
            <numerusform>Il y a de la place pour %n joueurs&#xa0;: les derniers arrivés regarderont.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Moves them to the next team.</source>
        <translation>Fait passer dans l’équipe suivante.</translation>
    </message>
    <message>
        <source>%1: team %2</source>
        <translation>%1 : équipe %2</translation>
    </message>
</context>
<context>
    <name>quarters::PathView</name>
    <message>
        <source>The path of the chosen win</source>
        <translation>Le trajet de la victoire choisie</translation>
    </message>
</context>
<context>
    <name>quarters::PictureDialog</name>
    <message>
        <source>A picture as walls</source>
        <translation>Une image en guise de murs</translation>
    </message>
    <message>
        <source>&amp;Width in cells</source>
        <translation>&amp;Largeur en cases</translation>
    </message>
    <message>
        <source>&amp;Threshold</source>
        <translation>&amp;Seuil</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>The &amp;light parts are the walls</source>
        <translation>Les parties &amp;claires sont les murs</translation>
    </message>
</context>
<context>
    <name>quarters::PixelGrid</name>
    <message>
        <source>Pixels</source>
        <translation>Pixels</translation>
    </message>
    <message>
        <source>Row %1, column %2: lit</source>
        <translation>Ligne %1, colonne %2&#xa0;: allumé</translation>
    </message>
    <message>
        <source>Row %1, column %2: dark</source>
        <translation>Ligne %1, colonne %2&#xa0;: éteint</translation>
    </message>
</context>
<context>
    <name>quarters::PlacingForm</name>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Place %L1 of %L2</source>
        <translation>Rang %L1 sur %L2</translation>
    </message>
    <message>
        <source>A new best! Place 1 of %L1</source>
        <translation>Nouveau record&#xa0;! Rang 1 sur %L1</translation>
    </message>
    <message>
        <source>Matches against %1</source>
        <translation>Matchs contre %1</translation>
    </message>
    <message>
        <source>%1 from the next place</source>
        <translation>À %1 de la place suivante</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>Nom…</translation>
    </message>
    <message>
        <source>Not %1?</source>
        <translation>Pas %1&#xa0;?</translation>
    </message>
    <message>
        <source>Add your name (F2)</source>
        <translation>Donnez votre nom (F2)</translation>
    </message>
    <message>
        <source>Not %1? (F2)</source>
        <translation>Pas %1&#xa0;? (F2)</translation>
    </message>
</context>
<context>
    <name>quarters::Playfield</name>
    <message>
        <source>Playfield</source>
        <translation>Aire de jeu</translation>
    </message>
</context>
<context>
    <name>quarters::PreferencesFeature</name>
    <message>
        <source>Sound is off.</source>
        <translation>Le son est coupé.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Le son est activé.</translation>
    </message>
    <message>
        <source>Player %1 has a gamepad: %2</source>
        <translation>Le joueur %1 a une manette&#xa0;: %2</translation>
    </message>
    <message>
        <source>Player %1&apos;s gamepad is unplugged.</source>
        <translation>La manette du joueur %1 est débranchée.</translation>
    </message>
    <message>
        <source>Some of your settings cannot be read. Their file must be saved as UTF-8. A copy of it is kept as %1.</source>
        <translation>Certains de vos réglages sont illisibles. Leur fichier doit être enregistré en UTF-8. Une copie est conservée sous %1.</translation>
    </message>
</context>
<context>
    <name>quarters::PresetBar</name>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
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
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Preset menu</source>
        <translation>Menu des variantes</translation>
    </message>
    <message>
        <source>Close the editor</source>
        <translation>Fermer l’éditeur</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nouvelle…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Enregistrer s&amp;ous…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Res&amp;tore a deleted preset</source>
        <translation>Res&amp;taurer une variante supprimée</translation>
    </message>
    <message>
        <source>Unsaved copy</source>
        <translation>Copie non enreg.</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Intégrée</translation>
    </message>
    <message>
        <source>Unsaved</source>
        <translation>Modifiée</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistrée</translation>
    </message>
    <message>
        <source>&amp;Copy as a code</source>
        <translation>&amp;Copier en code</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Nouvelle…</translation>
    </message>
    <message>
        <source>From a pack</source>
        <translation>D’un pack</translation>
    </message>
</context>
<context>
    <name>quarters::PresetCommands</name>
    <message>
        <source>Cannot open %1.</source>
        <translation>Impossible d’ouvrir %1.</translation>
    </message>
    <message>
        <source>My level</source>
        <translation>Mon niveau</translation>
    </message>
    <message>
        <source>The preset was not deleted.</source>
        <translation>La variante n’a pas été supprimée.</translation>
    </message>
    <message>
        <source>Deleted &quot;%1&quot;. The preset menu can restore it.</source>
        <translation>Variante «&#xa0;%1&#xa0;» supprimée. Le menu des variantes permet de la restaurer.</translation>
    </message>
    <message>
        <source>The preset was not restored.</source>
        <translation>La variante n’a pas été restaurée.</translation>
    </message>
    <message>
        <source>Import a level</source>
        <translation>Importer un niveau</translation>
    </message>
    <message>
        <source>Levels (%1)</source>
        <translation>Niveaux (%1)</translation>
    </message>
</context>
<context>
    <name>quarters::PresetExporter</name>
    <message>
        <source>Export the preset</source>
        <translation>Exporter la variante</translation>
    </message>
    <message>
        <source>Exported to %1. To open it, drop it on the window.</source>
        <translation>Variante exportée vers %1. Pour l’ouvrir, déposez le fichier sur la fenêtre.</translation>
    </message>
</context>
<context>
    <name>quarters::PresetSaver</name>
    <message>
        <source>Reloaded &quot;%1&quot;. Undo brings your version back.</source>
        <translation>«&#xa0;%1&#xa0;» a été rechargée. «&#xa0;Annuler&#xa0;» rétablit votre version.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Added &quot;%1&quot; to your presets.</source>
        <translation>Variante «&#xa0;%1&#xa0;» ajoutée aux vôtres.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nom&#xa0;:</translation>
    </message>
    <message>
        <source>A built-in preset has that name. Choose another:</source>
        <translation>Une variante intégrée porte ce nom. Choisissez-en un autre&#xa0;:</translation>
    </message>
    <message>
        <source>Based on %1.</source>
        <translation>D’après «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 (copie)</translation>
    </message>
</context>
<context>
    <name>quarters::Preview</name>
    <message>
        <source>Let the computer play</source>
        <translation>Laisser jouer l’ordinateur</translation>
    </message>
    <message>
        <source>The preview waits until the problems are mended.</source>
        <translation>L’aperçu reprendra une fois les problèmes corrigés.</translation>
    </message>
</context>
<context>
    <name>quarters::ProfileButton</name>
    <message>
        <source>%1 is playing. Change the person</source>
        <translation>%1 joue. Changer de personne</translation>
    </message>
</context>
<context>
    <name>quarters::ProfileChooser</name>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Somebody new</source>
        <translation>Quelqu’un de nouveau</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>My name and colour…</source>
        <translation>Mon nom et ma couleur…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>On a gamepad, press Y again to add somebody.</source>
        <translation>Sur une manette, appuyez encore sur Y pour ajouter quelqu’un.</translation>
    </message>
</context>
<context>
    <name>quarters::ProfileEditor</name>
    <message>
        <source>My name and colour</source>
        <translation>Mon nom et ma couleur</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Your medals and scores stay with you under a new name.</source>
        <translation>Vous gardez vos médailles et vos scores sous un nouveau nom.</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Cyan</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Remove the profile of %1? Their scores stay on the leaderboard, but their medals, keys and options go.</source>
        <translation>Retirer le profil de %1&#xa0;? Ses scores restent au classement, mais ses médailles, ses touches et ses options disparaissent.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>quarters::ProfileField</name>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
</context>
<context>
    <name>quarters::ProfilesFeature</name>
    <message>
        <source>The profiles cannot be read, so the person cannot be changed.</source>
        <translation>Les profils sont illisibles&#xa0;: impossible de changer de personne.</translation>
    </message>
</context>
<context>
    <name>quarters::ProofSearch</name>
    <message>
        <source>Looking for a better win…</source>
        <translation>Recherche d’une meilleure victoire…</translation>
    </message>
    <message>
        <source>The computer is searching…</source>
        <translation>L’ordinateur cherche…</translation>
    </message>
</context>
<context>
    <name>quarters::Questions</name>
    <message>
        <source>Save your changes to &quot;%1&quot;?</source>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>You already have a preset called &quot;%1&quot;.</source>
        <translation>Vous avez déjà une variante nommée «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Garder les deux</translation>
    </message>
    <message>
        <source>Quarters ended with unsaved changes to the %1 preset &quot;%2&quot;.</source>
        <translation>Quarters s’est fermé sans enregistrer les modifications de la variante «&#xa0;%2&#xa0;» du jeu %1.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Cannot open %1.</source>
        <translation>Impossible d’ouvrir %1.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has been changed elsewhere since you opened it.</source>
        <translation>«&#xa0;%1&#xa0;» a été modifiée ailleurs depuis son ouverture.</translation>
    </message>
    <message>
        <source>If you replace it, the preset menu can restore the other version.</source>
        <translation>Si vous la remplacez, le menu des variantes peut restaurer l’autre version.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>The preset was not saved.</source>
        <translation>La variante n’a pas été enregistrée.</translation>
    </message>
</context>
<context>
    <name>quarters::QuitGuard</name>
    <message>
        <source>What is not saved is lost if you quit. You can save the replays in another folder, and add them to the leaderboard later.</source>
        <translation>Ce qui n’est pas enregistré sera perdu si vous quittez. Vous pouvez enregistrer les replays dans un autre dossier, et les ajouter au classement plus tard.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Save replays…</source>
        <translation>Enregistrer les replays…</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>Choose a folder for the replays</source>
        <translation>Choisir un dossier pour les replays</translation>
    </message>
</context>
<context>
    <name>quarters::ReplayCommands</name>
    <message>
        <source>Play these rules against this run&apos;s ghost.</source>
        <translation>Jouez ces règles contre le fantôme de cette partie.</translation>
    </message>
    <message>
        <source>Play on from this moment. Such a game is not ranked.</source>
        <translation>Jouez à partir de cet instant. Une telle partie n’est pas classée.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Défier</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Copy as a code</source>
        <translation>Copier en code</translation>
    </message>
</context>
<context>
    <name>quarters::ReplayDriver</name>
    <message>
        <source>Play or pause</source>
        <translation>Lecture/pause</translation>
    </message>
    <message>
        <source>Seek</source>
        <translation>Parcourir</translation>
    </message>
    <message>
        <source>One frame</source>
        <translation>Image par image</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Défier</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Reprendre</translation>
    </message>
</context>
<context>
    <name>quarters::ReplayHeader</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>Nom du joueur %1</translation>
    </message>
    <message>
        <source>Checking the replay…</source>
        <translation>Vérification du replay…</translation>
    </message>
    <message>
        <source>Add to leaderboard</source>
        <translation>Ajouter au classement</translation>
    </message>
</context>
<context>
    <name>quarters::ReplayTransport</name>
    <message>
        <source>One frame back</source>
        <translation>Image précédente</translation>
    </message>
    <message>
        <source>One frame on</source>
        <translation>Image suivante</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
</context>
<context>
    <name>quarters::ResizeDialog</name>
    <message>
        <source>Resize the arena</source>
        <translation>Redimensionner l’arène</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Largeur</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Hauteur</translation>
    </message>
    <message>
        <source>The drawing stays at</source>
        <translation>Le dessin reste</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionner</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>En haut à gauche</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>En haut</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>En haut à droite</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Au centre</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>En bas à gauche</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>En bas</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>En bas à droite</translation>
    </message>
</context>
<context>
    <name>quarters::ResultPlot</name>
    <message>
        <source>%1: wins less losses</source>
        <translation>%1&#xa0;: bilan</translation>
    </message>
    <message>
        <source>%1 over time</source>
        <translation>%1 au fil du temps</translation>
    </message>
</context>
<context>
    <name>quarters::RuleRow</name>
    <message>
        <source>Reset %1</source>
        <translation>Réinitialiser «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Keep equal to %1</source>
        <translation>Garder la même valeur que «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Open in its tab</source>
        <translation>Ouvrir dans son onglet</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Attention&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>quarters::RulesDocument</name>
    <message>
        <source>Paint</source>
        <translation>Dessiner</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Placer</translation>
    </message>
</context>
<context>
    <name>quarters::RulesForm</name>
    <message>
        <source>It has no goal yet.</source>
        <translation>Il n’y a pas encore d’objectif.</translation>
    </message>
    <message>
        <source>Mend the problems first.</source>
        <translation>Corrigez d’abord les problèmes.</translation>
    </message>
    <message>
        <source>Main rules</source>
        <translation>Règles principales</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Décor</translation>
    </message>
    <message>
        <source>No scenery</source>
        <translation>Aucun décor</translation>
    </message>
    <message>
        <source>About this level</source>
        <translation>À propos du niveau</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>In your own words</source>
        <translation>Avec vos mots</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Shown during play</source>
        <translation>Affiché pendant la partie</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Shown in the lobby</source>
        <translation>Affichée à l’accueil</translation>
    </message>
</context>
<context>
    <name>quarters::RulesPane</name>
    <message>
        <source>Point at a rule to see what it does.</source>
        <translation>Survolez une règle pour voir son effet.</translation>
    </message>
    <message>
        <source>%1 resets it.</source>
        <translation>%1 rétablit la valeur par défaut.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Search all rules</source>
        <translation>Chercher une règle</translation>
    </message>
    <message>
        <source>No rule has these words.</source>
        <translation>Aucune règle ne contient ces mots.</translation>
    </message>
</context>
<context>
    <name>quarters::ScoreService</name>
    <message>
        <source>The game is not saved yet. Quarters tries again while it runs.</source>
        <translation>La partie n’est pas encore enregistrée. Quarters réessaiera tant qu’il reste ouvert.</translation>
    </message>
</context>
<context>
    <name>quarters::ScreenSaver</name>
    <message>
        <source>A game is running</source>
        <translation>Une partie est en cours</translation>
    </message>
</context>
<context>
    <name>quarters::SeatChooser</name>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Person: %1</source>
        <translation>Humain&#xa0;: %1</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Humain</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Ordinateur&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>quarters::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>quarters::Shell</name>
    <message>
        <source>Quarters %1 is free software under the MIT licence. It is built with Qt %2.</source>
        <translation>Quarters %1 est un logiciel libre sous licence MIT, réalisé avec Qt %2.</translation>
    </message>
    <message>
        <source>Cannot open %1.</source>
        <translation>Impossible d’ouvrir %1.</translation>
    </message>
    <message>
        <source>Your settings cannot be saved in %1. They last until you quit.</source>
        <translation>Impossible d’enregistrer les paramètres dans %1. Ils valent jusqu’à la fermeture.</translation>
    </message>
    <message>
        <source>Cannot open that.</source>
        <translation>Impossible d’ouvrir cela.</translation>
    </message>
    <message>
        <source>Open a level, pack or replay</source>
        <translation>Ouvrir un niveau, un pack ou un replay</translation>
    </message>
    <message>
        <source>Levels, packs and replays (%1)</source>
        <translation>Niveaux, packs et replays (%1)</translation>
    </message>
    <message>
        <source>Copied a code of %L1 characters. Ctrl+V in Quarters opens it.</source>
        <translation>Un code de %L1 caractères est copié. Ctrl+V dans Quarters l’ouvre.</translation>
    </message>
    <message>
        <source>The value of %1 in the settings file cannot be used, so its default counts.</source>
        <translation>La valeur de %1 dans le fichier des paramètres est inutilisable&#xa0;: celle par défaut s’applique.</translation>
    </message>
</context>
<context>
    <name>quarters::SidePane</name>
    <message>
        <source>Parts of the level</source>
        <translation>Parties du niveau</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logique</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Show the problem</source>
        <translation>Voir le problème</translation>
    </message>
    <message>
        <source>Mend this to play: %1</source>
        <translation>À corriger pour jouer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Attention&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>quarters::SolveView</name>
    <message>
        <source>Time used</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>How long to search</source>
        <translation>Durée de la recherche</translation>
    </message>
    <message>
        <source>30 seconds</source>
        <translation>30 secondes</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>The best win and the cheap ways</source>
        <translation>La meilleure victoire et les raccourcis</translation>
    </message>
    <message>
        <source>While you watch, you can take over or race.</source>
        <translation>En regardant, vous pouvez reprendre la partie ou la défier.</translation>
    </message>
    <message>
        <source>This level has no goal</source>
        <translation>Ce niveau n’a pas d’objectif</translation>
    </message>
    <message>
        <source>The computer is searching…</source>
        <translation>L’ordinateur cherche…</translation>
    </message>
    <message>
        <source>Can this level be won?</source>
        <translation>Peut-on gagner ce niveau&#xa0;?</translation>
    </message>
    <message>
        <source>This game of it cannot be won</source>
        <translation>Cette partie ne peut pas être gagnée</translation>
    </message>
    <message>
        <source>It cannot be won</source>
        <translation>Impossible de gagner</translation>
    </message>
    <message>
        <source>The computer does not know</source>
        <translation>L’ordinateur ne sait pas</translation>
    </message>
    <message>
        <source>Mend the problems in the rules first.</source>
        <translation>Corrigez d’abord les problèmes des règles.</translation>
    </message>
    <message>
        <source>Choose a goal in the rules, or add a sentence that wins. Then the computer can search for a win.</source>
        <translation>Choisissez un objectif dans les règles, ou ajoutez une phrase qui fait gagner. L’ordinateur pourra alors chercher une victoire.</translation>
    </message>
    <message>
        <source>The computer searches for a win, and then for cheap ways to win.</source>
        <translation>L’ordinateur cherche une victoire, puis des raccourcis pour gagner.</translation>
    </message>
    <message numerus="yes">
        <source>It found %n cheap way(s) to win.</source>
        <translation>
            <numerusform>Il a trouvé %n raccourci pour gagner.</numerusform>
            <numerusform>Il a trouvé %n raccourcis pour gagner.</numerusform>
        </translation>
    </message>
    <message>
        <source>It found no cheap way to win.</source>
        <translation>Il n’a trouvé aucun raccourci pour gagner.</translation>
    </message>
    <message>
        <source>It did not finish looking for cheap ways.</source>
        <translation>Il n’a pas fini de chercher des raccourcis.</translation>
    </message>
    <message>
        <source>Looking for cheap ways…</source>
        <translation>Recherche de raccourcis…</translation>
    </message>
    <message>
        <source>Looking for a better win…</source>
        <translation>Recherche d’une meilleure victoire…</translation>
    </message>
    <message>
        <source>Positions tried: %L1</source>
        <translation>Positions essayées&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Memory: at most %1</source>
        <translation>Mémoire&#xa0;: %1 au plus</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Résoudre</translation>
    </message>
    <message>
        <source>The best win</source>
        <translation>La meilleure victoire</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>L’ordinateur</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>%1, but it can be cheated</source>
        <translation>%1, mais on peut tricher</translation>
    </message>
</context>
<context>
    <name>quarters::SpreadChart</name>
    <message>
        <source>%1: median %2</source>
        <translation>%1&#xa0;: médiane %2</translation>
    </message>
    <message>
        <source>These rules</source>
        <translation>Ces règles</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
</context>
<context>
    <name>quarters::StandingsView</name>
    <message>
        <source>Records</source>
        <translation>Bilans</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Résultats</translation>
    </message>
</context>
<context>
    <name>quarters::TableChooser</name>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Type de partie</translation>
    </message>
</context>
<context>
    <name>quarters::TableEditor</name>
    <message>
        <source>Add a row</source>
        <translation>Ajouter une ligne</translation>
    </message>
    <message>
        <source>Duplicate the row</source>
        <translation>Dupliquer la ligne</translation>
    </message>
    <message>
        <source>Remove the rows</source>
        <translation>Supprimer les lignes</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Copy for a spreadsheet</source>
        <translation>Copier pour un tableur</translation>
    </message>
    <message>
        <source>Paste from a spreadsheet</source>
        <translation>Coller depuis un tableur</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>Rien n’a été collé. %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in more than one way. Which numbers are meant?</source>
        <translation>«&#xa0;%1&#xa0;» peut se lire de plusieurs façons. De quels nombres s’agit-il&#xa0;?</translation>
    </message>
</context>
<context>
    <name>quarters::TableModel</name>
    <message>
        <source>No layer</source>
        <translation>Aucun calque</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Calque</translation>
    </message>
</context>
<context>
    <name>quarters::TablePlot</name>
    <message>
        <source>Plot of %1</source>
        <translation>Graphique&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>quarters::TeamCountBox</name>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>Pas d’équipes</translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n équipe</numerusform>
            <numerusform>%n équipes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quarters::TestPlayBar</name>
    <message>
        <source>Test play (%1)</source>
        <translation>Tester (%1)</translation>
    </message>
    <message>
        <source>Where a test play starts</source>
        <translation>Où commence le test</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Depuis le début</translation>
    </message>
    <message>
        <source>From the cursor</source>
        <translation>Depuis le curseur</translation>
    </message>
    <message>
        <source>Stage: %1</source>
        <translation>Étape&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>quarters::ThingsPane</name>
    <message>
        <source>The things of this level</source>
        <translation>Les objets de ce niveau</translation>
    </message>
    <message>
        <source>New thing</source>
        <translation>Nouvel objet</translation>
    </message>
    <message>
        <source>Paint it</source>
        <translation>Le placer</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>This level has no things yet. Choose a part beside the level, or make a new thing.</source>
        <translation>Ce niveau n’a pas encore d’objets. Choisissez un élément à côté du niveau, ou créez un objet.</translation>
    </message>
    <message>
        <source>Choose a thing to see and change what it does.</source>
        <translation>Choisissez un objet pour voir et changer ce qu’il fait.</translation>
    </message>
    <message>
        <source>A level can have at most %1 kinds of thing.</source>
        <translation>Un niveau peut avoir au plus %1 types d’objets.</translation>
    </message>
    <message>
        <source>thing</source>
        <translation>objet</translation>
    </message>
</context>
<context>
    <name>quarters::TimelinePane</name>
    <message>
        <source>Previous firing</source>
        <translation>Déclenchement précédent</translation>
    </message>
    <message>
        <source>Next firing</source>
        <translation>Déclenchement suivant</translation>
    </message>
    <message>
        <source>Close the timeline</source>
        <translation>Fermer la chronologie</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>Désactivée</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignorée</translation>
    </message>
    <message>
        <source>Never fired</source>
        <translation>Jamais déclenchée</translation>
    </message>
    <message>
        <source>The level has changed since this test play.</source>
        <translation>Le niveau a changé depuis ce test.</translation>
    </message>
    <message numerus="yes">
        <source>%n sentence(s) never fired.</source>
        <translation>
            <numerusform>%n phrase ne s’est jamais déclenchée.</numerusform>
            <numerusform>%n phrases ne se sont jamais déclenchées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a mark to see that moment.</source>
        <translation>Choisissez un repère pour voir ce moment.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Coup %1</translation>
    </message>
    <message>
        <source>This is a moment of your test play. Click the level to go on editing.</source>
        <translation>Voici un instant de votre partie d’essai. Cliquez sur le niveau pour reprendre l’édition.</translation>
    </message>
</context>
<context>
    <name>quarters::TrackList</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Sentence or counter</source>
        <translation>Phrase ou compteur</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Left and Right go from firing to firing, and with Shift by a second or a move. Escape shows the level again.</source>
        <translation>Gauche et Droite vont d’un déclenchement à l’autre&#xa0;; avec Maj, d’une seconde ou d’un coup. Échap réaffiche le niveau.</translation>
    </message>
</context>
<context>
    <name>quarters::TrialReport</name>
    <message>
        <source>No game was won: there is no goal.</source>
        <translation>Aucune partie gagnée&#xa0;: il n’y a pas d’objectif.</translation>
    </message>
    <message>
        <source>Seat 1 wins %1%</source>
        <translation>Le joueur 1 gagne %1&#xa0;%</translation>
    </message>
    <message>
        <source>Won %1%</source>
        <translation>%1&#xa0;% de victoires</translation>
    </message>
    <message>
        <source>%1, in about %2</source>
        <translation>%1, en %2 environ</translation>
    </message>
    <message>
        <source>Won by seat 1: %1 · Won by seat 2: %2 · Undecided: %3</source>
        <translation>Victoires du joueur 1&#xa0;: %1 · Du joueur 2&#xa0;: %2 · Sans vainqueur&#xa0;: %3</translation>
    </message>
    <message>
        <source>Won: %1 · Lost: %2 · Still going at the limit: %3</source>
        <translation>Gagnées&#xa0;: %1 · Perdues&#xa0;: %2 · Encore en cours à la limite&#xa0;: %3</translation>
    </message>
    <message numerus="yes">
        <source>The share may be off by %n point(s).</source>
        <translation>
            <numerusform>La proportion peut varier de %n point.</numerusform>
            <numerusform>La proportion peut varier de %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Arrêtée</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nul</translation>
    </message>
    <message>
        <source>No game was decided</source>
        <translation>Aucune partie n’a eu de vainqueur</translation>
    </message>
    <message>
        <source>A dot marks where it died. Double-click one to watch.</source>
        <translation>Un point marque où il a perdu. Double-cliquez dessus pour regarder.</translation>
    </message>
    <message>
        <source>It never died, but ran into a limit, such as that on time.</source>
        <translation>Il n’est jamais mort, mais a atteint une limite, comme celle du temps.</translation>
    </message>
    <message>
        <source>It never died.</source>
        <translation>Il n’est jamais mort.</translation>
    </message>
    <message>
        <source>Won by seat 1: %1 · Won by another seat: %2 · Undecided: %3</source>
        <translation>Victoires du joueur 1&#xa0;: %1 · D’un autre&#xa0;: %2 · Sans vainqueur&#xa0;: %3</translation>
    </message>
    <message>
        <source>A puzzle is as hard as the thinking that it takes, which the trial cannot measure.</source>
        <translation>La difficulté d’un casse-tête tient à la réflexion, que la simulation ne peut pas mesurer.</translation>
    </message>
    <message>
        <source>The usual computer player may not understand this level.</source>
        <translation>Le joueur ordinateur habituel ne comprend peut-être pas ce niveau.</translation>
    </message>
    <message>
        <source>The solver wins it, but cannot tell how a person&apos;s slips would end.</source>
        <translation>Le solveur gagne, mais ne peut pas dire où mèneraient les erreurs d’un humain.</translation>
    </message>
    <message>
        <source>These games follow the solver&apos;s plan, with a person&apos;s slips.</source>
        <translation>Ces parties suivent le plan du solveur, avec les erreurs d’un humain.</translation>
    </message>
</context>
<context>
    <name>quarters::TrialView</name>
    <message>
        <source>Survival time</source>
        <translation>Temps de survie</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>The computer is playing…</source>
        <translation>L’ordinateur joue…</translation>
    </message>
    <message>
        <source>These rules have no player to try.</source>
        <translation>Ces règles n’ont aucun joueur à simuler.</translation>
    </message>
    <message>
        <source>How do these rules play?</source>
        <translation>Que donnent ces règles&#xa0;?</translation>
    </message>
    <message>
        <source>The rules have changed since this trial.</source>
        <translation>Les règles ont changé depuis cette simulation.</translation>
    </message>
    <message>
        <source>Run the trial</source>
        <translation>Lancer la simulation</translation>
    </message>
    <message>
        <source>Games played: %1 of %2</source>
        <translation>Parties jouées&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Time left: about %1</source>
        <translation>Temps restant&#xa0;: environ %1</translation>
    </message>
    <message>
        <source>Computer player</source>
        <translation>Joueur de l’ordinateur</translation>
    </message>
    <message>
        <source>Games of the trial</source>
        <translation>Parties de la simulation</translation>
    </message>
    <message>
        <source>The computer plays %1 games, each for at most %2 minutes.</source>
        <translation>L’ordinateur joue %1 parties, de %2 minutes au plus chacune.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Time to win</source>
        <translation>Temps pour gagner</translation>
    </message>
    <message>
        <source>Game %1 of the trial</source>
        <translation>Partie %1 de la simulation</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>The first game has reached %1.</source>
        <translation>La première partie en est à %1.</translation>
    </message>
    <message numerus="yes">
        <source>The trial may take up to %n minute(s).</source>
        <translation>
            <numerusform>La simulation peut durer jusqu’à %n minute.</numerusform>
            <numerusform>La simulation peut durer jusqu’à %n minutes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The trial cannot judge this level</source>
        <translation>La simulation ne peut pas juger ce niveau</translation>
    </message>
    <message>
        <source>The solver is searching for a win.</source>
        <translation>Le solveur cherche une victoire.</translation>
    </message>
</context>
<context>
    <name>quarters::WholeImport</name>
    <message>
        <source>Importing the levels…</source>
        <translation>Importation des niveaux…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
</context>
<context>
    <name>quarters::WorldsPage</name>
    <message>
        <source>Standings</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>World %1: %2</source>
        <translation>Monde %1 : %2</translation>
    </message>
    <message>
        <source>Levels won: %1 of %2</source>
        <translation>Niveaux gagnés : %1 sur %2</translation>
    </message>
    <message>
        <source>You have the best medal on every level. There is nothing left to win here.</source>
        <translation>Vous avez la meilleure médaille à chaque niveau. Il ne reste plus rien à gagner ici.</translation>
    </message>
    <message numerus="yes">
        <source>Every level is won. Do better on %n level(s), and this trophy gets better too.</source>
        <translation>
            <numerusform>Tous les niveaux sont gagnés. Faites mieux sur %n niveau, et ce trophée s’améliorera aussi.</numerusform>
            <numerusform>Tous les niveaux sont gagnés. Faites mieux sur %n niveaux, et ce trophée s’améliorera aussi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Casse-têtes</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>You have finished &quot;%1&quot;!</source>
        <translation>Vous avez terminé « %1 » !</translation>
    </message>
</context>
<context>
    <name>quarters::lan::CannotHostPage</name>
    <message>
        <source>Host a LAN game</source>
        <translation>Héberger une partie en réseau</translation>
    </message>
    <message>
        <source>Use another port</source>
        <translation>Utiliser un autre port</translation>
    </message>
    <message>
        <source>Cannot host</source>
        <translation>Impossible d’héberger</translation>
    </message>
</context>
<context>
    <name>quarters::lan::ConnectPage</name>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>quarters::lan::Connection</name>
    <message>
        <source>The connection to the other player was lost.</source>
        <translation>La connexion avec l’autre joueur a été perdue.</translation>
    </message>
    <message>
        <source>The other computer has stopped answering.</source>
        <translation>L’autre ordinateur ne répond plus.</translation>
    </message>
    <message>
        <source>The connection to the host was lost.</source>
        <translation>La connexion à l’hôte a été perdue.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>L’hôte a fermé le salon.</translation>
    </message>
    <message>
        <source>The host has stopped answering.</source>
        <translation>L’hôte ne répond plus.</translation>
    </message>
</context>
<context>
    <name>quarters::lan::HostButtons</name>
    <message>
        <source>Those who are not ready will watch.</source>
        <translation>Ceux qui ne sont pas prêts regarderont.</translation>
    </message>
    <message>
        <source>Only those who are selected above play the next match. Hold Ctrl to select several.</source>
        <translation>Seules les personnes sélectionnées ci-dessus jouent la prochaine partie. Maintenez Ctrl pour en choisir plusieurs.</translation>
    </message>
    <message>
        <source>Somebody on the bench gets no seat until you bring them back.</source>
        <translation>Une personne sur le banc ne joue pas tant que vous ne la rappelez pas.</translation>
    </message>
    <message>
        <source>Moves those who are selected above to the next team.</source>
        <translation>Fait passer les personnes sélectionnées ci-dessus dans l’équipe suivante.</translation>
    </message>
    <message>
        <source>Removes the guest or computer player that is selected above.</source>
        <translation>Retire l’invité ou l’ordinateur sélectionné ci-dessus.</translation>
    </message>
    <message>
        <source>Add computer</source>
        <translation>+ Ordinateur</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Arrêter la partie</translation>
    </message>
    <message>
        <source>Start now</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Rappeler</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Banc</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>À eux</translation>
    </message>
    <message>
        <source>Other team</source>
        <translation>Autre équipe</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>quarters::lan::HostQuestion</name>
    <message>
        <source>Let in</source>
        <translation>Laisser entrer</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Play it next</source>
        <translation>Le jouer ensuite</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Non, merci</translation>
    </message>
    <message>
        <source>%1 offers the %2 level &quot;%3&quot;.</source>
        <translation>%1 propose le niveau « %3 » de %2.</translation>
    </message>
    <message>
        <source>%1 asks to join from %2, the address of a guest whom you removed.</source>
        <translation>%1 demande à entrer depuis %2, l’adresse d’un invité que vous avez retiré.</translation>
    </message>
    <message>
        <source>%1 asks to join from %2, which is outside your network.</source>
        <translation>%1 demande à entrer depuis %2, hors de votre réseau.</translation>
    </message>
</context>
<context>
    <name>quarters::lan::JoinAttempt</name>
    <message>
        <source>No computer called %1 was found.</source>
        <translation>Aucun ordinateur nommé %1 n’a été trouvé.</translation>
    </message>
    <message>
        <source>Nobody is hosting at %1. Ask the other player to choose Host, then try again.</source>
        <translation>Personne n’héberge de partie sur %1. Demandez à l’autre joueur de choisir «&#xa0;Héberger&#xa0;», puis réessayez.</translation>
    </message>
    <message>
        <source>The program at %1 does not answer.</source>
        <translation>Le programme sur %1 ne répond pas.</translation>
    </message>
</context>
<context>
    <name>quarters::lan::JoinPage</name>
    <message>
        <source>Join a LAN game</source>
        <translation>Rejoindre une partie en réseau local</translation>
    </message>
    <message>
        <source>Games on this network</source>
        <translation>Parties sur ce réseau</translation>
    </message>
    <message>
        <source>Or type the host&apos;s name or address</source>
        <translation>Ou saisissez le nom ou l’adresse de l’hôte</translation>
    </message>
    <message>
        <source>Joined before</source>
        <translation>Déjà rejointe</translation>
    </message>
    <message>
        <source>Different version</source>
        <translation>Version différente</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Choisissez une partie</translation>
    </message>
    <message>
        <source>Press Enter to join it.</source>
        <translation>Appuyez sur Entrée pour la rejoindre.</translation>
    </message>
    <message>
        <source>Looking for games…</source>
        <translation>Recherche de parties…</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Cannot join</source>
        <translation>Connexion impossible</translation>
    </message>
    <message>
        <source>On the other computer, choose Host. If its game is not listed, type the address that it shows: this computer&apos;s firewall may be blocking the search.</source>
        <translation>Sur l’autre ordinateur, choisissez «&#xa0;Héberger&#xa0;». Si sa partie n’apparaît pas, saisissez l’adresse qu’il affiche&#xa0;: le pare-feu de cet ordinateur bloque peut-être la recherche.</translation>
    </message>
    <message>
        <source>Full or locked</source>
        <translation>Complet ou verrouillé</translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation>En attente de l’hôte…</translation>
    </message>
    <message>
        <source>The host is being asked whether to let you in.</source>
        <translation>On demande à l’hôte s’il vous laisse entrer.</translation>
    </message>
    <message numerus="yes">
        <source>%1  ·  %n player(s), playing</source>
        <translation>
            <numerusform>%1  ·  %n personne, en jeu</numerusform>
            <numerusform>%1  ·  %n personnes, en jeu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1  ·  %n player(s), between matches</source>
        <translation>
            <numerusform>%1  ·  %n personne, entre deux parties</numerusform>
            <numerusform>%1  ·  %n personnes, entre deux parties</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quarters::lan::LevelsButton</name>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Offer a level…</source>
        <translation>Proposer un niveau…</translation>
    </message>
    <message>
        <source>Keep %1: %2</source>
        <translation>Garder %1 : %2</translation>
    </message>
    <message>
        <source>Offer a level</source>
        <translation>Proposer un niveau</translation>
    </message>
    <message>
        <source>The host sees only its name. The level is sent if the host accepts it.</source>
        <translation>L’hôte n’en voit que le nom. Le niveau est envoyé s’il l’accepte.</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>Proposer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is now among your presets.</source>
        <translation>« %1 » est maintenant parmi vos variantes.</translation>
    </message>
    <message>
        <source>You have &quot;%1&quot; already.</source>
        <translation>Vous avez déjà « %1 ».</translation>
    </message>
</context>
<context>
    <name>quarters::lan::RoomController</name>
    <message>
        <source>Somebody could not join. %1</source>
        <translation>Quelqu’un n’a pas pu rejoindre le salon. %1</translation>
    </message>
    <message>
        <source>You can answer on the room&apos;s page.</source>
        <translation>Vous pouvez répondre sur la page du salon.</translation>
    </message>
    <message>
        <source>%1 has joined the room.</source>
        <translation>%1 a rejoint le salon.</translation>
    </message>
    <message>
        <source>A match is under way. If you close the room, the match is broken off, and each player keeps the score so far.</source>
        <translation>Une partie est en cours. Si vous fermez le salon, elle est interrompue et chaque joueur garde son score actuel.</translation>
    </message>
    <message>
        <source>Close the room</source>
        <translation>Fermer le salon</translation>
    </message>
    <message>
        <source>If you leave the match, you resign it.</source>
        <translation>Si vous quittez la partie, vous l’abandonnez.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
</context>
<context>
    <name>quarters::lan::RoomDriver</name>
    <message>
        <source>%1 has left.</source>
        <translation>%1 a quitté la partie.</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Vous regardez.</translation>
    </message>
    <message>
        <source>Waiting for the network…</source>
        <translation>En attente du réseau…</translation>
    </message>
    <message>
        <source>Round trip: %L1 ms</source>
        <translation>Latence&#xa0;: %L1 ms</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Arrêter la partie</translation>
    </message>
    <message>
        <source>The match was broken off</source>
        <translation>La partie a été interrompue</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 a abandonné.</translation>
    </message>
    <message>
        <source>Play next</source>
        <translation>Jouer la suivante</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Next: %1, %2</source>
        <translation>Ensuite&#xa0;: %1, %2</translation>
    </message>
    <message>
        <source>You have no pauses left in this match.</source>
        <translation>Il ne vous reste plus de pause dans cette partie.</translation>
    </message>
    <message>
        <source>You paused.</source>
        <translation>Vous avez mis en pause.</translation>
    </message>
    <message>
        <source>%1 paused.</source>
        <translation>%1 a mis en pause.</translation>
    </message>
    <message>
        <source>Pauses that you have left: %L1</source>
        <translation>Pauses qu’il vous reste : %L1</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Salon</translation>
    </message>
    <message>
        <source>The match did not start</source>
        <translation>La partie n’a pas commencé</translation>
    </message>
    <message>
        <source>Result kept</source>
        <translation>Résultat gardé</translation>
    </message>
    <message>
        <source>Keep the result</source>
        <translation>Garder le résultat</translation>
    </message>
    <message>
        <source>Calling the host again…</source>
        <translation>Nouvel appel à l’hôte…</translation>
    </message>
    <message>
        <source>Link down: %1</source>
        <translation>Liaison coupée : %1</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>En attente de %1…</translation>
    </message>
    <message>
        <source>A link has dropped. Its seats are kept for 30 seconds.</source>
        <translation>Une liaison est coupée. Ses places sont gardées 30 secondes.</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Podium</translation>
    </message>
</context>
<context>
    <name>quarters::lan::RoomPage</name>
    <message>
        <source>Your room</source>
        <translation>Votre salon</translation>
    </message>
    <message>
        <source>In a room</source>
        <translation>Dans un salon</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Déconnecté</translation>
    </message>
    <message>
        <source>A match is under way</source>
        <translation>Une partie est en cours</translation>
    </message>
    <message>
        <source>Press Ready to play in the next one.</source>
        <translation>Appuyez sur Prêt pour jouer la suivante.</translation>
    </message>
    <message>
        <source>Waiting for players…</source>
        <translation>En attente de joueurs…</translation>
    </message>
    <message>
        <source>On the other computers, choose Join. If this room is not listed there, type the address.</source>
        <translation>Sur les autres ordinateurs, choisissez Rejoindre. Si ce salon n’y figure pas, saisissez l’adresse.</translation>
    </message>
    <message>
        <source>You are ready</source>
        <translation>Vous êtes prêt</translation>
    </message>
    <message>
        <source>Press Ready to play</source>
        <translation>Appuyez sur Prêt pour jouer</translation>
    </message>
    <message>
        <source>The match starts when every player is ready.</source>
        <translation>La partie commence quand tous les joueurs sont prêts.</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Pas prêt</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>Find a game</source>
        <translation>Chercher une partie</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>See the match</source>
        <translation>Voir la partie</translation>
    </message>
    <message>
        <source>Lock the room</source>
        <translation>Verrouiller le salon</translation>
    </message>
    <message>
        <source>Nobody new can join. Those who were here before can come back.</source>
        <translation>Personne de nouveau ne peut entrer. Ceux qui étaient déjà là peuvent revenir.</translation>
    </message>
    <message>
        <source>Always wait for a lost link</source>
        <translation>Toujours attendre si coupure</translation>
    </message>
    <message>
        <source>A duel always waits. Otherwise a larger match goes on while somebody&apos;s link is down.</source>
        <translation>Un duel attend toujours. Sinon, une partie plus grande continue pendant qu’une liaison est coupée.</translation>
    </message>
    <message>
        <source>The host has yet to answer your offer.</source>
        <translation>L’hôte n’a pas encore répondu à votre proposition.</translation>
    </message>
    <message>
        <source>The host has declined your level.</source>
        <translation>L’hôte a refusé votre niveau.</translation>
    </message>
    <message>
        <source>Calling the host again…</source>
        <translation>Nouvel appel à l’hôte…</translation>
    </message>
    <message>
        <source>The link has dropped. Your place is kept for 30 seconds.</source>
        <translation>La liaison est coupée. Votre place est gardée 30 secondes.</translation>
    </message>
</context>
<context>
    <name>quarters::lan::RosterView</name>
    <message>
        <source>Who is in the room</source>
        <translation>Qui est dans le salon</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>Latence</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Regarde</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Hôte</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Pas prêt</translation>
    </message>
    <message>
        <source>Next time</source>
        <translation>La prochaine</translation>
    </message>
    <message>
        <source>No seat</source>
        <translation>Sans place</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Joue</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Link down</source>
        <translation>Coupé</translation>
    </message>
    <message>
        <source>Benched</source>
        <translation>Sur le banc</translation>
    </message>
</context>
</TS>
