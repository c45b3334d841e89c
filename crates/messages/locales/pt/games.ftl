refused-not-host = Só o anfitrião pode fazer isso.
refused-not-seated = Você está só assistindo. Entre na sala para jogar.
refused-solo-game = Isso é para salas ao vivo, e este jogo é individual.
refused-your-game-is-over = Seu jogo terminou.
refused-no-turns = Todos jogam ao mesmo tempo, então não há vez para pular.
refused-unknown-verb = Este jogo não tem o comando “{ $verb }”.
refused-unreadable-daily = O desafio de hoje foi criado por outra versão do Parlour.
refused-name = { $fault }
refused-unreadable = Não foi possível ler { $what }: { $cause }.
unreadable-action = a ação
unreadable-options = as opções
unreadable-poll = a votação
unreadable-vote = o voto

verdict-won = Muito bem!
verdict-lost = Fim de jogo
verdict-gentle = Boa tentativa!
verdict-watched = A rodada terminou
game-word-withheld = A palavra aparece quando todos terminarem.

run-position = Palavra { $number } de { $of }
run-total = { $solved } de { $of } { PLURAL($of) ->
    [0] resolvidas
    [one] resolvida
   *[other] resolvidas
}
run-solved = Isso, { $word }! Vamos à próxima.
run-missed = Era { $word }. Vamos à próxima.
run-missed-in-secret = Essa escapou. Vamos à próxima.

terminal-won-banner = MUITO BEM
terminal-won = Muito bem!
terminal-lost-banner = FIM DE JOGO
terminal-gentle-banner = FOI QUASE
terminal-lost = Fim de jogo.
terminal-clue = Pista: { $clue }

game-how-to-play = Como jogar { $game }
game-play = Jogar { $game }
game-play-again = Jogar de novo
game-score = Pontos
game-guess = Tentar
game-letters = Letras
game-letter-count = { PLURAL($count) ->
    [0] { $count } letras
    [one] { $count } letra
   *[other] { $count } letras
}
game-refused-no-apostrophe = Quase! Esta palavra tem apóstrofo: digite-o também.
game-synonym = { $word } também quer dizer isso, e você não perde nada. Mas aqui a palavra é outra.
game-that-guess = ***
export-player = participante

unusable-one-letter = tem só uma letra
