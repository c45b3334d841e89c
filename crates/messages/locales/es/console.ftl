console-title = Consola
console-menu = Menú
console-enter = Enviar
console-goodbye = Gracias por jugar.

console-menu-help = Escribe el número de un juego o el código de una sala. Con /menu vuelves aquí.
console-menu-prompt = Juego o código:
console-not-on-the-menu = Eso no es ni un juego ni un código de sala.

console-level = { $name }: { $help }
console-level-prompt = Elige la dificultad ({ $keys }):
console-not-a-level = Esa dificultad no existe.
console-play-again = ¿Otra partida? (S/N)
console-yes-answers = s, sí, si, y, yes
console-no-answers = n, no
console-not-yes-or-no = Escribe S para jugar otra vez o N para terminar.

console-room-title = Sala { $code }: { $game }
console-cut-off = No hay conexión con el servidor. Te guardamos el lugar y seguimos intentándolo.
console-name-prompt = Tu nombre:
console-given-name-prompt = Pulsa Enter para recibir un nombre:
console-seconds-left = { PLURAL($seconds) ->
    [one] Queda { $seconds } segundo.
   *[other] Quedan { $seconds } segundos.
}
console-host-help = Escribe /start para empezar una ronda; /match quick, family o lesson para un torneo, o /leave para salir.
console-guest-help = Esperando a que empiece una ronda. Con /leave sales de la sala.
console-not-a-match = Escribe /match quick, /match family o /match lesson.
