category-name = { $id ->
    [adjectives] adjectifs
    [all] tous les mots
    [animals] animaux
    [birds] oiseaux
    [birds_and_insects] oiseaux et insectes
    [body] corps
    [cities] villes
    [clothes] vêtements
    [colours] couleurs
    [computers] informatique
    [countries] pays
    [family_and_people] famille et personnes
    [food] nourriture
    [fruit_and_vegetables] fruits et légumes
    [home] maison
    [jobs] métiers
    [kitchen] cuisine
    [maths] maths
    [music] musique
    [music_and_art] musique et art
    [mythology] mythologie
    [nature] nature
    [plants] plantes
    [school] école
    [science] sciences
    [sea_life] vie marine
    [space] espace
    [sports] sports
    [sports_and_games] sports et jeux
    [tools] outils
    [town] ville
    [toys_and_games] jeux et jouets
    [vehicles] véhicules
    [verbs] verbes
    [weather] météo
    [weather_and_time] météo et calendrier
   *[other] { $name }
}
category-in-language = { $name } ({ $language })

categories-title = Mots de Parlour
categories-introduction = Choisissez une catégorie pour y jouer tout de suite, ou copiez-la pour en faire votre propre liste.
categories-languages = Langue des mots
categories-other-languages = Mots dans d’autres langues
categories-in-english = Le sens des mots est donné en anglais.
categories-copy = Copier pour modifier
categories-in-your-language = Jouer avec des mots de ma langue : { $language }
