monty-hall-name = Monty Hall
monty-hall-tagline = Três portas, um prêmio e uma pergunta famosa: manter ou trocar?
monty-hall-rule-pick = Uma porta esconde um prêmio, e as outras escondem cabras. Escolha uma porta.
monty-hall-rule-host = O apresentador, que sabe onde está o prêmio, abre todas as outras portas menos uma, e só mostra cabras.
monty-hall-rule-blind-host = O apresentador, que não sabe onde está o prêmio, abre todas as outras portas menos uma. Se ele mostrar o prêmio, o jogo não conta.
monty-hall-door-count = Há { PLURAL($count) ->
    [one] { $count } porta
   *[other] { $count } portas
}.
monty-hall-rule-choose = Mantenha sua porta ou troque pela que ele deixou fechada.
monty-hall-rule-show = O apresentador abre outra porta e mostra uma cabra. Depois, cada um mantém ou troca.
monty-hall-rule-show-points = O prêmio vale 2 pontos, e acertar na primeira escolha vale 1.
monty-hall-how-to-type = Digite o número de uma porta.
monty-hall-prompt = Porta:

monty-hall-option-doors = Portas
    .help = O apresentador abre todas as que você não escolheu, menos uma.
monty-hall-option-host = O apresentador
    .help = Se abre ao acaso, pode mostrar o prêmio. Esses jogos são contados à parte.
    .knowing = Sabe onde está
    .blind = Abre ao acaso
monty-hall-option-vote-first = Começar com votação
    .help = Todos dão um palpite antes de jogar.
monty-hall-option-show-games = Jogos por programa
    .help = No programa de TV, a sala toda joga com as mesmas portas.
    .off = Sem programa
    .off-inline = sem programa
monty-hall-preset-show = Programa de TV
    .help = As mesmas portas e a mesma surpresa para todos.
monty-hall-preset-classic = Clássico
    .help = Três portas e um apresentador que sabe de tudo.
monty-hall-preset-hundred = Cem portas
    .help = Para quem ainda duvida.
monty-hall-preset-blind = Ao acaso
    .help = E se o apresentador também não souber?

monty-hall-refused-no-such-door = Essa porta não existe. Só há { $doors }.
monty-hall-refused-door-is-open = Essa porta já está aberta. Escolha uma fechada.
monty-hall-refused-too-many-games = Uma rodada pode ter até { PLURAL($limit) ->
    [one] { $limit } jogo
   *[other] { $limit } jogos
}. Peça ao anfitrião para reiniciá-la.
monty-hall-refused-too-late = Já passou a hora da primeira escolha.
monty-hall-refused-no-poll = Não há votação aberta.
monty-hall-refused-door-count = Um jogo tem de { $min } a { PLURAL($max) ->
    [one] { $max } porta
   *[other] { $max } portas
}.

monty-hall-pick-a-door = Escolha uma porta.
monty-hall-opened-one = O apresentador abre a porta { $opened }: uma cabra. Manter a porta { $first } ou trocar pela { $other }?
monty-hall-opened-many = O apresentador abre { PLURAL($count) ->
    [one] { $count } porta: uma cabra
   *[other] { $count } portas: só cabras
}. Manter a porta { $first } ou trocar pela { $other }?
monty-hall-prize-shown = O apresentador mostrou o prêmio, atrás da porta { $prize }. Este jogo é contado à parte.
monty-hall-stuck-and-won = Você manteve e ganhou! O prêmio estava atrás da porta { $prize }.
monty-hall-stuck-and-lost = Você manteve e levou uma cabra. O prêmio estava atrás da porta { $prize }.
monty-hall-switched-and-won = Você trocou e ganhou! O prêmio estava atrás da porta { $prize }.
monty-hall-switched-and-lost = Você trocou e levou uma cabra. O prêmio estava atrás da porta { $prize }.
monty-hall-void = Não valeu
monty-hall-round-over = A rodada terminou.
monty-hall-next-game = Toque numa porta para escolhê-la no próximo jogo.

monty-hall-round-show = Monty Hall: programa de TV
    .help = Escolha uma porta, conheça uma cabra e depois mantenha ou troque para ganhar o prêmio.
monty-hall-show-position = Jogo { $game } de { $of }
monty-hall-show-pick = Onde está o prêmio? A porta mais votada será a escolha da sala.
monty-hall-show-offer = A sala escolheu a porta { $first }, e a porta { $opened } esconde uma cabra. Manter a { $first } ou trocar pela { $other }?
monty-hall-show-prize = O prêmio está atrás da porta { $prize }!
monty-hall-show-both = O prêmio é seu, e você sabia desde o início! Vale { PLURAL($points) ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}.
monty-hall-show-won = Você ganhou o prêmio! Vale { PLURAL($points) ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}.
monty-hall-show-hunch = Sua primeira escolha estava certa! Ainda vale { PLURAL($points) ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}.
monty-hall-show-goat = Méé! O prêmio estava atrás da porta { $prize }.

monty-hall-stick = Manter
monty-hall-switch = Trocar
monty-hall-caption-yours = Sua
monty-hall-door-shut = Porta { $number }
monty-hall-door-with-prize = Porta { $number }, o prêmio
monty-hall-door-with-goat = Porta { $number }, uma cabra
monty-hall-door-with-caption = { $door }. { $caption }

monty-hall-you = Você
monty-hall-everyone = Todos
monty-hall-this-room = Esta sala
monty-hall-switched = Trocou
monty-hall-stuck = Manteve
monty-hall-games = Jogos
monty-hall-won = Ganhou
monty-hall-lost = Perdeu
monty-hall-rate = Taxa
monty-hall-interval = Intervalo de 95%
monty-hall-theory = Teoria
monty-hall-spoiled-count = Prêmio mostrado pelo apresentador: { $count }

monty-hall-lesson = Aula
monty-hall-take-a-vote = Abrir votação
monty-hall-vote-again = Votar de novo
monty-hall-show-votes = Mostrar os votos
monty-hall-simulate = Simular e explicar
monty-hall-close-simulation = Voltar aos nossos jogos
monty-hall-reset = Apagar jogos
monty-hall-reset-question = Apagar todos os jogos desta rodada?
monty-hall-question = O que ganha mais vezes: manter ou trocar?
monty-hall-ballot-rules = { $doors ->
    [3] Você escolhe uma porta. O apresentador abre outra e mostra uma cabra.
   *[other] Você escolhe uma de { $doors } portas. O apresentador, que sabe onde está o prêmio, abre todas as outras menos uma, e só mostra cabras.
} Depois, você pode manter a sua ou trocar.
monty-hall-ballot-rules-blind = Você escolhe uma de { $doors } portas. O apresentador, que não sabe onde está o prêmio, abre todas as outras menos uma e, por acaso, não o encontra. Depois, você pode manter a sua ou trocar.
monty-hall-answer-stick = Manter
monty-hall-answer-switch = Trocar
monty-hall-answer-no-difference = Tanto faz
monty-hall-poll-before = Antes de jogar
monty-hall-poll-after = Depois de jogar
monty-hall-poll-earlier = { $when } (votação anterior)
monty-hall-votes-hidden = { $when }: { PLURAL($count) ->
    [0] { $count } votos, ocultos até o anfitrião mostrá-los.
    [one] { $count } voto, oculto até o anfitrião mostrá-lo.
   *[other] { $count } votos, ocultos até o anfitrião mostrá-los.
}

monty-hall-our-games = Nossos jogos
monty-hall-simulated-games = Jogos simulados
monty-hall-chart-picture = Taxas de vitória à medida que os jogos se acumulam. Os números estão na tabela abaixo.
monty-hall-chart-axis = Jogos feitos com a estratégia
monty-hall-chart-thousands = { $count } mil
monty-hall-chart-empty = Ainda não há jogos.
monty-hall-chart-key = As linhas tracejadas são a teoria, e as faixas são intervalos de Wilson de 95%.
monty-hall-chart-key-without-theory = As faixas são intervalos de Wilson de 95%. A teoria aparece depois da segunda votação.
monty-hall-chart-spoiled = Contados à parte, porque o apresentador mostrou o prêmio: { $count }.

monty-hall-why = Por que duas em três?
monty-hall-why-argument = Com três portas, imagine que você escolhe a porta 1. Você acerta uma vez em três, e nada que o apresentador faça muda isso. Nas outras duas, ele precisa evitar o prêmio, então a porta que ele deixa fechada é a premiada.
monty-hall-why-picture = Dos três lugares possíveis para o prêmio, manter ganha em um, e trocar ganha em dois.
monty-hall-why-your-pick = Sua escolha
monty-hall-why-case = O prêmio está na porta { $door }
monty-hall-why-sticking-wins = Manter ganha
monty-hall-why-switching-wins = Trocar ganha
monty-hall-why-blind = Um apresentador que abre ao acaso não evita nada. Quando por sorte ele mostra uma cabra, as duas portas têm a mesma chance.
monty-hall-why-many = Por que { $others } em { $doors }?
monty-hall-why-many-argument = Com { $doors } portas, sua primeira escolha acerta uma vez em { $doors }, e nada que o apresentador faça muda isso. Nas outras { $others }, ele precisa evitar o prêmio, então a porta que ele deixa fechada é a premiada.
monty-hall-why-even = Por que uma em duas?
monty-hall-why-even-argument = Um apresentador que abre ao acaso não evita nada. Uma vez em { $doors }, o prêmio está atrás da sua porta, e uma vez em { $doors }, atrás da que ele deixa fechada. { PLURAL($rest) ->
    [one] Na vez que sobra
   *[other] Nas outras { $rest }
}, ele mostra o prêmio, e o jogo não conta. Por isso, as duas portas têm a mesma chance.

monty-hall-export-doors = portas
monty-hall-export-first-pick = primeira escolha
monty-hall-export-final-pick = escolha final
monty-hall-export-prize-door = porta premiada
monty-hall-export-strategy = estratégia
monty-hall-export-result = resultado
monty-hall-export-stick = manter
monty-hall-export-switch = trocar
monty-hall-export-won = ganhou
monty-hall-export-lost = perdeu
monty-hall-export-prize-shown = prêmio mostrado

monty-hall-terminal-prize = PRÊMIO
monty-hall-terminal-goat = cabra
monty-hall-terminal-yours = sua
monty-hall-terminal-crowd = Na porta { $number }: { $names }
monty-hall-terminal-ballot = { monty-hall-question } Digite /vote stick (manter), /vote switch (trocar) ou /vote no difference (tanto faz).
monty-hall-terminal-record = ganhou { $won }, perdeu { $lost } ({ $rate })
