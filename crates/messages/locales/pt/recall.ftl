recall-name = Sei de Cor
    .evidence = No Sei de Cor, uma palavra conta como acerto de primeira se não precisar de dica nem de segunda tentativa. Conta como lembrada se, além disso, o aluno não a via havia oito horas.
recall-tagline = Veja um significado ou ouça uma palavra. Consegue escrevê-la?
recall-rule-type = Digite a palavra de cada significado e aperte Enter. Maiúsculas, espaços e hifens não importam.
recall-rule-again = A palavra que você erra é corrigida e volta um pouco depois, até você acertar.
recall-rule-hints = As dicas mostram a primeira letra, depois a primeira metade e, por fim, todas as letras misturadas.
recall-rule-points = Uma palavra vale 10 pontos na primeira tentativa, 5 após uma dica e 2 após um erro.
recall-how-to-type = Digite a palavra, /hint para uma dica, /pass se não souber ou /quit para parar.
recall-prompt = Palavra:

recall-option-word-count = Palavras
    .help = Quantas há numa rodada. Sem categoria nem lista, “Todas” são dez.
    .off = Todas
    .off-inline = todas
recall-option-study = Estudar antes
    .help = Mostra quatro palavras novas de cada vez antes de perguntá-las. Assim, elas podem contar como acertos de primeira, mas não como lembradas.
    .true = Estudo
    .false = Teste
recall-option-prompt = Perguntar
    .help = A palavra falada é enviada ao aparelho de quem joga, que a diz com a própria voz.
    .meaning = Pelo significado
    .spoken = Em voz alta
recall-option-accents = Acentos
    .help = Define se é erro escrever “e” no lugar de “é”.
    .strict = Obrigatórios
    .lenient = Não importam
recall-preset-quick = Dez num instante
    .help = Dez palavras, cada um no seu ritmo.
recall-preset-learn = Aprender dez
    .help = Primeiro ver, depois escrever.
recall-preset-test = Teste
    .help = Todas as palavras, para ver quem sabe quais.

recall-refused-no-meanings = Estas palavras não têm significados para perguntar. Escolha perguntar em voz alta (prompt “spoken”).
recall-refused-empty = Digite a palavra ou peça uma dica.
recall-refused-showing = A palavra está à vista. Copie-a ou siga para a próxima.
recall-refused-no-hint = Não há mais dicas. As letras já estão todas aí.

recall-right = Certo: { $word }
recall-wrong = Não foi desta vez. Ela vai voltar.
recall-passed = Olhe bem. Ela vai voltar.
recall-slip-accent = Quase! Veja os acentos.
recall-slip-no-article = Quase! Falta a palavrinha que vem antes.
recall-slip-wrong-article = Quase! Veja a palavrinha que vem antes.
recall-slip-letter = Quase! Veja como se escreve.

recall-progress = { $done } de { $of }
recall-run = { PLURAL($count) ->
    [0] { $count } seguidas
    [one] { $count } seguida
   *[other] { $count } seguidas
}
recall-which-word = Qual é a palavra?
recall-theme = Tema: { $theme }
recall-listen = Ouça e digite a palavra
recall-new-word = Uma palavra nova para lembrar
recall-the-word-is = A palavra é
recall-you-wrote = Você escreveu:
recall-hear-again = Ouvir de novo
recall-no-voice = Este aparelho não tem voz em { $language }. Adicione uma nas configurações, tente outro aparelho ou use as dicas.
recall-watching = Cada um tem { PLURAL($count) ->
    [0] { $count } palavras
    [one] uma palavra
   *[other] { $count } palavras
} no próprio aparelho.

recall-your-answer = Digite a palavra
recall-copy-or-go-on = Copie ou avance
recall-check = Conferir
recall-next = Próxima
recall-hint = Dica
recall-pass = Não sei
recall-quit = Parar
recall-quit-question = Parar aqui? As respostas que você já deu ficam guardadas.
recall-special-letters = Letras especiais

recall-stopped = Por enquanto é só
recall-words = Palavras
recall-to-practise = Palavras para treinar

recall-terminal-no-voice = O terminal não tem voz para dizer a palavra. Digite /hint.
recall-terminal-tiles = Letras: { $letters }
recall-terminal-go-on = Copie a palavra ou digite /next.
recall-terminal-total = { $done } de { PLURAL($of) ->
    [0] { $of } palavras
    [one] { $of } palavra
   *[other] { $of } palavras
}, com { PLURAL($score) ->
    [0] { $score } pontos
    [one] { $score } ponto
   *[other] { $score } pontos
}.

fact-best-run = Melhor série
    .inline = melhor série
badge-word-perfect = Na ponta da língua
badge-stuck-at-it = Não desistiu

recall-round-run = Sei de Cor: dez palavras
    .help = Digite cada palavra a partir da pista: a primeira tentativa vale mais.
recall-homophone = { $word } tem o mesmo som, e você não perde nada. Mas aqui a palavra se escreve de outro jeito.
