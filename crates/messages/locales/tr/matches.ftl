match-quick = Beş dakikalık maç
    .help = Birkaç kısa kelime oyunu.
match-family = Aile gecesi
    .help = Her şeyden biraz, keçiler de dâhil. Yaklaşık yirmi dakika.
match-lesson = Ders maçı
    .help = Kelimeleri bul, onlarla takım hâlinde yarış, onları anlat, hatırla.

match-menu-heading = Maç: bir kez dokun, kendi kendine ilerlesin
match-clocks = Zamana karşı
    .help = Süre yoksa tur, herkes bitirene ya da oda sahibi sonlandırana kadar sürer.
match-build = Kendi maçını kur
match-round-number = { $number }. tur
match-no-round = Yok
match-play-playlist = Bu turları oyna
match-hurry = Sonraki
match-end = Maçı bitir
match-end-question = Maç şimdi bitirilip kürsüye geçilsin mi?
match-something-else = Başka bir şey oyna

match-round = Tur { $round }/{ $of }
match-double-round = Tur { $round }/{ $of }, puanlar iki kat
match-double-points = Son tur: puanlar iki kat!
match-standings = { $round }. tur sonunda (toplam { $of })
match-nobody-ahead = Henüz önde olan yok.

match-results = Maç sonuçları
match-player-wins = <bdi>{ $name }</bdi> kazandı!
match-team-wins = <bdi>{ $name }</bdi> kazandı!
match-tie = Berabere: { $count } kazanan var!
match-well-played = Hepiniz iyi oynadınız!
match-no-winner = Zorlu bir maçtı!
match-took-part = Bu maçta oynadı
match-tie-broken = Puanlar eşitti, kazananı son tur belirledi.
match-also-placed = { $rank }. sırayı paylaşanlar:
match-own-place = Sıralaman: { $rank }
match-points = { $points } puan

console-match-rule = { $game }: { $rule }
console-match-host-help = /next maçı ilerletir, /pause duraklatır, /resume sürdürür, /stop bitirir.
console-match-guest-help = Maç kendiliğinden ilerler.

match-refused-empty = Önce en az bir tur seçilmeli.
match-refused-playlist = Ya hazır bir maç ya da 1–{ $limit } tur seçilmeli.
match-refused-break = Ara, 0–{ $limit } saniye sürebilir.
match-refused-round = { $number }. tur: { $reason }
match-refused-none = Şu an oynanan bir maç yok.
match-refused-no-break = Maçta şu an ara verilmiş değil.
match-refused-in-progress = Süren bir maç var. Önce onu bitirmek gerekiyor.

award-won-every-round = Her turu kazandı
award-won-at = { $game } birincisi
award-strong-finish = En iyisini sona sakladı
award-scored-in-every-round = Hiçbir turu boş geçmedi
award-scored = { $score ->
    [0] { $game } oyununda puan aldı
   *[other] { $game } oyununda { $score } puan aldı
}
award-supporter = Gönüllerin şampiyonu
