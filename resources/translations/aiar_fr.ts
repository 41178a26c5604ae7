<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="fr" sourcelanguage="en">
  <extra-origin>Model-translated.</extra-origin>
  <context>
    <name>aiar</name>
    <message>
      <source>! Too few spares: pair some within the heart</source>
      <translation>! Réserve trop courte : appariez dans le cœur</translation>
    </message>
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
      <source>&amp;Coach</source>
      <translation>&amp;Coach</translation>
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
      <source>&amp;Fair Hint</source>
      <translation>Indice &amp;loyal</translation>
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
      <source>&amp;Language:</source>
      <translation>&amp;Langue :</translation>
    </message>
    <message>
      <source>&amp;Lessons</source>
      <translation>&amp;Leçons</translation>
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
      <source>&amp;Paste Board or Code</source>
      <translation>Co&amp;ller une position ou un code</translation>
    </message>
    <message>
      <source>&amp;Pause</source>
      <translation>&amp;Pause</translation>
    </message>
    <message>
      <source>&amp;Progress</source>
      <translation>&amp;Progrès</translation>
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
      <translation>Re&amp;commencer</translation>
    </message>
    <message>
      <source>&amp;Review</source>
      <translation>&amp;Analyse</translation>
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
      <source>A bit of everything</source>
      <translation>Un peu de tout</translation>
    </message>
    <message>
      <source>A blue ring is a card that can move.</source>
      <translation>Un contour bleu indique une carte jouable.</translation>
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
      <source>A card fits a foundation. Click the foundation to play it there.</source>
      <translation>Une carte convient à une fondation. Cliquez sur la fondation pour l’y jouer.</translation>
    </message>
    <message>
      <source>A card fits when it is one rank above or below the last. This time, go down.</source>
      <translation>Une carte convient si sa valeur est juste au-dessus ou au-dessous de la précédente. Cette fois, descendez.</translation>
    </message>
    <message>
      <source>A card fits when it is one rank above or below the top of the black hole, in any suit. King and Ace are neighbours:</source>
      <translation>Une carte convient si sa valeur est juste au-dessus ou au-dessous de celle du trou noir, quelle que soit sa couleur. Le roi et l’as sont voisins :</translation>
    </message>
    <message>
      <source>A card fits when it is one rank above or below the top of the pile, in any suit. King and Ace are neighbours on Easy, and on other levels if you choose so in New Game. The line above the cards says which rule holds.</source>
      <translation>Une carte convient si sa valeur est juste au-dessus ou au-dessous de celle de la pile, quelle que soit sa couleur. Le roi et l’as sont voisins en Facile, et aux autres niveaux si vous le choisissez dans « Nouvelle partie ». La ligne au-dessus des cartes indique la règle en vigueur.</translation>
    </message>
    <message>
      <source>A card needs a neighbour in rank that does not lie under it.</source>
      <translation>Une carte a besoin d’une voisine qui ne se trouve pas sous elle.</translation>
    </message>
    <message>
      <source>A card that is wanted late on some foundation, such as a Jack, a Ten or a Nine, makes a good bottom card. One that is wanted soon can lie on almost anything.</source>
      <translation>Une carte qu’une fondation n’attend que tard, comme un valet, un dix ou un neuf, fait un bon fond de défausse. Une carte attendue bientôt peut se poser sur presque tout.</translation>
    </message>
    <message>
      <source>A card with just one neighbour left must come last.</source>
      <translation>Une carte qui n’a plus qu’une voisine doit venir en dernier.</translation>
    </message>
    <message>
      <source>A card with nothing under it stays free. Keep it as a link for later.</source>
      <translation>Une carte qui ne couvre rien reste libre. Gardez-la comme lien pour plus tard.</translation>
    </message>
    <message>
      <source>A clear was possible until move {number}.</source>
      <translation>On pouvait tout dégager jusqu’au coup {number}.</translation>
    </message>
    <message>
      <source>A close call, decided by a rule of thumb: {advice}.</source>
      <translation>Un choix serré, que tranche une règle pratique : {advice}.</translation>
    </message>
    <message>
      <source>A different idea each time.</source>
      <translation>Une idée différente à chaque fois.</translation>
    </message>
    <message>
      <source>A draw</source>
      <translation>Piocher</translation>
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
      <source>A gold medal</source>
      <translation>Une médaille d’or</translation>
    </message>
    <message>
      <source>A gold trophy</source>
      <translation>Un trophée d’or</translation>
    </message>
    <message>
      <source>A good move.</source>
      <translation>Un bon coup.</translation>
    </message>
    <message>
      <source>A hundred puzzles</source>
      <translation>Cent problèmes</translation>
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
      <source>A lone card can wait</source>
      <translation>Une carte seule peut attendre</translation>
    </message>
    <message>
      <source>A long straight run shows that its ranks are all within reach.</source>
      <translation>Une longue suite directe montre que toutes ses valeurs sont à portée.</translation>
    </message>
    <message>
      <source>A medal without a win</source>
      <translation>Médaille sans victoire</translation>
    </message>
    <message>
      <source>A mistake.</source>
      <translation>Une erreur.</translation>
    </message>
    <message>
      <source>A name has 1 to 24 visible characters.</source>
      <translation>Un nom a de 1 à 24 caractères visibles.</translation>
    </message>
    <message>
      <source>A number, or a name such as “Easy, deal 2-4172”</source>
      <translation>Un numéro, ou un nom comme « Facile, donne 2-4172 »</translation>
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
      <source>A puzzle is the end of a game of All in a Row, small enough to work out. Only one first move wins. Any way that clears the table solves it.</source>
      <translation>Un problème est une fin de partie d’All in a Row, assez courte pour se calculer. Un seul premier coup gagne. Tout chemin qui vide la table le résout.</translation>
    </message>
    <message>
      <source>A red cross is a bad move.</source>
      <translation>Une croix rouge indique un mauvais coup.</translation>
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
      <source>A small slip.</source>
      <translation>Un petit faux pas.</translation>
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
      <source>A win earns a star.</source>
      <translation>Une victoire vaut une étoile.</translation>
    </message>
    <message>
      <source>A win is final, and play after it is practice. A dead end is not yet a loss: a game is lost when you end it, let the coach play moves for you, or replace it with a new deal or an imported board.</source>
      <translation>Une victoire est acquise, et la suite n’est qu’un entraînement. Une impasse n’est pas encore une défaite : une partie est perdue quand vous la terminez, laissez le coach jouer pour vous, ou la remplacez par une nouvelle donne ou une position importée.</translation>
    </message>
    <message>
      <source>A win without hints leads up a step, to harder deals. Losses lead back down.</source>
      <translation>Une victoire sans indice fait monter d’un palier, vers des donnes plus difficiles. Les défaites font redescendre.</translation>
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
      <source>Accuracy</source>
      <translation>Précision</translation>
    </message>
    <message>
      <source>Accuracy in hindsight</source>
      <translation>Précision après coup</translation>
    </message>
    <message>
      <source>Accuracy so far. Still thinking…</source>
      <translation>Précision provisoire. Réflexion…</translation>
    </message>
    <message>
      <source>Accuracy {percent}%</source>
      <translation>Précision {percent} %</translation>
    </message>
    <message numerus="yes">
      <source>Accuracy: right in {kept} of {n} choices</source>
      <translation>
        <numerusform>Précision : {kept} sur {n} choix</numerusform>
        <numerusform>Précision : {kept} choix sur {n}</numerusform>
      </translation>
    </message>
    <message>
      <source>Ace</source>
      <translation>as|1</translation>
    </message>
    <message>
      <source>Aces</source>
      <translation>as|1</translation>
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
      <source>After that, a card fits when it is one rank above or below the top of the row. Suits never matter, you may turn round as often as you like, and King and Ace are neighbours:</source>
      <translation>Ensuite, une carte convient si sa valeur est juste au-dessus ou au-dessous de la dernière de la rangée. La couleur ne compte jamais, vous pouvez changer de sens à volonté, et le roi et l’as sont voisins :</translation>
    </message>
    <message>
      <source>After the {card}, every way on soon goes wrong.</source>
      <translation>Après {card}, tous les chemins tournent vite mal.</translation>
    </message>
    <message>
      <source>After the {card}, nothing would fit.</source>
      <translation>Après {card}, rien ne conviendrait.</translation>
    </message>
    <message>
      <source>After the {card}, the wrong cards would have to come last.</source>
      <translation>Après {card}, il faudrait finir par des cartes qui ne s’y prêtent pas.</translation>
    </message>
    <message>
      <source>After the {card}: {proof}</source>
      <translation>Après {card} : {proof}</translation>
    </message>
    <message>
      <source>After {move}</source>
      <translation>Après {move}</translation>
    </message>
    <message>
      <source>After {move}, just supposing {moves}</source>
      <translation>Après {move}, en supposant {moves}</translation>
    </message>
    <message>
      <source>All 52 cards face up, to be played in one chain.</source>
      <translation>Les 52 cartes visibles, à jouer en une seule chaîne.</translation>
    </message>
    <message>
      <source>All but one of those must be followed by a card of rank {ranks}. So play can leave the ranks {span} only once.</source>
      <translation>Toutes sauf une doivent être suivies d’une carte de valeur {ranks}. Vous ne pouvez donc quitter les valeurs {span} qu’une fois.</translation>
    </message>
    <message>
      <source>All figures</source>
      <translation>Tous les chiffres</translation>
    </message>
    <message>
      <source>All four {ranks} are in the heart. Each that could pair with the {card} lies under the {other}.</source>
      <translation>Les quatre {ranks} sont dans le cœur. {ranks:Tous ceux/Tous ceux/Toutes celles} qui pourraient aller avec {card} sont sous {other}.</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Tous les jeux</translation>
    </message>
    <message>
      <source>All languages but English are model-translated.</source>
      <translation>Sauf l’anglais, toutes les langues sont traduites par un modèle de langage.</translation>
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
      <source>An eye marks a card to look at.</source>
      <translation>Un œil indique une carte à regarder.</translation>
    </message>
    <message>
      <source>An old friend</source>
      <translation>Une vieille amitié</translation>
    </message>
    <message>
      <source>And it covers every other {bases} that is left</source>
      <translation>Et cette carte couvre chaque autre {bases} qui reste</translation>
    </message>
    <message>
      <source>And those have nothing else to be played on.</source>
      <translation>Et ces cartes-là n’ont rien d’autre où se poser.</translation>
    </message>
    <message>
      <source>Any free card can open the row. No Five or Four is free, so dig toward them.</source>
      <translation>Toute carte libre peut ouvrir la rangée. Aucun cinq ni aucun quatre n’est libre : creusez vers eux.</translation>
    </message>
    <message>
      <source>Arrow keys</source>
      <translation>Flèches</translation>
    </message>
    <message>
      <source>As the hidden cards lie, {move} would lose.</source>
      <translation>Vu les cartes cachées, {move} ferait perdre.</translation>
    </message>
    <message>
      <source>As the hidden cards lie, {move} would score just as much.</source>
      <translation>Vu les cartes cachées, {move} rapporterait tout autant.</translation>
    </message>
    <message>
      <source>As the hidden cards lie, {move} would score {cost} less.</source>
      <translation>Vu les cartes cachées, {move} ferait baisser le score de {cost}.</translation>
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
      <source>At the first try</source>
      <translation>Au premier essai</translation>
    </message>
    <message>
      <source>At which move they came</source>
      <translation>Quand ils surviennent</translation>
    </message>
    <message>
      <source>Average score</source>
      <translation>Score moyen</translation>
    </message>
    <message>
      <source>Back to My Game</source>
      <translation>Retour à ma partie</translation>
    </message>
    <message>
      <source>Back to Your Moves</source>
      <translation>Retour à vos coups</translation>
    </message>
    <message>
      <source>Bad luck</source>
      <translation>Malchance</translation>
    </message>
    <message>
      <source>Before you play a card, find the one that will follow it.</source>
      <translation>Avant de jouer une carte, trouvez celle qui la suivra.</translation>
    </message>
    <message>
      <source>Before you play, follow each candidate for five or six cards. Count the cards that it uncovers, too.</source>
      <translation>Avant de jouer, suivez chaque candidate sur cinq ou six cartes. Comptez aussi les cartes qu’elle découvre.</translation>
    </message>
    <message>
      <source>Before {move}</source>
      <translation>Avant {move}</translation>
    </message>
    <message>
      <source>Best Play After the Mistake</source>
      <translation>Meilleur jeu après l’erreur</translation>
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
      <source>Better: “{hint}”</source>
      <translation>Mieux : « {hint} »</translation>
    </message>
    <message>
      <source>Between ranks that are even, take the one with fewer neighbours left.</source>
      <translation>Entre deux valeurs à égalité, prenez celle à qui il reste le moins de voisines.</translation>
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
      <source>Both Eights fit, but the only Ten lies at the back. Dig toward it.</source>
      <translation>Les deux huit conviennent, mais le seul dix est tout au fond. Creusez vers lui.</translation>
    </message>
    <message>
      <source>Both the Six and the Eight fit. Follow each in your head before you play.</source>
      <translation>Le six et le huit conviennent tous les deux. Suivez chacun en pensée avant de jouer.</translation>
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
      <translation>Montez quatre fondations jusqu’au roi. La première compte de un en un, la deuxième de deux en deux, la troisième de trois en trois et la quatrième de quatre en quatre. La couleur ne compte pas.</translation>
    </message>
    <message>
      <source>Buried neighbour</source>
      <translation>Voisine enfouie</translation>
    </message>
    <message>
      <source>But a game has only one end.</source>
      <translation>Mais une partie n’a qu’une fin.</translation>
    </message>
    <message>
      <source>But each of them covers another card.</source>
      <translation>Mais chacune de ces cartes en couvre une autre.</translation>
    </message>
    <message>
      <source>But each {gates} lies under a card that is not among {ranks}, so you cannot free it.</source>
      <translation>Mais chaque {gates} est sous une carte qui n’est pas parmi {ranks} : impossible de les libérer.</translation>
    </message>
    <message>
      <source>But it covers another card.</source>
      <translation>Mais cette carte en couvre une autre.</translation>
    </message>
    <message>
      <source>But one column takes {count} crossings: from {top} to its {cards}.</source>
      <translation>Mais une colonne exige {count} passages : après {top}, il faut y prendre {cards}.</translation>
    </message>
    <message>
      <source>But the {upper} cannot wait until then: it covers the {lower}.</source>
      <translation>Mais {upper} ne peut pas attendre jusque-là : {upper:il/il/elle} couvre {lower}.</translation>
    </message>
    <message>
      <source>But there are too few of those: only {count}</source>
      <translation>Mais il y en a trop peu : seulement {count}</translation>
    </message>
    <message>
      <source>But those last cards begin with {top}, and the {card} is still on the table.</source>
      <translation>Mais ces dernières cartes commencent par {top}, et {card} est encore sur la table.</translation>
    </message>
    <message>
      <source>By now no move has a chance to clear.</source>
      <translation>Désormais, aucun coup n’a de chances de vider la table.</translation>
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
      <source>Challenge a &amp;Friend</source>
      <translation>Défier un &amp;ami</translation>
    </message>
    <message>
      <source>Challenge a Friend, under Game &gt; Friends and Boards, copies a short code that holds the deal, the rules and your moves. Your friend pastes it into their window, to play the same deal or to watch. No server is needed.</source>
      <translation>« Défier un ami », dans Jeu &gt; Amis et positions, copie un code court qui contient la donne, les règles et vos coups. Votre ami le colle dans sa fenêtre, pour jouer la même donne ou regarder. Aucun serveur n’est nécessaire.</translation>
    </message>
    <message>
      <source>Chance to clear</source>
      <translation>Chances de vider la table</translation>
    </message>
    <message>
      <source>Chance to clear: {chance}.</source>
      <translation>Chances de vider la table : {chance}.</translation>
    </message>
    <message>
      <source>Checking the games…</source>
      <translation>Vérification des parties…</translation>
    </message>
    <message>
      <source>Choices {choices} · Luck {luck}</source>
      <translation>Choix {choices} · Chance {luck}</translation>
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
      <source>Choose a Pict&amp;ure…</source>
      <translation>Choisir une &amp;image…</translation>
    </message>
    <message>
      <source>Choose a Picture for the Table</source>
      <translation>Choisir une image pour le tapis</translation>
    </message>
    <message>
      <source>Choose a card to try</source>
      <translation>Choisir une carte à essayer</translation>
    </message>
    <message>
      <source>Choose a moment, or any move below.</source>
      <translation>Choisissez un moment, ou un coup ci-dessous.</translation>
    </message>
    <message>
      <source>Choose a rank whose four cards lie late in the snake. Do not cover them, and let the other piles leap ahead of them. Together at the end they match every suit, and sweep up what is left:</source>
      <translation>Choisissez une valeur dont les quatre cartes sont vers la fin du serpent. Ne les couvrez pas, et laissez les autres piles sauter devant elles. Réunies à la fin, elles conviennent à toutes les couleurs et balaient ce qui reste :</translation>
    </message>
    <message>
      <source>Choose any move below.</source>
      <translation>Choisissez un coup ci-dessous.</translation>
    </message>
    <message>
      <source>Choose the opening card for the run it starts</source>
      <translation>Choisissez la première carte pour la suite qu’elle ouvre</translation>
    </message>
    <message>
      <source>Choosing an opening</source>
      <translation>Choisir l’ouverture</translation>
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
      <translation>Videz la table dans la rangée. Cliquez sur le cinq, le six puis le sept.</translation>
    </message>
    <message>
      <source>Clear the table onto the row. Each card must be one rank above or below the last, and King and Ace are neighbours. Any front card may start.</source>
      <translation>Videz la table dans la rangée. Chaque carte doit être juste au-dessus ou au-dessous de la précédente, et le roi et l’as sont voisins. Toute carte de devant peut commencer.</translation>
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
      <source>Click a card to pair it. If its partner is a spare, the stock turns to it by itself. If it has several partners, they light up: click the card or the spare that you want, or drag it there. You can also click the stock to turn one card at a time.</source>
      <translation>Cliquez sur une carte pour l’apparier. Si elle va avec une carte de réserve, le talon défile tout seul jusqu’à celle-ci. Si plusieurs cartes vont avec elle, elles s’allument : cliquez sur celle que vous voulez, dans le cœur ou la réserve, ou faites-y glisser la carte. Vous pouvez aussi cliquer sur le talon pour retourner une carte à la fois.</translation>
    </message>
    <message>
      <source>Click a free card to pair it with another of its rank, or with a spare from the stock. Take care where the spares are too few. An empty heart wins.</source>
      <translation>Cliquez sur une carte libre pour l’apparier à une autre de même valeur, ou à une carte de réserve du talon. Prudence là où la réserve ne suffit pas. Videz le cœur pour gagner.</translation>
    </message>
    <message>
      <source>Click a free card to pair it. If it has several partners, click one of them too.</source>
      <translation>Cliquez sur une carte libre pour l’apparier. Si plusieurs cartes vont avec elle, cliquez aussi sur l’une d’elles.</translation>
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
      <source>Copy Deal Code, in the same menu, gives you a name that means the same deal for ever. Send it to a friend, who pastes it into their window.</source>
      <translation>« Copier le code de la donne », dans le même menu, fournit un nom qui désignera toujours la même donne. Envoyez-le à un ami, qui le collera dans sa fenêtre.</translation>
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
      <source>Count how far each free card runs going only up or only down. Open with the longest.</source>
      <translation>Comptez jusqu’où mène chaque carte libre, toujours en montant ou toujours en descendant. Ouvrez par la plus longue suite.</translation>
    </message>
    <message>
      <source>Count the neighbours</source>
      <translation>Comptez les voisines</translation>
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
      <source>Counts the cards in the columns, and warns when a rank has no neighbour to spare. Point at a rank, or rest on a card, to mark the cards of that rank.</source>
      <translation>Compte les cartes des colonnes, et prévient quand une valeur n’a plus aucune voisine de trop. Pointez une valeur, ou attardez-vous sur une carte, pour repérer les cartes de cette valeur.</translation>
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
      <source>Difficulty {rating}</source>
      <translation>Difficulté {rating}</translation>
    </message>
    <message>
      <source>Dig a column out while its ranks are within reach.</source>
      <translation>Creusez une colonne tant que ses valeurs sont à portée.</translation>
    </message>
    <message>
      <source>Dig for a buried rank</source>
      <translation>Creusez vers une valeur enfouie</translation>
    </message>
    <message>
      <source>Digging</source>
      <translation>Creuser</translation>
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
      <source>Draw.</source>
      <translation>Piochez.</translation>
    </message>
    <message>
      <source>Dug too late</source>
      <translation>Creusé trop tard</translation>
    </message>
    <message>
      <source>Each crossing between {group} and the other cards uses up one {gates}.</source>
      <translation>Chaque passage entre {group} et les autres cartes coûte une carte de valeur {gates}.</translation>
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
      <source>Each level has five steps. A win without hints takes you up one, and two losses in three games take you down one. Only you change the level.</source>
      <translation>Chaque niveau a cinq paliers. Une victoire sans indice vous fait monter d’un palier, et deux défaites en trois parties descendre d’un. Le niveau ne change que si vous le décidez.</translation>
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
      <source>End</source>
      <translation>Fin</translation>
    </message>
    <message>
      <source>End Game</source>
      <translation>Terminer la partie</translation>
    </message>
    <message>
      <source>End and Review</source>
      <translation>Terminer et analyser</translation>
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
      <source>Every Eight needs a Seven or a Nine to land on. Spend those too early and it is stranded. The “Ranks left” panel warns you.</source>
      <translation>Chaque huit a besoin d’un sept ou d’un neuf où se poser. Jouez-les trop tôt, et le voilà isolé. Le panneau « Valeurs » vous prévient.</translation>
    </message>
    <message>
      <source>Every card that fits can still win.</source>
      <translation>Chaque carte qui convient permet encore de gagner.</translation>
    </message>
    <message>
      <source>Every other move loses.</source>
      <translation>Tous les autres coups perdent.</translation>
    </message>
    <message>
      <source>Every {gates} left is covered by one of the {ranks}.</source>
      <translation>Chaque {gates} qui reste est sous {ranks:l’un/l’un/l’une} des {ranks}.</translation>
    </message>
    <message>
      <source>Every {rank} lies under {count} cards or more</source>
      <translation>Chaque {rank} est sous au moins {count} cartes</translation>
    </message>
    <message>
      <source>Expect {score} points; chance to clear {chance}.</source>
      <translation>Score attendu : {score} ; chances de vider la table : {chance}.</translation>
    </message>
    <message>
      <source>Expected score</source>
      <translation>Score attendu</translation>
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
      <source>Find another way. This try does not change your rating.</source>
      <translation>Trouvez un autre chemin. Cet essai ne change pas votre cote.</translation>
    </message>
    <message>
      <source>Find the last card</source>
      <translation>Trouvez la dernière carte</translation>
    </message>
    <message>
      <source>Find the rank that lies deepest, and take the cards that cover it.</source>
      <translation>Repérez la valeur la plus enfouie, et prenez les cartes qui la couvrent.</translation>
    </message>
    <message>
      <source>Find the rank whose cards lie deepest, and work down towards one early. Otherwise, of two cards of one rank, take the one that covers more. A card alone can wait.</source>
      <translation>Repérez la valeur dont les cartes sont les plus enfouies, et creusez tôt vers l’une d’elles. Sinon, entre deux cartes de même valeur, prenez celle qui en couvre le plus. Une carte seule peut attendre.</translation>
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
      <source>For that you have just {cards}</source>
      <translation>Pour cela, vous n’avez que ces cartes : {cards}</translation>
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
      <source>Foundation {number} needs it just before the {card}.</source>
      <translation>La fondation {number} en a besoin juste avant {card}.</translation>
    </message>
    <message>
      <source>Foundation {number} needs it now.</source>
      <translation>La fondation {number} en a besoin maintenant.</translation>
    </message>
    <message>
      <source>Foundation {number} needs the {card} only {count} cards after it.</source>
      <translation>La fondation {number} attend {card} seulement {count} cartes plus tard.</translation>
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
      <source>Friends and &amp;Boards</source>
      <translation>&amp;Amis et positions</translation>
    </message>
    <message>
      <source>Friends and replays</source>
      <translation>Amis et relectures</translation>
    </message>
    <message>
      <source>From the {card}, play can only go on with {runs}.</source>
      <translation>Après {card}, on ne peut continuer que par {runs}.</translation>
    </message>
    <message>
      <source>From {top} you can go on to {group} or to the other cards, but never to both.</source>
      <translation>Après {top}, vous pouvez aller vers {group} ou vers les autres cartes, mais jamais vers les deux.</translation>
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
      <source>Give Up</source>
      <translation>Abandonner</translation>
    </message>
    <message>
      <source>Give every waste card a foundation in your mind, and lay it on a card that will be wanted later. From bottom to top, this pile would go to foundation 2 in one run:</source>
      <translation>Destinez en pensée chaque carte défaussée à une fondation, et posez-la sur une carte qui servira plus tard. Cette défausse, montrée du dessous au dessus, irait d’une traite sur la fondation 2 :</translation>
    </message>
    <message>
      <source>Give up your game of {game}?</source>
      <translation>Abandonner votre partie ({game}) ?</translation>
    </message>
    <message>
      <source>Go back to where a try ended:</source>
      <translation>Retourner à la fin d’un essai :</translation>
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
      <source>Gold with a tick is a good move.</source>
      <translation>L’or avec une coche indique un bon coup.</translation>
    </message>
    <message>
      <source>Good choices, on what you could see: {good} of {count}.</source>
      <translation>Bons choix, d’après ce que vous pouviez voir : {good} sur {count}.</translation>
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
      <translation>Ici, le sept a mené à une impasse. Annuler ne coûte rien : reprenez-le et essayez le neuf.</translation>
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
      <source>How You &amp;Lose</source>
      <translation>Vos &amp;défaites</translation>
    </message>
    <message>
      <source>How far you got</source>
      <translation>Jusqu’où vous allez</translation>
    </message>
    <message>
      <source>How often you kept the win, where another move would have lost it.</source>
      <translation>Part des coups où vous avez préservé la victoire, quand un autre l’aurait perdue.</translation>
    </message>
    <message>
      <source>How to Play</source>
      <translation>Comment jouer</translation>
    </message>
    <message>
      <source>If a Five lies under a Nine, and the other Nine under the other Five, neither pair can go first.</source>
      <translation>Si un cinq est sous un neuf, et l’autre neuf sous l’autre cinq, aucune des deux paires ne peut partir la première.</translation>
    </message>
    <message>
      <source>If a rank has a spare for each of its cards in the heart, any pair is safe. Only a rank marked “!” can be paired wrongly. Point at a card to find the others of its rank.</source>
      <translation>Si une valeur a une carte de réserve pour chacune de ses cartes dans le cœur, toute paire est sans risque. Seule une valeur marquée « ! » peut être mal appariée. Pointez une carte pour trouver les autres de même valeur.</translation>
    </message>
    <message>
      <source>Import History</source>
      <translation>Importer un historique</translation>
    </message>
    <message>
      <source>Import brings them back from {path}.</source>
      <translation>« Importer » permet de les récupérer depuis {path}.</translation>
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
      <source>In Accordion a pile moves onto the pile one or three places before it, if their top cards share a suit or a rank. Fold them all into one pile to win.</source>
      <translation>À Accordion, une pile va sur celle située une ou trois places avant elle, si leurs cartes du dessus ont la même couleur ou la même valeur. Réunissez-les toutes en une seule pour gagner.</translation>
    </message>
    <message>
      <source>In Black Hole the Ace of Spades has been played for you, so begin with a King or a Two. Clear all seventeen columns in one chain.</source>
      <translation>À Black Hole, l’as de pique est déjà joué : commencez par un roi ou un deux. Videz les dix-sept colonnes en une seule chaîne.</translation>
    </message>
    <message>
      <source>In Golf, click the stock for a new card when you are stuck. Every card that you clear scores a point. Clear them all for a bonus point for each card left in the stock.</source>
      <translation>À Golf, cliquez sur le talon pour une nouvelle carte quand rien ne va. Chaque carte dégagée vaut un point. Dégagez-les toutes, et chaque carte restée au talon en ajoute un.</translation>
    </message>
    <message>
      <source>In Tri Peaks a card turns over once both cards on it are gone. When you are stuck, click the stock.</source>
      <translation>À Tri Peaks, une carte se retourne dès que les deux qui la couvrent sont parties. Quand rien ne va, cliquez sur le talon.</translation>
    </message>
    <message>
      <source>In finished games. A move counts even if you took it back.</source>
      <translation>Dans les parties terminées. Un coup compte même si vous l’avez annulé.</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>En cours</translation>
    </message>
    <message>
      <source>In that order, foundation {number} can take only {count} of them.</source>
      <translation>Dans cet ordre, la fondation {number} ne peut en prendre que {count}.</translation>
    </message>
    <message numerus="yes">
      <source>In your last {n} games</source>
      <translation>
        <numerusform>Sur {n} seule partie</numerusform>
        <numerusform>Sur vos {n} dernières parties</numerusform>
      </translation>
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
      <source>It cut the chance to clear from {before} to {after}.</source>
      <translation>Ce coup a fait tomber les chances de vider la table de {before} à {after}.</translation>
    </message>
    <message>
      <source>It did have the best chance to clear.</source>
      <translation>Ce coup avait toutefois les meilleures chances de vider la table.</translation>
    </message>
    <message>
      <source>It frees the {card}, which fits on {n} unseen cards.</source>
      <translation>Cela libère {card}, qui va sur {n} cartes pas encore vues.</translation>
    </message>
    <message>
      <source>It frees the {card}, which is needed soon.</source>
      <translation>Cela libère {card}, qui servira bientôt.</translation>
    </message>
    <message>
      <source>It frees the {card}.</source>
      <translation>Cela libère {card}.</translation>
    </message>
    <message>
      <source>It gave up {points} points.</source>
      <translation>Points perdus : {points}.</translation>
    </message>
    <message>
      <source>It has more than {most} million pixels.</source>
      <translation>Elle a plus de {most} millions de pixels.</translation>
    </message>
    <message>
      <source>It helps to uncover a card.</source>
      <translation>Cela aide à découvrir une carte.</translation>
    </message>
    <message>
      <source>It holds your first result, not the practice.</source>
      <translation>Il contient votre premier résultat, pas l’entraînement.</translation>
    </message>
    <message>
      <source>It is a tie.</source>
      <translation>Égalité.</translation>
    </message>
    <message>
      <source>It is larger than {most} MB.</source>
      <translation>Elle dépasse {most} Mo.</translation>
    </message>
    <message>
      <source>It is not a JPEG, PNG, WebP, BMP or GIF picture, or is damaged.</source>
      <translation>Ce n’est pas une image JPEG, PNG, WebP, BMP ou GIF, ou elle est endommagée.</translation>
    </message>
    <message>
      <source>It is on the leaderboard.</source>
      <translation>Il figure au classement.</translation>
    </message>
    <message>
      <source>It is safe: that leaves no {ranks} in the heart.</source>
      <translation>C’est sans risque : il ne reste alors plus {ranks:de /d’/de }{ranks} dans le cœur.</translation>
    </message>
    <message>
      <source>It is safe: the {card} still has a spare.</source>
      <translation>C’est sans risque : il reste une carte de réserve pour {card}.</translation>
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
      <source>It keeps the win.</source>
      <translation>Ce coup préserve la victoire.</translation>
    </message>
    <message>
      <source>It keeps the {mover} on top, to meet the {other} later.</source>
      <translation>Ainsi, {mover} reste dessus, pour rejoindre {other} plus tard.</translation>
    </message>
    <message>
      <source>It loses the game.</source>
      <translation>Ce coup perd la partie.</translation>
    </message>
    <message>
      <source>It pairs with the {card}.</source>
      <translation>Forme une paire avec {card}.</translation>
    </message>
    <message>
      <source>It starts a run of {n} cards.</source>
      <translation>Cela lance une suite de {n} cartes.</translation>
    </message>
    <message>
      <source>It starts the run {run}.</source>
      <translation>Cela lance la suite {run}.</translation>
    </message>
    <message>
      <source>It turns up a card.</source>
      <translation>Cela retourne une carte.</translation>
    </message>
    <message>
      <source>It turns up two cards.</source>
      <translation>Cela retourne deux cartes.</translation>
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
      <source>Its run turns up more cards.</source>
      <translation>Sa suite retourne plus de cartes.</translation>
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
      <source>Just as good: {moves}.</source>
      <translation>Tout aussi bon : {moves}.</translation>
    </message>
    <message>
      <source>Just one {bases} is left for the {card}</source>
      <translation>Il ne reste qu’une carte de valeur {bases} pour {card}</translation>
    </message>
    <message>
      <source>Just supposing {moves}</source>
      <translation>En supposant {moves}</translation>
    </message>
    <message>
      <source>Keep a long run open</source>
      <translation>Préservez une longue suite</translation>
    </message>
    <message>
      <source>Keep neighbours for every rank</source>
      <translation>Gardez des voisines pour chaque valeur</translation>
    </message>
    <message>
      <source>Keep the ranks in balance</source>
      <translation>Gardez les valeurs en équilibre</translation>
    </message>
    <message>
      <source>Keep the suits linked</source>
      <translation>Gardez les couleurs reliées</translation>
    </message>
    <message>
      <source>Keep the {card}: later it leads to the {following}.</source>
      <translation>Gardez {card} : plus tard, {card:il/il/elle} amènera {following}.</translation>
    </message>
    <message>
      <source>Keep the {other} to play the {card} on later.</source>
      <translation>Gardez {other} pour y poser {card} plus tard.</translation>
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
      <translation>Le roi et l’as</translation>
    </message>
    <message>
      <source>King and Ace are neighbours</source>
      <translation>Roi et as voisins</translation>
    </message>
    <message>
      <source>King and Ace are neighbours only where the line above the cards says so, which New Game lets you choose. Otherwise a King takes only a Queen, and an Ace only a Two:</source>
      <translation>Le roi et l’as ne sont voisins que si la ligne au-dessus des cartes l’indique ; cela se choisit dans « Nouvelle partie ». Sinon, un roi n’accepte qu’une dame, et un as qu’un deux :</translation>
    </message>
    <message>
      <source>King and Ace are neighbours, so the ranks go round in a ring.</source>
      <translation>Le roi et l’as sont voisins : les valeurs forment un cercle.</translation>
    </message>
    <message>
      <source>King and Ace do not join</source>
      <translation>Roi et as non voisins</translation>
    </message>
    <message>
      <source>King and Ace join</source>
      <translation>Roi et as voisins</translation>
    </message>
    <message>
      <source>Kings</source>
      <translation>rois</translation>
    </message>
    <message>
      <source>Kings come last everywhere, so a King blocks all that lies under it. Keep a pile for them until most have turned up.</source>
      <translation>Les rois viennent partout en dernier : un roi bloque donc tout ce qui est sous lui. Réservez-leur une défausse jusqu’à ce que la plupart soient sortis.</translation>
    </message>
    <message>
      <source>Large print</source>
      <translation>Gros caractères</translation>
    </message>
    <message>
      <source>Last {games} games: {latest}. Before: {before}.</source>
      <translation>Les {games} dernières parties : {latest}. Avant : {before}.</translation>
    </message>
    <message>
      <source>Leaderboard</source>
      <translation>Classement</translation>
    </message>
    <message>
      <source>Lesson, step {step} of {steps}</source>
      <translation>Leçon, étape {step} sur {steps}</translation>
    </message>
    <message>
      <source>Let the coach play?</source>
      <translation>Laisser jouer le coach ?</translation>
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
      <source>Likelier to clear, for fewer points: {move} ({chance}).</source>
      <translation>Plus de chances de tout vider, mais moins de points : {move} ({chance}).</translation>
    </message>
    <message>
      <source>Lists the ways that you have tried on this deal, with how far each got. Choose one to go back to it.</source>
      <translation>Liste les chemins que vous avez essayés sur cette donne, et jusqu’où chacun a mené. Choisissez-en un pour y retourner.</translation>
    </message>
    <message>
      <source>Longest run</source>
      <translation>Plus longue suite</translation>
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
      <source>Look both up and down, and first take a card that cannot wait.</source>
      <translation>Regardez dans les deux sens, et prenez d’abord une carte qui ne peut pas attendre.</translation>
    </message>
    <message>
      <source>Look for the longest run, spare the stock, and between equals prefer the taller column.</source>
      <translation>Cherchez la plus longue suite, ménagez le talon et, à égalité, préférez la colonne la plus haute.</translation>
    </message>
    <message>
      <source>Looking ahead</source>
      <translation>Anticiper</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Perdue</translation>
    </message>
    <message>
      <source>Luck, in points</source>
      <translation>La chance, en points</translation>
    </message>
    <message>
      <source>Luck: {change}</source>
      <translation>Chance : {change}</translation>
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
      <source>Mark related cards when I &amp;point at one</source>
      <translation>Signaler les cartes liées à celle que je p&amp;ointe</translation>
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
      <source>Medium</source>
      <translation>Moyen</translation>
    </message>
    <message>
      <source>Mind the last pile</source>
      <translation>Surveillez la dernière pile</translation>
    </message>
    <message>
      <source>Missed at the first try.</source>
      <translation>Manqué au premier essai.</translation>
    </message>
    <message>
      <source>Moments that mattered</source>
      <translation>Moments clés</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Plus</translation>
    </message>
    <message>
      <source>More cards can follow the {card} than the {other}: {more} against {fewer}.</source>
      <translation>Plus de cartes peuvent suivre {card} que {other} : {more} contre {fewer}.</translation>
    </message>
    <message>
      <source>More cards wait behind it than behind the {card}.</source>
      <translation>Plus de cartes attendent derrière cette carte que derrière {card}.</translation>
    </message>
    <message>
      <source>More runs of two cards can follow the {card} than the {other}: {more} against {fewer}.</source>
      <translation>Plus de suites de deux cartes sont possibles après {card} qu’après {other} : {more} contre {fewer}.</translation>
    </message>
    <message>
      <source>More {ranks} are left than {others}, {more} against {fewer}, so spend the {card}.</source>
      <translation>Il reste plus {ranks:de /d’/de }{ranks} que {others:de /d’/de }{others}, {more} contre {fewer} : jouez donc {card}.</translation>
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
      <source>Move {number}</source>
      <translation>Coup {number}</translation>
    </message>
    <message>
      <source>Move {number} of {count}.</source>
      <translation>Coup {number} sur {count}.</translation>
    </message>
    <message>
      <source>Move {number}, taken back</source>
      <translation>Coup {number}, annulé</translation>
    </message>
    <message>
      <source>Move {number}, which you took back: {move}</source>
      <translation>Coup {number}, que vous avez annulé : {move}</translation>
    </message>
    <message>
      <source>Move {number}: {move}</source>
      <translation>Coup {number} : {move}</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Coups</translation>
    </message>
    <message>
      <source>Moves that lost a game</source>
      <translation>Les coups qui ont fait perdre</translation>
    </message>
    <message>
      <source>Must come last</source>
      <translation>Dernière carte imposée</translation>
    </message>
    <message>
      <source>My picture</source>
      <translation>Mon image</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nom</translation>
    </message>
    <message>
      <source>Needs a game without hints</source>
      <translation>Il faut une partie sans indice</translation>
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
      <source>Next Moment</source>
      <translation>Moment suivant</translation>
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
      <source>Next card</source>
      <translation>À placer</translation>
    </message>
    <message>
      <source>Next deal in {time}</source>
      <translation>Prochaine donne dans {time}</translation>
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
      <source>No Nine is left, so the Eight needs a Seven on each side. Take it while you can.</source>
      <translation>Il ne reste aucun neuf : le huit a donc besoin d’un sept avant et après. Prenez-le tant que c’est possible.</translation>
    </message>
    <message>
      <source>No card can follow the {card}.</source>
      <translation>Aucune carte ne peut suivre {card}.</translation>
    </message>
    <message>
      <source>No card fits.</source>
      <translation>Aucune carte ne convient.</translation>
    </message>
    <message>
      <source>No card in view needs it to stay.</source>
      <translation>Aucune carte visible n’en a besoin pour se poser.</translation>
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
      <source>No foundation needs the next card yet. Click a waste pile, or press 1 to 4.</source>
      <translation>Aucune fondation n’attend encore la carte à placer. Cliquez sur une défausse, ou tapez de 1 à 4.</translation>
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
      <source>No free {ranks} can go on {top}.</source>
      <translation>{ranks:Aucun/Aucun/Aucune} {ranks} libre ne peut aller sur {top}.</translation>
    </message>
    <message>
      <source>No hints, no Undo</source>
      <translation>Sans indice ni annulation</translation>
    </message>
    <message>
      <source>No hints, no Undo.</source>
      <translation>Sans indice ni annulation.</translation>
    </message>
    <message>
      <source>No hints. Win without Undo too for a third star.</source>
      <translation>Sans indice. Gagnez aussi sans annuler pour une troisième étoile.</translation>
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
      <source>No other move has a chance above {percent}%.</source>
      <translation>Aucun autre coup n’a plus de {percent} % de chances.</translation>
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
      <source>No real choice</source>
      <translation>Aucun vrai choix</translation>
    </message>
    <message>
      <source>No simple check shows it, but {move} would lose.</source>
      <translation>Rien de simple ne le montre, mais {move} ferait perdre.</translation>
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
      <source>No unseen card would give you another chance.</source>
      <translation>Aucune carte encore cachée ne vous redonnerait cette occasion.</translation>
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
      <source>No win is known</source>
      <translation>Aucune victoire connue</translation>
    </message>
    <message>
      <source>No win is known after move {number}.</source>
      <translation>Aucune victoire n’est connue après le coup {number}.</translation>
    </message>
    <message>
      <source>No win is known yet. The coach is thinking on…</source>
      <translation>Aucune victoire n’est encore connue. Le coach cherche toujours…</translation>
    </message>
    <message>
      <source>No win is known.</source>
      <translation>Aucune victoire n’est connue.</translation>
    </message>
    <message>
      <source>No {gates} is left on the table</source>
      <translation>Il ne reste {gates:aucun/aucun/aucune} {gates} sur la table</translation>
    </message>
    <message>
      <source>No {rank} is free</source>
      <translation>{rank:Aucun/Aucun/Aucune} {rank} n’est libre</translation>
    </message>
    <message>
      <source>No {rank} is free.</source>
      <translation>{rank:Aucun/Aucun/Aucune} {rank} n’est libre.</translation>
    </message>
    <message>
      <source>No, Thanks</source>
      <translation>Non, merci</translation>
    </message>
    <message>
      <source>None in your finished games.</source>
      <translation>Aucun dans vos parties terminées.</translation>
    </message>
    <message>
      <source>None: results stay on this computer</source>
      <translation>Aucun : les résultats restent ici</translation>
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
      <source>Nothing can cover the last pile, so it has to move. Keep cards of its suit or rank close before it.</source>
      <translation>Rien ne peut couvrir la dernière pile : elle doit donc bouger. Gardez juste avant elle des cartes de sa couleur ou de sa valeur.</translation>
    </message>
    <message>
      <source>Nothing could follow the {card} then, so those two must come last.</source>
      <translation>Rien ne pourrait alors suivre {card} : ces deux cartes doivent donc venir en dernier.</translation>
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
      <source>Off</source>
      <translation>Aucune</translation>
    </message>
    <message>
      <source>On Easy, most moves keep the win, and a wrong one soon runs into a dead end. On Medium more of them lose. On Hard they let you play on long after the game is lost.</source>
      <translation>En Facile, la plupart des coups préservent la victoire, et une erreur mène vite à une impasse. En Moyen, davantage de coups perdent. En Difficile, on joue encore longtemps alors que la partie est perdue.</translation>
    </message>
    <message>
      <source>On a roll</source>
      <translation>Sur sa lancée</translation>
    </message>
    <message>
      <source>On average you end with</source>
      <translation>En moyenne, à la fin</translation>
    </message>
    <message>
      <source>On pile {pile} it would cover the {card}, which no foundation needs after it.</source>
      <translation>Sur la défausse {pile}, cette carte couvrirait {card}, qu’aucune fondation n’attend après elle.</translation>
    </message>
    <message>
      <source>Once the coach has played moves for you, the game counts as lost.</source>
      <translation>Dès que le coach a joué des coups pour vous, la partie compte comme perdue.</translation>
    </message>
    <message>
      <source>Once you leave {group}, you cannot get back: they must go first.</source>
      <translation>Dès que vous quittez {group}, plus de retour possible : il faut les jouer d’abord.</translation>
    </message>
    <message>
      <source>Once you reach {group}, you cannot get back: they must come last.</source>
      <translation>Dès que vous atteignez {group}, plus de retour possible : il faut les jouer en dernier.</translation>
    </message>
    <message>
      <source>One card or the other</source>
      <translation>Une carte ou l’autre</translation>
    </message>
    <message>
      <source>One column makes you leave twice: from {first} to {second}, and from {third} to {fourth}.</source>
      <translation>Une colonne vous en fait sortir deux fois : entre {first} et {second}, puis entre {third} et {fourth}.</translation>
    </message>
    <message>
      <source>One deal for everyone, and it can be won. Your first finished game counts: how far you get, and then how fast. Undo and Restart are free, but the clock runs from the deal.</source>
      <translation>La même donne pour tous, et elle est gagnable. Votre première partie terminée compte : jusqu’où vous allez, puis en combien de temps. Annuler et Recommencer ne coûtent rien, mais le chrono tourne dès la distribution.</translation>
    </message>
    <message>
      <source>One for a win, two if it took no hint, three if no Undo either.</source>
      <translation>Une pour une victoire, deux sans indice, trois sans indice ni annulation.</translation>
    </message>
    <message>
      <source>One for a win, two without hints, three without Undo as well.</source>
      <translation>Une pour une victoire, deux sans indice, trois sans indice ni annulation.</translation>
    </message>
    <message>
      <source>One kind of mistake has cost you several times. The short lesson “{title}” shows how to avoid it.</source>
      <translation>Un même type d’erreur vous a coûté cher plusieurs fois. La courte leçon « {title} » montre comment l’éviter.</translation>
    </message>
    <message>
      <source>One up or down</source>
      <translation>Un cran au-dessus ou au-dessous</translation>
    </message>
    <message>
      <source>Only one Ten is left to lead to the Jack, so those two come last. Go down first.</source>
      <translation>Il ne reste qu’un dix pour mener au valet : ces deux-là viendront en dernier. Descendez d’abord.</translation>
    </message>
    <message>
      <source>Only the front card of a column is free. Both Fives fit: take the one that uncovers the Six.</source>
      <translation>Seule la carte de devant d’une colonne est libre. Les deux cinq conviennent : prenez celui qui découvre le six.</translation>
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
      <source>Only {count} are left.</source>
      <translation>Il n’en reste que {count}.</translation>
    </message>
    <message>
      <source>Only {gates} link {group} to the other cards.</source>
      <translation>Il n’y a que les {gates} pour relier {group} aux autres cartes.</translation>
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
      <source>Open toward a buried rank</source>
      <translation>Ouvrez vers une valeur enfouie</translation>
    </message>
    <message>
      <source>Open with a long run</source>
      <translation>Ouvrez par une longue suite</translation>
    </message>
    <message>
      <source>Out of {most}</source>
      <translation>Sur {most}</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Pages</translation>
    </message>
    <message>
      <source>Pair the {card} with a spare.</source>
      <translation>Appariez {card} avec une carte de réserve.</translation>
    </message>
    <message>
      <source>Pair the {card} with the {other}.</source>
      <translation>Appariez {card} avec {other}.</translation>
    </message>
    <message>
      <source>Pairing two of the three is always safe. If you use the spare, the other two must pair with each other. Should one of those lie under the other, directly or through other cards, the game is lost.</source>
      <translation>Apparier deux des trois est toujours sans risque. Si vous prenez la carte de réserve, les deux autres devront aller ensemble. Si l’une est sous l’autre, directement ou non, la partie est perdue.</translation>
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
      <source>Peak!</source>
      <translation>Sommet !</translation>
    </message>
    <message>
      <source>Peeking &amp;Hint</source>
      <translation>&amp;Indice indiscret</translation>
    </message>
    <message>
      <source>Picked at random from the deals that can be won.</source>
      <translation>Tirée au hasard parmi les donnes gagnables.</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>Images</translation>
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
      <source>Play Today’s Deal</source>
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
      <source>Play the {card} to foundation {number}.</source>
      <translation>Jouez {card} sur la fondation {number}.</translation>
    </message>
    <message>
      <source>Play the {card}.</source>
      <translation>Jouez {card}.</translation>
    </message>
    <message numerus="yes">
      <source>Played with {n} hints. Hinted moves are judged like your own.</source>
      <translation>
        <numerusform>Partie jouée avec {n} indice. Les coups suggérés sont jugés comme les vôtres.</numerusform>
        <numerusform>Partie jouée avec {n} indices. Les coups suggérés sont jugés comme les vôtres.</numerusform>
      </translation>
    </message>
    <message>
      <source>Plays the way to win for you. The game then counts as lost.</source>
      <translation>Joue pour vous le chemin de la victoire. La partie compte alors comme perdue.</translation>
    </message>
    <message>
      <source>Point at a card to see the two piles within its reach. Click it to move it. If it matches both, click the one that you want as well, or drag it there. The game is over when no pile can move.</source>
      <translation>Pointez une carte pour voir les deux piles à sa portée. Cliquez dessus pour la déplacer. Si elle va sur les deux, cliquez aussi sur celle que vous voulez, ou faites-y glisser la carte. La partie est finie quand aucune pile ne peut bouger.</translation>
    </message>
    <message>
      <source>Points at a move that wins and says what is good about it, or tells you why none is left.</source>
      <translation>Montre un coup gagnant et dit ce qu’il a de bon, ou explique pourquoi il n’en reste aucun.</translation>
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
      <source>Portrait</source>
      <translation>Portrait</translation>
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
      <source>Practise with Puzzles</source>
      <translation>S’entraîner sur des problèmes</translation>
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
      <source>Previous Step</source>
      <translation>Étape précédente</translation>
    </message>
    <message>
      <source>Pu&amp;zzles</source>
      <translation>Pro&amp;blèmes</translation>
    </message>
    <message>
      <source>Put the {card} on waste pile {pile}, leaving foundation {number} for another {rank}.</source>
      <translation>Posez {card} sur la défausse {pile}, en gardant la fondation {number} pour {rank:un/un/une} autre {rank}.</translation>
    </message>
    <message>
      <source>Put the {card} on waste pile {pile}.</source>
      <translation>Posez {card} sur la défausse {pile}.</translation>
    </message>
    <message>
      <source>Puzzle badges</source>
      <translation>Insignes</translation>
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
      <source>Puzzler</source>
      <translation>Fin limier</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Problèmes</translation>
    </message>
    <message>
      <source>Queen</source>
      <translation>dame|2</translation>
    </message>
    <message>
      <source>Queen, King, Ace, Two: and back the same way.</source>
      <translation>Dame, roi, as, deux : et de même en sens inverse.</translation>
    </message>
    <message>
      <source>Queens</source>
      <translation>dames|2</translation>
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
      <source>Ranks block each other</source>
      <translation>Blocage mutuel</translation>
    </message>
    <message>
      <source>Ranks in balance</source>
      <translation>Équilibrer les valeurs</translation>
    </message>
    <message>
      <source>Ranks left</source>
      <translation>Valeurs</translation>
    </message>
    <message>
      <source>Rating over time</source>
      <translation>Évolution de la cote</translation>
    </message>
    <message>
      <source>Re&amp;wind to the Losing Move</source>
      <translation>&amp;Revenir au coup perdant</translation>
    </message>
    <message>
      <source>Reach a deal’s best possible score without hints.</source>
      <translation>Atteindre sans indice le meilleur score possible d’une donne.</translation>
    </message>
    <message>
      <source>Read as {game}.</source>
      <translation>Jeu reconnu : {game}.</translation>
    </message>
    <message>
      <source>Red</source>
      <translation>Rouge</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Relecture</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Réinitialiser</translation>
    </message>
    <message>
      <source>Reset the statistics of {game}?</source>
      <translation>Réinitialiser les statistiques du jeu {game} ?</translation>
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
      <source>Rewind looks for the move that lost the game.</source>
      <translation>« Revenir » cherche le coup qui a perdu la partie.</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>Rangée</translation>
    </message>
    <message>
      <source>Rule of thumb: {advice}.</source>
      <translation>Règle pratique : {advice}.</translation>
    </message>
    <message>
      <source>Run of {run}</source>
      <translation>Suite de {run}</translation>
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
      <source>S&amp;witch Game</source>
      <translation>Changer de &amp;jeu</translation>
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
      <source>See the dead end coming</source>
      <translation>Voyez venir l’impasse</translation>
    </message>
    <message>
      <source>Seen it all coming</source>
      <translation>Tout était prévu</translation>
    </message>
    <message>
      <source>Send Yours Back</source>
      <translation>Envoyer la vôtre</translation>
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
      <translation>Dix-sept courtes colonnes autour de l’as de pique.</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Partager</translation>
    </message>
    <message>
      <source>Show &amp;Solution…</source>
      <translation>Montrer la &amp;solution…</translation>
    </message>
    <message>
      <source>Show &amp;the “Ranks left” panel</source>
      <translation>Afficher le &amp;panneau « Valeurs »</translation>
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
      <source>Show the sco&amp;re</source>
      <translation>Afficher le sco&amp;re</translation>
    </message>
    <message>
      <source>Show whether the game can still be w&amp;on</source>
      <translation>Indiquer si la partie est encore &amp;gagnable</translation>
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
      <source>So each {bases} must be followed by one {ranks}.</source>
      <translation>Après chaque {bases}, il faut donc une carte de valeur {ranks}.</translation>
    </message>
    <message>
      <source>So nothing links {group} to the other cards.</source>
      <translation>Rien ne relie donc {group} aux autres cartes.</translation>
    </message>
    <message>
      <source>So the game would have to end with {cards}.</source>
      <translation>La partie devrait donc finir par {cards}.</translation>
    </message>
    <message>
      <source>So these cards block one another: none can move first.</source>
      <translation>Ces cartes se bloquent donc entre elles : aucune ne peut partir la première.</translation>
    </message>
    <message>
      <source>Solve 10 puzzles at the first try.</source>
      <translation>Résoudre 10 problèmes au premier essai.</translation>
    </message>
    <message>
      <source>Solve 100 puzzles at the first try.</source>
      <translation>Résoudre 100 problèmes au premier essai.</translation>
    </message>
    <message>
      <source>Solve 5 puzzles in a row.</source>
      <translation>Résoudre 5 problèmes de suite.</translation>
    </message>
    <message>
      <source>Solved</source>
      <translation>Résolus</translation>
    </message>
    <message>
      <source>Solved in a row</source>
      <translation>Résolus de suite</translation>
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
      <source>Spare cards</source>
      <translation>Cartes de réserve</translation>
    </message>
    <message>
      <source>Speed {speed}×</source>
      <translation>Vitesse {speed}×</translation>
    </message>
    <message>
      <source>Spent a scarce rank</source>
      <translation>Valeur rare gaspillée</translation>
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
      <source>Stars</source>
      <translation>Étoiles</translation>
    </message>
    <message>
      <source>Stars per game</source>
      <translation>Étoiles par partie</translation>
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
      <source>Step {step} of {most}</source>
      <translation>Palier {step} sur {most}</translation>
    </message>
    <message>
      <source>Step {step} of {steps} on {level}</source>
      <translation>Palier {step} sur {steps} en {level}</translation>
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
      <source>Stop Thinking</source>
      <translation>Arrêter la réflexion</translation>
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
      <source>Summary</source>
      <translation>Résumé</translation>
    </message>
    <message>
      <source>Sums a game up, with your accuracy and the moments that mattered. Step through the moves, or click a card to try it instead.</source>
      <translation>Résume une partie, avec votre précision et les moments clés. Parcourez les coups, ou cliquez sur une carte pour l’essayer à la place.</translation>
    </message>
    <message>
      <source>Suppose the {card} covers the {target}. {then}</source>
      <translation>Supposons que {card} couvre {target}. {then}</translation>
    </message>
    <message>
      <source>Suppose you play {run}, in any suits.</source>
      <translation>Supposons que vous jouiez {run}, peu importe la couleur.</translation>
    </message>
    <message>
      <source>Suppose you play {run}.</source>
      <translation>Supposons que vous jouiez {run}.</translation>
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
      <source>Table</source>
      <translation>Tapis</translation>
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
      <source>Take the Bronze Medal</source>
      <translation>Prendre la médaille de bronze</translation>
    </message>
    <message>
      <source>Take the Lesson</source>
      <translation>Suivre la leçon</translation>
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
      <source>That clears the table.</source>
      <translation>Cela vide la table.</translation>
    </message>
    <message>
      <source>That code cannot be used.</source>
      <translation>Ce code est inutilisable.</translation>
    </message>
    <message>
      <source>That empties a waste pile.</source>
      <translation>Cela vide une défausse.</translation>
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
      <source>That is the top step. Ready for {level}?</source>
      <translation>C’est le dernier palier. Envie de passer en {level} ?</translation>
    </message>
    <message>
      <source>That keeps waste pile {pile} for the Kings, which go up last.</source>
      <translation>Cela réserve la défausse {pile} aux rois, qui montent en dernier.</translation>
    </message>
    <message>
      <source>That leaves too few of those: only {count}</source>
      <translation>Il en reste donc trop peu : seulement {count}</translation>
    </message>
    <message>
      <source>That loses.</source>
      <translation>Ce coup perd.</translation>
    </message>
    <message>
      <source>That makes room for only {total} of the {count}.</source>
      <translation>Il n’y a donc de place que pour {total} sur {count}.</translation>
    </message>
    <message>
      <source>That picture cannot be used.</source>
      <translation>Cette image est inutilisable.</translation>
    </message>
    <message>
      <source>That saves an empty pile for a more awkward card.</source>
      <translation>Cela garde une défausse vide pour une carte plus gênante.</translation>
    </message>
    <message>
      <source>That uncovers the {card}.</source>
      <translation>Cela libère {card}.</translation>
    </message>
    <message>
      <source>That was bad luck: the coach sees no simple warning sign.</source>
      <translation>C’est de la malchance : le coach ne voit aucun signe simple pour le prévoir.</translation>
    </message>
    <message>
      <source>That was practice: the game’s first result stands.</source>
      <translation>C’était un entraînement : le premier résultat de la partie est conservé.</translation>
    </message>
    <message>
      <source>The Ace of Spades is the black hole. Feed it all 51 other cards from the seventeen columns around it. Only the front card of a column is free.</source>
      <translation>L’as de pique est le trou noir. Donnez-lui les 51 autres cartes des dix-sept colonnes qui l’entourent. Seule la carte de devant d’une colonne est libre.</translation>
    </message>
    <message>
      <source>The History page of Statistics can copy the code of any game, or play the game back for you to watch. Space pauses, Left and Right step, and a button changes the speed.</source>
      <translation>La page Historique des statistiques copie le code de toute partie, ou la rejoue sous vos yeux. Espace met en pause, Gauche et Droite vont coup par coup, et un bouton change la vitesse.</translation>
    </message>
    <message>
      <source>The Six covers nothing, and the Eight covers two cards. Take the one in the way.</source>
      <translation>Le six ne couvre rien, et le huit couvre deux cartes. Prenez celui qui gêne.</translation>
    </message>
    <message>
      <source>The Six runs straight up to the Nine. Count the run that the Four starts.</source>
      <translation>Le six monte tout droit jusqu’au neuf. Comptez la suite que lance le quatre.</translation>
    </message>
    <message>
      <source>The app</source>
      <translation>L’application</translation>
    </message>
    <message numerus="yes">
      <source>The best move, {move}, would have scored {n} more points.</source>
      <translation>
        <numerusform>Le meilleur coup, {move}, aurait rapporté {n} point de plus.</numerusform>
        <numerusform>Le meilleur coup, {move}, aurait rapporté {n} points de plus.</numerusform>
      </translation>
    </message>
    <message>
      <source>The best play from there ends with {left}.</source>
      <translation>De là, le meilleur jeu finit avec {left}.</translation>
    </message>
    <message>
      <source>The best play that was found ends with {left}.</source>
      <translation>Le meilleur jeu trouvé finit avec {left}.</translation>
    </message>
    <message>
      <source>The board is on the clipboard.</source>
      <translation>La position est dans le presse-papiers.</translation>
    </message>
    <message>
      <source>The card that starts the longest straight run is most often a good opening.</source>
      <translation>La carte qui lance la plus longue suite directe est le plus souvent une bonne ouverture.</translation>
    </message>
    <message>
      <source>The chance to clear went from {start} to {now}.</source>
      <translation>Les chances de vider la table sont passées de {start} à {now}.</translation>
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
      <source>The coach’s way to win</source>
      <translation>La solution du coach</translation>
    </message>
    <message>
      <source>The count goes on round the King to the Ace. The fourth foundation begins like this:</source>
      <translation>Après le roi, on continue de compter à partir de l’as. La quatrième fondation commence ainsi :</translation>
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
      <source>The foundations need: {ranks}.</source>
      <translation>Les fondations attendent : {ranks}.</translation>
    </message>
    <message>
      <source>The game can no longer be won from here.</source>
      <translation>La partie n’est plus gagnable d’ici.</translation>
    </message>
    <message>
      <source>The game could still be won here, but not after the {card}.</source>
      <translation>La partie était encore gagnable ici, mais plus après {card}.</translation>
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
      <source>The last card</source>
      <translation>La dernière carte</translation>
    </message>
    <message>
      <source>The last card has nothing under it. Plan to end on a rank that lies at the back.</source>
      <translation>La dernière carte ne couvre rien. Prévoyez de finir par une valeur qui est au fond.</translation>
    </message>
    <message>
      <source>The last card lies at the back</source>
      <translation>La dernière carte est au fond</translation>
    </message>
    <message>
      <source>The last card of a rank is the only link between its neighbours. Use it late.</source>
      <translation>La dernière carte d’une valeur est le seul lien entre ses voisines. Jouez-la tard.</translation>
    </message>
    <message>
      <source>The last two {ranks} can then be freed together.</source>
      <translation>Les deux {ranks:derniers/derniers/dernières} {ranks} pourront ensuite être libres en même temps.</translation>
    </message>
    <message>
      <source>The last two {ranks} must pair with each other, but the {card} lies under the {other}.</source>
      <translation>Les deux {ranks:derniers/derniers/dernières} {ranks} doivent aller ensemble, mais {card} est sous {other}.</translation>
    </message>
    <message>
      <source>The last two {ranks} must pair with each other, so the {card} needs the {partner}, which lies under the {other}.</source>
      <translation>Les deux {ranks:derniers/derniers/dernières} {ranks} doivent aller ensemble : {card} attend donc {partner}, qui est sous {other}.</translation>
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
      <source>The level chooses the deal.</source>
      <translation>Le niveau détermine la donne.</translation>
    </message>
    <message>
      <source>The log names the others.</source>
      <translation>Les autres figurent dans le journal.</translation>
    </message>
    <message>
      <source>The longest run is not always the best</source>
      <translation>La plus longue suite n’est pas toujours la meilleure</translation>
    </message>
    <message>
      <source>The losing move</source>
      <translation>Le coup perdant</translation>
    </message>
    <message>
      <source>The marked cards stay on the table.</source>
      <translation>Les cartes marquées restent sur la table.</translation>
    </message>
    <message>
      <source>The moves are checked. Time, hints and undos are as your friend reports them.</source>
      <translation>Les coups sont vérifiés. Le temps, les indices et les annulations sont ceux qu’annonce votre ami.</translation>
    </message>
    <message>
      <source>The name</source>
      <translation>Le nom</translation>
    </message>
    <message>
      <source>The name All in a Row comes from Henry Preble’s A Month of Solitaires (1909), whose game removed runs of cards together.</source>
      <translation>Le nom All in a Row vient du livre A Month of Solitaires d’Henry Preble (1909), dont le jeu retirait des suites de cartes d’un seul coup.</translation>
    </message>
    <message>
      <source>The next card was lucky: the chance rose from {before} to {after}.</source>
      <translation>Tirage heureux : les chances sont montées de {before} à {after}.</translation>
    </message>
    <message>
      <source>The next card was unlucky: the chance fell from {before} to {after}.</source>
      <translation>Tirage malheureux : les chances sont tombées de {before} à {after}.</translation>
    </message>
    <message>
      <source>The next deal will be a little gentler.</source>
      <translation>La prochaine donne sera un peu plus facile.</translation>
    </message>
    <message>
      <source>The numbers show the order of play.</source>
      <translation>Les numéros indiquent l’ordre des coups.</translation>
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
      <source>The opening need not fit anything. Spend it on the card that is most in the way.</source>
      <translation>La première carte est au choix. Profitez-en pour prendre celle qui gêne le plus.</translation>
    </message>
    <message>
      <source>The other games keep theirs. To reset them all, choose All games first. A backup is kept.</source>
      <translation>Les autres jeux gardent les leurs. Pour tout réinitialiser, choisissez d’abord « Tous les jeux ». Une sauvegarde est conservée.</translation>
    </message>
    <message>
      <source>The other {ranks} all lie under or over the {card}, so it is never free together with one.</source>
      <translation>Les autres {ranks} sont {ranks:tous/tous/toutes} sous ou sur {card}, qui n’est donc jamais libre en même temps que {ranks:l’un d’eux/l’un d’eux/l’une d’elles}.</translation>
    </message>
    <message>
      <source>The peeking hint and a review with hindsight know the cards that lie face down, so they can show a way that you could not have seen.</source>
      <translation>L’indice indiscret et l’analyse après coup connaissent les cartes cachées : ils peuvent donc montrer un chemin que vous ne pouviez pas voir.</translation>
    </message>
    <message>
      <source>The pile is empty.</source>
      <translation>La pile est vide.</translation>
    </message>
    <message>
      <source>The puzzles’ own ratings come from simulated players.</source>
      <translation>Les cotes des problèmes viennent de joueurs simulés.</translation>
    </message>
    <message>
      <source>The review knows the cards that lay face down, which you did not.</source>
      <translation>L’analyse connaît les cartes qui étaient cachées, contrairement à vous.</translation>
    </message>
    <message>
      <source>The rules</source>
      <translation>Les règles</translation>
    </message>
    <message>
      <source>The run from the {card}</source>
      <translation>La suite ouverte par {card}</translation>
    </message>
    <message>
      <source>The run score beside it is for pleasure, and ranks nothing. As in Aisleriot, the cards of a run earn 1, 2, 3 and so on, the peaks earn 15, 15 and 30, and a draw costs 5, but never takes it below zero.</source>
      <translation>Les points de suite, à côté, sont là pour le plaisir et ne comptent dans aucun classement. Comme dans Aisleriot, les cartes d’une suite rapportent 1, 2, 3, etc., les pics 15, 15 et 30, et piocher coûte 5, sans jamais descendre sous zéro.</translation>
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
      <source>The statistics start again.</source>
      <translation>Les statistiques repartent de zéro.</translation>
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
      <source>The stock turns up one card at a time. Click a foundation that needs it, or any of the four waste piles, and it goes there. The keys 1 to 4 stand for the waste piles. You can also drag it.</source>
      <translation>Le talon se retourne carte par carte. Cliquez sur une fondation qui attend la carte, ou sur l’une des quatre défausses, et elle s’y pose. Les touches 1 à 4 désignent les défausses. Vous pouvez aussi la faire glisser.</translation>
    </message>
    <message>
      <source>The table can no longer be cleared.</source>
      <translation>On ne peut plus vider la table.</translation>
    </message>
    <message>
      <source>The table cannot be cleared from here, but this leads to the most cards.</source>
      <translation>On ne peut plus vider la table d’ici, mais ceci prend le plus de cartes.</translation>
    </message>
    <message>
      <source>The table cannot be cleared from here. This is the best the coach can find.</source>
      <translation>On ne peut plus vider la table d’ici. Voici ce que le coach trouve de mieux.</translation>
    </message>
    <message>
      <source>The table is clear.</source>
      <translation>La table est vide.</translation>
    </message>
    <message>
      <source>The top card of a waste pile can go to a foundation, and nowhere else. When it fits one, a click on it plays it; to cover it instead, click just below it.</source>
      <translation>La carte du dessus d’une défausse peut aller sur une fondation, et nulle part ailleurs. Quand elle convient, un clic dessus la joue ; pour la couvrir, cliquez plutôt juste en dessous.</translation>
    </message>
    <message>
      <source>The usual tip says never. Fair Hint does so at about one choice in twenty, to keep a card for a longer run.</source>
      <translation>Le conseil habituel dit jamais. L’indice loyal le fait environ une fois sur vingt, pour garder une carte en vue d’une suite plus longue.</translation>
    </message>
    <message>
      <source>The usual tip says never. The odds say that about one time in twelve, drawing is better, by half a point on average: the card that you keep can link up a longer run later.</source>
      <translation>Le conseil habituel dit jamais. Le calcul montre que piocher vaut mieux environ une fois sur douze, d’un demi-point en moyenne : la carte gardée peut relier plus tard une suite plus longue.</translation>
    </message>
    <message>
      <source>The {card}</source>
      <translation>{card}</translation>
    </message>
    <message>
      <source>The {card} can never be played: it covers every {bases} that is left</source>
      <translation>{card} ne pourra jamais être {card:joué/joué/jouée} : {card:il/il/elle} couvre chaque {bases} qui reste</translation>
    </message>
    <message>
      <source>The {card} can wait: it fits on {n} unseen cards.</source>
      <translation>{card} peut attendre : {card:il/il/elle} va sur {n} cartes pas encore vues.</translation>
    </message>
    <message>
      <source>The {card} cannot go there.</source>
      <translation>{card} ne peut pas aller ici.</translation>
    </message>
    <message>
      <source>The {card} cannot move.</source>
      <translation>{card} ne peut pas bouger.</translation>
    </message>
    <message>
      <source>The {card} covers {more} cards, and the {other} only {fewer}.</source>
      <translation>{card} couvre {more} cartes, et {other} seulement {fewer}.</translation>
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
      <translation>{card} est {card:couvert/couvert/couverte}.</translation>
    </message>
    <message>
      <source>The {card} is not free to go on {top}.</source>
      <translation>{card} n’est pas libre pour aller sur {top}.</translation>
    </message>
    <message>
      <source>The {card} is stranded: no {bases} is left</source>
      <translation>{card} est {card:isolé/isolé/isolée} : il ne reste {bases:aucun/aucun/aucune} {bases}</translation>
    </message>
    <message>
      <source>The {card} is the first pile, which never moves.</source>
      <translation>{card} est la première pile, qui ne bouge jamais.</translation>
    </message>
    <message>
      <source>The {card} matches no pile one or three places before it.</source>
      <translation>{card} ne va sur aucune pile située une ou trois places avant {card:lui/lui/elle}.</translation>
    </message>
    <message>
      <source>The {card} must come straight after one {bases}.</source>
      <translation>{card} doit venir juste après une carte de valeur {bases}.</translation>
    </message>
    <message>
      <source>The {card} must wait for one of the {ranks}. It lies on all that are left.</source>
      <translation>{card} doit attendre {ranks:l’un/l’un/l’une} des {ranks}. Or {card:il/il/elle} couvre toutes ces cartes.</translation>
    </message>
    <message>
      <source>The {card} must wait for one of the {ranks}. None can be had until {holders} moves.</source>
      <translation>{card} doit attendre {ranks:l’un/l’un/l’une} des {ranks}. Impossible d’en atteindre {ranks:un/un/une} sans déplacer {holders}.</translation>
    </message>
    <message>
      <source>The {card} runs straight only for {run}. It stops at the {last}: no {rank} is free.</source>
      <translation>Avec {card}, la suite directe se limite à {run}. Elle s’arrête sur {last} : {rank:aucun/aucun/aucune} {rank} n’est libre.</translation>
    </message>
    <message>
      <source>The {card} shares neither suit nor rank with any other top card.</source>
      <translation>{card} n’a ni sa couleur ni sa valeur en commun avec une autre carte visible.</translation>
    </message>
    <message>
      <source>The {card} soon leads to a dead end.</source>
      <translation>{card} mène vite à une impasse.</translation>
    </message>
    <message>
      <source>The {card} starts a run of {more} cards {way}, the {other} at best {fewer}.</source>
      <translation>{card} lance une suite de {more} cartes {way}, {other} au mieux de {fewer}.</translation>
    </message>
    <message>
      <source>The {card} uncovers another card, and the {other} does not.</source>
      <translation>{card} découvre une autre carte, ce que ne fait pas {other}.</translation>
    </message>
    <message>
      <source>The {card} would have kept the win.</source>
      <translation>Avec {card}, la victoire restait possible.</translation>
    </message>
    <message>
      <source>The {card} would leave a rank short of neighbours.</source>
      <translation>{card} laisserait une valeur à court de voisines.</translation>
    </message>
    <message>
      <source>The {card} would leave too few links between the ranks.</source>
      <translation>{card} laisserait trop peu de liens entre les valeurs.</translation>
    </message>
    <message>
      <source>The {gate} is the only {ranks} left.</source>
      <translation>Il ne reste pas d’autre {ranks} que {gate}.</translation>
    </message>
    <message>
      <source>The {ranks} are stranded: no {bases} is left</source>
      <translation>Les {ranks} sont {ranks:isolés/isolés/isolées} : il ne reste {bases:aucun/aucun/aucune} {bases}</translation>
    </message>
    <message>
      <source>The {upper} and the {lower} can come off together, so take the {card} first.</source>
      <translation>{upper} et {lower} peuvent partir ensemble : prenez donc d’abord {card}.</translation>
    </message>
    <message>
      <source>The “Ranks left” panel counts the cards. It warns of the Five: its one neighbour is the Six, so nothing can follow it. Keep it for last, and go up first.</source>
      <translation>Le panneau « Valeurs » compte les cartes. Il signale le cinq : sa seule voisine est le six, donc rien ne pourra le suivre. Gardez-le pour la fin, et montez d’abord.</translation>
    </message>
    <message>
      <source>Theme: {name}</source>
      <translation>Thème : {name}</translation>
    </message>
    <message>
      <source>Then no free card fits.</source>
      <translation>Ensuite, aucune carte libre ne convient.</translation>
    </message>
    <message>
      <source>Then no pile can move.</source>
      <translation>Ensuite, aucune pile ne peut bouger.</translation>
    </message>
    <message>
      <source>Then no {ranks} is free to go on {top}.</source>
      <translation>Aucune carte de valeur {ranks} n’est alors libre pour aller sur {top}.</translation>
    </message>
    <message>
      <source>Then the {card} fits too.</source>
      <translation>Ensuite, {card} convient aussi.</translation>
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
      <source>There is no second pass. You score a point for each card on the foundations.</source>
      <translation>Il n’y a pas de second passage. Chaque carte sur les fondations vaut un point.</translation>
    </message>
    <message>
      <source>There it covers only another {rank}.</source>
      <translation>Cela ne couvre qu’{rank:un/un/une} autre {rank}.</translation>
    </message>
    <message>
      <source>There was no other move.</source>
      <translation>Il n’y avait pas d’autre coup.</translation>
    </message>
    <message>
      <source>These cards then lead only to each other, so they must come last.</source>
      <translation>Ces cartes ne mènent alors que les unes aux autres : il faut les jouer en dernier.</translation>
    </message>
    <message>
      <source>These moves can still win.</source>
      <translation>Ces coups permettent encore de gagner.</translation>
    </message>
    <message>
      <source>These moves score {score} against an expected {start}.</source>
      <translation>Ces coups marquent {score}, pour {start} attendus.</translation>
    </message>
    <message>
      <source>These moves win.</source>
      <translation>Ces coups gagnent.</translation>
    </message>
    <message>
      <source>These {count} cards must leave their pile from the top down.</source>
      <translation>Ces {count} cartes doivent quitter leur défausse en commençant par celle du dessus.</translation>
    </message>
    <message>
      <source>They have no spare. Make sure that they can be free together.</source>
      <translation>Elles n’ont pas de carte de réserve. Vérifiez qu’elles pourront être libres en même temps.</translation>
    </message>
    <message>
      <source>Think of it most when the card is the last of its column, since it holds nothing up. Then drawing is better about one time in five.</source>
      <translation>Pensez-y surtout quand la carte est la dernière de sa colonne, car elle ne bloque rien. Piocher vaut alors mieux environ une fois sur cinq.</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <translation>Réflexion…</translation>
    </message>
    <message>
      <source>This counts as a hint.</source>
      <translation>Cela compte comme un indice.</translation>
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
      <source>This game ends on a Six or an Eight. Both Sixes cover a card, so they go first.</source>
      <translation>Cette partie finit par un six ou un huit. Les deux six couvrent une carte : ils partent donc d’abord.</translation>
    </message>
    <message>
      <source>This game has no code.</source>
      <translation>Cette partie n’a pas de code.</translation>
    </message>
    <message>
      <source>This game’s code is on the clipboard. Send it to a friend, who copies it and presses {keys} in All in a Row.</source>
      <translation>Le code de cette partie est dans le presse-papiers. Envoyez-le à un ami : il lui suffira de le copier et d’appuyer sur {keys} dans All in a Row.</translation>
    </message>
    <message>
      <source>This hint knows the cards that lie face down.</source>
      <translation>Cet indice connaît les cartes cachées.</translation>
    </message>
    <message>
      <source>This installation lacks Qt’s support for JPEG pictures.</source>
      <translation>Il manque à cette installation le module de Qt pour les images JPEG.</translation>
    </message>
    <message>
      <source>This try is lost at move {number}.</source>
      <translation>Cet essai est perdu au coup {number}.</translation>
    </message>
    <message>
      <source>Those I missed</source>
      <translation>Ceux que j’ai manqués</translation>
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
      <source>Three {ranks} lie one under another, so they cannot pair with each other. The fourth can take only one.</source>
      <translation>Trois {ranks} sont {ranks:l’un/l’un/l’une} sous l’autre et ne peuvent donc pas aller ensemble. {ranks:Le/Le/La} quatrième ne peut en prendre qu’{ranks:un/un/une}.</translation>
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
      <source>Time played</source>
      <translation>Temps de jeu</translation>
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
      <source>To suit my rating</source>
      <translation>Selon ma cote</translation>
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
      <source>Today’s single chain is probably a misreading of those rules, made after Black Hole had become known. David Parlett proposed the name Quasar for it.</source>
      <translation>La chaîne unique d’aujourd’hui vient sans doute d’une mauvaise lecture de ces règles, à une époque où Black Hole était déjà connu. David Parlett a proposé de l’appeler Quasar.</translation>
    </message>
    <message>
      <source>Too few neighbours</source>
      <translation>Trop peu de voisines</translation>
    </message>
    <message>
      <source>Too few ways on</source>
      <translation>Trop peu d’issues</translation>
    </message>
    <message>
      <source>Toolbar</source>
      <translation>Barre d’outils</translation>
    </message>
    <message>
      <source>Traditional</source>
      <translation>Traditionnel</translation>
    </message>
    <message>
      <source>Tries</source>
      <translation>Essais</translation>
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
      <source>Try them again, unrated.</source>
      <translation>À refaire, sans effet sur la cote.</translation>
    </message>
    <message>
      <source>Try {level}</source>
      <translation>Essayer {level}</translation>
    </message>
    <message>
      <source>Try {number}: {facts}</source>
      <translation>Essai {number} : {facts}</translation>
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
      <source>Two Sixes are left, and only one Eight. Spend the rank that has more.</source>
      <translation>Il reste deux six, et un seul huit. Jouez la valeur dont il reste le plus.</translation>
    </message>
    <message>
      <source>Two cards of one rank fit, and it matters which goes first.</source>
      <translation>Deux cartes de même valeur conviennent, et leur ordre compte.</translation>
    </message>
    <message>
      <source>Two free cards of one rank make a pair, in any suits. The other 27 cards are spares. They lie in the stock, which comes round as often as you like, so a free card can pair with any spare of its rank. The table shows how many are left.</source>
      <translation>Deux cartes libres de même valeur forment une paire, quelle que soit leur couleur. Les 27 autres cartes sont la réserve. Elles sont dans le talon, qui défile autant de fois que vous voulez : une carte libre peut donc aller avec toute carte de réserve de sa valeur. La table indique combien il en reste.</translation>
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
      <source>Typical time</source>
      <translation>Temps habituel</translation>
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
      <source>Undo is free. Rewind finds the losing move, and counts as a hint.</source>
      <translation>Annuler ne coûte rien. « Revenir » à l’erreur compte comme un indice.</translation>
    </message>
    <message>
      <source>Undo is free. Try one way, take it back, and try the other. Tries shows how far each got, and goes back to the better.</source>
      <translation>Annuler ne coûte rien. Essayez un chemin, annulez, puis essayez l’autre. « Essais » montre jusqu’où chacun a mené, et vous ramène au meilleur.</translation>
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
      <source>Up or down first?</source>
      <translation>Monter ou descendre ?</translation>
    </message>
    <message>
      <source>Up or down, but always by exactly one.</source>
      <translation>En montant ou en descendant, mais toujours d’un seul cran.</translation>
    </message>
    <message>
      <source>Up to 3 for a win</source>
      <translation>Jusqu’à 3 par victoire</translation>
    </message>
    <message>
      <source>Up to step {step} of {steps} on {level}</source>
      <translation>Vous passez au palier {step} sur {steps} en {level}</translation>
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
      <translation>Un indice, « Revenir », l’analyse ou la copie de la position demandent d’abord confirmation, et le résultat porte alors la mention « avec indices ». Ces résultats sont classés après tous les autres.</translation>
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
      <source>Weak opening</source>
      <translation>Ouverture faible</translation>
    </message>
    <message>
      <source>Well done.</source>
      <translation>Bravo.</translation>
    </message>
    <message>
      <source>Well found</source>
      <translation>Bien vu</translation>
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
      <translation>Le tirage a été heureux, et a rapporté {points}.</translation>
    </message>
    <message>
      <source>What it turned up was unlucky, and cost {points}.</source>
      <translation>Le tirage a été malheureux, et a coûté {points}.</translation>
    </message>
    <message>
      <source>What your choices cost, going by the cards that you could see. Lower is better.</source>
      <translation>Ce qu’ont coûté vos choix, d’après les cartes que vous pouviez voir. Plus c’est bas, mieux c’est.</translation>
    </message>
    <message>
      <source>Whatever asks the solver before a game is finished counts as a hint. The “Ranks left” panel, Tries and highlighting the cards that fit do not.</source>
      <translation>Tout ce qui fait appel aux calculs du coach avant la fin d’une partie compte comme un indice. Le panneau « Valeurs », la liste des essais et le signalement des cartes qui conviennent ne comptent pas.</translation>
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
      <source>Where cards lie face down, it advises on what you can see, and nothing else.</source>
      <translation>Quand des cartes sont cachées, il ne conseille que d’après ce que vous voyez.</translation>
    </message>
    <message>
      <source>Where the Loss Shows</source>
      <translation>Où la défaite se voit</translation>
    </message>
    <message>
      <source>Where you can go up or down, spend the rank of which more are left.</source>
      <translation>Quand vous pouvez monter ou descendre, jouez la valeur dont il reste le plus de cartes.</translation>
    </message>
    <message>
      <source>Wherever the {card} goes, one of the {ranks} must go first.</source>
      <translation>Où qu’aille {card}, {ranks:l’un/l’un/l’une} des {ranks} doit y passer avant.</translation>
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
      <source>Win 20 deals of one game in a row.</source>
      <translation>Gagner 20 donnes de suite à un même jeu.</translation>
    </message>
    <message>
      <source>Win 4 different games.</source>
      <translation>Gagner à 4 jeux différents.</translation>
    </message>
    <message>
      <source>Win 5 deals of one game in a row.</source>
      <translation>Gagner 5 donnes de suite à un même jeu.</translation>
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
      <source>Win without hints for a second star.</source>
      <translation>Gagnez sans indice pour une deuxième étoile.</translation>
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
      <source>With a hint, a try is not rated.</source>
      <translation>Avec un indice, l’essai ne compte pas pour votre cote.</translation>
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
      <source>With hints</source>
      <translation>Avec indices</translation>
    </message>
    <message>
      <source>With that, and with an eye on which ranks are still unseen, good play scores about a point more a game than always taking the longest run.</source>
      <translation>Avec cela, et en surveillant les valeurs pas encore vues, un bon jeu marque environ un point de plus par partie qu’en prenant toujours la plus longue suite.</translation>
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
      <source>Work on this first: {mistake}</source>
      <translation>À travailler d’abord : {mistake}</translation>
    </message>
    <message>
      <source>Work out which card must come last, and keep it until then.</source>
      <translation>Trouvez quelle carte doit venir en dernier, et gardez-la jusque-là.</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Vous</translation>
    </message>
    <message>
      <source>You are heading for {score} points, against {start} at the start.</source>
      <translation>Vous allez vers un score de {score}, contre {start} au départ.</translation>
    </message>
    <message>
      <source>You are stuck among {ranks}: only {gates} lead out.</source>
      <translation>Vous tournez en rond parmi {ranks} : on n’en sort que par les {gates}.</translation>
    </message>
    <message numerus="yes">
      <source>You came back from {n} losing moves.</source>
      <translation>
        <numerusform>Vous avez rattrapé {n} coup perdant.</numerusform>
        <numerusform>Vous avez rattrapé {n} coups perdants.</numerusform>
      </translation>
    </message>
    <message>
      <source>You came to the same end by different moves.</source>
      <translation>Vous arrivez au même résultat par des coups différents.</translation>
    </message>
    <message>
      <source>You can go on playing. The details are in {path}.</source>
      <translation>Vous pouvez continuer à jouer. Les détails sont dans {path}.</translation>
    </message>
    <message>
      <source>You cleared the table!</source>
      <translation>Vous avez vidé la table !</translation>
    </message>
    <message>
      <source>You finished with {left}.</source>
      <translation>Vous avez terminé avec {left}.</translation>
    </message>
    <message numerus="yes">
      <source>You found the only winning move {n} times.</source>
      <translation>
        <numerusform>Vous avez trouvé {n} fois le seul coup gagnant.</numerusform>
        <numerusform>Vous avez trouvé {n} fois le seul coup gagnant.</numerusform>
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
      <source>You have {cards} left, and each must come straight after its own {bases}.</source>
      <translation>Il reste ces cartes : {cards}. Chacune doit venir juste après sa propre carte de valeur {bases}.</translation>
    </message>
    <message>
      <source>You made the same moves.</source>
      <translation>Vous avez joué les mêmes coups.</translation>
    </message>
    <message>
      <source>You may turn round as often as you like. Go up to the Nine, then come back.</source>
      <translation>Vous pouvez changer de sens à volonté. Montez jusqu’au neuf, puis redescendez.</translation>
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
      <source>You parted for good at move {number}. Yours: {mine}. Your friend’s: {theirs}.</source>
      <translation>Vos chemins se séparent pour de bon au coup {number}. Vous : {mine}. Votre ami : {theirs}.</translation>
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
      <source>You went wrong here in one of your games. Find the way to clear the table.</source>
      <translation>Vous avez fait une erreur ici dans l’une de vos parties. Trouvez comment vider la table.</translation>
    </message>
    <message>
      <source>You win when the columns are empty. When nothing fits, Undo takes back as many moves as you like. Your score is the number of cards cleared.</source>
      <translation>Vous gagnez quand les colonnes sont vides. Quand rien ne convient, Annuler reprend autant de coups que vous voulez. Votre score est le nombre de cartes dégagées.</translation>
    </message>
    <message>
      <source>You win when the heart is empty, whatever spares are left. The game is over when no free card has a partner.</source>
      <translation>Vous gagnez quand le cœur est vide, même s’il reste des cartes de réserve. La partie est finie quand aucune carte libre ne peut former de paire.</translation>
    </message>
    <message>
      <source>You won!</source>
      <translation>Gagné !</translation>
    </message>
    <message>
      <source>Your &amp;Tries…</source>
      <translation>Vos &amp;essais…</translation>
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
      <source>Your best try got to {left}. Tries, above, takes you there.</source>
      <translation>Votre meilleur essai : {left}. « Essais », en haut, vous y ramène.</translation>
    </message>
    <message>
      <source>Your choice: {change}</source>
      <translation>Votre choix : {change}</translation>
    </message>
    <message>
      <source>Your choices, in points</source>
      <translation>Vos choix, en points</translation>
    </message>
    <message>
      <source>Your first Daily win in this game</source>
      <translation>Votre premier défi du jour gagné à ce jeu</translation>
    </message>
    <message>
      <source>Your first finished game counts: finished means won, or ended by you when no move is left. Results rank by score, then by time. Undo and Restart are free, but the clock runs from the deal. Later tries and past days are practice.</source>
      <translation>Votre première partie terminée compte : gagnée, ou terminée par vous quand il ne reste aucun coup. Les résultats sont classés au score, puis au temps. Annuler et Recommencer ne coûtent rien, mais le chrono tourne dès la distribution. Les essais suivants et les jours passés sont des entraînements.</translation>
    </message>
    <message>
      <source>Your first try at a puzzle moves your rating, unless you take a hint, and the next puzzle is chosen to match. The puzzles’ own ratings come from simulated players.</source>
      <translation>Votre premier essai sur un problème fait évoluer votre cote, sauf si vous prenez un indice, et le problème suivant est choisi en conséquence. Les cotes des problèmes viennent de joueurs simulés.</translation>
    </message>
    <message>
      <source>Your first win on this level</source>
      <translation>Votre première victoire à ce niveau</translation>
    </message>
    <message>
      <source>Your first {count} moves kept the win.</source>
      <translation>Vos {count} premiers coups ont préservé la victoire.</translation>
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
      <translation>Votre partie en cours ({game}) comptera comme perdue.</translation>
    </message>
    <message>
      <source>Your game’s code is on the clipboard. Send it to your friend.</source>
      <translation>Le code de votre partie est dans le presse-papiers. Envoyez-le à votre ami.</translation>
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
      <source>Your rating</source>
      <translation>Votre cote</translation>
    </message>
    <message>
      <source>Your rating is {rating} ({change}).</source>
      <translation>Votre cote est de {rating} ({change}).</translation>
    </message>
    <message>
      <source>Your result is on the clipboard. It gives nothing away.</source>
      <translation>Votre résultat est dans le presse-papiers. Il ne dévoile rien.</translation>
    </message>
    <message>
      <source>Your result will be marked as hinted. You then cannot earn gold, and you rank below all who used no help.</source>
      <translation>Votre résultat portera la mention « avec indices ». Vous ne pourrez plus obtenir l’or, et passerez au classement après tous ceux qui ont joué sans aide.</translation>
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
      <source>Your step on {level}</source>
      <translation>Votre palier en {level}</translation>
    </message>
    <message>
      <source>a - stands alone, for an emptied column</source>
      <translation>un - s’écrit seul, pour une colonne vidée</translation>
    </message>
    <message>
      <source>a card with nothing under it can wait</source>
      <translation>une carte qui ne couvre rien peut attendre</translation>
    </message>
    <message>
      <source>a column in {game}</source>
      <translation>une colonne de {game}</translation>
    </message>
    <message>
      <source>a column that is in order can wait</source>
      <translation>une colonne déjà en ordre peut attendre</translation>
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
      <source>a replay code holds fewer than {most} moves</source>
      <translation>un code de partie contient moins de {most} coups</translation>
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
      <source>any {rank}</source>
      <translation>n’importe {rank:quel/quel/quelle} {rank}</translation>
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
      <source>d MMM</source>
      <translation>d MMM</translation>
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
      <source>dig for a buried rank</source>
      <translation>creusez vers une valeur enfouie</translation>
    </message>
    <message>
      <source>dig into the taller column</source>
      <translation>creusez la colonne la plus haute</translation>
    </message>
    <message>
      <source>drawing now</source>
      <translation>piocher maintenant</translation>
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
      <source>foundation {number}</source>
      <translation>la fondation {number}</translation>
    </message>
    <message>
      <source>game {number}: {cause}</source>
      <translation>partie {number} : {cause}</translation>
    </message>
    <message>
      <source>going only down</source>
      <translation>toujours en descendant</translation>
    </message>
    <message>
      <source>going only up</source>
      <translation>toujours en montant</translation>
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
      <source>keep a long straight run open</source>
      <translation>préservez une longue suite directe</translation>
    </message>
    <message>
      <source>keep the ranks in balance</source>
      <translation>gardez les valeurs en équilibre</translation>
    </message>
    <message>
      <source>keep your choices open</source>
      <translation>gardez plusieurs possibilités</translation>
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
      <source>other {bases}</source>
      <translation>autre {bases}</translation>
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
      <source>stuck</source>
      <translation>impasse</translation>
    </message>
    <message>
      <source>take the card that is harder to reach later</source>
      <translation>prenez la carte la plus difficile à atteindre plus tard</translation>
    </message>
    <message>
      <source>the Foundations line</source>
      <translation>la ligne Foundations</translation>
    </message>
    <message>
      <source>the cards from {low} up to {high}</source>
      <translation>les cartes {low:du /de l’/de la }{low} {high:au /à l’/à la }{high}</translation>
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
      <translation>{rank:le /l’/la }{rank} qui vient d’être {rank:joué/joué/jouée}</translation>
    </message>
    <message>
      <source>this card</source>
      <translation>cette carte</translation>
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
      <source>this is JSON, not board text</source>
      <translation>c’est du JSON, pas le texte d’une position</translation>
    </message>
    <message>
      <source>this level of {game} has no set of deals {number}; its newest is {newest}</source>
      <translation>ce niveau de {game} n’a pas de série de donnes {number} ; la plus récente est la {newest}</translation>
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
      <source>won</source>
      <translation>gagné</translation>
    </message>
    <message>
      <source>write '{name}: yes' or '{name}: no'</source>
      <translation>écrivez « {name}: yes » ou « {name}: no »</translation>
    </message>
    <message>
      <source>write one line for each of the four waste piles, and - for an empty one</source>
      <translation>écrivez une ligne pour chacune des quatre défausses, et - pour une défausse vide</translation>
    </message>
    <message>
      <source>write the top card of each of the four foundations after 'Foundations:'</source>
      <translation>écrivez après « Foundations: » la carte du dessus de chacune des quatre fondations</translation>
    </message>
    <message>
      <source>wrong number of columns: {count} ({counts})</source>
      <translation>nombre de colonnes incorrect : {count} ({counts})</translation>
    </message>
    <message>
      <source>wrong number of rows: {count} ({game}: {rows})</source>
      <translation>nombre de rangées incorrect : {count} ({game} : {rows})</translation>
    </message>
    <message>
      <source>your best</source>
      <translation>votre meilleur</translation>
    </message>
    <message>
      <source>your saved games are from a newer version</source>
      <translation>vos parties viennent d’une version plus récente</translation>
    </message>
    <message>
      <source>{advice} {reason}</source>
      <translation>{advice} {reason}</translation>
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
      <source>{card} to {place}</source>
      <translation>{card} sur {place}</translation>
    </message>
    <message>
      <source>{card} with a spare</source>
      <translation>{card} avec une carte de réserve</translation>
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
        <numerusform>{card}. {card:Le/Le/La} jouer retournerait {n} carte.</numerusform>
        <numerusform>{card}. {card:Le/Le/La} jouer retournerait {n} cartes.</numerusform>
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
      <source>{cause}; for {game}, add the line '{line}'</source>
      <translation>{cause} ; pour {game}, ajoutez la ligne « {line} »</translation>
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
      <source>{claim}, and none is face down.</source>
      <translation>{claim}, et il n’y en a pas parmi les cartes cachées.</translation>
    </message>
    <message>
      <source>{claim}, and the {card} digs toward one.</source>
      <translation>{claim}, et jouer {card} aide à en libérer {claim:un/un/une}.</translation>
    </message>
    <message>
      <source>{claim}, counting those face down.</source>
      <translation>{claim}, en comptant les cartes cachées.</translation>
    </message>
    <message>
      <source>{claim}, counting {top}</source>
      <translation>{claim}, en comptant {top}</translation>
    </message>
    <message>
      <source>{claim}, counting {top} and those face down.</source>
      <translation>{claim}, en comptant {top} et les cartes cachées.</translation>
    </message>
    <message>
      <source>{claim}.</source>
      <translation>{claim}.</translation>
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
      <source>{count} or more</source>
      <translation>pas moins de {count}</translation>
    </message>
    <message>
      <source>{count} other moves are just as good.</source>
      <translation>{count} autres coups sont tout aussi bons.</translation>
    </message>
    <message>
      <source>{count} places, but row {row} of {game} has {width}</source>
      <translation>{count} places, mais la rangée {row} de {game} en a {width}</translation>
    </message>
    <message>
      <source>{count} {ranks}</source>
      <translation>{ranks} ×{count}</translation>
    </message>
    <message>
      <source>{count} {ranks} are still covered, and the {card} digs toward one.</source>
      <translation>{count} des {ranks} sont encore {ranks:couverts/couverts/couvertes}, et jouer {card} aide à en libérer {ranks:un/un/une}.</translation>
    </message>
    <message>
      <source>{done} of {needed}</source>
      <translation>{done} sur {needed}</translation>
    </message>
    <message>
      <source>{done} of {tried} solved</source>
      <translation>Résolus : {done} sur {tried}</translation>
    </message>
    <message>
      <source>{game} does not have this level</source>
      <translation>{game} n’a pas ce niveau</translation>
    </message>
    <message>
      <source>{game} has no variant {variant}</source>
      <translation>{game} n’a pas de variante {variant}</translation>
    </message>
    <message>
      <source>{game} is not played with this rule for King and Ace</source>
      <translation>{game} ne se joue pas avec cette règle pour le roi et l’as</translation>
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
      <source>{hours} h {minutes} min</source>
      <translation>{hours} h {minutes} min</translation>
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
      <source>{level}. The deals grow harder from Monday to Sunday.</source>
      <translation>{level}. La difficulté augmente du lundi au dimanche.</translation>
    </message>
    <message>
      <source>{light}, knowing the face-down cards</source>
      <translation>{light}, en connaissant les cartes cachées</translation>
    </message>
    <message>
      <source>{measure}: you are getting better</source>
      <translation>{measure} : vous progressez</translation>
    </message>
    <message>
      <source>{minutes} min</source>
      <translation>{minutes} min</translation>
    </message>
    <message>
      <source>{move} would leave too few cards to play the {ranks} on.</source>
      <translation>{move} laisserait trop peu de cartes où poser les {ranks}.</translation>
    </message>
    <message>
      <source>{move} would strand it, with nothing to play it on.</source>
      <translation>{move} isolerait cette carte, qui n’aurait plus où se poser.</translation>
    </message>
    <message>
      <source>{move} would strand the {card}, which covers the last {rank}.</source>
      <translation>{move} isolerait {card}, qui couvre {rank:le dernier/le dernier/la dernière} {rank}.</translation>
    </message>
    <message>
      <source>{move} would strand the {card}, with nothing to play it on.</source>
      <translation>{move} isolerait {card}, qui n’aurait plus où se poser.</translation>
    </message>
    <message>
      <source>{number} of {count}</source>
      <translation>{number} sur {count}</translation>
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
      <source>{n} games finished</source>
      <translation>
        <numerusform>{n} partie terminée</numerusform>
        <numerusform>{n} parties terminées</numerusform>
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
      <source>{n} mistakes</source>
      <translation>
        <numerusform>{n} erreur</numerusform>
        <numerusform>{n} erreurs</numerusform>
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
      <source>{n} puzzles in a row</source>
      <translation>
        <numerusform>{n} problème de suite</numerusform>
        <numerusform>{n} problèmes de suite</numerusform>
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
      <source>{n} spares are left.</source>
      <translation>
        <numerusform>Il reste {n} carte de réserve.</numerusform>
        <numerusform>Il reste {n} cartes de réserve.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} stars</source>
      <translation>
        <numerusform>{n} étoile</numerusform>
        <numerusform>{n} étoiles</numerusform>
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
      <source>{ranks} left to lead to the {card}: {fewer}. {others} left for the {other}: {more}.</source>
      <translation>Nombre {ranks:de /d’/de }{ranks} pour amener {card} : {fewer}. Nombre {others:de /d’/de }{others} pour amener {other} : {more}.</translation>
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
      <translation>{rank:le /l’/la }{rank} de {suit}</translation>
    </message>
    <message>
      <source>{sign} seems to part piles of several cards: write only the top card of each</source>
      <translation>{sign} semble séparer des piles de plusieurs cartes : n’écrivez que la carte du dessus de chacune</translation>
    </message>
    <message>
      <source>{text} may bear on the game, but is not understood: write a line such as 'Game: golf' or 'Talon: 7D TC', or put # before a remark</source>
      <translation>{text} concerne peut-être la partie, mais n’est pas compris : écrivez une ligne comme « Game: golf » ou « Talon: 7D TC », ou mettez # devant une remarque</translation>
    </message>
    <message>
      <source>{title}, on a scale from {low} to {high}</source>
      <translation>{title}, sur une échelle de {low} à {high}</translation>
    </message>
    <message numerus="yes">
      <source>{when}: {value} over {n} games</source>
      <translation>
        <numerusform>{when} : {value} sur {n} partie</numerusform>
        <numerusform>{when} : {value} sur {n} parties</numerusform>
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
