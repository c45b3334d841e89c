fact-games = Gry
    .inline = gry
fact-lives-used = Stracone życia
    .inline = stracone życia
fact-switched = Zmiany
    .inline = zmiany
fact-words-found = Znalezione słowa
    .inline = znalezione słowa
fact-words-solved = Odgadnięte słowa
    .inline = odgadnięte słowa

badge-a-little-help = Z małą pomocą
badge-always-switches = Zawsze zmienia
badge-by-a-whisker = O mały włos
badge-clean-sweep = Co do jednego
badge-did-the-heavy-lifting = Filar drużyny
badge-eagle-eye = Sokole oko
badge-friend-of-the-goats = Przyjaźń z kozami
badge-leap-of-faith = Na całość
badge-never-a-slip = Bez potknięcia
badge-never-budges = Ani drgnie
badge-not-a-scratch = Bez draśnięcia
badge-quick-off-the-mark = Jak błyskawica
badge-set-the-word = Autorskie słowo
badge-so-close = Było blisko
badge-straight-to-the-point = Prosto do celu
badge-stumped-them-all = Twardy orzech
badge-word-hoard = Skarbnica słów

results-refused-unknown = Nie ma takich wyników. Być może zostały usunięte.
results-heading = Wyniki
results-title = { $game }: wyniki
results-daily-title = { $game }: wyniki zagadki dnia
results-share = Udostępnij wyniki
results-second-attempt = Kolejne podejście
results-nameless = Gracz
results-solved = <b>{ $word }</b> odgadnięte
results-not-solved = <b>{ $word }</b> nieodgadnięte
results-points = { PLURAL($count) ->
    [one] punkt
    [few] punkty
    [many] punktów
   *[other] punktów
}

results-ranked = Miejsce { $rank } · wynik { $score }
results-won = Wygrana · wynik { $score }
results-not-won = Bez wygranej · wynik { $score }
