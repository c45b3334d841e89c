room-you-were-removed = O anfitrião removeu você desta sala.
room-you-are-banned = O anfitrião baniu você desta sala.
room-is-paused = O anfitrião pausou o jogo.

room-refused-locked = O anfitrião trancou esta sala.
room-refused-full = Esta sala está cheia.
room-refused-name-taken = Já há alguém com o nome { $name } nesta sala. Acrescente uma inicial.
room-refused-host-cannot-join = Quem comanda uma aula não joga.
room-refused-pupil-cannot-host = Quem comanda uma aula não joga. Saia da sala primeiro.
room-refused-wrong-key = Esse não é o convite de anfitrião desta aula.
room-refused-unknown-seat = O lugar { $seat } não existe nesta sala.
room-refused-cannot-kick-host = Não é possível remover o anfitrião. Em vez disso, saia da sala.
room-refused-not-banned = Essa pessoa não está banida.
room-refused-max-players = Uma sala pode ter de 1 a { PLURAL($limit) ->
    [one] { $limit } jogador
   *[other] { $limit } jogadores
}.
room-refused-homework = As regras desta tarefa foram definidas pelo seu professor ou professora.
room-refused-needs-company = Este jogo precisa de dois jogadores ou mais, numa sala.
room-refused-no-players = Ainda não há ninguém para jogar.
room-refused-not-started = O jogo ainda não começou.
room-refused-round-in-progress = Há uma rodada em andamento. Encerre-a primeiro.
room-refused-round-over = O jogo terminou.
room-refused-stale-round = Essa jogada era de um jogo que já terminou, por isso não valeu neste.
room-refused-stale-skip = Essa vez já tinha passado, por isso ninguém perdeu a vez.
room-refused-other-pupil = Aqui, este navegador joga como { $name }, e os resultados são dessa pessoa. Os outros precisam de outro aparelho ou de uma janela anônima.
room-refused-stale-move = O jogo já tinha avançado, por isso a jogada não valeu. Veja como está agora.
room-refused-stale-word = Essa jogada era para a palavra anterior, por isso não valeu nesta.
room-refused-move-too-high = Sua próxima jogada é a número { $next }.
room-refused-too-many-moves = Um jogo tem no máximo { PLURAL($limit) ->
    [one] { $limit } jogada
   *[other] { $limit } jogadas
}.
room-refused-paused-not-ranked = Uma rodada que foi pausada não entra no ranking.
room-refused-past-day-not-ranked = O desafio de um dia que já passou não entra no ranking.
room-refused-game-not-ranked = Este jogo não tem ranking, e os jogos com uma lista sua também não.
room-refused-class-not-ranked = Os jogos de uma turma não entram no ranking público.
room-refused-unknown = Não há sala com esse código. Confira e tente de novo.
room-refused-damaged = O jogo salvo desta sala está danificado.
room-refused-newer-format = Esta sala foi salva por uma versão mais recente do Parlour, e fica como está.
room-refused-too-many-solo = Você pode ter até { PLURAL($limit) ->
    [one] { $limit } jogo individual
   *[other] { $limit } jogos individuais
}. Reinicie um dos seus.
room-refused-too-many-live = Você pode ter até { PLURAL($limit) ->
    [one] { $limit } sala
   *[other] { $limit } salas
} ao vivo. Reinicie uma das suas.
room-refused-not-a-class = Só uma aula pode ser apagada.
room-refused-no-export = Esta rodada não tem dados para baixar.
room-refused-bad-code = O código de uma sala tem sete dígitos, e o de um cartão tem quinze.
room-refused-no-seat-chosen = Primeiro escolha alguém.
room-refused-unknown-command = Esse comando não existe numa sala.

room-with-words = Sala { $code }: { $words }
room-title = Sala { $code }
room-code = Código da sala
room-link = Link para entrar
room-qr-code = Código QR para { $link }
room-scan-or-go = Escaneie ou abra <b>{ $address }</b>
room-none-listed = Não há salas públicas agora. Abra uma e torne-a pública nas opções.
room-join-heading = Venha jogar { $game }
room-join-any-game = Venha jogar!
room-given-nickname = Você vai receber um apelido.
room-your-nickname = Seu apelido
room-join = Entrar na sala
room-leave = Sair da sala

room-you-are-in = Você entrou, <bdi>{ $name }</bdi>!
room-your-team = Sua equipe: <b>{ $team }</b>
room-next-up = A seguir: <b>{ $game }</b>
room-waiting-for-host = A seguir: <b>{ $game }</b>. Esperando o anfitrião começar.
room-player-count = { PLURAL($count) ->
    [0] { $count } participantes
    [one] { $count } participante
   *[other] { $count } participantes
}
room-swap-picture = Toque para trocar a imagem
room-nobody-yet = Ninguém entrou ainda.
room-more-players = e mais { $count }

room-seat-host = no comando
room-seat-away = ausente
room-seat-finished = terminou

room-time-left = Tempo restante
room-scores = Pontos
room-progress = Progresso
room-finished-count = { $done } de { $of } { PLURAL($done) ->
    [0] terminaram
    [one] terminou
   *[other] terminaram
}
room-waiting-for-others = Esperando os outros: { $done } de { $of } { PLURAL($done) ->
    [0] terminaram
    [one] terminou
   *[other] terminaram
}.
room-paused-heading = Em pausa
room-paused = O relógio parou. O anfitrião já vai continuar.
room-paused-by-you = O relógio fica parado até você continuar.
room-own-board = Ranking da sala
room-own-board-help = até 100 por rodada, conforme a posição
room-submit-score = Pôr meus pontos no ranking
room-results-link = Página para compartilhar
room-refresh = Este navegador não se atualiza sozinho. Toque aqui para ver as novidades.
room-host-chooses = O anfitrião escolhe o que vem a seguir.
room-sound = Som
room-sound-needs-a-press = Aperte uma tecla para ligar o som

room-who-scores-first = Quem vai sair na frente?
room-whose-turn = É a vez de <bdi>{ $name }</bdi>
room-found-a-word = <b><bdi>{ $name }</bdi></b> encontrou uma palavra de { PLURAL($letters) ->
    [one] <b>{ $letters }</b> letra
   *[other] <b>{ $letters }</b> letras
}
room-answers = { PLURAL($count) ->
    [one] A palavra era…
   *[other] As palavras eram…
}
room-solved-by = { PLURAL($count) ->
    [0] Ninguém acertou
    [one] { $count } acertou
   *[other] { $count } acertaram
}

news-skipped = O anfitrião pulou a vez de { $name }.
news-you-were-skipped = O anfitrião pulou a sua vez. Você não perdeu nada.
news-renamed = O anfitrião mudou o nome de alguém para { $name }.
news-you-were-renamed = O anfitrião mudou seu nome para { $name }.
news-new-host = Agora { $name } comanda a sala.
news-you-are-host = Agora você comanda a sala.
news-locked = A sala está trancada. Ninguém mais pode entrar.
news-unlocked = A sala está aberta de novo.
news-list-deleted = A lista da sala foi apagada, por isso voltamos às palavras do Parlour.
news-round-left-out = Não foi possível jogar uma rodada do torneio, e ela ficou de fora.
news-removed = O anfitrião removeu alguém.
news-banned = O anfitrião baniu alguém.
news-unbanned = O anfitrião readmitiu alguém, que já pode entrar de novo.
news-deserted = Todos saíram, por isso o torneio está esperando.
news-resumed = Alguém voltou, e o torneio continua.

news-missed-rounds = { PLURAL($count) ->
    [0] Nenhuma rodada terminou enquanto você estava fora.
    [one] { $count } rodada terminou enquanto você estava fora.
   *[other] { $count } rodadas terminaram enquanto você estava fora.
}
news-missed-turns = Os outros continuaram jogando enquanto você estava fora. Você não perdeu nenhuma vida.
news-no-longer-host = Outra pessoa passou a comandar a sala enquanto você estava fora.
