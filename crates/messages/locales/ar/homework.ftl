homework-title = { $game }: { $list }

homework-refused-unknown = هذا الواجب غير موجود. ربما حُذف.
homework-refused-wrong-key = هذه الدرجات خاصة بمعلمي هذا الواجب. إن كنت منهم فيمكنك الدخول بمفتاحك.
homework-refused-too-many = الحد الأقصى للفصل الواحد أو للضيوف { PLURAL($limit) ->
    [zero] { $limit } واجب
    [one] واجب واحد
    [two] واجبان
    [few] { $limit } واجبات
    [many] { $limit } واجبًا
   *[other] { $limit } واجب
}. يُرجى حذف واجب أولًا.
homework-refused-bad-date = يجب أن يكون التاريخ مثل ‎2027-03-31.
homework-refused-due-before-opening = موعد التسليم يسبق موعد فتح الواجب. يُرجى تغيير أحد التاريخين.
homework-refused-less-time = لدى الفصل كله مهلة حتى { $date }، فهذا وقت أقل.
homework-refused-not-open = يُفتح هذا الواجب في { $date }.
homework-refused-not-set-for-you = هذا الواجب لتلاميذ آخرين.
homework-refused-shared = هذا الواجب معيّن أيضًا لفصل ليس من فصولك، فلا يمكنك تغيير سوى تواريخه وتلاميذه.
homework-refused-no-audience = لمن هذا الواجب؟ يُرجى تحديد فصولك، أو «{ homework-for-guests }» فقط.
homework-refused-half-an-extension = لمنح وقت إضافي، يُرجى اختيار التلميذ والتاريخ معًا.
homework-due-in-the-past = مضى تاريخ { $date }، فسيفوت موعد هذا الواجب فور تعيينه. يُرجى تغيير التاريخ أو تحديد المربع.
homework-past-is-right = نعم، أقصد هذا التاريخ
homework-refused-no-words = لا كلمة في هذه القائمة تصلح لهذه القواعد. يُرجى تغييرها أو اختيار لعبة أخرى.
homework-refused-device-is-full = حلّ هذا الواجب على هذا الجهاز { PLURAL($limit) ->
    [zero] { $limit } تلميذ
    [one] تلميذ واحد
    [two] تلميذان
    [few] { $limit } تلاميذ
    [many] { $limit } تلميذًا
   *[other] { $limit } تلميذ
}، وهذا أقصى ما يسعه.
homework-refused-name-is-on-device = على هذا الجهاز واجب باسم { $name }. لمتابعته، يكفي اختيار هذا الاسم.

homework-name = الواجب
homework-welcome = الواجب: «{ $game }»، وفيه { PLURAL($count) ->
    [zero] { $count } كلمة
    [one] كلمة واحدة
    [two] كلمتان
    [few] { $count } كلمات
    [many] { $count } كلمة
   *[other] { $count } كلمة
}. على مهلك! يمكنك التوقف ثم العودة على هذا الجهاز.
homework-nickname = اسم مستعار يعرفك به المعلم أو المعلمة
homework-begin = لنبدأ
homework-next = التالي
homework-right = صحيحة من أول محاولة: { $right } من { $of }
homework-progress = أنجزت { $done } من { $of }
homework-finished = أنجزت كل شيء!
homework-all-done = انتهى واجبك، ووصلت نتائجك إلى المعلم أو المعلمة. التدريب لا يغيّرها.
homework-practise = تدريب
homework-play-again = لنلعب بها مرة أخرى
homework-yours = واجباتك

homework-not-you = ليس اسمك؟
homework-who = لمن الدور؟
homework-hand-over-help = هذا واجب { $name }. يبقى محفوظًا إن حلّ شخص آخر واجبه على هذا الجهاز.
homework-somebody-new = شخص جديد: اسم مستعار يعرفك به المعلم أو المعلمة
homework-hand-over = أبدأ واجبي أنا
homework-correct-name = أنا { $name }، لكن في كتابة اسمي خطأ

homework-preset-usual = القواعد المعتادة
    .help = أفضل طريقة لكشف الكلمات التي يعرفها كل تلميذ.
homework-preset-young = الأطفال الصغار
    .help = قراءة بصوت عالٍ، بلا لوحة مفاتيح، مع حروف صغيرة وقواعد أسهل.
homework-for-classes = لمن؟
homework-for-guests = الضيوف
    .help = كل من لديه رابطه، باسم مستعار. لا يظهر في أي دفتر درجات.
homework-each-class = تواريخ أخرى لأحد الفصول، أو بعض التلاميذ فقط
homework-own-dates-help = إن تُرك التاريخ فارغًا استُخدم التاريخ أعلاه.
homework-only-some = بعض التلاميذ فقط
homework-only-some-help = إن لم يُحدَّد أحد فالواجب للفصل كله.
homework-own-title = العنوان (اختياري)
homework-due-date = موعد التسليم
homework-opening-date = موعد الفتح، إن لم يكن فورًا
homework-opens = يُفتح في { $date }
homework-due = التسليم في { $date }
homework-overdue = فات موعده منذ { $date }
homework-is-on-their-page = يجده التلاميذ في صفحاتهم، فلا حاجة إلى إرسال رابط.
homework-set = تعيين الواجب
homework-is-set = تم تعيين الواجب.

homework-pupils-link = رابط لتلاميذك
homework-private-link = دعوة لأحد الزملاء، لرؤية هذه الدرجات وتعديل هذا الواجب أو حذفه
homework-edit = تغيير التواريخ أو التلاميذ
homework-set-again = تعيينه مجددًا
homework-more-time = وقت إضافي لتلميذ واحد
homework-until = حتى
homework-extended = مهلة { $name } حتى { $date }.
homework-delete = حذف هذا الواجب
homework-withdraw = حذف هذا الواجب من فصولي
homework-left-out = { PLURAL($count) ->
    [zero] لم تُستبعد أي كلمة من القائمة.
    [one] استُبعدت من القائمة كلمة واحدة لا تناسب هذه اللعبة: { $words }
    [two] استُبعدت من القائمة كلمتان لا تناسبان هذه اللعبة: { $words }
    [few] استُبعدت من القائمة { $count } كلمات لا تناسب هذه اللعبة، مثل: { $words }
    [many] استُبعدت من القائمة { $count } كلمة لا تناسب هذه اللعبة، مثل: { $words }
   *[other] استُبعدت من القائمة { $count } كلمة لا تناسب هذه اللعبة، مثل: { $words }
}
homework-deleted = حُذف الواجب وبيانات تلاميذه.

report-empty = لا شيء بعد. يظهر كل تلميذ هنا مع أول حركة له.
report-count-of = { $count } من { $of }
report-more = والمزيد ({ $count })

report-finished = الذين أنهوا: { $count } من { $of }
report-still-working = ما زالوا يعملون
report-not-begun = لم يبدؤوا
report-absent = لم يشارك هؤلاء: { $names }
report-struggling = { PLURAL($count) ->
    [0] لا أحد بحاجة إلى دعم
    [zero] { $count } تلميذ بحاجة إلى دعم
    [one] تلميذ واحد بحاجة إلى دعم
    [two] تلميذان بحاجة إلى دعم
    [few] { $count } تلاميذ بحاجة إلى دعم
    [many] { $count } تلميذًا بحاجة إلى دعم
   *[other] { $count } تلميذ بحاجة إلى دعم
}
report-struggling-help = من أخطؤوا في ثلث كلماتهم، أو كانت كلماتهم الصحيحة من أول محاولة أقل من غيرهم بكثير، أو لم يحلّوا شيئًا في نصف جولاتهم.
report-unjudged = { PLURAL($count) ->
    [zero] لا يمكن بعد تقييم { $count } تلميذ
    [one] لا يمكن بعد تقييم تلميذ واحد
    [two] لا يمكن بعد تقييم تلميذين
    [few] لا يمكن بعد تقييم { $count } تلاميذ
    [many] لا يمكن بعد تقييم { $count } تلميذًا
   *[other] لا يمكن بعد تقييم { $count } تلميذ
}
report-figures = من أول محاولة: { $right } من { $of }، خطأ: { $missed }
report-empty-rounds = جولات لم يُحلّ فيها شيء: { $count } من { $of }
report-no-answers = لا درجات
report-weak-words = { PLURAL($count) ->
    [0] لا كلمة تحتاج إلى إعادة شرح
    [zero] { $count } كلمة لإعادة الشرح
    [one] كلمة واحدة لإعادة الشرح
    [two] كلمتان لإعادة الشرح
    [few] { $count } كلمات لإعادة الشرح
    [many] { $count } كلمة لإعادة الشرح
   *[other] { $count } كلمة لإعادة الشرح
}
report-weak-words-help = ما أخطأ فيه ثلث التلاميذ، أو احتاجوا فيه إلى مساعدة أكثر من غيره بكثير.
report-shared-device = تناوب هؤلاء على جهاز واحد، وربما رأى بعضهم إجابات بعض: { $names }
report-weak-list-name = لإعادة الشرح، { $date }
report-refused-no-weak-words = لا كلمة تحتاج إلى إعادة شرح الآن.
report-refused-round-is-on = هناك جولة جارية. يجب إنهاؤها أولًا.

report-heading = أصعب الكلمات أولًا
report-table = نتيجة كل تلميذ في كل كلمة
report-done-of = المنجز من { $of }
report-right = صحيحة من أول محاولة
report-recalled = تذكُّر
report-helped = بمساعدة
report-missed = خطأ
report-tries = المحاولات
report-words-shown = الكلمات { $first } إلى { $last } من { $of }
report-pupils-shown = التلاميذ { $first } إلى { $last } من { $of }
report-previous = السابق
report-next = التالي

report-legend = معاني الرموز
report-mark-recalled = تذكُّر
    .help = تذكُّر: صحيحة من أول محاولة من معناها أو صوتها، ولم يرها التلميذ منذ ثماني ساعات
report-mark-right = صحيحة من أول محاولة
    .help = صحيحة من أول محاولة، وحروفها ظاهرة أو بعد رؤيتها بقليل
report-mark-helped = بمساعدة
    .help = حلّها بمساعدة تلميح أو محاولة ثانية
report-mark-mended = خطأ ثم حل
    .help = إجابة خاطئة، ثم صحيحة في محاولة أخرى
report-mark-half = نصف درجة
    .help = خطأ بسيط يُمنح عليه نصف درجة
report-mark-missed = خطأ
    .help = إجابة خاطئة أو استسلام
report-mark-solved = محلولة
    .help = حُلّت، ولا شيء يبيّن هل هي معروفة
report-not-tried = لم تُجرَّب

report-answers = ما كتبه التلاميذ
report-table-of-answers = كل الإجابات، الأقدم أولًا
report-back = العودة إلى الدرجات
report-answers-all = كل الإجابات
report-answers-wrong = الإجابات الخاطئة
report-answers-none = لا إجابات من هذا النوع.
report-answer = الإجابة
report-when = الوقت
report-answer-right = صحيحة
report-answer-wrong = خاطئة
report-nothing-typed = لم تُكتب كلمة

report-stray-name = حذف اسم أو دمجه
report-stray = الاسم
report-stray-owner = للدمج: لمن هذه الأعمال؟
report-merge = دمج
report-merge-question = هل ننقل أعمال هذا الاسم هنا إلى ذلك التلميذ؟ لا يمكن التراجع عن ذلك.
report-remove = حذف الاسم وأعماله
report-remove-question = هل نحذف أعمال هذا الاسم هنا؟ لا يمكن التراجع عن ذلك.

report-refused-too-large = هذا أكثر مما يسعه ملف Excel. يُرجى تغيير ‎.xlsx إلى ‎.csv في العنوان.
report-download = تنزيل بصيغة Excel
report-delete-lesson = حذف هذا الدرس
report-delete-question = هل نحذفه مع كل ما فيه من أسماء ودرجات؟ لا يمكن التراجع عن ذلك.
report-delete-help = يُحذف ما فيه من أسماء ودرجات، ويتوقف رابطه عن العمل. تبقى قائمة كلماتك، ويبقى ما تعلّمه تلاميذ الفصل.
