start-open = Parlour está abierto en { $address }
start-shared = Otros dispositivos pueden unirse en { $address }
start-zone = Su zona horaria es { $zone }
start-operator = Para administrarlo, abre { $link }
start-data = Sus datos están en { $file }
start-keep-window = Deja esta ventana abierta mientras haya gente jugando. Si la cierras, Parlour se detiene, pero no se pierde nada.
start-press-enter = Pulsa Enter para cerrar esta ventana.

https-waiting = Parlour está obteniendo su certificado, lo que suele tardar unos segundos. Sus páginas se abrirán en cuanto lo tenga.
https-valid-until = El certificado para HTTPS es válido hasta el { $date }.
https-no-record = Sin certificado: el nombre { $domain } aún no lleva a ninguna parte. Donde compraste el nombre, añade un registro A con la dirección pública de este servidor. Parlour volverá a intentarlo por su cuenta, y de inmediato si lo reinicias. ({ $cause })
https-not-reached = Sin certificado: no se puede conectar con este servidor en { $domain }. Revisa que el registro A del nombre, y el AAAA si lo hay, tengan la dirección pública de este servidor, que tu cortafuegos o router deje abierto el puerto 443 y que no responda en su lugar un proxy u otro servidor web. Parlour volverá a intentarlo por su cuenta, y de inmediato si lo reinicias. ({ $cause })
https-too-often = Sin certificado: se ha pedido uno para { $domain } demasiadas veces. Deja Parlour en marcha y volverá a intentarlo. ({ $cause })
https-refused = Sin certificado: la entidad que los emite se niega a dar uno para { $domain }. Revisa que esté bien escrito y que sea un nombre de internet que te pertenezca. ({ $cause })
https-no-authority = Sin certificado: la entidad que los emite no responde como debería. Revisa la conexión a internet y el reloj de este servidor. Parlour volverá a intentarlo por su cuenta. ({ $cause })

invitation-title = Una invitación para { $name }
invitation-teacher = Acéptala para crear listas, clases y tareas en este servidor. Solo funciona una vez, así que ábrela en un dispositivo tuyo.
invitation-operator-title = Administra este Parlour
invitation-operator = Quien lo administra invita a docentes, descarga copias de seguridad y puede eliminar cualquier cosa. Este enlace solo funciona una vez, así que ábrelo en un dispositivo tuyo.
invitation-accept = Aceptar
invitation-have-key = Ya tengo una llave y quiero entrar primero
invitation-not-needed = Tú ya puedes hacer eso. Envía este enlace a la persona invitada.
invitation-needed = Hace falta una invitación
invitation-refused-unknown = Esa invitación ya se usó o caducó. Si la usaste tú, ve a «Enseñar». Si no, pídele otra a quien administra este servidor.

operator-title = Este servidor
operator-back = Volver a la página del servidor
operator-refused = Solo quien administra este servidor puede ver o hacer eso.
operator-role = Admin
operator-no-name = Sin nombre

operator-teachers = Docentes
operator-only-invited = Solo las personas que invites pueden crear listas, clases y tareas. Cualquiera puede unirse y jugar.
operator-password-or-invited = Las personas que invites, o que sepan la contraseña, pueden crear listas, clases y tareas. Cualquiera puede unirse y jugar.
operator-anybody-teaches = Cualquiera que pueda conectarse a este servidor puede crear listas, clases y tareas, así que por ahora nadie necesita invitación.
operator-teachers-name = Nombre del docente o la docente
operator-invite = Crear invitación
operator-invited = Copia el enlace y envíaselo a { $name }. Solo funciona una vez.
operator-invitation = Invitación para { $name }, válida hasta el { $date }
operator-withdraw = Retirar esta invitación
operator-new-key = Llave nueva
    .question = ¿Darle una llave nueva a { $name }? La anterior dejará de funcionar y se cerrará la sesión en sus dispositivos.
operator-dismiss = Terminar la invitación
    .question = ¿Terminar la invitación de { $name }? Conservará lo que ha creado y podrá seguir dando sus clases.
operator-refused-own-access = Aquí no puedes quitarte el acceso. Puede hacerlo otra persona que administre el servidor.
operator-key-title = Una llave nueva para { $name }
operator-key-link = El enlace con el que podrá entrar
operator-key-help = Cópialo ahora, porque no se volverá a mostrar. Envíaselo solo a esa persona: abre sus clases y notas.

operator-backups = Copias de seguridad
operator-last-backup = Última copia: { $time }
operator-backups-kept = Cada día se hace y se comprueba una, que se guarda dos semanas. { PLURAL($count) ->
    [one] Hay { $count } en esta carpeta y ocupa { $size }:
   *[other] Hay { $count } en esta carpeta y ocupan { $size }:
}
operator-backups-none-yet = La primera copia se hará enseguida.
operator-backups-off = Las copias diarias están desactivadas.
operator-backups-impossible = Parlour solo hace copias si la base de datos es un archivo. Para PostgreSQL, usa pg_dump.
operator-backup-failed = La última copia falló: { $cause }
operator-backups-foreign = Hay copias de una base de datos anterior, que Parlour no toca. Para recuperar una, detén Parlour y ejecuta: { $command }
operator-download = Descargar una copia
operator-download-help = Se crea al pulsar. Guárdala en otro equipo y no la compartas: contiene todos los nombres y las notas. Para recuperarla, detén Parlour y ejecuta: { $command } FILE

operator-phones = ¿Pueden conectarse los teléfonos?
operator-scan = Escanea esto con un teléfono, en la red que se usará para jugar.
operator-look-again = Ver si se conectó
operator-reached = Se conectó un dispositivo: { $time }
operator-not-reached = Si el teléfono no puede abrirlo, revisa que esté en la misma red wifi, que no sea una red de invitados y que el cortafuegos del equipo deje pasar a Parlour.
operator-shut-in = Parlour está configurado para responder solo a su propio equipo, así que ningún teléfono puede conectarse. Inícialo sin --host.
operator-phone-works = Este dispositivo puede conectarse a Parlour
operator-same-machine = Este es el propio equipo del servidor. Prueba desde un teléfono.

operator-storage = Almacenamiento
operator-storage-used = Espacio usado: { $used }.
operator-storage-of = Espacio usado: { $used } de { $limit }.
operator-storage-full = Está lleno, así que no se puede crear nada nuevo hasta que elimines algo.
operator-free-storage = Ver qué ocupa el espacio
operator-largest = Quién ocupa más espacio
operator-kind = { $kind ->
    [lists] Listas
    [files] Fotos y grabaciones
    [homework] Tareas
    [rooms] Partidas y salas
    [results] Resultados
    [marks] Respuestas de estudiantes
    [classes] Clases
    [links] Enlaces
    [players] Participantes
    [scores] Puntuaciones
    [answers] Solicitudes recientes
    [categories] Categorías
   *[dailies] Retos del día
}: { $count }
operator-link = Eliminar algo con su enlace
operator-link-help = Una lista, una tarea, una sala, una clase, un perfil de estudiante o una página de resultados. Antes verás qué es.
operator-find = Eliminar…
operator-refused-link = Ese enlace no es de una lista, una tarea, una sala, una clase, un perfil de estudiante ni una página de resultados.
operator-remove-title = ¿Eliminar esto?
operator-removes-list = La lista «{ $name }». Las tareas creadas con ella se conservan.
operator-removes-homework = La tarea «{ $name }», con sus notas.
operator-removes-room = La sala { $name }, con sus resultados.
operator-removes-class = La clase «{ $name }», con el nombre, el trabajo y las palabras de cada estudiante.
operator-removes-pupil = El perfil de estudiante de «{ $name }», con todo su trabajo y sus palabras.
operator-removes-player = El perfil de «{ $name }», con todas sus listas, clases, estudiantes, tareas y resultados.
operator-removes-results = Esa página de resultados.
operator-remove = Eliminar para siempre
operator-removed = Se eliminó.
