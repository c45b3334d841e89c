match-quick = مباراة الدقائق الخمس
    .help = بضع ألعاب كلمات قصيرة.
match-family = سهرة العائلة
    .help = قليل من كل شيء، حتى الماعز! نحو عشرين دقيقة.
match-lesson = مباراة الدرس
    .help = نجد الكلمات، ونتسابق بها فرقًا، ونتحدث عنها، ونتذكّرها.

match-menu-heading = مباراة تبدأ بضغطة وتستمر تلقائيًا
match-clocks = سباق مع الوقت
    .help = إن لم يكن هناك مؤقت، تستمر الجولة حتى ينتهي الجميع أو تُنهى بقرارك.
match-build = مباراة من تصميمك
match-round-number = الجولة { $number }
match-no-round = لا شيء
match-play-playlist = لنلعب هذه الجولات
match-hurry = التالي
match-end = إنهاء المباراة
match-end-question = هل ننهي المباراة الآن وننتقل إلى منصة التتويج؟
match-something-else = لنلعب شيئًا آخر

match-round = الجولة { $round } من { $of }
match-double-round = الجولة { $round } من { $of }، بنقاط مضاعفة
match-double-points = الجولة الأخيرة: النقاط مضاعفة!
match-standings = بعد الجولة { $round } من { $of }
match-nobody-ahead = لا أحد في الصدارة بعد.

match-results = نتائج المباراة
match-player-wins = الفوز من نصيب <bdi>{ $name }</bdi>!
match-team-wins = فاز فريق <bdi>{ $name }</bdi>!
match-tie = تعادل! لدينا { PLURAL($count) ->
    [zero] { $count } فائز
    [one] فائز واحد
    [two] فائزان
    [few] { $count } فائزين
    [many] { $count } فائزًا
   *[other] { $count } فائز
}!
match-well-played = أحسنتم جميعًا!
match-no-winner = كانت مباراة صعبة!
match-took-part = مشاركة في هذه المباراة
match-tie-broken = تساوت النقاط، فحسمت الجولة الأخيرة النتيجة.
match-also-placed = أيضًا في المركز { $rank }:
match-own-place = مركزك: { $rank }
match-points = { PLURAL($points) ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}

console-match-rule = { $game }: { $rule }
console-match-host-help = لتسريع المباراة: ‎/next‏، ولإيقافها مؤقتًا: ‎/pause‏، ولمتابعتها: ‎/resume‏، ولإنهائها: ‎/stop
console-match-guest-help = تستمر المباراة وحدها.

match-refused-empty = عليك اختيار جولة واحدة على الأقل.
match-refused-playlist = المباراة إما جاهزة، وإما من جولة واحدة إلى { PLURAL($limit) ->
    [zero] { $limit } جولة
    [one] جولة واحدة
    [two] جولتين
    [few] { $limit } جولات
    [many] { $limit } جولة
   *[other] { $limit } جولة
}.
match-refused-break = مدة الاستراحة من 0 إلى { PLURAL($limit) ->
    [zero] { $limit } ثانية
    [one] ثانية واحدة
    [two] ثانيتين
    [few] { $limit } ثوانٍ
    [many] { $limit } ثانية
   *[other] { $limit } ثانية
}.
match-refused-round = الجولة { $number }: { $reason }
match-refused-none = لا توجد مباراة جارية.
match-refused-no-break = المباراة ليست في استراحة.
match-refused-in-progress = هناك مباراة جارية. يجب إنهاؤها أولًا.

award-won-every-round = فوز في كل جولة
award-won-at = أعلى نتيجة في «{ $game }»
award-strong-finish = ختامها مسك
award-scored-in-every-round = نقاط في كل جولة
award-scored = { $score ->
    [0] نقاط في «{ $game }»
   *[other] نتيجة { $score } في «{ $game }»
}
award-supporter = روح رياضية
