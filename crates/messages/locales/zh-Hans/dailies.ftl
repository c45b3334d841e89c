daily-refused-no-such-day = 那一天没有谜题。请输入今天或过去 { $days_back } 天内的日期，格式如 2027-03-24。
daily-refused-day-needs-solo = “day”只能在单人游戏中与选项“daily”一起使用。

daily-caption = { $date }的谜题
daily-caption-past = { $date }的谜题，只为好玩
daily-finish-yesterdays = 做完昨天的
daily-second-attempt = 你见过这道谜题了，所以这次不计成绩。
daily-in-lobby = 这是今日谜题。在这里玩，就会用掉你唯一的挑战机会。
daily-withheld = 这是每日谜题，只有参加的人才能看到。

daily-copy-result = 复制成绩
daily-share-second-attempt = { $result }（非首次挑战）
daily-grade-unsolved = 未解出
daily-field = 已有 { $count } 人挑战
daily-field-you = 你
daily-streak = 连续打卡
daily-streak-days = { $count } 天
daily-next = 距新谜题还有
daily-next-time = { $hours ->
    [0] { $minutes } 分钟
   *[other] { $hours } 小时 { $minutes } 分
}
daily-others = 当天的其他谜题
daily-more = 再玩“{ $game }”

daily-heading = 今日谜题
daily-heading-past = { $date }的谜题
daily-about = 大家的谜题都一样，每天更新。成绩以首次挑战为准。
daily-about-past = 往日谜题不计排名，也不能补打卡。
daily-name = 每日{ $game }
daily-state-new = 开始
daily-state-begun = 继续
daily-state-unsolved = 已玩过
daily-state-solved = 已解出
daily-past-days = 往日谜题
daily-calendar-earlier = 上个月
daily-calendar-later = 下个月
daily-calendar-day = { $date }：玩了 { $played } 道，解出 { $solved } 道
daily-calendar-key = 每个标记是一道谜题，实心表示已解出。点任意一天就能玩。
