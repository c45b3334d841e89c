score-refused-unknown = No hay ninguna puntuación con ese id.
score-refused-not-yours = Esa puntuación es de otra persona.
score-refused-not-first-attempt = En el reto del día solo cuenta tu primer intento.
score-refused-already-submitted = Esta partida ya está en el ranking.

scores-submit-score = Publicar
scores-ends-the-game = La partida terminará con los puntos que tienes ahora.
scores-name-for-board = Nombre para el ranking
scores-submit = Enviar
scores-submitted = { $name } entra en el ranking con { PLURAL($score) ->
    [one] { $score } punto.
   *[other] { $score } puntos.
}

scores-title = Ranking de { $game }
scores-heading = Ranking
scores-back = Volver al juego
scores-size = Tamaño
scores-any-size = Todos
scores-variant = { $name } { $size }×{ $size }
scores-any-category = Todas
scores-period = Periodo
scores-all-time = Siempre
scores-this-month = Mes
scores-this-week = Semana
scores-today = Hoy
scores-daily = Reto de hoy
scores-show = Ver
scores-own-best = Tu récord aquí es <b>{ $score }</b>, en el puesto <b>{ $rank }</b>.
scores-own-best-unranked = Tu récord aquí es <b>{ $score }</b>, <b>más allá del puesto 10 000</b>.
scores-empty = Aquí aún no hay puntuaciones. Cada tamaño y modo de juego tiene las suyas: elige otro arriba o estrena tú este ranking.
scores-rank = Puesto
scores-board = Tablero
scores-pages = Páginas
scores-higher = Más altas
scores-lower = Más bajas

scores-edit = Editar
scores-edit-title = Tu puntuación: { $score }
scores-delete = Eliminar
scores-delete-question = ¿Eliminar esta puntuación? No se puede recuperar.
scores-deleted = Se eliminó la puntuación.
scores-renamed = Se cambió el nombre.
