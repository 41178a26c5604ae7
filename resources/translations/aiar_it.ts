<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="it" sourcelanguage="en">
  <extra-origin>Model-translated.</extra-origin>
  <context>
    <name>aiar</name>
    <message>
      <source>! Too few spares: pair some within the heart</source>
      <translation>! Poche riserve: forma qualche coppia nel cuore</translation>
    </message>
    <message>
      <source>&amp;About All in a Row</source>
      <translation>&amp;Informazioni su All in a Row</translation>
    </message>
    <message>
      <source>&amp;Achievements</source>
      <translation>&amp;Traguardi</translation>
    </message>
    <message>
      <source>&amp;Choose Puzzles…</source>
      <translation>Scegl&amp;i gli enigmi…</translation>
    </message>
    <message>
      <source>&amp;Coach</source>
      <translation>Mae&amp;stro</translation>
    </message>
    <message>
      <source>&amp;Copy Board</source>
      <translation>&amp;Copia schema</translation>
    </message>
    <message>
      <source>&amp;Daily Challenge…</source>
      <translation>Sfida del &amp;giorno…</translation>
    </message>
    <message>
      <source>&amp;Difficulty:</source>
      <translation>&amp;Difficoltà:</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;Modifica</translation>
    </message>
    <message>
      <source>&amp;End Game</source>
      <translation>&amp;Termina partita</translation>
    </message>
    <message>
      <source>&amp;Fair Hint</source>
      <translation>Consiglio &amp;leale</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>&amp;Partita</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Guida</translation>
    </message>
    <message>
      <source>&amp;Hint</source>
      <translation>&amp;Consiglio</translation>
    </message>
    <message>
      <source>&amp;History</source>
      <translation>C&amp;ronologia</translation>
    </message>
    <message>
      <source>&amp;How to Play</source>
      <translation>&amp;Come si gioca</translation>
    </message>
    <message>
      <source>&amp;Language:</source>
      <translation>&amp;Lingua:</translation>
    </message>
    <message>
      <source>&amp;Lessons</source>
      <translation>&amp;Lezioni</translation>
    </message>
    <message>
      <source>&amp;Mute</source>
      <translation>&amp;Disattiva audio</translation>
    </message>
    <message>
      <source>&amp;New Game…</source>
      <translation>&amp;Nuova partita…</translation>
    </message>
    <message>
      <source>&amp;Open Board…</source>
      <translation>&amp;Apri schema…</translation>
    </message>
    <message>
      <source>&amp;Paste Board or Code</source>
      <translation>&amp;Incolla schema o codice</translation>
    </message>
    <message>
      <source>&amp;Pause</source>
      <translation>&amp;Pausa</translation>
    </message>
    <message>
      <source>&amp;Progress</source>
      <translation>&amp;Progressi</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Esci</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Ripeti</translation>
    </message>
    <message>
      <source>&amp;Restart</source>
      <translation>Ri&amp;comincia</translation>
    </message>
    <message>
      <source>&amp;Review</source>
      <translation>&amp;Analisi</translation>
    </message>
    <message>
      <source>&amp;Server:</source>
      <translation>&amp;Server:</translation>
    </message>
    <message>
      <source>&amp;Statistics</source>
      <translation>&amp;Statistiche</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Annulla</translation>
    </message>
    <message>
      <source>&amp;Volume:</source>
      <translation>&amp;Volume:</translation>
    </message>
    <message>
      <source>'{field}' has an impossible value</source>
      <translation>«{field}» ha un valore impossibile</translation>
    </message>
    <message>
      <source>'{field}' is missing</source>
      <translation>manca «{field}»</translation>
    </message>
    <message>
      <source>2 to 9, 0 or T, J, Q, K, A</source>
      <translation>Da 2 a 9, 0 o T, J, Q, K, A</translation>
    </message>
    <message>
      <source>A Daily Challenge won without hints earns gold. Coming close earns silver or bronze. Share copies your result in a few lines that give nothing away.</source>
      <translation>Una Sfida del giorno vinta senza consigli vale l’oro. Andarci vicino vale l’argento o il bronzo. Condividi copia il tuo risultato in poche righe che non svelano nulla.</translation>
    </message>
    <message>
      <source>A Friend’s Game</source>
      <translation>La partita di un amico</translation>
    </message>
    <message>
      <source>A Random deal that could not be won, a deal that you have played before and an imported board are marked in the history. They neither extend nor break a streak. A deal that could not be won does not lower the win rate.</source>
      <translation>Le smazzate casuali impossibili da vincere, quelle già giocate e gli schemi importati sono segnalati nella cronologia. Non allungano né interrompono le vittorie di fila. Una smazzata impossibile non abbassa il tasso di vittoria.</translation>
    </message>
    <message>
      <source>A bit of everything</source>
      <translation>Un po’ di tutto</translation>
    </message>
    <message>
      <source>A blue ring is a card that can move.</source>
      <translation>Un bordo blu indica una carta che si può muovere.</translation>
    </message>
    <message>
      <source>A bronze medal</source>
      <translation>Medaglia di bronzo</translation>
    </message>
    <message>
      <source>A bronze trophy</source>
      <translation>Trofeo di bronzo</translation>
    </message>
    <message>
      <source>A buried card</source>
      <translation>Una carta sepolta</translation>
    </message>
    <message>
      <source>A buried neighbour</source>
      <translation>Una vicina sepolta</translation>
    </message>
    <message>
      <source>A card fits a foundation. Click the foundation to play it there.</source>
      <translation>Una carta può andare su una base. Clicca la base per giocarla lì.</translation>
    </message>
    <message>
      <source>A card fits when it is one rank above or below the last. This time, go down.</source>
      <translation>Una carta è giocabile se è di un valore sopra o sotto la precedente. Questa volta scendi.</translation>
    </message>
    <message>
      <source>A card fits when it is one rank above or below the top of the black hole, in any suit. King and Ace are neighbours:</source>
      <translation>Una carta è giocabile se è di un valore sopra o sotto quella in cima al buco nero, di qualunque seme. Re e asso sono vicini:</translation>
    </message>
    <message>
      <source>A card fits when it is one rank above or below the top of the pile, in any suit. King and Ace are neighbours on Easy, and on other levels if you choose so in New Game. The line above the cards says which rule holds.</source>
      <translation>Una carta è giocabile se è di un valore sopra o sotto quella in cima alla pila, di qualunque seme. Re e asso sono vicini al livello Facile, e agli altri livelli se lo scegli in Nuova partita. La scritta sopra le carte dice quale regola vale.</translation>
    </message>
    <message>
      <source>A card needs a neighbour in rank that does not lie under it.</source>
      <translation>A ogni carta serve una vicina di valore che non le stia sotto.</translation>
    </message>
    <message>
      <source>A card that is wanted late on some foundation, such as a Jack, a Ten or a Nine, makes a good bottom card. One that is wanted soon can lie on almost anything.</source>
      <translation>Una carta che su qualche base serve tardi, come un fante, un dieci o un nove, sta bene in fondo a una pila. Una che serve presto può stare quasi ovunque.</translation>
    </message>
    <message>
      <source>A card with just one neighbour left must come last.</source>
      <translation>Una carta a cui resta una sola vicina va giocata per ultima.</translation>
    </message>
    <message>
      <source>A card with nothing under it stays free. Keep it as a link for later.</source>
      <translation>Una carta senza niente sotto resta libera. Tienila come collegamento per dopo.</translation>
    </message>
    <message>
      <source>A clear was possible until move {number}.</source>
      <translation>Si poteva svuotare il tavolo fino alla mossa {number}.</translation>
    </message>
    <message>
      <source>A close call, decided by a rule of thumb: {advice}.</source>
      <translation>Una scelta difficile, decisa da una regola pratica: {advice}.</translation>
    </message>
    <message>
      <source>A different idea each time.</source>
      <translation>Ogni volta un’idea diversa.</translation>
    </message>
    <message>
      <source>A draw</source>
      <translation>Una pescata</translation>
    </message>
    <message>
      <source>A friend who pastes it can play this deal, or watch your game.</source>
      <translation>L’amico che lo incolla può giocare questa smazzata, o guardare la tua partita.</translation>
    </message>
    <message>
      <source>A friend’s challenge</source>
      <translation>La sfida di un amico</translation>
    </message>
    <message>
      <source>A game counts from its first move, and only once. Undo and Restart continue the same game. Restart counts as an undo, and Undo takes it back.</source>
      <translation>Una partita conta dalla prima mossa, e una volta sola. Con Annulla e Ricomincia la partita resta la stessa. Ricomincia conta come un annullamento, e si può a sua volta annullare.</translation>
    </message>
    <message>
      <source>A gold medal</source>
      <translation>Medaglia d’oro</translation>
    </message>
    <message>
      <source>A gold trophy</source>
      <translation>Trofeo d’oro</translation>
    </message>
    <message>
      <source>A good move.</source>
      <translation>Una buona mossa.</translation>
    </message>
    <message>
      <source>A hundred puzzles</source>
      <translation>Cento enigmi</translation>
    </message>
    <message>
      <source>A hundred wins</source>
      <translation>Cento vittorie</translation>
    </message>
    <message>
      <source>A late mistake in one of your own games becomes a puzzle too, and comes back every few days until you solve it. Puzzles never touch your games or their statistics.</source>
      <translation>Anche un errore verso la fine di una tua partita diventa un enigma, che torna ogni pochi giorni finché non lo risolvi. Gli enigmi non toccano mai le tue partite né le loro statistiche.</translation>
    </message>
    <message>
      <source>A lone card can wait</source>
      <translation>Una carta sola può aspettare</translation>
    </message>
    <message>
      <source>A long straight run shows that its ranks are all within reach.</source>
      <translation>Una scala lunga mostra che tutti i suoi valori sono a portata di mano.</translation>
    </message>
    <message>
      <source>A medal without a win</source>
      <translation>Medaglia senza vittoria</translation>
    </message>
    <message>
      <source>A mistake.</source>
      <translation>Un errore.</translation>
    </message>
    <message>
      <source>A name has 1 to 24 visible characters.</source>
      <translation>Un nome ha da 1 a 24 caratteri visibili.</translation>
    </message>
    <message>
      <source>A number, or a name such as “Easy, deal 2-4172”</source>
      <translation>Un numero, o un nome come «Facile, smazzata 2-4172»</translation>
    </message>
    <message>
      <source>A perfect score</source>
      <translation>Punteggio perfetto</translation>
    </message>
    <message>
      <source>A pile moves, whole, onto the pile one place or three places before it, if their top cards share a suit or a rank. Then the gap closes. Here the Nine of Clubs can cover the Four of Clubs or the Nine of Hearts:</source>
      <translation>Una pila va, tutta intera, su quella che la precede di uno o di tre posti, se le carte in cima hanno lo stesso seme o valore. Poi il vuoto si chiude. Qui il nove di fiori può coprire il quattro di fiori o il nove di cuori:</translation>
    </message>
    <message>
      <source>A plain shuffle. It may be impossible to win.</source>
      <translation>Carte mescolate a caso. Vincere può essere impossibile.</translation>
    </message>
    <message>
      <source>A puzzle is the end of a game of All in a Row, small enough to work out. Only one first move wins. Any way that clears the table solves it.</source>
      <translation>Un enigma è il finale di una partita di All in a Row, abbastanza breve da risolverlo ragionando. Una sola prima mossa è vincente. Va bene qualsiasi strada che svuoti il tavolo.</translation>
    </message>
    <message>
      <source>A red cross is a bad move.</source>
      <translation>Una croce rossa indica una mossa sbagliata.</translation>
    </message>
    <message>
      <source>A regular</source>
      <translation>Ormai di casa</translation>
    </message>
    <message>
      <source>A saved game is damaged and cannot be opened. It stays in your history.</source>
      <translation>Una partita salvata è danneggiata e non si può aprire. Resta nella cronologia.</translation>
    </message>
    <message>
      <source>A shuffle is usually lost with fifteen to thirty piles left, well before it shows. Slow down there. Undo is free, so try one order and then another.</source>
      <translation>Di solito si perde quando restano tra quindici e trenta pile, molto prima di accorgersene. Lì rallenta. Annullare non costa nulla: prova un ordine e poi un altro.</translation>
    </message>
    <message>
      <source>A silver medal</source>
      <translation>Medaglia d’argento</translation>
    </message>
    <message>
      <source>A silver trophy</source>
      <translation>Trofeo d’argento</translation>
    </message>
    <message>
      <source>A small slip.</source>
      <translation>Una piccola svista.</translation>
    </message>
    <message>
      <source>A stranded rank</source>
      <translation>Un valore isolato</translation>
    </message>
    <message>
      <source>A thousand wins</source>
      <translation>Mille vittorie</translation>
    </message>
    <message>
      <source>A waste card can only go to a foundation.</source>
      <translation>Una carta scartata può andare solo su una base.</translation>
    </message>
    <message>
      <source>A win earns a star.</source>
      <translation>Una vittoria vale una stella.</translation>
    </message>
    <message>
      <source>A win is final, and play after it is practice. A dead end is not yet a loss: a game is lost when you end it, let the coach play moves for you, or replace it with a new deal or an imported board.</source>
      <translation>Una vittoria è definitiva, e ciò che giochi dopo è allenamento. Un vicolo cieco non è ancora una sconfitta: la partita è persa quando la termini, lasci che il maestro giochi per te, o la sostituisci con una nuova smazzata o uno schema importato.</translation>
    </message>
    <message>
      <source>A win without hints leads up a step, to harder deals. Losses lead back down.</source>
      <translation>Una vittoria senza consigli fa salire di un gradino, verso smazzate più difficili. Le sconfitte fanno scendere.</translation>
    </message>
    <message>
      <source>A&amp;nimation:</source>
      <translation>&amp;Animazione:</translation>
    </message>
    <message>
      <source>About All in a Row</source>
      <translation>Informazioni su All in a Row</translation>
    </message>
    <message>
      <source>About your saved data</source>
      <translation>A proposito dei dati salvati</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>Precisione</translation>
    </message>
    <message>
      <source>Accuracy in hindsight</source>
      <translation>Precisione a carte scoperte</translation>
    </message>
    <message>
      <source>Accuracy so far. Still thinking…</source>
      <translation>Precisione finora. Ci penso ancora…</translation>
    </message>
    <message>
      <source>Accuracy {percent}%</source>
      <translation>Precisione {percent}%</translation>
    </message>
    <message numerus="yes">
      <source>Accuracy: right in {kept} of {n} choices</source>
      <translation>
        <numerusform>Precisione (scelte giuste: {kept} su {n})</numerusform>
        <numerusform>Precisione (scelte giuste: {kept} su {n})</numerusform>
      </translation>
    </message>
    <message>
      <source>Ace</source>
      <translation>asso|2</translation>
    </message>
    <message>
      <source>Aces</source>
      <translation>assi|5</translation>
    </message>
    <message>
      <source>Achievement: {title}</source>
      <translation>Traguardo: {title}</translation>
    </message>
    <message>
      <source>Achievements</source>
      <translation>Traguardi</translation>
    </message>
    <message>
      <source>After that, a card fits when it is one rank above or below the top of the row. Suits never matter, you may turn round as often as you like, and King and Ace are neighbours:</source>
      <translation>Poi una carta è giocabile se è di un valore sopra o sotto quella in cima alla fila. I semi non contano, puoi cambiare verso quante volte vuoi, e re e asso sono vicini:</translation>
    </message>
    <message>
      <source>After the {card}, every way on soon goes wrong.</source>
      <translation>Dopo {card:il /la /l’/i /le /gli }{card}, ogni strada finisce presto male.</translation>
    </message>
    <message>
      <source>After the {card}, nothing would fit.</source>
      <translation>Dopo {card:il /la /l’/i /le /gli }{card} non ci sarebbero carte giocabili.</translation>
    </message>
    <message>
      <source>After the {card}, the wrong cards would have to come last.</source>
      <translation>Dopo {card:il /la /l’/i /le /gli }{card}, resterebbero per ultime le carte sbagliate.</translation>
    </message>
    <message>
      <source>After the {card}: {proof}</source>
      <translation>Dopo {card:il /la /l’/i /le /gli }{card}: {proof}</translation>
    </message>
    <message>
      <source>After {move}</source>
      <translation>Dopo {move}</translation>
    </message>
    <message>
      <source>After {move}, just supposing {moves}</source>
      <translation>Dopo {move}, supponendo {moves}</translation>
    </message>
    <message>
      <source>All 52 cards face up, to be played in one chain.</source>
      <translation>Tutte le 52 carte in vista, da giocare in un’unica catena.</translation>
    </message>
    <message>
      <source>All but one of those must be followed by a card of rank {ranks}. So play can leave the ranks {span} only once.</source>
      <translation>Tutte tranne una devono essere seguite da una carta di valore {ranks}. Quindi puoi lasciare i valori {span} una volta sola.</translation>
    </message>
    <message>
      <source>All figures</source>
      <translation>Tutti i numeri</translation>
    </message>
    <message>
      <source>All four {ranks} are in the heart. Each that could pair with the {card} lies under the {other}.</source>
      <translation>Tutt{ranks:o/a/o/i/e/i} {ranks:il /la /l’/i /le /gli }{ranks} sono nel cuore. Ogni possibile compagna {card:del /della /dell’/dei /delle /degli }{card} è sotto {other:il /la /l’/i /le /gli }{other}.</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Tutti i giochi</translation>
    </message>
    <message>
      <source>All languages but English are model-translated.</source>
      <translation>Tutte le lingue tranne l’inglese sono tradotte da un modello linguistico.</translation>
    </message>
    <message>
      <source>All levels</source>
      <translation>Tutti i livelli</translation>
    </message>
    <message>
      <source>All results</source>
      <translation>Tutti i risultati</translation>
    </message>
    <message>
      <source>All statistics start again, and games in progress are dropped. A backup is kept.</source>
      <translation>Tutte le statistiche ripartono da zero e le partite in corso vengono eliminate. Viene conservata una copia di sicurezza.</translation>
    </message>
    <message>
      <source>All-rounder</source>
      <translation>A tutto campo</translation>
    </message>
    <message>
      <source>An empty table is a win. Suits never matter.</source>
      <translation>Tavolo vuoto, partita vinta. I semi non contano mai.</translation>
    </message>
    <message>
      <source>An eye marks a card to look at.</source>
      <translation>Un occhio indica una carta da guardare.</translation>
    </message>
    <message>
      <source>An old friend</source>
      <translation>Vecchia conoscenza</translation>
    </message>
    <message>
      <source>And it covers every other {bases} that is left</source>
      <translation>E copre ogni altr{bases:o/a/o/i/e/i} {bases} che resta</translation>
    </message>
    <message>
      <source>And those have nothing else to be played on.</source>
      <translation>E quelle non hanno altre carte su cui andare.</translation>
    </message>
    <message>
      <source>Any free card can open the row. No Five or Four is free, so dig toward them.</source>
      <translation>Qualsiasi carta libera può aprire la fila. Nessun cinque o quattro è libero: scava verso di loro.</translation>
    </message>
    <message>
      <source>Arrow keys</source>
      <translation>Frecce</translation>
    </message>
    <message>
      <source>As the hidden cards lie, {move} would lose.</source>
      <translation>Per come sono messe le carte nascoste, {move} farebbe perdere.</translation>
    </message>
    <message>
      <source>As the hidden cards lie, {move} would score just as much.</source>
      <translation>Per come sono messe le carte nascoste, {move} darebbe gli stessi punti.</translation>
    </message>
    <message>
      <source>As the hidden cards lie, {move} would score {cost} less.</source>
      <translation>Per come sono messe le carte nascoste, {move} abbasserebbe il punteggio di {cost}.</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>Come il sistema</translation>
    </message>
    <message>
      <source>Ask the coach?</source>
      <translation>Vuoi chiedere al maestro?</translation>
    </message>
    <message>
      <source>Asking the server…</source>
      <translation>In attesa del server…</translation>
    </message>
    <message>
      <source>At most {count} more moves are possible.</source>
      <translation>Restano al massimo {count} mosse.</translation>
    </message>
    <message>
      <source>At the first try</source>
      <translation>Al primo tentativo</translation>
    </message>
    <message>
      <source>At which move they came</source>
      <translation>A quale mossa sono capitate</translation>
    </message>
    <message>
      <source>Average score</source>
      <translation>Punteggio medio</translation>
    </message>
    <message>
      <source>Back to My Game</source>
      <translation>Torna alla partita</translation>
    </message>
    <message>
      <source>Back to Your Moves</source>
      <translation>Torna alle tue mosse</translation>
    </message>
    <message>
      <source>Bad luck</source>
      <translation>Sfortuna</translation>
    </message>
    <message>
      <source>Before you play a card, find the one that will follow it.</source>
      <translation>Prima di giocare una carta, trova quella che la seguirà.</translation>
    </message>
    <message>
      <source>Before you play, follow each candidate for five or six cards. Count the cards that it uncovers, too.</source>
      <translation>Prima di giocare, segui ogni possibilità per cinque o sei carte. Conta anche le carte che scopre.</translation>
    </message>
    <message>
      <source>Before {move}</source>
      <translation>Prima di {move}</translation>
    </message>
    <message>
      <source>Best Play After the Mistake</source>
      <translation>Il meglio dopo l’errore</translation>
    </message>
    <message>
      <source>Best score</source>
      <translation>Miglior punteggio</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>Miglior tempo</translation>
    </message>
    <message>
      <source>Better: “{hint}”</source>
      <translation>Meglio: «{hint}»</translation>
    </message>
    <message>
      <source>Between ranks that are even, take the one with fewer neighbours left.</source>
      <translation>Tra valori alla pari, prendi quello a cui restano meno vicine.</translation>
    </message>
    <message>
      <source>Black hole</source>
      <translation>Buco nero</translation>
    </message>
    <message>
      <source>Blocked columns</source>
      <translation>Colonne bloccate</translation>
    </message>
    <message>
      <source>Blocking cards</source>
      <translation>Carte che si bloccano</translation>
    </message>
    <message>
      <source>Blue</source>
      <translation>Blu</translation>
    </message>
    <message>
      <source>Boards (*.txt *.board);;All files (*)</source>
      <translation>Schemi (*.txt *.board);;Tutti i file (*)</translation>
    </message>
    <message>
      <source>Both Eights fit, but the only Ten lies at the back. Dig toward it.</source>
      <translation>Entrambi gli otto sono giocabili, ma l’unico dieci è in fondo. Scava da quella parte.</translation>
    </message>
    <message>
      <source>Both the Six and the Eight fit. Follow each in your head before you play.</source>
      <translation>Sono giocabili sia il sei sia l’otto. Prima di giocare, segui a mente le due strade.</translation>
    </message>
    <message>
      <source>Bronze</source>
      <translation>Bronzo</translation>
    </message>
    <message>
      <source>Bronze trophy at {days} days</source>
      <translation>Trofeo di bronzo a {days} giorni</translation>
    </message>
    <message>
      <source>Build four foundations up to their Kings. The first counts in ones, the second in twos, the third in threes and the fourth in fours. Suits do not matter.</source>
      <translation>Completa le quattro basi fino al re. La prima sale di uno in uno, la seconda di due in due, la terza di tre in tre e la quarta di quattro in quattro. I semi non contano.</translation>
    </message>
    <message>
      <source>Buried neighbour</source>
      <translation>Vicina sepolta</translation>
    </message>
    <message>
      <source>But a game has only one end.</source>
      <translation>Ma una partita ha un solo finale.</translation>
    </message>
    <message>
      <source>But each of them covers another card.</source>
      <translation>Ma ognuna di queste carte ne copre un’altra.</translation>
    </message>
    <message>
      <source>But each {gates} lies under a card that is not among {ranks}, so you cannot free it.</source>
      <translation>Ma ogni {gates} sta sotto una carta che non è tra {ranks}, quindi non puoi arrivarci.</translation>
    </message>
    <message>
      <source>But it covers another card.</source>
      <translation>Ma copre un’altra carta.</translation>
    </message>
    <message>
      <source>But one column takes {count} crossings: from {top} to its {cards}.</source>
      <translation>Ma una colonna richiede {count} passaggi: dopo {top} vengono {cards}.</translation>
    </message>
    <message>
      <source>But the {upper} cannot wait until then: it covers the {lower}.</source>
      <translation>Ma {upper:il /la /l’/i /le /gli }{upper} non può aspettare fino ad allora: copre {lower:il /la /l’/i /le /gli }{lower}.</translation>
    </message>
    <message>
      <source>But there are too few of those: only {count}</source>
      <translation>Ma non bastano: solo {count}</translation>
    </message>
    <message>
      <source>But those last cards begin with {top}, and the {card} is still on the table.</source>
      <translation>Ma quelle ultime carte cominciano con {top}, e {card:il /la /l’/i /le /gli }{card} è ancora sul tavolo.</translation>
    </message>
    <message>
      <source>By now no move has a chance to clear.</source>
      <translation>Ormai nessuna mossa può portare alla vittoria.</translation>
    </message>
    <message>
      <source>Can always be won, and forgives the odd detour.</source>
      <translation>Si può sempre vincere, e qualche deviazione è perdonata.</translation>
    </message>
    <message>
      <source>Can always be won, but many moves quietly lose it.</source>
      <translation>Si può sempre vincere, ma molte mosse nascondono una trappola.</translation>
    </message>
    <message>
      <source>Can always be won, if you plan a few cards ahead.</source>
      <translation>Si può sempre vincere, pensando qualche carta in anticipo.</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Interrompi</translation>
    </message>
    <message>
      <source>Cancel a drag, close a panel, or leave full screen</source>
      <translation>Interrompi un trascinamento, chiudi un riquadro o esci dallo schermo intero</translation>
    </message>
    <message>
      <source>Card &amp;backs:</source>
      <translation>&amp;Dorsi:</translation>
    </message>
    <message>
      <source>Card out of reach</source>
      <translation>Carta irraggiungibile</translation>
    </message>
    <message>
      <source>Card table</source>
      <translation>Tavolo da gioco</translation>
    </message>
    <message>
      <source>Card too costly</source>
      <translation>Carta troppo costosa</translation>
    </message>
    <message>
      <source>Card with no match</source>
      <translation>Carta senza abbinamento</translation>
    </message>
    <message>
      <source>Cards dealt.</source>
      <translation>Carte distribuite.</translation>
    </message>
    <message>
      <source>Cards that Undo hid again count as unseen.</source>
      <translation>Le carte tornate nascoste con Annulla contano come mai viste.</translation>
    </message>
    <message>
      <source>Careful: they need every neighbour that is left to be played on.</source>
      <translation>Attenzione: per giocare queste carte servono tutte le vicine rimaste.</translation>
    </message>
    <message>
      <source>Challenge a &amp;Friend</source>
      <translation>&amp;Sfida un amico</translation>
    </message>
    <message>
      <source>Challenge a Friend, under Game &gt; Friends and Boards, copies a short code that holds the deal, the rules and your moves. Your friend pastes it into their window, to play the same deal or to watch. No server is needed.</source>
      <translation>Sfida un amico, in Partita &gt; Amici e schemi, copia un breve codice con la smazzata, le regole e le tue mosse. Il tuo amico lo incolla nella sua finestra, per giocare la stessa smazzata o per guardare. Non serve un server.</translation>
    </message>
    <message>
      <source>Chance to clear</source>
      <translation>Probabilità di vincere</translation>
    </message>
    <message>
      <source>Chance to clear: {chance}.</source>
      <translation>Probabilità di vincere: {chance}.</translation>
    </message>
    <message>
      <source>Checking the games…</source>
      <translation>Controllo delle partite…</translation>
    </message>
    <message>
      <source>Choices {choices} · Luck {luck}</source>
      <translation>Scelte {choices} · Fortuna {luck}</translation>
    </message>
    <message>
      <source>Choose Puzzles</source>
      <translation>Scegli gli enigmi</translation>
    </message>
    <message>
      <source>Choose Puzzles, in the Game menu, offers a theme, a difficulty, or your misses.</source>
      <translation>Con Scegli gli enigmi, nel menu Partita, puoi scegliere un tema, una difficoltà o quelli che hai sbagliato.</translation>
    </message>
    <message>
      <source>Choose a Pict&amp;ure…</source>
      <translation>Scegli un’&amp;immagine…</translation>
    </message>
    <message>
      <source>Choose a Picture for the Table</source>
      <translation>Scegli un’immagine per il tavolo</translation>
    </message>
    <message>
      <source>Choose a card to try</source>
      <translation>Scegli una carta da provare</translation>
    </message>
    <message>
      <source>Choose a moment, or any move below.</source>
      <translation>Scegli un momento, o una mossa qui sotto.</translation>
    </message>
    <message>
      <source>Choose a rank whose four cards lie late in the snake. Do not cover them, and let the other piles leap ahead of them. Together at the end they match every suit, and sweep up what is left:</source>
      <translation>Scegli un valore le cui quattro carte stiano verso la coda del serpente. Non coprirle, e lascia che le altre pile le scavalchino. Riunite in fondo, si abbinano a ogni seme e raccolgono ciò che resta:</translation>
    </message>
    <message>
      <source>Choose any move below.</source>
      <translation>Scegli una mossa qui sotto.</translation>
    </message>
    <message>
      <source>Choose the opening card for the run it starts</source>
      <translation>Scegli la prima carta per la serie che apre</translation>
    </message>
    <message>
      <source>Choosing an opening</source>
      <translation>Scegliere l’apertura</translation>
    </message>
    <message>
      <source>Clear the heart of 25 cards by taking away pairs of one rank. A card is free when no card of the next row down lies on it, so you begin at the tip.</source>
      <translation>Svuota il cuore di 25 carte togliendo coppie dello stesso valore. Una carta è libera quando nessuna carta della fila più in basso la copre, quindi si comincia dalla punta.</translation>
    </message>
    <message>
      <source>Clear the seven columns onto the open pile. A front card fits when it is one rank above or below the top of the pile, in any suit. Click anywhere on a column to play its front card.</source>
      <translation>Porta sulla pila le carte delle sette colonne. La carta davanti è giocabile se è di un valore sopra o sotto quella in cima alla pila, di qualunque seme. Clicca un punto qualsiasi di una colonna per giocarne la carta davanti.</translation>
    </message>
    <message>
      <source>Clear the table onto the row. Click the Five, the Six and the Seven, in turn.</source>
      <translation>Porta sulla fila tutte le carte del tavolo. Clicca nell’ordine il cinque, il sei e il sette.</translation>
    </message>
    <message>
      <source>Clear the table onto the row. Each card must be one rank above or below the last, and King and Ace are neighbours. Any front card may start.</source>
      <translation>Porta sulla fila tutte le carte del tavolo. Ognuna deve essere di un valore sopra o sotto la precedente, e re e asso sono vicini. Puoi iniziare con qualsiasi carta libera.</translation>
    </message>
    <message>
      <source>Clear the table. Only one first move wins, and your first try is rated.</source>
      <translation>Svuota il tavolo. Una sola prima mossa è vincente, e il primo tentativo viene valutato.</translation>
    </message>
    <message>
      <source>Clear the table. You have seen this puzzle before, so this try is not rated.</source>
      <translation>Svuota il tavolo. Hai già visto questo enigma, quindi il tentativo non viene valutato.</translation>
    </message>
    <message>
      <source>Clear the three peaks onto the open pile. A card lies face down until both of the cards that cover it are gone.</source>
      <translation>Porta sulla pila le carte delle tre vette. Una carta resta a faccia in giù finché non togli le due che la coprono.</translation>
    </message>
    <message>
      <source>Click a card that shares its suit or rank with the card one or three places before it. The arrows point the way.</source>
      <translation>Clicca una carta con lo stesso seme o valore di quella che la precede di uno o tre posti. Le frecce indicano il verso.</translation>
    </message>
    <message>
      <source>Click a card to pair it. If its partner is a spare, the stock turns to it by itself. If it has several partners, they light up: click the card or the spare that you want, or drag it there. You can also click the stock to turn one card at a time.</source>
      <translation>Clicca una carta per abbinarla. Se la sua compagna è una riserva, il mazzo si sfoglia da solo fino a trovarla. Se ha più compagne, queste si illuminano: clicca la carta o la riserva che vuoi, o trascinala lì. Puoi anche cliccare il mazzo per girare una carta alla volta.</translation>
    </message>
    <message>
      <source>Click a free card to pair it with another of its rank, or with a spare from the stock. Take care where the spares are too few. An empty heart wins.</source>
      <translation>Clicca una carta libera per abbinarla a un’altra dello stesso valore, o a una riserva del mazzo. Fai attenzione dove le riserve sono poche. Vinci se svuoti il cuore.</translation>
    </message>
    <message>
      <source>Click a free card to pair it. If it has several partners, click one of them too.</source>
      <translation>Clicca una carta libera per abbinarla. Se ha più compagne, clicca anche una di loro.</translation>
    </message>
    <message>
      <source>Click a free card to play it, or drag it to its place. If it can go to several, they light up: click one. The mouse’s back and forward buttons are Undo and Redo. Everything works by keyboard too:</source>
      <translation>Clicca una carta libera per giocarla, o trascinala al suo posto. Se può andare in più posti, questi si illuminano: cliccane uno. I pulsanti Indietro e Avanti del mouse fanno da Annulla e Ripeti. Puoi fare tutto anche con la tastiera:</translation>
    </message>
    <message>
      <source>Click the stock to turn its next card onto the pile, even while a card fits. There are 16, and no second pass. The game is over when the stock is empty and nothing fits.</source>
      <translation>Clicca il mazzo per girare una carta sulla pila, anche se hai carte giocabili. Ce ne sono 16, e si sfogliano una volta sola. La partita finisce quando il mazzo è vuoto e non ci sono carte giocabili.</translation>
    </message>
    <message>
      <source>Click the stock to turn its next card onto the pile, even while a card fits. There are 23, and no second pass. The game is over when the stock is empty and nothing fits.</source>
      <translation>Clicca il mazzo per girare una carta sulla pila, anche se hai carte giocabili. Ce ne sono 23, e si sfogliano una volta sola. La partita finisce quando il mazzo è vuoto e non ci sono carte giocabili.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Chiudi</translation>
    </message>
    <message>
      <source>Clubs</source>
      <translation>fiori</translation>
    </message>
    <message>
      <source>Coach</source>
      <translation>Maestro</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Confronta</translation>
    </message>
    <message>
      <source>Compare routes</source>
      <translation>Confronta le strade</translation>
    </message>
    <message>
      <source>Compare with Your Fr&amp;iend…</source>
      <translation>Con&amp;fronta con il tuo amico…</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Continua</translation>
    </message>
    <message>
      <source>Continue That Game</source>
      <translation>Continua quella partita</translation>
    </message>
    <message>
      <source>Controls</source>
      <translation>Comandi</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Copiato</translation>
    </message>
    <message>
      <source>Copies a few lines that give nothing away.</source>
      <translation>Copia poche righe che non svelano nulla.</translation>
    </message>
    <message>
      <source>Copy &amp;Deal Code</source>
      <translation>Copia co&amp;dice smazzata</translation>
    </message>
    <message>
      <source>Copy Code</source>
      <translation>Copia codice</translation>
    </message>
    <message>
      <source>Copy Deal Code, in the same menu, gives you a name that means the same deal for ever. Send it to a friend, who pastes it into their window.</source>
      <translation>Copia codice smazzata, nello stesso menu, ti dà un nome che indicherà per sempre la stessa smazzata. Mandalo a un amico, che lo incollerà nella sua finestra.</translation>
    </message>
    <message>
      <source>Copy a board or a code first.</source>
      <translation>Prima copia uno schema o un codice.</translation>
    </message>
    <message>
      <source>Could not be won</source>
      <translation>Impossibili da vincere</translation>
    </message>
    <message>
      <source>Count how far each free card runs going only up or only down. Open with the longest.</source>
      <translation>Conta fin dove arriva ogni carta libera solo salendo o solo scendendo. Apri con quella che va più lontano.</translation>
    </message>
    <message>
      <source>Count the neighbours</source>
      <translation>Conta le vicine</translation>
    </message>
    <message>
      <source>Count the rank first</source>
      <translation>Prima conta le carte di quel valore</translation>
    </message>
    <message>
      <source>Count the ranks: one way leaves a rank with nothing to go on.</source>
      <translation>Conta i valori: una delle strade ne lascia uno senza carte su cui andare.</translation>
    </message>
    <message>
      <source>Counting ranks</source>
      <translation>Contare i valori</translation>
    </message>
    <message>
      <source>Counts the cards in the columns, and warns when a rank has no neighbour to spare. Point at a rank, or rest on a card, to mark the cards of that rank.</source>
      <translation>Conta le carte nelle colonne e avvisa quando a un valore non avanzano vicine. Punta un valore, o fermati su una carta, per segnare le carte di quel valore.</translation>
    </message>
    <message>
      <source>Covering the {target} would leave the {card} with no match.</source>
      <translation>Coprire {target:il /la /l’/i /le /gli }{target} lascerebbe {card:il /la /l’/i /le /gli }{card} senza abbinamento.</translation>
    </message>
    <message>
      <source>Daily</source>
      <translation>Sfida</translation>
    </message>
    <message>
      <source>Daily Challenge</source>
      <translation>Sfida del giorno</translation>
    </message>
    <message>
      <source>Daily Challenge leaderboard</source>
      <translation>Classifica della Sfida del giorno</translation>
    </message>
    <message>
      <source>Daily Challenge, hinted</source>
      <translation>Sfida del giorno, con consigli</translation>
    </message>
    <message>
      <source>Daily · {days}</source>
      <translation>Sfida · {days}</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Scuro</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>Giorno</translation>
    </message>
    <message>
      <source>Deal</source>
      <translation>Distribuisci</translation>
    </message>
    <message>
      <source>Deal &amp;number:</source>
      <translation>Smazzata &amp;numero:</translation>
    </message>
    <message>
      <source>Deal a new game. {meaning}</source>
      <translation>Inizia una nuova partita. {meaning}</translation>
    </message>
    <message>
      <source>Diamonds</source>
      <translation>quadri</translation>
    </message>
    <message>
      <source>Difficulty</source>
      <translation>Difficoltà</translation>
    </message>
    <message>
      <source>Difficulty {rating}</source>
      <translation>Difficoltà {rating}</translation>
    </message>
    <message>
      <source>Dig a column out while its ranks are within reach.</source>
      <translation>Svuota una colonna finché i suoi valori sono a portata di mano.</translation>
    </message>
    <message>
      <source>Dig for a buried rank</source>
      <translation>Scava verso un valore sepolto</translation>
    </message>
    <message>
      <source>Digging</source>
      <translation>Scavare</translation>
    </message>
    <message>
      <source>Digging a column</source>
      <translation>Scavare una colonna</translation>
    </message>
    <message>
      <source>Do not take every move</source>
      <translation>Non fare ogni mossa possibile</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Pesca</translation>
    </message>
    <message>
      <source>Draw a card.</source>
      <translation>Pesca una carta.</translation>
    </message>
    <message>
      <source>Draw.</source>
      <translation>Pesca.</translation>
    </message>
    <message>
      <source>Dug too late</source>
      <translation>Scavo tardivo</translation>
    </message>
    <message>
      <source>Each crossing between {group} and the other cards uses up one {gates}.</source>
      <translation>Ogni passaggio tra {group} e le altre carte consuma {gates:un /una /un /dei /delle /degli }{gates}.</translation>
    </message>
    <message>
      <source>Each foundation shows the ranks that it needs, in order. Play the next card there, or keep it on a waste pile until its turn comes.</source>
      <translation>Ogni base mostra, in ordine, i valori che le servono. Gioca lì la prossima carta, o tienila su una pila di scarto finché non è il suo turno.</translation>
    </message>
    <message>
      <source>Each game has one deal a day for everyone, changing at your own midnight. It can always be won. Opening it loses none of your other games.</source>
      <translation>Ogni gioco ha una smazzata al giorno, uguale per tutti, che cambia alla tua mezzanotte. Si può sempre vincere. Aprendola non perdi le altre partite.</translation>
    </message>
    <message>
      <source>Each level has five steps. A win without hints takes you up one, and two losses in three games take you down one. Only you change the level.</source>
      <translation>Ogni livello ha cinque gradini. Con una vittoria senza consigli ne sali uno, con due sconfitte su tre partite ne scendi uno. Il livello lo cambi solo tu.</translation>
    </message>
    <message>
      <source>Each move covers a card for good, and shifts every pile behind it. Look at what it brings within reach, and at what it takes out of reach.</source>
      <translation>Ogni mossa copre una carta per sempre e fa scorrere tutte le pile che seguono. Guarda che cosa avvicina e che cosa mette fuori portata.</translation>
    </message>
    <message>
      <source>Each move is judged only on the cards that you could see.</source>
      <translation>Ogni mossa è giudicata solo in base alle carte che potevi vedere.</translation>
    </message>
    <message>
      <source>Earned {day}</source>
      <translation>Raggiunto: {day}</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Facile</translation>
    </message>
    <message>
      <source>Eight</source>
      <translation>otto|2</translation>
    </message>
    <message>
      <source>Eights</source>
      <translation>otto|5</translation>
    </message>
    <message>
      <source>Either way, your own Daily Challenge and its clock begin.</source>
      <translation>In entrambi i casi inizia la tua Sfida del giorno, e il tempo parte.</translation>
    </message>
    <message>
      <source>End</source>
      <translation>Fine</translation>
    </message>
    <message>
      <source>End Game</source>
      <translation>Termina partita</translation>
    </message>
    <message>
      <source>End and Review</source>
      <translation>Termina e analizza</translation>
    </message>
    <message>
      <source>End this game?</source>
      <translation>Vuoi terminare la partita?</translation>
    </message>
    <message>
      <source>Enter</source>
      <translation>Invio</translation>
    </message>
    <message>
      <source>Enter or Space</source>
      <translation>Invio o Spazio</translation>
    </message>
    <message>
      <source>Every Eight needs a Seven or a Nine to land on. Spend those too early and it is stranded. The “Ranks left” panel warns you.</source>
      <translation>Ogni otto ha bisogno di un sette o di un nove su cui andare. Se li usi troppo presto, resta isolato. Il riquadro «Valori rimasti» ti avvisa.</translation>
    </message>
    <message>
      <source>Every card that fits can still win.</source>
      <translation>Con ogni carta giocabile si può ancora vincere.</translation>
    </message>
    <message>
      <source>Every other move loses.</source>
      <translation>Con ogni altra mossa si perde.</translation>
    </message>
    <message>
      <source>Every {gates} left is covered by one of the {ranks}.</source>
      <translation>Ogni {gates} che resta ha sopra una di queste carte: {ranks:il /la /l’/i /le /gli }{ranks}.</translation>
    </message>
    <message>
      <source>Every {rank} lies under {count} cards or more</source>
      <translation>Ogni {rank} sta sotto almeno {count} carte</translation>
    </message>
    <message>
      <source>Expect {score} points; chance to clear {chance}.</source>
      <translation>Punti attesi: {score}; probabilità di vincere: {chance}.</translation>
    </message>
    <message>
      <source>Expected score</source>
      <translation>Punteggio atteso</translation>
    </message>
    <message>
      <source>Expected score: {score}.</source>
      <translation>Punteggio atteso: {score}.</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Esporta</translation>
    </message>
    <message>
      <source>Export History</source>
      <translation>Esporta cronologia</translation>
    </message>
    <message>
      <source>Exporting…</source>
      <translation>Esportazione…</translation>
    </message>
    <message>
      <source>Fair Hint</source>
      <translation>Consiglio leale</translation>
    </message>
    <message>
      <source>Fair Hint shows the best move on what you can see, and Review says what each of your moves cost.</source>
      <translation>Il Consiglio leale mostra la mossa migliore in base a ciò che vedi, e l’Analisi dice quanto è costata ogni tua mossa.</translation>
    </message>
    <message>
      <source>Fair Review</source>
      <translation>Analisi leale</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>Veloce</translation>
    </message>
    <message>
      <source>Find another way. This try does not change your rating.</source>
      <translation>Trova un’altra strada. Questo tentativo non cambia la tua valutazione.</translation>
    </message>
    <message>
      <source>Find the last card</source>
      <translation>Trova l’ultima carta</translation>
    </message>
    <message>
      <source>Find the rank that lies deepest, and take the cards that cover it.</source>
      <translation>Trova il valore che sta più in fondo e togli le carte che lo coprono.</translation>
    </message>
    <message>
      <source>Find the rank whose cards lie deepest, and work down towards one early. Otherwise, of two cards of one rank, take the one that covers more. A card alone can wait.</source>
      <translation>Trova il valore con le carte più in fondo e scava presto verso una di esse. Per il resto, tra due carte dello stesso valore prendi quella che ne copre di più. Una carta sola può aspettare.</translation>
    </message>
    <message>
      <source>Finish a Daily Challenge on {bronze} days of a month for bronze, on {silver} for silver, or on every day for gold.</source>
      <translation>Concludi una Sfida del giorno in {bronze} giorni di un mese per il bronzo, in {silver} per l’argento, tutti i giorni per l’oro.</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Concluse</translation>
    </message>
    <message>
      <source>First win</source>
      <translation>Prima vittoria</translation>
    </message>
    <message>
      <source>Five</source>
      <translation>cinque</translation>
    </message>
    <message>
      <source>Five in a row</source>
      <translation>Cinque di fila</translation>
    </message>
    <message>
      <source>Fives</source>
      <translation>cinque|3</translation>
    </message>
    <message>
      <source>Fold a snake of 52 cards into one pile.</source>
      <translation>Ripiega un serpente di 52 carte in una sola pila.</translation>
    </message>
    <message>
      <source>Fold the snake of 52 cards into one pile. It starts at the top left and runs to and fro. Piles move only towards its start, the way that the arrows point.</source>
      <translation>Ripiega il serpente di 52 carte in una sola pila. Comincia in alto a sinistra e procede a zigzag. Le pile si spostano solo verso l’inizio, nel verso delle frecce.</translation>
    </message>
    <message>
      <source>For a spreadsheet (CSV)…</source>
      <translation>Per un foglio di calcolo (CSV)…</translation>
    </message>
    <message>
      <source>For another computer (JSON)…</source>
      <translation>Per un altro computer (JSON)…</translation>
    </message>
    <message>
      <source>For now the leaderboard’s address leads on to {address}. Your results wait, and the app keeps trying the address in Preferences.</source>
      <translation>Per ora l’indirizzo della classifica rimanda a {address}. I tuoi risultati restano in attesa, e l’app continua a provare l’indirizzo indicato nelle Preferenze.</translation>
    </message>
    <message>
      <source>For that you have just {cards}</source>
      <translation>Per questo hai solo queste carte: {cards}</translation>
    </message>
    <message>
      <source>Forget every game?</source>
      <translation>Vuoi cancellare tutte le partite?</translation>
    </message>
    <message>
      <source>Foundation complete</source>
      <translation>Base completa</translation>
    </message>
    <message>
      <source>Foundation {number}</source>
      <translation>Base {number}</translation>
    </message>
    <message numerus="yes">
      <source>Foundation {number} needs it after {n} cards: {ranks}.</source>
      <translation>
        <numerusform>Serve alla base {number} dopo {n} carta: {ranks}.</numerusform>
        <numerusform>Serve alla base {number} dopo {n} carte: {ranks}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Foundation {number} needs it just before the {card}.</source>
      <translation>Alla base {number} serve subito prima {card:del /della /dell’/dei /delle /degli }{card}.</translation>
    </message>
    <message>
      <source>Foundation {number} needs it now.</source>
      <translation>Serve subito alla base {number}.</translation>
    </message>
    <message>
      <source>Foundation {number} needs the {card} only {count} cards after it.</source>
      <translation>Alla base {number} {card:il /la /l’/i /le /gli }{card} serve solo {count} carte dopo.</translation>
    </message>
    <message>
      <source>Foundation {number} · up by {number}</source>
      <translation>Base {number} · sale di {number}</translation>
    </message>
    <message>
      <source>Four</source>
      <translation>quattro</translation>
    </message>
    <message>
      <source>Four foundations count in ones, twos, threes and fours. Skill decides it.</source>
      <translation>Quattro basi salgono di uno, due, tre e quattro. Decide l’abilità.</translation>
    </message>
    <message>
      <source>Four in the heart: look at the two that stay</source>
      <translation>Quattro nel cuore: guarda le due che restano</translation>
    </message>
    <message>
      <source>Four-colour &amp;deck</source>
      <translation>Carte a &amp;quattro colori</translation>
    </message>
    <message>
      <source>Fours</source>
      <translation>quattro|3</translation>
    </message>
    <message>
      <source>Free: {cards}.</source>
      <translation>Carte libere: {cards}.</translation>
    </message>
    <message>
      <source>Friends and &amp;Boards</source>
      <translation>&amp;Amici e schemi</translation>
    </message>
    <message>
      <source>Friends and replays</source>
      <translation>Amici e replay</translation>
    </message>
    <message>
      <source>From the {card}, play can only go on with {runs}.</source>
      <translation>{card:dal /dalla /dall’/dai /dalle /dagli }{card} si può proseguire solo con {runs}.</translation>
    </message>
    <message>
      <source>From {top} you can go on to {group} or to the other cards, but never to both.</source>
      <translation>Dopo {top} puoi andare verso {group} o verso le altre carte, ma mai da entrambe le parti.</translation>
    </message>
    <message>
      <source>Fu&amp;ll Screen</source>
      <translation>Sc&amp;hermo intero</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Gioco</translation>
    </message>
    <message>
      <source>Game over.</source>
      <translation>Partita finita.</translation>
    </message>
    <message>
      <source>Games by score</source>
      <translation>Partite per punteggio</translation>
    </message>
    <message>
      <source>Games played</source>
      <translation>Partite giocate</translation>
    </message>
    <message>
      <source>Give Up</source>
      <translation>Abbandona</translation>
    </message>
    <message>
      <source>Give every waste card a foundation in your mind, and lay it on a card that will be wanted later. From bottom to top, this pile would go to foundation 2 in one run:</source>
      <translation>Assegna a mente una base a ogni carta che scarti, e posala su una carta che servirà più tardi. Questa pila, mostrata dal fondo alla cima, andrebbe sulla base 2 tutta di seguito:</translation>
    </message>
    <message>
      <source>Give up your game of {game}?</source>
      <translation>Vuoi abbandonare la partita di {game}?</translation>
    </message>
    <message>
      <source>Go back to where a try ended:</source>
      <translation>Torna dove è finito un tentativo:</translation>
    </message>
    <message>
      <source>Go on, and clear the table.</source>
      <translation>Continua, e svuota il tavolo.</translation>
    </message>
    <message>
      <source>Goes back to the last position that could be won, and marks the move that lost it.</source>
      <translation>Torna all’ultima posizione in cui si poteva vincere e segna la mossa che ha fatto perdere.</translation>
    </message>
    <message>
      <source>Going to and fro picks up the second card of a rank while its neighbours are still at hand:</source>
      <translation>Andando su e giù raccogli la seconda carta di un valore finché hai ancora le sue vicine:</translation>
    </message>
    <message>
      <source>Gold</source>
      <translation>Oro</translation>
    </message>
    <message>
      <source>Gold is a win without hints. Silver: {silver} or fewer. Bronze: {bronze} or fewer.</source>
      <translation>Oro: vittoria senza consigli. Argento: al massimo {silver}. Bronzo: al massimo {bronze}.</translation>
    </message>
    <message>
      <source>Gold trophy at {days} days</source>
      <translation>Trofeo d’oro a {days} giorni</translation>
    </message>
    <message>
      <source>Gold with a tick is a good move.</source>
      <translation>L’oro con la spunta indica una buona mossa.</translation>
    </message>
    <message>
      <source>Good choices, on what you could see: {good} of {count}.</source>
      <translation>Buone scelte, per ciò che potevi vedere: {good} su {count}.</translation>
    </message>
    <message>
      <source>Got to</source>
      <translation>Fino a</translation>
    </message>
    <message>
      <source>Grand tour</source>
      <translation>Giro completo</translation>
    </message>
    <message>
      <source>Green</source>
      <translation>Verde</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Difficile</translation>
    </message>
    <message>
      <source>Hard won</source>
      <translation>Vittoria sudata</translation>
    </message>
    <message>
      <source>Hearts</source>
      <translation>cuori</translation>
    </message>
    <message>
      <source>Here the Queen on the pile must not go with the Queen of Hearts:</source>
      <translation>Qui la donna sulla pila non va abbinata alla donna di cuori:</translation>
    </message>
    <message>
      <source>Here the Seven led to a dead end. Undo is free: take it back and try the Nine.</source>
      <translation>Qui il sette ha portato a un vicolo cieco. Annullare non costa nulla: torna indietro e prova il nove.</translation>
    </message>
    <message>
      <source>Here the loss can be seen.</source>
      <translation>Qui si vede che la partita è persa.</translation>
    </message>
    <message>
      <source>Highlight the cards that &amp;fit</source>
      <translation>&amp;Evidenzia le carte giocabili</translation>
    </message>
    <message>
      <source>Hindsight</source>
      <translation>A carte scoperte</translation>
    </message>
    <message>
      <source>Hindsight knows the stock, from the next card on:</source>
      <translation>A carte scoperte, ecco il mazzo dalla prossima carta in poi:</translation>
    </message>
    <message>
      <source>Hindsight or Fair Review</source>
      <translation>Analisi leale o a carte scoperte</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Consiglio</translation>
    </message>
    <message>
      <source>Hints</source>
      <translation>Consigli</translation>
    </message>
    <message>
      <source>Histories (*.json)</source>
      <translation>Cronologie (*.json)</translation>
    </message>
    <message>
      <source>How You &amp;Lose</source>
      <translation>C&amp;ome perdi</translation>
    </message>
    <message>
      <source>How far you got</source>
      <translation>Fin dove arrivi</translation>
    </message>
    <message>
      <source>How often you kept the win, where another move would have lost it.</source>
      <translation>Quanto spesso hai lasciato aperta la vittoria, quando un’altra mossa avrebbe fatto perdere.</translation>
    </message>
    <message>
      <source>How to Play</source>
      <translation>Come si gioca</translation>
    </message>
    <message>
      <source>If a Five lies under a Nine, and the other Nine under the other Five, neither pair can go first.</source>
      <translation>Se un cinque è sotto un nove, e l’altro nove è sotto l’altro cinque, nessuna delle due coppie si può togliere per prima.</translation>
    </message>
    <message>
      <source>If a rank has a spare for each of its cards in the heart, any pair is safe. Only a rank marked “!” can be paired wrongly. Point at a card to find the others of its rank.</source>
      <translation>Se un valore ha una riserva per ogni sua carta nel cuore, qualsiasi coppia è sicura. Si può sbagliare solo con un valore segnato da «!». Punta una carta per trovare le altre dello stesso valore.</translation>
    </message>
    <message>
      <source>Import History</source>
      <translation>Importa cronologia</translation>
    </message>
    <message>
      <source>Import brings them back from {path}.</source>
      <translation>Con Importa puoi recuperarle da {path}.</translation>
    </message>
    <message>
      <source>Imported</source>
      <translation>Importato</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Importa…</translation>
    </message>
    <message>
      <source>In Accordion a pile moves onto the pile one or three places before it, if their top cards share a suit or a rank. Fold them all into one pile to win.</source>
      <translation>In Accordion una pila va su quella che la precede di uno o tre posti, se le carte in cima hanno lo stesso seme o valore. Per vincere, riuniscile tutte in una sola pila.</translation>
    </message>
    <message>
      <source>In Black Hole the Ace of Spades has been played for you, so begin with a King or a Two. Clear all seventeen columns in one chain.</source>
      <translation>In Black Hole l’asso di picche è già stato giocato, quindi comincia con un re o un due. Svuota tutte le diciassette colonne in un’unica catena.</translation>
    </message>
    <message>
      <source>In Golf, click the stock for a new card when you are stuck. Every card that you clear scores a point. Clear them all for a bonus point for each card left in the stock.</source>
      <translation>In Golf, quando non hai mosse, clicca il mazzo per avere una nuova carta. Ogni carta tolta vale un punto. Se le togli tutte, hai un punto in più per ogni carta rimasta nel mazzo.</translation>
    </message>
    <message>
      <source>In Tri Peaks a card turns over once both cards on it are gone. When you are stuck, click the stock.</source>
      <translation>In Tri Peaks una carta si gira quando togli le due che la coprono. Se non hai mosse, clicca il mazzo.</translation>
    </message>
    <message>
      <source>In finished games. A move counts even if you took it back.</source>
      <translation>Nelle partite concluse. Una mossa conta anche se l’hai annullata.</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>In corso</translation>
    </message>
    <message>
      <source>In that order, foundation {number} can take only {count} of them.</source>
      <translation>In quest’ordine, la base {number} può prenderne solo {count}.</translation>
    </message>
    <message numerus="yes">
      <source>In your last {n} games</source>
      <translation>
        <numerusform>In {n} partita, l’ultima</numerusform>
        <numerusform>Nelle ultime {n} partite</numerusform>
      </translation>
    </message>
    <message>
      <source>It brings the {card} within reach of the {target}.</source>
      <translation>Così {card:il /la /l’/i /le /gli }{card} può raggiungere {target:il /la /l’/i /le /gli }{target}.</translation>
    </message>
    <message>
      <source>It can cover the {card}.</source>
      <translation>Può coprire {card:il /la /l’/i /le /gli }{card}.</translation>
    </message>
    <message>
      <source>It can cover the {one} or the {other}.</source>
      <translation>Può coprire {one:il /la /l’/i /le /gli }{one} o {other:il /la /l’/i /le /gli }{other}.</translation>
    </message>
    <message>
      <source>It cut the chance to clear from {before} to {after}.</source>
      <translation>Ha ridotto la probabilità di vincere da {before} a {after}.</translation>
    </message>
    <message>
      <source>It did have the best chance to clear.</source>
      <translation>Però dava la probabilità di vincere più alta.</translation>
    </message>
    <message>
      <source>It frees the {card}, which fits on {n} unseen cards.</source>
      <translation>Libera {card:il /la /l’/i /le /gli }{card}, che può andare su {n} carte ancora nascoste.</translation>
    </message>
    <message>
      <source>It frees the {card}, which is needed soon.</source>
      <translation>Libera {card:il /la /l’/i /le /gli }{card}, che servirà presto.</translation>
    </message>
    <message>
      <source>It frees the {card}.</source>
      <translation>Libera {card:il /la /l’/i /le /gli }{card}.</translation>
    </message>
    <message>
      <source>It gave up {points} points.</source>
      <translation>È costata {points} punti.</translation>
    </message>
    <message>
      <source>It has more than {most} million pixels.</source>
      <translation>Ha più di {most} milioni di pixel.</translation>
    </message>
    <message>
      <source>It helps to uncover a card.</source>
      <translation>Aiuta a scoprire una carta.</translation>
    </message>
    <message>
      <source>It holds your first result, not the practice.</source>
      <translation>Contiene il tuo primo risultato, non l’allenamento.</translation>
    </message>
    <message>
      <source>It is a tie.</source>
      <translation>È un pareggio.</translation>
    </message>
    <message>
      <source>It is larger than {most} MB.</source>
      <translation>Supera {most} MB.</translation>
    </message>
    <message>
      <source>It is not a JPEG, PNG, WebP, BMP or GIF picture, or is damaged.</source>
      <translation>Non è un’immagine JPEG, PNG, WebP, BMP o GIF, oppure è danneggiata.</translation>
    </message>
    <message>
      <source>It is on the leaderboard.</source>
      <translation>Il risultato è in classifica.</translation>
    </message>
    <message>
      <source>It is safe: that leaves no {ranks} in the heart.</source>
      <translation>È una mossa sicura: nel cuore non restano altr{ranks:o/a/o/i/e/i} {ranks}.</translation>
    </message>
    <message>
      <source>It is safe: the {card} still has a spare.</source>
      <translation>È una mossa sicura: {card:il /la /l’/i /le /gli }{card} ha ancora una riserva.</translation>
    </message>
    <message>
      <source>It is the only card that fits.</source>
      <translation>È l’unica carta giocabile.</translation>
    </message>
    <message>
      <source>It is the only move that wins.</source>
      <translation>È l’unica mossa vincente.</translation>
    </message>
    <message>
      <source>It is the only move.</source>
      <translation>È l’unica mossa.</translation>
    </message>
    <message>
      <source>It is waiting to be sent, and will be tried again.</source>
      <translation>Il risultato è in attesa: l’invio verrà ritentato.</translation>
    </message>
    <message>
      <source>It keeps the win.</source>
      <translation>Lascia aperta la vittoria.</translation>
    </message>
    <message>
      <source>It keeps the {mover} on top, to meet the {other} later.</source>
      <translation>Così {mover:il /la /l’/i /le /gli }{mover} resta in cima, per incontrare {other:il /la /l’/i /le /gli }{other} più avanti.</translation>
    </message>
    <message>
      <source>It loses the game.</source>
      <translation>Fa perdere la partita.</translation>
    </message>
    <message>
      <source>It pairs with the {card}.</source>
      <translation>Si abbina {card:al /alla /all’/ai /alle /agli }{card}.</translation>
    </message>
    <message>
      <source>It starts a run of {n} cards.</source>
      <translation>Dà il via a una serie di {n} carte.</translation>
    </message>
    <message>
      <source>It starts the run {run}.</source>
      <translation>Dà il via alla serie {run}.</translation>
    </message>
    <message>
      <source>It turns up a card.</source>
      <translation>Fa girare una carta.</translation>
    </message>
    <message>
      <source>It turns up two cards.</source>
      <translation>Fa girare due carte.</translation>
    </message>
    <message>
      <source>It was not sent before the day closed.</source>
      <translation>Il risultato non è stato inviato prima della fine della giornata.</translation>
    </message>
    <message>
      <source>It was played on another computer, and is sent only from there.</source>
      <translation>La partita è stata giocata su un altro computer, e viene inviata solo da lì.</translation>
    </message>
    <message>
      <source>It will count as lost.</source>
      <translation>Conterà come persa.</translation>
    </message>
    <message>
      <source>It will count as lost. You can play it again from the Statistics window.</source>
      <translation>Conterà come persa. Potrai rigiocarla dalla finestra Statistiche.</translation>
    </message>
    <message>
      <source>Its run turns up more cards.</source>
      <translation>La sua serie fa girare più carte.</translation>
    </message>
    <message>
      <source>Jack</source>
      <translation>fante</translation>
    </message>
    <message>
      <source>Jacks</source>
      <translation>fanti|3</translation>
    </message>
    <message>
      <source>Just as good: {moves}.</source>
      <translation>Va altrettanto bene: {moves}.</translation>
    </message>
    <message>
      <source>Just one {bases} is left for the {card}</source>
      <translation>Per {card:il /la /l’/i /le /gli }{card} resta solo {bases:un /una /un /dei /delle /degli }{bases}</translation>
    </message>
    <message>
      <source>Just supposing {moves}</source>
      <translation>Supponendo {moves}</translation>
    </message>
    <message>
      <source>Keep a long run open</source>
      <translation>Tieni aperta una serie lunga</translation>
    </message>
    <message>
      <source>Keep neighbours for every rank</source>
      <translation>Lascia delle vicine a ogni valore</translation>
    </message>
    <message>
      <source>Keep the ranks in balance</source>
      <translation>Tieni i valori in equilibrio</translation>
    </message>
    <message>
      <source>Keep the suits linked</source>
      <translation>Tieni collegati i semi</translation>
    </message>
    <message>
      <source>Keep the {card}: later it leads to the {following}.</source>
      <translation>Tieni {card:il /la /l’/i /le /gli }{card}: più avanti porta {following:al /alla /all’/ai /alle /agli }{following}.</translation>
    </message>
    <message>
      <source>Keep the {other} to play the {card} on later.</source>
      <translation>Tieni {other:il /la /l’/i /le /gli }{other} per giocarci sopra {card:il /la /l’/i /le /gli }{card} più avanti.</translation>
    </message>
    <message>
      <source>Keeping a backup…</source>
      <translation>Copia di sicurezza in corso…</translation>
    </message>
    <message>
      <source>King</source>
      <translation>re</translation>
    </message>
    <message>
      <source>King and Ace</source>
      <translation>Re e asso</translation>
    </message>
    <message>
      <source>King and Ace are neighbours</source>
      <translation>Re e asso sono vicini</translation>
    </message>
    <message>
      <source>King and Ace are neighbours only where the line above the cards says so, which New Game lets you choose. Otherwise a King takes only a Queen, and an Ace only a Two:</source>
      <translation>Re e asso sono vicini solo se lo dice la scritta sopra le carte; puoi sceglierlo in Nuova partita. Altrimenti su un re va solo una donna, e su un asso solo un due:</translation>
    </message>
    <message>
      <source>King and Ace are neighbours, so the ranks go round in a ring.</source>
      <translation>Re e asso sono vicini, quindi i valori girano in cerchio.</translation>
    </message>
    <message>
      <source>King and Ace do not join</source>
      <translation>Re e asso non si collegano</translation>
    </message>
    <message>
      <source>King and Ace join</source>
      <translation>Re e asso si collegano</translation>
    </message>
    <message>
      <source>Kings</source>
      <translation>re|3</translation>
    </message>
    <message>
      <source>Kings come last everywhere, so a King blocks all that lies under it. Keep a pile for them until most have turned up.</source>
      <translation>I re sono ovunque gli ultimi, quindi un re blocca tutto ciò che ha sotto. Riserva loro una pila finché non sono usciti quasi tutti.</translation>
    </message>
    <message>
      <source>Large print</source>
      <translation>Caratteri grandi</translation>
    </message>
    <message>
      <source>Last {games} games: {latest}. Before: {before}.</source>
      <translation>Ultime {games} partite: {latest}. Prima: {before}.</translation>
    </message>
    <message>
      <source>Leaderboard</source>
      <translation>Classifica</translation>
    </message>
    <message>
      <source>Lesson, step {step} of {steps}</source>
      <translation>Lezione, passo {step} di {steps}</translation>
    </message>
    <message>
      <source>Let the coach play?</source>
      <translation>Vuoi far giocare il maestro?</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>Livello</translation>
    </message>
    <message>
      <source>Levels</source>
      <translation>Livelli</translation>
    </message>
    <message>
      <source>Lig&amp;ht or dark:</source>
      <translation>C&amp;hiaro o scuro:</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Chiaro</translation>
    </message>
    <message>
      <source>Likelier to clear, for fewer points: {move} ({chance}).</source>
      <translation>Più probabile vincere, ma con meno punti: {move} ({chance}).</translation>
    </message>
    <message>
      <source>Lists the ways that you have tried on this deal, with how far each got. Choose one to go back to it.</source>
      <translation>Elenca le strade che hai provato in questa smazzata, e fin dove è arrivata ciascuna. Scegline una per tornarci.</translation>
    </message>
    <message>
      <source>Longest run</source>
      <translation>Serie più lunga</translation>
    </message>
    <message>
      <source>Look</source>
      <translation>Aspetto</translation>
    </message>
    <message>
      <source>Look at what a card uncovers before you choose it.</source>
      <translation>Prima di scegliere una carta, guarda che cosa scopre.</translation>
    </message>
    <message>
      <source>Look both up and down, and first take a card that cannot wait.</source>
      <translation>Guarda in su e in giù, e prendi prima la carta che non può aspettare.</translation>
    </message>
    <message>
      <source>Look for the longest run, spare the stock, and between equals prefer the taller column.</source>
      <translation>Cerca la serie più lunga, risparmia il mazzo e, a parità, preferisci la colonna più alta.</translation>
    </message>
    <message>
      <source>Looking ahead</source>
      <translation>Guardare avanti</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Persa</translation>
    </message>
    <message>
      <source>Luck, in points</source>
      <translation>Fortuna, in punti</translation>
    </message>
    <message>
      <source>Luck: {change}</source>
      <translation>Fortuna: {change}</translation>
    </message>
    <message>
      <source>Make a move to try it.</source>
      <translation>Fai una mossa per provarla.</translation>
    </message>
    <message>
      <source>Make any other move to try it.</source>
      <translation>Fai un’altra mossa per provarla.</translation>
    </message>
    <message>
      <source>Mark related cards when I &amp;point at one</source>
      <translation>Se&amp;gna le carte collegate a quella che punto</translation>
    </message>
    <message>
      <source>Medal</source>
      <translation>Medaglia</translation>
    </message>
    <message>
      <source>Medals</source>
      <translation>Medaglie</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Medio</translation>
    </message>
    <message>
      <source>Mind the last pile</source>
      <translation>Occhio all’ultima pila</translation>
    </message>
    <message>
      <source>Missed at the first try.</source>
      <translation>Non risolto al primo tentativo.</translation>
    </message>
    <message>
      <source>Moments that mattered</source>
      <translation>Momenti decisivi</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Altro</translation>
    </message>
    <message>
      <source>More cards can follow the {card} than the {other}: {more} against {fewer}.</source>
      <translation>Ci sono più carte giocabili dopo {card:il /la /l’/i /le /gli }{card} che dopo {other:il /la /l’/i /le /gli }{other}: {more} contro {fewer}.</translation>
    </message>
    <message>
      <source>More cards wait behind it than behind the {card}.</source>
      <translation>Ha dietro più carte di quante ne abbia {card:il /la /l’/i /le /gli }{card}.</translation>
    </message>
    <message>
      <source>More runs of two cards can follow the {card} than the {other}: {more} against {fewer}.</source>
      <translation>Ci sono più serie di due carte dopo {card:il /la /l’/i /le /gli }{card} che dopo {other:il /la /l’/i /le /gli }{other}: {more} contro {fewer}.</translation>
    </message>
    <message>
      <source>More {ranks} are left than {others}, {more} against {fewer}, so spend the {card}.</source>
      <translation>{ranks:il /la /l’/i /le /gli }{ranks} rimast{ranks:o/a/o/i/e/i} sono più {others:del /della /dell’/dei /delle /degli }{others}, {more} contro {fewer}: quindi gioca {card:il /la /l’/i /le /gli }{card}.</translation>
    </message>
    <message>
      <source>Most wins in a row</source>
      <translation>Record di vittorie di fila</translation>
    </message>
    <message>
      <source>Move all 52 cards onto the row, one after another. Only the front card of a column is free, and any free card may start the row.</source>
      <translation>Porta tutte le 52 carte sulla fila, una dopo l’altra. In ogni colonna è libera solo la carta davanti, e la fila può iniziare con qualsiasi carta libera.</translation>
    </message>
    <message>
      <source>Move among the cards, or through a review or a replay</source>
      <translation>Spostati tra le carte, o scorri un’analisi o un replay</translation>
    </message>
    <message>
      <source>Move the {card} onto the {target}.</source>
      <translation>Sposta {card:il /la /l’/i /le /gli }{card} {target:sul /sulla /sull’/sui /sulle /sugli }{target}.</translation>
    </message>
    <message>
      <source>Move to the buttons</source>
      <translation>Passa ai pulsanti</translation>
    </message>
    <message>
      <source>Move {number}</source>
      <translation>Mossa {number}</translation>
    </message>
    <message>
      <source>Move {number} of {count}.</source>
      <translation>Mossa {number} di {count}.</translation>
    </message>
    <message>
      <source>Move {number}, taken back</source>
      <translation>Mossa {number}, annullata</translation>
    </message>
    <message>
      <source>Move {number}, which you took back: {move}</source>
      <translation>Mossa {number}, poi annullata: {move}</translation>
    </message>
    <message>
      <source>Move {number}: {move}</source>
      <translation>Mossa {number}: {move}</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Mosse</translation>
    </message>
    <message>
      <source>Moves that lost a game</source>
      <translation>Mosse costate una partita</translation>
    </message>
    <message>
      <source>Must come last</source>
      <translation>Ultima carta obbligata</translation>
    </message>
    <message>
      <source>My picture</source>
      <translation>La mia immagine</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nome</translation>
    </message>
    <message>
      <source>Needs a game without hints</source>
      <translation>Serve una partita senza consigli</translation>
    </message>
    <message>
      <source>New Game</source>
      <translation>Nuova partita</translation>
    </message>
    <message>
      <source>Next Deal</source>
      <translation>Prossima smazzata</translation>
    </message>
    <message>
      <source>Next Moment</source>
      <translation>Prossimo momento</translation>
    </message>
    <message>
      <source>Next Puzzle</source>
      <translation>Prossimo enigma</translation>
    </message>
    <message>
      <source>Next Step</source>
      <translation>Passo successivo</translation>
    </message>
    <message>
      <source>Next card</source>
      <translation>Prossima carta</translation>
    </message>
    <message>
      <source>Next deal in {time}</source>
      <translation>Prossima smazzata tra {time}</translation>
    </message>
    <message>
      <source>Nine</source>
      <translation>nove</translation>
    </message>
    <message>
      <source>Nines</source>
      <translation>nove|3</translation>
    </message>
    <message>
      <source>No Nine is left, so the Eight needs a Seven on each side. Take it while you can.</source>
      <translation>Non resta nessun nove, quindi all’otto serve un sette prima e uno dopo. Prendilo finché puoi.</translation>
    </message>
    <message>
      <source>No card can follow the {card}.</source>
      <translation>Nessuna carta può seguire {card:il /la /l’/i /le /gli }{card}.</translation>
    </message>
    <message>
      <source>No card fits.</source>
      <translation>Nessuna carta è giocabile.</translation>
    </message>
    <message>
      <source>No card in view needs it to stay.</source>
      <translation>Non serve a nessuna delle carte in vista.</translation>
    </message>
    <message>
      <source>No card of the stock is hidden now.</source>
      <translation>Nel mazzo non restano carte nascoste.</translation>
    </message>
    <message>
      <source>No clear is possible; this takes the most cards.</source>
      <translation>Non si può svuotare il tavolo; così si tolgono più carte possibile.</translation>
    </message>
    <message>
      <source>No foundation needs the next card yet. Click a waste pile, or press 1 to 4.</source>
      <translation>La prossima carta non serve ancora alle basi. Clicca una pila di scarto, o premi da 1 a 4.</translation>
    </message>
    <message>
      <source>No foundation needs the {card} yet.</source>
      <translation>{card:il /la /l’/i /le /gli }{card} non serve ancora a nessuna base.</translation>
    </message>
    <message>
      <source>No free card fits.</source>
      <translation>Nessuna carta libera è giocabile.</translation>
    </message>
    <message>
      <source>No free {ranks} can go on {top}.</source>
      <translation>{ranks:nessun /nessuna /nessun ///}{ranks} è liber{ranks:o/a/o/i/e/i} di andare sopra {top}.</translation>
    </message>
    <message>
      <source>No hints, no Undo</source>
      <translation>Senza consigli né annullamenti</translation>
    </message>
    <message>
      <source>No hints, no Undo.</source>
      <translation>Senza consigli e senza annullare.</translation>
    </message>
    <message>
      <source>No hints. Win without Undo too for a third star.</source>
      <translation>Niente consigli. Vinci anche senza annullare per la terza stella.</translation>
    </message>
    <message>
      <source>No more moves, with {left}.</source>
      <translation>Mosse finite: {left}.</translation>
    </message>
    <message>
      <source>No move so far has lost the game.</source>
      <translation>Finora nessuna mossa ha fatto perdere la partita.</translation>
    </message>
    <message>
      <source>No other move has a chance above {percent}%.</source>
      <translation>Probabilità con le altre mosse: al massimo {percent}%.</translation>
    </message>
    <message>
      <source>No partner</source>
      <translation>Nessuna compagna</translation>
    </message>
    <message>
      <source>No pass can bring another pair, with {left}.</source>
      <translation>Nessun giro del mazzo può dare altre coppie: {left}.</translation>
    </message>
    <message>
      <source>No pile can move.</source>
      <translation>Nessuna pila si può spostare.</translation>
    </message>
    <message>
      <source>No play could have cleared this deal.</source>
      <translation>Con questa smazzata era impossibile svuotare il tavolo.</translation>
    </message>
    <message>
      <source>No puzzle fits this choice.</source>
      <translation>Nessun enigma corrisponde a questa scelta.</translation>
    </message>
    <message>
      <source>No real choice</source>
      <translation>Nessuna vera scelta</translation>
    </message>
    <message>
      <source>No simple check shows it, but {move} would lose.</source>
      <translation>Non si vede a colpo d’occhio, ma {move} farebbe perdere.</translation>
    </message>
    <message>
      <source>No top card of {one} or {other} shares a rank with the other two suits.</source>
      <translation>Nessuna carta di {one} o di {other} in vista ha un valore in comune con gli altri due semi.</translation>
    </message>
    <message>
      <source>No top card of {suit} shares a rank with another suit.</source>
      <translation>Nessuna carta di {suit} in vista ha lo stesso valore di una di un altro seme.</translation>
    </message>
    <message>
      <source>No unseen card would give you another chance.</source>
      <translation>Nessuna delle carte nascoste ti darebbe un’altra occasione.</translation>
    </message>
    <message>
      <source>No way back</source>
      <translation>Senza ritorno</translation>
    </message>
    <message>
      <source>No way out</source>
      <translation>Senza uscita</translation>
    </message>
    <message>
      <source>No win is known</source>
      <translation>Nessuna vittoria in vista</translation>
    </message>
    <message>
      <source>No win is known after move {number}.</source>
      <translation>Nessuna vittoria in vista dopo la mossa {number}.</translation>
    </message>
    <message>
      <source>No win is known yet. The coach is thinking on…</source>
      <translation>Ancora nessuna vittoria in vista. Il maestro ci sta pensando…</translation>
    </message>
    <message>
      <source>No win is known.</source>
      <translation>Nessuna vittoria in vista.</translation>
    </message>
    <message>
      <source>No {gates} is left on the table</source>
      <translation>Sul tavolo non resta {gates:nessun /nessuna /nessun ///}{gates}</translation>
    </message>
    <message>
      <source>No {rank} is free</source>
      <translation>{rank:Nessun /Nessuna /Nessun ///}{rank} è liber{rank:o/a/o/i/e/i}</translation>
    </message>
    <message>
      <source>No {rank} is free.</source>
      <translation>{rank:nessun /nessuna /nessun ///}{rank} è liber{rank:o/a/o/i/e/i}.</translation>
    </message>
    <message>
      <source>No, Thanks</source>
      <translation>No, grazie</translation>
    </message>
    <message>
      <source>None in your finished games.</source>
      <translation>Nessuna nelle tue partite concluse.</translation>
    </message>
    <message>
      <source>None: results stay on this computer</source>
      <translation>Nessuno: i risultati restano qui</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Normale</translation>
    </message>
    <message>
      <source>Not played yet</source>
      <translation>Ancora da giocare</translation>
    </message>
    <message>
      <source>Not saving</source>
      <translation>Salvataggio sospeso</translation>
    </message>
    <message>
      <source>Nothing can cover the last pile, so it has to move. Keep cards of its suit or rank close before it.</source>
      <translation>Niente può coprire l’ultima pila, quindi deve spostarsi. Tieni poco prima di essa carte del suo seme o del suo valore.</translation>
    </message>
    <message>
      <source>Nothing could follow the {card} then, so those two must come last.</source>
      <translation>Poi niente potrebbe seguire {card:il /la /l’/i /le /gli }{card}, quindi quelle due carte devono essere le ultime.</translation>
    </message>
    <message>
      <source>Nothing fits, so click the stock to turn a card.</source>
      <translation>Nessuna carta è giocabile: clicca il mazzo per girarne una.</translation>
    </message>
    <message>
      <source>Nothing to rewind: the game can still be won.</source>
      <translation>Niente da riavvolgere: si può ancora vincere.</translation>
    </message>
    <message>
      <source>Nothing to show yet</source>
      <translation>Ancora niente da mostrare</translation>
    </message>
    <message>
      <source>Nothing to spare</source>
      <translation>Meglio non si può</translation>
    </message>
    <message>
      <source>Nothing was imported.</source>
      <translation>Non è stato importato nulla.</translation>
    </message>
    <message>
      <source>Nothing was reset.</source>
      <translation>Non è stato azzerato nulla.</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>Numero</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>Nessuna</translation>
    </message>
    <message>
      <source>On Easy, most moves keep the win, and a wrong one soon runs into a dead end. On Medium more of them lose. On Hard they let you play on long after the game is lost.</source>
      <translation>Al livello Facile quasi tutte le mosse lasciano aperta la vittoria, e una sbagliata porta presto a un vicolo cieco. Al Medio le mosse perdenti sono di più. Al Difficile ti lasciano giocare a lungo quando la partita è già persa.</translation>
    </message>
    <message>
      <source>On a roll</source>
      <translation>A gonfie vele</translation>
    </message>
    <message>
      <source>On average you end with</source>
      <translation>In media finisci con</translation>
    </message>
    <message>
      <source>On pile {pile} it would cover the {card}, which no foundation needs after it.</source>
      <translation>Sulla pila {pile} coprirebbe {card:il /la /l’/i /le /gli }{card}, che dopo non serve a nessuna base.</translation>
    </message>
    <message>
      <source>Once the coach has played moves for you, the game counts as lost.</source>
      <translation>Se il maestro gioca delle mosse per te, la partita conta come persa.</translation>
    </message>
    <message>
      <source>Once you leave {group}, you cannot get back: they must go first.</source>
      <translation>Quando lasci {group}, non torni più indietro: sono da giocare per prima cosa.</translation>
    </message>
    <message>
      <source>Once you reach {group}, you cannot get back: they must come last.</source>
      <translation>Quando raggiungi {group}, non torni più indietro: sono da giocare alla fine.</translation>
    </message>
    <message>
      <source>One card or the other</source>
      <translation>O una carta o l’altra</translation>
    </message>
    <message>
      <source>One column makes you leave twice: from {first} to {second}, and from {third} to {fourth}.</source>
      <translation>Una colonna ti fa uscire due volte: tra {first} e {second}, e tra {third} e {fourth}.</translation>
    </message>
    <message>
      <source>One deal for everyone, and it can be won. Your first finished game counts: how far you get, and then how fast. Undo and Restart are free, but the clock runs from the deal.</source>
      <translation>Una smazzata uguale per tutti, e si può vincere. Conta la prima partita che concludi: fin dove arrivi, e poi in quanto tempo. Puoi annullare e ricominciare liberamente, ma il tempo corre da quando vedi le carte.</translation>
    </message>
    <message>
      <source>One for a win, two if it took no hint, three if no Undo either.</source>
      <translation>Una per la vittoria, due se senza consigli, tre se anche senza annullare.</translation>
    </message>
    <message>
      <source>One for a win, two without hints, three without Undo as well.</source>
      <translation>Una per la vittoria, due senza consigli, tre se anche senza annullare.</translation>
    </message>
    <message>
      <source>One kind of mistake has cost you several times. The short lesson “{title}” shows how to avoid it.</source>
      <translation>Lo stesso tipo di errore ti è costato caro più volte. La breve lezione «{title}» spiega come evitarlo.</translation>
    </message>
    <message>
      <source>One up or down</source>
      <translation>Uno in su o in giù</translation>
    </message>
    <message>
      <source>Only one Ten is left to lead to the Jack, so those two come last. Go down first.</source>
      <translation>Resta un solo dieci per arrivare al fante, quindi quei due vanno per ultimi. Prima scendi.</translation>
    </message>
    <message>
      <source>Only the front card of a column is free. Both Fives fit: take the one that uncovers the Six.</source>
      <translation>In ogni colonna è libera solo la carta davanti. Entrambi i cinque sono giocabili: prendi quello che scopre il sei.</translation>
    </message>
    <message>
      <source>Only two cards of one rank can join two suits. Before you cover a card, check that its suit keeps such a link, or that it is the last of its suit.</source>
      <translation>Solo due carte dello stesso valore possono unire due semi. Prima di coprire una carta, controlla che al suo seme resti un collegamento, o che sia l’ultima di quel seme.</translation>
    </message>
    <message>
      <source>Only two free cards of one rank make a pair.</source>
      <translation>Solo due carte libere dello stesso valore formano una coppia.</translation>
    </message>
    <message>
      <source>Only {count} are left.</source>
      <translation>Ne restano solo {count}.</translation>
    </message>
    <message>
      <source>Only {gates} link {group} to the other cards.</source>
      <translation>Solo {gates:il /la /l’/i /le /gli }{gates} collegano {group} alle altre carte.</translation>
    </message>
    <message>
      <source>Open Board</source>
      <translation>Apri schema</translation>
    </message>
    <message>
      <source>Open pile</source>
      <translation>Pila</translation>
    </message>
    <message>
      <source>Open the &amp;Puzzle</source>
      <translation>Apri l’&amp;enigma</translation>
    </message>
    <message>
      <source>Open toward a buried rank</source>
      <translation>Apri verso un valore sepolto</translation>
    </message>
    <message>
      <source>Open with a long run</source>
      <translation>Apri con una serie lunga</translation>
    </message>
    <message>
      <source>Out of {most}</source>
      <translation>Su {most}</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Pagine</translation>
    </message>
    <message>
      <source>Pair the {card} with a spare.</source>
      <translation>Abbina {card:il /la /l’/i /le /gli }{card} a una riserva.</translation>
    </message>
    <message>
      <source>Pair the {card} with the {other}.</source>
      <translation>Abbina {card:il /la /l’/i /le /gli }{card} {other:al /alla /all’/ai /alle /agli }{other}.</translation>
    </message>
    <message>
      <source>Pairing two of the three is always safe. If you use the spare, the other two must pair with each other. Should one of those lie under the other, directly or through other cards, the game is lost.</source>
      <translation>Abbinare due delle tre è sempre sicuro. Se usi la riserva, le altre due dovranno abbinarsi tra loro. Se una sta sotto l’altra, direttamente o con altre carte in mezzo, la partita è persa.</translation>
    </message>
    <message>
      <source>Pairs</source>
      <translation>Coppie</translation>
    </message>
    <message>
      <source>Partners stacked</source>
      <translation>Compagne sovrapposte</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pausa</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>In pausa</translation>
    </message>
    <message>
      <source>Peak!</source>
      <translation>Vetta!</translation>
    </message>
    <message>
      <source>Peeking &amp;Hint</source>
      <translation>&amp;Consiglio a carte scoperte</translation>
    </message>
    <message>
      <source>Picked at random from the deals that can be won.</source>
      <translation>Scelta a caso tra le smazzate che si possono vincere.</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>Immagini</translation>
    </message>
    <message>
      <source>Pile</source>
      <translation>Pila</translation>
    </message>
    <message>
      <source>Pile out of order</source>
      <translation>Pila in disordine</translation>
    </message>
    <message>
      <source>Place the next card first. Then another turns up by itself.</source>
      <translation>Prima sistema la prossima carta. Poi se ne gira un’altra da sola.</translation>
    </message>
    <message>
      <source>Plan the ending</source>
      <translation>Prepara il finale</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Riproduci</translation>
    </message>
    <message>
      <source>Play Again</source>
      <translation>Rigioca</translation>
    </message>
    <message>
      <source>Play From Here</source>
      <translation>Gioca da qui</translation>
    </message>
    <message>
      <source>Play It Again</source>
      <translation>Rigiocala</translation>
    </message>
    <message>
      <source>Play This Deal</source>
      <translation>Gioca questa smazzata</translation>
    </message>
    <message>
      <source>Play Today’s Deal</source>
      <translation>Gioca la sfida di oggi</translation>
    </message>
    <message>
      <source>Play a front card one rank above or below: any {ranks}, in any suit.</source>
      <translation>Gioca una carta libera di un valore sopra o sotto: {ranks}, di qualunque seme.</translation>
    </message>
    <message>
      <source>Play that rank; if several are free, move among them</source>
      <translation>Gioca quel valore; se ci sono più carte libere, passa dall’una all’altra</translation>
    </message>
    <message>
      <source>Play the card, or draw</source>
      <translation>Gioca la carta, o pesca</translation>
    </message>
    <message>
      <source>Play the last cards for me when th&amp;ey are forced</source>
      <translation>Gioca per me le &amp;ultime carte, se obbligate</translation>
    </message>
    <message>
      <source>Play the {card} to foundation {number}.</source>
      <translation>Gioca {card:il /la /l’/i /le /gli }{card} sulla base {number}.</translation>
    </message>
    <message>
      <source>Play the {card}.</source>
      <translation>Gioca {card:il /la /l’/i /le /gli }{card}.</translation>
    </message>
    <message numerus="yes">
      <source>Played with {n} hints. Hinted moves are judged like your own.</source>
      <translation>
        <numerusform>Giocata con {n} consiglio. Le mosse consigliate sono giudicate come le tue.</numerusform>
        <numerusform>Giocata con {n} consigli. Le mosse consigliate sono giudicate come le tue.</numerusform>
      </translation>
    </message>
    <message>
      <source>Plays the way to win for you. The game then counts as lost.</source>
      <translation>Gioca al posto tuo fino alla vittoria. La partita conta poi come persa.</translation>
    </message>
    <message>
      <source>Point at a card to see the two piles within its reach. Click it to move it. If it matches both, click the one that you want as well, or drag it there. The game is over when no pile can move.</source>
      <translation>Punta una carta per vedere le due pile alla sua portata. Cliccala per spostarla. Se si abbina a entrambe, clicca anche quella che vuoi, o trascinala lì. La partita finisce quando nessuna pila si può spostare.</translation>
    </message>
    <message>
      <source>Points at a move that wins and says what is good about it, or tells you why none is left.</source>
      <translation>Indica una mossa vincente e spiega perché è buona, oppure ti dice perché non ce ne sono più.</translation>
    </message>
    <message>
      <source>Points below the best</source>
      <translation>Punti sotto il massimo</translation>
    </message>
    <message>
      <source>Points given up per game</source>
      <translation>Punti persi a partita</translation>
    </message>
    <message>
      <source>Portrait</source>
      <translation>Ritratti</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Allenamento</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>Allenati</translation>
    </message>
    <message>
      <source>Practise with Puzzles</source>
      <translation>Allenati con gli enigmi</translation>
    </message>
    <message>
      <source>Pre&amp;ferences…</source>
      <translation>Pre&amp;ferenze…</translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation>Preferenze</translation>
    </message>
    <message>
      <source>Press a message’s main button, unless you have moved among the cards</source>
      <translation>Premi il pulsante principale di un messaggio, se non hai usato le frecce tra le carte</translation>
    </message>
    <message>
      <source>Previous Step</source>
      <translation>Passo precedente</translation>
    </message>
    <message>
      <source>Pu&amp;zzles</source>
      <translation>Enig&amp;mi</translation>
    </message>
    <message>
      <source>Put the {card} on waste pile {pile}, leaving foundation {number} for another {rank}.</source>
      <translation>Metti {card:il /la /l’/i /le /gli }{card} sulla pila di scarto {pile}, lasciando la base {number} a {rank:un altro/un’altra/un altro///} {rank}.</translation>
    </message>
    <message>
      <source>Put the {card} on waste pile {pile}.</source>
      <translation>Metti {card:il /la /l’/i /le /gli }{card} sulla pila di scarto {pile}.</translation>
    </message>
    <message>
      <source>Puzzle badges</source>
      <translation>Distintivi</translation>
    </message>
    <message>
      <source>Puzzle from your own game</source>
      <translation>Enigma da una tua partita</translation>
    </message>
    <message>
      <source>Puzzle of the day, {day}</source>
      <translation>Enigma del giorno, {day}</translation>
    </message>
    <message>
      <source>Puzzle of the day: {game} with {cards} cards, rated {rating}.</source>
      <translation>Enigma del giorno: {game} con {cards} carte, difficoltà {rating}.</translation>
    </message>
    <message>
      <source>Puzzle {number}</source>
      <translation>Enigma {number}</translation>
    </message>
    <message>
      <source>Puzzler</source>
      <translation>Enigmista</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Enigmi</translation>
    </message>
    <message>
      <source>Queen</source>
      <translation>donna|1</translation>
    </message>
    <message>
      <source>Queen, King, Ace, Two: and back the same way.</source>
      <translation>Donna, re, asso, due: e lo stesso al contrario.</translation>
    </message>
    <message>
      <source>Queens</source>
      <translation>donne|4</translation>
    </message>
    <message>
      <source>Quick dead end</source>
      <translation>Subito in un vicolo cieco</translation>
    </message>
    <message>
      <source>Quick hands</source>
      <translation>Mani svelte</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Esci</translation>
    </message>
    <message>
      <source>Quit without saving?</source>
      <translation>Vuoi uscire senza salvare?</translation>
    </message>
    <message>
      <source>Quitting, switching to another game and reviewing lose nothing. Every move is saved as you make it, and each game waits where you left it.</source>
      <translation>Se esci, cambi gioco o apri l’analisi non perdi nulla. Ogni mossa viene salvata subito, e ogni partita ti aspetta dove l’hai lasciata.</translation>
    </message>
    <message>
      <source>Random</source>
      <translation>Casuale</translation>
    </message>
    <message>
      <source>Ranks block each other</source>
      <translation>Valori che si bloccano</translation>
    </message>
    <message>
      <source>Ranks in balance</source>
      <translation>Valori in equilibrio</translation>
    </message>
    <message>
      <source>Ranks left</source>
      <translation>Valori rimasti</translation>
    </message>
    <message>
      <source>Rating over time</source>
      <translation>Valutazione nel tempo</translation>
    </message>
    <message>
      <source>Re&amp;wind to the Losing Move</source>
      <translation>&amp;Riavvolgi fino alla mossa perdente</translation>
    </message>
    <message>
      <source>Reach a deal’s best possible score without hints.</source>
      <translation>Ottieni senza consigli il miglior punteggio possibile di una smazzata.</translation>
    </message>
    <message>
      <source>Read as {game}.</source>
      <translation>Letto come {game}.</translation>
    </message>
    <message>
      <source>Red</source>
      <translation>Rosso</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Replay</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Azzera</translation>
    </message>
    <message>
      <source>Reset the statistics of {game}?</source>
      <translation>Vuoi azzerare le statistiche di {game}?</translation>
    </message>
    <message>
      <source>Reset…</source>
      <translation>Azzera…</translation>
    </message>
    <message>
      <source>Restoring your saved games…</source>
      <translation>Ripristino delle partite salvate…</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Esito</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Riprendi</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Analisi</translation>
    </message>
    <message>
      <source>Review with hindsight</source>
      <translation>Analisi a carte scoperte</translation>
    </message>
    <message>
      <source>Rewards</source>
      <translation>Premi</translation>
    </message>
    <message>
      <source>Rewind</source>
      <translation>Riavvolgi</translation>
    </message>
    <message>
      <source>Rewind counts as a hint.</source>
      <translation>Riavvolgi conta come un consiglio.</translation>
    </message>
    <message>
      <source>Rewind looks for the move that lost the game.</source>
      <translation>Riavvolgi cerca la mossa che ha fatto perdere la partita.</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>Fila</translation>
    </message>
    <message>
      <source>Rule of thumb: {advice}.</source>
      <translation>Regola pratica: {advice}.</translation>
    </message>
    <message>
      <source>Run of {run}</source>
      <translation>Serie di {run}</translation>
    </message>
    <message>
      <source>Run score {score}</source>
      <translation>Punti serie {score}</translation>
    </message>
    <message>
      <source>Run {n}</source>
      <translation>Serie {n}</translation>
    </message>
    <message>
      <source>S&amp;witch Game</source>
      <translation>&amp;Cambia gioco</translation>
    </message>
    <message>
      <source>Save Board</source>
      <translation>Salva schema</translation>
    </message>
    <message>
      <source>Save Board &amp;As…</source>
      <translation>Salva schema con &amp;nome…</translation>
    </message>
    <message>
      <source>Save one rank for the end</source>
      <translation>Tieni un valore per la fine</translation>
    </message>
    <message>
      <source>Saved as {name}.</source>
      <translation>Salvato come {name}.</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Punti</translation>
    </message>
    <message>
      <source>Score {score}</source>
      <translation>Punti {score}</translation>
    </message>
    <message>
      <source>See Results</source>
      <translation>Vedi i risultati</translation>
    </message>
    <message>
      <source>See the dead end coming</source>
      <translation>Prevedi il vicolo cieco</translation>
    </message>
    <message>
      <source>Seen it all coming</source>
      <translation>Tutto previsto</translation>
    </message>
    <message>
      <source>Send Yours Back</source>
      <translation>Manda la tua</translation>
    </message>
    <message>
      <source>Seven</source>
      <translation>sette</translation>
    </message>
    <message>
      <source>Seven columns, a stock to draw on, and a score to beat.</source>
      <translation>Sette colonne, un mazzo da cui pescare e un punteggio da battere.</translation>
    </message>
    <message>
      <source>Seven solitaire games,
with hints that are always right.</source>
      <translation>Sette solitari,
con consigli che non sbagliano mai.</translation>
    </message>
    <message>
      <source>Sevens</source>
      <translation>sette|3</translation>
    </message>
    <message>
      <source>Seventeen short columns around the Ace of Spades.</source>
      <translation>Diciassette colonne corte intorno all’asso di picche.</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Condividi</translation>
    </message>
    <message>
      <source>Show &amp;Solution…</source>
      <translation>Mostra &amp;soluzione…</translation>
    </message>
    <message>
      <source>Show &amp;the “Ranks left” panel</source>
      <translation>Mostra il &amp;riquadro «Valori rimasti»</translation>
    </message>
    <message>
      <source>Show Solution</source>
      <translation>Mostra soluzione</translation>
    </message>
    <message>
      <source>Show the cloc&amp;k</source>
      <translation>M&amp;ostra il tempo</translation>
    </message>
    <message>
      <source>Show the sco&amp;re</source>
      <translation>Mostra i &amp;punti</translation>
    </message>
    <message>
      <source>Show whether the game can still be w&amp;on</source>
      <translation>Mostra se si può a&amp;ncora vincere</translation>
    </message>
    <message>
      <source>Silver</source>
      <translation>Argento</translation>
    </message>
    <message>
      <source>Silver trophy at {days} days</source>
      <translation>Trofeo d’argento a {days} giorni</translation>
    </message>
    <message>
      <source>Six</source>
      <translation>sei</translation>
    </message>
    <message>
      <source>Sixes</source>
      <translation>sei|3</translation>
    </message>
    <message>
      <source>Skip the Lesson</source>
      <translation>Salta la lezione</translation>
    </message>
    <message>
      <source>Slate</source>
      <translation>Ardesia</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>Lenta</translation>
    </message>
    <message>
      <source>So each of these cards waits for another to go first.</source>
      <translation>Quindi ognuna di queste carte aspetta che prima se ne vada un’altra.</translation>
    </message>
    <message>
      <source>So each {bases} must be followed by one {ranks}.</source>
      <translation>Quindi dopo ogni {bases} deve venire {ranks:un /una /un /dei /delle /degli }{ranks}.</translation>
    </message>
    <message>
      <source>So nothing links {group} to the other cards.</source>
      <translation>Quindi niente collega {group} alle altre carte.</translation>
    </message>
    <message>
      <source>So the game would have to end with {cards}.</source>
      <translation>Quindi la partita dovrebbe finire con {cards}.</translation>
    </message>
    <message>
      <source>So these cards block one another: none can move first.</source>
      <translation>Quindi queste carte si bloccano a vicenda: nessuna può muoversi per prima.</translation>
    </message>
    <message>
      <source>Solve 10 puzzles at the first try.</source>
      <translation>Risolvi 10 enigmi al primo tentativo.</translation>
    </message>
    <message>
      <source>Solve 100 puzzles at the first try.</source>
      <translation>Risolvi 100 enigmi al primo tentativo.</translation>
    </message>
    <message>
      <source>Solve 5 puzzles in a row.</source>
      <translation>Risolvi 5 enigmi di fila.</translation>
    </message>
    <message>
      <source>Solved</source>
      <translation>Risolti</translation>
    </message>
    <message>
      <source>Solved in a row</source>
      <translation>Risolti di fila</translation>
    </message>
    <message>
      <source>Solved!</source>
      <translation>Risolto!</translation>
    </message>
    <message>
      <source>Some games could still be read from the damaged file, and are in your history.</source>
      <translation>Alcune partite sono state recuperate dal file danneggiato e si trovano nella cronologia.</translation>
    </message>
    <message>
      <source>Something went wrong.</source>
      <translation>Qualcosa è andato storto.</translation>
    </message>
    <message>
      <source>Sometimes draw although a card fits</source>
      <translation>A volte pesca anche se hai una carta giocabile</translation>
    </message>
    <message>
      <source>Sort</source>
      <translation>Ordina</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Audio</translation>
    </message>
    <message>
      <source>Spades</source>
      <translation>picche</translation>
    </message>
    <message>
      <source>Spare cards</source>
      <translation>Riserve</translation>
    </message>
    <message>
      <source>Speed {speed}×</source>
      <translation>Velocità {speed}×</translation>
    </message>
    <message>
      <source>Spent a scarce rank</source>
      <translation>Valore raro sprecato</translation>
    </message>
    <message>
      <source>Split ranks</source>
      <translation>Valori separati</translation>
    </message>
    <message>
      <source>Split suits</source>
      <translation>Semi separati</translation>
    </message>
    <message>
      <source>Spreadsheets (*.csv)</source>
      <translation>Fogli di calcolo (*.csv)</translation>
    </message>
    <message>
      <source>Stars</source>
      <translation>Stelle</translation>
    </message>
    <message>
      <source>Stars per game</source>
      <translation>Stelle a partita</translation>
    </message>
    <message>
      <source>Start Playing</source>
      <translation>Inizia a giocare</translation>
    </message>
    <message>
      <source>Start Puzzle</source>
      <translation>Inizia l’enigma</translation>
    </message>
    <message>
      <source>Start the row with any front card</source>
      <translation>Inizia la fila con una carta libera a scelta</translation>
    </message>
    <message>
      <source>Started</source>
      <translation>Inizio</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Statistiche</translation>
    </message>
    <message>
      <source>Statistics shows each as a badge, with how far you have come. They follow from your history, so old games earn them too.</source>
      <translation>Nelle Statistiche ognuno ha il suo distintivo, con i tuoi progressi. Si ricavano dalla cronologia, quindi valgono anche le vecchie partite.</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Avanti</translation>
    </message>
    <message>
      <source>Step Back</source>
      <translation>Indietro</translation>
    </message>
    <message>
      <source>Step {step} of {most}</source>
      <translation>Gradino {step} di {most}</translation>
    </message>
    <message>
      <source>Step {step} of {steps} on {level}</source>
      <translation>Gradino {step} di {steps} del livello {level}</translation>
    </message>
    <message>
      <source>Stock</source>
      <translation>Mazzo</translation>
    </message>
    <message numerus="yes">
      <source>Stock, {n} cards.</source>
      <translation>
        <numerusform>Mazzo, {n} carta.</numerusform>
        <numerusform>Mazzo, {n} carte.</numerusform>
      </translation>
    </message>
    <message>
      <source>Stop Thinking</source>
      <translation>Interrompi il calcolo</translation>
    </message>
    <message>
      <source>Straight through</source>
      <translation>Tutto d’un fiato</translation>
    </message>
    <message>
      <source>Stranded rank</source>
      <translation>Valore isolato</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>Strategia</translation>
    </message>
    <message numerus="yes">
      <source>Streak: {n} days</source>
      <translation>
        <numerusform>{n} giorno di fila</numerusform>
        <numerusform>{n} giorni di fila</numerusform>
      </translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Riepilogo</translation>
    </message>
    <message>
      <source>Sums a game up, with your accuracy and the moments that mattered. Step through the moves, or click a card to try it instead.</source>
      <translation>Riassume la partita, con la tua precisione e i momenti decisivi. Scorri le mosse, o clicca una carta per provarla al posto di quella giocata.</translation>
    </message>
    <message>
      <source>Suppose the {card} covers the {target}. {then}</source>
      <translation>Supponi che {card:il /la /l’/i /le /gli }{card} copra {target:il /la /l’/i /le /gli }{target}. {then}</translation>
    </message>
    <message>
      <source>Suppose you play {run}, in any suits.</source>
      <translation>Supponi di giocare {run}, di qualunque seme.</translation>
    </message>
    <message>
      <source>Suppose you play {run}.</source>
      <translation>Supponi di giocare {run}.</translation>
    </message>
    <message>
      <source>Switch game</source>
      <translation>Cambia gioco</translation>
    </message>
    <message>
      <source>T&amp;able:</source>
      <translation>&amp;Tavolo:</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tavolo</translation>
    </message>
    <message>
      <source>Table cleared</source>
      <translation>Tavolo svuotato</translation>
    </message>
    <message>
      <source>Take Over</source>
      <translation>Continuo io</translation>
    </message>
    <message>
      <source>Take a heart of cards apart, a pair at a time.</source>
      <translation>Disfa un cuore di carte, una coppia alla volta.</translation>
    </message>
    <message>
      <source>Take the Bronze Medal</source>
      <translation>Prendi il bronzo</translation>
    </message>
    <message>
      <source>Take the Lesson</source>
      <translation>Segui la lezione</translation>
    </message>
    <message>
      <source>Take the Silver Medal</source>
      <translation>Prendi l’argento</translation>
    </message>
    <message>
      <source>Taken back.</source>
      <translation>Mossa annullata.</translation>
    </message>
    <message>
      <source>Tangled piles</source>
      <translation>Pile ingarbugliate</translation>
    </message>
    <message>
      <source>Ten</source>
      <translation>dieci</translation>
    </message>
    <message>
      <source>Ten wins</source>
      <translation>Dieci vittorie</translation>
    </message>
    <message>
      <source>Tens</source>
      <translation>dieci|3</translation>
    </message>
    <message>
      <source>That board cannot be played.</source>
      <translation>Questo schema non si può giocare.</translation>
    </message>
    <message>
      <source>That card lies face down.</source>
      <translation>Quella carta è a faccia in giù.</translation>
    </message>
    <message>
      <source>That clears the table.</source>
      <translation>Così svuoti il tavolo.</translation>
    </message>
    <message>
      <source>That code cannot be used.</source>
      <translation>Questo codice non si può usare.</translation>
    </message>
    <message>
      <source>That empties a waste pile.</source>
      <translation>Così svuoti una pila di scarto.</translation>
    </message>
    <message>
      <source>That is all there is to it. When you are stuck, Undo and try another way.</source>
      <translation>Tutto qui. Quando non hai più mosse, annulla e prova un’altra strada.</translation>
    </message>
    <message>
      <source>That is not a web address.</source>
      <translation>Questo non è un indirizzo web.</translation>
    </message>
    <message>
      <source>That is the top step. Ready for {level}?</source>
      <translation>È il gradino più alto. Vuoi provare il livello {level}?</translation>
    </message>
    <message>
      <source>That keeps waste pile {pile} for the Kings, which go up last.</source>
      <translation>Così la pila di scarto {pile} resta ai re, che salgono per ultimi.</translation>
    </message>
    <message>
      <source>That leaves too few of those: only {count}</source>
      <translation>Così non bastano: solo {count}</translation>
    </message>
    <message>
      <source>That loses.</source>
      <translation>Così si perde.</translation>
    </message>
    <message>
      <source>That makes room for only {total} of the {count}.</source>
      <translation>Così c’è posto solo per {total} su {count}.</translation>
    </message>
    <message>
      <source>That picture cannot be used.</source>
      <translation>Questa immagine non si può usare.</translation>
    </message>
    <message>
      <source>That saves an empty pile for a more awkward card.</source>
      <translation>Così tieni una pila vuota per una carta più scomoda.</translation>
    </message>
    <message>
      <source>That uncovers the {card}.</source>
      <translation>Così scopri {card:il /la /l’/i /le /gli }{card}.</translation>
    </message>
    <message>
      <source>That was bad luck: the coach sees no simple warning sign.</source>
      <translation>È stata sfortuna: il maestro non vede nessun segnale d’allarme semplice.</translation>
    </message>
    <message>
      <source>That was practice: the game’s first result stands.</source>
      <translation>Era un allenamento: vale il primo risultato della partita.</translation>
    </message>
    <message>
      <source>The Ace of Spades is the black hole. Feed it all 51 other cards from the seventeen columns around it. Only the front card of a column is free.</source>
      <translation>L’asso di picche è il buco nero. Fagli inghiottire le altre 51 carte delle diciassette colonne che lo circondano. In ogni colonna è libera solo la carta davanti.</translation>
    </message>
    <message>
      <source>The History page of Statistics can copy the code of any game, or play the game back for you to watch. Space pauses, Left and Right step, and a button changes the speed.</source>
      <translation>Dalla pagina Cronologia delle Statistiche puoi copiare il codice di qualsiasi partita, o rivederla. Spazio mette in pausa, le frecce sinistra e destra scorrono le mosse e un pulsante cambia la velocità.</translation>
    </message>
    <message>
      <source>The Six covers nothing, and the Eight covers two cards. Take the one in the way.</source>
      <translation>Il sei non copre niente, l’otto copre due carte. Prendi quello che è d’intralcio.</translation>
    </message>
    <message>
      <source>The Six runs straight up to the Nine. Count the run that the Four starts.</source>
      <translation>Dal sei si sale dritti fino al nove. Conta la serie che parte dal quattro.</translation>
    </message>
    <message>
      <source>The app</source>
      <translation>L’app</translation>
    </message>
    <message numerus="yes">
      <source>The best move, {move}, would have scored {n} more points.</source>
      <translation>
        <numerusform>La mossa migliore, {move}, avrebbe dato {n} punto in più.</numerusform>
        <numerusform>La mossa migliore, {move}, avrebbe dato {n} punti in più.</numerusform>
      </translation>
    </message>
    <message>
      <source>The best play from there ends with {left}.</source>
      <translation>Da lì, giocando al meglio, si finisce con {left}.</translation>
    </message>
    <message>
      <source>The best play that was found ends with {left}.</source>
      <translation>La strada migliore trovata finisce con {left}.</translation>
    </message>
    <message>
      <source>The board is on the clipboard.</source>
      <translation>Lo schema è negli appunti.</translation>
    </message>
    <message>
      <source>The card that starts the longest straight run is most often a good opening.</source>
      <translation>La carta da cui parte la scala più lunga è quasi sempre una buona apertura.</translation>
    </message>
    <message>
      <source>The chance to clear went from {start} to {now}.</source>
      <translation>La probabilità di vincere è passata da {start} a {now}.</translation>
    </message>
    <message>
      <source>The clock is stopped.</source>
      <translation>Il tempo è fermo.</translation>
    </message>
    <message>
      <source>The clock starts with your first move. It stops while the game is paused, minimised or behind a dialog; but a Daily Challenge is timed while its cards are in view.</source>
      <translation>Il tempo parte con la prima mossa. Si ferma quando il gioco è in pausa, ridotto a icona o dietro un’altra sua finestra; nella Sfida del giorno, però, corre finché le carte sono in vista.</translation>
    </message>
    <message>
      <source>The coach</source>
      <translation>Il maestro</translation>
    </message>
    <message>
      <source>The coach calls a game won or lost only when it has worked that out. Where there are too many ways to try, it says that it does not know.</source>
      <translation>Il maestro dà una partita per vinta o per persa solo quando l’ha calcolato. Se le strade da provare sono troppe, dice che non lo sa.</translation>
    </message>
    <message>
      <source>The coach has found no win, but cannot prove that there is none.</source>
      <translation>Il maestro non ha trovato un modo per vincere, ma non può dimostrare che non esista.</translation>
    </message>
    <message>
      <source>The coach’s way to win</source>
      <translation>Come vincerebbe il maestro</translation>
    </message>
    <message>
      <source>The count goes on round the King to the Ace. The fourth foundation begins like this:</source>
      <translation>Dopo il re, il conto riparte dall’asso. La quarta base comincia così:</translation>
    </message>
    <message>
      <source>The deal code {code} is on the clipboard.</source>
      <translation>Il codice della smazzata, {code}, è negli appunti.</translation>
    </message>
    <message>
      <source>The file could not be saved.</source>
      <translation>Impossibile salvare il file.</translation>
    </message>
    <message>
      <source>The file of your saved games was damaged. It is kept as {path}.</source>
      <translation>Il file delle partite salvate era danneggiato. È conservato come {path}.</translation>
    </message>
    <message>
      <source>The foundations need: {ranks}.</source>
      <translation>Alle basi servono: {ranks}.</translation>
    </message>
    <message>
      <source>The game can no longer be won from here.</source>
      <translation>Da qui non si può più vincere.</translation>
    </message>
    <message>
      <source>The game could still be won here, but not after the {card}.</source>
      <translation>Qui si poteva ancora vincere, ma non dopo {card:il /la /l’/i /le /gli }{card}.</translation>
    </message>
    <message>
      <source>The game could still be won here, but the {ranks} were paired wrongly.</source>
      <translation>Qui si poteva ancora vincere, ma {ranks:il /la /l’/i /le /gli }{ranks} sono stat{ranks:o/a/o/i/e/i} abbinat{ranks:o/a/o/i/e/i} male.</translation>
    </message>
    <message>
      <source>The game could still be won here. After the {card} the coach finds no win, though it cannot prove that there is none.</source>
      <translation>Qui si poteva ancora vincere. Dopo {card:il /la /l’/i /le /gli }{card} il maestro non trova un modo per vincere, ma non può dimostrare che non esista.</translation>
    </message>
    <message>
      <source>The game is not finished, so this counts as a hint.</source>
      <translation>La partita non è conclusa, quindi conta come un consiglio.</translation>
    </message>
    <message>
      <source>The game that you asked for opens when you close Statistics.</source>
      <translation>La partita che hai chiesto si aprirà quando chiudi le Statistiche.</translation>
    </message>
    <message>
      <source>The game was lost at move {number}.</source>
      <translation>La partita è stata persa alla mossa {number}.</translation>
    </message>
    <message>
      <source>The games</source>
      <translation>I giochi</translation>
    </message>
    <message>
      <source>The goal</source>
      <translation>Lo scopo</translation>
    </message>
    <message>
      <source>The heart holds an odd number of {ranks}, and none is left to draw.</source>
      <translation>Nel cuore {ranks:il /la /l’/i /le /gli }{ranks} sono in numero dispari, e non ne restano da pescare.</translation>
    </message>
    <message>
      <source>The last card</source>
      <translation>L’ultima carta</translation>
    </message>
    <message>
      <source>The last card has nothing under it. Plan to end on a rank that lies at the back.</source>
      <translation>L’ultima carta non ha niente sotto. Fai in modo di finire con un valore che sta in fondo.</translation>
    </message>
    <message>
      <source>The last card lies at the back</source>
      <translation>L’ultima carta sta in fondo</translation>
    </message>
    <message>
      <source>The last card of a rank is the only link between its neighbours. Use it late.</source>
      <translation>L’ultima carta di un valore è l’unico collegamento tra le sue vicine. Usala tardi.</translation>
    </message>
    <message>
      <source>The last two {ranks} can then be freed together.</source>
      <translation>Poi l’ultima coppia di {ranks} si potrà liberare insieme.</translation>
    </message>
    <message>
      <source>The last two {ranks} must pair with each other, but the {card} lies under the {other}.</source>
      <translation>Resta una sola coppia di {ranks} da formare, ma {card:il /la /l’/i /le /gli }{card} è sotto {other:il /la /l’/i /le /gli }{other}.</translation>
    </message>
    <message>
      <source>The last two {ranks} must pair with each other, so the {card} needs the {partner}, which lies under the {other}.</source>
      <translation>Resta una sola coppia di {ranks} da formare, quindi {card:al /alla /all’/ai /alle /agli }{card} serve {partner:il /la /l’/i /le /gli }{partner}, che è sotto {other:il /la /l’/i /le /gli }{other}.</translation>
    </message>
    <message>
      <source>The leaderboard cannot be reached just now.</source>
      <translation>Al momento la classifica non è raggiungibile.</translation>
    </message>
    <message>
      <source>The leaderboard’s address leads on to {address}. If you trust that, enter it in Preferences; your results wait until then.</source>
      <translation>L’indirizzo della classifica rimanda a {address}. Se ti fidi, inseriscilo nelle Preferenze; fino ad allora i tuoi risultati restano in attesa.</translation>
    </message>
    <message>
      <source>The level chooses the deal.</source>
      <translation>Il livello decide la smazzata.</translation>
    </message>
    <message>
      <source>The log names the others.</source>
      <translation>Gli altri sono elencati nel registro.</translation>
    </message>
    <message>
      <source>The longest run is not always the best</source>
      <translation>La serie più lunga non è sempre la migliore</translation>
    </message>
    <message>
      <source>The losing move</source>
      <translation>La mossa perdente</translation>
    </message>
    <message>
      <source>The marked cards stay on the table.</source>
      <translation>Le carte segnate restano sul tavolo.</translation>
    </message>
    <message>
      <source>The moves are checked. Time, hints and undos are as your friend reports them.</source>
      <translation>Le mosse sono verificate. Tempo, consigli e annullamenti sono quelli dichiarati dal tuo amico.</translation>
    </message>
    <message>
      <source>The name</source>
      <translation>Il nome</translation>
    </message>
    <message>
      <source>The name All in a Row comes from Henry Preble’s A Month of Solitaires (1909), whose game removed runs of cards together.</source>
      <translation>Il nome All in a Row viene da A Month of Solitaires di Henry Preble (1909), dove le carte di una serie si toglievano tutte insieme.</translation>
    </message>
    <message>
      <source>The next card was lucky: the chance rose from {before} to {after}.</source>
      <translation>La carta successiva è stata fortunata: la probabilità è salita da {before} a {after}.</translation>
    </message>
    <message>
      <source>The next card was unlucky: the chance fell from {before} to {after}.</source>
      <translation>La carta successiva è stata sfortunata: la probabilità è scesa da {before} a {after}.</translation>
    </message>
    <message>
      <source>The next deal will be a little gentler.</source>
      <translation>La prossima smazzata sarà un po’ più facile.</translation>
    </message>
    <message>
      <source>The numbers show the order of play.</source>
      <translation>I numeri indicano l’ordine di gioco.</translation>
    </message>
    <message>
      <source>The odds assume a fair shuffle; this deal was chosen to be winnable.</source>
      <translation>Le probabilità valgono per carte mescolate a caso; questa smazzata è stata scelta tra quelle che si possono vincere.</translation>
    </message>
    <message>
      <source>The odds could not be worked out.</source>
      <translation>Non è stato possibile calcolare le probabilità.</translation>
    </message>
    <message>
      <source>The opening need not fit anything. Spend it on the card that is most in the way.</source>
      <translation>La prima carta non deve legarsi a niente. Approfittane per togliere quella che intralcia di più.</translation>
    </message>
    <message>
      <source>The other games keep theirs. To reset them all, choose All games first. A backup is kept.</source>
      <translation>Quelle degli altri giochi restano. Per azzerarle tutte, scegli prima Tutti i giochi. Viene conservata una copia di sicurezza.</translation>
    </message>
    <message>
      <source>The other {ranks} all lie under or over the {card}, so it is never free together with one.</source>
      <translation>{ranks:///Gli altri/Le altre/Gli altri} {ranks} sono tutt{ranks:o/a/o/i/e/i} sopra o sotto {card:il /la /l’/i /le /gli }{card}, che quindi non è mai liber{card:o/a/o/i/e/i} insieme a loro.</translation>
    </message>
    <message>
      <source>The peeking hint and a review with hindsight know the cards that lie face down, so they can show a way that you could not have seen.</source>
      <translation>Il consiglio e l’analisi a carte scoperte conoscono le carte a faccia in giù, quindi possono mostrare una strada che tu non potevi vedere.</translation>
    </message>
    <message>
      <source>The pile is empty.</source>
      <translation>La pila è vuota.</translation>
    </message>
    <message>
      <source>The puzzles’ own ratings come from simulated players.</source>
      <translation>La difficoltà degli enigmi è stimata con giocatori simulati.</translation>
    </message>
    <message>
      <source>The review knows the cards that lay face down, which you did not.</source>
      <translation>L’analisi conosce le carte a faccia in giù, che tu non potevi vedere.</translation>
    </message>
    <message>
      <source>The rules</source>
      <translation>Le regole</translation>
    </message>
    <message>
      <source>The run from the {card}</source>
      <translation>La serie che parte {card:dal /dalla /dall’/dai /dalle /dagli }{card}</translation>
    </message>
    <message>
      <source>The run score beside it is for pleasure, and ranks nothing. As in Aisleriot, the cards of a run earn 1, 2, 3 and so on, the peaks earn 15, 15 and 30, and a draw costs 5, but never takes it below zero.</source>
      <translation>I punti serie, lì accanto, sono solo per divertimento e non fanno classifica. Come in Aisleriot, le carte di una serie valgono 1, 2, 3 e così via, le vette 15, 15 e 30, e pescare costa 5, senza mai scendere sotto zero.</translation>
    </message>
    <message>
      <source>The scores are level, and you were faster.</source>
      <translation>Stessi punti, ma tu hai fatto prima.</translation>
    </message>
    <message>
      <source>The scores are level, and your friend was faster.</source>
      <translation>Stessi punti, ma il tuo amico ha fatto prima.</translation>
    </message>
    <message>
      <source>The settings in {path} cannot be used ({cause}), so the standard settings are in use.</source>
      <translation>Le impostazioni in {path} non si possono usare ({cause}), quindi sono in uso quelle predefinite.</translation>
    </message>
    <message>
      <source>The statistics start again.</source>
      <translation>Le statistiche ripartono da zero.</translation>
    </message>
    <message>
      <source>The stock comes round again, so its order never matters and a draw never loses. Take every safe pair before a doubtful one. Only about 28 shuffles in 100 can be won; Easy, Medium and Hard deals always can.</source>
      <translation>Il mazzo ricomincia da capo, quindi il suo ordine non conta e pescare non fa mai perdere. Togli tutte le coppie sicure prima di una dubbia. Mescolando a caso si possono vincere solo 28 smazzate su 100 circa; ai livelli Facile, Medio e Difficile si possono vincere tutte.</translation>
    </message>
    <message>
      <source>The stock is empty. A draw turns the pile over.</source>
      <translation>Il mazzo è vuoto. Se peschi, la pila si rigira.</translation>
    </message>
    <message>
      <source>The stock turns up one card at a time. Click a foundation that needs it, or any of the four waste piles, and it goes there. The keys 1 to 4 stand for the waste piles. You can also drag it.</source>
      <translation>Il mazzo gira una carta alla volta. Clicca una base a cui serve, o una delle quattro pile di scarto, e la carta va lì. I tasti da 1 a 4 indicano le pile di scarto. Puoi anche trascinarla.</translation>
    </message>
    <message>
      <source>The table can no longer be cleared.</source>
      <translation>Non si può più svuotare il tavolo.</translation>
    </message>
    <message>
      <source>The table cannot be cleared from here, but this leads to the most cards.</source>
      <translation>Da qui non si può svuotare il tavolo, ma così togli più carte possibile.</translation>
    </message>
    <message>
      <source>The table cannot be cleared from here. This is the best the coach can find.</source>
      <translation>Da qui non si può svuotare il tavolo. Il maestro non trova di meglio.</translation>
    </message>
    <message>
      <source>The table is clear.</source>
      <translation>Il tavolo è vuoto.</translation>
    </message>
    <message>
      <source>The top card of a waste pile can go to a foundation, and nowhere else. When it fits one, a click on it plays it; to cover it instead, click just below it.</source>
      <translation>La carta in cima a una pila di scarto può andare solo su una base. Quando è il suo turno, basta cliccarla per giocarla; se invece vuoi coprirla, clicca appena sotto.</translation>
    </message>
    <message>
      <source>The usual tip says never. Fair Hint does so at about one choice in twenty, to keep a card for a longer run.</source>
      <translation>Di solito si dice di non farlo mai. Il Consiglio leale lo fa circa una volta su venti, per tenere una carta per una serie più lunga.</translation>
    </message>
    <message>
      <source>The usual tip says never. The odds say that about one time in twelve, drawing is better, by half a point on average: the card that you keep can link up a longer run later.</source>
      <translation>Di solito si dice di non farlo mai. Le probabilità dicono che circa una volta su dodici conviene pescare, con mezzo punto in più in media: la carta che tieni può legare più avanti una serie più lunga.</translation>
    </message>
    <message>
      <source>The {card}</source>
      <translation>{card:il /la /l’/i /le /gli }{card}</translation>
    </message>
    <message>
      <source>The {card} can never be played: it covers every {bases} that is left</source>
      <translation>{card:il /la /l’/i /le /gli }{card} non si potrà mai giocare: copre ogni {bases} che resta</translation>
    </message>
    <message>
      <source>The {card} can wait: it fits on {n} unseen cards.</source>
      <translation>{card:il /la /l’/i /le /gli }{card} può aspettare: può andare su {n} carte ancora nascoste.</translation>
    </message>
    <message>
      <source>The {card} cannot go there.</source>
      <translation>{card:il /la /l’/i /le /gli }{card} non può andare lì.</translation>
    </message>
    <message>
      <source>The {card} cannot move.</source>
      <translation>{card:il /la /l’/i /le /gli }{card} non si può muovere.</translation>
    </message>
    <message>
      <source>The {card} covers {more} cards, and the {other} only {fewer}.</source>
      <translation>{card:il /la /l’/i /le /gli }{card} copre {more} carte, {other:il /la /l’/i /le /gli }{other} solo {fewer}.</translation>
    </message>
    <message>
      <source>The {card} does not fit on the {top}.</source>
      <translation>{card:il /la /l’/i /le /gli }{card} non può andare {top:sul /sulla /sull’/sui /sulle /sugli }{top}.</translation>
    </message>
    <message>
      <source>The {card} has no free partner.</source>
      <translation>{card:il /la /l’/i /le /gli }{card} non ha una compagna libera.</translation>
    </message>
    <message>
      <source>The {card} is covered.</source>
      <translation>{card:il /la /l’/i /le /gli }{card} è copert{card:o/a/o/i/e/i}.</translation>
    </message>
    <message>
      <source>The {card} is not free to go on {top}.</source>
      <translation>{card:il /la /l’/i /le /gli }{card} non è liber{card:o/a/o/i/e/i} di andare sopra {top}.</translation>
    </message>
    <message>
      <source>The {card} is stranded: no {bases} is left</source>
      <translation>{card:il /la /l’/i /le /gli }{card} è isolat{card:o/a/o/i/e/i}: non resta {bases:nessun /nessuna /nessun ///}{bases}</translation>
    </message>
    <message>
      <source>The {card} is the first pile, which never moves.</source>
      <translation>{card:il /la /l’/i /le /gli }{card} è la prima pila, che non si sposta mai.</translation>
    </message>
    <message>
      <source>The {card} matches no pile one or three places before it.</source>
      <translation>{card:il /la /l’/i /le /gli }{card} non si abbina alle pile che l{card:o/a/o/i/e/i} precedono di uno o tre posti.</translation>
    </message>
    <message>
      <source>The {card} must come straight after one {bases}.</source>
      <translation>{card:il /la /l’/i /le /gli }{card} deve venire subito dopo {bases:un /una /un /dei /delle /degli }{bases}.</translation>
    </message>
    <message>
      <source>The {card} must wait for one of the {ranks}. It lies on all that are left.</source>
      <translation>{card:il /la /l’/i /le /gli }{card} deve aspettare una di queste carte: {ranks:il /la /l’/i /le /gli }{ranks}. Ma copre tutte quelle rimaste.</translation>
    </message>
    <message>
      <source>The {card} must wait for one of the {ranks}. None can be had until {holders} moves.</source>
      <translation>{card:il /la /l’/i /le /gli }{card} deve aspettare una di queste carte: {ranks:il /la /l’/i /le /gli }{ranks}. Nessuna si libera finché non si sposta {holders}.</translation>
    </message>
    <message>
      <source>The {card} runs straight only for {run}. It stops at the {last}: no {rank} is free.</source>
      <translation>La scala che parte {card:dal /dalla /dall’/dai /dalle /dagli }{card} è solo {run}. Si ferma {last:al /alla /all’/ai /alle /agli }{last}: {rank:nessun /nessuna /nessun ///}{rank} è liber{rank:o/a/o/i/e/i}.</translation>
    </message>
    <message>
      <source>The {card} shares neither suit nor rank with any other top card.</source>
      <translation>{card:il /la /l’/i /le /gli }{card} non ha né seme né valore in comune con le altre carte in vista.</translation>
    </message>
    <message>
      <source>The {card} soon leads to a dead end.</source>
      <translation>{card:il /la /l’/i /le /gli }{card} porta presto a un vicolo cieco.</translation>
    </message>
    <message>
      <source>The {card} starts a run of {more} cards {way}, the {other} at best {fewer}.</source>
      <translation>{card:il /la /l’/i /le /gli }{card} apre una serie di {more} carte {way}, {other:il /la /l’/i /le /gli }{other} al massimo di {fewer}.</translation>
    </message>
    <message>
      <source>The {card} uncovers another card, and the {other} does not.</source>
      <translation>{card:il /la /l’/i /le /gli }{card} scopre un’altra carta, {other:il /la /l’/i /le /gli }{other} no.</translation>
    </message>
    <message>
      <source>The {card} would have kept the win.</source>
      <translation>Con {card:il /la /l’/i /le /gli }{card} si poteva ancora vincere.</translation>
    </message>
    <message>
      <source>The {card} would leave a rank short of neighbours.</source>
      <translation>{card:il /la /l’/i /le /gli }{card} lascerebbe un valore a corto di vicine.</translation>
    </message>
    <message>
      <source>The {card} would leave too few links between the ranks.</source>
      <translation>{card:il /la /l’/i /le /gli }{card} lascerebbe troppo pochi collegamenti tra i valori.</translation>
    </message>
    <message>
      <source>The {gate} is the only {ranks} left.</source>
      <translation>Oltre {gate:al /alla /all’/ai /alle /agli }{gate} non resta {ranks:nessun /nessuna /nessun ///}{ranks}.</translation>
    </message>
    <message>
      <source>The {ranks} are stranded: no {bases} is left</source>
      <translation>{ranks:il /la /l’/i /le /gli }{ranks} sono carte isolate: non resta {bases:nessun /nessuna /nessun ///}{bases}</translation>
    </message>
    <message>
      <source>The {upper} and the {lower} can come off together, so take the {card} first.</source>
      <translation>{upper:il /la /l’/i /le /gli }{upper} e {lower:il /la /l’/i /le /gli }{lower} si possono togliere insieme, quindi prendi prima {card:il /la /l’/i /le /gli }{card}.</translation>
    </message>
    <message>
      <source>The “Ranks left” panel counts the cards. It warns of the Five: its one neighbour is the Six, so nothing can follow it. Keep it for last, and go up first.</source>
      <translation>Il riquadro «Valori rimasti» conta le carte. Ti segnala il cinque: la sua unica vicina è il sei, quindi dopo non può venire niente. Tienilo per ultimo, e prima sali.</translation>
    </message>
    <message>
      <source>Theme: {name}</source>
      <translation>Tema: {name}</translation>
    </message>
    <message>
      <source>Then no free card fits.</source>
      <translation>Poi nessuna carta libera è giocabile.</translation>
    </message>
    <message>
      <source>Then no pile can move.</source>
      <translation>Poi nessuna pila si può spostare.</translation>
    </message>
    <message>
      <source>Then no {ranks} is free to go on {top}.</source>
      <translation>Allora non è libera nessuna carta di valore {ranks} da giocare sopra {top}.</translation>
    </message>
    <message>
      <source>Then the {card} fits too.</source>
      <translation>Poi si può giocare anche {card:il /la /l’/i /le /gli }{card}.</translation>
    </message>
    <message>
      <source>There is no card to draw.</source>
      <translation>Non ci sono carte da pescare.</translation>
    </message>
    <message>
      <source>There is no hurry</source>
      <translation>Non c’è fretta</translation>
    </message>
    <message>
      <source>There is no second pass. You score a point for each card on the foundations.</source>
      <translation>Il mazzo si sfoglia una volta sola. Ogni carta sulle basi vale un punto.</translation>
    </message>
    <message>
      <source>There it covers only another {rank}.</source>
      <translation>Lì copre solo {rank:un altro/un’altra/un altro///} {rank}.</translation>
    </message>
    <message>
      <source>There was no other move.</source>
      <translation>Non c’erano altre mosse.</translation>
    </message>
    <message>
      <source>These cards then lead only to each other, so they must come last.</source>
      <translation>Queste carte portano solo l’una all’altra, quindi vanno giocate per ultime.</translation>
    </message>
    <message>
      <source>These moves can still win.</source>
      <translation>Con queste mosse si può ancora vincere.</translation>
    </message>
    <message>
      <source>These moves score {score} against an expected {start}.</source>
      <translation>Con queste mosse il punteggio è {score}; quello atteso era {start}.</translation>
    </message>
    <message>
      <source>These moves win.</source>
      <translation>Con queste mosse si vince.</translation>
    </message>
    <message>
      <source>These {count} cards must leave their pile from the top down.</source>
      <translation>Queste {count} carte devono lasciare la pila a partire dalla cima.</translation>
    </message>
    <message>
      <source>They have no spare. Make sure that they can be free together.</source>
      <translation>Non hanno riserve. Assicurati che possano essere libere nello stesso momento.</translation>
    </message>
    <message>
      <source>Think of it most when the card is the last of its column, since it holds nothing up. Then drawing is better about one time in five.</source>
      <translation>Pensaci soprattutto quando la carta è l’ultima della sua colonna, perché non blocca niente. In quel caso conviene pescare circa una volta su cinque.</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <translation>Ci penso…</translation>
    </message>
    <message>
      <source>This counts as a hint.</source>
      <translation>Conta come un consiglio.</translation>
    </message>
    <message>
      <source>This day is over, so playing it is practice.</source>
      <translation>Questo giorno è passato, quindi vale come allenamento.</translation>
    </message>
    <message>
      <source>This deal can be cleared only by drawing while a card fits.</source>
      <translation>Questa smazzata si vince solo pescando quando c’è ancora una carta giocabile.</translation>
    </message>
    <message>
      <source>This deal could never be won. It was not your fault.</source>
      <translation>Questa smazzata era impossibile da vincere. Non è colpa tua.</translation>
    </message>
    <message>
      <source>This game ends on a Six or an Eight. Both Sixes cover a card, so they go first.</source>
      <translation>Questa partita finisce con un sei o un otto. Entrambi i sei coprono una carta, quindi vanno prima.</translation>
    </message>
    <message>
      <source>This game has no code.</source>
      <translation>Questa partita non ha un codice.</translation>
    </message>
    <message>
      <source>This game’s code is on the clipboard. Send it to a friend, who copies it and presses {keys} in All in a Row.</source>
      <translation>Il codice di questa partita è negli appunti. Mandalo a un amico: dovrà copiarlo e premere {keys} in All in a Row.</translation>
    </message>
    <message>
      <source>This hint knows the cards that lie face down.</source>
      <translation>Questo consiglio conosce le carte a faccia in giù.</translation>
    </message>
    <message>
      <source>This installation lacks Qt’s support for JPEG pictures.</source>
      <translation>In questa installazione manca il supporto di Qt per le immagini JPEG.</translation>
    </message>
    <message>
      <source>This try is lost at move {number}.</source>
      <translation>Questo tentativo è perso alla mossa {number}.</translation>
    </message>
    <message>
      <source>Those I missed</source>
      <translation>Quelli sbagliati</translation>
    </message>
    <message>
      <source>Three</source>
      <translation>tre</translation>
    </message>
    <message>
      <source>Three in the heart: spend the fourth with care</source>
      <translation>Tre nel cuore: usa la quarta con prudenza</translation>
    </message>
    <message>
      <source>Three peaks of hidden cards, and a stock to draw on.</source>
      <translation>Tre vette di carte nascoste e un mazzo da cui pescare.</translation>
    </message>
    <message>
      <source>Three {ranks} lie one under another, so they cannot pair with each other. The fourth can take only one.</source>
      <translation>{ranks:il /la /l’/i /le /gli }{ranks} in colonna sono tre, un{ranks:o/a/o/o/a/o} sotto l’altr{ranks:o/a/o/o/a/o}, e non possono abbinarsi tra loro. La quarta carta può toglierne solo un{ranks:o/a/o/o/a/o}.</translation>
    </message>
    <message>
      <source>Threes</source>
      <translation>tre|3</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Tempo</translation>
    </message>
    <message>
      <source>Time played</source>
      <translation>Tempo di gioco</translation>
    </message>
    <message>
      <source>Time {time}</source>
      <translation>Tempo {time}</translation>
    </message>
    <message>
      <source>To compare results with friends, set a server and your name in Preferences.</source>
      <translation>Per confrontare i risultati con gli amici, indica un server e il tuo nome nelle Preferenze.</translation>
    </message>
    <message>
      <source>To suit my rating</source>
      <translation>Su misura per me</translation>
    </message>
    <message>
      <source>Today’s deal is played.</source>
      <translation>Hai già giocato la sfida di oggi.</translation>
    </message>
    <message>
      <source>Today’s deal is still to play.</source>
      <translation>La sfida di oggi è ancora da giocare.</translation>
    </message>
    <message>
      <source>Today’s single chain is probably a misreading of those rules, made after Black Hole had become known. David Parlett proposed the name Quasar for it.</source>
      <translation>La catena unica di oggi nasce probabilmente da una lettura errata di quelle regole, quando Black Hole era ormai noto. Per questa versione David Parlett ha proposto il nome Quasar.</translation>
    </message>
    <message>
      <source>Too few neighbours</source>
      <translation>Troppo poche vicine</translation>
    </message>
    <message>
      <source>Too few ways on</source>
      <translation>Troppo poche strade</translation>
    </message>
    <message>
      <source>Toolbar</source>
      <translation>Barra degli strumenti</translation>
    </message>
    <message>
      <source>Traditional</source>
      <translation>Tradizionali</translation>
    </message>
    <message>
      <source>Tries</source>
      <translation>Tentativi</translation>
    </message>
    <message>
      <source>Trophies</source>
      <translation>Trofei</translation>
    </message>
    <message>
      <source>Try Again</source>
      <translation>Riprova</translation>
    </message>
    <message>
      <source>Try them again, unrated.</source>
      <translation>Riprovali, senza valutazione.</translation>
    </message>
    <message>
      <source>Try {level}</source>
      <translation>Prova {level}</translation>
    </message>
    <message>
      <source>Try {number}: {facts}</source>
      <translation>Tentativo {number}: {facts}</translation>
    </message>
    <message>
      <source>Turn round in time</source>
      <translation>Cambia verso in tempo</translation>
    </message>
    <message>
      <source>Turn the stock.</source>
      <translation>Gira una carta del mazzo.</translation>
    </message>
    <message>
      <source>Turned up: {cards}.</source>
      <translation>Carte girate: {cards}.</translation>
    </message>
    <message>
      <source>Turning round</source>
      <translation>Cambiare verso</translation>
    </message>
    <message>
      <source>Turning round picks up the second card of a rank.</source>
      <translation>Cambiando verso raccogli la seconda carta di un valore.</translation>
    </message>
    <message>
      <source>Twenty in a row</source>
      <translation>Venti di fila</translation>
    </message>
    <message>
      <source>Two</source>
      <translation>due</translation>
    </message>
    <message>
      <source>Two Sixes are left, and only one Eight. Spend the rank that has more.</source>
      <translation>Restano due sei e un solo otto. Usa il valore che ha più carte.</translation>
    </message>
    <message>
      <source>Two cards of one rank fit, and it matters which goes first.</source>
      <translation>Sono giocabili due carte dello stesso valore, e conta quale va per prima.</translation>
    </message>
    <message>
      <source>Two free cards of one rank make a pair, in any suits. The other 27 cards are spares. They lie in the stock, which comes round as often as you like, so a free card can pair with any spare of its rank. The table shows how many are left.</source>
      <translation>Due carte libere dello stesso valore formano una coppia, di qualunque seme siano. Le altre 27 carte sono riserve. Stanno nel mazzo, che puoi sfogliare quante volte vuoi: così una carta libera può abbinarsi a qualsiasi riserva del suo valore. Sul tavolo vedi quante ne restano.</translation>
    </message>
    <message>
      <source>Two of a rank</source>
      <translation>Due di pari valore</translation>
    </message>
    <message>
      <source>Two-Minute &amp;Lesson</source>
      <translation>&amp;Lezione di due minuti</translation>
    </message>
    <message>
      <source>Twos</source>
      <translation>due|3</translation>
    </message>
    <message>
      <source>Type a deal’s number, or its name as the window’s title gives it.</source>
      <translation>Scrivi il numero di una smazzata, o il suo nome come appare nel titolo della finestra.</translation>
    </message>
    <message>
      <source>Typical time</source>
      <translation>Tempo tipico</translation>
    </message>
    <message>
      <source>Under it: {cards}.</source>
      <translation>Sotto: {cards}.</translation>
    </message>
    <message>
      <source>Under it: {ranks}.</source>
      <translation>Sotto: {ranks}.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Annulla</translation>
    </message>
    <message>
      <source>Undo is free. Rewind finds the losing move, and counts as a hint.</source>
      <translation>Annulla è gratis. Riavvolgi trova la mossa perdente e conta come un consiglio.</translation>
    </message>
    <message>
      <source>Undo is free. Try one way, take it back, and try the other. Tries shows how far each got, and goes back to the better.</source>
      <translation>Annullare non costa nulla. Prova una strada, torna indietro e prova l’altra. Tentativi mostra fin dove è arrivata ciascuna e ti riporta alla migliore.</translation>
    </message>
    <message>
      <source>Undos</source>
      <translation>Annullate</translation>
    </message>
    <message>
      <source>Uneven ranks</source>
      <translation>Valori sbilanciati</translation>
    </message>
    <message>
      <source>Unfinished games stay on their own computer.</source>
      <translation>Le partite non concluse restano sul loro computer.</translation>
    </message>
    <message>
      <source>Up or Down in a review</source>
      <translation>Su o Giù nell’analisi</translation>
    </message>
    <message>
      <source>Up or down first?</source>
      <translation>Prima su o giù?</translation>
    </message>
    <message>
      <source>Up or down, but always by exactly one.</source>
      <translation>In su o in giù, ma sempre di uno solo.</translation>
    </message>
    <message>
      <source>Up to 3 for a win</source>
      <translation>Fino a 3 per vittoria</translation>
    </message>
    <message>
      <source>Up to step {step} of {steps} on {level}</source>
      <translation>Sali al gradino {step} di {steps} del livello {level}</translation>
    </message>
    <message>
      <source>Use Help</source>
      <translation>Usa l’aiuto</translation>
    </message>
    <message>
      <source>Use help in the Daily Challenge?</source>
      <translation>Vuoi un aiuto nella Sfida del giorno?</translation>
    </message>
    <message>
      <source>Uses Qt {version} and PySide6 under the GNU LGPL 3.</source>
      <translation>Usa Qt {version} e PySide6 con licenza GNU LGPL 3.</translation>
    </message>
    <message>
      <source>Using a hint, Rewind or Review, or copying the board out, asks first and marks the result as hinted. Hinted results rank after all others.</source>
      <translation>Se usi un consiglio, Riavvolgi o l’Analisi, o se copi lo schema, ti viene chiesta conferma e il risultato è segnato «con consigli». In classifica questi risultati vengono dopo tutti gli altri.</translation>
    </message>
    <message>
      <source>Version {version}</source>
      <translation>Versione {version}</translation>
    </message>
    <message>
      <source>Very hard</source>
      <translation>Molto difficile</translation>
    </message>
    <message>
      <source>Watch</source>
      <translation>Guarda</translation>
    </message>
    <message>
      <source>Watch From Move {number}</source>
      <translation>Guarda dalla mossa {number}</translation>
    </message>
    <message>
      <source>Watch for ranks that block each other</source>
      <translation>Attenzione ai valori che si bloccano a vicenda</translation>
    </message>
    <message>
      <source>We found no full rules of Heart to Heart, so this layout is our own.</source>
      <translation>Non abbiamo trovato le regole complete di Heart to Heart, perciò questa disposizione è nostra.</translation>
    </message>
    <message>
      <source>Weak opening</source>
      <translation>Apertura debole</translation>
    </message>
    <message>
      <source>Well done.</source>
      <translation>Ben fatto.</translation>
    </message>
    <message>
      <source>Well found</source>
      <translation>Bel colpo</translation>
    </message>
    <message>
      <source>Well played</source>
      <translation>Bella partita</translation>
    </message>
    <message>
      <source>What counts</source>
      <translation>Che cosa conta</translation>
    </message>
    <message>
      <source>What it turned up was lucky, and added {points}.</source>
      <translation>Con le carte uscite hai avuto fortuna: {points} punti in più.</translation>
    </message>
    <message>
      <source>What it turned up was unlucky, and cost {points}.</source>
      <translation>Con le carte uscite hai avuto sfortuna: {points} punti in meno.</translation>
    </message>
    <message>
      <source>What your choices cost, going by the cards that you could see. Lower is better.</source>
      <translation>Quanto sono costate le tue scelte, in base alle carte che potevi vedere. Meno è, meglio è.</translation>
    </message>
    <message>
      <source>Whatever asks the solver before a game is finished counts as a hint. The “Ranks left” panel, Tries and highlighting the cards that fit do not.</source>
      <translation>Tutto ciò che interpella il maestro prima della fine della partita conta come un consiglio. Non contano il riquadro «Valori rimasti», i Tentativi e le carte giocabili evidenziate.</translation>
    </message>
    <message>
      <source>When a rank runs low, check that its neighbours can still be reached.</source>
      <translation>Quando un valore scarseggia, controlla di poter ancora raggiungere le sue vicine.</translation>
    </message>
    <message>
      <source>When several cards fit, the longest run or the taller column is the wrong choice about one time in five. First look for a card that nothing else will lead to.</source>
      <translation>Quando hai più carte giocabili, la serie più lunga o la colonna più alta è la scelta sbagliata circa una volta su cinque. Cerca prima una carta a cui non potrai arrivare in altro modo.</translation>
    </message>
    <message>
      <source>Where cards lie face down, it advises on what you can see, and nothing else.</source>
      <translation>Se ci sono carte a faccia in giù, si basa solo su ciò che puoi vedere.</translation>
    </message>
    <message>
      <source>Where the Loss Shows</source>
      <translation>Dove si vede che è persa</translation>
    </message>
    <message>
      <source>Where you can go up or down, spend the rank of which more are left.</source>
      <translation>Quando puoi salire o scendere, usa il valore di cui restano più carte.</translation>
    </message>
    <message>
      <source>Wherever the {card} goes, one of the {ranks} must go first.</source>
      <translation>Ovunque vada {card:il /la /l’/i /le /gli }{card}, prima deve andarci una carta presa tra {ranks:il /la /l’/i /le /gli }{ranks}.</translation>
    </message>
    <message>
      <source>Win 1,000 games.</source>
      <translation>Vinci 1.000 partite.</translation>
    </message>
    <message>
      <source>Win 10 games.</source>
      <translation>Vinci 10 partite.</translation>
    </message>
    <message>
      <source>Win 100 games.</source>
      <translation>Vinci 100 partite.</translation>
    </message>
    <message>
      <source>Win 20 deals of one game in a row.</source>
      <translation>Vinci 20 smazzate di fila allo stesso gioco.</translation>
    </message>
    <message>
      <source>Win 4 different games.</source>
      <translation>Vinci a 4 giochi diversi.</translation>
    </message>
    <message>
      <source>Win 5 deals of one game in a row.</source>
      <translation>Vinci 5 smazzate di fila allo stesso gioco.</translation>
    </message>
    <message>
      <source>Win 50 Daily Challenges.</source>
      <translation>Vinci 50 Sfide del giorno.</translation>
    </message>
    <message>
      <source>Win 7 Daily Challenges.</source>
      <translation>Vinci 7 Sfide del giorno.</translation>
    </message>
    <message>
      <source>Win 7 different games.</source>
      <translation>Vinci a 7 giochi diversi.</translation>
    </message>
    <message>
      <source>Win a game.</source>
      <translation>Vinci una partita.</translation>
    </message>
    <message>
      <source>Win in under a minute and a half, without hints.</source>
      <translation>Vinci in meno di un minuto e mezzo, senza consigli.</translation>
    </message>
    <message>
      <source>Win on Hard without hints or Undo.</source>
      <translation>Vinci al livello Difficile senza consigli e senza annullare.</translation>
    </message>
    <message>
      <source>Win on Hard without hints.</source>
      <translation>Vinci al livello Difficile senza consigli.</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>Tasso di vittoria</translation>
    </message>
    <message>
      <source>Win without hints for a second star.</source>
      <translation>Vinci senza consigli per la seconda stella.</translation>
    </message>
    <message>
      <source>Win without hints or Undo.</source>
      <translation>Vinci senza consigli e senza annullare.</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>Vittorie</translation>
    </message>
    <message>
      <source>Wins in a row</source>
      <translation>Vittorie di fila</translation>
    </message>
    <message>
      <source>Wins without hints</source>
      <translation>Vittorie senza consigli</translation>
    </message>
    <message>
      <source>With a hint, a try is not rated.</source>
      <translation>Con un consiglio, il tentativo non viene valutato.</translation>
    </message>
    <message>
      <source>With a stock</source>
      <translation>Con il mazzo</translation>
    </message>
    <message>
      <source>With every card known, the table could be cleared here, but not after the {card}.</source>
      <translation>Conoscendo tutte le carte, qui si poteva svuotare il tavolo, ma non dopo {card:il /la /l’/i /le /gli }{card}.</translation>
    </message>
    <message>
      <source>With every card known, the table could be cleared here, but not by drawing.</source>
      <translation>Conoscendo tutte le carte, qui si poteva svuotare il tavolo, ma non pescando.</translation>
    </message>
    <message>
      <source>With hints</source>
      <translation>Con consigli</translation>
    </message>
    <message>
      <source>With that, and with an eye on which ranks are still unseen, good play scores about a point more a game than always taking the longest run.</source>
      <translation>Così, e con un occhio ai valori non ancora usciti, chi gioca bene fa circa un punto in più a partita di chi sceglie sempre la serie più lunga.</translation>
    </message>
    <message>
      <source>Without hints</source>
      <translation>Senza consigli</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Vinta</translation>
    </message>
    <message>
      <source>Work on this first: {mistake}</source>
      <translation>Parti da qui: {mistake}</translation>
    </message>
    <message>
      <source>Work out which card must come last, and keep it until then.</source>
      <translation>Scopri quale carta va giocata per ultima, e tienila fino alla fine.</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Tu</translation>
    </message>
    <message>
      <source>You are heading for {score} points, against {start} at the start.</source>
      <translation>Vai verso {score} punti, contro {start} previsti all’inizio.</translation>
    </message>
    <message>
      <source>You are stuck among {ranks}: only {gates} lead out.</source>
      <translation>Resti tra {ranks}: se ne esce solo con {gates:il /la /l’/i /le /gli }{gates}.</translation>
    </message>
    <message numerus="yes">
      <source>You came back from {n} losing moves.</source>
      <translation>
        <numerusform>Hai rimediato a {n} mossa perdente.</numerusform>
        <numerusform>Hai rimediato a {n} mosse perdenti.</numerusform>
      </translation>
    </message>
    <message>
      <source>You came to the same end by different moves.</source>
      <translation>Avete ottenuto lo stesso finale con mosse diverse.</translation>
    </message>
    <message>
      <source>You can go on playing. The details are in {path}.</source>
      <translation>Puoi continuare a giocare. I dettagli sono in {path}.</translation>
    </message>
    <message>
      <source>You cleared the table!</source>
      <translation>Hai svuotato il tavolo!</translation>
    </message>
    <message>
      <source>You finished with {left}.</source>
      <translation>Hai finito con {left}.</translation>
    </message>
    <message numerus="yes">
      <source>You found the only winning move {n} times.</source>
      <translation>
        <numerusform>Hai trovato {n} volta l’unica mossa vincente.</numerusform>
        <numerusform>Hai trovato {n} volte l’unica mossa vincente.</numerusform>
      </translation>
    </message>
    <message>
      <source>You have been here before.</source>
      <translation>Hai già raggiunto questa posizione.</translation>
    </message>
    <message>
      <source>You have seen this deal, so playing it is practice.</source>
      <translation>Hai già visto questa smazzata, quindi vale come allenamento.</translation>
    </message>
    <message>
      <source>You have {cards} left, and each must come straight after its own {bases}.</source>
      <translation>Restano queste carte: {cards}. Ognuna deve venire subito dopo {bases:un /una /un /dei /delle /degli }{bases} tutt{bases:o/a/o/i/e/i} per sé.</translation>
    </message>
    <message>
      <source>You made the same moves.</source>
      <translation>Avete fatto le stesse mosse.</translation>
    </message>
    <message>
      <source>You may turn round as often as you like. Go up to the Nine, then come back.</source>
      <translation>Puoi cambiare verso quante volte vuoi. Sali fino al nove, poi torna indietro.</translation>
    </message>
    <message>
      <source>You need no sums: each foundation shows the ranks that it still needs, with the next card’s underlined. Point at any card to see where its rank is wanted.</source>
      <translation>Non devi fare calcoli: ogni base mostra i valori che le mancano, e quello della prossima carta è sottolineato. Punta una carta per vedere dove serve il suo valore.</translation>
    </message>
    <message>
      <source>You need not play a card just because it fits. If a waste card is waiting for that place, leave the place to it.</source>
      <translation>Non devi giocare una carta solo perché puoi. Se una carta scartata aspetta quel posto, lascialo a lei.</translation>
    </message>
    <message>
      <source>You parted at move {number}, where one of you stopped.</source>
      <translation>Le vostre strade si sono divise alla mossa {number}, dove uno di voi si è fermato.</translation>
    </message>
    <message>
      <source>You parted for good at move {number}. Yours: {mine}. Your friend’s: {theirs}.</source>
      <translation>Le vostre strade si sono divise del tutto alla mossa {number}. Tu: {mine}. Il tuo amico: {theirs}.</translation>
    </message>
    <message>
      <source>You score a point for each card cleared. Clear them all, and each card left in the stock adds another. When the game is finished you see the best score that the deal allowed.</source>
      <translation>Ogni carta tolta vale un punto. Se le togli tutte, ogni carta rimasta nel mazzo ne vale un altro. A fine partita vedi il miglior punteggio possibile con quella smazzata.</translation>
    </message>
    <message>
      <source>You scored more.</source>
      <translation>Hai fatto più punti tu.</translation>
    </message>
    <message>
      <source>You scored {score} against an expected {start}.</source>
      <translation>Il tuo punteggio è {score}; quello atteso era {start}.</translation>
    </message>
    <message>
      <source>You scored {score}.</source>
      <translation>Il tuo punteggio è {score}.</translation>
    </message>
    <message>
      <source>You scored {score}; the best possible for this deal is {best}.</source>
      <translation>Il tuo punteggio è {score}; il massimo per questa smazzata è {best}.</translation>
    </message>
    <message>
      <source>You went wrong here in one of your games. Find the way to clear the table.</source>
      <translation>Qui hai sbagliato in una tua partita. Trova il modo di svuotare il tavolo.</translation>
    </message>
    <message>
      <source>You win when the columns are empty. When nothing fits, Undo takes back as many moves as you like. Your score is the number of cards cleared.</source>
      <translation>Vinci quando le colonne sono vuote. Se non ci sono carte giocabili, con Annulla torni indietro di quante mosse vuoi. Il punteggio è il numero di carte tolte.</translation>
    </message>
    <message>
      <source>You win when the heart is empty, whatever spares are left. The game is over when no free card has a partner.</source>
      <translation>Vinci quando il cuore è vuoto, anche se avanzano riserve. La partita finisce quando nessuna carta libera ha una compagna.</translation>
    </message>
    <message>
      <source>You won!</source>
      <translation>Hai vinto!</translation>
    </message>
    <message>
      <source>Your &amp;Tries…</source>
      <translation>I tuoi &amp;tentativi…</translation>
    </message>
    <message>
      <source>Your Daily Challenge result was not accepted: {cause}.</source>
      <translation>Il tuo risultato nella Sfida del giorno non è stato accettato: {cause}.</translation>
    </message>
    <message>
      <source>Your best Daily time</source>
      <translation>Il tuo miglior tempo nella Sfida</translation>
    </message>
    <message>
      <source>Your best time on this level</source>
      <translation>Il tuo miglior tempo a questo livello</translation>
    </message>
    <message>
      <source>Your best try got to {left}. Tries, above, takes you there.</source>
      <translation>Il tuo miglior tentativo: {left}. Puoi tornarci da Tentativi, in alto.</translation>
    </message>
    <message>
      <source>Your choice: {change}</source>
      <translation>La tua scelta: {change}</translation>
    </message>
    <message>
      <source>Your choices, in points</source>
      <translation>Le tue scelte, in punti</translation>
    </message>
    <message>
      <source>Your first Daily win in this game</source>
      <translation>La tua prima Sfida vinta a questo gioco</translation>
    </message>
    <message>
      <source>Your first finished game counts: finished means won, or ended by you when no move is left. Results rank by score, then by time. Undo and Restart are free, but the clock runs from the deal. Later tries and past days are practice.</source>
      <translation>Conta la prima partita conclusa, cioè vinta, o terminata da te quando non restano mosse. La classifica va per punti, poi per tempo. Puoi annullare e ricominciare liberamente, ma il tempo corre da quando vedi le carte. I tentativi successivi e i giorni passati sono allenamento.</translation>
    </message>
    <message>
      <source>Your first try at a puzzle moves your rating, unless you take a hint, and the next puzzle is chosen to match. The puzzles’ own ratings come from simulated players.</source>
      <translation>Il primo tentativo a un enigma cambia la tua valutazione, a meno che tu non chieda un consiglio, e l’enigma successivo è scelto su misura. La difficoltà degli enigmi è stimata con giocatori simulati.</translation>
    </message>
    <message>
      <source>Your first win on this level</source>
      <translation>La tua prima vittoria a questo livello</translation>
    </message>
    <message>
      <source>Your first {count} moves kept the win.</source>
      <translation>Le tue prime {count} mosse lasciavano aperta la vittoria.</translation>
    </message>
    <message>
      <source>Your friend</source>
      <translation>Il tuo amico</translation>
    </message>
    <message>
      <source>Your friend scored more.</source>
      <translation>Ha fatto più punti il tuo amico.</translation>
    </message>
    <message>
      <source>Your friend’s game</source>
      <translation>La partita del tuo amico</translation>
    </message>
    <message>
      <source>Your friend’s moves stay hidden until you have finished. Watching them sooner counts as a hint.</source>
      <translation>Le mosse del tuo amico restano nascoste finché non hai finito. Guardarle prima conta come un consiglio.</translation>
    </message>
    <message>
      <source>Your game is waiting where you left it.</source>
      <translation>La partita ti aspetta dove l’hai lasciata.</translation>
    </message>
    <message>
      <source>Your game of {game} in progress will count as lost.</source>
      <translation>La partita di {game} in corso conterà come persa.</translation>
    </message>
    <message>
      <source>Your game’s code is on the clipboard. Send it to your friend.</source>
      <translation>Il codice della tua partita è negli appunti. Mandalo al tuo amico.</translation>
    </message>
    <message>
      <source>Your history is back from the latest backup.</source>
      <translation>La cronologia è stata ripristinata dall’ultima copia di sicurezza.</translation>
    </message>
    <message>
      <source>Your latest play is not saved: {problem}.</source>
      <translation>Le ultime mosse non sono salvate: {problem}.</translation>
    </message>
    <message>
      <source>Your moves stay hidden until your friend has finished; watching sooner counts as a hint. Then the two results stand side by side, with the move at which you parted. A friend’s game never enters your statistics.</source>
      <translation>Le tue mosse restano nascoste finché il tuo amico non ha finito; guardarle prima conta come un consiglio. Poi i due risultati compaiono affiancati, con la mossa in cui le vostre strade si sono divise. La partita di un amico non entra mai nelle tue statistiche.</translation>
    </message>
    <message>
      <source>Your na&amp;me:</source>
      <translation>Il tuo no&amp;me:</translation>
    </message>
    <message>
      <source>Your place: {rank}.</source>
      <translation>La tua posizione: {rank}.</translation>
    </message>
    <message>
      <source>Your rating</source>
      <translation>La tua valutazione</translation>
    </message>
    <message>
      <source>Your rating is {rating} ({change}).</source>
      <translation>La tua valutazione è {rating} ({change}).</translation>
    </message>
    <message>
      <source>Your result is on the clipboard. It gives nothing away.</source>
      <translation>Il tuo risultato è negli appunti. Non svela nulla.</translation>
    </message>
    <message>
      <source>Your result will be marked as hinted. You then cannot earn gold, and you rank below all who used no help.</source>
      <translation>Il risultato sarà segnato «con consigli». Non potrai vincere l’oro, e in classifica starai dietro a chi non ha usato aiuti.</translation>
    </message>
    <message>
      <source>Your results</source>
      <translation>I tuoi risultati</translation>
    </message>
    <message>
      <source>Your saved games are from a newer version of All in a Row, and are left as they are. You can play, but these games are not saved.</source>
      <translation>Le partite salvate vengono da una versione più recente di All in a Row e restano come sono. Puoi giocare, ma le nuove partite non vengono salvate.</translation>
    </message>
    <message>
      <source>Your settings are from a newer version of All in a Row. They are left as they are, and changes made here are not saved.</source>
      <translation>Le tue impostazioni vengono da una versione più recente di All in a Row. Restano come sono, e le modifiche fatte qui non vengono salvate.</translation>
    </message>
    <message>
      <source>Your settings file was damaged, so the standard settings are in use. The file is kept as {path}.</source>
      <translation>Il file delle impostazioni era danneggiato, quindi sono in uso quelle predefinite. Il file è conservato come {path}.</translation>
    </message>
    <message>
      <source>Your step on {level}</source>
      <translation>Il tuo gradino: {level}</translation>
    </message>
    <message>
      <source>a - stands alone, for an emptied column</source>
      <translation>il segno - va da solo, per una colonna vuota</translation>
    </message>
    <message>
      <source>a card with nothing under it can wait</source>
      <translation>una carta senza niente sotto può aspettare</translation>
    </message>
    <message>
      <source>a column in {game}</source>
      <translation>una colonna di {game}</translation>
    </message>
    <message>
      <source>a column that is in order can wait</source>
      <translation>una colonna già in ordine può aspettare</translation>
    </message>
    <message>
      <source>a draw</source>
      <translation>pescata|1</translation>
    </message>
    <message>
      <source>a line too many; start the stock with Talon: and the pile with Foundations:</source>
      <translation>una riga di troppo; comincia il mazzo con Talon: e la pila con Foundations:</translation>
    </message>
    <message>
      <source>a place is marked as cleared, but {card} still covers it</source>
      <translation>un posto è segnato come vuoto, ma {card} lo copre ancora</translation>
    </message>
    <message>
      <source>a replay code holds fewer than {most} moves</source>
      <translation>il codice di una partita contiene meno di {most} mosse</translation>
    </message>
    <message>
      <source>a second {name} line; a file holds one board</source>
      <translation>una seconda riga {name}; un file contiene un solo schema</translation>
    </message>
    <message>
      <source>ambiguous blank lines: write - for each emptied column</source>
      <translation>righe vuote ambigue: scrivi - per ogni colonna vuota</translation>
    </message>
    <message>
      <source>any</source>
      <translation>qualsiasi</translation>
    </message>
    <message>
      <source>any {rank}</source>
      <translation>{rank:un /una /un /dei /delle /degli }{rank} qualsiasi</translation>
    </message>
    <message>
      <source>best possible {score}</source>
      <translation>massimo possibile {score}</translation>
    </message>
    <message>
      <source>cleared</source>
      <translation>tavolo svuotato</translation>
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
      <translation>i numeri delle smazzate vanno da 1 a 999.999.999</translation>
    </message>
    <message>
      <source>dig for a buried rank</source>
      <translation>scava verso un valore sepolto</translation>
    </message>
    <message>
      <source>dig into the taller column</source>
      <translation>scava nella colonna più alta</translation>
    </message>
    <message>
      <source>drawing now</source>
      <translation>una pescata adesso|1</translation>
    </message>
    <message>
      <source>duplicate card {card} (it is also on line {line})</source>
      <translation>carta doppia {card} (è anche alla riga {line})</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>nessuna carta</translation>
    </message>
    <message>
      <source>foundation {number}</source>
      <translation>base {number}|1</translation>
    </message>
    <message>
      <source>game {number}: {cause}</source>
      <translation>partita {number}: {cause}</translation>
    </message>
    <message>
      <source>going only down</source>
      <translation>sempre a scendere</translation>
    </message>
    <message>
      <source>going only up</source>
      <translation>sempre a salire</translation>
    </message>
    <message>
      <source>hinted</source>
      <translation>con consigli</translation>
    </message>
    <message>
      <source>it is from a newer version of All in a Row</source>
      <translation>viene da una versione più recente di All in a Row</translation>
    </message>
    <message>
      <source>it is larger than {size} MB</source>
      <translation>supera {size} MB</translation>
    </message>
    <message>
      <source>it is not a history exported by All in a Row</source>
      <translation>non è una cronologia esportata da All in a Row</translation>
    </message>
    <message>
      <source>it is the Daily Challenge of a day that has not begun here yet</source>
      <translation>è la Sfida di un giorno che qui non è ancora iniziato</translation>
    </message>
    <message>
      <source>keep a long straight run open</source>
      <translation>tieni aperta una scala lunga</translation>
    </message>
    <message>
      <source>keep the ranks in balance</source>
      <translation>tieni i valori in equilibrio</translation>
    </message>
    <message>
      <source>keep your choices open</source>
      <translation>tieni aperte più strade</translation>
    </message>
    <message>
      <source>line {line}: not valid JSON</source>
      <translation>riga {line}: JSON non valido</translation>
    </message>
    <message>
      <source>line {line}: {cause}</source>
      <translation>riga {line}: {cause}</translation>
    </message>
    <message>
      <source>no cards found: a board has one line of cards for each column</source>
      <translation>nessuna carta trovata: uno schema ha una riga di carte per ogni colonna</translation>
    </message>
    <message>
      <source>no cards found: list the top card of each pile, in order</source>
      <translation>nessuna carta trovata: elenca in ordine la carta in cima a ogni pila</translation>
    </message>
    <message>
      <source>no hints</source>
      <translation>senza consigli</translation>
    </message>
    <message>
      <source>no replay code found: one looks like golf-replay-aapx…</source>
      <translation>nessun codice di partita trovato: un codice è simile a golf-replay-aapx…</translation>
    </message>
    <message>
      <source>not a text file</source>
      <translation>non è un file di testo</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>niente</translation>
    </message>
    <message>
      <source>other {bases}</source>
      <translation>altr{bases:o/a/o/i/e/i} {bases}</translation>
    </message>
    <message>
      <source>over 99%</source>
      <translation>più del 99%</translation>
    </message>
    <message>
      <source>played before</source>
      <translation>già giocata</translation>
    </message>
    <message>
      <source>puzzle numbers run from 1 to {last}</source>
      <translation>i numeri degli enigmi vanno da 1 a {last}</translation>
    </message>
    <message>
      <source>puzzle {number}: {cause}</source>
      <translation>enigma {number}: {cause}</translation>
    </message>
    <message>
      <source>stuck</source>
      <translation>senza mosse</translation>
    </message>
    <message>
      <source>take the card that is harder to reach later</source>
      <translation>prendi la carta più difficile da raggiungere in seguito</translation>
    </message>
    <message>
      <source>the Foundations line</source>
      <translation>la riga Foundations</translation>
    </message>
    <message>
      <source>the cards from {low} up to {high}</source>
      <translation>le carte {low:dal /dalla /dall’/dai /dalle /dagli }{low} {high:al /alla /all’/ai /alle /agli }{high}|4</translation>
    </message>
    <message>
      <source>the deal lacks {cards}, which no play can explain</source>
      <translation>la smazzata è priva di {cards}, e nessuna giocata può spiegarlo</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>il disco è pieno</translation>
    </message>
    <message>
      <source>the next card</source>
      <translation>la prossima carta</translation>
    </message>
    <message>
      <source>the pile's top card is missing: write a line like '{line}'</source>
      <translation>manca la carta in cima alla pila: scrivi una riga come «{line}»</translation>
    </message>
    <message>
      <source>the replay code does not begin with the name of a known game</source>
      <translation>il codice della partita non inizia con il nome di un gioco conosciuto</translation>
    </message>
    <message>
      <source>the replay code is cut off or damaged: ask for all of it again</source>
      <translation>il codice della partita è incompleto o danneggiato: fattelo rimandare per intero</translation>
    </message>
    <message>
      <source>the replay code is damaged: ask for it again</source>
      <translation>il codice della partita è danneggiato: fattelo rimandare</translation>
    </message>
    <message>
      <source>the replay code is from a newer version of All in a Row</source>
      <translation>il codice della partita viene da una versione più recente di All in a Row</translation>
    </message>
    <message>
      <source>the stock</source>
      <translation>il mazzo</translation>
    </message>
    <message>
      <source>the stock is missing: write it after 'Talon:', or that alone if it is empty</source>
      <translation>manca il mazzo: scrivilo dopo «Talon:», o lascia solo questa parola se è vuoto</translation>
    </message>
    <message>
      <source>the stock with the pile</source>
      <translation>il mazzo insieme alla pila</translation>
    </message>
    <message>
      <source>the {card}</source>
      <translation>{card:il /la /l’/i /le /gli }{card}</translation>
    </message>
    <message>
      <source>the {ranks}</source>
      <translation>{ranks:il /la /l’/i /le /gli }{ranks}</translation>
    </message>
    <message>
      <source>the {rank} just played</source>
      <translation>{rank:il /la /l’/i /le /gli }{rank} appena giocat{rank:o/a/o/i/e/i}</translation>
    </message>
    <message>
      <source>this card</source>
      <translation>questa carta|1</translation>
    </message>
    <message>
      <source>this could be {one} or {other}: add a line like '{line}'</source>
      <translation>potrebbe essere {one} o {other}: aggiungi una riga come «{line}»</translation>
    </message>
    <message>
      <source>this game has no {name} line</source>
      <translation>questo gioco non ha una riga {name}</translation>
    </message>
    <message>
      <source>this is JSON, not board text</source>
      <translation>questo è JSON, non il testo di uno schema</translation>
    </message>
    <message>
      <source>this level of {game} has no set of deals {number}; its newest is {newest}</source>
      <translation>questo livello di {game} non ha la raccolta di smazzate {number}; la più recente è la numero {newest}</translation>
    </message>
    <message>
      <source>too large to be a board (over {size} KiB)</source>
      <translation>troppo grande per essere uno schema (oltre {size} KiB)</translation>
    </message>
    <message>
      <source>too long to be a replay code (over {size} KiB)</source>
      <translation>troppo lungo per essere il codice di una partita (oltre {size} KiB)</translation>
    </message>
    <message>
      <source>under 1%</source>
      <translation>meno dell’1%</translation>
    </message>
    <message>
      <source>unknown card {word} (write cards like AS, 7D or TH)</source>
      <translation>carta sconosciuta {word} (scrivi le carte come AS, 7D o TH)</translation>
    </message>
    <message>
      <source>unwinnable</source>
      <translation>impossibile</translation>
    </message>
    <message>
      <source>waste pile {number}</source>
      <translation>pila di scarto {number}|1</translation>
    </message>
    <message>
      <source>won</source>
      <translation>vinto</translation>
    </message>
    <message>
      <source>write '{name}: yes' or '{name}: no'</source>
      <translation>scrivi «{name}: yes» o «{name}: no»</translation>
    </message>
    <message>
      <source>write one line for each of the four waste piles, and - for an empty one</source>
      <translation>scrivi una riga per ciascuna delle quattro pile di scarto, e - per una pila vuota</translation>
    </message>
    <message>
      <source>write the top card of each of the four foundations after 'Foundations:'</source>
      <translation>scrivi dopo «Foundations:» la carta in cima a ciascuna delle quattro basi</translation>
    </message>
    <message>
      <source>wrong number of columns: {count} ({counts})</source>
      <translation>numero di colonne errato: {count} ({counts})</translation>
    </message>
    <message>
      <source>wrong number of rows: {count} ({game}: {rows})</source>
      <translation>numero di file di carte errato: {count} ({game}: {rows})</translation>
    </message>
    <message>
      <source>your best</source>
      <translation>il migliore</translation>
    </message>
    <message>
      <source>your saved games are from a newer version</source>
      <translation>le partite salvate vengono da una versione più recente</translation>
    </message>
    <message>
      <source>{advice} {reason}</source>
      <translation>{advice} {reason}</translation>
    </message>
    <message>
      <source>{cards} or the {card}</source>
      <translation>{cards} o {card:il /la /l’/i /le /gli }{card}</translation>
    </message>
    <message numerus="yes">
      <source>{card} chosen. It has {n} moves.</source>
      <translation>
        <numerusform>Hai scelto {card:il /la /l’/i /le /gli }{card}. Ha {n} mossa.</numerusform>
        <numerusform>Hai scelto {card:il /la /l’/i /le /gli }{card}. Ha {n} mosse.</numerusform>
      </translation>
    </message>
    <message>
      <source>{card} onto the {target}</source>
      <translation>{card} {target:sul /sulla /sull’/sui /sulle /sugli }{target}</translation>
    </message>
    <message>
      <source>{card} to {place}</source>
      <translation>{card} {place:sul /sulla /sull’/sui /sulle /sugli }{place}</translation>
    </message>
    <message>
      <source>{card} with a spare</source>
      <translation>{card} con una riserva</translation>
    </message>
    <message>
      <source>{card} with the {other}</source>
      <translation>{card} con {other:il /la /l’/i /le /gli }{other}</translation>
    </message>
    <message>
      <source>{card}, column {column}. Beneath it: {beneath}.</source>
      <translation>{card}, colonna {column}. Sotto: {beneath}.</translation>
    </message>
    <message>
      <source>{card}, free</source>
      <translation>{card}, liber{card:o/a/o/i/e/i}</translation>
    </message>
    <message>
      <source>{card}, in column {n}</source>
      <translation>{card}, nella colonna {n}</translation>
    </message>
    <message>
      <source>{card}, on the pile.</source>
      <translation>{card}, sulla pila.</translation>
    </message>
    <message>
      <source>{card}, pile {place} of {count}.</source>
      <translation>{card}, pila {place} di {count}.</translation>
    </message>
    <message numerus="yes">
      <source>{card}. It would turn up {n} cards.</source>
      <translation>
        <numerusform>{card}. Farebbe girare {n} carta.</numerusform>
        <numerusform>{card}. Farebbe girare {n} carte.</numerusform>
      </translation>
    </message>
    <message>
      <source>{card}: row {row}, under {cards}.</source>
      <translation>{card}: fila {row}, sotto {cards}.</translation>
    </message>
    <message>
      <source>{card}: row {row}.</source>
      <translation>{card}: fila {row}.</translation>
    </message>
    <message>
      <source>{cause}; for {game}, add the line '{line}'</source>
      <translation>{cause}; per {game}, aggiungi la riga «{line}»</translation>
    </message>
    <message>
      <source>{cause}; write - for a cleared place</source>
      <translation>{cause}; scrivi - per un posto vuoto</translation>
    </message>
    <message>
      <source>{cause}; write - for an emptied column</source>
      <translation>{cause}; scrivi - per una colonna vuota</translation>
    </message>
    <message>
      <source>{claim}, and none is face down.</source>
      <translation>{claim}, e non ce ne sono a faccia in giù.</translation>
    </message>
    <message>
      <source>{claim}, and the {card} digs toward one.</source>
      <translation>{claim}, e togliendo {card:il /la /l’/i /le /gli }{card} ti avvicini a scoprirne un{claim:o/a/o/o/a/o}.</translation>
    </message>
    <message>
      <source>{claim}, counting those face down.</source>
      <translation>{claim}, contando le carte a faccia in giù.</translation>
    </message>
    <message>
      <source>{claim}, counting {top}</source>
      <translation>{claim}, contando {top}</translation>
    </message>
    <message>
      <source>{claim}, counting {top} and those face down.</source>
      <translation>{claim}, contando {top} e le carte a faccia in giù.</translation>
    </message>
    <message>
      <source>{claim}.</source>
      <translation>{claim}.</translation>
    </message>
    <message>
      <source>{count} at risk</source>
      <translation>{count} a rischio</translation>
    </message>
    <message>
      <source>{count} cards, but a deal of {game} on one line has {deck}</source>
      <translation>{count} carte, ma una smazzata di {game} su una sola riga ne ha {deck}</translation>
    </message>
    <message>
      <source>{count} cards, but {what} holds at most {most}</source>
      <translation>{count} carte, ma {what} ne contiene al massimo {most}</translation>
    </message>
    <message>
      <source>{count} or more</source>
      <translation>almeno {count}</translation>
    </message>
    <message>
      <source>{count} other moves are just as good.</source>
      <translation>Altre {count} mosse sono altrettanto buone.</translation>
    </message>
    <message>
      <source>{count} places, but row {row} of {game} has {width}</source>
      <translation>{count} posti, ma la fila {row} di {game} ne ha {width}</translation>
    </message>
    <message>
      <source>{count} {ranks}</source>
      <translation>{ranks} ×{count}</translation>
    </message>
    <message>
      <source>{count} {ranks} are still covered, and the {card} digs toward one.</source>
      <translation>{ranks:il /la /l’/i /le /gli }{ranks} ancora copert{ranks:o/a/o/i/e/i} sono {count}, e togliendo {card:il /la /l’/i /le /gli }{card} ti avvicini a scoprirne un{ranks:o/a/o/o/a/o}.</translation>
    </message>
    <message>
      <source>{done} of {needed}</source>
      <translation>{done} su {needed}</translation>
    </message>
    <message>
      <source>{done} of {tried} solved</source>
      <translation>Risolti: {done} su {tried}</translation>
    </message>
    <message>
      <source>{game} does not have this level</source>
      <translation>{game} non ha questo livello</translation>
    </message>
    <message>
      <source>{game} has no variant {variant}</source>
      <translation>{game} non ha la variante {variant}</translation>
    </message>
    <message>
      <source>{game} is not played with this rule for King and Ace</source>
      <translation>{game} non si gioca con questa regola per re e asso</translation>
    </message>
    <message>
      <source>{game} – Daily Challenge, {day}</source>
      <translation>{game} – Sfida del giorno, {day}</translation>
    </message>
    <message>
      <source>{game} – imported board</source>
      <translation>{game} – schema importato</translation>
    </message>
    <message>
      <source>{game} – {level}, deal {number}</source>
      <translation>{game} – {level}, smazzata {number}</translation>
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
      <translation>{left}, non conclusa</translation>
    </message>
    <message>
      <source>{level}. The deals grow harder from Monday to Sunday.</source>
      <translation>{level}. Le smazzate si fanno più difficili da lunedì a domenica.</translation>
    </message>
    <message>
      <source>{light}, knowing the face-down cards</source>
      <translation>{light}, conoscendo le carte nascoste</translation>
    </message>
    <message>
      <source>{measure}: you are getting better</source>
      <translation>{measure}: stai migliorando</translation>
    </message>
    <message>
      <source>{minutes} min</source>
      <translation>{minutes} min</translation>
    </message>
    <message>
      <source>{move} would leave too few cards to play the {ranks} on.</source>
      <translation>{move} lascerebbe troppo poche carte su cui giocare {ranks:il /la /l’/i /le /gli }{ranks}.</translation>
    </message>
    <message>
      <source>{move} would strand it, with nothing to play it on.</source>
      <translation>{move} isolerebbe questa carta, che non avrebbe più dove andare.</translation>
    </message>
    <message>
      <source>{move} would strand the {card}, which covers the last {rank}.</source>
      <translation>{move} isolerebbe {card:il /la /l’/i /le /gli }{card}, che copre l’ultim{rank:o/a/o/i/e/i} {rank}.</translation>
    </message>
    <message>
      <source>{move} would strand the {card}, with nothing to play it on.</source>
      <translation>{move} isolerebbe {card:il /la /l’/i /le /gli }{card}, che non avrebbe più dove andare.</translation>
    </message>
    <message>
      <source>{number} of {count}</source>
      <translation>{number} di {count}</translation>
    </message>
    <message numerus="yes">
      <source>{n} are damaged and were left out:</source>
      <translation>
        <numerusform>{n} elemento è danneggiato ed è stato escluso:</numerusform>
        <numerusform>{n} elementi sono danneggiati e sono stati esclusi:</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} cards left</source>
      <translation>
        <numerusform>{n} carta rimasta</numerusform>
        <numerusform>{n} carte rimaste</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games</source>
      <translation>
        <numerusform>{n} partita</numerusform>
        <numerusform>{n} partite</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games finished</source>
      <translation>
        <numerusform>{n} partita conclusa</numerusform>
        <numerusform>{n} partite concluse</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games were added.</source>
      <translation>
        <numerusform>È stata aggiunta {n} partita.</numerusform>
        <numerusform>Sono state aggiunte {n} partite.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} have not been seen yet.</source>
      <translation>
        <numerusform>Ne deve ancora uscire {n}.</numerusform>
        <numerusform>Ne devono ancora uscire {n}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} hints</source>
      <translation>
        <numerusform>{n} consiglio</numerusform>
        <numerusform>{n} consigli</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} mistakes</source>
      <translation>
        <numerusform>{n} errore</numerusform>
        <numerusform>{n} errori</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} moves are possible.</source>
      <translation>
        <numerusform>C’è {n} mossa possibile.</numerusform>
        <numerusform>Ci sono {n} mosse possibili.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} of {days} days played this month</source>
      <translation>
        <numerusform>{n} giorno di gioco su {days} questo mese</numerusform>
        <numerusform>{n} giorni di gioco su {days} questo mese</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} pairs can be made.</source>
      <translation>
        <numerusform>Si può formare {n} coppia.</numerusform>
        <numerusform>Si possono formare {n} coppie.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} piles left</source>
      <translation>
        <numerusform>{n} pila rimasta</numerusform>
        <numerusform>{n} pile rimaste</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} puzzles in a row</source>
      <translation>
        <numerusform>{n} enigma di fila</numerusform>
        <numerusform>{n} enigmi di fila</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} puzzles were added.</source>
      <translation>
        <numerusform>È stato aggiunto {n} enigma.</numerusform>
        <numerusform>Sono stati aggiunti {n} enigmi.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} results.</source>
      <translation>
        <numerusform>{n} risultato.</numerusform>
        <numerusform>{n} risultati.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} spares are left.</source>
      <translation>
        <numerusform>Resta {n} riserva.</numerusform>
        <numerusform>Restano {n} riserve.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} stars</source>
      <translation>
        <numerusform>{n} stella</numerusform>
        <numerusform>{n} stelle</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} undos</source>
      <translation>
        <numerusform>{n} annullamento</numerusform>
        <numerusform>{n} annullamenti</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} were here already.</source>
      <translation>
        <numerusform>{n} c’era già.</numerusform>
        <numerusform>{n} c’erano già.</numerusform>
      </translation>
    </message>
    <message>
      <source>{one} and {other}</source>
      <translation>{one} e {other:///i /le /gli }{other}</translation>
    </message>
    <message>
      <source>{one} or {other}</source>
      <translation>{one} o {other:///i /le /gli }{other}</translation>
    </message>
    <message>
      <source>{one} {other}</source>
      <translation>{one} {other}</translation>
    </message>
    <message>
      <source>{one}, {other}</source>
      <translation>{one}, {other:///i /le /gli }{other}</translation>
    </message>
    <message>
      <source>{path} cannot be written</source>
      <translation>impossibile scrivere in {path}</translation>
    </message>
    <message>
      <source>{percent}%</source>
      <translation>{percent}%</translation>
    </message>
    <message>
      <source>{pile} · next: {ranks}</source>
      <translation>{pile} · ora: {ranks}</translation>
    </message>
    <message>
      <source>{ranks}</source>
      <translation>{ranks}</translation>
    </message>
    <message>
      <source>{ranks} left to lead to the {card}: {fewer}. {others} left for the {other}: {more}.</source>
      <translation>{ranks:il /la /l’/i /le /gli }{ranks} rimast{ranks:o/a/o/i/e/i} per arrivare {card:al /alla /all’/ai /alle /agli }{card}: {fewer}; {others:il /la /l’/i /le /gli }{others} per arrivare {other:al /alla /all’/ai /alle /agli }{other}: {more}.</translation>
    </message>
    <message>
      <source>{ranks} on the table: {count}.</source>
      <translation>{ranks:il /la /l’/i /le /gli }{ranks} sul tavolo: {count}.</translation>
    </message>
    <message>
      <source>{ranks}: the foundations still need {needed}, but the stock and the waste piles hold {held}</source>
      <translation>{ranks}: le basi ne richiedono ancora {needed}, ma il mazzo e le pile di scarto ne contengono {held}</translation>
    </message>
    <message>
      <source>{rank} of {suit}</source>
      <translation>{rank} di {suit}</translation>
    </message>
    <message>
      <source>{sign} seems to part piles of several cards: write only the top card of each</source>
      <translation>{sign} sembra separare pile di più carte: scrivi solo la carta in cima a ciascuna</translation>
    </message>
    <message>
      <source>{text} may bear on the game, but is not understood: write a line such as 'Game: golf' or 'Talon: 7D TC', or put # before a remark</source>
      <translation>{text} potrebbe riguardare la partita, ma non è chiaro: scrivi una riga come «Game: golf» o «Talon: 7D TC», oppure metti # davanti a un commento</translation>
    </message>
    <message>
      <source>{title}, on a scale from {low} to {high}</source>
      <translation>{title}, su una scala da {low} a {high}</translation>
    </message>
    <message numerus="yes">
      <source>{when}: {value} over {n} games</source>
      <translation>
        <numerusform>{when}: {value} in {n} partita</numerusform>
        <numerusform>{when}: {value} in {n} partite</numerusform>
      </translation>
    </message>
    <message>
      <source>{wins} wins in a row</source>
      <translation>{wins} vittorie di fila</translation>
    </message>
    <message>
      <source>{won} of {games} won</source>
      <translation>Vinte: {won} su {games}</translation>
    </message>
    <message>
      <source>○ Cannot be won</source>
      <translation>○ Non si può vincere</translation>
    </message>
    <message>
      <source>● Can still be won</source>
      <translation>● Si può ancora vincere</translation>
    </message>
    <message>
      <source>◐ No win is known</source>
      <translation>◐ Nessuna vittoria in vista</translation>
    </message>
  </context>
</TS>
