word-chain-name = 单词连连线
    .evidence = “单词连连线”中字母都看得见，所以根据释义找到的单词可以算一次答对，但不会算独立答对。想知道谁真正掌握了，请用“默写达人”。
word-chain-tagline = 在方格里找单词，它们会拐弯，还会掉头！
word-chain-rule-trace = 在方格中连出单词栏里的每个词。每个字母都要挨着前一个，横、竖、斜八个方向都行。
word-chain-rule-cells = 同一个单词不能重复用一格，不同的单词可以共用。只要拼得对，哪条路线都算。
word-chain-rule-controls = 可以滑过字母、逐个点选，或使用方向键和空格键。再点一次最后的字母，就能取消它。
word-chain-rule-points = 每个字母得 10 分，用了提示则减半。全部找到还有速度加分：按每词 20 秒算，每省下 1 秒加 1 分。
word-chain-rule-hidden = 同一主题的单词填满了所有方格。每个字母都挨着前一个，而且只属于一个单词。
word-chain-rule-hidden-controls = 滑过整个单词，或逐个点选字母后再点一次最后一个。用键盘时，先用方向键和空格键选中首字母，再输入其余字母，按回车键。
word-chain-rule-bonus-words = 其他至少四个字母的单词都是奖励词，集满三个换一次提示。第一次提示标出单词的开头，第二次标出全部字母。
word-chain-rule-hidden-points = 每个字母得 10 分，用了提示则减半。完成得快，还能加一点分。
word-chain-how-to-type = 输入单词所在的格子，如 a1 b2 b3。也可以输入 hint 看提示，或输入 quit 放弃。
word-chain-prompt = 连线：

word-chain-option-hidden = 隐藏单词
    .help = 只给出主题和单词长度。题板最大 8×8，没有多余的字母。
    .false = 显示
    .true = 隐藏
word-chain-option-size = 大小
    .help = 每边的格数。一块题板可放“边长²/5”个单词。隐藏单词时，每边最多 8 格。
word-chain-option-boards = 题板
    .help = 谁在哪块题板上连线。
    .race = 每人一块，比速度
    .shared = 共用一块，一起玩
word-chain-option-paths = 路线
    .help = 只走直线时，如果单词太长，题板会自动变大。
    .bent = 随意拐弯
    .straight = 只能横着或竖着
word-chain-option-clues = 单词栏显示线索
    .help = 词表有释义时，用释义代替单词。
word-chain-preset-race = 竞速
    .help = 每人一块题板，限时五分钟。
word-chain-preset-together = 齐心协力
    .help = 共用一块题板，不限时。
word-chain-preset-hidden = 隐藏单词
    .help = 只给主题，其余全靠你。

word-chain-refused-no-words = 这份词表里没有单词能放进 { $size }×{ $size } 的题板。
word-chain-refused-not-a-cell = “{ $name }”不是格子。请输入 a1 b2 b3 这样的格子。
word-chain-refused-empty-path = 先选几个字母吧。
word-chain-refused-off-the-board = 路线跑到题板外面了。
word-chain-refused-cell-used-twice = 同一个单词不能重复用一格。
word-chain-refused-gap = 每个字母都要挨着前一个。
word-chain-refused-already-found = { $word } 已经找到过了。
word-chain-refused-hint-not-earned = 再找 { $count } 个奖励词就能换提示：至少四个字母的单词都算。
word-chain-refused-no-hint = 没有更多提示了。

word-chain-left-out = 词表中没放进这块题板的单词
word-chain-left-out-too-long = 字母太多，{ $cells } 个格子放不下
word-chain-left-out-same-letters = 与另一个单词的字母相同
word-chain-left-out-no-room = 没有位置可放了
word-chain-left-out-board-is-full = 这个大小的题板只能放 { $count } 个单词
word-chain-more-words = 另外 { $count } 个

word-chain-found = { $word } 得 { $points } 分。
word-chain-not-in-bank = 单词栏里没有这个词。
word-chain-hint-ringed = { $word } 从 { $number } 号圆圈开始。
word-chain-not-a-word = 这不是单词，或者不足四个字母。
word-chain-fits-theme = { $word } 符合主题，但不是要找的词。
word-chain-bonus-word = { $count ->
    [0] 奖励词：{ $word }。可以用提示啦。
   *[other] 奖励词：{ $word }。再找 { $count } 个就能换提示。
}
word-chain-hidden-hint-ringed = 有个单词从圆圈处开始，共 { $length } 个字母。
word-chain-hidden-hint-given = 有个单词从 { $cell } 开始，共 { $length } 个字母。
word-chain-hint-outlined = 标出的字母能组成一个单词。
word-chain-hint-given = { $word } 从 { $cell } 开始。

word-chain-type-a-word = 也可以输入单词，再按回车键
word-chain-clear = 清除
word-chain-hint = 提示
word-chain-hint-to-earn = { $count } 词换提示
word-chain-enter = 确定
word-chain-pick-first = 点击首字母，或用方向键和空格键选中它，再输入其余字母。
word-chain-hidden-words = 隐藏单词
word-chain-bonus-words = 奖励词：{ $words }
word-chain-quit = 放弃
word-chain-quit-question = 要放弃并查看剩下的单词吗？
word-chain-cells = 格子，如 a1 b2 b3
word-chain-trace = 连线
word-chain-bank = 单词栏
word-chain-own-list = 自己的词表
word-chain-themes = 主题
word-chain-found-so-far = { $found }/{ $total }
word-chain-points = <b>{ $score }</b> 分
word-chain-found-by-you = 你
word-chain-starts-at = 从 { $number } 号圆圈开始
word-chain-words = 单词
word-chain-speed-bonus = 速度加分
word-chain-answers-drawn = 其余单词已画在题板上。在单词栏里点一个，就能单独查看。

word-chain-spoken-spent = { $letter }，已使用
word-chain-spoken-hinted = { $letter }，已提示
word-chain-spoken-state = 共 { $total } 个，已找到 { $found } 个。
word-chain-spoken-found = ，已找到
word-chain-spoken-path = ，位于 { $cells }

word-chain-sheet-task = 找出每个单词。字母依次相邻，方向不限，路线可以拐弯。
word-chain-sheet-grid = 字母方格

word-chain-terminal-theme = 主题：{ $theme }
word-chain-terminal-left-out = 未放入：{ $word }（{ $reason }）。
word-chain-terminal-found-by-you = 你
word-chain-terminal-score = { $bonus ->
    [0] 找到 { $found }/{ $total } 个。得分：{ $score }
   *[other] 找到 { $found }/{ $total } 个。得分：{ $score }（含速度加分 { $bonus }）
}

word-chain-round-race = 单词连连线：竞速
    .help = 在方格中连出所有单词，路线可以拐弯。
word-chain-gist-straight = 在方格中连出所有单词，横着连或往下连。
word-chain-round-shared = 单词连连线：抢单词
    .help = 在同一块题板上连单词，谁先找到，分数就归谁。
word-chain-round-hidden = 单词连连线：隐藏单词
    .help = 猜透主题，找出填满方格的单词。

word-chain-grade-hints = { $count ->
    [0] 没用提示
   *[other] { $count } 次提示
}
word-chain-grade-more-hints = { $least } 次及以上
word-chain-share =
    Parlour 单词连连线 { $day }
    { $marks }
    找到 { $found }/{ $total } 个{ $bonus_words ->
        [0] {""}
       *[other] ，另有 { $bonus_words } 个奖励词
    }
