test-rule-go-back = Puedes saltarte una pregunta, volver atrás y cambiar una respuesta hasta que entregues la prueba.
test-how-to-type = Escribe la respuesta, /pass para saltar, /go 3 para ir a la pregunta 3 o /quit para entregar la prueba.
test-question = Pregunta { $number } · { $task }
test-listen = Escucha a tu profe
test-back = Atrás
test-skip = Saltar
test-all-questions = Ver todas
test-look-over = Revisa tus respuestas
test-no-answer = Sin respuesta
test-hand-in = Entregar
test-hand-in-question = { PLURAL($count) ->
    [one] ¿Quieres entregar la prueba? Queda una pregunta sin responder, y después no podrás cambiar nada.
   *[other] ¿Quieres entregar la prueba? Quedan { $count } preguntas sin responder, y después no podrás cambiar nada.
}
test-hand-in-complete = ¿Quieres entregar la prueba? Después no podrás cambiar nada.
test-handed-in = Prueba entregada. Tu profe te dará la nota.
test-your-mark = Tu nota
test-is-over = La prueba terminó.
test-mark = { $mark } sobre { $of }
test-dictation = Mostrar las palabras para dictar
test-refused-no-help = En una prueba no hay pistas.
test-refused-paper-showing = Estás revisando tus respuestas. Ve a una pregunta o entrega la prueba.
test-refused-sat = Esta prueba tiene un solo intento, y ya lo usaste.
test-refused-needs-dictation = Un dispositivo que pronuncia una palabra con su propia voz tiene la respuesta. Graba antes todas las palabras, dicta esta prueba en una lección o asígnala en papel.
test-refused-not-open = Esta prueba se abre el { $date } a las { $time }.
test-refused-in-test = Entrega primero tu prueba.
test-refused-closed = Esta prueba está cerrada.
test-welcome = { PLURAL($count) ->
    [one] Hay una pregunta y tienes un solo intento.
   *[other] Hay { $count } preguntas y tienes un solo intento.
}
test-has-clock = Hay un tiempo límite, que corre desde que empiezas.
test-begin = Empezar la prueba
test-awaits-mark = Pendiente de nota

test-set = Asignar la prueba
test-title = Prueba: { $list }
test-title-of-resit = Recuperación: { $list }
test-opens-at = Hora de apertura
test-closes-at = Hora de cierre
test-times-help = Se cierra a esta hora el día de entrega y no admite retrasos. Sin fecha de apertura, se abre también ese día si indicas una hora de apertura.
test-times = Se abre a las { $opens } del primer día y se cierra a las { $closes } del último.
test-on-paper = En papel
    .help = La imprimes y escribes tú las notas. Nadie puede hacerla en línea.
test-extra-time = Tiempo extra en las pruebas
test-refused-bad-time = Escribe una hora como 09:30.
test-refused-time-without-date = Indica una fecha para esa hora.
test-refused-still-open = La primera prueba sigue abierta para esa clase. Publica sus notas, o espera a que se cierre, antes de asignar una recuperación.
test-refused-not-a-test = Esta tarea no es una prueba.
test-refused-extra-time = El tiempo extra puede ser del { $limit } % como máximo.

test-marks = Notas
test-mark-heading = Nota
test-open-marks = Notas de esta prueba
test-not-sat = Sin hacer
test-answered = respondió { $done } de { $of }
test-is-held = Hasta entonces, tus estudiantes no ven ni notas ni respuestas.
test-release = Publicar las notas
test-release-question = ¿Quieres publicar las notas? Cada estudiante verá la suya, con las respuestas correctas, y ya nadie podrá hacer esta prueba.
test-is-released = Las notas están publicadas: cada estudiante puede ver la suya.
test-is-writing = Sigue escribiendo
test-who-is-writing = Aún sin entregar: { $names }
test-delete = Eliminar esta prueba
test-half-for-accent = Medio punto si solo falla un acento
test-half-for-article = Medio punto si solo falla el artículo
test-mark-again = Volver a corregir
test-marked-again = Las respuestas se corrigieron de nuevo.
test-set-resit = Asignar una recuperación
test-paper-mark = Nota manual
test-paper-mark-of = Nota manual de { $name }
test-replaced-mark = sus respuestas suman { $mark }
test-save-marks = Guardar las notas manuales
test-save-marks-help = La nota que escribas cuenta en lugar de las respuestas. Déjala en blanco si alguien faltó.
test-refused-bad-mark = La nota va de 0 a { $of }, en puntos enteros o medios puntos.
test-refused-unreadable-marks = Estas notas no se guardaron: { $typed }. La nota va de 0 a { $of }, en puntos enteros o medios puntos. Las demás sí se guardaron.
markbook-absent = sin hacer

test-wrong-answers = Respuestas incorrectas
test-wrote = { PLURAL($count) ->
    [one] { $count } escribió <b>{ $given }</b>
   *[other] { $count } escribieron <b>{ $given }</b>
}
test-more-answers = Más respuestas incorrectas
test-accept = Aceptar
test-accept-and-add = Aceptar y añadir a la lista
test-accepted = Aceptada
test-take-back = Deshacer
test-added-to-list = Las respuestas se corrigieron de nuevo, y la lista ya acepta esa respuesta.
test-refused-unknown-word = Esa palabra no está en esta tarea.
test-refused-bad-answer = Una respuesta debe tener de 1 a { $limit } caracteres.
test-refused-no-list = La respuesta se acepta aquí, pero la palabra ya no está en ninguna lista a la que se pueda añadir.

test-print = Imprimir
test-version = Versión { $version }
test-key-of = Soluciones de la versión { $version }

test-marks-at-screen = Estas notas no figuran en ningún cuaderno de notas. Puedes escribir la de cada estudiante en la página de la prueba.
