homework-title = { $game }: { $list }

homework-refused-unknown = Esa tarea no existe. Puede que se haya eliminado.
homework-refused-wrong-key = Estas notas son solo para docentes de esta tarea. Si es tu caso, entra con tu llave.
homework-refused-too-many = Puede haber hasta { PLURAL($limit) ->
    [one] { $limit } tarea
   *[other] { $limit } tareas
} para una clase o para invitados. Elimina una primero.
homework-refused-bad-date = La fecha debe escribirse así: 2027-03-31.
homework-refused-due-before-opening = La tarea vencería antes de abrirse. Cambia una de las dos fechas.
homework-refused-less-time = Toda la clase tiene hasta el { $date }, así que sería menos tiempo.
homework-refused-not-open = Esta tarea se abre el { $date }.
homework-refused-not-set-for-you = Esta tarea es para otros estudiantes.
homework-refused-shared = Esta tarea también está asignada a una clase que no das tú, así que solo puedes cambiar sus fechas y estudiantes.
homework-refused-no-audience = Indica para quién es: marca tus clases, o bien solo «{ homework-for-guests }».
homework-refused-half-an-extension = Para dar más tiempo, elige la persona y la fecha.
homework-due-in-the-past = El { $date } ya pasó, así que esta tarea estaría atrasada desde el principio. Cambia la fecha o marca la casilla.
homework-past-is-right = Sí, quiero esa fecha
homework-refused-no-words = Con estas reglas no se puede jugar ninguna palabra de la lista. Cámbialas o elige otro juego.
homework-refused-device-is-full = En este dispositivo ya { PLURAL($limit) ->
    [one] hizo la tarea { $limit } estudiante
   *[other] hicieron la tarea { $limit } estudiantes
}, y no caben más.
homework-refused-name-is-on-device = { $name } ya tiene su propia tarea en este dispositivo. Elige su nombre para continuarla.

homework-name = Tarea
homework-welcome = Tarea: { $game } con { PLURAL($count) ->
    [one] { $count } palabra.
   *[other] { $count } palabras.
} Ve a tu ritmo. Puedes parar y seguir luego en este dispositivo.
homework-nickname = Un apodo que tu profe reconozca
homework-begin = Empezar
homework-next = Siguiente
homework-right = Acertadas a la primera: { $right } de { $of }
homework-progress = { $done } de { PLURAL($of) ->
    [one] { $of } palabra
   *[other] { $of } palabras
}
homework-finished = ¡Terminaste!
homework-all-done = Tu tarea está hecha y tu profe ya tiene tus resultados. Aunque practiques más, no cambiarán.
homework-practise = Practicar
homework-play-again = Volver a jugarlas
homework-yours = Tus tareas

homework-not-you = ¿No eres tú?
homework-who = ¿A quién le toca?
homework-hand-over-help = Esta es la tarea de { $name }. No se pierde si otra persona hace la suya en este dispositivo.
homework-somebody-new = Otra persona: un apodo que tu profe reconozca
homework-hand-over = Empezar mi tarea
homework-correct-name = Soy { $name }, pero mi nombre está mal escrito

homework-preset-usual = Las reglas de siempre
    .help = Son las que mejor muestran quién se sabe cada palabra.
homework-preset-young = Para peques
    .help = Lectura en voz alta, sin teclado, con minúsculas y reglas más fáciles.
homework-for-classes = ¿Para quién?
homework-for-guests = Invitados
    .help = Cualquiera que tenga el enlace, con un apodo. No figura en ningún cuaderno de notas.
homework-each-class = Otras fechas para una clase, o solo algunos estudiantes
homework-own-dates-help = Deja una fecha en blanco para usar la de arriba.
homework-only-some = Solo algunos estudiantes
homework-only-some-help = Si no marcas a nadie, es para toda la clase.
homework-own-title = Título (opcional)
homework-due-date = Fecha de entrega
homework-opening-date = Fecha de apertura, si no es ahora
homework-opens = Se abre el { $date }
homework-due = Para el { $date }
homework-overdue = Atrasada desde el { $date }
homework-is-on-their-page = Cada estudiante la encuentra en su página, así que no hace falta enviar ningún enlace.
homework-set = Asignar la tarea
homework-is-set = La tarea está asignada.

homework-pupils-link = Enlace para tus estudiantes
homework-private-link = Invitación para que un colega vea estas notas y cambie o elimine esta tarea
homework-edit = Cambiar fechas o estudiantes
homework-set-again = Volver a asignar
homework-more-time = Más tiempo para una persona
homework-until = Hasta el
homework-extended = { $name } tiene hasta el { $date }.
homework-delete = Eliminar esta tarea
homework-withdraw = Eliminar esta tarea de mis clases
homework-left-out = { PLURAL($count) ->
    [one] Una palabra de la lista no sirve para este juego y se omite: { $words }
   *[other] { $count } palabras de la lista no sirven para este juego y se omiten, por ejemplo: { $words }
}
homework-deleted = Se eliminaron la tarea y los datos de sus estudiantes.

report-empty = Aún no hay nada. Cada estudiante aparece aquí con su primera jugada.
report-count-of = { $count } de { $of }
report-more = y { $count } más

report-finished = { PLURAL($count) ->
    [one] Terminó
   *[other] Terminaron
} { $count } de { $of }
report-still-working = Sin terminar
report-not-begun = Sin empezar
report-absent = Sin participar: { $names }
report-struggling = { $count ->
    [0] Nadie tiene dificultades
   *[other] { $count } con dificultades
}
report-struggling-help = Quienes fallaron un tercio de sus palabras, acertaron a la primera muchas menos que el resto o no resolvieron nada en la mitad de sus rondas.
report-unjudged = { PLURAL($count) ->
    [one] Aún no se puede evaluar a { $count } estudiante
   *[other] Aún no se puede evaluar a { $count } estudiantes
}
report-figures = a la primera: { $right } de { $of }, fallos: { $missed }
report-empty-rounds = rondas sin resolver nada: { $count } de { $of }
report-no-answers = sin notas
report-weak-words = { PLURAL($count) ->
    [0] No hay palabras que reforzar
    [one] Una palabra que reforzar
   *[other] { $count } palabras que reforzar
}
report-weak-words-help = Las que falló un tercio de la clase o necesitaron mucha más ayuda que las demás.
report-shared-device = Se turnaron en un mismo dispositivo y pudieron ver las respuestas ajenas: { $names }
report-weak-list-name = Para reforzar, { $date }
report-refused-no-weak-words = Ahora no hay palabras que reforzar.
report-refused-round-is-on = Hay una ronda en marcha. Termínala primero.

report-heading = Primero, las palabras que más cuestan
report-table = Resultados por estudiante y palabra
report-done-of = Hechas, de { $of }
report-right = A la primera
report-recalled = Recordadas
report-helped = Con ayuda
report-missed = Fallos
report-tries = Intentos
report-words-shown = Palabras { $first } a { $last } de { $of }
report-pupils-shown = Estudiantes { $first } a { $last } de { $of }
report-previous = Anterior
report-next = Siguiente

report-legend = Qué significan los símbolos
report-mark-recalled = recordada
    .help = Recordada: acertada a la primera por su significado o su sonido, tras ocho horas sin verla
report-mark-right = acertada a la primera
    .help = Acertada a la primera, con sus letras a la vista o poco después de verla
report-mark-helped = con ayuda
    .help = Con ayuda de una pista o un segundo intento
report-mark-mended = fallada y resuelta
    .help = Fallada, y resuelta en otro intento
report-mark-half = medio punto
    .help = Fallada por un desliz que vale medio punto
report-mark-missed = fallada
    .help = Fallada o abandonada
report-mark-solved = resuelta
    .help = Resuelta, sin indicios de si se la sabe
report-not-tried = Sin intentar

report-answers = Lo que escribieron
report-table-of-answers = Todas las respuestas, desde la más antigua
report-back = Volver a las notas
report-answers-all = Todas las respuestas
report-answers-wrong = Respuestas incorrectas
report-answers-none = No hay respuestas de ese tipo.
report-answer = Respuesta
report-when = Cuándo
report-answer-right = Correcta
report-answer-wrong = Incorrecta
report-nothing-typed = no escribió ninguna palabra

report-stray-name = Quitar o unir un nombre
report-stray = Nombre
report-stray-owner = Para unirlo: ¿de quién es el trabajo?
report-merge = Unir
report-merge-question = ¿Pasar a esa persona el trabajo hecho aquí con este nombre? No se puede deshacer.
report-remove = Quitar el nombre y su trabajo
report-remove-question = ¿Eliminar el trabajo hecho aquí con este nombre? No se puede deshacer.

report-refused-too-large = Esto no cabe en un libro de Excel. Cambia .xlsx por .csv en la dirección.
report-download = Descargar para Excel
report-delete-lesson = Eliminar esta lección
report-delete-question = ¿Eliminar esto, con todos sus nombres y notas? No se puede deshacer.
report-delete-help = Se eliminan sus nombres y notas, y el enlace deja de funcionar. Se conservan tu lista de palabras y lo que aprendieron los estudiantes de una clase.
