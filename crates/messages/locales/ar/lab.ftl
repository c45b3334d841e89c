lab-title = مختبر Monty Hall
lab-introduction = درس كامل في غرفة واحدة: يتوقّع الفصل، ويلعب، ويجمع نتائجه، ويجري محاكاة، ثم يكتشف السبب.
lab-start-lesson = بدء درس للفصل
lab-play = اللعب بنفسك
lab-write-a-client = كتابة برنامج عميل
lab-games = الألعاب
lab-doors = الأبواب
lab-host = المقدّم
lab-host-knows = يعرف
lab-host-blind = لا يعرف
lab-simulate = محاكاة
lab-never-counted = تتبع ألعاب المحاكاة القواعد الحقيقية، ولا تُحسب أبدًا مع ألعاب الناس.
lab-refused-too-many-games = تلعب هذه الصفحة من لعبة واحدة إلى 100,000 لعبة. للمزيد، يمكنك تشغيل parlour simulate.

client-title = برنامجك العميل الأول
client-heading = برنامجك العميل الأول في خمس دقائق
client-introduction = لعبة Monty Hall هي ثلاثة طلبات إلى عنوان واحد. لا حاجة إلى مفتاح، ويمكن لأي صفحة استدعاؤه.
client-send = نرسل
client-get-back = نستقبل
client-final-answer = قيمة prize_door، والرسالة «you won» أو «you lost»
client-numbers = أرقام الأبواب 0 و1 و2. يعود كل رقم نصًا، أي <code>"2"</code> وليس <code>2</code>.
client-terminal-heading = من الطرفية
client-javascript-heading = من JavaScript
client-javascript = يمكنك لصق هذا في وحدة تحكم متصفحك، أو حفظه في ملف <code>‎.mjs</code> وتشغيله باستخدام Node.
client-errors-heading = عند حدوث خطأ
client-errors = عند الخطأ تعود الحالة 400 أو 404 أو 409 مع محتوى مثل <code>{ $error }</code>. لا ضرر في إرسال الاختيار مرتين. والحالة 429 تعني أن عليك التمهّل.
client-next = والآن لنلعبها مئة مرة ونعدّ مرات الفوز. ثم لنجرّب <a href="{ $link }">واجهة API لكل الألعاب</a>.
