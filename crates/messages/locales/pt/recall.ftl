recall-name = Sei de Cor
    .evidence = No Sei de Cor, uma palavra conta como acerto de primeira se não precisar de dica nem de segunda tentativa, em qualquer degrau da escada. Conta como lembrada se for digitada após oito horas sem ser vista.
recall-tagline = Conheça uma palavra, escolha, monte e depois digite.
recall-rule-type = Digite a palavra de cada significado e aperte Enter. Maiúsculas, espaços e hifens não importam.
recall-rule-ladder = Cada palavra sobe no próprio ritmo: você a conhece, escolhe o significado, escolhe a palavra, monta e digita. Com um erro, ela desce um degrau.
recall-rule-know = Se você já sabe uma palavra nova, avise, e ela vai direto para o topo.
recall-rule-again = A palavra que você erra é corrigida e volta um pouco depois, até você acertar.
recall-rule-hints = As dicas mostram a primeira letra, depois a primeira metade e, por fim, todas as letras misturadas.
recall-rule-points = Uma palavra vale 10 pontos na primeira tentativa, 5 após uma dica e 2 após um erro.
recall-how-to-type = Digite a resposta ou o número de uma opção. Digite /hint para uma dica, /pass se não souber ou /quit para parar.
recall-prompt = Resposta:

recall-option-word-count = Palavras
    .help = Quantas há numa rodada. Sem categoria nem lista, “Todas” são dez.
    .off = Todas
    .off-inline = todas
recall-option-ask = Perguntas
    .help = Uma palavra só conta como sabida se for digitada.
    .type = Digitar
    .choose = Escolher
    .ladder = Aprender
    .cards = Cartões
    .pairs = Pares
recall-option-direction = Responder com
    .help = Vale qualquer um dos significados da palavra. “Ambos” pede o significado de uma a cada duas palavras.
    .word = Palavras
    .meaning = Significados
    .both = Ambos
recall-option-test = Teste
    .help = Uma só tentativa, sem dicas nem correções.
recall-preset-type = Só digitar
    .help = Para palavras já ensinadas: cada uma é digitada até sair certa.
recall-preset-choose = Só escolher
    .help = Escolha cada resposta entre quatro opções.
recall-preset-cards = Cartões
    .help = Pense na resposta e vire o cartão.
recall-preset-pairs = Pares
    .help = Ligue cada significado à sua palavra antes que o tempo acabe. Um par errado custa três segundos.
recall-preset-chosen-test = Teste de múltipla escolha
    .help = O mesmo, com quatro respostas para escolher.
recall-option-typing = Digitação
    .help = Sem ela, “Aprender” termina quando a palavra é montada com as peças e não precisa de teclado.
recall-option-study = Estudar antes
    .help = Mostra quatro palavras novas de cada vez antes de serem digitadas ou escolhidas. Assim, elas podem contar como acertos de primeira, mas não como lembradas.
recall-option-prompt = Perguntar
    .help = A palavra é dita pela gravação, pela voz do servidor ou, na falta delas, pela voz do aparelho.
    .meaning = Pelo significado
    .spoken = Em voz alta
recall-option-accents = Acentos
    .help = Define se é erro escrever “e” no lugar de “é”.
    .strict = Obrigatórios
    .lenient = Não importam
recall-preset-quick = Dez num instante
    .help = Dez palavras para digitar, cada um no seu ritmo.
recall-preset-learn = Aprender
    .help = Conhecer cada palavra, escolher, montar e depois digitar.
recall-preset-test = Teste
    .help = Uma tentativa por palavra, sem dicas nem correções.

recall-refused-no-meanings = Estas palavras não têm significados para perguntar. Escolha perguntar em voz alta (prompt “spoken”).
recall-refused-empty = Primeiro dê uma resposta.
recall-refused-showing = A palavra está à vista. Copie-a ou siga para a próxima.
recall-refused-no-hint = Não há mais dicas. As letras já estão todas aí.
recall-refused-takes-no-hint = Só há dicas quando é preciso digitar a palavra.
recall-refused-no-such-choice = Essa não é uma das opções.
recall-refused-no-such-question = Essa pergunta não existe.
recall-refused-only-cards = Estes são cartões. Vire um e siga para o próximo.

recall-right = Certo: { $word }
recall-step-up = Certo!
recall-wrong-pair = Esses dois não formam um par.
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
recall-which-meaning = O que significa?
recall-build = Monte a palavra
recall-fill-gap = Preencha a lacuna
recall-you-gave = Sua resposta:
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
recall-your-meaning = Digite o significado
recall-tap-letters = Toque nas letras
recall-know = Esta eu já sei
recall-turn-over = Virar
recall-again = Ver de novo depois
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
recall-terminal-met = Aperte Enter para aprendê-la ou digite /know se você já a sabe.
recall-terminal-turn-over = Aperte Enter para virar o cartão.
recall-terminal-turned-over = Aperte Enter para o próximo cartão ou digite /pass para ver este de novo depois.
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
