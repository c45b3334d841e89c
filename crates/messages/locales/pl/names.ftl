name-empty = Podaj imię.
name-too-long = Imię może mieć najwyżej { PLURAL($limit) ->
    [one] { $limit } znak
    [few] { $limit } znaki
    [many] { $limit } znaków
   *[other] { $limit } znaków
}.
name-rude = Wybierz inne imię: to mogłoby kogoś urazić na wspólnym ekranie.

name-someone = Ktoś

verbatim = { $text }

nickname = { $quality } { $animal }
nickname-qualities = Bursztynowy, Bystry, Ciekawski, Czujny, Dzielny, Figlarny, Kosmiczny, Łagodny, Mądry, Miły, Odważny, Pogodny, Radosny, Skoczny, Słoneczny, Spokojny, Sprytny, Szczęśliwy, Szlachetny, Szybki, Śmiały, Wesoły, Złoty, Zwinny
nickname-animals = Bocian, Borsuk, Bóbr, Delfin, Gekon, Gepard, Jeż, Kangur, Lemur, Lew, Lis, Orzeł, Pingwin, Puchacz, Rudzik, Ryś, Skowronek, Sokół, Świstak, Tukan, Tygrys, Wilk, Zając, Żubr
