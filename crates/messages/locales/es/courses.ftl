course-refused-unknown = Ese curso no existe. Puede que se haya eliminado.
course-refused-not-yours = Eso es solo para quienes editan el curso. Si es tu caso, entra con tu llave.
course-refused-not-own-list = Solo quien creó una lista puede añadirla a un curso. Haz una copia y añade la copia.
course-refused-not-a-unit = Esa lista no está en este curso.
course-refused-too-many = Puedes tener hasta { PLURAL($limit) ->
    [one] { $limit } curso
   *[other] { $limit } cursos
}. Elimina uno primero.
course-refused-too-many-units = Eso es más de { PLURAL($limit) ->
    [one] { $limit } unidad
   *[other] { $limit } unidades
}.
course-refused-too-many-words = Juntas, esas unidades tienen más de { PLURAL($limit) ->
    [one] { $limit } palabra
   *[other] { $limit } palabras
}. Elige menos.
course-refused-mixed-languages = Esas unidades están en idiomas distintos, así que no se pueden usar juntas.
course-refused-no-unit-chosen = Primero marca al menos una unidad.

course-new = Nuevo curso
course-introduction = Un curso ordena listas como unidades y muestra por dónde va cada clase.
course-name = Nombre del curso
course-make = Crear el curso
course-add-units = Añadir listas como unidades
course-edit = Editar el curso
course-move-up = Subir: { $name }
course-move-down = Bajar: { $name }
course-remove-unit = Quitar
course-places = Por dónde va cada clase
course-places-help = Una lección o una tarea de una unidad posterior hace avanzar a la clase automáticamente.
course-not-following = No sigue este curso
course-delete = Eliminar el curso
    .question = ¿Eliminar este curso? Se conservan sus listas y las tareas asignadas con ellas.
course-deleted = Se eliminó el curso. Sus listas se conservan.

course-unit-count = { PLURAL($count) ->
    [one] { $count } unidad
   *[other] { $count } unidades
}
course-tick-units = Marca una unidad, o varias para usar sus palabras juntas.
course-open-unit = Palabras de { $name }
course-at-hand = De su curso
