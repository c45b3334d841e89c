name-empty = Bitte gib einen Namen ein.
name-too-long = Ein Name hat höchstens { $limit } Zeichen.
name-rude = Bitte wähle einen anderen Namen: Dieser passt nicht so gut auf einen Bildschirm, den alle sehen.

name-someone = Jemand

verbatim = { $text }

nickname = { $quality } { $animal }
nickname-qualities = Bunter, Cooler, Edler, Eifriger, Fleißiger, Flinker, Freundlicher, Starker, Froher, Goldener, Heiterer, Kluger, Kosmischer, Kühner, Lieber, Lustiger, Munterer, Mutiger, Neugieriger, Pfiffiger, Sanfter, Schlauer, Sonniger, Tapferer
nickname-animals = Adler, Bär, Biber, Dachs, Delfin, Elch, Falke, Fink, Fuchs, Gecko, Hamster, Hase, Igel, Koala, Löwe, Luchs, Otter, Panda, Pinguin, Seehund, Spatz, Tiger, Tukan, Uhu
