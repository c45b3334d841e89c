monty-hall-name = Monty Hall
monty-hall-tagline = 三扇门，一份大奖，一道著名的难题：换还是不换？
monty-hall-rule-pick = 一扇门后藏着大奖，其余门后都是山羊。选一扇门吧。
monty-hall-rule-host = 主持人知道大奖在哪儿。你没选的门，他只留一扇，其余全部打开，露出的都是山羊。
monty-hall-rule-blind-host = 主持人不知道大奖在哪儿。你没选的门，他只留一扇，其余全部打开。如果开出了大奖，这局就不算。
monty-hall-door-count = 一共有 { $count } 扇门。
monty-hall-rule-choose = 你可以不换，也可以换成他留下的那扇门。
monty-hall-rule-show = 主持人打开另一扇门，露出一只山羊。然后每个人决定换还是不换。
monty-hall-rule-show-points = 赢得大奖得 2 分，一开始就选对得 1 分。
monty-hall-how-to-type = 输入门的编号。
monty-hall-prompt = 你选：

monty-hall-option-doors = 门数
    .help = 你没选的门，主持人只留一扇，其余全部打开。
monty-hall-option-host = 主持人
    .help = 随手开门的主持人可能会开出大奖，这样的局另行统计。
    .knowing = 知道大奖在哪
    .blind = 随手开门
monty-hall-option-vote-first = 先投票
    .help = 大家先预测，再开始玩。
monty-hall-option-show-games = 游戏秀局数
    .help = 在游戏秀里，全房间共用一组门。
    .off = 不玩游戏秀
    .off-inline = 不玩游戏秀
monty-hall-preset-show = 游戏秀
    .help = 共用一组门，一起看揭晓。
monty-hall-preset-classic = 经典玩法
    .help = 三扇门，主持人知道答案。
monty-hall-preset-hundred = 一百扇门
    .help = 还不信？来试试这个。
monty-hall-preset-blind = 迷糊主持人
    .help = 要是他也不知道呢？

monty-hall-refused-no-such-door = 没有这扇门，一共只有 { $doors } 扇。
monty-hall-refused-door-is-open = 这扇门已经开了，选一扇关着的吧。
monty-hall-refused-too-many-games = 一轮最多 { $limit } 局。请让房主清空记录。
monty-hall-refused-too-late = 第一次选门的时间已经过了。
monty-hall-refused-no-poll = 现在没有进行中的投票。
monty-hall-refused-door-count = 每局须有 { $min } 至 { $max } 扇门。

monty-hall-pick-a-door = 选一扇门吧。
monty-hall-opened-one = 主持人打开了 { $opened } 号门：是山羊。坚持选 { $first } 号门，还是换成 { $other } 号门？
monty-hall-opened-many = 主持人打开了 { $count } 扇门：全是山羊。坚持选 { $first } 号门，还是换成 { $other } 号门？
monty-hall-prize-shown = 主持人开出了 { $prize } 号门后的大奖。这局另行统计。
monty-hall-stuck-and-won = 你没换门，赢啦！大奖就在 { $prize } 号门后。
monty-hall-stuck-and-lost = 你没换门，得到一只山羊。大奖在 { $prize } 号门后。
monty-hall-switched-and-won = 你换了门，赢啦！大奖就在 { $prize } 号门后。
monty-hall-switched-and-lost = 你换了门，得到一只山羊。大奖在 { $prize } 号门后。
monty-hall-void = 这局不算
monty-hall-round-over = 本轮结束。
monty-hall-next-game = 点任意一扇门，选它开始下一局。

monty-hall-round-show = Monty Hall：游戏秀
    .help = 选一扇门，见见山羊，再决定换不换，把大奖赢回来。
monty-hall-show-position = 第 { $game }/{ $of } 局
monty-hall-show-pick = 大奖在哪儿？得票最多的门就是大家的选择。
monty-hall-show-offer = 大家选了 { $first } 号门，而 { $opened } 号门后是山羊。坚持选 { $first } 号，还是换成 { $other } 号？
monty-hall-show-prize = 大奖在 { $prize } 号门后！
monty-hall-show-both = 赢得大奖，而且你一开始就猜中了！得 { $points } 分。
monty-hall-show-won = 你赢得了大奖！得 { $points } 分。
monty-hall-show-hunch = 真该相信你的第一感觉！不过还是能得 { $points } 分。
monty-hall-show-goat = 咩！大奖在 { $prize } 号门后。

monty-hall-stick = 不换
monty-hall-switch = 换门
monty-hall-caption-yours = 你选的
monty-hall-door-shut = { $number } 号门
monty-hall-door-with-prize = { $number } 号门，大奖
monty-hall-door-with-goat = { $number } 号门，山羊
monty-hall-door-with-caption = { $door }。{ $caption }

monty-hall-you = 你
monty-hall-everyone = 所有人
monty-hall-this-room = 本房间
monty-hall-switched = 换门
monty-hall-stuck = 不换
monty-hall-games = 局数
monty-hall-won = 赢
monty-hall-lost = 输
monty-hall-rate = 胜率
monty-hall-interval = 95% 区间
monty-hall-theory = 理论值
monty-hall-spoiled-count = 主持人开出大奖：{ $count } 局

monty-hall-lesson = 课堂
monty-hall-take-a-vote = 发起投票
monty-hall-vote-again = 再次投票
monty-hall-show-votes = 公布票数
monty-hall-simulate = 模拟并讲解
monty-hall-close-simulation = 返回我们的战绩
monty-hall-reset = 清空记录
monty-hall-reset-question = 要清空本轮每一局的记录吗？
monty-hall-question = 换门和不换，哪种更容易赢？
monty-hall-ballot-rules = { $doors ->
    [3] 你先选一扇门。主持人打开另一扇，露出一只山羊。
   *[other] 你从 { $doors } 扇门中选一扇。主持人知道大奖在哪儿。你没选的门，他只留一扇，其余全部打开，露出的都是山羊。
}接着，你可以不换，也可以换门。
monty-hall-ballot-rules-blind = 你从 { $doors } 扇门中选一扇。主持人不知道大奖在哪儿。你没选的门，他只留一扇，其余全部打开，碰巧没开出大奖。接着，你可以不换，也可以换门。
monty-hall-answer-stick = 不换
monty-hall-answer-switch = 换门
monty-hall-answer-no-difference = 都一样
monty-hall-poll-before = 玩之前
monty-hall-poll-after = 玩之后
monty-hall-poll-earlier = { $when }（较早一次）
monty-hall-votes-hidden = { $when }：已收到 { $count } 票，等待房主公布。

monty-hall-our-games = 我们的战绩
monty-hall-simulated-games = 模拟结果
monty-hall-chart-picture = 胜率随局数增加的变化。具体数据见下表。
monty-hall-chart-axis = 采用该策略的局数
monty-hall-chart-thousands = { $count }k
monty-hall-chart-empty = 还没有人玩。
monty-hall-chart-key = 虚线是理论值，色带是 95% 威尔逊置信区间。
monty-hall-chart-key-without-theory = 色带是 95% 威尔逊置信区间。理论值在第二次投票后显示。
monty-hall-chart-spoiled = 因主持人开出大奖而另行统计：{ $count } 局。

monty-hall-why = 为什么是三分之二？
monty-hall-why-argument = 有三扇门，假设你选了 1 号门。平均三次里有一次你会选对，主持人怎么做都改变不了这一点。另外两次，他必须避开大奖，所以他留下的那扇门后就是大奖。
monty-hall-why-picture = 大奖有三种可能的位置：不换能赢其中一种，换门能赢两种。
monty-hall-why-your-pick = 你选的
monty-hall-why-case = 大奖在 { $door } 号门后
monty-hall-why-sticking-wins = 不换会赢
monty-hall-why-switching-wins = 换门会赢
monty-hall-why-blind = 随手开门的主持人不会避开大奖。他碰巧开出山羊时，剩下两扇门的机会一样大。
monty-hall-why-many = 为什么是 { $others }/{ $doors }？
monty-hall-why-many-argument = 有 { $doors } 扇门时，平均 { $doors } 次里只有一次你一开始就选对，主持人怎么做都改变不了这一点。另外 { $others } 次，他必须避开大奖，所以他留下的那扇门后就是大奖。
monty-hall-why-even = 为什么是二分之一？
monty-hall-why-even-argument = 随手开门的主持人不会避开大奖。大奖在你选的门后，平均 { $doors } 次里有一次；在他留下的门后，也是 { $doors } 次里有一次。其余 { $rest } 次他会开出大奖，那几局不算。所以两扇门的机会一样大。

monty-hall-export-doors = 门数
monty-hall-export-first-pick = 最初选择
monty-hall-export-final-pick = 最终选择
monty-hall-export-prize-door = 大奖所在的门
monty-hall-export-strategy = 策略
monty-hall-export-result = 结果
monty-hall-export-stick = 不换
monty-hall-export-switch = 换门
monty-hall-export-won = 赢
monty-hall-export-lost = 输
monty-hall-export-prize-shown = 主持人开出大奖

monty-hall-terminal-prize = 大奖
monty-hall-terminal-goat = 山羊
monty-hall-terminal-yours = 你选的
monty-hall-terminal-crowd = 选 { $number } 号门的：{ $names }
monty-hall-terminal-ballot = { monty-hall-question }输入 /vote stick（不换）、/vote switch（换门）或 /vote no difference（都一样）。
monty-hall-terminal-record = 赢 { $won } 局，输 { $lost } 局（{ $rate }）
