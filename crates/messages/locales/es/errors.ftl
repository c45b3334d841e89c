refused-unknown-player = Este perfil se eliminó. Empieza de cero con uno nuevo.
refused-damaged = Los datos guardados en el servidor están dañados, así que esto no se puede abrir.
refused-newer-format = Esto se guardó con una versión más reciente de Parlour y se deja como está.
error-not-found = No hay nada en esta dirección.
error-method-not-allowed = Esta dirección no admite ese método.
error-too-large = La solicitud es demasiado grande. El límite es de 64 KB, o de 2 MB para una lista de palabras.
error-cross-site = Esto se rechazó porque venía de otro sitio. Si Parlour está detrás de un proxy, inícialo con --public-url.
error-timeout = La solicitud tardó demasiado.
error-bad-field = El valor de «{ $name }» no está permitido.
error-unreadable = Eso no se pudo leer.

error-player-too-fast = Vas demasiado rápido. Espera un momento y vuelve a intentarlo.
error-address-too-fast = Llegan demasiadas solicitudes desde tu dirección. Espera un momento.
error-too-many-new-players = Se crearon demasiados perfiles desde tu dirección. Espera un momento.
error-player-guesses-codes = Son demasiados códigos de sala incorrectos. Espera un momento.
error-address-guesses-codes = Llegaron demasiados códigos de sala incorrectos desde tu dirección. Espera un momento.
error-address-guesses-passwords = Llegaron demasiadas contraseñas incorrectas desde tu dirección. Espera un minuto.
error-stored-too-much = Últimamente se han guardado muchas cosas desde aquí. Inténtalo más tarde.
error-password-required = En este servidor hace falta una contraseña para crear listas, clases, tareas y salas. Cualquiera puede unirse y jugar.
error-invitation-required = En este servidor solo crean listas, clases y tareas docentes con invitación. Pídele una a quien lo administra. Cualquiera puede unirse y jugar.
error-too-many-connections = Ya tienes { PLURAL($limit) ->
    [one] { $limit } conexión abierta
   *[other] { $limit } conexiones abiertas
}. Cierra alguna.

error-busy = El servidor está muy ocupado. Inténtalo de nuevo en un momento.
error-storage-full = El servidor está lleno y no se puede empezar nada nuevo. Las partidas en curso sí se pueden terminar. Avisa a quien lo administra.
error-disk-full = El disco del servidor está lleno, así que eso no se guardó. Inténtalo cuando haya espacio.
error-database-unavailable = Ahora mismo el servidor no puede leer ni guardar partidas. Inténtalo de nuevo en un momento.

error-no-token = Envía Authorization: Bearer TOKEN, con un token de POST /api/v1/players.
error-unknown-token = Este servidor no conoce ese token. Obtén uno nuevo con POST /api/v1/players.
error-key-reused = Esa Idempotency-Key ya se usó en otra solicitud. Usa una distinta para cada una.
error-bad-key = Una Idempotency-Key tiene de 1 a { $limit } caracteres ASCII.
error-bad-body = El cuerpo no es el JSON que admite esta ruta: { $cause }.
error-body-is-no-object = El cuerpo no es el JSON que admite esta ruta: debe ser un objeto, entre llaves.
error-bad-message = El mensaje no es un comando: { $cause }.
error-message-too-large = Un mensaje es un comando de 16 KB como máximo.
error-closing = El servidor se está deteniendo.
error-access-ended = Tu acceso terminó.
error-address-guesses-cards = Llegaron demasiados códigos de tarjeta incorrectos desde tu dirección. Escanea tu tarjeta o espera un momento.
error-room-deleted = La sala se eliminó.
error-not-a-websocket = Abre esta ruta como websocket, o consulta la sala periódicamente con ?after=VERSION.
error-classic-too-fast = too many requests
