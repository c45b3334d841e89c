host-title = Oda kur
host-tiles = ODA
host-who-plays = Kimler oynuyor?
host-party-heading = Arkadaşlar ya da aile
host-party = Oda sahibi de oynar. O ayrılırsa odayı başkası devralır.
host-your-name = Adın
host-open-party = Oda aç
host-class-heading = Ders
host-class = Öğretmen odayı yönetir, oynamaz. Hiçbir öğrenci odayı devralamaz; her kelime için not tutulur.
host-open-class = Misafirlerle ders

host-what-to-play = Ne oynayalım?
host-one-game = Tek oyun
host-save-words = Bu kelimeleri kullan
host-all-rules = Bütün kurallar
host-start = Başlat: { $game }
host-projector = Büyük ekran

host-controls = Oda yönetimi
host-pause = Duraklat
host-resume = Sürdür
host-skip = Sırayı atla
host-stop-waiting = Beklemeyi bırak
host-end = Turu bitir
host-end-question = Bu tur herkes için bitirilsin mi?
host-change-game = Oyunu ya da kuralları değiştir
host-download-games = Bu turu indir
host-download-round = { $round }. turu indir

host-players = Ad değiştir ya da oyuncu çıkar
host-player = Oyuncu
host-choose-player = Seç…
host-new-name = Yeni ad
host-remove = Çıkar
host-ban = Engelle
host-unban = Engeli kaldır: <bdi>{ $name }</bdi>

host-settings = Oda ayarları
host-locked = Odayı kilitle
    .help = Yeni kimse katılamaz.
host-listed = Odayı herkese aç
    .help = “{ home-random }” düğmesi buraya yabancıları getirebilir.
host-generated-names = Takma ad dağıt
    .help = Yeni oyuncular bir şey yazmaz, Cesur Panda gibi bir ad alır.
host-max-players = En fazla oyuncu

host-link = Dersi yönetme daveti
host-link-warning = Bunu açan her cihaz bu dersi yönetebilir. Büyük ekranda göstermeyin.
host-link-explanation = Bu, dersi yönetmek için bir davettir.
host-link-claim = Bu cihazdan yönet
host-class-report = Notlar
host-report-heading = { $code } kodlu dersin notları
host-back-to-room = Odaya dön
host-class-deleted = Ders ve öğrencilerin bu dersteki verileri silindi.
