refused-not-host = هذا للمضيف وحده.
refused-not-seated = أنت في وضع المشاهدة. للّعب، عليك الانضمام إلى الغرفة أولًا.
refused-solo-game = هذا للغرف المباشرة، وهذه لعبة فردية.
refused-your-game-is-over = انتهت لعبتك.
refused-no-turns = الجميع يلعبون في وقت واحد، فلا يوجد دور لتخطيه.
refused-unknown-verb = ليس في هذه اللعبة أمر باسم «{ $verb }».
refused-unreadable-daily = أُعدّ لغز اليوم بإصدار آخر من Parlour.
refused-name = { $fault }
refused-unreadable = تعذّرت قراءة { $what }: { $cause }.
unreadable-action = الإجراء
unreadable-options = الخيارات
unreadable-poll = الاستطلاع
unreadable-vote = التصويت

verdict-won = أحسنت!
verdict-lost = انتهت اللعبة
verdict-gentle = محاولة جيدة!
verdict-watched = انتهت الجولة
game-word-withheld = تظهر الكلمة حين ينتهي الجميع.

run-position = الكلمة { $number } من { $of }
run-total = تم حل { $solved } من { $of }
run-solved = نعم، { $word }! هيا إلى التالية.
run-missed = كانت الكلمة { $word }. هيا إلى التالية.
run-missed-in-secret = أفلتت هذه الكلمة. هيا إلى التالية.

terminal-won-banner = أحسنت
terminal-won = أحسنت!
terminal-lost-banner = انتهت
terminal-gentle-banner = لا بأس
terminal-lost = انتهت اللعبة.
terminal-clue = الدليل: { $clue }

game-how-to-play = كيف نلعب «{ $game }»
game-play = لنلعب «{ $game }»
game-play-again = مرة أخرى
game-score = النتيجة
game-guess = تخمين
game-letters = الحروف
game-letter-count = { PLURAL($count) ->
    [zero] { $count } حرف
    [one] حرف واحد
    [two] حرفان
    [few] { $count } أحرف
    [many] { $count } حرفًا
   *[other] { $count } حرف
}
game-refused-no-apostrophe = اقتربت! في هذه الكلمة فاصلة عليا، فلنكتبها أيضًا.
game-synonym = كلمة { $word } لها المعنى نفسه، فلا تُحسب خطأ. لكن المطلوب هنا كلمة أخرى.
game-that-guess = ***
export-player = اللاعب

unusable-one-letter = فيها حرف واحد فقط
