lab-title = Monty Hall laboratuvarı
lab-introduction = Tek odada bütün bir ders: sınıf tahmin eder, oynar, sonuçları birleştirir, simülasyon yapar ve nedenini keşfeder.
lab-start-lesson = Sınıfla ders başlat
lab-play = Tek başına oyna
lab-write-a-client = İstemci yaz
lab-games = Oyun
lab-doors = Kapı
lab-host = Sunucu
lab-host-knows = Biliyor
lab-host-blind = Bilmiyor
lab-simulate = Simüle et
lab-never-counted = Simülasyon gerçek kurallarla oynanır; sonuçları insanların oyunlarına hiç katılmaz.
lab-refused-too-many-games = Bu sayfa 1–100.000 oyun oynar. Daha fazlası için parlour simulate komutu kullanılabilir.

client-title = İlk istemcin
client-heading = Beş dakikada ilk istemcin
client-introduction = Bir Monty Hall oyunu, tek bir adrese gönderilen üç istekten oluşur. Anahtar almak gerekmez; her sayfadan çağrılabilir.
client-send = Gönderilen
client-get-back = Gelen yanıt
client-final-answer = prize_door ile birlikte “you won” ya da “you lost” iletisi
client-numbers = Kapılar 0, 1 ve 2 diye numaralanır. Her sayı metin olarak döner: <code>2</code> değil, <code>"2"</code>.
client-terminal-heading = Terminalden
client-javascript-heading = JavaScript ile
client-javascript = Bunu tarayıcının konsoluna yapıştır ya da <code>.mjs</code> dosyası olarak kaydedip Node ile çalıştır.
client-errors-heading = İşler ters giderse
client-errors = Hatalı isteğe 400, 404 ya da 409 durum kodu ve <code>{ $error }</code> gibi bir gövde döner. Aynı seçimi iki kez göndermenin zararı yok. 429, yavaşlaman gerektiğini söyler.
client-next = Şimdi yüz kez oyna ve kaç kez kazandığını say. Sonra <a href="{ $link }">bütün oyunların API’sini</a> dene.
