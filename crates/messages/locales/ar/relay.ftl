relay-name = سباق التتابع
relay-tagline = الإجابة الصحيحة عند شخص واحد في فريقك، فلنتشاور!
relay-rule-talk = يرى فريقك كله الدليل نفسه، لكن الإجابات موزّعة عليكم. اكتشفوا من لديه الإجابة الصحيحة.
relay-rule-steps = الإجابة الصحيحة خطوة إلى الأمام، أو خطوتان إن كان فريقك متأخرًا كثيرًا. والإجابة الخاطئة خطوتان إلى الوراء.
relay-rule-end = يفوز أول فريق يصل إلى خط النهاية، أو الفريق المتصدّر عند انتهاء الوقت.
relay-how-to-type = يمكنك كتابة رقم الإجابة الصحيحة إن كانت لديك. وإن لم تكن مع أحد فيمكنك كتابة ‎/pass.
relay-prompt = الرقم:

relay-option-word-count = الخطوات حتى خط النهاية
    .help = كل إجابة صحيحة خطوة.
relay-option-gather = تجمّع الفريق أولًا
    .help = يبدأ السباق حين يستعد الجميع.
relay-round-race = سباق التتابع: اثنتا عشرة خطوة
    .help = نتسابق فرقًا: الإجابة الصحيحة عند شخص واحد في الفريق، فلنتشاور!
relay-round-sprint = سباق التتابع: ست خطوات

relay-gather = نبحث عن فريقنا، ونجلس معًا
relay-ready = لننطلق
relay-waiting = يبدأ السباق حين يستعد الجميع.

relay-who-has-it = من لديه الإجابة؟ قد تكون على شاشة أخرى في فريقك.
relay-right = نعم، { $word }!
relay-right-twice = نعم، { $word }! خطوتان للّحاق بالآخرين.
relay-wrong = عفوًا، إلى الوراء! نقرأ الإجابة الصحيحة معًا، ثم نختارها لنتابع.
relay-comes-back = لنتذكّر كلمة { $word }، فستعود لاحقًا.
relay-nobody-has-it = ليست مع أحد
relay-back = لقد عدت
relay-place = الخطوة { $place } من { $of }
relay-won = المركز الأول: { $name }!
relay-tie = تعادل!
fact-answers-held = الإجابات الصحيحة على شاشة اللاعب
    .inline = الإجابات الصحيحة على شاشة اللاعب
relay-terminal-listen = لا صوت في الطرفية، فيمكنك سؤال فريقك عن الكلمة.

relay-refused-no-such-choice = ليست لديك إجابة بهذا الرقم.
relay-refused-too-soon = عليك سؤال فريقك أولًا.
relay-refused-not-begun = لم يبدأ السباق بعد.
relay-refused-begun = بدأ السباق بالفعل.
relay-refused-too-few-words = يحتاج «سباق التتابع» إلى قائمة لا يقل عدد كلماتها عن { $count }.
