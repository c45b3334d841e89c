refused-unknown-player = Bu oyuncu silinmiş. Yeni bir oyuncu olarak başla.
refused-damaged = Sunucudaki kayıt bozuk olduğu için açılamıyor.
refused-newer-format = Bu, Parlour’un daha yeni bir sürümüyle kaydedilmiş; olduğu gibi bırakıldı.
error-not-found = Bu adreste hiçbir şey yok.
error-method-not-allowed = Bu adres o yöntemi kabul etmiyor.
error-too-large = İstek çok büyük. Sınır 64 KB, kelime listeleri için 2 MB.
error-cross-site = Bu istek başka bir siteden geldiği için reddedildi. Parlour bir proxy arkasındaysa --public-url ile başlatılmalı.
error-timeout = İstek çok uzun sürdü.
error-bad-field = “{ $name }” için verilen değer geçerli değil.
error-unreadable = Bu okunamadı.

error-player-too-fast = Çok hızlı gidiyorsun. Biraz bekleyip yeniden dene.
error-address-too-fast = Adresinden çok fazla istek geliyor. Biraz bekle.
error-too-many-new-players = Adresinden çok fazla yeni oyuncu geldi. Biraz bekle.
error-player-guesses-codes = Çok fazla yanlış oda kodu denedin. Biraz bekle.
error-address-guesses-codes = Adresinden çok fazla yanlış oda kodu denendi. Biraz bekle.
error-address-guesses-passwords = Bu adresten çok fazla yanlış parola denendi. Bir dakika beklemek gerekiyor.
error-stored-too-much = Son zamanlarda buradan çok fazla şey kaydedildi. Bir süre sonra yeniden denenebilir.
error-password-required = Bu sunucuda liste, sınıf, ödev ve oda oluşturmak için parola gerekir. Katılmak ve oynamak herkese açık.
error-invitation-required = Bu sunucuda yalnızca davet edilen öğretmenler liste, sınıf ve ödev oluşturabilir. Sunucuyu yöneten kişiden davet isteyin. Katılmak ve oynamak herkese açık.
error-too-many-connections = Zaten { $limit } açık canlı bağlantın var. Birkaçını kapat.

error-busy = Sunucu çok yoğun. Birazdan yeniden dene.
error-storage-full = Sunucu dolu, yeni bir şey başlatılamıyor. Süren oyunlar bitirilebilir. Lütfen sunucuyu yöneten kişiye haber ver.
error-disk-full = Sunucunun diski dolu olduğu için kaydedilemedi. Yer açılınca yeniden dene.
error-database-unavailable = Sunucu şu an oyunları okuyamıyor ya da kaydedemiyor. Birazdan yeniden dene.

error-no-token = POST /api/v1/players ile aldığın belirteci Authorization: Bearer TOKEN biçiminde gönder.
error-unknown-token = Bu sunucu o belirteci tanımıyor. POST /api/v1/players ile yenisini al.
error-key-reused = Bu Idempotency-Key başka bir istekte kullanıldı. Her isteğe ayrı bir anahtar ver.
error-bad-key = Idempotency-Key, 1–{ $limit } ASCII karakterinden oluşur.
error-bad-body = Gövde, bu yolun beklediği JSON değil: { $cause }.
error-body-is-no-object = Gövde, bu yolun beklediği JSON değil: süslü parantez içinde bir nesne olmalı.
error-bad-message = İleti bir komut değil: { $cause }.
error-message-too-large = İleti, en fazla 16 KB boyutunda bir komut olmalı.
error-closing = Sunucu kapanıyor.
error-access-ended = Erişim sona erdi.
error-address-guesses-cards = Adresinden çok fazla yanlış kart kodu denendi. Kartını okut ya da biraz bekle.
error-room-deleted = Oda silindi.
error-not-a-websocket = Bu yolu websocket olarak aç ya da odayı ?after=VERSION ile sorgula.
error-classic-too-fast = too many requests
