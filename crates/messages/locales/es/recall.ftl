recall-name = Memorín
    .evidence = En Memorín, una palabra cuenta como acertada a la primera si no hacen falta pistas ni un segundo intento. Cuenta como recordada si, además, se acierta tras ocho horas sin verla.
recall-tagline = Lee un significado o escucha una palabra. ¿Sabes escribirla?
recall-rule-type = Lee el significado, escribe la palabra y pulsa Enter. No importan las mayúsculas, los espacios ni los guiones.
recall-rule-again = Si fallas una palabra, verás cómo se escribe, y volverá a salir un poco después hasta que la aciertes.
recall-rule-hints = Las pistas te dan la primera letra, luego la primera mitad y luego todas las letras desordenadas.
recall-rule-points = Una palabra vale 10 puntos a la primera, 5 tras una pista y 2 tras un fallo.
recall-how-to-type = Escribe la palabra, /hint para una pista, /pass si no la sabes o /quit para parar.
recall-prompt = Palabra:

recall-option-word-count = Palabras
    .help = Cuántas tiene una ronda. Sin categoría ni lista, «Todas» son diez.
    .off = Todas
    .off-inline = todas
recall-option-study = Estudiar antes
    .help = Muestra las palabras nuevas de cuatro en cuatro antes de preguntarlas. Así pueden contar como acertadas a la primera, pero no como recordadas.
    .true = Estudio
    .false = Prueba
recall-option-prompt = Preguntar
    .help = En voz alta, la palabra se envía al dispositivo de quien juega, que la pronuncia con su propia voz.
    .meaning = Por el significado
    .spoken = En voz alta
recall-option-accents = Acentos
    .help = Si escribir e en vez de é cuenta como fallo.
    .strict = Obligatorios
    .lenient = No importan
recall-preset-quick = Diez rápidas
    .help = Diez palabras, cada cual a su ritmo.
recall-preset-learn = Aprende diez
    .help = Primero míralas y luego escríbelas.
recall-preset-test = Prueba
    .help = Todas las palabras, para ver quién se sabe cuáles.

recall-refused-no-meanings = Estas palabras no tienen significados con los que preguntar. Elige preguntar en voz alta (prompt «spoken»).
recall-refused-empty = Escribe la palabra o pide una pista.
recall-refused-showing = La palabra está en la pantalla. Cópiala o pasa a la siguiente.
recall-refused-no-hint = No quedan pistas. Ya tienes todas las letras.

recall-right = Correcto: { $word }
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
