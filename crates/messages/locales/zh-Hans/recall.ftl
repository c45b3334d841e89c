recall-name = 默写达人
    .evidence = 在“默写达人”中，不用提示、也不用再试就答对，算一次答对。如果学生此前八小时内也没见过这个词，才算独立答对。
recall-tagline = 看释义，或者听读音，你能写出单词吗？
recall-rule-type = 根据释义输入单词，再按回车键。大小写、空格和连字符都不影响对错。
recall-rule-again = 答错时会显示正确答案，过几个词再考你，直到答对为止。
recall-rule-hints = 提示会依次给出首字母、前半个单词和打乱的全部字母。
recall-rule-points = 一次答对得 10 分，用了提示得 5 分，答错后再答对得 2 分。
recall-how-to-type = 输入单词，或输入 /hint 看提示、/pass 跳过、/quit 结束。
recall-prompt = 单词：

recall-option-word-count = 词数
    .help = 每轮有多少个单词。没选类别或词表时，“全部”就是十个。
    .off = 全部
    .off-inline = 全部
recall-option-study = 先学后考
    .help = 每次先看四个新单词，再作答。这些词可以算一次答对，但不算独立答对。
    .true = 学习
    .false = 测验
recall-option-prompt = 出题方式
    .help = 听写时，单词会发送到玩家的设备上，由设备的语音朗读。
    .meaning = 看释义
    .spoken = 听读音
recall-option-accents = 重音符号
    .help = 把 é 写成 e 算不算错。
    .strict = 必须写对
    .lenient = 不作要求
recall-preset-quick = 快答十词
    .help = 十个单词，各按各的节奏。
recall-preset-learn = 学十个词
    .help = 先看一看，再写一写。
recall-preset-test = 测验
    .help = 每个词都考，看看谁会哪些。

recall-refused-no-meanings = 这些单词没有释义，无法按释义出题。请改选“听读音”（将 prompt 设为“spoken”）。
recall-refused-empty = 输入单词，或者看个提示吧。
recall-refused-showing = 单词就在屏幕上。抄一遍，或者继续下一个。
recall-refused-no-hint = 没有更多提示了，字母都在这儿啦。

recall-right = 答对了：{ $word }
recall-wrong = 这次没答对，等会儿再试。
recall-passed = 仔细看一看，等会儿还会考哦。
recall-slip-accent = 就差一点！看看重音符号。
recall-slip-no-article = 就差一点！前面还少个小词。
recall-slip-wrong-article = 就差一点！看看前面那个小词。
recall-slip-letter = 就差一点！看看拼写。

recall-progress = { $done }/{ $of }
recall-run = 连对 { $count } 个
recall-which-word = 这是哪个单词？
recall-theme = 主题：{ $theme }
recall-listen = 听一听，写出单词
recall-new-word = 记住这个新单词
recall-the-word-is = 答案是
recall-you-wrote = 你写的是：
recall-hear-again = 再听一遍
recall-no-voice = 这台设备没有{ $language }语音。可以在设置里添加、换台设备，或者使用提示。
recall-watching = 每人 { $count } 个单词，在各自的屏幕上作答。

recall-your-answer = 输入单词
recall-copy-or-go-on = 抄一遍，或继续
recall-check = 检查
recall-next = 下一个
recall-hint = 提示
recall-pass = 不知道
recall-quit = 结束
recall-quit-question = 就到这里吗？已答的内容会保留。
recall-special-letters = 特殊字母

recall-stopped = 先到这里
recall-words = 单词
recall-to-practise = 要多练的单词

recall-terminal-no-voice = 终端不能朗读单词。请输入 /hint。
recall-terminal-tiles = 字母：{ $letters }
recall-terminal-go-on = 抄一遍，或输入 /next。
recall-terminal-total = 完成 { $done }/{ $of } 个单词，得 { $score } 分。

fact-best-run = 最多连对
    .inline = 最多连对
badge-word-perfect = 一字不差
badge-stuck-at-it = 坚持到底

recall-round-run = 默写达人：十个单词
    .help = 根据线索写出每个单词，一次答对得分最高。
recall-homophone = { $word } 读音相同，不算你错。不过这里要的词拼法不一样。
