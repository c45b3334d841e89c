daily-refused-no-such-day = No hay reto para ese día. Indica una fecha como 2027-03-24, entre hoy y hace { PLURAL($days_back) ->
    [one] { $days_back } día
   *[other] { $days_back } días
}.
daily-refused-day-needs-solo = «day» solo se usa con la opción «daily», en una partida individual.

daily-caption = El reto del { $date }
daily-caption-past = El reto del { $date }, solo por diversión
daily-finish-yesterdays = Terminar el de ayer
daily-second-attempt = Ya habías visto este reto, así que este intento no cuenta.
daily-in-lobby = Este es el reto de hoy. Si lo juegas aquí, será tu único intento.
daily-withheld = Este es el reto del día, así que solo lo ven quienes lo juegan.

daily-copy-result = Copiar resultado
daily-share-second-attempt = { $result } (no fue mi primer intento)
daily-grade-unsolved = Sin resolver
daily-field = { PLURAL($count) ->
    [one] { $count } participante hasta ahora
   *[other] { $count } participantes hasta ahora
}
daily-field-you = tú
daily-streak = Racha
daily-streak-days = { PLURAL($count) ->
    [one] { $count } día
   *[other] { $count } días
}
daily-next = Nuevos retos en
daily-next-time = { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h { $minutes } min
}
daily-others = Los otros retos del día
daily-more = Más { $game }

daily-heading = Los retos de hoy
daily-heading-past = Los retos del { $date }
daily-about = Iguales para todos y nuevos cada día. Solo cuenta el primer intento.
daily-about-past = Los días pasados no entran en el ranking ni recuperan una racha.
daily-name = { $game } del día
daily-state-new = Jugar
daily-state-begun = Seguir
daily-state-unsolved = Jugado
daily-state-solved = Resuelto
daily-past-days = Días pasados
daily-calendar-earlier = Mes anterior
daily-calendar-later = Mes siguiente
daily-calendar-day = { $date }: jugaste { $played } y resolviste { $solved }
daily-calendar-key = Cada marca es un reto, y está rellena si lo resolviste. Elige cualquier día para jugarlo.
