relay-name = 单词接力
relay-tagline = 全队只有一人手里有正确答案，快商量吧！
relay-rule-talk = 全队看到同一条线索，但选项分散在各人手里。找出正确答案在谁那儿。
relay-rule-steps = 答对前进一步，落后很多时前进两步。答错后退两步。
relay-rule-end = 先到终点的队伍获胜；如果时间到了，则领先的队伍获胜。
relay-how-to-type = 如果正确答案在你这儿，就输入它的编号。如果谁都没有，请输入 /pass。
relay-prompt = 编号：

relay-option-word-count = 到终点的步数
    .help = 答对一题走一步。
relay-option-gather = 先找到队友
    .help = 大家都准备好后，接力就开始。
relay-round-race = 单词接力：十二步
    .help = 全队一起冲：只有一人手里有正确答案，快商量吧！
relay-round-sprint = 单词接力：六步

relay-gather = 找到队友，坐到一起
relay-ready = 准备好了
relay-waiting = 大家都准备好后，接力就开始。

relay-who-has-it = 答案在谁那儿？可能在队友的屏幕上。
relay-right = 对了，就是 { $word }！
relay-right-twice = 对了，就是 { $word }！前进两步，追上去。
relay-wrong = 哎呀，后退啦！一起读一读正确答案，选中它再继续。
relay-comes-back = 记住 { $word }，等会儿还会考哦。
relay-nobody-has-it = 谁都没有
relay-back = 我回来了
relay-place = 第 { $place }/{ $of } 步
relay-won = 第一名：{ $name }！
relay-tie = 不分先后！
fact-answers-held = 手中的正确答案
    .inline = 手中的正确答案
relay-terminal-listen = 终端不能朗读，问问队友是哪个单词吧。

relay-refused-no-such-choice = 你没有这个编号的选项。
relay-refused-too-soon = 先问问队友。
relay-refused-not-begun = 接力还没开始。
relay-refused-begun = 接力已经开始了。
relay-refused-too-few-words = “单词接力”需要至少有 { $count } 个单词的词表。
