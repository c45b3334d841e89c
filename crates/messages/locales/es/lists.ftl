list-refused-unknown = Esa lista no existe. Puede que se haya eliminado.
list-refused-wrong-key = Solo pueden cambiar esta lista quien la creó y las personas a las que invite.
list-refused-changed = Esta lista se guardó desde otro lugar después de que la abrieras, así que tu versión no se guardó.
list-refused-unknown-language = Parlour no conoce ningún idioma con ese nombre. Elige uno de los sugeridos o escribe un código, como «es».
list-refused-too-many = Puedes tener hasta { PLURAL($limit) ->
    [one] { $limit } lista
   *[other] { $limit } listas
}. Elimina una primero.
list-refused-unusable = No se puede usar la lista. { $fault }

list-default-name = Mis palabras
list-paste-title = Tus propias palabras
list-paste-introduction = Trae una lista de Quizlet, Anki, Excel o un documento. Tendrás todos los juegos, fichas y tareas que se corrigen solas.
list-paste = Pega tus palabras, con sus significados si los tienes
list-paste-example =
    harbour - puerto
    anchor - ancla
    tide - marea
list-upload = O sube un archivo, o haz ambas cosas
list-upload-help = Texto, CSV, .xlsx, .ods, un paquete de Anki, Markdown, KVTML o JSON. Hasta 5000 palabras y 2 MB.
list-language = Idioma de las palabras
list-language-help = Decide qué letras se distinguen: en español la Ñ es distinta de la N, y en francés la É se juega como E.
list-language-placeholder = Escríbelo o deja que se detecte
list-preview = Vista previa
list-own-lists = Tus listas

list-check-title = Revisa tu lista
list-check-help = Corrige aquí lo que haga falta. Vacía una fila para quitarla. Escribe las alternativas como grand / grande o delgado/a: vale cualquiera, y en el tablero sale la primera.
list-name = Nombre de la lista
list-word = Palabra
list-meaning = Significado
list-note = Comentario
list-answers = Respuestas válidas
list-articles-optional = Se puede responder sin el artículo ni «to»
list-word-number = Palabra { $number }
list-meaning-number = Significado { $number }
list-warnings = Conviene revisar
list-warning = Línea { $line }: { $text }
list-rows-marked = { PLURAL($count) ->
    [one] Abajo hay una fila marcada.
   *[other] Abajo hay { $count } filas marcadas.
}
list-language-guessed = Parece que las palabras están en { $language }. Si no es así, cambia el idioma arriba.
list-other-language-now = Ahora las palabras parecen estar en { $language }. Revisa el idioma arriba.
list-read-again = La lista se volvió a leer como indicaste. Revísala y guárdala.
list-suits-all = Sirve para todos los juegos de palabras.
list-suits = Sirve para { $games }.
list-game-and-game = { $first } y { $second }
list-does-not-suit = No sirve para { $game }: { $reason }.
list-may-be-rude = Puede ser malsonante, pero se conserva porque es tuya.
list-save = Guardar { PLURAL($count) ->
    [one] { $count } palabra
   *[other] { $count } palabras
}
list-save-course = Guardar como curso de { PLURAL($count) ->
    [one] { $count } unidad
   *[other] { $count } unidades
}
list-save-as-one = Guardar como una sola lista de { PLURAL($count) ->
    [one] { $count } palabra
   *[other] { $count } palabras
}
list-swap = Invertir palabras y significados
list-check-again = Revisar otra vez
list-delete = Eliminar la lista
list-delete-question = ¿Eliminar esta lista para todos? Se conservan las tareas asignadas con ella, sus notas y lo que aprendieron tus estudiantes.
list-deleted = Se eliminó la lista. Se conservan sus tareas, sus notas y lo que aprendieron tus estudiantes.
list-conflict-heading = Aún sin guardar
list-conflict = Esta lista se guardó desde otro dispositivo mientras la editabas. Esos cambios ya están también en tu versión. Revísalos y vuelve a guardar. Son estos:
list-conflict-name = El nombre «{ $name }»
list-conflict-language = El idioma: { $language }
list-conflict-articles = Si se puede responder sin el artículo
list-namesake = Ya tienes una lista llamada «{ $name }», con { PLURAL($count) ->
    [one] { $count } palabra.
   *[other] { $count } palabras.
}
list-replace = Reemplazarla por esta
list-save-another = Conservar las dos
list-conflict-deleted = Se eliminó «{ $word }»
list-saved = Lista guardada.
list-saved-with-warnings = Lista guardada. { $warnings }

reading-heading = Cómo se leyó
reading-table = Tabla { $number }, tal como se leyó
reading-column = Columna { $column }
reading-article = Artículo
reading-unit = Unidad
reading-full-name = Nombre completo
reading-full-name-by-surname = Nombre completo, apellido primero
reading-unused = Sin usar
reading-separator = Entre las columnas
reading-has-heading = La primera fila es un encabezado
reading-own-separator = U otro signo
reading-arrangement = Disposición
reading-guess = Detectar
reading-guessed = { $guess } (automático)
reading-again = Leer de nuevo
separator-tab = Tabulación
separator-comma = Coma
separator-semicolon = Punto y coma
separator-sign = El signo { $sign }
separator-prose = Raya, dos puntos o signo igual
separator-loose = Guion, barra o puntos
separator-space = Espacio
separator-brackets = Significado entre paréntesis
separator-nothing = Nada: una palabra por línea
arrangement-rows = Una palabra por fila
arrangement-side-by-side = Varios pares por fila
arrangement-alternate = Palabra y, debajo, su significado
arrangement-words = Solo palabras, sin significados

list-play = Jugar
    .help = En una lección, con amigos o a solas
list-set-work = Asignar tarea
    .help = Tareas y pruebas que se corrigen solas
list-print = Imprimir
    .help = Fichas o la lista
list-copy = Hacer una copia
list-copied = Esta copia es tuya y está en «Enseñar».
play-which-game = ¿Qué juego?
play-guests = Invitados, en una lección
    .help = Cualquiera que tenga el código. No figura en ningún cuaderno de notas.
play-friends = Amigos o familia
    .help = Tú también juegas.
play-alone = Solo yo
play-start = Empezar
list-link = Enlace para jugarla o copiarla (muestra las respuestas)
list-private-link = Invitación para que un colega la edite o la elimine
list-word-count = { PLURAL($count) ->
    [one] { $count } palabra
   *[other] { $count } palabras
}
list-edit = Editar o eliminar
list-export = Exportar

worksheet-title = Ficha: { $name }
worksheet-with-key = Con soluciones
worksheet-the-list = Las palabras y sus significados
worksheet-print = Imprimir
worksheet-show-puzzle = La ficha
worksheet-show-key = Las soluciones
worksheet-show-meanings = Ver significados en vez de palabras
worksheet-show-words = Ver las palabras
worksheet-another = Otra ficha
worksheet-back = Volver a la lista
worksheet-left-out = No están en esta ficha
worksheet-key = Soluciones
worksheet-pupils-name = Nombre:
worksheet-number = Ficha { $number }
