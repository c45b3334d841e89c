monty-hall-name = Monty Hall
monty-hall-tagline = Üç kapı, bir ödül ve o ünlü soru: kalmalı mı, değiştirmeli mi?
monty-hall-rule-pick = Bir kapının arkasında ödül, diğerlerinde keçi var. Bir kapı seç.
monty-hall-rule-host = Ödülün yerini bilen sunucu, kalan kapıların biri dışında hepsini açar ve yalnızca keçileri gösterir.
monty-hall-rule-blind-host = Ödülün yerini bilmeyen sunucu, kalan kapıların biri dışında hepsini açar. Ödül çıkarsa oyun sayılmaz.
monty-hall-door-count = { $count } kapı var.
monty-hall-rule-choose = Kapında kal ya da onu sunucunun kapalı bıraktığı kapıyla değiştir.
monty-hall-rule-show = Sunucu başka bir kapıyı açıp keçiyi gösterir. Sonra herkes ya kapısında kalır ya da değiştirir.
monty-hall-rule-show-points = Ödül 2 puan, doğru çıkan ilk seçim 1 puan getirir.
monty-hall-how-to-type = Bir kapının numarasını yaz.
monty-hall-prompt = Seçimin:

monty-hall-option-doors = Kapı
    .help = Sunucu, seçilmeyen kapıların biri dışında hepsini açar.
monty-hall-option-host = Sunucu
    .help = Rastgele açan sunucu ödülü de gösterebilir. O oyunlar ayrı sayılır.
    .knowing = Ödülü biliyor
    .blind = Rastgele açıyor
monty-hall-option-vote-first = Oylamayla başla
    .help = Oynamadan önce herkes tahminde bulunur.
monty-hall-option-show-games = Şovdaki oyun sayısı
    .help = Şovda bütün oda aynı kapılarla oynar.
    .off = Şov yok
    .off-inline = şov yok
monty-hall-preset-show = Yarışma şovu
    .help = Herkese aynı kapılar; ödül herkesin önünde açılır.
monty-hall-preset-classic = Klasik
    .help = Üç kapı ve ödülün yerini bilen bir sunucu.
monty-hall-preset-hundred = Yüz kapı
    .help = Hâlâ inanmayanlar için.
monty-hall-preset-blind = Habersiz sunucu
    .help = Ya o da bilmiyorsa?

monty-hall-refused-no-such-door = Böyle bir kapı yok. Toplam { $doors } kapı var.
monty-hall-refused-door-is-open = O kapı zaten açık. Kapalı olanlardan birini seç.
monty-hall-refused-too-many-games = Bir turda en fazla { $limit } oyun oynanır. Oda sahibinden turu sıfırlamasını iste.
monty-hall-refused-too-late = İlk seçim için artık çok geç.
monty-hall-refused-no-poll = Açık bir oylama yok.
monty-hall-refused-door-count = Bir oyunda { $min }–{ $max } kapı olur.

monty-hall-pick-a-door = Bir kapı seç.
monty-hall-opened-one = Sunucu { $opened }. kapıyı açtı: keçi! { $first }. kapıda mı kalırsın, { $other }. kapıyla mı değiştirirsin?
monty-hall-opened-many = Sunucu { $count } kapı açtı: hepsi keçi! { $first }. kapıda mı kalırsın, { $other }. kapıyla mı değiştirirsin?
monty-hall-prize-shown = Sunucu { $prize }. kapıyı açınca ödül çıktı. Bu oyun ayrı sayılır.
monty-hall-stuck-and-won = Kaldın ve kazandın! Ödül { $prize }. kapıdaydı.
monty-hall-stuck-and-lost = Kaldın ve keçi çıktı. Ödül { $prize }. kapıdaydı.
monty-hall-switched-and-won = Değiştirdin ve kazandın! Ödül { $prize }. kapıdaydı.
monty-hall-switched-and-lost = Değiştirdin ve keçi çıktı. Ödül { $prize }. kapıdaydı.
monty-hall-void = Bu sayılmaz
monty-hall-round-over = Tur bitti.
monty-hall-next-game = Yeni oyun için seçeceğin kapıya dokun.

monty-hall-round-show = Monty Hall: yarışma şovu
    .help = Bir kapı seç, keçiyle tanış, sonra ödül için kal ya da değiştir.
monty-hall-show-position = Oyun { $game }/{ $of }
monty-hall-show-pick = Ödül nerede? En çok seçilen kapı odanın kapısı olur.
monty-hall-show-offer = Oda { $first }. kapıyı seçti, { $opened }. kapıdan keçi çıktı. { $first }. kapıda mı kalırsın, { $other }. kapıyla mı değiştirirsin?
monty-hall-show-prize = Ödül { $prize }. kapıda!
monty-hall-show-both = Ödül senin, hem de en baştan bildin! { $points } puan aldın.
monty-hall-show-won = Ödülü kazandın! { $points } puan aldın.
monty-hall-show-hunch = Keşke ilk seçimine güvenseydin! Yine de { $points } puan aldın.
monty-hall-show-goat = Meee! Ödül { $prize }. kapıdaydı.

monty-hall-stick = Kal
monty-hall-switch = Değiştir
monty-hall-caption-yours = Senin
monty-hall-door-shut = { $number }. kapı
monty-hall-door-with-prize = { $number }. kapı, ödül
monty-hall-door-with-goat = { $number }. kapı, keçi
monty-hall-door-with-caption = { $door }. { $caption }

monty-hall-you = Sen
monty-hall-everyone = Herkes
monty-hall-this-room = Bu oda
monty-hall-switched = Değiştirince
monty-hall-stuck = Kalınca
monty-hall-games = Oyun
monty-hall-won = Ödül
monty-hall-lost = Keçi
monty-hall-rate = Oran
monty-hall-interval = %95 aralığı
monty-hall-theory = Teori
monty-hall-spoiled-count = Sunucunun ödülü açtığı oyunlar: { $count }

monty-hall-lesson = Ders
monty-hall-take-a-vote = Oylama yap
monty-hall-vote-again = Yeniden oyla
monty-hall-show-votes = Oyları göster
monty-hall-simulate = Simüle et ve açıkla
monty-hall-close-simulation = Oyunlarımıza dön
monty-hall-reset = Oyunları sıfırla
monty-hall-reset-question = Bu turun bütün oyunları silinsin mi?
monty-hall-question = Hangisi daha sık kazandırır: kalmak mı, değiştirmek mi?
monty-hall-ballot-rules = { $doors ->
    [3] Bir kapı seçiyorsun. Sunucu başka bir kapıyı açıp keçiyi gösteriyor.
   *[other] { $doors } kapıdan birini seçiyorsun. Ödülün yerini bilen sunucu, kalanların biri dışında hepsini açıyor ve yalnızca keçileri gösteriyor.
} Sonra kapında kalabilir ya da kapını değiştirebilirsin.
monty-hall-ballot-rules-blind = { $doors } kapıdan birini seçiyorsun. Ödülün yerini bilmeyen sunucu, kalanların biri dışında hepsini açıyor ve şans eseri ödül çıkmıyor. Sonra kapında kalabilir ya da kapını değiştirebilirsin.
monty-hall-answer-stick = Kalmak
monty-hall-answer-switch = Değiştirmek
monty-hall-answer-no-difference = Fark etmez
monty-hall-poll-before = Oynamadan önce
monty-hall-poll-after = Oynadıktan sonra
monty-hall-poll-earlier = { $when } (önceki oylama)
monty-hall-votes-hidden = { $when }: { $count } oy verildi. Oda sahibi gösterene kadar oylar gizli.

monty-hall-our-games = Oyunlarımız
monty-hall-simulated-games = Simülasyon oyunları
monty-hall-chart-picture = Oyunlar çoğaldıkça kazanma oranları. Sayılar aşağıdaki tabloda.
monty-hall-chart-axis = Stratejiyle oynanan oyun sayısı
monty-hall-chart-thousands = { $count } bin
monty-hall-chart-empty = Henüz oyun yok.
monty-hall-chart-key = Kesikli çizgiler teoriyi, şeritler %95 Wilson aralıklarını gösterir.
monty-hall-chart-key-without-theory = Şeritler %95 Wilson aralıklarını gösterir. Teori ikinci oylamadan sonra gösterilir.
monty-hall-chart-spoiled = Sunucu ödülü açtığı için ayrı sayılanlar: { $count }.

monty-hall-why = Neden üçte iki?
monty-hall-why-argument = Üç kapı var, diyelim 1. kapıyı seçtin. Üç seferin birinde doğru bilirsin; sunucu ne yaparsa yapsın bu değişmez. Diğer iki seferde sunucu ödülü açmamak zorundadır, yani kapalı bıraktığı kapı kazandırır.
monty-hall-why-picture = Ödülün olabileceği üç yerin birinde kalmak, ikisinde değiştirmek kazandırır.
monty-hall-why-your-pick = Seçimin
monty-hall-why-case = Ödül { $door }. kapıda
monty-hall-why-sticking-wins = Kalan kazanır
monty-hall-why-switching-wins = Değiştiren kazanır
monty-hall-why-blind = Rastgele açan sunucu, kapıları ödülün yerine göre seçmez. Şans eseri keçi gösterdiğinde iki kapının şansı eşittir.
monty-hall-why-many = Neden { $others }/{ $doors }?
monty-hall-why-many-argument = { $doors } kapı varken ilk seçimin { $doors } seferin birinde doğru çıkar; sunucu ne yaparsa yapsın bu değişmez. Diğer { $others } seferde sunucu ödülü açmamak zorundadır, yani kapalı bıraktığı kapı kazandırır.
monty-hall-why-even = Neden yarı yarıya?
monty-hall-why-even-argument = Rastgele açan sunucu, kapıları ödülün yerine göre seçmez. Ödül { $doors } seferin birinde senin kapında, yine { $doors } seferin birinde onun kapalı bıraktığı kapıdadır. Kalan { $rest } seferde ödülü açar ve oyun sayılmaz. Yani iki kapının şansı eşittir.

monty-hall-export-doors = kapı sayısı
monty-hall-export-first-pick = ilk seçim
monty-hall-export-final-pick = son seçim
monty-hall-export-prize-door = ödüllü kapı
monty-hall-export-strategy = strateji
monty-hall-export-result = sonuç
monty-hall-export-stick = kaldı
monty-hall-export-switch = değiştirdi
monty-hall-export-won = kazandı
monty-hall-export-lost = kaybetti
monty-hall-export-prize-shown = ödül açıldı

monty-hall-terminal-prize = ÖDÜL
monty-hall-terminal-goat = keçi
monty-hall-terminal-yours = senin
monty-hall-terminal-crowd = { $number }. kapıdakiler: { $names }
monty-hall-terminal-ballot = { monty-hall-question } /vote stick (kalmak), /vote switch (değiştirmek) ya da /vote no difference (fark etmez) yaz.
monty-hall-terminal-record = { $won } ödül, { $lost } keçi ({ $rate })
