recall-name = Hatırla
    .evidence = Hatırla oyununda bir kelime, ipucu ya da ikinci deneme gerekmeden bilinirse ilk denemede doğru sayılır. Öğrenci ayrıca onu sekiz saattir görmemişse hatırlanmış sayılır.
recall-tagline = Anlamını gör ya da kelimeyi dinle. Yazabilir misin?
recall-rule-type = Anlamı verilen kelimeyi yaz ve Enter’a bas. Büyük harf, boşluk ve kısa çizgi önemli değil.
recall-rule-again = Bilemediğin kelimenin doğrusu gösterilir; sen bilene kadar birkaç kelimede bir yeniden sorulur.
recall-rule-hints = İpuçları önce ilk harfi, sonra kelimenin ilk yarısını, sonra da bütün harfleri karışık olarak verir.
recall-rule-points = Bir kelime ilk denemede 10, ipucundan sonra 5, yanlıştan sonra 2 puan getirir.
recall-how-to-type = Kelimeyi yaz. İpucu için /hint, bilmiyorsan /pass, bırakmak için /quit yaz.
recall-prompt = Kelime:

recall-option-word-count = Kelime
    .help = Bir turdaki kelime sayısı. Kategori ya da liste seçilmediyse “Tümü” on kelimedir.
    .off = Tümü
    .off-inline = tümü
recall-option-study = Önce çalış
    .help = Yeni kelimeleri sormadan önce dörder dörder gösterir. Bunlar ilk denemede doğru sayılabilir ama hatırlanmış sayılmaz.
    .true = Çalış
    .false = Test
recall-option-prompt = Soru biçimi
    .help = Sesli sorulan kelime oyuncunun cihazına gönderilir ve cihazın kendi sesiyle okunur.
    .meaning = Anlamıyla
    .spoken = Sesli okuyarak
recall-option-accents = Aksanlar
    .help = Kelimede é varken e yazmanın yanlış sayılıp sayılmayacağı.
    .strict = Doğru olmalı
    .lenient = Önemli değil
recall-preset-quick = Çabucak on kelime
    .help = On kelime, herkes kendi hızında.
recall-preset-learn = On kelime öğren
    .help = Önce gör, sonra yaz.
recall-preset-test = Test
    .help = Kim neyi biliyor görmek için bütün kelimeler.

recall-refused-no-meanings = Bu kelimelerin anlamları girilmemiş. Soru biçimi olarak sesli okuma seçilmeli (prompt değeri “spoken”).
recall-refused-empty = Kelimeyi yaz ya da ipucu al.
recall-refused-showing = Kelime ekranda. Bakarak yaz ya da sıradakine geç.
recall-refused-no-hint = Başka ipucu kalmadı. Bütün harfler önünde.

recall-right = Doğru: { $word }
recall-wrong = Bu kez olmadı. Yine sorulacak.
recall-passed = İyice bak. Yine sorulacak.
recall-slip-accent = Çok yaklaştın! Harflerin işaretlerine bak.
recall-slip-no-article = Çok yaklaştın! Baştaki küçük kelime eksik.
recall-slip-wrong-article = Çok yaklaştın! Baştaki küçük kelimeye bak.
recall-slip-letter = Çok yaklaştın! Yazılışına bak.

recall-progress = { $done }/{ $of }
recall-run = Üst üste { $count }
recall-which-word = Bu hangi kelime?
recall-theme = Konu: { $theme }
recall-listen = Dinle ve kelimeyi yaz
recall-new-word = Aklında tut: yeni kelime
recall-the-word-is = Doğrusu
recall-you-wrote = Senin yazdığın:
recall-hear-again = Yeniden dinle
recall-no-voice = Bu cihazda { $language } için ses yok. Ayarlardan ses ekle, başka bir cihaz dene ya da ipuçlarını kullan.
recall-watching = Herkesin kendi ekranında { $count } kelime var.

recall-your-answer = Kelimeyi yaz
recall-copy-or-go-on = Bakarak yaz ya da geç
recall-check = Kontrol
recall-next = Sonraki
recall-hint = İpucu
recall-pass = Bilmiyorum
recall-quit = Bitir
recall-quit-question = Burada bitirelim mi? Şimdiye kadarki cevapların saklanır.
recall-special-letters = Özel harfler

recall-stopped = Şimdilik bu kadar
recall-words = Kelime
recall-to-practise = Çalışılacak kelimeler

recall-terminal-no-voice = Terminal kelimeyi seslendiremez. /hint yaz.
recall-terminal-tiles = Harfler: { $letters }
recall-terminal-go-on = Bakarak yaz ya da /next ile geç.
recall-terminal-total = { $done }/{ $of } kelime, { $score } puan.

fact-best-run = Üst üste doğru
    .inline = üst üste doğru
badge-word-perfect = Harfi harfine
badge-stuck-at-it = Pes etmedi

recall-round-run = Hatırla: on kelime
    .help = Her kelimeyi tanımına bakarak yaz: en çok puanı ilk deneme getirir.
recall-homophone = { $word } kelimesi de aynı okunuyor, kaybın yok. Ama aradığımız kelime başka türlü yazılıyor.
