name-empty = Escreva um nome.
name-too-long = Um nome pode ter até { PLURAL($limit) ->
    [one] { $limit } caractere
   *[other] { $limit } caracteres
}.
name-rude = Escolha outro nome: esse pode não ficar bem numa tela que todos veem.

name-someone = Alguém

verbatim = { $text }

nickname = { $animal } { $quality }
nickname-qualities = Ágil, Alegre, Amável, Audaz, Brilhante, Campeã, Corajosa, Cósmica, Curiosa, Dourada, Elegante, Esperta, Feliz, Genial, Gentil, Leal, Mágica, Nobre, Radiante, Risonha, Serena, Sortuda, Valente, Veloz
nickname-animals = Abelha, Águia, Alpaca, Andorinha, Arara, Borboleta, Capivara, Cegonha, Chinchila, Cigarra, Coruja, Cotovia, Formiga, Gaivota, Garça, Girafa, Iguana, Joaninha, Lebre, Onça, Pantera, Raposa, Tartaruga, Zebra
