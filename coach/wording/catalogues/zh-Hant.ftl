### Traditional Chinese, written by a language model.

## Words that the coach, the picture and the page share

word-language = 繁體中文
word-comma = 、
word-list = { $most }和{ $last }
word-seat = { $seat } 號玩家
word-shape = { $shape ->
    [t] 貿易者
   *[m] 商人
}
word-ability = { $ability ->
    [keys] 市鑰
    [actions] 行動
    [privilege] 特權
    [book] 書本
   *[bank] 錢袋
}
word-marker = { $marker ->
    [extra] 「額外的公司」標記
    [swap] 「交換公司」標記
    [remove3] 「移除 3」標記
    [move3] 「移動 3」標記
    [develop] 「提升能力」標記
    [actions3] 「3 行動」標記
   *[actions4] 「4 行動」標記
}
word-permanent = { $permanent ->
    [privilege] 永久「特權」標記
    [move2] 永久「移動 2」標記
    [settle] 永久「進駐」標記
    [keep2] 永久「保留 2」標記
   *[send2] 永久「派遣 2」標記
}
word-category = { $category ->
    [prestige] 聲望
    [abilities] 能力
    [markers] 獎賞標記
    [table] 聲望表
    [cities] 城市
    [network] 城市鍊
   *[regions] 地區
}
word-verdict = { $verdict ->
    [best] 最佳
    [good] 好棋
    [inaccuracy] 不精確
    [mistake] 失誤
    [blunder] 大錯
   *[forced] 唯一著
}
word-colour = { $colour ->
    [red] 紅色
    [blue] 藍色
    [green] 綠色
    [yellow] 黃色
    [purple] 紫色
    [orange] 橙色
    [pink] 粉紅色
    [white] 白色
    [black] 黑色
    [brown] 棕色
    [grey] 灰色
   *[other] { $colour }
}
