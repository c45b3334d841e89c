solo-difficulty = Dificultad
solo-reset = Reiniciar
solo-reset-help = Una partida nueva con estos ajustes
solo-restart-question = ¿Empezar otra partida? Esta se perderá.

welcome-heading = Te damos la bienvenida a Anagramas
welcome-email = Correo
welcome-email-help = Solo tú ves tu correo. No te enviamos nada, y con «Salir» se elimina.
welcome-bad-email = Escribe una dirección de correo, como ada@example.org.
welcome-start = ¡A jugar!
welcome-carry-on = Seguir con la partida en curso
welcome-new-game = Empezar otra partida
welcome-exit = Salir
welcome-exit-question = ¿Salir ahora? Esta partida se perderá.
welcome-refused-unknown-command = Anagramas no tiene ese comando.
