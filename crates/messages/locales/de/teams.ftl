team-red-diamonds = Rote Rauten
team-blue-moons = Blaue Monde
team-gold-stars = Goldene Sterne
team-green-triangles = Grüne Dreiecke
team-pink-hearts = Rosa Herzen
team-purple-bolts = Lila Blitze
team-orange-circles = Orange Kreise
team-teal-squares = Türkise Quadrate

team-heading = Teams
team-count = Anzahl der Teams
team-none = Keine Teams
team-shuffle = Teams mischen
team-move = Jemanden umsetzen

local-heading = Mitspielende ohne Gerät
local-help = Füge Teams hinzu, die am großen Bildschirm spielen, oder Leute, die sich dieses Handy teilen. Du machst hier ihre Züge. Haben alle dieselben Wörter, teilen sich die Leute an diesem Bildschirm ein Brett.
local-name = Person oder Team
local-add = Hinzufügen
local-whose-go = Tippe an, wer antwortet.
local-whiteboard = Am großen Bildschirm spielen
local-set-up = Spiel, Wörter oder Mitspielende ändern

team-refused-count = Ein Raum hat 2 bis { $limit } Teams, oder 0 für keine.
team-refused-unknown = In diesem Raum gibt es kein Team { $team }.
local-refused-too-many = Ein Bildschirm hat Platz für { PLURAL($limit) ->
    [one] { $limit } Person
   *[other] { $limit } Mitspielende
} ohne Gerät.
local-refused-not-local = Platz { $seat } wird nicht auf diesem Gerät gespielt.

child-heading = Kinder
child-help = Tippe jedes Kind an. Kinder bekommen mehr Zeit und ein Bild, wenn es eins gibt, und alle bekommen leichtere Wörter.
child-seat = Kind
child-more-time = Kinder haben mehr Zeit.
child-refused-in-lesson = Kinderplätze gibt es nur in einem Raum unter Freunden.
