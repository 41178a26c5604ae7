<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
  <extra-origin>Model-translated.</extra-origin>
  <context>
    <name>aiar</name>
    <message>
      <source>! Too few spares: pair some within the heart</source>
      <translation>! Poucas reservas: forme pares dentro do coração</translation>
    </message>
    <message>
      <source>&amp;About All in a Row</source>
      <translation>&amp;Sobre o All in a Row</translation>
    </message>
    <message>
      <source>&amp;Achievements</source>
      <translation>&amp;Conquistas</translation>
    </message>
    <message>
      <source>&amp;Choose Puzzles…</source>
      <translation>Escol&amp;her enigmas…</translation>
    </message>
    <message>
      <source>&amp;Coach</source>
      <translation>&amp;Treinador</translation>
    </message>
    <message>
      <source>&amp;Copy Board</source>
      <translation>&amp;Copiar posição</translation>
    </message>
    <message>
      <source>&amp;Daily Challenge…</source>
      <translation>&amp;Desafio do dia…</translation>
    </message>
    <message>
      <source>&amp;Difficulty:</source>
      <translation>&amp;Dificuldade:</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;Editar</translation>
    </message>
    <message>
      <source>&amp;End Game</source>
      <translation>Ence&amp;rrar partida</translation>
    </message>
    <message>
      <source>&amp;Fair Hint</source>
      <translation>Dica &amp;justa</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>&amp;Jogo</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Ajuda</translation>
    </message>
    <message>
      <source>&amp;Hint</source>
      <translation>&amp;Dica</translation>
    </message>
    <message>
      <source>&amp;History</source>
      <translation>&amp;Histórico</translation>
    </message>
    <message>
      <source>&amp;How to Play</source>
      <translation>&amp;Como jogar</translation>
    </message>
    <message>
      <source>&amp;Language:</source>
      <translation>&amp;Idioma:</translation>
    </message>
    <message>
      <source>&amp;Lessons</source>
      <translation>&amp;Lições</translation>
    </message>
    <message>
      <source>&amp;Mute</source>
      <translation>Sem s&amp;om</translation>
    </message>
    <message>
      <source>&amp;New Game…</source>
      <translation>&amp;Novo jogo…</translation>
    </message>
    <message>
      <source>&amp;Open Board…</source>
      <translation>A&amp;brir posição…</translation>
    </message>
    <message>
      <source>&amp;Paste Board or Code</source>
      <translation>Co&amp;lar posição ou código</translation>
    </message>
    <message>
      <source>&amp;Pause</source>
      <translation>&amp;Pausar</translation>
    </message>
    <message>
      <source>&amp;Progress</source>
      <translation>&amp;Progresso</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Sair</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Refazer</translation>
    </message>
    <message>
      <source>&amp;Restart</source>
      <translation>Re&amp;começar</translation>
    </message>
    <message>
      <source>&amp;Review</source>
      <translation>&amp;Análise</translation>
    </message>
    <message>
      <source>&amp;Server:</source>
      <translation>&amp;Servidor:</translation>
    </message>
    <message>
      <source>&amp;Statistics</source>
      <translation>Estatísti&amp;cas</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Desfazer</translation>
    </message>
    <message>
      <source>&amp;Volume:</source>
      <translation>Vo&amp;lume:</translation>
    </message>
    <message>
      <source>'{field}' has an impossible value</source>
      <translation>'{field}' tem um valor impossível</translation>
    </message>
    <message>
      <source>'{field}' is missing</source>
      <translation>falta '{field}'</translation>
    </message>
    <message>
      <source>2 to 9, 0 or T, J, Q, K, A</source>
      <translation>2 a 9, 0 ou T, J, Q, K, A</translation>
    </message>
    <message>
      <source>A Daily Challenge won without hints earns gold. Coming close earns silver or bronze. Share copies your result in a few lines that give nothing away.</source>
      <translation>Ganhar o Desafio do dia sem dicas vale ouro. Chegar perto vale prata ou bronze. Compartilhar copia o resultado em poucas linhas que não revelam a solução.</translation>
    </message>
    <message>
      <source>A Friend’s Game</source>
      <translation>Partida de um amigo</translation>
    </message>
    <message>
      <source>A Random deal that could not be won, a deal that you have played before and an imported board are marked in the history. They neither extend nor break a streak. A deal that could not be won does not lower the win rate.</source>
      <translation>Uma mão aleatória impossível de ganhar, uma mão já jogada e uma posição importada ficam marcadas no histórico. Não aumentam nem interrompem uma série de vitórias. Uma mão impossível de ganhar não reduz a taxa de vitórias.</translation>
    </message>
    <message>
      <source>A bit of everything</source>
      <translation>Um pouco de tudo</translation>
    </message>
    <message>
      <source>A blue ring is a card that can move.</source>
      <translation>Um contorno azul é uma carta que pode ser jogada.</translation>
    </message>
    <message>
      <source>A bronze medal</source>
      <translation>Medalha de bronze</translation>
    </message>
    <message>
      <source>A bronze trophy</source>
      <translation>Troféu de bronze</translation>
    </message>
    <message>
      <source>A buried card</source>
      <translation>Uma carta enterrada</translation>
    </message>
    <message>
      <source>A buried neighbour</source>
      <translation>Um vizinho enterrado</translation>
    </message>
    <message>
      <source>A card fits a foundation. Click the foundation to play it there.</source>
      <translation>Uma carta encaixa numa base. Clique na base para jogá-la ali.</translation>
    </message>
    <message>
      <source>A card fits when it is one rank above or below the last. This time, go down.</source>
      <translation>Uma carta encaixa se for um valor acima ou abaixo da anterior. Desta vez, desça.</translation>
    </message>
    <message>
      <source>A card fits when it is one rank above or below the top of the black hole, in any suit. King and Ace are neighbours:</source>
      <translation>Uma carta encaixa se for um valor acima ou abaixo da que está no topo do buraco negro, de qualquer naipe. Rei e ás são vizinhos:</translation>
    </message>
    <message>
      <source>A card fits when it is one rank above or below the top of the pile, in any suit. King and Ace are neighbours on Easy, and on other levels if you choose so in New Game. The line above the cards says which rule holds.</source>
      <translation>Uma carta encaixa se for um valor acima ou abaixo da que está no topo da pilha, de qualquer naipe. Rei e ás são vizinhos no nível Fácil, e nos outros se você assim escolher em Novo jogo. A linha acima das cartas diz qual regra vale.</translation>
    </message>
    <message>
      <source>A card needs a neighbour in rank that does not lie under it.</source>
      <translation>Uma carta precisa de um valor vizinho que não esteja por baixo dela.</translation>
    </message>
    <message>
      <source>A card that is wanted late on some foundation, such as a Jack, a Ten or a Nine, makes a good bottom card. One that is wanted soon can lie on almost anything.</source>
      <translation>Uma carta que entra tarde em alguma base, como um valete, um dez ou um nove, fica bem no fundo da pilha. Uma que entra logo pode ficar sobre quase todas.</translation>
    </message>
    <message>
      <source>A card with just one neighbour left must come last.</source>
      <translation>Uma carta com um só vizinho tem de ficar para o fim.</translation>
    </message>
    <message>
      <source>A card with nothing under it stays free. Keep it as a link for later.</source>
      <translation>Uma carta sem nada por baixo continua livre. Guarde-a como ligação para depois.</translation>
    </message>
    <message>
      <source>A clear was possible until move {number}.</source>
      <translation>Era possível limpar a mesa até a jogada {number}.</translation>
    </message>
    <message>
      <source>A close call, decided by a rule of thumb: {advice}.</source>
      <translation>Uma escolha difícil, decidida por uma regra prática: {advice}.</translation>
    </message>
    <message>
      <source>A different idea each time.</source>
      <translation>Uma ideia diferente a cada vez.</translation>
    </message>
    <message>
      <source>A draw</source>
      <translation>Comprar</translation>
    </message>
    <message>
      <source>A friend who pastes it can play this deal, or watch your game.</source>
      <translation>Um amigo que o colar pode jogar esta mão ou assistir à sua partida.</translation>
    </message>
    <message>
      <source>A friend’s challenge</source>
      <translation>Desafio de um amigo</translation>
    </message>
    <message>
      <source>A game counts from its first move, and only once. Undo and Restart continue the same game. Restart counts as an undo, and Undo takes it back.</source>
      <translation>Uma partida conta a partir da primeira jogada, e só uma vez. Desfazer e Recomeçar continuam a mesma partida. Recomeçar conta como uma jogada desfeita, e pode ser anulado com Desfazer.</translation>
    </message>
    <message>
      <source>A gold medal</source>
      <translation>Medalha de ouro</translation>
    </message>
    <message>
      <source>A gold trophy</source>
      <translation>Troféu de ouro</translation>
    </message>
    <message>
      <source>A good move.</source>
      <translation>Boa jogada.</translation>
    </message>
    <message>
      <source>A hundred puzzles</source>
      <translation>Cem enigmas</translation>
    </message>
    <message>
      <source>A hundred wins</source>
      <translation>Cem vitórias</translation>
    </message>
    <message>
      <source>A late mistake in one of your own games becomes a puzzle too, and comes back every few days until you solve it. Puzzles never touch your games or their statistics.</source>
      <translation>Um erro no final de uma partida sua também se torna um enigma, que volta de tantos em tantos dias até ser resolvido. Os enigmas nunca afetam suas partidas nem as estatísticas delas.</translation>
    </message>
    <message>
      <source>A lone card can wait</source>
      <translation>Uma carta sozinha pode esperar</translation>
    </message>
    <message>
      <source>A long straight run shows that its ranks are all within reach.</source>
      <translation>Uma longa sequência direta mostra que todos os seus valores estão ao alcance.</translation>
    </message>
    <message>
      <source>A medal without a win</source>
      <translation>Medalha sem vitória</translation>
    </message>
    <message>
      <source>A mistake.</source>
      <translation>Um erro.</translation>
    </message>
    <message>
      <source>A name has 1 to 24 visible characters.</source>
      <translation>O nome deve ter de 1 a 24 caracteres visíveis.</translation>
    </message>
    <message>
      <source>A number, or a name such as “Easy, deal 2-4172”</source>
      <translation>Um número, ou um nome como “Fácil, mão 2-4172”</translation>
    </message>
    <message>
      <source>A perfect score</source>
      <translation>Pontuação perfeita</translation>
    </message>
    <message>
      <source>A pile moves, whole, onto the pile one place or three places before it, if their top cards share a suit or a rank. Then the gap closes. Here the Nine of Clubs can cover the Four of Clubs or the Nine of Hearts:</source>
      <translation>Uma pilha vai, inteira, para cima da que está um ou três lugares antes, se as cartas de cima tiverem o mesmo naipe ou valor. Depois, o espaço se fecha. Aqui, o nove de paus pode cobrir o quatro de paus ou o nove de copas:</translation>
    </message>
    <message>
      <source>A plain shuffle. It may be impossible to win.</source>
      <translation>Cartas ao acaso. Pode ser impossível ganhar.</translation>
    </message>
    <message>
      <source>A puzzle is the end of a game of All in a Row, small enough to work out. Only one first move wins. Any way that clears the table solves it.</source>
      <translation>Um enigma é um final de partida de All in a Row, pequeno o bastante para resolver de cabeça. Só uma primeira jogada ganha. Qualquer caminho que limpe a mesa resolve o enigma.</translation>
    </message>
    <message>
      <source>A red cross is a bad move.</source>
      <translation>Um X vermelho é uma jogada errada.</translation>
    </message>
    <message>
      <source>A regular</source>
      <translation>Já é da casa</translation>
    </message>
    <message>
      <source>A saved game is damaged and cannot be opened. It stays in your history.</source>
      <translation>Uma partida salva está danificada e não pode ser aberta. Ela continua no histórico.</translation>
    </message>
    <message>
      <source>A shuffle is usually lost with fifteen to thirty piles left, well before it shows. Slow down there. Undo is free, so try one order and then another.</source>
      <translation>Uma partida costuma se perder quando restam de quinze a trinta pilhas, bem antes de se notar. Vá com calma nessa fase. Desfazer não custa nada: tente uma ordem e depois outra.</translation>
    </message>
    <message>
      <source>A silver medal</source>
      <translation>Medalha de prata</translation>
    </message>
    <message>
      <source>A silver trophy</source>
      <translation>Troféu de prata</translation>
    </message>
    <message>
      <source>A small slip.</source>
      <translation>Um pequeno deslize.</translation>
    </message>
    <message>
      <source>A stranded rank</source>
      <translation>Um valor isolado</translation>
    </message>
    <message>
      <source>A thousand wins</source>
      <translation>Mil vitórias</translation>
    </message>
    <message>
      <source>A waste card can only go to a foundation.</source>
      <translation>Uma carta do descarte só pode ir para uma base.</translation>
    </message>
    <message>
      <source>A win earns a star.</source>
      <translation>Uma vitória vale uma estrela.</translation>
    </message>
    <message>
      <source>A win is final, and play after it is practice. A dead end is not yet a loss: a game is lost when you end it, let the coach play moves for you, or replace it with a new deal or an imported board.</source>
      <translation>Uma vitória é definitiva, e o que se joga depois é treino. Um beco sem saída ainda não é derrota: a partida só é perdida quando você a encerra, deixa o treinador jogar no seu lugar ou a troca por uma nova mão ou uma posição importada.</translation>
    </message>
    <message>
      <source>A win without hints leads up a step, to harder deals. Losses lead back down.</source>
      <translation>Uma vitória sem dicas faz subir um degrau, para mãos mais difíceis. As derrotas fazem descer.</translation>
    </message>
    <message>
      <source>A&amp;nimation:</source>
      <translation>&amp;Animação:</translation>
    </message>
    <message>
      <source>About All in a Row</source>
      <translation>Sobre o All in a Row</translation>
    </message>
    <message>
      <source>About your saved data</source>
      <translation>Sobre os seus dados salvos</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>Precisão</translation>
    </message>
    <message>
      <source>Accuracy in hindsight</source>
      <translation>Precisão com as cartas reveladas</translation>
    </message>
    <message>
      <source>Accuracy so far. Still thinking…</source>
      <translation>Precisão até aqui. Ainda em cálculo…</translation>
    </message>
    <message>
      <source>Accuracy {percent}%</source>
      <translation>Precisão {percent}%</translation>
    </message>
    <message numerus="yes">
      <source>Accuracy: right in {kept} of {n} choices</source>
      <translation>
        <numerusform>Precisão: acertou {kept} de {n} escolha</numerusform>
        <numerusform>Precisão: acertou {kept} de {n} escolhas</numerusform>
      </translation>
    </message>
    <message>
      <source>Ace</source>
      <translation>ás</translation>
    </message>
    <message>
      <source>Aces</source>
      <translation>ases</translation>
    </message>
    <message>
      <source>Achievement: {title}</source>
      <translation>Conquista: {title}</translation>
    </message>
    <message>
      <source>Achievements</source>
      <translation>Conquistas</translation>
    </message>
    <message>
      <source>After that, a card fits when it is one rank above or below the top of the row. Suits never matter, you may turn round as often as you like, and King and Ace are neighbours:</source>
      <translation>Daí em diante, uma carta encaixa se for um valor acima ou abaixo da última da fila. Os naipes não importam, você pode mudar de sentido quantas vezes quiser, e rei e ás são vizinhos:</translation>
    </message>
    <message>
      <source>After the {card}, every way on soon goes wrong.</source>
      <translation>Depois {card:do/da} {card}, todos os caminhos logo acabam mal.</translation>
    </message>
    <message>
      <source>After the {card}, nothing would fit.</source>
      <translation>Depois {card:do/da} {card}, nada encaixaria.</translation>
    </message>
    <message>
      <source>After the {card}, the wrong cards would have to come last.</source>
      <translation>Depois {card:do/da} {card}, as cartas erradas teriam de ficar para o fim.</translation>
    </message>
    <message>
      <source>After the {card}: {proof}</source>
      <translation>Depois {card:do/da} {card}: {proof}</translation>
    </message>
    <message>
      <source>After {move}</source>
      <translation>Depois de {move}</translation>
    </message>
    <message>
      <source>After {move}, just supposing {moves}</source>
      <translation>Depois de {move}, supondo {moves}</translation>
    </message>
    <message>
      <source>All 52 cards face up, to be played in one chain.</source>
      <translation>As 52 cartas à vista, para jogar numa só sequência.</translation>
    </message>
    <message>
      <source>All but one of those must be followed by a card of rank {ranks}. So play can leave the ranks {span} only once.</source>
      <translation>Todas menos uma têm de ser seguidas por uma carta de valor {ranks}. Por isso você só pode sair dos valores {span} uma vez.</translation>
    </message>
    <message>
      <source>All figures</source>
      <translation>Todos os números</translation>
    </message>
    <message>
      <source>All four {ranks} are in the heart. Each that could pair with the {card} lies under the {other}.</source>
      <translation>{ranks:Todos os/Todas as} {ranks} estão no coração. {ranks:Os/As} que poderiam formar par com {card:o/a} {card} estão sob {other:o/a} {other}.</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Todos os jogos</translation>
    </message>
    <message>
      <source>All languages but English are model-translated.</source>
      <translation>Fora o inglês, os idiomas foram traduzidos
por um modelo de linguagem.</translation>
    </message>
    <message>
      <source>All levels</source>
      <translation>Todos os níveis</translation>
    </message>
    <message>
      <source>All results</source>
      <translation>Todos os resultados</translation>
    </message>
    <message>
      <source>All statistics start again, and games in progress are dropped. A backup is kept.</source>
      <translation>Todas as estatísticas voltam a zero, e as partidas em andamento são descartadas. Fica guardada uma cópia de segurança.</translation>
    </message>
    <message>
      <source>All-rounder</source>
      <translation>Versátil</translation>
    </message>
    <message>
      <source>An empty table is a win. Suits never matter.</source>
      <translation>Mesa vazia é vitória. Os naipes não importam.</translation>
    </message>
    <message>
      <source>An eye marks a card to look at.</source>
      <translation>Um olho marca uma carta a observar.</translation>
    </message>
    <message>
      <source>An old friend</source>
      <translation>Velha amizade</translation>
    </message>
    <message>
      <source>And it covers every other {bases} that is left</source>
      <translation>E cobre qualquer {bases:outro/outra} {bases} que ainda resta</translation>
    </message>
    <message>
      <source>And those have nothing else to be played on.</source>
      <translation>E essas cartas não têm mais onde encaixar.</translation>
    </message>
    <message>
      <source>Any free card can open the row. No Five or Four is free, so dig toward them.</source>
      <translation>Qualquer carta livre pode abrir a fila. Não há cinco nem quatro livre, por isso abra caminho até eles.</translation>
    </message>
    <message>
      <source>Arrow keys</source>
      <translation>Setas</translation>
    </message>
    <message>
      <source>As the hidden cards lie, {move} would lose.</source>
      <translation>Pela ordem das cartas ocultas, {move} levaria à derrota.</translation>
    </message>
    <message>
      <source>As the hidden cards lie, {move} would score just as much.</source>
      <translation>Pela ordem das cartas ocultas, {move} daria a mesma pontuação.</translation>
    </message>
    <message>
      <source>As the hidden cards lie, {move} would score {cost} less.</source>
      <translation>Pela ordem das cartas ocultas, {move} daria {cost} a menos na pontuação.</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>Como no sistema</translation>
    </message>
    <message>
      <source>Ask the coach?</source>
      <translation>Perguntar ao treinador?</translation>
    </message>
    <message>
      <source>Asking the server…</source>
      <translation>Consultando o servidor…</translation>
    </message>
    <message>
      <source>At most {count} more moves are possible.</source>
      <translation>Restam no máximo {count} jogadas.</translation>
    </message>
    <message>
      <source>At the first try</source>
      <translation>Na primeira tentativa</translation>
    </message>
    <message>
      <source>At which move they came</source>
      <translation>Em que jogada aconteceram</translation>
    </message>
    <message>
      <source>Average score</source>
      <translation>Pontuação média</translation>
    </message>
    <message>
      <source>Back to My Game</source>
      <translation>Voltar à partida</translation>
    </message>
    <message>
      <source>Back to Your Moves</source>
      <translation>Voltar às suas jogadas</translation>
    </message>
    <message>
      <source>Bad luck</source>
      <translation>Azar</translation>
    </message>
    <message>
      <source>Before you play a card, find the one that will follow it.</source>
      <translation>Antes de jogar uma carta, encontre a que virá depois.</translation>
    </message>
    <message>
      <source>Before you play, follow each candidate for five or six cards. Count the cards that it uncovers, too.</source>
      <translation>Antes de jogar, siga cada opção por cinco ou seis cartas. Conte também as cartas que ela descobre.</translation>
    </message>
    <message>
      <source>Before {move}</source>
      <translation>Antes de {move}</translation>
    </message>
    <message>
      <source>Best Play After the Mistake</source>
      <translation>Melhor caminho após o erro</translation>
    </message>
    <message>
      <source>Best score</source>
      <translation>Melhor pontuação</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>Melhor tempo</translation>
    </message>
    <message>
      <source>Better: “{hint}”</source>
      <translation>Melhor: “{hint}”</translation>
    </message>
    <message>
      <source>Between ranks that are even, take the one with fewer neighbours left.</source>
      <translation>Entre valores equilibrados, tire o que tem menos vizinhos.</translation>
    </message>
    <message>
      <source>Black hole</source>
      <translation>Buraco negro</translation>
    </message>
    <message>
      <source>Blocked columns</source>
      <translation>Colunas bloqueadas</translation>
    </message>
    <message>
      <source>Blocking cards</source>
      <translation>Cartas que se bloqueiam</translation>
    </message>
    <message>
      <source>Blue</source>
      <translation>Azul</translation>
    </message>
    <message>
      <source>Boards (*.txt *.board);;All files (*)</source>
      <translation>Posições (*.txt *.board);;Todos os arquivos (*)</translation>
    </message>
    <message>
      <source>Both Eights fit, but the only Ten lies at the back. Dig toward it.</source>
      <translation>Ambos os oitos encaixam, mas o único dez está no fundo. Abra caminho até ele.</translation>
    </message>
    <message>
      <source>Both the Six and the Eight fit. Follow each in your head before you play.</source>
      <translation>Tanto o seis como o oito encaixam. Siga cada um de cabeça antes de jogar.</translation>
    </message>
    <message>
      <source>Bronze</source>
      <translation>Bronze</translation>
    </message>
    <message>
      <source>Bronze trophy at {days} days</source>
      <translation>Troféu de bronze com {days} dias</translation>
    </message>
    <message>
      <source>Build four foundations up to their Kings. The first counts in ones, the second in twos, the third in threes and the fourth in fours. Suits do not matter.</source>
      <translation>Complete quatro bases até o rei. A primeira sobe de um em um, a segunda de dois em dois, a terceira de três em três e a quarta de quatro em quatro. Os naipes não importam.</translation>
    </message>
    <message>
      <source>Buried neighbour</source>
      <translation>Vizinho enterrado</translation>
    </message>
    <message>
      <source>But a game has only one end.</source>
      <translation>Mas uma partida só tem um final.</translation>
    </message>
    <message>
      <source>But each of them covers another card.</source>
      <translation>Mas cada uma dessas cartas cobre outra.</translation>
    </message>
    <message>
      <source>But each {gates} lies under a card that is not among {ranks}, so you cannot free it.</source>
      <translation>Mas cada {gates} está sob uma carta que não fica entre {ranks}, por isso não há como chegar lá.</translation>
    </message>
    <message>
      <source>But it covers another card.</source>
      <translation>Mas essa carta cobre outra.</translation>
    </message>
    <message>
      <source>But one column takes {count} crossings: from {top} to its {cards}.</source>
      <translation>Mas uma coluna exige {count} passagens: começa com {top} e segue por {cards}.</translation>
    </message>
    <message>
      <source>But the {upper} cannot wait until then: it covers the {lower}.</source>
      <translation>Mas {upper:o/a} {upper} não pode esperar até lá: cobre {lower:o/a} {lower}.</translation>
    </message>
    <message>
      <source>But there are too few of those: only {count}</source>
      <translation>Mas não há o bastante: só {count}</translation>
    </message>
    <message>
      <source>But those last cards begin with {top}, and the {card} is still on the table.</source>
      <translation>Mas essas últimas cartas começam com {top}, e {card:o/a} {card} ainda está na mesa.</translation>
    </message>
    <message>
      <source>By now no move has a chance to clear.</source>
      <translation>A esta altura, nenhuma jogada tem chance de limpar a mesa.</translation>
    </message>
    <message>
      <source>Can always be won, and forgives the odd detour.</source>
      <translation>Sempre tem solução, e perdoa um ou outro desvio.</translation>
    </message>
    <message>
      <source>Can always be won, but many moves quietly lose it.</source>
      <translation>Sempre tem solução, mas muitas jogadas perdem sem aviso.</translation>
    </message>
    <message>
      <source>Can always be won, if you plan a few cards ahead.</source>
      <translation>Sempre tem solução, se você pensar algumas cartas à frente.</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Cancel a drag, close a panel, or leave full screen</source>
      <translation>Cancelar o arrasto, fechar um painel ou sair da tela cheia</translation>
    </message>
    <message>
      <source>Card &amp;backs:</source>
      <translation>&amp;Verso das cartas:</translation>
    </message>
    <message>
      <source>Card out of reach</source>
      <translation>Carta fora de alcance</translation>
    </message>
    <message>
      <source>Card table</source>
      <translation>Mesa de jogo</translation>
    </message>
    <message>
      <source>Card too costly</source>
      <translation>Carta cara demais</translation>
    </message>
    <message>
      <source>Card with no match</source>
      <translation>Carta sem combinação</translation>
    </message>
    <message>
      <source>Cards dealt.</source>
      <translation>Cartas distribuídas.</translation>
    </message>
    <message>
      <source>Cards that Undo hid again count as unseen.</source>
      <translation>As cartas que voltaram a ficar ocultas ao desfazer contam como não vistas.</translation>
    </message>
    <message>
      <source>Careful: they need every neighbour that is left to be played on.</source>
      <translation>Cuidado: estas cartas precisam de todos os vizinhos que restam para encaixar.</translation>
    </message>
    <message>
      <source>Challenge a &amp;Friend</source>
      <translation>Desafiar um &amp;amigo</translation>
    </message>
    <message>
      <source>Challenge a Friend, under Game &gt; Friends and Boards, copies a short code that holds the deal, the rules and your moves. Your friend pastes it into their window, to play the same deal or to watch. No server is needed.</source>
      <translation>Desafiar um amigo, em Jogo &gt; Amigos e posições, copia um código curto com a mão, as regras e as suas jogadas. Seu amigo cola o código na janela dele, para jogar a mesma mão ou assistir. Não é preciso servidor.</translation>
    </message>
    <message>
      <source>Chance to clear</source>
      <translation>Chance de limpar a mesa</translation>
    </message>
    <message>
      <source>Chance to clear: {chance}.</source>
      <translation>Chance de limpar a mesa: {chance}.</translation>
    </message>
    <message>
      <source>Checking the games…</source>
      <translation>Verificando as partidas…</translation>
    </message>
    <message>
      <source>Choices {choices} · Luck {luck}</source>
      <translation>Escolhas {choices} · Sorte {luck}</translation>
    </message>
    <message>
      <source>Choose Puzzles</source>
      <translation>Escolher enigmas</translation>
    </message>
    <message>
      <source>Choose Puzzles, in the Game menu, offers a theme, a difficulty, or your misses.</source>
      <translation>Em Escolher enigmas, no menu Jogo, você escolhe um tema, uma dificuldade ou os que errou.</translation>
    </message>
    <message>
      <source>Choose a Pict&amp;ure…</source>
      <translation>&amp;Escolher imagem…</translation>
    </message>
    <message>
      <source>Choose a Picture for the Table</source>
      <translation>Escolher uma imagem para a mesa</translation>
    </message>
    <message>
      <source>Choose a card to try</source>
      <translation>Escolher uma carta para testar</translation>
    </message>
    <message>
      <source>Choose a moment, or any move below.</source>
      <translation>Escolha um momento, ou qualquer jogada abaixo.</translation>
    </message>
    <message>
      <source>Choose a rank whose four cards lie late in the snake. Do not cover them, and let the other piles leap ahead of them. Together at the end they match every suit, and sweep up what is left:</source>
      <translation>Escolha um valor cujas quatro cartas estejam perto do fim da serpente. Não as cubra e deixe as outras pilhas saltarem à frente delas. Juntas no fim, elas combinam com todos os naipes e recolhem o que sobrou:</translation>
    </message>
    <message>
      <source>Choose any move below.</source>
      <translation>Escolha qualquer jogada abaixo.</translation>
    </message>
    <message>
      <source>Choose the opening card for the run it starts</source>
      <translation>Escolha a primeira carta pela sequência que ela abre</translation>
    </message>
    <message>
      <source>Choosing an opening</source>
      <translation>Escolher a abertura</translation>
    </message>
    <message>
      <source>Clear the heart of 25 cards by taking away pairs of one rank. A card is free when no card of the next row down lies on it, so you begin at the tip.</source>
      <translation>Desmonte o coração de 25 cartas tirando pares do mesmo valor. Uma carta está livre quando nenhuma da fila de baixo a cobre, por isso comece pela ponta.</translation>
    </message>
    <message>
      <source>Clear the seven columns onto the open pile. A front card fits when it is one rank above or below the top of the pile, in any suit. Click anywhere on a column to play its front card.</source>
      <translation>Passe as sete colunas para a pilha aberta. Uma carta da frente encaixa se for um valor acima ou abaixo da que está no topo da pilha, de qualquer naipe. Clique em qualquer ponto de uma coluna para jogar a carta da frente.</translation>
    </message>
    <message>
      <source>Clear the table onto the row. Click the Five, the Six and the Seven, in turn.</source>
      <translation>Passe as cartas da mesa para a fila. Clique no cinco, no seis e no sete, nessa ordem.</translation>
    </message>
    <message>
      <source>Clear the table onto the row. Each card must be one rank above or below the last, and King and Ace are neighbours. Any front card may start.</source>
      <translation>Passe todas as cartas da mesa para a fila. Cada uma deve ser um valor acima ou abaixo da anterior, e rei e ás são vizinhos. Comece com qualquer carta da frente.</translation>
    </message>
    <message>
      <source>Clear the table. Only one first move wins, and your first try is rated.</source>
      <translation>Limpe a mesa. Só uma primeira jogada ganha, e a primeira tentativa conta para a classificação.</translation>
    </message>
    <message>
      <source>Clear the table. You have seen this puzzle before, so this try is not rated.</source>
      <translation>Limpe a mesa. Você já viu este enigma, por isso a tentativa não conta para a classificação.</translation>
    </message>
    <message>
      <source>Clear the three peaks onto the open pile. A card lies face down until both of the cards that cover it are gone.</source>
      <translation>Passe os três picos para a pilha aberta. Uma carta fica virada para baixo até saírem as duas que a cobrem.</translation>
    </message>
    <message>
      <source>Click a card that shares its suit or rank with the card one or three places before it. The arrows point the way.</source>
      <translation>Clique numa carta do mesmo naipe ou valor da que está um ou três lugares antes. As setas mostram o caminho.</translation>
    </message>
    <message>
      <source>Click a card to pair it. If its partner is a spare, the stock turns to it by itself. If it has several partners, they light up: click the card or the spare that you want, or drag it there. You can also click the stock to turn one card at a time.</source>
      <translation>Clique numa carta para formar um par. Se o par for uma reserva, o monte vira sozinho até ela. Se houver várias opções, elas ficam destacadas: clique na carta ou na reserva que quiser, ou arraste a carta até lá. Também pode clicar no monte para virar uma carta de cada vez.</translation>
    </message>
    <message>
      <source>Click a free card to pair it with another of its rank, or with a spare from the stock. Take care where the spares are too few. An empty heart wins.</source>
      <translation>Clique numa carta livre para formar par com outra do mesmo valor, ou com uma reserva do monte. Cuidado quando as reservas forem poucas. Esvazie o coração para ganhar.</translation>
    </message>
    <message>
      <source>Click a free card to pair it. If it has several partners, click one of them too.</source>
      <translation>Clique numa carta livre para formar um par. Se houver várias opções, clique também numa delas.</translation>
    </message>
    <message>
      <source>Click a free card to play it, or drag it to its place. If it can go to several, they light up: click one. The mouse’s back and forward buttons are Undo and Redo. Everything works by keyboard too:</source>
      <translation>Clique numa carta livre para jogá-la, ou arraste-a até o lugar dela. Se houver vários lugares, eles ficam destacados: clique num deles. Os botões de voltar e avançar do mouse desfazem e refazem. Tudo funciona também pelo teclado:</translation>
    </message>
    <message>
      <source>Click the stock to turn its next card onto the pile, even while a card fits. There are 16, and no second pass. The game is over when the stock is empty and nothing fits.</source>
      <translation>Clique no monte para virar a próxima carta sobre a pilha, mesmo que outra encaixe. São 16, e só passam uma vez. A partida acaba quando o monte está vazio e nada encaixa.</translation>
    </message>
    <message>
      <source>Click the stock to turn its next card onto the pile, even while a card fits. There are 23, and no second pass. The game is over when the stock is empty and nothing fits.</source>
      <translation>Clique no monte para virar a próxima carta sobre a pilha, mesmo que outra encaixe. São 23, e só passam uma vez. A partida acaba quando o monte está vazio e nada encaixa.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fechar</translation>
    </message>
    <message>
      <source>Clubs</source>
      <translation>paus</translation>
    </message>
    <message>
      <source>Coach</source>
      <translation>Treinador</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Comparar</translation>
    </message>
    <message>
      <source>Compare routes</source>
      <translation>Compare os caminhos</translation>
    </message>
    <message>
      <source>Compare with Your Fr&amp;iend…</source>
      <translation>Co&amp;mparar com seu amigo…</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Continuar</translation>
    </message>
    <message>
      <source>Continue That Game</source>
      <translation>Continuar essa partida</translation>
    </message>
    <message>
      <source>Controls</source>
      <translation>Comandos</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Copiado</translation>
    </message>
    <message>
      <source>Copies a few lines that give nothing away.</source>
      <translation>Copia algumas linhas que não revelam a solução.</translation>
    </message>
    <message>
      <source>Copy &amp;Deal Code</source>
      <translation>Copiar có&amp;digo da mão</translation>
    </message>
    <message>
      <source>Copy Code</source>
      <translation>Copiar código</translation>
    </message>
    <message>
      <source>Copy Deal Code, in the same menu, gives you a name that means the same deal for ever. Send it to a friend, who pastes it into their window.</source>
      <translation>Copiar código da mão, no mesmo menu, dá um nome que identifica essa mão para sempre. Envie-o a um amigo, que só precisa colá-lo na janela dele.</translation>
    </message>
    <message>
      <source>Copy a board or a code first.</source>
      <translation>Copie primeiro uma posição ou um código.</translation>
    </message>
    <message>
      <source>Could not be won</source>
      <translation>Impossíveis de ganhar</translation>
    </message>
    <message>
      <source>Count how far each free card runs going only up or only down. Open with the longest.</source>
      <translation>Conte até onde vai cada carta livre só subindo ou só descendo. Abra com a que vai mais longe.</translation>
    </message>
    <message>
      <source>Count the neighbours</source>
      <translation>Conte os vizinhos</translation>
    </message>
    <message>
      <source>Count the rank first</source>
      <translation>Conte primeiro as cartas do valor</translation>
    </message>
    <message>
      <source>Count the ranks: one way leaves a rank with nothing to go on.</source>
      <translation>Conte os valores: um dos caminhos deixa um valor sem ter onde encaixar.</translation>
    </message>
    <message>
      <source>Counting ranks</source>
      <translation>Contar os valores</translation>
    </message>
    <message>
      <source>Counts the cards in the columns, and warns when a rank has no neighbour to spare. Point at a rank, or rest on a card, to mark the cards of that rank.</source>
      <translation>Conta as cartas das colunas e avisa quando um valor não tem vizinhos de sobra. Aponte para um valor, ou pare sobre uma carta, para marcar as cartas desse valor.</translation>
    </message>
    <message>
      <source>Covering the {target} would leave the {card} with no match.</source>
      <translation>Cobrir {target:o/a} {target} deixaria {card:o/a} {card} sem combinação.</translation>
    </message>
    <message>
      <source>Daily</source>
      <translation>Desafio</translation>
    </message>
    <message>
      <source>Daily Challenge</source>
      <translation>Desafio do dia</translation>
    </message>
    <message>
      <source>Daily Challenge leaderboard</source>
      <translation>Ranking do Desafio do dia</translation>
    </message>
    <message>
      <source>Daily Challenge, hinted</source>
      <translation>Desafio do dia, com dicas</translation>
    </message>
    <message>
      <source>Daily · {days}</source>
      <translation>Desafio · {days}</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Escuro</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>Dia</translation>
    </message>
    <message>
      <source>Deal</source>
      <translation>Distribuir</translation>
    </message>
    <message>
      <source>Deal &amp;number:</source>
      <translation>&amp;Número da mão:</translation>
    </message>
    <message>
      <source>Deal a new game. {meaning}</source>
      <translation>Começa uma nova partida. {meaning}</translation>
    </message>
    <message>
      <source>Diamonds</source>
      <translation>ouros</translation>
    </message>
    <message>
      <source>Difficulty</source>
      <translation>Dificuldade</translation>
    </message>
    <message>
      <source>Difficulty {rating}</source>
      <translation>Dificuldade {rating}</translation>
    </message>
    <message>
      <source>Dig a column out while its ranks are within reach.</source>
      <translation>Desmonte uma coluna enquanto os valores dela estão ao alcance.</translation>
    </message>
    <message>
      <source>Dig for a buried rank</source>
      <translation>Abra caminho até um valor enterrado</translation>
    </message>
    <message>
      <source>Digging</source>
      <translation>Abrir caminho</translation>
    </message>
    <message>
      <source>Digging a column</source>
      <translation>Desmontar uma coluna</translation>
    </message>
    <message>
      <source>Do not take every move</source>
      <translation>Não faça toda jogada que aparecer</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Comprar</translation>
    </message>
    <message>
      <source>Draw a card.</source>
      <translation>Compre uma carta.</translation>
    </message>
    <message>
      <source>Draw.</source>
      <translation>Compre uma carta.</translation>
    </message>
    <message>
      <source>Dug too late</source>
      <translation>Desenterrou tarde</translation>
    </message>
    <message>
      <source>Each crossing between {group} and the other cards uses up one {gates}.</source>
      <translation>Cada passagem entre {group} e as outras cartas gasta {gates:um/uma} {gates}.</translation>
    </message>
    <message>
      <source>Each foundation shows the ranks that it needs, in order. Play the next card there, or keep it on a waste pile until its turn comes.</source>
      <translation>Cada base mostra os valores de que precisa, em ordem. Jogue nela a próxima carta, ou guarde a carta num descarte até chegar a vez dela.</translation>
    </message>
    <message>
      <source>Each game has one deal a day for everyone, changing at your own midnight. It can always be won. Opening it loses none of your other games.</source>
      <translation>Cada jogo tem uma mão por dia, igual para todos, que muda à meia-noite do seu horário. Ela sempre pode ser ganha. Ao abri-la, você não perde nenhuma das outras partidas.</translation>
    </message>
    <message>
      <source>Each level has five steps. A win without hints takes you up one, and two losses in three games take you down one. Only you change the level.</source>
      <translation>Cada nível tem cinco degraus. Uma vitória sem dicas faz subir um, e duas derrotas em três partidas fazem descer um. Só você muda o nível.</translation>
    </message>
    <message>
      <source>Each move covers a card for good, and shifts every pile behind it. Look at what it brings within reach, and at what it takes out of reach.</source>
      <translation>Cada jogada cobre uma carta para sempre e desloca todas as pilhas seguintes. Veja o que passa a ficar ao alcance e o que deixa de ficar.</translation>
    </message>
    <message>
      <source>Each move is judged only on the cards that you could see.</source>
      <translation>Cada jogada é avaliada só pelas cartas que você podia ver.</translation>
    </message>
    <message>
      <source>Earned {day}</source>
      <translation>Obtida em {day}</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Fácil</translation>
    </message>
    <message>
      <source>Eight</source>
      <translation>oito</translation>
    </message>
    <message>
      <source>Eights</source>
      <translation>oitos</translation>
    </message>
    <message>
      <source>Either way, your own Daily Challenge and its clock begin.</source>
      <translation>Nos dois casos, o seu Desafio do dia começa, e o relógio também.</translation>
    </message>
    <message>
      <source>End</source>
      <translation>Fim</translation>
    </message>
    <message>
      <source>End Game</source>
      <translation>Encerrar partida</translation>
    </message>
    <message>
      <source>End and Review</source>
      <translation>Encerrar e analisar</translation>
    </message>
    <message>
      <source>End this game?</source>
      <translation>Encerrar esta partida?</translation>
    </message>
    <message>
      <source>Enter</source>
      <translation>Enter</translation>
    </message>
    <message>
      <source>Enter or Space</source>
      <translation>Enter ou Espaço</translation>
    </message>
    <message>
      <source>Every Eight needs a Seven or a Nine to land on. Spend those too early and it is stranded. The “Ranks left” panel warns you.</source>
      <translation>Cada oito precisa de um sete ou de um nove onde encaixar. Se gastar esses cedo demais, ele fica isolado. O painel “Contagem” avisa.</translation>
    </message>
    <message>
      <source>Every card that fits can still win.</source>
      <translation>Ainda é possível ganhar com qualquer carta que encaixa.</translation>
    </message>
    <message>
      <source>Every other move loses.</source>
      <translation>Todas as outras jogadas perdem.</translation>
    </message>
    <message>
      <source>Every {gates} left is covered by one of the {ranks}.</source>
      <translation>Cada {gates} que resta está sob {ranks:um/uma} {ranks:dos/das} {ranks}.</translation>
    </message>
    <message>
      <source>Every {rank} lies under {count} cards or more</source>
      <translation>Cada {rank} está sob {count} cartas ou mais</translation>
    </message>
    <message>
      <source>Expect {score} points; chance to clear {chance}.</source>
      <translation>Pontos esperados: {score}; chance de limpar a mesa: {chance}.</translation>
    </message>
    <message>
      <source>Expected score</source>
      <translation>Pontuação esperada</translation>
    </message>
    <message>
      <source>Expected score: {score}.</source>
      <translation>Pontuação esperada: {score}.</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exportar</translation>
    </message>
    <message>
      <source>Export History</source>
      <translation>Exportar histórico</translation>
    </message>
    <message>
      <source>Exporting…</source>
      <translation>Exportando…</translation>
    </message>
    <message>
      <source>Fair Hint</source>
      <translation>Dica justa</translation>
    </message>
    <message>
      <source>Fair Hint shows the best move on what you can see, and Review says what each of your moves cost.</source>
      <translation>A Dica justa mostra a melhor jogada pelo que está à vista, e a Análise diz quanto custou cada jogada sua.</translation>
    </message>
    <message>
      <source>Fair Review</source>
      <translation>Análise justa</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>Rápida</translation>
    </message>
    <message>
      <source>Find another way. This try does not change your rating.</source>
      <translation>Procure outro caminho. Esta tentativa não altera sua classificação.</translation>
    </message>
    <message>
      <source>Find the last card</source>
      <translation>Encontre a última carta</translation>
    </message>
    <message>
      <source>Find the rank that lies deepest, and take the cards that cover it.</source>
      <translation>Procure o valor que está mais no fundo e tire as cartas que o cobrem.</translation>
    </message>
    <message>
      <source>Find the rank whose cards lie deepest, and work down towards one early. Otherwise, of two cards of one rank, take the one that covers more. A card alone can wait.</source>
      <translation>Procure o valor cujas cartas estão mais no fundo e abra caminho até uma delas logo cedo. Fora isso, entre duas cartas do mesmo valor, tire a que cobre mais. Uma carta sozinha pode esperar.</translation>
    </message>
    <message>
      <source>Finish a Daily Challenge on {bronze} days of a month for bronze, on {silver} for silver, or on every day for gold.</source>
      <translation>Termine um Desafio do dia em {bronze} dias do mês para o bronze, em {silver} para a prata, ou em todos para o ouro.</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Terminadas</translation>
    </message>
    <message>
      <source>First win</source>
      <translation>Primeira vitória</translation>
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
      <translation>Junte uma serpente de 52 cartas numa só pilha.</translation>
    </message>
    <message>
      <source>Fold the snake of 52 cards into one pile. It starts at the top left and runs to and fro. Piles move only towards its start, the way that the arrows point.</source>
      <translation>Junte a serpente de 52 cartas numa só pilha. Ela começa no alto, à esquerda, e segue em zigue-zague. As pilhas só se movem para o começo, no sentido das setas.</translation>
    </message>
    <message>
      <source>For a spreadsheet (CSV)…</source>
      <translation>Para uma planilha (CSV)…</translation>
    </message>
    <message>
      <source>For another computer (JSON)…</source>
      <translation>Para outro computador (JSON)…</translation>
    </message>
    <message>
      <source>For now the leaderboard’s address leads on to {address}. Your results wait, and the app keeps trying the address in Preferences.</source>
      <translation>Por enquanto, o endereço do ranking redireciona para {address}. Seus resultados ficam à espera, e o programa continua a tentar o endereço das Preferências.</translation>
    </message>
    <message>
      <source>For that you have just {cards}</source>
      <translation>Para isso você só tem estas cartas: {cards}</translation>
    </message>
    <message>
      <source>Forget every game?</source>
      <translation>Apagar todas as partidas?</translation>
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
        <numerusform>A base {number} precisa desta carta depois de {n} outra: {ranks}.</numerusform>
        <numerusform>A base {number} precisa desta carta depois de outras {n}: {ranks}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Foundation {number} needs it just before the {card}.</source>
      <translation>A base {number} precisa desta carta logo antes {card:do/da} {card}.</translation>
    </message>
    <message>
      <source>Foundation {number} needs it now.</source>
      <translation>A base {number} precisa desta carta agora.</translation>
    </message>
    <message>
      <source>Foundation {number} needs the {card} only {count} cards after it.</source>
      <translation>A base {number} precisa {card:do/da} {card} apenas {count} cartas depois desta.</translation>
    </message>
    <message>
      <source>Foundation {number} · up by {number}</source>
      <translation>Base {number} · de {number} em {number}</translation>
    </message>
    <message>
      <source>Four</source>
      <translation>quatro</translation>
    </message>
    <message>
      <source>Four foundations count in ones, twos, threes and fours. Skill decides it.</source>
      <translation>Quatro bases sobem de 1 em 1, 2 em 2, 3 em 3 e 4 em 4. Vale a habilidade.</translation>
    </message>
    <message>
      <source>Four in the heart: look at the two that stay</source>
      <translation>Quatro no coração: veja as duas que ficam</translation>
    </message>
    <message>
      <source>Four-colour &amp;deck</source>
      <translation>&amp;Baralho de quatro cores</translation>
    </message>
    <message>
      <source>Fours</source>
      <translation>quatros</translation>
    </message>
    <message>
      <source>Free: {cards}.</source>
      <translation>Livres: {cards}.</translation>
    </message>
    <message>
      <source>Friends and &amp;Boards</source>
      <translation>&amp;Amigos e posições</translation>
    </message>
    <message>
      <source>Friends and replays</source>
      <translation>Amigos e replays</translation>
    </message>
    <message>
      <source>From the {card}, play can only go on with {runs}.</source>
      <translation>A partir {card:do/da} {card}, só é possível seguir com {runs}.</translation>
    </message>
    <message>
      <source>From {top} you can go on to {group} or to the other cards, but never to both.</source>
      <translation>Após {top}, você pode seguir para {group} ou para as outras cartas, mas nunca para os dois lados.</translation>
    </message>
    <message>
      <source>Fu&amp;ll Screen</source>
      <translation>Te&amp;la cheia</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Jogo</translation>
    </message>
    <message>
      <source>Game over.</source>
      <translation>Fim da partida.</translation>
    </message>
    <message>
      <source>Games by score</source>
      <translation>Partidas por pontuação</translation>
    </message>
    <message>
      <source>Games played</source>
      <translation>Partidas jogadas</translation>
    </message>
    <message>
      <source>Give Up</source>
      <translation>Desistir</translation>
    </message>
    <message>
      <source>Give every waste card a foundation in your mind, and lay it on a card that will be wanted later. From bottom to top, this pile would go to foundation 2 in one run:</source>
      <translation>Pense numa base para cada carta que descartar, e ponha-a sobre uma carta que só fará falta mais tarde. Esta pilha, mostrada de baixo para cima, iria de uma vez para a base 2:</translation>
    </message>
    <message>
      <source>Give up your game of {game}?</source>
      <translation>Desistir da partida de {game}?</translation>
    </message>
    <message>
      <source>Go back to where a try ended:</source>
      <translation>Voltar ao fim de uma tentativa:</translation>
    </message>
    <message>
      <source>Go on, and clear the table.</source>
      <translation>Continue até limpar a mesa.</translation>
    </message>
    <message>
      <source>Goes back to the last position that could be won, and marks the move that lost it.</source>
      <translation>Volta à última posição em que era possível ganhar e marca a jogada que pôs tudo a perder.</translation>
    </message>
    <message>
      <source>Going to and fro picks up the second card of a rank while its neighbours are still at hand:</source>
      <translation>Ir e voltar recolhe a segunda carta de um valor enquanto os vizinhos ainda estão por perto:</translation>
    </message>
    <message>
      <source>Gold</source>
      <translation>Ouro</translation>
    </message>
    <message>
      <source>Gold is a win without hints. Silver: {silver} or fewer. Bronze: {bronze} or fewer.</source>
      <translation>Ouro é uma vitória sem dicas. Prata: {silver} ou menos. Bronze: {bronze} ou menos.</translation>
    </message>
    <message>
      <source>Gold trophy at {days} days</source>
      <translation>Troféu de ouro com {days} dias</translation>
    </message>
    <message>
      <source>Gold with a tick is a good move.</source>
      <translation>Dourado com um visto é uma boa jogada.</translation>
    </message>
    <message>
      <source>Good choices, on what you could see: {good} of {count}.</source>
      <translation>Boas escolhas, pelo que estava à vista: {good} de {count}.</translation>
    </message>
    <message>
      <source>Got to</source>
      <translation>Chegou a</translation>
    </message>
    <message>
      <source>Grand tour</source>
      <translation>Volta completa</translation>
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
      <translation>Vitória suada</translation>
    </message>
    <message>
      <source>Hearts</source>
      <translation>copas</translation>
    </message>
    <message>
      <source>Here the Queen on the pile must not go with the Queen of Hearts:</source>
      <translation>Aqui, a dama da pilha não deve sair com a dama de copas:</translation>
    </message>
    <message>
      <source>Here the Seven led to a dead end. Undo is free: take it back and try the Nine.</source>
      <translation>Aqui, o sete levou a um beco sem saída. Desfazer não custa nada: desfaça a jogada e tente o nove.</translation>
    </message>
    <message>
      <source>Here the loss can be seen.</source>
      <translation>Aqui já se vê a derrota.</translation>
    </message>
    <message>
      <source>Highlight the cards that &amp;fit</source>
      <translation>&amp;Destacar as cartas que encaixam</translation>
    </message>
    <message>
      <source>Hindsight</source>
      <translation>Revelar cartas</translation>
    </message>
    <message>
      <source>Hindsight knows the stock, from the next card on:</source>
      <translation>O monte revelado, a partir da próxima carta:</translation>
    </message>
    <message>
      <source>Hindsight or Fair Review</source>
      <translation>Análise reveladora ou justa</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Dica</translation>
    </message>
    <message>
      <source>Hints</source>
      <translation>Dicas</translation>
    </message>
    <message>
      <source>Histories (*.json)</source>
      <translation>Históricos (*.json)</translation>
    </message>
    <message>
      <source>How You &amp;Lose</source>
      <translation>&amp;Onde você erra</translation>
    </message>
    <message>
      <source>How far you got</source>
      <translation>Até onde você chegou</translation>
    </message>
    <message>
      <source>How often you kept the win, where another move would have lost it.</source>
      <translation>Com que frequência você manteve a vitória quando outra jogada faria perder.</translation>
    </message>
    <message>
      <source>How to Play</source>
      <translation>Como jogar</translation>
    </message>
    <message>
      <source>If a Five lies under a Nine, and the other Nine under the other Five, neither pair can go first.</source>
      <translation>Se um cinco está sob um nove, e o outro nove sob o outro cinco, nenhum dos pares pode sair primeiro.</translation>
    </message>
    <message>
      <source>If a rank has a spare for each of its cards in the heart, any pair is safe. Only a rank marked “!” can be paired wrongly. Point at a card to find the others of its rank.</source>
      <translation>Se um valor tem uma reserva para cada carta no coração, qualquer par é seguro. Só é possível errar o par num valor marcado com “!”. Aponte para uma carta para encontrar as outras do mesmo valor.</translation>
    </message>
    <message>
      <source>Import History</source>
      <translation>Importar histórico</translation>
    </message>
    <message>
      <source>Import brings them back from {path}.</source>
      <translation>Para recuperá-las, use Importar com {path}.</translation>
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
      <translation>Em Accordion, uma pilha vai para cima da que está um ou três lugares antes, se as cartas de cima tiverem o mesmo naipe ou valor. Junte todas numa só pilha para ganhar.</translation>
    </message>
    <message>
      <source>In Black Hole the Ace of Spades has been played for you, so begin with a King or a Two. Clear all seventeen columns in one chain.</source>
      <translation>Em Black Hole, o ás de espadas já foi jogado, por isso comece com um rei ou um dois. Esvazie as dezessete colunas numa só sequência.</translation>
    </message>
    <message>
      <source>In Golf, click the stock for a new card when you are stuck. Every card that you clear scores a point. Clear them all for a bonus point for each card left in the stock.</source>
      <translation>Em Golf, clique no monte para comprar uma carta quando ficar sem jogada. Cada carta retirada vale um ponto. Se retirar todas, cada carta que sobrar no monte vale mais um.</translation>
    </message>
    <message>
      <source>In Tri Peaks a card turns over once both cards on it are gone. When you are stuck, click the stock.</source>
      <translation>Em Tri Peaks, uma carta vira quando saem as duas que a cobrem. Se ficar sem jogada, clique no monte.</translation>
    </message>
    <message>
      <source>In finished games. A move counts even if you took it back.</source>
      <translation>Nas partidas terminadas. Uma jogada conta mesmo que tenha sido desfeita.</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>Em andamento</translation>
    </message>
    <message>
      <source>In that order, foundation {number} can take only {count} of them.</source>
      <translation>Nessa ordem, a base {number} só pode receber {count} delas.</translation>
    </message>
    <message numerus="yes">
      <source>In your last {n} games</source>
      <translation>
        <numerusform>Em {n} partida, a última</numerusform>
        <numerusform>Nas últimas {n} partidas</numerusform>
      </translation>
    </message>
    <message>
      <source>It brings the {card} within reach of the {target}.</source>
      <translation>Assim, {card:o/a} {card} passa a alcançar {target:o/a} {target}.</translation>
    </message>
    <message>
      <source>It can cover the {card}.</source>
      <translation>Pode cobrir {card:o/a} {card}.</translation>
    </message>
    <message>
      <source>It can cover the {one} or the {other}.</source>
      <translation>Pode cobrir {one:o/a} {one} ou {other:o/a} {other}.</translation>
    </message>
    <message>
      <source>It cut the chance to clear from {before} to {after}.</source>
      <translation>Reduziu a chance de limpar a mesa de {before} para {after}.</translation>
    </message>
    <message>
      <source>It did have the best chance to clear.</source>
      <translation>Ainda assim, tinha a melhor chance de limpar a mesa.</translation>
    </message>
    <message>
      <source>It frees the {card}, which fits on {n} unseen cards.</source>
      <translation>Isso deixa livre {card:o/a} {card}, que encaixa em {n} cartas ocultas.</translation>
    </message>
    <message>
      <source>It frees the {card}, which is needed soon.</source>
      <translation>Isso deixa livre {card:o/a} {card}, que logo fará falta.</translation>
    </message>
    <message>
      <source>It frees the {card}.</source>
      <translation>Isso deixa livre {card:o/a} {card}.</translation>
    </message>
    <message>
      <source>It gave up {points} points.</source>
      <translation>Custo em pontos: {points}.</translation>
    </message>
    <message>
      <source>It has more than {most} million pixels.</source>
      <translation>Tem mais de {most} milhões de pixels.</translation>
    </message>
    <message>
      <source>It helps to uncover a card.</source>
      <translation>Isso ajuda a descobrir uma carta.</translation>
    </message>
    <message>
      <source>It holds your first result, not the practice.</source>
      <translation>Ele contém o seu primeiro resultado, não o treino.</translation>
    </message>
    <message>
      <source>It is a tie.</source>
      <translation>É um empate.</translation>
    </message>
    <message>
      <source>It is larger than {most} MB.</source>
      <translation>Tem mais de {most} MB.</translation>
    </message>
    <message>
      <source>It is not a JPEG, PNG, WebP, BMP or GIF picture, or is damaged.</source>
      <translation>Não é uma imagem JPEG, PNG, WebP, BMP ou GIF, ou está danificada.</translation>
    </message>
    <message>
      <source>It is on the leaderboard.</source>
      <translation>O resultado está no ranking.</translation>
    </message>
    <message>
      <source>It is safe: that leaves no {ranks} in the heart.</source>
      <translation>É seguro: não sobram {ranks} no coração.</translation>
    </message>
    <message>
      <source>It is safe: the {card} still has a spare.</source>
      <translation>É seguro: {card:o/a} {card} ainda tem uma reserva.</translation>
    </message>
    <message>
      <source>It is the only card that fits.</source>
      <translation>É a única carta que encaixa.</translation>
    </message>
    <message>
      <source>It is the only move that wins.</source>
      <translation>É a única jogada que ganha.</translation>
    </message>
    <message>
      <source>It is the only move.</source>
      <translation>É a única jogada.</translation>
    </message>
    <message>
      <source>It is waiting to be sent, and will be tried again.</source>
      <translation>O resultado aguarda envio, e haverá nova tentativa.</translation>
    </message>
    <message>
      <source>It keeps the win.</source>
      <translation>Mantém a vitória.</translation>
    </message>
    <message>
      <source>It keeps the {mover} on top, to meet the {other} later.</source>
      <translation>Assim, {mover:o/a} {mover} fica por cima, para encontrar {other:o/a} {other} mais tarde.</translation>
    </message>
    <message>
      <source>It loses the game.</source>
      <translation>Faz perder a partida.</translation>
    </message>
    <message>
      <source>It pairs with the {card}.</source>
      <translation>Forma par com {card:o/a} {card}.</translation>
    </message>
    <message>
      <source>It starts a run of {n} cards.</source>
      <translation>Assim começa uma sequência de {n} cartas.</translation>
    </message>
    <message>
      <source>It starts the run {run}.</source>
      <translation>Assim começa a sequência {run}.</translation>
    </message>
    <message>
      <source>It turns up a card.</source>
      <translation>Isso vira uma carta.</translation>
    </message>
    <message>
      <source>It turns up two cards.</source>
      <translation>Isso vira duas cartas.</translation>
    </message>
    <message>
      <source>It was not sent before the day closed.</source>
      <translation>O resultado não foi enviado antes do fim do dia.</translation>
    </message>
    <message>
      <source>It was played on another computer, and is sent only from there.</source>
      <translation>A partida foi jogada em outro computador e só é enviada de lá.</translation>
    </message>
    <message>
      <source>It will count as lost.</source>
      <translation>Ela contará como derrota.</translation>
    </message>
    <message>
      <source>It will count as lost. You can play it again from the Statistics window.</source>
      <translation>Ela contará como derrota. Você pode jogá-la de novo pela janela Estatísticas.</translation>
    </message>
    <message>
      <source>Its run turns up more cards.</source>
      <translation>Essa sequência vira mais cartas.</translation>
    </message>
    <message>
      <source>Jack</source>
      <translation>valete</translation>
    </message>
    <message>
      <source>Jacks</source>
      <translation>valetes</translation>
    </message>
    <message>
      <source>Just as good: {moves}.</source>
      <translation>Também serve: {moves}.</translation>
    </message>
    <message>
      <source>Just one {bases} is left for the {card}</source>
      <translation>Só resta {bases:um/uma} {bases} para {card:o/a} {card}</translation>
    </message>
    <message>
      <source>Just supposing {moves}</source>
      <translation>Supondo {moves}</translation>
    </message>
    <message>
      <source>Keep a long run open</source>
      <translation>Mantenha aberta uma sequência longa</translation>
    </message>
    <message>
      <source>Keep neighbours for every rank</source>
      <translation>Guarde vizinhos para todos os valores</translation>
    </message>
    <message>
      <source>Keep the ranks in balance</source>
      <translation>Mantenha os valores equilibrados</translation>
    </message>
    <message>
      <source>Keep the suits linked</source>
      <translation>Mantenha os naipes ligados</translation>
    </message>
    <message>
      <source>Keep the {card}: later it leads to the {following}.</source>
      <translation>Guarde {card:o/a} {card}: mais tarde, leva {following:ao/à} {following}.</translation>
    </message>
    <message>
      <source>Keep the {other} to play the {card} on later.</source>
      <translation>Guarde {other:o/a} {other} para receber {card:o/a} {card} mais tarde.</translation>
    </message>
    <message>
      <source>Keeping a backup…</source>
      <translation>Criando cópia de segurança…</translation>
    </message>
    <message>
      <source>King</source>
      <translation>rei</translation>
    </message>
    <message>
      <source>King and Ace</source>
      <translation>Rei e ás</translation>
    </message>
    <message>
      <source>King and Ace are neighbours</source>
      <translation>Rei e ás são vizinhos</translation>
    </message>
    <message>
      <source>King and Ace are neighbours only where the line above the cards says so, which New Game lets you choose. Otherwise a King takes only a Queen, and an Ace only a Two:</source>
      <translation>Rei e ás só são vizinhos quando a linha acima das cartas diz isso; a escolha é feita em Novo jogo. Caso contrário, o rei só aceita uma dama, e o ás só um dois:</translation>
    </message>
    <message>
      <source>King and Ace are neighbours, so the ranks go round in a ring.</source>
      <translation>Rei e ás são vizinhos, por isso os valores formam um círculo.</translation>
    </message>
    <message>
      <source>King and Ace do not join</source>
      <translation>Rei e ás não são vizinhos</translation>
    </message>
    <message>
      <source>King and Ace join</source>
      <translation>Rei e ás são vizinhos</translation>
    </message>
    <message>
      <source>Kings</source>
      <translation>reis</translation>
    </message>
    <message>
      <source>Kings come last everywhere, so a King blocks all that lies under it. Keep a pile for them until most have turned up.</source>
      <translation>Os reis são os últimos em todas as bases, por isso um rei bloqueia tudo o que está por baixo. Reserve um descarte para eles até a maioria aparecer.</translation>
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
      <translation>Ranking</translation>
    </message>
    <message>
      <source>Lesson, step {step} of {steps}</source>
      <translation>Lição, passo {step} de {steps}</translation>
    </message>
    <message>
      <source>Let the coach play?</source>
      <translation>Deixar o treinador jogar?</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>Nível</translation>
    </message>
    <message>
      <source>Levels</source>
      <translation>Níveis</translation>
    </message>
    <message>
      <source>Lig&amp;ht or dark:</source>
      <translation>&amp;Claro ou escuro:</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Claro</translation>
    </message>
    <message>
      <source>Likelier to clear, for fewer points: {move} ({chance}).</source>
      <translation>Mais chance de limpar, com menos pontos: {move} ({chance}).</translation>
    </message>
    <message>
      <source>Lists the ways that you have tried on this deal, with how far each got. Choose one to go back to it.</source>
      <translation>Lista os caminhos que você tentou nesta mão e até onde cada um chegou. Escolha um para voltar a ele.</translation>
    </message>
    <message>
      <source>Longest run</source>
      <translation>Maior sequência</translation>
    </message>
    <message>
      <source>Look</source>
      <translation>Aparência</translation>
    </message>
    <message>
      <source>Look at what a card uncovers before you choose it.</source>
      <translation>Antes de escolher uma carta, veja o que ela descobre.</translation>
    </message>
    <message>
      <source>Look both up and down, and first take a card that cannot wait.</source>
      <translation>Olhe para cima e para baixo, e tire primeiro a carta que não pode esperar.</translation>
    </message>
    <message>
      <source>Look for the longest run, spare the stock, and between equals prefer the taller column.</source>
      <translation>Procure a maior sequência, poupe o monte e, em caso de empate, prefira a coluna mais alta.</translation>
    </message>
    <message>
      <source>Looking ahead</source>
      <translation>Pensar adiante</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Derrota</translation>
    </message>
    <message>
      <source>Luck, in points</source>
      <translation>Sorte, em pontos</translation>
    </message>
    <message>
      <source>Luck: {change}</source>
      <translation>Sorte: {change}</translation>
    </message>
    <message>
      <source>Make a move to try it.</source>
      <translation>Faça uma jogada para testá-la.</translation>
    </message>
    <message>
      <source>Make any other move to try it.</source>
      <translation>Faça qualquer outra jogada para testá-la.</translation>
    </message>
    <message>
      <source>Mark related cards when I &amp;point at one</source>
      <translation>Marcar cartas relaci&amp;onadas ao apontar</translation>
    </message>
    <message>
      <source>Medal</source>
      <translation>Medalha</translation>
    </message>
    <message>
      <source>Medals</source>
      <translation>Medalhas</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Médio</translation>
    </message>
    <message>
      <source>Mind the last pile</source>
      <translation>Atenção à última pilha</translation>
    </message>
    <message>
      <source>Missed at the first try.</source>
      <translation>Não saiu na primeira tentativa.</translation>
    </message>
    <message>
      <source>Moments that mattered</source>
      <translation>Momentos decisivos</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Mais</translation>
    </message>
    <message>
      <source>More cards can follow the {card} than the {other}: {more} against {fewer}.</source>
      <translation>Mais cartas encaixam depois {card:do/da} {card} do que depois {other:do/da} {other}: {more} contra {fewer}.</translation>
    </message>
    <message>
      <source>More cards wait behind it than behind the {card}.</source>
      <translation>Há mais cartas atrás desta do que atrás {card:do/da} {card}.</translation>
    </message>
    <message>
      <source>More runs of two cards can follow the {card} than the {other}: {more} against {fewer}.</source>
      <translation>Há mais sequências de duas cartas depois {card:do/da} {card} do que depois {other:do/da} {other}: {more} contra {fewer}.</translation>
    </message>
    <message>
      <source>More {ranks} are left than {others}, {more} against {fewer}, so spend the {card}.</source>
      <translation>Restam mais {ranks} do que {others}, {more} contra {fewer}, por isso gaste {card:o/a} {card}.</translation>
    </message>
    <message>
      <source>Most wins in a row</source>
      <translation>Recorde de vitórias seguidas</translation>
    </message>
    <message>
      <source>Move all 52 cards onto the row, one after another. Only the front card of a column is free, and any free card may start the row.</source>
      <translation>Passe as 52 cartas para a fila, uma após a outra. Só a carta da frente de cada coluna está livre, e qualquer carta livre pode começar a fila.</translation>
    </message>
    <message>
      <source>Move among the cards, or through a review or a replay</source>
      <translation>Percorrer as cartas, uma análise ou um replay</translation>
    </message>
    <message>
      <source>Move the {card} onto the {target}.</source>
      <translation>Ponha {card:o/a} {card} sobre {target:o/a} {target}.</translation>
    </message>
    <message>
      <source>Move to the buttons</source>
      <translation>Ir para os botões</translation>
    </message>
    <message>
      <source>Move {number}</source>
      <translation>Jogada {number}</translation>
    </message>
    <message>
      <source>Move {number} of {count}.</source>
      <translation>Jogada {number} de {count}.</translation>
    </message>
    <message>
      <source>Move {number}, taken back</source>
      <translation>Jogada {number}, desfeita</translation>
    </message>
    <message>
      <source>Move {number}, which you took back: {move}</source>
      <translation>Jogada {number}, que você desfez: {move}</translation>
    </message>
    <message>
      <source>Move {number}: {move}</source>
      <translation>Jogada {number}: {move}</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Jogadas</translation>
    </message>
    <message>
      <source>Moves that lost a game</source>
      <translation>Jogadas que fizeram perder</translation>
    </message>
    <message>
      <source>Must come last</source>
      <translation>Última carta errada</translation>
    </message>
    <message>
      <source>My picture</source>
      <translation>Minha imagem</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nome</translation>
    </message>
    <message>
      <source>Needs a game without hints</source>
      <translation>Requer uma partida sem dicas</translation>
    </message>
    <message>
      <source>New Game</source>
      <translation>Novo jogo</translation>
    </message>
    <message>
      <source>Next Deal</source>
      <translation>Próxima mão</translation>
    </message>
    <message>
      <source>Next Moment</source>
      <translation>Próximo momento</translation>
    </message>
    <message>
      <source>Next Puzzle</source>
      <translation>Próximo enigma</translation>
    </message>
    <message>
      <source>Next Step</source>
      <translation>Próximo passo</translation>
    </message>
    <message>
      <source>Next card</source>
      <translation>Próxima carta</translation>
    </message>
    <message>
      <source>Next deal in {time}</source>
      <translation>Próxima mão em {time}</translation>
    </message>
    <message>
      <source>Nine</source>
      <translation>nove</translation>
    </message>
    <message>
      <source>Nines</source>
      <translation>noves</translation>
    </message>
    <message>
      <source>No Nine is left, so the Eight needs a Seven on each side. Take it while you can.</source>
      <translation>Não resta nenhum nove, por isso o oito precisa de um sete antes e outro depois. Tire-o enquanto pode.</translation>
    </message>
    <message>
      <source>No card can follow the {card}.</source>
      <translation>Nenhuma carta encaixa depois {card:do/da} {card}.</translation>
    </message>
    <message>
      <source>No card fits.</source>
      <translation>Nenhuma carta encaixa.</translation>
    </message>
    <message>
      <source>No card in view needs it to stay.</source>
      <translation>Nenhuma carta à vista precisa que esta fique.</translation>
    </message>
    <message>
      <source>No card of the stock is hidden now.</source>
      <translation>Já não há cartas ocultas no monte.</translation>
    </message>
    <message>
      <source>No clear is possible; this takes the most cards.</source>
      <translation>Não é possível limpar a mesa; assim saem mais cartas.</translation>
    </message>
    <message>
      <source>No foundation needs the next card yet. Click a waste pile, or press 1 to 4.</source>
      <translation>Nenhuma base precisa desta carta ainda. Clique num descarte ou use as teclas 1 a 4.</translation>
    </message>
    <message>
      <source>No foundation needs the {card} yet.</source>
      <translation>Nenhuma base precisa {card:do/da} {card} ainda.</translation>
    </message>
    <message>
      <source>No free card fits.</source>
      <translation>Nenhuma carta livre encaixa.</translation>
    </message>
    <message>
      <source>No free {ranks} can go on {top}.</source>
      <translation>Não há {ranks} livre para jogar sobre {top}.</translation>
    </message>
    <message>
      <source>No hints, no Undo</source>
      <translation>Sem dicas e sem desfazer</translation>
    </message>
    <message>
      <source>No hints, no Undo.</source>
      <translation>Sem dicas e sem desfazer.</translation>
    </message>
    <message>
      <source>No hints. Win without Undo too for a third star.</source>
      <translation>Sem dicas. Ganhe também sem desfazer para ter a terceira estrela.</translation>
    </message>
    <message>
      <source>No more moves, with {left}.</source>
      <translation>Não há mais jogadas: {left}.</translation>
    </message>
    <message>
      <source>No move so far has lost the game.</source>
      <translation>Até aqui, nenhuma jogada fez perder a partida.</translation>
    </message>
    <message>
      <source>No other move has a chance above {percent}%.</source>
      <translation>Nenhuma outra jogada tem mais de {percent}% de chance.</translation>
    </message>
    <message>
      <source>No partner</source>
      <translation>Sem par</translation>
    </message>
    <message>
      <source>No pass can bring another pair, with {left}.</source>
      <translation>Passar o monte já não traz nenhum par: {left}.</translation>
    </message>
    <message>
      <source>No pile can move.</source>
      <translation>Nenhuma pilha pode ser movida.</translation>
    </message>
    <message>
      <source>No play could have cleared this deal.</source>
      <translation>Não havia como limpar a mesa nesta mão.</translation>
    </message>
    <message>
      <source>No puzzle fits this choice.</source>
      <translation>Nenhum enigma corresponde a esta escolha.</translation>
    </message>
    <message>
      <source>No real choice</source>
      <translation>Não houve escolha</translation>
    </message>
    <message>
      <source>No simple check shows it, but {move} would lose.</source>
      <translation>Não é fácil de ver, mas {move} levaria à derrota.</translation>
    </message>
    <message>
      <source>No top card of {one} or {other} shares a rank with the other two suits.</source>
      <translation>Nenhuma carta de {one} ou de {other} à vista tem o mesmo valor que uma dos outros dois naipes.</translation>
    </message>
    <message>
      <source>No top card of {suit} shares a rank with another suit.</source>
      <translation>Nenhuma carta de {suit} à vista tem o mesmo valor que uma de outro naipe.</translation>
    </message>
    <message>
      <source>No unseen card would give you another chance.</source>
      <translation>Nenhuma carta oculta daria outra chance.</translation>
    </message>
    <message>
      <source>No way back</source>
      <translation>Sem volta</translation>
    </message>
    <message>
      <source>No way out</source>
      <translation>Sem saída</translation>
    </message>
    <message>
      <source>No win is known</source>
      <translation>Sem vitória conhecida</translation>
    </message>
    <message>
      <source>No win is known after move {number}.</source>
      <translation>Não há vitória conhecida depois da jogada {number}.</translation>
    </message>
    <message>
      <source>No win is known yet. The coach is thinking on…</source>
      <translation>Nenhuma vitória à vista ainda. O treinador continua a pensar…</translation>
    </message>
    <message>
      <source>No win is known.</source>
      <translation>Não há vitória conhecida.</translation>
    </message>
    <message>
      <source>No {gates} is left on the table</source>
      <translation>Não resta {gates:nenhum/nenhuma} {gates} na mesa</translation>
    </message>
    <message>
      <source>No {rank} is free</source>
      <translation>Não há {rank} livre</translation>
    </message>
    <message>
      <source>No {rank} is free.</source>
      <translation>Não há {rank} livre.</translation>
    </message>
    <message>
      <source>No, Thanks</source>
      <translation>Agora não</translation>
    </message>
    <message>
      <source>None in your finished games.</source>
      <translation>Nenhuma nas suas partidas terminadas.</translation>
    </message>
    <message>
      <source>None: results stay on this computer</source>
      <translation>Nenhum: nada é enviado</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message>
      <source>Not played yet</source>
      <translation>Ainda não jogado</translation>
    </message>
    <message>
      <source>Not saving</source>
      <translation>Sem salvar</translation>
    </message>
    <message>
      <source>Nothing can cover the last pile, so it has to move. Keep cards of its suit or rank close before it.</source>
      <translation>Nada pode cobrir a última pilha, por isso ela tem de se mover. Mantenha cartas do mesmo naipe ou valor pouco antes dela.</translation>
    </message>
    <message>
      <source>Nothing could follow the {card} then, so those two must come last.</source>
      <translation>Depois, nada poderia seguir {card:o/a} {card}, por isso essas duas cartas têm de ser as últimas.</translation>
    </message>
    <message>
      <source>Nothing fits, so click the stock to turn a card.</source>
      <translation>Nada encaixa. Clique no monte para virar uma carta.</translation>
    </message>
    <message>
      <source>Nothing to rewind: the game can still be won.</source>
      <translation>Não há erro a corrigir: ainda é possível ganhar.</translation>
    </message>
    <message>
      <source>Nothing to show yet</source>
      <translation>Nada para mostrar ainda</translation>
    </message>
    <message>
      <source>Nothing to spare</source>
      <translation>Melhor, impossível</translation>
    </message>
    <message>
      <source>Nothing was imported.</source>
      <translation>Nada foi importado.</translation>
    </message>
    <message>
      <source>Nothing was reset.</source>
      <translation>Nada foi apagado.</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>Número</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>Desligada</translation>
    </message>
    <message>
      <source>On Easy, most moves keep the win, and a wrong one soon runs into a dead end. On Medium more of them lose. On Hard they let you play on long after the game is lost.</source>
      <translation>No Fácil, a maioria das jogadas mantém a vitória, e uma errada logo leva a um beco sem saída. No Médio, há mais jogadas que perdem. No Difícil, elas deixam continuar muito depois de a partida estar perdida.</translation>
    </message>
    <message>
      <source>On a roll</source>
      <translation>De vento em popa</translation>
    </message>
    <message>
      <source>On average you end with</source>
      <translation>Em média, você termina com</translation>
    </message>
    <message>
      <source>On pile {pile} it would cover the {card}, which no foundation needs after it.</source>
      <translation>No descarte {pile}, cobriria {card:o/a} {card}, que nenhuma base pede depois desta carta.</translation>
    </message>
    <message>
      <source>Once the coach has played moves for you, the game counts as lost.</source>
      <translation>Se o treinador jogar por você, a partida conta como derrota.</translation>
    </message>
    <message>
      <source>Once you leave {group}, you cannot get back: they must go first.</source>
      <translation>Depois de deixar {group}, não há volta: essas cartas têm de sair primeiro.</translation>
    </message>
    <message>
      <source>Once you reach {group}, you cannot get back: they must come last.</source>
      <translation>Depois de alcançar {group}, não há volta: essas cartas têm de ficar para o fim.</translation>
    </message>
    <message>
      <source>One card or the other</source>
      <translation>Uma carta ou outra</translation>
    </message>
    <message>
      <source>One column makes you leave twice: from {first} to {second}, and from {third} to {fourth}.</source>
      <translation>Uma coluna obriga a sair duas vezes: entre {first} e {second}, e entre {third} e {fourth}.</translation>
    </message>
    <message>
      <source>One deal for everyone, and it can be won. Your first finished game counts: how far you get, and then how fast. Undo and Restart are free, but the clock runs from the deal.</source>
      <translation>A mesma mão para todos, e pode ser ganha. Vale a primeira partida que você terminar: conta até onde chegou e, depois, o tempo. Pode desfazer e recomeçar à vontade, mas o relógio corre desde que as cartas são dadas.</translation>
    </message>
    <message>
      <source>One for a win, two if it took no hint, three if no Undo either.</source>
      <translation>Uma pela vitória, duas se foi sem dicas, três se também foi sem desfazer.</translation>
    </message>
    <message>
      <source>One for a win, two without hints, three without Undo as well.</source>
      <translation>Uma pela vitória, duas sem dicas, três se também for sem desfazer.</translation>
    </message>
    <message>
      <source>One kind of mistake has cost you several times. The short lesson “{title}” shows how to avoid it.</source>
      <translation>O mesmo tipo de erro já custou várias partidas. A breve lição “{title}” mostra como evitá-lo.</translation>
    </message>
    <message>
      <source>One up or down</source>
      <translation>Um acima ou abaixo</translation>
    </message>
    <message>
      <source>Only one Ten is left to lead to the Jack, so those two come last. Go down first.</source>
      <translation>Só resta um dez para levar ao valete, por isso os dois ficam para o fim. Desça primeiro.</translation>
    </message>
    <message>
      <source>Only the front card of a column is free. Both Fives fit: take the one that uncovers the Six.</source>
      <translation>Só a carta da frente de cada coluna está livre. Ambos os cincos encaixam: tire o que descobre o seis.</translation>
    </message>
    <message>
      <source>Only two cards of one rank can join two suits. Before you cover a card, check that its suit keeps such a link, or that it is the last of its suit.</source>
      <translation>Só duas cartas do mesmo valor podem unir dois naipes. Antes de cobrir uma carta, veja se o naipe dela mantém uma ligação assim, ou se ela é a última do naipe.</translation>
    </message>
    <message>
      <source>Only two free cards of one rank make a pair.</source>
      <translation>Só duas cartas livres do mesmo valor formam um par.</translation>
    </message>
    <message>
      <source>Only {count} are left.</source>
      <translation>Só restam {count}.</translation>
    </message>
    <message>
      <source>Only {gates} link {group} to the other cards.</source>
      <translation>Só {gates:os/as} {gates} ligam {group} às outras cartas.</translation>
    </message>
    <message>
      <source>Open Board</source>
      <translation>Abrir posição</translation>
    </message>
    <message>
      <source>Open pile</source>
      <translation>Pilha aberta</translation>
    </message>
    <message>
      <source>Open the &amp;Puzzle</source>
      <translation>Abrir o &amp;enigma</translation>
    </message>
    <message>
      <source>Open toward a buried rank</source>
      <translation>Abra rumo a um valor enterrado</translation>
    </message>
    <message>
      <source>Open with a long run</source>
      <translation>Abra com uma sequência longa</translation>
    </message>
    <message>
      <source>Out of {most}</source>
      <translation>De {most} possíveis</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Páginas</translation>
    </message>
    <message>
      <source>Pair the {card} with a spare.</source>
      <translation>Junte {card:o/a} {card} com uma reserva.</translation>
    </message>
    <message>
      <source>Pair the {card} with the {other}.</source>
      <translation>Junte {card:o/a} {card} com {other:o/a} {other}.</translation>
    </message>
    <message>
      <source>Pairing two of the three is always safe. If you use the spare, the other two must pair with each other. Should one of those lie under the other, directly or through other cards, the game is lost.</source>
      <translation>Juntar duas das três é sempre seguro. Se usar a reserva, as outras duas terão de formar par entre si. Se uma delas estiver sob a outra, diretamente ou com cartas no meio, a partida está perdida.</translation>
    </message>
    <message>
      <source>Pairs</source>
      <translation>Pares</translation>
    </message>
    <message>
      <source>Partners stacked</source>
      <translation>Par sobreposto</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pausar</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>Em pausa</translation>
    </message>
    <message>
      <source>Peak!</source>
      <translation>Pico!</translation>
    </message>
    <message>
      <source>Peeking &amp;Hint</source>
      <translation>&amp;Dica reveladora</translation>
    </message>
    <message>
      <source>Picked at random from the deals that can be won.</source>
      <translation>Sorteada entre as mãos que podem ser ganhas.</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>Imagens</translation>
    </message>
    <message>
      <source>Pile</source>
      <translation>Pilha</translation>
    </message>
    <message>
      <source>Pile out of order</source>
      <translation>Pilha fora de ordem</translation>
    </message>
    <message>
      <source>Place the next card first. Then another turns up by itself.</source>
      <translation>Coloque primeiro a próxima carta. Depois, outra vira sozinha.</translation>
    </message>
    <message>
      <source>Plan the ending</source>
      <translation>Prepare o final</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Reproduzir</translation>
    </message>
    <message>
      <source>Play Again</source>
      <translation>Jogar de novo</translation>
    </message>
    <message>
      <source>Play From Here</source>
      <translation>Jogar daqui</translation>
    </message>
    <message>
      <source>Play It Again</source>
      <translation>Jogar de novo</translation>
    </message>
    <message>
      <source>Play This Deal</source>
      <translation>Jogar esta mão</translation>
    </message>
    <message>
      <source>Play Today’s Deal</source>
      <translation>Jogar a mão de hoje</translation>
    </message>
    <message>
      <source>Play a front card one rank above or below: any {ranks}, in any suit.</source>
      <translation>Jogue uma carta da frente, um valor acima ou abaixo: {ranks}, de qualquer naipe.</translation>
    </message>
    <message>
      <source>Play that rank; if several are free, move among them</source>
      <translation>Jogar esse valor; se houver várias cartas livres, passar de uma a outra</translation>
    </message>
    <message>
      <source>Play the card, or draw</source>
      <translation>Jogar a carta ou comprar</translation>
    </message>
    <message>
      <source>Play the last cards for me when th&amp;ey are forced</source>
      <translation>&amp;Jogar o final por mim quando não há escolha</translation>
    </message>
    <message>
      <source>Play the {card} to foundation {number}.</source>
      <translation>Jogue {card:o/a} {card} na base {number}.</translation>
    </message>
    <message>
      <source>Play the {card}.</source>
      <translation>Jogue {card:o/a} {card}.</translation>
    </message>
    <message numerus="yes">
      <source>Played with {n} hints. Hinted moves are judged like your own.</source>
      <translation>
        <numerusform>Partida com {n} dica. As jogadas sugeridas são avaliadas como as suas.</numerusform>
        <numerusform>Partida com {n} dicas. As jogadas sugeridas são avaliadas como as suas.</numerusform>
      </translation>
    </message>
    <message>
      <source>Plays the way to win for you. The game then counts as lost.</source>
      <translation>Joga por você o caminho da vitória. A partida conta então como derrota.</translation>
    </message>
    <message>
      <source>Point at a card to see the two piles within its reach. Click it to move it. If it matches both, click the one that you want as well, or drag it there. The game is over when no pile can move.</source>
      <translation>Aponte para uma carta para ver as duas pilhas que ela alcança. Clique nela para movê-la. Se combinar com as duas, clique também na que preferir, ou arraste a carta até lá. A partida acaba quando nenhuma pilha pode ser movida.</translation>
    </message>
    <message>
      <source>Points at a move that wins and says what is good about it, or tells you why none is left.</source>
      <translation>Aponta uma jogada que ganha e diz o que ela tem de bom, ou explica por que não resta nenhuma.</translation>
    </message>
    <message>
      <source>Points below the best</source>
      <translation>Pontos abaixo do máximo</translation>
    </message>
    <message>
      <source>Points given up per game</source>
      <translation>Pontos perdidos por partida</translation>
    </message>
    <message>
      <source>Portrait</source>
      <translation>Retratos</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Treino</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>Praticar</translation>
    </message>
    <message>
      <source>Practise with Puzzles</source>
      <translation>Praticar com enigmas</translation>
    </message>
    <message>
      <source>Pre&amp;ferences…</source>
      <translation>Pre&amp;ferências…</translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation>Preferências</translation>
    </message>
    <message>
      <source>Press a message’s main button, unless you have moved among the cards</source>
      <translation>Acionar o botão principal de uma mensagem, se você não tiver percorrido as cartas</translation>
    </message>
    <message>
      <source>Previous Step</source>
      <translation>Passo anterior</translation>
    </message>
    <message>
      <source>Pu&amp;zzles</source>
      <translation>&amp;Enigmas</translation>
    </message>
    <message>
      <source>Put the {card} on waste pile {pile}, leaving foundation {number} for another {rank}.</source>
      <translation>Ponha {card:o/a} {card} no descarte {pile} e deixe a base {number} para {rank:outro/outra} {rank}.</translation>
    </message>
    <message>
      <source>Put the {card} on waste pile {pile}.</source>
      <translation>Ponha {card:o/a} {card} no descarte {pile}.</translation>
    </message>
    <message>
      <source>Puzzle badges</source>
      <translation>Emblemas de enigmas</translation>
    </message>
    <message>
      <source>Puzzle from your own game</source>
      <translation>Enigma de uma partida sua</translation>
    </message>
    <message>
      <source>Puzzle of the day, {day}</source>
      <translation>Enigma do dia, {day}</translation>
    </message>
    <message>
      <source>Puzzle of the day: {game} with {cards} cards, rated {rating}.</source>
      <translation>Enigma do dia: {game} com {cards} cartas, dificuldade {rating}.</translation>
    </message>
    <message>
      <source>Puzzle {number}</source>
      <translation>Enigma {number}</translation>
    </message>
    <message>
      <source>Puzzler</source>
      <translation>Mente afiada</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Enigmas</translation>
    </message>
    <message>
      <source>Queen</source>
      <translation>dama|1</translation>
    </message>
    <message>
      <source>Queen, King, Ace, Two: and back the same way.</source>
      <translation>Dama, rei, ás, dois: e de volta pelo mesmo caminho.</translation>
    </message>
    <message>
      <source>Queens</source>
      <translation>damas|1</translation>
    </message>
    <message>
      <source>Quick dead end</source>
      <translation>Sem saída logo adiante</translation>
    </message>
    <message>
      <source>Quick hands</source>
      <translation>Dedos ligeiros</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Sair</translation>
    </message>
    <message>
      <source>Quit without saving?</source>
      <translation>Sair sem salvar?</translation>
    </message>
    <message>
      <source>Quitting, switching to another game and reviewing lose nothing. Every move is saved as you make it, and each game waits where you left it.</source>
      <translation>Nada se perde ao sair, trocar de jogo ou analisar. Cada jogada é salva na hora, e cada partida fica onde você a deixou.</translation>
    </message>
    <message>
      <source>Random</source>
      <translation>Aleatório</translation>
    </message>
    <message>
      <source>Ranks block each other</source>
      <translation>Valores que se bloqueiam</translation>
    </message>
    <message>
      <source>Ranks in balance</source>
      <translation>Valores equilibrados</translation>
    </message>
    <message>
      <source>Ranks left</source>
      <translation>Contagem</translation>
    </message>
    <message>
      <source>Rating over time</source>
      <translation>Evolução da classificação</translation>
    </message>
    <message>
      <source>Re&amp;wind to the Losing Move</source>
      <translation>&amp;Voltar ao erro</translation>
    </message>
    <message>
      <source>Reach a deal’s best possible score without hints.</source>
      <translation>Faça a melhor pontuação possível de uma mão, sem dicas.</translation>
    </message>
    <message>
      <source>Read as {game}.</source>
      <translation>Posição lida como {game}.</translation>
    </message>
    <message>
      <source>Red</source>
      <translation>Vermelho</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Replay</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Apagar</translation>
    </message>
    <message>
      <source>Reset the statistics of {game}?</source>
      <translation>Apagar as estatísticas de {game}?</translation>
    </message>
    <message>
      <source>Reset…</source>
      <translation>Apagar…</translation>
    </message>
    <message>
      <source>Restoring your saved games…</source>
      <translation>Recuperando suas partidas…</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Resultado</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Continuar</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Análise</translation>
    </message>
    <message>
      <source>Review with hindsight</source>
      <translation>Análise reveladora</translation>
    </message>
    <message>
      <source>Rewards</source>
      <translation>Recompensas</translation>
    </message>
    <message>
      <source>Rewind</source>
      <translation>Voltar ao erro</translation>
    </message>
    <message>
      <source>Rewind counts as a hint.</source>
      <translation>Voltar ao erro conta como dica.</translation>
    </message>
    <message>
      <source>Rewind looks for the move that lost the game.</source>
      <translation>Voltar ao erro procura a jogada que fez perder a partida.</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>Fila</translation>
    </message>
    <message>
      <source>Rule of thumb: {advice}.</source>
      <translation>Regra prática: {advice}.</translation>
    </message>
    <message>
      <source>Run of {run}</source>
      <translation>Sequência de {run}</translation>
    </message>
    <message>
      <source>Run score {score}</source>
      <translation>Pontos de sequência {score}</translation>
    </message>
    <message>
      <source>Run {n}</source>
      <translation>Sequência {n}</translation>
    </message>
    <message>
      <source>S&amp;witch Game</source>
      <translation>&amp;Trocar de jogo</translation>
    </message>
    <message>
      <source>Save Board</source>
      <translation>Salvar posição</translation>
    </message>
    <message>
      <source>Save Board &amp;As…</source>
      <translation>&amp;Salvar posição como…</translation>
    </message>
    <message>
      <source>Save one rank for the end</source>
      <translation>Guarde um valor para o fim</translation>
    </message>
    <message>
      <source>Saved as {name}.</source>
      <translation>Posição salva como {name}.</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Pontos</translation>
    </message>
    <message>
      <source>Score {score}</source>
      <translation>Pontos {score}</translation>
    </message>
    <message>
      <source>See Results</source>
      <translation>Ver resultados</translation>
    </message>
    <message>
      <source>See the dead end coming</source>
      <translation>Preveja o beco sem saída</translation>
    </message>
    <message>
      <source>Seen it all coming</source>
      <translation>Tudo previsto</translation>
    </message>
    <message>
      <source>Send Yours Back</source>
      <translation>Enviar a sua</translation>
    </message>
    <message>
      <source>Seven</source>
      <translation>sete</translation>
    </message>
    <message>
      <source>Seven columns, a stock to draw on, and a score to beat.</source>
      <translation>Sete colunas, um monte de compra e uma pontuação a superar.</translation>
    </message>
    <message>
      <source>Seven solitaire games,
with hints that are always right.</source>
      <translation>Sete jogos de paciência,
com dicas que nunca erram.</translation>
    </message>
    <message>
      <source>Sevens</source>
      <translation>setes</translation>
    </message>
    <message>
      <source>Seventeen short columns around the Ace of Spades.</source>
      <translation>Dezessete colunas curtas em volta do ás de espadas.</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Compartilhar</translation>
    </message>
    <message>
      <source>Show &amp;Solution…</source>
      <translation>Mostrar &amp;solução…</translation>
    </message>
    <message>
      <source>Show &amp;the “Ranks left” panel</source>
      <translation>Mostrar o painel “Con&amp;tagem”</translation>
    </message>
    <message>
      <source>Show Solution</source>
      <translation>Mostrar solução</translation>
    </message>
    <message>
      <source>Show the cloc&amp;k</source>
      <translation>Mostrar o &amp;relógio</translation>
    </message>
    <message>
      <source>Show the sco&amp;re</source>
      <translation>Mostrar os &amp;pontos</translation>
    </message>
    <message>
      <source>Show whether the game can still be w&amp;on</source>
      <translation>Mostrar se ainda é possível &amp;ganhar</translation>
    </message>
    <message>
      <source>Silver</source>
      <translation>Prata</translation>
    </message>
    <message>
      <source>Silver trophy at {days} days</source>
      <translation>Troféu de prata com {days} dias</translation>
    </message>
    <message>
      <source>Six</source>
      <translation>seis</translation>
    </message>
    <message>
      <source>Sixes</source>
      <translation>seis</translation>
    </message>
    <message>
      <source>Skip the Lesson</source>
      <translation>Dispensar a lição</translation>
    </message>
    <message>
      <source>Slate</source>
      <translation>Ardósia</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>Lenta</translation>
    </message>
    <message>
      <source>So each of these cards waits for another to go first.</source>
      <translation>Assim, cada uma destas cartas espera que outra saia primeiro.</translation>
    </message>
    <message>
      <source>So each {bases} must be followed by one {ranks}.</source>
      <translation>Assim, depois de cada {bases} tem de vir {ranks:um/uma} {ranks}.</translation>
    </message>
    <message>
      <source>So nothing links {group} to the other cards.</source>
      <translation>Assim, nada liga {group} às outras cartas.</translation>
    </message>
    <message>
      <source>So the game would have to end with {cards}.</source>
      <translation>Assim, a partida teria de terminar com {cards}.</translation>
    </message>
    <message>
      <source>So these cards block one another: none can move first.</source>
      <translation>Assim, estas cartas bloqueiam umas às outras: nenhuma pode sair primeiro.</translation>
    </message>
    <message>
      <source>Solve 10 puzzles at the first try.</source>
      <translation>Resolva 10 enigmas na primeira tentativa.</translation>
    </message>
    <message>
      <source>Solve 100 puzzles at the first try.</source>
      <translation>Resolva 100 enigmas na primeira tentativa.</translation>
    </message>
    <message>
      <source>Solve 5 puzzles in a row.</source>
      <translation>Resolva 5 enigmas seguidos.</translation>
    </message>
    <message>
      <source>Solved</source>
      <translation>Resolvidos</translation>
    </message>
    <message>
      <source>Solved in a row</source>
      <translation>Acertos seguidos</translation>
    </message>
    <message>
      <source>Solved!</source>
      <translation>Resolvido!</translation>
    </message>
    <message>
      <source>Some games could still be read from the damaged file, and are in your history.</source>
      <translation>Ainda foi possível ler algumas partidas do arquivo danificado, e elas estão no histórico.</translation>
    </message>
    <message>
      <source>Something went wrong.</source>
      <translation>Ocorreu um erro.</translation>
    </message>
    <message>
      <source>Sometimes draw although a card fits</source>
      <translation>Às vezes, compre mesmo que uma carta encaixe</translation>
    </message>
    <message>
      <source>Sort</source>
      <translation>Ordenar</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Som</translation>
    </message>
    <message>
      <source>Spades</source>
      <translation>espadas</translation>
    </message>
    <message>
      <source>Spare cards</source>
      <translation>Reservas</translation>
    </message>
    <message>
      <source>Speed {speed}×</source>
      <translation>Velocidade {speed}×</translation>
    </message>
    <message>
      <source>Spent a scarce rank</source>
      <translation>Gastou um valor escasso</translation>
    </message>
    <message>
      <source>Split ranks</source>
      <translation>Valores separados</translation>
    </message>
    <message>
      <source>Split suits</source>
      <translation>Naipes separados</translation>
    </message>
    <message>
      <source>Spreadsheets (*.csv)</source>
      <translation>Planilhas (*.csv)</translation>
    </message>
    <message>
      <source>Stars</source>
      <translation>Estrelas</translation>
    </message>
    <message>
      <source>Stars per game</source>
      <translation>Estrelas por partida</translation>
    </message>
    <message>
      <source>Start Playing</source>
      <translation>Começar a jogar</translation>
    </message>
    <message>
      <source>Start Puzzle</source>
      <translation>Começar enigma</translation>
    </message>
    <message>
      <source>Start the row with any front card</source>
      <translation>Comece a fila com qualquer carta da frente</translation>
    </message>
    <message>
      <source>Started</source>
      <translation>Início</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Estatísticas</translation>
    </message>
    <message>
      <source>Statistics shows each as a badge, with how far you have come. They follow from your history, so old games earn them too.</source>
      <translation>As Estatísticas mostram cada uma como um emblema, com o seu progresso. Elas vêm do histórico, por isso as partidas antigas também contam.</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Avançar</translation>
    </message>
    <message>
      <source>Step Back</source>
      <translation>Recuar</translation>
    </message>
    <message>
      <source>Step {step} of {most}</source>
      <translation>Degrau {step} de {most}</translation>
    </message>
    <message>
      <source>Step {step} of {steps} on {level}</source>
      <translation>Degrau {step} de {steps} no {level}</translation>
    </message>
    <message>
      <source>Stock</source>
      <translation>Monte</translation>
    </message>
    <message numerus="yes">
      <source>Stock, {n} cards.</source>
      <translation>
        <numerusform>Monte, {n} carta.</numerusform>
        <numerusform>Monte, {n} cartas.</numerusform>
      </translation>
    </message>
    <message>
      <source>Stop Thinking</source>
      <translation>Parar de pensar</translation>
    </message>
    <message>
      <source>Straight through</source>
      <translation>De ponta a ponta</translation>
    </message>
    <message>
      <source>Stranded rank</source>
      <translation>Valor isolado</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>Estratégia</translation>
    </message>
    <message numerus="yes">
      <source>Streak: {n} days</source>
      <translation>
        <numerusform>Série: {n} dia</numerusform>
        <numerusform>Série: {n} dias</numerusform>
      </translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Resumo</translation>
    </message>
    <message>
      <source>Sums a game up, with your accuracy and the moments that mattered. Step through the moves, or click a card to try it instead.</source>
      <translation>Resume a partida, com a sua precisão e os momentos decisivos. Percorra as jogadas, ou clique numa carta para testar outra opção.</translation>
    </message>
    <message>
      <source>Suppose the {card} covers the {target}. {then}</source>
      <translation>Suponha que {card:o/a} {card} cubra {target:o/a} {target}. {then}</translation>
    </message>
    <message>
      <source>Suppose you play {run}, in any suits.</source>
      <translation>Suponha que você jogue {run}, de quaisquer naipes.</translation>
    </message>
    <message>
      <source>Suppose you play {run}.</source>
      <translation>Suponha que você jogue {run}.</translation>
    </message>
    <message>
      <source>Switch game</source>
      <translation>Trocar de jogo</translation>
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
      <translation>Mesa limpa</translation>
    </message>
    <message>
      <source>Take Over</source>
      <translation>Assumir</translation>
    </message>
    <message>
      <source>Take a heart of cards apart, a pair at a time.</source>
      <translation>Desmonte um coração de cartas, par por par.</translation>
    </message>
    <message>
      <source>Take the Bronze Medal</source>
      <translation>Ficar com o bronze</translation>
    </message>
    <message>
      <source>Take the Lesson</source>
      <translation>Fazer a lição</translation>
    </message>
    <message>
      <source>Take the Silver Medal</source>
      <translation>Ficar com a prata</translation>
    </message>
    <message>
      <source>Taken back.</source>
      <translation>Jogada desfeita.</translation>
    </message>
    <message>
      <source>Tangled piles</source>
      <translation>Pilhas emaranhadas</translation>
    </message>
    <message>
      <source>Ten</source>
      <translation>dez</translation>
    </message>
    <message>
      <source>Ten wins</source>
      <translation>Dez vitórias</translation>
    </message>
    <message>
      <source>Tens</source>
      <translation>dez</translation>
    </message>
    <message>
      <source>That board cannot be played.</source>
      <translation>Não é possível jogar essa posição.</translation>
    </message>
    <message>
      <source>That card lies face down.</source>
      <translation>Essa carta está virada para baixo.</translation>
    </message>
    <message>
      <source>That clears the table.</source>
      <translation>Isso limpa a mesa.</translation>
    </message>
    <message>
      <source>That code cannot be used.</source>
      <translation>Não é possível usar esse código.</translation>
    </message>
    <message>
      <source>That empties a waste pile.</source>
      <translation>Isso esvazia um descarte.</translation>
    </message>
    <message>
      <source>That is all there is to it. When you are stuck, Undo and try another way.</source>
      <translation>É só isso. Quando ficar sem saída, desfaça e tente outro caminho.</translation>
    </message>
    <message>
      <source>That is not a web address.</source>
      <translation>Isso não é um endereço da web.</translation>
    </message>
    <message>
      <source>That is the top step. Ready for {level}?</source>
      <translation>Este é o último degrau. Que tal o {level}?</translation>
    </message>
    <message>
      <source>That keeps waste pile {pile} for the Kings, which go up last.</source>
      <translation>Isso guarda o descarte {pile} para os reis, que sobem por último.</translation>
    </message>
    <message>
      <source>That leaves too few of those: only {count}</source>
      <translation>O que sobra não basta: só {count}</translation>
    </message>
    <message>
      <source>That loses.</source>
      <translation>Essa jogada perde.</translation>
    </message>
    <message>
      <source>That makes room for only {total} of the {count}.</source>
      <translation>Assim, só há lugar para {total} das {count}.</translation>
    </message>
    <message>
      <source>That picture cannot be used.</source>
      <translation>Não é possível usar essa imagem.</translation>
    </message>
    <message>
      <source>That saves an empty pile for a more awkward card.</source>
      <translation>Isso guarda um descarte vazio para uma carta mais difícil.</translation>
    </message>
    <message>
      <source>That uncovers the {card}.</source>
      <translation>Isso descobre {card:o/a} {card}.</translation>
    </message>
    <message>
      <source>That was bad luck: the coach sees no simple warning sign.</source>
      <translation>Foi azar: o treinador não vê nenhum sinal de alerta simples.</translation>
    </message>
    <message>
      <source>That was practice: the game’s first result stands.</source>
      <translation>Foi um treino: vale o primeiro resultado da partida.</translation>
    </message>
    <message>
      <source>The Ace of Spades is the black hole. Feed it all 51 other cards from the seventeen columns around it. Only the front card of a column is free.</source>
      <translation>O ás de espadas é o buraco negro. Alimente-o com as outras 51 cartas, das dezessete colunas em volta. Só a carta da frente de cada coluna está livre.</translation>
    </message>
    <message>
      <source>The History page of Statistics can copy the code of any game, or play the game back for you to watch. Space pauses, Left and Right step, and a button changes the speed.</source>
      <translation>Na página Histórico das Estatísticas, você pode copiar o código de qualquer partida ou assistir a ela. A barra de espaço pausa, as setas para a esquerda e para a direita andam uma jogada, e um botão muda a velocidade.</translation>
    </message>
    <message>
      <source>The Six covers nothing, and the Eight covers two cards. Take the one in the way.</source>
      <translation>O seis não cobre nada, e o oito cobre duas cartas. Tire o que atrapalha.</translation>
    </message>
    <message>
      <source>The Six runs straight up to the Nine. Count the run that the Four starts.</source>
      <translation>O seis sobe direto até o nove. Conte a sequência que o quatro começa.</translation>
    </message>
    <message>
      <source>The app</source>
      <translation>O programa</translation>
    </message>
    <message numerus="yes">
      <source>The best move, {move}, would have scored {n} more points.</source>
      <translation>
        <numerusform>A melhor jogada, {move}, teria dado mais {n} ponto.</numerusform>
        <numerusform>A melhor jogada, {move}, teria dado mais {n} pontos.</numerusform>
      </translation>
    </message>
    <message>
      <source>The best play from there ends with {left}.</source>
      <translation>Dali, o melhor caminho termina com {left}.</translation>
    </message>
    <message>
      <source>The best play that was found ends with {left}.</source>
      <translation>O melhor caminho encontrado termina com {left}.</translation>
    </message>
    <message>
      <source>The board is on the clipboard.</source>
      <translation>A posição foi copiada.</translation>
    </message>
    <message>
      <source>The card that starts the longest straight run is most often a good opening.</source>
      <translation>A carta que começa a maior sequência direta costuma ser uma boa abertura.</translation>
    </message>
    <message>
      <source>The chance to clear went from {start} to {now}.</source>
      <translation>A chance de limpar a mesa passou de {start} para {now}.</translation>
    </message>
    <message>
      <source>The clock is stopped.</source>
      <translation>O relógio está parado.</translation>
    </message>
    <message>
      <source>The clock starts with your first move. It stops while the game is paused, minimised or behind a dialog; but a Daily Challenge is timed while its cards are in view.</source>
      <translation>O relógio começa na primeira jogada. Ele fica parado com o jogo em pausa, minimizado ou atrás de outra janela do programa; mas no Desafio do dia o tempo corre enquanto as cartas estiverem à vista.</translation>
    </message>
    <message>
      <source>The coach</source>
      <translation>O treinador</translation>
    </message>
    <message>
      <source>The coach calls a game won or lost only when it has worked that out. Where there are too many ways to try, it says that it does not know.</source>
      <translation>O treinador só dá uma partida por ganha ou perdida depois de fazer as contas. Quando há caminhos demais para testar, ele diz que não sabe.</translation>
    </message>
    <message>
      <source>The coach has found no win, but cannot prove that there is none.</source>
      <translation>O treinador não encontrou vitória, mas não consegue provar que ela não existe.</translation>
    </message>
    <message>
      <source>The coach’s way to win</source>
      <translation>Como o treinador ganharia</translation>
    </message>
    <message>
      <source>The count goes on round the King to the Ace. The fourth foundation begins like this:</source>
      <translation>Depois do rei, a contagem continua no ás. A quarta base começa assim:</translation>
    </message>
    <message>
      <source>The deal code {code} is on the clipboard.</source>
      <translation>O código da mão, {code}, foi copiado.</translation>
    </message>
    <message>
      <source>The file could not be saved.</source>
      <translation>Não foi possível salvar o arquivo.</translation>
    </message>
    <message>
      <source>The file of your saved games was damaged. It is kept as {path}.</source>
      <translation>O arquivo das suas partidas estava danificado. Foi guardado como {path}.</translation>
    </message>
    <message>
      <source>The foundations need: {ranks}.</source>
      <translation>As bases precisam de: {ranks}.</translation>
    </message>
    <message>
      <source>The game can no longer be won from here.</source>
      <translation>Daqui já não é possível ganhar.</translation>
    </message>
    <message>
      <source>The game could still be won here, but not after the {card}.</source>
      <translation>Aqui ainda era possível ganhar, mas não depois {card:do/da} {card}.</translation>
    </message>
    <message>
      <source>The game could still be won here, but the {ranks} were paired wrongly.</source>
      <translation>Aqui ainda era possível ganhar, mas os pares de {ranks} foram mal escolhidos.</translation>
    </message>
    <message>
      <source>The game could still be won here. After the {card} the coach finds no win, though it cannot prove that there is none.</source>
      <translation>Aqui ainda era possível ganhar. Depois {card:do/da} {card}, o treinador não encontra vitória, embora não consiga provar que ela não existe.</translation>
    </message>
    <message>
      <source>The game is not finished, so this counts as a hint.</source>
      <translation>A partida não terminou, por isso conta como dica.</translation>
    </message>
    <message>
      <source>The game that you asked for opens when you close Statistics.</source>
      <translation>A partida pedida abre quando você fechar as Estatísticas.</translation>
    </message>
    <message>
      <source>The game was lost at move {number}.</source>
      <translation>A partida foi perdida na jogada {number}.</translation>
    </message>
    <message>
      <source>The games</source>
      <translation>Os jogos</translation>
    </message>
    <message>
      <source>The goal</source>
      <translation>O objetivo</translation>
    </message>
    <message>
      <source>The heart holds an odd number of {ranks}, and none is left to draw.</source>
      <translation>O coração tem um número ímpar de {ranks}, e não resta {ranks:nenhum/nenhuma} para comprar.</translation>
    </message>
    <message>
      <source>The last card</source>
      <translation>A última carta</translation>
    </message>
    <message>
      <source>The last card has nothing under it. Plan to end on a rank that lies at the back.</source>
      <translation>A última carta não tem nada por baixo. Procure terminar num valor que esteja no fundo.</translation>
    </message>
    <message>
      <source>The last card lies at the back</source>
      <translation>A última carta está no fundo</translation>
    </message>
    <message>
      <source>The last card of a rank is the only link between its neighbours. Use it late.</source>
      <translation>A última carta de um valor é a única ligação entre os vizinhos dela. Use-a mais tarde.</translation>
    </message>
    <message>
      <source>The last two {ranks} can then be freed together.</source>
      <translation>Depois, {ranks:os/as} {ranks} que restam podem ficar livres ao mesmo tempo.</translation>
    </message>
    <message>
      <source>The last two {ranks} must pair with each other, but the {card} lies under the {other}.</source>
      <translation>{ranks:os/as} {ranks} que restam têm de formar par entre si, mas {card:o/a} {card} está sob {other:o/a} {other}.</translation>
    </message>
    <message>
      <source>The last two {ranks} must pair with each other, so the {card} needs the {partner}, which lies under the {other}.</source>
      <translation>{ranks:os/as} {ranks} que restam têm de formar par entre si, por isso {card:o/a} {card} precisa {partner:do/da} {partner}, que está sob {other:o/a} {other}.</translation>
    </message>
    <message>
      <source>The leaderboard cannot be reached just now.</source>
      <translation>O ranking não está acessível no momento.</translation>
    </message>
    <message>
      <source>The leaderboard’s address leads on to {address}. If you trust that, enter it in Preferences; your results wait until then.</source>
      <translation>O endereço do ranking redireciona para {address}. Se confiar nele, informe-o nas Preferências; até lá, seus resultados ficam à espera.</translation>
    </message>
    <message>
      <source>The level chooses the deal.</source>
      <translation>O nível escolhe a mão.</translation>
    </message>
    <message>
      <source>The log names the others.</source>
      <translation>Os outros estão no arquivo de log.</translation>
    </message>
    <message>
      <source>The longest run is not always the best</source>
      <translation>A maior sequência nem sempre é a melhor</translation>
    </message>
    <message>
      <source>The losing move</source>
      <translation>A jogada perdedora</translation>
    </message>
    <message>
      <source>The marked cards stay on the table.</source>
      <translation>As cartas marcadas ficam na mesa.</translation>
    </message>
    <message>
      <source>The moves are checked. Time, hints and undos are as your friend reports them.</source>
      <translation>As jogadas são verificadas. O tempo, as dicas e as jogadas desfeitas são os que seu amigo informou.</translation>
    </message>
    <message>
      <source>The name</source>
      <translation>O nome</translation>
    </message>
    <message>
      <source>The name All in a Row comes from Henry Preble’s A Month of Solitaires (1909), whose game removed runs of cards together.</source>
      <translation>O nome All in a Row vem do livro A Month of Solitaires (1909), de Henry Preble, em cujo jogo as sequências de cartas saíam de uma só vez.</translation>
    </message>
    <message>
      <source>The next card was lucky: the chance rose from {before} to {after}.</source>
      <translation>A carta seguinte deu sorte: a chance subiu de {before} para {after}.</translation>
    </message>
    <message>
      <source>The next card was unlucky: the chance fell from {before} to {after}.</source>
      <translation>A carta seguinte deu azar: a chance caiu de {before} para {after}.</translation>
    </message>
    <message>
      <source>The next deal will be a little gentler.</source>
      <translation>A próxima mão será um pouco mais fácil.</translation>
    </message>
    <message>
      <source>The numbers show the order of play.</source>
      <translation>Os números mostram a ordem das jogadas.</translation>
    </message>
    <message>
      <source>The odds assume a fair shuffle; this deal was chosen to be winnable.</source>
      <translation>As chances supõem cartas ao acaso; esta mão foi escolhida por ter solução.</translation>
    </message>
    <message>
      <source>The odds could not be worked out.</source>
      <translation>Não foi possível calcular as chances.</translation>
    </message>
    <message>
      <source>The opening need not fit anything. Spend it on the card that is most in the way.</source>
      <translation>A abertura não precisa encaixar em nada. Use-a para tirar a carta que mais atrapalha.</translation>
    </message>
    <message>
      <source>The other games keep theirs. To reset them all, choose All games first. A backup is kept.</source>
      <translation>As dos outros jogos são mantidas. Para apagar todas, escolha antes Todos os jogos. Fica guardada uma cópia de segurança.</translation>
    </message>
    <message>
      <source>The other {ranks} all lie under or over the {card}, so it is never free together with one.</source>
      <translation>{ranks:Os outros/As outras} {ranks} estão por baixo ou por cima {card:do/da} {card}, que por isso nunca fica livre junto com {ranks:um deles/uma delas}.</translation>
    </message>
    <message>
      <source>The peeking hint and a review with hindsight know the cards that lie face down, so they can show a way that you could not have seen.</source>
      <translation>A Dica reveladora e a Análise reveladora conhecem as cartas viradas para baixo, por isso podem mostrar um caminho que você não tinha como ver.</translation>
    </message>
    <message>
      <source>The pile is empty.</source>
      <translation>A pilha está vazia.</translation>
    </message>
    <message>
      <source>The puzzles’ own ratings come from simulated players.</source>
      <translation>A dificuldade dos enigmas vem de jogadores simulados.</translation>
    </message>
    <message>
      <source>The review knows the cards that lay face down, which you did not.</source>
      <translation>A análise conhece as cartas que estavam viradas para baixo; você não conhecia.</translation>
    </message>
    <message>
      <source>The rules</source>
      <translation>As regras</translation>
    </message>
    <message>
      <source>The run from the {card}</source>
      <translation>A sequência a partir {card:do/da} {card}</translation>
    </message>
    <message>
      <source>The run score beside it is for pleasure, and ranks nothing. As in Aisleriot, the cards of a run earn 1, 2, 3 and so on, the peaks earn 15, 15 and 30, and a draw costs 5, but never takes it below zero.</source>
      <translation>Os pontos de sequência, ao lado, são só por diversão e não contam para nada. Como no Aisleriot, as cartas de uma sequência valem 1, 2, 3 e assim por diante, os picos valem 15, 15 e 30, e uma compra custa 5, sem que o total fique abaixo de zero.</translation>
    </message>
    <message>
      <source>The scores are level, and you were faster.</source>
      <translation>Empate nos pontos, mas você levou menos tempo.</translation>
    </message>
    <message>
      <source>The scores are level, and your friend was faster.</source>
      <translation>Empate nos pontos, mas seu amigo levou menos tempo.</translation>
    </message>
    <message>
      <source>The settings in {path} cannot be used ({cause}), so the standard settings are in use.</source>
      <translation>Não é possível usar as preferências em {path} ({cause}), por isso valem as preferências padrão.</translation>
    </message>
    <message>
      <source>The statistics start again.</source>
      <translation>As estatísticas voltam a zero.</translation>
    </message>
    <message>
      <source>The stock comes round again, so its order never matters and a draw never loses. Take every safe pair before a doubtful one. Only about 28 shuffles in 100 can be won; Easy, Medium and Hard deals always can.</source>
      <translation>O monte volta a passar, por isso a ordem dele não importa e comprar nunca faz perder. Tire todos os pares seguros antes de um duvidoso. Só cerca de 28 em cada 100 mãos ao acaso podem ser ganhas; as dos níveis Fácil, Médio e Difícil sempre podem.</translation>
    </message>
    <message>
      <source>The stock is empty. A draw turns the pile over.</source>
      <translation>O monte está vazio. Ao comprar, a pilha volta para o monte.</translation>
    </message>
    <message>
      <source>The stock turns up one card at a time. Click a foundation that needs it, or any of the four waste piles, and it goes there. The keys 1 to 4 stand for the waste piles. You can also drag it.</source>
      <translation>O monte vira uma carta de cada vez. Clique numa base que precise dela, ou em qualquer um dos quatro descartes, e ela vai para lá. As teclas 1 a 4 correspondem aos descartes. Também é possível arrastá-la.</translation>
    </message>
    <message>
      <source>The table can no longer be cleared.</source>
      <translation>Já não é possível limpar a mesa.</translation>
    </message>
    <message>
      <source>The table cannot be cleared from here, but this leads to the most cards.</source>
      <translation>Daqui não é possível limpar a mesa, mas este caminho tira mais cartas.</translation>
    </message>
    <message>
      <source>The table cannot be cleared from here. This is the best the coach can find.</source>
      <translation>Daqui não é possível limpar a mesa. Isto é o melhor que o treinador encontrou.</translation>
    </message>
    <message>
      <source>The table is clear.</source>
      <translation>A mesa está limpa.</translation>
    </message>
    <message>
      <source>The top card of a waste pile can go to a foundation, and nowhere else. When it fits one, a click on it plays it; to cover it instead, click just below it.</source>
      <translation>A carta de cima de um descarte só pode ir para uma base. Quando ela encaixa, basta um clique para jogá-la; se preferir cobri-la, clique logo abaixo dela.</translation>
    </message>
    <message>
      <source>The usual tip says never. Fair Hint does so at about one choice in twenty, to keep a card for a longer run.</source>
      <translation>O conselho habitual é nunca fazer isso. A Dica justa faz em cerca de uma escolha em vinte, para guardar uma carta para uma sequência maior.</translation>
    </message>
    <message>
      <source>The usual tip says never. The odds say that about one time in twelve, drawing is better, by half a point on average: the card that you keep can link up a longer run later.</source>
      <translation>O conselho habitual é nunca fazer isso. Pelas probabilidades, comprar é melhor cerca de uma vez em doze, por meio ponto em média: a carta guardada pode ligar uma sequência maior mais tarde.</translation>
    </message>
    <message>
      <source>The {card}</source>
      <translation>{card:o/a} {card}</translation>
    </message>
    <message>
      <source>The {card} can never be played: it covers every {bases} that is left</source>
      <translation>{card:O/A} {card} nunca poderá sair: cobre cada {bases} que resta</translation>
    </message>
    <message>
      <source>The {card} can wait: it fits on {n} unseen cards.</source>
      <translation>{card:o/a} {card} pode esperar: encaixa em {n} cartas ocultas.</translation>
    </message>
    <message>
      <source>The {card} cannot go there.</source>
      <translation>{card:o/a} {card} não pode ir para lá.</translation>
    </message>
    <message>
      <source>The {card} cannot move.</source>
      <translation>{card:o/a} {card} não pode sair do lugar.</translation>
    </message>
    <message>
      <source>The {card} covers {more} cards, and the {other} only {fewer}.</source>
      <translation>{card:o/a} {card} cobre {more} cartas, e {other:o/a} {other} só {fewer}.</translation>
    </message>
    <message>
      <source>The {card} does not fit on the {top}.</source>
      <translation>{card:o/a} {card} não encaixa {top:no/na} {top}.</translation>
    </message>
    <message>
      <source>The {card} has no free partner.</source>
      <translation>{card:o/a} {card} não tem par livre.</translation>
    </message>
    <message>
      <source>The {card} is covered.</source>
      <translation>{card:o/a} {card} está {card:coberto/coberta}.</translation>
    </message>
    <message>
      <source>The {card} is not free to go on {top}.</source>
      <translation>{card:o/a} {card} não está livre para ir sobre {top}.</translation>
    </message>
    <message>
      <source>The {card} is stranded: no {bases} is left</source>
      <translation>{card:O/A} {card} está {card:isolado/isolada}: não resta {bases:nenhum/nenhuma} {bases}</translation>
    </message>
    <message>
      <source>The {card} is the first pile, which never moves.</source>
      <translation>{card:o/a} {card} é a primeira pilha, que nunca se move.</translation>
    </message>
    <message>
      <source>The {card} matches no pile one or three places before it.</source>
      <translation>{card:o/a} {card} não combina com nenhuma pilha um ou três lugares antes.</translation>
    </message>
    <message>
      <source>The {card} must come straight after one {bases}.</source>
      <translation>{card:O/A} {card} tem de vir logo depois de {bases:um/uma} {bases}.</translation>
    </message>
    <message>
      <source>The {card} must wait for one of the {ranks}. It lies on all that are left.</source>
      <translation>{card:o/a} {card} tem de esperar por {ranks:um/uma} {ranks:dos/das} {ranks}, mas cobre {ranks:todos os/todas as} que restam.</translation>
    </message>
    <message>
      <source>The {card} must wait for one of the {ranks}. None can be had until {holders} moves.</source>
      <translation>{card:o/a} {card} tem de esperar por {ranks:um/uma} {ranks:dos/das} {ranks}. {ranks:Nenhum/Nenhuma} fica livre antes de sair {holders}.</translation>
    </message>
    <message>
      <source>The {card} runs straight only for {run}. It stops at the {last}: no {rank} is free.</source>
      <translation>A sequência direta a partir {card:do/da} {card} é só {run}. Ela para {last:no/na} {last}: não há {rank} livre.</translation>
    </message>
    <message>
      <source>The {card} shares neither suit nor rank with any other top card.</source>
      <translation>{card:o/a} {card} não tem naipe nem valor em comum com nenhuma outra carta à vista.</translation>
    </message>
    <message>
      <source>The {card} soon leads to a dead end.</source>
      <translation>{card:o/a} {card} logo leva a um beco sem saída.</translation>
    </message>
    <message>
      <source>The {card} starts a run of {more} cards {way}, the {other} at best {fewer}.</source>
      <translation>{card:O/A} {card} inicia uma sequência de {more} cartas {way}, e {other:o/a} {other}, no máximo de {fewer}.</translation>
    </message>
    <message>
      <source>The {card} uncovers another card, and the {other} does not.</source>
      <translation>{card:o/a} {card} descobre outra carta, e {other:o/a} {other} não.</translation>
    </message>
    <message>
      <source>The {card} would have kept the win.</source>
      <translation>Com {card:o/a} {card} ainda dava para vencer.</translation>
    </message>
    <message>
      <source>The {card} would leave a rank short of neighbours.</source>
      <translation>{card:o/a} {card} deixaria um valor sem vizinhos suficientes.</translation>
    </message>
    <message>
      <source>The {card} would leave too few links between the ranks.</source>
      <translation>{card:o/a} {card} deixaria poucas ligações entre os valores.</translation>
    </message>
    <message>
      <source>The {gate} is the only {ranks} left.</source>
      <translation>Fora {gate:o/a} {gate}, não resta {ranks:nenhum/nenhuma} {ranks}.</translation>
    </message>
    <message>
      <source>The {ranks} are stranded: no {bases} is left</source>
      <translation>{ranks:Os/As} {ranks} estão {ranks:isolados/isoladas}: não resta {bases:nenhum/nenhuma} {bases}</translation>
    </message>
    <message>
      <source>The {upper} and the {lower} can come off together, so take the {card} first.</source>
      <translation>{upper:o/a} {upper} e {lower:o/a} {lower} podem sair de uma vez, por isso tire primeiro {card:o/a} {card}.</translation>
    </message>
    <message>
      <source>The “Ranks left” panel counts the cards. It warns of the Five: its one neighbour is the Six, so nothing can follow it. Keep it for last, and go up first.</source>
      <translation>O painel “Contagem” conta as cartas. Ele alerta para o cinco: seu único vizinho é o seis, por isso nada pode vir depois dele. Deixe-o para o fim e suba primeiro.</translation>
    </message>
    <message>
      <source>Theme: {name}</source>
      <translation>Tema: {name}</translation>
    </message>
    <message>
      <source>Then no free card fits.</source>
      <translation>Depois, nenhuma carta livre encaixa.</translation>
    </message>
    <message>
      <source>Then no pile can move.</source>
      <translation>Depois, nenhuma pilha pode ser movida.</translation>
    </message>
    <message>
      <source>Then no {ranks} is free to go on {top}.</source>
      <translation>Então não há {ranks} livre para jogar sobre {top}.</translation>
    </message>
    <message>
      <source>Then the {card} fits too.</source>
      <translation>Depois, {card:o/a} {card} também encaixa.</translation>
    </message>
    <message>
      <source>There is no card to draw.</source>
      <translation>Não há carta para comprar.</translation>
    </message>
    <message>
      <source>There is no hurry</source>
      <translation>Não há pressa</translation>
    </message>
    <message>
      <source>There is no second pass. You score a point for each card on the foundations.</source>
      <translation>O monte só passa uma vez. Cada carta nas bases vale um ponto.</translation>
    </message>
    <message>
      <source>There it covers only another {rank}.</source>
      <translation>Ali, só cobre {rank:outro/outra} {rank}.</translation>
    </message>
    <message>
      <source>There was no other move.</source>
      <translation>Não havia outra jogada.</translation>
    </message>
    <message>
      <source>These cards then lead only to each other, so they must come last.</source>
      <translation>Estas cartas só levam umas às outras, por isso têm de ficar para o fim.</translation>
    </message>
    <message>
      <source>These moves can still win.</source>
      <translation>Com estas jogadas ainda é possível ganhar.</translation>
    </message>
    <message>
      <source>These moves score {score} against an expected {start}.</source>
      <translation>Estas jogadas dão pontuação {score}; a esperada era {start}.</translation>
    </message>
    <message>
      <source>These moves win.</source>
      <translation>Estas jogadas ganham.</translation>
    </message>
    <message>
      <source>These {count} cards must leave their pile from the top down.</source>
      <translation>Estas {count} cartas têm de sair da pilha de cima para baixo.</translation>
    </message>
    <message>
      <source>They have no spare. Make sure that they can be free together.</source>
      <translation>Elas não têm reserva. Confira se podem ficar livres ao mesmo tempo.</translation>
    </message>
    <message>
      <source>Think of it most when the card is the last of its column, since it holds nothing up. Then drawing is better about one time in five.</source>
      <translation>Pense nisso sobretudo quando a carta for a última da coluna, pois ela não prende nenhuma outra. Nesse caso, comprar é melhor cerca de uma vez em cinco.</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <translation>Pensando…</translation>
    </message>
    <message>
      <source>This counts as a hint.</source>
      <translation>Isto conta como dica.</translation>
    </message>
    <message>
      <source>This day is over, so playing it is practice.</source>
      <translation>Este dia já passou, por isso vale só como treino.</translation>
    </message>
    <message>
      <source>This deal can be cleared only by drawing while a card fits.</source>
      <translation>Nesta mão, só se limpa a mesa comprando quando ainda há uma carta que encaixa.</translation>
    </message>
    <message>
      <source>This deal could never be won. It was not your fault.</source>
      <translation>Esta mão era impossível de ganhar. A culpa não foi sua.</translation>
    </message>
    <message>
      <source>This game ends on a Six or an Eight. Both Sixes cover a card, so they go first.</source>
      <translation>Esta partida termina num seis ou num oito. Cada seis cobre uma carta, por isso eles saem primeiro.</translation>
    </message>
    <message>
      <source>This game has no code.</source>
      <translation>Esta partida não tem código.</translation>
    </message>
    <message>
      <source>This game’s code is on the clipboard. Send it to a friend, who copies it and presses {keys} in All in a Row.</source>
      <translation>O código desta partida foi copiado. Envie-o a um amigo: basta ele copiá-lo e pressionar {keys} no All in a Row.</translation>
    </message>
    <message>
      <source>This hint knows the cards that lie face down.</source>
      <translation>Esta dica conhece as cartas viradas para baixo.</translation>
    </message>
    <message>
      <source>This installation lacks Qt’s support for JPEG pictures.</source>
      <translation>Falta nesta instalação o suporte do Qt a imagens JPEG.</translation>
    </message>
    <message>
      <source>This try is lost at move {number}.</source>
      <translation>Esta tentativa se perde na jogada {number}.</translation>
    </message>
    <message>
      <source>Those I missed</source>
      <translation>Os que errei</translation>
    </message>
    <message>
      <source>Three</source>
      <translation>três</translation>
    </message>
    <message>
      <source>Three in the heart: spend the fourth with care</source>
      <translation>Três no coração: use a quarta com cuidado</translation>
    </message>
    <message>
      <source>Three peaks of hidden cards, and a stock to draw on.</source>
      <translation>Três picos de cartas ocultas e um monte de compra.</translation>
    </message>
    <message>
      <source>Three {ranks} lie one under another, so they cannot pair with each other. The fourth can take only one.</source>
      <translation>Há um trio de {ranks} {ranks:uns sob os outros/umas sob as outras}, sem poder formar par entre si. A quarta carta só pode tirar uma das três.</translation>
    </message>
    <message>
      <source>Threes</source>
      <translation>três</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Tempo</translation>
    </message>
    <message>
      <source>Time played</source>
      <translation>Tempo de jogo</translation>
    </message>
    <message>
      <source>Time {time}</source>
      <translation>Tempo {time}</translation>
    </message>
    <message>
      <source>To compare results with friends, set a server and your name in Preferences.</source>
      <translation>Para comparar resultados com amigos, indique um servidor e seu nome nas Preferências.</translation>
    </message>
    <message>
      <source>To suit my rating</source>
      <translation>À minha medida</translation>
    </message>
    <message>
      <source>Today’s deal is played.</source>
      <translation>A mão de hoje já foi jogada.</translation>
    </message>
    <message>
      <source>Today’s deal is still to play.</source>
      <translation>A mão de hoje ainda não foi jogada.</translation>
    </message>
    <message>
      <source>Today’s single chain is probably a misreading of those rules, made after Black Hole had become known. David Parlett proposed the name Quasar for it.</source>
      <translation>A sequência única de hoje é provavelmente uma leitura errada dessas regras, feita quando Black Hole já era conhecido. David Parlett propôs para ela o nome Quasar.</translation>
    </message>
    <message>
      <source>Too few neighbours</source>
      <translation>Poucos vizinhos</translation>
    </message>
    <message>
      <source>Too few ways on</source>
      <translation>Poucos caminhos</translation>
    </message>
    <message>
      <source>Toolbar</source>
      <translation>Barra de ferramentas</translation>
    </message>
    <message>
      <source>Traditional</source>
      <translation>Tradicional</translation>
    </message>
    <message>
      <source>Tries</source>
      <translation>Tentativas</translation>
    </message>
    <message>
      <source>Trophies</source>
      <translation>Troféus</translation>
    </message>
    <message>
      <source>Try Again</source>
      <translation>Tentar de novo</translation>
    </message>
    <message>
      <source>Try them again, unrated.</source>
      <translation>Tente de novo, sem valer classificação.</translation>
    </message>
    <message>
      <source>Try {level}</source>
      <translation>Tentar o {level}</translation>
    </message>
    <message>
      <source>Try {number}: {facts}</source>
      <translation>Tentativa {number}: {facts}</translation>
    </message>
    <message>
      <source>Turn round in time</source>
      <translation>Mude de sentido a tempo</translation>
    </message>
    <message>
      <source>Turn the stock.</source>
      <translation>Vire o monte.</translation>
    </message>
    <message>
      <source>Turned up: {cards}.</source>
      <translation>Agora à vista: {cards}.</translation>
    </message>
    <message>
      <source>Turning round</source>
      <translation>Mudar de sentido</translation>
    </message>
    <message>
      <source>Turning round picks up the second card of a rank.</source>
      <translation>Mudar de sentido recolhe a segunda carta de um valor.</translation>
    </message>
    <message>
      <source>Twenty in a row</source>
      <translation>Vinte seguidas</translation>
    </message>
    <message>
      <source>Two</source>
      <translation>dois</translation>
    </message>
    <message>
      <source>Two Sixes are left, and only one Eight. Spend the rank that has more.</source>
      <translation>Resta um par de seis, e só um oito. Gaste o valor que tem mais cartas.</translation>
    </message>
    <message>
      <source>Two cards of one rank fit, and it matters which goes first.</source>
      <translation>Duas cartas do mesmo valor encaixam, e a ordem faz diferença.</translation>
    </message>
    <message>
      <source>Two free cards of one rank make a pair, in any suits. The other 27 cards are spares. They lie in the stock, which comes round as often as you like, so a free card can pair with any spare of its rank. The table shows how many are left.</source>
      <translation>Duas cartas livres do mesmo valor formam um par, sejam quais forem os naipes. As outras 27 cartas são reservas. Ficam no monte, que pode passar quantas vezes você quiser; assim, uma carta livre forma par com qualquer reserva do mesmo valor. A mesa mostra quantas restam.</translation>
    </message>
    <message>
      <source>Two of a rank</source>
      <translation>Duas do mesmo valor</translation>
    </message>
    <message>
      <source>Two-Minute &amp;Lesson</source>
      <translation>&amp;Lição de dois minutos</translation>
    </message>
    <message>
      <source>Twos</source>
      <translation>dois</translation>
    </message>
    <message>
      <source>Type a deal’s number, or its name as the window’s title gives it.</source>
      <translation>Digite o número de uma mão, ou o nome dela como aparece no título da janela.</translation>
    </message>
    <message>
      <source>Typical time</source>
      <translation>Tempo típico</translation>
    </message>
    <message>
      <source>Under it: {cards}.</source>
      <translation>Por baixo: {cards}.</translation>
    </message>
    <message>
      <source>Under it: {ranks}.</source>
      <translation>Por baixo: {ranks}.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Desfazer</translation>
    </message>
    <message>
      <source>Undo is free. Rewind finds the losing move, and counts as a hint.</source>
      <translation>Desfazer não custa nada. Voltar ao erro encontra a jogada que fez perder, e conta como dica.</translation>
    </message>
    <message>
      <source>Undo is free. Try one way, take it back, and try the other. Tries shows how far each got, and goes back to the better.</source>
      <translation>Desfazer não custa nada. Tente um caminho, desfaça e tente o outro. O botão Tentativas mostra até onde cada um chegou e leva de volta ao melhor.</translation>
    </message>
    <message>
      <source>Undos</source>
      <translation>Desfeitas</translation>
    </message>
    <message>
      <source>Uneven ranks</source>
      <translation>Valores desequilibrados</translation>
    </message>
    <message>
      <source>Unfinished games stay on their own computer.</source>
      <translation>As partidas não terminadas ficam no computador de origem.</translation>
    </message>
    <message>
      <source>Up or Down in a review</source>
      <translation>Seta para cima ou para baixo, na análise</translation>
    </message>
    <message>
      <source>Up or down first?</source>
      <translation>Subir ou descer?</translation>
    </message>
    <message>
      <source>Up or down, but always by exactly one.</source>
      <translation>Para cima ou para baixo, mas sempre de um em um.</translation>
    </message>
    <message>
      <source>Up to 3 for a win</source>
      <translation>Até 3 por vitória</translation>
    </message>
    <message>
      <source>Up to step {step} of {steps} on {level}</source>
      <translation>Subiu ao degrau {step} de {steps} no {level}</translation>
    </message>
    <message>
      <source>Use Help</source>
      <translation>Usar ajuda</translation>
    </message>
    <message>
      <source>Use help in the Daily Challenge?</source>
      <translation>Usar ajuda no Desafio do dia?</translation>
    </message>
    <message>
      <source>Uses Qt {version} and PySide6 under the GNU LGPL 3.</source>
      <translation>Usa o Qt {version} e o PySide6 sob a licença GNU LGPL 3.</translation>
    </message>
    <message>
      <source>Using a hint, Rewind or Review, or copying the board out, asks first and marks the result as hinted. Hinted results rank after all others.</source>
      <translation>Usar uma dica, Voltar ao erro ou a Análise, ou copiar a posição, pede confirmação e marca o resultado como “com dicas”. Esses resultados ficam atrás de todos os outros.</translation>
    </message>
    <message>
      <source>Version {version}</source>
      <translation>Versão {version}</translation>
    </message>
    <message>
      <source>Very hard</source>
      <translation>Muito difícil</translation>
    </message>
    <message>
      <source>Watch</source>
      <translation>Assistir</translation>
    </message>
    <message>
      <source>Watch From Move {number}</source>
      <translation>Assistir desde a jogada {number}</translation>
    </message>
    <message>
      <source>Watch for ranks that block each other</source>
      <translation>Atenção aos valores que se bloqueiam</translation>
    </message>
    <message>
      <source>We found no full rules of Heart to Heart, so this layout is our own.</source>
      <translation>Não encontramos as regras completas de Heart to Heart, por isso esta disposição é nossa.</translation>
    </message>
    <message>
      <source>Weak opening</source>
      <translation>Abertura fraca</translation>
    </message>
    <message>
      <source>Well done.</source>
      <translation>Muito bem.</translation>
    </message>
    <message>
      <source>Well found</source>
      <translation>Belo achado</translation>
    </message>
    <message>
      <source>Well played</source>
      <translation>Bem jogado</translation>
    </message>
    <message>
      <source>What counts</source>
      <translation>O que conta</translation>
    </message>
    <message>
      <source>What it turned up was lucky, and added {points}.</source>
      <translation>O que apareceu deu sorte e rendeu {points}.</translation>
    </message>
    <message>
      <source>What it turned up was unlucky, and cost {points}.</source>
      <translation>O que apareceu deu azar e custou {points}.</translation>
    </message>
    <message>
      <source>What your choices cost, going by the cards that you could see. Lower is better.</source>
      <translation>O que suas escolhas custaram, pelas cartas que estavam à vista. Quanto menos, melhor.</translation>
    </message>
    <message>
      <source>Whatever asks the solver before a game is finished counts as a hint. The “Ranks left” panel, Tries and highlighting the cards that fit do not.</source>
      <translation>Toda consulta ao treinador antes do fim da partida conta como dica. O painel “Contagem”, as Tentativas e o destaque das cartas que encaixam não contam.</translation>
    </message>
    <message>
      <source>When a rank runs low, check that its neighbours can still be reached.</source>
      <translation>Quando um valor ficar escasso, veja se ainda é possível chegar aos vizinhos dele.</translation>
    </message>
    <message>
      <source>When several cards fit, the longest run or the taller column is the wrong choice about one time in five. First look for a card that nothing else will lead to.</source>
      <translation>Quando várias cartas encaixam, a maior sequência ou a coluna mais alta é a escolha errada cerca de uma vez em cinco. Procure primeiro uma carta à qual nenhuma outra vai levar.</translation>
    </message>
    <message>
      <source>Where cards lie face down, it advises on what you can see, and nothing else.</source>
      <translation>Quando há cartas viradas para baixo, aconselha só com base no que está à vista.</translation>
    </message>
    <message>
      <source>Where the Loss Shows</source>
      <translation>Onde se vê a derrota</translation>
    </message>
    <message>
      <source>Where you can go up or down, spend the rank of which more are left.</source>
      <translation>Quando puder subir ou descer, gaste o valor de que restam mais cartas.</translation>
    </message>
    <message>
      <source>Wherever the {card} goes, one of the {ranks} must go first.</source>
      <translation>Seja qual for a base {card:do/da} {card}, {ranks:um/uma} {ranks:dos/das} {ranks} tem de entrar antes.</translation>
    </message>
    <message>
      <source>Win 1,000 games.</source>
      <translation>Ganhe 1.000 partidas.</translation>
    </message>
    <message>
      <source>Win 10 games.</source>
      <translation>Ganhe 10 partidas.</translation>
    </message>
    <message>
      <source>Win 100 games.</source>
      <translation>Ganhe 100 partidas.</translation>
    </message>
    <message>
      <source>Win 20 deals of one game in a row.</source>
      <translation>Ganhe 20 mãos seguidas do mesmo jogo.</translation>
    </message>
    <message>
      <source>Win 4 different games.</source>
      <translation>Ganhe em 4 jogos diferentes.</translation>
    </message>
    <message>
      <source>Win 5 deals of one game in a row.</source>
      <translation>Ganhe 5 mãos seguidas do mesmo jogo.</translation>
    </message>
    <message>
      <source>Win 50 Daily Challenges.</source>
      <translation>Ganhe 50 Desafios do dia.</translation>
    </message>
    <message>
      <source>Win 7 Daily Challenges.</source>
      <translation>Ganhe 7 Desafios do dia.</translation>
    </message>
    <message>
      <source>Win 7 different games.</source>
      <translation>Ganhe em 7 jogos diferentes.</translation>
    </message>
    <message>
      <source>Win a game.</source>
      <translation>Ganhe uma partida.</translation>
    </message>
    <message>
      <source>Win in under a minute and a half, without hints.</source>
      <translation>Ganhe em menos de um minuto e meio, sem dicas.</translation>
    </message>
    <message>
      <source>Win on Hard without hints or Undo.</source>
      <translation>Ganhe no Difícil sem dicas e sem desfazer.</translation>
    </message>
    <message>
      <source>Win on Hard without hints.</source>
      <translation>Ganhe no Difícil sem dicas.</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>Taxa de vitórias</translation>
    </message>
    <message>
      <source>Win without hints for a second star.</source>
      <translation>Ganhe sem dicas para ter a segunda estrela.</translation>
    </message>
    <message>
      <source>Win without hints or Undo.</source>
      <translation>Ganhe sem dicas e sem desfazer.</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>Vitórias</translation>
    </message>
    <message>
      <source>Wins in a row</source>
      <translation>Vitórias seguidas</translation>
    </message>
    <message>
      <source>Wins without hints</source>
      <translation>Vitórias sem dicas</translation>
    </message>
    <message>
      <source>With a hint, a try is not rated.</source>
      <translation>Com dica, a tentativa não conta para a classificação.</translation>
    </message>
    <message>
      <source>With a stock</source>
      <translation>Com monte</translation>
    </message>
    <message>
      <source>With every card known, the table could be cleared here, but not after the {card}.</source>
      <translation>Conhecendo todas as cartas, aqui era possível limpar a mesa, mas não depois {card:do/da} {card}.</translation>
    </message>
    <message>
      <source>With every card known, the table could be cleared here, but not by drawing.</source>
      <translation>Conhecendo todas as cartas, aqui era possível limpar a mesa, mas não depois de comprar.</translation>
    </message>
    <message>
      <source>With hints</source>
      <translation>Com dicas</translation>
    </message>
    <message>
      <source>With that, and with an eye on which ranks are still unseen, good play scores about a point more a game than always taking the longest run.</source>
      <translation>Com isso, e com atenção aos valores que ainda não apareceram, quem joga bem faz cerca de um ponto a mais por partida do que quem escolhe sempre a maior sequência.</translation>
    </message>
    <message>
      <source>Without hints</source>
      <translation>Sem dicas</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Vitória</translation>
    </message>
    <message>
      <source>Work on this first: {mistake}</source>
      <translation>Treine isto primeiro: {mistake}</translation>
    </message>
    <message>
      <source>Work out which card must come last, and keep it until then.</source>
      <translation>Descubra qual carta tem de ser a última e guarde-a até lá.</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Você</translation>
    </message>
    <message>
      <source>You are heading for {score} points, against {start} at the start.</source>
      <translation>A previsão é de {score} pontos, contra {start} no início.</translation>
    </message>
    <message>
      <source>You are stuck among {ranks}: only {gates} lead out.</source>
      <translation>Você não sai de {ranks}, a não ser com {gates}.</translation>
    </message>
    <message numerus="yes">
      <source>You came back from {n} losing moves.</source>
      <translation>
        <numerusform>Você corrigiu {n} jogada perdedora.</numerusform>
        <numerusform>Você corrigiu {n} jogadas perdedoras.</numerusform>
      </translation>
    </message>
    <message>
      <source>You came to the same end by different moves.</source>
      <translation>Vocês chegaram ao mesmo final por jogadas diferentes.</translation>
    </message>
    <message>
      <source>You can go on playing. The details are in {path}.</source>
      <translation>Você pode continuar a jogar. Os detalhes estão em {path}.</translation>
    </message>
    <message>
      <source>You cleared the table!</source>
      <translation>Você limpou a mesa!</translation>
    </message>
    <message>
      <source>You finished with {left}.</source>
      <translation>Você terminou com {left}.</translation>
    </message>
    <message numerus="yes">
      <source>You found the only winning move {n} times.</source>
      <translation>
        <numerusform>Você encontrou a única jogada vencedora {n} vez.</numerusform>
        <numerusform>Você encontrou a única jogada vencedora {n} vezes.</numerusform>
      </translation>
    </message>
    <message>
      <source>You have been here before.</source>
      <translation>Você já passou por aqui.</translation>
    </message>
    <message>
      <source>You have seen this deal, so playing it is practice.</source>
      <translation>Você já viu esta mão, por isso vale só como treino.</translation>
    </message>
    <message>
      <source>You have {cards} left, and each must come straight after its own {bases}.</source>
      <translation>Restam estas cartas: {cards}. Cada uma tem de vir logo depois de {bases:um/uma} {bases} só para si.</translation>
    </message>
    <message>
      <source>You made the same moves.</source>
      <translation>Vocês fizeram as mesmas jogadas.</translation>
    </message>
    <message>
      <source>You may turn round as often as you like. Go up to the Nine, then come back.</source>
      <translation>Você pode mudar de sentido quantas vezes quiser. Suba até o nove e depois volte.</translation>
    </message>
    <message>
      <source>You need no sums: each foundation shows the ranks that it still needs, with the next card’s underlined. Point at any card to see where its rank is wanted.</source>
      <translation>Não é preciso fazer contas: cada base mostra os valores que ainda faltam, com o da próxima carta sublinhado. Aponte para qualquer carta para ver onde o valor dela faz falta.</translation>
    </message>
    <message>
      <source>You need not play a card just because it fits. If a waste card is waiting for that place, leave the place to it.</source>
      <translation>Não é preciso jogar uma carta só porque ela encaixa. Se uma carta do descarte espera por esse lugar, deixe o lugar para ela.</translation>
    </message>
    <message>
      <source>You parted at move {number}, where one of you stopped.</source>
      <translation>Os caminhos se separaram na jogada {number}, onde um de vocês parou.</translation>
    </message>
    <message>
      <source>You parted for good at move {number}. Yours: {mine}. Your friend’s: {theirs}.</source>
      <translation>Os caminhos se separaram de vez na jogada {number}. A sua: {mine}. A do seu amigo: {theirs}.</translation>
    </message>
    <message>
      <source>You score a point for each card cleared. Clear them all, and each card left in the stock adds another. When the game is finished you see the best score that the deal allowed.</source>
      <translation>Cada carta retirada vale um ponto. Se retirar todas, cada carta que sobrar no monte vale mais um. No fim da partida, você vê a melhor pontuação que a mão permitia.</translation>
    </message>
    <message>
      <source>You scored more.</source>
      <translation>Você fez mais pontos.</translation>
    </message>
    <message>
      <source>You scored {score} against an expected {start}.</source>
      <translation>Sua pontuação foi {score}; a esperada era {start}.</translation>
    </message>
    <message>
      <source>You scored {score}.</source>
      <translation>Sua pontuação foi {score}.</translation>
    </message>
    <message>
      <source>You scored {score}; the best possible for this deal is {best}.</source>
      <translation>Sua pontuação foi {score}; a melhor possível nesta mão é {best}.</translation>
    </message>
    <message>
      <source>You went wrong here in one of your games. Find the way to clear the table.</source>
      <translation>Você errou aqui numa das suas partidas. Encontre o caminho para limpar a mesa.</translation>
    </message>
    <message>
      <source>You win when the columns are empty. When nothing fits, Undo takes back as many moves as you like. Your score is the number of cards cleared.</source>
      <translation>Você ganha quando as colunas ficam vazias. Se nada encaixar, desfaça quantas jogadas quiser. A pontuação é o número de cartas retiradas.</translation>
    </message>
    <message>
      <source>You win when the heart is empty, whatever spares are left. The game is over when no free card has a partner.</source>
      <translation>Você ganha quando o coração fica vazio, mesmo que sobrem reservas. A partida acaba quando nenhuma carta livre tem par.</translation>
    </message>
    <message>
      <source>You won!</source>
      <translation>Você ganhou!</translation>
    </message>
    <message>
      <source>Your &amp;Tries…</source>
      <translation>Suas &amp;tentativas…</translation>
    </message>
    <message>
      <source>Your Daily Challenge result was not accepted: {cause}.</source>
      <translation>Seu resultado no Desafio do dia não foi aceito: {cause}.</translation>
    </message>
    <message>
      <source>Your best Daily time</source>
      <translation>Seu melhor tempo no Desafio do dia</translation>
    </message>
    <message>
      <source>Your best time on this level</source>
      <translation>Seu melhor tempo neste nível</translation>
    </message>
    <message>
      <source>Your best try got to {left}. Tries, above, takes you there.</source>
      <translation>Sua melhor tentativa chegou a {left}. O botão Tentativas, acima, leva até lá.</translation>
    </message>
    <message>
      <source>Your choice: {change}</source>
      <translation>Sua escolha: {change}</translation>
    </message>
    <message>
      <source>Your choices, in points</source>
      <translation>Suas escolhas, em pontos</translation>
    </message>
    <message>
      <source>Your first Daily win in this game</source>
      <translation>Sua primeira vitória no Desafio do dia deste jogo</translation>
    </message>
    <message>
      <source>Your first finished game counts: finished means won, or ended by you when no move is left. Results rank by score, then by time. Undo and Restart are free, but the clock runs from the deal. Later tries and past days are practice.</source>
      <translation>Vale a primeira partida que você terminar, seja com vitória, seja encerrando-a quando não há mais jogadas. Os resultados são ordenados pelos pontos e depois pelo tempo. Pode desfazer e recomeçar à vontade, mas o relógio corre desde que as cartas são dadas. Novas tentativas e dias passados valem como treino.</translation>
    </message>
    <message>
      <source>Your first try at a puzzle moves your rating, unless you take a hint, and the next puzzle is chosen to match. The puzzles’ own ratings come from simulated players.</source>
      <translation>A primeira tentativa num enigma altera a sua classificação, a menos que peça uma dica, e o enigma seguinte é escolhido de acordo com ela. A dificuldade dos enigmas vem de jogadores simulados.</translation>
    </message>
    <message>
      <source>Your first win on this level</source>
      <translation>Sua primeira vitória neste nível</translation>
    </message>
    <message>
      <source>Your first {count} moves kept the win.</source>
      <translation>Suas primeiras {count} jogadas mantiveram a vitória.</translation>
    </message>
    <message>
      <source>Your friend</source>
      <translation>Seu amigo</translation>
    </message>
    <message>
      <source>Your friend scored more.</source>
      <translation>Seu amigo fez mais pontos.</translation>
    </message>
    <message>
      <source>Your friend’s game</source>
      <translation>Partida do seu amigo</translation>
    </message>
    <message>
      <source>Your friend’s moves stay hidden until you have finished. Watching them sooner counts as a hint.</source>
      <translation>As jogadas do seu amigo ficam ocultas até você terminar. Vê-las antes conta como dica.</translation>
    </message>
    <message>
      <source>Your game is waiting where you left it.</source>
      <translation>Sua partida está onde você a deixou.</translation>
    </message>
    <message>
      <source>Your game of {game} in progress will count as lost.</source>
      <translation>Sua partida de {game} em andamento contará como derrota.</translation>
    </message>
    <message>
      <source>Your game’s code is on the clipboard. Send it to your friend.</source>
      <translation>O código da sua partida foi copiado. Envie-o ao seu amigo.</translation>
    </message>
    <message>
      <source>Your history is back from the latest backup.</source>
      <translation>Seu histórico foi recuperado da última cópia de segurança.</translation>
    </message>
    <message>
      <source>Your latest play is not saved: {problem}.</source>
      <translation>Suas últimas jogadas não foram salvas: {problem}.</translation>
    </message>
    <message>
      <source>Your moves stay hidden until your friend has finished; watching sooner counts as a hint. Then the two results stand side by side, with the move at which you parted. A friend’s game never enters your statistics.</source>
      <translation>Suas jogadas ficam ocultas até seu amigo terminar; assistir antes conta como dica. Depois, os dois resultados aparecem lado a lado, com a jogada em que os caminhos se separaram. A partida de um amigo nunca entra nas suas estatísticas.</translation>
    </message>
    <message>
      <source>Your na&amp;me:</source>
      <translation>Seu &amp;nome:</translation>
    </message>
    <message>
      <source>Your place: {rank}.</source>
      <translation>Seu lugar: {rank}.</translation>
    </message>
    <message>
      <source>Your rating</source>
      <translation>Sua classificação</translation>
    </message>
    <message>
      <source>Your rating is {rating} ({change}).</source>
      <translation>Sua classificação é {rating} ({change}).</translation>
    </message>
    <message>
      <source>Your result is on the clipboard. It gives nothing away.</source>
      <translation>Seu resultado foi copiado. Ele não revela a solução.</translation>
    </message>
    <message>
      <source>Your result will be marked as hinted. You then cannot earn gold, and you rank below all who used no help.</source>
      <translation>Seu resultado será marcado como “com dicas”. Assim, você não pode ganhar ouro e fica atrás de todos os que não usaram ajuda.</translation>
    </message>
    <message>
      <source>Your results</source>
      <translation>Seus resultados</translation>
    </message>
    <message>
      <source>Your saved games are from a newer version of All in a Row, and are left as they are. You can play, but these games are not saved.</source>
      <translation>Suas partidas salvas são de uma versão mais recente do All in a Row e ficam como estão. Você pode jogar, mas as novas partidas não são salvas.</translation>
    </message>
    <message>
      <source>Your settings are from a newer version of All in a Row. They are left as they are, and changes made here are not saved.</source>
      <translation>Suas preferências são de uma versão mais recente do All in a Row. Elas ficam como estão, e as alterações feitas aqui não são salvas.</translation>
    </message>
    <message>
      <source>Your settings file was damaged, so the standard settings are in use. The file is kept as {path}.</source>
      <translation>O arquivo de preferências estava danificado, por isso valem as preferências padrão. O arquivo foi guardado como {path}.</translation>
    </message>
    <message>
      <source>Your step on {level}</source>
      <translation>Seu degrau no {level}</translation>
    </message>
    <message>
      <source>a - stands alone, for an emptied column</source>
      <translation>o sinal - fica sozinho na linha, para uma coluna vazia</translation>
    </message>
    <message>
      <source>a card with nothing under it can wait</source>
      <translation>uma carta sem nada por baixo pode esperar</translation>
    </message>
    <message>
      <source>a column in {game}</source>
      <translation>uma coluna de {game}</translation>
    </message>
    <message>
      <source>a column that is in order can wait</source>
      <translation>uma coluna em ordem pode esperar</translation>
    </message>
    <message>
      <source>a draw</source>
      <translation>uma compra|1</translation>
    </message>
    <message>
      <source>a line too many; start the stock with Talon: and the pile with Foundations:</source>
      <translation>há uma linha a mais; comece o monte com Talon: e a pilha com Foundations:</translation>
    </message>
    <message>
      <source>a place is marked as cleared, but {card} still covers it</source>
      <translation>um lugar está marcado como vazio, mas {card} ainda o cobre</translation>
    </message>
    <message>
      <source>a replay code holds fewer than {most} moves</source>
      <translation>um código de partida comporta menos de {most} jogadas</translation>
    </message>
    <message>
      <source>a second {name} line; a file holds one board</source>
      <translation>uma segunda linha {name}; cada arquivo contém uma só posição</translation>
    </message>
    <message>
      <source>ambiguous blank lines: write - for each emptied column</source>
      <translation>linhas em branco ambíguas: escreva - para cada coluna vazia</translation>
    </message>
    <message>
      <source>any</source>
      <translation>qualquer</translation>
    </message>
    <message>
      <source>any {rank}</source>
      <translation>qualquer {rank}</translation>
    </message>
    <message>
      <source>best possible {score}</source>
      <translation>máximo possível: {score}</translation>
    </message>
    <message>
      <source>cleared</source>
      <translation>mesa limpa</translation>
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
      <translation>os números das mãos vão de 1 a 999.999.999</translation>
    </message>
    <message>
      <source>dig for a buried rank</source>
      <translation>abra caminho até um valor enterrado</translation>
    </message>
    <message>
      <source>dig into the taller column</source>
      <translation>avance na coluna mais alta</translation>
    </message>
    <message>
      <source>drawing now</source>
      <translation>comprar agora</translation>
    </message>
    <message>
      <source>duplicate card {card} (it is also on line {line})</source>
      <translation>carta repetida: {card} (também está na linha {line})</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>sem cartas</translation>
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
      <translation>sempre descendo</translation>
    </message>
    <message>
      <source>going only up</source>
      <translation>sempre subindo</translation>
    </message>
    <message>
      <source>hinted</source>
      <translation>com dicas</translation>
    </message>
    <message>
      <source>it is from a newer version of All in a Row</source>
      <translation>é de uma versão mais recente do All in a Row</translation>
    </message>
    <message>
      <source>it is larger than {size} MB</source>
      <translation>tem mais de {size} MB</translation>
    </message>
    <message>
      <source>it is not a history exported by All in a Row</source>
      <translation>não é um histórico exportado pelo All in a Row</translation>
    </message>
    <message>
      <source>it is the Daily Challenge of a day that has not begun here yet</source>
      <translation>é o Desafio do dia de uma data que ainda não começou aqui</translation>
    </message>
    <message>
      <source>keep a long straight run open</source>
      <translation>mantenha aberta uma longa sequência direta</translation>
    </message>
    <message>
      <source>keep the ranks in balance</source>
      <translation>mantenha os valores equilibrados</translation>
    </message>
    <message>
      <source>keep your choices open</source>
      <translation>mantenha as opções em aberto</translation>
    </message>
    <message>
      <source>line {line}: not valid JSON</source>
      <translation>linha {line}: JSON inválido</translation>
    </message>
    <message>
      <source>line {line}: {cause}</source>
      <translation>linha {line}: {cause}</translation>
    </message>
    <message>
      <source>no cards found: a board has one line of cards for each column</source>
      <translation>nenhuma carta encontrada: uma posição tem uma linha de cartas por coluna</translation>
    </message>
    <message>
      <source>no cards found: list the top card of each pile, in order</source>
      <translation>nenhuma carta encontrada: indique a carta de cima de cada pilha, em ordem</translation>
    </message>
    <message>
      <source>no hints</source>
      <translation>sem dicas</translation>
    </message>
    <message>
      <source>no replay code found: one looks like golf-replay-aapx…</source>
      <translation>nenhum código de partida encontrado: ele tem a forma golf-replay-aapx…</translation>
    </message>
    <message>
      <source>not a text file</source>
      <translation>não é um arquivo de texto</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>nada</translation>
    </message>
    <message>
      <source>other {bases}</source>
      <translation>{bases:outro/outra} {bases}</translation>
    </message>
    <message>
      <source>over 99%</source>
      <translation>mais de 99%</translation>
    </message>
    <message>
      <source>played before</source>
      <translation>já jogada</translation>
    </message>
    <message>
      <source>puzzle numbers run from 1 to {last}</source>
      <translation>os números dos enigmas vão de 1 a {last}</translation>
    </message>
    <message>
      <source>puzzle {number}: {cause}</source>
      <translation>enigma {number}: {cause}</translation>
    </message>
    <message>
      <source>stuck</source>
      <translation>sem saída</translation>
    </message>
    <message>
      <source>take the card that is harder to reach later</source>
      <translation>tire a carta mais difícil de alcançar depois</translation>
    </message>
    <message>
      <source>the Foundations line</source>
      <translation>a linha Foundations</translation>
    </message>
    <message>
      <source>the cards from {low} up to {high}</source>
      <translation>as cartas {low:do/da} {low} {high:ao/à} {high}|1</translation>
    </message>
    <message>
      <source>the deal lacks {cards}, which no play can explain</source>
      <translation>a mão não tem {cards}, e nenhuma jogada explica essa falta</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>o disco está cheio</translation>
    </message>
    <message>
      <source>the next card</source>
      <translation>próxima carta|1</translation>
    </message>
    <message>
      <source>the pile's top card is missing: write a line like '{line}'</source>
      <translation>falta a carta de cima da pilha: escreva uma linha como '{line}'</translation>
    </message>
    <message>
      <source>the replay code does not begin with the name of a known game</source>
      <translation>o código da partida não começa com o nome de um jogo conhecido</translation>
    </message>
    <message>
      <source>the replay code is cut off or damaged: ask for all of it again</source>
      <translation>o código da partida está cortado ou danificado: peça-o de novo, completo</translation>
    </message>
    <message>
      <source>the replay code is damaged: ask for it again</source>
      <translation>o código da partida está danificado: peça-o de novo</translation>
    </message>
    <message>
      <source>the replay code is from a newer version of All in a Row</source>
      <translation>o código da partida é de uma versão mais recente do All in a Row</translation>
    </message>
    <message>
      <source>the stock</source>
      <translation>o monte</translation>
    </message>
    <message>
      <source>the stock is missing: write it after 'Talon:', or that alone if it is empty</source>
      <translation>falta o monte: escreva-o depois de 'Talon:', ou só isso, se estiver vazio</translation>
    </message>
    <message>
      <source>the stock with the pile</source>
      <translation>o monte com a pilha</translation>
    </message>
    <message>
      <source>the {card}</source>
      <translation>{card:o/a} {card}</translation>
    </message>
    <message>
      <source>the {ranks}</source>
      <translation>{ranks:os/as} {ranks}</translation>
    </message>
    <message>
      <source>the {rank} just played</source>
      <translation>{rank:o/a} {rank} {rank:recém-jogado/recém-jogada}</translation>
    </message>
    <message>
      <source>this card</source>
      <translation>esta carta|1</translation>
    </message>
    <message>
      <source>this could be {one} or {other}: add a line like '{line}'</source>
      <translation>isto pode ser {one} ou {other}: acrescente uma linha como '{line}'</translation>
    </message>
    <message>
      <source>this game has no {name} line</source>
      <translation>este jogo não tem a linha {name}</translation>
    </message>
    <message>
      <source>this is JSON, not board text</source>
      <translation>isto é JSON, não o texto de uma posição</translation>
    </message>
    <message>
      <source>this level of {game} has no set of deals {number}; its newest is {newest}</source>
      <translation>este nível de {game} não tem a coleção de mãos {number}; a mais recente é a {newest}</translation>
    </message>
    <message>
      <source>too large to be a board (over {size} KiB)</source>
      <translation>grande demais para ser uma posição (mais de {size} KiB)</translation>
    </message>
    <message>
      <source>too long to be a replay code (over {size} KiB)</source>
      <translation>longo demais para ser um código de partida (mais de {size} KiB)</translation>
    </message>
    <message>
      <source>under 1%</source>
      <translation>menos de 1%</translation>
    </message>
    <message>
      <source>unknown card {word} (write cards like AS, 7D or TH)</source>
      <translation>carta desconhecida: {word} (escreva as cartas assim: AS, 7D ou TH)</translation>
    </message>
    <message>
      <source>unwinnable</source>
      <translation>sem solução</translation>
    </message>
    <message>
      <source>waste pile {number}</source>
      <translation>descarte {number}</translation>
    </message>
    <message>
      <source>won</source>
      <translation>vitória</translation>
    </message>
    <message>
      <source>write '{name}: yes' or '{name}: no'</source>
      <translation>escreva '{name}: yes' ou '{name}: no'</translation>
    </message>
    <message>
      <source>write one line for each of the four waste piles, and - for an empty one</source>
      <translation>escreva uma linha para cada um dos quatro descartes, e - para um descarte vazio</translation>
    </message>
    <message>
      <source>write the top card of each of the four foundations after 'Foundations:'</source>
      <translation>escreva a carta de cima de cada uma das quatro bases depois de 'Foundations:'</translation>
    </message>
    <message>
      <source>wrong number of columns: {count} ({counts})</source>
      <translation>número errado de colunas: {count} ({counts})</translation>
    </message>
    <message>
      <source>wrong number of rows: {count} ({game}: {rows})</source>
      <translation>número errado de filas: {count} ({game}: {rows})</translation>
    </message>
    <message>
      <source>your best</source>
      <translation>a sua melhor</translation>
    </message>
    <message>
      <source>your saved games are from a newer version</source>
      <translation>suas partidas salvas são de uma versão mais recente</translation>
    </message>
    <message>
      <source>{advice} {reason}</source>
      <translation>{advice} {reason}</translation>
    </message>
    <message>
      <source>{cards} or the {card}</source>
      <translation>{cards} ou {card:o/a} {card}</translation>
    </message>
    <message numerus="yes">
      <source>{card} chosen. It has {n} moves.</source>
      <translation>
        <numerusform>{card} {card:escolhido/escolhida}. Tem {n} jogada.</numerusform>
        <numerusform>{card} {card:escolhido/escolhida}. Tem {n} jogadas.</numerusform>
      </translation>
    </message>
    <message>
      <source>{card} onto the {target}</source>
      <translation>{card} sobre {target:o/a} {target}</translation>
    </message>
    <message>
      <source>{card} to {place}</source>
      <translation>{card} para {place:o/a} {place}</translation>
    </message>
    <message>
      <source>{card} with a spare</source>
      <translation>{card} com uma reserva</translation>
    </message>
    <message>
      <source>{card} with the {other}</source>
      <translation>{card} com {other:o/a} {other}</translation>
    </message>
    <message>
      <source>{card}, column {column}. Beneath it: {beneath}.</source>
      <translation>{card}, coluna {column}. Por baixo: {beneath}.</translation>
    </message>
    <message>
      <source>{card}, free</source>
      <translation>{card}, livre</translation>
    </message>
    <message>
      <source>{card}, in column {n}</source>
      <translation>{card}, na coluna {n}</translation>
    </message>
    <message>
      <source>{card}, on the pile.</source>
      <translation>{card}, na pilha.</translation>
    </message>
    <message>
      <source>{card}, pile {place} of {count}.</source>
      <translation>{card}, pilha {place} de {count}.</translation>
    </message>
    <message numerus="yes">
      <source>{card}. It would turn up {n} cards.</source>
      <translation>
        <numerusform>{card}. Viraria {n} carta.</numerusform>
        <numerusform>{card}. Viraria {n} cartas.</numerusform>
      </translation>
    </message>
    <message>
      <source>{card}: row {row}, under {cards}.</source>
      <translation>{card}: fila {row}, sob {cards}.</translation>
    </message>
    <message>
      <source>{card}: row {row}.</source>
      <translation>{card}: fila {row}.</translation>
    </message>
    <message>
      <source>{cause}; for {game}, add the line '{line}'</source>
      <translation>{cause}; para {game}, acrescente a linha '{line}'</translation>
    </message>
    <message>
      <source>{cause}; write - for a cleared place</source>
      <translation>{cause}; escreva - para um lugar vazio</translation>
    </message>
    <message>
      <source>{cause}; write - for an emptied column</source>
      <translation>{cause}; escreva - para uma coluna vazia</translation>
    </message>
    <message>
      <source>{claim}, and none is face down.</source>
      <translation>{claim}, e não há mais entre as cartas ocultas.</translation>
    </message>
    <message>
      <source>{claim}, and the {card} digs toward one.</source>
      <translation>{claim}, e {card:o/a} {card} abre caminho até {claim:um/uma}.</translation>
    </message>
    <message>
      <source>{claim}, counting those face down.</source>
      <translation>{claim}, contando as cartas ocultas.</translation>
    </message>
    <message>
      <source>{claim}, counting {top}</source>
      <translation>{claim}, contando {top}</translation>
    </message>
    <message>
      <source>{claim}, counting {top} and those face down.</source>
      <translation>{claim}, contando {top} e as cartas ocultas.</translation>
    </message>
    <message>
      <source>{claim}.</source>
      <translation>{claim}.</translation>
    </message>
    <message>
      <source>{count} at risk</source>
      <translation>{count} em risco</translation>
    </message>
    <message>
      <source>{count} cards, but a deal of {game} on one line has {deck}</source>
      <translation>{count} cartas, mas uma mão de {game} numa só linha tem {deck}</translation>
    </message>
    <message>
      <source>{count} cards, but {what} holds at most {most}</source>
      <translation>{count} cartas, mas {what} comporta no máximo {most}</translation>
    </message>
    <message>
      <source>{count} or more</source>
      <translation>pelo menos {count}</translation>
    </message>
    <message>
      <source>{count} other moves are just as good.</source>
      <translation>Outras {count} jogadas são igualmente boas.</translation>
    </message>
    <message>
      <source>{count} places, but row {row} of {game} has {width}</source>
      <translation>{count} lugares, mas a fila {row} de {game} tem {width}</translation>
    </message>
    <message>
      <source>{count} {ranks}</source>
      <translation>{ranks} ×{count}</translation>
    </message>
    <message>
      <source>{count} {ranks} are still covered, and the {card} digs toward one.</source>
      <translation>Ainda há {count} cartas de valor igual por descobrir ({ranks}), e {card:o/a} {card} abre caminho até uma delas.</translation>
    </message>
    <message>
      <source>{done} of {needed}</source>
      <translation>{done} de {needed}</translation>
    </message>
    <message>
      <source>{done} of {tried} solved</source>
      <translation>Resolvidos: {done} de {tried}</translation>
    </message>
    <message>
      <source>{game} does not have this level</source>
      <translation>{game} não tem este nível</translation>
    </message>
    <message>
      <source>{game} has no variant {variant}</source>
      <translation>{game} não tem a variante {variant}</translation>
    </message>
    <message>
      <source>{game} is not played with this rule for King and Ace</source>
      <translation>{game} não se joga com esta regra para o rei e o ás</translation>
    </message>
    <message>
      <source>{game} – Daily Challenge, {day}</source>
      <translation>{game} – Desafio do dia, {day}</translation>
    </message>
    <message>
      <source>{game} – imported board</source>
      <translation>{game} – posição importada</translation>
    </message>
    <message>
      <source>{game} – {level}, deal {number}</source>
      <translation>{game} – {level}, mão {number}</translation>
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
      <translation>{left}, sem terminar</translation>
    </message>
    <message>
      <source>{level}. The deals grow harder from Monday to Sunday.</source>
      <translation>{level}. As mãos ficam mais difíceis de segunda a domingo.</translation>
    </message>
    <message>
      <source>{light}, knowing the face-down cards</source>
      <translation>{light}, conhecendo as cartas ocultas</translation>
    </message>
    <message>
      <source>{measure}: you are getting better</source>
      <translation>{measure}: você está cada vez melhor</translation>
    </message>
    <message>
      <source>{minutes} min</source>
      <translation>{minutes} min</translation>
    </message>
    <message>
      <source>{move} would leave too few cards to play the {ranks} on.</source>
      <translation>{move} deixaria poucas cartas onde encaixar {ranks:os/as} {ranks}.</translation>
    </message>
    <message>
      <source>{move} would strand it, with nothing to play it on.</source>
      <translation>{move} deixaria esta carta isolada, sem ter onde encaixar.</translation>
    </message>
    <message>
      <source>{move} would strand the {card}, which covers the last {rank}.</source>
      <translation>{move} isolaria {card:o/a} {card}, que cobre {rank:o último/a última} {rank}.</translation>
    </message>
    <message>
      <source>{move} would strand the {card}, with nothing to play it on.</source>
      <translation>{move} deixaria {card:o/a} {card} sem ter onde encaixar.</translation>
    </message>
    <message>
      <source>{number} of {count}</source>
      <translation>{number} de {count}</translation>
    </message>
    <message numerus="yes">
      <source>{n} are damaged and were left out:</source>
      <translation>
        <numerusform>{n} item está danificado e ficou de fora:</numerusform>
        <numerusform>{n} itens estão danificados e ficaram de fora:</numerusform>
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
        <numerusform>{n} partida foi adicionada.</numerusform>
        <numerusform>{n} partidas foram adicionadas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} have not been seen yet.</source>
      <translation>
        <numerusform>{n} ainda não apareceu.</numerusform>
        <numerusform>{n} ainda não apareceram.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} hints</source>
      <translation>
        <numerusform>{n} dica</numerusform>
        <numerusform>{n} dicas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} mistakes</source>
      <translation>
        <numerusform>{n} erro</numerusform>
        <numerusform>{n} erros</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} moves are possible.</source>
      <translation>
        <numerusform>Há {n} jogada possível.</numerusform>
        <numerusform>Há {n} jogadas possíveis.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} of {days} days played this month</source>
      <translation>
        <numerusform>{n} de {days} dias jogados neste mês</numerusform>
        <numerusform>{n} de {days} dias jogados neste mês</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} pairs can be made.</source>
      <translation>
        <numerusform>É possível formar {n} par.</numerusform>
        <numerusform>É possível formar {n} pares.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} piles left</source>
      <translation>
        <numerusform>{n} pilha restante</numerusform>
        <numerusform>{n} pilhas restantes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} puzzles in a row</source>
      <translation>
        <numerusform>{n} enigma seguido</numerusform>
        <numerusform>{n} enigmas seguidos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} puzzles were added.</source>
      <translation>
        <numerusform>{n} enigma foi adicionado.</numerusform>
        <numerusform>{n} enigmas foram adicionados.</numerusform>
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
        <numerusform>Resta {n} reserva.</numerusform>
        <numerusform>Restam {n} reservas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} stars</source>
      <translation>
        <numerusform>{n} estrela</numerusform>
        <numerusform>{n} estrelas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} undos</source>
      <translation>
        <numerusform>{n} jogada desfeita</numerusform>
        <numerusform>{n} jogadas desfeitas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} were here already.</source>
      <translation>
        <numerusform>{n} já estava aqui.</numerusform>
        <numerusform>{n} já estavam aqui.</numerusform>
      </translation>
    </message>
    <message>
      <source>{one} and {other}</source>
      <translation>{one} e {other}</translation>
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
      <translation>não é possível gravar em {path}</translation>
    </message>
    <message>
      <source>{percent}%</source>
      <translation>{percent}%</translation>
    </message>
    <message>
      <source>{pile} · next: {ranks}</source>
      <translation>{pile} · a seguir: {ranks}</translation>
    </message>
    <message>
      <source>{ranks}</source>
      <translation>{ranks}</translation>
    </message>
    <message>
      <source>{ranks} left to lead to the {card}: {fewer}. {others} left for the {other}: {more}.</source>
      <translation>Para chegar {card:ao/à} {card}, restam {ranks}: {fewer}. Para chegar {other:ao/à} {other}, {others}: {more}.</translation>
    </message>
    <message>
      <source>{ranks} on the table: {count}.</source>
      <translation>{ranks} na mesa: {count}.</translation>
    </message>
    <message>
      <source>{ranks}: the foundations still need {needed}, but the stock and the waste piles hold {held}</source>
      <translation>{ranks}: as bases ainda precisam de {needed}, mas o monte e os descartes têm {held}</translation>
    </message>
    <message>
      <source>{rank} of {suit}</source>
      <translation>{rank} de {suit}</translation>
    </message>
    <message>
      <source>{sign} seems to part piles of several cards: write only the top card of each</source>
      <translation>{sign} parece separar pilhas de várias cartas: escreva só a carta de cima de cada uma</translation>
    </message>
    <message>
      <source>{text} may bear on the game, but is not understood: write a line such as 'Game: golf' or 'Talon: 7D TC', or put # before a remark</source>
      <translation>{text} pode afetar o jogo, mas não foi entendido: escreva uma linha como 'Game: golf' ou 'Talon: 7D TC', ou ponha # antes de um comentário</translation>
    </message>
    <message>
      <source>{title}, on a scale from {low} to {high}</source>
      <translation>{title}, numa escala de {low} a {high}</translation>
    </message>
    <message numerus="yes">
      <source>{when}: {value} over {n} games</source>
      <translation>
        <numerusform>{when}: {value} em {n} partida</numerusform>
        <numerusform>{when}: {value} em {n} partidas</numerusform>
      </translation>
    </message>
    <message>
      <source>{wins} wins in a row</source>
      <translation>{wins} vitórias seguidas</translation>
    </message>
    <message>
      <source>{won} of {games} won</source>
      <translation>Ganhou {won} de {games}</translation>
    </message>
    <message>
      <source>○ Cannot be won</source>
      <translation>○ Não é possível ganhar</translation>
    </message>
    <message>
      <source>● Can still be won</source>
      <translation>● Ainda é possível ganhar</translation>
    </message>
    <message>
      <source>◐ No win is known</source>
      <translation>◐ Sem vitória conhecida</translation>
    </message>
  </context>
</TS>
