category-name = { $id ->
    [adjectives] Adjektive
    [all] Alle Wörter
    [animals] Tiere
    [birds] Vögel
    [birds_and_insects] Vögel und Insekten
    [body] Körper
    [cities] Städte
    [clothes] Kleidung
    [colours] Farben
    [computers] Computer
    [countries] Länder
    [family_and_people] Familie und Menschen
    [food] Essen
    [fruit_and_vegetables] Obst und Gemüse
    [home] Zuhause
    [jobs] Berufe
    [kitchen] Küche
    [maths] Mathe
    [music] Musik
    [music_and_art] Musik und Kunst
    [mythology] Mythologie
    [nature] Natur
    [plants] Pflanzen
    [school] Schule
    [science] Wissenschaft
    [sea_life] Leben im Meer
    [space] Weltall
    [sports] Sport
    [sports_and_games] Sport und Spiele
    [tools] Werkzeug
    [town] Stadt
    [toys_and_games] Spielzeug und Spiele
    [vehicles] Fahrzeuge
    [verbs] Verben
    [weather] Wetter
    [weather_and_time] Wetter und Zeit
   *[other] { $name }
}
category-in-language = { $name } ({ $language })

categories-title = Mitgelieferte Wörter
categories-introduction = Wähle eine Kategorie und spiel gleich los, oder kopiere sie als eigene Liste zum Bearbeiten.
categories-languages = Sprache der Wörter
categories-other-languages = Wörter in anderen Sprachen
categories-in-english = Die Bedeutungen sind auf Englisch.
categories-copy = Als eigene Liste kopieren
categories-in-your-language = Mit Wörtern auf { $language } spielen
