category-name = { $id ->
    [adjectives] sıfatlar
    [all] tüm kelimeler
    [animals] hayvanlar
    [birds] kuşlar
    [birds_and_insects] kuşlar ve böcekler
    [body] vücut
    [cities] şehirler
    [clothes] giysiler
    [colours] renkler
    [computers] bilgisayar
    [countries] ülkeler
    [family_and_people] aile ve insanlar
    [food] yiyecekler
    [fruit_and_vegetables] meyve ve sebzeler
    [home] ev
    [jobs] meslekler
    [kitchen] mutfak
    [maths] matematik
    [music] müzik
    [music_and_art] müzik ve sanat
    [mythology] mitoloji
    [nature] doğa
    [plants] bitkiler
    [school] okul
    [science] bilim
    [sea_life] deniz canlıları
    [space] uzay
    [sports] spor
    [sports_and_games] spor ve oyunlar
    [tools] aletler
    [town] şehirde
    [toys_and_games] oyun ve oyuncaklar
    [vehicles] taşıtlar
    [verbs] fiiller
    [weather] hava durumu
    [weather_and_time] hava ve zaman
   *[other] { $name }
}
category-in-language = { $name } ({ $language })

categories-title = Hazır kelimeler
categories-introduction = Her kategori hemen oynanabilir ya da liste olarak kopyalanıp düzenlenebilir.
categories-languages = Kelimelerin dili
categories-other-languages = Başka dillerde kelimeler
categories-in-english = Anlamlar İngilizcedir.
categories-copy = Liste olarak kopyala
categories-in-your-language = { $language } kelimelerle oyna
