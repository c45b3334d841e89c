team-red-diamonds = Diamantes Rojos
team-blue-moons = Lunas Azules
team-gold-stars = Estrellas Doradas
team-green-triangles = Triángulos Verdes
team-pink-hearts = Corazones Rosas
team-purple-bolts = Rayos Morados
team-orange-circles = Círculos Naranjas
team-teal-squares = Cuadrados Turquesa

team-heading = Equipos
team-count = Número de equipos
team-none = Sin equipos
team-shuffle = Mezclar los equipos
team-move = Mover a alguien

local-heading = Participantes sin dispositivo
local-help = Añade equipos que jueguen en la pantalla grande o personas que compartirán este teléfono. Sus jugadas las haces tú aquí. Si todos tienen las mismas palabras, quienes juegan en esta pantalla comparten un tablero.
local-name = Una persona o un equipo
local-add = Añadir
local-whose-go = Toca el nombre de quien responde.
local-whiteboard = Jugar en pantalla grande
local-set-up = Cambiar el juego, las palabras o quién juega

team-refused-count = Una sala tiene de 2 a { $limit } equipos, o 0 para jugar sin equipos.
team-refused-unknown = En esta sala no existe el equipo { $team }.
local-refused-too-many = En una pantalla caben { $limit } participantes sin dispositivo.
local-refused-not-local = El lugar { $seat } no se juega en este dispositivo.

child-heading = Peques
child-help = Toca el nombre de cada peque. Tendrán más tiempo y una imagen, si la hay, y las palabras serán más fáciles para todos.
child-seat = peque
child-more-time = Los peques tienen más tiempo.
child-refused-in-lesson = Solo las salas de amigos tienen lugares para peques.
