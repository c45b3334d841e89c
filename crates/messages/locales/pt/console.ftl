console-title = Console
console-menu = Menu
console-enter = Enviar
console-goodbye = Foi bom jogar com você!

console-menu-help = Digite o número de um jogo ou o código de uma sala. /menu volta para cá.
console-menu-prompt = Jogo ou código:
console-not-on-the-menu = Isso não é um jogo nem um código de sala.

console-level = { $name }: { $help }
console-level-prompt = Escolha a dificuldade ({ $keys }):
console-not-a-level = Essa dificuldade não existe.
console-play-again = Jogar de novo? (S/N)
console-yes-answers = s, sim, y, yes
console-no-answers = n, não, nao, no
console-not-yes-or-no = Digite S para jogar de novo ou N para parar.

console-room-title = Sala { $code }: { $game }
console-cut-off = Sem contato com o servidor. Seu lugar está guardado, e vamos continuar tentando.
console-name-prompt = Seu nome:
console-given-name-prompt = Aperte Enter para receber um nome:
console-seconds-left = { PLURAL($seconds) ->
    [0] Faltam { $seconds } segundos.
    [one] Falta { $seconds } segundo.
   *[other] Faltam { $seconds } segundos.
}
console-host-help = Digite /start para começar uma rodada, /match quick, family ou lesson para um torneio, ou /leave para sair.
console-guest-help = Esperando o anfitrião começar uma rodada. /leave sai da sala.
console-not-a-match = Digite /match quick, /match family ou /match lesson.
