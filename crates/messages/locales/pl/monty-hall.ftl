monty-hall-name = Monty Hall
monty-hall-tagline = Troje drzwi, jedna nagroda i słynne pytanie: zostajesz czy zmieniasz?
monty-hall-rule-pick = Za jednymi drzwiami jest nagroda, a za pozostałymi kozy. Wybierz drzwi.
monty-hall-rule-host = Prowadzący wie, gdzie jest nagroda. Otwiera wszystkie pozostałe drzwi oprócz jednych i pokazuje same kozy.
monty-hall-rule-blind-host = Prowadzący nie wie, gdzie jest nagroda. Otwiera wszystkie pozostałe drzwi oprócz jednych. Jeśli pokaże nagrodę, gra się nie liczy.
monty-hall-door-count = Liczba drzwi: { $count }.
monty-hall-rule-choose = Zostań przy swoich drzwiach albo zmień je na te, których nie otworzył.
monty-hall-rule-show = Prowadzący otwiera inne drzwi i pokazuje kozę. Potem każdy z was zostaje przy wyborze albo go zmienia.
monty-hall-rule-show-points = Nagroda daje 2 punkty, a trafny pierwszy wybór 1 punkt.
monty-hall-how-to-type = Wpisz numer drzwi.
monty-hall-prompt = Wybór:

monty-hall-option-doors = Drzwi
    .help = Prowadzący otwiera wszystkie niewybrane drzwi oprócz jednych.
monty-hall-option-host = Prowadzący
    .help = Otwierając w ciemno, może pokazać nagrodę. Takie gry liczymy osobno.
    .knowing = Wie, gdzie nagroda
    .blind = Otwiera w ciemno
monty-hall-option-vote-first = Zacznij od głosowania
    .help = Przed grą każdy przewiduje wynik.
monty-hall-option-show-games = Gry w teleturnieju
    .help = W teleturnieju cały pokój ma te same drzwi.
    .off = Bez teleturnieju
    .off-inline = bez teleturnieju
monty-hall-preset-show = Teleturniej
    .help = Te same drzwi i jeden finał dla wszystkich.
monty-hall-preset-classic = Klasyka
    .help = Troje drzwi i prowadzący, który wie.
monty-hall-preset-hundred = Sto drzwi
    .help = Dla niedowiarków.
monty-hall-preset-blind = W ciemno
    .help = A jeśli prowadzący też nie wie?

monty-hall-refused-no-such-door = Nie ma takich drzwi. Liczba drzwi: { $doors }.
monty-hall-refused-door-is-open = Te drzwi są już otwarte. Wybierz zamknięte.
monty-hall-refused-too-many-games = Runda mieści { PLURAL($limit) ->
    [one] { $limit } grę
    [few] { $limit } gry
    [many] { $limit } gier
   *[other] { $limit } gier
}. Poproś gospodarza, aby ją wyzerował.
monty-hall-refused-too-late = Za późno na pierwszy wybór.
monty-hall-refused-no-poll = Nie trwa żadne głosowanie.
monty-hall-refused-door-count = W grze może być od { $min } do { $max } drzwi.

monty-hall-pick-a-door = Wybierz drzwi.
monty-hall-opened-one = Prowadzący otwiera drzwi nr { $opened }: koza. Zostajesz przy drzwiach nr { $first } czy zmieniasz na nr { $other }?
monty-hall-opened-many = Prowadzący otwiera { $count } drzwi: same kozy. Zostajesz przy drzwiach nr { $first } czy zmieniasz na nr { $other }?
monty-hall-prize-shown = Prowadzący pokazał nagrodę za drzwiami nr { $prize }. Tę grę liczymy osobno.
monty-hall-stuck-and-won = Zostajesz i wygrywasz! Nagroda była za drzwiami nr { $prize }.
monty-hall-stuck-and-lost = Zostajesz i trafiasz na kozę. Nagroda była za drzwiami nr { $prize }.
monty-hall-switched-and-won = Zmieniasz i wygrywasz! Nagroda była za drzwiami nr { $prize }.
monty-hall-switched-and-lost = Zmieniasz i trafiasz na kozę. Nagroda była za drzwiami nr { $prize }.
monty-hall-void = Gra się nie liczy
monty-hall-round-over = Koniec rundy.
monty-hall-next-game = Dotknij dowolnych drzwi, aby wybrać je w następnej grze.

monty-hall-round-show = Monty Hall: teleturniej
    .help = Wybierz drzwi, poznaj kozę, a potem zostań lub zmień wybór, aby zdobyć nagrodę.
monty-hall-show-position = Gra { $game } z { $of }
monty-hall-show-pick = Gdzie jest nagroda? Drzwi z największą liczbą głosów będą wyborem pokoju.
monty-hall-show-offer = Pokój wybrał drzwi nr { $first }, a za drzwiami nr { $opened } jest koza. Zostajesz przy numerze { $first } czy zmieniasz na numer { $other }?
monty-hall-show-prize = Nagroda jest za drzwiami nr { $prize }!
monty-hall-show-both = Jest nagroda, i to od pierwszego strzału! Dostajesz { PLURAL($points) ->
    [one] { $points } punkt
    [few] { $points } punkty
    [many] { $points } punktów
   *[other] { $points } punktów
}.
monty-hall-show-won = Wygrywasz nagrodę! Dostajesz { PLURAL($points) ->
    [one] { $points } punkt
    [few] { $points } punkty
    [many] { $points } punktów
   *[other] { $points } punktów
}.
monty-hall-show-hunch = Trzeba było zaufać pierwszej myśli! I tak dostajesz { PLURAL($points) ->
    [one] { $points } punkt
    [few] { $points } punkty
    [many] { $points } punktów
   *[other] { $points } punktów
}.
monty-hall-show-goat = Meee! Nagroda była za drzwiami nr { $prize }.

monty-hall-stick = Zostań
monty-hall-switch = Zmień
monty-hall-caption-yours = Twoje
monty-hall-door-shut = Drzwi nr { $number }
monty-hall-door-with-prize = Drzwi nr { $number }, nagroda
monty-hall-door-with-goat = Drzwi nr { $number }, koza
monty-hall-door-with-caption = { $door }. { $caption }

monty-hall-you = Ty
monty-hall-everyone = Wszyscy
monty-hall-this-room = Ten pokój
monty-hall-switched = Zmiana
monty-hall-stuck = Bez zmiany
monty-hall-games = Gry
monty-hall-won = Wygr.
monty-hall-lost = Przegr.
monty-hall-rate = %
monty-hall-interval = Przedział 95%
monty-hall-theory = Teoria
monty-hall-spoiled-count = Nagroda pokazana przez prowadzącego: { $count }

monty-hall-lesson = Lekcja
monty-hall-take-a-vote = Głosujemy
monty-hall-vote-again = Głosujemy znowu
monty-hall-show-votes = Pokaż głosy
monty-hall-simulate = Symuluj i wyjaśnij
monty-hall-close-simulation = Wróć do naszych gier
monty-hall-reset = Wyzeruj gry
monty-hall-reset-question = Usunąć wszystkie gry z tej rundy?
monty-hall-question = Co częściej daje wygraną: zostać przy wyborze czy go zmienić?
monty-hall-ballot-rules = { $doors ->
    [3] Wybierasz drzwi. Prowadzący otwiera inne i pokazuje kozę.
   *[other] Wybierasz jedne z { $doors } drzwi. Prowadzący, który wie, gdzie jest nagroda, otwiera wszystkie pozostałe oprócz jednych i pokazuje same kozy.
} Potem możesz zostać przy swoich drzwiach albo je zmienić.
monty-hall-ballot-rules-blind = Wybierasz jedne z { $doors } drzwi. Prowadzący, który nie wie, gdzie jest nagroda, otwiera wszystkie pozostałe oprócz jednych i akurat na nią nie trafia. Potem możesz zostać przy swoich drzwiach albo je zmienić.
monty-hall-answer-stick = Zostać
monty-hall-answer-switch = Zmienić
monty-hall-answer-no-difference = Bez różnicy
monty-hall-poll-before = Przed grą
monty-hall-poll-after = Po grze
monty-hall-poll-earlier = { $when }, wcześniej
monty-hall-votes-hidden = { $when }: oddano { PLURAL($count) ->
    [one] { $count } głos
    [few] { $count } głosy
    [many] { $count } głosów
   *[other] { $count } głosów
}. Wyniki są ukryte, dopóki gospodarz ich nie pokaże.

monty-hall-our-games = Nasze gry
monty-hall-simulated-games = Symulowane gry
monty-hall-chart-picture = Odsetek wygranych w miarę przybywania gier. Liczby są w tabeli poniżej.
monty-hall-chart-axis = Gry rozegrane daną strategią
monty-hall-chart-thousands = { $count } tys.
monty-hall-chart-empty = Nie ma jeszcze gier.
monty-hall-chart-key = Linie przerywane to teoria, a pasma to 95-procentowe przedziały Wilsona.
monty-hall-chart-key-without-theory = Pasma to 95-procentowe przedziały Wilsona. Teoria pojawi się po drugim głosowaniu.
monty-hall-chart-spoiled = Liczone osobno, bo prowadzący pokazał nagrodę: { $count }.

monty-hall-why = Dlaczego dwa razy na trzy?
monty-hall-why-argument = Masz troje drzwi i wybierasz, powiedzmy, nr 1. Trafiasz raz na trzy i prowadzący nie może tego zmienić. W dwóch pozostałych przypadkach musi ominąć nagrodę, więc wygrywają drzwi, których nie otworzył.
monty-hall-why-picture = Nagroda może być w trzech miejscach: w jednym opłaca się zostać, a w dwóch zmienić wybór.
monty-hall-why-your-pick = Twój wybór
monty-hall-why-case = Nagroda jest za drzwiami nr { $door }
monty-hall-why-sticking-wins = Warto zostać
monty-hall-why-switching-wins = Warto zmienić
monty-hall-why-blind = Prowadzący, który otwiera w ciemno, niczego nie omija. Gdy akurat pokaże kozę, szanse są równe.
monty-hall-why-many = Dlaczego { $others } na { $doors }?
monty-hall-why-many-argument = Przy { $doors } drzwiach pierwszy wybór jest trafny raz na { $doors } i prowadzący nie może tego zmienić. W pozostałych { $others } przypadkach musi ominąć nagrodę, więc wygrywają drzwi, których nie otworzył.
monty-hall-why-even = Dlaczego pół na pół?
monty-hall-why-even-argument = Prowadzący, który otwiera w ciemno, niczego nie omija. Raz na { $doors } nagroda jest za twoimi drzwiami i raz na { $doors } za tymi, których nie otworzył. W { PLURAL($rest) ->
    [one] { $rest } pozostałym przypadku
    [few] { $rest } pozostałych przypadkach
    [many] { $rest } pozostałych przypadkach
   *[other] { $rest } pozostałych przypadkach
} ją pokazuje i gra się nie liczy. Szanse są więc równe.

monty-hall-export-doors = drzwi
monty-hall-export-first-pick = pierwszy wybór
monty-hall-export-final-pick = ostateczny wybór
monty-hall-export-prize-door = drzwi z nagrodą
monty-hall-export-strategy = strategia
monty-hall-export-result = wynik
monty-hall-export-stick = bez zmiany
monty-hall-export-switch = zmiana
monty-hall-export-won = wygrana
monty-hall-export-lost = przegrana
monty-hall-export-prize-shown = pokazano nagrodę

monty-hall-terminal-prize = NAGRODA
monty-hall-terminal-goat = koza
monty-hall-terminal-yours = twoje
monty-hall-terminal-crowd = Przy drzwiach nr { $number }: { $names }
monty-hall-terminal-ballot = { monty-hall-question } Wpisz /vote stick (zostać), /vote switch (zmienić) albo /vote no difference (bez różnicy).
monty-hall-terminal-record = wygrane: { $won }, przegrane: { $lost } ({ $rate })
