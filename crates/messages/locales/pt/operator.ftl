start-open = O Parlour está aberto em { $address }
start-shared = Outros aparelhos podem entrar em { $address }
start-zone = O fuso horário é { $zone }
start-operator = Para cuidar dele como administrador, abra { $link }
start-data = Os dados ficam em { $file }
start-keep-window = Deixe esta janela aberta enquanto houver gente jogando. Se você fechá-la, o Parlour para, mas nada se perde.
start-press-enter = Pressione Enter para fechar esta janela.

https-waiting = O Parlour está obtendo o certificado, o que costuma levar alguns segundos. As páginas abrem assim que ele chegar.
https-valid-until = O certificado HTTPS vale até { $date }.
https-no-record = Sem certificado: o domínio { $domain } ainda não leva a lugar nenhum. No site onde você o comprou, adicione um registro A com o endereço público deste servidor. O Parlour tenta de novo sozinho, e na hora se você reiniciá-lo. ({ $cause })
https-not-reached = Sem certificado: não é possível acessar este servidor em { $domain }. Confira se o registro A do domínio (e o AAAA, se houver) tem o endereço público deste servidor, se o firewall ou roteador libera a porta 443 e se nenhum proxy ou outro servidor web responde no lugar dele. O Parlour tenta de novo sozinho, e na hora se você reiniciá-lo. ({ $cause })
https-too-often = Sem certificado: houve pedidos demais para { $domain }. Deixe o Parlour funcionando, e ele tentará de novo. ({ $cause })
https-refused = Sem certificado: a autoridade certificadora se recusa a emitir um para { $domain }. Confira a grafia e se esse é um domínio da internet que pertence a você. ({ $cause })
https-no-authority = Sem certificado: a autoridade certificadora não responde como deveria. Confira a conexão deste servidor com a internet e o relógio dele. O Parlour tenta de novo sozinho. ({ $cause })

invitation-title = Um convite para { $name }
invitation-teacher = Aceite para criar listas, turmas e tarefas neste servidor. O convite só funciona uma vez, por isso abra-o num aparelho seu.
invitation-operator-title = Cuide deste Parlour
invitation-operator = Quem o administra convida professores, baixa backups e pode remover qualquer coisa. Este link só funciona uma vez, por isso abra-o num aparelho seu.
invitation-accept = Aceitar
invitation-have-key = Já tenho chave e vou entrar primeiro
invitation-not-needed = Você já pode fazer isso. Envie este link para a pessoa convidada.
invitation-needed = Aqui é preciso um convite
invitation-refused-unknown = Esse convite já foi usado ou venceu. Se foi você quem o usou, vá para “Ensinar”. Se não, peça outro a quem cuida deste servidor.

operator-title = Este servidor
operator-back = Voltar à página do servidor
operator-refused = Só quem administra este servidor pode ver ou fazer isso.
operator-role = Administrador
operator-no-name = Sem nome

operator-teachers = Professores
operator-only-invited = Só quem você convidar pode criar listas, turmas e tarefas. Qualquer pessoa pode entrar e jogar.
operator-password-or-invited = Quem você convidar, ou quem souber a senha, pode criar listas, turmas e tarefas. Qualquer pessoa pode entrar e jogar.
operator-anybody-teaches = Qualquer pessoa com acesso a este servidor pode criar listas, turmas e tarefas, por isso ninguém precisa de convite por enquanto.
operator-teachers-name = Nome do professor ou professora
operator-invite = Criar convite
operator-invited = Copie o link e envie para { $name }. Ele só funciona uma vez.
operator-invitation = Convite para { $name }, válido até { $date }
operator-withdraw = Cancelar este convite
operator-new-key = Nova chave
    .question = Dar uma chave nova a { $name }? A antiga deixa de funcionar, e os aparelhos dessa pessoa são desconectados.
operator-dismiss = Encerrar o convite
    .question = Encerrar o convite de { $name }? A pessoa fica com o que criou e ainda pode dar aula às turmas dela.
operator-refused-own-access = Você não pode se remover aqui. Outro administrador pode fazer isso.
operator-key-title = Uma chave nova para { $name }
operator-key-link = O link para essa pessoa entrar
operator-key-help = Copie agora, pois ele não aparece de novo. Envie só para essa pessoa: ele abre as turmas e as notas dela.

operator-backups = Backups
operator-last-backup = Último backup: { $time }
operator-backups-kept = Todo dia um backup é feito e conferido, e fica guardado por duas semanas. { PLURAL($count) ->
    [one] Há { $count } nesta pasta, e ele ocupa { $size }:
   *[other] Há { $count } nesta pasta, e eles ocupam { $size }:
}
operator-backups-none-yet = O primeiro backup será feito em instantes.
operator-backups-off = Os backups diários estão desativados.
operator-backups-impossible = O Parlour só faz backup de um banco de dados que seja um arquivo. Para o PostgreSQL, use pg_dump.
operator-backup-failed = O último backup falhou: { $cause }
operator-backups-foreign = Há backups de um banco de dados anterior, e o Parlour não mexe neles. Para restaurar um, pare o Parlour e execute: { $command }
operator-download = Baixar um backup
operator-download-help = Ele é feito na hora. Guarde-o em outro computador e não o compartilhe: ele contém todos os nomes e notas. Para restaurá-lo, pare o Parlour e execute: { $command } FILE

operator-phones = Os celulares conseguem acessar?
operator-scan = Escaneie com um celular, na rede que os jogadores vão usar.
operator-look-again = Ver se deu certo
operator-reached = Um aparelho conseguiu acessar: { $time }
operator-not-reached = Se o celular não abrir a página, confira se ele está no mesmo Wi-Fi, se a rede não é de visitantes e se o firewall do computador libera o Parlour.
operator-shut-in = O Parlour foi configurado para atender só o próprio computador, por isso nenhum celular consegue acessá-lo. Inicie-o sem --host.
operator-phone-works = Este aparelho consegue acessar o Parlour
operator-same-machine = Este é o próprio computador do servidor. Tente de um celular.

operator-storage = Armazenamento
operator-storage-used = Espaço usado: { $used }.
operator-storage-of = Espaço usado: { $used } de { $limit }.
operator-storage-full = O espaço acabou, por isso não dá para criar nada até você remover alguma coisa.
operator-free-storage = Ver o que ocupa espaço
operator-largest = Quem ocupa mais espaço
operator-kind = { $kind ->
    [lists] Listas
    [files] Fotos e gravações
    [homework] Tarefas
    [rooms] Jogos e salas
    [results] Resultados
    [marks] Respostas dos alunos
    [classes] Turmas
    [links] Links
    [players] Jogadores
    [scores] Pontuações
    [answers] Requisições recentes
    [categories] Categorias
   *[dailies] Desafios do dia
}: { $count }
operator-link = Remover algo pelo link
operator-link-help = Uma lista, uma tarefa, uma sala, uma turma, um aluno ou uma página de resultados. Antes, você vê do que se trata.
operator-find = Remover…
operator-refused-link = Esse link não é de uma lista, tarefa, sala, turma, aluno ou página de resultados.
operator-remove-title = Remover isto?
operator-removes-list = A lista “{ $name }”. As tarefas criadas com ela ficam.
operator-removes-homework = A tarefa “{ $name }”, com as notas.
operator-removes-room = A sala { $name }, com os resultados.
operator-removes-class = A turma “{ $name }”, com os nomes, os trabalhos e as palavras de todos os alunos.
operator-removes-pupil = O aluno ou aluna “{ $name }”, com todos os seus trabalhos e palavras.
operator-removes-player = A pessoa “{ $name }”, com tudo o que é dela: listas, turmas, alunos, tarefas e resultados.
operator-removes-results = Essa página de resultados.
operator-remove = Remover para sempre
operator-removed = Removido.
