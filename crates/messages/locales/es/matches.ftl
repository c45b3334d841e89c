match-quick = Torneo de 5 minutos
    .help = Unos cuantos juegos rápidos con palabras.
match-family = Noche en familia
    .help = Un poco de todo, cabras incluidas. Dura unos veinte minutos.
match-lesson = Torneo de la lección
    .help = Busca las palabras, compite con ellas por equipos, coméntalas y recuérdalas.

match-menu-heading = Elige un torneo: las rondas pasan solas
match-clocks = Contra reloj
    .help = Sin reloj, la ronda dura hasta que todos terminen o hasta que tú la acabes.
match-build = Crea tu propio torneo
match-round-number = Ronda { $number }
match-no-round = Ninguna
match-play-playlist = Jugar estas rondas
match-hurry = Siguiente
match-end = Acabar torneo
match-end-question = ¿Acabar ya el torneo y pasar al podio?
match-something-else = Jugar a otra cosa

match-round = Ronda { $round } de { $of }
match-double-round = Ronda { $round } de { $of }, puntos dobles
match-double-points = Última ronda: ¡puntos dobles!
match-standings = Tras la ronda { $round } de { $of }
match-nobody-ahead = Nadie va ganando todavía.

match-results = Resultados del torneo
match-player-wins = ¡Gana <bdi>{ $name }</bdi>!
match-team-wins = ¡Gana el equipo <bdi>{ $name }</bdi>!
match-tie = ¡Empate! { $count } comparten la victoria.
match-well-played = ¡Todo el mundo jugó muy bien!
match-no-winner = ¡Este sí que fue difícil!
match-took-part = Jugó en este torneo
match-tie-broken = Hubo empate en puntos, así que decidió la última ronda.
match-also-placed = También en el puesto { $rank }:
match-own-place = Tu puesto: { $rank }
match-points = { PLURAL($points) ->
    [one] { $points } punto
   *[other] { $points } puntos
}

console-match-rule = { $game }: { $rule }
console-match-host-help = /next adelanta el torneo, /pause lo pausa, /resume lo reanuda y /stop lo termina.
console-match-guest-help = El torneo avanza solo.

match-refused-empty = Primero elige al menos una ronda.
match-refused-playlist = Elige un torneo ya preparado o indica de 1 a { $limit } rondas.
match-refused-break = Un descanso dura de 0 a { $limit } segundos.
match-refused-round = Ronda { $number }: { $reason }
match-refused-none = No hay ningún torneo en marcha.
match-refused-no-break = El torneo no está en un descanso.
match-refused-in-progress = Hay un torneo en marcha. Termínalo primero.

award-won-every-round = Ganó todas las rondas
award-won-at = Mejor puntuación en { $game }
award-strong-finish = Dejó lo mejor para el final
award-scored-in-every-round = Sumó en todas las rondas
award-scored = { $score ->
    [0] Sumó en { $game }
   *[other] Sumó { $score } en { $game }
}
award-supporter = Espíritu deportivo
