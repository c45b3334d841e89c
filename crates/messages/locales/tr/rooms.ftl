room-you-were-removed = Oda sahibi seni bu odadan çıkardı.
room-you-are-banned = Oda sahibi bu odaya girmeni engelledi.
room-is-paused = Oda sahibi oyunu duraklattı.

room-refused-locked = Oda sahibi bu odayı kilitledi.
room-refused-full = Bu oda dolu.
room-refused-name-taken = Bu odada zaten bir { $name } var. Soyadının ilk harfini ekle.
room-refused-host-cannot-join = Dersi yöneten kişi oyuna katılmaz.
room-refused-pupil-cannot-host = Dersi yöneten kişi oyuna katılmaz. Önce odadan ayrılın.
room-refused-wrong-key = Bu davet, bu dersi yönetmek için geçerli değil.
room-refused-unknown-seat = Bu odada { $seat } numaralı yer yok.
room-refused-cannot-kick-host = Oda sahibi çıkarılamaz ama odadan kendisi ayrılabilir.
room-refused-not-banned = O oyuncu engellenmemiş.
room-refused-max-players = Bir oda 1–{ $limit } oyuncu alır.
room-refused-homework = Bu ödevin kurallarını öğretmen belirledi.
room-refused-needs-company = Bu oyun bir odada, en az iki oyuncuyla oynanır.
room-refused-no-players = Henüz oynayacak kimse yok.
room-refused-not-started = Oyun başlamadı.
room-refused-round-in-progress = Süren bir tur var. Önce onu bitirmek gerekiyor.
room-refused-round-over = Oyun bitti.
room-refused-stale-round = O hamle bitmiş bir oyun içindi, bu oyunda oynanmadı.
room-refused-stale-skip = O sıra zaten geçmişti, kimse atlanmadı.
room-refused-other-pupil = Bu tarayıcı burada { $name } olarak oynuyor ve sonuçlar ona yazılıyor. Başkası için ayrı bir cihaz ya da gizli pencere gerekir.
room-refused-stale-move = Oyun ilerlediği için o hamle oynanmadı. İşte son durum.
room-refused-stale-word = O hamle önceki kelime içindi, bu kelimede oynanmadı.
room-refused-move-too-high = Sıradaki hamlenin numarası: { $next }.
room-refused-too-many-moves = Bir oyunda en fazla { $limit } hamle yapılır.
room-refused-paused-not-ranked = Duraklatılmış bir tur puan tablosuna girmez.
room-refused-past-day-not-ranked = Geçmiş günlerin bulmacaları puan tablosuna girmez.
room-refused-game-not-ranked = Bu oyunun puan tablosu yok; özel listeyle oynanan oyunların da olmaz.
room-refused-class-not-ranked = Sınıf oyunları herkese açık puan tablosuna girmez.
room-refused-unknown = Bu koda ait bir oda yok. Kodu kontrol edip yeniden dene.
room-refused-damaged = Bu odanın kayıtlı oyunu bozuk.
room-refused-newer-format = Bu oda Parlour’un daha yeni bir sürümüyle kaydedilmiş; olduğu gibi bırakıldı.
room-refused-too-many-solo = Bir oyuncunun en fazla { $limit } tek kişilik oyunu olabilir. Oyunlarından birini yeniden başlat.
room-refused-too-many-live = Bir oyuncunun en fazla { $limit } canlı odası olabilir. Odalarından birini yeniden başlat.
room-refused-not-a-class = Yalnızca dersler silinebilir.
room-refused-no-export = Bu turda indirilecek satır yok.
room-refused-bad-code = Oda kodu yedi, öğrenci kartındaki kod ise on beş rakamdan oluşur.
room-refused-no-seat-chosen = Önce bir oyuncu seçilmeli.
room-refused-unknown-command = Odalarda böyle bir komut yok.

room-with-words = Oda { $code }: { $words }
room-title = Oda { $code }
room-code = Oda kodu
room-link = Katılma bağlantısı
room-qr-code = { $link } için QR kodu
room-scan-or-go = Okut ya da <b>{ $address }</b> adresine git
room-none-listed = Şu an herkese açık oda yok. Bir oda kur ve ayarlarından herkese aç.
room-join-heading = { $game } oyununa katıl
room-join-any-game = Haydi oynayalım!
room-given-nickname = Sana bir takma ad verilecek.
room-your-nickname = Takma adın
room-join = Odaya katıl
room-leave = Odadan ayrıl

room-you-are-in = Hoş geldin, <bdi>{ $name }</bdi>!
room-your-team = Takımın: <b>{ $team }</b>
room-next-up = Sıradaki: <b>{ $game }</b>
room-waiting-for-host = Sıradaki: <b>{ $game }</b>. Oda sahibinin başlatması bekleniyor.
room-player-count = { $count } oyuncu
room-swap-picture = Başka resim için dokun
room-nobody-yet = Henüz kimse katılmadı.
room-more-players = ve { $count } kişi daha

room-seat-host = oda sahibi
room-seat-away = uzakta
room-seat-finished = bitirdi

room-time-left = Kalan süre
room-scores = Puanlar
room-progress = İlerleme
room-finished-count = { $done }/{ $of } bitirdi
room-waiting-for-others = Diğerleri bekleniyor: { $done }/{ $of } bitirdi.
room-paused-heading = Duraklatıldı
room-paused = Süre durdu. Oda sahibi birazdan devam ettirecek.
room-paused-by-you = Oyun sürdürülene kadar süre işlemez.
room-own-board = Odanın puan tablosu
room-own-board-help = sıralamaya göre, tur başına en fazla 100
room-submit-score = Beni puan tablosuna ekle
room-results-link = Paylaşım sayfası
room-refresh = Bu tarayıcı kendiliğinden güncellenmiyor. Son durumu görmek için buraya dokun.
room-host-chooses = Sırada ne olacağını oda sahibi seçer.
room-sound = Ses
room-sound-needs-a-press = Ses için bir tuşa bas

room-who-scores-first = Bakalım kim öne geçecek?
room-whose-turn = Sıra sende, <bdi>{ $name }</bdi>
room-found-a-word = <b><bdi>{ $name }</bdi></b>, <b>{ $letters }</b> harfli bir kelime buldu
room-answers = { PLURAL($count) ->
    [one] İşte kelime…
   *[other] İşte kelimeler…
}
room-solved-by = { $count ->
    [0] Kimse bilemedi
   *[other] { $count } kişi bildi
}

news-skipped = Oda sahibi, { $name } adlı oyuncunun sırasını atladı.
news-you-were-skipped = Oda sahibi sıranı atladı. Bir şey kaybetmedin.
news-renamed = Oda sahibi bir oyuncunun adını { $name } olarak değiştirdi.
news-you-were-renamed = Oda sahibi senin adını { $name } olarak değiştirdi.
news-new-host = Oda sahibi artık { $name }.
news-you-are-host = Oda sahibi artık sensin.
news-locked = Oda kilitlendi. Yeni kimse katılamaz.
news-unlocked = Oda yeniden açıldı.
news-list-deleted = Odanın kelime listesi silindiği için hazır kelimelere dönüldü.
news-round-left-out = Maçın bir turu oynanamadığı için atlandı.
news-removed = Oda sahibi bir oyuncuyu çıkardı.
news-banned = Oda sahibi bir oyuncuyu engelledi.
news-unbanned = Oda sahibi bir oyuncunun engelini kaldırdı. O oyuncu yeniden katılabilir.
news-deserted = Herkes gittiği için maç bekliyor.
news-resumed = Biri geri döndü, maç devam ediyor.

news-missed-rounds = Sen yokken { $count } tur bitti.
news-missed-turns = Sen yokken diğerleri sırayla oynamaya devam etti. Hiç hak kaybetmedin.
news-no-longer-host = Sen yokken başka biri oda sahibi oldu.
