fact-games = الألعاب
    .inline = الألعاب
fact-lives-used = المحاولات المستخدمة
    .inline = المحاولات المستخدمة
fact-switched = مرات التبديل
    .inline = مرات التبديل
fact-words-found = الكلمات المكتشفة
    .inline = الكلمات المكتشفة
fact-words-solved = الكلمات المحلولة
    .inline = الكلمات المحلولة

badge-a-little-help = مساعدة صغيرة
badge-always-switches = التبديل هوايتي
badge-by-a-whisker = بفارق شعرة
badge-clean-sweep = اكتساح
badge-did-the-heavy-lifting = عماد الفريق
badge-eagle-eye = عين الصقر
badge-friend-of-the-goats = صداقة مع الماعز
badge-leap-of-faith = قفزة جريئة
badge-never-a-slip = ولا غلطة
badge-never-budges = ثبات الجبال
badge-not-a-scratch = بلا خدش
badge-quick-off-the-mark = أسرع من البرق
badge-set-the-word = الكلمة كلمتي
badge-so-close = على بُعد خطوة
badge-straight-to-the-point = إلى الهدف مباشرة
badge-stumped-them-all = كلمة حيّرت الجميع
badge-word-hoard = كنز الكلمات

results-refused-unknown = هذه النتائج غير موجودة. ربما حُذفت.
results-heading = النتائج
results-title = نتائج «{ $game }»
results-daily-title = نتائج اللغز اليومي: { $game }
results-share = مشاركة النتائج
results-second-attempt = ليست المحاولة الأولى
results-nameless = لاعب
results-solved = حُلّت <b>{ $word }</b>
results-not-solved = لم تُحلّ <b>{ $word }</b>
results-points = { PLURAL($count) ->
    [zero] نقطة
    [one] نقطة
    [two] نقطة
    [few] نقاط
    [many] نقطة
   *[other] نقطة
}

results-ranked = المركز { $rank } · النتيجة { $score }
results-won = فوز · النتيجة { $score }
results-not-won = بلا فوز · النتيجة { $score }
