team-red-diamonds = Czerwone Romby
team-blue-moons = Niebieskie Księżyce
team-gold-stars = Złote Gwiazdy
team-green-triangles = Zielone Trójkąty
team-pink-hearts = Różowe Serca
team-purple-bolts = Fioletowe Pioruny
team-orange-circles = Pomarańczowe Koła
team-teal-squares = Turkusowe Kwadraty

team-heading = Drużyny
team-count = Liczba drużyn
team-none = Bez drużyn
team-shuffle = Przetasuj drużyny
team-move = Przenieś kogoś

local-heading = Gracze bez urządzenia
local-help = Dodaj drużyny grające na dużym ekranie albo osoby, które będą grać na tym telefonie. Ich ruchy wykonujesz tutaj. Gdy wszyscy mają te same słowa, osoby przy tym ekranie grają na jednej planszy.
local-name = Gracz lub drużyna
local-add = Dodaj
local-whose-go = Wskaż, kto odpowiada.
local-whiteboard = Graj na dużym ekranie
local-set-up = Zmień grę, słowa lub graczy

team-refused-count = W pokoju może być od 2 do { $limit } drużyn albo 0, jeśli gracie bez nich.
team-refused-unknown = W tym pokoju nie ma drużyny { $team }.
local-refused-too-many = Jeden ekran mieści { PLURAL($limit) ->
    [one] { $limit } gracza
    [few] { $limit } graczy
    [many] { $limit } graczy
   *[other] { $limit } graczy
} bez urządzenia.
local-refused-not-local = Miejsce nr { $seat } nie jest przypisane do tego urządzenia.

child-heading = Dzieci
child-help = Zaznacz każde dziecko. Dzieci dostają więcej czasu i obrazek, jeśli słowo go ma, a wszyscy grają łatwiejszymi słowami.
child-seat = dziecko
child-more-time = Dzieci mają więcej czasu.
child-refused-in-lesson = Miejsca dla dzieci są tylko w pokoju dla znajomych.
