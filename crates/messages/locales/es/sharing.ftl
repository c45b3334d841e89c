share-refused-not-owner = Eso solo puede hacerlo su titular.
share-refused-unknown-colleague = Esa persona ya no tiene acceso.
share-refused-too-many = Entre colegas e invitaciones pendientes, el máximo es { $limit }.

share-title = Compartir
share-classroom = Publicar en Google Classroom
share-teams = Publicar en Microsoft Teams
share-class = Dar la clase con un colega
    .help = Verá las notas y las tarjetas de tus estudiantes, dará lecciones y asignará tareas mientras tú se lo permitas.
    .end-question = ¿Quitarle el acceso? También termina cualquier suplencia, y se cambian los enlaces para colegas de las tareas de esta clase. Si copió la tarjeta de algún estudiante, cámbiala tú.
share-course = Editarlo con un colega
    .help = Podrá usar y cambiar el curso y sus listas. No verá nada de tus clases.
    .end-question = ¿Quitarle el acceso a este curso?
share-colleagues-name = Nombre de tu colega
share-invite = Crear invitación
share-who-has-access = Quién tiene acceso
share-unnamed = Colega
share-owner = Titular
share-end = Quitar el acceso
share-leave = Salir
share-leave-question = ¿Salir? Necesitarás otra invitación para volver.
share-hand-over = Transferir la clase
share-hand-over-question = ¿Hacer a { $name } titular de esta clase? Seguirás dándola hasta que salgas o te quite el acceso.

invitation-class-title = Dar clase a { $name }
invitation-class = Un colega te invita a dar esta clase en equipo. El enlace funciona una sola vez, así que ábrelo en un dispositivo tuyo.
invitation-course-title = Editar { $name }
invitation-course = Un colega te invita a usar y editar este curso. El enlace funciona una sola vez, así que ábrelo en un dispositivo tuyo.
