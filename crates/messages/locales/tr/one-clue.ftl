one-clue-name = Tek İpucu
one-clue-tagline = Kimsenin aklına gelmeyen bir ipucuyla arkadaşının kelimeyi bulmasına yardım et.
one-clue-rule-give = Tahmin eden dışında herkes bir kelime görür ve gizlice tek kelimelik bir ipucu verir.
one-clue-rule-clash = Aynı olan ipuçları elenir. Tahmin eden kalanları görür ve tek hakkı vardır.
one-clue-rule-points = Birlikte kazanır, birlikte kaybedersiniz. Doğru tahmin, tahmin edene ve ipucu elenmeyen herkese birer puan getirir.
one-clue-how-to-type = İpucunu, tahminini ya da /pass yaz.
one-clue-prompt = Kelimen:

one-clue-option-word-count = Turdaki kelime sayısı
    .help = Her masanın kaç kelime oynayacağı.
    .off = Herkes tahmin edene kadar
    .off-inline = herkes tahmin edene kadar
one-clue-option-seconds = İpucu ya da tahmin süresi (saniye)
    .help = Süre dolunca masa devam eder.
    .off = Süre yok
    .off-inline = süre yok
one-clue-option-pauses = Kontrol ve cevap için dur
    .help = İpucu verenler ipuçlarını önceden görür; birini eleyebilir ya da geri getirebilirler.
one-clue-option-second-clue = Küçük masada herkesten iki ipucu
    .help = Üç ya da iki oyuncu için.
one-clue-round-all = Tek İpucu: herkes tahmin eder
    .help = Tek kelimelik bir ipucu ver, ama kimseninkiyle aynı olmasın.
one-clue-round-short = Tek İpucu: üç kelime

one-clue-give = { $name } için tek kelimelik bir ipucu ver. Aynı ipuçları birbirini götürür!
one-clue-give-another = { $name } için bir ipucu daha ver.
one-clue-writing = { $name } için ipuçları yazılıyor.
one-clue-you-will-guess = Sen tahmin edeceksin. Diğerleri düşünürken bakmak yok!
one-clue-check = { $name } görmeden önce: elemek ya da geri getirmek istediğin ipucuna dokun.
one-clue-checking = İpucu verenler ipuçlarını karşılaştırıyor.
one-clue-guess = Bu hangi kelime? Tek hakkın var.
one-clue-guessing = { $name } tahmin ediyor.
one-clue-all-struck = Bütün ipuçları elendi! { $name } yine de deneyebilir.
one-clue-uncover = { $name } görmüyorken bakmak için dokun.
one-clue-pass-to = Sıradaki: { $name }
one-clue-your-clue = Senin ipucun
one-clue-your-guess = Tahminin
one-clue-send = Gönder
one-clue-checked = Hepsi uygun

one-clue-right = { $name } bildi!
one-clue-wrong = { $name }, “{ $guess }” dedi.
one-clue-no-guess = { $name } tahmin yapmadı.
one-clue-total = Birlikte bilinen: { $score }/{ $of }
fact-words-guessed = Bilinen kelimeler
    .inline = bilinen kelimeler
fact-clues-that-helped = İşe yarayan ipuçları
    .inline = işe yarayan ipuçları
badge-original = Özgün fikirli

one-clue-log = Son ipuçları
one-clue-word = Kelime
one-clue-clue = İpucu
one-clue-struck = Elendi

one-clue-refused-not-now = Şu an bunu yapma sırası sende değil.
one-clue-refused-not-one-word = İpucu tek kelime olmalı.
one-clue-refused-gives-it-away = Bu, kelimeye ya da anlamına çok benziyor. Başka bir ipucu düşün.
one-clue-refused-already-given = Bu ipucunu zaten verdin.
one-clue-refused-rude = Başka bir kelime seç.
one-clue-refused-no-such-clue = Bu numarada bir ipucu yok.
one-clue-refused-no-words = Listede kelime yok.

one-clue-terminal-check = Elemek için /strike, geri getirmek için /restore ile ipucunun numarasını yaz; hepsi uygunsa Enter’a bas.
one-clue-terminal-go-on = Devam etmek için Enter’a bas.
