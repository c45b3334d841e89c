console-title = الطرفية
console-menu = الألعاب
console-enter = إدخال
console-goodbye = شكرًا على اللعب معنا.

console-menu-help = يمكنك كتابة رقم لعبة أو رمز غرفة. للعودة إلى هنا: ‎/menu
console-menu-prompt = اللعبة أو الرمز:
console-not-on-the-menu = هذا ليس رقم لعبة ولا رمز غرفة.

console-level = { $name }: { $help }
console-level-prompt = مستوى الصعوبة ({ $keys }):
console-not-a-level = هذا ليس من مستويات الصعوبة.
console-play-again = نلعب مرة أخرى؟ (نعم/لا)
console-yes-answers = ن, نعم, y, yes
console-no-answers = ل, لا, n, no
console-not-yes-or-no = يمكنك كتابة «نعم» للعب مرة أخرى، أو «لا» للتوقف.

console-room-title = الغرفة { $code }: { $game }
console-cut-off = تعذّر الوصول إلى الخادم. مقعدك محفوظ، وسنواصل المحاولة.
console-name-prompt = اسمك:
console-given-name-prompt = للحصول على اسم، يكفي الضغط على Enter:
console-seconds-left = الوقت الباقي: { PLURAL($seconds) ->
    [zero] { $seconds } ثانية
    [one] ثانية واحدة
    [two] ثانيتان
    [few] { $seconds } ثوانٍ
    [many] { $seconds } ثانية
   *[other] { $seconds } ثانية
}.
console-host-help = لبدء جولة: ‎/start‏، ولبدء مباراة: ‎/match quick أو family أو lesson، وللمغادرة: ‎/leave
console-guest-help = ننتظر أن يبدأ المضيف جولة. لمغادرة الغرفة: ‎/leave
console-not-a-match = يمكنك كتابة ‎/match quick أو ‎/match family أو ‎/match lesson.
