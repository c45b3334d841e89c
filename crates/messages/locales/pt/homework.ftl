homework-title = { $game }: { $list }

homework-refused-unknown = Essa tarefa não existe. Talvez tenha sido apagada.
homework-refused-wrong-key = Estas notas são para os professores da tarefa. Se é o seu caso, entre com sua chave.
homework-refused-too-many = Pode haver até { PLURAL($limit) ->
    [one] { $limit } tarefa
   *[other] { $limit } tarefas
} para uma turma, ou para convidados. Apague uma primeiro.
homework-refused-bad-date = A data deve ser escrita como 2027-03-31.
homework-refused-due-before-opening = A tarefa venceria antes de abrir. Mude uma das duas datas.
homework-refused-less-time = A turma toda tem até { $date }, então isso seria menos tempo.
homework-refused-not-open = Esta tarefa abre em { $date }.
homework-refused-not-set-for-you = Esta tarefa é para outros alunos.
homework-refused-shared = Esta tarefa também é de uma turma em que você não dá aula, por isso você só pode mudar as datas e os alunos.
homework-refused-no-audience = Diga para quem é: marque suas turmas, ou então só “{ homework-for-guests }”.
homework-refused-half-an-extension = Para dar mais tempo, escolha a pessoa e a data.
homework-due-in-the-past = O dia { $date } já passou, então esta tarefa já começaria em atraso. Mude a data ou marque a caixa.
homework-past-is-right = Sim, é essa data mesmo
homework-refused-no-words = Nenhuma palavra desta lista pode ser jogada com estas regras. Mude-as ou escolha outro jogo.
homework-refused-device-is-full = { PLURAL($limit) ->
    [one] { $limit } aluno já fez
   *[other] { $limit } alunos já fizeram
} esta tarefa neste aparelho, e esse é o limite.
homework-refused-name-is-on-device = { $name } já tem uma tarefa neste aparelho. Escolha esse nome para continuá-la.

homework-name = Tarefa
homework-welcome = Tarefa: { $game } com { PLURAL($count) ->
    [0] { $count } palavras.
    [one] { $count } palavra.
   *[other] { $count } palavras.
} Vá no seu ritmo. Você pode parar e continuar depois neste aparelho.
homework-nickname = Um apelido que seu professor ou professora reconheça
homework-begin = Começar
homework-next = Próxima
homework-right = Acertos de primeira: { $right } de { $of }
homework-progress = { $done } de { PLURAL($of) ->
    [0] { $of } palavras feitas
    [one] { $of } palavra feita
   *[other] { $of } palavras feitas
}
homework-finished = Tudo feito!
homework-all-done = Você terminou a tarefa, e seu professor ou professora já tem os resultados. Treinar não muda nada neles.
homework-practise = Treinar
homework-play-again = Jogar de novo
homework-yours = Suas tarefas

homework-not-you = Não é você?
homework-who = De quem é a vez?
homework-hand-over-help = Esta é a tarefa de { $name }. Ela fica guardada se outra pessoa fizer a dela neste aparelho.
homework-somebody-new = Outra pessoa: um apelido que seu professor ou professora reconheça
homework-hand-over = Começar a minha tarefa
homework-correct-name = Sou { $name }, mas o nome está escrito errado

homework-preset-usual = Regras normais
    .help = São as que melhor mostram quem sabe cada palavra.
homework-preset-young = Crianças pequenas
    .help = Leitura em voz alta, sem teclado, com letras minúsculas e regras mais fáceis.
homework-for-classes = Para quem?
homework-for-guests = Convidados
    .help = Qualquer pessoa com o link, usando um apelido. Não entra em nenhum diário.
homework-each-class = Outras datas para uma turma, ou só alguns alunos
homework-own-dates-help = Deixe uma data em branco para usar a de cima.
homework-only-some = Só alguns alunos
homework-only-some-help = Se ninguém for marcado, é para a turma toda.
homework-own-title = Título, se quiser
homework-due-date = Prazo
homework-opening-date = Data de abertura, se não for agora
homework-opens = Abre em { $date }
homework-due = Até { $date }
homework-overdue = Em atraso desde { $date }
homework-is-on-their-page = Os alunos a encontram na própria página, então não é preciso enviar o link.
homework-set = Passar a tarefa
homework-is-set = A tarefa foi passada.

homework-pupils-link = Link para seus alunos
homework-private-link = Convite para um colega ver estas notas e mudar ou apagar esta tarefa
homework-edit = Mudar datas ou alunos
homework-set-again = Passar de novo
homework-more-time = Mais tempo para uma pessoa
homework-until = Até
homework-extended = { $name } tem até { $date }.
homework-delete = Apagar esta tarefa
homework-withdraw = Apagar esta tarefa das minhas turmas
homework-left-out = { PLURAL($count) ->
    [one] Uma palavra da lista não serve para este jogo e ficou de fora: { $words }
   *[other] { $count } palavras da lista não servem para este jogo e ficaram de fora, como: { $words }
}
homework-deleted = A tarefa e os dados dos alunos foram apagados.

report-empty = Nada ainda. Cada aluno aparece aqui ao fazer a primeira jogada.
report-count-of = { $count } de { $of }
report-more = e mais { $count }

report-finished = { $count } de { $of } { PLURAL($count) ->
    [0] terminaram
    [one] terminou
   *[other] terminaram
}
report-still-working = Ainda fazendo
report-not-begun = Não começaram
report-absent = Não participaram: { $names }
report-struggling = { $count ->
    [0] Ninguém com dificuldade
   *[other] { $count } com dificuldade
}
report-struggling-help = Quem errou um terço das palavras, acertou de primeira muito menos que os outros ou não resolveu nada em metade das suas rodadas.
report-unjudged = { PLURAL($count) ->
    [one] Ainda não é possível avaliar um aluno
   *[other] Ainda não é possível avaliar { $count } alunos
}
report-figures = acertos de primeira: { $right } de { $of }, erros: { $missed }
report-empty-rounds = rodadas sem resolver nada: { $count } de { $of }
report-no-answers = sem notas
report-weak-words = { PLURAL($count) ->
    [0] Nenhuma palavra para reforçar
    [one] Uma palavra para reforçar
   *[other] { $count } palavras para reforçar
}
report-weak-words-help = As que um terço dos alunos errou ou que exigiram muito mais ajuda que as outras.
report-shared-device = Estes alunos usaram o mesmo aparelho e podem ter visto as respostas uns dos outros: { $names }
report-weak-list-name = Para reforçar, { $date }
report-refused-no-weak-words = Nenhuma palavra precisa de reforço agora.
report-refused-round-is-on = Há uma rodada em andamento. Encerre-a primeiro.

report-heading = Primeiro as mais difíceis
report-table = Cada aluno em cada palavra
report-done-of = Feitas, de { $of }
report-right = Acertou de primeira
report-recalled = Lembrou
report-helped = Com ajuda
report-missed = Errou
report-tries = Tentativas
report-words-shown = Palavras { $first } a { $last } de { $of }
report-pupils-shown = Alunos { $first } a { $last } de { $of }
report-previous = Anterior
report-next = Próxima

report-legend = O que os sinais significam
report-mark-recalled = lembrou
    .help = Lembrou: acertou de primeira pelo significado ou pelo som, após oito horas sem ver a palavra
report-mark-right = acertou de primeira
    .help = Acertou de primeira, com as letras à vista ou logo depois de ver a palavra
report-mark-helped = com ajuda
    .help = Com a ajuda de uma dica ou de uma segunda tentativa
report-mark-mended = errou e resolveu
    .help = Errou, e resolveu em outra tentativa
report-mark-half = meio ponto
    .help = Errou por um deslize que vale meio ponto
report-mark-missed = errou
    .help = Errou ou desistiu
report-mark-solved = resolveu
    .help = Resolveu, sem mostrar se sabe a palavra
report-not-tried = Não tentou

report-answers = O que digitaram
report-table-of-answers = Todas as respostas, a partir da mais antiga
report-back = Voltar às notas
report-answers-all = Todas as respostas
report-answers-wrong = Respostas erradas
report-answers-none = Não há respostas desse tipo.
report-answer = Resposta
report-when = Quando
report-answer-right = Certa
report-answer-wrong = Errada
report-nothing-typed = nenhuma palavra digitada

report-stray-name = Remover ou juntar um nome
report-stray = Nome
report-stray-owner = Para juntar: de quem é o trabalho?
report-merge = Juntar
report-merge-question = Passar para essa pessoa o trabalho feito aqui com este nome? Não é possível desfazer.
report-remove = Remover o nome e seu trabalho
report-remove-question = Apagar o trabalho feito aqui com este nome? Não é possível desfazer.

report-refused-too-large = Isto não cabe numa planilha. Troque .xlsx por .csv no endereço.
report-download = Baixar para Excel
report-delete-lesson = Apagar esta aula
report-delete-question = Apagar, com todos os nomes e notas que contém? Não é possível desfazer.
report-delete-help = Os nomes e as notas são apagados, e o link deixa de funcionar. Sua lista de palavras fica, assim como o que os alunos de uma turma aprenderam.
