room-you-were-removed = Quien dirige la sala te sacó de ella.
room-you-are-banned = Quien dirige la sala te bloqueó la entrada.
room-is-paused = Quien dirige la sala pausó la partida.

room-refused-locked = Quien dirige esta sala cerró la entrada.
room-refused-full = Esta sala está llena.
room-refused-name-taken = En esta sala ya hay alguien que se llama { $name }. Añade una inicial.
room-refused-host-cannot-join = Quien dirige una lección no juega.
room-refused-pupil-cannot-host = Quien dirige una lección no juega. Primero sal de la sala.
room-refused-wrong-key = Esa no es la invitación para dirigir esta lección.
room-refused-unknown-seat = En esta sala no existe el lugar { $seat }.
room-refused-cannot-kick-host = No se puede sacar a quien dirige la sala. Si quieres irte, sal de ella.
room-refused-not-banned = Esa persona no está bloqueada.
room-refused-max-players = En una sala caben de 1 a { $limit } participantes.
room-refused-homework = Las reglas de esta tarea las puso tu profe.
room-refused-needs-company = Este juego necesita dos participantes o más, en una sala.
room-refused-no-players = Todavía no hay nadie para jugar.
room-refused-not-started = La partida no ha empezado.
room-refused-round-in-progress = Hay una ronda en marcha. Termínala primero.
room-refused-round-over = La partida ya terminó.
room-refused-stale-round = Esa jugada era para una partida que ya terminó, así que no se hizo en esta.
room-refused-stale-skip = Ese turno ya había terminado, así que no se saltó a nadie.
room-refused-other-pupil = Aquí este navegador juega como { $name }, y los resultados son suyos. Otra persona necesita otro dispositivo o una ventana privada.
room-refused-stale-move = La partida ya había avanzado, así que esa jugada no se hizo. Así está ahora.
room-refused-stale-word = Esa jugada era para la palabra anterior, así que no se hizo en esta.
room-refused-move-too-high = Tu próxima jugada es la número { $next }.
room-refused-too-many-moves = Una partida tiene como máximo { $limit } jugadas.
room-refused-paused-not-ranked = Una ronda que se pausó no entra en el ranking.
room-refused-past-day-not-ranked = El reto de un día pasado no entra en el ranking.
room-refused-game-not-ranked = Este juego no tiene ranking, y las partidas con listas propias, tampoco.
room-refused-class-not-ranked = Las partidas de una clase no entran en el ranking público.
room-refused-unknown = No hay ninguna sala con ese código. Revísalo y vuelve a intentarlo.
room-refused-damaged = La partida guardada de esta sala está dañada.
room-refused-newer-format = Esta sala se guardó con una versión más reciente de Parlour y se deja como está.
room-refused-too-many-solo = Puedes tener hasta { PLURAL($limit) ->
    [one] { $limit } partida individual
   *[other] { $limit } partidas individuales
}. Reinicia una de las tuyas.
room-refused-too-many-live = Puedes tener hasta { PLURAL($limit) ->
    [one] { $limit } sala
   *[other] { $limit } salas
} en vivo. Reinicia una de las tuyas.
room-refused-not-a-class = Solo se pueden eliminar las lecciones.
room-refused-no-export = Esta ronda no tiene filas que descargar.
room-refused-bad-code = El código de una sala tiene siete cifras, y el de una tarjeta de estudiante, quince.
room-refused-no-seat-chosen = Primero elige a alguien.
room-refused-unknown-command = Las salas no tienen ese comando.

room-with-words = Sala { $code }: { $words }
room-title = Sala { $code }
room-code = Código de sala
room-link = Enlace para unirse
room-qr-code = Código QR de { $link }
room-scan-or-go = Escanea o entra en <b>{ $address }</b>
room-none-listed = Ahora no hay ninguna sala pública. Abre una y hazla pública en sus ajustes.
room-join-heading = Únete a la partida de { $game }
room-join-any-game = ¡Ven a jugar!
room-given-nickname = Te daremos un apodo.
room-your-nickname = Tu apodo
room-join = Unirme a la sala
room-leave = Salir de la sala

room-you-are-in = ¡Ya estás dentro, <bdi>{ $name }</bdi>!
room-your-team = Tu equipo: <b>{ $team }</b>
room-next-up = A continuación: <b>{ $game }</b>
room-waiting-for-host = A continuación: <b>{ $game }</b>. Esperando a que empiece la partida.
room-player-count = { PLURAL($count) ->
    [one] { $count } participante
   *[other] { $count } participantes
}
room-swap-picture = Toca para cambiar de dibujo
room-nobody-yet = Todavía no se ha unido nadie.
room-more-players = y { $count } más

room-seat-host = dirige
room-seat-away = ausente
room-seat-finished = terminó

room-time-left = Tiempo restante
room-scores = Puntos
room-progress = Progreso
room-finished-count = { PLURAL($done) ->
    [one] Terminó
   *[other] Terminaron
} { $done } de { $of }
room-waiting-for-others = Esperando a los demás: { PLURAL($done) ->
    [one] terminó
   *[other] terminaron
} { $done } de { $of }.
room-paused-heading = En pausa
room-paused = El reloj está parado. Quien dirige la sala seguirá pronto.
room-paused-by-you = El reloj está parado hasta que decidas seguir.
room-own-board = Ranking de la sala
room-own-board-help = hasta 100 por ronda, según el puesto
room-submit-score = Poner mis puntos en el ranking
room-results-link = Página para compartir
room-refresh = Este navegador no se actualiza solo. Toca aquí para ver las novedades.
room-host-chooses = Quien dirige la sala elige qué viene ahora.
room-sound = Sonido
room-sound-needs-a-press = Pulsa una tecla para activar el sonido

room-who-scores-first = ¿Quién tomará la delantera?
room-whose-turn = Le toca a <bdi>{ $name }</bdi>
room-found-a-word = <b><bdi>{ $name }</bdi></b> encontró una palabra de { PLURAL($letters) ->
    [one] <b>{ $letters }</b> letra
   *[other] <b>{ $letters }</b> letras
}
room-answers = { PLURAL($count) ->
    [one] La palabra era…
   *[other] Las palabras eran…
}
room-solved-by = { PLURAL($count) ->
    [0] Nadie la acertó
    [one] { $count } la acertó
   *[other] { $count } la acertaron
}

news-skipped = Quien dirige la sala saltó el turno de { $name }.
news-you-were-skipped = Quien dirige la sala saltó tu turno. No pierdes nada.
news-renamed = Quien dirige la sala le cambió el nombre a alguien: ahora es { $name }.
news-you-were-renamed = Quien dirige la sala te cambió el nombre: ahora eres { $name }.
news-new-host = Ahora { $name } dirige la sala.
news-you-are-host = Ahora tú diriges la sala.
news-locked = La entrada está cerrada. No puede unirse nadie más.
news-unlocked = La entrada vuelve a estar abierta.
news-list-deleted = Se eliminó la lista de la sala, así que se vuelve a las palabras incluidas.
news-round-left-out = Una ronda del torneo no se podía jugar y se omitió.
news-removed = Quien dirige la sala sacó a alguien.
news-banned = Quien dirige la sala bloqueó a alguien.
news-unbanned = Quien dirige la sala desbloqueó a alguien, que ya puede volver a entrar.
news-deserted = Todos se fueron, así que el torneo espera.
news-resumed = Alguien volvió, así que el torneo sigue.

news-missed-rounds = Mientras no estabas, { PLURAL($count) ->
    [one] terminó { $count } ronda.
   *[other] terminaron { $count } rondas.
}
news-missed-turns = Los demás siguieron jugando mientras no estabas. No perdiste ninguna vida.
news-no-longer-host = Otra persona pasó a dirigir la sala mientras no estabas.
