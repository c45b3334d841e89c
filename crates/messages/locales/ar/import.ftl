import-empty = لا كلمات في المحتوى.
import-no-names = لا أسماء في المحتوى.
import-too-large = الحجم أكبر من الحد، وهو { $megabytes } ميغابايت.
import-unpacks-too-large = الحجم بعد فك الضغط أكبر من الحد، وهو { $megabytes } ميغابايت. يمكنك حفظ ورقة واحدة بصيغة CSV، أو تصدير مجموعة بطاقات واحدة.
import-too-many-entries = عدد الكلمات أكبر من الحد، وهو { PLURAL($limit) ->
    [zero] { $limit } كلمة
    [one] كلمة واحدة
    [two] كلمتان
    [few] { $limit } كلمات
    [many] { $limit } كلمة
   *[other] { $limit } كلمة
}. يُرجى تقسيمها إلى قوائم أصغر.
import-damaged-workbook = تعذّرت قراءة جدول البيانات ({ $cause }). يُرجى حفظه من جديد بصيغة ‎.xlsx أو CSV.
import-bad-json = محتوى JSON ليس قائمة كلمات: { $cause }.
import-json-not-an-array = يجب أن يكون محتوى { $place }، قرب السطر { $line }، مصفوفة كلمات
import-json-not-a-word = العنصر { $number } من { $place }، بعد السطر { $line }، ليس كلمة
import-json-whole-list = القائمة
import-json-named-list = «{ $name }»
import-bad-language = اللغة رمز من حرفين أو ثلاثة، مثل en أو es أو pt-BR.

import-unsupported = لا يستطيع Parlour قراءة هذا، فهو { $what }. { $instead }
file-binary = ملف ثنائي
file-compressed = ملف مضغوط
file-damaged-anki = حزمة Anki تالفة
file-damaged-kvtml = ملف KVTML تالف
file-iwork = ملف Numbers أو Pages
file-old-office = ملف Office قديم أو محمي بكلمة مرور
file-open-document = مستند أو عرض تقديمي بصيغة OpenDocument
file-pdf = ملف PDF
file-picture = صورة
file-powerpoint = ملف PowerPoint
file-rich-text = مستند نص منسّق
file-web-page = صفحة ويب
file-word = مستند Word
file-xml = ملف XML
file-zip = ملف zip
instead-export-from-anki = يمكنك في Anki اختيار «ملف» ثم «تصدير» ثم «Notes in Plain Text»، واستخدام الملف الناتج.
instead-paste = يمكنك فتح الملف ونسخ الكلمات ولصقها.
instead-retype = يمكنك نسخ النص من الملف أو كتابة الكلمات، ثم لصقها.
instead-save-as-sheet = يمكنك حفظ الملف بصيغة ‎.xlsx أو CSV، أو نسخ الكلمات ولصقها.
instead-save-as-text = يمكنك حفظ القائمة نصًا بترميز UTF-8 أو بصيغة CSV أو ‎.xlsx، أو لصقها.
instead-unpack = يُرجى فك ضغطه أولًا.
instead-unpack-zip = يُرجى فك ضغطه واستخدام القائمة التي فيه.

import-no-word = استُبعد النص «{ $clue }» إذ لا كلمة بجانبه.
import-no-letters = استُبعد النص «{ $word }» إذ لا حروف فيه.
import-word-too-long = «{ $word }» أطول من { PLURAL($limit) ->
    [zero] { $limit } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $limit } أحرف
    [many] { $limit } حرفًا
   *[other] { $limit } حرف
}، وستُستبعد ما لم تُختصر.
import-no-pupil = استُبعد النص «{ $text }» إذ لا يبدو اسم تلميذ.
import-other-sheet = استُبعدت الورقة «{ $name }» إذ لا تُقرأ إلا ورقة واحدة.
import-repeat = استُبعدت «{ $word }» لأنها تكرار للسطر { $first_line }.
import-clue-cut = اختُصر دليل «{ $word }» إلى { PLURAL($limit) ->
    [zero] { $limit } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $limit } أحرف
    [many] { $limit } حرفًا
   *[other] { $limit } حرف
}.
import-no-words-in = لا كلمات في { $place }، فاستُبعد هذا الجزء.
import-sheet-of-notes = استُبعدت الورقة «{ $name }» لأنها تبدو ملاحظات.
import-prose = { PLURAL($count) ->
    [zero] لم يُستبعد أي سطر.
    [one] استُبعد السطر «{ $text }» لأنه ليس في جدول أو قائمة كلمات.
    [two] استُبعد سطران لأنهما ليسا في جدول أو قائمة كلمات. أولهما «{ $text }».
    [few] استُبعدت { $count } أسطر لأنها ليست في جدول أو قائمة كلمات. أولها «{ $text }».
    [many] استُبعد { $count } سطرًا لأنها ليست في جدول أو قائمة كلمات. أولها «{ $text }».
   *[other] استُبعد { $count } سطر لأنها ليست في جدول أو قائمة كلمات. أولها «{ $text }».
}
import-other-table = استُبعد الجدول الذي عنوانه «{ $text }» إذ لا يبدو أن فيه كلمات.
import-more-warnings = وهناك أيضًا { PLURAL($count) ->
    [zero] { $count } تنبيه
    [one] تنبيه واحد
    [two] تنبيهان
    [few] { $count } تنبيهات
    [many] { $count } تنبيهًا
   *[other] { $count } تنبيه
}.

import-encoding = لا يذكر الملف ترميزه، فقُرئ بترميز { $encoding }. يُرجى التحقق من الحروف وعلاماتها.
import-garbled = يبدو أن في «{ $word }» أو دليلها تشويهًا. يُرجى التحقق من الحروف وعلاماتها.
import-only-one-column = قُرئ العمود { $column } وحده، على أنه كلمات بلا أدلة.
import-columns-chosen = قُرئت الكلمات من العمود { $words } والأدلة من العمود { $clues }، واستُبعدت بقية الأعمدة.
import-columns-alike = قُرئت الكلمات من العمود { $words } والأدلة من العمود { $clues }. يُرجى التأكد من أن الأمر ليس معكوسًا.
import-columns-swapped = يبدو أن العمود الأول للمعاني، فقُرئت الكلمات من الثاني.
import-clue-continued = ليس في السطر { $line } علامة جدولة، فقُرئ تكملةً لهذا الدليل.
import-rest-is-clue = قُرئ كل ما بعد أول «{ $separator }» على أنه الدليل.
import-second-is-clue = قُرئ ما بعد «{ $separator }» على أنه دليل، لا كلمة أخرى.
import-run-of-words = قُرئت كل علامة «{ $separator }» على أنها فاصل بين كلمتين، بلا أدلة.
import-title = قُرئ النص «{ $text }» على أنه عنوان رئيسي، لا كلمة.
import-heading = قُرئ النص «{ $text }» على أنه عنوان، لا كلمة.
import-remark = قُرئ النص «{ $text }» على أنه عنوان أو تعليق، لا كلمة.
import-no-clue = ليس لكلمة «{ $word }» دليل، بخلاف معظم القائمة.
import-two-numbered-words = قُرئ هذا السطر على أنه كلمتان مرقّمتان.
import-note-moved = نُقل النص «({ $note })» من الكلمة إلى دليلها.
import-second-meaning = وردت «{ $word }» في السطر { $first_line } أيضًا، فجُمعت معانيها.
import-clue-is-answer = دليل «{ $word }» هو الكلمة نفسها، فلن تعرضه الألعاب. يُرجى كتابة دليل آخر.
import-check-answers = قُرئت «{ $word }» على أنها عدة إجابات، وإحداها قصيرة. يُرجى مراجعتها.
import-date = يحفظ جدول البيانات «{ $text }» على أنه تاريخ. يُرجى التأكد من أن هذا هو المقصود.
import-may-be-heading = قد يكون هذا الصف عنوانًا، وقد قُرئ على أنه كلمة.
import-may-be-reversed = ربما جاءت «{ $word }» ومعناها بترتيب معكوس.
import-alternate-lines = قُرئت كل كلمة مع معناها من الأسطر التي تحتها.
import-pairs-side-by-side = قُرئ كل صف على أنه عدة كلمات متجاورة مع معانيها.
import-not-in-language = قُرئت الكلمات من العمود { $column }، لكنها لا تبدو من هذه اللغة: { $language }.
import-one-word = قُرئ النص «{ $text }» على أنه كلمة واحدة. يُرجى التأكد من ذلك.
