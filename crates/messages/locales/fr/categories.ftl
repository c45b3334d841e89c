category-name = { $id ->
    [animals] animaux
    [birds] oiseaux
    [body] corps
    [cities] villes
    [clothes] vêtements
    [colours] couleurs
    [computers] informatique
    [countries] pays
    [food] nourriture
    [fruit_and_vegetables] fruits et légumes
    [home] maison
    [jobs] métiers
    [maths] maths
    [music] musique
    [mythology] mythologie
    [nature] nature
    [plants] plantes
    [school] école
    [science] sciences
    [sea_life] vie marine
    [space] espace
    [sports] sports
    [tools] outils
    [toys_and_games] jeux et jouets
    [vehicles] véhicules
    [weather] météo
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
