<?xml version="1.0" encoding="UTF-8"?>
<!-- The system already knows SGF. It takes PGN for chess, which Banmen leaves alone. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-othello-ggf">
    <comment>Othello games (GGF)</comment>
    <comment xml:lang="ja">オセロの棋譜 (GGF)</comment>
    <comment xml:lang="zh_CN">黑白棋棋谱 (GGF)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ggf"/>
  </mime-type>
  <mime-type type="application/x-othello-obf">
    <comment>Othello positions (OBF)</comment>
    <comment xml:lang="ja">オセロの局面 (OBF)</comment>
    <comment xml:lang="zh_CN">黑白棋局面 (OBF)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.obf"/>
  </mime-type>
  <mime-type type="application/x-othello-wthor">
    <comment>Othello database (WTHOR)</comment>
    <comment xml:lang="ja">オセロの棋譜集 (WTHOR)</comment>
    <comment xml:lang="zh_CN">黑白棋棋谱库 (WTHOR)</comment>
    <glob pattern="*.wtb"/>
  </mime-type>
  <mime-type type="application/x-gomoku-psq">
    <comment>Gomoku game (PSQ)</comment>
    <comment xml:lang="ja">五目並べの棋譜 (PSQ)</comment>
    <comment xml:lang="zh_CN">五子棋棋谱 (PSQ)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.psq"/>
  </mime-type>
  <!-- By its content alone, since many other files end in .lib. -->
  <mime-type type="application/x-renlib">
    <comment>Renju library (RenLib)</comment>
    <comment xml:lang="ja">連珠の定石集 (RenLib)</comment>
    <comment xml:lang="zh_CN">连珠棋谱库 (RenLib)</comment>
    <magic>
      <match type="string" offset="0" value="\xffRenLib\xff"/>
    </magic>
  </mime-type>
</mime-info>
