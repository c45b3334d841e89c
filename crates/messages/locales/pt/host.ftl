host-title = Abrir uma sala
host-tiles = SALA
host-who-plays = Quem vai jogar?
host-party-heading = Amigos ou família
host-party = Você também joga. Se sair, outra pessoa assume o comando.
host-your-name = Seu nome
host-open-party = Abrir uma sala
host-class-heading = Uma aula
host-class = Você comanda a sala e não joga. Nenhum aluno assume o comando, e você recebe as notas de cada palavra.
host-open-class = Aula com convidados

host-what-to-play = O que vamos jogar?
host-one-game = Um só jogo
host-save-words = Usar estas palavras
host-all-rules = Todas as regras
host-start = Começar { $game }
host-projector = Tela grande

host-controls = Controles
host-pause = Pausar
host-resume = Continuar
host-skip = Pular a vez
host-stop-waiting = Não esperar
host-end = Encerrar rodada
host-end-question = Encerrar esta rodada para todos?
host-change-game = Mudar jogo ou regras
host-download-games = Baixar esta rodada
host-download-round = Baixar a rodada { $round }

host-players = Renomear ou remover alguém
host-player = Participante
host-choose-player = Escolha…
host-new-name = Novo nome
host-remove = Remover
host-ban = Banir
host-unban = Readmitir <bdi>{ $name }</bdi>

host-settings = Opções da sala
host-locked = Trancar a sala
    .help = Ninguém mais pode entrar.
host-listed = Tornar a sala pública
    .help = “{ home-random }” pode trazer desconhecidos para cá.
host-generated-names = Sortear apelidos
    .help = Quem entra recebe um, como Raposa Valente, e não digita nada.
host-max-players = Máximo de jogadores

host-link = Convite de anfitrião
host-link-warning = Com ele, qualquer aparelho comanda esta aula. Não o mostre na tela grande.
host-link-explanation = Este é um convite para ser anfitrião da aula.
host-link-claim = Comandar deste aparelho
host-class-report = Notas
host-report-heading = Notas da aula { $code }
host-back-to-room = Voltar à sala
host-class-deleted = A aula e os dados dos alunos foram apagados.
