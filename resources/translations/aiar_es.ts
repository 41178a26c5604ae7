<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="es" sourcelanguage="en">
  <extra-origin>Model-translated.</extra-origin>
  <context>
    <name>aiar</name>
    <message>
      <source>! Too few spares: pair some within the heart</source>
      <translation>! Faltan reservas: empareja dentro del corazón</translation>
    </message>
    <message>
      <source>&amp;About All in a Row</source>
      <translation>&amp;Acerca de All in a Row</translation>
    </message>
    <message>
      <source>&amp;Achievements</source>
      <translation>&amp;Logros</translation>
    </message>
    <message>
      <source>&amp;Choose Puzzles…</source>
      <translation>E&amp;legir acertijos…</translation>
    </message>
    <message>
      <source>&amp;Coach</source>
      <translation>E&amp;ntrenador</translation>
    </message>
    <message>
      <source>&amp;Copy Board</source>
      <translation>Copiar &amp;tablero</translation>
    </message>
    <message>
      <source>&amp;Daily Challenge…</source>
      <translation>Reto &amp;diario…</translation>
    </message>
    <message>
      <source>&amp;Difficulty:</source>
      <translation>&amp;Dificultad:</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;Editar</translation>
    </message>
    <message>
      <source>&amp;End Game</source>
      <translation>&amp;Terminar partida</translation>
    </message>
    <message>
      <source>&amp;Fair Hint</source>
      <translation>Pista &amp;justa</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>&amp;Juego</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>A&amp;yuda</translation>
    </message>
    <message>
      <source>&amp;Hint</source>
      <translation>&amp;Pista</translation>
    </message>
    <message>
      <source>&amp;History</source>
      <translation>&amp;Historial</translation>
    </message>
    <message>
      <source>&amp;How to Play</source>
      <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
      <source>&amp;Language:</source>
      <translation>&amp;Idioma:</translation>
    </message>
    <message>
      <source>&amp;Lessons</source>
      <translation>&amp;Lecciones</translation>
    </message>
    <message>
      <source>&amp;Mute</source>
      <translation>S&amp;ilenciar</translation>
    </message>
    <message>
      <source>&amp;New Game…</source>
      <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
      <source>&amp;Open Board…</source>
      <translation>&amp;Abrir tablero…</translation>
    </message>
    <message>
      <source>&amp;Paste Board or Code</source>
      <translation>&amp;Pegar tablero o código</translation>
    </message>
    <message>
      <source>&amp;Pause</source>
      <translation>&amp;Pausa</translation>
    </message>
    <message>
      <source>&amp;Progress</source>
      <translation>&amp;Progreso</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Salir</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Rehacer</translation>
    </message>
    <message>
      <source>&amp;Restart</source>
      <translation>Rei&amp;niciar</translation>
    </message>
    <message>
      <source>&amp;Review</source>
      <translation>&amp;Análisis</translation>
    </message>
    <message>
      <source>&amp;Server:</source>
      <translation>&amp;Servidor:</translation>
    </message>
    <message>
      <source>&amp;Statistics</source>
      <translation>&amp;Estadísticas</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Deshacer</translation>
    </message>
    <message>
      <source>&amp;Volume:</source>
      <translation>&amp;Volumen:</translation>
    </message>
    <message>
      <source>'{field}' has an impossible value</source>
      <translation>«{field}» tiene un valor imposible</translation>
    </message>
    <message>
      <source>'{field}' is missing</source>
      <translation>falta «{field}»</translation>
    </message>
    <message>
      <source>2 to 9, 0 or T, J, Q, K, A</source>
      <translation>2 a 9, 0 o T, J, Q, K, A</translation>
    </message>
    <message>
      <source>A Daily Challenge won without hints earns gold. Coming close earns silver or bronze. Share copies your result in a few lines that give nothing away.</source>
      <translation>Ganar un Reto diario sin pistas da el oro. Quedarse cerca da la plata o el bronce. Compartir copia tu resultado en unas líneas que no revelan nada.</translation>
    </message>
    <message>
      <source>A Friend’s Game</source>
      <translation>La partida de un amigo</translation>
    </message>
    <message>
      <source>A Random deal that could not be won, a deal that you have played before and an imported board are marked in the history. They neither extend nor break a streak. A deal that could not be won does not lower the win rate.</source>
      <translation>Los repartos al azar imposibles de ganar, los que ya habías jugado y los tableros importados se marcan en el historial. Ni alargan ni cortan una racha. Un reparto imposible de ganar no baja el porcentaje de victorias.</translation>
    </message>
    <message>
      <source>A bit of everything</source>
      <translation>Un poco de todo</translation>
    </message>
    <message>
      <source>A blue ring is a card that can move.</source>
      <translation>Un aro azul indica una carta que puede moverse.</translation>
    </message>
    <message>
      <source>A bronze medal</source>
      <translation>Una medalla de bronce</translation>
    </message>
    <message>
      <source>A bronze trophy</source>
      <translation>Un trofeo de bronce</translation>
    </message>
    <message>
      <source>A buried card</source>
      <translation>Una carta enterrada</translation>
    </message>
    <message>
      <source>A buried neighbour</source>
      <translation>Una vecina enterrada</translation>
    </message>
    <message>
      <source>A card fits a foundation. Click the foundation to play it there.</source>
      <translation>Una carta encaja en una base. Haz clic en la base para jugarla ahí.</translation>
    </message>
    <message>
      <source>A card fits when it is one rank above or below the last. This time, go down.</source>
      <translation>Una carta encaja si está un valor por encima o por debajo de la anterior. Esta vez, baja.</translation>
    </message>
    <message>
      <source>A card fits when it is one rank above or below the top of the black hole, in any suit. King and Ace are neighbours:</source>
      <translation>Una carta encaja si está un valor por encima o por debajo de la última del agujero negro, sea del palo que sea. El rey y el as son vecinos:</translation>
    </message>
    <message>
      <source>A card fits when it is one rank above or below the top of the pile, in any suit. King and Ace are neighbours on Easy, and on other levels if you choose so in New Game. The line above the cards says which rule holds.</source>
      <translation>Una carta encaja si está un valor por encima o por debajo de la última del montón, sea del palo que sea. El rey y el as son vecinos en Fácil, y en los demás niveles si lo eliges en Nueva partida. La línea que hay sobre las cartas indica qué regla se aplica.</translation>
    </message>
    <message>
      <source>A card needs a neighbour in rank that does not lie under it.</source>
      <translation>Una carta necesita una vecina que no esté debajo de ella.</translation>
    </message>
    <message>
      <source>A card that is wanted late on some foundation, such as a Jack, a Ten or a Nine, makes a good bottom card. One that is wanted soon can lie on almost anything.</source>
      <translation>Una carta que alguna base pide tarde, como una jota, un diez o un nueve, va bien en el fondo. Una que hará falta pronto puede ir sobre casi cualquiera.</translation>
    </message>
    <message>
      <source>A card with just one neighbour left must come last.</source>
      <translation>Una carta a la que solo le queda una vecina debe ir al final.</translation>
    </message>
    <message>
      <source>A card with nothing under it stays free. Keep it as a link for later.</source>
      <translation>Una carta sin nada debajo sigue libre. Guárdala como enlace para después.</translation>
    </message>
    <message>
      <source>A clear was possible until move {number}.</source>
      <translation>Se podía despejar la mesa hasta la jugada {number}.</translation>
    </message>
    <message>
      <source>A close call, decided by a rule of thumb: {advice}.</source>
      <translation>Una decisión difícil, que resuelve un consejo: {advice}.</translation>
    </message>
    <message>
      <source>A different idea each time.</source>
      <translation>Una idea distinta cada vez.</translation>
    </message>
    <message>
      <source>A draw</source>
      <translation>Robar</translation>
    </message>
    <message>
      <source>A friend who pastes it can play this deal, or watch your game.</source>
      <translation>Un amigo puede pegarlo para jugar este reparto o ver tu partida.</translation>
    </message>
    <message>
      <source>A friend’s challenge</source>
      <translation>El reto de un amigo</translation>
    </message>
    <message>
      <source>A game counts from its first move, and only once. Undo and Restart continue the same game. Restart counts as an undo, and Undo takes it back.</source>
      <translation>Una partida cuenta desde su primera jugada, y una sola vez. Con Deshacer y Reiniciar sigues en la misma partida. Reiniciar cuenta como deshacer una vez, y se revierte con Deshacer.</translation>
    </message>
    <message>
      <source>A gold medal</source>
      <translation>Una medalla de oro</translation>
    </message>
    <message>
      <source>A gold trophy</source>
      <translation>Un trofeo de oro</translation>
    </message>
    <message>
      <source>A good move.</source>
      <translation>Buena jugada.</translation>
    </message>
    <message>
      <source>A hundred puzzles</source>
      <translation>Cien acertijos</translation>
    </message>
    <message>
      <source>A hundred wins</source>
      <translation>Cien victorias</translation>
    </message>
    <message>
      <source>A late mistake in one of your own games becomes a puzzle too, and comes back every few days until you solve it. Puzzles never touch your games or their statistics.</source>
      <translation>Un error hacia el final de una de tus partidas también se convierte en acertijo, y vuelve cada pocos días hasta que lo resuelvas. Los acertijos nunca afectan a tus partidas ni a sus estadísticas.</translation>
    </message>
    <message>
      <source>A lone card can wait</source>
      <translation>Una carta sola puede esperar</translation>
    </message>
    <message>
      <source>A long straight run shows that its ranks are all within reach.</source>
      <translation>Una escalera larga indica que todos sus valores están a tu alcance.</translation>
    </message>
    <message>
      <source>A medal without a win</source>
      <translation>Medalla sin victoria</translation>
    </message>
    <message>
      <source>A mistake.</source>
      <translation>Un error.</translation>
    </message>
    <message>
      <source>A name has 1 to 24 visible characters.</source>
      <translation>El nombre debe tener de 1 a 24 caracteres visibles.</translation>
    </message>
    <message>
      <source>A number, or a name such as “Easy, deal 2-4172”</source>
      <translation>Un número, o un nombre como «Fácil, reparto 2-4172»</translation>
    </message>
    <message>
      <source>A perfect score</source>
      <translation>Puntuación perfecta</translation>
    </message>
    <message>
      <source>A pile moves, whole, onto the pile one place or three places before it, if their top cards share a suit or a rank. Then the gap closes. Here the Nine of Clubs can cover the Four of Clubs or the Nine of Hearts:</source>
      <translation>Un montón se pone, entero, sobre el que está uno o tres lugares antes, si sus cartas superiores comparten palo o valor. Después se cierra el hueco. Aquí, el nueve de tréboles puede tapar el cuatro de tréboles o el nueve de corazones:</translation>
    </message>
    <message>
      <source>A plain shuffle. It may be impossible to win.</source>
      <translation>Cartas barajadas sin más. Puede ser imposible de ganar.</translation>
    </message>
    <message>
      <source>A puzzle is the end of a game of All in a Row, small enough to work out. Only one first move wins. Any way that clears the table solves it.</source>
      <translation>Un acertijo es el final de una partida de All in a Row, lo bastante corto para calcularlo. Solo hay una primera jugada que gana. Cualquier camino que despeje la mesa lo resuelve.</translation>
    </message>
    <message>
      <source>A red cross is a bad move.</source>
      <translation>Una cruz roja indica una mala jugada.</translation>
    </message>
    <message>
      <source>A regular</source>
      <translation>Fiel a la cita</translation>
    </message>
    <message>
      <source>A saved game is damaged and cannot be opened. It stays in your history.</source>
      <translation>Una partida guardada está dañada y no se puede abrir. Sigue en tu historial.</translation>
    </message>
    <message>
      <source>A shuffle is usually lost with fifteen to thirty piles left, well before it shows. Slow down there. Undo is free, so try one order and then another.</source>
      <translation>Un reparto al azar suele perderse cuando quedan entre quince y treinta montones, mucho antes de que se note. Ve despacio ahí. Deshacer no cuesta nada: prueba un orden y luego otro.</translation>
    </message>
    <message>
      <source>A silver medal</source>
      <translation>Una medalla de plata</translation>
    </message>
    <message>
      <source>A silver trophy</source>
      <translation>Un trofeo de plata</translation>
    </message>
    <message>
      <source>A small slip.</source>
      <translation>Un pequeño descuido.</translation>
    </message>
    <message>
      <source>A stranded rank</source>
      <translation>Un valor aislado</translation>
    </message>
    <message>
      <source>A thousand wins</source>
      <translation>Mil victorias</translation>
    </message>
    <message>
      <source>A waste card can only go to a foundation.</source>
      <translation>Una carta de un descarte solo puede ir a una base.</translation>
    </message>
    <message>
      <source>A win earns a star.</source>
      <translation>Cada victoria da una estrella.</translation>
    </message>
    <message>
      <source>A win is final, and play after it is practice. A dead end is not yet a loss: a game is lost when you end it, let the coach play moves for you, or replace it with a new deal or an imported board.</source>
      <translation>Una victoria es definitiva, y lo que juegues después es práctica. Un callejón sin salida aún no es una derrota: la partida se pierde cuando la terminas, dejas que el entrenador juegue por ti o la cambias por un nuevo reparto o un tablero importado.</translation>
    </message>
    <message>
      <source>A win without hints leads up a step, to harder deals. Losses lead back down.</source>
      <translation>Al ganar sin pistas subes un escalón, hacia repartos más difíciles. Al perder, vuelves a bajar.</translation>
    </message>
    <message>
      <source>A&amp;nimation:</source>
      <translation>&amp;Animación:</translation>
    </message>
    <message>
      <source>About All in a Row</source>
      <translation>Acerca de All in a Row</translation>
    </message>
    <message>
      <source>About your saved data</source>
      <translation>Sobre tus datos guardados</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>Precisión</translation>
    </message>
    <message>
      <source>Accuracy in hindsight</source>
      <translation>Precisión a cartas vistas</translation>
    </message>
    <message>
      <source>Accuracy so far. Still thinking…</source>
      <translation>Precisión provisional. Pensando…</translation>
    </message>
    <message>
      <source>Accuracy {percent}%</source>
      <translation>Precisión: {percent} %</translation>
    </message>
    <message numerus="yes">
      <source>Accuracy: right in {kept} of {n} choices</source>
      <translation>
        <numerusform>Precisión: acertaste {kept} de {n} decisión</numerusform>
        <numerusform>Precisión: acertaste {kept} de {n} decisiones</numerusform>
      </translation>
    </message>
    <message>
      <source>Ace</source>
      <translation>as</translation>
    </message>
    <message>
      <source>Aces</source>
      <translation>ases</translation>
    </message>
    <message>
      <source>Achievement: {title}</source>
      <translation>Logro: {title}</translation>
    </message>
    <message>
      <source>Achievements</source>
      <translation>Logros</translation>
    </message>
    <message>
      <source>After that, a card fits when it is one rank above or below the top of the row. Suits never matter, you may turn round as often as you like, and King and Ace are neighbours:</source>
      <translation>Después, una carta encaja si está un valor por encima o por debajo de la última de la fila. Los palos no importan, puedes cambiar de sentido cuantas veces quieras, y el rey y el as son vecinos:</translation>
    </message>
    <message>
      <source>After the {card}, every way on soon goes wrong.</source>
      <translation>Tras {card:el/la/el} {card}, todos los caminos acaban mal enseguida.</translation>
    </message>
    <message>
      <source>After the {card}, nothing would fit.</source>
      <translation>Tras {card:el/la/el} {card} no encajaría nada.</translation>
    </message>
    <message>
      <source>After the {card}, the wrong cards would have to come last.</source>
      <translation>Tras {card:el/la/el} {card}, tendrían que ir al final cartas que no pueden esperar.</translation>
    </message>
    <message>
      <source>After the {card}: {proof}</source>
      <translation>Supón que juegas {card:el/la/el} {card}. {proof}</translation>
    </message>
    <message>
      <source>After {move}</source>
      <translation>Tras {move}</translation>
    </message>
    <message>
      <source>After {move}, just supposing {moves}</source>
      <translation>Tras {move}, suponiendo {moves}</translation>
    </message>
    <message>
      <source>All 52 cards face up, to be played in one chain.</source>
      <translation>Las 52 cartas boca arriba, para jugarlas en una sola cadena.</translation>
    </message>
    <message>
      <source>All but one of those must be followed by a card of rank {ranks}. So play can leave the ranks {span} only once.</source>
      <translation>A todas menos una debe seguirles una carta de valor {ranks}. Así que solo puedes salir una vez de los valores {span}.</translation>
    </message>
    <message>
      <source>All figures</source>
      <translation>Todas las cifras</translation>
    </message>
    <message>
      <source>All four {ranks} are in the heart. Each that could pair with the {card} lies under the {other}.</source>
      <translation>{ranks:Los/Las/Los} cuatro {ranks} están en el corazón. Cada posible pareja {card:del/de la/del} {card} está debajo {other:del/de la/del} {other}.</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Todos los juegos</translation>
    </message>
    <message>
      <source>All languages but English are model-translated.</source>
      <translation>Todos los idiomas, salvo el inglés, los tradujo un modelo de IA.</translation>
    </message>
    <message>
      <source>All levels</source>
      <translation>Todos los niveles</translation>
    </message>
    <message>
      <source>All results</source>
      <translation>Todos los resultados</translation>
    </message>
    <message>
      <source>All statistics start again, and games in progress are dropped. A backup is kept.</source>
      <translation>Todas las estadísticas empiezan de cero y se descartan las partidas en curso. Se guarda una copia de seguridad.</translation>
    </message>
    <message>
      <source>All-rounder</source>
      <translation>Todoterreno</translation>
    </message>
    <message>
      <source>An empty table is a win. Suits never matter.</source>
      <translation>Si la mesa queda vacía, ganas. Los palos no importan.</translation>
    </message>
    <message>
      <source>An eye marks a card to look at.</source>
      <translation>Un ojo indica una carta en la que fijarse.</translation>
    </message>
    <message>
      <source>An old friend</source>
      <translation>Viejos amigos</translation>
    </message>
    <message>
      <source>And it covers every other {bases} that is left</source>
      <translation>Y tapa cualquier {bases:otro/otra/otro} {bases} que queda</translation>
    </message>
    <message>
      <source>And those have nothing else to be played on.</source>
      <translation>Y esas cartas no tienen otra sobre la que jugarse.</translation>
    </message>
    <message>
      <source>Any free card can open the row. No Five or Four is free, so dig toward them.</source>
      <translation>Cualquier carta libre puede abrir la fila. No hay cincos ni cuatros libres: ve hacia ellos.</translation>
    </message>
    <message>
      <source>Arrow keys</source>
      <translation>Flechas</translation>
    </message>
    <message>
      <source>As the hidden cards lie, {move} would lose.</source>
      <translation>Tal como están las cartas ocultas, {move} te haría perder.</translation>
    </message>
    <message>
      <source>As the hidden cards lie, {move} would score just as much.</source>
      <translation>Tal como están las cartas ocultas, {move} daría los mismos puntos.</translation>
    </message>
    <message>
      <source>As the hidden cards lie, {move} would score {cost} less.</source>
      <translation>Tal como están las cartas ocultas, {move} bajaría tu puntuación en {cost}.</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>Como el sistema</translation>
    </message>
    <message>
      <source>Ask the coach?</source>
      <translation>¿Consultar al entrenador?</translation>
    </message>
    <message>
      <source>Asking the server…</source>
      <translation>Consultando al servidor…</translation>
    </message>
    <message>
      <source>At most {count} more moves are possible.</source>
      <translation>Jugadas que quedan, como mucho: {count}.</translation>
    </message>
    <message>
      <source>At the first try</source>
      <translation>Al primer intento</translation>
    </message>
    <message>
      <source>At which move they came</source>
      <translation>En qué jugada ocurrieron</translation>
    </message>
    <message>
      <source>Average score</source>
      <translation>Puntuación media</translation>
    </message>
    <message>
      <source>Back to My Game</source>
      <translation>Volver a mi partida</translation>
    </message>
    <message>
      <source>Back to Your Moves</source>
      <translation>Volver a tus jugadas</translation>
    </message>
    <message>
      <source>Bad luck</source>
      <translation>Mala suerte</translation>
    </message>
    <message>
      <source>Before you play a card, find the one that will follow it.</source>
      <translation>Antes de jugar una carta, busca la que irá después.</translation>
    </message>
    <message>
      <source>Before you play, follow each candidate for five or six cards. Count the cards that it uncovers, too.</source>
      <translation>Antes de jugar, sigue cada opción durante cinco o seis cartas. Cuenta también las cartas que destapa.</translation>
    </message>
    <message>
      <source>Before {move}</source>
      <translation>Antes de {move}</translation>
    </message>
    <message>
      <source>Best Play After the Mistake</source>
      <translation>El mejor camino tras el error</translation>
    </message>
    <message>
      <source>Best score</source>
      <translation>Mejor puntuación</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>Mejor tiempo</translation>
    </message>
    <message>
      <source>Better: “{hint}”</source>
      <translation>Mejor: «{hint}»</translation>
    </message>
    <message>
      <source>Between ranks that are even, take the one with fewer neighbours left.</source>
      <translation>Entre valores igualados, juega el que tenga menos vecinas.</translation>
    </message>
    <message>
      <source>Black hole</source>
      <translation>Agujero negro</translation>
    </message>
    <message>
      <source>Blocked columns</source>
      <translation>Columnas bloqueadas</translation>
    </message>
    <message>
      <source>Blocking cards</source>
      <translation>Cartas que bloquean</translation>
    </message>
    <message>
      <source>Blue</source>
      <translation>Azul</translation>
    </message>
    <message>
      <source>Boards (*.txt *.board);;All files (*)</source>
      <translation>Tableros (*.txt *.board);;Todos los archivos (*)</translation>
    </message>
    <message>
      <source>Both Eights fit, but the only Ten lies at the back. Dig toward it.</source>
      <translation>Encajan los dos ochos, pero el único diez está al fondo. Ábrete camino hacia él.</translation>
    </message>
    <message>
      <source>Both the Six and the Eight fit. Follow each in your head before you play.</source>
      <translation>Encajan el seis y el ocho. Sigue mentalmente cada camino antes de jugar.</translation>
    </message>
    <message>
      <source>Bronze</source>
      <translation>Bronce</translation>
    </message>
    <message>
      <source>Bronze trophy at {days} days</source>
      <translation>Trofeo de bronce con {days} días</translation>
    </message>
    <message>
      <source>Build four foundations up to their Kings. The first counts in ones, the second in twos, the third in threes and the fourth in fours. Suits do not matter.</source>
      <translation>Completa las cuatro bases hasta el rey. La primera sube de uno en uno; la segunda, de dos en dos; la tercera, de tres en tres, y la cuarta, de cuatro en cuatro. Los palos no importan.</translation>
    </message>
    <message>
      <source>Buried neighbour</source>
      <translation>Vecina enterrada</translation>
    </message>
    <message>
      <source>But a game has only one end.</source>
      <translation>Pero una partida solo tiene un final.</translation>
    </message>
    <message>
      <source>But each of them covers another card.</source>
      <translation>Pero cada una de esas cartas tapa otra.</translation>
    </message>
    <message>
      <source>But each {gates} lies under a card that is not among {ranks}, so you cannot free it.</source>
      <translation>Pero cada {gates} está bajo una carta que no figura entre {ranks}, así que no hay forma de destaparlos.</translation>
    </message>
    <message>
      <source>But it covers another card.</source>
      <translation>Pero tapa otra carta.</translation>
    </message>
    <message>
      <source>But one column takes {count} crossings: from {top} to its {cards}.</source>
      <translation>Pero una columna exige {count} cruces: desde {top} hasta sus cartas {cards}.</translation>
    </message>
    <message>
      <source>But the {upper} cannot wait until then: it covers the {lower}.</source>
      <translation>Pero {upper:el/la/el} {upper} no puede esperar tanto: tapa {lower:el/la/el} {lower}.</translation>
    </message>
    <message>
      <source>But there are too few of those: only {count}</source>
      <translation>Pero no bastan: solo hay {count}</translation>
    </message>
    <message>
      <source>But those last cards begin with {top}, and the {card} is still on the table.</source>
      <translation>Pero esas últimas cartas empiezan con {top}, y {card:el/la/el} {card} sigue en la mesa.</translation>
    </message>
    <message>
      <source>By now no move has a chance to clear.</source>
      <translation>A estas alturas, ninguna jugada puede despejar la mesa.</translation>
    </message>
    <message>
      <source>Can always be won, and forgives the odd detour.</source>
      <translation>Siempre se puede ganar, y perdona algún que otro rodeo.</translation>
    </message>
    <message>
      <source>Can always be won, but many moves quietly lose it.</source>
      <translation>Siempre se puede ganar, pero muchas jugadas pierden sin que se note.</translation>
    </message>
    <message>
      <source>Can always be won, if you plan a few cards ahead.</source>
      <translation>Siempre se puede ganar, si planeas con unas cartas de antelación.</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Cancel a drag, close a panel, or leave full screen</source>
      <translation>Cancelar un arrastre, cerrar un panel o salir de la pantalla completa</translation>
    </message>
    <message>
      <source>Card &amp;backs:</source>
      <translation>&amp;Reverso:</translation>
    </message>
    <message>
      <source>Card out of reach</source>
      <translation>Carta fuera de alcance</translation>
    </message>
    <message>
      <source>Card table</source>
      <translation>Mesa de juego</translation>
    </message>
    <message>
      <source>Card too costly</source>
      <translation>Carta muy costosa</translation>
    </message>
    <message>
      <source>Card with no match</source>
      <translation>Carta sin pareja</translation>
    </message>
    <message>
      <source>Cards dealt.</source>
      <translation>Cartas repartidas.</translation>
    </message>
    <message>
      <source>Cards that Undo hid again count as unseen.</source>
      <translation>Las cartas que se ocultaron al deshacer cuentan como no vistas.</translation>
    </message>
    <message>
      <source>Careful: they need every neighbour that is left to be played on.</source>
      <translation>Cuidado: para jugarse necesitan todas las vecinas que quedan.</translation>
    </message>
    <message>
      <source>Challenge a &amp;Friend</source>
      <translation>&amp;Retar a un amigo</translation>
    </message>
    <message>
      <source>Challenge a Friend, under Game &gt; Friends and Boards, copies a short code that holds the deal, the rules and your moves. Your friend pastes it into their window, to play the same deal or to watch. No server is needed.</source>
      <translation>Retar a un amigo, en Juego &gt; Amigos y tableros, copia un código corto con el reparto, las reglas y tus jugadas. Tu amigo lo pega en su ventana para jugar el mismo reparto o ver tu partida. No hace falta ningún servidor.</translation>
    </message>
    <message>
      <source>Chance to clear</source>
      <translation>Probabilidad de despejar</translation>
    </message>
    <message>
      <source>Chance to clear: {chance}.</source>
      <translation>Probabilidad de despejar: {chance}.</translation>
    </message>
    <message>
      <source>Checking the games…</source>
      <translation>Comprobando las partidas…</translation>
    </message>
    <message>
      <source>Choices {choices} · Luck {luck}</source>
      <translation>Decisiones {choices} · Suerte {luck}</translation>
    </message>
    <message>
      <source>Choose Puzzles</source>
      <translation>Elegir acertijos</translation>
    </message>
    <message>
      <source>Choose Puzzles, in the Game menu, offers a theme, a difficulty, or your misses.</source>
      <translation>En Elegir acertijos, del menú Juego, puedes escoger un tema, una dificultad o los que fallaste.</translation>
    </message>
    <message>
      <source>Choose a Pict&amp;ure…</source>
      <translation>Elegir ima&amp;gen…</translation>
    </message>
    <message>
      <source>Choose a Picture for the Table</source>
      <translation>Elegir una imagen para la mesa</translation>
    </message>
    <message>
      <source>Choose a card to try</source>
      <translation>Elegir una carta para probarla</translation>
    </message>
    <message>
      <source>Choose a moment, or any move below.</source>
      <translation>Elige un momento o cualquier jugada de abajo.</translation>
    </message>
    <message>
      <source>Choose a rank whose four cards lie late in the snake. Do not cover them, and let the other piles leap ahead of them. Together at the end they match every suit, and sweep up what is left:</source>
      <translation>Elige un valor cuyas cuatro cartas estén hacia el final de la serpiente. No las tapes y deja que los demás montones se les adelanten. Juntas al final, coinciden con todos los palos y recogen lo que quede:</translation>
    </message>
    <message>
      <source>Choose any move below.</source>
      <translation>Elige cualquier jugada de abajo.</translation>
    </message>
    <message>
      <source>Choose the opening card for the run it starts</source>
      <translation>Elige la primera carta por la serie que inicia</translation>
    </message>
    <message>
      <source>Choosing an opening</source>
      <translation>Elegir la apertura</translation>
    </message>
    <message>
      <source>Clear the heart of 25 cards by taking away pairs of one rank. A card is free when no card of the next row down lies on it, so you begin at the tip.</source>
      <translation>Vacía el corazón de 25 cartas retirando parejas del mismo valor. Una carta está libre cuando no la tapa ninguna de la fila de abajo, así que se empieza por la punta.</translation>
    </message>
    <message>
      <source>Clear the seven columns onto the open pile. A front card fits when it is one rank above or below the top of the pile, in any suit. Click anywhere on a column to play its front card.</source>
      <translation>Pasa las cartas de las siete columnas al montón. Una carta delantera encaja si está un valor por encima o por debajo de la última del montón, sea del palo que sea. Haz clic en cualquier parte de una columna para jugar su carta delantera.</translation>
    </message>
    <message>
      <source>Clear the table onto the row. Click the Five, the Six and the Seven, in turn.</source>
      <translation>Pasa todas las cartas a la fila. Haz clic en el cinco, el seis y el siete, por orden.</translation>
    </message>
    <message>
      <source>Clear the table onto the row. Each card must be one rank above or below the last, and King and Ace are neighbours. Any front card may start.</source>
      <translation>Pasa todas las cartas a la fila. Cada una debe estar un valor por encima o por debajo de la anterior; el rey y el as son vecinos. Empieza con cualquier carta libre.</translation>
    </message>
    <message>
      <source>Clear the table. Only one first move wins, and your first try is rated.</source>
      <translation>Despeja la mesa. Solo hay una primera jugada que gana, y tu primer intento puntúa.</translation>
    </message>
    <message>
      <source>Clear the table. You have seen this puzzle before, so this try is not rated.</source>
      <translation>Despeja la mesa. Ya conoces este acertijo, así que este intento no puntúa.</translation>
    </message>
    <message>
      <source>Clear the three peaks onto the open pile. A card lies face down until both of the cards that cover it are gone.</source>
      <translation>Pasa las cartas de los tres picos al montón. Cada carta sigue boca abajo hasta que se retiran las dos que la tapan.</translation>
    </message>
    <message>
      <source>Click a card that shares its suit or rank with the card one or three places before it. The arrows point the way.</source>
      <translation>Haz clic en una carta que comparta palo o valor con la que está uno o tres lugares antes. Las flechas marcan el sentido.</translation>
    </message>
    <message>
      <source>Click a card to pair it. If its partner is a spare, the stock turns to it by itself. If it has several partners, they light up: click the card or the spare that you want, or drag it there. You can also click the stock to turn one card at a time.</source>
      <translation>Haz clic en una carta para emparejarla. Si su pareja es una reserva, el mazo avanza solo hasta ella. Si tiene varias parejas, se iluminan: haz clic en la carta o la reserva que quieras, o arrástrala hasta allí. También puedes hacer clic en el mazo para pasar las cartas de una en una.</translation>
    </message>
    <message>
      <source>Click a free card to pair it with another of its rank, or with a spare from the stock. Take care where the spares are too few. An empty heart wins.</source>
      <translation>Haz clic en una carta libre para emparejarla con otra de su valor o con una reserva del mazo. Cuidado cuando haya pocas reservas. Ganas al vaciar el corazón.</translation>
    </message>
    <message>
      <source>Click a free card to pair it. If it has several partners, click one of them too.</source>
      <translation>Haz clic en una carta libre para emparejarla. Si tiene varias parejas, haz clic también en una de ellas.</translation>
    </message>
    <message>
      <source>Click a free card to play it, or drag it to its place. If it can go to several, they light up: click one. The mouse’s back and forward buttons are Undo and Redo. Everything works by keyboard too:</source>
      <translation>Haz clic en una carta libre para jugarla, o arrástrala a su lugar. Si puede ir a varios, se iluminan: haz clic en uno. Los botones Atrás y Adelante del ratón deshacen y rehacen. Todo funciona también con el teclado:</translation>
    </message>
    <message>
      <source>Click the stock to turn its next card onto the pile, even while a card fits. There are 16, and no second pass. The game is over when the stock is empty and nothing fits.</source>
      <translation>Haz clic en el mazo para pasar su siguiente carta al montón, aunque haya una que encaje. Son 16 y no hay segunda vuelta. La partida termina cuando el mazo está vacío y no encaja nada.</translation>
    </message>
    <message>
      <source>Click the stock to turn its next card onto the pile, even while a card fits. There are 23, and no second pass. The game is over when the stock is empty and nothing fits.</source>
      <translation>Haz clic en el mazo para pasar su siguiente carta al montón, aunque haya una que encaje. Son 23 y no hay segunda vuelta. La partida termina cuando el mazo está vacío y no encaja nada.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Clubs</source>
      <translation>tréboles</translation>
    </message>
    <message>
      <source>Coach</source>
      <translation>Entrenador</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Comparar</translation>
    </message>
    <message>
      <source>Compare routes</source>
      <translation>Compara caminos</translation>
    </message>
    <message>
      <source>Compare with Your Fr&amp;iend…</source>
      <translation>Co&amp;mparar con tu amigo…</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Continuar</translation>
    </message>
    <message>
      <source>Continue That Game</source>
      <translation>Continuar esa partida</translation>
    </message>
    <message>
      <source>Controls</source>
      <translation>Controles</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Copiado</translation>
    </message>
    <message>
      <source>Copies a few lines that give nothing away.</source>
      <translation>Copia unas líneas que no revelan nada.</translation>
    </message>
    <message>
      <source>Copy &amp;Deal Code</source>
      <translation>&amp;Copiar código del reparto</translation>
    </message>
    <message>
      <source>Copy Code</source>
      <translation>Copiar código</translation>
    </message>
    <message>
      <source>Copy Deal Code, in the same menu, gives you a name that means the same deal for ever. Send it to a friend, who pastes it into their window.</source>
      <translation>Copiar código del reparto, en el mismo menú, te da un nombre que siempre corresponderá a ese reparto. Envíaselo a un amigo para que lo pegue en su ventana.</translation>
    </message>
    <message>
      <source>Copy a board or a code first.</source>
      <translation>Copia primero un tablero o un código.</translation>
    </message>
    <message>
      <source>Could not be won</source>
      <translation>Imposibles de ganar</translation>
    </message>
    <message>
      <source>Count how far each free card runs going only up or only down. Open with the longest.</source>
      <translation>Cuenta hasta dónde llega cada carta libre solo subiendo o solo bajando. Abre con la que llegue más lejos.</translation>
    </message>
    <message>
      <source>Count the neighbours</source>
      <translation>Cuenta las vecinas</translation>
    </message>
    <message>
      <source>Count the rank first</source>
      <translation>Primero, cuenta las cartas de ese valor</translation>
    </message>
    <message>
      <source>Count the ranks: one way leaves a rank with nothing to go on.</source>
      <translation>Cuenta los valores: uno de los caminos deja un valor aislado.</translation>
    </message>
    <message>
      <source>Counting ranks</source>
      <translation>Contar los valores</translation>
    </message>
    <message>
      <source>Counts the cards in the columns, and warns when a rank has no neighbour to spare. Point at a rank, or rest on a card, to mark the cards of that rank.</source>
      <translation>Cuenta las cartas de las columnas y avisa cuando a un valor no le sobra ninguna vecina. Señala un valor, o deja el puntero sobre una carta, para marcar las de ese valor.</translation>
    </message>
    <message>
      <source>Covering the {target} would leave the {card} with no match.</source>
      <translation>Tapar {target:el/la/el} {target} dejaría sin pareja {card:al/a la/al} {card}.</translation>
    </message>
    <message>
      <source>Daily</source>
      <translation>Reto</translation>
    </message>
    <message>
      <source>Daily Challenge</source>
      <translation>Reto diario</translation>
    </message>
    <message>
      <source>Daily Challenge leaderboard</source>
      <translation>Clasificación del Reto diario</translation>
    </message>
    <message>
      <source>Daily Challenge, hinted</source>
      <translation>Reto diario, con pistas</translation>
    </message>
    <message>
      <source>Daily · {days}</source>
      <translation>Reto · {days}</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Oscuro</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>Día</translation>
    </message>
    <message>
      <source>Deal</source>
      <translation>Repartir</translation>
    </message>
    <message>
      <source>Deal &amp;number:</source>
      <translation>&amp;Número de reparto:</translation>
    </message>
    <message>
      <source>Deal a new game. {meaning}</source>
      <translation>Reparte una nueva partida. {meaning}</translation>
    </message>
    <message>
      <source>Diamonds</source>
      <translation>diamantes</translation>
    </message>
    <message>
      <source>Difficulty</source>
      <translation>Dificultad</translation>
    </message>
    <message>
      <source>Difficulty {rating}</source>
      <translation>Dificultad {rating}</translation>
    </message>
    <message>
      <source>Dig a column out while its ranks are within reach.</source>
      <translation>Vacía una columna mientras sus valores estén a tu alcance.</translation>
    </message>
    <message>
      <source>Dig for a buried rank</source>
      <translation>Busca el valor enterrado</translation>
    </message>
    <message>
      <source>Digging</source>
      <translation>Destapar cartas</translation>
    </message>
    <message>
      <source>Digging a column</source>
      <translation>Vaciar una columna</translation>
    </message>
    <message>
      <source>Do not take every move</source>
      <translation>No hagas todas las jugadas</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Robar</translation>
    </message>
    <message>
      <source>Draw a card.</source>
      <translation>Roba una carta.</translation>
    </message>
    <message>
      <source>Draw.</source>
      <translation>Roba.</translation>
    </message>
    <message>
      <source>Dug too late</source>
      <translation>Destape tardío</translation>
    </message>
    <message>
      <source>Each crossing between {group} and the other cards uses up one {gates}.</source>
      <translation>Cada cruce entre {group} y las demás cartas gasta {gates:un/una/un} {gates}.</translation>
    </message>
    <message>
      <source>Each foundation shows the ranks that it needs, in order. Play the next card there, or keep it on a waste pile until its turn comes.</source>
      <translation>Cada base muestra, en orden, los valores que necesita. Juega ahí la carta siguiente o guárdala en un descarte hasta que le toque.</translation>
    </message>
    <message>
      <source>Each game has one deal a day for everyone, changing at your own midnight. It can always be won. Opening it loses none of your other games.</source>
      <translation>Cada juego tiene un reparto al día, igual para todos, que cambia a tu medianoche. Siempre se puede ganar. Al abrirlo no pierdes ninguna de tus otras partidas.</translation>
    </message>
    <message>
      <source>Each level has five steps. A win without hints takes you up one, and two losses in three games take you down one. Only you change the level.</source>
      <translation>Cada nivel tiene cinco escalones. Con una victoria sin pistas subes uno, y con dos derrotas en tres partidas bajas uno. El nivel solo lo cambias tú.</translation>
    </message>
    <message>
      <source>Each move covers a card for good, and shifts every pile behind it. Look at what it brings within reach, and at what it takes out of reach.</source>
      <translation>Cada jugada tapa una carta para siempre y desplaza todos los montones que vienen detrás. Fíjate en qué acerca y en qué deja fuera de alcance.</translation>
    </message>
    <message>
      <source>Each move is judged only on the cards that you could see.</source>
      <translation>Cada jugada se juzga solo por las cartas que podías ver.</translation>
    </message>
    <message>
      <source>Earned {day}</source>
      <translation>Logrado el {day}</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Fácil</translation>
    </message>
    <message>
      <source>Eight</source>
      <translation>ocho|2</translation>
    </message>
    <message>
      <source>Eights</source>
      <translation>ochos|2</translation>
    </message>
    <message>
      <source>Either way, your own Daily Challenge and its clock begin.</source>
      <translation>En ambos casos empieza tu propio Reto diario, con su reloj.</translation>
    </message>
    <message>
      <source>End</source>
      <translation>Fin</translation>
    </message>
    <message>
      <source>End Game</source>
      <translation>Terminar partida</translation>
    </message>
    <message>
      <source>End and Review</source>
      <translation>Terminar y analizar</translation>
    </message>
    <message>
      <source>End this game?</source>
      <translation>¿Terminar esta partida?</translation>
    </message>
    <message>
      <source>Enter</source>
      <translation>Intro</translation>
    </message>
    <message>
      <source>Enter or Space</source>
      <translation>Intro o Espacio</translation>
    </message>
    <message>
      <source>Every Eight needs a Seven or a Nine to land on. Spend those too early and it is stranded. The “Ranks left” panel warns you.</source>
      <translation>Cada ocho necesita un siete o un nueve donde apoyarse. Si los gastas demasiado pronto, queda aislado. El panel «Lo que queda» te avisa.</translation>
    </message>
    <message>
      <source>Every card that fits can still win.</source>
      <translation>Aún se puede ganar con cualquier carta que encaje.</translation>
    </message>
    <message>
      <source>Every other move loses.</source>
      <translation>Todas las demás jugadas pierden.</translation>
    </message>
    <message>
      <source>Every {gates} left is covered by one of the {ranks}.</source>
      <translation>Cada {gates} que queda tiene encima {ranks:alguno de los/alguna de las/alguno de los} {ranks}.</translation>
    </message>
    <message>
      <source>Every {rank} lies under {count} cards or more</source>
      <translation>Cada {rank} está bajo {count} cartas o más</translation>
    </message>
    <message>
      <source>Expect {score} points; chance to clear {chance}.</source>
      <translation>Puntos previstos: {score}; probabilidad de despejar: {chance}.</translation>
    </message>
    <message>
      <source>Expected score</source>
      <translation>Puntuación prevista</translation>
    </message>
    <message>
      <source>Expected score: {score}.</source>
      <translation>Puntuación prevista: {score}.</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exportar</translation>
    </message>
    <message>
      <source>Export History</source>
      <translation>Exportar historial</translation>
    </message>
    <message>
      <source>Exporting…</source>
      <translation>Exportando…</translation>
    </message>
    <message>
      <source>Fair Hint</source>
      <translation>Pista justa</translation>
    </message>
    <message>
      <source>Fair Hint shows the best move on what you can see, and Review says what each of your moves cost.</source>
      <translation>La Pista justa muestra la mejor jugada según lo que puedes ver, y el Análisis dice cuánto costó cada una de tus jugadas.</translation>
    </message>
    <message>
      <source>Fair Review</source>
      <translation>Análisis justo</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>Rápida</translation>
    </message>
    <message>
      <source>Find another way. This try does not change your rating.</source>
      <translation>Busca otro camino. Este intento no cambia tu destreza.</translation>
    </message>
    <message>
      <source>Find the last card</source>
      <translation>Encuentra la última carta</translation>
    </message>
    <message>
      <source>Find the rank that lies deepest, and take the cards that cover it.</source>
      <translation>Busca el valor que esté más al fondo y juega las cartas que lo tapan.</translation>
    </message>
    <message>
      <source>Find the rank whose cards lie deepest, and work down towards one early. Otherwise, of two cards of one rank, take the one that covers more. A card alone can wait.</source>
      <translation>Mira qué valor tiene sus cartas más al fondo y ábrete camino pronto hacia una. Por lo demás, entre dos cartas del mismo valor, juega la que tape más. Una carta sola puede esperar.</translation>
    </message>
    <message>
      <source>Finish a Daily Challenge on {bronze} days of a month for bronze, on {silver} for silver, or on every day for gold.</source>
      <translation>Termina un Reto diario {bronze} días de un mes para el bronce, {silver} para la plata o todos los días para el oro.</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Terminadas</translation>
    </message>
    <message>
      <source>First win</source>
      <translation>Primera victoria</translation>
    </message>
    <message>
      <source>Five</source>
      <translation>cinco</translation>
    </message>
    <message>
      <source>Five in a row</source>
      <translation>Cinco seguidas</translation>
    </message>
    <message>
      <source>Fives</source>
      <translation>cincos</translation>
    </message>
    <message>
      <source>Fold a snake of 52 cards into one pile.</source>
      <translation>Pliega una serpiente de 52 cartas en un solo montón.</translation>
    </message>
    <message>
      <source>Fold the snake of 52 cards into one pile. It starts at the top left and runs to and fro. Piles move only towards its start, the way that the arrows point.</source>
      <translation>Pliega la serpiente de 52 cartas en un solo montón. Empieza arriba a la izquierda y avanza en zigzag. Los montones solo se mueven hacia el principio, como indican las flechas.</translation>
    </message>
    <message>
      <source>For a spreadsheet (CSV)…</source>
      <translation>Para una hoja de cálculo (CSV)…</translation>
    </message>
    <message>
      <source>For another computer (JSON)…</source>
      <translation>Para otro equipo (JSON)…</translation>
    </message>
    <message>
      <source>For now the leaderboard’s address leads on to {address}. Your results wait, and the app keeps trying the address in Preferences.</source>
      <translation>Por ahora, la dirección de la clasificación redirige a {address}. Tus resultados quedan en espera y la aplicación sigue probando la dirección de Preferencias.</translation>
    </message>
    <message>
      <source>For that you have just {cards}</source>
      <translation>Para eso solo tienes {cards}</translation>
    </message>
    <message>
      <source>Forget every game?</source>
      <translation>¿Borrar todas las partidas?</translation>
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
        <numerusform>La base {number} necesita esta carta después de {n} más: {ranks}.</numerusform>
        <numerusform>La base {number} necesita esta carta después de {n} más: {ranks}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Foundation {number} needs it just before the {card}.</source>
      <translation>La base {number} necesita esa carta justo antes que {card:el/la/el} {card}.</translation>
    </message>
    <message>
      <source>Foundation {number} needs it now.</source>
      <translation>La base {number} necesita esta carta ahora.</translation>
    </message>
    <message>
      <source>Foundation {number} needs the {card} only {count} cards after it.</source>
      <translation>La base {number} necesita {card:el/la/el} {card} solo {count} cartas después.</translation>
    </message>
    <message>
      <source>Foundation {number} · up by {number}</source>
      <translation>Base {number} · de {number} en {number}</translation>
    </message>
    <message>
      <source>Four</source>
      <translation>cuatro</translation>
    </message>
    <message>
      <source>Four foundations count in ones, twos, threes and fours. Skill decides it.</source>
      <translation>Cuatro bases, con saltos de 1, 2, 3 y 4. Decide la habilidad.</translation>
    </message>
    <message>
      <source>Four in the heart: look at the two that stay</source>
      <translation>Cuatro en el corazón: mira las dos que se quedan</translation>
    </message>
    <message>
      <source>Four-colour &amp;deck</source>
      <translation>&amp;Baraja de cuatro colores</translation>
    </message>
    <message>
      <source>Fours</source>
      <translation>cuatros</translation>
    </message>
    <message>
      <source>Free: {cards}.</source>
      <translation>Libres: {cards}.</translation>
    </message>
    <message>
      <source>Friends and &amp;Boards</source>
      <translation>A&amp;migos y tableros</translation>
    </message>
    <message>
      <source>Friends and replays</source>
      <translation>Amigos y repeticiones</translation>
    </message>
    <message>
      <source>From the {card}, play can only go on with {runs}.</source>
      <translation>Desde {card:el/la/el} {card} solo se puede seguir con {runs}.</translation>
    </message>
    <message>
      <source>From {top} you can go on to {group} or to the other cards, but never to both.</source>
      <translation>Desde {top} puedes seguir hacia {group} o hacia las demás cartas, pero nunca hacia ambos lados.</translation>
    </message>
    <message>
      <source>Fu&amp;ll Screen</source>
      <translation>Pantalla &amp;completa</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Juego</translation>
    </message>
    <message>
      <source>Game over.</source>
      <translation>Fin de la partida.</translation>
    </message>
    <message>
      <source>Games by score</source>
      <translation>Partidas por puntuación</translation>
    </message>
    <message>
      <source>Games played</source>
      <translation>Partidas jugadas</translation>
    </message>
    <message>
      <source>Give Up</source>
      <translation>Abandonar</translation>
    </message>
    <message>
      <source>Give every waste card a foundation in your mind, and lay it on a card that will be wanted later. From bottom to top, this pile would go to foundation 2 in one run:</source>
      <translation>Piensa a qué base irá cada carta que descartes y ponla sobre otra que haga falta después. De abajo arriba, este montón iría de una vez a la base 2:</translation>
    </message>
    <message>
      <source>Give up your game of {game}?</source>
      <translation>¿Abandonar tu partida de {game}?</translation>
    </message>
    <message>
      <source>Go back to where a try ended:</source>
      <translation>Volver al final de un intento:</translation>
    </message>
    <message>
      <source>Go on, and clear the table.</source>
      <translation>Sigue hasta despejar la mesa.</translation>
    </message>
    <message>
      <source>Goes back to the last position that could be won, and marks the move that lost it.</source>
      <translation>Vuelve a la última posición que se podía ganar y marca la jugada con la que se perdió.</translation>
    </message>
    <message>
      <source>Going to and fro picks up the second card of a rank while its neighbours are still at hand:</source>
      <translation>Al ir y volver recoges la segunda carta de un valor mientras sus vecinas siguen a mano:</translation>
    </message>
    <message>
      <source>Gold</source>
      <translation>Oro</translation>
    </message>
    <message>
      <source>Gold is a win without hints. Silver: {silver} or fewer. Bronze: {bronze} or fewer.</source>
      <translation>Oro: ganar sin pistas. Plata: {silver} o menos. Bronce: {bronze} o menos.</translation>
    </message>
    <message>
      <source>Gold trophy at {days} days</source>
      <translation>Trofeo de oro con {days} días</translation>
    </message>
    <message>
      <source>Gold with a tick is a good move.</source>
      <translation>El dorado con una marca indica una buena jugada.</translation>
    </message>
    <message>
      <source>Good choices, on what you could see: {good} of {count}.</source>
      <translation>Buenas decisiones, según lo que podías ver: {good} de {count}.</translation>
    </message>
    <message>
      <source>Got to</source>
      <translation>Llegaste a</translation>
    </message>
    <message>
      <source>Grand tour</source>
      <translation>La gran gira</translation>
    </message>
    <message>
      <source>Green</source>
      <translation>Verde</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Difícil</translation>
    </message>
    <message>
      <source>Hard won</source>
      <translation>Ganada a pulso</translation>
    </message>
    <message>
      <source>Hearts</source>
      <translation>corazones</translation>
    </message>
    <message>
      <source>Here the Queen on the pile must not go with the Queen of Hearts:</source>
      <translation>Aquí, la reina del montón no debe ir con la reina de corazones:</translation>
    </message>
    <message>
      <source>Here the Seven led to a dead end. Undo is free: take it back and try the Nine.</source>
      <translation>Aquí el siete llevó a un callejón sin salida. Deshacer no cuesta nada: vuelve atrás y prueba el nueve.</translation>
    </message>
    <message>
      <source>Here the loss can be seen.</source>
      <translation>Aquí ya se ve la derrota.</translation>
    </message>
    <message>
      <source>Highlight the cards that &amp;fit</source>
      <translation>Resaltar las cartas que &amp;encajan</translation>
    </message>
    <message>
      <source>Hindsight</source>
      <translation>A cartas vistas</translation>
    </message>
    <message>
      <source>Hindsight knows the stock, from the next card on:</source>
      <translation>A cartas vistas se conoce el mazo, desde la carta siguiente:</translation>
    </message>
    <message>
      <source>Hindsight or Fair Review</source>
      <translation>Análisis a cartas vistas o justo</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Pista</translation>
    </message>
    <message>
      <source>Hints</source>
      <translation>Pistas</translation>
    </message>
    <message>
      <source>Histories (*.json)</source>
      <translation>Historiales (*.json)</translation>
    </message>
    <message>
      <source>How You &amp;Lose</source>
      <translation>Cómo pier&amp;des</translation>
    </message>
    <message>
      <source>How far you got</source>
      <translation>Hasta dónde llegaste</translation>
    </message>
    <message>
      <source>How often you kept the win, where another move would have lost it.</source>
      <translation>Con qué frecuencia acertaste cuando otra jugada te habría hecho perder.</translation>
    </message>
    <message>
      <source>How to Play</source>
      <translation>Cómo jugar</translation>
    </message>
    <message>
      <source>If a Five lies under a Nine, and the other Nine under the other Five, neither pair can go first.</source>
      <translation>Si un cinco está debajo de un nueve, y el otro nueve debajo del otro cinco, ninguna pareja puede salir primero.</translation>
    </message>
    <message>
      <source>If a rank has a spare for each of its cards in the heart, any pair is safe. Only a rank marked “!” can be paired wrongly. Point at a card to find the others of its rank.</source>
      <translation>Si un valor tiene una reserva por cada una de sus cartas en el corazón, cualquier pareja es segura. Solo los valores marcados con «!» pueden emparejarse mal. Señala una carta para ver las demás de su valor.</translation>
    </message>
    <message>
      <source>Import History</source>
      <translation>Importar historial</translation>
    </message>
    <message>
      <source>Import brings them back from {path}.</source>
      <translation>Con Importar puedes recuperarlas desde {path}.</translation>
    </message>
    <message>
      <source>Imported</source>
      <translation>Importado</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Importar…</translation>
    </message>
    <message>
      <source>In Accordion a pile moves onto the pile one or three places before it, if their top cards share a suit or a rank. Fold them all into one pile to win.</source>
      <translation>En Accordion, un montón se pone sobre el que está uno o tres lugares antes, si sus cartas superiores comparten palo o valor. Júntalos todos en uno para ganar.</translation>
    </message>
    <message>
      <source>In Black Hole the Ace of Spades has been played for you, so begin with a King or a Two. Clear all seventeen columns in one chain.</source>
      <translation>En Black Hole, el as de picas ya está jugado, así que empieza con un rey o un dos. Vacía las diecisiete columnas en una sola cadena.</translation>
    </message>
    <message>
      <source>In Golf, click the stock for a new card when you are stuck. Every card that you clear scores a point. Clear them all for a bonus point for each card left in the stock.</source>
      <translation>En Golf, haz clic en el mazo para robar cuando no puedas seguir. Cada carta retirada vale un punto. Si las retiras todas, ganas un punto extra por cada carta que quede en el mazo.</translation>
    </message>
    <message>
      <source>In Tri Peaks a card turns over once both cards on it are gone. When you are stuck, click the stock.</source>
      <translation>En Tri Peaks, una carta se descubre al retirar las dos que la tapan. Cuando no puedas seguir, haz clic en el mazo.</translation>
    </message>
    <message>
      <source>In finished games. A move counts even if you took it back.</source>
      <translation>En partidas terminadas. Una jugada cuenta aunque la hayas deshecho.</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>En curso</translation>
    </message>
    <message>
      <source>In that order, foundation {number} can take only {count} of them.</source>
      <translation>En ese orden, la base {number} solo admite {count} de ellas.</translation>
    </message>
    <message numerus="yes">
      <source>In your last {n} games</source>
      <translation>
        <numerusform>En {n} partida, la última</numerusform>
        <numerusform>Últimas {n} partidas</numerusform>
      </translation>
    </message>
    <message>
      <source>It brings the {card} within reach of the {target}.</source>
      <translation>Así {card:el/la/el} {card} puede alcanzar {target:el/la/el} {target}.</translation>
    </message>
    <message>
      <source>It can cover the {card}.</source>
      <translation>Puede tapar {card:el/la/el} {card}.</translation>
    </message>
    <message>
      <source>It can cover the {one} or the {other}.</source>
      <translation>Puede tapar {one:el/la/el} {one} o {other:el/la/el} {other}.</translation>
    </message>
    <message>
      <source>It cut the chance to clear from {before} to {after}.</source>
      <translation>Bajó la probabilidad de despejar: antes, {before}; después, {after}.</translation>
    </message>
    <message>
      <source>It did have the best chance to clear.</source>
      <translation>Eso sí, tenía la mayor probabilidad de despejar.</translation>
    </message>
    <message>
      <source>It frees the {card}, which fits on {n} unseen cards.</source>
      <translation>Libera {card:el/la/el} {card}, que encaja sobre {n} cartas por salir.</translation>
    </message>
    <message>
      <source>It frees the {card}, which is needed soon.</source>
      <translation>Libera {card:el/la/el} {card}, que hará falta pronto.</translation>
    </message>
    <message>
      <source>It frees the {card}.</source>
      <translation>Libera {card:el/la/el} {card}.</translation>
    </message>
    <message>
      <source>It gave up {points} points.</source>
      <translation>Costó {points} puntos.</translation>
    </message>
    <message>
      <source>It has more than {most} million pixels.</source>
      <translation>Tiene más de {most} millones de píxeles.</translation>
    </message>
    <message>
      <source>It helps to uncover a card.</source>
      <translation>Ayuda a destapar una carta.</translation>
    </message>
    <message>
      <source>It holds your first result, not the practice.</source>
      <translation>Contiene tu primer resultado, no la práctica.</translation>
    </message>
    <message>
      <source>It is a tie.</source>
      <translation>Es un empate.</translation>
    </message>
    <message>
      <source>It is larger than {most} MB.</source>
      <translation>Ocupa más de {most} MB.</translation>
    </message>
    <message>
      <source>It is not a JPEG, PNG, WebP, BMP or GIF picture, or is damaged.</source>
      <translation>No es una imagen JPEG, PNG, WebP, BMP o GIF, o está dañada.</translation>
    </message>
    <message>
      <source>It is on the leaderboard.</source>
      <translation>Ya está en la clasificación.</translation>
    </message>
    <message>
      <source>It is safe: that leaves no {ranks} in the heart.</source>
      <translation>No hay riesgo: así no quedan {ranks} en el corazón.</translation>
    </message>
    <message>
      <source>It is safe: the {card} still has a spare.</source>
      <translation>No hay riesgo: {card:al/a la/al} {card} aún le queda una reserva.</translation>
    </message>
    <message>
      <source>It is the only card that fits.</source>
      <translation>Es la única carta que encaja.</translation>
    </message>
    <message>
      <source>It is the only move that wins.</source>
      <translation>Es la única jugada que gana.</translation>
    </message>
    <message>
      <source>It is the only move.</source>
      <translation>Es la única jugada.</translation>
    </message>
    <message>
      <source>It is waiting to be sent, and will be tried again.</source>
      <translation>Está pendiente de envío; se volverá a intentar.</translation>
    </message>
    <message>
      <source>It keeps the win.</source>
      <translation>Aún permite ganar.</translation>
    </message>
    <message>
      <source>It keeps the {mover} on top, to meet the {other} later.</source>
      <translation>Así {mover:el/la/el} {mover} sigue arriba, para juntarse después con {other:el/la/el} {other}.</translation>
    </message>
    <message>
      <source>It loses the game.</source>
      <translation>Pierde la partida.</translation>
    </message>
    <message>
      <source>It pairs with the {card}.</source>
      <translation>Hace pareja con {card:el/la/el} {card}.</translation>
    </message>
    <message>
      <source>It starts a run of {n} cards.</source>
      <translation>Inicia una serie de {n} cartas.</translation>
    </message>
    <message>
      <source>It starts the run {run}.</source>
      <translation>Inicia la serie {run}.</translation>
    </message>
    <message>
      <source>It turns up a card.</source>
      <translation>Descubre una carta.</translation>
    </message>
    <message>
      <source>It turns up two cards.</source>
      <translation>Descubre dos cartas.</translation>
    </message>
    <message>
      <source>It was not sent before the day closed.</source>
      <translation>No se envió antes de que terminara el día.</translation>
    </message>
    <message>
      <source>It was played on another computer, and is sent only from there.</source>
      <translation>Se jugó en otro equipo y solo se envía desde allí.</translation>
    </message>
    <message>
      <source>It will count as lost.</source>
      <translation>Contará como perdida.</translation>
    </message>
    <message>
      <source>It will count as lost. You can play it again from the Statistics window.</source>
      <translation>Contará como perdida. Puedes volver a jugarla desde la ventana Estadísticas.</translation>
    </message>
    <message>
      <source>Its run turns up more cards.</source>
      <translation>Su serie descubre más cartas.</translation>
    </message>
    <message>
      <source>Jack</source>
      <translation>jota|1</translation>
    </message>
    <message>
      <source>Jacks</source>
      <translation>jotas|1</translation>
    </message>
    <message>
      <source>Just as good: {moves}.</source>
      <translation>Igual de bien: {moves}.</translation>
    </message>
    <message>
      <source>Just one {bases} is left for the {card}</source>
      <translation>Solo queda {bases:un/una/un} {bases} para {card:el/la/el} {card}</translation>
    </message>
    <message>
      <source>Just supposing {moves}</source>
      <translation>Suponiendo {moves}</translation>
    </message>
    <message>
      <source>Keep a long run open</source>
      <translation>Deja abierta una serie larga</translation>
    </message>
    <message>
      <source>Keep neighbours for every rank</source>
      <translation>Guarda vecinas para cada valor</translation>
    </message>
    <message>
      <source>Keep the ranks in balance</source>
      <translation>Mantén los valores equilibrados</translation>
    </message>
    <message>
      <source>Keep the suits linked</source>
      <translation>Mantén los palos enlazados</translation>
    </message>
    <message>
      <source>Keep the {card}: later it leads to the {following}.</source>
      <translation>Guarda {card:el/la/el} {card}: más adelante lleva {following:al/a la/al} {following}.</translation>
    </message>
    <message>
      <source>Keep the {other} to play the {card} on later.</source>
      <translation>Guarda {other:el/la/el} {other} para ponerle encima {card:el/la/el} {card} más adelante.</translation>
    </message>
    <message>
      <source>Keeping a backup…</source>
      <translation>Guardando una copia de seguridad…</translation>
    </message>
    <message>
      <source>King</source>
      <translation>rey</translation>
    </message>
    <message>
      <source>King and Ace</source>
      <translation>El rey y el as</translation>
    </message>
    <message>
      <source>King and Ace are neighbours</source>
      <translation>El rey y el as son vecinos</translation>
    </message>
    <message>
      <source>King and Ace are neighbours only where the line above the cards says so, which New Game lets you choose. Otherwise a King takes only a Queen, and an Ace only a Two:</source>
      <translation>El rey y el as solo son vecinos si lo dice la línea que hay sobre las cartas; puedes elegirlo en Nueva partida. Si no, el rey solo admite una reina, y el as, solo un dos:</translation>
    </message>
    <message>
      <source>King and Ace are neighbours, so the ranks go round in a ring.</source>
      <translation>El rey y el as son vecinos, así que los valores forman un círculo.</translation>
    </message>
    <message>
      <source>King and Ace do not join</source>
      <translation>Rey y as no enlazan</translation>
    </message>
    <message>
      <source>King and Ace join</source>
      <translation>Rey y as enlazan</translation>
    </message>
    <message>
      <source>Kings</source>
      <translation>reyes</translation>
    </message>
    <message>
      <source>Kings come last everywhere, so a King blocks all that lies under it. Keep a pile for them until most have turned up.</source>
      <translation>El rey es el último en todas las bases, así que bloquea todo lo que tiene debajo. Reserva un montón para los reyes hasta que hayan salido casi todos.</translation>
    </message>
    <message>
      <source>Large print</source>
      <translation>Letra grande</translation>
    </message>
    <message>
      <source>Last {games} games: {latest}. Before: {before}.</source>
      <translation>Últimas {games} partidas: {latest}. Antes: {before}.</translation>
    </message>
    <message>
      <source>Leaderboard</source>
      <translation>Clasificación</translation>
    </message>
    <message>
      <source>Lesson, step {step} of {steps}</source>
      <translation>Lección, paso {step} de {steps}</translation>
    </message>
    <message>
      <source>Let the coach play?</source>
      <translation>¿Dejar que juegue el entrenador?</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>Nivel</translation>
    </message>
    <message>
      <source>Levels</source>
      <translation>Niveles</translation>
    </message>
    <message>
      <source>Lig&amp;ht or dark:</source>
      <translation>Claro u &amp;oscuro:</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Claro</translation>
    </message>
    <message>
      <source>Likelier to clear, for fewer points: {move} ({chance}).</source>
      <translation>Con más probabilidad de despejar, pero menos puntos: {move} ({chance}).</translation>
    </message>
    <message>
      <source>Lists the ways that you have tried on this deal, with how far each got. Choose one to go back to it.</source>
      <translation>Muestra los caminos que has probado en este reparto y hasta dónde llegó cada uno. Elige uno para volver a él.</translation>
    </message>
    <message>
      <source>Longest run</source>
      <translation>Serie más larga</translation>
    </message>
    <message>
      <source>Look</source>
      <translation>Aspecto</translation>
    </message>
    <message>
      <source>Look at what a card uncovers before you choose it.</source>
      <translation>Antes de elegir una carta, mira qué destapa.</translation>
    </message>
    <message>
      <source>Look both up and down, and first take a card that cannot wait.</source>
      <translation>Mira hacia arriba y hacia abajo, y juega primero la carta que no puede esperar.</translation>
    </message>
    <message>
      <source>Look for the longest run, spare the stock, and between equals prefer the taller column.</source>
      <translation>Busca la serie más larga, ahorra cartas del mazo y, en caso de empate, elige la columna más larga.</translation>
    </message>
    <message>
      <source>Looking ahead</source>
      <translation>Anticiparse</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Perdida</translation>
    </message>
    <message>
      <source>Luck, in points</source>
      <translation>Suerte, en puntos</translation>
    </message>
    <message>
      <source>Luck: {change}</source>
      <translation>Suerte: {change}</translation>
    </message>
    <message>
      <source>Make a move to try it.</source>
      <translation>Haz una jugada para probarla.</translation>
    </message>
    <message>
      <source>Make any other move to try it.</source>
      <translation>Haz cualquier otra jugada para probarla.</translation>
    </message>
    <message>
      <source>Mark related cards when I &amp;point at one</source>
      <translation>Marcar las cartas a&amp;fines al señalar una</translation>
    </message>
    <message>
      <source>Medal</source>
      <translation>Medalla</translation>
    </message>
    <message>
      <source>Medals</source>
      <translation>Medallas</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Medio</translation>
    </message>
    <message>
      <source>Mind the last pile</source>
      <translation>Vigila el último montón</translation>
    </message>
    <message>
      <source>Missed at the first try.</source>
      <translation>No salió al primer intento.</translation>
    </message>
    <message>
      <source>Moments that mattered</source>
      <translation>Momentos clave</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Más</translation>
    </message>
    <message>
      <source>More cards can follow the {card} than the {other}: {more} against {fewer}.</source>
      <translation>Pueden seguir más cartas {card:al/a la/al} {card} que {other:al/a la/al} {other}: {more} contra {fewer}.</translation>
    </message>
    <message>
      <source>More cards wait behind it than behind the {card}.</source>
      <translation>Tiene más cartas detrás que {card:el/la/el} {card}.</translation>
    </message>
    <message>
      <source>More runs of two cards can follow the {card} than the {other}: {more} against {fewer}.</source>
      <translation>Pueden seguir más series de dos cartas {card:al/a la/al} {card} que {other:al/a la/al} {other}: {more} contra {fewer}.</translation>
    </message>
    <message>
      <source>More {ranks} are left than {others}, {more} against {fewer}, so spend the {card}.</source>
      <translation>Quedan más {ranks} que {others}, {more} contra {fewer}, así que gasta {card:el/la/el} {card}.</translation>
    </message>
    <message>
      <source>Most wins in a row</source>
      <translation>Mejor racha</translation>
    </message>
    <message>
      <source>Move all 52 cards onto the row, one after another. Only the front card of a column is free, and any free card may start the row.</source>
      <translation>Pasa las 52 cartas a la fila, una tras otra. Solo está libre la carta delantera de cada columna, y cualquier carta libre puede empezar la fila.</translation>
    </message>
    <message>
      <source>Move among the cards, or through a review or a replay</source>
      <translation>Moverse por las cartas, un análisis o una repetición</translation>
    </message>
    <message>
      <source>Move the {card} onto the {target}.</source>
      <translation>Pon {card:el/la/el} {card} sobre {target:el/la/el} {target}.</translation>
    </message>
    <message>
      <source>Move to the buttons</source>
      <translation>Ir a los botones</translation>
    </message>
    <message>
      <source>Move {number}</source>
      <translation>Jugada {number}</translation>
    </message>
    <message>
      <source>Move {number} of {count}.</source>
      <translation>Jugada {number} de {count}.</translation>
    </message>
    <message>
      <source>Move {number}, taken back</source>
      <translation>Jugada {number}, deshecha</translation>
    </message>
    <message>
      <source>Move {number}, which you took back: {move}</source>
      <translation>Jugada {number}, que deshiciste: {move}</translation>
    </message>
    <message>
      <source>Move {number}: {move}</source>
      <translation>Jugada {number}: {move}</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Jugadas</translation>
    </message>
    <message>
      <source>Moves that lost a game</source>
      <translation>Jugadas que costaron una partida</translation>
    </message>
    <message>
      <source>Must come last</source>
      <translation>Debe ir al final</translation>
    </message>
    <message>
      <source>My picture</source>
      <translation>Mi imagen</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <source>Needs a game without hints</source>
      <translation>Falta una partida sin pistas</translation>
    </message>
    <message>
      <source>New Game</source>
      <translation>Nueva partida</translation>
    </message>
    <message>
      <source>Next Deal</source>
      <translation>Otro reparto</translation>
    </message>
    <message>
      <source>Next Moment</source>
      <translation>Siguiente momento</translation>
    </message>
    <message>
      <source>Next Puzzle</source>
      <translation>Otro acertijo</translation>
    </message>
    <message>
      <source>Next Step</source>
      <translation>Paso siguiente</translation>
    </message>
    <message>
      <source>Next card</source>
      <translation>Siguiente</translation>
    </message>
    <message>
      <source>Next deal in {time}</source>
      <translation>Próximo reparto en {time}</translation>
    </message>
    <message>
      <source>Nine</source>
      <translation>nueve</translation>
    </message>
    <message>
      <source>Nines</source>
      <translation>nueves</translation>
    </message>
    <message>
      <source>No Nine is left, so the Eight needs a Seven on each side. Take it while you can.</source>
      <translation>No quedan nueves, así que el ocho necesita un siete a cada lado. Juégalo mientras puedas.</translation>
    </message>
    <message>
      <source>No card can follow the {card}.</source>
      <translation>Ninguna carta puede seguir {card:al/a la/al} {card}.</translation>
    </message>
    <message>
      <source>No card fits.</source>
      <translation>No encaja ninguna carta.</translation>
    </message>
    <message>
      <source>No card in view needs it to stay.</source>
      <translation>Ninguna carta a la vista necesita que se quede.</translation>
    </message>
    <message>
      <source>No card of the stock is hidden now.</source>
      <translation>Ya no queda ninguna carta oculta en el mazo.</translation>
    </message>
    <message>
      <source>No clear is possible; this takes the most cards.</source>
      <translation>No se puede despejar la mesa; así se retiran más cartas.</translation>
    </message>
    <message>
      <source>No foundation needs the next card yet. Click a waste pile, or press 1 to 4.</source>
      <translation>Ninguna base necesita aún la carta siguiente. Haz clic en un descarte o usa las teclas 1 a 4.</translation>
    </message>
    <message>
      <source>No foundation needs the {card} yet.</source>
      <translation>Ninguna base necesita aún {card:el/la/el} {card}.</translation>
    </message>
    <message>
      <source>No free card fits.</source>
      <translation>No encaja ninguna carta libre.</translation>
    </message>
    <message>
      <source>No free {ranks} can go on {top}.</source>
      <translation>No hay {ranks:ningún/ninguna/ningún} {ranks} libre que poner sobre {top}.</translation>
    </message>
    <message>
      <source>No hints, no Undo</source>
      <translation>Sin pistas ni deshacer</translation>
    </message>
    <message>
      <source>No hints, no Undo.</source>
      <translation>Sin pistas y sin deshacer.</translation>
    </message>
    <message>
      <source>No hints. Win without Undo too for a third star.</source>
      <translation>Sin pistas. Gana también sin deshacer para lograr la tercera estrella.</translation>
    </message>
    <message>
      <source>No more moves, with {left}.</source>
      <translation>No hay más jugadas: {left}.</translation>
    </message>
    <message>
      <source>No move so far has lost the game.</source>
      <translation>Hasta ahora, ninguna jugada ha perdido la partida.</translation>
    </message>
    <message>
      <source>No other move has a chance above {percent}%.</source>
      <translation>Ninguna otra jugada pasa del {percent} % de probabilidad.</translation>
    </message>
    <message>
      <source>No partner</source>
      <translation>Sin pareja</translation>
    </message>
    <message>
      <source>No pass can bring another pair, with {left}.</source>
      <translation>Ninguna vuelta al mazo dará otra pareja: {left}.</translation>
    </message>
    <message>
      <source>No pile can move.</source>
      <translation>Ningún montón puede moverse.</translation>
    </message>
    <message>
      <source>No play could have cleared this deal.</source>
      <translation>No había forma de despejar este reparto.</translation>
    </message>
    <message>
      <source>No puzzle fits this choice.</source>
      <translation>No hay acertijos con estas opciones.</translation>
    </message>
    <message>
      <source>No real choice</source>
      <translation>Nada que decidir</translation>
    </message>
    <message>
      <source>No simple check shows it, but {move} would lose.</source>
      <translation>No se ve a simple vista, pero {move} te haría perder.</translation>
    </message>
    <message>
      <source>No top card of {one} or {other} shares a rank with the other two suits.</source>
      <translation>Ninguna carta superior de {one} ni de {other} comparte valor con los otros dos palos.</translation>
    </message>
    <message>
      <source>No top card of {suit} shares a rank with another suit.</source>
      <translation>Ninguna carta superior de {suit} comparte valor con otro palo.</translation>
    </message>
    <message>
      <source>No unseen card would give you another chance.</source>
      <translation>Ninguna carta por salir te daría otra oportunidad.</translation>
    </message>
    <message>
      <source>No way back</source>
      <translation>Sin retorno</translation>
    </message>
    <message>
      <source>No way out</source>
      <translation>Sin salida</translation>
    </message>
    <message>
      <source>No win is known</source>
      <translation>No se sabe cómo ganar</translation>
    </message>
    <message>
      <source>No win is known after move {number}.</source>
      <translation>No se sabe cómo ganar tras la jugada {number}.</translation>
    </message>
    <message>
      <source>No win is known yet. The coach is thinking on…</source>
      <translation>Aún no se sabe cómo ganar. El entrenador sigue pensando…</translation>
    </message>
    <message>
      <source>No win is known.</source>
      <translation>No se sabe cómo ganar.</translation>
    </message>
    <message>
      <source>No {gates} is left on the table</source>
      <translation>No queda {gates:ningún/ninguna/ningún} {gates} en la mesa</translation>
    </message>
    <message>
      <source>No {rank} is free</source>
      <translation>No hay {rank:ningún/ninguna/ningún} {rank} libre</translation>
    </message>
    <message>
      <source>No {rank} is free.</source>
      <translation>No hay {rank:ningún/ninguna/ningún} {rank} libre.</translation>
    </message>
    <message>
      <source>No, Thanks</source>
      <translation>No, gracias</translation>
    </message>
    <message>
      <source>None in your finished games.</source>
      <translation>Ninguna en tus partidas terminadas.</translation>
    </message>
    <message>
      <source>None: results stay on this computer</source>
      <translation>Ninguno (solo local)</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message>
      <source>Not played yet</source>
      <translation>Sin jugar</translation>
    </message>
    <message>
      <source>Not saving</source>
      <translation>No se está guardando</translation>
    </message>
    <message>
      <source>Nothing can cover the last pile, so it has to move. Keep cards of its suit or rank close before it.</source>
      <translation>Nada puede tapar el último montón, así que tiene que moverse. Mantén justo antes cartas de su palo o de su valor.</translation>
    </message>
    <message>
      <source>Nothing could follow the {card} then, so those two must come last.</source>
      <translation>Después, nada podría seguir {card:al/a la/al} {card}, así que esas dos cartas deben ir al final.</translation>
    </message>
    <message>
      <source>Nothing fits, so click the stock to turn a card.</source>
      <translation>No encaja nada: haz clic en el mazo para robar una carta.</translation>
    </message>
    <message>
      <source>Nothing to rewind: the game can still be won.</source>
      <translation>No hay nada que rebobinar: aún se puede ganar.</translation>
    </message>
    <message>
      <source>Nothing to show yet</source>
      <translation>Aún no hay nada que mostrar</translation>
    </message>
    <message>
      <source>Nothing to spare</source>
      <translation>Inmejorable</translation>
    </message>
    <message>
      <source>Nothing was imported.</source>
      <translation>No se importó nada.</translation>
    </message>
    <message>
      <source>Nothing was reset.</source>
      <translation>No se borró nada.</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>Número</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>Ninguna</translation>
    </message>
    <message>
      <source>On Easy, most moves keep the win, and a wrong one soon runs into a dead end. On Medium more of them lose. On Hard they let you play on long after the game is lost.</source>
      <translation>En Fácil, casi todas las jugadas permiten ganar, y una equivocada lleva pronto a un callejón sin salida. En Medio hay más jugadas que pierden. En Difícil puedes seguir jugando mucho después de haber perdido.</translation>
    </message>
    <message>
      <source>On a roll</source>
      <translation>En racha</translation>
    </message>
    <message>
      <source>On average you end with</source>
      <translation>En promedio terminas con</translation>
    </message>
    <message>
      <source>On pile {pile} it would cover the {card}, which no foundation needs after it.</source>
      <translation>En el descarte {pile} taparía {card:el/la/el} {card}, que ninguna base necesita después.</translation>
    </message>
    <message>
      <source>Once the coach has played moves for you, the game counts as lost.</source>
      <translation>En cuanto el entrenador juegue por ti, la partida contará como perdida.</translation>
    </message>
    <message>
      <source>Once you leave {group}, you cannot get back: they must go first.</source>
      <translation>Si dejas atrás {group}, ya no puedes volver: deben ir primero.</translation>
    </message>
    <message>
      <source>Once you reach {group}, you cannot get back: they must come last.</source>
      <translation>Si llegas hasta {group}, ya no puedes volver: deben ir al final.</translation>
    </message>
    <message>
      <source>One card or the other</source>
      <translation>Una carta o la otra</translation>
    </message>
    <message>
      <source>One column makes you leave twice: from {first} to {second}, and from {third} to {fourth}.</source>
      <translation>Una columna te obliga a salir dos veces: desde {first} hasta {second}, y desde {third} hasta {fourth}.</translation>
    </message>
    <message>
      <source>One deal for everyone, and it can be won. Your first finished game counts: how far you get, and then how fast. Undo and Restart are free, but the clock runs from the deal.</source>
      <translation>El mismo reparto para todos, y se puede ganar. Cuenta tu primera partida terminada: hasta dónde llegas y, después, en cuánto tiempo. Deshacer y Reiniciar no penalizan, pero el reloj corre desde que se reparte.</translation>
    </message>
    <message>
      <source>One for a win, two if it took no hint, three if no Undo either.</source>
      <translation>Una por ganar, dos si fue sin pistas y tres si además fue sin deshacer.</translation>
    </message>
    <message>
      <source>One for a win, two without hints, three without Undo as well.</source>
      <translation>Una por ganar, dos sin pistas, tres sin deshacer.</translation>
    </message>
    <message>
      <source>One kind of mistake has cost you several times. The short lesson “{title}” shows how to avoid it.</source>
      <translation>Un mismo tipo de error te ha costado caro varias veces. La breve lección «{title}» enseña a evitarlo.</translation>
    </message>
    <message>
      <source>One up or down</source>
      <translation>Uno más o uno menos</translation>
    </message>
    <message>
      <source>Only one Ten is left to lead to the Jack, so those two come last. Go down first.</source>
      <translation>Solo queda un diez para llegar a la jota, así que esas dos cartas van al final. Baja primero.</translation>
    </message>
    <message>
      <source>Only the front card of a column is free. Both Fives fit: take the one that uncovers the Six.</source>
      <translation>Solo está libre la carta delantera de cada columna. Encajan los dos cincos: juega el que destapa el seis.</translation>
    </message>
    <message>
      <source>Only two cards of one rank can join two suits. Before you cover a card, check that its suit keeps such a link, or that it is the last of its suit.</source>
      <translation>Solo dos cartas del mismo valor pueden unir dos palos. Antes de tapar una carta, comprueba que su palo conserva un enlace así, o que es la última de su palo.</translation>
    </message>
    <message>
      <source>Only two free cards of one rank make a pair.</source>
      <translation>Solo hacen pareja dos cartas libres del mismo valor.</translation>
    </message>
    <message>
      <source>Only {count} are left.</source>
      <translation>Solo quedan {count}.</translation>
    </message>
    <message>
      <source>Only {gates} link {group} to the other cards.</source>
      <translation>Solo {gates:los/las/los} {gates} enlazan {group} con las demás cartas.</translation>
    </message>
    <message>
      <source>Open Board</source>
      <translation>Abrir tablero</translation>
    </message>
    <message>
      <source>Open pile</source>
      <translation>Montón</translation>
    </message>
    <message>
      <source>Open the &amp;Puzzle</source>
      <translation>Abrir el &amp;acertijo</translation>
    </message>
    <message>
      <source>Open toward a buried rank</source>
      <translation>Abre hacia un valor enterrado</translation>
    </message>
    <message>
      <source>Open with a long run</source>
      <translation>Abre con una serie larga</translation>
    </message>
    <message>
      <source>Out of {most}</source>
      <translation>De {most}</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Páginas</translation>
    </message>
    <message>
      <source>Pair the {card} with a spare.</source>
      <translation>Empareja {card:el/la/el} {card} con una reserva.</translation>
    </message>
    <message>
      <source>Pair the {card} with the {other}.</source>
      <translation>Empareja {card:el/la/el} {card} con {other:el/la/el} {other}.</translation>
    </message>
    <message>
      <source>Pairing two of the three is always safe. If you use the spare, the other two must pair with each other. Should one of those lie under the other, directly or through other cards, the game is lost.</source>
      <translation>Emparejar dos de las tres siempre es seguro. Si usas la reserva, las otras dos tendrán que emparejarse entre sí. Si una está debajo de la otra, directamente o con más cartas en medio, la partida está perdida.</translation>
    </message>
    <message>
      <source>Pairs</source>
      <translation>Parejas</translation>
    </message>
    <message>
      <source>Partners stacked</source>
      <translation>Parejas apiladas</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pausa</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>En pausa</translation>
    </message>
    <message>
      <source>Peak!</source>
      <translation>¡Cima!</translation>
    </message>
    <message>
      <source>Peeking &amp;Hint</source>
      <translation>&amp;Pista espía</translation>
    </message>
    <message>
      <source>Picked at random from the deals that can be won.</source>
      <translation>Elegido al azar entre los repartos que se pueden ganar.</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>Imágenes</translation>
    </message>
    <message>
      <source>Pile</source>
      <translation>Montón</translation>
    </message>
    <message>
      <source>Pile out of order</source>
      <translation>Montón desordenado</translation>
    </message>
    <message>
      <source>Place the next card first. Then another turns up by itself.</source>
      <translation>Coloca primero la carta siguiente. Luego saldrá otra por sí sola.</translation>
    </message>
    <message>
      <source>Plan the ending</source>
      <translation>Planea el final</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Reproducir</translation>
    </message>
    <message>
      <source>Play Again</source>
      <translation>Volver a jugar</translation>
    </message>
    <message>
      <source>Play From Here</source>
      <translation>Jugar desde aquí</translation>
    </message>
    <message>
      <source>Play It Again</source>
      <translation>Volver a jugarlo</translation>
    </message>
    <message>
      <source>Play This Deal</source>
      <translation>Jugar este reparto</translation>
    </message>
    <message>
      <source>Play Today’s Deal</source>
      <translation>Jugar el reto de hoy</translation>
    </message>
    <message>
      <source>Play a front card one rank above or below: any {ranks}, in any suit.</source>
      <translation>Juega una carta libre un valor por encima o por debajo: {ranks:un/una/un} {ranks}, de cualquier palo.</translation>
    </message>
    <message>
      <source>Play that rank; if several are free, move among them</source>
      <translation>Jugar ese valor; si hay varias cartas libres, pasar de una a otra</translation>
    </message>
    <message>
      <source>Play the card, or draw</source>
      <translation>Jugar la carta o robar</translation>
    </message>
    <message>
      <source>Play the last cards for me when th&amp;ey are forced</source>
      <translation>Jugar por mí el fina&amp;l si no hay elección</translation>
    </message>
    <message>
      <source>Play the {card} to foundation {number}.</source>
      <translation>Juega {card:el/la/el} {card} en la base {number}.</translation>
    </message>
    <message>
      <source>Play the {card}.</source>
      <translation>Juega {card:el/la/el} {card}.</translation>
    </message>
    <message numerus="yes">
      <source>Played with {n} hints. Hinted moves are judged like your own.</source>
      <translation>
        <numerusform>Usaste {n} pista. Las jugadas sugeridas se juzgan igual que las tuyas.</numerusform>
        <numerusform>Usaste {n} pistas. Las jugadas sugeridas se juzgan igual que las tuyas.</numerusform>
      </translation>
    </message>
    <message>
      <source>Plays the way to win for you. The game then counts as lost.</source>
      <translation>Juega por ti hasta ganar. La partida cuenta entonces como perdida.</translation>
    </message>
    <message>
      <source>Point at a card to see the two piles within its reach. Click it to move it. If it matches both, click the one that you want as well, or drag it there. The game is over when no pile can move.</source>
      <translation>Señala una carta para ver los dos montones que tiene a su alcance. Haz clic para moverla. Si coincide con ambos, haz clic también en el que prefieras, o arrástrala hasta él. La partida termina cuando ningún montón puede moverse.</translation>
    </message>
    <message>
      <source>Points at a move that wins and says what is good about it, or tells you why none is left.</source>
      <translation>Señala una jugada ganadora y explica qué tiene de bueno, o te dice por qué no queda ninguna.</translation>
    </message>
    <message>
      <source>Points below the best</source>
      <translation>Puntos por debajo del máximo</translation>
    </message>
    <message>
      <source>Points given up per game</source>
      <translation>Puntos perdidos por partida</translation>
    </message>
    <message>
      <source>Portrait</source>
      <translation>Retratos</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Práctica</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>Practicar</translation>
    </message>
    <message>
      <source>Practise with Puzzles</source>
      <translation>Practicar con acertijos</translation>
    </message>
    <message>
      <source>Pre&amp;ferences…</source>
      <translation>Pre&amp;ferencias…</translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation>Preferencias</translation>
    </message>
    <message>
      <source>Press a message’s main button, unless you have moved among the cards</source>
      <translation>Activar el botón principal de un mensaje, salvo que te hayas movido por las cartas</translation>
    </message>
    <message>
      <source>Previous Step</source>
      <translation>Paso anterior</translation>
    </message>
    <message>
      <source>Pu&amp;zzles</source>
      <translation>&amp;Acertijos</translation>
    </message>
    <message>
      <source>Put the {card} on waste pile {pile}, leaving foundation {number} for another {rank}.</source>
      <translation>Pon {card:el/la/el} {card} en el descarte {pile} y deja la base {number} para {rank:otro/otra/otro} {rank}.</translation>
    </message>
    <message>
      <source>Put the {card} on waste pile {pile}.</source>
      <translation>Pon {card:el/la/el} {card} en el descarte {pile}.</translation>
    </message>
    <message>
      <source>Puzzle badges</source>
      <translation>Insignias de acertijos</translation>
    </message>
    <message>
      <source>Puzzle from your own game</source>
      <translation>Acertijo de una partida tuya</translation>
    </message>
    <message>
      <source>Puzzle of the day, {day}</source>
      <translation>Acertijo del día, {day}</translation>
    </message>
    <message>
      <source>Puzzle of the day: {game} with {cards} cards, rated {rating}.</source>
      <translation>Acertijo del día: {game} con {cards} cartas, dificultad {rating}.</translation>
    </message>
    <message>
      <source>Puzzle {number}</source>
      <translation>Acertijo {number}</translation>
    </message>
    <message>
      <source>Puzzler</source>
      <translation>Mente ágil</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Acertijos</translation>
    </message>
    <message>
      <source>Queen</source>
      <translation>reina|1</translation>
    </message>
    <message>
      <source>Queen, King, Ace, Two: and back the same way.</source>
      <translation>Reina, rey, as, dos; y al revés, igual.</translation>
    </message>
    <message>
      <source>Queens</source>
      <translation>reinas|1</translation>
    </message>
    <message>
      <source>Quick dead end</source>
      <translation>Bloqueo rápido</translation>
    </message>
    <message>
      <source>Quick hands</source>
      <translation>Manos rápidas</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Salir</translation>
    </message>
    <message>
      <source>Quit without saving?</source>
      <translation>¿Salir sin guardar?</translation>
    </message>
    <message>
      <source>Quitting, switching to another game and reviewing lose nothing. Every move is saved as you make it, and each game waits where you left it.</source>
      <translation>No pierdes nada al salir, cambiar de juego o ver un análisis. Cada jugada se guarda al hacerla, y cada partida te espera donde la dejaste.</translation>
    </message>
    <message>
      <source>Random</source>
      <translation>Al azar</translation>
    </message>
    <message>
      <source>Ranks block each other</source>
      <translation>Valores que se bloquean</translation>
    </message>
    <message>
      <source>Ranks in balance</source>
      <translation>Valores equilibrados</translation>
    </message>
    <message>
      <source>Ranks left</source>
      <translation>Lo que queda</translation>
    </message>
    <message>
      <source>Rating over time</source>
      <translation>Evolución de tu destreza</translation>
    </message>
    <message>
      <source>Re&amp;wind to the Losing Move</source>
      <translation>&amp;Rebobinar hasta la jugada perdedora</translation>
    </message>
    <message>
      <source>Reach a deal’s best possible score without hints.</source>
      <translation>Logra sin pistas la mejor puntuación posible de un reparto.</translation>
    </message>
    <message>
      <source>Read as {game}.</source>
      <translation>Leído como {game}.</translation>
    </message>
    <message>
      <source>Red</source>
      <translation>Rojo</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Repetición</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Borrar</translation>
    </message>
    <message>
      <source>Reset the statistics of {game}?</source>
      <translation>¿Borrar las estadísticas de {game}?</translation>
    </message>
    <message>
      <source>Reset…</source>
      <translation>Borrar…</translation>
    </message>
    <message>
      <source>Restoring your saved games…</source>
      <translation>Recuperando tus partidas guardadas…</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Resultado</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Reanudar</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Análisis</translation>
    </message>
    <message>
      <source>Review with hindsight</source>
      <translation>Análisis a cartas vistas</translation>
    </message>
    <message>
      <source>Rewards</source>
      <translation>Premios</translation>
    </message>
    <message>
      <source>Rewind</source>
      <translation>Rebobinar</translation>
    </message>
    <message>
      <source>Rewind counts as a hint.</source>
      <translation>Rebobinar cuenta como pista.</translation>
    </message>
    <message>
      <source>Rewind looks for the move that lost the game.</source>
      <translation>Rebobinar busca la jugada con la que se perdió la partida.</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>Fila</translation>
    </message>
    <message>
      <source>Rule of thumb: {advice}.</source>
      <translation>Consejo: {advice}.</translation>
    </message>
    <message>
      <source>Run of {run}</source>
      <translation>Serie de {run}</translation>
    </message>
    <message>
      <source>Run score {score}</source>
      <translation>Puntos por series: {score}</translation>
    </message>
    <message>
      <source>Run {n}</source>
      <translation>Serie: {n}</translation>
    </message>
    <message>
      <source>S&amp;witch Game</source>
      <translation>Cambiar de &amp;juego</translation>
    </message>
    <message>
      <source>Save Board</source>
      <translation>Guardar tablero</translation>
    </message>
    <message>
      <source>Save Board &amp;As…</source>
      <translation>&amp;Guardar tablero como…</translation>
    </message>
    <message>
      <source>Save one rank for the end</source>
      <translation>Guarda un valor para el final</translation>
    </message>
    <message>
      <source>Saved as {name}.</source>
      <translation>Guardado como {name}.</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Puntos</translation>
    </message>
    <message>
      <source>Score {score}</source>
      <translation>Puntos: {score}</translation>
    </message>
    <message>
      <source>See Results</source>
      <translation>Ver resultados</translation>
    </message>
    <message>
      <source>See the dead end coming</source>
      <translation>Anticípate al callejón sin salida</translation>
    </message>
    <message>
      <source>Seen it all coming</source>
      <translation>Todo previsto</translation>
    </message>
    <message>
      <source>Send Yours Back</source>
      <translation>Enviar la tuya</translation>
    </message>
    <message>
      <source>Seven</source>
      <translation>siete</translation>
    </message>
    <message>
      <source>Seven columns, a stock to draw on, and a score to beat.</source>
      <translation>Siete columnas, un mazo del que robar y una puntuación que superar.</translation>
    </message>
    <message>
      <source>Seven solitaire games,
with hints that are always right.</source>
      <translation>Siete solitarios,
con pistas que siempre aciertan.</translation>
    </message>
    <message>
      <source>Sevens</source>
      <translation>sietes</translation>
    </message>
    <message>
      <source>Seventeen short columns around the Ace of Spades.</source>
      <translation>Diecisiete columnas cortas alrededor del as de picas.</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Compartir</translation>
    </message>
    <message>
      <source>Show &amp;Solution…</source>
      <translation>Ver la &amp;solución…</translation>
    </message>
    <message>
      <source>Show &amp;the “Ranks left” panel</source>
      <translation>Mostrar el panel «Lo &amp;que queda»</translation>
    </message>
    <message>
      <source>Show Solution</source>
      <translation>Ver la solución</translation>
    </message>
    <message>
      <source>Show the cloc&amp;k</source>
      <translation>Mostrar el relo&amp;j</translation>
    </message>
    <message>
      <source>Show the sco&amp;re</source>
      <translation>Mostrar los &amp;puntos</translation>
    </message>
    <message>
      <source>Show whether the game can still be w&amp;on</source>
      <translation>Mostrar si aún se pue&amp;de ganar</translation>
    </message>
    <message>
      <source>Silver</source>
      <translation>Plata</translation>
    </message>
    <message>
      <source>Silver trophy at {days} days</source>
      <translation>Trofeo de plata con {days} días</translation>
    </message>
    <message>
      <source>Six</source>
      <translation>seis</translation>
    </message>
    <message>
      <source>Sixes</source>
      <translation>seises</translation>
    </message>
    <message>
      <source>Skip the Lesson</source>
      <translation>Omitir la lección</translation>
    </message>
    <message>
      <source>Slate</source>
      <translation>Pizarra</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>Lenta</translation>
    </message>
    <message>
      <source>So each of these cards waits for another to go first.</source>
      <translation>Así que cada una de estas cartas espera a que otra salga primero.</translation>
    </message>
    <message>
      <source>So each {bases} must be followed by one {ranks}.</source>
      <translation>Así que tras cada {bases} debe ir {ranks:un/una/un} {ranks}.</translation>
    </message>
    <message>
      <source>So nothing links {group} to the other cards.</source>
      <translation>Así que nada enlaza {group} con las demás cartas.</translation>
    </message>
    <message>
      <source>So the game would have to end with {cards}.</source>
      <translation>Así que la partida tendría que terminar con {cards}.</translation>
    </message>
    <message>
      <source>So these cards block one another: none can move first.</source>
      <translation>Así que estas cartas se bloquean entre sí: ninguna puede salir primero.</translation>
    </message>
    <message>
      <source>Solve 10 puzzles at the first try.</source>
      <translation>Resuelve 10 acertijos al primer intento.</translation>
    </message>
    <message>
      <source>Solve 100 puzzles at the first try.</source>
      <translation>Resuelve 100 acertijos al primer intento.</translation>
    </message>
    <message>
      <source>Solve 5 puzzles in a row.</source>
      <translation>Resuelve 5 acertijos seguidos.</translation>
    </message>
    <message>
      <source>Solved</source>
      <translation>Resueltos</translation>
    </message>
    <message>
      <source>Solved in a row</source>
      <translation>Resueltos seguidos</translation>
    </message>
    <message>
      <source>Solved!</source>
      <translation>¡Resuelto!</translation>
    </message>
    <message>
      <source>Some games could still be read from the damaged file, and are in your history.</source>
      <translation>Se pudieron leer algunas partidas del archivo dañado y están en tu historial.</translation>
    </message>
    <message>
      <source>Something went wrong.</source>
      <translation>Algo salió mal.</translation>
    </message>
    <message>
      <source>Sometimes draw although a card fits</source>
      <translation>A veces, roba aunque encaje una carta</translation>
    </message>
    <message>
      <source>Sort</source>
      <translation>Ordenar</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Sonido</translation>
    </message>
    <message>
      <source>Spades</source>
      <translation>picas</translation>
    </message>
    <message>
      <source>Spare cards</source>
      <translation>Reservas</translation>
    </message>
    <message>
      <source>Speed {speed}×</source>
      <translation>Velocidad {speed}×</translation>
    </message>
    <message>
      <source>Spent a scarce rank</source>
      <translation>Valor escaso gastado</translation>
    </message>
    <message>
      <source>Split ranks</source>
      <translation>Valores separados</translation>
    </message>
    <message>
      <source>Split suits</source>
      <translation>Palos separados</translation>
    </message>
    <message>
      <source>Spreadsheets (*.csv)</source>
      <translation>Hojas de cálculo (*.csv)</translation>
    </message>
    <message>
      <source>Stars</source>
      <translation>Estrellas</translation>
    </message>
    <message>
      <source>Stars per game</source>
      <translation>Estrellas por partida</translation>
    </message>
    <message>
      <source>Start Playing</source>
      <translation>Empezar a jugar</translation>
    </message>
    <message>
      <source>Start Puzzle</source>
      <translation>Empezar acertijo</translation>
    </message>
    <message>
      <source>Start the row with any front card</source>
      <translation>Empieza la fila con cualquier carta libre</translation>
    </message>
    <message>
      <source>Started</source>
      <translation>Inicio</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Estadísticas</translation>
    </message>
    <message>
      <source>Statistics shows each as a badge, with how far you have come. They follow from your history, so old games earn them too.</source>
      <translation>Estadísticas muestra cada uno como una insignia, junto con tu avance. Se calculan con tu historial, así que las partidas antiguas también cuentan.</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Avanzar</translation>
    </message>
    <message>
      <source>Step Back</source>
      <translation>Retroceder</translation>
    </message>
    <message>
      <source>Step {step} of {most}</source>
      <translation>Escalón {step} de {most}</translation>
    </message>
    <message>
      <source>Step {step} of {steps} on {level}</source>
      <translation>Escalón {step} de {steps} en {level}</translation>
    </message>
    <message>
      <source>Stock</source>
      <translation>Mazo</translation>
    </message>
    <message numerus="yes">
      <source>Stock, {n} cards.</source>
      <translation>
        <numerusform>Mazo, {n} carta.</numerusform>
        <numerusform>Mazo, {n} cartas.</numerusform>
      </translation>
    </message>
    <message>
      <source>Stop Thinking</source>
      <translation>Dejar de pensar</translation>
    </message>
    <message>
      <source>Straight through</source>
      <translation>A la primera</translation>
    </message>
    <message>
      <source>Stranded rank</source>
      <translation>Valor aislado</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>Estrategia</translation>
    </message>
    <message numerus="yes">
      <source>Streak: {n} days</source>
      <translation>
        <numerusform>Racha: {n} día</numerusform>
        <numerusform>Racha: {n} días</numerusform>
      </translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Resumen</translation>
    </message>
    <message>
      <source>Sums a game up, with your accuracy and the moments that mattered. Step through the moves, or click a card to try it instead.</source>
      <translation>Resume una partida, con tu precisión y los momentos clave. Recorre las jugadas o haz clic en otra carta para probarla.</translation>
    </message>
    <message>
      <source>Suppose the {card} covers the {target}. {then}</source>
      <translation>Supón que {card:el/la/el} {card} tapa {target:el/la/el} {target}. {then}</translation>
    </message>
    <message>
      <source>Suppose you play {run}, in any suits.</source>
      <translation>Supón que juegas {run}, de cualquier palo.</translation>
    </message>
    <message>
      <source>Suppose you play {run}.</source>
      <translation>Supón que juegas {run}.</translation>
    </message>
    <message>
      <source>Switch game</source>
      <translation>Cambiar de juego</translation>
    </message>
    <message>
      <source>T&amp;able:</source>
      <translation>&amp;Mesa:</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Mesa</translation>
    </message>
    <message>
      <source>Table cleared</source>
      <translation>Mesa despejada</translation>
    </message>
    <message>
      <source>Take Over</source>
      <translation>Seguir yo</translation>
    </message>
    <message>
      <source>Take a heart of cards apart, a pair at a time.</source>
      <translation>Desarma un corazón de cartas, pareja a pareja.</translation>
    </message>
    <message>
      <source>Take the Bronze Medal</source>
      <translation>Aceptar el bronce</translation>
    </message>
    <message>
      <source>Take the Lesson</source>
      <translation>Hacer la lección</translation>
    </message>
    <message>
      <source>Take the Silver Medal</source>
      <translation>Aceptar la plata</translation>
    </message>
    <message>
      <source>Taken back.</source>
      <translation>Jugada deshecha.</translation>
    </message>
    <message>
      <source>Tangled piles</source>
      <translation>Montones enredados</translation>
    </message>
    <message>
      <source>Ten</source>
      <translation>diez</translation>
    </message>
    <message>
      <source>Ten wins</source>
      <translation>Diez victorias</translation>
    </message>
    <message>
      <source>Tens</source>
      <translation>dieces</translation>
    </message>
    <message>
      <source>That board cannot be played.</source>
      <translation>No se puede jugar ese tablero.</translation>
    </message>
    <message>
      <source>That card lies face down.</source>
      <translation>Esa carta está boca abajo.</translation>
    </message>
    <message>
      <source>That clears the table.</source>
      <translation>Así despejas la mesa.</translation>
    </message>
    <message>
      <source>That code cannot be used.</source>
      <translation>No se puede usar ese código.</translation>
    </message>
    <message>
      <source>That empties a waste pile.</source>
      <translation>Así se vacía un descarte.</translation>
    </message>
    <message>
      <source>That is all there is to it. When you are stuck, Undo and try another way.</source>
      <translation>Eso es todo. Cuando no puedas seguir, deshaz y prueba otro camino.</translation>
    </message>
    <message>
      <source>That is not a web address.</source>
      <translation>Eso no es una dirección web.</translation>
    </message>
    <message>
      <source>That is the top step. Ready for {level}?</source>
      <translation>Es el último escalón. ¿Te animas con el nivel {level}?</translation>
    </message>
    <message>
      <source>That keeps waste pile {pile} for the Kings, which go up last.</source>
      <translation>Así reservas el descarte {pile} para los reyes, que suben al final.</translation>
    </message>
    <message>
      <source>That leaves too few of those: only {count}</source>
      <translation>Así no bastan: solo hay {count}</translation>
    </message>
    <message>
      <source>That loses.</source>
      <translation>Así se pierde.</translation>
    </message>
    <message>
      <source>That makes room for only {total} of the {count}.</source>
      <translation>Así solo hay lugar para {total} de las {count}.</translation>
    </message>
    <message>
      <source>That picture cannot be used.</source>
      <translation>No se puede usar esa imagen.</translation>
    </message>
    <message>
      <source>That saves an empty pile for a more awkward card.</source>
      <translation>Así guardas un montón vacío para una carta más incómoda.</translation>
    </message>
    <message>
      <source>That uncovers the {card}.</source>
      <translation>Así se destapa {card:el/la/el} {card}.</translation>
    </message>
    <message>
      <source>That was bad luck: the coach sees no simple warning sign.</source>
      <translation>Fue mala suerte: el entrenador no ve ninguna señal de aviso sencilla.</translation>
    </message>
    <message>
      <source>That was practice: the game’s first result stands.</source>
      <translation>Esto fue práctica: vale el primer resultado de la partida.</translation>
    </message>
    <message>
      <source>The Ace of Spades is the black hole. Feed it all 51 other cards from the seventeen columns around it. Only the front card of a column is free.</source>
      <translation>El as de picas es el agujero negro. Haz que se trague las otras 51 cartas de las diecisiete columnas que lo rodean. Solo está libre la carta delantera de cada columna.</translation>
    </message>
    <message>
      <source>The History page of Statistics can copy the code of any game, or play the game back for you to watch. Space pauses, Left and Right step, and a button changes the speed.</source>
      <translation>En la página Historial de Estadísticas puedes copiar el código de cualquier partida o ver su repetición. Espacio la pausa, las flechas izquierda y derecha van paso a paso, y un botón cambia la velocidad.</translation>
    </message>
    <message>
      <source>The Six covers nothing, and the Eight covers two cards. Take the one in the way.</source>
      <translation>El seis no tapa nada y el ocho tapa dos cartas. Juega la que estorba.</translation>
    </message>
    <message>
      <source>The Six runs straight up to the Nine. Count the run that the Four starts.</source>
      <translation>El seis sube directo hasta el nueve. Cuenta la serie que inicia el cuatro.</translation>
    </message>
    <message>
      <source>The app</source>
      <translation>La aplicación</translation>
    </message>
    <message numerus="yes">
      <source>The best move, {move}, would have scored {n} more points.</source>
      <translation>
        <numerusform>La mejor jugada ({move}) habría dado {n} punto más.</numerusform>
        <numerusform>La mejor jugada ({move}) habría dado {n} puntos más.</numerusform>
      </translation>
    </message>
    <message>
      <source>The best play from there ends with {left}.</source>
      <translation>Desde ahí, el mejor camino termina con {left}.</translation>
    </message>
    <message>
      <source>The best play that was found ends with {left}.</source>
      <translation>El mejor camino encontrado termina con {left}.</translation>
    </message>
    <message>
      <source>The board is on the clipboard.</source>
      <translation>El tablero está en el portapapeles.</translation>
    </message>
    <message>
      <source>The card that starts the longest straight run is most often a good opening.</source>
      <translation>La carta que inicia la escalera más larga suele ser una buena apertura.</translation>
    </message>
    <message>
      <source>The chance to clear went from {start} to {now}.</source>
      <translation>Probabilidad de despejar: {start} al principio, {now} ahora.</translation>
    </message>
    <message>
      <source>The clock is stopped.</source>
      <translation>El reloj está detenido.</translation>
    </message>
    <message>
      <source>The clock starts with your first move. It stops while the game is paused, minimised or behind a dialog; but a Daily Challenge is timed while its cards are in view.</source>
      <translation>El reloj arranca con tu primera jugada. Se detiene si el juego está en pausa, minimizado o detrás de un cuadro de diálogo; pero en el Reto diario corre siempre que las cartas estén a la vista.</translation>
    </message>
    <message>
      <source>The coach</source>
      <translation>El entrenador</translation>
    </message>
    <message>
      <source>The coach calls a game won or lost only when it has worked that out. Where there are too many ways to try, it says that it does not know.</source>
      <translation>El entrenador solo da una partida por ganada o perdida cuando lo ha comprobado. Si hay demasiados caminos por probar, dice que no lo sabe.</translation>
    </message>
    <message>
      <source>The coach has found no win, but cannot prove that there is none.</source>
      <translation>El entrenador no encuentra cómo ganar, pero no puede demostrar que sea imposible.</translation>
    </message>
    <message>
      <source>The coach’s way to win</source>
      <translation>Así gana el entrenador</translation>
    </message>
    <message>
      <source>The count goes on round the King to the Ace. The fourth foundation begins like this:</source>
      <translation>Tras el rey, la cuenta sigue por el as. La cuarta base empieza así:</translation>
    </message>
    <message>
      <source>The deal code {code} is on the clipboard.</source>
      <translation>El código del reparto {code} está en el portapapeles.</translation>
    </message>
    <message>
      <source>The file could not be saved.</source>
      <translation>No se pudo guardar el archivo.</translation>
    </message>
    <message>
      <source>The file of your saved games was damaged. It is kept as {path}.</source>
      <translation>El archivo de tus partidas guardadas estaba dañado. Se conserva como {path}.</translation>
    </message>
    <message>
      <source>The foundations need: {ranks}.</source>
      <translation>Las bases necesitan: {ranks}.</translation>
    </message>
    <message>
      <source>The game can no longer be won from here.</source>
      <translation>Desde aquí ya no se puede ganar.</translation>
    </message>
    <message>
      <source>The game could still be won here, but not after the {card}.</source>
      <translation>Aquí aún se podía ganar, pero no tras jugar {card:el/la/el} {card}.</translation>
    </message>
    <message>
      <source>The game could still be won here, but the {ranks} were paired wrongly.</source>
      <translation>Aquí aún se podía ganar, pero {ranks:los/las/los} {ranks} se emparejaron mal.</translation>
    </message>
    <message>
      <source>The game could still be won here. After the {card} the coach finds no win, though it cannot prove that there is none.</source>
      <translation>Aquí aún se podía ganar. Tras {card:el/la/el} {card}, el entrenador no encuentra cómo, aunque no puede demostrar que sea imposible.</translation>
    </message>
    <message>
      <source>The game is not finished, so this counts as a hint.</source>
      <translation>La partida no ha terminado, así que cuenta como pista.</translation>
    </message>
    <message>
      <source>The game that you asked for opens when you close Statistics.</source>
      <translation>La partida que pediste se abrirá cuando cierres Estadísticas.</translation>
    </message>
    <message>
      <source>The game was lost at move {number}.</source>
      <translation>La partida se perdió en la jugada {number}.</translation>
    </message>
    <message>
      <source>The games</source>
      <translation>Los juegos</translation>
    </message>
    <message>
      <source>The goal</source>
      <translation>El objetivo</translation>
    </message>
    <message>
      <source>The heart holds an odd number of {ranks}, and none is left to draw.</source>
      <translation>En el corazón hay un número impar de {ranks} y no queda {ranks:ninguno/ninguna/ninguno} por robar.</translation>
    </message>
    <message>
      <source>The last card</source>
      <translation>La última carta</translation>
    </message>
    <message>
      <source>The last card has nothing under it. Plan to end on a rank that lies at the back.</source>
      <translation>La última carta no tiene nada debajo. Planea terminar con un valor que esté al fondo.</translation>
    </message>
    <message>
      <source>The last card lies at the back</source>
      <translation>La última carta está al fondo</translation>
    </message>
    <message>
      <source>The last card of a rank is the only link between its neighbours. Use it late.</source>
      <translation>La última carta de un valor es el único enlace entre sus vecinas. Úsala tarde.</translation>
    </message>
    <message>
      <source>The last two {ranks} can then be freed together.</source>
      <translation>Después, {ranks:los dos últimos/las dos últimas/los dos últimos} {ranks} podrán quedar libres a la vez.</translation>
    </message>
    <message>
      <source>The last two {ranks} must pair with each other, but the {card} lies under the {other}.</source>
      <translation>{ranks:Los dos últimos/Las dos últimas/Los dos últimos} {ranks} deben emparejarse entre sí, pero {card:el/la/el} {card} está debajo {other:del/de la/del} {other}.</translation>
    </message>
    <message>
      <source>The last two {ranks} must pair with each other, so the {card} needs the {partner}, which lies under the {other}.</source>
      <translation>{ranks:Los dos últimos/Las dos últimas/Los dos últimos} {ranks} deben emparejarse entre sí, así que {card:el/la/el} {card} necesita {partner:el/la/el} {partner}, que está debajo {other:del/de la/del} {other}.</translation>
    </message>
    <message>
      <source>The leaderboard cannot be reached just now.</source>
      <translation>Ahora no se puede conectar con la clasificación.</translation>
    </message>
    <message>
      <source>The leaderboard’s address leads on to {address}. If you trust that, enter it in Preferences; your results wait until then.</source>
      <translation>La dirección de la clasificación redirige a {address}. Si es de tu confianza, escríbela en Preferencias; hasta entonces, tus resultados quedan en espera.</translation>
    </message>
    <message>
      <source>The level chooses the deal.</source>
      <translation>El nivel determina el reparto.</translation>
    </message>
    <message>
      <source>The log names the others.</source>
      <translation>El resto figura en el registro.</translation>
    </message>
    <message>
      <source>The longest run is not always the best</source>
      <translation>La serie más larga no siempre es la mejor</translation>
    </message>
    <message>
      <source>The losing move</source>
      <translation>La jugada perdedora</translation>
    </message>
    <message>
      <source>The marked cards stay on the table.</source>
      <translation>Las cartas marcadas se quedan en la mesa.</translation>
    </message>
    <message>
      <source>The moves are checked. Time, hints and undos are as your friend reports them.</source>
      <translation>Las jugadas están comprobadas. El tiempo, las pistas y las jugadas deshechas son los que indica tu amigo.</translation>
    </message>
    <message>
      <source>The name</source>
      <translation>El nombre</translation>
    </message>
    <message>
      <source>The name All in a Row comes from Henry Preble’s A Month of Solitaires (1909), whose game removed runs of cards together.</source>
      <translation>El nombre All in a Row viene de A Month of Solitaires (1909), de Henry Preble, en cuyo juego se retiraban series enteras de cartas a la vez.</translation>
    </message>
    <message>
      <source>The next card was lucky: the chance rose from {before} to {after}.</source>
      <translation>La carta siguiente trajo suerte. Probabilidad: antes, {before}; después, {after}.</translation>
    </message>
    <message>
      <source>The next card was unlucky: the chance fell from {before} to {after}.</source>
      <translation>La carta siguiente trajo mala suerte. Probabilidad: antes, {before}; después, {after}.</translation>
    </message>
    <message>
      <source>The next deal will be a little gentler.</source>
      <translation>El próximo reparto será un poco más fácil.</translation>
    </message>
    <message>
      <source>The numbers show the order of play.</source>
      <translation>Los números indican el orden de juego.</translation>
    </message>
    <message>
      <source>The odds assume a fair shuffle; this deal was chosen to be winnable.</source>
      <translation>Las probabilidades suponen un reparto al azar; este se eligió porque se puede ganar.</translation>
    </message>
    <message>
      <source>The odds could not be worked out.</source>
      <translation>No se pudieron calcular las probabilidades.</translation>
    </message>
    <message>
      <source>The opening need not fit anything. Spend it on the card that is most in the way.</source>
      <translation>La primera carta no tiene que encajar con nada. Aprovecha para quitar la que más estorba.</translation>
    </message>
    <message>
      <source>The other games keep theirs. To reset them all, choose All games first. A backup is kept.</source>
      <translation>Los demás juegos conservan las suyas. Para borrarlas todas, elige antes Todos los juegos. Se guarda una copia de seguridad.</translation>
    </message>
    <message>
      <source>The other {ranks} all lie under or over the {card}, so it is never free together with one.</source>
      <translation>{ranks:Los/Las/Los} demás {ranks} están encima o debajo {card:del/de la/del} {card}, así que nunca queda libre a la vez que {ranks:uno de ellos/una de ellas/uno de ellos}.</translation>
    </message>
    <message>
      <source>The peeking hint and a review with hindsight know the cards that lie face down, so they can show a way that you could not have seen.</source>
      <translation>La Pista espía y el análisis a cartas vistas conocen las cartas que están boca abajo, así que pueden mostrar un camino que tú no podías ver.</translation>
    </message>
    <message>
      <source>The pile is empty.</source>
      <translation>El montón está vacío.</translation>
    </message>
    <message>
      <source>The puzzles’ own ratings come from simulated players.</source>
      <translation>La dificultad de los acertijos se calcula con jugadores simulados.</translation>
    </message>
    <message>
      <source>The review knows the cards that lay face down, which you did not.</source>
      <translation>El análisis conoce las cartas que estaban boca abajo; tú no las conocías.</translation>
    </message>
    <message>
      <source>The rules</source>
      <translation>Las reglas</translation>
    </message>
    <message>
      <source>The run from the {card}</source>
      <translation>La serie que inicia {card:el/la/el} {card}</translation>
    </message>
    <message>
      <source>The run score beside it is for pleasure, and ranks nothing. As in Aisleriot, the cards of a run earn 1, 2, 3 and so on, the peaks earn 15, 15 and 30, and a draw costs 5, but never takes it below zero.</source>
      <translation>Los puntos por series que hay al lado son solo por diversión y no cuentan para ninguna clasificación. Como en Aisleriot, las cartas de una serie dan 1, 2, 3, etc.; los picos dan 15, 15 y 30, y robar resta 5, sin bajar nunca de cero.</translation>
    </message>
    <message>
      <source>The scores are level, and you were faster.</source>
      <translation>Empate a puntos, pero tú tardaste menos.</translation>
    </message>
    <message>
      <source>The scores are level, and your friend was faster.</source>
      <translation>Empate a puntos, pero tu amigo tardó menos.</translation>
    </message>
    <message>
      <source>The settings in {path} cannot be used ({cause}), so the standard settings are in use.</source>
      <translation>No se pueden usar las preferencias de {path} ({cause}), así que se usan las predeterminadas.</translation>
    </message>
    <message>
      <source>The statistics start again.</source>
      <translation>Las estadísticas empiezan de cero.</translation>
    </message>
    <message>
      <source>The stock comes round again, so its order never matters and a draw never loses. Take every safe pair before a doubtful one. Only about 28 shuffles in 100 can be won; Easy, Medium and Hard deals always can.</source>
      <translation>El mazo vuelve a empezar, así que su orden no importa y robar nunca hace perder. Retira todas las parejas seguras antes que una dudosa. Solo se pueden ganar unos 28 de cada 100 repartos al azar; los de Fácil, Medio y Difícil, siempre.</translation>
    </message>
    <message>
      <source>The stock is empty. A draw turns the pile over.</source>
      <translation>El mazo está vacío. Al robar, el montón vuelve a ser el mazo.</translation>
    </message>
    <message>
      <source>The stock turns up one card at a time. Click a foundation that needs it, or any of the four waste piles, and it goes there. The keys 1 to 4 stand for the waste piles. You can also drag it.</source>
      <translation>Las cartas del mazo salen de una en una. Haz clic en una base que necesite la carta, o en cualquiera de los cuatro descartes, y allí irá. Las teclas 1 a 4 corresponden a los descartes. También puedes arrastrarla.</translation>
    </message>
    <message>
      <source>The table can no longer be cleared.</source>
      <translation>Ya no se puede despejar la mesa.</translation>
    </message>
    <message>
      <source>The table cannot be cleared from here, but this leads to the most cards.</source>
      <translation>Desde aquí no se puede despejar la mesa, pero así se retiran más cartas.</translation>
    </message>
    <message>
      <source>The table cannot be cleared from here. This is the best the coach can find.</source>
      <translation>Desde aquí no se puede despejar la mesa. Esto es lo mejor que encuentra el entrenador.</translation>
    </message>
    <message>
      <source>The table is clear.</source>
      <translation>La mesa está despejada.</translation>
    </message>
    <message>
      <source>The top card of a waste pile can go to a foundation, and nowhere else. When it fits one, a click on it plays it; to cover it instead, click just below it.</source>
      <translation>La carta superior de un descarte solo puede ir a una base. Si encaja en alguna, haz clic en ella para jugarla; si prefieres taparla, haz clic justo debajo.</translation>
    </message>
    <message>
      <source>The usual tip says never. Fair Hint does so at about one choice in twenty, to keep a card for a longer run.</source>
      <translation>Se suele aconsejar no hacerlo nunca. La Pista justa lo hace en una de cada veinte decisiones, más o menos, para guardar una carta para una serie más larga.</translation>
    </message>
    <message>
      <source>The usual tip says never. The odds say that about one time in twelve, drawing is better, by half a point on average: the card that you keep can link up a longer run later.</source>
      <translation>Se suele aconsejar no hacerlo nunca. Según las probabilidades, robar es mejor más o menos una de cada doce veces, por medio punto en promedio: la carta que guardas puede enlazar después una serie más larga.</translation>
    </message>
    <message>
      <source>The {card}</source>
      <translation>{card:El/La/El} {card}</translation>
    </message>
    <message>
      <source>The {card} can never be played: it covers every {bases} that is left</source>
      <translation>{card:el/la/el} {card} nunca podrá jugarse: tapa cada {bases} que queda</translation>
    </message>
    <message>
      <source>The {card} can wait: it fits on {n} unseen cards.</source>
      <translation>{card:el/la/el} {card} puede esperar: encaja sobre {n} cartas por salir.</translation>
    </message>
    <message>
      <source>The {card} cannot go there.</source>
      <translation>{card:el/la/el} {card} no puede ir ahí.</translation>
    </message>
    <message>
      <source>The {card} cannot move.</source>
      <translation>{card:el/la/el} {card} no puede moverse.</translation>
    </message>
    <message>
      <source>The {card} covers {more} cards, and the {other} only {fewer}.</source>
      <translation>{card:el/la/el} {card} tapa {more} cartas, y {other:el/la/el} {other}, solo {fewer}.</translation>
    </message>
    <message>
      <source>The {card} does not fit on the {top}.</source>
      <translation>{card:el/la/el} {card} no encaja sobre {top:el/la/el} {top}.</translation>
    </message>
    <message>
      <source>The {card} has no free partner.</source>
      <translation>{card:el/la/el} {card} no tiene ninguna pareja libre.</translation>
    </message>
    <message>
      <source>The {card} is covered.</source>
      <translation>{card:el/la/el} {card} está {card:tapado/tapada/tapado}.</translation>
    </message>
    <message>
      <source>The {card} is not free to go on {top}.</source>
      <translation>{card:el/la/el} {card} no está libre para ir sobre {top}.</translation>
    </message>
    <message>
      <source>The {card} is stranded: no {bases} is left</source>
      <translation>{card:el/la/el} {card} se queda sin vecinas: no hay {bases:ningún/ninguna/ningún} {bases}</translation>
    </message>
    <message>
      <source>The {card} is the first pile, which never moves.</source>
      <translation>{card:el/la/el} {card} es el primer montón, que nunca se mueve.</translation>
    </message>
    <message>
      <source>The {card} matches no pile one or three places before it.</source>
      <translation>{card:el/la/el} {card} no coincide con ningún montón situado uno o tres lugares antes.</translation>
    </message>
    <message>
      <source>The {card} must come straight after one {bases}.</source>
      <translation>{card:el/la/el} {card} debe ir justo después de {bases:un/una/un} {bases}.</translation>
    </message>
    <message>
      <source>The {card} must wait for one of the {ranks}. It lies on all that are left.</source>
      <translation>{card:el/la/el} {card} debe esperar a {ranks:uno de los/una de las/uno de los} {ranks}, pero tapa {ranks:todos los/todas las/todos los} que quedan.</translation>
    </message>
    <message>
      <source>The {card} must wait for one of the {ranks}. None can be had until {holders} moves.</source>
      <translation>{card:el/la/el} {card} debe esperar a {ranks:uno de los/una de las/uno de los} {ranks}. No saldrá {ranks:ninguno/ninguna/ninguno} hasta que se mueva {holders}.</translation>
    </message>
    <message>
      <source>The {card} runs straight only for {run}. It stops at the {last}: no {rank} is free.</source>
      <translation>La escalera desde {card:el/la/el} {card} es solo {run}. Se detiene en {last:el/la/el} {last}: no hay {rank:ningún/ninguna/ningún} {rank} libre.</translation>
    </message>
    <message>
      <source>The {card} shares neither suit nor rank with any other top card.</source>
      <translation>{card:el/la/el} {card} no comparte palo ni valor con ninguna otra carta superior.</translation>
    </message>
    <message>
      <source>The {card} soon leads to a dead end.</source>
      <translation>{card:el/la/el} {card} lleva pronto a un callejón sin salida.</translation>
    </message>
    <message>
      <source>The {card} starts a run of {more} cards {way}, the {other} at best {fewer}.</source>
      <translation>{card:el/la/el} {card} inicia una serie de {more} cartas {way}; {other:el/la/el} {other}, como mucho de {fewer}.</translation>
    </message>
    <message>
      <source>The {card} uncovers another card, and the {other} does not.</source>
      <translation>{card:el/la/el} {card} destapa otra carta, y {other:el/la/el} {other} no.</translation>
    </message>
    <message>
      <source>The {card} would have kept the win.</source>
      <translation>Con {card:el/la/el} {card} aún se podía ganar.</translation>
    </message>
    <message>
      <source>The {card} would leave a rank short of neighbours.</source>
      <translation>{card:el/la/el} {card} dejaría un valor sin vecinas suficientes.</translation>
    </message>
    <message>
      <source>The {card} would leave too few links between the ranks.</source>
      <translation>{card:el/la/el} {card} dejaría muy pocos enlaces entre los valores.</translation>
    </message>
    <message>
      <source>The {gate} is the only {ranks} left.</source>
      <translation>{gate:el/la/el} {gate} es {ranks:el único/la única/el único} {ranks} que queda.</translation>
    </message>
    <message>
      <source>The {ranks} are stranded: no {bases} is left</source>
      <translation>{ranks:los/las/los} {ranks} se quedan sin vecinas: no hay {bases:ningún/ninguna/ningún} {bases}</translation>
    </message>
    <message>
      <source>The {upper} and the {lower} can come off together, so take the {card} first.</source>
      <translation>{upper:el/la/el} {upper} y {lower:el/la/el} {lower} pueden salir de una vez, así que juega antes {card:el/la/el} {card}.</translation>
    </message>
    <message>
      <source>The “Ranks left” panel counts the cards. It warns of the Five: its one neighbour is the Six, so nothing can follow it. Keep it for last, and go up first.</source>
      <translation>El panel «Lo que queda» cuenta las cartas. Avisa del cinco: su única vecina es el seis, así que nada puede seguirlo. Déjalo para el final y sube primero.</translation>
    </message>
    <message>
      <source>Theme: {name}</source>
      <translation>Tema: {name}</translation>
    </message>
    <message>
      <source>Then no free card fits.</source>
      <translation>Después no encaja ninguna carta libre.</translation>
    </message>
    <message>
      <source>Then no pile can move.</source>
      <translation>Entonces ningún montón puede moverse.</translation>
    </message>
    <message>
      <source>Then no {ranks} is free to go on {top}.</source>
      <translation>Entonces no hay {ranks:ningún/ninguna/ningún} {ranks} libre para ir sobre {top}.</translation>
    </message>
    <message>
      <source>Then the {card} fits too.</source>
      <translation>Después también encaja {card:el/la/el} {card}.</translation>
    </message>
    <message>
      <source>There is no card to draw.</source>
      <translation>No hay cartas que robar.</translation>
    </message>
    <message>
      <source>There is no hurry</source>
      <translation>No hay prisa</translation>
    </message>
    <message>
      <source>There is no second pass. You score a point for each card on the foundations.</source>
      <translation>No hay segunda vuelta. Ganas un punto por cada carta que haya en las bases.</translation>
    </message>
    <message>
      <source>There it covers only another {rank}.</source>
      <translation>Ahí solo tapa {rank:otro/otra/otro} {rank}.</translation>
    </message>
    <message>
      <source>There was no other move.</source>
      <translation>No había otra jugada.</translation>
    </message>
    <message>
      <source>These cards then lead only to each other, so they must come last.</source>
      <translation>Estas cartas solo llevan unas a otras, así que deben ir al final.</translation>
    </message>
    <message>
      <source>These moves can still win.</source>
      <translation>Con estas jugadas aún se puede ganar.</translation>
    </message>
    <message>
      <source>These moves score {score} against an expected {start}.</source>
      <translation>Estas jugadas suman {score}; lo previsto era {start}.</translation>
    </message>
    <message>
      <source>These moves win.</source>
      <translation>Estas jugadas ganan.</translation>
    </message>
    <message>
      <source>These {count} cards must leave their pile from the top down.</source>
      <translation>Estas {count} cartas deben salir de su montón de arriba abajo.</translation>
    </message>
    <message>
      <source>They have no spare. Make sure that they can be free together.</source>
      <translation>No tienen reserva. Asegúrate de que puedan quedar libres a la vez.</translation>
    </message>
    <message>
      <source>Think of it most when the card is the last of its column, since it holds nothing up. Then drawing is better about one time in five.</source>
      <translation>Piénsalo sobre todo cuando la carta sea la última de su columna, porque no bloquea nada. Entonces robar es mejor más o menos una de cada cinco veces.</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <translation>Pensando…</translation>
    </message>
    <message>
      <source>This counts as a hint.</source>
      <translation>Esto cuenta como pista.</translation>
    </message>
    <message>
      <source>This day is over, so playing it is practice.</source>
      <translation>Este día ya pasó, así que cuenta como práctica.</translation>
    </message>
    <message>
      <source>This deal can be cleared only by drawing while a card fits.</source>
      <translation>Este reparto solo se despeja robando cuando aún encaja una carta.</translation>
    </message>
    <message>
      <source>This deal could never be won. It was not your fault.</source>
      <translation>Este reparto era imposible de ganar. No fue culpa tuya.</translation>
    </message>
    <message>
      <source>This game ends on a Six or an Eight. Both Sixes cover a card, so they go first.</source>
      <translation>Esta partida termina en un seis o un ocho. Los dos seises tapan una carta, así que van antes.</translation>
    </message>
    <message>
      <source>This game has no code.</source>
      <translation>Esta partida no tiene código.</translation>
    </message>
    <message>
      <source>This game’s code is on the clipboard. Send it to a friend, who copies it and presses {keys} in All in a Row.</source>
      <translation>El código de esta partida está en el portapapeles. Envíaselo a un amigo: solo tiene que copiarlo y presionar {keys} en All in a Row.</translation>
    </message>
    <message>
      <source>This hint knows the cards that lie face down.</source>
      <translation>Esta pista conoce las cartas que están boca abajo.</translation>
    </message>
    <message>
      <source>This installation lacks Qt’s support for JPEG pictures.</source>
      <translation>A esta instalación le falta el componente de Qt para imágenes JPEG.</translation>
    </message>
    <message>
      <source>This try is lost at move {number}.</source>
      <translation>Este intento se pierde en la jugada {number}.</translation>
    </message>
    <message>
      <source>Those I missed</source>
      <translation>Los que fallé</translation>
    </message>
    <message>
      <source>Three</source>
      <translation>tres</translation>
    </message>
    <message>
      <source>Three in the heart: spend the fourth with care</source>
      <translation>Tres en el corazón: usa la cuarta con cuidado</translation>
    </message>
    <message>
      <source>Three peaks of hidden cards, and a stock to draw on.</source>
      <translation>Tres picos de cartas ocultas y un mazo del que robar.</translation>
    </message>
    <message>
      <source>Three {ranks} lie one under another, so they cannot pair with each other. The fourth can take only one.</source>
      <translation>Hay tres {ranks} {ranks:uno debajo de otro/una debajo de otra/uno debajo de otro}, así que no pueden emparejarse entre sí. {ranks:El cuarto solo sirve para uno/La cuarta solo sirve para una/El cuarto solo sirve para uno}.</translation>
    </message>
    <message>
      <source>Threes</source>
      <translation>treses</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Tiempo</translation>
    </message>
    <message>
      <source>Time played</source>
      <translation>Tiempo de juego</translation>
    </message>
    <message>
      <source>Time {time}</source>
      <translation>Tiempo: {time}</translation>
    </message>
    <message>
      <source>To compare results with friends, set a server and your name in Preferences.</source>
      <translation>Para comparar resultados con tus amigos, indica un servidor y tu nombre en Preferencias.</translation>
    </message>
    <message>
      <source>To suit my rating</source>
      <translation>Según mi destreza</translation>
    </message>
    <message>
      <source>Today’s deal is played.</source>
      <translation>Ya jugaste el reto de hoy.</translation>
    </message>
    <message>
      <source>Today’s deal is still to play.</source>
      <translation>Aún tienes pendiente el reto de hoy.</translation>
    </message>
    <message>
      <source>Today’s single chain is probably a misreading of those rules, made after Black Hole had become known. David Parlett proposed the name Quasar for it.</source>
      <translation>La cadena única de hoy es probablemente una mala lectura de aquellas reglas, hecha cuando ya se conocía Black Hole. David Parlett propuso llamarla Quasar.</translation>
    </message>
    <message>
      <source>Too few neighbours</source>
      <translation>Faltan vecinas</translation>
    </message>
    <message>
      <source>Too few ways on</source>
      <translation>Pocas opciones</translation>
    </message>
    <message>
      <source>Toolbar</source>
      <translation>Barra de herramientas</translation>
    </message>
    <message>
      <source>Traditional</source>
      <translation>Tradicional</translation>
    </message>
    <message>
      <source>Tries</source>
      <translation>Intentos</translation>
    </message>
    <message>
      <source>Trophies</source>
      <translation>Trofeos</translation>
    </message>
    <message>
      <source>Try Again</source>
      <translation>Reintentar</translation>
    </message>
    <message>
      <source>Try them again, unrated.</source>
      <translation>Inténtalos de nuevo, sin puntuar.</translation>
    </message>
    <message>
      <source>Try {level}</source>
      <translation>Probar {level}</translation>
    </message>
    <message>
      <source>Try {number}: {facts}</source>
      <translation>Intento {number}: {facts}</translation>
    </message>
    <message>
      <source>Turn round in time</source>
      <translation>Cambia de sentido a tiempo</translation>
    </message>
    <message>
      <source>Turn the stock.</source>
      <translation>Pasa una carta del mazo.</translation>
    </message>
    <message>
      <source>Turned up: {cards}.</source>
      <translation>Se descubre: {cards}.</translation>
    </message>
    <message>
      <source>Turning round</source>
      <translation>Cambiar de sentido</translation>
    </message>
    <message>
      <source>Turning round picks up the second card of a rank.</source>
      <translation>Al cambiar de sentido recoges la segunda carta de un valor.</translation>
    </message>
    <message>
      <source>Twenty in a row</source>
      <translation>Veinte seguidas</translation>
    </message>
    <message>
      <source>Two</source>
      <translation>dos</translation>
    </message>
    <message>
      <source>Two Sixes are left, and only one Eight. Spend the rank that has more.</source>
      <translation>Quedan dos seises y un solo ocho. Gasta el valor que más abunda.</translation>
    </message>
    <message>
      <source>Two cards of one rank fit, and it matters which goes first.</source>
      <translation>Encajan dos cartas del mismo valor, e importa cuál va primero.</translation>
    </message>
    <message>
      <source>Two free cards of one rank make a pair, in any suits. The other 27 cards are spares. They lie in the stock, which comes round as often as you like, so a free card can pair with any spare of its rank. The table shows how many are left.</source>
      <translation>Dos cartas libres del mismo valor hacen pareja, sean del palo que sean. Las otras 27 cartas son reservas. Están en el mazo, al que puedes dar tantas vueltas como quieras, así que una carta libre puede emparejarse con cualquier reserva de su valor. En la mesa se ve cuántas quedan.</translation>
    </message>
    <message>
      <source>Two of a rank</source>
      <translation>Dos del mismo valor</translation>
    </message>
    <message>
      <source>Two-Minute &amp;Lesson</source>
      <translation>&amp;Lección de dos minutos</translation>
    </message>
    <message>
      <source>Twos</source>
      <translation>doses</translation>
    </message>
    <message>
      <source>Type a deal’s number, or its name as the window’s title gives it.</source>
      <translation>Escribe el número de un reparto, o su nombre tal como aparece en el título de la ventana.</translation>
    </message>
    <message>
      <source>Typical time</source>
      <translation>Tiempo habitual</translation>
    </message>
    <message>
      <source>Under it: {cards}.</source>
      <translation>Debajo: {cards}.</translation>
    </message>
    <message>
      <source>Under it: {ranks}.</source>
      <translation>Debajo: {ranks}.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <source>Undo is free. Rewind finds the losing move, and counts as a hint.</source>
      <translation>Deshacer es gratis. Rebobinar busca la jugada perdedora y cuenta como pista.</translation>
    </message>
    <message>
      <source>Undo is free. Try one way, take it back, and try the other. Tries shows how far each got, and goes back to the better.</source>
      <translation>Deshacer no cuesta nada. Prueba un camino, deshazlo y prueba el otro. Intentos muestra hasta dónde llegó cada uno y te lleva al mejor.</translation>
    </message>
    <message>
      <source>Undos</source>
      <translation>Deshechas</translation>
    </message>
    <message>
      <source>Uneven ranks</source>
      <translation>Valores desequilibrados</translation>
    </message>
    <message>
      <source>Unfinished games stay on their own computer.</source>
      <translation>Las partidas sin terminar se quedan en su equipo.</translation>
    </message>
    <message>
      <source>Up or Down in a review</source>
      <translation>Arriba o Abajo en un análisis</translation>
    </message>
    <message>
      <source>Up or down first?</source>
      <translation>¿Subir o bajar?</translation>
    </message>
    <message>
      <source>Up or down, but always by exactly one.</source>
      <translation>Hacia arriba o hacia abajo, pero siempre de uno en uno.</translation>
    </message>
    <message>
      <source>Up to 3 for a win</source>
      <translation>Hasta 3 por victoria</translation>
    </message>
    <message>
      <source>Up to step {step} of {steps} on {level}</source>
      <translation>Subes al escalón {step} de {steps} en {level}</translation>
    </message>
    <message>
      <source>Use Help</source>
      <translation>Usar ayuda</translation>
    </message>
    <message>
      <source>Use help in the Daily Challenge?</source>
      <translation>¿Usar ayuda en el Reto diario?</translation>
    </message>
    <message>
      <source>Uses Qt {version} and PySide6 under the GNU LGPL 3.</source>
      <translation>Usa Qt {version} y PySide6 bajo la licencia GNU LGPL 3.</translation>
    </message>
    <message>
      <source>Using a hint, Rewind or Review, or copying the board out, asks first and marks the result as hinted. Hinted results rank after all others.</source>
      <translation>Si pides una pista, usas Rebobinar o Análisis, o copias el tablero, se te pregunta antes y el resultado se marca como «con pistas». Esos resultados se clasifican detrás de todos los demás.</translation>
    </message>
    <message>
      <source>Version {version}</source>
      <translation>Versión {version}</translation>
    </message>
    <message>
      <source>Very hard</source>
      <translation>Muy difícil</translation>
    </message>
    <message>
      <source>Watch</source>
      <translation>Ver</translation>
    </message>
    <message>
      <source>Watch From Move {number}</source>
      <translation>Ver desde la jugada {number}</translation>
    </message>
    <message>
      <source>Watch for ranks that block each other</source>
      <translation>Ojo con los valores que se bloquean</translation>
    </message>
    <message>
      <source>We found no full rules of Heart to Heart, so this layout is our own.</source>
      <translation>No encontramos las reglas completas de Heart to Heart, así que esta disposición es nuestra.</translation>
    </message>
    <message>
      <source>Weak opening</source>
      <translation>Apertura débil</translation>
    </message>
    <message>
      <source>Well done.</source>
      <translation>Muy bien.</translation>
    </message>
    <message>
      <source>Well found</source>
      <translation>Bien visto</translation>
    </message>
    <message>
      <source>Well played</source>
      <translation>Bien jugado</translation>
    </message>
    <message>
      <source>What counts</source>
      <translation>Qué cuenta</translation>
    </message>
    <message>
      <source>What it turned up was lucky, and added {points}.</source>
      <translation>Hubo suerte con lo que salió: sumó {points}.</translation>
    </message>
    <message>
      <source>What it turned up was unlucky, and cost {points}.</source>
      <translation>Hubo mala suerte con lo que salió: restó {points}.</translation>
    </message>
    <message>
      <source>What your choices cost, going by the cards that you could see. Lower is better.</source>
      <translation>Lo que costaron tus decisiones, según las cartas que podías ver. Cuanto menos, mejor.</translation>
    </message>
    <message>
      <source>Whatever asks the solver before a game is finished counts as a hint. The “Ranks left” panel, Tries and highlighting the cards that fit do not.</source>
      <translation>Toda consulta al entrenador antes de terminar la partida cuenta como pista. No cuentan el panel «Lo que queda», Intentos ni resaltar las cartas que encajan.</translation>
    </message>
    <message>
      <source>When a rank runs low, check that its neighbours can still be reached.</source>
      <translation>Cuando un valor escasee, comprueba que aún puedes llegar a sus vecinas.</translation>
    </message>
    <message>
      <source>When several cards fit, the longest run or the taller column is the wrong choice about one time in five. First look for a card that nothing else will lead to.</source>
      <translation>Cuando encajan varias cartas, elegir la serie o la columna más larga es un error más o menos una de cada cinco veces. Busca primero una carta a la que no puedas llegar de otro modo.</translation>
    </message>
    <message>
      <source>Where cards lie face down, it advises on what you can see, and nothing else.</source>
      <translation>Cuando hay cartas boca abajo, aconseja solo según lo que tú puedes ver.</translation>
    </message>
    <message>
      <source>Where the Loss Shows</source>
      <translation>Dónde se ve la derrota</translation>
    </message>
    <message>
      <source>Where you can go up or down, spend the rank of which more are left.</source>
      <translation>Si puedes subir o bajar, gasta el valor del que queden más cartas.</translation>
    </message>
    <message>
      <source>Wherever the {card} goes, one of the {ranks} must go first.</source>
      <translation>Vaya adonde vaya {card:el/la/el} {card}, antes debe ir {ranks:uno de los/una de las/uno de los} {ranks}.</translation>
    </message>
    <message>
      <source>Win 1,000 games.</source>
      <translation>Gana 1000 partidas.</translation>
    </message>
    <message>
      <source>Win 10 games.</source>
      <translation>Gana 10 partidas.</translation>
    </message>
    <message>
      <source>Win 100 games.</source>
      <translation>Gana 100 partidas.</translation>
    </message>
    <message>
      <source>Win 20 deals of one game in a row.</source>
      <translation>Gana 20 partidas seguidas de un mismo juego.</translation>
    </message>
    <message>
      <source>Win 4 different games.</source>
      <translation>Gana en 4 juegos distintos.</translation>
    </message>
    <message>
      <source>Win 5 deals of one game in a row.</source>
      <translation>Gana 5 partidas seguidas de un mismo juego.</translation>
    </message>
    <message>
      <source>Win 50 Daily Challenges.</source>
      <translation>Gana 50 Retos diarios.</translation>
    </message>
    <message>
      <source>Win 7 Daily Challenges.</source>
      <translation>Gana 7 Retos diarios.</translation>
    </message>
    <message>
      <source>Win 7 different games.</source>
      <translation>Gana en 7 juegos distintos.</translation>
    </message>
    <message>
      <source>Win a game.</source>
      <translation>Gana una partida.</translation>
    </message>
    <message>
      <source>Win in under a minute and a half, without hints.</source>
      <translation>Gana sin pistas en menos de minuto y medio.</translation>
    </message>
    <message>
      <source>Win on Hard without hints or Undo.</source>
      <translation>Gana en Difícil sin pistas y sin deshacer.</translation>
    </message>
    <message>
      <source>Win on Hard without hints.</source>
      <translation>Gana en Difícil sin pistas.</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>Tasa de victorias</translation>
    </message>
    <message>
      <source>Win without hints for a second star.</source>
      <translation>Gana sin pistas para lograr la segunda estrella.</translation>
    </message>
    <message>
      <source>Win without hints or Undo.</source>
      <translation>Gana sin pistas y sin deshacer.</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>Victorias</translation>
    </message>
    <message>
      <source>Wins in a row</source>
      <translation>Victorias seguidas</translation>
    </message>
    <message>
      <source>Wins without hints</source>
      <translation>Victorias sin pistas</translation>
    </message>
    <message>
      <source>With a hint, a try is not rated.</source>
      <translation>Con pista, el intento no puntúa.</translation>
    </message>
    <message>
      <source>With a stock</source>
      <translation>Con mazo</translation>
    </message>
    <message>
      <source>With every card known, the table could be cleared here, but not after the {card}.</source>
      <translation>Conociendo todas las cartas, aquí se podía despejar la mesa, pero no tras {card:el/la/el} {card}.</translation>
    </message>
    <message>
      <source>With every card known, the table could be cleared here, but not by drawing.</source>
      <translation>Conociendo todas las cartas, aquí se podía despejar la mesa, pero no robando.</translation>
    </message>
    <message>
      <source>With hints</source>
      <translation>Con pistas</translation>
    </message>
    <message>
      <source>With that, and with an eye on which ranks are still unseen, good play scores about a point more a game than always taking the longest run.</source>
      <translation>Con eso, y atendiendo a los valores que aún no han salido, jugar bien da cerca de un punto más por partida que elegir siempre la serie más larga.</translation>
    </message>
    <message>
      <source>Without hints</source>
      <translation>Sin pistas</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Ganada</translation>
    </message>
    <message>
      <source>Work on this first: {mistake}</source>
      <translation>Empieza por mejorar esto: {mistake}</translation>
    </message>
    <message>
      <source>Work out which card must come last, and keep it until then.</source>
      <translation>Averigua qué carta debe ir al final y guárdala hasta entonces.</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Tú</translation>
    </message>
    <message>
      <source>You are heading for {score} points, against {start} at the start.</source>
      <translation>Vas camino de {score} puntos, frente a {start} al principio.</translation>
    </message>
    <message>
      <source>You are stuck among {ranks}: only {gates} lead out.</source>
      <translation>Estás entre {ranks}, y solo se sale con {gates}.</translation>
    </message>
    <message numerus="yes">
      <source>You came back from {n} losing moves.</source>
      <translation>
        <numerusform>Corregiste {n} jugada perdedora.</numerusform>
        <numerusform>Corregiste {n} jugadas perdedoras.</numerusform>
      </translation>
    </message>
    <message>
      <source>You came to the same end by different moves.</source>
      <translation>Las dos partidas llegaron al mismo final con jugadas distintas.</translation>
    </message>
    <message>
      <source>You can go on playing. The details are in {path}.</source>
      <translation>Puedes seguir jugando. Los detalles están en {path}.</translation>
    </message>
    <message>
      <source>You cleared the table!</source>
      <translation>¡Despejaste la mesa!</translation>
    </message>
    <message>
      <source>You finished with {left}.</source>
      <translation>Terminaste con {left}.</translation>
    </message>
    <message numerus="yes">
      <source>You found the only winning move {n} times.</source>
      <translation>
        <numerusform>Encontraste la única jugada ganadora {n} vez.</numerusform>
        <numerusform>Encontraste la única jugada ganadora {n} veces.</numerusform>
      </translation>
    </message>
    <message>
      <source>You have been here before.</source>
      <translation>Ya pasaste por aquí.</translation>
    </message>
    <message>
      <source>You have seen this deal, so playing it is practice.</source>
      <translation>Ya conoces este reparto, así que cuenta como práctica.</translation>
    </message>
    <message>
      <source>You have {cards} left, and each must come straight after its own {bases}.</source>
      <translation>Te quedan {cards}, y cada carta debe ir justo después de su {bases:propio/propia/propio} {bases}.</translation>
    </message>
    <message>
      <source>You made the same moves.</source>
      <translation>Tu amigo hizo las mismas jugadas que tú.</translation>
    </message>
    <message>
      <source>You may turn round as often as you like. Go up to the Nine, then come back.</source>
      <translation>Puedes cambiar de sentido cuantas veces quieras. Sube hasta el nueve y luego vuelve.</translation>
    </message>
    <message>
      <source>You need no sums: each foundation shows the ranks that it still needs, with the next card’s underlined. Point at any card to see where its rank is wanted.</source>
      <translation>No hace falta sumar: cada base muestra los valores que le faltan, con el de la carta siguiente subrayado. Señala cualquier carta para ver dónde hace falta su valor.</translation>
    </message>
    <message>
      <source>You need not play a card just because it fits. If a waste card is waiting for that place, leave the place to it.</source>
      <translation>No tienes que jugar una carta solo porque encaje. Si una carta de un descarte espera ese lugar, déjaselo.</translation>
    </message>
    <message>
      <source>You parted at move {number}, where one of you stopped.</source>
      <translation>Las partidas se separaron en la jugada {number}, donde una de las dos se detuvo.</translation>
    </message>
    <message>
      <source>You parted for good at move {number}. Yours: {mine}. Your friend’s: {theirs}.</source>
      <translation>Las partidas se separaron del todo en la jugada {number}. La tuya: {mine}. La de tu amigo: {theirs}.</translation>
    </message>
    <message>
      <source>You score a point for each card cleared. Clear them all, and each card left in the stock adds another. When the game is finished you see the best score that the deal allowed.</source>
      <translation>Ganas un punto por cada carta retirada. Si las retiras todas, cada carta que quede en el mazo suma otro. Al terminar verás la mejor puntuación que permitía el reparto.</translation>
    </message>
    <message>
      <source>You scored more.</source>
      <translation>Tú hiciste más puntos.</translation>
    </message>
    <message>
      <source>You scored {score} against an expected {start}.</source>
      <translation>Tu puntuación fue {score}; lo previsto era {start}.</translation>
    </message>
    <message>
      <source>You scored {score}.</source>
      <translation>Tu puntuación: {score}.</translation>
    </message>
    <message>
      <source>You scored {score}; the best possible for this deal is {best}.</source>
      <translation>Tu puntuación: {score}; la máxima posible en este reparto es {best}.</translation>
    </message>
    <message>
      <source>You went wrong here in one of your games. Find the way to clear the table.</source>
      <translation>Aquí te equivocaste en una de tus partidas. Encuentra cómo despejar la mesa.</translation>
    </message>
    <message>
      <source>You win when the columns are empty. When nothing fits, Undo takes back as many moves as you like. Your score is the number of cards cleared.</source>
      <translation>Ganas cuando las columnas quedan vacías. Si no encaja nada, puedes deshacer tantas jugadas como quieras. Tu puntuación es el número de cartas retiradas.</translation>
    </message>
    <message>
      <source>You win when the heart is empty, whatever spares are left. The game is over when no free card has a partner.</source>
      <translation>Ganas cuando el corazón queda vacío, aunque sobren reservas. La partida termina cuando ninguna carta libre tiene pareja.</translation>
    </message>
    <message>
      <source>You won!</source>
      <translation>¡Ganaste!</translation>
    </message>
    <message>
      <source>Your &amp;Tries…</source>
      <translation>Tus &amp;intentos…</translation>
    </message>
    <message>
      <source>Your Daily Challenge result was not accepted: {cause}.</source>
      <translation>No se aceptó tu resultado del Reto diario: {cause}.</translation>
    </message>
    <message>
      <source>Your best Daily time</source>
      <translation>Tu mejor tiempo en el Reto diario</translation>
    </message>
    <message>
      <source>Your best time on this level</source>
      <translation>Tu mejor tiempo en este nivel</translation>
    </message>
    <message>
      <source>Your best try got to {left}. Tries, above, takes you there.</source>
      <translation>Tu mejor intento llegó a {left}. Vuelve a él con Intentos, arriba.</translation>
    </message>
    <message>
      <source>Your choice: {change}</source>
      <translation>Tu decisión: {change}</translation>
    </message>
    <message>
      <source>Your choices, in points</source>
      <translation>Tus decisiones, en puntos</translation>
    </message>
    <message>
      <source>Your first Daily win in this game</source>
      <translation>Tu primer Reto diario ganado en este juego</translation>
    </message>
    <message>
      <source>Your first finished game counts: finished means won, or ended by you when no move is left. Results rank by score, then by time. Undo and Restart are free, but the clock runs from the deal. Later tries and past days are practice.</source>
      <translation>Cuenta tu primera partida terminada, es decir, la que ganas o das por terminada cuando no quedan jugadas. Los resultados se ordenan por puntos y luego por tiempo. Deshacer y Reiniciar no penalizan, pero el reloj corre desde que se reparte. Los intentos posteriores y los días pasados son práctica.</translation>
    </message>
    <message>
      <source>Your first try at a puzzle moves your rating, unless you take a hint, and the next puzzle is chosen to match. The puzzles’ own ratings come from simulated players.</source>
      <translation>Tu primer intento en cada acertijo cambia tu destreza, salvo que pidas una pista, y el siguiente se elige a tu medida. La dificultad de los acertijos se calcula con jugadores simulados.</translation>
    </message>
    <message>
      <source>Your first win on this level</source>
      <translation>Tu primera victoria en este nivel</translation>
    </message>
    <message>
      <source>Your first {count} moves kept the win.</source>
      <translation>Tus primeras {count} jugadas permitían ganar.</translation>
    </message>
    <message>
      <source>Your friend</source>
      <translation>Tu amigo</translation>
    </message>
    <message>
      <source>Your friend scored more.</source>
      <translation>Tu amigo hizo más puntos.</translation>
    </message>
    <message>
      <source>Your friend’s game</source>
      <translation>La partida de tu amigo</translation>
    </message>
    <message>
      <source>Your friend’s moves stay hidden until you have finished. Watching them sooner counts as a hint.</source>
      <translation>Las jugadas de tu amigo quedan ocultas hasta que termines. Verlas antes cuenta como pista.</translation>
    </message>
    <message>
      <source>Your game is waiting where you left it.</source>
      <translation>Tu partida te espera donde la dejaste.</translation>
    </message>
    <message>
      <source>Your game of {game} in progress will count as lost.</source>
      <translation>Tu partida de {game} en curso contará como perdida.</translation>
    </message>
    <message>
      <source>Your game’s code is on the clipboard. Send it to your friend.</source>
      <translation>El código de tu partida está en el portapapeles. Envíaselo a tu amigo.</translation>
    </message>
    <message>
      <source>Your history is back from the latest backup.</source>
      <translation>Tu historial se recuperó de la última copia de seguridad.</translation>
    </message>
    <message>
      <source>Your latest play is not saved: {problem}.</source>
      <translation>Tus últimas jugadas no están guardadas: {problem}.</translation>
    </message>
    <message>
      <source>Your moves stay hidden until your friend has finished; watching sooner counts as a hint. Then the two results stand side by side, with the move at which you parted. A friend’s game never enters your statistics.</source>
      <translation>Tus jugadas quedan ocultas hasta que tu amigo termine; verlas antes cuenta como pista. Después aparecen los dos resultados juntos, con la jugada en la que se separaron las partidas. La partida de un amigo nunca entra en tus estadísticas.</translation>
    </message>
    <message>
      <source>Your na&amp;me:</source>
      <translation>Tu &amp;nombre:</translation>
    </message>
    <message>
      <source>Your place: {rank}.</source>
      <translation>Tu puesto: {rank}.</translation>
    </message>
    <message>
      <source>Your rating</source>
      <translation>Tu destreza</translation>
    </message>
    <message>
      <source>Your rating is {rating} ({change}).</source>
      <translation>Tu destreza es de {rating} ({change}).</translation>
    </message>
    <message>
      <source>Your result is on the clipboard. It gives nothing away.</source>
      <translation>Tu resultado está en el portapapeles. No revela nada.</translation>
    </message>
    <message>
      <source>Your result will be marked as hinted. You then cannot earn gold, and you rank below all who used no help.</source>
      <translation>Tu resultado se marcará como «con pistas». No podrás ganar el oro y quedarás detrás de quienes no usaron ayuda.</translation>
    </message>
    <message>
      <source>Your results</source>
      <translation>Tus resultados</translation>
    </message>
    <message>
      <source>Your saved games are from a newer version of All in a Row, and are left as they are. You can play, but these games are not saved.</source>
      <translation>Tus partidas guardadas son de una versión más reciente de All in a Row y se dejan como están. Puedes jugar, pero estas partidas no se guardan.</translation>
    </message>
    <message>
      <source>Your settings are from a newer version of All in a Row. They are left as they are, and changes made here are not saved.</source>
      <translation>Tus preferencias son de una versión más reciente de All in a Row. Se dejan como están, y los cambios que hagas aquí no se guardan.</translation>
    </message>
    <message>
      <source>Your settings file was damaged, so the standard settings are in use. The file is kept as {path}.</source>
      <translation>Tu archivo de preferencias estaba dañado, así que se usan las predeterminadas. El archivo se conserva como {path}.</translation>
    </message>
    <message>
      <source>Your step on {level}</source>
      <translation>Tu escalón en {level}</translation>
    </message>
    <message>
      <source>a - stands alone, for an emptied column</source>
      <translation>el signo - va solo, para indicar una columna vacía</translation>
    </message>
    <message>
      <source>a card with nothing under it can wait</source>
      <translation>una carta sin nada debajo puede esperar</translation>
    </message>
    <message>
      <source>a column in {game}</source>
      <translation>una columna de {game}</translation>
    </message>
    <message>
      <source>a column that is in order can wait</source>
      <translation>una columna ordenada puede esperar</translation>
    </message>
    <message>
      <source>a draw</source>
      <translation>robo</translation>
    </message>
    <message>
      <source>a line too many; start the stock with Talon: and the pile with Foundations:</source>
      <translation>sobra una línea; empieza el mazo con Talon: y el montón con Foundations:</translation>
    </message>
    <message>
      <source>a place is marked as cleared, but {card} still covers it</source>
      <translation>una posición figura como vacía, pero {card} aún la tapa</translation>
    </message>
    <message>
      <source>a replay code holds fewer than {most} moves</source>
      <translation>un código de partida admite menos de {most} jugadas</translation>
    </message>
    <message>
      <source>a second {name} line; a file holds one board</source>
      <translation>hay una segunda línea {name}; cada archivo contiene un solo tablero</translation>
    </message>
    <message>
      <source>ambiguous blank lines: write - for each emptied column</source>
      <translation>líneas en blanco ambiguas: escribe - en cada columna vacía</translation>
    </message>
    <message>
      <source>any</source>
      <translation>cualquiera</translation>
    </message>
    <message>
      <source>any {rank}</source>
      <translation>cualquier {rank}|0</translation>
    </message>
    <message>
      <source>best possible {score}</source>
      <translation>máximo posible: {score}</translation>
    </message>
    <message>
      <source>cleared</source>
      <translation>mesa despejada</translation>
    </message>
    <message>
      <source>d MMM</source>
      <translation>d MMM</translation>
    </message>
    <message>
      <source>d MMMM yyyy</source>
      <translation>d 'de' MMMM 'de' yyyy</translation>
    </message>
    <message>
      <source>deal numbers run from 1 to 999,999,999</source>
      <translation>los números de reparto van del 1 al 999 999 999</translation>
    </message>
    <message>
      <source>dig for a buried rank</source>
      <translation>busca el valor enterrado</translation>
    </message>
    <message>
      <source>dig into the taller column</source>
      <translation>empieza por la columna más larga</translation>
    </message>
    <message>
      <source>drawing now</source>
      <translation>robar ahora</translation>
    </message>
    <message>
      <source>duplicate card {card} (it is also on line {line})</source>
      <translation>carta repetida: {card} (también está en la línea {line})</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>sin cartas</translation>
    </message>
    <message>
      <source>foundation {number}</source>
      <translation>base {number}|1</translation>
    </message>
    <message>
      <source>game {number}: {cause}</source>
      <translation>partida {number}: {cause}</translation>
    </message>
    <message>
      <source>going only down</source>
      <translation>siempre bajando</translation>
    </message>
    <message>
      <source>going only up</source>
      <translation>siempre subiendo</translation>
    </message>
    <message>
      <source>hinted</source>
      <translation>con pistas</translation>
    </message>
    <message>
      <source>it is from a newer version of All in a Row</source>
      <translation>es de una versión más reciente de All in a Row</translation>
    </message>
    <message>
      <source>it is larger than {size} MB</source>
      <translation>ocupa más de {size} MB</translation>
    </message>
    <message>
      <source>it is not a history exported by All in a Row</source>
      <translation>no es un historial exportado por All in a Row</translation>
    </message>
    <message>
      <source>it is the Daily Challenge of a day that has not begun here yet</source>
      <translation>es el Reto diario de un día que aquí aún no ha empezado</translation>
    </message>
    <message>
      <source>keep a long straight run open</source>
      <translation>deja abierta una escalera larga</translation>
    </message>
    <message>
      <source>keep the ranks in balance</source>
      <translation>mantén los valores equilibrados</translation>
    </message>
    <message>
      <source>keep your choices open</source>
      <translation>conserva varias opciones</translation>
    </message>
    <message>
      <source>line {line}: not valid JSON</source>
      <translation>línea {line}: JSON no válido</translation>
    </message>
    <message>
      <source>line {line}: {cause}</source>
      <translation>línea {line}: {cause}</translation>
    </message>
    <message>
      <source>no cards found: a board has one line of cards for each column</source>
      <translation>no hay cartas: un tablero lleva una línea de cartas por columna</translation>
    </message>
    <message>
      <source>no cards found: list the top card of each pile, in order</source>
      <translation>no hay cartas: escribe, en orden, la carta superior de cada montón</translation>
    </message>
    <message>
      <source>no hints</source>
      <translation>sin pistas</translation>
    </message>
    <message>
      <source>no replay code found: one looks like golf-replay-aapx…</source>
      <translation>no hay ningún código de partida: son del tipo golf-replay-aapx…</translation>
    </message>
    <message>
      <source>not a text file</source>
      <translation>no es un archivo de texto</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>nada</translation>
    </message>
    <message>
      <source>other {bases}</source>
      <translation>{bases:otro/otra/otro} {bases}</translation>
    </message>
    <message>
      <source>over 99%</source>
      <translation>más del 99 %</translation>
    </message>
    <message>
      <source>played before</source>
      <translation>ya jugada</translation>
    </message>
    <message>
      <source>puzzle numbers run from 1 to {last}</source>
      <translation>los números de acertijo van del 1 al {last}</translation>
    </message>
    <message>
      <source>puzzle {number}: {cause}</source>
      <translation>acertijo {number}: {cause}</translation>
    </message>
    <message>
      <source>stuck</source>
      <translation>sin salida</translation>
    </message>
    <message>
      <source>take the card that is harder to reach later</source>
      <translation>juega la carta que luego será más difícil de alcanzar</translation>
    </message>
    <message>
      <source>the Foundations line</source>
      <translation>la línea Foundations</translation>
    </message>
    <message>
      <source>the cards from {low} up to {high}</source>
      <translation>las cartas {low:del/de la/del} {low} {high:al/a la/al} {high}|1</translation>
    </message>
    <message>
      <source>the deal lacks {cards}, which no play can explain</source>
      <translation>al reparto le faltan cartas ({cards}) y ninguna jugada lo explica</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>el disco está lleno</translation>
    </message>
    <message>
      <source>the next card</source>
      <translation>la carta siguiente</translation>
    </message>
    <message>
      <source>the pile's top card is missing: write a line like '{line}'</source>
      <translation>falta la carta superior del montón: escribe una línea como «{line}»</translation>
    </message>
    <message>
      <source>the replay code does not begin with the name of a known game</source>
      <translation>el código de partida no empieza por el nombre de un juego conocido</translation>
    </message>
    <message>
      <source>the replay code is cut off or damaged: ask for all of it again</source>
      <translation>el código de partida está cortado o dañado: pídelo de nuevo, entero</translation>
    </message>
    <message>
      <source>the replay code is damaged: ask for it again</source>
      <translation>el código de partida está dañado: pídelo de nuevo</translation>
    </message>
    <message>
      <source>the replay code is from a newer version of All in a Row</source>
      <translation>el código de partida es de una versión más reciente de All in a Row</translation>
    </message>
    <message>
      <source>the stock</source>
      <translation>el mazo</translation>
    </message>
    <message>
      <source>the stock is missing: write it after 'Talon:', or that alone if it is empty</source>
      <translation>falta el mazo: escríbelo después de «Talon:», o pon solo eso si está vacío</translation>
    </message>
    <message>
      <source>the stock with the pile</source>
      <translation>el mazo junto con el montón</translation>
    </message>
    <message>
      <source>the {card}</source>
      <translation>{card:el/la/el} {card}|0</translation>
    </message>
    <message>
      <source>the {ranks}</source>
      <translation>{ranks:los/las/los} {ranks}|0</translation>
    </message>
    <message>
      <source>the {rank} just played</source>
      <translation>{rank:el/la/el} {rank} recién {rank:jugado/jugada/jugado}|0</translation>
    </message>
    <message>
      <source>this card</source>
      <translation>esta carta</translation>
    </message>
    <message>
      <source>this could be {one} or {other}: add a line like '{line}'</source>
      <translation>podría ser {one} o {other}: añade una línea como «{line}»</translation>
    </message>
    <message>
      <source>this game has no {name} line</source>
      <translation>este juego no lleva línea {name}</translation>
    </message>
    <message>
      <source>this is JSON, not board text</source>
      <translation>esto es JSON, no el texto de un tablero</translation>
    </message>
    <message>
      <source>this level of {game} has no set of deals {number}; its newest is {newest}</source>
      <translation>este nivel de {game} no tiene la colección de repartos {number}; la más reciente es la {newest}</translation>
    </message>
    <message>
      <source>too large to be a board (over {size} KiB)</source>
      <translation>es demasiado grande para ser un tablero (más de {size} KiB)</translation>
    </message>
    <message>
      <source>too long to be a replay code (over {size} KiB)</source>
      <translation>es demasiado largo para ser un código de partida (más de {size} KiB)</translation>
    </message>
    <message>
      <source>under 1%</source>
      <translation>menos del 1 %</translation>
    </message>
    <message>
      <source>unknown card {word} (write cards like AS, 7D or TH)</source>
      <translation>carta desconocida: {word} (escribe las cartas así: AS, 7D o TH)</translation>
    </message>
    <message>
      <source>unwinnable</source>
      <translation>imposible</translation>
    </message>
    <message>
      <source>waste pile {number}</source>
      <translation>descarte {number}</translation>
    </message>
    <message>
      <source>won</source>
      <translation>ganado</translation>
    </message>
    <message>
      <source>write '{name}: yes' or '{name}: no'</source>
      <translation>escribe «{name}: yes» o «{name}: no»</translation>
    </message>
    <message>
      <source>write one line for each of the four waste piles, and - for an empty one</source>
      <translation>escribe una línea por cada uno de los cuatro descartes, y - si está vacío</translation>
    </message>
    <message>
      <source>write the top card of each of the four foundations after 'Foundations:'</source>
      <translation>escribe la carta superior de cada una de las cuatro bases después de «Foundations:»</translation>
    </message>
    <message>
      <source>wrong number of columns: {count} ({counts})</source>
      <translation>número de columnas incorrecto: {count} ({counts})</translation>
    </message>
    <message>
      <source>wrong number of rows: {count} ({game}: {rows})</source>
      <translation>número de filas incorrecto: {count} ({game}: {rows})</translation>
    </message>
    <message>
      <source>your best</source>
      <translation>el mejor</translation>
    </message>
    <message>
      <source>your saved games are from a newer version</source>
      <translation>tus partidas guardadas son de una versión más reciente</translation>
    </message>
    <message>
      <source>{advice} {reason}</source>
      <translation>{advice} {reason}</translation>
    </message>
    <message>
      <source>{cards} or the {card}</source>
      <translation>{cards} o {card:del/de la/del} {card}</translation>
    </message>
    <message numerus="yes">
      <source>{card} chosen. It has {n} moves.</source>
      <translation>
        <numerusform>Elegiste {card:el/la/el} {card}. Tiene {n} jugada.</numerusform>
        <numerusform>Elegiste {card:el/la/el} {card}. Tiene {n} jugadas.</numerusform>
      </translation>
    </message>
    <message>
      <source>{card} onto the {target}</source>
      <translation>{card} sobre {target:el/la/el} {target}</translation>
    </message>
    <message>
      <source>{card} to {place}</source>
      <translation>{card} {place:al/a la/al} {place}</translation>
    </message>
    <message>
      <source>{card} with a spare</source>
      <translation>{card} con una reserva</translation>
    </message>
    <message>
      <source>{card} with the {other}</source>
      <translation>{card} con {other:el/la/el} {other}</translation>
    </message>
    <message>
      <source>{card}, column {column}. Beneath it: {beneath}.</source>
      <translation>{card}, columna {column}. Debajo: {beneath}.</translation>
    </message>
    <message>
      <source>{card}, free</source>
      <translation>{card}, libre</translation>
    </message>
    <message>
      <source>{card}, in column {n}</source>
      <translation>{card}, en la columna {n}</translation>
    </message>
    <message>
      <source>{card}, on the pile.</source>
      <translation>{card}, en el montón.</translation>
    </message>
    <message>
      <source>{card}, pile {place} of {count}.</source>
      <translation>{card}, montón {place} de {count}.</translation>
    </message>
    <message numerus="yes">
      <source>{card}. It would turn up {n} cards.</source>
      <translation>
        <numerusform>{card}. Descubriría {n} carta.</numerusform>
        <numerusform>{card}. Descubriría {n} cartas.</numerusform>
      </translation>
    </message>
    <message>
      <source>{card}: row {row}, under {cards}.</source>
      <translation>{card}: fila {row}, bajo {cards}.</translation>
    </message>
    <message>
      <source>{card}: row {row}.</source>
      <translation>{card}: fila {row}.</translation>
    </message>
    <message>
      <source>{cause}; for {game}, add the line '{line}'</source>
      <translation>{cause}; para {game}, añade la línea «{line}»</translation>
    </message>
    <message>
      <source>{cause}; write - for a cleared place</source>
      <translation>{cause}; escribe - en cada posición vacía</translation>
    </message>
    <message>
      <source>{cause}; write - for an emptied column</source>
      <translation>{cause}; escribe - en cada columna vacía</translation>
    </message>
    <message>
      <source>{claim}, and none is face down.</source>
      <translation>{claim}, y boca abajo no hay más.</translation>
    </message>
    <message>
      <source>{claim}, and the {card} digs toward one.</source>
      <translation>{claim}, y {card:el/la/el} {card} abre camino hacia {claim:uno/una/uno}.</translation>
    </message>
    <message>
      <source>{claim}, counting those face down.</source>
      <translation>{claim}, contando las cartas boca abajo.</translation>
    </message>
    <message>
      <source>{claim}, counting {top}</source>
      <translation>{claim}, contando {top}</translation>
    </message>
    <message>
      <source>{claim}, counting {top} and those face down.</source>
      <translation>{claim}, contando {top} y las cartas boca abajo.</translation>
    </message>
    <message>
      <source>{claim}.</source>
      <translation>{claim}.</translation>
    </message>
    <message>
      <source>{count} at risk</source>
      <translation>{count}, en peligro</translation>
    </message>
    <message>
      <source>{count} cards, but a deal of {game} on one line has {deck}</source>
      <translation>hay {count} cartas, pero un reparto de {game} en una sola línea tiene {deck}</translation>
    </message>
    <message>
      <source>{count} cards, but {what} holds at most {most}</source>
      <translation>hay {count} cartas, pero {what} admite como máximo {most}</translation>
    </message>
    <message>
      <source>{count} or more</source>
      <translation>al menos {count}</translation>
    </message>
    <message>
      <source>{count} other moves are just as good.</source>
      <translation>Hay otras {count} jugadas igual de buenas.</translation>
    </message>
    <message>
      <source>{count} places, but row {row} of {game} has {width}</source>
      <translation>hay {count} posiciones, pero la fila {row} de {game} tiene {width}</translation>
    </message>
    <message>
      <source>{count} {ranks}</source>
      <translation>{count} {ranks}</translation>
    </message>
    <message>
      <source>{count} {ranks} are still covered, and the {card} digs toward one.</source>
      <translation>Aún hay {count} {ranks} {ranks:tapados/tapadas/tapados}, y {card:el/la/el} {card} abre camino hacia {ranks:uno/una/uno}.</translation>
    </message>
    <message>
      <source>{done} of {needed}</source>
      <translation>{done} de {needed}</translation>
    </message>
    <message>
      <source>{done} of {tried} solved</source>
      <translation>Resueltos: {done} de {tried}</translation>
    </message>
    <message>
      <source>{game} does not have this level</source>
      <translation>{game} no tiene este nivel</translation>
    </message>
    <message>
      <source>{game} has no variant {variant}</source>
      <translation>{game} no tiene la variante {variant}</translation>
    </message>
    <message>
      <source>{game} is not played with this rule for King and Ace</source>
      <translation>{game} no se juega con esta regla para el rey y el as</translation>
    </message>
    <message>
      <source>{game} – Daily Challenge, {day}</source>
      <translation>{game} – Reto diario, {day}</translation>
    </message>
    <message>
      <source>{game} – imported board</source>
      <translation>{game} – tablero importado</translation>
    </message>
    <message>
      <source>{game} – {level}, deal {number}</source>
      <translation>{game} – {level}, reparto {number}</translation>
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
      <translation>{left}, sin terminar</translation>
    </message>
    <message>
      <source>{level}. The deals grow harder from Monday to Sunday.</source>
      <translation>{level}. La dificultad aumenta de lunes a domingo.</translation>
    </message>
    <message>
      <source>{light}, knowing the face-down cards</source>
      <translation>{light}, conociendo las cartas ocultas</translation>
    </message>
    <message>
      <source>{measure}: you are getting better</source>
      <translation>{measure}: estás mejorando</translation>
    </message>
    <message>
      <source>{minutes} min</source>
      <translation>{minutes} min</translation>
    </message>
    <message>
      <source>{move} would leave too few cards to play the {ranks} on.</source>
      <translation>{move} dejaría muy pocas cartas sobre las que jugar {ranks:los/las/los} {ranks}.</translation>
    </message>
    <message>
      <source>{move} would strand it, with nothing to play it on.</source>
      <translation>{move} aislaría esa carta, sin otra sobre la que jugarla.</translation>
    </message>
    <message>
      <source>{move} would strand the {card}, which covers the last {rank}.</source>
      <translation>{move} aislaría {card:el/la/el} {card}, que tapa {rank:el último/la última/el último} {rank}.</translation>
    </message>
    <message>
      <source>{move} would strand the {card}, with nothing to play it on.</source>
      <translation>{move} aislaría {card:el/la/el} {card}, sin ninguna carta sobre la que {card:jugarlo/jugarla/jugarlo}.</translation>
    </message>
    <message>
      <source>{number} of {count}</source>
      <translation>{number} de {count}</translation>
    </message>
    <message numerus="yes">
      <source>{n} are damaged and were left out:</source>
      <translation>
        <numerusform>Se omitió {n} por tener datos dañados:</numerusform>
        <numerusform>Se omitieron {n} por tener datos dañados:</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} cards left</source>
      <translation>
        <numerusform>{n} carta restante</numerusform>
        <numerusform>{n} cartas restantes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games</source>
      <translation>
        <numerusform>{n} partida</numerusform>
        <numerusform>{n} partidas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games finished</source>
      <translation>
        <numerusform>{n} partida terminada</numerusform>
        <numerusform>{n} partidas terminadas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games were added.</source>
      <translation>
        <numerusform>Se añadió {n} partida.</numerusform>
        <numerusform>Se añadieron {n} partidas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} have not been seen yet.</source>
      <translation>
        <numerusform>Aún no ha salido {n}.</numerusform>
        <numerusform>Aún no han salido {n}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} hints</source>
      <translation>
        <numerusform>{n} pista</numerusform>
        <numerusform>{n} pistas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} mistakes</source>
      <translation>
        <numerusform>{n} error</numerusform>
        <numerusform>{n} errores</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} moves are possible.</source>
      <translation>
        <numerusform>Hay {n} jugada posible.</numerusform>
        <numerusform>Hay {n} jugadas posibles.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} of {days} days played this month</source>
      <translation>
        <numerusform>{n} de {days} días jugados este mes</numerusform>
        <numerusform>{n} de {days} días jugados este mes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} pairs can be made.</source>
      <translation>
        <numerusform>Se puede formar {n} pareja.</numerusform>
        <numerusform>Se pueden formar {n} parejas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} piles left</source>
      <translation>
        <numerusform>{n} montón restante</numerusform>
        <numerusform>{n} montones restantes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} puzzles in a row</source>
      <translation>
        <numerusform>{n} acertijo seguido</numerusform>
        <numerusform>{n} acertijos seguidos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} puzzles were added.</source>
      <translation>
        <numerusform>Se añadió {n} acertijo.</numerusform>
        <numerusform>Se añadieron {n} acertijos.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} results.</source>
      <translation>
        <numerusform>{n} resultado.</numerusform>
        <numerusform>{n} resultados.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} spares are left.</source>
      <translation>
        <numerusform>Queda {n} reserva.</numerusform>
        <numerusform>Quedan {n} reservas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} stars</source>
      <translation>
        <numerusform>{n} estrella</numerusform>
        <numerusform>{n} estrellas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} undos</source>
      <translation>
        <numerusform>{n} jugada deshecha</numerusform>
        <numerusform>{n} jugadas deshechas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} were here already.</source>
      <translation>
        <numerusform>{n} ya estaba aquí.</numerusform>
        <numerusform>{n} ya estaban aquí.</numerusform>
      </translation>
    </message>
    <message>
      <source>{one} and {other}</source>
      <translation>{one} y {other}</translation>
    </message>
    <message>
      <source>{one} or {other}</source>
      <translation>{one} {other:o/o/u} {other}</translation>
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
      <translation>no se puede escribir en {path}</translation>
    </message>
    <message>
      <source>{percent}%</source>
      <translation>{percent} %</translation>
    </message>
    <message>
      <source>{pile} · next: {ranks}</source>
      <translation>{pile} · sigue: {ranks}</translation>
    </message>
    <message>
      <source>{ranks}</source>
      <translation>{ranks}</translation>
    </message>
    <message>
      <source>{ranks} left to lead to the {card}: {fewer}. {others} left for the {other}: {more}.</source>
      <translation>{ranks} que quedan para llegar {card:al/a la/al} {card}: {fewer}. Para {other:el/la/el} {other}, {others}: {more}.</translation>
    </message>
    <message>
      <source>{ranks} on the table: {count}.</source>
      <translation>{ranks} en la mesa: {count}.</translation>
    </message>
    <message>
      <source>{ranks}: the foundations still need {needed}, but the stock and the waste piles hold {held}</source>
      <translation>{ranks}: las bases aún necesitan {needed}, pero en el mazo y los descartes hay {held}</translation>
    </message>
    <message>
      <source>{rank} of {suit}</source>
      <translation>{rank} de {suit}</translation>
    </message>
    <message>
      <source>{sign} seems to part piles of several cards: write only the top card of each</source>
      <translation>{sign} parece separar montones de varias cartas: escribe solo la carta superior de cada uno</translation>
    </message>
    <message>
      <source>{text} may bear on the game, but is not understood: write a line such as 'Game: golf' or 'Talon: 7D TC', or put # before a remark</source>
      <translation>{text} podría afectar a la partida, pero no se entiende: escribe una línea como «Game: golf» o «Talon: 7D TC», o pon # delante si es un comentario</translation>
    </message>
    <message>
      <source>{title}, on a scale from {low} to {high}</source>
      <translation>{title}, en una escala de {low} a {high}</translation>
    </message>
    <message numerus="yes">
      <source>{when}: {value} over {n} games</source>
      <translation>
        <numerusform>{when}: {value} en {n} partida</numerusform>
        <numerusform>{when}: {value} en {n} partidas</numerusform>
      </translation>
    </message>
    <message>
      <source>{wins} wins in a row</source>
      <translation>{wins} victorias seguidas</translation>
    </message>
    <message>
      <source>{won} of {games} won</source>
      <translation>Ganadas: {won} de {games}</translation>
    </message>
    <message>
      <source>○ Cannot be won</source>
      <translation>○ No se puede ganar</translation>
    </message>
    <message>
      <source>● Can still be won</source>
      <translation>● Aún se puede ganar</translation>
    </message>
    <message>
      <source>◐ No win is known</source>
      <translation>◐ No se sabe cómo ganar</translation>
    </message>
  </context>
</TS>
