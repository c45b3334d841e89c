monty-hall-name = Monty Hall
monty-hall-tagline = Tres puertas, un premio y una pregunta famosa: ¿mantener o cambiar?
monty-hall-rule-pick = Una puerta esconde un premio y las demás, cabras. Elige una.
monty-hall-rule-host = El presentador, que sabe dónde está el premio, abre todas las demás puertas menos una, y solo muestra cabras.
monty-hall-rule-blind-host = El presentador, que no sabe dónde está el premio, abre todas las demás puertas menos una. Si muestra el premio, la partida no cuenta.
monty-hall-door-count = Hay { $count } puertas.
monty-hall-rule-choose = Mantén tu puerta o cambia a la que dejó cerrada.
monty-hall-rule-show = El presentador abre otra puerta y muestra una cabra. Luego, cada cual mantiene o cambia.
monty-hall-rule-show-points = El premio vale 2 puntos, y acertar con la primera elección, 1.
monty-hall-how-to-type = Escribe el número de una puerta.
monty-hall-prompt = Elige:

monty-hall-option-doors = Puertas
    .help = El presentador abre todas las que no elegiste, menos una.
monty-hall-option-host = El presentador
    .help = Si abre a ciegas, puede mostrar el premio. Esas partidas se cuentan aparte.
    .knowing = Sabe dónde está
    .blind = Abre a ciegas
monty-hall-option-vote-first = Empezar votando
    .help = Todos hacen su predicción antes de jugar.
monty-hall-option-show-games = Partidas del concurso
    .help = En un concurso, toda la sala juega con las mismas puertas.
    .off = Sin concurso
    .off-inline = sin concurso
monty-hall-preset-show = Concurso
    .help = Las mismas puertas y la misma sorpresa para todos.
monty-hall-preset-classic = Clásico
    .help = Tres puertas y un presentador que lo sabe todo.
monty-hall-preset-hundred = Cien puertas
    .help = Para quienes aún no se lo creen.
monty-hall-preset-blind = A ciegas
    .help = ¿Y si el presentador tampoco lo sabe?

monty-hall-refused-no-such-door = Esa puerta no existe. Hay { $doors }.
monty-hall-refused-door-is-open = Esa puerta ya está abierta. Elige una cerrada.
monty-hall-refused-too-many-games = En una ronda caben { $limit } partidas. Pide a quien dirige la sala que la reinicie.
monty-hall-refused-too-late = Ya es tarde para la primera elección.
monty-hall-refused-no-poll = No hay ninguna votación abierta.
monty-hall-refused-door-count = Una partida tiene de { $min } a { $max } puertas.

monty-hall-pick-a-door = Elige una puerta.
monty-hall-opened-one = El presentador abre la puerta { $opened }: una cabra. ¿Mantienes la { $first } o cambias a la { $other }?
monty-hall-opened-many = El presentador abre { $count } puertas: solo hay cabras. ¿Mantienes la { $first } o cambias a la { $other }?
monty-hall-prize-shown = El presentador mostró el premio, tras la puerta { $prize }. Esta partida se cuenta aparte.
monty-hall-stuck-and-won = ¡Mantuviste tu puerta y ganaste! El premio estaba tras la { $prize }.
monty-hall-stuck-and-lost = Mantuviste tu puerta y te tocó una cabra. El premio estaba tras la { $prize }.
monty-hall-switched-and-won = ¡Cambiaste de puerta y ganaste! El premio estaba tras la { $prize }.
monty-hall-switched-and-lost = Cambiaste de puerta y te tocó una cabra. El premio estaba tras la { $prize }.
monty-hall-void = No cuenta
monty-hall-round-over = La ronda terminó.
monty-hall-next-game = Toca una puerta para elegirla en tu próxima partida.

monty-hall-round-show = Monty Hall: el concurso
    .help = Elige una puerta, saluda a una cabra y luego mantén o cambia para ganar el premio.
monty-hall-show-position = Partida { $game } de { $of }
monty-hall-show-pick = ¿Dónde está el premio? La puerta más votada será la de la sala.
monty-hall-show-offer = La sala eligió la puerta { $first }, y la { $opened } esconde una cabra. ¿Mantienes la { $first } o cambias a la { $other }?
monty-hall-show-prize = ¡El premio está tras la puerta { $prize }!
monty-hall-show-both = ¡Te llevas el premio, y acertaste desde el principio! Sumas { $points }.
monty-hall-show-won = ¡Te llevas el premio! Sumas { $points }.
monty-hall-show-hunch = ¡Tu primera corazonada era la buena! Aun así, sumas { $points }.
monty-hall-show-goat = ¡Beee! El premio estaba tras la puerta { $prize }.

monty-hall-stick = Mantén
monty-hall-switch = Cambia
monty-hall-caption-yours = La tuya
monty-hall-door-shut = Puerta { $number }
monty-hall-door-with-prize = Puerta { $number }, el premio
monty-hall-door-with-goat = Puerta { $number }, una cabra
monty-hall-door-with-caption = { $door }. { $caption }

monty-hall-you = Tú
monty-hall-everyone = Todos
monty-hall-this-room = Esta sala
monty-hall-switched = Cambiar
monty-hall-stuck = Mantener
monty-hall-games = Partidas
monty-hall-won = Ganadas
monty-hall-lost = Perdidas
monty-hall-rate = Éxito
monty-hall-interval = Intervalo 95 %
monty-hall-theory = Teoría
monty-hall-spoiled-count = Veces que el presentador mostró el premio: { $count }

monty-hall-lesson = Lección
monty-hall-take-a-vote = Abrir votación
monty-hall-vote-again = Votar otra vez
monty-hall-show-votes = Mostrar los votos
monty-hall-simulate = Simular y explicar
monty-hall-close-simulation = Ver nuestras partidas
monty-hall-reset = Borrar partidas
monty-hall-reset-question = ¿Borrar todas las partidas de esta ronda?
monty-hall-question = ¿Cómo se gana más veces: manteniendo la puerta o cambiando?
monty-hall-ballot-rules = { $doors ->
    [3] Eliges una puerta. El presentador abre otra y muestra una cabra.
   *[other] Eliges una de { $doors } puertas. El presentador, que sabe dónde está el premio, abre todas las demás menos una, y solo muestra cabras.
} Entonces puedes mantener la tuya o cambiar.
monty-hall-ballot-rules-blind = Eliges una de { $doors } puertas. El presentador, que no sabe dónde está el premio, abre todas las demás menos una y, por casualidad, no da con él. Entonces puedes mantener la tuya o cambiar.
monty-hall-answer-stick = Manteniendo
monty-hall-answer-switch = Cambiando
monty-hall-answer-no-difference = Da igual
monty-hall-poll-before = Antes de jugar
monty-hall-poll-after = Después de jugar
monty-hall-poll-earlier = { $when } (votación anterior)
monty-hall-votes-hidden = { $when }: hay { PLURAL($count) ->
    [one] { $count } voto, oculto hasta que lo muestre
   *[other] { $count } votos, ocultos hasta que los muestre
} quien dirige la sala.

monty-hall-our-games = Nuestras partidas
monty-hall-simulated-games = Partidas simuladas
monty-hall-chart-picture = Tasa de victorias a medida que se acumulan partidas. Las cifras están en la tabla de abajo.
monty-hall-chart-axis = Partidas jugadas con la estrategia
monty-hall-chart-thousands = { $count } mil
monty-hall-chart-empty = Aún no hay partidas.
monty-hall-chart-key = Las líneas discontinuas son la teoría, y las bandas, intervalos de Wilson del 95 %.
monty-hall-chart-key-without-theory = Las bandas son intervalos de Wilson del 95 %. La teoría se muestra tras la segunda votación.
monty-hall-chart-spoiled = Contadas aparte porque el presentador mostró el premio: { $count }.

monty-hall-why = ¿Por qué dos de cada tres?
monty-hall-why-argument = Con tres puertas, imagina que eliges la 1. Aciertas una de cada tres veces, y nada de lo que haga el presentador cambia eso. Las otras dos veces tiene que esquivar el premio, así que la puerta que deja cerrada es la ganadora.
monty-hall-why-picture = De los tres lugares donde puede estar el premio, mantener gana en uno y cambiar, en dos.
monty-hall-why-your-pick = Tu puerta
monty-hall-why-case = El premio está tras la puerta { $door }
monty-hall-why-sticking-wins = Gana mantener
monty-hall-why-switching-wins = Gana cambiar
monty-hall-why-blind = Un presentador que abre a ciegas no esquiva nada. Si por casualidad muestra una cabra, las dos puertas tienen la misma probabilidad.
monty-hall-why-many = ¿Por qué { $others } de cada { $doors }?
monty-hall-why-many-argument = Con { $doors } puertas, tu primera elección acierta una de cada { $doors } veces, y nada de lo que haga el presentador cambia eso. Las otras { $others } veces tiene que esquivar el premio, así que la puerta que deja cerrada es la ganadora.
monty-hall-why-even = ¿Por qué una de cada dos?
monty-hall-why-even-argument = Un presentador que abre a ciegas no esquiva nada. Una de cada { $doors } veces el premio está tras tu puerta, y una de cada { $doors }, tras la que deja cerrada. { PLURAL($rest) ->
    [one] La vez restante
   *[other] Las otras { $rest } veces
} lo muestra, y la partida no cuenta. Así que las dos puertas tienen la misma probabilidad.

monty-hall-export-doors = puertas
monty-hall-export-first-pick = primera elección
monty-hall-export-final-pick = elección final
monty-hall-export-prize-door = puerta del premio
monty-hall-export-strategy = estrategia
monty-hall-export-result = resultado
monty-hall-export-stick = mantener
monty-hall-export-switch = cambiar
monty-hall-export-won = ganada
monty-hall-export-lost = perdida
monty-hall-export-prize-shown = premio mostrado

monty-hall-terminal-prize = PREMIO
monty-hall-terminal-goat = cabra
monty-hall-terminal-yours = la tuya
monty-hall-terminal-crowd = En la puerta { $number }: { $names }
monty-hall-terminal-ballot = { monty-hall-question } Escribe /vote stick (mantener), /vote switch (cambiar) o /vote no difference (da igual).
monty-hall-terminal-record = ganadas: { $won }, perdidas: { $lost } ({ $rate })
