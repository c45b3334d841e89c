one-clue-name = 一词线索
one-clue-tagline = 想一条别人想不到的线索，帮朋友猜出单词。
one-clue-rule-give = 除了猜词的人，大家都能看到一个单词，各自悄悄用一个词给出线索。
one-clue-rule-clash = 相同的线索会被划掉。猜词的人看剩下的线索，只能猜一次。
one-clue-rule-points = 大家一起赢，一起输。猜对了，猜词的人和线索没被划掉的人各得 1 分。
one-clue-how-to-type = 输入你的线索或答案，也可以输入 /pass 跳过。
one-clue-prompt = 你的词：

one-clue-option-word-count = 每轮词数
    .help = 每桌玩多少个单词。
    .off = 每人都猜过为止
    .off-inline = 每人都猜过为止
one-clue-option-seconds = 给线索或猜词的秒数
    .help = 时间一到，这一桌就继续往下玩。
    .off = 不限时
    .off-inline = 不限时
one-clue-option-pauses = 检查和揭晓时暂停
    .help = 给线索的人先看到所有线索，可以划掉或恢复某一条。
one-clue-option-second-clue = 人少时每人给两条线索
    .help = 适用于两人或三人的一桌。
one-clue-round-all = 一词线索：人人都来猜
    .help = 用一个词给出线索，但别和其他人的一样。
one-clue-round-short = 一词线索：三个单词

one-clue-give = 用一个词给 { $name } 一条线索。相同的线索会抵消！
one-clue-give-another = 再给 { $name } 一条线索。
one-clue-writing = 大家正在给 { $name } 写线索。
one-clue-you-will-guess = 这次你来猜。大家想线索时，不许偷看哦！
one-clue-check = 趁 { $name } 还没看到：点一条线索，可以划掉或恢复它。
one-clue-checking = 大家正在核对线索。
one-clue-guess = 是哪个单词？你只有一次机会。
one-clue-guessing = { $name } 正在猜。
one-clue-all-struck = 线索全被划掉了！{ $name } 还是可以试一试。
one-clue-uncover = 等 { $name } 看不到时，再点开看。
one-clue-pass-to = 请交给 { $name }
one-clue-your-clue = 你的线索
one-clue-your-guess = 你的答案
one-clue-send = 提交
one-clue-checked = 没问题

one-clue-right = { $name } 猜对了！
one-clue-wrong = { $name } 猜的是“{ $guess }”。
one-clue-no-guess = { $name } 没有作答。
one-clue-total = 大家一起猜对：{ $score }/{ $of } 个
fact-words-guessed = 猜对的单词
    .inline = 猜对的单词
fact-clues-that-helped = 帮上忙的线索
    .inline = 帮上忙的线索
badge-original = 别出心裁

one-clue-log = 最近的线索
one-clue-word = 单词
one-clue-clue = 线索
one-clue-struck = 已划掉

one-clue-refused-not-now = 现在还不该你做这个。
one-clue-refused-not-one-word = 线索只能是一个词。
one-clue-refused-gives-it-away = 这和单词或它的释义太像了，再想一个吧。
one-clue-refused-already-given = 这条线索你已经给过了。
one-clue-refused-rude = 请换一个词。
one-clue-refused-no-such-clue = 没有这个编号的线索。
one-clue-refused-no-words = 词表里没有单词。

one-clue-terminal-check = 输入 /strike（划掉）或 /restore（恢复）加线索编号；没问题就按回车键。
one-clue-terminal-go-on = 按回车键继续。
