host-title = Załóż pokój
host-tiles = POKÓJ
host-who-plays = Kto gra?
host-party-heading = Znajomi lub rodzina
host-party = Ty też grasz. Jeśli wyjdziesz, pokój przejmie ktoś inny.
host-your-name = Twoje imię
host-open-party = Otwórz pokój
host-class-heading = Lekcja
host-class = Prowadzisz pokój, ale nie grasz. Żaden uczeń go nie przejmie, a ty dostaniesz wyniki dla każdego słowa.
host-open-class = Lekcja z gośćmi

host-what-to-play = W co zagramy?
host-one-game = Jedna gra
host-save-words = Użyj tych słów
host-all-rules = Wszystkie zasady
host-start = Start: { $game }
host-projector = Duży ekran

host-controls = Gospodarz
host-pause = Pauza
host-resume = Wznów
host-skip = Pomiń ruch
host-stop-waiting = Nie czekaj
host-end = Zakończ rundę
host-end-question = Zakończyć tę rundę dla wszystkich?
host-change-game = Zmień grę lub zasady
host-download-games = Pobierz tę rundę
host-download-round = Pobierz rundę { $round }

host-players = Zmień imię lub usuń gracza
host-player = Gracz
host-choose-player = Wybierz…
host-new-name = Nowe imię
host-remove = Usuń
host-ban = Zablokuj
host-unban = Odblokuj: <bdi>{ $name }</bdi>

host-settings = Ustawienia pokoju
host-locked = Zamknij wejście
    .help = Nikt nowy nie dołączy.
host-listed = Pokój publiczny
    .help = Przez „{ home-random }” mogą tu trafić nieznajomi.
host-generated-names = Rozdawaj pseudonimy
    .help = Nowi gracze nic nie wpisują i dostają pseudonim, np. Dzielny Borsuk.
host-max-players = Limit graczy

host-link = Zaproszenie do prowadzenia
host-link-warning = Pozwala prowadzić tę lekcję z dowolnego urządzenia. Nie pokazuj go na dużym ekranie.
host-link-explanation = To zaproszenie do prowadzenia lekcji.
host-link-claim = Prowadź z tego urządzenia
host-class-report = Wyniki
host-report-heading = Wyniki z lekcji { $code }
host-back-to-room = Wróć do pokoju
host-class-deleted = Usunięto lekcję i dane uczniów.
