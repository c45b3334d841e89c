category-name = { $id ->
    [animals] hayvanlar
    [birds] kuşlar
    [body] vücut
    [cities] şehirler
    [clothes] giysiler
    [colours] renkler
    [computers] bilgisayar
    [countries] ülkeler
    [food] yiyecekler
    [fruit_and_vegetables] meyve ve sebzeler
    [home] ev
    [jobs] meslekler
    [maths] matematik
    [music] müzik
    [mythology] mitoloji
    [nature] doğa
    [plants] bitkiler
    [school] okul
    [science] bilim
    [sea_life] deniz canlıları
    [space] uzay
    [sports] spor
    [tools] aletler
    [toys_and_games] oyun ve oyuncaklar
    [vehicles] taşıtlar
    [weather] hava durumu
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
