daily-refused-no-such-day = لا لغز لذلك اليوم. يلزم تاريخ مثل ‎2027-03-24‏، من اليوم إلى ما قبل { PLURAL($days_back) ->
    [zero] { $days_back } يوم
    [one] يوم واحد
    [two] يومين
    [few] { $days_back } أيام
    [many] { $days_back } يومًا
   *[other] { $days_back } يوم
}.
daily-refused-day-needs-solo = لا يُستخدم «day» إلا مع الخيار «daily» في لعبة فردية.

daily-caption = لغز يوم { $date }
daily-caption-past = لغز يوم { $date }، للتسلية فقط
daily-finish-yesterdays = إكمال لغز الأمس
daily-second-attempt = رأيت هذا اللغز من قبل، فلن تُحسب هذه المحاولة.
daily-in-lobby = هذا لغز اليوم. اللعب هنا هو محاولتك الوحيدة فيه.
daily-withheld = هذا هو اللغز اليومي، فلا يراه إلا من يلعبه.

daily-copy-result = نسخ النتيجة
daily-share-second-attempt = { $result } (ليست محاولتي الأولى)
daily-grade-unsolved = لم يُحلّ
daily-field = { PLURAL($count) ->
    [zero] { $count } لاعب
    [one] لاعب واحد
    [two] لاعبان
    [few] { $count } لاعبين
    [many] { $count } لاعبًا
   *[other] { $count } لاعب
} حتى الآن
daily-field-you = أنت
daily-streak = أيام متتالية
daily-streak-days = { PLURAL($count) ->
    [zero] { $count } يوم
    [one] يوم واحد
    [two] يومان
    [few] { $count } أيام
    [many] { $count } يومًا
   *[other] { $count } يوم
}
daily-next = ألغاز جديدة بعد
daily-next-time = { $hours ->
    [0] { $minutes } د
   *[other] { $hours } س { $minutes } د
}
daily-others = بقية ألغاز اليوم
daily-more = المزيد من «{ $game }»

daily-heading = ألغاز اليوم
daily-heading-past = ألغاز يوم { $date }
daily-about = الألغاز نفسها للجميع هنا، وتتجدد كل يوم. محاولتك الأولى هي التي تُحسب.
daily-about-past = الأيام الماضية لا تدخل في الترتيب، ولا تعوّض انقطاع أيامك المتتالية.
daily-name = لغز يومي: { $game }
daily-state-new = لنلعب
daily-state-begun = متابعة
daily-state-unsolved = تم اللعب
daily-state-solved = تم الحل
daily-past-days = الأيام الماضية
daily-calendar-earlier = الشهر السابق
daily-calendar-later = الشهر التالي
daily-calendar-day = { $date }: حللت { $solved } من { $played }
daily-calendar-key = كل علامة تمثّل لغزًا، وتتلوّن إن حللته. يمكنك اختيار أي يوم للعب ألغازه.
