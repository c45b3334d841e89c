host-title = استضافة غرفة
host-tiles = غرفة
host-who-plays = من سيلعب؟
host-party-heading = الأصدقاء أو العائلة
host-party = يمكنك اللعب معهم. وإن غادرت تولّى غيرك الاستضافة.
host-your-name = اسمك
host-open-party = فتح غرفة
host-class-heading = درس
host-class = مهمتك إدارة الغرفة، لا اللعب. لا تنتقل الاستضافة إلى أي تلميذ، وتصلك درجات كل كلمة.
host-open-class = درس مع ضيوف

host-what-to-play = ماذا نلعب؟
host-one-game = لعبة واحدة
host-save-words = استخدام هذه الكلمات
host-all-rules = كل القواعد
host-start = بدء «{ $game }»
host-projector = الشاشة الكبيرة

host-controls = المضيف
host-pause = إيقاف مؤقت
host-resume = متابعة
host-skip = تخطي الدور
host-stop-waiting = إنهاء الانتظار
host-end = إنهاء الجولة
host-end-question = هل ننهي هذه الجولة للجميع؟
host-change-game = تغيير اللعبة أو القواعد
host-download-games = تنزيل هذه الجولة
host-download-round = تنزيل الجولة { $round }

host-players = تغيير اسم لاعب أو إخراجه
host-player = اللاعب
host-choose-player = اختيار…
host-new-name = الاسم الجديد
host-remove = إخراج
host-ban = حظر
host-unban = رفع الحظر عن <bdi>{ $name }</bdi>

host-settings = إعدادات الغرفة
host-locked = قفل الغرفة
    .help = لا يمكن لأي لاعب جديد الانضمام.
host-listed = جعل الغرفة عامة
    .help = قد يصل غرباء إلى هنا عبر «{ home-random }».
host-generated-names = توزيع أسماء مستعارة
    .help = يحصل كل لاعب جديد على اسم مثل «الأرنب الشجاع» دون كتابة شيء.
host-max-players = أقصى عدد للاعبين

host-link = دعوة للاستضافة
host-link-warning = تجعل أي جهاز مضيفًا لهذا الدرس، فيجب ألا تظهر على الشاشة الكبيرة.
host-link-explanation = هذه دعوة لاستضافة الدرس.
host-link-claim = الاستضافة من هذا الجهاز
host-class-report = الدرجات
host-report-heading = درجات الدرس { $code }
host-back-to-room = العودة إلى الغرفة
host-class-deleted = حُذف الدرس وبيانات تلاميذه.
