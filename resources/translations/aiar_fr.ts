<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="fr" sourcelanguage="en">
  <extra-origin>Model-translated.</extra-origin>
  <context>
    <name>aiar</name>
    <message>
      <source>&amp;About All in a Row</source>
      <translation>À &amp;propos d’All in a Row</translation>
    </message>
    <message>
      <source>&amp;Achievements</source>
      <translation>&amp;Succès</translation>
    </message>
    <message>
      <source>&amp;Clear Mark</source>
      <translation>&amp;Effacer le repère</translation>
    </message>
    <message>
      <source>&amp;Coach</source>
      <translation>&amp;Coach</translation>
    </message>
    <message>
      <source>&amp;Controls</source>
      <translation>&amp;Commandes</translation>
    </message>
    <message>
      <source>&amp;Copy Board</source>
      <translation>&amp;Copier la position</translation>
    </message>
    <message>
      <source>&amp;Daily Challenge…</source>
      <translation>&amp;Défi du jour…</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>É&amp;dition</translation>
    </message>
    <message>
      <source>&amp;End Game</source>
      <translation>&amp;Terminer la partie</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>&amp;Jeu</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Aide</translation>
    </message>
    <message>
      <source>&amp;Hint</source>
      <translation>&amp;Indice</translation>
    </message>
    <message>
      <source>&amp;History</source>
      <translation>&amp;Historique</translation>
    </message>
    <message>
      <source>&amp;How to Play</source>
      <translation>Comment &amp;jouer</translation>
    </message>
    <message>
      <source>&amp;Jump Between Mark and Line</source>
      <translation>&amp;Aller du repère à la variante</translation>
    </message>
    <message>
      <source>&amp;Language:</source>
      <translation>&amp;Langue :</translation>
    </message>
    <message>
      <source>&amp;Mark This Position</source>
      <translation>&amp;Marquer cette position</translation>
    </message>
    <message>
      <source>&amp;Mute</source>
      <translation>Co&amp;uper le son</translation>
    </message>
    <message>
      <source>&amp;New Game…</source>
      <translation>&amp;Nouvelle partie…</translation>
    </message>
    <message>
      <source>&amp;Open Board…</source>
      <translation>&amp;Ouvrir une position…</translation>
    </message>
    <message>
      <source>&amp;Overview</source>
      <translation>&amp;Aperçu</translation>
    </message>
    <message>
      <source>&amp;Paste Board or Deal Code</source>
      <translation>C&amp;oller une position ou un code</translation>
    </message>
    <message>
      <source>&amp;Pause</source>
      <translation>&amp;Pause</translation>
    </message>
    <message>
      <source>&amp;Puzzles</source>
      <translation>&amp;Problèmes</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Quitter</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Rétablir</translation>
    </message>
    <message>
      <source>&amp;Restart</source>
      <translation>&amp;Recommencer</translation>
    </message>
    <message>
      <source>&amp;Review (a hint, until the game is over)</source>
      <translation>A&amp;nalyse (un indice, tant que la partie n’est pas finie)</translation>
    </message>
    <message>
      <source>&amp;Server:</source>
      <translation>&amp;Serveur :</translation>
    </message>
    <message>
      <source>&amp;Statistics</source>
      <translation>&amp;Statistiques</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Annuler</translation>
    </message>
    <message>
      <source>&amp;Volume:</source>
      <translation>&amp;Volume :</translation>
    </message>
    <message>
      <source>'{field}' has an impossible value</source>
      <translation>« {field} » a une valeur impossible</translation>
    </message>
    <message>
      <source>'{field}' is missing</source>
      <translation>« {field} » manque</translation>
    </message>
    <message>
      <source>(The coach knows the cards that lie face down.)</source>
      <translation>(Le coach connaît les cartes cachées.)</translation>
    </message>
    <message>
      <source>2 to 9, 0 or T, J, Q, K, A</source>
      <translation>2 à 9, 0 ou T, J, Q, K, A</translation>
    </message>
    <message>
      <source>A Random deal that could not be won, a deal that you have played before and an imported board are marked in the history. They neither extend nor break a streak. A deal that could not be won does not lower the win rate.</source>
      <translation>Une donne aléatoire impossible à gagner, une donne déjà jouée et une position importée sont signalées dans l’historique. Elles ne prolongent ni n’interrompent une série. Une donne impossible à gagner ne fait pas baisser le taux de victoires.</translation>
    </message>
    <message>
      <source>A bronze medal</source>
      <translation>Une médaille de bronze</translation>
    </message>
    <message>
      <source>A buried card</source>
      <translation>Une carte enfouie</translation>
    </message>
    <message>
      <source>A buried neighbour</source>
      <translation>Une voisine enfouie</translation>
    </message>
    <message>
      <source>A card fits when it is one rank above or below the last. This time, go down.</source>
      <translation>Une carte convient si sa valeur est juste au-dessus ou au-dessous de la précédente. Cette fois, descendez.</translation>
    </message>
    <message>
      <source>A card fits when it is one rank above or below the top of the black hole, in any suit. King and Ace are neighbours:</source>
      <translation>Une carte convient si sa valeur est juste au-dessus ou au-dessous de celle du trou noir, quelle que soit sa couleur. Le Roi et l’As sont voisins :</translation>
    </message>
    <message>
      <source>A card fits when it is one rank above or below the top of the pile, in any suit. King and Ace are neighbours on Easy only; the line above the cards says which rule holds.</source>
      <translation>Une carte convient si sa valeur est juste au-dessus ou au-dessous de celle de la pile, quelle que soit sa couleur. Le Roi et l’As ne sont voisins qu’en Facile ; la ligne au-dessus des cartes indique la règle en vigueur.</translation>
    </message>
    <message>
      <source>A clear was possible until move {number}.</source>
      <translation>On pouvait tout dégager jusqu’au coup {number}.</translation>
    </message>
    <message>
      <source>A game counts from its first move, and only once. Undo and Restart continue the same game. Restart counts as an undo, and Undo takes it back.</source>
      <translation>Une partie compte dès son premier coup, et une seule fois. Annuler et Recommencer poursuivent la même partie. Recommencer compte comme une annulation, et Annuler revient dessus.</translation>
    </message>
    <message>
      <source>A game whose solution was shown counts as lost.</source>
      <translation>Une partie dont la solution a été montrée compte comme perdue.</translation>
    </message>
    <message>
      <source>A gold medal</source>
      <translation>Une médaille d’or</translation>
    </message>
    <message>
      <source>A hundred wins</source>
      <translation>Cent victoires</translation>
    </message>
    <message>
      <source>A late mistake in one of your own games becomes a puzzle too, and comes back every few days until you solve it. Puzzles never touch your games or their statistics.</source>
      <translation>Une erreur tardive dans l’une de vos parties devient aussi un problème, qui revient tous les quelques jours jusqu’à ce que vous le résolviez. Les problèmes ne touchent ni à vos parties ni à leurs statistiques.</translation>
    </message>
    <message>
      <source>A name has 1 to 24 visible characters.</source>
      <translation>Un nom a de 1 à 24 caractères visibles.</translation>
    </message>
    <message>
      <source>A perfect score</source>
      <translation>Un score parfait</translation>
    </message>
    <message>
      <source>A plain shuffle. It may be impossible to win.</source>
      <translation>Un simple mélange, parfois impossible à gagner.</translation>
    </message>
    <message>
      <source>A puzzle is the end of a game of All in a Row, small enough to work out. Only one first move wins. Any line that clears the table solves it.</source>
      <translation>Un problème est une fin de partie d’All in a Row, assez courte pour être calculée. Un seul premier coup gagne. Toute suite qui vide la table le résout.</translation>
    </message>
    <message>
      <source>A regular</source>
      <translation>Fidèle au poste</translation>
    </message>
    <message>
      <source>A saved game is damaged and cannot be opened. It stays in your history.</source>
      <translation>Une partie enregistrée est endommagée et ne peut pas être ouverte. Elle reste dans votre historique.</translation>
    </message>
    <message>
      <source>A silver medal</source>
      <translation>Une médaille d’argent</translation>
    </message>
    <message>
      <source>A stranded rank</source>
      <translation>Une valeur isolée</translation>
    </message>
    <message>
      <source>A thousand wins</source>
      <translation>Mille victoires</translation>
    </message>
    <message>
      <source>A win is final, and play after it is practice. A dead end is not yet a loss: a game is lost when you end it, have its solution shown, or replace it with a new deal or an imported board.</source>
      <translation>Une victoire est définitive ; la suite n’est qu’un entraînement. Une impasse n’est pas encore une défaite : une partie est perdue quand vous la terminez, en demandez la solution ou la remplacez par une nouvelle donne ou une position importée.</translation>
    </message>
    <message>
      <source>A&amp;nimation:</source>
      <translation>A&amp;nimation :</translation>
    </message>
    <message>
      <source>About All in a Row</source>
      <translation>À propos d’All in a Row</translation>
    </message>
    <message>
      <source>About your saved data</source>
      <translation>À propos de vos données</translation>
    </message>
    <message>
      <source>Ace</source>
      <translation>As</translation>
    </message>
    <message>
      <source>Aces</source>
      <translation>As</translation>
    </message>
    <message>
      <source>Achievement: {title}</source>
      <translation>Succès : {title}</translation>
    </message>
    <message>
      <source>Achievements</source>
      <translation>Succès</translation>
    </message>
    <message>
      <source>After that move: {reason}</source>
      <translation>Après ce coup : {reason}</translation>
    </message>
    <message>
      <source>After that, a card fits when it is one rank above or below the top of the row. Suits never matter, you may turn round as often as you like, and King and Ace are neighbours:</source>
      <translation>Ensuite, une carte convient si sa valeur est juste au-dessus ou au-dessous de la dernière de la rangée. La couleur ne compte jamais, vous pouvez changer de sens à volonté, et le Roi et l’As sont voisins :</translation>
    </message>
    <message>
      <source>All 52 cards face up, to be played in one chain.</source>
      <translation>Les 52 cartes visibles, à jouer en une seule chaîne.</translation>
    </message>
    <message>
      <source>All levels</source>
      <translation>Tous les niveaux</translation>
    </message>
    <message>
      <source>All results</source>
      <translation>Tous les résultats</translation>
    </message>
    <message>
      <source>All statistics start again, and games in progress are dropped. A backup is kept.</source>
      <translation>Toutes les statistiques repartent de zéro et les parties en cours sont abandonnées. Une sauvegarde est conservée.</translation>
    </message>
    <message>
      <source>All-rounder</source>
      <translation>Touche-à-tout</translation>
    </message>
    <message>
      <source>An empty table is a win. Suits never matter.</source>
      <translation>Une table vide, c’est gagné. La couleur ne compte jamais.</translation>
    </message>
    <message>
      <source>Arrow keys</source>
      <translation>Flèches</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>Comme le système</translation>
    </message>
    <message>
      <source>Ask the coach?</source>
      <translation>Demander au coach ?</translation>
    </message>
    <message>
      <source>Asking the server…</source>
      <translation>Interrogation du serveur…</translation>
    </message>
    <message>
      <source>At most {count} more moves are possible.</source>
      <translation>Il reste au plus {count} coups possibles.</translation>
    </message>
    <message numerus="yes">
      <source>At your mark, with {n} cards left.</source>
      <translation>
        <numerusform>À votre repère, avec {n} carte restante.</numerusform>
        <numerusform>À votre repère, avec {n} cartes restantes.</numerusform>
      </translation>
    </message>
    <message>
      <source>Back to My Game</source>
      <translation>Retour à ma partie</translation>
    </message>
    <message>
      <source>Back to the Game’s Line</source>
      <translation>Retour à la partie jouée</translation>
    </message>
    <message>
      <source>Before you play, follow each candidate for five or six cards. Count the cards that it uncovers, too.</source>
      <translation>Avant de jouer, suivez chaque candidate sur cinq ou six cartes. Comptez aussi les cartes qu’elle découvre.</translation>
    </message>
    <message>
      <source>Best score</source>
      <translation>Meilleur score</translation>
    </message>
    <message>
      <source>Best streak</source>
      <translation>Meilleure série</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>Meilleur temps</translation>
    </message>
    <message>
      <source>Black hole</source>
      <translation>Trou noir</translation>
    </message>
    <message>
      <source>Blocked columns</source>
      <translation>Colonnes bloquées</translation>
    </message>
    <message>
      <source>Blue</source>
      <translation>Bleu</translation>
    </message>
    <message>
      <source>Boards (*.txt *.board);;All files (*)</source>
      <translation>Positions (*.txt *.board);;Tous les fichiers (*)</translation>
    </message>
    <message>
      <source>Bronze</source>
      <translation>Bronze</translation>
    </message>
    <message>
      <source>Buried neighbour</source>
      <translation>Voisine enfouie</translation>
    </message>
    <message>
      <source>Can always be won, and forgives the odd detour.</source>
      <translation>Toujours gagnable, et pardonne un détour de temps en temps.</translation>
    </message>
    <message>
      <source>Can always be won, but many moves quietly lose it.</source>
      <translation>Toujours gagnable, mais bien des coups perdent sans en avoir l’air.</translation>
    </message>
    <message>
      <source>Can always be won, if you plan a few cards ahead.</source>
      <translation>Toujours gagnable, en prévoyant quelques cartes à l’avance.</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Cancel a drag, close a panel, or leave full screen</source>
      <translation>Lâcher une carte, fermer un panneau ou quitter le plein écran</translation>
    </message>
    <message>
      <source>Card &amp;backs:</source>
      <translation>&amp;Dos des cartes :</translation>
    </message>
    <message>
      <source>Card out of reach</source>
      <translation>Carte inaccessible</translation>
    </message>
    <message>
      <source>Card table</source>
      <translation>Table de jeu</translation>
    </message>
    <message>
      <source>Card too costly</source>
      <translation>Carte trop coûteuse</translation>
    </message>
    <message>
      <source>Cards dealt.</source>
      <translation>Cartes distribuées.</translation>
    </message>
    <message>
      <source>Checking the games…</source>
      <translation>Vérification des parties…</translation>
    </message>
    <message>
      <source>Choose a card to try</source>
      <translation>Choisir une carte à essayer</translation>
    </message>
    <message>
      <source>Choose the opening card for the run it starts</source>
      <translation>Choisissez la première carte pour la suite qu’elle ouvre</translation>
    </message>
    <message>
      <source>Clear the seven columns onto the open pile. A front card fits when it is one rank above or below the top of the pile, in any suit. Click anywhere on a column to play its front card.</source>
      <translation>Videz les sept colonnes sur la pile. Une carte de devant convient si sa valeur est juste au-dessus ou au-dessous de celle de la pile, quelle que soit sa couleur. Cliquez n’importe où sur une colonne pour jouer sa carte de devant.</translation>
    </message>
    <message>
      <source>Clear the table onto the row. Click the Five, the Six and the Seven, in turn.</source>
      <translation>Videz la table dans la rangée. Cliquez sur le Cinq, le Six puis le Sept.</translation>
    </message>
    <message>
      <source>Clear the table onto the row. Each card must be one rank above or below the last, and King and Ace are neighbours. Any front card may start.</source>
      <translation>Videz la table dans la rangée. Chaque carte doit être juste au-dessus ou au-dessous de la précédente, et le Roi et l’As sont voisins. Toute carte de devant peut commencer.</translation>
    </message>
    <message>
      <source>Clear the table. Only one first move wins, and your first try is rated.</source>
      <translation>Videz la table. Un seul premier coup gagne, et votre premier essai compte pour votre cote.</translation>
    </message>
    <message>
      <source>Clear the three peaks onto the open pile. A card lies face down until both of the cards that cover it are gone.</source>
      <translation>Videz les trois pics sur la pile. Une carte reste cachée tant que les deux cartes qui la couvrent ne sont pas parties.</translation>
    </message>
    <message>
      <source>Click a free card to play it, or drag it to the pile. Everything works by keyboard too:</source>
      <translation>Cliquez sur une carte libre pour la jouer, ou faites-la glisser sur la pile. Tout se fait aussi au clavier :</translation>
    </message>
    <message>
      <source>Click any card that fits to try it.</source>
      <translation>Cliquez sur une carte qui convient pour l’essayer.</translation>
    </message>
    <message>
      <source>Click the stock to turn its next card onto the pile, even while a card fits. There are 16, and no second pass. The game is over when the stock is empty and nothing fits.</source>
      <translation>Cliquez sur le talon pour retourner sa prochaine carte sur la pile, même si une carte convient. Il y en a 16, sans second passage. La partie est finie quand le talon est vide et que rien ne convient.</translation>
    </message>
    <message>
      <source>Click the stock to turn its next card onto the pile, even while a card fits. There are 23, and no second pass. The game is over when the stock is empty and nothing fits.</source>
      <translation>Cliquez sur le talon pour retourner sa prochaine carte sur la pile, même si une carte convient. Il y en a 23, sans second passage. La partie est finie quand le talon est vide et que rien ne convient.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Clubs</source>
      <translation>trèfle</translation>
    </message>
    <message>
      <source>Coach</source>
      <translation>Coach</translation>
    </message>
    <message>
      <source>Compare routes</source>
      <translation>Comparez les chemins</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Continuer</translation>
    </message>
    <message>
      <source>Continue That Game</source>
      <translation>Continuer cette partie</translation>
    </message>
    <message>
      <source>Controls</source>
      <translation>Commandes</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Copié</translation>
    </message>
    <message>
      <source>Copy &amp;Deal Code</source>
      <translation>Copier le code de la &amp;donne</translation>
    </message>
    <message>
      <source>Copy Deal Code in the Edit menu gives you a line that means the same deal for ever. Send it to a friend, who pastes it into their window.</source>
      <translation>« Copier le code de la donne », dans le menu Édition, fournit une ligne qui désigne la même donne pour toujours. Envoyez-la à quelqu’un, qui la collera dans sa fenêtre.</translation>
    </message>
    <message>
      <source>Copy Result</source>
      <translation>Copier le résultat</translation>
    </message>
    <message>
      <source>Copy a board or a deal code first.</source>
      <translation>Copiez d’abord une position ou un code de donne.</translation>
    </message>
    <message>
      <source>Could not be won</source>
      <translation>Impossibles à gagner</translation>
    </message>
    <message>
      <source>Count the ranks that are left: even if every card were free, no order would use them all.</source>
      <translation>Comptez les valeurs restantes : même si toutes les cartes étaient libres, aucun ordre ne les emploierait toutes.</translation>
    </message>
    <message>
      <source>Counts the cards in the columns, and warns when a rank has no neighbour to spare. Point at a rank, or rest on a card, to light that rank and its neighbours.</source>
      <translation>Compte les cartes des colonnes et avertit quand une valeur n’a plus de voisine de réserve. Pointez une valeur, ou restez sur une carte, pour éclairer cette valeur et ses voisines.</translation>
    </message>
    <message>
      <source>Current streak</source>
      <translation>Série en cours</translation>
    </message>
    <message>
      <source>Daily</source>
      <translation>Défi</translation>
    </message>
    <message>
      <source>Daily Challenge</source>
      <translation>Défi du jour</translation>
    </message>
    <message>
      <source>Daily Challenge leaderboard</source>
      <translation>Classement du défi du jour</translation>
    </message>
    <message>
      <source>Daily Challenge, hinted</source>
      <translation>Défi du jour, avec indices</translation>
    </message>
    <message>
      <source>Daily {game}, {day}: {result}</source>
      <translation>Défi {game}, {day} : {result}</translation>
    </message>
    <message>
      <source>Daily · {days}</source>
      <translation>Défi · {days}</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Sombre</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>Jour</translation>
    </message>
    <message>
      <source>Deal</source>
      <translation>Distribuer</translation>
    </message>
    <message>
      <source>Deal &amp;number:</source>
      <translation>&amp;Numéro de donne :</translation>
    </message>
    <message>
      <source>Deal a new game. {meaning}</source>
      <translation>Distribuer une nouvelle partie. {meaning}</translation>
    </message>
    <message>
      <source>Diamonds</source>
      <translation>carreau</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Piocher</translation>
    </message>
    <message>
      <source>Draw a card.</source>
      <translation>Piochez une carte.</translation>
    </message>
    <message>
      <source>Each game has one deal a day for everyone, changing at your own midnight. It can always be won. Opening it loses none of your other games.</source>
      <translation>Chaque jeu a une donne par jour, la même pour tous, qui change à minuit chez vous. Elle est toujours gagnable. L’ouvrir ne fait perdre aucune autre partie.</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Facile</translation>
    </message>
    <message>
      <source>Eight</source>
      <translation>Huit</translation>
    </message>
    <message>
      <source>Eights</source>
      <translation>Huit</translation>
    </message>
    <message>
      <source>End Game</source>
      <translation>Terminer la partie</translation>
    </message>
    <message>
      <source>End this game?</source>
      <translation>Terminer cette partie ?</translation>
    </message>
    <message>
      <source>Enter or Space</source>
      <translation>Entrée ou Espace</translation>
    </message>
    <message>
      <source>Even if every other card were free, the ranks that are left could not clear the column from the {upper} down to the {lower}.</source>
      <translation>Même si toutes les autres cartes étaient libres, les valeurs restantes ne videraient pas la colonne ({upper} à {lower}).</translation>
    </message>
    <message>
      <source>Even if every other card were free, the {lower} would have to be played before the {upper} that lies above it.</source>
      <translation>Même si toutes les autres cartes étaient libres, il faudrait jouer la carte {lower} avant la carte {upper}, qui la couvre.</translation>
    </message>
    <message>
      <source>Even if every other card were free, these {count} columns block each other.</source>
      <translation>Même si toutes les autres cartes étaient libres, ces {count} colonnes se bloquent entre elles.</translation>
    </message>
    <message>
      <source>Every Eight needs a Seven or a Nine to land on. Spend those too early and it is stranded. The rank tracker warns you.</source>
      <translation>Chaque Huit a besoin d’un Sept ou d’un Neuf où se poser. Jouez-les trop tôt et il reste isolé. Le compteur de valeurs vous avertit.</translation>
    </message>
    <message>
      <source>Every remaining {neighbour} lies beneath the {rank} that needs one.</source>
      <translation>Tout ce qui reste pour poser la carte {rank} ({neighbour}) se trouve sous elle.</translation>
    </message>
    <message>
      <source>Every way of playing the {card} uses up ranks that the other cards need.</source>
      <translation>Toute façon de jouer la carte {card} épuise des valeurs dont les autres cartes ont besoin.</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exporter</translation>
    </message>
    <message>
      <source>Export History</source>
      <translation>Exporter l’historique</translation>
    </message>
    <message>
      <source>Exporting…</source>
      <translation>Exportation…</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>Rapide</translation>
    </message>
    <message>
      <source>Fewest left</source>
      <translation>Reste minimal</translation>
    </message>
    <message>
      <source>Figures for each level</source>
      <translation>Chiffres par niveau</translation>
    </message>
    <message>
      <source>Find another way. This try does not change your rating.</source>
      <translation>Trouvez un autre chemin. Cet essai ne change pas votre cote.</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Terminées</translation>
    </message>
    <message>
      <source>First win</source>
      <translation>Première victoire</translation>
    </message>
    <message>
      <source>Five</source>
      <translation>Cinq</translation>
    </message>
    <message>
      <source>Five in a row</source>
      <translation>Cinq de suite</translation>
    </message>
    <message>
      <source>Fives</source>
      <translation>Cinq</translation>
    </message>
    <message>
      <source>For a spreadsheet (CSV)…</source>
      <translation>Pour un tableur (CSV)…</translation>
    </message>
    <message>
      <source>For another computer (JSON)…</source>
      <translation>Pour un autre ordinateur (JSON)…</translation>
    </message>
    <message>
      <source>Forget every game?</source>
      <translation>Oublier toutes les parties ?</translation>
    </message>
    <message>
      <source>Four</source>
      <translation>Quatre</translation>
    </message>
    <message>
      <source>Four solitaire games,
with hints that are always right.</source>
      <translation>Quatre réussites,
avec des indices toujours justes.</translation>
    </message>
    <message>
      <source>Four-colour &amp;deck</source>
      <translation>Jeu à &amp;quatre couleurs</translation>
    </message>
    <message>
      <source>Fours</source>
      <translation>Quatre</translation>
    </message>
    <message>
      <source>Fu&amp;ll Screen</source>
      <translation>P&amp;lein écran</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Jeu</translation>
    </message>
    <message>
      <source>Game over.</source>
      <translation>Partie terminée.</translation>
    </message>
    <message>
      <source>Games by fewest cards left</source>
      <translation>Parties par minimum de cartes restantes</translation>
    </message>
    <message>
      <source>Games by score</source>
      <translation>Parties par score</translation>
    </message>
    <message>
      <source>Games played</source>
      <translation>Parties jouées</translation>
    </message>
    <message>
      <source>Gentler than most.</source>
      <translation>Plus douce que la plupart.</translation>
    </message>
    <message>
      <source>Give Up</source>
      <translation>Abandonner</translation>
    </message>
    <message>
      <source>Give up your game of {game}?</source>
      <translation>Abandonner votre partie de {game} ?</translation>
    </message>
    <message>
      <source>Go on, and clear the table.</source>
      <translation>Continuez et videz la table.</translation>
    </message>
    <message>
      <source>Goes back to the last position that could be won, and marks the move that lost it.</source>
      <translation>Revient à la dernière position gagnable et montre le coup qui a perdu la partie.</translation>
    </message>
    <message>
      <source>Going to and fro picks up the second card of a rank while its neighbours are still at hand:</source>
      <translation>Un aller-retour ramasse la deuxième carte d’une valeur tant que ses voisines sont encore là :</translation>
    </message>
    <message>
      <source>Gold</source>
      <translation>Or</translation>
    </message>
    <message>
      <source>Gold is a clear without hints. Silver leaves at most {silver} cards, and bronze at most {bronze}.</source>
      <translation>L’or récompense une table vidée sans indice. L’argent laisse au plus {silver} cartes, le bronze au plus {bronze}.</translation>
    </message>
    <message>
      <source>Green</source>
      <translation>Vert</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Difficile</translation>
    </message>
    <message>
      <source>Hard won</source>
      <translation>De haute lutte</translation>
    </message>
    <message>
      <source>Hearts</source>
      <translation>cœur</translation>
    </message>
    <message>
      <source>Here the Seven led to a dead end. Undo is free: take it back and try the Nine.</source>
      <translation>Ici, le Sept a mené à une impasse. Annuler ne coûte rien : reprenez-le et essayez le Neuf.</translation>
    </message>
    <message>
      <source>Highlight the cards that &amp;fit</source>
      <translation>Signaler les cartes qui convi&amp;ennent</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Indice</translation>
    </message>
    <message>
      <source>Hints</source>
      <translation>Indices</translation>
    </message>
    <message>
      <source>Hints and reviews know the cards that lie face down. They show the way to the best possible score, which you could not always have seen.</source>
      <translation>Les indices et les analyses connaissent les cartes cachées. Ils montrent le chemin du meilleur score possible, que vous ne pouviez pas toujours voir.</translation>
    </message>
    <message>
      <source>Histories (*.json)</source>
      <translation>Historiques (*.json)</translation>
    </message>
    <message>
      <source>How Far It Gets</source>
      <translation>Jusqu’où ça va</translation>
    </message>
    <message>
      <source>How You &amp;Lose</source>
      <translation>Vos &amp;défaites</translation>
    </message>
    <message>
      <source>How to Play</source>
      <translation>Comment jouer</translation>
    </message>
    <message>
      <source>How to Win</source>
      <translation>Comment gagner</translation>
    </message>
    <message>
      <source>Import History</source>
      <translation>Importer un historique</translation>
    </message>
    <message>
      <source>Import brings it back from {path}.</source>
      <translation>Importer le rétablit depuis {path}.</translation>
    </message>
    <message>
      <source>Imported</source>
      <translation>Importé</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Importer…</translation>
    </message>
    <message>
      <source>In Black Hole the Ace of Spades has been played for you, so begin with a King or a Two. Clear all seventeen columns in one chain.</source>
      <translation>À Black Hole, l’As de pique est déjà joué : commencez par un Roi ou un Deux. Videz les dix-sept colonnes en une seule chaîne.</translation>
    </message>
    <message>
      <source>In Golf, King and Ace are not neighbours. When you are stuck, click the stock for a new card. Every card that you clear scores a point.</source>
      <translation>Au Golf, le Roi et l’As ne sont pas voisins. En cas de blocage, cliquez sur le talon pour une nouvelle carte. Chaque carte dégagée vaut un point.</translation>
    </message>
    <message>
      <source>In Tri Peaks a card turns over once both cards on it are gone. When you are stuck, click the stock. King and Ace are neighbours on Easy only.</source>
      <translation>À Tri Peaks, une carte se retourne quand les deux qui la couvrent sont parties. En cas de blocage, cliquez sur le talon. Le Roi et l’As ne sont voisins qu’en Facile.</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>En cours</translation>
    </message>
    <message>
      <source>It frees the {card}, a rank that was out of reach.</source>
      <translation>Elle libère la carte {card}, une valeur jusque-là hors de portée.</translation>
    </message>
    <message>
      <source>It frees the {card}, which can follow it.</source>
      <translation>Elle libère la carte {card}, qui peut la suivre.</translation>
    </message>
    <message>
      <source>It is on the leaderboard.</source>
      <translation>Il figure au classement.</translation>
    </message>
    <message>
      <source>It is the only card that fits.</source>
      <translation>C’est la seule carte qui convient.</translation>
    </message>
    <message>
      <source>It is the only move that wins.</source>
      <translation>C’est le seul coup gagnant.</translation>
    </message>
    <message>
      <source>It is waiting to be sent, and will be tried again.</source>
      <translation>Il attend d’être envoyé ; un nouvel essai aura lieu.</translation>
    </message>
    <message>
      <source>It saves the {saved}, which could never be played after the {card}.</source>
      <translation>Elle sauve la carte {saved}, injouable après la carte {card}.</translation>
    </message>
    <message>
      <source>It starts a run of {count} cards.</source>
      <translation>Elle ouvre une suite de {count} cartes.</translation>
    </message>
    <message>
      <source>It starts a straight run of {count} cards, to the {card}.</source>
      <translation>Elle ouvre une suite de {count} cartes dans le même sens, jusqu’à la carte {card}.</translation>
    </message>
    <message>
      <source>It turns up a card.</source>
      <translation>Elle retourne une carte.</translation>
    </message>
    <message>
      <source>It turns up two cards.</source>
      <translation>Elle retourne deux cartes.</translation>
    </message>
    <message>
      <source>It was not sent before the day closed.</source>
      <translation>Il n’a pas été envoyé avant la clôture du jour.</translation>
    </message>
    <message>
      <source>It will count as lost.</source>
      <translation>Elle comptera comme perdue.</translation>
    </message>
    <message>
      <source>It will count as lost. You can play it again from the Statistics window.</source>
      <translation>Elle comptera comme perdue. Vous pourrez la rejouer depuis la fenêtre Statistiques.</translation>
    </message>
    <message>
      <source>Jack</source>
      <translation>Valet</translation>
    </message>
    <message>
      <source>Jacks</source>
      <translation>Valets</translation>
    </message>
    <message>
      <source>Judge every possible move</source>
      <translation>Juger chaque coup possible</translation>
    </message>
    <message>
      <source>Jump</source>
      <translation>Basculer</translation>
    </message>
    <message>
      <source>Keep neighbours for every rank</source>
      <translation>Gardez des voisines pour chaque valeur</translation>
    </message>
    <message>
      <source>Keeping a backup…</source>
      <translation>Sauvegarde en cours…</translation>
    </message>
    <message>
      <source>King</source>
      <translation>Roi</translation>
    </message>
    <message>
      <source>King and Ace</source>
      <translation>Le Roi et l’As</translation>
    </message>
    <message>
      <source>King and Ace are neighbours, so the ranks go round in a ring.</source>
      <translation>Le Roi et l’As sont voisins : les valeurs forment un cercle.</translation>
    </message>
    <message>
      <source>King and Ace are not neighbours here. A King takes only a Queen, and an Ace only a Two:</source>
      <translation>Ici, le Roi et l’As ne sont pas voisins. Un Roi n’accepte qu’une Dame, et un As qu’un Deux :</translation>
    </message>
    <message>
      <source>King and Ace do not join</source>
      <translation>Roi et As non voisins</translation>
    </message>
    <message>
      <source>King and Ace join</source>
      <translation>Roi et As voisins</translation>
    </message>
    <message>
      <source>Kings</source>
      <translation>Rois</translation>
    </message>
    <message>
      <source>Leaderboard</source>
      <translation>Classement</translation>
    </message>
    <message>
      <source>Lesson {step} of {steps}</source>
      <translation>Leçon {step} sur {steps}</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>Niveau</translation>
    </message>
    <message>
      <source>Levels</source>
      <translation>Niveaux</translation>
    </message>
    <message>
      <source>Lig&amp;ht or dark:</source>
      <translation>Clair ou som&amp;bre :</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Clair</translation>
    </message>
    <message>
      <source>Light up a card’s neighbours when I &amp;point at it</source>
      <translation>Éclairer les voisines de la carte &amp;pointée</translation>
    </message>
    <message>
      <source>Look</source>
      <translation>Apparence</translation>
    </message>
    <message>
      <source>Look at what a card uncovers before you choose it.</source>
      <translation>Regardez ce qu’une carte découvre avant de la choisir.</translation>
    </message>
    <message>
      <source>Look for the longest run, spare the stock, and between equals prefer the taller column.</source>
      <translation>Cherchez la plus longue suite, ménagez le talon et, à égalité, préférez la colonne la plus haute.</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Perdue</translation>
    </message>
    <message>
      <source>Lost games that could have been won, going by the line that got furthest.</source>
      <translation>Parties perdues qui étaient gagnables, d’après la variante allée le plus loin.</translation>
    </message>
    <message>
      <source>Marks the next move of a winning line and says what is good about it, or tells you why none is left.</source>
      <translation>Montre le prochain coup d’une suite gagnante et dit ce qu’il a de bon, ou explique pourquoi il n’y en a plus.</translation>
    </message>
    <message>
      <source>Mean cards left</source>
      <translation>Cartes restantes (moy.)</translation>
    </message>
    <message>
      <source>Mean score</source>
      <translation>Score moyen</translation>
    </message>
    <message>
      <source>Measuring the deal…</source>
      <translation>Mesure de la donne…</translation>
    </message>
    <message>
      <source>Medal</source>
      <translation>Médaille</translation>
    </message>
    <message>
      <source>Median time</source>
      <translation>Temps médian</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Moyen</translation>
    </message>
    <message>
      <source>Missed at the first try.</source>
      <translation>Manqué au premier essai.</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Plus</translation>
    </message>
    <message>
      <source>Move all 52 cards onto the row, one after another. Only the front card of a column is free, and any free card may start the row.</source>
      <translation>Placez les 52 cartes dans la rangée, l’une après l’autre. Seule la carte de devant d’une colonne est libre, et toute carte libre peut ouvrir la rangée.</translation>
    </message>
    <message>
      <source>Move between the columns and the stock, or through a review</source>
      <translation>Passer d’une colonne à l’autre et au talon, ou parcourir une analyse</translation>
    </message>
    <message>
      <source>Move to the buttons</source>
      <translation>Passer aux boutons</translation>
    </message>
    <message>
      <source>Move {number}: {move}.</source>
      <translation>Coup {number} : {move}.</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Coups</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nom</translation>
    </message>
    <message>
      <source>New Game</source>
      <translation>Nouvelle partie</translation>
    </message>
    <message>
      <source>Next Deal</source>
      <translation>Donne suivante</translation>
    </message>
    <message>
      <source>Next Puzzle</source>
      <translation>Problème suivant</translation>
    </message>
    <message>
      <source>Next Step</source>
      <translation>Étape suivante</translation>
    </message>
    <message>
      <source>Next deal in {time}</source>
      <translation>Prochaine donne dans {time}</translation>
    </message>
    <message>
      <source>Nine</source>
      <translation>Neuf</translation>
    </message>
    <message>
      <source>Nines</source>
      <translation>Neuf</translation>
    </message>
    <message>
      <source>No Undo</source>
      <translation>Sans annuler</translation>
    </message>
    <message>
      <source>No card fits.</source>
      <translation>Aucune carte ne convient.</translation>
    </message>
    <message>
      <source>No clear is possible; this takes the most cards.</source>
      <translation>Impossible de tout dégager ; ceci prend le plus de cartes.</translation>
    </message>
    <message>
      <source>No free card fits.</source>
      <translation>Aucune carte libre ne convient.</translation>
    </message>
    <message>
      <source>No hints, no Undo</source>
      <translation>Sans indice ni annulation</translation>
    </message>
    <message numerus="yes">
      <source>No more moves, with {n} cards left.</source>
      <translation>
        <numerusform>Plus aucun coup, avec {n} carte restante.</numerusform>
        <numerusform>Plus aucun coup, avec {n} cartes restantes.</numerusform>
      </translation>
    </message>
    <message>
      <source>No more moves.</source>
      <translation>Plus aucun coup.</translation>
    </message>
    <message>
      <source>No move so far has lost the game.</source>
      <translation>Aucun coup n’a encore perdu la partie.</translation>
    </message>
    <message>
      <source>No order of the remaining cards clears the table.</source>
      <translation>Aucun ordre des cartes restantes ne vide la table.</translation>
    </message>
    <message>
      <source>No short reason</source>
      <translation>Pas de raison simple</translation>
    </message>
    <message>
      <source>No {rank} is free.</source>
      <translation>Aucune carte {rank} n’est libre.</translation>
    </message>
    <message>
      <source>No, Thanks</source>
      <translation>Non, merci</translation>
    </message>
    <message>
      <source>None: results stay on this computer</source>
      <translation>Aucun : les résultats restent sur cet ordinateur</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Normale</translation>
    </message>
    <message>
      <source>Not saving</source>
      <translation>Pas d’enregistrement</translation>
    </message>
    <message>
      <source>Nothing fits, so click the stock to turn a card.</source>
      <translation>Rien ne convient : cliquez sur le talon pour retourner une carte.</translation>
    </message>
    <message>
      <source>Nothing to rewind: the game can still be won.</source>
      <translation>Inutile de revenir : la partie est encore gagnable.</translation>
    </message>
    <message>
      <source>Nothing to show yet</source>
      <translation>Rien à afficher pour l’instant</translation>
    </message>
    <message>
      <source>Nothing to spare</source>
      <translation>Rien à redire</translation>
    </message>
    <message>
      <source>Nothing was imported.</source>
      <translation>Rien n’a été importé.</translation>
    </message>
    <message>
      <source>Nothing was reset.</source>
      <translation>Rien n’a été réinitialisé.</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>Numéro</translation>
    </message>
    <message>
      <source>Of middling difficulty.</source>
      <translation>De difficulté moyenne.</translation>
    </message>
    <message>
      <source>Of plain shuffles, about two in three can be won in All in a Row, a little under half in Golf, and seven in eight in Black Hole.</source>
      <translation>Parmi les simples mélanges, environ deux sur trois sont gagnables à All in a Row, un peu moins de la moitié au Golf, et sept sur huit à Black Hole.</translation>
    </message>
    <message>
      <source>Of two cards of one rank, take the one that covers more. A card alone in its column can wait.</source>
      <translation>Entre deux cartes de même valeur, prenez celle qui en couvre le plus. Une carte seule dans sa colonne peut attendre.</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>Aucune</translation>
    </message>
    <message>
      <source>On Easy, most cards that fit keep the win, and a wrong one soon runs into a dead end. On Medium more of them lose. On Hard they let you play on long after the game is lost.</source>
      <translation>En Facile, la plupart des cartes qui conviennent préservent la victoire, et une mauvaise mène vite à une impasse. En Moyen, elles sont plus nombreuses à perdre. En Difficile, elles vous laissent jouer longtemps après que la partie est perdue.</translation>
    </message>
    <message>
      <source>On the way to a win, about {traps} moves look safe but lose.</source>
      <translation>Sur le chemin de la victoire, environ {traps} coups semblent sûrs mais perdent.</translation>
    </message>
    <message>
      <source>One card or the other</source>
      <translation>Une carte ou l’autre</translation>
    </message>
    <message>
      <source>One deal for everyone, and it can be won. Your first finished game counts: by score, then by time. Undo and Restart are free, but the clock runs from the deal.</source>
      <translation>Une donne pour tous, et elle est gagnable. Votre première partie terminée compte : au score, puis au temps. Annuler et Recommencer sont libres, mais le chrono tourne dès la distribution.</translation>
    </message>
    <message>
      <source>One up or down</source>
      <translation>Un cran au-dessus ou au-dessous</translation>
    </message>
    <message>
      <source>Only one more move is possible.</source>
      <translation>Il ne reste qu’un coup possible.</translation>
    </message>
    <message>
      <source>Only one move won at each of the {count} steps marked “!”.</source>
      <translation>Un seul coup gagnait à chacune des {count} étapes marquées « ! ».</translation>
    </message>
    <message numerus="yes">
      <source>Only one move won at moves {moves}.</source>
      <translation>
        <numerusform>Un seul coup gagnait au coup {moves}.</numerusform>
        <numerusform>Un seul coup gagnait aux coups {moves}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Only the front card of a column is free. Both Fives fit: take the one that uncovers the Six.</source>
      <translation>Seule la carte de devant d’une colonne est libre. Les deux Cinq conviennent : prenez celui qui découvre le Six.</translation>
    </message>
    <message>
      <source>Open Board</source>
      <translation>Ouvrir une position</translation>
    </message>
    <message>
      <source>Open pile</source>
      <translation>Pile</translation>
    </message>
    <message>
      <source>Open the &amp;Puzzle</source>
      <translation>Ouvrir le &amp;problème</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Pages</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pause</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>En pause</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Lecture</translation>
    </message>
    <message>
      <source>Play Again</source>
      <translation>Rejouer</translation>
    </message>
    <message>
      <source>Play From Here</source>
      <translation>Jouer d’ici</translation>
    </message>
    <message>
      <source>Play Today's Deal</source>
      <translation>Jouer la donne du jour</translation>
    </message>
    <message>
      <source>Play a front card one rank above or below: any {ranks}, in any suit.</source>
      <translation>Jouez une carte de devant juste au-dessus ou au-dessous : {ranks}, de n’importe quelle couleur.</translation>
    </message>
    <message>
      <source>Play that rank; if several are free, move among them</source>
      <translation>Jouer cette valeur ; si plusieurs sont libres, passer de l’une à l’autre</translation>
    </message>
    <message>
      <source>Play the card, or draw</source>
      <translation>Jouer la carte, ou piocher</translation>
    </message>
    <message>
      <source>Play the last cards for me when th&amp;ey are forced</source>
      <translation>Jouer pour moi les dernières cartes si elles sont &amp;forcées</translation>
    </message>
    <message>
      <source>Play the {card}.</source>
      <translation>Jouez la carte {card}.</translation>
    </message>
    <message>
      <source>Plays a winning line for you. The game then counts as lost.</source>
      <translation>Joue une suite gagnante à votre place. La partie compte alors comme perdue.</translation>
    </message>
    <message>
      <source>Points below the best</source>
      <translation>Points sous le maximum</translation>
    </message>
    <message>
      <source>Portrait deck</source>
      <translation>Jeu à portraits</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Entraînement</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>S’entraîner</translation>
    </message>
    <message>
      <source>Pre&amp;ferences…</source>
      <translation>Pré&amp;férences…</translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation>Préférences</translation>
    </message>
    <message>
      <source>Pu&amp;zzles</source>
      <translation>Pro&amp;blèmes</translation>
    </message>
    <message>
      <source>Puzzle from your own game</source>
      <translation>Problème tiré de votre partie</translation>
    </message>
    <message>
      <source>Puzzle of the day, {day}</source>
      <translation>Problème du jour, {day}</translation>
    </message>
    <message>
      <source>Puzzle of the day: {cards} cards, rated {rating}.</source>
      <translation>Problème du jour : {cards} cartes, coté {rating}.</translation>
    </message>
    <message>
      <source>Puzzle {number}</source>
      <translation>Problème {number}</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Problèmes</translation>
    </message>
    <message>
      <source>Queen</source>
      <translation>Dame</translation>
    </message>
    <message>
      <source>Queen, King, Ace, Two: and back the same way.</source>
      <translation>Dame, Roi, As, Deux : et de même en sens inverse.</translation>
    </message>
    <message>
      <source>Queens</source>
      <translation>Dames</translation>
    </message>
    <message>
      <source>Quick dead end</source>
      <translation>Impasse rapide</translation>
    </message>
    <message>
      <source>Quick hands</source>
      <translation>Mains agiles</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Quitter</translation>
    </message>
    <message>
      <source>Quit without saving?</source>
      <translation>Quitter sans enregistrer ?</translation>
    </message>
    <message>
      <source>Quitting, switching to another game and reviewing lose nothing. Every move is saved as you make it, and each game waits where you left it.</source>
      <translation>Quitter, changer de jeu ou analyser ne fait rien perdre. Chaque coup est enregistré aussitôt, et chaque partie vous attend où vous l’avez laissée.</translation>
    </message>
    <message>
      <source>Random</source>
      <translation>Aléatoire</translation>
    </message>
    <message>
      <source>Rank tracker</source>
      <translation>Compteur de valeurs</translation>
    </message>
    <message>
      <source>Rated {rating}</source>
      <translation>Coté {rating}</translation>
    </message>
    <message>
      <source>Rating over time</source>
      <translation>Évolution de la cote</translation>
    </message>
    <message>
      <source>Re&amp;wind to the Losing Move (counts as a hint)</source>
      <translation>&amp;Revenir au coup perdant (compte comme un indice)</translation>
    </message>
    <message>
      <source>Reach a deal’s best possible score without hints.</source>
      <translation>Atteindre sans indice le meilleur score possible d’une donne.</translation>
    </message>
    <message>
      <source>Red</source>
      <translation>Rouge</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Réinitialiser</translation>
    </message>
    <message>
      <source>Reset…</source>
      <translation>Réinitialiser…</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Résultat</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Reprendre</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Analyse</translation>
    </message>
    <message>
      <source>Rewind</source>
      <translation>Revenir</translation>
    </message>
    <message>
      <source>Rewind and Review count as a hint.</source>
      <translation>Revenir et Analyse comptent comme un indice.</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>Rangée</translation>
    </message>
    <message>
      <source>Run {n}</source>
      <translation>Suite {n}</translation>
    </message>
    <message>
      <source>Save Board</source>
      <translation>Enregistrer la position</translation>
    </message>
    <message>
      <source>Save Board &amp;As…</source>
      <translation>&amp;Enregistrer la position sous…</translation>
    </message>
    <message>
      <source>Saved as {name}.</source>
      <translation>Enregistrée sous {name}.</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Score</translation>
    </message>
    <message>
      <source>Score {score}</source>
      <translation>Score {score}</translation>
    </message>
    <message>
      <source>See Results</source>
      <translation>Voir les résultats</translation>
    </message>
    <message>
      <source>Seen it all coming</source>
      <translation>Tout était prévu</translation>
    </message>
    <message>
      <source>Seven</source>
      <translation>Sept</translation>
    </message>
    <message>
      <source>Seven columns, a stock to draw on, and a score to beat.</source>
      <translation>Sept colonnes, un talon où piocher et un score à battre.</translation>
    </message>
    <message>
      <source>Sevens</source>
      <translation>Sept</translation>
    </message>
    <message>
      <source>Seventeen short columns around the Ace of Spades.</source>
      <translation>Dix-sept courtes colonnes autour de l’As de pique.</translation>
    </message>
    <message>
      <source>Show &amp;Solution…</source>
      <translation>Montrer la &amp;solution…</translation>
    </message>
    <message>
      <source>Show Solution</source>
      <translation>Montrer la solution</translation>
    </message>
    <message>
      <source>Show the cloc&amp;k</source>
      <translation>Afficher le c&amp;hrono</translation>
    </message>
    <message>
      <source>Show the rank &amp;tracker</source>
      <translation>Afficher le &amp;compteur de valeurs</translation>
    </message>
    <message>
      <source>Show the solution?</source>
      <translation>Montrer la solution ?</translation>
    </message>
    <message>
      <source>Show whether the game can still be w&amp;on (counts as a hint)</source>
      <translation>Indiquer si la partie est encore &amp;gagnable (compte comme un indice)</translation>
    </message>
    <message>
      <source>Silver</source>
      <translation>Argent</translation>
    </message>
    <message>
      <source>Six</source>
      <translation>Six</translation>
    </message>
    <message>
      <source>Sixes</source>
      <translation>Six</translation>
    </message>
    <message>
      <source>Skip the Lesson</source>
      <translation>Passer la leçon</translation>
    </message>
    <message>
      <source>Slate</source>
      <translation>Ardoise</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>Lente</translation>
    </message>
    <message>
      <source>Solved at the first try, without help: {solved} of {tried}. The puzzles' ratings come from simulated players.</source>
      <translation>Résolus au premier essai, sans aide : {solved} sur {tried}. Les cotes des problèmes viennent de joueurs simulés.</translation>
    </message>
    <message>
      <source>Solved!</source>
      <translation>Résolu !</translation>
    </message>
    <message>
      <source>Some games could still be read from the damaged file, and are in your history.</source>
      <translation>Certaines parties ont encore pu être lues dans le fichier endommagé et figurent dans votre historique.</translation>
    </message>
    <message>
      <source>Something went wrong.</source>
      <translation>Une erreur s’est produite.</translation>
    </message>
    <message>
      <source>Sort</source>
      <translation>Trier</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Son</translation>
    </message>
    <message>
      <source>Spades</source>
      <translation>pique</translation>
    </message>
    <message>
      <source>Split ranks</source>
      <translation>Valeurs séparées</translation>
    </message>
    <message>
      <source>Spreadsheets (*.csv)</source>
      <translation>Tableurs (*.csv)</translation>
    </message>
    <message>
      <source>Start Playing</source>
      <translation>Commencer à jouer</translation>
    </message>
    <message>
      <source>Start the row with any front card</source>
      <translation>Ouvrez la rangée avec une carte de devant</translation>
    </message>
    <message>
      <source>Started</source>
      <translation>Début</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Statistiques</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Un coup</translation>
    </message>
    <message>
      <source>Steps through a game and judges each move. Click a card to try it instead. A loss shows how far your move could get, and how a better one wins.</source>
      <translation>Parcourt une partie et juge chaque coup. Cliquez sur une carte pour l’essayer à la place. Une défaite montre jusqu’où votre coup pouvait aller, et comment un meilleur gagne.</translation>
    </message>
    <message numerus="yes">
      <source>Stock, {n} cards.</source>
      <translation>
        <numerusform>Talon, {n} carte.</numerusform>
        <numerusform>Talon, {n} cartes.</numerusform>
      </translation>
    </message>
    <message>
      <source>Straight through</source>
      <translation>D’une traite</translation>
    </message>
    <message>
      <source>Stranded rank</source>
      <translation>Valeur isolée</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>Stratégie</translation>
    </message>
    <message numerus="yes">
      <source>Streak: {n} days</source>
      <translation>
        <numerusform>Série : {n} jour</numerusform>
        <numerusform>Série : {n} jours</numerusform>
      </translation>
    </message>
    <message>
      <source>Switch game</source>
      <translation>Changer de jeu</translation>
    </message>
    <message>
      <source>T&amp;able:</source>
      <translation>&amp;Tapis :</translation>
    </message>
    <message>
      <source>Table cleared</source>
      <translation>Table vidée</translation>
    </message>
    <message>
      <source>Take Over</source>
      <translation>Prendre la main</translation>
    </message>
    <message>
      <source>Taken back.</source>
      <translation>Coup repris.</translation>
    </message>
    <message>
      <source>Ten</source>
      <translation>Dix</translation>
    </message>
    <message>
      <source>Tens</source>
      <translation>Dix</translation>
    </message>
    <message>
      <source>That board cannot be played.</source>
      <translation>Cette position ne peut pas être jouée.</translation>
    </message>
    <message>
      <source>That card lies face down.</source>
      <translation>Cette carte est cachée.</translation>
    </message>
    <message>
      <source>That is all there is to it. When you are stuck, Undo and try another way.</source>
      <translation>C’est tout. En cas de blocage, annulez et essayez autrement.</translation>
    </message>
    <message>
      <source>That is not a web address.</source>
      <translation>Ce n’est pas une adresse web.</translation>
    </message>
    <message>
      <source>That loses.</source>
      <translation>Ce coup perd.</translation>
    </message>
    <message>
      <source>That was practice: the game's first result stands.</source>
      <translation>C’était un entraînement : le premier résultat de la partie demeure.</translation>
    </message>
    <message>
      <source>The Ace of Spades is the black hole. Feed it all 51 other cards from the seventeen columns around it. Only the front card of a column is free.</source>
      <translation>L’As de pique est le trou noir. Donnez-lui les 51 autres cartes des dix-sept colonnes qui l’entourent. Seule la carte de devant d’une colonne est libre.</translation>
    </message>
    <message>
      <source>The German and French texts are model-translated.</source>
      <translation>Les textes allemand et français sont traduits par un modèle de langage.</translation>
    </message>
    <message numerus="yes">
      <source>The best line found leaves {n} cards.</source>
      <translation>
        <numerusform>La meilleure suite trouvée laisse {n} carte.</numerusform>
        <numerusform>La meilleure suite trouvée laisse {n} cartes.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The best move, {move}, would have scored {n} more points.</source>
      <translation>
        <numerusform>Le meilleur coup, {move}, aurait rapporté {n} point de plus.</numerusform>
        <numerusform>Le meilleur coup, {move}, aurait rapporté {n} points de plus.</numerusform>
      </translation>
    </message>
    <message>
      <source>The board is on the clipboard.</source>
      <translation>La position est dans le presse-papiers.</translation>
    </message>
    <message>
      <source>The clock is stopped.</source>
      <translation>Le chrono est arrêté.</translation>
    </message>
    <message>
      <source>The clock starts with your first move. It stops while the game is paused, minimised or behind a dialog; but a Daily Challenge is timed while its cards are in view.</source>
      <translation>Le chrono démarre à votre premier coup. Il s’arrête quand la partie est en pause, réduite ou derrière une boîte de dialogue ; mais un défi du jour est chronométré tant que ses cartes sont visibles.</translation>
    </message>
    <message>
      <source>The coach</source>
      <translation>Le coach</translation>
    </message>
    <message>
      <source>The coach never guesses: it works out every position to the end.</source>
      <translation>Le coach ne devine jamais : il calcule chaque position jusqu’au bout.</translation>
    </message>
    <message>
      <source>The deal code {code} is on the clipboard.</source>
      <translation>Le code {code} est dans le presse-papiers.</translation>
    </message>
    <message>
      <source>The file could not be saved.</source>
      <translation>Le fichier n’a pas pu être enregistré.</translation>
    </message>
    <message>
      <source>The file of your saved games was damaged. It is kept as {path}.</source>
      <translation>Le fichier de vos parties était endommagé. Il est conservé sous {path}.</translation>
    </message>
    <message>
      <source>The game could still be won here. The {card} threw it away.</source>
      <translation>La partie était encore gagnable ici. La carte {card} l’a perdue.</translation>
    </message>
    <message>
      <source>The game is not finished, so this counts as a hint.</source>
      <translation>La partie n’est pas finie : cela compte donc comme un indice.</translation>
    </message>
    <message>
      <source>The game was lost at move {number}.</source>
      <translation>La partie a été perdue au coup {number}.</translation>
    </message>
    <message>
      <source>The goal</source>
      <translation>Le but</translation>
    </message>
    <message>
      <source>The history is empty.</source>
      <translation>L’historique est vide.</translation>
    </message>
    <message>
      <source>The last {rank} is stranded: no {neighbour} is left.</source>
      <translation>La dernière carte {rank} est isolée : il ne reste aucune voisine ({neighbour}).</translation>
    </message>
    <message>
      <source>The leaderboard cannot be reached just now.</source>
      <translation>Le classement est injoignable pour le moment.</translation>
    </message>
    <message>
      <source>The leaderboard’s address leads on to {address}. If you trust that, enter it in Preferences; your results wait until then.</source>
      <translation>L’adresse du classement renvoie vers {address}. Si vous lui faites confiance, saisissez-la dans les Préférences ; d’ici là, vos résultats attendent.</translation>
    </message>
    <message>
      <source>The level chooses the deal. In Tri Peaks it also says whether King and Ace join.</source>
      <translation>Le niveau choisit la donne. À Tri Peaks, il dit aussi si le Roi et l’As sont voisins.</translation>
    </message>
    <message>
      <source>The lit cards stay on the table.</source>
      <translation>Les cartes éclairées restent sur la table.</translation>
    </message>
    <message numerus="yes">
      <source>The longest line leaves {n} cards.</source>
      <translation>
        <numerusform>La plus longue suite laisse {n} carte.</numerusform>
        <numerusform>La plus longue suite laisse {n} cartes.</numerusform>
      </translation>
    </message>
    <message>
      <source>The move that lost the game</source>
      <translation>Le coup qui a perdu la partie</translation>
    </message>
    <message>
      <source>The name</source>
      <translation>Le nom</translation>
    </message>
    <message>
      <source>The name All in a Row comes from Henry Preble's A Month of Solitaires (1909), whose game removed runs of cards together.</source>
      <translation>Le nom All in a Row vient de A Month of Solitaires (1909) de Henry Preble, dont le jeu retirait des suites de cartes d’un seul coup.</translation>
    </message>
    <message>
      <source>The ranks have split into two groups with no way between them.</source>
      <translation>Les valeurs se sont séparées en deux groupes, sans passage de l’un à l’autre.</translation>
    </message>
    <message>
      <source>The review knows the cards that lay face down, which you did not.</source>
      <translation>L’analyse connaît les cartes qui étaient cachées, contrairement à vous.</translation>
    </message>
    <message>
      <source>The settings in {path} cannot be used ({cause}), so the standard settings are in use.</source>
      <translation>Les réglages de {path} sont inutilisables ({cause}) ; les réglages par défaut s’appliquent.</translation>
    </message>
    <message>
      <source>The table cannot be cleared from here, but this leads to the most cards.</source>
      <translation>On ne peut plus vider la table d’ici, mais ceci prend le plus de cartes.</translation>
    </message>
    <message>
      <source>The table is clear.</source>
      <translation>La table est vide.</translation>
    </message>
    <message>
      <source>The {card} does not fit on the {top}.</source>
      <translation>La carte {card} ne va pas sur la carte {top}.</translation>
    </message>
    <message>
      <source>The {card} is covered.</source>
      <translation>La carte {card} est couverte.</translation>
    </message>
    <message>
      <source>The {one} and {other} need {needed} neighbours between them, and have only {count}.</source>
      <translation>Les {one} et les {other} ont besoin de {needed} voisines en tout, et n’en ont que {count}.</translation>
    </message>
    <message>
      <source>The {rank} are stranded: no {neighbour} is left.</source>
      <translation>Les {rank} n’ont plus où se poser : il ne reste plus de {neighbour}.</translation>
    </message>
    <message>
      <source>The {rank} each need their own {neighbour}, and too few are left.</source>
      <translation>Les {rank} ont besoin d’un appui par carte ({neighbour}), et il en reste trop peu.</translation>
    </message>
    <message>
      <source>Theme: {name}.</source>
      <translation>Thème : {name}.</translation>
    </message>
    <message>
      <source>Themes, the weakest first</source>
      <translation>Thèmes, du plus faible au plus fort</translation>
    </message>
    <message>
      <source>There is no card to draw.</source>
      <translation>Il n’y a plus de carte à piocher.</translation>
    </message>
    <message>
      <source>There is no short reason: every line after it fails.</source>
      <translation>Il n’y a pas de raison simple : toutes les suites échouent ensuite.</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <translation>Réflexion…</translation>
    </message>
    <message>
      <source>This day is over, so playing it is practice.</source>
      <translation>Ce jour est passé : y jouer est un entraînement.</translation>
    </message>
    <message>
      <source>This deal could never be won. It was not your fault.</source>
      <translation>Cette donne n’a jamais été gagnable. Ce n’est pas votre faute.</translation>
    </message>
    <message>
      <source>This line can still win.</source>
      <translation>Cette variante peut encore gagner.</translation>
    </message>
    <message>
      <source>This line is lost at move {number}.</source>
      <translation>Cette variante est perdue au coup {number}.</translation>
    </message>
    <message>
      <source>This line wins.</source>
      <translation>Cette variante gagne.</translation>
    </message>
    <message>
      <source>This position is proved lost.</source>
      <translation>Cette position est perdue, c’est prouvé.</translation>
    </message>
    <message>
      <source>Three</source>
      <translation>Trois</translation>
    </message>
    <message>
      <source>Three peaks of hidden cards, and a stock to draw on.</source>
      <translation>Trois pics de cartes cachées, et un talon où piocher.</translation>
    </message>
    <message>
      <source>Threes</source>
      <translation>Trois</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Temps</translation>
    </message>
    <message>
      <source>Time {time}</source>
      <translation>Temps {time}</translation>
    </message>
    <message>
      <source>To compare results with friends, set a server and your name in Preferences.</source>
      <translation>Pour comparer vos résultats entre amis, indiquez un serveur et votre nom dans les Préférences.</translation>
    </message>
    <message>
      <source>Today's single chain is probably a misreading of those rules, made after Black Hole had become known. David Parlett proposed the name Quasar for it.</source>
      <translation>La chaîne unique d’aujourd’hui vient sans doute d’une mauvaise lecture de ces règles, faite une fois Black Hole connu. David Parlett a proposé de l’appeler Quasar.</translation>
    </message>
    <message>
      <source>Today’s deal is played.</source>
      <translation>La donne du jour est jouée.</translation>
    </message>
    <message>
      <source>Today’s deal is still to play.</source>
      <translation>La donne du jour reste à jouer.</translation>
    </message>
    <message>
      <source>Too few neighbours</source>
      <translation>Trop peu de voisines</translation>
    </message>
    <message>
      <source>Toolbar</source>
      <translation>Barre d’outils</translation>
    </message>
    <message>
      <source>Tougher than most.</source>
      <translation>Plus dure que la plupart.</translation>
    </message>
    <message>
      <source>Traditional deck</source>
      <translation>Jeu traditionnel</translation>
    </message>
    <message>
      <source>Try Again</source>
      <translation>Réessayer</translation>
    </message>
    <message>
      <source>Try {level}</source>
      <translation>Essayer {level}</translation>
    </message>
    <message>
      <source>Trying a line from your mark.</source>
      <translation>Vous essayez une variante depuis votre repère.</translation>
    </message>
    <message>
      <source>Turn round in time</source>
      <translation>Changez de sens à temps</translation>
    </message>
    <message>
      <source>Turned up: {cards}.</source>
      <translation>Retourné : {cards}.</translation>
    </message>
    <message>
      <source>Turning in time</source>
      <translation>Changer de sens à temps</translation>
    </message>
    <message>
      <source>Turning round</source>
      <translation>Changer de sens</translation>
    </message>
    <message>
      <source>Turning round picks up the second card of a rank.</source>
      <translation>Changer de sens ramasse la deuxième carte d’une valeur.</translation>
    </message>
    <message>
      <source>Twenty in a row</source>
      <translation>Vingt de suite</translation>
    </message>
    <message>
      <source>Two</source>
      <translation>Deux</translation>
    </message>
    <message>
      <source>Two-Minute &amp;Lesson</source>
      <translation>&amp;Leçon de deux minutes</translation>
    </message>
    <message>
      <source>Twos</source>
      <translation>Deux</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Undo is free. Try a line, take it back, and try the other. The Coach menu can mark a position to jump back to.</source>
      <translation>Annuler ne coûte rien. Essayez une variante, reprenez-la et essayez l’autre. Le menu Coach peut marquer une position où revenir.</translation>
    </message>
    <message>
      <source>Undo takes back one card; Rewind goes straight to the move that lost the game.</source>
      <translation>Annuler reprend une carte ; Revenir va droit au coup qui a perdu la partie.</translation>
    </message>
    <message>
      <source>Undone Mistakes</source>
      <translation>Erreurs annulées</translation>
    </message>
    <message>
      <source>Undone Mistakes ({count})</source>
      <translation>Erreurs annulées ({count})</translation>
    </message>
    <message>
      <source>Undos</source>
      <translation>Annulations</translation>
    </message>
    <message>
      <source>Uneven ranks</source>
      <translation>Valeurs déséquilibrées</translation>
    </message>
    <message>
      <source>Unfinished games stay on their own computer.</source>
      <translation>Les parties inachevées restent sur leur ordinateur.</translation>
    </message>
    <message>
      <source>Up or Down in a review</source>
      <translation>Haut ou Bas dans une analyse</translation>
    </message>
    <message>
      <source>Up or down, but always by exactly one.</source>
      <translation>En montant ou en descendant, mais toujours d’un seul cran.</translation>
    </message>
    <message>
      <source>Use Help</source>
      <translation>Utiliser l’aide</translation>
    </message>
    <message>
      <source>Use help in the Daily Challenge?</source>
      <translation>Utiliser l’aide dans le défi du jour ?</translation>
    </message>
    <message>
      <source>Uses Qt {version} and PySide6 under the GNU LGPL 3.</source>
      <translation>Utilise Qt {version} et PySide6 sous licence GNU LGPL 3.</translation>
    </message>
    <message>
      <source>Using a hint, Rewind or Review, or copying the board out, asks first and marks the result as hinted. Hinted results rank after all others.</source>
      <translation>Un indice, Revenir, Analyse ou la copie de la position demandent d’abord confirmation et marquent le résultat comme aidé. Les résultats aidés sont classés après tous les autres.</translation>
    </message>
    <message>
      <source>Version {version}</source>
      <translation>Version {version}</translation>
    </message>
    <message>
      <source>Well done.</source>
      <translation>Bravo.</translation>
    </message>
    <message>
      <source>What counts</source>
      <translation>Ce qui compte</translation>
    </message>
    <message>
      <source>Whatever asks the solver before a game is finished counts as a hint. The rank tracker, marks and highlighting the cards that fit do not.</source>
      <translation>Tout ce qui interroge le solveur avant la fin d’une partie compte comme un indice. Ce n’est pas le cas du compteur de valeurs, des repères ni du signalement des cartes qui conviennent.</translation>
    </message>
    <message>
      <source>Whatever you play, the {beneath} never comes free: the {card} on it cannot go.</source>
      <translation>Quoi que vous jouiez, la carte {beneath} ne se libère jamais : la carte {card}, qui la couvre, ne peut pas partir.</translation>
    </message>
    <message>
      <source>Whatever you play, the {card} stays on the table.</source>
      <translation>Quoi que vous jouiez, la carte {card} reste sur la table.</translation>
    </message>
    <message>
      <source>Whatever you play, you can get the {one} or the {other}, but never both.</source>
      <translation>Quoi que vous jouiez, vous aurez la carte {one} ou la carte {other}, jamais les deux.</translation>
    </message>
    <message>
      <source>Why the game was lost</source>
      <translation>Pourquoi la partie a été perdue</translation>
    </message>
    <message>
      <source>Win 1,000 games.</source>
      <translation>Gagner 1 000 parties.</translation>
    </message>
    <message>
      <source>Win 100 games.</source>
      <translation>Gagner 100 parties.</translation>
    </message>
    <message>
      <source>Win 20 running on one level.</source>
      <translation>Gagner 20 fois de suite sur un niveau.</translation>
    </message>
    <message>
      <source>Win 5 running on one level.</source>
      <translation>Gagner 5 fois de suite sur un niveau.</translation>
    </message>
    <message>
      <source>Win 7 Daily Challenges.</source>
      <translation>Gagner 7 défis du jour.</translation>
    </message>
    <message>
      <source>Win a game.</source>
      <translation>Gagner une partie.</translation>
    </message>
    <message>
      <source>Win each of the games.</source>
      <translation>Gagner à chacun des jeux.</translation>
    </message>
    <message>
      <source>Win in under a minute and a half, without hints.</source>
      <translation>Gagner en moins d’une minute et demie, sans indice.</translation>
    </message>
    <message>
      <source>Win on Hard without hints or Undo.</source>
      <translation>Gagner en Difficile sans indice ni annulation.</translation>
    </message>
    <message>
      <source>Win on Hard without hints.</source>
      <translation>Gagner en Difficile sans indice.</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>Taux de victoires</translation>
    </message>
    <message>
      <source>Win rate over time</source>
      <translation>Évolution du taux de victoires</translation>
    </message>
    <message>
      <source>Win without hints or Undo.</source>
      <translation>Gagner sans indice ni annulation.</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>Victoires</translation>
    </message>
    <message>
      <source>With a different move {number}, this line wins.</source>
      <translation>Avec un autre coup {number}, cette variante gagne.</translation>
    </message>
    <message>
      <source>With a stock</source>
      <translation>Avec un talon</translation>
    </message>
    <message>
      <source>With every card known, the table could be cleared here, but not after the {card}.</source>
      <translation>En connaissant toutes les cartes, on pouvait vider la table ici, mais plus après la carte {card}.</translation>
    </message>
    <message>
      <source>With every card known, the table could be cleared here, but not by drawing.</source>
      <translation>En connaissant toutes les cartes, on pouvait vider la table ici, mais pas en piochant.</translation>
    </message>
    <message>
      <source>With hints</source>
      <translation>Avec indices</translation>
    </message>
    <message>
      <source>Without hints</source>
      <translation>Sans indice</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Gagnée</translation>
    </message>
    <message>
      <source>Won.</source>
      <translation>Gagnée.</translation>
    </message>
    <message>
      <source>Work the deep columns down early</source>
      <translation>Creusez tôt les colonnes profondes</translation>
    </message>
    <message>
      <source>You can go on playing. The details are in {path}.</source>
      <translation>Vous pouvez continuer à jouer. Les détails sont dans {path}.</translation>
    </message>
    <message numerus="yes">
      <source>You got to {n} cards left.</source>
      <translation>
        <numerusform>Vous avez atteint {n} carte restante.</numerusform>
        <numerusform>Vous avez atteint {n} cartes restantes.</numerusform>
      </translation>
    </message>
    <message>
      <source>You have been here before.</source>
      <translation>Cette impasse ne vous est pas inconnue.</translation>
    </message>
    <message>
      <source>You have seen this deal, so playing it is practice.</source>
      <translation>Vous avez déjà vu cette donne : y jouer est un entraînement.</translation>
    </message>
    <message>
      <source>You may turn round as often as you like. Go up to the Nine, then come back.</source>
      <translation>Vous pouvez changer de sens à volonté. Montez jusqu’au Neuf, puis redescendez.</translation>
    </message>
    <message>
      <source>You score a point for each card cleared. Clear them all, and each card left in the stock adds another. When the game is finished you see the best score that the deal allowed.</source>
      <translation>Chaque carte dégagée vaut un point. Si vous les dégagez toutes, chaque carte restée au talon en ajoute un. À la fin de la partie, vous voyez le meilleur score que permettait la donne.</translation>
    </message>
    <message>
      <source>You scored {score}.</source>
      <translation>Vous avez marqué {score}.</translation>
    </message>
    <message>
      <source>You scored {score}; the best possible for this deal is {best}.</source>
      <translation>Vous avez marqué {score} ; le maximum pour cette donne est {best}.</translation>
    </message>
    <message>
      <source>You seem ready for {level}.</source>
      <translation>Le niveau {level} semble à votre portée.</translation>
    </message>
    <message numerus="yes">
      <source>You took back {n} mistakes.</source>
      <translation>
        <numerusform>Vous avez annulé {n} erreur.</numerusform>
        <numerusform>Vous avez annulé {n} erreurs.</numerusform>
      </translation>
    </message>
    <message>
      <source>You took this mistake back, at move {number}.</source>
      <translation>Vous avez annulé cette erreur, au coup {number}.</translation>
    </message>
    <message>
      <source>You went wrong here in one of your games. Find the way to clear the table.</source>
      <translation>Vous avez fait une erreur ici dans l’une de vos parties. Trouvez comment vider la table.</translation>
    </message>
    <message>
      <source>You win when the columns are empty. When nothing fits, Undo takes back as many moves as you like. Your score is the number of cards cleared.</source>
      <translation>Vous gagnez quand les colonnes sont vides. Quand rien ne convient, Annuler reprend autant de coups que vous voulez. Votre score est le nombre de cartes dégagées.</translation>
    </message>
    <message>
      <source>You won!</source>
      <translation>Gagné !</translation>
    </message>
    <message>
      <source>Your Daily Challenge result was not accepted: {cause}.</source>
      <translation>Votre résultat au défi du jour n’a pas été accepté : {cause}.</translation>
    </message>
    <message>
      <source>Your best Daily time</source>
      <translation>Votre meilleur temps au défi du jour</translation>
    </message>
    <message>
      <source>Your best time on this level</source>
      <translation>Votre meilleur temps à ce niveau</translation>
    </message>
    <message>
      <source>Your first Daily win</source>
      <translation>Votre première victoire au défi du jour</translation>
    </message>
    <message>
      <source>Your first finished game counts: finished means won, or ended by you when no move is left. Results rank by score, then by time. Undo and Restart are free, but the clock runs from the deal. Later tries and past days are practice.</source>
      <translation>Votre première partie terminée compte : gagnée, ou terminée par vous quand il ne reste aucun coup. Les résultats sont classés au score, puis au temps. Annuler et Recommencer sont libres, mais le chrono tourne dès la distribution. Les essais suivants et les jours passés sont des entraînements.</translation>
    </message>
    <message>
      <source>Your first try at a puzzle moves your rating, unless you take a hint, and the next puzzle is chosen to match. The puzzles' own ratings come from simulated players.</source>
      <translation>Votre premier essai sur un problème modifie votre cote, sauf si vous prenez un indice, et le suivant est choisi en conséquence. Les cotes des problèmes viennent de joueurs simulés.</translation>
    </message>
    <message>
      <source>Your first win on this level</source>
      <translation>Votre première victoire à ce niveau</translation>
    </message>
    <message>
      <source>Your game is waiting where you left it.</source>
      <translation>Votre partie vous attend où vous l’avez laissée.</translation>
    </message>
    <message>
      <source>Your game of {game} in progress will count as lost.</source>
      <translation>Votre partie de {game} en cours comptera comme perdue.</translation>
    </message>
    <message>
      <source>Your history is back from the latest backup.</source>
      <translation>Votre historique a été rétabli depuis la dernière sauvegarde.</translation>
    </message>
    <message>
      <source>Your latest moves could not be recovered. Earlier play is safe.</source>
      <translation>Vos derniers coups n’ont pas pu être récupérés. Les précédents sont intacts.</translation>
    </message>
    <message>
      <source>Your latest play is not saved: {problem}.</source>
      <translation>Vos derniers coups ne sont pas enregistrés : {problem}.</translation>
    </message>
    <message>
      <source>Your mark is at move {number}.</source>
      <translation>Votre repère est au coup {number}.</translation>
    </message>
    <message>
      <source>Your na&amp;me:</source>
      <translation>Votre no&amp;m :</translation>
    </message>
    <message>
      <source>Your place: {rank}.</source>
      <translation>Votre rang : {rank}.</translation>
    </message>
    <message>
      <source>Your rating is {rating} ({change}).</source>
      <translation>Votre cote est de {rating} ({change}).</translation>
    </message>
    <message>
      <source>Your rating: {rating}</source>
      <translation>Votre cote : {rating}</translation>
    </message>
    <message>
      <source>Your result will be marked as hinted, and ranked after all that are not.</source>
      <translation>Votre résultat sera marqué comme aidé, et classé après tous ceux qui ne le sont pas.</translation>
    </message>
    <message>
      <source>Your results</source>
      <translation>Vos résultats</translation>
    </message>
    <message>
      <source>Your saved games are from a newer version of All in a Row, and are left as they are. You can play, but these games are not saved.</source>
      <translation>Vos parties viennent d’une version plus récente d’All in a Row et sont laissées telles quelles. Vous pouvez jouer, mais ces parties ne seront pas enregistrées.</translation>
    </message>
    <message>
      <source>Your settings are from a newer version of All in a Row. They are left as they are, and changes made here are not saved.</source>
      <translation>Vos réglages viennent d’une version plus récente d’All in a Row. Ils sont laissés tels quels, et les changements faits ici ne sont pas enregistrés.</translation>
    </message>
    <message>
      <source>Your settings file was damaged, so the standard settings are in use. The file is kept as {path}.</source>
      <translation>Votre fichier de réglages était endommagé ; les réglages par défaut s’appliquent. Le fichier est conservé sous {path}.</translation>
    </message>
    <message>
      <source>a - stands alone, for an emptied column</source>
      <translation>un - s’écrit seul, pour une colonne vidée</translation>
    </message>
    <message>
      <source>a column in {game}</source>
      <translation>une colonne de {game}</translation>
    </message>
    <message>
      <source>a draw</source>
      <translation>une pioche</translation>
    </message>
    <message>
      <source>a line too many; start the stock with Talon: and the pile with Foundations:</source>
      <translation>une ligne de trop ; commencez le talon par Talon: et la pile par Foundations:</translation>
    </message>
    <message>
      <source>a place is marked as cleared, but {card} still covers it</source>
      <translation>une place est marquée comme vide, mais {card} la couvre encore</translation>
    </message>
    <message>
      <source>a second {name} line; a file holds one board</source>
      <translation>une deuxième ligne {name} ; un fichier contient une seule position</translation>
    </message>
    <message>
      <source>ambiguous blank lines: write - for each emptied column</source>
      <translation>lignes vides ambiguës : écrivez - pour chaque colonne vidée</translation>
    </message>
    <message>
      <source>any</source>
      <translation>au hasard</translation>
    </message>
    <message>
      <source>best possible {score}</source>
      <translation>maximum possible {score}</translation>
    </message>
    <message>
      <source>cleared</source>
      <translation>table vidée</translation>
    </message>
    <message>
      <source>d MMMM yyyy</source>
      <translation>d MMMM yyyy</translation>
    </message>
    <message>
      <source>deal numbers run from 1 to 999,999,999</source>
      <translation>les numéros de donne vont de 1 à 999 999 999</translation>
    </message>
    <message>
      <source>duplicate card {card} (it is also on line {line})</source>
      <translation>carte {card} en double (elle est aussi à la ligne {line})</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>vide</translation>
    </message>
    <message>
      <source>fatal</source>
      <translation>fatal</translation>
    </message>
    <message>
      <source>forced</source>
      <translation>forcé</translation>
    </message>
    <message>
      <source>game {number}: {cause}</source>
      <translation>partie {number} : {cause}</translation>
    </message>
    <message>
      <source>hinted</source>
      <translation>avec indices</translation>
    </message>
    <message>
      <source>it is from a newer version of All in a Row</source>
      <translation>il vient d’une version plus récente d’All in a Row</translation>
    </message>
    <message>
      <source>it is larger than {size} MB</source>
      <translation>il dépasse {size} Mo</translation>
    </message>
    <message>
      <source>it is not a history exported by All in a Row</source>
      <translation>ce n’est pas un historique exporté par All in a Row</translation>
    </message>
    <message>
      <source>line {line}: not valid JSON</source>
      <translation>ligne {line} : JSON non valide</translation>
    </message>
    <message>
      <source>line {line}: {cause}</source>
      <translation>ligne {line} : {cause}</translation>
    </message>
    <message>
      <source>no cards found: a board has one line of cards for each column</source>
      <translation>aucune carte trouvée : une position a une ligne de cartes par colonne</translation>
    </message>
    <message>
      <source>no hints</source>
      <translation>sans indice</translation>
    </message>
    <message>
      <source>not a text file</source>
      <translation>ce n’est pas un fichier texte</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>rien</translation>
    </message>
    <message>
      <source>number: points lost</source>
      <translation>nombre : points perdus</translation>
    </message>
    <message>
      <source>played before</source>
      <translation>déjà jouée</translation>
    </message>
    <message>
      <source>puzzle numbers run from 1 to {last}</source>
      <translation>les numéros de problème vont de 1 à {last}</translation>
    </message>
    <message>
      <source>safe</source>
      <translation>sûr</translation>
    </message>
    <message>
      <source>the Foundations line</source>
      <translation>la ligne Foundations</translation>
    </message>
    <message>
      <source>the deal lacks {cards}, which no play can explain</source>
      <translation>il manque {cards} à la donne, ce qu’aucune suite de coups n’explique</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>le disque est plein</translation>
    </message>
    <message>
      <source>the only winning move</source>
      <translation>le seul coup gagnant</translation>
    </message>
    <message>
      <source>the pile's top card is missing: write a line like '{line}'</source>
      <translation>il manque la carte du dessus de la pile : écrivez une ligne comme « {line} »</translation>
    </message>
    <message>
      <source>the stock</source>
      <translation>le talon</translation>
    </message>
    <message>
      <source>this level of {game} has no edition {edition}; its newest is {newest}</source>
      <translation>ce niveau de {game} n’a pas d’édition {edition} ; la plus récente est la {newest}</translation>
    </message>
    <message>
      <source>too large to be a board (over {size} KiB)</source>
      <translation>trop gros pour être une position (plus de {size} Kio)</translation>
    </message>
    <message>
      <source>unknown card {word} (write cards like AS, 7D or TH)</source>
      <translation>carte inconnue {word} (écrivez les cartes comme AS, 7D ou TH)</translation>
    </message>
    <message>
      <source>unwinnable</source>
      <translation>impossible à gagner</translation>
    </message>
    <message>
      <source>write 'Wrap: yes' or 'Wrap: no'</source>
      <translation>écrivez « Wrap: yes » ou « Wrap: no »</translation>
    </message>
    <message>
      <source>wrong number of columns: {count} ({counts})</source>
      <translation>nombre de colonnes incorrect : {count} ({counts})</translation>
    </message>
    <message>
      <source>wrong number of rows: {count} ({game}: {rows})</source>
      <translation>nombre de rangs incorrect : {count} ({game} : {rows})</translation>
    </message>
    <message>
      <source>your saved games are from a newer version</source>
      <translation>vos parties viennent d’une version plus récente</translation>
    </message>
    <message>
      <source>{card}, column {column}. Beneath it: {beneath}.</source>
      <translation>{card}, colonne {column}. Dessous : {beneath}.</translation>
    </message>
    <message>
      <source>{card}, free</source>
      <translation>{card}, libre</translation>
    </message>
    <message>
      <source>{card}, in column {n}</source>
      <translation>{card}, colonne {n}</translation>
    </message>
    <message numerus="yes">
      <source>{card}. It would turn up {n} cards.</source>
      <translation>
        <numerusform>{card}. Elle retournerait {n} carte.</numerusform>
        <numerusform>{card}. Elle retournerait {n} cartes.</numerusform>
      </translation>
    </message>
    <message>
      <source>{cause}; write - for a cleared place</source>
      <translation>{cause} ; écrivez - pour une place vidée</translation>
    </message>
    <message>
      <source>{cause}; write - for an emptied column</source>
      <translation>{cause} ; écrivez - pour une colonne vidée</translation>
    </message>
    <message>
      <source>{count} at risk</source>
      <translation>{count} en danger</translation>
    </message>
    <message>
      <source>{count} cards, but {what} holds at most {most}</source>
      <translation>{count} cartes, mais {what} en contient au plus {most}</translation>
    </message>
    <message>
      <source>{count} places, but row {row} of {game} has {width}</source>
      <translation>{count} places, mais le rang {row} de {game} en a {width}</translation>
    </message>
    <message>
      <source>{done} of {needed}</source>
      <translation>{done} sur {needed}</translation>
    </message>
    <message>
      <source>{game} is not played with this rule for King and Ace</source>
      <translation>{game} ne se joue pas avec cette règle pour le Roi et l’As</translation>
    </message>
    <message>
      <source>{game} – Daily Challenge, {day}</source>
      <translation>{game} – Défi du jour, {day}</translation>
    </message>
    <message>
      <source>{game} – imported board</source>
      <translation>{game} – position importée</translation>
    </message>
    <message>
      <source>{game} – {level} #{number}</source>
      <translation>{game} – {level} nº {number}</translation>
    </message>
    <message numerus="yes">
      <source>{n} cards left</source>
      <translation>
        <numerusform>{n} carte restante</numerusform>
        <numerusform>{n} cartes restantes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games</source>
      <translation>
        <numerusform>{n} partie</numerusform>
        <numerusform>{n} parties</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games were added.</source>
      <translation>
        <numerusform>{n} partie a été ajoutée.</numerusform>
        <numerusform>{n} parties ont été ajoutées.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} hints</source>
      <translation>
        <numerusform>{n} indice</numerusform>
        <numerusform>{n} indices</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} of {days} days played this month</source>
      <translation>
        <numerusform>{n} jour joué sur {days} ce mois-ci</numerusform>
        <numerusform>{n} jours joués sur {days} ce mois-ci</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} results.</source>
      <translation>
        <numerusform>{n} résultat.</numerusform>
        <numerusform>{n} résultats.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} undos</source>
      <translation>
        <numerusform>{n} annulation</numerusform>
        <numerusform>{n} annulations</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} were here already.</source>
      <translation>
        <numerusform>{n} y était déjà.</numerusform>
        <numerusform>{n} y étaient déjà.</numerusform>
      </translation>
    </message>
    <message>
      <source>{one} or {other}</source>
      <translation>{one} ou {other}</translation>
    </message>
    <message>
      <source>{path} cannot be written</source>
      <translation>impossible d’écrire dans {path}</translation>
    </message>
    <message>
      <source>{pile} · next: {ranks}</source>
      <translation>{pile} · ensuite : {ranks}</translation>
    </message>
    <message>
      <source>{rank} of {suit}</source>
      <translation>{rank} de {suit}</translation>
    </message>
    <message>
      <source>{when}: won {won} of the last {games}</source>
      <translation>{when} : {won} gagnées sur les {games} dernières</translation>
    </message>
    <message>
      <source>{wins} wins in a row</source>
      <translation>{wins} victoires de suite</translation>
    </message>
    <message>
      <source>○ Cannot be won</source>
      <translation>○ Impossible à gagner</translation>
    </message>
    <message>
      <source>● Can still be won</source>
      <translation>● Encore gagnable</translation>
    </message>
  </context>
</TS>
