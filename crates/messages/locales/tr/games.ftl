refused-not-host = Bunu yalnızca oda sahibi yapabilir.
refused-not-seated = Şu an yalnızca izliyorsun. Önce odaya katıl.
refused-solo-game = Bu yalnızca canlı odalarda olur; bu oyun ise tek kişilik.
refused-your-game-is-over = Oyunun bitti.
refused-no-turns = Herkes aynı anda oynuyor, atlanacak bir sıra yok.
refused-unknown-verb = Bu oyunda “{ $verb }” diye bir komut yok.
refused-unreadable-daily = Günün bulmacası Parlour’un başka bir sürümüyle hazırlanmış.
refused-name = { $fault }
refused-unreadable = { $what } okunamıyor: { $cause }.
unreadable-action = Eylem
unreadable-options = Seçenekler
unreadable-poll = Oylama
unreadable-vote = Oy

verdict-won = Tebrikler!
verdict-lost = Oyun bitti
verdict-gentle = İyi denemeydi!
verdict-watched = Tur bitti
game-word-withheld = Kelime, herkes bitirince gösterilecek.

run-position = Kelime { $number }/{ $of }
run-total = { $solved }/{ $of } çözüldü
run-solved = Evet, { $word }! Sıradakine geçelim.
run-missed = Cevap: { $word }. Sıradakine geçelim.
run-missed-in-secret = Bu kez kaçtı. Sıradakine geçelim.

terminal-won-banner = TEBRİKLER
terminal-won = Tebrikler!
terminal-lost-banner = OYUN BİTTİ
terminal-gentle-banner = İYİ DENEME
terminal-lost = Oyun bitti.
terminal-clue = Tanım: { $clue }

game-how-to-play = { $game } nasıl oynanır?
game-play = { $game } oyna
game-play-again = Yeniden oyna
game-score = Puan
game-guess = Dene
game-letters = Harfler
game-letter-count = { $count } harf
game-refused-no-apostrophe = Çok yaklaştın! Bu kelimede kesme işareti var, onu da yaz.
game-synonym = { $word } kelimesi de bu anlama geliyor, kaybın yok. Ama aradığımız başka bir kelime.
game-that-guess = ***
export-player = oyuncu

unusable-one-letter = tek harfli
