word-chain-name = Ziguezague
    .evidence = No Ziguezague, as letras ficam à vista, por isso uma palavra encontrada pelo significado pode contar como acerto de primeira, mas nunca como lembrada. O Sei de Cor mostra quem a sabe.
word-chain-tagline = Um caça-palavras em que as palavras fazem curvas e dão meia-volta.
word-chain-rule-trace = Trace no tabuleiro cada palavra do banco de palavras. Cada letra deve tocar a anterior, em qualquer das oito direções.
word-chain-rule-cells = Uma palavra não pode usar a mesma casa duas vezes, mas palavras diferentes podem ter casas em comum. Vale qualquer caminho que forme a palavra.
word-chain-rule-controls = Arraste pelas letras, toque nelas uma a uma ou use as setas e o espaço. Escolha a última letra de novo para tirá-la.
word-chain-rule-points = Uma palavra vale 10 pontos por letra, ou metade após uma dica. Se terminar em menos de 20 segundos por palavra, você ganha um ponto por segundo que sobrar.
word-chain-rule-hidden = Palavras de um mesmo tema preenchem todo o tabuleiro. Cada letra toca a anterior e pertence a uma só palavra.
word-chain-rule-hidden-controls = Arraste por uma palavra, ou toque nas letras e depois de novo na última. No teclado, escolha a primeira letra com as setas e o espaço, digite o resto e aperte Enter.
word-chain-rule-bonus-words = Qualquer outra palavra de quatro letras ou mais é uma palavra extra, e três delas valem uma dica. Uma dica mostra onde uma palavra começa, e outra mostra todas as letras dela.
word-chain-rule-hidden-points = Uma palavra vale 10 pontos por letra, ou metade após uma dica. Terminar rápido dá um pouco mais.
word-chain-how-to-type = Digite as casas de uma palavra, como a1 b2 b3. Ou digite hint (dica) ou quit (parar).
word-chain-prompt = Caminho:

word-chain-option-hidden = Palavras ocultas
    .help = Só aparecem um tema e o tamanho das palavras, num tabuleiro de até 8 por 8, sem letras de sobra.
    .false = À vista
    .true = Ocultas
word-chain-option-size = Lado
    .help = Casas em cada lado. Num tabuleiro cabem lado²/5 palavras. Com palavras ocultas, o lado tem no máximo 8 casas.
word-chain-option-boards = Tabuleiros
    .help = Quem joga em qual tabuleiro.
    .race = Cada um com o seu: corrida
    .shared = Um tabuleiro, todos juntos
word-chain-option-paths = Caminhos
    .help = Com caminhos retos, o tabuleiro cresce se uma palavra não couber.
    .bent = Com curvas
    .straight = Na horizontal ou vertical
word-chain-option-clues = Pistas no banco
    .help = Mostra o significado no lugar de cada palavra, se a lista tiver significados.
word-chain-preset-race = Corrida
    .help = Cada um com seu tabuleiro, e cinco minutos.
word-chain-preset-together = Todos juntos
    .help = Um só tabuleiro, sem relógio.
word-chain-preset-hidden = Palavras ocultas
    .help = Um tema, e mais nenhuma pista.

word-chain-refused-no-words = Nenhuma palavra desta lista cabe num tabuleiro de { $size } por { $size }.
word-chain-refused-not-a-cell = “{ $name }” não é uma casa. Digite casas como a1 b2 b3.
word-chain-refused-empty-path = Primeiro escolha algumas letras.
word-chain-refused-off-the-board = O caminho sai do tabuleiro.
word-chain-refused-cell-used-twice = Uma palavra não pode usar a mesma casa duas vezes.
word-chain-refused-gap = Cada letra deve tocar a anterior.
word-chain-refused-already-found = A palavra { $word } já foi encontrada.
word-chain-refused-hint-not-earned = Encontre mais { PLURAL($count) ->
    [one] { $count } palavra extra
   *[other] { $count } palavras extras
} para ganhar uma dica: vale qualquer palavra de quatro letras ou mais.
word-chain-refused-no-hint = Não há mais dicas para isso.

word-chain-left-out = Palavras da sua lista que não estão neste tabuleiro
word-chain-left-out-too-long = não cabe em { PLURAL($cells) ->
    [one] { $cells } casa
   *[other] { $cells } casas
}
word-chain-left-out-same-letters = outra palavra tem as mesmas letras
word-chain-left-out-no-room = faltou espaço
word-chain-left-out-board-is-full = um tabuleiro deste tamanho só tem espaço para { PLURAL($count) ->
    [one] { $count } palavra
   *[other] { $count } palavras
}
word-chain-more-words = mais { $count }

word-chain-found = { $word } vale { PLURAL($points) ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}.
word-chain-not-in-bank = Essa não está no banco de palavras.
word-chain-hint-ringed = { $word } começa no círculo { $number }.
word-chain-not-a-word = Não é uma palavra de quatro letras ou mais.
word-chain-fits-theme = { $word } combina com o tema, mas não é uma destas.
word-chain-bonus-word = { $count ->
    [0] Palavra extra: { $word }. Você ganhou uma dica.
   *[other] Palavra extra: { $word }. Mais { $count } para ganhar uma dica.
}
word-chain-hidden-hint-ringed = Uma palavra de { PLURAL($length) ->
    [one] { $length } letra
   *[other] { $length } letras
} começa no círculo.
word-chain-hidden-hint-given = Uma palavra de { PLURAL($length) ->
    [one] { $length } letra
   *[other] { $length } letras
} começa em { $cell }.
word-chain-hint-outlined = As letras marcadas formam uma palavra.
word-chain-hint-given = { $word } começa em { $cell }.

word-chain-type-a-word = Ou digite uma palavra e aperte Enter
word-chain-clear = Limpar
word-chain-hint = Dica
word-chain-hint-to-earn = Dica em { $count }
word-chain-enter = OK
word-chain-pick-first = Escolha a primeira letra com as setas e o espaço, ou clique nela. Depois digite o resto.
word-chain-hidden-words = Palavras ocultas
word-chain-bonus-words = Palavras extras: { $words }
word-chain-quit = Parar
word-chain-quit-question = Parar aqui e ver o resto?
word-chain-cells = Casas, como a1 b2 b3
word-chain-trace = Traçar
word-chain-bank = Banco de palavras
word-chain-own-list = lista própria
word-chain-themes = temas
word-chain-found-so-far = { $found } de { $total }
word-chain-points = <b>{ $score }</b> { PLURAL($score) ->
    [0] pontos
    [one] ponto
   *[other] pontos
}
word-chain-found-by-you = Você
word-chain-starts-at = do círculo { $number }
word-chain-words = Palavras
word-chain-speed-bonus = Pela rapidez
word-chain-answers-drawn = As outras palavras estão traçadas no tabuleiro. Escolha uma no banco para vê-la sozinha.

word-chain-spoken-spent = { $letter }, usada
word-chain-spoken-hinted = { $letter }, com dica
word-chain-spoken-state = Encontradas: { $found } de { $total }.
word-chain-spoken-found = , encontrada
word-chain-spoken-path = , em { $cells }

word-chain-sheet-task = Encontre cada palavra. As letras se tocam em qualquer direção, e o caminho pode fazer curvas.
word-chain-sheet-grid = O tabuleiro de letras

word-chain-terminal-theme = Tema: { $theme }
word-chain-terminal-left-out = Ficou de fora: { $word }, porque { $reason }.
word-chain-terminal-found-by-you = você
word-chain-terminal-score = { $bonus ->
    [0] Encontradas: { $found } de { $total }. Pontos: { $score }
   *[other] Encontradas: { $found } de { $total }. Pontos: { $score } ({ $bonus } pela rapidez)
}

word-chain-round-race = Ziguezague: corrida
    .help = Trace todas as palavras no tabuleiro: o caminho pode fazer curvas.
word-chain-gist-straight = Trace todas as palavras no tabuleiro, na horizontal ou de cima para baixo.
word-chain-round-shared = Ziguezague: quem acha leva
    .help = Todos traçam no mesmo tabuleiro: cada palavra só vale para quem a encontra primeiro.
word-chain-round-hidden = Ziguezague: palavras ocultas
    .help = Decifre o tema e encontre as palavras que preenchem o tabuleiro.

word-chain-grade-hints = { PLURAL($count) ->
    [0] Sem dicas
    [one] { $count } dica
   *[other] { $count } dicas
}
word-chain-grade-more-hints = { $least } ou mais
word-chain-share =
    Parlour Ziguezague { $day }
    { $marks }
    Encontrei { $found } de { $total }{ PLURAL($bonus_words) ->
        [0] {""}
        [one] , e mais { $bonus_words } palavra extra
       *[other] , e mais { $bonus_words } palavras extras
    }
