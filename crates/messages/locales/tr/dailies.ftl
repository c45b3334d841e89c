daily-refused-no-such-day = O günün bulmacası yok. Bugün ile { $days_back } gün öncesi arasında, 2027-03-24 biçiminde bir tarih gir.
daily-refused-day-needs-solo = “day” yalnızca tek kişilik oyunda, “daily” seçeneğiyle birlikte kullanılır.

daily-caption = { $date } bulmacası
daily-caption-past = { $date } bulmacası, eğlencesine
daily-finish-yesterdays = Dünkünü bitir
daily-second-attempt = Bu bulmacayı daha önce gördün, bu yüzden bu deneme sayılmıyor.
daily-in-lobby = Bu, günün bulmacası. Burada oynarsan tek deneme hakkını kullanmış olursun.
daily-withheld = Bu, günün bulmacası; onu yalnızca oynayanlar görebilir.

daily-copy-result = Sonucu kopyala
daily-share-second-attempt = { $result } (ilk denemem değil)
daily-grade-unsolved = Çözülemedi
daily-field = Şimdiye dek { $count } oyuncu
daily-field-you = sen
daily-streak = Seri
daily-streak-days = { $count } gün
daily-next = Yeni bulmacalara kalan
daily-next-time = { $hours ->
    [0] { $minutes } dk
   *[other] { $hours } sa { $minutes } dk
}
daily-others = Günün diğer bulmacaları
daily-more = Biraz daha { $game }

daily-heading = Günün bulmacaları
daily-heading-past = { $date } bulmacaları
daily-about = Buradaki herkes için aynı, her gün yeni. İlk denemen sayılır.
daily-about-past = Geçmiş günler sıralamaya girmez, bozulan seriyi de düzeltmez.
daily-name = Günlük { $game }
daily-state-new = Oyna
daily-state-begun = Devam
daily-state-unsolved = Oynandı
daily-state-solved = Çözüldü
daily-past-days = Geçmiş günler
daily-calendar-earlier = Önceki ay
daily-calendar-later = Sonraki ay
daily-calendar-day = { $date }: { $played } bulmaca oynandı, { $solved } tanesi çözüldü
daily-calendar-key = Her işaret bir bulmaca; çözdüysen içi dolu. Oynamak için bir gün seç.
