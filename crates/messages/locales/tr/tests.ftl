test-rule-go-back = Testi teslim edene kadar soru atlayabilir, geri dönebilir ve cevabını değiştirebilirsin.
test-how-to-type = Cevabı yaz. Atlamak için /pass, 3. soruya gitmek için /go 3, testi teslim etmek için /quit yaz.
test-question = Soru { $number } · { $task }
test-listen = Öğretmenini dinle
test-back = Geri
test-skip = Atla
test-all-questions = Tüm sorular
test-look-over = Cevaplarını gözden geçir
test-no-answer = Cevap yok
test-hand-in = Teslim et
test-hand-in-question = { PLURAL($count) ->
    [one] Test teslim edilsin mi? Bir soru boş kaldı ve sonra hiçbir şeyi değiştiremezsin.
   *[other] Test teslim edilsin mi? { $count } soru boş kaldı ve sonra hiçbir şeyi değiştiremezsin.
}
test-hand-in-complete = Test teslim edilsin mi? Sonra hiçbir şeyi değiştiremezsin.
test-handed-in = Teslim edildi. Notunu öğretmenin bildirecek.
test-your-mark = Notun
test-is-over = Test bitti.
test-mark = { $of } üzerinden { $mark }
test-dictation = Okunacak kelimeleri göster
test-refused-no-help = Testte ipucu yok.
test-refused-paper-showing = Cevaplarını gözden geçiriyorsun. Bir soruya git ya da testi teslim et.
test-refused-sat = Bu testte tek hakkın vardı ve onu kullandın.
test-refused-needs-dictation = Kelimeyi kendi sesiyle okuyan cihazda cevap da bulunur. Önce her kelimenin sesini kaydedin, bu testi derste kendiniz okuyun ya da kâğıt üzerinde yapın.
test-refused-not-open = Bu testin açılışı: { $date }, saat { $time }.
test-refused-in-test = Önce testini teslim et.
test-refused-closed = Bu test kapandı.
test-welcome = Testte { $count } soru var ve tek hakkın var.
test-has-clock = Süre sınırlı; sen başlayınca işlemeye başlar.
test-begin = Teste başla
test-awaits-mark = Not bekleniyor

test-set = Testi ver
test-title = Test: { $list }
test-title-of-resit = Telafi testi: { $list }
test-opens-at = Açılış saati
test-closes-at = Kapanış saati
test-times-help = Test, teslim tarihinde bu saatte kapanır ve geç teslim kabul edilmez. Açılış tarihi olmadan açılış saati verirseniz yine o gün açılır.
test-times = İlk gün açılış saati { $opens }, son gün kapanış saati { $closes }.
test-on-paper = Kâğıt üzerinde
    .help = Testi yazdırır, notları siz girersiniz. Kimse çevrim içi çözemez.
test-extra-time = Testlerde ek süre
test-refused-bad-time = 09:30 biçiminde bir saat girin.
test-refused-time-without-date = Bu saat için bir tarih girin.
test-refused-still-open = İlk test bu sınıf için hâlâ açık. Telafi testi ancak test kapandıktan ya da notlar açıklandıktan sonra verilebilir.
test-refused-not-a-test = Bu çalışma bir test değil.
test-refused-extra-time = Ek süre en fazla %{ $limit } olabilir.

test-marks = Notlar
test-mark-heading = Not
test-open-marks = Bu testin notları
test-not-sat = Girmedi
test-answered = { $done }/{ $of } soru cevaplandı
test-is-held = Siz açıklayana kadar öğrenciler notları ve cevapları göremez.
test-release = Notları açıkla
test-release-question = Notlar açıklansın mı? Her öğrenci kendi notunu ve doğru cevapları görecek; sonrasında kimse bu teste giremeyecek.
test-is-released = Notlar açıklandı: her öğrenci kendi notunu görebilir.
test-withhold = Yeniden gizle
test-half-for-accent = Aksan hatasında yarım puan ver
test-half-for-article = Artikel hatasında yarım puan ver
test-mark-again = Yeniden notlandır
test-marked-again = Çalışma yeniden notlandırıldı.
test-set-resit = Telafi testi ver
test-paper-mark = Elle girilen
test-paper-mark-of = { $name } için girilecek not
test-save-marks = Girilen notları kaydet
test-save-marks-help = Girdiğiniz not, varsa cevapların yerine geçer. Gelmeyen öğrenci için boş bırakın.
test-refused-bad-mark = Not, 0 ile { $of } arasında tam ya da buçuklu bir sayı olmalı.
test-refused-unreadable-marks = Şunlar kaydedilmedi: { $typed }. Not, 0 ile { $of } arasında tam ya da buçuklu bir sayı olmalı. Diğerleri kaydedildi.
markbook-absent = girmedi

test-wrong-answers = Yanlış cevaplar
test-wrote = { $count } öğrenci <b>{ $given }</b> yazdı
test-more-answers = Diğer yanlış cevaplar
test-accept = Kabul et
test-accept-and-add = Kabul et ve listeye ekle
test-accepted = Kabul edildi
test-take-back = Geri al
test-added-to-list = Çalışma yeniden notlandırıldı; liste artık bu cevabı da kabul ediyor.
test-refused-unknown-word = Bu çalışmada böyle bir kelime yok.
test-refused-bad-answer = Cevap 1 ile { $limit } karakter arasında olmalı.
test-refused-no-list = Cevap burada kabul edildi, ancak kelime artık cevabın eklenebileceği bir listede değil.

test-print = Yazdır
test-version = { $version } grubu
test-key-of = { $version } grubu cevap anahtarı

test-marks-at-screen = Bu notlar hiçbir not çizelgesinde yer almaz. Bir öğrencinin notunu testin sayfasından girebilirsiniz.
