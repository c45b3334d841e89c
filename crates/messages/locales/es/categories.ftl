category-name = { $id ->
    [animals] animales
    [birds] aves
    [body] cuerpo
    [cities] ciudades
    [clothes] ropa
    [colours] colores
    [computers] informática
    [countries] países
    [food] comida
    [fruit_and_vegetables] frutas y verduras
    [home] casa
    [jobs] profesiones
    [maths] matemáticas
    [music] música
    [mythology] mitología
    [nature] naturaleza
    [plants] plantas
    [school] escuela
    [science] ciencia
    [sea_life] vida marina
    [space] espacio
    [sports] deportes
    [tools] herramientas
    [toys_and_games] juegos y juguetes
    [vehicles] vehículos
    [weather] clima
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
