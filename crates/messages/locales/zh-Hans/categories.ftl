category-name = { $id ->
    [adjectives] 形容词
    [all] 全部单词
    [animals] 动物
    [birds] 鸟类
    [birds_and_insects] 鸟类和昆虫
    [body] 身体
    [cities] 城市
    [clothes] 服装
    [colours] 颜色
    [computers] 电脑
    [countries] 国家
    [family_and_people] 家庭和人物
    [food] 食物
    [fruit_and_vegetables] 水果蔬菜
    [home] 家居
    [jobs] 职业
    [kitchen] 厨房
    [maths] 数学
    [music] 音乐
    [music_and_art] 音乐和艺术
    [mythology] 神话
    [nature] 自然
    [plants] 植物
    [school] 学校
    [science] 科学
    [sea_life] 海洋生物
    [space] 太空
    [sports] 运动
    [sports_and_games] 运动和游戏
    [tools] 工具
    [town] 城镇
    [toys_and_games] 玩具和游戏
    [vehicles] 交通工具
    [verbs] 动词
    [weather] 天气
    [weather_and_time] 天气和时间
   *[other] { $name }
}
category-in-language = { $name }（{ $language }）

categories-title = 内置单词
categories-introduction = 选个类别马上开玩，也可以复制成自己的词表来修改。
categories-languages = 单词的语言
categories-other-languages = 其他语言的单词
categories-in-english = 释义为英文。
categories-copy = 复制为可编辑的词表
categories-in-your-language = 用{ $language }单词来玩
