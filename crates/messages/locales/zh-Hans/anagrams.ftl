anagrams-name = 字母重组
    .evidence = “字母重组”中字母都看得见，所以单词可以算一次答对，但不会算独立答对。想知道谁真正掌握了，请用“默写达人”。
anagrams-tagline = 七个字母里，藏着多少个单词？
anagrams-rule-letters = 用给出的字母拼单词，每个字母出现几次，就最多用几次。
anagrams-rule-points = 1 至 6 个字母的单词，分别得 1、2、4、8、15、30 分。
anagrams-rule-long-word = 拼出用上所有字母的长单词就获胜，游戏也随之结束，所以先多找些短单词吧。
anagrams-rule-play-on = 拼出用上所有字母的长单词能得奖励分，还能接着玩。
anagrams-rule-run = 每个单词分值相同。想不出来可以跳过（在终端里输入 /pass）。
anagrams-how-to-type = 输入单词，或输入 /shuffle 打乱字母、/quit 放弃。
anagrams-prompt = 你猜：

anagrams-option-bonus = 长单词奖励分
    .help = 用上所有字母的单词能得多少分。
anagrams-option-play-on = 拼出长单词后接着玩
    .help = 早早找到也不吃亏。
anagrams-option-boards = 题板
    .help = 共用题板时，每个单词只算给最先找到的人。
    .race = 每人一块
    .shared = 共用一块
anagrams-preset-run = 连拼十词
    .help = 拼出完整的单词才算数。
anagrams-preset-untimed = 慢慢来
    .help = 大家用同一组字母，不限时。
anagrams-preset-race = 两分钟竞速
    .help = 铃响时，分高者胜。

anagrams-round-race = 字母重组：一组字母
    .help = 用这些字母尽量多拼单词，越长分越高。
anagrams-round-run = 字母重组：连拼五词
    .help = 按自己的节奏，把打乱的单词逐个还原。
anagrams-round-shared = 字母重组：抢答
    .help = 谁先还原单词，分数就归谁。

anagrams-unusable-short = 不足 3 个字母
anagrams-unusable-long = 超过 24 个字母
anagrams-unusable-one-order = 字母无法打乱
anagrams-sheet-is-full = 一张练习纸最多放 { $limit } 个单词

anagrams-refused-empty = 先输入一个单词吧。
anagrams-refused-already-found = 你已经找到过 { $word } 了。
anagrams-refused-taken = { $word } 已经有人找到了。
anagrams-refused-not-a-run = 这一轮只有一组字母，不能跳过。
anagrams-refused-no-other-order = 再换顺序，答案就露出来啦。
anagrams-refused-no-words = “字母重组”需要 3 至 24 个字母的单词，这份词表里没有。
anagrams-refused-no-words-to-print = 练习纸需要 3 至 24 个字母的单词，这份词表里没有。

anagrams-found = { $word } 得 { $points } 分。
anagrams-too-short = { $word } 是个单词，不过要用上所有字母才行。
anagrams-solved = { $word } 用上了所有字母！
anagrams-bad-letters = { $word } 里有不能用的字母。
anagrams-not-a-word = 词典里没有 { $word }。

anagrams-goal = 用这些字母拼单词。拼出 { $length } 个字母的单词，游戏就结束{ $bonus ->
    [0] 。
   *[other] ，并加 { $bonus } 分。
}
anagrams-goal-playing-on = 用这些字母拼单词。{ $length } 个全用上，加 { $bonus } 分。
anagrams-goal-reached = 长单词找到啦！继续找，拿更多分。
anagrams-goal-in-run = 用所有字母拼出一个单词。
anagrams-spoken-score = 得分 { $score }。
anagrams-word-count = 词数
anagrams-your-word = 你拼的单词
anagrams-erase = 删除
anagrams-shuffle = 打乱
anagrams-pass = 跳过
anagrams-finish = 结束
anagrams-finish-question = 就玩到这里，保留现在的得分？
anagrams-quit = 放弃
anagrams-quit-question = 要放弃并查看答案吗？
anagrams-also = 这些字母还能拼成 { $word }。
anagrams-comes-back = { $word } 也是单词，但不是这次要考的。要考的那个词还会再出现。
anagrams-final-score = 最终得分
anagrams-valid-words = 有效单词
anagrams-invalid-guesses = 拼错次数
anagrams-your-words = 你的单词
anagrams-familiar-to-find = 还有 { $count } 个常见词
anagrams-familiar-missed = 漏了 { $count } 个常见词
anagrams-found-words = 已找到
anagrams-missed-words = 没找到

anagrams-sheet-task = 重新排列字母，组成单词。

anagrams-terminal-target = 答案是 { $word }
anagrams-terminal-score = 得分：{ $score }
anagrams-terminal-invalid = 拼错 { $count } 次
anagrams-terminal-to-find = （还有 { $count } 个）
anagrams-terminal-missed = 没找到：{ $words }

anagrams-rule-ranks = 得分越多，称号越高，共有七级。拼出长单词就能连续打卡，一整天都可以回来接着玩。
anagrams-rank-doodler = 小书童
anagrams-rank-scribbler = 秀才
anagrams-rank-speller = 举人
anagrams-rank-wordsmith = 进士
anagrams-rank-scholar = 探花
anagrams-rank-poet = 榜眼
anagrams-rank-laureate = 状元
anagrams-final-rank = 你的称号：{ $rank }
anagrams-way-up = { $score } 分 · 再得 { $needed } 分升为{ $next }
anagrams-at-the-top = { $score } 分 · 已是最高称号
anagrams-share-solved =
    Parlour 字母重组 { $day }
    { $marks } ⭐
    { $rank }，拼出 { $count } 个单词
anagrams-share-unsolved =
    Parlour 字母重组 { $day }
    { $marks }
    { $rank }，拼出 { $count } 个单词
