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
      <source>&amp;Choose Puzzles…</source>
      <translation>&amp;Choisir des problèmes…</translation>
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
      <source>&amp;Difficulty:</source>
      <translation>&amp;Difficulté :</translation>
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
      <source>&amp;Fair Hint (sees only what you see)</source>
      <translation>Indice &amp;loyal (ne voit que ce que vous voyez)</translation>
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
      <source>&amp;Paste Board or Code</source>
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
      <source>&amp;Show:</source>
      <translation>A&amp;fficher :</translation>
    </message>
    <message>
      <source>&amp;Statistics</source>
      <translation>&amp;Statistiques</translation>
    </message>
    <message>
      <source>&amp;Theme:</source>
      <translation>&amp;Thème :</translation>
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
      <source>A Daily Challenge won without hints earns gold. Coming close earns silver or bronze. Share copies your result in a few lines that give nothing away.</source>
      <translation>Un défi du jour gagné sans indice vaut l’or. S’en approcher vaut l’argent ou le bronze. « Partager » copie votre résultat en quelques lignes qui ne dévoilent rien.</translation>
    </message>
    <message>
      <source>A Friend’s Game</source>
      <translation>La partie d’un ami</translation>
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
      <source>A bronze trophy</source>
      <translation>Un trophée de bronze</translation>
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
      <source>A card fits a foundation. Drag it there, or click it and then the foundation.</source>
      <translation>Une carte convient à une fondation. Glissez-la dessus, ou cliquez sur elle puis sur la fondation.</translation>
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
      <source>A card needs a neighbour in rank that does not lie under it.</source>
      <translation>Une carte a besoin d’une voisine qui ne se trouve pas sous elle.</translation>
    </message>
    <message>
      <source>A card that is wanted late on some foundation, such as a Jack, a Ten or a Nine, makes a good bottom card. One that is wanted soon can lie on almost anything.</source>
      <translation>Une carte qu’une fondation n’attend que tard, comme un Valet, un Dix ou un Neuf, fait un bon fond de défausse. Une carte attendue bientôt peut se poser sur presque tout.</translation>
    </message>
    <message>
      <source>A clear was possible until move {number}.</source>
      <translation>On pouvait tout dégager jusqu’au coup {number}.</translation>
    </message>
    <message>
      <source>A friend who pastes it can play this deal, or watch your game.</source>
      <translation>Un ami qui le colle peut jouer cette donne ou regarder votre partie.</translation>
    </message>
    <message>
      <source>A friend’s challenge</source>
      <translation>Défi d’un ami</translation>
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
      <source>A gold trophy</source>
      <translation>Un trophée d’or</translation>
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
      <source>A number, or a name such as “Easy, edition 2, deal 4172”</source>
      <translation>Un numéro, ou le nom qui figure dans le titre de la fenêtre</translation>
    </message>
    <message>
      <source>A perfect score</source>
      <translation>Un score parfait</translation>
    </message>
    <message>
      <source>A pile moves, whole, onto the pile one place or three places before it, if their top cards share a suit or a rank. Then the gap closes. Here the Nine of Clubs can cover the Four of Clubs or the Nine of Hearts:</source>
      <translation>Une pile va, en entier, sur la pile située une ou trois places avant elle, si leurs cartes du dessus ont la même couleur ou la même valeur. Le vide se referme ensuite. Ici, le neuf de trèfle peut couvrir le quatre de trèfle ou le neuf de cœur :</translation>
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
      <source>A search shows that every line ends within four moves.</source>
      <translation>Une recherche montre que toute suite s’arrête en quatre coups au plus.</translation>
    </message>
    <message>
      <source>A search shows that no line plays both the {one} and the {other}.</source>
      <translation>Une recherche montre qu’aucune suite ne joue à la fois {one} et {other}.</translation>
    </message>
    <message>
      <source>A search shows that no line plays the {card}.</source>
      <translation>Une recherche montre qu’aucune suite ne joue {card}.</translation>
    </message>
    <message>
      <source>A search shows that no order of the cards clears the table.</source>
      <translation>Une recherche montre qu’aucun ordre des cartes ne vide la table.</translation>
    </message>
    <message>
      <source>A search shows that the order of {cards} loses, even with every other card free.</source>
      <translation>Une recherche montre que l’ordre de {cards} fait perdre, même si toutes les autres étaient libres.</translation>
    </message>
    <message>
      <source>A search shows that these ranks make no single run, even with every card free.</source>
      <translation>Une recherche montre que ces valeurs ne forment pas une seule suite, même si toutes les cartes étaient libres.</translation>
    </message>
    <message>
      <source>A shuffle is usually lost with fifteen to thirty piles left, well before it shows. Slow down there. Undo is free, so try one order and then another.</source>
      <translation>Une donne au hasard se perd en général quand il reste quinze à trente piles, bien avant que cela se voie. Prenez alors votre temps. Annuler ne coûte rien : essayez un ordre, puis un autre.</translation>
    </message>
    <message>
      <source>A silver medal</source>
      <translation>Une médaille d’argent</translation>
    </message>
    <message>
      <source>A silver trophy</source>
      <translation>Un trophée d’argent</translation>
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
      <source>A waste card can only go to a foundation.</source>
      <translation>Une carte d’une défausse ne peut aller que sur une fondation.</translation>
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
      <translation>as</translation>
    </message>
    <message>
      <source>Ace of {suit}</source>
      <translation>l’as de {suit}</translation>
    </message>
    <message>
      <source>Aces</source>
      <translation>as</translation>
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
      <source>After the {card}, nothing would fit.</source>
      <translation>Après {card}, rien ne conviendrait.</translation>
    </message>
    <message>
      <source>After the {card}: {proof}</source>
      <translation>Après {card} : {proof}</translation>
    </message>
    <message>
      <source>After {lines}, no free card fits.</source>
      <translation>Après {lines}, aucune carte libre ne convient.</translation>
    </message>
    <message>
      <source>All &amp;Figures</source>
      <translation>Tous les &amp;chiffres</translation>
    </message>
    <message>
      <source>All 52 cards face up, to be played in one chain.</source>
      <translation>Les 52 cartes visibles, à jouer en une seule chaîne.</translation>
    </message>
    <message>
      <source>All four {ranks} are in the heart. Each that could pair with the {card} lies under the {other}.</source>
      <translation>Les quatre {ranks} sont dans le cœur. Chaque carte qui pourrait aller avec {card} est sous {other}.</translation>
    </message>
    <message>
      <source>All levels</source>
      <translation>Tous les niveaux</translation>
    </message>
    <message>
      <source>All puzzles</source>
      <translation>Tous les problèmes</translation>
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
      <source>All themes</source>
      <translation>Tous les thèmes</translation>
    </message>
    <message>
      <source>All-rounder</source>
      <translation>Touche-à-tout</translation>
    </message>
    <message>
      <source>Am I getting better?</source>
      <translation>Est-ce que je progresse ?</translation>
    </message>
    <message>
      <source>An empty table is a win. Suits never matter.</source>
      <translation>Une table vide, c’est gagné. La couleur ne compte jamais.</translation>
    </message>
    <message>
      <source>An old friend</source>
      <translation>Une vieille amitié</translation>
    </message>
    <message>
      <source>And {top} can lead to only one of the two groups.</source>
      <translation>Et {top} ne peut mener qu’à l’un des deux groupes.</translation>
    </message>
    <message>
      <source>Any difficulty</source>
      <translation>Toute difficulté</translation>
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
    <message>
      <source>At your mark, with {left}.</source>
      <translation>À votre marque : {left}.</translation>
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
      <source>Best time</source>
      <translation>Meilleur temps</translation>
    </message>
    <message>
      <source>Better if only a clear counts: {move} ({chance}).</source>
      <translation>Mieux si seule la victoire compte : {move} ({chance}).</translation>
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
      <source>Blocking cards</source>
      <translation>Cartes bloquantes</translation>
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
      <source>Bronze trophy at {days} days</source>
      <translation>Trophée de bronze à {days} jours</translation>
    </message>
    <message>
      <source>Build four foundations up to their Kings. The first counts in ones, the second in twos, the third in threes and the fourth in fours. Suits do not matter.</source>
      <translation>Montez quatre fondations jusqu’au Roi. La première compte de un en un, la deuxième de deux en deux, la troisième de trois en trois et la quatrième de quatre en quatre. La couleur ne compte pas.</translation>
    </message>
    <message>
      <source>Buried neighbour</source>
      <translation>Voisine enfouie</translation>
    </message>
    <message>
      <source>But one column alone takes {count} crossings. After {top}, play must reach {cards}, in that order.</source>
      <translation>Mais une seule colonne demande {count} passages. Après {top}, il faut atteindre {cards}, dans cet ordre.</translation>
    </message>
    <message>
      <source>But one column makes play leave {span} twice. Some time after {first} it must go out to {second}, then back to {third}, and out again to {fourth}.</source>
      <translation>Mais une colonne oblige à quitter {span} deux fois : d’abord {first}, plus tard dehors {second}, puis dedans {third}, et de nouveau dehors {fourth}.</translation>
    </message>
    <message>
      <source>But the game has only one end.</source>
      <translation>Mais la partie n’a qu’une fin.</translation>
    </message>
    <message>
      <source>But those last cards begin with {top}, and the {card} is still on the table.</source>
      <translation>Mais ces dernières cartes commencent par {top}, et {card} est encore sur la table.</translation>
    </message>
    <message>
      <source>By keyboard, Enter chooses a card, and then 1 to 4 put it on that waste pile.</source>
      <translation>Au clavier, Entrée choisit une carte, puis 1 à 4 la posent sur cette défausse.</translation>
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
      <source>Card with no match</source>
      <translation>Carte isolée</translation>
    </message>
    <message>
      <source>Cards</source>
      <translation>Cartes</translation>
    </message>
    <message>
      <source>Cards dealt.</source>
      <translation>Cartes distribuées.</translation>
    </message>
    <message>
      <source>Cards that Undo hid again count as unseen.</source>
      <translation>Les cartes recachées par Annuler comptent comme non vues.</translation>
    </message>
    <message>
      <source>Careful: they need every neighbour that is left to be played on.</source>
      <translation>Attention : ces cartes ont besoin de toutes les voisines qui restent.</translation>
    </message>
    <message>
      <source>Challenge a &amp;Friend: Copy This Game’s Code</source>
      <translation>Dé&amp;fier un ami : copier le code de la partie</translation>
    </message>
    <message>
      <source>Challenge a Friend</source>
      <translation>Défier un ami</translation>
    </message>
    <message>
      <source>Challenge a Friend, in the Edit menu, copies a short code that holds the deal, the rules and your moves. Your friend pastes it into their window, to play the same deal or to watch. No server is needed.</source>
      <translation>« Défier un ami », dans le menu Édition, copie un code court qui contient la donne, les règles et vos coups. Votre ami le colle dans sa fenêtre pour jouer la même donne ou regarder. Aucun serveur n’est nécessaire.</translation>
    </message>
    <message>
      <source>Chance to clear: {chance}.</source>
      <translation>Chance de vider la table : {chance}.</translation>
    </message>
    <message>
      <source>Checking the games…</source>
      <translation>Vérification des parties…</translation>
    </message>
    <message>
      <source>Choose Puzzles</source>
      <translation>Choisir des problèmes</translation>
    </message>
    <message>
      <source>Choose Puzzles, in the Game menu, offers a theme, a difficulty, or your misses.</source>
      <translation>« Choisir des problèmes », dans le menu Jeu, propose un thème, une difficulté ou ceux que vous avez manqués.</translation>
    </message>
    <message>
      <source>Choose a card to try</source>
      <translation>Choisir une carte à essayer</translation>
    </message>
    <message>
      <source>Choose a rank whose four cards lie late in the snake. Do not cover them, and let the other piles leap ahead of them. Together at the end they match every suit, and sweep up what is left:</source>
      <translation>Choisissez une valeur dont les quatre cartes sont vers la fin du serpent. Ne les couvrez pas, et laissez les autres piles sauter devant elles. Réunies à la fin, elles conviennent à toutes les couleurs et balaient ce qui reste :</translation>
    </message>
    <message>
      <source>Choose the opening card for the run it starts</source>
      <translation>Choisissez la première carte pour la suite qu’elle ouvre</translation>
    </message>
    <message>
      <source>Choose what to practise. Next Puzzle then keeps to your choice.</source>
      <translation>Choisissez quoi travailler. « Problème suivant » respectera ensuite votre choix.</translation>
    </message>
    <message>
      <source>Clear the heart of 25 cards by taking away pairs of one rank. A card is free when no card of the next row down lies on it, so you begin at the tip.</source>
      <translation>Videz le cœur de ses 25 cartes en retirant des paires de même valeur. Une carte est libre quand aucune carte de la rangée du dessous ne la couvre : on commence donc par la pointe.</translation>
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
      <source>Clear the table. You have seen this puzzle before, so this try is not rated.</source>
      <translation>Videz la table. Vous avez déjà vu ce problème : cet essai ne compte pas pour votre cote.</translation>
    </message>
    <message>
      <source>Clear the three peaks onto the open pile. A card lies face down until both of the cards that cover it are gone.</source>
      <translation>Videz les trois pics sur la pile. Une carte reste cachée tant que les deux cartes qui la couvrent ne sont pas parties.</translation>
    </message>
    <message>
      <source>Click a card that shares its suit or rank with the card one or three places before it. The arrows point the way.</source>
      <translation>Cliquez sur une carte de même couleur ou de même valeur que celle située une ou trois places avant elle. Les flèches indiquent le sens.</translation>
    </message>
    <message>
      <source>Click a free card to play it, or drag it to its place. If it can go to several, they light up: click one. The mouse’s back and forward buttons are Undo and Redo. Everything works by keyboard too:</source>
      <translation>Cliquez sur une carte libre pour la jouer, ou faites-la glisser à sa place. S’il y en a plusieurs, elles s’allument : cliquez sur l’une d’elles. Les boutons Précédent et Suivant de la souris annulent et rétablissent. Tout se fait aussi au clavier :</translation>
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
      <source>Click the stock to turn its next card onto the pile. When it is empty, click it again to turn the pile over, as often as you like. You win when the heart is empty, whatever is left to draw. The game is over as soon as no pass can bring another pair, and you are told so at once.</source>
      <translation>Cliquez sur le talon pour retourner sa prochaine carte sur la pile. Quand il est vide, cliquez encore pour retourner la pile, aussi souvent que vous voulez. Vous gagnez quand le cœur est vide, quoi qu’il reste à piocher. La partie est finie dès qu’aucun passage ne peut plus donner de paire, et vous le savez aussitôt.</translation>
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
      <source>Compare</source>
      <translation>Comparer</translation>
    </message>
    <message>
      <source>Compare routes</source>
      <translation>Comparez les chemins</translation>
    </message>
    <message>
      <source>Compare with Your Fr&amp;iend…</source>
      <translation>Comparer avec votre a&amp;mi…</translation>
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
      <source>Copies a few lines that give nothing away.</source>
      <translation>Copie quelques lignes qui ne dévoilent rien.</translation>
    </message>
    <message>
      <source>Copy &amp;Deal Code</source>
      <translation>Copier le code de la &amp;donne</translation>
    </message>
    <message>
      <source>Copy Code</source>
      <translation>Copier le code</translation>
    </message>
    <message>
      <source>Copy Deal Code in the Edit menu gives you a line that means the same deal for ever. Send it to a friend, who pastes it into their window.</source>
      <translation>« Copier le code de la donne », dans le menu Édition, fournit une ligne qui désigne la même donne pour toujours. Envoyez-la à quelqu’un, qui la collera dans sa fenêtre.</translation>
    </message>
    <message>
      <source>Copy a board or a code first.</source>
      <translation>Copiez d’abord une position ou un code.</translation>
    </message>
    <message>
      <source>Could not be won</source>
      <translation>Impossibles à gagner</translation>
    </message>
    <message>
      <source>Count the rank first</source>
      <translation>Comptez d’abord la valeur</translation>
    </message>
    <message>
      <source>Count the ranks: one way leaves a rank with nothing to go on.</source>
      <translation>Comptez les valeurs : dans un sens, l’une d’elles n’a plus où se poser.</translation>
    </message>
    <message>
      <source>Counting ranks</source>
      <translation>Compter les valeurs</translation>
    </message>
    <message>
      <source>Counts the cards in the columns, and warns when a rank has no neighbour to spare. Point at a rank, or rest on a card, to light that rank and its neighbours.</source>
      <translation>Compte les cartes des colonnes et avertit quand une valeur n’a plus de voisine de réserve. Pointez une valeur, ou restez sur une carte, pour éclairer cette valeur et ses voisines.</translation>
    </message>
    <message>
      <source>Covering the {target} would leave the {card} with no match.</source>
      <translation>Couvrir {target} laisserait {card} sans carte assortie.</translation>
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
      <source>Days in a row</source>
      <translation>Jours de suite</translation>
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
      <source>Difficulty</source>
      <translation>Difficulté</translation>
    </message>
    <message>
      <source>Digging a column</source>
      <translation>Creuser une colonne</translation>
    </message>
    <message>
      <source>Do not take every move</source>
      <translation>Ne jouez pas tous les coups</translation>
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
      <source>Draw now and keep the {card} for a later run: {n} of the {unseen} unseen cards would lead to it.</source>
      <translation>Piochez maintenant et gardez {card} pour une prochaine suite : {n} des {unseen} cartes cachées y mèneraient.</translation>
    </message>
    <message>
      <source>Draw now and keep the {card}: it can link up other cards on the table later.</source>
      <translation>Piochez maintenant et gardez {card} : cette carte pourra en relier d’autres plus tard.</translation>
    </message>
    <message>
      <source>Draw now: the {card} is likely to be of more use later.</source>
      <translation>Piochez maintenant : {card} servira sans doute davantage plus tard.</translation>
    </message>
    <message>
      <source>Draw {count} times, until you see the {spare}. It pairs with the {card}.</source>
      <translation>Piochez {count} fois, jusqu’à voir {spare}, qui forme une paire avec {card}.</translation>
    </message>
    <message>
      <source>Draw: no card fits.</source>
      <translation>Piochez : aucune carte ne convient.</translation>
    </message>
    <message>
      <source>Each crossing between {group} and the other cards uses up one {gates}, and only {count} are left.</source>
      <translation>Chaque passage entre {group} et les autres cartes consomme une carte de valeur {gates}, et il n’en reste que {count}.</translation>
    </message>
    <message>
      <source>Each foundation shows the ranks that it needs, in order. Play the next card there, or keep it on a waste pile until its turn comes.</source>
      <translation>Chaque fondation montre, dans l’ordre, les valeurs qu’il lui faut. Jouez-y la carte à placer, ou gardez-la sur une défausse jusqu’à son tour.</translation>
    </message>
    <message>
      <source>Each game has one deal a day for everyone, changing at your own midnight. It can always be won. Opening it loses none of your other games.</source>
      <translation>Chaque jeu a une donne par jour, la même pour tous, qui change à minuit chez vous. Elle est toujours gagnable. L’ouvrir ne fait perdre aucune autre partie.</translation>
    </message>
    <message>
      <source>Each move covers a card for good, and shifts every pile behind it. Look at what it brings within reach, and at what it takes out of reach.</source>
      <translation>Chaque coup couvre une carte pour de bon et décale toutes les piles qui suivent. Regardez ce qu’il met à portée, et ce qu’il met hors de portée.</translation>
    </message>
    <message>
      <source>Each move is judged only on the cards that you could see.</source>
      <translation>Chaque coup n’est jugé que sur les cartes que vous pouviez voir.</translation>
    </message>
    <message>
      <source>Each {ranks} needs its own {bases} to be played on. That takes {needed} out of {count}.</source>
      <translation>Chaque carte de valeur {ranks} a besoin de son propre appui ({bases}). Cela en prend {needed} sur {count}.</translation>
    </message>
    <message>
      <source>Earned {day}</source>
      <translation>Obtenu le {day}</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Facile</translation>
    </message>
    <message>
      <source>Eight</source>
      <translation>huit</translation>
    </message>
    <message>
      <source>Eights</source>
      <translation>huit</translation>
    </message>
    <message>
      <source>Either way, your own Daily Challenge and its clock begin.</source>
      <translation>Dans les deux cas, votre propre défi du jour commence, chronomètre compris.</translation>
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
      <source>Enter</source>
      <translation>Entrée</translation>
    </message>
    <message>
      <source>Enter or Space</source>
      <translation>Entrée ou Espace</translation>
    </message>
    <message>
      <source>Every Eight needs a Seven or a Nine to land on. Spend those too early and it is stranded. The rank tracker warns you.</source>
      <translation>Chaque Huit a besoin d’un Sept ou d’un Neuf où se poser. Jouez-les trop tôt et il reste isolé. Le compteur de valeurs vous avertit.</translation>
    </message>
    <message>
      <source>Every {gates} that is left is covered by one of the {ranks}, and those have nothing else to be played on.</source>
      <translation>Chaque carte restante de valeur {gates} est sous l’une des cartes qui n’ont pas d’autre appui : les {ranks}.</translation>
    </message>
    <message>
      <source>Expect {score} now, against {start} at the start.</source>
      <translation>Score attendu : {score}, contre {start} au départ.</translation>
    </message>
    <message>
      <source>Expected score</source>
      <translation>Score attendu</translation>
    </message>
    <message>
      <source>Expected score, on a scale from {low} to {high}</source>
      <translation>Score attendu, sur une échelle de {low} à {high}</translation>
    </message>
    <message>
      <source>Expected score: {score}.</source>
      <translation>Score attendu : {score}.</translation>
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
      <source>Fair Hint</source>
      <translation>Indice loyal</translation>
    </message>
    <message>
      <source>Fair Hint shows the best move on what you can see, and Review says what each of your moves cost.</source>
      <translation>L’indice loyal montre le meilleur coup d’après ce que vous voyez, et l’analyse dit ce qu’a coûté chacun de vos coups.</translation>
    </message>
    <message>
      <source>Fair Review</source>
      <translation>Analyse loyale</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>Rapide</translation>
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
      <source>Finish a Daily Challenge on {bronze} days of a month for bronze, on {silver} for silver, or on every day for gold.</source>
      <translation>Terminez un défi du jour {bronze} jours d’un mois pour le bronze, {silver} pour l’argent, ou tous les jours pour l’or.</translation>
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
      <translation>cinq</translation>
    </message>
    <message>
      <source>Five in a row</source>
      <translation>Cinq de suite</translation>
    </message>
    <message>
      <source>Fives</source>
      <translation>cinq</translation>
    </message>
    <message>
      <source>Fold a snake of 52 cards into one pile.</source>
      <translation>Repliez un serpent de 52 cartes en une seule pile.</translation>
    </message>
    <message>
      <source>Fold the snake of 52 cards into one pile. It starts at the top left and runs to and fro. Piles move only towards its start, the way that the arrows point.</source>
      <translation>Repliez le serpent de 52 cartes en une seule pile. Il commence en haut à gauche et avance en lacets. Les piles ne se déplacent que vers son début, dans le sens des flèches.</translation>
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
      <source>For now the leaderboard’s address leads on to {address}. Your results wait, and the app keeps trying the address in Preferences.</source>
      <translation>Pour l’instant, l’adresse du classement renvoie vers {address}. Vos résultats attendent, et l’application continue d’essayer l’adresse indiquée dans les Préférences.</translation>
    </message>
    <message>
      <source>Forget every game?</source>
      <translation>Oublier toutes les parties ?</translation>
    </message>
    <message>
      <source>Foundation complete</source>
      <translation>Fondation terminée</translation>
    </message>
    <message>
      <source>Foundation {number}</source>
      <translation>Fondation {number}</translation>
    </message>
    <message numerus="yes">
      <source>Foundation {number} needs it after {n} cards: {ranks}.</source>
      <translation>
        <numerusform>La fondation {number} en a besoin après {n} carte : {ranks}.</numerusform>
        <numerusform>La fondation {number} en a besoin après {n} cartes : {ranks}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Foundation {number} needs it now.</source>
      <translation>La fondation {number} en a besoin maintenant.</translation>
    </message>
    <message>
      <source>Foundation {number} · up by {number}</source>
      <translation>Fondation {number} · de {number} en {number}</translation>
    </message>
    <message>
      <source>Four</source>
      <translation>quatre</translation>
    </message>
    <message>
      <source>Four foundations count in ones, twos, threes and fours. Skill decides it.</source>
      <translation>Quatre fondations montent de un, de deux, de trois et de quatre. Tout est affaire de réflexion.</translation>
    </message>
    <message>
      <source>Four in the heart: look at the two that stay</source>
      <translation>Quatre dans le cœur : regardez les deux qui restent</translation>
    </message>
    <message>
      <source>Four-colour &amp;deck</source>
      <translation>Jeu à &amp;quatre couleurs</translation>
    </message>
    <message>
      <source>Fours</source>
      <translation>quatre</translation>
    </message>
    <message>
      <source>Free: {cards}.</source>
      <translation>Cartes libres : {cards}.</translation>
    </message>
    <message>
      <source>Friends and replays</source>
      <translation>Amis et relectures</translation>
    </message>
    <message>
      <source>From the Start</source>
      <translation>Depuis le début</translation>
    </message>
    <message>
      <source>From the {card}, play can only go on with {lines}.</source>
      <translation>Après {card}, on ne peut continuer que par {lines}.</translation>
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
      <source>Give every waste card a foundation in your mind, and lay it on a card that will be wanted later. From bottom to top, this pile would go to foundation 2 in one run:</source>
      <translation>Destinez en pensée chaque carte défaussée à une fondation, et posez-la sur une carte qui servira plus tard. Cette défausse, montrée du dessous au dessus, irait d’une traite sur la fondation 2 :</translation>
    </message>
    <message>
      <source>Give up your game of {game}?</source>
      <translation>Abandonner votre partie de {game} ?</translation>
    </message>
    <message>
      <source>Go On</source>
      <translation>Suite</translation>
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
      <source>Gold is a win without hints. Silver: {silver} or fewer. Bronze: {bronze} or fewer.</source>
      <translation>L’or est une victoire sans indice. Argent : {silver} ou moins. Bronze : {bronze} ou moins.</translation>
    </message>
    <message>
      <source>Gold trophy at {days} days</source>
      <translation>Trophée d’or à {days} jours</translation>
    </message>
    <message>
      <source>Got to</source>
      <translation>Au mieux</translation>
    </message>
    <message>
      <source>Grand tour</source>
      <translation>Le grand tour</translation>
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
      <source>Here the Queen on the pile must not go with the Queen of Hearts:</source>
      <translation>Ici, la dame de la pile ne doit pas aller avec la dame de cœur :</translation>
    </message>
    <message>
      <source>Here the Seven led to a dead end. Undo is free: take it back and try the Nine.</source>
      <translation>Ici, le Sept a mené à une impasse. Annuler ne coûte rien : reprenez-le et essayez le Neuf.</translation>
    </message>
    <message>
      <source>Here the loss can be seen.</source>
      <translation>Ici, la défaite se voit.</translation>
    </message>
    <message>
      <source>Highlight the cards that &amp;fit</source>
      <translation>Signaler les cartes qui convi&amp;ennent</translation>
    </message>
    <message>
      <source>Hindsight</source>
      <translation>Après coup</translation>
    </message>
    <message>
      <source>Hindsight knows the stock, from the next card on:</source>
      <translation>Après coup, on connaît le talon, à partir de la prochaine carte :</translation>
    </message>
    <message>
      <source>Hindsight or Fair Review</source>
      <translation>Après coup ou analyse loyale</translation>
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
      <source>How far you got</source>
      <translation>Jusqu’où vous allez</translation>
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
      <source>However these cards are shared among the foundations, one of them has to wait for a card under it: {cards}.</source>
      <translation>De quelque façon que l’on répartisse ces cartes entre les fondations, l’une doit attendre une carte placée sous elle : {cards}.</translation>
    </message>
    <message>
      <source>If a Five lies under a Nine, and the other Nine under the other Five, neither pair can go first.</source>
      <translation>Si un cinq est sous un neuf, et l’autre neuf sous l’autre cinq, aucune des deux paires ne peut partir la première.</translation>
    </message>
    <message>
      <source>If the {card} covers the {target}, no pile can move.</source>
      <translation>Si {card} couvre {target}, plus aucune pile ne peut bouger.</translation>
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
      <source>In Accordion a pile moves onto the pile one or three places before it, if their top cards share a suit or a rank. One pile wins.</source>
      <translation>Dans Accordion, une pile va sur celle située une ou trois places avant elle, si leurs cartes du dessus ont la même couleur ou la même valeur. Vous gagnez s’il ne reste qu’une pile.</translation>
    </message>
    <message>
      <source>In Black Hole the Ace of Spades has been played for you, so begin with a King or a Two. Clear all seventeen columns in one chain.</source>
      <translation>À Black Hole, l’As de pique est déjà joué : commencez par un Roi ou un Deux. Videz les dix-sept colonnes en une seule chaîne.</translation>
    </message>
    <message>
      <source>In Golf, King and Ace are not neighbours, unless you choose so in New Game. When you are stuck, click the stock for a new card. Every card that you clear scores a point; clear them all, and so does each card left in the stock.</source>
      <translation>Au Golf, le roi et l’as ne sont pas voisins, sauf si vous le choisissez dans Nouvelle partie. Si vous êtes bloqué, cliquez sur le talon. Chaque carte retirée vaut un point ; si vous les retirez toutes, chaque carte restée au talon aussi.</translation>
    </message>
    <message>
      <source>In Heart to Heart you take away two free cards of one rank. The top of the pile is free too, and the stock comes round as often as you like. An empty heart wins.</source>
      <translation>À Heart to Heart, vous retirez deux cartes libres de même valeur. Le dessus de la pile est libre aussi, et le talon revient autant de fois que vous voulez. Un cœur vide gagne.</translation>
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
      <source>In that order, the four foundations can take at most {sum} of them: {total} of {count}.</source>
      <translation>Dans cet ordre, les quatre fondations peuvent en prendre au plus {sum} : {total} sur {count}.</translation>
    </message>
    <message>
      <source>It becomes plain after move {number}.</source>
      <translation>Cela devient clair après le coup {number}.</translation>
    </message>
    <message>
      <source>It brings the {card} within reach of the {target}.</source>
      <translation>Ensuite, {card} peut atteindre {target}.</translation>
    </message>
    <message>
      <source>It can cover the {card}.</source>
      <translation>Peut couvrir {card}.</translation>
    </message>
    <message>
      <source>It can cover the {one} or the {other}.</source>
      <translation>Peut couvrir {one} ou {other}.</translation>
    </message>
    <message>
      <source>It did have the best chance to clear.</source>
      <translation>Ce coup avait toutefois la meilleure chance de vider la table.</translation>
    </message>
    <message>
      <source>It frees the {card}, a rank that was out of reach.</source>
      <translation>Cela libère {card}, une valeur jusque-là hors de portée.</translation>
    </message>
    <message>
      <source>It frees the {card}, which can follow it.</source>
      <translation>Cela libère {card}, qui peut suivre.</translation>
    </message>
    <message>
      <source>It gave up {points} points.</source>
      <translation>Points perdus : {points}.</translation>
    </message>
    <message>
      <source>It is a tie.</source>
      <translation>Égalité.</translation>
    </message>
    <message>
      <source>It is on the leaderboard.</source>
      <translation>Il figure au classement.</translation>
    </message>
    <message>
      <source>It is safe: that leaves no {ranks} in the heart.</source>
      <translation>C’est sans risque : le cœur en a alors fini avec les {ranks}.</translation>
    </message>
    <message>
      <source>It is safe: the {card} still has a partner to draw.</source>
      <translation>C’est sans risque : il reste une carte à piocher pour {card}.</translation>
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
      <source>It is the only move.</source>
      <translation>C’est le seul coup possible.</translation>
    </message>
    <message>
      <source>It is waiting to be sent, and will be tried again.</source>
      <translation>Il attend d’être envoyé ; un nouvel essai aura lieu.</translation>
    </message>
    <message>
      <source>It pairs with the {card}.</source>
      <translation>Forme une paire avec {card}.</translation>
    </message>
    <message>
      <source>It starts a run of {count} cards.</source>
      <translation>Elle ouvre une suite de {count} cartes.</translation>
    </message>
    <message>
      <source>It starts a straight run of {count} cards, to the {card}.</source>
      <translation>Cela ouvre une suite de {count} cartes dans le même sens, qui finit par {card}.</translation>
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
      <source>It was played on another computer, and is sent only from there.</source>
      <translation>Il a été obtenu sur un autre ordinateur, et n’est envoyé que depuis celui-ci.</translation>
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
      <translation>valet</translation>
    </message>
    <message>
      <source>Jacks</source>
      <translation>valets</translation>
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
      <source>Just as good: {moves}.</source>
      <translation>Tout aussi bon : {moves}.</translation>
    </message>
    <message>
      <source>Just one {bases} is left for the {card} to be played on, and none to follow it. So those two must be the last cards.</source>
      <translation>Il ne reste qu’une carte de valeur {bases} pour recevoir {card}, et aucune pour suivre. Ces deux cartes doivent donc être les dernières.</translation>
    </message>
    <message>
      <source>Keep neighbours for every rank</source>
      <translation>Gardez des voisines pour chaque valeur</translation>
    </message>
    <message>
      <source>Keep the suits linked</source>
      <translation>Gardez les couleurs reliées</translation>
    </message>
    <message>
      <source>Keeping a backup…</source>
      <translation>Sauvegarde en cours…</translation>
    </message>
    <message>
      <source>King</source>
      <translation>roi</translation>
    </message>
    <message>
      <source>King and Ace</source>
      <translation>Le Roi et l’As</translation>
    </message>
    <message>
      <source>King and Ace are neighbours</source>
      <translation>Roi et As voisins</translation>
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
      <translation>rois</translation>
    </message>
    <message>
      <source>Kings come last everywhere, so a King blocks all that lies under it. Keep a pile for them until most have turned up.</source>
      <translation>Les Rois viennent partout en dernier : un Roi bloque donc tout ce qui est sous lui. Réservez-leur une défausse jusqu’à ce que la plupart soient sortis.</translation>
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
      <source>Line {number}: {left}</source>
      <translation>Ligne {number} : {left}</translation>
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
      <source>Make a move to try it.</source>
      <translation>Jouez un coup pour l’essayer.</translation>
    </message>
    <message>
      <source>Make any other move to try it.</source>
      <translation>Jouez un autre coup pour l’essayer.</translation>
    </message>
    <message>
      <source>Mark</source>
      <translation>Marque</translation>
    </message>
    <message>
      <source>Marks the next move of a winning line and says what is good about it, or tells you why none is left.</source>
      <translation>Montre le prochain coup d’une suite gagnante et dit ce qu’il a de bon, ou explique pourquoi il n’y en a plus.</translation>
    </message>
    <message>
      <source>Mean result</source>
      <translation>Résultat moyen</translation>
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
      <source>Medals</source>
      <translation>Médailles</translation>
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
      <source>Mind the last pile</source>
      <translation>Surveillez la dernière pile</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>Manqué</translation>
    </message>
    <message>
      <source>Missed at the first try.</source>
      <translation>Manqué au premier essai.</translation>
    </message>
    <message>
      <source>Missed, to try again ({count})</source>
      <translation>Manqués, à refaire ({count})</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Plus</translation>
    </message>
    <message>
      <source>Most wins in a row</source>
      <translation>Record de victoires de suite</translation>
    </message>
    <message>
      <source>Move all 52 cards onto the row, one after another. Only the front card of a column is free, and any free card may start the row.</source>
      <translation>Placez les 52 cartes dans la rangée, l’une après l’autre. Seule la carte de devant d’une colonne est libre, et toute carte libre peut ouvrir la rangée.</translation>
    </message>
    <message>
      <source>Move among the cards, or through a review or a replay</source>
      <translation>Passer d’une carte à l’autre, ou parcourir une analyse ou une relecture</translation>
    </message>
    <message>
      <source>Move the {card} onto the {target}.</source>
      <translation>Posez {card} sur {target}.</translation>
    </message>
    <message>
      <source>Move to the buttons</source>
      <translation>Passer aux boutons</translation>
    </message>
    <message>
      <source>Move {number} of {count}.</source>
      <translation>Coup {number} sur {count}.</translation>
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
      <source>Must come last</source>
      <translation>Doit finir</translation>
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
      <source>Next Slip</source>
      <translation>Erreur suivante</translation>
    </message>
    <message>
      <source>Next Step</source>
      <translation>Étape suivante</translation>
    </message>
    <message>
      <source>Next card</source>
      <translation>À placer</translation>
    </message>
    <message>
      <source>Next deal in {time}</source>
      <translation>Prochaine donne dans {time}</translation>
    </message>
    <message>
      <source>Next: {title}</source>
      <translation>À venir : {title}</translation>
    </message>
    <message>
      <source>Nine</source>
      <translation>neuf</translation>
    </message>
    <message>
      <source>Nines</source>
      <translation>neuf</translation>
    </message>
    <message>
      <source>No card fits.</source>
      <translation>Aucune carte ne convient.</translation>
    </message>
    <message>
      <source>No card of the stock is hidden now.</source>
      <translation>Plus aucune carte du talon n’est cachée.</translation>
    </message>
    <message>
      <source>No clear is possible; this takes the most cards.</source>
      <translation>Impossible de tout dégager ; ceci prend le plus de cartes.</translation>
    </message>
    <message>
      <source>No foundation can take the {card} before one of the {ranks}, and it lies on all that are left.</source>
      <translation>Aucune fondation ne peut prendre {card} avant une de ces cartes : {ranks}. Or toutes celles qui restent sont dessous.</translation>
    </message>
    <message>
      <source>No foundation can take the {card} before one of the {ranks}. To play any of those, you would have to move the {holders}.</source>
      <translation>Aucune fondation ne peut prendre {card} avant une de ces cartes : {ranks}. Pour en jouer une, il faudrait déplacer {holders}.</translation>
    </message>
    <message>
      <source>No foundation needs the next card yet. Drag it to a waste pile, or click it and then the pile.</source>
      <translation>Aucune fondation n’a encore besoin de la carte à placer. Glissez-la sur une défausse, ou cliquez sur elle puis sur la défausse.</translation>
    </message>
    <message>
      <source>No foundation needs the {card} yet.</source>
      <translation>Aucune fondation n’attend encore {card}.</translation>
    </message>
    <message>
      <source>No free card fits.</source>
      <translation>Aucune carte libre ne convient.</translation>
    </message>
    <message>
      <source>No hints, no Undo</source>
      <translation>Sans indice ni annulation</translation>
    </message>
    <message>
      <source>No more moves, with {left}.</source>
      <translation>Plus aucun coup : {left}.</translation>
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
      <source>No partner</source>
      <translation>Carte sans paire</translation>
    </message>
    <message>
      <source>No pass can bring another pair, with {left}.</source>
      <translation>Aucun passage ne peut plus donner de paire : {left}.</translation>
    </message>
    <message>
      <source>No pile can move.</source>
      <translation>Aucune pile ne peut bouger.</translation>
    </message>
    <message>
      <source>No play could have cleared this deal.</source>
      <translation>Aucune façon de jouer ne permettait de vider cette donne.</translation>
    </message>
    <message>
      <source>No puzzle fits this choice.</source>
      <translation>Aucun problème ne correspond à ce choix.</translation>
    </message>
    <message>
      <source>No short reason</source>
      <translation>Pas de raison simple</translation>
    </message>
    <message>
      <source>No top card of {one} or {other} shares a rank with the other two suits.</source>
      <translation>Aucune carte visible à {one} ou à {other} n’a la même valeur qu’une carte des deux autres couleurs.</translation>
    </message>
    <message>
      <source>No top card of {suit} shares a rank with another suit.</source>
      <translation>Aucune carte visible à {suit} n’a la même valeur qu’une carte d’une autre couleur.</translation>
    </message>
    <message>
      <source>No two free cards have one rank. Click the stock until a partner turns up.</source>
      <translation>Il n’y a pas deux cartes libres de même valeur. Cliquez sur le talon jusqu’à ce qu’une paire se présente.</translation>
    </message>
    <message>
      <source>No way back</source>
      <translation>Sans retour</translation>
    </message>
    <message>
      <source>No way out</source>
      <translation>Sans issue</translation>
    </message>
    <message>
      <source>No win is known after move {number}.</source>
      <translation>Aucune victoire n’est connue après le coup {number}.</translation>
    </message>
    <message>
      <source>No {gates} is left on the table, so nothing links {group} to the other cards.</source>
      <translation>Il ne reste sur la table aucune carte de valeur {gates} : rien ne relie donc {group} aux autres cartes.</translation>
    </message>
    <message>
      <source>No {rank} is free.</source>
      <translation>Aucune carte libre n’a cette valeur : {rank}.</translation>
    </message>
    <message>
      <source>No, Thanks</source>
      <translation>Non, merci</translation>
    </message>
    <message>
      <source>None is face down, for the rest have been played.</source>
      <translation>Aucune n’est cachée, car les autres ont été jouées.</translation>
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
      <source>Not played yet</source>
      <translation>Pas encore joué</translation>
    </message>
    <message>
      <source>Not saving</source>
      <translation>Pas d’enregistrement</translation>
    </message>
    <message>
      <source>Not tried yet</source>
      <translation>Pas encore essayés</translation>
    </message>
    <message>
      <source>Nothing can cover the last pile, so it has to move. Keep cards of its suit or rank close before it.</source>
      <translation>Rien ne peut couvrir la dernière pile : elle doit donc bouger. Gardez juste avant elle des cartes de sa couleur ou de sa valeur.</translation>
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
      <source>On Easy, most moves keep the win, and a wrong one soon runs into a dead end. On Medium more of them lose. On Hard they let you play on long after the game is lost.</source>
      <translation>En Facile, la plupart des coups préservent la victoire, et une erreur mène vite à une impasse. En Moyen, davantage de coups perdent. En Difficile, on joue encore longtemps alors que la partie est perdue.</translation>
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
      <source>One column makes play leave {span} and come back. Some time after {first} it must go out to {second}, and then back to {third}.</source>
      <translation>Une colonne oblige à quitter {span} et à y revenir : d’abord {first}, plus tard dehors {second}, puis dedans {third}.</translation>
    </message>
    <message>
      <source>One column must be dug out now, while its ranks are within reach.</source>
      <translation>Il faut creuser une colonne maintenant, tant que ses valeurs sont à portée.</translation>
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
      <source>Only one move won at each of the {count} steps marked ★.</source>
      <translation>Un seul coup gagnait à chacune des {count} étapes marquées ★.</translation>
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
      <source>Only the spare one can lead out of the ranks {span}, so play leaves them just once.</source>
      <translation>Seul l’appui en trop peut mener hors des valeurs {span} : on ne les quitte donc qu’une fois.</translation>
    </message>
    <message>
      <source>Only two cards of one rank can join two suits. Before you cover a card, check that its suit keeps such a link, or that it is the last of its suit.</source>
      <translation>Seules deux cartes de même valeur peuvent relier deux couleurs. Avant de couvrir une carte, vérifiez que sa couleur garde un tel lien, ou qu’elle est la dernière de sa couleur.</translation>
    </message>
    <message>
      <source>Only two free cards of one rank make a pair.</source>
      <translation>Seules deux cartes libres de même valeur forment une paire.</translation>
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
      <source>Pair the {card} with the {other}.</source>
      <translation>Appariez {card} avec {other}.</translation>
    </message>
    <message>
      <source>Pairing two of the three is always safe. If you use the one from the stock, the other two must pair with each other. Should one of those lie under the other, directly or through other cards, the game is lost.</source>
      <translation>Apparier deux des trois est toujours sans risque. Si vous prenez celle du talon, les deux autres devront aller ensemble. Si l’une est sous l’autre, directement ou par d’autres cartes, la partie est perdue.</translation>
    </message>
    <message>
      <source>Pairing {ranks} before then would lose.</source>
      <translation>Apparier des {ranks} d’ici là ferait perdre.</translation>
    </message>
    <message>
      <source>Pairs</source>
      <translation>Paires</translation>
    </message>
    <message>
      <source>Partners stacked</source>
      <translation>Paire superposée</translation>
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
      <source>Peak! +{points}</source>
      <translation>Pic ! +{points}</translation>
    </message>
    <message>
      <source>Peeking &amp;Hint (knows the face-down cards)</source>
      <translation>&amp;Indice qui triche (connaît les cartes cachées)</translation>
    </message>
    <message>
      <source>Peeking Hint</source>
      <translation>Indice qui triche</translation>
    </message>
    <message>
      <source>Pile</source>
      <translation>Pile</translation>
    </message>
    <message>
      <source>Pile out of order</source>
      <translation>Défausse en désordre</translation>
    </message>
    <message>
      <source>Place the next card first. Then another turns up by itself.</source>
      <translation>Posez d’abord la carte à placer. Une autre se retournera toute seule.</translation>
    </message>
    <message>
      <source>Plan the ending</source>
      <translation>Préparez la fin de partie</translation>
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
      <source>Play It Again</source>
      <translation>La rejouer</translation>
    </message>
    <message>
      <source>Play This Deal</source>
      <translation>Jouer cette donne</translation>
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
      <source>Play can never leave the ranks {ranks}. The only way out is by {gates}, and each one not yet played is covered by a card from outside those ranks.</source>
      <translation>Le jeu ne peut jamais quitter les valeurs {ranks}. On n’en sort que par {gates}, et chacune de ces cartes est sous une carte étrangère à ces valeurs.</translation>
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
      <source>Play the {card} and keep the {other}, which more cards on the table can follow.</source>
      <translation>Jouez {card} et gardez {other}, que plus de cartes de la table peuvent suivre.</translation>
    </message>
    <message>
      <source>Play the {card} now: no unseen card would lead to it.</source>
      <translation>Jouez {card} maintenant : aucune carte cachée n’y mènerait.</translation>
    </message>
    <message>
      <source>Play the {card} to foundation {number}, so that it covers no waste card.</source>
      <translation>Jouez {card} sur la fondation {number}, pour ne couvrir aucune carte des défausses.</translation>
    </message>
    <message>
      <source>Play the {card} to foundation {number}: that empties a waste pile.</source>
      <translation>Jouez {card} sur la fondation {number} : cela vide une défausse.</translation>
    </message>
    <message>
      <source>Play the {card} to foundation {number}: that uncovers the {under}.</source>
      <translation>Jouez {card} sur la fondation {number} : cela libère {under}.</translation>
    </message>
    <message>
      <source>Play the {card} while you can: no other card is left to put it on.</source>
      <translation>Jouez {card} tant que c’est possible : il ne reste aucune autre carte où poser celle-ci.</translation>
    </message>
    <message>
      <source>Play the {card}.</source>
      <translation>Jouez {card}.</translation>
    </message>
    <message>
      <source>Play the {card}. The {other} can wait: {n} of the {unseen} unseen cards would lead to it.</source>
      <translation>Jouez {card}, car {other} peut attendre : {n} des {unseen} cartes cachées y mèneraient.</translation>
    </message>
    <message>
      <source>Play the {card}: it clears the table.</source>
      <translation>Jouez {card} : cela vide la table.</translation>
    </message>
    <message>
      <source>Play the {card}: it frees the {other}, and {n} of the {unseen} unseen cards would lead to that.</source>
      <translation>Jouez {card} : cela libère {other}, et {n} des {unseen} cartes cachées y mèneraient.</translation>
    </message>
    <message>
      <source>Play the {card}: it is the only move.</source>
      <translation>Jouez {card} : c’est le seul coup.</translation>
    </message>
    <message>
      <source>Play the {card}: it starts a run of {n} cards.</source>
      <translation>Jouez {card} : c’est le début d’une suite de {n} cartes.</translation>
    </message>
    <message>
      <source>Play the {card}: it turns up a face-down card.</source>
      <translation>Jouez {card} : cela retourne une carte cachée.</translation>
    </message>
    <message>
      <source>Play the {card}: it turns up two face-down cards.</source>
      <translation>Jouez {card} : cela retourne deux cartes cachées.</translation>
    </message>
    <message>
      <source>Play the {card}: its run turns up more cards.</source>
      <translation>Jouez {card} : sa suite retourne plus de cartes.</translation>
    </message>
    <message>
      <source>Play the {card}: keeping it for later would gain nothing.</source>
      <translation>Jouez {card} : attendre ne rapporterait rien.</translation>
    </message>
    <message>
      <source>Play the {card}: more cards wait behind it than behind the {other}.</source>
      <translation>Jouez {card} : plus de cartes attendent derrière que derrière {other}.</translation>
    </message>
    <message>
      <source>Play the {card}: no one thing decides, but on average it does best.</source>
      <translation>Jouez {card} : aucune raison ne décide à elle seule, mais c’est le mieux en moyenne.</translation>
    </message>
    <message>
      <source>Plays a winning line for you. The game then counts as lost.</source>
      <translation>Joue une suite gagnante à votre place. La partie compte alors comme perdue.</translation>
    </message>
    <message>
      <source>Point at a card to light the others of its rank. If the heart holds only one or two of them, any pair is safe. Only a rank with three or four there can be paired wrongly.</source>
      <translation>Pointez une carte pour éclairer les autres de sa valeur. Si le cœur n’en contient qu’une ou deux, toute paire est sans risque. On ne peut se tromper qu’avec une valeur qui y figure trois ou quatre fois.</translation>
    </message>
    <message>
      <source>Point at a card to see the two places that it could reach. Click it to move it. If it matches both, click the one that you want as well, or drag it there. The game is over when no pile can move.</source>
      <translation>Pointez une carte pour voir les deux places qu’elle pourrait atteindre. Cliquez dessus pour la déplacer. Si elle convient aux deux, cliquez aussi sur celle que vous voulez, ou faites-la glisser. La partie est finie quand aucune pile ne peut bouger.</translation>
    </message>
    <message>
      <source>Points below the best</source>
      <translation>Points sous le maximum</translation>
    </message>
    <message>
      <source>Points given up per game</source>
      <translation>Points perdus par partie</translation>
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
      <source>Press a message’s main button, unless you have moved among the cards</source>
      <translation>Activer le bouton principal d’un message, sauf si vous avez parcouru les cartes</translation>
    </message>
    <message>
      <source>Pu&amp;zzles</source>
      <translation>Pro&amp;blèmes</translation>
    </message>
    <message>
      <source>Put the {card} on the empty waste pile {pile}, and keep it for foundation {number}.</source>
      <translation>Posez {card} sur la défausse {pile}, qui est vide, et gardez cette carte pour la fondation {number}.</translation>
    </message>
    <message>
      <source>Put the {card} on waste pile {pile}, where it is least in the way.</source>
      <translation>Posez {card} sur la défausse {pile}, où cette carte gêne le moins.</translation>
    </message>
    <message>
      <source>Put the {card} on waste pile {pile}: foundation {number} needs it before the {under}.</source>
      <translation>Posez {card} sur la défausse {pile} : la fondation {number} en a besoin avant {under}.</translation>
    </message>
    <message>
      <source>Put the {card} on waste pile {pile}: it can go to foundation {number} before the {under} goes to foundation {later}.</source>
      <translation>Posez {card} sur la défausse {pile} : cette carte peut aller sur la fondation {number} avant que {under} aille sur la fondation {later}.</translation>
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
      <source>Puzzle of the day: {game} with {cards} cards, rated {rating}.</source>
      <translation>Problème du jour : {game} à {cards} cartes, coté {rating}.</translation>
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
      <translation>dame</translation>
    </message>
    <message>
      <source>Queen of {suit}</source>
      <translation>la dame de {suit}</translation>
    </message>
    <message>
      <source>Queen, King, Ace, Two: and back the same way.</source>
      <translation>Dame, Roi, As, Deux : et de même en sens inverse.</translation>
    </message>
    <message>
      <source>Queens</source>
      <translation>dames</translation>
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
      <source>Ranks block each other</source>
      <translation>Blocage mutuel</translation>
    </message>
    <message>
      <source>Ranks left</source>
      <translation>Valeurs</translation>
    </message>
    <message>
      <source>Rated {rating}</source>
      <translation>Coté {rating}</translation>
    </message>
    <message>
      <source>Rating</source>
      <translation>Cote</translation>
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
      <source>Remembers a position, and up to four lines that you try from it, with how far each got. Jump goes to the mark and back; More goes to the end of any line.</source>
      <translation>Retient une position et jusqu’à quatre suites essayées à partir d’elle, avec le résultat de chacune. « Basculer » mène à la marque et en revient ; « Plus » mène au bout de chaque suite.</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Rediffusion</translation>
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
      <source>Restoring your saved games…</source>
      <translation>Restauration de vos parties…</translation>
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
      <source>Review with hindsight</source>
      <translation>Analyse après coup</translation>
    </message>
    <message>
      <source>Rewards</source>
      <translation>Récompenses</translation>
    </message>
    <message>
      <source>Rewind</source>
      <translation>Revenir</translation>
    </message>
    <message>
      <source>Rewind counts as a hint.</source>
      <translation>« Revenir » compte comme un indice.</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>Rangée</translation>
    </message>
    <message>
      <source>Run of {run}: +{points}</source>
      <translation>Suite de {run} : +{points}</translation>
    </message>
    <message>
      <source>Run score {score}</source>
      <translation>Points de suite {score}</translation>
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
      <source>Save one rank for the end</source>
      <translation>Gardez une valeur pour la fin</translation>
    </message>
    <message>
      <source>Saved as {name}.</source>
      <translation>Enregistrée sous {name}.</translation>
    </message>
    <message>
      <source>Say the {card} covers the {target}. {then}</source>
      <translation>Supposons que {card} couvre {target}. {then}</translation>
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
      <translation>sept</translation>
    </message>
    <message>
      <source>Seven columns, a stock to draw on, and a score to beat.</source>
      <translation>Sept colonnes, un talon où piocher et un score à battre.</translation>
    </message>
    <message>
      <source>Seven solitaire games,
with hints that are always right.</source>
      <translation>Sept réussites,
avec des indices toujours justes.</translation>
    </message>
    <message>
      <source>Sevens</source>
      <translation>sept</translation>
    </message>
    <message>
      <source>Seventeen short columns around the Ace of Spades.</source>
      <translation>Dix-sept courtes colonnes autour de l’As de pique.</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Partager</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Afficher</translation>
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
      <source>Silver trophy at {days} days</source>
      <translation>Trophée d’argent à {days} jours</translation>
    </message>
    <message>
      <source>Six</source>
      <translation>six</translation>
    </message>
    <message>
      <source>Sixes</source>
      <translation>six</translation>
    </message>
    <message>
      <source>Skip the Lesson</source>
      <translation>Passer la leçon</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>Passé</translation>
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
      <source>So each of these cards waits for another to go first.</source>
      <translation>Chacune de ces cartes attend donc qu’une autre parte la première.</translation>
    </message>
    <message>
      <source>So the game would have to end with {cards}. But each of them covers another card, which the last card cannot do.</source>
      <translation>La partie devrait donc finir par {cards}. Mais la dernière carte n’a rien sous elle, et ce n’est le cas d’aucune.</translation>
    </message>
    <message>
      <source>Solved</source>
      <translation>Résolu</translation>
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
      <source>Sometimes draw although a card fits</source>
      <translation>Piochez parfois alors qu’une carte convient</translation>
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
      <source>Speed {speed}×</source>
      <translation>Vitesse {speed}×</translation>
    </message>
    <message>
      <source>Split ranks</source>
      <translation>Valeurs séparées</translation>
    </message>
    <message>
      <source>Split suits</source>
      <translation>Couleurs séparées</translation>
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
      <source>Start Puzzle</source>
      <translation>Commencer le problème</translation>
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
      <source>Statistics shows each as a badge, with how far you have come. They follow from your history, so old games earn them too.</source>
      <translation>Les statistiques montrent chacun sous forme d’insigne, avec votre progression. Ils découlent de votre historique : les anciennes parties comptent aussi.</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Un coup</translation>
    </message>
    <message>
      <source>Step Back</source>
      <translation>Coup précédent</translation>
    </message>
    <message>
      <source>Steps through a game and judges each move. Click a card to try it instead. A loss shows how far your move could get, and how a better one wins.</source>
      <translation>Parcourt une partie et juge chaque coup. Cliquez sur une carte pour l’essayer à la place. Une défaite montre jusqu’où votre coup pouvait aller, et comment un meilleur gagne.</translation>
    </message>
    <message>
      <source>Stock</source>
      <translation>Talon</translation>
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
      <source>Suppose play goes {line}. {fault}</source>
      <translation>Supposons que l’on joue {line}. {fault}</translation>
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
      <source>Take a heart of cards apart, a pair at a time.</source>
      <translation>Défaites un cœur de cartes, paire après paire.</translation>
    </message>
    <message>
      <source>Take one card that cannot wait, then turn back at once.</source>
      <translation>Prenez une carte qui ne peut pas attendre, puis changez aussitôt de sens.</translation>
    </message>
    <message>
      <source>Take the Bronze Medal</source>
      <translation>Prendre la médaille de bronze</translation>
    </message>
    <message>
      <source>Take the Silver Medal</source>
      <translation>Prendre la médaille d’argent</translation>
    </message>
    <message>
      <source>Taken back.</source>
      <translation>Coup repris.</translation>
    </message>
    <message>
      <source>Tangled piles</source>
      <translation>Défausses enchevêtrées</translation>
    </message>
    <message>
      <source>Ten</source>
      <translation>dix</translation>
    </message>
    <message>
      <source>Ten wins</source>
      <translation>Dix victoires</translation>
    </message>
    <message>
      <source>Tens</source>
      <translation>dix</translation>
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
      <source>That code cannot be used.</source>
      <translation>Ce code est inutilisable.</translation>
    </message>
    <message>
      <source>That could hardly be seen: only a long search shows it.</source>
      <translation>C’était presque invisible : seule une longue recherche le montre.</translation>
    </message>
    <message>
      <source>That counts those still face down.</source>
      <translation>Cela en comptant les cartes encore cachées.</translation>
    </message>
    <message>
      <source>That counts {top}.</source>
      <translation>Cela en comptant {top}.</translation>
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
      <source>That uncovers the {card}.</source>
      <translation>Cela libère {card}.</translation>
    </message>
    <message>
      <source>That was practice: the game's first result stands.</source>
      <translation>C’était un entraînement : le premier résultat de la partie demeure.</translation>
    </message>
    <message>
      <source>That will show after {games} games.</source>
      <translation>Cela se verra après {games} parties.</translation>
    </message>
    <message>
      <source>The Ace of Spades is the black hole. Feed it all 51 other cards from the seventeen columns around it. Only the front card of a column is free.</source>
      <translation>L’As de pique est le trou noir. Donnez-lui les 51 autres cartes des dix-sept colonnes qui l’entourent. Seule la carte de devant d’une colonne est libre.</translation>
    </message>
    <message>
      <source>The German and French texts are model-translated.</source>
      <translation>Les textes allemand et français sont traduits par un modèle de langage.</translation>
    </message>
    <message>
      <source>The History page of Statistics can copy the code of any game, or play the game back for you to watch. Space pauses, Left and Right step, and a button changes the speed.</source>
      <translation>La page Historique des statistiques copie le code de toute partie, ou la rejoue sous vos yeux. Espace met en pause, Gauche et Droite vont coup par coup, et un bouton change la vitesse.</translation>
    </message>
    <message>
      <source>The app</source>
      <translation>L’application</translation>
    </message>
    <message>
      <source>The best line found ends with {left}.</source>
      <translation>La meilleure ligne trouvée finit avec {left}.</translation>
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
      <source>The cards added {luck}; your choices cost {error}.</source>
      <translation>Les cartes ont ajouté {luck} ; vos choix ont coûté {error}.</translation>
    </message>
    <message>
      <source>The cards cost you {luck} and your choices {error}.</source>
      <translation>Les cartes vous ont coûté {luck} et vos choix {error}.</translation>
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
      <source>The coach calls a game won or lost only when it has worked that out. Where there are too many ways to try, it says that it does not know.</source>
      <translation>Le coach ne dit une partie gagnée ou perdue que s’il l’a calculé. Quand il y a trop de voies à essayer, il dit qu’il ne sait pas.</translation>
    </message>
    <message>
      <source>The coach has found no win, but cannot prove that there is none.</source>
      <translation>Le coach n’a pas trouvé de victoire, mais ne peut pas prouver qu’il n’y en a pas.</translation>
    </message>
    <message>
      <source>The count goes on round the King to the Ace. The fourth foundation begins like this:</source>
      <translation>Après le Roi, on continue de compter à partir de l’As. La quatrième fondation commence ainsi :</translation>
    </message>
    <message>
      <source>The deal code {code} is on the clipboard.</source>
      <translation>Le code {code} est dans le presse-papiers.</translation>
    </message>
    <message>
      <source>The expected score is what good play would get on average.</source>
      <translation>Le score attendu est ce qu’un bon jeu obtient en moyenne.</translation>
    </message>
    <message>
      <source>The fair hint: “{hint}”</source>
      <translation>L’indice loyal : « {hint} »</translation>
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
      <source>The foundations need: {ranks}.</source>
      <translation>Les fondations attendent : {ranks}.</translation>
    </message>
    <message>
      <source>The game could still be won here, but the {ranks} were paired wrongly.</source>
      <translation>La partie était encore gagnable ici, mais vous avez mal apparié les {ranks}.</translation>
    </message>
    <message>
      <source>The game could still be won here. After the {card} the coach finds no win, though it cannot prove that there is none.</source>
      <translation>La partie était encore gagnable ici. Après {card}, le coach ne trouve plus de victoire, sans pouvoir prouver qu’il n’y en a pas.</translation>
    </message>
    <message>
      <source>The game could still be won here. The {card} threw it away.</source>
      <translation>La partie était encore gagnable ici. Jouer {card} l’a perdue.</translation>
    </message>
    <message>
      <source>The game is not finished, so this counts as a hint.</source>
      <translation>La partie n’est pas finie : cela compte donc comme un indice.</translation>
    </message>
    <message>
      <source>The game that you asked for opens when you close Statistics.</source>
      <translation>La partie demandée s’ouvrira quand vous fermerez les statistiques.</translation>
    </message>
    <message>
      <source>The game was lost at move {number}.</source>
      <translation>La partie a été perdue au coup {number}.</translation>
    </message>
    <message>
      <source>The games</source>
      <translation>Les jeux</translation>
    </message>
    <message>
      <source>The goal</source>
      <translation>Le but</translation>
    </message>
    <message>
      <source>The heart holds an odd number of {ranks}, and none is left to draw.</source>
      <translation>Les {ranks} sont en nombre impair dans le cœur, et il n’en reste plus à piocher.</translation>
    </message>
    <message>
      <source>The history is empty.</source>
      <translation>L’historique est vide.</translation>
    </message>
    <message>
      <source>The last card</source>
      <translation>La dernière carte</translation>
    </message>
    <message>
      <source>The last two {ranks} can then be freed together.</source>
      <translation>Les deux {ranks} qui restent pourront ensuite être libres en même temps.</translation>
    </message>
    <message>
      <source>The last two {ranks} must pair with each other, but the {card} lies under the {other}.</source>
      <translation>Les deux {ranks} qui restent doivent aller ensemble, mais {card} est sous {other}.</translation>
    </message>
    <message>
      <source>The last two {ranks} must pair with each other, so the {card} needs the {partner}, which lies under the {other}.</source>
      <translation>Les deux {ranks} qui restent doivent aller ensemble : {card} attend donc {partner}, qui est sous {other}.</translation>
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
    <message>
      <source>The log names the others.</source>
      <translation>Les autres figurent dans le journal.</translation>
    </message>
    <message>
      <source>The longest line ends with {left}.</source>
      <translation>La ligne la plus longue finit avec {left}.</translation>
    </message>
    <message>
      <source>The longest run is not always the best</source>
      <translation>La plus longue suite n’est pas toujours la meilleure</translation>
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
      <source>The next card is the {spare}, which pairs with the {card}.</source>
      <translation>La prochaine carte est {spare}, qui forme une paire avec {card}.</translation>
    </message>
    <message>
      <source>The odds assume a fair shuffle; this deal was chosen to be winnable.</source>
      <translation>Les chances supposent un mélange au hasard ; cette donne a été choisie gagnable.</translation>
    </message>
    <message>
      <source>The odds could not be worked out.</source>
      <translation>Les chances n’ont pas pu être calculées.</translation>
    </message>
    <message>
      <source>The other {ranks} all lie under or over the {card}, so it is never free together with one.</source>
      <translation>Les autres {ranks} sont sous ou sur {card} : cette carte n’est donc jamais libre en même temps qu’une autre.</translation>
    </message>
    <message>
      <source>The peeking hint and a review with hindsight know the cards that lie face down. They show the way to the best possible score, which you could not always have seen.</source>
      <translation>L’indice qui triche et l’analyse après coup connaissent les cartes cachées. Ils montrent la voie du meilleur score possible, que vous ne pouviez pas toujours voir.</translation>
    </message>
    <message>
      <source>The pile is empty.</source>
      <translation>La pile est vide.</translation>
    </message>
    <message>
      <source>The rank tracker counts the cards left. It warns of the Five: its one neighbour is the Six, so nothing can follow it. Keep it for last, and go up first.</source>
      <translation>Le compteur de valeurs compte les cartes qui restent. Il signale le Cinq : sa seule voisine est le Six, rien ne peut donc le suivre. Gardez-le pour la fin et montez d’abord.</translation>
    </message>
    <message>
      <source>The result comes from replaying your friend’s moves. Time and hints cannot be proved: they are as your friend reports them.</source>
      <translation>Le résultat est obtenu en rejouant les coups de votre ami. Le temps et les indices ne peuvent pas être prouvés : ce sont ceux qu’il déclare.</translation>
    </message>
    <message>
      <source>The review knows the cards that lay face down, which you did not.</source>
      <translation>L’analyse connaît les cartes qui étaient cachées, contrairement à vous.</translation>
    </message>
    <message>
      <source>The run score beside it is for pleasure, and ranks nothing. As in Aisleriot, the cards of a run earn 1, 2, 3 and so on, the peaks earn 15, 15 and 30, and a draw costs 5.</source>
      <translation>Les points de suite, à côté, sont là pour le plaisir et ne comptent dans aucun classement. Comme dans Aisleriot, les cartes d’une suite rapportent 1, 2, 3 et ainsi de suite, les pics 15, 15 et 30, et piocher coûte 5.</translation>
    </message>
    <message>
      <source>The scores are level, and you were faster.</source>
      <translation>Les scores sont égaux, et vous avez été plus rapide.</translation>
    </message>
    <message>
      <source>The scores are level, and your friend was faster.</source>
      <translation>Les scores sont égaux, et votre ami a été plus rapide.</translation>
    </message>
    <message>
      <source>The settings in {path} cannot be used ({cause}), so the standard settings are in use.</source>
      <translation>Les réglages de {path} sont inutilisables ({cause}) ; les réglages par défaut s’appliquent.</translation>
    </message>
    <message>
      <source>The stock comes round again, so its order never matters and a draw never loses. Take every safe pair before a doubtful one. Only about 28 shuffles in 100 can be won; Easy, Medium and Hard deals always can.</source>
      <translation>Le talon revient sans cesse : son ordre est sans importance, et piocher ne fait jamais perdre. Prenez chaque paire sûre avant une paire douteuse. Seules 28 donnes au hasard sur 100 environ sont gagnables ; celles des niveaux Facile, Moyen et Difficile le sont toujours.</translation>
    </message>
    <message>
      <source>The stock is empty. A draw turns the pile over.</source>
      <translation>Le talon est vide. Piocher retourne la pile.</translation>
    </message>
    <message>
      <source>The stock turns up one card at a time. Play it to a foundation that needs it, or put it on any of the four waste piles. Drag it, or click it and then its place.</source>
      <translation>Le talon retourne une carte à la fois. Jouez-la sur une fondation qui l’attend, ou posez-la sur l’une des quatre défausses. Glissez-la, ou cliquez sur elle puis sur sa place.</translation>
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
      <source>The top card of a waste pile can go to a foundation, and nowhere else. There is no second pass. You score a point for each card on the foundations, 52 at most.</source>
      <translation>La carte du dessus d’une défausse peut aller sur une fondation, et nulle part ailleurs. Il n’y a pas de second passage. Chaque carte des fondations rapporte un point, 52 au plus.</translation>
    </message>
    <message>
      <source>The usual tip says never. Fair Hint does so at about one choice in twenty, to keep a card for a longer run.</source>
      <translation>Le conseil habituel dit jamais. L’indice loyal le fait environ un choix sur vingt, pour garder une carte en vue d’une suite plus longue.</translation>
    </message>
    <message>
      <source>The usual tip says never. The odds say that about one time in twelve, drawing is better, by half a point on average: the card that you keep can link up a longer run later.</source>
      <translation>Le conseil habituel dit jamais. Le calcul montre que piocher vaut mieux environ une fois sur douze, d’un demi-point en moyenne : la carte gardée peut relier plus tard une suite plus longue.</translation>
    </message>
    <message>
      <source>The {card} can never be played: it covers every {bases} that is left.</source>
      <translation>On ne pourra jamais jouer {card} : chaque carte restante de valeur {bases} est dessous.</translation>
    </message>
    <message>
      <source>The {card} cannot go there.</source>
      <translation>Impossible de poser {card} ici.</translation>
    </message>
    <message>
      <source>The {card} cannot move.</source>
      <translation>Impossible de déplacer {card}.</translation>
    </message>
    <message>
      <source>The {card} does not fit on the {top}.</source>
      <translation>{card} ne va pas sur {top}.</translation>
    </message>
    <message>
      <source>The {card} has no free partner.</source>
      <translation>Aucune carte libre ne va avec {card}.</translation>
    </message>
    <message>
      <source>The {card} is covered.</source>
      <translation>Une autre carte couvre {card}.</translation>
    </message>
    <message>
      <source>The {card} is stranded: no {bases} is left to play it on.</source>
      <translation>Plus d’appui pour {card} : il ne reste aucune carte de valeur {bases}.</translation>
    </message>
    <message>
      <source>The {card} is the first pile, which never moves.</source>
      <translation>Impossible de déplacer {card} : la première pile ne bouge jamais.</translation>
    </message>
    <message>
      <source>The {card} matches no pile one or three places before it.</source>
      <translation>Aucune pile une ou trois places plus tôt n’accepte {card}.</translation>
    </message>
    <message>
      <source>The {card} shares neither suit nor rank with any other top card.</source>
      <translation>Aucune autre carte visible n’a la même couleur ni la même valeur que {card}.</translation>
    </message>
    <message>
      <source>The {card} will go to foundation {number}.</source>
      <translation>Plus tard, {card} ira sur la fondation {number}.</translation>
    </message>
    <message>
      <source>The {count} {ranks} each need their own {bases}, and just {count} are left. None is spare to lead to another rank, so these cards must come last.</source>
      <translation>Les {count} {ranks} ont besoin d’un appui par carte ({bases}), et il en reste juste {count}. Aucun n’est en trop pour mener à une autre valeur : ces cartes doivent venir en dernier.</translation>
    </message>
    <message>
      <source>The {gate} is the only {ranks} left, so it is the only way out of {group}. There is no way back, so they must go before it and before all other cards.</source>
      <translation>Il ne reste que {gate} comme {ranks} : c’est le seul moyen de quitter {group}. Il n’y a pas de retour, il faut donc les jouer avant cette carte et toutes les autres.</translation>
    </message>
    <message>
      <source>The {gate} is the only {ranks} left, so it is the only way to {group}. There is no way back, so these cards must come last.</source>
      <translation>Il ne reste que {gate} comme {ranks} : c’est le seul chemin vers {group}. Il n’y a pas de retour, ces cartes doivent donc venir en dernier.</translation>
    </message>
    <message>
      <source>The {lower} must then go before the {upper}, but is covered by it.</source>
      <translation>Il faut alors jouer {lower} avant {upper}, qui est pourtant par-dessus.</translation>
    </message>
    <message>
      <source>The {needed} {ranks} each need their own {bases} to be played on, but there are too few: only {count}.</source>
      <translation>Les {needed} {ranks} ont besoin d’un appui par carte ({bases}), mais il y en a trop peu : seulement {count}.</translation>
    </message>
    <message>
      <source>The {ranks} are stranded: no {bases} is left to play them on.</source>
      <translation>Les {ranks} n’ont plus d’appui : il ne reste aucune carte de valeur {bases}.</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>Thème</translation>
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
      <source>Then no free card fits, whichever suits you take.</source>
      <translation>Ensuite, aucune carte libre ne convient, quelles que soient les couleurs choisies.</translation>
    </message>
    <message>
      <source>Then no free card fits.</source>
      <translation>Ensuite, aucune carte libre ne convient.</translation>
    </message>
    <message>
      <source>Then: {fault}</source>
      <translation>Ensuite : {fault}</translation>
    </message>
    <message>
      <source>There is no card to draw.</source>
      <translation>Il n’y a plus de carte à piocher.</translation>
    </message>
    <message>
      <source>There is no hurry</source>
      <translation>Rien ne presse</translation>
    </message>
    <message>
      <source>These cards block one another, so none of them can be the first to move: {cards}.</source>
      <translation>Ces cartes se bloquent entre elles, aucune ne peut partir la première : {cards}.</translation>
    </message>
    <message>
      <source>These {count} cards must leave their pile in this order: {ranks}.</source>
      <translation>Ces {count} cartes doivent quitter leur défausse dans cet ordre : {ranks}.</translation>
    </message>
    <message>
      <source>They have no partner in the stock. Make sure that they can be free together.</source>
      <translation>Le talon n’a aucune carte pour elles. Vérifiez qu’elles pourront être libres en même temps.</translation>
    </message>
    <message>
      <source>Think of it most when the card is the last of its column, since it holds nothing up. Then drawing is better nearly one time in four.</source>
      <translation>Pensez-y surtout quand la carte est la dernière de sa colonne, car elle ne bloque rien. Piocher vaut alors mieux près d’une fois sur quatre.</translation>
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
      <source>This deal can be cleared only by drawing while a card fits.</source>
      <translation>Cette donne ne se gagne qu’en piochant alors qu’une carte convient.</translation>
    </message>
    <message>
      <source>This deal could never be won. It was not your fault.</source>
      <translation>Cette donne n’a jamais été gagnable. Ce n’est pas votre faute.</translation>
    </message>
    <message>
      <source>This game has no code.</source>
      <translation>Cette partie n’a pas de code.</translation>
    </message>
    <message>
      <source>This game’s code is on the clipboard. Send it to a friend, who pastes it into their window.</source>
      <translation>Le code de cette partie est dans le presse-papiers. Envoyez-le à un ami, qui le collera dans sa fenêtre.</translation>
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
      <source>This line saves {ranks} for the end.</source>
      <translation>Cette variante garde des {ranks} pour la fin.</translation>
    </message>
    <message>
      <source>This line scores {score} against an expected {start}.</source>
      <translation>Cette variante marque {score}, pour {start} attendus.</translation>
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
      <translation>trois</translation>
    </message>
    <message>
      <source>Three in the heart: spend the fourth with care</source>
      <translation>Trois dans le cœur : ménagez la quatrième</translation>
    </message>
    <message>
      <source>Three peaks of hidden cards, and a stock to draw on.</source>
      <translation>Trois pics de cartes cachées, et un talon où piocher.</translation>
    </message>
    <message>
      <source>Three {ranks} lie one under another, so no two of them are ever free together, and the fourth can pair with only one.</source>
      <translation>Trois {ranks} se recouvrent : deux de ces cartes ne sont jamais libres ensemble, et la quatrième ne peut en prendre qu’une.</translation>
    </message>
    <message>
      <source>Threes</source>
      <translation>trois</translation>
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
      <source>Trophies</source>
      <translation>Trophées</translation>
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
      <source>Turn the stock.</source>
      <translation>Faites défiler le talon.</translation>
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
      <translation>deux</translation>
    </message>
    <message>
      <source>Two cards of one rank fit, and it matters which goes first.</source>
      <translation>Deux cartes de même valeur conviennent, et leur ordre compte.</translation>
    </message>
    <message>
      <source>Two free cards have one rank. Click either to take the pair away.</source>
      <translation>Deux cartes libres ont la même valeur. Cliquez sur l’une d’elles pour retirer la paire.</translation>
    </message>
    <message>
      <source>Two free cards of one rank make a pair, in any suits. The top card of the pile counts as free. Click a card to pair it. If it has several partners, click the one that you want as well, or drag it there.</source>
      <translation>Deux cartes libres de même valeur forment une paire, quelle que soit leur couleur. La carte du dessus de la pile est libre. Cliquez sur une carte pour l’apparier. Si plusieurs cartes conviennent, cliquez aussi sur celle que vous voulez, ou faites-la glisser dessus.</translation>
    </message>
    <message>
      <source>Two of a rank</source>
      <translation>Deux de même valeur</translation>
    </message>
    <message>
      <source>Two-Minute &amp;Lesson</source>
      <translation>&amp;Leçon de deux minutes</translation>
    </message>
    <message>
      <source>Twos</source>
      <translation>deux</translation>
    </message>
    <message>
      <source>Type a deal’s number, or its name as the window’s title gives it.</source>
      <translation>Saisissez le numéro d’une donne, ou son nom tel qu’il figure dans le titre de la fenêtre.</translation>
    </message>
    <message>
      <source>Under it: {cards}.</source>
      <translation>Dessous : {cards}.</translation>
    </message>
    <message>
      <source>Under it: {ranks}.</source>
      <translation>Dessous : {ranks}.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Undo allowed</source>
      <translation>Annuler est permis</translation>
    </message>
    <message>
      <source>Undo is free. Try a line, take it back, and try the other. The Coach menu can mark a position to jump back to.</source>
      <translation>Annuler ne coûte rien. Essayez une variante, reprenez-la et essayez l’autre. Le menu Coach peut marquer une position où revenir.</translation>
    </message>
    <message>
      <source>Undo takes back one move; Rewind goes straight to the one that lost the game.</source>
      <translation>« Annuler » reprend un coup ; « Revenir » va droit à celui qui a perdu la partie.</translation>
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
      <source>Very hard</source>
      <translation>Très difficile</translation>
    </message>
    <message>
      <source>Watch</source>
      <translation>Regarder</translation>
    </message>
    <message>
      <source>Watch From Move {number}</source>
      <translation>Regarder dès le coup {number}</translation>
    </message>
    <message>
      <source>Watch for ranks that block each other</source>
      <translation>Attention aux valeurs qui se bloquent</translation>
    </message>
    <message>
      <source>We found no full rules of Heart to Heart, so this layout is our own.</source>
      <translation>Nous n’avons pas trouvé de règles complètes de Heart to Heart : cette disposition est donc la nôtre.</translation>
    </message>
    <message>
      <source>Well done.</source>
      <translation>Bravo.</translation>
    </message>
    <message>
      <source>Well played</source>
      <translation>Bien joué</translation>
    </message>
    <message>
      <source>What counts</source>
      <translation>Ce qui compte</translation>
    </message>
    <message>
      <source>What it turned up was lucky, and added {points}.</source>
      <translation>Ce qui a été retourné était une chance, et a rapporté {points}.</translation>
    </message>
    <message>
      <source>What it turned up was unlucky, and cost {points}.</source>
      <translation>Ce qui a été retourné était une malchance, et a coûté {points}.</translation>
    </message>
    <message>
      <source>What your choices cost against the fair hint’s, on the cards that you could see. Luck plays no part, and lower is better. It counts games played to the end without hints.</source>
      <translation>Ce que vos choix coûtent par rapport à l’indice loyal, d’après les cartes visibles. La chance n’y est pour rien, et plus c’est bas, mieux c’est. Seules comptent les parties jouées jusqu’au bout sans indice.</translation>
    </message>
    <message>
      <source>Whatever asks the solver before a game is finished counts as a hint. The rank tracker, marks and highlighting the cards that fit do not.</source>
      <translation>Tout ce qui interroge le solveur avant la fin d’une partie compte comme un indice. Ce n’est pas le cas du compteur de valeurs, des repères ni du signalement des cartes qui conviennent.</translation>
    </message>
    <message>
      <source>Whatever you play, the {card} can never move or be covered.</source>
      <translation>Quoi que vous jouiez, vous ne pourrez ni déplacer ni couvrir {card}.</translation>
    </message>
    <message>
      <source>When a rank runs low, check that its neighbours can still be reached.</source>
      <translation>Quand une valeur s’épuise, vérifiez que ses voisines restent accessibles.</translation>
    </message>
    <message>
      <source>When several cards fit, the longest run or the taller column is the wrong choice about one time in five. First look for a card that nothing else will lead to.</source>
      <translation>Quand plusieurs cartes conviennent, la plus longue suite ou la colonne la plus haute est le mauvais choix environ une fois sur cinq. Cherchez d’abord une carte à laquelle rien d’autre ne mènera.</translation>
    </message>
    <message>
      <source>Where It Shows</source>
      <translation>Où cela se voit</translation>
    </message>
    <message>
      <source>Where cards lie face down, it advises on what you can see, and nothing else.</source>
      <translation>Quand des cartes sont cachées, il ne conseille que d’après ce que vous voyez.</translation>
    </message>
    <message>
      <source>Wherever the stock's cards are put, some of them will block one another.</source>
      <translation>Où que l’on pose les cartes du talon, certaines se bloqueront entre elles.</translation>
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
      <source>Win 10 games.</source>
      <translation>Gagner 10 parties.</translation>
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
      <source>Win 4 different games.</source>
      <translation>Gagner à 4 jeux différents.</translation>
    </message>
    <message>
      <source>Win 5 running on one level.</source>
      <translation>Gagner 5 fois de suite sur un niveau.</translation>
    </message>
    <message>
      <source>Win 50 Daily Challenges.</source>
      <translation>Gagner 50 défis du jour.</translation>
    </message>
    <message>
      <source>Win 7 Daily Challenges.</source>
      <translation>Gagner 7 défis du jour.</translation>
    </message>
    <message>
      <source>Win 7 different games.</source>
      <translation>Gagner à 7 jeux différents.</translation>
    </message>
    <message>
      <source>Win a game.</source>
      <translation>Gagner une partie.</translation>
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
      <source>Wins in a row</source>
      <translation>Victoires de suite</translation>
    </message>
    <message>
      <source>Wins without hints</source>
      <translation>Victoires sans indice</translation>
    </message>
    <message>
      <source>With a different move {number}, this line wins.</source>
      <translation>Avec un autre coup {number}, cette variante gagne.</translation>
    </message>
    <message>
      <source>With a hint, a try is not rated.</source>
      <translation>Avec un indice, l’essai ne compte pas pour le classement.</translation>
    </message>
    <message>
      <source>With a stock</source>
      <translation>Avec un talon</translation>
    </message>
    <message>
      <source>With every card known, the table could be cleared here, but not after the {card}.</source>
      <translation>En connaissant toutes les cartes, on pouvait vider la table ici, mais plus après {card}.</translation>
    </message>
    <message>
      <source>With every card known, the table could be cleared here, but not by drawing.</source>
      <translation>En connaissant toutes les cartes, on pouvait vider la table ici, mais pas en piochant.</translation>
    </message>
    <message>
      <source>With hindsight: {verdict}</source>
      <translation>Après coup : {verdict}</translation>
    </message>
    <message>
      <source>With hints</source>
      <translation>Avec indices</translation>
    </message>
    <message>
      <source>With more {ranks} to draw, it could be won.</source>
      <translation>S’il y avait plus de cartes à piocher pour les {ranks}, on pourrait gagner.</translation>
    </message>
    <message>
      <source>With that, and with an eye on which ranks are still unseen, good play scores about a point more a game than always taking the longest run.</source>
      <translation>Avec cela, et en surveillant les valeurs pas encore vues, un bon jeu marque environ un point de plus par partie qu’en prenant toujours la plus longue suite.</translation>
    </message>
    <message>
      <source>With the spare one gone, every {bases} is needed to play another card on.</source>
      <translation>Une fois l’appui en trop parti, chaque carte de valeur {bases} doit en recevoir une autre.</translation>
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
      <source>Work out which card must come last, and keep it until then.</source>
      <translation>Trouvez quelle carte doit venir en dernier, et gardez-la jusque-là.</translation>
    </message>
    <message>
      <source>Work the deep columns down early</source>
      <translation>Creusez tôt les colonnes profondes</translation>
    </message>
    <message>
      <source>Yes.</source>
      <translation>Oui.</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Vous</translation>
    </message>
    <message>
      <source>You can go on playing. The details are in {path}.</source>
      <translation>Vous pouvez continuer à jouer. Les détails sont dans {path}.</translation>
    </message>
    <message>
      <source>You got to {left}.</source>
      <translation>Votre meilleur résultat : {left}.</translation>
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
      <source>You made the same moves.</source>
      <translation>Vous avez joué les mêmes coups.</translation>
    </message>
    <message>
      <source>You may turn round as often as you like. Go up to the Nine, then come back.</source>
      <translation>Vous pouvez changer de sens à volonté. Montez jusqu’au Neuf, puis redescendez.</translation>
    </message>
    <message>
      <source>You need no sums: each foundation shows the ranks that it still needs, with the next card’s underlined. Point at any card to see where its rank is wanted.</source>
      <translation>Aucun calcul à faire : chaque fondation montre les valeurs qu’il lui faut encore, et souligne celle de la carte à placer. Pointez une carte pour voir où sa valeur est attendue.</translation>
    </message>
    <message>
      <source>You need not play a card just because it fits. If a waste card is waiting for that place, leave the place to it.</source>
      <translation>Rien n’oblige à jouer une carte parce qu’elle convient. Si une carte d’une défausse attend cette place, laissez-la-lui.</translation>
    </message>
    <message>
      <source>You parted at move {number}, where one of you stopped.</source>
      <translation>Vos chemins se séparent au coup {number}, où l’un de vous s’est arrêté.</translation>
    </message>
    <message>
      <source>You parted at move {number}. Yours: {mine}. Your friend’s: {theirs}.</source>
      <translation>Vos chemins se séparent au coup {number}. Vous : {mine}. Votre ami : {theirs}.</translation>
    </message>
    <message>
      <source>You score a point for each card cleared. Clear them all, and each card left in the stock adds another. When the game is finished you see the best score that the deal allowed.</source>
      <translation>Chaque carte dégagée vaut un point. Si vous les dégagez toutes, chaque carte restée au talon en ajoute un. À la fin de la partie, vous voyez le meilleur score que permettait la donne.</translation>
    </message>
    <message>
      <source>You scored more.</source>
      <translation>Vous avez le meilleur score.</translation>
    </message>
    <message>
      <source>You scored {score} against an expected {start}.</source>
      <translation>Vous avez marqué {score}, pour {start} attendus.</translation>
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
      <source>You won {latest} of your last {games} games, and {before} of the {games} before.</source>
      <translation>Vous avez gagné {latest} de vos {games} dernières parties, et {before} des {games} précédentes.</translation>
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
      <source>Your best is {wins}</source>
      <translation>Votre record : {wins}</translation>
    </message>
    <message>
      <source>Your best time on this level</source>
      <translation>Votre meilleur temps à ce niveau</translation>
    </message>
    <message>
      <source>Your first Daily win in this game</source>
      <translation>Votre premier défi du jour gagné à ce jeu</translation>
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
      <source>Your friend</source>
      <translation>Votre ami</translation>
    </message>
    <message>
      <source>Your friend scored more.</source>
      <translation>Votre ami a le meilleur score.</translation>
    </message>
    <message>
      <source>Your friend’s game</source>
      <translation>Partie de votre ami</translation>
    </message>
    <message>
      <source>Your friend’s moves stay hidden until you have finished. Watching them sooner counts as a hint.</source>
      <translation>Les coups de votre ami restent cachés tant que vous n’avez pas terminé. Les regarder avant compte comme un indice.</translation>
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
      <source>Your latest play is not saved: {problem}.</source>
      <translation>Vos derniers coups ne sont pas enregistrés : {problem}.</translation>
    </message>
    <message>
      <source>Your mark is at move {number}.</source>
      <translation>Votre repère est au coup {number}.</translation>
    </message>
    <message>
      <source>Your mean score is {latest} in your last {games} games, and was {before} in the {games} before.</source>
      <translation>Votre score moyen est de {latest} sur vos {games} dernières parties, contre {before} sur les {games} précédentes.</translation>
    </message>
    <message>
      <source>Your moves stay hidden until your friend has finished; watching sooner counts as a hint. Then the two results stand side by side, with the move at which you parted. A friend’s game never enters your statistics.</source>
      <translation>Vos coups restent cachés tant que votre ami n’a pas fini ; les regarder plus tôt compte comme un indice. Les deux résultats s’affichent alors côte à côte, avec le coup où vos parties ont divergé. La partie d’un ami n’entre jamais dans vos statistiques.</translation>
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
      <source>Your result is on the clipboard. It gives nothing away.</source>
      <translation>Votre résultat est dans le presse-papiers. Il ne dévoile rien.</translation>
    </message>
    <message>
      <source>Your result will be marked as hinted. It can then earn no gold medal, and is ranked after all that are not.</source>
      <translation>Votre résultat sera marqué « avec indice ». Il ne pourra plus valoir la médaille d’or, et sera classé après tous les autres.</translation>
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
      <source>a minus sign: points lost</source>
      <translation>signe moins : points perdus</translation>
    </message>
    <message>
      <source>a mistake</source>
      <translation>une erreur</translation>
    </message>
    <message>
      <source>a place is marked as cleared, but {card} still covers it</source>
      <translation>une place est marquée comme vide, mais {card} la couvre encore</translation>
    </message>
    <message>
      <source>a replay code holds fewer than {most} moves</source>
      <translation>un code de partie contient moins de {most} coups</translation>
    </message>
    <message>
      <source>a second {name} line; a file holds one board</source>
      <translation>une deuxième ligne {name} ; un fichier contient une seule position</translation>
    </message>
    <message>
      <source>a small slip</source>
      <translation>une imprécision</translation>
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
      <source>foundation {number}</source>
      <translation>la fondation {number}</translation>
    </message>
    <message>
      <source>game {number}: {cause}</source>
      <translation>partie {number} : {cause}</translation>
    </message>
    <message>
      <source>good</source>
      <translation>bon</translation>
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
      <source>it is the Daily Challenge of a day that has not begun here yet</source>
      <translation>c’est le défi d’un jour qui n’a pas encore commencé ici</translation>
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
      <source>no cards found: list the top card of each pile, in order</source>
      <translation>aucune carte trouvée : indiquez dans l’ordre la carte du dessus de chaque pile</translation>
    </message>
    <message>
      <source>no hints</source>
      <translation>sans indice</translation>
    </message>
    <message>
      <source>no replay code found: one looks like golf-replay-aapx…</source>
      <translation>aucun code de partie trouvé : il ressemble à golf-replay-aapx…</translation>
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
      <source>over 99%</source>
      <translation>plus de 99 %</translation>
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
      <source>puzzle {number}: {cause}</source>
      <translation>problème {number} : {cause}</translation>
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
      <source>the cards from {low} up to {high}</source>
      <translation>les cartes de valeur {low} à {high}</translation>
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
      <source>the next card</source>
      <translation>la carte à placer</translation>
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
      <source>the replay code does not begin with the name of a known game</source>
      <translation>le code ne commence pas par le nom d’un jeu connu</translation>
    </message>
    <message>
      <source>the replay code is cut off or damaged: ask for all of it again</source>
      <translation>le code de la partie est tronqué ou abîmé : redemandez-le en entier</translation>
    </message>
    <message>
      <source>the replay code is damaged: ask for it again</source>
      <translation>le code de la partie est abîmé : redemandez-le</translation>
    </message>
    <message>
      <source>the replay code is from a newer version of All in a Row</source>
      <translation>le code de la partie vient d’une version plus récente d’All in a Row</translation>
    </message>
    <message>
      <source>the stock</source>
      <translation>le talon</translation>
    </message>
    <message>
      <source>the stock is missing: write it after 'Talon:', or that alone if it is empty</source>
      <translation>il manque le talon : écrivez-le après « Talon: », ou ce mot seul s’il est vide</translation>
    </message>
    <message>
      <source>the stock with the pile</source>
      <translation>le talon avec la pile</translation>
    </message>
    <message>
      <source>the {card}</source>
      <translation>{card}</translation>
    </message>
    <message>
      <source>the {ranks}</source>
      <translation>les {ranks}</translation>
    </message>
    <message>
      <source>the {rank} just played</source>
      <translation>la carte qui vient d’être jouée ({rank})</translation>
    </message>
    <message>
      <source>these {count} cards</source>
      <translation>ces {count} cartes</translation>
    </message>
    <message>
      <source>this could be {one} or {other}: add a line like '{line}'</source>
      <translation>il peut s’agir du jeu {one} ou du jeu {other} : ajoutez une ligne comme « {line} »</translation>
    </message>
    <message>
      <source>this game has no {name} line</source>
      <translation>ce jeu n’a pas de ligne {name}</translation>
    </message>
    <message>
      <source>this level of {game} has no edition {edition}; its newest is {newest}</source>
      <translation>ce niveau de {game} n’a pas d’édition {edition} ; la plus récente est la {newest}</translation>
    </message>
    <message>
      <source>this level of {game} has no variant {variant}</source>
      <translation>ce niveau de {game} n’a pas de variante {variant}</translation>
    </message>
    <message>
      <source>too large to be a board (over {size} KiB)</source>
      <translation>trop gros pour être une position (plus de {size} Kio)</translation>
    </message>
    <message>
      <source>too long to be a replay code (over {size} KiB)</source>
      <translation>trop long pour un code de partie (plus de {size} Kio)</translation>
    </message>
    <message>
      <source>under 1%</source>
      <translation>moins de 1 %</translation>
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
      <source>waste pile {number}</source>
      <translation>la défausse {number}</translation>
    </message>
    <message>
      <source>write 'Wrap: yes' or 'Wrap: no'</source>
      <translation>écrivez « Wrap: yes » ou « Wrap: no »</translation>
    </message>
    <message>
      <source>write one line for each of the four waste piles, and - for an empty one</source>
      <translation>écrivez une ligne pour chacune des quatre défausses, et - pour une défausse vide</translation>
    </message>
    <message>
      <source>write the top card of each of the four foundations after 'Foundations:'</source>
      <translation>écrivez après 'Foundations:' la carte du dessus de chacune des quatre fondations</translation>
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
      <source>{advice} Leave foundation {number} to the {card}.</source>
      <translation>{advice} Gardez la fondation {number} pour {card}.</translation>
    </message>
    <message>
      <source>{cards} or the {card}</source>
      <translation>{cards} ou {card}</translation>
    </message>
    <message numerus="yes">
      <source>{card} chosen. It has {n} moves.</source>
      <translation>
        <numerusform>Vous avez choisi {card}. {n} coup est possible.</numerusform>
        <numerusform>Vous avez choisi {card}. {n} coups sont possibles.</numerusform>
      </translation>
    </message>
    <message>
      <source>{card} onto the {target}</source>
      <translation>{card} sur {target}</translation>
    </message>
    <message>
      <source>{card} or the {other}</source>
      <translation>{card} ou {other}</translation>
    </message>
    <message>
      <source>{card} to {place}</source>
      <translation>{card} vers {place}</translation>
    </message>
    <message>
      <source>{card} with the {other}</source>
      <translation>{card} avec {other}</translation>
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
    <message>
      <source>{card}, on the pile.</source>
      <translation>{card}, sur la pile.</translation>
    </message>
    <message>
      <source>{card}, pile {place} of {count}.</source>
      <translation>{card}, pile {place} sur {count}.</translation>
    </message>
    <message numerus="yes">
      <source>{card}. It would turn up {n} cards.</source>
      <translation>
        <numerusform>{card}. Elle retournerait {n} carte.</numerusform>
        <numerusform>{card}. Elle retournerait {n} cartes.</numerusform>
      </translation>
    </message>
    <message>
      <source>{card}: row {row}, under {cards}.</source>
      <translation>{card} : rangée {row}, sous {cards}.</translation>
    </message>
    <message>
      <source>{card}: row {row}.</source>
      <translation>{card} : rangée {row}.</translation>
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
      <source>{count} cards, but a deal of {game} on one line has {deck}</source>
      <translation>{count} cartes, mais une donne de {game} sur une seule ligne en compte {deck}</translation>
    </message>
    <message>
      <source>{count} cards, but {what} holds at most {most}</source>
      <translation>{count} cartes, mais {what} en contient au plus {most}</translation>
    </message>
    <message>
      <source>{count} other moves are just as good.</source>
      <translation>{count} autres coups sont tout aussi bons.</translation>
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
      <source>{game} does not have this level</source>
      <translation>{game} n’a pas ce niveau</translation>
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
      <source>{game} – {level}, deal {number}</source>
      <translation>{game} – {level}, donne {number}</translation>
    </message>
    <message>
      <source>{game} – {level}, edition {edition}, deal {number}</source>
      <translation>{game} – {level}, édition {edition}, donne {number}</translation>
    </message>
    <message>
      <source>{least}–{most} min</source>
      <translation>{least}–{most} min</translation>
    </message>
    <message>
      <source>{left}, unfinished</source>
      <translation>{left}, partie inachevée</translation>
    </message>
    <message>
      <source>{line} (the best)</source>
      <translation>{line} (la meilleure)</translation>
    </message>
    <message>
      <source>{line}, a dead end</source>
      <translation>{line}, impasse</translation>
    </message>
    <message numerus="yes">
      <source>{n} are damaged and were left out:</source>
      <translation>
        <numerusform>{n} entrée est endommagée et a été écartée :</numerusform>
        <numerusform>{n} entrées sont endommagées et ont été écartées :</numerusform>
      </translation>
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
      <source>{n} have not been seen yet.</source>
      <translation>
        <numerusform>{n} carte n’a pas encore été vue.</numerusform>
        <numerusform>{n} cartes n’ont pas encore été vues.</numerusform>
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
      <source>{n} moves are possible.</source>
      <translation>
        <numerusform>{n} coup est possible.</numerusform>
        <numerusform>{n} coups sont possibles.</numerusform>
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
      <source>{n} pairs can be made.</source>
      <translation>
        <numerusform>{n} paire est possible.</numerusform>
        <numerusform>{n} paires sont possibles.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} piles left</source>
      <translation>
        <numerusform>{n} pile restante</numerusform>
        <numerusform>{n} piles restantes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} puzzles</source>
      <translation>
        <numerusform>{n} problème</numerusform>
        <numerusform>{n} problèmes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} puzzles were added.</source>
      <translation>
        <numerusform>{n} problème a été ajouté.</numerusform>
        <numerusform>{n} problèmes ont été ajoutés.</numerusform>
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
      <source>{one} and {other}</source>
      <translation>{one} et {other}</translation>
    </message>
    <message>
      <source>{one} or {other}</source>
      <translation>{one} ou {other}</translation>
    </message>
    <message>
      <source>{one} {other}</source>
      <translation>{one} {other}</translation>
    </message>
    <message>
      <source>{one}, {other}</source>
      <translation>{one}, {other}</translation>
    </message>
    <message>
      <source>{path} cannot be written</source>
      <translation>impossible d’écrire dans {path}</translation>
    </message>
    <message>
      <source>{percent}%</source>
      <translation>{percent} %</translation>
    </message>
    <message>
      <source>{pile} · next: {ranks}</source>
      <translation>{pile} · ensuite : {ranks}</translation>
    </message>
    <message>
      <source>{ranks}</source>
      <translation>{ranks}</translation>
    </message>
    <message>
      <source>{ranks} on the table: {count}.</source>
      <translation>{ranks} sur la table : {count}.</translation>
    </message>
    <message>
      <source>{ranks}: the foundations still need {needed}, but the stock and the waste piles hold {held}</source>
      <translation>{ranks} : il en faut encore {needed} aux fondations, mais le talon et les défausses en contiennent {held}</translation>
    </message>
    <message>
      <source>{rank} of {suit}</source>
      <translation>le {rank} de {suit}</translation>
    </message>
    <message>
      <source>{text} may bear on the game, but is not understood: write a line such as 'Game: golf', 'Talon: 7D TC' or 'Wrap: no', or put # before a remark</source>
      <translation>{text} concerne peut-être la partie, mais n’est pas compris : écrivez une ligne comme « Game: golf », « Talon: 7D TC » ou « Wrap: no », ou mettez # devant une remarque</translation>
    </message>
    <message>
      <source>{when}: a mean score of {score}</source>
      <translation>{when} : score moyen de {score}</translation>
    </message>
    <message>
      <source>{when}: won {won} of the last {games}</source>
      <translation>{when} : {won} gagnées sur les {games} dernières</translation>
    </message>
    <message numerus="yes">
      <source>{when}: {points} points a game over the last {n} games</source>
      <translation>
        <numerusform>{when} : {points} points en {n} partie</numerusform>
        <numerusform>{when} : {points} points par partie sur les {n} dernières parties</numerusform>
      </translation>
    </message>
    <message>
      <source>{wins} wins in a row</source>
      <translation>{wins} victoires de suite</translation>
    </message>
    <message>
      <source>{won} of {games} won</source>
      <translation>{won} sur {games}</translation>
    </message>
    <message>
      <source>○ Cannot be won</source>
      <translation>○ Impossible à gagner</translation>
    </message>
    <message>
      <source>● Can still be won</source>
      <translation>● Encore gagnable</translation>
    </message>
    <message>
      <source>◐ No win is known</source>
      <translation>◐ Aucune victoire connue</translation>
    </message>
  </context>
</TS>
