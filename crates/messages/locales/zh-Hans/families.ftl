families-print = 打印家长会材料
families-title = 给每个家庭的学习情况单
families-languages = 选择每个家庭的语言
families-language = 家里用的语言（用于释义和学习情况单）
families-as-mine = 和我的一样
families-explanation = 成绩按第一次就答对的单词数计算。同一个单词，在不同的两天都能想起来，就算掌握了。尽量每天练几分钟，效果最好。

record-average = 平均成绩
record-finished = 已完成的作业
record-practice = 最近四周的练习天数
record-work = 作业和测验
record-hardest = 最难的单词
record-all-classes = 你的班级中，凡是这名学生现在或以前所在的，都计入这些数据。
