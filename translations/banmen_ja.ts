<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Cli</name>
    <message>
        <source>In game %1: %2</source>
        <translation>%1局目：%2</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>標準入力</translation>
    </message>
    <message>
        <source>start position</source>
        <translation>初期局面</translation>
    </message>
    <message>
        <source>Plays in the terminal. Type a move, undo or quit.</source>
        <translation>端末で対局します。着手、undo または quit を入力します。</translation>
    </message>
    <message>
        <source>Replays each game and draws where it ends.</source>
        <translation>各棋譜を再生し、最終局面を表示します。</translation>
    </message>
    <message>
        <source>Gives the CPU&apos;s move at the end of each game.</source>
        <translation>各棋譜の最終局面でのCPUの手を示します。</translation>
    </message>
    <message>
        <source>Counts the leaves of Othello&apos;s game tree.</source>
        <translation>オセロのゲーム木の葉を数えます。</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>コマンド:</translation>
    </message>
    <message>
        <source>INPUT is a file, or - for standard input. Without one: the start position.</source>
        <translation>INPUT はファイル名、または標準入力を表す - です。省略すると初期局面になります。</translation>
    </message>
    <message>
        <source>Othello and Gomoku on the command line.</source>
        <translation>コマンドラインで使うオセロと五目並べ。</translation>
    </message>
    <message>
        <source>One of the commands below.</source>
        <translation>下記のコマンドのいずれか。</translation>
    </message>
    <message>
        <source>A command is needed</source>
        <translation>コマンドを指定してください</translation>
    </message>
    <message>
        <source>“%1” is not a command</source>
        <translation>「%1」というコマンドはありません</translation>
    </message>
    <message>
        <source>See banmen-cli --help.</source>
        <translation>banmen-cli --help を参照してください。</translation>
    </message>
    <message>
        <source>The output could not be written</source>
        <translation>出力を書き込めませんでした</translation>
    </message>
    <message>
        <source>“%1” is not a value for --%2</source>
        <translation>「%1」は --%2 に指定できません</translation>
    </message>
    <message>
        <source>%1 has no board of size %2</source>
        <translation>%1に大きさ %2 の盤はありません</translation>
    </message>
    <message>
        <source>%1 has no choice of rules</source>
        <translation>%1ではルールを選べません</translation>
    </message>
    <message>
        <source>othello or gomoku. Otherwise taken from the input.</source>
        <translation>othello または gomoku。省略すると入力から判断します。</translation>
    </message>
    <message>
        <source>Gomoku: freestyle, standard or renju.</source>
        <translation>五目並べ：freestyle、standard または renju。</translation>
    </message>
    <message>
        <source>Gomoku: the size of the board, 9 to 20.</source>
        <translation>五目並べ：盤の大きさ（9〜20）。</translation>
    </message>
    <message>
        <source>random, classic, or 1 to 10. The default is 10, or 3 for play.</source>
        <translation>random、classic または 1〜10。既定は 10（play では 3）。</translation>
    </message>
    <message>
        <source>Who plays Black: human or a level.</source>
        <translation>黒の対局者：human またはレベル。</translation>
    </message>
    <message>
        <source>Who plays White: human or a level.</source>
        <translation>白の対局者：human またはレベル。</translation>
    </message>
    <message>
        <source>The most time for each move.</source>
        <translation>1手あたりの最大の思考時間。</translation>
    </message>
    <message>
        <source>The most threads that a search may use.</source>
        <translation>探索に使うスレッド数の上限。</translation>
    </message>
    <message>
        <source>Makes the CPU&apos;s choices repeatable.</source>
        <translation>CPUの選択を再現できるようにします。</translation>
    </message>
    <message>
        <source>Never takes a move from an opening book.</source>
        <translation>定石を使いません。</translation>
    </message>
    <message>
        <source>Writes one JSON object a line, never translated.</source>
        <translation>1行に1つの JSON を出力します（翻訳されません）。</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>The level “%1” does not play %2</source>
        <translation>レベル「%1」は%2では使えません</translation>
    </message>
    <message>
        <source>perft needs a depth, such as 9</source>
        <translation>perft には 9 などの深さを指定してください</translation>
    </message>
    <message>
        <source>perft counts Othello positions only</source>
        <translation>perft はオセロ専用です</translation>
    </message>
    <message>
        <source>%1 nodes in %2 s</source>
        <translation>%1 ノード、%2 秒</translation>
    </message>
    <message>
        <source>The CPU plays %1</source>
        <translation>CPUは %1 に打ちました</translation>
    </message>
    <message>
        <source>play takes at most one file, and reads its moves from standard input</source>
        <translation>play に指定できるファイルは1つだけで、着手は標準入力から読み取ります</translation>
    </message>
    <message>
        <source>convert needs --to and a format</source>
        <translation>convert には --to と形式を指定してください</translation>
    </message>
    <message>
        <source>library needs import INPUT, list or export</source>
        <translation>library には import INPUT、list または export を指定してください</translation>
    </message>
    <message>
        <source>Writes each game in another format.</source>
        <translation>各棋譜を別の形式で出力します。</translation>
    </message>
    <message>
        <source>The window&apos;s games: import INPUT…, list or export.</source>
        <translation>ウィンドウの対局履歴：import INPUT…、list または export。</translation>
    </message>
    <message>
        <source>For convert: moves, sgf, ggf, pgn, obf or psq.</source>
        <translation>convert の出力形式：moves、sgf、ggf、pgn、obf または psq。</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>完全読み</translation>
    </message>
    <message>
        <source>to the end at %1%</source>
        <translation>終局まで、確度%1%</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>深さ%1</translation>
    </message>
    <message>
        <source>%1  (score %2 for Black, from the book)</source>
        <translation>%1  (黒の評価値 %2、定石)</translation>
    </message>
    <message>
        <source>%1  (score %2 for Black, %3, %4 nodes, %5 s)</source>
        <translation>%1  (黒の評価値 %2、%3、%4ノード、%5秒)</translation>
    </message>
    <message>
        <source>engine takes one protocol: %1</source>
        <translation>engine にはプロトコルを1つ指定してください: %1</translation>
    </message>
    <message>
        <source>Has two levels or outside engines (gtp:COMMAND) play.</source>
        <translation>2つのレベルや外部エンジン(gtp:COMMAND)を対戦させます。</translation>
    </message>
    <message>
        <source>Plays for another program, in that protocol.</source>
        <translation>指定のプロトコルで、他のプログラムの思考エンジンになります。</translation>
    </message>
    <message>
        <source>“%1” is neither a level nor PROTOCOL:COMMAND</source>
        <translation>「%1」はレベルでも PROTOCOL:COMMAND でもありません</translation>
    </message>
    <message>
        <source>“%1” is not a setting for a player</source>
        <translation>「%1」は対局者の設定として使えません</translation>
    </message>
    <message>
        <source>the loser did not answer</source>
        <translation>敗者が応答しませんでした</translation>
    </message>
    <message>
        <source>the loser&apos;s program ended</source>
        <translation>敗者のプログラムが終了しました</translation>
    </message>
    <message>
        <source>the loser played the illegal move “%1”</source>
        <translation>敗者が不正な手「%1」を打ちました</translation>
    </message>
    <message>
        <source>the loser refused “%1”</source>
        <translation>敗者が「%1」を受け付けませんでした</translation>
    </message>
    <message>
        <source>the loser ran out of time</source>
        <translation>敗者の時間が切れました</translation>
    </message>
    <message>
        <source>the loser resigned</source>
        <translation>敗者が投了しました</translation>
    </message>
    <message>
        <source>%1 scores %2%: won %3, drew %4, lost %5</source>
        <translation>%1 の得点率 %2%: %3勝 %4分 %5敗</translation>
    </message>
    <message>
        <source>%1: CPU time %2 s, thinking time %3 s, forfeits %4</source>
        <translation>%1: CPU時間 %2秒、思考時間 %3秒、反則負け %4</translation>
    </message>
    <message>
        <source>“%1” cannot be started</source>
        <translation>「%1」を起動できません</translation>
    </message>
    <message>
        <source>A finished game is no opening</source>
        <translation>終局した対局は序盤として使えません</translation>
    </message>
    <message>
        <source>match takes two players, each a level or PROTOCOL:COMMAND</source>
        <translation>match には対局者を2つ、レベルか PROTOCOL:COMMAND で指定してください</translation>
    </message>
    <message>
        <source>For match: how many games. The default is 20.</source>
        <translation>match 用: 対局数。既定は20です。</translation>
    </message>
    <message>
        <source>For match: games to play on from, each with both colours.</source>
        <translation>match 用: 開始局面となる棋譜。それぞれ先後を入れ替えて打ちます。</translation>
    </message>
    <message>
        <source>For match: when a silent engine loses. The default is 60.</source>
        <translation>match 用: 応答のないエンジンが負けになるまでの時間。既定は60です。</translation>
    </message>
    <message>
        <source>The protocol “%1” is not for %2</source>
        <translation>プロトコル「%1」は%2には使えません</translation>
    </message>
    <message>
        <source>The protocol “%1” cannot start from a set-up position</source>
        <translation>プロトコル「%1」は配置した局面から始められません</translation>
    </message>
    <message>
        <source>Finds perfect play at Othello, or a forced win at Gomoku.</source>
        <translation>オセロでは最善手順を、五目並べでは必勝手順を探します。</translation>
    </message>
    <message>
        <source>%1 wins: %2</source>
        <translation>%1の勝ち：%2</translation>
    </message>
    <message>
        <source>No forced win for %1 was found in the time</source>
        <translation>時間内に%1の必勝手順は見つかりませんでした</translation>
    </message>
    <message>
        <source>No win by threats was found for %1</source>
        <translation>%1の追い勝ちは見つかりませんでした</translation>
    </message>
    <message>
        <source>%1  (%2 nodes, %3 s)</source>
        <translation>%1  （%2ノード、%3秒）</translation>
    </message>
    <message>
        <source>Looking for a forced win…</source>
        <translation>必勝手順を探しています…</translation>
    </message>
    <message>
        <source>Finds and explains the mistakes of each game.</source>
        <translation>各対局の悪手を見つけて説明します。</translation>
    </message>
    <message>
        <source>Black&apos;s chances: %1</source>
        <translation>黒の勝率：%1</translation>
    </message>
    <message>
        <source>No mistakes were found.</source>
        <translation>悪手は見つかりませんでした。</translation>
    </message>
    <message>
        <source>%1 (the turning point)</source>
        <translation>%1（勝負の分かれ目）</translation>
    </message>
    <message>
        <source>Better line: %1</source>
        <translation>正解の手順：%1</translation>
    </message>
    <message>
        <source>Punishment: %1</source>
        <translation>とがめ方：%1</translation>
    </message>
    <message>
        <source>Reviewed %1 of %2 moves</source>
        <translation>%2手のうち%1手を検討しました</translation>
    </message>
</context>
<context>
    <name>CoachMessages</name>
    <message>
        <source>Best</source>
        <translation>最善手</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>良い手</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>疑問手</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>悪手</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>大悪手</translation>
    </message>
    <message>
        <source>Forced</source>
        <translation>絶対手</translation>
    </message>
    <message>
        <source>Accuracy: Black %1, White %2</source>
        <translation>正確さ：黒 %1、白 %2</translation>
    </message>
    <message>
        <source>%1. %2 %3: %4</source>
        <translation>%1手目 %2 %3：%4</translation>
    </message>
    <message>
        <source>Winning chances %1</source>
        <translation>勝率 %1</translation>
    </message>
    <message>
        <source>Winning chances %1 → %2</source>
        <translation>勝率 %1 → %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n disc(s) lost</source>
        <translation>
            <numerusform>%1、%n石損</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, about %n disc(s) lost</source>
        <translation>
            <numerusform>%1、約%n石損</numerusform>
        </translation>
    </message>
    <message>
        <source>The best move was %1.</source>
        <translation>最善手は%1でした。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Best for %1: %2, %3</source>
        <translation>%1の最善手：%2、%3</translation>
    </message>
    <message>
        <source>Proved: %1</source>
        <translation>読み切り：%1</translation>
    </message>
    <message>
        <source>Depth %1: %2</source>
        <translation>%1手読み：%2</translation>
    </message>
    <message>
        <source>The game would already be over.</source>
        <translation>この局面はすでに終局しています。</translation>
    </message>
    <message>
        <source>The four centre squares are never empty.</source>
        <translation>中央の4マスが空くことはありません。</translation>
    </message>
    <message>
        <source>The marked discs are cut off from the centre. Every disc is played next to another.</source>
        <translation>印の石が中央とつながっていません。石は必ず他の石のとなりに打ちます。</translation>
    </message>
    <message>
        <source>The marked discs cannot have flipped anything: no two discs follow them in a line.</source>
        <translation>印の石は何も裏返せたはずがありません。どの方向にも石が二つ続いていません。</translation>
    </message>
    <message>
        <source>Players take turns, so the stones cannot be %1 black to %2 white.</source>
        <translation>交互に打つので、黒%1個に白%2個にはなりません。</translation>
    </message>
    <message>
        <source>In Renju, Black would have lost by six in a row.</source>
        <translation>連珠では、黒は長連ですでに負けています。</translation>
    </message>
</context>
<context>
    <name>GomokuWords</name>
    <message>
        <source>Gomoku</source>
        <translation>五目並べ</translation>
    </message>
    <message>
        <source>Be the first to line up five stones.</source>
        <translation>先に石を5つ並べたほうが勝ち。</translation>
    </message>
    <message>
        <source>Type where your stone goes: its row, then its column (1–%1)</source>
        <translation>石を置きたい場所を行,列の順に入力してください（1~%1）</translation>
    </message>
    <message>
        <source>h8 or 8,8</source>
        <translation>h8 または 8,8</translation>
    </message>
    <message>
        <source>Mark threats</source>
        <translation>狙いを表示</translation>
    </message>
</context>
<context>
    <name>Ideas</name>
    <message>
        <source>{mover} had a forced win, starting at {square}.</source>
        <translation>{mover}には{square}からの必勝手順がありました。</translation>
    </message>
    <message>
        <source>{mover} could have made five at {square}.</source>
        <translation>{mover}は{square}で五連を作れました。</translation>
    </message>
    <message>
        <source>This leaves a four unblocked: {other} makes five at {square}.</source>
        <translation>四を止めていません。{other}が{square}で五連を作ります。</translation>
    </message>
    <message>
        <source>This leaves an open three standing: after {square}, {other} cannot be stopped.</source>
        <translation>三を止めていません。{other}が{square}に打つと防げなくなります。</translation>
    </message>
    <message>
        <source>This lets {other} win with a four and an open three at {square}.</source>
        <translation>{other}に{square}の四三で勝たれてしまいます。</translation>
    </message>
    <message>
        <source>This lets {other} win with two open threes at {square}.</source>
        <translation>{other}に{square}の三三で勝たれてしまいます。</translation>
    </message>
    <message>
        <source>This gives {other} a forced win.</source>
        <translation>{other}に必勝手順を与えてしまいます。</translation>
    </message>
    <message>
        <source>White can now make a four that Black may not block, because {square} is forbidden.</source>
        <translation>白に四を作られると、{square}が禁手なので黒は止められません。</translation>
    </message>
    <message>
        <source>{square} is a forbidden point, and loses at once.</source>
        <translation>{square}は禁手なので、その場で負けです。</translation>
    </message>
    <message>
        <source>This lets {other} take the corner {square}.</source>
        <translation>{other}に隅の{square}を取られてしまいます。</translation>
    </message>
    <message numerus="yes">
        <source>This gives {other} %n disc(s) on the edge that can never be flipped.</source>
        <translation>
            <numerusform>{other}に辺の確定石を%n個与えてしまいます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{mover} soon has only %n move(s) to choose from.</source>
        <translation>
            <numerusform>{mover}はまもなく打てる場所が%nか所だけになります。</numerusform>
        </translation>
    </message>
    <message>
        <source>{mover} soon has no move left.</source>
        <translation>{mover}はまもなく打てる場所がなくなります。</translation>
    </message>
    <message numerus="yes">
        <source>This opens %n new move(s) for {other}.</source>
        <translation>
            <numerusform>{other}の打てる場所を新たに%nか所作ってしまいます。</numerusform>
        </translation>
    </message>
    <message>
        <source>This hands {other} the last move in the region around {square}.</source>
        <translation>{square}のあたりの最後の一手（手止まり）を{other}に渡してしまいます。</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>%1 or %2.</source>
        <translation>%1 または %2。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>“%1” is not a value for --%2</source>
        <translation>「%1」は --%2 に指定できません</translation>
    </message>
    <message>
        <source>Othello and Gomoku in a window.</source>
        <translation>ウィンドウで遊ぶオセロと五目並べ。</translation>
    </message>
    <message>
        <source>Begins a game against the CPU: othello or gomoku.</source>
        <translation>CPUとの対局を始めます：othello または gomoku。</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time</source>
        <translation>一度に開けるファイルは1つです</translation>
    </message>
    <message>
        <source>A game record to open.</source>
        <translation>開く棋譜ファイル。</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Black starts. Take turns to put a stone on any empty intersection. Stones never move.</source>
        <translation>黒が先手です。空いている交点に交互に石を打ちます。打った石は動かしません。</translation>
    </message>
    <message>
        <source>Five in a row wins: across, down or on a diagonal. Block three in a row while both its ends are open!</source>
        <translation>縦・横・斜めのどれかに5つ並べると勝ちです。両端の空いた三は、すぐに止めましょう。</translation>
    </message>
    <message>
        <source>In Renju, Black may not make two open threes, two fours, or six in a row. A cross marks such points.</source>
        <translation>連珠では、黒の三三・四四・長連は禁手です。禁手の場所には×が付きます。</translation>
    </message>
    <message>
        <source>Freestyle: five or more wins. Standard: exactly five. Renju: exactly five for Black, five or more for White. A full board is a draw.</source>
        <translation>自由ルールは5つ以上、標準ルールはちょうど5つで勝ちです。連珠では、黒はちょうど5つ、白は5つ以上で勝ちです。盤が埋まったら引き分けです。</translation>
    </message>
    <message>
        <source>Place a stone</source>
        <translation>石を置く</translation>
    </message>
    <message>
        <source>You are Black. Put a stone on any point where two lines cross.</source>
        <translation>あなたは黒です。線の交わる点ならどこでもよいので、石を置きましょう。</translation>
    </message>
    <message>
        <source>Players take turns, and stones never move. The middle leaves you the most room.</source>
        <translation>交互に打ち、置いた石は動かしません。中央ほど広く使えます。</translation>
    </message>
    <message>
        <source>Make five</source>
        <translation>五つ並べる</translation>
    </message>
    <message>
        <source>Five in a row wins: across, down or diagonally. Finish your line.</source>
        <translation>縦・横・斜めのどれかに五つ並べると勝ちです。列を完成させましょう。</translation>
    </message>
    <message>
        <source>Five in a row, and you win.</source>
        <translation>五つ並んで、あなたの勝ちです。</translation>
    </message>
    <message>
        <source>Block a four</source>
        <translation>四を止める</translation>
    </message>
    <message>
        <source>White has four in a row, and wins with the next stone. Stop it.</source>
        <translation>白が四つ並び、次の一手で勝ってしまいます。止めましょう。</translation>
    </message>
    <message>
        <source>A four must be blocked at once, unless you can make five yourself.</source>
        <translation>自分が五を作れるとき以外、四はすぐに止めなければなりません。</translation>
    </message>
    <message>
        <source>Make an open four</source>
        <translation>両端の空いた四を作る</translation>
    </message>
    <message>
        <source>White has ignored your three. Make four in a row with both ends open.</source>
        <translation>白はあなたの三を止めませんでした。両端の空いた四を作りましょう。</translation>
    </message>
    <message>
        <source>White can block only one end, so you win at the other.</source>
        <translation>白は片方しか止められないので、反対側に打てば勝ちです。</translation>
    </message>
    <message>
        <source>Block an open three</source>
        <translation>三を止める</translation>
    </message>
    <message>
        <source>Now White has three in a row with both ends open. Do not let it become an open four.</source>
        <translation>今度は白に両端の空いた三があります。両端の空いた四にされる前に止めましょう。</translation>
    </message>
    <message>
        <source>With one end closed, the line is harmless. Look for open threes before every move.</source>
        <translation>片方を止めれば怖くありません。打つ前に毎回、相手の三を探しましょう。</translation>
    </message>
    <message>
        <source>Make two threats at once</source>
        <translation>四三を作る</translation>
    </message>
    <message>
        <source>Find the one stone that makes both a four and an open three.</source>
        <translation>四と、両端の空いた三を同時に作る一手を見つけましょう。</translation>
    </message>
    <message>
        <source>White must block the four, and then your three becomes an open four. Most games are won this way.</source>
        <translation>白が四を止めるあいだに、三を両端の空いた四にできます。多くの対局はこの形で決まります。</translation>
    </message>
    <message>
        <source>Black starts. Put a disc where it traps a straight line of the other colour against one of yours. Dots show where you can.</source>
        <translation>黒が先手です。相手の石を自分の石でまっすぐはさめる場所に打ちます。打てる場所には点が付きます。</translation>
    </message>
    <message>
        <source>The trapped discs flip to your colour, in all eight directions. With no place to play, you pass.</source>
        <translation>はさんだ石は、8方向すべて自分の色に返ります。打てる場所が無いときはパスになります。</translation>
    </message>
    <message>
        <source>The game ends when neither side can move. Whoever has more discs wins.</source>
        <translation>どちらも打てなくなったら終局です。石の多いほうが勝ちです。</translation>
    </message>
    <message>
        <source>A disc in a corner can never be flipped, so corners are precious. As a handicap, a player may start with one to four of them.</source>
        <translation>隅の石は決して返されないので、隅はとても大切です。ハンデとして、隅に1〜4個の石を置いて始めることもできます。</translation>
    </message>
    <message>
        <source>Trap a disc</source>
        <translation>石を挟む</translation>
    </message>
    <message>
        <source>You are Black. Put a disc where a white one then lies between it and one of yours. Dots show where you can.</source>
        <translation>あなたは黒です。黒と黒で白を挟める場所に石を置きましょう。打てる場所には点が付いています。</translation>
    </message>
    <message>
        <source>The trapped disc has flipped to your colour. Every move must flip at least one.</source>
        <translation>挟んだ石があなたの色になりました。毎回、必ず一つ以上裏返します。</translation>
    </message>
    <message>
        <source>Flip in many directions</source>
        <translation>いろいろな方向に裏返す</translation>
    </message>
    <message>
        <source>A move flips every line that it traps: across, down and diagonally. Find the move that flips three lines at once.</source>
        <translation>縦・横・斜め、挟んだ列はすべて裏返ります。三方向を一度に裏返す手を見つけましょう。</translation>
    </message>
    <message>
        <source>That is how it works. But more is not always better: discs in the middle soon flip back.</source>
        <translation>その通りです。ただし、多く返せばよいとは限りません。中央の石はすぐに返されます。</translation>
    </message>
    <message>
        <source>Take a corner</source>
        <translation>隅を取る</translation>
    </message>
    <message>
        <source>White has come too close to a corner. Take it.</source>
        <translation>白が隅に近づきすぎました。隅を取りましょう。</translation>
    </message>
    <message>
        <source>A disc in a corner can never be trapped. So be wary of the squares next to an empty corner.</source>
        <translation>隅の石は決して挟まれません。空いている隅のとなりに打つときは注意しましょう。</translation>
    </message>
    <message>
        <source>Make your opponent pass</source>
        <translation>相手をパスさせる</translation>
    </message>
    <message>
        <source>A player who can flip nothing must pass. Find the move that leaves White no place to play.</source>
        <translation>裏返せる石が無いときはパスになります。白の打つ場所が無くなる手を見つけましょう。</translation>
    </message>
    <message>
        <source>White passes, and it is your turn again. Leave your opponent few moves, and you are in control.</source>
        <translation>白はパスで、またあなたの番です。相手の打てる場所を減らすと有利になります。</translation>
    </message>
    <message>
        <source>Count at the end</source>
        <translation>最後に数える</translation>
    </message>
    <message>
        <source>The game ends when neither side can move. You are behind, but one square is left.</source>
        <translation>どちらも打てなくなったら終局です。今は負けていますが、あと1マス残っています。</translation>
    </message>
    <message>
        <source>You have more discs, so you win. Only the count at the very end matters.</source>
        <translation>石の多いあなたの勝ちです。大事なのは最後の石の数だけです。</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Freestyle</source>
        <translation>自由ルール</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準ルール</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>連珠</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル %1</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>CPU · %1</source>
        <translation>CPU · %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Black&apos;s turn</source>
        <translation>黒のターンです</translation>
    </message>
    <message>
        <source>Black&apos;s turn (CPU)</source>
        <translation>黒(CPU)のターンです</translation>
    </message>
    <message>
        <source>White&apos;s turn</source>
        <translation>白のターンです</translation>
    </message>
    <message>
        <source>White&apos;s turn (CPU)</source>
        <translation>白(CPU)のターンです</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>黒の勝ちです</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>白の勝ちです</translation>
    </message>
    <message>
        <source>It&apos;s a draw</source>
        <translation>引き分けです</translation>
    </message>
    <message>
        <source>%1 resigned</source>
        <translation>%1が投了しました</translation>
    </message>
    <message>
        <source>%1 ran out of time</source>
        <translation>%1の時間切れです</translation>
    </message>
    <message>
        <source>Black: %1 White: %2</source>
        <translation>黒：%1 白：%2</translation>
    </message>
    <message>
        <source>That is not a coordinate on the board</source>
        <translation>指定された数字で入力してください</translation>
    </message>
    <message>
        <source>That place is already taken</source>
        <translation>そこにはすでに石があります</translation>
    </message>
    <message>
        <source>A disc there would flip nothing</source>
        <translation>そこでは石を返せません</translation>
    </message>
    <message>
        <source>Forbidden for Black: six or more in a row</source>
        <translation>黒の禁手です：長連</translation>
    </message>
    <message>
        <source>Forbidden for Black: a double four</source>
        <translation>黒の禁手です：四四</translation>
    </message>
    <message>
        <source>Forbidden for Black: a double three</source>
        <translation>黒の禁手です：三三</translation>
    </message>
    <message>
        <source>A player who has a move cannot pass</source>
        <translation>打てる場所があるときはパスできません</translation>
    </message>
    <message>
        <source>It is the other player&apos;s turn</source>
        <translation>いまは相手のターンです</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>対局は終了しています</translation>
    </message>
    <message>
        <source>There is no place to play, so the turn passes</source>
        <translation>石を置ける場所が無いので相手のターンです</translation>
    </message>
    <message>
        <source>The CPU is paused</source>
        <translation>CPUは一時停止中です</translation>
    </message>
    <message>
        <source>There is nothing to undo</source>
        <translation>戻せる手がありません</translation>
    </message>
    <message>
        <source>There is nothing to redo</source>
        <translation>やり直せる手がありません</translation>
    </message>
    <message>
        <source>There are no moves to copy yet</source>
        <translation>コピーする手がまだありません</translation>
    </message>
    <message>
        <source>Copied the moves</source>
        <translation>棋譜をコピーしました</translation>
    </message>
    <message>
        <source>The file cannot be opened (%1)</source>
        <translation>ファイルを開けません（%1）</translation>
    </message>
    <message>
        <source>No game was found in it</source>
        <translation>棋譜が見つかりません</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB</source>
        <translation>上限の %1 MiB を超えています</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 games</source>
        <translation>上限の %1 局を超えています</translation>
    </message>
    <message>
        <source>The game is past the limit of %1 moves in a line, %2 in all or %3 MiB</source>
        <translation>棋譜が上限（1つの手順で %1 手、全体で %2 手、%3 MiB）を超えています</translation>
    </message>
    <message>
        <source>Variations are nested deeper than the limit of %1</source>
        <translation>変化の入れ子が上限の %1 段を超えています</translation>
    </message>
    <message>
        <source>The record is cut short</source>
        <translation>棋譜が途中で切れています</translation>
    </message>
    <message>
        <source>“%1” does not belong here</source>
        <translation>ここに「%1」は書けません</translation>
    </message>
    <message>
        <source>“%1” is not a move</source>
        <translation>「%1」は着手として読めません</translation>
    </message>
    <message>
        <source>%1 is illegal. %2</source>
        <translation>%1 には打てません。%2</translation>
    </message>
    <message>
        <source>A board needs 64 cells of X, O or -, and then the side to move</source>
        <translation>盤面には X、O、- の64マスと、それに続く手番が必要です</translation>
    </message>
    <message>
        <source>Stones can be set up only before the first move</source>
        <translation>石を配置できるのは初手の前だけです</translation>
    </message>
    <message>
        <source>Banmen cannot play this game: %1</source>
        <translation>このゲームには対応していません：%1</translation>
    </message>
    <message>
        <source>Banmen cannot play this game on a %1 board</source>
        <translation>このゲームの %1 の盤には対応していません</translation>
    </message>
    <message>
        <source>This is not the game that was asked for</source>
        <translation>指定されたゲームの棋譜ではありません</translation>
    </message>
    <message>
        <source>game %1</source>
        <translation>%1局目</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>%1手目</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <extracomment>The place of a fault, such as &quot;game 2, move 17&quot;, and then the fault.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>%1 がおすすめです</translation>
    </message>
    <message numerus="yes">
        <source>Looking %n move(s) ahead…</source>
        <translation>
            <numerusform>%n 手先を読んでいます…</numerusform>
        </translation>
    </message>
    <message>
        <source>Move text</source>
        <translation>着手テキスト</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>囲碁</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>チェス</translation>
    </message>
    <message>
        <source>Shogi</source>
        <translation>将棋</translation>
    </message>
    <message>
        <source>anti-Othello</source>
        <translation>負けオセロ</translation>
    </message>
    <message>
        <source>%1 cannot hold this game; SGF can</source>
        <translation>この棋譜は %1 では保存できません。SGF なら保存できます</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) added</source>
        <translation>
            <numerusform>%Ln 局を追加しました</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln already there</source>
        <translation>
            <numerusform>登録済み %Ln 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable</source>
        <translation>
            <numerusform>読めない棋譜 %Ln 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out</source>
        <translation>
            <numerusform>未処理 %Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Games are not being kept: the library is from a newer version of Banmen, and is left as it is (%1)</source>
        <translation>対局を記録できません。履歴ファイルが新しい Banmen のものなので、手を付けずに残しています（%1）</translation>
    </message>
    <message>
        <source>Games are not being kept: the library is damaged, and is left as it is. Move it away to start a new one (%1)</source>
        <translation>対局を記録できません。履歴ファイルが壊れているため、手を付けずに残しています。別の場所へ移すと新しく作られます（%1）</translation>
    </message>
    <message>
        <source>Games are not being kept: the library cannot be written. The disk may be full, or the folder read-only (%1: %2)</source>
        <translation>対局を記録できません。ディスクが一杯か、フォルダーが読み取り専用の可能性があります（%1：%2）</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>対局途中</translation>
    </message>
    <message>
        <source>Black won</source>
        <translation>黒勝ち</translation>
    </message>
    <message>
        <source>White won</source>
        <translation>白勝ち</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Deleted the variation. Undo brings it back</source>
        <translation>変化を削除しました。「待った」で元に戻せます</translation>
    </message>
    <message>
        <source>The clocks are stopped</source>
        <translation>時計を止めています</translation>
    </message>
    <message>
        <source>The game goes on without clocks</source>
        <translation>時計なしで対局を続けます</translation>
    </message>
    <message>
        <source>Choose with one of the buttons first</source>
        <translation>先にボタンで選んでください</translation>
    </message>
    <message>
        <source>This stone must go inside the marked area</source>
        <translation>この石は枠の中に置いてください</translation>
    </message>
    <message>
        <source>That point, or its mirror image, is on offer already</source>
        <translation>その点、またはその対称点はすでに候補です</translation>
    </message>
    <message>
        <source>Pick one of the ten marked points</source>
        <translation>印のついた10点から1つ選んでください</translation>
    </message>
    <message>
        <source>The colours stay as they are</source>
        <translation>黒と白はそのままです</translation>
    </message>
    <message>
        <source>The players have swapped colours</source>
        <translation>黒と白を交替しました</translation>
    </message>
    <message>
        <source>Try “%1”</source>
        <translation>「%1」がおすすめです</translation>
    </message>
    <message>
        <source>Swap2</source>
        <translation>スワップ2</translation>
    </message>
    <message>
        <source>Taraguchi-10</source>
        <translation>タラグチ10</translation>
    </message>
    <message>
        <source>Keep Black</source>
        <translation>黒のまま</translation>
    </message>
    <message>
        <source>Keep White</source>
        <translation>白のまま</translation>
    </message>
    <message>
        <source>Swap to White</source>
        <translation>交替して白を持つ</translation>
    </message>
    <message>
        <source>Swap to Black</source>
        <translation>交替して黒を持つ</translation>
    </message>
    <message>
        <source>Place two more stones</source>
        <translation>さらに2子置く</translation>
    </message>
    <message>
        <source>Offer ten fifth stones</source>
        <translation>5手目を10か所示す</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Take the colour that you like better. Black moves next.</source>
        <translation>有利だと思う色を選んでください。次は黒の番です。</translation>
    </message>
    <message>
        <source>Take the colour that you like better. White moves next.</source>
        <translation>有利だと思う色を選んでください。次は白の番です。</translation>
    </message>
    <message>
        <source>Mark point %1 of 10 for the fifth stone. White will pick one, so all should be good.</source>
        <translation>5手目の候補を示してください（%1/10）。白が1つ選ぶので、どれも良い手にしましょう。</translation>
    </message>
    <message>
        <source>Pick the marked point where Black&apos;s fifth stone hurts you least.</source>
        <translation>印の中から、黒の5手目としていちばん怖くない点を選んでください。</translation>
    </message>
    <message>
        <source>Place the first stone in the centre.</source>
        <translation>1手目を天元（中央）に置いてください。</translation>
    </message>
    <message>
        <source>Place stone %1 inside the marked area. Your opponent may then swap colours.</source>
        <translation>%1手目を枠の中に置いてください。そのあと相手は色を交替できます。</translation>
    </message>
    <message>
        <source>Place stone %1 of %2, a black one.</source>
        <translation>%2子のうち%1子目、黒石を置いてください。</translation>
    </message>
    <message>
        <source>Place stone %1 of %2, a white one.</source>
        <translation>%2子のうち%1子目、白石を置いてください。</translation>
    </message>
    <message>
        <source>%1 Keep the game even: your opponent then picks a colour.</source>
        <translation>%1あとで相手が色を選ぶので、互角の形にしましょう。</translation>
    </message>
    <message>
        <source>The CPU is placing a stone.</source>
        <translation>CPUが石を置いています。</translation>
    </message>
    <message>
        <source>The CPU is choosing its colour.</source>
        <translation>CPUが色を選んでいます。</translation>
    </message>
    <message>
        <source>The CPU is offering ten fifth stones.</source>
        <translation>CPUが5手目の候補を10か所考えています。</translation>
    </message>
    <message>
        <source>The CPU is picking one of the ten.</source>
        <translation>CPUが10か所から1つ選んでいます。</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>補助あり</translation>
    </message>
</context>
<context>
    <name>OpeningNames</name>
    <message>
        <source>Kansei (D1)</source>
        <translation>寒星（直接1号）</translation>
    </message>
    <message>
        <source>Keigetsu (D2)</source>
        <translation>渓月（直接2号）</translation>
    </message>
    <message>
        <source>Sosei (D3)</source>
        <translation>疎星（直接3号）</translation>
    </message>
    <message>
        <source>Kagetsu (D4)</source>
        <translation>花月（直接4号）</translation>
    </message>
    <message>
        <source>Zangetsu (D5)</source>
        <translation>残月（直接5号）</translation>
    </message>
    <message>
        <source>Ugetsu (D6)</source>
        <translation>雨月（直接6号）</translation>
    </message>
    <message>
        <source>Kinsei (D7)</source>
        <translation>金星（直接7号）</translation>
    </message>
    <message>
        <source>Shogetsu (D8)</source>
        <translation>松月（直接8号）</translation>
    </message>
    <message>
        <source>Kyugetsu (D9)</source>
        <translation>丘月（直接9号）</translation>
    </message>
    <message>
        <source>Shingetsu (D10)</source>
        <translation>新月（直接10号）</translation>
    </message>
    <message>
        <source>Zuisei (D11)</source>
        <translation>瑞星（直接11号）</translation>
    </message>
    <message>
        <source>Sangetsu (D12)</source>
        <translation>山月（直接12号）</translation>
    </message>
    <message>
        <source>Yusei (D13)</source>
        <translation>遊星（直接13号）</translation>
    </message>
    <message>
        <source>Chosei (I1)</source>
        <translation>長星（間接1号）</translation>
    </message>
    <message>
        <source>Kyogetsu (I2)</source>
        <translation>峡月（間接2号）</translation>
    </message>
    <message>
        <source>Kosei (I3)</source>
        <translation>恒星（間接3号）</translation>
    </message>
    <message>
        <source>Suigetsu (I4)</source>
        <translation>水月（間接4号）</translation>
    </message>
    <message>
        <source>Ryusei (I5)</source>
        <translation>流星（間接5号）</translation>
    </message>
    <message>
        <source>Ungetsu (I6)</source>
        <translation>雲月（間接6号）</translation>
    </message>
    <message>
        <source>Hogetsu (I7)</source>
        <translation>浦月（間接7号）</translation>
    </message>
    <message>
        <source>Rangetsu (I8)</source>
        <translation>嵐月（間接8号）</translation>
    </message>
    <message>
        <source>Gingetsu (I9)</source>
        <translation>銀月（間接9号）</translation>
    </message>
    <message>
        <source>Myojo (I10)</source>
        <translation>明星（間接10号）</translation>
    </message>
    <message>
        <source>Shagetsu (I11)</source>
        <translation>斜月（間接11号）</translation>
    </message>
    <message>
        <source>Meigetsu (I12)</source>
        <translation>名月（間接12号）</translation>
    </message>
    <message>
        <source>Suisei (I13)</source>
        <translation>彗星（間接13号）</translation>
    </message>
    <message>
        <source>Perpendicular opening</source>
        <translation>縦取り</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>虎定石</translation>
    </message>
    <message>
        <source>Aubrey</source>
        <translation>オーブリー</translation>
    </message>
    <message>
        <source>Stephenson</source>
        <translation>ステファンソン</translation>
    </message>
    <message>
        <source>Comp&apos;Oth</source>
        <translation>コンポス</translation>
    </message>
    <message>
        <source>Kung</source>
        <translation>カン</translation>
    </message>
    <message>
        <source>No-Kung</source>
        <translation>ノーカン</translation>
    </message>
    <message>
        <source>Leader&apos;s Tiger</source>
        <translation>リーダーズタイガー</translation>
    </message>
    <message>
        <source>Brightwell</source>
        <translation>ブライトウェル</translation>
    </message>
    <message>
        <source>Rose-Bill</source>
        <translation>ローズビル</translation>
    </message>
    <message>
        <source>Tamenori</source>
        <translation>為則ローズビル</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>猫定石</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>イタリアン</translation>
    </message>
    <message>
        <source>Swallow</source>
        <translation>燕定石</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>馬定石</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兎定石</translation>
    </message>
    <message>
        <source>Shaman</source>
        <translation>シャーマン</translation>
    </message>
    <message>
        <source>Inoue</source>
        <translation>井上流</translation>
    </message>
    <message>
        <source>Ralle</source>
        <translation>ラルウ</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>ローズ</translation>
    </message>
    <message>
        <source>Diagonal opening</source>
        <translation>斜め取り</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>牛定石</translation>
    </message>
    <message>
        <source>Chimney</source>
        <translation>チムニー</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>こうもり定石</translation>
    </message>
    <message>
        <source>Tanida</source>
        <translation>谷田流</translation>
    </message>
    <message>
        <source>Heath</source>
        <translation>飛び出し</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>蛇定石</translation>
    </message>
    <message>
        <source>Raccoon Dog</source>
        <translation>狸定石</translation>
    </message>
    <message>
        <source>Buffalo</source>
        <translation>バッファロー</translation>
    </message>
    <message>
        <source>Parallel opening</source>
        <translation>並び取り</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>鼠定石</translation>
    </message>
</context>
<context>
    <name>OthelloWords</name>
    <message>
        <source>Othello</source>
        <translation>オセロ</translation>
    </message>
    <message>
        <source>Trap discs to flip them. The most discs wins.</source>
        <translation>はさんで返す。石の多いほうが勝ち。</translation>
    </message>
    <message>
        <source>Type where your disc goes: its row, then its column (1–8)</source>
        <translation>縦軸横軸で石を置きたい番号をX,Y軸で入力してください（1~8）</translation>
    </message>
    <message>
        <source>f5 or 56</source>
        <translation>f5 または 56</translation>
    </message>
    <message>
        <source>Mark stable discs</source>
        <translation>確定石を表示</translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>First</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>後手</translation>
    </message>
</context>
<context>
    <name>SquareWords</name>
    <message>
        <source>empty</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>legal move</source>
        <translation>打てます</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>最後の手</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>禁手</translation>
    </message>
    <message>
        <source>winning line</source>
        <translation>勝ちの列</translation>
    </message>
    <message>
        <source>on offer</source>
        <translation>提示された点</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>印あり</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>おすすめ</translation>
    </message>
    <message>
        <source>stable</source>
        <translation>確定石</translation>
    </message>
    <message>
        <source>threat by %1</source>
        <translation>%1の狙い</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>banmen::AnalysisPanel</name>
    <message>
        <source>Analysis</source>
        <translation>解析</translation>
    </message>
</context>
<context>
    <name>banmen::Commentator</name>
    <message>
        <source>. </source>
        <comment>between sentences</comment>
        <translation>。</translation>
    </message>
    <message>
        <source>%1 plays %2</source>
        <translation>%1が%2に打ちました</translation>
    </message>
    <message>
        <source>Last move: %1 %2</source>
        <translation>最後の手：%1 %2</translation>
    </message>
</context>
<context>
    <name>banmen::DrillPage</name>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>終わる</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>とばす</translation>
    </message>
    <message>
        <source>Play a first game</source>
        <translation>対局してみる</translation>
    </message>
    <message>
        <source>Learn from your mistakes</source>
        <translation>悪手を解き直す</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>How to play %1: %2 of %3</source>
        <translation>%1の遊び方：%2 / %3</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%2/%3</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>確認しています…</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>もっと良い手があります</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>よくできました</translation>
    </message>
    <message>
        <source>That is the best move</source>
        <translation>最善手です</translation>
    </message>
    <message>
        <source>That is a good move</source>
        <translation>良い手です</translation>
    </message>
    <message>
        <source>The best move is %1</source>
        <translation>最善手は%1です</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>おつかれさまでした</translation>
    </message>
    <message>
        <source>Nothing to practise today</source>
        <translation>今日の練習はありません</translation>
    </message>
    <message>
        <source>This went wrong in the game. Find a better move.</source>
        <translation>対局ではここで間違えました。もっと良い手を見つけてください。</translation>
    </message>
    <message>
        <source>This position will come back in Practice.</source>
        <translation>この局面は「練習」でもう一度出題されます。</translation>
    </message>
    <message>
        <source>Not that one. Try the ring at %1.</source>
        <translation>そこではありません。輪の付いた%1に打ってみましょう。</translation>
    </message>
    <message>
        <source>Solved at the first try: %1 of %2</source>
        <translation>1回で正解：%2問中%1問</translation>
    </message>
    <message>
        <source>Next practice: %1</source>
        <translation>次の練習：%1</translation>
    </message>
    <message>
        <source>Review a game and retry its mistakes. Those that you miss come back here.</source>
        <translation>対局を検討して悪手を解き直しましょう。間違えた局面がここに出てきます。</translation>
    </message>
</context>
<context>
    <name>banmen::EditorPage</name>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>盤面編集</translation>
    </message>
    <message>
        <source>Click a square to put a stone there, and again to take it away.</source>
        <translation>クリックで石を置き、もう一度クリックすると取り除きます。</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消す</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>手番</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>初期配置に戻す</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>この局面から対局</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>解析する</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>黒番</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>白番</translation>
    </message>
</context>
<context>
    <name>banmen::ExplorerPanel</name>
    <message>
        <source>Games from this position</source>
        <translation>この局面の棋譜</translation>
    </message>
    <message>
        <source>end</source>
        <translation>終局</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次の手</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>対局</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>引分</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) still to be indexed</source>
        <translation>
            <numerusform>残り %Ln 局の索引を作成中です</numerusform>
        </translation>
    </message>
    <message>
        <source>No stored game reaches this position in its first %1 moves</source>
        <translation>%1手目までにこの局面になった棋譜はありません</translation>
    </message>
    <message>
        <source>Show the games with %1</source>
        <translation>%1 と打った棋譜を表示</translation>
    </message>
    <message>
        <source>Show these games</source>
        <translation>これらの棋譜を表示</translation>
    </message>
</context>
<context>
    <name>banmen::GameChooser</name>
    <message>
        <source>Choose a game</source>
        <translation>棋譜の選択</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>対局</translation>
    </message>
    <message>
        <source>Import all</source>
        <translation>すべて取り込む</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>banmen::GameListModel</name>
    <message>
        <source>This game cannot be read</source>
        <translation>この棋譜は読めません</translation>
    </message>
    <message>
        <source>Black – White</source>
        <translation>黒 – 白</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 手</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>banmen::GameOpener</name>
    <message>
        <source>Another import is still running</source>
        <translation>別の取り込みを実行中です</translation>
    </message>
    <message>
        <source>Adding the games to History…</source>
        <translation>棋譜を履歴に追加しています…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>取り込み</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>棋譜を開く</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>棋譜の取り込み</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>banmen::GamePage</name>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一局</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>着手</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>Black&apos;s time</source>
        <translation>黒の残り時間</translation>
    </message>
    <message>
        <source>White&apos;s time</source>
        <translation>白の残り時間</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>この対局を検討</translation>
    </message>
    <message>
        <source>Your rating: %1 (%2)</source>
        <translation>レーティング：%1（%2）</translation>
    </message>
</context>
<context>
    <name>banmen::GameSaver</name>
    <message>
        <source>Save the game</source>
        <translation>棋譜の保存</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>画像として書き出す</translation>
    </message>
    <message>
        <source>%1 could not be saved (%2)</source>
        <translation>%1 を保存できませんでした（%2）</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
</context>
<context>
    <name>banmen::HistoryPage</name>
    <message>
        <source>Games</source>
        <translation>対局</translation>
    </message>
    <message>
        <source>Search names, events and dates</source>
        <translation>名前・大会・日付で検索</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>出どころ</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>From this position</source>
        <translation>この局面のみ</translation>
    </message>
    <message>
        <source>Show all games again</source>
        <translation>局面での絞り込みをやめる</translation>
    </message>
    <message>
        <source>Undo delete</source>
        <translation>削除を取り消す</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>My results</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Your finished games against the CPU. Imported and pasted games do not count.</source>
        <translation>CPUと最後まで打った対局の成績です。取り込んだ棋譜や貼り付けた棋譜は数えません。</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>すべてのゲーム</translation>
    </message>
    <message>
        <source>All sources</source>
        <translation>すべての棋譜</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>自分の対局</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>取り込んだ棋譜</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>すべての結果</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Review</source>
        <translation>検討</translation>
    </message>
    <message>
        <source>My rating</source>
        <translation>レーティング</translation>
    </message>
    <message>
        <source>Games against levels 1 to 10 count, unless they were assisted or had a handicap. Choose the level “Match me” for even games.</source>
        <translation>レベル1～10との対局が対象です。補助やハンデのある対局は含みません。レベルで「おまかせ」を選ぶと互角の相手になります。</translation>
    </message>
</context>
<context>
    <name>banmen::MainWindow</name>
    <message>
        <source>&amp;Game</source>
        <translation>対局(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>着手(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>新しい対局(&amp;N)</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>&amp;Start page</source>
        <translation>スタート画面(&amp;S)</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>&amp;Copy moves</source>
        <translation>棋譜をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste game</source>
        <translation>棋譜を貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>待った(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>待った</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直し(&amp;R)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直し</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>ヒント(&amp;H)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Resi&amp;gn</source>
        <translation>投了(&amp;G)</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>投了</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>最初へ</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>前の手</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>次の手</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>最後へ</translation>
    </message>
    <message>
        <source>&amp;Weights</source>
        <translation>重み(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>ルール(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About Banmen</source>
        <translation>Banmen について(&amp;A)</translation>
    </message>
    <message>
        <source>About Banmen</source>
        <translation>Banmen について</translation>
    </message>
    <message>
        <source>Banmen %1 plays Othello and Gomoku.

It is free software under the MIT licence. Othello is a trademark of its owner.</source>
        <translation>Banmen %1 はオセロと五目並べのプログラムです。

MIT ライセンスの自由ソフトウェアです。オセロはその権利者の商標です。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>名前を付けて保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Export a &amp;picture…</source>
        <translation>画像として書き出す(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Import into History…</source>
        <translation>履歴に取り込む(&amp;I)…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>取り込み</translation>
    </message>
    <message>
        <source>&amp;Add this game to History</source>
        <translation>この棋譜を履歴に追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>履歴(&amp;H)</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Back to the &amp;game in progress</source>
        <translation>進行中の対局に戻る(&amp;G)</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>対局に戻る</translation>
    </message>
    <message>
        <source>Play &amp;on from here</source>
        <translation>ここから対局(&amp;O)</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>自動再生</translation>
    </message>
    <message>
        <source>Move &amp;numbers</source>
        <translation>手数を表示(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Games from this position</source>
        <translation>この局面の棋譜(&amp;G)</translation>
    </message>
    <message>
        <source>Find games</source>
        <translation>局面検索</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>Re&amp;view the game</source>
        <translation>この対局を検討(&amp;V)</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>検討</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>練習(&amp;R)</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>&amp;Look</source>
        <translation>外観(&amp;L)</translation>
    </message>
    <message>
        <source>An&amp;imation</source>
        <translation>アニメーション(&amp;I)</translation>
    </message>
    <message>
        <source>Live &amp;analysis</source>
        <translation>リアルタイム解析(&amp;A)</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>&amp;Opening name</source>
        <translation>定石名(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Coordinates</source>
        <translation>座標(&amp;C)</translation>
    </message>
    <message>
        <source>L&amp;egal moves</source>
        <translation>打てる場所(&amp;E)</translation>
    </message>
    <message>
        <source>Last-&amp;move mark</source>
        <translation>最後の手の印(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Sounds</source>
        <translation>効果音(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>ハイコントラスト(&amp;H)</translation>
    </message>
    <message>
        <source>N&amp;one</source>
        <translation>なし(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>速い(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>標準(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>遅い(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;et up a position</source>
        <translation>盤面編集(&amp;E)</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>遊び方(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>キーボードショートカット(&amp;K)</translation>
    </message>
    <message>
        <source>Ctrl+/</source>
        <translation>Ctrl+/</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>ここから対局</translation>
    </message>
</context>
<context>
    <name>banmen::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>banmen::NavigationBar</name>
    <message>
        <source>Move</source>
        <translation>着手</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>最初へ</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>前の手</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>次の手</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>最後へ</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>自動再生</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
</context>
<context>
    <name>banmen::NotesPanel</name>
    <message>
        <source>Variations</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>Make this the main line</source>
        <translation>この変化を本譜にする</translation>
    </message>
    <message>
        <source>Delete this variation</source>
        <translation>この変化を削除</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>%1手目：%2</translation>
    </message>
    <message>
        <source>Move %1: %2 (main)</source>
        <translation>%1手目：%2（本譜）</translation>
    </message>
</context>
<context>
    <name>banmen::PlayerMenu</name>
    <message>
        <source>Who plays &amp;Black</source>
        <translation>黒の対局者(&amp;B)</translation>
    </message>
    <message>
        <source>Who plays &amp;White</source>
        <translation>白の対局者(&amp;W)</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>人</translation>
    </message>
    <message>
        <source>CPU: %1</source>
        <translation>CPU：%1</translation>
    </message>
</context>
<context>
    <name>banmen::RatingGraph</name>
    <message>
        <source>%1: no rated game yet</source>
        <translation>%1：対象の対局はまだありません</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 after %n game(s). Your match is level %3</source>
        <translation>
            <numerusform>%1：%2（%n局）。互角の相手はレベル%3です</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>banmen::ReviewPage</name>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
    <message>
        <source>Black&apos;s winning chances</source>
        <translation>黒の勝率</translation>
    </message>
    <message>
        <source>Better line</source>
        <translation>正解の手順</translation>
    </message>
    <message>
        <source>Punishment</source>
        <translation>とがめ方</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>前の手</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>次の手</translation>
    </message>
    <message>
        <source>Retry the mistakes</source>
        <translation>悪手を解き直す</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Turning point: move %1</source>
        <translation>勝負の分かれ目：%1手目</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始局面</translation>
    </message>
    <message>
        <source>Not reviewed yet</source>
        <translation>まだ検討していません</translation>
    </message>
    <message>
        <source>Move %1 of %2 in this line. The arrows step through it.</source>
        <translation>この手順の%1/%2手目です。矢印で進めたり戻したりできます。</translation>
    </message>
</context>
<context>
    <name>banmen::RulesDialog</name>
    <message>
        <source>How to play %1</source>
        <translation>%1の遊び方</translation>
    </message>
    <message>
        <source>Learn by playing</source>
        <translation>打ちながら覚える</translation>
    </message>
</context>
<context>
    <name>banmen::ShortcutsDialog</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Choose a square</source>
        <translation>マスを選ぶ</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>そこに打つ</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Enter またはスペース</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>手を入力する</translation>
    </message>
    <message>
        <source>f5, then Enter</source>
        <translation>f5 と入力して Enter</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>次の項目へ移る</translation>
    </message>
    <message>
        <source>Step through a review</source>
        <translation>検討で手を進める・戻す</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
</context>
<context>
    <name>banmen::StartPage</name>
    <message>
        <source>Two classic games on one board</source>
        <translation>ひとつの盤面で、ふたつの定番ゲーム</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>対戦相手</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>あなたの石</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>White&apos;s level</source>
        <translation>白のレベル</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>ハンデ</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>対局開始</translation>
    </message>
    <message>
        <source>Against the CPU</source>
        <translation>CPUと対戦</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>ふたりで対戦</translation>
    </message>
    <message>
        <source>Watch the CPU</source>
        <translation>CPU同士を観戦</translation>
    </message>
    <message>
        <source>Black (first)</source>
        <translation>黒（先手）</translation>
    </message>
    <message>
        <source>White (second)</source>
        <translation>白（後手）</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message numerus="yes">
        <source>Black: %n corner(s)</source>
        <translation>
            <numerusform>黒：隅 %n つ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>White: %n corner(s)</source>
        <translation>
            <numerusform>白：隅 %n つ</numerusform>
        </translation>
    </message>
    <message>
        <source>Black&apos;s level</source>
        <translation>黒のレベル</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続きから</translation>
    </message>
    <message>
        <source>Thinking time</source>
        <translation>思考時間</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>序盤</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>持ち時間</translation>
    </message>
    <message>
        <source>Added each move</source>
        <translation>1手ごとの加算</translation>
    </message>
    <message>
        <source>Usual start</source>
        <translation>通常の配置</translation>
    </message>
    <message>
        <source>Random, balanced</source>
        <translation>ランダム（互角）</translation>
    </message>
    <message>
        <source>%1 min each</source>
        <translation>各%1分</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>%1 s a move</source>
        <translation>1手%1秒</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Match me (level %1)</source>
        <translation>おまかせ（レベル%1）</translation>
    </message>
</context>
<context>
    <name>banmen::TallyTable</name>
    <message>
        <source>All levels</source>
        <translation>全レベル</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>両方</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>あなたの石</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>引き分け</translation>
    </message>
</context>
</TS>
