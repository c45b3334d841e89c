one-clue-name = دليل واحد
one-clue-tagline = نساعد غيرنا على تخمين الكلمة بدليل لم يخطر لأحد.
one-clue-rule-give = يرى الجميع كلمة إلا من عليه التخمين، ويقدّم كلٌّ منهم سرًّا دليلًا من كلمة واحدة.
one-clue-rule-clash = تُشطب الأدلة المتطابقة. يرى من عليه التخمين ما بقي منها، وله محاولة واحدة.
one-clue-rule-points = نفوز معًا أو نخسر معًا. التخمين الصحيح يمنح نقطة لمن خمّن، ونقطة لكل من بقي دليله.
one-clue-how-to-type = يمكنك كتابة دليلك أو تخمينك، أو ‎/pass للتخطي.
one-clue-prompt = كلمتك:

one-clue-option-word-count = كلمات الجولة
    .help = عدد الكلمات التي تلعبها كل طاولة.
    .off = حتى يخمّن الجميع
    .off-inline = حتى يخمّن الجميع
one-clue-option-seconds = الثواني لكل دليل أو تخمين
    .help = حين تنتهي، تتابع الطاولة اللعب.
    .off = بلا مؤقت
    .off-inline = بلا مؤقت
one-clue-option-pauses = التوقف للمراجعة وكشف الكلمة
    .help = يطّلع أصحاب الأدلة عليها أولًا، ويمكنهم شطب دليل أو إعادته.
one-clue-option-second-clue = دليلان لكل لاعب في الطاولة الصغيرة
    .help = لثلاثة لاعبين أو اثنين.
one-clue-round-all = دليل واحد: الجميع يخمّنون
    .help = نقدّم دليلًا من كلمة واحدة، على ألا يطابق دليل أحد آخر.
one-clue-round-short = دليل واحد: ثلاث كلمات

one-clue-give = لنساعد { $name } بدليل من كلمة واحدة. الأدلة المتطابقة تُشطب!
one-clue-give-another = لنساعد { $name } بدليل آخر.
one-clue-writing = تُكتب الآن الأدلة لمساعدة { $name }.
one-clue-you-will-guess = دورك في التخمين. ممنوع اختلاس النظر بينما يفكّر الآخرون!
one-clue-check = قبل عرض الأدلة على { $name }: نضغط على دليل لشطبه أو لإعادته.
one-clue-checking = أصحاب الأدلة يقارنون أدلتهم.
one-clue-guess = ما الكلمة؟ لديك محاولة واحدة.
one-clue-guessing = دور { $name } في التخمين.
one-clue-all-struck = شُطبت كل الأدلة! ما زال بإمكان { $name } المحاولة.
one-clue-uncover = نضغط لنرى، بعيدًا عن عيون { $name }.
one-clue-pass-to = الآن دور { $name }
one-clue-your-clue = دليلك
one-clue-your-guess = تخمينك
one-clue-send = إرسال
one-clue-checked = الأدلة سليمة

one-clue-right = تخمين صحيح من { $name }!
one-clue-wrong = كان تخمين { $name }: «{ $guess }».
one-clue-no-guess = لا تخمين من { $name }.
one-clue-total = ما خمّنّاه معًا: { $score } من { $of }
fact-words-guessed = التخمينات الصحيحة
    .inline = التخمينات الصحيحة
fact-clues-that-helped = الأدلة المفيدة
    .inline = الأدلة المفيدة
badge-original = تفكير خارج الصندوق

one-clue-log = أحدث الأدلة
one-clue-word = الكلمة
one-clue-clue = الدليل
one-clue-struck = مشطوب

one-clue-refused-not-now = ليس هذا دورك الآن.
one-clue-refused-not-one-word = يجب أن يكون الدليل كلمة واحدة.
one-clue-refused-gives-it-away = هذا قريب جدًا من الكلمة أو معناها. لنفكّر في دليل آخر.
one-clue-refused-already-given = سبق لك تقديم هذا الدليل.
one-clue-refused-rude = عليك اختيار كلمة أخرى.
one-clue-refused-no-such-clue = لا يوجد دليل بهذا الرقم.
one-clue-refused-no-words = ليس في القائمة كلمات.

one-clue-terminal-check = يمكنك كتابة ‎/strike للشطب أو ‎/restore للإعادة ثم رقم الدليل، أو ضغط Enter إن كانت الأدلة سليمة.
one-clue-terminal-go-on = يمكنك ضغط Enter للمتابعة.
