lab-title = Laboratorium Monty Hall
lab-introduction = Cała lekcja w jednym pokoju: klasa przewiduje, gra, łączy wyniki, symuluje i odkrywa, dlaczego tak jest.
lab-start-lesson = Zacznij lekcję z klasą
lab-play = Zagraj samodzielnie
lab-write-a-client = Napisz klienta
lab-games = Gry
lab-doors = Drzwi
lab-host = Prowadzący
lab-host-knows = Wie
lab-host-blind = Nie wie
lab-simulate = Symuluj
lab-never-counted = Symulowane gry toczą się według prawdziwych zasad i nigdy nie są liczone razem z grami ludzi.
lab-refused-too-many-games = Ta strona rozgrywa od 1 do 100 000 gier. Aby rozegrać więcej, uruchom parlour simulate.

client-title = Twój pierwszy klient
client-heading = Twój pierwszy klient w pięć minut
client-introduction = Jedna gra Monty Hall to trzy żądania pod jeden adres. Nie trzeba prosić o klucz, a wywoływać go może każda strona.
client-send = Wysyłasz
client-get-back = Dostajesz
client-final-answer = prize_door oraz komunikat „you won” lub „you lost”
client-numbers = Drzwi mają numery 0, 1 i 2. Każda liczba wraca jako tekst, czyli <code>"2"</code>, a nie <code>2</code>.
client-terminal-heading = Z terminala
client-javascript-heading = Z JavaScriptu
client-javascript = Wklej to do konsoli przeglądarki albo zapisz jako plik <code>.mjs</code> i uruchom w Node.
client-errors-heading = Gdy coś pójdzie nie tak
client-errors = Błąd daje status 400, 404 lub 409 i treść w rodzaju <code>{ $error }</code>. Dwukrotne wysłanie wyboru nie szkodzi. Status 429 oznacza, że trzeba zwolnić.
client-next = Teraz zagraj sto razy i policz wygrane. Potem wypróbuj <a href="{ $link }">API wszystkich gier</a>.
