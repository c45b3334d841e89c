name-empty = Scrivi un nome.
name-too-long = Un nome ha al massimo { PLURAL($limit) ->
    [one] { $limit } carattere
   *[other] { $limit } caratteri
}.
name-rude = Scegli un altro nome: questo potrebbe non essere gradito su uno schermo che vedono tutti.

name-someone = Qualcuno

verbatim = { $text }

nickname = { $animal } { $quality }
nickname-qualities = Agile, Allegro, Arguto, Astuto, Audace, Brillante, Brioso, Cosmico, Curioso, Dorato, Felice, Festoso, Fortunato, Geniale, Gentile, Intrepido, Leale, Magico, Nobile, Saggio, Sereno, Solare, Veloce, Vivace
nickname-animals = Airone, Canguro, Castoro, Cigno, Colibrì, Delfino, Falco, Fringuello, Geco, Ghepardo, Gufo, Koala, Lama, Leone, Lupo, Orsetto, Panda, Pettirosso, Pinguino, Puma, Riccio, Scoiattolo, Tasso, Tucano
