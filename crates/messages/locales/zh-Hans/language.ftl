### Model-written.

language-name = 简体中文
language-direction = ltr

language-heading = 语言
language-help = 这是页面显示的语言，不会改变游戏里的单词。
language-model-written = 译文由 AI 模型生成，可能有误。

number = { $number }
number-percent = { $percent }%
number-percent-range = { $low }%–{ $high }%

series-separator = {"、"}
