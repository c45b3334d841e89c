category-name = { $id ->
    [animals] Tiere
    [birds] Vögel
    [body] Körper
    [cities] Städte
    [clothes] Kleidung
    [colours] Farben
    [computers] Computer
    [countries] Länder
    [food] Essen
    [fruit_and_vegetables] Obst und Gemüse
    [home] Zuhause
    [jobs] Berufe
    [maths] Mathe
    [music] Musik
    [mythology] Mythologie
    [nature] Natur
    [plants] Pflanzen
    [school] Schule
    [science] Wissenschaft
    [sea_life] Leben im Meer
    [space] Weltall
    [sports] Sport
    [tools] Werkzeug
    [toys_and_games] Spielzeug und Spiele
    [vehicles] Fahrzeuge
    [weather] Wetter
   *[other] { $name }
}
category-in-language = { $name } ({ $language })

categories-title = Fertige Wortlisten
categories-introduction = Wähle eine Kategorie und spiel gleich los, oder kopiere sie als eigene Liste zum Bearbeiten.
categories-languages = Sprache der Wörter
categories-other-languages = Wörter in anderen Sprachen
categories-in-english = Die Bedeutungen sind auf Englisch.
categories-copy = Als eigene Liste kopieren
categories-in-your-language = Mit Wörtern auf { $language } spielen
