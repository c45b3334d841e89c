share-refused-not-owner = Só quem é titular pode fazer isso.
share-refused-unknown-colleague = Essa pessoa não tem mais acesso.
share-refused-too-many = Somando colegas e convites pendentes, o limite é { $limit }.

share-title = Compartilhar
share-classroom = Postar no Google Sala de Aula
share-teams = Postar no Microsoft Teams
share-class = Dar aula com um colega
    .help = A pessoa vê o diário e os cartões dos alunos, dá aulas e passa tarefas, enquanto você permitir.
    .end-question = Encerrar o acesso dessa pessoa? Qualquer substituição também termina, e os links das tarefas desta turma para colegas são trocados. Se ela copiou o cartão de algum aluno, cabe a você trocá-lo.
share-course = Editar com um colega
    .help = A pessoa pode usar e mudar o curso e as listas dele. Não vê nada das suas turmas.
    .end-question = Encerrar o acesso dessa pessoa a este curso?
share-colleagues-name = Nome do seu colega ou da sua colega
share-invite = Criar convite
share-who-has-access = Quem tem acesso
share-unnamed = Colega
share-owner = Titular
share-end = Encerrar o acesso
share-leave = Sair
share-leave-question = Sair? Você vai precisar de um novo convite para voltar.
share-hand-over = Transferir a turma
share-hand-over-question = Tornar { $name } titular desta turma? Você continua dando aula nela até sair ou até essa pessoa encerrar seu acesso.

invitation-class-title = Dar aula para { $name }
invitation-class = Um colega convida você para dar aula a esta turma em conjunto. O link só funciona uma vez, então abra-o num aparelho seu.
invitation-course-title = Editar { $name }
invitation-course = Um colega convida você para usar e editar este curso. O link só funciona uma vez, então abra-o num aparelho seu.
