word-chain-name = سلسلة الكلمات
    .evidence = في «سلسلة الكلمات» تكون الحروف ظاهرة، فقد تُحسب الكلمة المكتشفة من معناها «صحيحة من أول محاولة»، ولا تُحسب «تذكُّرًا» أبدًا. أما لعبة «من الذاكرة» فتبيّن من يعرفها.
word-chain-tagline = بحث عن كلمات تنعطف وتلتوي وتعود إلى الوراء.
word-chain-rule-trace = نتتبّع في الشبكة كل كلمة من بنك الكلمات. يجب أن يلامس كل حرف الحرف الذي قبله، في أي من الاتجاهات الثمانية.
word-chain-rule-cells = لا تمرّ الكلمة بالخانة مرتين، لكن يمكن أن تشترك الكلمات في الخانات. كل مسار يكوّن الكلمة يُحسب.
word-chain-rule-controls = نسحب فوق الحروف، أو نلمسها حرفًا حرفًا، أو نستخدم الأسهم وزر المسافة. اختيار الحرف الأخير مرة ثانية يزيله.
word-chain-rule-points = للكلمة 10 نقاط عن كل حرف، أو نصفها بعد تلميح. ولكل كلمة مهلة 20 ثانية، وعند إكمال اللوحة تُضاف نقطة عن كل ثانية وفّرتها.
word-chain-rule-hidden = كلمات من موضوع واحد تملأ الشبكة كلها. كل حرف يلامس الذي قبله، وهو لكلمة واحدة فقط.
word-chain-rule-hidden-controls = نسحب فوق الكلمة، أو نلمس حروفها ثم نلمس الأخير مرة ثانية. وبلوحة المفاتيح، نختار الحرف الأول بالأسهم وزر المسافة، ونكتب الباقي، ثم نضغط Enter.
word-chain-rule-bonus-words = أي كلمة أخرى من أربعة أحرف أو أكثر هي كلمة إضافية، وكل ثلاث منها تمنحك تلميحًا. التلميح الأول يبيّن بداية الكلمة، والثاني يبيّن كل حروفها.
word-chain-rule-hidden-points = للكلمة 10 نقاط عن كل حرف، أو نصفها بعد تلميح. والإنهاء بسرعة يضيف بعض النقاط.
word-chain-how-to-type = يمكنك كتابة خانات الكلمة مثل a1 b2 b3، أو hint للتلميح، أو quit للاستسلام.
word-chain-prompt = المسار:

word-chain-option-hidden = كلمات مخفية
    .help = لا يظهر إلا الموضوع وأطوال الكلمات، على لوحة حتى 8 في 8 بلا حروف زائدة.
    .false = ظاهرة
    .true = مخفية
word-chain-option-size = الحجم
    .help = عدد الخانات في الضلع. عدد كلمات اللوحة هو مربع الحجم مقسومًا على 5. مع الكلمات المخفية لا يزيد الضلع على 8 خانات.
word-chain-option-boards = اللوحات
    .help = كيف تُوزَّع اللوحات على اللاعبين.
    .race = نسخة لكل لاعب: سباق
    .shared = لوحة واحدة نلعبها معًا
word-chain-option-paths = المسارات
    .help = مع المسارات المستقيمة، تكبر اللوحة إن كانت الكلمة أطول منها.
    .bent = تنعطف في أي اتجاه
    .straight = مستقيمة، أفقيًا أو عموديًا
word-chain-option-clues = أدلة في بنك الكلمات
    .help = عرض معنى كل كلمة بدلًا منها، إن كانت في القائمة معانٍ.
word-chain-preset-race = سباق
    .help = نسخة لكل لاعب، وخمس دقائق.
word-chain-preset-together = معًا
    .help = لوحة واحدة، بلا مؤقت.
word-chain-preset-hidden = كلمات مخفية
    .help = الموضوع فقط، ولا شيء غيره.

word-chain-refused-no-words = لا كلمة في هذه القائمة تناسب لوحة { $size } في { $size }.
word-chain-refused-not-a-cell = لا توجد خانة باسم «{ $name }». تُكتب الخانات هكذا: a1 b2 b3.
word-chain-refused-empty-path = عليك اختيار بعض الحروف أولًا.
word-chain-refused-off-the-board = المسار يخرج من اللوحة.
word-chain-refused-cell-used-twice = لا تمرّ الكلمة بالخانة مرتين.
word-chain-refused-gap = يجب أن يلامس كل حرف الحرف الذي قبله.
word-chain-refused-already-found = سبق العثور على { $word }.
word-chain-refused-hint-not-earned = للحصول على تلميح، عليك إيجاد { PLURAL($count) ->
    [zero] { $count } كلمة إضافية
    [one] كلمة إضافية أخرى
    [two] كلمتين إضافيتين
    [few] { $count } كلمات إضافية
    [many] { $count } كلمة إضافية
   *[other] { $count } كلمة إضافية
}: أي كلمة من أربعة أحرف أو أكثر.
word-chain-refused-no-hint = لم يبقَ تلميح لذلك.

word-chain-left-out = كلمات من قائمتك ليست في هذه اللوحة
word-chain-left-out-too-long = حروفها أكثر من عدد الخانات ({ $cells })
word-chain-left-out-same-letters = لكلمة أخرى الحروف نفسها
word-chain-left-out-no-room = لم يبقَ لها مكان
word-chain-left-out-board-is-full = لوحة بهذا الحجم لا تسع أكثر من { PLURAL($count) ->
    [zero] { $count } كلمة
    [one] كلمة واحدة
    [two] كلمتين
    [few] { $count } كلمات
    [many] { $count } كلمة
   *[other] { $count } كلمة
}
word-chain-more-words = { PLURAL($count) ->
    [zero] { $count } كلمة أخرى
    [one] كلمة أخرى
    [two] كلمتان أخريان
    [few] { $count } كلمات أخرى
    [many] { $count } كلمة أخرى
   *[other] { $count } كلمة أخرى
}

word-chain-found = كلمة { $word } تمنحك { PLURAL($points) ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}.
word-chain-not-in-bank = هذه ليست في بنك الكلمات.
word-chain-hint-ringed = تبدأ { $word } في الدائرة { $number }.
word-chain-not-a-word = ليست كلمة من أربعة أحرف أو أكثر.
word-chain-fits-theme = كلمة { $word } تناسب الموضوع، لكنها ليست من المطلوب.
word-chain-bonus-word = كلمة إضافية: { $word }. { PLURAL($count) ->
    [0] التلميح جاهز.
    [zero] بقيت { $count } كلمة للتلميح.
    [one] بقيت كلمة واحدة للتلميح.
    [two] بقيت كلمتان للتلميح.
    [few] بقيت { $count } كلمات للتلميح.
    [many] بقيت { $count } كلمة للتلميح.
   *[other] بقيت { $count } كلمة للتلميح.
}
word-chain-hidden-hint-ringed = تبدأ في الدائرة كلمة من { PLURAL($length) ->
    [zero] { $length } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $length } أحرف
    [many] { $length } حرفًا
   *[other] { $length } حرف
}.
word-chain-hidden-hint-given = تبدأ عند { $cell } كلمة من { PLURAL($length) ->
    [zero] { $length } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $length } أحرف
    [many] { $length } حرفًا
   *[other] { $length } حرف
}.
word-chain-hint-outlined = الحروف المحدَّدة تكوّن كلمة واحدة.
word-chain-hint-given = تبدأ { $word } عند { $cell }.

word-chain-type-a-word = أو نكتب كلمة ونضغط Enter
word-chain-clear = مسح
word-chain-hint = تلميح
word-chain-hint-to-earn = تلميح بعد { $count }
word-chain-enter = إدخال
word-chain-pick-first = نختار الحرف الأول بالأسهم وزر المسافة أو بالنقر عليه، ثم نكتب الباقي.
word-chain-hidden-words = كلمات مخفية
word-chain-bonus-words = كلمات إضافية: { $words }
word-chain-quit = استسلام
word-chain-quit-question = نستسلم ونرى الباقي؟
word-chain-cells = الخانات، مثل a1 b2 b3
word-chain-trace = تتبّع
word-chain-bank = بنك الكلمات
word-chain-own-list = قائمة خاصة
word-chain-themes = مواضيع
word-chain-found-so-far = { $found } من { $total }
word-chain-points = { PLURAL($score) ->
    [zero] <b>{ $score }</b> نقطة
    [one] نقطة <b>واحدة</b>
    [two] <b>نقطتان</b>
    [few] <b>{ $score }</b> نقاط
    [many] <b>{ $score }</b> نقطة
   *[other] <b>{ $score }</b> نقطة
}
word-chain-found-by-you = أنت
word-chain-starts-at = من الدائرة { $number }
word-chain-words = الكلمات
word-chain-speed-bonus = للسرعة
word-chain-answers-drawn = بقية الكلمات مرسومة على اللوحة. يمكنك اختيار كلمة من البنك لرؤيتها وحدها.

word-chain-spoken-spent = { $letter }، مستخدم
word-chain-spoken-hinted = { $letter }، عليه تلميح
word-chain-spoken-state = الكلمات المكتشفة: { $found } من { $total }.
word-chain-spoken-found = ، عُثر عليها
word-chain-spoken-path = ، عند { $cells }

word-chain-sheet-task = أبحث عن كل كلمة. حروفها تتلامس في أي اتجاه، وقد ينعطف مسارها.
word-chain-sheet-grid = شبكة الحروف

word-chain-terminal-theme = الموضوع: { $theme }
word-chain-terminal-left-out = استُبعدت { $word }، والسبب: { $reason }.
word-chain-terminal-found-by-you = أنت
word-chain-terminal-score = { $bonus ->
    [0] الكلمات المكتشفة: { $found } من { $total }. النتيجة: { $score }
   *[other] الكلمات المكتشفة: { $found } من { $total }. النتيجة: { $score } (منها { $bonus } للسرعة)
}

word-chain-round-race = سلسلة الكلمات: سباق
    .help = نتتبّع كل كلمة في الشبكة، وقد ينعطف مسارها.
word-chain-gist-straight = نتتبّع كل كلمة في الشبكة، أفقيًا أو عموديًا.
word-chain-round-shared = سلسلة الكلمات: من يسبق؟
    .help = نتتبّع الكلمات في شبكة مشتركة، ونقاط كل كلمة لأول من يجدها.
word-chain-round-hidden = سلسلة الكلمات: كلمات مخفية
    .help = نفكّ لغز الموضوع، ونجد الكلمات التي تملأ الشبكة.

word-chain-grade-hints = { PLURAL($count) ->
    [0] بلا تلميحات
    [zero] { $count } تلميح
    [one] تلميح واحد
    [two] تلميحان
    [few] { $count } تلميحات
    [many] { $count } تلميحًا
   *[other] { $count } تلميح
}
word-chain-grade-more-hints = { $least } أو أكثر
word-chain-share =
    سلسلة الكلمات في Parlour { $day }
    { $marks }
    وجدت { $found } من { $total }{ PLURAL($bonus_words) ->
        [0] {""}
        [zero] {""}
        [one] ، وكلمة إضافية واحدة
        [two] ، وكلمتين إضافيتين
        [few] ، و{ $bonus_words } كلمات إضافية
        [many] ، و{ $bonus_words } كلمة إضافية
       *[other] ، و{ $bonus_words } كلمة إضافية
    }
