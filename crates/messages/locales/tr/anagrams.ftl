anagrams-name = Anagram
    .evidence = Anagram’da harfler göz önündedir; bu yüzden bir kelime ilk denemede doğru sayılabilir ama hiçbir zaman hatırlanmış sayılmaz. Kimin gerçekten bildiğini Hatırla oyunu gösterir.
anagrams-tagline = Yedi harf. İçinde kaç kelime saklı acaba?
anagrams-rule-letters = Harflerden kelimeler türet. Her harfi en fazla verildiği kadar kullanabilirsin.
anagrams-rule-points = 1–6 harfli kelimeler sırasıyla 1, 2, 4, 8, 15 ve 30 puan getirir.
anagrams-rule-long-word = Bütün harfleri kullanan kelime kazandırır ve oyunu bitirir; o yüzden önce kısa kelimeleri topla.
anagrams-rule-play-on = Bütün harfleri kullanan kelime bonus kazandırır, oyun da devam eder.
anagrams-rule-run = Her kelimenin değeri aynı. Takılırsan pas geç (terminalde /pass).
anagrams-how-to-type = Bir kelime yaz. Harfleri karıştırmak için /shuffle, pes etmek için /quit yaz.
anagrams-prompt = Tahmin:

anagrams-option-bonus = Uzun kelime bonusu
    .help = Bütün harfleri kullanan kelimenin puanı.
anagrams-option-play-on = Uzun kelimeden sonra devam
    .help = Onu erken bulmak bir şey kaybettirmez.
anagrams-option-boards = Tahtalar
    .help = Ortak tahtada bir kelime yalnızca ilk bulana puan getirir.
    .race = Herkese ayrı tahta
    .shared = Tek ortak tahta
anagrams-preset-run = On karışık kelime
    .help = Yalnızca kelimenin tamamı sayılır.
anagrams-preset-untimed = Acele yok
    .help = Herkese aynı harfler, süre yok.
anagrams-preset-race = İki dakikalık yarış
    .help = Zil çalınca en çok puanı olan kazanır.

anagrams-round-race = Anagram: kelime türet
    .help = Harflerden olabildiğince çok kelime türet: en çok puanı uzunlar getirir.
anagrams-round-run = Anagram: beş karışık kelime
    .help = Karışık kelimeleri kendi hızında çöz.
anagrams-round-shared = Anagram: ilk çözen kapar
    .help = Her kelimenin puanını onu ilk çözen alır.

anagrams-unusable-short = 3 harften kısa
anagrams-unusable-long = 24 harften uzun
anagrams-unusable-one-order = harfleri karıştırılamıyor
anagrams-sheet-is-full = kâğıda { $limit } kelime sığıyor

anagrams-refused-empty = Önce bir kelime yaz.
anagrams-refused-already-found = { $word } kelimesini zaten buldun.
anagrams-refused-taken = { $word } daha önce bulundu.
anagrams-refused-not-a-run = Bu turda tek bir harf seti var, pas geçilemez.
anagrams-refused-no-other-order = Başka bir diziliş kelimeyi ele verir.
anagrams-refused-no-words = Anagram için 3–24 harfli bir kelime gerekiyor ama listede yok.
anagrams-refused-no-words-to-print = Çalışma kâğıdı için 3–24 harfli bir kelime gerekiyor ama listede yok.

anagrams-found = { $word }: { $points } puan.
anagrams-too-short = { $word } diye bir kelime var ama bütün harfleri kullanmalısın.
anagrams-solved = { $word }: bütün harfler tamam!
anagrams-bad-letters = { $word } bu harflerle yazılamıyor.
anagrams-not-a-word = { $word } kelime listesinde yok.

anagrams-goal = Bu harflerden kelimeler türet. { $length } harfli kelime oyunu bitirir{ $bonus ->
    [0] .
   *[other] {" "}ve { $bonus } puan ekler.
}
anagrams-goal-playing-on = Bu harflerden kelimeler türet. { $length } harfin hepsini kullanırsan { $bonus } puan eklenir.
anagrams-goal-reached = Uzun kelimeyi buldun. Daha çok puan için devam et.
anagrams-goal-in-run = Bütün harflerle tek bir kelime oluştur.
anagrams-spoken-score = Puan: { $score }.
anagrams-word-count = Kelime
anagrams-your-word = Kelimen
anagrams-erase = Sil
anagrams-shuffle = Karıştır
anagrams-pass = Pas
anagrams-finish = Bitir
anagrams-finish-question = Puanların sende kalacak. Burada bitirelim mi?
anagrams-quit = Pes et
anagrams-quit-question = Pes edip kelimeyi görmek ister misin?
anagrams-also = Aynı harflerden şu da çıkar: { $word }.
anagrams-comes-back = { $word } kelimesi de var ama sana sorulan o değil. Sorulan kelime yeniden gelecek.
anagrams-final-score = Toplam puan
anagrams-valid-words = Geçerli kelimeler
anagrams-invalid-guesses = Geçersiz tahminler
anagrams-your-words = Kelimelerin
anagrams-familiar-to-find = { $count } bilindik kelime kaldı
anagrams-familiar-missed = { $count } bilindik kelime bulunamadı
anagrams-found-words = Bulunanlar
anagrams-missed-words = Bulunamayanlar

anagrams-sheet-task = Harfleri sıraya koyup kelimeyi bul.

anagrams-terminal-target = Aranan kelime: { $word }
anagrams-terminal-score = Puan: { $score }
anagrams-terminal-invalid = { $count } geçersiz tahmin
anagrams-terminal-to-find = ({ $count } kaldı)
anagrams-terminal-missed = bulunamayanlar: { $words }

anagrams-rule-ranks = Puan topladıkça yükselirsin: yedi unvan var. Uzun kelimeyi bulursan günlük serin bozulmaz. Gün boyu dönüp devam edebilirsin.
anagrams-rank-doodler = Çaylak
anagrams-rank-scribbler = Çırak
anagrams-rank-speller = Harf Kalfası
anagrams-rank-wordsmith = Söz Ustası
anagrams-rank-scholar = Bilgin
anagrams-rank-poet = Ozan
anagrams-rank-laureate = Efsane
anagrams-final-rank = Unvanın: { $rank }
anagrams-way-up = { $score } puan · { $next } için { $needed } puan daha
anagrams-at-the-top = { $score } puan · en yüksek unvan
anagrams-share-solved =
    Parlour Anagram { $day }
    { $marks } ⭐
    { $count } kelimeyle { $rank }
anagrams-share-unsolved =
    Parlour Anagram { $day }
    { $marks }
    { $count } kelimeyle { $rank }
