monty-hall-name = Monty Hall
monty-hall-tagline = ثلاثة أبواب وجائزة واحدة وسؤال شهير: نبقى أم نبدّل؟
monty-hall-rule-pick = خلف أحد الأبواب جائزة، وخلف البقية ماعز. هيا نختار بابًا.
monty-hall-rule-host = المقدّم يعرف مكان الجائزة، ويفتح كل الأبواب الأخرى إلا واحدًا، ولا يكشف إلا الماعز.
monty-hall-rule-blind-host = المقدّم لا يعرف مكان الجائزة، ويفتح كل الأبواب الأخرى إلا واحدًا. إن كشف الجائزة فلا تُحسب اللعبة.
monty-hall-door-count = أمامك { PLURAL($count) ->
    [zero] { $count } باب
    [one] باب واحد
    [two] بابان
    [few] { $count } أبواب
    [many] { $count } بابًا
   *[other] { $count } باب
}.
monty-hall-rule-choose = يمكنك البقاء على بابك، أو التبديل إلى الباب الذي تركه مغلقًا.
monty-hall-rule-show = يفتح المقدّم بابًا آخر فتظهر عنزة. ثم يختار كل منكم البقاء أو التبديل.
monty-hall-rule-show-points = للجائزة نقطتان، وللاختيار الأول الصحيح نقطة.
monty-hall-how-to-type = عليك كتابة رقم باب.
monty-hall-prompt = اختيارك:

monty-hall-option-doors = الأبواب
    .help = يفتح المقدّم كل الأبواب غير المختارة إلا واحدًا.
monty-hall-option-host = المقدّم
    .help = المقدّم الذي يفتح عشوائيًا قد يكشف الجائزة. هذه الألعاب تُحسب بشكل منفصل.
    .knowing = يعرف مكانها
    .blind = يفتح عشوائيًا
monty-hall-option-vote-first = البدء بتصويت
    .help = يتوقّع الجميع قبل اللعب.
monty-hall-option-show-games = عدد ألعاب البرنامج
    .help = في برنامج المسابقات، تلعب الغرفة كلها بالأبواب نفسها.
    .off = بلا برنامج
    .off-inline = بلا برنامج
monty-hall-preset-show = برنامج مسابقات
    .help = الأبواب نفسها، والمفاجأة للجميع معًا.
monty-hall-preset-classic = الأصلية
    .help = ثلاثة أبواب ومقدّم يعرف.
monty-hall-preset-hundred = مئة باب
    .help = لمن ما زال يشك.
monty-hall-preset-blind = مقدّم لا يعرف
    .help = ماذا لو كان لا يعرف هو أيضًا؟

monty-hall-refused-no-such-door = لا يوجد باب كهذا. عدد الأبواب { $doors }.
monty-hall-refused-door-is-open = هذا الباب مفتوح. عليك اختيار باب مغلق.
monty-hall-refused-too-many-games = لا تسع الجولة أكثر من { PLURAL($limit) ->
    [zero] { $limit } لعبة
    [one] لعبة واحدة
    [two] لعبتين
    [few] { $limit } ألعاب
    [many] { $limit } لعبة
   *[other] { $limit } لعبة
}. يمكنك طلب تصفيرها من المضيف.
monty-hall-refused-too-late = فات وقت الاختيار الأول.
monty-hall-refused-no-poll = لا يوجد تصويت مفتوح.
monty-hall-refused-door-count = في اللعبة من { $min } إلى { PLURAL($max) ->
    [zero] { $max } باب
    [one] باب واحد
    [two] بابين
    [few] { $max } أبواب
    [many] { $max } بابًا
   *[other] { $max } باب
}.

monty-hall-pick-a-door = هيا نختار بابًا.
monty-hall-opened-one = يفتح المقدّم الباب { $opened }: عنزة! نبقى على الباب { $first } أم نبدّل إلى الباب { $other }؟
monty-hall-opened-many = يفتح المقدّم { PLURAL($count) ->
    [zero] { $count } باب
    [one] بابًا واحدًا
    [two] بابين
    [few] { $count } أبواب
    [many] { $count } بابًا
   *[other] { $count } باب
}: لا شيء إلا الماعز! نبقى على الباب { $first } أم نبدّل إلى الباب { $other }؟
monty-hall-prize-shown = كشف المقدّم الجائزة خلف الباب { $prize }. لذلك تُحسب هذه اللعبة بشكل منفصل.
monty-hall-stuck-and-won = بقيت وفزت! كانت الجائزة خلف الباب { $prize }.
monty-hall-stuck-and-lost = بقيت وحصلت على عنزة. كانت الجائزة خلف الباب { $prize }.
monty-hall-switched-and-won = بدّلت وفزت! كانت الجائزة خلف الباب { $prize }.
monty-hall-switched-and-lost = بدّلت وحصلت على عنزة. كانت الجائزة خلف الباب { $prize }.
monty-hall-void = لا فوز ولا خسارة
monty-hall-round-over = انتهت الجولة.
monty-hall-next-game = يمكنك لمس أي باب لاختياره في لعبتك التالية.

monty-hall-round-show = Monty Hall: برنامج مسابقات
    .help = نختار بابًا، ونقابل عنزة، ثم نبقى أو نبدّل لنفوز بالجائزة.
monty-hall-show-position = اللعبة { $game } من { $of }
monty-hall-show-pick = أين الجائزة؟ الباب الذي ينال أكثر الأصوات يصبح باب الغرفة.
monty-hall-show-offer = اختارت الغرفة الباب { $first }، وخلف الباب { $opened } عنزة. نبقى على { $first } أم نبدّل إلى { $other }؟
monty-hall-show-prize = الجائزة خلف الباب { $prize }!
monty-hall-show-both = الجائزة لك، وقد عرفت مكانها من البداية! كسبت { PLURAL($points) ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}.
monty-hall-show-won = فزت بالجائزة! كسبت { PLURAL($points) ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}.
monty-hall-show-hunch = ليتك وثقت باختيارك الأول! ومع ذلك كسبت { PLURAL($points) ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}.
monty-hall-show-goat = مااااء! كانت الجائزة خلف الباب { $prize }.

monty-hall-stick = أبقى
monty-hall-switch = أبدّل
monty-hall-caption-yours = بابك
monty-hall-door-shut = الباب { $number }
monty-hall-door-with-prize = الباب { $number }، الجائزة
monty-hall-door-with-goat = الباب { $number }، عنزة
monty-hall-door-with-caption = { $door }. { $caption }

monty-hall-you = أنت
monty-hall-everyone = الجميع
monty-hall-this-room = هذه الغرفة
monty-hall-switched = التبديل
monty-hall-stuck = البقاء
monty-hall-games = الألعاب
monty-hall-won = فوز
monty-hall-lost = خسارة
monty-hall-rate = النسبة
monty-hall-interval = فترة الثقة 95%
monty-hall-theory = نظريًا
monty-hall-spoiled-count = مرات كشف المقدّم للجائزة: { $count }

monty-hall-lesson = الدرس
monty-hall-take-a-vote = إجراء تصويت
monty-hall-vote-again = إعادة التصويت
monty-hall-show-votes = عرض الأصوات
monty-hall-simulate = محاكاة وشرح
monty-hall-close-simulation = العودة إلى ألعابنا
monty-hall-reset = تصفير الألعاب
monty-hall-reset-question = هل نمسح كل ألعاب هذه الجولة؟
monty-hall-question = أيهما يفوز أكثر: البقاء أم التبديل؟
monty-hall-ballot-rules = { PLURAL($doors) ->
    [3] نختار بابًا. يفتح المقدّم بابًا آخر فتظهر عنزة.
    [zero] نختار بابًا من { $doors } باب. المقدّم يعرف مكان الجائزة، ويفتح البقية إلا واحدًا، ولا يكشف إلا الماعز.
    [one] نختار الباب الوحيد.
    [two] نختار أحد البابين.
    [few] نختار بابًا من { $doors } أبواب. المقدّم يعرف مكان الجائزة، ويفتح البقية إلا واحدًا، ولا يكشف إلا الماعز.
    [many] نختار بابًا من { $doors } بابًا. المقدّم يعرف مكان الجائزة، ويفتح البقية إلا واحدًا، ولا يكشف إلا الماعز.
   *[other] نختار بابًا من { $doors } باب. المقدّم يعرف مكان الجائزة، ويفتح البقية إلا واحدًا، ولا يكشف إلا الماعز.
} بعدها يمكننا البقاء على بابنا أو التبديل.
monty-hall-ballot-rules-blind = نختار بابًا من { PLURAL($doors) ->
    [zero] { $doors } باب
    [one] باب واحد
    [two] بابين
    [few] { $doors } أبواب
    [many] { $doors } بابًا
   *[other] { $doors } باب
}. المقدّم لا يعرف مكان الجائزة، ويفتح البقية إلا واحدًا، ويصادف ألا يكشفها. بعدها يمكننا البقاء على بابنا أو التبديل.
monty-hall-answer-stick = البقاء
monty-hall-answer-switch = التبديل
monty-hall-answer-no-difference = لا فرق
monty-hall-poll-before = قبل اللعب
monty-hall-poll-after = بعد اللعب
monty-hall-poll-earlier = { $when }، سابقًا
monty-hall-votes-hidden = { $when }: { PLURAL($count) ->
    [zero] { $count } صوت
    [one] صوت واحد
    [two] صوتان
    [few] { $count } أصوات
    [many] { $count } صوتًا
   *[other] { $count } صوت
} حتى الآن. النتيجة مخفية حتى يعرضها المضيف.

monty-hall-our-games = ألعابنا
monty-hall-simulated-games = ألعاب المحاكاة
monty-hall-chart-picture = نسب الفوز مع تزايد الألعاب. الأرقام في الجدول أدناه.
monty-hall-chart-axis = عدد الألعاب بكل طريقة
monty-hall-chart-thousands = { PLURAL($count) ->
    [zero] { $count }
    [one] ألف
    [two] ألفان
    [few] { $count } آلاف
    [many] { $count } ألفًا
   *[other] { $count } ألف
}
monty-hall-chart-empty = لا ألعاب بعد.
monty-hall-chart-key = الخطوط المتقطعة هي النسب النظرية، والأشرطة فترات ويلسون بثقة 95%.
monty-hall-chart-key-without-theory = الأشرطة فترات ويلسون بثقة 95%. تظهر النسب النظرية بعد التصويت الثاني.
monty-hall-chart-spoiled = ألعاب حُسبت بشكل منفصل لأن المقدّم كشف الجائزة: { $count }.

monty-hall-why = لماذا مرتان من ثلاث؟
monty-hall-why-argument = أمامك ثلاثة أبواب، ولنقل إنك اخترت الباب 1. يصيب اختيارك مرة من ثلاث، مهما فعل المقدّم. وفي المرتين الأخريين عليه أن يتجنّب الجائزة، فيكون الباب الذي يتركه مغلقًا هو الرابح.
monty-hall-why-picture = للجائزة ثلاثة أماكن: يفوز البقاء في واحد منها، والتبديل في اثنين.
monty-hall-why-your-pick = اختيارك
monty-hall-why-case = الجائزة خلف الباب { $door }
monty-hall-why-sticking-wins = البقاء يفوز
monty-hall-why-switching-wins = التبديل يفوز
monty-hall-why-blind = المقدّم الذي يفتح عشوائيًا لا يتجنّب شيئًا. فإن كشف عنزة بالصدفة تساوت فرصة البابين.
monty-hall-why-many = لماذا { $others } من { $doors }؟
monty-hall-why-many-argument = مع { PLURAL($doors) ->
    [zero] { $doors } باب
    [one] باب واحد
    [two] بابين
    [few] { $doors } أبواب
    [many] { $doors } بابًا
   *[other] { $doors } باب
}، يصيب اختيارك الأول مرة من { $doors }، مهما فعل المقدّم. وفي بقية المرات، وعددها { $others }، عليه أن يتجنّب الجائزة، فيكون الباب الذي يتركه مغلقًا هو الرابح.
monty-hall-why-even = لماذا مرة من مرتين؟
monty-hall-why-even-argument = المقدّم الذي يفتح عشوائيًا لا يتجنّب شيئًا. تكون الجائزة خلف بابك مرة من { $doors }، وخلف الباب الذي يتركه مغلقًا مرة من { $doors }. وفي الباقي، أي { PLURAL($rest) ->
    [zero] { $rest } مرة
    [one] مرة واحدة
    [two] مرتين
    [few] { $rest } مرات
    [many] { $rest } مرة
   *[other] { $rest } مرة
}، يكشفها فلا تُحسب اللعبة. لذلك تتساوى فرصة البابين.

monty-hall-export-doors = الأبواب
monty-hall-export-first-pick = الاختيار الأول
monty-hall-export-final-pick = الاختيار الأخير
monty-hall-export-prize-door = باب الجائزة
monty-hall-export-strategy = الطريقة
monty-hall-export-result = النتيجة
monty-hall-export-stick = بقاء
monty-hall-export-switch = تبديل
monty-hall-export-won = فوز
monty-hall-export-lost = خسارة
monty-hall-export-prize-shown = كُشفت الجائزة

monty-hall-terminal-prize = جائزة
monty-hall-terminal-goat = عنزة
monty-hall-terminal-yours = بابك
monty-hall-terminal-crowd = عند الباب { $number }: { $names }
monty-hall-terminal-ballot = { monty-hall-question } يمكنك كتابة ‎/vote stick للبقاء، أو ‎/vote switch للتبديل، أو ‎/vote no difference إن لم يكن هناك فرق.
monty-hall-terminal-record = فوز: { $won }، خسارة: { $lost } ({ $rate })
