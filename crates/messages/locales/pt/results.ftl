fact-games = Jogos
    .inline = jogos
fact-lives-used = Vidas usadas
    .inline = vidas usadas
fact-switched = Trocas
    .inline = trocas
fact-words-found = Palavras encontradas
    .inline = palavras encontradas
fact-words-solved = Palavras resolvidas
    .inline = palavras resolvidas

badge-a-little-help = Uma ajudinha
badge-always-switches = Troca sempre
badge-by-a-whisker = Por um triz
badge-clean-sweep = Não sobrou nada
badge-did-the-heavy-lifting = Carregou o piano
badge-eagle-eye = Olho de águia
badge-friend-of-the-goats = Fã das cabras
badge-leap-of-faith = Salto no escuro
badge-never-a-slip = Sem tropeçar
badge-never-budges = Não arreda pé
badge-not-a-scratch = Sem um arranhão
badge-quick-off-the-mark = Como um raio
badge-set-the-word = Escolheu a palavra
badge-so-close = Foi por pouco
badge-straight-to-the-point = Direto ao ponto
badge-stumped-them-all = Deu um nó em todos
badge-word-hoard = Baú de palavras

results-refused-unknown = Esses resultados não existem. Talvez tenham sido apagados.
results-heading = Resultados
results-title = Resultados: { $game }
results-daily-title = Resultados: { $game } do dia
results-share = Compartilhar resultados
results-second-attempt = Não foi a primeira tentativa
results-nameless = Participante
results-solved = acertou <b>{ $word }</b>
results-not-solved = não acertou <b>{ $word }</b>
results-points = { PLURAL($count) ->
    [0] pontos
    [one] ponto
   *[other] pontos
}

results-ranked = { $rank }º lugar · { PLURAL($score) ->
    [0] { $score } pontos
    [one] { $score } ponto
   *[other] { $score } pontos
}
results-won = Venceu · { PLURAL($score) ->
    [0] { $score } pontos
    [one] { $score } ponto
   *[other] { $score } pontos
}
results-not-won = Não venceu · { PLURAL($score) ->
    [0] { $score } pontos
    [one] { $score } ponto
   *[other] { $score } pontos
}
