anagrams-name = Anagramas
    .evidence = Em Anagramas, as letras ficam à vista, por isso uma palavra pode contar como acerto de primeira, mas nunca como lembrada. O Sei de Cor mostra quem a sabe.
anagrams-tagline = Sete letras. Quantas palavras se escondem nelas?
anagrams-rule-letters = Forme palavras com as letras, sem usar nenhuma mais vezes do que ela aparece.
anagrams-rule-points = Palavras de 1 a 6 letras valem 1, 2, 4, 8, 15 e 30 pontos.
anagrams-rule-long-word = A palavra que usa todas as letras dá a vitória e encerra o jogo, então encontre as curtas primeiro.
anagrams-rule-play-on = A palavra que usa todas as letras dá o bônus, e você continua jogando.
anagrams-rule-run = Todas as palavras valem o mesmo. Se não conseguir, passe (no terminal, /pass).
anagrams-how-to-type = Digite uma palavra, /shuffle para misturar as letras ou /quit para desistir.
anagrams-prompt = Palpite:

anagrams-option-bonus = Bônus da palavra longa
    .help = Pontos pela palavra que usa todas as letras.
anagrams-option-play-on = Continuar após a palavra longa
    .help = Quem a encontra cedo não perde nada.
anagrams-option-boards = Tabuleiros
    .help = Num tabuleiro em comum, a palavra só vale para quem a encontra primeiro.
    .race = Cada um com o seu
    .shared = Um só para todos
anagrams-preset-run = Dez anagramas
    .help = Só vale a palavra inteira.
anagrams-preset-untimed = Sem pressa
    .help = As mesmas letras para todos, sem relógio.
anagrams-preset-race = Corrida de 2 minutos
    .help = Vence quem tiver mais pontos ao soar o sinal.

anagrams-round-race = Anagramas: as mesmas letras
    .help = Forme todas as palavras que puder com as letras: as longas valem mais.
anagrams-round-run = Anagramas: cinco palavras
    .help = Coloque as letras de cada palavra em ordem, no seu ritmo.
anagrams-round-shared = Anagramas: quem acerta primeiro
    .help = Quem decifrar cada palavra primeiro leva os pontos.

anagrams-unusable-short = tem menos de 3 letras
anagrams-unusable-long = tem mais de 24 letras
anagrams-unusable-one-order = não dá para misturar as letras dela
anagrams-sheet-is-full = a ficha só tem espaço para { PLURAL($limit) ->
    [one] { $limit } palavra
   *[other] { $limit } palavras
}

anagrams-refused-empty = Digite uma palavra primeiro.
anagrams-refused-already-found = Você já encontrou { $word }.
anagrams-refused-taken = Alguém já encontrou { $word }.
anagrams-refused-not-a-run = Esta rodada só tem um conjunto de letras, então não dá para passar.
anagrams-refused-no-other-order = Qualquer outra ordem revelaria a palavra.
anagrams-refused-no-words = O jogo Anagramas precisa de uma palavra de 3 a 24 letras, e a lista não tem nenhuma.
anagrams-refused-no-words-to-print = A ficha precisa de uma palavra de 3 a 24 letras, e a lista não tem nenhuma.

anagrams-found = { $word } vale { PLURAL($points) ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}.
anagrams-too-short = { $word } existe, mas é preciso usar todas as letras.
anagrams-solved = { $word } usa todas as letras!
anagrams-bad-letters = { $word } usa letras que você não tem.
anagrams-not-a-word = { $word } não está na lista de palavras.

anagrams-goal = Forme palavras com estas letras. A de { PLURAL($length) ->
    [one] { $length } letra
   *[other] { $length } letras
} encerra o jogo{ PLURAL($bonus) ->
    [0] .
    [one] {" "}e dá mais { $bonus } ponto.
   *[other] {" "}e dá mais { $bonus } pontos.
}
anagrams-goal-playing-on = Forme palavras com estas letras. Usar todas as { $length } dá mais { PLURAL($bonus) ->
    [0] { $bonus } pontos
    [one] { $bonus } ponto
   *[other] { $bonus } pontos
}.
anagrams-goal-reached = Você já tem a palavra longa. Continue para fazer mais pontos.
anagrams-goal-in-run = Forme uma palavra com todas as letras.
anagrams-spoken-score = Pontos: { $score }.
anagrams-word-count = Palavras
anagrams-your-word = Sua palavra
anagrams-erase = Apagar
anagrams-shuffle = Misturar
anagrams-pass = Passar
anagrams-finish = Terminar
anagrams-finish-question = Parar aqui e ficar com seus pontos?
anagrams-quit = Desistir
anagrams-quit-question = Desistir e ver a palavra?
anagrams-also = As mesmas letras também formam { $word }.
anagrams-comes-back = { $word } também é uma palavra, mas não a que foi pedida. A palavra pedida volta depois.
anagrams-final-score = Pontuação final
anagrams-valid-words = Palavras válidas
anagrams-invalid-guesses = Palpites inválidos
anagrams-your-words = Suas palavras
anagrams-familiar-to-find = { PLURAL($count) ->
    [0] faltam { $count } comuns
    [one] falta { $count } comum
   *[other] faltam { $count } comuns
}
anagrams-familiar-missed = { PLURAL($count) ->
    [0] faltaram { $count } comuns
    [one] faltou { $count } comum
   *[other] faltaram { $count } comuns
}
anagrams-found-words = Encontradas
anagrams-missed-words = Não encontradas

anagrams-sheet-task = Coloque as letras em ordem para formar uma palavra.

anagrams-terminal-target = A palavra era { $word }
anagrams-terminal-score = Pontos: { $score }
anagrams-terminal-invalid = { PLURAL($count) ->
    [0] { $count } palpites inválidos
    [one] { $count } palpite inválido
   *[other] { $count } palpites inválidos
}
anagrams-terminal-to-find = ({ PLURAL($count) ->
    [0] faltam { $count }
    [one] falta { $count }
   *[other] faltam { $count }
})
anagrams-terminal-missed = faltou encontrar: { $words }

anagrams-rule-ranks = Com seus pontos, você sobe por sete níveis. A palavra longa mantém sua sequência, e você pode voltar o dia todo.
anagrams-rank-doodler = Rabisco
anagrams-rank-scribbler = Rascunho
anagrams-rank-speller = Bilhete
anagrams-rank-wordsmith = Carta
anagrams-rank-scholar = Conto
anagrams-rank-poet = Poema
anagrams-rank-laureate = Obra-prima
anagrams-final-rank = Seu nível: { $rank }
anagrams-way-up = { PLURAL($score) ->
    [0] { $score } pontos
    [one] { $score } ponto
   *[other] { $score } pontos
} · mais { $needed } para { $next }
anagrams-at-the-top = { PLURAL($score) ->
    [0] { $score } pontos
    [one] { $score } ponto
   *[other] { $score } pontos
} · nível máximo
anagrams-share-solved =
    Parlour Anagramas { $day }
    { $marks } ⭐
    Nível { $rank }, com { PLURAL($count) ->
        [0] { $count } palavras
        [one] { $count } palavra
       *[other] { $count } palavras
    }
anagrams-share-unsolved =
    Parlour Anagramas { $day }
    { $marks }
    Nível { $rank }, com { PLURAL($count) ->
        [0] { $count } palavras
        [one] { $count } palavra
       *[other] { $count } palavras
    }
