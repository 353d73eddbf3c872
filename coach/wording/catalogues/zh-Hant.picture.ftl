## The picture. Words on tags, markers and tracks have room for about ten letters.

picture-whole = 漢薩同盟。{ $status }
picture-player = { $seat } 號玩家
picture-to-move = { $draw ->
    [yes] 第 { $round } 輪：{ $name } 翻開標記
   *[no] 第 { $round } 輪：輪到 { $name }
}
picture-won = { $winners ->
    [1] { $names } 獲勝
   *[other] { $names } 共同獲勝
}
picture-counts = 已滿城市：{ $complete }／{ $needed } · 剩餘標記：{ $pile }
picture-hand = 手上
picture-privilege = { $colour ->
    [white] 白色
    [orange] 橙色
    [pink] 粉紅色
   *[black] 黑色
}
picture-province = 省份 { $province }
picture-pawn = 省份指示物
picture-ship = 船：只能放商人
picture-coin = 在此開設公司得 { $prestige } 點聲望
picture-table = 聲望表
picture-table-meaning = 聲望表，由 { $route } 進入
picture-green = 綠色城市
picture-complete = 已滿
picture-scored-in = 計入 { $region }
picture-extra = 額外的公司
picture-ability = { $ability ->
    [keys] 市鑰
    [actions] 行動
    [privilege] 特權
    [book] 書本
   *[bank] 錢袋
}
picture-develops = 此城的道路可提升{ word-ability }
picture-link = { $end ->
    [west] 西端
   *[east] 東端
}
picture-link-meaning = 東西連線連接 { $cities }
picture-linked = 東西連線
picture-permit = { $spent ->
    [yes] 已使用
   *[no] 許可
}
picture-permit-meaning = { $regions ->
    [1] 最右邊公司的主人每回合可在 { $first } 放置或取代一次
   *[other] 最右邊公司的主人每回合可在 { $first } 或 { $last } 放置或取代一次
}
picture-marker = { $marker ->
    [extra] 額外公司
    [swap] 交換公司
    [remove3] 移除 3
    [move3] 移動 3
    [develop] 提升能力
    [actions3] +3 行動
   *[actions4] +4 行動
}
picture-marker-meaning = { $marker ->
    [extra] 獎賞標記：在最左邊開設額外的公司
    [swap] 獎賞標記：交換兩間相鄰的公司
    [remove3] 獎賞標記：從道路移除至多 3 個棋子
    [move3] 獎賞標記：移動至多 3 個對手的棋子
    [develop] 獎賞標記：提升任一能力
    [actions3] 獎賞標記：本回合多 3 個行動
   *[actions4] 獎賞標記：本回合多 4 個行動
}
picture-permanent = { $permanent ->
    [privilege] 特權
    [move2] 移動 2
    [settle] 進駐
    [keep2] 保留 2
   *[send2] 派遣 2
}
picture-permanent-meaning = { $permanent ->
    [privilege] 每次宣告完成道路：提升特權
    [move2] 每次宣告完成道路：移動至多 2 個任何人的棋子
    [settle] 每次宣告完成道路：從個人供應區在任一綠色城市開設公司
    [keep2] 每次宣告完成道路：將此道路至多 2 個棋子放到空位
   *[send2] 每次宣告完成道路：從銀行將至多 2 個棋子放到任一地區的道路
}
picture-points = { $points } 分
picture-category = { word-category } { $points }
picture-score = { $name }：{ $parts }
picture-track = { $value ->
    [white] { word-ability }：白色
    [orange] { word-ability }：橙色
    [pink] { word-ability }：粉紅色
    [black] { word-ability }：黑色
    [all] { word-ability }：全部
   *[other] { word-ability }：{ $value }
}
picture-pile = { $pile ->
    [supply] 個人供應區
   *[stock] 銀行
}
picture-no-markers = 沒有標記
picture-used = 已用 { $count } 個
picture-plate = 待放 { $count } 個
picture-percent = { $percent }%
picture-chance = { $name } { picture-percent }
picture-control = 終局時控制 { $city } 的機率：{ $chances }
