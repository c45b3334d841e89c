site-name = Parlour
site-page-title = { $page } · Parlour
site-home = Parlour ana sayfası
site-links = Site
site-you = Sen
site-yourself = Siz
site-api = API
site-back-home = Ana sayfaya dön

site-help = Yardım
site-close = Kapat
site-copy = Kopyala
site-copy-this = Kopyala: { $label }
site-save = Kaydet
site-rename = Adı değiştir
site-name-label = Ad

notice-unreachable = Sunucuya ulaşılamıyor. Bağlantını kontrol edip yeniden dene.
notice-offline = Bağlantı yok. Hamlen bekliyor, bağlantı gelir gelmez gönderilecek.
notice-paused = Oyun duraklatıldı. Hamlen bekliyor, oyun devam edince oynanacak.
notice-sending = Hamlen sunucuyu bekliyor…
notice-reconnecting = Yeniden bağlanılıyor… Yerin korunuyor.
notice-copied = Kopyalandı.
notice-selected = Seçildi: klavyeyle ya da menüden kopyalanabilir.

failure-tiles = EYVAH
failure-not-found = Burada bir şey yok
failure-too-fast = Biraz yavaş lütfen
failure-unavailable = Birazdan döneriz
failure-sign-in = Kim o?
failure-other = Bir şeyler ters gitti

home-heading = Tek başına, ailece ya da bütün sınıfla oyna
home-code = Kodun var mı?
home-big-screen = Bu cihazı büyük ekran yap
home-join = Katıl
home-together-heading = Birlikte oyna
home-together = Kodu göster. Herkes hesap açmadan, kendi telefonundan katılsın.
home-random = Rastgele bir oyuna katıl
home-teachers-heading = Öğretmenler için
home-ways-back = Kaldığın yere dön
home-classes = Sınıflarınız
home-teachers = Bir kelime listesi yapıştırın; bütün oyunlar, çalışma kâğıtları ve kendiliğinden notlandırılan ödevler hazır olsun.
home-own-words = Kendi kelimelerinizi kullanın
home-lab = Olasılık laboratuvarı
home-recent = Son sonuçların

profile-title = Oyunların
profile-nothing-stored = Senin hakkında kayıtlı hiçbir şey yok. Oynadıkça galibiyetlerin ve günlük serin burada görünecek.
profile-pick-a-game = Oyun seç
profile-played = Oyun
profile-won = Galibiyet
profile-streak = Günlük seri
profile-best-score = En iyi puan
profile-no-games = Bitirdiğin oyunlar burada görünür.
profile-recent = Son sonuçlar
profile-delete-heading = Hakkımdaki her şeyi sil
profile-delete-shared = Bu cihazı başkaları da kullandı. Şu kişilerin ödevleri de silinir: { $names }
profile-delete-warning = Oyunların, sonuçların, puanların, kelime listelerin, kursların, ödevlerin, derslerin ve sınıfların silinir; adın bütün odalardan kaldırılır. Bir meslektaşının da okuttuğu sınıf ona geçer. Bu işlem geri alınamaz.
profile-delete = Hepsini sil
profile-deleted = Senin hakkındaki her şey silindi.

about-title = Hakkında
about-heading = Parlour hakkında
about-licence = Parlour { $version } özgür yazılımdır; tercihine göre MIT ya da Apache 2.0 lisansıyla kullanabilirsin.
about-notices = <a href="{ $link }">Kendi lisans bildirimleri</a> olan başka özgür yazılımlarla geliştirilmiştir.
about-privacy-heading = Senin hakkında neler saklanıyor?
about-privacy = Rastgele bir belirteç içeren bir çerez, yazdığın adlar ve oyunların. Hesap da yok, takip aracı da. <a href="{ $link }">Kendi sayfanda</a> hepsini silen bir düğme var. Öğrencinin adı ve notları sınıfa aittir; bunları sınıfın öğretmeni silebilir.
about-words-heading = Kelimeler
about-model-written = Tanımları, kategorileri, konuları, engellenen kelime listelerini ve çevirileri bir yapay zekâ modeli yazdı.
about-cldr = Alfabeler, sıralama ve dil adları Unicode CLDR’den alınmıştır; © Unicode, Inc., Unicode License v3 kapsamında.
about-dictionary = Sözlük, Kevin Atkinson ve diğerlerinin hazırladığı SCOWL 2020.12.07’nin değiştirilmiş bir sürümüdür: aksanlar kaldırılmış, bazı kelimeler eklenmiş, bazıları çıkarılmıştır. Telif hakkı bildirimi aşağıdadır.

reference-title = JSON API

doorstep-needs-cookie = Sonra devam edebilmen için oyunun bir çerez sayesinde saklanır.
doorstep-start = Oyna
password-title = Bunun için parola gerekiyor
password-label = Parola
password-wrong = Parola yanlış. Bu sunucuyu yöneten kişiye sorun.
password-go-on = Devam
password-elsewhere = Parolayı başka bir sekmede girin, sonra bunu yeniden kaydedin.
password-remembered = Bu tarayıcı parolayı hatırlayacak.
site-deleted-but-backed-up = { $deleted } Sunucunun bundan önceki son yedeği de { $date } tarihine kadar silinmiş olacak.
