host-title = Abrir una sala
host-tiles = SALA
host-who-plays = ¿Quién juega?
host-party-heading = Amigos o familia
host-party = Tú también juegas. Si te vas, otra persona dirige la sala.
host-your-name = Tu nombre
host-open-party = Abrir una sala
host-class-heading = Una lección
host-class = Diriges la sala y no juegas. Tus estudiantes nunca toman el mando, y recibes notas de cada palabra.
host-open-class = Lección con invitados

host-what-to-play = ¿A qué jugamos?
host-one-game = Un solo juego
host-save-words = Usar estas palabras
host-all-rules = Todas las reglas
host-start = Empezar { $game }
host-projector = Pantalla grande

host-controls = Controles
host-pause = Pausar
host-resume = Seguir
host-skip = Saltar turno
host-stop-waiting = No esperar más
host-end = Acabar ronda
host-end-question = ¿Acabar esta ronda para todos?
host-change-game = Cambiar juego o reglas
host-download-games = Descargar esta ronda
host-download-round = Descargar la ronda { $round }

host-players = Renombrar o sacar a alguien
host-player = Participante
host-choose-player = Elige…
host-new-name = Nuevo nombre
host-remove = Sacar
host-ban = Bloquear
host-unban = Desbloquear a <bdi>{ $name }</bdi>

host-settings = Ajustes de la sala
host-locked = Cerrar la entrada
    .help = No puede unirse nadie más.
host-listed = Hacer pública la sala
    .help = Con «{ home-random }» puede llegar gente desconocida.
host-generated-names = Repartir apodos
    .help = Quien llega recibe uno, como Nutria Valiente, y no escribe nada.
host-max-players = Máx. de participantes

host-link = Invitación para dirigir
host-link-warning = Permite dirigir esta lección desde cualquier dispositivo. No la muestres en la pantalla grande.
host-link-explanation = Esta es una invitación para dirigir la lección.
host-link-claim = Dirigir desde aquí
host-class-report = Notas
host-report-heading = Notas de la lección { $code }
host-back-to-room = Volver a la sala
host-class-deleted = Se eliminaron la lección y los datos de sus estudiantes.
