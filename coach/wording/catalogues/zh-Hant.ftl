### Traditional Chinese, written by a language model.

## Words that the coach, the picture and the page share

word-language = 繁體中文
word-comma = 、
word-list = { $most }和{ $last }
word-seat = { $seat }號玩家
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

## Forms that only this language's own messages use. A seat that is spoken to is `you`

form-rival = { $rival ->
    [you] 你
   *[other] { $rival }
}
form-player = { $player ->
    [you] 你
   *[other] { $player }
}
form-count = { $count ->
    [1] 一
    [2] 兩
    [3] 三
    [4] 四
    [5] 五
    [6] 六
    [7] 七
    [8] 八
    [9] 九
   *[other] {" "}{ $count }{" "}
}
form-reward = { $reward ->
    [office] 以在 { $city } 設立公司
    [extra] 以在 { $city } { $shape ->
        [m] 用商人
       *[t] {""}
        }設立額外的公司
    [develop] 以提升{ word-ability }
    [table] 以取得聲望表的 { $points } 分
   *[none] 但不取獎勵
}

## Joining things

text-gap = {""}
text-sentence = { $text }。
text-and = 和
text-clause-gap = ，
text-clauses = { $most }，並{ $last }
text-steps = { $most }，然後{ $last }
text-percent = { $edge ->
    [low] 不到 1%
    [high] 超過 99%
   *[other] { $percent }%
}
text-aside = { $text }（{ $aside }）
text-you = 你
text-colour = { word-colour }
text-level = { $level ->
    [white] 白色
    [orange] 橙色
    [pink] 粉紅色
    [black] 黑色
    [all] 全部
   *[other] { $level }
}

## Moves, each as an order or an infinitive

move-pieces = { form-count }個{ word-shape }
move-owned = { form-rival }的{ move-pieces }
move-post = { $route }{ $ship ->
    [yes] （船）
   *[no] {""}
}
move-onto = { $pieces }到 { $post }
move-from = {" "}{ $post } 上的{ $pieces }
move-income = 取得{ $pieces }的收入
move-place = 放置{ $placed }
move-put = 放下{ $placed }
move-lift = 拿起{ $lifted }
move-shift = 把{ $lifted }移到 { $post }
move-spread = 拿起{ $lifted }，再放下{ $placed }
move-remove = 移除{ $lifted }
move-stop = 就此打住
move-displace = 用{ word-shape }取代 { $post } 上{ $victim }，支付{ $pieces }
move-claim = 宣告完成{ $again ->
    [yes] 該道路
   *[no] {" "}{ $route }{" "}
}{ form-reward }
move-permanent = { $claim }，並{ $used ->
    [yes] 用{ word-permanent }{ $doing }
   *[no] 放棄{ word-permanent }
}
move-settle = 讓{ $pieces }進駐 { $city }
move-use = 使用{ word-marker }
move-use-to = 用{ word-marker }{ $doing }
move-develop = 提升{ word-ability }
move-swap = 交換 { $city } 第 { $left } 格與第 { $right } 格的公司
move-end = { $count ->
    [0] {""}
   *[other] 留下{ form-count }個行動不用，
}結束回合
move-marker = 把{ $drawn ->
    [yes] { word-marker }
   *[no] 新標記（假設是{ word-marker }）
}放到 { $route }
move-pawn = 把棋子{ $how ->
    [pawn] 放到
    [jump] 跳到
    [walk] 走到
   *[end] 走到
}省份 { $province }（{ $cities } 之間）{ $how ->
    [end] 並結束回合
   *[other] {""}
}

## Lines of play. `$moves` is one move or several

line-expect = 預料{ form-rival }會{ $moves }。
line-then = 接著{ $moves }。
line-goes-on = 之後{ form-player }會{ $moves }。
line-better = { $error ->
    [yes] 更好的走法
   *[no] 稍好的走法
}：{ $moves }。
line-cut = 後續變化從略。
line-next-turn = 下回合的目標：{ $moves }。
line-effect = { $order ->
    [1] 這會
    [2] 同時
   *[other] 最後
}{ $clauses }。
line-effect-for = 對{ form-rival }而言，這會{ $clauses }。

## Reasons, each a clause whose subject is the move

reason-win = 結束遊戲並{ $tie ->
    [yes] 以平手規則
   *[no] 以 { $own } 比 { $other }{" "}
}獲勝
reason-shared = 以 { $points } 分並列獲勝結束遊戲
reason-lose = 結束遊戲，由{ form-rival }以 { $other } 比 { $own } 獲勝
reason-category = { word-category }
reason-amount = { word-category } { $points } 分
reason-share = { word-category } { $points }
reason-amounts = 共 { $points } 分（{ $shares }）
reason-gain = { $own ->
    [yes] {""}
   *[no] 讓{ form-rival }
}得到{ $amount }
reason-loss = { $own ->
    [yes] {""}
   *[no] 讓{ form-rival }
}失去{ $amount }
reason-but = { $gain }，但{ $loss }
reason-ability = { $change ->
    [none] 讓{ word-ability }再升一級就到 { $after }
    [all] 把{ word-ability }從 { $before } 提升到銀行裡的全部棋子
   *[other] 把{ word-ability }從 { $before } 提升到 { $after }
}
reason-marker = 取得{ word-marker }
reason-control = { $taken ->
    [yes] 從{ form-rival }手中
   *[no] {""}
}取得 { $city } 的控制權
reason-complete = { $late ->
    [yes] 填滿第 { $after } 座城市（滿 { $limit } 座遊戲結束）
   *[no] 填滿 { $city } 這座城市
}
reason-network = 把城市鍊從 { $before } 間公司擴大到 { $after } 間
reason-east-west = { $count ->
    [0] 完成東西連線
   *[other] 讓東西連線只差{ form-count }間公司
}
reason-break = 破壞{ form-rival }{ $named ->
    [yes] 在那裡
   *[no] 在 { $route } 上
}的宣告
reason-block = 阻擋{ form-rival }（{ $later ->
    [yes] 屆時
   *[no] 原本
}{ $named ->
    [yes] 在那裡
   *[no] 在 { $route } 上
}佔 { $posts } 格中的 { $before } 格）
reason-fill = 填滿{ $named ->
    [yes] 該道路
   *[no] {" "}{ $route } 這條道路
}
reason-hold = { $named ->
    [yes] 在那裡
   *[no] 在 { $route } 上
}佔 { $posts } 格中的 { $after } 格
reason-aim = { $clause }，目標是{ $aims }
reason-aim-marker = { word-marker }
reason-aim-ability = 提升{ word-ability }
reason-aim-city = 在 { $city } 設立公司
reason-supply = 讓個人供應區從 { $before } 個棋子增加到 { $after } 個
reason-actions = 讓本回合還有 { $after } 個行動
reason-reach = 讓 { $route } 進入可行動的範圍
reason-lure = 吸引別人在 { $city } 旁宣告道路，每次都給{ form-player }聲望
reason-follow-up = 為下回合宣告 { $route } 做準備
reason-permit = { $taken ->
    [yes] 從{ form-rival }手中
   *[no] {""}
}取得 { $city } 的許可
reason-permit-spent = 用掉本回合 { $city } 的許可
reason-permanent = 觸發{ word-permanent }

## Causes. `$player` is the mover, and `$claim` the claim that the cause's line ends with

cause-otherwise = 否則{ $rival }{ $now ->
    [yes] 這回合
   *[no] 下回合
}就能{ $claim }。
cause-squat = 佔住 { $route } 是划算的：{ $rival }持有其餘 { $before } 格，要取代{ form-player }就得支付棋子，還會讓{ form-player }多放棋子上場。
cause-bait = 佔住 { $route } 是划算的：預料{ $rival }會在那裡取代{ form-player }，讓{ form-player }場上的棋子免費從 { $before } 個增加到 { $after } 個。
cause-free-fill = { $own ->
    [yes] 被取代反而讓{ form-player }不花行動就填滿 { $route }。
   *[no] 這次取代讓{ $rival }免費填滿 { $route }{ $prize ->
        [yes] ，那裡還有{ word-marker }
       *[no] {""}
        }。
}
cause-trap = 這是陷阱：預料{ $rival }會在 { $route } 上放到 { $before } 個棋子，{ form-player }再用{ word-marker }{ $after ->
    [0] 全部清掉
   *[other] 清到只剩 { $after } 個
}。
cause-trapped = 這走進了陷阱：{ $rival }有{ word-marker }，能把{ form-player }在 { $route } 上的棋子從 { $before } 個減到 { $after } 個。
cause-break-up = { $error ->
    [yes] 這拆散了自己已填滿、原本可以宣告的 { $route }。
   *[no] 這個計畫刻意拆散自己已填滿的 { $route }，把棋子用在別處。
}
cause-toll = 控制 { $city } 就能向它的道路抽稅：預料{ $rival }會宣告 { $route }，{ form-player }因此得到聲望。
cause-pays-toll = 宣告 { $route } 會把聲望送給控制 { $city } 的{ $rival }。
cause-hasten = 這在{ $own ->
    [yes] { form-player }
   *[no] { $rival }
}領先時{ $over ->
    [yes] 結束了遊戲
   *[no] 加速終局
}：{ $ending ->
    [prestige] 屆時最高聲望為 { $after }（滿 { $limit } 結束）
    [cities] 屆時已填滿 { $after } 座城市（滿 { $limit } 座結束）
   *[markers] 屆時牌堆只剩 { $after } 個標記
}。
cause-delay = 這個計畫延後終局：現在宣告 { $route } 就可能結束遊戲，但獲勝的會是{ $winners }。
cause-allows = { $left ->
    [yes] { form-player }在 { $route } 上的棋子從 { $before } 個減到 { $after } 個，
   *[no] 這
}讓{ $rival }能{ $wins ->
    [yes] 宣告 { $route } 而獲勝
   *[no] { $claim }
}；更好的走法可以阻止。
cause-misses = 這錯過了本回合{ $wins ->
    [yes] 獲勝
   *[no] { $claim }
}的機會。
cause-idle = 這白白浪費了 { $before } 個行動。
cause-costly = 在 { $route } 上取代要支付棋子，還讓{ $rival }場上的棋子免費從 { $before } 個增加到 { $after } 個。
cause-refill = 收入是為了後續：到下回合結束，預料要從個人供應區用掉 { $after } 個棋子，不拿收入就只有 { $before } 個。
cause-gathers = { $route } 只是中繼站：預料下回合會把棋子從那裡移走，在 { $target } 上佔 { $posts } 格中的 { $after } 格。
cause-exposed = 這把棋子放在對手能插手的地方：{ form-player }在 { $route } 上佔到 { $posts } 格中的 { $before } 格時，{ $rival }就會來擋。
cause-slower = 這在 { $route } 上比較慢：回合結束時{ form-player }只佔 { $posts } 格中的 { $after } 格，更好的走法能佔 { $before } 格。
cause-runs-dry = 這會用光{ form-player }的個人供應區，更好的走法還能留下 { $before } 個棋子。

## Threats

threat-claim = { $already ->
    [yes] {""}
   *[no] 照這個計畫走之後，
}{ $rival }隨時能{ $bare ->
    [yes] 宣告完成 { $route }
   *[no] { $claim }
}{ $prize ->
    [yes] ，並取得{ word-marker }
   *[no] {""}
}。
form-when = { $now ->
    [yes] 這回合
   *[no] 下回合
}
form-by = { $claims ->
    [yes] 宣告 { $route } 而
   *[no] {""}
}
form-can = { $answered ->
    [yes] 原本能
   *[no] 能
}
form-stopped = { $answered ->
    [yes] 這個計畫能阻止它。
   *[no] {""}
}
threat-east-west = { $rival }{ form-when }{ form-can }{ form-by }完成東西連線。{ form-stopped }
threat-win = { $rival }{ form-when }{ form-can }{ form-by }結束遊戲，以 { $points } 分獲勝。{ form-stopped }
threat-end = { $rival }{ form-when }能{ form-by }結束遊戲，不過{ $count ->
    [one] 獲勝
   *[other] 並列獲勝
}的會是{ $winners }。

## Nudges

nudge-forced = 已經沒有什麼要決定的了。
nudge-win = 仔細看：你這回合就能獲勝。
nudge-finish = 找找看這回合結束遊戲的方法。
nudge-threat = 看看{ $rival }接下來能做什麼，以及怎麼阻止。
nudge-trap = 對手在一條道路上投入越多，你的{ word-marker }就越值錢。能不能引誘對手上鉤？
nudge-link = 這回合你有機會完成東西連線。
nudge-delay = 你可以結束遊戲，但先算算分數。
nudge-table = 別忘了聲望表。
nudge-toll = 城市旁的每次宣告都會帶來聲望。{ $rival }快要在哪裡宣告了？
nudge-permit = 設立一間公司就能讓你取得許可。
nudge-develop = 這回合你能提升一項能力。該走哪條道路？
nudge-hasten = 終局將近，而你能領先。怎樣讓它來得更快？
nudge-prize = 這回合你拿得到一個獎賞標記。
nudge-control = 這回合你能取得一座城市的控制權。
nudge-permanent = 有永久標記的道路值得宣告。
nudge-office = 這回合你能再設立一間公司。
nudge-prestige = 即使不取獎勵，宣告也可能划算。道路兩端的城市由誰控制？
nudge-use = 現在是使用{ word-marker }的好時機。
nudge-race = { $rival }快要宣告了。你能搶先，或是擋住嗎？
nudge-squat = 被取代會讓你多得棋子。你的棋子放在哪裡會擋到{ $rival }？
nudge-free-fill = 這次被取代是份禮物：你的回應能填滿一條道路嗎？
nudge-block = { $rival }獨佔了一條道路。要放任不管嗎？
nudge-build-ability = 多想一回合：你接下來能提升哪項能力？
nudge-build-marker = 多想一回合：下一個獎賞標記哪個會是你的？
nudge-build-office = 多想一回合：你的下一間公司該設在哪裡？
nudge-regroup = 填滿的道路不一定要宣告。那些棋子放在別處會不會更有用？
nudge-gather = 先把棋子放上場：之後一個行動就能移動好幾個。
nudge-lure = 標記會吸引人來宣告。你希望它在誰的城市旁邊？
nudge-marker = 誰能最先填滿標記所在的道路？把它放在對你有利的地方。
nudge-refill = 數數個人供應區的棋子：夠下回合用嗎？
nudge-answer = 這些棋子不花行動。{ $city } 附近哪條道路你想分一杯羹？
nudge-build = 這回合適合佈局。{ $city } 附近哪條道路值得投入？
nudge-pawn = 想想棋子應該緊鄰哪些道路。
nudge-enough = 還能做的事未必都有幫助。是不是留到之後比較好？

## The forecast

forecast-when = 遊戲預計在第 { $middle } 輪{ $sure ->
    [yes] 結束
   *[no] 左右結束，大致介於第 { $earliest } 到 { $latest } 輪
}。
forecast-how = 依模擬的 { $games } 局估計，{ $endings }。
forecast-ending = 有 { $chance } 的機率因{ $ending ->
    [prestige] 聲望達標
    [markers] 標記用完
   *[cities] 城市填滿
}而結束
forecast-over = 這個計畫會結束遊戲。
forecast-endless = 還看不到終局：模擬的對局多數在 { $rounds } 輪之後仍未結束。
forecast-points = 在對你最有利的對局中，你接下來的主要得分約為{ $amounts }。
forecast-goals = { $first ->
    [yes] 在對你最有利的對局中
   *[no] 在這些對局中
}，你{ $goals }。
forecast-develop = 通常會提升{ $abilities }
forecast-control = 通常最後會控制 { $cities }
forecast-link = 有 { $chance } 的機會完成東西連線
forecast-hold = 能再得的分數不多，守住現有的分數吧。

## Verdicts

verdict-forced = 唯一的走法。
form-verdict = { $verdict ->
    [best] 最佳走法
    [good] 好棋
    [inaccuracy] 不精確
    [mistake] 失誤
   *[blunder] 大錯
}
verdict-plain = { form-verdict }。
verdict-costs = { form-verdict }{ $verdict ->
    [good] ，不過
   *[other] ：
}它{ $costs }。
verdict-chance = 讓{ form-player }的勝率從 { $before } 降到 { $after }
verdict-points = 損失約 { $points } 分
verdict-unsure = 這個評價不確定：更長的搜尋仍無法定論。

## A review's summary

review-swing = { form-verdict }讓{ $player }的勝率從 { $before } 降到 { $after }{ $unsure ->
    [yes] ，但這並不確定
   *[no] {""}
}。
review-favourite = { $rival }成為最有希望獲勝的人{ $stays ->
    [yes] ，並保持到最後
   *[no] {""}
}。
review-stand-in = 代打
review-stand-in-note = { $player }棄權，從第 { $move } 手起由代打接手。代打的走法不計入任何人的準確率。
review-stopped = 共 { $total } 手，評到第 { $done } 手時停止。
review-empty = 沒有可以檢討的走法。
review-standing = { $over ->
    [yes] { $winners }在第 { $round } 輪獲勝
   *[no] 尚未結束，目前第 { $round } 輪。目前分數
}：{ $scores }。
review-loss = 損失 { $chance }% 勝率與 { $points } 分，相較於：
review-turn = 第 { $turn } 回合，第 { $round } 輪
review-move = 第 { $move } 手
review-mark = { $mark ->
    [unsure] 不確定
   *[decided] 勝負已定
}
review-luck = 「運氣」與「自損」以勝率的百分點計：前者是抽到的標記帶來的，後者是自己的走法損失的。
review-credit = 由 hansa 檢討，這是 Andreas Steding 所設計遊戲的非官方人工智慧。
review-title = 漢薩同盟：{ $players }

## Headings

head-label = { $label }：
head-plan = { $player }的計畫
head-position = { $over ->
    [yes] 終局
   *[no] 最後的
}局面
head-score = { $over ->
    [yes] 最終分數
   *[no] 目前分數
}
head-your-move = 你的走法
head-nudge = 提示
head-why = 原因
head-threats = 注意
head-steps = 步驟與之後的勝率
head-alternatives = 其他走法
head-chances = 勝率
head-chance = 這手之後的勝率
head-scores = 分數
head-forecast = 預測
head-expected = 預期分數
head-abilities = 可能的能力
head-control = 可能控制
head-east-west = 東西連線
head-total = 總分
head-assumed = 假設
head-seat = 玩家
head-accuracy = 準確率
head-best = 最佳
head-good = 好棋
head-inaccuracies = 不精確
head-mistakes = 失誤
head-blunders = 大錯
head-luck = 運氣
head-lost = 自損
head-worst = 最差的走法
head-turning-points = 轉折點
head-moves = 走法
head-played = 實際走法
head-better = 更好的走法
head-record = 棋譜
head-round = 輪次
head-reviewing = 檢討中
head-move = 手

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

## The page: the frame

page-about = 《漢薩同盟》的非官方對手兼教練，遊戲設計者為 Andreas Steding
page-games-nav = 對局與設定
page-my-games = 我的對局
page-new-game = 新對局
page-copy-table = 抄錄桌面
page-open = 開啟
page-save = 儲存
page-settings = 設定
page-map = 地圖
page-players = 玩家
page-tab-play = 對弈
page-tab-moves = 棋譜
page-tab-games = 對局
page-zoom-in = 放大
page-zoom-out = 縮小
page-close = 關閉
page-cancel = 取消
page-apply = 套用
page-finish = 完成
page-stop = 停止
page-thinking = 思考中…
page-sentences = { $first }{ $second }

## The page: the service and the browser's storage

page-retry = 重試
page-server-away = 無法連上伺服器。本頁會持續重試，你的對局已保留，也仍可儲存。
page-service-says = 伺服器以英文說明的原因：
page-token = 通行碼
page-token-needed = 這個伺服器需要通行碼
page-token-refused = 通行碼遭到拒絕
page-token-advice = 請開啟伺服器啟動時顯示的連結，或在此輸入通行碼。
page-connect = 連線
page-storage-full = 瀏覽器的儲存空間已滿，重新載入後對局會遺失。請存成檔案，或刪除其他對局。
page-storage-off = 瀏覽器不允許本頁儲存資料，重新載入後對局會遺失。請存成檔案。
page-two-tabs = 另一個分頁已更動這場對局，因此這裡改以副本繼續。兩者都在「我的對局」中。
page-newer-version = 這場對局是由較新版本的頁面儲存的。

## The page: my games, and files

page-games-note = 對局只保存在這個瀏覽器中。若要另外保存，請匯出。
page-untitled = 一場對局
page-game-kind = { $kind ->
    [played] 在此對弈
    [copied] 抄錄自桌面
   *[opened] 由棋譜開啟
}
page-board = { $board ->
    [base] 基本地圖
    [east] 東方地圖
    [britannia] 不列顛
   *[other] { $title }
}
page-finished = 已結束
page-round = 第 { $round } 輪
page-reviewed = 已覆盤
page-tab-copy = 來自另一分頁的副本
page-resume-game = 繼續
page-rename = 重新命名
page-title = 標題
page-export = 匯出
page-delete = 刪除
page-delete-title = 要刪除這場對局嗎？
page-delete-warning = 「{ $title }」及其所有變化與覆盤都將永久刪除。
page-record = 棋譜
page-open-title = 開啟棋譜
page-paste-record = 在此貼上棋譜或已儲存的覆盤
page-choose-file = 或選擇檔案
page-file-too-large = 這個檔案太大，不可能是棋譜。
page-at-line = 第 { $line } 行：{ $text }
page-did-you-mean = 你是指「{ $hint }」嗎？
page-save-title = 儲存棋譜
page-download = 下載
page-download-review = 連同覆盤一起下載
page-saving-another-line = 這是盤面上的變化，而不是對局本身。
page-saving-without-edits = 尚未完成的編輯不包含在內。

## The page: setting up

page-edition = 版本
page-edition-name = { $edition ->
    [classic] 經典版（2009）
   *[bigbox] 大盒版（2020）
}
page-house-rules = 自訂規則
page-house-rule = { $rule ->
    [keys-score] 市鑰升到頂時和其他能力一樣計分
    [finish-turn] 標記堆用盡時，該回合結束後遊戲才結束
   *[longest-network] 城市最多的城市鍊為最佳
}
page-name = 名字
page-seat-name = { $seat } 號座位：名字
page-seat-colour = { $seat } 號座位：顏色
page-seat-level = { $seat } 號座位：等級
page-seat-style = { $seat } 號座位：風格
page-person = 真人
page-level = 等級 { $level }
page-level-first = 等級 { $level }，初學
page-level-top = 等級 { $level }，最強
page-styled-level = 等級 { $level }，{ page-style }
page-style = { $style ->
    [hansa] 全能
    [actions] 搶五個行動
    [rush] 搶 20 聲望
    [east-west] 連接東西
    [keys] 經營城市鍊
    [markers] 收集標記
    [coellen] 佔聲望表
   *[blocker] 封鎖道路
}
page-under-way = 對局已在進行：接著擺出目前的局面
page-taverns = 酒館上的標記
page-game-is-kept = 目前的對局會保留在「我的對局」中。
page-start = 開始
page-tutor = 教練：下出大錯時提醒我
page-own-draws = 抽標記時詢問我抽到什麼
page-pace = 電腦的速度
page-pace-choice = { $pace ->
    [slow] 慢
    [normal] 一般
    [fast] 快
   *[none] 不停頓
}
page-language = 語言
page-browser-language = 跟隨瀏覽器
page-translations-note = 翻譯由語言模型撰寫。

## The page: pieces, markers and places

page-traders = { $count } 個貿易者
page-merchants = { $count } 個商人
page-no-pieces = 沒有棋子
page-points = { $count } 分
page-marker = { $marker ->
    [extra] 額外的公司
    [swap] 交換公司
    [remove3] 移除 3
    [move3] 移動 3
    [develop] 提升能力
    [actions3] 3 行動
   *[actions4] 4 行動
}
page-with-ship = { $words }（船）
page-province = 省份 { $name }
page-prestige-table = 聲望表
page-east-west = 東西連線

## The page: the turn

page-actions-left = 剩 { $count } 個行動
page-supply = 個人供應區
page-in-hand = 手上
page-hint = 提示
page-forecast = 預測
page-undo = 復原
page-edit-board = 編輯盤面
page-pause = 暫停
page-let-bots-play = 讓電腦繼續
page-bot-thinks = { $name }（{ $bot }）思考中…
page-bot-waits = { $name }（{ $bot }）等待中。
page-prompt-act = 選一條亮起的道路來放置、移動、取代或宣告完成。
page-prompt-choose = 選擇要做的事，或結束回合。
page-prompt-nothing = 沒有其他事可做了。
page-prompt-lift = 從亮起的道路拿起一個棋子。
page-prompt-lift-or-drop = 再拿起一個棋子，或放到亮起的道路上。
page-prompt-drop = 把棋子放到亮起的道路上。
page-prompt-displaced = 你在 { $route } 的棋子被取代了。把它放到亮起的道路上。
page-prompt-add = 你可以在亮起的道路上再加放至多 { $count } 個棋子。
page-prompt-remove = 從亮起的道路移除至多 { $count } 個棋子。
page-prompt-marker = 把{ word-marker }放到亮起的道路上。
page-prompt-draw = 翻開的是哪一個標記？
page-prompt-pawn = 把指示物放到一個省份。
page-prompt-settling = 你可以在亮起的綠色城市開設公司。
page-permanent-acts = { word-permanent }現在生效。
page-permits-left = 你持有 { $cities } 的許可。
page-income = 收入
page-settle = 進駐
page-draw-any = 隨機抽一個
page-how-many-traders = 再加幾個貿易者？
page-group-income = { $count ->
    [0] 不含商人
   *[other] 含 { $count } 個商人
}
page-group-displace = 取代{ $owner }的{ word-shape }
page-group-extra = 宣告完成，開設額外的公司
page-group-table = 宣告完成，放上聲望表

## The page: steps, as choices

page-order-income = 拿取 { $pieces }
page-order-place = 放置{ word-shape }
page-order-displace = 用{ $with }取代{ $owner }的{ word-shape }，支付 { $pieces }
page-order-lift = 拿起{ word-shape }
page-order-lift-owned = 拿起{ $owner }的{ word-shape }
page-order-drop = 放下{ word-shape }
page-order-drop-owned = 放下{ $owner }的{ word-shape }
page-order-add = 加放{ word-shape }
page-order-remove = 移除{ $owner }的{ word-shape }
page-order-claim-none = 宣告完成，不拿獎勵
page-order-claim-office = 宣告完成，在 { $city } 開設公司
page-order-claim-extra = 宣告完成，以{ word-shape }在 { $city } 開設額外的公司
page-order-claim-develop = 宣告完成，提升{ word-ability }
page-order-claim-table = 宣告完成，取得聲望表的 { $points } 分
page-order-use = 使用{ word-marker }
page-order-use-develop = 提升{ word-ability }
page-order-use-swap = 交換 { $city } 中{ $left }與{ $right }的公司（左起第 { $space } 對）
page-ordinal = 第 { $space }
page-order-settle = 以{ word-shape }進駐 { $city }
page-order-draw = { page-marker }
page-order-marker = 把標記放在這裡
page-order-pawn = 把指示物放到 { $province }
page-order-walk = 把指示物走到 { $province }
page-order-jump = 花一個行動，把指示物跳到 { $province }
page-order-end = 結束回合
page-order-done = 完成
page-order-ends-turn = { $order } 並結束回合
page-order-wastes = { $order }：標記會白白用掉

## The page: steps, as told afterwards

page-did-income = 收入 { $pieces }。
page-did-place = 在 { $place } 放置{ word-shape }。
page-did-displace = 在 { $place } 用{ $with }取代{ $owner }的{ word-shape }，支付 { $pieces }。
page-did-move = 把 { $pieces }從 { $from } 移到 { $to }。
page-did-lift = 從 { $place } 拿起{ word-shape }。
page-did-lift-owned = 從 { $place } 拿起{ $owner }的{ word-shape }。
page-did-drop = 在 { $place } 放下{ word-shape }。
page-did-drop-owned = 在 { $place } 放下{ $owner }的{ word-shape }。
page-did-add = 在 { $place } 加放{ word-shape }。
page-did-remove = 從 { $place } 移除{ $owner }的{ word-shape }。
page-did-claim-none = 宣告完成 { $route }，不拿獎勵。
page-did-claim-office = 宣告完成 { $route }，在 { $city } 開設公司。
page-did-claim-extra = 宣告完成 { $route }，以{ word-shape }在 { $city } 開設額外的公司。
page-did-claim-develop = 宣告完成 { $route }，提升{ word-ability }。
page-did-claim-table = 宣告完成 { $route }，取得聲望表的 { $points } 分。
page-did-use = 使用{ word-marker }。
page-did-use-develop = 用標記提升{ word-ability }。
page-did-use-swap = 把 { $city } 左起{ page-ordinal } 間公司與下一間交換。
page-did-settle = 以{ word-shape }進駐 { $city }。
page-did-draw = 翻開了{ word-marker }。
page-did-marker = 把新標記放到 { $route }。
page-did-pawn = 把指示物放到省份 { $province }。
page-did-walk = 把指示物走到省份 { $province }。
page-did-jump = 把指示物跳到省份 { $province }。
page-did-end = 結束回合。
page-did-done = 不再繼續。
page-did-correct = 修正盤面：{ $places }。
page-corrected-part = { $part ->
    [table] 聲望表
    [unseen] 標記堆
    [pawn] 指示物
    [east-west] 東西連線
   *[other] 回合
}
page-takes-marker = 取得{ word-marker }。
page-gains = { $name }獲得 { $count } 聲望。
page-since-last-turn = 你上回合之後
page-replay = 重播

## The page: the result

page-winners = { $count ->
    [1] { $names }獲勝
   *[other] { $names }並列獲勝
}
page-ending = { $ending ->
    [prestige] 有玩家的聲望到達最後一格。
    [markers] 獎賞標記已用盡。
   *[cities] 佔滿的城市已達結束數量。
}
page-tie-break = { $names }同分。大盒版中，同分時由提升行動次數最少者獲勝，再同則比城市鍊的分數。
page-total = 總分

## The page: advice

page-hint-for = 給{ $name }的提示
page-show-plan = 顯示計畫
page-show-steps = 顯示步驟
page-play = 照著下
page-win-chance = 勝率
page-no-forecast = 來不及做出預測，請再試一次。
page-forecast-note = 終局的預期分數，來自 { $count } 場快速模擬的對局。地圖上標出各城市可能由誰控制。
page-blunder-seen = 教練發現一個大錯
page-take-back = 收回這一步
page-play-on = 繼續下
page-better-move = 更好的下法

## The page: lines and fixes

page-to-start = 回到開頭
page-back = 上一步
page-forward = 下一步
page-to-end = 跳到最後
page-no-moves = 著手會列在這裡。
page-earlier = 正在回顧第 { $round } 輪，對局暫停。
page-another-line = 另一個變化
page-back-to-game = 回到對局
page-adopt-line = 採用這個變化
page-lines = 這場對局的變化
page-lines-count = 變化（{ $count }）
page-line = { $kind ->
    [main] 對局本身
    [undo] 收回著手之前
    [fix] 修正之前
    [edit] 編輯之前
    [unfinished] 尚未完成的修正
   *[trial] 另一個變化
}
page-line-length = 共 { $count } 手
page-line-parts = 在第 { $round } 輪分歧：{ $move }
page-try-another = 從這手之前另下
page-fix-move = 修正這一手
page-fixing = 修正著手
page-fixing-advice = 請下出實際發生的著手；不下則刪去這一手。原本是：{ $move }
page-keep-rest = 保留其餘著手
page-old-line-kept = 之後的著手已保留。原本的對局在「變化」中。
page-misfit = 之後的一手已不適用
page-misfit-seat = 這手是{ $name }下的，但現在輪到{ $due }。
page-misfit-advice = 請補上缺少的著手，或下出實際的著手，然後繼續。
page-go-on-without = 略過這手並繼續
page-go-on-with = 保留這手並繼續
page-stop-here = 對局到此為止

## The page: reviews and practice

page-review = 覆盤
page-stop-review = 停止覆盤
page-chart = 各座位逐手的勝率
page-accuracy = 準確度
page-inaccuracies = ?! 不精確
page-mistakes = ? 失誤
page-blunders = ?? 大錯
page-luck = 抽標記的運氣
page-turning-points = 轉捩點
page-worst-moves = { $name }最差的著手
page-cost = 第 { $round } 輪，勝率損失 { $loss }。
page-practise = 重下這 { $count } 個失誤
page-practice-title = 第 { $number } 個失誤，共 { $count } 個
page-practice-task = 請替{ $name }找出更好的一手。對局中是：{ $move }
page-practice-best = 答對了！教練也會這樣下。
page-practice-good = 答對了！這是一手好棋。
page-practice-same = 這就是對局中的那一手，還有更好的。
page-practice-not-yet = 還不對。教練的評價：{ word-verdict }。
page-try-again = 再試一次
page-show-answer = 顯示答案
page-next-mistake = 下一個失誤

## The page: editing the board

page-editing = 編輯盤面中
page-editing-advice = 選擇道路、城市或玩家，順序不拘。
page-done-editing = 完成編輯
page-discard = 捨棄
page-discard-title = 要捨棄這些編輯嗎？
page-discard-warning = 盤面會回到編輯前的樣子。
page-edit-seat = 編輯{ $name }的玩家圖板
page-turn = 回合
page-pile = 標記堆
page-add = 加入
page-add-piece = 加入{ $owner }的{ word-shape }
page-remove-piece = 移除{ $owner }的{ word-shape }
page-on-posts = 道路上
page-on-ships = 船上
page-offices = 公司（左起）
page-extra-offices = 額外的公司
page-add-extra-office = 加入額外的公司
page-bonus-marker = 獎賞標記
page-no-marker = 無
page-nobody = 無人
page-all = 全部
page-second = { $value }（第二格）
page-abilities-and-prestige = 能力與聲望
page-supply-legend = 個人供應區（銀行會自動推算）
page-traders-label = 貿易者
page-merchants-label = 商人
page-markers-held = 未使用的標記
page-other-markers = 其他標記
page-markers-used = 已使用
page-on-plate = 在盤子上
page-has-linked = 已取得東西連線的分數
page-empty-is-worked-out = 留空的欄位會自動推算，並以灰字顯示結果。
page-whose-turn = 現在輪到誰？
page-assumed-value = { $value }（假設）
page-actions-label = 剩餘行動
page-round-label = 輪數
page-permit-spent = { $city } 的許可已用掉
page-unseen-legend = 面朝下，在標記堆或盤子上
page-assumptions = 以下為假設，直到你指定為止
page-assumed-turn = 輪到{ $name }
page-assumed-supply = { $name }的個人供應區：{ $pieces }
page-assumed-pawn = 指示物在省份 { $name }
page-assumed-pile = 面朝下的標記：{ $markers }
page-problems = 目前的局面不可能出現
page-not-possible-yet = 目前的局面不可能出現，詳見下方
page-problems-advice = 你輸入的內容都已保留。請繼續，整體吻合後這則訊息就會消失。
page-problem = 有地方不吻合。
page-problem-pieces = { $name }的棋子比能力釋出的還多。
page-problem-markers = 標記的數量與這個版本不符。
page-oddities = 只有下錯才可能出現
page-oddities-count = { $count ->
    [0] 這個局面是可能的
   *[other] { $count } 則警告，詳見下方
}
page-odd-marker-count = 道路與盤子上共有 { $count } 個標記，按規則應為 { $usual } 個。
page-odd-marker-kind = { word-marker }有 { $count } 個，但這個版本是 { $printed } 個。
page-odd-marker-place = { $route } 上不能放標記。
page-odd-office = { $name }的特權不足以在 { $city } 開設那間公司。
page-odd-table = { $name }的特權不足以取得聲望表的 { $points } 分。
page-odd-over = 在這個局面下遊戲已經結束。
