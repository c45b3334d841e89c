import-empty = Nie ma tu żadnych słów.
import-no-names = Nie ma tu żadnych imion ani nazwisk.
import-too-large = Rozmiar przekracza limit { $megabytes } MB.
import-unpacks-too-large = Po rozpakowaniu plik przekracza limit { $megabytes } MB. Zapisz jeden arkusz jako CSV albo wyeksportuj jedną talię.
import-too-many-entries = Przekroczono limit { PLURAL($limit) ->
    [one] { $limit } wpisu
    [few] { $limit } wpisów
    [many] { $limit } wpisów
   *[other] { $limit } wpisów
}. Podziel listę na mniejsze.
import-damaged-workbook = Nie można odczytać skoroszytu ({ $cause }). Zapisz go ponownie jako .xlsx lub CSV.
import-bad-json = Ten JSON nie jest listą słów: { $cause }.
import-json-not-an-array = zawartość { $place } (w okolicy linii { $line }) powinna być tablicą słów
import-json-not-a-word = element nr { $number } { $place } (po linii { $line }) nie jest słowem
import-json-whole-list = listy
import-json-named-list = listy „{ $name }”
import-bad-language = Język podaje się jako dwu- lub trzyliterowy kod, np. en, es lub pt-BR.

import-unsupported = To { $what }, a tego Parlour nie odczyta. { $instead }
file-binary = plik binarny
file-compressed = plik skompresowany
file-damaged-anki = uszkodzony pakiet Anki
file-damaged-kvtml = uszkodzony plik KVTML
file-iwork = plik Numbers lub Pages
file-old-office = stary lub chroniony hasłem plik pakietu Office
file-open-document = dokument tekstowy lub prezentacja OpenDocument
file-pdf = plik PDF
file-picture = obraz
file-powerpoint = plik PowerPointa
file-rich-text = dokument RTF
file-web-page = strona internetowa
file-word = dokument Worda
file-xml = plik XML
file-zip = plik ZIP
instead-export-from-anki = W Anki wybierz Plik, Eksportuj, Notatki jako zwykły tekst i użyj otrzymanego pliku.
instead-paste = Otwórz plik, skopiuj słowa i wklej je tutaj.
instead-retype = Skopiuj tekst z pliku albo przepisz słowa i wklej je tutaj.
instead-save-as-sheet = Zapisz plik jako .xlsx lub CSV albo skopiuj słowa i wklej je tutaj.
instead-save-as-text = Zapisz listę jako tekst UTF-8, CSV lub .xlsx albo ją wklej.
instead-unpack = Najpierw rozpakuj plik.
instead-unpack-zip = Rozpakuj plik i użyj listy, która jest w środku.

import-no-word = Pominięto „{ $clue }”, bo obok nie ma słowa.
import-no-letters = Pominięto „{ $word }”, bo nie zawiera liter.
import-word-too-long = Słowo „{ $word }” ma ponad { PLURAL($limit) ->
    [one] { $limit } znak
    [few] { $limit } znaki
    [many] { $limit } znaków
   *[other] { $limit } znaków
} i zostanie pominięte, jeśli go nie skrócisz.
import-no-pupil = Pominięto „{ $text }”, bo nie wygląda na ucznia.
import-other-sheet = Pominięto „{ $name }”, bo odczytywany jest tylko jeden arkusz.
import-repeat = Pominięto „{ $word }”, bo jest już w linii { $first_line }.
import-clue-cut = Wskazówkę do słowa „{ $word }” skrócono do { PLURAL($limit) ->
    [one] { $limit } znaku
    [few] { $limit } znaków
    [many] { $limit } znaków
   *[other] { $limit } znaków
}.
import-no-words-in = Pominięto zawartość { $place }, bo nie ma w niej słów.
import-sheet-of-notes = Pominięto arkusz „{ $name }”, bo wygląda na notatki.
import-prose = { PLURAL($count) ->
    [one] Pominięto „{ $text }”, bo nie należy do tabeli ani listy słów.
    [few] Pominięto { $count } linie spoza tabel i list słów. Pierwsza to „{ $text }”.
    [many] Pominięto { $count } linii spoza tabel i list słów. Pierwsza to „{ $text }”.
   *[other] Pominięto { $count } linii spoza tabel i list słów. Pierwsza to „{ $text }”.
}
import-other-table = Pominięto tabelę z nagłówkiem „{ $text }”, bo raczej nie zawiera słów.
import-more-warnings = { PLURAL($count) ->
    [one] Jest jeszcze { $count } ostrzeżenie.
    [few] Są jeszcze { $count } ostrzeżenia.
    [many] Jest jeszcze { $count } ostrzeżeń.
   *[other] Jest jeszcze { $count } ostrzeżeń.
}

import-encoding = Plik nie podaje kodowania, więc odczytano go jako { $encoding }. Sprawdź litery z akcentami.
import-garbled = Słowo „{ $word }” lub jego wskazówka zawiera dziwne znaki. Sprawdź litery z akcentami.
import-only-one-column = Odczytano tylko kolumnę { $column }, jako słowa bez wskazówek.
import-columns-chosen = Kolumnę { $words } odczytano jako słowa, a kolumnę { $clues } jako wskazówki. Pozostałe pominięto.
import-columns-alike = Kolumnę { $words } odczytano jako słowa, a kolumnę { $clues } jako wskazówki. Sprawdź, czy nie jest odwrotnie.
import-columns-swapped = Pierwsza kolumna wygląda na znaczenia, więc słowa odczytano z drugiej.
import-clue-continued = W linii { $line } nie ma tabulatora, więc odczytano ją jako dalszy ciąg tej wskazówki.
import-rest-is-clue = Wszystko po pierwszym znaku „{ $separator }” odczytano jako wskazówkę.
import-second-is-clue = Tekst po znaku „{ $separator }” odczytano jako wskazówkę, a nie kolejne słowo.
import-run-of-words = Przyjęto, że każdy znak „{ $separator }” rozdziela dwa słowa, a wskazówek nie ma.
import-title = „{ $text }” odczytano jako tytuł, a nie słowo.
import-heading = „{ $text }” odczytano jako nagłówek, a nie słowo.
import-remark = „{ $text }” odczytano jako nagłówek lub uwagę, a nie słowo.
import-no-clue = Słowo „{ $word }” nie ma wskazówki, w odróżnieniu od większości.
import-two-numbered-words = Tę linię odczytano jako dwa ponumerowane słowa.
import-note-moved = „({ $note })” przeniesiono ze słowa do wskazówki.
import-second-meaning = Słowo „{ $word }” jest też w linii { $first_line }, więc połączono jego znaczenia.
import-clue-is-answer = Wskazówka do słowa „{ $word }” tylko je powtarza, więc gry jej nie pokażą. Wpisz inną.
import-check-answers = „{ $word }” odczytano jako kilka odpowiedzi, a jedna z nich jest krótka. Sprawdź je.
import-date = W arkuszu „{ $text }” zapisano jako datę. Sprawdź, czy to miała być data.
import-may-be-heading = Ten wiersz może być nagłówkiem. Odczytano go jako słowo.
import-may-be-reversed = „{ $word }” i znaczenie mogą być zamienione miejscami.
import-alternate-lines = Znaczenie każdego słowa odczytano z linii pod nim.
import-pairs-side-by-side = Każdy wiersz odczytano jako kilka słów ze znaczeniami, obok siebie.
import-not-in-language = Kolumnę { $column } odczytano jako słowa, ale nie wyglądają one na wybrany język ({ $language }).
import-one-word = „{ $text }” odczytano jako jedno słowo. Sprawdź, czy słusznie.
