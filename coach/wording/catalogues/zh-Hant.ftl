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

threat-claim = { $rival }隨時能{ $bare ->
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
forecast-how = 在模擬的 { $games } 局中，{ $endings }。
forecast-ending = { $chance } 因{ $ending ->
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
