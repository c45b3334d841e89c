homework-title = { $game }: { $list }

homework-refused-unknown = Böyle bir ödev yok. Silinmiş olabilir.
homework-refused-wrong-key = Bu notlar yalnızca ödevin öğretmenleri içindir. Onlardan biriyseniz anahtarınızla giriş yapın.
homework-refused-too-many = Bir sınıf ya da misafirler için en fazla { $limit } ödev olabilir. Önce birini silin.
homework-refused-bad-date = Tarih 2027-03-31 biçiminde olmalı.
homework-refused-due-before-opening = Teslim tarihi açılış tarihinden önce. İki tarihten birini değiştirin.
homework-refused-less-time = Bütün sınıfın süresi { $date } tarihine kadar; seçtiğiniz tarih süreyi kısaltır.
homework-refused-not-open = Bu ödev { $date } tarihinde açılacak.
homework-refused-not-set-for-you = Bu ödev başka öğrenciler için.
homework-refused-shared = Bu ödev, dersine girmediğiniz bir sınıfa da verilmiş; bu yüzden yalnızca tarihlerini ve öğrencilerini değiştirebilirsiniz.
homework-refused-no-audience = Ödevin kimin için olduğunu belirtin: ya sınıflarınızı ya da yalnızca “{ homework-for-guests }” seçeneğini işaretleyin.
homework-refused-half-an-extension = Ek süre vermek için hem öğrenciyi hem tarihi seçin.
homework-due-in-the-past = { $date } geçmişte kaldı; ödevin süresi hemen geçmiş olur. Tarihi değiştirin ya da kutuyu işaretleyin.
homework-past-is-right = Evet, bu tarihi istiyorum
homework-refused-no-words = Bu listedeki hiçbir kelime bu kurallarla oynanamıyor. Kuralları değiştirin ya da başka bir oyun seçin.
homework-refused-device-is-full = Bu ödevi bu cihazda { $limit } öğrenci yaptı; daha fazlasına yer yok.
homework-refused-name-is-on-device = Bu cihazda { $name } adına başlanmış bir ödev var. Devam etmek için o adı seç.

homework-name = Ödev
homework-welcome = Ödev: { $count } kelimeyle { $game }. Kendi hızında ilerle. Ara verip bu cihazda devam edebilirsin.
homework-nickname = Öğretmeninin tanıyacağı bir takma ad
homework-begin = Başla
homework-next = Sonraki
homework-right = İlk denemede doğru: { $right }/{ $of }
homework-progress = { $done }/{ $of } kelime bitti
homework-finished = Hepsi bitti!
homework-all-done = Ödevin bitti, sonuçların öğretmenine ulaştı. Alıştırma yapmak onları değiştirmez.
homework-practise = Alıştırma yap
homework-play-again = Yeniden oyna
homework-yours = Ödevlerin

homework-not-you = Sen değil misin?
homework-who = Sıra kimde?
homework-hand-over-help = Bu ödevin sahibi: { $name }. Bu cihazda başkası kendi ödevini yapsa da silinmez.
homework-somebody-new = Yeni biri: öğretmeninin tanıyacağı bir takma ad
homework-hand-over = Kendi ödevime başla
homework-correct-name = Ben { $name }, ama adım yanlış yazılmış

homework-preset-usual = Normal kurallar
    .help = Kimin hangi kelimeyi bildiğini en iyi bunlar gösterir.
homework-preset-young = Küçük çocuklar
    .help = Sesli okuma, küçük harfler, daha kolay kurallar; klavye yok.
homework-for-classes = Kimin için?
homework-for-guests = Misafirler
    .help = Bağlantısı olan herkes, takma adla. Hiçbir not çizelgesinde yer almaz.
homework-each-class = Bir sınıfa farklı tarihler ya da yalnızca bazı öğrenciler
homework-own-dates-help = Yukarıdaki tarihi kullanmak için boş bırakın.
homework-only-some = Yalnızca bazı öğrenciler
homework-only-some-help = Kimse işaretlenmezse ödev bütün sınıfa verilir.
homework-own-title = Başlık (isteğe bağlı)
homework-due-date = Teslim tarihi
homework-opening-date = Açılış tarihi (hemen açılmayacaksa)
homework-opens = Açılış: { $date }
homework-due = Teslim: { $date }
homework-overdue = Süresi geçti: { $date }
homework-is-on-their-page = Öğrenciler ödevi kendi sayfalarında bulur; bağlantı göndermenize gerek yok.
homework-set = Ödevi ver
homework-is-set = Ödev verildi.

homework-pupils-link = Öğrencileriniz için bağlantı
homework-private-link = Meslektaşınız için davet: bu notları görebilir, bu ödevi değiştirebilir ya da silebilir
homework-edit = Tarihleri ya da öğrencileri değiştir
homework-set-again = Yeniden ver
homework-more-time = Bir öğrenciye ek süre
homework-until = Son tarih
homework-extended = { $name } için son tarih: { $date }.
homework-delete = Bu ödevi sil
homework-withdraw = Bu ödevi sınıflarımdan sil
homework-left-out = { PLURAL($count) ->
    [one] Listedeki bir kelime bu oyuna uymadığı için alınmadı: { $words }
   *[other] Listedeki { $count } kelime bu oyuna uymadığı için alınmadı, örneğin: { $words }
}
homework-deleted = Ödev ve öğrencilerin ödevdeki verileri silindi.

report-empty = Henüz bir şey yok. Her öğrenci ilk hamlesiyle burada görünür.
report-count-of = { $count }/{ $of }
report-more = ve { $count } tane daha

report-finished = { $count }/{ $of } öğrenci bitirdi
report-still-working = Devam edenler
report-not-begun = Başlamayanlar
report-absent = Şu öğrenciler katılmadı: { $names }
report-struggling = { $count ->
    [0] Zorlanan yok
   *[other] { $count } öğrenci zorlanıyor
}
report-struggling-help = Kelimelerinin üçte birini bilemeyenler, ilk denemede doğru sayısı diğerlerinden çok daha az olanlar ya da turlarının yarısında hiçbir şey çözemeyenler.
report-unjudged = { $count } öğrenci henüz değerlendirilemiyor
report-figures = ilk denemede doğru: { $right }/{ $of }, bilinemedi: { $missed }
report-empty-rounds = hiçbir şey çözülemeyen turlar: { $count }/{ $of }
report-no-answers = not yok
report-weak-words = { $count ->
    [0] Yeniden öğretilecek kelime yok
   *[other] Yeniden öğretilecek { $count } kelime
}
report-weak-words-help = Öğrencilerin üçte birinin bilemediği ya da diğer kelimelerden çok daha fazla yardım gerektiren kelimeler.
report-shared-device = Şu öğrenciler aynı cihazı sırayla kullandı ve birbirlerinin cevaplarını görmüş olabilir: { $names }
report-weak-list-name = Yeniden öğretilecekler, { $date }
report-refused-no-weak-words = Şu an yeniden öğretilecek kelime yok.
report-refused-round-is-on = Süren bir tur var. Önce onu bitirin.

report-heading = En zayıf kelimeler başta
report-table = Öğrenci ve kelime tablosu
report-done-of = Biten (toplam { $of })
report-right = İlk denemede doğru
report-recalled = Hatırlandı
report-helped = Yardımla
report-missed = Bilinemedi
report-tries = Deneme
report-words-shown = Kelimeler: { $first }–{ $last } (toplam { $of })
report-pupils-shown = Öğrenciler: { $first }–{ $last } (toplam { $of })
report-previous = Önceki
report-next = Sonraki

report-legend = İşaretlerin anlamı
report-mark-recalled = hatırlandı
    .help = Hatırlandı: sekiz saattir görülmemişken, anlamından ya da okunuşundan ilk denemede doğru bilindi
report-mark-right = ilk denemede doğru
    .help = Harfleri göz önündeyken ya da görüldükten kısa süre sonra, ilk denemede doğru bilindi
report-mark-helped = yardımla
    .help = Bir ipucunun ya da ikinci denemenin yardımıyla bilindi
report-mark-mended = bilinemedi, sonra çözüldü
    .help = Bilinemedi, başka bir denemede çözüldü
report-mark-half = yarım puan
    .help = Yarım puan kazandıran küçük bir hata
report-mark-missed = bilinemedi
    .help = Bilinemedi ya da pes edildi
report-mark-solved = çözüldü
    .help = Çözüldü ama bilinip bilinmediği belli değil
report-not-tried = Denenmedi

report-answers = Ne yazdılar?
report-table-of-answers = Bütün cevaplar, en eskisi başta
report-back = Notlara dön
report-answers-all = Bütün cevaplar
report-answers-wrong = Yanlış cevaplar
report-answers-none = Böyle bir cevap yok.
report-answer = Cevap
report-when = Zaman
report-answer-right = Doğru
report-answer-wrong = Yanlış
report-nothing-typed = kelime yazılmadı

report-stray-name = Bir adı kaldır ya da birleştir
report-stray = Ad
report-stray-owner = Birleştirmek için: bu çalışmalar kimin?
report-merge = Birleştir
report-merge-question = Bu adın buradaki çalışmaları o öğrenciye aktarılsın mı? Bu işlem geri alınamaz.
report-remove = Adı ve çalışmalarını kaldır
report-remove-question = Bu adın buradaki çalışmaları silinsin mi? Bu işlem geri alınamaz.

report-refused-too-large = Bu kadar veri bir çalışma kitabına sığmaz. Adresteki .xlsx yerine .csv yazın.
report-download = Excel için indir
report-delete-lesson = Bu dersi sil
report-delete-question = İçindeki bütün adlar ve notlarla birlikte silinsin mi? Bu işlem geri alınamaz.
report-delete-help = İçindeki adlar ve notlar silinir, bağlantısı artık çalışmaz. Kelime listeniz ve sınıf öğrencilerinin öğrendikleri kalır.
