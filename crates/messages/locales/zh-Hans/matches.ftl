match-quick = 五分钟比赛
    .help = 几个单词小游戏。
match-family = 家庭游戏夜
    .help = 样样都玩一点，山羊也来凑热闹。大约二十分钟。
match-lesson = 课堂比赛
    .help = 找单词、分队赛单词、聊单词、默单词。

match-menu-heading = 比赛：点一下，全程自动进行
match-clocks = 限时
    .help = 不限时的话，每轮会等到大家都完成，或由你来结束。
match-build = 自己编排比赛
match-round-number = 第 { $number } 轮
match-no-round = 无
match-play-playlist = 就玩这几轮
match-hurry = 下一步
match-end = 结束比赛
match-end-question = 现在就结束比赛，开始颁奖吗？
match-something-else = 玩点别的

match-round = 第 { $round }/{ $of } 轮
match-double-round = 第 { $round }/{ $of } 轮，积分翻倍
match-double-points = 最后一轮：积分翻倍！
match-standings = 第 { $round }/{ $of } 轮后的排名
match-nobody-ahead = 暂时还没有人领先。

match-results = 比赛结果
match-player-wins = <bdi>{ $name }</bdi> 获胜！
match-team-wins = <bdi>{ $name }</bdi>获胜！
match-tie = 不分高下，并列冠军有 { $count } 个！
match-well-played = 大家都很棒！
match-no-winner = 这场可真难呀！
match-took-part = 参赛选手
match-tie-broken = 积分相同，由最后一轮决出胜负。
match-also-placed = 并列第 { $rank } 名：
match-own-place = 你的名次：{ $rank }
match-points = { $points } 分

console-match-rule = { $game }：{ $rule }
console-match-host-help = 输入 /next 跳过等待，/pause 暂停，/resume 继续，/stop 结束比赛。
console-match-guest-help = 比赛会自动进行。

match-refused-empty = 请先选择至少一轮。
match-refused-playlist = 请选一场现成的比赛，或自己编排 1 至 { $limit } 轮。
match-refused-break = 休息时间须为 0 至 { $limit } 秒。
match-refused-round = 第 { $number } 轮：{ $reason }
match-refused-none = 现在没有进行中的比赛。
match-refused-no-break = 现在不是比赛的休息时间。
match-refused-in-progress = 比赛正在进行，请先结束它。

award-won-every-round = 百战百胜
award-won-at = “{ $game }”最高分
award-strong-finish = 精彩压轴
award-scored-in-every-round = 轮轮有收获
award-scored = { $score ->
    [0] 在“{ $game }”中得分
   *[other] 在“{ $game }”中得了 { $score } 分
}
award-supporter = 最佳风采奖
