fact-games = Partidas
    .inline = partidas
fact-lives-used = Vidas usadas
    .inline = vidas usadas
fact-switched = Cambios
    .inline = cambios
fact-words-found = Palabras encontradas
    .inline = palabras encontradas
fact-words-solved = Palabras resueltas
    .inline = palabras resueltas

badge-a-little-help = Con una ayudita
badge-always-switches = Siempre cambia
badge-by-a-whisker = Por un pelo
badge-clean-sweep = No dejó ni una
badge-did-the-heavy-lifting = El motor del equipo
badge-eagle-eye = Vista de lince
badge-friend-of-the-goats = Imán de cabras
badge-leap-of-faith = Salto de fe
badge-never-a-slip = Ni un tropiezo
badge-never-budges = Firme como una roca
badge-not-a-scratch = Sin un rasguño
badge-quick-off-the-mark = Como un rayo
badge-set-the-word = Puso la palabra
badge-so-close = Casi, casi
badge-straight-to-the-point = Al grano
badge-stumped-them-all = Un hueso duro de roer
badge-word-hoard = Diccionario andante

results-refused-unknown = Esos resultados no existen. Puede que se hayan eliminado.
results-heading = Resultados
results-title = Resultados de { $game }
results-daily-title = { $game } del día: resultados
results-share = Compartir resultados
results-second-attempt = No fue el primer intento
results-nameless = Participante
results-solved = <b>{ $word }</b> resuelta
results-not-solved = <b>{ $word }</b> sin resolver
results-points = { PLURAL($count) ->
    [one] punto
   *[other] puntos
}

results-ranked = Puesto { $rank } · puntos: { $score }
results-won = Ganada · puntos: { $score }
results-not-won = No ganada · puntos: { $score }
