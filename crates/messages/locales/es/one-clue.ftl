one-clue-name = Pista única
one-clue-tagline = Ayuda a alguien a adivinar la palabra con una pista que no se le ocurra a nadie más.
one-clue-rule-give = Todos, menos quien adivina, ven una palabra y dan en secreto una pista de una sola palabra.
one-clue-rule-clash = Las pistas repetidas se tachan. Quien adivina ve las demás y tiene un solo intento.
one-clue-rule-points = Se gana o se pierde en grupo. Un acierto da un punto a quien adivina y a cada persona cuya pista quedó sin tachar.
one-clue-how-to-type = Escribe tu pista o tu respuesta, o /pass para pasar.
one-clue-prompt = Tu palabra:

one-clue-option-word-count = Palabras por ronda
    .help = Cuántas juega cada mesa.
    .off = Un turno por persona
    .off-inline = un turno por persona
one-clue-option-seconds = Segundos por pista o respuesta
    .help = Cuando se acaban, la mesa sigue jugando.
    .off = Sin reloj
    .off-inline = sin reloj
one-clue-option-pauses = Parar para revisar y revelar
    .help = Quienes dan las pistas las ven primero y pueden tachar o recuperar alguna.
one-clue-option-second-clue = Dos pistas por persona en mesas pequeñas
    .help = Para dos o tres participantes.
one-clue-round-all = Pista única: todos adivinan
    .help = Da una pista de una sola palabra, pero que no coincida con la de nadie.
one-clue-round-short = Pista única: tres palabras

one-clue-give = Dale a { $name } una pista de una sola palabra. ¡Las repetidas se anulan!
one-clue-give-another = Dale a { $name } una pista más.
one-clue-writing = Se están escribiendo las pistas para { $name }.
one-clue-you-will-guess = Te toca adivinar. ¡No mires mientras los demás piensan!
one-clue-check = Antes de que { $name } las vea: toca una pista para tacharla o recuperarla.
one-clue-checking = Quienes dieron las pistas las están comparando.
one-clue-guess = ¿Qué palabra es? Tienes un solo intento.
one-clue-guessing = { $name } intenta adivinar.
one-clue-all-struck = ¡Se tacharon todas las pistas! { $name } aún puede intentarlo.
one-clue-uncover = Toca para mirar cuando { $name } no pueda ver.
one-clue-pass-to = Le toca a { $name }
one-clue-your-clue = Tu pista
one-clue-your-guess = Tu respuesta
one-clue-send = Enviar
one-clue-checked = Están bien

one-clue-right = ¡{ $name } acertó!
one-clue-wrong = { $name } dijo «{ $guess }».
one-clue-no-guess = { $name } no respondió.
one-clue-total = Adivinadas entre todos: { $score } de { $of }
fact-words-guessed = Palabras adivinadas
    .inline = palabras adivinadas
fact-clues-that-helped = Pistas que ayudaron
    .inline = pistas que ayudaron
badge-original = Mente original

one-clue-log = Las últimas pistas
one-clue-word = Palabra
one-clue-clue = Pista
one-clue-struck = Tachada

one-clue-refused-not-now = Ahora no te toca hacer eso.
one-clue-refused-not-one-word = Una pista es una sola palabra.
one-clue-refused-gives-it-away = Se parece demasiado a la palabra o a su significado. Piensa en otra pista.
one-clue-refused-already-given = Ya diste esa pista.
one-clue-refused-rude = Elige otra palabra.
one-clue-refused-no-such-clue = Ninguna pista tiene ese número.
one-clue-refused-no-words = La lista no tiene palabras.

one-clue-terminal-check = Escribe /strike (tachar) o /restore (recuperar) y el número de una pista, o pulsa Enter si están bien.
one-clue-terminal-go-on = Pulsa Enter para seguir.
