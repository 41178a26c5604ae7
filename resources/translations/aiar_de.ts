<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="de" sourcelanguage="en">
  <extra-origin>Model-translated.</extra-origin>
  <context>
    <name>aiar</name>
    <message>
      <source>&amp;About All in a Row</source>
      <translation>Ü&amp;ber All in a Row</translation>
    </message>
    <message>
      <source>&amp;Achievements</source>
      <translation>&amp;Erfolge</translation>
    </message>
    <message>
      <source>&amp;Clear Mark</source>
      <translation>Merker &amp;entfernen</translation>
    </message>
    <message>
      <source>&amp;Coach</source>
      <translation>&amp;Trainer</translation>
    </message>
    <message>
      <source>&amp;Controls</source>
      <translation>&amp;Bedienung</translation>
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
      <source>&amp;Edit</source>
      <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
      <source>&amp;End Game</source>
      <translation>Spiel &amp;aufgeben</translation>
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
      <source>&amp;Jump Between Mark and Line</source>
      <translation>&amp;Zwischen Merker und Zugfolge springen</translation>
    </message>
    <message>
      <source>&amp;Language:</source>
      <translation>&amp;Sprache:</translation>
    </message>
    <message>
      <source>&amp;Mark This Position</source>
      <translation>Stellung &amp;merken</translation>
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
      <source>&amp;Overview</source>
      <translation>Ü&amp;bersicht</translation>
    </message>
    <message>
      <source>&amp;Paste Board or Deal Code</source>
      <translation>Kartenbild oder Spielcode &amp;einfügen</translation>
    </message>
    <message>
      <source>&amp;Pause</source>
      <translation>&amp;Pause</translation>
    </message>
    <message>
      <source>&amp;Puzzles</source>
      <translation>&amp;Rätsel</translation>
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
      <source>&amp;Review (a hint, until the game is over)</source>
      <translation>&amp;Analyse (ein Tipp, solange das Spiel läuft)</translation>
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
      <translation>La&amp;utstärke:</translation>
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
      <source>(The coach knows the cards that lie face down.)</source>
      <translation>(Der Trainer kennt die verdeckten Karten.)</translation>
    </message>
    <message>
      <source>2 to 9, 0 or T, J, Q, K, A</source>
      <translation>2 bis 9, 0 oder T, J, Q, K, A</translation>
    </message>
    <message>
      <source>A Random deal that could not be won, a deal that you have played before and an imported board are marked in the history. They neither extend nor break a streak. A deal that could not be won does not lower the win rate.</source>
      <translation>Ein zufälliges Spiel, das nicht zu gewinnen war, ein schon einmal gespieltes und eine importierte Stellung sind im Verlauf markiert. Sie verlängern keine Serie und beenden keine. Was nicht zu gewinnen war, senkt die Siegquote nicht.</translation>
    </message>
    <message>
      <source>A bronze medal</source>
      <translation>Eine Bronzemedaille</translation>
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
      <source>A card fits when it is one rank above or below the last. This time, go down.</source>
      <translation>Eine Karte passt, wenn sie einen Rang über oder unter der letzten liegt. Diesmal geht es abwärts.</translation>
    </message>
    <message>
      <source>A card fits when it is one rank above or below the top of the black hole, in any suit. King and Ace are neighbours:</source>
      <translation>Eine Karte passt, wenn sie einen Rang über oder unter der obersten Karte des Schwarzen Lochs liegt, gleich welcher Farbe. König und Ass sind Nachbarn:</translation>
    </message>
    <message>
      <source>A card fits when it is one rank above or below the top of the pile, in any suit. King and Ace are neighbours on Easy only; the line above the cards says which rule holds.</source>
      <translation>Eine Karte passt, wenn sie einen Rang über oder unter der obersten der Ablage liegt, in jeder Farbe. König und Ass sind nur auf Leicht Nachbarn; die Zeile über den Karten sagt, welche Regel gilt.</translation>
    </message>
    <message>
      <source>A clear was possible until move {number}.</source>
      <translation>Bis Zug {number} ließ sich alles abräumen.</translation>
    </message>
    <message>
      <source>A game counts from its first move, and only once. Undo and Restart continue the same game. Restart counts as an undo, and Undo takes it back.</source>
      <translation>Ein Spiel zählt ab dem ersten Zug, und nur einmal. Zurück und Neustart setzen dasselbe Spiel fort. Ein Neustart zählt als Rücknahme und lässt sich mit Zurück aufheben.</translation>
    </message>
    <message>
      <source>A game whose solution was shown counts as lost.</source>
      <translation>Ein Spiel, dessen Lösung gezeigt wurde, zählt als verloren.</translation>
    </message>
    <message>
      <source>A gold medal</source>
      <translation>Eine Goldmedaille</translation>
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
      <source>A name has 1 to 24 visible characters.</source>
      <translation>Ein Name hat 1 bis 24 sichtbare Zeichen.</translation>
    </message>
    <message>
      <source>A perfect score</source>
      <translation>Die höchstmögliche Punktzahl</translation>
    </message>
    <message>
      <source>A plain shuffle. It may be impossible to win.</source>
      <translation>Einfach gemischt. Vielleicht nicht zu gewinnen.</translation>
    </message>
    <message>
      <source>A puzzle is the end of a game of All in a Row, small enough to work out. Only one first move wins. Any line that clears the table solves it.</source>
      <translation>Ein Rätsel ist das Ende einer Partie All in a Row, klein genug zum Durchrechnen. Nur ein erster Zug gewinnt. Jeder Weg, der den Tisch leert, löst es.</translation>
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
      <source>A silver medal</source>
      <translation>Eine Silbermedaille</translation>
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
      <source>A win is final, and play after it is practice. A dead end is not yet a loss: a game is lost when you end it, have its solution shown, or replace it with a new deal or an imported board.</source>
      <translation>Ein Sieg ist endgültig; was danach gespielt wird, ist Übung. Eine Sackgasse ist noch keine Niederlage: Verloren ist ein Spiel, wenn du es aufgibst, dir die Lösung zeigen lässt oder es durch ein neues oder importiertes ersetzt.</translation>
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
      <source>Ace</source>
      <translation>Ass</translation>
    </message>
    <message>
      <source>Aces</source>
      <translation>Asse</translation>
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
      <source>After that move: {reason}</source>
      <translation>Nach diesem Zug: {reason}</translation>
    </message>
    <message>
      <source>After that, a card fits when it is one rank above or below the top of the row. Suits never matter, you may turn round as often as you like, and King and Ace are neighbours:</source>
      <translation>Danach passt eine Karte, wenn sie einen Rang über oder unter der obersten Karte der Reihe liegt. Farben spielen keine Rolle, du darfst beliebig oft umkehren, und König und Ass sind Nachbarn:</translation>
    </message>
    <message>
      <source>All 52 cards face up, to be played in one chain.</source>
      <translation>Alle 52 Karten liegen offen und bilden eine einzige Kette.</translation>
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
      <source>Arrow keys</source>
      <translation>Pfeiltasten</translation>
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
    <message numerus="yes">
      <source>At your mark, with {n} cards left.</source>
      <translation>
        <numerusform>Am Merker, mit noch {n} Karte.</numerusform>
        <numerusform>Am Merker, mit noch {n} Karten.</numerusform>
      </translation>
    </message>
    <message>
      <source>Back to My Game</source>
      <translation>Zurück zu meinem Spiel</translation>
    </message>
    <message>
      <source>Back to the Game’s Line</source>
      <translation>Zurück zur Partie</translation>
    </message>
    <message>
      <source>Before you play, follow each candidate for five or six cards. Count the cards that it uncovers, too.</source>
      <translation>Verfolge vor dem ersten Zug jede Möglichkeit fünf oder sechs Karten weit. Rechne auch die Karten mit, die dabei frei werden.</translation>
    </message>
    <message>
      <source>Best score</source>
      <translation>Beste Punktzahl</translation>
    </message>
    <message>
      <source>Best streak</source>
      <translation>Beste Serie</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>Beste Zeit</translation>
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
      <source>Blue</source>
      <translation>Blau</translation>
    </message>
    <message>
      <source>Boards (*.txt *.board);;All files (*)</source>
      <translation>Kartenbilder (*.txt *.board);;Alle Dateien (*)</translation>
    </message>
    <message>
      <source>Bronze</source>
      <translation>Bronze</translation>
    </message>
    <message>
      <source>Buried neighbour</source>
      <translation>Vergrabener Nachbar</translation>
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
      <source>Cards dealt.</source>
      <translation>Karten ausgeteilt.</translation>
    </message>
    <message>
      <source>Checking the games…</source>
      <translation>Spiele werden geprüft …</translation>
    </message>
    <message>
      <source>Choose a card to try</source>
      <translation>Eine Karte zum Ausprobieren wählen</translation>
    </message>
    <message>
      <source>Choose the opening card for the run it starts</source>
      <translation>Wähle die erste Karte nach der Folge, die sie eröffnet</translation>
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
      <source>Clear the three peaks onto the open pile. A card lies face down until both of the cards that cover it are gone.</source>
      <translation>Räume die drei Gipfel auf die Ablage. Eine Karte bleibt verdeckt, bis beide Karten auf ihr fort sind.</translation>
    </message>
    <message>
      <source>Click a free card to play it, or drag it to the pile. Everything works by keyboard too:</source>
      <translation>Klicke eine freie Karte an oder ziehe sie auf die Ablage. Alles geht auch mit der Tastatur:</translation>
    </message>
    <message>
      <source>Click any card that fits to try it.</source>
      <translation>Klicke auf eine passende Karte, um sie auszuprobieren.</translation>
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
      <source>Compare routes</source>
      <translation>Vergleiche Wege</translation>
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
      <source>Copy &amp;Deal Code</source>
      <translation>Spiel&amp;code kopieren</translation>
    </message>
    <message>
      <source>Copy Deal Code in the Edit menu gives you a line that means the same deal for ever. Send it to a friend, who pastes it into their window.</source>
      <translation>Im Menü Bearbeiten kopierst du einen Code, der für immer dasselbe Spiel bedeutet. Schicke ihn jemandem, der ihn in sein Fenster einfügt.</translation>
    </message>
    <message>
      <source>Copy Result</source>
      <translation>Ergebnis kopieren</translation>
    </message>
    <message>
      <source>Copy a board or a deal code first.</source>
      <translation>Kopiere zuerst ein Kartenbild oder einen Spielcode.</translation>
    </message>
    <message>
      <source>Could not be won</source>
      <translation>Nicht zu gewinnen</translation>
    </message>
    <message>
      <source>Count the ranks that are left: even if every card were free, no order would use them all.</source>
      <translation>Zähle die übrigen Ränge: Selbst wenn jede Karte frei wäre, ginge keine Reihenfolge auf.</translation>
    </message>
    <message>
      <source>Counts the cards in the columns, and warns when a rank has no neighbour to spare. Point at a rank, or rest on a card, to light that rank and its neighbours.</source>
      <translation>Zählt die Karten in den Spalten und warnt, wenn ein Rang keinen Nachbarn mehr übrig hat. Zeige auf einen Rang oder verweile auf einer Karte, um ihn und seine Nachbarn hervorzuheben.</translation>
    </message>
    <message>
      <source>Current streak</source>
      <translation>Aktuelle Serie</translation>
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
      <source>Daily {game}, {day}: {result}</source>
      <translation>Tagesaufgabe {game}, {day}: {result}</translation>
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
      <source>Draw</source>
      <translation>Ziehen</translation>
    </message>
    <message>
      <source>Draw a card.</source>
      <translation>Ziehe eine Karte.</translation>
    </message>
    <message>
      <source>Each game has one deal a day for everyone, changing at your own midnight. It can always be won. Opening it loses none of your other games.</source>
      <translation>Jedes Spiel hat jeden Tag eine Verteilung für alle, die um deine Mitternacht wechselt. Sie ist immer zu gewinnen. Wer sie öffnet, verliert kein anderes Spiel.</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Leicht</translation>
    </message>
    <message>
      <source>Eight</source>
      <translation>Acht</translation>
    </message>
    <message>
      <source>Eights</source>
      <translation>Achten</translation>
    </message>
    <message>
      <source>End Game</source>
      <translation>Aufgeben</translation>
    </message>
    <message>
      <source>End this game?</source>
      <translation>Dieses Spiel aufgeben?</translation>
    </message>
    <message>
      <source>Enter or Space</source>
      <translation>Eingabe oder Leertaste</translation>
    </message>
    <message>
      <source>Even if every other card were free, the ranks that are left could not clear the column from the {upper} down to the {lower}.</source>
      <translation>Selbst wenn alle anderen Karten frei wären, könnten die übrigen Ränge die Spalte von {upper} bis {lower} nicht abräumen.</translation>
    </message>
    <message>
      <source>Even if every other card were free, the {lower} would have to be played before the {upper} that lies above it.</source>
      <translation>Selbst wenn alle anderen Karten frei wären, müsste {lower} vor {upper} gespielt werden, liegt aber darunter.</translation>
    </message>
    <message>
      <source>Even if every other card were free, these {count} columns block each other.</source>
      <translation>Selbst wenn alle anderen Karten frei wären, blockieren sich diese {count} Spalten gegenseitig.</translation>
    </message>
    <message>
      <source>Every Eight needs a Seven or a Nine to land on. Spend those too early and it is stranded. The rank tracker warns you.</source>
      <translation>Jede Acht braucht eine Sieben oder Neun als Unterlage. Verbrauchst du die zu früh, sitzt sie fest. Der Rangzähler warnt dich.</translation>
    </message>
    <message>
      <source>Every remaining {neighbour} lies beneath the {rank} that needs one.</source>
      <translation>Alles, worauf {rank} noch passt ({neighbour}), liegt unter genau dieser Karte.</translation>
    </message>
    <message>
      <source>Every way of playing the {card} uses up ranks that the other cards need.</source>
      <translation>Jeder Weg, {card} zu spielen, verbraucht Ränge, die die anderen Karten brauchen.</translation>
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
      <source>Fast</source>
      <translation>Schnell</translation>
    </message>
    <message>
      <source>Fewest left</source>
      <translation>Wenigste übrig</translation>
    </message>
    <message>
      <source>Figures for each level</source>
      <translation>Zahlen je Stufe</translation>
    </message>
    <message>
      <source>Find another way. This try does not change your rating.</source>
      <translation>Finde einen anderen Weg. Dieser Versuch ändert deine Wertung nicht.</translation>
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
      <translation>Fünf</translation>
    </message>
    <message>
      <source>Five in a row</source>
      <translation>Fünf in Folge</translation>
    </message>
    <message>
      <source>Fives</source>
      <translation>Fünfen</translation>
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
      <source>Forget every game?</source>
      <translation>Alle Spiele vergessen?</translation>
    </message>
    <message>
      <source>Four</source>
      <translation>Vier</translation>
    </message>
    <message>
      <source>Four solitaire games,
with hints that are always right.</source>
      <translation>Vier Patiencen
mit Tipps, die immer stimmen.</translation>
    </message>
    <message>
      <source>Four-colour &amp;deck</source>
      <translation>&amp;Vierfarbiges Blatt</translation>
    </message>
    <message>
      <source>Fours</source>
      <translation>Vieren</translation>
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
      <source>Games by fewest cards left</source>
      <translation>Spiele nach wenigsten Restkarten</translation>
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
      <source>Gentler than most.</source>
      <translation>Leichter als die meisten.</translation>
    </message>
    <message>
      <source>Give Up</source>
      <translation>Aufgeben</translation>
    </message>
    <message>
      <source>Give up your game of {game}?</source>
      <translation>Dein laufendes Spiel {game} aufgeben?</translation>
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
      <source>Gold is a clear without hints. Silver leaves at most {silver} cards, and bronze at most {bronze}.</source>
      <translation>Gold gibt es fürs Abräumen ohne Tipps. Bei Silber bleiben höchstens {silver} Karten, bei Bronze höchstens {bronze}.</translation>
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
      <source>Here the Seven led to a dead end. Undo is free: take it back and try the Nine.</source>
      <translation>Hier führte die Sieben in eine Sackgasse. Zurücknehmen kostet nichts: Nimm sie zurück und probiere die Neun.</translation>
    </message>
    <message>
      <source>Highlight the cards that &amp;fit</source>
      <translation>&amp;Passende Karten hervorheben</translation>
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
      <source>Hints and reviews know the cards that lie face down. They show the way to the best possible score, which you could not always have seen.</source>
      <translation>Tipps und Analysen kennen die verdeckten Karten. Sie zeigen den Weg zur höchstmöglichen Punktzahl, den du nicht immer hättest sehen können.</translation>
    </message>
    <message>
      <source>Histories (*.json)</source>
      <translation>Verläufe (*.json)</translation>
    </message>
    <message>
      <source>How Far It Gets</source>
      <translation>Wie weit es reicht</translation>
    </message>
    <message>
      <source>How You &amp;Lose</source>
      <translation>Wie du &amp;verlierst</translation>
    </message>
    <message>
      <source>How to Play</source>
      <translation>Anleitung</translation>
    </message>
    <message>
      <source>How to Win</source>
      <translation>So gewinnt man</translation>
    </message>
    <message>
      <source>Import History</source>
      <translation>Verlauf importieren</translation>
    </message>
    <message>
      <source>Import brings it back from {path}.</source>
      <translation>Ein Import aus {path} holt ihn zurück.</translation>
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
      <source>In Black Hole the Ace of Spades has been played for you, so begin with a King or a Two. Clear all seventeen columns in one chain.</source>
      <translation>Bei Black Hole liegt das Pik-Ass schon, also beginne mit einem König oder einer Zwei. Räume alle siebzehn Spalten in einer Kette ab.</translation>
    </message>
    <message>
      <source>In Golf, King and Ace are not neighbours. When you are stuck, click the stock for a new card. Every card that you clear scores a point.</source>
      <translation>Bei Golf sind König und Ass keine Nachbarn. Wenn nichts geht, klicke für eine neue Karte auf den Talon. Jede abgeräumte Karte bringt einen Punkt.</translation>
    </message>
    <message>
      <source>In Tri Peaks a card turns over once both cards on it are gone. When you are stuck, click the stock. King and Ace are neighbours on Easy only.</source>
      <translation>Bei Tri Peaks wird eine Karte aufgedeckt, sobald beide Karten auf ihr fort sind. Wenn nichts geht, klicke auf den Talon. König und Ass sind nur auf Leicht Nachbarn.</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>Läuft</translation>
    </message>
    <message>
      <source>It frees the {card}, a rank that was out of reach.</source>
      <translation>Das legt {card} frei, einen Rang, der bisher nicht erreichbar war.</translation>
    </message>
    <message>
      <source>It frees the {card}, which can follow it.</source>
      <translation>Das legt {card} frei, und diese Karte passt gleich danach.</translation>
    </message>
    <message>
      <source>It is on the leaderboard.</source>
      <translation>Es steht in der Bestenliste.</translation>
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
      <source>It is waiting to be sent, and will be tried again.</source>
      <translation>Es wartet auf den Versand; der wird erneut versucht.</translation>
    </message>
    <message>
      <source>It saves the {saved}, which could never be played after the {card}.</source>
      <translation>Das rettet {saved}: Nach {card} ließe sich diese Karte nie mehr spielen.</translation>
    </message>
    <message>
      <source>It starts a run of {count} cards.</source>
      <translation>Damit beginnt ein Lauf von {count} Karten.</translation>
    </message>
    <message>
      <source>It starts a straight run of {count} cards, to the {card}.</source>
      <translation>Damit beginnt ein gerader Lauf von {count} Karten bis {card}.</translation>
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
      <source>It will count as lost.</source>
      <translation>Es zählt dann als verloren.</translation>
    </message>
    <message>
      <source>It will count as lost. You can play it again from the Statistics window.</source>
      <translation>Es zählt dann als verloren. In der Statistik kannst du es noch einmal spielen.</translation>
    </message>
    <message>
      <source>Jack</source>
      <translation>Bube</translation>
    </message>
    <message>
      <source>Jacks</source>
      <translation>Buben</translation>
    </message>
    <message>
      <source>Judge every possible move</source>
      <translation>Jeden möglichen Zug bewerten</translation>
    </message>
    <message>
      <source>Jump</source>
      <translation>Springen</translation>
    </message>
    <message>
      <source>Keep neighbours for every rank</source>
      <translation>Bewahre jedem Rang seine Nachbarn</translation>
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
      <source>King and Ace are neighbours, so the ranks go round in a ring.</source>
      <translation>König und Ass sind Nachbarn, die Ränge bilden also einen Ring.</translation>
    </message>
    <message>
      <source>King and Ace are not neighbours here. A King takes only a Queen, and an Ace only a Two:</source>
      <translation>König und Ass sind hier keine Nachbarn. Auf einen König passt nur eine Dame, auf ein Ass nur eine Zwei:</translation>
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
      <source>Leaderboard</source>
      <translation>Bestenliste</translation>
    </message>
    <message>
      <source>Lesson {step} of {steps}</source>
      <translation>Lektion {step} von {steps}</translation>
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
      <source>Light up a card’s neighbours when I &amp;point at it</source>
      <translation>Nachbarn einer Karte hervorheben, auf die ich zei&amp;ge</translation>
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
      <source>Look for the longest run, spare the stock, and between equals prefer the taller column.</source>
      <translation>Suche die längste Folge, spare den Talon und nimm im Zweifel die höhere Spalte.</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Verloren</translation>
    </message>
    <message>
      <source>Lost games that could have been won, going by the line that got furthest.</source>
      <translation>Verlorene Spiele, die zu gewinnen waren, nach dem Weg, der am weitesten kam.</translation>
    </message>
    <message>
      <source>Marks the next move of a winning line and says what is good about it, or tells you why none is left.</source>
      <translation>Markiert den nächsten Zug eines Gewinnwegs und sagt, was gut daran ist, oder warum es keinen mehr gibt.</translation>
    </message>
    <message>
      <source>Mean cards left</source>
      <translation>Übrige Karten im Mittel</translation>
    </message>
    <message>
      <source>Mean score</source>
      <translation>Punkte im Mittel</translation>
    </message>
    <message>
      <source>Measuring the deal…</source>
      <translation>Die Verteilung wird vermessen …</translation>
    </message>
    <message>
      <source>Medal</source>
      <translation>Medaille</translation>
    </message>
    <message>
      <source>Median time</source>
      <translation>Zeit im Median</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Mittel</translation>
    </message>
    <message>
      <source>Missed at the first try.</source>
      <translation>Beim ersten Versuch verfehlt.</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Mehr</translation>
    </message>
    <message>
      <source>Move all 52 cards onto the row, one after another. Only the front card of a column is free, and any free card may start the row.</source>
      <translation>Lege alle 52 Karten nacheinander auf die Reihe. Nur die vordere Karte einer Spalte ist frei, und jede freie Karte darf die Reihe beginnen.</translation>
    </message>
    <message>
      <source>Move between the columns and the stock, or through a review</source>
      <translation>Zwischen Spalten und Talon wechseln oder durch eine Analyse gehen</translation>
    </message>
    <message>
      <source>Move to the buttons</source>
      <translation>Zu den Schaltflächen wechseln</translation>
    </message>
    <message>
      <source>Move {number}: {move}.</source>
      <translation>Zug {number}: {move}.</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Züge</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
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
      <source>Next Puzzle</source>
      <translation>Nächstes Rätsel</translation>
    </message>
    <message>
      <source>Next Step</source>
      <translation>Nächster Schritt</translation>
    </message>
    <message>
      <source>Next deal in {time}</source>
      <translation>Nächste Aufgabe in {time}</translation>
    </message>
    <message>
      <source>Nine</source>
      <translation>Neun</translation>
    </message>
    <message>
      <source>Nines</source>
      <translation>Neunen</translation>
    </message>
    <message>
      <source>No Undo</source>
      <translation>Ohne Zurücknehmen</translation>
    </message>
    <message>
      <source>No card fits.</source>
      <translation>Keine Karte passt.</translation>
    </message>
    <message>
      <source>No clear is possible; this takes the most cards.</source>
      <translation>Abräumen ist nicht möglich; so gehen die meisten Karten.</translation>
    </message>
    <message>
      <source>No free card fits.</source>
      <translation>Keine freie Karte passt.</translation>
    </message>
    <message>
      <source>No hints, no Undo</source>
      <translation>Ohne Tipps und Zurücknehmen</translation>
    </message>
    <message numerus="yes">
      <source>No more moves, with {n} cards left.</source>
      <translation>
        <numerusform>Kein Zug mehr, {n} Karte übrig.</numerusform>
        <numerusform>Kein Zug mehr, {n} Karten übrig.</numerusform>
      </translation>
    </message>
    <message>
      <source>No more moves.</source>
      <translation>Kein Zug mehr.</translation>
    </message>
    <message>
      <source>No move so far has lost the game.</source>
      <translation>Bisher hat kein Zug das Spiel verloren.</translation>
    </message>
    <message>
      <source>No order of the remaining cards clears the table.</source>
      <translation>Keine Reihenfolge der übrigen Karten räumt den Tisch ab.</translation>
    </message>
    <message>
      <source>No short reason</source>
      <translation>Kein kurzer Grund</translation>
    </message>
    <message>
      <source>No {rank} is free.</source>
      <translation>{rank}: keine Karte ist frei.</translation>
    </message>
    <message>
      <source>No, Thanks</source>
      <translation>Nein, danke</translation>
    </message>
    <message>
      <source>None: results stay on this computer</source>
      <translation>Keiner: Ergebnisse bleiben hier</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message>
      <source>Not saving</source>
      <translation>Speichert nicht</translation>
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
      <source>Of middling difficulty.</source>
      <translation>Mittelschwer.</translation>
    </message>
    <message>
      <source>Of plain shuffles, about two in three can be won in All in a Row, a little under half in Golf, and seven in eight in Black Hole.</source>
      <translation>Von einfach gemischten Spielen sind bei All in a Row etwa zwei von drei zu gewinnen, bei Golf knapp die Hälfte und bei Black Hole sieben von acht.</translation>
    </message>
    <message>
      <source>Of two cards of one rank, take the one that covers more. A card alone in its column can wait.</source>
      <translation>Nimm von zwei Karten eines Rangs die, die mehr verdeckt. Eine Karte, die allein in ihrer Spalte liegt, kann warten.</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>Aus</translation>
    </message>
    <message>
      <source>On Easy, most cards that fit keep the win, and a wrong one soon runs into a dead end. On Medium more of them lose. On Hard they let you play on long after the game is lost.</source>
      <translation>Auf Leicht erhalten die meisten passenden Karten den Sieg, und eine falsche führt bald in eine Sackgasse. Auf Mittel verlieren mehr von ihnen. Auf Schwer lassen sie dich noch lange weiterspielen, wenn das Spiel schon verloren ist.</translation>
    </message>
    <message>
      <source>On the way to a win, about {traps} moves look safe but lose.</source>
      <translation>Auf dem Weg zum Sieg sehen etwa {traps} Züge sicher aus und verlieren doch.</translation>
    </message>
    <message>
      <source>One card or the other</source>
      <translation>Die eine oder die andere Karte</translation>
    </message>
    <message>
      <source>One deal for everyone, and it can be won. Your first finished game counts: by score, then by time. Undo and Restart are free, but the clock runs from the deal.</source>
      <translation>Dieselben Karten für alle, und sie sind zu gewinnen. Dein erstes beendetes Spiel zählt: nach Punkten, dann nach Zeit. Zurück und Neustart kosten nichts, aber die Uhr läuft ab dem Austeilen.</translation>
    </message>
    <message>
      <source>One up or down</source>
      <translation>Eins hinauf oder hinunter</translation>
    </message>
    <message>
      <source>Only one more move is possible.</source>
      <translation>Nur ein Zug ist noch möglich.</translation>
    </message>
    <message>
      <source>Only one move won at each of the {count} steps marked “!”.</source>
      <translation>An jeder der {count} Stellen mit „!“ gewann nur ein einziger Zug.</translation>
    </message>
    <message numerus="yes">
      <source>Only one move won at moves {moves}.</source>
      <translation>
        <numerusform>Bei Zug {moves} gewann nur ein einziger Zug.</numerusform>
        <numerusform>Bei den Zügen {moves} gewann jeweils nur ein einziger Zug.</numerusform>
      </translation>
    </message>
    <message>
      <source>Only the front card of a column is free. Both Fives fit: take the one that uncovers the Six.</source>
      <translation>Nur die vordere Karte einer Spalte ist frei. Beide Fünfen passen: Nimm die, die die Sechs freilegt.</translation>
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
      <source>Pages</source>
      <translation>Seiten</translation>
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
      <source>Play Today's Deal</source>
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
      <source>Play the {card}.</source>
      <translation>Spiele {card}.</translation>
    </message>
    <message>
      <source>Plays a winning line for you. The game then counts as lost.</source>
      <translation>Spielt dir einen Weg zum Sieg vor. Das Spiel zählt dann als verloren.</translation>
    </message>
    <message>
      <source>Points below the best</source>
      <translation>Punkte unter dem Bestwert</translation>
    </message>
    <message>
      <source>Portrait deck</source>
      <translation>Porträtblatt</translation>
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
      <source>Pre&amp;ferences…</source>
      <translation>&amp;Einstellungen …</translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <source>Pu&amp;zzles</source>
      <translation>Rä&amp;tsel</translation>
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
      <source>Puzzle of the day: {cards} cards, rated {rating}.</source>
      <translation>Rätsel des Tages: {cards} Karten, Wertung {rating}.</translation>
    </message>
    <message>
      <source>Puzzle {number}</source>
      <translation>Rätsel {number}</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Rätsel</translation>
    </message>
    <message>
      <source>Queen</source>
      <translation>Dame</translation>
    </message>
    <message>
      <source>Queen, King, Ace, Two: and back the same way.</source>
      <translation>Dame, König, Ass, Zwei: und genauso zurück.</translation>
    </message>
    <message>
      <source>Queens</source>
      <translation>Damen</translation>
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
      <source>Rank tracker</source>
      <translation>Rangzähler</translation>
    </message>
    <message>
      <source>Rated {rating}</source>
      <translation>Wertung {rating}</translation>
    </message>
    <message>
      <source>Rating over time</source>
      <translation>Wertung im Verlauf</translation>
    </message>
    <message>
      <source>Re&amp;wind to the Losing Move (counts as a hint)</source>
      <translation>Zurück zum &amp;Fehler (zählt als Tipp)</translation>
    </message>
    <message>
      <source>Reach a deal’s best possible score without hints.</source>
      <translation>Erreiche ohne Tipps die höchstmögliche Punktzahl einer Verteilung.</translation>
    </message>
    <message>
      <source>Red</source>
      <translation>Rot</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Zurücksetzen</translation>
    </message>
    <message>
      <source>Reset…</source>
      <translation>Zurücksetzen …</translation>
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
      <source>Rewind</source>
      <translation>Zum Fehler</translation>
    </message>
    <message>
      <source>Rewind and Review count as a hint.</source>
      <translation>„Zum Fehler“ und „Analyse“ zählen als Tipp.</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>Reihe</translation>
    </message>
    <message>
      <source>Run {n}</source>
      <translation>Lauf {n}</translation>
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
      <source>Seen it all coming</source>
      <translation>Alles kommen sehen</translation>
    </message>
    <message>
      <source>Seven</source>
      <translation>Sieben</translation>
    </message>
    <message>
      <source>Seven columns, a stock to draw on, and a score to beat.</source>
      <translation>Sieben Spalten, ein Talon zum Ziehen und Punkte zum Sammeln.</translation>
    </message>
    <message>
      <source>Sevens</source>
      <translation>Siebenen</translation>
    </message>
    <message>
      <source>Seventeen short columns around the Ace of Spades.</source>
      <translation>Siebzehn kurze Spalten rund um das Pik-Ass.</translation>
    </message>
    <message>
      <source>Show &amp;Solution…</source>
      <translation>&amp;Lösung zeigen …</translation>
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
      <source>Show the rank &amp;tracker</source>
      <translation>Ran&amp;gzähler anzeigen</translation>
    </message>
    <message>
      <source>Show the solution?</source>
      <translation>Die Lösung zeigen?</translation>
    </message>
    <message>
      <source>Show whether the game can still be w&amp;on (counts as a hint)</source>
      <translation>Anzeigen, &amp;ob das Spiel noch zu gewinnen ist (zählt als Tipp)</translation>
    </message>
    <message>
      <source>Silver</source>
      <translation>Silber</translation>
    </message>
    <message>
      <source>Six</source>
      <translation>Sechs</translation>
    </message>
    <message>
      <source>Sixes</source>
      <translation>Sechsen</translation>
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
      <source>Solved at the first try, without help: {solved} of {tried}. The puzzles' ratings come from simulated players.</source>
      <translation>Im ersten Versuch ohne Hilfe gelöst: {solved} von {tried}. Die Wertungen der Rätsel stammen von simulierten Spielern.</translation>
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
      <source>Split ranks</source>
      <translation>Getrennte Ränge</translation>
    </message>
    <message>
      <source>Spreadsheets (*.csv)</source>
      <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
      <source>Start Playing</source>
      <translation>Losspielen</translation>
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
      <source>Step</source>
      <translation>Schritt</translation>
    </message>
    <message>
      <source>Steps through a game and judges each move. Click a card to try it instead. A loss shows how far your move could get, and how a better one wins.</source>
      <translation>Geht ein Spiel durch und beurteilt jeden Zug. Klicke auf eine Karte, um stattdessen sie auszuprobieren. Bei einer Niederlage siehst du, wie weit dein Zug reicht und wie ein besserer gewinnt.</translation>
    </message>
    <message numerus="yes">
      <source>Stock, {n} cards.</source>
      <translation>
        <numerusform>Talon, {n} Karte.</numerusform>
        <numerusform>Talon, {n} Karten.</numerusform>
      </translation>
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
      <source>Switch game</source>
      <translation>Spiel wechseln</translation>
    </message>
    <message>
      <source>T&amp;able:</source>
      <translation>&amp;Tisch:</translation>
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
      <source>Taken back.</source>
      <translation>Zurückgenommen.</translation>
    </message>
    <message>
      <source>Ten</source>
      <translation>Zehn</translation>
    </message>
    <message>
      <source>Tens</source>
      <translation>Zehnen</translation>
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
      <source>That is all there is to it. When you are stuck, Undo and try another way.</source>
      <translation>Das ist schon alles. Wenn du festsitzt, nimm zurück und probiere einen anderen Weg.</translation>
    </message>
    <message>
      <source>That is not a web address.</source>
      <translation>Das ist keine Webadresse.</translation>
    </message>
    <message>
      <source>That loses.</source>
      <translation>Das verliert.</translation>
    </message>
    <message>
      <source>That was practice: the game's first result stands.</source>
      <translation>Das war Übung: Es gilt das erste Ergebnis des Spiels.</translation>
    </message>
    <message>
      <source>The Ace of Spades is the black hole. Feed it all 51 other cards from the seventeen columns around it. Only the front card of a column is free.</source>
      <translation>Das Pik-Ass ist das Schwarze Loch. Füttere es mit allen 51 anderen Karten aus den siebzehn Spalten ringsum. Nur die vordere Karte einer Spalte ist frei.</translation>
    </message>
    <message>
      <source>The German and French texts are model-translated.</source>
      <translation>Der deutsche und der französische Text sind von einem Sprachmodell übersetzt.</translation>
    </message>
    <message numerus="yes">
      <source>The best line found leaves {n} cards.</source>
      <translation>
        <numerusform>Der beste gefundene Weg lässt {n} Karte übrig.</numerusform>
        <numerusform>Der beste gefundene Weg lässt {n} Karten übrig.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The best move, {move}, would have scored {n} more points.</source>
      <translation>
        <numerusform>Der beste Zug, {move}, hätte {n} Punkt mehr gebracht.</numerusform>
        <numerusform>Der beste Zug, {move}, hätte {n} Punkte mehr gebracht.</numerusform>
      </translation>
    </message>
    <message>
      <source>The board is on the clipboard.</source>
      <translation>Das Kartenbild ist in der Zwischenablage.</translation>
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
      <source>The coach never guesses: it works out every position to the end.</source>
      <translation>Der Trainer rät nie: Er rechnet jede Stellung bis zum Ende durch.</translation>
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
      <source>The game could still be won here. The {card} threw it away.</source>
      <translation>Hier war das Spiel noch zu gewinnen. Mit {card} ging es verloren.</translation>
    </message>
    <message>
      <source>The game is not finished, so this counts as a hint.</source>
      <translation>Das Spiel ist nicht beendet, also zählt das als Tipp.</translation>
    </message>
    <message>
      <source>The game was lost at move {number}.</source>
      <translation>Das Spiel ging mit Zug {number} verloren.</translation>
    </message>
    <message>
      <source>The goal</source>
      <translation>Das Ziel</translation>
    </message>
    <message>
      <source>The history is empty.</source>
      <translation>Der Verlauf ist leer.</translation>
    </message>
    <message>
      <source>The last {rank} is stranded: no {neighbour} is left.</source>
      <translation>Die letzte Karte vom Rang {rank} sitzt fest: {neighbour} gibt es nicht mehr.</translation>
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
      <source>The level chooses the deal. In Tri Peaks it also says whether King and Ace join.</source>
      <translation>Die Stufe bestimmt die Verteilung. Bei Tri Peaks sagt sie auch, ob König und Ass Nachbarn sind.</translation>
    </message>
    <message>
      <source>The lit cards stay on the table.</source>
      <translation>Die hervorgehobenen Karten bleiben liegen.</translation>
    </message>
    <message numerus="yes">
      <source>The longest line leaves {n} cards.</source>
      <translation>
        <numerusform>Der längste Weg lässt {n} Karte übrig.</numerusform>
        <numerusform>Der längste Weg lässt {n} Karten übrig.</numerusform>
      </translation>
    </message>
    <message>
      <source>The move that lost the game</source>
      <translation>Der Zug, der das Spiel verlor</translation>
    </message>
    <message>
      <source>The name</source>
      <translation>Der Name</translation>
    </message>
    <message>
      <source>The name All in a Row comes from Henry Preble's A Month of Solitaires (1909), whose game removed runs of cards together.</source>
      <translation>Der Name All in a Row stammt aus Henry Prebles A Month of Solitaires (1909), wo ganze Kartenfolgen auf einmal entfernt wurden.</translation>
    </message>
    <message>
      <source>The ranks have split into two groups with no way between them.</source>
      <translation>Die Ränge sind in zwei Gruppen zerfallen, zwischen denen kein Weg führt.</translation>
    </message>
    <message>
      <source>The review knows the cards that lay face down, which you did not.</source>
      <translation>Die Analyse kennt die verdeckten Karten, du kanntest sie nicht.</translation>
    </message>
    <message>
      <source>The settings in {path} cannot be used ({cause}), so the standard settings are in use.</source>
      <translation>Die Einstellungen in {path} sind nicht verwendbar ({cause}), darum gelten die Standardeinstellungen.</translation>
    </message>
    <message>
      <source>The table cannot be cleared from here, but this leads to the most cards.</source>
      <translation>Von hier lässt sich der Tisch nicht abräumen, aber so gehen die meisten Karten.</translation>
    </message>
    <message>
      <source>The table is clear.</source>
      <translation>Der Tisch ist leer.</translation>
    </message>
    <message>
      <source>The {card} does not fit on the {top}.</source>
      <translation>{card} passt nicht auf {top}.</translation>
    </message>
    <message>
      <source>The {card} is covered.</source>
      <translation>{card} ist verdeckt.</translation>
    </message>
    <message>
      <source>The {one} and {other} need {needed} neighbours between them, and have only {count}.</source>
      <translation>Die {one} und die {other} brauchen zusammen {needed} Nachbarn und haben nur {count}.</translation>
    </message>
    <message>
      <source>The {rank} are stranded: no {neighbour} is left.</source>
      <translation>Die {rank} sitzen fest: {neighbour} gibt es nicht mehr.</translation>
    </message>
    <message>
      <source>The {rank} each need their own {neighbour}, and too few are left.</source>
      <translation>Die {rank} brauchen je eine eigene Unterlage ({neighbour}), und es sind zu wenige übrig.</translation>
    </message>
    <message>
      <source>Theme: {name}.</source>
      <translation>Thema: {name}.</translation>
    </message>
    <message>
      <source>Themes, the weakest first</source>
      <translation>Themen, das schwächste zuerst</translation>
    </message>
    <message>
      <source>There is no card to draw.</source>
      <translation>Es gibt keine Karte zu ziehen.</translation>
    </message>
    <message>
      <source>There is no short reason: every line after it fails.</source>
      <translation>Einen kurzen Grund gibt es nicht: Jede Fortsetzung scheitert.</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <translation>Ich denke nach …</translation>
    </message>
    <message>
      <source>This day is over, so playing it is practice.</source>
      <translation>Dieser Tag ist vorbei; ihn zu spielen ist Übung.</translation>
    </message>
    <message>
      <source>This deal could never be won. It was not your fault.</source>
      <translation>Dieses Spiel war nie zu gewinnen. Es lag nicht an dir.</translation>
    </message>
    <message>
      <source>This line can still win.</source>
      <translation>Dieser Weg kann noch gewinnen.</translation>
    </message>
    <message>
      <source>This line is lost at move {number}.</source>
      <translation>Dieser Weg ist mit Zug {number} verloren.</translation>
    </message>
    <message>
      <source>This line wins.</source>
      <translation>Dieser Weg gewinnt.</translation>
    </message>
    <message>
      <source>This position is proved lost.</source>
      <translation>Diese Stellung ist nachweislich verloren.</translation>
    </message>
    <message>
      <source>Three</source>
      <translation>Drei</translation>
    </message>
    <message>
      <source>Three peaks of hidden cards, and a stock to draw on.</source>
      <translation>Drei Gipfel aus verdeckten Karten und ein Talon zum Nachziehen.</translation>
    </message>
    <message>
      <source>Threes</source>
      <translation>Dreien</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Zeit</translation>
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
      <source>Today's single chain is probably a misreading of those rules, made after Black Hole had become known. David Parlett proposed the name Quasar for it.</source>
      <translation>Die heutige einzelne Kette beruht wohl auf einem Missverständnis dieser Regeln, nachdem Black Hole bekannt geworden war. David Parlett schlug dafür den Namen Quasar vor.</translation>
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
      <source>Too few neighbours</source>
      <translation>Zu wenige Nachbarn</translation>
    </message>
    <message>
      <source>Toolbar</source>
      <translation>Werkzeugleiste</translation>
    </message>
    <message>
      <source>Tougher than most.</source>
      <translation>Schwerer als die meisten.</translation>
    </message>
    <message>
      <source>Traditional deck</source>
      <translation>Klassisches Blatt</translation>
    </message>
    <message>
      <source>Try Again</source>
      <translation>Noch einmal</translation>
    </message>
    <message>
      <source>Try {level}</source>
      <translation>{level} probieren</translation>
    </message>
    <message>
      <source>Trying a line from your mark.</source>
      <translation>Du probierst eine Zugfolge ab deinem Merker.</translation>
    </message>
    <message>
      <source>Turn round in time</source>
      <translation>Kehre rechtzeitig um</translation>
    </message>
    <message>
      <source>Turned up: {cards}.</source>
      <translation>Aufgedeckt: {cards}.</translation>
    </message>
    <message>
      <source>Turning in time</source>
      <translation>Rechtzeitig umkehren</translation>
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
      <translation>Zwei</translation>
    </message>
    <message>
      <source>Two-Minute &amp;Lesson</source>
      <translation>Zwei-Minuten-&amp;Lektion</translation>
    </message>
    <message>
      <source>Twos</source>
      <translation>Zweien</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Zurücknehmen</translation>
    </message>
    <message>
      <source>Undo is free. Try a line, take it back, and try the other. The Coach menu can mark a position to jump back to.</source>
      <translation>Zurücknehmen kostet nichts. Probiere einen Weg, nimm ihn zurück und probiere den anderen. Im Menü Trainer kannst du dir eine Stellung merken und zu ihr zurückspringen.</translation>
    </message>
    <message>
      <source>Undo takes back one card; Rewind goes straight to the move that lost the game.</source>
      <translation>„Zurück“ nimmt eine Karte zurück; „Zum Fehler“ springt zu dem Zug, der das Spiel verlor.</translation>
    </message>
    <message>
      <source>Undone Mistakes</source>
      <translation>Zurückgenommene Fehler</translation>
    </message>
    <message>
      <source>Undone Mistakes ({count})</source>
      <translation>Zurückgenommene Fehler ({count})</translation>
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
      <source>Up or down, but always by exactly one.</source>
      <translation>Hinauf oder hinunter, aber immer um genau eins.</translation>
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
      <source>Well done.</source>
      <translation>Gut gemacht.</translation>
    </message>
    <message>
      <source>What counts</source>
      <translation>Was zählt</translation>
    </message>
    <message>
      <source>Whatever asks the solver before a game is finished counts as a hint. The rank tracker, marks and highlighting the cards that fit do not.</source>
      <translation>Alles, was vor Spielende den Löser befragt, zählt als Tipp. Der Rangzähler, Merker und das Hervorheben passender Karten zählen nicht.</translation>
    </message>
    <message>
      <source>Whatever you play, the {beneath} never comes free: the {card} on it cannot go.</source>
      <translation>Was du auch spielst, {beneath} wird nie frei: {card} darauf lässt sich nicht spielen.</translation>
    </message>
    <message>
      <source>Whatever you play, the {card} stays on the table.</source>
      <translation>Was du auch spielst, {card} bleibt liegen.</translation>
    </message>
    <message>
      <source>Whatever you play, you can get the {one} or the {other}, but never both.</source>
      <translation>Was du auch spielst, du bekommst {one} oder {other}, aber nie beide.</translation>
    </message>
    <message>
      <source>Why the game was lost</source>
      <translation>Warum das Spiel verloren ging</translation>
    </message>
    <message>
      <source>Win 1,000 games.</source>
      <translation>Gewinne 1.000 Spiele.</translation>
    </message>
    <message>
      <source>Win 100 games.</source>
      <translation>Gewinne 100 Spiele.</translation>
    </message>
    <message>
      <source>Win 20 running on one level.</source>
      <translation>Gewinne 20-mal in Folge auf einer Stufe.</translation>
    </message>
    <message>
      <source>Win 5 running on one level.</source>
      <translation>Gewinne 5-mal in Folge auf einer Stufe.</translation>
    </message>
    <message>
      <source>Win 7 Daily Challenges.</source>
      <translation>Gewinne 7 Tagesaufgaben.</translation>
    </message>
    <message>
      <source>Win a game.</source>
      <translation>Gewinne ein Spiel.</translation>
    </message>
    <message>
      <source>Win each of the games.</source>
      <translation>Gewinne jede der Spielarten.</translation>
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
      <source>Win rate over time</source>
      <translation>Siegquote im Lauf der Zeit</translation>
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
      <source>With a different move {number}, this line wins.</source>
      <translation>Mit einem anderen Zug {number} gewinnt dieser Weg.</translation>
    </message>
    <message>
      <source>With a stock</source>
      <translation>Mit einem Talon</translation>
    </message>
    <message>
      <source>With every card known, the table could be cleared here, but not after the {card}.</source>
      <translation>Wer alle Karten kennt, konnte hier noch abräumen, aber nicht mehr nach {card}.</translation>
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
      <source>Without hints</source>
      <translation>Ohne Tipps</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Gewonnen</translation>
    </message>
    <message>
      <source>Won.</source>
      <translation>Gewonnen.</translation>
    </message>
    <message>
      <source>Work the deep columns down early</source>
      <translation>Baue tiefe Spalten früh ab</translation>
    </message>
    <message>
      <source>You can go on playing. The details are in {path}.</source>
      <translation>Du kannst weiterspielen. Einzelheiten stehen in {path}.</translation>
    </message>
    <message numerus="yes">
      <source>You got to {n} cards left.</source>
      <translation>
        <numerusform>Du kamst bis auf {n} Restkarte.</numerusform>
        <numerusform>Du kamst bis auf {n} Restkarten.</numerusform>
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
      <source>You may turn round as often as you like. Go up to the Nine, then come back.</source>
      <translation>Du darfst umkehren, so oft du willst. Geh hinauf bis zur Neun und komm dann zurück.</translation>
    </message>
    <message>
      <source>You score a point for each card cleared. Clear them all, and each card left in the stock adds another. When the game is finished you see the best score that the deal allowed.</source>
      <translation>Jede abgeräumte Karte bringt einen Punkt. Räumst du alle ab, kommt für jede Karte im Talon ein weiterer hinzu. Nach dem Spiel siehst du die beste Punktzahl, die möglich war.</translation>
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
      <source>You seem ready for {level}.</source>
      <translation>Du scheinst bereit für {level}.</translation>
    </message>
    <message numerus="yes">
      <source>You took back {n} mistakes.</source>
      <translation>
        <numerusform>Du hast {n} Fehler zurückgenommen.</numerusform>
        <numerusform>Du hast {n} Fehler zurückgenommen.</numerusform>
      </translation>
    </message>
    <message>
      <source>You took this mistake back, at move {number}.</source>
      <translation>Diesen Fehler in Zug {number} hast du zurückgenommen.</translation>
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
      <source>You won!</source>
      <translation>Gewonnen!</translation>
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
      <source>Your first Daily win</source>
      <translation>Dein erster Sieg bei der Tagesaufgabe</translation>
    </message>
    <message>
      <source>Your first finished game counts: finished means won, or ended by you when no move is left. Results rank by score, then by time. Undo and Restart are free, but the clock runs from the deal. Later tries and past days are practice.</source>
      <translation>Es zählt dein erstes beendetes Spiel: gewonnen, oder von dir aufgegeben, wenn kein Zug mehr geht. Gewertet wird nach Punkten, dann nach Zeit. Zurück und Neustart kosten nichts, aber die Uhr läuft ab dem Austeilen. Spätere Versuche und vergangene Tage sind Übung.</translation>
    </message>
    <message>
      <source>Your first try at a puzzle moves your rating, unless you take a hint, and the next puzzle is chosen to match. The puzzles' own ratings come from simulated players.</source>
      <translation>Dein erster Versuch an einem Rätsel ändert deine Wertung, außer du nimmst einen Tipp, und das nächste wird passend gewählt. Die Wertungen der Rätsel stammen von simulierten Spielern.</translation>
    </message>
    <message>
      <source>Your first win on this level</source>
      <translation>Dein erster Sieg auf dieser Stufe</translation>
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
      <source>Your history is back from the latest backup.</source>
      <translation>Dein Verlauf wurde aus der letzten Sicherung wiederhergestellt.</translation>
    </message>
    <message>
      <source>Your latest moves could not be recovered. Earlier play is safe.</source>
      <translation>Deine letzten Züge ließen sich nicht wiederherstellen. Alles Frühere ist sicher.</translation>
    </message>
    <message>
      <source>Your latest play is not saved: {problem}.</source>
      <translation>Deine letzten Züge sind nicht gespeichert: {problem}.</translation>
    </message>
    <message>
      <source>Your mark is at move {number}.</source>
      <translation>Deine Marke steht bei Zug {number}.</translation>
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
      <source>Your rating is {rating} ({change}).</source>
      <translation>Deine Wertung ist {rating} ({change}).</translation>
    </message>
    <message>
      <source>Your rating: {rating}</source>
      <translation>Deine Wertung: {rating}</translation>
    </message>
    <message>
      <source>Your result will be marked as hinted, and ranked after all that are not.</source>
      <translation>Dein Ergebnis gilt dann als „mit Tipp“ und steht hinter allen ohne.</translation>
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
      <source>a - stands alone, for an emptied column</source>
      <translation>ein - steht allein, für eine geleerte Spalte</translation>
    </message>
    <message>
      <source>a column in {game}</source>
      <translation>eine Spalte bei {game}</translation>
    </message>
    <message>
      <source>a draw</source>
      <translation>Ziehen</translation>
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
      <source>best possible {score}</source>
      <translation>bestmöglich {score}</translation>
    </message>
    <message>
      <source>cleared</source>
      <translation>abgeräumt</translation>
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
      <source>duplicate card {card} (it is also on line {line})</source>
      <translation>doppelte Karte {card} (sie steht auch in Zeile {line})</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>leer</translation>
    </message>
    <message>
      <source>fatal</source>
      <translation>Verlustzug</translation>
    </message>
    <message>
      <source>forced</source>
      <translation>erzwungen</translation>
    </message>
    <message>
      <source>game {number}: {cause}</source>
      <translation>Spiel {number}: {cause}</translation>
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
      <source>no hints</source>
      <translation>ohne Tipp</translation>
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
      <source>number: points lost</source>
      <translation>Zahl: verlorene Punkte</translation>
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
      <source>safe</source>
      <translation>sicher</translation>
    </message>
    <message>
      <source>the Foundations line</source>
      <translation>die Zeile Foundations</translation>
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
      <source>the only winning move</source>
      <translation>einziger Gewinnzug</translation>
    </message>
    <message>
      <source>the pile's top card is missing: write a line like '{line}'</source>
      <translation>die oberste Karte der Ablage fehlt: Schreibe eine Zeile wie „{line}“</translation>
    </message>
    <message>
      <source>the stock</source>
      <translation>der Talon</translation>
    </message>
    <message>
      <source>this level of {game} has no edition {edition}; its newest is {newest}</source>
      <translation>diese Stufe von {game} hat keine Ausgabe {edition}; die neueste ist {newest}</translation>
    </message>
    <message>
      <source>too large to be a board (over {size} KiB)</source>
      <translation>zu groß für ein Kartenbild (über {size} KiB)</translation>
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
      <source>write 'Wrap: yes' or 'Wrap: no'</source>
      <translation>schreibe „Wrap: yes“ oder „Wrap: no“</translation>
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
      <source>your saved games are from a newer version</source>
      <translation>deine gespeicherten Spiele stammen aus einer neueren Version</translation>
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
    <message numerus="yes">
      <source>{card}. It would turn up {n} cards.</source>
      <translation>
        <numerusform>{card}. Sie würde {n} Karte aufdecken.</numerusform>
        <numerusform>{card}. Sie würde {n} Karten aufdecken.</numerusform>
      </translation>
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
      <source>{count} at risk</source>
      <translation>{count} gefährdet</translation>
    </message>
    <message>
      <source>{count} cards, but {what} holds at most {most}</source>
      <translation>{count} Karten, aber {what} fasst höchstens {most}</translation>
    </message>
    <message>
      <source>{count} places, but row {row} of {game} has {width}</source>
      <translation>{count} Plätze, aber Reihe {row} von {game} hat {width}</translation>
    </message>
    <message>
      <source>{done} of {needed}</source>
      <translation>{done} von {needed}</translation>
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
      <source>{game} – {level} #{number}</source>
      <translation>{game} – {level} #{number}</translation>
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
      <source>{n} games were added.</source>
      <translation>
        <numerusform>{n} Spiel wurde hinzugefügt.</numerusform>
        <numerusform>{n} Spiele wurden hinzugefügt.</numerusform>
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
      <source>{n} of {days} days played this month</source>
      <translation>
        <numerusform>{n} von {days} Tagen dieses Monats gespielt</numerusform>
        <numerusform>{n} von {days} Tagen dieses Monats gespielt</numerusform>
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
      <source>{one} or {other}</source>
      <translation>{one} oder {other}</translation>
    </message>
    <message>
      <source>{path} cannot be written</source>
      <translation>{path} lässt sich nicht schreiben</translation>
    </message>
    <message>
      <source>{pile} · next: {ranks}</source>
      <translation>{pile} · weiter: {ranks}</translation>
    </message>
    <message>
      <source>{rank} of {suit}</source>
      <translation>{suit}-{rank}</translation>
    </message>
    <message>
      <source>{when}: won {won} of the last {games}</source>
      <translation>{when}: {won} der letzten {games} gewonnen</translation>
    </message>
    <message>
      <source>{wins} wins in a row</source>
      <translation>{wins} Siege in Folge</translation>
    </message>
    <message>
      <source>○ Cannot be won</source>
      <translation>○ Nicht zu gewinnen</translation>
    </message>
    <message>
      <source>● Can still be won</source>
      <translation>● Noch zu gewinnen</translation>
    </message>
  </context>
</TS>
