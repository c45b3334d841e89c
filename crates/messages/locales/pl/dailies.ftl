daily-refused-no-such-day = Nie ma zagadki na ten dzień. Podaj datę w postaci 2027-03-24, od dziś do { PLURAL($days_back) ->
    [one] { $days_back } dnia
    [few] { $days_back } dni
    [many] { $days_back } dni
   *[other] { $days_back } dni
} wstecz.
daily-refused-day-needs-solo = „day” działa tylko z opcją „daily”, w grze solo.

daily-caption = Zagadka dnia: { $date }
daily-caption-past = Zagadka dnia: { $date }, tylko dla zabawy
daily-finish-yesterdays = Dokończ wczorajszą
daily-second-attempt = Znasz już tę zagadkę, więc to podejście się nie liczy.
daily-in-lobby = To dzisiejsza zagadka. Gra w tym pokoju to twoje jedyne podejście.
daily-withheld = To zagadka dnia, więc widzą ją tylko grający.

daily-copy-result = Kopiuj wynik
daily-share-second-attempt = { $result } (to nie moje pierwsze podejście)
daily-grade-unsolved = Bez rozwiązania
daily-field = Na razie { PLURAL($count) ->
    [one] { $count } gracz
    [few] { $count } graczy
    [many] { $count } graczy
   *[other] { $count } graczy
}
daily-field-you = ty
daily-streak = Seria
daily-streak-days = { PLURAL($count) ->
    [one] { $count } dzień
    [few] { $count } dni
    [many] { $count } dni
   *[other] { $count } dni
}
daily-next = Nowe zagadki za
daily-next-time = { $hours ->
    [0] { $minutes } min
   *[other] { $hours } godz. { $minutes } min
}
daily-others = Inne zagadki dnia
daily-more = { $game }: graj dalej

daily-heading = Dzisiejsze zagadki
daily-heading-past = Zagadki dnia: { $date }
daily-about = Takie same dla wszystkich i codziennie nowe. Liczy się pierwsze podejście.
daily-about-past = Miniony dzień nie liczy się do rankingu i nie przywraca przerwanej serii.
daily-name = { $game } dnia
daily-state-new = Graj
daily-state-begun = Dokończ
daily-state-unsolved = Rozegrane
daily-state-solved = Rozwiązane
daily-past-days = Minione dni
daily-calendar-earlier = Poprzedni miesiąc
daily-calendar-later = Następny miesiąc
daily-calendar-day = { $date }: rozegrano { $played }, rozwiązano { $solved }
daily-calendar-key = Każdy znaczek to jedna zagadka. Rozwiązane są zamalowane. Wybierz dowolny dzień i zagraj.
