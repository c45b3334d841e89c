solo-difficulty = Zorluk
solo-reset = Yenile
solo-reset-help = Bu ayarlarla yeni oyun
solo-restart-question = Yeni oyun başlasın mı? Bu oyun silinecek.

welcome-heading = Anagram’a hoş geldin
welcome-email = E-posta
welcome-email-help = E-posta adresini yalnızca sen görürsün. Adresine hiçbir şey gönderilmez; Çıkış’a basınca silinir.
welcome-bad-email = Lütfen ada@example.org gibi bir e-posta adresi yaz.
welcome-start = Oyuna başla
welcome-carry-on = Süren oyuna devam et
welcome-new-game = Yeni oyuna başla
welcome-exit = Çıkış
welcome-exit-question = Çıkmak istiyor musun? Bu oyun silinecek.
welcome-refused-unknown-command = Anagram’da böyle bir komut yok.
