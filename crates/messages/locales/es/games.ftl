refused-not-host = Solo quien dirige la sala puede hacer eso.
refused-not-seated = Estás mirando, no jugando. Primero únete a la sala.
refused-solo-game = Eso es para las salas en vivo, y esta es una partida individual.
refused-your-game-is-over = Tu partida ya terminó.
refused-no-turns = Todos juegan a la vez, así que no hay turno que saltar.
refused-unknown-verb = Este juego no tiene el comando «{ $verb }».
refused-unreadable-daily = El reto de hoy se creó con otra versión de Parlour.
refused-name = { $fault }
refused-unreadable = Error al leer { $what }: { $cause }.
unreadable-action = la acción
unreadable-options = las opciones
unreadable-poll = la votación
unreadable-vote = el voto

verdict-won = ¡Muy bien!
verdict-lost = Se acabó
verdict-gentle = ¡Buen intento!
verdict-watched = Fin de la ronda
game-word-withheld = La palabra se verá cuando todos terminen.

run-position = Palabra { $number } de { $of }
run-total = Resueltas: { $solved } de { $of }
run-solved = ¡Sí, { $word }! Vamos con la siguiente.
run-missed = Era { $word }. Vamos con la siguiente.
run-missed-in-secret = Esa se te escapó. Vamos con la siguiente.

terminal-won-banner = MUY BIEN
terminal-won = ¡Muy bien!
terminal-lost-banner = SE ACABÓ
terminal-gentle-banner = CASI CASI
terminal-lost = Se acabó.
terminal-clue = Definición: { $clue }

game-how-to-play = { $game }: cómo se juega
game-play = Jugar a { $game }
game-play-again = Otra partida
game-score = Puntos
game-guess = Probar
game-letters = Letras
game-letter-count = { PLURAL($count) ->
    [one] { $count } letra
   *[other] { $count } letras
}
game-refused-no-apostrophe = ¡Casi! Esta palabra lleva apóstrofo: escríbelo también.
game-synonym = { $word } también significa eso, y no pierdes nada. Aquí buscamos otra palabra.
game-that-guess = ***
export-player = participante

unusable-one-letter = solo tiene una letra
