start-open = Parlour şu adreste açık: { $address }
start-shared = Diğer cihazlar şu adresten katılabilir: { $address }
start-zone = Saat dilimi: { $zone }
start-operator = Sunucuyu yönetmek için şu bağlantıyı açın: { $link }
start-data = Veriler şu dosyada: { $file }
start-keep-window = Oyun oynanırken bu pencereyi açık tutun. Kapatırsanız Parlour durur, ama hiçbir şey kaybolmaz.
start-press-enter = Bu pencereyi kapatmak için Enter tuşuna basın.

https-waiting = Parlour sertifikasını alıyor; bu genellikle birkaç saniye sürer. Sertifika gelince sayfalar açılır.
https-valid-until = HTTPS sertifikası { $date } tarihine kadar geçerli.
https-no-record = Sertifika yok: { $domain } alan adı henüz hiçbir yere gitmiyor. Alan adını satın aldığınız yerde, bu sunucunun genel adresini içeren bir A kaydı ekleyin. Parlour kendiliğinden yeniden dener; yeniden başlatırsanız hemen dener. ({ $cause })
https-not-reached = Sertifika yok: bu sunucuya { $domain } adresinden ulaşılamıyor. Alan adının A kaydında ve varsa AAAA kaydında bu sunucunun genel adresinin yazdığını, güvenlik duvarınızın ya da modeminizin 443 numaralı porta izin verdiğini ve sunucunun yerine bir proxy ya da başka bir web sunucusunun yanıt vermediğini kontrol edin. Parlour kendiliğinden yeniden dener; yeniden başlatırsanız hemen dener. ({ $cause })
https-too-often = Sertifika yok: { $domain } için çok sık sertifika istendi. Parlour’u açık bırakın, yeniden deneyecek. ({ $cause })
https-refused = Sertifika yok: sertifika kuruluşu { $domain } için sertifika vermiyor. Doğru yazıldığını ve size ait bir internet alan adı olduğunu kontrol edin. ({ $cause })
https-no-authority = Sertifika yok: sertifika kuruluşu gerektiği gibi yanıt vermiyor. Bu sunucunun internet bağlantısını ve saatini kontrol edin. Parlour kendiliğinden yeniden dener. ({ $cause })

invitation-title = { $name } için davet
invitation-teacher = Bu sunucuda liste, sınıf ve ödev oluşturmak için daveti kabul edin. Yalnızca bir kez çalışır, bu yüzden kendi cihazınızda açın.
invitation-operator-title = Bu Parlour’u yönetin
invitation-operator = Yönetici, öğretmenleri davet eder, yedekleri indirir ve her şeyi silebilir. Bu bağlantı yalnızca bir kez çalışır, bu yüzden kendi cihazınızda açın.
invitation-accept = Kabul et
invitation-have-key = Anahtarım var, önce giriş yapacağım
invitation-not-needed = Bunu zaten yapabiliyorsunuz. Bu bağlantıyı davet edilen öğretmene gönderin.
invitation-needed = Bunun için davet gerekiyor
invitation-refused-unknown = Bu davet kullanılmış ya da süresi dolmuş. Siz kullandıysanız “Öğretmen” sayfasına geçin. Kullanmadıysanız bu sunucuyu yöneten kişiden yenisini isteyin.

operator-title = Bu sunucu
operator-back = Sunucu sayfasına dön
operator-refused = Bunu yalnızca bu sunucunun yöneticisi görebilir ya da yapabilir.
operator-role = Yönetici
operator-no-name = Adsız

operator-teachers = Öğretmenler
operator-only-invited = Yalnızca davet ettikleriniz liste, sınıf ve ödev oluşturabilir. Katılmak ve oynamak herkese açık.
operator-password-or-invited = Davet ettikleriniz ya da parolayı bilenler liste, sınıf ve ödev oluşturabilir. Katılmak ve oynamak herkese açık.
operator-anybody-teaches = Bu sunucuya ulaşabilen herkes liste, sınıf ve ödev oluşturabilir; bu yüzden şimdilik kimseye davet gerekmiyor.
operator-teachers-name = Öğretmenin adı
operator-invite = Davet oluştur
operator-invited = { $name } için oluşturulan bağlantıyı kopyalayıp kendisine gönderin. Yalnızca bir kez çalışır.
operator-invitation = { $name } için davet, { $date } tarihine kadar geçerli
operator-withdraw = Bu daveti geri çek
operator-new-key = Yeni anahtar
    .question = { $name } için yeni anahtar oluşturulsun mu? Eskisi artık çalışmaz ve cihazlarındaki oturumlar kapanır.
operator-dismiss = Daveti sonlandır
    .question = { $name } için davet sonlandırılsın mı? Oluşturdukları kendisinde kalır ve sınıflarına ders vermeyi sürdürebilir.
operator-refused-own-access = Burada kendinizi çıkaramazsınız. Bunu başka bir yönetici yapabilir.
operator-key-title = { $name } için yeni anahtar
operator-key-link = Giriş yapacağı bağlantı
operator-key-help = Şimdi kopyalayın, çünkü bir daha gösterilmez. Yalnızca kendisine gönderin: bu bağlantı onun sınıflarını ve notları açar.

operator-backups = Yedekler
operator-last-backup = Son yedek: { $time }
operator-backups-kept = Her gün bir yedek alınır, kontrol edilir ve iki hafta saklanır. Şu klasörde { $size } yer kaplayan { $count } yedek var:
operator-backups-none-yet = İlk yedek birazdan alınacak.
operator-backups-off = Günlük yedekleme kapalı.
operator-backups-impossible = Parlour yalnızca dosya hâlindeki bir veritabanını yedekler. PostgreSQL için pg_dump kullanın.
operator-backup-failed = Son yedek alınamadı: { $cause }
operator-backups-foreign = Önceki bir veritabanının yedekleri var; Parlour bunlara dokunmaz. Birini geri yüklemek için Parlour’u durdurup şunu çalıştırın: { $command }
operator-download = Yedek indir
operator-download-help = Yedek, düğmeye bastığınız anda alınır. Başka bir bilgisayarda saklayın ve kimseyle paylaşmayın: içinde bütün adlar ve notlar var. Geri yüklemek için Parlour’u durdurup şunu çalıştırın: { $command } DOSYA

operator-phones = Telefonlar ulaşabiliyor mu?
operator-scan = Bunu, oyuncuların kullanacağı ağa bağlı bir telefonla okutun.
operator-look-again = Ulaşıp ulaşmadığına bak
operator-reached = Bir cihaz ulaştı: { $time }
operator-not-reached = Telefon sayfayı açamıyorsa aynı Wi-Fi ağında olduğunu, bunun bir misafir ağı olmadığını ve bilgisayarın güvenlik duvarının Parlour’a izin verdiğini kontrol edin.
operator-shut-in = Parlour yalnızca kendi bilgisayarından bağlantı kabul edecek şekilde başlatılmış, bu yüzden hiçbir telefon ulaşamaz. Onu --host olmadan başlatın.
operator-phone-works = Bu cihaz Parlour’a ulaşabiliyor
operator-same-machine = Bu, sunucunun çalıştığı bilgisayar. Bir telefondan deneyin.

operator-storage = Depolama
operator-storage-used = Kullanılan alan: { $used }.
operator-storage-of = { $limit } alanın { $used } kadarı dolu.
operator-storage-full = Yer kalmadı; siz bir şey silene kadar yeni bir şey oluşturulamaz.
operator-free-storage = Neyin yer kapladığına bak
operator-largest = En çok yer kullananlar
operator-kind = { $kind ->
    [lists] Listeler
    [files] Fotoğraflar ve ses kayıtları
    [homework] Ödevler
    [rooms] Oyunlar ve odalar
    [results] Sonuçlar
    [marks] Öğrencilerin cevapları
    [classes] Sınıflar
    [links] Bağlantılar
    [players] Oyuncular
    [scores] Puanlar
    [answers] Son istekler
    [categories] Kategoriler
   *[dailies] Günün bulmacaları
}: { $count }
operator-link = Bir şeyi bağlantısıyla sil
operator-link-help = Liste, ödev, oda, sınıf, öğrenci ya da sonuç sayfası. Önce ne olduğu gösterilir.
operator-find = Sil…
operator-refused-link = Bu bir liste, ödev, oda, sınıf, öğrenci ya da sonuç sayfası bağlantısı değil.
operator-remove-title = Bu silinsin mi?
operator-removes-list = “{ $name }” listesi. Bu listeden verilen ödevler kalır.
operator-removes-homework = “{ $name }” ödevi, notlarıyla birlikte.
operator-removes-room = { $name } odası, sonuçlarıyla birlikte.
operator-removes-class = “{ $name }” sınıfı, bütün öğrencilerin adları, çalışmaları ve kelimeleriyle birlikte.
operator-removes-pupil = “{ $name }” adlı öğrenci, bütün çalışmaları ve kelimeleriyle birlikte.
operator-removes-player = “{ $name }” adlı kişi, bütün listeleri, sınıfları, öğrencileri, ödevleri ve sonuçlarıyla birlikte.
operator-removes-results = Bu sonuç sayfası.
operator-remove = Kalıcı olarak sil
operator-removed = Silindi.
