match-quick = Torneio de 5 minutos
    .help = Alguns jogos de palavras bem curtos.
match-family = Noite em família
    .help = Um pouco de tudo, até cabras. Cerca de vinte minutos.
match-lesson = Torneio da aula
    .help = Encontrar as palavras, usá-las numa corrida em equipes, falar sobre elas e lembrá-las.

match-menu-heading = Torneio: basta um toque, e ele segue sozinho
match-clocks = Contra o relógio
    .help = Sem relógio, a rodada dura até todos acabarem ou até você encerrá-la.
match-build = Monte seu torneio
match-round-number = Rodada { $number }
match-no-round = Nenhuma
match-play-playlist = Jogar estas rodadas
match-hurry = Avançar
match-end = Encerrar torneio
match-end-question = Encerrar o torneio agora e ir para o pódio?
match-something-else = Jogar outra coisa

match-round = Rodada { $round } de { $of }
match-double-round = Rodada { $round } de { $of }, pontos em dobro
match-double-points = Última rodada: pontos em dobro!
match-standings = Após a rodada { $round } de { $of }
match-nobody-ahead = Ninguém está na frente ainda.

match-results = Resultados do torneio
match-player-wins = <bdi>{ $name }</bdi> venceu!
match-team-wins = A equipe <bdi>{ $name }</bdi> venceu!
match-tie = Empate, com { PLURAL($count) ->
    [one] { $count } vencedor
   *[other] { $count } vencedores
}!
match-well-played = Mandaram bem, pessoal!
match-no-winner = Essa foi difícil!
match-took-part = Jogou neste torneio
match-tie-broken = Houve empate nos pontos, e a última rodada decidiu.
match-also-placed = Também em { $rank }º lugar:
match-own-place = Seu lugar: { $rank }º
match-points = { PLURAL($points) ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}

console-match-rule = { $game }: { $rule }
console-match-host-help = /next avança o torneio, /pause pausa, /resume continua e /stop encerra.
console-match-guest-help = O torneio segue sozinho.

match-refused-empty = Primeiro escolha pelo menos uma rodada.
match-refused-playlist = Escolha um torneio pronto ou monte um de 1 a { PLURAL($limit) ->
    [one] { $limit } rodada
   *[other] { $limit } rodadas
}.
match-refused-break = Um intervalo dura de 0 a { PLURAL($limit) ->
    [one] { $limit } segundo
   *[other] { $limit } segundos
}.
match-refused-round = Rodada { $number }: { $reason }
match-refused-none = Não há nenhum torneio em andamento.
match-refused-no-break = O torneio não está no intervalo.
match-refused-in-progress = Há um torneio em andamento. Encerre-o primeiro.

award-won-every-round = Venceu todas as rodadas
award-won-at = Melhor pontuação em { $game }
award-strong-finish = Fechou com chave de ouro
award-scored-in-every-round = Pontuou em todas as rodadas
award-scored = { $score ->
    [0] Pontuou em { $game }
   *[other] Marcou { $score } em { $game }
}
award-supporter = Espírito esportivo
