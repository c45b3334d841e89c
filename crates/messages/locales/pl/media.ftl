picture-alt = Obrazek
picture-in-terminal = (zdjęcie, które widać tylko w przeglądarce)
voice-hear = Posłuchaj: { $word }
notice-voiceless = To urządzenie nie ma głosu dla tego języka.
agenda-tap-to-begin = Dotknij strzałki, żeby zacząć.

media-title = Obrazki i głosy
media-help = Przeciągnij lub wklej zdjęcie na jego słowo albo dodaj wiele plików naraz, każdy nazwany tak jak jego słowo.
media-suggest = Zaproponuj obrazki
media-suggestions = Odznacz te, które nie pasują.
media-no-suggestions = Żaden wbudowany obrazek nie pasuje dokładnie do słów, które go jeszcze nie mają. Wybierz „Znajdź obrazek” albo dodaj zdjęcia.
media-use-suggestions = Użyj tych obrazków
media-add-many = Dodaj zdjęcia lub dźwięki
media-find = Znajdź obrazek
media-search = Szukaj obrazków
media-photo = Zdjęcie
media-remove-picture = Usuń obrazek
media-record = Nagraj
media-record-all = Nagraj listę
media-sound-file = Plik dźwiękowy
media-remove-voice = Usuń nagranie
media-say-it = Powiedz słowo i naciśnij „Dalej”.
media-again = Powiedz jeszcze raz
media-silence = Nic nie było słychać. Powiedz słowo jeszcze raz.
media-no-microphone = Nie można użyć mikrofonu. Zezwól na to w przeglądarce, która wymaga też adresu z https lub localhost. Możesz też dodać pliki dźwiękowe.
media-no-uploads = Możesz tu wybierać wbudowane obrazki, ale nie możesz dodawać zdjęć ani nagrań.

file-fault = { $name }: { $fault }
file-refused-no-word = Na liście nie ma takiego słowa. Zmień nazwę pliku albo dodaj go w wierszu jego słowa.
file-refused-too-large = Rozmiar przekracza limit { $megabytes } MB.
file-refused-unknown = Tego obrazka lub nagrania już tu nie ma. Dodaj plik ponownie.
file-refused-quota = Właściciel listy wykorzystał limit { $megabytes } MB na zdjęcia i nagrania. Najpierw usuń kilka list.
list-refused-unknown-entry = Tego słowa nie ma już na liście.
picture-refused-pixels = Obrazek ma ponad { $limit } Mpx. Zmniejsz go albo prześlij jego zrzut ekranu.
picture-refused-phones-format = To zdjęcie HEIC lub AVIF. Zapisz je jako JPEG albo prześlij jego zrzut ekranu.
picture-refused-unreadable = Nie można odczytać pliku. Obrazek może mieć format JPEG, PNG, GIF lub WebP, a dźwięk WAV, MP3 lub M4A.
voice-refused-too-long = Nagranie jest za długie. Na jedno słowo wystarczy kilka sekund.
voice-refused-unreadable = Nie każde urządzenie odtworzy ten plik. Zapisz go jako WAV, MP3 lub M4A.
import-too-many-files = Liczba obrazków i dźwięków przekracza limit ({ $limit }). Podziel plik na mniejsze listy.
import-files-left-out = Nie udało się wczytać { PLURAL($count) ->
    [one] jednego obrazka lub dźwięku wymienionego
    [few] { $count } obrazków lub dźwięków wymienionych
    [many] { $count } obrazków lub dźwięków wymienionych
   *[other] { $count } obrazków lub dźwięków wymienionych
} w pliku.
reading-translation = Znaczenie w innym języku

picture-cards = Karty obrazkowe
    .help = Do wycięcia, z podpisami lub bez.
picture-cards-with-words = Z podpisami
picture-cards-without-words = Bez podpisów
picture-bingo = Bingo obrazkowe
    .help = Plansze dla całej klasy i lista słów do wyczytania.
picture-bingo-calls = Słowa do wyczytania

about-pictures-heading = Obrazki
about-pictures = Wbudowane obrazki to Fluent Emoji firmy Microsoft, a ich nazwy pochodzą z Unicode CLDR. Do słów dopasował je model językowy.
