anagrams-name = Anagramas
    .evidence = En Anagramas las letras están a la vista, así que una palabra puede contar como acertada a la primera, pero nunca como recordada. Memorín muestra quién se la sabe.
anagrams-tagline = Siete letras. ¿Cuántas palabras esconden?
anagrams-rule-letters = Forma palabras con las letras. Cada letra se puede usar solo tantas veces como aparece.
anagrams-rule-points = Las palabras de 1 a 6 letras valen 1, 2, 4, 8, 15 y 30 puntos.
anagrams-rule-long-word = Con la palabra que usa todas las letras ganas y se acaba la partida, así que busca primero las cortas.
anagrams-rule-play-on = Con la palabra que usa todas las letras te llevas los puntos extra y sigues jugando.
anagrams-rule-run = Todas las palabras valen lo mismo. Si una no te sale, pasa (en una terminal, /pass).
anagrams-how-to-type = Escribe una palabra, /shuffle para mezclar las letras o /quit para rendirte.
anagrams-prompt = Intento:

anagrams-option-bonus = Extra por la palabra larga
    .help = Puntos por la palabra que usa todas las letras.
anagrams-option-play-on = Seguir tras la palabra larga
    .help = No pierdes nada por encontrarla pronto.
anagrams-option-boards = Tableros
    .help = En un tablero compartido, cada palabra cuenta solo para quien la encuentra primero.
    .race = Uno por persona
    .shared = Uno compartido
anagrams-preset-run = Diez anagramas
    .help = Solo cuenta la palabra entera.
anagrams-preset-untimed = Sin prisa
    .help = Las mismas letras para todos, y sin reloj.
anagrams-preset-race = Carrera de 2 minutos
    .help = Gana quien tenga más puntos al sonar la campana.

anagrams-round-race = Anagramas: las mismas letras
    .help = Forma todas las palabras que puedas con las letras: las largas valen más.
anagrams-round-run = Anagramas: cinco palabras
    .help = Ordena las letras de cada palabra, a tu ritmo.
anagrams-round-shared = Anagramas: a ver quién llega antes
    .help = Quien ordene primero cada palabra se lleva sus puntos.

anagrams-unusable-short = tiene menos de 3 letras
anagrams-unusable-long = tiene más de 24 letras
anagrams-unusable-one-order = sus letras no se pueden mezclar
anagrams-sheet-is-full = en la ficha solo { PLURAL($limit) ->
    [one] cabe { $limit } palabra
   *[other] caben { $limit } palabras
}

anagrams-refused-empty = Primero escribe una palabra.
anagrams-refused-already-found = Ya encontraste { $word }.
anagrams-refused-taken = Alguien ya encontró { $word }.
anagrams-refused-not-a-run = En esta ronda solo hay estas letras, así que no puedes pasar a otras.
anagrams-refused-no-other-order = Cualquier otro orden revelaría la palabra.
anagrams-refused-no-words = Anagramas necesita una palabra de 3 a 24 letras, y la lista no tiene ninguna.
anagrams-refused-no-words-to-print = La ficha necesita una palabra de 3 a 24 letras, y la lista no tiene ninguna.

anagrams-found = { $word } vale { PLURAL($points) ->
    [one] { $points } punto
   *[other] { $points } puntos
}.
anagrams-too-short = { $word } existe, pero tienes que usar todas las letras.
anagrams-solved = ¡{ $word } usa todas las letras!
anagrams-bad-letters = { $word } usa letras que no tienes.
anagrams-not-a-word = { $word } no está en la lista de palabras.

anagrams-goal = Forma palabras con estas letras. La de { $length } letras termina la partida{ PLURAL($bonus) ->
    [0] .
    [one] {" "}y suma { $bonus } punto.
   *[other] {" "}y suma { $bonus } puntos.
}
anagrams-goal-playing-on = Forma palabras con estas letras. La que use las { $length } suma { PLURAL($bonus) ->
    [one] { $bonus } punto
   *[other] { $bonus } puntos
}.
anagrams-goal-reached = Ya tienes la palabra larga. Sigue para sumar más puntos.
anagrams-goal-in-run = Forma una palabra con todas las letras.
anagrams-spoken-score = Puntos: { $score }.
anagrams-word-count = Palabras
anagrams-your-word = Tu palabra
anagrams-erase = Borrar
anagrams-shuffle = Mezclar
anagrams-pass = Pasar
anagrams-finish = Terminar
anagrams-finish-question = ¿Terminas aquí y te quedas con tus puntos?
anagrams-quit = Me rindo
anagrams-quit-question = ¿Quieres rendirte y ver la palabra?
anagrams-also = Con las mismas letras también se forma { $word }.
anagrams-comes-back = { $word } también es una palabra, pero no es esa. La que buscamos volverá a salir.
anagrams-final-score = Puntuación final
anagrams-valid-words = Palabras válidas
anagrams-invalid-guesses = Intentos no válidos
anagrams-your-words = Tus palabras
anagrams-familiar-to-find = { PLURAL($count) ->
    [one] Falta { $count } palabra común
   *[other] Faltan { $count } palabras comunes
}
anagrams-familiar-missed = { PLURAL($count) ->
    [one] Faltó { $count } palabra común
   *[other] Faltaron { $count } palabras comunes
}
anagrams-found-words = Encontradas
anagrams-missed-words = Sin encontrar

anagrams-sheet-task = Ordena las letras para formar una palabra.

anagrams-terminal-target = La palabra era { $word }
anagrams-terminal-score = Puntos: { $score }
anagrams-terminal-invalid = { PLURAL($count) ->
    [one] { $count } intento no válido
   *[other] { $count } intentos no válidos
}
anagrams-terminal-to-find = ({ $count } por encontrar)
anagrams-terminal-missed = sin encontrar: { $words }

anagrams-rule-ranks = Con tus puntos subes por siete niveles. La palabra larga mantiene tu racha, y puedes volver durante todo el día.
anagrams-rank-doodler = Garabato
anagrams-rank-scribbler = Borrador
anagrams-rank-speller = Rima
anagrams-rank-wordsmith = Poema
anagrams-rank-scholar = Cuento
anagrams-rank-poet = Novela
anagrams-rank-laureate = Obra maestra
anagrams-final-rank = Tu nivel: { $rank }
anagrams-way-up = { PLURAL($score) ->
    [one] { $score } punto
   *[other] { $score } puntos
} · { $needed } más para el nivel { $next }
anagrams-at-the-top = { PLURAL($score) ->
    [one] { $score } punto
   *[other] { $score } puntos
} · nivel máximo
anagrams-share-solved =
    Parlour Anagramas { $day }
    { $marks } ⭐
    Nivel { $rank }, con { PLURAL($count) ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
anagrams-share-unsolved =
    Parlour Anagramas { $day }
    { $marks }
    Nivel { $rank }, con { PLURAL($count) ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
