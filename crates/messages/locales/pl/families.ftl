families-print = Drukuj na zebranie z rodzicami
families-title = Kartka dla każdej rodziny
families-languages = Wybierz język każdej rodziny
families-language = Język domowy, do znaczeń i kartki dla rodziny
families-as-mine = Taki jak mój
families-explanation = Wynik to liczba słów podanych dobrze za pierwszym razem. Słowo jest opanowane, gdy dziecko przypomni je sobie w dwóch różnych dniach. Najbardziej pomaga kilka minut ćwiczeń prawie codziennie.

record-average = Średni wynik
record-finished = Odrobione prace domowe
record-practice = Dni ćwiczeń w ostatnich czterech tygodniach
record-work = Prace domowe i sprawdziany
record-hardest = Najtrudniejsze słowa
record-all-classes = Te liczby dotyczą wszystkich twoich klas, w których ta osoba jest lub była.
