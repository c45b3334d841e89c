relay-name = Relevos
relay-tagline = Solo una persona de tu equipo tiene la respuesta correcta: ¡hay que hablar!
relay-rule-talk = Todo tu equipo ve la misma definición, pero las respuestas están repartidas. Averigua quién tiene la correcta.
relay-rule-steps = Un acierto es un paso adelante, o dos si tu equipo va muy atrás. Un fallo son dos pasos atrás.
relay-rule-end = Gana el primer equipo en llegar a la meta, o el que vaya delante cuando se acabe el tiempo.
relay-how-to-type = Escribe el número de la respuesta correcta, si la tienes. Si nadie la tiene, escribe /pass.
relay-prompt = Número:

relay-option-word-count = Pasos hasta la meta
    .help = Cada acierto es un paso.
relay-option-gather = Reunir antes al equipo
    .help = La carrera empieza cuando todo el mundo está listo.
relay-round-race = Relevos: doce pasos
    .help = Corre en equipo: solo una persona tiene la respuesta correcta, ¡así que hay que hablar!
relay-round-sprint = Relevos: seis pasos

relay-gather = Busca a tu equipo y siéntate con él
relay-ready = ¡Vamos!
relay-waiting = La carrera empieza cuando todo el mundo está listo.

relay-who-has-it = ¿Quién la tiene? Puede estar en otra pantalla de tu equipo.
relay-right = ¡Sí, { $word }!
relay-right-twice = ¡Sí, { $word }! Dos pasos, para remontar.
relay-wrong = ¡Uy, hacia atrás! Lee la respuesta con tu equipo: hay que elegirla para seguir.
relay-comes-back = Recuerda { $word }: volverá a salir.
relay-nobody-has-it = Nadie la tiene
relay-back = Ya estoy aquí
relay-place = Paso { $place } de { $of }
relay-won = ¡Primer puesto: { $name }!
relay-tie = ¡Empate!
fact-answers-held = Aciertos en tu pantalla
    .inline = aciertos en tu pantalla
relay-terminal-listen = La terminal no tiene voz, así que pregunta a tu equipo cuál es la palabra.

relay-refused-no-such-choice = No tienes ninguna respuesta con ese número.
relay-refused-too-soon = Pregunta primero a tu equipo.
relay-refused-not-begun = La carrera todavía no ha empezado.
relay-refused-begun = La carrera ya empezó.
relay-refused-too-few-words = Para jugar a Relevos hace falta una lista de { $count } palabras o más.
