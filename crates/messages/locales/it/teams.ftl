team-red-diamonds = Rombi Rossi
team-blue-moons = Lune Blu
team-gold-stars = Stelle d’Oro
team-green-triangles = Triangoli Verdi
team-pink-hearts = Cuori Rosa
team-purple-bolts = Fulmini Viola
team-orange-circles = Cerchi Arancioni
team-teal-squares = Quadrati Turchesi

team-heading = Squadre
team-count = Numero di squadre
team-none = Senza squadre
team-shuffle = Mescola le squadre
team-move = Sposta qualcuno

local-heading = Giocatori senza dispositivo
local-help = Aggiungi squadre che giocano sul maxischermo, o persone che useranno questo telefono. Le loro mosse le fai tu da qui. Quando le parole sono le stesse per tutti, chi gioca su questo schermo condivide un solo tabellone.
local-name = Una persona o una squadra
local-add = Aggiungi
local-whose-go = Tocca il nome di chi risponde.
local-whiteboard = Gioca sul maxischermo
local-set-up = Cambia gioco, parole o giocatori

team-refused-count = Una stanza ha da 2 a { PLURAL($limit) ->
    [one] { $limit } squadra
   *[other] { $limit } squadre
}, oppure 0 per giocare senza.
team-refused-unknown = In questa stanza non c’è la squadra { $team }.
local-refused-too-many = Su uno schermo c’è posto per { PLURAL($limit) ->
    [one] { $limit } giocatore
   *[other] { $limit } giocatori
} senza dispositivo.
local-refused-not-local = Il posto { $seat } non si gioca da questo dispositivo.

child-heading = Bambini
child-help = Tocca i nomi dei bambini. Avranno più tempo e un’immagine, quando c’è, e tutti avranno parole più facili.
child-seat = junior
child-more-time = I bambini hanno più tempo.
child-refused-in-lesson = Solo una stanza tra amici ha posti per bambini.
