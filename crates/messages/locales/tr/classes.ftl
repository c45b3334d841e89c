class-refused-unknown = Böyle bir sınıf yok. Silinmiş olabilir.
class-refused-unknown-pupil = Bu sınıfta böyle bir öğrenci yok.
class-refused-not-yours = Bu yalnızca sınıfın öğretmeni içindir. Sınıf sizinse anahtarınızla giriş yapın.
class-refused-not-in-class = Burası yalnızca bir sınıfın öğrencilerine açık. Kartınla giriş yap.
class-refused-pupil-is-signed-in = Bu cihazda bir öğrencinin oturumu açık. Öğretmen sizseniz yeniden giriş yapın.
class-refused-not-for-pupils = Öğrenciler bunu yapamaz. Öğretmenine sor.
class-refused-wrong-pin = Bu ad ile PIN eşleşmiyor. Kartına bir daha bak.
class-refused-locked = Bu ad için çok fazla yanlış PIN denendi. Kartındaki uzun kodu kullan ya da bu kodu öğretmeninden iste.
card-refused-wrong = Bu kod hiçbir karta ait değil. Kodu kontrol et ya da öğretmenine yeni bir kartın olup olmadığını sor.
class-refused-bad-title = 1–{ $limit } karakterlik bir ad verin.
class-refused-bad-name = Öğrenci adı 1–{ $limit } karakter olmalı; “{ $name }” buna uymuyor.
class-refused-merge-with-self = Birleştirmek için başka bir öğrenci seçin.
class-refused-name-taken = Sınıfta zaten { $name } adında bir öğrenci var.
class-refused-too-many = Bir öğretmenin en fazla { $limit } sınıfı olabilir. Önce birini silin.
class-refused-too-many-pupils = Bir sınıfta en fazla { $limit } öğrenci olabilir.
class-refused-already-a-class = Bu oda zaten bir sınıfa ait.
class-refused-nothing-to-revise = Tekrar edilecek bir şey yok: sınıf gördüğü bütün kelimeleri biliyor.
class-refused-unknown-command = Sınıflarda böyle bir komut yok.
class-refused-other-pupil = O sayfa başka bir öğrencinindi, bu yüzden hamle oynanmadı.
class-refused-no-pupil-chosen = Önce bir öğrenci seçin.
practice-refused-nothing-due = Şu an tekrar edilecek kelime yok. Yarın yine gel.
practice-refused-fixed = Alıştırmada oyun ve kelimeler kendiliğinden seçilir.
key-refused-wrong = Bu anahtar hiçbir şeyi açmıyor. Yanlış yazılmış ya da yenisiyle değiştirilmiş olabilir.

teach-title = Öğretmen
teach-introduction = Sınıf listenizi bir kez yapıştırın; öğrencileriniz yıl boyu her cihazda tanınsın.
teach-new-list = Yeni kelime listesi
teach-rooms = Dersler ve sınıf odaları
teach-older = { $count } eski kayıt
teach-locked-out = { $name } için çok fazla yanlış PIN denendi. Kartındaki kod hâlâ geçerli.

class-new = Yeni sınıf
class-name = Sınıfın adı
class-register = Sınıf listenizi yapıştırın
class-register-help = Her satıra bir ad ya da tablodan kopyaladığınız hâliyle sütunlar.
class-check-names = Adları kontrol edin, yanlış olanları düzeltin
class-names-found = { $count } yeni ad bulundu.{ $known ->
    [0] {""}
   *[other] {" "}Sınıfta zaten olan { $known } ad atlandı.
}
class-make = Sınıfı oluştur
class-from-room = Bu odayı sınıfa dönüştür
class-from-room-help = Her ad, kartı olan bir öğrenciye dönüşür ve sonuçları korunur.
class-pupils = Öğrenciler
class-words = Kelimeler
class-pupil-count = { $count } öğrenci
class-pin = PIN { $pin }
class-locked = PIN kilitli
class-print = Yazdır
class-print-cards = Yazdırılacak kartlar
class-link = PIN ile giriş bağlantısı
class-link-help = Hiçbir ad göstermez. Bağlantıyı açan öğrenci adını ve PIN’ini yazar.
class-replace-link = Bağlantıyı yenile
    .question = Bağlantı yenilensin mi? Eskisi artık çalışmaz. Öğrencilerin kartlarındaki kodlar geçerli kalır.
class-cover = Vekil öğretmen
class-cover-link = Vekil öğretmen bağlantısı
class-cover-help = Bağlantıyı alan meslektaşınız bu sınıfın kelime listeleriyle ders işleyebilir. Kartları ve çizelgeyi göremez, hiçbir şeyi silemez.
class-cover-until = { $date } tarihine kadar geçerli.
class-extend-cover = Bir hafta uzat
class-end-cover = Vekilliği şimdi bitir
    .question = Vekillik bitirilsin mi? Bağlantı artık çalışmaz ve meslektaşınız işlediği derslere erişemez.
class-no-cover = Şu an bu sınıfa kimse vekillik edemez.
class-new-cover = Vekil bağlantısı oluştur
class-cover-lists = Vekilin kullanabileceği listeler: { $count }
class-more-pupils = Öğrenci ekle
class-add = Ekle
class-saved = Kaydedildi.
class-expiry = Sunucunun çalıştığı 400 gün boyunca kimsenin açmadığı sınıf kendiliğinden silinir.
class-delete = Sınıfı sil
    .question = Sınıf, bütün öğrencilerin adları, çalışmaları ve kelimeleriyle birlikte silinsin mi? Bu işlem geri alınamaz.
class-deleted = Sınıf ve öğrencileriyle ilgili her şey silindi. Kelime listeleriniz duruyor.
class-pupil-name = Ad
class-replace-card = Kartı yenile
    .question = Yeni kod ve PIN verilsin mi? Eski kart artık çalışmaz ve öğrencinin cihazlarındaki oturumlar kapanır.
class-choose-pupil = Öğrenci seçin
class-merge-help = Aynı kişinin listedeki diğer adı
class-merge = Bu öğrenciyle birleştir
    .question = İkisi birleştirilsin mi? Diğer ad kaldırılır; çalışmaları ve cihazları bu öğrenciye geçer.
class-remove-pupil = Öğrenciyi sil
    .question = Bu öğrenci, bütün çalışmaları ve kelimeleriyle birlikte silinsin mi? Bu işlem geri alınamaz.
class-pupil-removed = Öğrenci ve onunla ilgili her şey silindi.
class-cards-moved = Kartlar yazdırıldıktan sonra sunucunun adresi değişti: eskiden { $old } idi, şimdi { $new }. Kartlardaki QR kodları eski adrese gidiyor, ama numaraları yeni adreste yazılınca hâlâ çalışıyor.
class-cards-printed = Yenilerini yazdırdım

class-start-lesson = Ders başlat
class-back-to-lesson = Derse dön
class-lesson-with = { $class } ile ders
class-lesson = Ders
class-lesson-over = Bu ders bitti.
class-end-lesson = Dersi bitir
class-end-lesson-question = Ders herkes için bitirilsin mi? Raporu kalır.
class-timezone = Saat dilimi
class-timezone-help = Ödevin süresi bu dilime göre gece yarısı dolar; bir kelime de bu dilime göre iki ayrı günde hatırlanınca biliniyor sayılır.
class-timezone-is = Saat dilimi: { $zone }
class-refused-bad-timezone = Bu bir saat dilimi değil. Adını Europe/Istanbul biçiminde yazın.
class-refused-not-a-lesson = Bu oda bir ders değil.
class-lesson-on = Ders: { $words }
class-revision-list = { $class } için tekrar, { $date }
class-cover-heading = Vekil öğretmen: { $class }
class-cover-instructions = Kelimeleri seçin. Öğrenciler her zamanki gibi giriş yapar ve dersi kendi sayfalarında bulur.

class-tap-your-name = Adına dokun.
class-your-name = Kartında yazdığı gibi adın
class-your-pin = PIN kodun
card-code = Kartındaki kod
card-code-help = Ya da kartını okut. Kartında uzun kod yoksa üzerinde yazan bağlantıyı aç.
card-how-to-use = Bunu okut ya da kodu şu adreste gir: { $address }
card-use-the-code = Kartımdaki uzun kodu kullan
card-signed-in-as = { $name } giriş yapmış durumda.
card-for-another-class = Bu sayfa başka bir sınıfa ait.
card-refused-teacher-has-no-key = Bu tarayıcı bir öğretmene ait. Bir öğrenci giriş yaparsa öğretmenin oturumu kalıcı olarak kapanır. Öğretmen önce “Sen” sayfasında bir anahtar oluşturmalı.
card-on-teachers-browser = Bu tarayıcı bir öğretmene ait. Bir öğrenci giriş yaparsa öğretmen ancak anahtarıyla geri dönebilir. Kart denemek için gizli pencere kullanın.
card-forget-pupils = Çıkış yap ve bu cihazdaki adları unut
card-pupils-on-device = Öğrenci oturumunu kapat
card-i-am-the-teacher = Ben öğretmenim
class-for-this-lesson = Yalnızca bu ders için
    .help = Başkalarının da kullandığı cihazlar için. İki saat sonra oturumun kapanır.
class-not-me = Bu ben değilim
class-change-pupil = Öğrenci değiştir
class-lesson-is-on = Ders başladı
class-join-lesson = Derse katıl
class-no-homework = Şimdilik yapılacak bir şey yok.
class-words-you-know = { $count ->
    [0] Kelimelerin
   *[other] { $count } kelime biliyorsun
}
class-words-you-are-learning = { $count ->
    [0] Şu an öğrendiğin yeni bir kelime yok.
   *[other] { $count } kelime öğreniyorsun.
} Bir kelimeyi iki ayrı günde hatırlarsan onu biliyorsun demektir.
class-show-words = Göster
class-sign-in-first = Sınıfına giriş yap
class-your-page = Sınıf sayfan

practice-title = Alıştırma
practice-due = { PLURAL($count) ->
    [0] Bugün tekrar edilecek kelime yok.
    [one] Seni bekleyen bir kelime var.
   *[other] Seni bekleyen { $count } kelime var. Bir tur en fazla beş dakika sürer.
}
practice-begin = Alıştırma yap
practice-more = Biraz daha çalış
practice-back = Geri

markbook-title = Çizelge
markbook-help = En yeni ödev baştadır. ✓ bitti (yanında ilk denemede doğru olan kelime sayısı); G geç bitti; 3/20 başlandı; – başlanmadı. Kırmızı, süresi geçti demektir.
markbook-pupil = Öğrenci
markbook-known = Biliyor
markbook-learning = Öğreniyor
markbook-not-begun = başlanmadı
    .short = –
markbook-begun = { $of } kelimeden { $done } tanesi bitti
    .short = { $done }/{ $of }
markbook-copied = bitti
    .short = ✓
markbook-chart = Hafta hafta bilinen kelimeler
markbook-chart-summary = Bir öğrenci şu an ortalama { $count } kelime biliyor. Grafik { $since } haftasından başlıyor.
markbook-knows = Gördüğü { $of } kelimeden { $known } tanesini biliyor
markbook-state = Durum
markbook-last-met = Son çalışma
markbook-word-known = biliyor
markbook-word-learning = öğreniyor
markbook-word-missed = bilemedi
markbook-word-not-met = görmedi
markbook-find-word = Bir kelime ya da anlamı
markbook-no-such-word = Sınıfın gördüğü kelimeler arasında böyle bir kelime yok: { $word }
markbook-find = Aç
markbook-no-words = Sınıfın derste ya da ödevde gördüğü kelimeler burada yer alır.

link-replace = Özel bağlantıyı yenile
link-replace-question = Bağlantı yenilensin mi? Eski bağlantıya sahip herkes onun verdiği erişimi kaybeder.
link-replaced = Bağlantı yenilendi; eskisi artık hiçbir şeyi açmıyor.

key-heading = Kişisel anahtar
key-help = Anahtarla bütün kayıtlara başka bir cihazdan, oturum kapanırsa bu cihazdan da ulaşılabilir.
key-make = Anahtar oluştur
key-replace = Anahtarı yenile
key-replace-question = Yeni anahtar oluşturulsun mu? Eskisi artık çalışmaz. Açık oturumlar açık kalır.
key-sign-others-out = Diğer cihazlardan çık
key-others-signed-out = Diğer cihazlardaki oturumlar kapatıldı. Anahtar başkasının elindeyse onu da yenilemek gerekir.
key-sign-out = Çıkış yap
key-signed-out = Çıkış yapıldı. Anahtarla her şeye yeniden ulaşılabilir.
key-for-today = Yalnızca bugün için
    .help = Başkalarının da kullandığı bilgisayarlar için. Tarayıcı kapanınca ya da on iki saat sonra oturum kapanır.
key-unsaved-heading = Anahtarınız henüz kaydedilmedi
key-unsaved = Sınıflarınıza ve notlara yalnızca bu tarayıcıdan ulaşılıyor. Tarayıcı sizi unutursa anahtarınızla geri dönersiniz.
key-show = Anahtarımı kaydet
key-have-one = Anahtarım var
key-how-to-use = Anahtar okutulabilir ya da şu adreste elle girilebilir: { $address }
key-warning = Yazdırılmalı ya da güvenli bir yerde saklanmalı: anahtar kimdeyse her şey onundur. Kaydedildikten sonra yeniden gösterilemez.
key-saved = Kaydettim
key-saved-sign-out = Kaydettim, çıkış yap
key-sign-in-heading = Anahtarla giriş
key-sign-in = Giriş yap
key-signed-in = Giriş yapıldı.
key-replaces-player = Bu tarayıcıda başka biri olarak oynanmış. O oyunlara dönebilmek için önce “Sen” sayfasında bir anahtar oluşturmak gerekir.
key-save-this-one-first = Bu tarayıcının kendi listeleri ya da sınıfları var. Önce onların anahtarını kaydedin, sonra diğer anahtarla giriş yapın.
