match-quick = Turniej w pięć minut
    .help = Kilka krótkich gier słownych.
match-family = Rodzinny wieczór
    .help = Wszystkiego po trochu, nawet kozy. Około dwudziestu minut.
match-lesson = Turniej na lekcję
    .help = Znajdź słowa, użyj ich w wyścigu drużyn, porozmawiaj o nich i podaj je z pamięci.

match-menu-heading = Turniej: naciśnij raz, a potoczy się sam
match-clocks = Na czas
    .help = Bez zegara runda trwa, aż wszyscy skończą albo ją zakończysz.
match-build = Ułóż własny turniej
match-round-number = Runda { $number }
match-no-round = Brak
match-play-playlist = Rozegraj te rundy
match-hurry = Dalej
match-end = Zakończ turniej
match-end-question = Zakończyć teraz turniej i przejść do podium?
match-something-else = Zagraj w coś innego

match-round = Runda { $round } z { $of }
match-double-round = Runda { $round } z { $of }, podwójne punkty
match-double-points = Ostatnia runda: podwójne punkty!
match-standings = Po rundzie { $round } z { $of }
match-nobody-ahead = Nikt jeszcze nie prowadzi.

match-results = Wyniki turnieju
match-player-wins = Wygrywa <bdi>{ $name }</bdi>!
match-team-wins = Wygrywają <bdi>{ $name }</bdi>!
match-tie = Remis! Mamy { PLURAL($count) ->
    [one] { $count } zwycięzcę
    [few] { $count } zwycięzców
    [many] { $count } zwycięzców
   *[other] { $count } zwycięzców
}!
match-well-played = Brawa dla wszystkich!
match-no-winner = Ależ to było trudne!
match-took-part = Udział w turnieju
match-tie-broken = Punktów było po równo, więc zdecydowała ostatnia runda.
match-also-placed = Także na miejscu { $rank }:
match-own-place = Twoje miejsce: { $rank }
match-points = { PLURAL($points) ->
    [one] { $points } punkt
    [few] { $points } punkty
    [many] { $points } punktów
   *[other] { $points } punktów
}

console-match-rule = { $game }: { $rule }
console-match-host-help = /next przyspiesza turniej, /pause go wstrzymuje, /resume wznawia, a /stop kończy.
console-match-guest-help = Turniej toczy się sam.

match-refused-empty = Najpierw wybierz co najmniej jedną rundę.
match-refused-playlist = Wybierz gotowy turniej albo od 1 do { PLURAL($limit) ->
    [one] { $limit } rundy
    [few] { $limit } rund
    [many] { $limit } rund
   *[other] { $limit } rund
}.
match-refused-break = Przerwa trwa od 0 do { PLURAL($limit) ->
    [one] { $limit } sekundy
    [few] { $limit } sekund
    [many] { $limit } sekund
   *[other] { $limit } sekund
}.
match-refused-round = Runda { $number }: { $reason }
match-refused-none = Nie trwa żaden turniej.
match-refused-no-break = W turnieju nie ma teraz przerwy.
match-refused-in-progress = Trwa turniej. Najpierw go zakończ.

award-won-every-round = Komplet zwycięstw
award-won-at = Najlepszy wynik: { $game }
award-strong-finish = Najlepsze na deser
award-scored-in-every-round = Punkty w każdej rundzie
award-scored = { $score ->
    [0] Zdobyte punkty: { $game }
   *[other] Wynik { $score }: { $game }
}
award-supporter = Sportowa postawa
