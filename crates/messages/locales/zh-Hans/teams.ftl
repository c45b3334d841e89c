team-red-diamonds = 红钻石队
team-blue-moons = 蓝月亮队
team-gold-stars = 金星星队
team-green-triangles = 绿三角队
team-pink-hearts = 粉爱心队
team-purple-bolts = 紫闪电队
team-orange-circles = 橙圆圈队
team-teal-squares = 青方块队

team-heading = 分队
team-count = 队伍数量
team-none = 不分队
team-shuffle = 重新随机分队
team-move = 给玩家换队

local-heading = 没有设备的玩家
local-help = 添加在大屏幕上玩的队伍，或共用这部手机的人。由你在这里替大家操作。所有人的单词相同时，这块屏幕前的玩家共用一块题板。
local-name = 玩家或队伍的名字
local-add = 添加
local-whose-go = 谁来回答，就点谁。
local-whiteboard = 在大屏幕上玩
local-set-up = 更换游戏、单词或玩家

team-refused-count = 一个房间可以有 2 至 { $limit } 支队伍，0 表示不分队。
team-refused-unknown = 房间里没有 { $team } 号队伍。
local-refused-too-many = 一块屏幕最多容纳 { $limit } 名没有设备的玩家。
local-refused-not-local = { $seat } 号座位不由这台设备操作。

child-heading = 小朋友
child-help = 点选每位小朋友。他们会有更多时间，有图片时还能看图片，所有人的单词也会更简单。
child-seat = 小朋友
child-more-time = 小朋友有更多时间。
child-refused-in-lesson = 只有朋友房间才有小朋友的座位。
