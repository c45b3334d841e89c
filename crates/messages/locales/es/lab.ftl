lab-title = El laboratorio de Monty Hall
lab-introduction = Toda una lección en una sala: la clase predice, juega, junta sus partidas, simula y descubre el porqué.
lab-start-lesson = Iniciar una lección
lab-play = Pruébalo tú
lab-write-a-client = Programar un cliente
lab-games = Partidas
lab-doors = Puertas
lab-host = Presentador
lab-host-knows = Lo sabe
lab-host-blind = A ciegas
lab-simulate = Simular
lab-never-counted = Las partidas simuladas siguen las reglas de verdad y nunca se suman a las de las personas.
lab-refused-too-many-games = Esta página juega de 1 a 100 000 partidas. Para más, ejecuta parlour simulate.

client-title = Tu primer cliente
client-heading = Tu primer cliente, en cinco minutos
client-introduction = Una partida de Monty Hall son tres solicitudes a una misma dirección. No hay que pedir ninguna clave, y se puede llamar desde cualquier página.
client-send = Envías
client-get-back = Recibes
client-final-answer = prize_door y el mensaje «you won» o «you lost»
client-numbers = Las puertas son 0, 1 y 2. Todos los números llegan como cadenas, es decir, <code>"2"</code> y no <code>2</code>.
client-terminal-heading = Desde una terminal
client-javascript-heading = Desde JavaScript
client-javascript = Pega esto en la consola de tu navegador, o guárdalo como archivo <code>.mjs</code> y ejecútalo con Node.
client-errors-heading = Si algo sale mal
client-errors = Un error devuelve el estado 400, 404 o 409 y un cuerpo como <code>{ $error }</code>. No pasa nada por enviar dos veces una elección. Un 429 significa que debes ir más despacio.
client-next = Ahora juega cien veces y cuenta tus victorias. Luego prueba <a href="{ $link }">la API de todos los juegos</a>.
