class-refused-unknown = Essa turma não existe. Talvez tenha sido apagada.
class-refused-unknown-pupil = Essa pessoa não está nesta turma.
class-refused-not-yours = Isso é para quem dá aula à turma. Se a turma é sua, entre com sua chave.
class-refused-not-in-class = Isto é só para os alunos de uma turma. Entre com seu cartão.
class-refused-pupil-is-signed-in = Um aluno entrou neste aparelho. Se é você quem dá a aula, entre de novo.
class-refused-not-for-pupils = Os alunos de uma turma não podem fazer isso. Fale com seu professor ou professora.
class-refused-wrong-pin = Esse nome e esse PIN não combinam. Olhe de novo o seu cartão.
class-refused-locked = Houve muitos PINs errados para este nome. Use o código longo do seu cartão, ou peça o código ao seu professor ou professora.
card-refused-wrong = Nenhum cartão tem esse código. Confira-o, ou pergunte ao seu professor ou professora se você tem um cartão novo.
class-refused-bad-title = Dê um nome de 1 a { PLURAL($limit) ->
    [one] { $limit } caractere
   *[other] { $limit } caracteres
}.
class-refused-bad-name = O nome de um aluno deve ter de 1 a { PLURAL($limit) ->
    [one] { $limit } caractere
   *[other] { $limit } caracteres
}, e não é o caso de “{ $name }”.
class-refused-merge-with-self = Escolha outro nome para juntar a este.
class-refused-name-taken = A turma já tem alguém com o nome { $name }.
class-refused-too-many = Você pode ter até { PLURAL($limit) ->
    [one] { $limit } turma
   *[other] { $limit } turmas
} ao mesmo tempo. Arquive ou apague uma primeiro.
class-refused-too-many-pupils = Uma turma pode ter até { PLURAL($limit) ->
    [one] { $limit } aluno
   *[other] { $limit } alunos
}.
class-refused-already-a-class = Esta sala já pertence a uma turma.
class-refused-nothing-to-revise = Não há nada para revisar: a turma sabe todas as palavras que já viu.
class-refused-unknown-command = Esse comando não existe numa turma.
class-refused-other-pupil = Essa página era de outra pessoa, por isso a jogada não foi feita.
class-refused-no-pupil-chosen = Primeiro escolha alguém da turma.
class-refused-no-class-chosen = Primeiro escolha uma turma.
class-refused-bad-surname = O sobrenome deve fazer parte do nome.
class-refused-register = Não é possível usar a lista de chamada. { $fault }
class-refused-archived = O ano desta turma terminou, por isso ela não recebe mais tarefas nem alunos.
practice-refused-nothing-due = Não há palavras para treinar agora. Volte amanhã.
practice-refused-fixed = No treino, o jogo e as palavras são escolhidos automaticamente.
key-refused-wrong = Essa chave não abre nada. Confira-a ou, se ela foi trocada, use a mais nova.

teach-title = Ensinar
teach-introduction = Cole a lista de chamada uma vez, e seus alunos são reconhecidos o ano todo, em qualquer aparelho.
teach-new-list = Nova lista
teach-rooms = Aulas com convidados
teach-courses = Cursos
teach-homework-for-guests = Tarefas para convidados
teach-archived = Turmas arquivadas
teach-search = Busque uma lista, um curso ou uma turma
teach-search-button = Buscar
teach-nothing-found = Nenhum nome contém isto: { $text }
teach-older = Mais { $count }
teach-locked-out = Houve muitos PINs errados para { $name }. O código do cartão continua funcionando.

class-new = Nova turma
class-name = Nome da turma
class-register = Cole a lista de chamada
class-register-help = Um nome por linha, ou as colunas copiadas de uma planilha. Só os nomes são guardados.
class-upload = Ou envie o arquivo
class-check-names = Confira os nomes e corrija os que estiverem errados
class-first-name-number = Nome { $number }
class-surname-number = Sobrenome { $number }
class-newcomers = { PLURAL($count) ->
    [0] Nenhum aluno novo
    [one] { $count } aluno novo
   *[other] { $count } alunos novos
}
class-same-pupil-as = É a mesma pessoa que { $name }
class-respelt = Escritos de outro jeito
class-respelt-help = Quem estiver marcado fica com a nova grafia e mantém o cartão e as notas. Um nome desmarcado entra como outra pessoa.
class-leavers = Não estão nesta lista de chamada
class-leavers-help = Marque quem saiu. Essas pessoas são removidas, e os trabalhos delas nesta turma são apagados.
class-namesake-left = { $name } tem um homônimo, e esse nome aparece menos vezes na lista de chamada do que na turma. Se um deles saiu, abra a página dele para removê-lo.
class-staying = { PLURAL($count) ->
    [0] Ninguém está na turma ainda
    [one] { $count } já está na turma
   *[other] { $count } já estão na turma
}
class-staying-help = Desmarque um nome para adicionar outra pessoa com o mesmo nome.
class-read-again = A lista de chamada foi lida de novo como você escolheu, sem as alterações digitadas. Confira os nomes.
class-changed-meanwhile = Os alunos da turma mudaram nesse meio-tempo, por isso os nomes foram comparados de novo.
class-update = Atualizar a turma
class-make = Criar a turma
class-same-people-help = Estes nomes já estão em outras turmas suas. Quem estiver marcado fica com um só cartão para as duas turmas e com tudo o que sabe. Desmarque quem for outra pessoa.
class-from-room = Transformar a sala em turma
class-from-room-help = Cada nome entra na turma com um cartão e mantém seus resultados.
class-pupils = Alunos
class-more-pupils = Mais alunos, ou uma lista de chamada mais recente
class-words = Palavras
class-pupil-count = { PLURAL($count) ->
    [0] Sem alunos
    [one] { $count } aluno
   *[other] { $count } alunos
}
class-pin = PIN { $pin }
class-locked = PIN bloqueado
class-print = Imprimir
class-print-cards = Imprimir cartões
class-link = Link para entrar com PIN
class-link-help = Ele não mostra nomes. Quem o abre digita o nome e o PIN.
class-replace-link = Trocar o link
    .question = Trocar o link? O antigo deixa de funcionar. O código de cada cartão continua funcionando.
class-cover = Substituição
class-cover-link = Convite para um colega substituir você nesta turma
class-cover-help = Com o convite, quem substituir você pode dar aulas com as listas desta turma. Não vê os cartões nem o diário, e não pode apagar nada.
class-cover-until = Ele funciona até { $date }.
class-extend-cover = Mais uma semana
class-end-cover = Encerrar substituição
    .question = Encerrar a substituição? O convite deixa de funcionar, e quem substitui você perde o acesso às aulas que deu.
class-no-cover = Por enquanto, ninguém pode substituir você nesta turma.
class-new-cover = Convidar um substituto
class-cover-lists = Listas para a substituição: { $count }
class-add = Adicionar
class-open-a-pupil = Abra um nome para ver as notas, mudar a pessoa de turma ou trocar o cartão dela.
class-from-another = Ou adicione alunos de outra turma
class-choose-class = Escolha uma turma
class-show-pupils = Mostrar os alunos
class-from-another-help = Eles ficam nas duas turmas, com um só cartão.
class-enrol = Adicionar os marcados
class-settings = Configurações
class-archive = Arquivar a turma
class-archive-help = O diário fica guardado, e a turma sai das páginas dos alunos. Se preferir continuar com eles numa turma nova, use “{ class-next-year }”.
class-unarchive = Desarquivar a turma
class-is-archived = Esta turma está arquivada. As notas ficam guardadas, e ela não recebe mais tarefas.
class-next-year = Começar o próximo ano
class-next-year-help = A turma { $class } é arquivada com o diário. Os alunos continuam numa turma nova, com os mesmos cartões, os mesmos professores e todas as palavras que sabem.
class-next-year-homework = As tarefas não terminadas ou agendadas ficam nesta turma e não vencem mais para ninguém.
class-next-name = Nome da nova turma
class-who-goes-on = Quem continua
class-next-year-button = Arquivar esta turma e criar a nova
class-next-year-begun = Esta é a nova turma. O diário da turma { $class } está em “Ensinar”, entre as turmas arquivadas.
class-saved = Alterações salvas.
class-expiry = Uma turma é apagada automaticamente depois que o servidor funciona por 400 dias sem que ninguém a abra.
class-delete = Apagar a turma
    .question = Apagar a turma, com as notas e todos os alunos que não estão em outra turma? Não é possível desfazer.
class-deleted = A turma foi apagada, com as notas e os alunos que não estavam em outra. Suas listas de palavras ficam.
class-pupil-name = Nome
class-pupil-surname = Sobrenome, para ordenar
class-also-in = Também em { $class }
class-also-elsewhere = Também está na turma de outro docente, com o mesmo cartão.
class-move-to = Mudar para outra turma
class-move-help = As tarefas que só esta turma tem deixam de ser exigidas.
class-move = Mudar de turma
class-moved = { $name } agora está em { $class }, com o mesmo cartão e tudo o que sabe.
class-nowhere-to-move = Para mudar esta pessoa para a turma de um colega, peça a ele que compartilhe a turma com você.
class-replace-card = Trocar o cartão
    .question = Dar um código e um PIN novos? O cartão antigo deixa de funcionar, e a sessão é encerrada nos aparelhos desta pessoa.
class-choose-pupil = Escolha um nome
class-merge-help = A mesma pessoa também aparece como
class-merge = Juntar a este nome
    .question = Juntar os dois? O outro nome é removido, e os trabalhos e aparelhos dele passam para este.
class-remove-pupil = Remover da turma
    .question = Remover esta pessoa, com todos os trabalhos e palavras dela? Não é possível desfazer.
class-pupil-removed = A pessoa foi removida, e todos os dados dela foram apagados.
class-take-out = Remover desta turma
    .question = Remover esta pessoa desta turma, com as notas que tem aqui? Ela mantém o cartão, as outras turmas e o que sabe.
class-pupil-taken-out = A pessoa saiu desta turma, e as notas que tinha aqui foram apagadas.
class-cards-moved = O endereço deste servidor mudou depois que os cartões foram impressos: era { $old } e agora é { $new }. Os códigos QR levam ao antigo, mas o código de cada cartão ainda funciona se for digitado no novo.
class-cards-printed = Já imprimi cartões novos

class-start-lesson = Iniciar aula
class-back-to-lesson = Voltar à aula
class-lesson-with = Aula com { $class }
class-lesson = Aula
class-lesson-over = Esta aula terminou.
class-end-lesson = Encerrar a aula
class-end-lesson-question = Encerrar a aula para todos? As notas ficam guardadas.
class-timezone = Fuso horário
class-timezone-help = As tarefas vencem à meia-noite, e uma palavra é sabida quando é lembrada em dois dias diferentes, sempre no horário desse fuso.
class-timezone-is = Fuso horário: { $zone }
class-refused-bad-timezone = Isso não é um fuso horário. Digite um nome como America/Sao_Paulo.
class-refused-not-a-lesson = Esta sala não é uma aula.
class-lesson-on = Aula: { $words }
class-which-words = Passar tarefa com quais palavras?
class-revise = Revisar as mais difíceis
class-revision-list = Palavras mais difíceis: { $class }, { $date }
class-cover-heading = Substituição: { $class }
class-cover-instructions = Escolha as palavras. Os alunos entram como sempre e encontram a aula na página deles.

class-tap-your-name = Toque no seu nome.
class-your-name = Seu nome, como está no cartão
class-your-pin = Seu PIN
card-code = O código do seu cartão
card-code-help = Ou escaneie seu cartão. Se ele não tiver um código longo, abra o link impresso nele.
card-how-to-use = Escaneie aqui ou digite o código em { $address }
card-use-the-code = Usar o código longo do cartão
card-signed-in-as = { $name } está com a sessão aberta.
card-for-another-class = Esta página é de outra turma.
card-refused-teacher-has-no-key = Este navegador é de quem dá aula. Se um aluno entrar, quem dá aula perde o acesso para sempre. Por isso, precisa antes criar uma chave, em “Você”.
card-on-teachers-browser = Este navegador é de quem dá aula. Se um aluno entrar, quem dá aula vai precisar da chave para voltar. Para testar um cartão, use uma janela anônima.
card-forget-pupils = Sair e tirar os nomes deste aparelho
card-pupils-on-device = Encerrar a sessão do aluno
card-i-am-the-teacher = Sou docente
class-for-this-lesson = Só para esta aula
    .help = Para um aparelho que outros também usam. Sua sessão termina depois de duas horas.
class-not-me = Não sou eu
class-change-pupil = Trocar de pessoa
class-lesson-is-on = A aula começou
class-join-lesson = Entrar na aula
class-no-homework = Nada para fazer por enquanto.
class-words-you-know = { PLURAL($count) ->
    [0] Suas palavras
    [one] Você sabe uma palavra
   *[other] Você sabe { $count } palavras
}
class-words-you-are-learning = { PLURAL($count) ->
    [0] Você não está aprendendo nenhuma palavra agora.
    [one] Você está aprendendo uma palavra.
   *[other] Você está aprendendo { $count } palavras.
} Uma palavra conta como sabida quando você se lembra dela em dois dias diferentes.
class-show-words = Mostrar
class-sign-in-first = Entre na sua turma
class-your-page = Sua página
agenda-finished = Feitas: revise as palavras
agenda-games = Jogos feitos neste aparelho
agenda-what-is-kept = Seu nome, suas respostas e suas notas ficam guardados para seus professores. Eles podem mostrar tudo a você, ou apagar.

practice-title = Treino
practice-due = { PLURAL($count) ->
    [0] Não há palavras para treinar hoje.
    [one] Há uma palavra para treinar.
   *[other] Há { $count } palavras para treinar. Uma rodada leva no máximo cinco minutos.
}
practice-begin = Treinar
practice-on-list = Alguns minutos por dia com as palavras desta lista que você tem para treinar.
practice-more = Treinar mais
practice-back = Voltar
habit-this-week = Esta semana
habit-streak = { PLURAL($count) ->
    [0] Nenhum dia ainda
    [one] Um dia até agora
   *[other] { $count } dias seguidos
}
habit-goal = Sua meta é estudar em { $of } dias. Até agora: { $done }.
habit-goal-met = Você cumpriu sua meta da semana!
habit-class-goal = { $class }, todos juntos: { $done } de { $of } palavras certas.
habit-class-goal-met = { $class } cumpriu a meta! Palavras certas até agora: { $done }.
habit-meanings = Significados que você sabe: { $count }
habit-collection = Sua coleção: { $done } de { $of } criaturas
habit-next-creature = { PLURAL($count) ->
    [one] Aprenda mais uma palavra, e este ovo vai se abrir.
   *[other] Aprenda mais { $count } palavras, e este ovo vai se abrir.
}

markbook-title = Diário
markbook-help = A nota de uma tarefa é o número de palavras acertadas de primeira. A atividade mais recente vem primeiro, e a média considera todas as tarefas terminadas e os testes feitos.
markbook-pupil = Nome
markbook-known = Sabidas
markbook-learning = Em estudo
markbook-not-begun = não começada
markbook-begun = fez { $done } de { $of }
markbook-copied = feita
markbook-mark = { $right }/{ $of }
markbook-late = feita com atraso
markbook-overdue = prazo vencido
markbook-not-set = não atribuída
markbook-first-name = Nome
markbook-surname = Sobrenome
markbook-average = Média
markbook-words-known = Palavras sabidas
markbook-sort = Ordenar por esta nota
markbook-earlier = Tarefas anteriores
markbook-later = Tarefas mais recentes
markbook-scheduled = Tarefas agendadas
markbook-lessons = Aulas
markbook-average-percent = Média (%)
markbook-overdue-count = Vencidas
markbook-out-of = { $title } (de { $of })
markbook-remarks = Atrasadas e não feitas
markbook-chart = Palavras sabidas, semana a semana
markbook-chart-summary = Hoje cada aluno sabe { $count }, em média. O gráfico começa na semana de { $since }.
markbook-knows = Sabe { $known } de { PLURAL($of) ->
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
markbook-find-word = Uma palavra ou seu significado
markbook-no-such-word = Essa palavra não está entre as que a turma já viu: { $word }
markbook-find = Abrir
markbook-no-words = As palavras aparecem aqui depois que a turma as vê numa aula ou numa tarefa.

link-replace = Trocar este convite
link-replace-question = Trocar o convite? Quem tem o antigo perde o acesso que ele dava.
link-replaced = O convite foi trocado, e o antigo não abre mais nada.

key-heading = Sua chave
key-help = Uma chave abre tudo o que é seu em outro aparelho, ou neste, se ele se esquecer de você.
key-make = Criar chave
key-replace = Trocar a chave
key-replace-question = Criar uma chave nova? A antiga deixa de funcionar. Os aparelhos que já entraram continuam com acesso.
key-sign-others-out = Sair dos outros aparelhos
key-others-signed-out = Você saiu dos seus outros aparelhos. Se mais alguém tiver sua chave, troque-a também.
key-sign-out = Sair
key-signed-out = Você saiu. Sua chave traz tudo de volta.
key-for-today = Só por hoje
    .help = Para um computador que outros também usam. Sua sessão termina quando o navegador fecha, ou depois de doze horas.
key-unsaved-heading = Sua chave ainda não foi guardada
key-unsaved = Só este navegador tem acesso às suas turmas e notas. Se ele se esquecer de você, é com a chave que você volta.
key-show = Guardar minha chave
key-have-one = Já tenho chave
key-how-to-use = Escaneie o código QR ou digite a chave em { $address }
key-warning = Imprima-a ou guarde-a em lugar seguro: quem a tiver entra como você. Depois de guardada, ela não aparece de novo.
key-saved = Já guardei
key-saved-sign-out = Já guardei: sair
key-sign-in-heading = Entre com sua chave
key-sign-in = Entrar
key-signed-in = Você entrou.
key-replaces-player = Este navegador já foi usado para jogar como outra pessoa. Para voltar a esses jogos, primeiro crie uma chave para eles, em “Você”.
key-save-this-one-first = Este navegador tem suas próprias listas ou turmas. Guarde a chave delas e depois entre com a outra.
