homework-title = { $game }：{ $list }

homework-refused-unknown = 找不到这份作业，可能已被删除。
homework-refused-wrong-key = 只有负责这份作业的老师才能查看成绩。如果你是其中之一，请用密钥登录。
homework-refused-too-many = 给一个班级或给访客的作业最多 { $limit } 份。请先删除一份。
homework-refused-bad-date = 请填写有效的日期，如 2027-03-31。
homework-refused-due-before-opening = 截止日期早于开放日期。请修改其中一个。
homework-refused-less-time = 全班的截止日期是 { $date }，这样时间反而更少。
homework-refused-not-open = 这份作业将于 { $date } 开放。
homework-refused-not-set-for-you = 这份作业是布置给其他同学的。
homework-refused-shared = 这份作业也布置给了你不任教的班级，所以你只能修改日期和学生。
homework-refused-no-audience = 请选择布置给谁：勾选你的班级，或只勾选“{ homework-for-guests }”。
homework-refused-half-an-extension = 要延长时间，请同时选择学生和日期。
homework-due-in-the-past = { $date } 已经过去，这份作业一布置就会逾期。请修改日期，或勾选确认框。
homework-past-is-right = 是的，就用这个日期
homework-refused-no-words = 按这些规则，词表里没有能用的单词。请修改规则，或换个游戏。
homework-refused-device-is-full = 已有 { $limit } 名学生在这台设备上做过这份作业，人数已满。
homework-refused-name-is-on-device = 这台设备上已经有 { $name } 的作业了。选这个名字就能接着做。

homework-name = 作业
homework-welcome = 作业：{ $game }，共 { $count } 个单词。按自己的节奏来，中途可以停下，之后在这台设备上接着做。
homework-nickname = 老师认得出的昵称
homework-begin = 开始
homework-next = 下一个
homework-right = 一次答对：{ $right }/{ $of }
homework-progress = 已完成 { $done }/{ $of } 个单词
homework-finished = 全部完成！
homework-all-done = 作业做完啦，老师已经收到你的成绩。再练习也不会改变成绩。
homework-practise = 练习
homework-play-again = 再玩一遍
homework-yours = 你的作业

homework-not-you = 不是你？
homework-who = 轮到谁了？
homework-hand-over-help = 这是 { $name } 的作业。别人用这台设备做作业时，它也会保留。
homework-somebody-new = 新来的同学：填一个老师认得出的昵称
homework-hand-over = 开始做我的作业
homework-correct-name = 我就是 { $name }，只是名字写错了

homework-preset-usual = 标准规则
    .help = 最能看出谁掌握了哪些单词。
homework-preset-young = 低龄儿童
    .help = 自动朗读，不用键盘，用小写字母，规则更简单。
homework-for-classes = 布置给谁？
homework-for-guests = 访客
    .help = 有链接的人都能用昵称来做，不计入任何成绩册。
homework-each-class = 为某个班另设日期，或只布置给部分学生
homework-own-dates-help = 日期留空则使用上面的日期。
homework-only-some = 仅部分学生
homework-only-some-help = 都不勾选，就布置给全班。
homework-own-title = 标题（选填）
homework-due-date = 截止日期
homework-opening-date = 开放日期（留空则立即开放）
homework-opens = { $date } 开放
homework-due = { $date } 截止
homework-overdue = 已逾期（{ $date } 截止）
homework-is-on-their-page = 学生在自己的页面上就能看到，不用再发链接。
homework-set = 布置作业
homework-is-set = 作业已布置。

homework-pupils-link = 给学生的链接
homework-private-link = 给同事的邀请，可查看这些成绩、修改或删除这份作业
homework-edit = 修改日期或学生
homework-set-again = 再次布置
homework-more-time = 为一名学生延期
homework-until = 延至
homework-extended = { $name } 的截止日期延至 { $date }。
homework-delete = 删除这份作业
homework-withdraw = 从我的班级删除这份作业
homework-left-out = 词表中有 { $count } 个单词不适合这个游戏，已略过，如：{ $words }
homework-deleted = 作业及相关的学生数据已删除。

report-empty = 暂无记录。学生一开始作答，就会显示在这里。
report-count-of = { $count }/{ $of }
report-more = 另有 { $count } 个

report-finished = { $count }/{ $of } 人已完成
report-still-working = 还在做
report-not-begun = 未开始
report-absent = 以下学生没有参加：{ $names }
report-struggling = { $count ->
    [0] 没有学生感到吃力
   *[other] { $count } 人学得吃力
}
report-struggling-help = 标准：有三分之一的单词未答对，一次答对的词数远少于其他学生，或有一半的轮次一个词也没解出。
report-unjudged = { $count } 人暂时无法判断
report-figures = 一次答对 { $right }/{ $of }，未答对 { $missed }
report-empty-rounds = 一个词也没解出的轮次：{ $count }/{ $of }
report-no-answers = 暂无成绩
report-weak-words = { $count ->
    [0] 没有需要再讲的单词
   *[other] { $count } 个单词需要再讲
}
report-weak-words-help = 标准：有三分之一的学生未答对，或需要辅助的情况比其他单词多得多。
report-shared-device = 以下学生轮流使用同一台设备，可能看到过彼此的答案：{ $names }
report-weak-list-name = 需要再讲的单词（{ $date }）
report-refused-no-weak-words = 目前没有需要再讲的单词。
report-refused-round-is-on = 有一轮正在进行，请先结束它。

report-heading = 薄弱单词排在最前
report-table = 每名学生的逐词情况
report-done-of = 完成数（共 { $of }）
report-right = 一次答对
report-recalled = 独立答对
report-helped = 辅助答对
report-missed = 未答对
report-tries = 作答次数
report-words-shown = 第 { $first } 至 { $last } 个单词，共 { $of } 个
report-pupils-shown = 第 { $first } 至 { $last } 名学生，共 { $of } 名
report-previous = 上一页
report-next = 下一页

report-legend = 符号说明
report-mark-recalled = 独立答对
    .help = 独立答对：此前八小时内没见过该词，仅凭释义或读音一次答对
report-mark-right = 一次答对
    .help = 一次答对，但看得见字母，或不久前见过该词
report-mark-helped = 辅助答对
    .help = 借助提示或第二次尝试答对
report-mark-mended = 先错后对
    .help = 起初未答对，再试时答对了
report-mark-half = 半分
    .help = 有小错，得半分
report-mark-missed = 未答对
    .help = 答错或放弃
report-mark-solved = 已解出
    .help = 已解出，但看不出是否掌握
report-not-tried = 未作答

report-answers = 学生输入的答案
report-table-of-answers = 每次作答，最早的排在最前
report-back = 返回成绩页面
report-answers-all = 全部答案
report-answers-wrong = 错误答案
report-answers-none = 没有这类答案。
report-answer = 答案
report-when = 时间
report-answer-right = 正确
report-answer-wrong = 错误
report-nothing-typed = 未输入单词

report-stray-name = 移除或合并名字
report-stray = 名字
report-stray-owner = 如要合并：这是谁的作答记录？
report-merge = 合并
report-merge-question = 要把这个名字在这里的作答记录归到那名学生名下吗？此操作无法撤销。
report-remove = 移除名字及其作答记录
report-remove-question = 要删除这个名字在这里的作答记录吗？此操作无法撤销。

report-refused-too-large = 数据太多，工作簿放不下。请把地址中的 .xlsx 改为 .csv。
report-download = 下载 Excel 表格
report-delete-lesson = 删除这堂课
report-delete-question = 要连同其中所有的姓名和成绩一起删除吗？此操作无法撤销。
report-delete-help = 其中的姓名和成绩都会删除，链接也将失效。你的词表和班级学生的学习记录仍会保留。
