hangman-name = Forca
    .evidence = Na Forca, uma palavra conta como acerto de primeira se não houver letra nem palavra errada. Conta como lembrada se for digitada inteira a partir do significado, após oito horas sem ser vista.
hangman-tagline = Descubra a palavra, letra por letra, antes que as tentativas acabem.
hangman-rule-guess = Tente uma letra ou a palavra inteira. Cada erro custa uma tentativa.
hangman-rule-slips = Repetições e enganos ao digitar não custam nada.
hangman-rule-cheat = Espiar revela uma letra e custa uma tentativa.
hangman-how-to-type = Digite uma letra, a palavra inteira ou cheat para espiar.
hangman-how-to-type-without-cheats = Digite uma letra ou a palavra inteira.
hangman-prompt = Palpite:

hangman-option-lives = Vidas
    .help = Com quantos erros o jogo acaba.
    .off = Sem limite
    .off-inline = sem limite
hangman-option-word-length = Tamanho da palavra
    .help = Quantas letras ela tem.
    .off = Qualquer
    .off-inline = qualquer
hangman-option-boards = Palavras
    .help = Quem adivinha qual palavra.
    .own_word = Cada um com a sua
    .same_word = A mesma, cada um por si
    .shared = Um tabuleiro, todos juntos
    .setter = Um de cada vez escolhe a palavra
hangman-option-turns = Quem joga
    .help = Em “Um de cada vez”, cada palpite, certo ou errado, passa a jogada adiante.
    .in_turn = Um de cada vez
    .at_once = Todos de uma vez
hangman-option-turn-seconds = Segundos por jogada
    .help = Deixar o tempo acabar custa uma vida.
    .off = Sem relógio
    .off-inline = sem relógio
hangman-option-picture = Desenho
    .help = O que aparece a cada vida perdida.
    .gallows = Forca
    .balloons = Balões
hangman-option-clue = Mostrar a pista
    .help = Desde o início. Escolher uma lista sua ativa esta opção.
hangman-option-full-guesses = Tentar a palavra inteira
    .help = Vale arriscar a palavra toda de uma vez.
hangman-option-cheats = Espiar
    .help = Vale trocar uma vida por uma letra.

hangman-preset-table = Em roda
    .help = Cada um com sua palavra, um palpite por vez.
hangman-preset-together = Todos juntos
    .help = Uma só palavra e vidas em comum, um de cada vez.
hangman-preset-race = Corrida
    .help = A mesma palavra, todos ao mesmo tempo.
hangman-preset-run = Série de dez
    .help = As mesmas palavras, cada um no seu ritmo.
hangman-preset-little-ones = Para os pequenos
    .help = Palavras curtas, em grupo, com pista e sem perder.
hangman-preset-setter = Adivinhem a minha
    .help = Um de vocês escolhe a palavra.

hangman-round-run = Forca: três palavras
    .help = Adivinhe cada palavra no seu ritmo, errando o mínimo possível.
hangman-round-setter = Forca: adivinhem a minha
    .help = Alguém escolhe a palavra e fica em primeiro se ninguém acertar; senão, fica no meio.
hangman-round-shared = Forca: um só tabuleiro
    .help = Todos jogam no mesmo tabuleiro: cada letra que você revela vale pontos.

hangman-level-easy = Fácil
    .help = 8 tentativas
    .key = F
hangman-level-medium = Médio
    .help = 6 tentativas
    .key = M
hangman-level-hard = Difícil
    .help = 4 tentativas
    .key = D

hangman-unusable-cheat = “cheat” é um comando

hangman-refused-no-words = Nenhuma palavra desta lista serve para a Forca.
hangman-refused-no-words-of-length = Esta lista não tem nenhuma palavra de { PLURAL($length) ->
    [one] { $length } letra
   *[other] { $length } letras
}.
hangman-refused-daily-with-setter = A palavra de hoje não pode ser escolhida por um jogador.
hangman-refused-setter-is-alone = Para alguém escolher a palavra, é preciso ter pelo menos dois jogadores.
hangman-refused-not-your-turn = Não é a sua vez.
hangman-refused-not-your-turn-to-set = Não é a sua vez de escolher a palavra.
hangman-refused-not-set-yet = A palavra ainda não foi escolhida.
hangman-refused-setter-cannot-guess = Você escolheu esta palavra, então são os outros que adivinham.
hangman-refused-empty = Você não digitou nada. Tente uma letra.
hangman-refused-not-letters = Use só letras, sem números nem pontuação.
hangman-refused-not-in-alphabet = Use as letras do alfabeto deste jogo.
hangman-refused-no-full-guesses = Aqui não vale tentar a palavra inteira. Tente uma letra.
hangman-refused-length = Seu palpite tem { PLURAL($length) ->
    [0] { $length } letras
    [one] { $length } letra
   *[other] { $length } letras
}, e a palavra tem { $wanted }.
hangman-refused-already-guessed = O palpite { $guess } já foi dado.
hangman-refused-too-many-words = Este tabuleiro já teve { PLURAL($limit) ->
    [one] { $limit } palavra inteira
   *[other] { $limit } palavras inteiras
}. Continue letra por letra.
hangman-refused-rude-guess = Isso não está na lista de palavras.
hangman-refused-no-cheats = Neste jogo não vale espiar.
hangman-refused-unusable-word = Escolha uma palavra de 2 a { $limit } letras, que não seja “cheat”.
hangman-refused-length-to-set = Escolha uma palavra de { PLURAL($wanted) ->
    [one] { $wanted } letra
   *[other] { $wanted } letras
}.
hangman-refused-no-key-to-set = Os outros não têm a tecla “{ $letter }”. Escreva a palavra sem essa letra ou escolha outra.
hangman-refused-rude-word = Isso não está na lista de palavras. Escolha outra palavra.

hangman-right-letter = Sim, a palavra tem { $guess }.
hangman-right-word = Isso, é { $guess }!
hangman-wrong-letter = Não, a palavra não tem { $guess }.
hangman-wrong-word = Não, a palavra não é { $guess }.
hangman-cheated = Espiou, hein? A palavra tem { $guess }.
hangman-timed-out = O tempo acabou.
hangman-others-move = { $name }: { $outcome }

hangman-tries-left = { PLURAL($count) ->
    [0] Restam { $count } tentativas
    [one] Resta { $count } tentativa
   *[other] Restam { $count } tentativas
}
hangman-miss-count = { PLURAL($count) ->
    [0] { $count } erros
    [one] { $count } erro
   *[other] { $count } erros
}
hangman-theme = Tema: { $theme }
hangman-setter-won = Ninguém adivinhou sua palavra!
hangman-setter-beaten = Adivinharam
hangman-your-turn = Sua vez
hangman-your-turn-to-set = Sua vez de escolher a palavra
hangman-others-turn = Vez de { $name }
hangman-others-turn-to-set = { $name } está escolhendo a palavra

hangman-share-solved =
    Parlour Forca { $day }
    { $marks }
    Acertei { PLURAL($misses) ->
        [0] sem erros
        [one] com { $misses } erro
       *[other] com { $misses } erros
    }
hangman-share-unsolved =
    Parlour Forca { $day }
    { $marks }
    Não acertei
hangman-grade-no-misses = Sem erros
hangman-grade-misses = { $least } ou { PLURAL($most) ->
    [one] { $most } erro
   *[other] { $most } erros
}
hangman-grade-more-misses = { $least } ou mais

hangman-own-words = Cada um tem a sua palavra.
hangman-invitation = Já sabe? Tente primeiro a palavra inteira.
hangman-whole-word = Palavra toda
hangman-cheat = Espiar
hangman-secret-word = A palavra secreta
hangman-peek = Ver
hangman-set = Pronto
hangman-wrong-words = Palavras erradas
hangman-misses = Erros

hangman-spoken-state = { $word }. { $tries }.
hangman-spoken-blank = lacuna
hangman-spoken-space = espaço
hangman-key-hit = { $letter }, está na palavra
hangman-key-miss = { $letter }, não está na palavra

hangman-coach = A análise do treinador
hangman-coach-guess = Palpite
hangman-coach-fitting = Palavras possíveis
hangman-coach-chance = Chance
hangman-coach-best = Melhor letra
hangman-coach-hit = acerto
hangman-coach-miss = erro
hangman-coach-cheat = espiou
hangman-coach-bot = Um robô que sempre joga a letra mais provável { PLURAL($misses) ->
    [0] não erra nenhuma vez
    [one] erra { $misses } vez
   *[other] erra { $misses } vezes
}: { $letters }.

hangman-terminal-word = A palavra era { $word }.
hangman-terminal-how-to-set = Digite /set e a palavra, sem ninguém ver.
hangman-terminal-used = Já usadas: { $guesses }
hangman-terminal-none-used = Já usadas: nenhuma
hangman-terminal-coach = A análise do treinador
hangman-terminal-coach-fitting = Possíveis
hangman-terminal-coach-chance = Chance
hangman-terminal-coach-best = Melhor
hangman-misfit = Essa palavra não se encaixa. Você não perde tentativas, mas conta como resposta errada.
