site-name = Parlour
site-page-title = { $page } · Parlour
site-home = Início do Parlour
site-links = Site
site-you = Você
site-yourself = Você
site-api = API
site-back-home = Voltar ao início

site-help = Ajuda
site-close = Fechar
site-copy = Copiar
site-copy-this = Copiar: { $label }
site-save = Salvar
site-rename = Renomear
site-name-label = Nome

notice-unreachable = Sem contato com o servidor. Confira sua internet e tente de novo.
notice-offline = Sem conexão. Sua jogada está guardada e será enviada assim que a conexão voltar.
notice-paused = Em pausa. Sua jogada está guardada e será feita quando o jogo continuar.
notice-sending = Sua jogada está esperando o servidor…
notice-reconnecting = Reconectando… Seu lugar está guardado.
notice-copied = Copiado.
notice-selected = Está selecionado: copie pelo teclado ou pelo menu.

failure-tiles = OPS
failure-not-found = Nada por aqui
failure-too-fast = Mais devagar, por favor
failure-unavailable = Voltamos já
failure-sign-in = Quem é você?
failure-other = Não funcionou

home-heading = Jogos só para você, para a família ou para a turma toda
home-code = Tem um código?
home-big-screen = Usar como tela grande
home-join = Entrar
home-together-heading = Joguem juntos
home-together = Mostre um código. Cada um entra pelo seu celular, sem criar conta.
home-random = Entrar num jogo aleatório
home-teachers-heading = Para professores
home-ways-back = Voltar para
home-classes = Suas turmas
home-teachers = Cole uma lista de palavras e receba todos os jogos, fichas de atividades e tarefas que se corrigem sozinhas.
home-own-words = Usar suas palavras
home-lab = Laboratório de probabilidade
home-recent = Seus últimos resultados

profile-title = Seus jogos
profile-nothing-stored = Não há nada guardado sobre você. Depois que jogar, suas vitórias e sua sequência de dias aparecem aqui.
profile-pick-a-game = Escolha um jogo
profile-played = Jogos
profile-won = Vitórias
profile-streak = Sequência de dias
profile-best-score = Recorde
profile-no-games = Termine um jogo, e ele aparece aqui.
profile-recent = Últimos resultados
profile-delete-heading = Apagar tudo sobre mim
profile-delete-shared = Outras pessoas usaram este aparelho. As tarefas de todas elas também serão apagadas: { $names }
profile-delete-warning = Seus jogos, resultados, pontuações, listas de palavras, cursos, tarefas, aulas e turmas serão apagados, e seu nome sairá de todas as salas. Uma turma em que um colega também dá aula passa a ser dele. Não é possível desfazer.
profile-delete = Apagar tudo
profile-deleted = Tudo sobre você foi apagado.

about-title = Sobre
about-heading = Sobre o Parlour
about-licence = O Parlour { $version } é software livre, sob a licença MIT ou a licença Apache 2.0, à sua escolha.
about-notices = Ele é feito com outros softwares livres, que têm <a href="{ $link }">seus próprios avisos</a>.
about-privacy-heading = O que fica guardado sobre você
about-privacy = Um cookie com um código aleatório, os nomes que você digita e seus jogos. Não há contas nem rastreadores. <a href="{ $link }">Sua página</a> tem um botão que apaga tudo. Os nomes e as notas dos alunos pertencem à turma, e quem dá aula a ela pode apagá-los.
about-words-heading = As palavras
about-model-written = As pistas, as categorias, os temas, as listas de palavras bloqueadas e as traduções foram escritos por um modelo de IA.
about-cldr = Os alfabetos, a ordenação e os nomes dos idiomas vêm do Unicode CLDR, © Unicode, Inc., sob a Unicode License v3.
about-dictionary = O dicionário é uma versão modificada do SCOWL 2020.12.07, de Kevin Atkinson e outros: os acentos foram retirados, algumas palavras foram acrescentadas, e outras, removidas. Segue o aviso de direitos autorais.

reference-title = A API JSON

doorstep-needs-cookie = Um cookie guarda seu jogo, para você poder voltar a ele.
doorstep-start = Jogar
password-title = Aqui é preciso uma senha
password-label = Senha
password-wrong = Não é essa a senha. Pergunte a quem cuida deste servidor.
password-go-on = Continuar
password-elsewhere = Digite a senha em outra aba e depois salve isto de novo.
password-remembered = Este navegador vai se lembrar da senha.
site-deleted-but-backed-up = { $deleted } O último backup do servidor feito antes disso será apagado até { $date }.
