category-name = { $id ->
    [adjectives] aggettivi
    [all] tutte le parole
    [animals] animali
    [birds] uccelli
    [birds_and_insects] uccelli e insetti
    [body] corpo
    [cities] città
    [clothes] vestiti
    [colours] colori
    [computers] computer
    [countries] paesi
    [family_and_people] famiglia e persone
    [food] cibo
    [fruit_and_vegetables] frutta e verdura
    [home] casa
    [jobs] mestieri
    [kitchen] cucina
    [maths] matematica
    [music] musica
    [music_and_art] musica e arte
    [mythology] mitologia
    [nature] natura
    [plants] piante
    [school] scuola
    [science] scienze
    [sea_life] vita marina
    [space] spazio
    [sports] sport
    [sports_and_games] sport e giochi
    [tools] attrezzi
    [town] in città
    [toys_and_games] giochi e giocattoli
    [vehicles] veicoli
    [verbs] verbi
    [weather] meteo
    [weather_and_time] meteo e calendario
   *[other] { $name }
}
category-in-language = { $name } ({ $language })

categories-title = Parole già pronte
categories-introduction = Scegli una categoria e gioca subito, oppure copiala in una lista tua da modificare.
categories-languages = Lingua delle parole
categories-other-languages = Parole in altre lingue
categories-in-english = I significati sono in inglese.
categories-copy = Copia in una lista da modificare
categories-in-your-language = Gioca con parole in { $language }
