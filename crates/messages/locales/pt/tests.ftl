test-rule-go-back = Você pode pular uma pergunta, voltar e mudar uma resposta até entregar o teste.
test-how-to-type = Digite a resposta, /pass para pular, /go 3 para ir à pergunta 3 ou /quit para entregar o teste.
test-question = Pergunta { $number } · { $task }
test-listen = Ouça seu professor ou professora
test-back = Voltar
test-skip = Pular
test-all-questions = Ver todas
test-look-over = Revise suas respostas
test-no-answer = Sem resposta
test-hand-in = Entregar
test-hand-in-question = { PLURAL($count) ->
    [one] Entregar o teste? Uma pergunta está sem resposta, e depois você não poderá mudar nada.
   *[other] Entregar o teste? { $count } perguntas estão sem resposta, e depois você não poderá mudar nada.
}
test-hand-in-complete = Entregar o teste? Depois você não poderá mudar nada.
test-handed-in = Teste entregue. Seu professor ou professora vai dar a sua nota.
test-your-mark = Sua nota
test-is-over = O teste terminou.
test-mark = { $mark } de { $of }
test-dictation = Mostrar as palavras para ditar
test-refused-no-help = No teste não há dicas.
test-refused-paper-showing = Você está revisando suas respostas. Vá para uma pergunta ou entregue o teste.
test-refused-sat = Este teste tem uma só tentativa, e você já a usou.
test-refused-needs-dictation = Um aparelho que diz a palavra com a própria voz já tem a resposta. Grave antes todas as palavras, dite este teste numa aula ou aplique-o no papel.
test-refused-not-open = Este teste abre em { $date }, às { $time }.
test-refused-in-test = Entregue primeiro o seu teste.
test-refused-closed = Este teste está encerrado.
test-welcome = { PLURAL($count) ->
    [one] Há uma pergunta, e você tem uma só tentativa.
   *[other] São { $count } perguntas, e você tem uma só tentativa.
}
test-has-clock = Há um limite de tempo, que conta a partir do momento em que você começa.
test-begin = Começar o teste
test-awaits-mark = Aguardando a nota

test-set = Criar o teste
test-title = Teste: { $list }
test-title-of-resit = Recuperação: { $list }
test-opens-at = Abre às
test-closes-at = Fecha às
test-times-help = O teste fecha neste horário no dia do prazo e não aceita entregas atrasadas. Sem data de abertura, ele também abre nesse dia, se você indicar um horário de abertura.
test-times = Abre às { $opens } do primeiro dia e fecha às { $closes } do último.
test-on-paper = No papel
    .help = Você imprime o teste e digita as notas. Ninguém pode fazê-lo on-line.
test-extra-time = Tempo extra nos testes
test-refused-bad-time = Informe um horário como 09:30.
test-refused-time-without-date = Informe uma data para esse horário.
test-refused-still-open = O primeiro teste ainda está aberto para essa turma. Libere as notas, ou espere que ele feche, antes de criar uma recuperação.
test-refused-not-a-test = Esta atividade não é um teste.
test-refused-extra-time = O tempo extra pode ser de no máximo { $limit }%.

test-marks = Notas
test-mark-heading = Nota
test-open-marks = Notas deste teste
test-not-sat = Não fez
test-answered = respondeu { $done } de { $of }
test-is-held = Até lá, os alunos não veem notas nem respostas.
test-release = Liberar as notas
test-release-question = Liberar as notas? Cada aluno verá a sua, com as respostas certas, e ninguém mais poderá fazer este teste.
test-is-released = As notas foram liberadas: cada aluno pode ver a sua.
test-is-writing = Ainda escrevendo
test-who-is-writing = Ainda não entregaram: { $names }
test-delete = Apagar este teste
test-half-for-accent = Meio ponto se o erro for só de acento
test-half-for-article = Meio ponto se o erro for só de artigo
test-mark-again = Corrigir de novo
test-marked-again = As respostas foram corrigidas de novo.
test-set-resit = Criar uma recuperação
test-paper-mark = Digitada
test-paper-mark-of = Nota a digitar para { $name }
test-replaced-mark = as respostas valem { $mark }
test-save-marks = Salvar as notas digitadas
test-save-marks-help = A nota que você digita vale no lugar das respostas. Deixe em branco para quem faltou.
test-refused-bad-mark = A nota vai de 0 a { $of }, em pontos inteiros ou meios pontos.
test-refused-unreadable-marks = Estas notas não foram salvas: { $typed }. A nota vai de 0 a { $of }, em pontos inteiros ou meios pontos. As outras foram salvas.
markbook-absent = não fez

test-wrong-answers = Respostas erradas
test-wrote = { PLURAL($count) ->
    [one] { $count } escreveu <b>{ $given }</b>
   *[other] { $count } escreveram <b>{ $given }</b>
}
test-more-answers = Mais respostas erradas
test-accept = Aceitar
test-accept-and-add = Aceitar e adicionar à lista
test-accepted = Aceita
test-take-back = Desfazer
test-added-to-list = As respostas foram corrigidas de novo, e a lista agora aceita essa resposta.
test-refused-unknown-word = Essa palavra não está nesta atividade.
test-refused-bad-answer = Uma resposta deve ter de 1 a { $limit } caracteres.
test-refused-no-list = A resposta foi aceita aqui, mas a palavra não está mais numa lista à qual ela possa ser adicionada.

test-print = Imprimir
test-version = Versão { $version }
test-key-of = Gabarito da versão { $version }

test-marks-at-screen = Estas notas não estão em nenhum diário. Você pode digitar a de cada aluno na página do teste.
