relay-name = Bayrak Yarışı
relay-tagline = Doğru cevap takımda yalnızca bir kişide, o yüzden konuşun!
relay-rule-talk = Bütün takım aynı tanımı görür ama cevaplar aranızda paylaştırılır. Doğrusunun kimde olduğunu bulun.
relay-rule-steps = Doğru cevap bir adım, çok gerideyseniz iki adım ilerletir. Yanlış cevap iki adım geri götürür.
relay-rule-end = Bitişe ilk varan ya da süre dolduğunda önde olan takım kazanır.
relay-how-to-type = Doğru cevap sendeyse numarasını yaz. Kimsede yoksa /pass yaz.
relay-prompt = Numara:

relay-option-word-count = Bitişe kadar adım sayısı
    .help = Her doğru cevap bir adımdır.
relay-option-gather = Önce takımını bul
    .help = Herkes hazır olunca yarış başlar.
relay-round-race = Bayrak Yarışı: on iki adım
    .help = Takımca yarışın: doğru cevap yalnızca birinizde, o yüzden konuşun!
relay-round-sprint = Bayrak Yarışı: altı adım

relay-gather = Takımını bul, birlikte oturun
relay-ready = Hazırım
relay-waiting = Herkes hazır olunca yarış başlar.

relay-who-has-it = Cevap kimde? Bir takım arkadaşının ekranında olabilir.
relay-right = Evet, { $word }!
relay-right-twice = Evet, { $word }! Yetişmek için iki adım.
relay-wrong = Eyvah, geri gidiyorsunuz! Doğrusunu birlikte okuyun ve devam etmek için onu seçin.
relay-comes-back = { $word } kelimesini aklında tut: yine sorulacak.
relay-nobody-has-it = Kimsede yok
relay-back = Geri döndüm
relay-place = Adım { $place }/{ $of }
relay-won = Birinci: { $name }!
relay-tie = Başa baş, berabere!
fact-answers-held = Elindeki doğru cevaplar
    .inline = elindeki doğru cevaplar
relay-terminal-listen = Terminal kelimeyi seslendiremez; kelimeyi takımına sor.

relay-refused-no-such-choice = Sende bu numarada bir cevap yok.
relay-refused-too-soon = Önce takımına sor.
relay-refused-not-begun = Yarış henüz başlamadı.
relay-refused-begun = Yarış başladı.
relay-refused-too-few-words = Bayrak Yarışı için en az { $count } kelimelik bir liste gerekiyor.
