score-refused-unknown = Não há pontuação com esse id.
score-refused-not-yours = Essa pontuação é de outra pessoa.
score-refused-not-first-attempt = No desafio do dia, só vale a primeira tentativa.
score-refused-already-submitted = Este jogo já está no ranking.

scores-submit-score = Enviar pontos
scores-ends-the-game = Isso encerra o jogo com os pontos que você tem agora.
scores-name-for-board = Nome para o ranking
scores-submit = Enviar
scores-submitted = { $name } está no ranking com { PLURAL($score) ->
    [0] { $score } pontos.
    [one] { $score } ponto.
   *[other] { $score } pontos.
}

scores-title = Ranking: { $game }
scores-heading = Ranking
scores-back = Voltar ao jogo
scores-size = Tamanho
scores-any-size = Todos
scores-variant = { $name } { $size }×{ $size }
scores-any-category = Tudo
scores-period = Período
scores-all-time = Sempre
scores-this-month = Mês
scores-this-week = Semana
scores-today = Hoje
scores-daily = Desafio de hoje
scores-show = Mostrar
scores-own-best = Seu recorde aqui é <b>{ $score }</b>, em <b>{ $rank }º</b> lugar.
scores-own-best-unranked = Seu recorde aqui é <b>{ $score }</b>, <b>depois do 10.000º</b> lugar.
scores-empty = Ainda não há pontuações aqui. Cada tamanho e modo de jogo tem seu ranking: escolha outro acima ou estreie este.
scores-rank = Lugar
scores-board = Tabuleiro
scores-pages = Páginas
scores-higher = Mais pontos
scores-lower = Menos pontos

scores-edit = Editar
scores-edit-title = Sua pontuação: { $score }
scores-delete = Apagar
scores-delete-question = Apagar esta pontuação? Não dá para recuperá-la.
scores-deleted = A pontuação foi apagada.
scores-renamed = O nome foi alterado.
