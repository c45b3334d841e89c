class-refused-unknown = Esa clase no existe. Puede que se haya eliminado.
class-refused-unknown-pupil = Esa persona no está en esta clase.
class-refused-not-yours = Eso es solo para quien da la clase. Si es tuya, entra con tu llave.
class-refused-not-in-class = Esto es solo para estudiantes de una clase. Entra con tu tarjeta.
class-refused-pupil-is-signed-in = Hay una sesión de estudiante abierta en este dispositivo. Si eres docente, vuelve a entrar.
class-refused-not-for-pupils = Como estudiante no puedes hacer eso. Pídeselo a tu profe.
class-refused-wrong-pin = Ese nombre y ese PIN no van juntos. Vuelve a mirar tu tarjeta.
class-refused-locked = Se probaron demasiados PIN incorrectos con este nombre. Usa el código largo de tu tarjeta o pídeselo a tu profe.
card-refused-wrong = Ninguna tarjeta tiene ese código. Revísalo o pregunta a tu profe si tienes una tarjeta nueva.
class-refused-bad-title = Ponle un nombre de 1 a { $limit } caracteres.
class-refused-bad-name = Cada nombre debe tener de 1 a { $limit } caracteres, y «{ $name }» no lo cumple.
class-refused-merge-with-self = Elige otro nombre con el que unirlo.
class-refused-name-taken = En la clase ya hay alguien que se llama { $name }.
class-refused-too-many = Puedes tener hasta { PLURAL($limit) ->
    [one] { $limit } clase
   *[other] { $limit } clases
} a la vez. Archiva o elimina una primero.
class-refused-too-many-pupils = Una clase puede tener hasta { PLURAL($limit) ->
    [one] { $limit } estudiante
   *[other] { $limit } estudiantes
}.
class-refused-already-a-class = Esta sala ya pertenece a una clase.
class-refused-nothing-to-revise = No hay nada que repasar: la clase se sabe todas las palabras que ha visto.
class-refused-unknown-command = Las clases no tienen ese comando.
class-refused-other-pupil = Esa página era de otra persona, así que la jugada no se hizo.
class-refused-no-pupil-chosen = Primero elige a alguien de la clase.
class-refused-no-class-chosen = Primero elige una clase.
class-refused-bad-surname = El apellido debe formar parte del nombre completo.
class-refused-register = No se puede usar el listado de la clase. { $fault }
class-refused-archived = El año de esta clase terminó, así que ya no admite tareas ni estudiantes.
practice-refused-nothing-due = Ahora no toca repasar ninguna palabra. Vuelve mañana.
practice-refused-fixed = En la práctica, el juego y las palabras se eligen solos.
key-refused-wrong = Esa llave no abre nada. Revísala o, si la cambiaste, usa la nueva.

teach-title = Enseñar
teach-introduction = Pega el listado de tu clase una vez y tus estudiantes conservarán su perfil todo el año, en cualquier dispositivo.
teach-new-list = Nueva lista
teach-rooms = Lecciones con invitados
teach-courses = Cursos
teach-homework-for-guests = Tareas para invitados
teach-archived = Clases archivadas
teach-search = Busca una lista, un curso o una clase
teach-search-button = Buscar
teach-nothing-found = Ningún nombre contiene esto: { $text }
teach-older = { $count } más
teach-locked-out = Se probaron demasiados PIN incorrectos para { $name }. El código de su tarjeta sigue funcionando.

class-new = Nueva clase
class-name = Nombre de la clase
class-register = Pega el listado de tu clase
class-register-help = Un nombre por línea, o las columnas tal como vienen de una hoja de cálculo. Solo se guardan los nombres.
class-upload = O súbelo en un archivo
class-check-names = Revisa los nombres y corrige los que estén mal
class-first-name-number = Nombre { $number }
class-surname-number = Apellido { $number }
class-newcomers = { PLURAL($count) ->
    [one] { $count } estudiante más
   *[other] { $count } estudiantes más
}
class-same-pupil-as = Es la misma persona que { $name }
class-respelt = Escritos de otra forma
class-respelt-help = Cada estudiante que marques pasa a tener el nombre como se escribe ahora, y conserva su tarjeta y sus notas. Un nombre sin marcar se añade como otra persona.
class-leavers = No están en este listado
class-leavers-help = Marca a quienes se hayan ido. Se les quita de la clase y se elimina su trabajo en ella.
class-namesake-left = { $name } tiene un homónimo, y ese nombre aparece menos veces en el listado que en la clase. Si uno se ha ido, abre su página para quitarlo.
class-staying = { PLURAL($count) ->
    [one] Una persona ya está en la clase
   *[other] { $count } ya están en la clase
}
class-staying-help = Desmarca un nombre para añadir a otra persona que se llame igual.
class-read-again = El listado se volvió a leer como elegiste, sin los cambios que habías escrito. Revisa los nombres.
class-changed-meanwhile = Mientras tanto hubo cambios de estudiantes en la clase, así que los nombres se compararon de nuevo.
class-update = Actualizar la clase
class-make = Crear la clase
class-same-people-help = Estos nombres ya están en tus otras clases. Cada estudiante que marques conserva una sola tarjeta para ambas clases y todo lo que sabe. Desmarca a quien sea otra persona.
class-from-room = Convertir esta sala en clase
class-from-room-help = Cada participante pasa a ser estudiante, recibe una tarjeta y conserva sus resultados.
class-pupils = Estudiantes
class-more-pupils = Más estudiantes, o un listado más reciente
class-words = Palabras
class-pupil-count = { PLURAL($count) ->
    [one] { $count } estudiante
   *[other] { $count } estudiantes
}
class-pin = PIN { $pin }
class-locked = PIN bloqueado
class-print = Imprimir
class-print-cards = Imprimir tarjetas
class-link = Enlace para entrar con PIN
class-link-help = No muestra ningún nombre. Quien lo abre escribe su nombre y su PIN.
class-replace-link = Cambiar el enlace
    .question = ¿Cambiar el enlace? El anterior dejará de funcionar. El código de cada tarjeta seguirá funcionando.
class-cover = Suplencia
class-cover-link = Invitación para que un colega te sustituya en esta clase
class-cover-help = Con la invitación, quien te sustituya puede dar lecciones con las listas de esta clase. No verá las tarjetas ni el cuaderno de notas, y no podrá eliminar nada.
class-cover-until = Es válida hasta el { $date }.
class-extend-cover = Añadir una semana
class-end-cover = Terminar la suplencia
    .question = ¿Terminar la suplencia? La invitación dejará de funcionar y quien te sustituye perderá el acceso a las lecciones que dio.
class-no-cover = Por ahora nadie puede sustituirte en esta clase.
class-new-cover = Invitar a un suplente
class-cover-lists = Listas para suplentes: { $count }
class-add = Añadir
class-open-a-pupil = Abre un nombre para ver sus notas, pasarlo a otra clase o cambiar su tarjeta.
class-from-another = O añade estudiantes de otra clase
class-choose-class = Elige una clase
class-show-pupils = Ver sus estudiantes
class-from-another-help = Estarán en las dos clases, con una sola tarjeta.
class-enrol = Añadir la selección
class-settings = Ajustes
class-archive = Archivar la clase
class-archive-help = Su cuaderno de notas se conserva, y la clase deja de aparecer en las páginas de sus estudiantes. Si prefieres seguir con el grupo en una clase nueva, pulsa «{ class-next-year }».
class-unarchive = Desarchivar la clase
class-is-archived = Esta clase está archivada. Sus notas se conservan y ya no admite tareas.
class-next-year = Empezar el nuevo año
class-next-year-help = La clase { $class } se archiva con su cuaderno de notas. Sus estudiantes siguen en una clase nueva, con las mismas tarjetas, los mismos docentes y todas las palabras que se saben.
class-next-year-homework = Las tareas sin terminar o programadas se quedan en esta clase, y ya no vencen para nadie.
class-next-name = Nombre de la nueva clase
class-who-goes-on = Quiénes siguen
class-next-year-button = Archivar esta clase y crear la nueva
class-next-year-begun = Esta es la nueva clase. El cuaderno de notas de { $class } está en «Enseñar», entre las clases archivadas.
class-saved = Guardado.
class-expiry = Una clase se elimina sola cuando el servidor ha funcionado 400 días sin que nadie la abra.
class-delete = Eliminar la clase
    .question = ¿Eliminar la clase con sus notas, y a cada estudiante que no esté en otra clase? No se puede deshacer.
class-deleted = Se eliminó la clase, con sus notas y los perfiles de quienes no estaban en otra. Tus listas de palabras se conservan.
class-pupil-name = Nombre
class-pupil-surname = Apellido, para ordenar
class-also-in = También en { $class }
class-also-elsewhere = También está en la clase de otro docente, con la misma tarjeta.
class-move-to = Pasar a otra clase
class-move-help = Las tareas que solo tiene esta clase dejan de corresponderle.
class-move = Cambiar de clase
class-moved = { $name } ya está en { $class }, con la misma tarjeta y todo lo que sabe.
class-nowhere-to-move = Para pasar a esta persona a la clase de un colega, pídele que comparta esa clase contigo.
class-replace-card = Cambiar la tarjeta
    .question = ¿Darle un código y un PIN nuevos? La tarjeta anterior dejará de funcionar y se cerrará la sesión en sus dispositivos.
class-choose-pupil = Elige un nombre
class-merge-help = La misma persona aparece también como
class-merge = Unir con este perfil
    .question = ¿Unir los dos perfiles? El otro nombre se elimina, y su trabajo y sus dispositivos pasan a este.
class-remove-pupil = Quitar de la clase
    .question = ¿Quitar a esta persona, con todo su trabajo y sus palabras? No se puede deshacer.
class-pupil-removed = Se eliminaron su perfil y todos sus datos.
class-take-out = Quitar de esta clase
    .question = ¿Quitar a esta persona de esta clase, con las notas que tiene en ella? Conserva su tarjeta, sus otras clases y lo que sabe.
class-pupil-taken-out = Esa persona ya no está en esta clase, y se eliminaron las notas que tenía en ella.
class-cards-moved = La dirección de este servidor cambió desde que se imprimieron las tarjetas: era { $old } y ahora es { $new }. Sus códigos QR llevan a la anterior, pero sus números siguen funcionando si se escriben en la nueva.
class-cards-printed = Ya imprimí las nuevas

class-start-lesson = Iniciar lección
class-back-to-lesson = Volver a la lección
class-lesson-with = Lección con { $class }
class-lesson = Lección
class-lesson-over = Esta lección ya terminó.
class-end-lesson = Terminar la lección
class-end-lesson-question = ¿Terminar la lección para todo el mundo? Las notas se conservan.
class-timezone = Zona horaria
class-timezone-help = Las tareas vencen a la medianoche de esa zona, y una palabra cuenta como sabida cuando se recuerda en dos días distintos, según esa hora.
class-timezone-is = Zona horaria: { $zone }
class-refused-bad-timezone = Eso no es una zona horaria. Escribe su nombre así: Europe/Madrid.
class-refused-not-a-lesson = Esta sala no es una lección.
class-lesson-on = Lección: { $words }
class-which-words = ¿Con qué palabras quieres asignar la tarea?
class-revise = Repasar las que más cuestan
class-revision-list = Palabras más difíciles para { $class }, { $date }
class-cover-heading = Suplencia en { $class }
class-cover-instructions = Elige las palabras. Cada estudiante entra como siempre y encuentra la lección en su página.

class-tap-your-name = Toca tu nombre.
class-your-name = Tu nombre, como está en tu tarjeta
class-your-pin = Tu PIN
card-code = El código de tu tarjeta
card-code-help = O escanea tu tarjeta. Si no tiene un código largo, abre el enlace que lleva impreso.
card-how-to-use = Escanea esto o escribe el código en { $address }
card-use-the-code = Usar el código largo de mi tarjeta
card-signed-in-as = { $name } tiene la sesión abierta.
card-for-another-class = Esta página es de otra clase.
card-refused-teacher-has-no-key = Este navegador es de alguien que da clase. Si entras como estudiante, esa persona perderá su sesión para siempre. Antes tiene que crear una llave en «Tú».
card-on-teachers-browser = Este navegador es de alguien que da clase. Si entras como estudiante, esa persona necesitará su llave para volver. Para probar una tarjeta, usa una ventana privada.
card-forget-pupils = Cerrar sesión y quitar los nombres de este dispositivo
card-pupils-on-device = Cerrar sesión de estudiante
card-i-am-the-teacher = Soy docente
class-for-this-lesson = Solo para esta lección
    .help = Si otras personas usan este dispositivo. Tu sesión se cierra al cabo de dos horas.
class-not-me = No soy yo
class-change-pupil = Cambiar de estudiante
class-lesson-is-on = Hay una lección en marcha
class-join-lesson = Unirme a la lección
class-no-homework = Por ahora no hay nada que hacer.
class-words-you-know = { PLURAL($count) ->
    [0] Tus palabras
    [one] Te sabes una palabra
   *[other] Te sabes { $count } palabras
}
class-words-you-are-learning = { PLURAL($count) ->
    [0] {""}
    [one] Estás aprendiendo una palabra.{" "}
   *[other] Estás aprendiendo { $count } palabras.{" "}
}Te sabes una palabra cuando la recuerdas en dos días distintos.
class-show-words = Verlas
class-sign-in-first = Entra en tu clase
class-your-page = Tu página
agenda-finished = Terminadas: repasa las palabras
agenda-games = Partidas jugadas en este dispositivo
agenda-what-is-kept = Tu nombre, tus respuestas y tus notas se guardan para tus profes. Pueden mostrártelos o eliminarlos.

practice-title = Práctica
practice-due = { PLURAL($count) ->
    [0] Hoy no toca repasar ninguna palabra.
    [one] Toca repasar una palabra.
   *[other] Toca repasar { $count } palabras. Una ronda dura cinco minutos como mucho.
}
practice-begin = Practicar
practice-on-list = Unos minutos al día con las palabras de esta lista que te toca repasar.
practice-more = Practicar más
practice-back = Volver
habit-this-week = Esta semana
habit-streak = { PLURAL($count) ->
    [one] Un día por ahora
   *[other] { $count } días seguidos
}
habit-goal = Tu meta es estudiar { $of } días. Llevas { $done }.
habit-goal-met = ¡Cumpliste tu meta de la semana!
habit-class-goal = { $class }, entre todos: { $done } de { $of } palabras acertadas.
habit-class-goal-met = ¡{ $class } cumplió su meta! Palabras acertadas hasta ahora: { $done }.
habit-meanings = Significados que te sabes: { $count }
habit-collection = Tu colección: { $done } de { $of } criaturas
habit-next-creature = { PLURAL($count) ->
    [one] Apréndete una palabra más y este huevo se abrirá.
   *[other] Apréndete { $count } palabras más y este huevo se abrirá.
}

markbook-title = Cuaderno de notas
markbook-help = La nota de una tarea es el número de palabras acertadas a la primera. Lo más reciente va primero, y el promedio incluye todas las tareas terminadas y las pruebas hechas.
markbook-pupil = Estudiante
markbook-known = Sabidas
markbook-learning = En proceso
markbook-not-begun = sin empezar
markbook-begun = { $done } de { $of } { PLURAL($done) ->
    [one] hecha
   *[other] hechas
}
markbook-copied = hecha
markbook-mark = { $right }/{ $of }
markbook-late = entregada tarde
markbook-overdue = atrasada
markbook-not-set = no asignada
markbook-first-name = Nombre
markbook-surname = Apellido
markbook-average = Promedio
markbook-words-known = Palabras sabidas
markbook-sort = Ordenar por esta nota
markbook-earlier = Tareas anteriores
markbook-later = Tareas posteriores
markbook-scheduled = Tareas programadas
markbook-lessons = Lecciones
markbook-average-percent = Promedio (%)
markbook-overdue-count = Atrasadas
markbook-out-of = { $title } (sobre { $of })
markbook-remarks = Con retraso y sin hacer
markbook-chart = Palabras sabidas, semana a semana
markbook-chart-summary = Ahora cada estudiante se sabe { $count } en promedio. El gráfico empieza en la semana del { $since }.
markbook-knows = Se sabe { $known } de { PLURAL($of) ->
    [one] { $of } palabra vista
   *[other] { $of } palabras vistas
}
markbook-state = Estado
markbook-last-met = Última vez
markbook-word-known = sabida
markbook-word-learning = en proceso
markbook-word-missed = fallada
markbook-word-not-met = no vista
markbook-find-word = Una palabra o su significado
markbook-no-such-word = Esa palabra no está entre las que ha visto la clase: { $word }
markbook-find = Abrir
markbook-no-words = Las palabras aparecen aquí cuando la clase las ve en una lección o en una tarea.

link-replace = Cambiar esta invitación
link-replace-question = ¿Cambiar la invitación? Quienes tengan la anterior perderán el acceso que les daba.
link-replaced = Se cambió la invitación. La anterior ya no abre nada.

key-heading = Tu llave
key-help = Una llave abre todo lo tuyo en otro dispositivo, o en este si se olvida de ti.
key-make = Crear llave
key-replace = Cambiar la llave
key-replace-question = ¿Crear una llave nueva? La anterior dejará de funcionar. Las sesiones abiertas no se cerrarán.
key-sign-others-out = Cerrar las otras sesiones
key-others-signed-out = Se cerró la sesión en tus otros dispositivos. Si alguien más tiene tu llave, cámbiala también.
key-sign-out = Cerrar sesión
key-signed-out = Se cerró tu sesión. Con tu llave lo recuperas todo.
key-for-today = Solo por hoy
    .help = Si otras personas usan este dispositivo. Tu sesión se cierra al cerrar el navegador o al cabo de doce horas.
key-unsaved-heading = Aún no has guardado tu llave
key-unsaved = Solo este navegador tiene acceso a tus clases y notas. Si se olvida de ti, necesitarás tu llave para volver.
key-show = Guardar mi llave
key-have-one = Tengo una llave
key-how-to-use = Escanéala o escríbela en { $address }
key-warning = Imprímela o guárdala en un lugar seguro: quien la tenga entrará como si fueras tú. Una vez guardada, no se puede volver a mostrar.
key-saved = Ya la guardé
key-saved-sign-out = Ya la guardé: cerrar sesión
key-sign-in-heading = Entra con tu llave
key-sign-in = Entrar
key-signed-in = Ya estás dentro.
key-replaces-player = En este navegador se ha jugado con otro perfil. Para volver a esas partidas, primero crea una llave para ellas en «Tú».
key-save-this-one-first = Este navegador tiene sus propias listas o clases. Guarda su llave y luego entra con la otra.
