hangman-name = 吊小人
    .evidence = 在“吊小人”中，没猜错任何字母或单词，就算一次答对。根据释义写出整个单词，而且此前八小时内没见过它，才算独立答对。
hangman-tagline = 一次猜一个字母，在机会用完前猜出单词。
hangman-rule-guess = 可以猜一个字母，也可以猜整个单词。猜错就少一次机会。
hangman-rule-slips = 猜重复了，或者输入无效，都不扣机会。
hangman-rule-cheat = 偷看能揭开一个字母，但要用掉一次机会。
hangman-how-to-type = 输入一个字母或整个单词，也可以输入 cheat 偷看。
hangman-how-to-type-without-cheats = 输入一个字母或整个单词。
hangman-prompt = 你猜：

hangman-option-lives = 机会
    .help = 猜错几次后游戏结束。
    .off = 不限
    .off-inline = 不限
hangman-option-word-length = 单词长度
    .help = 单词有几个字母。
    .off = 不限
    .off-inline = 不限
hangman-option-boards = 单词
    .help = 谁猜哪个词。
    .own_word = 每人猜不同的词
    .same_word = 同一个词，各猜各的
    .shared = 共用题板，一起猜
    .setter = 大家轮流出题
hangman-option-turns = 顺序
    .help = 轮流猜时，不论对错，每猜一次就换人。
    .in_turn = 轮流猜
    .at_once = 同时猜
hangman-option-turn-seconds = 每回合秒数
    .help = 超时就少一次机会。
    .off = 不限时
    .off-inline = 不限时
hangman-option-picture = 图案
    .help = 机会减少时画什么。
    .gallows = 绞架
    .balloons = 气球
hangman-option-clue = 显示线索
    .help = 一开始就显示。选用自己的词表时会自动开启。
hangman-option-full-guesses = 猜整个单词
    .help = 玩家可以直接猜整个单词。
hangman-option-cheats = 偷看
    .help = 玩家可以用一次机会换一个字母。

hangman-preset-table = 轮流来
    .help = 每人一个词，轮流猜一次。
hangman-preset-together = 一起猜
    .help = 同一个词，共用机会，轮流猜。
hangman-preset-race = 竞速
    .help = 同一个词，大家同时猜。
hangman-preset-run = 连闯十关
    .help = 同样的单词，各按各的节奏。
hangman-preset-little-ones = 小朋友专场
    .help = 一起猜短单词，有线索，不会输。
hangman-preset-setter = 考考大家
    .help = 由一个人来出题。

hangman-round-run = 吊小人：连闯三关
    .help = 按自己的节奏猜出每个单词，错得越少越好。
hangman-round-setter = 吊小人：考考大家
    .help = 一人出题：没人猜中，出题人就得第一，否则名次居中。
hangman-round-shared = 吊小人：共用题板
    .help = 在同一块题板上猜，每揭开一个字母都能得分。

hangman-level-easy = 简单
    .help = 8 次机会
    .key = E
hangman-level-medium = 中等
    .help = 6 次机会
    .key = M
hangman-level-hard = 困难
    .help = 4 次机会
    .key = H

hangman-unusable-cheat = “cheat”是一条命令

hangman-refused-no-words = 这份词表里没有“吊小人”能用的单词。
hangman-refused-no-words-of-length = 这份词表里没有 { $length } 个字母的单词。
hangman-refused-daily-with-setter = 今日单词不能由玩家来出。
hangman-refused-setter-is-alone = 至少要有两名玩家才能出题。
hangman-refused-not-your-turn = 还没轮到你呢。
hangman-refused-not-your-turn-to-set = 还没轮到你出题呢。
hangman-refused-not-set-yet = 题目还没出好。
hangman-refused-setter-cannot-guess = 这个词是你出的，让大家来猜吧。
hangman-refused-empty = 你还没输入呢，猜个字母吧。
hangman-refused-not-letters = 只能用字母，不能有数字或标点。
hangman-refused-not-in-alphabet = 请用本局字母表里的字母。
hangman-refused-no-full-guesses = 这局不能猜整个单词，请猜一个字母。
hangman-refused-length = 你输入了 { $length } 个字母，而答案有 { $wanted } 个。
hangman-refused-already-guessed = { $guess } 已经猜过了。
hangman-refused-too-many-words = 这块题板已经猜过 { $limit } 次整个单词了，接下来请逐个猜字母。
hangman-refused-rude-guess = 词典里没有这个词。
hangman-refused-no-cheats = 这局不能偷看。
hangman-refused-unusable-word = 请出一个 2 至 { $limit } 个字母的单词，“cheat”除外。
hangman-refused-length-to-set = 请出一个 { $wanted } 个字母的单词。
hangman-refused-no-key-to-set = 大家的键盘上没有“{ $letter }”。请换种拼法，或者另出一个词。
hangman-refused-rude-word = 词典里没有这个词，另出一个吧。

hangman-right-letter = 对了，单词里有 { $guess }。
hangman-right-word = 对了，就是 { $guess }！
hangman-wrong-letter = 不对，单词里没有 { $guess }。
hangman-wrong-word = 不对，答案不是 { $guess }。
hangman-cheated = 偷看啦！单词里有 { $guess }。
hangman-timed-out = 时间到了。
hangman-others-move = { $name }：{ $outcome }

hangman-tries-left = 还有 { $count } 次机会
hangman-miss-count = 猜错 { $count } 次
hangman-theme = 主题：{ $theme }
hangman-setter-won = 你把大家难住啦！
hangman-setter-beaten = 被猜中了
hangman-your-turn = 轮到你了
hangman-your-turn-to-set = 轮到你出题了
hangman-others-turn = 轮到 { $name } 了
hangman-others-turn-to-set = { $name } 正在出题

hangman-share-solved =
    Parlour 吊小人 { $day }
    { $marks }
    已解出，猜错 { $misses } 次
hangman-share-unsolved =
    Parlour 吊小人 { $day }
    { $marks }
    未解出
hangman-grade-no-misses = 一次都没错
hangman-grade-misses = 错 { $least } 或 { $most } 次
hangman-grade-more-misses = 错 { $least } 次及以上

hangman-own-words = 每个人的单词都不一样。
hangman-invitation = 知道答案？先试试写出整个单词。
hangman-whole-word = 整个单词
hangman-cheat = 偷看
hangman-secret-word = 神秘单词
hangman-peek = 显示
hangman-set = 出题
hangman-wrong-words = 猜错的词
hangman-misses = 猜错

hangman-spoken-state = { $word }。{ $tries }。
hangman-spoken-blank = 待填
hangman-spoken-space = 空格
hangman-key-hit = { $letter }，在单词里
hangman-key-miss = { $letter }，不在单词里

hangman-coach = 教练复盘
hangman-coach-guess = 你猜的
hangman-coach-fitting = 候选词数
hangman-coach-chance = 命中概率
hangman-coach-best = 最佳字母
hangman-coach-hit = 猜中
hangman-coach-miss = 猜错
hangman-coach-cheat = 偷看
hangman-coach-bot = 机器人每次都猜最有可能的字母，它会猜错 { $misses } 次：{ $letters }。

hangman-terminal-word = 答案是 { $word }。
hangman-terminal-how-to-set = 趁没人看，输入 /set 和你要出的单词。
hangman-terminal-used = 已猜：{ $guesses }
hangman-terminal-none-used = 已猜：无
hangman-terminal-coach = 教练复盘
hangman-terminal-coach-fitting = 候选
hangman-terminal-coach-chance = 概率
hangman-terminal-coach-best = 最佳
hangman-misfit = 这个单词对不上。不扣机会，但算答错一次。
