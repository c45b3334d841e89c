families-print = Imprimir para la reunión con familias
families-title = Una hoja para cada familia
families-languages = Elige el idioma de cada familia
families-language = Idioma de casa, para los significados y la hoja para la familia
families-as-mine = El mismo que el mío
families-explanation = La nota cuenta las palabras acertadas al primer intento. Una palabra está sabida cuando se ha recordado en dos días distintos. Lo que más ayuda es practicar unos minutos casi todos los días.

record-average = Nota promedio
record-finished = Tareas terminadas
record-practice = Días de práctica en las últimas cuatro semanas
record-work = Tareas y pruebas
record-hardest = Palabras más difíciles
record-all-classes = Estas cifras abarcan todas tus clases en las que está o ha estado esta persona.
