refused-unknown-player = Este jogador foi apagado. Comece de novo com outro.
refused-damaged = Os dados guardados no servidor estão danificados, por isso não é possível abrir.
refused-newer-format = Isto foi salvo por uma versão mais recente do Parlour, e fica como está.
error-not-found = Não há nada neste endereço.
error-method-not-allowed = Este endereço não aceita esse método.
error-too-large = A solicitação é grande demais. O limite é de 64 KB, ou de 2 MB para uma lista de palavras.
error-cross-site = Isto veio de outro site, por isso foi recusado. Se o Parlour estiver atrás de um proxy, inicie-o com --public-url.
error-timeout = A solicitação demorou demais.
error-bad-field = O valor de “{ $name }” não é permitido.
error-unreadable = Não foi possível ler isso.

error-player-too-fast = Você está indo rápido demais. Espere um pouco e tente de novo.
error-address-too-fast = Vieram muitas solicitações do seu endereço. Espere um pouco.
error-too-many-new-players = Vieram muitos jogadores novos do seu endereço. Espere um pouco.
error-player-guesses-codes = Foram muitos códigos de sala errados. Espere um pouco.
error-address-guesses-codes = Vieram muitos códigos de sala errados do seu endereço. Espere um pouco.
error-address-guesses-passwords = Vieram muitas senhas erradas do seu endereço. Espere um minuto.
error-stored-too-much = Muita coisa foi salva daqui em pouco tempo. Tente de novo mais tarde.
error-password-required = Neste servidor, é preciso uma senha para criar listas, turmas, tarefas e salas. Qualquer pessoa pode entrar e jogar.
error-invitation-required = Neste servidor, só professores convidados criam listas, turmas e tarefas. Peça um convite a quem cuida dele. Qualquer pessoa pode entrar e jogar.
error-too-many-connections = Você já tem { PLURAL($limit) ->
    [one] { $limit } conexão aberta
   *[other] { $limit } conexões abertas
}. Feche alguma.

error-busy = O servidor está muito ocupado. Tente de novo daqui a pouco.
error-storage-full = O servidor está cheio, por isso não dá para começar nada novo. Os jogos já começados podem ser terminados. Avise quem cuida dele.
error-disk-full = O disco do servidor está cheio, por isso não foi possível salvar. Tente de novo quando houver espaço.
error-database-unavailable = O servidor não consegue ler nem salvar jogos agora. Tente de novo daqui a pouco.

error-no-token = Envie Authorization: Bearer TOKEN, com um token obtido em POST /api/v1/players.
error-unknown-token = Este servidor não conhece esse token. Obtenha outro em POST /api/v1/players.
error-key-reused = Essa Idempotency-Key já foi usada em outra requisição. Dê a cada requisição uma chave própria.
error-bad-key = Uma Idempotency-Key tem de 1 a { PLURAL($limit) ->
    [one] { $limit } caractere
   *[other] { $limit } caracteres
} ASCII.
error-bad-body = O corpo não é o JSON que esta rota aceita: { $cause }.
error-body-is-no-object = O corpo não é o JSON que esta rota aceita: deve ser um objeto, entre chaves.
error-bad-message = A mensagem não é um comando: { $cause }.
error-message-too-large = Uma mensagem é um comando de no máximo 16 KB.
error-closing = O servidor está sendo desligado.
error-access-ended = Seu acesso terminou.
error-address-guesses-cards = Vieram muitos códigos de cartão errados do seu endereço. Escaneie seu cartão ou espere um pouco.
error-room-deleted = A sala foi apagada.
error-not-a-websocket = Abra esta rota como websocket ou consulte a sala periodicamente com ?after=VERSION.
error-classic-too-fast = too many requests
