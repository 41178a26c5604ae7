<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="de" sourcelanguage="en">
  <extra-origin>Model-translated.</extra-origin>
  <context>
    <name>aiar</name>
    <message>
      <source>! Too few spares: pair some within the heart</source>
      <translation>! Reserve knapp: im Herz paaren</translation>
    </message>
    <message>
      <source>&amp;About All in a Row</source>
      <translation>Ü&amp;ber All in a Row</translation>
    </message>
    <message>
      <source>&amp;Achievements</source>
      <translation>&amp;Erfolge</translation>
    </message>
    <message>
      <source>&amp;Choose Puzzles…</source>
      <translation>Rätsel &amp;wählen …</translation>
    </message>
    <message>
      <source>&amp;Coach</source>
      <translation>&amp;Trainer</translation>
    </message>
    <message>
      <source>&amp;Copy Board</source>
      <translation>Kartenbild &amp;kopieren</translation>
    </message>
    <message>
      <source>&amp;Daily Challenge…</source>
      <translation>&amp;Tagesaufgabe …</translation>
    </message>
    <message>
      <source>&amp;Difficulty:</source>
      <translation>&amp;Schwierigkeit:</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
      <source>&amp;End Game</source>
      <translation>Spiel been&amp;den</translation>
    </message>
    <message>
      <source>&amp;Fair Hint</source>
      <translation>&amp;Fairer Tipp</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>&amp;Spiel</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Hilfe</translation>
    </message>
    <message>
      <source>&amp;Hint</source>
      <translation>&amp;Tipp</translation>
    </message>
    <message>
      <source>&amp;History</source>
      <translation>&amp;Verlauf</translation>
    </message>
    <message>
      <source>&amp;How to Play</source>
      <translation>&amp;Anleitung</translation>
    </message>
    <message>
      <source>&amp;Language:</source>
      <translation>&amp;Sprache:</translation>
    </message>
    <message>
      <source>&amp;Lessons</source>
      <translation>&amp;Lektionen</translation>
    </message>
    <message>
      <source>&amp;Mute</source>
      <translation>Ton a&amp;us</translation>
    </message>
    <message>
      <source>&amp;New Game…</source>
      <translation>&amp;Neues Spiel …</translation>
    </message>
    <message>
      <source>&amp;Open Board…</source>
      <translation>Kartenbild ö&amp;ffnen …</translation>
    </message>
    <message>
      <source>&amp;Paste Board or Code</source>
      <translation>Kartenbild oder Code &amp;einfügen</translation>
    </message>
    <message>
      <source>&amp;Pause</source>
      <translation>&amp;Pause</translation>
    </message>
    <message>
      <source>&amp;Progress</source>
      <translation>&amp;Fortschritt</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Beenden</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Wiederholen</translation>
    </message>
    <message>
      <source>&amp;Restart</source>
      <translation>Ne&amp;ustart</translation>
    </message>
    <message>
      <source>&amp;Review</source>
      <translation>&amp;Analyse</translation>
    </message>
    <message>
      <source>&amp;Server:</source>
      <translation>Serv&amp;er:</translation>
    </message>
    <message>
      <source>&amp;Statistics</source>
      <translation>&amp;Statistik</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Zurück</translation>
    </message>
    <message>
      <source>&amp;Volume:</source>
      <translation>&amp;Lautstärke:</translation>
    </message>
    <message>
      <source>'{field}' has an impossible value</source>
      <translation>„{field}“ hat einen unmöglichen Wert</translation>
    </message>
    <message>
      <source>'{field}' is missing</source>
      <translation>„{field}“ fehlt</translation>
    </message>
    <message>
      <source>2 to 9, 0 or T, J, Q, K, A</source>
      <translation>2 bis 9, 0 oder T, J, Q, K, A</translation>
    </message>
    <message>
      <source>A Daily Challenge won without hints earns gold. Coming close earns silver or bronze. Share copies your result in a few lines that give nothing away.</source>
      <translation>Eine ohne Tipps gewonnene Tagesaufgabe bringt Gold. Kommst du nahe heran, gibt es Silber oder Bronze. „Teilen“ kopiert dein Ergebnis in ein paar Zeilen, die nichts verraten.</translation>
    </message>
    <message>
      <source>A Friend’s Game</source>
      <translation>Eine Herausforderung</translation>
    </message>
    <message>
      <source>A Random deal that could not be won, a deal that you have played before and an imported board are marked in the history. They neither extend nor break a streak. A deal that could not be won does not lower the win rate.</source>
      <translation>Ein zufälliges Spiel, das nicht zu gewinnen war, ein schon einmal gespieltes und eine importierte Stellung sind im Verlauf markiert. Sie verlängern keine Serie und beenden keine. Was nicht zu gewinnen war, senkt die Siegquote nicht.</translation>
    </message>
    <message>
      <source>A bit of everything</source>
      <translation>Von allem etwas</translation>
    </message>
    <message>
      <source>A blue ring is a card that can move.</source>
      <translation>Ein blauer Ring zeigt eine Karte, die ziehen kann.</translation>
    </message>
    <message>
      <source>A bronze medal</source>
      <translation>Eine Bronzemedaille</translation>
    </message>
    <message>
      <source>A bronze trophy</source>
      <translation>Ein Bronzepokal</translation>
    </message>
    <message>
      <source>A buried card</source>
      <translation>Eine vergrabene Karte</translation>
    </message>
    <message>
      <source>A buried neighbour</source>
      <translation>Ein vergrabener Nachbar</translation>
    </message>
    <message>
      <source>A card fits a foundation. Click the foundation to play it there.</source>
      <translation>Eine Karte passt auf einen Zielstapel. Klicke auf ihn, um sie dorthin zu spielen.</translation>
    </message>
    <message>
      <source>A card fits when it is one rank above or below the last. This time, go down.</source>
      <translation>Eine Karte passt, wenn sie einen Rang über oder unter der letzten liegt. Diesmal geht es abwärts.</translation>
    </message>
    <message>
      <source>A card fits when it is one rank above or below the top of the black hole, in any suit. King and Ace are neighbours:</source>
      <translation>Eine Karte passt, wenn sie einen Rang über oder unter der obersten Karte des Schwarzen Lochs liegt, gleich welcher Farbe. König und Ass sind Nachbarn:</translation>
    </message>
    <message>
      <source>A card fits when it is one rank above or below the top of the pile, in any suit. King and Ace are neighbours on Easy, and on other levels if you choose so in New Game. The line above the cards says which rule holds.</source>
      <translation>Eine Karte passt, wenn sie einen Rang über oder unter der obersten Karte der Ablage liegt, gleich welcher Farbe. König und Ass sind auf Leicht Nachbarn, auf anderen Stufen dann, wenn du es unter „Neues Spiel“ wählst. Die Zeile über den Karten sagt, welche Regel gilt.</translation>
    </message>
    <message>
      <source>A card needs a neighbour in rank that does not lie under it.</source>
      <translation>Eine Karte braucht einen Nachbarn im Rang, der nicht unter ihr liegt.</translation>
    </message>
    <message>
      <source>A card that is wanted late on some foundation, such as a Jack, a Ten or a Nine, makes a good bottom card. One that is wanted soon can lie on almost anything.</source>
      <translation>Eine Karte, die ein Zielstapel erst spät braucht, etwa ein Bube, eine Zehn oder eine Neun, liegt gut ganz unten. Eine, die bald gebraucht wird, darf auf fast allem liegen.</translation>
    </message>
    <message>
      <source>A card with just one neighbour left must come last.</source>
      <translation>Eine Karte mit nur noch einem Nachbarn muss zuletzt kommen.</translation>
    </message>
    <message>
      <source>A card with nothing under it stays free. Keep it as a link for later.</source>
      <translation>Eine Karte, unter der nichts liegt, bleibt frei. Hebe sie als Verbindung für später auf.</translation>
    </message>
    <message>
      <source>A clear was possible until move {number}.</source>
      <translation>Bis Zug {number} ließ sich alles abräumen.</translation>
    </message>
    <message>
      <source>A close call, decided by a rule of thumb: {advice}.</source>
      <translation>Eine knappe Sache, die eine Faustregel entscheidet: {advice}.</translation>
    </message>
    <message>
      <source>A different idea each time.</source>
      <translation>Jedes Mal eine andere Idee.</translation>
    </message>
    <message>
      <source>A draw</source>
      <translation>dem Ziehen</translation>
    </message>
    <message>
      <source>A friend who pastes it can play this deal, or watch your game.</source>
      <translation>Wer ihn einfügt, kann diese Verteilung spielen oder dein Spiel ansehen.</translation>
    </message>
    <message>
      <source>A friend’s challenge</source>
      <translation>Herausforderung</translation>
    </message>
    <message>
      <source>A game counts from its first move, and only once. Undo and Restart continue the same game. Restart counts as an undo, and Undo takes it back.</source>
      <translation>Ein Spiel zählt ab dem ersten Zug, und nur einmal. Zurück und Neustart setzen dasselbe Spiel fort. Ein Neustart zählt als Rücknahme und lässt sich mit Zurück aufheben.</translation>
    </message>
    <message>
      <source>A gold medal</source>
      <translation>Eine Goldmedaille</translation>
    </message>
    <message>
      <source>A gold trophy</source>
      <translation>Ein Goldpokal</translation>
    </message>
    <message>
      <source>A good move.</source>
      <translation>Ein guter Zug.</translation>
    </message>
    <message>
      <source>A hundred puzzles</source>
      <translation>Hundert Rätsel</translation>
    </message>
    <message>
      <source>A hundred wins</source>
      <translation>Hundert Siege</translation>
    </message>
    <message>
      <source>A late mistake in one of your own games becomes a puzzle too, and comes back every few days until you solve it. Puzzles never touch your games or their statistics.</source>
      <translation>Auch ein später Fehler aus deinen eigenen Spielen wird zum Rätsel und kommt alle paar Tage wieder, bis du es löst. Rätsel berühren weder deine Spiele noch deren Statistik.</translation>
    </message>
    <message>
      <source>A lone card can wait</source>
      <translation>Eine einzelne Karte kann warten</translation>
    </message>
    <message>
      <source>A long straight run shows that its ranks are all within reach.</source>
      <translation>Eine lange gerade Folge zeigt, dass alle ihre Ränge erreichbar sind.</translation>
    </message>
    <message>
      <source>A medal without a win</source>
      <translation>Medaille ohne Sieg</translation>
    </message>
    <message>
      <source>A mistake.</source>
      <translation>Ein Fehler.</translation>
    </message>
    <message>
      <source>A name has 1 to 24 visible characters.</source>
      <translation>Ein Name hat 1 bis 24 sichtbare Zeichen.</translation>
    </message>
    <message>
      <source>A number, or a name such as “Easy, deal 2-4172”</source>
      <translation>Eine Nummer oder ein Name wie „Leicht, Spiel 2-4172“</translation>
    </message>
    <message>
      <source>A perfect score</source>
      <translation>Die höchstmögliche Punktzahl</translation>
    </message>
    <message>
      <source>A pile moves, whole, onto the pile one place or three places before it, if their top cards share a suit or a rank. Then the gap closes. Here the Nine of Clubs can cover the Four of Clubs or the Nine of Hearts:</source>
      <translation>Ein Stapel zieht als Ganzes auf den Stapel einen Platz oder drei Plätze vor ihm, wenn ihre obersten Karten Farbe oder Rang gemeinsam haben. Dann schließt sich die Lücke. Hier kann die Kreuz-Neun auf die Kreuz-Vier oder auf die Herz-Neun ziehen:</translation>
    </message>
    <message>
      <source>A plain shuffle. It may be impossible to win.</source>
      <translation>Einfach gemischt. Vielleicht nicht zu gewinnen.</translation>
    </message>
    <message>
      <source>A puzzle is the end of a game of All in a Row, small enough to work out. Only one first move wins. Any way that clears the table solves it.</source>
      <translation>Ein Rätsel ist das Ende einer Partie All in a Row, klein genug zum Durchdenken. Nur ein erster Zug gewinnt. Jeder Weg, der den Tisch abräumt, löst es.</translation>
    </message>
    <message>
      <source>A red cross is a bad move.</source>
      <translation>Ein rotes Kreuz ist ein schlechter Zug.</translation>
    </message>
    <message>
      <source>A regular</source>
      <translation>Stammgast</translation>
    </message>
    <message>
      <source>A saved game is damaged and cannot be opened. It stays in your history.</source>
      <translation>Ein gespeichertes Spiel ist beschädigt und lässt sich nicht öffnen. Es bleibt im Verlauf.</translation>
    </message>
    <message>
      <source>A shuffle is usually lost with fifteen to thirty piles left, well before it shows. Slow down there. Undo is free, so try one order and then another.</source>
      <translation>Ein zufälliges Spiel geht meist bei fünfzehn bis dreißig Stapeln verloren, lange bevor man es sieht. Lass dir dort Zeit. Zurücknehmen kostet nichts, also probiere erst eine Reihenfolge und dann eine andere.</translation>
    </message>
    <message>
      <source>A silver medal</source>
      <translation>Eine Silbermedaille</translation>
    </message>
    <message>
      <source>A silver trophy</source>
      <translation>Ein Silberpokal</translation>
    </message>
    <message>
      <source>A small slip.</source>
      <translation>Eine kleine Ungenauigkeit.</translation>
    </message>
    <message>
      <source>A stranded rank</source>
      <translation>Ein festsitzender Rang</translation>
    </message>
    <message>
      <source>A thousand wins</source>
      <translation>Tausend Siege</translation>
    </message>
    <message>
      <source>A waste card can only go to a foundation.</source>
      <translation>Eine abgelegte Karte darf nur auf einen Zielstapel.</translation>
    </message>
    <message>
      <source>A win earns a star.</source>
      <translation>Ein Sieg bringt einen Stern.</translation>
    </message>
    <message>
      <source>A win is final, and play after it is practice. A dead end is not yet a loss: a game is lost when you end it, let the coach play moves for you, or replace it with a new deal or an imported board.</source>
      <translation>Ein Sieg ist endgültig; was du danach spielst, ist Übung. Eine Sackgasse ist noch keine Niederlage: Verloren ist ein Spiel, wenn du es beendest, den Trainer für dich ziehen lässt oder es durch ein neues Spiel oder ein importiertes Kartenbild ersetzt.</translation>
    </message>
    <message>
      <source>A win without hints leads up a step, to harder deals. Losses lead back down.</source>
      <translation>Ein Sieg ohne Tipps führt einen Grad höher, zu schwereren Spielen. Niederlagen führen wieder hinunter.</translation>
    </message>
    <message>
      <source>A&amp;nimation:</source>
      <translation>A&amp;nimation:</translation>
    </message>
    <message>
      <source>About All in a Row</source>
      <translation>Über All in a Row</translation>
    </message>
    <message>
      <source>About your saved data</source>
      <translation>Zu deinen gespeicherten Daten</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>Genauigkeit</translation>
    </message>
    <message>
      <source>Accuracy in hindsight</source>
      <translation>Genauigkeit im Rückblick</translation>
    </message>
    <message>
      <source>Accuracy so far. Still thinking…</source>
      <translation>Genauigkeit bisher. Ich denke noch nach …</translation>
    </message>
    <message>
      <source>Accuracy {percent}%</source>
      <translation>Genauigkeit {percent} %</translation>
    </message>
    <message numerus="yes">
      <source>Accuracy: right in {kept} of {n} choices</source>
      <translation>
        <numerusform>Genauigkeit: {kept} von {n} Entscheidung richtig</numerusform>
        <numerusform>Genauigkeit: {kept} von {n} Entscheidungen richtig</numerusform>
      </translation>
    </message>
    <message>
      <source>Ace</source>
      <translation>Ass|2</translation>
    </message>
    <message>
      <source>Aces</source>
      <translation>Asse|2</translation>
    </message>
    <message>
      <source>Achievement: {title}</source>
      <translation>Erfolg: {title}</translation>
    </message>
    <message>
      <source>Achievements</source>
      <translation>Erfolge</translation>
    </message>
    <message>
      <source>After that, a card fits when it is one rank above or below the top of the row. Suits never matter, you may turn round as often as you like, and King and Ace are neighbours:</source>
      <translation>Danach passt eine Karte, wenn sie einen Rang über oder unter der obersten Karte der Reihe liegt. Farben spielen keine Rolle, du darfst beliebig oft umkehren, und König und Ass sind Nachbarn:</translation>
    </message>
    <message>
      <source>After the {card}, every way on soon goes wrong.</source>
      <translation>Nach {card:dem/der/dem/dem} {card}{card:///n} geht jeder Weg bald schief.</translation>
    </message>
    <message>
      <source>After the {card}, nothing would fit.</source>
      <translation>Nach {card:dem/der/dem/dem} {card}{card:///n} würde nichts passen.</translation>
    </message>
    <message>
      <source>After the {card}, the wrong cards would have to come last.</source>
      <translation>Nach {card:dem/der/dem/dem} {card}{card:///n} müssten die falschen Karten zuletzt kommen.</translation>
    </message>
    <message>
      <source>After the {card}: {proof}</source>
      <translation>Nach {card:dem/der/dem/dem} {card}{card:///n}: {proof}</translation>
    </message>
    <message>
      <source>After {move}</source>
      <translation>Nach {move}</translation>
    </message>
    <message>
      <source>After {move}, just supposing {moves}</source>
      <translation>Nach {move}, angenommen es folgt {moves}</translation>
    </message>
    <message>
      <source>All 52 cards face up, to be played in one chain.</source>
      <translation>Alle 52 Karten liegen offen und bilden eine einzige Kette.</translation>
    </message>
    <message>
      <source>All but one of those must be followed by a card of rank {ranks}. So play can leave the ranks {span} only once.</source>
      <translation>Auf alle bis auf eine davon muss eine Karte vom Rang {ranks} folgen. Du kannst die Ränge {span} also nur einmal verlassen.</translation>
    </message>
    <message>
      <source>All figures</source>
      <translation>Alle Zahlen</translation>
    </message>
    <message>
      <source>All four {ranks} are in the heart. Each that could pair with the {card} lies under the {other}.</source>
      <translation>Alle vier {ranks} liegen im Herz. Auf jedem möglichen Partner für {card:den/die/das/den} {card}{card:///n} liegt {other:der/die/das/der} {other}.</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Alle Spiele</translation>
    </message>
    <message>
      <source>All languages but English are model-translated.</source>
      <translation>Alle Sprachen außer Englisch hat ein Sprachmodell übersetzt.</translation>
    </message>
    <message>
      <source>All levels</source>
      <translation>Alle Stufen</translation>
    </message>
    <message>
      <source>All results</source>
      <translation>Alle Ergebnisse</translation>
    </message>
    <message>
      <source>All statistics start again, and games in progress are dropped. A backup is kept.</source>
      <translation>Die Statistik beginnt von vorn, und laufende Spiele werden verworfen. Eine Sicherung bleibt erhalten.</translation>
    </message>
    <message>
      <source>All-rounder</source>
      <translation>Alleskönner</translation>
    </message>
    <message>
      <source>An empty table is a win. Suits never matter.</source>
      <translation>Ein leerer Tisch ist ein Sieg. Die Farben spielen nie eine Rolle.</translation>
    </message>
    <message>
      <source>An eye marks a card to look at.</source>
      <translation>Ein Auge heißt: Achte auf diese Karte.</translation>
    </message>
    <message>
      <source>An old friend</source>
      <translation>Alte Freundschaft</translation>
    </message>
    <message>
      <source>And it covers every other {bases} that is left</source>
      <translation>Und alle anderen Nachbarn ({bases}) liegen unter dieser Karte</translation>
    </message>
    <message>
      <source>And those have nothing else to be played on.</source>
      <translation>Und die passen auf nichts anderes.</translation>
    </message>
    <message>
      <source>Any free card can open the row. No Five or Four is free, so dig toward them.</source>
      <translation>Jede freie Karte darf die Reihe eröffnen. Keine Fünf und keine Vier ist frei, also grabe nach ihnen.</translation>
    </message>
    <message>
      <source>Arrow keys</source>
      <translation>Pfeiltasten</translation>
    </message>
    <message>
      <source>As the hidden cards lie, {move} would lose.</source>
      <translation>So wie die Karten liegen, verlierst du, wenn du {move} wählst.</translation>
    </message>
    <message>
      <source>As the hidden cards lie, {move} would score just as much.</source>
      <translation>So wie die Karten liegen, holst du gleich viel, wenn du {move} wählst.</translation>
    </message>
    <message>
      <source>As the hidden cards lie, {move} would score {cost} less.</source>
      <translation>So wie die Karten liegen, sinkt deine Punktzahl um {cost}, wenn du {move} wählst.</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>Wie das System</translation>
    </message>
    <message>
      <source>Ask the coach?</source>
      <translation>Den Trainer fragen?</translation>
    </message>
    <message>
      <source>Asking the server…</source>
      <translation>Der Server wird gefragt …</translation>
    </message>
    <message>
      <source>At most {count} more moves are possible.</source>
      <translation>Höchstens {count} Züge sind noch möglich.</translation>
    </message>
    <message>
      <source>At the first try</source>
      <translation>Beim ersten Versuch</translation>
    </message>
    <message>
      <source>At which move they came</source>
      <translation>Bei welchem Zug sie kamen</translation>
    </message>
    <message>
      <source>Average score</source>
      <translation>Punkte im Schnitt</translation>
    </message>
    <message>
      <source>Back to My Game</source>
      <translation>Zurück zu meinem Spiel</translation>
    </message>
    <message>
      <source>Back to Your Moves</source>
      <translation>Zurück zu deinen Zügen</translation>
    </message>
    <message>
      <source>Bad luck</source>
      <translation>Pech</translation>
    </message>
    <message>
      <source>Before you play a card, find the one that will follow it.</source>
      <translation>Bevor du eine Karte spielst, suche die, die auf sie folgen soll.</translation>
    </message>
    <message>
      <source>Before you play, follow each candidate for five or six cards. Count the cards that it uncovers, too.</source>
      <translation>Verfolge vor dem ersten Zug jede Möglichkeit fünf oder sechs Karten weit. Rechne auch die Karten mit, die dabei frei werden.</translation>
    </message>
    <message>
      <source>Before {move}</source>
      <translation>Vor {move}</translation>
    </message>
    <message>
      <source>Best Play After the Mistake</source>
      <translation>Bestes Spiel nach dem Fehler</translation>
    </message>
    <message>
      <source>Best score</source>
      <translation>Beste Punktzahl</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>Beste Zeit</translation>
    </message>
    <message>
      <source>Better: “{hint}”</source>
      <translation>Besser: „{hint}“</translation>
    </message>
    <message>
      <source>Between ranks that are even, take the one with fewer neighbours left.</source>
      <translation>Sind zwei Ränge gleich oft da, nimm den, der weniger Nachbarn übrig hat.</translation>
    </message>
    <message>
      <source>Black hole</source>
      <translation>Schwarzes Loch</translation>
    </message>
    <message>
      <source>Blocked columns</source>
      <translation>Blockierte Spalten</translation>
    </message>
    <message>
      <source>Blocking cards</source>
      <translation>Blockierende Karten</translation>
    </message>
    <message>
      <source>Blue</source>
      <translation>Blau</translation>
    </message>
    <message>
      <source>Boards (*.txt *.board);;All files (*)</source>
      <translation>Kartenbilder (*.txt *.board);;Alle Dateien (*)</translation>
    </message>
    <message>
      <source>Both Eights fit, but the only Ten lies at the back. Dig toward it.</source>
      <translation>Beide Achten passen, aber die einzige Zehn liegt ganz hinten. Grabe nach ihr.</translation>
    </message>
    <message>
      <source>Both the Six and the Eight fit. Follow each in your head before you play.</source>
      <translation>Die Sechs passt und die Acht auch. Geh beide Wege im Kopf durch, bevor du spielst.</translation>
    </message>
    <message>
      <source>Bronze</source>
      <translation>Bronze</translation>
    </message>
    <message>
      <source>Bronze trophy at {days} days</source>
      <translation>Bronzepokal ab {days} Tagen</translation>
    </message>
    <message>
      <source>Build four foundations up to their Kings. The first counts in ones, the second in twos, the third in threes and the fourth in fours. Suits do not matter.</source>
      <translation>Baue vier Zielstapel bis zum König auf. Der erste zählt in Einerschritten, der zweite in Zweier-, der dritte in Dreier- und der vierte in Viererschritten. Die Farbe spielt keine Rolle.</translation>
    </message>
    <message>
      <source>Buried neighbour</source>
      <translation>Vergrabener Nachbar</translation>
    </message>
    <message>
      <source>But a game has only one end.</source>
      <translation>Doch ein Spiel hat nur ein Ende.</translation>
    </message>
    <message>
      <source>But each of them covers another card.</source>
      <translation>Doch jede dieser Karten liegt auf einer anderen.</translation>
    </message>
    <message>
      <source>But each {gates} lies under a card that is not among {ranks}, so you cannot free it.</source>
      <translation>Doch jede Karte vom Rang {gates} liegt unter einer, die nicht zu {ranks} gehört. Du bekommst sie also nicht frei.</translation>
    </message>
    <message>
      <source>But it covers another card.</source>
      <translation>Doch diese Karte liegt auf einer anderen.</translation>
    </message>
    <message>
      <source>But one column takes {count} crossings: from {top} to its {cards}.</source>
      <translation>Doch eine Spalte verlangt {count} solche Wechsel: Auf {top} folgen dort {cards}.</translation>
    </message>
    <message>
      <source>But the {upper} cannot wait until then: it covers the {lower}.</source>
      <translation>Doch {upper:der/die/das/der} {upper} kann nicht so lange warten: {upper:Er/Sie/Es/Er} liegt auf {lower:dem/der/dem/dem} {lower}{lower:///n}.</translation>
    </message>
    <message>
      <source>But there are too few of those: only {count}</source>
      <translation>Doch davon gibt es zu wenige: nur {count}</translation>
    </message>
    <message>
      <source>But those last cards begin with {top}, and the {card} is still on the table.</source>
      <translation>Doch diese letzten Karten schließen {top} schon ein, und {card:der/die/das/der} {card} liegt noch auf dem Tisch.</translation>
    </message>
    <message>
      <source>By now no move has a chance to clear.</source>
      <translation>Inzwischen hat kein Zug mehr eine Chance abzuräumen.</translation>
    </message>
    <message>
      <source>Can always be won, and forgives the odd detour.</source>
      <translation>Immer zu gewinnen, und ein kleiner Umweg wird verziehen.</translation>
    </message>
    <message>
      <source>Can always be won, but many moves quietly lose it.</source>
      <translation>Immer zu gewinnen, aber viele Züge verlieren unbemerkt.</translation>
    </message>
    <message>
      <source>Can always be won, if you plan a few cards ahead.</source>
      <translation>Immer zu gewinnen, wenn du ein paar Karten vorausplanst.</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Cancel a drag, close a panel, or leave full screen</source>
      <translation>Ziehen abbrechen, ein Feld schließen oder das Vollbild verlassen</translation>
    </message>
    <message>
      <source>Card &amp;backs:</source>
      <translation>&amp;Rückseiten:</translation>
    </message>
    <message>
      <source>Card out of reach</source>
      <translation>Unerreichbare Karte</translation>
    </message>
    <message>
      <source>Card table</source>
      <translation>Kartentisch</translation>
    </message>
    <message>
      <source>Card too costly</source>
      <translation>Zu teure Karte</translation>
    </message>
    <message>
      <source>Card with no match</source>
      <translation>Karte ohne Partner</translation>
    </message>
    <message>
      <source>Cards dealt.</source>
      <translation>Karten ausgeteilt.</translation>
    </message>
    <message>
      <source>Cards that Undo hid again count as unseen.</source>
      <translation>Karten, die „Zurück“ wieder verdeckt hat, gelten als ungesehen.</translation>
    </message>
    <message>
      <source>Careful: they need every neighbour that is left to be played on.</source>
      <translation>Vorsicht: Sie brauchen jeden Nachbarn, der noch übrig ist.</translation>
    </message>
    <message>
      <source>Challenge a &amp;Friend</source>
      <translation>Jemanden &amp;herausfordern</translation>
    </message>
    <message>
      <source>Challenge a Friend, under Game &gt; Friends and Boards, copies a short code that holds the deal, the rules and your moves. Your friend pastes it into their window, to play the same deal or to watch. No server is needed.</source>
      <translation>„Jemanden herausfordern“ unter Spiel &gt; Freunde und Kartenbilder kopiert einen kurzen Code mit der Verteilung, den Regeln und deinen Zügen. Dein Gegenüber fügt ihn im eigenen Fenster ein, um dasselbe Spiel zu spielen oder zuzusehen. Ein Server ist nicht nötig.</translation>
    </message>
    <message>
      <source>Chance to clear</source>
      <translation>Chance abzuräumen</translation>
    </message>
    <message>
      <source>Chance to clear: {chance}.</source>
      <translation>Chance abzuräumen: {chance}.</translation>
    </message>
    <message>
      <source>Checking the games…</source>
      <translation>Spiele werden geprüft …</translation>
    </message>
    <message>
      <source>Choices {choices} · Luck {luck}</source>
      <translation>Spielweise {choices} · Glück {luck}</translation>
    </message>
    <message>
      <source>Choose Puzzles</source>
      <translation>Rätsel wählen</translation>
    </message>
    <message>
      <source>Choose Puzzles, in the Game menu, offers a theme, a difficulty, or your misses.</source>
      <translation>„Rätsel wählen“ im Menü „Spiel“ bietet ein Thema, eine Schwierigkeit oder deine verfehlten Rätsel an.</translation>
    </message>
    <message>
      <source>Choose a Pict&amp;ure…</source>
      <translation>&amp;Bild wählen …</translation>
    </message>
    <message>
      <source>Choose a Picture for the Table</source>
      <translation>Ein Bild für den Tisch wählen</translation>
    </message>
    <message>
      <source>Choose a card to try</source>
      <translation>Eine Karte zum Ausprobieren wählen</translation>
    </message>
    <message>
      <source>Choose a moment, or any move below.</source>
      <translation>Wähle einen Moment oder unten einen Zug.</translation>
    </message>
    <message>
      <source>Choose a rank whose four cards lie late in the snake. Do not cover them, and let the other piles leap ahead of them. Together at the end they match every suit, and sweep up what is left:</source>
      <translation>Wähle einen Rang, dessen vier Karten weit hinten in der Schlange liegen. Verdecke sie nicht und lass die anderen Stapel über sie hinwegspringen. Am Ende passen sie zusammen zu jeder Farbe und räumen den Rest ab:</translation>
    </message>
    <message>
      <source>Choose any move below.</source>
      <translation>Wähle unten einen Zug.</translation>
    </message>
    <message>
      <source>Choose the opening card for the run it starts</source>
      <translation>Wähle die erste Karte nach der Folge, die sie eröffnet</translation>
    </message>
    <message>
      <source>Choosing an opening</source>
      <translation>Die Eröffnung wählen</translation>
    </message>
    <message>
      <source>Clear the heart of 25 cards by taking away pairs of one rank. A card is free when no card of the next row down lies on it, so you begin at the tip.</source>
      <translation>Räume das Herz aus 25 Karten ab, indem du Paare gleichen Rangs entfernst. Eine Karte ist frei, wenn keine Karte der nächsttieferen Reihe auf ihr liegt. Du beginnst also an der Spitze.</translation>
    </message>
    <message>
      <source>Clear the seven columns onto the open pile. A front card fits when it is one rank above or below the top of the pile, in any suit. Click anywhere on a column to play its front card.</source>
      <translation>Räume die sieben Spalten auf die Ablage ab. Eine vordere Karte passt, wenn sie einen Rang über oder unter der obersten Karte der Ablage liegt, gleich welcher Farbe. Ein Klick irgendwo auf eine Spalte spielt ihre vordere Karte.</translation>
    </message>
    <message>
      <source>Clear the table onto the row. Click the Five, the Six and the Seven, in turn.</source>
      <translation>Räume den Tisch in die Reihe ab. Klicke nacheinander auf die Fünf, die Sechs und die Sieben.</translation>
    </message>
    <message>
      <source>Clear the table onto the row. Each card must be one rank above or below the last, and King and Ace are neighbours. Any front card may start.</source>
      <translation>Räume den Tisch in die Reihe ab. Jede Karte muss einen Rang über oder unter der letzten liegen; König und Ass sind Nachbarn. Jede vordere Karte darf beginnen.</translation>
    </message>
    <message>
      <source>Clear the table. Only one first move wins, and your first try is rated.</source>
      <translation>Räume den Tisch ab. Nur ein erster Zug gewinnt, und dein erster Versuch wird gewertet.</translation>
    </message>
    <message>
      <source>Clear the table. You have seen this puzzle before, so this try is not rated.</source>
      <translation>Räume den Tisch ab. Du kennst dieses Rätsel schon, daher wird der Versuch nicht gewertet.</translation>
    </message>
    <message>
      <source>Clear the three peaks onto the open pile. A card lies face down until both of the cards that cover it are gone.</source>
      <translation>Räume die drei Gipfel auf die Ablage. Eine Karte bleibt verdeckt, bis beide Karten auf ihr fort sind.</translation>
    </message>
    <message>
      <source>Click a card that shares its suit or rank with the card one or three places before it. The arrows point the way.</source>
      <translation>Klicke auf eine Karte, die Farbe oder Rang mit der Karte einen oder drei Plätze vor ihr gemeinsam hat. Die Pfeile zeigen die Richtung.</translation>
    </message>
    <message>
      <source>Click a card to pair it. If its partner is a spare, the stock turns to it by itself. If it has several partners, they light up: click the card or the spare that you want, or drag it there. You can also click the stock to turn one card at a time.</source>
      <translation>Klicke auf eine Karte, um ein Paar zu bilden. Ist ihr Partner eine Reservekarte, blättert der Talon von selbst dorthin. Hat sie mehrere Partner, leuchten sie auf: Klicke auf die gewünschte Karte oder Reservekarte, oder ziehe sie dorthin. Mit einem Klick auf den Talon kannst du auch Karte für Karte blättern.</translation>
    </message>
    <message>
      <source>Click a free card to pair it with another of its rank, or with a spare from the stock. Take care where the spares are too few. An empty heart wins.</source>
      <translation>Klicke auf eine freie Karte, um sie mit einer anderen gleichen Rangs oder einer Reservekarte aus dem Talon zu paaren. Vorsicht, wo die Reserve knapp ist! Ist das Herz leer, hast du gewonnen.</translation>
    </message>
    <message>
      <source>Click a free card to pair it. If it has several partners, click one of them too.</source>
      <translation>Klicke auf eine freie Karte, um ein Paar zu bilden. Hat sie mehrere Partner, klicke auch auf einen davon.</translation>
    </message>
    <message>
      <source>Click a free card to play it, or drag it to its place. If it can go to several, they light up: click one. The mouse’s back and forward buttons are Undo and Redo. Everything works by keyboard too:</source>
      <translation>Klicke auf eine freie Karte, um sie zu spielen, oder ziehe sie an ihren Platz. Hat sie mehrere, leuchten sie auf: Klicke auf einen. Die Zurück- und Vorwärtstaste der Maus nehmen Züge zurück und stellen sie wieder her. Alles geht auch mit der Tastatur:</translation>
    </message>
    <message>
      <source>Click the stock to turn its next card onto the pile, even while a card fits. There are 16, and no second pass. The game is over when the stock is empty and nothing fits.</source>
      <translation>Ein Klick auf den Talon deckt seine nächste Karte auf, auch wenn noch eine Karte passt. Es sind 16, und es gibt keinen zweiten Durchgang. Das Spiel ist aus, wenn der Talon leer ist und nichts mehr passt.</translation>
    </message>
    <message>
      <source>Click the stock to turn its next card onto the pile, even while a card fits. There are 23, and no second pass. The game is over when the stock is empty and nothing fits.</source>
      <translation>Klicke auf den Talon, um seine nächste Karte auf die Ablage zu legen, auch wenn eine Karte passt. Es sind 23, ohne zweiten Durchgang. Das Spiel endet, wenn der Talon leer ist und nichts mehr passt.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Clubs</source>
      <translation>Kreuz</translation>
    </message>
    <message>
      <source>Coach</source>
      <translation>Trainer</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Vergleichen</translation>
    </message>
    <message>
      <source>Compare routes</source>
      <translation>Vergleiche Wege</translation>
    </message>
    <message>
      <source>Compare with Your Fr&amp;iend…</source>
      <translation>Mit deinem Gegenüber &amp;vergleichen …</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Fortsetzen</translation>
    </message>
    <message>
      <source>Continue That Game</source>
      <translation>Dieses Spiel fortsetzen</translation>
    </message>
    <message>
      <source>Controls</source>
      <translation>Bedienung</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Kopiert</translation>
    </message>
    <message>
      <source>Copies a few lines that give nothing away.</source>
      <translation>Kopiert ein paar Zeilen, die nichts verraten.</translation>
    </message>
    <message>
      <source>Copy &amp;Deal Code</source>
      <translation>Spiel&amp;code kopieren</translation>
    </message>
    <message>
      <source>Copy Code</source>
      <translation>Code kopieren</translation>
    </message>
    <message>
      <source>Copy Deal Code, in the same menu, gives you a name that means the same deal for ever. Send it to a friend, who pastes it into their window.</source>
      <translation>„Spielcode kopieren“ im selben Menü gibt dir einen Namen, der für immer dieselbe Verteilung bezeichnet. Wer ihn von dir bekommt, fügt ihn im eigenen Fenster ein.</translation>
    </message>
    <message>
      <source>Copy a board or a code first.</source>
      <translation>Kopiere zuerst ein Kartenbild oder einen Code.</translation>
    </message>
    <message>
      <source>Could not be won</source>
      <translation>Nicht zu gewinnen</translation>
    </message>
    <message>
      <source>Count how far each free card runs going only up or only down. Open with the longest.</source>
      <translation>Zähle, wie weit jede freie Karte nur aufwärts oder nur abwärts führt. Eröffne mit der längsten Folge.</translation>
    </message>
    <message>
      <source>Count the neighbours</source>
      <translation>Nachbarn zählen</translation>
    </message>
    <message>
      <source>Count the rank first</source>
      <translation>Zähle zuerst den Rang</translation>
    </message>
    <message>
      <source>Count the ranks: one way leaves a rank with nothing to go on.</source>
      <translation>Zähle die Ränge: In einer Richtung bleibt ein Rang ohne Unterlage.</translation>
    </message>
    <message>
      <source>Counting ranks</source>
      <translation>Ränge zählen</translation>
    </message>
    <message>
      <source>Counts the cards in the columns, and warns when a rank has no neighbour to spare. Point at a rank, or rest on a card, to mark the cards of that rank.</source>
      <translation>Zählt die Karten in den Spalten und warnt, wenn ein Rang keinen Nachbarn mehr entbehren kann. Zeige auf einen Rang oder verweile auf einer Karte, um die Karten dieses Rangs zu markieren.</translation>
    </message>
    <message>
      <source>Covering the {target} would leave the {card} with no match.</source>
      <translation>Würde {target:der/die/das/der} {target} verdeckt, passte {card:der/die/das/der} {card} zu keiner Karte mehr.</translation>
    </message>
    <message>
      <source>Daily</source>
      <translation>Täglich</translation>
    </message>
    <message>
      <source>Daily Challenge</source>
      <translation>Tagesaufgabe</translation>
    </message>
    <message>
      <source>Daily Challenge leaderboard</source>
      <translation>Bestenliste der Tagesaufgabe</translation>
    </message>
    <message>
      <source>Daily Challenge, hinted</source>
      <translation>Tagesaufgabe, mit Tipp</translation>
    </message>
    <message>
      <source>Daily · {days}</source>
      <translation>Täglich · {days}</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Dunkel</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>Tag</translation>
    </message>
    <message>
      <source>Deal</source>
      <translation>Austeilen</translation>
    </message>
    <message>
      <source>Deal &amp;number:</source>
      <translation>Spiel&amp;nummer:</translation>
    </message>
    <message>
      <source>Deal a new game. {meaning}</source>
      <translation>Ein neues Spiel austeilen. {meaning}</translation>
    </message>
    <message>
      <source>Diamonds</source>
      <translation>Karo</translation>
    </message>
    <message>
      <source>Difficulty</source>
      <translation>Schwierigkeit</translation>
    </message>
    <message>
      <source>Difficulty {rating}</source>
      <translation>Schwierigkeit {rating}</translation>
    </message>
    <message>
      <source>Dig a column out while its ranks are within reach.</source>
      <translation>Trage eine Spalte ab, solange ihre Ränge erreichbar sind.</translation>
    </message>
    <message>
      <source>Dig for a buried rank</source>
      <translation>Lege einen vergrabenen Rang frei</translation>
    </message>
    <message>
      <source>Digging</source>
      <translation>Graben</translation>
    </message>
    <message>
      <source>Digging a column</source>
      <translation>Eine Spalte abtragen</translation>
    </message>
    <message>
      <source>Do not take every move</source>
      <translation>Nimm nicht jeden Zug</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Ziehen</translation>
    </message>
    <message>
      <source>Draw a card.</source>
      <translation>Ziehe eine Karte.</translation>
    </message>
    <message>
      <source>Draw.</source>
      <translation>Ziehe eine Karte.</translation>
    </message>
    <message>
      <source>Dug too late</source>
      <translation>Zu spät gegraben</translation>
    </message>
    <message>
      <source>Each crossing between {group} and the other cards uses up one {gates}.</source>
      <translation>Wer {group} erreichen oder verlassen will, verbraucht jedes Mal eine Karte vom Rang {gates}.</translation>
    </message>
    <message>
      <source>Each foundation shows the ranks that it needs, in order. Play the next card there, or keep it on a waste pile until its turn comes.</source>
      <translation>Jeder Zielstapel zeigt der Reihe nach die Werte, die er braucht. Spiele die nächste Karte dorthin oder hebe sie auf einer Ablage auf, bis sie an der Reihe ist.</translation>
    </message>
    <message>
      <source>Each game has one deal a day for everyone, changing at your own midnight. It can always be won. Opening it loses none of your other games.</source>
      <translation>Jedes Spiel hat jeden Tag eine Verteilung für alle, die um deine Mitternacht wechselt. Sie ist immer zu gewinnen. Wer sie öffnet, verliert kein anderes Spiel.</translation>
    </message>
    <message>
      <source>Each level has five steps. A win without hints takes you up one, and two losses in three games take you down one. Only you change the level.</source>
      <translation>Jede Stufe hat fünf Grade. Ein Sieg ohne Tipps bringt dich einen höher, zwei Niederlagen in drei Spielen einen tiefer. Die Stufe änderst nur du.</translation>
    </message>
    <message>
      <source>Each move covers a card for good, and shifts every pile behind it. Look at what it brings within reach, and at what it takes out of reach.</source>
      <translation>Jeder Zug verdeckt eine Karte für immer und verschiebt alle Stapel dahinter. Achte darauf, was er in Reichweite bringt und was außer Reichweite.</translation>
    </message>
    <message>
      <source>Each move is judged only on the cards that you could see.</source>
      <translation>Jeder Zug wird nur nach den Karten beurteilt, die du sehen konntest.</translation>
    </message>
    <message>
      <source>Earned {day}</source>
      <translation>Erreicht am {day}</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Leicht</translation>
    </message>
    <message>
      <source>Eight</source>
      <translation>Acht|1</translation>
    </message>
    <message>
      <source>Eights</source>
      <translation>Achten|1</translation>
    </message>
    <message>
      <source>Either way, your own Daily Challenge and its clock begin.</source>
      <translation>In beiden Fällen beginnt deine eigene Tagesaufgabe, und die Uhr läuft.</translation>
    </message>
    <message>
      <source>End</source>
      <translation>Ende</translation>
    </message>
    <message>
      <source>End Game</source>
      <translation>Spiel beenden</translation>
    </message>
    <message>
      <source>End and Review</source>
      <translation>Beenden, Analyse</translation>
    </message>
    <message>
      <source>End this game?</source>
      <translation>Dieses Spiel beenden?</translation>
    </message>
    <message>
      <source>Enter</source>
      <translation>Eingabe</translation>
    </message>
    <message>
      <source>Enter or Space</source>
      <translation>Eingabe oder Leertaste</translation>
    </message>
    <message>
      <source>Every Eight needs a Seven or a Nine to land on. Spend those too early and it is stranded. The “Ranks left” panel warns you.</source>
      <translation>Jede Acht braucht eine Sieben oder eine Neun als Unterlage. Verbrauchst du die zu früh, sitzt sie fest. Die Anzeige „Ränge übrig“ warnt dich.</translation>
    </message>
    <message>
      <source>Every card that fits can still win.</source>
      <translation>Jede passende Karte kann noch gewinnen.</translation>
    </message>
    <message>
      <source>Every other move loses.</source>
      <translation>Jeder andere Zug verliert.</translation>
    </message>
    <message>
      <source>Every {gates} left is covered by one of the {ranks}.</source>
      <translation>Auf jeder übrigen Karte vom Rang {gates} liegt {ranks:einer/eine/eines/einer} der {ranks}.</translation>
    </message>
    <message>
      <source>Every {rank} lies under {count} cards or more</source>
      <translation>{rank:Jeder/Jede/Jedes/Jeder} {rank} liegt unter mindestens {count} Karten</translation>
    </message>
    <message>
      <source>Expect {score} points; chance to clear {chance}.</source>
      <translation>Zu erwarten sind {score} Punkte; Chance abzuräumen: {chance}.</translation>
    </message>
    <message>
      <source>Expected score</source>
      <translation>Erwartete Punktzahl</translation>
    </message>
    <message>
      <source>Expected score: {score}.</source>
      <translation>Erwartete Punktzahl: {score}.</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exportieren</translation>
    </message>
    <message>
      <source>Export History</source>
      <translation>Verlauf exportieren</translation>
    </message>
    <message>
      <source>Exporting…</source>
      <translation>Wird exportiert …</translation>
    </message>
    <message>
      <source>Fair Hint</source>
      <translation>Fairer Tipp</translation>
    </message>
    <message>
      <source>Fair Hint shows the best move on what you can see, and Review says what each of your moves cost.</source>
      <translation>Der faire Tipp zeigt den besten Zug nach dem, was du siehst, und die Analyse sagt, was jeder deiner Züge gekostet hat.</translation>
    </message>
    <message>
      <source>Fair Review</source>
      <translation>Faire Analyse</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>Schnell</translation>
    </message>
    <message>
      <source>Find another way. This try does not change your rating.</source>
      <translation>Finde einen anderen Weg. Dieser Versuch ändert deine Wertung nicht.</translation>
    </message>
    <message>
      <source>Find the last card</source>
      <translation>Die letzte Karte finden</translation>
    </message>
    <message>
      <source>Find the rank that lies deepest, and take the cards that cover it.</source>
      <translation>Suche den Rang, der am tiefsten liegt, und nimm die Karten, die auf ihm liegen.</translation>
    </message>
    <message>
      <source>Find the rank whose cards lie deepest, and work down towards one early. Otherwise, of two cards of one rank, take the one that covers more. A card alone can wait.</source>
      <translation>Suche den Rang, dessen Karten am tiefsten liegen, und arbeite dich früh zu einer vor. Nimm sonst von zwei Karten gleichen Rangs die, unter der mehr liegt. Eine einzelne Karte kann warten.</translation>
    </message>
    <message>
      <source>Finish a Daily Challenge on {bronze} days of a month for bronze, on {silver} for silver, or on every day for gold.</source>
      <translation>Beende an {bronze} Tagen eines Monats eine Tagesaufgabe für Bronze, an {silver} für Silber oder an jedem Tag für Gold.</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Beendet</translation>
    </message>
    <message>
      <source>First win</source>
      <translation>Erster Sieg</translation>
    </message>
    <message>
      <source>Five</source>
      <translation>Fünf|1</translation>
    </message>
    <message>
      <source>Five in a row</source>
      <translation>Fünf in Folge</translation>
    </message>
    <message>
      <source>Fives</source>
      <translation>Fünfen|1</translation>
    </message>
    <message>
      <source>Fold a snake of 52 cards into one pile.</source>
      <translation>Falte eine Schlange aus 52 Karten zu einem Stapel.</translation>
    </message>
    <message>
      <source>Fold the snake of 52 cards into one pile. It starts at the top left and runs to and fro. Piles move only towards its start, the way that the arrows point.</source>
      <translation>Falte die Schlange aus 52 Karten zu einem Stapel zusammen. Sie beginnt oben links und läuft hin und her. Stapel ziehen nur zu ihrem Anfang hin, in Richtung der Pfeile.</translation>
    </message>
    <message>
      <source>For a spreadsheet (CSV)…</source>
      <translation>Für eine Tabellenkalkulation (CSV) …</translation>
    </message>
    <message>
      <source>For another computer (JSON)…</source>
      <translation>Für einen anderen Computer (JSON) …</translation>
    </message>
    <message>
      <source>For now the leaderboard’s address leads on to {address}. Your results wait, and the app keeps trying the address in Preferences.</source>
      <translation>Die Adresse der Bestenliste leitet vorübergehend zu {address} weiter. Deine Ergebnisse warten, und die App versucht es weiter mit der Adresse aus den Einstellungen.</translation>
    </message>
    <message>
      <source>For that you have just {cards}</source>
      <translation>Dafür hast du nur diese Karten: {cards}</translation>
    </message>
    <message>
      <source>Forget every game?</source>
      <translation>Alle Spiele vergessen?</translation>
    </message>
    <message>
      <source>Foundation complete</source>
      <translation>Zielstapel fertig</translation>
    </message>
    <message>
      <source>Foundation {number}</source>
      <translation>Zielstapel {number}</translation>
    </message>
    <message numerus="yes">
      <source>Foundation {number} needs it after {n} cards: {ranks}.</source>
      <translation>
        <numerusform>Zielstapel {number} braucht diese Karte nach {n} anderen: {ranks}.</numerusform>
        <numerusform>Zielstapel {number} braucht diese Karte nach {n} anderen: {ranks}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Foundation {number} needs it just before the {card}.</source>
      <translation>Zielstapel {number} braucht diese Karte direkt vor {card:dem/der/dem/dem} {card}{card:///n}.</translation>
    </message>
    <message>
      <source>Foundation {number} needs it now.</source>
      <translation>Zielstapel {number} braucht diese Karte jetzt.</translation>
    </message>
    <message>
      <source>Foundation {number} needs the {card} only {count} cards after it.</source>
      <translation>Zielstapel {number} braucht {card:den/die/das/den} {card}{card:///n} nur {count} Karten später.</translation>
    </message>
    <message>
      <source>Foundation {number} · up by {number}</source>
      <translation>Zielstapel {number} · immer +{number}</translation>
    </message>
    <message>
      <source>Four</source>
      <translation>Vier|1</translation>
    </message>
    <message>
      <source>Four foundations count in ones, twos, threes and fours. Skill decides it.</source>
      <translation>Vier Zielstapel zählen in Einer-, Zweier-, Dreier- und Viererschritten. Das Können entscheidet.</translation>
    </message>
    <message>
      <source>Four in the heart: look at the two that stay</source>
      <translation>Vier im Herz: Achte auf die zwei, die bleiben</translation>
    </message>
    <message>
      <source>Four-colour &amp;deck</source>
      <translation>&amp;Vierfarbiges Blatt</translation>
    </message>
    <message>
      <source>Fours</source>
      <translation>Vieren|1</translation>
    </message>
    <message>
      <source>Free: {cards}.</source>
      <translation>Frei: {cards}.</translation>
    </message>
    <message>
      <source>Friends and &amp;Boards</source>
      <translation>&amp;Freunde und Kartenbilder</translation>
    </message>
    <message>
      <source>Friends and replays</source>
      <translation>Freunde und Wiedergabe</translation>
    </message>
    <message>
      <source>From the {card}, play can only go on with {runs}.</source>
      <translation>Nach {card:dem/der/dem/dem} {card}{card:///n} kannst du nur {runs} spielen.</translation>
    </message>
    <message>
      <source>From {top} you can go on to {group} or to the other cards, but never to both.</source>
      <translation>Auf {top} kannst du {group} oder die übrigen Karten folgen lassen, aber nie beides.</translation>
    </message>
    <message>
      <source>Fu&amp;ll Screen</source>
      <translation>&amp;Vollbild</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Spiel</translation>
    </message>
    <message>
      <source>Game over.</source>
      <translation>Das Spiel ist aus.</translation>
    </message>
    <message>
      <source>Games by score</source>
      <translation>Spiele nach Punkten</translation>
    </message>
    <message>
      <source>Games played</source>
      <translation>Gespielte Spiele</translation>
    </message>
    <message>
      <source>Give Up</source>
      <translation>Aufgeben</translation>
    </message>
    <message>
      <source>Give every waste card a foundation in your mind, and lay it on a card that will be wanted later. From bottom to top, this pile would go to foundation 2 in one run:</source>
      <translation>Weise in Gedanken jeder abgelegten Karte einen Zielstapel zu und lege sie auf eine Karte, die später gebraucht wird. Diese Ablage, von unten nach oben gezeigt, ginge in einem Zug auf Zielstapel 2:</translation>
    </message>
    <message>
      <source>Give up your game of {game}?</source>
      <translation>Dein laufendes Spiel {game} aufgeben?</translation>
    </message>
    <message>
      <source>Go back to where a try ended:</source>
      <translation>Zum Ende eines Versuchs zurückkehren:</translation>
    </message>
    <message>
      <source>Go on, and clear the table.</source>
      <translation>Weiter so: Räume den Tisch ab.</translation>
    </message>
    <message>
      <source>Goes back to the last position that could be won, and marks the move that lost it.</source>
      <translation>Geht zur letzten Stellung zurück, die zu gewinnen war, und markiert den Zug, der verloren hat.</translation>
    </message>
    <message>
      <source>Going to and fro picks up the second card of a rank while its neighbours are still at hand:</source>
      <translation>Hin und her holst du die zweite Karte eines Rangs, solange ihre Nachbarn noch greifbar sind:</translation>
    </message>
    <message>
      <source>Gold</source>
      <translation>Gold</translation>
    </message>
    <message>
      <source>Gold is a win without hints. Silver: {silver} or fewer. Bronze: {bronze} or fewer.</source>
      <translation>Gold ist ein Sieg ohne Tipps. Silber: {silver} oder weniger. Bronze: {bronze} oder weniger.</translation>
    </message>
    <message>
      <source>Gold trophy at {days} days</source>
      <translation>Goldpokal ab {days} Tagen</translation>
    </message>
    <message>
      <source>Gold with a tick is a good move.</source>
      <translation>Gold mit Häkchen ist ein guter Zug.</translation>
    </message>
    <message>
      <source>Good choices, on what you could see: {good} of {count}.</source>
      <translation>Gut gewählt, gemessen am Sichtbaren: {good} von {count}.</translation>
    </message>
    <message>
      <source>Got to</source>
      <translation>Erreicht</translation>
    </message>
    <message>
      <source>Grand tour</source>
      <translation>Große Rundreise</translation>
    </message>
    <message>
      <source>Green</source>
      <translation>Grün</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Schwer</translation>
    </message>
    <message>
      <source>Hard won</source>
      <translation>Schwer erkämpft</translation>
    </message>
    <message>
      <source>Hearts</source>
      <translation>Herz</translation>
    </message>
    <message>
      <source>Here the Queen on the pile must not go with the Queen of Hearts:</source>
      <translation>Hier darf die Dame auf der Ablage nicht mit der Herz-Dame gehen:</translation>
    </message>
    <message>
      <source>Here the Seven led to a dead end. Undo is free: take it back and try the Nine.</source>
      <translation>Hier führte die Sieben in eine Sackgasse. Zurücknehmen kostet nichts: Nimm sie zurück und probiere die Neun.</translation>
    </message>
    <message>
      <source>Here the loss can be seen.</source>
      <translation>Hier ist der Verlust zu sehen.</translation>
    </message>
    <message>
      <source>Highlight the cards that &amp;fit</source>
      <translation>&amp;Passende Karten hervorheben</translation>
    </message>
    <message>
      <source>Hindsight</source>
      <translation>Rückblick</translation>
    </message>
    <message>
      <source>Hindsight knows the stock, from the next card on:</source>
      <translation>Der Rückblick kennt den Talon, ab der nächsten Karte:</translation>
    </message>
    <message>
      <source>Hindsight or Fair Review</source>
      <translation>Rückblick oder faire Analyse</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Tipp</translation>
    </message>
    <message>
      <source>Hints</source>
      <translation>Tipps</translation>
    </message>
    <message>
      <source>Histories (*.json)</source>
      <translation>Verläufe (*.json)</translation>
    </message>
    <message>
      <source>How You &amp;Lose</source>
      <translation>&amp;Wie du verlierst</translation>
    </message>
    <message>
      <source>How far you got</source>
      <translation>Wie weit du kamst</translation>
    </message>
    <message>
      <source>How often you kept the win, where another move would have lost it.</source>
      <translation>Wie oft du den Sieg festgehalten hast, wo ein anderer Zug ihn verspielt hätte.</translation>
    </message>
    <message>
      <source>How to Play</source>
      <translation>Anleitung</translation>
    </message>
    <message>
      <source>If a Five lies under a Nine, and the other Nine under the other Five, neither pair can go first.</source>
      <translation>Liegt eine Fünf unter einer Neun und die andere Neun unter der anderen Fünf, kann keines der Paare zuerst gehen.</translation>
    </message>
    <message>
      <source>If a rank has a spare for each of its cards in the heart, any pair is safe. Only a rank marked “!” can be paired wrongly. Point at a card to find the others of its rank.</source>
      <translation>Hat ein Rang für jede seiner Karten im Herz eine Reservekarte, ist jedes Paar sicher. Nur ein Rang mit „!“ lässt sich falsch paaren. Zeige auf eine Karte, um die anderen ihres Rangs zu finden.</translation>
    </message>
    <message>
      <source>Import History</source>
      <translation>Verlauf importieren</translation>
    </message>
    <message>
      <source>Import brings them back from {path}.</source>
      <translation>„Importieren“ holt sie aus {path} zurück.</translation>
    </message>
    <message>
      <source>Imported</source>
      <translation>Importiert</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Importieren …</translation>
    </message>
    <message>
      <source>In Accordion a pile moves onto the pile one or three places before it, if their top cards share a suit or a rank. Fold them all into one pile to win.</source>
      <translation>Bei Accordion zieht ein Stapel auf den Stapel einen oder drei Plätze vor ihm, wenn ihre obersten Karten Farbe oder Rang gemeinsam haben. Bleibt nur ein Stapel übrig, hast du gewonnen.</translation>
    </message>
    <message>
      <source>In Black Hole the Ace of Spades has been played for you, so begin with a King or a Two. Clear all seventeen columns in one chain.</source>
      <translation>Bei Black Hole liegt das Pik-Ass schon, also beginne mit einem König oder einer Zwei. Räume alle siebzehn Spalten in einer Kette ab.</translation>
    </message>
    <message>
      <source>In Golf, click the stock for a new card when you are stuck. Every card that you clear scores a point. Clear them all for a bonus point for each card left in the stock.</source>
      <translation>Bei Golf holst du dir mit einem Klick auf den Talon eine neue Karte, wenn du festsitzt. Jede abgeräumte Karte bringt einen Punkt. Räumst du alle ab, gibt es für jede Karte im Talon einen Bonuspunkt.</translation>
    </message>
    <message>
      <source>In Tri Peaks a card turns over once both cards on it are gone. When you are stuck, click the stock.</source>
      <translation>Bei Tri Peaks wird eine Karte aufgedeckt, sobald beide Karten auf ihr fort sind. Wenn du festsitzt, klicke auf den Talon.</translation>
    </message>
    <message>
      <source>In finished games. A move counts even if you took it back.</source>
      <translation>In beendeten Spielen. Ein Zug zählt auch, wenn du ihn zurückgenommen hast.</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>Läuft</translation>
    </message>
    <message>
      <source>In that order, foundation {number} can take only {count} of them.</source>
      <translation>In dieser Reihenfolge kann Zielstapel {number} nur {count} davon aufnehmen.</translation>
    </message>
    <message numerus="yes">
      <source>In your last {n} games</source>
      <translation>
        <numerusform>Im letzten Spiel ({n})</numerusform>
        <numerusform>In den letzten {n} Spielen</numerusform>
      </translation>
    </message>
    <message>
      <source>It brings the {card} within reach of the {target}.</source>
      <translation>Danach kann {card:der/die/das/der} {card} {target:den/die/das/den} {target}{target:///n} erreichen.</translation>
    </message>
    <message>
      <source>It can cover the {card}.</source>
      <translation>Kann auf {card:den/die/das/den} {card}{card:///n} ziehen.</translation>
    </message>
    <message>
      <source>It can cover the {one} or the {other}.</source>
      <translation>Kann auf {one:den/die/das/den} {one}{one:///n} oder {other:den/die/das/den} {other}{other:///n} ziehen.</translation>
    </message>
    <message>
      <source>It cut the chance to clear from {before} to {after}.</source>
      <translation>Das senkte die Chance abzuräumen von {before} auf {after}.</translation>
    </message>
    <message>
      <source>It did have the best chance to clear.</source>
      <translation>Immerhin bot der Zug die beste Chance abzuräumen.</translation>
    </message>
    <message>
      <source>It frees the {card}, which fits on {n} unseen cards.</source>
      <translation>Das legt {card:den/die/das/den} {card}{card:///n} frei, {card:der/die/das/der} auf {n} ungesehene Karten passt.</translation>
    </message>
    <message>
      <source>It frees the {card}, which is needed soon.</source>
      <translation>Das legt {card:den/die/das/den} {card}{card:///n} frei, {card:der/die/das/der} bald gebraucht wird.</translation>
    </message>
    <message>
      <source>It frees the {card}.</source>
      <translation>Das legt {card:den/die/das/den} {card}{card:///n} frei.</translation>
    </message>
    <message>
      <source>It gave up {points} points.</source>
      <translation>Das kostete {points} Punkte.</translation>
    </message>
    <message>
      <source>It has more than {most} million pixels.</source>
      <translation>Es hat mehr als {most} Millionen Pixel.</translation>
    </message>
    <message>
      <source>It helps to uncover a card.</source>
      <translation>Das hilft, eine Karte aufzudecken.</translation>
    </message>
    <message>
      <source>It holds your first result, not the practice.</source>
      <translation>Er enthält dein erstes Ergebnis, nicht die Übung.</translation>
    </message>
    <message>
      <source>It is a tie.</source>
      <translation>Unentschieden.</translation>
    </message>
    <message>
      <source>It is larger than {most} MB.</source>
      <translation>Es ist größer als {most} MB.</translation>
    </message>
    <message>
      <source>It is not a JPEG, PNG, WebP, BMP or GIF picture, or is damaged.</source>
      <translation>Es ist kein JPEG-, PNG-, WebP-, BMP- oder GIF-Bild, oder es ist beschädigt.</translation>
    </message>
    <message>
      <source>It is on the leaderboard.</source>
      <translation>Es steht in der Bestenliste.</translation>
    </message>
    <message>
      <source>It is safe: that leaves no {ranks} in the heart.</source>
      <translation>Das ist sicher: Danach sind keine {ranks} mehr im Herz.</translation>
    </message>
    <message>
      <source>It is safe: the {card} still has a spare.</source>
      <translation>Das ist sicher: Für {card:den/die/das/den} {card}{card:///n} bleibt eine Reservekarte.</translation>
    </message>
    <message>
      <source>It is the only card that fits.</source>
      <translation>Es ist die einzige Karte, die passt.</translation>
    </message>
    <message>
      <source>It is the only move that wins.</source>
      <translation>Es ist der einzige Zug, der gewinnt.</translation>
    </message>
    <message>
      <source>It is the only move.</source>
      <translation>Es ist der einzige Zug.</translation>
    </message>
    <message>
      <source>It is waiting to be sent, and will be tried again.</source>
      <translation>Es wartet auf den Versand; der wird erneut versucht.</translation>
    </message>
    <message>
      <source>It keeps the win.</source>
      <translation>Der Sieg bleibt möglich.</translation>
    </message>
    <message>
      <source>It keeps the {mover} on top, to meet the {other} later.</source>
      <translation>So bleibt {mover:der/die/das/der} {mover} oben und trifft später auf {other:den/die/das/den} {other}{other:///n}.</translation>
    </message>
    <message>
      <source>It loses the game.</source>
      <translation>Damit ist das Spiel verloren.</translation>
    </message>
    <message>
      <source>It pairs with the {card}.</source>
      <translation>Bildet ein Paar mit {card:dem/der/dem/dem} {card}{card:///n}.</translation>
    </message>
    <message>
      <source>It starts a run of {n} cards.</source>
      <translation>Damit beginnt eine Folge von {n} Karten.</translation>
    </message>
    <message>
      <source>It starts the run {run}.</source>
      <translation>Damit beginnt die Folge {run}.</translation>
    </message>
    <message>
      <source>It turns up a card.</source>
      <translation>Das deckt eine Karte auf.</translation>
    </message>
    <message>
      <source>It turns up two cards.</source>
      <translation>Das deckt zwei Karten auf.</translation>
    </message>
    <message>
      <source>It was not sent before the day closed.</source>
      <translation>Es wurde nicht gesendet, bevor der Tag geschlossen wurde.</translation>
    </message>
    <message>
      <source>It was played on another computer, and is sent only from there.</source>
      <translation>Es wurde auf einem anderen Computer erspielt und wird nur von dort gesendet.</translation>
    </message>
    <message>
      <source>It will count as lost.</source>
      <translation>Es zählt dann als verloren.</translation>
    </message>
    <message>
      <source>It will count as lost. You can play it again from the Statistics window.</source>
      <translation>Es zählt dann als verloren. In der Statistik kannst du es noch einmal spielen.</translation>
    </message>
    <message>
      <source>Its run turns up more cards.</source>
      <translation>Diese Folge deckt mehr Karten auf.</translation>
    </message>
    <message>
      <source>Jack</source>
      <translation>Bube|3</translation>
    </message>
    <message>
      <source>Jacks</source>
      <translation>Buben|3</translation>
    </message>
    <message>
      <source>Just as good: {moves}.</source>
      <translation>Ebenso gut: {moves}.</translation>
    </message>
    <message>
      <source>Just one {bases} is left for the {card}</source>
      <translation>Für {card:den/die/das/den} {card}{card:///n} ist nur noch ein Nachbar ({bases}) übrig</translation>
    </message>
    <message>
      <source>Just supposing {moves}</source>
      <translation>Nur angenommen: {moves}</translation>
    </message>
    <message>
      <source>Keep a long run open</source>
      <translation>Eine lange Folge offenhalten</translation>
    </message>
    <message>
      <source>Keep neighbours for every rank</source>
      <translation>Bewahre jedem Rang seine Nachbarn</translation>
    </message>
    <message>
      <source>Keep the ranks in balance</source>
      <translation>Halte die Ränge im Gleichgewicht</translation>
    </message>
    <message>
      <source>Keep the suits linked</source>
      <translation>Halte die Farben verbunden</translation>
    </message>
    <message>
      <source>Keep the {card}: later it leads to the {following}.</source>
      <translation>Hebe {card:den/die/das/den} {card}{card:///n} auf: Später führt {card:er/sie/es/er} {following:zum/zur/zum/zum} {following}{following:///n}.</translation>
    </message>
    <message>
      <source>Keep the {other} to play the {card} on later.</source>
      <translation>Hebe {other:den/die/das/den} {other}{other:///n} auf, um später {card:den/die/das/den} {card}{card:///n} daraufzulegen.</translation>
    </message>
    <message>
      <source>Keeping a backup…</source>
      <translation>Sicherung wird angelegt …</translation>
    </message>
    <message>
      <source>King</source>
      <translation>König</translation>
    </message>
    <message>
      <source>King and Ace</source>
      <translation>König und Ass</translation>
    </message>
    <message>
      <source>King and Ace are neighbours</source>
      <translation>König und Ass benachbart</translation>
    </message>
    <message>
      <source>King and Ace are neighbours only where the line above the cards says so, which New Game lets you choose. Otherwise a King takes only a Queen, and an Ace only a Two:</source>
      <translation>König und Ass sind nur dann Nachbarn, wenn es in der Zeile über den Karten steht; das wählst du unter „Neues Spiel“. Sonst passt auf einen König nur eine Dame und auf ein Ass nur eine Zwei:</translation>
    </message>
    <message>
      <source>King and Ace are neighbours, so the ranks go round in a ring.</source>
      <translation>König und Ass sind Nachbarn, die Ränge bilden also einen Ring.</translation>
    </message>
    <message>
      <source>King and Ace do not join</source>
      <translation>König und Ass getrennt</translation>
    </message>
    <message>
      <source>King and Ace join</source>
      <translation>König und Ass benachbart</translation>
    </message>
    <message>
      <source>Kings</source>
      <translation>Könige</translation>
    </message>
    <message>
      <source>Kings come last everywhere, so a King blocks all that lies under it. Keep a pile for them until most have turned up.</source>
      <translation>Könige kommen überall zuletzt, also blockiert ein König alles unter sich. Halte eine Ablage für sie frei, bis die meisten aufgedeckt sind.</translation>
    </message>
    <message>
      <source>Large print</source>
      <translation>Großdruck</translation>
    </message>
    <message>
      <source>Last {games} games: {latest}. Before: {before}.</source>
      <translation>Letzte {games} Spiele: {latest}. Davor: {before}.</translation>
    </message>
    <message>
      <source>Leaderboard</source>
      <translation>Bestenliste</translation>
    </message>
    <message>
      <source>Lesson, step {step} of {steps}</source>
      <translation>Lektion, Schritt {step} von {steps}</translation>
    </message>
    <message>
      <source>Let the coach play?</source>
      <translation>Den Trainer spielen lassen?</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>Stufe</translation>
    </message>
    <message>
      <source>Levels</source>
      <translation>Stufen</translation>
    </message>
    <message>
      <source>Lig&amp;ht or dark:</source>
      <translation>&amp;Hell oder dunkel:</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Hell</translation>
    </message>
    <message>
      <source>Likelier to clear, for fewer points: {move} ({chance}).</source>
      <translation>Räumt eher ab, bringt aber weniger Punkte: {move} ({chance}).</translation>
    </message>
    <message>
      <source>Lists the ways that you have tried on this deal, with how far each got. Choose one to go back to it.</source>
      <translation>Zeigt die Wege, die du in diesem Spiel probiert hast, und wie weit jeder führte. Wähle einen, um zu ihm zurückzukehren.</translation>
    </message>
    <message>
      <source>Longest run</source>
      <translation>Längste Folge</translation>
    </message>
    <message>
      <source>Look</source>
      <translation>Aussehen</translation>
    </message>
    <message>
      <source>Look at what a card uncovers before you choose it.</source>
      <translation>Sieh nach, was eine Karte freilegt, bevor du sie wählst.</translation>
    </message>
    <message>
      <source>Look both up and down, and first take a card that cannot wait.</source>
      <translation>Schau in beide Richtungen und nimm zuerst eine Karte, die nicht warten kann.</translation>
    </message>
    <message>
      <source>Look for the longest run, spare the stock, and between equals prefer the taller column.</source>
      <translation>Suche die längste Folge, spare den Talon und nimm im Zweifel die höhere Spalte.</translation>
    </message>
    <message>
      <source>Looking ahead</source>
      <translation>Vorausschauen</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Verloren</translation>
    </message>
    <message>
      <source>Luck, in points</source>
      <translation>Glück, in Punkten</translation>
    </message>
    <message>
      <source>Luck: {change}</source>
      <translation>Glück: {change}</translation>
    </message>
    <message>
      <source>Make a move to try it.</source>
      <translation>Mach einen Zug, um ihn auszuprobieren.</translation>
    </message>
    <message>
      <source>Make any other move to try it.</source>
      <translation>Mach einen anderen Zug, um ihn auszuprobieren.</translation>
    </message>
    <message>
      <source>Mark related cards when I &amp;point at one</source>
      <translation>Beim Zeigen verwan&amp;dte Karten markieren</translation>
    </message>
    <message>
      <source>Medal</source>
      <translation>Medaille</translation>
    </message>
    <message>
      <source>Medals</source>
      <translation>Medaillen</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Mittel</translation>
    </message>
    <message>
      <source>Mind the last pile</source>
      <translation>Achte auf den letzten Stapel</translation>
    </message>
    <message>
      <source>Missed at the first try.</source>
      <translation>Beim ersten Versuch verfehlt.</translation>
    </message>
    <message>
      <source>Moments that mattered</source>
      <translation>Entscheidende Momente</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Mehr</translation>
    </message>
    <message>
      <source>More cards can follow the {card} than the {other}: {more} against {fewer}.</source>
      <translation>Auf {card:den/die/das/den} {card}{card:///n} können mehr Karten folgen als auf {other:den/die/das/den} {other}{other:///n}: {more} gegen {fewer}.</translation>
    </message>
    <message>
      <source>More cards wait behind it than behind the {card}.</source>
      <translation>Hinter dieser Karte warten mehr Karten als hinter {card:dem/der/dem/dem} {card}{card:///n}.</translation>
    </message>
    <message>
      <source>More runs of two cards can follow the {card} than the {other}: {more} against {fewer}.</source>
      <translation>Nach {card:dem/der/dem/dem} {card}{card:///n} sind mehr Folgen aus zwei Karten möglich als nach {other:dem/der/dem/dem} {other}{other:///n}: {more} gegen {fewer}.</translation>
    </message>
    <message>
      <source>More {ranks} are left than {others}, {more} against {fewer}, so spend the {card}.</source>
      <translation>Es sind mehr {ranks} als {others} übrig, {more} gegen {fewer}. Spiele also {card:den/die/das/den} {card}{card:///n}.</translation>
    </message>
    <message>
      <source>Most wins in a row</source>
      <translation>Meiste Siege in Folge</translation>
    </message>
    <message>
      <source>Move all 52 cards onto the row, one after another. Only the front card of a column is free, and any free card may start the row.</source>
      <translation>Lege alle 52 Karten nacheinander auf die Reihe. Nur die vordere Karte einer Spalte ist frei, und jede freie Karte darf die Reihe beginnen.</translation>
    </message>
    <message>
      <source>Move among the cards, or through a review or a replay</source>
      <translation>Zwischen den Karten wechseln oder durch Analyse und Wiedergabe gehen</translation>
    </message>
    <message>
      <source>Move the {card} onto the {target}.</source>
      <translation>Lege {card:den/die/das/den} {card}{card:///n} auf {target:den/die/das/den} {target}{target:///n}.</translation>
    </message>
    <message>
      <source>Move to the buttons</source>
      <translation>Zu den Schaltflächen wechseln</translation>
    </message>
    <message>
      <source>Move {number}</source>
      <translation>Zug {number}</translation>
    </message>
    <message>
      <source>Move {number} of {count}.</source>
      <translation>Zug {number} von {count}.</translation>
    </message>
    <message>
      <source>Move {number}, taken back</source>
      <translation>Zug {number}, zurückgenommen</translation>
    </message>
    <message>
      <source>Move {number}, which you took back: {move}</source>
      <translation>Zug {number}, zurückgenommen: {move}</translation>
    </message>
    <message>
      <source>Move {number}: {move}</source>
      <translation>Zug {number}: {move}</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Züge</translation>
    </message>
    <message>
      <source>Moves that lost a game</source>
      <translation>Züge, die ein Spiel verloren haben</translation>
    </message>
    <message>
      <source>Must come last</source>
      <translation>Muss zuletzt kommen</translation>
    </message>
    <message>
      <source>My picture</source>
      <translation>Mein Bild</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>Needs a game without hints</source>
      <translation>Braucht ein Spiel ohne Tipps</translation>
    </message>
    <message>
      <source>New Game</source>
      <translation>Neues Spiel</translation>
    </message>
    <message>
      <source>Next Deal</source>
      <translation>Nächstes Spiel</translation>
    </message>
    <message>
      <source>Next Moment</source>
      <translation>Nächster Moment</translation>
    </message>
    <message>
      <source>Next Puzzle</source>
      <translation>Nächstes Rätsel</translation>
    </message>
    <message>
      <source>Next Step</source>
      <translation>Nächster Schritt</translation>
    </message>
    <message>
      <source>Next card</source>
      <translation>Nächste</translation>
    </message>
    <message>
      <source>Next deal in {time}</source>
      <translation>Nächste Aufgabe in {time}</translation>
    </message>
    <message>
      <source>Nine</source>
      <translation>Neun|1</translation>
    </message>
    <message>
      <source>Nines</source>
      <translation>Neunen|1</translation>
    </message>
    <message>
      <source>No Nine is left, so the Eight needs a Seven on each side. Take it while you can.</source>
      <translation>Es gibt keine Neun mehr, also braucht die Acht vorher und nachher eine Sieben. Nimm sie, solange es geht.</translation>
    </message>
    <message>
      <source>No card can follow the {card}.</source>
      <translation>Auf {card:den/die/das/den} {card}{card:///n} kann keine Karte folgen.</translation>
    </message>
    <message>
      <source>No card fits.</source>
      <translation>Keine Karte passt.</translation>
    </message>
    <message>
      <source>No card in view needs it to stay.</source>
      <translation>Keine sichtbare Karte ist auf diese angewiesen.</translation>
    </message>
    <message>
      <source>No card of the stock is hidden now.</source>
      <translation>Im Talon ist keine Karte mehr verdeckt.</translation>
    </message>
    <message>
      <source>No clear is possible; this takes the most cards.</source>
      <translation>Abräumen ist nicht möglich; so gehen die meisten Karten.</translation>
    </message>
    <message>
      <source>No foundation needs the next card yet. Click a waste pile, or press 1 to 4.</source>
      <translation>Noch braucht kein Zielstapel die nächste Karte. Klicke auf eine Ablage oder drücke 1 bis 4.</translation>
    </message>
    <message>
      <source>No foundation needs the {card} yet.</source>
      <translation>Noch braucht kein Zielstapel {card:den/die/das/den} {card}{card:///n}.</translation>
    </message>
    <message>
      <source>No free card fits.</source>
      <translation>Keine freie Karte passt.</translation>
    </message>
    <message>
      <source>No free {ranks} can go on {top}.</source>
      <translation>Keine Karte vom Rang {ranks} ist frei, um auf {top} zu folgen.</translation>
    </message>
    <message>
      <source>No hints, no Undo</source>
      <translation>Ohne Tipps und Zurücknehmen</translation>
    </message>
    <message>
      <source>No hints, no Undo.</source>
      <translation>Ohne Tipps und Zurücknehmen.</translation>
    </message>
    <message>
      <source>No hints. Win without Undo too for a third star.</source>
      <translation>Keine Tipps. Auch ohne Zurücknehmen gibt es den dritten Stern.</translation>
    </message>
    <message>
      <source>No more moves, with {left}.</source>
      <translation>Keine Züge mehr. {left}.</translation>
    </message>
    <message>
      <source>No move so far has lost the game.</source>
      <translation>Bisher hat kein Zug das Spiel verloren.</translation>
    </message>
    <message>
      <source>No other move has a chance above {percent}%.</source>
      <translation>Kein anderer Zug hat eine Chance über {percent} %.</translation>
    </message>
    <message>
      <source>No partner</source>
      <translation>Kein Partner</translation>
    </message>
    <message>
      <source>No pass can bring another pair, with {left}.</source>
      <translation>Kein Durchgang kann noch ein Paar bringen: {left}.</translation>
    </message>
    <message>
      <source>No pile can move.</source>
      <translation>Kein Stapel kann ziehen.</translation>
    </message>
    <message>
      <source>No play could have cleared this deal.</source>
      <translation>Dieses Spiel ließ sich auf keine Weise abräumen.</translation>
    </message>
    <message>
      <source>No puzzle fits this choice.</source>
      <translation>Kein Rätsel passt zu dieser Wahl.</translation>
    </message>
    <message>
      <source>No real choice</source>
      <translation>Keine echte Wahl</translation>
    </message>
    <message>
      <source>No simple check shows it, but {move} would lose.</source>
      <translation>Es ist nicht leicht zu sehen, aber du verlierst, wenn du {move} wählst.</translation>
    </message>
    <message>
      <source>No top card of {one} or {other} shares a rank with the other two suits.</source>
      <translation>Keine oberste Karte in {one} oder {other} hat denselben Rang wie eine Karte der beiden anderen Farben.</translation>
    </message>
    <message>
      <source>No top card of {suit} shares a rank with another suit.</source>
      <translation>Keine oberste Karte in {suit} hat denselben Rang wie eine Karte anderer Farbe.</translation>
    </message>
    <message>
      <source>No unseen card would give you another chance.</source>
      <translation>Keine ungesehene Karte gäbe dir noch einmal die Gelegenheit.</translation>
    </message>
    <message>
      <source>No way back</source>
      <translation>Kein Weg zurück</translation>
    </message>
    <message>
      <source>No way out</source>
      <translation>Kein Ausweg</translation>
    </message>
    <message>
      <source>No win is known</source>
      <translation>Kein Sieg bekannt</translation>
    </message>
    <message>
      <source>No win is known after move {number}.</source>
      <translation>Nach Zug {number} ist kein Sieg bekannt.</translation>
    </message>
    <message>
      <source>No win is known yet. The coach is thinking on…</source>
      <translation>Noch ist kein Sieg bekannt. Der Trainer denkt weiter nach …</translation>
    </message>
    <message>
      <source>No win is known.</source>
      <translation>Es ist kein Sieg bekannt.</translation>
    </message>
    <message>
      <source>No {gates} is left on the table</source>
      <translation>Auf dem Tisch liegt keine Karte vom Rang {gates} mehr</translation>
    </message>
    <message>
      <source>No {rank} is free</source>
      <translation>{rank:Kein/Keine/Kein/Kein} {rank} ist frei</translation>
    </message>
    <message>
      <source>No {rank} is free.</source>
      <translation>{rank:kein/keine/kein/kein} {rank} ist frei.</translation>
    </message>
    <message>
      <source>No, Thanks</source>
      <translation>Nein, danke</translation>
    </message>
    <message>
      <source>None in your finished games.</source>
      <translation>Keine in deinen beendeten Spielen.</translation>
    </message>
    <message>
      <source>None: results stay on this computer</source>
      <translation>Keiner: alles bleibt hier</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message>
      <source>Not played yet</source>
      <translation>Ungespielt</translation>
    </message>
    <message>
      <source>Not saving</source>
      <translation>Speichert nicht</translation>
    </message>
    <message>
      <source>Nothing can cover the last pile, so it has to move. Keep cards of its suit or rank close before it.</source>
      <translation>Nichts kann den letzten Stapel verdecken, also muss er ziehen. Halte Karten seiner Farbe oder seines Rangs dicht vor ihm.</translation>
    </message>
    <message>
      <source>Nothing could follow the {card} then, so those two must come last.</source>
      <translation>Auf {card:den/die/das/den} {card} könnte dann nichts folgen, also müssen diese beiden zuletzt kommen.</translation>
    </message>
    <message>
      <source>Nothing fits, so click the stock to turn a card.</source>
      <translation>Nichts passt. Klicke auf den Talon, um eine Karte aufzudecken.</translation>
    </message>
    <message>
      <source>Nothing to rewind: the game can still be won.</source>
      <translation>Nichts zurückzuspulen: Das Spiel ist noch zu gewinnen.</translation>
    </message>
    <message>
      <source>Nothing to show yet</source>
      <translation>Noch nichts zu sehen</translation>
    </message>
    <message>
      <source>Nothing to spare</source>
      <translation>Nichts verschenkt</translation>
    </message>
    <message>
      <source>Nothing was imported.</source>
      <translation>Es wurde nichts importiert.</translation>
    </message>
    <message>
      <source>Nothing was reset.</source>
      <translation>Nichts wurde zurückgesetzt.</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>Nummer</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>Aus</translation>
    </message>
    <message>
      <source>On Easy, most moves keep the win, and a wrong one soon runs into a dead end. On Medium more of them lose. On Hard they let you play on long after the game is lost.</source>
      <translation>Auf Leicht bleibt der Sieg nach den meisten Zügen möglich, und ein falscher führt bald in eine Sackgasse. Auf Mittel verlieren mehr Züge. Auf Schwer spielst du noch lange weiter, wenn das Spiel schon verloren ist.</translation>
    </message>
    <message>
      <source>On a roll</source>
      <translation>Gut in Fahrt</translation>
    </message>
    <message>
      <source>On average you end with</source>
      <translation>Endstand im Schnitt</translation>
    </message>
    <message>
      <source>On pile {pile} it would cover the {card}, which no foundation needs after it.</source>
      <translation>Auf Ablage {pile} läge die Karte auf {card:dem/der/dem/dem} {card}{card:///n}, {card:den/die/das/den} kein Zielstapel nach ihr braucht.</translation>
    </message>
    <message>
      <source>Once the coach has played moves for you, the game counts as lost.</source>
      <translation>Sobald der Trainer für dich gezogen hat, zählt das Spiel als verloren.</translation>
    </message>
    <message>
      <source>Once you leave {group}, you cannot get back: they must go first.</source>
      <translation>Sobald du {group} verlässt, geht es nicht mehr zurück: Dieser Teil muss zuerst kommen.</translation>
    </message>
    <message>
      <source>Once you reach {group}, you cannot get back: they must come last.</source>
      <translation>Sobald du {group} erreichst, geht es nicht mehr zurück: Dieser Teil muss zuletzt kommen.</translation>
    </message>
    <message>
      <source>One card or the other</source>
      <translation>Die eine oder die andere Karte</translation>
    </message>
    <message>
      <source>One column makes you leave twice: from {first} to {second}, and from {third} to {fourth}.</source>
      <translation>Eine Spalte verlangt das zweimal: Du spielst {first} und später {second}, dann {third} und später {fourth}.</translation>
    </message>
    <message>
      <source>One deal for everyone, and it can be won. Your first finished game counts: how far you get, and then how fast. Undo and Restart are free, but the clock runs from the deal.</source>
      <translation>Eine Verteilung für alle, und sie ist zu gewinnen. Es zählt dein erstes beendetes Spiel: wie weit du kommst, dann wie schnell. Zurück und Neustart kosten nichts, aber die Uhr läuft ab dem Austeilen.</translation>
    </message>
    <message>
      <source>One for a win, two if it took no hint, three if no Undo either.</source>
      <translation>Einer für einen Sieg, zwei ohne Tipp, drei auch ohne Zurücknehmen.</translation>
    </message>
    <message>
      <source>One for a win, two without hints, three without Undo as well.</source>
      <translation>Einer für einen Sieg, zwei ohne Tipps, drei auch ohne Zurücknehmen.</translation>
    </message>
    <message>
      <source>One kind of mistake has cost you several times. The short lesson “{title}” shows how to avoid it.</source>
      <translation>Derselbe Fehler ist dir schon mehrmals passiert. Die kurze Lektion „{title}“ zeigt, wie du ihn vermeidest.</translation>
    </message>
    <message>
      <source>One up or down</source>
      <translation>Eins hinauf oder hinunter</translation>
    </message>
    <message>
      <source>Only one Ten is left to lead to the Jack, so those two come last. Go down first.</source>
      <translation>Nur noch eine Zehn führt zum Buben, also kommen diese beiden zuletzt. Geh erst hinunter.</translation>
    </message>
    <message>
      <source>Only the front card of a column is free. Both Fives fit: take the one that uncovers the Six.</source>
      <translation>Nur die vordere Karte einer Spalte ist frei. Beide Fünfen passen: Nimm die, die die Sechs freilegt.</translation>
    </message>
    <message>
      <source>Only two cards of one rank can join two suits. Before you cover a card, check that its suit keeps such a link, or that it is the last of its suit.</source>
      <translation>Nur zwei Karten desselben Rangs können zwei Farben verbinden. Bevor du eine Karte verdeckst, prüfe, ob ihrer Farbe eine solche Verbindung bleibt oder ob sie die letzte ihrer Farbe ist.</translation>
    </message>
    <message>
      <source>Only two free cards of one rank make a pair.</source>
      <translation>Nur zwei freie Karten gleichen Rangs bilden ein Paar.</translation>
    </message>
    <message>
      <source>Only {count} are left.</source>
      <translation>Davon sind nur {count} übrig.</translation>
    </message>
    <message>
      <source>Only {gates} link {group} to the other cards.</source>
      <translation>Nur {gates} verbinden {group} mit den übrigen Karten.</translation>
    </message>
    <message>
      <source>Open Board</source>
      <translation>Kartenbild öffnen</translation>
    </message>
    <message>
      <source>Open pile</source>
      <translation>Ablage</translation>
    </message>
    <message>
      <source>Open the &amp;Puzzle</source>
      <translation>&amp;Rätsel öffnen</translation>
    </message>
    <message>
      <source>Open toward a buried rank</source>
      <translation>Zum vergrabenen Rang hin eröffnen</translation>
    </message>
    <message>
      <source>Open with a long run</source>
      <translation>Mit einer langen Folge eröffnen</translation>
    </message>
    <message>
      <source>Out of {most}</source>
      <translation>Von {most}</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Seiten</translation>
    </message>
    <message>
      <source>Pair the {card} with a spare.</source>
      <translation>Paare {card:den/die/das/den} {card}{card:///n} mit einer Reservekarte.</translation>
    </message>
    <message>
      <source>Pair the {card} with the {other}.</source>
      <translation>Paare {card:den/die/das/den} {card}{card:///n} mit {other:dem/der/dem/dem} {other}{other:///n}.</translation>
    </message>
    <message>
      <source>Pairing two of the three is always safe. If you use the spare, the other two must pair with each other. Should one of those lie under the other, directly or through other cards, the game is lost.</source>
      <translation>Zwei der drei zu paaren ist immer sicher. Nimmst du die Reservekarte, müssen die anderen beiden miteinander ein Paar bilden. Liegt eine davon unter der anderen, direkt oder über weitere Karten, ist das Spiel verloren.</translation>
    </message>
    <message>
      <source>Pairs</source>
      <translation>Paare</translation>
    </message>
    <message>
      <source>Partners stacked</source>
      <translation>Partner übereinander</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pause</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>Pause</translation>
    </message>
    <message>
      <source>Peak!</source>
      <translation>Gipfel!</translation>
    </message>
    <message>
      <source>Peeking &amp;Hint</source>
      <translation>Spick-&amp;Tipp</translation>
    </message>
    <message>
      <source>Picked at random from the deals that can be won.</source>
      <translation>Zufällig aus den Spielen gewählt, die zu gewinnen sind.</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>Bilder</translation>
    </message>
    <message>
      <source>Pile</source>
      <translation>Ablage</translation>
    </message>
    <message>
      <source>Pile out of order</source>
      <translation>Falsche Reihenfolge</translation>
    </message>
    <message>
      <source>Place the next card first. Then another turns up by itself.</source>
      <translation>Lege zuerst die nächste Karte ab. Dann wird von selbst eine neue aufgedeckt.</translation>
    </message>
    <message>
      <source>Plan the ending</source>
      <translation>Plane das Endspiel</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Abspielen</translation>
    </message>
    <message>
      <source>Play Again</source>
      <translation>Noch einmal spielen</translation>
    </message>
    <message>
      <source>Play From Here</source>
      <translation>Ab hier spielen</translation>
    </message>
    <message>
      <source>Play It Again</source>
      <translation>Noch einmal spielen</translation>
    </message>
    <message>
      <source>Play This Deal</source>
      <translation>Selbst spielen</translation>
    </message>
    <message>
      <source>Play Today’s Deal</source>
      <translation>Heutige Aufgabe spielen</translation>
    </message>
    <message>
      <source>Play a front card one rank above or below: any {ranks}, in any suit.</source>
      <translation>Spiele eine vordere Karte einen Rang darüber oder darunter: {ranks}, gleich welcher Farbe.</translation>
    </message>
    <message>
      <source>Play that rank; if several are free, move among them</source>
      <translation>Diesen Rang spielen; sind mehrere frei, zwischen ihnen wechseln</translation>
    </message>
    <message>
      <source>Play the card, or draw</source>
      <translation>Die Karte spielen oder ziehen</translation>
    </message>
    <message>
      <source>Play the last cards for me when th&amp;ey are forced</source>
      <translation>Er&amp;zwungene letzte Karten für mich spielen</translation>
    </message>
    <message>
      <source>Play the {card} to foundation {number}.</source>
      <translation>Spiele {card:den/die/das/den} {card}{card:///n} auf Zielstapel {number}.</translation>
    </message>
    <message>
      <source>Play the {card}.</source>
      <translation>{card:Spiele den/Spiele die/Spiele das/Jetzt kommt der} {card}.</translation>
    </message>
    <message numerus="yes">
      <source>Played with {n} hints. Hinted moves are judged like your own.</source>
      <translation>
        <numerusform>Mit {n} Tipp gespielt. Züge nach Tipp werden wie deine eigenen beurteilt.</numerusform>
        <numerusform>Mit {n} Tipps gespielt. Züge nach Tipp werden wie deine eigenen beurteilt.</numerusform>
      </translation>
    </message>
    <message>
      <source>Plays the way to win for you. The game then counts as lost.</source>
      <translation>Spielt dir den Weg zum Sieg vor. Das Spiel zählt dann als verloren.</translation>
    </message>
    <message>
      <source>Point at a card to see the two piles within its reach. Click it to move it. If it matches both, click the one that you want as well, or drag it there. The game is over when no pile can move.</source>
      <translation>Zeige auf eine Karte, um die beiden Stapel in ihrer Reichweite zu sehen. Ein Klick bewegt sie. Passt sie zu beiden, klicke auch auf den gewünschten Stapel oder ziehe sie dorthin. Das Spiel ist aus, wenn kein Stapel mehr ziehen kann.</translation>
    </message>
    <message>
      <source>Points at a move that wins and says what is good about it, or tells you why none is left.</source>
      <translation>Zeigt einen Zug, der gewinnt, und sagt, was an ihm gut ist – oder warum es keinen mehr gibt.</translation>
    </message>
    <message>
      <source>Points below the best</source>
      <translation>Punkte unter dem Bestwert</translation>
    </message>
    <message>
      <source>Points given up per game</source>
      <translation>Verschenkte Punkte pro Spiel</translation>
    </message>
    <message>
      <source>Portrait</source>
      <translation>Porträt</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Übung</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>Üben</translation>
    </message>
    <message>
      <source>Practise with Puzzles</source>
      <translation>Mit Rätseln üben</translation>
    </message>
    <message>
      <source>Pre&amp;ferences…</source>
      <translation>&amp;Einstellungen …</translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <source>Press a message’s main button, unless you have moved among the cards</source>
      <translation>Die Hauptschaltfläche einer Meldung drücken, sofern du nicht zwischen den Karten gewechselt hast</translation>
    </message>
    <message>
      <source>Previous Step</source>
      <translation>Voriger Schritt</translation>
    </message>
    <message>
      <source>Pu&amp;zzles</source>
      <translation>&amp;Rätsel</translation>
    </message>
    <message>
      <source>Put the {card} on waste pile {pile}, leaving foundation {number} for another {rank}.</source>
      <translation>Lege {card:den/die/das/den} {card}{card:///n} auf Ablage {pile} und halte Zielstapel {number} für {rank:einen anderen/eine andere/ein anderes/einen anderen} {rank}{rank:///n} frei.</translation>
    </message>
    <message>
      <source>Put the {card} on waste pile {pile}.</source>
      <translation>Lege {card:den/die/das/den} {card}{card:///n} auf Ablage {pile}.</translation>
    </message>
    <message>
      <source>Puzzle badges</source>
      <translation>Rätsel-Abzeichen</translation>
    </message>
    <message>
      <source>Puzzle from your own game</source>
      <translation>Rätsel aus deinem eigenen Spiel</translation>
    </message>
    <message>
      <source>Puzzle of the day, {day}</source>
      <translation>Rätsel des Tages, {day}</translation>
    </message>
    <message>
      <source>Puzzle of the day: {game} with {cards} cards, rated {rating}.</source>
      <translation>Rätsel des Tages: {game} mit {cards} Karten, Wertung {rating}.</translation>
    </message>
    <message>
      <source>Puzzle {number}</source>
      <translation>Rätsel {number}</translation>
    </message>
    <message>
      <source>Puzzler</source>
      <translation>Rätselfreund</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Rätsel</translation>
    </message>
    <message>
      <source>Queen</source>
      <translation>Dame|1</translation>
    </message>
    <message>
      <source>Queen, King, Ace, Two: and back the same way.</source>
      <translation>Dame, König, Ass, Zwei: und genauso zurück.</translation>
    </message>
    <message>
      <source>Queens</source>
      <translation>Damen|1</translation>
    </message>
    <message>
      <source>Quick dead end</source>
      <translation>Schnelle Sackgasse</translation>
    </message>
    <message>
      <source>Quick hands</source>
      <translation>Flinke Hände</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Beenden</translation>
    </message>
    <message>
      <source>Quit without saving?</source>
      <translation>Beenden, ohne zu speichern?</translation>
    </message>
    <message>
      <source>Quitting, switching to another game and reviewing lose nothing. Every move is saved as you make it, and each game waits where you left it.</source>
      <translation>Beim Beenden, beim Wechsel zu einem anderen Spiel und in der Analyse geht nichts verloren. Jeder Zug wird sofort gespeichert, und jedes Spiel wartet dort, wo du es verlassen hast.</translation>
    </message>
    <message>
      <source>Random</source>
      <translation>Zufall</translation>
    </message>
    <message>
      <source>Ranks block each other</source>
      <translation>Ränge blockieren sich</translation>
    </message>
    <message>
      <source>Ranks in balance</source>
      <translation>Ränge im Gleichgewicht</translation>
    </message>
    <message>
      <source>Ranks left</source>
      <translation>Ränge übrig</translation>
    </message>
    <message>
      <source>Rating over time</source>
      <translation>Wertung im Verlauf</translation>
    </message>
    <message>
      <source>Re&amp;wind to the Losing Move</source>
      <translation>&amp;Zum Fehler zurück</translation>
    </message>
    <message>
      <source>Reach a deal’s best possible score without hints.</source>
      <translation>Erreiche ohne Tipps die höchstmögliche Punktzahl einer Verteilung.</translation>
    </message>
    <message>
      <source>Read as {game}.</source>
      <translation>Als {game} gelesen.</translation>
    </message>
    <message>
      <source>Red</source>
      <translation>Rot</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Wiedergabe</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Zurücksetzen</translation>
    </message>
    <message>
      <source>Reset the statistics of {game}?</source>
      <translation>Die Statistik von {game} zurücksetzen?</translation>
    </message>
    <message>
      <source>Reset…</source>
      <translation>Zurücksetzen …</translation>
    </message>
    <message>
      <source>Restoring your saved games…</source>
      <translation>Deine Spiele werden wiederhergestellt …</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Analyse</translation>
    </message>
    <message>
      <source>Review with hindsight</source>
      <translation>Analyse im Rückblick</translation>
    </message>
    <message>
      <source>Rewards</source>
      <translation>Belohnungen</translation>
    </message>
    <message>
      <source>Rewind</source>
      <translation>Zum Fehler</translation>
    </message>
    <message>
      <source>Rewind counts as a hint.</source>
      <translation>„Zum Fehler“ zählt als Tipp.</translation>
    </message>
    <message>
      <source>Rewind looks for the move that lost the game.</source>
      <translation>„Zum Fehler“ sucht den Zug, der das Spiel verloren hat.</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>Reihe</translation>
    </message>
    <message>
      <source>Rule of thumb: {advice}.</source>
      <translation>Faustregel: {advice}.</translation>
    </message>
    <message>
      <source>Run of {run}</source>
      <translation>{run} in Folge</translation>
    </message>
    <message>
      <source>Run score {score}</source>
      <translation>Laufpunkte: {score}</translation>
    </message>
    <message>
      <source>Run {n}</source>
      <translation>Lauf {n}</translation>
    </message>
    <message>
      <source>S&amp;witch Game</source>
      <translation>Spiel we&amp;chseln</translation>
    </message>
    <message>
      <source>Save Board</source>
      <translation>Kartenbild speichern</translation>
    </message>
    <message>
      <source>Save Board &amp;As…</source>
      <translation>Kartenbild speiche&amp;rn unter …</translation>
    </message>
    <message>
      <source>Save one rank for the end</source>
      <translation>Spare einen Rang für den Schluss auf</translation>
    </message>
    <message>
      <source>Saved as {name}.</source>
      <translation>Gespeichert als {name}.</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Punkte</translation>
    </message>
    <message>
      <source>Score {score}</source>
      <translation>Punkte: {score}</translation>
    </message>
    <message>
      <source>See Results</source>
      <translation>Ergebnisse ansehen</translation>
    </message>
    <message>
      <source>See the dead end coming</source>
      <translation>Die Sackgasse kommen sehen</translation>
    </message>
    <message>
      <source>Seen it all coming</source>
      <translation>Alles kommen sehen</translation>
    </message>
    <message>
      <source>Send Yours Back</source>
      <translation>Deine Partie senden</translation>
    </message>
    <message>
      <source>Seven</source>
      <translation>Sieben|1</translation>
    </message>
    <message>
      <source>Seven columns, a stock to draw on, and a score to beat.</source>
      <translation>Sieben Spalten, ein Talon zum Ziehen und Punkte zum Sammeln.</translation>
    </message>
    <message>
      <source>Seven solitaire games,
with hints that are always right.</source>
      <translation>Sieben Patiencen
mit Tipps, die immer stimmen.</translation>
    </message>
    <message>
      <source>Sevens</source>
      <translation>Siebenen|1</translation>
    </message>
    <message>
      <source>Seventeen short columns around the Ace of Spades.</source>
      <translation>Siebzehn kurze Spalten rund um das Pik-Ass.</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Teilen</translation>
    </message>
    <message>
      <source>Show &amp;Solution…</source>
      <translation>&amp;Lösung zeigen …</translation>
    </message>
    <message>
      <source>Show &amp;the “Ranks left” panel</source>
      <translation>„Ränge übrig“ &amp;anzeigen</translation>
    </message>
    <message>
      <source>Show Solution</source>
      <translation>Lösung zeigen</translation>
    </message>
    <message>
      <source>Show the cloc&amp;k</source>
      <translation>&amp;Uhr anzeigen</translation>
    </message>
    <message>
      <source>Show the sco&amp;re</source>
      <translation>Pun&amp;kte anzeigen</translation>
    </message>
    <message>
      <source>Show whether the game can still be w&amp;on</source>
      <translation>Zeigen, &amp;ob das Spiel noch zu gewinnen ist</translation>
    </message>
    <message>
      <source>Silver</source>
      <translation>Silber</translation>
    </message>
    <message>
      <source>Silver trophy at {days} days</source>
      <translation>Silberpokal ab {days} Tagen</translation>
    </message>
    <message>
      <source>Six</source>
      <translation>Sechs|1</translation>
    </message>
    <message>
      <source>Sixes</source>
      <translation>Sechsen|1</translation>
    </message>
    <message>
      <source>Skip the Lesson</source>
      <translation>Lektion überspringen</translation>
    </message>
    <message>
      <source>Slate</source>
      <translation>Schiefer</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>Langsam</translation>
    </message>
    <message>
      <source>So each of these cards waits for another to go first.</source>
      <translation>Jede dieser Karten wartet also darauf, dass eine andere zuerst geht.</translation>
    </message>
    <message>
      <source>So each {bases} must be followed by one {ranks}.</source>
      <translation>Auf jede Karte vom Rang {bases} muss also eine vom Rang {ranks} folgen.</translation>
    </message>
    <message>
      <source>So nothing links {group} to the other cards.</source>
      <translation>Also verbindet nichts {group} mit den übrigen Karten.</translation>
    </message>
    <message>
      <source>So the game would have to end with {cards}.</source>
      <translation>Du müsstest also {cards} zuletzt spielen.</translation>
    </message>
    <message>
      <source>So these cards block one another: none can move first.</source>
      <translation>Diese Karten blockieren sich also gegenseitig: Keine kann zuerst gehen.</translation>
    </message>
    <message>
      <source>Solve 10 puzzles at the first try.</source>
      <translation>Löse 10 Rätsel beim ersten Versuch.</translation>
    </message>
    <message>
      <source>Solve 100 puzzles at the first try.</source>
      <translation>Löse 100 Rätsel beim ersten Versuch.</translation>
    </message>
    <message>
      <source>Solve 5 puzzles in a row.</source>
      <translation>Löse 5 Rätsel in Folge.</translation>
    </message>
    <message>
      <source>Solved</source>
      <translation>Gelöst</translation>
    </message>
    <message>
      <source>Solved in a row</source>
      <translation>In Folge gelöst</translation>
    </message>
    <message>
      <source>Solved!</source>
      <translation>Gelöst!</translation>
    </message>
    <message>
      <source>Some games could still be read from the damaged file, and are in your history.</source>
      <translation>Einige Spiele ließen sich noch aus der beschädigten Datei lesen und stehen in deinem Verlauf.</translation>
    </message>
    <message>
      <source>Something went wrong.</source>
      <translation>Etwas ist schiefgegangen.</translation>
    </message>
    <message>
      <source>Sometimes draw although a card fits</source>
      <translation>Ziehe manchmal, obwohl eine Karte passt</translation>
    </message>
    <message>
      <source>Sort</source>
      <translation>Sortieren</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Ton</translation>
    </message>
    <message>
      <source>Spades</source>
      <translation>Pik</translation>
    </message>
    <message>
      <source>Spare cards</source>
      <translation>Reservekarten</translation>
    </message>
    <message>
      <source>Speed {speed}×</source>
      <translation>Tempo {speed}×</translation>
    </message>
    <message>
      <source>Spent a scarce rank</source>
      <translation>Knappen Rang verbraucht</translation>
    </message>
    <message>
      <source>Split ranks</source>
      <translation>Getrennte Ränge</translation>
    </message>
    <message>
      <source>Split suits</source>
      <translation>Getrennte Farben</translation>
    </message>
    <message>
      <source>Spreadsheets (*.csv)</source>
      <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
      <source>Stars</source>
      <translation>Sterne</translation>
    </message>
    <message>
      <source>Stars per game</source>
      <translation>Sterne pro Spiel</translation>
    </message>
    <message>
      <source>Start Playing</source>
      <translation>Losspielen</translation>
    </message>
    <message>
      <source>Start Puzzle</source>
      <translation>Rätsel beginnen</translation>
    </message>
    <message>
      <source>Start the row with any front card</source>
      <translation>Beginne die Reihe mit einer vorderen Karte</translation>
    </message>
    <message>
      <source>Started</source>
      <translation>Begonnen</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Statistik</translation>
    </message>
    <message>
      <source>Statistics shows each as a badge, with how far you have come. They follow from your history, so old games earn them too.</source>
      <translation>Die Statistik zeigt jeden als Abzeichen und wie weit du bist. Sie ergeben sich aus deinem Verlauf, also zählen auch alte Spiele.</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Schritt</translation>
    </message>
    <message>
      <source>Step Back</source>
      <translation>Schritt zurück</translation>
    </message>
    <message>
      <source>Step {step} of {most}</source>
      <translation>Grad {step} von {most}</translation>
    </message>
    <message>
      <source>Step {step} of {steps} on {level}</source>
      <translation>Grad {step} von {steps} auf {level}</translation>
    </message>
    <message>
      <source>Stock</source>
      <translation>Talon</translation>
    </message>
    <message numerus="yes">
      <source>Stock, {n} cards.</source>
      <translation>
        <numerusform>Talon, {n} Karte.</numerusform>
        <numerusform>Talon, {n} Karten.</numerusform>
      </translation>
    </message>
    <message>
      <source>Stop Thinking</source>
      <translation>Nicht weiter rechnen</translation>
    </message>
    <message>
      <source>Straight through</source>
      <translation>In einem Zug durch</translation>
    </message>
    <message>
      <source>Stranded rank</source>
      <translation>Festsitzender Rang</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>Strategie</translation>
    </message>
    <message numerus="yes">
      <source>Streak: {n} days</source>
      <translation>
        <numerusform>Serie: {n} Tag</numerusform>
        <numerusform>Serie: {n} Tage</numerusform>
      </translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Überblick</translation>
    </message>
    <message>
      <source>Sums a game up, with your accuracy and the moments that mattered. Step through the moves, or click a card to try it instead.</source>
      <translation>Fasst ein Spiel zusammen, mit deiner Genauigkeit und den entscheidenden Momenten. Geh die Züge durch oder klicke auf eine Karte, um stattdessen sie auszuprobieren.</translation>
    </message>
    <message>
      <source>Suppose the {card} covers the {target}. {then}</source>
      <translation>Angenommen, du legst {card:den/die/das/den} {card}{card:///n} auf {target:den/die/das/den} {target}{target:///n}. {then}</translation>
    </message>
    <message>
      <source>Suppose you play {run}, in any suits.</source>
      <translation>Angenommen, du spielst {run}, gleich in welchen Farben.</translation>
    </message>
    <message>
      <source>Suppose you play {run}.</source>
      <translation>Angenommen, du spielst {run}.</translation>
    </message>
    <message>
      <source>Switch game</source>
      <translation>Spiel wechseln</translation>
    </message>
    <message>
      <source>T&amp;able:</source>
      <translation>&amp;Tisch:</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tisch</translation>
    </message>
    <message>
      <source>Table cleared</source>
      <translation>Tisch abgeräumt</translation>
    </message>
    <message>
      <source>Take Over</source>
      <translation>Übernehmen</translation>
    </message>
    <message>
      <source>Take a heart of cards apart, a pair at a time.</source>
      <translation>Baue ein Herz aus Karten ab, Paar für Paar.</translation>
    </message>
    <message>
      <source>Take the Bronze Medal</source>
      <translation>Bronze nehmen</translation>
    </message>
    <message>
      <source>Take the Lesson</source>
      <translation>Lektion beginnen</translation>
    </message>
    <message>
      <source>Take the Silver Medal</source>
      <translation>Silber nehmen</translation>
    </message>
    <message>
      <source>Taken back.</source>
      <translation>Zurückgenommen.</translation>
    </message>
    <message>
      <source>Tangled piles</source>
      <translation>Verkeilte Ablagen</translation>
    </message>
    <message>
      <source>Ten</source>
      <translation>Zehn|1</translation>
    </message>
    <message>
      <source>Ten wins</source>
      <translation>Zehn Siege</translation>
    </message>
    <message>
      <source>Tens</source>
      <translation>Zehnen|1</translation>
    </message>
    <message>
      <source>That board cannot be played.</source>
      <translation>Dieses Kartenbild lässt sich nicht spielen.</translation>
    </message>
    <message>
      <source>That card lies face down.</source>
      <translation>Diese Karte liegt verdeckt.</translation>
    </message>
    <message>
      <source>That clears the table.</source>
      <translation>Damit ist der Tisch abgeräumt.</translation>
    </message>
    <message>
      <source>That code cannot be used.</source>
      <translation>Dieser Code lässt sich nicht verwenden.</translation>
    </message>
    <message>
      <source>That empties a waste pile.</source>
      <translation>So wird eine Ablage leer.</translation>
    </message>
    <message>
      <source>That is all there is to it. When you are stuck, Undo and try another way.</source>
      <translation>Das ist schon alles. Wenn du festsitzt, nimm zurück und probiere einen anderen Weg.</translation>
    </message>
    <message>
      <source>That is not a web address.</source>
      <translation>Das ist keine Webadresse.</translation>
    </message>
    <message>
      <source>That is the top step. Ready for {level}?</source>
      <translation>Das ist der höchste Grad. Bereit für {level}?</translation>
    </message>
    <message>
      <source>That keeps waste pile {pile} for the Kings, which go up last.</source>
      <translation>So bleibt Ablage {pile} den Königen, die zuletzt an der Reihe sind.</translation>
    </message>
    <message>
      <source>That leaves too few of those: only {count}</source>
      <translation>So bleiben davon zu wenige: nur {count}</translation>
    </message>
    <message>
      <source>That loses.</source>
      <translation>Das verliert.</translation>
    </message>
    <message>
      <source>That makes room for only {total} of the {count}.</source>
      <translation>Platz ist also nur für {total} der {count} Karten.</translation>
    </message>
    <message>
      <source>That picture cannot be used.</source>
      <translation>Dieses Bild lässt sich nicht verwenden.</translation>
    </message>
    <message>
      <source>That saves an empty pile for a more awkward card.</source>
      <translation>So bleibt eine leere Ablage für eine schwierigere Karte.</translation>
    </message>
    <message>
      <source>That uncovers the {card}.</source>
      <translation>Das legt {card:den/die/das/den} {card}{card:///n} frei.</translation>
    </message>
    <message>
      <source>That was bad luck: the coach sees no simple warning sign.</source>
      <translation>Das war Pech: Der Trainer sieht kein einfaches Warnzeichen.</translation>
    </message>
    <message>
      <source>That was practice: the game’s first result stands.</source>
      <translation>Das war Übung: Es gilt das erste Ergebnis dieses Spiels.</translation>
    </message>
    <message>
      <source>The Ace of Spades is the black hole. Feed it all 51 other cards from the seventeen columns around it. Only the front card of a column is free.</source>
      <translation>Das Pik-Ass ist das Schwarze Loch. Füttere es mit allen 51 anderen Karten aus den siebzehn Spalten ringsum. Nur die vordere Karte einer Spalte ist frei.</translation>
    </message>
    <message>
      <source>The History page of Statistics can copy the code of any game, or play the game back for you to watch. Space pauses, Left and Right step, and a button changes the speed.</source>
      <translation>Im Verlauf der Statistik kannst du den Code jedes Spiels kopieren oder dir das Spiel ansehen. Die Leertaste hält an, Links und Rechts gehen Zug um Zug, und eine Schaltfläche ändert das Tempo.</translation>
    </message>
    <message>
      <source>The Six covers nothing, and the Eight covers two cards. Take the one in the way.</source>
      <translation>Unter der Sechs liegt nichts, unter der Acht liegen zwei Karten. Nimm die, die im Weg ist.</translation>
    </message>
    <message>
      <source>The Six runs straight up to the Nine. Count the run that the Four starts.</source>
      <translation>Die Sechs führt geradewegs hinauf zur Neun. Zähle die Folge, die mit der Vier beginnt.</translation>
    </message>
    <message>
      <source>The app</source>
      <translation>Die App</translation>
    </message>
    <message numerus="yes">
      <source>The best move, {move}, would have scored {n} more points.</source>
      <translation>
        <numerusform>Der beste Zug, {move}, hätte {n} Punkt mehr gebracht.</numerusform>
        <numerusform>Der beste Zug, {move}, hätte {n} Punkte mehr gebracht.</numerusform>
      </translation>
    </message>
    <message>
      <source>The best play from there ends with {left}.</source>
      <translation>Bestes Spiel von dort endet so: {left}.</translation>
    </message>
    <message>
      <source>The best play that was found ends with {left}.</source>
      <translation>Das beste gefundene Spiel endet so: {left}.</translation>
    </message>
    <message>
      <source>The board is on the clipboard.</source>
      <translation>Das Kartenbild ist in der Zwischenablage.</translation>
    </message>
    <message>
      <source>The card that starts the longest straight run is most often a good opening.</source>
      <translation>Die Karte, mit der die längste gerade Folge beginnt, ist meist eine gute Eröffnung.</translation>
    </message>
    <message>
      <source>The chance to clear went from {start} to {now}.</source>
      <translation>Die Chance abzuräumen ging von {start} auf {now}.</translation>
    </message>
    <message>
      <source>The clock is stopped.</source>
      <translation>Die Uhr steht.</translation>
    </message>
    <message>
      <source>The clock starts with your first move. It stops while the game is paused, minimised or behind a dialog; but a Daily Challenge is timed while its cards are in view.</source>
      <translation>Die Uhr startet mit deinem ersten Zug. Sie steht, solange das Spiel pausiert, minimiert oder hinter einem Dialog ist; bei der Tagesaufgabe läuft sie aber, solange die Karten zu sehen sind.</translation>
    </message>
    <message>
      <source>The coach</source>
      <translation>Der Trainer</translation>
    </message>
    <message>
      <source>The coach calls a game won or lost only when it has worked that out. Where there are too many ways to try, it says that it does not know.</source>
      <translation>Der Trainer nennt ein Spiel nur dann gewonnen oder verloren, wenn er es durchgerechnet hat. Gibt es zu viele Wege, sagt er, dass er es nicht weiß.</translation>
    </message>
    <message>
      <source>The coach has found no win, but cannot prove that there is none.</source>
      <translation>Der Trainer findet keinen Sieg, kann aber nicht beweisen, dass es keinen gibt.</translation>
    </message>
    <message>
      <source>The coach’s way to win</source>
      <translation>So gewinnt der Trainer</translation>
    </message>
    <message>
      <source>The count goes on round the King to the Ace. The fourth foundation begins like this:</source>
      <translation>Nach dem König wird beim Ass weitergezählt. Der vierte Zielstapel beginnt so:</translation>
    </message>
    <message>
      <source>The deal code {code} is on the clipboard.</source>
      <translation>Der Spielcode {code} ist in der Zwischenablage.</translation>
    </message>
    <message>
      <source>The file could not be saved.</source>
      <translation>Die Datei ließ sich nicht speichern.</translation>
    </message>
    <message>
      <source>The file of your saved games was damaged. It is kept as {path}.</source>
      <translation>Die Datei mit deinen Spielen war beschädigt. Sie bleibt als {path} erhalten.</translation>
    </message>
    <message>
      <source>The foundations need: {ranks}.</source>
      <translation>Die Zielstapel brauchen: {ranks}.</translation>
    </message>
    <message>
      <source>The game can no longer be won from here.</source>
      <translation>Von hier ist das Spiel nicht mehr zu gewinnen.</translation>
    </message>
    <message>
      <source>The game could still be won here, but not after the {card}.</source>
      <translation>Hier war das Spiel noch zu gewinnen. Der Fehler war {card:der/die/das/der} {card}.</translation>
    </message>
    <message>
      <source>The game could still be won here, but the {ranks} were paired wrongly.</source>
      <translation>Hier war das Spiel noch zu gewinnen, aber die {ranks} wurden falsch gepaart.</translation>
    </message>
    <message>
      <source>The game could still be won here. After the {card} the coach finds no win, though it cannot prove that there is none.</source>
      <translation>Hier war das Spiel noch zu gewinnen. Dann kam {card:der/die/das/der} {card}. Danach findet der Trainer keinen Sieg, kann aber nicht beweisen, dass es keinen gibt.</translation>
    </message>
    <message>
      <source>The game is not finished, so this counts as a hint.</source>
      <translation>Das Spiel ist nicht beendet, also zählt das als Tipp.</translation>
    </message>
    <message>
      <source>The game that you asked for opens when you close Statistics.</source>
      <translation>Das gewünschte Spiel öffnet sich, sobald du die Statistik schließt.</translation>
    </message>
    <message>
      <source>The game was lost at move {number}.</source>
      <translation>Das Spiel ging mit Zug {number} verloren.</translation>
    </message>
    <message>
      <source>The games</source>
      <translation>Die Spiele</translation>
    </message>
    <message>
      <source>The goal</source>
      <translation>Das Ziel</translation>
    </message>
    <message>
      <source>The heart holds an odd number of {ranks}, and none is left to draw.</source>
      <translation>Im Herz liegt eine ungerade Zahl von {ranks}{ranks:n//n/}, und zu ziehen gibt es keine mehr.</translation>
    </message>
    <message>
      <source>The last card</source>
      <translation>Die letzte Karte</translation>
    </message>
    <message>
      <source>The last card has nothing under it. Plan to end on a rank that lies at the back.</source>
      <translation>Unter der letzten Karte liegt nichts. Plane das Ende mit einem Rang, der ganz hinten liegt.</translation>
    </message>
    <message>
      <source>The last card lies at the back</source>
      <translation>Die letzte Karte liegt ganz hinten</translation>
    </message>
    <message>
      <source>The last card of a rank is the only link between its neighbours. Use it late.</source>
      <translation>Die letzte Karte eines Rangs ist die einzige Verbindung zwischen ihren Nachbarn. Spiele sie spät.</translation>
    </message>
    <message>
      <source>The last two {ranks} can then be freed together.</source>
      <translation>Die letzten zwei {ranks} können danach gleichzeitig frei werden.</translation>
    </message>
    <message>
      <source>The last two {ranks} must pair with each other, but the {card} lies under the {other}.</source>
      <translation>Die letzten zwei {ranks} müssen miteinander ein Paar bilden, aber {card:der/die/das/der} {card} liegt unter {other:dem/der/dem/dem} {other}{other:///n}.</translation>
    </message>
    <message>
      <source>The last two {ranks} must pair with each other, so the {card} needs the {partner}, which lies under the {other}.</source>
      <translation>Die letzten zwei {ranks} müssen miteinander ein Paar bilden. Also braucht {card:der/die/das/der} {card} {partner:den/die/das/den} {partner}{partner:///n}, {partner:der/die/das/der} aber unter {other:dem/der/dem/dem} {other}{other:///n} liegt.</translation>
    </message>
    <message>
      <source>The leaderboard cannot be reached just now.</source>
      <translation>Die Bestenliste ist gerade nicht erreichbar.</translation>
    </message>
    <message>
      <source>The leaderboard’s address leads on to {address}. If you trust that, enter it in Preferences; your results wait until then.</source>
      <translation>Die Adresse der Bestenliste leitet zu {address} weiter. Wenn du dem vertraust, trage es in den Einstellungen ein; bis dahin warten deine Ergebnisse.</translation>
    </message>
    <message>
      <source>The level chooses the deal.</source>
      <translation>Die Stufe bestimmt die Verteilung.</translation>
    </message>
    <message>
      <source>The log names the others.</source>
      <translation>Die übrigen stehen im Protokoll.</translation>
    </message>
    <message>
      <source>The longest run is not always the best</source>
      <translation>Die längste Folge ist nicht immer die beste</translation>
    </message>
    <message>
      <source>The losing move</source>
      <translation>Der Verlustzug</translation>
    </message>
    <message>
      <source>The marked cards stay on the table.</source>
      <translation>Die markierten Karten bleiben auf dem Tisch.</translation>
    </message>
    <message>
      <source>The moves are checked. Time, hints and undos are as your friend reports them.</source>
      <translation>Die Züge sind geprüft. Zeit, Tipps und Rücknahmen sind Angaben deines Gegenübers.</translation>
    </message>
    <message>
      <source>The name</source>
      <translation>Der Name</translation>
    </message>
    <message>
      <source>The name All in a Row comes from Henry Preble’s A Month of Solitaires (1909), whose game removed runs of cards together.</source>
      <translation>Der Name All in a Row stammt aus Henry Prebles „A Month of Solitaires“ (1909). In seinem Spiel wurden ganze Kartenfolgen auf einmal entfernt.</translation>
    </message>
    <message>
      <source>The next card was lucky: the chance rose from {before} to {after}.</source>
      <translation>Die nächste Karte brachte Glück: Die Chance stieg von {before} auf {after}.</translation>
    </message>
    <message>
      <source>The next card was unlucky: the chance fell from {before} to {after}.</source>
      <translation>Die nächste Karte brachte Pech: Die Chance fiel von {before} auf {after}.</translation>
    </message>
    <message>
      <source>The next deal will be a little gentler.</source>
      <translation>Das nächste Spiel wird etwas leichter.</translation>
    </message>
    <message>
      <source>The numbers show the order of play.</source>
      <translation>Die Zahlen zeigen die Reihenfolge der Züge.</translation>
    </message>
    <message>
      <source>The odds assume a fair shuffle; this deal was chosen to be winnable.</source>
      <translation>Die Chancen gelten für faires Mischen; dieses Spiel wurde als lösbar ausgewählt.</translation>
    </message>
    <message>
      <source>The odds could not be worked out.</source>
      <translation>Die Chancen ließen sich nicht berechnen.</translation>
    </message>
    <message>
      <source>The opening need not fit anything. Spend it on the card that is most in the way.</source>
      <translation>Die erste Karte muss zu nichts passen. Nimm dafür die, die am meisten im Weg ist.</translation>
    </message>
    <message>
      <source>The other games keep theirs. To reset them all, choose All games first. A backup is kept.</source>
      <translation>Die anderen Spiele behalten ihre. Um alle zurückzusetzen, wähle zuerst „Alle Spiele“. Eine Sicherung bleibt erhalten.</translation>
    </message>
    <message>
      <source>The other {ranks} all lie under or over the {card}, so it is never free together with one.</source>
      <translation>Die anderen {ranks} liegen alle unter oder über {card:dem/der/dem/dem} {card}{card:///n}, sind also nie gleichzeitig mit {card:ihm/ihr/ihm/ihm} frei.</translation>
    </message>
    <message>
      <source>The peeking hint and a review with hindsight know the cards that lie face down, so they can show a way that you could not have seen.</source>
      <translation>Der Spick-Tipp und die Analyse im Rückblick kennen die verdeckten Karten. Sie können also einen Weg zeigen, den du nicht sehen konntest.</translation>
    </message>
    <message>
      <source>The pile is empty.</source>
      <translation>Die Ablage ist leer.</translation>
    </message>
    <message>
      <source>The puzzles’ own ratings come from simulated players.</source>
      <translation>Die Wertungen der Rätsel selbst stammen von simulierten Spielern.</translation>
    </message>
    <message>
      <source>The review knows the cards that lay face down, which you did not.</source>
      <translation>Die Analyse kennt die verdeckten Karten, du kanntest sie nicht.</translation>
    </message>
    <message>
      <source>The rules</source>
      <translation>Die Regeln</translation>
    </message>
    <message>
      <source>The run from the {card}</source>
      <translation>der Folge ab {card:dem/der/dem/dem} {card}{card:///n}</translation>
    </message>
    <message>
      <source>The run score beside it is for pleasure, and ranks nothing. As in Aisleriot, the cards of a run earn 1, 2, 3 and so on, the peaks earn 15, 15 and 30, and a draw costs 5, but never takes it below zero.</source>
      <translation>Die Laufpunkte daneben sind nur zum Vergnügen da und zählen für keine Wertung. Wie in Aisleriot bringen die Karten einer Folge 1, 2, 3 Punkte und so weiter, die Gipfel 15, 15 und 30. Ziehen kostet 5, aber unter null geht es nie.</translation>
    </message>
    <message>
      <source>The scores are level, and you were faster.</source>
      <translation>Punktgleich, und du warst schneller.</translation>
    </message>
    <message>
      <source>The scores are level, and your friend was faster.</source>
      <translation>Punktgleich, und dein Gegenüber war schneller.</translation>
    </message>
    <message>
      <source>The settings in {path} cannot be used ({cause}), so the standard settings are in use.</source>
      <translation>Die Einstellungen in {path} sind nicht verwendbar ({cause}), darum gelten die Standardeinstellungen.</translation>
    </message>
    <message>
      <source>The statistics start again.</source>
      <translation>Die Statistik beginnt von vorn.</translation>
    </message>
    <message>
      <source>The stock comes round again, so its order never matters and a draw never loses. Take every safe pair before a doubtful one. Only about 28 shuffles in 100 can be won; Easy, Medium and Hard deals always can.</source>
      <translation>Der Talon kommt immer wieder. Seine Reihenfolge ist also gleichgültig, und Ziehen verliert nie. Nimm jedes sichere Paar vor einem zweifelhaften. Nur etwa 28 von 100 Mischungen sind zu gewinnen; Spiele der Stufen Leicht, Mittel und Schwer immer.</translation>
    </message>
    <message>
      <source>The stock is empty. A draw turns the pile over.</source>
      <translation>Der Talon ist leer. Ziehen dreht die Ablage um.</translation>
    </message>
    <message>
      <source>The stock turns up one card at a time. Click a foundation that needs it, or any of the four waste piles, and it goes there. The keys 1 to 4 stand for the waste piles. You can also drag it.</source>
      <translation>Der Talon deckt eine Karte nach der anderen auf. Klicke auf einen Zielstapel, der sie braucht, oder auf eine der vier Ablagen, und sie wandert dorthin. Die Tasten 1 bis 4 stehen für die Ablagen. Du kannst die Karte auch mit der Maus ziehen.</translation>
    </message>
    <message>
      <source>The table can no longer be cleared.</source>
      <translation>Der Tisch lässt sich nicht mehr abräumen.</translation>
    </message>
    <message>
      <source>The table cannot be cleared from here, but this leads to the most cards.</source>
      <translation>Von hier lässt sich der Tisch nicht abräumen, aber so gehen die meisten Karten.</translation>
    </message>
    <message>
      <source>The table cannot be cleared from here. This is the best the coach can find.</source>
      <translation>Von hier lässt sich der Tisch nicht abräumen. Das ist das Beste, was der Trainer findet.</translation>
    </message>
    <message>
      <source>The table is clear.</source>
      <translation>Der Tisch ist leer.</translation>
    </message>
    <message>
      <source>The top card of a waste pile can go to a foundation, and nowhere else. When it fits one, a click on it plays it; to cover it instead, click just below it.</source>
      <translation>Die oberste Karte einer Ablage darf nur auf einen Zielstapel. Passt sie auf einen, genügt ein Klick auf sie. Willst du stattdessen etwas auf sie legen, klicke knapp darunter.</translation>
    </message>
    <message>
      <source>The usual tip says never. Fair Hint does so at about one choice in twenty, to keep a card for a longer run.</source>
      <translation>Der übliche Rat lautet: nie. Der faire Tipp tut es bei etwa jeder zwanzigsten Wahl, um eine Karte für eine längere Folge aufzuheben.</translation>
    </message>
    <message>
      <source>The usual tip says never. The odds say that about one time in twelve, drawing is better, by half a point on average: the card that you keep can link up a longer run later.</source>
      <translation>Der übliche Rat lautet: nie. Die Rechnung zeigt, dass Ziehen etwa jedes zwölfte Mal besser ist, im Schnitt um einen halben Punkt: Die aufgehobene Karte kann später eine längere Folge verbinden.</translation>
    </message>
    <message>
      <source>The {card}</source>
      <translation>{card:dem/der/dem/dem} {card}{card:///n}</translation>
    </message>
    <message>
      <source>The {card} can never be played: it covers every {bases} that is left</source>
      <translation>{card:der/die/das/der} {card} lässt sich nie spielen, denn {card:er/sie/es/er} liegt auf allen übrigen Nachbarn ({bases})</translation>
    </message>
    <message>
      <source>The {card} can wait: it fits on {n} unseen cards.</source>
      <translation>{card:der/die/das/der} {card} kann warten, denn {card:er/sie/es/er} passt auf {n} ungesehene Karten.</translation>
    </message>
    <message>
      <source>The {card} cannot go there.</source>
      <translation>{card:der/die/das/der} {card} passt dort nicht.</translation>
    </message>
    <message>
      <source>The {card} cannot move.</source>
      <translation>{card:der/die/das/der} {card} kann nicht ziehen.</translation>
    </message>
    <message>
      <source>The {card} covers {more} cards, and the {other} only {fewer}.</source>
      <translation>{card:der/die/das/der} {card} liegt auf {more} Karten, {other:der/die/das/der} {other} nur auf {fewer}.</translation>
    </message>
    <message>
      <source>The {card} does not fit on the {top}.</source>
      <translation>{card:der/die/das/der} {card} passt nicht auf {top:den/die/das/den} {top}{top:///n}.</translation>
    </message>
    <message>
      <source>The {card} has no free partner.</source>
      <translation>{card:der/die/das/der} {card} hat keinen freien Partner.</translation>
    </message>
    <message>
      <source>The {card} is covered.</source>
      <translation>{card:der/die/das/der} {card} ist nicht frei.</translation>
    </message>
    <message>
      <source>The {card} is not free to go on {top}.</source>
      <translation>{card:der/die/das/der} {card} ist nicht frei und kann deshalb nicht auf {top} folgen.</translation>
    </message>
    <message>
      <source>The {card} is stranded: no {bases} is left</source>
      <translation>{card:der/die/das/der} {card} sitzt fest: Es ist kein Nachbar mehr übrig ({bases})</translation>
    </message>
    <message>
      <source>The {card} is the first pile, which never moves.</source>
      <translation>{card:der/die/das/der} {card} ist der erste Stapel, und der zieht nie.</translation>
    </message>
    <message>
      <source>The {card} matches no pile one or three places before it.</source>
      <translation>{card:der/die/das/der} {card} passt zu keinem Stapel einen oder drei Plätze davor.</translation>
    </message>
    <message>
      <source>The {card} must come straight after one {bases}.</source>
      <translation>{card:der/die/das/der} {card} muss direkt auf eine Karte vom Rang {bases} folgen.</translation>
    </message>
    <message>
      <source>The {card} must wait for one of the {ranks}. It lies on all that are left.</source>
      <translation>{card:der/die/das/der} {card} muss auf eine andere Karte warten ({ranks}), liegt aber auf allen, die davon übrig sind.</translation>
    </message>
    <message>
      <source>The {card} must wait for one of the {ranks}. None can be had until {holders} moves.</source>
      <translation>{card:der/die/das/der} {card} muss auf eine andere Karte warten ({ranks}). Keine ist zu haben, bevor du {holders} spielst.</translation>
    </message>
    <message>
      <source>The {card} runs straight only for {run}. It stops at the {last}: no {rank} is free.</source>
      <translation>Ab {card:dem/der/dem/dem} {card}{card:///n} reicht die gerade Folge nur für {run}. Sie endet mit {last:dem/der/dem/dem} {last}{last:///n}: {rank:Kein/Keine/Kein/Kein} {rank} ist frei.</translation>
    </message>
    <message>
      <source>The {card} shares neither suit nor rank with any other top card.</source>
      <translation>{card:der/die/das/der} {card} hat mit keiner anderen obersten Karte Farbe oder Rang gemeinsam.</translation>
    </message>
    <message>
      <source>The {card} soon leads to a dead end.</source>
      <translation>{card:der/die/das/der} {card} führt bald in eine Sackgasse.</translation>
    </message>
    <message>
      <source>The {card} starts a run of {more} cards {way}, the {other} at best {fewer}.</source>
      <translation>{card:der/die/das/der} {card} beginnt eine Folge von {more} Karten, die {way} geht, {other:der/die/das/der} {other} höchstens eine von {fewer}.</translation>
    </message>
    <message>
      <source>The {card} uncovers another card, and the {other} does not.</source>
      <translation>{card:der/die/das/der} {card} legt eine weitere Karte frei, {other:der/die/das/der} {other} nicht.</translation>
    </message>
    <message>
      <source>The {card} would have kept the win.</source>
      <translation>Mit {card:dem/der/dem/dem} {card}{card:///n} wäre der Sieg möglich geblieben.</translation>
    </message>
    <message>
      <source>The {card} would leave a rank short of neighbours.</source>
      <translation>Nach {card:dem/der/dem/dem} {card}{card:///n} hätte ein Rang zu wenige Nachbarn.</translation>
    </message>
    <message>
      <source>The {card} would leave too few links between the ranks.</source>
      <translation>Nach {card:dem/der/dem/dem} {card}{card:///n} blieben zu wenige Verbindungen zwischen den Rängen.</translation>
    </message>
    <message>
      <source>The {gate} is the only {ranks} left.</source>
      <translation>{gate:der/die/das/der} {gate} ist die letzte Karte vom Rang {ranks}.</translation>
    </message>
    <message>
      <source>The {ranks} are stranded: no {bases} is left</source>
      <translation>Die {ranks} sitzen fest: Es ist kein Nachbar mehr übrig ({bases})</translation>
    </message>
    <message>
      <source>The {upper} and the {lower} can come off together, so take the {card} first.</source>
      <translation>{upper:der/die/das/der} {upper} und {lower:der/die/das/der} {lower} lassen sich zusammen abräumen. Nimm also zuerst {card:den/die/das/den} {card}{card:///n}.</translation>
    </message>
    <message>
      <source>The “Ranks left” panel counts the cards. It warns of the Five: its one neighbour is the Six, so nothing can follow it. Keep it for last, and go up first.</source>
      <translation>Die Anzeige „Ränge übrig“ zählt die Karten. Sie warnt vor der Fünf: Ihr einziger Nachbar ist die Sechs, also kann nichts auf sie folgen. Hebe sie bis zuletzt auf und geh erst hinauf.</translation>
    </message>
    <message>
      <source>Theme: {name}</source>
      <translation>Thema: {name}</translation>
    </message>
    <message>
      <source>Then no free card fits.</source>
      <translation>Dann passt keine freie Karte.</translation>
    </message>
    <message>
      <source>Then no pile can move.</source>
      <translation>Dann kann kein Stapel mehr ziehen.</translation>
    </message>
    <message>
      <source>Then no {ranks} is free to go on {top}.</source>
      <translation>Dann ist keine Karte vom Rang {ranks} frei, die auf {top} passt.</translation>
    </message>
    <message>
      <source>Then the {card} fits too.</source>
      <translation>Dann passt auch {card:der/die/das/der} {card}.</translation>
    </message>
    <message>
      <source>There is no card to draw.</source>
      <translation>Es gibt keine Karte zu ziehen.</translation>
    </message>
    <message>
      <source>There is no hurry</source>
      <translation>Es eilt nicht</translation>
    </message>
    <message>
      <source>There is no second pass. You score a point for each card on the foundations.</source>
      <translation>Es gibt keinen zweiten Durchgang. Jede Karte auf den Zielstapeln bringt einen Punkt.</translation>
    </message>
    <message>
      <source>There it covers only another {rank}.</source>
      <translation>Dort liegt die Karte nur auf {rank:einem anderen/einer anderen/einem anderen/einem anderen} {rank}{rank:///n}.</translation>
    </message>
    <message>
      <source>There was no other move.</source>
      <translation>Es gab keinen anderen Zug.</translation>
    </message>
    <message>
      <source>These cards then lead only to each other, so they must come last.</source>
      <translation>Diese Karten führen dann nur noch zueinander, müssen also zuletzt kommen.</translation>
    </message>
    <message>
      <source>These moves can still win.</source>
      <translation>Diese Züge können noch gewinnen.</translation>
    </message>
    <message>
      <source>These moves score {score} against an expected {start}.</source>
      <translation>Punktzahl mit diesen Zügen: {score}, erwartet waren {start}.</translation>
    </message>
    <message>
      <source>These moves win.</source>
      <translation>Diese Züge gewinnen.</translation>
    </message>
    <message>
      <source>These {count} cards must leave their pile from the top down.</source>
      <translation>Diese {count} Karten müssen ihre Ablage von oben nach unten verlassen.</translation>
    </message>
    <message>
      <source>They have no spare. Make sure that they can be free together.</source>
      <translation>Für sie gibt es keine Reserve. Achte darauf, dass sie gleichzeitig frei werden können.</translation>
    </message>
    <message>
      <source>Think of it most when the card is the last of its column, since it holds nothing up. Then drawing is better about one time in five.</source>
      <translation>Denke vor allem daran, wenn die Karte die letzte ihrer Spalte ist, denn dann hält sie nichts auf. Ziehen ist dann etwa jedes fünfte Mal besser.</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <translation>Ich denke nach …</translation>
    </message>
    <message>
      <source>This counts as a hint.</source>
      <translation>Das zählt als Tipp.</translation>
    </message>
    <message>
      <source>This day is over, so playing it is practice.</source>
      <translation>Dieser Tag ist vorbei; ihn zu spielen ist Übung.</translation>
    </message>
    <message>
      <source>This deal can be cleared only by drawing while a card fits.</source>
      <translation>Dieses Spiel geht nur auf, wenn man zieht, obwohl eine Karte passt.</translation>
    </message>
    <message>
      <source>This deal could never be won. It was not your fault.</source>
      <translation>Dieses Spiel war nie zu gewinnen. Es lag nicht an dir.</translation>
    </message>
    <message>
      <source>This game ends on a Six or an Eight. Both Sixes cover a card, so they go first.</source>
      <translation>Dieses Spiel endet mit einer Sechs oder einer Acht. Beide Sechsen liegen auf einer Karte, also gehen sie zuerst.</translation>
    </message>
    <message>
      <source>This game has no code.</source>
      <translation>Dieses Spiel hat keinen Code.</translation>
    </message>
    <message>
      <source>This game’s code is on the clipboard. Send it to a friend, who copies it and presses {keys} in All in a Row.</source>
      <translation>Der Code dieser Partie ist in der Zwischenablage. Wer ihn von dir bekommt, kopiert ihn und drückt in All in a Row {keys}.</translation>
    </message>
    <message>
      <source>This hint knows the cards that lie face down.</source>
      <translation>Dieser Tipp kennt die verdeckten Karten.</translation>
    </message>
    <message>
      <source>This installation lacks Qt’s support for JPEG pictures.</source>
      <translation>Dieser Installation fehlt Qts Unterstützung für JPEG-Bilder.</translation>
    </message>
    <message>
      <source>This try is lost at move {number}.</source>
      <translation>Dieser Versuch geht mit Zug {number} verloren.</translation>
    </message>
    <message>
      <source>Those I missed</source>
      <translation>Meine verfehlten</translation>
    </message>
    <message>
      <source>Three</source>
      <translation>Drei|1</translation>
    </message>
    <message>
      <source>Three in the heart: spend the fourth with care</source>
      <translation>Drei im Herz: Setze die vierte mit Bedacht ein</translation>
    </message>
    <message>
      <source>Three peaks of hidden cards, and a stock to draw on.</source>
      <translation>Drei Gipfel aus verdeckten Karten und ein Talon zum Nachziehen.</translation>
    </message>
    <message>
      <source>Three {ranks} lie one under another, so they cannot pair with each other. The fourth can take only one.</source>
      <translation>Drei {ranks} liegen untereinander und können deshalb miteinander kein Paar bilden. {ranks:Der/Die/Das/Der} vierte reicht nur für ein Paar.</translation>
    </message>
    <message>
      <source>Threes</source>
      <translation>Dreien|1</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Zeit</translation>
    </message>
    <message>
      <source>Time played</source>
      <translation>Spielzeit</translation>
    </message>
    <message>
      <source>Time {time}</source>
      <translation>Zeit {time}</translation>
    </message>
    <message>
      <source>To compare results with friends, set a server and your name in Preferences.</source>
      <translation>Um Ergebnisse mit anderen zu vergleichen, trage in den Einstellungen einen Server und deinen Namen ein.</translation>
    </message>
    <message>
      <source>To suit my rating</source>
      <translation>Passend zu meiner Wertung</translation>
    </message>
    <message>
      <source>Today’s deal is played.</source>
      <translation>Die heutige Aufgabe ist gespielt.</translation>
    </message>
    <message>
      <source>Today’s deal is still to play.</source>
      <translation>Die heutige Aufgabe wartet noch.</translation>
    </message>
    <message>
      <source>Today’s single chain is probably a misreading of those rules, made after Black Hole had become known. David Parlett proposed the name Quasar for it.</source>
      <translation>Die heutige einzige Kette beruht wohl auf einem Missverständnis dieser Regeln, als Black Hole schon bekannt war. David Parlett schlug dafür den Namen Quasar vor.</translation>
    </message>
    <message>
      <source>Too few neighbours</source>
      <translation>Zu wenige Nachbarn</translation>
    </message>
    <message>
      <source>Too few ways on</source>
      <translation>Zu wenige Fortsetzungen</translation>
    </message>
    <message>
      <source>Toolbar</source>
      <translation>Werkzeugleiste</translation>
    </message>
    <message>
      <source>Traditional</source>
      <translation>Klassisch</translation>
    </message>
    <message>
      <source>Tries</source>
      <translation>Versuche</translation>
    </message>
    <message>
      <source>Trophies</source>
      <translation>Pokale</translation>
    </message>
    <message>
      <source>Try Again</source>
      <translation>Noch einmal</translation>
    </message>
    <message>
      <source>Try them again, unrated.</source>
      <translation>Noch einmal, ohne Wertung.</translation>
    </message>
    <message>
      <source>Try {level}</source>
      <translation>{level} probieren</translation>
    </message>
    <message>
      <source>Try {number}: {facts}</source>
      <translation>Versuch {number}: {facts}</translation>
    </message>
    <message>
      <source>Turn round in time</source>
      <translation>Kehre rechtzeitig um</translation>
    </message>
    <message>
      <source>Turn the stock.</source>
      <translation>Blättere im Talon.</translation>
    </message>
    <message>
      <source>Turned up: {cards}.</source>
      <translation>Aufgedeckt: {cards}.</translation>
    </message>
    <message>
      <source>Turning round</source>
      <translation>Umkehren</translation>
    </message>
    <message>
      <source>Turning round picks up the second card of a rank.</source>
      <translation>Beim Umkehren nimmst du die zweite Karte eines Rangs mit.</translation>
    </message>
    <message>
      <source>Twenty in a row</source>
      <translation>Zwanzig in Folge</translation>
    </message>
    <message>
      <source>Two</source>
      <translation>Zwei|1</translation>
    </message>
    <message>
      <source>Two Sixes are left, and only one Eight. Spend the rank that has more.</source>
      <translation>Es sind zwei Sechsen übrig, aber nur eine Acht. Spiele den Rang, von dem es mehr gibt.</translation>
    </message>
    <message>
      <source>Two cards of one rank fit, and it matters which goes first.</source>
      <translation>Zwei Karten desselben Rangs passen, und die Reihenfolge entscheidet.</translation>
    </message>
    <message>
      <source>Two free cards of one rank make a pair, in any suits. The other 27 cards are spares. They lie in the stock, which comes round as often as you like, so a free card can pair with any spare of its rank. The table shows how many are left.</source>
      <translation>Zwei freie Karten gleichen Rangs bilden ein Paar, gleich welcher Farbe. Die anderen 27 Karten sind die Reserve. Sie liegen im Talon, den du beliebig oft durchblättern darfst. Eine freie Karte kann also mit jeder Reservekarte ihres Rangs ein Paar bilden. Der Tisch zeigt, wie viele übrig sind.</translation>
    </message>
    <message>
      <source>Two of a rank</source>
      <translation>Zwei vom selben Rang</translation>
    </message>
    <message>
      <source>Two-Minute &amp;Lesson</source>
      <translation>Zwei-Minuten-&amp;Lektion</translation>
    </message>
    <message>
      <source>Twos</source>
      <translation>Zweien|1</translation>
    </message>
    <message>
      <source>Type a deal’s number, or its name as the window’s title gives it.</source>
      <translation>Gib die Nummer eines Spiels ein oder seinen Namen, wie er im Fenstertitel steht.</translation>
    </message>
    <message>
      <source>Typical time</source>
      <translation>Übliche Zeit</translation>
    </message>
    <message>
      <source>Under it: {cards}.</source>
      <translation>Darunter: {cards}.</translation>
    </message>
    <message>
      <source>Under it: {ranks}.</source>
      <translation>Darunter: {ranks}.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Zurücknehmen</translation>
    </message>
    <message>
      <source>Undo is free. Rewind finds the losing move, and counts as a hint.</source>
      <translation>Zurück kostet nichts. „Zum Fehler“ findet den Verlustzug und zählt als Tipp.</translation>
    </message>
    <message>
      <source>Undo is free. Try one way, take it back, and try the other. Tries shows how far each got, and goes back to the better.</source>
      <translation>Zurücknehmen kostet nichts. Probiere einen Weg, nimm ihn zurück und probiere den anderen. „Versuche“ zeigt, wie weit jeder führte, und bringt dich zum besseren zurück.</translation>
    </message>
    <message>
      <source>Undos</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <source>Uneven ranks</source>
      <translation>Ungleiche Ränge</translation>
    </message>
    <message>
      <source>Unfinished games stay on their own computer.</source>
      <translation>Laufende Spiele bleiben auf ihrem Computer.</translation>
    </message>
    <message>
      <source>Up or Down in a review</source>
      <translation>Auf oder Ab in einer Analyse</translation>
    </message>
    <message>
      <source>Up or down first?</source>
      <translation>Erst hinauf oder hinunter?</translation>
    </message>
    <message>
      <source>Up or down, but always by exactly one.</source>
      <translation>Hinauf oder hinunter, aber immer um genau eins.</translation>
    </message>
    <message>
      <source>Up to 3 for a win</source>
      <translation>Bis zu 3 pro Sieg</translation>
    </message>
    <message>
      <source>Up to step {step} of {steps} on {level}</source>
      <translation>Aufgestiegen: Grad {step} von {steps} auf {level}</translation>
    </message>
    <message>
      <source>Use Help</source>
      <translation>Hilfe nutzen</translation>
    </message>
    <message>
      <source>Use help in the Daily Challenge?</source>
      <translation>In der Tagesaufgabe Hilfe nutzen?</translation>
    </message>
    <message>
      <source>Uses Qt {version} and PySide6 under the GNU LGPL 3.</source>
      <translation>Verwendet Qt {version} und PySide6 unter der GNU LGPL 3.</translation>
    </message>
    <message>
      <source>Using a hint, Rewind or Review, or copying the board out, asks first and marks the result as hinted. Hinted results rank after all others.</source>
      <translation>Vor einem Tipp, dem Zurückspulen, der Analyse oder dem Kopieren des Kartenbilds wirst du gefragt; das Ergebnis gilt dann als „mit Tipp“ und steht hinter allen anderen.</translation>
    </message>
    <message>
      <source>Version {version}</source>
      <translation>Version {version}</translation>
    </message>
    <message>
      <source>Very hard</source>
      <translation>Sehr schwer</translation>
    </message>
    <message>
      <source>Watch</source>
      <translation>Ansehen</translation>
    </message>
    <message>
      <source>Watch From Move {number}</source>
      <translation>Ab Zug {number} ansehen</translation>
    </message>
    <message>
      <source>Watch for ranks that block each other</source>
      <translation>Achte auf Ränge, die einander blockieren</translation>
    </message>
    <message>
      <source>We found no full rules of Heart to Heart, so this layout is our own.</source>
      <translation>Wir haben keine vollständigen Regeln für Heart to Heart gefunden. Diese Auslage stammt daher von uns.</translation>
    </message>
    <message>
      <source>Weak opening</source>
      <translation>Schwache Eröffnung</translation>
    </message>
    <message>
      <source>Well done.</source>
      <translation>Gut gemacht.</translation>
    </message>
    <message>
      <source>Well found</source>
      <translation>Gut gefunden</translation>
    </message>
    <message>
      <source>Well played</source>
      <translation>Gut gespielt</translation>
    </message>
    <message>
      <source>What counts</source>
      <translation>Was zählt</translation>
    </message>
    <message>
      <source>What it turned up was lucky, and added {points}.</source>
      <translation>Was aufgedeckt wurde, war Glück und brachte {points}.</translation>
    </message>
    <message>
      <source>What it turned up was unlucky, and cost {points}.</source>
      <translation>Was aufgedeckt wurde, war Pech und kostete {points}.</translation>
    </message>
    <message>
      <source>What your choices cost, going by the cards that you could see. Lower is better.</source>
      <translation>Was deine Entscheidungen gekostet haben, gemessen an den sichtbaren Karten. Weniger ist besser.</translation>
    </message>
    <message>
      <source>Whatever asks the solver before a game is finished counts as a hint. The “Ranks left” panel, Tries and highlighting the cards that fit do not.</source>
      <translation>Alles, was vor dem Spielende den Trainer rechnen lässt, zählt als Tipp. Die Anzeige „Ränge übrig“, „Versuche“ und das Hervorheben passender Karten zählen nicht.</translation>
    </message>
    <message>
      <source>When a rank runs low, check that its neighbours can still be reached.</source>
      <translation>Wird ein Rang knapp, prüfe, ob seine Nachbarn noch erreichbar sind.</translation>
    </message>
    <message>
      <source>When several cards fit, the longest run or the taller column is the wrong choice about one time in five. First look for a card that nothing else will lead to.</source>
      <translation>Passen mehrere Karten, ist die längste Folge oder die höhere Spalte etwa jedes fünfte Mal die falsche Wahl. Suche zuerst eine Karte, zu der sonst nichts mehr führt.</translation>
    </message>
    <message>
      <source>Where cards lie face down, it advises on what you can see, and nothing else.</source>
      <translation>Wo Karten verdeckt liegen, rät er nur nach dem, was du sehen kannst.</translation>
    </message>
    <message>
      <source>Where the Loss Shows</source>
      <translation>Wo der Verlust sichtbar wird</translation>
    </message>
    <message>
      <source>Where you can go up or down, spend the rank of which more are left.</source>
      <translation>Kannst du hinauf oder hinunter, spiele den Rang, von dem mehr übrig ist.</translation>
    </message>
    <message>
      <source>Wherever the {card} goes, one of the {ranks} must go first.</source>
      <translation>Wohin {card:der/die/das/der} {card} auch geht: Vorher muss {ranks:einer/eine/eines/einer} der {ranks} dorthin.</translation>
    </message>
    <message>
      <source>Win 1,000 games.</source>
      <translation>Gewinne 1.000 Spiele.</translation>
    </message>
    <message>
      <source>Win 10 games.</source>
      <translation>Gewinne 10 Spiele.</translation>
    </message>
    <message>
      <source>Win 100 games.</source>
      <translation>Gewinne 100 Spiele.</translation>
    </message>
    <message>
      <source>Win 20 deals of one game in a row.</source>
      <translation>Gewinne in einer Spielart 20 Spiele in Folge.</translation>
    </message>
    <message>
      <source>Win 4 different games.</source>
      <translation>Gewinne 4 verschiedene Spielarten.</translation>
    </message>
    <message>
      <source>Win 5 deals of one game in a row.</source>
      <translation>Gewinne in einer Spielart 5 Spiele in Folge.</translation>
    </message>
    <message>
      <source>Win 50 Daily Challenges.</source>
      <translation>Gewinne 50 Tagesaufgaben.</translation>
    </message>
    <message>
      <source>Win 7 Daily Challenges.</source>
      <translation>Gewinne 7 Tagesaufgaben.</translation>
    </message>
    <message>
      <source>Win 7 different games.</source>
      <translation>Gewinne 7 verschiedene Spielarten.</translation>
    </message>
    <message>
      <source>Win a game.</source>
      <translation>Gewinne ein Spiel.</translation>
    </message>
    <message>
      <source>Win in under a minute and a half, without hints.</source>
      <translation>Gewinne in unter anderthalb Minuten, ohne Tipps.</translation>
    </message>
    <message>
      <source>Win on Hard without hints or Undo.</source>
      <translation>Gewinne auf Schwer ohne Tipps und Zurücknehmen.</translation>
    </message>
    <message>
      <source>Win on Hard without hints.</source>
      <translation>Gewinne auf Schwer ohne Tipps.</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>Siegquote</translation>
    </message>
    <message>
      <source>Win without hints for a second star.</source>
      <translation>Ein Sieg ohne Tipps bringt den zweiten Stern.</translation>
    </message>
    <message>
      <source>Win without hints or Undo.</source>
      <translation>Gewinne ohne Tipps und Zurücknehmen.</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>Siege</translation>
    </message>
    <message>
      <source>Wins in a row</source>
      <translation>Siege in Folge</translation>
    </message>
    <message>
      <source>Wins without hints</source>
      <translation>Siege ohne Tipps</translation>
    </message>
    <message>
      <source>With a hint, a try is not rated.</source>
      <translation>Mit Tipp wird ein Versuch nicht gewertet.</translation>
    </message>
    <message>
      <source>With a stock</source>
      <translation>Mit einem Talon</translation>
    </message>
    <message>
      <source>With every card known, the table could be cleared here, but not after the {card}.</source>
      <translation>Wer alle Karten kennt, konnte hier noch abräumen. Das hat {card:der/die/das/der} {card} verhindert.</translation>
    </message>
    <message>
      <source>With every card known, the table could be cleared here, but not by drawing.</source>
      <translation>Wer alle Karten kennt, konnte hier noch abräumen, aber nicht mit Ziehen.</translation>
    </message>
    <message>
      <source>With hints</source>
      <translation>Mit Tipps</translation>
    </message>
    <message>
      <source>With that, and with an eye on which ranks are still unseen, good play scores about a point more a game than always taking the longest run.</source>
      <translation>Damit und mit Blick auf die noch ungesehenen Ränge holt gutes Spiel etwa einen Punkt mehr pro Spiel, als immer die längste Folge zu nehmen.</translation>
    </message>
    <message>
      <source>Without hints</source>
      <translation>Ohne Tipps</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Gewonnen</translation>
    </message>
    <message>
      <source>Work on this first: {mistake}</source>
      <translation>Übe zuerst daran: {mistake}</translation>
    </message>
    <message>
      <source>Work out which card must come last, and keep it until then.</source>
      <translation>Finde heraus, welche Karte die letzte sein muss, und heb sie bis dahin auf.</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Du</translation>
    </message>
    <message>
      <source>You are heading for {score} points, against {start} at the start.</source>
      <translation>Du steuerst auf {score} Punkte zu; am Anfang waren es {start}.</translation>
    </message>
    <message>
      <source>You are stuck among {ranks}: only {gates} lead out.</source>
      <translation>Du steckst in den Rängen {ranks} fest: Nur {gates} führen hinaus.</translation>
    </message>
    <message numerus="yes">
      <source>You came back from {n} losing moves.</source>
      <translation>
        <numerusform>Du hast {n} Verlustzug wiedergutgemacht.</numerusform>
        <numerusform>Du hast {n} Verlustzüge wiedergutgemacht.</numerusform>
      </translation>
    </message>
    <message>
      <source>You came to the same end by different moves.</source>
      <translation>Ihr seid mit verschiedenen Zügen zum selben Ende gekommen.</translation>
    </message>
    <message>
      <source>You can go on playing. The details are in {path}.</source>
      <translation>Du kannst weiterspielen. Einzelheiten stehen in {path}.</translation>
    </message>
    <message>
      <source>You cleared the table!</source>
      <translation>Du hast den Tisch abgeräumt!</translation>
    </message>
    <message>
      <source>You finished with {left}.</source>
      <translation>Dein Endstand: {left}.</translation>
    </message>
    <message numerus="yes">
      <source>You found the only winning move {n} times.</source>
      <translation>
        <numerusform>Du hast {n}-mal den einzigen Gewinnzug gefunden.</numerusform>
        <numerusform>Du hast {n}-mal den einzigen Gewinnzug gefunden.</numerusform>
      </translation>
    </message>
    <message>
      <source>You have been here before.</source>
      <translation>Hier warst du schon einmal.</translation>
    </message>
    <message>
      <source>You have seen this deal, so playing it is practice.</source>
      <translation>Du hast diese Verteilung schon gesehen, also ist es Übung.</translation>
    </message>
    <message>
      <source>You have {cards} left, and each must come straight after its own {bases}.</source>
      <translation>Übrig sind {cards}. Jede dieser Karten braucht direkt vor sich eine eigene vom Rang {bases}.</translation>
    </message>
    <message>
      <source>You made the same moves.</source>
      <translation>Ihr habt dieselben Züge gemacht.</translation>
    </message>
    <message>
      <source>You may turn round as often as you like. Go up to the Nine, then come back.</source>
      <translation>Du darfst umkehren, so oft du willst. Geh hinauf bis zur Neun und komm dann zurück.</translation>
    </message>
    <message>
      <source>You need no sums: each foundation shows the ranks that it still needs, with the next card’s underlined. Point at any card to see where its rank is wanted.</source>
      <translation>Rechnen musst du nicht: Jeder Zielstapel zeigt die Werte, die er noch braucht; der Wert der nächsten Karte ist unterstrichen. Zeige auf eine Karte, um zu sehen, wo ihr Wert gebraucht wird.</translation>
    </message>
    <message>
      <source>You need not play a card just because it fits. If a waste card is waiting for that place, leave the place to it.</source>
      <translation>Du musst eine Karte nicht spielen, nur weil sie passt. Wartet eine abgelegte Karte auf diesen Platz, dann überlasse ihn ihr.</translation>
    </message>
    <message>
      <source>You parted at move {number}, where one of you stopped.</source>
      <translation>Bei Zug {number} trennten sich eure Wege: Dort endet eine der Partien.</translation>
    </message>
    <message>
      <source>You parted for good at move {number}. Yours: {mine}. Your friend’s: {theirs}.</source>
      <translation>Bei Zug {number} trennten sich eure Wege endgültig. Du: {mine}. Dein Gegenüber: {theirs}.</translation>
    </message>
    <message>
      <source>You score a point for each card cleared. Clear them all, and each card left in the stock adds another. When the game is finished you see the best score that the deal allowed.</source>
      <translation>Jede abgeräumte Karte bringt einen Punkt. Räumst du alle ab, kommt für jede Karte im Talon ein weiterer hinzu. Nach dem Spiel siehst du die beste Punktzahl, die möglich war.</translation>
    </message>
    <message>
      <source>You scored more.</source>
      <translation>Du hast mehr Punkte.</translation>
    </message>
    <message>
      <source>You scored {score} against an expected {start}.</source>
      <translation>Deine Punktzahl: {score}, erwartet waren {start}.</translation>
    </message>
    <message>
      <source>You scored {score}.</source>
      <translation>Deine Punktzahl: {score}.</translation>
    </message>
    <message>
      <source>You scored {score}; the best possible for this deal is {best}.</source>
      <translation>Deine Punktzahl: {score}; in diesem Spiel waren höchstens {best} möglich.</translation>
    </message>
    <message>
      <source>You went wrong here in one of your games. Find the way to clear the table.</source>
      <translation>Hier hast du in einem deiner Spiele fehlgegriffen. Finde den Weg, den Tisch abzuräumen.</translation>
    </message>
    <message>
      <source>You win when the columns are empty. When nothing fits, Undo takes back as many moves as you like. Your score is the number of cards cleared.</source>
      <translation>Du gewinnst, wenn die Spalten leer sind. Passt nichts mehr, nimmt Zurück beliebig viele Züge zurück. Jede abgeräumte Karte bringt einen Punkt.</translation>
    </message>
    <message>
      <source>You win when the heart is empty, whatever spares are left. The game is over when no free card has a partner.</source>
      <translation>Du gewinnst, wenn das Herz leer ist, egal wie viele Reservekarten bleiben. Das Spiel ist aus, wenn keine freie Karte einen Partner hat.</translation>
    </message>
    <message>
      <source>You won!</source>
      <translation>Gewonnen!</translation>
    </message>
    <message>
      <source>Your &amp;Tries…</source>
      <translation>Deine &amp;Versuche …</translation>
    </message>
    <message>
      <source>Your Daily Challenge result was not accepted: {cause}.</source>
      <translation>Dein Ergebnis der Tagesaufgabe wurde nicht angenommen: {cause}.</translation>
    </message>
    <message>
      <source>Your best Daily time</source>
      <translation>Deine Bestzeit bei der Tagesaufgabe</translation>
    </message>
    <message>
      <source>Your best time on this level</source>
      <translation>Deine Bestzeit auf dieser Stufe</translation>
    </message>
    <message>
      <source>Your best try got to {left}. Tries, above, takes you there.</source>
      <translation>Dein bester Versuch: {left}. „Versuche“ oben bringt dich dorthin.</translation>
    </message>
    <message>
      <source>Your choice: {change}</source>
      <translation>Deine Wahl: {change}</translation>
    </message>
    <message>
      <source>Your choices, in points</source>
      <translation>Deine Spielweise, in Punkten</translation>
    </message>
    <message>
      <source>Your first Daily win in this game</source>
      <translation>Dein erster Tagessieg in diesem Spiel</translation>
    </message>
    <message>
      <source>Your first finished game counts: finished means won, or ended by you when no move is left. Results rank by score, then by time. Undo and Restart are free, but the clock runs from the deal. Later tries and past days are practice.</source>
      <translation>Es zählt dein erstes beendetes Spiel: gewonnen, oder von dir aufgegeben, wenn kein Zug mehr geht. Gewertet wird nach Punkten, dann nach Zeit. Zurück und Neustart kosten nichts, aber die Uhr läuft ab dem Austeilen. Spätere Versuche und vergangene Tage sind Übung.</translation>
    </message>
    <message>
      <source>Your first try at a puzzle moves your rating, unless you take a hint, and the next puzzle is chosen to match. The puzzles’ own ratings come from simulated players.</source>
      <translation>Dein erster Versuch an einem Rätsel ändert deine Wertung, sofern du keinen Tipp nimmst, und das nächste Rätsel wird passend gewählt. Die Wertungen der Rätsel selbst stammen von simulierten Spielern.</translation>
    </message>
    <message>
      <source>Your first win on this level</source>
      <translation>Dein erster Sieg auf dieser Stufe</translation>
    </message>
    <message>
      <source>Your first {count} moves kept the win.</source>
      <translation>Nach deinen ersten {count} Zügen war der Sieg noch möglich.</translation>
    </message>
    <message>
      <source>Your friend</source>
      <translation>Dein Gegenüber</translation>
    </message>
    <message>
      <source>Your friend scored more.</source>
      <translation>Dein Gegenüber hat mehr Punkte.</translation>
    </message>
    <message>
      <source>Your friend’s game</source>
      <translation>Spiel deines Gegenübers</translation>
    </message>
    <message>
      <source>Your friend’s moves stay hidden until you have finished. Watching them sooner counts as a hint.</source>
      <translation>Die Züge bleiben verborgen, bis du fertig bist. Siehst du sie vorher an, zählt das als Tipp.</translation>
    </message>
    <message>
      <source>Your game is waiting where you left it.</source>
      <translation>Dein Spiel wartet dort, wo du es verlassen hast.</translation>
    </message>
    <message>
      <source>Your game of {game} in progress will count as lost.</source>
      <translation>Dein laufendes Spiel {game} zählt dann als verloren.</translation>
    </message>
    <message>
      <source>Your game’s code is on the clipboard. Send it to your friend.</source>
      <translation>Der Code deiner Partie ist in der Zwischenablage. Schicke ihn deinem Gegenüber.</translation>
    </message>
    <message>
      <source>Your history is back from the latest backup.</source>
      <translation>Dein Verlauf wurde aus der letzten Sicherung wiederhergestellt.</translation>
    </message>
    <message>
      <source>Your latest play is not saved: {problem}.</source>
      <translation>Deine letzten Züge sind nicht gespeichert: {problem}.</translation>
    </message>
    <message>
      <source>Your moves stay hidden until your friend has finished; watching sooner counts as a hint. Then the two results stand side by side, with the move at which you parted. A friend’s game never enters your statistics.</source>
      <translation>Deine Züge bleiben verborgen, bis dein Freund fertig ist; früheres Ansehen zählt als Tipp. Dann stehen beide Ergebnisse nebeneinander, mit dem Zug, bei dem sich eure Wege trennten. Das Spiel eines Freundes geht nie in deine Statistik ein.</translation>
    </message>
    <message>
      <source>Your na&amp;me:</source>
      <translation>Dein Na&amp;me:</translation>
    </message>
    <message>
      <source>Your place: {rank}.</source>
      <translation>Dein Platz: {rank}.</translation>
    </message>
    <message>
      <source>Your rating</source>
      <translation>Deine Wertung</translation>
    </message>
    <message>
      <source>Your rating is {rating} ({change}).</source>
      <translation>Deine Wertung ist {rating} ({change}).</translation>
    </message>
    <message>
      <source>Your result is on the clipboard. It gives nothing away.</source>
      <translation>Dein Ergebnis ist in der Zwischenablage. Es verrät nichts.</translation>
    </message>
    <message>
      <source>Your result will be marked as hinted. You then cannot earn gold, and you rank below all who used no help.</source>
      <translation>Dein Ergebnis gilt dann als „mit Tipp“. Du kannst kein Gold mehr holen und stehst hinter allen, die ohne Hilfe gespielt haben.</translation>
    </message>
    <message>
      <source>Your results</source>
      <translation>Deine Ergebnisse</translation>
    </message>
    <message>
      <source>Your saved games are from a newer version of All in a Row, and are left as they are. You can play, but these games are not saved.</source>
      <translation>Deine gespeicherten Spiele stammen aus einer neueren Version von All in a Row und bleiben unverändert. Du kannst spielen, aber diese Spiele werden nicht gespeichert.</translation>
    </message>
    <message>
      <source>Your settings are from a newer version of All in a Row. They are left as they are, and changes made here are not saved.</source>
      <translation>Deine Einstellungen stammen aus einer neueren Version von All in a Row. Sie bleiben unverändert, und Änderungen hier werden nicht gespeichert.</translation>
    </message>
    <message>
      <source>Your settings file was damaged, so the standard settings are in use. The file is kept as {path}.</source>
      <translation>Deine Einstellungsdatei war beschädigt, darum gelten die Standardeinstellungen. Die Datei bleibt als {path} erhalten.</translation>
    </message>
    <message>
      <source>Your step on {level}</source>
      <translation>Dein Grad auf {level}</translation>
    </message>
    <message>
      <source>a - stands alone, for an emptied column</source>
      <translation>ein - steht allein, für eine geleerte Spalte</translation>
    </message>
    <message>
      <source>a card with nothing under it can wait</source>
      <translation>Eine Karte, unter der nichts liegt, kann warten</translation>
    </message>
    <message>
      <source>a column in {game}</source>
      <translation>eine Spalte bei {game}</translation>
    </message>
    <message>
      <source>a column that is in order can wait</source>
      <translation>Eine geordnete Spalte kann warten</translation>
    </message>
    <message>
      <source>a draw</source>
      <translation>Ziehen|2</translation>
    </message>
    <message>
      <source>a line too many; start the stock with Talon: and the pile with Foundations:</source>
      <translation>eine Zeile zu viel; beginne den Talon mit Talon: und die Ablage mit Foundations:</translation>
    </message>
    <message>
      <source>a place is marked as cleared, but {card} still covers it</source>
      <translation>ein Platz ist als geleert markiert, aber {card} liegt noch darauf</translation>
    </message>
    <message>
      <source>a replay code holds fewer than {most} moves</source>
      <translation>ein Partiecode fasst weniger als {most} Züge</translation>
    </message>
    <message>
      <source>a second {name} line; a file holds one board</source>
      <translation>eine zweite Zeile {name}; eine Datei enthält nur ein Kartenbild</translation>
    </message>
    <message>
      <source>ambiguous blank lines: write - for each emptied column</source>
      <translation>mehrdeutige Leerzeilen: Schreibe - für jede geleerte Spalte</translation>
    </message>
    <message>
      <source>any</source>
      <translation>beliebig</translation>
    </message>
    <message>
      <source>any {rank}</source>
      <translation>{rank:einen beliebigen/eine beliebige/ein beliebiges/einen beliebigen} {rank}{rank:///n}</translation>
    </message>
    <message>
      <source>best possible {score}</source>
      <translation>bestmöglich {score}</translation>
    </message>
    <message>
      <source>cleared</source>
      <translation>abgeräumt</translation>
    </message>
    <message>
      <source>d MMM</source>
      <translation>d. MMM</translation>
    </message>
    <message>
      <source>d MMMM yyyy</source>
      <translation>d. MMMM yyyy</translation>
    </message>
    <message>
      <source>deal numbers run from 1 to 999,999,999</source>
      <translation>Spielnummern reichen von 1 bis 999.999.999</translation>
    </message>
    <message>
      <source>dig for a buried rank</source>
      <translation>Lege einen vergrabenen Rang frei</translation>
    </message>
    <message>
      <source>dig into the taller column</source>
      <translation>Trage die höhere Spalte ab</translation>
    </message>
    <message>
      <source>drawing now</source>
      <translation>jetzt den Talon</translation>
    </message>
    <message>
      <source>duplicate card {card} (it is also on line {line})</source>
      <translation>doppelte Karte {card} (sie steht auch in Zeile {line})</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>leer</translation>
    </message>
    <message>
      <source>foundation {number}</source>
      <translation>Zielstapel {number}</translation>
    </message>
    <message>
      <source>game {number}: {cause}</source>
      <translation>Spiel {number}: {cause}</translation>
    </message>
    <message>
      <source>going only down</source>
      <translation>nur abwärts</translation>
    </message>
    <message>
      <source>going only up</source>
      <translation>nur aufwärts</translation>
    </message>
    <message>
      <source>hinted</source>
      <translation>mit Tipp</translation>
    </message>
    <message>
      <source>it is from a newer version of All in a Row</source>
      <translation>die Datei stammt aus einer neueren Version von All in a Row</translation>
    </message>
    <message>
      <source>it is larger than {size} MB</source>
      <translation>die Datei ist größer als {size} MB</translation>
    </message>
    <message>
      <source>it is not a history exported by All in a Row</source>
      <translation>das ist kein von All in a Row exportierter Verlauf</translation>
    </message>
    <message>
      <source>it is the Daily Challenge of a day that has not begun here yet</source>
      <translation>das ist die Tagesaufgabe eines Tages, der hier noch nicht begonnen hat</translation>
    </message>
    <message>
      <source>keep a long straight run open</source>
      <translation>Halte dir eine lange gerade Folge offen</translation>
    </message>
    <message>
      <source>keep the ranks in balance</source>
      <translation>Halte die Ränge im Gleichgewicht</translation>
    </message>
    <message>
      <source>keep your choices open</source>
      <translation>Halte dir mehrere Wege offen</translation>
    </message>
    <message>
      <source>line {line}: not valid JSON</source>
      <translation>Zeile {line}: kein gültiges JSON</translation>
    </message>
    <message>
      <source>line {line}: {cause}</source>
      <translation>Zeile {line}: {cause}</translation>
    </message>
    <message>
      <source>no cards found: a board has one line of cards for each column</source>
      <translation>keine Karten gefunden: Ein Kartenbild hat für jede Spalte eine Zeile mit Karten</translation>
    </message>
    <message>
      <source>no cards found: list the top card of each pile, in order</source>
      <translation>keine Karten gefunden: Nenne der Reihe nach die oberste Karte jedes Stapels</translation>
    </message>
    <message>
      <source>no hints</source>
      <translation>ohne Tipp</translation>
    </message>
    <message>
      <source>no replay code found: one looks like golf-replay-aapx…</source>
      <translation>kein Partiecode gefunden: Er sieht aus wie golf-replay-aapx…</translation>
    </message>
    <message>
      <source>not a text file</source>
      <translation>keine Textdatei</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>nichts</translation>
    </message>
    <message>
      <source>other {bases}</source>
      <translation>{bases}, außer der eben gespielten Karte</translation>
    </message>
    <message>
      <source>over 99%</source>
      <translation>über 99 %</translation>
    </message>
    <message>
      <source>played before</source>
      <translation>schon gespielt</translation>
    </message>
    <message>
      <source>puzzle numbers run from 1 to {last}</source>
      <translation>die Rätselnummern gehen von 1 bis {last}</translation>
    </message>
    <message>
      <source>puzzle {number}: {cause}</source>
      <translation>Rätsel {number}: {cause}</translation>
    </message>
    <message>
      <source>stuck</source>
      <translation>Sackgasse</translation>
    </message>
    <message>
      <source>take the card that is harder to reach later</source>
      <translation>Nimm die Karte, die später schwerer zu erreichen ist</translation>
    </message>
    <message>
      <source>the Foundations line</source>
      <translation>die Zeile Foundations</translation>
    </message>
    <message>
      <source>the cards from {low} up to {high}</source>
      <translation>die Karten von {low} aufwärts bis {high}</translation>
    </message>
    <message>
      <source>the deal lacks {cards}, which no play can explain</source>
      <translation>der Verteilung fehlt {cards}, was kein Spielverlauf erklären kann</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>der Datenträger ist voll</translation>
    </message>
    <message>
      <source>the next card</source>
      <translation>die nächste Karte</translation>
    </message>
    <message>
      <source>the pile's top card is missing: write a line like '{line}'</source>
      <translation>die oberste Karte der Ablage fehlt: Schreibe eine Zeile wie „{line}“</translation>
    </message>
    <message>
      <source>the replay code does not begin with the name of a known game</source>
      <translation>der Partiecode beginnt nicht mit dem Namen eines bekannten Spiels</translation>
    </message>
    <message>
      <source>the replay code is cut off or damaged: ask for all of it again</source>
      <translation>der Partiecode ist abgeschnitten oder beschädigt: Lass ihn dir noch einmal ganz schicken</translation>
    </message>
    <message>
      <source>the replay code is damaged: ask for it again</source>
      <translation>der Partiecode ist beschädigt: Lass ihn dir noch einmal schicken</translation>
    </message>
    <message>
      <source>the replay code is from a newer version of All in a Row</source>
      <translation>der Partiecode stammt aus einer neueren Version von All in a Row</translation>
    </message>
    <message>
      <source>the stock</source>
      <translation>der Talon</translation>
    </message>
    <message>
      <source>the stock is missing: write it after 'Talon:', or that alone if it is empty</source>
      <translation>der Talon fehlt: Schreibe ihn hinter „Talon:“, oder nur dieses Wort, wenn er leer ist</translation>
    </message>
    <message>
      <source>the stock with the pile</source>
      <translation>der Talon mit der Ablage</translation>
    </message>
    <message>
      <source>the {card}</source>
      <translation>{card:den/die/das/den} {card}{card:///n}</translation>
    </message>
    <message>
      <source>the {ranks}</source>
      <translation>die {ranks}</translation>
    </message>
    <message>
      <source>the {rank} just played</source>
      <translation>{rank:den eben gespielten/die eben gespielte/das eben gespielte/den eben gespielten} {rank}{rank:///n}</translation>
    </message>
    <message>
      <source>this card</source>
      <translation>diese Karte</translation>
    </message>
    <message>
      <source>this could be {one} or {other}: add a line like '{line}'</source>
      <translation>das könnte {one} oder {other} sein: Füge eine Zeile wie „{line}“ hinzu</translation>
    </message>
    <message>
      <source>this game has no {name} line</source>
      <translation>in diesem Spiel gibt es keine Zeile {name}</translation>
    </message>
    <message>
      <source>this is JSON, not board text</source>
      <translation>das ist JSON und kein Kartenbild</translation>
    </message>
    <message>
      <source>this level of {game} has no set of deals {number}; its newest is {newest}</source>
      <translation>diese Stufe von {game} hat keine Spielserie {number}; die neueste ist {newest}</translation>
    </message>
    <message>
      <source>too large to be a board (over {size} KiB)</source>
      <translation>zu groß für ein Kartenbild (über {size} KiB)</translation>
    </message>
    <message>
      <source>too long to be a replay code (over {size} KiB)</source>
      <translation>zu lang für einen Partiecode (über {size} KiB)</translation>
    </message>
    <message>
      <source>under 1%</source>
      <translation>unter 1 %</translation>
    </message>
    <message>
      <source>unknown card {word} (write cards like AS, 7D or TH)</source>
      <translation>unbekannte Karte {word} (schreibe Karten wie AS, 7D oder TH)</translation>
    </message>
    <message>
      <source>unwinnable</source>
      <translation>unlösbar</translation>
    </message>
    <message>
      <source>waste pile {number}</source>
      <translation>Ablage {number}</translation>
    </message>
    <message>
      <source>won</source>
      <translation>gewonnen</translation>
    </message>
    <message>
      <source>write '{name}: yes' or '{name}: no'</source>
      <translation>schreibe „{name}: yes“ oder „{name}: no“</translation>
    </message>
    <message>
      <source>write one line for each of the four waste piles, and - for an empty one</source>
      <translation>schreibe für jede der vier Ablagen eine Zeile, und - für eine leere</translation>
    </message>
    <message>
      <source>write the top card of each of the four foundations after 'Foundations:'</source>
      <translation>schreibe nach 'Foundations:' die oberste Karte jedes der vier Zielstapel</translation>
    </message>
    <message>
      <source>wrong number of columns: {count} ({counts})</source>
      <translation>falsche Anzahl Spalten: {count} ({counts})</translation>
    </message>
    <message>
      <source>wrong number of rows: {count} ({game}: {rows})</source>
      <translation>falsche Anzahl Reihen: {count} ({game}: {rows})</translation>
    </message>
    <message>
      <source>your best</source>
      <translation>dein bester</translation>
    </message>
    <message>
      <source>your saved games are from a newer version</source>
      <translation>deine gespeicherten Spiele stammen aus einer neueren Version</translation>
    </message>
    <message>
      <source>{advice} {reason}</source>
      <translation>{advice} {reason}</translation>
    </message>
    <message>
      <source>{cards} or the {card}</source>
      <translation>{cards} oder {card:der/die/das/der} {card}</translation>
    </message>
    <message numerus="yes">
      <source>{card} chosen. It has {n} moves.</source>
      <translation>
        <numerusform>{card} gewählt. {n} Zug ist möglich.</numerusform>
        <numerusform>{card} gewählt. {n} Züge sind möglich.</numerusform>
      </translation>
    </message>
    <message>
      <source>{card} onto the {target}</source>
      <translation>{card} auf {target:den/die/das/den} {target}{target:///n}</translation>
    </message>
    <message>
      <source>{card} to {place}</source>
      <translation>{card} auf {place}</translation>
    </message>
    <message>
      <source>{card} with a spare</source>
      <translation>{card} mit Reservekarte</translation>
    </message>
    <message>
      <source>{card} with the {other}</source>
      <translation>{card} mit {other:dem/der/dem/dem} {other}{other:///n}</translation>
    </message>
    <message>
      <source>{card}, column {column}. Beneath it: {beneath}.</source>
      <translation>{card}, Spalte {column}. Darunter: {beneath}.</translation>
    </message>
    <message>
      <source>{card}, free</source>
      <translation>{card}, frei</translation>
    </message>
    <message>
      <source>{card}, in column {n}</source>
      <translation>{card}, in Spalte {n}</translation>
    </message>
    <message>
      <source>{card}, on the pile.</source>
      <translation>{card}, auf der Ablage.</translation>
    </message>
    <message>
      <source>{card}, pile {place} of {count}.</source>
      <translation>{card}, Stapel {place} von {count}.</translation>
    </message>
    <message numerus="yes">
      <source>{card}. It would turn up {n} cards.</source>
      <translation>
        <numerusform>{card}. {card:Er/Sie/Es/Er} würde {n} Karte aufdecken.</numerusform>
        <numerusform>{card}. {card:Er/Sie/Es/Er} würde {n} Karten aufdecken.</numerusform>
      </translation>
    </message>
    <message>
      <source>{card}: row {row}, under {cards}.</source>
      <translation>{card}: Reihe {row}, unter {cards}.</translation>
    </message>
    <message>
      <source>{card}: row {row}.</source>
      <translation>{card}: Reihe {row}.</translation>
    </message>
    <message>
      <source>{cause}; for {game}, add the line '{line}'</source>
      <translation>{cause}; füge für {game} die Zeile „{line}“ hinzu</translation>
    </message>
    <message>
      <source>{cause}; write - for a cleared place</source>
      <translation>{cause}; schreibe - für einen geleerten Platz</translation>
    </message>
    <message>
      <source>{cause}; write - for an emptied column</source>
      <translation>{cause}; schreibe - für eine geleerte Spalte</translation>
    </message>
    <message>
      <source>{claim}, and none is face down.</source>
      <translation>{claim}. Die verdeckten Karten ändern daran nichts.</translation>
    </message>
    <message>
      <source>{claim}, and the {card} digs toward one.</source>
      <translation>{claim}, und {card:der/die/das/der} {card} bringt dich näher an {claim:einen/eine/eines/einen} heran.</translation>
    </message>
    <message>
      <source>{claim}, counting those face down.</source>
      <translation>{claim}, die verdeckten Karten mitgezählt.</translation>
    </message>
    <message>
      <source>{claim}, counting {top}</source>
      <translation>{claim}, {top} mitgezählt</translation>
    </message>
    <message>
      <source>{claim}, counting {top} and those face down.</source>
      <translation>{claim}, {top} und die verdeckten Karten mitgezählt.</translation>
    </message>
    <message>
      <source>{claim}.</source>
      <translation>{claim}.</translation>
    </message>
    <message>
      <source>{count} at risk</source>
      <translation>{count} gefährdet</translation>
    </message>
    <message>
      <source>{count} cards, but a deal of {game} on one line has {deck}</source>
      <translation>{count} Karten, aber eine Verteilung von {game} in einer Zeile hat {deck}</translation>
    </message>
    <message>
      <source>{count} cards, but {what} holds at most {most}</source>
      <translation>{count} Karten, aber {what} fasst höchstens {most}</translation>
    </message>
    <message>
      <source>{count} or more</source>
      <translation>mindestens {count}</translation>
    </message>
    <message>
      <source>{count} other moves are just as good.</source>
      <translation>{count} andere Züge sind ebenso gut.</translation>
    </message>
    <message>
      <source>{count} places, but row {row} of {game} has {width}</source>
      <translation>{count} Plätze, aber Reihe {row} von {game} hat {width}</translation>
    </message>
    <message>
      <source>{count} {ranks}</source>
      <translation>{count} {ranks}</translation>
    </message>
    <message>
      <source>{count} {ranks} are still covered, and the {card} digs toward one.</source>
      <translation>{count} {ranks} sind noch vergraben, und {card:der/die/das/der} {card} bringt dich näher an {ranks:einen/eine/eines/einen} heran.</translation>
    </message>
    <message>
      <source>{done} of {needed}</source>
      <translation>{done} von {needed}</translation>
    </message>
    <message>
      <source>{done} of {tried} solved</source>
      <translation>{done} von {tried} gelöst</translation>
    </message>
    <message>
      <source>{game} does not have this level</source>
      <translation>{game} hat diese Stufe nicht</translation>
    </message>
    <message>
      <source>{game} has no variant {variant}</source>
      <translation>{game} hat keine Variante {variant}</translation>
    </message>
    <message>
      <source>{game} is not played with this rule for King and Ace</source>
      <translation>{game} wird nicht mit dieser Regel für König und Ass gespielt</translation>
    </message>
    <message>
      <source>{game} – Daily Challenge, {day}</source>
      <translation>{game} – Tagesaufgabe, {day}</translation>
    </message>
    <message>
      <source>{game} – imported board</source>
      <translation>{game} – importiertes Kartenbild</translation>
    </message>
    <message>
      <source>{game} – {level}, deal {number}</source>
      <translation>{game} – {level}, Spiel {number}</translation>
    </message>
    <message>
      <source>{hours} h {minutes} min</source>
      <translation>{hours} Std. {minutes} Min.</translation>
    </message>
    <message>
      <source>{least}–{most} min</source>
      <translation>{least}–{most} Min.</translation>
    </message>
    <message>
      <source>{left}, unfinished</source>
      <translation>{left}, nicht beendet</translation>
    </message>
    <message>
      <source>{level}. The deals grow harder from Monday to Sunday.</source>
      <translation>{level}. Die Aufgaben werden von Montag bis Sonntag schwerer.</translation>
    </message>
    <message>
      <source>{light}, knowing the face-down cards</source>
      <translation>{light}, mit Kenntnis der verdeckten Karten</translation>
    </message>
    <message>
      <source>{measure}: you are getting better</source>
      <translation>{measure}: Du wirst besser</translation>
    </message>
    <message>
      <source>{minutes} min</source>
      <translation>{minutes} Min.</translation>
    </message>
    <message>
      <source>{move} would leave too few cards to play the {ranks} on.</source>
      <translation>Nach {move} blieben zu wenige Karten, auf die die {ranks} passen.</translation>
    </message>
    <message>
      <source>{move} would strand it, with nothing to play it on.</source>
      <translation>Nach {move} säße diese Karte fest, denn sie hätte keine Unterlage mehr.</translation>
    </message>
    <message>
      <source>{move} would strand the {card}, which covers the last {rank}.</source>
      <translation>Nach {move} säße {card:der/die/das/der} {card} fest, {card:der/die/das/der} auf {rank:dem/der/dem/dem} letzten {rank}{rank:///n} liegt.</translation>
    </message>
    <message>
      <source>{move} would strand the {card}, with nothing to play it on.</source>
      <translation>Nach {move} säße {card:der/die/das/der} {card} fest, denn {card:er/sie/es/er} hätte keine Unterlage mehr.</translation>
    </message>
    <message>
      <source>{number} of {count}</source>
      <translation>{number} von {count}</translation>
    </message>
    <message numerus="yes">
      <source>{n} are damaged and were left out:</source>
      <translation>
        <numerusform>{n} Eintrag ist beschädigt und wurde ausgelassen:</numerusform>
        <numerusform>{n} Einträge sind beschädigt und wurden ausgelassen:</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} cards left</source>
      <translation>
        <numerusform>Noch {n} Karte</numerusform>
        <numerusform>Noch {n} Karten</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games</source>
      <translation>
        <numerusform>{n} Spiel</numerusform>
        <numerusform>{n} Spiele</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games finished</source>
      <translation>
        <numerusform>{n} Spiel beendet</numerusform>
        <numerusform>{n} Spiele beendet</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games were added.</source>
      <translation>
        <numerusform>{n} Spiel wurde hinzugefügt.</numerusform>
        <numerusform>{n} Spiele wurden hinzugefügt.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} have not been seen yet.</source>
      <translation>
        <numerusform>{n} wurde noch nicht gesehen.</numerusform>
        <numerusform>{n} wurden noch nicht gesehen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} hints</source>
      <translation>
        <numerusform>{n} Tipp</numerusform>
        <numerusform>{n} Tipps</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} mistakes</source>
      <translation>
        <numerusform>{n} Fehler</numerusform>
        <numerusform>{n} Fehler</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} moves are possible.</source>
      <translation>
        <numerusform>{n} Zug ist möglich.</numerusform>
        <numerusform>{n} Züge sind möglich.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} of {days} days played this month</source>
      <translation>
        <numerusform>{n} von {days} Tagen dieses Monats gespielt</numerusform>
        <numerusform>{n} von {days} Tagen dieses Monats gespielt</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} pairs can be made.</source>
      <translation>
        <numerusform>{n} Paar ist möglich.</numerusform>
        <numerusform>{n} Paare sind möglich.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} piles left</source>
      <translation>
        <numerusform>Noch {n} Stapel</numerusform>
        <numerusform>Noch {n} Stapel</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} puzzles in a row</source>
      <translation>
        <numerusform>{n} Rätsel in Folge</numerusform>
        <numerusform>{n} Rätsel in Folge</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} puzzles were added.</source>
      <translation>
        <numerusform>{n} Rätsel wurde hinzugefügt.</numerusform>
        <numerusform>{n} Rätsel wurden hinzugefügt.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} results.</source>
      <translation>
        <numerusform>{n} Ergebnis.</numerusform>
        <numerusform>{n} Ergebnisse.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} spares are left.</source>
      <translation>
        <numerusform>{n} Reservekarte ist übrig.</numerusform>
        <numerusform>{n} Reservekarten sind übrig.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} stars</source>
      <translation>
        <numerusform>{n} Stern</numerusform>
        <numerusform>{n} Sterne</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} undos</source>
      <translation>
        <numerusform>{n} Rücknahme</numerusform>
        <numerusform>{n} Rücknahmen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} were here already.</source>
      <translation>
        <numerusform>{n} war schon vorhanden.</numerusform>
        <numerusform>{n} waren schon vorhanden.</numerusform>
      </translation>
    </message>
    <message>
      <source>{one} and {other}</source>
      <translation>{one} und {other}</translation>
    </message>
    <message>
      <source>{one} or {other}</source>
      <translation>{one} oder {other}</translation>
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
      <translation>{path} lässt sich nicht schreiben</translation>
    </message>
    <message>
      <source>{percent}%</source>
      <translation>{percent} %</translation>
    </message>
    <message>
      <source>{pile} · next: {ranks}</source>
      <translation>{pile} · weiter: {ranks}</translation>
    </message>
    <message>
      <source>{ranks}</source>
      <translation>{ranks}</translation>
    </message>
    <message>
      <source>{ranks} left to lead to the {card}: {fewer}. {others} left for the {other}: {more}.</source>
      <translation>{ranks}, die noch {card:zum/zur/zum/zum} {card}{card:///n} führen: {fewer}. {others} für {other:den/die/das/den} {other}{other:///n}: {more}.</translation>
    </message>
    <message>
      <source>{ranks} on the table: {count}.</source>
      <translation>{ranks} auf dem Tisch: {count}.</translation>
    </message>
    <message>
      <source>{ranks}: the foundations still need {needed}, but the stock and the waste piles hold {held}</source>
      <translation>{ranks}: Die Zielstapel brauchen noch {needed}, aber Talon und Ablagen enthalten {held}</translation>
    </message>
    <message>
      <source>{rank} of {suit}</source>
      <translation>{suit}-{rank}</translation>
    </message>
    <message>
      <source>{sign} seems to part piles of several cards: write only the top card of each</source>
      <translation>{sign} scheint Stapel aus mehreren Karten zu trennen: Schreibe von jedem nur die oberste Karte</translation>
    </message>
    <message>
      <source>{text} may bear on the game, but is not understood: write a line such as 'Game: golf' or 'Talon: 7D TC', or put # before a remark</source>
      <translation>{text} könnte das Spiel betreffen, ist aber unverständlich: Schreibe eine Zeile wie „Game: golf“ oder „Talon: 7D TC“, oder setze # vor eine Bemerkung</translation>
    </message>
    <message>
      <source>{title}, on a scale from {low} to {high}</source>
      <translation>{title}, auf einer Skala von {low} bis {high}</translation>
    </message>
    <message numerus="yes">
      <source>{when}: {value} over {n} games</source>
      <translation>
        <numerusform>{when}: {value} in {n} Spiel</numerusform>
        <numerusform>{when}: {value} in {n} Spielen</numerusform>
      </translation>
    </message>
    <message>
      <source>{wins} wins in a row</source>
      <translation>{wins} Siege in Folge</translation>
    </message>
    <message>
      <source>{won} of {games} won</source>
      <translation>{won} von {games}</translation>
    </message>
    <message>
      <source>○ Cannot be won</source>
      <translation>○ Nicht zu gewinnen</translation>
    </message>
    <message>
      <source>● Can still be won</source>
      <translation>● Noch zu gewinnen</translation>
    </message>
    <message>
      <source>◐ No win is known</source>
      <translation>◐ Kein Sieg bekannt</translation>
    </message>
  </context>
</TS>
