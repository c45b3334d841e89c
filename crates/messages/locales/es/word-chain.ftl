word-chain-name = Serpiletras
    .evidence = En Serpiletras las letras están a la vista, así que una palabra encontrada por su significado puede contar como acertada a la primera, pero nunca como recordada. Memorín muestra quién se la sabe.
word-chain-tagline = Una sopa de letras donde las palabras giran, serpentean y dan la vuelta.
word-chain-rule-trace = Traza en el tablero cada palabra de la lista. Cada letra debe tocar la anterior, en cualquiera de las ocho direcciones.
word-chain-rule-cells = Una palabra no puede repetir casilla, pero varias palabras pueden compartirla. Vale cualquier camino que forme la palabra.
word-chain-rule-controls = Desliza el dedo por las letras, tócalas una a una o usa las flechas y la barra espaciadora. Si eliges otra vez la última letra, se quita.
word-chain-rule-points = Cada palabra vale 10 puntos por letra, o la mitad tras una pista. Si terminas, sumas un punto por cada segundo que te sobre, contando 20 por palabra.
word-chain-rule-hidden = Las palabras de un mismo tema llenan todo el tablero. Cada letra toca la anterior y pertenece a una sola palabra.
word-chain-rule-hidden-controls = Desliza el dedo por una palabra, o toca sus letras y luego otra vez la última. Con teclado, elige la primera letra con las flechas y la barra espaciadora, escribe el resto y pulsa Enter.
word-chain-rule-bonus-words = Cualquier otra palabra de cuatro letras o más es una palabra extra, y con tres ganas una pista. Una pista muestra dónde empieza una palabra, y otra, todas sus letras.
word-chain-rule-hidden-points = Cada palabra vale 10 puntos por letra, o la mitad tras una pista. Si terminas rápido, sumas un poco más.
word-chain-how-to-type = Escribe las casillas de una palabra, como a1 b2 b3. O escribe hint para una pista, o quit para rendirte.
word-chain-prompt = Traza:

word-chain-option-hidden = Palabras ocultas
    .help = Solo se ven el tema y la longitud de las palabras, en un tablero de hasta 8 por 8 sin letras de sobra.
    .false = Visibles
    .true = Ocultas
word-chain-option-size = Tamaño
    .help = Casillas por lado. En un tablero caben tamaño²/5 palabras. Con palabras ocultas, el máximo es de 8 casillas por lado.
word-chain-option-boards = Tableros
    .help = Quién traza en qué tablero.
    .race = Uno por persona: carrera
    .shared = Un tablero entre todos
word-chain-option-paths = Caminos
    .help = Con caminos rectos, el tablero crece si una palabra no cabe.
    .bent = Con giros
    .straight = Horizontales o verticales
word-chain-option-clues = Buscar por definiciones
    .help = Muestra el significado en vez de la palabra, si la lista lo tiene.
word-chain-preset-race = Carrera
    .help = Un tablero por persona y cinco minutos.
word-chain-preset-together = En grupo
    .help = Un solo tablero, y sin reloj.
word-chain-preset-hidden = Palabras ocultas
    .help = Solo sabes el tema.

word-chain-refused-no-words = Ninguna palabra de esta lista cabe en un tablero de { $size } por { $size }.
word-chain-refused-not-a-cell = «{ $name }» no es una casilla. Escribe casillas como a1 b2 b3.
word-chain-refused-empty-path = Primero elige algunas letras.
word-chain-refused-off-the-board = El camino se sale del tablero.
word-chain-refused-cell-used-twice = Una palabra no puede repetir casilla.
word-chain-refused-gap = Cada letra debe tocar la anterior.
word-chain-refused-already-found = { $word } ya se encontró.
word-chain-refused-hint-not-earned = { PLURAL($count) ->
    [one] Encuentra { $count } palabra extra más
   *[other] Encuentra { $count } palabras extra más
} para ganar una pista: vale cualquiera de cuatro letras o más.
word-chain-refused-no-hint = Para eso ya no quedan pistas.

word-chain-left-out = Palabras de tu lista que no están en este tablero
word-chain-left-out-too-long = sus letras no caben en las { $cells } casillas
word-chain-left-out-same-letters = otra palabra tiene las mismas letras
word-chain-left-out-no-room = no quedaba espacio
word-chain-left-out-board-is-full = en un tablero de este tamaño solo { PLURAL($count) ->
    [one] cabe { $count } palabra
   *[other] caben { $count } palabras
}
word-chain-more-words = { $count } más

word-chain-found = { $word } suma { $points }.
word-chain-not-in-bank = Esa no es una de las palabras que buscas.
word-chain-hint-ringed = { $word } empieza en el círculo { $number }.
word-chain-not-a-word = No es una palabra de cuatro letras o más.
word-chain-fits-theme = { $word } va con el tema, pero no es una de estas.
word-chain-bonus-word = { $count ->
    [0] Palabra extra: { $word }. Ya tienes una pista.
   *[other] Palabra extra: { $word }. { $count } más para una pista.
}
word-chain-hidden-hint-ringed = En el círculo empieza una palabra de { $length } letras.
word-chain-hidden-hint-given = En { $cell } empieza una palabra de { $length } letras.
word-chain-hint-outlined = Las letras marcadas forman una palabra.
word-chain-hint-given = { $word } empieza en { $cell }.

word-chain-type-a-word = O escribe una palabra y pulsa Enter
word-chain-clear = Borrar
word-chain-hint = Pista
word-chain-hint-to-earn = Pista en { $count }
word-chain-enter = OK
word-chain-pick-first = Elige la primera letra con las flechas y la barra espaciadora, o con un clic. Luego escribe el resto.
word-chain-hidden-words = Palabras ocultas
word-chain-bonus-words = Palabras extra: { $words }
word-chain-quit = Parar
word-chain-quit-question = ¿Quieres rendirte y ver las demás?
word-chain-cells = Casillas, como a1 b2 b3
word-chain-trace = Trazar
word-chain-bank = Palabras que buscas
word-chain-own-list = lista propia
word-chain-themes = temas
word-chain-found-so-far = { $found } de { $total }
word-chain-points = { PLURAL($score) ->
    [one] <b>{ $score }</b> punto
   *[other] <b>{ $score }</b> puntos
}
word-chain-found-by-you = Tú
word-chain-starts-at = desde el círculo { $number }
word-chain-words = Palabras
word-chain-speed-bonus = Por rapidez
word-chain-answers-drawn = Las demás palabras están trazadas en el tablero. Elige una de la lista para verla sola.

word-chain-spoken-spent = { $letter }, usada
word-chain-spoken-hinted = { $letter }, con pista
word-chain-spoken-state = Encontradas: { $found } de { $total }.
word-chain-spoken-found = , encontrada
word-chain-spoken-path = , en { $cells }

word-chain-sheet-task = Encuentra cada palabra. Sus letras se tocan en cualquier dirección, y el camino puede girar.
word-chain-sheet-grid = La sopa de letras

word-chain-terminal-theme = Tema: { $theme }
word-chain-terminal-left-out = Fuera del tablero: { $word } ({ $reason }).
word-chain-terminal-found-by-you = tú
word-chain-terminal-score = { $bonus ->
    [0] Encontradas: { $found } de { $total }. Puntos: { $score }
   *[other] Encontradas: { $found } de { $total }. Puntos: { $score } ({ $bonus } por rapidez)
}

word-chain-round-race = Serpiletras: carrera
    .help = Traza todas las palabras en el tablero: el camino puede girar.
word-chain-gist-straight = Traza todas las palabras en el tablero, en horizontal o en vertical.
word-chain-round-shared = Serpiletras: ¡atrápalas!
    .help = Traza las palabras en un tablero compartido: cada una suma solo para quien la encuentra primero.
word-chain-round-hidden = Serpiletras: palabras ocultas
    .help = Descifra el tema y encuentra las palabras que llenan el tablero.

word-chain-grade-hints = { PLURAL($count) ->
    [0] Sin pistas
    [one] { $count } pista
   *[other] { $count } pistas
}
word-chain-grade-more-hints = { $least } o más
word-chain-share =
    Parlour Serpiletras { $day }
    { $marks }
    Encontré { $found } de { $total }{ PLURAL($bonus_words) ->
        [0] {""}
        [one] , y { $bonus_words } palabra extra
       *[other] , y { $bonus_words } palabras extra
    }
