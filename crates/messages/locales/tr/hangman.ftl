hangman-name = Adam Asmaca
    .evidence = Adam Asmaca’da bir kelime, hiç yanlış harf ya da kelime denenmeden bulunursa ilk denemede doğru sayılır. Anlamına bakılarak tam yazılmışsa ve sekiz saattir görülmemişse hatırlanmış sayılır.
hangman-tagline = Hakların bitmeden kelimeyi harf harf bul.
hangman-rule-guess = Bir harf ya da kelimenin tamamını tahmin et. Her yanlış tahminde bir hakkın gider.
hangman-rule-slips = Aynı tahmini tekrarlarsan ya da yanlışlıkla geçersiz bir şey yazarsan hakkın gitmez.
hangman-rule-cheat = Hile yaparsan bir harf açılır ama bir hakkın gider.
hangman-how-to-type = Bir harf ya da kelimenin tamamını yaz. Hile için cheat yaz.
hangman-how-to-type-without-cheats = Bir harf ya da kelimenin tamamını yaz.
hangman-prompt = Tahmin:

hangman-option-lives = Hak sayısı
    .help = Oyunun kaç yanlış tahminde biteceği.
    .off = Sınırsız
    .off-inline = sınırsız
hangman-option-word-length = Kelime uzunluğu
    .help = Kelimedeki harf sayısı.
    .off = Fark etmez
    .off-inline = fark etmez
hangman-option-boards = Kelimeler
    .help = Kimin hangi kelimeyi tahmin edeceği.
    .own_word = Herkese ayrı kelime
    .same_word = Aynı kelime, herkes tek başına
    .shared = Tek tahta, hep birlikte
    .setter = Oyuncular sırayla kelime tutar
hangman-option-turns = Sıra
    .help = Sırayla oynanırken, doğru ya da yanlış her tahminden sonra sıra geçer.
    .in_turn = Sırayla
    .at_once = Herkes aynı anda
hangman-option-turn-seconds = Hamle süresi (sn)
    .help = Süre dolarsa bir hak gider.
    .off = Süre yok
    .off-inline = süre yok
hangman-option-picture = Resim
    .help = Haklar azaldıkça çizilen resim.
    .gallows = Darağacı
    .balloons = Balonlar
hangman-option-clue = Tanımı göster
    .help = En baştan gösterir. Özel liste seçilince kendiliğinden açılır.
hangman-option-full-guesses = Tam kelime tahmini
    .help = Oyuncu kelimenin tamamını bir kerede tahmin edebilir.
hangman-option-cheats = Hile
    .help = Oyuncu bir hakkını verip bir harf alabilir.

hangman-preset-table = Masa başında
    .help = Herkese bir kelime, sırayla birer tahmin.
hangman-preset-together = Hep birlikte
    .help = Tek kelime, ortak haklar, sırayla tahmin.
hangman-preset-race = Yarış
    .help = Aynı kelime, herkes aynı anda.
hangman-preset-run = Art arda on kelime
    .help = Aynı kelimeler, herkes kendi hızında.
hangman-preset-little-ones = Minikler
    .help = Kısa kelimeler, hep birlikte. Tanım var, kaybetmek yok.
hangman-preset-setter = Bil bakalım
    .help = Kelimeyi içinizden biri tutar.

hangman-round-run = Adam Asmaca: üç kelime
    .help = Kelimeleri kendi hızında, olabildiğince az yanlışla bul.
hangman-round-setter = Adam Asmaca: bil bakalım
    .help = Biriniz kelime tutar; kimse bilemezse birinci olur, yoksa ortalarda kalır.
hangman-round-shared = Adam Asmaca: tek tahta
    .help = Ortak tahtada tahmin et: açtığın her harf puan getirir.

hangman-level-easy = Kolay
    .help = 8 hak
    .key = K
hangman-level-medium = Orta
    .help = 6 hak
    .key = O
hangman-level-hard = Zor
    .help = 4 hak
    .key = Z

hangman-unusable-cheat = “cheat” bir komut

hangman-refused-no-words = Bu listede Adam Asmaca’ya uygun kelime yok.
hangman-refused-no-words-of-length = Bu listede { $length } harfli kelime yok.
hangman-refused-daily-with-setter = Günün kelimesini oyuncular belirleyemez.
hangman-refused-setter-is-alone = Kelime tutmak için en az iki oyuncu gerekir.
hangman-refused-not-your-turn = Sıra sende değil.
hangman-refused-not-your-turn-to-set = Kelime tutma sırası sende değil.
hangman-refused-not-set-yet = Kelime henüz tutulmadı.
hangman-refused-setter-cannot-guess = Bu kelimeyi sen tuttun, diğerleri tahmin edecek.
hangman-refused-empty = Bir şey yazmadın. Bir harf dene.
hangman-refused-not-letters = Yalnızca harf kullan; rakam ya da noktalama olmasın.
hangman-refused-not-in-alphabet = Bu oyunun alfabesindeki harfleri kullan.
hangman-refused-no-full-guesses = Tam kelime tahmini kapalı. Tek bir harf dene.
hangman-refused-length = Yazdığın { $length } harfli, aranan kelime ise { $wanted } harfli.
hangman-refused-already-guessed = { $guess } zaten denendi.
hangman-refused-too-many-words = Bu tahtada { $limit } tam kelime denendi. Harf harf devam et.
hangman-refused-rude-guess = Bu, kelime listesinde yok.
hangman-refused-no-cheats = Bu oyunda hile kapalı.
hangman-refused-unusable-word = “cheat” dışında, 2–{ $limit } harfli bir kelime tut.
hangman-refused-length-to-set = { $wanted } harfli bir kelime tut.
hangman-refused-no-key-to-set = Diğerlerinde “{ $letter }” tuşu yok. Kelimeyi onsuz yaz ya da başka bir kelime tut.
hangman-refused-rude-word = Bu, kelime listesinde yok. Başka bir kelime tut.

hangman-right-letter = Evet, kelimede { $guess } var.
hangman-right-word = Evet, cevap { $guess }!
hangman-wrong-letter = Hayır, kelimede { $guess } yok.
hangman-wrong-word = Hayır, cevap { $guess } değil.
hangman-cheated = Seni gidi hileci! Kelimede { $guess } var.
hangman-timed-out = Süre doldu.
hangman-others-move = { $name }: { $outcome }

hangman-tries-left = { $count } hak kaldı
hangman-miss-count = { $count } yanlış
hangman-theme = Konusu: { $theme }
hangman-setter-won = Kimse bilemedi!
hangman-setter-beaten = Bildiler
hangman-your-turn = Sıra sende
hangman-your-turn-to-set = Kelime tutma sırası sende
hangman-others-turn = { $name } oynuyor
hangman-others-turn-to-set = { $name } kelime tutuyor

hangman-share-solved =
    Parlour Adam Asmaca { $day }
    { $marks }
    { $misses } yanlışla çözüldü
hangman-share-unsolved =
    Parlour Adam Asmaca { $day }
    { $marks }
    Çözülemedi
hangman-grade-no-misses = Yanlışsız
hangman-grade-misses = { $least }–{ $most } yanlış
hangman-grade-more-misses = { $least } ve üzeri

hangman-own-words = Herkesin kelimesi ayrı.
hangman-invitation = Biliyor musun? Önce kelimenin tamamını yaz.
hangman-whole-word = Tam kelime
hangman-cheat = Hile
hangman-secret-word = Gizli kelime
hangman-peek = Göster
hangman-set = Tuttum
hangman-wrong-words = Yanlış kelimeler
hangman-misses = Yanlışlar

hangman-spoken-state = { $word }. { $tries }.
hangman-spoken-blank = kapalı
hangman-spoken-space = boşluk
hangman-key-hit = { $letter }, kelimede var
hangman-key-miss = { $letter }, kelimede yok

hangman-coach = Koçun yorumu
hangman-coach-guess = Tahmin
hangman-coach-fitting = Uyan kelimeler
hangman-coach-chance = Şansı
hangman-coach-best = En iyi harf
hangman-coach-hit = doğru
hangman-coach-miss = yanlış
hangman-coach-cheat = hile
hangman-coach-bot = Hep en olası harfi oynayan bir bot { $misses } yanlış yapıyor: { $letters }.

hangman-terminal-word = Aranan kelime: { $word }.
hangman-terminal-how-to-set = Kimse bakmıyorken /set ve ardından kelimeyi yaz.
hangman-terminal-used = Denenenler: { $guesses }
hangman-terminal-none-used = Denenenler: yok
hangman-terminal-coach = Koçun yorumu
hangman-terminal-coach-fitting = Uyan
hangman-terminal-coach-chance = Şans
hangman-terminal-coach-best = En iyi
hangman-misfit = Bu kelime uymuyor. Hakkın gitmez ama yanlış cevap sayılır.
