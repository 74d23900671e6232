<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ChangesQuestion</name>
    <message>
        <source>Changes on Analyse</source>
        <translation>分析中的改动</translation>
    </message>
    <message>
        <source>The game that is open has changes that you have not kept.</source>
        <translation>当前棋谱有尚未保留的改动。</translation>
    </message>
    <message>
        <source>Discard your changes to this game?</source>
        <translation>要放弃对这份棋谱的改动吗？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃改动</translation>
    </message>
    <message>
        <source>Keep in History</source>
        <translation>保留到历史记录</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>In game %1: %2</source>
        <translation>第 %1 局：%2</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>start position</source>
        <translation>初始局面</translation>
    </message>
    <message>
        <source>Plays in the terminal. Type a move, undo or quit.</source>
        <translation>在终端对局。输入着法、undo 或 quit。</translation>
    </message>
    <message>
        <source>Replays each game and draws where it ends.</source>
        <translation>重放每一局并显示最终局面。</translation>
    </message>
    <message>
        <source>Gives the CPU&apos;s move at the end of each game.</source>
        <translation>给出电脑在每局最终局面的着法。</translation>
    </message>
    <message>
        <source>Counts the leaves of Othello&apos;s game tree.</source>
        <translation>统计黑白棋博弈树的叶节点数。</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>INPUT is a file, or - for standard input. Without one: the start position.</source>
        <translation>INPUT 是文件，或表示标准输入的 -。省略时为初始局面。</translation>
    </message>
    <message>
        <source>Othello and Gomoku on the command line.</source>
        <translation>命令行下的黑白棋与五子棋。</translation>
    </message>
    <message>
        <source>One of the commands below.</source>
        <translation>下列命令之一。</translation>
    </message>
    <message>
        <source>A command is needed</source>
        <translation>需要一个命令</translation>
    </message>
    <message>
        <source>“%1” is not a command</source>
        <translation>“%1”不是命令</translation>
    </message>
    <message>
        <source>See banmen-cli --help.</source>
        <translation>请参阅 banmen-cli --help。</translation>
    </message>
    <message>
        <source>The output could not be written</source>
        <translation>无法写入输出</translation>
    </message>
    <message>
        <source>“%1” is not a value for --%2</source>
        <translation>“%1”不是 --%2 的有效值</translation>
    </message>
    <message>
        <source>%1 has no board of size %2</source>
        <translation>%1没有大小为 %2 的棋盘</translation>
    </message>
    <message>
        <source>%1 has no choice of rules</source>
        <translation>%1没有可选的规则</translation>
    </message>
    <message>
        <source>othello or gomoku. Otherwise taken from the input.</source>
        <translation>othello 或 gomoku。省略时根据输入判断。</translation>
    </message>
    <message>
        <source>Gomoku: freestyle, standard or renju.</source>
        <translation>五子棋：freestyle、standard 或 renju。</translation>
    </message>
    <message>
        <source>Gomoku: the size of the board, 9 to 20.</source>
        <translation>五子棋：棋盘大小，9 至 20。</translation>
    </message>
    <message>
        <source>random, classic, or 1 to 10. The default is 10, or 3 for play.</source>
        <translation>random、classic 或 1 至 10。默认为 10，play 默认为 3。</translation>
    </message>
    <message>
        <source>Who plays Black: human or a level.</source>
        <translation>执黑者：human 或等级。</translation>
    </message>
    <message>
        <source>Who plays White: human or a level.</source>
        <translation>执白者：human 或等级。</translation>
    </message>
    <message>
        <source>The most time for each move.</source>
        <translation>每步最长用时。</translation>
    </message>
    <message>
        <source>The most threads that a search may use.</source>
        <translation>搜索最多可用的线程数。</translation>
    </message>
    <message>
        <source>Makes the CPU&apos;s choices repeatable.</source>
        <translation>使电脑的选择可以重现。</translation>
    </message>
    <message>
        <source>Never takes a move from an opening book.</source>
        <translation>不使用开局库。</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>The level “%1” does not play %2</source>
        <translation>等级“%1”不能用于%2</translation>
    </message>
    <message>
        <source>perft needs a depth, such as 9</source>
        <translation>perft 需要一个深度，例如 9</translation>
    </message>
    <message>
        <source>perft counts Othello positions only</source>
        <translation>perft 仅用于黑白棋</translation>
    </message>
    <message>
        <source>%1 nodes in %2 s</source>
        <translation>%1 个节点，用时 %2 秒</translation>
    </message>
    <message>
        <source>The CPU plays %1</source>
        <translation>电脑下在 %1</translation>
    </message>
    <message>
        <source>play takes at most one file, and reads its moves from standard input</source>
        <translation>play 最多接受一个文件，着法从标准输入读取</translation>
    </message>
    <message>
        <source>convert needs --to and a format</source>
        <translation>convert 需要 --to 和一种格式</translation>
    </message>
    <message>
        <source>Writes each game in another format.</source>
        <translation>以另一种格式输出每一局。</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>to the end at %1%</source>
        <translation>算至终局，置信度%1%</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>深度%1</translation>
    </message>
    <message>
        <source>%1  (score %2 for Black, from the book)</source>
        <translation>%1  （黑方评分 %2，来自开局库）</translation>
    </message>
    <message>
        <source>%1  (score %2 for Black, %3, %4 nodes, %5 s)</source>
        <translation>%1  （黑方评分 %2，%3，%4个节点，%5秒）</translation>
    </message>
    <message>
        <source>engine takes one protocol: %1</source>
        <translation>engine 需要一个协议：%1</translation>
    </message>
    <message>
        <source>Has two levels or outside engines (gtp:COMMAND) play.</source>
        <translation>让两个等级或外部引擎（gtp:COMMAND）对战。</translation>
    </message>
    <message>
        <source>Plays for another program, in that protocol.</source>
        <translation>按该协议为其他程序充当引擎。</translation>
    </message>
    <message>
        <source>“%1” is neither a level nor PROTOCOL:COMMAND</source>
        <translation>“%1”既不是等级，也不是 PROTOCOL:COMMAND</translation>
    </message>
    <message>
        <source>“%1” is not a setting for a player</source>
        <translation>“%1”不是有效的棋手设置</translation>
    </message>
    <message>
        <source>the loser did not answer</source>
        <translation>负方没有应答</translation>
    </message>
    <message>
        <source>the loser&apos;s program ended</source>
        <translation>负方的程序已退出</translation>
    </message>
    <message>
        <source>the loser played the illegal move “%1”</source>
        <translation>负方下了不合法的着法“%1”</translation>
    </message>
    <message>
        <source>the loser refused “%1”</source>
        <translation>负方拒绝了“%1”</translation>
    </message>
    <message>
        <source>the loser ran out of time</source>
        <translation>负方超时</translation>
    </message>
    <message>
        <source>the loser resigned</source>
        <translation>负方认输</translation>
    </message>
    <message>
        <source>%1 scores %2%: won %3, drew %4, lost %5</source>
        <translation>%1 的得分率 %2%：%3胜 %4和 %5负</translation>
    </message>
    <message>
        <source>%1: CPU time %2 s, thinking time %3 s, forfeits %4</source>
        <translation>%1：CPU 时间 %2秒，思考时间 %3秒，判负 %4</translation>
    </message>
    <message>
        <source>“%1” cannot be started</source>
        <translation>无法启动“%1”</translation>
    </message>
    <message>
        <source>A finished game is no opening</source>
        <translation>已结束的对局不能用作开局</translation>
    </message>
    <message>
        <source>match takes two players, each a level or PROTOCOL:COMMAND</source>
        <translation>match 需要两名棋手，各为等级或 PROTOCOL:COMMAND</translation>
    </message>
    <message>
        <source>For match: how many games. The default is 20.</source>
        <translation>用于 match：对局数，默认为20。</translation>
    </message>
    <message>
        <source>For match: games to play on from, each with both colours.</source>
        <translation>用于 match：作为开局的棋谱，每个开局双方各执黑一次。</translation>
    </message>
    <message>
        <source>For match: when a silent engine loses. The default is 60.</source>
        <translation>用于 match：引擎无应答多久判负，默认为60。</translation>
    </message>
    <message>
        <source>The protocol “%1” is not for %2</source>
        <translation>协议“%1”不适用于%2</translation>
    </message>
    <message>
        <source>The protocol “%1” cannot start from a set-up position</source>
        <translation>协议“%1”不能从摆出的局面开始</translation>
    </message>
    <message>
        <source>Finds perfect play at Othello, or a forced win at Gomoku.</source>
        <translation>求黑白棋的完美下法，或五子棋的必胜下法。</translation>
    </message>
    <message>
        <source>%1 wins: %2</source>
        <translation>%1获胜：%2</translation>
    </message>
    <message>
        <source>No forced win for %1 was found in the time</source>
        <translation>在限定时间内未找到%1的必胜下法</translation>
    </message>
    <message>
        <source>No win by threats was found for %1</source>
        <translation>未找到%1的追胜</translation>
    </message>
    <message>
        <source>%1  (%2 nodes, %3 s)</source>
        <translation>%1  （%2 个节点，%3 秒）</translation>
    </message>
    <message>
        <source>Looking for a forced win…</source>
        <translation>正在寻找必胜下法…</translation>
    </message>
    <message>
        <source>Finds and explains the mistakes of each game.</source>
        <translation>找出并讲解每局棋的失误。</translation>
    </message>
    <message>
        <source>Black&apos;s chances: %1</source>
        <translation>黑方胜率：%1</translation>
    </message>
    <message>
        <source>No mistakes were found.</source>
        <translation>没有发现失误。</translation>
    </message>
    <message>
        <source>%1 (the turning point)</source>
        <translation>%1（转折点）</translation>
    </message>
    <message>
        <source>Better line: %1</source>
        <translation>更好的下法：%1</translation>
    </message>
    <message>
        <source>Punishment: %1</source>
        <translation>对方的应手：%1</translation>
    </message>
    <message>
        <source>Reviewed %1 of %2 moves</source>
        <translation>已复盘 %1/%2 手</translation>
    </message>
    <message>
        <source>Writes one JSON object a line.</source>
        <translation>每行输出一个 JSON 对象。</translation>
    </message>
    <message>
        <source>RenLib is not text. Send the output to a file with &gt;</source>
        <translation>RenLib 不是文本。请用 &gt; 把输出写入文件</translation>
    </message>
    <message>
        <source>%1. --encoding chooses another.</source>
        <translation>%1。可用 --encoding 指定其他编码。</translation>
    </message>
    <message>
        <source>%1. --join joins them.</source>
        <translation>%1。可用 --join 合并。</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1：警告：%2</translation>
    </message>
    <message>
        <source>Game %1 of the library is unreadable, and is kept untouched</source>
        <translation>历史记录中的对局 %1 无法读取，已原样保留</translation>
    </message>
    <message>
        <source>  Game %1</source>
        <translation>  对局 %1</translation>
    </message>
    <message>
        <source>  The review of game %1</source>
        <translation>  对局 %1 的复盘</translation>
    </message>
    <message>
        <source>The library file is sound, and was left as it is</source>
        <translation>历史记录文件完好，未作改动</translation>
    </message>
    <message>
        <source>“library repair” keeps it aside, and carries what can be read into a new one.</source>
        <translation>“library repair”会将它另行保留，并把能读取的内容转入新的历史记录。</translation>
    </message>
    <message>
        <source>There is not enough memory. Try fewer threads.</source>
        <translation>内存不足。请减少线程数。</translation>
    </message>
    <message>
        <source>The encoding of the input, such as Shift_JIS or GB18030.</source>
        <translation>输入的编码，如 GB18030 或 Shift_JIS。</translation>
    </message>
    <message>
        <source>Reads all the lines of moves in a text as one game.</source>
        <translation>把文本中各行着法作为一局读取。</translation>
    </message>
    <message>
        <source>No puzzle has the theme “%1”. These are the themes: %2</source>
        <translation>没有主题为“%1”的题目。可用的主题：%2</translation>
    </message>
    <message>
        <source>puzzles takes no input</source>
        <translation>puzzles 不接受输入</translation>
    </message>
    <message>
        <source>Lists the built-in puzzles.</source>
        <translation>列出内置的题目。</translation>
    </message>
    <message>
        <source>For puzzles: only those of a theme, such as parity.</source>
        <translation>用于 puzzles：只列出某一主题的题目，如 parity。</translation>
    </message>
    <message>
        <source>SPRT: too few games to tell</source>
        <translation>SPRT：对局数不足，无法判定</translation>
    </message>
    <message>
        <source>SPRT: the lead is nearer to %1 Elo than to %2</source>
        <translation>SPRT：Elo 差更接近 %1，而不是 %2</translation>
    </message>
    <message>
        <source>For match: plays until it is clear which lead is nearer.</source>
        <translation>用于 match：一直对局到能判断更接近哪个 Elo 差为止。</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>review writes its report, or JSON with --json, or SGF with --to sgf</source>
        <translation>review 只能输出报告、JSON（--json）或 SGF（--to sgf）</translation>
    </message>
    <message>
        <source>For convert: moves, sgf, ggf, pgn, obf, psq or lib. For review: sgf.</source>
        <translation>用于 convert：moves、sgf、ggf、pgn、obf、psq 或 lib。用于 review：sgf。</translation>
    </message>
    <message>
        <source>For review: looks deeper, and solves Othello from 24 empty squares.</source>
        <translation>用于 review：算得更深，黑白棋从 24 个空位起精确求解。</translation>
    </message>
    <message>
        <source>--lines needs a level from 1 to 10</source>
        <translation>--lines 需要 1 至 10 级</translation>
    </message>
    <message>
        <source>No imported book is called “%1”</source>
        <translation>没有名为“%1”的已导入开局库</translation>
    </message>
    <message numerus="yes">
        <source>Searched %Ln more position(s)</source>
        <translation>
            <numerusform>又搜索了 %Ln 个局面</numerusform>
        </translation>
    </message>
    <message>
        <source>The result is proved, so there is nothing more to search</source>
        <translation>结果已证明，没有需要再搜索的局面</translation>
    </message>
    <message>
        <source>book needs import FILE, list, remove NAME, or grow [INPUT] --positions N</source>
        <translation>book 需要 import FILE、list、remove NAME 或 grow [INPUT] --positions N</translation>
    </message>
    <message>
        <source>Nothing is known of this position</source>
        <translation>没有此局面的资料</translation>
    </message>
    <message>
        <source>Move, games (Black wins, draws, White wins), and value for %1:</source>
        <translation>着法、局数（黑胜、和、白胜）及%1视角的评分：</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) still to be indexed</source>
        <translation>
            <numerusform>还有 %Ln 局正在建立索引</numerusform>
        </translation>
    </message>
    <message>
        <source>Lists the games and values that are known for each next move.</source>
        <translation>列出每个下一手已知的对局和评分。</translation>
    </message>
    <message>
        <source>Remembered values: import FILE, list, remove NAME, or grow [INPUT] --positions N.</source>
        <translation>已保存的评分：import FILE、list、remove NAME 或 grow [INPUT] --positions N。</translation>
    </message>
    <message>
        <source>--color needs --player</source>
        <translation>--color 需要与 --player 一起使用</translation>
    </message>
    <message>
        <source>The most nodes for each move.</source>
        <translation>每手最多搜索的节点数。</translation>
    </message>
    <message>
        <source>For best: the N best moves, mirror images counted once.</source>
        <translation>用于 best：最好的 N 手，对称的着法只算一次。</translation>
    </message>
    <message>
        <source>For book grow: how many more positions to search.</source>
        <translation>用于 book grow：再搜索多少个局面。</translation>
    </message>
    <message>
        <source>For explore: only this player&apos;s games.</source>
        <translation>用于 explore：只统计这位棋手的对局。</translation>
    </message>
    <message>
        <source>For explore: that player&apos;s colour, black or white.</source>
        <translation>用于 explore：该棋手执黑（black）还是执白（white）。</translation>
    </message>
    <message>
        <source>For explore: only games from this year on.</source>
        <translation>用于 explore：只统计这一年及以后的对局。</translation>
    </message>
    <message>
        <source>For explore: only games up to this year.</source>
        <translation>用于 explore：只统计这一年及以前的对局。</translation>
    </message>
    <message>
        <source>For explore: also games against the CPU.</source>
        <translation>用于 explore：也统计与电脑的对局。</translation>
    </message>
    <message>
        <source>%1 (removed)</source>
        <translation>%1（已移除）</translation>
    </message>
    <message>
        <source>library needs import INPUT, list, export, status, players, backup FILE, restore FILE or repair</source>
        <translation>library 需要 import INPUT、list、export、status、players、backup FILE、restore FILE 或 repair</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>无法判定</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln 题</numerusform>
        </translation>
    </message>
    <message>
        <source>problems needs check FILE, import FILE or list</source>
        <translation>problems 需要 check FILE、import FILE 或 list</translation>
    </message>
    <message>
        <source>No player is called “%1”</source>
        <translation>没有名为“%1”的棋手</translation>
    </message>
    <message>
        <source>“%1” has been removed. Bring them back in the window first.</source>
        <translation>“%1”已被移除。请先在窗口中恢复。</translation>
    </message>
    <message>
        <source>Problem sets: check FILE, import FILE or list.</source>
        <translation>习题集：check FILE、import FILE 或 list。</translation>
    </message>
    <message>
        <source>The window&apos;s games: import INPUT…, list, export, status, players, backup FILE, restore FILE or repair.</source>
        <translation>窗口中的棋谱：import INPUT…、list、export、status、players、backup FILE、restore FILE 或 repair。</translation>
    </message>
    <message>
        <source>Whose library to use. The default is the first player&apos;s.</source>
        <translation>使用哪位棋手的数据。默认为第一位棋手。</translation>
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
        <translation>最佳</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>好棋</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>疑问手</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>严重失误</translation>
    </message>
    <message>
        <source>Forced</source>
        <translation>唯一着法</translation>
    </message>
    <message>
        <source>Accuracy: Black %1, White %2</source>
        <translation>准确率：黑方 %1，白方 %2</translation>
    </message>
    <message>
        <source>%1. %2 %3: %4</source>
        <translation>第%1手 %2 %3：%4</translation>
    </message>
    <message>
        <source>Winning chances %1</source>
        <translation>胜率 %1</translation>
    </message>
    <message>
        <source>Winning chances %1 → %2</source>
        <translation>胜率 %1 → %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, about %n disc(s) lost</source>
        <translation>
            <numerusform>%1，约损失 %n 子</numerusform>
        </translation>
    </message>
    <message>
        <source>The best move was %1.</source>
        <translation>最佳着法是 %1。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>The game would already be over.</source>
        <translation>这个局面已经终局。</translation>
    </message>
    <message>
        <source>The four centre squares are never empty.</source>
        <translation>中央四格不可能是空的。</translation>
    </message>
    <message>
        <source>The marked discs are cut off from the centre. Every disc is played next to another.</source>
        <translation>标出的棋子与中央不相连。每一子都必须下在其他棋子旁边。</translation>
    </message>
    <message>
        <source>The marked discs cannot have flipped anything: no two discs follow them in a line.</source>
        <translation>标出的棋子不可能翻过子：任何方向上都没有连续的两颗棋子。</translation>
    </message>
    <message>
        <source>Players take turns, so the stones cannot be %1 black to %2 white.</source>
        <translation>双方轮流落子，不可能是黑子%1颗、白子%2颗。</translation>
    </message>
    <message>
        <source>In Renju, Black would have lost by six in a row.</source>
        <translation>在连珠中，黑方已因长连判负。</translation>
    </message>
    <message>
        <source>Set opening</source>
        <translation>预设开局</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <comment>colour, move and label</comment>
        <translation>%1 %2：%3</translation>
    </message>
    <message>
        <source>Opening</source>
        <comment>a phase of the game</comment>
        <translation>开局</translation>
    </message>
    <message>
        <source>Middle game</source>
        <translation>中局</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>残局</translation>
    </message>
    <message>
        <source>Discs lost: Black %1, White %2</source>
        <translation>损失子数：黑方 %1，白方 %2</translation>
    </message>
    <message>
        <source>Score for %1: %2</source>
        <translation>%1评估值 %2</translation>
    </message>
    <message>
        <source>Score for %1: %2 → %3</source>
        <translation>%1评估值 %2 → %3</translation>
    </message>
    <message>
        <source>No discs lost</source>
        <translation>没有损失</translation>
    </message>
    <message numerus="yes">
        <source>%n disc(s) lost</source>
        <translation>
            <numerusform>损失 %n 子</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (from the book)</source>
        <translation>%1（来自开局库）</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1和%2</translation>
    </message>
</context>
<context>
    <name>GameHeading</name>
    <message>
        <source>Analysis, not as played</source>
        <translation>研究变化，非实战</translation>
    </message>
    <message>
        <source>Tournament score: %1</source>
        <translation>比赛计分 %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
</context>
<context>
    <name>GameReport</name>
    <message>
        <source>Black&apos;s score, in discs</source>
        <translation>黑方评估值（子数）</translation>
    </message>
    <message>
        <source>Black&apos;s winning chances</source>
        <translation>黑方胜率</translation>
    </message>
    <message>
        <source>A dot is a mistake, and a diamond a blunder. In the diagrams below, the played move has its number, A is the better move, and frames show the trouble.</source>
        <translation>圆点是失误，菱形是严重失误。下面各图中，数字是实战着法，A 是更好的着法，方框标出问题所在。</translation>
    </message>
</context>
<context>
    <name>GomokuWords</name>
    <message>
        <source>Gomoku</source>
        <translation>五子棋</translation>
    </message>
    <message>
        <source>Type where your stone goes: its row, then its column (1–%1)</source>
        <translation>请输入落子位置：先行后列（1~%1）</translation>
    </message>
    <message>
        <source>h8 or 8,8</source>
        <translation>h8 或 8,8</translation>
    </message>
    <message>
        <source>Mark threats</source>
        <translation>标出威胁点</translation>
    </message>
</context>
<context>
    <name>Ideas</name>
    <message>
        <source>{square} is a forbidden point, and loses at once.</source>
        <translation>{square}是禁手，立即判负。</translation>
    </message>
    <message>
        <source>Missed five</source>
        <translation>漏掉连五</translation>
    </message>
    <message>
        <source>Before anything else, look along each of your lines for a fifth stone. A line with a gap in it is easy to overlook.</source>
        <translation>首先看看自己的每条线能不能连五。中间有空位的线很容易漏看。</translation>
    </message>
    <message>
        <source>Unblocked four</source>
        <translation>漏防冲四</translation>
    </message>
    <message>
        <source>Four stones of five, with or without a gap, win on the next move. Unless you can make five yourself, block at once.</source>
        <translation>五个位置里已有四子，不论是否相连，下一步就赢。除非自己能连五，否则必须立即挡住。</translation>
    </message>
    <message>
        <source>{played} leaves a four unblocked: {other} makes five at {square}.</source>
        <translation>{played}没有挡住冲四：{other}在{square}连五。</translation>
    </message>
    <message>
        <source>Unblocked three</source>
        <translation>漏防活三</translation>
    </message>
    <message>
        <source>A three with room at both ends becomes an open four, which cannot be stopped. Block it, or answer with fours of your own. Threes with a gap count too.</source>
        <translation>两端都空的三会变成挡不住的活四。要么挡住，要么用自己的冲四应对。跳三也一样。</translation>
    </message>
    <message>
        <source>{played} leaves an open three standing: after {square}, {other} cannot be stopped.</source>
        <translation>{played}没有挡住活三：{other}下{square}之后就挡不住了。</translation>
    </message>
    <message>
        <source>Wrong block</source>
        <translation>防错方向</translation>
    </message>
    <message>
        <source>A three can be stopped in two or three places. Choose the side where your opponent has more stones to go on with, or where your own stone builds something.</source>
        <translation>活三有两三个防点。要选对手子力多、有后续的一侧，或者能让自己成形的一侧。</translation>
    </message>
    <message>
        <source>{played} stops the three on the wrong side: {other} goes on at {square}.</source>
        <translation>{played}防错了方向：{other}可以在{square}继续进攻。</translation>
    </message>
    <message>
        <source>{played} stops the three on the wrong side, and leaves {other} the marked stones to build on.</source>
        <translation>{played}防错了方向，{other}标出的棋子仍可发展。</translation>
    </message>
    <message>
        <source>Missed attack</source>
        <translation>错失追胜</translation>
    </message>
    <message>
        <source>Fours and open threes must be answered, so you can play one after another until a single stone makes two threats. Look for that point first, then for the way to it.</source>
        <translation>冲四和活三对方必须应，所以可以连续进攻，直到一子形成两个威胁。先找那个点，再找通往它的次序。</translation>
    </message>
    <message numerus="yes">
        <source>{best} wins by force: move %n of the attack makes a four and an open three at {square}.</source>
        <translation>
            <numerusform>从{best}起可以追胜：第%n手在{square}形成四三。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{best} wins by force: move %n of the attack makes two open threes at {square}.</source>
        <translation>
            <numerusform>从{best}起可以追胜：第%n手在{square}形成三三。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{best} wins by force: move %n of the attack makes an open four, or two fours, at {square}.</source>
        <translation>
            <numerusform>从{best}起可以追胜：第%n手在{square}形成活四或四四。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hidden threat</source>
        <translation>漏防做杀</translation>
    </message>
    <message>
        <source>A quiet stone can prepare a four-three, or a win by one four after another. After each of your opponent&apos;s moves, ask what would follow if you passed.</source>
        <translation>一手看似平常的棋，可能已经准备好四三或连续冲四胜。对手每下一步，都想想自己不应会怎样。</translation>
    </message>
    <message>
        <source>{other} has set up a win by fours, starting at {square}, and {played} does not stop it.</source>
        <translation>{other}已经做好从{square}开始的连续冲四胜，而{played}没有防住。</translation>
    </message>
    <message>
        <source>Forbidden-point trap</source>
        <translation>抓禁手</translation>
    </message>
    <message>
        <source>In Renju, White can win with a four whose only block is a forbidden point. As Black, watch White&apos;s lines that run through your own double threes and fours.</source>
        <translation>在连珠里，白棋可以冲一个只能在禁手点挡的四来取胜。执黑时要留意穿过自己三三、四四点的白棋线路。</translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation>四三</translation>
    </message>
    <message>
        <source>A stone that makes a four and an open three wins: the four must be blocked, and the three then becomes an open four. Guard the points where two of your opponent&apos;s lines cross.</source>
        <translation>一子同时形成冲四和活三就赢了：对方必须挡四，活三随即变成活四。要守住对手两条线的交点。</translation>
    </message>
    <message>
        <source>{played} lets {other} win with a four and an open three at {square}.</source>
        <translation>{played}让{other}在{square}以四三取胜。</translation>
    </message>
    <message>
        <source>Double three</source>
        <translation>三三</translation>
    </message>
    <message>
        <source>One stone can block only one of two open threes. Where two of your opponent&apos;s open twos cross, take the point or block one of them in time.</source>
        <translation>一颗棋子只能挡住两个活三中的一个。对手两个活二的交点，要及时抢占或先挡住其中之一。</translation>
    </message>
    <message>
        <source>{played} lets {other} win with two open threes at {square}.</source>
        <translation>{played}让{other}在{square}以三三取胜。</translation>
    </message>
    <message>
        <source>Wasted four</source>
        <translation>无谓冲四</translation>
    </message>
    <message>
        <source>A four forces an answer only once, and gives your opponent a free stone. Keep it until it is part of a win or a defence.</source>
        <translation>冲四只能用一次，还白送对手一颗棋子。把它留到取胜或防守需要的时候。</translation>
    </message>
    <message>
        <source>{played} spends a four with no win behind it, and gives {other} a free stone at {square}.</source>
        <translation>{played}冲四却没有后续胜法，还白送{other}一颗{square}的棋子。</translation>
    </message>
    <message>
        <source>Premature three</source>
        <translation>盲目活三</translation>
    </message>
    <message>
        <source>An open three forces a block, and that stone works for your opponent from then on. Before you make one, see where the block will land and what you play next.</source>
        <translation>活三会逼对手来挡，而那颗棋子从此为对手效力。做活三之前，先看对手会挡在哪里、自己下一步怎么走。</translation>
    </message>
    <message>
        <source>{played} makes a three too early: the block at {square} builds {other}&apos;s own shape.</source>
        <translation>{played}活三太早：{other}挡在{square}，反而做成了自己的棋形。</translation>
    </message>
    <message>
        <source>Open two</source>
        <translation>活二</translation>
    </message>
    <message>
        <source>Open twos are what threes are made of. Block your opponent&apos;s before they meet, and look for stones that make two of your own at once.</source>
        <translation>活二是活三的来源。要在对手的活二连起来之前挡住，并寻找能让自己一子两个活二的点。</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>错失先手</translation>
    </message>
    <message>
        <source>While you make threats, your opponent has no time for any. Do not spend a move on defence when nothing is threatened and you can attack.</source>
        <translation>只要自己不断制造威胁，对手就没空进攻。没有受到威胁又能进攻时，不要把一手棋花在防守上。</translation>
    </message>
    <message>
        <source>Too far away</source>
        <translation>脱离战场</translation>
    </message>
    <message>
        <source>Stones are strong together. One that neither builds an open line of yours nor blocks one of your opponent&apos;s is nearly a pass.</source>
        <translation>棋子互相配合才有力量。既不做成自己的活线，也不挡对手活线的棋，几乎等于停一手。</translation>
    </message>
    <message>
        <source>{played} is too far from the other stones to make or block anything.</source>
        <translation>{played}离其他棋子太远，既不成形也挡不住什么。</translation>
    </message>
    <message>
        <source>Forbidden move</source>
        <translation>禁手</translation>
    </message>
    <message>
        <source>In Renju, Black loses by making two open threes, two fours, or six in a row. Only a five comes before that rule.</source>
        <translation>在连珠里，黑棋下出三三、四四或长连就输。只有同时连五才不算禁手。</translation>
    </message>
    <message>
        <source>Missed win</source>
        <translation>错失胜机</translation>
    </message>
    <message>
        <source>A win could be forced from here, whatever the defence. When the end is near, take the time to read it out.</source>
        <translation>这里有无论对方怎么防守都能取胜的下法。胜负将近时，多花点时间算到底。</translation>
    </message>
    <message>
        <source>{mover} had a forced win, starting at {best}.</source>
        <translation>{mover}本有从{best}开始的必胜下法。</translation>
    </message>
    <message>
        <source>Forced loss</source>
        <translation>必败</translation>
    </message>
    <message>
        <source>From here the opponent can win whatever you do. Step through the punishment to see how the threats follow each other.</source>
        <translation>从这里起，无论怎么应对手都能取胜。逐步查看对方的应手，看看威胁是怎样接连而来的。</translation>
    </message>
    <message>
        <source>X-square</source>
        <translation>X位</translation>
    </message>
    <message>
        <source>The square diagonally next to an empty corner gives your opponent a disc to flip on the way into that corner. Stay off it unless you know what you get in return.</source>
        <translation>下在空角斜旁的X位，对手就能借这颗棋子占角。除非清楚能换来什么，否则不要下。</translation>
    </message>
    <message>
        <source>{played} is an X-square, and lets {other} reach the corner {square}.</source>
        <translation>{played}是X位，让{other}有机会占角{square}。</translation>
    </message>
    <message>
        <source>C-square</source>
        <translation>C位</translation>
    </message>
    <message>
        <source>A disc on the edge next to an empty corner can be flipped along that edge, or across the board, by a move into the corner. Before you play there, look at how it could be attacked.</source>
        <translation>边上紧挨空角的C位棋子，可能成为对手占角的跳板。落子前先看看它会怎样被攻击。</translation>
    </message>
    <message>
        <source>{played} is a C-square, and through it {other} gets the corner {square}.</source>
        <translation>{played}是C位，{other}借此占到角{square}。</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>角</translation>
    </message>
    <message>
        <source>A disc in a corner can never be flipped, and makes its neighbours safe too. Before each move, check whether it lets your opponent into one.</source>
        <translation>角上的棋子永远不会被翻转，还能让相邻的棋子变得稳定。每步之前先看看会不会把角让给对手。</translation>
    </message>
    <message>
        <source>{played} lets {other} take the corner {square}.</source>
        <translation>{played}让{other}占到角{square}。</translation>
    </message>
    <message>
        <source>Stoner trap</source>
        <translation>斯通纳陷阱</translation>
    </message>
    <message>
        <source>First take a diagonal with an X-square, then attack along the edge. If the defender flips the attacking disc, the X-square flips too, and either way a corner falls.</source>
        <translation>先用X位控制对角线，再沿边进攻。守方若翻掉进攻的棋子，X位也会被翻转，无论怎样都要丢角。</translation>
    </message>
    <message>
        <source>{played} allows a Stoner trap: {other} takes the diagonal at {square}, then attacks the edge and wins a corner.</source>
        <translation>{played}让对手使出斯通纳陷阱：{other}在{square}控制对角线，再攻边夺角。</translation>
    </message>
    <message>
        <source>{best} starts a Stoner trap: it takes the diagonal, and the attack at {square} then wins a corner.</source>
        <translation>下{best}可以使出斯通纳陷阱：先控制对角线，再在{square}攻边夺角。</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>楔入</translation>
    </message>
    <message>
        <source>A disc played between two opposing discs on an edge cannot be flipped along it, and is a foothold for reaching the corners. Do not leave a single gap between your edge discs.</source>
        <translation>楔入对方两颗边子之间的棋子不会沿边被翻转，还是占角的跳板。不要在自己的边子之间留下一格空位。</translation>
    </message>
    <message>
        <source>{played} lets {other} wedge in at {square}, between two of {mover}&apos;s edge discs.</source>
        <translation>{played}让{other}在{square}楔入{mover}的两颗边子之间。</translation>
    </message>
    <message>
        <source>{best} wedges in between two of {other}&apos;s edge discs, where it cannot be flipped along the edge.</source>
        <translation>下{best}可以楔入{other}的两颗边子之间，不会沿边被翻转。</translation>
    </message>
    <message>
        <source>Unbalanced edge</source>
        <translation>不平衡边</translation>
    </message>
    <message>
        <source>Five discs that run along an edge from one C-square leave a gap at the other end. The opponent can offer the corner there, wedge into the gap, and take the far corner with the whole edge.</source>
        <translation>从一个C位起沿边连成五子，另一端就留下空位。对手可以弃掉那个角再楔入，夺取另一个角和整条边。</translation>
    </message>
    <message>
        <source>{played} leaves {mover} with an unbalanced edge, open to attack at {square}.</source>
        <translation>{played}使{mover}形成不平衡边，{square}一侧会受到攻击。</translation>
    </message>
    <message>
        <source>{best} attacks {other}&apos;s unbalanced edge: taking the corner would let {mover} wedge in at {square}.</source>
        <translation>{best}攻击{other}的不平衡边：对方若占角，{mover}就可以在{square}楔入。</translation>
    </message>
    <message>
        <source>Edge attack</source>
        <translation>攻边</translation>
    </message>
    <message>
        <source>An edge move next to a row of opposing discs that ends on a C-square threatens to take the corner. Such a threat must be seen coming, and answered at once.</source>
        <translation>贴住对方一直连到C位的边子，就是在威胁占角。这种威胁要提前看到，并且立即应对。</translation>
    </message>
    <message>
        <source>{other} threatens the corner {square} along the edge, and {played} does not answer that.</source>
        <translation>{other}正沿边威胁角{square}，而{played}没有应对。</translation>
    </message>
    <message>
        <source>{best} attacks the edge, and wins the corner {square}.</source>
        <translation>下{best}攻边，可以夺得角{square}。</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>余裕手</translation>
    </message>
    <message>
        <source>A move on the edge that opens nothing for your opponent is a spare move: it makes the other side move again elsewhere. Take such moves, and do not hand them out.</source>
        <translation>不给对手增加落子点的边上着法是余裕手，能迫使对手先在别处行动。自己要抢，不要送给对手。</translation>
    </message>
    <message>
        <source>{other} takes {played} straight back with {square}, and {mover} must move again: a tempo lost.</source>
        <translation>{played}被{other}用{square}直接吃回，又轮到{mover}：白丢一手。</translation>
    </message>
    <message numerus="yes">
        <source>{played} opens %n new move(s) for {other}.</source>
        <translation>
            <numerusform>{played}给{other}增加了%n个落子点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Key square</source>
        <translation>双方要点</translation>
    </message>
    <message>
        <source>Some squares are a good move for either side. Whoever gets there first gains twice: a good move made, and one taken away. Ask where your opponent would like to play.</source>
        <translation>有些位置对双方都是好棋。谁先下到，谁就一举两得：自己得了好棋，也夺走了对方的好棋。想想对手最想下哪里。</translation>
    </message>
    <message>
        <source>Quiet move</source>
        <translation>凝聚手</translation>
    </message>
    <message>
        <source>A quiet move flips only discs that are surrounded by others, so it gives your opponent hardly anything new. Look for your own, and avoid making one for your opponent.</source>
        <translation>凝聚手只翻转被其他棋子包围的内部棋子，几乎不给对手新的落子点。要找自己的凝聚手，也别给对手制造凝聚手。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Discs that touch empty squares are what your opponent plays against. The more of them are yours, the more moves your opponent has, and the fewer you have. Flip few discs, and flip inside.</source>
        <translation>挨着空格的棋子是对手落子的凭借。自己的墙越多，对手的选择越多，自己的越少。要少翻，并且翻内部。</translation>
    </message>
    <message numerus="yes">
        <source>{played} breaks through {other}&apos;s wall, and opens %n new move(s) for {other} there.</source>
        <translation>
            <numerusform>{played}打破了{other}的墙，在那里给{other}增加了%n个落子点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Access</source>
        <translation>通路</translation>
    </message>
    <message>
        <source>To play a square you need a disc of your own at the far end of a line. Mind which discs your move turns into such anchors for your opponent, and which of your own it exposes.</source>
        <translation>要下某个位置，线的另一端必须有自己的棋子。留意自己的着法会不会给对手开路，或者断了自己的路。</translation>
    </message>
    <message>
        <source>After {played} and the reply, {mover} can no longer play {square}.</source>
        <translation>下{played}并被应一手之后，{mover}就不能再下{square}了。</translation>
    </message>
    <message>
        <source>{played} leaves {other} a good move at {square}.</source>
        <translation>{played}给{other}留下了好棋{square}。</translation>
    </message>
    <message>
        <source>Safe moves</source>
        <translation>安全步</translation>
    </message>
    <message>
        <source>What counts is not how many moves you have, but how many give no corner away. The player who runs out of those first must concede one.</source>
        <translation>重要的不是有多少步可下，而是有多少步不会丢角。谁先用完安全步，谁就得让出角。</translation>
    </message>
    <message>
        <source>After {played}, {mover} soon has only moves that risk a corner.</source>
        <translation>下{played}之后，{mover}很快就只剩下可能丢角的棋。</translation>
    </message>
    <message numerus="yes">
        <source>{best} keeps %n safe move(s).</source>
        <translation>
            <numerusform>下{best}可以保留%n个安全步。</numerusform>
        </translation>
    </message>
    <message>
        <source>After {best}, {other} soon has only moves that risk a corner.</source>
        <translation>下{best}之后，{other}很快就只剩下可能丢角的棋。</translation>
    </message>
    <message>
        <source>Parity</source>
        <translation>奇偶</translation>
    </message>
    <message>
        <source>Near the end, the empty squares fall into regions, and the last move in each keeps its flips. Play first where the number is odd, and let your opponent begin where it is even.</source>
        <translation>残局时空格分成几块区域，在每块里下最后一手的一方占便宜。奇数区自己先下，偶数区让对手先下。</translation>
    </message>
    <message numerus="yes">
        <source>{played} begins an even region of %n square(s), and {other} gets its last move.</source>
        <translation>
            <numerusform>{played}先进入了%n格的偶数区，最后一手被{other}下到。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{played} leaves an odd region of %n square(s), and {other} gets its last move.</source>
        <translation>
            <numerusform>{played}留下了%n格的奇数区，最后一手被{other}下到。</numerusform>
        </translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>最后一手</translation>
    </message>
    <message>
        <source>Whoever fills the last square of a region flips discs that can hardly be flipped back. Count ahead to see who that will be.</source>
        <translation>填上一块区域最后一格的一方，翻到的棋子几乎不会再被翻回。先算清谁会下到这一手。</translation>
    </message>
    <message>
        <source>{played} hands {other} the last move in the region around {square}.</source>
        <translation>{played}把{square}一带的最后一手让给了{other}。</translation>
    </message>
    <message>
        <source>Stable discs</source>
        <translation>稳定子</translation>
    </message>
    <message>
        <source>Discs that are joined to a corner along an edge can never be flipped. In the ending, count the discs that stay, not those that a move flips.</source>
        <translation>沿边与角相连的棋子永远不会被翻转。残局要数能留到最后的棋子，而不是一步翻了多少。</translation>
    </message>
    <message numerus="yes">
        <source>With perfect play after {played}, {other} ends with the %n marked disc(s) along this edge.</source>
        <translation>
            <numerusform>下{played}之后即使双方完美应对，这条边上标出的%n颗棋子也归{other}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening moves up</source>
        <translation>对手的行动力</translation>
    </message>
    <message>
        <source>Each disc that you flip may give your opponent a new place to play. Before you move, count the moves that you would open.</source>
        <translation>每翻一颗棋子，都可能给对手新的落子点。落子前先数数会给对手增加几步。</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>行动力</translation>
    </message>
    <message>
        <source>A player with few moves must sooner or later play a bad one. Keep your own choice wide, and your opponent&apos;s narrow.</source>
        <translation>可下的位置少，迟早会被迫下出坏棋。让自己的选择多，让对手的选择少。</translation>
    </message>
    <message>
        <source>{played} defends, although {other} has no open three and no win by fours.</source>
        <translation>{other}既没有活三也没有连续冲四胜，{played}却去防守。</translation>
    </message>
    <message>
        <source>Key point</source>
        <translation>要点</translation>
    </message>
    <message>
        <source>The best points work on several lines at once: they build two of yours, or build one and block one of your opponent&apos;s. Find where lines cross, and get there first.</source>
        <translation>好点同时作用于几条线：或者做出己方的两条线，或者做出一条并挡住对方的一条。找到线的交叉点，抢先占据。</translation>
    </message>
    <message>
        <source>{played} leaves the key point {square} to {other}, who builds on the marked stones there.</source>
        <translation>{played}把要点{square}让给了{other}，对方在那里与标出的棋子连成好形。</translation>
    </message>
    <message>
        <source>{played} is an X-square played too early: it exposes the corner {square} for too little.</source>
        <translation>{played}过早下在X位，让角{square}暴露，却得不到足够的补偿。</translation>
    </message>
    <message>
        <source>{played} is a C-square played too early: it weakens the edge beside the corner {square}.</source>
        <translation>{played}过早下在C位，削弱了角{square}旁的边。</translation>
    </message>
    <message>
        <source>Costly flip</source>
        <translation>翻子的选择</translation>
    </message>
    <message>
        <source>Which discs you flip matters more than how many. A disc of your opponent&apos;s on the outside is one that you can play against later. Once it is yours, your opponent plays against it instead.</source>
        <translation>翻哪些子比翻多少子更重要。对方在外围的棋子是你以后行棋的依靠；一旦翻成你的，就成了对方的依靠。</translation>
    </message>
    <message>
        <source>{played} flips a disc that is better left to {other}: it opens {square} for {other}.</source>
        <translation>{played}翻了本该留给{other}的棋子，让{other}可以下{square}。</translation>
    </message>
    <message>
        <source>{played} flips a disc that is better left to {other}: {mover} needs it to play {square}.</source>
        <translation>{played}翻了本该留给{other}的棋子：{mover}要靠它才能下{square}。</translation>
    </message>
    <message numerus="yes">
        <source>{played} gives {other} a choice of %n move(s).</source>
        <translation>
            <numerusform>{played}之后，{other}有%n个落子点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After {played} and the reply, {mover} has only %n move(s).</source>
        <translation>
            <numerusform>{played}和对方的应手之后，{mover}只有%n个落子点。</numerusform>
        </translation>
    </message>
    <message>
        <source>{best} leaves two points for a five, and only one can be blocked.</source>
        <translation>{best}形成两个成五点，对方只能挡住一个。</translation>
    </message>
    <message>
        <source>{best} is a quiet move: what it flips is almost enclosed.</source>
        <translation>{best}是凝聚手：翻的棋子几乎都被围在里面。</translation>
    </message>
    <message>
        <source>{played} hands {other} a quiet move at {square}, which flips well inside.</source>
        <translation>{played}送给{other}一手凝聚手{square}。</translation>
    </message>
    <message numerus="yes">
        <source>After {played}, {mover} soon has only %n move(s).</source>
        <translation>
            <numerusform>{played}之后，{mover}很快就只有%n个落子点。</numerusform>
        </translation>
    </message>
    <message>
        <source>{played} puts off taking the corner {square}.</source>
        <translation>{played}没有及时占角{square}。</translation>
    </message>
    <message>
        <source>Open four</source>
        <translation>活四</translation>
    </message>
    <message>
        <source>Four in a row with both ends open cannot be stopped. Look for a three that has not been blocked, with or without a gap.</source>
        <translation>两端都空着的四是挡不住的。找一找还没被挡住的活三，跳三也算。</translation>
    </message>
    <message>
        <source>Double four</source>
        <translation>四四</translation>
    </message>
    <message>
        <source>One stone that makes two fours wins, since only one of them can be blocked. Look for the point where two threes cross.</source>
        <translation>一子同时形成两个四就赢了，因为对方只能挡住一个。找一找两个眠三的交点。</translation>
    </message>
    <message>
        <source>Win by fours</source>
        <translation>连续冲四胜</translation>
    </message>
    <message>
        <source>Each four leaves one answer. Play one after another, each building on the last, until a stone makes two threats.</source>
        <translation>每个冲四都只有一种应法。借助前一手连续冲四，直到一子形成两个威胁。</translation>
    </message>
    <message>
        <source>Win by threats</source>
        <translation>追胜</translation>
    </message>
    <message>
        <source>Fours alone are not the quickest way here. Mix in open threes, and check each way to block them.</source>
        <translation>这里只靠冲四不是最快的办法。要结合活三，并算清对方的每一种防法。</translation>
    </message>
    <message>
        <source>Setting up a win</source>
        <translation>做杀</translation>
    </message>
    <message>
        <source>The strongest move may be neither a three nor a four. Look for a quiet stone that threatens to win in two ways.</source>
        <translation>最强的一手未必是活三或冲四。找一手同时准备两种杀法的棋。</translation>
    </message>
    <message>
        <source>The only defence</source>
        <translation>唯一防点</translation>
    </message>
    <message>
        <source>First find how your opponent would win. Then look for the one point that stops every way of doing it.</source>
        <translation>先找出对方怎样取胜，再找能防住所有胜法的那一点。</translation>
    </message>
    <message>
        <source>Counter-four</source>
        <translation>反四</translation>
    </message>
    <message>
        <source>A four must be answered before any three. A block that makes a four, or a four that brings a stone to the right place, can save the game.</source>
        <translation>冲四比活三快，对方必须先挡。防守的同时成四，或借冲四把棋子送到要点，都可能救回一局。</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>有禁手（连珠）</translation>
    </message>
    <message>
        <source>Black may not make a double three, a double four or six in a row, and so wins by a four-three. White may make them all.</source>
        <translation>黑方不能下三三、四四和长连，所以要靠四三取胜。白方没有这些限制。</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>残局计算</translation>
    </message>
    <message>
        <source>Few squares are left, so you can count. Play each order of moves out in your head, and see who has more discs at the end.</source>
        <translation>空格不多，可以算清。在脑中把每种次序下到最后，看谁的棋子更多。</translation>
    </message>
    <message>
        <source>Forcing a pass</source>
        <translation>迫使对方停一手</translation>
    </message>
    <message>
        <source>An opponent with no move must pass, and you play twice in a row. Look for the order of moves that leaves them none.</source>
        <translation>对方无棋可下就只能停一手，你便能连下两手。找出让对方无棋可下的次序。</translation>
    </message>
    <message>
        <source>{best} wins with a four and an open three.</source>
        <translation>{best}形成四三，可以取胜。</translation>
    </message>
    <message>
        <source>{best} wins with two open threes.</source>
        <translation>{best}形成三三，可以取胜。</translation>
    </message>
    <message>
        <source>{played} allows {other} a spare move on the edge at {square}. {mover} must then move again, with no new safe move.</source>
        <translation>{played}让{other}能在边上{square}下出余裕手，而{mover}得不到新的安全步。</translation>
    </message>
    <message>
        <source>Look for a point where one stone makes a four and an open three. While the four is being blocked, nothing stops the three.</source>
        <translation>找一个同时形成冲四和活三的点。对方挡四的时候，就顾不上活三了。</translation>
    </message>
    <message>
        <source>Look for a point where two of your open twos cross. One stone can block only one of the two threes.</source>
        <translation>找一找你的两个活二的交点。一手棋只能挡住两个活三中的一个。</translation>
    </message>
    <message>
        <source>Find a point that Black may not play, and lead up to a four that can be blocked only there.</source>
        <translation>找出黑方的禁手点，再做出只能在那里防守的冲四。</translation>
    </message>
    <message>
        <source>{best} leaves {other} fewer moves.</source>
        <translation>{best}留给{other}的落子点更少。</translation>
    </message>
    <message>
        <source>Lost initiative</source>
        <translation>失去先手</translation>
    </message>
    <message>
        <source>The side that makes one threat after another decides where the stones go. Before you move, ask who will have threats to make afterwards.</source>
        <translation>连续做出威胁的一方决定棋子落在哪里。落子之前，先想想之后谁还有先手可走。</translation>
    </message>
    <message>
        <source>{played} leaves {other} the initiative: threat follows threat, from {square} on.</source>
        <translation>{played}把先手留给了{other}：从{square}起威胁接连不断。</translation>
    </message>
    <message>
        <source>Missed a five</source>
        <translation>漏掉了连五</translation>
    </message>
    <message>
        <source>You can make five. Look along each of your lines.</source>
        <translation>你可以连五。逐条看看自己的线。</translation>
    </message>
    <message>
        <source>Left a four unblocked</source>
        <translation>漏防冲四</translation>
    </message>
    <message>
        <source>Block your opponent&apos;s four.</source>
        <translation>挡住对手的冲四。</translation>
    </message>
    <message>
        <source>Left a three unblocked</source>
        <translation>漏防活三</translation>
    </message>
    <message>
        <source>Your opponent has an open three. Block it, or answer with a four.</source>
        <translation>对手有活三。挡住它，或者用冲四应对。</translation>
    </message>
    <message>
        <source>Blocked a three at the wrong point</source>
        <translation>活三防错了位置</translation>
    </message>
    <message>
        <source>Compare the points that stop the three, and take the one that does more.</source>
        <translation>比较能挡住活三的各点，选作用更大的那个。</translation>
    </message>
    <message>
        <source>Missed a winning attack</source>
        <translation>错过了追胜</translation>
    </message>
    <message>
        <source>You can win by force. Look for threats that lead to two at once.</source>
        <translation>你有必胜的下法。寻找能连续进攻、最后一子两用的棋。</translation>
    </message>
    <message>
        <source>Overlooked a winning threat</source>
        <translation>漏看了对手的杀棋</translation>
    </message>
    <message>
        <source>Find how your opponent would win if you passed, and stop that.</source>
        <translation>想想如果你不应，对手会怎样取胜，然后防住它。</translation>
    </message>
    <message>
        <source>Fell into a forbidden-point trap</source>
        <translation>被抓禁手</translation>
    </message>
    <message>
        <source>Do not let White make a four that runs through one of your forbidden points.</source>
        <translation>不要让白方冲出经过你禁手点的四。</translation>
    </message>
    <message>
        <source>Allowed a four-three</source>
        <translation>让对手做成四三</translation>
    </message>
    <message>
        <source>Guard the point where your opponent could make a four and a three at once.</source>
        <translation>防住对手能同时形成冲四和活三的点。</translation>
    </message>
    <message>
        <source>Allowed a double three</source>
        <translation>让对手做成三三</translation>
    </message>
    <message>
        <source>Guard the point where two of your opponent&apos;s lines cross.</source>
        <translation>防住对手两条线的交叉点。</translation>
    </message>
    <message>
        <source>Wasted a four</source>
        <translation>无谓地冲四</translation>
    </message>
    <message>
        <source>Keep your four in hand.</source>
        <translation>先保留冲四。</translation>
    </message>
    <message>
        <source>Made a three too early</source>
        <translation>过早地活三</translation>
    </message>
    <message>
        <source>Do not make a three yet.</source>
        <translation>先不要活三。</translation>
    </message>
    <message>
        <source>Left an open two free</source>
        <translation>没有挡对手的活二</translation>
    </message>
    <message>
        <source>Do not give your opponent the time to turn an open two into a three.</source>
        <translation>不要让对手有时间把活二走成活三。</translation>
    </message>
    <message>
        <source>Missed a key point</source>
        <translation>错过了要点</translation>
    </message>
    <message>
        <source>Look for a point where lines cross, and get there first.</source>
        <translation>寻找线路的交叉点，抢先占据。</translation>
    </message>
    <message>
        <source>Defended without need</source>
        <translation>做了不必要的防守</translation>
    </message>
    <message>
        <source>Your opponent has no open three and no win by fours, so attack.</source>
        <translation>对手没有活三，也没有连续冲四胜，进攻吧。</translation>
    </message>
    <message>
        <source>Gave up the initiative</source>
        <translation>错失先手</translation>
    </message>
    <message>
        <source>Do not let your opponent start a run of threats.</source>
        <translation>不要让对手开始连续进攻。</translation>
    </message>
    <message>
        <source>Keep making threats.</source>
        <translation>继续连续进攻。</translation>
    </message>
    <message>
        <source>Played away from the fight</source>
        <translation>脱离了战场</translation>
    </message>
    <message>
        <source>Play where your stone builds a line or blocks one.</source>
        <translation>下在能做棋或能防守的位置。</translation>
    </message>
    <message>
        <source>Played a forbidden point</source>
        <translation>下了禁手</translation>
    </message>
    <message>
        <source>Missed a win</source>
        <translation>错失了胜机</translation>
    </message>
    <message>
        <source>Allowed a forced loss</source>
        <translation>让对手有了必胜下法</translation>
    </message>
    <message>
        <source>a four</source>
        <translation>冲四</translation>
    </message>
    <message>
        <source>an open three</source>
        <translation>活三</translation>
    </message>
    <message>
        <source>a closed three</source>
        <translation>眠三</translation>
    </message>
    <message>
        <source>several open twos</source>
        <translation>多个活二</translation>
    </message>
    <message>
        <source>an open two</source>
        <translation>活二</translation>
    </message>
    <message>
        <source>one side of an open two</source>
        <translation>活二的一侧</translation>
    </message>
    <message>
        <source>{move} makes {makes}, and blocks {blocks}.</source>
        <translation>{move}做成{makes}，同时挡住对方的{blocks}。</translation>
    </message>
    <message>
        <source>{move} makes {makes}.</source>
        <translation>{move}做成{makes}。</translation>
    </message>
    <message>
        <source>{move} blocks {blocks}.</source>
        <translation>{move}挡住对方的{blocks}。</translation>
    </message>
    <message>
        <source>{move} makes no open two, and blocks none.</source>
        <translation>{move}既不成活二，也不挡活二。</translation>
    </message>
    <message>
        <source>After {played}, {other} wins by force, starting at {reply}.</source>
        <translation>下{played}之后，{other}从{reply}起必胜。</translation>
    </message>
    <message>
        <source>{best} wins by force.</source>
        <translation>下{best}可以必胜。</translation>
    </message>
    <message>
        <source>{best} makes five.</source>
        <translation>{best}可以连成五子。</translation>
    </message>
    <message>
        <source>{best} is the better block.</source>
        <translation>挡在{best}更好。</translation>
    </message>
    <message>
        <source>{best} stops the three, and weakens {topic} too.</source>
        <translation>{best}既挡住活三，又削弱了{topic}这个点。</translation>
    </message>
    <message>
        <source>{played} stops the three, and builds nothing.</source>
        <translation>{played}挡住了活三，但没有做棋。</translation>
    </message>
    <message>
        <source>{best} stops the three, and makes {makes} too.</source>
        <translation>{best}既挡住活三，又做成{makes}。</translation>
    </message>
    <message>
        <source>{best} stops the three, and gets in the way of another of {other}&apos;s lines.</source>
        <translation>{best}既挡住活三，又妨碍了{other}的另一条线。</translation>
    </message>
    <message>
        <source>{played} blocks the split three at its end.</source>
        <translation>{played}挡在跳三的一端。</translation>
    </message>
    <message>
        <source>{best} blocks the split three in its gap, which is better here.</source>
        <translation>这里挡在跳三中间的{best}更好。</translation>
    </message>
    <message>
        <source>{best} makes {makes}, and starts a forced win.</source>
        <translation>{best}做成{makes}，可以追胜。</translation>
    </message>
    <message>
        <source>{other} has set up a winning four-three at {square}, and {played} does not stop it.</source>
        <translation>{other}已经做好{square}的四三杀，而{played}没有防住。</translation>
    </message>
    <message>
        <source>{best} stops the four-three at {topic}.</source>
        <translation>{best}可以防住{topic}的四三。</translation>
    </message>
    <message>
        <source>{best} stops {other}&apos;s win by fours.</source>
        <translation>{best}可以防住{other}的连续冲四胜。</translation>
    </message>
    <message>
        <source>{other} has set up two fours at {square}, which win, and {played} does not stop that.</source>
        <translation>{other}已准备在{square}以四四取胜，{played}防不住。</translation>
    </message>
    <message>
        <source>After {played}, {other} wins by force: the attack starts with a four at {square}.</source>
        <translation>下{played}之后{other}必胜：进攻从{square}的冲四开始。</translation>
    </message>
    <message>
        <source>After {played}, White wins by force, with a four that Black may not block, because {square} is forbidden.</source>
        <translation>下{played}之后白方必胜：最后的冲四黑方不能挡，因为{square}是禁手。</translation>
    </message>
    <message>
        <source>After {played}, {other} wins by force: the attack starts at {reply}, and leads to a four and an open three at {square}.</source>
        <translation>下{played}之后{other}必胜：从{reply}起进攻，直到在{square}形成四三。</translation>
    </message>
    <message>
        <source>After {played}, {other} wins by force: the attack starts at {reply}, and leads to two open threes at {square}.</source>
        <translation>下{played}之后{other}必胜：从{reply}起进攻，直到在{square}形成三三。</translation>
    </message>
    <message>
        <source>{best} keeps {mover}&apos;s four in hand.</source>
        <translation>下{best}可以保留{mover}的冲四。</translation>
    </message>
    <message>
        <source>{best} keeps {mover}&apos;s three in hand.</source>
        <translation>下{best}可以保留{mover}的活三。</translation>
    </message>
    <message>
        <source>After {played}, {other} wins by force: the attack starts at {square}, which turns an open two into a three.</source>
        <translation>下{played}之后{other}必胜：进攻从{square}把活二走成活三开始。</translation>
    </message>
    <message>
        <source>{best} takes the key point first, and makes {makes}.</source>
        <translation>{best}抢先占据要点，并做成{makes}。</translation>
    </message>
    <message>
        <source>{best} attacks: it makes {makes}.</source>
        <translation>应当下{best}进攻，做成{makes}。</translation>
    </message>
    <message>
        <source>{best} makes {makes}, and keeps the initiative with one threat after another at the marked points.</source>
        <translation>{best}做成{makes}，并在标出的各点连续威胁，保持先手。</translation>
    </message>
    <message>
        <source>Played an X-square too early</source>
        <translation>过早下X位</translation>
    </message>
    <message>
        <source>Stay off the X-square next to an empty corner.</source>
        <translation>不要下空角斜旁的X位。</translation>
    </message>
    <message>
        <source>Played a risky C-square</source>
        <translation>下了危险的C位</translation>
    </message>
    <message>
        <source>Do not play an edge square next to an empty corner where it can be attacked.</source>
        <translation>不要下空角旁边会受到攻击的C位。</translation>
    </message>
    <message>
        <source>Gave a corner away</source>
        <translation>送了角</translation>
    </message>
    <message>
        <source>Do not let your opponent into a corner for nothing.</source>
        <translation>不要白白让对手占角。</translation>
    </message>
    <message>
        <source>Passed up a corner</source>
        <translation>没有及时占角</translation>
    </message>
    <message>
        <source>Take a corner while you can.</source>
        <translation>趁现在占角。</translation>
    </message>
    <message>
        <source>Allowed a Stoner trap</source>
        <translation>中了斯通纳陷阱</translation>
    </message>
    <message>
        <source>Do not let your opponent take a diagonal and then attack your edge.</source>
        <translation>不要让对手先控制对角线再攻你的边。</translation>
    </message>
    <message>
        <source>Missed a Stoner trap</source>
        <translation>错过了斯通纳陷阱</translation>
    </message>
    <message>
        <source>Take a diagonal with an X-square, then attack the edge.</source>
        <translation>先用X位控制对角线，再攻边。</translation>
    </message>
    <message>
        <source>Allowed a wedge</source>
        <translation>被对手楔入</translation>
    </message>
    <message>
        <source>Do not leave your opponent a single gap between your edge discs.</source>
        <translation>不要在自己的边子之间留下一格空隙。</translation>
    </message>
    <message>
        <source>Missed a wedge</source>
        <translation>错过了楔入</translation>
    </message>
    <message>
        <source>Wedge in between two of your opponent&apos;s edge discs.</source>
        <translation>楔入对手的两颗边子之间。</translation>
    </message>
    <message>
        <source>Made an unbalanced edge</source>
        <translation>走成了不平衡边</translation>
    </message>
    <message>
        <source>Do not make a row of five along an edge from a C-square.</source>
        <translation>不要在边上从C位起连成五子。</translation>
    </message>
    <message>
        <source>Missed an attack on an unbalanced edge</source>
        <translation>错过了攻击不平衡边</translation>
    </message>
    <message>
        <source>Attack your opponent&apos;s unbalanced edge.</source>
        <translation>攻击对手的不平衡边。</translation>
    </message>
    <message>
        <source>Lost a corner to an edge attack</source>
        <translation>被攻边丢角</translation>
    </message>
    <message>
        <source>Guard your edge: an attack on it can win a corner.</source>
        <translation>守好你的边：被攻边会丢角。</translation>
    </message>
    <message>
        <source>Missed an edge attack</source>
        <translation>错过了攻边</translation>
    </message>
    <message>
        <source>Attack along an edge, toward a corner.</source>
        <translation>沿边进攻，争取占角。</translation>
    </message>
    <message>
        <source>Lost a tempo on the edge</source>
        <translation>在边上白丢一手</translation>
    </message>
    <message>
        <source>Do not play an edge move that is simply taken.</source>
        <translation>不要下会被直接吃回的边。</translation>
    </message>
    <message>
        <source>Gave away a spare move</source>
        <translation>送给对手余裕手</translation>
    </message>
    <message>
        <source>Do not give your opponent a free move on the edge.</source>
        <translation>不要让对手在边上得到余裕手。</translation>
    </message>
    <message>
        <source>Missed a spare move</source>
        <translation>错过了余裕手</translation>
    </message>
    <message>
        <source>Look for an edge move that opens nothing for your opponent.</source>
        <translation>找一手不给对手新落子点的边。</translation>
    </message>
    <message>
        <source>Left a key square to the opponent</source>
        <translation>让出了双方要点</translation>
    </message>
    <message>
        <source>Play where your opponent would like to play.</source>
        <translation>抢先下对手想下的位置。</translation>
    </message>
    <message>
        <source>Missed a quiet move</source>
        <translation>错过了凝聚手</translation>
    </message>
    <message>
        <source>Look for a move that flips only inner discs.</source>
        <translation>找一手只翻内部棋子的棋。</translation>
    </message>
    <message>
        <source>Gave away a quiet move</source>
        <translation>送给对手凝聚手</translation>
    </message>
    <message>
        <source>Do not give your opponent a move that flips only inner discs.</source>
        <translation>不要让对手下出只翻内部棋子的棋。</translation>
    </message>
    <message>
        <source>Built a wall</source>
        <translation>筑起了墙</translation>
    </message>
    <message>
        <source>Flip few discs that touch empty squares.</source>
        <translation>尽量少翻挨着空格的棋子。</translation>
    </message>
    <message>
        <source>Broke through the opponent&apos;s wall</source>
        <translation>打破了对手的墙</translation>
    </message>
    <message>
        <source>Leave your opponent&apos;s wall standing.</source>
        <translation>不要打破对手的墙。</translation>
    </message>
    <message>
        <source>Let the opponent reach a good square</source>
        <translation>让对手下到好点</translation>
    </message>
    <message>
        <source>Find the square that your opponent wants, and keep it out of reach.</source>
        <translation>找出对手想下的位置，让对方下不到。</translation>
    </message>
    <message>
        <source>Lost the way to a good square</source>
        <translation>失去了通往好点的路</translation>
    </message>
    <message>
        <source>Play the good square that you are about to lose.</source>
        <translation>趁还能下，先下那个好点。</translation>
    </message>
    <message>
        <source>Ran out of safe moves</source>
        <translation>用尽了安全步</translation>
    </message>
    <message>
        <source>Keep moves in hand that give no corner away.</source>
        <translation>保留不会送角的棋。</translation>
    </message>
    <message>
        <source>Left the opponent safe moves</source>
        <translation>给对手留下了安全步</translation>
    </message>
    <message>
        <source>Leave your opponent only moves that risk a corner.</source>
        <translation>让对手只剩下可能丢角的棋。</translation>
    </message>
    <message>
        <source>Played first into an even region</source>
        <translation>先进入了偶数区</translation>
    </message>
    <message>
        <source>Do not play first into a region with an even number of squares.</source>
        <translation>不要先进入偶数区。</translation>
    </message>
    <message>
        <source>Left an odd region to the opponent</source>
        <translation>把奇数区让给了对手</translation>
    </message>
    <message>
        <source>Play into a region with an odd number of squares.</source>
        <translation>先下奇数区。</translation>
    </message>
    <message>
        <source>Gave away the last move of a region</source>
        <translation>让出了区域的最后一手</translation>
    </message>
    <message>
        <source>Make sure that the last square of a region is yours.</source>
        <translation>争取由你下到区域的最后一格。</translation>
    </message>
    <message>
        <source>Gave away stable discs</source>
        <translation>送给对手稳定子</translation>
    </message>
    <message>
        <source>Count the discs that will stay along the edges, and keep them from your opponent.</source>
        <translation>数一数边上能留下的棋子，不要让给对手。</translation>
    </message>
    <message>
        <source>Opened moves for the opponent</source>
        <translation>增加了对手的落子点</translation>
    </message>
    <message>
        <source>Open few new moves for your opponent.</source>
        <translation>尽量少给对手新的落子点。</translation>
    </message>
    <message>
        <source>Flipped a disc that was better left</source>
        <translation>翻了不该翻的棋子</translation>
    </message>
    <message>
        <source>Leave your opponent the outer discs that you can play against later.</source>
        <translation>留着对手外侧的棋子，以后还用得上。</translation>
    </message>
    <message>
        <source>Lost mobility</source>
        <translation>失去了行动力</translation>
    </message>
    <message>
        <source>Keep your own choice wide, and your opponent&apos;s narrow.</source>
        <translation>让自己的落子点多，对手的落子点少。</translation>
    </message>
    <message>
        <source>{best} takes the corner.</source>
        <translation>{best}可以占角。</translation>
    </message>
    <message>
        <source>{best} keeps the corner {topic} out of {other}&apos;s reach.</source>
        <translation>{best}不让{other}碰到角{topic}。</translation>
    </message>
    <message>
        <source>{best} keeps {other} out of the corner {topic} for longer.</source>
        <translation>{best}能让{other}更晚才碰到角{topic}。</translation>
    </message>
    <message>
        <source>After {best}, {other} does not get the corner {topic} so soon.</source>
        <translation>下{best}之后，{other}不会这么快占到角{topic}。</translation>
    </message>
    <message>
        <source>In the line after {best}, {other} does not get the corner {topic}.</source>
        <translation>在{best}之后的变化中，{other}没有占到角{topic}。</translation>
    </message>
    <message>
        <source>After {best}, {other} cannot play {topic}.</source>
        <translation>下{best}之后，{other}不能下{topic}。</translation>
    </message>
    <message>
        <source>{played} turns a won game into a lost one.</source>
        <translation>{played}把胜局下成了败局。</translation>
    </message>
    <message>
        <source>{played} turns a won game into a draw.</source>
        <translation>{played}把胜局下成了和局。</translation>
    </message>
    <message>
        <source>{played} turns a drawn game into a lost one.</source>
        <translation>{played}把和局下成了败局。</translation>
    </message>
    <message>
        <source>{move} takes a corner.</source>
        <translation>{move}占到一个角。</translation>
    </message>
    <message>
        <source>{move} is a sacrifice: it gives up the corner {square}, and wins another.</source>
        <translation>{move}是弃角：让出角{square}，换来的是另一个角。</translation>
    </message>
    <message>
        <source>{move} is a sacrifice: it gives up the corner {square}, and gets a wedge on the edge.</source>
        <translation>{move}是弃角：让出角{square}，换来的是在边上楔入。</translation>
    </message>
    <message>
        <source>{move} is a sacrifice: it gives up the corner {square}, and gets the last move in that region.</source>
        <translation>{move}是弃角：让出角{square}，换来的是这个区域的最后一手。</translation>
    </message>
    <message>
        <source>{move} is a sacrifice: it gives up the corner {square}, and leaves {other} fewer moves.</source>
        <translation>{move}是弃角：让出角{square}，换来的是{other}的落子点更少。</translation>
    </message>
    <message>
        <source>{move} is a sacrifice: it gives up the corner {square}, and with perfect play ends with more discs.</source>
        <translation>{move}是弃角：让出角{square}，换来的是完美应对下终局棋子更多。</translation>
    </message>
    <message>
        <source>{move} gives up the corner {square}, but is still the better move.</source>
        <translation>{move}虽然让出角{square}，仍是更好的一手。</translation>
    </message>
    <message>
        <source>{best} keeps off the X-squares.</source>
        <translation>{best}不必下X位。</translation>
    </message>
    <message>
        <source>{best} stays away from the empty corners.</source>
        <translation>{best}不靠近空角。</translation>
    </message>
    <message>
        <source>{played} opens the corner {square} to {other}.</source>
        <translation>{played}让{other}可以下角{square}。</translation>
    </message>
    <message>
        <source>{played} passes up the corner {square}, which {mover} cannot take at the next turn.</source>
        <translation>{played}放过了角{square}，下一手{mover}就下不到了。</translation>
    </message>
    <message>
        <source>{best} avoids a Stoner trap at {topic}.</source>
        <translation>{best}可以避开从{topic}开始的斯通纳陷阱。</translation>
    </message>
    <message>
        <source>{best} avoids a wedge at {topic}.</source>
        <translation>{best}可以避免在{topic}被楔入。</translation>
    </message>
    <message>
        <source>{best} avoids an unbalanced edge beside {topic}.</source>
        <translation>{best}可以避免{topic}所在的边成为不平衡边。</translation>
    </message>
    <message>
        <source>After {played}, {other} attacks the edge at {reply} and wins the corner {square}.</source>
        <translation>下{played}之后，{other}在{reply}攻边，夺得角{square}。</translation>
    </message>
    <message>
        <source>{best} loses no tempo on the edge.</source>
        <translation>{best}不会在边上白丢一手。</translation>
    </message>
    <message>
        <source>{best} is a spare move on the edge: it opens nothing for {other}, and gains a tempo.</source>
        <translation>{best}是边上的余裕手，不给{other}新的落子点，净赚一手。</translation>
    </message>
    <message>
        <source>{played} leaves {square} to {other}, who plays there at once.</source>
        <translation>{played}把{square}留给了{other}，对方立刻下在那里。</translation>
    </message>
    <message>
        <source>{best} is good for both sides, and {mover} gets there first.</source>
        <translation>{best}是双方的要点，{mover}可以抢先占据。</translation>
    </message>
    <message>
        <source>{best} keeps {mover}&apos;s discs further from the empty squares.</source>
        <translation>{best}让{mover}的棋子较少挨着空格。</translation>
    </message>
    <message>
        <source>{played} gives {other} a way to {square}, and {other} goes there at once.</source>
        <translation>{played}打开了通往{square}的路，{other}立刻下在那里。</translation>
    </message>
    <message>
        <source>{best} must be played while it can be had.</source>
        <translation>{best}要趁还能下时先下。</translation>
    </message>
    <message>
        <source>{best} cuts off {other}&apos;s way to {topic}.</source>
        <translation>{best}切断了{other}通往{topic}的路。</translation>
    </message>
    <message numerus="yes">
        <source>After {played}, {other} will still have %n safe move(s).</source>
        <translation>
            <numerusform>下{played}之后，{other}仍会有%n个安全步。</numerusform>
        </translation>
    </message>
    <message>
        <source>{best} leaves the even region around {topic} alone, and {mover} gets its last move.</source>
        <translation>{best}不碰{topic}一带的偶数区，{mover}就能下到那里的最后一手。</translation>
    </message>
    <message>
        <source>{best} goes first into an odd region, and {mover} gets its last move.</source>
        <translation>{best}先进入奇数区，{mover}就能下到那里的最后一手。</translation>
    </message>
    <message>
        <source>After {best}, {mover} gets the last move in the region around {topic}.</source>
        <translation>下{best}之后，{topic}一带的最后一手由{mover}下到。</translation>
    </message>
    <message numerus="yes">
        <source>After {played}, {other} soon secures the %n marked edge disc(s), which can never be flipped.</source>
        <translation>
            <numerusform>下{played}之后，{other}很快会得到边上标出的%n个稳定子。</numerusform>
        </translation>
    </message>
    <message>
        <source>After {best}, {other} secures less of the edge around {topic}.</source>
        <translation>下{best}之后，{other}在{topic}一带的边上得到的稳定子较少。</translation>
    </message>
    <message>
        <source>With perfect play after {best}, {mover} ends with the discs around {topic}.</source>
        <translation>下{best}之后若完美应对，{topic}一带的棋子归{mover}。</translation>
    </message>
    <message numerus="yes">
        <source>{played} opens the %n marked move(s) for {other}.</source>
        <translation>
            <numerusform>{played}给{other}增加了标出的%n个落子点。</numerusform>
        </translation>
    </message>
    <message>
        <source>After {best}, {other} has fewer moves, and cannot play {topic}.</source>
        <translation>下{best}之后，{other}的落子点较少，也不能下{topic}。</translation>
    </message>
    <message>
        <source>{best} leaves {other}&apos;s disc on {disc} alone.</source>
        <translation>{best}不翻{other}在{disc}的棋子。</translation>
    </message>
    <message>
        <source>{best} keeps more moves for {mover}.</source>
        <translation>{best}能为{mover}保留更多落子点。</translation>
    </message>
    <message numerus="yes">
        <source>{best} leaves {other} only %n move(s).</source>
        <translation>
            <numerusform>{best}只给{other}留下%n个落子点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After {best} and the reply, {mover} has %n move(s).</source>
        <translation>
            <numerusform>{best}和对方的应手之后，{mover}有%n个落子点。</numerusform>
        </translation>
    </message>
    <message>
        <source>two open threes</source>
        <translation>三三</translation>
    </message>
    <message>
        <source>{move} blocks {blocks}, and makes {makes}.</source>
        <translation>{move}挡住{blocks}，同时做成{makes}。</translation>
    </message>
    <message>
        <source>{played} makes {makes}, but {other} blocks it at {reply} and then wins by force.</source>
        <translation>{played}做成{makes}，但{other}在{reply}挡住后即可必胜。</translation>
    </message>
    <message>
        <source>After {played}, {other} wins by force, starting at {reply}, which makes {reply makes}.</source>
        <translation>下{played}之后，{other}在{reply}做成{reply makes}，由此必胜。</translation>
    </message>
    <message>
        <source>After {played}, {other} wins by force: {reply} prepares the attack with {reply makes}.</source>
        <translation>下{played}之后，{other}必胜：先在{reply}做成{reply makes}，为进攻做准备。</translation>
    </message>
    <message>
        <source>{played} makes {makes}, but {other} blocks it at {reply}.</source>
        <translation>{played}做成{makes}，但{other}在{reply}挡住了。</translation>
    </message>
    <message>
        <source>{played} blocks the three at the wrong point, and {other} then wins by force from {square}.</source>
        <translation>{played}防错了方向，{other}从{square}起必胜。</translation>
    </message>
    <message>
        <source>{best} wins by force: it sets up a win by fours, starting at {square}.</source>
        <translation>{best}必胜：这手做杀，接下来可从{square}起连续冲四胜。</translation>
    </message>
    <message>
        <source>After {played}, {other} wins by force: {reply} sets up a win by fours, starting at {square}.</source>
        <translation>下{played}之后，{other}必胜：{reply}做杀，接下来可从{square}起连续冲四胜。</translation>
    </message>
    <message>
        <source>{played} makes {makes}, but the block at {reply} makes {reply makes}, and {other} wins by force.</source>
        <translation>{played}做成{makes}，但{other}挡在{reply}时反做成{reply makes}，由此必胜。</translation>
    </message>
    <message>
        <source>{played} does not stop the marked open two, and {other} makes it a three at {square}.</source>
        <translation>{played}没有挡住标出的活二，{other}在{square}把它做成活三。</translation>
    </message>
    <message>
        <source>{played} does not stop the marked open two, and {other} soon builds on it at {square}.</source>
        <translation>{played}没有挡住标出的活二，{other}很快会在{square}用上它。</translation>
    </message>
    <message>
        <source>Middle game</source>
        <translation>中盘</translation>
    </message>
    <message>
        <source>Compare your moves: what does each flip, and what does it open for your opponent?</source>
        <translation>比较各个着法：各翻转哪些棋子，又给对方打开哪些着点？</translation>
    </message>
    <message>
        <source>{best} fills the gap on the edge first.</source>
        <translation>{best}先填上了边上的空隙。</translation>
    </message>
    <message>
        <source>{move} offers {other} the corner {square}, but is still the better move.</source>
        <translation>{move}让{other}有机会占角{square}，但仍是更好的一手。</translation>
    </message>
    <message numerus="yes">
        <source>Among the discs that {played} flips are the %n marked one(s), which touch empty squares.</source>
        <translation>
            <numerusform>{played}会翻到标出的%n子，它们与空格相邻。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Among the discs that {played} flips are the %n marked one(s), which touch empty squares. Such discs make a wall for {other} to play against.</source>
        <translation>
            <numerusform>{played}会翻到标出的%n子，它们与空格相邻。这样的棋子会形成墙，给{other}更多可下之处。</numerusform>
        </translation>
    </message>
    <message>
        <source>{played} stops the three at the point where it does less.</source>
        <translation>{played}挡住了活三，但挡在了作用较小的一侧。</translation>
    </message>
    <message>
        <source>{move} takes one of two points for a five. It is too late, but nothing else even tries.</source>
        <translation>{move}挡住两个成五点中的一个。虽然已经来不及，但别的着法连抵抗都算不上。</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>%1 or %2.</source>
        <translation>%1 或 %2。</translation>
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
        <translation>“%1”不是 --%2 的有效值</translation>
    </message>
    <message>
        <source>Othello and Gomoku in a window.</source>
        <translation>窗口中的黑白棋与五子棋。</translation>
    </message>
    <message>
        <source>Begins a game against the CPU: othello or gomoku.</source>
        <translation>开始人机对战：othello 或 gomoku。</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time</source>
        <translation>一次只能打开一个文件</translation>
    </message>
    <message>
        <source>A game record to open.</source>
        <translation>要打开的棋谱文件。</translation>
    </message>
    <message>
        <source>The encoding of FILE, such as Shift_JIS or GB18030.</source>
        <translation>FILE 的编码，如 GB18030 或 Shift_JIS。</translation>
    </message>
    <message>
        <source>Opens Analyse: FILE, or else the start position of --game.</source>
        <translation>打开“分析”：显示 FILE，否则显示 --game 的初始局面。</translation>
    </message>
    <message>
        <source>No player is called “%1”</source>
        <translation>没有名为“%1”的棋手</translation>
    </message>
    <message>
        <source>Opens the window for this player.</source>
        <translation>以这位棋手的身份打开窗口。</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Black starts. Take turns to put a stone on any empty intersection. Stones never move.</source>
        <translation>黑方先行。双方轮流在空的交叉点上落子，棋子落下后不再移动。</translation>
    </message>
    <message>
        <source>Five in a row wins: across, down or on a diagonal. Block three in a row while both its ends are open!</source>
        <translation>横、竖或斜向连成五子即获胜。对方出现两端都空着的活三时，要马上挡住！</translation>
    </message>
    <message>
        <source>In Renju, Black may not make two open threes, two fours, or six in a row. A cross marks such points.</source>
        <translation>连珠规则下，黑方的三三、四四和长连是禁手。禁手点用叉号标出。</translation>
    </message>
    <message>
        <source>Freestyle: five or more wins. Standard: exactly five. Renju: exactly five for Black, five or more for White. A full board is a draw.</source>
        <translation>无禁手：五子及以上获胜。无禁手（长连不胜）：恰好五子。连珠：黑方须恰好五子，白方五子及以上。棋盘下满为和棋。</translation>
    </message>
    <message>
        <source>Place a stone</source>
        <translation>落子</translation>
    </message>
    <message>
        <source>You are Black. Put a stone on any point where two lines cross.</source>
        <translation>你执黑。请在任意一个交叉点上落子。</translation>
    </message>
    <message>
        <source>Players take turns, and stones never move. The middle leaves you the most room.</source>
        <translation>双方轮流落子，棋子落下后不再移动。中央的空间最大。</translation>
    </message>
    <message>
        <source>Make five</source>
        <translation>连成五子</translation>
    </message>
    <message>
        <source>Five in a row wins: across, down or diagonally. Finish your line.</source>
        <translation>横、竖或斜向连成五子即获胜。把你的线连起来吧。</translation>
    </message>
    <message>
        <source>Five in a row, and you win.</source>
        <translation>五子连珠，你赢了。</translation>
    </message>
    <message>
        <source>Block a four</source>
        <translation>挡住冲四</translation>
    </message>
    <message>
        <source>White has four in a row, and wins with the next stone. Stop it.</source>
        <translation>白方已连成四子，下一手就会获胜。快挡住。</translation>
    </message>
    <message>
        <source>A four must be blocked at once, unless you can make five yourself.</source>
        <translation>除非自己能连成五，否则对方的四必须马上挡住。</translation>
    </message>
    <message>
        <source>Make an open four</source>
        <translation>做出活四</translation>
    </message>
    <message>
        <source>White has ignored your three. Make four in a row with both ends open.</source>
        <translation>白方没有理会你的活三。请连成两端都空着的四子。</translation>
    </message>
    <message>
        <source>White can block only one end, so you win at the other.</source>
        <translation>白方只能挡住一端，你在另一端就能获胜。</translation>
    </message>
    <message>
        <source>Block an open three</source>
        <translation>挡住活三</translation>
    </message>
    <message>
        <source>Now White has three in a row with both ends open. Do not let it become an open four.</source>
        <translation>现在白方有一个两端都空着的活三。别让它变成活四。</translation>
    </message>
    <message>
        <source>With one end closed, the line is harmless. Look for open threes before every move.</source>
        <translation>挡住一端，这条线就不可怕了。每次落子前先看看有没有活三。</translation>
    </message>
    <message>
        <source>Make two threats at once</source>
        <translation>做出四三</translation>
    </message>
    <message>
        <source>Find the one stone that makes both a four and an open three.</source>
        <translation>请找出同时形成冲四和活三的那一手。</translation>
    </message>
    <message>
        <source>White must block the four, and then your three becomes an open four. Most games are won this way.</source>
        <translation>白方必须挡冲四，随后你的活三就成了活四。多数对局都是这样取胜的。</translation>
    </message>
    <message>
        <source>Black starts. Put a disc where it traps a straight line of the other colour against one of yours. Dots show where you can.</source>
        <translation>黑方先行。落子必须与己方棋子沿直线夹住对方的棋子。圆点标出可以下的位置。</translation>
    </message>
    <message>
        <source>The trapped discs flip to your colour, in all eight directions. With no place to play, you pass.</source>
        <translation>八个方向上被夹住的棋子都会翻成己方的颜色。无处可下时停一手。</translation>
    </message>
    <message>
        <source>The game ends when neither side can move. Whoever has more discs wins.</source>
        <translation>双方都无处可下时对局结束，棋子多的一方获胜。</translation>
    </message>
    <message>
        <source>A disc in a corner can never be flipped, so corners are precious. As a handicap, a player may start with one to four of them.</source>
        <translation>角上的棋子永远不会被翻转，所以角非常宝贵。让子时，一方可以先占一至四个角。</translation>
    </message>
    <message>
        <source>Trap a disc</source>
        <translation>夹住棋子</translation>
    </message>
    <message>
        <source>You are Black. Put a disc where a white one then lies between it and one of yours. Dots show where you can.</source>
        <translation>你执黑。请把棋子下在能与另一颗黑子夹住白子的位置。可以下的位置有圆点。</translation>
    </message>
    <message>
        <source>The trapped disc has flipped to your colour. Every move must flip at least one.</source>
        <translation>被夹住的棋子翻成了你的颜色。每一步都必须至少翻一子。</translation>
    </message>
    <message>
        <source>Flip in many directions</source>
        <translation>多方向翻转</translation>
    </message>
    <message>
        <source>A move flips every line that it traps: across, down and diagonally. Find the move that flips three lines at once.</source>
        <translation>横、竖、斜，夹住的每一条线都会翻转。请找出能同时翻转三条线的一步。</translation>
    </message>
    <message>
        <source>That is how it works. But more is not always better: discs in the middle soon flip back.</source>
        <translation>就是这样。不过翻得多未必就好：中间的棋子很快会被翻回去。</translation>
    </message>
    <message>
        <source>Take a corner</source>
        <translation>占角</translation>
    </message>
    <message>
        <source>White has come too close to a corner. Take it.</source>
        <translation>白方离角太近了。把角占下来吧。</translation>
    </message>
    <message>
        <source>A disc in a corner can never be trapped. So be wary of the squares next to an empty corner.</source>
        <translation>角上的棋子永远不会被夹住。所以，空角旁边的格子要小心。</translation>
    </message>
    <message>
        <source>Make your opponent pass</source>
        <translation>让对方停一手</translation>
    </message>
    <message>
        <source>A player who can flip nothing must pass. Find the move that leaves White no place to play.</source>
        <translation>无子可翻的一方只能停一手。请找出让白方无处可下的一步。</translation>
    </message>
    <message>
        <source>White passes, and it is your turn again. Leave your opponent few moves, and you are in control.</source>
        <translation>白方停一手，又轮到你了。让对方可下之处变少，你就掌握了主动。</translation>
    </message>
    <message>
        <source>Count at the end</source>
        <translation>终局数子</translation>
    </message>
    <message>
        <source>The game ends when neither side can move. You are behind, but one square is left.</source>
        <translation>双方都无处可下时对局结束。你暂时落后，但还剩一格。</translation>
    </message>
    <message>
        <source>You have more discs, so you win. Only the count at the very end matters.</source>
        <translation>你的棋子更多，你赢了。只有终局时的子数才算数。</translation>
    </message>
    <message>
        <source>Fours and threes</source>
        <translation>冲四、活四与活三</translation>
    </message>
    <message>
        <source>With both ends free, it is an open four. If White blocks at g8, Black makes five at l8, and the other way round. An open four wins, unless the opponent can make five first.</source>
        <translation>两端都空的四叫“活四”。白棋挡g8，黑棋就在l8连五，反过来也一样。只要对方不能抢先连五，活四就赢了。</translation>
    </message>
    <message>
        <source>After the block at g8, Black has a closed three. It can still become a four, but one stone will stop that four. A closed three need not be answered at once.</source>
        <translation>挡在g8之后，黑棋只剩一个“眠三”。它还能冲四，但一子就能挡住。眠三不必马上应。</translation>
    </message>
    <message>
        <source>Win in one move.</source>
        <translation>请一步取胜。</translation>
    </message>
    <message>
        <source>Look along each of your lines for four stones.</source>
        <translation>沿着自己的每条线，找找哪里已有四子。</translation>
    </message>
    <message>
        <source>h12 makes five from h8 to h12. Always look for your own five before anything else.</source>
        <translation>下h12，从h8到h12连成五子。任何时候都要先看自己能不能连五。</translation>
    </message>
    <message>
        <source>White threatens to win. Stop it.</source>
        <translation>白棋马上要赢了，请挡住。</translation>
    </message>
    <message>
        <source>Diagonals are the easiest lines to overlook.</source>
        <translation>斜线最容易看漏。</translation>
    </message>
    <message>
        <source>White had a four from f8 to i11. Your stone at e7 closes one end, so j12 was the only point for the five.</source>
        <translation>白棋从f8到i11有一个冲四。一端已被黑棋e7挡住，所以成五点只有j12。</translation>
    </message>
    <message>
        <source>White has no four yet, but there is danger. Defend.</source>
        <translation>白棋还没有四，但已经有危险了。请防守。</translation>
    </message>
    <message>
        <source>Find three white stones with room at both ends.</source>
        <translation>找出两端都空的三颗白子。</translation>
    </message>
    <message>
        <source>g7–h7–i7 is an open three, and f7 or j7 stops it. A block one point further off, such as e7, fails: White makes an open four at j7.</source>
        <translation>g7-h7-i7是活三，下f7或j7都能挡住。隔一路挡不行：比如下e7，白棋就在j7成活四。</translation>
    </message>
    <message>
        <source>White has forgotten to block. Win the game.</source>
        <translation>白棋忘了防守。请赢下这盘棋。</translation>
    </message>
    <message>
        <source>Make a four with both ends free.</source>
        <translation>做一个两端都空的四。</translation>
    </message>
    <message>
        <source>h8–i9–j10 was an open three. Either g7 or k11 makes it an open four, and White can close only one end.</source>
        <translation>h8-i9-j10是活三。下g7或k11都成活四，白棋只能挡住一端。</translation>
    </message>
    <message>
        <source>White has just made an open three. Block or attack? Find the win.</source>
        <translation>白棋刚做了一个活三。是挡还是攻？请找出胜法。</translation>
    </message>
    <message>
        <source>f10–g9–h8 is open, so e11 or i7 makes an open four, a move faster than White&apos;s i8–j9–k10. The three on row 8 is closed by i8, and makes only a plain four.</source>
        <translation>f10-g9-h8是活三，下e11或i7就成活四，比白棋的i8-j9-k10快一步。第8行的三被i8挡住，只能冲四。</translation>
    </message>
    <message>
        <source>Broken threes and fours</source>
        <translation>跳三与跳四</translation>
    </message>
    <message>
        <source>Stones need not touch to make a threat. h8, i8, j8 and l8 are a broken four: a stone in the gap at k8 makes five. White must fill the gap at once.</source>
        <translation>棋子不相连也能构成威胁。h8、i8、j8和l8是“跳四”：在空当k8落子就连五。白棋必须马上填住空当。</translation>
    </message>
    <message>
        <source>Two and two is a four as well, and it is even easier to miss. Only the gap at j8 stops it. A stone at the end, on m8, would not help.</source>
        <translation>两子加两子同样是四，而且更容易看漏。只有下在空当j8才挡得住，挡在外端m8没有用。</translation>
    </message>
    <message>
        <source>h8, i8 and k8, with room at both ends, are a broken three. It is as urgent as any open three. If White plays elsewhere (1), Black fills the gap (2) and has an open four.</source>
        <translation>两端都空的h8、i8和k8是“跳三”。它和连着的活三一样紧急。如果白棋下在别处（1），黑棋填上空当（2）就成活四。</translation>
    </message>
    <message>
        <source>A broken three has three blocks: the gap at j8, or either end, g8 or l8. The gap cuts the line in two. After a block at an end, Black can still make a four, but not an open one.</source>
        <translation>跳三有三个防点：中间的j8，以及两端的g8和l8。挡中间会把这条线切断。挡一端的话，黑棋还能冲四，但成不了活四。</translation>
    </message>
    <message>
        <source>White has an open three, but you can win in one move.</source>
        <translation>白棋有活三，但你可以一步取胜。</translation>
    </message>
    <message>
        <source>Look for four of your stones on one line, with a gap.</source>
        <translation>找找同一条线上、中间有空当的四颗黑子。</translation>
    </message>
    <message>
        <source>j6 joins h8–i7 to k5–l4, and that is five. With a four on the board, you had no need to block.</source>
        <translation>j6把h8-i7和k5-l4连成五子。自己已经有四，就不必去挡。</translation>
    </message>
    <message>
        <source>Make an open four, and win.</source>
        <translation>请做成活四并取胜。</translation>
    </message>
    <message>
        <source>One of your diagonals holds a broken three.</source>
        <translation>你的一条斜线上有跳三。</translation>
    </message>
    <message>
        <source>i9 fills the gap and makes an open four from g7 to j10. At an end, f6 or k11 makes only a broken four, which White stops at i9.</source>
        <translation>i9填上空当，从g7到j10成活四。下在两端的f6或k11只是跳四，白棋在i9就挡住了。</translation>
    </message>
    <message>
        <source>Find Black&apos;s threat, and stop it.</source>
        <translation>请找出黑棋的威胁并挡住。</translation>
    </message>
    <message>
        <source>Follow the diagonal from Black&apos;s last stone.</source>
        <translation>从黑棋最后一手沿斜线看过去。</translation>
    </message>
    <message>
        <source>d12–e11 and g9–h8 were a broken four, and only f10 stops it. Your own four at h12 would be too slow: Black makes five first.</source>
        <translation>d12-e11和g9-h8构成跳四，只有f10挡得住。自己在h12冲四来不及，黑棋会先连五。</translation>
    </message>
    <message>
        <source>White&apos;s last stone looks far away. Is it harmless? Find a safe move.</source>
        <translation>白棋最后一手看似很远，真的没有威胁吗？请找出安全的一手。</translation>
    </message>
    <message>
        <source>Which white stones share a line with j12?</source>
        <translation>哪些白子和j12在同一条线上？</translation>
    </message>
    <message>
        <source>g9, h10 and j12 were a broken three, threatening an open four at i11. The gap and both ends all stop it. f8 also makes an open three of your own.</source>
        <translation>g9、h10和j12是跳三，下一手要在i11成活四。挡中间或两端都可以。下f8还能同时做出自己的活三。</translation>
    </message>
    <message>
        <source>White has an open three on row 8. Find something better than a plain block, and win.</source>
        <translation>白棋在第8行有活三。请找出比单纯防守更好的一手并取胜。</translation>
    </message>
    <message>
        <source>Check every diagonal for a broken three of your own.</source>
        <translation>把每条斜线都看一遍，找找自己的跳三。</translation>
    </message>
    <message>
        <source>e10, f9 and h7 were a broken three, so g8 makes an open four. In a crowd of stones, go through the lines one at a time, and count across the gaps.</source>
        <translation>e10、f9和h7是跳三，所以g8成活四。棋子密集时，要一条线一条线地看，连空当另一边的棋子也数上。</translation>
    </message>
    <message>
        <source>Two threats at once</source>
        <translation>四四、四三与三三</translation>
    </message>
    <message>
        <source>One threat is simply blocked. Games are won by a fork: one stone that makes two threats. Here two closed threes cross at k8, which makes a double four. White cannot block both l8 and k7.</source>
        <translation>只有一个威胁，对方一挡就没了。取胜要靠一子形成两个威胁。这里两个眠三在k8相交，下在这里就是“四四”。白棋无法同时挡住l8和k7。</translation>
    </message>
    <message>
        <source>The four-three is a four and an open three made with one stone (1). White must block the four (2), and has no time for the three, which becomes an open four (3).</source>
        <translation>一子同时形成冲四和活三，叫“四三”（1）。白棋必须挡四（2），来不及挡活三，活三随即变成活四（3）。</translation>
    </message>
    <message>
        <source>A double three is two open threes made with one stone (1). White blocks one (2), and the other becomes an open four (3). In freestyle Gomoku, both players may use all three forks.</source>
        <translation>一子同时形成两个活三，叫“三三”（1）。白棋挡住一个（2），另一个就变成活四（3）。在无禁手五子棋里，双方都可以使用这三种棋形。</translation>
    </message>
    <message>
        <source>The double three is the slowest fork, because it holds no four. Here White already has an open three, f8–g9–h10. Black&apos;s double three (1) comes too late: White makes an open four (2) and wins first.</source>
        <translation>三三里没有冲四，所以是三者中最慢的。这里白棋已有活三f8-g9-h10。黑棋的三三（1）来不及：白棋成活四（2），抢先获胜。</translation>
    </message>
    <message>
        <source>Win with a double four.</source>
        <translation>请用四四取胜。</translation>
    </message>
    <message>
        <source>You have two closed threes. Where do their lines meet?</source>
        <translation>你有两个眠三。它们的线在哪里相交？</translation>
    </message>
    <message>
        <source>h11 makes one four with h8–h9–h10 and another with k8–j9–i10. White cannot block both h12 and g12.</source>
        <translation>h11与h8-h9-h10成一个四，与k8-j9-i10又成一个四。白棋无法同时挡住h12和g12。</translation>
    </message>
    <message>
        <source>Win with a four-three.</source>
        <translation>请用四三取胜。</translation>
    </message>
    <message>
        <source>j6 makes a four on column j and the open three h6–i6–j6. White must block at j5, and the three becomes an open four.</source>
        <translation>j6在j列冲四，同时形成活三h6-i6-j6。白棋只能挡j5，活三随即变成活四。</translation>
    </message>
    <message>
        <source>Win with a double three.</source>
        <translation>请用三三取胜。</translation>
    </message>
    <message>
        <source>Find two pairs of your stones that have room to grow, and the point where their lines cross.</source>
        <translation>找出两组还有发展空间的两连子，再找两条线的交点。</translation>
    </message>
    <message>
        <source>g6 makes the open threes g6–g7–g8 and g6–h7–i8. White has no four to play, and can block only one of them.</source>
        <translation>g6形成g6-g7-g8和g6-h7-i8两个活三。白棋无四可冲，只能挡住其中一个。</translation>
    </message>
    <message>
        <source>Find the fork, and win.</source>
        <translation>请找出一子双杀的点并取胜。</translation>
    </message>
    <message>
        <source>Your closed three on a diagonal points towards another of your lines.</source>
        <translation>你斜线上的眠三正指向自己的另一条线。</translation>
    </message>
    <message>
        <source>f11 is a four-three: the four f11–g10–h9–i8 and the open three f11–g11–h11. The four at e12 would only let Black take f11.</source>
        <translation>f11是四三：冲四f11-g10-h9-i8加活三f11-g11-h11。如果在e12冲四，只会让黑棋占到f11。</translation>
    </message>
    <message>
        <source>This fork is harder to see. Find it, and win.</source>
        <translation>这次的双杀点比较隐蔽。请找出来并取胜。</translation>
    </message>
    <message>
        <source>Broken threes count too.</source>
        <translation>跳三也是活三。</translation>
    </message>
    <message>
        <source>i9 makes two broken threes: f9–g9–i9 and i7–i9–i10. Whichever White blocks, you fill the gap in the other for an open four.</source>
        <translation>i9形成两个跳三：f9-g9-i9和i7-i9-i10。白棋无论挡哪一个，你填上另一个的空当就成活四。</translation>
    </message>
    <message>
        <source>Which side to block</source>
        <translation>挡在哪一边</translation>
    </message>
    <message>
        <source>White has the open three g8–h9–i10. Both f7 and j11 stop it, but they are not equally good. A block at one end leaves White a four at the other. So ask: what else would that four do?</source>
        <translation>白棋有活三g8-h9-i10。f7和j11都能挡，但效果不同。挡住一端，白棋还能在另一端冲四。所以要想一想：那个冲四还会形成什么？</translation>
    </message>
    <message>
        <source>j11 (1) is the wrong side. White&apos;s four at f7 (2) also makes an open three with g7 and h7. Black must block the four (3), and White gets an open four (4).</source>
        <translation>j11（1）防错了方向。白棋在f7冲四（2），同时与g7、h7形成活三。黑棋只能挡四（3），白棋随即成活四（4）。</translation>
    </message>
    <message>
        <source>f7 stops the three and closes g7–h7 as well. White can still make a four at j11, but it leads nowhere. As a rule, block on the side where your opponent has more stones to work with.</source>
        <translation>f7既挡住活三，也挡住了g7-h7。白棋还能在j11冲四，但没有后续。一般来说，要挡在对手子力多的一侧。</translation>
    </message>
    <message>
        <source>Look at your own stones too. White can block g8–h8–i8 at j8 or f8. But f8 also makes the open three f8–g9–h10, so now it is Black who has to answer.</source>
        <translation>也要看看自己的棋子。白棋可以在j8或f8挡住g8-h8-i8。而f8同时形成活三f8-g9-h10，这下轮到黑棋应了。</translation>
    </message>
    <message>
        <source>White has an open three on row 7. Which end do you block?</source>
        <translation>白棋在第7行有活三。你挡哪一端？</translation>
    </message>
    <message>
        <source>One of the two blocks lines up with your own stones.</source>
        <translation>其中一个防点和你自己的棋子在一条线上。</translation>
    </message>
    <message>
        <source>i7 blocks and makes the broken three f10–h8–i7, so White must answer. e7 builds nothing, and White attacks again with i6.</source>
        <translation>i7在防守的同时形成跳三f10-h8-i7，白棋必须应。e7什么也做不成，白棋会从i6继续进攻。</translation>
    </message>
    <message>
        <source>White has one more stone. Which end is it near?</source>
        <translation>白棋还有一颗棋子。它靠近哪一端？</translation>
    </message>
    <message>
        <source>i6 keeps the three away from White&apos;s stone at h6. After i10, White plays the four at i6, which pairs up with h6, and goes on with a three at k6.</source>
        <translation>i6不让活三和白棋h6配合。如果挡i10，白棋在i6冲四，与h6连上，再在k6做活三继续进攻。</translation>
    </message>
    <message>
        <source>Block Black&apos;s three on the side that matters.</source>
        <translation>请从要紧的一侧挡住黑棋的活三。</translation>
    </message>
    <message>
        <source>On which side can Black&apos;s stones still form new lines?</source>
        <translation>黑棋在哪一侧还能连出新的线？</translation>
    </message>
    <message>
        <source>k6 also closes the diagonal from i8. After g6, Black has the right side free: j7 pairs up with i6, j6 and i8 at once, and the attack cannot be stopped.</source>
        <translation>k6同时挡住了从i8延伸的斜线。如果挡g6，右边就任黑棋发展：j7同时与i6、j6、i8相连，进攻再也挡不住。</translation>
    </message>
    <message>
        <source>Find White&apos;s open three. Only one block holds.</source>
        <translation>请找出白棋的活三。只有一个防点守得住。</translation>
    </message>
    <message>
        <source>The three is on a diagonal. At which end would a white four help the other white stones?</source>
        <translation>活三在斜线上。白棋在哪一端冲四，能和其他白子配合？</translation>
    </message>
    <message>
        <source>White still has an open three. Find the only defence.</source>
        <translation>白棋还有一个活三。请找出唯一的防守。</translation>
    </message>
    <message>
        <source>Do not forget White&apos;s stones at i9, i10 and l6.</source>
        <translation>别忘了白棋的i9、i10和l6。</translation>
    </message>
    <message>
        <source>j9 stops g6–h7–i8 on the side of White&apos;s other stones. After f5, White plays l7, which lines up with i10 through j9 and prepares a four-three at k7.</source>
        <translation>j9从白棋子力多的一侧挡住g6-h7-i8。如果挡f5，白棋下l7，既经j9与i10呼应，又准备在k7做四三。</translation>
    </message>
    <message>
        <source>Open twos and key points</source>
        <translation>活二与要点</translation>
    </message>
    <message>
        <source>An open two is a pair of stones with room to become an open three. Black&apos;s h8–i8 can do so on any of the four marked points. Twos are the fuel of every attack, so count them for both sides.</source>
        <translation>能发展成活三的两颗棋子叫“活二”。黑棋的h8-i8在标出的四个点都能成活三。活二是一切进攻的本钱，所以要数清双方各有几个。</translation>
    </message>
    <message>
        <source>Where two open twos cross, one stone makes a double three. White&apos;s f8–g7 and i7–j8 cross at h6. White has no three yet, but already threatens to win there.</source>
        <translation>在两个活二的交点落子，就成三三。白棋的f8-g7和i7-j8在h6相交。白棋虽然还没有活三，却已经威胁在那里取胜。</translation>
    </message>
    <message>
        <source>Black takes the crossing first, and one stone blocks both twos. Do not wait for a three before you defend: against a double three, that is usually too late.</source>
        <translation>黑棋抢先占住交点，一子挡住两个活二。不要等到出现活三才防守：等对方下出三三，往往就晚了。</translation>
    </message>
    <message>
        <source>A key point works on several lines at once. h6 blocks White&apos;s i7–j8, and makes two open twos, with f8 and with h8. A two may have a gap in it, just like a three.</source>
        <translation>同时作用于几条线的点就是“要点”。h6挡住白棋的i7-j8，又分别与f8、h8形成两个活二。和活三一样，活二中间也可以有空当。</translation>
    </message>
    <message>
        <source>Two of your open twos cross. Find the point, and win.</source>
        <translation>你有两个活二相交。请找出交点并取胜。</translation>
    </message>
    <message>
        <source>Both twos have gaps: one is on a row, the other on a column.</source>
        <translation>两个活二中间都有空当：一个是横线，一个是竖线。</translation>
    </message>
    <message>
        <source>f9–i9 and g6–g8 cross at g9. A stone there makes two broken threes, and Black can block only one.</source>
        <translation>f9-i9和g6-g8在g9相交。下在那里形成两个跳三，黑棋只能挡住一个。</translation>
    </message>
    <message>
        <source>Black&apos;s open twos are about to meet. Which move deals with that?</source>
        <translation>黑棋的活二就要连起来了。哪一手能化解？</translation>
    </message>
    <message>
        <source>Find where Black would make a double three, then block one of those two lines.</source>
        <translation>先找出黑棋能做三三的点，再挡住那两条线中的一条。</translation>
    </message>
    <message>
        <source>h8–i8 and i10–j9 cross at k8. j8 blocks the first, and makes open twos with i7 and i9. Either of the other moves allows the double three at k8.</source>
        <translation>h8-i8和i10-j9在k8相交。j8挡住前者，还分别与i7、i9形成活二。另外两手都会让黑棋在k8下出三三。</translation>
    </message>
    <message>
        <source>Build for an attack. Which move gives you the most open twos?</source>
        <translation>请为进攻做准备。哪一手能做出最多的活二？</translation>
    </message>
    <message>
        <source>For each point, look in all four directions for a white partner with room around it.</source>
        <translation>从每个点沿四个方向看，找找周围有空间的白子。</translation>
    </message>
    <message>
        <source>Both sides have open twos. Which move builds and blocks at once?</source>
        <translation>双方都有活二。哪一手攻守兼备？</translation>
    </message>
    <message>
        <source>Look for a point on one of White&apos;s lines that also lines up with several of your stones.</source>
        <translation>找一个既在白棋线路上、又和自己几颗棋子成线的点。</translation>
    </message>
    <message>
        <source>h6 blocks i7–j8, and makes three open twos: with f6, f8 and h8. i8 blocks only i7–i9, and leaves White both diagonal twos to attack with.</source>
        <translation>h6挡住i7-j8，又分别与f6、f8、h8形成三个活二。i8只挡住i7-i9，白棋两条斜线上的活二都还能用来进攻。</translation>
    </message>
    <message>
        <source>Find the key point.</source>
        <translation>请找出要点。</translation>
    </message>
    <message>
        <source>White has an open two on a diagonal. Can you block it where your own lines meet?</source>
        <translation>白棋斜线上有一个活二。能不能在自己线路的交点上挡住它？</translation>
    </message>
    <message>
        <source>l9 does four jobs. It blocks j11–k10, makes open twos with l8 and j7, and turns j9–k9 into a closed three.</source>
        <translation>l9一子四用：挡住j11-k10，分别与l8、j7形成活二，还把j9-k9变成眠三。</translation>
    </message>
    <message>
        <source>When not to attack</source>
        <translation>何时不该进攻</translation>
    </message>
    <message>
        <source>A four forces a reply, but that reply is a stone for your opponent. White&apos;s four (1) has nothing behind it. Black&apos;s block (2) makes the broken three f10–g10–i10, and Black goes on to win.</source>
        <translation>冲四能逼对手应，但应的那一手也是对手的棋子。白棋冲四（1）没有后续，黑棋一挡（2）就形成跳三f10-g10-i10，并由此攻胜。</translation>
    </message>
    <message>
        <source>An open three can be too early as well. Black makes one (1), but White chooses the end to block. g9 (2) makes the broken three g9–i9–j9, and the attack has changed hands.</source>
        <translation>活三也可能下得太早。黑棋做活三（1），但挡哪一端由白棋决定。g9（2）形成跳三g9-i9-j9，攻守就此易位。</translation>
    </message>
    <message>
        <source>h9 blocks i9–j9 and adds an open two, while Black&apos;s other twos remain. Before any three or four, picture each block on the board. What does that stone make, and what is your next move?</source>
        <translation>h9挡住i9-j9，多出一个活二，黑棋原有的活二也都还在。做活三或冲四之前，先想象每一种挡法：那颗棋子会形成什么？自己下一手走哪里？</translation>
    </message>
    <message>
        <source>You could make an open three now. Should you? Choose a move.</source>
        <translation>你现在就能做活三，该做吗？请选一手。</translation>
    </message>
    <message>
        <source>For each three, put a black stone on its other end and see what it makes.</source>
        <translation>在每个活三的另一端摆上一颗黑子，看看它会形成什么。</translation>
    </message>
    <message>
        <source>After h5, Black blocks at k8; after k8, at h5. Either block makes a broken three for Black. j8 blocks h8–i8 instead, and adds two open twos.</source>
        <translation>下h5，黑棋挡k8；下k8，黑棋挡h5。两种挡法都让黑棋形成跳三。j8则挡住h8-i8，还多出两个活二。</translation>
    </message>
    <message>
        <source>Attack now, or build first?</source>
        <translation>是马上进攻，还是先做棋？</translation>
    </message>
    <message>
        <source>Where would White block a three on column h?</source>
        <translation>如果在h列做活三，白棋会挡在哪里？</translation>
    </message>
    <message>
        <source>h6 and h10 both invite the block at h7, which gives White the open three f7–g7–h7. g9 makes two more open twos, and keeps your threes for later.</source>
        <translation>h6和h10都会引来h7的防守，让白棋形成活三f7-g7-h7。g9多做出两个活二，把活三留到以后。</translation>
    </message>
    <message>
        <source>White has the open three g10–h9–i8. Play a four first, or block straight away?</source>
        <translation>白棋有活三g10-h9-i8。是先冲四，还是直接挡？</translation>
    </message>
    <message>
        <source>After a four you must still block. What will White&apos;s extra stone do then?</source>
        <translation>冲四之后还是得挡。那时白棋多出的一子会起什么作用？</translation>
    </message>
    <message>
        <source>Just block at j7. A four first gives White a free stone: after k10, l10 and your j7, White has a double three at k9. After l10, k10 and j7, it comes at j9.</source>
        <translation>直接挡j7就好。先冲四会白送对方一子：k10、l10、j7之后，白棋在k9有三三；l10、k10、j7之后，三三在j9。</translation>
    </message>
    <message>
        <source>You have several fours to play, and Black has a threat. Choose a move.</source>
        <translation>你有好几个四可以冲，而黑棋也有威胁。请选一手。</translation>
    </message>
    <message>
        <source>k11 takes the point of Black&apos;s four-three, and saves your fours for later. e7 only uses one up. f7 does too, and the block at e7 gives Black the broken three e7–g9–h10.</source>
        <translation>k11占住黑棋的四三点，把自己的冲四留到以后。e7只是白白用掉一个冲四。f7也一样，而且黑棋挡e7还形成跳三e7-g9-h10。</translation>
    </message>
    <message>
        <source>You stand well. Which move makes the most of it?</source>
        <translation>黑棋形势不错。哪一手最能发挥优势？</translation>
    </message>
    <message>
        <source>The initiative</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>While your moves must be answered, you have the initiative. Black&apos;s open three (1) forces a block (2), so Black chooses again, and makes a double three (3). White never gets a free move.</source>
        <translation>只要你的每一手对方都必须应，你就掌握着“先手”。黑棋活三（1）逼白棋挡（2），于是又轮到黑棋选点，下出三三（3）。白棋始终腾不出手。</translation>
    </message>
    <message>
        <source>Before you defend, ask how fast the threat is. White&apos;s g8–h9–i10 looks dangerous, but f7 closes it. White has no open three and cannot win with fours alone, so Black has time to attack.</source>
        <translation>防守之前，先看对方的威胁有多快。白棋的g8-h9-i10看着吓人，其实已被f7挡住一端。白棋既没有活三，也没有连续冲四胜，所以黑棋来得及进攻。</translation>
    </message>
    <message>
        <source>Blocking at j11 (1) threatens nothing, and hands over the initiative. White plays i8 (2), and from here it is White who attacks and wins.</source>
        <translation>挡在j11（1）没有任何威胁，等于交出先手。白棋下i8（2），从此变成白棋进攻并取胜。</translation>
    </message>
    <message>
        <source>Black should strike first. f5 (1) makes two open threes, f5–f6–f7 and f5–g6–h7. White&apos;s four (2) is simply blocked (3), and both threes are still there.</source>
        <translation>黑棋应该抢先动手。f5（1）形成f5-f6-f7和f5-g6-h7两个活三。白棋冲四（2），挡住就是了（3），两个活三都还在。</translation>
    </message>
    <message>
        <source>When you do have to defend, look for a block that threatens. f8 stops White&apos;s broken three and makes the open three f8–g8–h8. That is how a defender wins the initiative back.</source>
        <translation>确实需要防守时，要找带威胁的挡法。f8挡住白棋的跳三，同时形成活三f8-g8-h8。防守方就是这样夺回先手的。</translation>
    </message>
    <message>
        <source>White has just made the open two h7–i7. Block it, or attack?</source>
        <translation>白棋刚做了活二h7-i7。是挡还是攻？</translation>
    </message>
    <message>
        <source>An open two is slower than an open three. What can you make right now?</source>
        <translation>活二比活三慢。你现在能做出什么？</translation>
    </message>
    <message>
        <source>k8 makes a double three, h8–i8–k8 and i10–j9–k8, so White never has time to use the two. After a block at g7 or j7, White plays j8 and the fork is gone.</source>
        <translation>k8形成h8-i8-k8和i10-j9-k8三三，白棋根本来不及用那个活二。如果挡g7或j7，白棋下j8，三三就没了。</translation>
    </message>
    <message>
        <source>White has three stones on column i. Is that urgent? Choose a move.</source>
        <translation>白棋在i列有三颗棋子。需要马上应吗？请选一手。</translation>
    </message>
    <message>
        <source>Can White make an open four there? And what would your own four make?</source>
        <translation>白棋在那里能成活四吗？你自己冲四又会形成什么？</translation>
    </message>
    <message>
        <source>i5, i7 and i9 can make only a plain four. e7 is a four-three, with the open three e7–f8–g9. Spend a move on blocking, and White takes e7.</source>
        <translation>i5、i7、i9只能冲四，成不了活四。e7是四三，活三是e7-f8-g9。花一手去挡，e7就被白棋占了。</translation>
    </message>
    <message>
        <source>White has two closed threes. Do you have to block one?</source>
        <translation>白棋有两个眠三。必须挡住其中一个吗？</translation>
    </message>
    <message>
        <source>White&apos;s fours alone do not win. Look for a three of yours that has a follow-up.</source>
        <translation>白棋光靠冲四赢不了。找一个有后续的活三。</translation>
    </message>
    <message>
        <source>i8 makes the open three g10–h9–i8, and prepares a double three at i10. White&apos;s fours only delay it. A block at e7 or g6 lets White move freely again.</source>
        <translation>i8形成活三g10-h9-i8，并准备在i10做三三。白棋冲四只能拖延。挡e7或g6，白棋就腾出手来了。</translation>
    </message>
    <message>
        <source>White will attack if you give up a single move. Keep the initiative to the end, and win.</source>
        <translation>只要缓一手，白棋就会进攻。请保持先手直到取胜。</translation>
    </message>
    <message>
        <source>Start with a three that also makes new open twos.</source>
        <translation>从一个同时能做出新活二的活三开始。</translation>
    </message>
    <message>
        <source>h7 makes a broken three and two new twos. One gives the next three, at g8, and then g6 is a double three. White&apos;s own twos never get a turn.</source>
        <translation>h7形成跳三，还带出两个新的活二。用其中一个在g8做活三，接着g6就是三三。白棋的活二始终没机会用上。</translation>
    </message>
    <message>
        <source>Wins by fours</source>
        <translation>连续冲四胜</translation>
    </message>
    <message>
        <source>White has an open three on column g, so a black three would be too slow. But a four must still be answered. A chain of fours that ends in a win is called a win by fours, or VCF (victory by continuous fours).</source>
        <translation>白棋在g列有活三，黑棋再做活三就太慢了。但冲四白棋仍然必须应。靠一连串冲四取胜，叫“连续冲四胜”，也叫VCF。</translation>
    </message>
    <message>
        <source>Each four leaves just one reply, so you can read far ahead. Choose the four that builds the next one. k8 (1) forces l8 (2), and joins k10 and k11 in a new closed three.</source>
        <translation>每个冲四都只有一种应法，所以可以算得很远。要选能带出下一个冲四的那一手。k8（1）逼白棋挡l8（2），同时与k10、k11形成新的眠三。</translation>
    </message>
    <message>
        <source>Read the replies as well as your own moves. Here White&apos;s three is on column l instead. The same four (1) forces a block (2) that makes an open four for White, and Black loses.</source>
        <translation>不仅要算自己的棋，还要算对方的应手。这次白棋的活三在l列。同样冲四（1），白棋一挡（2）就成了活四，黑棋反而输了。</translation>
    </message>
    <message>
        <source>Win by fours. The second one is a four-three.</source>
        <translation>请用连续冲四取胜。第二个冲四就是四三。</translation>
    </message>
    <message>
        <source>Which four puts a third stone on column e?</source>
        <translation>哪个冲四能在e列添上第三颗棋子？</translation>
    </message>
    <message>
        <source>The four at e5 joins e8 and e9. Then e6 makes a four on column e and the broken three e6–f6–h6.</source>
        <translation>e5冲四，与e8、e9连上。接着e6在e列冲四，同时形成跳三e6-f6-h6。</translation>
    </message>
    <message>
        <source>Win by fours.</source>
        <translation>请用连续冲四取胜。</translation>
    </message>
    <message>
        <source>One line can give two fours, if you start with a broken one.</source>
        <translation>先冲跳四，同一条线就能冲两次四。</translation>
    </message>
    <message>
        <source>j9 is a broken four with j11. After j10, the same column gives another four at j6, with the broken three g9–h8–j6. Starting at j6 would make only threes.</source>
        <translation>j9与j11构成跳四。白棋挡j10后，同一列的j6又是冲四，还带着跳三g9-h8-j6。如果先下j6，就只有活三而没有冲四。</translation>
    </message>
    <message>
        <source>There are two ways to make a four on column k. Only one leaves room for another.</source>
        <translation>k列有两种冲四，只有一种能接着再冲。</translation>
    </message>
    <message>
        <source>k6 forces k5, and then k9 makes a second four and the open three j10–k9–l8. The four at k5 would bring a black stone to k6, and end the chain.</source>
        <translation>k6逼黑棋挡k5，接着k9再次冲四，并形成活三j10-k9-l8。如果在k5冲四，黑棋挡在k6，进攻就断了。</translation>
    </message>
    <message>
        <source>Use row 6 to bring a stone onto a diagonal through e5.</source>
        <translation>利用第6行，在经过e5的斜线上添一颗棋子。</translation>
    </message>
    <message>
        <source>e6 and d6 are both fours on row 6, and d6 pairs up with e5. Then g3 makes a four on column g and the broken three d6–e5–g3.</source>
        <translation>e6和d6都是第6行的冲四，d6还与e5形成活二。接着g3在g列冲四，同时形成跳三d6-e5-g3。</translation>
    </message>
    <message>
        <source>White has a broken three on row 7. Read the whole chain of fours before you start.</source>
        <translation>白棋在第7行有跳三。请先把连续冲四算到底再落子。</translation>
    </message>
    <message>
        <source>Setting up a win</source>
        <translation>做杀</translation>
    </message>
    <message>
        <source>White takes one of the points (2), and Black plays the other (3): the four h5–i6–j7–k8 and the open three g5–h5–i5. To set up a win, find a four you can play, and add the stone that would make it a fork.</source>
        <translation>白棋占住一个点（2），黑棋就下另一个（3）：冲四h5-i6-j7-k8加活三g5-h5-i5。做杀的方法是：先找到能冲的四，再补上一子，让它变成四三。</translation>
    </message>
    <message>
        <source>A quiet stone can also set up a whole win by fours. After l10, Black threatens the four at k8, followed by a four-three at k9. Such a threat is as urgent as an open three, and much harder to see.</source>
        <translation>看似平常的一手，也可以准备好整套连续冲四胜。下了l10，黑棋威胁先在k8冲四，再在k9做四三。这种威胁和活三一样紧急，却难发现得多。</translation>
    </message>
    <message>
        <source>So after each of your opponent&apos;s moves, ask: what would happen if I passed? Black&apos;s f8 makes only a closed three. But next, f10 would be a four with the open three f10–g9–h8. White should take f10 now.</source>
        <translation>所以对手每下一步，都要问问：我不应会怎样？黑棋f8只做了一个眠三，但下一手f10就是冲四加活三f10-g9-h8。白棋现在就该占住f10。</translation>
    </message>
    <message>
        <source>White&apos;s last move makes neither a three nor a four. What does it threaten? Choose your reply.</source>
        <translation>白棋最后一手既不是活三也不是冲四。它有什么威胁？请选择应手。</translation>
    </message>
    <message>
        <source>Find where White can make a four, and see what else that stone would make.</source>
        <translation>找出白棋能冲四的点，再看那颗棋子还会形成什么。</translation>
    </message>
    <message>
        <source>White had set up a four-three at g11: the four g11–h10–i9–j8 and the open three g9–g10–g11. Your threes at h6 and k8 are too slow, since White starts with a four.</source>
        <translation>白棋已经做好g11的四三：冲四g11-h10-i9-j8加活三g9-g10-g11。白棋从冲四开始，所以你在h6或k8做活三都来不及。</translation>
    </message>
    <message>
        <source>Black has set something up. Find the best defence.</source>
        <translation>黑棋做了杀。请找出最好的防守。</translation>
    </message>
    <message>
        <source>Black&apos;s last stone makes a two with a gap. Where does it cross a closed three?</source>
        <translation>黑棋最后一手形成了带空当的活二。它在哪里和眠三相交？</translation>
    </message>
    <message>
        <source>Black threatened g8: a four on row 8 with the broken three g8–g9–g11. Taking that point cuts both lines. e8 or g10 would stop the fork too, but leave Black the other line.</source>
        <translation>黑棋的威胁是g8：第8行冲四加跳三g8-g9-g11。占住这一点，两条线就都断了。e8或g10也能防住四三，但会给黑棋留下另一条线。</translation>
    </message>
    <message>
        <source>Now set up a win yourself. Which move threatens two four-threes?</source>
        <translation>现在轮到你做杀。哪一手同时威胁两个四三？</translation>
    </message>
    <message>
        <source>You can make a four at f10. Which stone would turn it into a four-three?</source>
        <translation>你可以在f10冲四。补上哪一子能让它变成四三？</translation>
    </message>
    <message>
        <source>i10 sets up f10, a four with the broken three f10–h10–i10. It also sets up i9, a four with the open three h10–i9–j8. The other two moves set up no four-three.</source>
        <translation>i10准备了f10：冲四加跳三f10-h10-i10；同时准备了i9：冲四加活三h10-i9-j8。另外两手都没有做出四三。</translation>
    </message>
    <message>
        <source>Find a quiet move that sets up two four-threes, then finish the game.</source>
        <translation>请找出同时准备两个四三的做杀，然后赢下这盘棋。</translation>
    </message>
    <message>
        <source>Look above your stones, for a point that makes both a closed three and an open two.</source>
        <translation>在黑子的上方，找一个同时形成眠三和活二的点。</translation>
    </message>
    <message>
        <source>h11 sets up h10, a four with the three f8–g9–h10, and i10, a four with the three h11–i10–j9. White takes one point, and you play the other.</source>
        <translation>h11准备了两个点：h10是冲四加活三f8-g9-h10，i10是冲四加活三h11-i10-j9。白棋占一个，你就下另一个。</translation>
    </message>
    <message>
        <source>Wins by threes and fours</source>
        <translation>追胜（VCT）</translation>
    </message>
    <message>
        <source>An open three must be answered, so it can drive an attack just as a four does. Here h10 makes a three, White blocks at k7, and h9 makes two threes at once. An unbroken chain of threes and fours is a win by threats, or VCT.</source>
        <translation>活三也必须应，所以它和冲四一样能推动进攻。这里h10活三，白挡k7，黑h9形成三三。用活三和冲四不间断地攻到获胜，叫作追胜（VCT）。</translation>
    </message>
    <message>
        <source>A four has one block, but a three has two or three, and you must beat them all. If White blocks at the other end, g11, the double three at h9 still works. Only now do you know that h10 wins.</source>
        <translation>冲四只有一种挡法，活三却有两三种，每一种都要能赢。白若挡在另一端g11，h9的三三仍然成立。算到这里，才能说h10必胜。</translation>
    </message>
    <message>
        <source>A three also leaves the defender time for fours. After the double three at i10, White has fours at g6 and e7. Black blocks both, and both threes are still there. Before you play a three, check where such fours lead.</source>
        <translation>活三还会给对方留下冲四的时间。黑i10三三后，白有g6和e7两个冲四。黑一一挡住，两个活三都还在。走活三之前，先算清对方的冲四会走到哪里。</translation>
    </message>
    <message>
        <source>Now the defender&apos;s view. Black has no three yet, but four open twos, and it is already too late for White: one stone cannot stop them all. When you lose by force, look for your mistake before the first three.</source>
        <translation>再从防守方来看。黑棋还没有活三，却有四个活二，白棋已经来不及了：一手棋挡不住全部。被连续进攻击败时，要到第一个活三之前去找错误。</translation>
    </message>
    <message>
        <source>White has just made a three. Take over the attack, and play on to five.</source>
        <translation>白棋刚走出活三。请夺回进攻权，一直下到连五。</translation>
    </message>
    <message>
        <source>Can you block and make a three with the same stone?</source>
        <translation>能不能用同一颗子既挡住对方，又做出自己的活三？</translation>
    </message>
    <message>
        <source>j9 fills the gap in White&apos;s three and makes a three on column j. It also lines up with i8, so h7 next is a four-three.</source>
        <translation>j9挡在白棋跳三的中间，同时在j列形成活三。它还与i8斜向相连，所以接着h7就是四三。</translation>
    </message>
    <message>
        <source>Win with threes and fours, and play on to five.</source>
        <translation>请用活三和冲四取胜，一直下到连五。</translation>
    </message>
    <message>
        <source>A four can bring the stone that a double three needs. Look at row 6 and column i.</source>
        <translation>冲四可以补上三三所缺的那颗子。看看第6行和i列。</translation>
    </message>
    <message>
        <source>The four at i7 adds a stone to column i. Then i6 makes threes on row 6 and column i. Black&apos;s four at d13 only puts off the end.</source>
        <translation>i7冲四，给i列添了一子。接着i6在第6行和i列形成三三。黑棋d13冲四只能拖延一下。</translation>
    </message>
    <message>
        <source>There is room on the right. A three with a gap can add a stone to row 8.</source>
        <translation>右边很开阔。用跳三可以给第8行添一颗子。</translation>
    </message>
    <message>
        <source>k8 makes a broken three with h5 and i6. However White blocks it, l8 follows: a four on row 8, and a three with i5 and j6.</source>
        <translation>k8与h5、i6形成跳三。无论白怎么挡，黑都有l8：第8行冲四，同时与i5、j6形成活三。</translation>
    </message>
    <message>
        <source>Win by threats. Take care: White&apos;s blocks will make threats of their own.</source>
        <translation>请用连续进攻取胜。小心：白棋的防守也会形成威胁。</translation>
    </message>
    <message>
        <source>Begin with a four. The block gives White a three, but you can stop it with a three of yours.</source>
        <translation>先冲四。白棋挡住后会形成活三，但你可以用自己的活三去挡。</translation>
    </message>
    <message>
        <source>After i6, White&apos;s i5 makes a three; h6 blocks it with a three. Then j6 is a four-three. White&apos;s block at k5 is a four, but k6 stops it and makes an open four.</source>
        <translation>i6冲四，白挡i5成活三；黑h6挡住并反活三。接着j6是四三。白挡k5虽成冲四，黑k6挡住的同时正好形成活四。</translation>
    </message>
    <message>
        <source>Defending with a counter-four</source>
        <translation>用反四防守</translation>
    </message>
    <message>
        <source>Sometimes a plain block is too slow. White has a three on column g, and a second threat behind it. If Black just blocks at g7, White plays f9: a four on row 9 and a three with g8 and i6. Then h7 makes an open four.</source>
        <translation>有时单纯去挡是来不及的。白棋在g列有活三，背后还藏着另一个威胁。黑若只挡g7，白f9在第9行冲四，又与g8、i6形成活三，接着h7就是活四。</translation>
    </message>
    <message>
        <source>Look where the forced answer lands. Black stops the three from g8 to i10 with a four at f7, but White&apos;s block at g7 makes a new three on column g. Black holds at g10. The other end, g6, would lose.</source>
        <translation>还要看清对方被迫挡在哪里。黑用f7冲四挡住g8到i10的活三，但白挡g7后在g列形成新的活三。黑下g10可以守住，挡另一端g6则会输。</translation>
    </message>
    <message>
        <source>White&apos;s three from e8 to h11 can be blocked in three places. Which one holds?</source>
        <translation>白棋e8到h11的活三有三种挡法。哪一种守得住？</translation>
    </message>
    <message>
        <source>One of the blocks also adds to a line of your own.</source>
        <translation>其中一种挡法还能延长你自己的一条线。</translation>
    </message>
    <message>
        <source>White has a three on column k. Which end must you block?</source>
        <translation>白棋在k列有活三。应该挡哪一端？</translation>
    </message>
    <message>
        <source>One block makes a three, and the other a four. Which of them must White answer?</source>
        <translation>一种挡法形成活三，另一种形成冲四。白棋必须应的是哪一种？</translation>
    </message>
    <message>
        <source>k11 blocks with a four on the diagonal from h8. k7 makes only a three, which is too slow: White plays k12, a double four.</source>
        <translation>k11挡住的同时，在从h8起的斜线上冲四。k7只形成活三，太慢了：白下k12就是四四。</translation>
    </message>
    <message>
        <source>Find the only move that does not lose.</source>
        <translation>请找出唯一不会输的一手。</translation>
    </message>
    <message>
        <source>Find White&apos;s three, then look along column h.</source>
        <translation>先找到白棋的活三，再看看h列。</translation>
    </message>
    <message>
        <source>h5 stops the three from e8 to g6 and makes a four. White&apos;s answer at h6 makes another three, but i7 blocks it. After d9, White plays h5 and then a double three at g4.</source>
        <translation>h5挡住e8到g6的活三，同时冲四。白应h6又成活三，但黑i7可以挡住。若下d9，白先h5冲四，再g4三三。</translation>
    </message>
    <message>
        <source>Black has a three on row 7, and more behind it. Find the only defence.</source>
        <translation>黑棋在第7行有活三，后面还有别的威胁。请找出唯一的防守。</translation>
    </message>
    <message>
        <source>After a plain block, Black has a four-three at h6. Can a four of yours spoil it first?</source>
        <translation>如果只是挡，黑棋有h6的四三。能不能先用冲四破坏它？</translation>
    </message>
    <message>
        <source>The four at h9 closes one end of column h, so h6 no longer makes an open three. After Black&apos;s f9, you block row 7 at j7. Blocking first loses to h6.</source>
        <translation>h9冲四堵住了h列的一端，h6便不再形成活三。黑挡f9后，再用j7挡第7行。若先挡活三，就会输给h6。</translation>
    </message>
    <message>
        <source>If you only block the three, Black goes on along the diagonal through g9 and h10. Get a stone onto that line first.</source>
        <translation>如果只挡活三，黑棋会沿经过g9和h10的斜线继续进攻。先在那条线上放一颗子。</translation>
    </message>
    <message>
        <source>The four at i11 closes Black&apos;s diagonal. After i12, you block the three at f10. If you block at once, Black makes a three at i11 and wins by one threat after another.</source>
        <translation>i11冲四，堵住黑棋的斜线。黑挡i12后，再用f10挡活三。若直接挡活三，黑i11活三，连续进攻取胜。</translation>
    </message>
    <message>
        <source>The first stones</source>
        <translation>开局的几手棋</translation>
    </message>
    <message>
        <source>Start in the centre, where lines have room to grow in every direction. There are twenty ways to make five through h8, and only three through a corner.</source>
        <translation>第一手下在中央，各个方向都有发展的空间。经过h8的连五有20种，经过角上的只有3种。</translation>
    </message>
    <message>
        <source>White should answer right next to Black&apos;s stone. That cuts one of its lines at once, and keeps White in reach of the others. A stone at l12 or c3 is nearly a pass.</source>
        <translation>白棋应该紧挨着黑子下。这样马上切断它的一条线，也照应得到其他几条。下在l12或c3，几乎等于停一手。</translation>
    </message>
    <message>
        <source>Ask two things of each early stone: does it make an open two, and does it block one? Black&apos;s i7 makes an open two with h8. White&apos;s g9 does both: it blocks that diagonal, and makes a two with i9.</source>
        <translation>开局每下一子都问两件事：它能做出活二吗？能挡住活二吗？黑i7与h8形成活二。白g9两者兼顾：既挡住这条斜线，又与i9形成活二。</translation>
    </message>
    <message>
        <source>Here White goes off to build alone at l12 and l11. Two stones make one open two. Black&apos;s three close stones make three of them, and Black can already win by force. Stay where the fight is.</source>
        <translation>这里白棋跑到l12、l11独自发展，两颗子只有一个活二。黑棋紧靠的三颗子却有三个活二，已经有必胜的进攻。不要脱离战场。</translation>
    </message>
    <message>
        <source>Choose White&apos;s first stone.</source>
        <translation>请选择白棋的第一手。</translation>
    </message>
    <message>
        <source>Which stone gets in Black&apos;s way?</source>
        <translation>哪一手能妨碍黑棋？</translation>
    </message>
    <message>
        <source>i9 touches h8 and cuts one of its diagonals. l12 and c3 are so far off that Black can build almost as if you had passed.</source>
        <translation>i9紧贴h8，切断了它的一条斜线。l12和c3太远，黑棋几乎可以当你停了一手，自由发展。</translation>
    </message>
    <message>
        <source>Choose Black&apos;s second stone.</source>
        <translation>请选择黑棋的第二颗子。</translation>
    </message>
    <message>
        <source>Look for a point on a line with h8.</source>
        <translation>找一个与h8在同一条线上的点。</translation>
    </message>
    <message>
        <source>i7 makes an open two with h8. e7 and l5 share no line with it, so each would have to start again alone.</source>
        <translation>i7与h8形成活二。e7和l5都不与h8同线，只能各自从头开始。</translation>
    </message>
    <message>
        <source>Which stone does the most?</source>
        <translation>哪一手作用最大？</translation>
    </message>
    <message>
        <source>Find White&apos;s open two, and see which of its ends helps you.</source>
        <translation>找到白棋的活二，看看挡哪一端对你有利。</translation>
    </message>
    <message>
        <source>j7 blocks White&apos;s two, h9 and i8, and makes a two with i7. h11 and l5 are further from your stones, and give White time to attack.</source>
        <translation>j7挡住白棋h9、i8的活二，又与i7形成活二。h11和l5离自己的棋子较远，给了白棋进攻的时间。</translation>
    </message>
    <message>
        <source>All three points are close to the stones. Which one is really in the fight?</source>
        <translation>三个点都离棋子不远。哪一个才真正参与了战斗？</translation>
    </message>
    <message>
        <source>Count the open twos that each one makes, and those that it blocks.</source>
        <translation>数一数每个点能做出几个活二，又能挡住几个。</translation>
    </message>
    <message>
        <source>h9 blocks Black&apos;s two on column h, and makes twos with both i8 and i9. k9 and k10 each make one two and block nothing.</source>
        <translation>h9挡住黑棋h列的活二，又分别与i8、i9形成活二。k9和k10各只做出一个活二，什么也没挡住。</translation>
    </message>
    <message>
        <source>Black&apos;s forbidden points</source>
        <translation>黑方的禁手</translation>
    </message>
    <message>
        <source>Moving first is a big advantage, so Renju forbids Black three kinds of move. The first is the double three: one stone that makes two open threes. g8 would make threes on row 8 and column g. The board marks such points with a cross.</source>
        <translation>先行的优势很大，所以连珠给黑方规定了三种禁手。第一种是三三：一子同时形成两个活三。g8会在第8行和g列各形成一个活三。棋盘上用叉号标出这样的点。</translation>
    </message>
    <message>
        <source>The second is the double four. f10 would make a four on column f, and another on the diagonal down to i7. It makes no difference that White has closed one end of each.</source>
        <translation>第二种是四四。f10会在f列形成一个四，又在通向i7的斜线上形成一个四。即使两条线都被白棋堵住了一端，也同样是禁手。</translation>
    </message>
    <message>
        <source>The third is the overline: six or more in a row. i8 would make six, so this row is no threat at all. Black wins only with exactly five. A stone that does make exactly five is always allowed, whatever else it makes.</source>
        <translation>第三种是长连：六子或更多连成一线。i8会连成六子，所以这一行毫无威胁。黑方只有恰好连五才算赢。只要一子恰好连五，无论同时形成什么都不算禁手。</translation>
    </message>
    <message>
        <source>One four and one three together are allowed, so Black aims for the four-three, as here at i8. White has no forbidden points: double threes and double fours are allowed, and six in a row wins.</source>
        <translation>一个四加一个活三不是禁手，所以黑方的目标是四三，比如这里的i8。白方没有禁手：三三、四四都可以下，长连也算赢。</translation>
    </message>
    <message>
        <source>White has left your three unblocked. Choose which way to extend it, and make five.</source>
        <translation>白棋没有挡你的活三。请选对方向延伸，并连成五子。</translation>
    </message>
    <message>
        <source>Do not forget your stone at e8. Six in a row does not win.</source>
        <translation>别忘了e8那颗子。连成六子不算赢。</translation>
    </message>
    <message>
        <source>k8 makes an open four: g8 and l8 each give exactly five. After g8, the point f8 would make six, so White needs to block only k8.</source>
        <translation>k8形成活四：g8和l8都恰好连五。若先下g8，f8就成了长连，白棋只需挡k8。</translation>
    </message>
    <message>
        <source>You are White, and nothing is forbidden to you. Win, and play on to five.</source>
        <translation>你执白，没有任何禁手。请取胜，一直下到连五。</translation>
    </message>
    <message>
        <source>Find the point where two of your open twos cross.</source>
        <translation>找出你的两个活二相交的点。</translation>
    </message>
    <message>
        <source>j7 makes threes on row 7 and on the diagonal from h9. Black would not be allowed such a move, but for White it simply wins.</source>
        <translation>j7在第7行和从h9起的斜线上形成三三。这对黑方是禁手，对白方却是胜着。</translation>
    </message>
    <message>
        <source>The double threes at g11 and k11 are forbidden. Win in a way that is allowed.</source>
        <translation>g11和k11是三三禁手。请用规则允许的方法取胜。</translation>
    </message>
    <message>
        <source>Look for a four that makes one three as well.</source>
        <translation>找一个同时形成一个活三的冲四。</translation>
    </message>
    <message>
        <source>h13 makes a four on column h, and a broken three with j11 and k10. A four-three is allowed, and i12 then makes an open four.</source>
        <translation>h13在h列冲四，又与j11、k10形成跳三。四三不是禁手，接着i12就是活四。</translation>
    </message>
    <message>
        <source>You have fours on row 8 and column i. Put both stones on one diagonal.</source>
        <translation>第8行和i列都可以冲四。把这两颗子下在同一条斜线上。</translation>
    </message>
    <message>
        <source>The four at l8 lines up with j6. Then i5 makes a four on column i, and a three with j6 and l8.</source>
        <translation>l8冲四，与j6连在同一条斜线上。接着i5在i列冲四，又与j6、l8形成活三。</translation>
    </message>
    <message>
        <source>Without the Renju rules, the double four at j6 would win. Find a win that is allowed.</source>
        <translation>若没有禁手，j6的四四就赢了。请找出规则允许的胜法。</translation>
    </message>
    <message>
        <source>Make one three first, to prepare a four-three on column i.</source>
        <translation>先走一个活三，为i列上的四三做准备。</translation>
    </message>
    <message>
        <source>k9 makes a three with i7 and j8, and lines up with j10. Then i11 makes a four on column i, and a three with j10 and k9.</source>
        <translation>k9与i7、j8形成活三，又与j10斜向相连。接着i11在i列冲四，并与j10、k9形成活三。</translation>
    </message>
    <message>
        <source>False threes</source>
        <translation>假活三与假禁手</translation>
    </message>
    <message>
        <source>A three is real only if one more stone can make it an open four. j8 looks like a double three, but row 8 is shut in by f8 and l8, with no room for an open four. That three is false, so j8 is allowed.</source>
        <translation>只有再下一子能成活四的，才是真活三。j8看似三三，但第8行被f8和l8夹住，没有形成活四的空间。这是假活三，所以j8可以下。</translation>
    </message>
    <message>
        <source>Black&apos;s own stones can spoil a three. After f6, row 6 holds e6, f6 and h6. But g6 would not make an open four, because i6 would then make six with j6. Only the diagonal is a real three, so f6 is allowed.</source>
        <translation>黑方自己的棋子也会让活三变假。下f6后，第6行有e6、f6、h6。但g6并不成活四，因为i6会与j6连成长连。只有斜线是真活三，所以f6可以下。</translation>
    </message>
    <message>
        <source>A three is also false if Black may not play the stone that makes it an open four. d7, d9 and d10 need d8, which would make a second four on row 8. So White need not block, and is free to attack.</source>
        <translation>如果成活四的那个点是禁手，这个三也是假的。d7、d9、d10要靠d8成活四，可d8会在第8行再形成一个四。所以白棋不必挡，可以放手进攻。</translation>
    </message>
    <message>
        <source>The same test can clear a point that looks forbidden. e10 seems to make threes on row 10 and on the diagonal to g8. But the row needs g10, which would be a double four with column g. One real three is left, so e10 is allowed.</source>
        <translation>同样的道理也能让看似禁手的点变得可下。e10好像在第10行和通向g8的斜线上形成三三。但横线要靠g10成活四，而g10与g列构成四四。真活三只有一个，所以e10可以下。</translation>
    </message>
    <message>
        <source>Both points look like a four-three. Choose the real one, and play on to five.</source>
        <translation>两个点看起来都是四三。请选出真的那个，一直下到连五。</translation>
    </message>
    <message>
        <source>Does each three have room to become an open four?</source>
        <translation>每个三都有成为活四的空间吗？</translation>
    </message>
    <message>
        <source>l8 makes a real three with k9 and j10. The three that k8 makes on column k is shut in by k6 and k12, so it can never become an open four.</source>
        <translation>l8与k9、j10形成真活三。k8在k列形成的三被k6和k12夹住，永远成不了活四。</translation>
    </message>
    <message>
        <source>Could column e ever become an open four? Count all your stones on it.</source>
        <translation>e列能成为活四吗？数一数这一列上你所有的棋子。</translation>
    </message>
    <message>
        <source>Stop White&apos;s three from f5 to i8 in the strongest way.</source>
        <translation>请用最强的一手挡住白棋f5到i8的活三。</translation>
    </message>
    <message>
        <source>Do not reject a point just because it seems to make two threes. Look at k6.</source>
        <translation>不要因为某个点看似形成两个活三就放弃它。注意k6。</translation>
    </message>
    <message>
        <source>g6 makes a real three with e8 and f7. Row 6 is false: after h6, the point j6 would make six with k6. So g6 is allowed, and takes over the attack.</source>
        <translation>g6与e8、f7形成真活三。第6行是假活三：下h6后，j6会与k6连成长连。所以g6可以下，还夺回了进攻权。</translation>
    </message>
    <message>
        <source>Black has just played f7. Must you block? Find the win, and play on to five.</source>
        <translation>黑棋刚下了f7。一定要挡吗？请找出胜法，一直下到连五。</translation>
    </message>
    <message>
        <source>What would a black stone at g7 make? If you have a free move, look for a double three.</source>
        <translation>黑棋下在g7会形成什么？如果你不必应，就去找三三。</translation>
    </message>
    <message>
        <source>f7, h7 and i7 are a false three, since g7 would be a double four. So you have time for the double three at f12. Black&apos;s fours only put off the end.</source>
        <translation>g7是四四禁手，所以f7、h7、i7是假活三。你有时间下f12三三。黑棋的冲四只能拖延一下。</translation>
    </message>
    <message>
        <source>Traps for Black</source>
        <translation>抓禁手</translation>
    </message>
    <message>
        <source>Two stones on the line can be enough. i8 is a double three for Black, so White makes a three at f11 that points at it. Black blocks at e12, and j7 makes a four with its gap at i8.</source>
        <translation>一条线上有两颗子，有时就够了。i8是黑棋的三三禁手，白便下f11，做一个指向它的活三。黑挡e12，白j7冲四，空位正好是i8。</translation>
    </message>
    <message>
        <source>White can also create the forbidden point. The four at d7 forces a black stone to c7, on a diagonal with e9. Now f10 is a double three, on that diagonal and row 10, and the four at f11 cannot be blocked.</source>
        <translation>白方还可以制造禁手点。d7冲四，逼黑下在c7，与e9同在一条斜线上。于是f10成了这条斜线和第10行的三三禁手，f11的冲四就挡不住了。</translation>
    </message>
    <message>
        <source>You can make a four on row 8 in two ways. Choose the one that wins, and make five.</source>
        <translation>第8行有两种冲四的方法。请选出能赢的那种，并连成五子。</translation>
    </message>
    <message>
        <source>Which of the two points would be forbidden for Black? Leave that one empty.</source>
        <translation>两个点中，哪一个是黑棋的禁手？把它空出来。</translation>
    </message>
    <message>
        <source>d8 is a double three for Black: with e9 and g11, and with f6 and g5. c8 leaves it as the only block. If you play d8 yourself, Black simply blocks at c8.</source>
        <translation>d8与e9、g11以及f6、g5各成一个活三，是黑棋的三三禁手。下c8，挡点就只剩d8。若自己下d8，黑挡c8即可。</translation>
    </message>
    <message>
        <source>Trap Black on a forbidden point, and play on to five.</source>
        <translation>请抓黑棋的禁手，一直下到连五。</translation>
    </message>
    <message>
        <source>Find the point where two of Black&apos;s open twos cross. Which of your lines runs through it?</source>
        <translation>找出黑棋两个活二相交的点。你的哪条线经过那里？</translation>
    </message>
    <message>
        <source>g5 is a double three for Black, on row 5 and the diagonal from e7 to h4. g4 makes a four with its gap exactly there.</source>
        <translation>g5是黑棋在第5行和e7到h4斜线上的三三禁手。g4冲四，空位正好在那里。</translation>
    </message>
    <message>
        <source>Now you are Black. Stop White&apos;s three without falling into the trap.</source>
        <translation>现在你执黑。请挡住白棋的活三，别落入禁手陷阱。</translation>
    </message>
    <message>
        <source>You may not play h9. Leave White no four on row 9 that must be blocked there.</source>
        <translation>你不能下h9。别让白棋在第9行冲出必须挡在那里的四。</translation>
    </message>
    <message>
        <source>With l9 and your stone at g9, White has no room for five on row 9. After the looser m9, White makes a four at l9, and its only block is the forbidden h9.</source>
        <translation>l9与g9一夹，白棋在第9行就没有连五的空间了。若挡在较远的m9，白l9冲四，唯一的挡点是禁手h9。</translation>
    </message>
    <message>
        <source>j8 is forbidden for Black. You have two stones on a diagonal through it.</source>
        <translation>j8是黑棋的禁手点。经过它的一条斜线上有你的两颗子。</translation>
    </message>
    <message>
        <source>Black has no forbidden point yet. Create one, and use it to win.</source>
        <translation>黑棋还没有禁手点。请制造一个，并用它取胜。</translation>
    </message>
    <message>
        <source>Your line on row 6 runs through j6. Use a four to force a black stone onto a diagonal through that point.</source>
        <translation>你在第6行的线经过j6。用冲四逼黑棋下在经过该点的斜线上。</translation>
    </message>
    <message>
        <source>The four at g5 forces i7. Now j6 would give Black two threes, with h8 and i7 and with i5 and k7. So the four at i6 cannot be blocked.</source>
        <translation>g5冲四，逼黑下i7。这时j6会与h8、i7以及i5、k7各形成一个活三，成了禁手。于是i6的冲四就挡不住了。</translation>
    </message>
    <message>
        <source>The 26 openings</source>
        <translation>26种开局</translation>
    </message>
    <message>
        <source>White diagonally next to Black makes an indirect opening, and there are 13 of those too. Each of the 26 has a Japanese name with a moon (-getsu) or a star (mostly -sei) in it, and a number: D1 to D13, and I1 to I13.</source>
        <translation>白子斜着贴住黑子的叫斜指开局，同样有13种。26种开局各有一个带“月”或“星”的名字，还有编号：直指1至13，斜指1至13。</translation>
    </message>
    <message>
        <source>The openings are not equally fair. In Kagetsu (D4), Black&apos;s stones make an open two, right beside White&apos;s stone. With free play from here, Black is known to win, even with the forbidden points. The same is true of Hogetsu (I7).</source>
        <translation>并非每种开局都均衡。花月局（直指4）中，黑棋紧挨着白子形成活二。已知此后若自由落子，即使有禁手也是黑棋必胜。浦月局（斜指7）也是如此。</translation>
    </message>
    <message>
        <source>At the other end is Suisei (I13). Black&apos;s two stones lie on the very diagonal that White has closed, and White is better. Yusei (D13) is the direct opening that suits Black least.</source>
        <translation>另一个极端是彗星局（斜指13）。两颗黑子正好在被白棋堵住的斜线上，白棋占优。直指开局中，对黑棋最不利的是游星局（直指13）。</translation>
    </message>
    <message>
        <source>Some openings, such as Sosei (D3), give both sides a fair game. Do not learn all 26 at once. Pick one or two, and in each ask what you always ask: which stone makes open twos, and which blocks them?</source>
        <translation>也有双方机会相当的开局，比如疏星局（直指3）。不必一次记住全部26种。先选一两种，像平时一样思考：哪一手能做活二，哪一手能挡活二？</translation>
    </message>
    <message>
        <source>This is a direct opening. Which third stone is stronger for Black?</source>
        <translation>这是直指开局。哪个第三手对黑棋更有利？</translation>
    </message>
    <message>
        <source>Both are on a diagonal with h8. Which also gets in White&apos;s way?</source>
        <translation>两个点都与h8同在一条斜线上。哪一个还能妨碍白棋？</translation>
    </message>
    <message>
        <source>This is an indirect opening. Which third stone is stronger for Black?</source>
        <translation>这是斜指开局。哪个第三手对黑棋更有利？</translation>
    </message>
    <message>
        <source>White has already closed one of the two diagonals through h8.</source>
        <translation>经过h8的两条斜线中，有一条已被白棋堵住。</translation>
    </message>
    <message>
        <source>i7 is Hogetsu (I7), with an open two on the free diagonal. f6 is Suisei (I13): its diagonal runs straight into White&apos;s i9.</source>
        <translation>i7是浦月局（斜指7），在畅通的斜线上形成活二。f6是彗星局（斜指13），那条斜线正撞上白棋的i9。</translation>
    </message>
    <message>
        <source>Black has opened with Suisei (I13). Choose White&apos;s fourth move.</source>
        <translation>黑棋走了彗星局（斜指13）。请选择白棋的第四手。</translation>
    </message>
    <message>
        <source>Does Black have an open two that needs blocking?</source>
        <translation>黑棋有需要挡的活二吗？</translation>
    </message>
    <message>
        <source>Black has no open two, so White can make the first one, with i10. g7 and e5 spend a move on a line that i9 has already closed.</source>
        <translation>黑棋没有活二，所以白棋可以用i10抢先做活二。g7和e5把一手棋花在了已被i9堵住的线上。</translation>
    </message>
    <message>
        <source>This is Kyugetsu (D9). Choose White&apos;s fourth move.</source>
        <translation>这是丘月局（直指9）。请选择白棋的第四手。</translation>
    </message>
    <message>
        <source>This time Black does have an open two. Block it and build at once.</source>
        <translation>这次黑棋有活二了。挡住它，同时发展自己。</translation>
    </message>
    <message>
        <source>g9 blocks the diagonal of h8 and i7, and makes an open two with h9. i10 makes a two but blocks nothing, and i6 does neither.</source>
        <translation>g9挡住h8、i7的斜线，又与h9形成活二。i10只做活二，什么也没挡；i6则两样都没做到。</translation>
    </message>
    <message>
        <source>In Hogetsu (I7), White has blocked at g9. Choose Black&apos;s fifth move.</source>
        <translation>浦月局（斜指7）中，白棋挡在g9。请选择黑棋的第五手。</translation>
    </message>
    <message>
        <source>The diagonal is closed at one end now. Start a fresh line.</source>
        <translation>斜线的一端已被堵住。另开一条新线吧。</translation>
    </message>
    <message>
        <source>j7 makes a new open two on row 7. j6 makes three in a row, but g9 has closed it, so White need not answer. f10 is cut off from your other stones.</source>
        <translation>j7在第7行形成新的活二。j6虽然三子相连，却已被g9堵住，白棋不必应。f10则与其他黑子隔开了。</translation>
    </message>
    <message>
        <source>Swap openings</source>
        <translation>交换开局规则</translation>
    </message>
    <message>
        <source>The second player has three choices: take Black; stay White and play the fourth stone; or add a white and a black stone, as here, and let the first player pick a colour. Whoever sets the position should make it even.</source>
        <translation>后行者有三种选择：改执黑；继续执白并下第四手；或者像这里一样再摆一白一黑，让先行者选颜色。摆棋的一方应当让局面均衡。</translation>
    </message>
    <message>
        <source>Neither the strongest stone nor a useless one.</source>
        <translation>既不要最强的一手，也不要毫无用处的一手。</translation>
    </message>
    <message>
        <source>Taraguchi-10: place a single fifth stone. White may still swap after it.</source>
        <translation>塔拉山口-10：请只下一个第五手。之后白方仍可交换。</translation>
    </message>
    <message>
        <source>If you start a strong attack now, who will get to play it?</source>
        <translation>如果现在发起猛攻，接着攻下去的会是谁？</translation>
    </message>
    <message>
        <source>The modest k7 keeps the game close. g7 makes a three and a strong attack, so your opponent would swap and play it. l4 is too far away, and leaves White better.</source>
        <translation>温和的k7让局面保持接近。g7活三，攻势很强，对手会交换过去自己攻。l4离得太远，白棋占优。</translation>
    </message>
    <message>
        <source>No more swaps follow. Keep the stone that does least for Black.</source>
        <translation>之后不能再交换了。保留对黑棋作用最小的那颗子。</translation>
    </message>
    <message>
        <source>h11 makes no black line, and leaves the game about even. g7 and j10 each make a three with h8 and i9, and give Black the attack.</source>
        <translation>h11连不成黑棋的任何线，局面大致均衡。g7和j10都与h8、i9形成活三，让黑棋掌握进攻。</translation>
    </message>
    <message>
        <source>Corners and stable discs</source>
        <translation>角与稳定子</translation>
    </message>
    <message>
        <source>A disc is flipped when it is caught between two others. Nothing lies beyond a corner, so a disc there can never be flipped. Here Black can take the corner h1 by flipping h2.</source>
        <translation>棋子被两头夹住才会翻转。角的外面没有格子，所以角上的棋子永远不会被翻转。这里黑方可以翻转h2，占据h1角。</translation>
    </message>
    <message>
        <source>Corners are usually given rather than won. White is to move, and h3 looks harmless. But it would fill the gap between h2 and the black disc on h4. Before each move, ask whether it lets your opponent into a corner.</source>
        <translation>角往往是对手送的。轮到白方，h3看似无害，却会填上h2与黑子h4之间的空格。每次落子前，先想想会不会让对手占角。</translation>
    </message>
    <message>
        <source>White played h3, and Black took the corner h1, flipping h2 and h3. Black now has seven stable discs, from h1 to h7. They will all still be black when the game ends.</source>
        <translation>白方下了h3，黑方翻转h2和h3，占据h1角。现在黑方有h1到h7共七颗稳定子，到终局它们都还是黑色。</translation>
    </message>
    <message>
        <source>Win six stable discs with one move.</source>
        <translation>用一步棋得到六颗稳定子。</translation>
    </message>
    <message>
        <source>Look along the bottom edge.</source>
        <translation>看看下边。</translation>
    </message>
    <message>
        <source>a8 takes the corner and flips b8 to e8, so a8 to f8 are stable. If you wait, White plays g8 and flips f8, the disc that you need.</source>
        <translation>a8占角并翻转b8到e8，a8到f8都成了稳定子。如果不马上下，白方会下g8，翻掉你需要的f8。</translation>
    </message>
    <message>
        <source>One corner is within reach. Take it.</source>
        <translation>有一个角可以下，请占据它。</translation>
    </message>
    <message>
        <source>A corner can be reached along a diagonal too.</source>
        <translation>沿对角线也能占角。</translation>
    </message>
    <message>
        <source>a8 catches b7, c6 and d5 against your disc on e4. Three lines lead to each corner: two edges and a long diagonal. Check all three.</source>
        <translation>a8与e4的白子夹住b7、c6和d5。通向每个角的线有三条：两条边和一条对角线。三条都要检查。</translation>
    </message>
    <message>
        <source>One of these moves gives a corner away. Play the other.</source>
        <translation>其中一步会丢角，请下另一步。</translation>
    </message>
    <message>
        <source>Picture the right edge after each move, and look at both of its ends.</source>
        <translation>想象落子后的右边，看看它的两端。</translation>
    </message>
    <message>
        <source>d7 leaves the gap on h3 open. Playing h3 would join your edge discs to the white disc on h2. White would then take h8 and flip all five.</source>
        <translation>下d7，h3仍然空着。如果下h3，边上的黑子就连到白子h2，白方占据h8，把五颗全部翻转。</translation>
    </message>
    <message>
        <source>You own the corner h8. Use it to make more stable discs.</source>
        <translation>你已占据h8角。利用它增加稳定子。</translation>
    </message>
    <message>
        <source>Which of your edge discs are not yet joined to the corner?</source>
        <translation>哪些边上的白子还没有与角相连？</translation>
    </message>
    <message>
        <source>g8 flips f8 and joins c8, d8 and e8 to the corner, so c8 to h8 are all stable. If you play elsewhere, Black can take g8 and keep them apart.</source>
        <translation>g8翻转f8，把c8、d8、e8与角连起来，c8到h8全是稳定子。如果下在别处，黑方可以抢到g8，把它们隔开。</translation>
    </message>
    <message>
        <source>Your only stable disc is the corner h8. Make it six.</source>
        <translation>你唯一的稳定子是h8角。把稳定子增加到六颗。</translation>
    </message>
    <message>
        <source>A corner disc can be the far end of a line that you flip.</source>
        <translation>角上的棋子也可以用来夹住对方的棋子。</translation>
    </message>
    <message>
        <source>h5 catches h6 and h7 against the corner, and joins up with h3 and h4. All six are stable. If you wait, Black plays h5 first.</source>
        <translation>h5与角夹住h6和h7，又连上h3和h4，六颗全是稳定子。如果不马上下，黑方会抢先下h5。</translation>
    </message>
    <message>
        <source>X-squares and C-squares</source>
        <translation>X位与C位</translation>
    </message>
    <message>
        <source>To take a corner, your opponent must flip a disc next to it. The four squares diagonally next to the corners are called X-squares. While its corner is empty, an X-square is usually the worst place to play.</source>
        <translation>要占角，必须翻转紧挨着角的棋子。角斜旁的四个格子叫X位。角还空着时，X位通常是最糟的落子点。</translation>
    </message>
    <message>
        <source>Black tried the X-square b7, which made the whole diagonal from b7 to f3 black. That was no protection. White played c7, flipping c6, and now threatens to take the corner a8 over b7.</source>
        <translation>黑方下X位b7，b7到f3的斜线全变成黑色，但这并不安全。白方下c7翻转c6，接着就威胁夹住b7、占据a8角。</translation>
    </message>
    <message>
        <source>The eight edge squares next to the corners are called C-squares. They are less dangerous than X-squares, but a lone disc on one can be attacked along the edge.</source>
        <translation>边上紧挨着角的八个格子叫C位。它们没有X位那么危险，但C位上的孤子会遭到沿边的攻击。</translation>
    </message>
    <message>
        <source>White plays the C-square h2, and Black attacks it with h3. Black now threatens to take the corner h1 by flipping h2.</source>
        <translation>白方下C位h2，黑方用h3贴住进攻，威胁翻转h2、占据h1角。</translation>
    </message>
    <message>
        <source>White flips the attacker with h5, but Black has another disc on h6, and takes h1 anyway. Before you play a C-square, look at the whole edge and work out how it could be attacked.</source>
        <translation>白方下h5翻掉进攻的棋子，但黑方在h6还有一颗子，照样占据h1。下C位之前，要看清整条边，算一算会怎样被攻击。</translation>
    </message>
    <message>
        <source>Choose the move that keeps White out of the corner.</source>
        <translation>选出不会让白方占角的一步。</translation>
    </message>
    <message>
        <source>Which of the two is diagonally next to a corner?</source>
        <translation>哪一个在角的斜旁？</translation>
    </message>
    <message>
        <source>f8 gives no corner away. g7 is an X-square: White has a disc on f6, and would take h8 at once.</source>
        <translation>f8不会丢角。g7是X位：白方在f6有子，可以立即占据h8。</translation>
    </message>
    <message>
        <source>Two of these moves put a corner in danger. Play the third.</source>
        <translation>其中两步会危及角，请下剩下的那一步。</translation>
    </message>
    <message>
        <source>A corner that cannot be taken at once may still fall a move later.</source>
        <translation>角即使不会马上丢，也可能晚一步丢。</translation>
    </message>
    <message>
        <source>h6 stays off the X-squares. g7 lets White take h8 at once. After g2, White plays e3, which flips e4 on the diagonal and threatens h1.</source>
        <translation>h6避开了X位。下g7，白方可以立即占据h8。下g2，白方会下e3，翻转对角线上的e4，威胁h1。</translation>
    </message>
    <message>
        <source>Is the C-square safe here? Choose the better move.</source>
        <translation>这里下C位安全吗？选出较好的一步。</translation>
    </message>
    <message>
        <source>Could Black play right next to the C-square? Notice the disc on h5.</source>
        <translation>黑方能不能贴着C位落子？注意h5的棋子。</translation>
    </message>
    <message>
        <source>d6 risks no corner. After h2, Black attacks with h3. If you flip that disc with h4, Black still takes h1, thanks to the disc on h5.</source>
        <translation>d6不会危及角。下h2，黑方会用h3进攻。即使你下h4翻掉它，黑方仍能借h5的棋子占据h1。</translation>
    </message>
    <message>
        <source>All three moves are next to a corner. Which one risks nothing?</source>
        <translation>三步棋都紧挨着角。哪一步没有风险？</translation>
    </message>
    <message>
        <source>These squares are dangerous only while their corner is empty.</source>
        <translation>X位和C位只在角还空着时才危险。</translation>
    </message>
    <message>
        <source>You already own h1, so g2 has no corner to give away, and it opens no new move for Black. g7 and g8 touch the empty corner h8, and g8 lets Black take it at once.</source>
        <translation>h1已经是你的，所以g2无角可丢，也不给黑方新的落子点。g7和g8紧挨空角h8，下g8黑方还能立即占角。</translation>
    </message>
    <message>
        <source>Can you leave Black with no disc on the right edge?</source>
        <translation>能不能让右边一颗黑子都不剩？</translation>
    </message>
    <message>
        <source>Why fewer discs is better early</source>
        <translation>为什么前期子少更好</translation>
    </message>
    <message>
        <source>Black leads by 19 discs to 4, and is in deep trouble. Every move must flip an opposing disc. White has plenty of black discs to aim at, while Black has only these four.</source>
        <translation>黑方以19比4领先，其实已陷入困境。每步棋都必须翻转对方的棋子。白方有大量黑子可以利用，黑方却只有这四颗白子。</translation>
    </message>
    <message>
        <source>White plays g5, flipping only two discs. Black now has three moves: g2, h2 and b8. Each is next to an empty corner, and Black must play one of them.</source>
        <translation>白方下g5，只翻两颗子。黑方现在只有g2、h2、b8三个落子点，个个紧挨空角，却非下不可。</translation>
    </message>
    <message>
        <source>The same game at the end: White has all four corners, and wins 48 to 16. Only the final count matters. Early discs are easily flipped back, so collecting them gains you little.</source>
        <translation>这是同一局的终局：白方占据四个角，以48比16获胜。只有最后的子数才算数。前期的棋子很容易被翻回去，多吃并没有什么好处。</translation>
    </message>
    <message>
        <source>You have 3 discs against 12. Should you catch up? Choose a move.</source>
        <translation>你以3比12落后。该追上去吗？请选一步。</translation>
    </message>
    <message>
        <source>Each disc that you flip is one that Black may play against.</source>
        <translation>你翻过来的每颗子，都可能成为黑方落子的凭借。</translation>
    </message>
    <message>
        <source>g6 flips only f6, and Black has 8 moves. b4 flips four discs along the top of the group, and opens six new moves for Black, from a3 to f3.</source>
        <translation>g6只翻f6，黑方有8个落子点。b4翻转上侧的四颗子，给黑方新增a3到f3六个落子点。</translation>
    </message>
    <message>
        <source>Choose the move that helps Black least.</source>
        <translation>选出最不帮黑方忙的一步。</translation>
    </message>
    <message>
        <source>Count the discs that each move flips.</source>
        <translation>数一数每步棋翻几颗子。</translation>
    </message>
    <message>
        <source>c2 flips only d3, and gives Black no new move. b4 flips three discs and b5 flips five. Each opens five new moves for Black on the left.</source>
        <translation>c2只翻d3，不给黑方新的落子点。b4翻三颗，b5翻五颗，都会在左侧给黑方新增五个落子点。</translation>
    </message>
    <message>
        <source>Both moves flip one disc. Which flips the right one?</source>
        <translation>两步都只翻一颗子。哪一步翻对了？</translation>
    </message>
    <message>
        <source>Leave Black the discs that touch empty squares.</source>
        <translation>挨着空格的棋子，留给黑方。</translation>
    </message>
    <message>
        <source>e3 flips e4, deep inside, and Black has 9 moves. b3 flips c4, on the outside, and Black has 15. That disc is more useful to you while it is black.</source>
        <translation>e3翻的是内部的e4，黑方有9个落子点。b3翻的是外围的c4，黑方就有15个。c4保持黑色对你更有用。</translation>
    </message>
    <message>
        <source>Find a small move that leaves Black&apos;s outside discs alone.</source>
        <translation>找一步不碰黑方外围棋子的小着。</translation>
    </message>
    <message>
        <source>Look on the right for a move that flips one disc.</source>
        <translation>在右侧找只翻一颗子的着法。</translation>
    </message>
    <message>
        <source>g5 flips only f5, which is then surrounded. The greedy d1 flips five discs, and gives Black 16 moves instead of 12.</source>
        <translation>g5只翻f5，而且它四周都有棋子。贪吃的d1翻五颗子，黑方的落子点就不是12个，而是16个。</translation>
    </message>
    <message>
        <source>Flipping the fewest is not always best. Choose a move.</source>
        <translation>翻得最少不一定最好。请选一步。</translation>
    </message>
    <message>
        <source>Look at where the flipped discs lie, not at their number.</source>
        <translation>别看翻几颗，要看翻的子在哪里。</translation>
    </message>
    <message>
        <source>g6 flips three discs, e4, f5 and g5, yet gives White no new move. c7 flips only d6, but that disc is on the outside, and White gains three moves.</source>
        <translation>g6翻转e4、f5、g5三颗子，却不给白方新的落子点。c7只翻d6，但它在外围，白方会多出三个落子点。</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>行动力</translation>
    </message>
    <message>
        <source>Your mobility is the number of moves that you have. You may not pass while you have a move, so a player with few must soon play a bad one. Here White has played g5, and Black has a comfortable choice of nine.</source>
        <translation>可落子的位置数叫行动力。有棋可下就不能停一手，所以行动力低的一方很快会被迫下坏棋。这里白方下了g5，黑方有九个落子点可以从容挑选。</translation>
    </message>
    <message>
        <source>White plays f4 instead. It also flips one disc, but now Black has only two moves, c3 and d3. Before you move, picture the board afterwards and count your opponent&apos;s replies.</source>
        <translation>白方改下f4。同样只翻一颗子，黑方却只剩c3和d3两个落子点。落子前，先想象落子后的局面，数数对手有几种应法。</translation>
    </message>
    <message>
        <source>What counts most is safe moves: those that do not risk a corner. Black has just played h5. White has two moves left, the X-square g2 and the C-square h2, and neither is safe.</source>
        <translation>最重要的是安全步，也就是不危及角的着法。黑方刚下了h5。白方只剩X位g2和C位h2，两个都不安全。</translation>
    </message>
    <message>
        <source>White tries h2, and Black takes the corner h1. This is how strong players win corners: they keep safe moves for themselves, and wait until the opponent has none.</source>
        <translation>白方下h2，黑方就占据h1角。高手就是这样得角的：给自己留着安全步，等对手把安全步用完。</translation>
    </message>
    <message>
        <source>Choose the move that leaves Black the fewest replies.</source>
        <translation>选出让黑方落子点最少的一步。</translation>
    </message>
    <message>
        <source>Black needs a disc at the far end of each line. Which move takes the useful ones away?</source>
        <translation>黑方落子需要线的另一端有黑子。哪一步能拿掉这些有用的黑子？</translation>
    </message>
    <message>
        <source>c5 flips d4 and d5, and leaves Black only e2 and g6. After h4 Black has seven moves, and after b4 eight.</source>
        <translation>c5翻转d4和d5，黑方只剩e2和g6。下h4黑方有七个落子点，下b4则有八个。</translation>
    </message>
    <message>
        <source>Black is short of moves. Keep it that way.</source>
        <translation>黑方的落子点不多。请保持这种局面。</translation>
    </message>
    <message>
        <source>Count the new moves that each choice would open for Black.</source>
        <translation>数一数每个选择会给黑方新增几个落子点。</translation>
    </message>
    <message>
        <source>d6 flips only d5, and opens just one new move, e6. Black has four in all. g5 opens three new moves, and c1 opens b2, b3 and b4.</source>
        <translation>d6只翻d5，只新增e6一个落子点，黑方总共四个。g5会新增三个，c1则会新增b2、b3和b4。</translation>
    </message>
    <message>
        <source>Leave White with a single move.</source>
        <translation>让白方只剩一个落子点。</translation>
    </message>
    <message>
        <source>White can now play only h2 and f8. Take one away, and open nothing.</source>
        <translation>白方现在只能下h2和f8。去掉其中一个，同时别给新的。</translation>
    </message>
    <message>
        <source>c8 flips d8, which White needed to play f8. Only the C-square h2 is left. c4 would give White nine moves, and d1 eight.</source>
        <translation>c8翻掉了白方下f8所需的d8，白方只剩C位h2。下c4白方会有九个落子点，下d1则有八个。</translation>
    </message>
    <message>
        <source>Leave Black no safe move.</source>
        <translation>让黑方没有安全步可走。</translation>
    </message>
    <message>
        <source>Two moves flip the same black disc. Count the replies to each.</source>
        <translation>有两步棋翻的是同一颗黑子。分别数数黑方的应法。</translation>
    </message>
    <message>
        <source>After d8, Black&apos;s only move is the C-square b8. e7 flips the same disc, d7, but lets Black play d8.</source>
        <translation>下d8之后，黑方只能下C位b8。e7同样翻转d7，却让黑方可以下d8。</translation>
    </message>
    <message>
        <source>Black is running out of safe moves. Give away as few as you can.</source>
        <translation>黑方的安全步快用完了。尽量少给。</translation>
    </message>
    <message>
        <source>Look for a move that flips just one disc.</source>
        <translation>找只翻一颗子的着法。</translation>
    </message>
    <message>
        <source>g4 flips only g5. Black then has h3, and otherwise only g7, h7 and g8, all next to the empty corner. b6 would open four safe moves: a6, b5, c7 and e7.</source>
        <translation>g4只翻g5。黑方除了h3，就只有紧挨空角的g7、h7和g8。下b6则会送出a6、b5、c7、e7四个安全步。</translation>
    </message>
    <message>
        <source>Walls and frontier discs</source>
        <translation>墙与边界子</translation>
    </message>
    <message>
        <source>A disc that touches an empty square is a frontier disc, and a row of them in one colour is a wall. White can play against this black wall. Black cannot play behind it at all, with no white disc there to flip.</source>
        <translation>挨着空格的棋子叫边界子，同色的边界子连成一片就是墙。白方可以借这道黑墙落子。黑方在墙外没有白子可翻，完全下不到那一侧。</translation>
    </message>
    <message>
        <source>Your opponent&apos;s wall works for you, so do not break it without need. Here White has cut through it with c8. Black gains four new moves, and has ten in all.</source>
        <translation>对手的墙对你有利，没有必要就不要破。这里白方下c8穿墙而出，黑方新增四个落子点，总共有十个。</translation>
    </message>
    <message>
        <source>White does better with a6. The wall still stands on the right and at the bottom, and Black has only six moves. White can break through later, when nothing else is left.</source>
        <translation>白方下a6更好。右侧和下方的墙依然完整，黑方只有六个落子点。等到没有别的棋可下时再破墙也不迟。</translation>
    </message>
    <message>
        <source>Do not build a wall of your own either. Black&apos;s h5 has flipped five frontier discs in a row. White gains six new moves against them, and now has sixteen.</source>
        <translation>也不要给自己筑墙。黑方下h5，一口气翻了一排五颗边界子。白方借此新增六个落子点，总共有十六个。</translation>
    </message>
    <message>
        <source>Choose the move that adds least to your frontier.</source>
        <translation>选出最少增加己方边界子的一步。</translation>
    </message>
    <message>
        <source>Which flipped discs would touch empty squares?</source>
        <translation>翻过来的棋子中，哪些会挨着空格？</translation>
    </message>
    <message>
        <source>d7 flips only e6, which then touches no empty square. g6 flips f6, e6 and d6, making a black row, and opens four new moves for White.</source>
        <translation>d7只翻e6，翻完后它不挨着任何空格。g6翻转f6、e6、d6，连成一排黑子，给白方新增四个落子点。</translation>
    </message>
    <message>
        <source>Black has a wall at the lower left. Leave it standing.</source>
        <translation>黑方在左下有一道墙。请别破坏它。</translation>
    </message>
    <message>
        <source>Play on the side where you already have frontier discs.</source>
        <translation>在你已有边界子的一侧落子。</translation>
    </message>
    <message>
        <source>g6 flips only f5, and gives Black no new move. d7 cuts through d6 and d5, and opens c5, c6, e7 and c8 for Black.</source>
        <translation>g6只翻f5，不给黑方新的落子点。d7翻转d6和d5破了墙，给黑方送出c5、c6、e7和c8。</translation>
    </message>
    <message>
        <source>All three moves break Black&apos;s wall. Choose the one that breaks it least.</source>
        <translation>三步棋都会破黑方的墙。请选破得最小的一步。</translation>
    </message>
    <message>
        <source>Flip as few frontier discs as possible.</source>
        <translation>尽量少翻边界子。</translation>
    </message>
    <message>
        <source>c6 flips d5 and e4, and only d5 is a frontier disc. Black gains two new moves. c5 flips c3, c4, d5 and e5, so the wall becomes yours, and Black gains six.</source>
        <translation>c6翻转d5和e4，其中只有d5是边界子，黑方新增两个落子点。c5翻转c3、c4、d5、e5，墙变成了你的，黑方新增六个。</translation>
    </message>
    <message>
        <source>White has a wall across the top. Find a move that keeps it whole.</source>
        <translation>白方在上方有一道墙。找一步不破墙的棋。</translation>
    </message>
    <message>
        <source>There is a move on the edge that flips one disc.</source>
        <translation>边上有一步只翻一颗子的棋。</translation>
    </message>
    <message>
        <source>h6 flips only h5, and gives White no new move. d3 would break the wall, and open c2, e2, c5 and c6 for White.</source>
        <translation>h6只翻h5，不给白方新的落子点。d3会破墙，给白方送出c2、e2、c5和c6。</translation>
    </message>
    <message>
        <source>Find the move that opens nothing for Black.</source>
        <translation>找出不给黑方任何新落子点的一步。</translation>
    </message>
    <message>
        <source>Look for a hole among Black&apos;s discs.</source>
        <translation>找找黑子之间的空洞。</translation>
    </message>
    <message>
        <source>d7 fills a hole and flips only d6. Black&apos;s wall on the right still stands, and Black has no new move. f6 breaks that wall, and opens five.</source>
        <translation>d7填入空洞，只翻d6。右侧的黑墙依然完整，黑方没有新的落子点。f6破了这道墙，会送出五个。</translation>
    </message>
    <message>
        <source>Quiet moves</source>
        <translation>凝聚手</translation>
    </message>
    <message>
        <source>A quiet move flips only discs that are surrounded by others. To find one, look for an opposing disc with hardly any empty neighbours. The black disc on e5 has just one, d6.</source>
        <translation>只翻转被其他棋子包围的棋子，这样的着法叫凝聚手。要找凝聚手，先找周围几乎没有空格的对方棋子。黑子e5旁边只有d6一个空格。</translation>
    </message>
    <message>
        <source>White plays d6 and flips only e5, which now touches no empty square. Black&apos;s outside discs stay black, and Black has only five moves. A quiet move is very often the best on the board.</source>
        <translation>白方下d6，只翻e5，而它已不挨着任何空格。黑方外围的棋子仍是黑色，黑方只有五个落子点。凝聚手常常就是全盘最好的一步。</translation>
    </message>
    <message>
        <source>Compare c6, which flips d5 and e4. These discs touch four empty squares, and Black can now play on all four. To compare moves, count the empty squares round the discs that they flip: the fewer, the quieter.</source>
        <translation>再看c6，它翻转d5和e4。这两颗子挨着四个空格，黑方现在四处都能下。比较着法时，数一数被翻棋子周围的空格：越少越接近凝聚手。</translation>
    </message>
    <message>
        <source>Which of these is the quiet move?</source>
        <translation>哪一步是凝聚手？</translation>
    </message>
    <message>
        <source>After which move does the flipped disc touch no empty square?</source>
        <translation>下哪一步之后，被翻的棋子不挨着任何空格？</translation>
    </message>
    <message>
        <source>f4 flips only e4, which is then surrounded. f2 and g3 flip discs on the outside, and both let White play f4 instead.</source>
        <translation>f4只翻e4，翻完后它被完全包围。f2和g3翻的是外围棋子，而且都会让白方下到f4。</translation>
    </message>
    <message>
        <source>Choose the move that flips only on the inside.</source>
        <translation>选出只翻内部棋子的一步。</translation>
    </message>
    <message>
        <source>Remember the diagonals.</source>
        <translation>别忘了斜线。</translation>
    </message>
    <message>
        <source>Find the quiet move.</source>
        <translation>请找出凝聚手。</translation>
    </message>
    <message>
        <source>One white disc is almost surrounded by black ones.</source>
        <translation>有一颗白子几乎被黑子围住了。</translation>
    </message>
    <message>
        <source>d7 flips only e6, and gives White no new move. A move at the top, such as d3, would break up White&apos;s wall instead.</source>
        <translation>d7只翻e6，不给白方新的落子点。如果下在上方，比如d3，就会破坏白方的墙。</translation>
    </message>
    <message>
        <source>A quiet move may flip more than one disc. Find it.</source>
        <translation>凝聚手也可以翻不止一颗子。请找出来。</translation>
    </message>
    <message>
        <source>Look for a diagonal through the middle of Black&apos;s group.</source>
        <translation>找一条穿过黑子中间的斜线。</translation>
    </message>
    <message>
        <source>g3 flips f4 and e5, both surrounded, and opens only h3 for Black. e2 flips just one disc, d3, but it is on the outside, and Black gains five moves.</source>
        <translation>g3翻转被包围的f4和e5，只给黑方新增h3。e2虽然只翻d3一颗，但它在外围，黑方会多出五个落子点。</translation>
    </message>
    <message>
        <source>Find the black discs with at most one empty neighbour. Which line runs through them?</source>
        <translation>找出旁边至多只有一个空格的黑子。哪条线穿过它们？</translation>
    </message>
    <message>
        <source>b3 flips c4 and d5, both surrounded. Black&apos;s only new move is the X-square b2. d2 would flip c3 and d3 on the outside, and open four moves.</source>
        <translation>b3翻转被包围的c4和d5，黑方新增的落子点只有X位b2。d2会翻到外围的c3和d3，送出四个落子点。</translation>
    </message>
    <message>
        <source>Key squares</source>
        <translation>双方要点</translation>
    </message>
    <message>
        <source>Some squares are a good move for both players. We call them key squares. Here c4 is one: either side can play there and flip only inside discs. It is White&apos;s turn.</source>
        <translation>有些位置对双方都是好棋，叫作双方要点。这里的c4就是：无论谁下，都只翻内部的棋子。现在轮到白方。</translation>
    </message>
    <message>
        <source>White takes c4 and flips only d5, a quiet move. White gains twice: a good move has been made, and Black has lost one.</source>
        <translation>白方抢到c4，只翻d5，是一步凝聚手。这是一举两得：自己下了好棋，黑方又少了一步好棋。</translation>
    </message>
    <message>
        <source>If White plays e1 instead, Black takes c4 and flips d4 and e4, both surrounded. White&apos;s quiet move is gone. So ask where your opponent would like to play. A shared move is urgent; one that only you can play can often wait.</source>
        <translation>如果白方改下e1，黑方就抢到c4，翻转被包围的d4和e4，白方的凝聚手没有了。所以要想想对手想下哪里。双方都能下的好棋要抢，只有自己能下的往往可以等。</translation>
    </message>
    <message>
        <source>Which of these squares does White want too?</source>
        <translation>这些位置中，哪一个白方也想下？</translation>
    </message>
    <message>
        <source>Imagine that it is White&apos;s turn.</source>
        <translation>假设现在轮到白方。</translation>
    </message>
    <message>
        <source>c5 is a quiet move that flips only d5. After c7 or e2, White takes c5, and your quiet move is gone.</source>
        <translation>c5是只翻d5的凝聚手。如果下c7或e2，白方就抢到c5，你的凝聚手也就没了。</translation>
    </message>
    <message>
        <source>Each move flips one disc. Which one cannot wait?</source>
        <translation>每步都只翻一颗子。哪一步不能等？</translation>
    </message>
    <message>
        <source>Which of the three can White play as well?</source>
        <translation>三个位置中，哪一个白方也能下？</translation>
    </message>
    <message>
        <source>b4 flips only the surrounded disc c5. White cannot play f8 now, so that move can wait. If you play it first, White takes b4 with a quiet move.</source>
        <translation>b4只翻被包围的c5。白方现在下不了f8，所以那一步可以等。如果先下f8，白方就抢到b4这步凝聚手。</translation>
    </message>
    <message>
        <source>Take the square that both sides want.</source>
        <translation>抢占双方都想下的位置。</translation>
    </message>
    <message>
        <source>Where would White flip only inside discs?</source>
        <translation>白方下在哪里可以只翻内部的棋子？</translation>
    </message>
    <message>
        <source>d3 flips only e3. If you play g5 instead, White takes d3 and flips d4 and d5, deep inside, and you must find yet another move.</source>
        <translation>d3只翻e3。如果改下g5，白方就抢到d3，翻转深处的d4和d5，你又得另找一步棋。</translation>
    </message>
    <message>
        <source>Look for a hole that either side can fill.</source>
        <translation>找一个双方都能填的空洞。</translation>
    </message>
    <message>
        <source>f3 flips f4 and f5, both surrounded. After a6, White takes f3 and flips only e3. You would have broken White&apos;s wall and lost your quiet move.</source>
        <translation>f3翻转被包围的f4和f5。如果下a6，白方就抢到f3，只翻e3。你既破了白方的墙，又丢了自己的凝聚手。</translation>
    </message>
    <message>
        <source>Good moves are running short. Find the urgent one.</source>
        <translation>好棋已经不多了。找出最紧急的一步。</translation>
    </message>
    <message>
        <source>Which move would White make, if it were White&apos;s turn?</source>
        <translation>如果轮到白方，白方会下哪里？</translation>
    </message>
    <message>
        <source>d2 flips e3 and f4, both surrounded, and leaves White&apos;s wall at the bottom alone. After b5, White takes d2 and flips d3 to d6, straight down the middle.</source>
        <translation>d2翻转被包围的e3和f4，不碰下方的白墙。如果下b5，白方就抢到d2，从正中间翻转d3到d6。</translation>
    </message>
    <message>
        <source>The first moves</source>
        <translation>开局的头几步</translation>
    </message>
    <message>
        <source>Black&apos;s four first moves are all alike, by symmetry. After f5, White has three replies: d6 is the Perpendicular opening, f6 the Diagonal and f4 the Parallel. The first two are sound. The Parallel is thought a little worse for White.</source>
        <translation>黑方的第一步有四种，因为对称，其实都一样。f5之后白方有三种应法：d6是垂直开局，f6是对角开局，f4是平行开局。前两种都很可靠，平行开局一般认为白方稍差。</translation>
    </message>
    <message>
        <source>Well-tried lines have names. This is the Tiger, from the Perpendicular opening: f5, d6, c3, d3, c4. Each of the five moves flips just one disc.</source>
        <translation>经过反复检验的下法叫定式，各有名字。这是垂直开局中的虎定式：f5、d6、c3、d3、c4。五步棋每步都只翻一颗子。</translation>
    </message>
    <message>
        <source>The Rabbit also comes from the Perpendicular opening: f5, d6, c5, f4, e3. The discs stay close together, and nobody hurries towards an edge.</source>
        <translation>兔定式也出自垂直开局：f5、d6、c5、f4、e3。棋子紧凑地聚在一起，谁也不急着奔向边。</translation>
    </message>
    <message>
        <source>The Cow is the main line of the Diagonal opening: f5, f6, e6, f4, e3. Black&apos;s e6 and e3 each flip one of the four centre discs.</source>
        <translation>牛定式是对角开局的主要变化：f5、f6、e6、f4、e3。黑方的e6和e3各翻转中心四子中的一颗。</translation>
    </message>
    <message>
        <source>You need not learn lines by heart. At first, prefer the ring of squares round the centre, flip few discs, and keep yours together on the inside. Discs in the middle give you moves in many directions.</source>
        <translation>不必死记定式。开局时优先下在中心周围的这一圈，少翻子，让自己的棋子聚在内部。有了中间的棋子，你就能向许多方向落子。</translation>
    </message>
    <message>
        <source>White has chosen the Diagonal opening. Choose your reply.</source>
        <translation>白方选择了对角开局。请选择你的应手。</translation>
    </message>
    <message>
        <source>Flip a centre disc, not an outside one.</source>
        <translation>翻中心的棋子，别翻外围的。</translation>
    </message>
    <message>
        <source>e6 flips the centre disc e5, and leaves White only f4 and d6. f7 flips the outside disc f6, and gives White six moves.</source>
        <translation>e6翻转中心的e5，白方只剩f4和d6。f7翻的是外围的f6，白方会有六个落子点。</translation>
    </message>
    <message>
        <source>Each move flips one disc. Choose the one that keeps you in the centre.</source>
        <translation>每步都只翻一颗子。选出能占住中心的一步。</translation>
    </message>
    <message>
        <source>Which flipped disc would be the most enclosed?</source>
        <translation>哪一步翻的棋子被包围得最严？</translation>
    </message>
    <message>
        <source>c4 flips d4, in the middle of White&apos;s line. This is the Tiger. e3 and c7 flip the ends of that line, d3 and d6, which are on the outside.</source>
        <translation>c4翻转白子一列中间的d4，这就是虎定式。e3和c7翻的是这一列两端的d3和d6，都在外围。</translation>
    </message>
    <message>
        <source>This position comes from the Rabbit. Choose how to go on.</source>
        <translation>这个局面由兔定式发展而来。请选择下一步。</translation>
    </message>
    <message>
        <source>There is a quiet move.</source>
        <translation>有一步凝聚手。</translation>
    </message>
    <message>
        <source>e6 flips only e5, which is then surrounded. g5 flips four discs at once. e7 flips the outside disc d6, and lets White take e6.</source>
        <translation>e6只翻e5，翻完后它被完全包围。g5一次翻四颗子。e7翻的是外围的d6，还让白方抢到e6。</translation>
    </message>
    <message>
        <source>Now take White&apos;s side in the same game. Choose a move.</source>
        <translation>现在换你执白，继续这一局。请选一步。</translation>
    </message>
    <message>
        <source>Leave Black&apos;s discs at the top as they are.</source>
        <translation>别动上方的黑子。</translation>
    </message>
    <message>
        <source>d7 flips only e6, and leaves Black&apos;s wall at the top alone. This line is called the Rose. d2 and c4 each flip three discs and break into that wall.</source>
        <translation>d7只翻e6，不碰上方的黑墙。这个变化叫Rose定式。d2和c4都翻三颗子，还破了那道墙。</translation>
    </message>
    <message>
        <source>This game began as a Cow. Find the best move by the same principles.</source>
        <translation>这一局从牛定式开始。请用同样的原则找出最佳着法。</translation>
    </message>
    <message>
        <source>Stay close to the centre, and flip one inside disc.</source>
        <translation>靠近中心，翻一颗内部的棋子。</translation>
    </message>
    <message>
        <source>d3 flips only e4, which is then surrounded. d2 flips e3 but leaves d3 to Black, and e1 runs to the edge, flipping four discs.</source>
        <translation>d3只翻e4，翻完后它被完全包围。d2翻转e3，却把d3留给了黑方；e1冲到边上，一下翻了四颗子。</translation>
    </message>
    <message>
        <source>Taking and leaving edges</source>
        <translation>边的取舍</translation>
    </message>
    <message>
        <source>But an edge is not worth a wall. White has reached the edge at a5 by flipping five discs, and has opened six new moves for Black. Judge an edge move like any other: by what it flips.</source>
        <translation>但为了占边而筑墙并不值得。白方翻了五颗子才下到边上的a5，给黑方新增六个落子点。边上的棋和别的棋一样，要看它翻了什么。</translation>
    </message>
    <message>
        <source>An edge that ends on a C-square can be attacked. Black holds b8 to e8, and White plays right next to them, at f8. This edge attack threatens to take the corner a8 and flip all four.</source>
        <translation>一直连到C位的边会遭到攻击。黑方占着b8到e8，白方贴着它们下f8。这步攻边威胁占据a8角，把四颗子全部翻转。</translation>
    </message>
    <message>
        <source>Black must answer at once, and g8 flips the attacker. With no white disc left on the edge, the corner is safe for now. Before you take a C-square, make sure that you will have such an answer.</source>
        <translation>黑方必须立即应对：下g8翻掉进攻的棋子。边上不再有白子，角暂时安全了。下C位之前，要先确认自己有这样的应手。</translation>
    </message>
    <message>
        <source>All three moves are on an edge. Choose the one that opens nothing.</source>
        <translation>三步棋都在边上。选出不给对手新落子点的一步。</translation>
    </message>
    <message>
        <source>Which move flips only along the edge?</source>
        <translation>哪一步只翻边上的棋子？</translation>
    </message>
    <message>
        <source>d8 flips only e8, and gives White no new move. h5 and h6 break through White&apos;s wall, and leave White free to take the bottom edge with g8.</source>
        <translation>d8只翻e8，不给白方新的落子点。h5和h6破了白方的墙，还让白方可以用g8占据下边。</translation>
    </message>
    <message>
        <source>You can capture the black disc on e8. Take the edge, or leave it?</source>
        <translation>你可以吃掉e8的黑子。这条边是取还是舍？</translation>
    </message>
    <message>
        <source>Follow all the lines from the edge square, not only the edge itself.</source>
        <translation>别只看边，要检查从那个格子出发的所有方向。</translation>
    </message>
    <message>
        <source>Leave it. d8 flips seven discs in three directions, and breaks Black&apos;s wall. g3 is a quiet move that flips only f4.</source>
        <translation>应当舍。d8向三个方向翻七颗子，破了黑方的墙。g3是只翻f4的凝聚手。</translation>
    </message>
    <message>
        <source>Black has just played c1. See the threat, and answer it.</source>
        <translation>黑方刚下了c1。看清威胁并应对。</translation>
    </message>
    <message>
        <source>What could Black play at the far end of the top edge?</source>
        <translation>黑方接下来能在上边的另一端下什么？</translation>
    </message>
    <message>
        <source>Black threatened to take h1 and flip d1 to g1. b1 flips the attacker on c1, so Black has no disc left on that edge.</source>
        <translation>黑方威胁占据h1，翻转d1到g1。b1翻掉进攻的c1，这条边上就没有黑子了。</translation>
    </message>
    <message>
        <source>One of the corners is in danger. Save it.</source>
        <translation>有一个角很危险。请守住它。</translation>
    </message>
    <message>
        <source>Find your row of edge discs that ends on a C-square. What stands at its other end?</source>
        <translation>找出你那排连到C位的边子。它的另一端是什么？</translation>
    </message>
    <message>
        <source>Black&apos;s h3 threatened to take h8 and flip h4 to h7. h2 flips the attacker. It is a C-square, but Black has no disc left on that edge to reach either corner.</source>
        <translation>黑方的h3威胁占据h8，翻转h4到h7。h2翻掉了进攻的棋子。它虽是C位，但这条边上已没有黑子可以用来占角。</translation>
    </message>
    <message>
        <source>Now it is your turn to attack. Win a corner.</source>
        <translation>现在轮到你进攻了。设法赢得一个角。</translation>
    </message>
    <message>
        <source>White has a disc on a C-square. Can you play next to it without being flipped?</source>
        <translation>白方有一颗子在C位。能不能贴着它下而不被翻转？</translation>
    </message>
    <message>
        <source>h3 threatens to take h1 over h2. Your discs on h3 and h4 sit between two white ones, so White cannot flip them. h6 would capture h5, but miss this chance.</source>
        <translation>h3威胁夹住h2、占据h1。h3和h4夹在两颗白子之间，白方翻不了它们。h6虽能吃掉h5，却错过了这个机会。</translation>
    </message>
    <message>
        <source>Gaining and losing a tempo</source>
        <translation>赚一手与亏一手</translation>
    </message>
    <message>
        <source>In Othello, having to move is often a burden. Black&apos;s d8 flips only e8 and opens nothing new for White. Such a spare move gains a tempo: it is almost a pass, and now White must flip Black&apos;s discs on the left.</source>
        <translation>在黑白棋里，不得不下往往是负担。黑方d8只翻e8，不给白方新的落子点。这种近似停一手的棋叫余裕手，能净赚一手：现在白方只好去翻左边的黑子。</translation>
    </message>
    <message>
        <source>Even a C-square can be a spare move. White&apos;s b8 flips only c8, and Black cannot get at the corner a8. Before an edge move, ask two things: what does it open, and who plays last on that edge?</source>
        <translation>C位有时也是余裕手。白方b8只翻c8，黑方进不了a8角。下边之前先问两件事：会不会给对手开路？这条边上谁下最后一手？</translation>
    </message>
    <message>
        <source>Which move gains a tempo?</source>
        <translation>哪一手能净赚一手？</translation>
    </message>
    <message>
        <source>Look for an edge move that leaves Black&apos;s wall at the top standing.</source>
        <translation>找一手不破坏上方黑墙的边上着法。</translation>
    </message>
    <message>
        <source>h3 flips g4 and h4 and opens nothing, so Black must break White&apos;s wall at the lower left. After f2, Black would take the spare move instead, with h6.</source>
        <translation>h3只翻g4和h4，不给黑方新的落子点，黑方只好去破左下的白墙。若下f2，余裕手就被黑方h6抢走了。</translation>
    </message>
    <message>
        <source>Choose the best move. Take care not to lose a tempo.</source>
        <translation>请选出最好的一手，当心别白丢一手。</translation>
    </message>
    <message>
        <source>One side will gain a tempo on an edge. Make sure it is White.</source>
        <translation>有一方将在边上赚一手。请让白方赚到。</translation>
    </message>
    <message>
        <source>There is room for more than one White move on the left edge. Start with one that Black cannot answer there.</source>
        <translation>左边还能容白方下不止一手。先下黑方无法在这条边上回应的那一手。</translation>
    </message>
    <message>
        <source>a6 flips b5 and c4, and opens nothing. Black has no move on the left edge, not even the gap at a5, which White can hope to fill later. Apart from the X-square b2, Black must break White&apos;s wall.</source>
        <translation>a6翻b5和c4，不给黑方新的落子点。黑方在左边无处可下，连空档a5也进不去，白方以后有望自己补上。除了X位b2，黑方只能去破白墙。</translation>
    </message>
    <message>
        <source>Wedges</source>
        <translation>楔入</translation>
    </message>
    <message>
        <source>An edge disc can be flipped only along its edge. Black plays d8, between White&apos;s c8 and e8. With both neighbouring squares filled, White has no way to flip it. This is a wedge.</source>
        <translation>边上的棋子只能沿着边被翻转。黑方下在白子c8和e8之间的d8。两侧都已有子，白方没法翻它。这就是楔入。</translation>
    </message>
    <message>
        <source>So beware of leaving a single gap between your own edge discs. Black&apos;s f1 does that. White wedges in at e1, and will take a1 by flipping d1, c1 and b1. Black should have played e1.</source>
        <translation>所以要当心，别在自己的边子之间留一个空格。黑方f1就犯了这个错。白方在e1楔入，接着可以翻d1、c1、b1占a1。黑方本该下e1。</translation>
    </message>
    <message>
        <source>Choose the best move. Can you wedge in?</source>
        <translation>请选出最好的一手。能楔入吗？</translation>
    </message>
    <message>
        <source>Look for a single gap between two white edge discs.</source>
        <translation>找一找两颗白色边子之间的单个空格。</translation>
    </message>
    <message>
        <source>h4 sits between h3 and h5, where White cannot flip it. It also stops White from filling that gap. d8 and f7 only break White&apos;s wall at the bottom.</source>
        <translation>h4落在h3和h5之间，白方翻不了它，也补不上这个空档了。d8和f7只是破了下方的白墙。</translation>
    </message>
    <message>
        <source>White wants to play on the right edge. Which square is safe?</source>
        <translation>白方想下在右边。哪一格是安全的？</translation>
    </message>
    <message>
        <source>Would your move leave a single gap that Black can enter?</source>
        <translation>下完以后，会不会留下黑方能进的单个空格？</translation>
    </message>
    <message>
        <source>h5 keeps White&apos;s edge discs joined. After h6, Black would wedge in at h5, and then take the corner h1 by flipping h4, h3 and h2.</source>
        <translation>h5让白方的边子连成一体。若下h6，黑方在h5楔入，再翻h4、h3、h2占h1角。</translation>
    </message>
    <message>
        <source>Find the move that wins a corner.</source>
        <translation>请找出能赢得一个角的着法。</translation>
    </message>
    <message>
        <source>White has a disc on a C-square. What is next to it?</source>
        <translation>白方有一颗子在C位。它旁边是什么？</translation>
    </message>
    <message>
        <source>c1 wedges in between b1 and d1. White cannot flip it, so Black can take a1 whenever it suits. If Black waits, White can fill c1.</source>
        <translation>c1楔入b1和d1之间。白方翻不了它，黑方随时可以占a1。若不马上下，白方就能补上c1。</translation>
    </message>
    <message>
        <source>White has just taken a corner. Make White pay for it.</source>
        <translation>白方刚占了一个角。请让它付出代价。</translation>
    </message>
    <message>
        <source>One square will decide who owns a whole edge.</source>
        <translation>有一格将决定整条边的归属。</translation>
    </message>
    <message>
        <source>g8 wedges in between f8 and the corner. Next Black can take a8, flipping five discs along the bottom edge. If Black plays f1 instead, White fills g8 and keeps them all.</source>
        <translation>g8楔入f8和角之间。接着黑方可以占a8，翻掉下边的五颗子。若改下f1，白方补上g8，这些子就全保住了。</translation>
    </message>
    <message>
        <source>Unbalanced edges</source>
        <translation>不平衡边</translation>
    </message>
    <message>
        <source>Black&apos;s five discs from c1 to g1 reach one C-square but not the other. This is an unbalanced edge, also called a wing. It looks solid, but the gap at b1 is a weakness.</source>
        <translation>黑方从c1到g1的五颗子占了一个C位，另一个C位却空着。这叫不平衡边。它看起来结实，b1的空档却是弱点。</translation>
    </message>
    <message>
        <source>White attacks with the X-square beside the gap, b2. If Black takes the corner a1, White wedges in at b1, between the corner and the five discs.</source>
        <translation>白方从空档旁的X位b2进攻。黑方若占a1角，白方就在角和五颗子之间的b1楔入。</translation>
    </message>
    <message>
        <source>Black cannot stop h1, which flips all five discs. White has given one corner for another, and seven squares of the edge. So Black often has to leave the corner alone, and then b2 has gained White a tempo.</source>
        <translation>黑方挡不住h1，五颗子全被翻掉。白方用一个角换来另一个角，连同边上共七格。因此黑方常常不敢占角，那么b2就让白方净赚了一手。</translation>
    </message>
    <message>
        <source>The cure is to fill the gap. Black had a wing from h3 to h7, and h2 makes it six discs in a row: a balanced edge. Now there is no gap to wedge into.</source>
        <translation>补上空档就能消除弱点。黑方原是h3到h7的不平衡边，下h2后六子相连，成了平衡边，再没有可以楔入的空档。</translation>
    </message>
    <message>
        <source>White attacked the wing, and Black took the corner. Carry on.</source>
        <translation>白方攻击不平衡边，黑方占了角。请继续。</translation>
    </message>
    <message>
        <source>Where is the gap in the bottom edge?</source>
        <translation>下边的空档在哪里？</translation>
    </message>
    <message>
        <source>b8 wedges in between a8 and c8. White can then take h8, and the five discs from c8 to g8. If White waits, Black fills b8 and keeps them.</source>
        <translation>b8楔入a8和c8之间。随后白方可以占h8，翻掉c8到g8的五颗子。若不马上下，黑方补上b8就保住了它们。</translation>
    </message>
    <message>
        <source>Attack White&apos;s unbalanced edge.</source>
        <translation>请攻击白方的不平衡边。</translation>
    </message>
    <message>
        <source>Find the five discs in a row, and the end where the gap is.</source>
        <translation>先找到连成一排的五颗边子，再看空档在哪一端。</translation>
    </message>
    <message>
        <source>Find the move that makes use of White&apos;s edge shape.</source>
        <translation>请找出利用白方边形弱点的着法。</translation>
    </message>
    <message>
        <source>There are two X-squares by the top edge. Only one is beside the gap.</source>
        <translation>上边旁有两个X位，只有一个挨着空档。</translation>
    </message>
    <message>
        <source>b2 attacks the wing. White cannot take a1 yet, and taking it later invites the wedge at b1. If White fills b1 now, that flips b2 and gives Black a1. g2 is at the wrong end.</source>
        <translation>b2攻击不平衡边。白方暂时占不了a1，以后去占又要面对b1的楔入。若马上补b1，会翻到b2，把a1送给黑方。g2则攻错了一端。</translation>
    </message>
    <message>
        <source>This time the wing is yours. Deal with it before Black attacks.</source>
        <translation>这次不平衡边是你的。请赶在黑方进攻之前处理好。</translation>
    </message>
    <message>
        <source>Six discs in a row leave no gap.</source>
        <translation>六子相连就没有空档了。</translation>
    </message>
    <message>
        <source>b8 balances the bottom edge. After h5, for example, Black attacks with b7: if White takes a8, Black wedges in at b8 and can take h8.</source>
        <translation>b8把下边补成平衡边。若下h5，黑方就用b7进攻：白方占a8，黑方在b8楔入，随后可以占h8。</translation>
    </message>
    <message>
        <source>Black has two wings. Only one attack works: find it.</source>
        <translation>黑方有两条不平衡边，只有一种攻法成立。请找出来。</translation>
    </message>
    <message>
        <source>Could Black answer by filling the gap, without flipping your X-square?</source>
        <translation>黑方能不能补上空档，又不翻到你X位的棋子？</translation>
    </message>
    <message>
        <source>After g2, Black&apos;s h1 allows the wedge at h2, and Black&apos;s h2 flips g2 and gives White h1. b2 fails: Black fills b1, flipping only c2, and White is left on an X-square for nothing.</source>
        <translation>g2之后，黑方占h1，白方可在h2楔入；黑方补h2，又会翻到g2，把h1送给白方。b2不成立：黑方补b1只翻c2，白方白白占了个X位。</translation>
    </message>
    <message>
        <source>The Stoner trap</source>
        <translation>斯通纳陷阱</translation>
    </message>
    <message>
        <source>White has played the X-square b2. Now spring the trap.</source>
        <translation>白方已经下了X位b2。现在请发动陷阱。</translation>
    </message>
    <message>
        <source>Attack the edge that ends on a C-square.</source>
        <translation>攻击一直连到C位的那条边。</translation>
    </message>
    <message>
        <source>See what has happened to the disc on b2.</source>
        <translation>看看b2的棋子变成了什么颜色。</translation>
    </message>
    <message>
        <source>a2 turned b2 black, so White takes a1 along the diagonal. Black&apos;s six discs on the left edge now lie between a1 and a8, so White can take that corner too.</source>
        <translation>a2把b2翻成了黑子，白方便沿对角线占a1。左边的六颗黑子夹在a1和a8之间，所以a8角也能拿到。</translation>
    </message>
    <message>
        <source>Choose the move that sets a Stoner trap.</source>
        <translation>请选出设下斯通纳陷阱的一手。</translation>
    </message>
    <message>
        <source>The order matters: first the diagonal, then the edge.</source>
        <translation>次序很重要：先对角线，后攻边。</translation>
    </message>
    <message>
        <source>Find the weak edge, and set the trap.</source>
        <translation>请找出薄弱的边，设下陷阱。</translation>
    </message>
    <message>
        <source>Four white discs end on a C-square. Start at the other end of that edge, with the diagonal.</source>
        <translation>四颗白子一直连到C位。从这条边的另一端入手，先控制对角线。</translation>
    </message>
    <message>
        <source>Access and diagonals</source>
        <translation>通路与对角线</translation>
    </message>
    <message>
        <source>It is White&apos;s turn, and f4 flips that anchor. Now Black cannot play f6. Ask where your opponent wants to play, and which disc makes it possible.</source>
        <translation>现在轮到白方，f4翻掉了这个支点，黑方就下不了f6了。想一想对手想下哪里，靠的又是哪颗棋子。</translation>
    </message>
    <message>
        <source>Black cuts the diagonal: g4 flips e4, and that is an anchor for a8. Unless White flips it back, the corner falls, as it does here. An X-square is only as safe as its diagonal.</source>
        <translation>黑方切断对角线：g4翻掉e4，它就成了通往a8的支点。白方若不把它翻回去，就会像这样丢角。对角线守得住，X位才安全。</translation>
    </message>
    <message>
        <source>White would like to play f3. Which move takes that away?</source>
        <translation>白方想下f3。哪一手能断掉这条通路？</translation>
    </message>
    <message>
        <source>White&apos;s f3 would flip e3. Which disc is the anchor?</source>
        <translation>白方f3要翻的是e3。支点是哪颗子？</translation>
    </message>
    <message>
        <source>Black has played g2 and controls the diagonal. Gain access to h1.</source>
        <translation>黑方下了g2，控制着对角线。请打通去h1的路。</translation>
    </message>
    <message>
        <source>You need a white disc between f3 and c6, one that Black cannot flip back. The move may be far away.</source>
        <translation>f3到c6之间需要有一颗黑方翻不回去的白子。落子处可能离得很远。</translation>
    </message>
    <message>
        <source>a2 flips b3, c4 and d5. The disc on d5 cuts the diagonal, and Black cannot flip it back, so White can take h1 next.</source>
        <translation>a2翻掉b3、c4和d5。d5切断了对角线，黑方又翻不回来，白方下一手就能占h1。</translation>
    </message>
    <message>
        <source>White threatens to take h1. Stop it.</source>
        <translation>白方威胁占h1。请阻止它。</translation>
    </message>
    <message>
        <source>Find White&apos;s anchor on the diagonal, then a line that runs through it.</source>
        <translation>先找到白方在对角线上的支点，再找一条穿过它的线。</translation>
    </message>
    <message>
        <source>a4 flips five discs along the row, among them White&apos;s anchor on e4. The diagonal is all black again, and White cannot play h1. Here the right disc matters more than flipping few.</source>
        <translation>a4横着翻五颗子，其中就有白方的支点e4。对角线重新变成全黑，白方下不了h1。在这里，翻对棋子比少翻更重要。</translation>
    </message>
    <message>
        <source>Parity</source>
        <translation>奇偶</translation>
    </message>
    <message>
        <source>Near the end, the empty squares fall into regions. Here there is an even one of two squares at the top, and an odd one of three at the bottom. The last move in a region is valuable: what it flips can rarely be flipped back.</source>
        <translation>临近终局，空格会分成几块区域。这里上方是两格的偶数区，下方是三格的奇数区。每块区域的最后一手很有价值：它翻到的棋子很少再被翻回。</translation>
    </message>
    <message>
        <source>Play first where the number is odd, and let your opponent begin where it is even. This is parity. White starts at b8 and ends that region with b7. Black must open the top, so White moves last there too, and wins 33–31.</source>
        <translation>奇数区自己先下，偶数区让对手先下，这就是奇偶的道理。白方从b8入手，用b7收尾。黑方只好先进上方，那里的最后一手也归白方，白方以33比31获胜。</translation>
    </message>
    <message>
        <source>If White begins in the even region with b1, Black has the last word there. c1 flips b1 and three more discs for good, and White loses 26–38.</source>
        <translation>白方若先下b1进入偶数区，那里的最后一手就归黑方。c1翻掉包括b1在内的四颗子，再也翻不回来，白方以26比38告负。</translation>
    </message>
    <message>
        <source>Three squares are left. Play to the end and win.</source>
        <translation>还剩三格。请下到终局并获胜。</translation>
    </message>
    <message>
        <source>White fills the single square b8. Black must play b2, and then a1 flips the diagonal as well as the edge: 33–31. Taking a1 at once lets Black have b8, and loses.</source>
        <translation>白方先填单格b8。黑方只能下b2，这时a1把边和对角线一起翻过来，33比31。若马上占a1，b8被黑方下到，就输了。</translation>
    </message>
    <message>
        <source>Win by taking the last move in every region.</source>
        <translation>请抢到每块区域的最后一手并获胜。</translation>
    </message>
    <message>
        <source>There are three regions. Leave only even ones, then follow Black.</source>
        <translation>共有三块区域。只留下偶数区，然后跟着黑方下。</translation>
    </message>
    <message>
        <source>h2 leaves two pairs, and Black must open each. White answers b1 with a1, and h7 with h6, and wins 37–27. Every other first move loses, even the corner.</source>
        <translation>h2之后剩下两块两格区，都得黑方先下。白方用a1应b1，用h6应h7，以37比27获胜。第一手下别处都会输，占角也不例外。</translation>
    </message>
    <message>
        <source>White is far behind, but can win. Make Black pass.</source>
        <translation>白方落后很多，却能获胜。请逼黑方停一手。</translation>
    </message>
    <message>
        <source>Take Black&apos;s only square first. Then choose the order that gives Black no new move.</source>
        <translation>先占掉黑方唯一能下的那一格，再选一个不给黑方新着法的次序。</translation>
    </message>
    <message>
        <source>After h2, Black must pass. After a8, Black must pass again, and b7 wins 35–29. Playing b7 before a8 would let Black into the corner.</source>
        <translation>h2之后黑方只能停一手。a8之后黑方再次停一手，b7便以35比29获胜。若先下b7再想下a8，角就被黑方占了。</translation>
    </message>
    <message>
        <source>Black to win. There are two single squares: which comes first?</source>
        <translation>黑先胜。有两个单格，先下哪一个？</translation>
    </message>
    <message>
        <source>A square that White cannot play will still be there later.</source>
        <translation>白方下不进去的格子，以后还是你的。</translation>
    </message>
    <message>
        <source>Both sides can play g1, so it comes first. a7 can wait, as White cannot play there. After a3 and a2, White must pass, and a7 wins 40–24: Black moves last in all three regions.</source>
        <translation>g1双方都能下，所以要先抢。a7白方下不了，可以留着。a3、a2之后白方停一手，a7以40比24获胜：三块区域的最后一手都归黑方。</translation>
    </message>
    <message>
        <source>Seven squares are left. Use parity to win.</source>
        <translation>还剩七格。请利用奇偶获胜。</translation>
    </message>
    <message>
        <source>Count each region. The last move in one can be worth a corner.</source>
        <translation>数一数每块区域。为了最后一手，有时值得让出一个角。</translation>
    </message>
    <message>
        <source>a2 enters the region of three. Black gets a1, but White ends it with b1. Black must then open both pairs, and White wins 36–28. b7 opens an even region, and loses.</source>
        <translation>a2进入三格区。黑方得到a1，但白方用b1收尾。剩下两块两格区都得黑方先下，白方以36比28获胜。b7先进了偶数区，会输。</translation>
    </message>
    <message>
        <source>Corner sacrifices</source>
        <translation>弃角</translation>
    </message>
    <message>
        <source>A corner is worth only what it brings. Black offers h8 by playing g7. White takes it, and Black wedges in at h7. In return for one corner, Black can take h1 and the rest of the right edge.</source>
        <translation>角的价值在于它能带来什么。黑方下g7，送出h8。白方占角，黑方就在h7楔入。用一个角作代价，黑方可以拿下h1和右边其余各格。</translation>
    </message>
    <message>
        <source>Always read as far as the wedge. Here g7 looks like the same idea, but after h8 Black has no anchor for g8 and cannot play there. The corner has gone for nothing.</source>
        <translation>一定要算到楔入那一步。这里的g7看似同一个思路，但h8之后黑方没有支点，下不了g8。角就白送了。</translation>
    </message>
    <message>
        <source>A sacrifice can also buy time. Black enters a region of three with g7, gives up h8, and makes the last move there with g8. Now White must move elsewhere, and the wedge opens a8 to Black.</source>
        <translation>弃角还能赚到步数。黑方用g7进入三格区，让出h8，再用g8下到最后一手。白方只好去下别处，而黑方凭楔入的棋子还能占a8。</translation>
    </message>
    <message>
        <source>When you are offered a corner, look before you take it. White grabs h8, but Black wedges in at g8 and will have a8 with the bottom edge. Leaving the corner and playing e3 was far better.</source>
        <translation>对手送角时，先看清再拿。白方急着占h8，黑方在g8楔入，随后可得a8和下边。不取角而下e3要好得多。</translation>
    </message>
    <message>
        <source>Which X-square gets something in return for the corner?</source>
        <translation>哪个X位能在弃角后得到补偿？</translation>
    </message>
    <message>
        <source>Imagine that Black takes the corner. Is there a gap to wedge into?</source>
        <translation>假设黑方占了角，有可以楔入的空档吗？</translation>
    </message>
    <message>
        <source>After b2, if Black takes a1, White can wedge in at a2 and then take a8 with the left edge. b7 is at the wrong end: Black&apos;s a8 would join up with a7, leaving no gap.</source>
        <translation>b2之后黑方若占a1，白方可以在a2楔入，再拿下a8和左边。b7选错了一端：黑方占a8就与a7相连，没有空档。</translation>
    </message>
    <message>
        <source>White is offering a corner. Choose the best move.</source>
        <translation>白方正在送角。请选出最好的一手。</translation>
    </message>
    <message>
        <source>If you take it, where does White play next?</source>
        <translation>如果占了角，白方下一手会下哪里？</translation>
    </message>
    <message>
        <source>a8 lets White wedge in at b8 and win h8 with the bottom edge. h4 declines for now, and leaves White only h6 and squares next to a corner.</source>
        <translation>占a8会被白方在b8楔入，丢掉h8和下边。h4暂不取角，白方只剩h6和紧挨着角的格子可下。</translation>
    </message>
    <message>
        <source>Find Black&apos;s unbalanced edge, and check that you could play the wedge.</source>
        <translation>找到黑方的不平衡边，并确认自己能楔入。</translation>
    </message>
    <message>
        <source>b7 offers a8. If Black takes it, along with four discs on the left edge, White wedges in at b8 and wins h8 with the bottom edge. g7 is at the end that has no gap.</source>
        <translation>b7送出a8。黑方若占角并翻掉左边的四颗子，白方就在b8楔入，赢得h8和下边。g7那一端没有空档。</translation>
    </message>
    <message>
        <source>Black can win, even without the two corners that are left. Play to the end.</source>
        <translation>即使让出剩下的两个角，黑方也能赢。请下到终局。</translation>
    </message>
    <message>
        <source>Go for the last move in the region of three.</source>
        <translation>争取三格区的最后一手。</translation>
    </message>
    <message>
        <source>b2 gives up a1, but a2 is the last move there. White takes a8 too, Black ends that region with b8, and wins 33–31. Starting with b8 opens the even region, and loses.</source>
        <translation>b2让出a1，但a2是那里的最后一手。白方又占a8，黑方再用b8收尾，以33比31获胜。先下b8则进了偶数区，会输。</translation>
    </message>
    <message>
        <source>White is threatening to take a1. Make sure you get something for it.</source>
        <translation>白方威胁占a1。请确保自己能得到补偿。</translation>
    </message>
    <message>
        <source>Prepare a wedge in the top edge, and the last move in that region.</source>
        <translation>为楔入上边做好准备，并争取那块区域的最后一手。</translation>
    </message>
    <message>
        <source>Counting an ending</source>
        <translation>终局数子</translation>
    </message>
    <message>
        <source>With a few squares left, you need not guess: count. Keep one number in your head, your own discs. On a full board, 33 wins. White has 35 now, and can play h1 or h2.</source>
        <translation>只剩几格时不必猜，数就行了。心里只记一个数：自己的子数。棋盘下满时，33子就赢。白方现在有35子，可以下h1或h2。</translation>
    </message>
    <message>
        <source>For your move, add the flips and one for the new disc. For your opponent&apos;s, subtract the flips. h1 flips eight: 35 + 9 = 44. Black&apos;s h2 flips one: 43. White passes, and a2 flips seven: 36. White wins.</source>
        <translation>自己下时，加上翻的子数，再加落下的一子；对手下时，减去被翻的子数。h1翻八子：35＋9＝44。黑方h2翻一子：43。白方停一手，a2翻七子：36。白方获胜。</translation>
    </message>
    <message>
        <source>Now count the other move. h2 flips seven: 43. Black&apos;s h1 flips one: 42. But a2 now flips eleven, because the second row has turned white: 31, a loss. Remember which discs have changed colour along the way.</source>
        <translation>再数另一手。h2翻七子：43。黑方h1翻一子：42。可是第二行已经变白，a2这次翻十一子：31，输了。要记住途中哪些棋子变了颜色。</translation>
    </message>
    <message>
        <source>White has 35 discs. Count both moves, then play to the end and win.</source>
        <translation>白方有35子。把两种下法都数一遍，再下到终局并获胜。</translation>
    </message>
    <message>
        <source>In one line, you will have to pass.</source>
        <translation>其中一种下法会让你停一手。</translation>
    </message>
    <message>
        <source>a7 makes 38, Black&apos;s b2 leaves 34, and b1 makes 38. Starting with b2 makes 37, but Black gets both a7 and b1, leaving 31.</source>
        <translation>a7后是38，黑方b2后剩34，b1后是38。先下b2是37，但a7和b1都被黑方下到，只剩31。</translation>
    </message>
    <message>
        <source>White has 29 discs, and three moves to choose from. Only one wins.</source>
        <translation>白方有29子，有三手可选，只有一手能赢。</translation>
    </message>
    <message>
        <source>Count what Black would flip on each square, too.</source>
        <translation>黑方下在每一格能翻多少，也要数一数。</translation>
    </message>
    <message>
        <source>e1 flips the fewest, but denies Black a big move there. It makes 33, Black&apos;s g7 leaves 29, and a8 makes 34. After a8 first, Black&apos;s e1 flips eight, and White ends with 31.</source>
        <translation>e1翻得最少，却抢走了黑方的大棋。e1后是33，黑方g7后剩29，a8后是34。若先下a8，黑方e1翻八子，白方最终只有31。</translation>
    </message>
    <message>
        <source>Black has 33 discs, with four squares left. Finish with at least as many.</source>
        <translation>黑方有33子，还剩四格。请在终局时保住至少33子。</translation>
    </message>
    <message>
        <source>One of your moves flips a long diagonal. Will those discs stay yours?</source>
        <translation>有一手能翻一条长斜线。那些棋子保得住吗？</translation>
    </message>
    <message>
        <source>Black has only 21 discs, but can win. Which corner comes first?</source>
        <translation>黑方只有21子，却能获胜。先占哪个角？</translation>
    </message>
    <message>
        <source>After one of the corners, White cannot play the square beside it.</source>
        <translation>占了其中一个角之后，白方下不了它旁边的那一格。</translation>
    </message>
    <message>
        <source>a1 makes 27, White&apos;s g8 leaves 19, and b1 makes 21. White passes, and h8 flips eleven: 33. With h8 first, White gets both g8 and b1, and Black ends with 30.</source>
        <translation>a1后是27，白方g8后剩19，b1后是21。白方停一手，h8翻十一子：33。若先下h8，g8和b1都被白方下到，黑方最终只有30。</translation>
    </message>
    <message>
        <source>Black has 32 discs, with six squares left. Read it out and win.</source>
        <translation>黑方有32子，还剩六格。请算清并获胜。</translation>
    </message>
    <message>
        <source>Count one pair of squares at a time. At the lower right, the corner is not the bigger move.</source>
        <translation>两格一组分开数。在右下方，占角并不是更大的一手。</translation>
    </message>
    <message>
        <source>b2 makes 34, and White&apos;s a3 leaves 28. h7 makes 36, and h8 leaves 35. Black passes, so White must open the last pair: a7 leaves 29, and a6 makes 33. Starting with h8 ends on 30.</source>
        <translation>b2后是34，白方a3后剩28。h7后是36，h8后剩35。黑方停一手，最后两格只能白方先下：a7后剩29，a6后是33。先下h8则只有30。</translation>
    </message>
    <message>
        <source>A four is a line that needs one more stone to make five. Black has one from h8 to k8. One end is closed already, so it is a plain four: White can stop it at l8, and must do so at once.</source>
        <translation>再下一子就能连五的棋形叫“四”。黑棋从h8到k8有一个四。它的一端已被挡住，这叫“冲四”：白棋可以在l8挡，而且必须马上挡。</translation>
    </message>
    <message>
        <source>So you must act one move earlier. An open three, often just called a three, is a line that one more stone would make an open four. White has to block h8–i8–j8 now, right beside it: at g8 or k8.</source>
        <translation>所以要早一步防守。下一手能变成活四的三叫“活三”，常简称“三”。白棋现在就要挡住h8-i8-j8，而且要紧贴着挡：下g8或k8。</translation>
    </message>
    <message>
        <source>Both sides have an open three, and it is Black&apos;s turn. So Black does not block: k8 makes an open four, and wins the race. Each turn, ask in this order: can I make five? Must I block a four? Can I make an open four? Must I block an open three?</source>
        <translation>双方都有活三，轮到黑棋。黑棋不必挡：下k8成活四，就能抢先获胜。每一手都按这个顺序想：我能连五吗？要挡冲四吗？我能成活四吗？要挡活三吗？</translation>
    </message>
    <message>
        <source>You have three stones on two different lines. Only one line is free at both ends.</source>
        <translation>你有两条线上各有三颗棋子，但只有一条两端都空。</translation>
    </message>
    <message>
        <source>Find the points where you can make a four. Which one also makes an open three?</source>
        <translation>先找出能冲四的点。其中哪一个还能同时形成活三？</translation>
    </message>
    <message>
        <source>White has an open three on column i. Which end do you block?</source>
        <translation>白棋在i列有活三。你挡哪一端？</translation>
    </message>
    <message>
        <source>f11 takes the side where White&apos;s other lines have room. j7 builds more for you, but White gets in first: the four at f11, then h11, with a double three to come at g11.</source>
        <translation>f11占住了白棋其他线路有发展空间的一侧。j7虽然对自己成形有利，但白棋会抢先在f11冲四，再下h11，接着就有g11的三三。</translation>
    </message>
    <message>
        <source>f7 makes two open twos, with g7 and f8, and your closed three is ready to support them. i6 makes only one. i9 makes none: it blocks row 9, but Black attacks with h11.</source>
        <translation>f7分别与g7、f8形成两个活二，还有眠三可以配合。i6只做出一个活二。i9一个也没有，虽然挡住第9行，黑棋仍会从h11进攻。</translation>
    </message>
    <message>
        <source>Better is j8, a quiet move: one that makes no open three and no four. It blocks Black&apos;s closed three on row 8, and makes an open two with i9. The four on column f stays in hand, until it is part of a win or a defence.</source>
        <translation>不做活三也不冲四，平稳地下j8更好。它挡住黑棋第8行的眠三，又与i9形成活二。f列的冲四先保留，等取胜或防守需要时再用。</translation>
    </message>
    <message>
        <source>Do your fours on row 7 lead to a win? If not, find Black&apos;s four-three.</source>
        <translation>第7行的冲四能取胜吗？如果不能，就去找黑棋的四三点。</translation>
    </message>
    <message>
        <source>Your fours do not win yet, and they can wait. Look for a point that makes new open twos.</source>
        <translation>现在冲四还赢不了，可以先留着。找一个能做出新活二的点。</translation>
    </message>
    <message>
        <source>h6 blocks f8–g7 and adds open twos with h8 and j8, for your fours to use later. The four at h5 is simply blocked at i6. The four at i8 forces g8, which gives White the open three g7–g8–g9.</source>
        <translation>h6挡住f8-g7，又分别与h8、j8形成活二，以后可以和冲四配合。在h5冲四，白棋挡i6就没事了。在i8冲四会逼白棋下g8，反而送给白棋活三g7-g8-g9。</translation>
    </message>
    <message>
        <source>White&apos;s stones are gathering just below yours. Get in first, and win.</source>
        <translation>白棋正在你的棋子下方集结。请抢先进攻并取胜。</translation>
    </message>
    <message>
        <source>You can make a four on row 8. First play an open three whose new stone turns that four into a four-three.</source>
        <translation>你在第8行可以冲四。先做一个活三，添上一子，让那个冲四变成四三。</translation>
    </message>
    <message>
        <source>j7 forces a block on column j, and lines up with g10. Then i8 is a four-three. Every move is a three or a four, so White has no time to attack.</source>
        <translation>j7逼白棋挡j列，同时与g10形成活二。接着i8就是四三。每一手都是活三或冲四，白棋没空进攻。</translation>
    </message>
    <message>
        <source>The second four, k9 (3), also makes the open three j8–k9–l10. White blocks (4), and Black has an open four (5). To find such a chain, spot the final four-three first, then ask which four supplies the missing stone.</source>
        <translation>第二个冲四k9（3）同时形成活三j8-k9-l10。白棋挡住（4），黑棋成活四（5）。要找到这样的连续冲四，先看最后的四三点在哪里，再想用哪个冲四补上缺的那一子。</translation>
    </message>
    <message>
        <source>Black has the open three g7–h6–i5. Win first, with fours only.</source>
        <translation>黑棋有活三g7-h6-i5。请只用冲四抢先取胜。</translation>
    </message>
    <message>
        <source>White has an open three on column j. Win by fours. The third one is a four-three.</source>
        <translation>白棋在j列有活三。请用连续冲四取胜：第三个冲四形成四三。</translation>
    </message>
    <message>
        <source>Begin with a four that also makes a closed three on a diagonal. The last four-three has its three on row 5.</source>
        <translation>从一个同时能做出斜线眠三的冲四开始。最后那个四三的活三在第5行。</translation>
    </message>
    <message>
        <source>g7 makes a four and the closed three f6–g7–h8, which gives the four at e5. Then g5 is a four-three with the broken three d5–e5–g5. White&apos;s blocks make threes, but those are too slow.</source>
        <translation>g7冲四，同时形成眠三f6-g7-h8，于是有了e5的冲四。接着g5是四三，带着跳三d5-e5-g5。白棋挡的棋子虽然形成活三，却来不及。</translation>
    </message>
    <message>
        <source>A quiet move can be a threat too: this is called setting up a win. i5 makes no four or open three, but it prepares a four-three at h5, and another at i7. Two such threats are very hard to stop with one stone.</source>
        <translation>不冲四、不做活三，也能制造威胁，这叫“做杀”。i5既不是四也不是活三，却在h5和i7各准备了一个四三。这样的两个威胁，很难用一子同时防住。</translation>
    </message>
    <message>
        <source>Each threat should leave a stone for the next. White plays a three at e8 (1), a four at e4 (3) and a three at g6 (5). Those last two stones line up with h7 (7), which now makes a four on row 7 and a broken three on the diagonal.</source>
        <translation>每一步先手都要为下一步留下棋子。白e8活三（1），e4冲四（3），g6再活三（5）。e4、g6与h7在同一条斜线上，于是h7（7）横向冲四、斜向跳三，形成四三。</translation>
    </message>
    <message>
        <source>Each of these points makes an open three, but only one starts a win by threats. Choose it, and play on to five.</source>
        <translation>三个点都能成活三，但只有一个能开始追胜。请选出来，一直下到连五。</translation>
    </message>
    <message>
        <source>Keep your two on column g for later. Which three makes a new two that crosses it?</source>
        <translation>g列的活二先留着。哪个活三能带出一个与它相交的新活二？</translation>
    </message>
    <message>
        <source>i7 makes a three, and a new two with f7. Whichever end White blocks, g7 is then a double three. g8 uses up column g too soon, and f10 lets White block at i7 with a three.</source>
        <translation>i7活三，同时与f7形成新的活二。无论白挡哪一端，g7都是三三。g8过早用掉了g列；f10则让白棋挡在i7，反成活三。</translation>
    </message>
    <message>
        <source>A four must be answered before any three, so it gives you a free stone. Black&apos;s four at h7 cuts the diagonal from f9 to i6. White must block at h4, and Black still has time for g7. So a four can defend as well as attack.</source>
        <translation>冲四比活三快，对方必须先挡，所以它能让你先手多下一子。黑h7冲四，切断了f9到i6的斜线。白只能挡h4，黑还来得及挡g7。可见冲四也能用来防守。</translation>
    </message>
    <message>
        <source>Better still is a counter-four: a block that is itself a four. h7 fills the gap in Black&apos;s three from f5 to i8, and makes four on row 7. Black must answer at k7, and White has a free move to deal with Black&apos;s other lines, here at f6.</source>
        <translation>如果挡的那颗子本身就是冲四，那就更好了，这叫“反四”。h7挡在黑棋f5到i8的跳三中间，同时在第7行冲四。黑只能应k7，白便腾出一手去处理黑棋的其他线路，这里是f6。</translation>
    </message>
    <message>
        <source>f9 blocks and makes a four on column f, so White must answer at f7. After d7 or i12, White takes f9 with a four, plays another at e9, and has a double three at e10.</source>
        <translation>f9既挡住活三，又在f列冲四，白只能应f7。若下d7或i12，白会在f9、e9连续冲四，再下e10三三。</translation>
    </message>
    <message>
        <source>White has a three on row 10, and your double three at h6 is forbidden. Find another way to win.</source>
        <translation>白棋在第10行有活三，而h6是三三禁手。请另找一条胜路。</translation>
    </message>
    <message>
        <source>White has a three from f7 to h5. Which block is both allowed and safe?</source>
        <translation>白棋有f7到h5的活三。哪个挡点既不是禁手，又守得住？</translation>
    </message>
    <message>
        <source>e8 looks like a double three, but column e is false: after e7, the point e10 would make six, and the other way round too. So e8 is allowed, and blocks with a three. i4 loses to j7 and a four-three at j6.</source>
        <translation>e8看似三三，但e列不是真活三：下了e7，e10就是长连，反过来也一样。所以e8可以下，挡住的同时还形成活三。若下i4，白j7之后有j6四三。</translation>
    </message>
    <message>
        <source>Black may not play a forbidden point even to block a four. Here h9 would be a double three, on row 9 and column h. White makes a four at i10 whose only block is h9, and wins. This is called a trap.</source>
        <translation>即使是为了挡冲四，黑方也不能下在禁手点上。这里h9是第9行和h列的三三禁手。白i10冲四，唯一的挡点正是h9，白胜。这叫“抓禁手”。</translation>
    </message>
    <message>
        <source>As Black, watch every white line through one of your forbidden points. White&apos;s three on row 9 runs through g9. Black blocks at k9 (1), but may not answer the four at f9 (2). It was already too late: stop such a line while it is a two.</source>
        <translation>执黑时，要留意每一条经过你禁手点的白线。白棋第9行的活三经过g9。黑挡k9（1），白f9（2）仍能冲四，而黑棋不能去挡。这时已经晚了：这样的线要趁它还是活二就挡住。</translation>
    </message>
    <message>
        <source>h10 makes a broken three. Black may not fill its gap, since j8 would be a double three. If Black blocks at g11, you make a four at l6; if at l6, you make it at g11.</source>
        <translation>h10形成跳三，空位j8正是黑棋的三三禁手。黑挡g11，就在l6冲四；黑挡l6，就在g11冲四。</translation>
    </message>
    <message>
        <source>A Renju opening is the first three stones: one in the centre, one next to it, and one within the central 5×5 points. White on the same row or column makes a direct opening. Leaving out mirror images, the third stone has the 13 marked points.</source>
        <translation>连珠的开局指前三手棋。第一手下在天元，第二手紧挨着它，第三手在中央5×5的范围内。白子与黑子横向或纵向相邻的叫直指开局。除去对称的形状，第三手有标出的13个点。</translation>
    </message>
    <message>
        <source>i9 is Kagetsu (D4): it makes an open two and cuts White&apos;s row. j6 is Yusei (D13), which makes a two as well, but leaves White free to build.</source>
        <translation>i9是花月局（直指4）：既做活二，又切断白棋的横线。j6是游星局（直指13），虽然也是活二，却任由白棋发展。</translation>
    </message>
    <message>
        <source>With a free start, Black is far ahead. Swap rules work like sharing a cake: one cuts, and the other chooses. In Swap2, the first player places black, white and black. These three favour Black, so the opponent would just take Black.</source>
        <translation>自由开局时黑棋优势很大。交换规则的办法就像分蛋糕：一人切，另一人挑。在二次交换（Swap2）中，先行者摆下黑、白、黑三子。这三子对黑有利，对手直接选黑就行了。</translation>
    </message>
    <message>
        <source>Many Renju tournaments use Taraguchi-10. The first stone goes in the centre, and the next three within the central 3×3, 5×5 and 7×7 points. After each stone, the other player may swap colours, so a move that is too good is a gift.</source>
        <translation>许多连珠比赛采用塔拉山口-10规则。第一手下在天元，随后三手依次下在中央3×3、5×5、7×7的范围内。每下一手，对方都可以交换，所以太好的棋等于送给对手。</translation>
    </message>
    <message>
        <source>The fifth stone goes within the central 9×9, and a last swap may follow. Or, instead of swapping after the fourth, Black offers ten fifth stones, as marked, no two of them mirror images. White keeps one, so only the weakest of the ten counts.</source>
        <translation>第五手下在中央9×9内，之后还有最后一次交换。或者，黑方在第四手后不交换，而是像图中那样给出十个互不对称的五手打点。白方保留其中一个，所以关键在于十个点中最弱的那个。</translation>
    </message>
    <message>
        <source>Black offers ten fifth stones, and White picks the one that stays. Here are three of them. Choose for White: which black stone do you keep?</source>
        <translation>黑方给出十个五手打点，由白方决定保留哪一个。这是其中三个。请替白方选择：保留哪一颗黑子？</translation>
    </message>
    <message>
        <source>Discs that can never be flipped are called stable. An unbroken row of your discs along an edge from your corner is stable, so Black now has six, h1 to h6. The disc on d8 is not stable: it could still be caught along its edge.</source>
        <translation>永远不会被翻转的棋子叫稳定子。从己方的角沿边连成一排的己方棋子也是稳定子，所以黑方现在有h1到h6共六颗。d8不是稳定子，它仍可能在边上被夹住。</translation>
    </message>
    <message>
        <source>Black is ready to flip your disc on h4. Find the best move, even if it looks risky.</source>
        <translation>黑方正准备翻掉你h4的棋子。请找出最佳着法，哪怕它看起来有风险。</translation>
    </message>
    <message>
        <source>Sometimes a C-square is best. h2 flips h3 and opens no new move for Black. Your three discs stand together, and Black has no disc on that edge with which to reach h1.</source>
        <translation>有时C位正是最佳着法。h2翻转h3，不给黑方新的落子点。三颗白子连在一起，这条边上没有黑子可以用来占据h1。</translation>
    </message>
    <message>
        <source>Which discs you flip matters even more than how many. Black&apos;s d6 and e2 each flip one. d6 flips e5, an inside disc, and gives White no new move. e2 flips f3, an outside disc (one next to empty squares), and gives White four.</source>
        <translation>翻哪些子比翻多少子更重要。黑方下d6或e2都只翻一颗。d6翻的是内部的e5，不给白方新的落子点；e2翻的是挨着空格的外围棋子f3，会给白方四个。</translation>
    </message>
    <message>
        <source>d3 flips only e4, along the diagonal to f5, and e4 is then surrounded. b4 flips e4 too, but the outside disc c4 goes with it. c7 flips the outside disc d6.</source>
        <translation>d3沿斜线与f5夹住e4，只翻这一颗，它随即被完全包围。b4还会翻到外围的c4，c7翻的则是外围的d6。</translation>
    </message>
    <message>
        <source>An edge disc can be flipped only along its edge. Taking an edge is good when it opens nothing. Black&apos;s c8 has flipped just d8 and e8. It is White&apos;s turn, and White has gained no new move.</source>
        <translation>边上的棋子只能沿边被翻转。如果不给对手新的落子点，占边就是好棋。黑方的c8只翻了d8和e8。白方没有得到新的落子点，却轮到自己下了。</translation>
    </message>
    <message>
        <source>If Black plays elsewhere, say g3, the spare move goes to White: g8 flips f8, and it is Black who must move again. A spare move that both sides could use is urgent.</source>
        <translation>黑方若下在别处，比如g3，余裕手就归了白方：g8吃掉f8，又轮到黑方。双方都能抢的余裕手要先下。</translation>
    </message>
    <message>
        <source>A tempo can also be lost. Black&apos;s d1 looks harmless, but White simply flips it with c1. White has spent nothing, and Black must move again, with no move left on the top edge.</source>
        <translation>也有白丢一手的时候。黑方d1看似无害，却被白方c1直接吃回。白方毫无损失，又轮到黑方，而黑方在上边已无处可下。</translation>
    </message>
    <message>
        <source>Would White simply flip your edge disc, and leave you to move again?</source>
        <translation>下在边上的棋子会不会被直接吃回，又轮到自己？</translation>
    </message>
    <message>
        <source>f4 flips d4 and e4, in the middle, and hands the turn to White. d1 loses a tempo: White flips it with c1, and Black must move again.</source>
        <translation>f4翻中间的d4和e4，把难题交给白方。d1则白丢一手：被白方c1吃回，又轮到黑方。</translation>
    </message>
    <message>
        <source>White is short of safe moves. Find a spare move that opens no more.</source>
        <translation>白方的安全步不多了。请找出一手不给它开路的余裕手。</translation>
    </message>
    <message>
        <source>Leave White&apos;s wall at the bottom alone. Which edge disc can you flip?</source>
        <translation>不要碰下方的白墙。哪颗边子可以吃？</translation>
    </message>
    <message>
        <source>g1 flips f1 and f2, and opens nothing. Apart from a3, White has only X- and C-squares left. A move through the bottom wall would give White fresh moves.</source>
        <translation>g1翻转f1和f2，不给白方新的落子点。除了a3，白方只剩X位和C位可下。若去破下方的墙，就给了白方新的着法。</translation>
    </message>
    <message>
        <source>Black is ready to flip d1. Can you strike first?</source>
        <translation>黑方正准备吃d1。能不能先吃？</translation>
    </message>
    <message>
        <source>g1 flips e1 and f1, and leaves Black no move on the top edge. After a move such as e7, Black flips d1 with c1, and White must move again.</source>
        <translation>g1吃掉e1和f1，黑方在上边就无处可下了。若下e7之类，黑方c1吃掉d1，又轮到白方。</translation>
    </message>
    <message>
        <source>Find the edge move that gains a tempo.</source>
        <translation>请找出能赚一手的边上着法。</translation>
    </message>
    <message>
        <source>A wedge is a foothold on the way to a corner. Black wedges in at a6. White&apos;s a7 now lies between the wedge and the corner, so after White&apos;s reply at a4, Black takes a8.</source>
        <translation>楔入的棋子是通往角的立足点。黑方在a6楔入后，白子a7夹在它和角之间，白方应a4之后，黑方就能占a8。</translation>
    </message>
    <message>
        <source>A wedge works next to a corner too. Black has just taken a1, but White slips in at b1. Black plays a2, and White uses the wedge to take the other corner, h1, and with it seven squares of the top edge.</source>
        <translation>紧挨着角也能楔入。黑方刚占了a1，白方却在b1楔入。黑方下a2之后，白方凭这颗子占到另一个角h1，连同上边的七格。</translation>
    </message>
    <message>
        <source>White can take h8 anyway, so g7 makes White pay for it: after h8, Black wedges in at g8 and then takes a8, flipping the wing from b8 to f8. b2 has no wing beside it, and simply gives up a1.</source>
        <translation>白方本来就能占h8，g7要让它付出代价：白方占h8，黑方就在g8楔入，再占a8，翻掉b8到f8的不平衡边。b2旁边没有不平衡边，只是白送a1。</translation>
    </message>
    <message>
        <source>White&apos;s top edge runs from d1 to the C-square g1. Black&apos;s c1 threatens to take the corner h1, but played at once it fails: White simply flips the attacker with b1.</source>
        <translation>白方的上边从d1连到C位g1。黑方c1威胁占h1角，但直接下并不成立：白方用b1就把进攻的棋子吃掉了。</translation>
    </message>
    <message>
        <source>The Stoner trap prepares that attack. First Black plays the X-square b2. Every disc on the diagonal is now black, so White cannot take a1 yet. Black controls the diagonal.</source>
        <translation>斯通纳陷阱就是为这一攻击做准备。黑方先下X位b2。对角线上全是黑子，白方暂时占不了a1。这叫控制对角线。</translation>
    </message>
    <message>
        <source>White cuts the diagonal with a3, which flips c3, and is ready to take a1. But now comes the attack: Black plays c1, threatening h1.</source>
        <translation>白方下a3翻转c3，切断对角线，准备占a1。这时黑方发动攻击：下c1，威胁h1。</translation>
    </message>
    <message>
        <source>If White flips the attacker with b1, the X-square b2 flips too. That opens the diagonal, and Black takes a1. Black can then take h1 as well, along the edge.</source>
        <translation>白方若用b1吃掉进攻的棋子，X位的b2也会被翻转。黑方便沿对角线占a1，之后还能沿边占h1。</translation>
    </message>
    <message>
        <source>If White takes a1 instead, Black takes h1 and most of the edge. Either way a corner falls. Before you set the trap, check two things: you can still reach the attacking square, and any reply that flips your attacker flips the X-square too.</source>
        <translation>白方若改占a1，黑方就拿下h1和大半条边。无论怎样都能得角。设陷阱前要确认两点：进攻的那一格仍然下得进去；对方吃掉进攻的棋子时会翻到X位。</translation>
    </message>
    <message>
        <source>a3 threatens to take a8 along the edge. Black can flip the attacker only with a2, and that flips b2 too. If Black takes a1, White takes a8.</source>
        <translation>a3威胁沿边占a8。黑方要吃这颗子只能下a2，而那样会翻到b2。黑方若占a1，白方就占a8。</translation>
    </message>
    <message>
        <source>Black has flipped the attacker with a2. Collect your reward.</source>
        <translation>黑方用a2吃掉了进攻的棋子。请收取战果。</translation>
    </message>
    <message>
        <source>b2 controls the diagonal and prepares c1. If Black then flips c1 with b1, b2 flips too. Playing c1 first fails, because Black flips it with b1 at no cost.</source>
        <translation>b2控制对角线，准备下c1；那时黑方b1会连b2一起翻掉。先下c1则不成立，黑方用b1吃掉它，毫无损失。</translation>
    </message>
    <message>
        <source>g2 controls the diagonal, so White cannot reach h1 yet. Next, h3 threatens h8, and White&apos;s h2 would flip g2 and give up h1. Playing h3 first is simply met by h2.</source>
        <translation>g2控制对角线，白方暂时进不了h1。接着h3威胁h8，白方若下h2就会翻到g2，丢掉h1。先下h3则被h2直接吃掉。</translation>
    </message>
    <message>
        <source>To play a square, you need a disc of your own at the far end of a line: an anchor. Black would like to play f6, which flips only e5. Black has access to it through one anchor, d4.</source>
        <translation>要下某一格，线的另一端必须有自己的棋子作支点。黑方想下f6，只翻e5一颗子。这条通路全靠一个支点：d4。</translation>
    </message>
    <message>
        <source>Anchors matter most on the long diagonals. White has played the X-square b7, yet Black cannot take a8: every disc from b7 to f3 is white. White controls the diagonal.</source>
        <translation>支点在大对角线上最为要紧。白方下了X位b7，黑方却占不了a8：从b7到f3全是白子。白方控制了这条对角线。</translation>
    </message>
    <message>
        <source>d2 flips White&apos;s anchor on d3, along with d4 and d5, so White cannot play f3. After g3 or e7, White can still play it.</source>
        <translation>d2翻掉白方的支点d3以及d4、d5，白方就下不了f3。若下g3或e7，白方仍然能下f3。</translation>
    </message>
    <message>
        <source>If nobody passes, White fills the last square, so parity tends to favour White. A pass turns that round. Here Black is to move, with four squares left. White can play only g1, and cannot enter the region of three.</source>
        <translation>如果没人停一手，最后一格由白方来填，所以奇偶通常对白方有利。有一方停一手，情况就会反过来。现在轮到黑方，还剩四格。白方只能下g1，进不了三格区。</translation>
    </message>
    <message>
        <source>Black plays g1, and White must pass. So Black also starts the region of three, with g7, and ends it with g8. Black has made the last move in both regions, and wins 39–25.</source>
        <translation>黑方下g1，白方只能停一手。于是黑方又用g7先进三格区，再用g8收尾。两块区域的最后一手都归黑方，黑方以39比25获胜。</translation>
    </message>
    <message>
        <source>The corner can wait. Squares that touch diagonally belong to one region. Which region is odd?</source>
        <translation>角不用急。斜着相邻的空格也算同一块区域。哪块是奇数区？</translation>
    </message>
    <message>
        <source>White is running out of safe moves. Offer the corner that brings something in return.</source>
        <translation>白方的安全步快用完了。请送出能换来补偿的那个角。</translation>
    </message>
    <message>
        <source>After b2 and White&apos;s a1, Black wedges in at b1. That is the last move in the region, and wins h1 with the top edge. If Black plays b1 first, a1 flips it, and the top edge stays White&apos;s.</source>
        <translation>b2之后白方占a1，黑方在b1楔入。这既是该区域的最后一手，又赢得h1和上边。若先下b1，会被a1翻掉，上边就成了白方的稳定子。</translation>
    </message>
    <message>
        <source>Always count to the very end. Black is to move, with 22 discs. h7 flips the most, six, but loses. f7 flips only two. Try to count that line before you go on.</source>
        <translation>一定要数到最后。轮到黑方，现有22子。h7翻得最多，有六子，却会输。f7只翻两子。先自己数一数f7之后的变化，再往下看。</translation>
    </message>
    <message>
        <source>f7 makes 25. White&apos;s only move, g7, flips four: 21. h8 flips six: 28. White passes, and h7 flips five: 34. Black wins.</source>
        <translation>f7后是25。白方只能下g7，翻四子：21。h8翻六子：28。白方停一手，h7翻五子：34。黑方获胜。</translation>
    </message>
    <message>
        <source>a7 makes 39, White&apos;s a6 leaves 35, c7 makes 38, and b8 leaves 33. Start with c7 instead, and Black ends on 31: the order decides the game.</source>
        <translation>a7后是39，白方a6后剩35，c7后是38，b8后剩33。同样几格，先下c7就只有31：次序决定胜负。</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>威胁</translation>
    </message>
    <message>
        <source>Block a four at once, and an open three before it becomes an open four. But first look for a win of your own.</source>
        <translation>冲四要立刻挡，活三要在成活四之前挡。不过先看看自己有没有胜法。</translation>
    </message>
    <message>
        <source>A line with a gap is as dangerous as a solid one. Look along each line, past the gaps.</source>
        <translation>有间隔的棋形和相连的一样危险。沿着每条线看，别被空位骗过。</translation>
    </message>
    <message>
        <source>Look for a line with a gap in it.</source>
        <translation>找一找中间有空位的棋形。</translation>
    </message>
    <message>
        <source>Games are won by one stone that makes two threats. Look for the points where your lines cross.</source>
        <translation>取胜靠一子两个威胁。去找自己几条线的交叉点。</translation>
    </message>
    <message>
        <source>Test: threats</source>
        <translation>测验：威胁</translation>
    </message>
    <message>
        <source>Sound play</source>
        <translation>攻守基础</translation>
    </message>
    <message>
        <source>Block a three on the side where your opponent has more stones to go on with.</source>
        <translation>挡活三，要挡在对方后续棋子多的一侧。</translation>
    </message>
    <message>
        <source>Open twos are the fuel of an attack. Take the points where they cross, for either side.</source>
        <translation>活二是进攻的本钱。无论哪一方的活二，都要抢占它们的交叉点。</translation>
    </message>
    <message>
        <source>Each three or four gives your opponent a stone. Keep them until they win something.</source>
        <translation>每次活三或冲四都会送给对方一子。留到真正有用时再下。</translation>
    </message>
    <message>
        <source>While your moves must be answered, your opponent has no time to attack. Defend only against what is faster.</source>
        <translation>只要对方必须应，他就没空进攻。只有对方更快时才防守。</translation>
    </message>
    <message>
        <source>Test: sound play</source>
        <translation>测验：攻守基础</translation>
    </message>
    <message>
        <source>Winning attacks</source>
        <translation>追胜</translation>
    </message>
    <message>
        <source>Find the last four-three first, and then the fours that bring its stones.</source>
        <translation>先找到最后的四三，再找能把棋子送到位的冲四。</translation>
    </message>
    <message>
        <source>A stone that is no three or four can still threaten to win. Always ask what would follow if you passed.</source>
        <translation>不是活三也不是冲四的一手同样可能做杀。时时想一想：如果我不应，会怎样？</translation>
    </message>
    <message>
        <source>A three has several blocks, and leaves time for your opponent&apos;s fours. Check them all before you play it.</source>
        <translation>活三有几种挡法，对方还有时间冲四。全部算清再下。</translation>
    </message>
    <message>
        <source>A four gains a free stone. Use it to get in the way, and then block what is left.</source>
        <translation>冲四能先手多下一子。用它切断对方的线路，再挡剩下的威胁。</translation>
    </message>
    <message>
        <source>Test: winning attacks</source>
        <translation>测验：追胜</translation>
    </message>
    <message>
        <source>Renju and the opening</source>
        <translation>连珠与开局</translation>
    </message>
    <message>
        <source>Stay close to the other stones, and ask of each of yours whether it makes an open two or blocks one.</source>
        <translation>靠近已有的棋子下，每一手都看看是否做活二或挡活二。</translation>
    </message>
    <message>
        <source>Stay in touch with the stones on the board.</source>
        <translation>不要远离盘上的棋子。</translation>
    </message>
    <message>
        <source>This stone stays in touch with the others. The other two are too far away to do as much.</source>
        <translation>这一手紧贴已有的棋子。另外两手离得太远，作用不大。</translation>
    </message>
    <message>
        <source>Black may not make a double three, a double four or six in a row, and so wins with a four-three.</source>
        <translation>黑方不能下三三、四四和长连，所以要靠四三取胜。</translation>
    </message>
    <message>
        <source>A three counts only if it can become an open four by an allowed move.</source>
        <translation>只有能用合法的一手做成活四的三，才算活三。</translation>
    </message>
    <message>
        <source>One of your moves will look like a double three, and still be allowed.</source>
        <translation>途中有一手看似三三，其实不是禁手。</translation>
    </message>
    <message>
        <source>Is Black&apos;s three real? Look at the point where it would become an open four.</source>
        <translation>黑方的三是真的吗？看看它成活四的那一点。</translation>
    </message>
    <message>
        <source>As White, aim a four at Black&apos;s forbidden point. As Black, watch the lines that run through yours.</source>
        <translation>执白时，让冲四指向黑方的禁手点；执黑时，留意穿过自己禁手点的白线。</translation>
    </message>
    <message>
        <source>The first three stones make one of 26 openings. Learn one or two of them well.</source>
        <translation>前三手构成26种开局之一。先把一两种学扎实。</translation>
    </message>
    <message>
        <source>Choose White&apos;s fourth move.</source>
        <translation>请选择白方的第4手。</translation>
    </message>
    <message>
        <source>The direct openings, by their third stones: 1&#xa0;Kansei, 2&#xa0;Keigetsu, 3&#xa0;Sosei, 4&#xa0;Kagetsu, 5&#xa0;Zangetsu, 6&#xa0;Ugetsu, 7&#xa0;Kinsei, 8&#xa0;Shogetsu, 9&#xa0;Kyugetsu, 10&#xa0;Shingetsu, 11&#xa0;Zuisei, 12&#xa0;Sangetsu, 13&#xa0;Yusei.</source>
        <translation>直指开局（数字为第三手的位置）：1&#xa0;寒星、2&#xa0;溪月、3&#xa0;疏星、4&#xa0;花月、5&#xa0;残月、6&#xa0;雨月、7&#xa0;金星、8&#xa0;松月、9&#xa0;丘月、10&#xa0;新月、11&#xa0;瑞星、12&#xa0;山月、13&#xa0;游星。</translation>
    </message>
    <message>
        <source>The indirect openings: 1&#xa0;Chosei, 2&#xa0;Kyogetsu, 3&#xa0;Kosei, 4&#xa0;Suigetsu, 5&#xa0;Ryusei, 6&#xa0;Ungetsu, 7&#xa0;Hogetsu, 8&#xa0;Rangetsu, 9&#xa0;Gingetsu, 10&#xa0;Myojo, 11&#xa0;Shagetsu, 12&#xa0;Meigetsu, 13&#xa0;Suisei.</source>
        <translation>斜指开局：1&#xa0;长星、2&#xa0;峡月、3&#xa0;恒星、4&#xa0;水月、5&#xa0;流星、6&#xa0;云月、7&#xa0;浦月、8&#xa0;岚月、9&#xa0;银月、10&#xa0;明星、11&#xa0;斜月、12&#xa0;名月、13&#xa0;彗星。</translation>
    </message>
    <message>
        <source>Where your opponent may swap, a move that is too good is a gift. Aim for an even game.</source>
        <translation>对方可以交换时，太好的一手等于送礼。要下出均衡的局面。</translation>
    </message>
    <message>
        <source>Your opponent may swap after this stone. Choose the one that leaves the most even game.</source>
        <translation>这一手之后对方可以交换。请选出让局面最均衡的一手。</translation>
    </message>
    <message>
        <source>This stone leaves the chances nearest to even. After either of the others, your opponent would take the better side.</source>
        <translation>这一手最接近均势。下另外两手，对方都会选走有利的一方。</translation>
    </message>
    <message>
        <source>Test: Renju</source>
        <translation>测验：连珠</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>角</translation>
    </message>
    <message>
        <source>A corner can never be flipped, and it makes the discs beside it stable. Before each move, ask whether it lets your opponent into one.</source>
        <translation>角上的棋子永远不会被翻转，还能让相邻的棋子稳定。每次落子前，先看会不会让对方占角。</translation>
    </message>
    <message>
        <source>While a corner is empty, keep off its X-square, and think twice about its C-squares.</source>
        <translation>角还空着时，不要下X位，下C位也要三思。</translation>
    </message>
    <message>
        <source>Test: corners</source>
        <translation>测验：角</translation>
    </message>
    <message>
        <source>Room to move</source>
        <translation>行动的余地</translation>
    </message>
    <message>
        <source>Only the final count matters. Early on, flip few discs, so that you keep many moves.</source>
        <translation>只有终局的子数才算数。前期少翻子，给自己多留着点。</translation>
    </message>
    <message>
        <source>The best move flips a single disc.</source>
        <translation>最好的一手只翻一子。</translation>
    </message>
    <message>
        <source>Count your opponent&apos;s safe moves after each of yours. Whoever runs out of them must give up a corner.</source>
        <translation>每下一手都数一数对方的安全步。安全步用完的一方只好让出角。</translation>
    </message>
    <message>
        <source>Build no wall of your own, and leave your opponent&apos;s standing for as long as you can.</source>
        <translation>自己不要筑墙，对方的墙则尽量留着不破。</translation>
    </message>
    <message>
        <source>First look for a move that flips only enclosed discs. It gives your opponent nothing new.</source>
        <translation>先找只翻转内部棋子的凝聚手，它不会给对方新的着点。</translation>
    </message>
    <message>
        <source>A square that is good for both sides is urgent. One that only you can play can wait.</source>
        <translation>双方要点要抢先下，只有自己能下的点可以留着。</translation>
    </message>
    <message>
        <source>In the opening, stay near the centre, flip few discs, and keep yours together on the inside.</source>
        <translation>开局时靠近中央，少翻子，把自己的棋子聚在内侧。</translation>
    </message>
    <message>
        <source>Test: room to move</source>
        <translation>测验：行动的余地</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边</translation>
    </message>
    <message>
        <source>Judge an edge move by what it flips and opens. An edge that ends on a C-square can be attacked.</source>
        <translation>边上的着法也要看翻了什么、给了什么。止于C位的边会受到攻击。</translation>
    </message>
    <message>
        <source>A spare move makes your opponent move first. An edge move that is simply taken back does the opposite.</source>
        <translation>余裕手能让对方先动；一下就被吃回的边上着法则正相反。</translation>
    </message>
    <message>
        <source>A disc between two opposing edge discs cannot be flipped along the edge. Leave no single gap between your own.</source>
        <translation>楔在对方两颗边子之间的棋子，沿边翻不动。自己的边子之间不要只留一格空隙。</translation>
    </message>
    <message>
        <source>Five edge discs that reach one C-square are a target. The attack is the X-square beside the gap.</source>
        <translation>只连到一侧C位的五颗边子是进攻目标，攻击点是空隙旁的X位。</translation>
    </message>
    <message>
        <source>First take the diagonal with the X-square, and then attack the edge. Your opponent loses a corner either way.</source>
        <translation>先用X位控制对角线，再攻击边。对方无论怎么应都会丢一个角。</translation>
    </message>
    <message>
        <source>Test: edges</source>
        <translation>测验：边</translation>
    </message>
    <message>
        <source>The ending</source>
        <translation>残局</translation>
    </message>
    <message>
        <source>Every move needs an anchor. Flip the anchor, and your opponent loses the move.</source>
        <translation>每一手都需要己方的接应子。把它翻掉，对方就下不了那一点。</translation>
    </message>
    <message>
        <source>Play first in an odd region, and let your opponent begin an even one. Then the last move there is yours.</source>
        <translation>奇数空区先下，偶数空区让对方先下，这样最后一手就是你的。</translation>
    </message>
    <message>
        <source>Give a corner only for something that you can see: a wedge, another corner or the last move of a region.</source>
        <translation>只有看得到回报时才弃角：楔入、另一个角，或一个区域的最后一手。</translation>
    </message>
    <message>
        <source>Here it pays to offer a corner.</source>
        <translation>这里让出一个角反而划算。</translation>
    </message>
    <message>
        <source>Keep one number in your head: add your moves and their flips, and subtract the flips of your opponent.</source>
        <translation>心里只记一个数：自己下时加上落子和翻转的子数，对方下时减去被翻的子数。</translation>
    </message>
    <message>
        <source>Test: the ending</source>
        <translation>测验：残局</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Freestyle</source>
        <translation>无禁手</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>无禁手（长连不胜）</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>有禁手（连珠）</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>%1 级</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机（最弱）</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>CPU · %1</source>
        <translation>电脑 · %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Black&apos;s turn</source>
        <translation>轮到黑方</translation>
    </message>
    <message>
        <source>Black&apos;s turn (CPU)</source>
        <translation>轮到黑方（电脑）</translation>
    </message>
    <message>
        <source>White&apos;s turn</source>
        <translation>轮到白方</translation>
    </message>
    <message>
        <source>White&apos;s turn (CPU)</source>
        <translation>轮到白方（电脑）</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>黑方获胜</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>白方获胜</translation>
    </message>
    <message>
        <source>It&apos;s a draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>%1 resigned</source>
        <translation>%1认输</translation>
    </message>
    <message>
        <source>%1 ran out of time</source>
        <translation>%1超时</translation>
    </message>
    <message>
        <source>Black: %1 White: %2</source>
        <translation>黑：%1 白：%2</translation>
    </message>
    <message>
        <source>That is not a coordinate on the board</source>
        <translation>这不是棋盘上的坐标</translation>
    </message>
    <message>
        <source>That place is already taken</source>
        <translation>那里已经有棋子了</translation>
    </message>
    <message>
        <source>A disc there would flip nothing</source>
        <translation>下在那里无法翻转棋子</translation>
    </message>
    <message>
        <source>Forbidden for Black: six or more in a row</source>
        <translation>黑方禁手：长连</translation>
    </message>
    <message>
        <source>Forbidden for Black: a double four</source>
        <translation>黑方禁手：四四</translation>
    </message>
    <message>
        <source>Forbidden for Black: a double three</source>
        <translation>黑方禁手：三三</translation>
    </message>
    <message>
        <source>A player who has a move cannot pass</source>
        <translation>有棋可下时不能停一手</translation>
    </message>
    <message>
        <source>It is the other player&apos;s turn</source>
        <translation>现在轮到对方</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>对局已经结束</translation>
    </message>
    <message>
        <source>There is no place to play, so the turn passes</source>
        <translation>无处可下，轮到对方</translation>
    </message>
    <message>
        <source>The CPU is paused</source>
        <translation>电脑已暂停</translation>
    </message>
    <message>
        <source>There is nothing to undo</source>
        <translation>没有可以悔的棋</translation>
    </message>
    <message>
        <source>There is nothing to redo</source>
        <translation>没有可以重做的棋</translation>
    </message>
    <message>
        <source>There are no moves to copy yet</source>
        <translation>还没有可复制的着法</translation>
    </message>
    <message>
        <source>Copied the moves</source>
        <translation>已复制棋谱</translation>
    </message>
    <message>
        <source>The file cannot be opened (%1)</source>
        <translation>无法打开文件（%1）</translation>
    </message>
    <message>
        <source>No game was found in it</source>
        <translation>没有找到棋谱</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB</source>
        <translation>超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 games</source>
        <translation>超过了 %1 局的上限</translation>
    </message>
    <message>
        <source>Variations are nested deeper than the limit of %1</source>
        <translation>变化的嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>The record is cut short</source>
        <translation>棋谱不完整</translation>
    </message>
    <message>
        <source>“%1” does not belong here</source>
        <translation>此处不应出现“%1”</translation>
    </message>
    <message>
        <source>“%1” is not a move</source>
        <translation>“%1”不是着法</translation>
    </message>
    <message>
        <source>%1 is illegal. %2</source>
        <translation>%1 不合规则。%2</translation>
    </message>
    <message>
        <source>Stones can be set up only before the first move</source>
        <translation>只能在第一手之前摆放棋子</translation>
    </message>
    <message>
        <source>Banmen cannot play this game: %1</source>
        <translation>不支持这种棋：%1</translation>
    </message>
    <message>
        <source>Banmen cannot play this game on a %1 board</source>
        <translation>不支持这种棋的 %1 棋盘</translation>
    </message>
    <message>
        <source>This is not the game that was asked for</source>
        <translation>这不是所指定的棋种</translation>
    </message>
    <message>
        <source>game %1</source>
        <translation>第 %1 局</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>第 %1 手</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <extracomment>The place of a fault, such as &quot;game 2, move 17&quot;, and then the fault.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>试试 %1</translation>
    </message>
    <message numerus="yes">
        <source>Looking %n move(s) ahead…</source>
        <translation>
            <numerusform>正在计算，深度 %n…</numerusform>
        </translation>
    </message>
    <message>
        <source>Move text</source>
        <translation>棋谱文本</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>围棋</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>国际象棋</translation>
    </message>
    <message>
        <source>Shogi</source>
        <translation>将棋</translation>
    </message>
    <message>
        <source>anti-Othello</source>
        <translation>反黑白棋</translation>
    </message>
    <message>
        <source>%1 cannot hold this game; SGF can</source>
        <translation>%1 无法保存这局棋，SGF 可以</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) added</source>
        <translation>
            <numerusform>已添加 %Ln 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln already there</source>
        <translation>
            <numerusform>%Ln 局已存在</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable</source>
        <translation>
            <numerusform>%Ln 局无法读取</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out</source>
        <translation>
            <numerusform>%Ln 局未处理</numerusform>
        </translation>
    </message>
    <message>
        <source>Games are not being kept: the library is from a newer version of Banmen, and is left as it is (%1)</source>
        <translation>对局未被记录：历史记录来自更新版本的 Banmen，未作任何改动（%1）</translation>
    </message>
    <message>
        <source>Games are not being kept: the library cannot be written. The disk may be full, or the folder read-only (%1: %2)</source>
        <translation>对局未被记录：无法写入历史记录。磁盘可能已满，或文件夹为只读（%1：%2）</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未结束</translation>
    </message>
    <message>
        <source>Black won</source>
        <translation>黑胜</translation>
    </message>
    <message>
        <source>White won</source>
        <translation>白胜</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>Deleted the variation. Undo brings it back</source>
        <translation>已删除变化，可按 Ctrl+Z 撤销</translation>
    </message>
    <message>
        <source>The clocks are stopped</source>
        <translation>计时已暂停</translation>
    </message>
    <message>
        <source>The game goes on without clocks</source>
        <translation>对局将不计时继续</translation>
    </message>
    <message>
        <source>Choose with one of the buttons first</source>
        <translation>请先用按钮做出选择</translation>
    </message>
    <message>
        <source>This stone must go inside the marked area</source>
        <translation>这颗棋子必须下在标出的范围内</translation>
    </message>
    <message>
        <source>The colours stay as they are</source>
        <translation>双方不交换</translation>
    </message>
    <message>
        <source>The players have swapped colours</source>
        <translation>双方已交换黑白</translation>
    </message>
    <message>
        <source>Try “%1”</source>
        <translation>试试“%1”</translation>
    </message>
    <message>
        <source>Swap2</source>
        <translation>二次交换</translation>
    </message>
    <message>
        <source>Taraguchi-10</source>
        <translation>塔拉山口-10</translation>
    </message>
    <message>
        <source>Keep Black</source>
        <translation>继续执黑</translation>
    </message>
    <message>
        <source>Keep White</source>
        <translation>继续执白</translation>
    </message>
    <message>
        <source>Swap to White</source>
        <translation>交换，改执白</translation>
    </message>
    <message>
        <source>Swap to Black</source>
        <translation>交换，改执黑</translation>
    </message>
    <message>
        <source>Place two more stones</source>
        <translation>再下两子</translation>
    </message>
    <message>
        <source>Offer ten fifth stones</source>
        <translation>给出十个五手打点</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Take the colour that you like better. Black moves next.</source>
        <translation>请选择你认为有利的一方。下一手轮到黑方。</translation>
    </message>
    <message>
        <source>Take the colour that you like better. White moves next.</source>
        <translation>请选择你认为有利的一方。下一手轮到白方。</translation>
    </message>
    <message>
        <source>Pick the marked point where Black&apos;s fifth stone hurts you least.</source>
        <translation>请从打点中选出对你威胁最小的一个，作为黑方第五手。</translation>
    </message>
    <message>
        <source>Place the first stone in the centre.</source>
        <translation>请把第一手下在天元（正中央）。</translation>
    </message>
    <message>
        <source>Place stone %1 inside the marked area. Your opponent may then swap colours.</source>
        <translation>请把第%1手下在标出的范围内。之后对手可以交换。</translation>
    </message>
    <message>
        <source>Place stone %1 of %2, a black one.</source>
        <translation>请下%2子中的第%1子（黑子）。</translation>
    </message>
    <message>
        <source>Place stone %1 of %2, a white one.</source>
        <translation>请下%2子中的第%1子（白子）。</translation>
    </message>
    <message>
        <source>%1 Keep the game even: your opponent then picks a colour.</source>
        <translation>%1之后由对手选择黑白，所以要保持均势。</translation>
    </message>
    <message>
        <source>The CPU is placing a stone.</source>
        <translation>电脑正在落子。</translation>
    </message>
    <message>
        <source>The CPU is choosing its colour.</source>
        <translation>电脑正在选择黑白。</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>使用了辅助</translation>
    </message>
    <message>
        <source>Reading was cancelled</source>
        <translation>已取消读取</translation>
    </message>
    <message>
        <source>“%1” is not an encoding that Banmen knows</source>
        <translation>Banmen 不支持编码“%1”</translation>
    </message>
    <message>
        <source>The link holds no moves, and Banmen downloads nothing. Copy the moves from the page, or save the game there</source>
        <translation>链接中没有着法，Banmen 也不会联网下载。请从网页复制着法，或在那里保存棋谱</translation>
    </message>
    <message>
        <source>The XML is not valid from here on (%1)</source>
        <translation>XML 从此处起无效（%1）</translation>
    </message>
    <message>
        <source>The JSON is not valid (%1)</source>
        <translation>JSON 无效（%1）</translation>
    </message>
    <message>
        <source>The number %1 is missing from the grid, or is in it twice</source>
        <translation>棋谱图中缺少第 %1 手，或出现了两次</translation>
    </message>
    <message>
        <source>The game is past the limit of %1 moves in a line, %2 in all, or %3 MiB (%4 MiB without variations)</source>
        <translation>棋谱超过了上限（单条变化 %1 手、总计 %2 手或 %3 MiB；不含变化的格式为 %4 MiB）</translation>
    </message>
    <message>
        <source>A board needs 64 cells of X, O or -</source>
        <translation>棋盘需要 64 个 X、O 或 -</translation>
    </message>
    <message>
        <source>Text besides the moves was passed over: “%1”</source>
        <translation>已跳过着法以外的文字：“%1”</translation>
    </message>
    <message numerus="yes">
        <source>%Ln variation(s) could not be played to the end. The first: %1</source>
        <translation>
            <numerusform>有 %Ln 条变化无法摆到最后。第一处：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>The file ends in the middle of an entry. All before it was read</source>
        <translation>文件在一条记录中间结束。此前的内容已全部读取</translation>
    </message>
    <message>
        <source>There are more moves than the file says. All were read</source>
        <translation>着法比文件声明的手数多，已全部读取</translation>
    </message>
    <message>
        <source>The stated result is not the one on the board</source>
        <translation>记录的结果与盘面不符</translation>
    </message>
    <message>
        <source>The side to move is not given. By the count, it is %1</source>
        <translation>未注明轮到哪方。按子数判断为%1</translation>
    </message>
    <message>
        <source>The side to move is given twice, and differently. %1 was taken</source>
        <translation>两处注明的行棋方不一致，已按%1处理</translation>
    </message>
    <message>
        <source>These moves belong to the other game, and were read as such</source>
        <translation>这些着法属于另一种棋，已按该棋种读取</translation>
    </message>
    <message>
        <source>Each line was read as a game of its own, but together they could be one</source>
        <translation>各行已分别作为一局读取，但它们也可能是同一局</translation>
    </message>
    <message>
        <source>The file does not say which encoding it really has, and was read as %1</source>
        <translation>文件未注明正确的编码，已按 %1 读取</translation>
    </message>
    <message>
        <source>The file was read as %1, as it says, but looks like UTF-8</source>
        <translation>已按文件声明的 %1 读取，但内容像是 UTF-8</translation>
    </message>
    <message>
        <source>Some of the text is not valid %1, and was replaced</source>
        <translation>部分文字不是有效的 %1，已被替换</translation>
    </message>
    <message>
        <source>Games are not being kept: the library is damaged, and is left as it is (%1)</source>
        <translation>对局未被记录：历史记录已损坏，未作任何改动（%1）</translation>
    </message>
    <message>
        <source>The backup could not be written (%1: %2)</source>
        <translation>无法写入备份（%1：%2）</translation>
    </message>
    <message>
        <source>This cannot be read as a backup of Banmen (%1)</source>
        <translation>无法作为 Banmen 的备份读取（%1）</translation>
    </message>
    <message>
        <source>The backup is from a newer version of Banmen (%1)</source>
        <translation>此备份来自更新版本的 Banmen（%1）</translation>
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
            <numerusform>%Ln 份复盘</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln exercise(s)</source>
        <translation>
            <numerusform>%Ln 道练习题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rated result(s)</source>
        <translation>
            <numerusform>%Ln 个计分结果</numerusform>
        </translation>
    </message>
    <message>
        <source>Restored: %1</source>
        <translation>已恢复：%1</translation>
    </message>
    <message>
        <source>The damaged library is kept as %1</source>
        <translation>损坏的历史记录已保留为 %1</translation>
    </message>
    <message>
        <source>Some of the file could not be read</source>
        <translation>文件中有一部分无法读取</translation>
    </message>
    <message>
        <source>Restore it again to add the rest</source>
        <translation>再次恢复即可添加其余内容</translation>
    </message>
    <message>
        <source>Unreadable, and kept untouched: %1</source>
        <translation>无法读取，已原样保留：%1</translation>
    </message>
    <message>
        <source>A closing bracket is lost in this encoding, so the file must have another</source>
        <translation>按此编码读取会丢失右括号，文件应是其他编码</translation>
    </message>
    <message>
        <source>A move seems to be missing or doubled before the number %1</source>
        <translation>编号 %1 之前似乎缺了一手或多了一手</translation>
    </message>
    <message>
        <source>The text goes on without a game for more than the limit of %1 MiB</source>
        <translation>不含棋谱的文本连续超过了 %1 MiB 的上限</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solved task(s)</source>
        <translation>
            <numerusform>%Ln 道已完成的课程习题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) tried</source>
        <translation>
            <numerusform>%Ln 道做过的题目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln repertoire line(s)</source>
        <translation>
            <numerusform>%Ln 条“我的开局”变化</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) of your own</source>
        <translation>
            <numerusform>%Ln 个自己的名字</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) of lessons, puzzles or the repertoire</source>
        <translation>
            <numerusform>%Ln 条课程、题目或“我的开局”记录</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick one of the marked points</source>
        <translation>请从标出的打点中选一个</translation>
    </message>
    <message>
        <source>Soosõrv-8</source>
        <translation>索索夫-8</translation>
    </message>
    <message>
        <source>Name how many fifth stones Black must offer. More favour White, and your opponent may then swap.</source>
        <translation>请指定黑方第五手的打点数。打点越多对白方越有利，但之后对手可以交换。</translation>
    </message>
    <message numerus="yes">
        <source>Take the colour that you like better. Black must offer %n fifth stone(s).</source>
        <translation>
            <numerusform>请选择你认为有利的一方。黑方须给出 %n 个五手打点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark point %1 of %2 for the fifth stone. White will pick one, so all should be good.</source>
        <translation>请标出第五手的打点（%1/%2）。白方会从中选一个，所以每个都应是好点。</translation>
    </message>
    <message>
        <source>Place stone 2, a white one, inside the marked area. You place stone 3 as well.</source>
        <translation>请在标出的范围内下第二手白子。第三手也由你来下。</translation>
    </message>
    <message>
        <source>Place stone 4 anywhere. You then name the number of fifth stones.</source>
        <translation>请在任意位置下第四手，然后指定第五手的打点数。</translation>
    </message>
    <message>
        <source>The CPU is naming the number of fifth stones.</source>
        <translation>电脑正在指定五手打点数。</translation>
    </message>
    <message>
        <source>The CPU is offering the fifth stones.</source>
        <translation>电脑正在给出五手打点。</translation>
    </message>
    <message>
        <source>The CPU is picking one of the fifth stones.</source>
        <translation>电脑正在从五手打点中选一个。</translation>
    </message>
    <message>
        <source>“%1” is not among your engines. Add it, or choose another player</source>
        <translation>你的引擎中没有“%1”。请添加它，或另选棋手</translation>
    </message>
    <message>
        <source>%1 cannot start from a set-up position</source>
        <translation>%1 无法从摆出的局面开始</translation>
    </message>
    <message>
        <source>%1 could not be started. Check its command</source>
        <translation>无法启动 %1。请检查它的命令</translation>
    </message>
    <message>
        <source>%1 gave no answer in time, and was stopped</source>
        <translation>%1 没有及时应答，已被停止</translation>
    </message>
    <message>
        <source>%1 has ended unexpectedly</source>
        <translation>%1 意外退出了</translation>
    </message>
    <message>
        <source>%1 answered “%2”, which is no legal move</source>
        <translation>%1 的应答“%2”不是合法着法</translation>
    </message>
    <message>
        <source>%1 refused the command “%2”</source>
        <translation>%1 拒绝了命令“%2”</translation>
    </message>
    <message>
        <source>%1 would resign</source>
        <translation>%1 会认输</translation>
    </message>
    <message>
        <source>Other engine</source>
        <translation>外部引擎</translation>
    </message>
    <message>
        <source>Deleted the move and all that follows it. Undo brings it back</source>
        <translation>已删除这一手及之后的着法，可按 Ctrl+Z 撤销</translation>
    </message>
    <message>
        <source>Copied all that follows this position</source>
        <translation>已复制此局面之后的全部着法</translation>
    </message>
    <message>
        <source>Pasted, without the moves that cannot be played here</source>
        <translation>已粘贴，但略去了这里不能下的着法</translation>
    </message>
    <message>
        <source>None of the copied moves can be played here</source>
        <translation>复制的着法在这里都不能下</translation>
    </message>
    <message>
        <source>Added the line to the record</source>
        <translation>已将这条变化加入棋谱</translation>
    </message>
    <message>
        <source>Click a point to label it. F2 ends this</source>
        <translation>点击要加标签的点。按 F2 结束</translation>
    </message>
    <message>
        <source>Copied the picture</source>
        <translation>已复制图片</translation>
    </message>
    <message>
        <source>The library is empty, so it was not backed up over %1. Restore that file, or choose another name</source>
        <translation>历史记录是空的，因此没有覆盖 %1。请先从该文件恢复，或换一个文件名</translation>
    </message>
    <message>
        <source>The rows of the diagram do not make a square board of 9 to 20 lines</source>
        <translation>棋图的各行不能构成 9 至 20 路的正方形棋盘</translation>
    </message>
    <message>
        <source>Text outside the games was passed over, first in line %1: “%2”</source>
        <translation>已跳过棋谱之外的文字，第一处在第 %1 行：“%2”</translation>
    </message>
    <message>
        <source>the moves</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>the starting position</source>
        <translation>起始局面</translation>
    </message>
    <message>
        <source>the size of the board</source>
        <translation>棋盘大小</translation>
    </message>
    <message>
        <source>the rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>the result</source>
        <translation>胜负结果</translation>
    </message>
    <message>
        <source>variations</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>labels and marks</source>
        <translation>标签和标记</translation>
    </message>
    <message>
        <source>other SGF properties</source>
        <translation>其他 SGF 属性</translation>
    </message>
    <message>
        <source>the players&apos; names</source>
        <translation>对局者姓名</translation>
    </message>
    <message>
        <source>the event</source>
        <translation>赛事名称</translation>
    </message>
    <message>
        <source>the date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>the opening&apos;s swaps and offers</source>
        <translation>开局的交换和打点</translation>
    </message>
    <message>
        <source>which opening moves were given</source>
        <translation>预设开局的手数</translation>
    </message>
    <message>
        <source>the CPU&apos;s level</source>
        <translation>电脑等级</translation>
    </message>
    <message>
        <source>the clocks</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>the mark as assisted</source>
        <translation>“使用了辅助”的标记</translation>
    </message>
    <message>
        <source>The text is written in UTF-8, which RenLib will misread.</source>
        <translation>文字将以 UTF-8 写入，在 RenLib 中会显示为乱码。</translation>
    </message>
    <message>
        <source>The file that would be replaced holds several games, and all of them would go.</source>
        <translation>将被覆盖的文件中有多个对局，它们都会丢失。</translation>
    </message>
    <message>
        <source>The file that would be replaced has parts that Banmen cannot read, and they would go.</source>
        <translation>将被覆盖的文件中有 Banmen 无法读取的部分，这些内容会丢失。</translation>
    </message>
    <message>
        <source>The file that would be replaced has details that Banmen does not keep, such as times or scores.</source>
        <translation>将被覆盖的文件中有 Banmen 不保留的信息，例如用时或评分。</translation>
    </message>
    <message>
        <source>%1 does not keep: %2.</source>
        <translation>%1 不会保存：%2。</translation>
    </message>
    <message>
        <source>Both players passed</source>
        <translation>双方连续停一手</translation>
    </message>
    <message>
        <source>That point, or one that makes the same shape, is on offer already</source>
        <translation>该点或与之同形的点已经是打点了</translation>
    </message>
    <message>
        <source>The last move was a pass</source>
        <translation>上一手是停一手</translation>
    </message>
    <message>
        <source>The game stays as it was played, so this is now a copy of it</source>
        <translation>原对局保持不变，现在编辑的是它的副本</translation>
    </message>
    <message>
        <source>The game is over, so this move is a variation</source>
        <translation>对局已经结束，这一手将作为变化</translation>
    </message>
    <message>
        <source>The change counts from the next game, or after Undo</source>
        <translation>此更改从下一局或悔棋之后生效</translation>
    </message>
    <message>
        <source>The moves that followed the earlier choice are kept in History</source>
        <translation>先前选择之后的着法已保留在历史记录中</translation>
    </message>
    <message>
        <source>This game is in History already</source>
        <translation>本局已在历史记录中</translation>
    </message>
    <message>
        <source>The file would open as a win for the other side.</source>
        <translation>打开该文件时，胜负会颠倒。</translation>
    </message>
    <message>
        <source>Nobody may pass in the first three moves, or while an opening rule holds</source>
        <translation>前三手以及按开局规则落子期间不能停一手</translation>
    </message>
    <message>
        <source>The game is kept in History</source>
        <translation>已保留到历史记录</translation>
    </message>
    <message>
        <source>Play the move that you have in mind</source>
        <translation>请下出想试的着法</translation>
    </message>
    <message>
        <source>It is neither a book of Edax 4 nor a database of Rapfi or Yixin-Board</source>
        <translation>它既不是 Edax 4 的开局库，也不是 Rapfi 或 Yixin-Board 的数据库</translation>
    </message>
    <message>
        <source>The book is damaged or cut short</source>
        <translation>开局库已损坏或不完整</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 GiB or %2 positions</source>
        <translation>超过了 %1 GiB 或 %2 个局面的上限</translation>
    </message>
    <message>
        <source>It holds no values for a board and a rule that Banmen has</source>
        <translation>其中没有 Banmen 所支持的棋盘和规则的评分</translation>
    </message>
    <message>
        <source>These values are from a newer version of Banmen, and are left as they are (%1)</source>
        <translation>这些评分来自更新版本的 Banmen，未作任何改动（%1）</translation>
    </message>
    <message>
        <source>These values are damaged, and cannot be used. Remove them in Settings, and restore a backup or import the book again (%1)</source>
        <translation>这些评分已损坏，无法使用。请在设置中将其移除，再恢复备份或重新导入开局库（%1）</translation>
    </message>
    <message>
        <source>Values cannot be stored. The disk may be full, or the folder read-only (%1: %2)</source>
        <translation>无法保存评分。磁盘可能已满，或文件夹为只读（%1：%2）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln repertoire note(s)</source>
        <translation>
            <numerusform>%Ln 条“我的开局”笔记</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln analysed position(s)</source>
        <translation>
            <numerusform>%Ln 个已分析的局面</numerusform>
        </translation>
    </message>
    <message>
        <source>the remembered values</source>
        <translation>已保存的评分</translation>
    </message>
    <message>
        <source>The values and their lines are in the tree. Undo takes them out again</source>
        <translation>评分和变化已写入变化树，悔棋即可撤销</translation>
    </message>
    <message>
        <source>The engine has yet to analyse this position</source>
        <translation>引擎还没有分析过此局面</translation>
    </message>
    <message>
        <source>RIF rule</source>
        <translation>五手两打（RIF）</translation>
    </message>
    <message>
        <source>Yamaguchi</source>
        <translation>五手N打（山口）</translation>
    </message>
    <message numerus="yes">
        <source>Place stone 4 anywhere. Black must then offer %n fifth stone(s).</source>
        <translation>
            <numerusform>请在任意位置下第四手，然后黑方须给出 %n 个五手打点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Place stone 3 inside the marked area. You then name the number of fifth stones.</source>
        <translation>请在标出的范围内下第三手，然后指定第五手的打点数。</translation>
    </message>
    <message>
        <source>Ask again for the move.</source>
        <translation>再按一次会给出着法。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) of study</source>
        <translation>
            <numerusform>%Ln条学习记录</numerusform>
        </translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Casual player</source>
        <translation>初级</translation>
    </message>
    <message>
        <source>Keen player</source>
        <translation>中级</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Strong player</source>
        <translation>强手</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大师</translation>
    </message>
    <message>
        <source>Grandmaster</source>
        <translation>特级大师</translation>
    </message>
    <message>
        <source>Full strength</source>
        <translation>全力</translation>
    </message>
    <message numerus="yes">
        <source>%1 with %n corner(s) for you</source>
        <translation>
            <numerusform>%1（让你%n个角）</numerusform>
        </translation>
    </message>
    <message>
        <source>A set can have at most %1 problems</source>
        <translation>一个习题集最多只能有 %1 题</translation>
    </message>
    <message>
        <source>There is nothing to solve, since the game has not begun or is over</source>
        <translation>对局尚未开始或已经结束，没有可解的内容</translation>
    </message>
    <message>
        <source>“%1” is no goal for this position</source>
        <translation>“%1”不能作为这个局面的目标</translation>
    </message>
    <message>
        <source>It is not a file of results that Banmen has saved, or it is damaged</source>
        <translation>这不是 Banmen 保存的成绩文件，或者文件已损坏</translation>
    </message>
    <message>
        <source>A newer version of Banmen has saved these results</source>
        <translation>这份成绩由更新版本的 Banmen 保存</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem set(s)</source>
        <translation>
            <numerusform>%Ln 个习题集</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) tried</source>
        <translation>
            <numerusform>%Ln 道做过的习题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln further player(s)</source>
        <translation>
            <numerusform>另外 %Ln 位棋手</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln 题</numerusform>
        </translation>
    </message>
    <message>
        <source>Programs lay out .pos files differently. One from Yixin-Board opens as the mirror image of the game</source>
        <translation>各程序的 .pos 文件棋盘方向不同。Yixin-Board 的文件会以镜像方式打开</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draft(s)</source>
        <translation>
            <numerusform>%Ln 份草稿</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OpeningNames</name>
    <message>
        <source>Kansei (D1)</source>
        <translation>寒星局（直指1）</translation>
    </message>
    <message>
        <source>Keigetsu (D2)</source>
        <translation>溪月局（直指2）</translation>
    </message>
    <message>
        <source>Sosei (D3)</source>
        <translation>疏星局（直指3）</translation>
    </message>
    <message>
        <source>Kagetsu (D4)</source>
        <translation>花月局（直指4）</translation>
    </message>
    <message>
        <source>Zangetsu (D5)</source>
        <translation>残月局（直指5）</translation>
    </message>
    <message>
        <source>Ugetsu (D6)</source>
        <translation>雨月局（直指6）</translation>
    </message>
    <message>
        <source>Kinsei (D7)</source>
        <translation>金星局（直指7）</translation>
    </message>
    <message>
        <source>Shogetsu (D8)</source>
        <translation>松月局（直指8）</translation>
    </message>
    <message>
        <source>Kyugetsu (D9)</source>
        <translation>丘月局（直指9）</translation>
    </message>
    <message>
        <source>Shingetsu (D10)</source>
        <translation>新月局（直指10）</translation>
    </message>
    <message>
        <source>Zuisei (D11)</source>
        <translation>瑞星局（直指11）</translation>
    </message>
    <message>
        <source>Sangetsu (D12)</source>
        <translation>山月局（直指12）</translation>
    </message>
    <message>
        <source>Yusei (D13)</source>
        <translation>游星局（直指13）</translation>
    </message>
    <message>
        <source>Chosei (I1)</source>
        <translation>长星局（斜指1）</translation>
    </message>
    <message>
        <source>Kyogetsu (I2)</source>
        <translation>峡月局（斜指2）</translation>
    </message>
    <message>
        <source>Kosei (I3)</source>
        <translation>恒星局（斜指3）</translation>
    </message>
    <message>
        <source>Suigetsu (I4)</source>
        <translation>水月局（斜指4）</translation>
    </message>
    <message>
        <source>Ryusei (I5)</source>
        <translation>流星局（斜指5）</translation>
    </message>
    <message>
        <source>Ungetsu (I6)</source>
        <translation>云月局（斜指6）</translation>
    </message>
    <message>
        <source>Hogetsu (I7)</source>
        <translation>浦月局（斜指7）</translation>
    </message>
    <message>
        <source>Rangetsu (I8)</source>
        <translation>岚月局（斜指8）</translation>
    </message>
    <message>
        <source>Gingetsu (I9)</source>
        <translation>银月局（斜指9）</translation>
    </message>
    <message>
        <source>Myojo (I10)</source>
        <translation>明星局（斜指10）</translation>
    </message>
    <message>
        <source>Shagetsu (I11)</source>
        <translation>斜月局（斜指11）</translation>
    </message>
    <message>
        <source>Meigetsu (I12)</source>
        <translation>名月局（斜指12）</translation>
    </message>
    <message>
        <source>Suisei (I13)</source>
        <translation>彗星局（斜指13）</translation>
    </message>
    <message>
        <source>Perpendicular opening</source>
        <translation>垂直开局</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>虎定式</translation>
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
        <translation>Comp&apos;Oth</translation>
    </message>
    <message>
        <source>Kung</source>
        <translation>Kung</translation>
    </message>
    <message>
        <source>No-Kung</source>
        <translation>No-Kung</translation>
    </message>
    <message>
        <source>Leader&apos;s Tiger</source>
        <translation>Leader&apos;s Tiger</translation>
    </message>
    <message>
        <source>Brightwell</source>
        <translation>Brightwell</translation>
    </message>
    <message>
        <source>Rose-Bill</source>
        <translation>Rose-Bill</translation>
    </message>
    <message>
        <source>Tamenori</source>
        <translation>Tamenori</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>猫定式</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>Italian</translation>
    </message>
    <message>
        <source>Swallow</source>
        <translation>Swallow</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>马定式</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔定式</translation>
    </message>
    <message>
        <source>Shaman</source>
        <translation>Shaman</translation>
    </message>
    <message>
        <source>Inoue</source>
        <translation>Inoue</translation>
    </message>
    <message>
        <source>Ralle</source>
        <translation>Ralle</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Diagonal opening</source>
        <translation>对角开局</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>牛定式</translation>
    </message>
    <message>
        <source>Chimney</source>
        <translation>Chimney</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Bat</translation>
    </message>
    <message>
        <source>Tanida</source>
        <translation>Tanida</translation>
    </message>
    <message>
        <source>Heath</source>
        <translation>Heath</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>蛇定式</translation>
    </message>
    <message>
        <source>Raccoon Dog</source>
        <translation>Raccoon Dog</translation>
    </message>
    <message>
        <source>Buffalo</source>
        <translation>Buffalo</translation>
    </message>
    <message>
        <source>Parallel opening</source>
        <translation>平行开局</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>鼠定式</translation>
    </message>
    <message>
        <source>Lightning Bolt</source>
        <translation>Lightning Bolt</translation>
    </message>
    <message>
        <source>Scorpion</source>
        <translation>Scorpion</translation>
    </message>
    <message>
        <source>Logistello</source>
        <translation>Logistello</translation>
    </message>
    <message>
        <source>New Scorpion</source>
        <translation>New Scorpion</translation>
    </message>
    <message>
        <source>D8 Comp&apos;Oth</source>
        <translation>D8 Comp&apos;Oth</translation>
    </message>
    <message>
        <source>F.A.T. Draw</source>
        <translation>F.A.T. Draw</translation>
    </message>
    <message>
        <source>Sharp Comp&apos;Oth</source>
        <translation>Sharp Comp&apos;Oth</translation>
    </message>
    <message>
        <source>Classic Scorpion</source>
        <translation>Classic Scorpion</translation>
    </message>
    <message>
        <source>Sand Tiger</source>
        <translation>Sand Tiger</translation>
    </message>
    <message>
        <source>Diagonal Kung</source>
        <translation>Diagonal Kung</translation>
    </message>
    <message>
        <source>Holgersson</source>
        <translation>Holgersson</translation>
    </message>
    <message>
        <source>Delayed Brightwell</source>
        <translation>Delayed Brightwell</translation>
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
        <translation>Bond</translation>
    </message>
    <message>
        <source>Kaneda</source>
        <translation>Kaneda</translation>
    </message>
    <message>
        <source>Brightwell Wing</source>
        <translation>Brightwell Wing</translation>
    </message>
    <message>
        <source>Orca</source>
        <translation>Orca</translation>
    </message>
    <message>
        <source>Central Tiger</source>
        <translation>Central Tiger</translation>
    </message>
    <message>
        <source>Stockholm variation</source>
        <translation>Stockholm variation</translation>
    </message>
    <message>
        <source>French Tamenori</source>
        <translation>French Tamenori</translation>
    </message>
    <message>
        <source>Sophia</source>
        <translation>Sophia</translation>
    </message>
    <message>
        <source>Central Rose-Bill</source>
        <translation>Central Rose-Bill</translation>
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
        <translation>Public Draw</translation>
    </message>
    <message>
        <source>Nicolet</source>
        <translation>Nicolet</translation>
    </message>
    <message>
        <source>Tori Hook</source>
        <translation>Tori Hook</translation>
    </message>
    <message>
        <source>Tori Straight</source>
        <translation>Tori Straight</translation>
    </message>
    <message>
        <source>No-Rose-Bill</source>
        <translation>No-Rose-Bill</translation>
    </message>
    <message>
        <source>Grand Central</source>
        <translation>Grand Central</translation>
    </message>
    <message>
        <source>Penloup-Juhem</source>
        <translation>Penloup-Juhem</translation>
    </message>
    <message>
        <source>Requiem</source>
        <translation>Requiem</translation>
    </message>
    <message>
        <source>Southern Cross</source>
        <translation>Southern Cross</translation>
    </message>
    <message>
        <source>Ishii</source>
        <translation>Ishii</translation>
    </message>
    <message>
        <source>Mainline Tiger</source>
        <translation>Mainline Tiger</translation>
    </message>
    <message>
        <source>Crayfish</source>
        <translation>Crayfish</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragon</translation>
    </message>
    <message>
        <source>Raijin</source>
        <translation>Raijin</translation>
    </message>
    <message>
        <source>Ganglion</source>
        <translation>Ganglion</translation>
    </message>
    <message>
        <source>Sakaguchi</source>
        <translation>Sakaguchi</translation>
    </message>
    <message>
        <source>No-Cat</source>
        <translation>No-Cat</translation>
    </message>
    <message>
        <source>Sea Otter</source>
        <translation>Sea Otter</translation>
    </message>
    <message>
        <source>Iago</source>
        <translation>Iago</translation>
    </message>
    <message>
        <source>Greenberg</source>
        <translation>Greenberg</translation>
    </message>
    <message>
        <source>Sharp Rose</source>
        <translation>Sharp Rose</translation>
    </message>
    <message>
        <source>Rose-Birth</source>
        <translation>Rose-Birth</translation>
    </message>
    <message>
        <source>Rose-Tamenori</source>
        <translation>Rose-Tamenori</translation>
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
        <translation>Flat Rose</translation>
    </message>
    <message>
        <source>Rotating Flat</source>
        <translation>Rotating Flat</translation>
    </message>
    <message>
        <source>Rotating Flat (Kling)</source>
        <translation>Rotating Flat (Kling)</translation>
    </message>
    <message>
        <source>Murakami variation</source>
        <translation>Murakami variation</translation>
    </message>
    <message>
        <source>8-Shot</source>
        <translation>8-Shot</translation>
    </message>
    <message>
        <source>Bhagat</source>
        <translation>Bhagat</translation>
    </message>
    <message>
        <source>Mimura</source>
        <translation>Mimura</translation>
    </message>
    <message>
        <source>Owaku</source>
        <translation>Owaku</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>Crane</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>Hare</translation>
    </message>
    <message>
        <source>Bat (Kling Alternative)</source>
        <translation>Bat (Kling Alternative)</translation>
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
        <translation>Sailboat</translation>
    </message>
    <message>
        <source>Kaisokusen</source>
        <translation>Kaisokusen</translation>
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
        <translation>Canoe</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Tank</translation>
    </message>
    <message>
        <source>Ishibashi</source>
        <translation>Ishibashi</translation>
    </message>
    <message>
        <source>Yogurt Pudding</source>
        <translation>Yogurt Pudding</translation>
    </message>
    <message>
        <source>Heath-Chimney</source>
        <translation>Heath-Chimney</translation>
    </message>
    <message>
        <source>Iwasaki variation</source>
        <translation>Iwasaki variation</translation>
    </message>
    <message>
        <source>Heath-Bat</source>
        <translation>Heath-Bat</translation>
    </message>
    <message>
        <source>Classic Heath</source>
        <translation>Classic Heath</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Pyramid</translation>
    </message>
    <message>
        <source>Lysons</source>
        <translation>Lysons</translation>
    </message>
    <message>
        <source>Hokuriku Buffalo</source>
        <translation>Hokuriku Buffalo</translation>
    </message>
    <message>
        <source>Tanida Buffalo</source>
        <translation>Tanida Buffalo</translation>
    </message>
    <message>
        <source>Maruoka Buffalo</source>
        <translation>Maruoka Buffalo</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Rocket</translation>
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
        <translation>X-square opening</translation>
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
        <translation>黑白棋</translation>
    </message>
    <message>
        <source>Type where your disc goes: its row, then its column (1–8)</source>
        <translation>请输入落子位置：先行后列（1~8）</translation>
    </message>
    <message>
        <source>f5 or 56</source>
        <translation>f5 或 56</translation>
    </message>
    <message>
        <source>Mark stable discs</source>
        <translation>标出稳定子</translation>
    </message>
</context>
<context>
    <name>PlanWords</name>
    <message>
        <source>Play a game, and review it</source>
        <translation>下一局并复盘</translation>
    </message>
    <message>
        <source>Its mistakes decide what comes next</source>
        <translation>其中的失误决定接下来学什么</translation>
    </message>
    <message>
        <source>Review your game</source>
        <translation>复盘你的对局</translation>
    </message>
    <message>
        <source>See where it turned, and try those moves again</source>
        <translation>看看胜负的转折点，再重下那几手</translation>
    </message>
    <message>
        <source>Play %1, and review the game</source>
        <translation>与 %1对弈并复盘</translation>
    </message>
    <message>
        <source>Win to reach %1</source>
        <translation>获胜即可挑战 %1</translation>
    </message>
    <message>
        <source>“%1” costs you most</source>
        <translation>“%1”是你最大的弱点</translation>
    </message>
    <message>
        <source>On what you have learned so far</source>
        <translation>只考已经学过的内容</translation>
    </message>
    <message>
        <source>At your level</source>
        <translation>适合你的水平</translation>
    </message>
    <message>
        <source>How to play %1</source>
        <translation>%1怎么下</translation>
    </message>
    <message>
        <source>The rules, in a few moves</source>
        <translation>几步就学会规则</translation>
    </message>
    <message numerus="yes">
        <source>Practise %n position(s)</source>
        <translation>
            <numerusform>复习%n个局面</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed them before</source>
        <translation>你以前在这里下错过</translation>
    </message>
    <message>
        <source>Go through your lines</source>
        <translation>复习你的变化</translation>
    </message>
    <message numerus="yes">
        <source>Go through %n line(s)</source>
        <translation>
            <numerusform>复习%n个变化</numerusform>
        </translation>
    </message>
    <message>
        <source>From your repertoire</source>
        <translation>来自“我的开局”</translation>
    </message>
    <message numerus="yes">
        <source>Play out %n ending(s)</source>
        <translation>
            <numerusform>下完%n个残局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %n win(s) by fours</source>
        <translation>
            <numerusform>心算%n道连续冲四胜</numerusform>
        </translation>
    </message>
    <message>
        <source>The course is done, so this keeps you sharp</source>
        <translation>课程已学完，用它保持手感</translation>
    </message>
    <message>
        <source>Five puzzles</source>
        <translation>五道题</translation>
    </message>
    <message numerus="yes">
        <source>Five puzzles: %n to go</source>
        <translation>
            <numerusform>五道题（还剩%n道）</numerusform>
        </translation>
    </message>
    <message>
        <source>A mix of the chapter&apos;s lessons</source>
        <translation>本章各课的综合练习</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>第%1课：%2</translation>
    </message>
    <message>
        <source>Next in the course</source>
        <translation>课程的下一步</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) left to solve</source>
        <translation>
            <numerusform>还剩%n道习题</numerusform>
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
        <translation>后手</translation>
    </message>
</context>
<context>
    <name>ProblemMessages</name>
    <message>
        <source>Win</source>
        <translation>取胜</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>防守</translation>
    </message>
    <message>
        <source>Get the best score</source>
        <translation>下出最佳子数</translation>
    </message>
    <message>
        <source>Win by fours</source>
        <translation>连续冲四胜</translation>
    </message>
    <message>
        <source>Which points are forbidden?</source>
        <translation>哪些点是禁手？</translation>
    </message>
    <message>
        <source>Find the best move</source>
        <translation>找出最佳着法</translation>
    </message>
    <message>
        <source>%1 to play and win.</source>
        <translation>%1先行，如何取胜？</translation>
    </message>
    <message>
        <source>%1 to play and stop the attack.</source>
        <translation>%1先行，请挡住对方的进攻。</translation>
    </message>
    <message>
        <source>%1 to play, and get the best score.</source>
        <translation>%1先行，请下出最佳子数。</translation>
    </message>
    <message>
        <source>%1 to play and win by fours alone.</source>
        <translation>%1先行，请用连续冲四取胜。</translation>
    </message>
    <message>
        <source>Which points are forbidden to Black?</source>
        <translation>哪些点是黑方的禁手？</translation>
    </message>
    <message>
        <source>%1 to play. Find the best move.</source>
        <translation>%1先行，最佳着法在哪里？</translation>
    </message>
    <message>
        <source>Banmen has found no solution.</source>
        <translation>Banmen 没有找到解。</translation>
    </message>
    <message>
        <source>Also right: %1</source>
        <translation>另解：%1</translation>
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
        <translation>%1（长连）</translation>
    </message>
    <message>
        <source>No point is forbidden.</source>
        <translation>没有禁手点。</translation>
    </message>
    <message>
        <source>The rules give another answer: %1</source>
        <translation>按规则，答案并非如此：%1</translation>
    </message>
    <message>
        <source>No move reaches this goal.</source>
        <translation>没有着法能达到这个目标。</translation>
    </message>
    <message>
        <source>Banmen can neither confirm nor refute this answer.</source>
        <translation>Banmen 既无法证实也无法推翻这个答案。</translation>
    </message>
    <message>
        <source>There is more than one solution. These work too: %1</source>
        <translation>本题不止一个解。这些着法也成立：%1</translation>
    </message>
    <message>
        <source>Banmen&apos;s solution begins with: %1</source>
        <translation>Banmen 的解第一手是：%1</translation>
    </message>
    <message>
        <source>%1, later in the solution,</source>
        <translation>解答中途的 %1</translation>
    </message>
    <message>
        <source>%1 does not reach the goal.</source>
        <translation>%1 达不到目标。</translation>
    </message>
    <message>
        <source>%1 does not seem to reach the goal.</source>
        <translation>%1 似乎达不到目标。</translation>
    </message>
    <message>
        <source>The best reply is %1.</source>
        <translation>对方的最佳应手是%1。</translation>
    </message>
    <message>
        <source>Problem %1: %2</source>
        <translation>第 %1 题：%2</translation>
    </message>
    <message>
        <source>Problem %1, “%2”: %3</source>
        <translation>第 %1 题“%2”：%3</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>借助提示</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>未解出</translation>
    </message>
    <message>
        <source>1 try</source>
        <translation>1 次</translation>
    </message>
    <message>
        <source>%1 tries</source>
        <translation>%1 次</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>棋手 %1</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>名字最多 %1 个字符。</translation>
    </message>
    <message>
        <source>Another player has this name.</source>
        <translation>已有棋手使用这个名字。</translation>
    </message>
    <message>
        <source>A removed player has this name. Bring them back, or rename them.</source>
        <translation>一位已移除的棋手使用这个名字。请将其恢复或改名。</translation>
    </message>
    <message>
        <source>One player must stay. Add another first.</source>
        <translation>至少要保留一位棋手。请先添加另一位。</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>请先输入名字。</translation>
    </message>
    <message>
        <source>Every move loses by force here.</source>
        <translation>这个局面无论怎么下都必败。</translation>
    </message>
    <message>
        <source>Not solved, despite help</source>
        <translation>借助提示仍未解出</translation>
    </message>
</context>
<context>
    <name>ResultsTable</name>
    <message>
        <source>Player</source>
        <translation>棋手</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>借助提示</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>答错人数</translation>
    </message>
</context>
<context>
    <name>ReviewSummary</name>
    <message>
        <source>Well done: move %1 was the best answer to a mistake.</source>
        <translation>做得好：第 %1 手以最佳着法抓住了对方的失误。</translation>
    </message>
    <message numerus="yes">
        <source>Well done: %n good move(s) in a row, from move %1 to move %2.</source>
        <translation>
            <numerusform>做得好：从第 %1 手到第 %2 手，连续下出 %n 步好棋。</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done: move %1 was the best move.</source>
        <translation>做得好：第 %1 手是最佳着法。</translation>
    </message>
    <message>
        <source>Lessons for %1</source>
        <translation>%1的得失</translation>
    </message>
    <message numerus="yes">
        <source>%1: move(s) %2</source>
        <translation>
            <numerusform>%1：第 %2 手</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between move numbers</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>没有失误。</translation>
    </message>
    <message>
        <source>No one idea explains the mistakes. The first is move %1.</source>
        <translation>这些失误无法用某一个要点来解释。第一个失误是第 %1 手。</translation>
    </message>
    <message>
        <source>How %1 wins</source>
        <translation>%1的胜法</translation>
    </message>
    <message>
        <source>From move %1: %2</source>
        <translation>从第 %1 手起：%2</translation>
    </message>
    <message>
        <source>The last chance to stop it was move %1: %2 instead of %3.</source>
        <translation>最后的防守机会是第 %1 手：应下 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>Your repertoire as %1</source>
        <translation>我的开局（%1）</translation>
    </message>
    <message>
        <source>The game follows it to the end of a line, at move %1.</source>
        <translation>本局按准备的变化一直下到它的末尾，即第 %1 手。</translation>
    </message>
    <message>
        <source>You left it at move %1, with %2. You had prepared %3.</source>
        <translation>你在第 %1 手下%2，偏离了准备的变化。你准备的是%3。</translation>
    </message>
    <message>
        <source>Your opponent left it at move %1, with %2. You had prepared for %3.</source>
        <translation>对方在第 %1 手下%2，偏离了你准备的变化。你准备应对的是%3。</translation>
    </message>
    <message>
        <source>No last chance was found. The loss is first proved at move %1.</source>
        <translation>没有找到最后的机会。败局最早在第%1手得到证明。</translation>
    </message>
    <message>
        <source>No big mistake. The game slipped away from move %1 on.</source>
        <translation>没有大的失误。从第%1手起形势逐渐不利。</translation>
    </message>
</context>
<context>
    <name>SelectionWords</name>
    <message>
        <source>%1 as %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入的对局</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>我的对局</translation>
    </message>
    <message>
        <source>CPU games too</source>
        <translation>含电脑对局</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>所有棋手</translation>
    </message>
</context>
<context>
    <name>SolverMessages</name>
    <message>
        <source>%1: win by fours (VCF)</source>
        <translation>%1连续冲四胜（VCF）</translation>
    </message>
    <message>
        <source>%1: win by threats (VCT)</source>
        <translation>%1追胜（VCT）</translation>
    </message>
    <message>
        <source>Defences to %1&apos;s VCF</source>
        <translation>%1 VCF 的防点</translation>
    </message>
    <message>
        <source>Defences to %1&apos;s VCT</source>
        <translation>%1 VCT 的防点</translation>
    </message>
    <message>
        <source>The exact score of each move</source>
        <translation>每手棋的精确子差</translation>
    </message>
    <message>
        <source>%1 has no win by fours. That is proved.</source>
        <translation>%1没有连续冲四胜，这已得到证明。</translation>
    </message>
    <message>
        <source>No win by threats was found for %1. That does not prove that there is none.</source>
        <translation>没有找到%1的追胜，但这并不证明它不存在。</translation>
    </message>
    <message>
        <source>With perfect play, %1 scores %2: %3</source>
        <translation>双方最佳应对下，%1为 %2：%3</translation>
    </message>
    <message>
        <source>%1 wins: %2</source>
        <translation>%1获胜：%2</translation>
    </message>
    <message>
        <source>If it were %1&apos;s move, this would win: %2</source>
        <translation>如果轮到%1，这样下可以获胜：%2</translation>
    </message>
    <message>
        <source>No move stops it. That is proved.</source>
        <translation>任何着法都防不住，这已得到证明。</translation>
    </message>
    <message>
        <source>No one move stops it.</source>
        <translation>单靠一手防不住。</translation>
    </message>
    <message>
        <source>These leave no win by fours: %1</source>
        <translation>这些着法可以防住连续冲四：%1</translation>
    </message>
    <message>
        <source>After these, no win was found, though there may be one: %1</source>
        <translation>在这些着法之后没有找到胜法，但未必没有：%1</translation>
    </message>
    <message>
        <source>These fours put it off: %1</source>
        <translation>这些冲四只能拖延：%1</translation>
    </message>
    <message>
        <source>Proved earlier: %1 for %2, by %3</source>
        <translation>此前已证明：%2视角 %1，变化为 %3</translation>
    </message>
    <message>
        <source>Proved earlier: %1 wins, by %2</source>
        <translation>此前已证明：%1胜，变化为 %2</translation>
    </message>
</context>
<context>
    <name>SquareWords</name>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>legal move</source>
        <translation>可落子</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>最后一手</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>禁手</translation>
    </message>
    <message>
        <source>winning line</source>
        <translation>获胜连线</translation>
    </message>
    <message>
        <source>on offer</source>
        <translation>打点</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>有标记</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>stable</source>
        <translation>稳定子</translation>
    </message>
    <message>
        <source>threat by %1</source>
        <translation>%1的威胁点</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>marked as good</source>
        <translation>标为好点</translation>
    </message>
    <message>
        <source>number %1</source>
        <translation>序号 %1</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>reference %1</source>
        <translation>参考 %1</translation>
    </message>
    <message>
        <source>branch %1</source>
        <translation>变化 %1</translation>
    </message>
    <message>
        <source>main line</source>
        <translation>主线</translation>
    </message>
    <message>
        <source>branch %1 from elsewhere in the tree</source>
        <translation>变化树别处的变化 %1</translation>
    </message>
    <message>
        <source>my repertoire %1</source>
        <translation>我的开局 %1</translation>
    </message>
</context>
<context>
    <name>TaskWords</name>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>That does not hold</source>
        <translation>这样防不住</translation>
    </message>
    <message>
        <source>That is not the way to win</source>
        <translation>这不是取胜的下法</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>还有更好的着法</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>做得好</translation>
    </message>
    <message>
        <source>That is the best move</source>
        <translation>这是最佳着法</translation>
    </message>
    <message>
        <source>That is a good move</source>
        <translation>这是好棋</translation>
    </message>
    <message>
        <source>The best move is %1</source>
        <translation>最佳着法是 %1</translation>
    </message>
    <message>
        <source>Choose one of the lettered moves.</source>
        <translation>请从标有字母的着法中选择。</translation>
    </message>
    <message>
        <source>That is in your repertoire too, but this line goes another way.</source>
        <translation>这一手也在“我的开局”里，但这条变化下的是另一手。</translation>
    </message>
    <message>
        <source>Not that one. Try the ring at %1.</source>
        <translation>不是这里。试试圆圈所在的%1。</translation>
    </message>
    <message>
        <source>Your opponent must pass. Play again.</source>
        <translation>对方只能停一手，请继续下。</translation>
    </message>
    <message>
        <source>Your opponent has played %1. Go on to the win.</source>
        <translation>对方下了%1。请继续，直到获胜。</translation>
    </message>
    <message>
        <source>Play the ring at %1.</source>
        <translation>请下在圆圈标出的%1。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>After %1, the winning chances of %2 are about %3. Another move leaves them more even.</source>
        <translation>下%1之后，%2的胜率约为 %3。还有更接近均势的下法。</translation>
    </message>
    <message>
        <source>After %1, Banmen finds no forced win.</source>
        <translation>下%1之后，Banmen 找不到必胜的下法。</translation>
    </message>
    <message>
        <source>The best reply is %1.</source>
        <translation>对方的最佳应手是%1。</translation>
    </message>
    <message>
        <source>Your way wins too. To see the lesson&apos;s, try again and ask for the answer.</source>
        <translation>你的下法也能赢。想看课程的下法，请再试一次并查看答案。</translation>
    </message>
    <message>
        <source>Your opponent has blocked at %1, and still threatens to win. Go on defending.</source>
        <translation>对方挡在%1，仍有必胜的威胁。请继续防守。</translation>
    </message>
    <message>
        <source>Count it out</source>
        <translation>数一数</translation>
    </message>
    <message>
        <source>The count is %1</source>
        <translation>答案是%1子</translation>
    </message>
    <message>
        <source>It is not %1. Add each of your moves and its flips, and subtract your opponent&apos;s flips.</source>
        <translation>不是%1子。自己每下一手加上落子和翻转的子数，再减去被对方翻转的子数。</translation>
    </message>
    <message>
        <source>After %1, there is no win by fours.</source>
        <translation>下%1之后没有连续冲四胜。</translation>
    </message>
    <message>
        <source>You cannot play there now. Remember your own stones, and those that blocked them.</source>
        <translation>现在不能下在那里。想一想你已下的棋子和对方挡的棋子。</translation>
    </message>
    <message>
        <source>You could still win after that, but there is a much quicker way.</source>
        <translation>这样下仍然能赢，但有快得多的胜法。</translation>
    </message>
    <message>
        <source>Forbidden points</source>
        <translation>禁手点</translation>
    </message>
    <message>
        <source>That works too, but this problem asks for another move.</source>
        <translation>这样也成立，但本题要找的是另一手。</translation>
    </message>
    <message>
        <source>Not yet. At least one point is missing.</source>
        <translation>还不对。至少漏了一个点。</translation>
    </message>
    <message>
        <source>Not yet. At least one mark is wrong.</source>
        <translation>还不对。至少有一个点标错了。</translation>
    </message>
    <message>
        <source>That is not the answer</source>
        <translation>这不是答案</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>答案是 %1</translation>
    </message>
    <message>
        <source>Click each of them, and then Check. There may be none.</source>
        <translation>请逐个点击，再按“检查”。也可能一个都没有。</translation>
    </message>
    <message>
        <source>Right so far. Go on.</source>
        <translation>到目前都对。请继续。</translation>
    </message>
    <message>
        <source>This problem asks for another move.</source>
        <translation>本题要找的是另一手。</translation>
    </message>
    <message>
        <source>That may win too, but Banmen cannot prove it. Look for a surer way.</source>
        <translation>这样也许能赢，但 Banmen 无法证明。请找更确定的下法。</translation>
    </message>
</context>
<context>
    <name>ValueMessages</name>
    <message>
        <source>Win</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>负</translation>
    </message>
    <message>
        <source>book</source>
        <translation>开局库</translation>
    </message>
    <message>
        <source>proved</source>
        <translation>已证明</translation>
    </message>
    <message>
        <source>backed up</source>
        <translation>由后续回推</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>深度%1</translation>
    </message>
    <message>
        <source>Banmen&apos;s book</source>
        <translation>Banmen 开局库</translation>
    </message>
    <message>
        <source>My analysis</source>
        <translation>我的分析</translation>
    </message>
    <message>
        <source>backed up from later positions</source>
        <translation>由后续局面回推</translation>
    </message>
    <message>
        <source>not checked by Banmen</source>
        <translation>未经 Banmen 验证</translation>
    </message>
    <message>
        <source>in Rapfi&apos;s points</source>
        <translation>Rapfi 的分值</translation>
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
            <numerusform>%Ln 个局面</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was not imported. %2</source>
        <translation>未导入 %1。%2</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln position(s) from %1</source>
        <translation>
            <numerusform>已从 %1 导入 %Ln 个局面</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln position(s) of a board or a rule that Banmen does not have</source>
        <translation>
            <numerusform>略去了 %Ln 个棋盘或规则不受 Banmen 支持的局面</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Score sheet: %1</source>
        <translation>记录纸：%1</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>赛事</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>子数</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Opening rule</source>
        <translation>开局规则</translation>
    </message>
</context>
<context>
    <name>banmen::AboutDialog</name>
    <message>
        <source>About Banmen</source>
        <translation>关于 Banmen</translation>
    </message>
    <message>
        <source>Othello and Gomoku, with a coach. Free software under the MIT licence. Othello is a trademark of its owner.</source>
        <translation>带教练的黑白棋与五子棋。以 MIT 许可证发布的自由软件。Othello 是其所有者的商标。</translation>
    </message>
    <message>
        <source>Banmen is built with these libraries. The file LIBRARIES.txt, which comes with it, has the details.</source>
        <translation>Banmen 使用了以下库。详情见随附的 LIBRARIES.txt。</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>库</translation>
    </message>
    <message>
        <source>%1 %2, licence: %3</source>
        <translation>%1 %2，许可证：%3</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>源代码：%1</translation>
    </message>
</context>
<context>
    <name>banmen::AnalyseHeader</name>
    <message>
        <source>Go back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从此局面对弈</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>摆棋</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Edit details</source>
        <translation>编辑对局信息</translation>
    </message>
    <message>
        <source>Open my draft</source>
        <translation>打开草稿</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>放弃…</translation>
    </message>
    <message>
        <source>An empty board</source>
        <translation>空棋盘</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>What I have copied</source>
        <translation>剪贴板中的棋谱</translation>
    </message>
    <message>
        <source>A game in History</source>
        <translation>历史记录中的对局</translation>
    </message>
    <message>
        <source>The game on Play</source>
        <translation>“对弈”中的对局</translation>
    </message>
    <message>
        <source>A file as reference…</source>
        <translation>用作参考棋谱的文件…</translation>
    </message>
    <message>
        <source>The game with its review, as SGF…</source>
        <translation>带复盘的棋谱（SGF）…</translation>
    </message>
    <message>
        <source>A report to print, as PDF…</source>
        <translation>可打印的报告（PDF）…</translation>
    </message>
    <message>
        <source>Keep my changes</source>
        <translation>保留改动</translation>
    </message>
    <message>
        <source>Add to History</source>
        <translation>加入历史记录</translation>
    </message>
    <message>
        <source>In progress: help here marks it as assisted</source>
        <translation>对局进行中：在此求助会记为使用了辅助</translation>
    </message>
    <message>
        <source>In History</source>
        <translation>已在历史记录中</translation>
    </message>
    <message>
        <source>Keeps the game in History. A file changes only by Save as</source>
        <translation>保留到历史记录。文件本身只会因“另存为”而改变</translation>
    </message>
    <message>
        <source>Make a problem</source>
        <translation>出题</translation>
    </message>
</context>
<context>
    <name>banmen::AnalysePage</name>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>变化树</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>摆棋</translation>
    </message>
    <message>
        <source>Re&amp;view the game</source>
        <translation>复盘本局(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Analyse with the engine</source>
        <translation>用引擎分析(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Games from this position</source>
        <translation>此局面的对局(&amp;G)</translation>
    </message>
    <message>
        <source>Sol&amp;ver</source>
        <translation>求解(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tree diagram</source>
        <translation>变化树(&amp;T)</translation>
    </message>
    <message>
        <source>This game cannot be read</source>
        <translation>无法读取这局棋</translation>
    </message>
</context>
<context>
    <name>banmen::AnalysisDialog</name>
    <message>
        <source>Options of the analysis</source>
        <translation>分析选项</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Lines shown</source>
        <translation>显示的变化数</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>Hash table, in MiB</source>
        <translation>置换表（MiB）</translation>
    </message>
    <message>
        <source>No time limit (otherwise 30 seconds a position)</source>
        <translation>不限时间（否则每个局面30秒）</translation>
    </message>
</context>
<context>
    <name>banmen::BackupActions</name>
    <message>
        <source>Backing up…</source>
        <translation>正在备份…</translation>
    </message>
    <message>
        <source>Backed up to %1: %2</source>
        <translation>已备份到 %1：%2</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Adding what is missing…</source>
        <translation>正在添加缺少的内容…</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>备份文件</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Backup of this player only</source>
        <translation>仅这位棋手的备份</translation>
    </message>
    <message>
        <source>Backup of all players</source>
        <translation>所有棋手的备份</translation>
    </message>
</context>
<context>
    <name>banmen::BoardActions</name>
    <message>
        <source>Copy &amp;as</source>
        <translation>复制为(&amp;A)</translation>
    </message>
    <message>
        <source>T&amp;urn the board</source>
        <translation>棋盘方向(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>悔棋(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>Export a &amp;picture…</source>
        <translation>导出图片(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Copy moves</source>
        <translation>复制棋谱(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Picture</source>
        <translation>图片(&amp;P)</translation>
    </message>
    <message>
        <source>Picture with move &amp;numbers</source>
        <translation>带手数的图片(&amp;N)</translation>
    </message>
    <message>
        <source>Numbered &amp;grid</source>
        <translation>带编号的棋谱(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Add to my repertoire…</source>
        <translation>加入我的开局(&amp;A)…</translation>
    </message>
    <message>
        <source>Move &amp;numbers</source>
        <translation>显示手数(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Weights</source>
        <translation>权重(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Rotate clockwise</source>
        <translation>顺时针旋转(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Mirror left to right</source>
        <translation>左右翻转(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Usual orientation</source>
        <translation>恢复原方向(&amp;U)</translation>
    </message>
</context>
<context>
    <name>banmen::BoardColumn</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>返回对局</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>子数</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>轮到黑方</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>轮到白方</translation>
    </message>
    <message>
        <source>Move %1 · %2</source>
        <translation>第 %1 手 · %2</translation>
    </message>
    <message>
        <source>Black&apos;s score, in discs</source>
        <translation>黑方评估值（子数）</translation>
    </message>
    <message>
        <source>Black&apos;s winning chances</source>
        <translation>黑方胜率</translation>
    </message>
</context>
<context>
    <name>banmen::BookOpener</name>
    <message>
        <source>Import a book</source>
        <translation>导入开局库</translation>
    </message>
    <message>
        <source>Books of Edax, Rapfi and Yixin-Board</source>
        <translation>Edax、Rapfi 和 Yixin-Board 的开局库</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Another import is still running</source>
        <translation>另一项导入仍在进行</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
</context>
<context>
    <name>banmen::BooksDialog</name>
    <message>
        <source>Imported books</source>
        <translation>已导入的开局库</translation>
    </message>
    <message>
        <source>Edax&apos;s book.dat, and the .db of Rapfi or Yixin-Board. Their values show in the Openings tab of Analyse. Banmen keeps a copy, which backups leave out.</source>
        <translation>可导入 Edax 的 book.dat，以及 Rapfi 或 Yixin-Board 的 .db。其评分显示在“分析”的“开局”页签中。Banmen 会保留一份副本，但不会写入备份。</translation>
    </message>
    <message>
        <source>Import a book…</source>
        <translation>导入开局库…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Remove the values of %1 from Banmen? The file that they came from stays.</source>
        <translation>要从 Banmen 中移除 %1 的评分吗？原文件会保留。</translation>
    </message>
</context>
<context>
    <name>banmen::ClockFields</name>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Added each move</source>
        <translation>每步加时</translation>
    </message>
    <message>
        <source> s a move</source>
        <translation> 秒/手</translation>
    </message>
</context>
<context>
    <name>banmen::CoachPanel</name>
    <message>
        <source>Take it back</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Keep the move</source>
        <translation>继续下</translation>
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
        <translation>%1下在%2</translation>
    </message>
    <message>
        <source>Last move: %1 %2</source>
        <translation>最后一手：%1 %2</translation>
    </message>
</context>
<context>
    <name>banmen::CourseTab</name>
    <message>
        <source>How to play</source>
        <translation>入门教程</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Lessons complete: %1 of %2</source>
        <translation>已完成 %1/%2 课</translation>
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
            <numerusform>已将 %n 条变化加入“我的开局”</numerusform>
        </translation>
    </message>
    <message>
        <source>Your repertoire has all of these moves already</source>
        <translation>这些着法都已在“我的开局”里</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln problem(s) to “%1”, under Learn ▸ Problems</source>
        <translation>
            <numerusform>已向“%1”添加 %Ln 题（学习 ▸ 习题集）</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing of that kind that the set does not have yet</source>
        <translation>没有符合条件且尚未收入的题目</translation>
    </message>
    <message>
        <source>Nothing was saved. The set has been removed, or would have more than %L1 problems.</source>
        <translation>未能保存。习题集已被移除，或将超过 %L1 题。</translation>
    </message>
</context>
<context>
    <name>banmen::DetailsDialog</name>
    <message>
        <source>Details of the game</source>
        <translation>对局信息</translation>
    </message>
    <message>
        <source>Black&apos;s name</source>
        <translation>黑方姓名</translation>
    </message>
    <message>
        <source>White&apos;s name</source>
        <translation>白方姓名</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>赛事</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>A game that was played here keeps its result.</source>
        <translation>在这里下的对局不能更改结果。</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>我的对局</translation>
    </message>
    <message>
        <source>A game of yours counts in Progress</source>
        <translation>你的对局会计入进度</translation>
    </message>
    <message>
        <source>Given moves</source>
        <translation>预设开局手数</translation>
    </message>
    <message>
        <source>The first moves, if no player chose them. The coach does not judge them</source>
        <translation>不是由棋手选择的开头几手，教练不作评判</translation>
    </message>
    <message>
        <source>Not marked as mine</source>
        <translation>不标记为我的对局</translation>
    </message>
    <message>
        <source>I played Black</source>
        <translation>我执黑</translation>
    </message>
    <message>
        <source>I played White</source>
        <translation>我执白</translation>
    </message>
    <message>
        <source>As the board shows</source>
        <translation>以盘面为准</translation>
    </message>
    <message>
        <source>%1, by resignation</source>
        <translation>%1（对方认输）</translation>
    </message>
    <message>
        <source>%1, on time</source>
        <translation>%1（对方超时）</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>将记为 %1</translation>
    </message>
    <message>
        <source>Type the year first, as in 2026-12-31</source>
        <translation>请先写年份，如 2026-12-31</translation>
    </message>
</context>
<context>
    <name>banmen::DrillPage</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>查看答案</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>What follows?</source>
        <translation>看后续</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Explore this position</source>
        <translation>研究这个局面</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>子数</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
</context>
<context>
    <name>banmen::DrillSession</name>
    <message>
        <source>Your opponent threatens to win by force. Find the only defence.</source>
        <translation>对方已有必胜的威胁。请找出唯一的防点。</translation>
    </message>
    <message>
        <source>One move is much better than any other. Find it.</source>
        <translation>有一手棋明显好于其他着法。请找出来。</translation>
    </message>
    <message>
        <source>You can win this ending. Play it out.</source>
        <translation>这个残局你能赢。请下到终局。</translation>
    </message>
    <message>
        <source>You can win by force. Play on until you have five in a row.</source>
        <translation>你有必胜的下法。请一直下到连成五子。</translation>
    </message>
    <message>
        <source>Solved at the first try: %1 of %2</source>
        <translation>一次做对：%1/%2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%2/%3</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>练习结束</translation>
    </message>
</context>
<context>
    <name>banmen::EndingSession</name>
    <message numerus="yes">
        <source>Ending trainer: %n empty square(s)</source>
        <translation>
            <numerusform>残局训练：%n个空格</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 begins, and the game goes on by the numbers: %2. How many discs does %1 have at the end?</source>
        <translation>%1先下，按编号顺序进行：%2。终局时%1有多少子？</translation>
    </message>
    <message>
        <source>Play to the end, and get every disc that can be had.</source>
        <translation>请下到终局，一子也不要亏。</translation>
    </message>
    <message>
        <source>So far you have lost no disc. Go on.</source>
        <translation>到目前为止一子未亏。请继续。</translation>
    </message>
    <message>
        <source>With perfect play it ends: %1</source>
        <translation>双方最佳下法的结果：%1</translation>
    </message>
</context>
<context>
    <name>banmen::EngineStrip</name>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Options of the analysis</source>
        <translation>分析选项</translation>
    </message>
    <message>
        <source>The engine&apos;s best lines</source>
        <translation>引擎的最佳变化</translation>
    </message>
    <message>
        <source>Leave out moves</source>
        <translation>排除着法</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>选项…</translation>
    </message>
    <message>
        <source>Click each move that the engine should leave out.</source>
        <translation>点击要让引擎排除的着法。</translation>
    </message>
    <message>
        <source>Switch the engine on to see the best moves here.</source>
        <translation>打开引擎，这里会显示最佳着法。</translation>
    </message>
    <message>
        <source>Its move is %1. This engine&apos;s protocol tells no score.</source>
        <translation>它的着法是 %1。该引擎的协议不提供评估值。</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>%1视角</translation>
    </message>
    <message>
        <source>proved</source>
        <translation>已证明</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>深度%1</translation>
    </message>
    <message>
        <source>%1 empty</source>
        <translation>%1 空</translation>
    </message>
    <message>
        <source>Most even move</source>
        <translation>最平衡的着法</translation>
    </message>
    <message>
        <source>Most even, for %1</source>
        <translation>最平衡（%1视角）</translation>
    </message>
    <message>
        <source>remembered</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>backed up</source>
        <translation>由后续回推</translation>
    </message>
</context>
<context>
    <name>banmen::EnginesDialog</name>
    <message>
        <source>Other engines</source>
        <translation>外部引擎</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Folder to run in</source>
        <translation>工作文件夹</translation>
    </message>
    <message>
        <source>Seconds a move</source>
        <translation>每手秒数</translation>
    </message>
    <message>
        <source>In a game without clocks</source>
        <translation>用于不计时的对局</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>搜索深度</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>Seconds until it hangs</source>
        <translation>等待应答的秒数</translation>
    </message>
    <message>
        <source>How long it may stay silent beyond its time</source>
        <translation>思考时间用完后，最多再等多久</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Engine dialogue</source>
        <translation>引擎通信记录</translation>
    </message>
    <message>
        <source>To have an engine play, click a player&apos;s card beside the board. To have it analyse, open the options of the live analysis.</source>
        <translation>要让引擎下棋，请点击棋盘旁的棋手卡片。要让它分析，请打开实时分析的选项。</translation>
    </message>
    <message>
        <source>NBoard (Othello)</source>
        <translation>NBoard（黑白棋）</translation>
    </message>
    <message>
        <source>GTP (Othello)</source>
        <translation>GTP（黑白棋）</translation>
    </message>
    <message>
        <source>Gomocup (Gomoku)</source>
        <translation>Gomocup（五子棋）</translation>
    </message>
    <message>
        <source>Choose the engine&apos;s program</source>
        <translation>选择引擎程序</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>It works: it answered %1 with %2.</source>
        <translation>运行正常：它以%2应对%1。</translation>
    </message>
    <message>
        <source>%1. Check the protocol, and the arguments that the engine needs for it.</source>
        <translation>%1。请检查协议，以及引擎所需的参数。</translation>
    </message>
    <message>
        <source>Each engine needs a name and a command.</source>
        <translation>每个引擎都需要名称和命令。</translation>
    </message>
    <message>
        <source>Two engines are called “%1”.</source>
        <translation>有两个引擎都叫“%1”。</translation>
    </message>
</context>
<context>
    <name>banmen::ExplorerPanel</name>
    <message>
        <source>Games</source>
        <translation>棋谱</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) still to be indexed</source>
        <translation>
            <numerusform>还有 %Ln 局正在建立索引</numerusform>
        </translation>
    </message>
    <message>
        <source>Import games…</source>
        <translation>导入对局…</translation>
    </message>
    <message>
        <source>Which games count</source>
        <translation>统计哪些对局</translation>
    </message>
    <message>
        <source>Moves in this position</source>
        <translation>此局面的着法</translation>
    </message>
    <message>
        <source>Repertoire</source>
        <translation>我的开局</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Which games count: %1</source>
        <translation>统计的对局：%1</translation>
    </message>
    <message>
        <source>This game is in progress, so values show only once you switch the engine on.</source>
        <translation>对局仍在进行，打开引擎后才会显示评分。</translation>
    </message>
    <message>
        <source>Games are looked up only as far as move %1</source>
        <translation>只能查找前 %1 手的对局</translation>
    </message>
    <message>
        <source>None of these games reaches this position</source>
        <translation>这些对局中没有出现此局面</translation>
    </message>
</context>
<context>
    <name>banmen::FillDialog</name>
    <message>
        <source>Player</source>
        <translation>棋手</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Lowest rating</source>
        <translation>最低等级分</translation>
    </message>
    <message>
        <source>Highest rating</source>
        <translation>最高等级分</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>题数</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add built-in puzzles</source>
        <translation>添加内置题目</translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>全部主题</translation>
    </message>
    <message>
        <source>Add a player&apos;s mistakes</source>
        <translation>添加棋手的失误</translation>
    </message>
    <message>
        <source>They come from the player&apos;s games that have been reviewed, the latest first.</source>
        <translation>取自这位棋手已复盘的对局，最近的优先。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) to choose from</source>
        <translation>
            <numerusform>共有%Ln题可选</numerusform>
        </translation>
    </message>
    <message>
        <source>No puzzle is like that. Change one of your choices.</source>
        <translation>没有符合条件的题。请更改其中一项。</translation>
    </message>
</context>
<context>
    <name>banmen::FirstQuestion</name>
    <message>
        <source>I know the rules</source>
        <translation>知道规则</translation>
    </message>
    <message>
        <source>Played before?</source>
        <translation>以前下过吗？</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>没下过</translation>
    </message>
    <message>
        <source>In a club</source>
        <translation>常参加棋会</translation>
    </message>
</context>
<context>
    <name>banmen::GameCard</name>
    <message>
        <source>Play</source>
        <translation>开始对局</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>选项…</translation>
    </message>
    <message>
        <source>You play Black</source>
        <translation>你执黑</translation>
    </message>
    <message>
        <source>You play White</source>
        <translation>你执白</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>人人对战</translation>
    </message>
    <message>
        <source>Watch the CPU</source>
        <translation>观看电脑对弈</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>让子</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>下%1</translation>
    </message>
    <message>
        <source>Into my lines</source>
        <translation>按我的开局</translation>
    </message>
</context>
<context>
    <name>banmen::GameChooser</name>
    <message>
        <source>Choose a game</source>
        <translation>选择对局</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Import all</source>
        <translation>全部导入</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Join into one game</source>
        <translation>合并为一局</translation>
    </message>
</context>
<context>
    <name>banmen::GameFilterDialog</name>
    <message>
        <source>Which games count</source>
        <translation>统计哪些对局</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>棋手</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>执子</translation>
    </message>
    <message>
        <source>From the year</source>
        <translation>起始年份</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>To the year</source>
        <translation>结束年份</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Also games against the CPU</source>
        <translation>也包括与电脑的对局</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>任何人</translation>
    </message>
    <message>
        <source>Either colour</source>
        <translation>执黑或执白</translation>
    </message>
    <message>
        <source>All sources</source>
        <translation>所有来源</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>我的对局</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入的对局</translation>
    </message>
    <message>
        <source>The list has the busiest players first</source>
        <translation>列表按对局数从多到少排列</translation>
    </message>
    <message>
        <source>The first year is after the last</source>
        <translation>起始年份晚于结束年份</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln game(s)</source>
        <translation>
            <numerusform>%1：%Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>That is not the name of one player</source>
        <translation>无法据此确定一位棋手</translation>
    </message>
</context>
<context>
    <name>banmen::GameListModel</name>
    <message>
        <source>This game cannot be read</source>
        <translation>无法读取这局棋</translation>
    </message>
    <message>
        <source>Black – White</source>
        <translation>黑方 – 白方</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>棋种</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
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
        <translation>研究变化，非实战</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>我的对局</translation>
    </message>
</context>
<context>
    <name>banmen::GameOpener</name>
    <message>
        <source>Another import is still running</source>
        <translation>另一项导入仍在进行</translation>
    </message>
    <message>
        <source>Adding the games to History…</source>
        <translation>正在将对局加入历史记录…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>打开棋谱</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>导入对局</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>棋谱</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time</source>
        <translation>一次只能打开一个文件</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Nothing was merged, since the tree has changed meanwhile</source>
        <translation>读取期间棋谱已改变，因此没有合并</translation>
    </message>
    <message>
        <source>Merged %1 into the tree</source>
        <translation>已将 %1 合并到这份棋谱</translation>
    </message>
    <message>
        <source>%1 is open as a reference, beside any game</source>
        <translation>已将 %1 作为参考棋谱打开，可在任何对局旁显示</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n game(s) with another start, board or rule, or with a fault</source>
        <translation>
            <numerusform>略去了 %n 局起始局面、棋盘或规则不同或有错误的棋谱</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose another encoding…</source>
        <translation>选择其他编码…</translation>
    </message>
    <message>
        <source>Open with encoding</source>
        <translation>按指定编码打开</translation>
    </message>
    <message>
        <source>The encoding of the file:</source>
        <translation>文件的编码：</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) opened from %1</source>
        <translation>
            <numerusform>已从 %1 打开 %Ln 题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln problem(s):</source>
        <translation>
            <numerusform>跳过了 %Ln 题：</numerusform>
        </translation>
    </message>
    <message>
        <source>“banmen-cli problems check” names them all.</source>
        <translation>“banmen-cli problems check”可列出全部。</translation>
    </message>
    <message>
        <source>Open problems</source>
        <translation>打开习题</translation>
    </message>
</context>
<context>
    <name>banmen::GameSaver</name>
    <message>
        <source>Save the game</source>
        <translation>保存棋谱</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>%1 could not be saved (%2)</source>
        <translation>无法保存 %1（%2）</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>%1 with move numbers</source>
        <translation>%1（带手数）</translation>
    </message>
    <message>
        <source>Numbered grid</source>
        <translation>带编号的棋谱</translation>
    </message>
    <message>
        <source>%1 was not saved, since this cannot be written as .%2. Use a name that ends in .%3</source>
        <translation>无法写成 .%2 格式，因此没有保存 %1。请使用以 .%3 结尾的文件名</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>换一个文件名</translation>
    </message>
    <message>
        <source>Save as SGF</source>
        <translation>另存为 SGF</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>仍然保存</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be read, and stayed out of the file</source>
        <translation>
            <numerusform>有 %Ln 局无法读取，未写入文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Export games</source>
        <translation>导出对局</translation>
    </message>
</context>
<context>
    <name>banmen::GamesDrawer</name>
    <message>
        <source>Games from this position</source>
        <translation>此局面的对局</translation>
    </message>
    <message>
        <source>Black – White</source>
        <translation>黑方 – 白方</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln game(s) with %1 in History</source>
        <translation>
            <numerusform>在历史记录中查看下 %1 的 %Ln 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln game(s) in History</source>
        <translation>
            <numerusform>在历史记录中查看这 %Ln 局</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>banmen::HistoryPage</name>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Search names, events and dates</source>
        <translation>搜索姓名、赛事和日期</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>棋种</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>From this position</source>
        <translation>仅此局面</translation>
    </message>
    <message>
        <source>Show all games again</source>
        <translation>重新显示所有对局</translation>
    </message>
    <message>
        <source>Undo delete</source>
        <translation>撤销删除</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>My results</source>
        <translation>我的战绩</translation>
    </message>
    <message>
        <source>Your finished games against the CPU. Imported and pasted games do not count.</source>
        <translation>与电脑下完的对局。导入或粘贴的对局不计入。</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>所有棋种</translation>
    </message>
    <message>
        <source>All sources</source>
        <translation>所有来源</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>我的对局</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入的对局</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>所有结果</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>My rating</source>
        <translation>我的等级分</translation>
    </message>
    <message>
        <source>Games against levels 1 to 10 count, unless they were assisted or had a handicap. Choose the level “Match me” for even games.</source>
        <translation>与 1 至 10 级的对局计入等级分，使用辅助或让子的对局除外。在等级中选择“自动匹配”，即可与水平相当的电脑对弈。</translation>
    </message>
    <message>
        <source>Wins by colour</source>
        <translation>黑白双方的胜局数</translation>
    </message>
    <message>
        <source>All finished games that were played here, between two people too.</source>
        <translation>在这里下完的所有对局，包括人人对战。</translation>
    </message>
    <message>
        <source>Black&apos;s wins</source>
        <translation>黑胜</translation>
    </message>
    <message>
        <source>White&apos;s wins</source>
        <translation>白胜</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>和</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Import games…</source>
        <translation>导入对局…</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>The games that you play or import will be listed here.</source>
        <translation>你下过或导入的对局会列在这里。</translation>
    </message>
    <message>
        <source>No game matches the search and the filters.</source>
        <translation>没有符合搜索和筛选条件的对局。</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln game(s)</source>
        <translation>
            <numerusform>已删除 %Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %L2 selected</source>
        <translation>%1，已选 %L2 局</translation>
    </message>
    <message>
        <source>From this position: %1</source>
        <translation>来自此局面：%1</translation>
    </message>
    <message>
        <source>Everyone&apos;s imports</source>
        <translation>所有人导入的</translation>
    </message>
</context>
<context>
    <name>banmen::HomePage</name>
    <message>
        <source>Your game</source>
        <translation>你的对局</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>A game that you leave unfinished waits here.</source>
        <translation>没下完的对局会在这里等你。</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>黑方先下</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>白方先下</translation>
    </message>
    <message>
        <source>Tried. There is another tomorrow.</source>
        <translation>已经做过了，明天还有新题。</translation>
    </message>
    <message>
        <source>%1 against %2, move %3</source>
        <translation>%1 对 %2，轮到第 %3 手</translation>
    </message>
    <message>
        <source>Banmen</source>
        <translation>Banmen</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>欢迎回来</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>连续%n天</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>banmen::IdeaButton</name>
    <message>
        <source>Explain: %1</source>
        <translation>讲解：%1</translation>
    </message>
</context>
<context>
    <name>banmen::IdeaDialog</name>
    <message>
        <source>In this example</source>
        <translation>在这个例子中</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>课程：%1</translation>
    </message>
</context>
<context>
    <name>banmen::LadderRow</name>
    <message>
        <source>%1, beaten without help</source>
        <translation>%1（已独立战胜）</translation>
    </message>
</context>
<context>
    <name>banmen::LearnPage</name>
    <message>
        <source>Course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>题库</translation>
    </message>
    <message>
        <source>Repertoire</source>
        <translation>我的开局</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>成长记录</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>习题集</translation>
    </message>
</context>
<context>
    <name>banmen::LessonCard</name>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Tasks solved: %1 of %2</source>
        <translation>已解习题：%1 / %2</translation>
    </message>
</context>
<context>
    <name>banmen::LessonSession</name>
    <message>
        <source>Example %1 of %2</source>
        <translation>讲解 %1/%2</translation>
    </message>
    <message>
        <source>Task %1 of %2</source>
        <translation>习题 %1/%2</translation>
    </message>
    <message>
        <source>Lesson complete</source>
        <translation>本课已完成</translation>
    </message>
    <message>
        <source>End of the lesson</source>
        <translation>本课到此结束</translation>
    </message>
    <message>
        <source>Tasks solved: %1 of %2</source>
        <translation>已完成的习题：%1/%2</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Puzzles on this lesson</source>
        <translation>本课的题目</translation>
    </message>
    <message>
        <source>What does it cost?</source>
        <translation>损失有多大？</translation>
    </message>
    <message>
        <source>Test passed</source>
        <translation>测验通过</translation>
    </message>
    <message>
        <source>End of the test</source>
        <translation>测验结束</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>接下来：%1</translation>
    </message>
    <message>
        <source>Try the rest again</source>
        <translation>再做剩下的</translation>
    </message>
    <message>
        <source>Take the test</source>
        <translation>参加测验</translation>
    </message>
    <message>
        <source>Solve each of them to complete it. Any try counts.</source>
        <translation>全部解出即可完成，尝试几次都可以。</translation>
    </message>
</context>
<context>
    <name>banmen::LinesDialog</name>
    <message>
        <source>Add to my repertoire</source>
        <translation>加入我的开局</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>要加入的着法</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>执子</translation>
    </message>
    <message>
        <source>The moves up to here</source>
        <translation>到这里为止的着法</translation>
    </message>
    <message>
        <source>Every line that goes on from here</source>
        <translation>从这里往后的所有变化</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s).</source>
        <translation>
            <numerusform>共 %n 条变化。</numerusform>
        </translation>
    </message>
    <message>
        <source>More than %1 lines go on from here. Go further into the tree, and add a part of it.</source>
        <translation>从这里往后的变化超过 %1 条。请往后多走几手，再加入其中一部分。</translation>
    </message>
    <message>
        <source>These moves leave %1 nothing to remember, or one of them is a pass or a foul.</source>
        <translation>这些着法中没有%1要记的棋，或者其中有“停一手”或禁手。</translation>
    </message>
    <message>
        <source>%1 of %2 lines. The others have no move of yours, or a pass or a foul.</source>
        <translation>%2 条变化中的 %1 条。其余的没有你的着法，或含有“停一手”或禁手。</translation>
    </message>
</context>
<context>
    <name>banmen::MainWindow</name>
    <message>
        <source>&amp;Game</source>
        <translation>对局(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>新对局(&amp;N)</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>&amp;Paste game</source>
        <translation>粘贴棋谱(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>规则(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About Banmen</source>
        <translation>关于 Banmen(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>&amp;Import into History…</source>
        <translation>导入到历史记录(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>历史记录(&amp;H)</translation>
    </message>
    <message>
        <source>Back to the &amp;game in progress</source>
        <translation>返回进行中的对局(&amp;G)</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>练习(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Sounds</source>
        <translation>音效(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;et up a position</source>
        <translation>摆棋(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>入门教程(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Open &amp;with encoding…</source>
        <translation>按指定编码打开(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>备份(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>从备份恢复(&amp;R)…</translation>
    </message>
    <message>
        <source>Keep it aside and recover</source>
        <translation>另行保留并修复</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>课程(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>题库(&amp;P)</translation>
    </message>
    <message>
        <source>R&amp;epertoire</source>
        <translation>我的开局(&amp;E)</translation>
    </message>
    <message>
        <source>Pro&amp;gress</source>
        <translation>成长记录(&amp;G)</translation>
    </message>
    <message>
        <source>Other eng&amp;ines…</source>
        <translation>外部引擎(&amp;I)…</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>&amp;Go back</source>
        <translation>返回(&amp;G)</translation>
    </message>
    <message>
        <source>My names…</source>
        <translation>我的名字…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>Add or change players…</source>
        <translation>添加或管理棋手…</translation>
    </message>
    <message>
        <source>Wait for the import to end, or cancel it</source>
        <translation>请等待导入结束，或取消导入</translation>
    </message>
    <message>
        <source>%1 is playing now</source>
        <translation>已切换到 %1</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
</context>
<context>
    <name>banmen::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>在本页中查找</translation>
    </message>
    <message>
        <source>Not on this page</source>
        <translation>本页未找到</translation>
    </message>
</context>
<context>
    <name>banmen::MarkLegend</name>
    <message>
        <source>Best for %1</source>
        <translation>%1的最佳着法</translation>
    </message>
    <message>
        <source>Suggested move</source>
        <translation>推荐着法</translation>
    </message>
    <message>
        <source>The trouble</source>
        <translation>问题所在</translation>
    </message>
    <message>
        <source>The good points</source>
        <translation>好点</translation>
    </message>
    <message>
        <source>In this record</source>
        <translation>本棋谱中的着法</translation>
    </message>
    <message>
        <source>In the reference</source>
        <translation>参考棋谱中的着法</translation>
    </message>
    <message>
        <source>A line, not the game</source>
        <translation>参考变化，非实战</translation>
    </message>
    <message>
        <source>The solver&apos;s line</source>
        <translation>求解出的变化</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>禁手</translation>
    </message>
    <message>
        <source>Better than the last move</source>
        <translation>比上一手更好的着法</translation>
    </message>
    <message>
        <source>Most even</source>
        <translation>最平衡</translation>
    </message>
    <message>
        <source>From a mirror image or another order</source>
        <translation>来自对称或换序的局面</translation>
    </message>
    <message>
        <source>In my repertoire</source>
        <translation>在我的开局中</translation>
    </message>
</context>
<context>
    <name>banmen::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>banmen::MistakeSession</name>
    <message>
        <source>Learn from your mistakes</source>
        <translation>从失误中学习</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>This went wrong in the game. Find a better move.</source>
        <translation>对局中这里下错了。请找出更好的着法。</translation>
    </message>
    <message>
        <source>You went wrong here before. Find a good move.</source>
        <translation>你之前在这里下错过。请找出一手好棋。</translation>
    </message>
    <message>
        <source>This position will come back in Practice.</source>
        <translation>这个局面会在“练习”中再次出现。</translation>
    </message>
    <message>
        <source>Nothing to practise today</source>
        <translation>今天没有要练的题</translation>
    </message>
    <message>
        <source>Next practice: %1</source>
        <translation>下次练习：%1</translation>
    </message>
    <message>
        <source>Review a game and retry its mistakes. Those that you miss come back here.</source>
        <translation>请先复盘一局棋并重练失误，没做对的局面会出现在这里。</translation>
    </message>
    <message>
        <source>Delete this exercise</source>
        <translation>删除练习题</translation>
    </message>
    <message>
        <source>Solve puzzles</source>
        <translation>开始做题</translation>
    </message>
</context>
<context>
    <name>banmen::MoveListModel</name>
    <message>
        <source>Black&apos;s score after the move</source>
        <translation>这手之后黑方的评估</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>+ marks a move with alternatives, and … one with a comment</source>
        <translation>+ 表示有其他变化，… 表示有注释</translation>
    </message>
</context>
<context>
    <name>banmen::MoveListView</name>
    <message>
        <source>The moves will be listed here</source>
        <translation>着法会列在这里</translation>
    </message>
</context>
<context>
    <name>banmen::MovesPanel</name>
    <message>
        <source>Moves</source>
        <translation>棋谱</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>注释</translation>
    </message>
</context>
<context>
    <name>banmen::NamesDialog</name>
    <message>
        <source>My names</source>
        <translation>我的名字</translation>
    </message>
    <message>
        <source>Tick the names that you play under. Imported games with these names then count as yours.</source>
        <translation>请勾选你下棋用的名字。带有这些名字的导入对局将算作你的对局。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>No game in History has a name yet. Import your games first.</source>
        <translation>历史记录中还没有带名字的对局。请先导入你的对局。</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln game(s))</source>
        <translation>
            <numerusform>%1（%Ln 局）</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>banmen::NavigationBar</name>
    <message>
        <source>First move</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>跳到最后</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>自动播放</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>banmen::OpeningsTable</name>
    <message>
        <source>Move</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>%1视角</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>end</source>
        <translation>终局</translation>
    </message>
    <message>
        <source>The games that ended here</source>
        <translation>在此结束的对局</translation>
    </message>
    <message>
        <source>In my repertoire as %1</source>
        <translation>在“我的开局”（%1）中</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s). Black won %1, %2 drawn, White won %3</source>
        <translation>
            <numerusform>%Ln 局。黑胜 %1，和棋 %2，白胜 %3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>banmen::OptionsDialog</name>
    <message>
        <source>Opponent</source>
        <translation>对战方式</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>执子</translation>
    </message>
    <message>
        <source>White&apos;s level</source>
        <translation>白方等级</translation>
    </message>
    <message>
        <source>Thinking time</source>
        <translation>思考时间</translation>
    </message>
    <message>
        <source>Black&apos;s name</source>
        <translation>黑方姓名</translation>
    </message>
    <message>
        <source>White&apos;s name</source>
        <translation>白方姓名</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>让子</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>White&apos;s time</source>
        <translation>白方剩余时间</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始对局</translation>
    </message>
    <message>
        <source>Options for %1</source>
        <translation>%1对局选项</translation>
    </message>
    <message>
        <source>Against the CPU</source>
        <translation>人机对战</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>人人对战</translation>
    </message>
    <message>
        <source>Watch the CPU</source>
        <translation>观看电脑对弈</translation>
    </message>
    <message>
        <source>Black (first)</source>
        <translation>黑棋（先手）</translation>
    </message>
    <message>
        <source>White (second)</source>
        <translation>白棋（后手）</translation>
    </message>
    <message>
        <source>Black&apos;s level</source>
        <translation>黑方等级</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message numerus="yes">
        <source>Black: %n corner(s)</source>
        <translation>
            <numerusform>黑方先占 %n 角</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>White: %n corner(s)</source>
        <translation>
            <numerusform>白方先占 %n 角</numerusform>
        </translation>
    </message>
    <message>
        <source>Usual start</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Random, balanced</source>
        <translation>随机（均势）</translation>
    </message>
    <message>
        <source>The same for both</source>
        <translation>双方相同</translation>
    </message>
    <message>
        <source>Different for each side</source>
        <translation>双方不同</translation>
    </message>
    <message>
        <source>Black&apos;s time</source>
        <translation>黑方剩余时间</translation>
    </message>
    <message>
        <source>Time for each</source>
        <translation>每方用时</translation>
    </message>
    <message>
        <source>%1 s a move</source>
        <translation>每步%1秒</translation>
    </message>
    <message>
        <source>The CPU plays into my lines</source>
        <translation>电脑按我的开局应对</translation>
    </message>
    <message>
        <source>Match me (%1)</source>
        <translation>自动匹配（%1）</translation>
    </message>
    <message>
        <source>Choose a player, or type any name</source>
        <translation>选择棋手，或输入名字</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>选择棋手</translation>
    </message>
</context>
<context>
    <name>banmen::PlayPage</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Black&apos;s time</source>
        <translation>黑方剩余时间</translation>
    </message>
    <message>
        <source>White&apos;s time</source>
        <translation>白方剩余时间</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>棋谱</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>Coach mode</source>
        <translation>教练模式</translation>
    </message>
    <message>
        <source>The coach warns of a bad move, and lets you take it back</source>
        <translation>下出坏棋时教练会提醒，并让你悔棋</translation>
    </message>
    <message>
        <source>Agree a draw</source>
        <translation>协议和棋</translation>
    </message>
    <message>
        <source>No game is in progress</source>
        <translation>没有进行中的对局</translation>
    </message>
    <message>
        <source>The game that you are playing will be here.</source>
        <translation>正在下的对局会显示在这里。</translation>
    </message>
    <message>
        <source>Choose another game</source>
        <translation>选择其他棋类</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Resi&amp;gn</source>
        <translation>认输(&amp;G)</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>Re&amp;view the game</source>
        <translation>复盘本局(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Analyse with the engine</source>
        <translation>用引擎分析(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Games from this position</source>
        <translation>此局面的对局(&amp;G)</translation>
    </message>
    <message>
        <source>Sol&amp;ver</source>
        <translation>求解(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tree diagram</source>
        <translation>变化树(&amp;T)</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>下%1</translation>
    </message>
</context>
<context>
    <name>banmen::PlayerMenu</name>
    <message>
        <source>Who plays &amp;Black</source>
        <translation>执黑者(&amp;B)</translation>
    </message>
    <message>
        <source>Who plays &amp;White</source>
        <translation>执白者(&amp;W)</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>CPU: %1</source>
        <translation>电脑：%1</translation>
    </message>
</context>
<context>
    <name>banmen::PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>棋手</translation>
    </message>
    <message>
        <source>Each player has their own games, ratings, lessons and language. Imported collections, remembered values and problem sets are for everyone.</source>
        <translation>每位棋手有各自的对局、等级分、课程和语言。导入的棋谱集、已保存的评分和习题集由大家共用。</translation>
    </message>
    <message>
        <source>Switch to</source>
        <translation>切换</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Name of a new player</source>
        <translation>新棋手的名字</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>All that you have done so far belongs to %1. Rename gives that player your name.</source>
        <translation>你至今的记录都属于“%1”。可用“重命名”改成你的名字。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>The player&apos;s name:</source>
        <translation>棋手的名字：</translation>
    </message>
    <message>
        <source>Remove %1? Nothing is erased, and you can bring them back here at any time.</source>
        <translation>要移除 %1 吗？记录不会被清除，随时可以在这里恢复。</translation>
    </message>
</context>
<context>
    <name>banmen::PracticeTab</name>
    <message>
        <source>Positions that you miss, in puzzles or when you retry the mistakes of a game, come back here until you know them.</source>
        <translation>做题或重练失误时下错的局面会回到这里，直到你掌握为止。</translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) to practise today</source>
        <translation>
            <numerusform>今天要练习 %n 个局面</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to practise today</source>
        <translation>今天没有要练的题</translation>
    </message>
    <message>
        <source>Next practice: %1</source>
        <translation>下次练习：%1</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>开始练习</translation>
    </message>
    <message>
        <source>Solve puzzles</source>
        <translation>开始做题</translation>
    </message>
</context>
<context>
    <name>banmen::PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Diagrams a page</source>
        <translation>每页图数</translation>
    </message>
    <message>
        <source>From problem</source>
        <translation>起始题号</translation>
    </message>
    <message>
        <source>To problem</source>
        <translation>结束题号</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>保存为 PDF…</translation>
    </message>
    <message>
        <source>Worksheet and answer sheet</source>
        <translation>习题纸和答案</translation>
    </message>
    <message>
        <source>Worksheet only</source>
        <translation>仅习题纸</translation>
    </message>
    <message>
        <source>Blank score sheet</source>
        <translation>空白记录纸</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Progress of printing</source>
        <translation>打印进度</translation>
    </message>
</context>
<context>
    <name>banmen::ProblemDialog</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>习题集</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Take the line from Analyse as the solution</source>
        <translation>用分析页的变化作为正解</translation>
    </message>
    <message>
        <source>Take Banmen&apos;s answer</source>
        <translation>采用 Banmen 的答案</translation>
    </message>
    <message>
        <source>Accept no other first move</source>
        <translation>不接受其他第一手</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Make a problem</source>
        <translation>出题</translation>
    </message>
    <message>
        <source>Choose a set, or type the title of a new one</source>
        <translation>选择习题集，或输入新习题集的标题</translation>
    </message>
    <message>
        <source>Edit the problem</source>
        <translation>编辑题目</translation>
    </message>
    <message>
        <source>My problems</source>
        <translation>我的习题</translation>
    </message>
    <message>
        <source>Accepted first moves: %1</source>
        <translation>接受的第一手：%1</translation>
    </message>
    <message>
        <source>Click a point to add it to the answer, or to take it out.</source>
        <translation>点击一个点，可将它加入答案或从答案中去掉。</translation>
    </message>
    <message>
        <source>Click a square to accept it as a first move, or to refuse it.</source>
        <translation>点击棋盘，可接受或拒绝以该处为第一手。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Looking for the solution…</source>
        <translation>正在寻找正解…</translation>
    </message>
    <message>
        <source>Banmen agrees, and finds no other solution.</source>
        <translation>Banmen 认可这个答案，且未发现其他解。</translation>
    </message>
    <message>
        <source>Choose an answer.</source>
        <translation>请选择答案。</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>仍然保存</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>These moves cannot be played from here. Give both sides&apos; moves, in turn.</source>
        <translation>这些着法无法从此局面下出。请依次输入双方的着法。</translation>
    </message>
</context>
<context>
    <name>banmen::ProblemSession</name>
    <message>
        <source>This position will come back in Practice.</source>
        <translation>这个局面会在“练习”中再次出现。</translation>
    </message>
    <message>
        <source>Solved at the first try: %1 of %2</source>
        <translation>一次答对：%1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>The %n that you missed will come back in Practice.</source>
        <translation>
            <numerusform>答错的%n题会在“练习”中再次出现。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>banmen::ProblemsTab</name>
    <message>
        <source>Problem set</source>
        <translation>习题集</translation>
    </message>
    <message>
        <source>This set</source>
        <translation>本习题集</translation>
    </message>
    <message>
        <source>New set…</source>
        <translation>新建…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>习题集</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Results…</source>
        <translation>成绩…</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>做题</translation>
    </message>
    <message>
        <source>Built-in puzzles…</source>
        <translation>内置题目…</translation>
    </message>
    <message>
        <source>A player&apos;s mistakes…</source>
        <translation>棋手的失误…</translation>
    </message>
    <message>
        <source>A position that I set up on Analyse</source>
        <translation>在分析页自己摆的局面</translation>
    </message>
    <message>
        <source>Save as a file for others…</source>
        <translation>保存为文件以便分发…</translation>
    </message>
    <message>
        <source>Save the set</source>
        <translation>保存习题集</translation>
    </message>
    <message>
        <source>Save my results for a teacher…</source>
        <translation>保存成绩交给老师…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>The title of the set:</source>
        <translation>习题集的标题：</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>No set yet</source>
        <translation>还没有习题集</translation>
    </message>
    <message>
        <source>This set has no problems yet. Add built-in puzzles, or press “Make a problem” in any position on Analyse.</source>
        <translation>这个习题集还没有题目。可添加内置题目，或在分析页的任意局面按“出题”。</translation>
    </message>
    <message>
        <source>Sets of problems appear here: your own, your teacher&apos;s, or a collection in SGF, OBF or RenLib. You can solve them, print them, and compare results.</source>
        <translation>习题集会显示在这里：自己出的、老师给的，或 SGF、OBF、RenLib 格式的题集。可以做题、打印和比较成绩。</translation>
    </message>
    <message>
        <source>Add built-in puzzles…</source>
        <translation>添加内置题目…</translation>
    </message>
    <message>
        <source>Make a set…</source>
        <translation>新建习题集…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cannot be read</source>
        <translation>
            <numerusform>%Ln 题无法读取</numerusform>
        </translation>
    </message>
    <message>
        <source>No.</source>
        <translation>题号</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>My result</source>
        <translation>我的成绩</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>新建习题集</translation>
    </message>
    <message numerus="yes">
        <source>Remove “%1” with its %Ln problem(s), for every player? This cannot be undone. The results stay.</source>
        <translation>
            <numerusform>要为所有棋手移除“%1”及其中的 %Ln 题吗？此操作无法撤销。成绩会保留。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln problem(s) from this set, for every player? This cannot be undone.</source>
        <translation>
            <numerusform>要为所有棋手从本习题集移除 %Ln 题吗？此操作无法撤销。</numerusform>
        </translation>
    </message>
    <message>
        <source>Save my results</source>
        <translation>保存我的成绩</translation>
    </message>
    <message>
        <source>Your name, as your teacher should see it:</source>
        <translation>给老师看的名字：</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>%L1 of %L2 solved</source>
        <translation>%L2 题中解出 %L1 题</translation>
    </message>
</context>
<context>
    <name>banmen::ProgressTab</name>
    <message>
        <source>What costs you most</source>
        <translation>损失最大的弱点</translation>
    </message>
    <message>
        <source>Results by opening</source>
        <translation>各开局的战绩</translation>
    </message>
    <message>
        <source>Accuracy by phase</source>
        <translation>各阶段的准确率</translation>
    </message>
    <message>
        <source>My names…</source>
        <translation>我的名字…</translation>
    </message>
    <message>
        <source>Accuracy: no reviewed game yet</source>
        <translation>准确率：还没有复盘过的对局</translation>
    </message>
    <message numerus="yes">
        <source>Accuracy: %1 in the last %n game(s)</source>
        <translation>
            <numerusform>准确率：最近 %n 局为 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Costliest ideas</source>
        <translation>损失最大的弱点</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>The winning chances that it loses in an average game</source>
        <translation>平均每局因此损失的胜率</translation>
    </message>
    <message>
        <source>Other openings</source>
        <translation>其他开局</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>W–D–L</source>
        <translation>胜–和–负</translation>
    </message>
    <message>
        <source>Wins, draws and losses</source>
        <translation>胜局、和局、负局</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message numerus="yes">
        <source>Ideas and phases are from your last %n reviewed game(s).</source>
        <translation>
            <numerusform>弱点和各阶段的数据来自最近复盘过的 %n 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few games to tell: it takes %1 reviewed games, and you have %2.</source>
        <translation>对局太少，还无法判断：需要 %1 局复盘过的对局，目前有 %2 局。</translation>
    </message>
    <message numerus="yes">
        <source>Reviewing: %n to go.</source>
        <translation>
            <numerusform>正在复盘：还剩 %n 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop reviewing</source>
        <translation>停止复盘</translation>
    </message>
    <message numerus="yes">
        <source>Review %n more game(s)</source>
        <translation>
            <numerusform>复盘其余 %n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Highest level beaten</source>
        <translation>战胜的最高等级</translation>
    </message>
    <message>
        <source>Enter opens your own positions, to try again</source>
        <translation>按Enter打开你自己的局面重下</translation>
    </message>
    <message>
        <source>Enter lists those games</source>
        <translation>按Enter列出这些对局</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>colour and opening</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>我的对局</translation>
    </message>
    <message>
        <source>Shrinking</source>
        <translation>在减少</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>在增加</translation>
    </message>
    <message>
        <source>After %1, it shows which are shrinking.</source>
        <translation>满%1局后，还会显示哪些弱点在减少。</translation>
    </message>
    <message>
        <source>%1 of %2 complete</source>
        <translation>已完成%1 / %2课</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>还没有</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%2题答对%1题</translation>
    </message>
    <message>
        <source>%1 of %2 won</source>
        <translation>%2局%1胜</translation>
    </message>
</context>
<context>
    <name>banmen::ProtocolLogDialog</name>
    <message>
        <source>Engine dialogue</source>
        <translation>引擎通信记录</translation>
    </message>
    <message>
        <source>What Banmen and other engines say to each other appears here.</source>
        <translation>Banmen 与外部引擎之间的通信会显示在这里。</translation>
    </message>
</context>
<context>
    <name>banmen::PuzzleSession</name>
    <message>
        <source>Puzzle of the day</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>题库</translation>
    </message>
    <message>
        <source>Your rating: %1 · This puzzle: about %2</source>
        <translation>等级分：%1 · 本题：约 %2</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>等级分：%1</translation>
    </message>
    <message>
        <source>%1 · Not rated, after a hint</source>
        <translation>%1 · 用过提示，不计分</translation>
    </message>
    <message>
        <source>This position will come back in Practice.</source>
        <translation>这个局面会在“练习”中再次出现。</translation>
    </message>
    <message>
        <source>Open the lesson</source>
        <translation>打开这一课</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%2题答对%1题</translation>
    </message>
    <message numerus="yes">
        <source>The %n that you missed will come back in Practice.</source>
        <translation>
            <numerusform>答错的%n题会在“练习”中再次出现。</numerusform>
        </translation>
    </message>
    <message>
        <source>Five puzzles</source>
        <translation>五道题</translation>
    </message>
    <message>
        <source>Five more</source>
        <translation>再来五题</translation>
    </message>
</context>
<context>
    <name>banmen::PuzzlesTab</name>
    <message>
        <source>A puzzle&apos;s rating is an estimate, from the levels that solve it. Only your first try counts, and not after a hint.</source>
        <translation>题目的等级分是根据哪些等级能解出它而估计的。只有未用提示的第一次作答才计分。</translation>
    </message>
    <message>
        <source>Solve puzzles</source>
        <translation>开始做题</translation>
    </message>
    <message>
        <source>No puzzle rating yet</source>
        <translation>还没有做题等级分</translation>
    </message>
    <message numerus="yes">
        <source>Puzzle rating: %1 after %n puzzle(s)</source>
        <translation>
            <numerusform>做题等级分：%1（%n 题）</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle of the day (tried)</source>
        <translation>每日一题（已做）</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Five puzzles</source>
        <translation>五道题</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Count a line</source>
        <translation>数子练习</translation>
    </message>
    <message>
        <source>Any rule</source>
        <translation>任意规则</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>任意长度</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>一手</translation>
    </message>
    <message>
        <source>Two or three moves</source>
        <translation>两三手</translation>
    </message>
    <message>
        <source>Four moves or more</source>
        <translation>四手以上</translation>
    </message>
    <message>
        <source>What I have learned</source>
        <translation>已学内容</translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>全部主题</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) to choose from</source>
        <translation>
            <numerusform>共有%Ln题可选</numerusform>
        </translation>
    </message>
    <message>
        <source>They grow with the lessons that you take.</source>
        <translation>题目范围会随课程进度扩大。</translation>
    </message>
    <message>
        <source>Ending trainer</source>
        <translation>残局训练</translation>
    </message>
    <message>
        <source>Reading trainer</source>
        <translation>计算训练</translation>
    </message>
    <message>
        <source>A new ending every time.</source>
        <translation>每次都是新的残局。</translation>
    </message>
    <message>
        <source>Enter a whole win by fours, while the board stays as it was.</source>
        <translation>棋盘保持不变，凭心算输入完整的连续冲四胜。</translation>
    </message>
    <message>
        <source>Empty squares</source>
        <translation>空格数</translation>
    </message>
    <message>
        <source>Fours to read</source>
        <translation>冲四的手数</translation>
    </message>
    <message>
        <source>Find the best score</source>
        <translation>下出最佳结果</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>No puzzle is like that. Change one of your choices.</source>
        <translation>没有符合条件的题。请更改其中一项。</translation>
    </message>
</context>
<context>
    <name>banmen::Rail</name>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>对弈</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>棋手</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>棋手：%1</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>切换到%1</translation>
    </message>
</context>
<context>
    <name>banmen::RatingGraph</name>
    <message>
        <source>%1: no rated game yet</source>
        <translation>%1：还没有计分对局</translation>
    </message>
    <message numerus="yes">
        <source>%1 rating: %2 after %n game(s)</source>
        <translation>
            <numerusform>%1等级分：%2（%n局）</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>banmen::ReadingSession</name>
    <message>
        <source>Win by fours alone. Enter your moves up to the five. The board stays as it is, so picture each stone and each block.</source>
        <translation>只用冲四取胜。请输入你的每一手，直到连五。棋盘不会变化，请在脑中摆出每一手和对方的挡点。</translation>
    </message>
    <message>
        <source>Your fours so far: %1. Each has been blocked. Go on.</source>
        <translation>已下的冲四：%1。对方都挡住了。请继续。</translation>
    </message>
    <message>
        <source>Reading trainer</source>
        <translation>计算训练</translation>
    </message>
</context>
<context>
    <name>banmen::ReferencePanel</name>
    <message>
        <source>Close the reference</source>
        <translation>关闭参考棋谱</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考棋谱</translation>
    </message>
    <message>
        <source>The reference does not have this position.</source>
        <translation>参考棋谱中没有这个局面。</translation>
    </message>
    <message numerus="yes">
        <source>%n branch(es) from here.</source>
        <translation>
            <numerusform>从这里有 %n 个变化。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>banmen::RepertoireDrawer</name>
    <message>
        <source>Whose repertoire</source>
        <translation>哪一方的开局</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Add these moves to my repertoire</source>
        <translation>将这些着法加入“我的开局”</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>复习</translation>
    </message>
    <message>
        <source>Play the CPU</source>
        <translation>与电脑对弈</translation>
    </message>
    <message>
        <source>A new game, in which the CPU plays into my lines</source>
        <translation>新开一局，电脑按我的开局应对</translation>
    </message>
    <message>
        <source>My note on this position</source>
        <translation>此局面的笔记</translation>
    </message>
    <message>
        <source>Gaps in my repertoire</source>
        <translation>我的开局的缺口</translation>
    </message>
    <message>
        <source>As Black</source>
        <translation>执黑</translation>
    </message>
    <message>
        <source>As White</source>
        <translation>执白</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Gaps: unanswered replies</source>
        <translation>缺口：还没有对策的应手</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>You have no lines as %1 yet. Play one on the board, and add it.</source>
        <translation>%1还没有变化。请在棋盘上摆出一条并加入。</translation>
    </message>
    <message>
        <source>No gaps: these games have no reply that you lack an answer to.</source>
        <translation>没有缺口：这些对局中的应手你都有对策。</translation>
    </message>
</context>
<context>
    <name>banmen::RepertoireSession</name>
    <message>
        <source>You know this line.</source>
        <translation>你已记住这条变化。</translation>
    </message>
    <message>
        <source>That is the whole line. It stays due until you play it without a slip or a hint.</source>
        <translation>这条变化到此结束。不出错、不用提示地下完一遍，才算复习完成。</translation>
    </message>
    <message>
        <source>Lines remembered: %1 of %2</source>
        <translation>记住的变化：%1/%2</translation>
    </message>
    <message>
        <source>Repertoire</source>
        <translation>我的开局</translation>
    </message>
    <message>
        <source>Play your prepared move.</source>
        <translation>请下出你准备的着法。</translation>
    </message>
</context>
<context>
    <name>banmen::RepertoireTab</name>
    <message>
        <source>Repertoire</source>
        <translation>我的开局</translation>
    </message>
    <message>
        <source>Add an opening…</source>
        <translation>加入开局…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>执子</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>下次复习</translation>
    </message>
    <message numerus="yes">
        <source>Drill %n line(s)</source>
        <translation>
            <numerusform>复习 %n 条变化</numerusform>
        </translation>
    </message>
    <message>
        <source>Drill all lines</source>
        <translation>复习全部变化</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n line(s) from your repertoire?</source>
        <translation>
            <numerusform>要从“我的开局”中移除 %n 条变化吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a named opening here. Show opens your lines as a tree on Analyse, where you can add more, write notes and find the gaps.</source>
        <translation>可在这里加入有名称的开局。“显示”会在“分析”中以变化树打开你的开局，可在那里加入变化、写笔记、查找缺口。</translation>
    </message>
</context>
<context>
    <name>banmen::ResultsDialog</name>
    <message>
        <source>Results</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Most missed first</source>
        <translation>按答错人数排序</translation>
    </message>
    <message>
        <source>Open pupils&apos; results…</source>
        <translation>打开学生的成绩…</translation>
    </message>
    <message>
        <source>Remove this pupil</source>
        <translation>移除这名学生</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>答错人数</translation>
    </message>
    <message>
        <source>%1 · from a file</source>
        <translation>%1 · 来自文件</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Nobody has missed a problem.</source>
        <translation>没有人答错。</translation>
    </message>
    <message>
        <source>Nobody has tried this set yet.</source>
        <translation>还没有人做过这个习题集。</translation>
    </message>
    <message>
        <source>Missed most often: problem %1. A miss is any problem not solved at the first try.</source>
        <translation>答错最多的是第 %1 题。第一次没有解出即算答错。</translation>
    </message>
    <message>
        <source>Open pupils&apos; results</source>
        <translation>打开学生的成绩</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 is about other problems. Its results show with the set that has them.</source>
        <translation>%1 是其他题目的成绩，会显示在含有那些题目的习题集中。</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more</source>
        <translation>
            <numerusform>…另有 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the results of %1, from every set? Opening their files brings them back.</source>
        <translation>要从所有习题集中移除 %1 的成绩吗？重新打开其文件即可恢复。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>%L1 of %L2 solved</source>
        <translation>%L2 题中解出 %L1 题</translation>
    </message>
    <message>
        <source>The table now has the results of %1.</source>
        <translation>已将 %1 的成绩加入表中。</translation>
    </message>
    <message>
        <source>The table now has the results of %1 files.</source>
        <translation>已将 %1 个文件的成绩加入表中。</translation>
    </message>
</context>
<context>
    <name>banmen::ReviewPanel</name>
    <message>
        <source>Progress of the review</source>
        <translation>复盘进度</translation>
    </message>
    <message>
        <source>Show the winning combination</source>
        <translation>查看取胜手顺</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>总结</translation>
    </message>
    <message>
        <source>Review again with the new ideas</source>
        <translation>用新的讲解重新复盘</translation>
    </message>
    <message>
        <source>Reviews again with more effort, in the background</source>
        <translation>在后台用更多算力重新复盘</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>复盘本局</translation>
    </message>
    <message>
        <source>A review gives each move a verdict, shows where the game turned, and says what to work on.</source>
        <translation>复盘会评价每一手，指出转折点，并告诉你该练什么。</translation>
    </message>
    <message>
        <source>Click moves on the board, type them or paste them. The coach can then review the game.</source>
        <translation>在棋盘上点击，或者输入、粘贴着法，之后教练就能复盘。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Turning point: move %1</source>
        <translation>转折点：第%1手</translation>
    </message>
    <message>
        <source>Looked at deeply</source>
        <translation>已深入分析</translation>
    </message>
    <message>
        <source>Look deeper</source>
        <translation>深入分析</translation>
    </message>
    <message>
        <source>Retry my mistakes</source>
        <translation>重练我的失误</translation>
    </message>
    <message>
        <source>Retry the mistakes</source>
        <translation>重练失误</translation>
    </message>
</context>
<context>
    <name>banmen::RulesDialog</name>
    <message>
        <source>How to play %1</source>
        <translation>%1的玩法</translation>
    </message>
    <message>
        <source>Learn by playing</source>
        <translation>边下边学</translation>
    </message>
</context>
<context>
    <name>banmen::RulesSession</name>
    <message>
        <source>How to play %1: %2 of %3</source>
        <translation>%1入门：%2 / %3</translation>
    </message>
    <message>
        <source>Play a first game</source>
        <translation>下第一局</translation>
    </message>
</context>
<context>
    <name>banmen::SearchBox</name>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
</context>
<context>
    <name>banmen::SetUpPanel</name>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>轮到哪方</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>清空棋盘</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Click a square to put a stone there, and again to take it away.</source>
        <translation>点击放上棋子，再点一次取走。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>It can still serve as a diagram.</source>
        <translation>它仍可用作示意图。</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>黑方先下</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>白方先下</translation>
    </message>
</context>
<context>
    <name>banmen::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>棋盘显示</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Coordinates in capital letters</source>
        <translation>坐标用大写字母</translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation>可落子位置</translation>
    </message>
    <message>
        <source>The last move</source>
        <translation>最后一手</translation>
    </message>
    <message>
        <source>Renju&apos;s forbidden points, also in pictures</source>
        <translation>连珠的禁手点（图片中同样适用）</translation>
    </message>
    <message>
        <source>The name of the opening, during play</source>
        <translation>对局时显示开局名称</translation>
    </message>
    <message>
        <source>Files and engines</source>
        <translation>文件与引擎</translation>
    </message>
    <message>
        <source>Files that name no encoding</source>
        <translation>未注明编码的文件</translation>
    </message>
    <message>
        <source>Other engines…</source>
        <translation>其他引擎…</translation>
    </message>
    <message>
        <source>Engine log</source>
        <translation>引擎通信记录</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>As usual for the language</source>
        <translation>按语言的惯例</translation>
    </message>
    <message>
        <source>Guess for each file</source>
        <translation>逐个文件推测</translation>
    </message>
    <message>
        <source>Imported books…</source>
        <translation>已导入的开局库…</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>清除…</translation>
    </message>
    <message>
        <source>Remembered values</source>
        <translation>已保存的评分</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Remembered values: %1</source>
        <translation>已保存的评分：%1</translation>
    </message>
    <message>
        <source>Forget all that the engines and the solver have found on Analyse? Your games, reviews, repertoire and imported books stay.</source>
        <translation>要清除引擎和求解在“分析”中得出的全部评分吗？对局、复盘、我的开局和已导入的开局库都会保留。</translation>
    </message>
    <message>
        <source>Forget the values</source>
        <translation>清除评分</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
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
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Choose a square</source>
        <translation>选择位置</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>在该处落子</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>回车键或空格键</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>输入着法</translation>
    </message>
    <message>
        <source>f5, then Enter</source>
        <translation>输入 f5 后按回车键</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>移到下一个控件</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Step through a game on Analyse</source>
        <translation>在“分析”中前进或后退</translation>
    </message>
    <message>
        <source>Leave a variation or a line</source>
        <translation>退出变化</translation>
    </message>
</context>
<context>
    <name>banmen::SolverPanel</name>
    <message>
        <source>What to look for</source>
        <translation>求解内容</translation>
    </message>
    <message>
        <source>Add the line</source>
        <translation>加入棋谱</translation>
    </message>
    <message>
        <source>Progress of the solver</source>
        <translation>求解进度</translation>
    </message>
    <message>
        <source>What the solver has found</source>
        <translation>求解结果</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Solving: %1 s so far</source>
        <translation>正在求解：已用 %1 秒</translation>
    </message>
    <message>
        <source>Cancelled. Nothing is proved either way.</source>
        <translation>已取消，没有得出任何结论。</translation>
    </message>
    <message>
        <source>With more than %1 empty squares, solving may take very long.</source>
        <translation>空格超过 %1 个时，求解可能需要很长时间。</translation>
    </message>
    <message>
        <source>Finds the exact score of each move, and the perfect line.</source>
        <translation>求出每手棋的精确子差和最佳着法顺序。</translation>
    </message>
</context>
<context>
    <name>banmen::StatusCard</name>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>You lost this one</source>
        <translation>这局你输了</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Tournament score: %1</source>
        <translation>比赛计分 %1</translation>
    </message>
    <message>
        <source>Your rating: %1 (%2)</source>
        <translation>等级分：%1（%2）</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>挑战 %1</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>试试 %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>接下来：%1</translation>
    </message>
    <message>
        <source>Next, an easier game: %1</source>
        <translation>接下来换个容易的对手：%1</translation>
    </message>
</context>
<context>
    <name>banmen::StepRow</name>
    <message>
        <source>Begin</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>banmen::TallyTable</name>
    <message>
        <source>All levels</source>
        <translation>所有等级</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>棋种</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>执子</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>和</translation>
    </message>
    <message>
        <source>Other engine</source>
        <translation>外部引擎</translation>
    </message>
</context>
<context>
    <name>banmen::TodayCard</name>
    <message>
        <source>Today</source>
        <translation>今日学习</translation>
    </message>
    <message>
        <source>Steps done today</source>
        <translation>今日进度</translation>
    </message>
    <message>
        <source>all done</source>
        <translation>全部完成</translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>约%n分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>切换到%1</translation>
    </message>
</context>
<context>
    <name>banmen::TrainerSession</name>
    <message>
        <source>Finding a position…</source>
        <translation>正在准备局面…</translation>
    </message>
    <message>
        <source>Solved at the first try: %1 of %2</source>
        <translation>一次答对：%1 / %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
</context>
<context>
    <name>banmen::TreeActions</name>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>The label of %1. The board has room for four characters.</source>
        <translation>%1的标签。棋盘上最多显示四个字符。</translation>
    </message>
    <message>
        <source>&amp;Tree</source>
        <translation>变化树(&amp;T)</translation>
    </message>
    <message>
        <source>Previous branch</source>
        <translation>上一个变化</translation>
    </message>
    <message>
        <source>Next branch</source>
        <translation>下一个变化</translation>
    </message>
    <message>
        <source>&amp;Label points</source>
        <translation>添加标签(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Mark this move</source>
        <translation>标记这一手(&amp;M)</translation>
    </message>
    <message>
        <source>Move this branch &amp;up</source>
        <translation>上移此变化(&amp;U)</translation>
    </message>
    <message>
        <source>Move this branch do&amp;wn</source>
        <translation>下移此变化(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Copy all that follows</source>
        <translation>复制之后的全部着法(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste it here</source>
        <translation>粘贴到这里(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete this branch</source>
        <translation>删除这一手及之后的着法(&amp;D)</translation>
    </message>
    <message>
        <source>Undo the last &amp;edit</source>
        <translation>撤销上一次编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Mer&amp;ge a file into this tree…</source>
        <translation>把文件合并到这份棋谱(&amp;G)…</translation>
    </message>
    <message>
        <source>Keep this tree as &amp;reference</source>
        <translation>将这份棋谱留作参考(&amp;R)</translation>
    </message>
</context>
<context>
    <name>banmen::TreeDiagram</name>
    <message>
        <source>Move %1: %2, branch %3 of %4</source>
        <translation>第 %1 手：%2，变化 %3/%4</translation>
    </message>
</context>
<context>
    <name>banmen::TreePanel</name>
    <message>
        <source>Tree diagram</source>
        <translation>变化树</translation>
    </message>
    <message>
        <source>Search the comments</source>
        <translation>搜索注释</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>No variations here</source>
        <translation>这里没有变化</translation>
    </message>
    <message>
        <source>Make this the main line</source>
        <translation>设为主线</translation>
    </message>
    <message>
        <source>Delete this variation</source>
        <translation>删除此变化</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>第 %1 手：%2</translation>
    </message>
    <message>
        <source>Move %1: %2 (main)</source>
        <translation>第 %1 手：%2（主线）</translation>
    </message>
</context>
<context>
    <name>banmen::TrendGraph</name>
    <message>
        <source>Left and Right choose a point, and Enter opens it</source>
        <translation>用左右键选择一个点，按Enter打开</translation>
    </message>
</context>
<context>
    <name>banmen::ValuesDrawer</name>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Whose values the table shows</source>
        <translation>表中显示哪种评分</translation>
    </message>
    <message>
        <source>Write into the tree</source>
        <translation>写入变化树</translation>
    </message>
    <message>
        <source>Adds the values from here on as labels, and their lines as variations</source>
        <translation>将此后的评分加为标签，其着法加为变化</translation>
    </message>
    <message>
        <source>Import a book…</source>
        <translation>导入开局库…</translation>
    </message>
    <message>
        <source>All values</source>
        <translation>所有评分</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Grow from here</source>
        <translation>从此处拓展</translation>
    </message>
    <message>
        <source>Searches ever more of the most promising lines, in the background, until you cancel it.</source>
        <translation>在后台不断搜索最有希望的变化，直到你取消。</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>初始局面</translation>
    </message>
    <message numerus="yes">
        <source>Growing from %1: %Ln position(s) so far</source>
        <translation>
            <numerusform>正从 %1 拓展：已有 %Ln 个局面</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Now %n move(s) further on</source>
        <translation>
            <numerusform>目前在其后第 %n 手</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Grown from %1 by %Ln position(s), which are kept</source>
        <translation>
            <numerusform>已从 %1 拓展并保存 %Ln 个局面</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Interrupted after %Ln position(s) from %1</source>
        <translation>
            <numerusform>从 %1 的拓展在 %Ln 个局面后中断</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing more to search: %1 is proved</source>
        <translation>%1 已证明，无需再搜索</translation>
    </message>
</context>
<context>
    <name>banmen::VerdictCard</name>
    <message>
        <source>Better line</source>
        <translation>更好的下法</translation>
    </message>
    <message>
        <source>What follows?</source>
        <translation>看后续</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Add the line</source>
        <translation>加入棋谱</translation>
    </message>
    <message>
        <source>Why not another move?</source>
        <translation>换一手会怎样？</translation>
    </message>
    <message>
        <source>The winning combination</source>
        <translation>取胜手顺</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Not reviewed yet</source>
        <translation>尚未复盘</translation>
    </message>
    <message>
        <source>The start of the game</source>
        <translation>初始局面</translation>
    </message>
</context>
</TS>
