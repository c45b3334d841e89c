class-refused-unknown = Essa turma não existe. Talvez tenha sido apagada.
class-refused-unknown-pupil = Essa pessoa não está nesta turma.
class-refused-not-yours = Isso é para quem dá aula à turma. Se a turma é sua, entre com sua chave.
class-refused-not-in-class = Isto é só para os alunos de uma turma. Abra o link da sua turma e entre por lá.
class-refused-not-for-pupils = Os alunos de uma turma não podem fazer isso. Fale com seu professor ou professora.
class-refused-wrong-pin = Não é esse o PIN. Olhe de novo o seu cartão.
class-refused-locked = Houve muitos PINs errados para este nome. Peça um PIN novo ao seu professor ou professora, ou espere três horas.
class-refused-bad-title = Dê um nome de 1 a { $limit ->
    [one] { $limit } caractere
   *[other] { $limit } caracteres
}.
class-refused-bad-name = O nome de um aluno deve ter de 1 a { $limit ->
    [one] { $limit } caractere
   *[other] { $limit } caracteres
}, e não é o caso de “{ $name }”.
class-refused-merge-with-self = Escolha outro nome para juntar a este.
class-refused-name-taken = A turma já tem alguém com o nome { $name }.
class-refused-too-many = Você pode ter até { $limit ->
    [one] { $limit } turma
   *[other] { $limit } turmas
}. Apague uma primeiro.
class-refused-too-many-pupils = Uma turma pode ter até { $limit ->
    [one] { $limit } aluno
   *[other] { $limit } alunos
}.
class-refused-already-a-class = Esta sala já pertence a uma turma.
class-refused-nothing-to-revise = Não há nada para revisar: a turma sabe todas as palavras que já viu.
class-refused-unknown-command = Esse comando não existe numa turma.
class-refused-other-pupil = Essa página era de outra pessoa, por isso a jogada não foi feita.
class-refused-no-pupil-chosen = Primeiro escolha alguém da turma.
practice-refused-nothing-due = Não há palavras para treinar agora. Volte amanhã.
practice-refused-fixed = No treino, o jogo e as palavras são escolhidos automaticamente.
key-refused-wrong = Essa chave não abre nada. Confira-a ou, se ela foi trocada, use a mais nova.

teach-title = Ensinar
teach-introduction = Cole a lista de chamada uma vez, e seus alunos são reconhecidos o ano todo, em qualquer aparelho.
teach-new-list = Nova lista
teach-rooms = Aulas e salas de aula
teach-older = { $count ->
    [one] { $count } anterior
   *[other] { $count } anteriores
}
teach-locked-out = { $name } está sem acesso por excesso de PINs errados.
teach-overdue = { $title }: { $count } em atraso
teach-finished = { $title }: { $count } de { $of } { $count ->
    [0] terminaram
    [one] terminou
   *[other] terminaram
}

class-new = Nova turma
class-name = Nome da turma
class-register = Cole a lista de chamada
class-register-help = Um nome por linha, ou as colunas copiadas de uma planilha.
class-check-names = Confira os nomes e corrija os que estiverem errados
class-names-found = { $count ->
    [0] Nenhum nome novo foi encontrado.
    [one] Foi encontrado um nome novo.
   *[other] Foram encontrados { $count } nomes novos.
}{ $known ->
    [0] {""}
    [one] {" "}Um que já está na turma ficou de fora.
   *[other] {" "}{ $known } que já estão na turma ficaram de fora.
}
class-make = Criar a turma
class-from-room = Transformar a sala em turma
class-from-room-help = Cada nome entra na turma com um PIN e mantém seus resultados.
class-pupils = Alunos
class-words = Palavras
class-pupil-count = { $count ->
    [0] Sem alunos
    [one] { $count } aluno
   *[other] { $count } alunos
}
class-pin = PIN { $pin }
class-locked = Sem acesso
class-print = Imprimir
class-print-cards = Imprimir cartões
class-link = Link para seus alunos
class-cover-link = Link de substituição para colegas
class-cover-help = Com ele, quem substituir você pode dar uma aula com qualquer lista sua, sem ver os PINs nem apagar nada.
class-replace-cover = Trocar o link de substituição
class-more-pupils = Mais alunos
class-add = Adicionar
class-saved = Alterações salvas.
class-expiry = Uma turma que ninguém abre há 400 dias é apagada automaticamente.
class-delete = Apagar a turma
    .question = Apagar a turma, com os nomes, os trabalhos e as palavras de todos os alunos? Não é possível desfazer.
class-deleted = A turma e todos os dados dos alunos foram apagados. Suas listas de palavras ficam.
class-pupil-name = Nome
class-reset-pin = Dar um PIN novo
    .question = Dar um PIN novo? A sessão será encerrada nos aparelhos desta pessoa.
class-choose-pupil = Escolha um nome
class-merge-help = A mesma pessoa também aparece como
class-merge = Juntar a este nome
    .question = Juntar os dois? O outro nome é removido, e os trabalhos e aparelhos dele passam para este.
class-remove-pupil = Remover da turma
    .question = Remover esta pessoa, com todos os trabalhos e palavras dela? Não é possível desfazer.
class-pupil-removed = A pessoa foi removida, e todos os dados dela foram apagados.

class-start-lesson = Iniciar aula
class-back-to-lesson = Voltar à aula
class-lesson-with = Aula com { $class }
class-lesson = Aula
class-lesson-on = Aula: { $words }
class-revise-lesson = Revisar em aula
class-revise-homework = Revisar como tarefa
class-revision-list = Revisão: { $class }, { $date }
class-cover-heading = Substituição: { $class }
class-cover-instructions = Escolha as palavras. Os alunos entram como sempre e encontram a aula na página deles.
class-scan-to-join = Escaneie este código ou abra o link da sua turma. Toque no seu nome e entre na aula.

class-tap-your-name = Toque no seu nome.
class-your-pin = Seu PIN
class-for-this-lesson = Só para esta aula
    .help = Para um aparelho que outros também usam. Sua sessão termina depois de duas horas.
class-not-me = Não sou eu
class-change-pupil = Trocar de pessoa
class-lesson-is-on = A aula começou
class-join-lesson = Entrar na aula
class-no-homework = Nada para fazer por enquanto.
class-finished-homework = { $count ->
    [0] { $count } concluídas
    [one] { $count } concluída
   *[other] { $count } concluídas
}
class-words-you-know = { $count ->
    [0] Suas palavras
    [one] Você sabe uma palavra
   *[other] Você sabe { $count } palavras
}
class-words-you-are-learning = { $count ->
    [0] Você não está aprendendo nenhuma palavra agora.
    [one] Você está aprendendo uma palavra.
   *[other] Você está aprendendo { $count } palavras.
} Uma palavra conta como sabida quando você se lembra dela em dois dias diferentes.
class-show-words = Mostrar
class-sign-in-first = Entre na sua turma
class-your-page = Sua turma

practice-title = Treino
practice-due = { $count ->
    [0] Não há palavras para treinar hoje.
    [one] Há uma palavra para treinar.
   *[other] Há { $count } palavras para treinar. Uma rodada leva no máximo cinco minutos.
}
practice-begin = Treinar
practice-daily = Treino diário
practice-more = Treinar mais
practice-back = Voltar

markbook-title = Diário
markbook-help = A tarefa mais recente vem primeiro. “✓” indica tarefa feita, com o número de palavras lembradas; “A”, feita com atraso; “3/20”, começada; “–”, não começada. Em vermelho, as de prazo vencido.
markbook-pupil = Nome
markbook-known = Sabidas
markbook-learning = Em estudo
markbook-not-begun = não começada
    .short = –
markbook-begun = fez { $done } de { $of }
    .short = { $done }/{ $of }
markbook-done = feita, { $recalled ->
    [0] { $recalled } lembradas
    [one] { $recalled } lembrada
   *[other] { $recalled } lembradas
}
    .short = ✓{ $recalled }
markbook-done-late = feita com atraso, { $recalled ->
    [0] { $recalled } lembradas
    [one] { $recalled } lembrada
   *[other] { $recalled } lembradas
}
    .short = A{ $recalled }
markbook-chart = Palavras sabidas, semana a semana
markbook-chart-summary = Hoje cada aluno sabe { $count }, em média. O gráfico começa na semana de { $since }.
markbook-knows = Sabe { $known } de { $of ->
    [0] { $of } palavras vistas
    [one] { $of } palavra vista
   *[other] { $of } palavras vistas
}
markbook-state = Situação
markbook-last-met = Última vez
markbook-word-known = sabida
markbook-word-learning = em estudo
markbook-word-missed = errada
markbook-word-not-met = não vista
markbook-find-word = Uma palavra, como está na sua lista
markbook-find = Abrir
markbook-no-words = As palavras aparecem aqui depois que a turma as vê numa aula ou numa tarefa.

key-heading = Sua chave
key-help = Uma chave abre tudo o que é seu em outro aparelho, ou neste, se ele se esquecer de você.
key-make = Criar chave
key-replace = Trocar a chave
key-replace-question = Criar uma chave nova? A antiga deixa de funcionar. Os aparelhos que já entraram continuam com acesso.
key-sign-others-out = Sair dos outros aparelhos
key-others-signed-out = Você saiu dos seus outros aparelhos. Se mais alguém tiver sua chave, troque-a também.
key-made-already = Sua chave já foi criada e continua funcionando. Não é possível mostrá-la de novo.
key-have-one = Já tenho chave
key-how-to-use = Escaneie o código QR ou digite a chave em { $address }
key-warning = Ela só aparece agora. Imprima-a ou guarde-a em lugar seguro: quem a tiver entra como você.
key-done = Pronto
key-sign-in-heading = Entre com sua chave
key-sign-in = Entrar
key-signed-in = Você entrou.
key-replaces-player = O que foi jogado ou criado neste navegador fica com o jogador anterior, e só poderá ser aberto se ele também tiver uma chave.
