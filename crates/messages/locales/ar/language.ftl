### Model-written.

language-name = العربية
language-direction = rtl

language-heading = اللغة
language-help = هذه لغة الصفحات، وهي لا تغيّر كلمات اللعب.
language-model-written = كتب الترجمات نموذج ذكاء اصطناعي، وقد تكون فيها أخطاء.

number = { $number }
number-percent = { $percent }%
number-percent-range = { $low }–{ $high }%

series-separator = {"، "}
