category-name = { $id ->
    [adjectives] adjetivos
    [all] todas las palabras
    [animals] animales
    [birds] aves
    [birds_and_insects] aves e insectos
    [body] cuerpo
    [cities] ciudades
    [clothes] ropa
    [colours] colores
    [computers] informática
    [countries] países
    [family_and_people] familia y personas
    [food] comida
    [fruit_and_vegetables] frutas y verduras
    [home] casa
    [jobs] profesiones
    [kitchen] cocina
    [maths] matemáticas
    [music] música
    [music_and_art] música y arte
    [mythology] mitología
    [nature] naturaleza
    [plants] plantas
    [school] escuela
    [science] ciencia
    [sea_life] vida marina
    [space] espacio
    [sports] deportes
    [sports_and_games] deportes y juegos
    [tools] herramientas
    [town] ciudad
    [toys_and_games] juegos y juguetes
    [vehicles] vehículos
    [verbs] verbos
    [weather] clima
    [weather_and_time] tiempo y calendario
   *[other] { $name }
}
category-in-language = { $name } ({ $language })

categories-title = Palabras incluidas
categories-introduction = Elige una categoría y juega ya, o cópiala como lista propia para editarla.
categories-languages = Idioma de las palabras
categories-other-languages = Palabras en otros idiomas
categories-in-english = Los significados están en inglés.
categories-copy = Copiar como lista propia
categories-in-your-language = Juega con palabras en { $language }
