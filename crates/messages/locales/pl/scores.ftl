score-refused-unknown = Nie ma wyniku o takim identyfikatorze.
score-refused-not-yours = To wynik innego gracza.
score-refused-not-first-attempt = Liczy się tylko pierwsze podejście do zagadki dnia.
score-refused-already-submitted = Ta gra jest już w rankingu.

scores-submit-score = Zgłoś wynik
scores-ends-the-game = Gra zakończy się z punktami, które masz teraz.
scores-name-for-board = Imię do rankingu
scores-submit = Zgłoś
scores-submitted = { $name } trafia do rankingu z { PLURAL($score) ->
    [one] { $score } punktem.
    [few] { $score } punktami.
    [many] { $score } punktami.
   *[other] { $score } punktami.
}

scores-title = { $game }: ranking
scores-heading = Ranking
scores-back = Wróć do gry
scores-size = Rozmiar
scores-any-size = Każdy rozmiar
scores-variant = { $name } { $size }×{ $size }
scores-any-category = Każda kategoria
scores-period = Okres
scores-all-time = Od początku
scores-this-month = Ten miesiąc
scores-this-week = Ten tydzień
scores-today = Dziś
scores-daily = Dzisiejsza zagadka
scores-show = Pokaż
scores-own-best = Twój rekord tutaj: <b>{ $score }</b>, miejsce <b>{ $rank }</b>.
scores-own-best-unranked = Twój rekord tutaj: <b>{ $score }</b>, miejsce <b>dalsze niż 10 000</b>.
scores-empty = Nie ma tu jeszcze wyników. Każdy rozmiar i tryb gry ma własny ranking: wybierz inny powyżej albo zdobądź pierwszy wynik.
scores-rank = Poz.
scores-board = Plansza
scores-pages = Strony
scores-higher = Wyższe wyniki
scores-lower = Niższe wyniki

scores-edit = Edytuj
scores-edit-title = Twój wynik: { $score }
scores-delete = Usuń
scores-delete-question = Usunąć ten wynik? Nie da się go przywrócić.
scores-deleted = Usunięto wynik.
scores-renamed = Zmieniono imię.
