date-in-full = { $year }年{ $month }月{ $day }日
date-with-time = { $date } { $time }
date-month = { $year }年{ $month }月
date-weekday = { $weekday ->
    [1] 一
    [2] 二
    [3] 三
    [4] 四
    [5] 五
    [6] 六
   *[7] 日
}
