recall-name = Memorín
    .evidence = En Memorín, una palabra cuenta como acertada a la primera si no hacen falta pistas ni un segundo intento, en cualquier escalón. Cuenta como recordada si se escribe tras ocho horas sin verla.
recall-tagline = Descubre una palabra, elígela, constrúyela y luego escríbela.
recall-rule-type = Lee el significado, escribe la palabra y pulsa Enter. No importan las mayúsculas, los espacios ni los guiones.
recall-rule-ladder = Cada palabra sube por su cuenta: la descubres, eliges su significado, la eliges, la construyes y la escribes. Con un fallo, baja un escalón.
recall-rule-know = Si ya te sabes una palabra nueva, dilo y subirá directamente al último escalón.
recall-rule-again = Si fallas una palabra, verás cómo se escribe, y volverá a salir un poco después hasta que la aciertes.
recall-rule-hints = Las pistas te dan la primera letra, luego la primera mitad y luego todas las letras desordenadas.
recall-rule-points = Una palabra vale 10 puntos a la primera, 5 tras una pista y 2 tras un fallo.
recall-how-to-type = Escribe la respuesta o el número de una opción. Escribe /hint para una pista, /pass si no la sabes o /quit para parar.
recall-prompt = Respuesta:

recall-option-word-count = Palabras
    .help = Cuántas tiene una ronda. Sin categoría ni lista, «Todas» son diez.
    .off = Todas
    .off-inline = todas
recall-option-ask = Preguntas
    .help = Una palabra solo cuenta como sabida si se escribe.
    .type = Escribir
    .choose = Elegir
    .ladder = Aprender
    .cards = Tarjetas
    .pairs = Parejas
recall-option-direction = Responder con
    .help = Vale cualquiera de los significados de una palabra. «Ambos» pide el significado de una de cada dos palabras.
    .word = Palabras
    .meaning = Significados
    .both = Ambos
recall-option-test = Prueba
    .help = Un solo intento, sin pistas ni correcciones.
recall-preset-type = Solo escribir
    .help = Para palabras ya enseñadas: cada una se escribe hasta acertarla.
recall-preset-choose = Solo elegir
    .help = Elige cada respuesta entre cuatro opciones.
recall-preset-cards = Tarjetas
    .help = Piensa la respuesta y gira la tarjeta.
recall-preset-pairs = Parejas
    .help = Une cada significado con su palabra antes de que se acabe el tiempo. Cada pareja incorrecta resta tres segundos.
recall-preset-chosen-test = Prueba de opción múltiple
    .help = Igual, pero con cuatro respuestas para elegir.
recall-option-typing = Con teclado
    .help = Si se desactiva, «Aprender» termina al construir la palabra con las letras, y no hace falta teclado.
recall-option-study = Estudiar antes
    .help = Muestra las palabras nuevas de cuatro en cuatro antes de escribirlas o elegirlas. Así pueden contar como acertadas a la primera, pero no como recordadas.
recall-option-prompt = Preguntar
    .help = La palabra se oye con su grabación, con la voz del servidor o, si no, con la del dispositivo.
    .meaning = Por el significado
    .spoken = En voz alta
recall-option-accents = Acentos
    .help = Si escribir e en vez de é cuenta como fallo.
    .strict = Obligatorios
    .lenient = No importan
recall-preset-quick = Diez rápidas
    .help = Diez palabras para escribir, cada cual a su ritmo.
recall-preset-learn = Aprender
    .help = Descubre cada palabra, elígela, constrúyela y luego escríbela.
recall-preset-test = Prueba
    .help = Un intento por palabra, sin pistas ni correcciones.

recall-refused-no-meanings = Estas palabras no tienen significados con los que preguntar. Elige preguntar en voz alta (prompt «spoken»).
recall-refused-empty = Primero da una respuesta.
recall-refused-showing = La palabra está en la pantalla. Cópiala o pasa a la siguiente.
recall-refused-no-hint = No quedan pistas. Ya tienes todas las letras.
recall-refused-takes-no-hint = Solo hay pistas cuando hay que escribir la palabra.
recall-refused-no-such-choice = Esa no es una de las opciones.
recall-refused-no-such-question = Esa pregunta no existe.
recall-refused-only-cards = Son tarjetas. Gira una y pasa a la siguiente.

recall-right = Correcto: { $word }
recall-step-up = ¡Correcto!
recall-wrong-pair = Esas dos no son pareja.
recall-wrong = Esta vez no. Volverá a salir.
recall-passed = Mírala bien. Volverá a salir.
recall-slip-accent = ¡Casi! Fíjate en los acentos.
recall-slip-no-article = ¡Casi! Falta la palabrita de delante.
recall-slip-wrong-article = ¡Casi! Fíjate en la palabrita de delante.
recall-slip-letter = ¡Casi! Fíjate en cómo se escribe.

recall-progress = { $done } de { $of }
recall-run = { PLURAL($count) ->
    [one] { $count } seguida
   *[other] { $count } seguidas
}
recall-which-word = ¿Qué palabra es?
recall-which-meaning = ¿Qué significa?
recall-build = Construye la palabra
recall-fill-gap = Completa la frase
recall-you-gave = Tu respuesta:
recall-theme = Tema: { $theme }
recall-listen = Escucha y escribe la palabra
recall-new-word = Una palabra nueva para recordar
recall-the-word-is = La palabra es
recall-you-wrote = Escribiste:
recall-hear-again = Oír otra vez
recall-no-voice = Este dispositivo no tiene voz en { $language }. Añade una en sus ajustes, prueba con otro dispositivo o usa las pistas.
recall-watching = Cada cual tiene { PLURAL($count) ->
    [one] una palabra
   *[other] { $count } palabras
} en su pantalla.

recall-your-answer = Escribe la palabra
recall-your-meaning = Escribe su significado
recall-tap-letters = Toca las letras
recall-know = Ya me la sé
recall-turn-over = Girar
recall-again = Repetir más tarde
recall-copy-or-go-on = Cópiala o sigue
recall-check = Comprobar
recall-next = Seguir
recall-hint = Pista
recall-pass = No sé
recall-quit = Parar
recall-quit-question = ¿Quieres parar aquí? Tus respuestas se guardan.
recall-special-letters = Letras especiales

recall-stopped = Hasta aquí por ahora
recall-words = Palabras
recall-to-practise = Palabras para practicar

recall-terminal-no-voice = La terminal no tiene voz para decir la palabra. Escribe /hint.
recall-terminal-tiles = Letras: { $letters }
recall-terminal-go-on = Cópiala o escribe /next.
recall-terminal-met = Pulsa Enter para aprenderla o escribe /know si ya te la sabes.
recall-terminal-turn-over = Pulsa Enter para girar la tarjeta.
recall-terminal-turned-over = Pulsa Enter para ver la siguiente tarjeta o escribe /pass para repetir esta más tarde.
recall-terminal-total = { $done } de { PLURAL($of) ->
    [one] { $of } palabra
   *[other] { $of } palabras
}. Puntos: { $score }.

fact-best-run = Mejor racha
    .inline = mejor racha
badge-word-perfect = Memoria de elefante
badge-stuck-at-it = No se rinde

recall-round-run = Memorín: diez palabras
    .help = Escribe cada palabra a partir de su definición: a la primera vale más.
recall-homophone = { $word } suena igual, y no pierdes nada. La palabra que buscamos se escribe de otra forma.
