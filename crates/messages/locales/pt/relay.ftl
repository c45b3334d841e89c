relay-name = Revezamento
relay-tagline = Só uma pessoa da equipe tem a resposta certa, então conversem!
relay-rule-talk = A equipe toda vê a mesma pista, mas as respostas são repartidas entre vocês. Descubram quem tem a certa.
relay-rule-steps = Uma resposta certa é um passo à frente, ou dois se vocês estiverem muito atrás. Uma errada são dois passos para trás.
relay-rule-end = Vence a primeira equipe a cruzar a chegada, ou a que estiver na frente quando o tempo acabar.
relay-how-to-type = Digite o número da resposta certa, se ela estiver com você. Se ninguém tiver, digite /pass.
relay-prompt = Número:

relay-option-word-count = Passos até a chegada
    .help = Uma resposta certa é um passo.
relay-option-gather = Encontrar a equipe antes
    .help = A corrida começa quando todos estiverem prontos.
relay-round-race = Revezamento: doze passos
    .help = Corram em equipe: só uma pessoa tem a resposta certa, então conversem!
relay-round-sprint = Revezamento: seis passos

relay-gather = Encontre sua equipe e sente-se com ela
relay-ready = Tudo pronto
relay-waiting = A corrida começa quando todos estiverem prontos.

relay-who-has-it = Quem tem a resposta? Ela pode estar na tela de alguém da equipe.
relay-right = Isso, { $word }!
relay-right-twice = Isso, { $word }! Dois passos, para alcançar os outros.
relay-wrong = Opa, para trás! Leiam juntos a resposta certa e escolham essa opção para continuar.
relay-comes-back = Lembre-se de { $word }: essa palavra vai voltar.
relay-nobody-has-it = Ninguém tem
relay-back = Voltei
relay-place = Passo { $place } de { $of }
relay-won = Primeiro lugar: { $name }!
relay-tie = Empate na chegada!
fact-answers-held = Respostas certas na mão
    .inline = respostas certas na mão
relay-terminal-listen = O terminal não tem voz, então pergunte à sua equipe qual é a palavra.

relay-refused-no-such-choice = Você não tem resposta com esse número.
relay-refused-too-soon = Pergunte primeiro à sua equipe.
relay-refused-not-begun = A corrida ainda não começou.
relay-refused-begun = A corrida já começou.
relay-refused-too-few-words = O Revezamento precisa de uma lista com pelo menos { PLURAL($count) ->
    [one] { $count } palavra
   *[other] { $count } palavras
}.
