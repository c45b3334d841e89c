site-name = Parlour
site-page-title = { $page } · Parlour
site-home = Inicio de Parlour
site-links = Sitio
site-you = Tú
site-yourself = Tú
site-api = API
site-back-home = Volver al inicio

site-help = Ayuda
site-close = Cerrar
site-copy = Copiar
site-copy-this = Copiar: { $label }
site-save = Guardar
site-rename = Renombrar
site-name-label = Nombre

notice-unreachable = No se puede conectar con el servidor. Revisa tu conexión y vuelve a intentarlo.
notice-offline = Sin conexión. Tu jugada se enviará en cuanto vuelvas a conectarte.
notice-paused = En pausa. Tu jugada se hará cuando siga la partida.
notice-sending = Tu jugada está esperando al servidor…
notice-reconnecting = Reconectando… Te guardamos el lugar.
notice-copied = Copiado.
notice-selected = Ya está seleccionado: cópialo con el teclado o el menú.

failure-tiles = UPS
failure-not-found = Aquí no hay nada
failure-too-fast = Más despacio, por favor
failure-unavailable = Volvemos enseguida
failure-sign-in = ¿Quién eres?
failure-other = Eso no funcionó

home-heading = Juegos para ti, para la sobremesa o para toda la clase
home-code = ¿Tienes un código?
home-big-screen = Usar como pantalla grande
home-join = Unirme
home-together-heading = Jugar en grupo
home-together = Muestra un código. Cada cual se une desde su teléfono, sin crear una cuenta.
home-random = Unirme a una sala al azar
home-teachers-heading = Para docentes
home-ways-back = Volver a
home-classes = Tus clases
home-teachers = Pega una lista de palabras y tendrás todos los juegos, fichas y tareas que se corrigen solas.
home-own-words = Usa tus palabras
home-lab = Laboratorio de probabilidad
home-recent = Tus últimos resultados

profile-title = Tus partidas
profile-nothing-stored = No hay nada guardado sobre ti. Cuando juegues, aquí verás tus victorias y tu racha diaria.
profile-pick-a-game = Elige un juego
profile-played = Partidas
profile-won = Ganadas
profile-streak = Racha diaria
profile-best-score = Récord
profile-no-games = Termina una partida y aparecerá aquí.
profile-recent = Últimos resultados
profile-delete-heading = Eliminar todos mis datos
profile-delete-shared = Otras personas han usado este dispositivo. También se eliminarán sus tareas: { $names }
profile-delete-warning = Se eliminan tus partidas, resultados, puntuaciones, listas, cursos, tareas, lecciones y clases, y tu nombre desaparece de todas las salas. Una clase que también da un colega pasa a ser suya. No se puede deshacer.
profile-delete = Eliminar todo
profile-deleted = Se eliminaron todos tus datos.

about-title = Acerca de
about-heading = Acerca de Parlour
about-licence = Parlour { $version } es software libre, con licencia MIT o Apache 2.0, a tu elección.
about-notices = Está hecho con otros programas libres, que tienen <a href="{ $link }">sus propios avisos</a>.
about-privacy-heading = Qué se guarda sobre ti
about-privacy = Una cookie con un identificador aleatorio, los nombres que escribes y tus partidas. No hay cuentas ni rastreadores. En <a href="{ $link }">tu página</a> hay un botón que lo elimina todo. El nombre y las notas de cada estudiante pertenecen a la clase, y su docente puede eliminarlos.
about-words-heading = Las palabras
about-model-written = Las definiciones, las categorías, los temas, las listas de palabras bloqueadas y las traducciones son obra de un modelo de IA.
about-cldr = Los alfabetos, el orden alfabético y los nombres de los idiomas proceden de Unicode CLDR, © Unicode, Inc., bajo la Unicode License v3.
about-dictionary = El diccionario es una versión modificada de SCOWL 2020.12.07, de Kevin Atkinson y otras personas: se quitaron los acentos, se añadieron algunas palabras y se eliminaron otras. Este es su aviso de derechos de autor.

reference-title = La API JSON

doorstep-needs-cookie = Una cookie guarda tu partida para que puedas volver a ella.
doorstep-start = Jugar
password-title = Hace falta una contraseña
password-label = Contraseña
password-wrong = Esa no es la contraseña. Pídesela a quien administra este servidor.
password-go-on = Seguir
password-elsewhere = Escribe la contraseña en otra pestaña y vuelve a guardar.
password-remembered = Este navegador recordará la contraseña.
site-deleted-but-backed-up = { $deleted } La última copia de seguridad del servidor anterior a esto se eliminará a más tardar el { $date }.
