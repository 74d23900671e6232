<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>ChangesQuestion</name>
    <message>
        <source>Changes on Analyse</source>
        <translation>解析での変更</translation>
    </message>
    <message>
        <source>The game that is open has changes that you have not kept.</source>
        <translation>開いている棋譜に、まだ保存していない変更があります。</translation>
    </message>
    <message>
        <source>Discard your changes to this game?</source>
        <translation>この棋譜への変更を破棄しますか？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Keep in History</source>
        <translation>履歴に保存</translation>
    </message>
</context>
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
        <source>Writes each game in another format.</source>
        <translation>各棋譜を別の形式で出力します。</translation>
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
        <translation>engine にはプロトコルを1つ指定してください：%1</translation>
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
        <translation>%1 の得点率 %2%：%3勝 %4分 %5敗</translation>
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
        <translation>終局した棋譜は開始局面に使えません</translation>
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
        <translation>プロトコル「%1」は編集した局面から始められません</translation>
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
        <translation>%1の追い詰めは見つかりませんでした</translation>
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
    <message>
        <source>Writes one JSON object a line.</source>
        <translation>1行に1つのJSONオブジェクトを出力します。</translation>
    </message>
    <message>
        <source>RenLib is not text. Send the output to a file with &gt;</source>
        <translation>RenLib はテキストではありません。出力を &gt; でファイルに送ってください</translation>
    </message>
    <message>
        <source>%1. --encoding chooses another.</source>
        <translation>%1。--encoding で別の文字コードを指定できます。</translation>
    </message>
    <message>
        <source>%1. --join joins them.</source>
        <translation>%1。--join でつなげられます。</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1：警告：%2</translation>
    </message>
    <message>
        <source>Game %1 of the library is unreadable, and is kept untouched</source>
        <translation>履歴の棋譜 %1 は読めません。手を付けずに残しています</translation>
    </message>
    <message>
        <source>  Game %1</source>
        <translation>  棋譜 %1</translation>
    </message>
    <message>
        <source>  The review of game %1</source>
        <translation>  棋譜 %1 の検討</translation>
    </message>
    <message>
        <source>The library file is sound, and was left as it is</source>
        <translation>履歴ファイルは壊れていないため、そのままにしました</translation>
    </message>
    <message>
        <source>“library repair” keeps it aside, and carries what can be read into a new one.</source>
        <translation>「library repair」で、このファイルを別名で残し、読める分を新しい履歴に移せます。</translation>
    </message>
    <message>
        <source>There is not enough memory. Try fewer threads.</source>
        <translation>メモリが足りません。スレッド数を減らしてください。</translation>
    </message>
    <message>
        <source>The encoding of the input, such as Shift_JIS or GB18030.</source>
        <translation>入力の文字コード（Shift_JIS、GB18030 など）。</translation>
    </message>
    <message>
        <source>Reads all the lines of moves in a text as one game.</source>
        <translation>テキストの手順の行をすべて1局として読みます。</translation>
    </message>
    <message>
        <source>No puzzle has the theme “%1”. These are the themes: %2</source>
        <translation>テーマ「%1」の問題はありません。テーマは次のとおりです：%2</translation>
    </message>
    <message>
        <source>puzzles takes no input</source>
        <translation>puzzlesは入力を取りません</translation>
    </message>
    <message>
        <source>Lists the built-in puzzles.</source>
        <translation>内蔵の問題を一覧表示します。</translation>
    </message>
    <message>
        <source>For puzzles: only those of a theme, such as parity.</source>
        <translation>puzzles用：parityなど、指定したテーマの問題だけを表示します。</translation>
    </message>
    <message>
        <source>SPRT: too few games to tell</source>
        <translation>SPRT: 対局数が足りず、判定できません</translation>
    </message>
    <message>
        <source>SPRT: the lead is nearer to %1 Elo than to %2</source>
        <translation>SPRT: Elo 差は %2 よりも %1 に近いと判定しました</translation>
    </message>
    <message>
        <source>For match: plays until it is clear which lead is nearer.</source>
        <translation>match 用: どちらの Elo 差に近いかがわかるまで対局します。</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>review writes its report, or JSON with --json, or SGF with --to sgf</source>
        <translation>review の出力は、レポート、--json による JSON、--to sgf による SGF のいずれかです</translation>
    </message>
    <message>
        <source>For convert: moves, sgf, ggf, pgn, obf, psq or lib. For review: sgf.</source>
        <translation>convert では moves、sgf、ggf、pgn、obf、psq、lib のいずれか。review では sgf。</translation>
    </message>
    <message>
        <source>For review: looks deeper, and solves Othello from 24 empty squares.</source>
        <translation>review 用：より深く読み、オセロは24マス空きから読み切ります。</translation>
    </message>
    <message>
        <source>--lines needs a level from 1 to 10</source>
        <translation>--lines にはレベル1～10が必要です</translation>
    </message>
    <message>
        <source>No imported book is called “%1”</source>
        <translation>「%1」という名前の取り込んだ定石データはありません</translation>
    </message>
    <message numerus="yes">
        <source>Searched %Ln more position(s)</source>
        <translation>
            <numerusform>さらに%Ln局面を探索しました</numerusform>
        </translation>
    </message>
    <message>
        <source>The result is proved, so there is nothing more to search</source>
        <translation>結果が読み切れたので、これ以上探索する局面はありません</translation>
    </message>
    <message>
        <source>book needs import FILE, list, remove NAME, or grow [INPUT] --positions N</source>
        <translation>book には import FILE、list、remove NAME、grow [INPUT] --positions N のいずれかが必要です</translation>
    </message>
    <message>
        <source>Nothing is known of this position</source>
        <translation>この局面の情報はありません</translation>
    </message>
    <message>
        <source>Move, games (Black wins, draws, White wins), and value for %1:</source>
        <translation>着手、局数（黒勝ち、引き分け、白勝ち）、%1から見た評価値：</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) still to be indexed</source>
        <translation>
            <numerusform>残り %Ln 局の索引を作成中です</numerusform>
        </translation>
    </message>
    <message>
        <source>Lists the games and values that are known for each next move.</source>
        <translation>次の手ごとに、記録されている棋譜と評価値を示します。</translation>
    </message>
    <message>
        <source>Remembered values: import FILE, list, remove NAME, or grow [INPUT] --positions N.</source>
        <translation>保存された評価値：import FILE、list、remove NAME、grow [INPUT] --positions N。</translation>
    </message>
    <message>
        <source>--color needs --player</source>
        <translation>--color には --player が必要です</translation>
    </message>
    <message>
        <source>The most nodes for each move.</source>
        <translation>一手あたりのノード数の上限。</translation>
    </message>
    <message>
        <source>For best: the N best moves, mirror images counted once.</source>
        <translation>best 用: 上位N手。対称な手は一つと数えます。</translation>
    </message>
    <message>
        <source>For book grow: how many more positions to search.</source>
        <translation>book grow 用: さらに探索する局面の数。</translation>
    </message>
    <message>
        <source>For explore: only this player&apos;s games.</source>
        <translation>explore 用: この対局者の棋譜だけ。</translation>
    </message>
    <message>
        <source>For explore: that player&apos;s colour, black or white.</source>
        <translation>explore 用: その対局者の手番。black または white。</translation>
    </message>
    <message>
        <source>For explore: only games from this year on.</source>
        <translation>explore 用: この年以降の棋譜だけ。</translation>
    </message>
    <message>
        <source>For explore: only games up to this year.</source>
        <translation>explore 用: この年までの棋譜だけ。</translation>
    </message>
    <message>
        <source>For explore: also games against the CPU.</source>
        <translation>explore 用: CPUとの対局も含めます。</translation>
    </message>
    <message>
        <source>%1 (removed)</source>
        <translation>%1（削除済み）</translation>
    </message>
    <message>
        <source>library needs import INPUT, list, export, status, players, backup FILE, restore FILE or repair</source>
        <translation>library には import INPUT、list、export、status、players、backup FILE、restore FILE、repair のいずれかが必要です</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>判定できません</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln問</numerusform>
        </translation>
    </message>
    <message>
        <source>problems needs check FILE, import FILE or list</source>
        <translation>problems には check FILE、import FILE、list のいずれかが必要です</translation>
    </message>
    <message>
        <source>No player is called “%1”</source>
        <translation>「%1」というプレイヤーはいません</translation>
    </message>
    <message>
        <source>“%1” has been removed. Bring them back in the window first.</source>
        <translation>「%1」は削除されています。先にウィンドウで元に戻してください。</translation>
    </message>
    <message>
        <source>Problem sets: check FILE, import FILE or list.</source>
        <translation>課題セット: check FILE、import FILE、list。</translation>
    </message>
    <message>
        <source>The window&apos;s games: import INPUT…, list, export, status, players, backup FILE, restore FILE or repair.</source>
        <translation>ウィンドウの棋譜: import INPUT…、list、export、status、players、backup FILE、restore FILE、repair。</translation>
    </message>
    <message>
        <source>Whose library to use. The default is the first player&apos;s.</source>
        <translation>どのプレイヤーのデータを使うか。省略すると最初のプレイヤーです。</translation>
    </message>
    <message>
        <source>It holds</source>
        <translation>成立</translation>
    </message>
    <message>
        <source>It does not hold</source>
        <translation>不成立</translation>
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
    <message>
        <source>Set opening</source>
        <translation>指定の手順</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <comment>colour, move and label</comment>
        <translation>%1 %2：%3</translation>
    </message>
    <message>
        <source>Opening</source>
        <comment>a phase of the game</comment>
        <translation>序盤</translation>
    </message>
    <message>
        <source>Middle game</source>
        <translation>中盤</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>終盤</translation>
    </message>
    <message>
        <source>Discs lost: Black %1, White %2</source>
        <translation>石損：黒 %1、白 %2</translation>
    </message>
    <message>
        <source>Score for %1: %2</source>
        <translation>%1の評価値 %2</translation>
    </message>
    <message>
        <source>Score for %1: %2 → %3</source>
        <translation>%1の評価値 %2 → %3</translation>
    </message>
    <message>
        <source>No discs lost</source>
        <translation>石損なし</translation>
    </message>
    <message numerus="yes">
        <source>%n disc(s) lost</source>
        <translation>
            <numerusform>%n石損</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (from the book)</source>
        <translation>%1（定石データの値）</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1と%2</translation>
    </message>
</context>
<context>
    <name>GameHeading</name>
    <message>
        <source>Analysis, not as played</source>
        <translation>研究（実戦とは別の手順）</translation>
    </message>
    <message>
        <source>Tournament score: %1</source>
        <translation>大会スコア %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1回戦</translation>
    </message>
</context>
<context>
    <name>GameReport</name>
    <message>
        <source>Black&apos;s score, in discs</source>
        <translation>黒の評価値（石差）</translation>
    </message>
    <message>
        <source>Black&apos;s winning chances</source>
        <translation>黒の勝率</translation>
    </message>
    <message>
        <source>A dot is a mistake, and a diamond a blunder. In the diagrams below, the played move has its number, A is the better move, and frames show the trouble.</source>
        <translation>丸は悪手、ひし形は大悪手です。以下の図では、数字が実戦の手、A がより良い手、枠が問題の箇所です。</translation>
    </message>
</context>
<context>
    <name>GomokuWords</name>
    <message>
        <source>Gomoku</source>
        <translation>五目並べ</translation>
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
        <source>{square} is a forbidden point, and loses at once.</source>
        <translation>{square}は禁点なので、打つとその場で負けです。</translation>
    </message>
    <message>
        <source>Missed five</source>
        <translation>五の見逃し</translation>
    </message>
    <message>
        <source>Before anything else, look along each of your lines for a fifth stone. A line with a gap in it is easy to overlook.</source>
        <translation>何よりも先に、自分の列に五ができないか確かめましょう。飛んだ形は見落としやすいものです。</translation>
    </message>
    <message>
        <source>Unblocked four</source>
        <translation>四の見落とし</translation>
    </message>
    <message>
        <source>Four stones of five, with or without a gap, win on the next move. Unless you can make five yourself, block at once.</source>
        <translation>五つのうち四つがそろうと、飛んでいても次の手で勝たれます。自分に五がないかぎり、すぐに止めましょう。</translation>
    </message>
    <message>
        <source>{played} leaves a four unblocked: {other} makes five at {square}.</source>
        <translation>{played}では四が止まっておらず、{other}は{square}で五連を作ります。</translation>
    </message>
    <message>
        <source>Unblocked three</source>
        <translation>三の見落とし</translation>
    </message>
    <message>
        <source>A three with room at both ends becomes an open four, which cannot be stopped. Block it, or answer with fours of your own. Threes with a gap count too.</source>
        <translation>両端の空いた三は、止められない達四になります。止めるか、自分の四で応じましょう。飛び三も同じです。</translation>
    </message>
    <message>
        <source>{played} leaves an open three standing: after {square}, {other} cannot be stopped.</source>
        <translation>{played}では三が止まっておらず、{square}に打たれると{other}を止められません。</translation>
    </message>
    <message>
        <source>Wrong block</source>
        <translation>止め違い</translation>
    </message>
    <message>
        <source>A three can be stopped in two or three places. Choose the side where your opponent has more stones to go on with, or where your own stone builds something.</source>
        <translation>三の止め場所は二つか三つあります。相手の石が多くて攻めが続く側か、自分の石が形を作る側を選びましょう。</translation>
    </message>
    <message>
        <source>{played} stops the three on the wrong side: {other} goes on at {square}.</source>
        <translation>{played}は止め違いで、{other}は{square}から攻めを続けます。</translation>
    </message>
    <message>
        <source>{played} stops the three on the wrong side, and leaves {other} the marked stones to build on.</source>
        <translation>{played}は止め違いで、{other}の印の石が働いたままです。</translation>
    </message>
    <message>
        <source>Missed attack</source>
        <translation>追い詰めの見逃し</translation>
    </message>
    <message>
        <source>Fours and open threes must be answered, so you can play one after another until a single stone makes two threats. Look for that point first, then for the way to it.</source>
        <translation>四や三には相手は応じるしかないので、続けて打てば、一手で二つの狙いを作る点までたどり着けます。まずその点を探し、次に手順を考えましょう。</translation>
    </message>
    <message numerus="yes">
        <source>{best} wins by force: move %n of the attack makes a four and an open three at {square}.</source>
        <translation>
            <numerusform>{best}から追い詰めがありました。%n手目の{square}で四三になります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{best} wins by force: move %n of the attack makes two open threes at {square}.</source>
        <translation>
            <numerusform>{best}から追い詰めがありました。%n手目の{square}で三三になります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{best} wins by force: move %n of the attack makes an open four, or two fours, at {square}.</source>
        <translation>
            <numerusform>{best}から追い詰めがありました。%n手目の{square}で達四か四四になります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hidden threat</source>
        <translation>ミセ・フクミの見落とし</translation>
    </message>
    <message>
        <source>A quiet stone can prepare a four-three, or a win by one four after another. After each of your opponent&apos;s moves, ask what would follow if you passed.</source>
        <translation>三でも四でもない手が、四三や四追いを用意していることがあります。相手が打つたびに、手を抜いたら何が来るかを考えましょう。</translation>
    </message>
    <message>
        <source>{other} has set up a win by fours, starting at {square}, and {played} does not stop it.</source>
        <translation>{other}には{square}からの四追いがありますが、{played}はそれを防いでいません。</translation>
    </message>
    <message>
        <source>Forbidden-point trap</source>
        <translation>禁手ハメ</translation>
    </message>
    <message>
        <source>In Renju, White can win with a four whose only block is a forbidden point. As Black, watch White&apos;s lines that run through your own double threes and fours.</source>
        <translation>連珠では、止め場所が禁点になる四で白が勝てます。黒は、自分の三三や四四の点を通る白の列に注意しましょう。</translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation>四三</translation>
    </message>
    <message>
        <source>A stone that makes a four and an open three wins: the four must be blocked, and the three then becomes an open four. Guard the points where two of your opponent&apos;s lines cross.</source>
        <translation>四と三を同時に作ると勝ちです。四を止めている間に三が達四になります。相手の二つの列が交わる点に注意しましょう。</translation>
    </message>
    <message>
        <source>{played} lets {other} win with a four and an open three at {square}.</source>
        <translation>{played}では、{other}に{square}の四三で勝たれます。</translation>
    </message>
    <message>
        <source>Double three</source>
        <translation>三三</translation>
    </message>
    <message>
        <source>One stone can block only one of two open threes. Where two of your opponent&apos;s open twos cross, take the point or block one of them in time.</source>
        <translation>二つの三は一手では止められません。相手の連が二つ交わる点は、先に取るか片方を止めておきましょう。</translation>
    </message>
    <message>
        <source>{played} lets {other} win with two open threes at {square}.</source>
        <translation>{played}では、{other}に{square}の三三で勝たれます。</translation>
    </message>
    <message>
        <source>Wasted four</source>
        <translation>無駄な四</translation>
    </message>
    <message>
        <source>A four forces an answer only once, and gives your opponent a free stone. Keep it until it is part of a win or a defence.</source>
        <translation>四で相手に応じさせられるのは一度きりで、相手の石を一つ増やします。勝ちや受けに必要になるまで取っておきましょう。</translation>
    </message>
    <message>
        <source>{played} spends a four with no win behind it, and gives {other} a free stone at {square}.</source>
        <translation>{played}は勝ちにつながらない四で、{other}に{square}の石をただで与えます。</translation>
    </message>
    <message>
        <source>Premature three</source>
        <translation>引きすぎ</translation>
    </message>
    <message>
        <source>An open three forces a block, and that stone works for your opponent from then on. Before you make one, see where the block will land and what you play next.</source>
        <translation>三を引くと相手は止め、その石は相手のために働き続けます。引く前に、どこに止められ、次に何を打つかを考えましょう。</translation>
    </message>
    <message>
        <source>{played} makes a three too early: the block at {square} builds {other}&apos;s own shape.</source>
        <translation>{played}は引きすぎで、{square}の止めが{other}の形を作ります。</translation>
    </message>
    <message>
        <source>Open two</source>
        <translation>連</translation>
    </message>
    <message>
        <source>Open twos are what threes are made of. Block your opponent&apos;s before they meet, and look for stones that make two of your own at once.</source>
        <translation>連（両端の空いた二）は三のもとです。相手の連はつながる前に止め、自分は一手で連が二つできる点を探しましょう。</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>While you make threats, your opponent has no time for any. Do not spend a move on defence when nothing is threatened and you can attack.</source>
        <translation>こちらが攻めている間、相手は攻められません。何も狙われていないのに、攻めの機会を受けの手に使わないようにしましょう。</translation>
    </message>
    <message>
        <source>Too far away</source>
        <translation>離れすぎ</translation>
    </message>
    <message>
        <source>Stones are strong together. One that neither builds an open line of yours nor blocks one of your opponent&apos;s is nearly a pass.</source>
        <translation>石はつながってこそ強いものです。自分の連も作らず相手の連も止めない手は、パスとほとんど同じです。</translation>
    </message>
    <message>
        <source>{played} is too far from the other stones to make or block anything.</source>
        <translation>{played}は他の石から離れすぎていて、何も作らず何も止めません。</translation>
    </message>
    <message>
        <source>Forbidden move</source>
        <translation>禁手</translation>
    </message>
    <message>
        <source>In Renju, Black loses by making two open threes, two fours, or six in a row. Only a five comes before that rule.</source>
        <translation>連珠では、黒は三三・四四・長連を作ると負けです。五連ができる場合だけは例外です。</translation>
    </message>
    <message>
        <source>Missed win</source>
        <translation>勝ちの見逃し</translation>
    </message>
    <message>
        <source>A win could be forced from here, whatever the defence. When the end is near, take the time to read it out.</source>
        <translation>ここでは、どう受けられても勝てる手順がありました。決着が近いときは、時間をかけて読み切りましょう。</translation>
    </message>
    <message>
        <source>{mover} had a forced win, starting at {best}.</source>
        <translation>{mover}には{best}からの必勝手順がありました。</translation>
    </message>
    <message>
        <source>Forced loss</source>
        <translation>必敗</translation>
    </message>
    <message>
        <source>From here the opponent can win whatever you do. Step through the punishment to see how the threats follow each other.</source>
        <translation>ここからは、どう受けても相手に勝たれます。とがめ方を一手ずつ進めて、狙いがどう続くかを見ましょう。</translation>
    </message>
    <message>
        <source>X-square</source>
        <translation>X打ち</translation>
    </message>
    <message>
        <source>The square diagonally next to an empty corner gives your opponent a disc to flip on the way into that corner. Stay off it unless you know what you get in return.</source>
        <translation>空いている隅の斜め隣（X）に打つと、その石を足がかりに隅を取られます。見返りがはっきりしないかぎり打たないようにしましょう。</translation>
    </message>
    <message>
        <source>{played} is an X-square, and lets {other} reach the corner {square}.</source>
        <translation>{played}はX打ちで、{other}に隅の{square}を狙われます。</translation>
    </message>
    <message>
        <source>C-square</source>
        <translation>C打ち</translation>
    </message>
    <message>
        <source>A disc on the edge next to an empty corner can be flipped along that edge, or across the board, by a move into the corner. Before you play there, look at how it could be attacked.</source>
        <translation>空いている隅の隣の辺（C）に打った石は、隅を取る足がかりにされます。打つ前に、どう攻められるかを確かめましょう。</translation>
    </message>
    <message>
        <source>{played} is a C-square, and through it {other} gets the corner {square}.</source>
        <translation>{played}はC打ちで、そこから{other}に隅の{square}を取られます。</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>隅</translation>
    </message>
    <message>
        <source>A disc in a corner can never be flipped, and makes its neighbours safe too. Before each move, check whether it lets your opponent into one.</source>
        <translation>隅の石は二度と返されず、隣の石も確定石になっていきます。打つ前に、相手に隅を渡さないか確かめましょう。</translation>
    </message>
    <message>
        <source>{played} lets {other} take the corner {square}.</source>
        <translation>{played}では{other}に隅の{square}を取られてしまいます。</translation>
    </message>
    <message>
        <source>Stoner trap</source>
        <translation>ストナー</translation>
    </message>
    <message>
        <source>First take a diagonal with an X-square, then attack along the edge. If the defender flips the attacking disc, the X-square flips too, and either way a corner falls.</source>
        <translation>まずX打ちで対角線を通し、次に辺を攻めます。守る側が攻めの石を返すとXの石も返ってしまい、どちらにしても隅を取られます。</translation>
    </message>
    <message>
        <source>{played} allows a Stoner trap: {other} takes the diagonal at {square}, then attacks the edge and wins a corner.</source>
        <translation>{played}はストナーを許します。{other}は{square}で対角線を通し、辺を攻めて隅を取ります。</translation>
    </message>
    <message>
        <source>{best} starts a Stoner trap: it takes the diagonal, and the attack at {square} then wins a corner.</source>
        <translation>{best}ならストナーが決まります。対角線を通し、{square}から辺を攻めて隅を取れます。</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>割り込み</translation>
    </message>
    <message>
        <source>A disc played between two opposing discs on an edge cannot be flipped along it, and is a foothold for reaching the corners. Do not leave a single gap between your edge discs.</source>
        <translation>辺で相手の石の間に割り込んだ石は、辺に沿っては返されず、隅への足がかりになります。自分の辺の石の間に1マスの空きを残さないようにしましょう。</translation>
    </message>
    <message>
        <source>{played} lets {other} wedge in at {square}, between two of {mover}&apos;s edge discs.</source>
        <translation>{played}では、{mover}の辺の石の間、{square}に{other}が割り込めます。</translation>
    </message>
    <message>
        <source>{best} wedges in between two of {other}&apos;s edge discs, where it cannot be flipped along the edge.</source>
        <translation>{best}なら{other}の辺の石の間に割り込め、辺に沿っては返されません。</translation>
    </message>
    <message>
        <source>Unbalanced edge</source>
        <translation>ウイング</translation>
    </message>
    <message>
        <source>Five discs that run along an edge from one C-square leave a gap at the other end. The opponent can offer the corner there, wedge into the gap, and take the far corner with the whole edge.</source>
        <translation>片方のCから辺に5つ並んだ形（ウイング）は、反対側に空きが残ります。相手はそちらの隅を捨てて割り込み、反対の隅と辺全体を取れます。</translation>
    </message>
    <message>
        <source>{played} leaves {mover} with an unbalanced edge, open to attack at {square}.</source>
        <translation>{played}では{mover}の辺がウイングになり、{square}の側から攻められます。</translation>
    </message>
    <message>
        <source>{best} attacks {other}&apos;s unbalanced edge: taking the corner would let {mover} wedge in at {square}.</source>
        <translation>{best}は{other}のウイングを攻める手です。隅を取られても{mover}は{square}に割り込めます。</translation>
    </message>
    <message>
        <source>Edge attack</source>
        <translation>辺の攻め</translation>
    </message>
    <message>
        <source>An edge move next to a row of opposing discs that ends on a C-square threatens to take the corner. Such a threat must be seen coming, and answered at once.</source>
        <translation>Cまで続く相手の辺の石に付ける手は、隅を取る狙いになります。この狙いは前もって読み、すぐに受けなければなりません。</translation>
    </message>
    <message>
        <source>{other} threatens the corner {square} along the edge, and {played} does not answer that.</source>
        <translation>{other}は辺から隅の{square}を狙っていますが、{played}はそれを受けていません。</translation>
    </message>
    <message>
        <source>{best} attacks the edge, and wins the corner {square}.</source>
        <translation>{best}なら辺を攻めて、隅の{square}を取れます。</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>手得・手損</translation>
    </message>
    <message>
        <source>A move on the edge that opens nothing for your opponent is a spare move: it makes the other side move again elsewhere. Take such moves, and do not hand them out.</source>
        <translation>相手の打てる場所を増やさない辺の手は余裕手で、相手に続けて他へ打たせることができます。自分は取り、相手には与えないようにしましょう。</translation>
    </message>
    <message>
        <source>{other} takes {played} straight back with {square}, and {mover} must move again: a tempo lost.</source>
        <translation>{played}は{other}に{square}で取り返されるだけで、また{mover}の番になります。手損です。</translation>
    </message>
    <message numerus="yes">
        <source>{played} opens %n new move(s) for {other}.</source>
        <translation>
            <numerusform>{played}は{other}の打てる場所を%nか所増やします。</numerusform>
        </translation>
    </message>
    <message>
        <source>Key square</source>
        <translation>共通の好手</translation>
    </message>
    <message>
        <source>Some squares are a good move for either side. Whoever gets there first gains twice: a good move made, and one taken away. Ask where your opponent would like to play.</source>
        <translation>双方にとって好手になるマスがあります。先に打てば、自分の好手を得て相手の好手も消せます。相手がどこに打ちたいかを考えましょう。</translation>
    </message>
    <message>
        <source>Quiet move</source>
        <translation>中割り</translation>
    </message>
    <message>
        <source>A quiet move flips only discs that are surrounded by others, so it gives your opponent hardly anything new. Look for your own, and avoid making one for your opponent.</source>
        <translation>周りを石に囲まれた石だけを返す手（中割り）は、相手の打てる場所をほとんど増やしません。自分の中割りを探し、相手には与えないようにしましょう。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Discs that touch empty squares are what your opponent plays against. The more of them are yours, the more moves your opponent has, and the fewer you have. Flip few discs, and flip inside.</source>
        <translation>空きマスに接した石（壁）は、相手が打つための材料です。自分の壁が多いほど相手の手は増え、自分の手は減ります。少なく、内側を返しましょう。</translation>
    </message>
    <message numerus="yes">
        <source>{played} breaks through {other}&apos;s wall, and opens %n new move(s) for {other} there.</source>
        <translation>
            <numerusform>{played}は{other}の壁を破り、そこに{other}の打てる場所を%nか所作ります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Access</source>
        <translation>種石・ライン</translation>
    </message>
    <message>
        <source>To play a square you need a disc of your own at the far end of a line. Mind which discs your move turns into such anchors for your opponent, and which of your own it exposes.</source>
        <translation>あるマスに打つには、ラインの先に自分の石（種石）が必要です。自分の手が相手に通り道を作らないか、自分の種石を消されないかに注意しましょう。</translation>
    </message>
    <message>
        <source>After {played} and the reply, {mover} can no longer play {square}.</source>
        <translation>{played}とその応手の後、{mover}は{square}に打てなくなります。</translation>
    </message>
    <message>
        <source>{played} leaves {other} a good move at {square}.</source>
        <translation>{played}では{other}に{square}の好手が残ります。</translation>
    </message>
    <message>
        <source>Safe moves</source>
        <translation>安全な手</translation>
    </message>
    <message>
        <source>What counts is not how many moves you have, but how many give no corner away. The player who runs out of those first must concede one.</source>
        <translation>大切なのは打てる場所の数ではなく、隅を渡さない手の数です。先にそれが尽きたほうが隅を渡すことになります。</translation>
    </message>
    <message>
        <source>After {played}, {mover} soon has only moves that risk a corner.</source>
        <translation>{played}の後、{mover}はまもなく隅を危うくする手しか残りません。</translation>
    </message>
    <message numerus="yes">
        <source>{best} keeps %n safe move(s).</source>
        <translation>
            <numerusform>{best}なら安全な手が%n手残ります。</numerusform>
        </translation>
    </message>
    <message>
        <source>After {best}, {other} soon has only moves that risk a corner.</source>
        <translation>{best}なら、{other}はまもなく隅を危うくする手しか残りません。</translation>
    </message>
    <message>
        <source>Parity</source>
        <translation>偶数理論</translation>
    </message>
    <message>
        <source>Near the end, the empty squares fall into regions, and the last move in each keeps its flips. Play first where the number is odd, and let your opponent begin where it is even.</source>
        <translation>終盤は空きマスがいくつかの場所に分かれ、それぞれ最後に打ったほうが得をします。奇数空きには先に打ち、偶数空きは相手に先に打たせましょう。</translation>
    </message>
    <message numerus="yes">
        <source>{played} begins an even region of %n square(s), and {other} gets its last move.</source>
        <translation>
            <numerusform>{played}は%nマスの偶数空きに先に打つ手で、そこの手止まりを{other}に打たれます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{played} leaves an odd region of %n square(s), and {other} gets its last move.</source>
        <translation>
            <numerusform>{played}は%nマスの奇数空きを残し、そこの手止まりを{other}に打たれます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>手止まり</translation>
    </message>
    <message>
        <source>Whoever fills the last square of a region flips discs that can hardly be flipped back. Count ahead to see who that will be.</source>
        <translation>ある場所の最後のマスに打った側が返した石は、ほとんど返されません。どちらが最後に打つかを数えましょう。</translation>
    </message>
    <message>
        <source>{played} hands {other} the last move in the region around {square}.</source>
        <translation>{played}では、{square}の周りの手止まりを{other}に打たれます。</translation>
    </message>
    <message>
        <source>Stable discs</source>
        <translation>確定石</translation>
    </message>
    <message>
        <source>Discs that are joined to a corner along an edge can never be flipped. In the ending, count the discs that stay, not those that a move flips.</source>
        <translation>隅から辺に沿ってつながった石は、もう返されません。終盤は返す石の数ではなく、最後まで残る石を数えましょう。</translation>
    </message>
    <message numerus="yes">
        <source>With perfect play after {played}, {other} ends with the %n marked disc(s) along this edge.</source>
        <translation>
            <numerusform>{played}の後は、最善を尽くしてもこの辺の印の石%n個が{other}のものになります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening moves up</source>
        <translation>相手の手数</translation>
    </message>
    <message>
        <source>Each disc that you flip may give your opponent a new place to play. Before you move, count the moves that you would open.</source>
        <translation>返した石は、相手の新しい打ち場所を作ることがあります。打つ前に、相手の手がいくつ増えるか数えましょう。</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>A player with few moves must sooner or later play a bad one. Keep your own choice wide, and your opponent&apos;s narrow.</source>
        <translation>打てる場所が少ないと、いずれ悪い手を打たされます。自分の手は広く、相手の手は狭く保ちましょう。</translation>
    </message>
    <message>
        <source>{played} defends, although {other} has no open three and no win by fours.</source>
        <translation>{other}に三も四追いもないのに、{played}は受けに回っています。</translation>
    </message>
    <message>
        <source>Key point</source>
        <translation>急所</translation>
    </message>
    <message>
        <source>The best points work on several lines at once: they build two of yours, or build one and block one of your opponent&apos;s. Find where lines cross, and get there first.</source>
        <translation>良い点は複数の筋に同時に働きます。自分の連を二つ作る点や、自分の連を作りながら相手の筋を止める点です。筋の交わる所を探し、先に打ちましょう。</translation>
    </message>
    <message>
        <source>{played} leaves the key point {square} to {other}, who builds on the marked stones there.</source>
        <translation>{played}は急所の{square}を{other}に譲り、印の石とつながれてしまいます。</translation>
    </message>
    <message>
        <source>{played} is an X-square played too early: it exposes the corner {square} for too little.</source>
        <translation>{played}は早すぎるX打ちで、隅{square}を危険にさらすわりに得るものがありません。</translation>
    </message>
    <message>
        <source>{played} is a C-square played too early: it weakens the edge beside the corner {square}.</source>
        <translation>{played}は早すぎるC打ちで、隅{square}の横の辺を弱くします。</translation>
    </message>
    <message>
        <source>Costly flip</source>
        <translation>返す石の選び方</translation>
    </message>
    <message>
        <source>Which discs you flip matters more than how many. A disc of your opponent&apos;s on the outside is one that you can play against later. Once it is yours, your opponent plays against it instead.</source>
        <translation>何個返すかより、どの石を返すかが大切です。外側にある相手の石は、あとで自分が打つための足場です。返してしまうと、今度は相手の足場になります。</translation>
    </message>
    <message>
        <source>{played} flips a disc that is better left to {other}: it opens {square} for {other}.</source>
        <translation>{played}は残しておきたい{other}の石を返し、{other}が{square}に打てるようになります。</translation>
    </message>
    <message>
        <source>{played} flips a disc that is better left to {other}: {mover} needs it to play {square}.</source>
        <translation>{played}は残しておきたい{other}の石を返します。{mover}が{square}に打つにはこの石が必要です。</translation>
    </message>
    <message numerus="yes">
        <source>{played} gives {other} a choice of %n move(s).</source>
        <translation>
            <numerusform>{played}のあと、{other}は%nか所に打てます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After {played} and the reply, {mover} has only %n move(s).</source>
        <translation>
            <numerusform>{played}とその応手のあと、{mover}は%nか所にしか打てません。</numerusform>
        </translation>
    </message>
    <message>
        <source>{best} leaves two points for a five, and only one can be blocked.</source>
        <translation>{best}なら五になる点が二つでき、片方しか止められません。</translation>
    </message>
    <message>
        <source>{best} is a quiet move: what it flips is almost enclosed.</source>
        <translation>{best}は中割りで、返す石はほぼ囲まれています。</translation>
    </message>
    <message>
        <source>{played} hands {other} a quiet move at {square}, which flips well inside.</source>
        <translation>{played}は{other}に{square}の中割りを与えます。</translation>
    </message>
    <message numerus="yes">
        <source>After {played}, {mover} soon has only %n move(s).</source>
        <translation>
            <numerusform>{played}のあと、{mover}はまもなく%nか所にしか打てなくなります。</numerusform>
        </translation>
    </message>
    <message>
        <source>{played} puts off taking the corner {square}.</source>
        <translation>{played}は隅の{square}を取るのを後回しにしています。</translation>
    </message>
    <message>
        <source>Open four</source>
        <translation>達四</translation>
    </message>
    <message>
        <source>Four in a row with both ends open cannot be stopped. Look for a three that has not been blocked, with or without a gap.</source>
        <translation>両端の空いた四は止められません。止められていない三を探しましょう。飛び三も見逃さずに。</translation>
    </message>
    <message>
        <source>Double four</source>
        <translation>四四</translation>
    </message>
    <message>
        <source>One stone that makes two fours wins, since only one of them can be blocked. Look for the point where two threes cross.</source>
        <translation>一手で四が2つできれば、相手は片方しか止められないので勝ちです。2つの剣先が交わる点を探しましょう。</translation>
    </message>
    <message>
        <source>Win by fours</source>
        <translation>四追い</translation>
    </message>
    <message>
        <source>Each four leaves one answer. Play one after another, each building on the last, until a stone makes two threats.</source>
        <translation>四を打てば相手の応手は1つだけです。前の石を生かして四を続け、2つの狙いが同時にできるところまで追いましょう。</translation>
    </message>
    <message>
        <source>Win by threats</source>
        <translation>追い詰め</translation>
    </message>
    <message>
        <source>Fours alone are not the quickest way here. Mix in open threes, and check each way to block them.</source>
        <translation>ここでは四だけで追うのは最短ではありません。三も交えて、相手の止め方を1つずつ確かめましょう。</translation>
    </message>
    <message>
        <source>Setting up a win</source>
        <translation>ミセ手とフクミ手</translation>
    </message>
    <message>
        <source>The strongest move may be neither a three nor a four. Look for a quiet stone that threatens to win in two ways.</source>
        <translation>最強の手が三や四とは限りません。2通りの勝ちを狙う静かな一手を探しましょう。</translation>
    </message>
    <message>
        <source>The only defence</source>
        <translation>唯一の防ぎ</translation>
    </message>
    <message>
        <source>First find how your opponent would win. Then look for the one point that stops every way of doing it.</source>
        <translation>まず相手の勝ち筋を見つけましょう。次に、そのすべてを防ぐ一点を探します。</translation>
    </message>
    <message>
        <source>Counter-four</source>
        <translation>ノリ手</translation>
    </message>
    <message>
        <source>A four must be answered before any three. A block that makes a four, or a four that brings a stone to the right place, can save the game.</source>
        <translation>四は、どの三よりも先に止めなければなりません。止めながら四を作る手や、四を打って要所に石を運ぶ手で助かることがあります。</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>連珠</translation>
    </message>
    <message>
        <source>Black may not make a double three, a double four or six in a row, and so wins by a four-three. White may make them all.</source>
        <translation>黒は三三・四四・長連が禁手なので、四三で勝ちます。白はどれを打ってもかまいません。</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>詰めオセロ</translation>
    </message>
    <message>
        <source>Few squares are left, so you can count. Play each order of moves out in your head, and see who has more discs at the end.</source>
        <translation>空きマスが少ないので、数えられます。手順ごとに頭の中で最後まで打ち、どちらの石が多くなるか確かめましょう。</translation>
    </message>
    <message>
        <source>Forcing a pass</source>
        <translation>パスさせる</translation>
    </message>
    <message>
        <source>An opponent with no move must pass, and you play twice in a row. Look for the order of moves that leaves them none.</source>
        <translation>打てる場所がなければ相手はパスになり、こちらが連打できます。相手の手をなくす手順を探しましょう。</translation>
    </message>
    <message>
        <source>{best} wins with a four and an open three.</source>
        <translation>{best}なら四三で勝ちです。</translation>
    </message>
    <message>
        <source>{best} wins with two open threes.</source>
        <translation>{best}なら三三で勝ちです。</translation>
    </message>
    <message>
        <source>{played} allows {other} a spare move on the edge at {square}. {mover} must then move again, with no new safe move.</source>
        <translation>{played}は{other}に辺の余裕手{square}を許します。{mover}の安全な手は増えません。</translation>
    </message>
    <message>
        <source>Look for a point where one stone makes a four and an open three. While the four is being blocked, nothing stops the three.</source>
        <translation>一手で四と三が同時にできる点を探しましょう。相手が四を止めている間、三は止められません。</translation>
    </message>
    <message>
        <source>Look for a point where two of your open twos cross. One stone can block only one of the two threes.</source>
        <translation>自分の連が二つ交わる点を探しましょう。二つの三は一手では止められません。</translation>
    </message>
    <message>
        <source>Find a point that Black may not play, and lead up to a four that can be blocked only there.</source>
        <translation>黒の禁手になる点を見つけ、そこでしか止められない四に持ち込みましょう。</translation>
    </message>
    <message>
        <source>{best} leaves {other} fewer moves.</source>
        <translation>{best}なら{other}の打てる場所はもっと少なくて済みます。</translation>
    </message>
    <message>
        <source>Lost initiative</source>
        <translation>先手を失う</translation>
    </message>
    <message>
        <source>The side that makes one threat after another decides where the stones go. Before you move, ask who will have threats to make afterwards.</source>
        <translation>追い手を続ける側が、石の行き先を決めます。打つ前に、その後どちらに追い手が残るかを考えましょう。</translation>
    </message>
    <message>
        <source>{played} leaves {other} the initiative: threat follows threat, from {square} on.</source>
        <translation>{played}は{other}に先手を渡します。{square}から追い手が続きます。</translation>
    </message>
    <message>
        <source>Missed a five</source>
        <translation>五を見逃した</translation>
    </message>
    <message>
        <source>You can make five. Look along each of your lines.</source>
        <translation>五を作れます。自分の石の筋を一つずつ見ましょう。</translation>
    </message>
    <message>
        <source>Left a four unblocked</source>
        <translation>四を止めなかった</translation>
    </message>
    <message>
        <source>Block your opponent&apos;s four.</source>
        <translation>相手の四を止めましょう。</translation>
    </message>
    <message>
        <source>Left a three unblocked</source>
        <translation>三を止めなかった</translation>
    </message>
    <message>
        <source>Your opponent has an open three. Block it, or answer with a four.</source>
        <translation>相手に三があります。止めるか、四で応じましょう。</translation>
    </message>
    <message>
        <source>Blocked a three at the wrong point</source>
        <translation>三の止め方を間違えた</translation>
    </message>
    <message>
        <source>Compare the points that stop the three, and take the one that does more.</source>
        <translation>三を止められる点を比べて、より働く方を選びましょう。</translation>
    </message>
    <message>
        <source>Missed a winning attack</source>
        <translation>追い詰めを逃した</translation>
    </message>
    <message>
        <source>You can win by force. Look for threats that lead to two at once.</source>
        <translation>勝ちがあります。両勝ちにつながる追い手を探しましょう。</translation>
    </message>
    <message>
        <source>Overlooked a winning threat</source>
        <translation>相手の勝ち筋を見落とした</translation>
    </message>
    <message>
        <source>Find how your opponent would win if you passed, and stop that.</source>
        <translation>手を抜いたら相手がどう勝つかを見つけて、それを防ぎましょう。</translation>
    </message>
    <message>
        <source>Fell into a forbidden-point trap</source>
        <translation>禁手にはめられた</translation>
    </message>
    <message>
        <source>Do not let White make a four that runs through one of your forbidden points.</source>
        <translation>禁点を通る四を白に作らせないようにしましょう。</translation>
    </message>
    <message>
        <source>Allowed a four-three</source>
        <translation>四三を許した</translation>
    </message>
    <message>
        <source>Guard the point where your opponent could make a four and a three at once.</source>
        <translation>相手が四三を作れる点に備えましょう。</translation>
    </message>
    <message>
        <source>Allowed a double three</source>
        <translation>三三を許した</translation>
    </message>
    <message>
        <source>Guard the point where two of your opponent&apos;s lines cross.</source>
        <translation>相手の二つの筋が交わる点に備えましょう。</translation>
    </message>
    <message>
        <source>Wasted a four</source>
        <translation>無駄な四を打った</translation>
    </message>
    <message>
        <source>Keep your four in hand.</source>
        <translation>四は打たずに残しておきましょう。</translation>
    </message>
    <message>
        <source>Made a three too early</source>
        <translation>三を引きすぎた</translation>
    </message>
    <message>
        <source>Do not make a three yet.</source>
        <translation>まだ三は引かないでおきましょう。</translation>
    </message>
    <message>
        <source>Left an open two free</source>
        <translation>相手の連を放置した</translation>
    </message>
    <message>
        <source>Do not give your opponent the time to turn an open two into a three.</source>
        <translation>相手に連を三へ伸ばす余裕を与えないようにしましょう。</translation>
    </message>
    <message>
        <source>Missed a key point</source>
        <translation>急所を逃した</translation>
    </message>
    <message>
        <source>Look for a point where lines cross, and get there first.</source>
        <translation>筋が交わる点を探して、先に打ちましょう。</translation>
    </message>
    <message>
        <source>Defended without need</source>
        <translation>不要な受けを打った</translation>
    </message>
    <message>
        <source>Your opponent has no open three and no win by fours, so attack.</source>
        <translation>相手に三も四追いもありません。攻めましょう。</translation>
    </message>
    <message>
        <source>Gave up the initiative</source>
        <translation>先手を渡した</translation>
    </message>
    <message>
        <source>Do not let your opponent start a run of threats.</source>
        <translation>相手に追い手を続けさせないようにしましょう。</translation>
    </message>
    <message>
        <source>Keep making threats.</source>
        <translation>追い手を続けましょう。</translation>
    </message>
    <message>
        <source>Played away from the fight</source>
        <translation>石から離れて打った</translation>
    </message>
    <message>
        <source>Play where your stone builds a line or blocks one.</source>
        <translation>自分の筋を伸ばすか、相手の筋を止める場所に打ちましょう。</translation>
    </message>
    <message>
        <source>Played a forbidden point</source>
        <translation>禁点に打った</translation>
    </message>
    <message>
        <source>Missed a win</source>
        <translation>勝ちを逃した</translation>
    </message>
    <message>
        <source>Allowed a forced loss</source>
        <translation>相手に必勝手順を許した</translation>
    </message>
    <message>
        <source>a four</source>
        <translation>四</translation>
    </message>
    <message>
        <source>an open three</source>
        <translation>三</translation>
    </message>
    <message>
        <source>a closed three</source>
        <translation>剣先</translation>
    </message>
    <message>
        <source>several open twos</source>
        <translation>複数の連</translation>
    </message>
    <message>
        <source>an open two</source>
        <translation>連</translation>
    </message>
    <message>
        <source>one side of an open two</source>
        <translation>連の片側</translation>
    </message>
    <message>
        <source>{move} makes {makes}, and blocks {blocks}.</source>
        <translation>{move}は{makes}を作り、相手の{blocks}を止めます。</translation>
    </message>
    <message>
        <source>{move} makes {makes}.</source>
        <translation>{move}は{makes}を作ります。</translation>
    </message>
    <message>
        <source>{move} blocks {blocks}.</source>
        <translation>{move}は相手の{blocks}を止めます。</translation>
    </message>
    <message>
        <source>{move} makes no open two, and blocks none.</source>
        <translation>{move}は連を作らず、相手の連も止めません。</translation>
    </message>
    <message>
        <source>After {played}, {other} wins by force, starting at {reply}.</source>
        <translation>{played}の後、{other}には{reply}からの必勝手順があります。</translation>
    </message>
    <message>
        <source>{best} wins by force.</source>
        <translation>{best}なら必勝です。</translation>
    </message>
    <message>
        <source>{best} makes five.</source>
        <translation>{best}で五連ができます。</translation>
    </message>
    <message>
        <source>{best} is the better block.</source>
        <translation>{best}で止めるのが良い手です。</translation>
    </message>
    <message>
        <source>{best} stops the three, and weakens {topic} too.</source>
        <translation>{best}なら三を止めながら、{topic}の点も弱められます。</translation>
    </message>
    <message>
        <source>{played} stops the three, and builds nothing.</source>
        <translation>{played}は三を止めるだけで、形を作りません。</translation>
    </message>
    <message>
        <source>{best} stops the three, and makes {makes} too.</source>
        <translation>{best}なら三を止めながら{makes}も作れます。</translation>
    </message>
    <message>
        <source>{best} stops the three, and gets in the way of another of {other}&apos;s lines.</source>
        <translation>{best}なら三を止めながら、{other}の別の筋も邪魔できます。</translation>
    </message>
    <message>
        <source>{played} blocks the split three at its end.</source>
        <translation>{played}は飛び三を外から止めています。</translation>
    </message>
    <message>
        <source>{best} blocks the split three in its gap, which is better here.</source>
        <translation>ここは{best}と飛び三の間に止めるほうが良い手です。</translation>
    </message>
    <message>
        <source>{best} makes {makes}, and starts a forced win.</source>
        <translation>{best}で{makes}を作れば、追い詰めで勝てます。</translation>
    </message>
    <message>
        <source>{other} has set up a winning four-three at {square}, and {played} does not stop it.</source>
        <translation>{other}は{square}の四三で勝とうとしていますが、{played}はそれを防いでいません。</translation>
    </message>
    <message>
        <source>{best} stops the four-three at {topic}.</source>
        <translation>{best}なら{topic}の四三を防げます。</translation>
    </message>
    <message>
        <source>{best} stops {other}&apos;s win by fours.</source>
        <translation>{best}なら{other}の四追いを防げます。</translation>
    </message>
    <message>
        <source>{other} has set up two fours at {square}, which win, and {played} does not stop that.</source>
        <translation>{other}は{square}の四四で勝とうとしていますが、{played}では防げません。</translation>
    </message>
    <message>
        <source>After {played}, {other} wins by force: the attack starts with a four at {square}.</source>
        <translation>{played}の後は{other}の必勝です。攻めは{square}の四から始まります。</translation>
    </message>
    <message>
        <source>After {played}, White wins by force, with a four that Black may not block, because {square} is forbidden.</source>
        <translation>{played}の後は白の必勝です。最後の四は{square}が禁点なので黒は止められません。</translation>
    </message>
    <message>
        <source>After {played}, {other} wins by force: the attack starts at {reply}, and leads to a four and an open three at {square}.</source>
        <translation>{played}の後は{other}の必勝です。{reply}から攻めて{square}の四三に至ります。</translation>
    </message>
    <message>
        <source>After {played}, {other} wins by force: the attack starts at {reply}, and leads to two open threes at {square}.</source>
        <translation>{played}の後は{other}の必勝です。{reply}から攻めて{square}の三三に至ります。</translation>
    </message>
    <message>
        <source>{best} keeps {mover}&apos;s four in hand.</source>
        <translation>{best}なら{mover}の四を残しておけます。</translation>
    </message>
    <message>
        <source>{best} keeps {mover}&apos;s three in hand.</source>
        <translation>{best}なら{mover}の三を残しておけます。</translation>
    </message>
    <message>
        <source>After {played}, {other} wins by force: the attack starts at {square}, which turns an open two into a three.</source>
        <translation>{played}の後は{other}の必勝です。攻めは{square}で連を三に伸ばして始まります。</translation>
    </message>
    <message>
        <source>{best} takes the key point first, and makes {makes}.</source>
        <translation>{best}なら急所を先に取り、{makes}も作れます。</translation>
    </message>
    <message>
        <source>{best} attacks: it makes {makes}.</source>
        <translation>{best}と{makes}を作って攻めるところです。</translation>
    </message>
    <message>
        <source>{best} makes {makes}, and keeps the initiative with one threat after another at the marked points.</source>
        <translation>{best}なら{makes}を作り、印の点で追い手を続けて先手を保てます。</translation>
    </message>
    <message>
        <source>Played an X-square too early</source>
        <translation>早すぎるX打ち</translation>
    </message>
    <message>
        <source>Stay off the X-square next to an empty corner.</source>
        <translation>空いた隅の斜め隣（X）には打たないようにしましょう。</translation>
    </message>
    <message>
        <source>Played a risky C-square</source>
        <translation>危険なC打ち</translation>
    </message>
    <message>
        <source>Do not play an edge square next to an empty corner where it can be attacked.</source>
        <translation>空いた隅の隣の辺（C）で、攻められる場所には打たないようにしましょう。</translation>
    </message>
    <message>
        <source>Gave a corner away</source>
        <translation>隅を与えた</translation>
    </message>
    <message>
        <source>Do not let your opponent into a corner for nothing.</source>
        <translation>見返りなしに隅を与えないようにしましょう。</translation>
    </message>
    <message>
        <source>Passed up a corner</source>
        <translation>隅を取り逃した</translation>
    </message>
    <message>
        <source>Take a corner while you can.</source>
        <translation>取れるうちに隅を取りましょう。</translation>
    </message>
    <message>
        <source>Allowed a Stoner trap</source>
        <translation>ストナーを許した</translation>
    </message>
    <message>
        <source>Do not let your opponent take a diagonal and then attack your edge.</source>
        <translation>対角線を通されてから辺を攻められないようにしましょう。</translation>
    </message>
    <message>
        <source>Missed a Stoner trap</source>
        <translation>ストナーを逃した</translation>
    </message>
    <message>
        <source>Take a diagonal with an X-square, then attack the edge.</source>
        <translation>X打ちで対角線を通してから、辺を攻めましょう。</translation>
    </message>
    <message>
        <source>Allowed a wedge</source>
        <translation>割り込みを許した</translation>
    </message>
    <message>
        <source>Do not leave your opponent a single gap between your edge discs.</source>
        <translation>辺の自分の石の間に、1マスの隙間を残さないようにしましょう。</translation>
    </message>
    <message>
        <source>Missed a wedge</source>
        <translation>割り込みを逃した</translation>
    </message>
    <message>
        <source>Wedge in between two of your opponent&apos;s edge discs.</source>
        <translation>相手の辺の石の間に割り込みましょう。</translation>
    </message>
    <message>
        <source>Made an unbalanced edge</source>
        <translation>ウイングを作った</translation>
    </message>
    <message>
        <source>Do not make a row of five along an edge from a C-square.</source>
        <translation>辺でCから5個並ぶ形（ウイング）を作らないようにしましょう。</translation>
    </message>
    <message>
        <source>Missed an attack on an unbalanced edge</source>
        <translation>ウイング攻めを逃した</translation>
    </message>
    <message>
        <source>Attack your opponent&apos;s unbalanced edge.</source>
        <translation>相手のウイングを攻めましょう。</translation>
    </message>
    <message>
        <source>Lost a corner to an edge attack</source>
        <translation>辺を攻められて隅を失った</translation>
    </message>
    <message>
        <source>Guard your edge: an attack on it can win a corner.</source>
        <translation>辺を守りましょう。攻められると隅を取られます。</translation>
    </message>
    <message>
        <source>Missed an edge attack</source>
        <translation>辺の攻めを逃した</translation>
    </message>
    <message>
        <source>Attack along an edge, toward a corner.</source>
        <translation>隅を狙って辺を攻めましょう。</translation>
    </message>
    <message>
        <source>Lost a tempo on the edge</source>
        <translation>辺で手損した</translation>
    </message>
    <message>
        <source>Do not play an edge move that is simply taken.</source>
        <translation>取り返されるだけの辺の手は打たないようにしましょう。</translation>
    </message>
    <message>
        <source>Gave away a spare move</source>
        <translation>相手に余裕手を与えた</translation>
    </message>
    <message>
        <source>Do not give your opponent a free move on the edge.</source>
        <translation>相手に辺の余裕手を与えないようにしましょう。</translation>
    </message>
    <message>
        <source>Missed a spare move</source>
        <translation>余裕手を逃した</translation>
    </message>
    <message>
        <source>Look for an edge move that opens nothing for your opponent.</source>
        <translation>相手の打てる場所を増やさない辺の手を探しましょう。</translation>
    </message>
    <message>
        <source>Left a key square to the opponent</source>
        <translation>共通の好手を譲った</translation>
    </message>
    <message>
        <source>Play where your opponent would like to play.</source>
        <translation>相手が打ちたい場所に先に打ちましょう。</translation>
    </message>
    <message>
        <source>Missed a quiet move</source>
        <translation>中割りを逃した</translation>
    </message>
    <message>
        <source>Look for a move that flips only inner discs.</source>
        <translation>内側の石だけを返す手を探しましょう。</translation>
    </message>
    <message>
        <source>Gave away a quiet move</source>
        <translation>相手に中割りを与えた</translation>
    </message>
    <message>
        <source>Do not give your opponent a move that flips only inner discs.</source>
        <translation>内側の石だけを返せる手を、相手に与えないようにしましょう。</translation>
    </message>
    <message>
        <source>Built a wall</source>
        <translation>壁を作った</translation>
    </message>
    <message>
        <source>Flip few discs that touch empty squares.</source>
        <translation>空きマスに接した石は、なるべく返さないようにしましょう。</translation>
    </message>
    <message>
        <source>Broke through the opponent&apos;s wall</source>
        <translation>相手の壁を破った</translation>
    </message>
    <message>
        <source>Leave your opponent&apos;s wall standing.</source>
        <translation>相手の壁は破らずに残しましょう。</translation>
    </message>
    <message>
        <source>Let the opponent reach a good square</source>
        <translation>相手に好手を許した</translation>
    </message>
    <message>
        <source>Find the square that your opponent wants, and keep it out of reach.</source>
        <translation>相手が打ちたいマスを見つけて、打てないようにしましょう。</translation>
    </message>
    <message>
        <source>Lost the way to a good square</source>
        <translation>好手に打てなくなった</translation>
    </message>
    <message>
        <source>Play the good square that you are about to lose.</source>
        <translation>打てなくなる前に、好手を打ちましょう。</translation>
    </message>
    <message>
        <source>Ran out of safe moves</source>
        <translation>安全な手がなくなった</translation>
    </message>
    <message>
        <source>Keep moves in hand that give no corner away.</source>
        <translation>隅を与えない手を残しておきましょう。</translation>
    </message>
    <message>
        <source>Left the opponent safe moves</source>
        <translation>相手に安全な手を残した</translation>
    </message>
    <message>
        <source>Leave your opponent only moves that risk a corner.</source>
        <translation>隅が危うくなる手だけを相手に残しましょう。</translation>
    </message>
    <message>
        <source>Played first into an even region</source>
        <translation>偶数空きに先に打った</translation>
    </message>
    <message>
        <source>Do not play first into a region with an even number of squares.</source>
        <translation>偶数空きには先に打たないようにしましょう。</translation>
    </message>
    <message>
        <source>Left an odd region to the opponent</source>
        <translation>奇数空きを相手に譲った</translation>
    </message>
    <message>
        <source>Play into a region with an odd number of squares.</source>
        <translation>奇数空きに打ちましょう。</translation>
    </message>
    <message>
        <source>Gave away the last move of a region</source>
        <translation>手止まりを譲った</translation>
    </message>
    <message>
        <source>Make sure that the last square of a region is yours.</source>
        <translation>空きの最後の1マスを自分が打てるようにしましょう。</translation>
    </message>
    <message>
        <source>Gave away stable discs</source>
        <translation>確定石を与えた</translation>
    </message>
    <message>
        <source>Count the discs that will stay along the edges, and keep them from your opponent.</source>
        <translation>辺に残る石を数えて、相手に渡さないようにしましょう。</translation>
    </message>
    <message>
        <source>Opened moves for the opponent</source>
        <translation>相手の手数を増やした</translation>
    </message>
    <message>
        <source>Open few new moves for your opponent.</source>
        <translation>相手の打てる場所を増やさないようにしましょう。</translation>
    </message>
    <message>
        <source>Flipped a disc that was better left</source>
        <translation>残すべき石を返した</translation>
    </message>
    <message>
        <source>Leave your opponent the outer discs that you can play against later.</source>
        <translation>あとで使える相手の外側の石は、返さずに残しましょう。</translation>
    </message>
    <message>
        <source>Lost mobility</source>
        <translation>手数を失った</translation>
    </message>
    <message>
        <source>Keep your own choice wide, and your opponent&apos;s narrow.</source>
        <translation>自分の打てる場所は多く、相手のは少なく保ちましょう。</translation>
    </message>
    <message>
        <source>{best} takes the corner.</source>
        <translation>{best}なら隅を取れます。</translation>
    </message>
    <message>
        <source>{best} keeps the corner {topic} out of {other}&apos;s reach.</source>
        <translation>{best}なら{other}は隅の{topic}に届きません。</translation>
    </message>
    <message>
        <source>{best} keeps {other} out of the corner {topic} for longer.</source>
        <translation>{best}なら{other}が隅の{topic}に届くのを遅らせられます。</translation>
    </message>
    <message>
        <source>After {best}, {other} does not get the corner {topic} so soon.</source>
        <translation>{best}なら{other}はそう早くは隅の{topic}を取れません。</translation>
    </message>
    <message>
        <source>In the line after {best}, {other} does not get the corner {topic}.</source>
        <translation>{best}からの手順では、{other}は隅の{topic}を取りません。</translation>
    </message>
    <message>
        <source>After {best}, {other} cannot play {topic}.</source>
        <translation>{best}なら{other}は{topic}に打てません。</translation>
    </message>
    <message>
        <source>{played} turns a won game into a lost one.</source>
        <translation>{played}で勝ちが負けになります。</translation>
    </message>
    <message>
        <source>{played} turns a won game into a draw.</source>
        <translation>{played}で勝ちが引き分けになります。</translation>
    </message>
    <message>
        <source>{played} turns a drawn game into a lost one.</source>
        <translation>{played}で引き分けが負けになります。</translation>
    </message>
    <message>
        <source>{move} takes a corner.</source>
        <translation>{move}は隅を取る手です。</translation>
    </message>
    <message>
        <source>{move} is a sacrifice: it gives up the corner {square}, and wins another.</source>
        <translation>{move}は隅の{square}を捨てる手で、代わりに別の隅を取れます。</translation>
    </message>
    <message>
        <source>{move} is a sacrifice: it gives up the corner {square}, and gets a wedge on the edge.</source>
        <translation>{move}は隅の{square}を捨てる手で、代わりに辺に割り込めます。</translation>
    </message>
    <message>
        <source>{move} is a sacrifice: it gives up the corner {square}, and gets the last move in that region.</source>
        <translation>{move}は隅の{square}を捨てる手で、代わりにその空きの手止まりを打てます。</translation>
    </message>
    <message>
        <source>{move} is a sacrifice: it gives up the corner {square}, and leaves {other} fewer moves.</source>
        <translation>{move}は隅の{square}を捨てる手で、代わりに{other}の打てる場所を少なくできます。</translation>
    </message>
    <message>
        <source>{move} is a sacrifice: it gives up the corner {square}, and with perfect play ends with more discs.</source>
        <translation>{move}は隅の{square}を捨てる手で、代わりに最善を尽くせば最後に石が多く残ります。</translation>
    </message>
    <message>
        <source>{move} gives up the corner {square}, but is still the better move.</source>
        <translation>{move}は隅の{square}を与えますが、それでもこちらが良い手です。</translation>
    </message>
    <message>
        <source>{best} keeps off the X-squares.</source>
        <translation>{best}ならX打ちをせずに済みます。</translation>
    </message>
    <message>
        <source>{best} stays away from the empty corners.</source>
        <translation>{best}なら空いた隅の隣に打たずに済みます。</translation>
    </message>
    <message>
        <source>{played} opens the corner {square} to {other}.</source>
        <translation>{played}では{other}が隅の{square}に打てるようになります。</translation>
    </message>
    <message>
        <source>{played} passes up the corner {square}, which {mover} cannot take at the next turn.</source>
        <translation>{played}は隅の{square}を見送り、{mover}は次の番ではそこに打てません。</translation>
    </message>
    <message>
        <source>{best} avoids a Stoner trap at {topic}.</source>
        <translation>{best}なら{topic}からのストナーを避けられます。</translation>
    </message>
    <message>
        <source>{best} avoids a wedge at {topic}.</source>
        <translation>{best}なら{topic}に割り込まれずに済みます。</translation>
    </message>
    <message>
        <source>{best} avoids an unbalanced edge beside {topic}.</source>
        <translation>{best}なら{topic}の辺がウイングになりません。</translation>
    </message>
    <message>
        <source>After {played}, {other} attacks the edge at {reply} and wins the corner {square}.</source>
        <translation>{played}の後、{other}は{reply}から辺を攻めて隅の{square}を取ります。</translation>
    </message>
    <message>
        <source>{best} loses no tempo on the edge.</source>
        <translation>{best}なら辺で手損しません。</translation>
    </message>
    <message>
        <source>{best} is a spare move on the edge: it opens nothing for {other}, and gains a tempo.</source>
        <translation>{best}は{other}の打てる場所を増やさない辺の余裕手で、手得になります。</translation>
    </message>
    <message>
        <source>{played} leaves {square} to {other}, who plays there at once.</source>
        <translation>{played}では、{other}にすぐ{square}へ打たれます。</translation>
    </message>
    <message>
        <source>{best} is good for both sides, and {mover} gets there first.</source>
        <translation>{best}は双方にとっての好手で、{mover}が先に打てます。</translation>
    </message>
    <message>
        <source>{best} keeps {mover}&apos;s discs further from the empty squares.</source>
        <translation>{best}なら{mover}の石が空きマスにあまり接しません。</translation>
    </message>
    <message>
        <source>{played} gives {other} a way to {square}, and {other} goes there at once.</source>
        <translation>{played}は{square}への道を作り、{other}にすぐそこへ打たれます。</translation>
    </message>
    <message>
        <source>{best} must be played while it can be had.</source>
        <translation>{best}は打てるうちに打つべき手です。</translation>
    </message>
    <message>
        <source>{best} cuts off {other}&apos;s way to {topic}.</source>
        <translation>{best}なら{other}の{topic}への道を断てます。</translation>
    </message>
    <message numerus="yes">
        <source>After {played}, {other} will still have %n safe move(s).</source>
        <translation>
            <numerusform>{played}の後も、{other}には安全な手が%n手残ります。</numerusform>
        </translation>
    </message>
    <message>
        <source>{best} leaves the even region around {topic} alone, and {mover} gets its last move.</source>
        <translation>{best}なら{topic}の偶数空きに手をつけず、{mover}がそこの手止まりを打てます。</translation>
    </message>
    <message>
        <source>{best} goes first into an odd region, and {mover} gets its last move.</source>
        <translation>{best}と奇数空きに先に打てば、{mover}がそこの手止まりを打てます。</translation>
    </message>
    <message>
        <source>After {best}, {mover} gets the last move in the region around {topic}.</source>
        <translation>{best}なら{mover}が{topic}の周りの手止まりを打てます。</translation>
    </message>
    <message numerus="yes">
        <source>After {played}, {other} soon secures the %n marked edge disc(s), which can never be flipped.</source>
        <translation>
            <numerusform>{played}の後、{other}はまもなく印の辺の石%n個を確定石にします。</numerusform>
        </translation>
    </message>
    <message>
        <source>After {best}, {other} secures less of the edge around {topic}.</source>
        <translation>{best}なら、{topic}の辺で{other}の確定石はもっと少なくて済みます。</translation>
    </message>
    <message>
        <source>With perfect play after {best}, {mover} ends with the discs around {topic}.</source>
        <translation>{best}から最善を尽くせば、{topic}の周りの石は{mover}のものになります。</translation>
    </message>
    <message numerus="yes">
        <source>{played} opens the %n marked move(s) for {other}.</source>
        <translation>
            <numerusform>{played}で{other}は印の%nか所に打てるようになります。</numerusform>
        </translation>
    </message>
    <message>
        <source>After {best}, {other} has fewer moves, and cannot play {topic}.</source>
        <translation>{best}なら{other}の打てる場所は少なく、{topic}にも打てません。</translation>
    </message>
    <message>
        <source>{best} leaves {other}&apos;s disc on {disc} alone.</source>
        <translation>{best}なら{other}の{disc}の石を返しません。</translation>
    </message>
    <message>
        <source>{best} keeps more moves for {mover}.</source>
        <translation>{best}なら{mover}の打てる場所をもっと残せます。</translation>
    </message>
    <message numerus="yes">
        <source>{best} leaves {other} only %n move(s).</source>
        <translation>
            <numerusform>{best}なら{other}は%nか所にしか打てません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After {best} and the reply, {mover} has %n move(s).</source>
        <translation>
            <numerusform>{best}とその応手のあと、{mover}は%nか所に打てます。</numerusform>
        </translation>
    </message>
    <message>
        <source>two open threes</source>
        <translation>三三</translation>
    </message>
    <message>
        <source>{move} blocks {blocks}, and makes {makes}.</source>
        <translation>{move}は{blocks}を止め、{makes}を作ります。</translation>
    </message>
    <message>
        <source>{played} makes {makes}, but {other} blocks it at {reply} and then wins by force.</source>
        <translation>{played}は{makes}を作りますが、{other}は{reply}で止めて、そのまま追い詰めで勝ちます。</translation>
    </message>
    <message>
        <source>After {played}, {other} wins by force, starting at {reply}, which makes {reply makes}.</source>
        <translation>{played}の後、{other}には{reply}で{reply makes}を作るところから必勝手順があります。</translation>
    </message>
    <message>
        <source>After {played}, {other} wins by force: {reply} prepares the attack with {reply makes}.</source>
        <translation>{played}の後、{other}には必勝手順があります。まず{reply}で{reply makes}を作り、攻めを準備します。</translation>
    </message>
    <message>
        <source>{played} makes {makes}, but {other} blocks it at {reply}.</source>
        <translation>{played}は{makes}を作りますが、{other}に{reply}で止められます。</translation>
    </message>
    <message>
        <source>{played} blocks the three at the wrong point, and {other} then wins by force from {square}.</source>
        <translation>{played}は止め違いで、{other}には{square}からの必勝手順があります。</translation>
    </message>
    <message>
        <source>{best} wins by force: it sets up a win by fours, starting at {square}.</source>
        <translation>{best}なら必勝です。{square}からの四追いを含むフクミ手です。</translation>
    </message>
    <message>
        <source>After {played}, {other} wins by force: {reply} sets up a win by fours, starting at {square}.</source>
        <translation>{played}の後、{other}には必勝手順があります。{reply}が、{square}からの四追いを含むフクミ手です。</translation>
    </message>
    <message>
        <source>{played} makes {makes}, but the block at {reply} makes {reply makes}, and {other} wins by force.</source>
        <translation>{played}は{makes}を作りますが、{reply}の止めが{reply makes}になり、{other}の必勝です。</translation>
    </message>
    <message>
        <source>{played} does not stop the marked open two, and {other} makes it a three at {square}.</source>
        <translation>{played}は印の連を止めておらず、{other}が{square}で三にします。</translation>
    </message>
    <message>
        <source>{played} does not stop the marked open two, and {other} soon builds on it at {square}.</source>
        <translation>{played}は印の連を止めておらず、まもなく{other}が{square}でそれを伸ばします。</translation>
    </message>
    <message>
        <source>Middle game</source>
        <translation>中盤</translation>
    </message>
    <message>
        <source>Compare your moves: what does each flip, and what does it open for your opponent?</source>
        <translation>候補手を比べましょう。それぞれ何を返し、相手にどんな手を与えますか。</translation>
    </message>
    <message>
        <source>{best} fills the gap on the edge first.</source>
        <translation>{best}なら辺の隙間を先に埋められます。</translation>
    </message>
    <message>
        <source>{move} offers {other} the corner {square}, but is still the better move.</source>
        <translation>{move}は{other}に隅{square}を取る機会を与えますが、それでもこちらが良い手です。</translation>
    </message>
    <message numerus="yes">
        <source>Among the discs that {played} flips are the %n marked one(s), which touch empty squares.</source>
        <translation>
            <numerusform>{played}で返す石には、空きマスに接する印の%n石があります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Among the discs that {played} flips are the %n marked one(s), which touch empty squares. Such discs make a wall for {other} to play against.</source>
        <translation>
            <numerusform>{played}で返す石には、空きマスに接する印の%n石があります。こうした石は壁になり、{other}の打てる場所を増やします。</numerusform>
        </translation>
    </message>
    <message>
        <source>{played} stops the three at the point where it does less.</source>
        <translation>{played}は三を止めますが、働きの少ない側の止めです。</translation>
    </message>
    <message>
        <source>{move} takes one of two points for a five. It is too late, but nothing else even tries.</source>
        <translation>{move}は五になる2点の片方を止めます。もう手遅れですが、ほかに粘る手はありません。</translation>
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
    <message>
        <source>The encoding of FILE, such as Shift_JIS or GB18030.</source>
        <translation>FILE の文字コード（Shift_JIS、GB18030 など）。</translation>
    </message>
    <message>
        <source>Opens Analyse: FILE, or else the start position of --game.</source>
        <translation>解析を開きます。FILE があればそれを、なければ --game の開始局面を表示します。</translation>
    </message>
    <message>
        <source>No player is called “%1”</source>
        <translation>「%1」というプレイヤーはいません</translation>
    </message>
    <message>
        <source>Opens the window for this player.</source>
        <translation>このプレイヤーでウィンドウを開きます。</translation>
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
    <message>
        <source>Fours and threes</source>
        <translation>四と三</translation>
    </message>
    <message>
        <source>With both ends free, it is an open four. If White blocks at g8, Black makes five at l8, and the other way round. An open four wins, unless the opponent can make five first.</source>
        <translation>両端の空いた四は「達四（たつし）」です。白がg8を止めればl8、l8を止めればg8で五になります。相手が先に五を作れないかぎり、達四ができれば勝ちです。</translation>
    </message>
    <message>
        <source>After the block at g8, Black has a closed three. It can still become a four, but one stone will stop that four. A closed three need not be answered at once.</source>
        <translation>g8で止めると、黒の三は片端のふさがった「剣先（けんさき）」になります。まだ四にはできますが、その四は一手で止まります。剣先には、すぐに応じる必要はありません。</translation>
    </message>
    <message>
        <source>Win in one move.</source>
        <translation>一手で勝ってください。</translation>
    </message>
    <message>
        <source>Look along each of your lines for four stones.</source>
        <translation>自分の石が四つ並んだ列を探しましょう。</translation>
    </message>
    <message>
        <source>h12 makes five from h8 to h12. Always look for your own five before anything else.</source>
        <translation>h12でh8からh12までの五ができます。何よりも先に、自分の五を探しましょう。</translation>
    </message>
    <message>
        <source>White threatens to win. Stop it.</source>
        <translation>白に勝ちの狙いがあります。止めてください。</translation>
    </message>
    <message>
        <source>Diagonals are the easiest lines to overlook.</source>
        <translation>斜めの列は見落としやすいものです。</translation>
    </message>
    <message>
        <source>White had a four from f8 to i11. Your stone at e7 closes one end, so j12 was the only point for the five.</source>
        <translation>白にはf8からi11までの四がありました。片端は黒のe7がふさいでいるので、五になる点はj12だけでした。</translation>
    </message>
    <message>
        <source>White has no four yet, but there is danger. Defend.</source>
        <translation>白にまだ四はありませんが、危険な形です。受けてください。</translation>
    </message>
    <message>
        <source>Find three white stones with room at both ends.</source>
        <translation>両端の空いた白の三つの石を探しましょう。</translation>
    </message>
    <message>
        <source>g7–h7–i7 is an open three, and f7 or j7 stops it. A block one point further off, such as e7, fails: White makes an open four at j7.</source>
        <translation>g7-h7-i7は三で、f7かj7で止まります。e7のように一つ離して止めると、j7で達四を作られます。</translation>
    </message>
    <message>
        <source>White has forgotten to block. Win the game.</source>
        <translation>白が止め忘れました。勝ち切ってください。</translation>
    </message>
    <message>
        <source>Make a four with both ends free.</source>
        <translation>両端の空いた四を作りましょう。</translation>
    </message>
    <message>
        <source>h8–i9–j10 was an open three. Either g7 or k11 makes it an open four, and White can close only one end.</source>
        <translation>h8-i9-j10は三でした。g7かk11で達四になり、白は片端しか止められません。</translation>
    </message>
    <message>
        <source>White has just made an open three. Block or attack? Find the win.</source>
        <translation>白が三を作りました。止めますか、攻めますか。勝ちを見つけてください。</translation>
    </message>
    <message>
        <source>f10–g9–h8 is open, so e11 or i7 makes an open four, a move faster than White&apos;s i8–j9–k10. The three on row 8 is closed by i8, and makes only a plain four.</source>
        <translation>f10-g9-h8は両端が空いているので、e11かi7で達四になり、白のi8-j9-k10より一手早く勝てます。8の横列はi8でふさがれていて、ただの四にしかなりません。</translation>
    </message>
    <message>
        <source>Broken threes and fours</source>
        <translation>飛び三と飛び四</translation>
    </message>
    <message>
        <source>Stones need not touch to make a threat. h8, i8, j8 and l8 are a broken four: a stone in the gap at k8 makes five. White must fill the gap at once.</source>
        <translation>石は離れていても狙いになります。h8、i8、j8とl8は「飛び四」で、間のk8に打てば五です。白はすぐにそこを止めなければなりません。</translation>
    </message>
    <message>
        <source>Two and two is a four as well, and it is even easier to miss. Only the gap at j8 stops it. A stone at the end, on m8, would not help.</source>
        <translation>二つと二つに分かれていても四で、さらに見落としやすい形です。止め場所は間のj8だけです。端のm8に打っても止まりません。</translation>
    </message>
    <message>
        <source>h8, i8 and k8, with room at both ends, are a broken three. It is as urgent as any open three. If White plays elsewhere (1), Black fills the gap (2) and has an open four.</source>
        <translation>両端の空いたh8、i8とk8は「飛び三」です。ふつうの三と同じく、すぐに止める必要があります。白が他に打つと（1）、黒は間に入って（2）達四になります。</translation>
    </message>
    <message>
        <source>A broken three has three blocks: the gap at j8, or either end, g8 or l8. The gap cuts the line in two. After a block at an end, Black can still make a four, but not an open one.</source>
        <translation>飛び三の止め場所は三つあります。間のj8と、両端のg8、l8です。間に入れば列は分断されます。端を止めた場合、黒はまだ四を作れますが、達四にはなりません。</translation>
    </message>
    <message>
        <source>White has an open three, but you can win in one move.</source>
        <translation>白に三がありますが、黒は一手で勝てます。</translation>
    </message>
    <message>
        <source>Look for four of your stones on one line, with a gap.</source>
        <translation>間の空いた、同じ列の四つの石を探しましょう。</translation>
    </message>
    <message>
        <source>j6 joins h8–i7 to k5–l4, and that is five. With a four on the board, you had no need to block.</source>
        <translation>j6でh8-i7とk5-l4がつながり、五になります。自分に四があれば、止める必要はありません。</translation>
    </message>
    <message>
        <source>Make an open four, and win.</source>
        <translation>達四を作って勝ってください。</translation>
    </message>
    <message>
        <source>One of your diagonals holds a broken three.</source>
        <translation>斜めの列に飛び三があります。</translation>
    </message>
    <message>
        <source>i9 fills the gap and makes an open four from g7 to j10. At an end, f6 or k11 makes only a broken four, which White stops at i9.</source>
        <translation>間のi9に打つと、g7からj10までの達四になります。端のf6やk11では飛び四にしかならず、i9で止められます。</translation>
    </message>
    <message>
        <source>Find Black&apos;s threat, and stop it.</source>
        <translation>黒の狙いを見つけて止めてください。</translation>
    </message>
    <message>
        <source>Follow the diagonal from Black&apos;s last stone.</source>
        <translation>黒の最後の石から斜めにたどってみましょう。</translation>
    </message>
    <message>
        <source>d12–e11 and g9–h8 were a broken four, and only f10 stops it. Your own four at h12 would be too slow: Black makes five first.</source>
        <translation>d12-e11とg9-h8は飛び四で、止め場所はf10だけです。h12で自分の四を作っても、先に五を作られます。</translation>
    </message>
    <message>
        <source>White&apos;s last stone looks far away. Is it harmless? Find a safe move.</source>
        <translation>白の最後の石は遠くに見えますが、放っておけるでしょうか。安全な手を見つけてください。</translation>
    </message>
    <message>
        <source>Which white stones share a line with j12?</source>
        <translation>j12と同じ列にある白石はどれでしょう。</translation>
    </message>
    <message>
        <source>g9, h10 and j12 were a broken three, threatening an open four at i11. The gap and both ends all stop it. f8 also makes an open three of your own.</source>
        <translation>g9、h10とj12は飛び三で、i11の達四を狙っていました。間でも両端でも止まります。f8なら自分の三も同時にできます。</translation>
    </message>
    <message>
        <source>White has an open three on row 8. Find something better than a plain block, and win.</source>
        <translation>8の横列に白の三があります。ただ止めるより良い手を見つけて、勝ってください。</translation>
    </message>
    <message>
        <source>Check every diagonal for a broken three of your own.</source>
        <translation>自分の飛び三がないか、斜めの列をすべて調べましょう。</translation>
    </message>
    <message>
        <source>e10, f9 and h7 were a broken three, so g8 makes an open four. In a crowd of stones, go through the lines one at a time, and count across the gaps.</source>
        <translation>e10、f9とh7が飛び三だったので、g8で達四になります。石が混んできたら、一列ずつ、空いた点の先まで数えましょう。</translation>
    </message>
    <message>
        <source>Two threats at once</source>
        <translation>四四・四三・三三</translation>
    </message>
    <message>
        <source>One threat is simply blocked. Games are won by a fork: one stone that makes two threats. Here two closed threes cross at k8, which makes a double four. White cannot block both l8 and k7.</source>
        <translation>狙いが一つなら止められて終わりです。勝つには、一手で二つの狙いを作ります。ここでは二つの剣先がk8で交わり、「四四」になります。白はl8とk7の両方は止められません。</translation>
    </message>
    <message>
        <source>The four-three is a four and an open three made with one stone (1). White must block the four (2), and has no time for the three, which becomes an open four (3).</source>
        <translation>一手で四と三を同時に作るのが「四三」です（1）。白は四を止めるしかなく（2）、三を止める暇がありません。三は達四になります（3）。</translation>
    </message>
    <message>
        <source>A double three is two open threes made with one stone (1). White blocks one (2), and the other becomes an open four (3). In freestyle Gomoku, both players may use all three forks.</source>
        <translation>一手で三を二つ作るのが「三三」です（1）。白が片方を止めても（2）、もう片方が達四になります（3）。自由ルールの五目並べでは、黒も白も四四・四三・三三をすべて使えます。</translation>
    </message>
    <message>
        <source>The double three is the slowest fork, because it holds no four. Here White already has an open three, f8–g9–h10. Black&apos;s double three (1) comes too late: White makes an open four (2) and wins first.</source>
        <translation>三三は四を含まないので、三つの中でいちばん遅い形です。ここでは白にすでにf8-g9-h10の三があります。黒の三三（1）は間に合わず、白が達四（2）で先に勝ちます。</translation>
    </message>
    <message>
        <source>Win with a double four.</source>
        <translation>四四で勝ってください。</translation>
    </message>
    <message>
        <source>You have two closed threes. Where do their lines meet?</source>
        <translation>剣先が二つあります。二つの列はどこで交わりますか。</translation>
    </message>
    <message>
        <source>h11 makes one four with h8–h9–h10 and another with k8–j9–i10. White cannot block both h12 and g12.</source>
        <translation>h11で、h8-h9-h10の列とk8-j9-i10の列が同時に四になります。白はh12とg12の両方は止められません。</translation>
    </message>
    <message>
        <source>Win with a four-three.</source>
        <translation>四三で勝ってください。</translation>
    </message>
    <message>
        <source>j6 makes a four on column j and the open three h6–i6–j6. White must block at j5, and the three becomes an open four.</source>
        <translation>j6で、jの縦列の四とh6-i6-j6の三ができます。白はj5を止めるしかなく、三が達四になります。</translation>
    </message>
    <message>
        <source>Win with a double three.</source>
        <translation>三三で勝ってください。</translation>
    </message>
    <message>
        <source>Find two pairs of your stones that have room to grow, and the point where their lines cross.</source>
        <translation>伸ばす余地のある二つ並びの石を二組見つけ、その列が交わる点を探しましょう。</translation>
    </message>
    <message>
        <source>g6 makes the open threes g6–g7–g8 and g6–h7–i8. White has no four to play, and can block only one of them.</source>
        <translation>g6で、g6-g7-g8とg6-h7-i8の二つの三ができます。白には打てる四がなく、片方しか止められません。</translation>
    </message>
    <message>
        <source>Find the fork, and win.</source>
        <translation>一手で二つの狙いを作って、勝ってください。</translation>
    </message>
    <message>
        <source>Your closed three on a diagonal points towards another of your lines.</source>
        <translation>斜めの剣先の先に、自分の別の列があります。</translation>
    </message>
    <message>
        <source>f11 is a four-three: the four f11–g10–h9–i8 and the open three f11–g11–h11. The four at e12 would only let Black take f11.</source>
        <translation>f11は、f11-g10-h9-i8の四とf11-g11-h11の三で四三です。e12から四を打つと、黒にf11を取られるだけです。</translation>
    </message>
    <message>
        <source>This fork is harder to see. Find it, and win.</source>
        <translation>今度は少し見えにくい形です。二つの狙いを作る点を見つけて、勝ってください。</translation>
    </message>
    <message>
        <source>Broken threes count too.</source>
        <translation>飛び三も三です。</translation>
    </message>
    <message>
        <source>i9 makes two broken threes: f9–g9–i9 and i7–i9–i10. Whichever White blocks, you fill the gap in the other for an open four.</source>
        <translation>i9で、f9-g9-i9とi7-i9-i10の二つの飛び三ができます。白がどちらを止めても、もう片方の間に打てば達四です。</translation>
    </message>
    <message>
        <source>Which side to block</source>
        <translation>どちらから止めるか</translation>
    </message>
    <message>
        <source>White has the open three g8–h9–i10. Both f7 and j11 stop it, but they are not equally good. A block at one end leaves White a four at the other. So ask: what else would that four do?</source>
        <translation>白にg8-h9-i10の三があります。f7でもj11でも止まりますが、価値は同じではありません。片方を止めると、白は反対側で四を打てます。その四が他に何を作るかを考えましょう。</translation>
    </message>
    <message>
        <source>j11 (1) is the wrong side. White&apos;s four at f7 (2) also makes an open three with g7 and h7. Black must block the four (3), and White gets an open four (4).</source>
        <translation>j11（1）は止め違いです。白のf7（2）は四であると同時に、g7、h7と三を作ります。黒は四を止めるしかなく（3）、白は達四になります（4）。</translation>
    </message>
    <message>
        <source>f7 stops the three and closes g7–h7 as well. White can still make a four at j11, but it leads nowhere. As a rule, block on the side where your opponent has more stones to work with.</source>
        <translation>f7なら、三と一緒にg7-h7も止まります。白はまだj11で四を打てますが、後が続きません。原則として、相手の石が多く働いている側から止めましょう。</translation>
    </message>
    <message>
        <source>Look at your own stones too. White can block g8–h8–i8 at j8 or f8. But f8 also makes the open three f8–g9–h10, so now it is Black who has to answer.</source>
        <translation>自分の石にも目を向けましょう。白はg8-h8-i8の三をj8でもf8でも止められます。しかしf8ならf8-g9-h10の三もできるので、今度は黒が応じる番になります。</translation>
    </message>
    <message>
        <source>White has an open three on row 7. Which end do you block?</source>
        <translation>7の横列に白の三があります。どちらから止めますか。</translation>
    </message>
    <message>
        <source>One of the two blocks lines up with your own stones.</source>
        <translation>片方の止めは、自分の石と同じ列に並びます。</translation>
    </message>
    <message>
        <source>i7 blocks and makes the broken three f10–h8–i7, so White must answer. e7 builds nothing, and White attacks again with i6.</source>
        <translation>i7は止めながらf10-h8-i7の飛び三を作るので、白は応じなければなりません。e7は何も作らず、白にi6から攻め続けられます。</translation>
    </message>
    <message>
        <source>White has one more stone. Which end is it near?</source>
        <translation>白にはもう一つ石があります。どちらの端の近くですか。</translation>
    </message>
    <message>
        <source>i6 keeps the three away from White&apos;s stone at h6. After i10, White plays the four at i6, which pairs up with h6, and goes on with a three at k6.</source>
        <translation>i6なら、三と白のh6がつながりません。i10に止めると、白はi6の四でh6と並び、さらにk6の三で攻め続けます。</translation>
    </message>
    <message>
        <source>Block Black&apos;s three on the side that matters.</source>
        <translation>黒の三を、大事な側から止めてください。</translation>
    </message>
    <message>
        <source>On which side can Black&apos;s stones still form new lines?</source>
        <translation>黒の石が新しい列を作れるのは、どちら側でしょう。</translation>
    </message>
    <message>
        <source>k6 also closes the diagonal from i8. After g6, Black has the right side free: j7 pairs up with i6, j6 and i8 at once, and the attack cannot be stopped.</source>
        <translation>k6はi8からの斜めの列も止めています。g6では右側が空いたままで、黒のj7がi6、j6、i8と同時につながり、攻めを止められなくなります。</translation>
    </message>
    <message>
        <source>Find White&apos;s open three. Only one block holds.</source>
        <translation>白の三を見つけてください。しのげる止め方は一つだけです。</translation>
    </message>
    <message>
        <source>The three is on a diagonal. At which end would a white four help the other white stones?</source>
        <translation>三は斜めの列です。どちらの端の四が、他の白石と連携するでしょう。</translation>
    </message>
    <message>
        <source>White still has an open three. Find the only defence.</source>
        <translation>白の三が残っています。唯一の受けを見つけてください。</translation>
    </message>
    <message>
        <source>Do not forget White&apos;s stones at i9, i10 and l6.</source>
        <translation>白のi9、i10、l6も忘れないようにしましょう。</translation>
    </message>
    <message>
        <source>j9 stops g6–h7–i8 on the side of White&apos;s other stones. After f5, White plays l7, which lines up with i10 through j9 and prepares a four-three at k7.</source>
        <translation>j9は、g6-h7-i8の三を白の石が多い側から止めます。f5では白にl7と打たれます。j9を通ってi10とつながり、k7の四三も狙う手です。</translation>
    </message>
    <message>
        <source>Open twos and key points</source>
        <translation>連と急所</translation>
    </message>
    <message>
        <source>An open two is a pair of stones with room to become an open three. Black&apos;s h8–i8 can do so on any of the four marked points. Twos are the fuel of every attack, so count them for both sides.</source>
        <translation>三に伸ばせる二つの石を「連」といいます。黒のh8-i8は、印の四つの点のどこに打っても三になります。連は攻めの材料です。両者の連を数えるようにしましょう。</translation>
    </message>
    <message>
        <source>Where two open twos cross, one stone makes a double three. White&apos;s f8–g7 and i7–j8 cross at h6. White has no three yet, but already threatens to win there.</source>
        <translation>二つの連が交わる点に打つと三三になります。白のf8-g7とi7-j8はh6で交わっています。白にはまだ三がありませんが、すでにh6での勝ちを狙っています。</translation>
    </message>
    <message>
        <source>Black takes the crossing first, and one stone blocks both twos. Do not wait for a three before you defend: against a double three, that is usually too late.</source>
        <translation>黒が先に交点を取れば、一手で両方の連が止まります。三ができるまで待ってはいけません。三三を打たれてからでは、たいてい手遅れです。</translation>
    </message>
    <message>
        <source>A key point works on several lines at once. h6 blocks White&apos;s i7–j8, and makes two open twos, with f8 and with h8. A two may have a gap in it, just like a three.</source>
        <translation>複数の筋に同時に働く点が「急所」です。h6は白のi7-j8を止めながら、f8、h8との連を二つ作ります。三と同じように、連も間が空いていてかまいません。</translation>
    </message>
    <message>
        <source>Two of your open twos cross. Find the point, and win.</source>
        <translation>白の二つの連が交わっています。その点を見つけて勝ってください。</translation>
    </message>
    <message>
        <source>Both twos have gaps: one is on a row, the other on a column.</source>
        <translation>どちらも間の空いた連です。一つは横、もう一つは縦です。</translation>
    </message>
    <message>
        <source>f9–i9 and g6–g8 cross at g9. A stone there makes two broken threes, and Black can block only one.</source>
        <translation>f9-i9とg6-g8はg9で交わります。そこに打つと飛び三が二つでき、黒は片方しか止められません。</translation>
    </message>
    <message>
        <source>Black&apos;s open twos are about to meet. Which move deals with that?</source>
        <translation>黒の連がつながろうとしています。それを防ぐ手はどれですか。</translation>
    </message>
    <message>
        <source>Find where Black would make a double three, then block one of those two lines.</source>
        <translation>黒が三三を作れる点を見つけ、その二つの列のどちらかを止めましょう。</translation>
    </message>
    <message>
        <source>h8–i8 and i10–j9 cross at k8. j8 blocks the first, and makes open twos with i7 and i9. Either of the other moves allows the double three at k8.</source>
        <translation>h8-i8とi10-j9はk8で交わります。j8はh8-i8を止めながら、i7、i9との連も作ります。他の二つの手では、k8の三三を許します。</translation>
    </message>
    <message>
        <source>Build for an attack. Which move gives you the most open twos?</source>
        <translation>攻めの準備をしましょう。連がいちばん多くできる手はどれですか。</translation>
    </message>
    <message>
        <source>For each point, look in all four directions for a white partner with room around it.</source>
        <translation>それぞれの点から四つの方向を見て、周りの空いた白石を探しましょう。</translation>
    </message>
    <message>
        <source>Both sides have open twos. Which move builds and blocks at once?</source>
        <translation>両者に連があります。作りながら止める手はどれですか。</translation>
    </message>
    <message>
        <source>Look for a point on one of White&apos;s lines that also lines up with several of your stones.</source>
        <translation>白の列の上にあって、自分の複数の石とも並ぶ点を探しましょう。</translation>
    </message>
    <message>
        <source>h6 blocks i7–j8, and makes three open twos: with f6, f8 and h8. i8 blocks only i7–i9, and leaves White both diagonal twos to attack with.</source>
        <translation>h6はi7-j8を止めながら、f6、f8、h8との連を三つ作ります。i8はi7-i9を止めるだけで、白の斜めの連が二つとも残り、攻められます。</translation>
    </message>
    <message>
        <source>Find the key point.</source>
        <translation>急所を見つけてください。</translation>
    </message>
    <message>
        <source>White has an open two on a diagonal. Can you block it where your own lines meet?</source>
        <translation>白の斜めに連があります。自分の列が交わる点で止められませんか。</translation>
    </message>
    <message>
        <source>l9 does four jobs. It blocks j11–k10, makes open twos with l8 and j7, and turns j9–k9 into a closed three.</source>
        <translation>l9は一手で四つの働きをします。j11-k10を止め、l8、j7との連を作り、j9-k9を剣先にします。</translation>
    </message>
    <message>
        <source>When not to attack</source>
        <translation>攻めてはいけないとき</translation>
    </message>
    <message>
        <source>A four forces a reply, but that reply is a stone for your opponent. White&apos;s four (1) has nothing behind it. Black&apos;s block (2) makes the broken three f10–g10–i10, and Black goes on to win.</source>
        <translation>四を打てば相手は必ず止めますが、その止めは相手の石として残ります。白の四（1）には続きがありません。黒の止め（2）がf10-g10-i10の飛び三になり、そのまま黒が勝ちます。</translation>
    </message>
    <message>
        <source>An open three can be too early as well. Black makes one (1), but White chooses the end to block. g9 (2) makes the broken three g9–i9–j9, and the attack has changed hands.</source>
        <translation>三も、早く引きすぎると損になります。黒が三を引いても（1）、どちらから止めるかを選ぶのは白です。g9（2）がg9-i9-j9の飛び三になり、攻守が入れ替わります。</translation>
    </message>
    <message>
        <source>h9 blocks i9–j9 and adds an open two, while Black&apos;s other twos remain. Before any three or four, picture each block on the board. What does that stone make, and what is your next move?</source>
        <translation>h9ならi9-j9を止めて連を一つ増やし、黒の他の連も残ります。三や四を打つ前に、止められた後の盤面を思い浮かべましょう。その石は何を作り、自分は次に何を打てるでしょうか。</translation>
    </message>
    <message>
        <source>You could make an open three now. Should you? Choose a move.</source>
        <translation>今すぐ三を引けますが、引くべきでしょうか。手を選んでください。</translation>
    </message>
    <message>
        <source>For each three, put a black stone on its other end and see what it makes.</source>
        <translation>それぞれの三の反対側に黒石を置いて、何ができるかを見ましょう。</translation>
    </message>
    <message>
        <source>After h5, Black blocks at k8; after k8, at h5. Either block makes a broken three for Black. j8 blocks h8–i8 instead, and adds two open twos.</source>
        <translation>h5にはk8、k8にはh5と止められ、どちらも黒の飛び三になります。j8ならh8-i8を止めながら、連が二つ増えます。</translation>
    </message>
    <message>
        <source>Attack now, or build first?</source>
        <translation>今すぐ攻めますか。先に形を作りますか。</translation>
    </message>
    <message>
        <source>Where would White block a three on column h?</source>
        <translation>hの縦列に三を引くと、白はどこに止めるでしょう。</translation>
    </message>
    <message>
        <source>h6 and h10 both invite the block at h7, which gives White the open three f7–g7–h7. g9 makes two more open twos, and keeps your threes for later.</source>
        <translation>h6もh10もh7に止められ、白にf7-g7-h7の三ができます。g9は連を二つ増やし、三を後に残しておく手です。</translation>
    </message>
    <message>
        <source>White has the open three g10–h9–i8. Play a four first, or block straight away?</source>
        <translation>白にg10-h9-i8の三があります。先に四を打ちますか。すぐに止めますか。</translation>
    </message>
    <message>
        <source>After a four you must still block. What will White&apos;s extra stone do then?</source>
        <translation>四を打っても、その後で止めなければなりません。増えた白石はどう働くでしょう。</translation>
    </message>
    <message>
        <source>Just block at j7. A four first gives White a free stone: after k10, l10 and your j7, White has a double three at k9. After l10, k10 and j7, it comes at j9.</source>
        <translation>単にj7と止めます。先に四を打つと白石が増えます。k10、l10、j7の後はk9が白の三三になり、l10、k10、j7の後はj9が三三になります。</translation>
    </message>
    <message>
        <source>You have several fours to play, and Black has a threat. Choose a move.</source>
        <translation>白には打てる四がいくつもあり、黒には狙いがあります。手を選んでください。</translation>
    </message>
    <message>
        <source>k11 takes the point of Black&apos;s four-three, and saves your fours for later. e7 only uses one up. f7 does too, and the block at e7 gives Black the broken three e7–g9–h10.</source>
        <translation>k11は黒の四三の点を取り、自分の四を後に残します。e7は四を使ってしまうだけです。f7も同じで、さらにe7の止めが黒のe7-g9-h10の飛び三になります。</translation>
    </message>
    <message>
        <source>You stand well. Which move makes the most of it?</source>
        <translation>黒が有望な局面です。それを最も生かす手はどれですか。</translation>
    </message>
    <message>
        <source>The initiative</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>While your moves must be answered, you have the initiative. Black&apos;s open three (1) forces a block (2), so Black chooses again, and makes a double three (3). White never gets a free move.</source>
        <translation>相手が応じなければならない手を打ち続けている間は、こちらが「先手」を握っています。黒の三（1）に白は止めるしかなく（2）、黒は続けて三三（3）を打てます。白には自由な手番が回りません。</translation>
    </message>
    <message>
        <source>Before you defend, ask how fast the threat is. White&apos;s g8–h9–i10 looks dangerous, but f7 closes it. White has no open three and cannot win with fours alone, so Black has time to attack.</source>
        <translation>受ける前に、相手の狙いの速さを確かめましょう。白のg8-h9-i10は怖く見えますが、f7でふさがった剣先です。白には三も、四の連続による勝ちもないので、黒には攻める余裕があります。</translation>
    </message>
    <message>
        <source>Blocking at j11 (1) threatens nothing, and hands over the initiative. White plays i8 (2), and from here it is White who attacks and wins.</source>
        <translation>j11（1）と止める手には何の狙いもなく、先手を渡してしまいます。白はi8（2）と打ち、ここからは白が攻めて勝ちます。</translation>
    </message>
    <message>
        <source>Black should strike first. f5 (1) makes two open threes, f5–f6–f7 and f5–g6–h7. White&apos;s four (2) is simply blocked (3), and both threes are still there.</source>
        <translation>黒は先に攻めるべきです。f5（1）でf5-f6-f7とf5-g6-h7の三三になります。白が四を打っても（2）、止めれば（3）二つの三はそのまま残ります。</translation>
    </message>
    <message>
        <source>When you do have to defend, look for a block that threatens. f8 stops White&apos;s broken three and makes the open three f8–g8–h8. That is how a defender wins the initiative back.</source>
        <translation>受けなければならないときは、狙いを持った止め方を探しましょう。f8は白の飛び三を止めながら、f8-g8-h8の三を作ります。受ける側はこうして先手を取り返します。</translation>
    </message>
    <message>
        <source>White has just made the open two h7–i7. Block it, or attack?</source>
        <translation>白がh7-i7の連を作りました。止めますか、攻めますか。</translation>
    </message>
    <message>
        <source>An open two is slower than an open three. What can you make right now?</source>
        <translation>連は三より遅い形です。自分は今すぐ何を作れますか。</translation>
    </message>
    <message>
        <source>k8 makes a double three, h8–i8–k8 and i10–j9–k8, so White never has time to use the two. After a block at g7 or j7, White plays j8 and the fork is gone.</source>
        <translation>k8はh8-i8-k8とi10-j9-k8の三三で、白には連を使う暇がありません。g7やj7と止めると、白にj8と打たれて三三が消えます。</translation>
    </message>
    <message>
        <source>White has three stones on column i. Is that urgent? Choose a move.</source>
        <translation>iの縦列に白石が三つあります。急ぐべきでしょうか。手を選んでください。</translation>
    </message>
    <message>
        <source>Can White make an open four there? And what would your own four make?</source>
        <translation>白はそこで達四を作れますか。自分の四は何を作るでしょう。</translation>
    </message>
    <message>
        <source>i5, i7 and i9 can make only a plain four. e7 is a four-three, with the open three e7–f8–g9. Spend a move on blocking, and White takes e7.</source>
        <translation>i5、i7、i9からは、ただの四しかできません。e7はe7-f8-g9の三を含む四三です。止めに一手かけると、白にe7を取られます。</translation>
    </message>
    <message>
        <source>White has two closed threes. Do you have to block one?</source>
        <translation>白に剣先が二つあります。どちらかを止める必要があるでしょうか。</translation>
    </message>
    <message>
        <source>White&apos;s fours alone do not win. Look for a three of yours that has a follow-up.</source>
        <translation>白は四だけでは勝てません。続きのある三を探しましょう。</translation>
    </message>
    <message>
        <source>i8 makes the open three g10–h9–i8, and prepares a double three at i10. White&apos;s fours only delay it. A block at e7 or g6 lets White move freely again.</source>
        <translation>i8はg10-h9-i8の三を作り、次にi10の三三を狙います。白の四は時間かせぎにしかなりません。e7やg6と止めると、白に自由な手番を渡します。</translation>
    </message>
    <message>
        <source>White will attack if you give up a single move. Keep the initiative to the end, and win.</source>
        <translation>一手でも緩めると白に攻められます。最後まで先手を保って勝ってください。</translation>
    </message>
    <message>
        <source>Start with a three that also makes new open twos.</source>
        <translation>新しい連も同時にできる三から始めましょう。</translation>
    </message>
    <message>
        <source>h7 makes a broken three and two new twos. One gives the next three, at g8, and then g6 is a double three. White&apos;s own twos never get a turn.</source>
        <translation>h7は飛び三と同時に連を二つ作ります。その一つでg8の三を引けば、次はg6が三三です。白には自分の連を使う番が回りません。</translation>
    </message>
    <message>
        <source>Wins by fours</source>
        <translation>四追い</translation>
    </message>
    <message>
        <source>White has an open three on column g, so a black three would be too slow. But a four must still be answered. A chain of fours that ends in a win is called a win by fours, or VCF (victory by continuous fours).</source>
        <translation>gの縦列に白の三があるので、黒は三を引いても間に合いません。しかし四なら、白は応じるしかありません。四を続けて打って勝つことを「四追い」（VCF）といいます。</translation>
    </message>
    <message>
        <source>Each four leaves just one reply, so you can read far ahead. Choose the four that builds the next one. k8 (1) forces l8 (2), and joins k10 and k11 in a new closed three.</source>
        <translation>四への応手は一つしかないので、先まで読めます。次の四を作れる四を選びましょう。k8（1）はl8（2）に止めさせながら、k10、k11と新しい剣先を作ります。</translation>
    </message>
    <message>
        <source>Read the replies as well as your own moves. Here White&apos;s three is on column l instead. The same four (1) forces a block (2) that makes an open four for White, and Black loses.</source>
        <translation>自分の手だけでなく、相手の止めも読みましょう。今度は白の三がlの縦列にあります。同じ四（1）を打つと、止めた石（2）が白の達四になり、黒の負けです。</translation>
    </message>
    <message>
        <source>Win by fours. The second one is a four-three.</source>
        <translation>四追いで勝ってください。二つ目の四が四三になります。</translation>
    </message>
    <message>
        <source>Which four puts a third stone on column e?</source>
        <translation>eの縦列に三つ目の石を置ける四はどれでしょう。</translation>
    </message>
    <message>
        <source>The four at e5 joins e8 and e9. Then e6 makes a four on column e and the broken three e6–f6–h6.</source>
        <translation>e5の四がe8、e9とつながります。続くe6は、eの縦列の四とe6-f6-h6の飛び三です。</translation>
    </message>
    <message>
        <source>Win by fours.</source>
        <translation>四追いで勝ってください。</translation>
    </message>
    <message>
        <source>One line can give two fours, if you start with a broken one.</source>
        <translation>飛び四から始めれば、一つの列で四を二回打てます。</translation>
    </message>
    <message>
        <source>j9 is a broken four with j11. After j10, the same column gives another four at j6, with the broken three g9–h8–j6. Starting at j6 would make only threes.</source>
        <translation>j9はj11との飛び四です。j10に止められた後、同じ列のj6がまた四になり、g9-h8-j6の飛び三もできます。j6から打つと三にしかなりません。</translation>
    </message>
    <message>
        <source>There are two ways to make a four on column k. Only one leaves room for another.</source>
        <translation>kの縦列に四が二通りあります。次の四が残るのは片方だけです。</translation>
    </message>
    <message>
        <source>k6 forces k5, and then k9 makes a second four and the open three j10–k9–l8. The four at k5 would bring a black stone to k6, and end the chain.</source>
        <translation>k6でk5に止めさせると、k9が二つ目の四とj10-k9-l8の三になります。k5から打つと黒石がk6に入り、四が続きません。</translation>
    </message>
    <message>
        <source>Use row 6 to bring a stone onto a diagonal through e5.</source>
        <translation>6の横列を使って、e5を通る斜めの列に石を足しましょう。</translation>
    </message>
    <message>
        <source>e6 and d6 are both fours on row 6, and d6 pairs up with e5. Then g3 makes a four on column g and the broken three d6–e5–g3.</source>
        <translation>e6とd6はどちらも6の横列の四で、d6はe5と連になります。続くg3は、gの縦列の四とd6-e5-g3の飛び三です。</translation>
    </message>
    <message>
        <source>White has a broken three on row 7. Read the whole chain of fours before you start.</source>
        <translation>7の横列に白の飛び三があります。四追いを最後まで読んでから打ってください。</translation>
    </message>
    <message>
        <source>Setting up a win</source>
        <translation>ミセ手とフクミ手</translation>
    </message>
    <message>
        <source>White takes one of the points (2), and Black plays the other (3): the four h5–i6–j7–k8 and the open three g5–h5–i5. To set up a win, find a four you can play, and add the stone that would make it a fork.</source>
        <translation>白が片方を防ぐと（2）、黒はもう片方に打ちます（3）。h5-i6-j7-k8の四とg5-h5-i5の三です。ミセ手を探すには、まず打てる四を見つけ、それが四三になるように石を足します。</translation>
    </message>
    <message>
        <source>A quiet stone can also set up a whole win by fours. After l10, Black threatens the four at k8, followed by a four-three at k9. Such a threat is as urgent as an open three, and much harder to see.</source>
        <translation>四追いを用意する手は「フクミ手」といいます。l10の後、黒はk8の四からk9の四三を狙っています。三と同じように放っておけない狙いですが、ずっと見えにくいものです。</translation>
    </message>
    <message>
        <source>So after each of your opponent&apos;s moves, ask: what would happen if I passed? Black&apos;s f8 makes only a closed three. But next, f10 would be a four with the open three f10–g9–h8. White should take f10 now.</source>
        <translation>ですから、相手が打つたびに「手を抜いたら何が来るか」と考えましょう。黒のf8は剣先を作っただけですが、次のf10は四とf10-g9-h8の三になります。白は今、f10に打っておくべきです。</translation>
    </message>
    <message>
        <source>White&apos;s last move makes neither a three nor a four. What does it threaten? Choose your reply.</source>
        <translation>白の最後の手は三でも四でもありません。狙いは何でしょう。応手を選んでください。</translation>
    </message>
    <message>
        <source>Find where White can make a four, and see what else that stone would make.</source>
        <translation>白が四を打てる点を探し、その石が他に何を作るかを見ましょう。</translation>
    </message>
    <message>
        <source>White had set up a four-three at g11: the four g11–h10–i9–j8 and the open three g9–g10–g11. Your threes at h6 and k8 are too slow, since White starts with a four.</source>
        <translation>白はg11の四三を見せていました。g11-h10-i9-j8の四とg9-g10-g11の三です。白は四から始めるので、h6やk8の三では間に合いません。</translation>
    </message>
    <message>
        <source>Black has set something up. Find the best defence.</source>
        <translation>黒は何かを用意しています。最善の受けを見つけてください。</translation>
    </message>
    <message>
        <source>Black&apos;s last stone makes a two with a gap. Where does it cross a closed three?</source>
        <translation>黒の最後の石は、間の空いた連を作っています。剣先とどこで交わりますか。</translation>
    </message>
    <message>
        <source>Black threatened g8: a four on row 8 with the broken three g8–g9–g11. Taking that point cuts both lines. e8 or g10 would stop the fork too, but leave Black the other line.</source>
        <translation>黒の狙いはg8で、8の横列の四とg8-g9-g11の飛び三です。その点を取れば両方の列が切れます。e8やg10でも四三は防げますが、もう片方の列が残ります。</translation>
    </message>
    <message>
        <source>Now set up a win yourself. Which move threatens two four-threes?</source>
        <translation>今度は自分でミセ手を打ちましょう。二か所の四三を狙う手はどれですか。</translation>
    </message>
    <message>
        <source>You can make a four at f10. Which stone would turn it into a four-three?</source>
        <translation>f10に四を打てます。どの石があれば、それが四三になるでしょう。</translation>
    </message>
    <message>
        <source>i10 sets up f10, a four with the broken three f10–h10–i10. It also sets up i9, a four with the open three h10–i9–j8. The other two moves set up no four-three.</source>
        <translation>i10は、四とf10-h10-i10の飛び三になるf10を狙います。さらに、四とh10-i9-j8の三になるi9も狙っています。他の二つの手は四三を用意していません。</translation>
    </message>
    <message>
        <source>Find a quiet move that sets up two four-threes, then finish the game.</source>
        <translation>二か所の四三を狙う両ミセの手を見つけて、勝ち切ってください。</translation>
    </message>
    <message>
        <source>Look above your stones, for a point that makes both a closed three and an open two.</source>
        <translation>黒石の上の方で、剣先と連が同時にできる点を探しましょう。</translation>
    </message>
    <message>
        <source>h11 sets up h10, a four with the three f8–g9–h10, and i10, a four with the three h11–i10–j9. White takes one point, and you play the other.</source>
        <translation>h11は、四とf8-g9-h10の三になるh10と、四とh11-i10-j9の三になるi10を狙います。白が片方を防げば、もう片方に打ちます。</translation>
    </message>
    <message>
        <source>Wins by threes and fours</source>
        <translation>三と四の追い詰め</translation>
    </message>
    <message>
        <source>An open three must be answered, so it can drive an attack just as a four does. Here h10 makes a three, White blocks at k7, and h9 makes two threes at once. An unbroken chain of threes and fours is a win by threats, or VCT.</source>
        <translation>三も受けなければならない手なので、四と同じように攻めをつなげます。h10で三を引き、白がk7に止めたら、h9で三三です。三と四を休みなく続けて勝つことを追い詰め（VCT）といいます。</translation>
    </message>
    <message>
        <source>A four has one block, but a three has two or three, and you must beat them all. If White blocks at the other end, g11, the double three at h9 still works. Only now do you know that h10 wins.</source>
        <translation>四の止め方は一つですが、三には二つか三つあり、そのすべてに勝てなければなりません。白が反対側のg11に止めても、h9の三三は成立します。ここまで読んで、初めてh10で勝ちと言えます。</translation>
    </message>
    <message>
        <source>A three also leaves the defender time for fours. After the double three at i10, White has fours at g6 and e7. Black blocks both, and both threes are still there. Before you play a three, check where such fours lead.</source>
        <translation>三を引くと、相手には四を打つ余裕があります。i10の三三に、白はg6とe7の四で抵抗します。黒が両方止めても、二つの三は残ったままです。三を引く前に、相手の四の行方を確かめましょう。</translation>
    </message>
    <message>
        <source>Now the defender&apos;s view. Black has no three yet, but four open twos, and it is already too late for White: one stone cannot stop them all. When you lose by force, look for your mistake before the first three.</source>
        <translation>今度は受ける側から見ます。黒にはまだ三がありませんが、連が四つもあり、白はもう手遅れです。一手では止めきれません。追い詰めで負けたときは、最初の三より前に敗因を探しましょう。</translation>
    </message>
    <message>
        <source>White has just made a three. Take over the attack, and play on to five.</source>
        <translation>白が三を引いたところです。攻めを奪い返して、五連まで打ってください。</translation>
    </message>
    <message>
        <source>Can you block and make a three with the same stone?</source>
        <translation>止めながら自分の三を作れる点はありませんか。</translation>
    </message>
    <message>
        <source>j9 fills the gap in White&apos;s three and makes a three on column j. It also lines up with i8, so h7 next is a four-three.</source>
        <translation>j9は白の飛び三の中に入りながら、jの縦列に三を作ります。i8とも斜めに並ぶので、次のh7が四三になります。</translation>
    </message>
    <message>
        <source>Win with threes and fours, and play on to five.</source>
        <translation>三と四で攻めて、五連まで打ってください。</translation>
    </message>
    <message>
        <source>A four can bring the stone that a double three needs. Look at row 6 and column i.</source>
        <translation>四を打てば、三三に必要な石を足せます。6の横列とiの縦列に注目しましょう。</translation>
    </message>
    <message>
        <source>The four at i7 adds a stone to column i. Then i6 makes threes on row 6 and column i. Black&apos;s four at d13 only puts off the end.</source>
        <translation>i7の四でiの縦列に石を足すと、i6が6の横列とiの縦列の三三になります。黒のd13の四は、負けを先に延ばすだけです。</translation>
    </message>
    <message>
        <source>There is room on the right. A three with a gap can add a stone to row 8.</source>
        <translation>右側が広く空いています。飛び三で8の横列に石を足せます。</translation>
    </message>
    <message>
        <source>k8 makes a broken three with h5 and i6. However White blocks it, l8 follows: a four on row 8, and a three with i5 and j6.</source>
        <translation>k8はh5、i6との飛び三です。白がどこに止めても、l8が8の横列の四と、i5、j6との三で四三になります。</translation>
    </message>
    <message>
        <source>Win by threats. Take care: White&apos;s blocks will make threats of their own.</source>
        <translation>追い詰めを決めてください。白の止めが三や四になるので、注意が必要です。</translation>
    </message>
    <message>
        <source>Begin with a four. The block gives White a three, but you can stop it with a three of yours.</source>
        <translation>四から始めます。止めた石で白に三ができますが、自分の三で止められます。</translation>
    </message>
    <message>
        <source>After i6, White&apos;s i5 makes a three; h6 blocks it with a three. Then j6 is a four-three. White&apos;s block at k5 is a four, but k6 stops it and makes an open four.</source>
        <translation>i6に白がi5と止めると三になりますが、h6で止めながら三を引けます。続くj6が四三です。白のk5は四になりますが、k6で止めた石が達四を作ります。</translation>
    </message>
    <message>
        <source>Defending with a counter-four</source>
        <translation>ノリ手と四で受ける</translation>
    </message>
    <message>
        <source>Sometimes a plain block is too slow. White has a three on column g, and a second threat behind it. If Black just blocks at g7, White plays f9: a four on row 9 and a three with g8 and i6. Then h7 makes an open four.</source>
        <translation>ただ止めるだけでは間に合わないことがあります。白にはgの縦列の三のほかに、もう一つ狙いがあります。黒がg7に止めるだけだと、f9が横の四とg8、i6との三で四三になり、h7で達四です。</translation>
    </message>
    <message>
        <source>Look where the forced answer lands. Black stops the three from g8 to i10 with a four at f7, but White&apos;s block at g7 makes a new three on column g. Black holds at g10. The other end, g6, would lose.</source>
        <translation>四を止める石がどこに来るかも確かめましょう。黒はg8からi10への三をf7の四で止めますが、白のg7でgの縦列に新しい三ができます。黒はg10で受かります。反対側のg6では負けです。</translation>
    </message>
    <message>
        <source>White&apos;s three from e8 to h11 can be blocked in three places. Which one holds?</source>
        <translation>e8からh11への白の三には、止め方が三つあります。受かるのはどれでしょう。</translation>
    </message>
    <message>
        <source>One of the blocks also adds to a line of your own.</source>
        <translation>自分の列も伸ばせる止め方が一つあります。</translation>
    </message>
    <message>
        <source>White has a three on column k. Which end must you block?</source>
        <translation>白がkの縦列に三を作りました。どちらを止めますか。</translation>
    </message>
    <message>
        <source>One block makes a three, and the other a four. Which of them must White answer?</source>
        <translation>一方は三に、もう一方は四になります。白が必ず受けなければならないのはどちらでしょう。</translation>
    </message>
    <message>
        <source>k11 blocks with a four on the diagonal from h8. k7 makes only a three, which is too slow: White plays k12, a double four.</source>
        <translation>k11は、h8からの斜めに四を作るノリ手です。k7は三にしかならず、白にk12の四四を打たれて間に合いません。</translation>
    </message>
    <message>
        <source>Find the only move that does not lose.</source>
        <translation>負けを逃れるただ一つの手を見つけてください。</translation>
    </message>
    <message>
        <source>Find White&apos;s three, then look along column h.</source>
        <translation>白の三を見つけてから、hの縦列を見てみましょう。</translation>
    </message>
    <message>
        <source>h5 stops the three from e8 to g6 and makes a four. White&apos;s answer at h6 makes another three, but i7 blocks it. After d9, White plays h5 and then a double three at g4.</source>
        <translation>h5はe8からg6への三を止めながら四を作ります。白のh6でまた三ができますが、i7で止まります。d9では、白にh5からg4の三三を打たれます。</translation>
    </message>
    <message>
        <source>Black has a three on row 7, and more behind it. Find the only defence.</source>
        <translation>黒には7の横列の三のほかにも狙いがあります。ただ一つの受けを見つけてください。</translation>
    </message>
    <message>
        <source>After a plain block, Black has a four-three at h6. Can a four of yours spoil it first?</source>
        <translation>ただ止めるだけでは、h6の四三があります。先に自分の四でそれを消せませんか。</translation>
    </message>
    <message>
        <source>The four at h9 closes one end of column h, so h6 no longer makes an open three. After Black&apos;s f9, you block row 7 at j7. Blocking first loses to h6.</source>
        <translation>h9の四でhの縦列の片側をふさぐと、h6は三にならなくなります。黒がf9に止めたら、j7で横の三を止めます。先に三を止めると、h6で負けです。</translation>
    </message>
    <message>
        <source>If you only block the three, Black goes on along the diagonal through g9 and h10. Get a stone onto that line first.</source>
        <translation>三を止めるだけでは、黒はg9とh10を通る斜めから攻めを続けます。先にその筋へ石を入れましょう。</translation>
    </message>
    <message>
        <source>The four at i11 closes Black&apos;s diagonal. After i12, you block the three at f10. If you block at once, Black makes a three at i11 and wins by one threat after another.</source>
        <translation>i11の四で黒の斜めをふさぎ、i12のあとf10で三を止めます。すぐに三を止めると、黒はi11の三から追い詰めで勝ちます。</translation>
    </message>
    <message>
        <source>The first stones</source>
        <translation>序盤の数手</translation>
    </message>
    <message>
        <source>Start in the centre, where lines have room to grow in every direction. There are twenty ways to make five through h8, and only three through a corner.</source>
        <translation>初手は中央に打ちます。どの方向にも列を伸ばす余地があるからです。h8を通る五連は20通りありますが、隅を通る五連は3通りしかありません。</translation>
    </message>
    <message>
        <source>White should answer right next to Black&apos;s stone. That cuts one of its lines at once, and keeps White in reach of the others. A stone at l12 or c3 is nearly a pass.</source>
        <translation>白は黒石のすぐ隣に打ちましょう。黒の筋を一つすぐに切り、ほかの筋にも手が届きます。l12やc3では、パスとほとんど変わりません。</translation>
    </message>
    <message>
        <source>Ask two things of each early stone: does it make an open two, and does it block one? Black&apos;s i7 makes an open two with h8. White&apos;s g9 does both: it blocks that diagonal, and makes a two with i9.</source>
        <translation>序盤は一手ごとに、連（両端の空いた二）を作るか、相手の連を止めるかを考えます。黒のi7はh8と連を作ります。白のg9は一石二鳥で、その斜めを止めながらi9と連を作ります。</translation>
    </message>
    <message>
        <source>Here White goes off to build alone at l12 and l11. Two stones make one open two. Black&apos;s three close stones make three of them, and Black can already win by force. Stay where the fight is.</source>
        <translation>この白はl12、l11と離れた場所で形を作っています。できた連は一つだけです。黒は固まった3子で連を三つ作り、もう追い詰めがあります。石の近くで攻防に加わりましょう。</translation>
    </message>
    <message>
        <source>Choose White&apos;s first stone.</source>
        <translation>白の最初の一手を選んでください。</translation>
    </message>
    <message>
        <source>Which stone gets in Black&apos;s way?</source>
        <translation>黒の邪魔になるのはどの手でしょう。</translation>
    </message>
    <message>
        <source>i9 touches h8 and cuts one of its diagonals. l12 and c3 are so far off that Black can build almost as if you had passed.</source>
        <translation>i9はh8に接して、斜めの筋を一つ切ります。l12やc3は遠すぎて、黒はパスされたのとほぼ同じように形を作れます。</translation>
    </message>
    <message>
        <source>Choose Black&apos;s second stone.</source>
        <translation>黒の2子目を選んでください。</translation>
    </message>
    <message>
        <source>Look for a point on a line with h8.</source>
        <translation>h8と同じ筋にある点を探しましょう。</translation>
    </message>
    <message>
        <source>i7 makes an open two with h8. e7 and l5 share no line with it, so each would have to start again alone.</source>
        <translation>i7はh8と連を作ります。e7とl5はh8と同じ筋にないので、一から形を作り直すことになります。</translation>
    </message>
    <message>
        <source>Which stone does the most?</source>
        <translation>いちばん働く手はどれでしょう。</translation>
    </message>
    <message>
        <source>Find White&apos;s open two, and see which of its ends helps you.</source>
        <translation>白の連を見つけ、自分の役に立つ側を考えましょう。</translation>
    </message>
    <message>
        <source>j7 blocks White&apos;s two, h9 and i8, and makes a two with i7. h11 and l5 are further from your stones, and give White time to attack.</source>
        <translation>j7は白のh9、i8の連を止め、i7と連を作ります。h11やl5は自分の石から遠く、白に攻める余裕を与えます。</translation>
    </message>
    <message>
        <source>All three points are close to the stones. Which one is really in the fight?</source>
        <translation>どの点も石の近くにあります。本当に戦いに加わっているのはどれでしょう。</translation>
    </message>
    <message>
        <source>Count the open twos that each one makes, and those that it blocks.</source>
        <translation>それぞれが作る連と、止める連を数えましょう。</translation>
    </message>
    <message>
        <source>h9 blocks Black&apos;s two on column h, and makes twos with both i8 and i9. k9 and k10 each make one two and block nothing.</source>
        <translation>h9はhの縦列の黒の連を止め、i8とi9の両方と連を作ります。k9とk10は連を一つ作るだけで、何も止めていません。</translation>
    </message>
    <message>
        <source>Black&apos;s forbidden points</source>
        <translation>黒の禁手</translation>
    </message>
    <message>
        <source>Moving first is a big advantage, so Renju forbids Black three kinds of move. The first is the double three: one stone that makes two open threes. g8 would make threes on row 8 and column g. The board marks such points with a cross.</source>
        <translation>先に打つ側は大きく有利なので、連珠では黒に三種類の禁手があります。一つ目は、一手で三を二つ作る三三です。g8に打つと、8の横列とgの縦列に三ができます。盤上では禁点に×が付きます。</translation>
    </message>
    <message>
        <source>The second is the double four. f10 would make a four on column f, and another on the diagonal down to i7. It makes no difference that White has closed one end of each.</source>
        <translation>二つ目は四四です。f10に打つと、fの縦列と、i7への斜めの両方に四ができます。どちらも片側が白に止められていますが、それでも禁手です。</translation>
    </message>
    <message>
        <source>The third is the overline: six or more in a row. i8 would make six, so this row is no threat at all. Black wins only with exactly five. A stone that does make exactly five is always allowed, whatever else it makes.</source>
        <translation>三つ目は、六つ以上並べる長連です。i8に打つと六つ並ぶので、この列は狙いになっていません。黒はちょうど五つでなければ勝てません。五連ができる手なら、同時にほかの形ができても勝ちです。</translation>
    </message>
    <message>
        <source>One four and one three together are allowed, so Black aims for the four-three, as here at i8. White has no forbidden points: double threes and double fours are allowed, and six in a row wins.</source>
        <translation>四と三を一つずつ作る四三は禁手ではありません。そこで黒は、このi8のような四三を目指します。白に禁手はなく、三三も四四も打てて、長連も勝ちになります。</translation>
    </message>
    <message>
        <source>White has left your three unblocked. Choose which way to extend it, and make five.</source>
        <translation>白はあなたの三を止めませんでした。正しい側に伸ばして、五連を作ってください。</translation>
    </message>
    <message>
        <source>Do not forget your stone at e8. Six in a row does not win.</source>
        <translation>e8の石を忘れないでください。六つ並べても勝ちにはなりません。</translation>
    </message>
    <message>
        <source>k8 makes an open four: g8 and l8 each give exactly five. After g8, the point f8 would make six, so White needs to block only k8.</source>
        <translation>k8なら達四で、g8でもl8でもちょうど五連です。g8に伸ばすとf8は長連になるので、白はk8を止めるだけで済みます。</translation>
    </message>
    <message>
        <source>You are White, and nothing is forbidden to you. Win, and play on to five.</source>
        <translation>あなたは白なので、禁手はありません。五連まで打って勝ってください。</translation>
    </message>
    <message>
        <source>Find the point where two of your open twos cross.</source>
        <translation>自分の二つの連が交わる点を探しましょう。</translation>
    </message>
    <message>
        <source>j7 makes threes on row 7 and on the diagonal from h9. Black would not be allowed such a move, but for White it simply wins.</source>
        <translation>j7は、7の横列とh9からの斜めの三三です。黒なら禁手ですが、白ならそのまま勝ちになります。</translation>
    </message>
    <message>
        <source>The double threes at g11 and k11 are forbidden. Win in a way that is allowed.</source>
        <translation>g11とk11は三三の禁点です。禁手にならない方法で勝ってください。</translation>
    </message>
    <message>
        <source>Look for a four that makes one three as well.</source>
        <translation>三を一つだけ同時に作る四を探しましょう。</translation>
    </message>
    <message>
        <source>h13 makes a four on column h, and a broken three with j11 and k10. A four-three is allowed, and i12 then makes an open four.</source>
        <translation>h13はhの縦列の四と、j11、k10との飛び三を作ります。四三は禁手ではなく、続くi12で達四です。</translation>
    </message>
    <message>
        <source>You have fours on row 8 and column i. Put both stones on one diagonal.</source>
        <translation>8の横列とiの縦列で四が打てます。その2子を同じ斜めに並べましょう。</translation>
    </message>
    <message>
        <source>The four at l8 lines up with j6. Then i5 makes a four on column i, and a three with j6 and l8.</source>
        <translation>l8の四で、j6と同じ斜めに石を置きます。続くi5が、iの縦列の四とj6、l8との三で四三です。</translation>
    </message>
    <message>
        <source>Without the Renju rules, the double four at j6 would win. Find a win that is allowed.</source>
        <translation>禁手がなければj6の四四で勝ちですが、連珠では打てません。禁手にならない勝ちを見つけてください。</translation>
    </message>
    <message>
        <source>Make one three first, to prepare a four-three on column i.</source>
        <translation>まず三を一つ引いて、iの縦列での四三を用意しましょう。</translation>
    </message>
    <message>
        <source>k9 makes a three with i7 and j8, and lines up with j10. Then i11 makes a four on column i, and a three with j10 and k9.</source>
        <translation>k9はi7、j8と三を作り、j10とも斜めに並びます。続くi11が、iの縦列の四とj10、k9との三で四三です。</translation>
    </message>
    <message>
        <source>False threes</source>
        <translation>見せかけの三と否三三</translation>
    </message>
    <message>
        <source>A three is real only if one more stone can make it an open four. j8 looks like a double three, but row 8 is shut in by f8 and l8, with no room for an open four. That three is false, so j8 is allowed.</source>
        <translation>あと一手で達四にできる形だけが本当の三です。j8は三三に見えますが、8の横列はf8とl8に挟まれ、達四にする余地がありません（夏止め）。こちらは三ではないので、j8は打てます。</translation>
    </message>
    <message>
        <source>Black&apos;s own stones can spoil a three. After f6, row 6 holds e6, f6 and h6. But g6 would not make an open four, because i6 would then make six with j6. Only the diagonal is a real three, so f6 is allowed.</source>
        <translation>黒自身の石が三を消すこともあります。f6で横にe6、f6、h6と並びますが、g6に打っても達四になりません。i6がj6とつながって長連になるからです。本当の三は斜めだけなので、f6は打てます。</translation>
    </message>
    <message>
        <source>A three is also false if Black may not play the stone that makes it an open four. d7, d9 and d10 need d8, which would make a second four on row 8. So White need not block, and is free to attack.</source>
        <translation>達四にする点が禁点の場合も、三ではありません。d7、d9、d10を達四にする点はd8ですが、そこは8の横列にも四ができる四四です。白は止める必要がなく、自由に攻められます。</translation>
    </message>
    <message>
        <source>The same test can clear a point that looks forbidden. e10 seems to make threes on row 10 and on the diagonal to g8. But the row needs g10, which would be a double four with column g. One real three is left, so e10 is allowed.</source>
        <translation>同じ理由で、禁点に見える点が打てることもあります（否三三）。e10は10の横列とg8への斜めの三三に見えます。しかし横を達四にするg10は、gの縦列との四四です。本当の三は一つなので、e10は打てます。</translation>
    </message>
    <message>
        <source>Both points look like a four-three. Choose the real one, and play on to five.</source>
        <translation>どちらも四三に見えます。本物を選んで、五連まで打ってください。</translation>
    </message>
    <message>
        <source>Does each three have room to become an open four?</source>
        <translation>それぞれの三に、達四になる余地があるでしょうか。</translation>
    </message>
    <message>
        <source>l8 makes a real three with k9 and j10. The three that k8 makes on column k is shut in by k6 and k12, so it can never become an open four.</source>
        <translation>l8はk9、j10と本当の三を作ります。k8でできるkの縦列の形はk6とk12に挟まれていて、達四にはなりません。</translation>
    </message>
    <message>
        <source>Could column e ever become an open four? Count all your stones on it.</source>
        <translation>eの縦列は達四にできるでしょうか。その列の黒石をすべて数えましょう。</translation>
    </message>
    <message>
        <source>Stop White&apos;s three from f5 to i8 in the strongest way.</source>
        <translation>f5からi8への白の三を、いちばん強い手で止めてください。</translation>
    </message>
    <message>
        <source>Do not reject a point just because it seems to make two threes. Look at k6.</source>
        <translation>三が二つできるように見えても、すぐにあきらめないでください。k6の石に注目しましょう。</translation>
    </message>
    <message>
        <source>g6 makes a real three with e8 and f7. Row 6 is false: after h6, the point j6 would make six with k6. So g6 is allowed, and takes over the attack.</source>
        <translation>g6はe8、f7と本当の三を作ります。6の横列は、h6に打ってもj6がk6とつながる長連なので、三ではありません。g6は打てて、攻めを奪えます。</translation>
    </message>
    <message>
        <source>Black has just played f7. Must you block? Find the win, and play on to five.</source>
        <translation>黒がf7に打ちました。止める必要はあるでしょうか。勝ちを見つけて、五連まで打ってください。</translation>
    </message>
    <message>
        <source>What would a black stone at g7 make? If you have a free move, look for a double three.</source>
        <translation>黒がg7に打つと何ができるでしょう。手を抜けるなら、三三を探しましょう。</translation>
    </message>
    <message>
        <source>f7, h7 and i7 are a false three, since g7 would be a double four. So you have time for the double three at f12. Black&apos;s fours only put off the end.</source>
        <translation>g7は四四の禁点なので、f7、h7、i7は三ではありません。白はf12の三三が間に合います。黒の四は、負けを先に延ばすだけです。</translation>
    </message>
    <message>
        <source>Traps for Black</source>
        <translation>禁手ハメ</translation>
    </message>
    <message>
        <source>Two stones on the line can be enough. i8 is a double three for Black, so White makes a three at f11 that points at it. Black blocks at e12, and j7 makes a four with its gap at i8.</source>
        <translation>その筋に2子あれば足りることもあります。i8は黒の三三なので、白はf11でそこへ向かう三を引きます。黒がe12に止めても、j7でi8が空いた四になります。</translation>
    </message>
    <message>
        <source>White can also create the forbidden point. The four at d7 forces a black stone to c7, on a diagonal with e9. Now f10 is a double three, on that diagonal and row 10, and the four at f11 cannot be blocked.</source>
        <translation>白は禁点を作らせることもできます。d7の四で、黒をe9と同じ斜めのc7に打たせます。するとf10がその斜めと10の横列の三三になり、f11の四は止められません。</translation>
    </message>
    <message>
        <source>You can make a four on row 8 in two ways. Choose the one that wins, and make five.</source>
        <translation>8の横列で四を作る方法は二つあります。勝てるほうを選んで、五連を作ってください。</translation>
    </message>
    <message>
        <source>Which of the two points would be forbidden for Black? Leave that one empty.</source>
        <translation>黒の禁点になっているのはどちらでしょう。そこは空けておきます。</translation>
    </message>
    <message>
        <source>d8 is a double three for Black: with e9 and g11, and with f6 and g5. c8 leaves it as the only block. If you play d8 yourself, Black simply blocks at c8.</source>
        <translation>d8は、e9、g11との三とf6、g5との三で黒の三三です。c8なら、止める点はそこしかありません。自分でd8に打つと、黒にc8で止められます。</translation>
    </message>
    <message>
        <source>Trap Black on a forbidden point, and play on to five.</source>
        <translation>黒を禁点にはめて、五連まで打ってください。</translation>
    </message>
    <message>
        <source>Find the point where two of Black&apos;s open twos cross. Which of your lines runs through it?</source>
        <translation>黒の二つの連が交わる点を探しましょう。そこを通る白の筋はどれですか。</translation>
    </message>
    <message>
        <source>g5 is a double three for Black, on row 5 and the diagonal from e7 to h4. g4 makes a four with its gap exactly there.</source>
        <translation>g5は、5の横列とe7からh4への斜めで黒の三三です。g4なら、ちょうどそこが空いた四になります。</translation>
    </message>
    <message>
        <source>Now you are Black. Stop White&apos;s three without falling into the trap.</source>
        <translation>今度は黒番です。禁手にはめられないように、白の三を止めてください。</translation>
    </message>
    <message>
        <source>You may not play h9. Leave White no four on row 9 that must be blocked there.</source>
        <translation>h9には打てません。h9で止めなければならない四を、白に作らせないようにしましょう。</translation>
    </message>
    <message>
        <source>With l9 and your stone at g9, White has no room for five on row 9. After the looser m9, White makes a four at l9, and its only block is the forbidden h9.</source>
        <translation>l9に止めればg9の石と挟む形になり、白はこの列で五連を作れません。一つ離れたm9では、白にl9の四を打たれ、止める点は禁点のh9だけです。</translation>
    </message>
    <message>
        <source>j8 is forbidden for Black. You have two stones on a diagonal through it.</source>
        <translation>j8は黒の禁点です。そこを通る斜めに、白石が二つあります。</translation>
    </message>
    <message>
        <source>Black has no forbidden point yet. Create one, and use it to win.</source>
        <translation>黒にはまだ禁点がありません。禁点を作らせて、勝ってください。</translation>
    </message>
    <message>
        <source>Your line on row 6 runs through j6. Use a four to force a black stone onto a diagonal through that point.</source>
        <translation>白の6の横列はj6を通ります。四を使って、その点を通る斜めに黒石を打たせましょう。</translation>
    </message>
    <message>
        <source>The four at g5 forces i7. Now j6 would give Black two threes, with h8 and i7 and with i5 and k7. So the four at i6 cannot be blocked.</source>
        <translation>g5の四で黒にi7を打たせます。するとj6は、h8、i7との三とi5、k7との三で三三になります。i6の四はもう止められません。</translation>
    </message>
    <message>
        <source>The 26 openings</source>
        <translation>26の珠型</translation>
    </message>
    <message>
        <source>White diagonally next to Black makes an indirect opening, and there are 13 of those too. Each of the 26 has a Japanese name with a moon (-getsu) or a star (mostly -sei) in it, and a number: D1 to D13, and I1 to I13.</source>
        <translation>白が斜めに接する形が間接打ちで、こちらも13種類です。26の珠型にはそれぞれ「月」か「星」の付く名前があり、直接1号から13号、間接1号から13号の番号も付いています。</translation>
    </message>
    <message>
        <source>The openings are not equally fair. In Kagetsu (D4), Black&apos;s stones make an open two, right beside White&apos;s stone. With free play from here, Black is known to win, even with the forbidden points. The same is true of Hogetsu (I7).</source>
        <translation>珠型は互角のものばかりではありません。花月（直接4号）では、黒が白石のすぐそばで連を作っています。ここから自由に打てば、禁手があっても黒の必勝と知られています。浦月（間接7号）も同じです。</translation>
    </message>
    <message>
        <source>At the other end is Suisei (I13). Black&apos;s two stones lie on the very diagonal that White has closed, and White is better. Yusei (D13) is the direct opening that suits Black least.</source>
        <translation>その反対が彗星（間接13号）です。黒の2子は白がすでに止めた斜めに並んでいて、白が有利です。直接打ちでは、遊星（直接13号）が黒にとって最も不利です。</translation>
    </message>
    <message>
        <source>Some openings, such as Sosei (D3), give both sides a fair game. Do not learn all 26 at once. Pick one or two, and in each ask what you always ask: which stone makes open twos, and which blocks them?</source>
        <translation>疎星（直接3号）のように、互角に戦える珠型もあります。26種類を一度に覚える必要はありません。一つか二つを選び、いつもどおり、どの手が連を作り、どの手が連を止めるかを考えましょう。</translation>
    </message>
    <message>
        <source>This is a direct opening. Which third stone is stronger for Black?</source>
        <translation>直接打ちです。黒にとって強い3手目はどちらでしょう。</translation>
    </message>
    <message>
        <source>Both are on a diagonal with h8. Which also gets in White&apos;s way?</source>
        <translation>どちらもh8と同じ斜めにあります。白の邪魔にもなるのはどちらでしょう。</translation>
    </message>
    <message>
        <source>This is an indirect opening. Which third stone is stronger for Black?</source>
        <translation>間接打ちです。黒にとって強い3手目はどちらでしょう。</translation>
    </message>
    <message>
        <source>White has already closed one of the two diagonals through h8.</source>
        <translation>h8を通る二本の斜めのうち、一本はすでに白が止めています。</translation>
    </message>
    <message>
        <source>i7 is Hogetsu (I7), with an open two on the free diagonal. f6 is Suisei (I13): its diagonal runs straight into White&apos;s i9.</source>
        <translation>i7は浦月（間接7号）で、空いている斜めに連を作ります。f6は彗星（間接13号）で、その斜めは白のi9に突き当たります。</translation>
    </message>
    <message>
        <source>Black has opened with Suisei (I13). Choose White&apos;s fourth move.</source>
        <translation>黒は彗星（間接13号）を選びました。白の4手目を選んでください。</translation>
    </message>
    <message>
        <source>Does Black have an open two that needs blocking?</source>
        <translation>止めなければならない連が、黒にあるでしょうか。</translation>
    </message>
    <message>
        <source>Black has no open two, so White can make the first one, with i10. g7 and e5 spend a move on a line that i9 has already closed.</source>
        <translation>黒には連がないので、白はi10で先に連を作れます。g7やe5は、i9ですでに止まっている筋に一手を使ってしまいます。</translation>
    </message>
    <message>
        <source>This is Kyugetsu (D9). Choose White&apos;s fourth move.</source>
        <translation>丘月（直接9号）です。白の4手目を選んでください。</translation>
    </message>
    <message>
        <source>This time Black does have an open two. Block it and build at once.</source>
        <translation>今度は黒に連があります。止めながら自分の形も作りましょう。</translation>
    </message>
    <message>
        <source>g9 blocks the diagonal of h8 and i7, and makes an open two with h9. i10 makes a two but blocks nothing, and i6 does neither.</source>
        <translation>g9はh8、i7の斜めを止め、h9と連を作ります。i10は連を作るだけで何も止めず、i6はどちらもしていません。</translation>
    </message>
    <message>
        <source>In Hogetsu (I7), White has blocked at g9. Choose Black&apos;s fifth move.</source>
        <translation>浦月（間接7号）で、白がg9に止めました。黒の5手目を選んでください。</translation>
    </message>
    <message>
        <source>The diagonal is closed at one end now. Start a fresh line.</source>
        <translation>斜めはもう片側が止まっています。新しい筋を作りましょう。</translation>
    </message>
    <message>
        <source>j7 makes a new open two on row 7. j6 makes three in a row, but g9 has closed it, so White need not answer. f10 is cut off from your other stones.</source>
        <translation>j7は7の横列に新しい連を作ります。j6は三つ並びますが、g9で止まっているので白は受ける必要がありません。f10はほかの黒石から切り離されています。</translation>
    </message>
    <message>
        <source>Swap openings</source>
        <translation>スワップのある開局規定</translation>
    </message>
    <message>
        <source>The second player has three choices: take Black; stay White and play the fourth stone; or add a white and a black stone, as here, and let the first player pick a colour. Whoever sets the position should make it even.</source>
        <translation>後の人の選択肢は三つです。黒を持つ、白のまま4手目を打つ、またはこの図のように白と黒を1子ずつ足して、先の人に色を選ばせる、のいずれかです。形を作る側は、互角を目指します。</translation>
    </message>
    <message>
        <source>Neither the strongest stone nor a useless one.</source>
        <translation>最強の手でも、役に立たない手でもありません。</translation>
    </message>
    <message>
        <source>Taraguchi-10: place a single fifth stone. White may still swap after it.</source>
        <translation>タラグチ10で5手目を一つだけ打ちます。そのあと白はまだ交替できます。</translation>
    </message>
    <message>
        <source>If you start a strong attack now, who will get to play it?</source>
        <translation>ここで強い攻めを始めたら、その続きを打つのは誰でしょう。</translation>
    </message>
    <message>
        <source>The modest k7 keeps the game close. g7 makes a three and a strong attack, so your opponent would swap and play it. l4 is too far away, and leaves White better.</source>
        <translation>控えめなk7なら互角に近い形です。g7は三を引く強い攻めなので、相手は交替して黒を持ちます。l4は離れすぎで、白が有利になります。</translation>
    </message>
    <message>
        <source>No more swaps follow. Keep the stone that does least for Black.</source>
        <translation>もう交替はありません。黒にとっていちばん働かない石を残しましょう。</translation>
    </message>
    <message>
        <source>h11 makes no black line, and leaves the game about even. g7 and j10 each make a three with h8 and i9, and give Black the attack.</source>
        <translation>h11は黒の筋を作らず、ほぼ互角です。g7とj10はどちらもh8、i9と三になり、黒に攻められます。</translation>
    </message>
    <message>
        <source>Corners and stable discs</source>
        <translation>隅と確定石</translation>
    </message>
    <message>
        <source>A disc is flipped when it is caught between two others. Nothing lies beyond a corner, so a disc there can never be flipped. Here Black can take the corner h1 by flipping h2.</source>
        <translation>石は両側から挟まれると返されます。隅の先にはマスがないので、隅の石は決して返されません。この局面で黒は、h2を返して隅のh1を取れます。</translation>
    </message>
    <message>
        <source>Corners are usually given rather than won. White is to move, and h3 looks harmless. But it would fill the gap between h2 and the black disc on h4. Before each move, ask whether it lets your opponent into a corner.</source>
        <translation>隅は多くの場合、相手のミスで手に入ります。白番で、h3は何でもない手に見えます。しかしh2と黒石h4の間を埋めてしまいます。打つ前に、相手に隅を取られないかを確かめましょう。</translation>
    </message>
    <message>
        <source>White played h3, and Black took the corner h1, flipping h2 and h3. Black now has seven stable discs, from h1 to h7. They will all still be black when the game ends.</source>
        <translation>白がh3に打ったので、黒はh2とh3を返して隅のh1を取りました。h1からh7までの7個が黒の確定石です。終局まで黒のまま残ります。</translation>
    </message>
    <message>
        <source>Win six stable discs with one move.</source>
        <translation>1手で確定石を6個作ってください。</translation>
    </message>
    <message>
        <source>Look along the bottom edge.</source>
        <translation>下辺を見てみましょう。</translation>
    </message>
    <message>
        <source>a8 takes the corner and flips b8 to e8, so a8 to f8 are stable. If you wait, White plays g8 and flips f8, the disc that you need.</source>
        <translation>a8で隅を取ってb8からe8までを返すと、a8からf8までが確定石になります。後回しにすると、白にg8と打たれ、足がかりのf8を返されます。</translation>
    </message>
    <message>
        <source>One corner is within reach. Take it.</source>
        <translation>取れる隅が1つあります。取ってください。</translation>
    </message>
    <message>
        <source>A corner can be reached along a diagonal too.</source>
        <translation>隅は斜めのラインからも取れます。</translation>
    </message>
    <message>
        <source>a8 catches b7, c6 and d5 against your disc on e4. Three lines lead to each corner: two edges and a long diagonal. Check all three.</source>
        <translation>a8に打つと、e4の白石との間でb7、c6、d5を挟めます。隅に通じるラインは、2つの辺と対角線の3本です。すべて確かめましょう。</translation>
    </message>
    <message>
        <source>One of these moves gives a corner away. Play the other.</source>
        <translation>片方は隅を取られる手です。もう一方を打ってください。</translation>
    </message>
    <message>
        <source>Picture the right edge after each move, and look at both of its ends.</source>
        <translation>打った後の右辺を思い浮かべ、その両端を見ましょう。</translation>
    </message>
    <message>
        <source>d7 leaves the gap on h3 open. Playing h3 would join your edge discs to the white disc on h2. White would then take h8 and flip all five.</source>
        <translation>d7ならh3は空いたままです。h3に打つと辺の黒石が白石h2までつながり、白にh8を取られて5個とも返されます。</translation>
    </message>
    <message>
        <source>You own the corner h8. Use it to make more stable discs.</source>
        <translation>隅のh8は白のものです。これを生かして確定石を増やしてください。</translation>
    </message>
    <message>
        <source>Which of your edge discs are not yet joined to the corner?</source>
        <translation>まだ隅とつながっていない辺の白石はどれでしょうか。</translation>
    </message>
    <message>
        <source>g8 flips f8 and joins c8, d8 and e8 to the corner, so c8 to h8 are all stable. If you play elsewhere, Black can take g8 and keep them apart.</source>
        <translation>g8でf8を返すと、c8、d8、e8が隅とつながり、c8からh8までが確定石になります。他へ打つと、黒にg8と入られて分断されます。</translation>
    </message>
    <message>
        <source>Your only stable disc is the corner h8. Make it six.</source>
        <translation>白の確定石は隅のh8だけです。6個に増やしてください。</translation>
    </message>
    <message>
        <source>A corner disc can be the far end of a line that you flip.</source>
        <translation>隅の石は、相手の石を挟む足がかりにもなります。</translation>
    </message>
    <message>
        <source>h5 catches h6 and h7 against the corner, and joins up with h3 and h4. All six are stable. If you wait, Black plays h5 first.</source>
        <translation>h5に打つと隅との間でh6とh7を挟み、h3、h4ともつながります。6個すべてが確定石です。後回しにすると、黒に先にh5と打たれます。</translation>
    </message>
    <message>
        <source>X-squares and C-squares</source>
        <translation>X打ちとC打ち</translation>
    </message>
    <message>
        <source>To take a corner, your opponent must flip a disc next to it. The four squares diagonally next to the corners are called X-squares. While its corner is empty, an X-square is usually the worst place to play.</source>
        <translation>隅を取るには、隅の隣の石を返す必要があります。隅の斜め隣の4マスをXといいます。隅が空いている間、Xはたいてい最も危険な場所です。</translation>
    </message>
    <message>
        <source>Black tried the X-square b7, which made the whole diagonal from b7 to f3 black. That was no protection. White played c7, flipping c6, and now threatens to take the corner a8 over b7.</source>
        <translation>黒がXのb7に打つと、b7からf3までの斜めはすべて黒になります。それでも安全ではありません。白はc7でc6を返し、b7を挟んで隅のa8を取る狙いを作りました。</translation>
    </message>
    <message>
        <source>The eight edge squares next to the corners are called C-squares. They are less dangerous than X-squares, but a lone disc on one can be attacked along the edge.</source>
        <translation>辺の上で隅の隣にある8マスをCといいます。Xほど危険ではありませんが、Cに孤立した石は辺に沿って攻められます。</translation>
    </message>
    <message>
        <source>White plays the C-square h2, and Black attacks it with h3. Black now threatens to take the corner h1 by flipping h2.</source>
        <translation>白がCのh2に打つと、黒はh3と付けて攻めます。次にh2を返して隅のh1を取る狙いです。</translation>
    </message>
    <message>
        <source>White flips the attacker with h5, but Black has another disc on h6, and takes h1 anyway. Before you play a C-square, look at the whole edge and work out how it could be attacked.</source>
        <translation>白はh5で攻めてきた石を返しますが、h6にも黒石があるので、結局h1を取られます。Cに打つ前に辺全体を見て、どう攻められるかを読みましょう。</translation>
    </message>
    <message>
        <source>Choose the move that keeps White out of the corner.</source>
        <translation>白に隅を取られない手を選んでください。</translation>
    </message>
    <message>
        <source>Which of the two is diagonally next to a corner?</source>
        <translation>隅の斜め隣にあるのはどちらでしょうか。</translation>
    </message>
    <message>
        <source>f8 gives no corner away. g7 is an X-square: White has a disc on f6, and would take h8 at once.</source>
        <translation>f8なら隅を取られません。g7はXです。f6に白石があるので、すぐにh8を取られます。</translation>
    </message>
    <message>
        <source>Two of these moves put a corner in danger. Play the third.</source>
        <translation>2つは隅を危険にさらす手です。残りの1つを打ってください。</translation>
    </message>
    <message>
        <source>A corner that cannot be taken at once may still fall a move later.</source>
        <translation>すぐには取られない隅も、1手後に取られることがあります。</translation>
    </message>
    <message>
        <source>h6 stays off the X-squares. g7 lets White take h8 at once. After g2, White plays e3, which flips e4 on the diagonal and threatens h1.</source>
        <translation>h6ならXを避けられます。g7はすぐにh8を取られます。g2には白がe3と打ち、対角線上のe4を返してh1を狙います。</translation>
    </message>
    <message>
        <source>Is the C-square safe here? Choose the better move.</source>
        <translation>ここでCに打っても大丈夫でしょうか。良いほうの手を選んでください。</translation>
    </message>
    <message>
        <source>Could Black play right next to the C-square? Notice the disc on h5.</source>
        <translation>黒はCのすぐ隣に打てるでしょうか。h5の石にも注目しましょう。</translation>
    </message>
    <message>
        <source>d6 risks no corner. After h2, Black attacks with h3. If you flip that disc with h4, Black still takes h1, thanks to the disc on h5.</source>
        <translation>d6なら隅は安全です。h2には黒がh3と付けてきます。h4でその石を返しても、h5の黒石があるためh1を取られます。</translation>
    </message>
    <message>
        <source>All three moves are next to a corner. Which one risks nothing?</source>
        <translation>3つとも隅の隣の手です。危険がないのはどれでしょうか。</translation>
    </message>
    <message>
        <source>These squares are dangerous only while their corner is empty.</source>
        <translation>XやCが危険なのは、その隅が空いている間だけです。</translation>
    </message>
    <message>
        <source>You already own h1, so g2 has no corner to give away, and it opens no new move for Black. g7 and g8 touch the empty corner h8, and g8 lets Black take it at once.</source>
        <translation>h1はすでに白のものなので、g2で隅を失うことはなく、黒の打てる場所も増えません。g7とg8は空いている隅h8の隣で、g8ではすぐに取られます。</translation>
    </message>
    <message>
        <source>Can you leave Black with no disc on the right edge?</source>
        <translation>右辺から黒石をなくせないでしょうか。</translation>
    </message>
    <message>
        <source>Why fewer discs is better early</source>
        <translation>序盤は少なく取る</translation>
    </message>
    <message>
        <source>Black leads by 19 discs to 4, and is in deep trouble. Every move must flip an opposing disc. White has plenty of black discs to aim at, while Black has only these four.</source>
        <translation>黒は19対4でリードしていますが、実は大苦戦です。石を打つには、相手の石を返さなければなりません。白には返せる黒石がたくさんありますが、黒の相手はこの4個だけです。</translation>
    </message>
    <message>
        <source>White plays g5, flipping only two discs. Black now has three moves: g2, h2 and b8. Each is next to an empty corner, and Black must play one of them.</source>
        <translation>白はg5と打ち、2個だけ返します。黒が打てるのはg2、h2、b8の3か所です。どれも空いている隅の隣ですが、黒はどれかに打つしかありません。</translation>
    </message>
    <message>
        <source>The same game at the end: White has all four corners, and wins 48 to 16. Only the final count matters. Early discs are easily flipped back, so collecting them gains you little.</source>
        <translation>同じ対局の終局図です。白が4つの隅をすべて取り、48対16で勝ちました。大切なのは最後の石数だけです。序盤の石は簡単に返されるので、集めても得になりません。</translation>
    </message>
    <message>
        <source>You have 3 discs against 12. Should you catch up? Choose a move.</source>
        <translation>石数は3対12です。追いつくべきでしょうか。手を選んでください。</translation>
    </message>
    <message>
        <source>Each disc that you flip is one that Black may play against.</source>
        <translation>返した石は、黒が打つための足場になります。</translation>
    </message>
    <message>
        <source>g6 flips only f6, and Black has 8 moves. b4 flips four discs along the top of the group, and opens six new moves for Black, from a3 to f3.</source>
        <translation>g6はf6だけを返し、黒の打てる場所は8か所です。b4は上側の4個を返し、黒にa3からf3までの6か所を新しく与えます。</translation>
    </message>
    <message>
        <source>Choose the move that helps Black least.</source>
        <translation>黒をいちばん楽にさせない手を選んでください。</translation>
    </message>
    <message>
        <source>Count the discs that each move flips.</source>
        <translation>それぞれの手で返る石を数えましょう。</translation>
    </message>
    <message>
        <source>c2 flips only d3, and gives Black no new move. b4 flips three discs and b5 flips five. Each opens five new moves for Black on the left.</source>
        <translation>c2はd3だけを返し、黒の打てる場所を増やしません。b4は3個、b5は5個を返し、どちらも左側に黒の手を5か所増やします。</translation>
    </message>
    <message>
        <source>Both moves flip one disc. Which flips the right one?</source>
        <translation>どちらも1個返しです。返すべき石を返すのはどちらでしょうか。</translation>
    </message>
    <message>
        <source>Leave Black the discs that touch empty squares.</source>
        <translation>空きマスに接した石は、黒のままにしておきましょう。</translation>
    </message>
    <message>
        <source>e3 flips e4, deep inside, and Black has 9 moves. b3 flips c4, on the outside, and Black has 15. That disc is more useful to you while it is black.</source>
        <translation>e3は内側のe4を返し、黒の手は9か所です。b3は外側のc4を返し、黒の手は15か所になります。c4は黒のままのほうが白の役に立ちます。</translation>
    </message>
    <message>
        <source>Find a small move that leaves Black&apos;s outside discs alone.</source>
        <translation>黒の外側の石に触れない、小さな手を見つけてください。</translation>
    </message>
    <message>
        <source>Look on the right for a move that flips one disc.</source>
        <translation>右側で1個返しの手を探しましょう。</translation>
    </message>
    <message>
        <source>g5 flips only f5, which is then surrounded. The greedy d1 flips five discs, and gives Black 16 moves instead of 12.</source>
        <translation>g5はf5だけを返し、その石は周りを囲まれています。欲張ってd1と打つと5個返り、黒の手は12か所ではなく16か所になります。</translation>
    </message>
    <message>
        <source>Flipping the fewest is not always best. Choose a move.</source>
        <translation>少なく返す手がいつも最善とは限りません。手を選んでください。</translation>
    </message>
    <message>
        <source>Look at where the flipped discs lie, not at their number.</source>
        <translation>返る石の数ではなく、場所を見ましょう。</translation>
    </message>
    <message>
        <source>g6 flips three discs, e4, f5 and g5, yet gives White no new move. c7 flips only d6, but that disc is on the outside, and White gains three moves.</source>
        <translation>g6はe4、f5、g5の3個を返しますが、白の打てる場所を増やしません。c7はd6だけを返しますが、外側の石なので白の手が3か所増えます。</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Your mobility is the number of moves that you have. You may not pass while you have a move, so a player with few must soon play a bad one. Here White has played g5, and Black has a comfortable choice of nine.</source>
        <translation>打てる場所の数を手数といいます。打てる場所があるかぎりパスはできないので、手数が少ないと、やがて悪い手を打たされます。ここでは白がg5に打ち、黒は9か所から楽に選べます。</translation>
    </message>
    <message>
        <source>White plays f4 instead. It also flips one disc, but now Black has only two moves, c3 and d3. Before you move, picture the board afterwards and count your opponent&apos;s replies.</source>
        <translation>今度は白がf4に打ちました。同じ1個返しですが、黒はc3とd3にしか打てません。打つ前に、打った後の盤面を思い浮かべ、相手の手を数えましょう。</translation>
    </message>
    <message>
        <source>What counts most is safe moves: those that do not risk a corner. Black has just played h5. White has two moves left, the X-square g2 and the C-square h2, and neither is safe.</source>
        <translation>特に大切なのは、隅を危険にさらさない安全な手の数です。黒がh5に打ったところです。白に残された手はXのg2とCのh2だけで、どちらも安全ではありません。</translation>
    </message>
    <message>
        <source>White tries h2, and Black takes the corner h1. This is how strong players win corners: they keep safe moves for themselves, and wait until the opponent has none.</source>
        <translation>白がh2に打つと、黒は隅のh1を取ります。強い人はこうして隅を取ります。自分の安全な手を残し、相手が手詰まりになるのを待つのです。</translation>
    </message>
    <message>
        <source>Choose the move that leaves Black the fewest replies.</source>
        <translation>黒の打てる場所が最も少なくなる手を選んでください。</translation>
    </message>
    <message>
        <source>Black needs a disc at the far end of each line. Which move takes the useful ones away?</source>
        <translation>黒が打つには、ラインの先に黒石が必要です。その石を消せる手はどれでしょうか。</translation>
    </message>
    <message>
        <source>c5 flips d4 and d5, and leaves Black only e2 and g6. After h4 Black has seven moves, and after b4 eight.</source>
        <translation>c5でd4とd5を返すと、黒はe2とg6にしか打てません。h4なら7か所、b4なら8か所に打てます。</translation>
    </message>
    <message>
        <source>Black is short of moves. Keep it that way.</source>
        <translation>黒は手数が少なくなっています。その状態を保ってください。</translation>
    </message>
    <message>
        <source>Count the new moves that each choice would open for Black.</source>
        <translation>それぞれの手で、黒の打てる場所がいくつ増えるか数えましょう。</translation>
    </message>
    <message>
        <source>d6 flips only d5, and opens just one new move, e6. Black has four in all. g5 opens three new moves, and c1 opens b2, b3 and b4.</source>
        <translation>d6はd5だけを返し、増える黒の手はe6だけで、全部で4か所です。g5は新しい手を3か所与え、c1はb2、b3、b4を与えます。</translation>
    </message>
    <message>
        <source>Leave White with a single move.</source>
        <translation>白の打てる場所を1か所だけにしてください。</translation>
    </message>
    <message>
        <source>White can now play only h2 and f8. Take one away, and open nothing.</source>
        <translation>白が今打てるのはh2とf8だけです。新しい手を与えずに、片方を消しましょう。</translation>
    </message>
    <message>
        <source>c8 flips d8, which White needed to play f8. Only the C-square h2 is left. c4 would give White nine moves, and d1 eight.</source>
        <translation>c8は、白がf8に打つのに必要なd8を返します。残るのはCのh2だけです。c4では9か所、d1では8か所に打たれます。</translation>
    </message>
    <message>
        <source>Leave Black no safe move.</source>
        <translation>黒の安全な手をなくしてください。</translation>
    </message>
    <message>
        <source>Two moves flip the same black disc. Count the replies to each.</source>
        <translation>同じ黒石を返す手が2つあります。それぞれの後の黒の手を数えましょう。</translation>
    </message>
    <message>
        <source>After d8, Black&apos;s only move is the C-square b8. e7 flips the same disc, d7, but lets Black play d8.</source>
        <translation>d8の後、黒はCのb8にしか打てません。e7も同じd7を返しますが、黒にd8と打たれます。</translation>
    </message>
    <message>
        <source>Black is running out of safe moves. Give away as few as you can.</source>
        <translation>黒は安全な手が尽きかけています。与える手をできるだけ少なくしてください。</translation>
    </message>
    <message>
        <source>Look for a move that flips just one disc.</source>
        <translation>1個だけ返す手を探しましょう。</translation>
    </message>
    <message>
        <source>g4 flips only g5. Black then has h3, and otherwise only g7, h7 and g8, all next to the empty corner. b6 would open four safe moves: a6, b5, c7 and e7.</source>
        <translation>g4はg5だけを返します。黒の手はh3のほかはg7、h7、g8で、この3つは空いている隅の隣です。b6ではa6、b5、c7、e7と安全な手を4つ与えます。</translation>
    </message>
    <message>
        <source>Walls and frontier discs</source>
        <translation>壁と外側の石</translation>
    </message>
    <message>
        <source>A disc that touches an empty square is a frontier disc, and a row of them in one colour is a wall. White can play against this black wall. Black cannot play behind it at all, with no white disc there to flip.</source>
        <translation>空きマスに接した外側の石が同じ色で並んだものを、壁といいます。白はこの黒の壁を返して打てます。黒は壁の向こう側に返せる白石がないので、そちらにはまったく打てません。</translation>
    </message>
    <message>
        <source>Your opponent&apos;s wall works for you, so do not break it without need. Here White has cut through it with c8. Black gains four new moves, and has ten in all.</source>
        <translation>相手の壁は自分の味方です。必要もなく破ってはいけません。ここでは白がc8で壁を破りました。黒は新しく4か所に打てるようになり、全部で10か所です。</translation>
    </message>
    <message>
        <source>White does better with a6. The wall still stands on the right and at the bottom, and Black has only six moves. White can break through later, when nothing else is left.</source>
        <translation>白はa6のほうが良い手です。右側と下側の壁は残ったままで、黒の手は6か所しかありません。壁を破るのは、他に手がなくなってからで間に合います。</translation>
    </message>
    <message>
        <source>Do not build a wall of your own either. Black&apos;s h5 has flipped five frontier discs in a row. White gains six new moves against them, and now has sixteen.</source>
        <translation>自分の壁を作らないことも大切です。黒のh5は、外側の石を一列に5個も返しました。白は新しく6か所に打てるようになり、全部で16か所です。</translation>
    </message>
    <message>
        <source>Choose the move that adds least to your frontier.</source>
        <translation>自分の外側の石をなるべく増やさない手を選んでください。</translation>
    </message>
    <message>
        <source>Which flipped discs would touch empty squares?</source>
        <translation>返した石のうち、空きマスに接するのはどれでしょうか。</translation>
    </message>
    <message>
        <source>d7 flips only e6, which then touches no empty square. g6 flips f6, e6 and d6, making a black row, and opens four new moves for White.</source>
        <translation>d7はe6だけを返し、その石は空きマスに接しません。g6はf6、e6、d6を返して黒を一列に並べ、白の手を4か所増やします。</translation>
    </message>
    <message>
        <source>Black has a wall at the lower left. Leave it standing.</source>
        <translation>左下に黒の壁があります。壁を残す手を打ってください。</translation>
    </message>
    <message>
        <source>Play on the side where you already have frontier discs.</source>
        <translation>すでに自分の外側の石がある側で打ちましょう。</translation>
    </message>
    <message>
        <source>g6 flips only f5, and gives Black no new move. d7 cuts through d6 and d5, and opens c5, c6, e7 and c8 for Black.</source>
        <translation>g6はf5だけを返し、黒の打てる場所を増やしません。d7はd6とd5を返して壁を破り、黒にc5、c6、e7、c8を与えます。</translation>
    </message>
    <message>
        <source>All three moves break Black&apos;s wall. Choose the one that breaks it least.</source>
        <translation>3つとも黒の壁を破る手です。破り方が最も小さいものを選んでください。</translation>
    </message>
    <message>
        <source>Flip as few frontier discs as possible.</source>
        <translation>返す外側の石をできるだけ少なくしましょう。</translation>
    </message>
    <message>
        <source>c6 flips d5 and e4, and only d5 is a frontier disc. Black gains two new moves. c5 flips c3, c4, d5 and e5, so the wall becomes yours, and Black gains six.</source>
        <translation>c6はd5とe4を返しますが、外側の石はd5だけで、増える黒の手は2か所です。c5はc3、c4、d5、e5を返して白の壁を作り、6か所も増やします。</translation>
    </message>
    <message>
        <source>White has a wall across the top. Find a move that keeps it whole.</source>
        <translation>上側に白の壁があります。壁を崩さない手を見つけてください。</translation>
    </message>
    <message>
        <source>There is a move on the edge that flips one disc.</source>
        <translation>辺に1個返しの手があります。</translation>
    </message>
    <message>
        <source>h6 flips only h5, and gives White no new move. d3 would break the wall, and open c2, e2, c5 and c6 for White.</source>
        <translation>h6はh5だけを返し、白の打てる場所を増やしません。d3は壁を破り、白にc2、e2、c5、c6を与えます。</translation>
    </message>
    <message>
        <source>Find the move that opens nothing for Black.</source>
        <translation>黒の打てる場所を増やさない手を見つけてください。</translation>
    </message>
    <message>
        <source>Look for a hole among Black&apos;s discs.</source>
        <translation>黒石の間の穴を探しましょう。</translation>
    </message>
    <message>
        <source>d7 fills a hole and flips only d6. Black&apos;s wall on the right still stands, and Black has no new move. f6 breaks that wall, and opens five.</source>
        <translation>d7は穴を埋め、d6だけを返します。右側の黒の壁は残り、黒の手は増えません。f6はその壁を破り、5か所も増やします。</translation>
    </message>
    <message>
        <source>Quiet moves</source>
        <translation>中割り</translation>
    </message>
    <message>
        <source>A quiet move flips only discs that are surrounded by others. To find one, look for an opposing disc with hardly any empty neighbours. The black disc on e5 has just one, d6.</source>
        <translation>周りを石に囲まれた石だけを返す手を、中割りといいます。見つけるには、空きマスにほとんど接していない相手の石を探します。黒石e5の隣の空きマスはd6だけです。</translation>
    </message>
    <message>
        <source>White plays d6 and flips only e5, which now touches no empty square. Black&apos;s outside discs stay black, and Black has only five moves. A quiet move is very often the best on the board.</source>
        <translation>白はd6に打ち、e5だけを返します。e5はもう空きマスに接していません。外側の黒石は黒のままで、黒の手は5か所だけです。中割りは最善手になることがとても多い手です。</translation>
    </message>
    <message>
        <source>Compare c6, which flips d5 and e4. These discs touch four empty squares, and Black can now play on all four. To compare moves, count the empty squares round the discs that they flip: the fewer, the quieter.</source>
        <translation>c6と比べましょう。返したd5とe4は4つの空きマスに接し、黒はそのすべてに打てるようになりました。返す石の周りの空きマスの数を開放度といい、小さいほど中割りに近い手です。</translation>
    </message>
    <message>
        <source>Which of these is the quiet move?</source>
        <translation>中割りはどれでしょうか。</translation>
    </message>
    <message>
        <source>After which move does the flipped disc touch no empty square?</source>
        <translation>返した石が空きマスに接しないのは、どの手でしょうか。</translation>
    </message>
    <message>
        <source>f4 flips only e4, which is then surrounded. f2 and g3 flip discs on the outside, and both let White play f4 instead.</source>
        <translation>f4はe4だけを返し、その石は完全に囲まれます。f2とg3は外側の石を返し、どちらも白にf4と打たれます。</translation>
    </message>
    <message>
        <source>Choose the move that flips only on the inside.</source>
        <translation>内側の石だけを返す手を選んでください。</translation>
    </message>
    <message>
        <source>Remember the diagonals.</source>
        <translation>斜めの方向も忘れずに。</translation>
    </message>
    <message>
        <source>Find the quiet move.</source>
        <translation>中割りを見つけてください。</translation>
    </message>
    <message>
        <source>One white disc is almost surrounded by black ones.</source>
        <translation>ほとんど黒石に囲まれた白石が1つあります。</translation>
    </message>
    <message>
        <source>d7 flips only e6, and gives White no new move. A move at the top, such as d3, would break up White&apos;s wall instead.</source>
        <translation>d7はe6だけを返し、白の打てる場所を増やしません。d3など上側の手は、白の壁を崩してしまいます。</translation>
    </message>
    <message>
        <source>A quiet move may flip more than one disc. Find it.</source>
        <translation>中割りは1個返しとは限りません。見つけてください。</translation>
    </message>
    <message>
        <source>Look for a diagonal through the middle of Black&apos;s group.</source>
        <translation>黒石の真ん中を通る斜めのラインを探しましょう。</translation>
    </message>
    <message>
        <source>g3 flips f4 and e5, both surrounded, and opens only h3 for Black. e2 flips just one disc, d3, but it is on the outside, and Black gains five moves.</source>
        <translation>g3は囲まれたf4とe5を返し、増える黒の手はh3だけです。e2はd3の1個返しですが、外側の石なので黒の手が5か所増えます。</translation>
    </message>
    <message>
        <source>Find the black discs with at most one empty neighbour. Which line runs through them?</source>
        <translation>隣の空きマスが1つ以下の黒石を探しましょう。それを通るラインはどれでしょうか。</translation>
    </message>
    <message>
        <source>b3 flips c4 and d5, both surrounded. Black&apos;s only new move is the X-square b2. d2 would flip c3 and d3 on the outside, and open four moves.</source>
        <translation>b3は囲まれたc4とd5を返します。増える黒の手はXのb2だけです。d2は外側のc3とd3も返し、4か所を与えます。</translation>
    </message>
    <message>
        <source>Key squares</source>
        <translation>共通の好手</translation>
    </message>
    <message>
        <source>Some squares are a good move for both players. We call them key squares. Here c4 is one: either side can play there and flip only inside discs. It is White&apos;s turn.</source>
        <translation>双方にとって好手になるマスがあります。これを共通の好手といいます。ここではc4です。どちらが打っても、内側の石だけを返せます。今は白番です。</translation>
    </message>
    <message>
        <source>White takes c4 and flips only d5, a quiet move. White gains twice: a good move has been made, and Black has lost one.</source>
        <translation>白がc4に打ち、d5だけを返しました。中割りです。自分が好手を打ち、黒の好手も消したので、二重の得になります。</translation>
    </message>
    <message>
        <source>If White plays e1 instead, Black takes c4 and flips d4 and e4, both surrounded. White&apos;s quiet move is gone. So ask where your opponent would like to play. A shared move is urgent; one that only you can play can often wait.</source>
        <translation>白がe1に打つと、黒がc4に打ち、囲まれたd4とe4を返します。白の中割りは消えました。相手がどこに打ちたいかを考えましょう。共通の好手は急ぎますが、自分だけが打てる手は後回しにできることが多いのです。</translation>
    </message>
    <message>
        <source>Which of these squares does White want too?</source>
        <translation>この中で、白も打ちたいマスはどれでしょうか。</translation>
    </message>
    <message>
        <source>Imagine that it is White&apos;s turn.</source>
        <translation>白番だったらと考えてみましょう。</translation>
    </message>
    <message>
        <source>c5 is a quiet move that flips only d5. After c7 or e2, White takes c5, and your quiet move is gone.</source>
        <translation>c5はd5だけを返す中割りです。c7やe2に打つと、白にc5を取られ、この中割りがなくなります。</translation>
    </message>
    <message>
        <source>Each move flips one disc. Which one cannot wait?</source>
        <translation>どの手も1個返しです。後回しにできないのはどれでしょうか。</translation>
    </message>
    <message>
        <source>Which of the three can White play as well?</source>
        <translation>3つのうち、白も打てるのはどれでしょうか。</translation>
    </message>
    <message>
        <source>b4 flips only the surrounded disc c5. White cannot play f8 now, so that move can wait. If you play it first, White takes b4 with a quiet move.</source>
        <translation>b4は囲まれたc5だけを返します。f8は今の白には打てないので、急ぎません。先にf8に打つと、白にb4の中割りを打たれます。</translation>
    </message>
    <message>
        <source>Take the square that both sides want.</source>
        <translation>双方が打ちたいマスを先に取ってください。</translation>
    </message>
    <message>
        <source>Where would White flip only inside discs?</source>
        <translation>白が内側の石だけを返せる場所はどこでしょうか。</translation>
    </message>
    <message>
        <source>d3 flips only e3. If you play g5 instead, White takes d3 and flips d4 and d5, deep inside, and you must find yet another move.</source>
        <translation>d3はe3だけを返します。代わりにg5に打つと、白がd3で内側のd4とd5を返し、黒はまた別の手を探すことになります。</translation>
    </message>
    <message>
        <source>Look for a hole that either side can fill.</source>
        <translation>どちらからも打てる穴を探しましょう。</translation>
    </message>
    <message>
        <source>f3 flips f4 and f5, both surrounded. After a6, White takes f3 and flips only e3. You would have broken White&apos;s wall and lost your quiet move.</source>
        <translation>f3は囲まれたf4とf5を返します。a6に打つと、白がf3でe3だけを返します。黒は白の壁を破ったうえに、中割りも失います。</translation>
    </message>
    <message>
        <source>Good moves are running short. Find the urgent one.</source>
        <translation>好手が少なくなってきました。急ぐべき手を見つけてください。</translation>
    </message>
    <message>
        <source>Which move would White make, if it were White&apos;s turn?</source>
        <translation>白番なら、白はどこに打つでしょうか。</translation>
    </message>
    <message>
        <source>d2 flips e3 and f4, both surrounded, and leaves White&apos;s wall at the bottom alone. After b5, White takes d2 and flips d3 to d6, straight down the middle.</source>
        <translation>d2は囲まれたe3とf4を返し、下側の白の壁には触れません。b5に打つと、白がd2に打ち、真ん中のd3からd6までを返します。</translation>
    </message>
    <message>
        <source>The first moves</source>
        <translation>序盤の打ち方</translation>
    </message>
    <message>
        <source>Black&apos;s four first moves are all alike, by symmetry. After f5, White has three replies: d6 is the Perpendicular opening, f6 the Diagonal and f4 the Parallel. The first two are sound. The Parallel is thought a little worse for White.</source>
        <translation>黒の初手は4か所ありますが、対称なのでどれも同じです。f5に対する白の手は3つで、d6が縦取り、f6が斜め取り、f4が並び取りです。前の2つは有力で、並び取りは白がやや不利とされています。</translation>
    </message>
    <message>
        <source>Well-tried lines have names. This is the Tiger, from the Perpendicular opening: f5, d6, c3, d3, c4. Each of the five moves flips just one disc.</source>
        <translation>よく研究された手順を定石といい、名前が付いています。これは縦取りの虎定石で、f5、d6、c3、d3、c4と進みます。5手とも1個返しです。</translation>
    </message>
    <message>
        <source>The Rabbit also comes from the Perpendicular opening: f5, d6, c5, f4, e3. The discs stay close together, and nobody hurries towards an edge.</source>
        <translation>兎定石も縦取りの定石で、f5、d6、c5、f4、e3と進みます。石は小さくまとまり、どちらも辺へ急ぎません。</translation>
    </message>
    <message>
        <source>The Cow is the main line of the Diagonal opening: f5, f6, e6, f4, e3. Black&apos;s e6 and e3 each flip one of the four centre discs.</source>
        <translation>牛定石は斜め取りの代表的な定石で、f5、f6、e6、f4、e3と進みます。黒のe6とe3は、どちらも中央の4個のうち1個を返します。</translation>
    </message>
    <message>
        <source>You need not learn lines by heart. At first, prefer the ring of squares round the centre, flip few discs, and keep yours together on the inside. Discs in the middle give you moves in many directions.</source>
        <translation>定石を暗記する必要はありません。最初は中央を囲むこのマスを優先し、少なく返して、自分の石を内側にまとめましょう。中央の石があれば、いろいろな方向に打てます。</translation>
    </message>
    <message>
        <source>White has chosen the Diagonal opening. Choose your reply.</source>
        <translation>白は斜め取りを選びました。次の手を選んでください。</translation>
    </message>
    <message>
        <source>Flip a centre disc, not an outside one.</source>
        <translation>外側ではなく、中央の石を返しましょう。</translation>
    </message>
    <message>
        <source>e6 flips the centre disc e5, and leaves White only f4 and d6. f7 flips the outside disc f6, and gives White six moves.</source>
        <translation>e6は中央のe5を返し、白の手をf4とd6だけにします。f7は外側のf6を返し、白は6か所に打てます。</translation>
    </message>
    <message>
        <source>Each move flips one disc. Choose the one that keeps you in the centre.</source>
        <translation>どの手も1個返しです。中央を占める手を選んでください。</translation>
    </message>
    <message>
        <source>Which flipped disc would be the most enclosed?</source>
        <translation>返す石が最も囲まれているのはどの手でしょうか。</translation>
    </message>
    <message>
        <source>c4 flips d4, in the middle of White&apos;s line. This is the Tiger. e3 and c7 flip the ends of that line, d3 and d6, which are on the outside.</source>
        <translation>c4は白の列の中ほどにあるd4を返します。これが虎定石です。e3とc7は、列の端にある外側のd3やd6を返してしまいます。</translation>
    </message>
    <message>
        <source>This position comes from the Rabbit. Choose how to go on.</source>
        <translation>兎定石から進んだ局面です。次の手を選んでください。</translation>
    </message>
    <message>
        <source>There is a quiet move.</source>
        <translation>中割りがあります。</translation>
    </message>
    <message>
        <source>e6 flips only e5, which is then surrounded. g5 flips four discs at once. e7 flips the outside disc d6, and lets White take e6.</source>
        <translation>e6はe5だけを返し、その石は完全に囲まれます。g5は一度に4個も返します。e7は外側のd6を返し、白にe6を取られます。</translation>
    </message>
    <message>
        <source>Now take White&apos;s side in the same game. Choose a move.</source>
        <translation>今度は同じ対局の白を持ちます。手を選んでください。</translation>
    </message>
    <message>
        <source>Leave Black&apos;s discs at the top as they are.</source>
        <translation>上側の黒石はそのままにしておきましょう。</translation>
    </message>
    <message>
        <source>d7 flips only e6, and leaves Black&apos;s wall at the top alone. This line is called the Rose. d2 and c4 each flip three discs and break into that wall.</source>
        <translation>d7はe6だけを返し、上側の黒の壁に触れません。この定石をローズといいます。d2とc4はどちらも3個返し、壁を崩してしまいます。</translation>
    </message>
    <message>
        <source>This game began as a Cow. Find the best move by the same principles.</source>
        <translation>牛定石から始まった対局です。同じ考え方で最善手を見つけてください。</translation>
    </message>
    <message>
        <source>Stay close to the centre, and flip one inside disc.</source>
        <translation>中央の近くで、内側の石を1個返しましょう。</translation>
    </message>
    <message>
        <source>d3 flips only e4, which is then surrounded. d2 flips e3 but leaves d3 to Black, and e1 runs to the edge, flipping four discs.</source>
        <translation>d3はe4だけを返し、その石は完全に囲まれます。d2はe3を返しますが、黒にd3を取られます。e1は辺へ飛び出して4個も返します。</translation>
    </message>
    <message>
        <source>Taking and leaving edges</source>
        <translation>辺を取る、取らない</translation>
    </message>
    <message>
        <source>But an edge is not worth a wall. White has reached the edge at a5 by flipping five discs, and has opened six new moves for Black. Judge an edge move like any other: by what it flips.</source>
        <translation>ただし、壁を作ってまで辺を取る価値はありません。白は5個返して辺のa5に打ち、黒の手を6か所も増やしました。辺の手も他の手と同じく、何を返すかで判断しましょう。</translation>
    </message>
    <message>
        <source>An edge that ends on a C-square can be attacked. Black holds b8 to e8, and White plays right next to them, at f8. This edge attack threatens to take the corner a8 and flip all four.</source>
        <translation>Cまで続く辺は攻められます。黒はb8からe8までを持っていますが、白がそのすぐ隣のf8に付けました。この辺の攻めは、隅のa8を取って4個とも返す狙いです。</translation>
    </message>
    <message>
        <source>Black must answer at once, and g8 flips the attacker. With no white disc left on the edge, the corner is safe for now. Before you take a C-square, make sure that you will have such an answer.</source>
        <translation>黒はすぐに受けなければなりません。g8で攻めてきた石を返します。辺に白石がなくなり、隅はひとまず安全です。Cを取る前に、こうした受けがあるかを確かめましょう。</translation>
    </message>
    <message>
        <source>All three moves are on an edge. Choose the one that opens nothing.</source>
        <translation>3つとも辺の手です。相手の手を増やさないものを選んでください。</translation>
    </message>
    <message>
        <source>Which move flips only along the edge?</source>
        <translation>辺の石だけを返す手はどれでしょうか。</translation>
    </message>
    <message>
        <source>d8 flips only e8, and gives White no new move. h5 and h6 break through White&apos;s wall, and leave White free to take the bottom edge with g8.</source>
        <translation>d8はe8だけを返し、白の打てる場所を増やしません。h5とh6は白の壁を破るうえ、白にg8で下辺を取る手を残します。</translation>
    </message>
    <message>
        <source>You can capture the black disc on e8. Take the edge, or leave it?</source>
        <translation>e8の黒石を取れます。辺を取るべきでしょうか、取らずにおくべきでしょうか。</translation>
    </message>
    <message>
        <source>Follow all the lines from the edge square, not only the edge itself.</source>
        <translation>辺だけでなく、そのマスから伸びるすべての方向を確かめましょう。</translation>
    </message>
    <message>
        <source>Leave it. d8 flips seven discs in three directions, and breaks Black&apos;s wall. g3 is a quiet move that flips only f4.</source>
        <translation>取らないのが正解です。d8は3方向に7個も返し、黒の壁を崩します。g3はf4だけを返す中割りです。</translation>
    </message>
    <message>
        <source>Black has just played c1. See the threat, and answer it.</source>
        <translation>黒がc1に打ちました。狙いを見抜いて受けてください。</translation>
    </message>
    <message>
        <source>What could Black play at the far end of the top edge?</source>
        <translation>上辺の反対側の端に、黒は何を狙っているでしょうか。</translation>
    </message>
    <message>
        <source>Black threatened to take h1 and flip d1 to g1. b1 flips the attacker on c1, so Black has no disc left on that edge.</source>
        <translation>黒の狙いは、h1を取ってd1からg1までを返すことでした。b1で攻めてきたc1を返せば、上辺に黒石は残りません。</translation>
    </message>
    <message>
        <source>One of the corners is in danger. Save it.</source>
        <translation>危ない隅が1つあります。守ってください。</translation>
    </message>
    <message>
        <source>Find your row of edge discs that ends on a C-square. What stands at its other end?</source>
        <translation>Cまで続く自分の辺を探しましょう。その反対側には何があるでしょうか。</translation>
    </message>
    <message>
        <source>Black&apos;s h3 threatened to take h8 and flip h4 to h7. h2 flips the attacker. It is a C-square, but Black has no disc left on that edge to reach either corner.</source>
        <translation>黒のh3は、h8を取ってh4からh7までを返す狙いでした。h2でその石を返します。Cですが、右辺には隅を取る足がかりになる黒石が残りません。</translation>
    </message>
    <message>
        <source>Now it is your turn to attack. Win a corner.</source>
        <translation>今度は攻める番です。隅を取りにいってください。</translation>
    </message>
    <message>
        <source>White has a disc on a C-square. Can you play next to it without being flipped?</source>
        <translation>白石がCにあります。返されずにその隣へ打てないでしょうか。</translation>
    </message>
    <message>
        <source>h3 threatens to take h1 over h2. Your discs on h3 and h4 sit between two white ones, so White cannot flip them. h6 would capture h5, but miss this chance.</source>
        <translation>h3は、h2を挟んでh1を取る狙いです。h3とh4は白石2個の間に入っているので、白は返せません。h6でh5を取ると、この好機を逃します。</translation>
    </message>
    <message>
        <source>Gaining and losing a tempo</source>
        <translation>手得と手損</translation>
    </message>
    <message>
        <source>In Othello, having to move is often a burden. Black&apos;s d8 flips only e8 and opens nothing new for White. Such a spare move gains a tempo: it is almost a pass, and now White must flip Black&apos;s discs on the left.</source>
        <translation>オセロでは、打たなければならないことが負担になりがちです。黒のd8はe8を返すだけで、白の打てる場所を増やしません。パスに近いこうした余裕手を打つのが「手得」です。今度は白が左側の黒石を返すしかありません。</translation>
    </message>
    <message>
        <source>Even a C-square can be a spare move. White&apos;s b8 flips only c8, and Black cannot get at the corner a8. Before an edge move, ask two things: what does it open, and who plays last on that edge?</source>
        <translation>C打ちが余裕手になることもあります。白のb8はc8を返すだけで、黒は隅のa8に入れません。辺に打つ前には、相手の手が増えないか、その辺で最後に打つのはどちらかを考えましょう。</translation>
    </message>
    <message>
        <source>Which move gains a tempo?</source>
        <translation>手得になるのはどの手でしょうか。</translation>
    </message>
    <message>
        <source>Look for an edge move that leaves Black&apos;s wall at the top standing.</source>
        <translation>上側の黒の壁を崩さない、辺の手を探しましょう。</translation>
    </message>
    <message>
        <source>h3 flips g4 and h4 and opens nothing, so Black must break White&apos;s wall at the lower left. After f2, Black would take the spare move instead, with h6.</source>
        <translation>h3はg4とh4を返すだけで黒の手を増やさず、黒は左下の白の壁を破るしかありません。f2では、逆に黒にh6の余裕手を打たれます。</translation>
    </message>
    <message>
        <source>Choose the best move. Take care not to lose a tempo.</source>
        <translation>最善手を選びましょう。手損に気をつけてください。</translation>
    </message>
    <message>
        <source>One side will gain a tempo on an edge. Make sure it is White.</source>
        <translation>どちらかが辺で手得をする局面です。白が手得しましょう。</translation>
    </message>
    <message>
        <source>There is room for more than one White move on the left edge. Start with one that Black cannot answer there.</source>
        <translation>左辺には白が2手以上打つ余地があります。黒が左辺で応じられない手から打ちましょう。</translation>
    </message>
    <message>
        <source>a6 flips b5 and c4, and opens nothing. Black has no move on the left edge, not even the gap at a5, which White can hope to fill later. Apart from the X-square b2, Black must break White&apos;s wall.</source>
        <translation>a6はb5とc4を返し、黒の手を増やしません。黒は間のa5も含めて左辺に打てず、a5は白があとで打つ楽しみになります。黒はXのb2以外、白の壁を破る手しかありません。</translation>
    </message>
    <message>
        <source>Wedges</source>
        <translation>割り込み</translation>
    </message>
    <message>
        <source>An edge disc can be flipped only along its edge. Black plays d8, between White&apos;s c8 and e8. With both neighbouring squares filled, White has no way to flip it. This is a wedge.</source>
        <translation>辺の石は、辺に沿ってしか返されません。黒は白のc8とe8の間、d8に打ちます。両隣がふさがっているので、白はこの石を返せません。これが「割り込み」です。</translation>
    </message>
    <message>
        <source>So beware of leaving a single gap between your own edge discs. Black&apos;s f1 does that. White wedges in at e1, and will take a1 by flipping d1, c1 and b1. Black should have played e1.</source>
        <translation>ですから、自分の辺の石の間に1マスの空きを作るのは危険です。黒がf1に打つと、白はe1に割り込み、次にd1・c1・b1を返してa1を取れます。黒はe1に打つべきでした。</translation>
    </message>
    <message>
        <source>Choose the best move. Can you wedge in?</source>
        <translation>最善手を選びましょう。割り込めますか。</translation>
    </message>
    <message>
        <source>Look for a single gap between two white edge discs.</source>
        <translation>白の辺の石の間にある1マスの空きを探しましょう。</translation>
    </message>
    <message>
        <source>h4 sits between h3 and h5, where White cannot flip it. It also stops White from filling that gap. d8 and f7 only break White&apos;s wall at the bottom.</source>
        <translation>h4はh3とh5の間なので、白は返せません。白がこの空きを埋める手も防いでいます。d8やf7は下側の白の壁を破るだけです。</translation>
    </message>
    <message>
        <source>White wants to play on the right edge. Which square is safe?</source>
        <translation>白は右辺に打ちたいところです。安全なのはどちらでしょうか。</translation>
    </message>
    <message>
        <source>Would your move leave a single gap that Black can enter?</source>
        <translation>黒に入られる1マスの空きができませんか。</translation>
    </message>
    <message>
        <source>h5 keeps White&apos;s edge discs joined. After h6, Black would wedge in at h5, and then take the corner h1 by flipping h4, h3 and h2.</source>
        <translation>h5なら白の辺の石がつながります。h6では黒にh5へ割り込まれ、h4・h3・h2を返して隅のh1を取られます。</translation>
    </message>
    <message>
        <source>Find the move that wins a corner.</source>
        <translation>隅を取れるようになる手を見つけましょう。</translation>
    </message>
    <message>
        <source>White has a disc on a C-square. What is next to it?</source>
        <translation>白の石がCにあります。その隣はどうなっていますか。</translation>
    </message>
    <message>
        <source>c1 wedges in between b1 and d1. White cannot flip it, so Black can take a1 whenever it suits. If Black waits, White can fill c1.</source>
        <translation>c1でb1とd1の間に割り込みます。白はこの石を返せないので、黒は好きなときにa1を取れます。後回しにすると、白がc1を埋められます。</translation>
    </message>
    <message>
        <source>White has just taken a corner. Make White pay for it.</source>
        <translation>白が隅を取ったところです。その代償を払わせましょう。</translation>
    </message>
    <message>
        <source>One square will decide who owns a whole edge.</source>
        <translation>1つのマスで、辺全体の持ち主が決まります。</translation>
    </message>
    <message>
        <source>g8 wedges in between f8 and the corner. Next Black can take a8, flipping five discs along the bottom edge. If Black plays f1 instead, White fills g8 and keeps them all.</source>
        <translation>g8でf8と隅の間に割り込みます。黒は次にa8を取り、下辺の5石を返せます。f1に打つと白にg8を埋められ、その5石は白の確定石になります。</translation>
    </message>
    <message>
        <source>Unbalanced edges</source>
        <translation>ウイング</translation>
    </message>
    <message>
        <source>Black&apos;s five discs from c1 to g1 reach one C-square but not the other. This is an unbalanced edge, also called a wing. It looks solid, but the gap at b1 is a weakness.</source>
        <translation>黒のc1からg1までの5石は、片方のCには届き、もう片方には届いていません。この形を「ウイング」といいます。丈夫そうに見えますが、b1の空きが弱点です。</translation>
    </message>
    <message>
        <source>White attacks with the X-square beside the gap, b2. If Black takes the corner a1, White wedges in at b1, between the corner and the five discs.</source>
        <translation>白は空きのある側のX、b2から攻めます。黒が隅のa1を取れば、白は隅と5石の間のb1に割り込みます。</translation>
    </message>
    <message>
        <source>Black cannot stop h1, which flips all five discs. White has given one corner for another, and seven squares of the edge. So Black often has to leave the corner alone, and then b2 has gained White a tempo.</source>
        <translation>黒は、5石すべてを返すh1を防げません。白は隅を1つ渡して、別の隅を含む辺の7マスを得ました。そのため黒は隅を取れないことが多く、その場合はb2が白の手得になります。</translation>
    </message>
    <message>
        <source>The cure is to fill the gap. Black had a wing from h3 to h7, and h2 makes it six discs in a row: a balanced edge. Now there is no gap to wedge into.</source>
        <translation>空きを埋めれば弱点は消えます。黒はh3からh7までのウイングでしたが、h2で6石が並びました。この形を「山」といいます。もう割り込まれる空きはありません。</translation>
    </message>
    <message>
        <source>White attacked the wing, and Black took the corner. Carry on.</source>
        <translation>白がウイングを攻め、黒が隅を取りました。続きを打ちましょう。</translation>
    </message>
    <message>
        <source>Where is the gap in the bottom edge?</source>
        <translation>下辺の空きはどこでしょうか。</translation>
    </message>
    <message>
        <source>b8 wedges in between a8 and c8. White can then take h8, and the five discs from c8 to g8. If White waits, Black fills b8 and keeps them.</source>
        <translation>b8でa8とc8の間に割り込みます。白は次にh8を取り、c8からg8までの5石を返せます。後回しにすると、黒にb8を埋められてしまいます。</translation>
    </message>
    <message>
        <source>Attack White&apos;s unbalanced edge.</source>
        <translation>白のウイングを攻めましょう。</translation>
    </message>
    <message>
        <source>Find the five discs in a row, and the end where the gap is.</source>
        <translation>辺に並んだ5石と、空きのある側を探しましょう。</translation>
    </message>
    <message>
        <source>Find the move that makes use of White&apos;s edge shape.</source>
        <translation>白の辺の形をとがめる手を見つけましょう。</translation>
    </message>
    <message>
        <source>There are two X-squares by the top edge. Only one is beside the gap.</source>
        <translation>上辺のそばにXは2つありますが、空きの側は1つだけです。</translation>
    </message>
    <message>
        <source>b2 attacks the wing. White cannot take a1 yet, and taking it later invites the wedge at b1. If White fills b1 now, that flips b2 and gives Black a1. g2 is at the wrong end.</source>
        <translation>b2でウイングを攻めます。白はまだa1を取れず、あとで取ればb1への割り込みが待っています。すぐb1を埋めるとb2も返り、黒がa1を取れます。g2は攻める側が逆です。</translation>
    </message>
    <message>
        <source>This time the wing is yours. Deal with it before Black attacks.</source>
        <translation>今度は自分がウイングを持っています。黒に攻められる前に対処しましょう。</translation>
    </message>
    <message>
        <source>Six discs in a row leave no gap.</source>
        <translation>6石が並べば空きは残りません。</translation>
    </message>
    <message>
        <source>b8 balances the bottom edge. After h5, for example, Black attacks with b7: if White takes a8, Black wedges in at b8 and can take h8.</source>
        <translation>b8で下辺が山になります。たとえばh5に打つと、黒にb7から攻められます。白がa8を取れば、黒はb8に割り込んでh8を取れます。</translation>
    </message>
    <message>
        <source>Black has two wings. Only one attack works: find it.</source>
        <translation>黒にはウイングが2つあります。成立する攻めは片方だけです。見つけましょう。</translation>
    </message>
    <message>
        <source>Could Black answer by filling the gap, without flipping your X-square?</source>
        <translation>黒は、Xの石を返さずに空きを埋められませんか。</translation>
    </message>
    <message>
        <source>After g2, Black&apos;s h1 allows the wedge at h2, and Black&apos;s h2 flips g2 and gives White h1. b2 fails: Black fills b1, flipping only c2, and White is left on an X-square for nothing.</source>
        <translation>g2に対して、黒がh1ならh2に割り込めます。黒がh2ならg2も返るので、白がh1を取れます。b2は失敗です。黒はc2だけを返してb1を埋め、白にはX打ちの傷だけが残ります。</translation>
    </message>
    <message>
        <source>The Stoner trap</source>
        <translation>ストナー</translation>
    </message>
    <message>
        <source>White has played the X-square b2. Now spring the trap.</source>
        <translation>白はXのb2に打ってあります。ストナーを決めましょう。</translation>
    </message>
    <message>
        <source>Attack the edge that ends on a C-square.</source>
        <translation>Cまで並んでいる辺を攻めましょう。</translation>
    </message>
    <message>
        <source>See what has happened to the disc on b2.</source>
        <translation>b2の石がどうなったかを見ましょう。</translation>
    </message>
    <message>
        <source>a2 turned b2 black, so White takes a1 along the diagonal. Black&apos;s six discs on the left edge now lie between a1 and a8, so White can take that corner too.</source>
        <translation>a2でb2が黒になったので、白は対角線からa1を取れます。左辺の黒6石はa1とa8の間に並んでいるので、a8も取れます。</translation>
    </message>
    <message>
        <source>Choose the move that sets a Stoner trap.</source>
        <translation>ストナーを仕掛ける手を選びましょう。</translation>
    </message>
    <message>
        <source>The order matters: first the diagonal, then the edge.</source>
        <translation>手順が大切です。まず対角線、それから辺です。</translation>
    </message>
    <message>
        <source>Find the weak edge, and set the trap.</source>
        <translation>弱い辺を見つけて、ストナーを仕掛けましょう。</translation>
    </message>
    <message>
        <source>Four white discs end on a C-square. Start at the other end of that edge, with the diagonal.</source>
        <translation>白の4石がCまで並んでいます。その辺の反対側で、まず対角線を通しましょう。</translation>
    </message>
    <message>
        <source>Access and diagonals</source>
        <translation>種石とライン</translation>
    </message>
    <message>
        <source>It is White&apos;s turn, and f4 flips that anchor. Now Black cannot play f6. Ask where your opponent wants to play, and which disc makes it possible.</source>
        <translation>手番の白は、f4でその種石を返します。これで黒はf6に打てません。相手が打ちたいのはどこか、その種石はどれかを考えましょう。</translation>
    </message>
    <message>
        <source>Black cuts the diagonal: g4 flips e4, and that is an anchor for a8. Unless White flips it back, the corner falls, as it does here. An X-square is only as safe as its diagonal.</source>
        <translation>黒はラインを切ります。g4でe4を返せば、それがa8への種石になります。白がこの石を返し直さなければ、このように隅を取られます。X打ちが安全なのは、ラインが通っている間だけです。</translation>
    </message>
    <message>
        <source>White would like to play f3. Which move takes that away?</source>
        <translation>白はf3に打ちたいところです。それを消す手はどれでしょうか。</translation>
    </message>
    <message>
        <source>White&apos;s f3 would flip e3. Which disc is the anchor?</source>
        <translation>白のf3はe3を返す手です。その種石はどれでしょうか。</translation>
    </message>
    <message>
        <source>Black has played g2 and controls the diagonal. Gain access to h1.</source>
        <translation>黒はg2に打ってラインを通しました。h1への種石を作りましょう。</translation>
    </message>
    <message>
        <source>You need a white disc between f3 and c6, one that Black cannot flip back. The move may be far away.</source>
        <translation>f3からc6までのどこかに、黒に返されない白石が必要です。打つ場所は遠くかもしれません。</translation>
    </message>
    <message>
        <source>a2 flips b3, c4 and d5. The disc on d5 cuts the diagonal, and Black cannot flip it back, so White can take h1 next.</source>
        <translation>a2はb3・c4・d5を返します。d5の石がラインを切り、黒はそれを返せないので、白は次にh1を取れます。</translation>
    </message>
    <message>
        <source>White threatens to take h1. Stop it.</source>
        <translation>白はh1を狙っています。防ぎましょう。</translation>
    </message>
    <message>
        <source>Find White&apos;s anchor on the diagonal, then a line that runs through it.</source>
        <translation>対角線上の白の種石を見つけ、その石を通るラインを探しましょう。</translation>
    </message>
    <message>
        <source>a4 flips five discs along the row, among them White&apos;s anchor on e4. The diagonal is all black again, and White cannot play h1. Here the right disc matters more than flipping few.</source>
        <translation>a4は横に5石を返し、その中に白の種石e4があります。対角線がまた黒一色になり、白はh1に打てません。ここでは、少なく返すことより、どの石を返すかが大切です。</translation>
    </message>
    <message>
        <source>Parity</source>
        <translation>偶数理論</translation>
    </message>
    <message>
        <source>Near the end, the empty squares fall into regions. Here there is an even one of two squares at the top, and an odd one of three at the bottom. The last move in a region is valuable: what it flips can rarely be flipped back.</source>
        <translation>終盤になると、空きマスはいくつかの場所に分かれます。ここでは上に2マスの偶数空き、下に3マスの奇数空きがあります。それぞれの最後の一手を「手止まり（てどまり）」といい、そこで返した石はめったに返されません。</translation>
    </message>
    <message>
        <source>Play first where the number is odd, and let your opponent begin where it is even. This is parity. White starts at b8 and ends that region with b7. Black must open the top, so White moves last there too, and wins 33–31.</source>
        <translation>奇数空きには先に打ち、偶数空きは相手に先に打たせます。これが「偶数理論」です。白はb8から入ってb7で手止まりを打ちます。黒は上に先に打つしかなく、そこでも白が手止まりを打って33対31で勝ちます。</translation>
    </message>
    <message>
        <source>If White begins in the even region with b1, Black has the last word there. c1 flips b1 and three more discs for good, and White loses 26–38.</source>
        <translation>白がb1から偶数空きに入ると、そこの手止まりは黒のものです。c1でb1を含む4石を返され、もう取り返せません。白は26対38で負けます。</translation>
    </message>
    <message>
        <source>Three squares are left. Play to the end and win.</source>
        <translation>残りは3マスです。最後まで打って勝ちましょう。</translation>
    </message>
    <message>
        <source>White fills the single square b8. Black must play b2, and then a1 flips the diagonal as well as the edge: 33–31. Taking a1 at once lets Black have b8, and loses.</source>
        <translation>白は1マス空きのb8を埋めます。黒はb2に打つしかなく、a1で辺も対角線も返して33対31です。すぐa1を取ると、黒にb8を打たれて負けます。</translation>
    </message>
    <message>
        <source>Win by taking the last move in every region.</source>
        <translation>すべての空きで手止まりを打って勝ちましょう。</translation>
    </message>
    <message>
        <source>There are three regions. Leave only even ones, then follow Black.</source>
        <translation>空きは3か所です。偶数空きだけを残し、あとは黒についていきましょう。</translation>
    </message>
    <message>
        <source>h2 leaves two pairs, and Black must open each. White answers b1 with a1, and h7 with h6, and wins 37–27. Every other first move loses, even the corner.</source>
        <translation>h2で2マス空きが2つ残り、どちらも黒が先に打つことになります。b1にはa1、h7にはh6と応じて37対27の勝ちです。ほかの手は、隅を取る手でも負けます。</translation>
    </message>
    <message>
        <source>White is far behind, but can win. Make Black pass.</source>
        <translation>白は大差で負けていますが、勝てます。黒にパスさせましょう。</translation>
    </message>
    <message>
        <source>Take Black&apos;s only square first. Then choose the order that gives Black no new move.</source>
        <translation>まず黒が打てる唯一のマスを取ります。次は、黒に新しい手を与えない順番を選びましょう。</translation>
    </message>
    <message>
        <source>After h2, Black must pass. After a8, Black must pass again, and b7 wins 35–29. Playing b7 before a8 would let Black into the corner.</source>
        <translation>h2で黒はパスです。a8でもう一度パスになり、b7で35対29の勝ちです。a8より先にb7に打つと、黒に隅へ入られます。</translation>
    </message>
    <message>
        <source>Black to win. There are two single squares: which comes first?</source>
        <translation>黒番で勝ちましょう。1マス空きが2つあります。どちらが先でしょうか。</translation>
    </message>
    <message>
        <source>A square that White cannot play will still be there later.</source>
        <translation>白が打てないマスは、あとでも打てます。</translation>
    </message>
    <message>
        <source>Both sides can play g1, so it comes first. a7 can wait, as White cannot play there. After a3 and a2, White must pass, and a7 wins 40–24: Black moves last in all three regions.</source>
        <translation>g1は双方が打てるので先に打ちます。a7は白が打てないので急ぎません。a3、a2のあと白はパスで、a7で40対24の勝ちです。黒が3か所すべてで手止まりを打ちました。</translation>
    </message>
    <message>
        <source>Seven squares are left. Use parity to win.</source>
        <translation>残りは7マスです。偶数理論で勝ちましょう。</translation>
    </message>
    <message>
        <source>Count each region. The last move in one can be worth a corner.</source>
        <translation>それぞれの空きを数えましょう。手止まりには隅を渡す価値があることもあります。</translation>
    </message>
    <message>
        <source>a2 enters the region of three. Black gets a1, but White ends it with b1. Black must then open both pairs, and White wins 36–28. b7 opens an even region, and loses.</source>
        <translation>a2で3マスの空きに入ります。黒にa1を取られても、b1で手止まりです。残る2つの2マス空きは黒が先に打つことになり、白が36対28で勝ちます。b7は偶数空きに入る手で、負けます。</translation>
    </message>
    <message>
        <source>Corner sacrifices</source>
        <translation>隅を捨てる</translation>
    </message>
    <message>
        <source>A corner is worth only what it brings. Black offers h8 by playing g7. White takes it, and Black wedges in at h7. In return for one corner, Black can take h1 and the rest of the right edge.</source>
        <translation>隅の価値は、そこから何が得られるかで決まります。黒はg7でh8を差し出します。白が取れば、h7に割り込みます。隅1つと引き換えに、黒はh1と右辺の残りを取れます。</translation>
    </message>
    <message>
        <source>Always read as far as the wedge. Here g7 looks like the same idea, but after h8 Black has no anchor for g8 and cannot play there. The corner has gone for nothing.</source>
        <translation>必ず割り込みまで読みましょう。ここでのg7も同じ狙いに見えますが、h8のあと黒には種石がなく、g8に打てません。隅をただで渡しただけです。</translation>
    </message>
    <message>
        <source>A sacrifice can also buy time. Black enters a region of three with g7, gives up h8, and makes the last move there with g8. Now White must move elsewhere, and the wedge opens a8 to Black.</source>
        <translation>隅を捨てて手得することもできます。黒はg7で3マスの空きに入り、h8を渡して、g8で手止まりを打ちます。白はほかへ打つしかなく、割り込んだ黒はa8も取れます。</translation>
    </message>
    <message>
        <source>When you are offered a corner, look before you take it. White grabs h8, but Black wedges in at g8 and will have a8 with the bottom edge. Leaving the corner and playing e3 was far better.</source>
        <translation>隅を差し出されたら、取る前によく見ましょう。白がh8に飛びつくと、黒はg8に割り込み、a8と下辺を手に入れます。隅を取らずにe3に打つほうがずっとよい手でした。</translation>
    </message>
    <message>
        <source>Which X-square gets something in return for the corner?</source>
        <translation>隅を渡しても見返りがあるX打ちはどちらでしょうか。</translation>
    </message>
    <message>
        <source>Imagine that Black takes the corner. Is there a gap to wedge into?</source>
        <translation>黒が隅を取ったとします。割り込める空きはありますか。</translation>
    </message>
    <message>
        <source>After b2, if Black takes a1, White can wedge in at a2 and then take a8 with the left edge. b7 is at the wrong end: Black&apos;s a8 would join up with a7, leaving no gap.</source>
        <translation>b2のあと黒がa1を取れば、白はa2に割り込み、続いてa8と左辺を取れます。b7は反対側です。黒がa8を取るとa7とつながり、空きができません。</translation>
    </message>
    <message>
        <source>White is offering a corner. Choose the best move.</source>
        <translation>白が隅を差し出しています。最善手を選びましょう。</translation>
    </message>
    <message>
        <source>If you take it, where does White play next?</source>
        <translation>隅を取ったら、白は次にどこへ打つでしょうか。</translation>
    </message>
    <message>
        <source>a8 lets White wedge in at b8 and win h8 with the bottom edge. h4 declines for now, and leaves White only h6 and squares next to a corner.</source>
        <translation>a8を取ると白にb8へ割り込まれ、h8と下辺を取られます。h4なら隅をひとまず見送り、白にはh6と隅の隣のマスしか残りません。</translation>
    </message>
    <message>
        <source>Find Black&apos;s unbalanced edge, and check that you could play the wedge.</source>
        <translation>黒のウイングを見つけ、割り込めるかどうか確かめましょう。</translation>
    </message>
    <message>
        <source>b7 offers a8. If Black takes it, along with four discs on the left edge, White wedges in at b8 and wins h8 with the bottom edge. g7 is at the end that has no gap.</source>
        <translation>b7でa8を差し出します。黒がa8と左辺の4石を取っても、白はb8に割り込んでh8と下辺を取れます。g7は空きのない側です。</translation>
    </message>
    <message>
        <source>Black can win, even without the two corners that are left. Play to the end.</source>
        <translation>残る2つの隅を両方渡しても、黒は勝てます。最後まで打ちましょう。</translation>
    </message>
    <message>
        <source>Go for the last move in the region of three.</source>
        <translation>3マスの空きで手止まりを狙いましょう。</translation>
    </message>
    <message>
        <source>b2 gives up a1, but a2 is the last move there. White takes a8 too, Black ends that region with b8, and wins 33–31. Starting with b8 opens the even region, and loses.</source>
        <translation>b2でa1を渡しますが、a2で手止まりを打てます。白はa8も取りますが、黒はそこでもb8で手止まりを打ち、33対31で勝ちます。b8から打つと偶数空きに入ることになり、負けます。</translation>
    </message>
    <message>
        <source>White is threatening to take a1. Make sure you get something for it.</source>
        <translation>白はa1を狙っています。取られても見返りが得られるようにしましょう。</translation>
    </message>
    <message>
        <source>Prepare a wedge in the top edge, and the last move in that region.</source>
        <translation>上辺への割り込みと、その空きの手止まりを準備しましょう。</translation>
    </message>
    <message>
        <source>Counting an ending</source>
        <translation>終盤を数える</translation>
    </message>
    <message>
        <source>With a few squares left, you need not guess: count. Keep one number in your head, your own discs. On a full board, 33 wins. White has 35 now, and can play h1 or h2.</source>
        <translation>残りが数マスなら、勘に頼らず数えましょう。覚えておくのは自分の石数だけです。盤が埋まったとき33石あれば勝ちです。白はいま35石で、h1かh2に打てます。</translation>
    </message>
    <message>
        <source>For your move, add the flips and one for the new disc. For your opponent&apos;s, subtract the flips. h1 flips eight: 35 + 9 = 44. Black&apos;s h2 flips one: 43. White passes, and a2 flips seven: 36. White wins.</source>
        <translation>自分の手では、返す石に打った1石を加えて足します。相手の手では、返される石を引きます。h1は8石返して35＋9＝44。黒のh2で1石返されて43。白はパスで、a2で7石返されて36。白の勝ちです。</translation>
    </message>
    <message>
        <source>Now count the other move. h2 flips seven: 43. Black&apos;s h1 flips one: 42. But a2 now flips eleven, because the second row has turned white: 31, a loss. Remember which discs have changed colour along the way.</source>
        <translation>もう一方も数えます。h2は7石返して43。黒のh1で1石返されて42。ところが2行目が白になったため、a2で11石返されて31となり、負けです。途中で色が変わった石を覚えておきましょう。</translation>
    </message>
    <message>
        <source>White has 35 discs. Count both moves, then play to the end and win.</source>
        <translation>白は35石です。2つの手を両方数えてから、最後まで打って勝ちましょう。</translation>
    </message>
    <message>
        <source>In one line, you will have to pass.</source>
        <translation>片方の手順では、自分がパスすることになります。</translation>
    </message>
    <message>
        <source>a7 makes 38, Black&apos;s b2 leaves 34, and b1 makes 38. Starting with b2 makes 37, but Black gets both a7 and b1, leaving 31.</source>
        <translation>a7で38、黒のb2で34、b1で38です。b2から打つと37になりますが、a7もb1も黒に打たれて31になります。</translation>
    </message>
    <message>
        <source>White has 29 discs, and three moves to choose from. Only one wins.</source>
        <translation>白は29石で、打てる手は3つです。勝てるのは1つだけです。</translation>
    </message>
    <message>
        <source>Count what Black would flip on each square, too.</source>
        <translation>それぞれのマスで黒に返される石も数えましょう。</translation>
    </message>
    <message>
        <source>e1 flips the fewest, but denies Black a big move there. It makes 33, Black&apos;s g7 leaves 29, and a8 makes 34. After a8 first, Black&apos;s e1 flips eight, and White ends with 31.</source>
        <translation>e1は返す石が最も少ない手ですが、黒の大きな手を消します。e1で33、黒のg7で29、a8で34です。先にa8では、黒のe1で8石返され、白は31で終わります。</translation>
    </message>
    <message>
        <source>Black has 33 discs, with four squares left. Finish with at least as many.</source>
        <translation>黒は33石で、残りは4マスです。33石以上で終えましょう。</translation>
    </message>
    <message>
        <source>One of your moves flips a long diagonal. Will those discs stay yours?</source>
        <translation>斜めに長く返せる手があります。その石は最後まで残るでしょうか。</translation>
    </message>
    <message>
        <source>Black has only 21 discs, but can win. Which corner comes first?</source>
        <translation>黒は21石しかありませんが、勝てます。どちらの隅が先でしょうか。</translation>
    </message>
    <message>
        <source>After one of the corners, White cannot play the square beside it.</source>
        <translation>片方の隅は、取ったあと白がその隣に打てません。</translation>
    </message>
    <message>
        <source>a1 makes 27, White&apos;s g8 leaves 19, and b1 makes 21. White passes, and h8 flips eleven: 33. With h8 first, White gets both g8 and b1, and Black ends with 30.</source>
        <translation>a1で27、白のg8で19、b1で21です。白はパスで、h8で11石返して33になります。先にh8では、g8もb1も白に打たれ、黒は30で終わります。</translation>
    </message>
    <message>
        <source>Black has 32 discs, with six squares left. Read it out and win.</source>
        <translation>黒は32石で、残りは6マスです。読み切って勝ちましょう。</translation>
    </message>
    <message>
        <source>Count one pair of squares at a time. At the lower right, the corner is not the bigger move.</source>
        <translation>2マスずつ分けて数えましょう。右下では、隅よりも大きい手があります。</translation>
    </message>
    <message>
        <source>b2 makes 34, and White&apos;s a3 leaves 28. h7 makes 36, and h8 leaves 35. Black passes, so White must open the last pair: a7 leaves 29, and a6 makes 33. Starting with h8 ends on 30.</source>
        <translation>b2で34、白のa3で28。h7で36、h8で35。黒はパスなので、最後の2マスは白が先に打ちます。a7で29、a6で33です。h8から打つと30で終わります。</translation>
    </message>
    <message>
        <source>A four is a line that needs one more stone to make five. Black has one from h8 to k8. One end is closed already, so it is a plain four: White can stop it at l8, and must do so at once.</source>
        <translation>あと一つで五になる形を「四」といいます。黒にはh8からk8までの四があります。片端のふさがった、ただの四なのでl8で止められますが、白は今すぐ止めなければなりません。</translation>
    </message>
    <message>
        <source>So you must act one move earlier. An open three, often just called a three, is a line that one more stone would make an open four. White has to block h8–i8–j8 now, right beside it: at g8 or k8.</source>
        <translation>ですから、一手早く止める必要があります。次に達四になる形が「三」（活三）です。白はh8-i8-j8の三を、すぐ隣のg8かk8で今止めなければなりません。</translation>
    </message>
    <message>
        <source>Both sides have an open three, and it is Black&apos;s turn. So Black does not block: k8 makes an open four, and wins the race. Each turn, ask in this order: can I make five? Must I block a four? Can I make an open four? Must I block an open three?</source>
        <translation>両者に三があり、黒の番です。黒は止めずにk8で達四を作れば、先に勝てます。毎手この順に確かめましょう。五は作れるか。止めるべき四はあるか。達四は作れるか。止めるべき三はあるか。</translation>
    </message>
    <message>
        <source>You have three stones on two different lines. Only one line is free at both ends.</source>
        <translation>黒には石が三つ並んだ列が二つあります。両端が空いているのは片方だけです。</translation>
    </message>
    <message>
        <source>Find the points where you can make a four. Which one also makes an open three?</source>
        <translation>四を作れる点を探しましょう。そのうち、三も同時にできるのはどこですか。</translation>
    </message>
    <message>
        <source>White has an open three on column i. Which end do you block?</source>
        <translation>iの縦列に白の三があります。どちらから止めますか。</translation>
    </message>
    <message>
        <source>f11 takes the side where White&apos;s other lines have room. j7 builds more for you, but White gets in first: the four at f11, then h11, with a double three to come at g11.</source>
        <translation>f11は、白の他の列が伸びる側を止めています。j7は自分の形には良い手ですが、白が先にf11の四からh11と打ち、g11の三三を狙ってきます。</translation>
    </message>
    <message>
        <source>f7 makes two open twos, with g7 and f8, and your closed three is ready to support them. i6 makes only one. i9 makes none: it blocks row 9, but Black attacks with h11.</source>
        <translation>f7はg7、f8との連を二つ作り、剣先とも連携します。i6でできる連は一つだけです。i9は連を作らず、9の横列を止めてもh11から攻められます。</translation>
    </message>
    <message>
        <source>Better is j8, a quiet move: one that makes no open three and no four. It blocks Black&apos;s closed three on row 8, and makes an open two with i9. The four on column f stays in hand, until it is part of a win or a defence.</source>
        <translation>三にも四にもならない、落ち着いたj8が良い手です。8の横列の黒の剣先を止め、i9との連を作ります。fの縦列の四は、勝ちや受けに必要になるまで取っておきます。</translation>
    </message>
    <message>
        <source>Do your fours on row 7 lead to a win? If not, find Black&apos;s four-three.</source>
        <translation>7の横列の四は勝ちにつながりますか。つながらないなら、黒の四三の点を探しましょう。</translation>
    </message>
    <message>
        <source>Your fours do not win yet, and they can wait. Look for a point that makes new open twos.</source>
        <translation>今は四を打っても勝てず、急ぐ必要もありません。新しい連ができる点を探しましょう。</translation>
    </message>
    <message>
        <source>h6 blocks f8–g7 and adds open twos with h8 and j8, for your fours to use later. The four at h5 is simply blocked at i6. The four at i8 forces g8, which gives White the open three g7–g8–g9.</source>
        <translation>h6はf8-g7を止め、h8、j8との連を作って、後で四と組み合わせる材料を増やします。h5の四はi6に止められるだけです。i8の四はg8に止めさせ、白にg7-g8-g9の三を与えます。</translation>
    </message>
    <message>
        <source>White&apos;s stones are gathering just below yours. Get in first, and win.</source>
        <translation>白の石が黒のすぐ下に集まってきました。先に攻めて勝ってください。</translation>
    </message>
    <message>
        <source>You can make a four on row 8. First play an open three whose new stone turns that four into a four-three.</source>
        <translation>8の横列で四を打てます。その四が四三になるように、まず三を引いて石を足しましょう。</translation>
    </message>
    <message>
        <source>j7 forces a block on column j, and lines up with g10. Then i8 is a four-three. Every move is a three or a four, so White has no time to attack.</source>
        <translation>j7はjの縦列を止めさせながら、g10と連を作ります。続くi8が四三です。すべての手が三か四なので、白には攻める暇がありません。</translation>
    </message>
    <message>
        <source>The second four, k9 (3), also makes the open three j8–k9–l10. White blocks (4), and Black has an open four (5). To find such a chain, spot the final four-three first, then ask which four supplies the missing stone.</source>
        <translation>二つ目の四のk9（3）は、j8-k9-l10の三も作ります。白が止めると（4）、黒は達四です（5）。四追いを見つけるには、まず最後の四三の点を探し、足りない石をどの四で補えるかを考えます。</translation>
    </message>
    <message>
        <source>Black has the open three g7–h6–i5. Win first, with fours only.</source>
        <translation>黒にg7-h6-i5の三があります。四だけを続けて、先に勝ってください。</translation>
    </message>
    <message>
        <source>White has an open three on column j. Win by fours. The third one is a four-three.</source>
        <translation>jの縦列に白の三があります。四追いで勝ってください。三つ目の四が四三になります。</translation>
    </message>
    <message>
        <source>Begin with a four that also makes a closed three on a diagonal. The last four-three has its three on row 5.</source>
        <translation>斜めの剣先も同時にできる四から始めましょう。最後の四三の三は、5の横列にできます。</translation>
    </message>
    <message>
        <source>g7 makes a four and the closed three f6–g7–h8, which gives the four at e5. Then g5 is a four-three with the broken three d5–e5–g5. White&apos;s blocks make threes, but those are too slow.</source>
        <translation>g7は四と同時にf6-g7-h8の剣先を作り、それがe5の四になります。続くg5はd5-e5-g5の飛び三を含む四三です。白の止めた石は三を作りますが、間に合いません。</translation>
    </message>
    <message>
        <source>A quiet move can be a threat too: this is called setting up a win. i5 makes no four or open three, but it prepares a four-three at h5, and another at i7. Two such threats are very hard to stop with one stone.</source>
        <translation>四や三でなくても、狙いのある手は打てます。i5はどちらでもありませんが、h5とi7の二か所に四三を用意しています。四三を狙う手を「ミセ手」、二か所を狙う手を「両ミセ」といいます。一手で両方を防ぐのは困難です。</translation>
    </message>
    <message>
        <source>Each threat should leave a stone for the next. White plays a three at e8 (1), a four at e4 (3) and a three at g6 (5). Those last two stones line up with h7 (7), which now makes a four on row 7 and a broken three on the diagonal.</source>
        <translation>三や四は、次に使える石を残すように打ちます。白はe8で三（1）、e4で四（3）、g6で三（5）と追います。e4とg6はh7と同じ斜めに並ぶので、h7（7）が横の四と斜めの飛び三で四三になります。</translation>
    </message>
    <message>
        <source>Each of these points makes an open three, but only one starts a win by threats. Choose it, and play on to five.</source>
        <translation>どの点も三になりますが、追い詰めの初手は一つだけです。それを選んで、五連まで打ってください。</translation>
    </message>
    <message>
        <source>Keep your two on column g for later. Which three makes a new two that crosses it?</source>
        <translation>gの縦列の連は後に取っておきます。それと交わる新しい連ができる三はどれでしょう。</translation>
    </message>
    <message>
        <source>i7 makes a three, and a new two with f7. Whichever end White blocks, g7 is then a double three. g8 uses up column g too soon, and f10 lets White block at i7 with a three.</source>
        <translation>i7は三を引きながら、f7との連を作ります。白がどちらに止めても、g7が三三です。g8はgの縦列を早く使いすぎます。f10はi7に止められ、白に三ができます。</translation>
    </message>
    <message>
        <source>A four must be answered before any three, so it gives you a free stone. Black&apos;s four at h7 cuts the diagonal from f9 to i6. White must block at h4, and Black still has time for g7. So a four can defend as well as attack.</source>
        <translation>四は三より先に受けなければならないので、先手で石を一つ置けます。黒はh7の四で、f9からi6への斜めを切ります。白はh4に止めるしかなく、黒のg7が間に合います。四は受けにも使えるのです。</translation>
    </message>
    <message>
        <source>Better still is a counter-four: a block that is itself a four. h7 fills the gap in Black&apos;s three from f5 to i8, and makes four on row 7. Black must answer at k7, and White has a free move to deal with Black&apos;s other lines, here at f6.</source>
        <translation>止めた石がそのまま四になれば、さらに好都合です。これをノリ手といいます。h7は黒のf5からi8への飛び三を止めながら、横に四を作ります。黒はk7に止めるしかなく、白はf6と黒のほかの筋に手を回せます。</translation>
    </message>
    <message>
        <source>f9 blocks and makes a four on column f, so White must answer at f7. After d7 or i12, White takes f9 with a four, plays another at e9, and has a double three at e10.</source>
        <translation>f9は止めながらfの縦列に四を作るノリ手で、白はf7に受けるしかありません。d7やi12では、白にf9、e9と四を続けられ、e10の三三で負けます。</translation>
    </message>
    <message>
        <source>White has a three on row 10, and your double three at h6 is forbidden. Find another way to win.</source>
        <translation>10の横列に白の三があり、h6は三三の禁点です。別の勝ち方を見つけてください。</translation>
    </message>
    <message>
        <source>White has a three from f7 to h5. Which block is both allowed and safe?</source>
        <translation>白がf7からh5への三を作りました。禁手にならず、しかも受かる止め方はどちらでしょう。</translation>
    </message>
    <message>
        <source>e8 looks like a double three, but column e is false: after e7, the point e10 would make six, and the other way round too. So e8 is allowed, and blocks with a three. i4 loses to j7 and a four-three at j6.</source>
        <translation>e8は三三に見えますが、eの縦列はe7に打てばe10が、e10に打てばe7が長連になるので、三ではありません。e8は打てて、止めながら斜めに三ができます。i4では、j7からj6の四三で負けます。</translation>
    </message>
    <message>
        <source>Black may not play a forbidden point even to block a four. Here h9 would be a double three, on row 9 and column h. White makes a four at i10 whose only block is h9, and wins. This is called a trap.</source>
        <translation>黒は、四を止めるためであっても禁点には打てません。ここではh9が、9の横列とhの縦列の三三です。白がi10で四を作ると、止める点はh9しかなく、白の勝ちです。これを「禁手ハメ」といいます。</translation>
    </message>
    <message>
        <source>As Black, watch every white line through one of your forbidden points. White&apos;s three on row 9 runs through g9. Black blocks at k9 (1), but may not answer the four at f9 (2). It was already too late: stop such a line while it is a two.</source>
        <translation>黒番では、自分の禁点を通る白の筋に注意しましょう。白の9の横列の三はg9を通っています。黒がk9（1）に止めても、f9（2）の四は止められません。三になってからでは手遅れでした。こうした筋は連のうちに止めましょう。</translation>
    </message>
    <message>
        <source>h10 makes a broken three. Black may not fill its gap, since j8 would be a double three. If Black blocks at g11, you make a four at l6; if at l6, you make it at g11.</source>
        <translation>h10は飛び三です。間のj8は三三なので、黒は打てません。黒がg11に止めればl6で、l6に止めればg11で四を作ります。</translation>
    </message>
    <message>
        <source>A Renju opening is the first three stones: one in the centre, one next to it, and one within the central 5×5 points. White on the same row or column makes a direct opening. Leaving out mirror images, the third stone has the 13 marked points.</source>
        <translation>連珠では最初の3手の形を珠型といいます。1手目は天元、2手目はその隣、3手目は中央の5×5の範囲です。白が縦か横に接する形が直接打ちで、対称な形を除くと、3手目は印の13か所です。</translation>
    </message>
    <message>
        <source>i9 is Kagetsu (D4): it makes an open two and cuts White&apos;s row. j6 is Yusei (D13), which makes a two as well, but leaves White free to build.</source>
        <translation>i9は花月（直接4号）で、連を作りながら白の横の筋を切ります。j6は遊星（直接13号）で、連はできますが、白に自由に形を作られます。</translation>
    </message>
    <message>
        <source>With a free start, Black is far ahead. Swap rules work like sharing a cake: one cuts, and the other chooses. In Swap2, the first player places black, white and black. These three favour Black, so the opponent would just take Black.</source>
        <translation>自由に打ち始めると、黒が大きく有利です。そこで、一人がケーキを切り、もう一人が選ぶのと同じ方法を使います。スワップ2では、先の人が黒、白、黒と3子を置きます。この形は黒が有利なので、相手は黒を取るだけです。</translation>
    </message>
    <message>
        <source>Many Renju tournaments use Taraguchi-10. The first stone goes in the centre, and the next three within the central 3×3, 5×5 and 7×7 points. After each stone, the other player may swap colours, so a move that is too good is a gift.</source>
        <translation>連珠の多くの大会ではタラグチ10が使われます。1手目は天元、続く3手は順に中央の3×3、5×5、7×7の範囲に打ちます。一手ごとに相手は色を交替できるので、良すぎる手は相手への贈り物になります。</translation>
    </message>
    <message>
        <source>The fifth stone goes within the central 9×9, and a last swap may follow. Or, instead of swapping after the fourth, Black offers ten fifth stones, as marked, no two of them mirror images. White keeps one, so only the weakest of the ten counts.</source>
        <translation>5手目は中央の9×9に打ち、そのあと最後の交替ができます。または、4手目のあと交替せずに、黒が5手目の候補を印のように10か所示します（対称な点は不可）。白が一つを選ぶので、問題になるのは10か所のうち最も弱い手です。</translation>
    </message>
    <message>
        <source>Black offers ten fifth stones, and White picks the one that stays. Here are three of them. Choose for White: which black stone do you keep?</source>
        <translation>黒が5手目の候補を10か所示し、どれを残すかは白が選びます。これはそのうちの三つです。白の立場なら、どの黒石を残しますか。</translation>
    </message>
    <message>
        <source>Discs that can never be flipped are called stable. An unbroken row of your discs along an edge from your corner is stable, so Black now has six, h1 to h6. The disc on d8 is not stable: it could still be caught along its edge.</source>
        <translation>もう返されない石を確定石といいます。自分の隅から辺に沿って切れ目なく続く自分の石も確定石なので、黒はh1からh6までの6個を得ました。d8は確定石ではありません。まだ辺に沿って挟まれることがあります。</translation>
    </message>
    <message>
        <source>Black is ready to flip your disc on h4. Find the best move, even if it looks risky.</source>
        <translation>黒はh4の白石を返そうとしています。危なそうに見える手も含めて、最善手を探してください。</translation>
    </message>
    <message>
        <source>Sometimes a C-square is best. h2 flips h3 and opens no new move for Black. Your three discs stand together, and Black has no disc on that edge with which to reach h1.</source>
        <translation>Cが最善手になることもあります。h2はh3を返すだけで、黒の打てる場所を増やしません。白石3個がつながり、右辺にはh1を取る足がかりになる黒石がありません。</translation>
    </message>
    <message>
        <source>Which discs you flip matters even more than how many. Black&apos;s d6 and e2 each flip one. d6 flips e5, an inside disc, and gives White no new move. e2 flips f3, an outside disc (one next to empty squares), and gives White four.</source>
        <translation>何個返すか以上に、どの石を返すかが大切です。黒のd6とe2は、どちらも1個返しです。d6は内側のe5を返し、白の打てる場所を増やしません。e2は空きマスに接した外側のf3を返し、4か所も増やします。</translation>
    </message>
    <message>
        <source>d3 flips only e4, along the diagonal to f5, and e4 is then surrounded. b4 flips e4 too, but the outside disc c4 goes with it. c7 flips the outside disc d6.</source>
        <translation>d3はf5との間で斜めにe4だけを返し、e4は完全に囲まれます。b4は外側のc4も返し、c7は外側のd6を返してしまいます。</translation>
    </message>
    <message>
        <source>An edge disc can be flipped only along its edge. Taking an edge is good when it opens nothing. Black&apos;s c8 has flipped just d8 and e8. It is White&apos;s turn, and White has gained no new move.</source>
        <translation>辺の石は、辺に沿ってしか返されません。相手の手を増やさずに取れる辺は、取って得です。黒のc8はd8とe8だけを返しました。白は打てる場所が増えないまま、手番を渡されました。</translation>
    </message>
    <message>
        <source>If Black plays elsewhere, say g3, the spare move goes to White: g8 flips f8, and it is Black who must move again. A spare move that both sides could use is urgent.</source>
        <translation>黒がg3などほかへ打つと、余裕手は白のものになります。白はg8でf8を取り、また黒の番です。どちらからも打てる余裕手は急ぎましょう。</translation>
    </message>
    <message>
        <source>A tempo can also be lost. Black&apos;s d1 looks harmless, but White simply flips it with c1. White has spent nothing, and Black must move again, with no move left on the top edge.</source>
        <translation>逆に「手損」もあります。黒のd1は無難に見えますが、白にc1で取られるだけです。白は何も損をせず、また黒の番です。しかも黒はもう上辺に打てません。</translation>
    </message>
    <message>
        <source>Would White simply flip your edge disc, and leave you to move again?</source>
        <translation>辺に打った石を取られて、また自分の番になりませんか。</translation>
    </message>
    <message>
        <source>f4 flips d4 and e4, in the middle, and hands the turn to White. d1 loses a tempo: White flips it with c1, and Black must move again.</source>
        <translation>f4は中央のd4とe4を返し、白に手番を渡します。d1は手損です。白にc1で取られ、また黒の番になります。</translation>
    </message>
    <message>
        <source>White is short of safe moves. Find a spare move that opens no more.</source>
        <translation>白は安全な手が少なくなっています。それを増やさない余裕手を見つけましょう。</translation>
    </message>
    <message>
        <source>Leave White&apos;s wall at the bottom alone. Which edge disc can you flip?</source>
        <translation>下側の白の壁には触れません。取れる辺の石はありませんか。</translation>
    </message>
    <message>
        <source>g1 flips f1 and f2, and opens nothing. Apart from a3, White has only X- and C-squares left. A move through the bottom wall would give White fresh moves.</source>
        <translation>g1はf1とf2を返し、白の手を増やしません。白にはa3のほかはXとCしか残りません。下側の壁を破ると、白に新しい手を与えてしまいます。</translation>
    </message>
    <message>
        <source>Black is ready to flip d1. Can you strike first?</source>
        <translation>黒はd1を取ろうとしています。先に取れませんか。</translation>
    </message>
    <message>
        <source>g1 flips e1 and f1, and leaves Black no move on the top edge. After a move such as e7, Black flips d1 with c1, and White must move again.</source>
        <translation>g1でe1とf1を取れば、黒は上辺に打てません。e7などに打つと、黒にc1でd1を取られ、また白の番になります。</translation>
    </message>
    <message>
        <source>Find the edge move that gains a tempo.</source>
        <translation>手得になる辺の手を見つけましょう。</translation>
    </message>
    <message>
        <source>A wedge is a foothold on the way to a corner. Black wedges in at a6. White&apos;s a7 now lies between the wedge and the corner, so after White&apos;s reply at a4, Black takes a8.</source>
        <translation>割り込んだ石は、隅への足がかりになります。黒がa6に割り込むと、白のa7はその石と隅の間に挟まるので、白がa4に打ったあと、黒はa8を取れます。</translation>
    </message>
    <message>
        <source>A wedge works next to a corner too. Black has just taken a1, but White slips in at b1. Black plays a2, and White uses the wedge to take the other corner, h1, and with it seven squares of the top edge.</source>
        <translation>隅の隣への割り込みも有効です。黒がa1を取ったところですが、白はb1に割り込みます。黒のa2のあと、その石を足がかりに反対の隅h1を取り、上辺の7マスを手に入れます。</translation>
    </message>
    <message>
        <source>White can take h8 anyway, so g7 makes White pay for it: after h8, Black wedges in at g8 and then takes a8, flipping the wing from b8 to f8. b2 has no wing beside it, and simply gives up a1.</source>
        <translation>h8はどのみち白に取られる形なので、g7で代償を求めます。白がh8なら、黒はg8に割り込み、続いてa8でb8からf8までのウイングを返せます。b2はそばにウイングがなく、a1を渡すだけです。</translation>
    </message>
    <message>
        <source>White&apos;s top edge runs from d1 to the C-square g1. Black&apos;s c1 threatens to take the corner h1, but played at once it fails: White simply flips the attacker with b1.</source>
        <translation>白の上辺はd1からCのg1まで並んでいます。黒のc1は隅のh1を狙う手ですが、すぐに打っても、白にb1で取られるだけです。</translation>
    </message>
    <message>
        <source>The Stoner trap prepares that attack. First Black plays the X-square b2. Every disc on the diagonal is now black, so White cannot take a1 yet. Black controls the diagonal.</source>
        <translation>この攻めを準備するのが「ストナー」です。黒はまずXのb2に打ちます。対角線の石がすべて黒になるので、白はまだa1を取れません。これを「対角線を通す」といいます。</translation>
    </message>
    <message>
        <source>White cuts the diagonal with a3, which flips c3, and is ready to take a1. But now comes the attack: Black plays c1, threatening h1.</source>
        <translation>白はa3でc3を返して対角線を切り、a1を狙います。ここで黒は、用意していたc1に打ってh1を狙います。</translation>
    </message>
    <message>
        <source>If White flips the attacker with b1, the X-square b2 flips too. That opens the diagonal, and Black takes a1. Black can then take h1 as well, along the edge.</source>
        <translation>白がb1で攻めの石を取ると、Xのb2も返ってしまいます。これで黒は対角線からa1を取れます。続いて、辺に沿ってh1も取れます。</translation>
    </message>
    <message>
        <source>If White takes a1 instead, Black takes h1 and most of the edge. Either way a corner falls. Before you set the trap, check two things: you can still reach the attacking square, and any reply that flips your attacker flips the X-square too.</source>
        <translation>白が代わりにa1を取れば、黒はh1と辺の大部分を取ります。どちらにしても隅を取れます。仕掛ける前に、攻めのマスに打てること、攻めの石を取るとXの石も返ることを確かめましょう。</translation>
    </message>
    <message>
        <source>a3 threatens to take a8 along the edge. Black can flip the attacker only with a2, and that flips b2 too. If Black takes a1, White takes a8.</source>
        <translation>a3は辺に沿ってa8を狙います。黒がこの石を取るにはa2しかなく、するとb2も返ります。黒がa1を取れば、白はa8を取ります。</translation>
    </message>
    <message>
        <source>Black has flipped the attacker with a2. Collect your reward.</source>
        <translation>黒はa2で攻めの石を取りました。とがめましょう。</translation>
    </message>
    <message>
        <source>b2 controls the diagonal and prepares c1. If Black then flips c1 with b1, b2 flips too. Playing c1 first fails, because Black flips it with b1 at no cost.</source>
        <translation>b2で対角線を通し、c1を準備します。そのとき黒がb1で取れば、b2も返ります。先にc1では、黒にb1で取られるだけです。</translation>
    </message>
    <message>
        <source>g2 controls the diagonal, so White cannot reach h1 yet. Next, h3 threatens h8, and White&apos;s h2 would flip g2 and give up h1. Playing h3 first is simply met by h2.</source>
        <translation>g2で対角線を通すと、白はまだh1に入れません。次のh3がh8を狙い、白がh2で取ればg2も返ってh1を取れます。先にh3では、h2で取られるだけです。</translation>
    </message>
    <message>
        <source>To play a square, you need a disc of your own at the far end of a line: an anchor. Black would like to play f6, which flips only e5. Black has access to it through one anchor, d4.</source>
        <translation>あるマスに打つには、ラインの先に自分の石が必要です。これを「種石」といいます。黒はe5だけを返すf6に打ちたいところです。その種石はd4の1つだけです。</translation>
    </message>
    <message>
        <source>Anchors matter most on the long diagonals. White has played the X-square b7, yet Black cannot take a8: every disc from b7 to f3 is white. White controls the diagonal.</source>
        <translation>種石がとくに大切なのは対角線です。白はXのb7に打っていますが、黒はa8を取れません。b7からf3まですべて白だからです。これを「ラインを通す」といいます。</translation>
    </message>
    <message>
        <source>d2 flips White&apos;s anchor on d3, along with d4 and d5, so White cannot play f3. After g3 or e7, White can still play it.</source>
        <translation>d2は白の種石d3を、d4・d5とともに返すので、白はf3に打てません。g3やe7では、白にf3の手が残ります。</translation>
    </message>
    <message>
        <source>If nobody passes, White fills the last square, so parity tends to favour White. A pass turns that round. Here Black is to move, with four squares left. White can play only g1, and cannot enter the region of three.</source>
        <translation>パスがなければ最後のマスに打つのは白なので、偶数理論はふつう白に味方します。パスが入ると逆になります。ここは黒番で、残りは4マスです。白が打てるのはg1だけで、3マスの空きには入れません。</translation>
    </message>
    <message>
        <source>Black plays g1, and White must pass. So Black also starts the region of three, with g7, and ends it with g8. Black has made the last move in both regions, and wins 39–25.</source>
        <translation>黒がg1に打つと、白はパスです。黒は3マスの空きにもg7で先に入り、g8で手止まりを打ちます。両方の空きで手止まりを打った黒が、39対25で勝ちます。</translation>
    </message>
    <message>
        <source>The corner can wait. Squares that touch diagonally belong to one region. Which region is odd?</source>
        <translation>隅は急ぎません。斜めに接するマスも同じ空きとして数えます。奇数空きはどちらでしょうか。</translation>
    </message>
    <message>
        <source>White is running out of safe moves. Offer the corner that brings something in return.</source>
        <translation>白は安全な手が尽きかけています。見返りのある隅を差し出しましょう。</translation>
    </message>
    <message>
        <source>After b2 and White&apos;s a1, Black wedges in at b1. That is the last move in the region, and wins h1 with the top edge. If Black plays b1 first, a1 flips it, and the top edge stays White&apos;s.</source>
        <translation>b2に白がa1なら、黒はb1に割り込みます。これが手止まりになり、h1と上辺も取れます。先にb1に打つとa1で返され、上辺は白の確定石になります。</translation>
    </message>
    <message>
        <source>Always count to the very end. Black is to move, with 22 discs. h7 flips the most, six, but loses. f7 flips only two. Try to count that line before you go on.</source>
        <translation>必ず最後まで数えましょう。黒番で、黒は22石です。いちばん多く返せるのはh7の6石ですが、それでは負けます。f7は2石しか返しません。次へ進む前に、f7からの手順を数えてみましょう。</translation>
    </message>
    <message>
        <source>f7 makes 25. White&apos;s only move, g7, flips four: 21. h8 flips six: 28. White passes, and h7 flips five: 34. Black wins.</source>
        <translation>f7で25。白はg7しかなく、4石返されて21。h8で6石返して28。白はパスで、h7で5石返して34。黒の勝ちです。</translation>
    </message>
    <message>
        <source>a7 makes 39, White&apos;s a6 leaves 35, c7 makes 38, and b8 leaves 33. Start with c7 instead, and Black ends on 31: the order decides the game.</source>
        <translation>a7で39、白のa6で35、c7で38、b8で33です。同じマスでもc7から打つと31で終わります。手順が勝敗を分けます。</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>三と四</translation>
    </message>
    <message>
        <source>Block a four at once, and an open three before it becomes an open four. But first look for a win of your own.</source>
        <translation>四はすぐ止め、三は達四になる前に止めます。ただし、まず自分に勝ちがないか見ましょう。</translation>
    </message>
    <message>
        <source>A line with a gap is as dangerous as a solid one. Look along each line, past the gaps.</source>
        <translation>間の空いた形も、つながった形と同じく危険です。空きの先まで線を見ましょう。</translation>
    </message>
    <message>
        <source>Look for a line with a gap in it.</source>
        <translation>間の空いた並びを探しましょう。</translation>
    </message>
    <message>
        <source>Games are won by one stone that makes two threats. Look for the points where your lines cross.</source>
        <translation>勝ちは、一手で二つの狙いを作ることから生まれます。自分の線が交わる点を探しましょう。</translation>
    </message>
    <message>
        <source>Test: threats</source>
        <translation>テスト：三と四</translation>
    </message>
    <message>
        <source>Sound play</source>
        <translation>攻めと受けの基本</translation>
    </message>
    <message>
        <source>Block a three on the side where your opponent has more stones to go on with.</source>
        <translation>三は、相手の石が多く、攻めが続きそうな側で止めましょう。</translation>
    </message>
    <message>
        <source>Open twos are the fuel of an attack. Take the points where they cross, for either side.</source>
        <translation>連は攻めの材料です。どちらの連でも、交わる急所を先に取りましょう。</translation>
    </message>
    <message>
        <source>Each three or four gives your opponent a stone. Keep them until they win something.</source>
        <translation>三や四を打つたびに、相手にも石が増えます。役に立つときまで取っておきましょう。</translation>
    </message>
    <message>
        <source>While your moves must be answered, your opponent has no time to attack. Defend only against what is faster.</source>
        <translation>相手が応じなければならない手を続ける間は、攻められません。受けるのは、相手の方が速いときだけです。</translation>
    </message>
    <message>
        <source>Test: sound play</source>
        <translation>テスト：攻めと受けの基本</translation>
    </message>
    <message>
        <source>Winning attacks</source>
        <translation>追い詰め</translation>
    </message>
    <message>
        <source>Find the last four-three first, and then the fours that bring its stones.</source>
        <translation>まず最後の四三を見つけ、そこに石を運ぶ四を探しましょう。</translation>
    </message>
    <message>
        <source>A stone that is no three or four can still threaten to win. Always ask what would follow if you passed.</source>
        <translation>三でも四でもない手が、勝ちを狙っていることがあります。手を抜いたら何が来るか、いつも考えましょう。</translation>
    </message>
    <message>
        <source>A three has several blocks, and leaves time for your opponent&apos;s fours. Check them all before you play it.</source>
        <translation>三には複数の止めがあり、相手が四を打つ余裕もあります。すべて確かめてから打ちましょう。</translation>
    </message>
    <message>
        <source>A four gains a free stone. Use it to get in the way, and then block what is left.</source>
        <translation>四を打てば一手稼げます。その石で相手の筋を切り、それから残りを止めましょう。</translation>
    </message>
    <message>
        <source>Test: winning attacks</source>
        <translation>テスト：追い詰め</translation>
    </message>
    <message>
        <source>Renju and the opening</source>
        <translation>連珠と序盤</translation>
    </message>
    <message>
        <source>Stay close to the other stones, and ask of each of yours whether it makes an open two or blocks one.</source>
        <translation>石の近くに打ち、一手ごとに連を作るか止めるかを確かめましょう。</translation>
    </message>
    <message>
        <source>Stay in touch with the stones on the board.</source>
        <translation>盤上の石から離れないようにしましょう。</translation>
    </message>
    <message>
        <source>This stone stays in touch with the others. The other two are too far away to do as much.</source>
        <translation>この手は石に接して働きます。ほかの二つは離れすぎです。</translation>
    </message>
    <message>
        <source>Black may not make a double three, a double four or six in a row, and so wins with a four-three.</source>
        <translation>黒は三三、四四、長連が禁手なので、四三で勝ちます。</translation>
    </message>
    <message>
        <source>A three counts only if it can become an open four by an allowed move.</source>
        <translation>禁手にならずに達四にできる三だけが、本当の三です。</translation>
    </message>
    <message>
        <source>One of your moves will look like a double three, and still be allowed.</source>
        <translation>途中に、三三に見えても禁手ではない手があります。</translation>
    </message>
    <message>
        <source>Is Black&apos;s three real? Look at the point where it would become an open four.</source>
        <translation>黒の三は本物でしょうか。達四にする点を見てみましょう。</translation>
    </message>
    <message>
        <source>As White, aim a four at Black&apos;s forbidden point. As Black, watch the lines that run through yours.</source>
        <translation>白は、黒の禁点でしか止められない四を狙います。黒は、自分の禁点を通る白の線に注意しましょう。</translation>
    </message>
    <message>
        <source>The first three stones make one of 26 openings. Learn one or two of them well.</source>
        <translation>最初の3手で26の珠型のどれかになります。まず一つか二つをしっかり覚えましょう。</translation>
    </message>
    <message>
        <source>Choose White&apos;s fourth move.</source>
        <translation>白の4手目を選びましょう。</translation>
    </message>
    <message>
        <source>The direct openings, by their third stones: 1&#xa0;Kansei, 2&#xa0;Keigetsu, 3&#xa0;Sosei, 4&#xa0;Kagetsu, 5&#xa0;Zangetsu, 6&#xa0;Ugetsu, 7&#xa0;Kinsei, 8&#xa0;Shogetsu, 9&#xa0;Kyugetsu, 10&#xa0;Shingetsu, 11&#xa0;Zuisei, 12&#xa0;Sangetsu, 13&#xa0;Yusei.</source>
        <translation>直接打ちの珠型（数字は3手目の位置）：1&#xa0;寒星、2&#xa0;渓月、3&#xa0;疎星、4&#xa0;花月、5&#xa0;残月、6&#xa0;雨月、7&#xa0;金星、8&#xa0;松月、9&#xa0;丘月、10&#xa0;新月、11&#xa0;瑞星、12&#xa0;山月、13&#xa0;遊星。</translation>
    </message>
    <message>
        <source>The indirect openings: 1&#xa0;Chosei, 2&#xa0;Kyogetsu, 3&#xa0;Kosei, 4&#xa0;Suigetsu, 5&#xa0;Ryusei, 6&#xa0;Ungetsu, 7&#xa0;Hogetsu, 8&#xa0;Rangetsu, 9&#xa0;Gingetsu, 10&#xa0;Myojo, 11&#xa0;Shagetsu, 12&#xa0;Meigetsu, 13&#xa0;Suisei.</source>
        <translation>間接打ちの珠型：1&#xa0;長星、2&#xa0;峡月、3&#xa0;恒星、4&#xa0;水月、5&#xa0;流星、6&#xa0;雲月、7&#xa0;浦月、8&#xa0;嵐月、9&#xa0;銀月、10&#xa0;明星、11&#xa0;斜月、12&#xa0;名月、13&#xa0;彗星。</translation>
    </message>
    <message>
        <source>Where your opponent may swap, a move that is too good is a gift. Aim for an even game.</source>
        <translation>相手が交替できるとき、良すぎる手は相手への贈り物です。互角を目指しましょう。</translation>
    </message>
    <message>
        <source>Your opponent may swap after this stone. Choose the one that leaves the most even game.</source>
        <translation>この手の後、相手は交替できます。最も互角になる手を選びましょう。</translation>
    </message>
    <message>
        <source>This stone leaves the chances nearest to even. After either of the others, your opponent would take the better side.</source>
        <translation>この手が最も互角に近くなります。ほかの手では、相手が有利な側を選びます。</translation>
    </message>
    <message>
        <source>Test: Renju</source>
        <translation>テスト：連珠</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>隅</translation>
    </message>
    <message>
        <source>A corner can never be flipped, and it makes the discs beside it stable. Before each move, ask whether it lets your opponent into one.</source>
        <translation>隅の石は返されず、隣の石も確定石にします。打つ前に、相手に隅を与えないか確かめましょう。</translation>
    </message>
    <message>
        <source>While a corner is empty, keep off its X-square, and think twice about its C-squares.</source>
        <translation>隅が空いている間はX打ちを避け、C打ちもよく考えてからにしましょう。</translation>
    </message>
    <message>
        <source>Test: corners</source>
        <translation>テスト：隅</translation>
    </message>
    <message>
        <source>Room to move</source>
        <translation>打てる場所</translation>
    </message>
    <message>
        <source>Only the final count matters. Early on, flip few discs, so that you keep many moves.</source>
        <translation>大事なのは最後の石数だけです。序盤は少なく返して、打てる場所を残しましょう。</translation>
    </message>
    <message>
        <source>The best move flips a single disc.</source>
        <translation>最善手は1石だけ返す手です。</translation>
    </message>
    <message>
        <source>Count your opponent&apos;s safe moves after each of yours. Whoever runs out of them must give up a corner.</source>
        <translation>打った後の相手の安全な手を数えましょう。それが尽きた側は、隅を渡すことになります。</translation>
    </message>
    <message>
        <source>Build no wall of your own, and leave your opponent&apos;s standing for as long as you can.</source>
        <translation>自分の壁は作らず、相手の壁はできるだけ残しておきましょう。</translation>
    </message>
    <message>
        <source>First look for a move that flips only enclosed discs. It gives your opponent nothing new.</source>
        <translation>まず、囲まれた石だけを返す中割りを探しましょう。相手に新しい手を与えません。</translation>
    </message>
    <message>
        <source>A square that is good for both sides is urgent. One that only you can play can wait.</source>
        <translation>共通の好手は急ぎます。自分だけが打てる場所は後回しにできます。</translation>
    </message>
    <message>
        <source>In the opening, stay near the centre, flip few discs, and keep yours together on the inside.</source>
        <translation>序盤は中央の近くで少なく返し、自分の石を内側にまとめましょう。</translation>
    </message>
    <message>
        <source>Test: room to move</source>
        <translation>テスト：打てる場所</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>辺</translation>
    </message>
    <message>
        <source>Judge an edge move by what it flips and opens. An edge that ends on a C-square can be attacked.</source>
        <translation>辺の手も、何を返し何を与えるかで判断します。Cの位置で終わる辺は攻められます。</translation>
    </message>
    <message>
        <source>A spare move makes your opponent move first. An edge move that is simply taken back does the opposite.</source>
        <translation>余裕手があれば相手に先に打たせられます。すぐ取り返される辺の手は、その逆の手損です。</translation>
    </message>
    <message>
        <source>A disc between two opposing edge discs cannot be flipped along the edge. Leave no single gap between your own.</source>
        <translation>相手の辺の石の間に入った石は、辺では返されません。自分の石の間に1マスの隙間を残さないようにしましょう。</translation>
    </message>
    <message>
        <source>Five edge discs that reach one C-square are a target. The attack is the X-square beside the gap.</source>
        <translation>片方のCまで届く辺の5石、ウイングは狙い目です。隙間の隣のXから攻めます。</translation>
    </message>
    <message>
        <source>First take the diagonal with the X-square, and then attack the edge. Your opponent loses a corner either way.</source>
        <translation>まずX打ちでラインを通し、それから辺を攻めます。相手はどう応じても隅を失います。</translation>
    </message>
    <message>
        <source>Test: edges</source>
        <translation>テスト：辺</translation>
    </message>
    <message>
        <source>The ending</source>
        <translation>終盤</translation>
    </message>
    <message>
        <source>Every move needs an anchor. Flip the anchor, and your opponent loses the move.</source>
        <translation>どの手にも種石が要ります。その種石を返せば、相手はそこに打てなくなります。</translation>
    </message>
    <message>
        <source>Play first in an odd region, and let your opponent begin an even one. Then the last move there is yours.</source>
        <translation>奇数空きには先に打ち、偶数空きは相手に先に打たせましょう。そうすれば手止まりが打てます。</translation>
    </message>
    <message>
        <source>Give a corner only for something that you can see: a wedge, another corner or the last move of a region.</source>
        <translation>隅を渡すのは、割り込み、別の隅、手止まりなど、見返りが読めるときだけです。</translation>
    </message>
    <message>
        <source>Here it pays to offer a corner.</source>
        <translation>ここは隅を取らせる手が得になります。</translation>
    </message>
    <message>
        <source>Keep one number in your head: add your moves and their flips, and subtract the flips of your opponent.</source>
        <translation>覚える数は一つだけです。自分の手では置いた石と返した石を足し、相手の手では返された石を引きます。</translation>
    </message>
    <message>
        <source>Test: the ending</source>
        <translation>テスト：終盤</translation>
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
        <translation>でたらめ（最弱）</translation>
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
        <translation>棋譜テキスト</translation>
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
        <translation>変化を削除しました。Ctrl+Z で元に戻せます</translation>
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
        <source>Assisted</source>
        <translation>ヒント・待った等あり</translation>
    </message>
    <message>
        <source>Reading was cancelled</source>
        <translation>読み込みを中止しました</translation>
    </message>
    <message>
        <source>“%1” is not an encoding that Banmen knows</source>
        <translation>「%1」という文字コードには対応していません</translation>
    </message>
    <message>
        <source>The link holds no moves, and Banmen downloads nothing. Copy the moves from the page, or save the game there</source>
        <translation>このリンクには手順が入っていません。Banmen はダウンロードをしないので、ページから手順をコピーするか、棋譜を保存してください</translation>
    </message>
    <message>
        <source>The XML is not valid from here on (%1)</source>
        <translation>ここから先の XML が正しくありません（%1）</translation>
    </message>
    <message>
        <source>The JSON is not valid (%1)</source>
        <translation>JSON が正しくありません（%1）</translation>
    </message>
    <message>
        <source>The number %1 is missing from the grid, or is in it twice</source>
        <translation>棋譜用紙に %1 手目がないか、2か所にあります</translation>
    </message>
    <message>
        <source>The game is past the limit of %1 moves in a line, %2 in all, or %3 MiB (%4 MiB without variations)</source>
        <translation>棋譜が上限（1つの手順で %1 手、全体で %2 手、%3 MiB。変化のない形式では %4 MiB）を超えています</translation>
    </message>
    <message>
        <source>A board needs 64 cells of X, O or -</source>
        <translation>盤面には X、O、- が64個必要です</translation>
    </message>
    <message>
        <source>Text besides the moves was passed over: “%1”</source>
        <translation>手順以外の文字を読み飛ばしました：「%1」</translation>
    </message>
    <message numerus="yes">
        <source>%Ln variation(s) could not be played to the end. The first: %1</source>
        <translation>
            <numerusform>%Ln 個の変化を最後まで並べられませんでした。最初の箇所：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>The file ends in the middle of an entry. All before it was read</source>
        <translation>ファイルが途中で切れています。そこまでは読み込みました</translation>
    </message>
    <message>
        <source>There are more moves than the file says. All were read</source>
        <translation>ファイルに書かれた手数より多くの手があります。すべて読み込みました</translation>
    </message>
    <message>
        <source>The stated result is not the one on the board</source>
        <translation>書かれている結果が盤上の結果と違います</translation>
    </message>
    <message>
        <source>The side to move is not given. By the count, it is %1</source>
        <translation>手番が書かれていません。石の数から%1番としました</translation>
    </message>
    <message>
        <source>The side to move is given twice, and differently. %1 was taken</source>
        <translation>手番の記述が食い違っています。%1番としました</translation>
    </message>
    <message>
        <source>These moves belong to the other game, and were read as such</source>
        <translation>もう一方のゲームの手順なので、そちらとして読み込みました</translation>
    </message>
    <message>
        <source>Each line was read as a game of its own, but together they could be one</source>
        <translation>各行を別々の棋譜として読みましたが、つなげて1局とも読めます</translation>
    </message>
    <message>
        <source>The file does not say which encoding it really has, and was read as %1</source>
        <translation>ファイルに正しい文字コードの指定がないため、%1 として読みました</translation>
    </message>
    <message>
        <source>The file was read as %1, as it says, but looks like UTF-8</source>
        <translation>指定どおり %1 として読みましたが、中身は UTF-8 のようです</translation>
    </message>
    <message>
        <source>Some of the text is not valid %1, and was replaced</source>
        <translation>%1 として読めない文字があり、置き換えました</translation>
    </message>
    <message>
        <source>Games are not being kept: the library is damaged, and is left as it is (%1)</source>
        <translation>対局を記録できません。履歴ファイルが壊れているため、手を付けずに残しています（%1）</translation>
    </message>
    <message>
        <source>The backup could not be written (%1: %2)</source>
        <translation>バックアップを書き込めませんでした（%1：%2）</translation>
    </message>
    <message>
        <source>This cannot be read as a backup of Banmen (%1)</source>
        <translation>Banmen のバックアップとして読めません（%1）</translation>
    </message>
    <message>
        <source>The backup is from a newer version of Banmen (%1)</source>
        <translation>新しいバージョンの Banmen のバックアップです（%1）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln review(s)</source>
        <translation>
            <numerusform>検討 %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln exercise(s)</source>
        <translation>
            <numerusform>復習問題 %Ln 問</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rated result(s)</source>
        <translation>
            <numerusform>レーティング対象の結果 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Restored: %1</source>
        <translation>復元しました：%1</translation>
    </message>
    <message>
        <source>The damaged library is kept as %1</source>
        <translation>壊れた履歴ファイルは %1 として残してあります</translation>
    </message>
    <message>
        <source>Some of the file could not be read</source>
        <translation>ファイルの一部は読めませんでした</translation>
    </message>
    <message>
        <source>Restore it again to add the rest</source>
        <translation>もう一度復元すると、残りが追加されます</translation>
    </message>
    <message>
        <source>Unreadable, and kept untouched: %1</source>
        <translation>読めないため、そのまま残しているもの：%1</translation>
    </message>
    <message>
        <source>A closing bracket is lost in this encoding, so the file must have another</source>
        <translation>この文字コードでは閉じ括弧が失われます。別の文字コードのファイルのようです</translation>
    </message>
    <message>
        <source>A move seems to be missing or doubled before the number %1</source>
        <translation>番号 %1 の前で、手が抜けているか重複しているようです</translation>
    </message>
    <message>
        <source>The text goes on without a game for more than the limit of %1 MiB</source>
        <translation>棋譜のないテキストが上限の%1 MiBを超えて続いています</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solved task(s)</source>
        <translation>
            <numerusform>解いた課題%Ln問</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) tried</source>
        <translation>
            <numerusform>挑戦した問題%Ln問</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln repertoire line(s)</source>
        <translation>
            <numerusform>マイ定石の手順%Ln件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) of your own</source>
        <translation>
            <numerusform>自分の名前%Ln件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) of lessons, puzzles or the repertoire</source>
        <translation>
            <numerusform>レッスン・問題・マイ定石の記録%Ln件</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick one of the marked points</source>
        <translation>印のついた点から1つ選んでください</translation>
    </message>
    <message>
        <source>Soosõrv-8</source>
        <translation>ソーソロフ8</translation>
    </message>
    <message>
        <source>Name how many fifth stones Black must offer. More favour White, and your opponent may then swap.</source>
        <translation>黒が示す5手目の題数を宣言してください。多いほど白が有利ですが、そのあと相手は交替できます。</translation>
    </message>
    <message numerus="yes">
        <source>Take the colour that you like better. Black must offer %n fifth stone(s).</source>
        <translation>
            <numerusform>有利だと思う色を選んでください。黒は5手目を%n題示します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark point %1 of %2 for the fifth stone. White will pick one, so all should be good.</source>
        <translation>5手目の候補を示してください（%1/%2）。白が1つ選ぶので、どれも良い手にしましょう。</translation>
    </message>
    <message>
        <source>Place stone 2, a white one, inside the marked area. You place stone 3 as well.</source>
        <translation>2手目の白石を枠の中に置いてください。3手目も続けて置きます。</translation>
    </message>
    <message>
        <source>Place stone 4 anywhere. You then name the number of fifth stones.</source>
        <translation>4手目を好きな場所に置いてください。そのあと題数を宣言します。</translation>
    </message>
    <message>
        <source>The CPU is naming the number of fifth stones.</source>
        <translation>CPUが題数を考えています。</translation>
    </message>
    <message>
        <source>The CPU is offering the fifth stones.</source>
        <translation>CPUが5手目の候補を考えています。</translation>
    </message>
    <message>
        <source>The CPU is picking one of the fifth stones.</source>
        <translation>CPUが5手目の候補から1つ選んでいます。</translation>
    </message>
    <message>
        <source>“%1” is not among your engines. Add it, or choose another player</source>
        <translation>「%1」は登録されていないエンジンです。追加するか、別の対局者を選んでください</translation>
    </message>
    <message>
        <source>%1 cannot start from a set-up position</source>
        <translation>%1は、編集した局面からは始められません</translation>
    </message>
    <message>
        <source>%1 could not be started. Check its command</source>
        <translation>%1を起動できませんでした。コマンドを確認してください</translation>
    </message>
    <message>
        <source>%1 gave no answer in time, and was stopped</source>
        <translation>%1が時間内に応答しなかったため、停止しました</translation>
    </message>
    <message>
        <source>%1 has ended unexpectedly</source>
        <translation>%1が予期せず終了しました</translation>
    </message>
    <message>
        <source>%1 answered “%2”, which is no legal move</source>
        <translation>%1の応答「%2」は、打てる手ではありません</translation>
    </message>
    <message>
        <source>%1 refused the command “%2”</source>
        <translation>%1がコマンド「%2」を受け付けませんでした</translation>
    </message>
    <message>
        <source>%1 would resign</source>
        <translation>%1は投了を選びます</translation>
    </message>
    <message>
        <source>Other engine</source>
        <translation>外部エンジン</translation>
    </message>
    <message>
        <source>Deleted the move and all that follows it. Undo brings it back</source>
        <translation>この手から先を削除しました。Ctrl+Z で元に戻せます</translation>
    </message>
    <message>
        <source>Copied all that follows this position</source>
        <translation>この局面から先をすべてコピーしました</translation>
    </message>
    <message>
        <source>Pasted, without the moves that cannot be played here</source>
        <translation>ここで打てない手を除いて貼り付けました</translation>
    </message>
    <message>
        <source>None of the copied moves can be played here</source>
        <translation>コピーした手は、どれもここでは打てません</translation>
    </message>
    <message>
        <source>Added the line to the record</source>
        <translation>手順を棋譜に追加しました</translation>
    </message>
    <message>
        <source>Click a point to label it. F2 ends this</source>
        <translation>ラベルを付ける点をクリックしてください。F2で終了します</translation>
    </message>
    <message>
        <source>Copied the picture</source>
        <translation>画像をコピーしました</translation>
    </message>
    <message>
        <source>The library is empty, so it was not backed up over %1. Restore that file, or choose another name</source>
        <translation>履歴が空なので、%1 には上書きしませんでした。そのファイルを復元するか、別の名前を選んでください</translation>
    </message>
    <message>
        <source>The rows of the diagram do not make a square board of 9 to 20 lines</source>
        <translation>図の行が、9路から20路の正方形の盤になっていません</translation>
    </message>
    <message>
        <source>Text outside the games was passed over, first in line %1: “%2”</source>
        <translation>棋譜の外にある文字を読み飛ばしました。最初は %1 行目の「%2」です</translation>
    </message>
    <message>
        <source>the moves</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>the starting position</source>
        <translation>開始局面</translation>
    </message>
    <message>
        <source>the size of the board</source>
        <translation>盤の大きさ</translation>
    </message>
    <message>
        <source>the rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>the result</source>
        <translation>勝敗</translation>
    </message>
    <message>
        <source>variations</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>labels and marks</source>
        <translation>ラベルと印</translation>
    </message>
    <message>
        <source>other SGF properties</source>
        <translation>その他の SGF プロパティ</translation>
    </message>
    <message>
        <source>the players&apos; names</source>
        <translation>対局者名</translation>
    </message>
    <message>
        <source>the event</source>
        <translation>大会名</translation>
    </message>
    <message>
        <source>the date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>the opening&apos;s swaps and offers</source>
        <translation>開局の交替と5手目の候補</translation>
    </message>
    <message>
        <source>which opening moves were given</source>
        <translation>指定された序盤の手数</translation>
    </message>
    <message>
        <source>the CPU&apos;s level</source>
        <translation>CPUのレベル</translation>
    </message>
    <message>
        <source>the clocks</source>
        <translation>持ち時間</translation>
    </message>
    <message>
        <source>the mark as assisted</source>
        <translation>「ヒント・待った等あり」の印</translation>
    </message>
    <message>
        <source>The text is written in UTF-8, which RenLib will misread.</source>
        <translation>文字は UTF-8 で書き込むため、RenLib では文字化けします。</translation>
    </message>
    <message>
        <source>The file that would be replaced holds several games, and all of them would go.</source>
        <translation>上書きするファイルには複数の棋譜が入っており、すべて失われます。</translation>
    </message>
    <message>
        <source>The file that would be replaced has parts that Banmen cannot read, and they would go.</source>
        <translation>上書きするファイルには Banmen が読めない部分があり、その部分は失われます。</translation>
    </message>
    <message>
        <source>The file that would be replaced has details that Banmen does not keep, such as times or scores.</source>
        <translation>上書きするファイルには、消費時間や評価値など、Banmen が保存しない情報があります。</translation>
    </message>
    <message>
        <source>%1 does not keep: %2.</source>
        <translation>%1 には次のものが保存されません：%2。</translation>
    </message>
    <message>
        <source>Both players passed</source>
        <translation>両者がパスしました</translation>
    </message>
    <message>
        <source>That point, or one that makes the same shape, is on offer already</source>
        <translation>その点、または同形になる点は、すでに候補にあります</translation>
    </message>
    <message>
        <source>The last move was a pass</source>
        <translation>直前の手はパスです</translation>
    </message>
    <message>
        <source>The game stays as it was played, so this is now a copy of it</source>
        <translation>対局は打たれたまま残し、ここからはそのコピーを編集します</translation>
    </message>
    <message>
        <source>The game is over, so this move is a variation</source>
        <translation>対局は終わっているので、この手は変化になります</translation>
    </message>
    <message>
        <source>The change counts from the next game, or after Undo</source>
        <translation>この変更は、次の対局か「待った」の後から有効です</translation>
    </message>
    <message>
        <source>The moves that followed the earlier choice are kept in History</source>
        <translation>前の選択に続く手順は、履歴に残してあります</translation>
    </message>
    <message>
        <source>This game is in History already</source>
        <translation>この棋譜はすでに履歴にあります</translation>
    </message>
    <message>
        <source>The file would open as a win for the other side.</source>
        <translation>このファイルを開くと、勝敗が逆になります。</translation>
    </message>
    <message>
        <source>Nobody may pass in the first three moves, or while an opening rule holds</source>
        <translation>3手目までと、開局規定の途中ではパスできません</translation>
    </message>
    <message>
        <source>The game is kept in History</source>
        <translation>履歴に保存しました</translation>
    </message>
    <message>
        <source>Play the move that you have in mind</source>
        <translation>試したい手を打ってください</translation>
    </message>
    <message>
        <source>It is neither a book of Edax 4 nor a database of Rapfi or Yixin-Board</source>
        <translation>Edax 4 の book でも、Rapfi や Yixin-Board のデータベースでもありません</translation>
    </message>
    <message>
        <source>The book is damaged or cut short</source>
        <translation>定石データが壊れているか、途中で切れています</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 GiB or %2 positions</source>
        <translation>上限の %1 GiB または%2局面を超えています</translation>
    </message>
    <message>
        <source>It holds no values for a board and a rule that Banmen has</source>
        <translation>Banmen が扱える盤とルールの評価値が入っていません</translation>
    </message>
    <message>
        <source>These values are from a newer version of Banmen, and are left as they are (%1)</source>
        <translation>この評価値は新しい Banmen のものなので、手を付けずに残しています（%1）</translation>
    </message>
    <message>
        <source>These values are damaged, and cannot be used. Remove them in Settings, and restore a backup or import the book again (%1)</source>
        <translation>この評価値は壊れていて使えません。設定で削除してから、バックアップを復元するか定石データを取り込み直してください（%1）</translation>
    </message>
    <message>
        <source>Values cannot be stored. The disk may be full, or the folder read-only (%1: %2)</source>
        <translation>評価値を保存できません。ディスクが一杯か、フォルダーが読み取り専用の可能性があります（%1：%2）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln repertoire note(s)</source>
        <translation>
            <numerusform>マイ定石のメモ%Ln件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln analysed position(s)</source>
        <translation>
            <numerusform>解析済みの局面%Ln件</numerusform>
        </translation>
    </message>
    <message>
        <source>the remembered values</source>
        <translation>保存された評価値</translation>
    </message>
    <message>
        <source>The values and their lines are in the tree. Undo takes them out again</source>
        <translation>評価値と読み筋をツリーに書き込みました。「待った」で元に戻せます</translation>
    </message>
    <message>
        <source>The engine has yet to analyse this position</source>
        <translation>この局面はまだエンジンで解析していません</translation>
    </message>
    <message>
        <source>RIF rule</source>
        <translation>RIFルール（二題打ち）</translation>
    </message>
    <message>
        <source>Yamaguchi</source>
        <translation>題数指定打ち（山口）</translation>
    </message>
    <message numerus="yes">
        <source>Place stone 4 anywhere. Black must then offer %n fifth stone(s).</source>
        <translation>
            <numerusform>4手目を好きな場所に置いてください。そのあと黒が5手目を%n題示します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Place stone 3 inside the marked area. You then name the number of fifth stones.</source>
        <translation>3手目を枠の中に置いてください。そのあと題数を宣言します。</translation>
    </message>
    <message>
        <source>Ask again for the move.</source>
        <translation>もう一度押すと手を示します。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) of study</source>
        <translation>
            <numerusform>学習の記録%Ln件</numerusform>
        </translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>入門</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>初心者</translation>
    </message>
    <message>
        <source>Casual player</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Keen player</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Strong player</source>
        <translation>強豪</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>達人</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>名人</translation>
    </message>
    <message>
        <source>Grandmaster</source>
        <translation>大名人</translation>
    </message>
    <message>
        <source>Full strength</source>
        <translation>全力</translation>
    </message>
    <message numerus="yes">
        <source>%1 with %n corner(s) for you</source>
        <translation>
            <numerusform>%1（%n子のハンデつき）</numerusform>
        </translation>
    </message>
    <message>
        <source>A set can have at most %1 problems</source>
        <translation>1つのセットに入れられるのは%1問までです</translation>
    </message>
    <message>
        <source>There is nothing to solve, since the game has not begun or is over</source>
        <translation>対局の開始前か終局後の局面なので、解くものがありません</translation>
    </message>
    <message>
        <source>“%1” is no goal for this position</source>
        <translation>「%1」はこの局面の目標にできません</translation>
    </message>
    <message>
        <source>It is not a file of results that Banmen has saved, or it is damaged</source>
        <translation>Banmen が保存した成績ファイルではないか、壊れています</translation>
    </message>
    <message>
        <source>A newer version of Banmen has saved these results</source>
        <translation>この成績は新しい版の Banmen で保存されています</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem set(s)</source>
        <translation>
            <numerusform>課題セット%Ln件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) tried</source>
        <translation>
            <numerusform>挑戦した課題%Ln問</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln further player(s)</source>
        <translation>
            <numerusform>ほかのプレイヤー%Ln人</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln問</numerusform>
        </translation>
    </message>
    <message>
        <source>Programs lay out .pos files differently. One from Yixin-Board opens as the mirror image of the game</source>
        <translation>.pos ファイルの盤の向きはソフトによって異なります。Yixin-Board のファイルは鏡像として開きます</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draft(s)</source>
        <translation>
            <numerusform>下書き%Ln件</numerusform>
        </translation>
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
        <translation>Aubrey</translation>
    </message>
    <message>
        <source>Stephenson</source>
        <translation>Stephenson</translation>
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
        <translation>Tamenori</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>猫定石</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>Italian</translation>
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
        <translation>Shaman</translation>
    </message>
    <message>
        <source>Inoue</source>
        <translation>井上流</translation>
    </message>
    <message>
        <source>Ralle</source>
        <translation>Ralle</translation>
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
        <translation>白大量取り</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>こうもり定石</translation>
    </message>
    <message>
        <source>Tanida</source>
        <translation>Tanida</translation>
    </message>
    <message>
        <source>Heath</source>
        <translation>飛び出し牛</translation>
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
    <message>
        <source>Lightning Bolt</source>
        <translation>ライトニングボルト</translation>
    </message>
    <message>
        <source>Scorpion</source>
        <translation>Scorpion</translation>
    </message>
    <message>
        <source>Logistello</source>
        <translation>ロジステロ流</translation>
    </message>
    <message>
        <source>New Scorpion</source>
        <translation>New Scorpion</translation>
    </message>
    <message>
        <source>D8 Comp&apos;Oth</source>
        <translation>D8コンポス</translation>
    </message>
    <message>
        <source>F.A.T. Draw</source>
        <translation>F.A.T. Draw</translation>
    </message>
    <message>
        <source>Sharp Comp&apos;Oth</source>
        <translation>シャープコンポス</translation>
    </message>
    <message>
        <source>Classic Scorpion</source>
        <translation>たまプラーザ</translation>
    </message>
    <message>
        <source>Sand Tiger</source>
        <translation>砂虎</translation>
    </message>
    <message>
        <source>Diagonal Kung</source>
        <translation>斜めカン</translation>
    </message>
    <message>
        <source>Holgersson</source>
        <translation>Holgersson</translation>
    </message>
    <message>
        <source>Delayed Brightwell</source>
        <translation>ブライトウェルもどき</translation>
    </message>
    <message>
        <source>Popov</source>
        <translation>Popov</translation>
    </message>
    <message>
        <source>Tau</source>
        <translation>Tau</translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>ボンド定石</translation>
    </message>
    <message>
        <source>Kaneda</source>
        <translation>金田流</translation>
    </message>
    <message>
        <source>Brightwell Wing</source>
        <translation>ブライトウェル・ウィング</translation>
    </message>
    <message>
        <source>Orca</source>
        <translation>シャチ</translation>
    </message>
    <message>
        <source>Central Tiger</source>
        <translation>虎大量</translation>
    </message>
    <message>
        <source>Stockholm variation</source>
        <translation>りと虎</translation>
    </message>
    <message>
        <source>French Tamenori</source>
        <translation>French Tamenori</translation>
    </message>
    <message>
        <source>Sophia</source>
        <translation>ソフィア</translation>
    </message>
    <message>
        <source>Central Rose-Bill</source>
        <translation>FJT定石</translation>
    </message>
    <message>
        <source>Big Mass Triangle</source>
        <translation>Big Mass Triangle</translation>
    </message>
    <message>
        <source>Caspard</source>
        <translation>Caspard</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Ladybird</translation>
    </message>
    <message>
        <source>Public Draw</source>
        <translation>パブリックドロー</translation>
    </message>
    <message>
        <source>Nicolet</source>
        <translation>酉定石</translation>
    </message>
    <message>
        <source>Tori Hook</source>
        <translation>酉フック</translation>
    </message>
    <message>
        <source>Tori Straight</source>
        <translation>酉ストレート</translation>
    </message>
    <message>
        <source>No-Rose-Bill</source>
        <translation>Noローズビル</translation>
    </message>
    <message>
        <source>Grand Central</source>
        <translation>バナナ定石</translation>
    </message>
    <message>
        <source>Penloup-Juhem</source>
        <translation>Penloup-Juhem</translation>
    </message>
    <message>
        <source>Requiem</source>
        <translation>バナナ定石（レクイエム）</translation>
    </message>
    <message>
        <source>Southern Cross</source>
        <translation>南十字</translation>
    </message>
    <message>
        <source>Ishii</source>
        <translation>Ishii</translation>
    </message>
    <message>
        <source>Mainline Tiger</source>
        <translation>虎メインライン</translation>
    </message>
    <message>
        <source>Crayfish</source>
        <translation>ザリガニ定石</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>龍定石</translation>
    </message>
    <message>
        <source>Raijin</source>
        <translation>雷神</translation>
    </message>
    <message>
        <source>Ganglion</source>
        <translation>ミサイル定石</translation>
    </message>
    <message>
        <source>Sakaguchi</source>
        <translation>猫定石・坂口流</translation>
    </message>
    <message>
        <source>No-Cat</source>
        <translation>No-Cat</translation>
    </message>
    <message>
        <source>Sea Otter</source>
        <translation>ラッコ定石</translation>
    </message>
    <message>
        <source>Iago</source>
        <translation>雪うさぎ</translation>
    </message>
    <message>
        <source>Greenberg</source>
        <translation>手塚システム</translation>
    </message>
    <message>
        <source>Sharp Rose</source>
        <translation>シャープローズ</translation>
    </message>
    <message>
        <source>Rose-Birth</source>
        <translation>シャープローズ・基本形</translation>
    </message>
    <message>
        <source>Rose-Tamenori</source>
        <translation>為則ローズ</translation>
    </message>
    <message>
        <source>Rose-Tamenori-Kling</source>
        <translation>Rose-Tamenori-Kling</translation>
    </message>
    <message>
        <source>Brightstein</source>
        <translation>Brightstein</translation>
    </message>
    <message>
        <source>Flat Rose</source>
        <translation>フラットローズ</translation>
    </message>
    <message>
        <source>Rotating Flat</source>
        <translation>フラットローズ・ローテーション型</translation>
    </message>
    <message>
        <source>Rotating Flat (Kling)</source>
        <translation>フラットローズ・ローテーション型（Kling）</translation>
    </message>
    <message>
        <source>Murakami variation</source>
        <translation>村上流</translation>
    </message>
    <message>
        <source>8-Shot</source>
        <translation>横うさぎ</translation>
    </message>
    <message>
        <source>Bhagat</source>
        <translation>Bhagat</translation>
    </message>
    <message>
        <source>Mimura</source>
        <translation>三村流</translation>
    </message>
    <message>
        <source>Owaku</source>
        <translation>大和久流</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>鶴定石</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>野兎定石</translation>
    </message>
    <message>
        <source>Bat (Kling Alternative)</source>
        <translation>こうもり定石（Kling Alternative）</translation>
    </message>
    <message>
        <source>Melnikov</source>
        <translation>Melnikov</translation>
    </message>
    <message>
        <source>Rose-v-Toth</source>
        <translation>Rose-v-Toth</translation>
    </message>
    <message>
        <source>Sailboat</source>
        <translation>ヨット定石</translation>
    </message>
    <message>
        <source>Kaisokusen</source>
        <translation>快速船</translation>
    </message>
    <message>
        <source>Aircraft</source>
        <translation>Aircraft</translation>
    </message>
    <message>
        <source>Landau</source>
        <translation>Landau</translation>
    </message>
    <message>
        <source>Maruoka</source>
        <translation>Maruoka</translation>
    </message>
    <message>
        <source>Canoe</source>
        <translation>カヌー定石</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>戦車定石</translation>
    </message>
    <message>
        <source>Ishibashi</source>
        <translation>石橋流</translation>
    </message>
    <message>
        <source>Yogurt Pudding</source>
        <translation>ヨーグルトプリン</translation>
    </message>
    <message>
        <source>Heath-Chimney</source>
        <translation>白裏大量</translation>
    </message>
    <message>
        <source>Iwasaki variation</source>
        <translation>岩崎流</translation>
    </message>
    <message>
        <source>Heath-Bat</source>
        <translation>裏こうもり</translation>
    </message>
    <message>
        <source>Classic Heath</source>
        <translation>Classic Heath</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>バシリスク定石大量取り</translation>
    </message>
    <message>
        <source>Lysons</source>
        <translation>コブラ定石</translation>
    </message>
    <message>
        <source>Hokuriku Buffalo</source>
        <translation>北陸バッファロー</translation>
    </message>
    <message>
        <source>Tanida Buffalo</source>
        <translation>谷田バッファロー</translation>
    </message>
    <message>
        <source>Maruoka Buffalo</source>
        <translation>丸岡バッファロー</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>ロケット定石</translation>
    </message>
    <message>
        <source>Lollipop</source>
        <translation>Lollipop</translation>
    </message>
    <message>
        <source>Hamilton</source>
        <translation>Hamilton</translation>
    </message>
    <message>
        <source>X-square opening</source>
        <translation>暴走牛</translation>
    </message>
    <message>
        <source>Semi-Wing variation</source>
        <translation>Semi-Wing variation</translation>
    </message>
    <message>
        <source>Wing variation</source>
        <translation>Wing variation</translation>
    </message>
</context>
<context>
    <name>OthelloWords</name>
    <message>
        <source>Othello</source>
        <translation>オセロ</translation>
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
    <name>PlanWords</name>
    <message>
        <source>Play a game, and review it</source>
        <translation>1局打って検討する</translation>
    </message>
    <message>
        <source>Its mistakes decide what comes next</source>
        <translation>そのミスから次の課題が決まります</translation>
    </message>
    <message>
        <source>Review your game</source>
        <translation>対局を検討する</translation>
    </message>
    <message>
        <source>See where it turned, and try those moves again</source>
        <translation>勝負の分かれ目を打ち直しましょう</translation>
    </message>
    <message>
        <source>Play %1, and review the game</source>
        <translation>%1と対局して検討する</translation>
    </message>
    <message>
        <source>Win to reach %1</source>
        <translation>勝てば%1に進みます</translation>
    </message>
    <message>
        <source>“%1” costs you most</source>
        <translation>「%1」がいちばんの弱点です</translation>
    </message>
    <message>
        <source>On what you have learned so far</source>
        <translation>これまでに習った内容から</translation>
    </message>
    <message>
        <source>At your level</source>
        <translation>あなたの実力に合わせて</translation>
    </message>
    <message>
        <source>How to play %1</source>
        <translation>%1の遊び方</translation>
    </message>
    <message>
        <source>The rules, in a few moves</source>
        <translation>数手でルールがわかります</translation>
    </message>
    <message numerus="yes">
        <source>Practise %n position(s)</source>
        <translation>
            <numerusform>%n問を復習する</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed them before</source>
        <translation>前に間違えた局面です</translation>
    </message>
    <message>
        <source>Go through your lines</source>
        <translation>定石をおさらいする</translation>
    </message>
    <message numerus="yes">
        <source>Go through %n line(s)</source>
        <translation>
            <numerusform>%n本の手順をおさらいする</numerusform>
        </translation>
    </message>
    <message>
        <source>From your repertoire</source>
        <translation>マイ定石から</translation>
    </message>
    <message numerus="yes">
        <source>Play out %n ending(s)</source>
        <translation>
            <numerusform>終盤を%n問解く</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %n win(s) by fours</source>
        <translation>
            <numerusform>四追いを%n問読む</numerusform>
        </translation>
    </message>
    <message>
        <source>The course is done, so this keeps you sharp</source>
        <translation>コースは修了しました。読みの力を保ちましょう</translation>
    </message>
    <message>
        <source>Five puzzles</source>
        <translation>問題を5問</translation>
    </message>
    <message numerus="yes">
        <source>Five puzzles: %n to go</source>
        <translation>
            <numerusform>問題を5問（あと%n問）</numerusform>
        </translation>
    </message>
    <message>
        <source>A mix of the chapter&apos;s lessons</source>
        <translation>この章のレッスンのまとめです</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>レッスン%1：%2</translation>
    </message>
    <message>
        <source>Next in the course</source>
        <translation>コースの次の課です</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) left to solve</source>
        <translation>
            <numerusform>残りの課題は%n問です</numerusform>
        </translation>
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
    <name>ProblemMessages</name>
    <message>
        <source>Win</source>
        <translation>勝つ</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>受ける</translation>
    </message>
    <message>
        <source>Get the best score</source>
        <translation>最善の石数で終える</translation>
    </message>
    <message>
        <source>Win by fours</source>
        <translation>四追い</translation>
    </message>
    <message>
        <source>Which points are forbidden?</source>
        <translation>禁手の点はどこ？</translation>
    </message>
    <message>
        <source>Find the best move</source>
        <translation>最善手を見つける</translation>
    </message>
    <message>
        <source>%1 to play and win.</source>
        <translation>%1先、%1勝ちの手順は？</translation>
    </message>
    <message>
        <source>%1 to play and stop the attack.</source>
        <translation>%1番。相手の攻めを止めてください。</translation>
    </message>
    <message>
        <source>%1 to play, and get the best score.</source>
        <translation>%1番。最善の石数で終えてください。</translation>
    </message>
    <message>
        <source>%1 to play and win by fours alone.</source>
        <translation>%1先、四追いで勝ってください。</translation>
    </message>
    <message>
        <source>Which points are forbidden to Black?</source>
        <translation>黒の禁手になる点はどこですか？</translation>
    </message>
    <message>
        <source>%1 to play. Find the best move.</source>
        <translation>%1番。最善手はどこですか？</translation>
    </message>
    <message>
        <source>Banmen has found no solution.</source>
        <translation>Banmen は解を見つけられませんでした。</translation>
    </message>
    <message>
        <source>Also right: %1</source>
        <translation>別解：%1</translation>
    </message>
    <message>
        <source>%1 (double three)</source>
        <translation>%1（三三）</translation>
    </message>
    <message>
        <source>%1 (double four)</source>
        <translation>%1（四四）</translation>
    </message>
    <message>
        <source>%1 (overline)</source>
        <translation>%1（長連）</translation>
    </message>
    <message>
        <source>No point is forbidden.</source>
        <translation>禁手の点はありません。</translation>
    </message>
    <message>
        <source>The rules give another answer: %1</source>
        <translation>ルール上の答えは異なります：%1</translation>
    </message>
    <message>
        <source>No move reaches this goal.</source>
        <translation>この目標を達成できる手はありません。</translation>
    </message>
    <message>
        <source>Banmen can neither confirm nor refute this answer.</source>
        <translation>この答えが正しいかどうか、Banmen には判定できません。</translation>
    </message>
    <message>
        <source>There is more than one solution. These work too: %1</source>
        <translation>解が複数あります。次の手でも成立します：%1</translation>
    </message>
    <message>
        <source>Banmen&apos;s solution begins with: %1</source>
        <translation>Banmen の解の初手：%1</translation>
    </message>
    <message>
        <source>%1, later in the solution,</source>
        <translation>手順の途中の %1</translation>
    </message>
    <message>
        <source>%1 does not reach the goal.</source>
        <translation>%1 では目標を達成できません。</translation>
    </message>
    <message>
        <source>%1 does not seem to reach the goal.</source>
        <translation>%1 では目標を達成できないようです。</translation>
    </message>
    <message>
        <source>The best reply is %1.</source>
        <translation>相手の最善の応手は%1です。</translation>
    </message>
    <message>
        <source>Problem %1: %2</source>
        <translation>第%1問：%2</translation>
    </message>
    <message>
        <source>Problem %1, “%2”: %3</source>
        <translation>第%1問「%2」：%3</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>ヒントあり</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>未正解</translation>
    </message>
    <message>
        <source>1 try</source>
        <translation>1回</translation>
    </message>
    <message>
        <source>%1 tries</source>
        <translation>%1回</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>プレイヤー%1</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>名前は%1文字までです。</translation>
    </message>
    <message>
        <source>Another player has this name.</source>
        <translation>同じ名前のプレイヤーがいます。</translation>
    </message>
    <message>
        <source>A removed player has this name. Bring them back, or rename them.</source>
        <translation>削除したプレイヤーに同じ名前があります。元に戻すか、その名前を変えてください。</translation>
    </message>
    <message>
        <source>One player must stay. Add another first.</source>
        <translation>プレイヤーは1人以上必要です。先に別のプレイヤーを追加してください。</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>名前を入力してください。</translation>
    </message>
    <message>
        <source>Every move loses by force here.</source>
        <translation>この局面は、どこに打っても必敗です。</translation>
    </message>
    <message>
        <source>Not solved, despite help</source>
        <translation>ヒントありで未正解</translation>
    </message>
</context>
<context>
    <name>ResultsTable</name>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>ヒントあり</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>間違えた人数</translation>
    </message>
</context>
<context>
    <name>ReviewSummary</name>
    <message>
        <source>Well done: move %1 was the best answer to a mistake.</source>
        <translation>よかった点：%1手目で相手の悪手を最善手でとがめました。</translation>
    </message>
    <message numerus="yes">
        <source>Well done: %n good move(s) in a row, from move %1 to move %2.</source>
        <translation>
            <numerusform>よかった点：%1手目から%2手目まで、良い手が%n手続きました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done: move %1 was the best move.</source>
        <translation>よかった点：%1手目は最善手でした。</translation>
    </message>
    <message>
        <source>Lessons for %1</source>
        <translation>%1の振り返り</translation>
    </message>
    <message numerus="yes">
        <source>%1: move(s) %2</source>
        <translation>
            <numerusform>%1：%2手目</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between move numbers</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>悪手はありません。</translation>
    </message>
    <message>
        <source>No one idea explains the mistakes. The first is move %1.</source>
        <translation>悪手を一つの考え方では説明できません。最初の悪手は%1手目です。</translation>
    </message>
    <message>
        <source>How %1 wins</source>
        <translation>%1の勝ち筋</translation>
    </message>
    <message>
        <source>From move %1: %2</source>
        <translation>%1手目から：%2</translation>
    </message>
    <message>
        <source>The last chance to stop it was move %1: %2 instead of %3.</source>
        <translation>止める最後のチャンスは%1手目でした。%3ではなく%2です。</translation>
    </message>
    <message>
        <source>Your repertoire as %1</source>
        <translation>%1番のマイ定石</translation>
    </message>
    <message>
        <source>The game follows it to the end of a line, at move %1.</source>
        <translation>%1手目の、手順の終わりまで準備どおりでした。</translation>
    </message>
    <message>
        <source>You left it at move %1, with %2. You had prepared %3.</source>
        <translation>%1手目の%2で外れました。準備していた手は%3です。</translation>
    </message>
    <message>
        <source>Your opponent left it at move %1, with %2. You had prepared for %3.</source>
        <translation>相手が%1手目の%2で外れました。想定していた手は%3です。</translation>
    </message>
    <message>
        <source>No last chance was found. The loss is first proved at move %1.</source>
        <translation>最後のチャンスは見つかりませんでした。負けが初めて証明されるのは%1手目です。</translation>
    </message>
    <message>
        <source>No big mistake. The game slipped away from move %1 on.</source>
        <translation>大きなミスはありません。%1手目から少しずつ形勢を損ねました。</translation>
    </message>
</context>
<context>
    <name>SelectionWords</name>
    <message>
        <source>%1 as %2</source>
        <translation>%1（%2番）</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>取り込んだ棋譜</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>自分の対局</translation>
    </message>
    <message>
        <source>CPU games too</source>
        <translation>CPU戦を含む</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>全対局者</translation>
    </message>
</context>
<context>
    <name>SolverMessages</name>
    <message>
        <source>%1: win by fours (VCF)</source>
        <translation>%1の四追い（VCF）</translation>
    </message>
    <message>
        <source>%1: win by threats (VCT)</source>
        <translation>%1の追い詰め（VCT）</translation>
    </message>
    <message>
        <source>Defences to %1&apos;s VCF</source>
        <translation>%1の四追いの防ぎ</translation>
    </message>
    <message>
        <source>Defences to %1&apos;s VCT</source>
        <translation>%1の追い詰めの防ぎ</translation>
    </message>
    <message>
        <source>The exact score of each move</source>
        <translation>各手の正確な石差</translation>
    </message>
    <message>
        <source>%1 has no win by fours. That is proved.</source>
        <translation>%1に四追いはありません。これは証明済みです。</translation>
    </message>
    <message>
        <source>No win by threats was found for %1. That does not prove that there is none.</source>
        <translation>%1の追い詰めは見つかりませんでした。ないと証明されたわけではありません。</translation>
    </message>
    <message>
        <source>With perfect play, %1 scores %2: %3</source>
        <translation>双方最善で、%1の%2です：%3</translation>
    </message>
    <message>
        <source>%1 wins: %2</source>
        <translation>%1の勝ち：%2</translation>
    </message>
    <message>
        <source>If it were %1&apos;s move, this would win: %2</source>
        <translation>%1の手番なら、この手順で勝ちです：%2</translation>
    </message>
    <message>
        <source>No move stops it. That is proved.</source>
        <translation>どの手でも防げません。これは証明済みです。</translation>
    </message>
    <message>
        <source>No one move stops it.</source>
        <translation>一手では防げません。</translation>
    </message>
    <message>
        <source>These leave no win by fours: %1</source>
        <translation>四追いを防ぐ手：%1</translation>
    </message>
    <message>
        <source>After these, no win was found, though there may be one: %1</source>
        <translation>次の手のあとには勝ちが見つかりませんでした（ないとは限りません）：%1</translation>
    </message>
    <message>
        <source>These fours put it off: %1</source>
        <translation>先に延ばすだけの四：%1</translation>
    </message>
    <message>
        <source>Proved earlier: %1 for %2, by %3</source>
        <translation>読み切り済み：%2から見て %1。手順は %3</translation>
    </message>
    <message>
        <source>Proved earlier: %1 wins, by %2</source>
        <translation>読み切り済み：%1の勝ち。手順は %2</translation>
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
        <translation>禁点</translation>
    </message>
    <message>
        <source>winning line</source>
        <translation>勝ちの列</translation>
    </message>
    <message>
        <source>on offer</source>
        <translation>5手目の候補</translation>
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
    <message>
        <source>marked as good</source>
        <translation>好手の印</translation>
    </message>
    <message>
        <source>number %1</source>
        <translation>%1番</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>reference %1</source>
        <translation>参照 %1</translation>
    </message>
    <message>
        <source>branch %1</source>
        <translation>変化 %1</translation>
    </message>
    <message>
        <source>main line</source>
        <translation>本譜</translation>
    </message>
    <message>
        <source>branch %1 from elsewhere in the tree</source>
        <translation>ツリーの別の場所にある変化 %1</translation>
    </message>
    <message>
        <source>my repertoire %1</source>
        <translation>マイ定石 %1</translation>
    </message>
</context>
<context>
    <name>TaskWords</name>
    <message>
        <source>Checking…</source>
        <translation>確認しています…</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>That does not hold</source>
        <translation>それでは防げません</translation>
    </message>
    <message>
        <source>That is not the way to win</source>
        <translation>勝ち筋ではありません</translation>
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
        <source>Choose one of the lettered moves.</source>
        <translation>文字の付いた手から選んでください。</translation>
    </message>
    <message>
        <source>That is in your repertoire too, but this line goes another way.</source>
        <translation>その手もマイ定石にありますが、この手順では別の手です。</translation>
    </message>
    <message>
        <source>Not that one. Try the ring at %1.</source>
        <translation>そこではありません。輪の付いた%1に打ってみましょう。</translation>
    </message>
    <message>
        <source>Your opponent must pass. Play again.</source>
        <translation>相手はパスです。続けて打ってください。</translation>
    </message>
    <message>
        <source>Your opponent has played %1. Go on to the win.</source>
        <translation>相手は%1に打ちました。勝ちまで続けましょう。</translation>
    </message>
    <message>
        <source>Play the ring at %1.</source>
        <translation>輪の付いた%1に打ちましょう。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>After %1, the winning chances of %2 are about %3. Another move leaves them more even.</source>
        <translation>%1のあと、%2の勝率は約%3です。もっと互角に近い手があります。</translation>
    </message>
    <message>
        <source>After %1, Banmen finds no forced win.</source>
        <translation>%1のあとには、必勝の手順が見つかりません。</translation>
    </message>
    <message>
        <source>The best reply is %1.</source>
        <translation>相手の最善の応手は%1です。</translation>
    </message>
    <message>
        <source>Your way wins too. To see the lesson&apos;s, try again and ask for the answer.</source>
        <translation>その手順でも勝ちです。レッスンの手順は、やり直して答えを表示すると見られます。</translation>
    </message>
    <message>
        <source>Your opponent has blocked at %1, and still threatens to win. Go on defending.</source>
        <translation>相手は%1で止めました。相手の勝ちはまだ残っています。防ぎを続けましょう。</translation>
    </message>
    <message>
        <source>Count it out</source>
        <translation>数えてみましょう</translation>
    </message>
    <message>
        <source>The count is %1</source>
        <translation>答えは%1石です</translation>
    </message>
    <message>
        <source>It is not %1. Add each of your moves and its flips, and subtract your opponent&apos;s flips.</source>
        <translation>%1石ではありません。自分の手では置いた石と返した石を足し、相手に返された石を引きましょう。</translation>
    </message>
    <message>
        <source>After %1, there is no win by fours.</source>
        <translation>%1では四追いになりません。</translation>
    </message>
    <message>
        <source>You cannot play there now. Remember your own stones, and those that blocked them.</source>
        <translation>今そこには打てません。自分の打った石と、止めた石を思い出しましょう。</translation>
    </message>
    <message>
        <source>You could still win after that, but there is a much quicker way.</source>
        <translation>その手でもまだ勝てますが、ずっと早い勝ち方があります。</translation>
    </message>
    <message>
        <source>Forbidden points</source>
        <translation>禁手の点</translation>
    </message>
    <message>
        <source>That works too, but this problem asks for another move.</source>
        <translation>その手でも成立しますが、この問題の答えは別の手です。</translation>
    </message>
    <message>
        <source>Not yet. At least one point is missing.</source>
        <translation>おしい。まだ印のない点があります。</translation>
    </message>
    <message>
        <source>Not yet. At least one mark is wrong.</source>
        <translation>おしい。違う点に印がついています。</translation>
    </message>
    <message>
        <source>That is not the answer</source>
        <translation>その手は答えではありません</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>答えは %1 です</translation>
    </message>
    <message>
        <source>Click each of them, and then Check. There may be none.</source>
        <translation>すべてクリックしてから「答え合わせ」を押してください。1つもないこともあります。</translation>
    </message>
    <message>
        <source>Right so far. Go on.</source>
        <translation>ここまで正解です。続けてください。</translation>
    </message>
    <message>
        <source>This problem asks for another move.</source>
        <translation>この問題の答えは別の手です。</translation>
    </message>
    <message>
        <source>That may win too, but Banmen cannot prove it. Look for a surer way.</source>
        <translation>その手でも勝てそうですが、Banmen には読み切れません。もっと確実な手を探してください。</translation>
    </message>
</context>
<context>
    <name>ValueMessages</name>
    <message>
        <source>Win</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>book</source>
        <translation>定石データ</translation>
    </message>
    <message>
        <source>proved</source>
        <translation>読み切り</translation>
    </message>
    <message>
        <source>backed up</source>
        <translation>先の局面から</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>深さ%1</translation>
    </message>
    <message>
        <source>Banmen&apos;s book</source>
        <translation>Banmen の定石</translation>
    </message>
    <message>
        <source>My analysis</source>
        <translation>自分の解析</translation>
    </message>
    <message>
        <source>backed up from later positions</source>
        <translation>先の局面の評価を反映</translation>
    </message>
    <message>
        <source>not checked by Banmen</source>
        <translation>Banmen では未確認</translation>
    </message>
    <message>
        <source>in Rapfi&apos;s points</source>
        <translation>Rapfi の評価値</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message numerus="yes">
        <source>%Ln position(s)</source>
        <translation>
            <numerusform>%Ln局面</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was not imported. %2</source>
        <translation>%1 は取り込めませんでした。%2</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln position(s) from %1</source>
        <translation>
            <numerusform>%1 から%Ln局面を取り込みました</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln position(s) of a board or a rule that Banmen does not have</source>
        <translation>
            <numerusform>Banmen にない盤やルールの%Ln局面は除きました</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>解答：%1</translation>
    </message>
    <message>
        <source>Score sheet: %1</source>
        <translation>棋譜用紙：%1</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>大会名</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>石数</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>回戦</translation>
    </message>
    <message>
        <source>Opening rule</source>
        <translation>開局規定</translation>
    </message>
</context>
<context>
    <name>banmen::AboutDialog</name>
    <message>
        <source>About Banmen</source>
        <translation>Banmen について</translation>
    </message>
    <message>
        <source>Othello and Gomoku, with a coach. Free software under the MIT licence. Othello is a trademark of its owner.</source>
        <translation>コーチ付きのオセロと五目並べ。MIT ライセンスの自由ソフトウェアです。オセロは権利者の商標です。</translation>
    </message>
    <message>
        <source>Banmen is built with these libraries. The file LIBRARIES.txt, which comes with it, has the details.</source>
        <translation>Banmen は次のライブラリを使っています。詳しくは同梱の LIBRARIES.txt をご覧ください。</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>%1 %2, licence: %3</source>
        <translation>%1 %2、ライセンス：%3</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>ソース：%1</translation>
    </message>
</context>
<context>
    <name>banmen::AnalyseHeader</name>
    <message>
        <source>Go back</source>
        <translation>前の画面に戻る</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>この局面から対局</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>盤面編集</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Edit details</source>
        <translation>対局情報を編集</translation>
    </message>
    <message>
        <source>Open my draft</source>
        <translation>下書きを開く</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>破棄…</translation>
    </message>
    <message>
        <source>An empty board</source>
        <translation>新しい盤</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>ファイル…</translation>
    </message>
    <message>
        <source>What I have copied</source>
        <translation>コピーした棋譜</translation>
    </message>
    <message>
        <source>A game in History</source>
        <translation>履歴の棋譜</translation>
    </message>
    <message>
        <source>The game on Play</source>
        <translation>対局画面の棋譜</translation>
    </message>
    <message>
        <source>A file as reference…</source>
        <translation>参照棋譜にするファイル…</translation>
    </message>
    <message>
        <source>The game with its review, as SGF…</source>
        <translation>検討結果つきの棋譜（SGF）…</translation>
    </message>
    <message>
        <source>A report to print, as PDF…</source>
        <translation>印刷用のレポート（PDF）…</translation>
    </message>
    <message>
        <source>Keep my changes</source>
        <translation>変更を保存</translation>
    </message>
    <message>
        <source>Add to History</source>
        <translation>履歴に追加</translation>
    </message>
    <message>
        <source>In progress: help here marks it as assisted</source>
        <translation>対局中：ここで調べると「ヒント・待った等あり」になります</translation>
    </message>
    <message>
        <source>In History</source>
        <translation>履歴に保存済み</translation>
    </message>
    <message>
        <source>Keeps the game in History. A file changes only by Save as</source>
        <translation>履歴に保存します。ファイル自体は「名前を付けて保存」でのみ変わります</translation>
    </message>
    <message>
        <source>Make a problem</source>
        <translation>問題を作る</translation>
    </message>
</context>
<context>
    <name>banmen::AnalysePage</name>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>コーチ</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>定石</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>読み切り</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>ツリー</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>盤面編集</translation>
    </message>
    <message>
        <source>Re&amp;view the game</source>
        <translation>この対局を検討(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Analyse with the engine</source>
        <translation>エンジンで解析(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Games from this position</source>
        <translation>この局面の棋譜(&amp;G)</translation>
    </message>
    <message>
        <source>Sol&amp;ver</source>
        <translation>読み切り(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tree diagram</source>
        <translation>棋譜ツリー(&amp;T)</translation>
    </message>
    <message>
        <source>This game cannot be read</source>
        <translation>この棋譜は読めません</translation>
    </message>
</context>
<context>
    <name>banmen::AnalysisDialog</name>
    <message>
        <source>Options of the analysis</source>
        <translation>解析の設定</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>Lines shown</source>
        <translation>表示する読み筋の数</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>スレッド数</translation>
    </message>
    <message>
        <source>Hash table, in MiB</source>
        <translation>ハッシュ表（MiB）</translation>
    </message>
    <message>
        <source>No time limit (otherwise 30 seconds a position)</source>
        <translation>時間制限なし（通常は1局面30秒）</translation>
    </message>
</context>
<context>
    <name>banmen::BackupActions</name>
    <message>
        <source>Backing up…</source>
        <translation>バックアップしています…</translation>
    </message>
    <message>
        <source>Backed up to %1: %2</source>
        <translation>%1 にバックアップしました：%2</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Adding what is missing…</source>
        <translation>足りないものを追加しています…</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Backup of this player only</source>
        <translation>このプレイヤーだけのバックアップ</translation>
    </message>
    <message>
        <source>Backup of all players</source>
        <translation>全プレイヤーのバックアップ</translation>
    </message>
</context>
<context>
    <name>banmen::BoardActions</name>
    <message>
        <source>Copy &amp;as</source>
        <translation>形式を選んでコピー(&amp;A)</translation>
    </message>
    <message>
        <source>T&amp;urn the board</source>
        <translation>盤の向き(&amp;U)</translation>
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
        <translation>一手進める(&amp;R)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>一手進める</translation>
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
        <source>Pass</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>名前を付けて保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Export a &amp;picture…</source>
        <translation>画像として書き出す(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Copy moves</source>
        <translation>棋譜をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Picture</source>
        <translation>画像(&amp;P)</translation>
    </message>
    <message>
        <source>Picture with move &amp;numbers</source>
        <translation>手数付きの画像(&amp;N)</translation>
    </message>
    <message>
        <source>Numbered &amp;grid</source>
        <translation>番号入りの棋譜(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Add to my repertoire…</source>
        <translation>マイ定石に追加(&amp;A)…</translation>
    </message>
    <message>
        <source>Move &amp;numbers</source>
        <translation>着手番号を表示(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Weights</source>
        <translation>重み(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Rotate clockwise</source>
        <translation>右に回転(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Mirror left to right</source>
        <translation>左右反転(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Usual orientation</source>
        <translation>元の向き(&amp;U)</translation>
    </message>
</context>
<context>
    <name>banmen::BoardColumn</name>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>対局に戻る</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>着手</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>石差</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>黒番</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>白番</translation>
    </message>
    <message>
        <source>Move %1 · %2</source>
        <translation>%1手目 · %2</translation>
    </message>
    <message>
        <source>Black&apos;s score, in discs</source>
        <translation>黒の評価値（石差）</translation>
    </message>
    <message>
        <source>Black&apos;s winning chances</source>
        <translation>黒の勝率</translation>
    </message>
</context>
<context>
    <name>banmen::BookOpener</name>
    <message>
        <source>Import a book</source>
        <translation>定石データの取り込み</translation>
    </message>
    <message>
        <source>Books of Edax, Rapfi and Yixin-Board</source>
        <translation>Edax・Rapfi・Yixin-Board の定石データ</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Another import is still running</source>
        <translation>別の取り込みを実行中です</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 を読み込んでいます…</translation>
    </message>
</context>
<context>
    <name>banmen::BooksDialog</name>
    <message>
        <source>Imported books</source>
        <translation>取り込んだ定石データ</translation>
    </message>
    <message>
        <source>Edax&apos;s book.dat, and the .db of Rapfi or Yixin-Board. Their values show in the Openings tab of Analyse. Banmen keeps a copy, which backups leave out.</source>
        <translation>Edax の book.dat と、Rapfi・Yixin-Board の .db を取り込めます。評価値は解析の「定石」タブに表示されます。Banmen はその写しを持ちますが、バックアップには含めません。</translation>
    </message>
    <message>
        <source>Import a book…</source>
        <translation>定石データを取り込む…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>読み取れません</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>ソフト</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Remove the values of %1 from Banmen? The file that they came from stays.</source>
        <translation>%1 の評価値を Banmen から削除しますか？元のファイルは残ります。</translation>
    </message>
</context>
<context>
    <name>banmen::ClockFields</name>
    <message>
        <source>Minutes</source>
        <translation>分</translation>
    </message>
    <message>
        <source> min</source>
        <translation>分</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source> s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Added each move</source>
        <translation>1手ごとの加算</translation>
    </message>
    <message>
        <source> s a move</source>
        <translation>秒/手</translation>
    </message>
</context>
<context>
    <name>banmen::CoachPanel</name>
    <message>
        <source>Take it back</source>
        <translation>打ち直す</translation>
    </message>
    <message>
        <source>Keep the move</source>
        <translation>このまま続ける</translation>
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
    <name>banmen::CourseTab</name>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>修了</translation>
    </message>
    <message>
        <source>Lessons complete: %1 of %2</source>
        <translation>修了したレッスン：%1／%2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>banmen::Desk</name>
    <message numerus="yes">
        <source>Added %n line(s) to your repertoire</source>
        <translation>
            <numerusform>マイ定石に手順を%n件追加しました</numerusform>
        </translation>
    </message>
    <message>
        <source>Your repertoire has all of these moves already</source>
        <translation>これらの手はすべてマイ定石に入っています</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln problem(s) to “%1”, under Learn ▸ Problems</source>
        <translation>
            <numerusform>「%1」に%Ln問を追加しました（学ぶ ▸ 課題）</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing of that kind that the set does not have yet</source>
        <translation>条件に合い、まだセットにないものはありません</translation>
    </message>
    <message>
        <source>Nothing was saved. The set has been removed, or would have more than %L1 problems.</source>
        <translation>保存されませんでした。セットが削除されたか、%L1問を超えてしまいます。</translation>
    </message>
</context>
<context>
    <name>banmen::DetailsDialog</name>
    <message>
        <source>Details of the game</source>
        <translation>対局情報</translation>
    </message>
    <message>
        <source>Black&apos;s name</source>
        <translation>黒の名前</translation>
    </message>
    <message>
        <source>White&apos;s name</source>
        <translation>白の名前</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>題名</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>大会名</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>回戦</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>A game that was played here keeps its result.</source>
        <translation>ここで打った対局の結果は変更できません。</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>自分の対局</translation>
    </message>
    <message>
        <source>A game of yours counts in Progress</source>
        <translation>自分の対局は上達の記録に数えられます</translation>
    </message>
    <message>
        <source>Given moves</source>
        <translation>指定の手数</translation>
    </message>
    <message>
        <source>The first moves, if no player chose them. The coach does not judge them</source>
        <translation>対局者が選んでいない最初の手の数です。コーチは評価しません</translation>
    </message>
    <message>
        <source>Not marked as mine</source>
        <translation>自分の対局として指定しない</translation>
    </message>
    <message>
        <source>I played Black</source>
        <translation>自分が黒</translation>
    </message>
    <message>
        <source>I played White</source>
        <translation>自分が白</translation>
    </message>
    <message>
        <source>As the board shows</source>
        <translation>盤面のとおり</translation>
    </message>
    <message>
        <source>%1, by resignation</source>
        <translation>%1（投了）</translation>
    </message>
    <message>
        <source>%1, on time</source>
        <translation>%1（時間切れ）</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>%1 と解釈します</translation>
    </message>
    <message>
        <source>Type the year first, as in 2026-12-31</source>
        <translation>2026-12-31 のように、年から入力してください</translation>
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
        <source>What follows?</source>
        <translation>続きを見る</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>前の手</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Explore this position</source>
        <translation>この局面を調べる</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>着手</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>石数</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>答え合わせ</translation>
    </message>
</context>
<context>
    <name>banmen::DrillSession</name>
    <message>
        <source>Your opponent threatens to win by force. Find the only defence.</source>
        <translation>相手に勝ち筋があります。唯一の防ぎを見つけましょう。</translation>
    </message>
    <message>
        <source>One move is much better than any other. Find it.</source>
        <translation>ほかよりはっきり良い手が1つあります。見つけましょう。</translation>
    </message>
    <message>
        <source>You can win this ending. Play it out.</source>
        <translation>この終盤は勝てます。最後まで打って勝ちましょう。</translation>
    </message>
    <message>
        <source>You can win by force. Play on until you have five in a row.</source>
        <translation>勝ち筋があります。五が並ぶまで打ちましょう。</translation>
    </message>
    <message>
        <source>Solved at the first try: %1 of %2</source>
        <translation>1回で正解：%2問中%1問</translation>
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
        <source>%1: %2 of %3</source>
        <translation>%1：%2/%3</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>おつかれさまでした</translation>
    </message>
</context>
<context>
    <name>banmen::EndingSession</name>
    <message numerus="yes">
        <source>Ending trainer: %n empty square(s)</source>
        <translation>
            <numerusform>終盤特訓：%nマス空き</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 begins, and the game goes on by the numbers: %2. How many discs does %1 have at the end?</source>
        <translation>%1から番号の順に打ちます：%2。最後に%1は何石になりますか。</translation>
    </message>
    <message>
        <source>Play to the end, and get every disc that can be had.</source>
        <translation>1石も損をせずに、最後まで打ちましょう。</translation>
    </message>
    <message>
        <source>So far you have lost no disc. Go on.</source>
        <translation>ここまで最善です。続けましょう。</translation>
    </message>
    <message>
        <source>With perfect play it ends: %1</source>
        <translation>双方最善の結果：%1</translation>
    </message>
</context>
<context>
    <name>banmen::EngineStrip</name>
    <message>
        <source>Engine</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>Options of the analysis</source>
        <translation>解析の設定</translation>
    </message>
    <message>
        <source>The engine&apos;s best lines</source>
        <translation>エンジンの読み筋</translation>
    </message>
    <message>
        <source>Leave out moves</source>
        <translation>手を除外</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Click each move that the engine should leave out.</source>
        <translation>解析から外す手をクリックしてください。</translation>
    </message>
    <message>
        <source>Switch the engine on to see the best moves here.</source>
        <translation>エンジンをオンにすると、ここに最善手が出ます。</translation>
    </message>
    <message>
        <source>Its move is %1. This engine&apos;s protocol tells no score.</source>
        <translation>推奨手は%1です。このエンジンの通信方式では評価値は得られません。</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>%1から見た値</translation>
    </message>
    <message>
        <source>proved</source>
        <translation>読み切り</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>深さ%1</translation>
    </message>
    <message>
        <source>%1 empty</source>
        <translation>%1マス空き</translation>
    </message>
    <message>
        <source>Most even move</source>
        <translation>最も互角に近い手</translation>
    </message>
    <message>
        <source>Most even, for %1</source>
        <translation>互角に近い順（%1から見た値）</translation>
    </message>
    <message>
        <source>remembered</source>
        <translation>保存済み</translation>
    </message>
    <message>
        <source>backed up</source>
        <translation>先の局面から</translation>
    </message>
</context>
<context>
    <name>banmen::EnginesDialog</name>
    <message>
        <source>Other engines</source>
        <translation>外部エンジン</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>プロトコル</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Folder to run in</source>
        <translation>作業フォルダー</translation>
    </message>
    <message>
        <source>Seconds a move</source>
        <translation>1手の秒数</translation>
    </message>
    <message>
        <source>In a game without clocks</source>
        <translation>持ち時間のない対局で使います</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>読みの深さ</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>スレッド数</translation>
    </message>
    <message>
        <source>Seconds until it hangs</source>
        <translation>応答を待つ秒数</translation>
    </message>
    <message>
        <source>How long it may stay silent beyond its time</source>
        <translation>考慮時間を過ぎてから、応答を待つ長さです</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Engine dialogue</source>
        <translation>エンジンとの通信</translation>
    </message>
    <message>
        <source>To have an engine play, click a player&apos;s card beside the board. To have it analyse, open the options of the live analysis.</source>
        <translation>エンジンに打たせるには、盤の横の対局者をクリックします。解析させるには、リアルタイム解析の設定を開きます。</translation>
    </message>
    <message>
        <source>NBoard (Othello)</source>
        <translation>NBoard（オセロ）</translation>
    </message>
    <message>
        <source>GTP (Othello)</source>
        <translation>GTP（オセロ）</translation>
    </message>
    <message>
        <source>Gomocup (Gomoku)</source>
        <translation>Gomocup（五目並べ）</translation>
    </message>
    <message>
        <source>Choose the engine&apos;s program</source>
        <translation>エンジンのプログラムを選ぶ</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>テスト中…</translation>
    </message>
    <message>
        <source>It works: it answered %1 with %2.</source>
        <translation>動作しています。%1に%2と応じました。</translation>
    </message>
    <message>
        <source>%1. Check the protocol, and the arguments that the engine needs for it.</source>
        <translation>%1。プロトコルと、エンジンに必要な引数を確認してください。</translation>
    </message>
    <message>
        <source>Each engine needs a name and a command.</source>
        <translation>どのエンジンにも名前とコマンドが必要です。</translation>
    </message>
    <message>
        <source>Two engines are called “%1”.</source>
        <translation>「%1」という名前のエンジンが2つあります。</translation>
    </message>
</context>
<context>
    <name>banmen::ExplorerPanel</name>
    <message>
        <source>Games</source>
        <translation>棋譜</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) still to be indexed</source>
        <translation>
            <numerusform>残り %Ln 局の索引を作成中です</numerusform>
        </translation>
    </message>
    <message>
        <source>Import games…</source>
        <translation>棋譜を取り込む…</translation>
    </message>
    <message>
        <source>Which games count</source>
        <translation>集計する棋譜</translation>
    </message>
    <message>
        <source>Moves in this position</source>
        <translation>この局面の候補手</translation>
    </message>
    <message>
        <source>Repertoire</source>
        <translation>マイ定石</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>評価値</translation>
    </message>
    <message>
        <source>Which games count: %1</source>
        <translation>集計する棋譜：%1</translation>
    </message>
    <message>
        <source>This game is in progress, so values show only once you switch the engine on.</source>
        <translation>対局中なので、評価値はエンジンをオンにするまで表示しません。</translation>
    </message>
    <message>
        <source>Games are looked up only as far as move %1</source>
        <translation>棋譜の検索は%1手目までです</translation>
    </message>
    <message>
        <source>None of these games reaches this position</source>
        <translation>この局面になった棋譜はありません</translation>
    </message>
</context>
<context>
    <name>banmen::FillDialog</name>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Lowest rating</source>
        <translation>レーティングの下限</translation>
    </message>
    <message>
        <source>Highest rating</source>
        <translation>レーティングの上限</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>問題数</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Add built-in puzzles</source>
        <translation>内蔵の問題を追加</translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>すべてのテーマ</translation>
    </message>
    <message>
        <source>Add a player&apos;s mistakes</source>
        <translation>プレイヤーの悪手を追加</translation>
    </message>
    <message>
        <source>They come from the player&apos;s games that have been reviewed, the latest first.</source>
        <translation>そのプレイヤーの検討済みの対局から、新しい順に選びます。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) to choose from</source>
        <translation>
            <numerusform>%Ln問から出題します</numerusform>
        </translation>
    </message>
    <message>
        <source>No puzzle is like that. Change one of your choices.</source>
        <translation>この条件の問題はありません。条件を変えてください。</translation>
    </message>
</context>
<context>
    <name>banmen::FirstQuestion</name>
    <message>
        <source>I know the rules</source>
        <translation>ルールは知っている</translation>
    </message>
    <message>
        <source>Played before?</source>
        <translation>経験は？</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>はじめて</translation>
    </message>
    <message>
        <source>In a club</source>
        <translation>大会や例会に出る</translation>
    </message>
</context>
<context>
    <name>banmen::GameCard</name>
    <message>
        <source>Play</source>
        <translation>対局開始</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>条件…</translation>
    </message>
    <message>
        <source>You play Black</source>
        <translation>あなたは黒</translation>
    </message>
    <message>
        <source>You play White</source>
        <translation>あなたは白</translation>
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
        <source>Handicap</source>
        <translation>ハンデ</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>%1で対局</translation>
    </message>
    <message>
        <source>Into my lines</source>
        <translation>マイ定石通り</translation>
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
    <message>
        <source>Join into one game</source>
        <translation>つなげて1局にする</translation>
    </message>
</context>
<context>
    <name>banmen::GameFilterDialog</name>
    <message>
        <source>Which games count</source>
        <translation>集計する棋譜</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>対局者</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>手番</translation>
    </message>
    <message>
        <source>From the year</source>
        <translation>開始年</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>To the year</source>
        <translation>終了年</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>棋譜の種類</translation>
    </message>
    <message>
        <source>Also games against the CPU</source>
        <translation>CPUとの対局も含める</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>すべての対局者</translation>
    </message>
    <message>
        <source>Either colour</source>
        <translation>黒番・白番の両方</translation>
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
        <source>The list has the busiest players first</source>
        <translation>一覧は対局数の多い順です</translation>
    </message>
    <message>
        <source>The first year is after the last</source>
        <translation>開始年が終了年より後になっています</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln game(s)</source>
        <translation>
            <numerusform>%1：%Ln局</numerusform>
        </translation>
    </message>
    <message>
        <source>That is not the name of one player</source>
        <translation>対局者を一人に絞れません</translation>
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
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Analysis, not as played</source>
        <translation>研究（実戦とは別の手順）</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>自分の対局</translation>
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
    <message>
        <source>Only one file can be opened at a time</source>
        <translation>一度に開けるファイルは1つです</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 を読み込んでいます…</translation>
    </message>
    <message>
        <source>Nothing was merged, since the tree has changed meanwhile</source>
        <translation>読み込み中に棋譜が変わったため、統合しませんでした</translation>
    </message>
    <message>
        <source>Merged %1 into the tree</source>
        <translation>%1をこの棋譜に統合しました</translation>
    </message>
    <message>
        <source>%1 is open as a reference, beside any game</source>
        <translation>%1を参照棋譜として開きました。どの対局の横にも表示されます</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n game(s) with another start, board or rule, or with a fault</source>
        <translation>
            <numerusform>開始局面・盤・ルールが違うか、誤りのある%n局を除きました</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose another encoding…</source>
        <translation>別の文字コードを選ぶ…</translation>
    </message>
    <message>
        <source>Open with encoding</source>
        <translation>文字コードを指定して開く</translation>
    </message>
    <message>
        <source>The encoding of the file:</source>
        <translation>ファイルの文字コード：</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) opened from %1</source>
        <translation>
            <numerusform>%1 から%Ln問を開きました</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln problem(s):</source>
        <translation>
            <numerusform>%Ln問をとばしました:</numerusform>
        </translation>
    </message>
    <message>
        <source>“banmen-cli problems check” names them all.</source>
        <translation>すべて確認するには「banmen-cli problems check」を使います。</translation>
    </message>
    <message>
        <source>Open problems</source>
        <translation>問題を開く</translation>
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
    <message>
        <source>%1 with move numbers</source>
        <translation>%1（手数付き）</translation>
    </message>
    <message>
        <source>Numbered grid</source>
        <translation>番号入りの棋譜</translation>
    </message>
    <message>
        <source>%1 was not saved, since this cannot be written as .%2. Use a name that ends in .%3</source>
        <translation>.%2 形式では書き込めないため、%1 は保存しませんでした。.%3 で終わる名前にしてください</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 を保存しています…</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>別の名前にする</translation>
    </message>
    <message>
        <source>Save as SGF</source>
        <translation>SGF で保存</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>このまま保存</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be read, and stayed out of the file</source>
        <translation>
            <numerusform>%Ln局は読み込めなかったため、ファイルに入っていません</numerusform>
        </translation>
    </message>
    <message>
        <source>Export games</source>
        <translation>棋譜を書き出す</translation>
    </message>
</context>
<context>
    <name>banmen::GamesDrawer</name>
    <message>
        <source>Games from this position</source>
        <translation>この局面の棋譜</translation>
    </message>
    <message>
        <source>Black – White</source>
        <translation>黒 – 白</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln game(s) with %1 in History</source>
        <translation>
            <numerusform>%1と打った%Ln局を履歴で見る</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln game(s) in History</source>
        <translation>
            <numerusform>%Ln局を履歴で見る</numerusform>
        </translation>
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
        <translation>棋譜の種類</translation>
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
        <translation>レベル1～10との対局が対象です。ヒント・待った・ハンデのある対局は含みません。レベルで「おまかせ」を選ぶと互角の相手になります。</translation>
    </message>
    <message>
        <source>Wins by colour</source>
        <translation>手番別の勝ち数</translation>
    </message>
    <message>
        <source>All finished games that were played here, between two people too.</source>
        <translation>ここで打って終局したすべての対局です。2人での対局も含みます。</translation>
    </message>
    <message>
        <source>Black&apos;s wins</source>
        <translation>黒の勝ち</translation>
    </message>
    <message>
        <source>White&apos;s wins</source>
        <translation>白の勝ち</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Import games…</source>
        <translation>棋譜を取り込む…</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>絞り込みを解除</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>並べ替え</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>対局する</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出す…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>The games that you play or import will be listed here.</source>
        <translation>打った対局や取り込んだ棋譜が、ここに並びます。</translation>
    </message>
    <message>
        <source>No game matches the search and the filters.</source>
        <translation>検索と絞り込みに合う棋譜はありません。</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln game(s)</source>
        <translation>
            <numerusform>%Ln局を削除しました</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %L2 selected</source>
        <translation>%1（%L2局を選択）</translation>
    </message>
    <message>
        <source>From this position: %1</source>
        <translation>この局面から：%1</translation>
    </message>
    <message>
        <source>Everyone&apos;s imports</source>
        <translation>全員の取り込み</translation>
    </message>
</context>
<context>
    <name>banmen::HomePage</name>
    <message>
        <source>Your game</source>
        <translation>途中の対局</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続きから</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>今日の一問</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>挑戦する</translation>
    </message>
    <message>
        <source>A game that you leave unfinished waits here.</source>
        <translation>中断した対局は、ここから再開できます。</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>黒番</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>白番</translation>
    </message>
    <message>
        <source>Tried. There is another tomorrow.</source>
        <translation>挑戦済みです。明日また新しい問題が出ます。</translation>
    </message>
    <message>
        <source>%1 against %2, move %3</source>
        <translation>%1 対 %2、%3手目</translation>
    </message>
    <message>
        <source>Banmen</source>
        <translation>Banmen</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>おかえりなさい</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n日連続</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>banmen::IdeaButton</name>
    <message>
        <source>Explain: %1</source>
        <translation>解説：%1</translation>
    </message>
</context>
<context>
    <name>banmen::IdeaDialog</name>
    <message>
        <source>In this example</source>
        <translation>この例では</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>レッスン：%1</translation>
    </message>
</context>
<context>
    <name>banmen::LadderRow</name>
    <message>
        <source>%1, beaten without help</source>
        <translation>%1（自力で勝利済み）</translation>
    </message>
</context>
<context>
    <name>banmen::LearnPage</name>
    <message>
        <source>Course</source>
        <translation>コース</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>問題集</translation>
    </message>
    <message>
        <source>Repertoire</source>
        <translation>マイ定石</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>上達の記録</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学ぶ</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>復習</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>課題</translation>
    </message>
</context>
<context>
    <name>banmen::LessonCard</name>
    <message>
        <source>Go on</source>
        <translation>続き</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>始める</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>修了</translation>
    </message>
    <message>
        <source>Tasks solved: %1 of %2</source>
        <translation>解いた課題：%1 / %2</translation>
    </message>
</context>
<context>
    <name>banmen::LessonSession</name>
    <message>
        <source>Example %1 of %2</source>
        <translation>解説 %1／%2</translation>
    </message>
    <message>
        <source>Task %1 of %2</source>
        <translation>課題 %1／%2</translation>
    </message>
    <message>
        <source>Lesson complete</source>
        <translation>レッスン修了</translation>
    </message>
    <message>
        <source>End of the lesson</source>
        <translation>レッスンは以上です</translation>
    </message>
    <message>
        <source>Tasks solved: %1 of %2</source>
        <translation>解いた課題：%1／%2</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>次のレッスン</translation>
    </message>
    <message>
        <source>Puzzles on this lesson</source>
        <translation>このレッスンの問題</translation>
    </message>
    <message>
        <source>What does it cost?</source>
        <translation>どれだけ損？</translation>
    </message>
    <message>
        <source>Test passed</source>
        <translation>テスト合格</translation>
    </message>
    <message>
        <source>End of the test</source>
        <translation>テスト終了</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>次は：%1</translation>
    </message>
    <message>
        <source>Try the rest again</source>
        <translation>残りをもう一度</translation>
    </message>
    <message>
        <source>Take the test</source>
        <translation>テストを受ける</translation>
    </message>
    <message>
        <source>Solve each of them to complete it. Any try counts.</source>
        <translation>すべて解くと修了です。何度やり直してもかまいません。</translation>
    </message>
</context>
<context>
    <name>banmen::LinesDialog</name>
    <message>
        <source>Add to my repertoire</source>
        <translation>マイ定石に追加</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>追加する手順</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>あなたの石</translation>
    </message>
    <message>
        <source>The moves up to here</source>
        <translation>ここまでの手順</translation>
    </message>
    <message>
        <source>Every line that goes on from here</source>
        <translation>ここから続くすべての手順</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s).</source>
        <translation>
            <numerusform>手順は%n件です。</numerusform>
        </translation>
    </message>
    <message>
        <source>More than %1 lines go on from here. Go further into the tree, and add a part of it.</source>
        <translation>ここから続く手順は%1件を超えます。先へ進んで、一部ずつ追加してください。</translation>
    </message>
    <message>
        <source>These moves leave %1 nothing to remember, or one of them is a pass or a foul.</source>
        <translation>この手順には%1の覚える手がないか、パスまたは禁手が含まれています。</translation>
    </message>
    <message>
        <source>%1 of %2 lines. The others have no move of yours, or a pass or a foul.</source>
        <translation>%2件中%1件です。残りは自分の手がないか、パスまたは禁手を含みます。</translation>
    </message>
</context>
<context>
    <name>banmen::MainWindow</name>
    <message>
        <source>&amp;Game</source>
        <translation>対局(&amp;G)</translation>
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
        <source>Home</source>
        <translation>ホーム</translation>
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
        <source>&amp;Rules</source>
        <translation>ルール(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About Banmen</source>
        <translation>Banmen について(&amp;A)</translation>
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
        <source>Save as…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>&amp;Import into History…</source>
        <translation>履歴に取り込む(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>履歴(&amp;H)</translation>
    </message>
    <message>
        <source>Back to the &amp;game in progress</source>
        <translation>進行中の対局に戻る(&amp;G)</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>復習(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Sounds</source>
        <translation>効果音(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;et up a position</source>
        <translation>盤面編集(&amp;E)</translation>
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
        <source>Open &amp;with encoding…</source>
        <translation>文字コードを指定して開く(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>バックアップ(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>バックアップから復元(&amp;R)…</translation>
    </message>
    <message>
        <source>Keep it aside and recover</source>
        <translation>別名で残して復旧する</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学ぶ</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>コース(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>問題集(&amp;P)</translation>
    </message>
    <message>
        <source>R&amp;epertoire</source>
        <translation>マイ定石(&amp;E)</translation>
    </message>
    <message>
        <source>Pro&amp;gress</source>
        <translation>上達の記録(&amp;G)</translation>
    </message>
    <message>
        <source>Other eng&amp;ines…</source>
        <translation>外部エンジン(&amp;I)…</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>&amp;Go back</source>
        <translation>前の画面に戻る(&amp;G)</translation>
    </message>
    <message>
        <source>My names…</source>
        <translation>自分の名前…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>設定(&amp;S)…</translation>
    </message>
    <message>
        <source>Add or change players…</source>
        <translation>プレイヤーの追加・変更…</translation>
    </message>
    <message>
        <source>Wait for the import to end, or cancel it</source>
        <translation>取り込みが終わるのを待つか、中止してください</translation>
    </message>
    <message>
        <source>%1 is playing now</source>
        <translation>%1 に切り替わりました</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
</context>
<context>
    <name>banmen::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>このページ内を検索</translation>
    </message>
    <message>
        <source>Not on this page</source>
        <translation>このページにはありません</translation>
    </message>
</context>
<context>
    <name>banmen::MarkLegend</name>
    <message>
        <source>Best for %1</source>
        <translation>%1の最善手</translation>
    </message>
    <message>
        <source>Suggested move</source>
        <translation>おすすめの手</translation>
    </message>
    <message>
        <source>The trouble</source>
        <translation>問題の箇所</translation>
    </message>
    <message>
        <source>The good points</source>
        <translation>良い箇所</translation>
    </message>
    <message>
        <source>In this record</source>
        <translation>この棋譜の手</translation>
    </message>
    <message>
        <source>In the reference</source>
        <translation>参照棋譜の手</translation>
    </message>
    <message>
        <source>A line, not the game</source>
        <translation>参考手順（実戦ではない）</translation>
    </message>
    <message>
        <source>The solver&apos;s line</source>
        <translation>読み切りの手順</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>除外した手</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>禁手</translation>
    </message>
    <message>
        <source>Better than the last move</source>
        <translation>直前の手より良い手</translation>
    </message>
    <message>
        <source>Most even</source>
        <translation>最も互角</translation>
    </message>
    <message>
        <source>From a mirror image or another order</source>
        <translation>対称形・手順前後の変化</translation>
    </message>
    <message>
        <source>In my repertoire</source>
        <translation>マイ定石の手</translation>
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
    <name>banmen::MistakeSession</name>
    <message>
        <source>Learn from your mistakes</source>
        <translation>悪手を解き直す</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>復習</translation>
    </message>
    <message>
        <source>This went wrong in the game. Find a better move.</source>
        <translation>対局ではここで間違えました。もっと良い手を見つけてください。</translation>
    </message>
    <message>
        <source>You went wrong here before. Find a good move.</source>
        <translation>前に間違えた局面です。良い手を見つけましょう。</translation>
    </message>
    <message>
        <source>This position will come back in Practice.</source>
        <translation>この局面は「復習」でもう一度出題されます。</translation>
    </message>
    <message>
        <source>Nothing to practise today</source>
        <translation>今日の復習はありません</translation>
    </message>
    <message>
        <source>Next practice: %1</source>
        <translation>次の復習：%1</translation>
    </message>
    <message>
        <source>Review a game and retry its mistakes. Those that you miss come back here.</source>
        <translation>対局を検討して悪手を解き直しましょう。間違えた局面がここに出てきます。</translation>
    </message>
    <message>
        <source>Delete this exercise</source>
        <translation>復習問題を削除</translation>
    </message>
    <message>
        <source>Solve puzzles</source>
        <translation>問題を解く</translation>
    </message>
</context>
<context>
    <name>banmen::MoveListModel</name>
    <message>
        <source>Black&apos;s score after the move</source>
        <translation>着手後の、黒から見た評価</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>着手</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損</translation>
    </message>
    <message>
        <source>+ marks a move with alternatives, and … one with a comment</source>
        <translation>+ は変化のある手、… はコメントのある手です</translation>
    </message>
</context>
<context>
    <name>banmen::MoveListView</name>
    <message>
        <source>The moves will be listed here</source>
        <translation>ここに棋譜が並びます</translation>
    </message>
</context>
<context>
    <name>banmen::MovesPanel</name>
    <message>
        <source>Moves</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>着手</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>コメント</translation>
    </message>
</context>
<context>
    <name>banmen::NamesDialog</name>
    <message>
        <source>My names</source>
        <translation>自分の名前</translation>
    </message>
    <message>
        <source>Tick the names that you play under. Imported games with these names then count as yours.</source>
        <translation>自分が使っている名前にチェックを入れてください。その名前の取り込んだ対局が、自分の対局として集計されます。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>No game in History has a name yet. Import your games first.</source>
        <translation>履歴には名前のある対局がまだありません。先に対局を取り込んでください。</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln game(s))</source>
        <translation>
            <numerusform>%1（%Ln局）</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>banmen::NavigationBar</name>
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
    <name>banmen::OpeningsTable</name>
    <message>
        <source>Move</source>
        <translation>着手</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>%1の評価</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>end</source>
        <translation>終局</translation>
    </message>
    <message>
        <source>The games that ended here</source>
        <translation>ここで終わった対局</translation>
    </message>
    <message>
        <source>In my repertoire as %1</source>
        <translation>%1番のマイ定石にあります</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s). Black won %1, %2 drawn, White won %3</source>
        <translation>
            <numerusform>%Ln局。黒勝ち%1、引き分け%2、白勝ち%3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>banmen::OptionsDialog</name>
    <message>
        <source>Opponent</source>
        <translation>対戦相手</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>あなたの石</translation>
    </message>
    <message>
        <source>White&apos;s level</source>
        <translation>白のレベル</translation>
    </message>
    <message>
        <source>Thinking time</source>
        <translation>思考時間</translation>
    </message>
    <message>
        <source>Black&apos;s name</source>
        <translation>黒の名前</translation>
    </message>
    <message>
        <source>White&apos;s name</source>
        <translation>白の名前</translation>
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
        <source>Handicap</source>
        <translation>ハンデ</translation>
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
        <source>White&apos;s time</source>
        <translation>白の残り時間</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>対局開始</translation>
    </message>
    <message>
        <source>Options for %1</source>
        <translation>%1の対局設定</translation>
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
        <source>Black&apos;s level</source>
        <translation>黒のレベル</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message numerus="yes">
        <source>Black: %n corner(s)</source>
        <translation>
            <numerusform>黒：%n子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>White: %n corner(s)</source>
        <translation>
            <numerusform>白：%n子</numerusform>
        </translation>
    </message>
    <message>
        <source>Usual start</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>Random, balanced</source>
        <translation>ランダム（互角）</translation>
    </message>
    <message>
        <source>The same for both</source>
        <translation>両者同じ</translation>
    </message>
    <message>
        <source>Different for each side</source>
        <translation>黒と白で別々</translation>
    </message>
    <message>
        <source>Black&apos;s time</source>
        <translation>黒の残り時間</translation>
    </message>
    <message>
        <source>Time for each</source>
        <translation>各自の持ち時間</translation>
    </message>
    <message>
        <source>%1 s a move</source>
        <translation>1手%1秒</translation>
    </message>
    <message>
        <source>The CPU plays into my lines</source>
        <translation>CPUがマイ定石通りに打つ</translation>
    </message>
    <message>
        <source>Match me (%1)</source>
        <translation>おまかせ（%1）</translation>
    </message>
    <message>
        <source>Choose a player, or type any name</source>
        <translation>プレイヤーを選ぶか、名前を入力</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>プレイヤーを選ぶ</translation>
    </message>
</context>
<context>
    <name>banmen::PlayPage</name>
    <message>
        <source>Board</source>
        <translation>盤</translation>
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
        <source>Moves</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>着手</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Coach mode</source>
        <translation>コーチモード</translation>
    </message>
    <message>
        <source>The coach warns of a bad move, and lets you take it back</source>
        <translation>悪手を打つとコーチが知らせ、打ち直せます</translation>
    </message>
    <message>
        <source>Agree a draw</source>
        <translation>合意で引き分け</translation>
    </message>
    <message>
        <source>No game is in progress</source>
        <translation>進行中の対局はありません</translation>
    </message>
    <message>
        <source>The game that you are playing will be here.</source>
        <translation>対局を始めると、ここに盤が出ます。</translation>
    </message>
    <message>
        <source>Choose another game</source>
        <translation>ほかのゲームを選ぶ</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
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
        <source>Re&amp;view the game</source>
        <translation>この対局を検討(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Analyse with the engine</source>
        <translation>エンジンで解析(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Games from this position</source>
        <translation>この局面の棋譜(&amp;G)</translation>
    </message>
    <message>
        <source>Sol&amp;ver</source>
        <translation>読み切り(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tree diagram</source>
        <translation>棋譜ツリー(&amp;T)</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>%1で対局</translation>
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
        <translation>人間</translation>
    </message>
    <message>
        <source>CPU: %1</source>
        <translation>CPU：%1</translation>
    </message>
</context>
<context>
    <name>banmen::PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Each player has their own games, ratings, lessons and language. Imported collections, remembered values and problem sets are for everyone.</source>
        <translation>対局、レーティング、レッスン、言語はプレイヤーごとに分かれます。取り込んだ棋譜集、保存された評価値、課題セットは全員で使えます。</translation>
    </message>
    <message>
        <source>Switch to</source>
        <translation>切り替える</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Name of a new player</source>
        <translation>新しいプレイヤーの名前</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>削除済み</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>All that you have done so far belongs to %1. Rename gives that player your name.</source>
        <translation>これまでの記録は「%1」のものです。「名前を変更」で自分の名前をつけられます。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>The player&apos;s name:</source>
        <translation>プレイヤーの名前:</translation>
    </message>
    <message>
        <source>Remove %1? Nothing is erased, and you can bring them back here at any time.</source>
        <translation>%1 を削除しますか？ 記録は消えず、いつでもここで元に戻せます。</translation>
    </message>
</context>
<context>
    <name>banmen::PracticeTab</name>
    <message>
        <source>Positions that you miss, in puzzles or when you retry the mistakes of a game, come back here until you know them.</source>
        <translation>問題集や悪手の解き直しで間違えた局面は、身につくまでここに出題されます。</translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) to practise today</source>
        <translation>
            <numerusform>今日の復習は%n問です</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to practise today</source>
        <translation>今日の復習はありません</translation>
    </message>
    <message>
        <source>Next practice: %1</source>
        <translation>次の復習：%1</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>復習する</translation>
    </message>
    <message>
        <source>Solve puzzles</source>
        <translation>問題を解く</translation>
    </message>
</context>
<context>
    <name>banmen::PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>印刷</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>用紙</translation>
    </message>
    <message>
        <source>Diagrams a page</source>
        <translation>1ページの図の数</translation>
    </message>
    <message>
        <source>From problem</source>
        <translation>最初の問題</translation>
    </message>
    <message>
        <source>To problem</source>
        <translation>最後の問題</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>PDF で保存…</translation>
    </message>
    <message>
        <source>Worksheet and answer sheet</source>
        <translation>問題用紙と解答</translation>
    </message>
    <message>
        <source>Worksheet only</source>
        <translation>問題用紙のみ</translation>
    </message>
    <message>
        <source>Blank score sheet</source>
        <translation>白紙の棋譜用紙</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>レター</translation>
    </message>
    <message>
        <source>Progress of printing</source>
        <translation>印刷の進み具合</translation>
    </message>
</context>
<context>
    <name>banmen::ProblemDialog</name>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>セット</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>正解手順</translation>
    </message>
    <message>
        <source>Take the line from Analyse as the solution</source>
        <translation>解析画面の手順を正解にする</translation>
    </message>
    <message>
        <source>Take Banmen&apos;s answer</source>
        <translation>Banmen の答えを使う</translation>
    </message>
    <message>
        <source>Accept no other first move</source>
        <translation>これ以外の初手は正解にしない</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Make a problem</source>
        <translation>問題を作る</translation>
    </message>
    <message>
        <source>Choose a set, or type the title of a new one</source>
        <translation>セットを選ぶか、新しいセットのタイトルを入力します</translation>
    </message>
    <message>
        <source>Edit the problem</source>
        <translation>問題を編集</translation>
    </message>
    <message>
        <source>My problems</source>
        <translation>自作の問題</translation>
    </message>
    <message>
        <source>Accepted first moves: %1</source>
        <translation>正解とする初手：%1</translation>
    </message>
    <message>
        <source>Click a point to add it to the answer, or to take it out.</source>
        <translation>点をクリックすると、答えに加えたり外したりできます。</translation>
    </message>
    <message>
        <source>Click a square to accept it as a first move, or to refuse it.</source>
        <translation>盤をクリックすると、その手を正解の初手に加えたり外したりできます。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>確認しています…</translation>
    </message>
    <message>
        <source>Looking for the solution…</source>
        <translation>解を探しています…</translation>
    </message>
    <message>
        <source>Banmen agrees, and finds no other solution.</source>
        <translation>Banmen も同じ答えで、別解は見つかりません。</translation>
    </message>
    <message>
        <source>Choose an answer.</source>
        <translation>答えを選んでください。</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>このまま保存</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>These moves cannot be played from here. Give both sides&apos; moves, in turn.</source>
        <translation>この局面からは打てない手順です。両者の手を順に入力してください。</translation>
    </message>
</context>
<context>
    <name>banmen::ProblemSession</name>
    <message>
        <source>This position will come back in Practice.</source>
        <translation>この局面は「復習」でもう一度出題されます。</translation>
    </message>
    <message>
        <source>Solved at the first try: %1 of %2</source>
        <translation>一発正解：%1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>The %n that you missed will come back in Practice.</source>
        <translation>
            <numerusform>間違えた%n問は「復習」でもう一度出題されます。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>banmen::ProblemsTab</name>
    <message>
        <source>Problem set</source>
        <translation>課題セット</translation>
    </message>
    <message>
        <source>This set</source>
        <translation>このセット</translation>
    </message>
    <message>
        <source>New set…</source>
        <translation>新しいセット…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>課題</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>印刷…</translation>
    </message>
    <message>
        <source>Results…</source>
        <translation>成績…</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>解く</translation>
    </message>
    <message>
        <source>Built-in puzzles…</source>
        <translation>内蔵の問題…</translation>
    </message>
    <message>
        <source>A player&apos;s mistakes…</source>
        <translation>プレイヤーの悪手…</translation>
    </message>
    <message>
        <source>A position that I set up on Analyse</source>
        <translation>解析画面で並べた局面</translation>
    </message>
    <message>
        <source>Save as a file for others…</source>
        <translation>配布用のファイルに保存…</translation>
    </message>
    <message>
        <source>Save the set</source>
        <translation>セットを保存</translation>
    </message>
    <message>
        <source>Save my results for a teacher…</source>
        <translation>先生に渡す成績を保存…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>The title of the set:</source>
        <translation>セットのタイトル:</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>No set yet</source>
        <translation>セットはまだありません</translation>
    </message>
    <message>
        <source>This set has no problems yet. Add built-in puzzles, or press “Make a problem” in any position on Analyse.</source>
        <translation>このセットにはまだ問題がありません。内蔵の問題を追加するか、解析画面の好きな局面で「問題を作る」を押してください。</translation>
    </message>
    <message>
        <source>Sets of problems appear here: your own, your teacher&apos;s, or a collection in SGF, OBF or RenLib. You can solve them, print them, and compare results.</source>
        <translation>自作の問題、先生からの課題、SGF・OBF・RenLib の問題集がここに並びます。解いたり、印刷したり、成績を比べたりできます。</translation>
    </message>
    <message>
        <source>Add built-in puzzles…</source>
        <translation>内蔵の問題を追加…</translation>
    </message>
    <message>
        <source>Make a set…</source>
        <translation>セットを作る…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cannot be read</source>
        <translation>
            <numerusform>%Ln問は読み込めません</numerusform>
        </translation>
    </message>
    <message>
        <source>No.</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>My result</source>
        <translation>自分の成績</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>新しいセット</translation>
    </message>
    <message numerus="yes">
        <source>Remove “%1” with its %Ln problem(s), for every player? This cannot be undone. The results stay.</source>
        <translation>
            <numerusform>「%1」（%Ln問）を全プレイヤーから削除しますか？ 元には戻せません。成績は残ります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln problem(s) from this set, for every player? This cannot be undone.</source>
        <translation>
            <numerusform>このセットから%Ln問を削除しますか？ 全プレイヤーに反映され、元には戻せません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Save my results</source>
        <translation>成績を保存</translation>
    </message>
    <message>
        <source>Your name, as your teacher should see it:</source>
        <translation>先生に伝える名前:</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>%L1 of %L2 solved</source>
        <translation>%L2問中%L1問正解</translation>
    </message>
</context>
<context>
    <name>banmen::ProgressTab</name>
    <message>
        <source>What costs you most</source>
        <translation>主な弱点</translation>
    </message>
    <message>
        <source>Results by opening</source>
        <translation>定石別の成績</translation>
    </message>
    <message>
        <source>Accuracy by phase</source>
        <translation>段階別の正確さ</translation>
    </message>
    <message>
        <source>My names…</source>
        <translation>自分の名前…</translation>
    </message>
    <message>
        <source>Accuracy: no reviewed game yet</source>
        <translation>正確さ：検討した対局はまだありません</translation>
    </message>
    <message numerus="yes">
        <source>Accuracy: %1 in the last %n game(s)</source>
        <translation>
            <numerusform>正確さ：直近%n局で%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Costliest ideas</source>
        <translation>主な弱点</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>The winning chances that it loses in an average game</source>
        <translation>1局あたりに失っている勝率</translation>
    </message>
    <message>
        <source>Other openings</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>定石</translation>
    </message>
    <message>
        <source>W–D–L</source>
        <translation>勝–分–敗</translation>
    </message>
    <message>
        <source>Wins, draws and losses</source>
        <translation>勝ち・引き分け・負け</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>段階</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正確さ</translation>
    </message>
    <message numerus="yes">
        <source>Ideas and phases are from your last %n reviewed game(s).</source>
        <translation>
            <numerusform>弱点と段階別の値は、検討した直近%n局によるものです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few games to tell: it takes %1 reviewed games, and you have %2.</source>
        <translation>判断するには対局が足りません。検討した対局が%1局必要ですが、今は%2局です。</translation>
    </message>
    <message numerus="yes">
        <source>Reviewing: %n to go.</source>
        <translation>
            <numerusform>検討中：残り%n局。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop reviewing</source>
        <translation>検討を止める</translation>
    </message>
    <message numerus="yes">
        <source>Review %n more game(s)</source>
        <translation>
            <numerusform>残り%n局を検討</numerusform>
        </translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>対局</translation>
    </message>
    <message>
        <source>Highest level beaten</source>
        <translation>勝った最高レベル</translation>
    </message>
    <message>
        <source>Enter opens your own positions, to try again</source>
        <translation>Enterで自分の局面を開き、打ち直せます</translation>
    </message>
    <message>
        <source>Enter lists those games</source>
        <translation>Enterでその対局を一覧します</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>colour and opening</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>自分の対局</translation>
    </message>
    <message>
        <source>Shrinking</source>
        <translation>改善中</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>悪化中</translation>
    </message>
    <message>
        <source>After %1, it shows which are shrinking.</source>
        <translation>%1局になると、改善している弱点もわかります。</translation>
    </message>
    <message>
        <source>%1 of %2 complete</source>
        <translation>%2課中%1課修了</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>まだありません</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%2問中%1問正解</translation>
    </message>
    <message>
        <source>%1 of %2 won</source>
        <translation>%2局中%1勝</translation>
    </message>
</context>
<context>
    <name>banmen::ProtocolLogDialog</name>
    <message>
        <source>Engine dialogue</source>
        <translation>エンジンとの通信</translation>
    </message>
    <message>
        <source>What Banmen and other engines say to each other appears here.</source>
        <translation>Banmenと外部エンジンのやり取りがここに表示されます。</translation>
    </message>
</context>
<context>
    <name>banmen::PuzzleSession</name>
    <message>
        <source>Puzzle of the day</source>
        <translation>今日の一問</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>問題集</translation>
    </message>
    <message>
        <source>Your rating: %1 · This puzzle: about %2</source>
        <translation>レーティング：%1 · この問題：約%2</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>レーティング：%1</translation>
    </message>
    <message>
        <source>%1 · Not rated, after a hint</source>
        <translation>%1 · ヒント使用のため対象外</translation>
    </message>
    <message>
        <source>This position will come back in Practice.</source>
        <translation>この局面は「復習」でもう一度出題されます。</translation>
    </message>
    <message>
        <source>Open the lesson</source>
        <translation>レッスンを開く</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%2問中%1問正解</translation>
    </message>
    <message numerus="yes">
        <source>The %n that you missed will come back in Practice.</source>
        <translation>
            <numerusform>間違えた%n問は「復習」でもう一度出題されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Five puzzles</source>
        <translation>問題を5問</translation>
    </message>
    <message>
        <source>Five more</source>
        <translation>もう5問</translation>
    </message>
</context>
<context>
    <name>banmen::PuzzlesTab</name>
    <message>
        <source>A puzzle&apos;s rating is an estimate, from the levels that solve it. Only your first try counts, and not after a hint.</source>
        <translation>問題のレーティングは、どのレベルが解けるかに基づく推定値です。ヒントなしの最初の挑戦だけが反映されます。</translation>
    </message>
    <message>
        <source>Solve puzzles</source>
        <translation>問題を解く</translation>
    </message>
    <message>
        <source>No puzzle rating yet</source>
        <translation>問題のレーティングはまだありません</translation>
    </message>
    <message numerus="yes">
        <source>Puzzle rating: %1 after %n puzzle(s)</source>
        <translation>
            <numerusform>問題のレーティング：%1（%n問）</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle of the day (tried)</source>
        <translation>今日の一問（挑戦済み）</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>今日の一問</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Five puzzles</source>
        <translation>問題を5問</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Count a line</source>
        <translation>石数を数える</translation>
    </message>
    <message>
        <source>Any rule</source>
        <translation>すべてのルール</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>すべての長さ</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>1手</translation>
    </message>
    <message>
        <source>Two or three moves</source>
        <translation>2～3手</translation>
    </message>
    <message>
        <source>Four moves or more</source>
        <translation>4手以上</translation>
    </message>
    <message>
        <source>What I have learned</source>
        <translation>習った内容</translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>すべてのテーマ</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) to choose from</source>
        <translation>
            <numerusform>%Ln問から出題します</numerusform>
        </translation>
    </message>
    <message>
        <source>They grow with the lessons that you take.</source>
        <translation>レッスンが進むと、出題の範囲も広がります。</translation>
    </message>
    <message>
        <source>Ending trainer</source>
        <translation>終盤特訓</translation>
    </message>
    <message>
        <source>Reading trainer</source>
        <translation>読みの特訓</translation>
    </message>
    <message>
        <source>A new ending every time.</source>
        <translation>毎回新しい終盤が出ます。</translation>
    </message>
    <message>
        <source>Enter a whole win by fours, while the board stays as it was.</source>
        <translation>盤面を動かさずに、四追いを最後まで入力します。</translation>
    </message>
    <message>
        <source>Empty squares</source>
        <translation>空きマスの数</translation>
    </message>
    <message>
        <source>Fours to read</source>
        <translation>読む四の数</translation>
    </message>
    <message>
        <source>Find the best score</source>
        <translation>最善を打つ</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>始める</translation>
    </message>
    <message>
        <source>No puzzle is like that. Change one of your choices.</source>
        <translation>この条件の問題はありません。条件を変えてください。</translation>
    </message>
</context>
<context>
    <name>banmen::Rail</name>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>対局</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学ぶ</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>プレイヤー：%1</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>%1に切り替え</translation>
    </message>
</context>
<context>
    <name>banmen::RatingGraph</name>
    <message>
        <source>%1: no rated game yet</source>
        <translation>%1：対象の対局はまだありません</translation>
    </message>
    <message numerus="yes">
        <source>%1 rating: %2 after %n game(s)</source>
        <translation>
            <numerusform>%1のレーティング：%2（%n局）</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>banmen::ReadingSession</name>
    <message>
        <source>Win by fours alone. Enter your moves up to the five. The board stays as it is, so picture each stone and each block.</source>
        <translation>四だけで勝ちましょう。五まで自分の手を入力します。盤面は変わらないので、打った石と止めを頭の中で並べてください。</translation>
    </message>
    <message>
        <source>Your fours so far: %1. Each has been blocked. Go on.</source>
        <translation>ここまでの四：%1。どれも止められました。続けましょう。</translation>
    </message>
    <message>
        <source>Reading trainer</source>
        <translation>読みの特訓</translation>
    </message>
</context>
<context>
    <name>banmen::ReferencePanel</name>
    <message>
        <source>Close the reference</source>
        <translation>参照棋譜を閉じる</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参照棋譜</translation>
    </message>
    <message>
        <source>The reference does not have this position.</source>
        <translation>この局面は参照棋譜にありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n branch(es) from here.</source>
        <translation>
            <numerusform>ここからの変化は%n通りです。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>banmen::RepertoireDrawer</name>
    <message>
        <source>Whose repertoire</source>
        <translation>マイ定石の手番</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Add these moves to my repertoire</source>
        <translation>この手順をマイ定石に追加</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>復習</translation>
    </message>
    <message>
        <source>Play the CPU</source>
        <translation>CPUと対局</translation>
    </message>
    <message>
        <source>A new game, in which the CPU plays into my lines</source>
        <translation>CPUがマイ定石通りに打つ新しい対局</translation>
    </message>
    <message>
        <source>My note on this position</source>
        <translation>この局面のメモ</translation>
    </message>
    <message>
        <source>Gaps in my repertoire</source>
        <translation>マイ定石の抜け</translation>
    </message>
    <message>
        <source>As Black</source>
        <translation>黒番</translation>
    </message>
    <message>
        <source>As White</source>
        <translation>白番</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Gaps: unanswered replies</source>
        <translation>抜け：対策のない応手</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>You have no lines as %1 yet. Play one on the board, and add it.</source>
        <translation>%1番の手順はまだありません。盤に並べて追加しましょう。</translation>
    </message>
    <message>
        <source>No gaps: these games have no reply that you lack an answer to.</source>
        <translation>抜けはありません。これらの棋譜の応手にはすべて対策があります。</translation>
    </message>
</context>
<context>
    <name>banmen::RepertoireSession</name>
    <message>
        <source>You know this line.</source>
        <translation>この手順は覚えています。</translation>
    </message>
    <message>
        <source>That is the whole line. It stays due until you play it without a slip or a hint.</source>
        <translation>手順はここまでです。間違いもヒントもなしで打てるまで、復習に残ります。</translation>
    </message>
    <message>
        <source>Lines remembered: %1 of %2</source>
        <translation>覚えていた手順：%1／%2</translation>
    </message>
    <message>
        <source>Repertoire</source>
        <translation>マイ定石</translation>
    </message>
    <message>
        <source>Play your prepared move.</source>
        <translation>準備した手を打ってください。</translation>
    </message>
</context>
<context>
    <name>banmen::RepertoireTab</name>
    <message>
        <source>Repertoire</source>
        <translation>マイ定石</translation>
    </message>
    <message>
        <source>Add an opening…</source>
        <translation>定石を追加…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>手番</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>定石</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>次の復習</translation>
    </message>
    <message numerus="yes">
        <source>Drill %n line(s)</source>
        <translation>
            <numerusform>%n件を復習</numerusform>
        </translation>
    </message>
    <message>
        <source>Drill all lines</source>
        <translation>すべて復習</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n line(s) from your repertoire?</source>
        <translation>
            <numerusform>マイ定石から手順を%n件削除しますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a named opening here. Show opens your lines as a tree on Analyse, where you can add more, write notes and find the gaps.</source>
        <translation>名前のある定石はここで追加できます。「表示」で手順を解析にツリーとして開き、手順の追加、メモ、抜けの確認ができます。</translation>
    </message>
</context>
<context>
    <name>banmen::ResultsDialog</name>
    <message>
        <source>Results</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Most missed first</source>
        <translation>間違いの多い順</translation>
    </message>
    <message>
        <source>Open pupils&apos; results…</source>
        <translation>生徒の成績を開く…</translation>
    </message>
    <message>
        <source>Remove this pupil</source>
        <translation>この生徒を外す</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>CSV に書き出す…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>間違えた人数</translation>
    </message>
    <message>
        <source>%1 · from a file</source>
        <translation>%1 · ファイルから</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Nobody has missed a problem.</source>
        <translation>間違えた人はいません。</translation>
    </message>
    <message>
        <source>Nobody has tried this set yet.</source>
        <translation>このセットはまだ誰も解いていません。</translation>
    </message>
    <message>
        <source>Missed most often: problem %1. A miss is any problem not solved at the first try.</source>
        <translation>いちばん間違いが多いのは第%1問です。1回目で解けなかったものを間違いと数えます。</translation>
    </message>
    <message>
        <source>Open pupils&apos; results</source>
        <translation>生徒の成績を開く</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 is about other problems. Its results show with the set that has them.</source>
        <translation>%1 は別の問題の成績です。その問題を含むセットに表示されます。</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more</source>
        <translation>
            <numerusform>…ほか%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the results of %1, from every set? Opening their files brings them back.</source>
        <translation>%1 の成績をすべてのセットから外しますか？ ファイルを開き直せば元に戻ります。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>%L1 of %L2 solved</source>
        <translation>%L2問中%L1問正解</translation>
    </message>
    <message>
        <source>The table now has the results of %1.</source>
        <translation>%1 の成績を表に加えました。</translation>
    </message>
    <message>
        <source>The table now has the results of %1 files.</source>
        <translation>%1件のファイルの成績を表に加えました。</translation>
    </message>
</context>
<context>
    <name>banmen::ReviewPanel</name>
    <message>
        <source>Progress of the review</source>
        <translation>検討の進み具合</translation>
    </message>
    <message>
        <source>Show the winning combination</source>
        <translation>勝ちの手順を見る</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>まとめ</translation>
    </message>
    <message>
        <source>Review again with the new ideas</source>
        <translation>新しい解説で検討し直す</translation>
    </message>
    <message>
        <source>Reviews again with more effort, in the background</source>
        <translation>バックグラウンドで、より深く検討し直します</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>この対局を検討</translation>
    </message>
    <message>
        <source>A review gives each move a verdict, shows where the game turned, and says what to work on.</source>
        <translation>検討すると、一手ごとの評価、勝負の分かれ目、これからの課題がわかります。</translation>
    </message>
    <message>
        <source>Click moves on the board, type them or paste them. The coach can then review the game.</source>
        <translation>盤をクリックするか、棋譜を入力・貼り付けしてください。そのあとコーチが検討できます。</translation>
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
        <source>Looked at deeply</source>
        <translation>深く検討済み</translation>
    </message>
    <message>
        <source>Look deeper</source>
        <translation>もっと深く読む</translation>
    </message>
    <message>
        <source>Retry my mistakes</source>
        <translation>自分の悪手を解き直す</translation>
    </message>
    <message>
        <source>Retry the mistakes</source>
        <translation>悪手を解き直す</translation>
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
    <name>banmen::RulesSession</name>
    <message>
        <source>How to play %1: %2 of %3</source>
        <translation>%1の遊び方：%2 / %3</translation>
    </message>
    <message>
        <source>Play a first game</source>
        <translation>対局してみる</translation>
    </message>
</context>
<context>
    <name>banmen::SearchBox</name>
    <message>
        <source>Clear</source>
        <translation>消去</translation>
    </message>
</context>
<context>
    <name>banmen::SetUpPanel</name>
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
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
    <message>
        <source>Click a square to put a stone there, and again to take it away.</source>
        <translation>クリックで石を置き、もう一度クリックすると取り除きます。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>編集を終える</translation>
    </message>
    <message>
        <source>It can still serve as a diagram.</source>
        <translation>説明用の図としては使えます。</translation>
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
    <name>banmen::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外観</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>効果音</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>盤の表示</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>座標</translation>
    </message>
    <message>
        <source>Coordinates in capital letters</source>
        <translation>座標を大文字にする</translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation>打てる場所</translation>
    </message>
    <message>
        <source>The last move</source>
        <translation>直前の手</translation>
    </message>
    <message>
        <source>Renju&apos;s forbidden points, also in pictures</source>
        <translation>連珠の禁点（画像にも適用）</translation>
    </message>
    <message>
        <source>The name of the opening, during play</source>
        <translation>対局中の定石名</translation>
    </message>
    <message>
        <source>Files and engines</source>
        <translation>ファイルとエンジン</translation>
    </message>
    <message>
        <source>Files that name no encoding</source>
        <translation>文字コードの指定がないファイル</translation>
    </message>
    <message>
        <source>Other engines…</source>
        <translation>ほかのエンジン…</translation>
    </message>
    <message>
        <source>Engine log</source>
        <translation>エンジンの通信記録</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>速い</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>遅い</translation>
    </message>
    <message>
        <source>As usual for the language</source>
        <translation>言語で一般的なもの</translation>
    </message>
    <message>
        <source>Guess for each file</source>
        <translation>ファイルごとに推測</translation>
    </message>
    <message>
        <source>Imported books…</source>
        <translation>定石データ…</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>消去…</translation>
    </message>
    <message>
        <source>Remembered values</source>
        <translation>保存された評価値</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>読み取れません</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Remembered values: %1</source>
        <translation>保存された評価値：%1</translation>
    </message>
    <message>
        <source>Forget all that the engines and the solver have found on Analyse? Your games, reviews, repertoire and imported books stay.</source>
        <translation>解析でエンジンと読み切りが求めた評価値をすべて消去しますか？棋譜、検討、マイ定石、取り込んだ定石データは残ります。</translation>
    </message>
    <message>
        <source>Forget the values</source>
        <translation>評価値を消去</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字の大きさ</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Very large</source>
        <translation>特大</translation>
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
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Step through a game on Analyse</source>
        <translation>解析で棋譜を進める・戻す</translation>
    </message>
    <message>
        <source>Leave a variation or a line</source>
        <translation>変化や参考手順から戻る</translation>
    </message>
</context>
<context>
    <name>banmen::SolverPanel</name>
    <message>
        <source>What to look for</source>
        <translation>調べる内容</translation>
    </message>
    <message>
        <source>Add the line</source>
        <translation>手順を追加</translation>
    </message>
    <message>
        <source>Progress of the solver</source>
        <translation>読み切りの進み具合</translation>
    </message>
    <message>
        <source>What the solver has found</source>
        <translation>読み切りの結果</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>読み切る</translation>
    </message>
    <message>
        <source>Solving: %1 s so far</source>
        <translation>読み切り中：%1秒経過</translation>
    </message>
    <message>
        <source>Cancelled. Nothing is proved either way.</source>
        <translation>中止しました。どちらとも証明されていません。</translation>
    </message>
    <message>
        <source>With more than %1 empty squares, solving may take very long.</source>
        <translation>空きマスが%1を超えると、非常に時間がかかることがあります。</translation>
    </message>
    <message>
        <source>Finds the exact score of each move, and the perfect line.</source>
        <translation>各手の正確な石差と、最善手順を求めます。</translation>
    </message>
</context>
<context>
    <name>banmen::StatusCard</name>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一局</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>検討</translation>
    </message>
    <message>
        <source>You lost this one</source>
        <translation>今回は負けました</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>あなたの勝ちです！</translation>
    </message>
    <message>
        <source>Tournament score: %1</source>
        <translation>大会スコア %1</translation>
    </message>
    <message>
        <source>Your rating: %1 (%2)</source>
        <translation>レーティング：%1（%2）</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>%1と対局</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>%1と対局してみる</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>次は：%1</translation>
    </message>
    <message>
        <source>Next, an easier game: %1</source>
        <translation>次はやさしい相手です：%1</translation>
    </message>
</context>
<context>
    <name>banmen::StepRow</name>
    <message>
        <source>Begin</source>
        <translation>始める</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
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
    <message>
        <source>Other engine</source>
        <translation>外部エンジン</translation>
    </message>
</context>
<context>
    <name>banmen::TodayCard</name>
    <message>
        <source>Today</source>
        <translation>今日の学習</translation>
    </message>
    <message>
        <source>Steps done today</source>
        <translation>今日の進み具合</translation>
    </message>
    <message>
        <source>all done</source>
        <translation>すべて完了</translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>約%n分</numerusform>
        </translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>%1に切り替え</translation>
    </message>
</context>
<context>
    <name>banmen::TrainerSession</name>
    <message>
        <source>Finding a position…</source>
        <translation>局面を用意しています…</translation>
    </message>
    <message>
        <source>Solved at the first try: %1 of %2</source>
        <translation>一発正解：%1 / %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>とばす</translation>
    </message>
</context>
<context>
    <name>banmen::TreeActions</name>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>The label of %1. The board has room for four characters.</source>
        <translation>%1のラベルです。盤には4文字まで表示されます。</translation>
    </message>
    <message>
        <source>&amp;Tree</source>
        <translation>棋譜ツリー(&amp;T)</translation>
    </message>
    <message>
        <source>Previous branch</source>
        <translation>前の変化</translation>
    </message>
    <message>
        <source>Next branch</source>
        <translation>次の変化</translation>
    </message>
    <message>
        <source>&amp;Label points</source>
        <translation>ラベルを付ける(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Mark this move</source>
        <translation>この手に印を付ける(&amp;M)</translation>
    </message>
    <message>
        <source>Move this branch &amp;up</source>
        <translation>この変化を上へ(&amp;U)</translation>
    </message>
    <message>
        <source>Move this branch do&amp;wn</source>
        <translation>この変化を下へ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Copy all that follows</source>
        <translation>ここから先をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste it here</source>
        <translation>ここに貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete this branch</source>
        <translation>この手から先を削除(&amp;D)</translation>
    </message>
    <message>
        <source>Undo the last &amp;edit</source>
        <translation>直前の編集を取り消す(&amp;E)</translation>
    </message>
    <message>
        <source>Mer&amp;ge a file into this tree…</source>
        <translation>ファイルをこの棋譜に統合(&amp;G)…</translation>
    </message>
    <message>
        <source>Keep this tree as &amp;reference</source>
        <translation>この棋譜を参照棋譜にする(&amp;R)</translation>
    </message>
</context>
<context>
    <name>banmen::TreeDiagram</name>
    <message>
        <source>Move %1: %2, branch %3 of %4</source>
        <translation>%1手目：%2、変化%3／%4</translation>
    </message>
</context>
<context>
    <name>banmen::TreePanel</name>
    <message>
        <source>Tree diagram</source>
        <translation>棋譜ツリー</translation>
    </message>
    <message>
        <source>Search the comments</source>
        <translation>コメントを検索</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>No variations here</source>
        <translation>ここに変化はありません</translation>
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
        <source>Move %1: %2</source>
        <translation>%1手目：%2</translation>
    </message>
    <message>
        <source>Move %1: %2 (main)</source>
        <translation>%1手目：%2（本譜）</translation>
    </message>
</context>
<context>
    <name>banmen::TrendGraph</name>
    <message>
        <source>Left and Right choose a point, and Enter opens it</source>
        <translation>左右キーで点を選び、Enterで開きます</translation>
    </message>
</context>
<context>
    <name>banmen::ValuesDrawer</name>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Whose values the table shows</source>
        <translation>表に出す評価値</translation>
    </message>
    <message>
        <source>Write into the tree</source>
        <translation>ツリーに書き込む</translation>
    </message>
    <message>
        <source>Adds the values from here on as labels, and their lines as variations</source>
        <translation>ここから先の評価値をラベル、読み筋を変化として追加します</translation>
    </message>
    <message>
        <source>Import a book…</source>
        <translation>定石データを取り込む…</translation>
    </message>
    <message>
        <source>All values</source>
        <translation>すべての評価値</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Grow from here</source>
        <translation>ここから自動研究</translation>
    </message>
    <message>
        <source>Searches ever more of the most promising lines, in the background, until you cancel it.</source>
        <translation>キャンセルするまで、有力な変化をバックグラウンドで読み進めます。</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>初期局面</translation>
    </message>
    <message numerus="yes">
        <source>Growing from %1: %Ln position(s) so far</source>
        <translation>
            <numerusform>%1 から研究中：これまで%Ln局面</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Now %n move(s) further on</source>
        <translation>
            <numerusform>いま%n手先を探索しています</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Grown from %1 by %Ln position(s), which are kept</source>
        <translation>
            <numerusform>%1 から%Ln局面を研究し、保存しました</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Interrupted after %Ln position(s) from %1</source>
        <translation>
            <numerusform>%1 からの研究は%Ln局面で中断</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing more to search: %1 is proved</source>
        <translation>%1 は読み切れたので、研究は終了です</translation>
    </message>
</context>
<context>
    <name>banmen::VerdictCard</name>
    <message>
        <source>Better line</source>
        <translation>正解の手順</translation>
    </message>
    <message>
        <source>What follows?</source>
        <translation>続きを見る</translation>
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
        <source>Add the line</source>
        <translation>手順を追加</translation>
    </message>
    <message>
        <source>Why not another move?</source>
        <translation>ほかの手ならどう？</translation>
    </message>
    <message>
        <source>The winning combination</source>
        <translation>勝ちの手順</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>確認しています…</translation>
    </message>
    <message>
        <source>Not reviewed yet</source>
        <translation>まだ検討していません</translation>
    </message>
    <message>
        <source>The start of the game</source>
        <translation>開始局面</translation>
    </message>
</context>
</TS>
