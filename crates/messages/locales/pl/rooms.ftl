room-you-were-removed = Gospodarz usunął cię z tego pokoju.
room-you-are-banned = Gospodarz zablokował ci wstęp do tego pokoju.
room-is-paused = Gospodarz wstrzymał grę.

room-refused-locked = Gospodarz zamknął wejście do tego pokoju.
room-refused-full = Ten pokój jest pełny.
room-refused-name-taken = W tym pokoju jest już { $name }. Dodaj pierwszą literę nazwiska.
room-refused-host-cannot-join = Gospodarz lekcji nie gra.
room-refused-pupil-cannot-host = Gospodarz lekcji nie gra. Najpierw wyjdź z pokoju.
room-refused-wrong-key = To nie jest zaproszenie do prowadzenia tej lekcji.
room-refused-unknown-seat = W tym pokoju nie ma miejsca nr { $seat }.
room-refused-cannot-kick-host = Gospodarza nie można usunąć. Zamiast tego wyjdź z pokoju.
room-refused-not-banned = Ta osoba nie jest zablokowana.
room-refused-max-players = Pokój mieści od 1 do { $limit } graczy.
room-refused-homework = Zasady tej pracy domowej ustala nauczyciel.
room-refused-needs-company = Do tej gry potrzeba co najmniej dwóch osób w pokoju.
room-refused-no-players = Nie ma tu jeszcze nikogo do gry.
room-refused-not-started = Gra jeszcze się nie zaczęła.
room-refused-round-in-progress = Trwa runda. Najpierw ją zakończ.
room-refused-round-over = Gra już się skończyła.
room-refused-stale-round = Ten ruch dotyczył zakończonej gry, więc nie został wykonany w obecnej.
room-refused-stale-skip = Ta kolejka już minęła, więc nikogo nie pominięto.
room-refused-other-pupil = W tej przeglądarce gra tu { $name } i wyniki należą do tej osoby. Ktoś inny potrzebuje innego urządzenia albo okna prywatnego.
room-refused-stale-move = Gra poszła dalej, więc ten ruch nie został wykonany. Tak wygląda teraz.
room-refused-stale-word = Ten ruch dotyczył poprzedniego słowa, więc nie został wykonany.
room-refused-move-too-high = Twój następny ruch ma numer { $next }.
room-refused-too-many-moves = Gra może mieć najwyżej { PLURAL($limit) ->
    [one] { $limit } ruch
    [few] { $limit } ruchy
    [many] { $limit } ruchów
   *[other] { $limit } ruchów
}.
room-refused-paused-not-ranked = Runda, którą wstrzymano, nie trafia do rankingu.
room-refused-past-day-not-ranked = Zagadka z minionego dnia nie trafia do rankingu.
room-refused-game-not-ranked = Ta gra nie ma rankingu, podobnie jak gry z własną listą.
room-refused-class-not-ranked = Gry klasowe nie trafiają do publicznego rankingu.
room-refused-unknown = Nie ma pokoju o takim kodzie. Sprawdź kod i spróbuj ponownie.
room-refused-damaged = Zapis gry w tym pokoju jest uszkodzony.
room-refused-newer-format = Ten pokój zapisała nowsza wersja Parlour, więc zostaje bez zmian.
room-refused-too-many-solo = Można mieć najwyżej { PLURAL($limit) ->
    [one] { $limit } grę
    [few] { $limit } gry
    [many] { $limit } gier
   *[other] { $limit } gier
} solo. Zacznij od nowa którąś ze swoich.
room-refused-too-many-live = Można mieć najwyżej { PLURAL($limit) ->
    [one] { $limit } pokój
    [few] { $limit } pokoje
    [many] { $limit } pokoi
   *[other] { $limit } pokoi
} na żywo. Zacznij od nowa w którymś ze swoich.
room-refused-not-a-class = Usunąć można tylko lekcję.
room-refused-no-export = W tej rundzie nie ma danych do pobrania.
room-refused-bad-code = Kod pokoju ma siedem cyfr, a kod na karcie ucznia – piętnaście.
room-refused-no-seat-chosen = Najpierw wybierz gracza.
room-refused-unknown-command = Pokój nie ma takiego polecenia.

room-with-words = Pokój { $code }: { $words }
room-title = Pokój { $code }
room-code = Kod pokoju
room-link = Link do pokoju
room-qr-code = Kod QR: { $link }
room-scan-or-go = Zeskanuj albo wejdź na <b>{ $address }</b>
room-none-listed = Nie ma teraz pokoju otwartego dla wszystkich. Załóż własny i ustaw go jako publiczny.
room-join-heading = Dołącz do gry: { $game }
room-join-any-game = Zagraj z nami!
room-given-nickname = Dostaniesz pseudonim.
room-your-nickname = Twój pseudonim
room-join = Dołącz do pokoju
room-leave = Wyjdź z pokoju

room-you-are-in = <bdi>{ $name }</bdi>, jesteś w grze!
room-your-team = Twoja drużyna: <b>{ $team }</b>
room-next-up = Za chwilę: <b>{ $game }</b>
room-waiting-for-host = Za chwilę: <b>{ $game }</b>. Czekamy, aż gospodarz zacznie.
room-player-count = { PLURAL($count) ->
    [one] { $count } gracz
    [few] { $count } graczy
    [many] { $count } graczy
   *[other] { $count } graczy
}
room-swap-picture = Dotknij, aby zmienić obrazek
room-nobody-yet = Jeszcze nikogo tu nie ma.
room-more-players = i jeszcze { $count }

room-seat-host = gospodarz
room-seat-away = poza grą
room-seat-finished = gotowe

room-time-left = Pozostały czas
room-scores = Wyniki
room-progress = Postęp
room-finished-count = Gotowe: { $done } z { $of }
room-waiting-for-others = Czekamy na pozostałych. Gotowe: { $done } z { $of }.
room-paused-heading = Pauza
room-paused = Zegar stoi. Gospodarz zaraz wznowi grę.
room-paused-by-you = Zegar stoi, dopóki nie wznowisz gry.
room-own-board = Tabela pokoju
room-own-board-help = do 100 za rundę, zależnie od miejsca
room-submit-score = Zgłoś mój wynik do rankingu
room-results-link = Strona do udostępnienia
room-refresh = Ta przeglądarka nie odświeża się na żywo. Dotknij tutaj, aby zobaczyć, co nowego.
room-host-chooses = Gospodarz wybiera, co dalej.
room-sound = Dźwięk
room-sound-needs-a-press = Naciśnij klawisz, aby włączyć dźwięk

room-who-scores-first = Kto obejmie prowadzenie?
room-whose-turn = Teraz gra <bdi>{ $name }</bdi>
room-found-a-word = <b><bdi>{ $name }</bdi></b> ma słowo na { PLURAL($letters) ->
    [one] <b>{ $letters }</b> literę
    [few] <b>{ $letters }</b> litery
    [many] <b>{ $letters }</b> liter
   *[other] <b>{ $letters }</b> liter
}
room-answers = { PLURAL($count) ->
    [one] Szukane słowo to…
    [few] Szukane słowa to…
    [many] Szukane słowa to…
   *[other] Szukane słowa to…
}
room-solved-by = { PLURAL($count) ->
    [0] Nikomu się nie udało
    [one] Udało się { $count } osobie
    [few] Udało się { $count } osobom
    [many] Udało się { $count } osobom
   *[other] Udało się { $count } osobom
}

news-skipped = { $name } traci ruch decyzją gospodarza.
news-you-were-skipped = Gospodarz pominął twój ruch. Nic przez to nie tracisz.
news-renamed = Gospodarz zmienił imię gracza na: { $name }.
news-you-were-renamed = Gospodarz zmienił twoje imię na: { $name }.
news-new-host = Pokój prowadzi teraz { $name }.
news-you-are-host = Teraz ty prowadzisz pokój.
news-locked = Wejście do pokoju jest zamknięte. Nikt nowy nie dołączy.
news-unlocked = Wejście do pokoju jest znowu otwarte.
news-list-deleted = Lista słów tego pokoju została usunięta, więc wracamy do wbudowanych słów.
news-round-left-out = Jednej rundy turnieju nie dało się rozegrać, więc ją pominięto.
news-removed = Gospodarz usunął gracza.
news-banned = Gospodarz zablokował gracza.
news-unbanned = Gospodarz odblokował gracza, więc ten może znów dołączyć.
news-deserted = Wszyscy wyszli, więc turniej czeka.
news-resumed = Ktoś wrócił, więc turniej trwa dalej.

news-missed-rounds = Pod twoją nieobecność { PLURAL($count) ->
    [one] skończyła się { $count } runda.
    [few] skończyły się { $count } rundy.
    [many] skończyło się { $count } rund.
   *[other] skończyło się { $count } rund.
}
news-missed-turns = Pod twoją nieobecność inni grali dalej. Nie tracisz przez to żadnego życia.
news-no-longer-host = Pod twoją nieobecność ktoś inny został gospodarzem.
