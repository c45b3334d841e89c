refused-unknown-player = Ten gracz został usunięty. Zacznij od nowa.
refused-damaged = Dane zapisane na serwerze są uszkodzone, więc nie można tego otworzyć.
refused-newer-format = Te dane zapisała nowsza wersja Parlour, więc zostają bez zmian.
error-not-found = Pod tym adresem nic nie ma.
error-method-not-allowed = Ten adres nie obsługuje tej metody.
error-too-large = Żądanie jest za duże. Limit to 64 KB, a dla listy słów 2 MB.
error-cross-site = Żądanie przyszło z innej strony, więc zostało odrzucone. Jeśli Parlour działa za serwerem proxy, uruchom go z opcją --public-url.
error-timeout = Żądanie trwało zbyt długo.
error-bad-field = Pole „{ $name }” ma niedozwoloną wartość.
error-unreadable = Nie udało się tego odczytać.

error-player-too-fast = Trochę za szybko. Poczekaj chwilę i spróbuj ponownie.
error-address-too-fast = Z twojego adresu przychodzi zbyt wiele żądań. Poczekaj chwilę.
error-too-many-new-players = Z twojego adresu dołączyło zbyt wielu nowych graczy. Poczekaj chwilę.
error-player-guesses-codes = Zbyt wiele błędnych kodów pokoju. Poczekaj chwilę.
error-address-guesses-codes = Z twojego adresu podano zbyt wiele błędnych kodów pokoju. Poczekaj chwilę.
error-address-guesses-passwords = Z twojego adresu podano zbyt wiele błędnych haseł. Poczekaj minutę.
error-stored-too-much = Ostatnio zapisano stąd bardzo dużo danych. Spróbuj później.
error-password-required = Na tym serwerze tworzenie list, klas, prac domowych i pokoi wymaga hasła. Dołączyć i grać może każdy.
error-invitation-required = Na tym serwerze listy, klasy i prace domowe tworzą tylko zaproszeni nauczyciele. Poproś o zaproszenie osobę, która się nim opiekuje. Dołączyć i grać może każdy.
error-too-many-connections = Masz już { PLURAL($limit) ->
    [one] { $limit } otwarte połączenie
    [few] { $limit } otwarte połączenia
    [many] { $limit } otwartych połączeń
   *[other] { $limit } otwartych połączeń
}. Zamknij któreś.

error-busy = Serwer jest przeciążony. Spróbuj za chwilę.
error-storage-full = Serwer jest pełny, więc nie można zacząć niczego nowego. Trwające gry można dokończyć. Daj znać osobie, która się nim opiekuje.
error-disk-full = Dysk serwera jest pełny, więc nie udało się tego zapisać. Spróbuj, gdy zwolni się miejsce.
error-database-unavailable = Serwer nie może teraz odczytywać ani zapisywać gier. Spróbuj za chwilę.

error-no-token = Wyślij Authorization: Bearer TOKEN z tokenem z POST /api/v1/players.
error-unknown-token = Serwer nie zna tego tokena. Pobierz nowy przez POST /api/v1/players.
error-key-reused = Tego Idempotency-Key użyto już w innym żądaniu. Każde żądanie musi mieć własny klucz.
error-bad-key = Idempotency-Key ma od 1 do { PLURAL($limit) ->
    [one] { $limit } znaku
    [few] { $limit } znaków
    [many] { $limit } znaków
   *[other] { $limit } znaków
} ASCII.
error-bad-body = Treść żądania to nie JSON, którego oczekuje ta ścieżka: { $cause }.
error-body-is-no-object = Treść żądania to nie JSON, którego oczekuje ta ścieżka: musi to być obiekt w nawiasach klamrowych.
error-bad-message = Wiadomość nie jest poleceniem: { $cause }.
error-message-too-large = Wiadomość to polecenie o rozmiarze najwyżej 16 KB.
error-closing = Serwer jest wyłączany.
error-access-ended = Twój dostęp wygasł.
error-address-guesses-cards = Z twojego adresu podano zbyt wiele błędnych kodów kart. Zeskanuj swoją kartę albo poczekaj chwilę.
error-room-deleted = Pokój został usunięty.
error-not-a-websocket = Otwórz tę ścieżkę jako websocket albo odpytuj pokój z ?after=VERSION.
error-classic-too-fast = too many requests
