<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ChangesQuestion</name>
    <message>
        <source>Changes on Analyse</source>
        <translation>Changes on Analyse</translation>
    </message>
    <message>
        <source>The game that is open has changes that you have not kept.</source>
        <translation>The game that is open has changes that you have not kept.</translation>
    </message>
    <message>
        <source>Discard your changes to this game?</source>
        <translation>Discard your changes to this game?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Discard</translation>
    </message>
    <message>
        <source>Keep in History</source>
        <translation>Keep in History</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>In game %1: %2</source>
        <translation>In game %1: %2</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>standard input</translation>
    </message>
    <message>
        <source>start position</source>
        <translation>start position</translation>
    </message>
    <message>
        <source>Plays in the terminal. Type a move, undo or quit.</source>
        <translation>Plays in the terminal. Type a move, undo or quit.</translation>
    </message>
    <message>
        <source>Replays each game and draws where it ends.</source>
        <translation>Replays each game and draws where it ends.</translation>
    </message>
    <message>
        <source>Gives the CPU&apos;s move at the end of each game.</source>
        <translation>Gives the CPU&apos;s move at the end of each game.</translation>
    </message>
    <message>
        <source>Counts the leaves of Othello&apos;s game tree.</source>
        <translation>Counts the leaves of Othello&apos;s game tree.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Commands:</translation>
    </message>
    <message>
        <source>INPUT is a file, or - for standard input. Without one: the start position.</source>
        <translation>INPUT is a file, or - for standard input. Without one: the start position.</translation>
    </message>
    <message>
        <source>Othello and Gomoku on the command line.</source>
        <translation>Othello and Gomoku on the command line.</translation>
    </message>
    <message>
        <source>One of the commands below.</source>
        <translation>One of the commands below.</translation>
    </message>
    <message>
        <source>A command is needed</source>
        <translation>A command is needed</translation>
    </message>
    <message>
        <source>“%1” is not a command</source>
        <translation>“%1” is not a command</translation>
    </message>
    <message>
        <source>See banmen-cli --help.</source>
        <translation>See banmen-cli --help.</translation>
    </message>
    <message>
        <source>The output could not be written</source>
        <translation>The output could not be written</translation>
    </message>
    <message>
        <source>“%1” is not a value for --%2</source>
        <translation>“%1” is not a value for --%2</translation>
    </message>
    <message>
        <source>%1 has no board of size %2</source>
        <translation>%1 has no board of size %2</translation>
    </message>
    <message>
        <source>%1 has no choice of rules</source>
        <translation>%1 has no choice of rules</translation>
    </message>
    <message>
        <source>othello or gomoku. Otherwise taken from the input.</source>
        <translation>othello or gomoku. Otherwise taken from the input.</translation>
    </message>
    <message>
        <source>Gomoku: freestyle, standard or renju.</source>
        <translation>Gomoku: freestyle, standard or renju.</translation>
    </message>
    <message>
        <source>Gomoku: the size of the board, 9 to 20.</source>
        <translation>Gomoku: the size of the board, 9 to 20.</translation>
    </message>
    <message>
        <source>random, classic, or 1 to 10. The default is 10, or 3 for play.</source>
        <translation>random, classic, or 1 to 10. The default is 10, or 3 for play.</translation>
    </message>
    <message>
        <source>Who plays Black: human or a level.</source>
        <translation>Who plays Black: human or a level.</translation>
    </message>
    <message>
        <source>Who plays White: human or a level.</source>
        <translation>Who plays White: human or a level.</translation>
    </message>
    <message>
        <source>The most time for each move.</source>
        <translation>The most time for each move.</translation>
    </message>
    <message>
        <source>The most threads that a search may use.</source>
        <translation>The most threads that a search may use.</translation>
    </message>
    <message>
        <source>Makes the CPU&apos;s choices repeatable.</source>
        <translation>Makes the CPU&apos;s choices repeatable.</translation>
    </message>
    <message>
        <source>Never takes a move from an opening book.</source>
        <translation>Never takes a move from an opening book.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Shows this help.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Shows the version.</translation>
    </message>
    <message>
        <source>The level “%1” does not play %2</source>
        <translation>The level “%1” does not play %2</translation>
    </message>
    <message>
        <source>perft needs a depth, such as 9</source>
        <translation>perft needs a depth, such as 9</translation>
    </message>
    <message>
        <source>perft counts Othello positions only</source>
        <translation>perft counts Othello positions only</translation>
    </message>
    <message>
        <source>%1 nodes in %2 s</source>
        <translation>%1 nodes in %2 s</translation>
    </message>
    <message>
        <source>The CPU plays %1</source>
        <translation>The CPU plays %1</translation>
    </message>
    <message>
        <source>play takes at most one file, and reads its moves from standard input</source>
        <translation>play takes at most one file, and reads its moves from standard input</translation>
    </message>
    <message>
        <source>convert needs --to and a format</source>
        <translation>convert needs --to and a format</translation>
    </message>
    <message>
        <source>Writes each game in another format.</source>
        <translation>Writes each game in another format.</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exact</translation>
    </message>
    <message>
        <source>to the end at %1%</source>
        <translation>to the end at %1%</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>depth %1</translation>
    </message>
    <message>
        <source>%1  (score %2 for Black, from the book)</source>
        <translation>%1  (score %2 for Black, from the book)</translation>
    </message>
    <message>
        <source>%1  (score %2 for Black, %3, %4 nodes, %5 s)</source>
        <translation>%1  (score %2 for Black, %3, %4 nodes, %5 s)</translation>
    </message>
    <message>
        <source>engine takes one protocol: %1</source>
        <translation>engine takes one protocol: %1</translation>
    </message>
    <message>
        <source>Has two levels or outside engines (gtp:COMMAND) play.</source>
        <translation>Has two levels or outside engines (gtp:COMMAND) play.</translation>
    </message>
    <message>
        <source>Plays for another program, in that protocol.</source>
        <translation>Plays for another program, in that protocol.</translation>
    </message>
    <message>
        <source>“%1” is neither a level nor PROTOCOL:COMMAND</source>
        <translation>“%1” is neither a level nor PROTOCOL:COMMAND</translation>
    </message>
    <message>
        <source>“%1” is not a setting for a player</source>
        <translation>“%1” is not a setting for a player</translation>
    </message>
    <message>
        <source>the loser did not answer</source>
        <translation>the loser did not answer</translation>
    </message>
    <message>
        <source>the loser&apos;s program ended</source>
        <translation>the loser&apos;s program ended</translation>
    </message>
    <message>
        <source>the loser played the illegal move “%1”</source>
        <translation>the loser played the illegal move “%1”</translation>
    </message>
    <message>
        <source>the loser refused “%1”</source>
        <translation>the loser refused “%1”</translation>
    </message>
    <message>
        <source>the loser ran out of time</source>
        <translation>the loser ran out of time</translation>
    </message>
    <message>
        <source>the loser resigned</source>
        <translation>the loser resigned</translation>
    </message>
    <message>
        <source>%1 scores %2%: won %3, drew %4, lost %5</source>
        <translation>%1 scores %2%: won %3, drew %4, lost %5</translation>
    </message>
    <message>
        <source>%1: CPU time %2 s, thinking time %3 s, forfeits %4</source>
        <translation>%1: CPU time %2 s, thinking time %3 s, forfeits %4</translation>
    </message>
    <message>
        <source>“%1” cannot be started</source>
        <translation>“%1” cannot be started</translation>
    </message>
    <message>
        <source>A finished game is no opening</source>
        <translation>A finished game is no opening</translation>
    </message>
    <message>
        <source>match takes two players, each a level or PROTOCOL:COMMAND</source>
        <translation>match takes two players, each a level or PROTOCOL:COMMAND</translation>
    </message>
    <message>
        <source>For match: how many games. The default is 20.</source>
        <translation>For match: how many games. The default is 20.</translation>
    </message>
    <message>
        <source>For match: games to play on from, each with both colours.</source>
        <translation>For match: games to play on from, each with both colours.</translation>
    </message>
    <message>
        <source>For match: when a silent engine loses. The default is 60.</source>
        <translation>For match: when a silent engine loses. The default is 60.</translation>
    </message>
    <message>
        <source>The protocol “%1” is not for %2</source>
        <translation>The protocol “%1” is not for %2</translation>
    </message>
    <message>
        <source>The protocol “%1” cannot start from a set-up position</source>
        <translation>The protocol “%1” cannot start from a set-up position</translation>
    </message>
    <message>
        <source>Finds perfect play at Othello, or a forced win at Gomoku.</source>
        <translation>Finds perfect play at Othello, or a forced win at Gomoku.</translation>
    </message>
    <message>
        <source>%1 wins: %2</source>
        <translation>%1 wins: %2</translation>
    </message>
    <message>
        <source>No forced win for %1 was found in the time</source>
        <translation>No forced win for %1 was found in the time</translation>
    </message>
    <message>
        <source>No win by threats was found for %1</source>
        <translation>No win by threats was found for %1</translation>
    </message>
    <message>
        <source>%1  (%2 nodes, %3 s)</source>
        <translation>%1  (%2 nodes, %3 s)</translation>
    </message>
    <message>
        <source>Looking for a forced win…</source>
        <translation>Looking for a forced win…</translation>
    </message>
    <message>
        <source>Finds and explains the mistakes of each game.</source>
        <translation>Finds and explains the mistakes of each game.</translation>
    </message>
    <message>
        <source>Black&apos;s chances: %1</source>
        <translation>Black&apos;s chances: %1</translation>
    </message>
    <message>
        <source>No mistakes were found.</source>
        <translation>No mistakes were found.</translation>
    </message>
    <message>
        <source>%1 (the turning point)</source>
        <translation>%1 (the turning point)</translation>
    </message>
    <message>
        <source>Better line: %1</source>
        <translation>Better line: %1</translation>
    </message>
    <message>
        <source>Punishment: %1</source>
        <translation>Punishment: %1</translation>
    </message>
    <message>
        <source>Reviewed %1 of %2 moves</source>
        <translation>Reviewed %1 of %2 moves</translation>
    </message>
    <message>
        <source>Writes one JSON object a line.</source>
        <translation>Writes one JSON object a line.</translation>
    </message>
    <message>
        <source>RenLib is not text. Send the output to a file with &gt;</source>
        <translation>RenLib is not text. Send the output to a file with &gt;</translation>
    </message>
    <message>
        <source>%1. --encoding chooses another.</source>
        <translation>%1. --encoding chooses another.</translation>
    </message>
    <message>
        <source>%1. --join joins them.</source>
        <translation>%1. --join joins them.</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: warning: %2</translation>
    </message>
    <message>
        <source>Game %1 of the library is unreadable, and is kept untouched</source>
        <translation>Game %1 of the library is unreadable, and is kept untouched</translation>
    </message>
    <message>
        <source>  Game %1</source>
        <translation>  Game %1</translation>
    </message>
    <message>
        <source>  The review of game %1</source>
        <translation>  The review of game %1</translation>
    </message>
    <message>
        <source>The library file is sound, and was left as it is</source>
        <translation>The library file is sound, and was left as it is</translation>
    </message>
    <message>
        <source>“library repair” keeps it aside, and carries what can be read into a new one.</source>
        <translation>“library repair” keeps it aside, and carries what can be read into a new one.</translation>
    </message>
    <message>
        <source>There is not enough memory. Try fewer threads.</source>
        <translation>There is not enough memory. Try fewer threads.</translation>
    </message>
    <message>
        <source>The encoding of the input, such as Shift_JIS or GB18030.</source>
        <translation>The encoding of the input, such as Shift_JIS or GB18030.</translation>
    </message>
    <message>
        <source>Reads all the lines of moves in a text as one game.</source>
        <translation>Reads all the lines of moves in a text as one game.</translation>
    </message>
    <message>
        <source>No puzzle has the theme “%1”. These are the themes: %2</source>
        <translation>No puzzle has the theme “%1”. These are the themes: %2</translation>
    </message>
    <message>
        <source>puzzles takes no input</source>
        <translation>puzzles takes no input</translation>
    </message>
    <message>
        <source>Lists the built-in puzzles.</source>
        <translation>Lists the built-in puzzles.</translation>
    </message>
    <message>
        <source>For puzzles: only those of a theme, such as parity.</source>
        <translation>For puzzles: only those of a theme, such as parity.</translation>
    </message>
    <message>
        <source>SPRT: too few games to tell</source>
        <translation>SPRT: too few games to tell</translation>
    </message>
    <message>
        <source>SPRT: the lead is nearer to %1 Elo than to %2</source>
        <translation>SPRT: the lead is nearer to %1 Elo than to %2</translation>
    </message>
    <message>
        <source>For match: plays until it is clear which lead is nearer.</source>
        <translation>For match: plays until it is clear which lead is nearer.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>warning: %1</translation>
    </message>
    <message>
        <source>review writes its report, or JSON with --json, or SGF with --to sgf</source>
        <translation>review writes its report, or JSON with --json, or SGF with --to sgf</translation>
    </message>
    <message>
        <source>For convert: moves, sgf, ggf, pgn, obf, psq or lib. For review: sgf.</source>
        <translation>For convert: moves, sgf, ggf, pgn, obf, psq or lib. For review: sgf.</translation>
    </message>
    <message>
        <source>For review: looks deeper, and solves Othello from 24 empty squares.</source>
        <translation>For review: looks deeper, and solves Othello from 24 empty squares.</translation>
    </message>
    <message>
        <source>--lines needs a level from 1 to 10</source>
        <translation>--lines needs a level from 1 to 10</translation>
    </message>
    <message>
        <source>No imported book is called “%1”</source>
        <translation>No imported book is called “%1”</translation>
    </message>
    <message numerus="yes">
        <source>Searched %Ln more position(s)</source>
        <translation>
            <numerusform>Searched %Ln more position</numerusform>
            <numerusform>Searched %Ln more positions</numerusform>
        </translation>
    </message>
    <message>
        <source>The result is proved, so there is nothing more to search</source>
        <translation>The result is proved, so there is nothing more to search</translation>
    </message>
    <message>
        <source>book needs import FILE, list, remove NAME, or grow [INPUT] --positions N</source>
        <translation>book needs import FILE, list, remove NAME, or grow [INPUT] --positions N</translation>
    </message>
    <message>
        <source>Nothing is known of this position</source>
        <translation>Nothing is known of this position</translation>
    </message>
    <message>
        <source>Move, games (Black wins, draws, White wins), and value for %1:</source>
        <translation>Move, games (Black wins, draws, White wins), and value for %1:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) still to be indexed</source>
        <translation>
            <numerusform>%Ln game still to be indexed</numerusform>
            <numerusform>%Ln games still to be indexed</numerusform>
        </translation>
    </message>
    <message>
        <source>Lists the games and values that are known for each next move.</source>
        <translation>Lists the games and values that are known for each next move.</translation>
    </message>
    <message>
        <source>Remembered values: import FILE, list, remove NAME, or grow [INPUT] --positions N.</source>
        <translation>Remembered values: import FILE, list, remove NAME, or grow [INPUT] --positions N.</translation>
    </message>
    <message>
        <source>--color needs --player</source>
        <translation>--color needs --player</translation>
    </message>
    <message>
        <source>The most nodes for each move.</source>
        <translation>The most nodes for each move.</translation>
    </message>
    <message>
        <source>For best: the N best moves, mirror images counted once.</source>
        <translation>For best: the N best moves, mirror images counted once.</translation>
    </message>
    <message>
        <source>For book grow: how many more positions to search.</source>
        <translation>For book grow: how many more positions to search.</translation>
    </message>
    <message>
        <source>For explore: only this player&apos;s games.</source>
        <translation>For explore: only this player&apos;s games.</translation>
    </message>
    <message>
        <source>For explore: that player&apos;s colour, black or white.</source>
        <translation>For explore: that player&apos;s colour, black or white.</translation>
    </message>
    <message>
        <source>For explore: only games from this year on.</source>
        <translation>For explore: only games from this year on.</translation>
    </message>
    <message>
        <source>For explore: only games up to this year.</source>
        <translation>For explore: only games up to this year.</translation>
    </message>
    <message>
        <source>For explore: also games against the CPU.</source>
        <translation>For explore: also games against the CPU.</translation>
    </message>
    <message>
        <source>%1 (removed)</source>
        <translation>%1 (removed)</translation>
    </message>
    <message>
        <source>library needs import INPUT, list, export, status, players, backup FILE, restore FILE or repair</source>
        <translation>library needs import INPUT, list, export, status, players, backup FILE, restore FILE or repair</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Undecided</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problem</numerusform>
            <numerusform>%Ln problems</numerusform>
        </translation>
    </message>
    <message>
        <source>problems needs check FILE, import FILE or list</source>
        <translation>problems needs check FILE, import FILE or list</translation>
    </message>
    <message>
        <source>No player is called “%1”</source>
        <translation>No player is called “%1”</translation>
    </message>
    <message>
        <source>“%1” has been removed. Bring them back in the window first.</source>
        <translation>“%1” has been removed. Bring them back in the window first.</translation>
    </message>
    <message>
        <source>Problem sets: check FILE, import FILE or list.</source>
        <translation>Problem sets: check FILE, import FILE or list.</translation>
    </message>
    <message>
        <source>The window&apos;s games: import INPUT…, list, export, status, players, backup FILE, restore FILE or repair.</source>
        <translation>The window&apos;s games: import INPUT…, list, export, status, players, backup FILE, restore FILE or repair.</translation>
    </message>
    <message>
        <source>Whose library to use. The default is the first player&apos;s.</source>
        <translation>Whose library to use. The default is the first player&apos;s.</translation>
    </message>
    <message>
        <source>It holds</source>
        <translation>It holds</translation>
    </message>
    <message>
        <source>It does not hold</source>
        <translation>It does not hold</translation>
    </message>
</context>
<context>
    <name>CoachMessages</name>
    <message>
        <source>Best</source>
        <translation>Best</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Good</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Inaccuracy</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Mistake</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Blunder</translation>
    </message>
    <message>
        <source>Forced</source>
        <translation>Forced</translation>
    </message>
    <message>
        <source>Accuracy: Black %1, White %2</source>
        <translation>Accuracy: Black %1, White %2</translation>
    </message>
    <message>
        <source>%1. %2 %3: %4</source>
        <translation>%1. %2 %3: %4</translation>
    </message>
    <message>
        <source>Winning chances %1</source>
        <translation>Winning chances %1</translation>
    </message>
    <message>
        <source>Winning chances %1 → %2</source>
        <translation>Winning chances %1 → %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, about %n disc(s) lost</source>
        <translation>
            <numerusform>%1, about %n disc lost</numerusform>
            <numerusform>%1, about %n discs lost</numerusform>
        </translation>
    </message>
    <message>
        <source>The best move was %1.</source>
        <translation>The best move was %1.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The game would already be over.</source>
        <translation>The game would already be over.</translation>
    </message>
    <message>
        <source>The four centre squares are never empty.</source>
        <translation>The four centre squares are never empty.</translation>
    </message>
    <message>
        <source>The marked discs are cut off from the centre. Every disc is played next to another.</source>
        <translation>The marked discs are cut off from the centre. Every disc is played next to another.</translation>
    </message>
    <message>
        <source>The marked discs cannot have flipped anything: no two discs follow them in a line.</source>
        <translation>The marked discs cannot have flipped anything: no two discs follow them in a line.</translation>
    </message>
    <message>
        <source>Players take turns, so the stones cannot be %1 black to %2 white.</source>
        <translation>Players take turns, so the stones cannot be %1 black to %2 white.</translation>
    </message>
    <message>
        <source>In Renju, Black would have lost by six in a row.</source>
        <translation>In Renju, Black would have lost by six in a row.</translation>
    </message>
    <message>
        <source>Set opening</source>
        <translation>Set opening</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <comment>colour, move and label</comment>
        <translation>%1 %2: %3</translation>
    </message>
    <message>
        <source>Opening</source>
        <comment>a phase of the game</comment>
        <translation>Opening</translation>
    </message>
    <message>
        <source>Middle game</source>
        <translation>Middle game</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>Endgame</translation>
    </message>
    <message>
        <source>Discs lost: Black %1, White %2</source>
        <translation>Discs lost: Black %1, White %2</translation>
    </message>
    <message>
        <source>Score for %1: %2</source>
        <translation>Score for %1: %2</translation>
    </message>
    <message>
        <source>Score for %1: %2 → %3</source>
        <translation>Score for %1: %2 → %3</translation>
    </message>
    <message>
        <source>No discs lost</source>
        <translation>No discs lost</translation>
    </message>
    <message numerus="yes">
        <source>%n disc(s) lost</source>
        <translation>
            <numerusform>%n disc lost</numerusform>
            <numerusform>%n discs lost</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (from the book)</source>
        <translation>%1 (from the book)</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 and %2</translation>
    </message>
</context>
<context>
    <name>GameHeading</name>
    <message>
        <source>Analysis, not as played</source>
        <translation>Analysis, not as played</translation>
    </message>
    <message>
        <source>Tournament score: %1</source>
        <translation>Tournament score: %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Round %1</translation>
    </message>
</context>
<context>
    <name>GameReport</name>
    <message>
        <source>Black&apos;s score, in discs</source>
        <translation>Black&apos;s score, in discs</translation>
    </message>
    <message>
        <source>Black&apos;s winning chances</source>
        <translation>Black&apos;s winning chances</translation>
    </message>
    <message>
        <source>A dot is a mistake, and a diamond a blunder. In the diagrams below, the played move has its number, A is the better move, and frames show the trouble.</source>
        <translation>A dot is a mistake, and a diamond a blunder. In the diagrams below, the played move has its number, A is the better move, and frames show the trouble.</translation>
    </message>
</context>
<context>
    <name>GomokuWords</name>
    <message>
        <source>Gomoku</source>
        <translation>Gomoku</translation>
    </message>
    <message>
        <source>Type where your stone goes: its row, then its column (1–%1)</source>
        <translation>Type where your stone goes: its row, then its column (1–%1)</translation>
    </message>
    <message>
        <source>h8 or 8,8</source>
        <translation>h8 or 8,8</translation>
    </message>
    <message>
        <source>Mark threats</source>
        <translation>Mark threats</translation>
    </message>
</context>
<context>
    <name>Ideas</name>
    <message>
        <source>{square} is a forbidden point, and loses at once.</source>
        <translation>{square} is a forbidden point, and loses at once.</translation>
    </message>
    <message>
        <source>Missed five</source>
        <translation>Missed five</translation>
    </message>
    <message>
        <source>Before anything else, look along each of your lines for a fifth stone. A line with a gap in it is easy to overlook.</source>
        <translation>Before anything else, look along each of your lines for a fifth stone. A line with a gap in it is easy to overlook.</translation>
    </message>
    <message>
        <source>Unblocked four</source>
        <translation>Unblocked four</translation>
    </message>
    <message>
        <source>Four stones of five, with or without a gap, win on the next move. Unless you can make five yourself, block at once.</source>
        <translation>Four stones of five, with or without a gap, win on the next move. Unless you can make five yourself, block at once.</translation>
    </message>
    <message>
        <source>{played} leaves a four unblocked: {other} makes five at {square}.</source>
        <translation>{played} leaves a four unblocked: {other} makes five at {square}.</translation>
    </message>
    <message>
        <source>Unblocked three</source>
        <translation>Unblocked three</translation>
    </message>
    <message>
        <source>A three with room at both ends becomes an open four, which cannot be stopped. Block it, or answer with fours of your own. Threes with a gap count too.</source>
        <translation>A three with room at both ends becomes an open four, which cannot be stopped. Block it, or answer with fours of your own. Threes with a gap count too.</translation>
    </message>
    <message>
        <source>{played} leaves an open three standing: after {square}, {other} cannot be stopped.</source>
        <translation>{played} leaves an open three standing: after {square}, {other} cannot be stopped.</translation>
    </message>
    <message>
        <source>Wrong block</source>
        <translation>Wrong block</translation>
    </message>
    <message>
        <source>A three can be stopped in two or three places. Choose the side where your opponent has more stones to go on with, or where your own stone builds something.</source>
        <translation>A three can be stopped in two or three places. Choose the side where your opponent has more stones to go on with, or where your own stone builds something.</translation>
    </message>
    <message>
        <source>{played} stops the three on the wrong side: {other} goes on at {square}.</source>
        <translation>{played} stops the three on the wrong side: {other} goes on at {square}.</translation>
    </message>
    <message>
        <source>{played} stops the three on the wrong side, and leaves {other} the marked stones to build on.</source>
        <translation>{played} stops the three on the wrong side, and leaves {other} the marked stones to build on.</translation>
    </message>
    <message>
        <source>Missed attack</source>
        <translation>Missed attack</translation>
    </message>
    <message>
        <source>Fours and open threes must be answered, so you can play one after another until a single stone makes two threats. Look for that point first, then for the way to it.</source>
        <translation>Fours and open threes must be answered, so you can play one after another until a single stone makes two threats. Look for that point first, then for the way to it.</translation>
    </message>
    <message numerus="yes">
        <source>{best} wins by force: move %n of the attack makes a four and an open three at {square}.</source>
        <translation>
            <numerusform>{best} wins by force: move %n of the attack makes a four and an open three at {square}.</numerusform>
            <numerusform>{best} wins by force: move %n of the attack makes a four and an open three at {square}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{best} wins by force: move %n of the attack makes two open threes at {square}.</source>
        <translation>
            <numerusform>{best} wins by force: move %n of the attack makes two open threes at {square}.</numerusform>
            <numerusform>{best} wins by force: move %n of the attack makes two open threes at {square}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{best} wins by force: move %n of the attack makes an open four, or two fours, at {square}.</source>
        <translation>
            <numerusform>{best} wins by force: move %n of the attack makes an open four, or two fours, at {square}.</numerusform>
            <numerusform>{best} wins by force: move %n of the attack makes an open four, or two fours, at {square}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hidden threat</source>
        <translation>Hidden threat</translation>
    </message>
    <message>
        <source>A quiet stone can prepare a four-three, or a win by one four after another. After each of your opponent&apos;s moves, ask what would follow if you passed.</source>
        <translation>A quiet stone can prepare a four-three, or a win by one four after another. After each of your opponent&apos;s moves, ask what would follow if you passed.</translation>
    </message>
    <message>
        <source>{other} has set up a win by fours, starting at {square}, and {played} does not stop it.</source>
        <translation>{other} has set up a win by fours, starting at {square}, and {played} does not stop it.</translation>
    </message>
    <message>
        <source>Forbidden-point trap</source>
        <translation>Forbidden-point trap</translation>
    </message>
    <message>
        <source>In Renju, White can win with a four whose only block is a forbidden point. As Black, watch White&apos;s lines that run through your own double threes and fours.</source>
        <translation>In Renju, White can win with a four whose only block is a forbidden point. As Black, watch White&apos;s lines that run through your own double threes and fours.</translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation>Four-three</translation>
    </message>
    <message>
        <source>A stone that makes a four and an open three wins: the four must be blocked, and the three then becomes an open four. Guard the points where two of your opponent&apos;s lines cross.</source>
        <translation>A stone that makes a four and an open three wins: the four must be blocked, and the three then becomes an open four. Guard the points where two of your opponent&apos;s lines cross.</translation>
    </message>
    <message>
        <source>{played} lets {other} win with a four and an open three at {square}.</source>
        <translation>{played} lets {other} win with a four and an open three at {square}.</translation>
    </message>
    <message>
        <source>Double three</source>
        <translation>Double three</translation>
    </message>
    <message>
        <source>One stone can block only one of two open threes. Where two of your opponent&apos;s open twos cross, take the point or block one of them in time.</source>
        <translation>One stone can block only one of two open threes. Where two of your opponent&apos;s open twos cross, take the point or block one of them in time.</translation>
    </message>
    <message>
        <source>{played} lets {other} win with two open threes at {square}.</source>
        <translation>{played} lets {other} win with two open threes at {square}.</translation>
    </message>
    <message>
        <source>Wasted four</source>
        <translation>Wasted four</translation>
    </message>
    <message>
        <source>A four forces an answer only once, and gives your opponent a free stone. Keep it until it is part of a win or a defence.</source>
        <translation>A four forces an answer only once, and gives your opponent a free stone. Keep it until it is part of a win or a defence.</translation>
    </message>
    <message>
        <source>{played} spends a four with no win behind it, and gives {other} a free stone at {square}.</source>
        <translation>{played} spends a four with no win behind it, and gives {other} a free stone at {square}.</translation>
    </message>
    <message>
        <source>Premature three</source>
        <translation>Premature three</translation>
    </message>
    <message>
        <source>An open three forces a block, and that stone works for your opponent from then on. Before you make one, see where the block will land and what you play next.</source>
        <translation>An open three forces a block, and that stone works for your opponent from then on. Before you make one, see where the block will land and what you play next.</translation>
    </message>
    <message>
        <source>{played} makes a three too early: the block at {square} builds {other}&apos;s own shape.</source>
        <translation>{played} makes a three too early: the block at {square} builds {other}&apos;s own shape.</translation>
    </message>
    <message>
        <source>Open two</source>
        <translation>Open two</translation>
    </message>
    <message>
        <source>Open twos are what threes are made of. Block your opponent&apos;s before they meet, and look for stones that make two of your own at once.</source>
        <translation>Open twos are what threes are made of. Block your opponent&apos;s before they meet, and look for stones that make two of your own at once.</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>While you make threats, your opponent has no time for any. Do not spend a move on defence when nothing is threatened and you can attack.</source>
        <translation>While you make threats, your opponent has no time for any. Do not spend a move on defence when nothing is threatened and you can attack.</translation>
    </message>
    <message>
        <source>Too far away</source>
        <translation>Too far away</translation>
    </message>
    <message>
        <source>Stones are strong together. One that neither builds an open line of yours nor blocks one of your opponent&apos;s is nearly a pass.</source>
        <translation>Stones are strong together. One that neither builds an open line of yours nor blocks one of your opponent&apos;s is nearly a pass.</translation>
    </message>
    <message>
        <source>{played} is too far from the other stones to make or block anything.</source>
        <translation>{played} is too far from the other stones to make or block anything.</translation>
    </message>
    <message>
        <source>Forbidden move</source>
        <translation>Forbidden move</translation>
    </message>
    <message>
        <source>In Renju, Black loses by making two open threes, two fours, or six in a row. Only a five comes before that rule.</source>
        <translation>In Renju, Black loses by making two open threes, two fours, or six in a row. Only a five comes before that rule.</translation>
    </message>
    <message>
        <source>Missed win</source>
        <translation>Missed win</translation>
    </message>
    <message>
        <source>A win could be forced from here, whatever the defence. When the end is near, take the time to read it out.</source>
        <translation>A win could be forced from here, whatever the defence. When the end is near, take the time to read it out.</translation>
    </message>
    <message>
        <source>{mover} had a forced win, starting at {best}.</source>
        <translation>{mover} had a forced win, starting at {best}.</translation>
    </message>
    <message>
        <source>Forced loss</source>
        <translation>Forced loss</translation>
    </message>
    <message>
        <source>From here the opponent can win whatever you do. Step through the punishment to see how the threats follow each other.</source>
        <translation>From here the opponent can win whatever you do. Step through the punishment to see how the threats follow each other.</translation>
    </message>
    <message>
        <source>X-square</source>
        <translation>X-square</translation>
    </message>
    <message>
        <source>The square diagonally next to an empty corner gives your opponent a disc to flip on the way into that corner. Stay off it unless you know what you get in return.</source>
        <translation>The square diagonally next to an empty corner gives your opponent a disc to flip on the way into that corner. Stay off it unless you know what you get in return.</translation>
    </message>
    <message>
        <source>{played} is an X-square, and lets {other} reach the corner {square}.</source>
        <translation>{played} is an X-square, and lets {other} reach the corner {square}.</translation>
    </message>
    <message>
        <source>C-square</source>
        <translation>C-square</translation>
    </message>
    <message>
        <source>A disc on the edge next to an empty corner can be flipped along that edge, or across the board, by a move into the corner. Before you play there, look at how it could be attacked.</source>
        <translation>A disc on the edge next to an empty corner can be flipped along that edge, or across the board, by a move into the corner. Before you play there, look at how it could be attacked.</translation>
    </message>
    <message>
        <source>{played} is a C-square, and through it {other} gets the corner {square}.</source>
        <translation>{played} is a C-square, and through it {other} gets the corner {square}.</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Corner</translation>
    </message>
    <message>
        <source>A disc in a corner can never be flipped, and makes its neighbours safe too. Before each move, check whether it lets your opponent into one.</source>
        <translation>A disc in a corner can never be flipped, and makes its neighbours safe too. Before each move, check whether it lets your opponent into one.</translation>
    </message>
    <message>
        <source>{played} lets {other} take the corner {square}.</source>
        <translation>{played} lets {other} take the corner {square}.</translation>
    </message>
    <message>
        <source>Stoner trap</source>
        <translation>Stoner trap</translation>
    </message>
    <message>
        <source>First take a diagonal with an X-square, then attack along the edge. If the defender flips the attacking disc, the X-square flips too, and either way a corner falls.</source>
        <translation>First take a diagonal with an X-square, then attack along the edge. If the defender flips the attacking disc, the X-square flips too, and either way a corner falls.</translation>
    </message>
    <message>
        <source>{played} allows a Stoner trap: {other} takes the diagonal at {square}, then attacks the edge and wins a corner.</source>
        <translation>{played} allows a Stoner trap: {other} takes the diagonal at {square}, then attacks the edge and wins a corner.</translation>
    </message>
    <message>
        <source>{best} starts a Stoner trap: it takes the diagonal, and the attack at {square} then wins a corner.</source>
        <translation>{best} starts a Stoner trap: it takes the diagonal, and the attack at {square} then wins a corner.</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>Wedge</translation>
    </message>
    <message>
        <source>A disc played between two opposing discs on an edge cannot be flipped along it, and is a foothold for reaching the corners. Do not leave a single gap between your edge discs.</source>
        <translation>A disc played between two opposing discs on an edge cannot be flipped along it, and is a foothold for reaching the corners. Do not leave a single gap between your edge discs.</translation>
    </message>
    <message>
        <source>{played} lets {other} wedge in at {square}, between two of {mover}&apos;s edge discs.</source>
        <translation>{played} lets {other} wedge in at {square}, between two of {mover}&apos;s edge discs.</translation>
    </message>
    <message>
        <source>{best} wedges in between two of {other}&apos;s edge discs, where it cannot be flipped along the edge.</source>
        <translation>{best} wedges in between two of {other}&apos;s edge discs, where it cannot be flipped along the edge.</translation>
    </message>
    <message>
        <source>Unbalanced edge</source>
        <translation>Unbalanced edge</translation>
    </message>
    <message>
        <source>Five discs that run along an edge from one C-square leave a gap at the other end. The opponent can offer the corner there, wedge into the gap, and take the far corner with the whole edge.</source>
        <translation>Five discs that run along an edge from one C-square leave a gap at the other end. The opponent can offer the corner there, wedge into the gap, and take the far corner with the whole edge.</translation>
    </message>
    <message>
        <source>{played} leaves {mover} with an unbalanced edge, open to attack at {square}.</source>
        <translation>{played} leaves {mover} with an unbalanced edge, open to attack at {square}.</translation>
    </message>
    <message>
        <source>{best} attacks {other}&apos;s unbalanced edge: taking the corner would let {mover} wedge in at {square}.</source>
        <translation>{best} attacks {other}&apos;s unbalanced edge: taking the corner would let {mover} wedge in at {square}.</translation>
    </message>
    <message>
        <source>Edge attack</source>
        <translation>Edge attack</translation>
    </message>
    <message>
        <source>An edge move next to a row of opposing discs that ends on a C-square threatens to take the corner. Such a threat must be seen coming, and answered at once.</source>
        <translation>An edge move next to a row of opposing discs that ends on a C-square threatens to take the corner. Such a threat must be seen coming, and answered at once.</translation>
    </message>
    <message>
        <source>{other} threatens the corner {square} along the edge, and {played} does not answer that.</source>
        <translation>{other} threatens the corner {square} along the edge, and {played} does not answer that.</translation>
    </message>
    <message>
        <source>{best} attacks the edge, and wins the corner {square}.</source>
        <translation>{best} attacks the edge, and wins the corner {square}.</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>A move on the edge that opens nothing for your opponent is a spare move: it makes the other side move again elsewhere. Take such moves, and do not hand them out.</source>
        <translation>A move on the edge that opens nothing for your opponent is a spare move: it makes the other side move again elsewhere. Take such moves, and do not hand them out.</translation>
    </message>
    <message numerus="yes">
        <source>{played} opens %n new move(s) for {other}.</source>
        <translation>
            <numerusform>{played} opens %n new move for {other}.</numerusform>
            <numerusform>{played} opens %n new moves for {other}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Key square</source>
        <translation>Key square</translation>
    </message>
    <message>
        <source>Some squares are a good move for either side. Whoever gets there first gains twice: a good move made, and one taken away. Ask where your opponent would like to play.</source>
        <translation>Some squares are a good move for either side. Whoever gets there first gains twice: a good move made, and one taken away. Ask where your opponent would like to play.</translation>
    </message>
    <message>
        <source>Quiet move</source>
        <translation>Quiet move</translation>
    </message>
    <message>
        <source>A quiet move flips only discs that are surrounded by others, so it gives your opponent hardly anything new. Look for your own, and avoid making one for your opponent.</source>
        <translation>A quiet move flips only discs that are surrounded by others, so it gives your opponent hardly anything new. Look for your own, and avoid making one for your opponent.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wall</translation>
    </message>
    <message>
        <source>Discs that touch empty squares are what your opponent plays against. The more of them are yours, the more moves your opponent has, and the fewer you have. Flip few discs, and flip inside.</source>
        <translation>Discs that touch empty squares are what your opponent plays against. The more of them are yours, the more moves your opponent has, and the fewer you have. Flip few discs, and flip inside.</translation>
    </message>
    <message numerus="yes">
        <source>{played} breaks through {other}&apos;s wall, and opens %n new move(s) for {other} there.</source>
        <translation>
            <numerusform>{played} breaks through {other}&apos;s wall, and opens %n new move for {other} there.</numerusform>
            <numerusform>{played} breaks through {other}&apos;s wall, and opens %n new moves for {other} there.</numerusform>
        </translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Access</translation>
    </message>
    <message>
        <source>To play a square you need a disc of your own at the far end of a line. Mind which discs your move turns into such anchors for your opponent, and which of your own it exposes.</source>
        <translation>To play a square you need a disc of your own at the far end of a line. Mind which discs your move turns into such anchors for your opponent, and which of your own it exposes.</translation>
    </message>
    <message>
        <source>After {played} and the reply, {mover} can no longer play {square}.</source>
        <translation>After {played} and the reply, {mover} can no longer play {square}.</translation>
    </message>
    <message>
        <source>{played} leaves {other} a good move at {square}.</source>
        <translation>{played} leaves {other} a good move at {square}.</translation>
    </message>
    <message>
        <source>Safe moves</source>
        <translation>Safe moves</translation>
    </message>
    <message>
        <source>What counts is not how many moves you have, but how many give no corner away. The player who runs out of those first must concede one.</source>
        <translation>What counts is not how many moves you have, but how many give no corner away. The player who runs out of those first must concede one.</translation>
    </message>
    <message>
        <source>After {played}, {mover} soon has only moves that risk a corner.</source>
        <translation>After {played}, {mover} soon has only moves that risk a corner.</translation>
    </message>
    <message numerus="yes">
        <source>{best} keeps %n safe move(s).</source>
        <translation>
            <numerusform>{best} keeps %n safe move.</numerusform>
            <numerusform>{best} keeps %n safe moves.</numerusform>
        </translation>
    </message>
    <message>
        <source>After {best}, {other} soon has only moves that risk a corner.</source>
        <translation>After {best}, {other} soon has only moves that risk a corner.</translation>
    </message>
    <message>
        <source>Parity</source>
        <translation>Parity</translation>
    </message>
    <message>
        <source>Near the end, the empty squares fall into regions, and the last move in each keeps its flips. Play first where the number is odd, and let your opponent begin where it is even.</source>
        <translation>Near the end, the empty squares fall into regions, and the last move in each keeps its flips. Play first where the number is odd, and let your opponent begin where it is even.</translation>
    </message>
    <message numerus="yes">
        <source>{played} begins an even region of %n square(s), and {other} gets its last move.</source>
        <translation>
            <numerusform>{played} begins an even region of %n square, and {other} gets its last move.</numerusform>
            <numerusform>{played} begins an even region of %n squares, and {other} gets its last move.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{played} leaves an odd region of %n square(s), and {other} gets its last move.</source>
        <translation>
            <numerusform>{played} leaves an odd region of %n square, and {other} gets its last move.</numerusform>
            <numerusform>{played} leaves an odd region of %n squares, and {other} gets its last move.</numerusform>
        </translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>Last move</translation>
    </message>
    <message>
        <source>Whoever fills the last square of a region flips discs that can hardly be flipped back. Count ahead to see who that will be.</source>
        <translation>Whoever fills the last square of a region flips discs that can hardly be flipped back. Count ahead to see who that will be.</translation>
    </message>
    <message>
        <source>{played} hands {other} the last move in the region around {square}.</source>
        <translation>{played} hands {other} the last move in the region around {square}.</translation>
    </message>
    <message>
        <source>Stable discs</source>
        <translation>Stable discs</translation>
    </message>
    <message>
        <source>Discs that are joined to a corner along an edge can never be flipped. In the ending, count the discs that stay, not those that a move flips.</source>
        <translation>Discs that are joined to a corner along an edge can never be flipped. In the ending, count the discs that stay, not those that a move flips.</translation>
    </message>
    <message numerus="yes">
        <source>With perfect play after {played}, {other} ends with the %n marked disc(s) along this edge.</source>
        <translation>
            <numerusform>With perfect play after {played}, {other} ends with the marked disc along this edge.</numerusform>
            <numerusform>With perfect play after {played}, {other} ends with the %n marked discs along this edge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening moves up</source>
        <translation>Opening moves up</translation>
    </message>
    <message>
        <source>Each disc that you flip may give your opponent a new place to play. Before you move, count the moves that you would open.</source>
        <translation>Each disc that you flip may give your opponent a new place to play. Before you move, count the moves that you would open.</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>Mobility</translation>
    </message>
    <message>
        <source>A player with few moves must sooner or later play a bad one. Keep your own choice wide, and your opponent&apos;s narrow.</source>
        <translation>A player with few moves must sooner or later play a bad one. Keep your own choice wide, and your opponent&apos;s narrow.</translation>
    </message>
    <message>
        <source>{played} defends, although {other} has no open three and no win by fours.</source>
        <translation>{played} defends, although {other} has no open three and no win by fours.</translation>
    </message>
    <message>
        <source>Key point</source>
        <translation>Key point</translation>
    </message>
    <message>
        <source>The best points work on several lines at once: they build two of yours, or build one and block one of your opponent&apos;s. Find where lines cross, and get there first.</source>
        <translation>The best points work on several lines at once: they build two of yours, or build one and block one of your opponent&apos;s. Find where lines cross, and get there first.</translation>
    </message>
    <message>
        <source>{played} leaves the key point {square} to {other}, who builds on the marked stones there.</source>
        <translation>{played} leaves the key point {square} to {other}, who builds on the marked stones there.</translation>
    </message>
    <message>
        <source>{played} is an X-square played too early: it exposes the corner {square} for too little.</source>
        <translation>{played} is an X-square played too early: it exposes the corner {square} for too little.</translation>
    </message>
    <message>
        <source>{played} is a C-square played too early: it weakens the edge beside the corner {square}.</source>
        <translation>{played} is a C-square played too early: it weakens the edge beside the corner {square}.</translation>
    </message>
    <message>
        <source>Costly flip</source>
        <translation>Costly flip</translation>
    </message>
    <message>
        <source>Which discs you flip matters more than how many. A disc of your opponent&apos;s on the outside is one that you can play against later. Once it is yours, your opponent plays against it instead.</source>
        <translation>Which discs you flip matters more than how many. A disc of your opponent&apos;s on the outside is one that you can play against later. Once it is yours, your opponent plays against it instead.</translation>
    </message>
    <message>
        <source>{played} flips a disc that is better left to {other}: it opens {square} for {other}.</source>
        <translation>{played} flips a disc that is better left to {other}: it opens {square} for {other}.</translation>
    </message>
    <message>
        <source>{played} flips a disc that is better left to {other}: {mover} needs it to play {square}.</source>
        <translation>{played} flips a disc that is better left to {other}: {mover} needs it to play {square}.</translation>
    </message>
    <message numerus="yes">
        <source>{played} gives {other} a choice of %n move(s).</source>
        <translation>
            <numerusform>{played} gives {other} a choice of %n move.</numerusform>
            <numerusform>{played} gives {other} a choice of %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After {played} and the reply, {mover} has only %n move(s).</source>
        <translation>
            <numerusform>After {played} and the reply, {mover} has only %n move.</numerusform>
            <numerusform>After {played} and the reply, {mover} has only %n moves.</numerusform>
        </translation>
    </message>
    <message>
        <source>{best} leaves two points for a five, and only one can be blocked.</source>
        <translation>{best} leaves two points for a five, and only one can be blocked.</translation>
    </message>
    <message>
        <source>{best} is a quiet move: what it flips is almost enclosed.</source>
        <translation>{best} is a quiet move: what it flips is almost enclosed.</translation>
    </message>
    <message>
        <source>{played} hands {other} a quiet move at {square}, which flips well inside.</source>
        <translation>{played} hands {other} a quiet move at {square}, which flips well inside.</translation>
    </message>
    <message numerus="yes">
        <source>After {played}, {mover} soon has only %n move(s).</source>
        <translation>
            <numerusform>After {played}, {mover} soon has only %n move.</numerusform>
            <numerusform>After {played}, {mover} soon has only %n moves.</numerusform>
        </translation>
    </message>
    <message>
        <source>{played} puts off taking the corner {square}.</source>
        <translation>{played} puts off taking the corner {square}.</translation>
    </message>
    <message>
        <source>Open four</source>
        <translation>Open four</translation>
    </message>
    <message>
        <source>Four in a row with both ends open cannot be stopped. Look for a three that has not been blocked, with or without a gap.</source>
        <translation>Four in a row with both ends open cannot be stopped. Look for a three that has not been blocked, with or without a gap.</translation>
    </message>
    <message>
        <source>Double four</source>
        <translation>Double four</translation>
    </message>
    <message>
        <source>One stone that makes two fours wins, since only one of them can be blocked. Look for the point where two threes cross.</source>
        <translation>One stone that makes two fours wins, since only one of them can be blocked. Look for the point where two threes cross.</translation>
    </message>
    <message>
        <source>Win by fours</source>
        <translation>Win by fours</translation>
    </message>
    <message>
        <source>Each four leaves one answer. Play one after another, each building on the last, until a stone makes two threats.</source>
        <translation>Each four leaves one answer. Play one after another, each building on the last, until a stone makes two threats.</translation>
    </message>
    <message>
        <source>Win by threats</source>
        <translation>Win by threats</translation>
    </message>
    <message>
        <source>Fours alone are not the quickest way here. Mix in open threes, and check each way to block them.</source>
        <translation>Fours alone are not the quickest way here. Mix in open threes, and check each way to block them.</translation>
    </message>
    <message>
        <source>Setting up a win</source>
        <translation>Setting up a win</translation>
    </message>
    <message>
        <source>The strongest move may be neither a three nor a four. Look for a quiet stone that threatens to win in two ways.</source>
        <translation>The strongest move may be neither a three nor a four. Look for a quiet stone that threatens to win in two ways.</translation>
    </message>
    <message>
        <source>The only defence</source>
        <translation>The only defence</translation>
    </message>
    <message>
        <source>First find how your opponent would win. Then look for the one point that stops every way of doing it.</source>
        <translation>First find how your opponent would win. Then look for the one point that stops every way of doing it.</translation>
    </message>
    <message>
        <source>Counter-four</source>
        <translation>Counter-four</translation>
    </message>
    <message>
        <source>A four must be answered before any three. A block that makes a four, or a four that brings a stone to the right place, can save the game.</source>
        <translation>A four must be answered before any three. A block that makes a four, or a four that brings a stone to the right place, can save the game.</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>Renju</translation>
    </message>
    <message>
        <source>Black may not make a double three, a double four or six in a row, and so wins by a four-three. White may make them all.</source>
        <translation>Black may not make a double three, a double four or six in a row, and so wins by a four-three. White may make them all.</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Ending</translation>
    </message>
    <message>
        <source>Few squares are left, so you can count. Play each order of moves out in your head, and see who has more discs at the end.</source>
        <translation>Few squares are left, so you can count. Play each order of moves out in your head, and see who has more discs at the end.</translation>
    </message>
    <message>
        <source>Forcing a pass</source>
        <translation>Forcing a pass</translation>
    </message>
    <message>
        <source>An opponent with no move must pass, and you play twice in a row. Look for the order of moves that leaves them none.</source>
        <translation>An opponent with no move must pass, and you play twice in a row. Look for the order of moves that leaves them none.</translation>
    </message>
    <message>
        <source>{best} wins with a four and an open three.</source>
        <translation>{best} wins with a four and an open three.</translation>
    </message>
    <message>
        <source>{best} wins with two open threes.</source>
        <translation>{best} wins with two open threes.</translation>
    </message>
    <message>
        <source>Look for a point where one stone makes a four and an open three. While the four is being blocked, nothing stops the three.</source>
        <translation>Look for a point where one stone makes a four and an open three. While the four is being blocked, nothing stops the three.</translation>
    </message>
    <message>
        <source>Look for a point where two of your open twos cross. One stone can block only one of the two threes.</source>
        <translation>Look for a point where two of your open twos cross. One stone can block only one of the two threes.</translation>
    </message>
    <message>
        <source>Find a point that Black may not play, and lead up to a four that can be blocked only there.</source>
        <translation>Find a point that Black may not play, and lead up to a four that can be blocked only there.</translation>
    </message>
    <message>
        <source>{best} leaves {other} fewer moves.</source>
        <translation>{best} leaves {other} fewer moves.</translation>
    </message>
    <message>
        <source>Lost initiative</source>
        <translation>Lost initiative</translation>
    </message>
    <message>
        <source>The side that makes one threat after another decides where the stones go. Before you move, ask who will have threats to make afterwards.</source>
        <translation>The side that makes one threat after another decides where the stones go. Before you move, ask who will have threats to make afterwards.</translation>
    </message>
    <message>
        <source>{played} leaves {other} the initiative: threat follows threat, from {square} on.</source>
        <translation>{played} leaves {other} the initiative: threat follows threat, from {square} on.</translation>
    </message>
    <message>
        <source>Missed a five</source>
        <translation>Missed a five</translation>
    </message>
    <message>
        <source>You can make five. Look along each of your lines.</source>
        <translation>You can make five. Look along each of your lines.</translation>
    </message>
    <message>
        <source>Left a four unblocked</source>
        <translation>Left a four unblocked</translation>
    </message>
    <message>
        <source>Block your opponent&apos;s four.</source>
        <translation>Block your opponent&apos;s four.</translation>
    </message>
    <message>
        <source>Left a three unblocked</source>
        <translation>Left a three unblocked</translation>
    </message>
    <message>
        <source>Your opponent has an open three. Block it, or answer with a four.</source>
        <translation>Your opponent has an open three. Block it, or answer with a four.</translation>
    </message>
    <message>
        <source>Blocked a three at the wrong point</source>
        <translation>Blocked a three at the wrong point</translation>
    </message>
    <message>
        <source>Compare the points that stop the three, and take the one that does more.</source>
        <translation>Compare the points that stop the three, and take the one that does more.</translation>
    </message>
    <message>
        <source>Missed a winning attack</source>
        <translation>Missed a winning attack</translation>
    </message>
    <message>
        <source>You can win by force. Look for threats that lead to two at once.</source>
        <translation>You can win by force. Look for threats that lead to two at once.</translation>
    </message>
    <message>
        <source>Overlooked a winning threat</source>
        <translation>Overlooked a winning threat</translation>
    </message>
    <message>
        <source>Find how your opponent would win if you passed, and stop that.</source>
        <translation>Find how your opponent would win if you passed, and stop that.</translation>
    </message>
    <message>
        <source>Fell into a forbidden-point trap</source>
        <translation>Fell into a forbidden-point trap</translation>
    </message>
    <message>
        <source>Do not let White make a four that runs through one of your forbidden points.</source>
        <translation>Do not let White make a four that runs through one of your forbidden points.</translation>
    </message>
    <message>
        <source>Allowed a four-three</source>
        <translation>Allowed a four-three</translation>
    </message>
    <message>
        <source>Guard the point where your opponent could make a four and a three at once.</source>
        <translation>Guard the point where your opponent could make a four and a three at once.</translation>
    </message>
    <message>
        <source>Allowed a double three</source>
        <translation>Allowed a double three</translation>
    </message>
    <message>
        <source>Guard the point where two of your opponent&apos;s lines cross.</source>
        <translation>Guard the point where two of your opponent&apos;s lines cross.</translation>
    </message>
    <message>
        <source>Wasted a four</source>
        <translation>Wasted a four</translation>
    </message>
    <message>
        <source>Keep your four in hand.</source>
        <translation>Keep your four in hand.</translation>
    </message>
    <message>
        <source>Made a three too early</source>
        <translation>Made a three too early</translation>
    </message>
    <message>
        <source>Do not make a three yet.</source>
        <translation>Do not make a three yet.</translation>
    </message>
    <message>
        <source>Left an open two free</source>
        <translation>Left an open two free</translation>
    </message>
    <message>
        <source>Do not give your opponent the time to turn an open two into a three.</source>
        <translation>Do not give your opponent the time to turn an open two into a three.</translation>
    </message>
    <message>
        <source>Missed a key point</source>
        <translation>Missed a key point</translation>
    </message>
    <message>
        <source>Look for a point where lines cross, and get there first.</source>
        <translation>Look for a point where lines cross, and get there first.</translation>
    </message>
    <message>
        <source>Defended without need</source>
        <translation>Defended without need</translation>
    </message>
    <message>
        <source>Your opponent has no open three and no win by fours, so attack.</source>
        <translation>Your opponent has no open three and no win by fours, so attack.</translation>
    </message>
    <message>
        <source>Gave up the initiative</source>
        <translation>Gave up the initiative</translation>
    </message>
    <message>
        <source>Do not let your opponent start a run of threats.</source>
        <translation>Do not let your opponent start a run of threats.</translation>
    </message>
    <message>
        <source>Keep making threats.</source>
        <translation>Keep making threats.</translation>
    </message>
    <message>
        <source>Played away from the fight</source>
        <translation>Played away from the fight</translation>
    </message>
    <message>
        <source>Play where your stone builds a line or blocks one.</source>
        <translation>Play where your stone builds a line or blocks one.</translation>
    </message>
    <message>
        <source>Played a forbidden point</source>
        <translation>Played a forbidden point</translation>
    </message>
    <message>
        <source>Missed a win</source>
        <translation>Missed a win</translation>
    </message>
    <message>
        <source>Allowed a forced loss</source>
        <translation>Allowed a forced loss</translation>
    </message>
    <message>
        <source>a four</source>
        <translation>a four</translation>
    </message>
    <message>
        <source>an open three</source>
        <translation>an open three</translation>
    </message>
    <message>
        <source>a closed three</source>
        <translation>a closed three</translation>
    </message>
    <message>
        <source>several open twos</source>
        <translation>several open twos</translation>
    </message>
    <message>
        <source>an open two</source>
        <translation>an open two</translation>
    </message>
    <message>
        <source>one side of an open two</source>
        <translation>one side of an open two</translation>
    </message>
    <message>
        <source>{move} makes {makes}, and blocks {blocks}.</source>
        <translation>{move} makes {makes}, and blocks {blocks}.</translation>
    </message>
    <message>
        <source>{move} makes {makes}.</source>
        <translation>{move} makes {makes}.</translation>
    </message>
    <message>
        <source>{move} blocks {blocks}.</source>
        <translation>{move} blocks {blocks}.</translation>
    </message>
    <message>
        <source>{move} makes no open two, and blocks none.</source>
        <translation>{move} makes no open two, and blocks none.</translation>
    </message>
    <message>
        <source>After {played}, {other} wins by force, starting at {reply}.</source>
        <translation>After {played}, {other} wins by force, starting at {reply}.</translation>
    </message>
    <message>
        <source>{best} wins by force.</source>
        <translation>{best} wins by force.</translation>
    </message>
    <message>
        <source>{best} makes five.</source>
        <translation>{best} makes five.</translation>
    </message>
    <message>
        <source>{best} is the better block.</source>
        <translation>{best} is the better block.</translation>
    </message>
    <message>
        <source>{best} stops the three, and weakens {topic} too.</source>
        <translation>{best} stops the three, and weakens {topic} too.</translation>
    </message>
    <message>
        <source>{played} stops the three, and builds nothing.</source>
        <translation>{played} stops the three, and builds nothing.</translation>
    </message>
    <message>
        <source>{best} stops the three, and makes {makes} too.</source>
        <translation>{best} stops the three, and makes {makes} too.</translation>
    </message>
    <message>
        <source>{best} stops the three, and gets in the way of another of {other}&apos;s lines.</source>
        <translation>{best} stops the three, and gets in the way of another of {other}&apos;s lines.</translation>
    </message>
    <message>
        <source>{played} blocks the split three at its end.</source>
        <translation>{played} blocks the split three at its end.</translation>
    </message>
    <message>
        <source>{best} blocks the split three in its gap, which is better here.</source>
        <translation>{best} blocks the split three in its gap, which is better here.</translation>
    </message>
    <message>
        <source>{other} has set up a winning four-three at {square}, and {played} does not stop it.</source>
        <translation>{other} has set up a winning four-three at {square}, and {played} does not stop it.</translation>
    </message>
    <message>
        <source>{best} stops the four-three at {topic}.</source>
        <translation>{best} stops the four-three at {topic}.</translation>
    </message>
    <message>
        <source>{best} stops {other}&apos;s win by fours.</source>
        <translation>{best} stops {other}&apos;s win by fours.</translation>
    </message>
    <message>
        <source>{other} has set up two fours at {square}, which win, and {played} does not stop that.</source>
        <translation>{other} has set up two fours at {square}, which win, and {played} does not stop that.</translation>
    </message>
    <message>
        <source>After {played}, {other} wins by force: the attack starts with a four at {square}.</source>
        <translation>After {played}, {other} wins by force: the attack starts with a four at {square}.</translation>
    </message>
    <message>
        <source>After {played}, White wins by force, with a four that Black may not block, because {square} is forbidden.</source>
        <translation>After {played}, White wins by force, with a four that Black may not block, because {square} is forbidden.</translation>
    </message>
    <message>
        <source>After {played}, {other} wins by force: the attack starts at {reply}, and leads to a four and an open three at {square}.</source>
        <translation>After {played}, {other} wins by force: the attack starts at {reply}, and leads to a four and an open three at {square}.</translation>
    </message>
    <message>
        <source>After {played}, {other} wins by force: the attack starts at {reply}, and leads to two open threes at {square}.</source>
        <translation>After {played}, {other} wins by force: the attack starts at {reply}, and leads to two open threes at {square}.</translation>
    </message>
    <message>
        <source>{best} keeps {mover}&apos;s four in hand.</source>
        <translation>{best} keeps {mover}&apos;s four in hand.</translation>
    </message>
    <message>
        <source>{best} keeps {mover}&apos;s three in hand.</source>
        <translation>{best} keeps {mover}&apos;s three in hand.</translation>
    </message>
    <message>
        <source>After {played}, {other} wins by force: the attack starts at {square}, which turns an open two into a three.</source>
        <translation>After {played}, {other} wins by force: the attack starts at {square}, which turns an open two into a three.</translation>
    </message>
    <message>
        <source>{best} takes the key point first, and makes {makes}.</source>
        <translation>{best} takes the key point first, and makes {makes}.</translation>
    </message>
    <message>
        <source>{best} attacks: it makes {makes}.</source>
        <translation>{best} attacks: it makes {makes}.</translation>
    </message>
    <message>
        <source>{best} makes {makes}, and keeps the initiative with one threat after another at the marked points.</source>
        <translation>{best} makes {makes}, and keeps the initiative with one threat after another at the marked points.</translation>
    </message>
    <message>
        <source>Played an X-square too early</source>
        <translation>Played an X-square too early</translation>
    </message>
    <message>
        <source>Stay off the X-square next to an empty corner.</source>
        <translation>Stay off the X-square next to an empty corner.</translation>
    </message>
    <message>
        <source>Played a risky C-square</source>
        <translation>Played a risky C-square</translation>
    </message>
    <message>
        <source>Do not play an edge square next to an empty corner where it can be attacked.</source>
        <translation>Do not play an edge square next to an empty corner where it can be attacked.</translation>
    </message>
    <message>
        <source>Gave a corner away</source>
        <translation>Gave a corner away</translation>
    </message>
    <message>
        <source>Do not let your opponent into a corner for nothing.</source>
        <translation>Do not let your opponent into a corner for nothing.</translation>
    </message>
    <message>
        <source>Passed up a corner</source>
        <translation>Passed up a corner</translation>
    </message>
    <message>
        <source>Take a corner while you can.</source>
        <translation>Take a corner while you can.</translation>
    </message>
    <message>
        <source>Allowed a Stoner trap</source>
        <translation>Allowed a Stoner trap</translation>
    </message>
    <message>
        <source>Do not let your opponent take a diagonal and then attack your edge.</source>
        <translation>Do not let your opponent take a diagonal and then attack your edge.</translation>
    </message>
    <message>
        <source>Missed a Stoner trap</source>
        <translation>Missed a Stoner trap</translation>
    </message>
    <message>
        <source>Take a diagonal with an X-square, then attack the edge.</source>
        <translation>Take a diagonal with an X-square, then attack the edge.</translation>
    </message>
    <message>
        <source>Allowed a wedge</source>
        <translation>Allowed a wedge</translation>
    </message>
    <message>
        <source>Do not leave your opponent a single gap between your edge discs.</source>
        <translation>Do not leave your opponent a single gap between your edge discs.</translation>
    </message>
    <message>
        <source>Missed a wedge</source>
        <translation>Missed a wedge</translation>
    </message>
    <message>
        <source>Wedge in between two of your opponent&apos;s edge discs.</source>
        <translation>Wedge in between two of your opponent&apos;s edge discs.</translation>
    </message>
    <message>
        <source>Made an unbalanced edge</source>
        <translation>Made an unbalanced edge</translation>
    </message>
    <message>
        <source>Do not make a row of five along an edge from a C-square.</source>
        <translation>Do not make a row of five along an edge from a C-square.</translation>
    </message>
    <message>
        <source>Missed an attack on an unbalanced edge</source>
        <translation>Missed an attack on an unbalanced edge</translation>
    </message>
    <message>
        <source>Attack your opponent&apos;s unbalanced edge.</source>
        <translation>Attack your opponent&apos;s unbalanced edge.</translation>
    </message>
    <message>
        <source>Lost a corner to an edge attack</source>
        <translation>Lost a corner to an edge attack</translation>
    </message>
    <message>
        <source>Guard your edge: an attack on it can win a corner.</source>
        <translation>Guard your edge: an attack on it can win a corner.</translation>
    </message>
    <message>
        <source>Missed an edge attack</source>
        <translation>Missed an edge attack</translation>
    </message>
    <message>
        <source>Attack along an edge, toward a corner.</source>
        <translation>Attack along an edge, toward a corner.</translation>
    </message>
    <message>
        <source>Lost a tempo on the edge</source>
        <translation>Lost a tempo on the edge</translation>
    </message>
    <message>
        <source>Do not play an edge move that is simply taken.</source>
        <translation>Do not play an edge move that is simply taken.</translation>
    </message>
    <message>
        <source>Gave away a spare move</source>
        <translation>Gave away a spare move</translation>
    </message>
    <message>
        <source>Do not give your opponent a free move on the edge.</source>
        <translation>Do not give your opponent a free move on the edge.</translation>
    </message>
    <message>
        <source>Missed a spare move</source>
        <translation>Missed a spare move</translation>
    </message>
    <message>
        <source>Look for an edge move that opens nothing for your opponent.</source>
        <translation>Look for an edge move that opens nothing for your opponent.</translation>
    </message>
    <message>
        <source>Left a key square to the opponent</source>
        <translation>Left a key square to the opponent</translation>
    </message>
    <message>
        <source>Play where your opponent would like to play.</source>
        <translation>Play where your opponent would like to play.</translation>
    </message>
    <message>
        <source>Missed a quiet move</source>
        <translation>Missed a quiet move</translation>
    </message>
    <message>
        <source>Look for a move that flips only inner discs.</source>
        <translation>Look for a move that flips only inner discs.</translation>
    </message>
    <message>
        <source>Gave away a quiet move</source>
        <translation>Gave away a quiet move</translation>
    </message>
    <message>
        <source>Do not give your opponent a move that flips only inner discs.</source>
        <translation>Do not give your opponent a move that flips only inner discs.</translation>
    </message>
    <message>
        <source>Built a wall</source>
        <translation>Built a wall</translation>
    </message>
    <message>
        <source>Flip few discs that touch empty squares.</source>
        <translation>Flip few discs that touch empty squares.</translation>
    </message>
    <message>
        <source>Broke through the opponent&apos;s wall</source>
        <translation>Broke through the opponent&apos;s wall</translation>
    </message>
    <message>
        <source>Leave your opponent&apos;s wall standing.</source>
        <translation>Leave your opponent&apos;s wall standing.</translation>
    </message>
    <message>
        <source>Let the opponent reach a good square</source>
        <translation>Let the opponent reach a good square</translation>
    </message>
    <message>
        <source>Find the square that your opponent wants, and keep it out of reach.</source>
        <translation>Find the square that your opponent wants, and keep it out of reach.</translation>
    </message>
    <message>
        <source>Lost the way to a good square</source>
        <translation>Lost the way to a good square</translation>
    </message>
    <message>
        <source>Play the good square that you are about to lose.</source>
        <translation>Play the good square that you are about to lose.</translation>
    </message>
    <message>
        <source>Ran out of safe moves</source>
        <translation>Ran out of safe moves</translation>
    </message>
    <message>
        <source>Keep moves in hand that give no corner away.</source>
        <translation>Keep moves in hand that give no corner away.</translation>
    </message>
    <message>
        <source>Left the opponent safe moves</source>
        <translation>Left the opponent safe moves</translation>
    </message>
    <message>
        <source>Leave your opponent only moves that risk a corner.</source>
        <translation>Leave your opponent only moves that risk a corner.</translation>
    </message>
    <message>
        <source>Played first into an even region</source>
        <translation>Played first into an even region</translation>
    </message>
    <message>
        <source>Do not play first into a region with an even number of squares.</source>
        <translation>Do not play first into a region with an even number of squares.</translation>
    </message>
    <message>
        <source>Left an odd region to the opponent</source>
        <translation>Left an odd region to the opponent</translation>
    </message>
    <message>
        <source>Play into a region with an odd number of squares.</source>
        <translation>Play into a region with an odd number of squares.</translation>
    </message>
    <message>
        <source>Gave away the last move of a region</source>
        <translation>Gave away the last move of a region</translation>
    </message>
    <message>
        <source>Make sure that the last square of a region is yours.</source>
        <translation>Make sure that the last square of a region is yours.</translation>
    </message>
    <message>
        <source>Gave away stable discs</source>
        <translation>Gave away stable discs</translation>
    </message>
    <message>
        <source>Count the discs that will stay along the edges, and keep them from your opponent.</source>
        <translation>Count the discs that will stay along the edges, and keep them from your opponent.</translation>
    </message>
    <message>
        <source>Opened moves for the opponent</source>
        <translation>Opened moves for the opponent</translation>
    </message>
    <message>
        <source>Open few new moves for your opponent.</source>
        <translation>Open few new moves for your opponent.</translation>
    </message>
    <message>
        <source>Flipped a disc that was better left</source>
        <translation>Flipped a disc that was better left</translation>
    </message>
    <message>
        <source>Leave your opponent the outer discs that you can play against later.</source>
        <translation>Leave your opponent the outer discs that you can play against later.</translation>
    </message>
    <message>
        <source>Lost mobility</source>
        <translation>Lost mobility</translation>
    </message>
    <message>
        <source>Keep your own choice wide, and your opponent&apos;s narrow.</source>
        <translation>Keep your own choice wide, and your opponent&apos;s narrow.</translation>
    </message>
    <message>
        <source>{best} takes the corner.</source>
        <translation>{best} takes the corner.</translation>
    </message>
    <message>
        <source>{best} keeps the corner {topic} out of {other}&apos;s reach.</source>
        <translation>{best} keeps the corner {topic} out of {other}&apos;s reach.</translation>
    </message>
    <message>
        <source>{best} keeps {other} out of the corner {topic} for longer.</source>
        <translation>{best} keeps {other} out of the corner {topic} for longer.</translation>
    </message>
    <message>
        <source>After {best}, {other} does not get the corner {topic} so soon.</source>
        <translation>After {best}, {other} does not get the corner {topic} so soon.</translation>
    </message>
    <message>
        <source>In the line after {best}, {other} does not get the corner {topic}.</source>
        <translation>In the line after {best}, {other} does not get the corner {topic}.</translation>
    </message>
    <message>
        <source>After {best}, {other} cannot play {topic}.</source>
        <translation>After {best}, {other} cannot play {topic}.</translation>
    </message>
    <message>
        <source>{played} turns a won game into a lost one.</source>
        <translation>{played} turns a won game into a lost one.</translation>
    </message>
    <message>
        <source>{played} turns a won game into a draw.</source>
        <translation>{played} turns a won game into a draw.</translation>
    </message>
    <message>
        <source>{played} turns a drawn game into a lost one.</source>
        <translation>{played} turns a drawn game into a lost one.</translation>
    </message>
    <message>
        <source>{move} takes a corner.</source>
        <translation>{move} takes a corner.</translation>
    </message>
    <message>
        <source>{move} is a sacrifice: it gives up the corner {square}, and wins another.</source>
        <translation>{move} is a sacrifice: it gives up the corner {square}, and wins another.</translation>
    </message>
    <message>
        <source>{move} is a sacrifice: it gives up the corner {square}, and gets a wedge on the edge.</source>
        <translation>{move} is a sacrifice: it gives up the corner {square}, and gets a wedge on the edge.</translation>
    </message>
    <message>
        <source>{move} is a sacrifice: it gives up the corner {square}, and gets the last move in that region.</source>
        <translation>{move} is a sacrifice: it gives up the corner {square}, and gets the last move in that region.</translation>
    </message>
    <message>
        <source>{move} is a sacrifice: it gives up the corner {square}, and leaves {other} fewer moves.</source>
        <translation>{move} is a sacrifice: it gives up the corner {square}, and leaves {other} fewer moves.</translation>
    </message>
    <message>
        <source>{move} is a sacrifice: it gives up the corner {square}, and with perfect play ends with more discs.</source>
        <translation>{move} is a sacrifice: it gives up the corner {square}, and with perfect play ends with more discs.</translation>
    </message>
    <message>
        <source>{move} gives up the corner {square}, but is still the better move.</source>
        <translation>{move} gives up the corner {square}, but is still the better move.</translation>
    </message>
    <message>
        <source>{best} keeps off the X-squares.</source>
        <translation>{best} keeps off the X-squares.</translation>
    </message>
    <message>
        <source>{best} stays away from the empty corners.</source>
        <translation>{best} stays away from the empty corners.</translation>
    </message>
    <message>
        <source>{played} opens the corner {square} to {other}.</source>
        <translation>{played} opens the corner {square} to {other}.</translation>
    </message>
    <message>
        <source>{played} passes up the corner {square}, which {mover} cannot take at the next turn.</source>
        <translation>{played} passes up the corner {square}, which {mover} cannot take at the next turn.</translation>
    </message>
    <message>
        <source>{best} avoids a Stoner trap at {topic}.</source>
        <translation>{best} avoids a Stoner trap at {topic}.</translation>
    </message>
    <message>
        <source>{best} avoids a wedge at {topic}.</source>
        <translation>{best} avoids a wedge at {topic}.</translation>
    </message>
    <message>
        <source>{best} avoids an unbalanced edge beside {topic}.</source>
        <translation>{best} avoids an unbalanced edge beside {topic}.</translation>
    </message>
    <message>
        <source>After {played}, {other} attacks the edge at {reply} and wins the corner {square}.</source>
        <translation>After {played}, {other} attacks the edge at {reply} and wins the corner {square}.</translation>
    </message>
    <message>
        <source>{best} loses no tempo on the edge.</source>
        <translation>{best} loses no tempo on the edge.</translation>
    </message>
    <message>
        <source>{best} is a spare move on the edge: it opens nothing for {other}, and gains a tempo.</source>
        <translation>{best} is a spare move on the edge: it opens nothing for {other}, and gains a tempo.</translation>
    </message>
    <message>
        <source>{played} leaves {square} to {other}, who plays there at once.</source>
        <translation>{played} leaves {square} to {other}, who plays there at once.</translation>
    </message>
    <message>
        <source>{best} is good for both sides, and {mover} gets there first.</source>
        <translation>{best} is good for both sides, and {mover} gets there first.</translation>
    </message>
    <message>
        <source>{best} keeps {mover}&apos;s discs further from the empty squares.</source>
        <translation>{best} keeps {mover}&apos;s discs further from the empty squares.</translation>
    </message>
    <message>
        <source>{played} gives {other} a way to {square}, and {other} goes there at once.</source>
        <translation>{played} gives {other} a way to {square}, and {other} goes there at once.</translation>
    </message>
    <message>
        <source>{best} must be played while it can be had.</source>
        <translation>{best} must be played while it can be had.</translation>
    </message>
    <message>
        <source>{best} cuts off {other}&apos;s way to {topic}.</source>
        <translation>{best} cuts off {other}&apos;s way to {topic}.</translation>
    </message>
    <message numerus="yes">
        <source>After {played}, {other} will still have %n safe move(s).</source>
        <translation>
            <numerusform>After {played}, {other} will still have %n safe move.</numerusform>
            <numerusform>After {played}, {other} will still have %n safe moves.</numerusform>
        </translation>
    </message>
    <message>
        <source>{best} leaves the even region around {topic} alone, and {mover} gets its last move.</source>
        <translation>{best} leaves the even region around {topic} alone, and {mover} gets its last move.</translation>
    </message>
    <message>
        <source>{best} goes first into an odd region, and {mover} gets its last move.</source>
        <translation>{best} goes first into an odd region, and {mover} gets its last move.</translation>
    </message>
    <message>
        <source>After {best}, {mover} gets the last move in the region around {topic}.</source>
        <translation>After {best}, {mover} gets the last move in the region around {topic}.</translation>
    </message>
    <message numerus="yes">
        <source>After {played}, {other} soon secures the %n marked edge disc(s), which can never be flipped.</source>
        <translation>
            <numerusform>After {played}, {other} soon secures the marked edge disc, which can never be flipped.</numerusform>
            <numerusform>After {played}, {other} soon secures the %n marked edge discs, which can never be flipped.</numerusform>
        </translation>
    </message>
    <message>
        <source>After {best}, {other} secures less of the edge around {topic}.</source>
        <translation>After {best}, {other} secures less of the edge around {topic}.</translation>
    </message>
    <message>
        <source>With perfect play after {best}, {mover} ends with the discs around {topic}.</source>
        <translation>With perfect play after {best}, {mover} ends with the discs around {topic}.</translation>
    </message>
    <message numerus="yes">
        <source>{played} opens the %n marked move(s) for {other}.</source>
        <translation>
            <numerusform>{played} opens the marked move for {other}.</numerusform>
            <numerusform>{played} opens the %n marked moves for {other}.</numerusform>
        </translation>
    </message>
    <message>
        <source>After {best}, {other} has fewer moves, and cannot play {topic}.</source>
        <translation>After {best}, {other} has fewer moves, and cannot play {topic}.</translation>
    </message>
    <message>
        <source>{best} leaves {other}&apos;s disc on {disc} alone.</source>
        <translation>{best} leaves {other}&apos;s disc on {disc} alone.</translation>
    </message>
    <message>
        <source>{best} keeps more moves for {mover}.</source>
        <translation>{best} keeps more moves for {mover}.</translation>
    </message>
    <message numerus="yes">
        <source>{best} leaves {other} only %n move(s).</source>
        <translation>
            <numerusform>{best} leaves {other} only %n move.</numerusform>
            <numerusform>{best} leaves {other} only %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After {best} and the reply, {mover} has %n move(s).</source>
        <translation>
            <numerusform>After {best} and the reply, {mover} has %n move.</numerusform>
            <numerusform>After {best} and the reply, {mover} has %n moves.</numerusform>
        </translation>
    </message>
    <message>
        <source>two open threes</source>
        <translation>two open threes</translation>
    </message>
    <message>
        <source>{move} blocks {blocks}, and makes {makes}.</source>
        <translation>{move} blocks {blocks}, and makes {makes}.</translation>
    </message>
    <message>
        <source>{played} makes {makes}, but {other} blocks it at {reply} and then wins by force.</source>
        <translation>{played} makes {makes}, but {other} blocks it at {reply} and then wins by force.</translation>
    </message>
    <message>
        <source>After {played}, {other} wins by force, starting at {reply}, which makes {reply makes}.</source>
        <translation>After {played}, {other} wins by force, starting at {reply}, which makes {reply makes}.</translation>
    </message>
    <message>
        <source>{best} makes {makes}, and starts a forced win.</source>
        <translation>{best} makes {makes}, and starts a forced win.</translation>
    </message>
    <message>
        <source>{played} blocks the three at the wrong point, and {other} then wins by force from {square}.</source>
        <translation>{played} blocks the three at the wrong point, and {other} then wins by force from {square}.</translation>
    </message>
    <message>
        <source>{best} wins by force: it sets up a win by fours, starting at {square}.</source>
        <translation>{best} wins by force: it sets up a win by fours, starting at {square}.</translation>
    </message>
    <message>
        <source>After {played}, {other} wins by force: {reply} sets up a win by fours, starting at {square}.</source>
        <translation>After {played}, {other} wins by force: {reply} sets up a win by fours, starting at {square}.</translation>
    </message>
    <message>
        <source>{played} makes {makes}, but the block at {reply} makes {reply makes}, and {other} wins by force.</source>
        <translation>{played} makes {makes}, but the block at {reply} makes {reply makes}, and {other} wins by force.</translation>
    </message>
    <message>
        <source>{played} does not stop the marked open two, and {other} makes it a three at {square}.</source>
        <translation>{played} does not stop the marked open two, and {other} makes it a three at {square}.</translation>
    </message>
    <message>
        <source>{played} does not stop the marked open two, and {other} soon builds on it at {square}.</source>
        <translation>{played} does not stop the marked open two, and {other} soon builds on it at {square}.</translation>
    </message>
    <message>
        <source>Middle game</source>
        <translation>Middle game</translation>
    </message>
    <message>
        <source>Compare your moves: what does each flip, and what does it open for your opponent?</source>
        <translation>Compare your moves: what does each flip, and what does it open for your opponent?</translation>
    </message>
    <message>
        <source>{best} fills the gap on the edge first.</source>
        <translation>{best} fills the gap on the edge first.</translation>
    </message>
    <message>
        <source>{move} offers {other} the corner {square}, but is still the better move.</source>
        <translation>{move} offers {other} the corner {square}, but is still the better move.</translation>
    </message>
    <message>
        <source>{other} takes {played} straight back with {square}, and {mover} must move again: a tempo lost.</source>
        <translation>{other} takes {played} straight back with {square}, and {mover} must move again: a tempo lost.</translation>
    </message>
    <message numerus="yes">
        <source>Among the discs that {played} flips are the %n marked one(s), which touch empty squares.</source>
        <translation>
            <numerusform>{played} flips the marked disc, which touches empty squares.</numerusform>
            <numerusform>Among the discs that {played} flips are the %n marked ones, which touch empty squares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Among the discs that {played} flips are the %n marked one(s), which touch empty squares. Such discs make a wall for {other} to play against.</source>
        <translation>
            <numerusform>{played} flips the marked disc, which touches empty squares. Such discs make a wall for {other} to play against.</numerusform>
            <numerusform>Among the discs that {played} flips are the %n marked ones, which touch empty squares. Such discs make a wall for {other} to play against.</numerusform>
        </translation>
    </message>
    <message>
        <source>After {played}, {other} wins by force: {reply} prepares the attack with {reply makes}.</source>
        <translation>After {played}, {other} wins by force: {reply} prepares the attack with {reply makes}.</translation>
    </message>
    <message>
        <source>{played} stops the three at the point where it does less.</source>
        <translation>{played} stops the three at the point where it does less.</translation>
    </message>
    <message>
        <source>{played} makes {makes}, but {other} blocks it at {reply}.</source>
        <translation>{played} makes {makes}, but {other} blocks it at {reply}.</translation>
    </message>
    <message>
        <source>{played} allows {other} a spare move on the edge at {square}. {mover} must then move again, with no new safe move.</source>
        <translation>{played} allows {other} a spare move on the edge at {square}. {mover} must then move again, with no new safe move.</translation>
    </message>
    <message>
        <source>{move} takes one of two points for a five. It is too late, but nothing else even tries.</source>
        <translation>{move} takes one of two points for a five. It is too late, but nothing else even tries.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>%1 or %2.</source>
        <translation>%1 or %2.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>“%1” is not a value for --%2</source>
        <translation>“%1” is not a value for --%2</translation>
    </message>
    <message>
        <source>Othello and Gomoku in a window.</source>
        <translation>Othello and Gomoku in a window.</translation>
    </message>
    <message>
        <source>Begins a game against the CPU: othello or gomoku.</source>
        <translation>Begins a game against the CPU: othello or gomoku.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Shows this help.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Shows the version.</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time</source>
        <translation>Only one file can be opened at a time</translation>
    </message>
    <message>
        <source>A game record to open.</source>
        <translation>A game record to open.</translation>
    </message>
    <message>
        <source>The encoding of FILE, such as Shift_JIS or GB18030.</source>
        <translation>The encoding of FILE, such as Shift_JIS or GB18030.</translation>
    </message>
    <message>
        <source>Opens Analyse: FILE, or else the start position of --game.</source>
        <translation>Opens Analyse: FILE, or else the start position of --game.</translation>
    </message>
    <message>
        <source>No player is called “%1”</source>
        <translation>No player is called “%1”</translation>
    </message>
    <message>
        <source>Opens the window for this player.</source>
        <translation>Opens the window for this player.</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Black starts. Take turns to put a stone on any empty intersection. Stones never move.</source>
        <translation>Black starts. Take turns to put a stone on any empty intersection. Stones never move.</translation>
    </message>
    <message>
        <source>Five in a row wins: across, down or on a diagonal. Block three in a row while both its ends are open!</source>
        <translation>Five in a row wins: across, down or on a diagonal. Block three in a row while both its ends are open!</translation>
    </message>
    <message>
        <source>In Renju, Black may not make two open threes, two fours, or six in a row. A cross marks such points.</source>
        <translation>In Renju, Black may not make two open threes, two fours, or six in a row. A cross marks such points.</translation>
    </message>
    <message>
        <source>Freestyle: five or more wins. Standard: exactly five. Renju: exactly five for Black, five or more for White. A full board is a draw.</source>
        <translation>Freestyle: five or more wins. Standard: exactly five. Renju: exactly five for Black, five or more for White. A full board is a draw.</translation>
    </message>
    <message>
        <source>Place a stone</source>
        <translation>Place a stone</translation>
    </message>
    <message>
        <source>You are Black. Put a stone on any point where two lines cross.</source>
        <translation>You are Black. Put a stone on any point where two lines cross.</translation>
    </message>
    <message>
        <source>Players take turns, and stones never move. The middle leaves you the most room.</source>
        <translation>Players take turns, and stones never move. The middle leaves you the most room.</translation>
    </message>
    <message>
        <source>Make five</source>
        <translation>Make five</translation>
    </message>
    <message>
        <source>Five in a row wins: across, down or diagonally. Finish your line.</source>
        <translation>Five in a row wins: across, down or diagonally. Finish your line.</translation>
    </message>
    <message>
        <source>Five in a row, and you win.</source>
        <translation>Five in a row, and you win.</translation>
    </message>
    <message>
        <source>Block a four</source>
        <translation>Block a four</translation>
    </message>
    <message>
        <source>White has four in a row, and wins with the next stone. Stop it.</source>
        <translation>White has four in a row, and wins with the next stone. Stop it.</translation>
    </message>
    <message>
        <source>A four must be blocked at once, unless you can make five yourself.</source>
        <translation>A four must be blocked at once, unless you can make five yourself.</translation>
    </message>
    <message>
        <source>Make an open four</source>
        <translation>Make an open four</translation>
    </message>
    <message>
        <source>White has ignored your three. Make four in a row with both ends open.</source>
        <translation>White has ignored your three. Make four in a row with both ends open.</translation>
    </message>
    <message>
        <source>White can block only one end, so you win at the other.</source>
        <translation>White can block only one end, so you win at the other.</translation>
    </message>
    <message>
        <source>Block an open three</source>
        <translation>Block an open three</translation>
    </message>
    <message>
        <source>Now White has three in a row with both ends open. Do not let it become an open four.</source>
        <translation>Now White has three in a row with both ends open. Do not let it become an open four.</translation>
    </message>
    <message>
        <source>With one end closed, the line is harmless. Look for open threes before every move.</source>
        <translation>With one end closed, the line is harmless. Look for open threes before every move.</translation>
    </message>
    <message>
        <source>Make two threats at once</source>
        <translation>Make two threats at once</translation>
    </message>
    <message>
        <source>Find the one stone that makes both a four and an open three.</source>
        <translation>Find the one stone that makes both a four and an open three.</translation>
    </message>
    <message>
        <source>White must block the four, and then your three becomes an open four. Most games are won this way.</source>
        <translation>White must block the four, and then your three becomes an open four. Most games are won this way.</translation>
    </message>
    <message>
        <source>Black starts. Put a disc where it traps a straight line of the other colour against one of yours. Dots show where you can.</source>
        <translation>Black starts. Put a disc where it traps a straight line of the other colour against one of yours. Dots show where you can.</translation>
    </message>
    <message>
        <source>The trapped discs flip to your colour, in all eight directions. With no place to play, you pass.</source>
        <translation>The trapped discs flip to your colour, in all eight directions. With no place to play, you pass.</translation>
    </message>
    <message>
        <source>The game ends when neither side can move. Whoever has more discs wins.</source>
        <translation>The game ends when neither side can move. Whoever has more discs wins.</translation>
    </message>
    <message>
        <source>A disc in a corner can never be flipped, so corners are precious. As a handicap, a player may start with one to four of them.</source>
        <translation>A disc in a corner can never be flipped, so corners are precious. As a handicap, a player may start with one to four of them.</translation>
    </message>
    <message>
        <source>Trap a disc</source>
        <translation>Trap a disc</translation>
    </message>
    <message>
        <source>You are Black. Put a disc where a white one then lies between it and one of yours. Dots show where you can.</source>
        <translation>You are Black. Put a disc where a white one then lies between it and one of yours. Dots show where you can.</translation>
    </message>
    <message>
        <source>The trapped disc has flipped to your colour. Every move must flip at least one.</source>
        <translation>The trapped disc has flipped to your colour. Every move must flip at least one.</translation>
    </message>
    <message>
        <source>Flip in many directions</source>
        <translation>Flip in many directions</translation>
    </message>
    <message>
        <source>A move flips every line that it traps: across, down and diagonally. Find the move that flips three lines at once.</source>
        <translation>A move flips every line that it traps: across, down and diagonally. Find the move that flips three lines at once.</translation>
    </message>
    <message>
        <source>That is how it works. But more is not always better: discs in the middle soon flip back.</source>
        <translation>That is how it works. But more is not always better: discs in the middle soon flip back.</translation>
    </message>
    <message>
        <source>Take a corner</source>
        <translation>Take a corner</translation>
    </message>
    <message>
        <source>White has come too close to a corner. Take it.</source>
        <translation>White has come too close to a corner. Take it.</translation>
    </message>
    <message>
        <source>A disc in a corner can never be trapped. So be wary of the squares next to an empty corner.</source>
        <translation>A disc in a corner can never be trapped. So be wary of the squares next to an empty corner.</translation>
    </message>
    <message>
        <source>Make your opponent pass</source>
        <translation>Make your opponent pass</translation>
    </message>
    <message>
        <source>A player who can flip nothing must pass. Find the move that leaves White no place to play.</source>
        <translation>A player who can flip nothing must pass. Find the move that leaves White no place to play.</translation>
    </message>
    <message>
        <source>White passes, and it is your turn again. Leave your opponent few moves, and you are in control.</source>
        <translation>White passes, and it is your turn again. Leave your opponent few moves, and you are in control.</translation>
    </message>
    <message>
        <source>Count at the end</source>
        <translation>Count at the end</translation>
    </message>
    <message>
        <source>The game ends when neither side can move. You are behind, but one square is left.</source>
        <translation>The game ends when neither side can move. You are behind, but one square is left.</translation>
    </message>
    <message>
        <source>You have more discs, so you win. Only the count at the very end matters.</source>
        <translation>You have more discs, so you win. Only the count at the very end matters.</translation>
    </message>
    <message>
        <source>Fours and threes</source>
        <translation>Fours and threes</translation>
    </message>
    <message>
        <source>With both ends free, it is an open four. If White blocks at g8, Black makes five at l8, and the other way round. An open four wins, unless the opponent can make five first.</source>
        <translation>With both ends free, it is an open four. If White blocks at g8, Black makes five at l8, and the other way round. An open four wins, unless the opponent can make five first.</translation>
    </message>
    <message>
        <source>After the block at g8, Black has a closed three. It can still become a four, but one stone will stop that four. A closed three need not be answered at once.</source>
        <translation>After the block at g8, Black has a closed three. It can still become a four, but one stone will stop that four. A closed three need not be answered at once.</translation>
    </message>
    <message>
        <source>Win in one move.</source>
        <translation>Win in one move.</translation>
    </message>
    <message>
        <source>Look along each of your lines for four stones.</source>
        <translation>Look along each of your lines for four stones.</translation>
    </message>
    <message>
        <source>h12 makes five from h8 to h12. Always look for your own five before anything else.</source>
        <translation>h12 makes five from h8 to h12. Always look for your own five before anything else.</translation>
    </message>
    <message>
        <source>White threatens to win. Stop it.</source>
        <translation>White threatens to win. Stop it.</translation>
    </message>
    <message>
        <source>Diagonals are the easiest lines to overlook.</source>
        <translation>Diagonals are the easiest lines to overlook.</translation>
    </message>
    <message>
        <source>White had a four from f8 to i11. Your stone at e7 closes one end, so j12 was the only point for the five.</source>
        <translation>White had a four from f8 to i11. Your stone at e7 closes one end, so j12 was the only point for the five.</translation>
    </message>
    <message>
        <source>White has no four yet, but there is danger. Defend.</source>
        <translation>White has no four yet, but there is danger. Defend.</translation>
    </message>
    <message>
        <source>Find three white stones with room at both ends.</source>
        <translation>Find three white stones with room at both ends.</translation>
    </message>
    <message>
        <source>g7–h7–i7 is an open three, and f7 or j7 stops it. A block one point further off, such as e7, fails: White makes an open four at j7.</source>
        <translation>g7–h7–i7 is an open three, and f7 or j7 stops it. A block one point further off, such as e7, fails: White makes an open four at j7.</translation>
    </message>
    <message>
        <source>White has forgotten to block. Win the game.</source>
        <translation>White has forgotten to block. Win the game.</translation>
    </message>
    <message>
        <source>Make a four with both ends free.</source>
        <translation>Make a four with both ends free.</translation>
    </message>
    <message>
        <source>h8–i9–j10 was an open three. Either g7 or k11 makes it an open four, and White can close only one end.</source>
        <translation>h8–i9–j10 was an open three. Either g7 or k11 makes it an open four, and White can close only one end.</translation>
    </message>
    <message>
        <source>White has just made an open three. Block or attack? Find the win.</source>
        <translation>White has just made an open three. Block or attack? Find the win.</translation>
    </message>
    <message>
        <source>f10–g9–h8 is open, so e11 or i7 makes an open four, a move faster than White&apos;s i8–j9–k10. The three on row 8 is closed by i8, and makes only a plain four.</source>
        <translation>f10–g9–h8 is open, so e11 or i7 makes an open four, a move faster than White&apos;s i8–j9–k10. The three on row 8 is closed by i8, and makes only a plain four.</translation>
    </message>
    <message>
        <source>Broken threes and fours</source>
        <translation>Broken threes and fours</translation>
    </message>
    <message>
        <source>Stones need not touch to make a threat. h8, i8, j8 and l8 are a broken four: a stone in the gap at k8 makes five. White must fill the gap at once.</source>
        <translation>Stones need not touch to make a threat. h8, i8, j8 and l8 are a broken four: a stone in the gap at k8 makes five. White must fill the gap at once.</translation>
    </message>
    <message>
        <source>Two and two is a four as well, and it is even easier to miss. Only the gap at j8 stops it. A stone at the end, on m8, would not help.</source>
        <translation>Two and two is a four as well, and it is even easier to miss. Only the gap at j8 stops it. A stone at the end, on m8, would not help.</translation>
    </message>
    <message>
        <source>h8, i8 and k8, with room at both ends, are a broken three. It is as urgent as any open three. If White plays elsewhere (1), Black fills the gap (2) and has an open four.</source>
        <translation>h8, i8 and k8, with room at both ends, are a broken three. It is as urgent as any open three. If White plays elsewhere (1), Black fills the gap (2) and has an open four.</translation>
    </message>
    <message>
        <source>A broken three has three blocks: the gap at j8, or either end, g8 or l8. The gap cuts the line in two. After a block at an end, Black can still make a four, but not an open one.</source>
        <translation>A broken three has three blocks: the gap at j8, or either end, g8 or l8. The gap cuts the line in two. After a block at an end, Black can still make a four, but not an open one.</translation>
    </message>
    <message>
        <source>White has an open three, but you can win in one move.</source>
        <translation>White has an open three, but you can win in one move.</translation>
    </message>
    <message>
        <source>Look for four of your stones on one line, with a gap.</source>
        <translation>Look for four of your stones on one line, with a gap.</translation>
    </message>
    <message>
        <source>j6 joins h8–i7 to k5–l4, and that is five. With a four on the board, you had no need to block.</source>
        <translation>j6 joins h8–i7 to k5–l4, and that is five. With a four on the board, you had no need to block.</translation>
    </message>
    <message>
        <source>Make an open four, and win.</source>
        <translation>Make an open four, and win.</translation>
    </message>
    <message>
        <source>One of your diagonals holds a broken three.</source>
        <translation>One of your diagonals holds a broken three.</translation>
    </message>
    <message>
        <source>i9 fills the gap and makes an open four from g7 to j10. At an end, f6 or k11 makes only a broken four, which White stops at i9.</source>
        <translation>i9 fills the gap and makes an open four from g7 to j10. At an end, f6 or k11 makes only a broken four, which White stops at i9.</translation>
    </message>
    <message>
        <source>Find Black&apos;s threat, and stop it.</source>
        <translation>Find Black&apos;s threat, and stop it.</translation>
    </message>
    <message>
        <source>Follow the diagonal from Black&apos;s last stone.</source>
        <translation>Follow the diagonal from Black&apos;s last stone.</translation>
    </message>
    <message>
        <source>d12–e11 and g9–h8 were a broken four, and only f10 stops it. Your own four at h12 would be too slow: Black makes five first.</source>
        <translation>d12–e11 and g9–h8 were a broken four, and only f10 stops it. Your own four at h12 would be too slow: Black makes five first.</translation>
    </message>
    <message>
        <source>White&apos;s last stone looks far away. Is it harmless? Find a safe move.</source>
        <translation>White&apos;s last stone looks far away. Is it harmless? Find a safe move.</translation>
    </message>
    <message>
        <source>Which white stones share a line with j12?</source>
        <translation>Which white stones share a line with j12?</translation>
    </message>
    <message>
        <source>g9, h10 and j12 were a broken three, threatening an open four at i11. The gap and both ends all stop it. f8 also makes an open three of your own.</source>
        <translation>g9, h10 and j12 were a broken three, threatening an open four at i11. The gap and both ends all stop it. f8 also makes an open three of your own.</translation>
    </message>
    <message>
        <source>White has an open three on row 8. Find something better than a plain block, and win.</source>
        <translation>White has an open three on row 8. Find something better than a plain block, and win.</translation>
    </message>
    <message>
        <source>Check every diagonal for a broken three of your own.</source>
        <translation>Check every diagonal for a broken three of your own.</translation>
    </message>
    <message>
        <source>e10, f9 and h7 were a broken three, so g8 makes an open four. In a crowd of stones, go through the lines one at a time, and count across the gaps.</source>
        <translation>e10, f9 and h7 were a broken three, so g8 makes an open four. In a crowd of stones, go through the lines one at a time, and count across the gaps.</translation>
    </message>
    <message>
        <source>Two threats at once</source>
        <translation>Two threats at once</translation>
    </message>
    <message>
        <source>One threat is simply blocked. Games are won by a fork: one stone that makes two threats. Here two closed threes cross at k8, which makes a double four. White cannot block both l8 and k7.</source>
        <translation>One threat is simply blocked. Games are won by a fork: one stone that makes two threats. Here two closed threes cross at k8, which makes a double four. White cannot block both l8 and k7.</translation>
    </message>
    <message>
        <source>The four-three is a four and an open three made with one stone (1). White must block the four (2), and has no time for the three, which becomes an open four (3).</source>
        <translation>The four-three is a four and an open three made with one stone (1). White must block the four (2), and has no time for the three, which becomes an open four (3).</translation>
    </message>
    <message>
        <source>A double three is two open threes made with one stone (1). White blocks one (2), and the other becomes an open four (3). In freestyle Gomoku, both players may use all three forks.</source>
        <translation>A double three is two open threes made with one stone (1). White blocks one (2), and the other becomes an open four (3). In freestyle Gomoku, both players may use all three forks.</translation>
    </message>
    <message>
        <source>The double three is the slowest fork, because it holds no four. Here White already has an open three, f8–g9–h10. Black&apos;s double three (1) comes too late: White makes an open four (2) and wins first.</source>
        <translation>The double three is the slowest fork, because it holds no four. Here White already has an open three, f8–g9–h10. Black&apos;s double three (1) comes too late: White makes an open four (2) and wins first.</translation>
    </message>
    <message>
        <source>Win with a double four.</source>
        <translation>Win with a double four.</translation>
    </message>
    <message>
        <source>You have two closed threes. Where do their lines meet?</source>
        <translation>You have two closed threes. Where do their lines meet?</translation>
    </message>
    <message>
        <source>h11 makes one four with h8–h9–h10 and another with k8–j9–i10. White cannot block both h12 and g12.</source>
        <translation>h11 makes one four with h8–h9–h10 and another with k8–j9–i10. White cannot block both h12 and g12.</translation>
    </message>
    <message>
        <source>Win with a four-three.</source>
        <translation>Win with a four-three.</translation>
    </message>
    <message>
        <source>j6 makes a four on column j and the open three h6–i6–j6. White must block at j5, and the three becomes an open four.</source>
        <translation>j6 makes a four on column j and the open three h6–i6–j6. White must block at j5, and the three becomes an open four.</translation>
    </message>
    <message>
        <source>Win with a double three.</source>
        <translation>Win with a double three.</translation>
    </message>
    <message>
        <source>Find two pairs of your stones that have room to grow, and the point where their lines cross.</source>
        <translation>Find two pairs of your stones that have room to grow, and the point where their lines cross.</translation>
    </message>
    <message>
        <source>g6 makes the open threes g6–g7–g8 and g6–h7–i8. White has no four to play, and can block only one of them.</source>
        <translation>g6 makes the open threes g6–g7–g8 and g6–h7–i8. White has no four to play, and can block only one of them.</translation>
    </message>
    <message>
        <source>Find the fork, and win.</source>
        <translation>Find the fork, and win.</translation>
    </message>
    <message>
        <source>Your closed three on a diagonal points towards another of your lines.</source>
        <translation>Your closed three on a diagonal points towards another of your lines.</translation>
    </message>
    <message>
        <source>f11 is a four-three: the four f11–g10–h9–i8 and the open three f11–g11–h11. The four at e12 would only let Black take f11.</source>
        <translation>f11 is a four-three: the four f11–g10–h9–i8 and the open three f11–g11–h11. The four at e12 would only let Black take f11.</translation>
    </message>
    <message>
        <source>This fork is harder to see. Find it, and win.</source>
        <translation>This fork is harder to see. Find it, and win.</translation>
    </message>
    <message>
        <source>Broken threes count too.</source>
        <translation>Broken threes count too.</translation>
    </message>
    <message>
        <source>i9 makes two broken threes: f9–g9–i9 and i7–i9–i10. Whichever White blocks, you fill the gap in the other for an open four.</source>
        <translation>i9 makes two broken threes: f9–g9–i9 and i7–i9–i10. Whichever White blocks, you fill the gap in the other for an open four.</translation>
    </message>
    <message>
        <source>Which side to block</source>
        <translation>Which side to block</translation>
    </message>
    <message>
        <source>White has the open three g8–h9–i10. Both f7 and j11 stop it, but they are not equally good. A block at one end leaves White a four at the other. So ask: what else would that four do?</source>
        <translation>White has the open three g8–h9–i10. Both f7 and j11 stop it, but they are not equally good. A block at one end leaves White a four at the other. So ask: what else would that four do?</translation>
    </message>
    <message>
        <source>j11 (1) is the wrong side. White&apos;s four at f7 (2) also makes an open three with g7 and h7. Black must block the four (3), and White gets an open four (4).</source>
        <translation>j11 (1) is the wrong side. White&apos;s four at f7 (2) also makes an open three with g7 and h7. Black must block the four (3), and White gets an open four (4).</translation>
    </message>
    <message>
        <source>f7 stops the three and closes g7–h7 as well. White can still make a four at j11, but it leads nowhere. As a rule, block on the side where your opponent has more stones to work with.</source>
        <translation>f7 stops the three and closes g7–h7 as well. White can still make a four at j11, but it leads nowhere. As a rule, block on the side where your opponent has more stones to work with.</translation>
    </message>
    <message>
        <source>Look at your own stones too. White can block g8–h8–i8 at j8 or f8. But f8 also makes the open three f8–g9–h10, so now it is Black who has to answer.</source>
        <translation>Look at your own stones too. White can block g8–h8–i8 at j8 or f8. But f8 also makes the open three f8–g9–h10, so now it is Black who has to answer.</translation>
    </message>
    <message>
        <source>White has an open three on row 7. Which end do you block?</source>
        <translation>White has an open three on row 7. Which end do you block?</translation>
    </message>
    <message>
        <source>One of the two blocks lines up with your own stones.</source>
        <translation>One of the two blocks lines up with your own stones.</translation>
    </message>
    <message>
        <source>i7 blocks and makes the broken three f10–h8–i7, so White must answer. e7 builds nothing, and White attacks again with i6.</source>
        <translation>i7 blocks and makes the broken three f10–h8–i7, so White must answer. e7 builds nothing, and White attacks again with i6.</translation>
    </message>
    <message>
        <source>White has one more stone. Which end is it near?</source>
        <translation>White has one more stone. Which end is it near?</translation>
    </message>
    <message>
        <source>i6 keeps the three away from White&apos;s stone at h6. After i10, White plays the four at i6, which pairs up with h6, and goes on with a three at k6.</source>
        <translation>i6 keeps the three away from White&apos;s stone at h6. After i10, White plays the four at i6, which pairs up with h6, and goes on with a three at k6.</translation>
    </message>
    <message>
        <source>Block Black&apos;s three on the side that matters.</source>
        <translation>Block Black&apos;s three on the side that matters.</translation>
    </message>
    <message>
        <source>On which side can Black&apos;s stones still form new lines?</source>
        <translation>On which side can Black&apos;s stones still form new lines?</translation>
    </message>
    <message>
        <source>k6 also closes the diagonal from i8. After g6, Black has the right side free: j7 pairs up with i6, j6 and i8 at once, and the attack cannot be stopped.</source>
        <translation>k6 also closes the diagonal from i8. After g6, Black has the right side free: j7 pairs up with i6, j6 and i8 at once, and the attack cannot be stopped.</translation>
    </message>
    <message>
        <source>Find White&apos;s open three. Only one block holds.</source>
        <translation>Find White&apos;s open three. Only one block holds.</translation>
    </message>
    <message>
        <source>The three is on a diagonal. At which end would a white four help the other white stones?</source>
        <translation>The three is on a diagonal. At which end would a white four help the other white stones?</translation>
    </message>
    <message>
        <source>White still has an open three. Find the only defence.</source>
        <translation>White still has an open three. Find the only defence.</translation>
    </message>
    <message>
        <source>Do not forget White&apos;s stones at i9, i10 and l6.</source>
        <translation>Do not forget White&apos;s stones at i9, i10 and l6.</translation>
    </message>
    <message>
        <source>j9 stops g6–h7–i8 on the side of White&apos;s other stones. After f5, White plays l7, which lines up with i10 through j9 and prepares a four-three at k7.</source>
        <translation>j9 stops g6–h7–i8 on the side of White&apos;s other stones. After f5, White plays l7, which lines up with i10 through j9 and prepares a four-three at k7.</translation>
    </message>
    <message>
        <source>Open twos and key points</source>
        <translation>Open twos and key points</translation>
    </message>
    <message>
        <source>An open two is a pair of stones with room to become an open three. Black&apos;s h8–i8 can do so on any of the four marked points. Twos are the fuel of every attack, so count them for both sides.</source>
        <translation>An open two is a pair of stones with room to become an open three. Black&apos;s h8–i8 can do so on any of the four marked points. Twos are the fuel of every attack, so count them for both sides.</translation>
    </message>
    <message>
        <source>Where two open twos cross, one stone makes a double three. White&apos;s f8–g7 and i7–j8 cross at h6. White has no three yet, but already threatens to win there.</source>
        <translation>Where two open twos cross, one stone makes a double three. White&apos;s f8–g7 and i7–j8 cross at h6. White has no three yet, but already threatens to win there.</translation>
    </message>
    <message>
        <source>Black takes the crossing first, and one stone blocks both twos. Do not wait for a three before you defend: against a double three, that is usually too late.</source>
        <translation>Black takes the crossing first, and one stone blocks both twos. Do not wait for a three before you defend: against a double three, that is usually too late.</translation>
    </message>
    <message>
        <source>A key point works on several lines at once. h6 blocks White&apos;s i7–j8, and makes two open twos, with f8 and with h8. A two may have a gap in it, just like a three.</source>
        <translation>A key point works on several lines at once. h6 blocks White&apos;s i7–j8, and makes two open twos, with f8 and with h8. A two may have a gap in it, just like a three.</translation>
    </message>
    <message>
        <source>Two of your open twos cross. Find the point, and win.</source>
        <translation>Two of your open twos cross. Find the point, and win.</translation>
    </message>
    <message>
        <source>Both twos have gaps: one is on a row, the other on a column.</source>
        <translation>Both twos have gaps: one is on a row, the other on a column.</translation>
    </message>
    <message>
        <source>f9–i9 and g6–g8 cross at g9. A stone there makes two broken threes, and Black can block only one.</source>
        <translation>f9–i9 and g6–g8 cross at g9. A stone there makes two broken threes, and Black can block only one.</translation>
    </message>
    <message>
        <source>Black&apos;s open twos are about to meet. Which move deals with that?</source>
        <translation>Black&apos;s open twos are about to meet. Which move deals with that?</translation>
    </message>
    <message>
        <source>Find where Black would make a double three, then block one of those two lines.</source>
        <translation>Find where Black would make a double three, then block one of those two lines.</translation>
    </message>
    <message>
        <source>h8–i8 and i10–j9 cross at k8. j8 blocks the first, and makes open twos with i7 and i9. Either of the other moves allows the double three at k8.</source>
        <translation>h8–i8 and i10–j9 cross at k8. j8 blocks the first, and makes open twos with i7 and i9. Either of the other moves allows the double three at k8.</translation>
    </message>
    <message>
        <source>Build for an attack. Which move gives you the most open twos?</source>
        <translation>Build for an attack. Which move gives you the most open twos?</translation>
    </message>
    <message>
        <source>For each point, look in all four directions for a white partner with room around it.</source>
        <translation>For each point, look in all four directions for a white partner with room around it.</translation>
    </message>
    <message>
        <source>Both sides have open twos. Which move builds and blocks at once?</source>
        <translation>Both sides have open twos. Which move builds and blocks at once?</translation>
    </message>
    <message>
        <source>Look for a point on one of White&apos;s lines that also lines up with several of your stones.</source>
        <translation>Look for a point on one of White&apos;s lines that also lines up with several of your stones.</translation>
    </message>
    <message>
        <source>h6 blocks i7–j8, and makes three open twos: with f6, f8 and h8. i8 blocks only i7–i9, and leaves White both diagonal twos to attack with.</source>
        <translation>h6 blocks i7–j8, and makes three open twos: with f6, f8 and h8. i8 blocks only i7–i9, and leaves White both diagonal twos to attack with.</translation>
    </message>
    <message>
        <source>Find the key point.</source>
        <translation>Find the key point.</translation>
    </message>
    <message>
        <source>White has an open two on a diagonal. Can you block it where your own lines meet?</source>
        <translation>White has an open two on a diagonal. Can you block it where your own lines meet?</translation>
    </message>
    <message>
        <source>l9 does four jobs. It blocks j11–k10, makes open twos with l8 and j7, and turns j9–k9 into a closed three.</source>
        <translation>l9 does four jobs. It blocks j11–k10, makes open twos with l8 and j7, and turns j9–k9 into a closed three.</translation>
    </message>
    <message>
        <source>When not to attack</source>
        <translation>When not to attack</translation>
    </message>
    <message>
        <source>A four forces a reply, but that reply is a stone for your opponent. White&apos;s four (1) has nothing behind it. Black&apos;s block (2) makes the broken three f10–g10–i10, and Black goes on to win.</source>
        <translation>A four forces a reply, but that reply is a stone for your opponent. White&apos;s four (1) has nothing behind it. Black&apos;s block (2) makes the broken three f10–g10–i10, and Black goes on to win.</translation>
    </message>
    <message>
        <source>An open three can be too early as well. Black makes one (1), but White chooses the end to block. g9 (2) makes the broken three g9–i9–j9, and the attack has changed hands.</source>
        <translation>An open three can be too early as well. Black makes one (1), but White chooses the end to block. g9 (2) makes the broken three g9–i9–j9, and the attack has changed hands.</translation>
    </message>
    <message>
        <source>h9 blocks i9–j9 and adds an open two, while Black&apos;s other twos remain. Before any three or four, picture each block on the board. What does that stone make, and what is your next move?</source>
        <translation>h9 blocks i9–j9 and adds an open two, while Black&apos;s other twos remain. Before any three or four, picture each block on the board. What does that stone make, and what is your next move?</translation>
    </message>
    <message>
        <source>You could make an open three now. Should you? Choose a move.</source>
        <translation>You could make an open three now. Should you? Choose a move.</translation>
    </message>
    <message>
        <source>For each three, put a black stone on its other end and see what it makes.</source>
        <translation>For each three, put a black stone on its other end and see what it makes.</translation>
    </message>
    <message>
        <source>After h5, Black blocks at k8; after k8, at h5. Either block makes a broken three for Black. j8 blocks h8–i8 instead, and adds two open twos.</source>
        <translation>After h5, Black blocks at k8; after k8, at h5. Either block makes a broken three for Black. j8 blocks h8–i8 instead, and adds two open twos.</translation>
    </message>
    <message>
        <source>Attack now, or build first?</source>
        <translation>Attack now, or build first?</translation>
    </message>
    <message>
        <source>Where would White block a three on column h?</source>
        <translation>Where would White block a three on column h?</translation>
    </message>
    <message>
        <source>h6 and h10 both invite the block at h7, which gives White the open three f7–g7–h7. g9 makes two more open twos, and keeps your threes for later.</source>
        <translation>h6 and h10 both invite the block at h7, which gives White the open three f7–g7–h7. g9 makes two more open twos, and keeps your threes for later.</translation>
    </message>
    <message>
        <source>White has the open three g10–h9–i8. Play a four first, or block straight away?</source>
        <translation>White has the open three g10–h9–i8. Play a four first, or block straight away?</translation>
    </message>
    <message>
        <source>After a four you must still block. What will White&apos;s extra stone do then?</source>
        <translation>After a four you must still block. What will White&apos;s extra stone do then?</translation>
    </message>
    <message>
        <source>Just block at j7. A four first gives White a free stone: after k10, l10 and your j7, White has a double three at k9. After l10, k10 and j7, it comes at j9.</source>
        <translation>Just block at j7. A four first gives White a free stone: after k10, l10 and your j7, White has a double three at k9. After l10, k10 and j7, it comes at j9.</translation>
    </message>
    <message>
        <source>You have several fours to play, and Black has a threat. Choose a move.</source>
        <translation>You have several fours to play, and Black has a threat. Choose a move.</translation>
    </message>
    <message>
        <source>k11 takes the point of Black&apos;s four-three, and saves your fours for later. e7 only uses one up. f7 does too, and the block at e7 gives Black the broken three e7–g9–h10.</source>
        <translation>k11 takes the point of Black&apos;s four-three, and saves your fours for later. e7 only uses one up. f7 does too, and the block at e7 gives Black the broken three e7–g9–h10.</translation>
    </message>
    <message>
        <source>You stand well. Which move makes the most of it?</source>
        <translation>You stand well. Which move makes the most of it?</translation>
    </message>
    <message>
        <source>The initiative</source>
        <translation>The initiative</translation>
    </message>
    <message>
        <source>While your moves must be answered, you have the initiative. Black&apos;s open three (1) forces a block (2), so Black chooses again, and makes a double three (3). White never gets a free move.</source>
        <translation>While your moves must be answered, you have the initiative. Black&apos;s open three (1) forces a block (2), so Black chooses again, and makes a double three (3). White never gets a free move.</translation>
    </message>
    <message>
        <source>Before you defend, ask how fast the threat is. White&apos;s g8–h9–i10 looks dangerous, but f7 closes it. White has no open three and cannot win with fours alone, so Black has time to attack.</source>
        <translation>Before you defend, ask how fast the threat is. White&apos;s g8–h9–i10 looks dangerous, but f7 closes it. White has no open three and cannot win with fours alone, so Black has time to attack.</translation>
    </message>
    <message>
        <source>Blocking at j11 (1) threatens nothing, and hands over the initiative. White plays i8 (2), and from here it is White who attacks and wins.</source>
        <translation>Blocking at j11 (1) threatens nothing, and hands over the initiative. White plays i8 (2), and from here it is White who attacks and wins.</translation>
    </message>
    <message>
        <source>Black should strike first. f5 (1) makes two open threes, f5–f6–f7 and f5–g6–h7. White&apos;s four (2) is simply blocked (3), and both threes are still there.</source>
        <translation>Black should strike first. f5 (1) makes two open threes, f5–f6–f7 and f5–g6–h7. White&apos;s four (2) is simply blocked (3), and both threes are still there.</translation>
    </message>
    <message>
        <source>When you do have to defend, look for a block that threatens. f8 stops White&apos;s broken three and makes the open three f8–g8–h8. That is how a defender wins the initiative back.</source>
        <translation>When you do have to defend, look for a block that threatens. f8 stops White&apos;s broken three and makes the open three f8–g8–h8. That is how a defender wins the initiative back.</translation>
    </message>
    <message>
        <source>White has just made the open two h7–i7. Block it, or attack?</source>
        <translation>White has just made the open two h7–i7. Block it, or attack?</translation>
    </message>
    <message>
        <source>An open two is slower than an open three. What can you make right now?</source>
        <translation>An open two is slower than an open three. What can you make right now?</translation>
    </message>
    <message>
        <source>k8 makes a double three, h8–i8–k8 and i10–j9–k8, so White never has time to use the two. After a block at g7 or j7, White plays j8 and the fork is gone.</source>
        <translation>k8 makes a double three, h8–i8–k8 and i10–j9–k8, so White never has time to use the two. After a block at g7 or j7, White plays j8 and the fork is gone.</translation>
    </message>
    <message>
        <source>White has three stones on column i. Is that urgent? Choose a move.</source>
        <translation>White has three stones on column i. Is that urgent? Choose a move.</translation>
    </message>
    <message>
        <source>Can White make an open four there? And what would your own four make?</source>
        <translation>Can White make an open four there? And what would your own four make?</translation>
    </message>
    <message>
        <source>i5, i7 and i9 can make only a plain four. e7 is a four-three, with the open three e7–f8–g9. Spend a move on blocking, and White takes e7.</source>
        <translation>i5, i7 and i9 can make only a plain four. e7 is a four-three, with the open three e7–f8–g9. Spend a move on blocking, and White takes e7.</translation>
    </message>
    <message>
        <source>White has two closed threes. Do you have to block one?</source>
        <translation>White has two closed threes. Do you have to block one?</translation>
    </message>
    <message>
        <source>White&apos;s fours alone do not win. Look for a three of yours that has a follow-up.</source>
        <translation>White&apos;s fours alone do not win. Look for a three of yours that has a follow-up.</translation>
    </message>
    <message>
        <source>i8 makes the open three g10–h9–i8, and prepares a double three at i10. White&apos;s fours only delay it. A block at e7 or g6 lets White move freely again.</source>
        <translation>i8 makes the open three g10–h9–i8, and prepares a double three at i10. White&apos;s fours only delay it. A block at e7 or g6 lets White move freely again.</translation>
    </message>
    <message>
        <source>White will attack if you give up a single move. Keep the initiative to the end, and win.</source>
        <translation>White will attack if you give up a single move. Keep the initiative to the end, and win.</translation>
    </message>
    <message>
        <source>Start with a three that also makes new open twos.</source>
        <translation>Start with a three that also makes new open twos.</translation>
    </message>
    <message>
        <source>h7 makes a broken three and two new twos. One gives the next three, at g8, and then g6 is a double three. White&apos;s own twos never get a turn.</source>
        <translation>h7 makes a broken three and two new twos. One gives the next three, at g8, and then g6 is a double three. White&apos;s own twos never get a turn.</translation>
    </message>
    <message>
        <source>Wins by fours</source>
        <translation>Wins by fours</translation>
    </message>
    <message>
        <source>White has an open three on column g, so a black three would be too slow. But a four must still be answered. A chain of fours that ends in a win is called a win by fours, or VCF (victory by continuous fours).</source>
        <translation>White has an open three on column g, so a black three would be too slow. But a four must still be answered. A chain of fours that ends in a win is called a win by fours, or VCF (victory by continuous fours).</translation>
    </message>
    <message>
        <source>Each four leaves just one reply, so you can read far ahead. Choose the four that builds the next one. k8 (1) forces l8 (2), and joins k10 and k11 in a new closed three.</source>
        <translation>Each four leaves just one reply, so you can read far ahead. Choose the four that builds the next one. k8 (1) forces l8 (2), and joins k10 and k11 in a new closed three.</translation>
    </message>
    <message>
        <source>Read the replies as well as your own moves. Here White&apos;s three is on column l instead. The same four (1) forces a block (2) that makes an open four for White, and Black loses.</source>
        <translation>Read the replies as well as your own moves. Here White&apos;s three is on column l instead. The same four (1) forces a block (2) that makes an open four for White, and Black loses.</translation>
    </message>
    <message>
        <source>Win by fours. The second one is a four-three.</source>
        <translation>Win by fours. The second one is a four-three.</translation>
    </message>
    <message>
        <source>Which four puts a third stone on column e?</source>
        <translation>Which four puts a third stone on column e?</translation>
    </message>
    <message>
        <source>The four at e5 joins e8 and e9. Then e6 makes a four on column e and the broken three e6–f6–h6.</source>
        <translation>The four at e5 joins e8 and e9. Then e6 makes a four on column e and the broken three e6–f6–h6.</translation>
    </message>
    <message>
        <source>Win by fours.</source>
        <translation>Win by fours.</translation>
    </message>
    <message>
        <source>One line can give two fours, if you start with a broken one.</source>
        <translation>One line can give two fours, if you start with a broken one.</translation>
    </message>
    <message>
        <source>j9 is a broken four with j11. After j10, the same column gives another four at j6, with the broken three g9–h8–j6. Starting at j6 would make only threes.</source>
        <translation>j9 is a broken four with j11. After j10, the same column gives another four at j6, with the broken three g9–h8–j6. Starting at j6 would make only threes.</translation>
    </message>
    <message>
        <source>There are two ways to make a four on column k. Only one leaves room for another.</source>
        <translation>There are two ways to make a four on column k. Only one leaves room for another.</translation>
    </message>
    <message>
        <source>k6 forces k5, and then k9 makes a second four and the open three j10–k9–l8. The four at k5 would bring a black stone to k6, and end the chain.</source>
        <translation>k6 forces k5, and then k9 makes a second four and the open three j10–k9–l8. The four at k5 would bring a black stone to k6, and end the chain.</translation>
    </message>
    <message>
        <source>Use row 6 to bring a stone onto a diagonal through e5.</source>
        <translation>Use row 6 to bring a stone onto a diagonal through e5.</translation>
    </message>
    <message>
        <source>e6 and d6 are both fours on row 6, and d6 pairs up with e5. Then g3 makes a four on column g and the broken three d6–e5–g3.</source>
        <translation>e6 and d6 are both fours on row 6, and d6 pairs up with e5. Then g3 makes a four on column g and the broken three d6–e5–g3.</translation>
    </message>
    <message>
        <source>White has a broken three on row 7. Read the whole chain of fours before you start.</source>
        <translation>White has a broken three on row 7. Read the whole chain of fours before you start.</translation>
    </message>
    <message>
        <source>Setting up a win</source>
        <translation>Setting up a win</translation>
    </message>
    <message>
        <source>White takes one of the points (2), and Black plays the other (3): the four h5–i6–j7–k8 and the open three g5–h5–i5. To set up a win, find a four you can play, and add the stone that would make it a fork.</source>
        <translation>White takes one of the points (2), and Black plays the other (3): the four h5–i6–j7–k8 and the open three g5–h5–i5. To set up a win, find a four you can play, and add the stone that would make it a fork.</translation>
    </message>
    <message>
        <source>A quiet stone can also set up a whole win by fours. After l10, Black threatens the four at k8, followed by a four-three at k9. Such a threat is as urgent as an open three, and much harder to see.</source>
        <translation>A quiet stone can also set up a whole win by fours. After l10, Black threatens the four at k8, followed by a four-three at k9. Such a threat is as urgent as an open three, and much harder to see.</translation>
    </message>
    <message>
        <source>So after each of your opponent&apos;s moves, ask: what would happen if I passed? Black&apos;s f8 makes only a closed three. But next, f10 would be a four with the open three f10–g9–h8. White should take f10 now.</source>
        <translation>So after each of your opponent&apos;s moves, ask: what would happen if I passed? Black&apos;s f8 makes only a closed three. But next, f10 would be a four with the open three f10–g9–h8. White should take f10 now.</translation>
    </message>
    <message>
        <source>White&apos;s last move makes neither a three nor a four. What does it threaten? Choose your reply.</source>
        <translation>White&apos;s last move makes neither a three nor a four. What does it threaten? Choose your reply.</translation>
    </message>
    <message>
        <source>Find where White can make a four, and see what else that stone would make.</source>
        <translation>Find where White can make a four, and see what else that stone would make.</translation>
    </message>
    <message>
        <source>White had set up a four-three at g11: the four g11–h10–i9–j8 and the open three g9–g10–g11. Your threes at h6 and k8 are too slow, since White starts with a four.</source>
        <translation>White had set up a four-three at g11: the four g11–h10–i9–j8 and the open three g9–g10–g11. Your threes at h6 and k8 are too slow, since White starts with a four.</translation>
    </message>
    <message>
        <source>Black has set something up. Find the best defence.</source>
        <translation>Black has set something up. Find the best defence.</translation>
    </message>
    <message>
        <source>Black&apos;s last stone makes a two with a gap. Where does it cross a closed three?</source>
        <translation>Black&apos;s last stone makes a two with a gap. Where does it cross a closed three?</translation>
    </message>
    <message>
        <source>Black threatened g8: a four on row 8 with the broken three g8–g9–g11. Taking that point cuts both lines. e8 or g10 would stop the fork too, but leave Black the other line.</source>
        <translation>Black threatened g8: a four on row 8 with the broken three g8–g9–g11. Taking that point cuts both lines. e8 or g10 would stop the fork too, but leave Black the other line.</translation>
    </message>
    <message>
        <source>Now set up a win yourself. Which move threatens two four-threes?</source>
        <translation>Now set up a win yourself. Which move threatens two four-threes?</translation>
    </message>
    <message>
        <source>You can make a four at f10. Which stone would turn it into a four-three?</source>
        <translation>You can make a four at f10. Which stone would turn it into a four-three?</translation>
    </message>
    <message>
        <source>i10 sets up f10, a four with the broken three f10–h10–i10. It also sets up i9, a four with the open three h10–i9–j8. The other two moves set up no four-three.</source>
        <translation>i10 sets up f10, a four with the broken three f10–h10–i10. It also sets up i9, a four with the open three h10–i9–j8. The other two moves set up no four-three.</translation>
    </message>
    <message>
        <source>Find a quiet move that sets up two four-threes, then finish the game.</source>
        <translation>Find a quiet move that sets up two four-threes, then finish the game.</translation>
    </message>
    <message>
        <source>Look above your stones, for a point that makes both a closed three and an open two.</source>
        <translation>Look above your stones, for a point that makes both a closed three and an open two.</translation>
    </message>
    <message>
        <source>h11 sets up h10, a four with the three f8–g9–h10, and i10, a four with the three h11–i10–j9. White takes one point, and you play the other.</source>
        <translation>h11 sets up h10, a four with the three f8–g9–h10, and i10, a four with the three h11–i10–j9. White takes one point, and you play the other.</translation>
    </message>
    <message>
        <source>Wins by threes and fours</source>
        <translation>Wins by threes and fours</translation>
    </message>
    <message>
        <source>An open three must be answered, so it can drive an attack just as a four does. Here h10 makes a three, White blocks at k7, and h9 makes two threes at once. An unbroken chain of threes and fours is a win by threats, or VCT.</source>
        <translation>An open three must be answered, so it can drive an attack just as a four does. Here h10 makes a three, White blocks at k7, and h9 makes two threes at once. An unbroken chain of threes and fours is a win by threats, or VCT.</translation>
    </message>
    <message>
        <source>A four has one block, but a three has two or three, and you must beat them all. If White blocks at the other end, g11, the double three at h9 still works. Only now do you know that h10 wins.</source>
        <translation>A four has one block, but a three has two or three, and you must beat them all. If White blocks at the other end, g11, the double three at h9 still works. Only now do you know that h10 wins.</translation>
    </message>
    <message>
        <source>A three also leaves the defender time for fours. After the double three at i10, White has fours at g6 and e7. Black blocks both, and both threes are still there. Before you play a three, check where such fours lead.</source>
        <translation>A three also leaves the defender time for fours. After the double three at i10, White has fours at g6 and e7. Black blocks both, and both threes are still there. Before you play a three, check where such fours lead.</translation>
    </message>
    <message>
        <source>Now the defender&apos;s view. Black has no three yet, but four open twos, and it is already too late for White: one stone cannot stop them all. When you lose by force, look for your mistake before the first three.</source>
        <translation>Now the defender&apos;s view. Black has no three yet, but four open twos, and it is already too late for White: one stone cannot stop them all. When you lose by force, look for your mistake before the first three.</translation>
    </message>
    <message>
        <source>White has just made a three. Take over the attack, and play on to five.</source>
        <translation>White has just made a three. Take over the attack, and play on to five.</translation>
    </message>
    <message>
        <source>Can you block and make a three with the same stone?</source>
        <translation>Can you block and make a three with the same stone?</translation>
    </message>
    <message>
        <source>j9 fills the gap in White&apos;s three and makes a three on column j. It also lines up with i8, so h7 next is a four-three.</source>
        <translation>j9 fills the gap in White&apos;s three and makes a three on column j. It also lines up with i8, so h7 next is a four-three.</translation>
    </message>
    <message>
        <source>Win with threes and fours, and play on to five.</source>
        <translation>Win with threes and fours, and play on to five.</translation>
    </message>
    <message>
        <source>A four can bring the stone that a double three needs. Look at row 6 and column i.</source>
        <translation>A four can bring the stone that a double three needs. Look at row 6 and column i.</translation>
    </message>
    <message>
        <source>The four at i7 adds a stone to column i. Then i6 makes threes on row 6 and column i. Black&apos;s four at d13 only puts off the end.</source>
        <translation>The four at i7 adds a stone to column i. Then i6 makes threes on row 6 and column i. Black&apos;s four at d13 only puts off the end.</translation>
    </message>
    <message>
        <source>There is room on the right. A three with a gap can add a stone to row 8.</source>
        <translation>There is room on the right. A three with a gap can add a stone to row 8.</translation>
    </message>
    <message>
        <source>k8 makes a broken three with h5 and i6. However White blocks it, l8 follows: a four on row 8, and a three with i5 and j6.</source>
        <translation>k8 makes a broken three with h5 and i6. However White blocks it, l8 follows: a four on row 8, and a three with i5 and j6.</translation>
    </message>
    <message>
        <source>Win by threats. Take care: White&apos;s blocks will make threats of their own.</source>
        <translation>Win by threats. Take care: White&apos;s blocks will make threats of their own.</translation>
    </message>
    <message>
        <source>Begin with a four. The block gives White a three, but you can stop it with a three of yours.</source>
        <translation>Begin with a four. The block gives White a three, but you can stop it with a three of yours.</translation>
    </message>
    <message>
        <source>After i6, White&apos;s i5 makes a three; h6 blocks it with a three. Then j6 is a four-three. White&apos;s block at k5 is a four, but k6 stops it and makes an open four.</source>
        <translation>After i6, White&apos;s i5 makes a three; h6 blocks it with a three. Then j6 is a four-three. White&apos;s block at k5 is a four, but k6 stops it and makes an open four.</translation>
    </message>
    <message>
        <source>Defending with a counter-four</source>
        <translation>Defending with a counter-four</translation>
    </message>
    <message>
        <source>Sometimes a plain block is too slow. White has a three on column g, and a second threat behind it. If Black just blocks at g7, White plays f9: a four on row 9 and a three with g8 and i6. Then h7 makes an open four.</source>
        <translation>Sometimes a plain block is too slow. White has a three on column g, and a second threat behind it. If Black just blocks at g7, White plays f9: a four on row 9 and a three with g8 and i6. Then h7 makes an open four.</translation>
    </message>
    <message>
        <source>Look where the forced answer lands. Black stops the three from g8 to i10 with a four at f7, but White&apos;s block at g7 makes a new three on column g. Black holds at g10. The other end, g6, would lose.</source>
        <translation>Look where the forced answer lands. Black stops the three from g8 to i10 with a four at f7, but White&apos;s block at g7 makes a new three on column g. Black holds at g10. The other end, g6, would lose.</translation>
    </message>
    <message>
        <source>White&apos;s three from e8 to h11 can be blocked in three places. Which one holds?</source>
        <translation>White&apos;s three from e8 to h11 can be blocked in three places. Which one holds?</translation>
    </message>
    <message>
        <source>One of the blocks also adds to a line of your own.</source>
        <translation>One of the blocks also adds to a line of your own.</translation>
    </message>
    <message>
        <source>White has a three on column k. Which end must you block?</source>
        <translation>White has a three on column k. Which end must you block?</translation>
    </message>
    <message>
        <source>One block makes a three, and the other a four. Which of them must White answer?</source>
        <translation>One block makes a three, and the other a four. Which of them must White answer?</translation>
    </message>
    <message>
        <source>k11 blocks with a four on the diagonal from h8. k7 makes only a three, which is too slow: White plays k12, a double four.</source>
        <translation>k11 blocks with a four on the diagonal from h8. k7 makes only a three, which is too slow: White plays k12, a double four.</translation>
    </message>
    <message>
        <source>Find the only move that does not lose.</source>
        <translation>Find the only move that does not lose.</translation>
    </message>
    <message>
        <source>Find White&apos;s three, then look along column h.</source>
        <translation>Find White&apos;s three, then look along column h.</translation>
    </message>
    <message>
        <source>h5 stops the three from e8 to g6 and makes a four. White&apos;s answer at h6 makes another three, but i7 blocks it. After d9, White plays h5 and then a double three at g4.</source>
        <translation>h5 stops the three from e8 to g6 and makes a four. White&apos;s answer at h6 makes another three, but i7 blocks it. After d9, White plays h5 and then a double three at g4.</translation>
    </message>
    <message>
        <source>Black has a three on row 7, and more behind it. Find the only defence.</source>
        <translation>Black has a three on row 7, and more behind it. Find the only defence.</translation>
    </message>
    <message>
        <source>After a plain block, Black has a four-three at h6. Can a four of yours spoil it first?</source>
        <translation>After a plain block, Black has a four-three at h6. Can a four of yours spoil it first?</translation>
    </message>
    <message>
        <source>The four at h9 closes one end of column h, so h6 no longer makes an open three. After Black&apos;s f9, you block row 7 at j7. Blocking first loses to h6.</source>
        <translation>The four at h9 closes one end of column h, so h6 no longer makes an open three. After Black&apos;s f9, you block row 7 at j7. Blocking first loses to h6.</translation>
    </message>
    <message>
        <source>If you only block the three, Black goes on along the diagonal through g9 and h10. Get a stone onto that line first.</source>
        <translation>If you only block the three, Black goes on along the diagonal through g9 and h10. Get a stone onto that line first.</translation>
    </message>
    <message>
        <source>The four at i11 closes Black&apos;s diagonal. After i12, you block the three at f10. If you block at once, Black makes a three at i11 and wins by one threat after another.</source>
        <translation>The four at i11 closes Black&apos;s diagonal. After i12, you block the three at f10. If you block at once, Black makes a three at i11 and wins by one threat after another.</translation>
    </message>
    <message>
        <source>The first stones</source>
        <translation>The first stones</translation>
    </message>
    <message>
        <source>Start in the centre, where lines have room to grow in every direction. There are twenty ways to make five through h8, and only three through a corner.</source>
        <translation>Start in the centre, where lines have room to grow in every direction. There are twenty ways to make five through h8, and only three through a corner.</translation>
    </message>
    <message>
        <source>White should answer right next to Black&apos;s stone. That cuts one of its lines at once, and keeps White in reach of the others. A stone at l12 or c3 is nearly a pass.</source>
        <translation>White should answer right next to Black&apos;s stone. That cuts one of its lines at once, and keeps White in reach of the others. A stone at l12 or c3 is nearly a pass.</translation>
    </message>
    <message>
        <source>Ask two things of each early stone: does it make an open two, and does it block one? Black&apos;s i7 makes an open two with h8. White&apos;s g9 does both: it blocks that diagonal, and makes a two with i9.</source>
        <translation>Ask two things of each early stone: does it make an open two, and does it block one? Black&apos;s i7 makes an open two with h8. White&apos;s g9 does both: it blocks that diagonal, and makes a two with i9.</translation>
    </message>
    <message>
        <source>Here White goes off to build alone at l12 and l11. Two stones make one open two. Black&apos;s three close stones make three of them, and Black can already win by force. Stay where the fight is.</source>
        <translation>Here White goes off to build alone at l12 and l11. Two stones make one open two. Black&apos;s three close stones make three of them, and Black can already win by force. Stay where the fight is.</translation>
    </message>
    <message>
        <source>Choose White&apos;s first stone.</source>
        <translation>Choose White&apos;s first stone.</translation>
    </message>
    <message>
        <source>Which stone gets in Black&apos;s way?</source>
        <translation>Which stone gets in Black&apos;s way?</translation>
    </message>
    <message>
        <source>i9 touches h8 and cuts one of its diagonals. l12 and c3 are so far off that Black can build almost as if you had passed.</source>
        <translation>i9 touches h8 and cuts one of its diagonals. l12 and c3 are so far off that Black can build almost as if you had passed.</translation>
    </message>
    <message>
        <source>Choose Black&apos;s second stone.</source>
        <translation>Choose Black&apos;s second stone.</translation>
    </message>
    <message>
        <source>Look for a point on a line with h8.</source>
        <translation>Look for a point on a line with h8.</translation>
    </message>
    <message>
        <source>i7 makes an open two with h8. e7 and l5 share no line with it, so each would have to start again alone.</source>
        <translation>i7 makes an open two with h8. e7 and l5 share no line with it, so each would have to start again alone.</translation>
    </message>
    <message>
        <source>Which stone does the most?</source>
        <translation>Which stone does the most?</translation>
    </message>
    <message>
        <source>Find White&apos;s open two, and see which of its ends helps you.</source>
        <translation>Find White&apos;s open two, and see which of its ends helps you.</translation>
    </message>
    <message>
        <source>j7 blocks White&apos;s two, h9 and i8, and makes a two with i7. h11 and l5 are further from your stones, and give White time to attack.</source>
        <translation>j7 blocks White&apos;s two, h9 and i8, and makes a two with i7. h11 and l5 are further from your stones, and give White time to attack.</translation>
    </message>
    <message>
        <source>All three points are close to the stones. Which one is really in the fight?</source>
        <translation>All three points are close to the stones. Which one is really in the fight?</translation>
    </message>
    <message>
        <source>Count the open twos that each one makes, and those that it blocks.</source>
        <translation>Count the open twos that each one makes, and those that it blocks.</translation>
    </message>
    <message>
        <source>h9 blocks Black&apos;s two on column h, and makes twos with both i8 and i9. k9 and k10 each make one two and block nothing.</source>
        <translation>h9 blocks Black&apos;s two on column h, and makes twos with both i8 and i9. k9 and k10 each make one two and block nothing.</translation>
    </message>
    <message>
        <source>Black&apos;s forbidden points</source>
        <translation>Black&apos;s forbidden points</translation>
    </message>
    <message>
        <source>Moving first is a big advantage, so Renju forbids Black three kinds of move. The first is the double three: one stone that makes two open threes. g8 would make threes on row 8 and column g. The board marks such points with a cross.</source>
        <translation>Moving first is a big advantage, so Renju forbids Black three kinds of move. The first is the double three: one stone that makes two open threes. g8 would make threes on row 8 and column g. The board marks such points with a cross.</translation>
    </message>
    <message>
        <source>The second is the double four. f10 would make a four on column f, and another on the diagonal down to i7. It makes no difference that White has closed one end of each.</source>
        <translation>The second is the double four. f10 would make a four on column f, and another on the diagonal down to i7. It makes no difference that White has closed one end of each.</translation>
    </message>
    <message>
        <source>The third is the overline: six or more in a row. i8 would make six, so this row is no threat at all. Black wins only with exactly five. A stone that does make exactly five is always allowed, whatever else it makes.</source>
        <translation>The third is the overline: six or more in a row. i8 would make six, so this row is no threat at all. Black wins only with exactly five. A stone that does make exactly five is always allowed, whatever else it makes.</translation>
    </message>
    <message>
        <source>One four and one three together are allowed, so Black aims for the four-three, as here at i8. White has no forbidden points: double threes and double fours are allowed, and six in a row wins.</source>
        <translation>One four and one three together are allowed, so Black aims for the four-three, as here at i8. White has no forbidden points: double threes and double fours are allowed, and six in a row wins.</translation>
    </message>
    <message>
        <source>White has left your three unblocked. Choose which way to extend it, and make five.</source>
        <translation>White has left your three unblocked. Choose which way to extend it, and make five.</translation>
    </message>
    <message>
        <source>Do not forget your stone at e8. Six in a row does not win.</source>
        <translation>Do not forget your stone at e8. Six in a row does not win.</translation>
    </message>
    <message>
        <source>k8 makes an open four: g8 and l8 each give exactly five. After g8, the point f8 would make six, so White needs to block only k8.</source>
        <translation>k8 makes an open four: g8 and l8 each give exactly five. After g8, the point f8 would make six, so White needs to block only k8.</translation>
    </message>
    <message>
        <source>You are White, and nothing is forbidden to you. Win, and play on to five.</source>
        <translation>You are White, and nothing is forbidden to you. Win, and play on to five.</translation>
    </message>
    <message>
        <source>Find the point where two of your open twos cross.</source>
        <translation>Find the point where two of your open twos cross.</translation>
    </message>
    <message>
        <source>j7 makes threes on row 7 and on the diagonal from h9. Black would not be allowed such a move, but for White it simply wins.</source>
        <translation>j7 makes threes on row 7 and on the diagonal from h9. Black would not be allowed such a move, but for White it simply wins.</translation>
    </message>
    <message>
        <source>The double threes at g11 and k11 are forbidden. Win in a way that is allowed.</source>
        <translation>The double threes at g11 and k11 are forbidden. Win in a way that is allowed.</translation>
    </message>
    <message>
        <source>Look for a four that makes one three as well.</source>
        <translation>Look for a four that makes one three as well.</translation>
    </message>
    <message>
        <source>h13 makes a four on column h, and a broken three with j11 and k10. A four-three is allowed, and i12 then makes an open four.</source>
        <translation>h13 makes a four on column h, and a broken three with j11 and k10. A four-three is allowed, and i12 then makes an open four.</translation>
    </message>
    <message>
        <source>You have fours on row 8 and column i. Put both stones on one diagonal.</source>
        <translation>You have fours on row 8 and column i. Put both stones on one diagonal.</translation>
    </message>
    <message>
        <source>The four at l8 lines up with j6. Then i5 makes a four on column i, and a three with j6 and l8.</source>
        <translation>The four at l8 lines up with j6. Then i5 makes a four on column i, and a three with j6 and l8.</translation>
    </message>
    <message>
        <source>Without the Renju rules, the double four at j6 would win. Find a win that is allowed.</source>
        <translation>Without the Renju rules, the double four at j6 would win. Find a win that is allowed.</translation>
    </message>
    <message>
        <source>Make one three first, to prepare a four-three on column i.</source>
        <translation>Make one three first, to prepare a four-three on column i.</translation>
    </message>
    <message>
        <source>k9 makes a three with i7 and j8, and lines up with j10. Then i11 makes a four on column i, and a three with j10 and k9.</source>
        <translation>k9 makes a three with i7 and j8, and lines up with j10. Then i11 makes a four on column i, and a three with j10 and k9.</translation>
    </message>
    <message>
        <source>False threes</source>
        <translation>False threes</translation>
    </message>
    <message>
        <source>A three is real only if one more stone can make it an open four. j8 looks like a double three, but row 8 is shut in by f8 and l8, with no room for an open four. That three is false, so j8 is allowed.</source>
        <translation>A three is real only if one more stone can make it an open four. j8 looks like a double three, but row 8 is shut in by f8 and l8, with no room for an open four. That three is false, so j8 is allowed.</translation>
    </message>
    <message>
        <source>Black&apos;s own stones can spoil a three. After f6, row 6 holds e6, f6 and h6. But g6 would not make an open four, because i6 would then make six with j6. Only the diagonal is a real three, so f6 is allowed.</source>
        <translation>Black&apos;s own stones can spoil a three. After f6, row 6 holds e6, f6 and h6. But g6 would not make an open four, because i6 would then make six with j6. Only the diagonal is a real three, so f6 is allowed.</translation>
    </message>
    <message>
        <source>A three is also false if Black may not play the stone that makes it an open four. d7, d9 and d10 need d8, which would make a second four on row 8. So White need not block, and is free to attack.</source>
        <translation>A three is also false if Black may not play the stone that makes it an open four. d7, d9 and d10 need d8, which would make a second four on row 8. So White need not block, and is free to attack.</translation>
    </message>
    <message>
        <source>The same test can clear a point that looks forbidden. e10 seems to make threes on row 10 and on the diagonal to g8. But the row needs g10, which would be a double four with column g. One real three is left, so e10 is allowed.</source>
        <translation>The same test can clear a point that looks forbidden. e10 seems to make threes on row 10 and on the diagonal to g8. But the row needs g10, which would be a double four with column g. One real three is left, so e10 is allowed.</translation>
    </message>
    <message>
        <source>Both points look like a four-three. Choose the real one, and play on to five.</source>
        <translation>Both points look like a four-three. Choose the real one, and play on to five.</translation>
    </message>
    <message>
        <source>Does each three have room to become an open four?</source>
        <translation>Does each three have room to become an open four?</translation>
    </message>
    <message>
        <source>l8 makes a real three with k9 and j10. The three that k8 makes on column k is shut in by k6 and k12, so it can never become an open four.</source>
        <translation>l8 makes a real three with k9 and j10. The three that k8 makes on column k is shut in by k6 and k12, so it can never become an open four.</translation>
    </message>
    <message>
        <source>Could column e ever become an open four? Count all your stones on it.</source>
        <translation>Could column e ever become an open four? Count all your stones on it.</translation>
    </message>
    <message>
        <source>Stop White&apos;s three from f5 to i8 in the strongest way.</source>
        <translation>Stop White&apos;s three from f5 to i8 in the strongest way.</translation>
    </message>
    <message>
        <source>Do not reject a point just because it seems to make two threes. Look at k6.</source>
        <translation>Do not reject a point just because it seems to make two threes. Look at k6.</translation>
    </message>
    <message>
        <source>g6 makes a real three with e8 and f7. Row 6 is false: after h6, the point j6 would make six with k6. So g6 is allowed, and takes over the attack.</source>
        <translation>g6 makes a real three with e8 and f7. Row 6 is false: after h6, the point j6 would make six with k6. So g6 is allowed, and takes over the attack.</translation>
    </message>
    <message>
        <source>Black has just played f7. Must you block? Find the win, and play on to five.</source>
        <translation>Black has just played f7. Must you block? Find the win, and play on to five.</translation>
    </message>
    <message>
        <source>What would a black stone at g7 make? If you have a free move, look for a double three.</source>
        <translation>What would a black stone at g7 make? If you have a free move, look for a double three.</translation>
    </message>
    <message>
        <source>f7, h7 and i7 are a false three, since g7 would be a double four. So you have time for the double three at f12. Black&apos;s fours only put off the end.</source>
        <translation>f7, h7 and i7 are a false three, since g7 would be a double four. So you have time for the double three at f12. Black&apos;s fours only put off the end.</translation>
    </message>
    <message>
        <source>Traps for Black</source>
        <translation>Traps for Black</translation>
    </message>
    <message>
        <source>Two stones on the line can be enough. i8 is a double three for Black, so White makes a three at f11 that points at it. Black blocks at e12, and j7 makes a four with its gap at i8.</source>
        <translation>Two stones on the line can be enough. i8 is a double three for Black, so White makes a three at f11 that points at it. Black blocks at e12, and j7 makes a four with its gap at i8.</translation>
    </message>
    <message>
        <source>White can also create the forbidden point. The four at d7 forces a black stone to c7, on a diagonal with e9. Now f10 is a double three, on that diagonal and row 10, and the four at f11 cannot be blocked.</source>
        <translation>White can also create the forbidden point. The four at d7 forces a black stone to c7, on a diagonal with e9. Now f10 is a double three, on that diagonal and row 10, and the four at f11 cannot be blocked.</translation>
    </message>
    <message>
        <source>You can make a four on row 8 in two ways. Choose the one that wins, and make five.</source>
        <translation>You can make a four on row 8 in two ways. Choose the one that wins, and make five.</translation>
    </message>
    <message>
        <source>Which of the two points would be forbidden for Black? Leave that one empty.</source>
        <translation>Which of the two points would be forbidden for Black? Leave that one empty.</translation>
    </message>
    <message>
        <source>d8 is a double three for Black: with e9 and g11, and with f6 and g5. c8 leaves it as the only block. If you play d8 yourself, Black simply blocks at c8.</source>
        <translation>d8 is a double three for Black: with e9 and g11, and with f6 and g5. c8 leaves it as the only block. If you play d8 yourself, Black simply blocks at c8.</translation>
    </message>
    <message>
        <source>Trap Black on a forbidden point, and play on to five.</source>
        <translation>Trap Black on a forbidden point, and play on to five.</translation>
    </message>
    <message>
        <source>Find the point where two of Black&apos;s open twos cross. Which of your lines runs through it?</source>
        <translation>Find the point where two of Black&apos;s open twos cross. Which of your lines runs through it?</translation>
    </message>
    <message>
        <source>g5 is a double three for Black, on row 5 and the diagonal from e7 to h4. g4 makes a four with its gap exactly there.</source>
        <translation>g5 is a double three for Black, on row 5 and the diagonal from e7 to h4. g4 makes a four with its gap exactly there.</translation>
    </message>
    <message>
        <source>Now you are Black. Stop White&apos;s three without falling into the trap.</source>
        <translation>Now you are Black. Stop White&apos;s three without falling into the trap.</translation>
    </message>
    <message>
        <source>You may not play h9. Leave White no four on row 9 that must be blocked there.</source>
        <translation>You may not play h9. Leave White no four on row 9 that must be blocked there.</translation>
    </message>
    <message>
        <source>With l9 and your stone at g9, White has no room for five on row 9. After the looser m9, White makes a four at l9, and its only block is the forbidden h9.</source>
        <translation>With l9 and your stone at g9, White has no room for five on row 9. After the looser m9, White makes a four at l9, and its only block is the forbidden h9.</translation>
    </message>
    <message>
        <source>j8 is forbidden for Black. You have two stones on a diagonal through it.</source>
        <translation>j8 is forbidden for Black. You have two stones on a diagonal through it.</translation>
    </message>
    <message>
        <source>Black has no forbidden point yet. Create one, and use it to win.</source>
        <translation>Black has no forbidden point yet. Create one, and use it to win.</translation>
    </message>
    <message>
        <source>Your line on row 6 runs through j6. Use a four to force a black stone onto a diagonal through that point.</source>
        <translation>Your line on row 6 runs through j6. Use a four to force a black stone onto a diagonal through that point.</translation>
    </message>
    <message>
        <source>The four at g5 forces i7. Now j6 would give Black two threes, with h8 and i7 and with i5 and k7. So the four at i6 cannot be blocked.</source>
        <translation>The four at g5 forces i7. Now j6 would give Black two threes, with h8 and i7 and with i5 and k7. So the four at i6 cannot be blocked.</translation>
    </message>
    <message>
        <source>The 26 openings</source>
        <translation>The 26 openings</translation>
    </message>
    <message>
        <source>White diagonally next to Black makes an indirect opening, and there are 13 of those too. Each of the 26 has a Japanese name with a moon (-getsu) or a star (mostly -sei) in it, and a number: D1 to D13, and I1 to I13.</source>
        <translation>White diagonally next to Black makes an indirect opening, and there are 13 of those too. Each of the 26 has a Japanese name with a moon (-getsu) or a star (mostly -sei) in it, and a number: D1 to D13, and I1 to I13.</translation>
    </message>
    <message>
        <source>The openings are not equally fair. In Kagetsu (D4), Black&apos;s stones make an open two, right beside White&apos;s stone. With free play from here, Black is known to win, even with the forbidden points. The same is true of Hogetsu (I7).</source>
        <translation>The openings are not equally fair. In Kagetsu (D4), Black&apos;s stones make an open two, right beside White&apos;s stone. With free play from here, Black is known to win, even with the forbidden points. The same is true of Hogetsu (I7).</translation>
    </message>
    <message>
        <source>At the other end is Suisei (I13). Black&apos;s two stones lie on the very diagonal that White has closed, and White is better. Yusei (D13) is the direct opening that suits Black least.</source>
        <translation>At the other end is Suisei (I13). Black&apos;s two stones lie on the very diagonal that White has closed, and White is better. Yusei (D13) is the direct opening that suits Black least.</translation>
    </message>
    <message>
        <source>Some openings, such as Sosei (D3), give both sides a fair game. Do not learn all 26 at once. Pick one or two, and in each ask what you always ask: which stone makes open twos, and which blocks them?</source>
        <translation>Some openings, such as Sosei (D3), give both sides a fair game. Do not learn all 26 at once. Pick one or two, and in each ask what you always ask: which stone makes open twos, and which blocks them?</translation>
    </message>
    <message>
        <source>This is a direct opening. Which third stone is stronger for Black?</source>
        <translation>This is a direct opening. Which third stone is stronger for Black?</translation>
    </message>
    <message>
        <source>Both are on a diagonal with h8. Which also gets in White&apos;s way?</source>
        <translation>Both are on a diagonal with h8. Which also gets in White&apos;s way?</translation>
    </message>
    <message>
        <source>This is an indirect opening. Which third stone is stronger for Black?</source>
        <translation>This is an indirect opening. Which third stone is stronger for Black?</translation>
    </message>
    <message>
        <source>White has already closed one of the two diagonals through h8.</source>
        <translation>White has already closed one of the two diagonals through h8.</translation>
    </message>
    <message>
        <source>i7 is Hogetsu (I7), with an open two on the free diagonal. f6 is Suisei (I13): its diagonal runs straight into White&apos;s i9.</source>
        <translation>i7 is Hogetsu (I7), with an open two on the free diagonal. f6 is Suisei (I13): its diagonal runs straight into White&apos;s i9.</translation>
    </message>
    <message>
        <source>Black has opened with Suisei (I13). Choose White&apos;s fourth move.</source>
        <translation>Black has opened with Suisei (I13). Choose White&apos;s fourth move.</translation>
    </message>
    <message>
        <source>Does Black have an open two that needs blocking?</source>
        <translation>Does Black have an open two that needs blocking?</translation>
    </message>
    <message>
        <source>Black has no open two, so White can make the first one, with i10. g7 and e5 spend a move on a line that i9 has already closed.</source>
        <translation>Black has no open two, so White can make the first one, with i10. g7 and e5 spend a move on a line that i9 has already closed.</translation>
    </message>
    <message>
        <source>This is Kyugetsu (D9). Choose White&apos;s fourth move.</source>
        <translation>This is Kyugetsu (D9). Choose White&apos;s fourth move.</translation>
    </message>
    <message>
        <source>This time Black does have an open two. Block it and build at once.</source>
        <translation>This time Black does have an open two. Block it and build at once.</translation>
    </message>
    <message>
        <source>g9 blocks the diagonal of h8 and i7, and makes an open two with h9. i10 makes a two but blocks nothing, and i6 does neither.</source>
        <translation>g9 blocks the diagonal of h8 and i7, and makes an open two with h9. i10 makes a two but blocks nothing, and i6 does neither.</translation>
    </message>
    <message>
        <source>In Hogetsu (I7), White has blocked at g9. Choose Black&apos;s fifth move.</source>
        <translation>In Hogetsu (I7), White has blocked at g9. Choose Black&apos;s fifth move.</translation>
    </message>
    <message>
        <source>The diagonal is closed at one end now. Start a fresh line.</source>
        <translation>The diagonal is closed at one end now. Start a fresh line.</translation>
    </message>
    <message>
        <source>j7 makes a new open two on row 7. j6 makes three in a row, but g9 has closed it, so White need not answer. f10 is cut off from your other stones.</source>
        <translation>j7 makes a new open two on row 7. j6 makes three in a row, but g9 has closed it, so White need not answer. f10 is cut off from your other stones.</translation>
    </message>
    <message>
        <source>Swap openings</source>
        <translation>Swap openings</translation>
    </message>
    <message>
        <source>The second player has three choices: take Black; stay White and play the fourth stone; or add a white and a black stone, as here, and let the first player pick a colour. Whoever sets the position should make it even.</source>
        <translation>The second player has three choices: take Black; stay White and play the fourth stone; or add a white and a black stone, as here, and let the first player pick a colour. Whoever sets the position should make it even.</translation>
    </message>
    <message>
        <source>Neither the strongest stone nor a useless one.</source>
        <translation>Neither the strongest stone nor a useless one.</translation>
    </message>
    <message>
        <source>Taraguchi-10: place a single fifth stone. White may still swap after it.</source>
        <translation>Taraguchi-10: place a single fifth stone. White may still swap after it.</translation>
    </message>
    <message>
        <source>If you start a strong attack now, who will get to play it?</source>
        <translation>If you start a strong attack now, who will get to play it?</translation>
    </message>
    <message>
        <source>The modest k7 keeps the game close. g7 makes a three and a strong attack, so your opponent would swap and play it. l4 is too far away, and leaves White better.</source>
        <translation>The modest k7 keeps the game close. g7 makes a three and a strong attack, so your opponent would swap and play it. l4 is too far away, and leaves White better.</translation>
    </message>
    <message>
        <source>No more swaps follow. Keep the stone that does least for Black.</source>
        <translation>No more swaps follow. Keep the stone that does least for Black.</translation>
    </message>
    <message>
        <source>h11 makes no black line, and leaves the game about even. g7 and j10 each make a three with h8 and i9, and give Black the attack.</source>
        <translation>h11 makes no black line, and leaves the game about even. g7 and j10 each make a three with h8 and i9, and give Black the attack.</translation>
    </message>
    <message>
        <source>Corners and stable discs</source>
        <translation>Corners and stable discs</translation>
    </message>
    <message>
        <source>A disc is flipped when it is caught between two others. Nothing lies beyond a corner, so a disc there can never be flipped. Here Black can take the corner h1 by flipping h2.</source>
        <translation>A disc is flipped when it is caught between two others. Nothing lies beyond a corner, so a disc there can never be flipped. Here Black can take the corner h1 by flipping h2.</translation>
    </message>
    <message>
        <source>Corners are usually given rather than won. White is to move, and h3 looks harmless. But it would fill the gap between h2 and the black disc on h4. Before each move, ask whether it lets your opponent into a corner.</source>
        <translation>Corners are usually given rather than won. White is to move, and h3 looks harmless. But it would fill the gap between h2 and the black disc on h4. Before each move, ask whether it lets your opponent into a corner.</translation>
    </message>
    <message>
        <source>White played h3, and Black took the corner h1, flipping h2 and h3. Black now has seven stable discs, from h1 to h7. They will all still be black when the game ends.</source>
        <translation>White played h3, and Black took the corner h1, flipping h2 and h3. Black now has seven stable discs, from h1 to h7. They will all still be black when the game ends.</translation>
    </message>
    <message>
        <source>Win six stable discs with one move.</source>
        <translation>Win six stable discs with one move.</translation>
    </message>
    <message>
        <source>Look along the bottom edge.</source>
        <translation>Look along the bottom edge.</translation>
    </message>
    <message>
        <source>a8 takes the corner and flips b8 to e8, so a8 to f8 are stable. If you wait, White plays g8 and flips f8, the disc that you need.</source>
        <translation>a8 takes the corner and flips b8 to e8, so a8 to f8 are stable. If you wait, White plays g8 and flips f8, the disc that you need.</translation>
    </message>
    <message>
        <source>One corner is within reach. Take it.</source>
        <translation>One corner is within reach. Take it.</translation>
    </message>
    <message>
        <source>A corner can be reached along a diagonal too.</source>
        <translation>A corner can be reached along a diagonal too.</translation>
    </message>
    <message>
        <source>a8 catches b7, c6 and d5 against your disc on e4. Three lines lead to each corner: two edges and a long diagonal. Check all three.</source>
        <translation>a8 catches b7, c6 and d5 against your disc on e4. Three lines lead to each corner: two edges and a long diagonal. Check all three.</translation>
    </message>
    <message>
        <source>One of these moves gives a corner away. Play the other.</source>
        <translation>One of these moves gives a corner away. Play the other.</translation>
    </message>
    <message>
        <source>Picture the right edge after each move, and look at both of its ends.</source>
        <translation>Picture the right edge after each move, and look at both of its ends.</translation>
    </message>
    <message>
        <source>d7 leaves the gap on h3 open. Playing h3 would join your edge discs to the white disc on h2. White would then take h8 and flip all five.</source>
        <translation>d7 leaves the gap on h3 open. Playing h3 would join your edge discs to the white disc on h2. White would then take h8 and flip all five.</translation>
    </message>
    <message>
        <source>You own the corner h8. Use it to make more stable discs.</source>
        <translation>You own the corner h8. Use it to make more stable discs.</translation>
    </message>
    <message>
        <source>Which of your edge discs are not yet joined to the corner?</source>
        <translation>Which of your edge discs are not yet joined to the corner?</translation>
    </message>
    <message>
        <source>g8 flips f8 and joins c8, d8 and e8 to the corner, so c8 to h8 are all stable. If you play elsewhere, Black can take g8 and keep them apart.</source>
        <translation>g8 flips f8 and joins c8, d8 and e8 to the corner, so c8 to h8 are all stable. If you play elsewhere, Black can take g8 and keep them apart.</translation>
    </message>
    <message>
        <source>Your only stable disc is the corner h8. Make it six.</source>
        <translation>Your only stable disc is the corner h8. Make it six.</translation>
    </message>
    <message>
        <source>A corner disc can be the far end of a line that you flip.</source>
        <translation>A corner disc can be the far end of a line that you flip.</translation>
    </message>
    <message>
        <source>h5 catches h6 and h7 against the corner, and joins up with h3 and h4. All six are stable. If you wait, Black plays h5 first.</source>
        <translation>h5 catches h6 and h7 against the corner, and joins up with h3 and h4. All six are stable. If you wait, Black plays h5 first.</translation>
    </message>
    <message>
        <source>X-squares and C-squares</source>
        <translation>X-squares and C-squares</translation>
    </message>
    <message>
        <source>To take a corner, your opponent must flip a disc next to it. The four squares diagonally next to the corners are called X-squares. While its corner is empty, an X-square is usually the worst place to play.</source>
        <translation>To take a corner, your opponent must flip a disc next to it. The four squares diagonally next to the corners are called X-squares. While its corner is empty, an X-square is usually the worst place to play.</translation>
    </message>
    <message>
        <source>Black tried the X-square b7, which made the whole diagonal from b7 to f3 black. That was no protection. White played c7, flipping c6, and now threatens to take the corner a8 over b7.</source>
        <translation>Black tried the X-square b7, which made the whole diagonal from b7 to f3 black. That was no protection. White played c7, flipping c6, and now threatens to take the corner a8 over b7.</translation>
    </message>
    <message>
        <source>The eight edge squares next to the corners are called C-squares. They are less dangerous than X-squares, but a lone disc on one can be attacked along the edge.</source>
        <translation>The eight edge squares next to the corners are called C-squares. They are less dangerous than X-squares, but a lone disc on one can be attacked along the edge.</translation>
    </message>
    <message>
        <source>White plays the C-square h2, and Black attacks it with h3. Black now threatens to take the corner h1 by flipping h2.</source>
        <translation>White plays the C-square h2, and Black attacks it with h3. Black now threatens to take the corner h1 by flipping h2.</translation>
    </message>
    <message>
        <source>White flips the attacker with h5, but Black has another disc on h6, and takes h1 anyway. Before you play a C-square, look at the whole edge and work out how it could be attacked.</source>
        <translation>White flips the attacker with h5, but Black has another disc on h6, and takes h1 anyway. Before you play a C-square, look at the whole edge and work out how it could be attacked.</translation>
    </message>
    <message>
        <source>Choose the move that keeps White out of the corner.</source>
        <translation>Choose the move that keeps White out of the corner.</translation>
    </message>
    <message>
        <source>Which of the two is diagonally next to a corner?</source>
        <translation>Which of the two is diagonally next to a corner?</translation>
    </message>
    <message>
        <source>f8 gives no corner away. g7 is an X-square: White has a disc on f6, and would take h8 at once.</source>
        <translation>f8 gives no corner away. g7 is an X-square: White has a disc on f6, and would take h8 at once.</translation>
    </message>
    <message>
        <source>Two of these moves put a corner in danger. Play the third.</source>
        <translation>Two of these moves put a corner in danger. Play the third.</translation>
    </message>
    <message>
        <source>A corner that cannot be taken at once may still fall a move later.</source>
        <translation>A corner that cannot be taken at once may still fall a move later.</translation>
    </message>
    <message>
        <source>h6 stays off the X-squares. g7 lets White take h8 at once. After g2, White plays e3, which flips e4 on the diagonal and threatens h1.</source>
        <translation>h6 stays off the X-squares. g7 lets White take h8 at once. After g2, White plays e3, which flips e4 on the diagonal and threatens h1.</translation>
    </message>
    <message>
        <source>Is the C-square safe here? Choose the better move.</source>
        <translation>Is the C-square safe here? Choose the better move.</translation>
    </message>
    <message>
        <source>Could Black play right next to the C-square? Notice the disc on h5.</source>
        <translation>Could Black play right next to the C-square? Notice the disc on h5.</translation>
    </message>
    <message>
        <source>d6 risks no corner. After h2, Black attacks with h3. If you flip that disc with h4, Black still takes h1, thanks to the disc on h5.</source>
        <translation>d6 risks no corner. After h2, Black attacks with h3. If you flip that disc with h4, Black still takes h1, thanks to the disc on h5.</translation>
    </message>
    <message>
        <source>All three moves are next to a corner. Which one risks nothing?</source>
        <translation>All three moves are next to a corner. Which one risks nothing?</translation>
    </message>
    <message>
        <source>These squares are dangerous only while their corner is empty.</source>
        <translation>These squares are dangerous only while their corner is empty.</translation>
    </message>
    <message>
        <source>You already own h1, so g2 has no corner to give away, and it opens no new move for Black. g7 and g8 touch the empty corner h8, and g8 lets Black take it at once.</source>
        <translation>You already own h1, so g2 has no corner to give away, and it opens no new move for Black. g7 and g8 touch the empty corner h8, and g8 lets Black take it at once.</translation>
    </message>
    <message>
        <source>Can you leave Black with no disc on the right edge?</source>
        <translation>Can you leave Black with no disc on the right edge?</translation>
    </message>
    <message>
        <source>Why fewer discs is better early</source>
        <translation>Why fewer discs is better early</translation>
    </message>
    <message>
        <source>Black leads by 19 discs to 4, and is in deep trouble. Every move must flip an opposing disc. White has plenty of black discs to aim at, while Black has only these four.</source>
        <translation>Black leads by 19 discs to 4, and is in deep trouble. Every move must flip an opposing disc. White has plenty of black discs to aim at, while Black has only these four.</translation>
    </message>
    <message>
        <source>White plays g5, flipping only two discs. Black now has three moves: g2, h2 and b8. Each is next to an empty corner, and Black must play one of them.</source>
        <translation>White plays g5, flipping only two discs. Black now has three moves: g2, h2 and b8. Each is next to an empty corner, and Black must play one of them.</translation>
    </message>
    <message>
        <source>The same game at the end: White has all four corners, and wins 48 to 16. Only the final count matters. Early discs are easily flipped back, so collecting them gains you little.</source>
        <translation>The same game at the end: White has all four corners, and wins 48 to 16. Only the final count matters. Early discs are easily flipped back, so collecting them gains you little.</translation>
    </message>
    <message>
        <source>You have 3 discs against 12. Should you catch up? Choose a move.</source>
        <translation>You have 3 discs against 12. Should you catch up? Choose a move.</translation>
    </message>
    <message>
        <source>Each disc that you flip is one that Black may play against.</source>
        <translation>Each disc that you flip is one that Black may play against.</translation>
    </message>
    <message>
        <source>g6 flips only f6, and Black has 8 moves. b4 flips four discs along the top of the group, and opens six new moves for Black, from a3 to f3.</source>
        <translation>g6 flips only f6, and Black has 8 moves. b4 flips four discs along the top of the group, and opens six new moves for Black, from a3 to f3.</translation>
    </message>
    <message>
        <source>Choose the move that helps Black least.</source>
        <translation>Choose the move that helps Black least.</translation>
    </message>
    <message>
        <source>Count the discs that each move flips.</source>
        <translation>Count the discs that each move flips.</translation>
    </message>
    <message>
        <source>c2 flips only d3, and gives Black no new move. b4 flips three discs and b5 flips five. Each opens five new moves for Black on the left.</source>
        <translation>c2 flips only d3, and gives Black no new move. b4 flips three discs and b5 flips five. Each opens five new moves for Black on the left.</translation>
    </message>
    <message>
        <source>Both moves flip one disc. Which flips the right one?</source>
        <translation>Both moves flip one disc. Which flips the right one?</translation>
    </message>
    <message>
        <source>Leave Black the discs that touch empty squares.</source>
        <translation>Leave Black the discs that touch empty squares.</translation>
    </message>
    <message>
        <source>e3 flips e4, deep inside, and Black has 9 moves. b3 flips c4, on the outside, and Black has 15. That disc is more useful to you while it is black.</source>
        <translation>e3 flips e4, deep inside, and Black has 9 moves. b3 flips c4, on the outside, and Black has 15. That disc is more useful to you while it is black.</translation>
    </message>
    <message>
        <source>Find a small move that leaves Black&apos;s outside discs alone.</source>
        <translation>Find a small move that leaves Black&apos;s outside discs alone.</translation>
    </message>
    <message>
        <source>Look on the right for a move that flips one disc.</source>
        <translation>Look on the right for a move that flips one disc.</translation>
    </message>
    <message>
        <source>g5 flips only f5, which is then surrounded. The greedy d1 flips five discs, and gives Black 16 moves instead of 12.</source>
        <translation>g5 flips only f5, which is then surrounded. The greedy d1 flips five discs, and gives Black 16 moves instead of 12.</translation>
    </message>
    <message>
        <source>Flipping the fewest is not always best. Choose a move.</source>
        <translation>Flipping the fewest is not always best. Choose a move.</translation>
    </message>
    <message>
        <source>Look at where the flipped discs lie, not at their number.</source>
        <translation>Look at where the flipped discs lie, not at their number.</translation>
    </message>
    <message>
        <source>g6 flips three discs, e4, f5 and g5, yet gives White no new move. c7 flips only d6, but that disc is on the outside, and White gains three moves.</source>
        <translation>g6 flips three discs, e4, f5 and g5, yet gives White no new move. c7 flips only d6, but that disc is on the outside, and White gains three moves.</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>Mobility</translation>
    </message>
    <message>
        <source>Your mobility is the number of moves that you have. You may not pass while you have a move, so a player with few must soon play a bad one. Here White has played g5, and Black has a comfortable choice of nine.</source>
        <translation>Your mobility is the number of moves that you have. You may not pass while you have a move, so a player with few must soon play a bad one. Here White has played g5, and Black has a comfortable choice of nine.</translation>
    </message>
    <message>
        <source>White plays f4 instead. It also flips one disc, but now Black has only two moves, c3 and d3. Before you move, picture the board afterwards and count your opponent&apos;s replies.</source>
        <translation>White plays f4 instead. It also flips one disc, but now Black has only two moves, c3 and d3. Before you move, picture the board afterwards and count your opponent&apos;s replies.</translation>
    </message>
    <message>
        <source>What counts most is safe moves: those that do not risk a corner. Black has just played h5. White has two moves left, the X-square g2 and the C-square h2, and neither is safe.</source>
        <translation>What counts most is safe moves: those that do not risk a corner. Black has just played h5. White has two moves left, the X-square g2 and the C-square h2, and neither is safe.</translation>
    </message>
    <message>
        <source>White tries h2, and Black takes the corner h1. This is how strong players win corners: they keep safe moves for themselves, and wait until the opponent has none.</source>
        <translation>White tries h2, and Black takes the corner h1. This is how strong players win corners: they keep safe moves for themselves, and wait until the opponent has none.</translation>
    </message>
    <message>
        <source>Choose the move that leaves Black the fewest replies.</source>
        <translation>Choose the move that leaves Black the fewest replies.</translation>
    </message>
    <message>
        <source>Black needs a disc at the far end of each line. Which move takes the useful ones away?</source>
        <translation>Black needs a disc at the far end of each line. Which move takes the useful ones away?</translation>
    </message>
    <message>
        <source>c5 flips d4 and d5, and leaves Black only e2 and g6. After h4 Black has seven moves, and after b4 eight.</source>
        <translation>c5 flips d4 and d5, and leaves Black only e2 and g6. After h4 Black has seven moves, and after b4 eight.</translation>
    </message>
    <message>
        <source>Black is short of moves. Keep it that way.</source>
        <translation>Black is short of moves. Keep it that way.</translation>
    </message>
    <message>
        <source>Count the new moves that each choice would open for Black.</source>
        <translation>Count the new moves that each choice would open for Black.</translation>
    </message>
    <message>
        <source>d6 flips only d5, and opens just one new move, e6. Black has four in all. g5 opens three new moves, and c1 opens b2, b3 and b4.</source>
        <translation>d6 flips only d5, and opens just one new move, e6. Black has four in all. g5 opens three new moves, and c1 opens b2, b3 and b4.</translation>
    </message>
    <message>
        <source>Leave White with a single move.</source>
        <translation>Leave White with a single move.</translation>
    </message>
    <message>
        <source>White can now play only h2 and f8. Take one away, and open nothing.</source>
        <translation>White can now play only h2 and f8. Take one away, and open nothing.</translation>
    </message>
    <message>
        <source>c8 flips d8, which White needed to play f8. Only the C-square h2 is left. c4 would give White nine moves, and d1 eight.</source>
        <translation>c8 flips d8, which White needed to play f8. Only the C-square h2 is left. c4 would give White nine moves, and d1 eight.</translation>
    </message>
    <message>
        <source>Leave Black no safe move.</source>
        <translation>Leave Black no safe move.</translation>
    </message>
    <message>
        <source>Two moves flip the same black disc. Count the replies to each.</source>
        <translation>Two moves flip the same black disc. Count the replies to each.</translation>
    </message>
    <message>
        <source>After d8, Black&apos;s only move is the C-square b8. e7 flips the same disc, d7, but lets Black play d8.</source>
        <translation>After d8, Black&apos;s only move is the C-square b8. e7 flips the same disc, d7, but lets Black play d8.</translation>
    </message>
    <message>
        <source>Black is running out of safe moves. Give away as few as you can.</source>
        <translation>Black is running out of safe moves. Give away as few as you can.</translation>
    </message>
    <message>
        <source>Look for a move that flips just one disc.</source>
        <translation>Look for a move that flips just one disc.</translation>
    </message>
    <message>
        <source>g4 flips only g5. Black then has h3, and otherwise only g7, h7 and g8, all next to the empty corner. b6 would open four safe moves: a6, b5, c7 and e7.</source>
        <translation>g4 flips only g5. Black then has h3, and otherwise only g7, h7 and g8, all next to the empty corner. b6 would open four safe moves: a6, b5, c7 and e7.</translation>
    </message>
    <message>
        <source>Walls and frontier discs</source>
        <translation>Walls and frontier discs</translation>
    </message>
    <message>
        <source>A disc that touches an empty square is a frontier disc, and a row of them in one colour is a wall. White can play against this black wall. Black cannot play behind it at all, with no white disc there to flip.</source>
        <translation>A disc that touches an empty square is a frontier disc, and a row of them in one colour is a wall. White can play against this black wall. Black cannot play behind it at all, with no white disc there to flip.</translation>
    </message>
    <message>
        <source>Your opponent&apos;s wall works for you, so do not break it without need. Here White has cut through it with c8. Black gains four new moves, and has ten in all.</source>
        <translation>Your opponent&apos;s wall works for you, so do not break it without need. Here White has cut through it with c8. Black gains four new moves, and has ten in all.</translation>
    </message>
    <message>
        <source>White does better with a6. The wall still stands on the right and at the bottom, and Black has only six moves. White can break through later, when nothing else is left.</source>
        <translation>White does better with a6. The wall still stands on the right and at the bottom, and Black has only six moves. White can break through later, when nothing else is left.</translation>
    </message>
    <message>
        <source>Do not build a wall of your own either. Black&apos;s h5 has flipped five frontier discs in a row. White gains six new moves against them, and now has sixteen.</source>
        <translation>Do not build a wall of your own either. Black&apos;s h5 has flipped five frontier discs in a row. White gains six new moves against them, and now has sixteen.</translation>
    </message>
    <message>
        <source>Choose the move that adds least to your frontier.</source>
        <translation>Choose the move that adds least to your frontier.</translation>
    </message>
    <message>
        <source>Which flipped discs would touch empty squares?</source>
        <translation>Which flipped discs would touch empty squares?</translation>
    </message>
    <message>
        <source>d7 flips only e6, which then touches no empty square. g6 flips f6, e6 and d6, making a black row, and opens four new moves for White.</source>
        <translation>d7 flips only e6, which then touches no empty square. g6 flips f6, e6 and d6, making a black row, and opens four new moves for White.</translation>
    </message>
    <message>
        <source>Black has a wall at the lower left. Leave it standing.</source>
        <translation>Black has a wall at the lower left. Leave it standing.</translation>
    </message>
    <message>
        <source>Play on the side where you already have frontier discs.</source>
        <translation>Play on the side where you already have frontier discs.</translation>
    </message>
    <message>
        <source>g6 flips only f5, and gives Black no new move. d7 cuts through d6 and d5, and opens c5, c6, e7 and c8 for Black.</source>
        <translation>g6 flips only f5, and gives Black no new move. d7 cuts through d6 and d5, and opens c5, c6, e7 and c8 for Black.</translation>
    </message>
    <message>
        <source>All three moves break Black&apos;s wall. Choose the one that breaks it least.</source>
        <translation>All three moves break Black&apos;s wall. Choose the one that breaks it least.</translation>
    </message>
    <message>
        <source>Flip as few frontier discs as possible.</source>
        <translation>Flip as few frontier discs as possible.</translation>
    </message>
    <message>
        <source>c6 flips d5 and e4, and only d5 is a frontier disc. Black gains two new moves. c5 flips c3, c4, d5 and e5, so the wall becomes yours, and Black gains six.</source>
        <translation>c6 flips d5 and e4, and only d5 is a frontier disc. Black gains two new moves. c5 flips c3, c4, d5 and e5, so the wall becomes yours, and Black gains six.</translation>
    </message>
    <message>
        <source>White has a wall across the top. Find a move that keeps it whole.</source>
        <translation>White has a wall across the top. Find a move that keeps it whole.</translation>
    </message>
    <message>
        <source>There is a move on the edge that flips one disc.</source>
        <translation>There is a move on the edge that flips one disc.</translation>
    </message>
    <message>
        <source>h6 flips only h5, and gives White no new move. d3 would break the wall, and open c2, e2, c5 and c6 for White.</source>
        <translation>h6 flips only h5, and gives White no new move. d3 would break the wall, and open c2, e2, c5 and c6 for White.</translation>
    </message>
    <message>
        <source>Find the move that opens nothing for Black.</source>
        <translation>Find the move that opens nothing for Black.</translation>
    </message>
    <message>
        <source>Look for a hole among Black&apos;s discs.</source>
        <translation>Look for a hole among Black&apos;s discs.</translation>
    </message>
    <message>
        <source>d7 fills a hole and flips only d6. Black&apos;s wall on the right still stands, and Black has no new move. f6 breaks that wall, and opens five.</source>
        <translation>d7 fills a hole and flips only d6. Black&apos;s wall on the right still stands, and Black has no new move. f6 breaks that wall, and opens five.</translation>
    </message>
    <message>
        <source>Quiet moves</source>
        <translation>Quiet moves</translation>
    </message>
    <message>
        <source>A quiet move flips only discs that are surrounded by others. To find one, look for an opposing disc with hardly any empty neighbours. The black disc on e5 has just one, d6.</source>
        <translation>A quiet move flips only discs that are surrounded by others. To find one, look for an opposing disc with hardly any empty neighbours. The black disc on e5 has just one, d6.</translation>
    </message>
    <message>
        <source>White plays d6 and flips only e5, which now touches no empty square. Black&apos;s outside discs stay black, and Black has only five moves. A quiet move is very often the best on the board.</source>
        <translation>White plays d6 and flips only e5, which now touches no empty square. Black&apos;s outside discs stay black, and Black has only five moves. A quiet move is very often the best on the board.</translation>
    </message>
    <message>
        <source>Compare c6, which flips d5 and e4. These discs touch four empty squares, and Black can now play on all four. To compare moves, count the empty squares round the discs that they flip: the fewer, the quieter.</source>
        <translation>Compare c6, which flips d5 and e4. These discs touch four empty squares, and Black can now play on all four. To compare moves, count the empty squares round the discs that they flip: the fewer, the quieter.</translation>
    </message>
    <message>
        <source>Which of these is the quiet move?</source>
        <translation>Which of these is the quiet move?</translation>
    </message>
    <message>
        <source>After which move does the flipped disc touch no empty square?</source>
        <translation>After which move does the flipped disc touch no empty square?</translation>
    </message>
    <message>
        <source>f4 flips only e4, which is then surrounded. f2 and g3 flip discs on the outside, and both let White play f4 instead.</source>
        <translation>f4 flips only e4, which is then surrounded. f2 and g3 flip discs on the outside, and both let White play f4 instead.</translation>
    </message>
    <message>
        <source>Choose the move that flips only on the inside.</source>
        <translation>Choose the move that flips only on the inside.</translation>
    </message>
    <message>
        <source>Remember the diagonals.</source>
        <translation>Remember the diagonals.</translation>
    </message>
    <message>
        <source>Find the quiet move.</source>
        <translation>Find the quiet move.</translation>
    </message>
    <message>
        <source>One white disc is almost surrounded by black ones.</source>
        <translation>One white disc is almost surrounded by black ones.</translation>
    </message>
    <message>
        <source>d7 flips only e6, and gives White no new move. A move at the top, such as d3, would break up White&apos;s wall instead.</source>
        <translation>d7 flips only e6, and gives White no new move. A move at the top, such as d3, would break up White&apos;s wall instead.</translation>
    </message>
    <message>
        <source>A quiet move may flip more than one disc. Find it.</source>
        <translation>A quiet move may flip more than one disc. Find it.</translation>
    </message>
    <message>
        <source>Look for a diagonal through the middle of Black&apos;s group.</source>
        <translation>Look for a diagonal through the middle of Black&apos;s group.</translation>
    </message>
    <message>
        <source>g3 flips f4 and e5, both surrounded, and opens only h3 for Black. e2 flips just one disc, d3, but it is on the outside, and Black gains five moves.</source>
        <translation>g3 flips f4 and e5, both surrounded, and opens only h3 for Black. e2 flips just one disc, d3, but it is on the outside, and Black gains five moves.</translation>
    </message>
    <message>
        <source>Find the black discs with at most one empty neighbour. Which line runs through them?</source>
        <translation>Find the black discs with at most one empty neighbour. Which line runs through them?</translation>
    </message>
    <message>
        <source>b3 flips c4 and d5, both surrounded. Black&apos;s only new move is the X-square b2. d2 would flip c3 and d3 on the outside, and open four moves.</source>
        <translation>b3 flips c4 and d5, both surrounded. Black&apos;s only new move is the X-square b2. d2 would flip c3 and d3 on the outside, and open four moves.</translation>
    </message>
    <message>
        <source>Key squares</source>
        <translation>Key squares</translation>
    </message>
    <message>
        <source>Some squares are a good move for both players. We call them key squares. Here c4 is one: either side can play there and flip only inside discs. It is White&apos;s turn.</source>
        <translation>Some squares are a good move for both players. We call them key squares. Here c4 is one: either side can play there and flip only inside discs. It is White&apos;s turn.</translation>
    </message>
    <message>
        <source>White takes c4 and flips only d5, a quiet move. White gains twice: a good move has been made, and Black has lost one.</source>
        <translation>White takes c4 and flips only d5, a quiet move. White gains twice: a good move has been made, and Black has lost one.</translation>
    </message>
    <message>
        <source>If White plays e1 instead, Black takes c4 and flips d4 and e4, both surrounded. White&apos;s quiet move is gone. So ask where your opponent would like to play. A shared move is urgent; one that only you can play can often wait.</source>
        <translation>If White plays e1 instead, Black takes c4 and flips d4 and e4, both surrounded. White&apos;s quiet move is gone. So ask where your opponent would like to play. A shared move is urgent; one that only you can play can often wait.</translation>
    </message>
    <message>
        <source>Which of these squares does White want too?</source>
        <translation>Which of these squares does White want too?</translation>
    </message>
    <message>
        <source>Imagine that it is White&apos;s turn.</source>
        <translation>Imagine that it is White&apos;s turn.</translation>
    </message>
    <message>
        <source>c5 is a quiet move that flips only d5. After c7 or e2, White takes c5, and your quiet move is gone.</source>
        <translation>c5 is a quiet move that flips only d5. After c7 or e2, White takes c5, and your quiet move is gone.</translation>
    </message>
    <message>
        <source>Each move flips one disc. Which one cannot wait?</source>
        <translation>Each move flips one disc. Which one cannot wait?</translation>
    </message>
    <message>
        <source>Which of the three can White play as well?</source>
        <translation>Which of the three can White play as well?</translation>
    </message>
    <message>
        <source>b4 flips only the surrounded disc c5. White cannot play f8 now, so that move can wait. If you play it first, White takes b4 with a quiet move.</source>
        <translation>b4 flips only the surrounded disc c5. White cannot play f8 now, so that move can wait. If you play it first, White takes b4 with a quiet move.</translation>
    </message>
    <message>
        <source>Take the square that both sides want.</source>
        <translation>Take the square that both sides want.</translation>
    </message>
    <message>
        <source>Where would White flip only inside discs?</source>
        <translation>Where would White flip only inside discs?</translation>
    </message>
    <message>
        <source>d3 flips only e3. If you play g5 instead, White takes d3 and flips d4 and d5, deep inside, and you must find yet another move.</source>
        <translation>d3 flips only e3. If you play g5 instead, White takes d3 and flips d4 and d5, deep inside, and you must find yet another move.</translation>
    </message>
    <message>
        <source>Look for a hole that either side can fill.</source>
        <translation>Look for a hole that either side can fill.</translation>
    </message>
    <message>
        <source>f3 flips f4 and f5, both surrounded. After a6, White takes f3 and flips only e3. You would have broken White&apos;s wall and lost your quiet move.</source>
        <translation>f3 flips f4 and f5, both surrounded. After a6, White takes f3 and flips only e3. You would have broken White&apos;s wall and lost your quiet move.</translation>
    </message>
    <message>
        <source>Good moves are running short. Find the urgent one.</source>
        <translation>Good moves are running short. Find the urgent one.</translation>
    </message>
    <message>
        <source>Which move would White make, if it were White&apos;s turn?</source>
        <translation>Which move would White make, if it were White&apos;s turn?</translation>
    </message>
    <message>
        <source>d2 flips e3 and f4, both surrounded, and leaves White&apos;s wall at the bottom alone. After b5, White takes d2 and flips d3 to d6, straight down the middle.</source>
        <translation>d2 flips e3 and f4, both surrounded, and leaves White&apos;s wall at the bottom alone. After b5, White takes d2 and flips d3 to d6, straight down the middle.</translation>
    </message>
    <message>
        <source>The first moves</source>
        <translation>The first moves</translation>
    </message>
    <message>
        <source>Black&apos;s four first moves are all alike, by symmetry. After f5, White has three replies: d6 is the Perpendicular opening, f6 the Diagonal and f4 the Parallel. The first two are sound. The Parallel is thought a little worse for White.</source>
        <translation>Black&apos;s four first moves are all alike, by symmetry. After f5, White has three replies: d6 is the Perpendicular opening, f6 the Diagonal and f4 the Parallel. The first two are sound. The Parallel is thought a little worse for White.</translation>
    </message>
    <message>
        <source>Well-tried lines have names. This is the Tiger, from the Perpendicular opening: f5, d6, c3, d3, c4. Each of the five moves flips just one disc.</source>
        <translation>Well-tried lines have names. This is the Tiger, from the Perpendicular opening: f5, d6, c3, d3, c4. Each of the five moves flips just one disc.</translation>
    </message>
    <message>
        <source>The Rabbit also comes from the Perpendicular opening: f5, d6, c5, f4, e3. The discs stay close together, and nobody hurries towards an edge.</source>
        <translation>The Rabbit also comes from the Perpendicular opening: f5, d6, c5, f4, e3. The discs stay close together, and nobody hurries towards an edge.</translation>
    </message>
    <message>
        <source>The Cow is the main line of the Diagonal opening: f5, f6, e6, f4, e3. Black&apos;s e6 and e3 each flip one of the four centre discs.</source>
        <translation>The Cow is the main line of the Diagonal opening: f5, f6, e6, f4, e3. Black&apos;s e6 and e3 each flip one of the four centre discs.</translation>
    </message>
    <message>
        <source>You need not learn lines by heart. At first, prefer the ring of squares round the centre, flip few discs, and keep yours together on the inside. Discs in the middle give you moves in many directions.</source>
        <translation>You need not learn lines by heart. At first, prefer the ring of squares round the centre, flip few discs, and keep yours together on the inside. Discs in the middle give you moves in many directions.</translation>
    </message>
    <message>
        <source>White has chosen the Diagonal opening. Choose your reply.</source>
        <translation>White has chosen the Diagonal opening. Choose your reply.</translation>
    </message>
    <message>
        <source>Flip a centre disc, not an outside one.</source>
        <translation>Flip a centre disc, not an outside one.</translation>
    </message>
    <message>
        <source>e6 flips the centre disc e5, and leaves White only f4 and d6. f7 flips the outside disc f6, and gives White six moves.</source>
        <translation>e6 flips the centre disc e5, and leaves White only f4 and d6. f7 flips the outside disc f6, and gives White six moves.</translation>
    </message>
    <message>
        <source>Each move flips one disc. Choose the one that keeps you in the centre.</source>
        <translation>Each move flips one disc. Choose the one that keeps you in the centre.</translation>
    </message>
    <message>
        <source>Which flipped disc would be the most enclosed?</source>
        <translation>Which flipped disc would be the most enclosed?</translation>
    </message>
    <message>
        <source>c4 flips d4, in the middle of White&apos;s line. This is the Tiger. e3 and c7 flip the ends of that line, d3 and d6, which are on the outside.</source>
        <translation>c4 flips d4, in the middle of White&apos;s line. This is the Tiger. e3 and c7 flip the ends of that line, d3 and d6, which are on the outside.</translation>
    </message>
    <message>
        <source>This position comes from the Rabbit. Choose how to go on.</source>
        <translation>This position comes from the Rabbit. Choose how to go on.</translation>
    </message>
    <message>
        <source>There is a quiet move.</source>
        <translation>There is a quiet move.</translation>
    </message>
    <message>
        <source>e6 flips only e5, which is then surrounded. g5 flips four discs at once. e7 flips the outside disc d6, and lets White take e6.</source>
        <translation>e6 flips only e5, which is then surrounded. g5 flips four discs at once. e7 flips the outside disc d6, and lets White take e6.</translation>
    </message>
    <message>
        <source>Now take White&apos;s side in the same game. Choose a move.</source>
        <translation>Now take White&apos;s side in the same game. Choose a move.</translation>
    </message>
    <message>
        <source>Leave Black&apos;s discs at the top as they are.</source>
        <translation>Leave Black&apos;s discs at the top as they are.</translation>
    </message>
    <message>
        <source>d7 flips only e6, and leaves Black&apos;s wall at the top alone. This line is called the Rose. d2 and c4 each flip three discs and break into that wall.</source>
        <translation>d7 flips only e6, and leaves Black&apos;s wall at the top alone. This line is called the Rose. d2 and c4 each flip three discs and break into that wall.</translation>
    </message>
    <message>
        <source>This game began as a Cow. Find the best move by the same principles.</source>
        <translation>This game began as a Cow. Find the best move by the same principles.</translation>
    </message>
    <message>
        <source>Stay close to the centre, and flip one inside disc.</source>
        <translation>Stay close to the centre, and flip one inside disc.</translation>
    </message>
    <message>
        <source>d3 flips only e4, which is then surrounded. d2 flips e3 but leaves d3 to Black, and e1 runs to the edge, flipping four discs.</source>
        <translation>d3 flips only e4, which is then surrounded. d2 flips e3 but leaves d3 to Black, and e1 runs to the edge, flipping four discs.</translation>
    </message>
    <message>
        <source>Taking and leaving edges</source>
        <translation>Taking and leaving edges</translation>
    </message>
    <message>
        <source>But an edge is not worth a wall. White has reached the edge at a5 by flipping five discs, and has opened six new moves for Black. Judge an edge move like any other: by what it flips.</source>
        <translation>But an edge is not worth a wall. White has reached the edge at a5 by flipping five discs, and has opened six new moves for Black. Judge an edge move like any other: by what it flips.</translation>
    </message>
    <message>
        <source>An edge that ends on a C-square can be attacked. Black holds b8 to e8, and White plays right next to them, at f8. This edge attack threatens to take the corner a8 and flip all four.</source>
        <translation>An edge that ends on a C-square can be attacked. Black holds b8 to e8, and White plays right next to them, at f8. This edge attack threatens to take the corner a8 and flip all four.</translation>
    </message>
    <message>
        <source>Black must answer at once, and g8 flips the attacker. With no white disc left on the edge, the corner is safe for now. Before you take a C-square, make sure that you will have such an answer.</source>
        <translation>Black must answer at once, and g8 flips the attacker. With no white disc left on the edge, the corner is safe for now. Before you take a C-square, make sure that you will have such an answer.</translation>
    </message>
    <message>
        <source>All three moves are on an edge. Choose the one that opens nothing.</source>
        <translation>All three moves are on an edge. Choose the one that opens nothing.</translation>
    </message>
    <message>
        <source>Which move flips only along the edge?</source>
        <translation>Which move flips only along the edge?</translation>
    </message>
    <message>
        <source>d8 flips only e8, and gives White no new move. h5 and h6 break through White&apos;s wall, and leave White free to take the bottom edge with g8.</source>
        <translation>d8 flips only e8, and gives White no new move. h5 and h6 break through White&apos;s wall, and leave White free to take the bottom edge with g8.</translation>
    </message>
    <message>
        <source>You can capture the black disc on e8. Take the edge, or leave it?</source>
        <translation>You can capture the black disc on e8. Take the edge, or leave it?</translation>
    </message>
    <message>
        <source>Follow all the lines from the edge square, not only the edge itself.</source>
        <translation>Follow all the lines from the edge square, not only the edge itself.</translation>
    </message>
    <message>
        <source>Leave it. d8 flips seven discs in three directions, and breaks Black&apos;s wall. g3 is a quiet move that flips only f4.</source>
        <translation>Leave it. d8 flips seven discs in three directions, and breaks Black&apos;s wall. g3 is a quiet move that flips only f4.</translation>
    </message>
    <message>
        <source>Black has just played c1. See the threat, and answer it.</source>
        <translation>Black has just played c1. See the threat, and answer it.</translation>
    </message>
    <message>
        <source>What could Black play at the far end of the top edge?</source>
        <translation>What could Black play at the far end of the top edge?</translation>
    </message>
    <message>
        <source>Black threatened to take h1 and flip d1 to g1. b1 flips the attacker on c1, so Black has no disc left on that edge.</source>
        <translation>Black threatened to take h1 and flip d1 to g1. b1 flips the attacker on c1, so Black has no disc left on that edge.</translation>
    </message>
    <message>
        <source>One of the corners is in danger. Save it.</source>
        <translation>One of the corners is in danger. Save it.</translation>
    </message>
    <message>
        <source>Find your row of edge discs that ends on a C-square. What stands at its other end?</source>
        <translation>Find your row of edge discs that ends on a C-square. What stands at its other end?</translation>
    </message>
    <message>
        <source>Black&apos;s h3 threatened to take h8 and flip h4 to h7. h2 flips the attacker. It is a C-square, but Black has no disc left on that edge to reach either corner.</source>
        <translation>Black&apos;s h3 threatened to take h8 and flip h4 to h7. h2 flips the attacker. It is a C-square, but Black has no disc left on that edge to reach either corner.</translation>
    </message>
    <message>
        <source>Now it is your turn to attack. Win a corner.</source>
        <translation>Now it is your turn to attack. Win a corner.</translation>
    </message>
    <message>
        <source>White has a disc on a C-square. Can you play next to it without being flipped?</source>
        <translation>White has a disc on a C-square. Can you play next to it without being flipped?</translation>
    </message>
    <message>
        <source>h3 threatens to take h1 over h2. Your discs on h3 and h4 sit between two white ones, so White cannot flip them. h6 would capture h5, but miss this chance.</source>
        <translation>h3 threatens to take h1 over h2. Your discs on h3 and h4 sit between two white ones, so White cannot flip them. h6 would capture h5, but miss this chance.</translation>
    </message>
    <message>
        <source>Gaining and losing a tempo</source>
        <translation>Gaining and losing a tempo</translation>
    </message>
    <message>
        <source>In Othello, having to move is often a burden. Black&apos;s d8 flips only e8 and opens nothing new for White. Such a spare move gains a tempo: it is almost a pass, and now White must flip Black&apos;s discs on the left.</source>
        <translation>In Othello, having to move is often a burden. Black&apos;s d8 flips only e8 and opens nothing new for White. Such a spare move gains a tempo: it is almost a pass, and now White must flip Black&apos;s discs on the left.</translation>
    </message>
    <message>
        <source>Even a C-square can be a spare move. White&apos;s b8 flips only c8, and Black cannot get at the corner a8. Before an edge move, ask two things: what does it open, and who plays last on that edge?</source>
        <translation>Even a C-square can be a spare move. White&apos;s b8 flips only c8, and Black cannot get at the corner a8. Before an edge move, ask two things: what does it open, and who plays last on that edge?</translation>
    </message>
    <message>
        <source>Which move gains a tempo?</source>
        <translation>Which move gains a tempo?</translation>
    </message>
    <message>
        <source>Look for an edge move that leaves Black&apos;s wall at the top standing.</source>
        <translation>Look for an edge move that leaves Black&apos;s wall at the top standing.</translation>
    </message>
    <message>
        <source>h3 flips g4 and h4 and opens nothing, so Black must break White&apos;s wall at the lower left. After f2, Black would take the spare move instead, with h6.</source>
        <translation>h3 flips g4 and h4 and opens nothing, so Black must break White&apos;s wall at the lower left. After f2, Black would take the spare move instead, with h6.</translation>
    </message>
    <message>
        <source>Choose the best move. Take care not to lose a tempo.</source>
        <translation>Choose the best move. Take care not to lose a tempo.</translation>
    </message>
    <message>
        <source>One side will gain a tempo on an edge. Make sure it is White.</source>
        <translation>One side will gain a tempo on an edge. Make sure it is White.</translation>
    </message>
    <message>
        <source>There is room for more than one White move on the left edge. Start with one that Black cannot answer there.</source>
        <translation>There is room for more than one White move on the left edge. Start with one that Black cannot answer there.</translation>
    </message>
    <message>
        <source>a6 flips b5 and c4, and opens nothing. Black has no move on the left edge, not even the gap at a5, which White can hope to fill later. Apart from the X-square b2, Black must break White&apos;s wall.</source>
        <translation>a6 flips b5 and c4, and opens nothing. Black has no move on the left edge, not even the gap at a5, which White can hope to fill later. Apart from the X-square b2, Black must break White&apos;s wall.</translation>
    </message>
    <message>
        <source>Wedges</source>
        <translation>Wedges</translation>
    </message>
    <message>
        <source>An edge disc can be flipped only along its edge. Black plays d8, between White&apos;s c8 and e8. With both neighbouring squares filled, White has no way to flip it. This is a wedge.</source>
        <translation>An edge disc can be flipped only along its edge. Black plays d8, between White&apos;s c8 and e8. With both neighbouring squares filled, White has no way to flip it. This is a wedge.</translation>
    </message>
    <message>
        <source>So beware of leaving a single gap between your own edge discs. Black&apos;s f1 does that. White wedges in at e1, and will take a1 by flipping d1, c1 and b1. Black should have played e1.</source>
        <translation>So beware of leaving a single gap between your own edge discs. Black&apos;s f1 does that. White wedges in at e1, and will take a1 by flipping d1, c1 and b1. Black should have played e1.</translation>
    </message>
    <message>
        <source>Choose the best move. Can you wedge in?</source>
        <translation>Choose the best move. Can you wedge in?</translation>
    </message>
    <message>
        <source>Look for a single gap between two white edge discs.</source>
        <translation>Look for a single gap between two white edge discs.</translation>
    </message>
    <message>
        <source>h4 sits between h3 and h5, where White cannot flip it. It also stops White from filling that gap. d8 and f7 only break White&apos;s wall at the bottom.</source>
        <translation>h4 sits between h3 and h5, where White cannot flip it. It also stops White from filling that gap. d8 and f7 only break White&apos;s wall at the bottom.</translation>
    </message>
    <message>
        <source>White wants to play on the right edge. Which square is safe?</source>
        <translation>White wants to play on the right edge. Which square is safe?</translation>
    </message>
    <message>
        <source>Would your move leave a single gap that Black can enter?</source>
        <translation>Would your move leave a single gap that Black can enter?</translation>
    </message>
    <message>
        <source>h5 keeps White&apos;s edge discs joined. After h6, Black would wedge in at h5, and then take the corner h1 by flipping h4, h3 and h2.</source>
        <translation>h5 keeps White&apos;s edge discs joined. After h6, Black would wedge in at h5, and then take the corner h1 by flipping h4, h3 and h2.</translation>
    </message>
    <message>
        <source>Find the move that wins a corner.</source>
        <translation>Find the move that wins a corner.</translation>
    </message>
    <message>
        <source>White has a disc on a C-square. What is next to it?</source>
        <translation>White has a disc on a C-square. What is next to it?</translation>
    </message>
    <message>
        <source>c1 wedges in between b1 and d1. White cannot flip it, so Black can take a1 whenever it suits. If Black waits, White can fill c1.</source>
        <translation>c1 wedges in between b1 and d1. White cannot flip it, so Black can take a1 whenever it suits. If Black waits, White can fill c1.</translation>
    </message>
    <message>
        <source>White has just taken a corner. Make White pay for it.</source>
        <translation>White has just taken a corner. Make White pay for it.</translation>
    </message>
    <message>
        <source>One square will decide who owns a whole edge.</source>
        <translation>One square will decide who owns a whole edge.</translation>
    </message>
    <message>
        <source>g8 wedges in between f8 and the corner. Next Black can take a8, flipping five discs along the bottom edge. If Black plays f1 instead, White fills g8 and keeps them all.</source>
        <translation>g8 wedges in between f8 and the corner. Next Black can take a8, flipping five discs along the bottom edge. If Black plays f1 instead, White fills g8 and keeps them all.</translation>
    </message>
    <message>
        <source>Unbalanced edges</source>
        <translation>Unbalanced edges</translation>
    </message>
    <message>
        <source>Black&apos;s five discs from c1 to g1 reach one C-square but not the other. This is an unbalanced edge, also called a wing. It looks solid, but the gap at b1 is a weakness.</source>
        <translation>Black&apos;s five discs from c1 to g1 reach one C-square but not the other. This is an unbalanced edge, also called a wing. It looks solid, but the gap at b1 is a weakness.</translation>
    </message>
    <message>
        <source>White attacks with the X-square beside the gap, b2. If Black takes the corner a1, White wedges in at b1, between the corner and the five discs.</source>
        <translation>White attacks with the X-square beside the gap, b2. If Black takes the corner a1, White wedges in at b1, between the corner and the five discs.</translation>
    </message>
    <message>
        <source>Black cannot stop h1, which flips all five discs. White has given one corner for another, and seven squares of the edge. So Black often has to leave the corner alone, and then b2 has gained White a tempo.</source>
        <translation>Black cannot stop h1, which flips all five discs. White has given one corner for another, and seven squares of the edge. So Black often has to leave the corner alone, and then b2 has gained White a tempo.</translation>
    </message>
    <message>
        <source>The cure is to fill the gap. Black had a wing from h3 to h7, and h2 makes it six discs in a row: a balanced edge. Now there is no gap to wedge into.</source>
        <translation>The cure is to fill the gap. Black had a wing from h3 to h7, and h2 makes it six discs in a row: a balanced edge. Now there is no gap to wedge into.</translation>
    </message>
    <message>
        <source>White attacked the wing, and Black took the corner. Carry on.</source>
        <translation>White attacked the wing, and Black took the corner. Carry on.</translation>
    </message>
    <message>
        <source>Where is the gap in the bottom edge?</source>
        <translation>Where is the gap in the bottom edge?</translation>
    </message>
    <message>
        <source>b8 wedges in between a8 and c8. White can then take h8, and the five discs from c8 to g8. If White waits, Black fills b8 and keeps them.</source>
        <translation>b8 wedges in between a8 and c8. White can then take h8, and the five discs from c8 to g8. If White waits, Black fills b8 and keeps them.</translation>
    </message>
    <message>
        <source>Attack White&apos;s unbalanced edge.</source>
        <translation>Attack White&apos;s unbalanced edge.</translation>
    </message>
    <message>
        <source>Find the five discs in a row, and the end where the gap is.</source>
        <translation>Find the five discs in a row, and the end where the gap is.</translation>
    </message>
    <message>
        <source>Find the move that makes use of White&apos;s edge shape.</source>
        <translation>Find the move that makes use of White&apos;s edge shape.</translation>
    </message>
    <message>
        <source>There are two X-squares by the top edge. Only one is beside the gap.</source>
        <translation>There are two X-squares by the top edge. Only one is beside the gap.</translation>
    </message>
    <message>
        <source>b2 attacks the wing. White cannot take a1 yet, and taking it later invites the wedge at b1. If White fills b1 now, that flips b2 and gives Black a1. g2 is at the wrong end.</source>
        <translation>b2 attacks the wing. White cannot take a1 yet, and taking it later invites the wedge at b1. If White fills b1 now, that flips b2 and gives Black a1. g2 is at the wrong end.</translation>
    </message>
    <message>
        <source>This time the wing is yours. Deal with it before Black attacks.</source>
        <translation>This time the wing is yours. Deal with it before Black attacks.</translation>
    </message>
    <message>
        <source>Six discs in a row leave no gap.</source>
        <translation>Six discs in a row leave no gap.</translation>
    </message>
    <message>
        <source>b8 balances the bottom edge. After h5, for example, Black attacks with b7: if White takes a8, Black wedges in at b8 and can take h8.</source>
        <translation>b8 balances the bottom edge. After h5, for example, Black attacks with b7: if White takes a8, Black wedges in at b8 and can take h8.</translation>
    </message>
    <message>
        <source>Black has two wings. Only one attack works: find it.</source>
        <translation>Black has two wings. Only one attack works: find it.</translation>
    </message>
    <message>
        <source>Could Black answer by filling the gap, without flipping your X-square?</source>
        <translation>Could Black answer by filling the gap, without flipping your X-square?</translation>
    </message>
    <message>
        <source>After g2, Black&apos;s h1 allows the wedge at h2, and Black&apos;s h2 flips g2 and gives White h1. b2 fails: Black fills b1, flipping only c2, and White is left on an X-square for nothing.</source>
        <translation>After g2, Black&apos;s h1 allows the wedge at h2, and Black&apos;s h2 flips g2 and gives White h1. b2 fails: Black fills b1, flipping only c2, and White is left on an X-square for nothing.</translation>
    </message>
    <message>
        <source>The Stoner trap</source>
        <translation>The Stoner trap</translation>
    </message>
    <message>
        <source>White has played the X-square b2. Now spring the trap.</source>
        <translation>White has played the X-square b2. Now spring the trap.</translation>
    </message>
    <message>
        <source>Attack the edge that ends on a C-square.</source>
        <translation>Attack the edge that ends on a C-square.</translation>
    </message>
    <message>
        <source>See what has happened to the disc on b2.</source>
        <translation>See what has happened to the disc on b2.</translation>
    </message>
    <message>
        <source>a2 turned b2 black, so White takes a1 along the diagonal. Black&apos;s six discs on the left edge now lie between a1 and a8, so White can take that corner too.</source>
        <translation>a2 turned b2 black, so White takes a1 along the diagonal. Black&apos;s six discs on the left edge now lie between a1 and a8, so White can take that corner too.</translation>
    </message>
    <message>
        <source>Choose the move that sets a Stoner trap.</source>
        <translation>Choose the move that sets a Stoner trap.</translation>
    </message>
    <message>
        <source>The order matters: first the diagonal, then the edge.</source>
        <translation>The order matters: first the diagonal, then the edge.</translation>
    </message>
    <message>
        <source>Find the weak edge, and set the trap.</source>
        <translation>Find the weak edge, and set the trap.</translation>
    </message>
    <message>
        <source>Four white discs end on a C-square. Start at the other end of that edge, with the diagonal.</source>
        <translation>Four white discs end on a C-square. Start at the other end of that edge, with the diagonal.</translation>
    </message>
    <message>
        <source>Access and diagonals</source>
        <translation>Access and diagonals</translation>
    </message>
    <message>
        <source>It is White&apos;s turn, and f4 flips that anchor. Now Black cannot play f6. Ask where your opponent wants to play, and which disc makes it possible.</source>
        <translation>It is White&apos;s turn, and f4 flips that anchor. Now Black cannot play f6. Ask where your opponent wants to play, and which disc makes it possible.</translation>
    </message>
    <message>
        <source>Black cuts the diagonal: g4 flips e4, and that is an anchor for a8. Unless White flips it back, the corner falls, as it does here. An X-square is only as safe as its diagonal.</source>
        <translation>Black cuts the diagonal: g4 flips e4, and that is an anchor for a8. Unless White flips it back, the corner falls, as it does here. An X-square is only as safe as its diagonal.</translation>
    </message>
    <message>
        <source>White would like to play f3. Which move takes that away?</source>
        <translation>White would like to play f3. Which move takes that away?</translation>
    </message>
    <message>
        <source>White&apos;s f3 would flip e3. Which disc is the anchor?</source>
        <translation>White&apos;s f3 would flip e3. Which disc is the anchor?</translation>
    </message>
    <message>
        <source>Black has played g2 and controls the diagonal. Gain access to h1.</source>
        <translation>Black has played g2 and controls the diagonal. Gain access to h1.</translation>
    </message>
    <message>
        <source>You need a white disc between f3 and c6, one that Black cannot flip back. The move may be far away.</source>
        <translation>You need a white disc between f3 and c6, one that Black cannot flip back. The move may be far away.</translation>
    </message>
    <message>
        <source>a2 flips b3, c4 and d5. The disc on d5 cuts the diagonal, and Black cannot flip it back, so White can take h1 next.</source>
        <translation>a2 flips b3, c4 and d5. The disc on d5 cuts the diagonal, and Black cannot flip it back, so White can take h1 next.</translation>
    </message>
    <message>
        <source>White threatens to take h1. Stop it.</source>
        <translation>White threatens to take h1. Stop it.</translation>
    </message>
    <message>
        <source>Find White&apos;s anchor on the diagonal, then a line that runs through it.</source>
        <translation>Find White&apos;s anchor on the diagonal, then a line that runs through it.</translation>
    </message>
    <message>
        <source>a4 flips five discs along the row, among them White&apos;s anchor on e4. The diagonal is all black again, and White cannot play h1. Here the right disc matters more than flipping few.</source>
        <translation>a4 flips five discs along the row, among them White&apos;s anchor on e4. The diagonal is all black again, and White cannot play h1. Here the right disc matters more than flipping few.</translation>
    </message>
    <message>
        <source>Parity</source>
        <translation>Parity</translation>
    </message>
    <message>
        <source>Near the end, the empty squares fall into regions. Here there is an even one of two squares at the top, and an odd one of three at the bottom. The last move in a region is valuable: what it flips can rarely be flipped back.</source>
        <translation>Near the end, the empty squares fall into regions. Here there is an even one of two squares at the top, and an odd one of three at the bottom. The last move in a region is valuable: what it flips can rarely be flipped back.</translation>
    </message>
    <message>
        <source>Play first where the number is odd, and let your opponent begin where it is even. This is parity. White starts at b8 and ends that region with b7. Black must open the top, so White moves last there too, and wins 33–31.</source>
        <translation>Play first where the number is odd, and let your opponent begin where it is even. This is parity. White starts at b8 and ends that region with b7. Black must open the top, so White moves last there too, and wins 33–31.</translation>
    </message>
    <message>
        <source>If White begins in the even region with b1, Black has the last word there. c1 flips b1 and three more discs for good, and White loses 26–38.</source>
        <translation>If White begins in the even region with b1, Black has the last word there. c1 flips b1 and three more discs for good, and White loses 26–38.</translation>
    </message>
    <message>
        <source>Three squares are left. Play to the end and win.</source>
        <translation>Three squares are left. Play to the end and win.</translation>
    </message>
    <message>
        <source>White fills the single square b8. Black must play b2, and then a1 flips the diagonal as well as the edge: 33–31. Taking a1 at once lets Black have b8, and loses.</source>
        <translation>White fills the single square b8. Black must play b2, and then a1 flips the diagonal as well as the edge: 33–31. Taking a1 at once lets Black have b8, and loses.</translation>
    </message>
    <message>
        <source>Win by taking the last move in every region.</source>
        <translation>Win by taking the last move in every region.</translation>
    </message>
    <message>
        <source>There are three regions. Leave only even ones, then follow Black.</source>
        <translation>There are three regions. Leave only even ones, then follow Black.</translation>
    </message>
    <message>
        <source>h2 leaves two pairs, and Black must open each. White answers b1 with a1, and h7 with h6, and wins 37–27. Every other first move loses, even the corner.</source>
        <translation>h2 leaves two pairs, and Black must open each. White answers b1 with a1, and h7 with h6, and wins 37–27. Every other first move loses, even the corner.</translation>
    </message>
    <message>
        <source>White is far behind, but can win. Make Black pass.</source>
        <translation>White is far behind, but can win. Make Black pass.</translation>
    </message>
    <message>
        <source>Take Black&apos;s only square first. Then choose the order that gives Black no new move.</source>
        <translation>Take Black&apos;s only square first. Then choose the order that gives Black no new move.</translation>
    </message>
    <message>
        <source>After h2, Black must pass. After a8, Black must pass again, and b7 wins 35–29. Playing b7 before a8 would let Black into the corner.</source>
        <translation>After h2, Black must pass. After a8, Black must pass again, and b7 wins 35–29. Playing b7 before a8 would let Black into the corner.</translation>
    </message>
    <message>
        <source>Black to win. There are two single squares: which comes first?</source>
        <translation>Black to win. There are two single squares: which comes first?</translation>
    </message>
    <message>
        <source>A square that White cannot play will still be there later.</source>
        <translation>A square that White cannot play will still be there later.</translation>
    </message>
    <message>
        <source>Both sides can play g1, so it comes first. a7 can wait, as White cannot play there. After a3 and a2, White must pass, and a7 wins 40–24: Black moves last in all three regions.</source>
        <translation>Both sides can play g1, so it comes first. a7 can wait, as White cannot play there. After a3 and a2, White must pass, and a7 wins 40–24: Black moves last in all three regions.</translation>
    </message>
    <message>
        <source>Seven squares are left. Use parity to win.</source>
        <translation>Seven squares are left. Use parity to win.</translation>
    </message>
    <message>
        <source>Count each region. The last move in one can be worth a corner.</source>
        <translation>Count each region. The last move in one can be worth a corner.</translation>
    </message>
    <message>
        <source>a2 enters the region of three. Black gets a1, but White ends it with b1. Black must then open both pairs, and White wins 36–28. b7 opens an even region, and loses.</source>
        <translation>a2 enters the region of three. Black gets a1, but White ends it with b1. Black must then open both pairs, and White wins 36–28. b7 opens an even region, and loses.</translation>
    </message>
    <message>
        <source>Corner sacrifices</source>
        <translation>Corner sacrifices</translation>
    </message>
    <message>
        <source>A corner is worth only what it brings. Black offers h8 by playing g7. White takes it, and Black wedges in at h7. In return for one corner, Black can take h1 and the rest of the right edge.</source>
        <translation>A corner is worth only what it brings. Black offers h8 by playing g7. White takes it, and Black wedges in at h7. In return for one corner, Black can take h1 and the rest of the right edge.</translation>
    </message>
    <message>
        <source>Always read as far as the wedge. Here g7 looks like the same idea, but after h8 Black has no anchor for g8 and cannot play there. The corner has gone for nothing.</source>
        <translation>Always read as far as the wedge. Here g7 looks like the same idea, but after h8 Black has no anchor for g8 and cannot play there. The corner has gone for nothing.</translation>
    </message>
    <message>
        <source>A sacrifice can also buy time. Black enters a region of three with g7, gives up h8, and makes the last move there with g8. Now White must move elsewhere, and the wedge opens a8 to Black.</source>
        <translation>A sacrifice can also buy time. Black enters a region of three with g7, gives up h8, and makes the last move there with g8. Now White must move elsewhere, and the wedge opens a8 to Black.</translation>
    </message>
    <message>
        <source>When you are offered a corner, look before you take it. White grabs h8, but Black wedges in at g8 and will have a8 with the bottom edge. Leaving the corner and playing e3 was far better.</source>
        <translation>When you are offered a corner, look before you take it. White grabs h8, but Black wedges in at g8 and will have a8 with the bottom edge. Leaving the corner and playing e3 was far better.</translation>
    </message>
    <message>
        <source>Which X-square gets something in return for the corner?</source>
        <translation>Which X-square gets something in return for the corner?</translation>
    </message>
    <message>
        <source>Imagine that Black takes the corner. Is there a gap to wedge into?</source>
        <translation>Imagine that Black takes the corner. Is there a gap to wedge into?</translation>
    </message>
    <message>
        <source>After b2, if Black takes a1, White can wedge in at a2 and then take a8 with the left edge. b7 is at the wrong end: Black&apos;s a8 would join up with a7, leaving no gap.</source>
        <translation>After b2, if Black takes a1, White can wedge in at a2 and then take a8 with the left edge. b7 is at the wrong end: Black&apos;s a8 would join up with a7, leaving no gap.</translation>
    </message>
    <message>
        <source>White is offering a corner. Choose the best move.</source>
        <translation>White is offering a corner. Choose the best move.</translation>
    </message>
    <message>
        <source>If you take it, where does White play next?</source>
        <translation>If you take it, where does White play next?</translation>
    </message>
    <message>
        <source>a8 lets White wedge in at b8 and win h8 with the bottom edge. h4 declines for now, and leaves White only h6 and squares next to a corner.</source>
        <translation>a8 lets White wedge in at b8 and win h8 with the bottom edge. h4 declines for now, and leaves White only h6 and squares next to a corner.</translation>
    </message>
    <message>
        <source>Find Black&apos;s unbalanced edge, and check that you could play the wedge.</source>
        <translation>Find Black&apos;s unbalanced edge, and check that you could play the wedge.</translation>
    </message>
    <message>
        <source>b7 offers a8. If Black takes it, along with four discs on the left edge, White wedges in at b8 and wins h8 with the bottom edge. g7 is at the end that has no gap.</source>
        <translation>b7 offers a8. If Black takes it, along with four discs on the left edge, White wedges in at b8 and wins h8 with the bottom edge. g7 is at the end that has no gap.</translation>
    </message>
    <message>
        <source>Black can win, even without the two corners that are left. Play to the end.</source>
        <translation>Black can win, even without the two corners that are left. Play to the end.</translation>
    </message>
    <message>
        <source>Go for the last move in the region of three.</source>
        <translation>Go for the last move in the region of three.</translation>
    </message>
    <message>
        <source>b2 gives up a1, but a2 is the last move there. White takes a8 too, Black ends that region with b8, and wins 33–31. Starting with b8 opens the even region, and loses.</source>
        <translation>b2 gives up a1, but a2 is the last move there. White takes a8 too, Black ends that region with b8, and wins 33–31. Starting with b8 opens the even region, and loses.</translation>
    </message>
    <message>
        <source>White is threatening to take a1. Make sure you get something for it.</source>
        <translation>White is threatening to take a1. Make sure you get something for it.</translation>
    </message>
    <message>
        <source>Prepare a wedge in the top edge, and the last move in that region.</source>
        <translation>Prepare a wedge in the top edge, and the last move in that region.</translation>
    </message>
    <message>
        <source>Counting an ending</source>
        <translation>Counting an ending</translation>
    </message>
    <message>
        <source>With a few squares left, you need not guess: count. Keep one number in your head, your own discs. On a full board, 33 wins. White has 35 now, and can play h1 or h2.</source>
        <translation>With a few squares left, you need not guess: count. Keep one number in your head, your own discs. On a full board, 33 wins. White has 35 now, and can play h1 or h2.</translation>
    </message>
    <message>
        <source>For your move, add the flips and one for the new disc. For your opponent&apos;s, subtract the flips. h1 flips eight: 35 + 9 = 44. Black&apos;s h2 flips one: 43. White passes, and a2 flips seven: 36. White wins.</source>
        <translation>For your move, add the flips and one for the new disc. For your opponent&apos;s, subtract the flips. h1 flips eight: 35 + 9 = 44. Black&apos;s h2 flips one: 43. White passes, and a2 flips seven: 36. White wins.</translation>
    </message>
    <message>
        <source>Now count the other move. h2 flips seven: 43. Black&apos;s h1 flips one: 42. But a2 now flips eleven, because the second row has turned white: 31, a loss. Remember which discs have changed colour along the way.</source>
        <translation>Now count the other move. h2 flips seven: 43. Black&apos;s h1 flips one: 42. But a2 now flips eleven, because the second row has turned white: 31, a loss. Remember which discs have changed colour along the way.</translation>
    </message>
    <message>
        <source>White has 35 discs. Count both moves, then play to the end and win.</source>
        <translation>White has 35 discs. Count both moves, then play to the end and win.</translation>
    </message>
    <message>
        <source>In one line, you will have to pass.</source>
        <translation>In one line, you will have to pass.</translation>
    </message>
    <message>
        <source>a7 makes 38, Black&apos;s b2 leaves 34, and b1 makes 38. Starting with b2 makes 37, but Black gets both a7 and b1, leaving 31.</source>
        <translation>a7 makes 38, Black&apos;s b2 leaves 34, and b1 makes 38. Starting with b2 makes 37, but Black gets both a7 and b1, leaving 31.</translation>
    </message>
    <message>
        <source>White has 29 discs, and three moves to choose from. Only one wins.</source>
        <translation>White has 29 discs, and three moves to choose from. Only one wins.</translation>
    </message>
    <message>
        <source>Count what Black would flip on each square, too.</source>
        <translation>Count what Black would flip on each square, too.</translation>
    </message>
    <message>
        <source>e1 flips the fewest, but denies Black a big move there. It makes 33, Black&apos;s g7 leaves 29, and a8 makes 34. After a8 first, Black&apos;s e1 flips eight, and White ends with 31.</source>
        <translation>e1 flips the fewest, but denies Black a big move there. It makes 33, Black&apos;s g7 leaves 29, and a8 makes 34. After a8 first, Black&apos;s e1 flips eight, and White ends with 31.</translation>
    </message>
    <message>
        <source>Black has 33 discs, with four squares left. Finish with at least as many.</source>
        <translation>Black has 33 discs, with four squares left. Finish with at least as many.</translation>
    </message>
    <message>
        <source>One of your moves flips a long diagonal. Will those discs stay yours?</source>
        <translation>One of your moves flips a long diagonal. Will those discs stay yours?</translation>
    </message>
    <message>
        <source>Black has only 21 discs, but can win. Which corner comes first?</source>
        <translation>Black has only 21 discs, but can win. Which corner comes first?</translation>
    </message>
    <message>
        <source>After one of the corners, White cannot play the square beside it.</source>
        <translation>After one of the corners, White cannot play the square beside it.</translation>
    </message>
    <message>
        <source>a1 makes 27, White&apos;s g8 leaves 19, and b1 makes 21. White passes, and h8 flips eleven: 33. With h8 first, White gets both g8 and b1, and Black ends with 30.</source>
        <translation>a1 makes 27, White&apos;s g8 leaves 19, and b1 makes 21. White passes, and h8 flips eleven: 33. With h8 first, White gets both g8 and b1, and Black ends with 30.</translation>
    </message>
    <message>
        <source>Black has 32 discs, with six squares left. Read it out and win.</source>
        <translation>Black has 32 discs, with six squares left. Read it out and win.</translation>
    </message>
    <message>
        <source>Count one pair of squares at a time. At the lower right, the corner is not the bigger move.</source>
        <translation>Count one pair of squares at a time. At the lower right, the corner is not the bigger move.</translation>
    </message>
    <message>
        <source>b2 makes 34, and White&apos;s a3 leaves 28. h7 makes 36, and h8 leaves 35. Black passes, so White must open the last pair: a7 leaves 29, and a6 makes 33. Starting with h8 ends on 30.</source>
        <translation>b2 makes 34, and White&apos;s a3 leaves 28. h7 makes 36, and h8 leaves 35. Black passes, so White must open the last pair: a7 leaves 29, and a6 makes 33. Starting with h8 ends on 30.</translation>
    </message>
    <message>
        <source>A four is a line that needs one more stone to make five. Black has one from h8 to k8. One end is closed already, so it is a plain four: White can stop it at l8, and must do so at once.</source>
        <translation>A four is a line that needs one more stone to make five. Black has one from h8 to k8. One end is closed already, so it is a plain four: White can stop it at l8, and must do so at once.</translation>
    </message>
    <message>
        <source>So you must act one move earlier. An open three, often just called a three, is a line that one more stone would make an open four. White has to block h8–i8–j8 now, right beside it: at g8 or k8.</source>
        <translation>So you must act one move earlier. An open three, often just called a three, is a line that one more stone would make an open four. White has to block h8–i8–j8 now, right beside it: at g8 or k8.</translation>
    </message>
    <message>
        <source>Both sides have an open three, and it is Black&apos;s turn. So Black does not block: k8 makes an open four, and wins the race. Each turn, ask in this order: can I make five? Must I block a four? Can I make an open four? Must I block an open three?</source>
        <translation>Both sides have an open three, and it is Black&apos;s turn. So Black does not block: k8 makes an open four, and wins the race. Each turn, ask in this order: can I make five? Must I block a four? Can I make an open four? Must I block an open three?</translation>
    </message>
    <message>
        <source>You have three stones on two different lines. Only one line is free at both ends.</source>
        <translation>You have three stones on two different lines. Only one line is free at both ends.</translation>
    </message>
    <message>
        <source>Find the points where you can make a four. Which one also makes an open three?</source>
        <translation>Find the points where you can make a four. Which one also makes an open three?</translation>
    </message>
    <message>
        <source>White has an open three on column i. Which end do you block?</source>
        <translation>White has an open three on column i. Which end do you block?</translation>
    </message>
    <message>
        <source>f11 takes the side where White&apos;s other lines have room. j7 builds more for you, but White gets in first: the four at f11, then h11, with a double three to come at g11.</source>
        <translation>f11 takes the side where White&apos;s other lines have room. j7 builds more for you, but White gets in first: the four at f11, then h11, with a double three to come at g11.</translation>
    </message>
    <message>
        <source>f7 makes two open twos, with g7 and f8, and your closed three is ready to support them. i6 makes only one. i9 makes none: it blocks row 9, but Black attacks with h11.</source>
        <translation>f7 makes two open twos, with g7 and f8, and your closed three is ready to support them. i6 makes only one. i9 makes none: it blocks row 9, but Black attacks with h11.</translation>
    </message>
    <message>
        <source>Better is j8, a quiet move: one that makes no open three and no four. It blocks Black&apos;s closed three on row 8, and makes an open two with i9. The four on column f stays in hand, until it is part of a win or a defence.</source>
        <translation>Better is j8, a quiet move: one that makes no open three and no four. It blocks Black&apos;s closed three on row 8, and makes an open two with i9. The four on column f stays in hand, until it is part of a win or a defence.</translation>
    </message>
    <message>
        <source>Do your fours on row 7 lead to a win? If not, find Black&apos;s four-three.</source>
        <translation>Do your fours on row 7 lead to a win? If not, find Black&apos;s four-three.</translation>
    </message>
    <message>
        <source>Your fours do not win yet, and they can wait. Look for a point that makes new open twos.</source>
        <translation>Your fours do not win yet, and they can wait. Look for a point that makes new open twos.</translation>
    </message>
    <message>
        <source>h6 blocks f8–g7 and adds open twos with h8 and j8, for your fours to use later. The four at h5 is simply blocked at i6. The four at i8 forces g8, which gives White the open three g7–g8–g9.</source>
        <translation>h6 blocks f8–g7 and adds open twos with h8 and j8, for your fours to use later. The four at h5 is simply blocked at i6. The four at i8 forces g8, which gives White the open three g7–g8–g9.</translation>
    </message>
    <message>
        <source>White&apos;s stones are gathering just below yours. Get in first, and win.</source>
        <translation>White&apos;s stones are gathering just below yours. Get in first, and win.</translation>
    </message>
    <message>
        <source>You can make a four on row 8. First play an open three whose new stone turns that four into a four-three.</source>
        <translation>You can make a four on row 8. First play an open three whose new stone turns that four into a four-three.</translation>
    </message>
    <message>
        <source>j7 forces a block on column j, and lines up with g10. Then i8 is a four-three. Every move is a three or a four, so White has no time to attack.</source>
        <translation>j7 forces a block on column j, and lines up with g10. Then i8 is a four-three. Every move is a three or a four, so White has no time to attack.</translation>
    </message>
    <message>
        <source>The second four, k9 (3), also makes the open three j8–k9–l10. White blocks (4), and Black has an open four (5). To find such a chain, spot the final four-three first, then ask which four supplies the missing stone.</source>
        <translation>The second four, k9 (3), also makes the open three j8–k9–l10. White blocks (4), and Black has an open four (5). To find such a chain, spot the final four-three first, then ask which four supplies the missing stone.</translation>
    </message>
    <message>
        <source>Black has the open three g7–h6–i5. Win first, with fours only.</source>
        <translation>Black has the open three g7–h6–i5. Win first, with fours only.</translation>
    </message>
    <message>
        <source>White has an open three on column j. Win by fours. The third one is a four-three.</source>
        <translation>White has an open three on column j. Win by fours. The third one is a four-three.</translation>
    </message>
    <message>
        <source>Begin with a four that also makes a closed three on a diagonal. The last four-three has its three on row 5.</source>
        <translation>Begin with a four that also makes a closed three on a diagonal. The last four-three has its three on row 5.</translation>
    </message>
    <message>
        <source>g7 makes a four and the closed three f6–g7–h8, which gives the four at e5. Then g5 is a four-three with the broken three d5–e5–g5. White&apos;s blocks make threes, but those are too slow.</source>
        <translation>g7 makes a four and the closed three f6–g7–h8, which gives the four at e5. Then g5 is a four-three with the broken three d5–e5–g5. White&apos;s blocks make threes, but those are too slow.</translation>
    </message>
    <message>
        <source>A quiet move can be a threat too: this is called setting up a win. i5 makes no four or open three, but it prepares a four-three at h5, and another at i7. Two such threats are very hard to stop with one stone.</source>
        <translation>A quiet move can be a threat too: this is called setting up a win. i5 makes no four or open three, but it prepares a four-three at h5, and another at i7. Two such threats are very hard to stop with one stone.</translation>
    </message>
    <message>
        <source>Each threat should leave a stone for the next. White plays a three at e8 (1), a four at e4 (3) and a three at g6 (5). Those last two stones line up with h7 (7), which now makes a four on row 7 and a broken three on the diagonal.</source>
        <translation>Each threat should leave a stone for the next. White plays a three at e8 (1), a four at e4 (3) and a three at g6 (5). Those last two stones line up with h7 (7), which now makes a four on row 7 and a broken three on the diagonal.</translation>
    </message>
    <message>
        <source>Each of these points makes an open three, but only one starts a win by threats. Choose it, and play on to five.</source>
        <translation>Each of these points makes an open three, but only one starts a win by threats. Choose it, and play on to five.</translation>
    </message>
    <message>
        <source>Keep your two on column g for later. Which three makes a new two that crosses it?</source>
        <translation>Keep your two on column g for later. Which three makes a new two that crosses it?</translation>
    </message>
    <message>
        <source>i7 makes a three, and a new two with f7. Whichever end White blocks, g7 is then a double three. g8 uses up column g too soon, and f10 lets White block at i7 with a three.</source>
        <translation>i7 makes a three, and a new two with f7. Whichever end White blocks, g7 is then a double three. g8 uses up column g too soon, and f10 lets White block at i7 with a three.</translation>
    </message>
    <message>
        <source>A four must be answered before any three, so it gives you a free stone. Black&apos;s four at h7 cuts the diagonal from f9 to i6. White must block at h4, and Black still has time for g7. So a four can defend as well as attack.</source>
        <translation>A four must be answered before any three, so it gives you a free stone. Black&apos;s four at h7 cuts the diagonal from f9 to i6. White must block at h4, and Black still has time for g7. So a four can defend as well as attack.</translation>
    </message>
    <message>
        <source>Better still is a counter-four: a block that is itself a four. h7 fills the gap in Black&apos;s three from f5 to i8, and makes four on row 7. Black must answer at k7, and White has a free move to deal with Black&apos;s other lines, here at f6.</source>
        <translation>Better still is a counter-four: a block that is itself a four. h7 fills the gap in Black&apos;s three from f5 to i8, and makes four on row 7. Black must answer at k7, and White has a free move to deal with Black&apos;s other lines, here at f6.</translation>
    </message>
    <message>
        <source>f9 blocks and makes a four on column f, so White must answer at f7. After d7 or i12, White takes f9 with a four, plays another at e9, and has a double three at e10.</source>
        <translation>f9 blocks and makes a four on column f, so White must answer at f7. After d7 or i12, White takes f9 with a four, plays another at e9, and has a double three at e10.</translation>
    </message>
    <message>
        <source>White has a three on row 10, and your double three at h6 is forbidden. Find another way to win.</source>
        <translation>White has a three on row 10, and your double three at h6 is forbidden. Find another way to win.</translation>
    </message>
    <message>
        <source>White has a three from f7 to h5. Which block is both allowed and safe?</source>
        <translation>White has a three from f7 to h5. Which block is both allowed and safe?</translation>
    </message>
    <message>
        <source>e8 looks like a double three, but column e is false: after e7, the point e10 would make six, and the other way round too. So e8 is allowed, and blocks with a three. i4 loses to j7 and a four-three at j6.</source>
        <translation>e8 looks like a double three, but column e is false: after e7, the point e10 would make six, and the other way round too. So e8 is allowed, and blocks with a three. i4 loses to j7 and a four-three at j6.</translation>
    </message>
    <message>
        <source>Black may not play a forbidden point even to block a four. Here h9 would be a double three, on row 9 and column h. White makes a four at i10 whose only block is h9, and wins. This is called a trap.</source>
        <translation>Black may not play a forbidden point even to block a four. Here h9 would be a double three, on row 9 and column h. White makes a four at i10 whose only block is h9, and wins. This is called a trap.</translation>
    </message>
    <message>
        <source>As Black, watch every white line through one of your forbidden points. White&apos;s three on row 9 runs through g9. Black blocks at k9 (1), but may not answer the four at f9 (2). It was already too late: stop such a line while it is a two.</source>
        <translation>As Black, watch every white line through one of your forbidden points. White&apos;s three on row 9 runs through g9. Black blocks at k9 (1), but may not answer the four at f9 (2). It was already too late: stop such a line while it is a two.</translation>
    </message>
    <message>
        <source>h10 makes a broken three. Black may not fill its gap, since j8 would be a double three. If Black blocks at g11, you make a four at l6; if at l6, you make it at g11.</source>
        <translation>h10 makes a broken three. Black may not fill its gap, since j8 would be a double three. If Black blocks at g11, you make a four at l6; if at l6, you make it at g11.</translation>
    </message>
    <message>
        <source>A Renju opening is the first three stones: one in the centre, one next to it, and one within the central 5×5 points. White on the same row or column makes a direct opening. Leaving out mirror images, the third stone has the 13 marked points.</source>
        <translation>A Renju opening is the first three stones: one in the centre, one next to it, and one within the central 5×5 points. White on the same row or column makes a direct opening. Leaving out mirror images, the third stone has the 13 marked points.</translation>
    </message>
    <message>
        <source>i9 is Kagetsu (D4): it makes an open two and cuts White&apos;s row. j6 is Yusei (D13), which makes a two as well, but leaves White free to build.</source>
        <translation>i9 is Kagetsu (D4): it makes an open two and cuts White&apos;s row. j6 is Yusei (D13), which makes a two as well, but leaves White free to build.</translation>
    </message>
    <message>
        <source>With a free start, Black is far ahead. Swap rules work like sharing a cake: one cuts, and the other chooses. In Swap2, the first player places black, white and black. These three favour Black, so the opponent would just take Black.</source>
        <translation>With a free start, Black is far ahead. Swap rules work like sharing a cake: one cuts, and the other chooses. In Swap2, the first player places black, white and black. These three favour Black, so the opponent would just take Black.</translation>
    </message>
    <message>
        <source>Many Renju tournaments use Taraguchi-10. The first stone goes in the centre, and the next three within the central 3×3, 5×5 and 7×7 points. After each stone, the other player may swap colours, so a move that is too good is a gift.</source>
        <translation>Many Renju tournaments use Taraguchi-10. The first stone goes in the centre, and the next three within the central 3×3, 5×5 and 7×7 points. After each stone, the other player may swap colours, so a move that is too good is a gift.</translation>
    </message>
    <message>
        <source>The fifth stone goes within the central 9×9, and a last swap may follow. Or, instead of swapping after the fourth, Black offers ten fifth stones, as marked, no two of them mirror images. White keeps one, so only the weakest of the ten counts.</source>
        <translation>The fifth stone goes within the central 9×9, and a last swap may follow. Or, instead of swapping after the fourth, Black offers ten fifth stones, as marked, no two of them mirror images. White keeps one, so only the weakest of the ten counts.</translation>
    </message>
    <message>
        <source>Black offers ten fifth stones, and White picks the one that stays. Here are three of them. Choose for White: which black stone do you keep?</source>
        <translation>Black offers ten fifth stones, and White picks the one that stays. Here are three of them. Choose for White: which black stone do you keep?</translation>
    </message>
    <message>
        <source>Discs that can never be flipped are called stable. An unbroken row of your discs along an edge from your corner is stable, so Black now has six, h1 to h6. The disc on d8 is not stable: it could still be caught along its edge.</source>
        <translation>Discs that can never be flipped are called stable. An unbroken row of your discs along an edge from your corner is stable, so Black now has six, h1 to h6. The disc on d8 is not stable: it could still be caught along its edge.</translation>
    </message>
    <message>
        <source>Black is ready to flip your disc on h4. Find the best move, even if it looks risky.</source>
        <translation>Black is ready to flip your disc on h4. Find the best move, even if it looks risky.</translation>
    </message>
    <message>
        <source>Sometimes a C-square is best. h2 flips h3 and opens no new move for Black. Your three discs stand together, and Black has no disc on that edge with which to reach h1.</source>
        <translation>Sometimes a C-square is best. h2 flips h3 and opens no new move for Black. Your three discs stand together, and Black has no disc on that edge with which to reach h1.</translation>
    </message>
    <message>
        <source>Which discs you flip matters even more than how many. Black&apos;s d6 and e2 each flip one. d6 flips e5, an inside disc, and gives White no new move. e2 flips f3, an outside disc (one next to empty squares), and gives White four.</source>
        <translation>Which discs you flip matters even more than how many. Black&apos;s d6 and e2 each flip one. d6 flips e5, an inside disc, and gives White no new move. e2 flips f3, an outside disc (one next to empty squares), and gives White four.</translation>
    </message>
    <message>
        <source>d3 flips only e4, along the diagonal to f5, and e4 is then surrounded. b4 flips e4 too, but the outside disc c4 goes with it. c7 flips the outside disc d6.</source>
        <translation>d3 flips only e4, along the diagonal to f5, and e4 is then surrounded. b4 flips e4 too, but the outside disc c4 goes with it. c7 flips the outside disc d6.</translation>
    </message>
    <message>
        <source>An edge disc can be flipped only along its edge. Taking an edge is good when it opens nothing. Black&apos;s c8 has flipped just d8 and e8. It is White&apos;s turn, and White has gained no new move.</source>
        <translation>An edge disc can be flipped only along its edge. Taking an edge is good when it opens nothing. Black&apos;s c8 has flipped just d8 and e8. It is White&apos;s turn, and White has gained no new move.</translation>
    </message>
    <message>
        <source>If Black plays elsewhere, say g3, the spare move goes to White: g8 flips f8, and it is Black who must move again. A spare move that both sides could use is urgent.</source>
        <translation>If Black plays elsewhere, say g3, the spare move goes to White: g8 flips f8, and it is Black who must move again. A spare move that both sides could use is urgent.</translation>
    </message>
    <message>
        <source>A tempo can also be lost. Black&apos;s d1 looks harmless, but White simply flips it with c1. White has spent nothing, and Black must move again, with no move left on the top edge.</source>
        <translation>A tempo can also be lost. Black&apos;s d1 looks harmless, but White simply flips it with c1. White has spent nothing, and Black must move again, with no move left on the top edge.</translation>
    </message>
    <message>
        <source>Would White simply flip your edge disc, and leave you to move again?</source>
        <translation>Would White simply flip your edge disc, and leave you to move again?</translation>
    </message>
    <message>
        <source>f4 flips d4 and e4, in the middle, and hands the turn to White. d1 loses a tempo: White flips it with c1, and Black must move again.</source>
        <translation>f4 flips d4 and e4, in the middle, and hands the turn to White. d1 loses a tempo: White flips it with c1, and Black must move again.</translation>
    </message>
    <message>
        <source>White is short of safe moves. Find a spare move that opens no more.</source>
        <translation>White is short of safe moves. Find a spare move that opens no more.</translation>
    </message>
    <message>
        <source>Leave White&apos;s wall at the bottom alone. Which edge disc can you flip?</source>
        <translation>Leave White&apos;s wall at the bottom alone. Which edge disc can you flip?</translation>
    </message>
    <message>
        <source>g1 flips f1 and f2, and opens nothing. Apart from a3, White has only X- and C-squares left. A move through the bottom wall would give White fresh moves.</source>
        <translation>g1 flips f1 and f2, and opens nothing. Apart from a3, White has only X- and C-squares left. A move through the bottom wall would give White fresh moves.</translation>
    </message>
    <message>
        <source>Black is ready to flip d1. Can you strike first?</source>
        <translation>Black is ready to flip d1. Can you strike first?</translation>
    </message>
    <message>
        <source>g1 flips e1 and f1, and leaves Black no move on the top edge. After a move such as e7, Black flips d1 with c1, and White must move again.</source>
        <translation>g1 flips e1 and f1, and leaves Black no move on the top edge. After a move such as e7, Black flips d1 with c1, and White must move again.</translation>
    </message>
    <message>
        <source>Find the edge move that gains a tempo.</source>
        <translation>Find the edge move that gains a tempo.</translation>
    </message>
    <message>
        <source>A wedge is a foothold on the way to a corner. Black wedges in at a6. White&apos;s a7 now lies between the wedge and the corner, so after White&apos;s reply at a4, Black takes a8.</source>
        <translation>A wedge is a foothold on the way to a corner. Black wedges in at a6. White&apos;s a7 now lies between the wedge and the corner, so after White&apos;s reply at a4, Black takes a8.</translation>
    </message>
    <message>
        <source>A wedge works next to a corner too. Black has just taken a1, but White slips in at b1. Black plays a2, and White uses the wedge to take the other corner, h1, and with it seven squares of the top edge.</source>
        <translation>A wedge works next to a corner too. Black has just taken a1, but White slips in at b1. Black plays a2, and White uses the wedge to take the other corner, h1, and with it seven squares of the top edge.</translation>
    </message>
    <message>
        <source>White can take h8 anyway, so g7 makes White pay for it: after h8, Black wedges in at g8 and then takes a8, flipping the wing from b8 to f8. b2 has no wing beside it, and simply gives up a1.</source>
        <translation>White can take h8 anyway, so g7 makes White pay for it: after h8, Black wedges in at g8 and then takes a8, flipping the wing from b8 to f8. b2 has no wing beside it, and simply gives up a1.</translation>
    </message>
    <message>
        <source>White&apos;s top edge runs from d1 to the C-square g1. Black&apos;s c1 threatens to take the corner h1, but played at once it fails: White simply flips the attacker with b1.</source>
        <translation>White&apos;s top edge runs from d1 to the C-square g1. Black&apos;s c1 threatens to take the corner h1, but played at once it fails: White simply flips the attacker with b1.</translation>
    </message>
    <message>
        <source>The Stoner trap prepares that attack. First Black plays the X-square b2. Every disc on the diagonal is now black, so White cannot take a1 yet. Black controls the diagonal.</source>
        <translation>The Stoner trap prepares that attack. First Black plays the X-square b2. Every disc on the diagonal is now black, so White cannot take a1 yet. Black controls the diagonal.</translation>
    </message>
    <message>
        <source>White cuts the diagonal with a3, which flips c3, and is ready to take a1. But now comes the attack: Black plays c1, threatening h1.</source>
        <translation>White cuts the diagonal with a3, which flips c3, and is ready to take a1. But now comes the attack: Black plays c1, threatening h1.</translation>
    </message>
    <message>
        <source>If White flips the attacker with b1, the X-square b2 flips too. That opens the diagonal, and Black takes a1. Black can then take h1 as well, along the edge.</source>
        <translation>If White flips the attacker with b1, the X-square b2 flips too. That opens the diagonal, and Black takes a1. Black can then take h1 as well, along the edge.</translation>
    </message>
    <message>
        <source>If White takes a1 instead, Black takes h1 and most of the edge. Either way a corner falls. Before you set the trap, check two things: you can still reach the attacking square, and any reply that flips your attacker flips the X-square too.</source>
        <translation>If White takes a1 instead, Black takes h1 and most of the edge. Either way a corner falls. Before you set the trap, check two things: you can still reach the attacking square, and any reply that flips your attacker flips the X-square too.</translation>
    </message>
    <message>
        <source>a3 threatens to take a8 along the edge. Black can flip the attacker only with a2, and that flips b2 too. If Black takes a1, White takes a8.</source>
        <translation>a3 threatens to take a8 along the edge. Black can flip the attacker only with a2, and that flips b2 too. If Black takes a1, White takes a8.</translation>
    </message>
    <message>
        <source>Black has flipped the attacker with a2. Collect your reward.</source>
        <translation>Black has flipped the attacker with a2. Collect your reward.</translation>
    </message>
    <message>
        <source>b2 controls the diagonal and prepares c1. If Black then flips c1 with b1, b2 flips too. Playing c1 first fails, because Black flips it with b1 at no cost.</source>
        <translation>b2 controls the diagonal and prepares c1. If Black then flips c1 with b1, b2 flips too. Playing c1 first fails, because Black flips it with b1 at no cost.</translation>
    </message>
    <message>
        <source>g2 controls the diagonal, so White cannot reach h1 yet. Next, h3 threatens h8, and White&apos;s h2 would flip g2 and give up h1. Playing h3 first is simply met by h2.</source>
        <translation>g2 controls the diagonal, so White cannot reach h1 yet. Next, h3 threatens h8, and White&apos;s h2 would flip g2 and give up h1. Playing h3 first is simply met by h2.</translation>
    </message>
    <message>
        <source>To play a square, you need a disc of your own at the far end of a line: an anchor. Black would like to play f6, which flips only e5. Black has access to it through one anchor, d4.</source>
        <translation>To play a square, you need a disc of your own at the far end of a line: an anchor. Black would like to play f6, which flips only e5. Black has access to it through one anchor, d4.</translation>
    </message>
    <message>
        <source>Anchors matter most on the long diagonals. White has played the X-square b7, yet Black cannot take a8: every disc from b7 to f3 is white. White controls the diagonal.</source>
        <translation>Anchors matter most on the long diagonals. White has played the X-square b7, yet Black cannot take a8: every disc from b7 to f3 is white. White controls the diagonal.</translation>
    </message>
    <message>
        <source>d2 flips White&apos;s anchor on d3, along with d4 and d5, so White cannot play f3. After g3 or e7, White can still play it.</source>
        <translation>d2 flips White&apos;s anchor on d3, along with d4 and d5, so White cannot play f3. After g3 or e7, White can still play it.</translation>
    </message>
    <message>
        <source>If nobody passes, White fills the last square, so parity tends to favour White. A pass turns that round. Here Black is to move, with four squares left. White can play only g1, and cannot enter the region of three.</source>
        <translation>If nobody passes, White fills the last square, so parity tends to favour White. A pass turns that round. Here Black is to move, with four squares left. White can play only g1, and cannot enter the region of three.</translation>
    </message>
    <message>
        <source>Black plays g1, and White must pass. So Black also starts the region of three, with g7, and ends it with g8. Black has made the last move in both regions, and wins 39–25.</source>
        <translation>Black plays g1, and White must pass. So Black also starts the region of three, with g7, and ends it with g8. Black has made the last move in both regions, and wins 39–25.</translation>
    </message>
    <message>
        <source>The corner can wait. Squares that touch diagonally belong to one region. Which region is odd?</source>
        <translation>The corner can wait. Squares that touch diagonally belong to one region. Which region is odd?</translation>
    </message>
    <message>
        <source>White is running out of safe moves. Offer the corner that brings something in return.</source>
        <translation>White is running out of safe moves. Offer the corner that brings something in return.</translation>
    </message>
    <message>
        <source>After b2 and White&apos;s a1, Black wedges in at b1. That is the last move in the region, and wins h1 with the top edge. If Black plays b1 first, a1 flips it, and the top edge stays White&apos;s.</source>
        <translation>After b2 and White&apos;s a1, Black wedges in at b1. That is the last move in the region, and wins h1 with the top edge. If Black plays b1 first, a1 flips it, and the top edge stays White&apos;s.</translation>
    </message>
    <message>
        <source>Always count to the very end. Black is to move, with 22 discs. h7 flips the most, six, but loses. f7 flips only two. Try to count that line before you go on.</source>
        <translation>Always count to the very end. Black is to move, with 22 discs. h7 flips the most, six, but loses. f7 flips only two. Try to count that line before you go on.</translation>
    </message>
    <message>
        <source>f7 makes 25. White&apos;s only move, g7, flips four: 21. h8 flips six: 28. White passes, and h7 flips five: 34. Black wins.</source>
        <translation>f7 makes 25. White&apos;s only move, g7, flips four: 21. h8 flips six: 28. White passes, and h7 flips five: 34. Black wins.</translation>
    </message>
    <message>
        <source>a7 makes 39, White&apos;s a6 leaves 35, c7 makes 38, and b8 leaves 33. Start with c7 instead, and Black ends on 31: the order decides the game.</source>
        <translation>a7 makes 39, White&apos;s a6 leaves 35, c7 makes 38, and b8 leaves 33. Start with c7 instead, and Black ends on 31: the order decides the game.</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Threats</translation>
    </message>
    <message>
        <source>Block a four at once, and an open three before it becomes an open four. But first look for a win of your own.</source>
        <translation>Block a four at once, and an open three before it becomes an open four. But first look for a win of your own.</translation>
    </message>
    <message>
        <source>A line with a gap is as dangerous as a solid one. Look along each line, past the gaps.</source>
        <translation>A line with a gap is as dangerous as a solid one. Look along each line, past the gaps.</translation>
    </message>
    <message>
        <source>Look for a line with a gap in it.</source>
        <translation>Look for a line with a gap in it.</translation>
    </message>
    <message>
        <source>Games are won by one stone that makes two threats. Look for the points where your lines cross.</source>
        <translation>Games are won by one stone that makes two threats. Look for the points where your lines cross.</translation>
    </message>
    <message>
        <source>Test: threats</source>
        <translation>Test: threats</translation>
    </message>
    <message>
        <source>Sound play</source>
        <translation>Sound play</translation>
    </message>
    <message>
        <source>Block a three on the side where your opponent has more stones to go on with.</source>
        <translation>Block a three on the side where your opponent has more stones to go on with.</translation>
    </message>
    <message>
        <source>Open twos are the fuel of an attack. Take the points where they cross, for either side.</source>
        <translation>Open twos are the fuel of an attack. Take the points where they cross, for either side.</translation>
    </message>
    <message>
        <source>Each three or four gives your opponent a stone. Keep them until they win something.</source>
        <translation>Each three or four gives your opponent a stone. Keep them until they win something.</translation>
    </message>
    <message>
        <source>While your moves must be answered, your opponent has no time to attack. Defend only against what is faster.</source>
        <translation>While your moves must be answered, your opponent has no time to attack. Defend only against what is faster.</translation>
    </message>
    <message>
        <source>Test: sound play</source>
        <translation>Test: sound play</translation>
    </message>
    <message>
        <source>Winning attacks</source>
        <translation>Winning attacks</translation>
    </message>
    <message>
        <source>Find the last four-three first, and then the fours that bring its stones.</source>
        <translation>Find the last four-three first, and then the fours that bring its stones.</translation>
    </message>
    <message>
        <source>A stone that is no three or four can still threaten to win. Always ask what would follow if you passed.</source>
        <translation>A stone that is no three or four can still threaten to win. Always ask what would follow if you passed.</translation>
    </message>
    <message>
        <source>A three has several blocks, and leaves time for your opponent&apos;s fours. Check them all before you play it.</source>
        <translation>A three has several blocks, and leaves time for your opponent&apos;s fours. Check them all before you play it.</translation>
    </message>
    <message>
        <source>A four gains a free stone. Use it to get in the way, and then block what is left.</source>
        <translation>A four gains a free stone. Use it to get in the way, and then block what is left.</translation>
    </message>
    <message>
        <source>Test: winning attacks</source>
        <translation>Test: winning attacks</translation>
    </message>
    <message>
        <source>Renju and the opening</source>
        <translation>Renju and the opening</translation>
    </message>
    <message>
        <source>Stay close to the other stones, and ask of each of yours whether it makes an open two or blocks one.</source>
        <translation>Stay close to the other stones, and ask of each of yours whether it makes an open two or blocks one.</translation>
    </message>
    <message>
        <source>Stay in touch with the stones on the board.</source>
        <translation>Stay in touch with the stones on the board.</translation>
    </message>
    <message>
        <source>This stone stays in touch with the others. The other two are too far away to do as much.</source>
        <translation>This stone stays in touch with the others. The other two are too far away to do as much.</translation>
    </message>
    <message>
        <source>Black may not make a double three, a double four or six in a row, and so wins with a four-three.</source>
        <translation>Black may not make a double three, a double four or six in a row, and so wins with a four-three.</translation>
    </message>
    <message>
        <source>A three counts only if it can become an open four by an allowed move.</source>
        <translation>A three counts only if it can become an open four by an allowed move.</translation>
    </message>
    <message>
        <source>One of your moves will look like a double three, and still be allowed.</source>
        <translation>One of your moves will look like a double three, and still be allowed.</translation>
    </message>
    <message>
        <source>Is Black&apos;s three real? Look at the point where it would become an open four.</source>
        <translation>Is Black&apos;s three real? Look at the point where it would become an open four.</translation>
    </message>
    <message>
        <source>As White, aim a four at Black&apos;s forbidden point. As Black, watch the lines that run through yours.</source>
        <translation>As White, aim a four at Black&apos;s forbidden point. As Black, watch the lines that run through yours.</translation>
    </message>
    <message>
        <source>The first three stones make one of 26 openings. Learn one or two of them well.</source>
        <translation>The first three stones make one of 26 openings. Learn one or two of them well.</translation>
    </message>
    <message>
        <source>Choose White&apos;s fourth move.</source>
        <translation>Choose White&apos;s fourth move.</translation>
    </message>
    <message>
        <source>The direct openings, by their third stones: 1&#xa0;Kansei, 2&#xa0;Keigetsu, 3&#xa0;Sosei, 4&#xa0;Kagetsu, 5&#xa0;Zangetsu, 6&#xa0;Ugetsu, 7&#xa0;Kinsei, 8&#xa0;Shogetsu, 9&#xa0;Kyugetsu, 10&#xa0;Shingetsu, 11&#xa0;Zuisei, 12&#xa0;Sangetsu, 13&#xa0;Yusei.</source>
        <translation>The direct openings, by their third stones: 1&#xa0;Kansei, 2&#xa0;Keigetsu, 3&#xa0;Sosei, 4&#xa0;Kagetsu, 5&#xa0;Zangetsu, 6&#xa0;Ugetsu, 7&#xa0;Kinsei, 8&#xa0;Shogetsu, 9&#xa0;Kyugetsu, 10&#xa0;Shingetsu, 11&#xa0;Zuisei, 12&#xa0;Sangetsu, 13&#xa0;Yusei.</translation>
    </message>
    <message>
        <source>The indirect openings: 1&#xa0;Chosei, 2&#xa0;Kyogetsu, 3&#xa0;Kosei, 4&#xa0;Suigetsu, 5&#xa0;Ryusei, 6&#xa0;Ungetsu, 7&#xa0;Hogetsu, 8&#xa0;Rangetsu, 9&#xa0;Gingetsu, 10&#xa0;Myojo, 11&#xa0;Shagetsu, 12&#xa0;Meigetsu, 13&#xa0;Suisei.</source>
        <translation>The indirect openings: 1&#xa0;Chosei, 2&#xa0;Kyogetsu, 3&#xa0;Kosei, 4&#xa0;Suigetsu, 5&#xa0;Ryusei, 6&#xa0;Ungetsu, 7&#xa0;Hogetsu, 8&#xa0;Rangetsu, 9&#xa0;Gingetsu, 10&#xa0;Myojo, 11&#xa0;Shagetsu, 12&#xa0;Meigetsu, 13&#xa0;Suisei.</translation>
    </message>
    <message>
        <source>Where your opponent may swap, a move that is too good is a gift. Aim for an even game.</source>
        <translation>Where your opponent may swap, a move that is too good is a gift. Aim for an even game.</translation>
    </message>
    <message>
        <source>Your opponent may swap after this stone. Choose the one that leaves the most even game.</source>
        <translation>Your opponent may swap after this stone. Choose the one that leaves the most even game.</translation>
    </message>
    <message>
        <source>This stone leaves the chances nearest to even. After either of the others, your opponent would take the better side.</source>
        <translation>This stone leaves the chances nearest to even. After either of the others, your opponent would take the better side.</translation>
    </message>
    <message>
        <source>Test: Renju</source>
        <translation>Test: Renju</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Corners</translation>
    </message>
    <message>
        <source>A corner can never be flipped, and it makes the discs beside it stable. Before each move, ask whether it lets your opponent into one.</source>
        <translation>A corner can never be flipped, and it makes the discs beside it stable. Before each move, ask whether it lets your opponent into one.</translation>
    </message>
    <message>
        <source>While a corner is empty, keep off its X-square, and think twice about its C-squares.</source>
        <translation>While a corner is empty, keep off its X-square, and think twice about its C-squares.</translation>
    </message>
    <message>
        <source>Test: corners</source>
        <translation>Test: corners</translation>
    </message>
    <message>
        <source>Room to move</source>
        <translation>Room to move</translation>
    </message>
    <message>
        <source>Only the final count matters. Early on, flip few discs, so that you keep many moves.</source>
        <translation>Only the final count matters. Early on, flip few discs, so that you keep many moves.</translation>
    </message>
    <message>
        <source>The best move flips a single disc.</source>
        <translation>The best move flips a single disc.</translation>
    </message>
    <message>
        <source>Count your opponent&apos;s safe moves after each of yours. Whoever runs out of them must give up a corner.</source>
        <translation>Count your opponent&apos;s safe moves after each of yours. Whoever runs out of them must give up a corner.</translation>
    </message>
    <message>
        <source>Build no wall of your own, and leave your opponent&apos;s standing for as long as you can.</source>
        <translation>Build no wall of your own, and leave your opponent&apos;s standing for as long as you can.</translation>
    </message>
    <message>
        <source>First look for a move that flips only enclosed discs. It gives your opponent nothing new.</source>
        <translation>First look for a move that flips only enclosed discs. It gives your opponent nothing new.</translation>
    </message>
    <message>
        <source>A square that is good for both sides is urgent. One that only you can play can wait.</source>
        <translation>A square that is good for both sides is urgent. One that only you can play can wait.</translation>
    </message>
    <message>
        <source>In the opening, stay near the centre, flip few discs, and keep yours together on the inside.</source>
        <translation>In the opening, stay near the centre, flip few discs, and keep yours together on the inside.</translation>
    </message>
    <message>
        <source>Test: room to move</source>
        <translation>Test: room to move</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Edges</translation>
    </message>
    <message>
        <source>Judge an edge move by what it flips and opens. An edge that ends on a C-square can be attacked.</source>
        <translation>Judge an edge move by what it flips and opens. An edge that ends on a C-square can be attacked.</translation>
    </message>
    <message>
        <source>A spare move makes your opponent move first. An edge move that is simply taken back does the opposite.</source>
        <translation>A spare move makes your opponent move first. An edge move that is simply taken back does the opposite.</translation>
    </message>
    <message>
        <source>A disc between two opposing edge discs cannot be flipped along the edge. Leave no single gap between your own.</source>
        <translation>A disc between two opposing edge discs cannot be flipped along the edge. Leave no single gap between your own.</translation>
    </message>
    <message>
        <source>Five edge discs that reach one C-square are a target. The attack is the X-square beside the gap.</source>
        <translation>Five edge discs that reach one C-square are a target. The attack is the X-square beside the gap.</translation>
    </message>
    <message>
        <source>First take the diagonal with the X-square, and then attack the edge. Your opponent loses a corner either way.</source>
        <translation>First take the diagonal with the X-square, and then attack the edge. Your opponent loses a corner either way.</translation>
    </message>
    <message>
        <source>Test: edges</source>
        <translation>Test: edges</translation>
    </message>
    <message>
        <source>The ending</source>
        <translation>The ending</translation>
    </message>
    <message>
        <source>Every move needs an anchor. Flip the anchor, and your opponent loses the move.</source>
        <translation>Every move needs an anchor. Flip the anchor, and your opponent loses the move.</translation>
    </message>
    <message>
        <source>Play first in an odd region, and let your opponent begin an even one. Then the last move there is yours.</source>
        <translation>Play first in an odd region, and let your opponent begin an even one. Then the last move there is yours.</translation>
    </message>
    <message>
        <source>Give a corner only for something that you can see: a wedge, another corner or the last move of a region.</source>
        <translation>Give a corner only for something that you can see: a wedge, another corner or the last move of a region.</translation>
    </message>
    <message>
        <source>Here it pays to offer a corner.</source>
        <translation>Here it pays to offer a corner.</translation>
    </message>
    <message>
        <source>Keep one number in your head: add your moves and their flips, and subtract the flips of your opponent.</source>
        <translation>Keep one number in your head: add your moves and their flips, and subtract the flips of your opponent.</translation>
    </message>
    <message>
        <source>Test: the ending</source>
        <translation>Test: the ending</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Freestyle</source>
        <translation>Freestyle</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>Renju</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Black</translation>
    </message>
    <message>
        <source>White</source>
        <translation>White</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classic</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Random</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>pass</translation>
    </message>
    <message>
        <source>CPU · %1</source>
        <translation>CPU · %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>You</translation>
    </message>
    <message>
        <source>Black&apos;s turn</source>
        <translation>Black&apos;s turn</translation>
    </message>
    <message>
        <source>Black&apos;s turn (CPU)</source>
        <translation>Black&apos;s turn (CPU)</translation>
    </message>
    <message>
        <source>White&apos;s turn</source>
        <translation>White&apos;s turn</translation>
    </message>
    <message>
        <source>White&apos;s turn (CPU)</source>
        <translation>White&apos;s turn (CPU)</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>Black wins</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>White wins</translation>
    </message>
    <message>
        <source>It&apos;s a draw</source>
        <translation>It&apos;s a draw</translation>
    </message>
    <message>
        <source>%1 resigned</source>
        <translation>%1 resigned</translation>
    </message>
    <message>
        <source>%1 ran out of time</source>
        <translation>%1 ran out of time</translation>
    </message>
    <message>
        <source>Black: %1 White: %2</source>
        <translation>Black: %1 White: %2</translation>
    </message>
    <message>
        <source>That is not a coordinate on the board</source>
        <translation>That is not a coordinate on the board</translation>
    </message>
    <message>
        <source>That place is already taken</source>
        <translation>That place is already taken</translation>
    </message>
    <message>
        <source>A disc there would flip nothing</source>
        <translation>A disc there would flip nothing</translation>
    </message>
    <message>
        <source>Forbidden for Black: six or more in a row</source>
        <translation>Forbidden for Black: six or more in a row</translation>
    </message>
    <message>
        <source>Forbidden for Black: a double four</source>
        <translation>Forbidden for Black: a double four</translation>
    </message>
    <message>
        <source>Forbidden for Black: a double three</source>
        <translation>Forbidden for Black: a double three</translation>
    </message>
    <message>
        <source>A player who has a move cannot pass</source>
        <translation>A player who has a move cannot pass</translation>
    </message>
    <message>
        <source>It is the other player&apos;s turn</source>
        <translation>It is the other player&apos;s turn</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>The game is over</translation>
    </message>
    <message>
        <source>There is no place to play, so the turn passes</source>
        <translation>There is no place to play, so the turn passes</translation>
    </message>
    <message>
        <source>The CPU is paused</source>
        <translation>The CPU is paused</translation>
    </message>
    <message>
        <source>There is nothing to undo</source>
        <translation>There is nothing to undo</translation>
    </message>
    <message>
        <source>There is nothing to redo</source>
        <translation>There is nothing to redo</translation>
    </message>
    <message>
        <source>There are no moves to copy yet</source>
        <translation>There are no moves to copy yet</translation>
    </message>
    <message>
        <source>Copied the moves</source>
        <translation>Copied the moves</translation>
    </message>
    <message>
        <source>The file cannot be opened (%1)</source>
        <translation>The file cannot be opened (%1)</translation>
    </message>
    <message>
        <source>No game was found in it</source>
        <translation>No game was found in it</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB</source>
        <translation>It is larger than the limit of %1 MiB</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 games</source>
        <translation>It holds more than the limit of %1 games</translation>
    </message>
    <message>
        <source>Variations are nested deeper than the limit of %1</source>
        <translation>Variations are nested deeper than the limit of %1</translation>
    </message>
    <message>
        <source>The record is cut short</source>
        <translation>The record is cut short</translation>
    </message>
    <message>
        <source>“%1” does not belong here</source>
        <translation>“%1” does not belong here</translation>
    </message>
    <message>
        <source>“%1” is not a move</source>
        <translation>“%1” is not a move</translation>
    </message>
    <message>
        <source>%1 is illegal. %2</source>
        <translation>%1 is illegal. %2</translation>
    </message>
    <message>
        <source>Stones can be set up only before the first move</source>
        <translation>Stones can be set up only before the first move</translation>
    </message>
    <message>
        <source>Banmen cannot play this game: %1</source>
        <translation>Banmen cannot play this game: %1</translation>
    </message>
    <message>
        <source>Banmen cannot play this game on a %1 board</source>
        <translation>Banmen cannot play this game on a %1 board</translation>
    </message>
    <message>
        <source>This is not the game that was asked for</source>
        <translation>This is not the game that was asked for</translation>
    </message>
    <message>
        <source>game %1</source>
        <translation>game %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>line %1</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>move %1</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <extracomment>The place of a fault, such as &quot;game 2, move 17&quot;, and then the fault.</extracomment>
        <translation>In %1: %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Try %1</translation>
    </message>
    <message numerus="yes">
        <source>Looking %n move(s) ahead…</source>
        <translation>
            <numerusform>Looking %n move ahead…</numerusform>
            <numerusform>Looking %n moves ahead…</numerusform>
        </translation>
    </message>
    <message>
        <source>Move text</source>
        <translation>Move text</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Go</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>Chess</translation>
    </message>
    <message>
        <source>Shogi</source>
        <translation>Shogi</translation>
    </message>
    <message>
        <source>anti-Othello</source>
        <translation>anti-Othello</translation>
    </message>
    <message>
        <source>%1 cannot hold this game; SGF can</source>
        <translation>%1 cannot hold this game; SGF can</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) added</source>
        <translation>
            <numerusform>%Ln game added</numerusform>
            <numerusform>%Ln games added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln already there</source>
        <translation>
            <numerusform>%Ln already there</numerusform>
            <numerusform>%Ln already there</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable</source>
        <translation>
            <numerusform>%Ln unreadable</numerusform>
            <numerusform>%Ln unreadable</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out</source>
        <translation>
            <numerusform>%Ln left out</numerusform>
            <numerusform>%Ln left out</numerusform>
        </translation>
    </message>
    <message>
        <source>Games are not being kept: the library is from a newer version of Banmen, and is left as it is (%1)</source>
        <translation>Games are not being kept: the library is from a newer version of Banmen, and is left as it is (%1)</translation>
    </message>
    <message>
        <source>Games are not being kept: the library cannot be written. The disk may be full, or the folder read-only (%1: %2)</source>
        <translation>Games are not being kept: the library cannot be written. The disk may be full, or the folder read-only (%1: %2)</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unfinished</translation>
    </message>
    <message>
        <source>Black won</source>
        <translation>Black won</translation>
    </message>
    <message>
        <source>White won</source>
        <translation>White won</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Drawn</translation>
    </message>
    <message>
        <source>Deleted the variation. Undo brings it back</source>
        <translation>Deleted the variation. Undo brings it back</translation>
    </message>
    <message>
        <source>The clocks are stopped</source>
        <translation>The clocks are stopped</translation>
    </message>
    <message>
        <source>The game goes on without clocks</source>
        <translation>The game goes on without clocks</translation>
    </message>
    <message>
        <source>Choose with one of the buttons first</source>
        <translation>Choose with one of the buttons first</translation>
    </message>
    <message>
        <source>This stone must go inside the marked area</source>
        <translation>This stone must go inside the marked area</translation>
    </message>
    <message>
        <source>The colours stay as they are</source>
        <translation>The colours stay as they are</translation>
    </message>
    <message>
        <source>The players have swapped colours</source>
        <translation>The players have swapped colours</translation>
    </message>
    <message>
        <source>Try “%1”</source>
        <translation>Try “%1”</translation>
    </message>
    <message>
        <source>Swap2</source>
        <translation>Swap2</translation>
    </message>
    <message>
        <source>Taraguchi-10</source>
        <translation>Taraguchi-10</translation>
    </message>
    <message>
        <source>Keep Black</source>
        <translation>Keep Black</translation>
    </message>
    <message>
        <source>Keep White</source>
        <translation>Keep White</translation>
    </message>
    <message>
        <source>Swap to White</source>
        <translation>Swap to White</translation>
    </message>
    <message>
        <source>Swap to Black</source>
        <translation>Swap to Black</translation>
    </message>
    <message>
        <source>Place two more stones</source>
        <translation>Place two more stones</translation>
    </message>
    <message>
        <source>Offer ten fifth stones</source>
        <translation>Offer ten fifth stones</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Take the colour that you like better. Black moves next.</source>
        <translation>Take the colour that you like better. Black moves next.</translation>
    </message>
    <message>
        <source>Take the colour that you like better. White moves next.</source>
        <translation>Take the colour that you like better. White moves next.</translation>
    </message>
    <message>
        <source>Pick the marked point where Black&apos;s fifth stone hurts you least.</source>
        <translation>Pick the marked point where Black&apos;s fifth stone hurts you least.</translation>
    </message>
    <message>
        <source>Place the first stone in the centre.</source>
        <translation>Place the first stone in the centre.</translation>
    </message>
    <message>
        <source>Place stone %1 inside the marked area. Your opponent may then swap colours.</source>
        <translation>Place stone %1 inside the marked area. Your opponent may then swap colours.</translation>
    </message>
    <message>
        <source>Place stone %1 of %2, a black one.</source>
        <translation>Place stone %1 of %2, a black one.</translation>
    </message>
    <message>
        <source>Place stone %1 of %2, a white one.</source>
        <translation>Place stone %1 of %2, a white one.</translation>
    </message>
    <message>
        <source>%1 Keep the game even: your opponent then picks a colour.</source>
        <translation>%1 Keep the game even: your opponent then picks a colour.</translation>
    </message>
    <message>
        <source>The CPU is placing a stone.</source>
        <translation>The CPU is placing a stone.</translation>
    </message>
    <message>
        <source>The CPU is choosing its colour.</source>
        <translation>The CPU is choosing its colour.</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Assisted</translation>
    </message>
    <message>
        <source>Reading was cancelled</source>
        <translation>Reading was cancelled</translation>
    </message>
    <message>
        <source>“%1” is not an encoding that Banmen knows</source>
        <translation>“%1” is not an encoding that Banmen knows</translation>
    </message>
    <message>
        <source>The link holds no moves, and Banmen downloads nothing. Copy the moves from the page, or save the game there</source>
        <translation>The link holds no moves, and Banmen downloads nothing. Copy the moves from the page, or save the game there</translation>
    </message>
    <message>
        <source>The XML is not valid from here on (%1)</source>
        <translation>The XML is not valid from here on (%1)</translation>
    </message>
    <message>
        <source>The JSON is not valid (%1)</source>
        <translation>The JSON is not valid (%1)</translation>
    </message>
    <message>
        <source>The number %1 is missing from the grid, or is in it twice</source>
        <translation>The number %1 is missing from the grid, or is in it twice</translation>
    </message>
    <message>
        <source>The game is past the limit of %1 moves in a line, %2 in all, or %3 MiB (%4 MiB without variations)</source>
        <translation>The game is past the limit of %1 moves in a line, %2 in all, or %3 MiB (%4 MiB without variations)</translation>
    </message>
    <message>
        <source>A board needs 64 cells of X, O or -</source>
        <translation>A board needs 64 cells of X, O or -</translation>
    </message>
    <message>
        <source>Text besides the moves was passed over: “%1”</source>
        <translation>Text besides the moves was passed over: “%1”</translation>
    </message>
    <message numerus="yes">
        <source>%Ln variation(s) could not be played to the end. The first: %1</source>
        <translation>
            <numerusform>%Ln variation could not be played to the end. The first: %1</numerusform>
            <numerusform>%Ln variations could not be played to the end. The first: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The file ends in the middle of an entry. All before it was read</source>
        <translation>The file ends in the middle of an entry. All before it was read</translation>
    </message>
    <message>
        <source>There are more moves than the file says. All were read</source>
        <translation>There are more moves than the file says. All were read</translation>
    </message>
    <message>
        <source>The stated result is not the one on the board</source>
        <translation>The stated result is not the one on the board</translation>
    </message>
    <message>
        <source>The side to move is not given. By the count, it is %1</source>
        <translation>The side to move is not given. By the count, it is %1</translation>
    </message>
    <message>
        <source>The side to move is given twice, and differently. %1 was taken</source>
        <translation>The side to move is given twice, and differently. %1 was taken</translation>
    </message>
    <message>
        <source>These moves belong to the other game, and were read as such</source>
        <translation>These moves belong to the other game, and were read as such</translation>
    </message>
    <message>
        <source>Each line was read as a game of its own, but together they could be one</source>
        <translation>Each line was read as a game of its own, but together they could be one</translation>
    </message>
    <message>
        <source>The file does not say which encoding it really has, and was read as %1</source>
        <translation>The file does not say which encoding it really has, and was read as %1</translation>
    </message>
    <message>
        <source>The file was read as %1, as it says, but looks like UTF-8</source>
        <translation>The file was read as %1, as it says, but looks like UTF-8</translation>
    </message>
    <message>
        <source>Some of the text is not valid %1, and was replaced</source>
        <translation>Some of the text is not valid %1, and was replaced</translation>
    </message>
    <message>
        <source>Games are not being kept: the library is damaged, and is left as it is (%1)</source>
        <translation>Games are not being kept: the library is damaged, and is left as it is (%1)</translation>
    </message>
    <message>
        <source>The backup could not be written (%1: %2)</source>
        <translation>The backup could not be written (%1: %2)</translation>
    </message>
    <message>
        <source>This cannot be read as a backup of Banmen (%1)</source>
        <translation>This cannot be read as a backup of Banmen (%1)</translation>
    </message>
    <message>
        <source>The backup is from a newer version of Banmen (%1)</source>
        <translation>The backup is from a newer version of Banmen (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln review(s)</source>
        <translation>
            <numerusform>%Ln review</numerusform>
            <numerusform>%Ln reviews</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln exercise(s)</source>
        <translation>
            <numerusform>%Ln exercise</numerusform>
            <numerusform>%Ln exercises</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rated result(s)</source>
        <translation>
            <numerusform>%Ln rated result</numerusform>
            <numerusform>%Ln rated results</numerusform>
        </translation>
    </message>
    <message>
        <source>Restored: %1</source>
        <translation>Restored: %1</translation>
    </message>
    <message>
        <source>The damaged library is kept as %1</source>
        <translation>The damaged library is kept as %1</translation>
    </message>
    <message>
        <source>Some of the file could not be read</source>
        <translation>Some of the file could not be read</translation>
    </message>
    <message>
        <source>Restore it again to add the rest</source>
        <translation>Restore it again to add the rest</translation>
    </message>
    <message>
        <source>Unreadable, and kept untouched: %1</source>
        <translation>Unreadable, and kept untouched: %1</translation>
    </message>
    <message>
        <source>A closing bracket is lost in this encoding, so the file must have another</source>
        <translation>A closing bracket is lost in this encoding, so the file must have another</translation>
    </message>
    <message>
        <source>A move seems to be missing or doubled before the number %1</source>
        <translation>A move seems to be missing or doubled before the number %1</translation>
    </message>
    <message>
        <source>The text goes on without a game for more than the limit of %1 MiB</source>
        <translation>The text goes on without a game for more than the limit of %1 MiB</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solved task(s)</source>
        <translation>
            <numerusform>%Ln solved task</numerusform>
            <numerusform>%Ln solved tasks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) tried</source>
        <translation>
            <numerusform>%Ln puzzle tried</numerusform>
            <numerusform>%Ln puzzles tried</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln repertoire line(s)</source>
        <translation>
            <numerusform>%Ln repertoire line</numerusform>
            <numerusform>%Ln repertoire lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) of your own</source>
        <translation>
            <numerusform>%Ln name of your own</numerusform>
            <numerusform>%Ln names of your own</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) of lessons, puzzles or the repertoire</source>
        <translation>
            <numerusform>%Ln record of lessons, puzzles or the repertoire</numerusform>
            <numerusform>%Ln records of lessons, puzzles or the repertoire</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick one of the marked points</source>
        <translation>Pick one of the marked points</translation>
    </message>
    <message>
        <source>Soosõrv-8</source>
        <translation>Soosõrv-8</translation>
    </message>
    <message>
        <source>Name how many fifth stones Black must offer. More favour White, and your opponent may then swap.</source>
        <translation>Name how many fifth stones Black must offer. More favour White, and your opponent may then swap.</translation>
    </message>
    <message numerus="yes">
        <source>Take the colour that you like better. Black must offer %n fifth stone(s).</source>
        <translation>
            <numerusform>Take the colour that you like better. Black must offer %n fifth stone.</numerusform>
            <numerusform>Take the colour that you like better. Black must offer %n fifth stones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark point %1 of %2 for the fifth stone. White will pick one, so all should be good.</source>
        <translation>Mark point %1 of %2 for the fifth stone. White will pick one, so all should be good.</translation>
    </message>
    <message>
        <source>Place stone 2, a white one, inside the marked area. You place stone 3 as well.</source>
        <translation>Place stone 2, a white one, inside the marked area. You place stone 3 as well.</translation>
    </message>
    <message>
        <source>Place stone 4 anywhere. You then name the number of fifth stones.</source>
        <translation>Place stone 4 anywhere. You then name the number of fifth stones.</translation>
    </message>
    <message>
        <source>The CPU is naming the number of fifth stones.</source>
        <translation>The CPU is naming the number of fifth stones.</translation>
    </message>
    <message>
        <source>The CPU is offering the fifth stones.</source>
        <translation>The CPU is offering the fifth stones.</translation>
    </message>
    <message>
        <source>The CPU is picking one of the fifth stones.</source>
        <translation>The CPU is picking one of the fifth stones.</translation>
    </message>
    <message>
        <source>“%1” is not among your engines. Add it, or choose another player</source>
        <translation>“%1” is not among your engines. Add it, or choose another player</translation>
    </message>
    <message>
        <source>%1 cannot start from a set-up position</source>
        <translation>%1 cannot start from a set-up position</translation>
    </message>
    <message>
        <source>%1 could not be started. Check its command</source>
        <translation>%1 could not be started. Check its command</translation>
    </message>
    <message>
        <source>%1 gave no answer in time, and was stopped</source>
        <translation>%1 gave no answer in time, and was stopped</translation>
    </message>
    <message>
        <source>%1 has ended unexpectedly</source>
        <translation>%1 has ended unexpectedly</translation>
    </message>
    <message>
        <source>%1 answered “%2”, which is no legal move</source>
        <translation>%1 answered “%2”, which is no legal move</translation>
    </message>
    <message>
        <source>%1 refused the command “%2”</source>
        <translation>%1 refused the command “%2”</translation>
    </message>
    <message>
        <source>%1 would resign</source>
        <translation>%1 would resign</translation>
    </message>
    <message>
        <source>Other engine</source>
        <translation>Other engine</translation>
    </message>
    <message>
        <source>Deleted the move and all that follows it. Undo brings it back</source>
        <translation>Deleted the move and all that follows it. Undo brings it back</translation>
    </message>
    <message>
        <source>Copied all that follows this position</source>
        <translation>Copied all that follows this position</translation>
    </message>
    <message>
        <source>Pasted, without the moves that cannot be played here</source>
        <translation>Pasted, without the moves that cannot be played here</translation>
    </message>
    <message>
        <source>None of the copied moves can be played here</source>
        <translation>None of the copied moves can be played here</translation>
    </message>
    <message>
        <source>Added the line to the record</source>
        <translation>Added the line to the record</translation>
    </message>
    <message>
        <source>Click a point to label it. F2 ends this</source>
        <translation>Click a point to label it. F2 ends this</translation>
    </message>
    <message>
        <source>Copied the picture</source>
        <translation>Copied the picture</translation>
    </message>
    <message>
        <source>The library is empty, so it was not backed up over %1. Restore that file, or choose another name</source>
        <translation>The library is empty, so it was not backed up over %1. Restore that file, or choose another name</translation>
    </message>
    <message>
        <source>The rows of the diagram do not make a square board of 9 to 20 lines</source>
        <translation>The rows of the diagram do not make a square board of 9 to 20 lines</translation>
    </message>
    <message>
        <source>Text outside the games was passed over, first in line %1: “%2”</source>
        <translation>Text outside the games was passed over, first in line %1: “%2”</translation>
    </message>
    <message>
        <source>the moves</source>
        <translation>the moves</translation>
    </message>
    <message>
        <source>the starting position</source>
        <translation>the starting position</translation>
    </message>
    <message>
        <source>the size of the board</source>
        <translation>the size of the board</translation>
    </message>
    <message>
        <source>the rule</source>
        <translation>the rule</translation>
    </message>
    <message>
        <source>the result</source>
        <translation>the result</translation>
    </message>
    <message>
        <source>variations</source>
        <translation>variations</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>comments</translation>
    </message>
    <message>
        <source>labels and marks</source>
        <translation>labels and marks</translation>
    </message>
    <message>
        <source>other SGF properties</source>
        <translation>other SGF properties</translation>
    </message>
    <message>
        <source>the players&apos; names</source>
        <translation>the players&apos; names</translation>
    </message>
    <message>
        <source>the event</source>
        <translation>the event</translation>
    </message>
    <message>
        <source>the date</source>
        <translation>the date</translation>
    </message>
    <message>
        <source>the opening&apos;s swaps and offers</source>
        <translation>the opening&apos;s swaps and offers</translation>
    </message>
    <message>
        <source>which opening moves were given</source>
        <translation>which opening moves were given</translation>
    </message>
    <message>
        <source>the CPU&apos;s level</source>
        <translation>the CPU&apos;s level</translation>
    </message>
    <message>
        <source>the clocks</source>
        <translation>the clocks</translation>
    </message>
    <message>
        <source>the mark as assisted</source>
        <translation>the mark as assisted</translation>
    </message>
    <message>
        <source>The text is written in UTF-8, which RenLib will misread.</source>
        <translation>The text is written in UTF-8, which RenLib will misread.</translation>
    </message>
    <message>
        <source>The file that would be replaced holds several games, and all of them would go.</source>
        <translation>The file that would be replaced holds several games, and all of them would go.</translation>
    </message>
    <message>
        <source>The file that would be replaced has parts that Banmen cannot read, and they would go.</source>
        <translation>The file that would be replaced has parts that Banmen cannot read, and they would go.</translation>
    </message>
    <message>
        <source>The file that would be replaced has details that Banmen does not keep, such as times or scores.</source>
        <translation>The file that would be replaced has details that Banmen does not keep, such as times or scores.</translation>
    </message>
    <message>
        <source>%1 does not keep: %2.</source>
        <translation>%1 does not keep: %2.</translation>
    </message>
    <message>
        <source>Both players passed</source>
        <translation>Both players passed</translation>
    </message>
    <message>
        <source>That point, or one that makes the same shape, is on offer already</source>
        <translation>That point, or one that makes the same shape, is on offer already</translation>
    </message>
    <message>
        <source>The last move was a pass</source>
        <translation>The last move was a pass</translation>
    </message>
    <message>
        <source>The game stays as it was played, so this is now a copy of it</source>
        <translation>The game stays as it was played, so this is now a copy of it</translation>
    </message>
    <message>
        <source>The game is over, so this move is a variation</source>
        <translation>The game is over, so this move is a variation</translation>
    </message>
    <message>
        <source>The change counts from the next game, or after Undo</source>
        <translation>The change counts from the next game, or after Undo</translation>
    </message>
    <message>
        <source>The moves that followed the earlier choice are kept in History</source>
        <translation>The moves that followed the earlier choice are kept in History</translation>
    </message>
    <message>
        <source>This game is in History already</source>
        <translation>This game is in History already</translation>
    </message>
    <message>
        <source>The file would open as a win for the other side.</source>
        <translation>The file would open as a win for the other side.</translation>
    </message>
    <message>
        <source>Nobody may pass in the first three moves, or while an opening rule holds</source>
        <translation>Nobody may pass in the first three moves, or while an opening rule holds</translation>
    </message>
    <message>
        <source>The game is kept in History</source>
        <translation>The game is kept in History</translation>
    </message>
    <message>
        <source>Play the move that you have in mind</source>
        <translation>Play the move that you have in mind</translation>
    </message>
    <message>
        <source>It is neither a book of Edax 4 nor a database of Rapfi or Yixin-Board</source>
        <translation>It is neither a book of Edax 4 nor a database of Rapfi or Yixin-Board</translation>
    </message>
    <message>
        <source>The book is damaged or cut short</source>
        <translation>The book is damaged or cut short</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 GiB or %2 positions</source>
        <translation>It is larger than the limit of %1 GiB or %2 positions</translation>
    </message>
    <message>
        <source>It holds no values for a board and a rule that Banmen has</source>
        <translation>It holds no values for a board and a rule that Banmen has</translation>
    </message>
    <message>
        <source>These values are from a newer version of Banmen, and are left as they are (%1)</source>
        <translation>These values are from a newer version of Banmen, and are left as they are (%1)</translation>
    </message>
    <message>
        <source>These values are damaged, and cannot be used. Remove them in Settings, and restore a backup or import the book again (%1)</source>
        <translation>These values are damaged, and cannot be used. Remove them in Settings, and restore a backup or import the book again (%1)</translation>
    </message>
    <message>
        <source>Values cannot be stored. The disk may be full, or the folder read-only (%1: %2)</source>
        <translation>Values cannot be stored. The disk may be full, or the folder read-only (%1: %2)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln repertoire note(s)</source>
        <translation>
            <numerusform>%Ln repertoire note</numerusform>
            <numerusform>%Ln repertoire notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln analysed position(s)</source>
        <translation>
            <numerusform>%Ln analysed position</numerusform>
            <numerusform>%Ln analysed positions</numerusform>
        </translation>
    </message>
    <message>
        <source>the remembered values</source>
        <translation>the remembered values</translation>
    </message>
    <message>
        <source>The values and their lines are in the tree. Undo takes them out again</source>
        <translation>The values and their lines are in the tree. Undo takes them out again</translation>
    </message>
    <message>
        <source>The engine has yet to analyse this position</source>
        <translation>The engine has yet to analyse this position</translation>
    </message>
    <message>
        <source>RIF rule</source>
        <translation>RIF rule</translation>
    </message>
    <message>
        <source>Yamaguchi</source>
        <translation>Yamaguchi</translation>
    </message>
    <message numerus="yes">
        <source>Place stone 4 anywhere. Black must then offer %n fifth stone(s).</source>
        <translation>
            <numerusform>Place stone 4 anywhere. Black must then offer %n fifth stone.</numerusform>
            <numerusform>Place stone 4 anywhere. Black must then offer %n fifth stones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Place stone 3 inside the marked area. You then name the number of fifth stones.</source>
        <translation>Place stone 3 inside the marked area. You then name the number of fifth stones.</translation>
    </message>
    <message>
        <source>Ask again for the move.</source>
        <translation>Ask again for the move.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) of study</source>
        <translation>
            <numerusform>%Ln record of study</numerusform>
            <numerusform>%Ln records of study</numerusform>
        </translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Beginner</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Novice</translation>
    </message>
    <message>
        <source>Casual player</source>
        <translation>Casual player</translation>
    </message>
    <message>
        <source>Keen player</source>
        <translation>Keen player</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Club player</translation>
    </message>
    <message>
        <source>Strong player</source>
        <translation>Strong player</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>Grandmaster</source>
        <translation>Grandmaster</translation>
    </message>
    <message>
        <source>Full strength</source>
        <translation>Full strength</translation>
    </message>
    <message numerus="yes">
        <source>%1 with %n corner(s) for you</source>
        <translation>
            <numerusform>%1 with %n corner for you</numerusform>
            <numerusform>%1 with %n corners for you</numerusform>
        </translation>
    </message>
    <message>
        <source>A set can have at most %1 problems</source>
        <translation>A set can have at most %1 problems</translation>
    </message>
    <message>
        <source>There is nothing to solve, since the game has not begun or is over</source>
        <translation>There is nothing to solve, since the game has not begun or is over</translation>
    </message>
    <message>
        <source>“%1” is no goal for this position</source>
        <translation>“%1” is no goal for this position</translation>
    </message>
    <message>
        <source>It is not a file of results that Banmen has saved, or it is damaged</source>
        <translation>It is not a file of results that Banmen has saved, or it is damaged</translation>
    </message>
    <message>
        <source>A newer version of Banmen has saved these results</source>
        <translation>A newer version of Banmen has saved these results</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem set(s)</source>
        <translation>
            <numerusform>%Ln problem set</numerusform>
            <numerusform>%Ln problem sets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) tried</source>
        <translation>
            <numerusform>%Ln problem tried</numerusform>
            <numerusform>%Ln problems tried</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln further player(s)</source>
        <translation>
            <numerusform>%Ln further player</numerusform>
            <numerusform>%Ln further players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problem</numerusform>
            <numerusform>%Ln problems</numerusform>
        </translation>
    </message>
    <message>
        <source>Programs lay out .pos files differently. One from Yixin-Board opens as the mirror image of the game</source>
        <translation>Programs lay out .pos files differently. One from Yixin-Board opens as the mirror image of the game</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draft(s)</source>
        <translation>
            <numerusform>%Ln draft</numerusform>
            <numerusform>%Ln drafts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OpeningNames</name>
    <message>
        <source>Kansei (D1)</source>
        <translation>Kansei (D1)</translation>
    </message>
    <message>
        <source>Keigetsu (D2)</source>
        <translation>Keigetsu (D2)</translation>
    </message>
    <message>
        <source>Sosei (D3)</source>
        <translation>Sosei (D3)</translation>
    </message>
    <message>
        <source>Kagetsu (D4)</source>
        <translation>Kagetsu (D4)</translation>
    </message>
    <message>
        <source>Zangetsu (D5)</source>
        <translation>Zangetsu (D5)</translation>
    </message>
    <message>
        <source>Ugetsu (D6)</source>
        <translation>Ugetsu (D6)</translation>
    </message>
    <message>
        <source>Kinsei (D7)</source>
        <translation>Kinsei (D7)</translation>
    </message>
    <message>
        <source>Shogetsu (D8)</source>
        <translation>Shogetsu (D8)</translation>
    </message>
    <message>
        <source>Kyugetsu (D9)</source>
        <translation>Kyugetsu (D9)</translation>
    </message>
    <message>
        <source>Shingetsu (D10)</source>
        <translation>Shingetsu (D10)</translation>
    </message>
    <message>
        <source>Zuisei (D11)</source>
        <translation>Zuisei (D11)</translation>
    </message>
    <message>
        <source>Sangetsu (D12)</source>
        <translation>Sangetsu (D12)</translation>
    </message>
    <message>
        <source>Yusei (D13)</source>
        <translation>Yusei (D13)</translation>
    </message>
    <message>
        <source>Chosei (I1)</source>
        <translation>Chosei (I1)</translation>
    </message>
    <message>
        <source>Kyogetsu (I2)</source>
        <translation>Kyogetsu (I2)</translation>
    </message>
    <message>
        <source>Kosei (I3)</source>
        <translation>Kosei (I3)</translation>
    </message>
    <message>
        <source>Suigetsu (I4)</source>
        <translation>Suigetsu (I4)</translation>
    </message>
    <message>
        <source>Ryusei (I5)</source>
        <translation>Ryusei (I5)</translation>
    </message>
    <message>
        <source>Ungetsu (I6)</source>
        <translation>Ungetsu (I6)</translation>
    </message>
    <message>
        <source>Hogetsu (I7)</source>
        <translation>Hogetsu (I7)</translation>
    </message>
    <message>
        <source>Rangetsu (I8)</source>
        <translation>Rangetsu (I8)</translation>
    </message>
    <message>
        <source>Gingetsu (I9)</source>
        <translation>Gingetsu (I9)</translation>
    </message>
    <message>
        <source>Myojo (I10)</source>
        <translation>Myojo (I10)</translation>
    </message>
    <message>
        <source>Shagetsu (I11)</source>
        <translation>Shagetsu (I11)</translation>
    </message>
    <message>
        <source>Meigetsu (I12)</source>
        <translation>Meigetsu (I12)</translation>
    </message>
    <message>
        <source>Suisei (I13)</source>
        <translation>Suisei (I13)</translation>
    </message>
    <message>
        <source>Perpendicular opening</source>
        <translation>Perpendicular opening</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>Tiger</translation>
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
        <translation>Cat</translation>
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
        <translation>Horse</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Rabbit</translation>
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
        <translation>Diagonal opening</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>Cow</translation>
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
        <translation>Snake</translation>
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
        <translation>Parallel opening</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Mouse</translation>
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
        <translation>Othello</translation>
    </message>
    <message>
        <source>Type where your disc goes: its row, then its column (1–8)</source>
        <translation>Type where your disc goes: its row, then its column (1–8)</translation>
    </message>
    <message>
        <source>f5 or 56</source>
        <translation>f5 or 56</translation>
    </message>
    <message>
        <source>Mark stable discs</source>
        <translation>Mark stable discs</translation>
    </message>
</context>
<context>
    <name>PlanWords</name>
    <message>
        <source>Play a game, and review it</source>
        <translation>Play a game, and review it</translation>
    </message>
    <message>
        <source>Its mistakes decide what comes next</source>
        <translation>Its mistakes decide what comes next</translation>
    </message>
    <message>
        <source>Review your game</source>
        <translation>Review your game</translation>
    </message>
    <message>
        <source>See where it turned, and try those moves again</source>
        <translation>See where it turned, and try those moves again</translation>
    </message>
    <message>
        <source>Play %1, and review the game</source>
        <translation>Play %1, and review the game</translation>
    </message>
    <message>
        <source>Win to reach %1</source>
        <translation>Win to reach %1</translation>
    </message>
    <message>
        <source>“%1” costs you most</source>
        <translation>“%1” costs you most</translation>
    </message>
    <message>
        <source>On what you have learned so far</source>
        <translation>On what you have learned so far</translation>
    </message>
    <message>
        <source>At your level</source>
        <translation>At your level</translation>
    </message>
    <message>
        <source>How to play %1</source>
        <translation>How to play %1</translation>
    </message>
    <message>
        <source>The rules, in a few moves</source>
        <translation>The rules, in a few moves</translation>
    </message>
    <message numerus="yes">
        <source>Practise %n position(s)</source>
        <translation>
            <numerusform>Practise %n position</numerusform>
            <numerusform>Practise %n positions</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed them before</source>
        <translation>You missed them before</translation>
    </message>
    <message>
        <source>Go through your lines</source>
        <translation>Go through your lines</translation>
    </message>
    <message numerus="yes">
        <source>Go through %n line(s)</source>
        <translation>
            <numerusform>Go through %n line</numerusform>
            <numerusform>Go through %n lines</numerusform>
        </translation>
    </message>
    <message>
        <source>From your repertoire</source>
        <translation>From your repertoire</translation>
    </message>
    <message numerus="yes">
        <source>Play out %n ending(s)</source>
        <translation>
            <numerusform>Play out %n ending</numerusform>
            <numerusform>Play out %n endings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %n win(s) by fours</source>
        <translation>
            <numerusform>Read %n win by fours</numerusform>
            <numerusform>Read %n wins by fours</numerusform>
        </translation>
    </message>
    <message>
        <source>The course is done, so this keeps you sharp</source>
        <translation>The course is done, so this keeps you sharp</translation>
    </message>
    <message>
        <source>Five puzzles</source>
        <translation>Five puzzles</translation>
    </message>
    <message numerus="yes">
        <source>Five puzzles: %n to go</source>
        <translation>
            <numerusform>Five puzzles: %n to go</numerusform>
            <numerusform>Five puzzles: %n to go</numerusform>
        </translation>
    </message>
    <message>
        <source>A mix of the chapter&apos;s lessons</source>
        <translation>A mix of the chapter&apos;s lessons</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Lesson %1: %2</translation>
    </message>
    <message>
        <source>Next in the course</source>
        <translation>Next in the course</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) left to solve</source>
        <translation>
            <numerusform>%n task left to solve</numerusform>
            <numerusform>%n tasks left to solve</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>First</source>
        <translation>First</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Second</translation>
    </message>
</context>
<context>
    <name>ProblemMessages</name>
    <message>
        <source>Win</source>
        <translation>Win</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Defend</translation>
    </message>
    <message>
        <source>Get the best score</source>
        <translation>Get the best score</translation>
    </message>
    <message>
        <source>Win by fours</source>
        <translation>Win by fours</translation>
    </message>
    <message>
        <source>Which points are forbidden?</source>
        <translation>Which points are forbidden?</translation>
    </message>
    <message>
        <source>Find the best move</source>
        <translation>Find the best move</translation>
    </message>
    <message>
        <source>%1 to play and win.</source>
        <translation>%1 to play and win.</translation>
    </message>
    <message>
        <source>%1 to play and stop the attack.</source>
        <translation>%1 to play and stop the attack.</translation>
    </message>
    <message>
        <source>%1 to play, and get the best score.</source>
        <translation>%1 to play, and get the best score.</translation>
    </message>
    <message>
        <source>%1 to play and win by fours alone.</source>
        <translation>%1 to play and win by fours alone.</translation>
    </message>
    <message>
        <source>Which points are forbidden to Black?</source>
        <translation>Which points are forbidden to Black?</translation>
    </message>
    <message>
        <source>%1 to play. Find the best move.</source>
        <translation>%1 to play. Find the best move.</translation>
    </message>
    <message>
        <source>Banmen has found no solution.</source>
        <translation>Banmen has found no solution.</translation>
    </message>
    <message>
        <source>Also right: %1</source>
        <translation>Also right: %1</translation>
    </message>
    <message>
        <source>%1 (double three)</source>
        <translation>%1 (double three)</translation>
    </message>
    <message>
        <source>%1 (double four)</source>
        <translation>%1 (double four)</translation>
    </message>
    <message>
        <source>%1 (overline)</source>
        <translation>%1 (overline)</translation>
    </message>
    <message>
        <source>No point is forbidden.</source>
        <translation>No point is forbidden.</translation>
    </message>
    <message>
        <source>The rules give another answer: %1</source>
        <translation>The rules give another answer: %1</translation>
    </message>
    <message>
        <source>No move reaches this goal.</source>
        <translation>No move reaches this goal.</translation>
    </message>
    <message>
        <source>Banmen can neither confirm nor refute this answer.</source>
        <translation>Banmen can neither confirm nor refute this answer.</translation>
    </message>
    <message>
        <source>There is more than one solution. These work too: %1</source>
        <translation>There is more than one solution. These work too: %1</translation>
    </message>
    <message>
        <source>Banmen&apos;s solution begins with: %1</source>
        <translation>Banmen&apos;s solution begins with: %1</translation>
    </message>
    <message>
        <source>%1, later in the solution,</source>
        <translation>%1, later in the solution,</translation>
    </message>
    <message>
        <source>%1 does not reach the goal.</source>
        <translation>%1 does not reach the goal.</translation>
    </message>
    <message>
        <source>%1 does not seem to reach the goal.</source>
        <translation>%1 does not seem to reach the goal.</translation>
    </message>
    <message>
        <source>The best reply is %1.</source>
        <translation>The best reply is %1.</translation>
    </message>
    <message>
        <source>Problem %1: %2</source>
        <translation>Problem %1: %2</translation>
    </message>
    <message>
        <source>Problem %1, “%2”: %3</source>
        <translation>Problem %1, “%2”: %3</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>With help</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Solved</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Not solved</translation>
    </message>
    <message>
        <source>1 try</source>
        <translation>1 try</translation>
    </message>
    <message>
        <source>%1 tries</source>
        <translation>%1 tries</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Player %1</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>A name can have at most %1 characters.</translation>
    </message>
    <message>
        <source>Another player has this name.</source>
        <translation>Another player has this name.</translation>
    </message>
    <message>
        <source>A removed player has this name. Bring them back, or rename them.</source>
        <translation>A removed player has this name. Bring them back, or rename them.</translation>
    </message>
    <message>
        <source>One player must stay. Add another first.</source>
        <translation>One player must stay. Add another first.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Type a name first.</translation>
    </message>
    <message>
        <source>Every move loses by force here.</source>
        <translation>Every move loses by force here.</translation>
    </message>
    <message>
        <source>Not solved, despite help</source>
        <translation>Not solved, despite help</translation>
    </message>
</context>
<context>
    <name>ResultsTable</name>
    <message>
        <source>Player</source>
        <translation>Player</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Title</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Solved</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>With help</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Tries</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Seconds</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>Missed by</translation>
    </message>
</context>
<context>
    <name>ReviewSummary</name>
    <message>
        <source>Well done: move %1 was the best answer to a mistake.</source>
        <translation>Well done: move %1 was the best answer to a mistake.</translation>
    </message>
    <message numerus="yes">
        <source>Well done: %n good move(s) in a row, from move %1 to move %2.</source>
        <translation>
            <numerusform>Well done: %n good move in a row, from move %1 to move %2.</numerusform>
            <numerusform>Well done: %n good moves in a row, from move %1 to move %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done: move %1 was the best move.</source>
        <translation>Well done: move %1 was the best move.</translation>
    </message>
    <message>
        <source>Lessons for %1</source>
        <translation>Lessons for %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: move(s) %2</source>
        <translation>
            <numerusform>%1: move %2</numerusform>
            <numerusform>%1: moves %2</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between move numbers</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>No mistakes.</translation>
    </message>
    <message>
        <source>No one idea explains the mistakes. The first is move %1.</source>
        <translation>No one idea explains the mistakes. The first is move %1.</translation>
    </message>
    <message>
        <source>How %1 wins</source>
        <translation>How %1 wins</translation>
    </message>
    <message>
        <source>From move %1: %2</source>
        <translation>From move %1: %2</translation>
    </message>
    <message>
        <source>The last chance to stop it was move %1: %2 instead of %3.</source>
        <translation>The last chance to stop it was move %1: %2 instead of %3.</translation>
    </message>
    <message>
        <source>Your repertoire as %1</source>
        <translation>Your repertoire as %1</translation>
    </message>
    <message>
        <source>The game follows it to the end of a line, at move %1.</source>
        <translation>The game follows it to the end of a line, at move %1.</translation>
    </message>
    <message>
        <source>You left it at move %1, with %2. You had prepared %3.</source>
        <translation>You left it at move %1, with %2. You had prepared %3.</translation>
    </message>
    <message>
        <source>Your opponent left it at move %1, with %2. You had prepared for %3.</source>
        <translation>Your opponent left it at move %1, with %2. You had prepared for %3.</translation>
    </message>
    <message>
        <source>No last chance was found. The loss is first proved at move %1.</source>
        <translation>No last chance was found. The loss is first proved at move %1.</translation>
    </message>
    <message>
        <source>No big mistake. The game slipped away from move %1 on.</source>
        <translation>No big mistake. The game slipped away from move %1 on.</translation>
    </message>
</context>
<context>
    <name>SelectionWords</name>
    <message>
        <source>%1 as %2</source>
        <translation>%1 as %2</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Imported</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>Played here</translation>
    </message>
    <message>
        <source>CPU games too</source>
        <translation>CPU games too</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>All players</translation>
    </message>
</context>
<context>
    <name>SolverMessages</name>
    <message>
        <source>%1: win by fours (VCF)</source>
        <translation>%1: win by fours (VCF)</translation>
    </message>
    <message>
        <source>%1: win by threats (VCT)</source>
        <translation>%1: win by threats (VCT)</translation>
    </message>
    <message>
        <source>Defences to %1&apos;s VCF</source>
        <translation>Defences to %1&apos;s VCF</translation>
    </message>
    <message>
        <source>Defences to %1&apos;s VCT</source>
        <translation>Defences to %1&apos;s VCT</translation>
    </message>
    <message>
        <source>The exact score of each move</source>
        <translation>The exact score of each move</translation>
    </message>
    <message>
        <source>%1 has no win by fours. That is proved.</source>
        <translation>%1 has no win by fours. That is proved.</translation>
    </message>
    <message>
        <source>No win by threats was found for %1. That does not prove that there is none.</source>
        <translation>No win by threats was found for %1. That does not prove that there is none.</translation>
    </message>
    <message>
        <source>With perfect play, %1 scores %2: %3</source>
        <translation>With perfect play, %1 scores %2: %3</translation>
    </message>
    <message>
        <source>%1 wins: %2</source>
        <translation>%1 wins: %2</translation>
    </message>
    <message>
        <source>If it were %1&apos;s move, this would win: %2</source>
        <translation>If it were %1&apos;s move, this would win: %2</translation>
    </message>
    <message>
        <source>No move stops it. That is proved.</source>
        <translation>No move stops it. That is proved.</translation>
    </message>
    <message>
        <source>No one move stops it.</source>
        <translation>No one move stops it.</translation>
    </message>
    <message>
        <source>These leave no win by fours: %1</source>
        <translation>These leave no win by fours: %1</translation>
    </message>
    <message>
        <source>After these, no win was found, though there may be one: %1</source>
        <translation>After these, no win was found, though there may be one: %1</translation>
    </message>
    <message>
        <source>These fours put it off: %1</source>
        <translation>These fours put it off: %1</translation>
    </message>
    <message>
        <source>Proved earlier: %1 for %2, by %3</source>
        <translation>Proved earlier: %1 for %2, by %3</translation>
    </message>
    <message>
        <source>Proved earlier: %1 wins, by %2</source>
        <translation>Proved earlier: %1 wins, by %2</translation>
    </message>
</context>
<context>
    <name>SquareWords</name>
    <message>
        <source>empty</source>
        <translation>empty</translation>
    </message>
    <message>
        <source>legal move</source>
        <translation>legal move</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>last move</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>forbidden</translation>
    </message>
    <message>
        <source>winning line</source>
        <translation>winning line</translation>
    </message>
    <message>
        <source>on offer</source>
        <translation>on offer</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>marked</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>suggested</translation>
    </message>
    <message>
        <source>stable</source>
        <translation>stable</translation>
    </message>
    <message>
        <source>threat by %1</source>
        <translation>threat by %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>marked as good</source>
        <translation>marked as good</translation>
    </message>
    <message>
        <source>number %1</source>
        <translation>number %1</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>left out</translation>
    </message>
    <message>
        <source>reference %1</source>
        <translation>reference %1</translation>
    </message>
    <message>
        <source>branch %1</source>
        <translation>branch %1</translation>
    </message>
    <message>
        <source>main line</source>
        <translation>main line</translation>
    </message>
    <message>
        <source>branch %1 from elsewhere in the tree</source>
        <translation>branch %1 from elsewhere in the tree</translation>
    </message>
    <message>
        <source>my repertoire %1</source>
        <translation>my repertoire %1</translation>
    </message>
</context>
<context>
    <name>TaskWords</name>
    <message>
        <source>Checking…</source>
        <translation>Checking…</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Right</translation>
    </message>
    <message>
        <source>That does not hold</source>
        <translation>That does not hold</translation>
    </message>
    <message>
        <source>That is not the way to win</source>
        <translation>That is not the way to win</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>There is a better move</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>Well done</translation>
    </message>
    <message>
        <source>That is the best move</source>
        <translation>That is the best move</translation>
    </message>
    <message>
        <source>That is a good move</source>
        <translation>That is a good move</translation>
    </message>
    <message>
        <source>The best move is %1</source>
        <translation>The best move is %1</translation>
    </message>
    <message>
        <source>Choose one of the lettered moves.</source>
        <translation>Choose one of the lettered moves.</translation>
    </message>
    <message>
        <source>That is in your repertoire too, but this line goes another way.</source>
        <translation>That is in your repertoire too, but this line goes another way.</translation>
    </message>
    <message>
        <source>Not that one. Try the ring at %1.</source>
        <translation>Not that one. Try the ring at %1.</translation>
    </message>
    <message>
        <source>Your opponent must pass. Play again.</source>
        <translation>Your opponent must pass. Play again.</translation>
    </message>
    <message>
        <source>Your opponent has played %1. Go on to the win.</source>
        <translation>Your opponent has played %1. Go on to the win.</translation>
    </message>
    <message>
        <source>Play the ring at %1.</source>
        <translation>Play the ring at %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>After %1, the winning chances of %2 are about %3. Another move leaves them more even.</source>
        <translation>After %1, the winning chances of %2 are about %3. Another move leaves them more even.</translation>
    </message>
    <message>
        <source>After %1, Banmen finds no forced win.</source>
        <translation>After %1, Banmen finds no forced win.</translation>
    </message>
    <message>
        <source>The best reply is %1.</source>
        <translation>The best reply is %1.</translation>
    </message>
    <message>
        <source>Your way wins too. To see the lesson&apos;s, try again and ask for the answer.</source>
        <translation>Your way wins too. To see the lesson&apos;s, try again and ask for the answer.</translation>
    </message>
    <message>
        <source>Your opponent has blocked at %1, and still threatens to win. Go on defending.</source>
        <translation>Your opponent has blocked at %1, and still threatens to win. Go on defending.</translation>
    </message>
    <message>
        <source>Count it out</source>
        <translation>Count it out</translation>
    </message>
    <message>
        <source>The count is %1</source>
        <translation>The count is %1</translation>
    </message>
    <message>
        <source>It is not %1. Add each of your moves and its flips, and subtract your opponent&apos;s flips.</source>
        <translation>It is not %1. Add each of your moves and its flips, and subtract your opponent&apos;s flips.</translation>
    </message>
    <message>
        <source>After %1, there is no win by fours.</source>
        <translation>After %1, there is no win by fours.</translation>
    </message>
    <message>
        <source>You cannot play there now. Remember your own stones, and those that blocked them.</source>
        <translation>You cannot play there now. Remember your own stones, and those that blocked them.</translation>
    </message>
    <message>
        <source>You could still win after that, but there is a much quicker way.</source>
        <translation>You could still win after that, but there is a much quicker way.</translation>
    </message>
    <message>
        <source>Forbidden points</source>
        <translation>Forbidden points</translation>
    </message>
    <message>
        <source>That works too, but this problem asks for another move.</source>
        <translation>That works too, but this problem asks for another move.</translation>
    </message>
    <message>
        <source>Not yet. At least one point is missing.</source>
        <translation>Not yet. At least one point is missing.</translation>
    </message>
    <message>
        <source>Not yet. At least one mark is wrong.</source>
        <translation>Not yet. At least one mark is wrong.</translation>
    </message>
    <message>
        <source>That is not the answer</source>
        <translation>That is not the answer</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>The answer</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>The answer is %1</translation>
    </message>
    <message>
        <source>Click each of them, and then Check. There may be none.</source>
        <translation>Click each of them, and then Check. There may be none.</translation>
    </message>
    <message>
        <source>Right so far. Go on.</source>
        <translation>Right so far. Go on.</translation>
    </message>
    <message>
        <source>This problem asks for another move.</source>
        <translation>This problem asks for another move.</translation>
    </message>
    <message>
        <source>That may win too, but Banmen cannot prove it. Look for a surer way.</source>
        <translation>That may win too, but Banmen cannot prove it. Look for a surer way.</translation>
    </message>
</context>
<context>
    <name>ValueMessages</name>
    <message>
        <source>Win</source>
        <translation>Win</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Loss</translation>
    </message>
    <message>
        <source>book</source>
        <translation>book</translation>
    </message>
    <message>
        <source>proved</source>
        <translation>proved</translation>
    </message>
    <message>
        <source>backed up</source>
        <translation>backed up</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>depth %1</translation>
    </message>
    <message>
        <source>Banmen&apos;s book</source>
        <translation>Banmen&apos;s book</translation>
    </message>
    <message>
        <source>My analysis</source>
        <translation>My analysis</translation>
    </message>
    <message>
        <source>backed up from later positions</source>
        <translation>backed up from later positions</translation>
    </message>
    <message>
        <source>not checked by Banmen</source>
        <translation>not checked by Banmen</translation>
    </message>
    <message>
        <source>in Rapfi&apos;s points</source>
        <translation>in Rapfi&apos;s points</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message numerus="yes">
        <source>%Ln position(s)</source>
        <translation>
            <numerusform>%Ln position</numerusform>
            <numerusform>%Ln positions</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was not imported. %2</source>
        <translation>%1 was not imported. %2</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln position(s) from %1</source>
        <translation>
            <numerusform>Imported %Ln position from %1</numerusform>
            <numerusform>Imported %Ln positions from %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln position(s) of a board or a rule that Banmen does not have</source>
        <translation>
            <numerusform>Left out %Ln position of a board or a rule that Banmen does not have</numerusform>
            <numerusform>Left out %Ln positions of a board or a rule that Banmen does not have</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Answers: %1</translation>
    </message>
    <message>
        <source>Score sheet: %1</source>
        <translation>Score sheet: %1</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Event</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>Discs</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Rule</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Result</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Round</translation>
    </message>
    <message>
        <source>Opening rule</source>
        <translation>Opening rule</translation>
    </message>
</context>
<context>
    <name>banmen::AboutDialog</name>
    <message>
        <source>About Banmen</source>
        <translation>About Banmen</translation>
    </message>
    <message>
        <source>Othello and Gomoku, with a coach. Free software under the MIT licence. Othello is a trademark of its owner.</source>
        <translation>Othello and Gomoku, with a coach. Free software under the MIT licence. Othello is a trademark of its owner.</translation>
    </message>
    <message>
        <source>Banmen is built with these libraries. The file LIBRARIES.txt, which comes with it, has the details.</source>
        <translation>Banmen is built with these libraries. The file LIBRARIES.txt, which comes with it, has the details.</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Libraries</translation>
    </message>
    <message>
        <source>%1 %2, licence: %3</source>
        <translation>%1 %2, licence: %3</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Source: %1</translation>
    </message>
</context>
<context>
    <name>banmen::AnalyseHeader</name>
    <message>
        <source>Go back</source>
        <translation>Go back</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Play from here</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Set up</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Open</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Share</translation>
    </message>
    <message>
        <source>Edit details</source>
        <translation>Edit details</translation>
    </message>
    <message>
        <source>Open my draft</source>
        <translation>Open my draft</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Discard…</translation>
    </message>
    <message>
        <source>An empty board</source>
        <translation>An empty board</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>A file…</translation>
    </message>
    <message>
        <source>What I have copied</source>
        <translation>What I have copied</translation>
    </message>
    <message>
        <source>A game in History</source>
        <translation>A game in History</translation>
    </message>
    <message>
        <source>The game on Play</source>
        <translation>The game on Play</translation>
    </message>
    <message>
        <source>A file as reference…</source>
        <translation>A file as reference…</translation>
    </message>
    <message>
        <source>The game with its review, as SGF…</source>
        <translation>The game with its review, as SGF…</translation>
    </message>
    <message>
        <source>A report to print, as PDF…</source>
        <translation>A report to print, as PDF…</translation>
    </message>
    <message>
        <source>Keep my changes</source>
        <translation>Keep my changes</translation>
    </message>
    <message>
        <source>Add to History</source>
        <translation>Add to History</translation>
    </message>
    <message>
        <source>In progress: help here marks it as assisted</source>
        <translation>In progress: help here marks it as assisted</translation>
    </message>
    <message>
        <source>In History</source>
        <translation>In History</translation>
    </message>
    <message>
        <source>Keeps the game in History. A file changes only by Save as</source>
        <translation>Keeps the game in History. A file changes only by Save as</translation>
    </message>
    <message>
        <source>Make a problem</source>
        <translation>Make a problem</translation>
    </message>
</context>
<context>
    <name>banmen::AnalysePage</name>
    <message>
        <source>Tools</source>
        <translation>Tools</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Openings</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solver</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Tree</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Set up</translation>
    </message>
    <message>
        <source>Re&amp;view the game</source>
        <translation>Re&amp;view the game</translation>
    </message>
    <message>
        <source>&amp;Analyse with the engine</source>
        <translation>&amp;Analyse with the engine</translation>
    </message>
    <message>
        <source>&amp;Games from this position</source>
        <translation>&amp;Games from this position</translation>
    </message>
    <message>
        <source>Sol&amp;ver</source>
        <translation>Sol&amp;ver</translation>
    </message>
    <message>
        <source>&amp;Tree diagram</source>
        <translation>&amp;Tree diagram</translation>
    </message>
    <message>
        <source>This game cannot be read</source>
        <translation>This game cannot be read</translation>
    </message>
</context>
<context>
    <name>banmen::AnalysisDialog</name>
    <message>
        <source>Options of the analysis</source>
        <translation>Options of the analysis</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Lines shown</source>
        <translation>Lines shown</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Hash table, in MiB</source>
        <translation>Hash table, in MiB</translation>
    </message>
    <message>
        <source>No time limit (otherwise 30 seconds a position)</source>
        <translation>No time limit (otherwise 30 seconds a position)</translation>
    </message>
</context>
<context>
    <name>banmen::BackupActions</name>
    <message>
        <source>Backing up…</source>
        <translation>Backing up…</translation>
    </message>
    <message>
        <source>Backed up to %1: %2</source>
        <translation>Backed up to %1: %2</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restore</translation>
    </message>
    <message>
        <source>Adding what is missing…</source>
        <translation>Adding what is missing…</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Back up</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Backups</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>All files</translation>
    </message>
    <message>
        <source>Backup of this player only</source>
        <translation>Backup of this player only</translation>
    </message>
    <message>
        <source>Backup of all players</source>
        <translation>Backup of all players</translation>
    </message>
</context>
<context>
    <name>banmen::BoardActions</name>
    <message>
        <source>Copy &amp;as</source>
        <translation>Copy &amp;as</translation>
    </message>
    <message>
        <source>T&amp;urn the board</source>
        <translation>T&amp;urn the board</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Undo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Undo</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Redo</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Redo</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Hint</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>&amp;Save as…</translation>
    </message>
    <message>
        <source>Export a &amp;picture…</source>
        <translation>Export a &amp;picture…</translation>
    </message>
    <message>
        <source>&amp;Copy moves</source>
        <translation>&amp;Copy moves</translation>
    </message>
    <message>
        <source>&amp;Picture</source>
        <translation>&amp;Picture</translation>
    </message>
    <message>
        <source>Picture with move &amp;numbers</source>
        <translation>Picture with move &amp;numbers</translation>
    </message>
    <message>
        <source>Numbered &amp;grid</source>
        <translation>Numbered &amp;grid</translation>
    </message>
    <message>
        <source>&amp;Add to my repertoire…</source>
        <translation>&amp;Add to my repertoire…</translation>
    </message>
    <message>
        <source>Move &amp;numbers</source>
        <translation>Move &amp;numbers</translation>
    </message>
    <message>
        <source>&amp;Weights</source>
        <translation>&amp;Weights</translation>
    </message>
    <message>
        <source>&amp;Rotate clockwise</source>
        <translation>&amp;Rotate clockwise</translation>
    </message>
    <message>
        <source>&amp;Mirror left to right</source>
        <translation>&amp;Mirror left to right</translation>
    </message>
    <message>
        <source>&amp;Usual orientation</source>
        <translation>&amp;Usual orientation</translation>
    </message>
</context>
<context>
    <name>banmen::BoardColumn</name>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Back to the game</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Move</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>Discs</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Black to move</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>White to move</translation>
    </message>
    <message>
        <source>Move %1 · %2</source>
        <translation>Move %1 · %2</translation>
    </message>
    <message>
        <source>Black&apos;s score, in discs</source>
        <translation>Black&apos;s score, in discs</translation>
    </message>
    <message>
        <source>Black&apos;s winning chances</source>
        <translation>Black&apos;s winning chances</translation>
    </message>
</context>
<context>
    <name>banmen::BookOpener</name>
    <message>
        <source>Import a book</source>
        <translation>Import a book</translation>
    </message>
    <message>
        <source>Books of Edax, Rapfi and Yixin-Board</source>
        <translation>Books of Edax, Rapfi and Yixin-Board</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>All files</translation>
    </message>
    <message>
        <source>Another import is still running</source>
        <translation>Another import is still running</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Reading %1…</translation>
    </message>
</context>
<context>
    <name>banmen::BooksDialog</name>
    <message>
        <source>Imported books</source>
        <translation>Imported books</translation>
    </message>
    <message>
        <source>Edax&apos;s book.dat, and the .db of Rapfi or Yixin-Board. Their values show in the Openings tab of Analyse. Banmen keeps a copy, which backups leave out.</source>
        <translation>Edax&apos;s book.dat, and the .db of Rapfi or Yixin-Board. Their values show in the Openings tab of Analyse. Banmen keeps a copy, which backups leave out.</translation>
    </message>
    <message>
        <source>Import a book…</source>
        <translation>Import a book…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remove</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>unreadable</translation>
    </message>
    <message>
        <source>File</source>
        <translation>File</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Program</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Size</translation>
    </message>
    <message>
        <source>Remove the values of %1 from Banmen? The file that they came from stays.</source>
        <translation>Remove the values of %1 from Banmen? The file that they came from stays.</translation>
    </message>
</context>
<context>
    <name>banmen::ClockFields</name>
    <message>
        <source>Minutes</source>
        <translation>Minutes</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Seconds</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Added each move</source>
        <translation>Added each move</translation>
    </message>
    <message>
        <source> s a move</source>
        <translation> s a move</translation>
    </message>
</context>
<context>
    <name>banmen::CoachPanel</name>
    <message>
        <source>Take it back</source>
        <translation>Take it back</translation>
    </message>
    <message>
        <source>Keep the move</source>
        <translation>Keep the move</translation>
    </message>
</context>
<context>
    <name>banmen::Commentator</name>
    <message>
        <source>. </source>
        <comment>between sentences</comment>
        <translation>. </translation>
    </message>
    <message>
        <source>%1 plays %2</source>
        <translation>%1 plays %2</translation>
    </message>
    <message>
        <source>Last move: %1 %2</source>
        <translation>Last move: %1 %2</translation>
    </message>
</context>
<context>
    <name>banmen::CourseTab</name>
    <message>
        <source>How to play</source>
        <translation>How to play</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Complete</translation>
    </message>
    <message>
        <source>Lessons complete: %1 of %2</source>
        <translation>Lessons complete: %1 of %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 of %2</translation>
    </message>
</context>
<context>
    <name>banmen::Desk</name>
    <message numerus="yes">
        <source>Added %n line(s) to your repertoire</source>
        <translation>
            <numerusform>Added %n line to your repertoire</numerusform>
            <numerusform>Added %n lines to your repertoire</numerusform>
        </translation>
    </message>
    <message>
        <source>Your repertoire has all of these moves already</source>
        <translation>Your repertoire has all of these moves already</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln problem(s) to “%1”, under Learn ▸ Problems</source>
        <translation>
            <numerusform>Added %Ln problem to “%1”, under Learn ▸ Problems</numerusform>
            <numerusform>Added %Ln problems to “%1”, under Learn ▸ Problems</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing of that kind that the set does not have yet</source>
        <translation>There is nothing of that kind that the set does not have yet</translation>
    </message>
    <message>
        <source>Nothing was saved. The set has been removed, or would have more than %L1 problems.</source>
        <translation>Nothing was saved. The set has been removed, or would have more than %L1 problems.</translation>
    </message>
</context>
<context>
    <name>banmen::DetailsDialog</name>
    <message>
        <source>Details of the game</source>
        <translation>Details of the game</translation>
    </message>
    <message>
        <source>Black&apos;s name</source>
        <translation>Black&apos;s name</translation>
    </message>
    <message>
        <source>White&apos;s name</source>
        <translation>White&apos;s name</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Title</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Event</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Round</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Result</translation>
    </message>
    <message>
        <source>A game that was played here keeps its result.</source>
        <translation>A game that was played here keeps its result.</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>My game</translation>
    </message>
    <message>
        <source>A game of yours counts in Progress</source>
        <translation>A game of yours counts in Progress</translation>
    </message>
    <message>
        <source>Given moves</source>
        <translation>Given moves</translation>
    </message>
    <message>
        <source>The first moves, if no player chose them. The coach does not judge them</source>
        <translation>The first moves, if no player chose them. The coach does not judge them</translation>
    </message>
    <message>
        <source>Not marked as mine</source>
        <translation>Not marked as mine</translation>
    </message>
    <message>
        <source>I played Black</source>
        <translation>I played Black</translation>
    </message>
    <message>
        <source>I played White</source>
        <translation>I played White</translation>
    </message>
    <message>
        <source>As the board shows</source>
        <translation>As the board shows</translation>
    </message>
    <message>
        <source>%1, by resignation</source>
        <translation>%1, by resignation</translation>
    </message>
    <message>
        <source>%1, on time</source>
        <translation>%1, on time</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Read as %1</translation>
    </message>
    <message>
        <source>Type the year first, as in 2026-12-31</source>
        <translation>Type the year first, as in 2026-12-31</translation>
    </message>
</context>
<context>
    <name>banmen::DrillPage</name>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Try again</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Show the answer</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Done</translation>
    </message>
    <message>
        <source>What follows?</source>
        <translation>What follows?</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Previous move</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Explore this position</source>
        <translation>Explore this position</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Move</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>Discs</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Check</translation>
    </message>
</context>
<context>
    <name>banmen::DrillSession</name>
    <message>
        <source>Your opponent threatens to win by force. Find the only defence.</source>
        <translation>Your opponent threatens to win by force. Find the only defence.</translation>
    </message>
    <message>
        <source>One move is much better than any other. Find it.</source>
        <translation>One move is much better than any other. Find it.</translation>
    </message>
    <message>
        <source>You can win this ending. Play it out.</source>
        <translation>You can win this ending. Play it out.</translation>
    </message>
    <message>
        <source>You can win by force. Play on until you have five in a row.</source>
        <translation>You can win by force. Play on until you have five in a row.</translation>
    </message>
    <message>
        <source>Solved at the first try: %1 of %2</source>
        <translation>Solved at the first try: %1 of %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Next</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Skip</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 of %3</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Finished</translation>
    </message>
</context>
<context>
    <name>banmen::EndingSession</name>
    <message numerus="yes">
        <source>Ending trainer: %n empty square(s)</source>
        <translation>
            <numerusform>Ending trainer: %n empty square</numerusform>
            <numerusform>Ending trainer: %n empty squares</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 begins, and the game goes on by the numbers: %2. How many discs does %1 have at the end?</source>
        <translation>%1 begins, and the game goes on by the numbers: %2. How many discs does %1 have at the end?</translation>
    </message>
    <message>
        <source>Play to the end, and get every disc that can be had.</source>
        <translation>Play to the end, and get every disc that can be had.</translation>
    </message>
    <message>
        <source>So far you have lost no disc. Go on.</source>
        <translation>So far you have lost no disc. Go on.</translation>
    </message>
    <message>
        <source>With perfect play it ends: %1</source>
        <translation>With perfect play it ends: %1</translation>
    </message>
</context>
<context>
    <name>banmen::EngineStrip</name>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Options of the analysis</source>
        <translation>Options of the analysis</translation>
    </message>
    <message>
        <source>The engine&apos;s best lines</source>
        <translation>The engine&apos;s best lines</translation>
    </message>
    <message>
        <source>Leave out moves</source>
        <translation>Leave out moves</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Options…</translation>
    </message>
    <message>
        <source>Click each move that the engine should leave out.</source>
        <translation>Click each move that the engine should leave out.</translation>
    </message>
    <message>
        <source>Switch the engine on to see the best moves here.</source>
        <translation>Switch the engine on to see the best moves here.</translation>
    </message>
    <message>
        <source>Its move is %1. This engine&apos;s protocol tells no score.</source>
        <translation>Its move is %1. This engine&apos;s protocol tells no score.</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>For %1</translation>
    </message>
    <message>
        <source>proved</source>
        <translation>proved</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>depth %1</translation>
    </message>
    <message>
        <source>%1 empty</source>
        <translation>%1 empty</translation>
    </message>
    <message>
        <source>Most even move</source>
        <translation>Most even move</translation>
    </message>
    <message>
        <source>Most even, for %1</source>
        <translation>Most even, for %1</translation>
    </message>
    <message>
        <source>remembered</source>
        <translation>remembered</translation>
    </message>
    <message>
        <source>backed up</source>
        <translation>backed up</translation>
    </message>
</context>
<context>
    <name>banmen::EnginesDialog</name>
    <message>
        <source>Other engines</source>
        <translation>Other engines</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Engines</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Add…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remove</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocol</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Command</translation>
    </message>
    <message>
        <source>Folder to run in</source>
        <translation>Folder to run in</translation>
    </message>
    <message>
        <source>Seconds a move</source>
        <translation>Seconds a move</translation>
    </message>
    <message>
        <source>In a game without clocks</source>
        <translation>In a game without clocks</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Depth</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>As usual</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Seconds until it hangs</source>
        <translation>Seconds until it hangs</translation>
    </message>
    <message>
        <source>How long it may stay silent beyond its time</source>
        <translation>How long it may stay silent beyond its time</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Engine dialogue</source>
        <translation>Engine dialogue</translation>
    </message>
    <message>
        <source>To have an engine play, click a player&apos;s card beside the board. To have it analyse, open the options of the live analysis.</source>
        <translation>To have an engine play, click a player&apos;s card beside the board. To have it analyse, open the options of the live analysis.</translation>
    </message>
    <message>
        <source>NBoard (Othello)</source>
        <translation>NBoard (Othello)</translation>
    </message>
    <message>
        <source>GTP (Othello)</source>
        <translation>GTP (Othello)</translation>
    </message>
    <message>
        <source>Gomocup (Gomoku)</source>
        <translation>Gomocup (Gomoku)</translation>
    </message>
    <message>
        <source>Choose the engine&apos;s program</source>
        <translation>Choose the engine&apos;s program</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Testing…</translation>
    </message>
    <message>
        <source>It works: it answered %1 with %2.</source>
        <translation>It works: it answered %1 with %2.</translation>
    </message>
    <message>
        <source>%1. Check the protocol, and the arguments that the engine needs for it.</source>
        <translation>%1. Check the protocol, and the arguments that the engine needs for it.</translation>
    </message>
    <message>
        <source>Each engine needs a name and a command.</source>
        <translation>Each engine needs a name and a command.</translation>
    </message>
    <message>
        <source>Two engines are called “%1”.</source>
        <translation>Two engines are called “%1”.</translation>
    </message>
</context>
<context>
    <name>banmen::ExplorerPanel</name>
    <message>
        <source>Games</source>
        <translation>Games</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) still to be indexed</source>
        <translation>
            <numerusform>%Ln game still to be indexed</numerusform>
            <numerusform>%Ln games still to be indexed</numerusform>
        </translation>
    </message>
    <message>
        <source>Import games…</source>
        <translation>Import games…</translation>
    </message>
    <message>
        <source>Which games count</source>
        <translation>Which games count</translation>
    </message>
    <message>
        <source>Moves in this position</source>
        <translation>Moves in this position</translation>
    </message>
    <message>
        <source>Repertoire</source>
        <translation>Repertoire</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Values</translation>
    </message>
    <message>
        <source>Which games count: %1</source>
        <translation>Which games count: %1</translation>
    </message>
    <message>
        <source>This game is in progress, so values show only once you switch the engine on.</source>
        <translation>This game is in progress, so values show only once you switch the engine on.</translation>
    </message>
    <message>
        <source>Games are looked up only as far as move %1</source>
        <translation>Games are looked up only as far as move %1</translation>
    </message>
    <message>
        <source>None of these games reaches this position</source>
        <translation>None of these games reaches this position</translation>
    </message>
</context>
<context>
    <name>banmen::FillDialog</name>
    <message>
        <source>Player</source>
        <translation>Player</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Rule</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Theme</translation>
    </message>
    <message>
        <source>Lowest rating</source>
        <translation>Lowest rating</translation>
    </message>
    <message>
        <source>Highest rating</source>
        <translation>Highest rating</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>How many</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Add</translation>
    </message>
    <message>
        <source>Add built-in puzzles</source>
        <translation>Add built-in puzzles</translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>All themes</translation>
    </message>
    <message>
        <source>Add a player&apos;s mistakes</source>
        <translation>Add a player&apos;s mistakes</translation>
    </message>
    <message>
        <source>They come from the player&apos;s games that have been reviewed, the latest first.</source>
        <translation>They come from the player&apos;s games that have been reviewed, the latest first.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) to choose from</source>
        <translation>
            <numerusform>%Ln puzzle to choose from</numerusform>
            <numerusform>%Ln puzzles to choose from</numerusform>
        </translation>
    </message>
    <message>
        <source>No puzzle is like that. Change one of your choices.</source>
        <translation>No puzzle is like that. Change one of your choices.</translation>
    </message>
</context>
<context>
    <name>banmen::FirstQuestion</name>
    <message>
        <source>I know the rules</source>
        <translation>I know the rules</translation>
    </message>
    <message>
        <source>Played before?</source>
        <translation>Played before?</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Never</translation>
    </message>
    <message>
        <source>In a club</source>
        <translation>In a club</translation>
    </message>
</context>
<context>
    <name>banmen::GameCard</name>
    <message>
        <source>Play</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Options…</translation>
    </message>
    <message>
        <source>You play Black</source>
        <translation>You play Black</translation>
    </message>
    <message>
        <source>You play White</source>
        <translation>You play White</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Two players</translation>
    </message>
    <message>
        <source>Watch the CPU</source>
        <translation>Watch the CPU</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Play %1</translation>
    </message>
    <message>
        <source>Into my lines</source>
        <translation>Into my lines</translation>
    </message>
</context>
<context>
    <name>banmen::GameChooser</name>
    <message>
        <source>Choose a game</source>
        <translation>Choose a game</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Games</translation>
    </message>
    <message>
        <source>Import all</source>
        <translation>Import all</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Open</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message>
        <source>Join into one game</source>
        <translation>Join into one game</translation>
    </message>
</context>
<context>
    <name>banmen::GameFilterDialog</name>
    <message>
        <source>Which games count</source>
        <translation>Which games count</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Player</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Playing</translation>
    </message>
    <message>
        <source>From the year</source>
        <translation>From the year</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Any</translation>
    </message>
    <message>
        <source>To the year</source>
        <translation>To the year</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Also games against the CPU</source>
        <translation>Also games against the CPU</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Anyone</translation>
    </message>
    <message>
        <source>Either colour</source>
        <translation>Either colour</translation>
    </message>
    <message>
        <source>All sources</source>
        <translation>All sources</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>Played here</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Imported</translation>
    </message>
    <message>
        <source>The list has the busiest players first</source>
        <translation>The list has the busiest players first</translation>
    </message>
    <message>
        <source>The first year is after the last</source>
        <translation>The first year is after the last</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln game(s)</source>
        <translation>
            <numerusform>%1: %Ln game</numerusform>
            <numerusform>%1: %Ln games</numerusform>
        </translation>
    </message>
    <message>
        <source>That is not the name of one player</source>
        <translation>That is not the name of one player</translation>
    </message>
</context>
<context>
    <name>banmen::GameListModel</name>
    <message>
        <source>This game cannot be read</source>
        <translation>This game cannot be read</translation>
    </message>
    <message>
        <source>Black – White</source>
        <translation>Black – White</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Game</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Result</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Moves</translation>
    </message>
    <message>
        <source>Analysis, not as played</source>
        <translation>Analysis, not as played</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mine</translation>
    </message>
</context>
<context>
    <name>banmen::GameOpener</name>
    <message>
        <source>Another import is still running</source>
        <translation>Another import is still running</translation>
    </message>
    <message>
        <source>Adding the games to History…</source>
        <translation>Adding the games to History…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Open a game</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>Import games</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>Game records</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>All files</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time</source>
        <translation>Only one file can be opened at a time</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Reading %1…</translation>
    </message>
    <message>
        <source>Nothing was merged, since the tree has changed meanwhile</source>
        <translation>Nothing was merged, since the tree has changed meanwhile</translation>
    </message>
    <message>
        <source>Merged %1 into the tree</source>
        <translation>Merged %1 into the tree</translation>
    </message>
    <message>
        <source>%1 is open as a reference, beside any game</source>
        <translation>%1 is open as a reference, beside any game</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n game(s) with another start, board or rule, or with a fault</source>
        <translation>
            <numerusform>Left out %n game with another start, board or rule, or with a fault</numerusform>
            <numerusform>Left out %n games with another start, board or rule, or with a fault</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose another encoding…</source>
        <translation>Choose another encoding…</translation>
    </message>
    <message>
        <source>Open with encoding</source>
        <translation>Open with encoding</translation>
    </message>
    <message>
        <source>The encoding of the file:</source>
        <translation>The encoding of the file:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) opened from %1</source>
        <translation>
            <numerusform>%Ln problem opened from %1</numerusform>
            <numerusform>%Ln problems opened from %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln problem(s):</source>
        <translation>
            <numerusform>Skipped %Ln problem:</numerusform>
            <numerusform>Skipped %Ln problems:</numerusform>
        </translation>
    </message>
    <message>
        <source>“banmen-cli problems check” names them all.</source>
        <translation>“banmen-cli problems check” names them all.</translation>
    </message>
    <message>
        <source>Open problems</source>
        <translation>Open problems</translation>
    </message>
</context>
<context>
    <name>banmen::GameSaver</name>
    <message>
        <source>Save the game</source>
        <translation>Save the game</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>Export a picture</translation>
    </message>
    <message>
        <source>%1 could not be saved (%2)</source>
        <translation>%1 could not be saved (%2)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Saved %1</translation>
    </message>
    <message>
        <source>%1 with move numbers</source>
        <translation>%1 with move numbers</translation>
    </message>
    <message>
        <source>Numbered grid</source>
        <translation>Numbered grid</translation>
    </message>
    <message>
        <source>%1 was not saved, since this cannot be written as .%2. Use a name that ends in .%3</source>
        <translation>%1 was not saved, since this cannot be written as .%2. Use a name that ends in .%3</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Saving %1…</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>Choose another name</translation>
    </message>
    <message>
        <source>Save as SGF</source>
        <translation>Save as SGF</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Save anyway</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be read, and stayed out of the file</source>
        <translation>
            <numerusform>%Ln game could not be read, and stayed out of the file</numerusform>
            <numerusform>%Ln games could not be read, and stayed out of the file</numerusform>
        </translation>
    </message>
    <message>
        <source>Export games</source>
        <translation>Export games</translation>
    </message>
</context>
<context>
    <name>banmen::GamesDrawer</name>
    <message>
        <source>Games from this position</source>
        <translation>Games from this position</translation>
    </message>
    <message>
        <source>Black – White</source>
        <translation>Black – White</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Result</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln game(s) with %1 in History</source>
        <translation>
            <numerusform>Show %Ln game with %1 in History</numerusform>
            <numerusform>Show %Ln games with %1 in History</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln game(s) in History</source>
        <translation>
            <numerusform>Show %Ln game in History</numerusform>
            <numerusform>Show %Ln games in History</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>banmen::HistoryPage</name>
    <message>
        <source>Games</source>
        <translation>Games</translation>
    </message>
    <message>
        <source>Search names, events and dates</source>
        <translation>Search names, events and dates</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Search</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Game</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Result</translation>
    </message>
    <message>
        <source>From this position</source>
        <translation>From this position</translation>
    </message>
    <message>
        <source>Show all games again</source>
        <translation>Show all games again</translation>
    </message>
    <message>
        <source>Undo delete</source>
        <translation>Undo delete</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>My results</source>
        <translation>My results</translation>
    </message>
    <message>
        <source>Your finished games against the CPU. Imported and pasted games do not count.</source>
        <translation>Your finished games against the CPU. Imported and pasted games do not count.</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>Both games</translation>
    </message>
    <message>
        <source>All sources</source>
        <translation>All sources</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>Played here</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Imported</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Any result</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>My rating</source>
        <translation>My rating</translation>
    </message>
    <message>
        <source>Games against levels 1 to 10 count, unless they were assisted or had a handicap. Choose the level “Match me” for even games.</source>
        <translation>Games against levels 1 to 10 count, unless they were assisted or had a handicap. Choose the level “Match me” for even games.</translation>
    </message>
    <message>
        <source>Wins by colour</source>
        <translation>Wins by colour</translation>
    </message>
    <message>
        <source>All finished games that were played here, between two people too.</source>
        <translation>All finished games that were played here, between two people too.</translation>
    </message>
    <message>
        <source>Black&apos;s wins</source>
        <translation>Black&apos;s wins</translation>
    </message>
    <message>
        <source>White&apos;s wins</source>
        <translation>White&apos;s wins</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Draws</translation>
    </message>
    <message>
        <source>History</source>
        <translation>History</translation>
    </message>
    <message>
        <source>Import games…</source>
        <translation>Import games…</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>Clear the filters</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sort</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Play a game</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Open</translation>
    </message>
    <message>
        <source>The games that you play or import will be listed here.</source>
        <translation>The games that you play or import will be listed here.</translation>
    </message>
    <message>
        <source>No game matches the search and the filters.</source>
        <translation>No game matches the search and the filters.</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln game(s)</source>
        <translation>
            <numerusform>Deleted %Ln game</numerusform>
            <numerusform>Deleted %Ln games</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %L2 selected</source>
        <translation>%1, %L2 selected</translation>
    </message>
    <message>
        <source>From this position: %1</source>
        <translation>From this position: %1</translation>
    </message>
    <message>
        <source>Everyone&apos;s imports</source>
        <translation>Everyone&apos;s imports</translation>
    </message>
</context>
<context>
    <name>banmen::HomePage</name>
    <message>
        <source>Your game</source>
        <translation>Your game</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continue</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>Puzzle of the day</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Try it</translation>
    </message>
    <message>
        <source>A game that you leave unfinished waits here.</source>
        <translation>A game that you leave unfinished waits here.</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Black to move</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>White to move</translation>
    </message>
    <message>
        <source>Tried. There is another tomorrow.</source>
        <translation>Tried. There is another tomorrow.</translation>
    </message>
    <message>
        <source>%1 against %2, move %3</source>
        <translation>%1 against %2, move %3</translation>
    </message>
    <message>
        <source>Banmen</source>
        <translation>Banmen</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>Welcome back</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>banmen::IdeaButton</name>
    <message>
        <source>Explain: %1</source>
        <translation>Explain: %1</translation>
    </message>
</context>
<context>
    <name>banmen::IdeaDialog</name>
    <message>
        <source>In this example</source>
        <translation>In this example</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lesson: %1</translation>
    </message>
</context>
<context>
    <name>banmen::LadderRow</name>
    <message>
        <source>%1, beaten without help</source>
        <translation>%1, beaten without help</translation>
    </message>
</context>
<context>
    <name>banmen::LearnPage</name>
    <message>
        <source>Course</source>
        <translation>Course</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzzles</translation>
    </message>
    <message>
        <source>Repertoire</source>
        <translation>Repertoire</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progress</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Learn</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Practice</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problems</translation>
    </message>
</context>
<context>
    <name>banmen::LessonCard</name>
    <message>
        <source>Go on</source>
        <translation>Go on</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Begin</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Complete</translation>
    </message>
    <message>
        <source>Tasks solved: %1 of %2</source>
        <translation>Tasks solved: %1 of %2</translation>
    </message>
</context>
<context>
    <name>banmen::LessonSession</name>
    <message>
        <source>Example %1 of %2</source>
        <translation>Example %1 of %2</translation>
    </message>
    <message>
        <source>Task %1 of %2</source>
        <translation>Task %1 of %2</translation>
    </message>
    <message>
        <source>Lesson complete</source>
        <translation>Lesson complete</translation>
    </message>
    <message>
        <source>End of the lesson</source>
        <translation>End of the lesson</translation>
    </message>
    <message>
        <source>Tasks solved: %1 of %2</source>
        <translation>Tasks solved: %1 of %2</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Next lesson</translation>
    </message>
    <message>
        <source>Puzzles on this lesson</source>
        <translation>Puzzles on this lesson</translation>
    </message>
    <message>
        <source>What does it cost?</source>
        <translation>What does it cost?</translation>
    </message>
    <message>
        <source>Test passed</source>
        <translation>Test passed</translation>
    </message>
    <message>
        <source>End of the test</source>
        <translation>End of the test</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Next: %1</translation>
    </message>
    <message>
        <source>Try the rest again</source>
        <translation>Try the rest again</translation>
    </message>
    <message>
        <source>Take the test</source>
        <translation>Take the test</translation>
    </message>
    <message>
        <source>Solve each of them to complete it. Any try counts.</source>
        <translation>Solve each of them to complete it. Any try counts.</translation>
    </message>
</context>
<context>
    <name>banmen::LinesDialog</name>
    <message>
        <source>Add to my repertoire</source>
        <translation>Add to my repertoire</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Moves</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>Your colour</translation>
    </message>
    <message>
        <source>The moves up to here</source>
        <translation>The moves up to here</translation>
    </message>
    <message>
        <source>Every line that goes on from here</source>
        <translation>Every line that goes on from here</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s).</source>
        <translation>
            <numerusform>%n line.</numerusform>
            <numerusform>%n lines.</numerusform>
        </translation>
    </message>
    <message>
        <source>More than %1 lines go on from here. Go further into the tree, and add a part of it.</source>
        <translation>More than %1 lines go on from here. Go further into the tree, and add a part of it.</translation>
    </message>
    <message>
        <source>These moves leave %1 nothing to remember, or one of them is a pass or a foul.</source>
        <translation>These moves leave %1 nothing to remember, or one of them is a pass or a foul.</translation>
    </message>
    <message>
        <source>%1 of %2 lines. The others have no move of yours, or a pass or a foul.</source>
        <translation>%1 of %2 lines. The others have no move of yours, or a pass or a foul.</translation>
    </message>
</context>
<context>
    <name>banmen::MainWindow</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Game</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;View</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Language</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Help</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;New game</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>&amp;Paste game</source>
        <translation>&amp;Paste game</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quit</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Rules</translation>
    </message>
    <message>
        <source>&amp;About Banmen</source>
        <translation>&amp;About Banmen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Open…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Save as…</translation>
    </message>
    <message>
        <source>&amp;Import into History…</source>
        <translation>&amp;Import into History…</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;History</translation>
    </message>
    <message>
        <source>Back to the &amp;game in progress</source>
        <translation>Back to the &amp;game in progress</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>P&amp;ractice</translation>
    </message>
    <message>
        <source>&amp;Sounds</source>
        <translation>&amp;Sounds</translation>
    </message>
    <message>
        <source>S&amp;et up a position</source>
        <translation>S&amp;et up a position</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;How to play</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Keyboard shortcuts</translation>
    </message>
    <message>
        <source>Open &amp;with encoding…</source>
        <translation>Open &amp;with encoding…</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>&amp;Back up…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Restore…</translation>
    </message>
    <message>
        <source>Keep it aside and recover</source>
        <translation>Keep it aside and recover</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Learn</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>&amp;Course</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>&amp;Puzzles</translation>
    </message>
    <message>
        <source>R&amp;epertoire</source>
        <translation>R&amp;epertoire</translation>
    </message>
    <message>
        <source>Pro&amp;gress</source>
        <translation>Pro&amp;gress</translation>
    </message>
    <message>
        <source>Other eng&amp;ines…</source>
        <translation>Other eng&amp;ines…</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>&amp;Go back</source>
        <translation>&amp;Go back</translation>
    </message>
    <message>
        <source>My names…</source>
        <translation>My names…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Settings…</translation>
    </message>
    <message>
        <source>Add or change players…</source>
        <translation>Add or change players…</translation>
    </message>
    <message>
        <source>Wait for the import to end, or cancel it</source>
        <translation>Wait for the import to end, or cancel it</translation>
    </message>
    <message>
        <source>%1 is playing now</source>
        <translation>%1 is playing now</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
</context>
<context>
    <name>banmen::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contents</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Find on this page</translation>
    </message>
    <message>
        <source>Not on this page</source>
        <translation>Not on this page</translation>
    </message>
</context>
<context>
    <name>banmen::MarkLegend</name>
    <message>
        <source>Best for %1</source>
        <translation>Best for %1</translation>
    </message>
    <message>
        <source>Suggested move</source>
        <translation>Suggested move</translation>
    </message>
    <message>
        <source>The trouble</source>
        <translation>The trouble</translation>
    </message>
    <message>
        <source>The good points</source>
        <translation>The good points</translation>
    </message>
    <message>
        <source>In this record</source>
        <translation>In this record</translation>
    </message>
    <message>
        <source>In the reference</source>
        <translation>In the reference</translation>
    </message>
    <message>
        <source>A line, not the game</source>
        <translation>A line, not the game</translation>
    </message>
    <message>
        <source>The solver&apos;s line</source>
        <translation>The solver&apos;s line</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Left out</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>Forbidden</translation>
    </message>
    <message>
        <source>Better than the last move</source>
        <translation>Better than the last move</translation>
    </message>
    <message>
        <source>Most even</source>
        <translation>Most even</translation>
    </message>
    <message>
        <source>From a mirror image or another order</source>
        <translation>From a mirror image or another order</translation>
    </message>
    <message>
        <source>In my repertoire</source>
        <translation>In my repertoire</translation>
    </message>
</context>
<context>
    <name>banmen::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Dismiss</translation>
    </message>
</context>
<context>
    <name>banmen::MistakeSession</name>
    <message>
        <source>Learn from your mistakes</source>
        <translation>Learn from your mistakes</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Practice</translation>
    </message>
    <message>
        <source>This went wrong in the game. Find a better move.</source>
        <translation>This went wrong in the game. Find a better move.</translation>
    </message>
    <message>
        <source>You went wrong here before. Find a good move.</source>
        <translation>You went wrong here before. Find a good move.</translation>
    </message>
    <message>
        <source>This position will come back in Practice.</source>
        <translation>This position will come back in Practice.</translation>
    </message>
    <message>
        <source>Nothing to practise today</source>
        <translation>Nothing to practise today</translation>
    </message>
    <message>
        <source>Next practice: %1</source>
        <translation>Next practice: %1</translation>
    </message>
    <message>
        <source>Review a game and retry its mistakes. Those that you miss come back here.</source>
        <translation>Review a game and retry its mistakes. Those that you miss come back here.</translation>
    </message>
    <message>
        <source>Delete this exercise</source>
        <translation>Delete this exercise</translation>
    </message>
    <message>
        <source>Solve puzzles</source>
        <translation>Solve puzzles</translation>
    </message>
</context>
<context>
    <name>banmen::MoveListModel</name>
    <message>
        <source>Black&apos;s score after the move</source>
        <translation>Black&apos;s score after the move</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Move</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Loss</translation>
    </message>
    <message>
        <source>+ marks a move with alternatives, and … one with a comment</source>
        <translation>+ marks a move with alternatives, and … one with a comment</translation>
    </message>
</context>
<context>
    <name>banmen::MoveListView</name>
    <message>
        <source>The moves will be listed here</source>
        <translation>The moves will be listed here</translation>
    </message>
</context>
<context>
    <name>banmen::MovesPanel</name>
    <message>
        <source>Moves</source>
        <translation>Moves</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Move</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comment</translation>
    </message>
</context>
<context>
    <name>banmen::NamesDialog</name>
    <message>
        <source>My names</source>
        <translation>My names</translation>
    </message>
    <message>
        <source>Tick the names that you play under. Imported games with these names then count as yours.</source>
        <translation>Tick the names that you play under. Imported games with these names then count as yours.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Search</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Names</translation>
    </message>
    <message>
        <source>No game in History has a name yet. Import your games first.</source>
        <translation>No game in History has a name yet. Import your games first.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln game(s))</source>
        <translation>
            <numerusform>%1 (%Ln game)</numerusform>
            <numerusform>%1 (%Ln games)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>banmen::NavigationBar</name>
    <message>
        <source>First move</source>
        <translation>First move</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Previous move</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Next move</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>Last move</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>Autoplay</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Speed</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>banmen::OpeningsTable</name>
    <message>
        <source>Move</source>
        <translation>Move</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>For %1</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Games</translation>
    </message>
    <message>
        <source>end</source>
        <translation>end</translation>
    </message>
    <message>
        <source>The games that ended here</source>
        <translation>The games that ended here</translation>
    </message>
    <message>
        <source>In my repertoire as %1</source>
        <translation>In my repertoire as %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s). Black won %1, %2 drawn, White won %3</source>
        <translation>
            <numerusform>%Ln game. Black won %1, %2 drawn, White won %3</numerusform>
            <numerusform>%Ln games. Black won %1, %2 drawn, White won %3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>banmen::OptionsDialog</name>
    <message>
        <source>Opponent</source>
        <translation>Opponent</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>Your colour</translation>
    </message>
    <message>
        <source>White&apos;s level</source>
        <translation>White&apos;s level</translation>
    </message>
    <message>
        <source>Thinking time</source>
        <translation>Thinking time</translation>
    </message>
    <message>
        <source>Black&apos;s name</source>
        <translation>Black&apos;s name</translation>
    </message>
    <message>
        <source>White&apos;s name</source>
        <translation>White&apos;s name</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Rule</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Opening</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Clock</translation>
    </message>
    <message>
        <source>White&apos;s time</source>
        <translation>White&apos;s time</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>Options for %1</source>
        <translation>Options for %1</translation>
    </message>
    <message>
        <source>Against the CPU</source>
        <translation>Against the CPU</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Two players</translation>
    </message>
    <message>
        <source>Watch the CPU</source>
        <translation>Watch the CPU</translation>
    </message>
    <message>
        <source>Black (first)</source>
        <translation>Black (first)</translation>
    </message>
    <message>
        <source>White (second)</source>
        <translation>White (second)</translation>
    </message>
    <message>
        <source>Black&apos;s level</source>
        <translation>Black&apos;s level</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>None</source>
        <translation>None</translation>
    </message>
    <message numerus="yes">
        <source>Black: %n corner(s)</source>
        <translation>
            <numerusform>Black: %n corner</numerusform>
            <numerusform>Black: %n corners</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>White: %n corner(s)</source>
        <translation>
            <numerusform>White: %n corner</numerusform>
            <numerusform>White: %n corners</numerusform>
        </translation>
    </message>
    <message>
        <source>Usual start</source>
        <translation>Usual start</translation>
    </message>
    <message>
        <source>Random, balanced</source>
        <translation>Random, balanced</translation>
    </message>
    <message>
        <source>The same for both</source>
        <translation>The same for both</translation>
    </message>
    <message>
        <source>Different for each side</source>
        <translation>Different for each side</translation>
    </message>
    <message>
        <source>Black&apos;s time</source>
        <translation>Black&apos;s time</translation>
    </message>
    <message>
        <source>Time for each</source>
        <translation>Time for each</translation>
    </message>
    <message>
        <source>%1 s a move</source>
        <translation>%1 s a move</translation>
    </message>
    <message>
        <source>The CPU plays into my lines</source>
        <translation>The CPU plays into my lines</translation>
    </message>
    <message>
        <source>Match me (%1)</source>
        <translation>Match me (%1)</translation>
    </message>
    <message>
        <source>Choose a player, or type any name</source>
        <translation>Choose a player, or type any name</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Choose a player</translation>
    </message>
</context>
<context>
    <name>banmen::PlayPage</name>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Black&apos;s time</source>
        <translation>Black&apos;s time</translation>
    </message>
    <message>
        <source>White&apos;s time</source>
        <translation>White&apos;s time</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Moves</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Move</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Coach mode</source>
        <translation>Coach mode</translation>
    </message>
    <message>
        <source>The coach warns of a bad move, and lets you take it back</source>
        <translation>The coach warns of a bad move, and lets you take it back</translation>
    </message>
    <message>
        <source>Agree a draw</source>
        <translation>Agree a draw</translation>
    </message>
    <message>
        <source>No game is in progress</source>
        <translation>No game is in progress</translation>
    </message>
    <message>
        <source>The game that you are playing will be here.</source>
        <translation>The game that you are playing will be here.</translation>
    </message>
    <message>
        <source>Choose another game</source>
        <translation>Choose another game</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resi&amp;gn</source>
        <translation>Resi&amp;gn</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Resign</translation>
    </message>
    <message>
        <source>Re&amp;view the game</source>
        <translation>Re&amp;view the game</translation>
    </message>
    <message>
        <source>&amp;Analyse with the engine</source>
        <translation>&amp;Analyse with the engine</translation>
    </message>
    <message>
        <source>&amp;Games from this position</source>
        <translation>&amp;Games from this position</translation>
    </message>
    <message>
        <source>Sol&amp;ver</source>
        <translation>Sol&amp;ver</translation>
    </message>
    <message>
        <source>&amp;Tree diagram</source>
        <translation>&amp;Tree diagram</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Play %1</translation>
    </message>
</context>
<context>
    <name>banmen::PlayerMenu</name>
    <message>
        <source>Who plays &amp;Black</source>
        <translation>Who plays &amp;Black</translation>
    </message>
    <message>
        <source>Who plays &amp;White</source>
        <translation>Who plays &amp;White</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>A person</translation>
    </message>
    <message>
        <source>CPU: %1</source>
        <translation>CPU: %1</translation>
    </message>
</context>
<context>
    <name>banmen::PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Players</translation>
    </message>
    <message>
        <source>Each player has their own games, ratings, lessons and language. Imported collections, remembered values and problem sets are for everyone.</source>
        <translation>Each player has their own games, ratings, lessons and language. Imported collections, remembered values and problem sets are for everyone.</translation>
    </message>
    <message>
        <source>Switch to</source>
        <translation>Switch to</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Rename…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remove</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Bring back</translation>
    </message>
    <message>
        <source>Name of a new player</source>
        <translation>Name of a new player</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Add</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Playing</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Removed</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>All that you have done so far belongs to %1. Rename gives that player your name.</source>
        <translation>All that you have done so far belongs to %1. Rename gives that player your name.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Rename</translation>
    </message>
    <message>
        <source>The player&apos;s name:</source>
        <translation>The player&apos;s name:</translation>
    </message>
    <message>
        <source>Remove %1? Nothing is erased, and you can bring them back here at any time.</source>
        <translation>Remove %1? Nothing is erased, and you can bring them back here at any time.</translation>
    </message>
</context>
<context>
    <name>banmen::PracticeTab</name>
    <message>
        <source>Positions that you miss, in puzzles or when you retry the mistakes of a game, come back here until you know them.</source>
        <translation>Positions that you miss, in puzzles or when you retry the mistakes of a game, come back here until you know them.</translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) to practise today</source>
        <translation>
            <numerusform>%n position to practise today</numerusform>
            <numerusform>%n positions to practise today</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to practise today</source>
        <translation>Nothing to practise today</translation>
    </message>
    <message>
        <source>Next practice: %1</source>
        <translation>Next practice: %1</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practise</translation>
    </message>
    <message>
        <source>Solve puzzles</source>
        <translation>Solve puzzles</translation>
    </message>
</context>
<context>
    <name>banmen::PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>Print</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Sheet</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Paper</translation>
    </message>
    <message>
        <source>Diagrams a page</source>
        <translation>Diagrams a page</translation>
    </message>
    <message>
        <source>From problem</source>
        <translation>From problem</translation>
    </message>
    <message>
        <source>To problem</source>
        <translation>To problem</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Save as PDF…</translation>
    </message>
    <message>
        <source>Worksheet and answer sheet</source>
        <translation>Worksheet and answer sheet</translation>
    </message>
    <message>
        <source>Worksheet only</source>
        <translation>Worksheet only</translation>
    </message>
    <message>
        <source>Blank score sheet</source>
        <translation>Blank score sheet</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Progress of printing</source>
        <translation>Progress of printing</translation>
    </message>
</context>
<context>
    <name>banmen::ProblemDialog</name>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Title</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Goal</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Take the line from Analyse as the solution</source>
        <translation>Take the line from Analyse as the solution</translation>
    </message>
    <message>
        <source>Take Banmen&apos;s answer</source>
        <translation>Take Banmen&apos;s answer</translation>
    </message>
    <message>
        <source>Accept no other first move</source>
        <translation>Accept no other first move</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Make a problem</source>
        <translation>Make a problem</translation>
    </message>
    <message>
        <source>Choose a set, or type the title of a new one</source>
        <translation>Choose a set, or type the title of a new one</translation>
    </message>
    <message>
        <source>Edit the problem</source>
        <translation>Edit the problem</translation>
    </message>
    <message>
        <source>My problems</source>
        <translation>My problems</translation>
    </message>
    <message>
        <source>Accepted first moves: %1</source>
        <translation>Accepted first moves: %1</translation>
    </message>
    <message>
        <source>Click a point to add it to the answer, or to take it out.</source>
        <translation>Click a point to add it to the answer, or to take it out.</translation>
    </message>
    <message>
        <source>Click a square to accept it as a first move, or to refuse it.</source>
        <translation>Click a square to accept it as a first move, or to refuse it.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Checking…</translation>
    </message>
    <message>
        <source>Looking for the solution…</source>
        <translation>Looking for the solution…</translation>
    </message>
    <message>
        <source>Banmen agrees, and finds no other solution.</source>
        <translation>Banmen agrees, and finds no other solution.</translation>
    </message>
    <message>
        <source>Choose an answer.</source>
        <translation>Choose an answer.</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Save anyway</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Save</translation>
    </message>
    <message>
        <source>These moves cannot be played from here. Give both sides&apos; moves, in turn.</source>
        <translation>These moves cannot be played from here. Give both sides&apos; moves, in turn.</translation>
    </message>
</context>
<context>
    <name>banmen::ProblemSession</name>
    <message>
        <source>This position will come back in Practice.</source>
        <translation>This position will come back in Practice.</translation>
    </message>
    <message>
        <source>Solved at the first try: %1 of %2</source>
        <translation>Solved at the first try: %1 of %2</translation>
    </message>
    <message numerus="yes">
        <source>The %n that you missed will come back in Practice.</source>
        <translation>
            <numerusform>The %n that you missed will come back in Practice.</numerusform>
            <numerusform>The %n that you missed will come back in Practice.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>banmen::ProblemsTab</name>
    <message>
        <source>Problem set</source>
        <translation>Problem set</translation>
    </message>
    <message>
        <source>This set</source>
        <translation>This set</translation>
    </message>
    <message>
        <source>New set…</source>
        <translation>New set…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Open a file…</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problems</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Edit…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Move up</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Move down</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remove</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Add</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Print…</translation>
    </message>
    <message>
        <source>Results…</source>
        <translation>Results…</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Solve</translation>
    </message>
    <message>
        <source>Built-in puzzles…</source>
        <translation>Built-in puzzles…</translation>
    </message>
    <message>
        <source>A player&apos;s mistakes…</source>
        <translation>A player&apos;s mistakes…</translation>
    </message>
    <message>
        <source>A position that I set up on Analyse</source>
        <translation>A position that I set up on Analyse</translation>
    </message>
    <message>
        <source>Save as a file for others…</source>
        <translation>Save as a file for others…</translation>
    </message>
    <message>
        <source>Save the set</source>
        <translation>Save the set</translation>
    </message>
    <message>
        <source>Save my results for a teacher…</source>
        <translation>Save my results for a teacher…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Rename…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Rename</translation>
    </message>
    <message>
        <source>The title of the set:</source>
        <translation>The title of the set:</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Remove…</translation>
    </message>
    <message>
        <source>No set yet</source>
        <translation>No set yet</translation>
    </message>
    <message>
        <source>This set has no problems yet. Add built-in puzzles, or press “Make a problem” in any position on Analyse.</source>
        <translation>This set has no problems yet. Add built-in puzzles, or press “Make a problem” in any position on Analyse.</translation>
    </message>
    <message>
        <source>Sets of problems appear here: your own, your teacher&apos;s, or a collection in SGF, OBF or RenLib. You can solve them, print them, and compare results.</source>
        <translation>Sets of problems appear here: your own, your teacher&apos;s, or a collection in SGF, OBF or RenLib. You can solve them, print them, and compare results.</translation>
    </message>
    <message>
        <source>Add built-in puzzles…</source>
        <translation>Add built-in puzzles…</translation>
    </message>
    <message>
        <source>Make a set…</source>
        <translation>Make a set…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cannot be read</source>
        <translation>
            <numerusform>%Ln cannot be read</numerusform>
            <numerusform>%Ln cannot be read</numerusform>
        </translation>
    </message>
    <message>
        <source>No.</source>
        <translation>No.</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>My result</source>
        <translation>My result</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>New set</translation>
    </message>
    <message numerus="yes">
        <source>Remove “%1” with its %Ln problem(s), for every player? This cannot be undone. The results stay.</source>
        <translation>
            <numerusform>Remove “%1” with its %Ln problem, for every player? This cannot be undone. The results stay.</numerusform>
            <numerusform>Remove “%1” with its %Ln problems, for every player? This cannot be undone. The results stay.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln problem(s) from this set, for every player? This cannot be undone.</source>
        <translation>
            <numerusform>Remove %Ln problem from this set, for every player? This cannot be undone.</numerusform>
            <numerusform>Remove %Ln problems from this set, for every player? This cannot be undone.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save my results</source>
        <translation>Save my results</translation>
    </message>
    <message>
        <source>Your name, as your teacher should see it:</source>
        <translation>Your name, as your teacher should see it:</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Results</translation>
    </message>
    <message>
        <source>%L1 of %L2 solved</source>
        <translation>%L1 of %L2 solved</translation>
    </message>
</context>
<context>
    <name>banmen::ProgressTab</name>
    <message>
        <source>What costs you most</source>
        <translation>What costs you most</translation>
    </message>
    <message>
        <source>Results by opening</source>
        <translation>Results by opening</translation>
    </message>
    <message>
        <source>Accuracy by phase</source>
        <translation>Accuracy by phase</translation>
    </message>
    <message>
        <source>My names…</source>
        <translation>My names…</translation>
    </message>
    <message>
        <source>Accuracy: no reviewed game yet</source>
        <translation>Accuracy: no reviewed game yet</translation>
    </message>
    <message numerus="yes">
        <source>Accuracy: %1 in the last %n game(s)</source>
        <translation>
            <numerusform>Accuracy: %1 in %n game</numerusform>
            <numerusform>Accuracy: %1 in the last %n games</numerusform>
        </translation>
    </message>
    <message>
        <source>Costliest ideas</source>
        <translation>Costliest ideas</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Times</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Cost</translation>
    </message>
    <message>
        <source>The winning chances that it loses in an average game</source>
        <translation>The winning chances that it loses in an average game</translation>
    </message>
    <message>
        <source>Other openings</source>
        <translation>Other openings</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Opening</translation>
    </message>
    <message>
        <source>W–D–L</source>
        <translation>W–D–L</translation>
    </message>
    <message>
        <source>Wins, draws and losses</source>
        <translation>Wins, draws and losses</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Accuracy</translation>
    </message>
    <message numerus="yes">
        <source>Ideas and phases are from your last %n reviewed game(s).</source>
        <translation>
            <numerusform>Ideas and phases are from your last %n reviewed game.</numerusform>
            <numerusform>Ideas and phases are from your last %n reviewed games.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few games to tell: it takes %1 reviewed games, and you have %2.</source>
        <translation>Too few games to tell: it takes %1 reviewed games, and you have %2.</translation>
    </message>
    <message numerus="yes">
        <source>Reviewing: %n to go.</source>
        <translation>
            <numerusform>Reviewing: %n to go.</numerusform>
            <numerusform>Reviewing: %n to go.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop reviewing</source>
        <translation>Stop reviewing</translation>
    </message>
    <message numerus="yes">
        <source>Review %n more game(s)</source>
        <translation>
            <numerusform>Review %n more game</numerusform>
            <numerusform>Review %n more games</numerusform>
        </translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lessons</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzzles</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Games</translation>
    </message>
    <message>
        <source>Highest level beaten</source>
        <translation>Highest level beaten</translation>
    </message>
    <message>
        <source>Enter opens your own positions, to try again</source>
        <translation>Enter opens your own positions, to try again</translation>
    </message>
    <message>
        <source>Enter lists those games</source>
        <translation>Enter lists those games</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>colour and opening</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>My games</translation>
    </message>
    <message>
        <source>Shrinking</source>
        <translation>Shrinking</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>Growing</translation>
    </message>
    <message>
        <source>After %1, it shows which are shrinking.</source>
        <translation>After %1, it shows which are shrinking.</translation>
    </message>
    <message>
        <source>%1 of %2 complete</source>
        <translation>%1 of %2 complete</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>None yet</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%1 of %2 solved</translation>
    </message>
    <message>
        <source>%1 of %2 won</source>
        <translation>%1 of %2 won</translation>
    </message>
</context>
<context>
    <name>banmen::ProtocolLogDialog</name>
    <message>
        <source>Engine dialogue</source>
        <translation>Engine dialogue</translation>
    </message>
    <message>
        <source>What Banmen and other engines say to each other appears here.</source>
        <translation>What Banmen and other engines say to each other appears here.</translation>
    </message>
</context>
<context>
    <name>banmen::PuzzleSession</name>
    <message>
        <source>Puzzle of the day</source>
        <translation>Puzzle of the day</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzzles</translation>
    </message>
    <message>
        <source>Your rating: %1 · This puzzle: about %2</source>
        <translation>Your rating: %1 · This puzzle: about %2</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Your rating: %1</translation>
    </message>
    <message>
        <source>%1 · Not rated, after a hint</source>
        <translation>%1 · Not rated, after a hint</translation>
    </message>
    <message>
        <source>This position will come back in Practice.</source>
        <translation>This position will come back in Practice.</translation>
    </message>
    <message>
        <source>Open the lesson</source>
        <translation>Open the lesson</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Puzzle</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%1 of %2 solved</translation>
    </message>
    <message numerus="yes">
        <source>The %n that you missed will come back in Practice.</source>
        <translation>
            <numerusform>The %n that you missed will come back in Practice.</numerusform>
            <numerusform>The %n that you missed will come back in Practice.</numerusform>
        </translation>
    </message>
    <message>
        <source>Five puzzles</source>
        <translation>Five puzzles</translation>
    </message>
    <message>
        <source>Five more</source>
        <translation>Five more</translation>
    </message>
</context>
<context>
    <name>banmen::PuzzlesTab</name>
    <message>
        <source>A puzzle&apos;s rating is an estimate, from the levels that solve it. Only your first try counts, and not after a hint.</source>
        <translation>A puzzle&apos;s rating is an estimate, from the levels that solve it. Only your first try counts, and not after a hint.</translation>
    </message>
    <message>
        <source>Solve puzzles</source>
        <translation>Solve puzzles</translation>
    </message>
    <message>
        <source>No puzzle rating yet</source>
        <translation>No puzzle rating yet</translation>
    </message>
    <message numerus="yes">
        <source>Puzzle rating: %1 after %n puzzle(s)</source>
        <translation>
            <numerusform>Puzzle rating: %1 after %n puzzle</numerusform>
            <numerusform>Puzzle rating: %1 after %n puzzles</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle of the day (tried)</source>
        <translation>Puzzle of the day (tried)</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>Puzzle of the day</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Theme</translation>
    </message>
    <message>
        <source>Five puzzles</source>
        <translation>Five puzzles</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Rule</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Length</translation>
    </message>
    <message>
        <source>Count a line</source>
        <translation>Count a line</translation>
    </message>
    <message>
        <source>Any rule</source>
        <translation>Any rule</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>Any length</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>One move</translation>
    </message>
    <message>
        <source>Two or three moves</source>
        <translation>Two or three moves</translation>
    </message>
    <message>
        <source>Four moves or more</source>
        <translation>Four moves or more</translation>
    </message>
    <message>
        <source>What I have learned</source>
        <translation>What I have learned</translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>All themes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) to choose from</source>
        <translation>
            <numerusform>%Ln puzzle to choose from</numerusform>
            <numerusform>%Ln puzzles to choose from</numerusform>
        </translation>
    </message>
    <message>
        <source>They grow with the lessons that you take.</source>
        <translation>They grow with the lessons that you take.</translation>
    </message>
    <message>
        <source>Ending trainer</source>
        <translation>Ending trainer</translation>
    </message>
    <message>
        <source>Reading trainer</source>
        <translation>Reading trainer</translation>
    </message>
    <message>
        <source>A new ending every time.</source>
        <translation>A new ending every time.</translation>
    </message>
    <message>
        <source>Enter a whole win by fours, while the board stays as it was.</source>
        <translation>Enter a whole win by fours, while the board stays as it was.</translation>
    </message>
    <message>
        <source>Empty squares</source>
        <translation>Empty squares</translation>
    </message>
    <message>
        <source>Fours to read</source>
        <translation>Fours to read</translation>
    </message>
    <message>
        <source>Find the best score</source>
        <translation>Find the best score</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Begin</translation>
    </message>
    <message>
        <source>No puzzle is like that. Change one of your choices.</source>
        <translation>No puzzle is like that. Change one of your choices.</translation>
    </message>
</context>
<context>
    <name>banmen::Rail</name>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Learn</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>History</source>
        <translation>History</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Language</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Settings</translation>
    </message>
    <message>
        <source>You</source>
        <translation>You</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Player</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>Player: %1</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>Switch to %1</translation>
    </message>
</context>
<context>
    <name>banmen::RatingGraph</name>
    <message>
        <source>%1: no rated game yet</source>
        <translation>%1: no rated game yet</translation>
    </message>
    <message numerus="yes">
        <source>%1 rating: %2 after %n game(s)</source>
        <translation>
            <numerusform>%1 rating: %2 after %n game</numerusform>
            <numerusform>%1 rating: %2 after %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>banmen::ReadingSession</name>
    <message>
        <source>Win by fours alone. Enter your moves up to the five. The board stays as it is, so picture each stone and each block.</source>
        <translation>Win by fours alone. Enter your moves up to the five. The board stays as it is, so picture each stone and each block.</translation>
    </message>
    <message>
        <source>Your fours so far: %1. Each has been blocked. Go on.</source>
        <translation>Your fours so far: %1. Each has been blocked. Go on.</translation>
    </message>
    <message>
        <source>Reading trainer</source>
        <translation>Reading trainer</translation>
    </message>
</context>
<context>
    <name>banmen::ReferencePanel</name>
    <message>
        <source>Close the reference</source>
        <translation>Close the reference</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Reference</translation>
    </message>
    <message>
        <source>The reference does not have this position.</source>
        <translation>The reference does not have this position.</translation>
    </message>
    <message numerus="yes">
        <source>%n branch(es) from here.</source>
        <translation>
            <numerusform>%n branch from here.</numerusform>
            <numerusform>%n branches from here.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>banmen::RepertoireDrawer</name>
    <message>
        <source>Whose repertoire</source>
        <translation>Whose repertoire</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Add…</translation>
    </message>
    <message>
        <source>Add these moves to my repertoire</source>
        <translation>Add these moves to my repertoire</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Drill</translation>
    </message>
    <message>
        <source>Play the CPU</source>
        <translation>Play the CPU</translation>
    </message>
    <message>
        <source>A new game, in which the CPU plays into my lines</source>
        <translation>A new game, in which the CPU plays into my lines</translation>
    </message>
    <message>
        <source>My note on this position</source>
        <translation>My note on this position</translation>
    </message>
    <message>
        <source>Gaps in my repertoire</source>
        <translation>Gaps in my repertoire</translation>
    </message>
    <message>
        <source>As Black</source>
        <translation>As Black</translation>
    </message>
    <message>
        <source>As White</source>
        <translation>As White</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 of %L2</translation>
    </message>
    <message>
        <source>Gaps: unanswered replies</source>
        <translation>Gaps: unanswered replies</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Games</translation>
    </message>
    <message>
        <source>You have no lines as %1 yet. Play one on the board, and add it.</source>
        <translation>You have no lines as %1 yet. Play one on the board, and add it.</translation>
    </message>
    <message>
        <source>No gaps: these games have no reply that you lack an answer to.</source>
        <translation>No gaps: these games have no reply that you lack an answer to.</translation>
    </message>
</context>
<context>
    <name>banmen::RepertoireSession</name>
    <message>
        <source>You know this line.</source>
        <translation>You know this line.</translation>
    </message>
    <message>
        <source>That is the whole line. It stays due until you play it without a slip or a hint.</source>
        <translation>That is the whole line. It stays due until you play it without a slip or a hint.</translation>
    </message>
    <message>
        <source>Lines remembered: %1 of %2</source>
        <translation>Lines remembered: %1 of %2</translation>
    </message>
    <message>
        <source>Repertoire</source>
        <translation>Repertoire</translation>
    </message>
    <message>
        <source>Play your prepared move.</source>
        <translation>Play your prepared move.</translation>
    </message>
</context>
<context>
    <name>banmen::RepertoireTab</name>
    <message>
        <source>Repertoire</source>
        <translation>Repertoire</translation>
    </message>
    <message>
        <source>Add an opening…</source>
        <translation>Add an opening…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Show</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remove</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Today</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Colour</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Opening</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Moves</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Due</translation>
    </message>
    <message numerus="yes">
        <source>Drill %n line(s)</source>
        <translation>
            <numerusform>Drill %n line</numerusform>
            <numerusform>Drill %n lines</numerusform>
        </translation>
    </message>
    <message>
        <source>Drill all lines</source>
        <translation>Drill all lines</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n line(s) from your repertoire?</source>
        <translation>
            <numerusform>Remove %n line from your repertoire?</numerusform>
            <numerusform>Remove %n lines from your repertoire?</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a named opening here. Show opens your lines as a tree on Analyse, where you can add more, write notes and find the gaps.</source>
        <translation>Add a named opening here. Show opens your lines as a tree on Analyse, where you can add more, write notes and find the gaps.</translation>
    </message>
</context>
<context>
    <name>banmen::ResultsDialog</name>
    <message>
        <source>Results</source>
        <translation>Results</translation>
    </message>
    <message>
        <source>Most missed first</source>
        <translation>Most missed first</translation>
    </message>
    <message>
        <source>Open pupils&apos; results…</source>
        <translation>Open pupils&apos; results…</translation>
    </message>
    <message>
        <source>Remove this pupil</source>
        <translation>Remove this pupil</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Export as CSV…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>Missed by</translation>
    </message>
    <message>
        <source>%1 · from a file</source>
        <translation>%1 · from a file</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 of %2</translation>
    </message>
    <message>
        <source>Nobody has missed a problem.</source>
        <translation>Nobody has missed a problem.</translation>
    </message>
    <message>
        <source>Nobody has tried this set yet.</source>
        <translation>Nobody has tried this set yet.</translation>
    </message>
    <message>
        <source>Missed most often: problem %1. A miss is any problem not solved at the first try.</source>
        <translation>Missed most often: problem %1. A miss is any problem not solved at the first try.</translation>
    </message>
    <message>
        <source>Open pupils&apos; results</source>
        <translation>Open pupils&apos; results</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>All files</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 is about other problems. Its results show with the set that has them.</source>
        <translation>%1 is about other problems. Its results show with the set that has them.</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more</source>
        <translation>
            <numerusform>…and %n more</numerusform>
            <numerusform>…and %n more</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the results of %1, from every set? Opening their files brings them back.</source>
        <translation>Remove the results of %1, from every set? Opening their files brings them back.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remove</translation>
    </message>
    <message>
        <source>%L1 of %L2 solved</source>
        <translation>%L1 of %L2 solved</translation>
    </message>
    <message>
        <source>The table now has the results of %1.</source>
        <translation>The table now has the results of %1.</translation>
    </message>
    <message>
        <source>The table now has the results of %1 files.</source>
        <translation>The table now has the results of %1 files.</translation>
    </message>
</context>
<context>
    <name>banmen::ReviewPanel</name>
    <message>
        <source>Progress of the review</source>
        <translation>Progress of the review</translation>
    </message>
    <message>
        <source>Show the winning combination</source>
        <translation>Show the winning combination</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Summary</translation>
    </message>
    <message>
        <source>Review again with the new ideas</source>
        <translation>Review again with the new ideas</translation>
    </message>
    <message>
        <source>Reviews again with more effort, in the background</source>
        <translation>Reviews again with more effort, in the background</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Review the game</translation>
    </message>
    <message>
        <source>A review gives each move a verdict, shows where the game turned, and says what to work on.</source>
        <translation>A review gives each move a verdict, shows where the game turned, and says what to work on.</translation>
    </message>
    <message>
        <source>Click moves on the board, type them or paste them. The coach can then review the game.</source>
        <translation>Click moves on the board, type them or paste them. The coach can then review the game.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Resume</translation>
    </message>
    <message>
        <source>Turning point: move %1</source>
        <translation>Turning point: move %1</translation>
    </message>
    <message>
        <source>Looked at deeply</source>
        <translation>Looked at deeply</translation>
    </message>
    <message>
        <source>Look deeper</source>
        <translation>Look deeper</translation>
    </message>
    <message>
        <source>Retry my mistakes</source>
        <translation>Retry my mistakes</translation>
    </message>
    <message>
        <source>Retry the mistakes</source>
        <translation>Retry the mistakes</translation>
    </message>
</context>
<context>
    <name>banmen::RulesDialog</name>
    <message>
        <source>How to play %1</source>
        <translation>How to play %1</translation>
    </message>
    <message>
        <source>Learn by playing</source>
        <translation>Learn by playing</translation>
    </message>
</context>
<context>
    <name>banmen::RulesSession</name>
    <message>
        <source>How to play %1: %2 of %3</source>
        <translation>How to play %1: %2 of %3</translation>
    </message>
    <message>
        <source>Play a first game</source>
        <translation>Play a first game</translation>
    </message>
</context>
<context>
    <name>banmen::SearchBox</name>
    <message>
        <source>Clear</source>
        <translation>Clear</translation>
    </message>
</context>
<context>
    <name>banmen::SetUpPanel</name>
    <message>
        <source>Black</source>
        <translation>Black</translation>
    </message>
    <message>
        <source>White</source>
        <translation>White</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Erase</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>Side to move</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Start afresh</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Rule</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Click a square to put a stone there, and again to take it away.</source>
        <translation>Click a square to put a stone there, and again to take it away.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Done</translation>
    </message>
    <message>
        <source>It can still serve as a diagram.</source>
        <translation>It can still serve as a diagram.</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Black to move</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>White to move</translation>
    </message>
</context>
<context>
    <name>banmen::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Settings</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Look</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sounds</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>On the board</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordinates</translation>
    </message>
    <message>
        <source>Coordinates in capital letters</source>
        <translation>Coordinates in capital letters</translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation>Legal moves</translation>
    </message>
    <message>
        <source>The last move</source>
        <translation>The last move</translation>
    </message>
    <message>
        <source>Renju&apos;s forbidden points, also in pictures</source>
        <translation>Renju&apos;s forbidden points, also in pictures</translation>
    </message>
    <message>
        <source>The name of the opening, during play</source>
        <translation>The name of the opening, during play</translation>
    </message>
    <message>
        <source>Files and engines</source>
        <translation>Files and engines</translation>
    </message>
    <message>
        <source>Files that name no encoding</source>
        <translation>Files that name no encoding</translation>
    </message>
    <message>
        <source>Other engines…</source>
        <translation>Other engines…</translation>
    </message>
    <message>
        <source>Engine log</source>
        <translation>Engine log</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Light</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dark</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>High contrast</translation>
    </message>
    <message>
        <source>None</source>
        <translation>None</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Fast</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Slow</translation>
    </message>
    <message>
        <source>As usual for the language</source>
        <translation>As usual for the language</translation>
    </message>
    <message>
        <source>Guess for each file</source>
        <translation>Guess for each file</translation>
    </message>
    <message>
        <source>Imported books…</source>
        <translation>Imported books…</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Clear…</translation>
    </message>
    <message>
        <source>Remembered values</source>
        <translation>Remembered values</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>unreadable</translation>
    </message>
    <message>
        <source>none</source>
        <translation>none</translation>
    </message>
    <message>
        <source>Remembered values: %1</source>
        <translation>Remembered values: %1</translation>
    </message>
    <message>
        <source>Forget all that the engines and the solver have found on Analyse? Your games, reviews, repertoire and imported books stay.</source>
        <translation>Forget all that the engines and the solver have found on Analyse? Your games, reviews, repertoire and imported books stay.</translation>
    </message>
    <message>
        <source>Forget the values</source>
        <translation>Forget the values</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Text size</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Large</translation>
    </message>
    <message>
        <source>Very large</source>
        <translation>Very large</translation>
    </message>
</context>
<context>
    <name>banmen::ShortcutsDialog</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Keyboard shortcuts</translation>
    </message>
    <message>
        <source>Choose a square</source>
        <translation>Choose a square</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Play it</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Enter or Space</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>Type a move</translation>
    </message>
    <message>
        <source>f5, then Enter</source>
        <translation>f5, then Enter</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>Go to the next control</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>Step through a game on Analyse</source>
        <translation>Step through a game on Analyse</translation>
    </message>
    <message>
        <source>Leave a variation or a line</source>
        <translation>Leave a variation or a line</translation>
    </message>
</context>
<context>
    <name>banmen::SolverPanel</name>
    <message>
        <source>What to look for</source>
        <translation>What to look for</translation>
    </message>
    <message>
        <source>Add the line</source>
        <translation>Add the line</translation>
    </message>
    <message>
        <source>Progress of the solver</source>
        <translation>Progress of the solver</translation>
    </message>
    <message>
        <source>What the solver has found</source>
        <translation>What the solver has found</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Solve</translation>
    </message>
    <message>
        <source>Solving: %1 s so far</source>
        <translation>Solving: %1 s so far</translation>
    </message>
    <message>
        <source>Cancelled. Nothing is proved either way.</source>
        <translation>Cancelled. Nothing is proved either way.</translation>
    </message>
    <message>
        <source>With more than %1 empty squares, solving may take very long.</source>
        <translation>With more than %1 empty squares, solving may take very long.</translation>
    </message>
    <message>
        <source>Finds the exact score of each move, and the perfect line.</source>
        <translation>Finds the exact score of each move, and the perfect line.</translation>
    </message>
</context>
<context>
    <name>banmen::StatusCard</name>
    <message>
        <source>Resume</source>
        <translation>Resume</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Play again</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>You lost this one</source>
        <translation>You lost this one</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>You won!</translation>
    </message>
    <message>
        <source>Tournament score: %1</source>
        <translation>Tournament score: %1</translation>
    </message>
    <message>
        <source>Your rating: %1 (%2)</source>
        <translation>Your rating: %1 (%2)</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Play %1</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Try %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Next: %1</translation>
    </message>
    <message>
        <source>Next, an easier game: %1</source>
        <translation>Next, an easier game: %1</translation>
    </message>
</context>
<context>
    <name>banmen::StepRow</name>
    <message>
        <source>Begin</source>
        <translation>Begin</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Done</translation>
    </message>
</context>
<context>
    <name>banmen::TallyTable</name>
    <message>
        <source>All levels</source>
        <translation>All levels</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Both</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Game</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>Your colour</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Wins</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Losses</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Draws</translation>
    </message>
    <message>
        <source>Other engine</source>
        <translation>Other engine</translation>
    </message>
</context>
<context>
    <name>banmen::TodayCard</name>
    <message>
        <source>Today</source>
        <translation>Today</translation>
    </message>
    <message>
        <source>Steps done today</source>
        <translation>Steps done today</translation>
    </message>
    <message>
        <source>all done</source>
        <translation>all done</translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>about %n minute</numerusform>
            <numerusform>about %n minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>Switch to %1</translation>
    </message>
</context>
<context>
    <name>banmen::TrainerSession</name>
    <message>
        <source>Finding a position…</source>
        <translation>Finding a position…</translation>
    </message>
    <message>
        <source>Solved at the first try: %1 of %2</source>
        <translation>Solved at the first try: %1 of %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Next</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Skip</translation>
    </message>
</context>
<context>
    <name>banmen::TreeActions</name>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>The label of %1. The board has room for four characters.</source>
        <translation>The label of %1. The board has room for four characters.</translation>
    </message>
    <message>
        <source>&amp;Tree</source>
        <translation>&amp;Tree</translation>
    </message>
    <message>
        <source>Previous branch</source>
        <translation>Previous branch</translation>
    </message>
    <message>
        <source>Next branch</source>
        <translation>Next branch</translation>
    </message>
    <message>
        <source>&amp;Label points</source>
        <translation>&amp;Label points</translation>
    </message>
    <message>
        <source>&amp;Mark this move</source>
        <translation>&amp;Mark this move</translation>
    </message>
    <message>
        <source>Move this branch &amp;up</source>
        <translation>Move this branch &amp;up</translation>
    </message>
    <message>
        <source>Move this branch do&amp;wn</source>
        <translation>Move this branch do&amp;wn</translation>
    </message>
    <message>
        <source>&amp;Copy all that follows</source>
        <translation>&amp;Copy all that follows</translation>
    </message>
    <message>
        <source>&amp;Paste it here</source>
        <translation>&amp;Paste it here</translation>
    </message>
    <message>
        <source>&amp;Delete this branch</source>
        <translation>&amp;Delete this branch</translation>
    </message>
    <message>
        <source>Undo the last &amp;edit</source>
        <translation>Undo the last &amp;edit</translation>
    </message>
    <message>
        <source>Mer&amp;ge a file into this tree…</source>
        <translation>Mer&amp;ge a file into this tree…</translation>
    </message>
    <message>
        <source>Keep this tree as &amp;reference</source>
        <translation>Keep this tree as &amp;reference</translation>
    </message>
</context>
<context>
    <name>banmen::TreeDiagram</name>
    <message>
        <source>Move %1: %2, branch %3 of %4</source>
        <translation>Move %1: %2, branch %3 of %4</translation>
    </message>
</context>
<context>
    <name>banmen::TreePanel</name>
    <message>
        <source>Tree diagram</source>
        <translation>Tree diagram</translation>
    </message>
    <message>
        <source>Search the comments</source>
        <translation>Search the comments</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Edit</translation>
    </message>
    <message>
        <source>None</source>
        <translation>None</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>Variations</translation>
    </message>
    <message>
        <source>No variations here</source>
        <translation>No variations here</translation>
    </message>
    <message>
        <source>Make this the main line</source>
        <translation>Make this the main line</translation>
    </message>
    <message>
        <source>Delete this variation</source>
        <translation>Delete this variation</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>Move %1: %2</translation>
    </message>
    <message>
        <source>Move %1: %2 (main)</source>
        <translation>Move %1: %2 (main)</translation>
    </message>
</context>
<context>
    <name>banmen::TrendGraph</name>
    <message>
        <source>Left and Right choose a point, and Enter opens it</source>
        <translation>Left and Right choose a point, and Enter opens it</translation>
    </message>
</context>
<context>
    <name>banmen::ValuesDrawer</name>
    <message>
        <source>Resume</source>
        <translation>Resume</translation>
    </message>
    <message>
        <source>Whose values the table shows</source>
        <translation>Whose values the table shows</translation>
    </message>
    <message>
        <source>Write into the tree</source>
        <translation>Write into the tree</translation>
    </message>
    <message>
        <source>Adds the values from here on as labels, and their lines as variations</source>
        <translation>Adds the values from here on as labels, and their lines as variations</translation>
    </message>
    <message>
        <source>Import a book…</source>
        <translation>Import a book…</translation>
    </message>
    <message>
        <source>All values</source>
        <translation>All values</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Grow from here</source>
        <translation>Grow from here</translation>
    </message>
    <message>
        <source>Searches ever more of the most promising lines, in the background, until you cancel it.</source>
        <translation>Searches ever more of the most promising lines, in the background, until you cancel it.</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>the start</translation>
    </message>
    <message numerus="yes">
        <source>Growing from %1: %Ln position(s) so far</source>
        <translation>
            <numerusform>Growing from %1: %Ln position so far</numerusform>
            <numerusform>Growing from %1: %Ln positions so far</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Now %n move(s) further on</source>
        <translation>
            <numerusform>Now %n move further on</numerusform>
            <numerusform>Now %n moves further on</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Grown from %1 by %Ln position(s), which are kept</source>
        <translation>
            <numerusform>Grown from %1 by %Ln position, which are kept</numerusform>
            <numerusform>Grown from %1 by %Ln positions, which are kept</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Interrupted after %Ln position(s) from %1</source>
        <translation>
            <numerusform>Interrupted after %Ln position from %1</numerusform>
            <numerusform>Interrupted after %Ln positions from %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing more to search: %1 is proved</source>
        <translation>Nothing more to search: %1 is proved</translation>
    </message>
</context>
<context>
    <name>banmen::VerdictCard</name>
    <message>
        <source>Better line</source>
        <translation>Better line</translation>
    </message>
    <message>
        <source>What follows?</source>
        <translation>What follows?</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Previous move</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Next move</translation>
    </message>
    <message>
        <source>Add the line</source>
        <translation>Add the line</translation>
    </message>
    <message>
        <source>Why not another move?</source>
        <translation>Why not another move?</translation>
    </message>
    <message>
        <source>The winning combination</source>
        <translation>The winning combination</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Checking…</translation>
    </message>
    <message>
        <source>Not reviewed yet</source>
        <translation>Not reviewed yet</translation>
    </message>
    <message>
        <source>The start of the game</source>
        <translation>The start of the game</translation>
    </message>
</context>
</TS>
