word-chain-name = Harf Yılanı
    .evidence = Harf Yılanı’nda harfler göz önündedir; bu yüzden anlamından bulunan kelime ilk denemede doğru sayılabilir ama hiçbir zaman hatırlanmış sayılmaz. Kimin gerçekten bildiğini Hatırla oyunu gösterir.
word-chain-tagline = Kelimelerin kıvrılıp büküldüğü, geri döndüğü bir kelime avı.
word-chain-rule-trace = Havuzdaki her kelimeyi tahtada çiz. Her harf, sekiz yönden birinde bir öncekine değmeli.
word-chain-rule-cells = Bir kelime aynı kareden iki kez geçemez ama farklı kelimeler aynı kareyi kullanabilir. Kelimeyi oluşturan her yol geçerlidir.
word-chain-rule-controls = Parmağını harflerin üzerinde kaydır, harflere tek tek dokun ya da ok ve boşluk tuşlarını kullan. Son harfi yeniden seçersen geri alınır.
word-chain-rule-points = Her harf 10 puan, ipucu aldıysan 5 puan getirir. Kelime başına 20 saniye hesaplanır; daha erken bitirirsen artan her saniye için 1 puan alırsın.
word-chain-rule-hidden = Aynı konudan kelimeler bütün tahtayı doldurur. Her harf bir öncekine değer ve tek bir kelimeye aittir.
word-chain-rule-hidden-controls = Parmağını kelimenin üzerinde kaydır ya da harflerine dokunup sonuncusuna bir daha dokun. Klavyede ilk harfi ok ve boşluk tuşlarıyla seç, gerisini yaz ve Enter’a bas.
word-chain-rule-bonus-words = En az dört harfli diğer her kelime bonus kelimedir; üç tanesi bir ipucu kazandırır. İlk ipucu kelimenin başladığı yeri, ikincisi bütün harflerini gösterir.
word-chain-rule-hidden-points = Her harf 10 puan, ipucu aldıysan 5 puan getirir. Çabuk bitirmek biraz daha puan ekler.
word-chain-how-to-type = Kelimenin karelerini a1 b2 b3 gibi yaz. İpucu için hint, pes etmek için quit yaz.
word-chain-prompt = Yol:

word-chain-option-hidden = Gizli kelimeler
    .help = Yalnızca konu ve kelimelerin uzunlukları gösterilir. Tahta en fazla 8×8 olur, fazladan harf içermez.
    .false = Açık
    .true = Gizli
word-chain-option-size = Boyut
    .help = Bir kenardaki kare sayısı. Bir tahta boyut²/5 kelime alır. Gizli kelimelerde bir kenar en fazla 8 kare olur.
word-chain-option-boards = Tahtalar
    .help = Kimin hangi tahtada oynayacağı.
    .race = Herkese ayrı tahta: yarış
    .shared = Tek tahta, hep birlikte
word-chain-option-paths = Yollar
    .help = Düz yollarda, bir kelime sığmazsa tahta büyür.
    .bent = Her yöne kıvrılır
    .straight = Düz: yatay ya da dikey
word-chain-option-clues = Havuzda tanımlar
    .help = Listede varsa, her kelimenin yerine anlamı gösterilir.
word-chain-preset-race = Yarış
    .help = Herkese ayrı tahta ve beş dakika.
word-chain-preset-together = El ele
    .help = Tek tahta, süre yok.
word-chain-preset-hidden = Gizli kelimeler
    .help = Yalnızca konu belli, gerisi sır.

word-chain-refused-no-words = Bu listedeki hiçbir kelime { $size }×{ $size } tahtaya sığmıyor.
word-chain-refused-not-a-cell = “{ $name }” bir kare değil. Kareleri a1 b2 b3 gibi yaz.
word-chain-refused-empty-path = Önce birkaç harf seç.
word-chain-refused-off-the-board = Yol tahtanın dışına çıkıyor.
word-chain-refused-cell-used-twice = Bir kelime aynı kareden iki kez geçemez.
word-chain-refused-gap = Her harf bir öncekine değmeli.
word-chain-refused-already-found = { $word } daha önce bulundu.
word-chain-refused-hint-not-earned = İpucu kazanmak için { $count } bonus kelime daha bul: en az dört harfli her kelime olur.
word-chain-refused-no-hint = Bunun için başka ipucu kalmadı.

word-chain-left-out = Listede olup bu tahtada olmayan kelimeler
word-chain-left-out-too-long = { $cells } kareye sığmayacak kadar uzun
word-chain-left-out-same-letters = aynı harflerden oluşan başka bir kelime var
word-chain-left-out-no-room = ona yer kalmadı
word-chain-left-out-board-is-full = bu boyuttaki tahta { $count } kelime alıyor
word-chain-more-words = { $count } kelime daha

word-chain-found = { $word }: { $points } puan.
word-chain-not-in-bank = Havuzda böyle bir kelime yok.
word-chain-hint-ringed = { $word }, { $number } numaralı halkadaki harfle başlıyor.
word-chain-not-a-word = En az dört harfli, gerçek bir kelime bulmalısın.
word-chain-fits-theme = { $word } konuya uyuyor ama arananlardan değil.
word-chain-bonus-word = { $count ->
    [0] Bonus kelime: { $word }. İpucun hazır.
   *[other] Bonus kelime: { $word }. İpucuna { $count } kelime kaldı.
}
word-chain-hidden-hint-ringed = Halkanın içindeki harfle { $length } harfli bir kelime başlıyor.
word-chain-hidden-hint-given = { $cell } karesinden { $length } harfli bir kelime başlıyor.
word-chain-hint-outlined = İşaretli harfler bir kelime oluşturuyor.
word-chain-hint-given = { $word }, { $cell } karesinden başlıyor.

word-chain-type-a-word = Ya da kelimeyi yazıp Enter’a bas
word-chain-clear = Sil
word-chain-hint = İpucu
word-chain-hint-to-earn = İpucuna { $count }
word-chain-enter = Dene
word-chain-pick-first = İlk harfi ok ve boşluk tuşlarıyla ya da tıklayarak seç. Sonra gerisini yaz.
word-chain-hidden-words = Gizli kelimeler
word-chain-bonus-words = Bonus kelimeler: { $words }
word-chain-quit = Pes et
word-chain-quit-question = Pes edip kalanları görmek ister misin?
word-chain-cells = Kareler, örneğin a1 b2 b3
word-chain-trace = Çiz
word-chain-bank = Kelime havuzu
word-chain-own-list = özel liste
word-chain-themes = konular
word-chain-found-so-far = { $found }/{ $total }
word-chain-points = <b>{ $score }</b> puan
word-chain-found-by-you = Sen
word-chain-starts-at = { $number }. halkadan
word-chain-words = Kelime
word-chain-speed-bonus = Hız bonusu
word-chain-answers-drawn = Kalan kelimeler tahtaya çizildi. Birini tek başına görmek için havuzdan seç.

word-chain-spoken-spent = { $letter }, kullanıldı
word-chain-spoken-hinted = { $letter }, ipucu
word-chain-spoken-state = { $total } kelimeden { $found } tanesi bulundu.
word-chain-spoken-found = , bulundu
word-chain-spoken-path = , kareleri: { $cells }

word-chain-sheet-task = Kelimeleri bul. Harfler birbirine her yönden değebilir, kelimenin yolu kıvrılabilir.
word-chain-sheet-grid = Harf tablosu

word-chain-terminal-theme = Konu: { $theme }
word-chain-terminal-left-out = { $word } alınmadı, çünkü { $reason }.
word-chain-terminal-found-by-you = sen
word-chain-terminal-score = { $bonus ->
    [0] Bulunan: { $found }/{ $total }. Puan: { $score }
   *[other] Bulunan: { $found }/{ $total }. Puan: { $score } (hız bonusu: { $bonus })
}

word-chain-round-race = Harf Yılanı: yarış
    .help = Bütün kelimeleri tahtada çiz: yolları kıvrılabilir.
word-chain-gist-straight = Bütün kelimeleri tahtada çiz: yatay ya da yukarıdan aşağıya.
word-chain-round-shared = Harf Yılanı: kapan kapana
    .help = Kelimeleri ortak tahtada çiz: her birinin puanını yalnızca ilk bulan alır.
word-chain-round-hidden = Harf Yılanı: gizli kelimeler
    .help = Konuyu çöz ve tahtayı dolduran kelimeleri bul.

word-chain-grade-hints = { $count ->
    [0] İpucusuz
   *[other] { $count } ipucu
}
word-chain-grade-more-hints = { $least } ve üzeri
word-chain-share =
    Parlour Harf Yılanı { $day }
    { $marks }
    Bulunan: { $found }/{ $total }{ $bonus_words ->
        [0] {""}
       *[other] , ayrıca { $bonus_words } bonus kelime
    }
