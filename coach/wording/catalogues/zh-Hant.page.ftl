### The page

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
page-odd-actions = { $name }每回合只有 { $printed } 個行動，沒用過標記卻還剩 { $count } 個。
page-odd-over = 在這個局面下遊戲已經結束。
