hangman-name = Ahorcado
    .evidence = En el Ahorcado, una palabra cuenta como acertada a la primera si no se falla ninguna letra ni palabra. Cuenta como recordada si se escribe entera a partir de su significado, tras ocho horas sin verla.
hangman-tagline = Descubre la palabra, letra a letra, antes de quedarte sin intentos.
hangman-rule-guess = Prueba una letra o la palabra entera. Cada fallo cuesta un intento.
hangman-rule-slips = Si repites una letra o escribes algo que no vale, no pierdes nada.
hangman-rule-cheat = Hacer trampa destapa una letra y cuesta un intento.
hangman-how-to-type = Escribe una letra, la palabra entera o cheat para hacer trampa.
hangman-how-to-type-without-cheats = Escribe una letra o la palabra entera.
hangman-prompt = Intento:

hangman-option-lives = Vidas
    .help = Con cuántos fallos se acaba la partida.
    .off = Sin límite
    .off-inline = sin límite
hangman-option-word-length = Longitud
    .help = Cuántas letras tiene la palabra.
    .off = Cualquiera
    .off-inline = cualquiera
hangman-option-boards = Palabras
    .help = Quién adivina qué palabra.
    .own_word = Una distinta por persona
    .same_word = La misma, pero por separado
    .shared = Un tablero entre todos
    .setter = Poner la palabra por turnos
hangman-option-turns = Turnos
    .help = Si se juega por turnos, el turno pasa tras cada intento, se acierte o no.
    .in_turn = Por turnos
    .at_once = Todos a la vez
hangman-option-turn-seconds = Segundos por turno
    .help = Quedarse sin tiempo cuesta una vida.
    .off = Sin reloj
    .off-inline = sin reloj
hangman-option-picture = Dibujo
    .help = Lo que se dibuja al perder vidas.
    .gallows = Horca
    .balloons = Globos
hangman-option-clue = Ver la definición
    .help = Desde el principio. Se activa al elegir una lista propia.
hangman-option-full-guesses = Palabra entera
    .help = Se puede probar la palabra entera de una vez.
hangman-option-cheats = Trampas
    .help = Se puede cambiar una vida por una letra.

hangman-preset-table = En círculo
    .help = Una palabra por persona y un intento por turno.
hangman-preset-together = Todos juntos
    .help = Una palabra y vidas compartidas, por turnos.
hangman-preset-race = Carrera
    .help = La misma palabra, todos a la vez.
hangman-preset-run = Serie de diez
    .help = Las mismas palabras, cada cual a su ritmo.
hangman-preset-little-ones = Para peques
    .help = Palabras cortas, en grupo, con definición y sin perder.
hangman-preset-setter = ¡A que no!
    .help = Alguien del grupo pone la palabra.

hangman-round-run = Ahorcado: tres palabras
    .help = Adivina cada palabra a tu ritmo, fallando lo menos posible.
hangman-round-setter = Ahorcado: ¡a que no!
    .help = Alguien pone una palabra y gana si nadie la adivina; si la adivinan, queda en un puesto intermedio.
hangman-round-shared = Ahorcado: un solo tablero
    .help = Adivina en un tablero compartido: sumas puntos por cada letra que destapes.

hangman-level-easy = Fácil
    .help = 8 intentos
    .key = F
hangman-level-medium = Medio
    .help = 6 intentos
    .key = M
hangman-level-hard = Difícil
    .help = 4 intentos
    .key = D

hangman-unusable-cheat = «cheat» es un comando

hangman-refused-no-words = Ninguna palabra de esta lista sirve para el Ahorcado.
hangman-refused-no-words-of-length = En esta lista no hay ninguna palabra de { PLURAL($length) ->
    [one] { $length } letra
   *[other] { $length } letras
}.
hangman-refused-daily-with-setter = La palabra de hoy ya está elegida: nadie puede poner otra.
hangman-refused-setter-is-alone = Para poner la palabra hacen falta al menos dos personas.
hangman-refused-not-your-turn = No es tu turno.
hangman-refused-not-your-turn-to-set = No te toca poner la palabra.
hangman-refused-not-set-yet = Todavía no han puesto la palabra.
hangman-refused-setter-cannot-guess = Tú pusiste esta palabra, así que la adivinan los demás.
hangman-refused-empty = No escribiste nada. Prueba una letra.
hangman-refused-not-letters = Usa solo letras, sin números ni signos.
hangman-refused-not-in-alphabet = Usa las letras del alfabeto de esta partida.
hangman-refused-no-full-guesses = Aquí no vale la palabra entera. Prueba una letra.
hangman-refused-length = Eso tiene { PLURAL($length) ->
    [one] { $length } letra
   *[other] { $length } letras
}, y la palabra tiene { $wanted }.
hangman-refused-already-guessed = Ya se probó con { $guess }.
hangman-refused-too-many-words = Ya { PLURAL($limit) ->
    [one] va { $limit } palabra entera
   *[other] van { $limit } palabras enteras
} en este tablero. Sigue letra a letra.
hangman-refused-rude-guess = Eso no está en la lista de palabras.
hangman-refused-no-cheats = En esta partida no valen las trampas.
hangman-refused-unusable-word = Pon una palabra de 2 a { $limit } letras que no sea «cheat».
hangman-refused-length-to-set = Pon una palabra de { $wanted } letras.
hangman-refused-no-key-to-set = Los demás no tienen la tecla «{ $letter }». Escribe la palabra sin ella o pon otra.
hangman-refused-rude-word = Eso no está en la lista de palabras. Pon otra.

hangman-right-letter = Sí, la { $guess } está en la palabra.
hangman-right-word = ¡Sí, es { $guess }!
hangman-wrong-letter = No, la { $guess } no está en la palabra.
hangman-wrong-word = No, la palabra no es { $guess }.
hangman-cheated = ¡Trampa! La { $guess } está en la palabra.
hangman-timed-out = Se acabó el tiempo.
hangman-others-move = { $name }: { $outcome }

hangman-tries-left = { PLURAL($count) ->
    [one] Queda { $count } intento
   *[other] Quedan { $count } intentos
}
hangman-miss-count = { PLURAL($count) ->
    [one] { $count } fallo
   *[other] { $count } fallos
}
hangman-theme = Tema: { $theme }
hangman-setter-won = ¡Nadie la adivinó!
hangman-setter-beaten = La adivinaron
hangman-your-turn = Te toca
hangman-your-turn-to-set = Te toca poner la palabra
hangman-others-turn = Le toca a { $name }
hangman-others-turn-to-set = { $name } está poniendo la palabra

hangman-share-solved =
    Parlour Ahorcado { $day }
    { $marks }
    Resuelto con { PLURAL($misses) ->
        [one] { $misses } fallo
       *[other] { $misses } fallos
    }
hangman-share-unsolved =
    Parlour Ahorcado { $day }
    { $marks }
    Sin resolver
hangman-grade-no-misses = Sin fallos
hangman-grade-misses = { $least } o { $most } fallos
hangman-grade-more-misses = { $least } o más

hangman-own-words = Cada cual tiene su propia palabra.
hangman-invitation = ¿Te la sabes? Prueba primero a escribirla entera.
hangman-whole-word = La palabra
hangman-cheat = Trampa
hangman-secret-word = La palabra secreta
hangman-peek = Ver
hangman-set = Poner
hangman-wrong-words = Palabras erróneas
hangman-misses = Fallos

hangman-spoken-state = { $word }. { $tries }.
hangman-spoken-blank = hueco
hangman-spoken-space = espacio
hangman-key-hit = { $letter }, está en la palabra
hangman-key-miss = { $letter }, no está en la palabra

hangman-coach = Análisis de la partida
hangman-coach-guess = Intento
hangman-coach-fitting = Palabras posibles
hangman-coach-chance = Prob. de acierto
hangman-coach-best = Mejor letra
hangman-coach-hit = acierto
hangman-coach-miss = fallo
hangman-coach-cheat = trampa
hangman-coach-bot = Un robot que siempre elige la letra más probable tiene { PLURAL($misses) ->
    [one] { $misses } fallo
   *[other] { $misses } fallos
}: { $letters }.

hangman-terminal-word = La palabra era { $word }.
hangman-terminal-how-to-set = Escribe /set y la palabra, sin que nadie mire.
hangman-terminal-used = Usadas: { $guesses }
hangman-terminal-none-used = Usadas: ninguna
hangman-terminal-coach = Análisis de la partida
hangman-terminal-coach-fitting = Posibles
hangman-terminal-coach-chance = Prob.
hangman-terminal-coach-best = Mejor
hangman-misfit = Esa palabra no encaja. Conservas tus intentos, pero cuenta como respuesta incorrecta.
