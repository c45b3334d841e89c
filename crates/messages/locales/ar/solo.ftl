solo-difficulty = الصعوبة
solo-reset = من جديد
solo-reset-help = لعبة جديدة بهذه الإعدادات
solo-restart-question = نبدأ لعبة جديدة؟ ستضيع هذه اللعبة.

welcome-heading = أهلًا بك في «حروف مبعثرة»
welcome-email = البريد الإلكتروني
welcome-email-help = لا يرى بريدك أحد غيرك. لا نرسل إليه شيئًا، وزر «خروج» يحذفه.
welcome-bad-email = يُرجى كتابة بريد إلكتروني مثل ada@example.org.
welcome-start = لنبدأ اللعب
welcome-carry-on = متابعة اللعبة الجارية
welcome-new-game = بدء لعبة جديدة
welcome-exit = خروج
welcome-exit-question = نخرج الآن؟ ستضيع هذه اللعبة.
welcome-refused-unknown-command = لا يوجد أمر كهذا في «حروف مبعثرة».
