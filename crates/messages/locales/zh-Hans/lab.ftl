lab-title = Monty Hall 实验室
lab-introduction = 一个房间上完一堂课：全班先预测，再动手玩，汇总结果，进行模拟，最后弄懂原理。
lab-start-lesson = 带全班上课
lab-play = 自己玩一玩
lab-write-a-client = 编写客户端
lab-games = 局数
lab-doors = 门数
lab-host = 主持人
lab-host-knows = 知情
lab-host-blind = 不知情
lab-simulate = 模拟
lab-never-counted = 模拟采用真实的规则，结果不会计入真人的战绩。
lab-refused-too-many-games = 本页可模拟 1 至 100,000 局。如需更多，请运行 parlour simulate。

client-title = 你的第一个客户端
client-heading = 五分钟写出你的第一个客户端
client-introduction = 玩一局 Monty Hall，只需向同一个地址发送三次请求。不用申请密钥，任何网页都能调用。
client-send = 发送
client-get-back = 返回
client-final-answer = prize_door，以及消息“you won”或“you lost”
client-numbers = 门的编号是 0、1、2。所有数字都以字符串形式返回，即 <code>"2"</code> 而不是 <code>2</code>。
client-terminal-heading = 使用终端
client-javascript-heading = 使用 JavaScript
client-javascript = 把这段代码粘贴到浏览器的控制台，或保存为 <code>.mjs</code> 文件，用 Node 运行。
client-errors-heading = 出错时
client-errors = 请求有误时，会返回状态码 400、404 或 409，响应体形如 <code>{ $error }</code>。同一个选择发送两次也没关系。收到 429 说明该放慢速度了。
client-next = 接下来玩上一百局，数数赢了几次。然后试试<a href="{ $link }">所有游戏通用的 API</a>。
