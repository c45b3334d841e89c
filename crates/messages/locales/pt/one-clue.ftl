one-clue-name = Pista Única
one-clue-tagline = Ajude alguém a adivinhar a palavra com uma pista em que ninguém mais pensou.
one-clue-rule-give = Todos, menos quem adivinha, veem uma palavra e dão, em segredo, uma pista de uma só palavra.
one-clue-rule-clash = As pistas iguais são riscadas. Quem adivinha vê as outras e tem uma tentativa.
one-clue-rule-points = Vocês ganham ou perdem juntos. Um acerto vale um ponto para quem adivinhou e para cada pessoa cuja pista ficou.
one-clue-how-to-type = Digite sua pista ou seu palpite, ou /pass.
one-clue-prompt = Sua palavra:

one-clue-option-word-count = Palavras por rodada
    .help = Quantas cada mesa joga.
    .off = Até todos terem sua vez
    .off-inline = até todos terem sua vez
one-clue-option-seconds = Segundos por pista ou palpite
    .help = Quando acabam, a mesa segue em frente.
    .off = Sem relógio
    .off-inline = sem relógio
one-clue-option-pauses = Parar para conferir e revelar
    .help = Quem deu as pistas as vê primeiro e pode riscar uma ou trazê-la de volta.
one-clue-option-second-clue = Duas pistas por pessoa em mesa pequena
    .help = Para dois ou três jogadores.
one-clue-round-all = Pista Única: todos adivinham
    .help = Dê uma pista de uma só palavra, mas diferente de todas as outras.
one-clue-round-short = Pista Única: três palavras

one-clue-give = Dê para { $name } uma pista de uma só palavra. Pistas iguais se anulam!
one-clue-give-another = Dê mais uma pista para { $name }.
one-clue-writing = As pistas para { $name } estão sendo escritas.
one-clue-you-will-guess = É você quem adivinha. Nada de espiar enquanto os outros pensam!
one-clue-check = Antes que { $name } veja: toque numa pista para riscá-la ou trazê-la de volta.
one-clue-checking = Quem deu as pistas está comparando o que escreveu.
one-clue-guess = Qual é a palavra? Você tem uma tentativa.
one-clue-guessing = { $name } está tentando adivinhar.
one-clue-all-struck = Todas as pistas foram riscadas! { $name } ainda pode tentar.
one-clue-uncover = Toque para ver quando { $name } não estiver olhando.
one-clue-pass-to = Passe para { $name }
one-clue-your-clue = Sua pista
one-clue-your-guess = Seu palpite
one-clue-send = Enviar
one-clue-checked = Estão boas

one-clue-right = { $name } acertou!
one-clue-wrong = { $name } disse “{ $guess }”.
one-clue-no-guess = { $name } não deu palpite.
one-clue-total = Acertos do grupo: { $score } de { $of }
fact-words-guessed = Palavras adivinhadas
    .inline = palavras adivinhadas
fact-clues-that-helped = Pistas que ajudaram
    .inline = pistas que ajudaram
badge-original = Mente original

one-clue-log = Últimas pistas
one-clue-word = Palavra
one-clue-clue = Pista
one-clue-struck = Riscada

one-clue-refused-not-now = Não cabe a você fazer isso agora.
one-clue-refused-not-one-word = A pista é uma só palavra.
one-clue-refused-gives-it-away = Isso é parecido demais com a palavra ou com o significado dela. Pense em outra pista.
one-clue-refused-already-given = Você já deu essa pista.
one-clue-refused-rude = Escolha outra palavra.
one-clue-refused-no-such-clue = Nenhuma pista tem esse número.
one-clue-refused-no-words = A lista não tem palavras.

one-clue-terminal-check = Digite /strike (riscar) ou /restore (trazer de volta) e o número de uma pista, ou aperte Enter se estiverem boas.
one-clue-terminal-go-on = Aperte Enter para continuar.
