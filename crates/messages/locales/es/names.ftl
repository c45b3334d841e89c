name-empty = Escribe un nombre.
name-too-long = Un nombre puede tener hasta { $limit } caracteres.
name-rude = Elige otro nombre, por favor: ese podría molestar en una pantalla compartida.

name-someone = Alguien

verbatim = { $text }

nickname = { $animal } { $quality }
nickname-qualities = Ágil, Alegre, Amable, Audaz, Brillante, Cantante, Cordial, Elegante, Estelar, Feliz, Fuerte, Genial, Gentil, Jovial, Leal, Lunar, Musical, Noble, Optimista, Radiante, Sagaz, Sonriente, Valiente, Veloz
nickname-animals = Abeja, Águila, Alondra, Alpaca, Ardilla, Cebra, Chinchilla, Cigüeña, Gacela, Garza, Gaviota, Golondrina, Grulla, Iguana, Jirafa, Lechuza, Libélula, Liebre, Llama, Luciérnaga, Nutria, Pantera, Suricata, Tortuga
