list-refused-unknown = Essa lista não existe. Talvez tenha sido apagada.
list-refused-wrong-key = Só quem criou esta lista e as pessoas que convidar podem mudá-la.
list-refused-changed = Esta lista foi salva em outro lugar depois que você a abriu, por isso sua versão não foi salva.
list-refused-unknown-language = O Parlour não conhece nenhum idioma com esse nome. Escolha uma das sugestões ou use um código como es.
list-refused-too-many = Você pode ter até { PLURAL($limit) ->
    [one] { $limit } lista
   *[other] { $limit } listas
}. Apague uma primeiro.
list-refused-unusable = Não é possível usar a lista. { $fault }

list-default-name = Minhas palavras
list-paste-title = Suas próprias palavras
list-paste-introduction = Traga uma lista do Quizlet, do Anki, do Excel ou de um documento. Você recebe todos os jogos, fichas de atividades e tarefas que se corrigem sozinhas.
list-paste = Cole suas palavras, com os significados, se tiver
list-paste-example =
    harbour - porto
    anchor - âncora
    tide - o sobe e desce do mar
list-upload = Ou envie um arquivo, ou faça os dois
list-upload-help = Texto, CSV, .xlsx, .ods, um pacote do Anki, Markdown, KVTML ou JSON. Até 5.000 palavras e 2 MB.
list-language = Idioma das palavras
list-language-help = Define quais letras são diferentes: o espanhol separa Ñ de N, e em francês É se joga como E.
list-language-placeholder = Digite ou deixe em branco
list-preview = Ver como fica
list-own-lists = Suas listas

list-check-title = Confira sua lista
list-check-help = Corrija aqui o que for preciso. Esvazie uma linha para tirá-la. Escreva alternativas como grand / grande ou delgado/a: todas valem, e a primeira vai para as peças.
list-name = Nome da lista
list-word = Palavra
list-meaning = Significado
list-note = Observação
list-answers = Respostas aceitas
list-articles-optional = Artigos e “to” são opcionais na resposta
list-word-number = Palavra { $number }
list-meaning-number = Significado { $number }
list-warnings = Vale conferir
list-warning = Linha { $line }: { $text }
list-rows-marked = { PLURAL($count) ->
    [0] Há { $count } linhas marcadas abaixo.
    [one] Há uma linha marcada abaixo.
   *[other] Há { $count } linhas marcadas abaixo.
}
list-language-guessed = Idioma detectado: { $language }. Se não for esse, mude-o acima.
list-other-language-now = Agora as palavras parecem estar em { $language }. Confira o idioma acima.
list-read-again = A lista foi lida de novo como você escolheu. Confira e salve.
list-suits-all = Serve para todos os jogos de palavras.
list-suits = Serve para { $games }.
list-game-and-game = { $first } e { $second }
list-does-not-suit = Não serve para { $game }: { $reason }.
list-may-be-rude = Pode ser ofensiva, mas fica porque é sua.
list-save = Salvar { PLURAL($count) ->
    [0] { $count } palavras
    [one] { $count } palavra
   *[other] { $count } palavras
}
list-save-course = Salvar como curso de { PLURAL($count) ->
    [0] { $count } unidades
    [one] { $count } unidade
   *[other] { $count } unidades
}
list-save-as-one = Salvar como uma só lista de { PLURAL($count) ->
    [0] { $count } palavras
    [one] { $count } palavra
   *[other] { $count } palavras
}
list-swap = Inverter palavras e significados
list-check-again = Conferir de novo
list-delete = Apagar a lista
list-delete-question = Apagar esta lista para todos? As tarefas criadas com ela ficam, assim como as notas e o que os alunos aprenderam.
list-deleted = A lista foi apagada. As tarefas, as notas e o que os alunos aprenderam ficam.
list-conflict-heading = Ainda não foi salva
list-conflict = Esta lista foi salva em outro aparelho enquanto você a editava. Essas alterações já estão também na sua versão. Confira-as e salve de novo. São estas:
list-conflict-name = O nome “{ $name }”
list-conflict-language = O idioma: { $language }
list-conflict-articles = Se os artigos são opcionais
list-namesake = Você já tem uma lista chamada “{ $name }”, com { PLURAL($count) ->
    [0] { $count } palavras.
    [one] { $count } palavra.
   *[other] { $count } palavras.
}
list-replace = Substituir por esta
list-save-another = Manter as duas
list-conflict-deleted = A palavra “{ $word }” foi apagada
list-saved = A lista foi salva.
list-saved-with-warnings = A lista foi salva. { $warnings }

reading-heading = Como foi lida
reading-table = Tabela { $number }, como foi lida
reading-column = Coluna { $column }
reading-article = Artigo
reading-unit = Unidade
reading-full-name = Nome completo
reading-full-name-by-surname = Nome completo, sobrenome primeiro
reading-unused = Não usada
reading-separator = Entre as colunas
reading-has-heading = A primeira linha é um cabeçalho
reading-own-separator = Ou outro sinal
reading-arrangement = Disposição
reading-guess = Detectar
reading-guessed = { $guess } (automático)
reading-again = Ler de novo
separator-tab = Tabulação
separator-comma = Vírgula
separator-semicolon = Ponto e vírgula
separator-sign = O sinal { $sign }
separator-prose = Travessão, dois-pontos ou sinal de igual
separator-loose = Hífen, barra ou pontos
separator-space = Espaço
separator-brackets = Significado entre parênteses
separator-nothing = Nada: cada linha é uma palavra
arrangement-rows = Uma palavra por linha
arrangement-side-by-side = Vários pares por linha
arrangement-alternate = A palavra e, abaixo, o significado
arrangement-words = Só palavras, sem significados

list-play = Jogar
    .help = Numa aula, com amigos ou só você
list-set-work = Passar tarefa
    .help = Tarefa ou teste que se corrige sozinho
list-print = Imprimir
    .help = Fichas de atividades ou a lista
list-copy = Fazer uma cópia
list-copied = Esta cópia é sua e está em “Ensinar”.
play-which-game = Qual jogo?
play-guests = Convidados, numa aula
    .help = Qualquer pessoa com o código. Não entra em nenhum diário.
play-friends = Amigos ou família
    .help = Você também joga.
play-alone = Só eu
play-start = Começar
list-link = Link para jogar ou copiar (mostra as respostas)
list-private-link = Convite para um colega editar ou apagar a lista
list-word-count = { PLURAL($count) ->
    [0] { $count } palavras
    [one] { $count } palavra
   *[other] { $count } palavras
}
list-edit = Editar ou apagar
list-export = Exportar

worksheet-title = Ficha de atividades: { $name }
worksheet-with-key = Com gabarito
worksheet-the-list = As palavras e seus significados
worksheet-print = Imprimir
worksheet-show-puzzle = A ficha
worksheet-show-key = O gabarito
worksheet-show-meanings = Mostrar significados em vez de palavras
worksheet-show-words = Mostrar as palavras
worksheet-another = Outra ficha
worksheet-back = Voltar à lista
worksheet-left-out = Fora desta ficha
worksheet-key = Gabarito
worksheet-pupils-name = Nome:
worksheet-number = Ficha { $number }
